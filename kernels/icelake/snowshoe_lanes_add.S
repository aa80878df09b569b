// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set. q comes from snowshoe_lanes_prepare.
//
// snowshoe_lanes_prepare(r, p):
// r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
//
// void gharial_icelake_snowshoe_lanes_add(gaussian_lanes r, const gaussian_lanes p,
//     const gaussian_lanes q, uint64_t subtract);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract; any
//          alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     552 instructions, 31 vector registers, no stack, 352 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_snowshoe_lanes_add _gharial_icelake_snowshoe_lanes_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_snowshoe_lanes_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_snowshoe_lanes_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_snowshoe_lanes_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_snowshoe_lanes_add; .scl 2; .type 32; .endef
.endif
gharial_icelake_snowshoe_lanes_add:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_snowshoe_lanes_add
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
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    // 1: (Y - X, Y + X, Z, T)
    vmovdqu      ymm0, [rsi]
    vpsignd      ymm1, ymm0, [rip + .Licelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm2, [rsi + 32]
    vpsignd      ymm3, ymm2, [rip + .Licelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm4, [rsi + 64]
    vpsignd      ymm5, ymm4, [rip + .Licelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm6, [rsi + 96]
    vpsignd      ymm7, ymm6, [rip + .Licelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm8, [rsi + 128]
    vpsignd      ymm9, ymm8, [rip + .Licelake_snowshoe_lanes_add_c1]
    vpshufb      ymm16, ymm0, [rip + .Licelake_snowshoe_lanes_add_c2]
    vpshufb      ymm17, ymm2, [rip + .Licelake_snowshoe_lanes_add_c2]
    vpshufb      ymm18, ymm4, [rip + .Licelake_snowshoe_lanes_add_c2]
    vpshufb      ymm19, ymm6, [rip + .Licelake_snowshoe_lanes_add_c2]
    vpshufb      ymm20, ymm8, [rip + .Licelake_snowshoe_lanes_add_c2]
    // 2: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vmovq        xmm21, rcx
    // 1: (Y - X, Y + X, Z, T)
    vpaddd       ymm16, ymm1, ymm16
    vpaddd       ymm17, ymm3, ymm17
    vpaddd       ymm18, ymm5, ymm18
    vpaddd       ymm19, ymm7, ymm19
    vpaddd       ymm20, ymm9, ymm20
    // 2: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpshufd      xmm21, xmm21, 0
    vinserti32x4 ymm21, ymm21, xmm21, 1
    vpslld       ymm21, ymm21, 31
    vpsrad       ymm21, ymm21, 31
    vpandq       ymm22, ymm21, [rip + .Licelake_snowshoe_lanes_add_c4]
    vpandq       ymm21, ymm21, [rip + .Licelake_snowshoe_lanes_add_c5]
    vpxorq       ymm22, ymm22, [rip + .Licelake_snowshoe_lanes_add_c3]
    vmovdqu64    ymm23, [rdx]
    vpshufb      ymm23, ymm23, ymm22
    vmovdqu64    ymm24, [rdx + 32]
    vpshufb      ymm24, ymm24, ymm22
    vmovdqu64    ymm25, [rdx + 64]
    vpshufb      ymm25, ymm25, ymm22
    vmovdqu64    ymm26, [rdx + 96]
    vpshufb      ymm26, ymm26, ymm22
    vmovdqu64    ymm27, [rdx + 128]
    vpshufb      ymm22, ymm27, ymm22
    vpshufd      ymm27, ymm16, 177
    vpshufd      ymm28, ymm17, 177
    vpshufd      ymm29, ymm18, 177
    vpxorq       ymm23, ymm23, ymm21
    vpxorq       ymm24, ymm24, ymm21
    vpxorq       ymm25, ymm25, ymm21
    vpxorq       ymm26, ymm26, ymm21
    vpsubd       ymm23, ymm23, ymm21
    vpsubd       ymm24, ymm24, ymm21
    vpsubd       ymm25, ymm25, ymm21
    vpsubd       ymm26, ymm26, ymm21
    vpxorq       ymm22, ymm22, ymm21
    vpmuldq      ymm30, ymm20, ymm24
    vpmuldq      ymm31, ymm19, ymm25
    vpmuldq      ymm0, ymm18, ymm26
    vpsubd       ymm21, ymm22, ymm21
    vpmuldq      ymm22, ymm16, ymm23
    vpmuldq      ymm1, ymm19, ymm26
    vpmuldq      ymm2, ymm16, ymm24
    vpmuldq      ymm3, ymm17, ymm21
    vpmuldq      ymm4, ymm17, ymm23
    vpmuldq      ymm5, ymm18, ymm21
    vpmuldq      ymm6, ymm20, ymm25
    vpmuldq      ymm7, ymm17, ymm24
    vpmuldq      ymm8, ymm19, ymm21
    vpmuldq      ymm9, ymm20, ymm26
    vpmuldq      ymm10, ymm16, ymm25
    vpmuldq      ymm11, ymm18, ymm23
    vpmuldq      ymm12, ymm16, ymm26
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm13, ymm17, ymm25
    vpaddq       ymm0, ymm3, ymm0
    vpmuldq      ymm3, ymm18, ymm24
    vpaddq       ymm1, ymm1, ymm2
    vpmuldq      ymm2, ymm19, ymm23
    vpaddq       ymm31, ymm0, ymm31
    vpaddq       ymm0, ymm7, ymm8
    vpaddq       ymm1, ymm1, ymm4
    vpmuldq      ymm4, ymm20, ymm21
    vpaddq       ymm30, ymm31, ymm30
    vpaddq       ymm31, ymm0, ymm9
    vpaddq       ymm0, ymm1, ymm5
    vpaddq       ymm1, ymm12, ymm13
    vpaddq       ymm30, ymm30, ymm30
    vpaddq       ymm31, ymm31, ymm31
    vpaddq       ymm0, ymm0, ymm6
    vpaddq       ymm1, ymm1, ymm3
    vpaddq       ymm22, ymm30, ymm22
    vpaddq       ymm30, ymm31, ymm10
    vpmuldq      ymm31, ymm17, ymm26
    vpaddq       ymm1, ymm1, ymm2
    vpmuldq      ymm2, ymm19, ymm24
    vpaddq       ymm30, ymm30, ymm11
    vpmuldq      ymm3, ymm16, ymm21
    vpaddq       ymm1, ymm1, ymm4
    vpmuldq      ymm4, ymm18, ymm25
    vpmuldq      ymm5, ymm20, ymm23
    vpshufd      ymm6, ymm19, 177
    vpshufd      ymm7, ymm20, 177
    vpshufd      ymm8, ymm23, 177
    vpshufd      ymm9, ymm24, 177
    vpshufd      ymm10, ymm25, 177
    vpshufd      ymm11, ymm26, 177
    vpaddq       ymm31, ymm31, ymm2
    vpshufd      ymm2, ymm21, 177
    vpmuldq      ymm12, ymm6, ymm10
    vpmuldq      ymm13, ymm29, ymm11
    vpaddq       ymm31, ymm31, ymm31
    vpaddd       ymm16, ymm16, ymm27
    vpaddd       ymm17, ymm17, ymm28
    vpaddd       ymm18, ymm18, ymm29
    vpaddq       ymm31, ymm31, ymm3
    vpmuldq      ymm3, ymm28, ymm2
    vpaddd       ymm19, ymm19, ymm6
    vpaddd       ymm20, ymm20, ymm7
    vpaddq       ymm31, ymm31, ymm4
    vpmuldq      ymm4, ymm7, ymm9
    vpaddd       ymm23, ymm23, ymm8
    vpaddd       ymm24, ymm24, ymm9
    vpaddq       ymm31, ymm31, ymm5
    vpmuldq      ymm5, ymm27, ymm8
    vpaddd       ymm25, ymm25, ymm10
    vpaddd       ymm26, ymm26, ymm11
    vpaddd       ymm21, ymm21, ymm2
    vpaddq       ymm3, ymm3, ymm13
    vpmuldq      ymm13, ymm6, ymm11
    vpaddq       ymm3, ymm3, ymm12
    vpmuldq      ymm12, ymm27, ymm9
    vpaddq       ymm3, ymm3, ymm4
    vpmuldq      ymm4, ymm28, ymm8
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm13, ymm13, ymm13
    vpaddq       ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm13, ymm12
    vpmuldq      ymm12, ymm29, ymm2
    vpmuldq      ymm13, ymm7, ymm10
    vpsubq       ymm14, ymm22, ymm3
    vpaddq       ymm22, ymm22, ymm3
    vpaddq       ymm3, ymm5, ymm4
    vpmuldq      ymm4, ymm28, ymm9
    vpaddq       ymm3, ymm3, ymm12
    vpmuldq      ymm5, ymm6, ymm2
    vpaddq       ymm3, ymm3, ymm13
    vpmuldq      ymm12, ymm7, ymm11
    vpsubq       ymm13, ymm0, ymm3
    vpaddq       ymm0, ymm0, ymm3
    vpaddq       ymm3, ymm4, ymm5
    vpmuldq      ymm4, ymm27, ymm10
    vpaddq       ymm3, ymm3, ymm12
    vpmuldq      ymm5, ymm29, ymm8
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm3, ymm3, ymm4
    vpmuldq      ymm4, ymm27, ymm11
    vpmuldq      ymm11, ymm28, ymm11
    vpmuldq      ymm28, ymm28, ymm10
    vpaddq       ymm3, ymm3, ymm5
    vpmuldq      ymm5, ymm29, ymm9
    vpmuldq      ymm9, ymm6, ymm9
    vpmuldq      ymm6, ymm6, ymm8
    vpsubq       ymm12, ymm30, ymm3
    vpaddq       ymm30, ymm30, ymm3
    vpmuldq      ymm27, ymm27, ymm2
    vpmuldq      ymm2, ymm7, ymm2
    vpmuldq      ymm29, ymm29, ymm10
    vpmuldq      ymm3, ymm7, ymm8
    vpmuldq      ymm7, ymm17, ymm21
    vpaddq       ymm28, ymm4, ymm28
    vpmuldq      ymm4, ymm18, ymm26
    vpmuldq      ymm8, ymm19, ymm25
    vpaddq       ymm9, ymm11, ymm9
    vpaddq       ymm28, ymm28, ymm5
    vpmuldq      ymm5, ymm20, ymm24
    vpmuldq      ymm10, ymm16, ymm23
    vpaddq       ymm9, ymm9, ymm9
    vpaddq       ymm28, ymm28, ymm6
    vpmuldq      ymm6, ymm19, ymm26
    vpaddq       ymm27, ymm9, ymm27
    vpaddq       ymm28, ymm28, ymm2
    vpaddq       ymm2, ymm7, ymm4
    vpmuldq      ymm4, ymm16, ymm24
    vpaddq       ymm27, ymm27, ymm29
    vpsubq       ymm29, ymm1, ymm28
    vpaddq       ymm28, ymm1, ymm28
    vpaddq       ymm1, ymm2, ymm8
    vpaddq       ymm27, ymm27, ymm3
    vpmuldq      ymm2, ymm17, ymm23
    vpaddq       ymm3, ymm6, ymm6
    vpaddq       ymm1, ymm1, ymm5
    vpsubq       ymm5, ymm31, ymm27
    vpaddq       ymm27, ymm31, ymm27
    vpmuldq      ymm31, ymm18, ymm21
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm3, ymm3, ymm4
    vpmuldq      ymm4, ymm20, ymm25
    vpmuldq      ymm6, ymm17, ymm24
    vpaddq       ymm1, ymm1, ymm10
    vpmuldq      ymm7, ymm19, ymm21
    vpaddq       ymm2, ymm3, ymm2
    vpmuldq      ymm3, ymm20, ymm26
    vpsubq       ymm22, ymm1, ymm22
    vpmuldq      ymm1, ymm16, ymm25
    vpmuldq      ymm8, ymm18, ymm23
    vpaddq       ymm31, ymm2, ymm31
    vshufps      ymm2, ymm14, ymm22, 136
    vshufps      ymm22, ymm14, ymm22, 221
    vpmuldq      ymm9, ymm16, ymm26
    vpaddq       ymm31, ymm31, ymm4
    vpsrld       ymm4, ymm2, 26
    vpandq       ymm10, ymm22, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpand        ymm2, ymm2, [rip + .Licelake_snowshoe_lanes_add_c7]
    vpsrad       ymm22, ymm22, 19
    vpsubq       ymm31, ymm31, ymm0
    vpslld       ymm0, ymm10, 6
    vpaddq       ymm6, ymm6, ymm7
    vpmuldq      ymm7, ymm17, ymm25
    vshufps      ymm10, ymm13, ymm31, 136
    vpor         ymm0, ymm4, ymm0
    vshufps      ymm31, ymm13, ymm31, 221
    vpaddq       ymm3, ymm6, ymm3
    vpsrld       ymm4, ymm10, 25
    vpand        ymm6, ymm10, [rip + .Licelake_snowshoe_lanes_add_c8]
    vpandq       ymm10, ymm31, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpsrad       ymm31, ymm31, 19
    vpaddq       ymm3, ymm3, ymm3
    vpaddd       ymm0, ymm0, ymm6
    vpslld       ymm6, ymm10, 7
    vpaddq       ymm7, ymm9, ymm7
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm18, ymm24
    vpor         ymm4, ymm4, ymm6
    vpmuldq      ymm6, ymm19, ymm23
    vpaddq       ymm1, ymm1, ymm8
    vpmuldq      ymm8, ymm20, ymm21
    vpaddd       ymm22, ymm22, ymm4
    vpmuldq      ymm17, ymm17, ymm26
    vpsubq       ymm26, ymm1, ymm30
    vpmuldq      ymm19, ymm19, ymm24
    vpmuldq      ymm16, ymm16, ymm21
    vpmuldq      ymm18, ymm18, ymm25
    vshufps      ymm21, ymm12, ymm26, 136
    vshufps      ymm24, ymm12, ymm26, 221
    vpaddq       ymm25, ymm7, ymm3
    vpmuldq      ymm20, ymm20, ymm23
    vpsrld       ymm23, ymm21, 26
    vpandq       ymm26, ymm24, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpandq       ymm21, ymm21, [rip + .Licelake_snowshoe_lanes_add_c7]
    vpsrad       ymm24, ymm24, 19
    vpaddq       ymm25, ymm25, ymm6
    vpslld       ymm26, ymm26, 6
    vpaddd       ymm21, ymm22, ymm21
    vpaddq       ymm17, ymm17, ymm19
    vpaddq       ymm19, ymm25, ymm8
    vporq        ymm22, ymm23, ymm26
    vpshufd      ymm1, ymm21, 216
    vpaddq       ymm17, ymm17, ymm17
    vpsubq       ymm19, ymm19, ymm28
    vpaddd       ymm21, ymm31, ymm22
    // 3: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      ymm3, ymm1, [rip + .Licelake_snowshoe_lanes_add_c10]
    vpaddq       ymm16, ymm17, ymm16                        // 2
    vshufps      ymm17, ymm29, ymm19, 136                   // 2
    vshufps      ymm19, ymm29, ymm19, 221                   // 2
    vpshufb      ymm22, ymm1, [rip + .Licelake_snowshoe_lanes_add_c11]
    // 2: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpaddq       ymm16, ymm16, ymm18
    vpsrld       ymm18, ymm17, 25
    vpandq       ymm23, ymm19, [rip + .Licelake_snowshoe_lanes_add_c9]
    vpandq       ymm17, ymm17, [rip + .Licelake_snowshoe_lanes_add_c8]
    vpsrad       ymm19, ymm19, 18
    vpaddq       ymm16, ymm16, ymm20
    vpslld       ymm20, ymm23, 7
    vpaddd       ymm17, ymm21, ymm17
    vpaddd       ymm19, ymm2, ymm19
    vpsubq       ymm16, ymm16, ymm27
    vporq        ymm18, ymm18, ymm20
    vpshufd      ymm1, ymm17, 216
    vpaddd       ymm17, ymm3, ymm22                         // 3
    vshufps      ymm20, ymm5, ymm16, 136
    vpaddd       ymm18, ymm24, ymm18
    vshufps      ymm16, ymm5, ymm16, 221
    vpsignd      ymm2, ymm1, [rip + .Licelake_snowshoe_lanes_add_c10] // 3
    vpsrld       ymm21, ymm20, 25
    vpandq       ymm20, ymm20, [rip + .Licelake_snowshoe_lanes_add_c8]
    vpandq       ymm22, ymm16, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpsrad       ymm16, ymm16, 19
    vpshufb      ymm23, ymm1, [rip + .Licelake_snowshoe_lanes_add_c11] // 3
    vpaddd       ymm18, ymm18, ymm20
    vpslld       ymm20, ymm22, 7
    vpaddd       ymm16, ymm0, ymm16
    // 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm22, ymm17, 120
    vpshufd      ymm0, ymm18, 216                           // 2
    vporq        ymm18, ymm21, ymm20                        // 2
    vpshufd      ymm1, ymm16, 216                           // 2
    vpaddd       ymm16, ymm2, ymm23                         // 3
    vpsignd      ymm2, ymm0, [rip + .Licelake_snowshoe_lanes_add_c10] // 3
    vpaddd       ymm18, ymm19, ymm18                        // 2
    vpsignd      ymm3, ymm1, [rip + .Licelake_snowshoe_lanes_add_c10] // 3
    vpshufb      ymm19, ymm1, [rip + .Licelake_snowshoe_lanes_add_c11] // 3
    vpshufb      ymm20, ymm0, [rip + .Licelake_snowshoe_lanes_add_c11] // 3
    vpshufd      ymm0, ymm18, 216                           // 2
    vpermq       ymm18, ymm16, 120
    vpermq       ymm17, ymm17, 39
    vpermq       ymm16, ymm16, 39
    // 3: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      ymm1, ymm0, [rip + .Licelake_snowshoe_lanes_add_c10]
    vpshufb      ymm21, ymm0, [rip + .Licelake_snowshoe_lanes_add_c11]
    vpaddd       ymm19, ymm3, ymm19
    vpaddd       ymm20, ymm2, ymm20
    vpermq       ymm23, ymm19, 120                          // 4
    vpermq       ymm24, ymm20, 120                          // 4
    vpermq       ymm19, ymm19, 39                           // 4
    vpaddd       ymm21, ymm1, ymm21
    // 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm20, ymm20, 39
    vpshufd      ymm25, ymm22, 177
    vpermq       ymm26, ymm21, 120
    vpermq       ymm21, ymm21, 39
    vpshufd      ymm27, ymm18, 177
    vpmuldq      ymm28, ymm18, ymm17
    vpmuldq      ymm29, ymm22, ymm16
    vpmuldq      ymm30, ymm18, ymm16
    vpmuldq      ymm31, ymm22, ymm17
    vpshufd      ymm0, ymm17, 177
    vpshufd      ymm1, ymm16, 177
    vpmuldq      ymm2, ymm23, ymm17
    vpmuldq      ymm3, ymm24, ymm17
    vpmuldq      ymm4, ymm24, ymm19
    vpmuldq      ymm5, ymm23, ymm19
    vpmuldq      ymm6, ymm23, ymm20
    vpmuldq      ymm7, ymm22, ymm20
    vpaddq       ymm30, ymm30, ymm30
    vpmuldq      ymm8, ymm26, ymm19
    vpmuldq      ymm9, ymm26, ymm21
    vpmuldq      ymm10, ymm23, ymm21
    vpmuldq      ymm11, ymm18, ymm20
    vpmuldq      ymm12, ymm24, ymm16
    vpmuldq      ymm13, ymm26, ymm17
    vpaddq       ymm29, ymm6, ymm29
    vpmuldq      ymm6, ymm22, ymm21
    vpaddq       ymm30, ymm30, ymm8
    vpaddq       ymm28, ymm29, ymm28
    vpmuldq      ymm29, ymm26, ymm16
    vpaddq       ymm5, ymm5, ymm11
    vpaddq       ymm30, ymm30, ymm10
    vpaddq       ymm28, ymm28, ymm4
    vpmuldq      ymm4, ymm22, ymm19
    vpaddq       ymm5, ymm5, ymm12
    vpaddq       ymm30, ymm30, ymm7
    vpaddq       ymm28, ymm28, ymm28
    vpmuldq      ymm7, ymm18, ymm21
    vpaddq       ymm5, ymm5, ymm5
    vpaddq       ymm30, ymm30, ymm3
    vpaddq       ymm28, ymm28, ymm9
    vpaddq       ymm29, ymm29, ymm2
    vpaddq       ymm2, ymm5, ymm13
    vpmuldq      ymm3, ymm24, ymm20
    vpmuldq      ymm5, ymm23, ymm16
    vpaddq       ymm29, ymm29, ymm4
    vpaddq       ymm2, ymm2, ymm6
    vpmuldq      ymm4, ymm18, ymm19
    vpmuldq      ymm6, ymm26, ymm20
    vpaddq       ymm29, ymm29, ymm7
    vpmuldq      ymm7, ymm24, ymm21
    vpshufd      ymm8, ymm26, 177
    vpshufd      ymm9, ymm23, 177
    vpshufd      ymm10, ymm24, 177
    vpshufd      ymm11, ymm21, 177
    vpaddq       ymm29, ymm29, ymm3
    vpshufd      ymm3, ymm19, 177
    vpshufd      ymm12, ymm20, 177
    vpmuldq      ymm13, ymm25, ymm1
    vpaddq       ymm4, ymm5, ymm4
    vpmuldq      ymm5, ymm27, ymm0
    vpaddd       ymm26, ymm26, ymm8
    vpaddd       ymm23, ymm23, ymm9
    vpaddq       ymm4, ymm4, ymm4
    vpaddd       ymm22, ymm22, ymm25
    vpaddd       ymm18, ymm18, ymm27
    vpaddd       ymm24, ymm24, ymm10
    vpaddq       ymm4, ymm4, ymm6
    vpmuldq      ymm6, ymm9, ymm12
    vpaddd       ymm21, ymm21, ymm11
    vpaddd       ymm19, ymm19, ymm3
    vpaddq       ymm31, ymm4, ymm31
    vpmuldq      ymm4, ymm10, ymm3
    vpaddd       ymm17, ymm17, ymm0
    vpaddd       ymm16, ymm16, ymm1
    vpaddq       ymm31, ymm31, ymm7
    vpmuldq      ymm7, ymm8, ymm11
    vpaddd       ymm20, ymm20, ymm12
    vpaddq       ymm6, ymm6, ymm13
    vpmuldq      ymm13, ymm27, ymm1
    vpaddq       ymm5, ymm6, ymm5
    vpmuldq      ymm6, ymm8, ymm3
    vpaddq       ymm4, ymm5, ymm4
    vpmuldq      ymm5, ymm9, ymm11
    vpaddq       ymm4, ymm4, ymm4
    vpaddq       ymm13, ymm13, ymm13
    vpaddq       ymm4, ymm4, ymm7
    vpaddq       ymm6, ymm13, ymm6
    vpmuldq      ymm7, ymm25, ymm12
    vpmuldq      ymm13, ymm10, ymm0
    vpsubq       ymm14, ymm28, ymm4
    vpaddq       ymm28, ymm28, ymm4
    vpaddq       ymm4, ymm6, ymm5
    vpmuldq      ymm5, ymm9, ymm3
    vpaddq       ymm4, ymm4, ymm7
    vpmuldq      ymm6, ymm27, ymm12
    vpaddq       ymm4, ymm4, ymm13
    vpmuldq      ymm7, ymm10, ymm1
    vpsubq       ymm13, ymm30, ymm4
    vpaddq       ymm30, ymm30, ymm4
    vpaddq       ymm4, ymm5, ymm6
    vpmuldq      ymm5, ymm8, ymm0
    vpaddq       ymm4, ymm4, ymm7
    vpmuldq      ymm6, ymm25, ymm11
    vpaddq       ymm4, ymm4, ymm4
    vpaddq       ymm4, ymm4, ymm5
    vpmuldq      ymm5, ymm8, ymm1
    vpmuldq      ymm1, ymm9, ymm1
    vpmuldq      ymm7, ymm9, ymm0
    vpaddq       ymm4, ymm4, ymm6
    vpmuldq      ymm6, ymm25, ymm3
    vpmuldq      ymm3, ymm27, ymm3
    vpmuldq      ymm27, ymm27, ymm11
    vpsubq       ymm9, ymm2, ymm4
    vpaddq       ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm8, ymm12
    vpmuldq      ymm8, ymm10, ymm12
    vpmuldq      ymm25, ymm25, ymm0
    vpmuldq      ymm0, ymm10, ymm11
    vpmuldq      ymm10, ymm23, ymm20
    vpaddq       ymm5, ymm5, ymm7
    vpmuldq      ymm7, ymm22, ymm16
    vpmuldq      ymm11, ymm18, ymm17
    vpaddq       ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm5, ymm6
    vpmuldq      ymm5, ymm24, ymm19
    vpmuldq      ymm6, ymm26, ymm21
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm27, ymm3, ymm27
    vpmuldq      ymm3, ymm18, ymm16
    vpaddq       ymm1, ymm1, ymm4
    vpaddq       ymm27, ymm27, ymm8
    vpaddq       ymm4, ymm10, ymm7
    vpmuldq      ymm7, ymm26, ymm19
    vpaddq       ymm25, ymm1, ymm25
    vpsubq       ymm1, ymm29, ymm27
    vpaddq       ymm27, ymm29, ymm27
    vpaddq       ymm29, ymm4, ymm11
    vpaddq       ymm25, ymm25, ymm0
    vpmuldq      ymm0, ymm23, ymm21
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm29, ymm29, ymm5
    vpsubq       ymm4, ymm31, ymm25
    vpaddq       ymm25, ymm31, ymm25
    vpmuldq      ymm31, ymm22, ymm20
    vpaddq       ymm29, ymm29, ymm29
    vpaddq       ymm3, ymm3, ymm7
    vpmuldq      ymm5, ymm24, ymm17
    vpmuldq      ymm7, ymm23, ymm19
    vpaddq       ymm29, ymm29, ymm6
    vpmuldq      ymm6, ymm18, ymm20
    vpaddq       ymm0, ymm3, ymm0
    vpmuldq      ymm3, ymm24, ymm16
    vpsubq       ymm28, ymm29, ymm28
    vpmuldq      ymm29, ymm26, ymm17
    vpmuldq      ymm8, ymm22, ymm21
    vpaddq       ymm31, ymm0, ymm31
    vshufps      ymm0, ymm14, ymm28, 136
    vshufps      ymm28, ymm14, ymm28, 221
    vpmuldq      ymm10, ymm26, ymm16
    vpaddq       ymm31, ymm31, ymm5
    vpsrld       ymm5, ymm0, 26
    vpandq       ymm11, ymm28, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpand        ymm0, ymm0, [rip + .Licelake_snowshoe_lanes_add_c7]
    vpsrad       ymm28, ymm28, 19
    vpsubq       ymm30, ymm31, ymm30
    vpslld       ymm31, ymm11, 6
    vpaddq       ymm6, ymm7, ymm6
    vpmuldq      ymm7, ymm23, ymm17
    vshufps      ymm11, ymm13, ymm30, 136
    vporq        ymm31, ymm5, ymm31
    vshufps      ymm30, ymm13, ymm30, 221
    vpaddq       ymm3, ymm6, ymm3
    vpsrld       ymm5, ymm11, 25
    vpand        ymm6, ymm11, [rip + .Licelake_snowshoe_lanes_add_c8]
    vpandq       ymm11, ymm30, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpsrad       ymm30, ymm30, 19
    vpaddq       ymm3, ymm3, ymm3
    vpaddd       ymm31, ymm31, ymm6
    vpslld       ymm6, ymm11, 7
    vpaddq       ymm7, ymm10, ymm7
    vpaddq       ymm29, ymm3, ymm29
    vpmuldq      ymm3, ymm22, ymm19
    vpor         ymm5, ymm5, ymm6
    vpmuldq      ymm6, ymm18, ymm21
    vpaddq       ymm29, ymm29, ymm8
    vpmuldq      ymm8, ymm24, ymm20
    vpaddd       ymm28, ymm28, ymm5
    vpmuldq      ymm16, ymm23, ymm16
    vpsubq       ymm23, ymm29, ymm2
    vpmuldq      ymm18, ymm18, ymm19
    vpmuldq      ymm19, ymm26, ymm20
    vpmuldq      ymm17, ymm22, ymm17
    vshufps      ymm20, ymm9, ymm23, 136
    vshufps      ymm22, ymm9, ymm23, 221
    vpaddq       ymm23, ymm7, ymm3
    vpmuldq      ymm21, ymm24, ymm21
    vpsrld       ymm24, ymm20, 26
    vpandq       ymm26, ymm22, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpandq       ymm20, ymm20, [rip + .Licelake_snowshoe_lanes_add_c7]
    vpsrad       ymm22, ymm22, 19
    vpaddq       ymm23, ymm23, ymm6
    vpslld       ymm26, ymm26, 6
    vpaddd       ymm20, ymm28, ymm20
    vpaddq       ymm16, ymm16, ymm18
    vpaddq       ymm18, ymm23, ymm8
    vporq        ymm23, ymm24, ymm26
    vpshufd      ymm20, ymm20, 216
    vpaddq       ymm16, ymm16, ymm16
    vpsubq       ymm18, ymm18, ymm27
    vpaddd       ymm23, ymm30, ymm23
    vpaddq       ymm16, ymm16, ymm19
    vshufps      ymm19, ymm1, ymm18, 136
    vshufps      ymm18, ymm1, ymm18, 221
    vpaddq       ymm16, ymm16, ymm17
    vpsrld       ymm17, ymm19, 25
    vpandq       ymm24, ymm18, [rip + .Licelake_snowshoe_lanes_add_c9]
    vpandq       ymm19, ymm19, [rip + .Licelake_snowshoe_lanes_add_c8]
    vpsrad       ymm18, ymm18, 18
    vpaddq       ymm16, ymm16, ymm21
    vpslld       ymm21, ymm24, 7
    vpaddd       ymm19, ymm23, ymm19
    vpaddd       ymm18, ymm0, ymm18
    vpsubq       ymm16, ymm16, ymm25
    vporq        ymm17, ymm17, ymm21
    vpshufd      ymm19, ymm19, 216
    vshufps      ymm21, ymm4, ymm16, 136
    vpaddd       ymm17, ymm22, ymm17
    vshufps      ymm16, ymm4, ymm16, 221
    vpsrld       ymm22, ymm21, 25
    vpandq       ymm21, ymm21, [rip + .Licelake_snowshoe_lanes_add_c8]
    vpandq       ymm23, ymm16, [rip + .Licelake_snowshoe_lanes_add_c6]
    vpsrad       ymm16, ymm16, 19
    vpaddd       ymm17, ymm17, ymm21
    vpslld       ymm21, ymm23, 7
    vpaddd       ymm16, ymm31, ymm16
    vpshufd      ymm17, ymm17, 216
    vporq        ymm21, ymm22, ymm21
    vpshufd      ymm16, ymm16, 216
    vpaddd       ymm18, ymm18, ymm21
    vpshufd      ymm18, ymm18, 216
    // 5: store r
    vmovdqu64    [rdi], ymm18
    vmovdqu64    [rdi + 32], ymm16
    vmovdqu64    [rdi + 64], ymm20
    vmovdqu64    [rdi + 96], ymm19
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
    .type gharial_icelake_snowshoe_lanes_add, %function
    .size gharial_icelake_snowshoe_lanes_add, . - gharial_icelake_snowshoe_lanes_add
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
.Licelake_snowshoe_lanes_add_c1:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Licelake_snowshoe_lanes_add_c2:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_add_c4:
    .quad 0x0808080808080808, 0x0808080808080808, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_snowshoe_lanes_add_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_add_c3:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 32
.Licelake_snowshoe_lanes_add_c6:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Licelake_snowshoe_lanes_add_c7:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Licelake_snowshoe_lanes_add_c8:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Licelake_snowshoe_lanes_add_c10:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_add_c11:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 32
.Licelake_snowshoe_lanes_add_c9:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
