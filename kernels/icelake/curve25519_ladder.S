// SPDX-License-Identifier: 0BSD
//
// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_icelake_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[], const
//     residue u[], uint64_t swaps, size_t steps);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
//
// Calling  System V: rdi = r, rsi = p, rdx = u, rcx = swaps, r8 = steps; any alignment; r overlaps
//          no operand; steps is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on steps
// Needs    AVX, AVX2, AVX512, AVX512_IFMA
// Cost     584 instructions with loops counted once, 32 vector registers, 120 bytes of stack, 544
//          bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_curve25519_ladder
    .type gharial_icelake_curve25519_ladder, @function
gharial_icelake_curve25519_ladder:
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
    vmovdqu      xmm0, [rdx]
    vinserti128  ymm0, ymm0, [rdx], 1
    vmovdqu      xmm1, [rdx + 16]
    vinserti128  ymm1, ymm1, [rdx + 16], 1
    vmovq        xmm2, rcx
    vmovdqu      xmm3, [rsi]
    vinserti128  ymm3, ymm3, [rsi + 64], 1
    vpunpcklqdq  ymm4, ymm0, ymm0
    vpunpckhqdq  ymm0, ymm0, ymm0
    vpunpcklqdq  ymm5, ymm1, ymm1
    vpunpckhqdq  ymm1, ymm1, ymm1
    vpsrlq       ymm6, ymm4, 51
    vpsllq       ymm7, ymm0, 13
    vpsrlq       ymm0, ymm0, 38
    vpsllq       ymm8, ymm5, 26
    vpsrlq       ymm5, ymm5, 25
    vpsllq       ymm9, ymm1, 39
    vpsrlq       ymm1, ymm1, 12
    vpand        ymm4, ymm4, [rip + .Lc0]
    vpternlogq   ymm6, ymm7, [rip + .Lc0], 168
    vpternlogq   ymm0, ymm8, [rip + .Lc0], 168
    vpternlogq   ymm5, ymm9, [rip + .Lc0], 168
    vpxor        ymm7, ymm4, [rip + .Lc1]
    vpxor        ymm8, ymm6, [rip + .Lc2]
    vpxor        ymm9, ymm0, [rip + .Lc2]
    vpxor        ymm10, ymm5, [rip + .Lc2]
    vpternlogq   ymm4, ymm7, [rip + .Lc3], 120
    vpternlogq   ymm6, ymm8, [rip + .Lc3], 120
    vpternlogq   ymm0, ymm9, [rip + .Lc3], 120
    vpternlogq   ymm5, ymm10, [rip + .Lc3], 120
    vpxor        ymm7, ymm1, [rip + .Lc2]
    vpshufd      xmm2, xmm2, 68
    vmovdqu      xmm8, [rsi + 32]
    vinserti128  ymm8, ymm8, [rsi + 96], 1
    vmovdqu      xmm9, [rsi + 16]
    vinserti128  ymm9, ymm9, [rsi + 80], 1
    vpternlogq   ymm1, ymm7, [rip + .Lc3], 120
    vinserti128  ymm2, ymm2, xmm2, 1
    vpunpcklqdq  ymm7, ymm3, ymm8
    vpunpckhqdq  ymm3, ymm3, ymm8
    vmovdqu      xmm8, [rsi + 48]
    vinserti128  ymm8, ymm8, [rsi + 112], 1
    vpsrlq       ymm10, ymm7, 51
    vpsllq       ymm11, ymm3, 13
    vpunpcklqdq  ymm12, ymm9, ymm8
    vpunpckhqdq  ymm8, ymm9, ymm8
    vpsrlq       ymm3, ymm3, 38
    vpand        ymm7, ymm7, [rip + .Lc0]
    vpsllq       ymm9, ymm12, 26
    vpsrlq       ymm12, ymm12, 25
    vpsllq       ymm13, ymm8, 39
    vpsrlq       ymm8, ymm8, 12
    vpternlogq   ymm10, ymm11, [rip + .Lc0], 168
    vpternlogq   ymm3, ymm9, [rip + .Lc0], 168
    vpternlogq   ymm12, ymm13, [rip + .Lc0], 168
    vmovdqu      [rsp], ymm4                                // spill
    vmovdqu      [rsp + 32], ymm6                           // spill
    vmovdqu      [rsp + 64], ymm0                           // spill
