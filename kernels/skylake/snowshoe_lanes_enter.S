// SPDX-License-Identifier: 0BSD
//
// r = X, Y, Z and T of p.
//
// void gharial_skylake_snowshoe_lanes_enter(gaussian_lanes r, const edwards_point p);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     529 instructions, 32 vector registers, 104 bytes of stack, 64 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_snowshoe_lanes_enter _gharial_skylake_snowshoe_lanes_enter
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_snowshoe_lanes_enter
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_snowshoe_lanes_enter
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_snowshoe_lanes_enter
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_snowshoe_lanes_enter; .scl 2; .type 32; .endef
.endif
gharial_skylake_snowshoe_lanes_enter:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_snowshoe_lanes_enter
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 264
    .seh_stackalloc 264
    vmovaps      [rsp + 96], xmm6
    .seh_savexmm xmm6, 96
    vmovaps      [rsp + 112], xmm7
    .seh_savexmm xmm7, 112
    vmovaps      [rsp + 128], xmm8
    .seh_savexmm xmm8, 128
    vmovaps      [rsp + 144], xmm9
    .seh_savexmm xmm9, 144
    vmovaps      [rsp + 160], xmm10
    .seh_savexmm xmm10, 160
    vmovaps      [rsp + 176], xmm11
    .seh_savexmm xmm11, 176
    vmovaps      [rsp + 192], xmm12
    .seh_savexmm xmm12, 192
    vmovaps      [rsp + 208], xmm13
    .seh_savexmm xmm13, 208
    vmovaps      [rsp + 224], xmm14
    .seh_savexmm xmm14, 224
    vmovaps      [rsp + 240], xmm15
    .seh_savexmm xmm15, 240
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    sub          rsp, 104
    .cfi_def_cfa_offset 112
