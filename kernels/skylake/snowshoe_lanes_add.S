// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set. q comes from snowshoe_lanes_prepare.
//
// snowshoe_lanes_prepare(r, p):
// r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
//
// void gharial_skylake_snowshoe_lanes_add(gaussian_lanes r, const gaussian_lanes p,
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
// Cost     1113 instructions, 32 vector registers, 136 bytes of stack, 208 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_snowshoe_lanes_add _gharial_skylake_snowshoe_lanes_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_snowshoe_lanes_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_snowshoe_lanes_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_snowshoe_lanes_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_snowshoe_lanes_add; .scl 2; .type 32; .endef
.endif
gharial_skylake_snowshoe_lanes_add:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_snowshoe_lanes_add
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 296
    .seh_stackalloc 296
    vmovaps      [rsp + 128], xmm6
    .seh_savexmm xmm6, 128
    vmovaps      [rsp + 144], xmm7
    .seh_savexmm xmm7, 144
    vmovaps      [rsp + 160], xmm8
    .seh_savexmm xmm8, 160
    vmovaps      [rsp + 176], xmm9
    .seh_savexmm xmm9, 176
    vmovaps      [rsp + 192], xmm10
    .seh_savexmm xmm10, 192
    vmovaps      [rsp + 208], xmm11
    .seh_savexmm xmm11, 208
    vmovaps      [rsp + 224], xmm12
    .seh_savexmm xmm12, 224
    vmovaps      [rsp + 240], xmm13
    .seh_savexmm xmm13, 240
    vmovaps      [rsp + 256], xmm14
    .seh_savexmm xmm14, 256
    vmovaps      [rsp + 272], xmm15
    .seh_savexmm xmm15, 272
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 136
    .cfi_def_cfa_offset 144
