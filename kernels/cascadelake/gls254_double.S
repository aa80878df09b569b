// SPDX-License-Identifier: 0BSD
//
// r[i] = 2*p[i].
//
// void gharial_cascadelake_gls254_double(gls254_extended r[], const gls254_extended p[],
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
// Cost     231 instructions (18 vpclmulqdq) with loops counted once, 29 vector registers, no
//          stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_double _gharial_cascadelake_gls254_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_double; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_double:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_double
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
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
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu64    xmm20, [rsi + 32]
    vmovdqu64    xmm21, [rsi + 112]
    vpxorq       xmm20, xmm20, xmm21
    vinserti32x4 ymm16, ymm17, xmm16, 1                     // 1
    vinserti32x4 ymm17, ymm19, xmm18, 1                     // 1
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rsi + 96]
    vpternlogq   xmm18, xmm19, xmm21, 150
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm0, xmm19, xmm21
    vpunpcklqdq  ymm22, ymm16, ymm17                        // 1
    vpunpckhqdq  ymm16, ymm16, ymm17                        // 1
    vpunpcklqdq  xmm17, xmm20, xmm18                        // 2
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 2
    vpsrlq       ymm20, ymm16, 32                           // 1
    vpunpckhqdq  xmm1, xmm19, xmm21
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       ymm16, ymm16, ymm20
    vpsllq       ymm19, ymm16, 32
    vpandq       ymm20, ymm16, [rip + .Lcascadelake_gls254_double_c0]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm19, ymm22, ymm19
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_double_c2]
    vpshufb      ymm20, ymm21, ymm20
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_double_c0]
    vpandq       ymm22, ymm19, [rip + .Lcascadelake_gls254_double_c0]
    vpsrlq       ymm19, ymm19, 4
    vpshufb      ymm16, ymm21, ymm16
    vmovdqu64    ymm23, [rip + .Lcascadelake_gls254_double_c1]
    vpshufb      ymm22, ymm23, ymm22
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_double_c0]
    vpshufb      ymm19, ymm23, ymm19
    vpxorq       ymm20, ymm22, ymm20
    vpxorq       ymm16, ymm19, ymm16
    vpunpcklbw   ymm19, ymm20, ymm16
    vpunpckhbw   ymm16, ymm20, ymm16
    vpxorq       ymm19, ymm19, ymm16
    vpunpcklqdq  ymm20, ymm19, ymm16
    vpunpckhqdq  ymm16, ymm19, ymm16
    vpsllq       ymm19, ymm20, 27
    vpsrlq       ymm22, ymm20, 37
    vpsrlq       ymm24, ymm16, 37
    vpsllq       ymm25, ymm16, 27
    vpaddq       ymm26, ymm24, ymm24
    vpxorq       ymm22, ymm22, ymm24
    vpternlogq   ymm26, ymm20, ymm19, 150
    vpternlogq   ymm22, ymm16, ymm25, 150
    vextracti32x4 xmm16, ymm26, 1
    vextracti32x4 xmm19, ymm22, 1
    // 3: z, x = p.t^2, d^2
    vinserti32x4 ymm20, ymm0, xmm26, 1
    vinserti32x4 ymm24, ymm1, xmm22, 1
    vpsrlq       ymm25, ymm24, 32
    vpxorq       ymm24, ymm24, ymm25
    vpxorq       xmm2, xmm16, xmm17                         // 2
    vpxorq       xmm3, xmm19, xmm18                         // 2
    vpsllq       ymm16, ymm24, 32
    vpandq       ymm17, ymm24, [rip + .Lcascadelake_gls254_double_c0]
    vpsrlq       ymm18, ymm24, 4
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm0, xmm2, xmm26, 150
    vpxorq       ymm16, ymm20, ymm16                        // 3
    vpshufb      ymm17, ymm21, ymm17                        // 3
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_double_c0] // 3
    vpternlogq   xmm1, xmm3, xmm22, 150
    vpandq       ymm19, ymm16, [rip + .Lcascadelake_gls254_double_c0] // 3
    vpsrlq       ymm16, ymm16, 4                            // 3
    vpshufb      ymm18, ymm21, ymm18                        // 3
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm4, xmm2, xmm0, 204
    vpshufb      ymm19, ymm23, ymm19                        // 3
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_double_c0] // 3
    vshufps      xmm20, xmm2, xmm0, 78
    vpblendd     xmm5, xmm3, xmm1, 204
    vshufps      xmm22, xmm3, xmm1, 78
    vpshufb      ymm16, ymm23, ymm16                        // 3
    vpxorq       xmm4, xmm4, xmm20
    vpxorq       ymm17, ymm19, ymm17                        // 3
    vpxorq       xmm5, xmm5, xmm22
    vpxor        xmm6, xmm2, xmm3
    vpxor        xmm7, xmm0, xmm1
    vpclmulqdq   xmm8, xmm2, xmm0, 0
    vpxorq       ymm16, ymm16, ymm18                        // 3
    vpxor        xmm9, xmm4, xmm5
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpunpcklbw   ymm18, ymm17, ymm16                        // 3
    vpunpckhbw   ymm16, ymm17, ymm16                        // 3
    vpclmulqdq   xmm2, xmm4, xmm4, 16
    vpxorq       ymm17, ymm18, ymm16                        // 3
    vextracti32x4 xmm4, ymm16, 1                            // 3
    vpclmulqdq   xmm10, xmm3, xmm1, 0
    vextracti32x4 xmm11, ymm17, 1                           // 3
    // 6: bz = B*z
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm19, xmm17, xmm16
    vpclmulqdq   xmm1, xmm3, xmm1, 17                       // 5
    vpsllq       xmm20, xmm18, 27
    vpsrlq       xmm22, xmm19, 37
    vpsllq       xmm24, xmm19, 27
    vpsrlq       xmm25, xmm18, 37
    vpaddq       xmm3, xmm22, xmm22
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 5
    vpxorq       xmm12, xmm25, xmm22
    vpternlogq   xmm3, xmm18, xmm20, 150
    vpclmulqdq   xmm13, xmm6, xmm7, 0                       // 5
    vpternlogq   xmm12, xmm19, xmm24, 150
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm20, xmm8, xmm0
    vpclmulqdq   xmm0, xmm6, xmm7, 17
    vpxorq       xmm22, xmm8, xmm2
    vpblendd     xmm2, xmm11, xmm3, 204
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpunpcklqdq  xmm24, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vshufps      xmm22, xmm11, xmm3, 78
    vpblendd     xmm7, xmm4, xmm12, 204
    vshufps      xmm25, xmm4, xmm12, 78
    vpxorq       xmm26, xmm10, xmm1
    vpxorq       xmm1, xmm2, xmm22
    vpxorq       xmm2, xmm7, xmm25
    vpxor        xmm7, xmm11, xmm4
    vpxor        xmm8, xmm3, xmm12
    vpxor        xmm9, xmm1, xmm2
    vpxorq       xmm22, xmm10, xmm5
    vpclmulqdq   xmm5, xmm11, xmm3, 0
    vpsrlq       xmm25, xmm19, 10
    vpunpcklqdq  xmm27, xmm26, xmm22
    vpunpckhqdq  xmm22, xmm26, xmm22
    vpclmulqdq   xmm10, xmm4, xmm3, 16
    vpxorq       xmm26, xmm13, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm0, xmm7, xmm1, 16
    vpxorq       xmm28, xmm13, xmm6
    vpsllq       xmm29, xmm18, 54
    vpclmulqdq   xmm6, xmm11, xmm12, 1
    vpunpcklqdq  xmm30, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpclmulqdq   xmm13, xmm4, xmm12, 17
    vpaddq       xmm28, xmm25, xmm25
    vpternlogq   xmm20, xmm26, xmm27, 150
    vpxorq       xmm26, xmm30, xmm26
    vpclmulqdq   xmm7, xmm7, xmm2, 17
    vpaddq       xmm27, xmm20, xmm20
    vpternlogq   xmm26, xmm24, xmm22, 150
    vpsrlq       xmm20, xmm20, 63
    vpclmulqdq   xmm1, xmm1, xmm8, 0
    vpternlogq   xmm28, xmm18, xmm29, 150
    vpsllq       xmm22, xmm19, 54
    vpclmulqdq   xmm2, xmm2, xmm8, 16
    vpxorq       xmm29, xmm5, xmm10
    vpsrlq       xmm18, xmm18, 10
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpxorq       xmm30, xmm5, xmm0
    vpxorq       xmm18, xmm18, xmm25
    vpxorq       xmm17, xmm17, xmm16
    vpunpcklqdq  xmm25, xmm29, xmm30
    vpunpckhqdq  xmm29, xmm29, xmm30
    vpternlogq   xmm18, xmm19, xmm22, 150
    vpxorq       xmm19, xmm6, xmm13
    vpunpcklqdq  xmm22, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    // 7: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm17, xmm11, xmm4
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm30, xmm6, xmm7
    vpxorq       xmm22, xmm28, xmm22
    vpxorq       xmm16, xmm18, xmm16
    vpunpcklqdq  xmm18, xmm19, xmm30
    vpunpckhqdq  xmm19, xmm19, xmm30
    vpternlogq   xmm22, xmm24, xmm27, 150
    vpternlogq   xmm16, xmm26, xmm20, 150
    vpxorq       xmm20, xmm1, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpunpckhqdq  xmm24, xmm11, xmm4                         // 7
    vpxorq       xmm26, xmm1, xmm8
    // 8: store r
    vpunpcklqdq  xmm27, xmm3, xmm12
    vpxorq       xmm16, xmm16, xmm24                        // 7
    vpunpcklqdq  xmm24, xmm20, xmm26                        // 5
    vpunpckhqdq  xmm20, xmm20, xmm26                        // 5
    vpsrlq       xmm26, xmm16, 32                           // 7
    vpunpckhqdq  xmm28, xmm3, xmm12
    vpternlogq   xmm29, xmm20, xmm18, 150                   // 5
    vpxorq       xmm18, xmm24, xmm20                        // 5
    vpxorq       xmm16, xmm16, xmm26                        // 7
    vmovdqu64    [rdi], xmm27
    vpaddq       xmm20, xmm29, xmm29                        // 5
    vpternlogq   xmm18, xmm25, xmm19, 150                   // 5
    vpsrlq       xmm19, xmm29, 63                           // 5
    vpsllq       xmm24, xmm16, 32                           // 7
    vpxorq       xmm20, xmm25, xmm20                        // 5
    vpandq       xmm25, xmm16, [rip + .Lcascadelake_gls254_double_c3] // 7
    vpxorq       xmm18, xmm18, xmm19                        // 5
    // 7: extended.s = B*(w + x)^2
    vpternlogq   xmm24, xmm22, xmm17, 150
    vpsrlq       xmm16, xmm16, 4
    vmovdqu64    xmm17, [rip + .Lcascadelake_gls254_double_c5]
    vpshufb      xmm19, xmm17, xmm25
    vpunpcklqdq  xmm22, xmm20, xmm18                        // 8
    vpandq       xmm25, xmm24, [rip + .Lcascadelake_gls254_double_c3]
    vpsrlq       xmm24, xmm24, 4
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_double_c3]
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 8
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_double_c4]
    vpshufb      xmm25, xmm20, xmm25
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_double_c3]
    vpshufb      xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 16], xmm28                          // 8
    // 9: move to the next items
    mov          rax, rdi
    add          rax, 128
    vpshufb      xmm24, xmm20, xmm24                        // 7
    add          rsi, 128
    // 7: extended.s = B*(w + x)^2
    vpxorq       xmm19, xmm25, xmm19
    vpxorq       xmm16, xmm24, xmm16
    vpunpcklbw   xmm24, xmm19, xmm16
    vpunpckhbw   xmm16, xmm19, xmm16
    vpxorq       xmm19, xmm24, xmm16
    vpunpcklqdq  xmm24, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vpsllq       xmm19, xmm24, 27
    vpsrlq       xmm25, xmm16, 37
    vpsllq       xmm26, xmm16, 27
    vpsrlq       xmm27, xmm24, 37
    vpaddq       xmm28, xmm25, xmm25
    vpxorq       xmm25, xmm27, xmm25
    vpternlogq   xmm28, xmm24, xmm19, 150
    vpternlogq   xmm25, xmm16, xmm26, 150
    // 8: store r
    vpunpcklqdq  xmm16, xmm28, xmm25
    vpunpckhqdq  xmm19, xmm28, xmm25
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm19
    vmovdqu      [rdi + 64], xmm11
    vmovdqu      [rdi + 80], xmm4
    vmovdqu64    [rdi + 96], xmm22
    vmovdqu64    [rdi + 112], xmm18
    mov          rdi, rax
    dec          rdx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    add          rsp, 136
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
    .type gharial_cascadelake_gls254_double, %function
    .size gharial_cascadelake_gls254_double, . - gharial_cascadelake_gls254_double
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
    .balign 32
.Lcascadelake_gls254_double_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lcascadelake_gls254_double_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lcascadelake_gls254_double_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_double_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_double_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_double_c4:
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
