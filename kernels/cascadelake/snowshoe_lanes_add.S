// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set. q comes from snowshoe_lanes_prepare.
//
// snowshoe_lanes_prepare(r, p):
// r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
//
// void gharial_cascadelake_snowshoe_lanes_add(gaussian_lanes r, const gaussian_lanes p,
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
#define gharial_cascadelake_snowshoe_lanes_add _gharial_cascadelake_snowshoe_lanes_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_snowshoe_lanes_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_snowshoe_lanes_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_snowshoe_lanes_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_snowshoe_lanes_add; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_snowshoe_lanes_add:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_snowshoe_lanes_add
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
    vpsignd      ymm1, ymm0, [rip + .Lcascadelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm2, [rsi + 32]
    vpsignd      ymm3, ymm2, [rip + .Lcascadelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm4, [rsi + 64]
    vpsignd      ymm5, ymm4, [rip + .Lcascadelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm6, [rsi + 96]
    vpsignd      ymm7, ymm6, [rip + .Lcascadelake_snowshoe_lanes_add_c1]
    vmovdqu      ymm8, [rsi + 128]
    vpsignd      ymm9, ymm8, [rip + .Lcascadelake_snowshoe_lanes_add_c1]
    vpshufb      ymm16, ymm0, [rip + .Lcascadelake_snowshoe_lanes_add_c2]
    vpshufb      ymm17, ymm2, [rip + .Lcascadelake_snowshoe_lanes_add_c2]
    vpshufb      ymm18, ymm4, [rip + .Lcascadelake_snowshoe_lanes_add_c2]
    vpshufb      ymm19, ymm6, [rip + .Lcascadelake_snowshoe_lanes_add_c2]
    vpshufb      ymm20, ymm8, [rip + .Lcascadelake_snowshoe_lanes_add_c2]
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
    vpandq       ymm22, ymm21, [rip + .Lcascadelake_snowshoe_lanes_add_c4]
    vpandq       ymm21, ymm21, [rip + .Lcascadelake_snowshoe_lanes_add_c5]
    vpxorq       ymm22, ymm22, [rip + .Lcascadelake_snowshoe_lanes_add_c3]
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
    vpxorq       ymm23, ymm23, ymm21
    vpxorq       ymm24, ymm24, ymm21
    vpxorq       ymm25, ymm25, ymm21
    vpsubd       ymm23, ymm23, ymm21
    vpxorq       ymm26, ymm26, ymm21
    vpsubd       ymm24, ymm24, ymm21
    vpsubd       ymm25, ymm25, ymm21
    vpxorq       ymm22, ymm22, ymm21
    vpsubd       ymm26, ymm26, ymm21
    vpmuldq      ymm28, ymm20, ymm24
    vpmuldq      ymm29, ymm19, ymm25
    vpsubd       ymm21, ymm22, ymm21
    vpmuldq      ymm22, ymm18, ymm26
    vpmuldq      ymm30, ymm16, ymm23
    vpmuldq      ymm31, ymm19, ymm26
    vpmuldq      ymm0, ymm17, ymm21
    vpmuldq      ymm1, ymm16, ymm24
    vpmuldq      ymm2, ymm17, ymm23
    vpmuldq      ymm3, ymm18, ymm21
    vpmuldq      ymm4, ymm20, ymm25
    vpmuldq      ymm5, ymm17, ymm24
    vpmuldq      ymm6, ymm19, ymm21
    vpmuldq      ymm7, ymm20, ymm26
    vpmuldq      ymm8, ymm16, ymm25
    vpaddq       ymm31, ymm31, ymm31
    vpaddq       ymm22, ymm0, ymm22
    vpmuldq      ymm0, ymm18, ymm23
    vpmuldq      ymm9, ymm16, ymm26
    vpaddq       ymm31, ymm31, ymm1
    vpaddq       ymm22, ymm22, ymm29
    vpmuldq      ymm29, ymm17, ymm25
    vpaddq       ymm1, ymm5, ymm6
    vpaddq       ymm31, ymm31, ymm2
    vpaddq       ymm22, ymm22, ymm28
    vpmuldq      ymm28, ymm18, ymm24
    vpaddq       ymm1, ymm1, ymm7
    vpaddq       ymm31, ymm31, ymm3
    vpaddq       ymm22, ymm22, ymm22
    vpmuldq      ymm2, ymm19, ymm23
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm31, ymm31, ymm4
    vpaddq       ymm22, ymm22, ymm30
    vpaddq       ymm29, ymm9, ymm29
    vpaddq       ymm30, ymm1, ymm8
    vpmuldq      ymm1, ymm20, ymm21
    vpmuldq      ymm3, ymm17, ymm26
    vpaddq       ymm28, ymm29, ymm28
    vpaddq       ymm29, ymm30, ymm0
    vpmuldq      ymm30, ymm19, ymm24
    vpmuldq      ymm0, ymm16, ymm21
    vpaddq       ymm28, ymm28, ymm2
    vpmuldq      ymm2, ymm18, ymm25
    vpmuldq      ymm4, ymm20, ymm23
    vpshufd      ymm5, ymm17, 177
    vpaddq       ymm28, ymm28, ymm1
    vpshufd      ymm1, ymm18, 177
    vpshufd      ymm6, ymm19, 177
    vpaddq       ymm30, ymm3, ymm30
    vpshufd      ymm3, ymm20, 177
    vpshufd      ymm7, ymm23, 177
    vpaddq       ymm30, ymm30, ymm30
    vpshufd      ymm8, ymm24, 177
    vpshufd      ymm9, ymm25, 177
    vpaddq       ymm30, ymm30, ymm0
    vpshufd      ymm0, ymm26, 177
    vpshufd      ymm10, ymm21, 177
    vpaddq       ymm30, ymm30, ymm2
    vpmuldq      ymm2, ymm1, ymm0
    vpmuldq      ymm11, ymm5, ymm10
    vpaddq       ymm30, ymm30, ymm4
    vpmuldq      ymm4, ymm6, ymm9
    vpmuldq      ymm12, ymm3, ymm8
    vpmuldq      ymm13, ymm27, ymm7
    vpaddd       ymm16, ymm16, ymm27
    vpaddd       ymm17, ymm17, ymm5
    vpaddd       ymm18, ymm18, ymm1
    vpaddd       ymm19, ymm19, ymm6
    vpaddq       ymm2, ymm11, ymm2
    vpmuldq      ymm11, ymm6, ymm0
    vpaddd       ymm20, ymm20, ymm3
    vpaddq       ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm27, ymm8
    vpaddd       ymm23, ymm23, ymm7
    vpaddq       ymm2, ymm2, ymm12
    vpmuldq      ymm12, ymm5, ymm7
    vpaddd       ymm24, ymm24, ymm8
    vpaddq       ymm2, ymm2, ymm2
    vpaddq       ymm11, ymm11, ymm11
    vpaddd       ymm25, ymm25, ymm9
    vpaddq       ymm2, ymm2, ymm13
    vpaddq       ymm4, ymm11, ymm4
    vpmuldq      ymm11, ymm1, ymm10
    vpsubq       ymm13, ymm22, ymm2
    vpaddq       ymm22, ymm22, ymm2
    vpaddq       ymm2, ymm4, ymm12
    vpmuldq      ymm4, ymm3, ymm9
    vpmuldq      ymm12, ymm5, ymm8
    vpaddd       ymm26, ymm26, ymm0
    vpaddd       ymm21, ymm21, ymm10
    vpaddq       ymm2, ymm2, ymm11
    vpmuldq      ymm11, ymm6, ymm10
    vpaddq       ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm3, ymm0
    vpsubq       ymm14, ymm31, ymm2
    vpaddq       ymm31, ymm31, ymm2
    vpaddq       ymm2, ymm12, ymm11
    vpmuldq      ymm11, ymm27, ymm9
    vpaddq       ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm1, ymm7
    vpaddq       ymm2, ymm2, ymm2
    vpaddq       ymm2, ymm2, ymm11
    vpmuldq      ymm11, ymm27, ymm0
    vpmuldq      ymm0, ymm5, ymm0
    vpmuldq      ymm5, ymm5, ymm9
    vpaddq       ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm1, ymm8
    vpmuldq      ymm8, ymm6, ymm8
    vpsubq       ymm12, ymm29, ymm2
    vpaddq       ymm29, ymm29, ymm2
    vpmuldq      ymm2, ymm6, ymm7
    vpmuldq      ymm27, ymm27, ymm10
    vpmuldq      ymm6, ymm3, ymm10
    vpaddq       ymm5, ymm11, ymm5
    vpmuldq      ymm1, ymm1, ymm9
    vpmuldq      ymm3, ymm3, ymm7
    vpaddq       ymm4, ymm5, ymm4
    vpaddq       ymm0, ymm0, ymm8
    vpmuldq      ymm5, ymm17, ymm21
    vpaddq       ymm2, ymm4, ymm2
    vpaddq       ymm0, ymm0, ymm0
    vpmuldq      ymm4, ymm18, ymm26
    vpaddq       ymm2, ymm2, ymm6
    vpaddq       ymm27, ymm0, ymm27
    vpmuldq      ymm0, ymm19, ymm25
    vpsubq       ymm6, ymm28, ymm2
    vpaddq       ymm28, ymm28, ymm2
    vpaddq       ymm27, ymm27, ymm1
    vpmuldq      ymm1, ymm20, ymm24
    vpmuldq      ymm2, ymm16, ymm23
    vpaddq       ymm4, ymm5, ymm4
    vpaddq       ymm27, ymm27, ymm3
    vpmuldq      ymm3, ymm19, ymm26
    vpmuldq      ymm5, ymm16, ymm24
    vpaddq       ymm0, ymm4, ymm0
    vpsubq       ymm4, ymm30, ymm27
    vpaddq       ymm27, ymm30, ymm27
    vpmuldq      ymm30, ymm17, ymm23
    vpaddq       ymm0, ymm0, ymm1
    vpmuldq      ymm1, ymm18, ymm21
    vpmuldq      ymm7, ymm20, ymm25
    vpmuldq      ymm8, ymm17, ymm24
    vpaddq       ymm0, ymm0, ymm0
    vpaddq       ymm3, ymm3, ymm3
    vpmuldq      ymm9, ymm19, ymm21
    vpmuldq      ymm10, ymm20, ymm26
    vpaddq       ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm3, ymm5
    vpmuldq      ymm3, ymm16, ymm25
    vpmuldq      ymm5, ymm18, ymm23
    vpsubq       ymm22, ymm0, ymm22
    vpaddq       ymm30, ymm2, ymm30
    vpmuldq      ymm0, ymm16, ymm26
    vpmuldq      ymm2, ymm17, ymm25
    vshufps      ymm11, ymm13, ymm22, 136
    vshufps      ymm22, ymm13, ymm22, 221
    vpaddq       ymm30, ymm30, ymm1
    vpaddq       ymm1, ymm8, ymm9
    vpsrld       ymm8, ymm11, 26
    vpandq       ymm9, ymm22, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpand        ymm11, ymm11, [rip + .Lcascadelake_snowshoe_lanes_add_c7]
    vpsrad       ymm22, ymm22, 19
    vpaddq       ymm30, ymm30, ymm7
    vpslld       ymm7, ymm9, 6
    vpaddq       ymm1, ymm1, ymm10
    vpaddq       ymm0, ymm0, ymm2
    vpsubq       ymm30, ymm30, ymm31
    vporq        ymm31, ymm8, ymm7
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm2, ymm18, ymm24
    vshufps      ymm7, ymm14, ymm30, 136
    vshufps      ymm30, ymm14, ymm30, 221
    vpaddq       ymm1, ymm1, ymm3
    vpmuldq      ymm3, ymm19, ymm23
    vpsrld       ymm8, ymm7, 25
    vpandq       ymm9, ymm30, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpand        ymm7, ymm7, [rip + .Lcascadelake_snowshoe_lanes_add_c8]
    vpsrad       ymm30, ymm30, 19
    vpaddq       ymm1, ymm1, ymm5
    vpslld       ymm5, ymm9, 7
    vpaddd       ymm31, ymm31, ymm7
    vpaddq       ymm0, ymm0, ymm2
    vpsubq       ymm29, ymm1, ymm29
    vpor         ymm1, ymm8, ymm5
    vpmuldq      ymm2, ymm20, ymm21
    vpaddq       ymm0, ymm0, ymm3
    vshufps      ymm3, ymm12, ymm29, 136
    vpaddd       ymm22, ymm22, ymm1
    vshufps      ymm29, ymm12, ymm29, 221
    vpmuldq      ymm17, ymm17, ymm26
    vpsrld       ymm26, ymm3, 26
    vpand        ymm1, ymm3, [rip + .Lcascadelake_snowshoe_lanes_add_c7]
    vpandq       ymm3, ymm29, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpsrad       ymm29, ymm29, 19
    vpaddq       ymm0, ymm0, ymm2
    vpaddd       ymm22, ymm22, ymm1
    vpslld       ymm1, ymm3, 6
    vpmuldq      ymm19, ymm19, ymm24
    vpsubq       ymm24, ymm0, ymm28
    vpmuldq      ymm16, ymm16, ymm21
    vporq        ymm21, ymm26, ymm1
    vpmuldq      ymm18, ymm18, ymm25
    vshufps      ymm25, ymm6, ymm24, 136
    vshufps      ymm24, ymm6, ymm24, 221
    vpaddd       ymm21, ymm30, ymm21
    vpmuldq      ymm20, ymm20, ymm23
    vpsrld       ymm23, ymm25, 25
    vpandq       ymm26, ymm24, [rip + .Lcascadelake_snowshoe_lanes_add_c9]
    vpandq       ymm25, ymm25, [rip + .Lcascadelake_snowshoe_lanes_add_c8]
    vpsrad       ymm24, ymm24, 18
    vpaddq       ymm17, ymm17, ymm19
    vpslld       ymm19, ymm26, 7
    vpaddd       ymm21, ymm21, ymm25
    vpaddd       ymm24, ymm11, ymm24
    vpaddq       ymm17, ymm17, ymm17
    vporq        ymm19, ymm23, ymm19
    vpshufd      ymm0, ymm22, 216
    vpshufd      ymm1, ymm21, 216
    vpaddq       ymm16, ymm17, ymm16
    vpaddd       ymm17, ymm29, ymm19
    // 3: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      ymm2, ymm0, [rip + .Lcascadelake_snowshoe_lanes_add_c10]
    vpsignd      ymm3, ymm1, [rip + .Lcascadelake_snowshoe_lanes_add_c10]
    vpaddq       ymm16, ymm16, ymm18                        // 2
    vpshufb      ymm18, ymm0, [rip + .Lcascadelake_snowshoe_lanes_add_c11]
    vpshufb      ymm19, ymm1, [rip + .Lcascadelake_snowshoe_lanes_add_c11]
    vpaddq       ymm16, ymm16, ymm20                        // 2
    vpsubq       ymm16, ymm16, ymm27                        // 2
    vpaddd       ymm18, ymm2, ymm18
    vpaddd       ymm19, ymm3, ymm19
    vshufps      ymm20, ymm4, ymm16, 136                    // 2
    vshufps      ymm16, ymm4, ymm16, 221                    // 2
    // 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm21, ymm18, 120
    vpermq       ymm22, ymm19, 120
    // 2: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpsrld       ymm23, ymm20, 25
    vpandq       ymm25, ymm16, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpandq       ymm20, ymm20, [rip + .Lcascadelake_snowshoe_lanes_add_c8]
    vpsrad       ymm16, ymm16, 19
    vpermq       ymm18, ymm18, 39                           // 4
    vpslld       ymm25, ymm25, 7
    vpaddd       ymm17, ymm17, ymm20
    vpaddd       ymm16, ymm31, ymm16
    vpermq       ymm19, ymm19, 39                           // 4
    vporq        ymm20, ymm23, ymm25
    vpshufd      ymm0, ymm17, 216
    vpshufd      ymm1, ymm16, 216
    vpaddd       ymm16, ymm24, ymm20
    vpsignd      ymm2, ymm0, [rip + .Lcascadelake_snowshoe_lanes_add_c10] // 3
    vpsignd      ymm3, ymm1, [rip + .Lcascadelake_snowshoe_lanes_add_c10] // 3
    vpshufb      ymm17, ymm1, [rip + .Lcascadelake_snowshoe_lanes_add_c11] // 3
    vpshufd      ymm1, ymm16, 216
    vpshufb      ymm16, ymm0, [rip + .Lcascadelake_snowshoe_lanes_add_c11] // 3
    vpshufd      ymm20, ymm21, 177                          // 4
    vpshufd      ymm23, ymm22, 177                          // 4
    vpsignd      ymm0, ymm1, [rip + .Lcascadelake_snowshoe_lanes_add_c10] // 3
    vpshufb      ymm24, ymm1, [rip + .Lcascadelake_snowshoe_lanes_add_c11] // 3
    vpaddd       ymm17, ymm3, ymm17                         // 3
    vpmuldq      ymm25, ymm22, ymm18                        // 4
    vpaddd       ymm16, ymm2, ymm16                         // 3
    vpmuldq      ymm26, ymm21, ymm18                        // 4
    vpermq       ymm27, ymm17, 120                          // 4
    vpermq       ymm17, ymm17, 39                           // 4
    vpaddd       ymm24, ymm0, ymm24                         // 3
    // 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm28, ymm16, 120
    vpermq       ymm16, ymm16, 39
    vpmuldq      ymm29, ymm21, ymm19
    vpermq       ymm30, ymm24, 120
    vpermq       ymm24, ymm24, 39
    vpmuldq      ymm31, ymm22, ymm19
    vpshufd      ymm0, ymm18, 177
    vpshufd      ymm1, ymm19, 177
    vpmuldq      ymm2, ymm23, ymm0
    vpmuldq      ymm3, ymm20, ymm1
    vpmuldq      ymm4, ymm23, ymm1
    vpaddq       ymm31, ymm31, ymm31
    vpmuldq      ymm5, ymm27, ymm18
    vpmuldq      ymm6, ymm27, ymm17
    vpmuldq      ymm7, ymm21, ymm17
    vpmuldq      ymm8, ymm28, ymm17
    vpmuldq      ymm9, ymm27, ymm16
    vpmuldq      ymm10, ymm21, ymm16
    vpmuldq      ymm11, ymm30, ymm17
    vpmuldq      ymm12, ymm30, ymm24
    vpmuldq      ymm13, ymm27, ymm24
    vpaddq       ymm4, ymm4, ymm4
    vpaddq       ymm29, ymm9, ymm29
    vpmuldq      ymm9, ymm28, ymm18
    vpaddq       ymm31, ymm31, ymm11
    vpmuldq      ymm11, ymm22, ymm16
    vpaddq       ymm25, ymm29, ymm25
    vpmuldq      ymm29, ymm28, ymm19
    vpaddq       ymm31, ymm31, ymm13
    vpmuldq      ymm13, ymm30, ymm18
    vpaddq       ymm25, ymm25, ymm8
    vpmuldq      ymm8, ymm21, ymm24
    vpaddq       ymm31, ymm31, ymm10
    vpmuldq      ymm10, ymm30, ymm19
    vpaddq       ymm25, ymm25, ymm25
    vpaddq       ymm6, ymm6, ymm11
    vpaddq       ymm31, ymm31, ymm9
    vpmuldq      ymm9, ymm22, ymm24
    vpaddq       ymm25, ymm25, ymm12
    vpaddq       ymm29, ymm6, ymm29
    vpmuldq      ymm6, ymm28, ymm16
    vpmuldq      ymm11, ymm27, ymm19
    vpmuldq      ymm12, ymm22, ymm17
    vpaddq       ymm29, ymm29, ymm29
    vpaddq       ymm5, ymm10, ymm5
    vpmuldq      ymm10, ymm30, ymm16
    vpaddq       ymm29, ymm29, ymm13
    vpaddq       ymm5, ymm5, ymm7
    vpmuldq      ymm7, ymm28, ymm24
    vpshufd      ymm13, ymm30, 177
    vpaddq       ymm29, ymm29, ymm8
    vpaddq       ymm5, ymm5, ymm9
    vpaddq       ymm8, ymm11, ymm12
    vpshufd      ymm9, ymm27, 177
    vpaddq       ymm5, ymm5, ymm6
    vpaddq       ymm6, ymm8, ymm8
    vpshufd      ymm8, ymm28, 177
    vpshufd      ymm11, ymm24, 177
    vpaddq       ymm6, ymm6, ymm10
    vpshufd      ymm10, ymm17, 177
    vpshufd      ymm12, ymm16, 177
    vpaddq       ymm26, ymm6, ymm26
    vpmuldq      ymm6, ymm8, ymm10
    vpaddd       ymm30, ymm30, ymm13
    vpaddq       ymm26, ymm26, ymm7
    vpmuldq      ymm7, ymm9, ymm12
    vpaddd       ymm27, ymm27, ymm9
    vpaddd       ymm21, ymm21, ymm20
    vpaddd       ymm22, ymm22, ymm23
    vpaddd       ymm28, ymm28, ymm8
    vpaddd       ymm24, ymm24, ymm11
    vpaddd       ymm17, ymm17, ymm10
    vpaddd       ymm18, ymm18, ymm0
    vpaddd       ymm19, ymm19, ymm1
    vpaddq       ymm3, ymm7, ymm3
    vpmuldq      ymm7, ymm13, ymm11
    vpaddd       ymm16, ymm16, ymm12
    vpaddq       ymm2, ymm3, ymm2
    vpmuldq      ymm3, ymm13, ymm10
    vpaddq       ymm2, ymm2, ymm6
    vpmuldq      ymm6, ymm9, ymm11
    vpaddq       ymm2, ymm2, ymm2
    vpaddq       ymm2, ymm2, ymm7
    vpaddq       ymm3, ymm4, ymm3
    vpmuldq      ymm4, ymm20, ymm12
    vpsubq       ymm7, ymm25, ymm2
    vpaddq       ymm25, ymm25, ymm2
    vpaddq       ymm2, ymm3, ymm6
    vpmuldq      ymm3, ymm8, ymm0
    vpmuldq      ymm6, ymm9, ymm10
    vpaddq       ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm23, ymm12
    vpaddq       ymm2, ymm2, ymm3
    vpmuldq      ymm3, ymm8, ymm1
    vpsubq       ymm14, ymm31, ymm2
    vpaddq       ymm31, ymm31, ymm2
    vpaddq       ymm2, ymm6, ymm4
    vpmuldq      ymm4, ymm13, ymm0
    vpaddq       ymm2, ymm2, ymm3
    vpmuldq      ymm3, ymm20, ymm11
    vpaddq       ymm2, ymm2, ymm2
    vpaddq       ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm13, ymm1
    vpmuldq      ymm1, ymm9, ymm1
    vpmuldq      ymm6, ymm9, ymm0
    vpaddq       ymm2, ymm2, ymm3
    vpmuldq      ymm3, ymm20, ymm10
    vpmuldq      ymm9, ymm23, ymm10
    vpsubq       ymm10, ymm29, ymm2
    vpaddq       ymm29, ymm29, ymm2
    vpmuldq      ymm23, ymm23, ymm11
    vpmuldq      ymm2, ymm13, ymm12
    vpmuldq      ymm12, ymm8, ymm12
    vpaddq       ymm4, ymm4, ymm6
    vpmuldq      ymm20, ymm20, ymm0
    vpmuldq      ymm0, ymm8, ymm11
    vpaddq       ymm3, ymm4, ymm3
    vpaddq       ymm1, ymm1, ymm9
    vpmuldq      ymm4, ymm27, ymm16
    vpaddq       ymm23, ymm3, ymm23
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm3, ymm21, ymm19
    vpaddq       ymm23, ymm23, ymm12
    vpaddq       ymm1, ymm1, ymm2
    vpmuldq      ymm2, ymm22, ymm18
    vpsubq       ymm6, ymm5, ymm23
    vpaddq       ymm23, ymm5, ymm23
    vpaddq       ymm20, ymm1, ymm20
    vpmuldq      ymm1, ymm28, ymm17
    vpmuldq      ymm5, ymm30, ymm24
    vpaddq       ymm20, ymm20, ymm0
    vpaddq       ymm0, ymm4, ymm3
    vpmuldq      ymm3, ymm22, ymm19
    vpsubq       ymm4, ymm26, ymm20
    vpaddq       ymm20, ymm26, ymm20
    vpaddq       ymm26, ymm0, ymm2
    vpmuldq      ymm0, ymm30, ymm17
    vpmuldq      ymm2, ymm27, ymm24
    vpaddq       ymm26, ymm26, ymm1
    vpmuldq      ymm1, ymm21, ymm16
    vpmuldq      ymm8, ymm28, ymm18
    vpaddq       ymm26, ymm26, ymm26
    vpaddq       ymm3, ymm3, ymm3
    vpmuldq      ymm9, ymm27, ymm17
    vpaddq       ymm26, ymm26, ymm5
    vpaddq       ymm0, ymm3, ymm0
    vpmuldq      ymm3, ymm22, ymm16
    vpsubq       ymm25, ymm26, ymm25
    vpaddq       ymm26, ymm0, ymm2
    vpmuldq      ymm0, ymm28, ymm19
    vshufps      ymm2, ymm7, ymm25, 136
    vshufps      ymm25, ymm7, ymm25, 221
    vpaddq       ymm26, ymm26, ymm1
    vpsrld       ymm1, ymm2, 26
    vpandq       ymm5, ymm25, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpand        ymm2, ymm2, [rip + .Lcascadelake_snowshoe_lanes_add_c7]
    vpsrad       ymm25, ymm25, 19
    vpslld       ymm5, ymm5, 6
    vpaddq       ymm26, ymm26, ymm8
    vpaddq       ymm3, ymm9, ymm3
    vpor         ymm1, ymm1, ymm5
    vpsubq       ymm26, ymm26, ymm31
    vpaddq       ymm31, ymm3, ymm0
    vpmuldq      ymm0, ymm30, ymm18
    vshufps      ymm3, ymm14, ymm26, 136
    vshufps      ymm26, ymm14, ymm26, 221
    vpaddq       ymm31, ymm31, ymm31
    vpsrld       ymm5, ymm3, 25
    vpandq       ymm7, ymm26, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpand        ymm3, ymm3, [rip + .Lcascadelake_snowshoe_lanes_add_c8]
    vpsrad       ymm26, ymm26, 19
    vpslld       ymm7, ymm7, 7
    vpaddd       ymm1, ymm1, ymm3
    vpaddq       ymm31, ymm31, ymm0
    vpor         ymm0, ymm5, ymm7
    vpmuldq      ymm3, ymm21, ymm24
    vpmuldq      ymm5, ymm30, ymm19
    vpaddd       ymm25, ymm25, ymm0
    vpmuldq      ymm0, ymm27, ymm18
    vpmuldq      ymm7, ymm21, ymm17
    vpmuldq      ymm8, ymm22, ymm24
    vpmuldq      ymm9, ymm28, ymm16
    vpmuldq      ymm19, ymm27, ymm19
    vpmuldq      ymm17, ymm22, ymm17
    vpaddq       ymm22, ymm31, ymm3
    vpmuldq      ymm16, ymm30, ymm16
    vpmuldq      ymm18, ymm21, ymm18
    vpsubq       ymm21, ymm22, ymm29
    vpaddq       ymm22, ymm5, ymm0
    vpmuldq      ymm24, ymm28, ymm24
    vshufps      ymm27, ymm10, ymm21, 136
    vshufps      ymm21, ymm10, ymm21, 221
    vpaddq       ymm22, ymm22, ymm7
    vpsrld       ymm28, ymm27, 26
    vpandq       ymm29, ymm21, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpandq       ymm27, ymm27, [rip + .Lcascadelake_snowshoe_lanes_add_c7]
    vpsrad       ymm21, ymm21, 19
    vpslld       ymm29, ymm29, 6
    vpaddd       ymm25, ymm25, ymm27
    vpaddq       ymm22, ymm22, ymm8
    vporq        ymm27, ymm28, ymm29
    vpaddq       ymm17, ymm19, ymm17
    vpaddq       ymm19, ymm22, ymm9
    vpaddd       ymm22, ymm26, ymm27
    vpaddq       ymm17, ymm17, ymm17
    vpsubq       ymm19, ymm19, ymm23
    vpshufd      ymm23, ymm25, 216
    vpaddq       ymm16, ymm17, ymm16
    vshufps      ymm17, ymm6, ymm19, 136
    vshufps      ymm19, ymm6, ymm19, 221
    vpaddq       ymm16, ymm16, ymm18
    vpsrld       ymm18, ymm17, 25
    vpandq       ymm25, ymm19, [rip + .Lcascadelake_snowshoe_lanes_add_c9]
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_snowshoe_lanes_add_c8]
    vpsrad       ymm19, ymm19, 18
    vpslld       ymm25, ymm25, 7
    vpaddd       ymm17, ymm22, ymm17
    vpaddd       ymm19, ymm2, ymm19
    vporq        ymm18, ymm18, ymm25
    vpaddq       ymm16, ymm16, ymm24
    vpshufd      ymm17, ymm17, 216
    vpaddd       ymm18, ymm21, ymm18
    vpsubq       ymm16, ymm16, ymm20
    vshufps      ymm20, ymm4, ymm16, 136
    vshufps      ymm16, ymm4, ymm16, 221
    vpsrld       ymm21, ymm20, 25
    vpandq       ymm22, ymm16, [rip + .Lcascadelake_snowshoe_lanes_add_c6]
    vpandq       ymm20, ymm20, [rip + .Lcascadelake_snowshoe_lanes_add_c8]
    vpsrad       ymm16, ymm16, 19
    vpslld       ymm22, ymm22, 7
    vpaddd       ymm18, ymm18, ymm20
    vpaddd       ymm16, ymm1, ymm16
    vporq        ymm20, ymm21, ymm22
    vpshufd      ymm18, ymm18, 216
    vpshufd      ymm16, ymm16, 216
    vpaddd       ymm19, ymm19, ymm20
    vpshufd      ymm19, ymm19, 216
    // 5: store r
    vmovdqu64    [rdi], ymm19
    vmovdqu64    [rdi + 32], ymm16
    vmovdqu64    [rdi + 64], ymm23
    vmovdqu64    [rdi + 96], ymm17
    vmovdqu64    [rdi + 128], ymm18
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
    .type gharial_cascadelake_snowshoe_lanes_add, %function
    .size gharial_cascadelake_snowshoe_lanes_add, . - gharial_cascadelake_snowshoe_lanes_add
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
.Lcascadelake_snowshoe_lanes_add_c1:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c2:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c4:
    .quad 0x0808080808080808, 0x0808080808080808, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c3:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c6:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c7:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c8:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c9:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c10:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0xffffffffffffffff
    .balign 32
.Lcascadelake_snowshoe_lanes_add_c11:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