.endif
    // 1: cut four elements into limbs, an element to a lane
    vmovdqu      xmm0, [rsi]
    vpunpckldq   xmm1, xmm0, [rsi + 16]
    vmovdqu      xmm2, [rsi + 64]
    vpunpckldq   xmm3, xmm2, [rsi + 80]
    vpunpckhdq   xmm0, xmm0, [rsi + 16]
    vpunpckhdq   xmm2, xmm2, [rsi + 80]
    vmovdqu      xmm4, [rsi + 32]
    vpunpckldq   xmm5, xmm4, [rsi + 48]
    vpunpcklqdq  xmm6, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpsrld       xmm2, xmm6, 26
    vpslld       xmm7, xmm1, 6
    vpsrld       xmm1, xmm1, 19
    vpslld       xmm8, xmm3, 13
    vpsrld       xmm3, xmm3, 13
    vpslld       xmm9, xmm0, 19
    vpsrld       xmm0, xmm0, 6
    vpand        xmm6, xmm6, [rip + .Lskylake_snowshoe_lanes_enter_c0]
    vpternlogq   xmm2, xmm7, [rip + .Lskylake_snowshoe_lanes_enter_c1], 168
    vpternlogq   xmm1, xmm8, [rip + .Lskylake_snowshoe_lanes_enter_c0], 168
    vpternlogq   xmm3, xmm9, [rip + .Lskylake_snowshoe_lanes_enter_c1], 168
    vmovdqu      xmm7, [rsi + 96]
    vpunpckldq   xmm8, xmm7, [rsi + 112]
    vpunpckhdq   xmm4, xmm4, [rsi + 48]
    vpunpckhdq   xmm7, xmm7, [rsi + 112]
    // 2: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpshufd      xmm9, xmm6, 78
    // 1: cut four elements into limbs, an element to a lane
    vpunpcklqdq  xmm10, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpsrld       xmm7, xmm10, 26
    vpslld       xmm11, xmm5, 6
    vpsrld       xmm5, xmm5, 19
    vpslld       xmm12, xmm8, 13
    vpsrld       xmm8, xmm8, 13
    vpslld       xmm13, xmm4, 19
    vpsrld       xmm4, xmm4, 6
    vpand        xmm10, xmm10, [rip + .Lskylake_snowshoe_lanes_enter_c0]
    vpternlogq   xmm7, xmm11, [rip + .Lskylake_snowshoe_lanes_enter_c1], 168
    vpternlogq   xmm5, xmm12, [rip + .Lskylake_snowshoe_lanes_enter_c0], 168
    vpternlogq   xmm8, xmm13, [rip + .Lskylake_snowshoe_lanes_enter_c1], 168
    // 2: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpshufd      xmm11, xmm2, 78
    vpshufd      xmm12, xmm1, 78
    vpshufd      xmm13, xmm3, 78
    vpshufd      xmm14, xmm0, 78
    vpmuldq      xmm15, xmm2, xmm4
    vpmuldq      xmm16, xmm1, xmm8
    vpmuldq      xmm17, xmm3, xmm5
    vpmuldq      xmm18, xmm0, xmm7
    vpmuldq      xmm19, xmm6, xmm10
    vpmuldq      xmm20, xmm3, xmm8
    vpmuldq      xmm21, xmm6, xmm7
    vpmuldq      xmm22, xmm2, xmm10
    vpmuldq      xmm23, xmm1, xmm4
    vpmuldq      xmm24, xmm0, xmm5
    vpmuldq      xmm25, xmm2, xmm7
    vpmuldq      xmm26, xmm3, xmm4
    vpmuldq      xmm27, xmm0, xmm8
    vpaddq       xmm15, xmm15, xmm16
    vpmuldq      xmm16, xmm6, xmm5
    vpmuldq      xmm28, xmm1, xmm10
    vpmuldq      xmm29, xmm6, xmm8
    vpaddq       xmm15, xmm15, xmm17
    vpaddq       xmm17, xmm20, xmm20
    vpmuldq      xmm20, xmm2, xmm5
    vpaddq       xmm15, xmm15, xmm18
    vpaddq       xmm17, xmm17, xmm21
    vpaddq       xmm18, xmm25, xmm26
    vpmuldq      xmm21, xmm1, xmm7
    vpaddq       xmm15, xmm15, xmm15
    vpaddq       xmm17, xmm17, xmm22
    vpaddq       xmm18, xmm18, xmm27
    vpmuldq      xmm22, xmm3, xmm10
    vpaddq       xmm15, xmm15, xmm19
    vpaddq       xmm17, xmm17, xmm23
    vpaddq       xmm18, xmm18, xmm18
    vpaddq       xmm19, xmm29, xmm20
    vpmuldq      xmm20, xmm0, xmm4
    vpaddq       xmm17, xmm17, xmm24
    vpaddq       xmm16, xmm18, xmm16
    vpaddq       xmm18, xmm19, xmm21
    vpmuldq      xmm19, xmm2, xmm8
    vpmuldq      xmm21, xmm3, xmm7
    vpaddq       xmm16, xmm16, xmm28
    vpaddq       xmm18, xmm18, xmm22
    vpmuldq      xmm22, xmm6, xmm4
    vpmuldq      xmm23, xmm1, xmm5
    vpmuldq      xmm24, xmm0, xmm10
    vpshufd      xmm25, xmm6, 177
    vpaddq       xmm18, xmm18, xmm20
    vpshufd      xmm20, xmm2, 177
    vpshufd      xmm26, xmm1, 177
    vpshufd      xmm27, xmm3, 177
    vpshufd      xmm28, xmm0, 177
    vpaddq       xmm19, xmm19, xmm21
    vpshufd      xmm21, xmm10, 177
    vpshufd      xmm29, xmm7, 177
    vpaddq       xmm19, xmm19, xmm19
    vpaddq       xmm19, xmm19, xmm22
    vpshufd      xmm22, xmm5, 177
    vpaddd       xmm6, xmm6, xmm25
    vpaddd       xmm2, xmm2, xmm20
    vpaddq       xmm19, xmm19, xmm23
    vpshufd      xmm23, xmm8, 177
    vpaddd       xmm1, xmm1, xmm26
    vpaddd       xmm3, xmm3, xmm27
    vpaddq       xmm19, xmm19, xmm24
    vpshufd      xmm24, xmm4, 177
    vpaddd       xmm0, xmm0, xmm28
    vpmuldq      xmm30, xmm20, xmm24
    vpmuldq      xmm31, xmm26, xmm23
    vpaddq       xmm30, xmm30, xmm31
    vpmuldq      xmm31, xmm27, xmm22
    vpaddq       xmm30, xmm30, xmm31
    vpmuldq      xmm31, xmm28, xmm29
    vpaddq       xmm30, xmm30, xmm31
    vpaddq       xmm30, xmm30, xmm30
    vpmuldq      xmm31, xmm25, xmm21
    vpaddq       xmm30, xmm30, xmm31
    vpsubq       xmm31, xmm15, xmm30
    vpaddq       xmm15, xmm15, xmm30
    vpmuldq      xmm30, xmm27, xmm23
    vpaddq       xmm30, xmm30, xmm30
    vmovdqu      [rsp], xmm9                                // spill
    vpmuldq      xmm9, xmm25, xmm29
    vpaddq       xmm9, xmm30, xmm9
    vpmuldq      xmm30, xmm20, xmm21
    vpaddq       xmm9, xmm9, xmm30
    vpmuldq      xmm30, xmm26, xmm24
    vpaddq       xmm9, xmm9, xmm30
    vpmuldq      xmm30, xmm28, xmm22
    vpaddq       xmm9, xmm9, xmm30
    vpsubq       xmm30, xmm17, xmm9
    vpaddq       xmm9, xmm17, xmm9
    vpmuldq      xmm17, xmm20, xmm29
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpmuldq      xmm11, xmm27, xmm24
    vpaddq       xmm11, xmm17, xmm11
    vpmuldq      xmm17, xmm28, xmm23
    vpaddq       xmm11, xmm11, xmm17
    vpaddq       xmm11, xmm11, xmm11
    vpmuldq      xmm17, xmm25, xmm22
    vpaddq       xmm11, xmm11, xmm17
    vpmuldq      xmm17, xmm26, xmm21
    vpaddq       xmm11, xmm11, xmm17
    vpsubq       xmm17, xmm16, xmm11
    vpaddq       xmm11, xmm16, xmm11
    vpmuldq      xmm16, xmm25, xmm23
    vmovdqu      [rsp + 32], xmm12                          // spill
    vpmuldq      xmm12, xmm20, xmm22
    vpmuldq      xmm20, xmm20, xmm23
    vpmuldq      xmm25, xmm25, xmm24
    vpaddq       xmm12, xmm16, xmm12
    vpmuldq      xmm16, xmm26, xmm29
    vpmuldq      xmm26, xmm26, xmm22
    vpaddq       xmm12, xmm12, xmm16
    vpmuldq      xmm16, xmm27, xmm21
    vpmuldq      xmm27, xmm27, xmm29
    vpaddq       xmm12, xmm12, xmm16
    vpmuldq      xmm16, xmm28, xmm24
    vpaddq       xmm20, xmm20, xmm27
    vpmuldq      xmm27, xmm28, xmm21
    vpaddq       xmm20, xmm20, xmm20
    vpaddq       xmm20, xmm20, xmm25
    vpaddq       xmm12, xmm12, xmm16
    vpaddq       xmm16, xmm20, xmm26
    vpsubq       xmm20, xmm18, xmm12
    vpaddq       xmm12, xmm18, xmm12
    vpaddq       xmm16, xmm16, xmm27
    vpsubq       xmm18, xmm19, xmm16
    vpaddq       xmm16, xmm19, xmm16
    vpaddd       xmm19, xmm10, xmm21
    vpaddd       xmm25, xmm7, xmm29
    vpaddd       xmm26, xmm5, xmm22
    vpaddd       xmm27, xmm8, xmm23
    vpaddd       xmm28, xmm4, xmm24
    vmovdqu64    [rsp + 48], xmm21                          // spill
    vpmuldq      xmm21, xmm2, xmm28
    vmovdqu64    [rsp + 64], xmm24                          // spill
    vpmuldq      xmm24, xmm1, xmm27
    vpaddq       xmm21, xmm21, xmm24
    vpmuldq      xmm24, xmm3, xmm26
    vpaddq       xmm21, xmm21, xmm24
    vpmuldq      xmm24, xmm0, xmm25
    vpaddq       xmm21, xmm21, xmm24
    vpaddq       xmm21, xmm21, xmm21
    vpmuldq      xmm24, xmm6, xmm19
    vpaddq       xmm21, xmm21, xmm24
    vpsubq       xmm15, xmm21, xmm15
    vshufps      xmm21, xmm31, xmm15, 136
    vshufps      xmm15, xmm31, xmm15, 221
    vpsrld       xmm24, xmm21, 26
    vpandq       xmm31, xmm15, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpandq       xmm21, xmm21, [rip + .Lskylake_snowshoe_lanes_enter_c0]
    vpsrad       xmm15, xmm15, 19
    vpslld       xmm31, xmm31, 6
    vporq        xmm24, xmm24, xmm31
    vpmuldq      xmm31, xmm3, xmm27
    vpaddq       xmm31, xmm31, xmm31
    vmovdqu64    [rsp + 80], xmm23                          // spill
    vpmuldq      xmm23, xmm6, xmm25
    vpaddq       xmm23, xmm31, xmm23
    vpmuldq      xmm31, xmm2, xmm19
    vpaddq       xmm23, xmm23, xmm31
    vpmuldq      xmm31, xmm1, xmm28
    vpaddq       xmm23, xmm23, xmm31
    vpmuldq      xmm31, xmm0, xmm26
    vpaddq       xmm23, xmm23, xmm31
    vpsubq       xmm9, xmm23, xmm9
    vshufps      xmm23, xmm30, xmm9, 136
    vshufps      xmm9, xmm30, xmm9, 221
    vpsrld       xmm30, xmm23, 25
    vpandq       xmm31, xmm9, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpandq       xmm23, xmm23, [rip + .Lskylake_snowshoe_lanes_enter_c1]
    vpsrad       xmm9, xmm9, 19
    vpslld       xmm31, xmm31, 7
    vpaddd       xmm23, xmm24, xmm23
    vporq        xmm24, xmm30, xmm31
    vpaddd       xmm15, xmm15, xmm24
    vpmuldq      xmm24, xmm2, xmm25
    vpmuldq      xmm30, xmm3, xmm28
    vpaddq       xmm24, xmm24, xmm30
    vpmuldq      xmm30, xmm0, xmm27
    vpaddq       xmm24, xmm24, xmm30
    vpaddq       xmm24, xmm24, xmm24
    vpmuldq      xmm30, xmm6, xmm26
    vpaddq       xmm24, xmm24, xmm30
    vpmuldq      xmm30, xmm1, xmm19
    vpaddq       xmm24, xmm24, xmm30
    vpsubq       xmm11, xmm24, xmm11
    vshufps      xmm24, xmm17, xmm11, 136
    vshufps      xmm11, xmm17, xmm11, 221
    vpsrld       xmm17, xmm24, 26
    vpandq       xmm30, xmm11, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpandq       xmm24, xmm24, [rip + .Lskylake_snowshoe_lanes_enter_c0]
    vpsrad       xmm11, xmm11, 19
    vpslld       xmm30, xmm30, 6
    vpaddd       xmm15, xmm15, xmm24
    vporq        xmm17, xmm17, xmm30
    vpshufd      xmm15, xmm15, 216
    vpaddd       xmm9, xmm9, xmm17
    vpmuldq      xmm17, xmm6, xmm27
    vpmuldq      xmm24, xmm2, xmm26
    vpmuldq      xmm2, xmm2, xmm27
    vpmuldq      xmm6, xmm6, xmm28
    vpaddq       xmm17, xmm17, xmm24
    vpmuldq      xmm24, xmm1, xmm25
    vpmuldq      xmm1, xmm1, xmm26
    vpaddq       xmm17, xmm17, xmm24
    vpmuldq      xmm24, xmm3, xmm19
    vpmuldq      xmm3, xmm3, xmm25
    vpaddq       xmm17, xmm17, xmm24
    vpmuldq      xmm24, xmm0, xmm28
    vpaddq       xmm2, xmm2, xmm3
    vpmuldq      xmm0, xmm0, xmm19
    vpaddq       xmm2, xmm2, xmm2
    vpaddq       xmm2, xmm2, xmm6
    vpaddq       xmm3, xmm17, xmm24
    vpaddq       xmm1, xmm2, xmm1
    vpsubq       xmm2, xmm3, xmm12
    vpaddq       xmm0, xmm1, xmm0
    vshufps      xmm1, xmm20, xmm2, 136
    vshufps      xmm2, xmm20, xmm2, 221
    vpsubq       xmm0, xmm0, xmm16
    vpmuldq      xmm3, xmm7, xmm14
    vpsrld       xmm6, xmm1, 25
    vpand        xmm12, xmm2, [rip + .Lskylake_snowshoe_lanes_enter_c3]
    vpand        xmm1, xmm1, [rip + .Lskylake_snowshoe_lanes_enter_c1]
    vpsrad       xmm2, xmm2, 18
    vpslld       xmm12, xmm12, 7
    vpaddd       xmm1, xmm9, xmm1
    vpaddd       xmm2, xmm21, xmm2
    vpor         xmm6, xmm6, xmm12
    vshufps      xmm9, xmm18, xmm0, 136
    vshufps      xmm0, xmm18, xmm0, 221
    vpshufd      xmm1, xmm1, 216
    vpaddd       xmm6, xmm11, xmm6
    vpsrld       xmm11, xmm9, 25
    vpand        xmm12, xmm0, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpand        xmm9, xmm9, [rip + .Lskylake_snowshoe_lanes_enter_c1]
    vpsrad       xmm0, xmm0, 19
    vpslld       xmm12, xmm12, 7
    vpaddd       xmm6, xmm6, xmm9
    vpaddd       xmm0, xmm23, xmm0
    vpmuldq      xmm9, xmm5, xmm13
    vpor         xmm11, xmm11, xmm12
    vpshufd      xmm6, xmm6, 216
    vpshufd      xmm0, xmm0, 216
    vpmuldq      xmm12, xmm8, [rsp + 32]
    vpaddd       xmm2, xmm2, xmm11
    vpmuldq      xmm11, xmm4, [rsp + 16]
    vpmuldq      xmm16, xmm10, [rsp]
    vpshufd      xmm2, xmm2, 216
    vpaddq       xmm3, xmm3, xmm9
    vpmuldq      xmm9, xmm8, xmm13
    vpaddq       xmm3, xmm3, xmm12
    vpmuldq      xmm12, xmm10, [rsp + 16]
    vpaddq       xmm3, xmm3, xmm11
    vpmuldq      xmm11, xmm7, [rsp]
    vpaddq       xmm3, xmm3, xmm3
    vpaddq       xmm9, xmm9, xmm9
    vpaddq       xmm3, xmm3, xmm16
    vpaddq       xmm9, xmm9, xmm12
    vpmuldq      xmm12, xmm5, xmm14
    vpmuldq      xmm16, xmm4, [rsp + 32]
    vpaddq       xmm9, xmm9, xmm11
    vpmuldq      xmm11, xmm7, [rsp + 16]
    vpaddq       xmm9, xmm9, xmm12
    vpmuldq      xmm12, xmm8, xmm14
    vpaddq       xmm9, xmm9, xmm16
    vpmuldq      xmm16, xmm4, xmm13
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm10, [rsp + 32]
    vpaddq       xmm11, xmm11, xmm16
    vpmuldq      xmm16, xmm5, [rsp]
    vpaddq       xmm11, xmm11, xmm11
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm10, xmm13
    vpmuldq      xmm10, xmm10, xmm14
    vpaddq       xmm11, xmm11, xmm16
    vpmuldq      xmm16, xmm7, [rsp + 32]
    vpmuldq      xmm7, xmm7, xmm13
    vpaddq       xmm12, xmm12, xmm16
    vpmuldq      xmm16, xmm5, [rsp + 16]
    vpmuldq      xmm5, xmm5, [rsp + 32]
    vpaddq       xmm12, xmm12, xmm16
    vpmuldq      xmm16, xmm8, [rsp]
    vpmuldq      xmm8, xmm8, [rsp + 16]
    vpaddq       xmm12, xmm12, xmm16
    vpmuldq      xmm16, xmm4, xmm14
    vpaddq       xmm7, xmm7, xmm8
    vpmuldq      xmm4, xmm4, [rsp]
    vpshufd      xmm8, [rsp], 177
    vpaddq       xmm7, xmm7, xmm7
    vpaddq       xmm7, xmm7, xmm10
    vpshufd      xmm10, [rsp + 16], 177
    vpaddq       xmm12, xmm12, xmm16
    vpaddq       xmm5, xmm7, xmm5
    vpshufd      xmm7, [rsp + 32], 177
    vpshufd      xmm16, xmm13, 177
    vpaddd       xmm17, xmm8, [rsp]
    vpaddq       xmm4, xmm5, xmm4
    vpshufd      xmm5, xmm14, 177
    vpaddd       xmm18, xmm10, [rsp + 16]
    vpaddd       xmm20, xmm7, [rsp + 32]
    vpaddd       xmm13, xmm13, xmm16
    vpmuldq      xmm21, xmm29, xmm5
    vpmuldq      xmm23, xmm22, xmm16
    vpaddd       xmm14, xmm14, xmm5
    vpaddq       xmm21, xmm21, xmm23
    vpmuldq      xmm23, xmm7, [rsp + 80]
    vpaddq       xmm21, xmm21, xmm23
    vpmuldq      xmm23, xmm10, [rsp + 64]
    vpaddq       xmm21, xmm21, xmm23
    vpaddq       xmm21, xmm21, xmm21
    vpmuldq      xmm23, xmm8, [rsp + 48]
    vpaddq       xmm21, xmm21, xmm23
    vpsubq       xmm23, xmm3, xmm21
    vpaddq       xmm3, xmm3, xmm21
    vpmuldq      xmm21, xmm16, [rsp + 80]
    vpaddq       xmm21, xmm21, xmm21
    vpmuldq      xmm24, xmm10, [rsp + 48]
    vpaddq       xmm21, xmm21, xmm24
    vpmuldq      xmm24, xmm29, xmm8
    vpaddq       xmm21, xmm21, xmm24
    vpmuldq      xmm24, xmm22, xmm5
    vpaddq       xmm21, xmm21, xmm24
    vpmuldq      xmm24, xmm7, [rsp + 64]
    vpaddq       xmm21, xmm21, xmm24
    vpsubq       xmm24, xmm9, xmm21
    vpaddq       xmm9, xmm9, xmm21
    vpmuldq      xmm21, xmm29, xmm10
    vpmuldq      xmm30, xmm5, [rsp + 80]
    vpaddq       xmm21, xmm21, xmm30
    vpmuldq      xmm30, xmm16, [rsp + 64]
    vpaddq       xmm21, xmm21, xmm30
    vpaddq       xmm21, xmm21, xmm21
    vpmuldq      xmm30, xmm7, [rsp + 48]
    vpaddq       xmm21, xmm21, xmm30
    vpmuldq      xmm30, xmm22, xmm8
    vpaddq       xmm21, xmm21, xmm30
    vpsubq       xmm30, xmm11, xmm21
    vpaddq       xmm11, xmm11, xmm21
    vpmuldq      xmm21, xmm16, [rsp + 48]
    vpmuldq      xmm31, xmm29, xmm7
    vpmuldq      xmm16, xmm29, xmm16
    vpmuldq      xmm29, xmm5, [rsp + 48]
    vpmuldq      xmm5, xmm5, [rsp + 64]
    vpmuldq      xmm7, xmm22, xmm7
    vpmuldq      xmm22, xmm22, xmm10
    vpmuldq      xmm10, xmm10, [rsp + 80]
    vmovdqu      [rsp], xmm6                                // spill
    vpmuldq      xmm6, xmm8, [rsp + 80]
    vpmuldq      xmm8, xmm8, [rsp + 64]
    vpaddq       xmm21, xmm21, xmm31
    vpaddq       xmm21, xmm21, xmm22
    vpaddq       xmm10, xmm16, xmm10
    vpaddq       xmm6, xmm21, xmm6
    vpaddq       xmm10, xmm10, xmm10
    vpmuldq      xmm16, xmm25, xmm14
    vpaddq       xmm5, xmm6, xmm5
    vpaddq       xmm6, xmm10, xmm29
    vpmuldq      xmm10, xmm26, xmm13
    vpmuldq      xmm21, xmm27, xmm20
    vpsubq       xmm22, xmm12, xmm5
    vpaddq       xmm5, xmm12, xmm5
    vpaddq       xmm6, xmm6, xmm7
    vpmuldq      xmm7, xmm28, xmm18
    vpaddq       xmm6, xmm6, xmm8
    vpmuldq      xmm8, xmm19, xmm17
    vpsubq       xmm12, xmm4, xmm6
    vpaddq       xmm4, xmm4, xmm6
    vpaddq       xmm6, xmm16, xmm10
    vpmuldq      xmm10, xmm27, xmm13
    vpaddq       xmm6, xmm6, xmm21
    vpmuldq      xmm16, xmm19, xmm18
    vpaddq       xmm6, xmm6, xmm7
    vpmuldq      xmm7, xmm25, xmm17
    vpaddq       xmm6, xmm6, xmm6
    vpaddq       xmm10, xmm10, xmm10
    vpaddq       xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm10, xmm16
    vpmuldq      xmm10, xmm26, xmm14
    vpmuldq      xmm16, xmm28, xmm20
    vpsubq       xmm3, xmm6, xmm3
    vpaddq       xmm6, xmm8, xmm7
    vpmuldq      xmm7, xmm25, xmm18
    vpmuldq      xmm8, xmm27, xmm14
    vshufps      xmm21, xmm23, xmm3, 136
    vshufps      xmm3, xmm23, xmm3, 221
    vpsrld       xmm23, xmm21, 26
    vpandq       xmm29, xmm3, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpandq       xmm21, xmm21, [rip + .Lskylake_snowshoe_lanes_enter_c0]
    vpsrad       xmm3, xmm3, 19
    vpaddq       xmm6, xmm6, xmm10
    vpslld       xmm10, xmm29, 6
    vpaddq       xmm7, xmm7, xmm8
    vpaddq       xmm6, xmm6, xmm16
    vporq        xmm8, xmm23, xmm10
    vpmuldq      xmm10, xmm28, xmm13
    vpmuldq      xmm16, xmm19, xmm20
    vpsubq       xmm6, xmm6, xmm9
    vpmuldq      xmm9, xmm26, xmm17
    vshufps      xmm23, xmm24, xmm6, 136
    vshufps      xmm6, xmm24, xmm6, 221
    vpsrld       xmm24, xmm23, 25
    vpandq       xmm29, xmm6, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpandq       xmm23, xmm23, [rip + .Lskylake_snowshoe_lanes_enter_c1]
    vpsrad       xmm6, xmm6, 19
    vpaddq       xmm7, xmm7, xmm10
    vpslld       xmm10, xmm29, 7
    vpaddd       xmm8, xmm8, xmm23
    vpaddq       xmm7, xmm7, xmm7
    vporq        xmm10, xmm24, xmm10
    vpmuldq      xmm23, xmm19, xmm13
    vpmuldq      xmm13, xmm25, xmm13
    vpaddq       xmm7, xmm7, xmm16
    vpaddd       xmm3, xmm3, xmm10
    vpmuldq      xmm10, xmm25, xmm20
    vpmuldq      xmm16, xmm26, xmm18
    vpaddq       xmm7, xmm7, xmm9
    vpmuldq      xmm9, xmm27, xmm17
    vpmuldq      xmm24, xmm28, xmm14
    vpmuldq      xmm18, xmm27, xmm18
    vpsubq       xmm7, xmm7, xmm11
    vpmuldq      xmm11, xmm19, xmm14
    vpmuldq      xmm14, xmm26, xmm20
    vpmuldq      xmm17, xmm28, xmm17
    vshufps      xmm19, xmm30, xmm7, 136
    vshufps      xmm7, xmm30, xmm7, 221
    vpaddq       xmm10, xmm23, xmm10
    // 3: store r
    vmovdqu      [rdi], xmm2
    // 2: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpsrld       xmm2, xmm19, 26
    vpandq       xmm20, xmm7, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpandq       xmm19, xmm19, [rip + .Lskylake_snowshoe_lanes_enter_c0]
    vpsrad       xmm7, xmm7, 19
    vpaddq       xmm10, xmm10, xmm16
    vpslld       xmm16, xmm20, 6
    vpaddd       xmm3, xmm3, xmm19
    vpaddq       xmm13, xmm13, xmm18
    vpaddq       xmm9, xmm10, xmm9
    vporq        xmm2, xmm2, xmm16
    vpshufd      xmm3, xmm3, 216
    vpaddq       xmm10, xmm13, xmm13
    vpaddq       xmm9, xmm9, xmm24
    vpaddd       xmm2, xmm6, xmm2
    vpaddq       xmm6, xmm10, xmm11
    vpsubq       xmm5, xmm9, xmm5
    vpaddq       xmm6, xmm6, xmm14
    vshufps      xmm9, xmm22, xmm5, 136
    vshufps      xmm5, xmm22, xmm5, 221
    vpaddq       xmm6, xmm6, xmm17
    vpsrld       xmm10, xmm9, 25
    vpand        xmm11, xmm5, [rip + .Lskylake_snowshoe_lanes_enter_c3]
    vpand        xmm9, xmm9, [rip + .Lskylake_snowshoe_lanes_enter_c1]
    vpsrad       xmm5, xmm5, 18
    vpsubq       xmm4, xmm6, xmm4
    vpslld       xmm6, xmm11, 7
    vpaddd       xmm2, xmm2, xmm9
    vpaddd       xmm5, xmm21, xmm5
    vshufps      xmm9, xmm12, xmm4, 136
    vpor         xmm6, xmm10, xmm6
    vshufps      xmm4, xmm12, xmm4, 221
    vpshufd      xmm2, xmm2, 216
    vpsrld       xmm10, xmm9, 25
    vpaddd       xmm6, xmm7, xmm6
    vpand        xmm7, xmm4, [rip + .Lskylake_snowshoe_lanes_enter_c2]
    vpand        xmm9, xmm9, [rip + .Lskylake_snowshoe_lanes_enter_c1]
    vpsrad       xmm4, xmm4, 19
    vpslld       xmm7, xmm7, 7
    vpaddd       xmm6, xmm6, xmm9
    vpaddd       xmm4, xmm8, xmm4
    vpor         xmm7, xmm10, xmm7
    vpshufd      xmm6, xmm6, 216
    vpshufd      xmm4, xmm4, 216
    vpaddd       xmm5, xmm5, xmm7
    vpshufd      xmm5, xmm5, 216
    // 3: store r
    vmovdqu      [rdi + 16], xmm5
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm4
    vmovdqu      [rdi + 64], xmm15
    vmovdqu      [rdi + 80], xmm3
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm2
    vmovdqu      xmm0, [rsp]                                // reload
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm6
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 96]
    vmovaps      xmm7, [rsp + 112]
    vmovaps      xmm8, [rsp + 128]
    vmovaps      xmm9, [rsp + 144]
    vmovaps      xmm10, [rsp + 160]
    vmovaps      xmm11, [rsp + 176]
    vmovaps      xmm12, [rsp + 192]
    vmovaps      xmm13, [rsp + 208]
    vmovaps      xmm14, [rsp + 224]
    vmovaps      xmm15, [rsp + 240]
    add          rsp, 264
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 104
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_snowshoe_lanes_enter, %function
    .size gharial_skylake_snowshoe_lanes_enter, . - gharial_skylake_snowshoe_lanes_enter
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
.Lskylake_snowshoe_lanes_enter_c0:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Lskylake_snowshoe_lanes_enter_c1:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Lskylake_snowshoe_lanes_enter_c2:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Lskylake_snowshoe_lanes_enter_c3:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
