// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set, on the curve of snowshoe_lanes_double.
//
// snowshoe_lanes_double(r, p):
// r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
//
// void gharial_icelake_snowshoe_lanes_add_entry(gaussian_lanes r, const gaussian_lanes p,
//     const edwards_entry q, uint64_t subtract);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract; any
//          alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     574 instructions, 31 vector registers, no stack, 384 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_snowshoe_lanes_add_entry _gharial_icelake_snowshoe_lanes_add_entry
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_snowshoe_lanes_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_snowshoe_lanes_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_snowshoe_lanes_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_snowshoe_lanes_add_entry; .scl 2; .type 32; .endef
.endif
gharial_icelake_snowshoe_lanes_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_snowshoe_lanes_add_entry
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
    // 1: cut four elements into limbs, an element to a lane
    vmovdqu64    xmm16, [rdx]
    vinserti32x4 ymm16, ymm16, [rip + .Licelake_snowshoe_lanes_add_entry_c0], 1
    vmovdqu64    xmm17, [rdx + 16]
    vinserti32x4 ymm17, ymm17, [rip + .Licelake_snowshoe_lanes_add_entry_c0 + 16], 1
    vmovdqu64    xmm18, [rdx + 32]
    vinserti32x4 ymm18, ymm18, [rdx + 64], 1
    vmovdqu64    xmm19, [rdx + 48]
    vinserti32x4 ymm19, ymm19, [rdx + 80], 1
    // 2: (Y - X, Y + X, Z, T)
    vmovdqu      ymm0, [rsi]
    vpsignd      ymm1, ymm0, [rip + .Licelake_snowshoe_lanes_add_entry_c4]
    // 1: cut four elements into limbs, an element to a lane
    vpunpckldq   ymm20, ymm16, ymm17
    vpunpckhdq   ymm16, ymm16, ymm17
    vpunpckldq   ymm17, ymm18, ymm19
    vpunpckhdq   ymm18, ymm18, ymm19
    // 2: (Y - X, Y + X, Z, T)
    vmovdqu      ymm2, [rsi + 32]
    vpsignd      ymm3, ymm2, [rip + .Licelake_snowshoe_lanes_add_entry_c4]
    vmovdqu      ymm4, [rsi + 64]
    vpsignd      ymm5, ymm4, [rip + .Licelake_snowshoe_lanes_add_entry_c4]
    // 1: cut four elements into limbs, an element to a lane
    vpunpcklqdq  ymm19, ymm20, ymm17
    vpunpckhqdq  ymm17, ymm20, ymm17
    vpunpcklqdq  ymm20, ymm16, ymm18
    vpunpckhqdq  ymm16, ymm16, ymm18
    vpsrld       ymm18, ymm19, 26
    vpslld       ymm21, ymm17, 6
    vpsrld       ymm17, ymm17, 19
    vpslld       ymm22, ymm20, 13
    vpsrld       ymm20, ymm20, 13
    vpslld       ymm23, ymm16, 19
    vpsrld       ymm16, ymm16, 6
    vpandq       ymm19, ymm19, [rip + .Licelake_snowshoe_lanes_add_entry_c1]
    vpternlogq   ymm18, ymm21, [rip + .Licelake_snowshoe_lanes_add_entry_c2], 168
    vpternlogq   ymm17, ymm22, [rip + .Licelake_snowshoe_lanes_add_entry_c1], 168
    vpternlogq   ymm20, ymm23, [rip + .Licelake_snowshoe_lanes_add_entry_c2], 168
    // 2: (Y - X, Y + X, Z, T)
    vmovdqu      ymm6, [rsi + 96]
    vpsignd      ymm7, ymm6, [rip + .Licelake_snowshoe_lanes_add_entry_c4]
    vmovdqu      ymm8, [rsi + 128]
    vpsignd      ymm9, ymm8, [rip + .Licelake_snowshoe_lanes_add_entry_c4]
    vpshufb      ymm21, ymm0, [rip + .Licelake_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm22, ymm2, [rip + .Licelake_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm23, ymm4, [rip + .Licelake_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm24, ymm6, [rip + .Licelake_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm25, ymm8, [rip + .Licelake_snowshoe_lanes_add_entry_c5]
    // 3: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vmovq        xmm26, rcx
    // 2: (Y - X, Y + X, Z, T)
    vpaddd       ymm21, ymm1, ymm21
    vpaddd       ymm22, ymm3, ymm22
    vpaddd       ymm23, ymm5, ymm23
    vpaddd       ymm24, ymm7, ymm24
    vpaddd       ymm25, ymm9, ymm25
    // 3: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpshufd      xmm26, xmm26, 0
    vinserti32x4 ymm26, ymm26, xmm26, 1
    vpslld       ymm26, ymm26, 31
    vpsrad       ymm26, ymm26, 31
    vpandq       ymm27, ymm26, [rip + .Licelake_snowshoe_lanes_add_entry_c7]
    vpandq       ymm26, ymm26, [rip + .Licelake_snowshoe_lanes_add_entry_c8]
    vpxorq       ymm27, ymm27, [rip + .Licelake_snowshoe_lanes_add_entry_c6]
    vpshufb      ymm19, ymm19, ymm27
    vpshufb      ymm18, ymm18, ymm27
    vpshufb      ymm17, ymm17, ymm27
    vpshufb      ymm20, ymm20, ymm27
    vpshufb      ymm16, ymm16, ymm27
    vpshufd      ymm27, ymm21, 177
    vpshufd      ymm28, ymm22, 177
    vpshufd      ymm29, ymm23, 177
    vpxorq       ymm19, ymm19, ymm26
    vpxorq       ymm18, ymm18, ymm26
    vpxorq       ymm17, ymm17, ymm26
    vpxorq       ymm20, ymm20, ymm26
    vpsubd       ymm19, ymm19, ymm26
    vpsubd       ymm18, ymm18, ymm26
    vpsubd       ymm17, ymm17, ymm26
    vpsubd       ymm20, ymm20, ymm26
    vpxorq       ymm16, ymm16, ymm26
    vpmuldq      ymm30, ymm25, ymm18
    vpmuldq      ymm31, ymm24, ymm17
    vpmuldq      ymm0, ymm23, ymm20
    vpsubd       ymm16, ymm16, ymm26
    vpmuldq      ymm26, ymm21, ymm19
    vpmuldq      ymm1, ymm24, ymm20
    vpmuldq      ymm2, ymm21, ymm18
    vpmuldq      ymm3, ymm22, ymm16
    vpmuldq      ymm4, ymm22, ymm19
    vpmuldq      ymm5, ymm23, ymm16
    vpmuldq      ymm6, ymm25, ymm17
    vpmuldq      ymm7, ymm22, ymm18
    vpmuldq      ymm8, ymm24, ymm16
    vpmuldq      ymm9, ymm25, ymm20
    vpmuldq      ymm10, ymm21, ymm17
    vpmuldq      ymm11, ymm23, ymm19
    vpmuldq      ymm12, ymm21, ymm20
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm13, ymm22, ymm17
    vpaddq       ymm0, ymm3, ymm0
    vpmuldq      ymm3, ymm23, ymm18
    vpaddq       ymm1, ymm1, ymm2
    vpmuldq      ymm2, ymm24, ymm19
    vpaddq       ymm31, ymm0, ymm31
    vpaddq       ymm0, ymm7, ymm8
    vpaddq       ymm1, ymm1, ymm4
    vpmuldq      ymm4, ymm25, ymm16
    vpaddq       ymm30, ymm31, ymm30
    vpaddq       ymm31, ymm0, ymm9
    vpaddq       ymm0, ymm1, ymm5
    vpaddq       ymm1, ymm12, ymm13
    vpaddq       ymm30, ymm30, ymm30
    vpaddq       ymm31, ymm31, ymm31
    vpaddq       ymm0, ymm0, ymm6
    vpaddq       ymm1, ymm1, ymm3
    vpaddq       ymm26, ymm30, ymm26
    vpaddq       ymm30, ymm31, ymm10
    vpmuldq      ymm31, ymm22, ymm20
    vpaddq       ymm1, ymm1, ymm2
    vpmuldq      ymm2, ymm24, ymm18
    vpaddq       ymm30, ymm30, ymm11
    vpmuldq      ymm3, ymm21, ymm16
    vpaddq       ymm1, ymm1, ymm4
    vpmuldq      ymm4, ymm23, ymm17
    vpmuldq      ymm5, ymm25, ymm19
    vpshufd      ymm6, ymm24, 177
    vpshufd      ymm7, ymm25, 177
    vpshufd      ymm8, ymm19, 177
    vpshufd      ymm9, ymm18, 177
    vpshufd      ymm10, ymm17, 177
    vpshufd      ymm11, ymm20, 177
    vpaddq       ymm31, ymm31, ymm2
    vpshufd      ymm2, ymm16, 177
    vpmuldq      ymm12, ymm6, ymm10
    vpmuldq      ymm13, ymm29, ymm11
    vpaddq       ymm31, ymm31, ymm31
    vpaddd       ymm21, ymm21, ymm27
    vpaddd       ymm22, ymm22, ymm28
    vpaddd       ymm23, ymm23, ymm29
    vpaddq       ymm31, ymm31, ymm3
    vpmuldq      ymm3, ymm28, ymm2
    vpaddd       ymm24, ymm24, ymm6
    vpaddd       ymm25, ymm25, ymm7
    vpaddq       ymm31, ymm31, ymm4
    vpmuldq      ymm4, ymm7, ymm9
    vpaddd       ymm19, ymm19, ymm8
    vpaddd       ymm18, ymm18, ymm9
    vpaddq       ymm31, ymm31, ymm5
    vpmuldq      ymm5, ymm27, ymm8
    vpaddd       ymm17, ymm17, ymm10
    vpaddd       ymm20, ymm20, ymm11
    vpaddd       ymm16, ymm16, ymm2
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
    vpsubq       ymm14, ymm26, ymm3
    vpaddq       ymm26, ymm26, ymm3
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
    vpmuldq      ymm7, ymm22, ymm16
    vpaddq       ymm28, ymm4, ymm28
    vpmuldq      ymm4, ymm23, ymm20
    vpmuldq      ymm8, ymm24, ymm17
    vpaddq       ymm9, ymm11, ymm9
    vpaddq       ymm28, ymm28, ymm5
    vpmuldq      ymm5, ymm25, ymm18
    vpmuldq      ymm10, ymm21, ymm19
    vpaddq       ymm9, ymm9, ymm9
    vpaddq       ymm28, ymm28, ymm6
    vpmuldq      ymm6, ymm24, ymm20
    vpaddq       ymm27, ymm9, ymm27
    vpaddq       ymm28, ymm28, ymm2
    vpaddq       ymm2, ymm7, ymm4
    vpmuldq      ymm4, ymm21, ymm18
    vpaddq       ymm27, ymm27, ymm29
    vpsubq       ymm29, ymm1, ymm28
    vpaddq       ymm28, ymm1, ymm28
    vpaddq       ymm1, ymm2, ymm8
    vpaddq       ymm27, ymm27, ymm3
    vpmuldq      ymm2, ymm22, ymm19
    vpaddq       ymm3, ymm6, ymm6
    vpaddq       ymm1, ymm1, ymm5
    vpsubq       ymm5, ymm31, ymm27
    vpaddq       ymm27, ymm31, ymm27
    vpmuldq      ymm31, ymm23, ymm16
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm3, ymm3, ymm4
    vpmuldq      ymm4, ymm25, ymm17
    vpmuldq      ymm6, ymm22, ymm18
    vpaddq       ymm1, ymm1, ymm10
    vpmuldq      ymm7, ymm24, ymm16
    vpaddq       ymm2, ymm3, ymm2
    vpmuldq      ymm3, ymm25, ymm20
    vpsubq       ymm26, ymm1, ymm26
    vpmuldq      ymm1, ymm21, ymm17
    vpmuldq      ymm8, ymm23, ymm19
    vpaddq       ymm31, ymm2, ymm31
    vshufps      ymm2, ymm14, ymm26, 136
    vshufps      ymm26, ymm14, ymm26, 221
    vpmuldq      ymm9, ymm21, ymm20
    vpaddq       ymm31, ymm31, ymm4
    vpsrld       ymm4, ymm2, 26
    vpandq       ymm10, ymm26, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpand        ymm2, ymm2, [rip + .Licelake_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm26, ymm26, 19
    vpsubq       ymm31, ymm31, ymm0
    vpslld       ymm0, ymm10, 6
    vpaddq       ymm6, ymm6, ymm7
    vpmuldq      ymm7, ymm22, ymm17
    vshufps      ymm10, ymm13, ymm31, 136
    vpor         ymm0, ymm4, ymm0
    vshufps      ymm31, ymm13, ymm31, 221
    vpaddq       ymm3, ymm6, ymm3
    vpsrld       ymm4, ymm10, 25
    vpand        ymm6, ymm10, [rip + .Licelake_snowshoe_lanes_add_entry_c2]
    vpandq       ymm10, ymm31, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpsrad       ymm31, ymm31, 19
    vpaddq       ymm3, ymm3, ymm3
    vpaddd       ymm0, ymm0, ymm6
    vpslld       ymm6, ymm10, 7
    vpaddq       ymm7, ymm9, ymm7
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm23, ymm18
    vpor         ymm4, ymm4, ymm6
    vpmuldq      ymm6, ymm24, ymm19
    vpaddq       ymm1, ymm1, ymm8
    vpmuldq      ymm8, ymm25, ymm16
    vpaddd       ymm26, ymm26, ymm4
    vpmuldq      ymm20, ymm22, ymm20
    vpsubq       ymm22, ymm1, ymm30
    vpmuldq      ymm18, ymm24, ymm18
    vpmuldq      ymm16, ymm21, ymm16
    vpmuldq      ymm17, ymm23, ymm17
    vshufps      ymm21, ymm12, ymm22, 136
    vshufps      ymm22, ymm12, ymm22, 221
    vpaddq       ymm23, ymm7, ymm3
    vpmuldq      ymm19, ymm25, ymm19
    vpsrld       ymm24, ymm21, 26
    vpandq       ymm25, ymm22, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpandq       ymm21, ymm21, [rip + .Licelake_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm22, ymm22, 19
    vpaddq       ymm23, ymm23, ymm6
    vpslld       ymm25, ymm25, 6
    vpaddd       ymm21, ymm26, ymm21
    vpaddq       ymm18, ymm20, ymm18
    vpaddq       ymm20, ymm23, ymm8
    vporq        ymm23, ymm24, ymm25
    vpshufd      ymm1, ymm21, 216
    vpaddq       ymm18, ymm18, ymm18
    vpsubq       ymm20, ymm20, ymm28
    vpaddd       ymm21, ymm31, ymm23
    // 4: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      ymm3, ymm1, [rip + .Licelake_snowshoe_lanes_add_entry_c11]
    vpaddq       ymm16, ymm18, ymm16                        // 3
    vshufps      ymm18, ymm29, ymm20, 136                   // 3
    vshufps      ymm20, ymm29, ymm20, 221                   // 3
    vpshufb      ymm23, ymm1, [rip + .Licelake_snowshoe_lanes_add_entry_c12]
    // 3: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpaddq       ymm16, ymm16, ymm17
    vpsrld       ymm17, ymm18, 25
    vpandq       ymm24, ymm20, [rip + .Licelake_snowshoe_lanes_add_entry_c10]
    vpandq       ymm18, ymm18, [rip + .Licelake_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm20, ymm20, 18
    vpaddq       ymm16, ymm16, ymm19
    vpslld       ymm19, ymm24, 7
    vpaddd       ymm18, ymm21, ymm18
    vpaddd       ymm20, ymm2, ymm20
    vpsubq       ymm16, ymm16, ymm27
    vporq        ymm17, ymm17, ymm19
    vpshufd      ymm1, ymm18, 216
    vpaddd       ymm18, ymm3, ymm23                         // 4
    vshufps      ymm19, ymm5, ymm16, 136
    vpaddd       ymm17, ymm22, ymm17
    vshufps      ymm16, ymm5, ymm16, 221
    vpsignd      ymm2, ymm1, [rip + .Licelake_snowshoe_lanes_add_entry_c11] // 4
    vpsrld       ymm21, ymm19, 25
    vpandq       ymm19, ymm19, [rip + .Licelake_snowshoe_lanes_add_entry_c2]
    vpandq       ymm22, ymm16, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpsrad       ymm16, ymm16, 19
    vpshufb      ymm23, ymm1, [rip + .Licelake_snowshoe_lanes_add_entry_c12] // 4
    vpaddd       ymm17, ymm17, ymm19
    vpslld       ymm19, ymm22, 7
    vpaddd       ymm16, ymm0, ymm16
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm22, ymm18, 120
    vpshufd      ymm0, ymm17, 216                           // 3
    vporq        ymm17, ymm21, ymm19                        // 3
    vpshufd      ymm1, ymm16, 216                           // 3
    vpaddd       ymm16, ymm2, ymm23                         // 4
    vpsignd      ymm2, ymm0, [rip + .Licelake_snowshoe_lanes_add_entry_c11] // 4
    vpaddd       ymm17, ymm20, ymm17                        // 3
    vpsignd      ymm3, ymm1, [rip + .Licelake_snowshoe_lanes_add_entry_c11] // 4
    vpshufb      ymm19, ymm1, [rip + .Licelake_snowshoe_lanes_add_entry_c12] // 4
    vpshufb      ymm20, ymm0, [rip + .Licelake_snowshoe_lanes_add_entry_c12] // 4
    vpshufd      ymm0, ymm17, 216                           // 3
    vpermq       ymm17, ymm16, 120
    vpermq       ymm18, ymm18, 39
    vpermq       ymm16, ymm16, 39
    // 4: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      ymm1, ymm0, [rip + .Licelake_snowshoe_lanes_add_entry_c11]
    vpshufb      ymm21, ymm0, [rip + .Licelake_snowshoe_lanes_add_entry_c12]
    vpaddd       ymm19, ymm3, ymm19
    vpaddd       ymm20, ymm2, ymm20
    vpermq       ymm23, ymm19, 120                          // 5
    vpermq       ymm24, ymm20, 120                          // 5
    vpermq       ymm19, ymm19, 39                           // 5
    vpaddd       ymm21, ymm1, ymm21
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm20, ymm20, 39
    vpshufd      ymm25, ymm22, 177
    vpermq       ymm26, ymm21, 120
    vpermq       ymm21, ymm21, 39
    vpshufd      ymm27, ymm17, 177
    vpmuldq      ymm28, ymm17, ymm18
    vpmuldq      ymm29, ymm22, ymm16
    vpmuldq      ymm30, ymm17, ymm16
    vpmuldq      ymm31, ymm22, ymm18
    vpshufd      ymm0, ymm18, 177
    vpshufd      ymm1, ymm16, 177
    vpmuldq      ymm2, ymm23, ymm18
    vpmuldq      ymm3, ymm24, ymm18
    vpmuldq      ymm4, ymm24, ymm19
    vpmuldq      ymm5, ymm23, ymm19
    vpmuldq      ymm6, ymm23, ymm20
    vpmuldq      ymm7, ymm22, ymm20
    vpaddq       ymm30, ymm30, ymm30
    vpmuldq      ymm8, ymm26, ymm19
    vpmuldq      ymm9, ymm26, ymm21
    vpmuldq      ymm10, ymm23, ymm21
    vpmuldq      ymm11, ymm17, ymm20
    vpmuldq      ymm12, ymm24, ymm16
    vpmuldq      ymm13, ymm26, ymm18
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
    vpmuldq      ymm7, ymm17, ymm21
    vpaddq       ymm5, ymm5, ymm5
    vpaddq       ymm30, ymm30, ymm3
    vpaddq       ymm28, ymm28, ymm9
    vpaddq       ymm29, ymm29, ymm2
    vpaddq       ymm2, ymm5, ymm13
    vpmuldq      ymm3, ymm24, ymm20
    vpmuldq      ymm5, ymm23, ymm16
    vpaddq       ymm29, ymm29, ymm4
    vpaddq       ymm2, ymm2, ymm6
    vpmuldq      ymm4, ymm17, ymm19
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
    vpaddd       ymm17, ymm17, ymm27
    vpaddd       ymm24, ymm24, ymm10
    vpaddq       ymm4, ymm4, ymm6
    vpmuldq      ymm6, ymm9, ymm12
    vpaddd       ymm21, ymm21, ymm11
    vpaddd       ymm19, ymm19, ymm3
    vpaddq       ymm31, ymm4, ymm31
    vpmuldq      ymm4, ymm10, ymm3
    vpaddd       ymm18, ymm18, ymm0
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
    vpmuldq      ymm11, ymm17, ymm18
    vpaddq       ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm5, ymm6
    vpmuldq      ymm5, ymm24, ymm19
    vpmuldq      ymm6, ymm26, ymm21
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm27, ymm3, ymm27
    vpmuldq      ymm3, ymm17, ymm16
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
    vpmuldq      ymm5, ymm24, ymm18
    vpmuldq      ymm7, ymm23, ymm19
    vpaddq       ymm29, ymm29, ymm6
    vpmuldq      ymm6, ymm17, ymm20
    vpaddq       ymm0, ymm3, ymm0
    vpmuldq      ymm3, ymm24, ymm16
    vpsubq       ymm28, ymm29, ymm28
    vpmuldq      ymm29, ymm26, ymm18
    vpmuldq      ymm8, ymm22, ymm21
    vpaddq       ymm31, ymm0, ymm31
    vshufps      ymm0, ymm14, ymm28, 136
    vshufps      ymm28, ymm14, ymm28, 221
    vpmuldq      ymm10, ymm26, ymm16
    vpaddq       ymm31, ymm31, ymm5
    vpsrld       ymm5, ymm0, 26
    vpandq       ymm11, ymm28, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpand        ymm0, ymm0, [rip + .Licelake_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm28, ymm28, 19
    vpsubq       ymm30, ymm31, ymm30
    vpslld       ymm31, ymm11, 6
    vpaddq       ymm6, ymm7, ymm6
    vpmuldq      ymm7, ymm23, ymm18
    vshufps      ymm11, ymm13, ymm30, 136
    vporq        ymm31, ymm5, ymm31
    vshufps      ymm30, ymm13, ymm30, 221
    vpaddq       ymm3, ymm6, ymm3
    vpsrld       ymm5, ymm11, 25
    vpand        ymm6, ymm11, [rip + .Licelake_snowshoe_lanes_add_entry_c2]
    vpandq       ymm11, ymm30, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpsrad       ymm30, ymm30, 19
    vpaddq       ymm3, ymm3, ymm3
    vpaddd       ymm31, ymm31, ymm6
    vpslld       ymm6, ymm11, 7
    vpaddq       ymm7, ymm10, ymm7
    vpaddq       ymm29, ymm3, ymm29
    vpmuldq      ymm3, ymm22, ymm19
    vpor         ymm5, ymm5, ymm6
    vpmuldq      ymm6, ymm17, ymm21
    vpaddq       ymm29, ymm29, ymm8
    vpmuldq      ymm8, ymm24, ymm20
    vpaddd       ymm28, ymm28, ymm5
    vpmuldq      ymm16, ymm23, ymm16
    vpsubq       ymm23, ymm29, ymm2
    vpmuldq      ymm17, ymm17, ymm19
    vpmuldq      ymm19, ymm26, ymm20
    vpmuldq      ymm18, ymm22, ymm18
    vshufps      ymm20, ymm9, ymm23, 136
    vshufps      ymm22, ymm9, ymm23, 221
    vpaddq       ymm23, ymm7, ymm3
    vpmuldq      ymm21, ymm24, ymm21
    vpsrld       ymm24, ymm20, 26
    vpandq       ymm26, ymm22, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpandq       ymm20, ymm20, [rip + .Licelake_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm22, ymm22, 19
    vpaddq       ymm23, ymm23, ymm6
    vpslld       ymm26, ymm26, 6
    vpaddd       ymm20, ymm28, ymm20
    vpaddq       ymm16, ymm16, ymm17
    vpaddq       ymm17, ymm23, ymm8
    vporq        ymm23, ymm24, ymm26
    vpshufd      ymm20, ymm20, 216
    vpaddq       ymm16, ymm16, ymm16
    vpsubq       ymm17, ymm17, ymm27
    vpaddd       ymm23, ymm30, ymm23
    vpaddq       ymm16, ymm16, ymm19
    vshufps      ymm19, ymm1, ymm17, 136
    vshufps      ymm17, ymm1, ymm17, 221
    vpaddq       ymm16, ymm16, ymm18
    vpsrld       ymm18, ymm19, 25
    vpandq       ymm24, ymm17, [rip + .Licelake_snowshoe_lanes_add_entry_c10]
    vpandq       ymm19, ymm19, [rip + .Licelake_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm17, ymm17, 18
    vpaddq       ymm16, ymm16, ymm21
    vpslld       ymm21, ymm24, 7
    vpaddd       ymm19, ymm23, ymm19
    vpaddd       ymm17, ymm0, ymm17
    vpsubq       ymm16, ymm16, ymm25
    vporq        ymm18, ymm18, ymm21
    vpshufd      ymm19, ymm19, 216
    vshufps      ymm21, ymm4, ymm16, 136
    vpaddd       ymm18, ymm22, ymm18
    vshufps      ymm16, ymm4, ymm16, 221
    vpsrld       ymm22, ymm21, 25
    vpandq       ymm21, ymm21, [rip + .Licelake_snowshoe_lanes_add_entry_c2]
    vpandq       ymm23, ymm16, [rip + .Licelake_snowshoe_lanes_add_entry_c9]
    vpsrad       ymm16, ymm16, 19
    vpaddd       ymm18, ymm18, ymm21
    vpslld       ymm21, ymm23, 7
    vpaddd       ymm16, ymm31, ymm16
    vpshufd      ymm18, ymm18, 216
    vporq        ymm21, ymm22, ymm21
    vpshufd      ymm16, ymm16, 216
    vpaddd       ymm17, ymm17, ymm21
    vpshufd      ymm17, ymm17, 216
    // 6: store r
    vmovdqu64    [rdi], ymm17
    vmovdqu64    [rdi + 32], ymm16
    vmovdqu64    [rdi + 64], ymm20
    vmovdqu64    [rdi + 96], ymm19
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
    .type gharial_icelake_snowshoe_lanes_add_entry, %function
    .size gharial_icelake_snowshoe_lanes_add_entry, . - gharial_icelake_snowshoe_lanes_add_entry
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
.Licelake_snowshoe_lanes_add_entry_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c4:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c1:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c2:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c5:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c7:
    .quad 0x0808080808080808, 0x0808080808080808, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c6:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c9:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c11:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c12:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 32
.Licelake_snowshoe_lanes_add_entry_c10:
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
