// SPDX-License-Identifier: 0BSD
//
// r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
//
// void gharial_skylake_snowshoe_lanes_prepare(gaussian_lanes r, const gaussian_lanes p);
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
// Cost     540 instructions, 32 vector registers, 72 bytes of stack, 288 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_snowshoe_lanes_prepare _gharial_skylake_snowshoe_lanes_prepare
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_snowshoe_lanes_prepare
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_snowshoe_lanes_prepare
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_snowshoe_lanes_prepare
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_snowshoe_lanes_prepare; .scl 2; .type 32; .endef
.endif
gharial_skylake_snowshoe_lanes_prepare:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_snowshoe_lanes_prepare
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 232
    .seh_stackalloc 232
    vmovaps      [rsp + 64], xmm6
    .seh_savexmm xmm6, 64
    vmovaps      [rsp + 80], xmm7
    .seh_savexmm xmm7, 80
    vmovaps      [rsp + 96], xmm8
    .seh_savexmm xmm8, 96
    vmovaps      [rsp + 112], xmm9
    .seh_savexmm xmm9, 112
    vmovaps      [rsp + 128], xmm10
    .seh_savexmm xmm10, 128
    vmovaps      [rsp + 144], xmm11
    .seh_savexmm xmm11, 144
    vmovaps      [rsp + 160], xmm12
    .seh_savexmm xmm12, 160
    vmovaps      [rsp + 176], xmm13
    .seh_savexmm xmm13, 176
    vmovaps      [rsp + 192], xmm14
    .seh_savexmm xmm14, 192
    vmovaps      [rsp + 208], xmm15
    .seh_savexmm xmm15, 208
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    sub          rsp, 72
    .cfi_def_cfa_offset 80
