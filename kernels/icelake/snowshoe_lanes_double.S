// SPDX-License-Identifier: 0BSD
//
// r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
//
// void gharial_icelake_snowshoe_lanes_double(gaussian_lanes r, const gaussian_lanes p);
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
// Cost     480 instructions, 31 vector registers, no stack, 256 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_snowshoe_lanes_double _gharial_icelake_snowshoe_lanes_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_snowshoe_lanes_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_snowshoe_lanes_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_snowshoe_lanes_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_snowshoe_lanes_double; .scl 2; .type 32; .endef
.endif
gharial_icelake_snowshoe_lanes_double:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_snowshoe_lanes_double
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: ((X + Y)^2, Y^2, Z^2, X^2)
    vmovdqu64    ymm16, [rsi]
    vpermq       ymm17, ymm16, 36
    vmovdqu64    ymm18, [rsi + 32]
    vpermq       ymm19, ymm18, 36
    vmovdqu64    ymm20, [rsi + 64]
    vpermq       ymm21, ymm20, 36
    vmovdqu64    ymm22, [rsi + 96]
    vpermq       ymm23, ymm22, 36
    vmovdqu64    ymm24, [rsi + 128]
    vpermq       ymm25, ymm24, 36
    vpshufb      ymm16, ymm16, [rip + .Licelake_snowshoe_lanes_double_c0]
    vpshufb      ymm18, ymm18, [rip + .Licelake_snowshoe_lanes_double_c0]
    vpshufb      ymm20, ymm20, [rip + .Licelake_snowshoe_lanes_double_c0]
    vpshufb      ymm22, ymm22, [rip + .Licelake_snowshoe_lanes_double_c0]
    vpshufb      ymm24, ymm24, [rip + .Licelake_snowshoe_lanes_double_c0]
    vpaddd       ymm16, ymm17, ymm16
    vpaddd       ymm17, ymm19, ymm18
    vpaddd       ymm18, ymm21, ymm20
    vpaddd       ymm19, ymm23, ymm22
    vpaddd       ymm20, ymm25, ymm24
    vpaddd       ymm21, ymm16, ymm16
    vpaddd       ymm22, ymm17, ymm17
    vpaddd       ymm23, ymm18, ymm18
    vpaddd       ymm24, ymm19, ymm19
    vpaddd       ymm25, ymm20, ymm20
    vpshufd      ymm26, ymm16, 177
    vpshufd      ymm27, ymm17, 177
    vpshufd      ymm28, ymm18, 177
    vpshufd      ymm29, ymm19, 177
    vpshufd      ymm30, ymm20, 177
    vpmuldq      ymm31, ymm25, ymm27
    vpmuldq      ymm0, ymm24, ymm28
    vpmuldq      ymm1, ymm23, ymm29
    vpmuldq      ymm2, ymm22, ymm30
    vpmuldq      ymm3, ymm21, ymm26
    vpmuldq      ymm4, ymm24, ymm29
    vpmuldq      ymm5, ymm21, ymm27
    vpmuldq      ymm6, ymm22, ymm26
    vpmuldq      ymm7, ymm23, ymm30
    vpmuldq      ymm8, ymm25, ymm28
    vpmuldq      ymm9, ymm22, ymm27
    vpmuldq      ymm10, ymm24, ymm30
    vpmuldq      ymm11, ymm25, ymm29
    vpmuldq      ymm12, ymm21, ymm28
    vpmuldq      ymm13, ymm23, ymm26
    vpaddq       ymm1, ymm2, ymm1
    vpmuldq      ymm2, ymm21, ymm29
    vpaddq       ymm4, ymm4, ymm4
    vpmuldq      ymm21, ymm21, ymm30
    vpaddq       ymm0, ymm1, ymm0
    vpmuldq      ymm1, ymm22, ymm28
    vpaddq       ymm4, ymm4, ymm5
    vpmuldq      ymm5, ymm23, ymm27
    vpaddq       ymm31, ymm0, ymm31
    vpaddq       ymm0, ymm9, ymm10
    vpaddq       ymm4, ymm4, ymm6
    vpmuldq      ymm6, ymm24, ymm26
    vpaddq       ymm31, ymm31, ymm31
    vpaddq       ymm0, ymm0, ymm11
    vpaddq       ymm4, ymm4, ymm7
    vpmuldq      ymm7, ymm25, ymm30
    vpaddq       ymm31, ymm31, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpaddq       ymm3, ymm4, ymm8
    vpaddq       ymm1, ymm2, ymm1
    vpmuldq      ymm22, ymm22, ymm29
    vpaddq       ymm0, ymm0, ymm12
    vpmuldq      ymm24, ymm24, ymm27
    vpaddq       ymm1, ymm1, ymm5
    vpmuldq      ymm23, ymm23, ymm28
    vpaddq       ymm0, ymm0, ymm13
    vpmuldq      ymm25, ymm25, ymm26
    vpaddq       ymm1, ymm1, ymm6
    vpsubd       ymm2, ymm16, ymm26
    vpsubd       ymm4, ymm17, ymm27
    vpsubd       ymm5, ymm18, ymm28
    vpaddq       ymm1, ymm1, ymm7
    vpsubd       ymm6, ymm19, ymm29
    vpsubd       ymm7, ymm20, ymm30
    vpaddq       ymm22, ymm22, ymm24
    vpaddd       ymm16, ymm16, ymm26
    vpaddd       ymm17, ymm17, ymm27
    vpaddd       ymm18, ymm18, ymm28
    vpaddq       ymm22, ymm22, ymm22
    vpaddd       ymm19, ymm19, ymm29
    vpaddd       ymm20, ymm20, ymm30
    vpmuldq      ymm24, ymm17, ymm7
    vpaddq       ymm21, ymm22, ymm21
    vpmuldq      ymm22, ymm18, ymm6
    vpmuldq      ymm26, ymm19, ymm5
    vpmuldq      ymm27, ymm20, ymm4
    vpaddq       ymm21, ymm21, ymm23
    vpmuldq      ymm23, ymm16, ymm2
    vpmuldq      ymm28, ymm19, ymm6
    vpmuldq      ymm29, ymm16, ymm4
    vpaddq       ymm21, ymm21, ymm25
    vpmuldq      ymm25, ymm17, ymm2
    vpmuldq      ymm30, ymm18, ymm7
    vpmuldq      ymm8, ymm20, ymm5
    vpmuldq      ymm9, ymm17, ymm4
    vpaddq       ymm22, ymm24, ymm22
    vpmuldq      ymm24, ymm19, ymm7
    vpmuldq      ymm10, ymm20, ymm6
    vpmuldq      ymm11, ymm16, ymm5
    vpaddq       ymm22, ymm22, ymm26
    vpaddq       ymm26, ymm28, ymm28
    vpmuldq      ymm28, ymm18, ymm2
    vpmuldq      ymm12, ymm16, ymm6
    vpaddq       ymm22, ymm22, ymm27
    vpaddq       ymm26, ymm26, ymm29
    vpmuldq      ymm27, ymm17, ymm5
    vpmuldq      ymm29, ymm18, ymm4
    vpaddq       ymm22, ymm22, ymm22
    vpaddq       ymm25, ymm26, ymm25
    vpaddq       ymm24, ymm9, ymm24
    vpmuldq      ymm26, ymm19, ymm2
    vpaddq       ymm22, ymm22, ymm23
    vpaddq       ymm23, ymm25, ymm30
    vpaddq       ymm24, ymm24, ymm10
    vpmuldq      ymm25, ymm20, ymm7
    vshufps      ymm30, ymm22, ymm31, 136
    vshufps      ymm22, ymm22, ymm31, 221
    vpaddq       ymm23, ymm23, ymm8
    vpaddq       ymm24, ymm24, ymm24
    vpsrld       ymm31, ymm30, 26
    vpandq       ymm8, ymm22, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpandq       ymm30, ymm30, [rip + .Licelake_snowshoe_lanes_double_c2]
    vpsrad       ymm22, ymm22, 19
    vshufps      ymm9, ymm23, ymm3, 136
    vpslld       ymm8, ymm8, 6
    vshufps      ymm23, ymm23, ymm3, 221
    vpaddq       ymm24, ymm24, ymm11
    vpsrld       ymm3, ymm9, 25
    vporq        ymm31, ymm31, ymm8
    vpandq       ymm8, ymm23, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpand        ymm9, ymm9, [rip + .Licelake_snowshoe_lanes_double_c3]
    vpsrad       ymm23, ymm23, 19
    vpaddq       ymm24, ymm24, ymm28
    vpslld       ymm28, ymm8, 7
    vpaddd       ymm31, ymm31, ymm9
    vpaddq       ymm27, ymm12, ymm27
    vshufps      ymm8, ymm24, ymm0, 136
    vporq        ymm28, ymm3, ymm28
    vshufps      ymm24, ymm24, ymm0, 221
    vpaddq       ymm27, ymm27, ymm29
    vpsrld       ymm29, ymm8, 26
    vpaddd       ymm22, ymm22, ymm28
    vpandq       ymm28, ymm24, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpand        ymm0, ymm8, [rip + .Licelake_snowshoe_lanes_double_c2]
    vpsrad       ymm24, ymm24, 19
    vpaddq       ymm26, ymm27, ymm26
    vpslld       ymm27, ymm28, 6
    vpaddd       ymm22, ymm22, ymm0
    vpmuldq      ymm17, ymm17, ymm6
    vpaddq       ymm25, ymm26, ymm25
    vporq        ymm26, ymm29, ymm27
    vpmuldq      ymm19, ymm19, ymm4
    vpmuldq      ymm16, ymm16, ymm7
    vshufps      ymm27, ymm25, ymm1, 136
    vpaddd       ymm23, ymm23, ymm26
    vshufps      ymm25, ymm25, ymm1, 221
    vpmuldq      ymm18, ymm18, ymm5
    vpsrld       ymm26, ymm27, 25
    vpandq       ymm27, ymm27, [rip + .Licelake_snowshoe_lanes_double_c3]
    vpandq       ymm28, ymm25, [rip + .Licelake_snowshoe_lanes_double_c4]
    vpsrad       ymm25, ymm25, 18
    vpmuldq      ymm20, ymm20, ymm2
    vpaddd       ymm23, ymm23, ymm27
    vpslld       ymm27, ymm28, 7
    vpaddd       ymm25, ymm30, ymm25
    vpaddq       ymm17, ymm17, ymm19
    vpshufd      ymm19, ymm22, 216
    vporq        ymm22, ymm26, ymm27
    vpshufd      ymm23, ymm23, 216
    vpaddq       ymm17, ymm17, ymm17
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpandq       ymm26, ymm19, [rip + .Licelake_snowshoe_lanes_double_c5]
    vpaddd       ymm22, ymm24, ymm22                        // 1
    vpandq       ymm24, ymm23, [rip + .Licelake_snowshoe_lanes_double_c5]
    vpaddq       ymm16, ymm17, ymm16                        // 1
    vpaddd       ymm17, ymm19, ymm26
    vpermq       ymm0, ymm19, 255
    vpaddd       ymm24, ymm23, ymm24
    vpaddq       ymm16, ymm16, ymm18                        // 1
    vpermq       ymm1, ymm23, 255
    vpermq       ymm2, ymm19, 85
    vpermq       ymm3, ymm23, 85
    // 1: ((X + Y)^2, Y^2, Z^2, X^2)
    vpaddq       ymm16, ymm16, ymm20
    vshufps      ymm18, ymm16, ymm21, 136
    vshufps      ymm16, ymm16, ymm21, 221
    vpsrld       ymm19, ymm18, 25
    vpandq       ymm20, ymm16, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpandq       ymm18, ymm18, [rip + .Licelake_snowshoe_lanes_double_c3]
    vpsrad       ymm16, ymm16, 19
    vpslld       ymm20, ymm20, 7
    vpaddd       ymm18, ymm22, ymm18
    vpaddd       ymm16, ymm31, ymm16
    vporq        ymm19, ymm19, ymm20
    vpshufd      ymm18, ymm18, 216
    vpshufd      ymm16, ymm16, 216
    vpsignd      ymm0, ymm0, [rip + .Licelake_snowshoe_lanes_double_c7] // 2
    vpaddd       ymm19, ymm25, ymm19
    vpandq       ymm20, ymm18, [rip + .Licelake_snowshoe_lanes_double_c5] // 2
    vpandq       ymm21, ymm16, [rip + .Licelake_snowshoe_lanes_double_c5] // 2
    vpermq       ymm4, ymm16, 255                           // 2
    vpshufd      ymm19, ymm19, 216
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpaddd       ymm20, ymm18, ymm20
    vpaddd       ymm21, ymm16, ymm21
    vpermq       ymm5, ymm18, 255
    vpandq       ymm22, ymm19, [rip + .Licelake_snowshoe_lanes_double_c5]
    vpermq       ymm6, ymm19, 255
    vpsignd      ymm1, ymm1, [rip + .Licelake_snowshoe_lanes_double_c7]
    vpaddd       ymm17, ymm17, ymm0
    vpaddd       ymm22, ymm19, ymm22
    vpermq       ymm0, ymm19, 85
    vpaddd       ymm19, ymm24, ymm1
    vpermq       ymm1, ymm16, 85
    vpermq       ymm7, ymm18, 85
    vpsignd      ymm2, ymm2, [rip + .Licelake_snowshoe_lanes_double_c9]
    vpsignd      ymm3, ymm3, [rip + .Licelake_snowshoe_lanes_double_c9]
    vpaddd       ymm16, ymm17, ymm2
    vpaddd       ymm17, ymm19, ymm3
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm18, ymm16, 30
    vpermq       ymm19, ymm17, 30
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpsignd      ymm2, ymm4, [rip + .Licelake_snowshoe_lanes_double_c7]
    vpsignd      ymm3, ymm5, [rip + .Licelake_snowshoe_lanes_double_c7]
    vpaddd       ymm21, ymm21, ymm2
    vpsignd      ymm2, ymm6, [rip + .Licelake_snowshoe_lanes_double_c7]
    vpshufd      ymm23, ymm16, 177                          // 3
    vpaddd       ymm20, ymm20, ymm3
    vpshufd      ymm24, ymm17, 177                          // 3
    vpaddd       ymm22, ymm22, ymm2
    vpsignd      ymm0, ymm0, [rip + .Licelake_snowshoe_lanes_double_c9]
    vpsignd      ymm1, ymm1, [rip + .Licelake_snowshoe_lanes_double_c9]
    vpsignd      ymm2, ymm7, [rip + .Licelake_snowshoe_lanes_double_c9]
    vpaddd       ymm22, ymm22, ymm0
    vpaddd       ymm21, ymm21, ymm1
    vpaddd       ymm20, ymm20, ymm2
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm25, ymm22, 30
    vpermq       ymm26, ymm21, 30
    vpermq       ymm27, ymm20, 30
    vpmuldq      ymm28, ymm17, ymm18
    vpmuldq      ymm29, ymm16, ymm19
    vpmuldq      ymm30, ymm17, ymm19
    vpmuldq      ymm31, ymm20, ymm18
    vpmuldq      ymm0, ymm20, ymm19
    vpmuldq      ymm1, ymm22, ymm18
    vpmuldq      ymm2, ymm22, ymm19
    vpmuldq      ymm3, ymm21, ymm18
    vpmuldq      ymm4, ymm21, ymm19
    vpmuldq      ymm5, ymm16, ymm18
    vpshufd      ymm6, ymm22, 177
    vpshufd      ymm7, ymm21, 177
    vpshufd      ymm8, ymm20, 177
    vpshufd      ymm9, ymm18, 177
    vpaddq       ymm30, ymm30, ymm30
    vpshufd      ymm10, ymm19, 177
    vpmuldq      ymm11, ymm24, ymm9
    vpmuldq      ymm12, ymm8, ymm9
    vpaddq       ymm2, ymm2, ymm3
    vpmuldq      ymm3, ymm23, ymm10
    vpmuldq      ymm13, ymm22, ymm25
    vpmuldq      ymm14, ymm21, ymm27
    vpaddq       ymm29, ymm14, ymm29
    vpaddq       ymm28, ymm29, ymm28
    vpmuldq      ymm29, ymm20, ymm26
    vpaddq       ymm28, ymm28, ymm29
    vpmuldq      ymm29, ymm22, ymm26
    vpaddq       ymm28, ymm28, ymm28
    vpaddq       ymm28, ymm28, ymm13
    vpmuldq      ymm13, ymm21, ymm25
    vpaddq       ymm29, ymm30, ymm29
    vpmuldq      ymm30, ymm16, ymm27
    vpaddq       ymm29, ymm29, ymm13
    vpmuldq      ymm13, ymm21, ymm26
    vpaddq       ymm29, ymm29, ymm30
    vpmuldq      ymm30, ymm17, ymm27
    vpaddq       ymm29, ymm29, ymm31
    vpmuldq      ymm31, ymm16, ymm25
    vpaddq       ymm30, ymm13, ymm30
    vpmuldq      ymm13, ymm16, ymm26
    vpaddq       ymm30, ymm30, ymm0
    vpmuldq      ymm0, ymm17, ymm25
    vpaddq       ymm30, ymm30, ymm30
    vpaddq       ymm30, ymm30, ymm1
    vpaddq       ymm1, ymm2, ymm13
    vpmuldq      ymm2, ymm20, ymm27
    vpmuldq      ymm13, ymm17, ymm26
    vpaddq       ymm30, ymm30, ymm31
    vpaddq       ymm31, ymm1, ymm0
    vpmuldq      ymm0, ymm22, ymm27
    vpmuldq      ymm1, ymm20, ymm25
    vpaddq       ymm31, ymm31, ymm2
    vpaddq       ymm2, ymm4, ymm13
    vpshufd      ymm4, ymm25, 177
    vpshufd      ymm13, ymm26, 177
    vpaddd       ymm22, ymm22, ymm6
    vpaddq       ymm2, ymm2, ymm2
    vpaddd       ymm21, ymm21, ymm7
    vpaddd       ymm16, ymm16, ymm23
    vpaddd       ymm17, ymm17, ymm24
    vpaddq       ymm0, ymm2, ymm0
    vpshufd      ymm2, ymm27, 177
    vpaddd       ymm20, ymm20, ymm8
    vpaddd       ymm25, ymm25, ymm4
    vpaddq       ymm0, ymm0, ymm5
    vpmuldq      ymm5, ymm7, ymm2
    vpaddd       ymm26, ymm26, ymm13
    vpaddd       ymm18, ymm18, ymm9
    vpaddq       ymm0, ymm0, ymm1
    vpmuldq      ymm1, ymm8, ymm13
    vpaddd       ymm19, ymm19, ymm10
    vpaddd       ymm27, ymm27, ymm2
    vpaddq       ymm3, ymm5, ymm3
    vpmuldq      ymm5, ymm6, ymm4
    vpaddq       ymm3, ymm3, ymm11
    vpmuldq      ymm11, ymm24, ymm10
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm6, ymm13
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm1, ymm1, ymm5
    vpaddq       ymm5, ymm11, ymm11
    vpmuldq      ymm11, ymm7, ymm4
    vpsubq       ymm14, ymm28, ymm1
    vpaddq       ymm28, ymm28, ymm1
    vpaddq       ymm1, ymm5, ymm3
    vpmuldq      ymm3, ymm23, ymm2
    vpaddq       ymm1, ymm1, ymm11
    vpmuldq      ymm5, ymm7, ymm13
    vpaddq       ymm1, ymm1, ymm3
    vpmuldq      ymm3, ymm24, ymm2
    vpaddq       ymm1, ymm1, ymm12
    vpmuldq      ymm11, ymm8, ymm10
    vpsubq       ymm12, ymm29, ymm1
    vpaddq       ymm29, ymm29, ymm1
    vpaddq       ymm1, ymm5, ymm3
    vpmuldq      ymm3, ymm6, ymm9
    vpaddq       ymm1, ymm1, ymm11
    vpmuldq      ymm5, ymm23, ymm4
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm1, ymm1, ymm3
    vpmuldq      ymm3, ymm6, ymm10
    vpmuldq      ymm10, ymm7, ymm10
    vpmuldq      ymm7, ymm7, ymm9
    vpaddq       ymm1, ymm1, ymm5
    vpmuldq      ymm5, ymm23, ymm13
    vpmuldq      ymm11, ymm24, ymm13
    vpmuldq      ymm24, ymm24, ymm4
    vpsubq       ymm13, ymm30, ymm1
    vpaddq       ymm30, ymm30, ymm1
    vpmuldq      ymm1, ymm6, ymm2
    vpmuldq      ymm2, ymm8, ymm2
    vpmuldq      ymm23, ymm23, ymm9
    vpmuldq      ymm4, ymm8, ymm4
    vpmuldq      ymm6, ymm21, ymm27
    vpaddq       ymm3, ymm3, ymm7
    vpmuldq      ymm7, ymm16, ymm19
    vpmuldq      ymm8, ymm17, ymm18
    vpaddq       ymm9, ymm10, ymm11
    vpaddq       ymm3, ymm3, ymm5
    vpmuldq      ymm5, ymm20, ymm26
    vpmuldq      ymm10, ymm22, ymm25
    vpaddq       ymm9, ymm9, ymm9
    vpaddq       ymm24, ymm3, ymm24
    vpmuldq      ymm3, ymm17, ymm19
    vpaddq       ymm1, ymm9, ymm1
    vpaddq       ymm24, ymm24, ymm2
    vpaddq       ymm2, ymm6, ymm7
    vpmuldq      ymm6, ymm22, ymm26
    vpaddq       ymm23, ymm1, ymm23
    vpsubq       ymm1, ymm31, ymm24
    vpaddq       ymm24, ymm31, ymm24
    vpaddq       ymm31, ymm2, ymm8
    vpaddq       ymm23, ymm23, ymm4
    vpmuldq      ymm2, ymm21, ymm25
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm31, ymm31, ymm5
    vpsubq       ymm4, ymm0, ymm23
    vpaddq       ymm23, ymm0, ymm23
    vpmuldq      ymm0, ymm16, ymm27
    vpaddq       ymm31, ymm31, ymm31
    vpaddq       ymm3, ymm3, ymm6
    vpmuldq      ymm5, ymm20, ymm18
    vpmuldq      ymm6, ymm21, ymm26
    vpaddq       ymm31, ymm31, ymm10
    vpmuldq      ymm7, ymm17, ymm27
    vpaddq       ymm2, ymm3, ymm2
    vpmuldq      ymm3, ymm20, ymm19
    vpsubq       ymm28, ymm31, ymm28
    vpmuldq      ymm31, ymm22, ymm18
    vpmuldq      ymm8, ymm16, ymm25
    vpaddq       ymm0, ymm2, ymm0
    vshufps      ymm2, ymm14, ymm28, 136
    vshufps      ymm28, ymm14, ymm28, 221
    vpmuldq      ymm9, ymm22, ymm19
    vpaddq       ymm0, ymm0, ymm5
    vpsrld       ymm5, ymm2, 26
    vpandq       ymm10, ymm28, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpand        ymm2, ymm2, [rip + .Licelake_snowshoe_lanes_double_c2]
    vpsrad       ymm28, ymm28, 19
    vpsubq       ymm29, ymm0, ymm29
    vpslld       ymm0, ymm10, 6
    vpaddq       ymm6, ymm6, ymm7
    vpmuldq      ymm7, ymm21, ymm18
    vshufps      ymm10, ymm12, ymm29, 136
    vpor         ymm0, ymm5, ymm0
    vshufps      ymm29, ymm12, ymm29, 221
    vpaddq       ymm3, ymm6, ymm3
    vpsrld       ymm5, ymm10, 25
    vpand        ymm6, ymm10, [rip + .Licelake_snowshoe_lanes_double_c3]
    vpandq       ymm10, ymm29, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpsrad       ymm29, ymm29, 19
    vpaddq       ymm3, ymm3, ymm3
    vpaddd       ymm0, ymm0, ymm6
    vpslld       ymm6, ymm10, 7
    vpaddq       ymm7, ymm9, ymm7
    vpaddq       ymm31, ymm3, ymm31
    vpmuldq      ymm3, ymm16, ymm26
    vpor         ymm5, ymm5, ymm6
    vpmuldq      ymm6, ymm17, ymm25
    vpaddq       ymm31, ymm31, ymm8
    vpmuldq      ymm8, ymm20, ymm27
    vpaddd       ymm28, ymm28, ymm5
    vpmuldq      ymm19, ymm21, ymm19
    vpsubq       ymm21, ymm31, ymm30
    vpmuldq      ymm17, ymm17, ymm26
    vpmuldq      ymm22, ymm22, ymm27
    vpmuldq      ymm16, ymm16, ymm18
    vshufps      ymm18, ymm13, ymm21, 136
    vshufps      ymm21, ymm13, ymm21, 221
    vpaddq       ymm26, ymm7, ymm3
    vpmuldq      ymm20, ymm20, ymm25
    vpsrld       ymm25, ymm18, 26
    vpandq       ymm27, ymm21, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpandq       ymm18, ymm18, [rip + .Licelake_snowshoe_lanes_double_c2]
    vpsrad       ymm21, ymm21, 19
    vpaddq       ymm26, ymm26, ymm6
    vpslld       ymm27, ymm27, 6
    vpaddd       ymm18, ymm28, ymm18
    vpaddq       ymm17, ymm19, ymm17
    vpaddq       ymm19, ymm26, ymm8
    vporq        ymm25, ymm25, ymm27
    vpshufd      ymm18, ymm18, 216
    vpaddq       ymm17, ymm17, ymm17
    vpsubq       ymm19, ymm19, ymm24
    vpaddd       ymm24, ymm29, ymm25
    vpaddq       ymm17, ymm17, ymm22
    vshufps      ymm22, ymm1, ymm19, 136
    vshufps      ymm19, ymm1, ymm19, 221
    vpaddq       ymm16, ymm17, ymm16
    vpsrld       ymm17, ymm22, 25
    vpandq       ymm25, ymm19, [rip + .Licelake_snowshoe_lanes_double_c4]
    vpandq       ymm22, ymm22, [rip + .Licelake_snowshoe_lanes_double_c3]
    vpsrad       ymm19, ymm19, 18
    vpaddq       ymm16, ymm16, ymm20
    vpslld       ymm20, ymm25, 7
    vpaddd       ymm22, ymm24, ymm22
    vpaddd       ymm19, ymm2, ymm19
    vpsubq       ymm16, ymm16, ymm23
    vporq        ymm17, ymm17, ymm20
    vpshufd      ymm20, ymm22, 216
    vshufps      ymm22, ymm4, ymm16, 136
    vpaddd       ymm17, ymm21, ymm17
    vshufps      ymm16, ymm4, ymm16, 221
    vpsrld       ymm21, ymm22, 25
    vpandq       ymm22, ymm22, [rip + .Licelake_snowshoe_lanes_double_c3]
    vpandq       ymm23, ymm16, [rip + .Licelake_snowshoe_lanes_double_c1]
    vpsrad       ymm16, ymm16, 19
    vpaddd       ymm17, ymm17, ymm22
    vpslld       ymm22, ymm23, 7
    vpaddd       ymm16, ymm0, ymm16
    vpshufd      ymm17, ymm17, 216
    vporq        ymm21, ymm21, ymm22
    vpshufd      ymm16, ymm16, 216
    vpaddd       ymm19, ymm19, ymm21
    vpshufd      ymm19, ymm19, 216
    // 4: store r
    vmovdqu64    [rdi], ymm19
    vmovdqu64    [rdi + 32], ymm16
    vmovdqu64    [rdi + 64], ymm18
    vmovdqu64    [rdi + 96], ymm20
    vmovdqu64    [rdi + 128], ymm17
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
    .type gharial_icelake_snowshoe_lanes_double, %function
    .size gharial_icelake_snowshoe_lanes_double, . - gharial_icelake_snowshoe_lanes_double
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
.Licelake_snowshoe_lanes_double_c0:
    .quad 0x0f0e0d0c0b0a0908, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_double_c1:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Licelake_snowshoe_lanes_double_c2:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Licelake_snowshoe_lanes_double_c3:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Licelake_snowshoe_lanes_double_c4:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 32
.Licelake_snowshoe_lanes_double_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000
    .balign 32
.Licelake_snowshoe_lanes_double_c7:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000100000001, 0x0000000000000000
    .balign 32
.Licelake_snowshoe_lanes_double_c9:
    .quad 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff, 0x0000000100000001
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