.endif
    // 1: (Y - X, Y + X, Z, T)
    vmovdqu      xmm0, [rsi]
    vpsignd      xmm1, xmm0, [rip + .Lskylake_snowshoe_lanes_add_c1]
    vmovdqu      xmm2, [rsi + 32]
    vpsignd      xmm3, xmm2, [rip + .Lskylake_snowshoe_lanes_add_c1]
    vmovdqu      xmm4, [rsi + 64]
    vpsignd      xmm5, xmm4, [rip + .Lskylake_snowshoe_lanes_add_c1]
    vmovdqu      xmm6, [rsi + 96]
    vpsignd      xmm7, xmm6, [rip + .Lskylake_snowshoe_lanes_add_c1]
    vmovdqu      xmm8, [rsi + 128]
    vpsignd      xmm9, xmm8, [rip + .Lskylake_snowshoe_lanes_add_c1]
    vmovdqu      xmm10, [rsi + 16]
    vpsignd      xmm11, xmm10, [rip + .Lskylake_snowshoe_lanes_add_c2]
    vmovdqu      xmm12, [rsi + 48]
    vpsignd      xmm13, xmm12, [rip + .Lskylake_snowshoe_lanes_add_c2]
    vmovdqu      xmm14, [rsi + 80]
    vpsignd      xmm15, xmm14, [rip + .Lskylake_snowshoe_lanes_add_c2]
    vmovdqu      [rsp], xmm15                               // spill
    vmovdqu      xmm15, [rsi + 112]
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpsignd      xmm13, xmm15, [rip + .Lskylake_snowshoe_lanes_add_c2]
    vmovdqu      [rsp + 32], xmm13                          // spill
    vmovdqu      xmm13, [rsi + 144]
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpsignd      xmm11, xmm13, [rip + .Lskylake_snowshoe_lanes_add_c2]
    vpshufb      xmm16, xmm0, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm17, xmm2, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm18, xmm4, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm19, xmm6, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm20, xmm8, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm21, xmm10, [rip + .Lskylake_snowshoe_lanes_add_c0]
    vpshufb      xmm22, xmm12, [rip + .Lskylake_snowshoe_lanes_add_c0]
    vpshufb      xmm23, xmm14, [rip + .Lskylake_snowshoe_lanes_add_c0]
    vpshufb      xmm24, xmm15, [rip + .Lskylake_snowshoe_lanes_add_c0]
    vpshufb      xmm25, xmm13, [rip + .Lskylake_snowshoe_lanes_add_c0]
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
    // 2: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vmovq        xmm26, rcx
    vpshufd      xmm26, xmm26, 0
    vpslld       xmm26, xmm26, 31
    vpsrad       xmm26, xmm26, 31
    vpandq       xmm27, xmm26, [rip + .Lskylake_snowshoe_lanes_add_c5]
    vpandq       xmm28, xmm26, [rip + .Lskylake_snowshoe_lanes_add_c6]
    vpandq       xmm26, xmm26, [rip + .Lskylake_snowshoe_lanes_add_c7]
    vpxorq       xmm27, xmm27, [rip + .Lskylake_snowshoe_lanes_add_c4]
    vpxorq       xmm29, xmm28, [rip + .Lskylake_snowshoe_lanes_add_c4]
    vmovdqu64    xmm30, [rdx]
    vpshufb      xmm30, xmm30, xmm27
    vmovdqu64    xmm31, [rdx + 32]
    vpshufb      xmm31, xmm31, xmm27
    vmovdqu      xmm0, [rdx + 64]
    vpshufb      xmm0, xmm0, xmm27
    vmovdqu      xmm1, [rdx + 96]
    vpshufb      xmm1, xmm1, xmm27
    vmovdqu      xmm2, [rdx + 128]
    vpshufb      xmm27, xmm2, xmm27
    vmovdqu      xmm2, [rdx + 16]
    vpshufb      xmm2, xmm2, xmm29
    vmovdqu      xmm3, [rdx + 48]
    vpshufb      xmm3, xmm3, xmm29
    vmovdqu      xmm4, [rdx + 80]
    vpshufb      xmm4, xmm4, xmm29
    vmovdqu      xmm5, [rdx + 112]
    vpshufb      xmm5, xmm5, xmm29
    vmovdqu      xmm6, [rdx + 144]
    vpshufb      xmm29, xmm6, xmm29
    vpxorq       xmm30, xmm30, xmm28
    vpxorq       xmm31, xmm31, xmm28
    vpxorq       xmm0, xmm0, xmm28
    vpxorq       xmm1, xmm1, xmm28
    vpsubd       xmm30, xmm30, xmm28
    vpsubd       xmm31, xmm31, xmm28
    vpsubd       xmm0, xmm0, xmm28
    vpsubd       xmm1, xmm1, xmm28
    vpxorq       xmm27, xmm27, xmm28
    vpxorq       xmm2, xmm2, xmm26
    vpxorq       xmm3, xmm3, xmm26
    vpxorq       xmm4, xmm4, xmm26
    vpsubd       xmm27, xmm27, xmm28
    vpsubd       xmm28, xmm2, xmm26
    vpsubd       xmm2, xmm3, xmm26
    vpsubd       xmm3, xmm4, xmm26
    vpxorq       xmm4, xmm5, xmm26
    vpxorq       xmm29, xmm29, xmm26
    vpmuldq      xmm5, xmm17, xmm27
    vpmuldq      xmm6, xmm18, xmm1
    vpsubd       xmm4, xmm4, xmm26
    vpsubd       xmm26, xmm29, xmm26
    vpmuldq      xmm29, xmm19, xmm0
    vpmuldq      xmm7, xmm20, xmm31
    vpmuldq      xmm8, xmm16, xmm30
    vpmuldq      xmm9, xmm19, xmm1
    vpmuldq      xmm10, xmm16, xmm31
    vpmuldq      xmm11, xmm17, xmm30
    vpmuldq      xmm12, xmm18, xmm27
    vpmuldq      xmm13, xmm20, xmm0
    vpaddq       xmm5, xmm5, xmm6
    vpmuldq      xmm6, xmm17, xmm31
    vpaddq       xmm29, xmm5, xmm29
    vpmuldq      xmm5, xmm19, xmm27
    vpaddq       xmm9, xmm9, xmm9
    vpaddq       xmm29, xmm29, xmm7
    vpmuldq      xmm7, xmm20, xmm1
    vpaddq       xmm9, xmm9, xmm10
    vpmuldq      xmm10, xmm16, xmm0
    vpaddq       xmm29, xmm29, xmm29
    vpaddq       xmm9, xmm9, xmm11
    vpmuldq      xmm11, xmm18, xmm30
    vpaddq       xmm29, xmm29, xmm8
    vpaddq       xmm5, xmm6, xmm5
    vpaddq       xmm6, xmm9, xmm12
    vpmuldq      xmm8, xmm16, xmm1
    vpmuldq      xmm9, xmm17, xmm0
    vpaddq       xmm5, xmm5, xmm7
    vpaddq       xmm6, xmm6, xmm13
    vpmuldq      xmm7, xmm18, xmm31
    vpmuldq      xmm12, xmm19, xmm30
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm13, xmm20, xmm27
    vpaddq       xmm5, xmm5, xmm10
    vpmuldq      xmm10, xmm17, xmm1
    vpaddq       xmm8, xmm8, xmm9
    vpaddq       xmm5, xmm5, xmm11
    vpmuldq      xmm9, xmm19, xmm31
    vpmuldq      xmm11, xmm16, xmm27
    vpaddq       xmm7, xmm8, xmm7
    vpmuldq      xmm8, xmm18, xmm0
    vpaddq       xmm7, xmm7, xmm12
    vpmuldq      xmm12, xmm20, xmm30
    vpaddq       xmm7, xmm7, xmm13
    vpshufd      xmm13, xmm16, 177
    vpaddq       xmm9, xmm10, xmm9
    vpshufd      xmm10, xmm17, 177
    vpaddq       xmm9, xmm9, xmm9
    vpaddq       xmm9, xmm9, xmm11
    vpshufd      xmm11, xmm18, 177
    vpaddq       xmm8, xmm9, xmm8
    vpshufd      xmm9, xmm19, 177
    vpaddq       xmm8, xmm8, xmm12
    vpshufd      xmm12, xmm20, 177
    vpshufd      xmm14, xmm30, 177
    vpshufd      xmm15, xmm31, 177
    vmovdqu64    [rsp], xmm21                               // spill
    vpshufd      xmm21, xmm0, 177
    vmovdqu64    [rsp + 16], xmm28                          // spill
    vpshufd      xmm28, xmm1, 177
    vmovdqu64    [rsp + 32], xmm25                          // spill
    vpshufd      xmm25, xmm27, 177
    vpaddd       xmm16, xmm16, xmm13
    vpaddd       xmm17, xmm17, xmm10
    vpaddd       xmm18, xmm18, xmm11
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpmuldq      xmm2, xmm10, xmm25
    vmovdqu64    [rsp + 64], xmm24                          // spill
    vpmuldq      xmm24, xmm11, xmm28
    vpaddd       xmm19, xmm19, xmm9
    vpaddd       xmm20, xmm20, xmm12
    vpaddd       xmm30, xmm30, xmm14
    vpaddd       xmm31, xmm31, xmm15
    vpaddd       xmm0, xmm0, xmm21
    vpaddd       xmm1, xmm1, xmm28
    vpaddd       xmm27, xmm27, xmm25
    vpaddq       xmm24, xmm2, xmm24
    vpmuldq      xmm2, xmm9, xmm21
    vpaddq       xmm24, xmm24, xmm2
    vpmuldq      xmm2, xmm12, xmm15
    vpaddq       xmm24, xmm24, xmm2
    vpaddq       xmm24, xmm24, xmm24
    vpmuldq      xmm2, xmm13, xmm14
    vpaddq       xmm24, xmm24, xmm2
    vpsubq       xmm2, xmm29, xmm24
    vpaddq       xmm24, xmm29, xmm24
    vpmuldq      xmm29, xmm9, xmm28
    vpaddq       xmm29, xmm29, xmm29
    vmovdqu      [rsp + 80], xmm3                           // spill
    vpmuldq      xmm3, xmm13, xmm15
    vpaddq       xmm29, xmm29, xmm3
    vpmuldq      xmm3, xmm10, xmm14
    vpaddq       xmm29, xmm29, xmm3
    vpmuldq      xmm3, xmm11, xmm25
    vpaddq       xmm29, xmm29, xmm3
    vpmuldq      xmm3, xmm12, xmm21
    vpaddq       xmm29, xmm29, xmm3
    vpsubq       xmm3, xmm6, xmm29
    vpaddq       xmm29, xmm6, xmm29
    vpmuldq      xmm6, xmm10, xmm15
    vmovdqu64    [rsp + 96], xmm23                          // spill
    vpmuldq      xmm23, xmm9, xmm25
    vpaddq       xmm23, xmm6, xmm23
    vpmuldq      xmm6, xmm12, xmm28
    vpaddq       xmm23, xmm23, xmm6
    vpaddq       xmm23, xmm23, xmm23
    vpmuldq      xmm6, xmm13, xmm21
    vpaddq       xmm23, xmm23, xmm6
    vpmuldq      xmm6, xmm11, xmm14
    vpaddq       xmm23, xmm23, xmm6
    vpsubq       xmm6, xmm5, xmm23
    vpaddq       xmm23, xmm5, xmm23
    vpmuldq      xmm5, xmm13, xmm28
    vmovdqu      [rsp + 112], xmm4                          // spill
    vpmuldq      xmm4, xmm10, xmm21
    vpmuldq      xmm28, xmm10, xmm28
    vpmuldq      xmm10, xmm13, xmm25
    vpmuldq      xmm25, xmm12, xmm25
    vpmuldq      xmm21, xmm11, xmm21
    vpmuldq      xmm11, xmm11, xmm15
    vpmuldq      xmm13, xmm9, xmm15
    vpmuldq      xmm9, xmm9, xmm14
    vpmuldq      xmm12, xmm12, xmm14
    vpaddq       xmm4, xmm5, xmm4
    vpaddq       xmm4, xmm4, xmm11
    vpaddq       xmm28, xmm28, xmm13
    vpaddq       xmm4, xmm4, xmm9
    vpaddq       xmm28, xmm28, xmm28
    vpaddq       xmm25, xmm4, xmm25
    vpaddq       xmm28, xmm28, xmm10
    vpsubq       xmm4, xmm7, xmm25
    vpaddq       xmm25, xmm7, xmm25
    vpaddq       xmm21, xmm28, xmm21
    vpaddq       xmm21, xmm21, xmm12
    vpsubq       xmm28, xmm8, xmm21
    vpaddq       xmm21, xmm8, xmm21
    vpmuldq      xmm5, xmm17, xmm27
    vpmuldq      xmm7, xmm18, xmm1
    vpaddq       xmm5, xmm5, xmm7
    vpmuldq      xmm7, xmm19, xmm0
    vpaddq       xmm5, xmm5, xmm7
    vpmuldq      xmm7, xmm20, xmm31
    vpaddq       xmm5, xmm5, xmm7
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm7, xmm16, xmm30
    vpaddq       xmm5, xmm5, xmm7
    vpsubq       xmm24, xmm5, xmm24
    vshufps      xmm5, xmm2, xmm24, 136
    vshufps      xmm24, xmm2, xmm24, 221
    vpsrld       xmm2, xmm5, 26
    vpandq       xmm7, xmm24, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm24, xmm24, 19
    vpslld       xmm7, xmm7, 6
    vpor         xmm2, xmm2, xmm7
    vpmuldq      xmm7, xmm19, xmm1
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm8, xmm16, xmm31
    vpaddq       xmm7, xmm7, xmm8
    vpmuldq      xmm8, xmm17, xmm30
    vpaddq       xmm7, xmm7, xmm8
    vpmuldq      xmm8, xmm18, xmm27
    vpaddq       xmm7, xmm7, xmm8
    vpmuldq      xmm8, xmm20, xmm0
    vpaddq       xmm7, xmm7, xmm8
    vpsubq       xmm29, xmm7, xmm29
    vshufps      xmm7, xmm3, xmm29, 136
    vshufps      xmm29, xmm3, xmm29, 221
    vpsrld       xmm3, xmm7, 25
    vpandq       xmm8, xmm29, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm7, xmm7, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm29, xmm29, 19
    vpslld       xmm8, xmm8, 7
    vpaddd       xmm2, xmm2, xmm7
    vpor         xmm3, xmm3, xmm8
    vpaddd       xmm24, xmm24, xmm3
    vpmuldq      xmm3, xmm17, xmm31
    vpmuldq      xmm7, xmm19, xmm27
    vpaddq       xmm3, xmm3, xmm7
    vpmuldq      xmm7, xmm20, xmm1
    vpaddq       xmm3, xmm3, xmm7
    vpaddq       xmm3, xmm3, xmm3
    vpmuldq      xmm7, xmm16, xmm0
    vpaddq       xmm3, xmm3, xmm7
    vpmuldq      xmm7, xmm18, xmm30
    vpaddq       xmm3, xmm3, xmm7
    vpsubq       xmm23, xmm3, xmm23
    vshufps      xmm3, xmm6, xmm23, 136
    vshufps      xmm23, xmm6, xmm23, 221
    vpsrld       xmm6, xmm3, 26
    vpandq       xmm7, xmm23, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm3, xmm3, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm23, xmm23, 19
    vpslld       xmm7, xmm7, 6
    vpaddd       xmm24, xmm24, xmm3
    vpor         xmm3, xmm6, xmm7
    vpshufd      xmm6, xmm24, 216
    vpaddd       xmm24, xmm29, xmm3
    vpmuldq      xmm29, xmm16, xmm1
    vpmuldq      xmm3, xmm17, xmm0
    vpmuldq      xmm17, xmm17, xmm1
    vpmuldq      xmm16, xmm16, xmm27
    vpmuldq      xmm27, xmm20, xmm27
    vpmuldq      xmm0, xmm18, xmm0
    vpmuldq      xmm18, xmm18, xmm31
    vpmuldq      xmm31, xmm19, xmm31
    vpmuldq      xmm19, xmm19, xmm30
    vpmuldq      xmm20, xmm20, xmm30
    vpmuldq      xmm30, xmm22, xmm26
    vpaddq       xmm29, xmm29, xmm3
    vmovdqu      xmm1, [rsp + 96]                           // reload
    vpmuldq      xmm3, xmm1, [rsp + 112]
    vpaddq       xmm18, xmm29, xmm18
    vpaddq       xmm17, xmm17, xmm31
    vmovdqu64    xmm29, [rsp + 64]                          // reload
    vpmuldq      xmm31, xmm29, [rsp + 80]
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpmuldq      xmm8, xmm7, [rsp + 48]
    vpaddq       xmm18, xmm18, xmm19
    vpaddq       xmm17, xmm17, xmm17
    vmovdqu64    xmm19, [rsp]                               // reload
    vpmuldq      xmm9, xmm19, [rsp + 16]
    vpaddq       xmm18, xmm18, xmm27
    vpaddq       xmm16, xmm17, xmm16
    vpaddq       xmm17, xmm30, xmm3
    vpmuldq      xmm27, xmm29, [rsp + 112]
    vpsubq       xmm18, xmm18, xmm25
    vpaddq       xmm16, xmm16, xmm0
    vpaddq       xmm17, xmm17, xmm31
    vpmuldq      xmm25, xmm19, [rsp + 48]
    vshufps      xmm30, xmm4, xmm18, 136
    vshufps      xmm18, xmm4, xmm18, 221
    vpaddq       xmm16, xmm16, xmm20
    vpaddq       xmm17, xmm17, xmm8
    vpsrld       xmm20, xmm30, 25
    vpandq       xmm31, xmm18, [rip + .Lskylake_snowshoe_lanes_add_c11]
    vpandq       xmm30, xmm30, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm18, xmm18, 18
    vpsubq       xmm16, xmm16, xmm21
    vpslld       xmm21, xmm31, 7
    vpaddd       xmm24, xmm24, xmm30
    vpaddd       xmm18, xmm5, xmm18
    vshufps      xmm30, xmm28, xmm16, 136
    vporq        xmm20, xmm20, xmm21
    vshufps      xmm16, xmm28, xmm16, 221
    vpshufd      xmm0, xmm24, 216
    vpsrld       xmm21, xmm30, 25
    vpaddd       xmm20, xmm23, xmm20
    vpandq       xmm23, xmm16, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpandq       xmm24, xmm30, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm16, xmm16, 19
    vpaddq       xmm17, xmm17, xmm17
    vpslld       xmm23, xmm23, 7
    vpaddd       xmm20, xmm20, xmm24
    vpaddd       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm17, xmm9
    vporq        xmm21, xmm21, xmm23
    vpshufd      xmm2, xmm20, 216
    vpshufd      xmm3, xmm16, 216
    vpaddq       xmm16, xmm27, xmm27
    vpaddd       xmm18, xmm18, xmm21
    vpmuldq      xmm20, xmm22, [rsp + 16]
    vpmuldq      xmm21, xmm1, xmm26
    vpaddq       xmm16, xmm16, xmm25
    vpshufd      xmm4, xmm18, 216
    vpmuldq      xmm18, xmm7, [rsp + 80]
    vpmuldq      xmm23, xmm22, [rsp + 48]
    vpmuldq      xmm24, xmm29, xmm26
    vpmuldq      xmm25, xmm7, [rsp + 112]
    vpmuldq      xmm27, xmm19, [rsp + 80]
    vpmuldq      xmm28, xmm1, [rsp + 16]
    vpmuldq      xmm30, xmm19, [rsp + 112]
    vpmuldq      xmm31, xmm22, [rsp + 80]
    vpaddq       xmm16, xmm16, xmm20
    vpmuldq      xmm20, xmm1, [rsp + 48]
    vpmuldq      xmm5, xmm29, [rsp + 16]
    vpmuldq      xmm8, xmm7, xmm26
    vpaddq       xmm16, xmm16, xmm21
    vpmuldq      xmm21, xmm22, [rsp + 112]
    vpaddq       xmm23, xmm23, xmm24
    vpmuldq      xmm24, xmm29, [rsp + 48]
    vpaddq       xmm16, xmm16, xmm18
    vpmuldq      xmm18, xmm19, xmm26
    vpaddq       xmm23, xmm23, xmm25
    vpaddq       xmm25, xmm30, xmm31
    vpmuldq      xmm30, xmm1, [rsp + 80]
    vpmuldq      xmm31, xmm7, [rsp + 16]
    vpaddq       xmm23, xmm23, xmm23
    vpaddq       xmm20, xmm25, xmm20
    vpshufd      xmm25, xmm19, 177
    vpshufd      xmm9, xmm22, 177
    vpaddq       xmm23, xmm23, xmm27
    vpaddq       xmm20, xmm20, xmm5
    vpaddq       xmm21, xmm21, xmm24
    vpshufd      xmm24, xmm1, 177
    vpaddq       xmm23, xmm23, xmm28
    vpaddq       xmm20, xmm20, xmm8
    vpaddq       xmm21, xmm21, xmm21
    vpshufd      xmm27, xmm29, 177
    vpshufd      xmm28, xmm7, 177
    vpshufd      xmm5, [rsp + 16], 177
    vpaddq       xmm18, xmm21, xmm18
    vpshufd      xmm21, [rsp + 48], 177
    vpshufd      xmm8, [rsp + 80], 177
    vpaddd       xmm19, xmm19, xmm25
    vpaddq       xmm18, xmm18, xmm30
    vpshufd      xmm30, [rsp + 112], 177
    vpaddd       xmm22, xmm22, xmm9
    vpaddd       xmm1, xmm1, xmm24
    vpaddq       xmm18, xmm18, xmm31
    vpshufd      xmm31, xmm26, 177
    vpaddd       xmm29, xmm29, xmm27
    vpaddd       xmm7, xmm7, xmm28
    vpaddd       xmm10, xmm5, [rsp + 16]
    vpmuldq      xmm11, xmm9, xmm31
    vpmuldq      xmm12, xmm24, xmm30
    vpaddd       xmm13, xmm21, [rsp + 48]
    vpaddd       xmm14, xmm8, [rsp + 80]
    vpaddd       xmm15, xmm30, [rsp + 112]
    vpaddd       xmm26, xmm26, xmm31
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm27, xmm8
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm28, xmm21
    vpaddq       xmm11, xmm11, xmm12
    vpaddq       xmm11, xmm11, xmm11
    vpmuldq      xmm12, xmm25, xmm5
    vpaddq       xmm11, xmm11, xmm12
    vpsubq       xmm12, xmm17, xmm11
    vpaddq       xmm17, xmm17, xmm11
    vpmuldq      xmm11, xmm27, xmm30
    vpaddq       xmm11, xmm11, xmm11
    vmovdqu      [rsp], xmm2                                // spill
    vpmuldq      xmm2, xmm25, xmm21
    vpaddq       xmm2, xmm11, xmm2
    vpmuldq      xmm11, xmm9, xmm5
    vpaddq       xmm2, xmm2, xmm11
    vpmuldq      xmm11, xmm24, xmm31
    vpaddq       xmm2, xmm2, xmm11
    vpmuldq      xmm11, xmm28, xmm8
    vpaddq       xmm2, xmm2, xmm11
    vpsubq       xmm11, xmm16, xmm2
    vpaddq       xmm16, xmm16, xmm2
    vpmuldq      xmm2, xmm9, xmm21
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpmuldq      xmm0, xmm27, xmm31
    vpaddq       xmm0, xmm2, xmm0
    vpmuldq      xmm2, xmm28, xmm30
    vpaddq       xmm0, xmm0, xmm2
    vpaddq       xmm0, xmm0, xmm0
    vpmuldq      xmm2, xmm25, xmm8
    vpaddq       xmm0, xmm0, xmm2
    vpmuldq      xmm2, xmm24, xmm5
    vpaddq       xmm0, xmm0, xmm2
    vpsubq       xmm2, xmm23, xmm0
    vpaddq       xmm23, xmm23, xmm0
    vpmuldq      xmm0, xmm25, xmm30
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpmuldq      xmm6, xmm9, xmm8
    vpmuldq      xmm30, xmm9, xmm30
    vpmuldq      xmm25, xmm25, xmm31
    vpmuldq      xmm31, xmm28, xmm31
    vpmuldq      xmm8, xmm24, xmm8
    vpmuldq      xmm24, xmm24, xmm21
    vpmuldq      xmm21, xmm27, xmm21
    vpmuldq      xmm27, xmm27, xmm5
    vpmuldq      xmm28, xmm28, xmm5
    vpaddq       xmm0, xmm0, xmm6
    vpaddq       xmm24, xmm0, xmm24
    vpaddq       xmm21, xmm30, xmm21
    vpaddq       xmm24, xmm24, xmm27
    vpaddq       xmm21, xmm21, xmm21
    vpmuldq      xmm27, xmm22, xmm26
    vpaddq       xmm24, xmm24, xmm31
    vpaddq       xmm21, xmm21, xmm25
    vpmuldq      xmm25, xmm1, xmm15
    vpmuldq      xmm30, xmm29, xmm14
    vpsubq       xmm31, xmm20, xmm24
    vpaddq       xmm20, xmm20, xmm24
    vpaddq       xmm21, xmm21, xmm8
    vpmuldq      xmm24, xmm7, xmm13
    vpaddq       xmm21, xmm21, xmm28
    vpmuldq      xmm28, xmm19, xmm10
    vpsubq       xmm0, xmm18, xmm21
    vpaddq       xmm18, xmm18, xmm21
    vpaddq       xmm21, xmm27, xmm25
    vpmuldq      xmm25, xmm29, xmm15
    vpaddq       xmm21, xmm21, xmm30
    vpmuldq      xmm27, xmm19, xmm13
    vpaddq       xmm21, xmm21, xmm24
    vpmuldq      xmm24, xmm22, xmm10
    vpaddq       xmm21, xmm21, xmm21
    vpaddq       xmm25, xmm25, xmm25
    vpaddq       xmm21, xmm21, xmm28
    vpaddq       xmm25, xmm25, xmm27
    vpmuldq      xmm27, xmm1, xmm26
    vpmuldq      xmm28, xmm7, xmm14
    vpsubq       xmm17, xmm21, xmm17
    vpaddq       xmm21, xmm25, xmm24
    vpmuldq      xmm24, xmm22, xmm13
    vpmuldq      xmm25, xmm29, xmm26
    vshufps      xmm30, xmm12, xmm17, 136
    vshufps      xmm17, xmm12, xmm17, 221
    vpsrld       xmm5, xmm30, 26
    vpandq       xmm6, xmm17, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpandq       xmm30, xmm30, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm17, xmm17, 19
    vpaddq       xmm21, xmm21, xmm27
    vpslld       xmm27, xmm6, 6
    vpaddq       xmm24, xmm24, xmm25
    vpaddq       xmm21, xmm21, xmm28
    vporq        xmm25, xmm5, xmm27
    vpmuldq      xmm27, xmm7, xmm15
    vpmuldq      xmm28, xmm19, xmm14
    vpsubq       xmm16, xmm21, xmm16
    vpmuldq      xmm21, xmm1, xmm10
    vshufps      xmm5, xmm11, xmm16, 136
    vshufps      xmm16, xmm11, xmm16, 221
    vpsrld       xmm6, xmm5, 25
    vpandq       xmm8, xmm16, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm16, xmm16, 19
    vpaddq       xmm24, xmm24, xmm27
    vpslld       xmm27, xmm8, 7
    vpaddd       xmm25, xmm25, xmm5
    vpaddq       xmm24, xmm24, xmm24
    vporq        xmm27, xmm6, xmm27
    vpmuldq      xmm5, xmm19, xmm15
    vpmuldq      xmm6, xmm22, xmm15
    vpaddq       xmm24, xmm24, xmm28
    vpaddd       xmm17, xmm17, xmm27
    vpmuldq      xmm22, xmm22, xmm14
    vpmuldq      xmm27, xmm1, xmm13
    vpaddq       xmm21, xmm24, xmm21
    vpmuldq      xmm24, xmm29, xmm10
    vpmuldq      xmm28, xmm7, xmm26
    vpmuldq      xmm29, xmm29, xmm13
    vpsubq       xmm21, xmm21, xmm23
    vpmuldq      xmm19, xmm19, xmm26
    vpmuldq      xmm23, xmm1, xmm14
    vpmuldq      xmm26, xmm7, xmm10
    vshufps      xmm1, xmm2, xmm21, 136
    vshufps      xmm21, xmm2, xmm21, 221
    vpaddq       xmm22, xmm5, xmm22
    // 3: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      xmm2, xmm4, [rip + .Lskylake_snowshoe_lanes_add_c1]
    // 2: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpsrld       xmm5, xmm1, 26
    vpandq       xmm7, xmm21, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm1, xmm1, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm21, xmm21, 19
    vpaddq       xmm22, xmm22, xmm27
    vpslld       xmm27, xmm7, 6
    vpaddd       xmm17, xmm17, xmm1
    vpaddq       xmm29, xmm6, xmm29
    vpaddq       xmm22, xmm22, xmm24
    vporq        xmm24, xmm5, xmm27
    vpshufd      xmm1, xmm17, 216
    vpaddq       xmm17, xmm29, xmm29
    vpaddq       xmm22, xmm22, xmm28
    vpaddd       xmm16, xmm16, xmm24
    vpsignd      xmm5, xmm3, [rip + .Lskylake_snowshoe_lanes_add_c1] // 3
    vpaddq       xmm17, xmm17, xmm19
    vpsubq       xmm19, xmm22, xmm20
    // 3: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpsignd      xmm7, xmm6, [rip + .Lskylake_snowshoe_lanes_add_c1]
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpsignd      xmm9, xmm8, [rip + .Lskylake_snowshoe_lanes_add_c1]
    vpaddq       xmm17, xmm17, xmm23                        // 2
    vshufps      xmm20, xmm31, xmm19, 136                   // 2
    vshufps      xmm19, xmm31, xmm19, 221                   // 2
    vmovdqu      xmm10, [rsp]                               // reload
    vpsignd      xmm11, xmm10, [rip + .Lskylake_snowshoe_lanes_add_c1]
    // 2: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpaddq       xmm17, xmm17, xmm26
    vpsrld       xmm22, xmm20, 25
    vpandq       xmm23, xmm19, [rip + .Lskylake_snowshoe_lanes_add_c11]
    vpandq       xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm19, xmm19, 18
    vpsubq       xmm17, xmm17, xmm18
    vpslld       xmm18, xmm23, 7
    vpaddd       xmm16, xmm16, xmm20
    vpaddd       xmm19, xmm30, xmm19
    vshufps      xmm20, xmm0, xmm17, 136
    vporq        xmm18, xmm22, xmm18
    vshufps      xmm17, xmm0, xmm17, 221
    vpshufd      xmm0, xmm16, 216
    vpsrld       xmm16, xmm20, 25
    vpaddd       xmm18, xmm21, xmm18
    vpandq       xmm21, xmm17, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpandq       xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm17, xmm17, 19
    vpsignd      xmm12, xmm1, [rip + .Lskylake_snowshoe_lanes_add_c12] // 3
    vpslld       xmm21, xmm21, 7
    vpaddd       xmm18, xmm18, xmm20
    vpaddd       xmm17, xmm25, xmm17
    vpsignd      xmm13, xmm0, [rip + .Lskylake_snowshoe_lanes_add_c12] // 3
    vporq        xmm16, xmm16, xmm21
    vpshufd      xmm14, xmm18, 216
    vpshufd      xmm15, xmm17, 216
    vpshufb      xmm17, xmm4, [rip + .Lskylake_snowshoe_lanes_add_c3] // 3
    vpaddd       xmm16, xmm19, xmm16
    // 3: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      xmm4, xmm14, [rip + .Lskylake_snowshoe_lanes_add_c12]
    vmovdqu      [rsp + 48], xmm4                           // spill
    vpsignd      xmm4, xmm15, [rip + .Lskylake_snowshoe_lanes_add_c12]
    vpshufb      xmm18, xmm3, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufd      xmm3, xmm16, 216                           // 2
    vpshufb      xmm16, xmm6, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm19, xmm8, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm20, xmm10, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpsignd      xmm6, xmm3, [rip + .Lskylake_snowshoe_lanes_add_c12]
    vpshufb      xmm21, xmm3, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm22, xmm15, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm23, xmm1, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm24, xmm0, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpshufb      xmm25, xmm14, [rip + .Lskylake_snowshoe_lanes_add_c3]
    vpaddd       xmm17, xmm2, xmm17
    vpaddd       xmm18, xmm5, xmm18
    vpaddd       xmm16, xmm7, xmm16
    vpaddd       xmm19, xmm9, xmm19
    vpaddd       xmm20, xmm11, xmm20
    vpaddd       xmm21, xmm6, xmm21
    vpaddd       xmm22, xmm4, xmm22
    vpaddd       xmm23, xmm12, xmm23
    vpaddd       xmm24, xmm13, xmm24
    vpaddd       xmm25, xmm25, [rsp + 48]
    // 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vshufps      xmm26, xmm17, xmm21, 68
    vshufps      xmm27, xmm18, xmm22, 68
    vshufps      xmm28, xmm16, xmm23, 68
    vshufps      xmm29, xmm19, xmm24, 68
    vshufps      xmm30, xmm20, xmm25, 68
    vshufps      xmm31, xmm21, xmm17, 238
    vshufps      xmm0, xmm22, xmm18, 238
    vshufps      xmm1, xmm23, xmm16, 238
    vshufps      xmm2, xmm24, xmm19, 238
    vshufps      xmm3, xmm25, xmm20, 238
    vshufps      xmm17, xmm21, xmm17, 68
    vshufps      xmm18, xmm22, xmm18, 68
    vshufps      xmm16, xmm23, xmm16, 68
    vshufps      xmm19, xmm24, xmm19, 68
    vshufps      xmm20, xmm25, xmm20, 68
    vpmuldq      xmm21, xmm27, xmm3
    vpmuldq      xmm22, xmm28, xmm2
    vpmuldq      xmm23, xmm29, xmm1
    vpmuldq      xmm24, xmm30, xmm0
    vpmuldq      xmm25, xmm26, xmm31
    vpmuldq      xmm4, xmm29, xmm2
    vpmuldq      xmm5, xmm26, xmm0
    vpmuldq      xmm6, xmm27, xmm31
    vpmuldq      xmm7, xmm28, xmm3
    vpmuldq      xmm8, xmm30, xmm1
    vpmuldq      xmm9, xmm27, xmm0
    vpmuldq      xmm10, xmm29, xmm3
    vpmuldq      xmm11, xmm30, xmm2
    vpaddq       xmm21, xmm21, xmm22
    vpmuldq      xmm22, xmm26, xmm1
    vpmuldq      xmm12, xmm28, xmm31
    vpmuldq      xmm13, xmm26, xmm2
    vpaddq       xmm21, xmm21, xmm23
    vpaddq       xmm23, xmm4, xmm4
    vpmuldq      xmm4, xmm27, xmm1
    vpaddq       xmm21, xmm21, xmm24
    vpaddq       xmm23, xmm23, xmm5
    vpaddq       xmm24, xmm9, xmm10
    vpmuldq      xmm5, xmm28, xmm0
    vpaddq       xmm21, xmm21, xmm21
    vpaddq       xmm23, xmm23, xmm6
    vpaddq       xmm24, xmm24, xmm11
    vpmuldq      xmm6, xmm29, xmm31
    vpaddq       xmm21, xmm21, xmm25
    vpaddq       xmm23, xmm23, xmm7
    vpaddq       xmm24, xmm24, xmm24
    vpaddq       xmm25, xmm13, xmm4
    vpmuldq      xmm4, xmm30, xmm3
    vpaddq       xmm23, xmm23, xmm8
    vpaddq       xmm22, xmm24, xmm22
    vpaddq       xmm24, xmm25, xmm5
    vpmuldq      xmm25, xmm27, xmm2
    vpmuldq      xmm5, xmm29, xmm0
    vpaddq       xmm22, xmm22, xmm12
    vpaddq       xmm24, xmm24, xmm6
    vpmuldq      xmm6, xmm26, xmm3
    vpmuldq      xmm7, xmm28, xmm1
    vpmuldq      xmm8, xmm30, xmm31
    vpshufd      xmm9, xmm26, 177
    vpaddq       xmm24, xmm24, xmm4
    vpshufd      xmm4, xmm27, 177
    vpshufd      xmm10, xmm28, 177
    vpshufd      xmm11, xmm29, 177
    vpshufd      xmm12, xmm30, 177
    vpaddq       xmm25, xmm25, xmm5
    vpshufd      xmm5, xmm31, 177
    vpshufd      xmm13, xmm0, 177
    vpaddq       xmm25, xmm25, xmm25
    vpaddq       xmm25, xmm25, xmm6
    vpshufd      xmm6, xmm1, 177
    vpaddd       xmm26, xmm26, xmm9
    vpaddd       xmm27, xmm27, xmm4
    vpaddq       xmm25, xmm25, xmm7
    vpshufd      xmm7, xmm2, 177
    vpaddd       xmm28, xmm28, xmm10
    vpaddd       xmm29, xmm29, xmm11
    vpaddq       xmm25, xmm25, xmm8
    vpshufd      xmm8, xmm3, 177
    vpaddd       xmm30, xmm30, xmm12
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
    vpsubq       xmm15, xmm21, xmm14
    vpaddq       xmm21, xmm21, xmm14
    vpmuldq      xmm14, xmm11, xmm7
    vpaddq       xmm14, xmm14, xmm14
    vmovdqu64    [rsp], xmm17                               // spill
    vpmuldq      xmm17, xmm9, xmm13
    vpaddq       xmm17, xmm14, xmm17
    vpmuldq      xmm14, xmm4, xmm5
    vpaddq       xmm17, xmm17, xmm14
    vpmuldq      xmm14, xmm10, xmm8
    vpaddq       xmm17, xmm17, xmm14
    vpmuldq      xmm14, xmm12, xmm6
    vpaddq       xmm17, xmm17, xmm14
    vpsubq       xmm14, xmm23, xmm17
    vpaddq       xmm17, xmm23, xmm17
    vpmuldq      xmm23, xmm4, xmm13
    vmovdqu64    [rsp + 16], xmm18                          // spill
    vpmuldq      xmm18, xmm11, xmm8
    vpaddq       xmm18, xmm23, xmm18
    vpmuldq      xmm23, xmm12, xmm7
    vpaddq       xmm18, xmm18, xmm23
    vpaddq       xmm18, xmm18, xmm18
    vpmuldq      xmm23, xmm9, xmm6
    vpaddq       xmm18, xmm18, xmm23
    vpmuldq      xmm23, xmm10, xmm5
    vpaddq       xmm18, xmm18, xmm23
    vpsubq       xmm23, xmm22, xmm18
    vpaddq       xmm18, xmm22, xmm18
    vpmuldq      xmm22, xmm9, xmm7
    vmovdqu64    [rsp + 32], xmm16                          // spill
    vpmuldq      xmm16, xmm4, xmm6
    vpmuldq      xmm4, xmm4, xmm7
    vpmuldq      xmm9, xmm9, xmm8
    vpaddq       xmm16, xmm22, xmm16
    vpmuldq      xmm22, xmm10, xmm13
    vpmuldq      xmm10, xmm10, xmm6
    vpaddq       xmm16, xmm16, xmm22
    vpmuldq      xmm22, xmm11, xmm5
    vpmuldq      xmm11, xmm11, xmm13
    vpaddq       xmm16, xmm16, xmm22
    vpmuldq      xmm22, xmm12, xmm8
    vpaddq       xmm4, xmm4, xmm11
    vpmuldq      xmm11, xmm12, xmm5
    vpaddq       xmm4, xmm4, xmm4
    vpaddq       xmm4, xmm4, xmm9
    vpaddq       xmm16, xmm16, xmm22
    vpaddq       xmm22, xmm4, xmm10
    vpsubq       xmm4, xmm24, xmm16
    vpaddq       xmm16, xmm24, xmm16
    vpaddq       xmm22, xmm22, xmm11
    vpsubq       xmm24, xmm25, xmm22
    vpaddq       xmm22, xmm25, xmm22
    vpaddd       xmm25, xmm31, xmm5
    vpaddd       xmm9, xmm0, xmm13
    vpaddd       xmm10, xmm1, xmm6
    vpaddd       xmm11, xmm2, xmm7
    vpaddd       xmm12, xmm3, xmm8
    vmovdqu      [rsp + 48], xmm5                           // spill
    vpmuldq      xmm5, xmm27, xmm12
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpmuldq      xmm8, xmm28, xmm11
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm29, xmm10
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm30, xmm9
    vpaddq       xmm5, xmm5, xmm8
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm8, xmm26, xmm25
    vpaddq       xmm5, xmm5, xmm8
    vpsubq       xmm21, xmm5, xmm21
    vshufps      xmm5, xmm15, xmm21, 136
    vshufps      xmm21, xmm15, xmm21, 221
    vpsrld       xmm8, xmm5, 26
    vpandq       xmm15, xmm21, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm21, xmm21, 19
    vpslld       xmm15, xmm15, 6
    vpor         xmm8, xmm8, xmm15
    vpmuldq      xmm15, xmm29, xmm11
    vpaddq       xmm15, xmm15, xmm15
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpmuldq      xmm7, xmm26, xmm9
    vpaddq       xmm7, xmm15, xmm7
    vpmuldq      xmm15, xmm27, xmm25
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm28, xmm12
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm30, xmm10
    vpaddq       xmm7, xmm7, xmm15
    vpsubq       xmm17, xmm7, xmm17
    vshufps      xmm7, xmm14, xmm17, 136
    vshufps      xmm17, xmm14, xmm17, 221
    vpsrld       xmm14, xmm7, 25
    vpandq       xmm15, xmm17, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm7, xmm7, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm17, xmm17, 19
    vpslld       xmm15, xmm15, 7
    vpaddd       xmm7, xmm8, xmm7
    vpor         xmm8, xmm14, xmm15
    vpaddd       xmm21, xmm21, xmm8
    vpmuldq      xmm8, xmm27, xmm9
    vpmuldq      xmm14, xmm29, xmm12
    vpaddq       xmm8, xmm8, xmm14
    vpmuldq      xmm14, xmm30, xmm11
    vpaddq       xmm8, xmm8, xmm14
    vpaddq       xmm8, xmm8, xmm8
    vpmuldq      xmm14, xmm26, xmm10
    vpaddq       xmm8, xmm8, xmm14
    vpmuldq      xmm14, xmm28, xmm25
    vpaddq       xmm8, xmm8, xmm14
    vpsubq       xmm18, xmm8, xmm18
    vshufps      xmm8, xmm23, xmm18, 136
    vshufps      xmm18, xmm23, xmm18, 221
    vpsrld       xmm23, xmm8, 26
    vpandq       xmm14, xmm18, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm8, xmm8, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm18, xmm18, 19
    vpslld       xmm14, xmm14, 6
    vpaddd       xmm21, xmm21, xmm8
    vporq        xmm23, xmm23, xmm14
    vpshufd      xmm21, xmm21, 216
    vpaddd       xmm17, xmm17, xmm23
    vpmuldq      xmm23, xmm26, xmm11
    vpmuldq      xmm8, xmm27, xmm10
    vpmuldq      xmm27, xmm27, xmm11
    vpmuldq      xmm26, xmm26, xmm12
    vpaddq       xmm23, xmm23, xmm8
    vpmuldq      xmm8, xmm28, xmm9
    vpmuldq      xmm28, xmm28, xmm10
    vpaddq       xmm23, xmm23, xmm8
    vpmuldq      xmm8, xmm29, xmm25
    vpmuldq      xmm29, xmm29, xmm9
    vpaddq       xmm23, xmm23, xmm8
    vpmuldq      xmm8, xmm30, xmm12
    vpaddq       xmm27, xmm27, xmm29
    vpmuldq      xmm29, xmm30, xmm25
    vpaddq       xmm27, xmm27, xmm27
    vpaddq       xmm26, xmm27, xmm26
    vpaddq       xmm23, xmm23, xmm8
    vpaddq       xmm26, xmm26, xmm28
    vpsubq       xmm16, xmm23, xmm16
    vpaddq       xmm23, xmm26, xmm29
    vshufps      xmm26, xmm4, xmm16, 136
    vshufps      xmm16, xmm4, xmm16, 221
    vpsubq       xmm22, xmm23, xmm22
    vpmuldq      xmm23, xmm0, xmm20
    vpsrld       xmm27, xmm26, 25
    vpandq       xmm28, xmm16, [rip + .Lskylake_snowshoe_lanes_add_c11]
    vpandq       xmm26, xmm26, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm16, xmm16, 18
    vpslld       xmm28, xmm28, 7
    vpaddd       xmm17, xmm17, xmm26
    vpaddd       xmm16, xmm5, xmm16
    vporq        xmm26, xmm27, xmm28
    vshufps      xmm27, xmm24, xmm22, 136
    vshufps      xmm22, xmm24, xmm22, 221
    vpshufd      xmm17, xmm17, 216
    vpaddd       xmm18, xmm18, xmm26
    vpsrld       xmm24, xmm27, 25
    vpandq       xmm26, xmm22, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpandq       xmm27, xmm27, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm22, xmm22, 19
    vpslld       xmm26, xmm26, 7
    vpaddd       xmm18, xmm18, xmm27
    vpaddd       xmm22, xmm7, xmm22
    vpmuldq      xmm27, xmm1, xmm19
    vporq        xmm24, xmm24, xmm26
    vpshufd      xmm18, xmm18, 216
    vpshufd      xmm22, xmm22, 216
    vpmuldq      xmm26, xmm2, [rsp + 32]
    vpaddd       xmm16, xmm16, xmm24
    vpmuldq      xmm24, xmm3, [rsp + 16]
    vpmuldq      xmm28, xmm31, [rsp]
    vpshufd      xmm16, xmm16, 216
    vpaddq       xmm23, xmm23, xmm27
    vpmuldq      xmm27, xmm2, xmm19
    vpaddq       xmm23, xmm23, xmm26
    vpmuldq      xmm26, xmm31, [rsp + 16]
    vpaddq       xmm23, xmm23, xmm24
    vpmuldq      xmm24, xmm0, [rsp]
    vpaddq       xmm23, xmm23, xmm23
    vpaddq       xmm27, xmm27, xmm27
    vpaddq       xmm23, xmm23, xmm28
    vpaddq       xmm26, xmm27, xmm26
    vpmuldq      xmm27, xmm1, xmm20
    vpmuldq      xmm28, xmm3, [rsp + 32]
    vpaddq       xmm24, xmm26, xmm24
    vpmuldq      xmm26, xmm0, [rsp + 16]
    vpaddq       xmm24, xmm24, xmm27
    vpmuldq      xmm27, xmm2, xmm20
    vpaddq       xmm24, xmm24, xmm28
    vpmuldq      xmm28, xmm3, xmm19
    vpaddq       xmm26, xmm26, xmm27
    vpmuldq      xmm27, xmm31, [rsp + 32]
    vpaddq       xmm26, xmm26, xmm28
    vpmuldq      xmm28, xmm1, [rsp]
    vpaddq       xmm26, xmm26, xmm26
    vpaddq       xmm26, xmm26, xmm27
    vpmuldq      xmm27, xmm31, xmm19
    vpmuldq      xmm29, xmm31, xmm20
    vpaddq       xmm26, xmm26, xmm28
    vpmuldq      xmm28, xmm0, [rsp + 32]
    vpmuldq      xmm30, xmm0, xmm19
    vpaddq       xmm27, xmm27, xmm28
    vpmuldq      xmm28, xmm1, [rsp + 16]
    vpmuldq      xmm31, xmm1, [rsp + 32]
    vpaddq       xmm27, xmm27, xmm28
    vpmuldq      xmm28, xmm2, [rsp]
    vpmuldq      xmm0, xmm2, [rsp + 16]
    vpaddq       xmm27, xmm27, xmm28
    vpmuldq      xmm28, xmm3, xmm20
    vpaddq       xmm30, xmm30, xmm0
    vpmuldq      xmm0, xmm3, [rsp]
    vpshufd      xmm1, [rsp], 177
    vpaddq       xmm30, xmm30, xmm30
    vpaddq       xmm29, xmm30, xmm29
    vpshufd      xmm30, [rsp + 16], 177
    vpaddq       xmm27, xmm27, xmm28
    vpaddq       xmm28, xmm29, xmm31
    vpshufd      xmm29, [rsp + 32], 177
    vpshufd      xmm31, xmm19, 177
    vpaddd       xmm2, xmm1, [rsp]
    vpaddq       xmm28, xmm28, xmm0
    vpshufd      xmm0, xmm20, 177
    vpaddd       xmm3, xmm30, [rsp + 16]
    vpaddd       xmm4, xmm29, [rsp + 32]
    vpaddd       xmm19, xmm19, xmm31
    vpmuldq      xmm5, xmm13, xmm0
    vpmuldq      xmm7, xmm6, xmm31
    vpaddd       xmm20, xmm20, xmm0
    vpaddq       xmm5, xmm5, xmm7
    vpmuldq      xmm7, xmm29, [rsp + 80]
    vpaddq       xmm5, xmm5, xmm7
    vpmuldq      xmm7, xmm30, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm7
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm7, xmm1, [rsp + 48]
    vpaddq       xmm5, xmm5, xmm7
    vpsubq       xmm7, xmm23, xmm5
    vpaddq       xmm23, xmm23, xmm5
    vpmuldq      xmm5, xmm31, [rsp + 80]
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm8, xmm30, [rsp + 48]
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm13, xmm1
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm6, xmm0
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm29, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm8
    vpsubq       xmm8, xmm24, xmm5
    vpaddq       xmm24, xmm24, xmm5
    vpmuldq      xmm5, xmm13, xmm30
    vpmuldq      xmm14, xmm0, [rsp + 80]
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm31, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm14
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm14, xmm29, [rsp + 48]
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm6, xmm1
    vpaddq       xmm5, xmm5, xmm14
    vpsubq       xmm14, xmm26, xmm5
    vpaddq       xmm26, xmm26, xmm5
    vpmuldq      xmm5, xmm31, [rsp + 48]
    vpmuldq      xmm15, xmm13, xmm29
    vpmuldq      xmm31, xmm13, xmm31
    vpmuldq      xmm13, xmm0, [rsp + 48]
    vpmuldq      xmm0, xmm0, [rsp + 64]
    vpmuldq      xmm29, xmm6, xmm29
    vpmuldq      xmm6, xmm6, xmm30
    vpmuldq      xmm30, xmm30, [rsp + 80]
    vmovdqu64    [rsp], xmm18                               // spill
    vpmuldq      xmm18, xmm1, [rsp + 80]
    vpmuldq      xmm1, xmm1, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm15
    vpaddq       xmm5, xmm5, xmm6
    vpaddq       xmm30, xmm31, xmm30
    vpaddq       xmm18, xmm5, xmm18
    vpaddq       xmm30, xmm30, xmm30
    vpmuldq      xmm31, xmm9, xmm20
    vpaddq       xmm18, xmm18, xmm0
    vpaddq       xmm30, xmm30, xmm13
    vpmuldq      xmm0, xmm10, xmm19
    vpmuldq      xmm5, xmm11, xmm4
    vpsubq       xmm6, xmm27, xmm18
    vpaddq       xmm18, xmm27, xmm18
    vpaddq       xmm27, xmm30, xmm29
    vpmuldq      xmm29, xmm12, xmm3
    vpaddq       xmm27, xmm27, xmm1
    vpmuldq      xmm30, xmm25, xmm2
    vpsubq       xmm1, xmm28, xmm27
    vpaddq       xmm27, xmm28, xmm27
    vpaddq       xmm28, xmm31, xmm0
    vpmuldq      xmm31, xmm11, xmm19
    vpaddq       xmm28, xmm28, xmm5
    vpmuldq      xmm0, xmm25, xmm3
    vpaddq       xmm28, xmm28, xmm29
    vpmuldq      xmm29, xmm9, xmm2
    vpaddq       xmm28, xmm28, xmm28
    vpaddq       xmm31, xmm31, xmm31
    vpaddq       xmm28, xmm28, xmm30
    vpaddq       xmm30, xmm31, xmm0
    vpmuldq      xmm31, xmm10, xmm20
    vpmuldq      xmm0, xmm12, xmm4
    vpsubq       xmm23, xmm28, xmm23
    vpaddq       xmm28, xmm30, xmm29
    vpmuldq      xmm29, xmm9, xmm3
    vpmuldq      xmm30, xmm11, xmm20
    vshufps      xmm5, xmm7, xmm23, 136
    vshufps      xmm23, xmm7, xmm23, 221
    vpsrld       xmm7, xmm5, 26
    vpandq       xmm13, xmm23, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm5, xmm5, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm23, xmm23, 19
    vpaddq       xmm28, xmm28, xmm31
    vpslld       xmm31, xmm13, 6
    vpaddq       xmm29, xmm29, xmm30
    vpaddq       xmm28, xmm28, xmm0
    vporq        xmm30, xmm7, xmm31
    vpmuldq      xmm31, xmm12, xmm19
    vpmuldq      xmm0, xmm25, xmm4
    vpsubq       xmm24, xmm28, xmm24
    vpmuldq      xmm28, xmm10, xmm2
    vshufps      xmm7, xmm8, xmm24, 136
    vshufps      xmm24, xmm8, xmm24, 221
    vpsrld       xmm8, xmm7, 25
    vpandq       xmm13, xmm24, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm7, xmm7, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm24, xmm24, 19
    vpaddq       xmm29, xmm29, xmm31
    vpslld       xmm31, xmm13, 7
    vpaddd       xmm30, xmm30, xmm7
    vpaddq       xmm29, xmm29, xmm29
    vporq        xmm31, xmm8, xmm31
    vpmuldq      xmm7, xmm25, xmm19
    vpmuldq      xmm19, xmm9, xmm19
    vpaddq       xmm29, xmm29, xmm0
    vpaddd       xmm23, xmm23, xmm31
    vpmuldq      xmm31, xmm9, xmm4
    vpmuldq      xmm0, xmm10, xmm3
    vpaddq       xmm28, xmm29, xmm28
    vpmuldq      xmm29, xmm11, xmm2
    vpmuldq      xmm8, xmm12, xmm20
    vpmuldq      xmm3, xmm11, xmm3
    vpsubq       xmm26, xmm28, xmm26
    vpmuldq      xmm20, xmm25, xmm20
    vpmuldq      xmm25, xmm10, xmm4
    vpmuldq      xmm28, xmm12, xmm2
    vshufps      xmm2, xmm14, xmm26, 136
    vshufps      xmm26, xmm14, xmm26, 221
    vpaddq       xmm31, xmm7, xmm31
    // 5: store r
    vmovdqu64    [rdi], xmm16
    // 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpsrld       xmm16, xmm2, 26
    vpandq       xmm4, xmm26, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpand        xmm2, xmm2, [rip + .Lskylake_snowshoe_lanes_add_c9]
    vpsrad       xmm26, xmm26, 19
    vpaddq       xmm31, xmm31, xmm0
    vpslld       xmm0, xmm4, 6
    vpaddd       xmm23, xmm23, xmm2
    vpaddq       xmm19, xmm19, xmm3
    vpaddq       xmm29, xmm31, xmm29
    vporq        xmm16, xmm16, xmm0
    vpshufd      xmm23, xmm23, 216
    vpaddq       xmm19, xmm19, xmm19
    vpaddq       xmm29, xmm29, xmm8
    vpaddd       xmm16, xmm24, xmm16
    vpaddq       xmm19, xmm19, xmm20
    vpsubq       xmm18, xmm29, xmm18
    vpaddq       xmm19, xmm19, xmm25
    vshufps      xmm20, xmm6, xmm18, 136
    vshufps      xmm18, xmm6, xmm18, 221
    vpaddq       xmm19, xmm19, xmm28
    vpsrld       xmm24, xmm20, 25
    vpandq       xmm25, xmm18, [rip + .Lskylake_snowshoe_lanes_add_c11]
    vpandq       xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm18, xmm18, 18
    vpsubq       xmm19, xmm19, xmm27
    vpslld       xmm25, xmm25, 7
    vpaddd       xmm16, xmm16, xmm20
    vpaddd       xmm18, xmm5, xmm18
    vshufps      xmm20, xmm1, xmm19, 136
    vporq        xmm24, xmm24, xmm25
    vshufps      xmm19, xmm1, xmm19, 221
    vpshufd      xmm16, xmm16, 216
    vpsrld       xmm25, xmm20, 25
    vpaddd       xmm24, xmm26, xmm24
    vpandq       xmm26, xmm19, [rip + .Lskylake_snowshoe_lanes_add_c8]
    vpandq       xmm20, xmm20, [rip + .Lskylake_snowshoe_lanes_add_c10]
    vpsrad       xmm19, xmm19, 19
    vpslld       xmm26, xmm26, 7
    vpaddd       xmm20, xmm24, xmm20
    vpaddd       xmm19, xmm30, xmm19
    vporq        xmm24, xmm25, xmm26
    vpshufd      xmm20, xmm20, 216
    vpshufd      xmm19, xmm19, 216
    vpaddd       xmm18, xmm18, xmm24
    vpshufd      xmm18, xmm18, 216
    // 5: store r
    vmovdqu64    [rdi + 16], xmm18
    vmovdqu64    [rdi + 32], xmm22
    vmovdqu64    [rdi + 48], xmm19
    vmovdqu64    [rdi + 64], xmm21
    vmovdqu64    [rdi + 80], xmm23
    vmovdqu64    [rdi + 96], xmm17
    vmovdqu64    [rdi + 112], xmm16
    vmovdqu64    xmm16, [rsp]                               // reload
    vmovdqu64    [rdi + 128], xmm16
    vmovdqu64    [rdi + 144], xmm20
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 128]
    vmovaps      xmm7, [rsp + 144]
    vmovaps      xmm8, [rsp + 160]
    vmovaps      xmm9, [rsp + 176]
    vmovaps      xmm10, [rsp + 192]
    vmovaps      xmm11, [rsp + 208]
    vmovaps      xmm12, [rsp + 224]
    vmovaps      xmm13, [rsp + 240]
    vmovaps      xmm14, [rsp + 256]
    vmovaps      xmm15, [rsp + 272]
    add          rsp, 296
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 136
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_snowshoe_lanes_add, %function
    .size gharial_skylake_snowshoe_lanes_add, . - gharial_skylake_snowshoe_lanes_add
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
.Lskylake_snowshoe_lanes_add_c1:
    .quad 0xffffffffffffffff, 0x0000000100000001
    .balign 16
.Lskylake_snowshoe_lanes_add_c2:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Lskylake_snowshoe_lanes_add_c3:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 16
.Lskylake_snowshoe_lanes_add_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_snowshoe_lanes_add_c5:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Lskylake_snowshoe_lanes_add_c6:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_snowshoe_lanes_add_c7:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lskylake_snowshoe_lanes_add_c4:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 16
.Lskylake_snowshoe_lanes_add_c8:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Lskylake_snowshoe_lanes_add_c9:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Lskylake_snowshoe_lanes_add_c10:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Lskylake_snowshoe_lanes_add_c11:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 16
.Lskylake_snowshoe_lanes_add_c12:
    .quad 0x0000000100000001, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