.endif
    // 1: (Y - X, Y + X, Z, T)
    vmovdqu      xmm0, [rsi]
    vpsignd      xmm1, xmm0, [rip + .Lskylake_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm2, [rsi + 32]
    vpsignd      xmm3, xmm2, [rip + .Lskylake_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm4, [rsi + 64]
    vpsignd      xmm5, xmm4, [rip + .Lskylake_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm6, [rsi + 96]
    vpsignd      xmm7, xmm6, [rip + .Lskylake_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm8, [rsi + 128]
    vpsignd      xmm9, xmm8, [rip + .Lskylake_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm10, [rsi + 16]
    vpsignd      xmm11, xmm10, [rip + .Lskylake_snowshoe_lanes_prepare_c2]
    vmovdqu      xmm12, [rsi + 48]
    vpsignd      xmm13, xmm12, [rip + .Lskylake_snowshoe_lanes_prepare_c2]
    vmovdqu      xmm14, [rsi + 80]
    vpsignd      xmm15, xmm14, [rip + .Lskylake_snowshoe_lanes_prepare_c2]
    vmovdqu      [rsp], xmm15                               // spill
    vmovdqu      xmm15, [rsi + 112]
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpsignd      xmm13, xmm15, [rip + .Lskylake_snowshoe_lanes_prepare_c2]
    vmovdqu      [rsp + 32], xmm13                          // spill
    vmovdqu      xmm13, [rsi + 144]
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpsignd      xmm11, xmm13, [rip + .Lskylake_snowshoe_lanes_prepare_c2]
    vpshufb      xmm16, xmm0, [rip + .Lskylake_snowshoe_lanes_prepare_c3]
    vpshufb      xmm17, xmm2, [rip + .Lskylake_snowshoe_lanes_prepare_c3]
    vpshufb      xmm18, xmm4, [rip + .Lskylake_snowshoe_lanes_prepare_c3]
    vpshufb      xmm19, xmm6, [rip + .Lskylake_snowshoe_lanes_prepare_c3]
    vpshufb      xmm20, xmm8, [rip + .Lskylake_snowshoe_lanes_prepare_c3]
    vpshufb      xmm21, xmm10, [rip + .Lskylake_snowshoe_lanes_prepare_c0]
    vpshufb      xmm22, xmm12, [rip + .Lskylake_snowshoe_lanes_prepare_c0]
    vpshufb      xmm23, xmm14, [rip + .Lskylake_snowshoe_lanes_prepare_c0]
    vpshufb      xmm24, xmm15, [rip + .Lskylake_snowshoe_lanes_prepare_c0]
    vpshufb      xmm25, xmm13, [rip + .Lskylake_snowshoe_lanes_prepare_c0]
    vpaddd       xmm16, xmm1, xmm16
    vpaddd       xmm17, xmm3, xmm17
    vpaddd       xmm18, xmm5, xmm18
    vpaddd       xmm19, xmm7, xmm19
    vpaddd       xmm20, xmm9, xmm20
    vpaddd       xmm21, xmm21, [rsp + 48]
    vpaddd       xmm22, xmm22, [rsp + 16]
    vpaddd       xmm23, xmm23, [rsp]
    vpaddd       xmm24, xmm24, [rsp + 32]
    vpaddd       xmm25, xmm11, xmm25
    // 2: four products in GF(p)[i]
    vpmuldq      xmm26, xmm17, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 128]
    vpmuldq      xmm27, xmm18, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 96]
    vpmuldq      xmm28, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 64]
    vpmuldq      xmm29, xmm20, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 32]
    vpmuldq      xmm30, xmm16, [rip + .Lskylake_snowshoe_lanes_prepare_c4]
    vpmuldq      xmm31, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 96]
    vpmuldq      xmm0, xmm16, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 32]
    vpmuldq      xmm1, xmm17, [rip + .Lskylake_snowshoe_lanes_prepare_c4]
    vpmuldq      xmm2, xmm18, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 128]
    vpmuldq      xmm3, xmm20, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 64]
    vpmuldq      xmm4, xmm17, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 32]
    vpmuldq      xmm5, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 128]
    vpmuldq      xmm6, xmm20, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 96]
    vpaddq       xmm26, xmm26, xmm27
    vpmuldq      xmm27, xmm16, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 64]
    vpmuldq      xmm7, xmm18, [rip + .Lskylake_snowshoe_lanes_prepare_c4]
    vpmuldq      xmm8, xmm16, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 96]
    vpaddq       xmm26, xmm26, xmm28
    vpaddq       xmm28, xmm31, xmm31
    vpmuldq      xmm31, xmm17, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 64]
    vpmuldq      xmm9, xmm18, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 32]
    vpaddq       xmm26, xmm26, xmm29
    vpaddq       xmm28, xmm28, xmm0
    vpaddq       xmm29, xmm4, xmm5
    vpmuldq      xmm0, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4]
    vpaddq       xmm26, xmm26, xmm26
    vpaddq       xmm28, xmm28, xmm1
    vpaddq       xmm29, xmm29, xmm6
    vpmuldq      xmm1, xmm20, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm26, xmm26, xmm30
    vpaddq       xmm28, xmm28, xmm2
    vpaddq       xmm29, xmm29, xmm29
    vpaddq       xmm30, xmm8, xmm31
    vpmuldq      xmm31, xmm17, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 96]
    vpaddq       xmm28, xmm28, xmm3
    vpaddq       xmm27, xmm29, xmm27
    vpaddq       xmm29, xmm30, xmm9
    vpmuldq      xmm30, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 32]
    vpmuldq      xmm2, xmm16, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm27, xmm27, xmm7
    vpaddq       xmm29, xmm29, xmm0
    vpmuldq      xmm0, xmm18, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 64]
    vpmuldq      xmm3, xmm20, [rip + .Lskylake_snowshoe_lanes_prepare_c4]
    vpshufd      xmm4, xmm16, 177
    vpaddq       xmm29, xmm29, xmm1
    vpshufd      xmm1, xmm17, 177
    vpshufd      xmm5, xmm18, 177
    vpshufd      xmm6, xmm19, 177
    vpshufd      xmm7, xmm20, 177
    vpaddq       xmm30, xmm31, xmm30
    vpshufd      xmm31, [rip + .Lskylake_snowshoe_lanes_prepare_c4], 177
    vpshufd      xmm8, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 32], 177
    vpshufd      xmm9, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 64], 177
    vpaddq       xmm30, xmm30, xmm30
    vpshufd      xmm10, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 96], 177
    vpshufd      xmm11, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 128], 177
    vpmuldq      xmm12, xmm6, xmm9
    vpaddq       xmm30, xmm30, xmm2
    vpmuldq      xmm2, xmm5, xmm10
    vpmuldq      xmm13, xmm1, xmm11
    vpaddd       xmm16, xmm16, xmm4
    vpaddq       xmm30, xmm30, xmm0
    vpmuldq      xmm0, xmm7, xmm8
    vpaddd       xmm17, xmm17, xmm1
    vpaddd       xmm18, xmm18, xmm5
    vpaddq       xmm30, xmm30, xmm3
    vpmuldq      xmm3, xmm4, xmm31
    vpaddd       xmm19, xmm19, xmm6
    vpaddd       xmm20, xmm20, xmm7
    vpaddd       xmm14, xmm31, [rip + .Lskylake_snowshoe_lanes_prepare_c4]
    vpaddd       xmm15, xmm8, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 32]
    vpaddq       xmm2, xmm13, xmm2
    vpaddd       xmm13, xmm9, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 64]
    vmovdqu64    [rsp], xmm21                               // spill
    vpaddd       xmm21, xmm10, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 96]
    vmovdqu64    [rsp + 16], xmm25                          // spill
    vpaddd       xmm25, xmm11, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm2, xmm2, xmm12
    vpaddq       xmm0, xmm2, xmm0
    vpaddq       xmm0, xmm0, xmm0
    vpaddq       xmm0, xmm0, xmm3
    vpsubq       xmm2, xmm26, xmm0
    vpaddq       xmm26, xmm26, xmm0
    vpmuldq      xmm0, xmm6, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpmuldq      xmm3, xmm4, xmm8
    vpaddq       xmm0, xmm0, xmm3
    vpmuldq      xmm3, xmm1, xmm31
    vpaddq       xmm0, xmm0, xmm3
    vpmuldq      xmm3, xmm5, xmm11
    vpaddq       xmm0, xmm0, xmm3
    vpmuldq      xmm3, xmm7, xmm9
    vpaddq       xmm0, xmm0, xmm3
    vpsubq       xmm3, xmm28, xmm0
    vpaddq       xmm28, xmm28, xmm0
    vpmuldq      xmm0, xmm1, xmm8
    vpmuldq      xmm12, xmm6, xmm11
    vpaddq       xmm0, xmm0, xmm12
    vpmuldq      xmm12, xmm7, xmm10
    vpaddq       xmm0, xmm0, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpmuldq      xmm12, xmm4, xmm9
    vpaddq       xmm0, xmm0, xmm12
    vpmuldq      xmm12, xmm5, xmm31
    vpaddq       xmm0, xmm0, xmm12
    vpsubq       xmm12, xmm27, xmm0
    vpaddq       xmm27, xmm27, xmm0
    vpmuldq      xmm0, xmm4, xmm10
    vmovdqu64    [rsp + 32], xmm24                          // spill
    vpmuldq      xmm24, xmm1, xmm9
    vpmuldq      xmm1, xmm1, xmm10
    vpmuldq      xmm4, xmm4, xmm11
    vpmuldq      xmm10, xmm7, xmm11
    vpmuldq      xmm9, xmm5, xmm9
    vpmuldq      xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm6, xmm8
    vpmuldq      xmm6, xmm6, xmm31
    vpmuldq      xmm31, xmm7, xmm31
    vpaddq       xmm24, xmm0, xmm24
    vpaddq       xmm24, xmm24, xmm5
    vpaddq       xmm0, xmm1, xmm8
    vpaddq       xmm24, xmm24, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpmuldq      xmm1, xmm17, xmm25
    vpaddq       xmm24, xmm24, xmm10
    vpaddq       xmm0, xmm0, xmm4
    vpmuldq      xmm4, xmm18, xmm21
    vpmuldq      xmm5, xmm19, xmm13
    vpsubq       xmm6, xmm29, xmm24
    vpaddq       xmm24, xmm29, xmm24
    vpaddq       xmm29, xmm0, xmm9
    vpmuldq      xmm0, xmm20, xmm15
    vpaddq       xmm29, xmm29, xmm31
    vpmuldq      xmm31, xmm16, xmm14
    vpsubq       xmm7, xmm30, xmm29
    vpaddq       xmm29, xmm30, xmm29
    vpaddq       xmm30, xmm1, xmm4
    vpmuldq      xmm1, xmm19, xmm21
    vpaddq       xmm30, xmm30, xmm5
    vpmuldq      xmm4, xmm16, xmm15
    vpaddq       xmm30, xmm30, xmm0
    vpmuldq      xmm0, xmm17, xmm14
    vpaddq       xmm30, xmm30, xmm30
    vpaddq       xmm1, xmm1, xmm1
    vpaddq       xmm30, xmm30, xmm31
    vpaddq       xmm31, xmm1, xmm4
    vpmuldq      xmm1, xmm18, xmm25
    vpmuldq      xmm4, xmm20, xmm13
    vpsubq       xmm26, xmm30, xmm26
    vpaddq       xmm30, xmm31, xmm0
    vpmuldq      xmm31, xmm17, xmm15
    vpmuldq      xmm0, xmm19, xmm25
    vshufps      xmm5, xmm2, xmm26, 136
    vshufps      xmm26, xmm2, xmm26, 221
    vpsrld       xmm2, xmm5, 26
    vpandq       xmm8, xmm26, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_prepare_c6]
    vpsrad       xmm26, xmm26, 19
    vpaddq       xmm30, xmm30, xmm1
    vpslld       xmm1, xmm8, 6
    vpaddq       xmm31, xmm31, xmm0
    vpaddq       xmm30, xmm30, xmm4
    vpor         xmm0, xmm2, xmm1
    vpmuldq      xmm1, xmm20, xmm21
    vpmuldq      xmm2, xmm16, xmm13
    vpsubq       xmm28, xmm30, xmm28
    vpmuldq      xmm30, xmm18, xmm14
    vshufps      xmm4, xmm3, xmm28, 136
    vshufps      xmm28, xmm3, xmm28, 221
    vpsrld       xmm3, xmm4, 25
    vpandq       xmm8, xmm28, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpand        xmm4, xmm4, [rip + .Lskylake_snowshoe_lanes_prepare_c7]
    vpsrad       xmm28, xmm28, 19
    vpaddq       xmm31, xmm31, xmm1
    vpslld       xmm1, xmm8, 7
    vpaddd       xmm0, xmm0, xmm4
    vpaddq       xmm31, xmm31, xmm31
    vpor         xmm1, xmm3, xmm1
    vpmuldq      xmm3, xmm16, xmm21
    vpmuldq      xmm21, xmm17, xmm21
    vpaddq       xmm31, xmm31, xmm2
    vpaddd       xmm26, xmm26, xmm1
    vpmuldq      xmm17, xmm17, xmm13
    vpmuldq      xmm1, xmm18, xmm15
    vpaddq       xmm30, xmm31, xmm30
    vpmuldq      xmm31, xmm19, xmm14
    vpmuldq      xmm2, xmm20, xmm25
    vpmuldq      xmm19, xmm19, xmm15
    vpsubq       xmm27, xmm30, xmm27
    vpmuldq      xmm16, xmm16, xmm25
    vpmuldq      xmm18, xmm18, xmm13
    vpmuldq      xmm20, xmm20, xmm14
    vshufps      xmm25, xmm12, xmm27, 136
    vshufps      xmm27, xmm12, xmm27, 221
    vpaddq       xmm17, xmm3, xmm17
    vpmuldq      xmm30, xmm22, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 144]
    vpsrld       xmm3, xmm25, 26
    vpandq       xmm4, xmm27, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpandq       xmm25, xmm25, [rip + .Lskylake_snowshoe_lanes_prepare_c6]
    vpsrad       xmm27, xmm27, 19
    vpaddq       xmm17, xmm17, xmm1
    vpslld       xmm1, xmm4, 6
    vpaddd       xmm25, xmm26, xmm25
    vpaddq       xmm19, xmm21, xmm19
    vpaddq       xmm17, xmm17, xmm31
    vporq        xmm21, xmm3, xmm1
    vpshufd      xmm25, xmm25, 216
    vpaddq       xmm19, xmm19, xmm19
    vpaddq       xmm17, xmm17, xmm2
    vpaddd       xmm21, xmm28, xmm21
    vpmuldq      xmm26, xmm23, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 112]
    vpaddq       xmm16, xmm19, xmm16
    vpsubq       xmm17, xmm17, xmm24
    vmovdqu64    xmm19, [rsp + 32]                          // reload
    vpmuldq      xmm24, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 80]
    vmovdqu64    xmm28, [rsp + 16]                          // reload
    vpmuldq      xmm31, xmm28, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 48]
    vpaddq       xmm16, xmm16, xmm18
    vshufps      xmm18, xmm6, xmm17, 136
    vshufps      xmm17, xmm6, xmm17, 221
    vmovdqu      xmm1, [rsp]                                // reload
    vpmuldq      xmm2, xmm1, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 16]
    vpaddq       xmm16, xmm16, xmm20
    vpsrld       xmm20, xmm18, 25
    vpandq       xmm3, xmm17, [rip + .Lskylake_snowshoe_lanes_prepare_c8]
    vpandq       xmm18, xmm18, [rip + .Lskylake_snowshoe_lanes_prepare_c7]
    vpsrad       xmm17, xmm17, 18
    vpsubq       xmm16, xmm16, xmm29
    vpslld       xmm29, xmm3, 7
    vpaddd       xmm18, xmm21, xmm18
    vpaddd       xmm17, xmm5, xmm17
    vshufps      xmm21, xmm7, xmm16, 136
    vporq        xmm20, xmm20, xmm29
    vshufps      xmm16, xmm7, xmm16, 221
    vpshufd      xmm18, xmm18, 216
    vpsrld       xmm29, xmm21, 25
    vpaddd       xmm20, xmm27, xmm20
    vpandq       xmm27, xmm16, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpandq       xmm21, xmm21, [rip + .Lskylake_snowshoe_lanes_prepare_c7]
    vpsrad       xmm16, xmm16, 19
    vpaddq       xmm26, xmm30, xmm26
    vpslld       xmm27, xmm27, 7
    vpaddd       xmm20, xmm20, xmm21
    vpaddd       xmm16, xmm0, xmm16
    vpaddq       xmm21, xmm26, xmm24
    vporq        xmm24, xmm29, xmm27
    vpshufd      xmm20, xmm20, 216
    vpshufd      xmm16, xmm16, 216
    vpaddq       xmm21, xmm21, xmm31
    vpaddd       xmm17, xmm17, xmm24
    vpmuldq      xmm24, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 112]
    vpmuldq      xmm26, xmm1, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 48]
    vpaddq       xmm21, xmm21, xmm21
    vpshufd      xmm17, xmm17, 216
    vpmuldq      xmm27, xmm22, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 16]
    vpmuldq      xmm29, xmm23, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm21, xmm21, xmm2
    vpmuldq      xmm30, xmm28, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 80]
    vpmuldq      xmm31, xmm22, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 48]
    vpmuldq      xmm0, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 144]
    vpmuldq      xmm2, xmm28, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 112]
    vpmuldq      xmm3, xmm1, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 80]
    vpaddq       xmm24, xmm24, xmm24
    vpmuldq      xmm4, xmm23, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 16]
    vpmuldq      xmm5, xmm1, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 112]
    vpmuldq      xmm6, xmm22, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 80]
    vpaddq       xmm24, xmm24, xmm26
    vpmuldq      xmm26, xmm23, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 48]
    vpmuldq      xmm7, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 16]
    vpmuldq      xmm8, xmm28, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm24, xmm24, xmm27
    vpaddq       xmm27, xmm31, xmm0
    vpmuldq      xmm31, xmm22, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 112]
    vpmuldq      xmm0, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 48]
    vpaddq       xmm24, xmm24, xmm29
    vpaddq       xmm27, xmm27, xmm2
    vpmuldq      xmm29, xmm1, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm2, xmm5, xmm6
    vpaddq       xmm24, xmm24, xmm30
    vpaddq       xmm27, xmm27, xmm27
    vpmuldq      xmm30, xmm23, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 80]
    vpaddq       xmm26, xmm2, xmm26
    vpmuldq      xmm2, xmm28, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 16]
    vpaddq       xmm27, xmm27, xmm3
    vpshufd      xmm3, xmm1, 177
    vpaddq       xmm26, xmm26, xmm7
    vpaddq       xmm31, xmm31, xmm0
    vpaddq       xmm27, xmm27, xmm4
    vpshufd      xmm0, xmm22, 177
    vpaddq       xmm26, xmm26, xmm8
    vpaddq       xmm31, xmm31, xmm31
    vpshufd      xmm4, xmm23, 177
    vpshufd      xmm5, xmm19, 177
    vpshufd      xmm6, xmm28, 177
    vpaddq       xmm29, xmm31, xmm29
    vpshufd      xmm31, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 16], 177
    vpshufd      xmm7, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 48], 177
    vpshufd      xmm8, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 80], 177
    vpaddq       xmm29, xmm29, xmm30
    vpshufd      xmm30, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 112], 177
    vpshufd      xmm9, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 144], 177
    vpmuldq      xmm10, xmm5, xmm8
    vpaddq       xmm29, xmm29, xmm2
    vpmuldq      xmm2, xmm4, xmm30
    vpmuldq      xmm11, xmm0, xmm9
    vpmuldq      xmm12, xmm6, xmm7
    vpmuldq      xmm13, xmm3, xmm31
    vpaddd       xmm1, xmm1, xmm3
    vpaddd       xmm22, xmm22, xmm0
    vpaddd       xmm23, xmm23, xmm4
    vpaddd       xmm19, xmm19, xmm5
    vpaddd       xmm28, xmm28, xmm6
    vpaddd       xmm14, xmm31, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 16]
    vpaddd       xmm15, xmm7, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 48]
    vmovdqu64    [rsp], xmm20                               // spill
    vpaddd       xmm20, xmm8, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 80]
    vmovdqu64    [rsp + 16], xmm18                          // spill
    vpaddd       xmm18, xmm30, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 112]
    vpaddq       xmm2, xmm11, xmm2
    vpaddd       xmm11, xmm9, [rip + .Lskylake_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm2, xmm2, xmm10
    vpaddq       xmm2, xmm2, xmm12
    vpaddq       xmm2, xmm2, xmm2
    vpaddq       xmm2, xmm2, xmm13
    vpsubq       xmm10, xmm21, xmm2
    vpaddq       xmm21, xmm21, xmm2
    vpmuldq      xmm2, xmm5, xmm30
    vpaddq       xmm2, xmm2, xmm2
    vpmuldq      xmm12, xmm3, xmm7
    vpaddq       xmm2, xmm2, xmm12
    vpmuldq      xmm12, xmm0, xmm31
    vpaddq       xmm2, xmm2, xmm12
    vpmuldq      xmm12, xmm4, xmm9
    vpaddq       xmm2, xmm2, xmm12
    vpmuldq      xmm12, xmm6, xmm8
    vpaddq       xmm2, xmm2, xmm12
    vpsubq       xmm12, xmm24, xmm2
    vpaddq       xmm24, xmm24, xmm2
    vpmuldq      xmm2, xmm0, xmm7
    vpmuldq      xmm13, xmm5, xmm9
    vpaddq       xmm2, xmm2, xmm13
    vpmuldq      xmm13, xmm6, xmm30
    vpaddq       xmm2, xmm2, xmm13
    vpaddq       xmm2, xmm2, xmm2
    vpmuldq      xmm13, xmm3, xmm8
    vpaddq       xmm2, xmm2, xmm13
    vpmuldq      xmm13, xmm4, xmm31
    vpaddq       xmm2, xmm2, xmm13
    vpsubq       xmm13, xmm27, xmm2
    vpaddq       xmm27, xmm27, xmm2
    vpmuldq      xmm2, xmm3, xmm30
    vmovdqu64    [rsp + 32], xmm25                          // spill
    vpmuldq      xmm25, xmm0, xmm8
    vpmuldq      xmm30, xmm0, xmm30
    vpmuldq      xmm0, xmm3, xmm9
    vpmuldq      xmm3, xmm6, xmm9
    vpmuldq      xmm8, xmm4, xmm8
    vpmuldq      xmm4, xmm4, xmm7
    vpmuldq      xmm7, xmm5, xmm7
    vpmuldq      xmm5, xmm5, xmm31
    vpmuldq      xmm31, xmm6, xmm31
    vpaddq       xmm25, xmm2, xmm25
    vpaddq       xmm25, xmm25, xmm4
    vpaddq       xmm30, xmm30, xmm7
    vpaddq       xmm25, xmm25, xmm5
    vpaddq       xmm30, xmm30, xmm30
    vpmuldq      xmm2, xmm22, xmm11
    vpaddq       xmm25, xmm25, xmm3
    vpaddq       xmm30, xmm30, xmm0
    vpmuldq      xmm0, xmm23, xmm18
    vpmuldq      xmm3, xmm19, xmm20
    vpsubq       xmm4, xmm26, xmm25
    vpaddq       xmm25, xmm26, xmm25
    vpaddq       xmm26, xmm30, xmm8
    vpmuldq      xmm30, xmm28, xmm15
    vpaddq       xmm26, xmm26, xmm31
    vpmuldq      xmm31, xmm1, xmm14
    vpsubq       xmm5, xmm29, xmm26
    vpaddq       xmm26, xmm29, xmm26
    vpaddq       xmm29, xmm2, xmm0
    vpmuldq      xmm0, xmm19, xmm18
    vpaddq       xmm29, xmm29, xmm3
    vpmuldq      xmm2, xmm1, xmm15
    vpaddq       xmm29, xmm29, xmm30
    vpmuldq      xmm30, xmm22, xmm14
    vpaddq       xmm29, xmm29, xmm29
    vpaddq       xmm0, xmm0, xmm0
    vpaddq       xmm29, xmm29, xmm31
    vpaddq       xmm31, xmm0, xmm2
    vpmuldq      xmm0, xmm23, xmm11
    vpmuldq      xmm2, xmm28, xmm20
    vpsubq       xmm21, xmm29, xmm21
    vpaddq       xmm29, xmm31, xmm30
    vpmuldq      xmm30, xmm22, xmm15
    vpmuldq      xmm31, xmm19, xmm11
    vshufps      xmm3, xmm10, xmm21, 136
    vshufps      xmm21, xmm10, xmm21, 221
    vpsrld       xmm6, xmm3, 26
    vpandq       xmm7, xmm21, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpand        xmm3, xmm3, [rip + .Lskylake_snowshoe_lanes_prepare_c6]
    vpsrad       xmm21, xmm21, 19
    vpaddq       xmm29, xmm29, xmm0
    vpslld       xmm0, xmm7, 6
    vpaddq       xmm30, xmm30, xmm31
    vpaddq       xmm29, xmm29, xmm2
    vporq        xmm31, xmm6, xmm0
    vpmuldq      xmm0, xmm28, xmm18
    vpmuldq      xmm2, xmm1, xmm20
    vpsubq       xmm24, xmm29, xmm24
    vpmuldq      xmm29, xmm23, xmm14
    vshufps      xmm6, xmm12, xmm24, 136
    vshufps      xmm24, xmm12, xmm24, 221
    vpsrld       xmm7, xmm6, 25
    vpandq       xmm8, xmm24, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpand        xmm6, xmm6, [rip + .Lskylake_snowshoe_lanes_prepare_c7]
    vpsrad       xmm24, xmm24, 19
    vpaddq       xmm30, xmm30, xmm0
    vpslld       xmm0, xmm8, 7
    vpaddd       xmm31, xmm31, xmm6
    vpaddq       xmm30, xmm30, xmm30
    vpor         xmm0, xmm7, xmm0
    vpmuldq      xmm6, xmm1, xmm18
    vpmuldq      xmm18, xmm22, xmm18
    vpaddq       xmm30, xmm30, xmm2
    vpaddd       xmm21, xmm21, xmm0
    vpmuldq      xmm22, xmm22, xmm20
    vpmuldq      xmm0, xmm23, xmm15
    vpaddq       xmm29, xmm30, xmm29
    vpmuldq      xmm30, xmm19, xmm14
    vpmuldq      xmm2, xmm28, xmm11
    vpmuldq      xmm19, xmm19, xmm15
    vpsubq       xmm27, xmm29, xmm27
    vpmuldq      xmm29, xmm1, xmm11
    vpmuldq      xmm20, xmm23, xmm20
    vpmuldq      xmm23, xmm28, xmm14
    vshufps      xmm28, xmm13, xmm27, 136
    vshufps      xmm27, xmm13, xmm27, 221
    vpaddq       xmm22, xmm6, xmm22
    // 3: store r
    vmovdqu64    [rdi], xmm17
    // 2: four products in GF(p)[i]
    vpsrld       xmm17, xmm28, 26
    vpandq       xmm1, xmm27, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpandq       xmm28, xmm28, [rip + .Lskylake_snowshoe_lanes_prepare_c6]
    vpsrad       xmm27, xmm27, 19
    vpaddq       xmm22, xmm22, xmm0
    vpslld       xmm0, xmm1, 6
    vpaddd       xmm21, xmm21, xmm28
    vpaddq       xmm18, xmm18, xmm19
    vpaddq       xmm19, xmm22, xmm30
    vporq        xmm17, xmm17, xmm0
    vpshufd      xmm21, xmm21, 216
    vpaddq       xmm18, xmm18, xmm18
    vpaddq       xmm19, xmm19, xmm2
    vpaddd       xmm17, xmm24, xmm17
    vpaddq       xmm18, xmm18, xmm29
    vpsubq       xmm19, xmm19, xmm25
    vpaddq       xmm18, xmm18, xmm20
    vshufps      xmm20, xmm4, xmm19, 136
    vshufps      xmm19, xmm4, xmm19, 221
    vpaddq       xmm18, xmm18, xmm23
    vpsrld       xmm22, xmm20, 25
    vpandq       xmm23, xmm19, [rip + .Lskylake_snowshoe_lanes_prepare_c8]
    vpandq       xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_prepare_c7]
    vpsrad       xmm19, xmm19, 18
    vpsubq       xmm18, xmm18, xmm26
    vpslld       xmm23, xmm23, 7
    vpaddd       xmm17, xmm17, xmm20
    vpaddd       xmm19, xmm3, xmm19
    vshufps      xmm20, xmm5, xmm18, 136
    vporq        xmm22, xmm22, xmm23
    vshufps      xmm18, xmm5, xmm18, 221
    vpshufd      xmm17, xmm17, 216
    vpsrld       xmm23, xmm20, 25
    vpaddd       xmm22, xmm27, xmm22
    vpandq       xmm24, xmm18, [rip + .Lskylake_snowshoe_lanes_prepare_c5]
    vpandq       xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_prepare_c7]
    vpsrad       xmm18, xmm18, 19
    vpslld       xmm24, xmm24, 7
    vpaddd       xmm20, xmm22, xmm20
    vpaddd       xmm18, xmm31, xmm18
    vporq        xmm22, xmm23, xmm24
    vpshufd      xmm20, xmm20, 216
    vpshufd      xmm18, xmm18, 216
    vpaddd       xmm19, xmm19, xmm22
    vpshufd      xmm19, xmm19, 216
    // 3: store r
    vmovdqu64    [rdi + 16], xmm19
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm18
    vmovdqu64    xmm16, [rsp + 32]                          // reload
    vmovdqu64    [rdi + 64], xmm16
    vmovdqu64    [rdi + 80], xmm21
    vmovdqu64    xmm16, [rsp + 16]                          // reload
    vmovdqu64    [rdi + 96], xmm16
    vmovdqu64    [rdi + 112], xmm17
    vmovdqu64    xmm16, [rsp]                               // reload
    vmovdqu64    [rdi + 128], xmm16
    vmovdqu64    [rdi + 144], xmm20
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 64]
    vmovaps      xmm7, [rsp + 80]
    vmovaps      xmm8, [rsp + 96]
    vmovaps      xmm9, [rsp + 112]
    vmovaps      xmm10, [rsp + 128]
    vmovaps      xmm11, [rsp + 144]
    vmovaps      xmm12, [rsp + 160]
    vmovaps      xmm13, [rsp + 176]
    vmovaps      xmm14, [rsp + 192]
    vmovaps      xmm15, [rsp + 208]
    add          rsp, 232
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 72
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_snowshoe_lanes_prepare, %function
    .size gharial_skylake_snowshoe_lanes_prepare, . - gharial_skylake_snowshoe_lanes_prepare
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
.Lskylake_snowshoe_lanes_prepare_c4:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000002, 0x0349cceb02e68667
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x00c5b666002ae734
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x03c417c3004390c6
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x004522f90166d709
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x009efe4a0172f2e7
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c1:
    .quad 0xffffffffffffffff, 0x0000000100000001
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c2:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c3:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c5:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c6:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c7:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Lskylake_snowshoe_lanes_prepare_c8:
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
