// SPDX-License-Identifier: 0BSD
//
// r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
//
// void gharial_skylake_snowshoe_lanes_double(gaussian_lanes r, const gaussian_lanes p);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     938 instructions, 32 vector registers, 104 bytes of stack, 160 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_snowshoe_lanes_double _gharial_skylake_snowshoe_lanes_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_snowshoe_lanes_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_snowshoe_lanes_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_snowshoe_lanes_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_snowshoe_lanes_double; .scl 2; .type 32; .endef
.endif
gharial_skylake_snowshoe_lanes_double:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_snowshoe_lanes_double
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
    // 1: ((X + Y)^2, Y^2, Z^2, X^2)
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 16]
    vshufps      xmm18, xmm17, xmm16, 68
    vmovdqu64    xmm19, [rsi + 32]
    vmovdqu64    xmm20, [rsi + 48]
    vshufps      xmm21, xmm20, xmm19, 68
    vmovdqu64    xmm22, [rsi + 64]
    vmovdqu64    xmm23, [rsi + 80]
    vshufps      xmm24, xmm23, xmm22, 68
    vmovdqu64    xmm25, [rsi + 96]
    vmovdqu64    xmm26, [rsi + 112]
    vshufps      xmm27, xmm26, xmm25, 68
    vmovdqu64    xmm28, [rsi + 128]
    vmovdqu64    xmm29, [rsi + 144]
    vshufps      xmm30, xmm29, xmm28, 68
    vpshufb      xmm31, xmm16, [rip + .Lskylake_snowshoe_lanes_double_c0]
    vpshufb      xmm0, xmm19, [rip + .Lskylake_snowshoe_lanes_double_c0]
    vpshufb      xmm1, xmm22, [rip + .Lskylake_snowshoe_lanes_double_c0]
    vpshufb      xmm2, xmm25, [rip + .Lskylake_snowshoe_lanes_double_c0]
    vpshufb      xmm3, xmm28, [rip + .Lskylake_snowshoe_lanes_double_c0]
    vpshufb      xmm17, xmm17, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpshufb      xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpshufb      xmm23, xmm23, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpshufb      xmm26, xmm26, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpshufb      xmm29, xmm29, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpaddd       xmm16, xmm16, xmm31
    vpaddd       xmm19, xmm19, xmm0
    vpaddd       xmm22, xmm22, xmm1
    vpaddd       xmm25, xmm25, xmm2
    vpaddd       xmm28, xmm28, xmm3
    vpaddd       xmm17, xmm18, xmm17
    vpaddd       xmm18, xmm21, xmm20
    vpaddd       xmm20, xmm24, xmm23
    vpaddd       xmm21, xmm27, xmm26
    vpaddd       xmm23, xmm30, xmm29
    vpaddd       xmm24, xmm16, xmm16
    vpaddd       xmm26, xmm19, xmm19
    vpaddd       xmm27, xmm22, xmm22
    vpaddd       xmm29, xmm25, xmm25
    vpaddd       xmm30, xmm28, xmm28
    vpshufd      xmm31, xmm16, 177
    vpshufd      xmm0, xmm19, 177
    vpshufd      xmm1, xmm22, 177
    vpshufd      xmm2, xmm25, 177
    vpshufd      xmm3, xmm28, 177
    vpmuldq      xmm4, xmm30, xmm0
    vpmuldq      xmm5, xmm29, xmm1
    vpmuldq      xmm6, xmm27, xmm2
    vpmuldq      xmm7, xmm26, xmm3
    vpmuldq      xmm8, xmm24, xmm31
    vpmuldq      xmm9, xmm29, xmm2
    vpmuldq      xmm10, xmm24, xmm0
    vpmuldq      xmm11, xmm26, xmm31
    vpmuldq      xmm12, xmm27, xmm3
    vpmuldq      xmm13, xmm30, xmm1
    vpaddq       xmm6, xmm7, xmm6
    vpmuldq      xmm7, xmm26, xmm0
    vpaddq       xmm9, xmm9, xmm9
    vpaddq       xmm5, xmm6, xmm5
    vpmuldq      xmm6, xmm29, xmm3
    vpaddq       xmm9, xmm9, xmm10
    vpmuldq      xmm10, xmm30, xmm2
    vpaddq       xmm4, xmm5, xmm4
    vpmuldq      xmm5, xmm24, xmm1
    vpaddq       xmm9, xmm9, xmm11
    vpmuldq      xmm11, xmm27, xmm31
    vpaddq       xmm4, xmm4, xmm4
    vpaddq       xmm9, xmm9, xmm12
    vpmuldq      xmm12, xmm24, xmm2
    vpaddq       xmm4, xmm4, xmm8
    vpaddq       xmm6, xmm7, xmm6
    vpaddq       xmm7, xmm9, xmm13
    vpmuldq      xmm8, xmm26, xmm1
    vpmuldq      xmm9, xmm27, xmm0
    vpaddq       xmm6, xmm6, xmm10
    vpmuldq      xmm10, xmm29, xmm31
    vpmuldq      xmm13, xmm30, xmm3
    vpmuldq      xmm26, xmm26, xmm2
    vpaddq       xmm6, xmm6, xmm6
    vpmuldq      xmm29, xmm29, xmm0
    vpmuldq      xmm24, xmm24, xmm3
    vpmuldq      xmm27, xmm27, xmm1
    vpaddq       xmm5, xmm6, xmm5
    vpmuldq      xmm30, xmm30, xmm31
    vpaddq       xmm6, xmm12, xmm8
    vpsubd       xmm8, xmm16, xmm31
    vpaddq       xmm5, xmm5, xmm11
    vpsubd       xmm11, xmm19, xmm0
    vpaddq       xmm6, xmm6, xmm9
    vpsubd       xmm9, xmm22, xmm1
    vpsubd       xmm12, xmm25, xmm2
    vpaddq       xmm26, xmm26, xmm29
    vpaddq       xmm29, xmm6, xmm10
    vpsubd       xmm6, xmm28, xmm3
    vpaddd       xmm16, xmm16, xmm31
    vpaddq       xmm26, xmm26, xmm26
    vpaddq       xmm29, xmm29, xmm13
    vpaddd       xmm19, xmm19, xmm0
    vpaddd       xmm22, xmm22, xmm1
    vpaddq       xmm24, xmm26, xmm24
    vpaddd       xmm25, xmm25, xmm2
    vpaddd       xmm26, xmm28, xmm3
    vpmuldq      xmm28, xmm19, xmm6
    vpaddq       xmm24, xmm24, xmm27
    vpmuldq      xmm27, xmm22, xmm12
    vpmuldq      xmm31, xmm25, xmm9
    vpmuldq      xmm0, xmm26, xmm11
    vpaddq       xmm24, xmm24, xmm30
    vpmuldq      xmm30, xmm16, xmm8
    vpmuldq      xmm1, xmm25, xmm12
    vpmuldq      xmm2, xmm16, xmm11
    vpmuldq      xmm3, xmm19, xmm8
    vpmuldq      xmm10, xmm22, xmm6
    vpmuldq      xmm13, xmm26, xmm9
    vpaddq       xmm27, xmm28, xmm27
    vpmuldq      xmm28, xmm19, xmm11
    vpaddq       xmm27, xmm27, xmm31
    vpaddq       xmm31, xmm1, xmm1
    vpmuldq      xmm1, xmm25, xmm6
    vpaddq       xmm27, xmm27, xmm0
    vpaddq       xmm31, xmm31, xmm2
    vpmuldq      xmm0, xmm26, xmm12
    vpmuldq      xmm2, xmm16, xmm9
    vpaddq       xmm27, xmm27, xmm27
    vpaddq       xmm31, xmm31, xmm3
    vpmuldq      xmm3, xmm22, xmm8
    vpaddq       xmm27, xmm27, xmm30
    vpaddq       xmm30, xmm31, xmm10
    vpaddq       xmm28, xmm28, xmm1
    vpmuldq      xmm31, xmm16, xmm12
    vshufps      xmm1, xmm27, xmm4, 136
    vshufps      xmm27, xmm27, xmm4, 221
    vpaddq       xmm30, xmm30, xmm13
    vpaddq       xmm28, xmm28, xmm0
    vpsrld       xmm0, xmm1, 26
    vpandq       xmm4, xmm27, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm1, xmm1, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpsrad       xmm27, xmm27, 19
    vshufps      xmm10, xmm30, xmm7, 136
    vpslld       xmm4, xmm4, 6
    vshufps      xmm30, xmm30, xmm7, 221
    vpaddq       xmm28, xmm28, xmm28
    vpsrld       xmm7, xmm10, 25
    vpor         xmm0, xmm0, xmm4
    vpandq       xmm4, xmm30, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm10, xmm10, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm30, xmm30, 19
    vpaddq       xmm28, xmm28, xmm2
    vpslld       xmm2, xmm4, 7
    vpaddd       xmm0, xmm0, xmm10
    vpmuldq      xmm4, xmm19, xmm9
    vpaddq       xmm28, xmm28, xmm3
    vpor         xmm2, xmm7, xmm2
    vpmuldq      xmm3, xmm22, xmm11
    vpmuldq      xmm7, xmm25, xmm8
    vshufps      xmm10, xmm28, xmm5, 136
    vpaddd       xmm27, xmm27, xmm2
    vshufps      xmm28, xmm28, xmm5, 221
    vpmuldq      xmm2, xmm26, xmm6
    vpsrld       xmm5, xmm10, 26
    vpand        xmm10, xmm10, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpandq       xmm13, xmm28, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpsrad       xmm28, xmm28, 19
    vpaddq       xmm31, xmm31, xmm4
    vpaddd       xmm27, xmm27, xmm10
    vpslld       xmm4, xmm13, 6
    vpmuldq      xmm19, xmm19, xmm12
    vpaddq       xmm31, xmm31, xmm3
    vpmuldq      xmm25, xmm25, xmm11
    vpor         xmm3, xmm5, xmm4
    vpmuldq      xmm16, xmm16, xmm6
    vpaddq       xmm31, xmm31, xmm7
    vpmuldq      xmm22, xmm22, xmm9
    vpaddd       xmm30, xmm30, xmm3
    vpmuldq      xmm26, xmm26, xmm8
    vpaddq       xmm31, xmm31, xmm2
    vpshufd      xmm27, xmm27, 216
    vpaddd       xmm2, xmm17, xmm17
    vpaddd       xmm3, xmm18, xmm18
    vshufps      xmm4, xmm31, xmm29, 136
    vshufps      xmm29, xmm31, xmm29, 221
    vpaddq       xmm19, xmm19, xmm25
    vpaddd       xmm25, xmm20, xmm20
    vpsrld       xmm31, xmm4, 25
    vpandq       xmm5, xmm29, [rip + .Lskylake_snowshoe_lanes_double_c5]
    vpand        xmm4, xmm4, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm29, xmm29, 18
    vpaddq       xmm19, xmm19, xmm19
    vpslld       xmm5, xmm5, 7
    vpaddd       xmm30, xmm30, xmm4
    vpaddd       xmm29, xmm1, xmm29
    vpaddq       xmm16, xmm19, xmm16
    vporq        xmm19, xmm31, xmm5
    vpshufd      xmm30, xmm30, 216
    vpaddd       xmm31, xmm21, xmm21
    vpaddq       xmm16, xmm16, xmm22
    vpaddd       xmm19, xmm28, xmm19
    vpaddd       xmm22, xmm23, xmm23
    vpshufd      xmm28, xmm17, 177
    vpaddq       xmm16, xmm16, xmm26
    vpshufd      xmm26, xmm18, 177
    vpshufd      xmm1, xmm20, 177
    vpshufd      xmm4, xmm21, 177
    vshufps      xmm5, xmm16, xmm24, 136
    vshufps      xmm16, xmm16, xmm24, 221
    vpshufd      xmm24, xmm23, 177
    vpmuldq      xmm6, xmm25, xmm4
    vpsrld       xmm7, xmm5, 25
    vpandq       xmm8, xmm16, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm16, xmm16, 19
    vpmuldq      xmm9, xmm3, xmm24
    vpslld       xmm8, xmm8, 7
    vpaddd       xmm19, xmm19, xmm5
    vpaddd       xmm16, xmm0, xmm16
    vpmuldq      xmm0, xmm31, xmm1
    vpor         xmm5, xmm7, xmm8
    vpshufd      xmm19, xmm19, 216
    vpshufd      xmm16, xmm16, 216
    vpmuldq      xmm7, xmm22, xmm26
    vpaddd       xmm29, xmm29, xmm5
    vpmuldq      xmm5, xmm2, xmm28
    vpmuldq      xmm8, xmm31, xmm4
    vpaddq       xmm6, xmm9, xmm6
    vpshufd      xmm29, xmm29, 216
    vpmuldq      xmm9, xmm2, xmm26
    vpmuldq      xmm10, xmm3, xmm28
    vpaddq       xmm0, xmm6, xmm0
    vpmuldq      xmm6, xmm25, xmm24
    vpmuldq      xmm11, xmm22, xmm1
    vpmuldq      xmm12, xmm3, xmm26
    vpaddq       xmm0, xmm0, xmm7
    vpmuldq      xmm7, xmm31, xmm24
    vpmuldq      xmm13, xmm22, xmm4
    vpaddq       xmm8, xmm8, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpaddq       xmm8, xmm8, xmm9
    vpaddq       xmm0, xmm0, xmm5
    vpmuldq      xmm5, xmm2, xmm1
    vpmuldq      xmm9, xmm25, xmm28
    vpaddq       xmm8, xmm8, xmm10
    vpmuldq      xmm10, xmm2, xmm4
    vpaddq       xmm7, xmm12, xmm7
    vpmuldq      xmm12, xmm3, xmm1
    vpaddq       xmm6, xmm8, xmm6
    vpmuldq      xmm8, xmm25, xmm26
    vpaddq       xmm7, xmm7, xmm13
    vpmuldq      xmm13, xmm31, xmm28
    vpaddq       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm22, xmm24
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm3, xmm3, xmm4
    vpmuldq      xmm31, xmm31, xmm26
    vpmuldq      xmm2, xmm2, xmm24
    vpaddq       xmm5, xmm7, xmm5
    vpaddq       xmm7, xmm10, xmm12
    vpmuldq      xmm25, xmm25, xmm1
    vpmuldq      xmm22, xmm22, xmm28
    vpaddq       xmm5, xmm5, xmm9
    vpaddq       xmm7, xmm7, xmm8
    vpsubd       xmm8, xmm17, xmm28
    vpsubd       xmm9, xmm18, xmm26
    vpsubd       xmm10, xmm20, xmm1
    vpaddq       xmm7, xmm7, xmm13
    vpaddq       xmm31, xmm3, xmm31
    vpsubd       xmm3, xmm21, xmm4
    vpsubd       xmm12, xmm23, xmm24
    vpaddq       xmm7, xmm7, xmm11
    vpaddq       xmm31, xmm31, xmm31
    vpaddd       xmm17, xmm17, xmm28
    vpaddd       xmm18, xmm18, xmm26
    vpaddd       xmm20, xmm20, xmm1
    vpaddq       xmm26, xmm31, xmm2
    vpaddd       xmm21, xmm21, xmm4
    vpaddd       xmm23, xmm23, xmm24
    vpmuldq      xmm24, xmm18, xmm12
    vpaddq       xmm25, xmm26, xmm25
    vpmuldq      xmm26, xmm20, xmm3
    vpmuldq      xmm28, xmm21, xmm10
    vpmuldq      xmm31, xmm23, xmm9
    vpaddq       xmm22, xmm25, xmm22
    vpmuldq      xmm25, xmm17, xmm8
    vpmuldq      xmm1, xmm21, xmm3
    vpmuldq      xmm2, xmm17, xmm9
    vpmuldq      xmm4, xmm18, xmm8
    vpmuldq      xmm11, xmm20, xmm12
    vpmuldq      xmm13, xmm23, xmm10
    vpaddq       xmm24, xmm24, xmm26
    vpmuldq      xmm26, xmm18, xmm9
    vpaddq       xmm24, xmm24, xmm28
    vpaddq       xmm28, xmm1, xmm1
    vpmuldq      xmm1, xmm21, xmm12
    vpaddq       xmm24, xmm24, xmm31
    vpaddq       xmm28, xmm28, xmm2
    vpmuldq      xmm31, xmm23, xmm3
    vpmuldq      xmm2, xmm17, xmm10
    vpaddq       xmm24, xmm24, xmm24
    vpaddq       xmm28, xmm28, xmm4
    vpmuldq      xmm4, xmm20, xmm8
    vpaddq       xmm24, xmm24, xmm25
    vpaddq       xmm25, xmm28, xmm11
    vpaddq       xmm26, xmm26, xmm1
    vpmuldq      xmm28, xmm17, xmm3
    vshufps      xmm1, xmm24, xmm0, 136
    vshufps      xmm24, xmm24, xmm0, 221
    vpaddq       xmm25, xmm25, xmm13
    vpaddq       xmm26, xmm26, xmm31
    vpsrld       xmm31, xmm1, 26
    vpandq       xmm0, xmm24, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm1, xmm1, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpsrad       xmm24, xmm24, 19
    vshufps      xmm11, xmm25, xmm6, 136
    vpslld       xmm0, xmm0, 6
    vshufps      xmm25, xmm25, xmm6, 221
    vpaddq       xmm26, xmm26, xmm26
    vpsrld       xmm6, xmm11, 25
    vporq        xmm31, xmm31, xmm0
    vpandq       xmm0, xmm25, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm11, xmm11, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm25, xmm25, 19
    vpaddq       xmm26, xmm26, xmm2
    vpslld       xmm0, xmm0, 7
    vpaddd       xmm31, xmm31, xmm11
    vpmuldq      xmm2, xmm18, xmm10
    vpaddq       xmm26, xmm26, xmm4
    vpor         xmm0, xmm6, xmm0
    vpmuldq      xmm4, xmm20, xmm9
    vpmuldq      xmm6, xmm21, xmm8
    vshufps      xmm11, xmm26, xmm5, 136
    vpaddd       xmm24, xmm24, xmm0
    vshufps      xmm26, xmm26, xmm5, 221
    vpmuldq      xmm0, xmm23, xmm12
    vpsrld       xmm5, xmm11, 26
    vpand        xmm11, xmm11, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpandq       xmm13, xmm26, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpsrad       xmm26, xmm26, 19
    vpaddq       xmm28, xmm28, xmm2
    vpaddd       xmm24, xmm24, xmm11
    vpslld       xmm2, xmm13, 6
    vpmuldq      xmm18, xmm18, xmm3
    vpaddq       xmm28, xmm28, xmm4
    vpmuldq      xmm21, xmm21, xmm9
    vpor         xmm2, xmm5, xmm2
    vpmuldq      xmm17, xmm17, xmm12
    vpaddq       xmm28, xmm28, xmm6
    vpmuldq      xmm20, xmm20, xmm10
    vpaddd       xmm25, xmm25, xmm2
    vpmuldq      xmm23, xmm23, xmm8
    vpaddq       xmm28, xmm28, xmm0
    vpshufd      xmm24, xmm24, 216
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpandq       xmm0, xmm29, [rip + .Lskylake_snowshoe_lanes_double_c6]
    vpandq       xmm2, xmm16, [rip + .Lskylake_snowshoe_lanes_double_c6]
    vshufps      xmm3, xmm28, xmm7, 136                     // 1
    vshufps      xmm28, xmm28, xmm7, 221                    // 1
    vpaddq       xmm18, xmm18, xmm21                        // 1
    vpandq       xmm21, xmm27, [rip + .Lskylake_snowshoe_lanes_double_c6]
    // 1: ((X + Y)^2, Y^2, Z^2, X^2)
    vpsrld       xmm4, xmm3, 25
    vpandq       xmm5, xmm28, [rip + .Lskylake_snowshoe_lanes_double_c5]
    vpand        xmm3, xmm3, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm28, xmm28, 18
    vpaddq       xmm18, xmm18, xmm18
    vpslld       xmm5, xmm5, 7
    vpaddd       xmm25, xmm25, xmm3
    vpaddd       xmm28, xmm1, xmm28
    vpaddq       xmm17, xmm18, xmm17
    vporq        xmm18, xmm4, xmm5
    vpshufd      xmm25, xmm25, 216
    vpandq       xmm1, xmm30, [rip + .Lskylake_snowshoe_lanes_double_c6] // 2
    vpaddq       xmm17, xmm17, xmm20
    vpaddd       xmm18, xmm26, xmm18
    vpandq       xmm20, xmm19, [rip + .Lskylake_snowshoe_lanes_double_c6] // 2
    vpandq       xmm26, xmm24, [rip + .Lskylake_snowshoe_lanes_double_c7] // 2
    vpaddq       xmm17, xmm17, xmm23
    vpandq       xmm23, xmm25, [rip + .Lskylake_snowshoe_lanes_double_c7] // 2
    vpaddd       xmm0, xmm29, xmm0                          // 2
    vpaddd       xmm2, xmm16, xmm2                          // 2
    vshufps      xmm3, xmm17, xmm22, 136
    vshufps      xmm17, xmm17, xmm22, 221
    vpaddd       xmm21, xmm27, xmm21                        // 2
    vpaddd       xmm22, xmm30, xmm1                         // 2
    vpsrld       xmm1, xmm3, 25
    vpandq       xmm4, xmm17, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm3, xmm3, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm17, xmm17, 19
    vpaddd       xmm20, xmm19, xmm20                        // 2
    vpslld       xmm4, xmm4, 7
    vpaddd       xmm18, xmm18, xmm3
    vpaddd       xmm17, xmm31, xmm17
    vpaddd       xmm26, xmm24, xmm26                        // 2
    vporq        xmm31, xmm1, xmm4
    vpshufd      xmm18, xmm18, 216
    vpshufd      xmm17, xmm17, 216
    vpaddd       xmm23, xmm25, xmm23                        // 2
    vpaddd       xmm28, xmm28, xmm31
    vpandq       xmm31, xmm18, [rip + .Lskylake_snowshoe_lanes_double_c7] // 2
    vpandq       xmm1, xmm17, [rip + .Lskylake_snowshoe_lanes_double_c7] // 2
    vpshufd      xmm3, xmm17, 238                           // 2
    vpshufd      xmm28, xmm28, 216
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpaddd       xmm31, xmm18, xmm31
    vpaddd       xmm17, xmm17, xmm1
    vpshufd      xmm1, xmm24, 238
    vpandq       xmm24, xmm28, [rip + .Lskylake_snowshoe_lanes_double_c7]
    vpshufd      xmm4, xmm28, 238
    vpshufd      xmm5, xmm25, 238
    vpshufd      xmm6, xmm18, 238
    vpaddd       xmm18, xmm28, xmm24
    vpsignd      xmm7, xmm4, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpsignd      xmm8, xmm3, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpsignd      xmm9, xmm1, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpsignd      xmm10, xmm5, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpsignd      xmm11, xmm6, [rip + .Lskylake_snowshoe_lanes_double_c1]
    vpsignd      xmm4, xmm4, [rip + .Lskylake_snowshoe_lanes_double_c8]
    vpsignd      xmm3, xmm3, [rip + .Lskylake_snowshoe_lanes_double_c8]
    vpsignd      xmm1, xmm1, [rip + .Lskylake_snowshoe_lanes_double_c8]
    vpsignd      xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_double_c8]
    vpsignd      xmm6, xmm6, [rip + .Lskylake_snowshoe_lanes_double_c8]
    vpaddd       xmm24, xmm0, xmm7
    vpaddd       xmm25, xmm2, xmm8
    vpaddd       xmm21, xmm21, xmm9
    vpaddd       xmm22, xmm22, xmm10
    vpaddd       xmm20, xmm20, xmm11
    vpaddd       xmm18, xmm18, xmm4
    vpaddd       xmm17, xmm17, xmm3
    vpaddd       xmm26, xmm26, xmm1
    vpaddd       xmm23, xmm23, xmm5
    vpaddd       xmm28, xmm31, xmm6
    vpshufd      xmm0, xmm29, 238
    vpshufd      xmm1, xmm16, 238
    vpshufd      xmm2, xmm27, 238
    vpshufd      xmm3, xmm30, 238
    vpshufd      xmm4, xmm19, 238
    vpsignd      xmm5, xmm0, [rip + .Lskylake_snowshoe_lanes_double_c7]
    vpsignd      xmm6, xmm1, [rip + .Lskylake_snowshoe_lanes_double_c7]
    vpsignd      xmm7, xmm2, [rip + .Lskylake_snowshoe_lanes_double_c7]
    vpsignd      xmm8, xmm3, [rip + .Lskylake_snowshoe_lanes_double_c7]
    vpsignd      xmm9, xmm4, [rip + .Lskylake_snowshoe_lanes_double_c7]
    vpsignd      xmm0, xmm0, [rip + .Lskylake_snowshoe_lanes_double_c9]
    vpsignd      xmm1, xmm1, [rip + .Lskylake_snowshoe_lanes_double_c9]
    vpsignd      xmm2, xmm2, [rip + .Lskylake_snowshoe_lanes_double_c9]
    vpsignd      xmm3, xmm3, [rip + .Lskylake_snowshoe_lanes_double_c9]
    vpsignd      xmm4, xmm4, [rip + .Lskylake_snowshoe_lanes_double_c9]
    vpaddd       xmm16, xmm24, xmm5
    vpaddd       xmm19, xmm25, xmm6
    vpaddd       xmm21, xmm21, xmm7
    vpaddd       xmm22, xmm22, xmm8
    vpaddd       xmm20, xmm20, xmm9
    vpaddd       xmm18, xmm18, xmm0
    vpaddd       xmm17, xmm17, xmm1
    vpaddd       xmm24, xmm26, xmm2
    vpaddd       xmm23, xmm23, xmm3
    vpaddd       xmm25, xmm28, xmm4
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpshufd      xmm26, xmm16, 78
    vpshufd      xmm27, xmm19, 78
    vpshufd      xmm28, xmm21, 78
    vpshufd      xmm29, xmm22, 78
    vpshufd      xmm30, xmm20, 78
    vpmuldq      xmm31, xmm19, xmm25
    vpmuldq      xmm0, xmm21, xmm23
    vpmuldq      xmm1, xmm22, xmm24
    vpmuldq      xmm2, xmm20, xmm17
    vpmuldq      xmm3, xmm16, xmm18
    vpmuldq      xmm4, xmm22, xmm23
    vpmuldq      xmm5, xmm16, xmm17
    vpmuldq      xmm6, xmm19, xmm18
    vpmuldq      xmm7, xmm21, xmm25
    vpmuldq      xmm8, xmm20, xmm24
    vpmuldq      xmm9, xmm19, xmm17
    vpmuldq      xmm10, xmm22, xmm25
    vpmuldq      xmm11, xmm20, xmm23
    vpaddq       xmm31, xmm31, xmm0
    vpmuldq      xmm0, xmm16, xmm24
    vpmuldq      xmm12, xmm21, xmm18
    vpmuldq      xmm13, xmm16, xmm23
    vpaddq       xmm31, xmm31, xmm1
    vpaddq       xmm1, xmm4, xmm4
    vpmuldq      xmm4, xmm19, xmm24
    vpaddq       xmm31, xmm31, xmm2
    vpaddq       xmm1, xmm1, xmm5
    vpaddq       xmm2, xmm9, xmm10
    vpmuldq      xmm5, xmm21, xmm17
    vpaddq       xmm31, xmm31, xmm31
    vpaddq       xmm1, xmm1, xmm6
    vpaddq       xmm2, xmm2, xmm11
    vpmuldq      xmm6, xmm22, xmm18
    vpaddq       xmm31, xmm31, xmm3
    vpaddq       xmm1, xmm1, xmm7
    vpaddq       xmm2, xmm2, xmm2
    vpaddq       xmm3, xmm13, xmm4
    vpmuldq      xmm4, xmm20, xmm25
    vpaddq       xmm1, xmm1, xmm8
    vpaddq       xmm0, xmm2, xmm0
    vpaddq       xmm2, xmm3, xmm5
    vpmuldq      xmm3, xmm19, xmm23
    vpmuldq      xmm5, xmm22, xmm17
    vpaddq       xmm0, xmm0, xmm12
    vpaddq       xmm2, xmm2, xmm6
    vpmuldq      xmm6, xmm16, xmm25
    vpmuldq      xmm7, xmm21, xmm24
    vpmuldq      xmm8, xmm20, xmm18
    vpshufd      xmm9, xmm16, 177
    vpaddq       xmm2, xmm2, xmm4
    vpshufd      xmm4, xmm19, 177
    vpshufd      xmm10, xmm21, 177
    vpshufd      xmm11, xmm22, 177
    vpshufd      xmm12, xmm20, 177
    vpaddq       xmm3, xmm3, xmm5
    vpshufd      xmm5, xmm18, 177
    vpshufd      xmm13, xmm17, 177
    vpaddq       xmm3, xmm3, xmm3
    vpaddq       xmm3, xmm3, xmm6
    vpshufd      xmm6, xmm24, 177
    vpaddd       xmm16, xmm16, xmm9
    vpaddd       xmm19, xmm19, xmm4
    vpaddq       xmm3, xmm3, xmm7
    vpshufd      xmm7, xmm23, 177
    vpaddd       xmm21, xmm21, xmm10
    vpaddd       xmm22, xmm22, xmm11
    vpaddq       xmm3, xmm3, xmm8
    vpshufd      xmm8, xmm25, 177
    vpaddd       xmm20, xmm20, xmm12
    vpmuldq      xmm14, xmm4, xmm8
    vpmuldq      xmm15, xmm10, xmm7
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm11, xmm6
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm12, xmm13
    vpaddq       xmm14, xmm14, xmm15
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm9, xmm5
    vpaddq       xmm14, xmm14, xmm15
    vpsubq       xmm15, xmm31, xmm14
    vpaddq       xmm31, xmm31, xmm14
    vpmuldq      xmm14, xmm11, xmm7
    vpaddq       xmm14, xmm14, xmm14
    vmovdqu64    [rsp], xmm26                               // spill
    vpmuldq      xmm26, xmm9, xmm13
    vpaddq       xmm26, xmm14, xmm26
    vpmuldq      xmm14, xmm4, xmm5
    vpaddq       xmm26, xmm26, xmm14
    vpmuldq      xmm14, xmm10, xmm8
    vpaddq       xmm26, xmm26, xmm14
    vpmuldq      xmm14, xmm12, xmm6
    vpaddq       xmm26, xmm26, xmm14
    vpsubq       xmm14, xmm1, xmm26
    vpaddq       xmm26, xmm1, xmm26
    vpmuldq      xmm1, xmm4, xmm13
    vmovdqu64    [rsp + 16], xmm27                          // spill
    vpmuldq      xmm27, xmm11, xmm8
    vpaddq       xmm27, xmm1, xmm27
    vpmuldq      xmm1, xmm12, xmm7
    vpaddq       xmm27, xmm27, xmm1
    vpaddq       xmm27, xmm27, xmm27
    vpmuldq      xmm1, xmm9, xmm6
    vpaddq       xmm27, xmm27, xmm1
    vpmuldq      xmm1, xmm10, xmm5
    vpaddq       xmm27, xmm27, xmm1
    vpsubq       xmm1, xmm0, xmm27
    vpaddq       xmm27, xmm0, xmm27
    vpmuldq      xmm0, xmm9, xmm7
    vmovdqu64    [rsp + 32], xmm28                          // spill
    vpmuldq      xmm28, xmm4, xmm6
    vpmuldq      xmm4, xmm4, xmm7
    vpmuldq      xmm9, xmm9, xmm8
    vpaddq       xmm28, xmm0, xmm28
    vpmuldq      xmm0, xmm10, xmm13
    vpmuldq      xmm10, xmm10, xmm6
    vpaddq       xmm28, xmm28, xmm0
    vpmuldq      xmm0, xmm11, xmm5
    vpmuldq      xmm11, xmm11, xmm13
    vpaddq       xmm28, xmm28, xmm0
    vpmuldq      xmm0, xmm12, xmm8
    vpaddq       xmm4, xmm4, xmm11
    vpmuldq      xmm11, xmm12, xmm5
    vpaddq       xmm4, xmm4, xmm4
    vpaddq       xmm4, xmm4, xmm9
    vpaddq       xmm28, xmm28, xmm0
    vpaddq       xmm0, xmm4, xmm10
    vpsubq       xmm4, xmm2, xmm28
    vpaddq       xmm28, xmm2, xmm28
    vpaddq       xmm0, xmm0, xmm11
    vpsubq       xmm2, xmm3, xmm0
    vpaddq       xmm0, xmm3, xmm0
    vpaddd       xmm3, xmm18, xmm5
    vpaddd       xmm9, xmm17, xmm13
    vpaddd       xmm10, xmm24, xmm6
    vpaddd       xmm11, xmm23, xmm7
    vpaddd       xmm12, xmm25, xmm8
    vmovdqu      [rsp + 48], xmm5                           // spill
    vpmuldq      xmm5, xmm19, xmm12
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpmuldq      xmm8, xmm21, xmm11
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm22, xmm10
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm20, xmm9
    vpaddq       xmm5, xmm5, xmm8
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm8, xmm16, xmm3
    vpaddq       xmm5, xmm5, xmm8
    vpsubq       xmm31, xmm5, xmm31
    vshufps      xmm5, xmm15, xmm31, 136
    vshufps      xmm31, xmm15, xmm31, 221
    vpsrld       xmm8, xmm5, 26
    vpandq       xmm15, xmm31, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpsrad       xmm31, xmm31, 19
    vpslld       xmm15, xmm15, 6
    vpor         xmm8, xmm8, xmm15
    vpmuldq      xmm15, xmm22, xmm11
    vpaddq       xmm15, xmm15, xmm15
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpmuldq      xmm7, xmm16, xmm9
    vpaddq       xmm7, xmm15, xmm7
    vpmuldq      xmm15, xmm19, xmm3
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm21, xmm12
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm20, xmm10
    vpaddq       xmm7, xmm7, xmm15
    vpsubq       xmm26, xmm7, xmm26
    vshufps      xmm7, xmm14, xmm26, 136
    vshufps      xmm26, xmm14, xmm26, 221
    vpsrld       xmm14, xmm7, 25
    vpandq       xmm15, xmm26, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm7, xmm7, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm26, xmm26, 19
    vpslld       xmm15, xmm15, 7
    vpaddd       xmm7, xmm8, xmm7
    vpor         xmm8, xmm14, xmm15
    vpaddd       xmm31, xmm31, xmm8
    vpmuldq      xmm8, xmm19, xmm9
    vpmuldq      xmm14, xmm22, xmm12
    vpaddq       xmm8, xmm8, xmm14
    vpmuldq      xmm14, xmm20, xmm11
    vpaddq       xmm8, xmm8, xmm14
    vpaddq       xmm8, xmm8, xmm8
    vpmuldq      xmm14, xmm16, xmm10
    vpaddq       xmm8, xmm8, xmm14
    vpmuldq      xmm14, xmm21, xmm3
    vpaddq       xmm8, xmm8, xmm14
    vpsubq       xmm27, xmm8, xmm27
    vshufps      xmm8, xmm1, xmm27, 136
    vshufps      xmm27, xmm1, xmm27, 221
    vpsrld       xmm1, xmm8, 26
    vpandq       xmm14, xmm27, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm8, xmm8, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpsrad       xmm27, xmm27, 19
    vpslld       xmm14, xmm14, 6
    vpaddd       xmm31, xmm31, xmm8
    vpor         xmm1, xmm1, xmm14
    vpshufd      xmm31, xmm31, 216
    vpaddd       xmm26, xmm26, xmm1
    vpmuldq      xmm1, xmm16, xmm11
    vpmuldq      xmm8, xmm19, xmm10
    vpmuldq      xmm19, xmm19, xmm11
    vpmuldq      xmm16, xmm16, xmm12
    vpaddq       xmm1, xmm1, xmm8
    vpmuldq      xmm8, xmm21, xmm9
    vpmuldq      xmm21, xmm21, xmm10
    vpaddq       xmm1, xmm1, xmm8
    vpmuldq      xmm8, xmm22, xmm3
    vpmuldq      xmm22, xmm22, xmm9
    vpaddq       xmm1, xmm1, xmm8
    vpmuldq      xmm8, xmm20, xmm12
    vpaddq       xmm19, xmm19, xmm22
    vpmuldq      xmm20, xmm20, xmm3
    vpaddq       xmm19, xmm19, xmm19
    vpaddq       xmm16, xmm19, xmm16
    vpaddq       xmm19, xmm1, xmm8
    vpaddq       xmm16, xmm16, xmm21
    vpsubq       xmm19, xmm19, xmm28
    vpaddq       xmm16, xmm16, xmm20
    vshufps      xmm20, xmm4, xmm19, 136
    vshufps      xmm19, xmm4, xmm19, 221
    vpsubq       xmm16, xmm16, xmm0
    vpmuldq      xmm21, xmm17, xmm30
    vpsrld       xmm22, xmm20, 25
    vpandq       xmm28, xmm19, [rip + .Lskylake_snowshoe_lanes_double_c5]
    vpandq       xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm19, xmm19, 18
    vpslld       xmm28, xmm28, 7
    vpaddd       xmm20, xmm26, xmm20
    vpaddd       xmm19, xmm5, xmm19
    vporq        xmm22, xmm22, xmm28
    vshufps      xmm26, xmm2, xmm16, 136
    vshufps      xmm16, xmm2, xmm16, 221
    vpshufd      xmm20, xmm20, 216
    vpaddd       xmm22, xmm27, xmm22
    vpsrld       xmm27, xmm26, 25
    vpandq       xmm28, xmm16, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpandq       xmm26, xmm26, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm16, xmm16, 19
    vpslld       xmm28, xmm28, 7
    vpaddd       xmm22, xmm22, xmm26
    vpaddd       xmm16, xmm7, xmm16
    vpmuldq      xmm26, xmm24, xmm29
    vporq        xmm27, xmm27, xmm28
    vpshufd      xmm22, xmm22, 216
    vpshufd      xmm16, xmm16, 216
    vpmuldq      xmm28, xmm23, [rsp + 32]
    vpaddd       xmm19, xmm19, xmm27
    vpmuldq      xmm27, xmm25, [rsp + 16]
    vpmuldq      xmm0, xmm18, [rsp]
    vpshufd      xmm19, xmm19, 216
    vpaddq       xmm21, xmm21, xmm26
    vpmuldq      xmm26, xmm23, xmm29
    vpaddq       xmm21, xmm21, xmm28
    vpmuldq      xmm28, xmm18, [rsp + 16]
    vpaddq       xmm21, xmm21, xmm27
    vpmuldq      xmm27, xmm17, [rsp]
    vpaddq       xmm21, xmm21, xmm21
    vpaddq       xmm26, xmm26, xmm26
    vpaddq       xmm21, xmm21, xmm0
    vpaddq       xmm26, xmm26, xmm28
    vpmuldq      xmm28, xmm24, xmm30
    vpmuldq      xmm0, xmm25, [rsp + 32]
    vpaddq       xmm26, xmm26, xmm27
    vpmuldq      xmm27, xmm17, [rsp + 16]
    vpaddq       xmm26, xmm26, xmm28
    vpmuldq      xmm28, xmm23, xmm30
    vpaddq       xmm26, xmm26, xmm0
    vpmuldq      xmm0, xmm25, xmm29
    vpaddq       xmm27, xmm27, xmm28
    vpmuldq      xmm28, xmm18, [rsp + 32]
    vpaddq       xmm27, xmm27, xmm0
    vpmuldq      xmm0, xmm24, [rsp]
    vpaddq       xmm27, xmm27, xmm27
    vpaddq       xmm27, xmm27, xmm28
    vpmuldq      xmm28, xmm18, xmm29
    vpmuldq      xmm18, xmm18, xmm30
    vpaddq       xmm27, xmm27, xmm0
    vpmuldq      xmm0, xmm17, [rsp + 32]
    vpmuldq      xmm17, xmm17, xmm29
    vpaddq       xmm28, xmm28, xmm0
    vpmuldq      xmm0, xmm24, [rsp + 16]
    vpmuldq      xmm24, xmm24, [rsp + 32]
    vpaddq       xmm28, xmm28, xmm0
    vpmuldq      xmm0, xmm23, [rsp]
    vpmuldq      xmm23, xmm23, [rsp + 16]
    vpaddq       xmm28, xmm28, xmm0
    vpmuldq      xmm0, xmm25, xmm30
    vpaddq       xmm17, xmm17, xmm23
    vpmuldq      xmm23, xmm25, [rsp]
    vpshufd      xmm25, [rsp], 177
    vpaddq       xmm17, xmm17, xmm17
    vpaddq       xmm17, xmm17, xmm18
    vpshufd      xmm18, [rsp + 16], 177
    vpaddq       xmm28, xmm28, xmm0
    vpaddq       xmm17, xmm17, xmm24
    vpshufd      xmm24, [rsp + 32], 177
    vpshufd      xmm0, xmm29, 177
    vpaddd       xmm1, xmm25, [rsp]
    vpaddq       xmm17, xmm17, xmm23
    vpshufd      xmm23, xmm30, 177
    vpaddd       xmm2, xmm18, [rsp + 16]
    vpaddd       xmm4, xmm24, [rsp + 32]
    vpaddd       xmm29, xmm29, xmm0
    vpmuldq      xmm5, xmm13, xmm23
    vpmuldq      xmm7, xmm6, xmm0
    vpaddd       xmm30, xmm30, xmm23
    vpaddq       xmm5, xmm5, xmm7
    vpmuldq      xmm7, xmm24, [rsp + 80]
    vpaddq       xmm5, xmm5, xmm7
    vpmuldq      xmm7, xmm18, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm7
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm7, xmm25, [rsp + 48]
    vpaddq       xmm5, xmm5, xmm7
    vpsubq       xmm7, xmm21, xmm5
    vpaddq       xmm21, xmm21, xmm5
    vpmuldq      xmm5, xmm0, [rsp + 80]
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm8, xmm18, [rsp + 48]
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm13, xmm25
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm6, xmm23
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm24, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm8
    vpsubq       xmm8, xmm26, xmm5
    vpaddq       xmm26, xmm26, xmm5
    vpmuldq      xmm5, xmm13, xmm18
    vpmuldq      xmm14, xmm23, [rsp + 80]
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm0, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm14
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm14, xmm24, [rsp + 48]
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm6, xmm25
    vpaddq       xmm5, xmm5, xmm14
    vpsubq       xmm14, xmm27, xmm5
    vpaddq       xmm27, xmm27, xmm5
    vpmuldq      xmm5, xmm0, [rsp + 48]
    vpmuldq      xmm15, xmm13, xmm24
    vpmuldq      xmm0, xmm13, xmm0
    vpmuldq      xmm13, xmm23, [rsp + 48]
    vpmuldq      xmm23, xmm23, [rsp + 64]
    vpmuldq      xmm24, xmm6, xmm24
    vpmuldq      xmm6, xmm6, xmm18
    vpmuldq      xmm18, xmm18, [rsp + 80]
    vmovdqu64    [rsp], xmm22                               // spill
    vpmuldq      xmm22, xmm25, [rsp + 80]
    vpmuldq      xmm25, xmm25, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm15
    vpaddq       xmm5, xmm5, xmm6
    vpaddq       xmm18, xmm0, xmm18
    vpaddq       xmm22, xmm5, xmm22
    vpaddq       xmm18, xmm18, xmm18
    vpmuldq      xmm0, xmm9, xmm30
    vpaddq       xmm22, xmm22, xmm23
    vpaddq       xmm18, xmm18, xmm13
    vpmuldq      xmm23, xmm10, xmm29
    vpmuldq      xmm5, xmm11, xmm4
    vpsubq       xmm6, xmm28, xmm22
    vpaddq       xmm22, xmm28, xmm22
    vpaddq       xmm18, xmm18, xmm24
    vpmuldq      xmm24, xmm12, xmm2
    vpaddq       xmm18, xmm18, xmm25
    vpmuldq      xmm25, xmm3, xmm1
    vpsubq       xmm28, xmm17, xmm18
    vpaddq       xmm17, xmm17, xmm18
    vpaddq       xmm18, xmm0, xmm23
    vpmuldq      xmm23, xmm11, xmm29
    vpaddq       xmm18, xmm18, xmm5
    vpmuldq      xmm0, xmm3, xmm2
    vpaddq       xmm18, xmm18, xmm24
    vpmuldq      xmm24, xmm9, xmm1
    vpaddq       xmm18, xmm18, xmm18
    vpaddq       xmm23, xmm23, xmm23
    vpaddq       xmm18, xmm18, xmm25
    vpaddq       xmm23, xmm23, xmm0
    vpmuldq      xmm25, xmm10, xmm30
    vpmuldq      xmm0, xmm12, xmm4
    vpsubq       xmm18, xmm18, xmm21
    vpaddq       xmm21, xmm23, xmm24
    vpmuldq      xmm23, xmm9, xmm2
    vpmuldq      xmm24, xmm11, xmm30
    vshufps      xmm5, xmm7, xmm18, 136
    vshufps      xmm18, xmm7, xmm18, 221
    vpsrld       xmm7, xmm5, 26
    vpandq       xmm13, xmm18, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpsrad       xmm18, xmm18, 19
    vpaddq       xmm21, xmm21, xmm25
    vpslld       xmm25, xmm13, 6
    vpaddq       xmm23, xmm23, xmm24
    vpaddq       xmm21, xmm21, xmm0
    vporq        xmm24, xmm7, xmm25
    vpmuldq      xmm25, xmm12, xmm29
    vpmuldq      xmm0, xmm3, xmm4
    vpsubq       xmm21, xmm21, xmm26
    vpmuldq      xmm26, xmm10, xmm1
    vshufps      xmm7, xmm8, xmm21, 136
    vshufps      xmm21, xmm8, xmm21, 221
    vpsrld       xmm8, xmm7, 25
    vpandq       xmm13, xmm21, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm7, xmm7, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm21, xmm21, 19
    vpaddq       xmm23, xmm23, xmm25
    vpslld       xmm25, xmm13, 7
    vpaddd       xmm24, xmm24, xmm7
    vpaddq       xmm23, xmm23, xmm23
    vporq        xmm25, xmm8, xmm25
    vpmuldq      xmm7, xmm3, xmm29
    vpmuldq      xmm29, xmm9, xmm29
    vpaddq       xmm23, xmm23, xmm0
    vpaddd       xmm18, xmm18, xmm25
    vpmuldq      xmm25, xmm9, xmm4
    vpmuldq      xmm0, xmm10, xmm2
    vpaddq       xmm23, xmm23, xmm26
    vpmuldq      xmm26, xmm11, xmm1
    vpmuldq      xmm8, xmm12, xmm30
    vpmuldq      xmm2, xmm11, xmm2
    vpsubq       xmm23, xmm23, xmm27
    vpmuldq      xmm27, xmm3, xmm30
    vpmuldq      xmm30, xmm10, xmm4
    vpmuldq      xmm1, xmm12, xmm1
    vshufps      xmm3, xmm14, xmm23, 136
    vshufps      xmm23, xmm14, xmm23, 221
    vpaddq       xmm25, xmm7, xmm25
    // 4: store r
    vmovdqu64    [rdi], xmm19
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpsrld       xmm19, xmm3, 26
    vpandq       xmm4, xmm23, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpand        xmm3, xmm3, [rip + .Lskylake_snowshoe_lanes_double_c3]
    vpsrad       xmm23, xmm23, 19
    vpaddq       xmm25, xmm25, xmm0
    vpslld       xmm0, xmm4, 6
    vpaddd       xmm18, xmm18, xmm3
    vpaddq       xmm29, xmm29, xmm2
    vpaddq       xmm25, xmm25, xmm26
    vporq        xmm19, xmm19, xmm0
    vpshufd      xmm18, xmm18, 216
    vpaddq       xmm26, xmm29, xmm29
    vpaddq       xmm25, xmm25, xmm8
    vpaddd       xmm19, xmm21, xmm19
    vpaddq       xmm21, xmm26, xmm27
    vpsubq       xmm22, xmm25, xmm22
    vpaddq       xmm21, xmm21, xmm30
    vshufps      xmm25, xmm6, xmm22, 136
    vshufps      xmm22, xmm6, xmm22, 221
    vpaddq       xmm21, xmm21, xmm1
    vpsrld       xmm26, xmm25, 25
    vpandq       xmm27, xmm22, [rip + .Lskylake_snowshoe_lanes_double_c5]
    vpandq       xmm25, xmm25, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm22, xmm22, 18
    vpsubq       xmm17, xmm21, xmm17
    vpslld       xmm21, xmm27, 7
    vpaddd       xmm19, xmm19, xmm25
    vpaddd       xmm22, xmm5, xmm22
    vshufps      xmm25, xmm28, xmm17, 136
    vporq        xmm21, xmm26, xmm21
    vshufps      xmm17, xmm28, xmm17, 221
    vpshufd      xmm19, xmm19, 216
    vpsrld       xmm26, xmm25, 25
    vpaddd       xmm21, xmm23, xmm21
    vpandq       xmm23, xmm17, [rip + .Lskylake_snowshoe_lanes_double_c2]
    vpandq       xmm25, xmm25, [rip + .Lskylake_snowshoe_lanes_double_c4]
    vpsrad       xmm17, xmm17, 19
    vpslld       xmm23, xmm23, 7
    vpaddd       xmm21, xmm21, xmm25
    vpaddd       xmm17, xmm24, xmm17
    vporq        xmm23, xmm26, xmm23
    vpshufd      xmm21, xmm21, 216
    vpshufd      xmm17, xmm17, 216
    vpaddd       xmm22, xmm22, xmm23
    vpshufd      xmm22, xmm22, 216
    // 4: store r
    vmovdqu64    [rdi + 16], xmm22
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
    vmovdqu64    [rdi + 64], xmm31
    vmovdqu64    [rdi + 80], xmm18
    vmovdqu64    [rdi + 96], xmm20
    vmovdqu64    [rdi + 112], xmm19
    vmovdqu64    xmm16, [rsp]                               // reload
    vmovdqu64    [rdi + 128], xmm16
    vmovdqu64    [rdi + 144], xmm21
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
    .type gharial_skylake_snowshoe_lanes_double, %function
    .size gharial_skylake_snowshoe_lanes_double, . - gharial_skylake_snowshoe_lanes_double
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
.Lskylake_snowshoe_lanes_double_c0:
    .quad 0x0f0e0d0c0b0a0908, 0xffffffffffffffff
    .balign 16
.Lskylake_snowshoe_lanes_double_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_snowshoe_lanes_double_c2:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Lskylake_snowshoe_lanes_double_c3:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Lskylake_snowshoe_lanes_double_c4:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Lskylake_snowshoe_lanes_double_c5:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 16
.Lskylake_snowshoe_lanes_double_c6:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_snowshoe_lanes_double_c7:
    .quad 0xffffffffffffffff, 0x0000000000000000
    .balign 16
.Lskylake_snowshoe_lanes_double_c8:
    .quad 0x0000000100000001, 0x0000000000000000
    .balign 16
.Lskylake_snowshoe_lanes_double_c9:
    .quad 0xffffffffffffffff, 0x0000000100000001
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