.Lloop1:
    vpaddq       ymm0, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 62
    vpand        ymm2, ymm2, [rip + .Lc4]
    vpxor        ymm4, ymm2, [rip + .Lc5]
    vpxor        ymm2, ymm2, [rip + .Lc6]
    vpermq       ymm6, ymm4, ymm7
    vpermq       ymm9, ymm4, ymm10
    vpermq       ymm11, ymm4, ymm3
    vpermq       ymm13, ymm4, ymm12
    vpermq       ymm4, ymm4, ymm8
    vpermq       ymm7, ymm2, ymm7
    vpermq       ymm10, ymm2, ymm10
    vpermq       ymm3, ymm2, ymm3
    vpermq       ymm12, ymm2, ymm12
    vpermq       ymm2, ymm2, ymm8
    vmovdqu      ymm8, [rip + .Lc2]
    vmovdqu      ymm14, ymm8
    vpmadd52luq  ymm14, ymm6, ymm7
    vmovdqu      ymm15, ymm8
    vpmadd52luq  ymm15, ymm6, ymm10
    vmovdqu64    ymm16, ymm8
    vpmadd52huq  ymm16, ymm6, ymm7
    vmovdqu64    ymm17, ymm8
    vpmadd52luq  ymm17, ymm6, ymm3
    vmovdqu64    ymm18, ymm8
    vpmadd52luq  ymm18, ymm9, ymm2
    vmovdqu64    ymm19, ymm8
    vpmadd52huq  ymm19, ymm6, ymm2
    vmovdqu64    ymm20, ymm8
    vpmadd52luq  ymm20, ymm11, ymm2
    vmovdqu64    ymm21, ymm8
    vpmadd52huq  ymm21, ymm9, ymm2
    vmovdqu64    ymm22, ymm8
    vpmadd52luq  ymm22, ymm13, ymm2
    vmovdqu64    ymm23, ymm8
    vpmadd52huq  ymm23, ymm11, ymm2
    vmovdqu64    ymm24, ymm8
    vpmadd52huq  ymm24, ymm6, ymm10
    vmovdqu64    ymm25, ymm8
    vpmadd52luq  ymm25, ymm4, ymm2
    vmovdqu64    ymm26, ymm8
    vpmadd52huq  ymm26, ymm13, ymm2
    vpmadd52luq  ymm15, ymm9, ymm7
    vpaddq       ymm16, ymm16, ymm16
    vpmadd52luq  ymm17, ymm9, ymm10
    vpmadd52luq  ymm18, ymm11, ymm12
    vpmadd52huq  ymm19, ymm9, ymm12
    vpmadd52luq  ymm20, ymm13, ymm12
    vpmadd52huq  ymm21, ymm11, ymm12
    vpmadd52luq  ymm22, ymm4, ymm12
    vpmadd52huq  ymm23, ymm13, ymm12
    vpmadd52huq  ymm24, ymm9, ymm7
    vpmadd52huq  ymm26, ymm4, ymm12
    vpaddq       ymm15, ymm15, ymm16
    vmovdqu64    ymm16, ymm8
    vpmadd52luq  ymm16, ymm6, ymm12
    vpmadd52luq  ymm17, ymm11, ymm7
    vpmadd52luq  ymm18, ymm13, ymm3
    vpmadd52huq  ymm19, ymm11, ymm3
    vpmadd52luq  ymm20, ymm4, ymm3
    vpmadd52huq  ymm21, ymm13, ymm3
    vpmadd52huq  ymm23, ymm4, ymm3
    vpaddq       ymm24, ymm24, ymm24
    vpaddq       ymm26, ymm26, ymm26
    vpaddq       ymm25, ymm25, ymm26
    vmovdqu64    ymm26, ymm8
    vpmadd52huq  ymm26, ymm6, ymm3
    vpmadd52luq  ymm16, ymm9, ymm3
    vpaddq       ymm17, ymm17, ymm24
    vpmadd52luq  ymm18, ymm4, ymm10
    vpmadd52huq  ymm19, ymm13, ymm10
    vpaddq       ymm24, ymm25, ymm25
    vpmadd52huq  ymm21, ymm4, ymm10
    vpaddq       ymm23, ymm23, ymm23
    vpaddq       ymm24, ymm25, ymm24
    vpsllq       ymm25, ymm25, 4
    vpaddq       ymm22, ymm22, ymm23
    vmovdqu64    ymm23, ymm8
    vpmadd52huq  ymm23, ymm4, ymm2
    vpaddq       ymm24, ymm24, ymm25
    vmovdqu64    ymm25, ymm8
    vpmadd52luq  ymm25, ymm6, ymm2
    vpaddq       ymm2, ymm22, ymm22
    vpmadd52luq  ymm16, ymm11, ymm10
    vpmadd52huq  ymm26, ymm9, ymm10
    vmovdqu64    ymm27, ymm8
    vpmadd52huq  ymm27, ymm6, ymm12
    vpmadd52huq  ymm19, ymm4, ymm7
    vpaddq       ymm2, ymm22, ymm2
    vpaddq       ymm6, ymm21, ymm21
    vpsllq       ymm21, ymm22, 4
    vpaddq       ymm6, ymm20, ymm6
    vpaddq       ymm2, ymm2, ymm21
    vpaddq       ymm20, ymm23, ymm23
    vpaddq       ymm21, ymm6, ymm6
    vpsllq       ymm22, ymm6, 4
    vpaddq       ymm2, ymm2, ymm17
    vpmadd52luq  ymm16, ymm13, ymm7
    vpaddq       ymm6, ymm6, ymm21
    vpmadd52huq  ymm26, ymm11, ymm7
    vpaddq       ymm17, ymm19, ymm19
    vpaddq       ymm19, ymm20, ymm20
    vpaddq       ymm6, ymm6, ymm22
    vpsllq       ymm21, ymm20, 4
    vpaddq       ymm17, ymm18, ymm17
    vpaddq       ymm18, ymm20, ymm19
    vpaddq       ymm6, ymm6, ymm15
    vpmadd52luq  ymm25, ymm9, ymm12
    vpaddq       ymm12, ymm17, ymm17
    vpsllq       ymm15, ymm17, 4
    vpaddq       ymm18, ymm18, ymm21
    vpmadd52huq  ymm27, ymm9, ymm3
    vpaddq       ymm9, ymm17, ymm12
    vpxor        ymm12, ymm6, [rip + .Lc7]
    vpshufd      ymm17, ymm6, 78
    vpaddq       ymm19, ymm26, ymm26
    vpaddq       ymm9, ymm9, ymm15
    vpaddq       ymm12, ymm12, [rip + .Lc9]
    vpxor        ymm15, ymm2, [rip + .Lc7]
    vpaddq       ymm16, ymm16, ymm19
    vpaddq       ymm9, ymm9, ymm14
    vpaddq       ymm12, ymm12, ymm17
    vpaddq       ymm14, ymm15, [rip + .Lc9]
    vpaddq       ymm15, ymm24, ymm16
    vpmadd52luq  ymm25, ymm11, ymm3
    vpxor        ymm3, ymm9, [rip + .Lc7]
    vpshufd      ymm16, ymm9, 78
    vpmadd52huq  ymm27, ymm11, ymm10
    vpshufd      ymm11, ymm2, 78
    vpaddq       ymm3, ymm3, [rip + .Lc8]
    vpxorq       ymm19, ymm15, [rip + .Lc7]
    vpshufd      ymm20, ymm15, 78
    vpaddq       ymm14, ymm14, ymm11
    vpaddq       ymm3, ymm3, ymm16
    vpaddq       ymm19, ymm19, [rip + .Lc9]
    vpternlogq   ymm12, ymm6, [rip + .Lc10], 216
    vpternlogq   ymm14, ymm2, [rip + .Lc10], 216
    vpternlogq   ymm3, ymm9, [rip + .Lc10], 216
    vpaddq       ymm2, ymm19, ymm20
    vpand        ymm6, ymm12, [rip + .Lc0]
    vpmadd52luq  ymm25, ymm13, ymm10
    vpand        ymm9, ymm3, [rip + .Lc0]
    vpternlogq   ymm2, ymm15, [rip + .Lc10], 216
    vpmadd52huq  ymm27, ymm13, ymm7
    vpsrlq       ymm3, ymm3, 51
    vpsrlq       ymm10, ymm12, 51
    vpand        ymm12, ymm14, [rip + .Lc0]
    vpsrlq       ymm13, ymm14, 51
    vpand        ymm14, ymm2, [rip + .Lc0]
    vpsrlq       ymm2, ymm2, 51
    vpaddq       ymm3, ymm6, ymm3
    vpaddq       ymm6, ymm12, ymm10
    vpaddq       ymm10, ymm14, ymm13
    vpxor        ymm12, ymm3, [rip + .Lc2]
    vpxor        ymm13, ymm6, [rip + .Lc2]
    vpmadd52luq  ymm25, ymm4, ymm7
    vpxor        ymm4, ymm10, [rip + .Lc2]
    vpternlogq   ymm12, ymm3, [rip + .Lc13], 108
    vpaddq       ymm7, ymm27, ymm27
    vpternlogq   ymm13, ymm6, [rip + .Lc13], 108
    vpternlogq   ymm4, ymm10, [rip + .Lc13], 108
    vpaddq       ymm7, ymm25, ymm7
    vpaddq       ymm7, ymm18, ymm7
    vpxor        ymm14, ymm7, [rip + .Lc7]
    vpshufd      ymm15, ymm7, 78
    vpaddq       ymm14, ymm14, [rip + .Lc9]
    vpaddq       ymm14, ymm14, ymm15
    vpternlogq   ymm14, ymm7, [rip + .Lc10], 216
    vpand        ymm7, ymm14, [rip + .Lc0]
    vpsrlq       ymm14, ymm14, 51
    vpaddq       ymm2, ymm7, ymm2
    vpmadd52luq  ymm9, ymm14, [rip + .Lc11]
    vpxor        ymm7, ymm2, [rip + .Lc2]
    vpternlogq   ymm7, ymm2, [rip + .Lc13], 108
    vmovdqu      ymm14, ymm8
    vpmadd52luq  ymm14, ymm3, ymm7
    vmovdqu64    ymm18, ymm8
    vpmadd52luq  ymm18, ymm6, ymm7
    vmovdqu64    ymm19, ymm8
    vpmadd52huq  ymm19, ymm3, ymm7
    vmovdqu64    ymm21, ymm8
    vpmadd52luq  ymm21, ymm10, ymm7
    vmovdqu64    ymm22, ymm8
    vpmadd52huq  ymm22, ymm6, ymm7
    vpxorq       ymm23, ymm9, [rip + .Lc12]
    vmovdqu64    ymm24, ymm8
    vpmadd52huq  ymm24, ymm9, ymm7
    vmovdqu64    ymm25, ymm8
    vpmadd52luq  ymm25, ymm9, ymm12
    vmovdqu64    ymm26, ymm8
    vpmadd52luq  ymm26, ymm9, ymm13
    vpternlogq   ymm23, ymm9, [rip + .Lc13], 108
    vpmadd52luq  ymm14, ymm6, ymm4
    vpmadd52luq  ymm18, ymm10, ymm4
    vpmadd52huq  ymm19, ymm6, ymm4
    vpmadd52luq  ymm21, ymm2, ymm4
    vpmadd52huq  ymm22, ymm10, ymm4
    vpmadd52huq  ymm24, ymm3, ymm4
    vpmadd52luq  ymm25, ymm3, ymm23
    vpmadd52luq  ymm26, ymm3, ymm12
    vpmadd52luq  ymm14, ymm10, ymm13
    vpmadd52luq  ymm18, ymm2, ymm13
    vpmadd52huq  ymm19, ymm10, ymm13
    vpmadd52huq  ymm22, ymm2, ymm13
    vpmadd52huq  ymm24, ymm6, ymm13
    vpmadd52luq  ymm26, ymm6, ymm23
    vpmadd52luq  ymm14, ymm2, ymm12
    vpmadd52huq  ymm19, ymm2, ymm12
    vpaddq       ymm22, ymm22, ymm22
    vpmadd52huq  ymm24, ymm10, ymm12
    vpaddq       ymm21, ymm21, ymm22
    vmovdqu64    ymm22, ymm8
    vpmadd52luq  ymm22, ymm9, ymm23
    vpaddq       ymm19, ymm19, ymm19
    vpandq       ymm16, ymm16, [rip + .Lc13]
    vpandq       ymm17, ymm17, [rip + .Lc13]
    vpand        ymm11, ymm11, [rip + .Lc13]
    vpmadd52huq  ymm24, ymm2, ymm23
    vpaddq       ymm18, ymm18, ymm19
    vmovdqu64    ymm19, ymm8
    vpmadd52huq  ymm19, ymm9, ymm23
    vpandq       ymm20, ymm20, [rip + .Lc13]
    vpand        ymm15, ymm15, [rip + .Lc13]
    vpaddq       ymm24, ymm24, ymm24
    vpaddq       ymm19, ymm19, ymm19
    vpaddq       ymm14, ymm14, ymm24
    vpaddq       ymm24, ymm18, ymm18
    vpaddq       ymm19, ymm25, ymm19
    vpsllq       ymm25, ymm18, 4
    vpaddq       ymm27, ymm14, ymm14
    vpaddq       ymm18, ymm18, ymm24
    vpaddq       ymm24, ymm14, ymm27
    vpsllq       ymm14, ymm14, 4
    vpaddq       ymm18, ymm18, ymm25
    vpaddq       ymm25, ymm21, ymm21
    vpaddq       ymm14, ymm24, ymm14
    vpaddq       ymm18, ymm18, ymm19
    vpaddq       ymm19, ymm21, ymm25
    vpsllq       ymm21, ymm21, 4
    vpaddq       ymm14, ymm14, ymm22
    vmovdqu64    ymm22, ymm8
    vpmadd52huq  ymm22, ymm9, ymm12
    vmovdqu64    ymm24, ymm8
    vpmadd52luq  ymm24, ymm2, ymm7
    vpaddq       ymm19, ymm19, ymm21
    vmovdqu64    ymm21, ymm8
    vpmadd52huq  ymm21, ymm10, ymm7
    vmovdqu64    ymm25, ymm8
    vpmadd52luq  ymm25, ymm9, ymm4
    vpaddq       ymm14, ymm14, ymm16
    vmovdqu64    ymm16, ymm8
    vpmadd52huq  ymm16, ymm9, ymm13
    vpaddq       ymm17, ymm18, ymm17
    vmovdqu64    ymm18, ymm8
    vpmadd52huq  ymm18, ymm2, ymm7
    vmovdqu64    ymm27, ymm8
    vpmadd52luq  ymm27, ymm9, ymm7
    vmovdqu      ymm7, [rsp]                                // reload
    vmovdqu64    ymm28, ymm7
    vpternlogq   ymm28, ymm9, [rip + .Lc14], 228
    vmovdqu64    ymm29, ymm8
    vpmadd52huq  ymm29, ymm9, ymm4
    vmovdqu      ymm9, [rsp + 32]                           // reload
    vmovdqu64    ymm30, ymm9
    vpternlogq   ymm30, ymm3, [rip + .Lc14], 228
    vmovdqu64    ymm31, [rsp + 64]                          // reload
    vmovdqu64    ymm7, ymm31
    vpternlogq   ymm7, ymm6, [rip + .Lc14], 228
    vmovdqu      ymm9, ymm5
    vpternlogq   ymm9, ymm10, [rip + .Lc14], 228
    vmovdqu64    ymm31, ymm1
    vpternlogq   ymm31, ymm2, [rip + .Lc14], 228
    vpmadd52huq  ymm22, ymm3, ymm23
    vpmadd52huq  ymm21, ymm2, ymm4
    vpmadd52luq  ymm25, ymm3, ymm13
    vpmadd52huq  ymm16, ymm3, ymm12
    vpaddq       ymm18, ymm18, ymm18
    vpmadd52luq  ymm27, ymm3, ymm4
    vpand        ymm4, ymm14, [rip + .Lc0]
    vpmadd52huq  ymm29, ymm3, ymm13
    vpaddq       ymm3, ymm18, ymm18
    vpsrlq       ymm14, ymm14, 51
    vpaddq       ymm22, ymm22, ymm22
    vpaddq       ymm3, ymm18, ymm3
    vpsllq       ymm18, ymm18, 4
    vpaddq       ymm21, ymm21, ymm21
    vpaddq       ymm22, ymm26, ymm22
    vpmadd52luq  ymm25, ymm6, ymm12
    vpmadd52huq  ymm16, ymm6, ymm23
    vpaddq       ymm21, ymm24, ymm21
    vpaddq       ymm19, ymm19, ymm22
    vpaddq       ymm3, ymm3, ymm18
    vpmadd52luq  ymm27, ymm6, ymm13
    vpaddq       ymm13, ymm21, ymm21
    vpsllq       ymm18, ymm21, 4
    vpmadd52huq  ymm29, ymm6, ymm12
    vpaddq       ymm6, ymm19, ymm11
    vpaddq       ymm11, ymm21, ymm13
    vpandq       ymm13, ymm17, [rip + .Lc0]
    vpsrlq       ymm17, ymm17, 51
    vpandq       ymm19, ymm6, [rip + .Lc0]
    vpaddq       ymm11, ymm11, ymm18
    vpsrlq       ymm6, ymm6, 51
    vpmadd52luq  ymm25, ymm10, ymm23
    vpaddq       ymm16, ymm16, ymm16
    vpaddq       ymm13, ymm13, ymm14
    vpaddq       ymm14, ymm19, ymm17
    vpmadd52luq  ymm27, ymm10, ymm12
    vmovdqu      ymm12, ymm8
    vpmadd52luq  ymm12, ymm13, ymm31
    vmovdqu64    ymm17, ymm8
    vpmadd52luq  ymm17, ymm14, ymm31
    vpmadd52huq  ymm29, ymm10, ymm23
    vmovdqu      ymm10, ymm8
    vpmadd52huq  ymm10, ymm13, ymm31
    vmovdqu64    ymm18, ymm8
    vpmadd52huq  ymm18, ymm14, ymm31
    vpaddq       ymm16, ymm25, ymm16
    vpaddq       ymm11, ymm11, ymm16
    vpmadd52luq  ymm27, ymm2, ymm23
    vpmadd52luq  ymm12, ymm14, ymm9
    vpaddq       ymm2, ymm29, ymm29
    vpaddq       ymm11, ymm11, ymm20
    vpmadd52huq  ymm10, ymm14, ymm9
    vpandq       ymm16, ymm11, [rip + .Lc0]
    vpsrlq       ymm11, ymm11, 51
    vpaddq       ymm6, ymm16, ymm6
    vpaddq       ymm2, ymm27, ymm2
    vpmadd52luq  ymm12, ymm6, ymm7
    vpmadd52luq  ymm17, ymm6, ymm9
    vmovdqu64    ymm16, ymm8
    vpmadd52luq  ymm16, ymm6, ymm31
    vpaddq       ymm2, ymm3, ymm2
    vpmadd52huq  ymm10, ymm6, ymm7
    vpmadd52huq  ymm18, ymm6, ymm9
    vmovdqu      ymm3, ymm8
    vpmadd52huq  ymm3, ymm6, ymm31
    vpaddq       ymm2, ymm2, ymm15
    vpand        ymm15, ymm2, [rip + .Lc0]
    vpsrlq       ymm2, ymm2, 51
    vpaddq       ymm11, ymm15, ymm11
    vpmadd52luq  ymm4, ymm2, [rip + .Lc11]
    vpmadd52luq  ymm12, ymm11, ymm30
    vpmadd52luq  ymm17, ymm11, ymm7
    vpmadd52huq  ymm10, ymm11, ymm30
    vpmadd52luq  ymm16, ymm11, ymm9
    vpmadd52huq  ymm18, ymm11, ymm7
    vmovdqu      ymm2, ymm8
    vpmadd52luq  ymm2, ymm11, ymm31
    vpmadd52huq  ymm3, ymm11, ymm9
    vmovdqu      ymm15, ymm8
    vpmadd52huq  ymm15, ymm11, ymm31
    vmovdqu64    ymm19, ymm8
    vpmadd52huq  ymm19, ymm4, ymm31
    vmovdqu64    ymm20, ymm8
    vpmadd52luq  ymm20, ymm4, ymm28
    vmovdqu64    ymm21, ymm8
    vpmadd52luq  ymm21, ymm4, ymm30
    vmovdqu64    ymm22, ymm8
    vpmadd52huq  ymm22, ymm4, ymm28
    vmovdqu64    ymm23, ymm8
    vpmadd52luq  ymm23, ymm4, ymm7
    vpaddq       ymm10, ymm10, ymm10
    vmovdqu64    ymm24, ymm8
    vpmadd52huq  ymm24, ymm4, ymm30
    vpaddq       ymm18, ymm18, ymm18
    vmovdqu64    ymm25, ymm8
    vpmadd52luq  ymm25, ymm4, ymm9
    vpaddq       ymm10, ymm17, ymm10
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm16, ymm16, ymm18
    vmovdqu64    ymm17, ymm8
    vpmadd52huq  ymm17, ymm4, ymm7
    vpaddq       ymm18, ymm10, ymm10
    vpsllq       ymm26, ymm10, 4
    vpaddq       ymm27, ymm16, ymm16
    vpmadd52huq  ymm19, ymm13, ymm9
    vpaddq       ymm10, ymm10, ymm18
    vpmadd52luq  ymm21, ymm13, ymm28
    vpaddq       ymm18, ymm22, ymm22
    vpaddq       ymm22, ymm16, ymm27
    vpaddq       ymm10, ymm10, ymm26
    vpsllq       ymm16, ymm16, 4
    vpmadd52luq  ymm23, ymm13, ymm30
    vpmadd52huq  ymm24, ymm13, ymm28
    vpaddq       ymm2, ymm2, ymm3
    vpaddq       ymm3, ymm22, ymm16
    vpmadd52luq  ymm25, ymm13, ymm7
    vpmadd52huq  ymm17, ymm13, ymm30
    vpaddq       ymm16, ymm2, ymm2
    vpsllq       ymm22, ymm2, 4
    vpaddq       ymm15, ymm15, ymm15
    vpmadd52huq  ymm19, ymm14, ymm7
    vpaddq       ymm2, ymm2, ymm16
    vpaddq       ymm16, ymm21, ymm18
    vpaddq       ymm18, ymm15, ymm15
    vpsllq       ymm21, ymm15, 4
    vpaddq       ymm2, ymm2, ymm22
    vpaddq       ymm10, ymm10, ymm16
    vpmadd52luq  ymm23, ymm14, ymm28
    vpaddq       ymm16, ymm24, ymm24
    vpaddq       ymm15, ymm15, ymm18
    vmovdqu64    ymm18, ymm8
    vpmadd52luq  ymm18, ymm4, ymm31
    vpmadd52luq  ymm25, ymm14, ymm30
    vpmadd52huq  ymm17, ymm14, ymm28
    vpaddq       ymm15, ymm15, ymm21
    vmovdqu64    ymm21, ymm8
    vpmadd52huq  ymm21, ymm4, ymm9
    vpxor        ymm4, ymm10, [rip + .Lc7]
    vpmadd52huq  ymm19, ymm6, ymm30
    vpshufd      ymm10, ymm10, 78
    vpaddq       ymm4, ymm4, [rip + .Lc16]
    vpaddq       ymm16, ymm23, ymm16
    vpaddq       ymm4, ymm4, ymm10
    vpmadd52luq  ymm18, ymm13, ymm9
    vpaddq       ymm3, ymm3, ymm16
    vpmadd52luq  ymm25, ymm6, ymm28
    vpaddq       ymm9, ymm17, ymm17
    vpmadd52huq  ymm21, ymm13, ymm7
    vpxor        ymm10, ymm3, [rip + .Lc7]
    vpmadd52huq  ymm19, ymm11, ymm28
    vpshufd      ymm3, ymm3, 78
    vpand        ymm13, ymm4, [rip + .Lc0]
    vpaddq       ymm10, ymm10, [rip + .Lc16]
    vpsrlq       ymm4, ymm4, 51
    vpaddq       ymm3, ymm10, ymm3
    vpmadd52luq  ymm18, ymm14, ymm7
    vpand        ymm7, ymm3, [rip + .Lc0]
    vpaddq       ymm9, ymm25, ymm9
    vpsrlq       ymm3, ymm3, 51
    vpmadd52huq  ymm21, ymm14, ymm30
    vpaddq       ymm4, ymm7, ymm4
    vpaddq       ymm7, ymm19, ymm19
    vpaddq       ymm2, ymm2, ymm9
    vpaddq       ymm7, ymm12, ymm7
    vpxor        ymm9, ymm2, [rip + .Lc7]
    vpshufd      ymm2, ymm2, 78
    vpaddq       ymm10, ymm7, ymm7
    vpsllq       ymm12, ymm7, 4
    vpmadd52luq  ymm18, ymm6, ymm30
    vpaddq       ymm9, ymm9, [rip + .Lc16]
    vpaddq       ymm7, ymm7, ymm10
    vpmadd52huq  ymm21, ymm6, ymm28
    vpaddq       ymm2, ymm9, ymm2
    vpaddq       ymm6, ymm7, ymm12
    vpand        ymm7, ymm2, [rip + .Lc0]
    vpaddq       ymm6, ymm6, ymm20
    vpsrlq       ymm2, ymm2, 51
    vpaddq       ymm12, ymm7, ymm3
    vpxor        ymm3, ymm6, [rip + .Lc7]
    vpshufd      ymm6, ymm6, 78
    vpmadd52luq  ymm18, ymm11, ymm28
    vpaddq       ymm3, ymm3, [rip + .Lc15]
    vpaddq       ymm7, ymm21, ymm21
    vpaddq       ymm3, ymm3, ymm6
    vpand        ymm6, ymm3, [rip + .Lc0]
    vpsrlq       ymm3, ymm3, 51
    vpaddq       ymm10, ymm13, ymm3
    vpaddq       ymm3, ymm18, ymm7
    vpaddq       ymm3, ymm15, ymm3
    vpxor        ymm7, ymm3, [rip + .Lc7]
    vpshufd      ymm3, ymm3, 78
    vpaddq       ymm7, ymm7, [rip + .Lc16]
    vpaddq       ymm3, ymm7, ymm3
    vpand        ymm7, ymm3, [rip + .Lc0]
    vpsrlq       ymm3, ymm3, 51
    vpaddq       ymm2, ymm7, ymm2
    vpmadd52luq  ymm6, ymm3, [rip + .Lc11]
    vmovdqu      ymm7, ymm6
    vmovdqu      ymm3, ymm4
    vmovdqu      ymm8, ymm2
    vmovdqu      ymm2, ymm0
    dec          r8
    jnz          .Lloop1
    vpand        ymm0, ymm7, [rip + .Lc0]
    vpsrlq       ymm1, ymm7, 51
    vpand        ymm2, ymm10, [rip + .Lc0]
    vpsrlq       ymm4, ymm10, 51
    vpand        ymm5, ymm3, [rip + .Lc0]
    vpsrlq       ymm3, ymm3, 51
    vpand        ymm6, ymm12, [rip + .Lc0]
    vpsrlq       ymm7, ymm12, 51
    vpand        ymm9, ymm8, [rip + .Lc0]
    vpsrlq       ymm8, ymm8, 51
    vpaddq       ymm1, ymm2, ymm1
    vpaddq       ymm2, ymm5, ymm4
    vpaddq       ymm3, ymm6, ymm3
    vpmadd52luq  ymm0, ymm8, [rip + .Lc11]
    vpaddq       ymm4, ymm9, ymm7
    vpsrlq       ymm5, ymm0, 51
    vpaddq       ymm1, ymm1, ymm5
    vpand        ymm5, ymm1, [rip + .Lc0]
    vpsrlq       ymm1, ymm1, 51
    vpsllq       ymm6, ymm5, 51
    vpaddq       ymm1, ymm2, ymm1
    vpsrlq       ymm2, ymm5, 13
    vpternlogq   ymm6, ymm0, [rip + .Lc0], 248
    vpand        ymm0, ymm1, [rip + .Lc0]
    vpsrlq       ymm1, ymm1, 51
    vpsllq       ymm5, ymm0, 38
    vpaddq       ymm1, ymm3, ymm1
    vpsrlq       ymm0, ymm0, 26
    vpor         ymm2, ymm2, ymm5
    vpand        ymm3, ymm1, [rip + .Lc0]
    vpsrlq       ymm1, ymm1, 51
    vpunpcklqdq  ymm5, ymm6, ymm2
    vpsllq       ymm7, ymm3, 25
    vpaddq       ymm1, ymm4, ymm1
    vpsrlq       ymm3, ymm3, 39
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpor         ymm0, ymm0, ymm7
    vpsllq       ymm1, ymm1, 12
    vmovdqu      [rdi], xmm5
    vextracti128 xmm4, ymm5, 1
    vextracti128 xmm5, ymm2, 1
    vpor         ymm1, ymm3, ymm1
    vmovdqu      [rdi + 32], xmm2
    vpunpcklqdq  ymm2, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vextracti128 xmm1, ymm2, 1
    vextracti128 xmm3, ymm0, 1
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 16], xmm2
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 80], xmm1
    vmovdqu      [rdi + 112], xmm3
    vzeroupper
    add          rsp, 120
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_curve25519_ladder, . - gharial_icelake_curve25519_ladder

    .section .rodata
    .balign 32
.Lc0:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 32
.Lc1:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
    .balign 32
.Lc2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc3:
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000
    .balign 32
.Lc4:
    .quad 0x0000000000000002, 0x0000000000000002, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc5:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000003, 0x0000000000000002
    .balign 32
.Lc6:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    .balign 32
.Lc7:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lc9:
    .quad 0x0000000000000000, 0x3ffffffffffff801, 0x0000000000000000, 0x3ffffffffffff801
    .balign 32
.Lc8:
    .quad 0x0000000000000000, 0x3fffffffffff6801, 0x0000000000000000, 0x3fffffffffff6801
    .balign 32
.Lc10:
    .quad 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc13:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc11:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .balign 32
.Lc12:
    .quad 0x0000000000000000, 0x000000000001db41, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc14:
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lc16:
    .quad 0x0000000000000000, 0x1ffffffffffffc01, 0x0000000000000000, 0x1ffffffffffffc01
    .balign 32
.Lc15:
    .quad 0x0000000000000000, 0x1fffffffffffb401, 0x0000000000000000, 0x1fffffffffffb401

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
