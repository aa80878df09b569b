// SPDX-License-Identifier: 0BSD
//
// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_icelake_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[],
//     const residue u[], uint64_t swaps, size_t steps);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = u, rcx = swaps, r8 = steps;
//          any alignment; r overlaps no operand; steps is 1 to 64; r has length 1; p has length 1;
//          u has length 1
// Timing   no branch or address depends on the value of an operand, except on steps
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_IFMA
// Cost     575 instructions with loops counted once, 32 vector registers, 216 bytes of stack, 544
//          bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_curve25519_ladder _gharial_icelake_curve25519_ladder
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_curve25519_ladder
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_curve25519_ladder
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_curve25519_ladder
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_curve25519_ladder; .scl 2; .type 32; .endef
.endif
gharial_icelake_curve25519_ladder:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_curve25519_ladder
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 392
    .seh_stackalloc 392
    vmovaps      [rsp + 224], xmm6
    .seh_savexmm xmm6, 224
    vmovaps      [rsp + 240], xmm7
    .seh_savexmm xmm7, 240
    vmovaps      [rsp + 256], xmm8
    .seh_savexmm xmm8, 256
    vmovaps      [rsp + 272], xmm9
    .seh_savexmm xmm9, 272
    vmovaps      [rsp + 288], xmm10
    .seh_savexmm xmm10, 288
    vmovaps      [rsp + 304], xmm11
    .seh_savexmm xmm11, 304
    vmovaps      [rsp + 320], xmm12
    .seh_savexmm xmm12, 320
    vmovaps      [rsp + 336], xmm13
    .seh_savexmm xmm13, 336
    vmovaps      [rsp + 352], xmm14
    .seh_savexmm xmm14, 352
    vmovaps      [rsp + 368], xmm15
    .seh_savexmm xmm15, 368
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 448]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 216
    .cfi_def_cfa_offset 224
.endif
    // 1: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm0, [rdx]
    vinserti128  ymm0, ymm0, [rdx], 1
    vmovdqu      xmm1, [rdx + 16]
    vinserti128  ymm1, ymm1, [rdx + 16], 1
    // 2: copy the secret bits to every word
    vmovq        xmm2, rcx
    // 3: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm3, [rsi]
    vinserti128  ymm3, ymm3, [rsi + 64], 1
    // 1: load a residue into each lane, as five limbs of 51 bits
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
    vpand        ymm4, ymm4, [rip + .Licelake_curve25519_ladder_c0]
    vpternlogq   ymm6, ymm7, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   ymm0, ymm8, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   ymm5, ymm9, [rip + .Licelake_curve25519_ladder_c0], 168
    // 4: choose between two residues in each lane
    vmovdqu      ymm7, [rip + .Licelake_curve25519_ladder_c1]
    vpternlogq   ymm4, ymm7, [rip + .Licelake_curve25519_ladder_c3], 216
    vmovdqu      ymm7, [rip + .Licelake_curve25519_ladder_c2]
    vpternlogq   ymm6, ymm7, [rip + .Licelake_curve25519_ladder_c3], 216
    vpternlogq   ymm0, ymm7, [rip + .Licelake_curve25519_ladder_c3], 216
    vpternlogq   ymm5, ymm7, [rip + .Licelake_curve25519_ladder_c3], 216
    vpternlogq   ymm1, ymm7, [rip + .Licelake_curve25519_ladder_c3], 216
    vpshufd      xmm2, xmm2, 68                             // 2
    // 3: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm8, [rsi + 32]
    vinserti128  ymm8, ymm8, [rsi + 96], 1
    vmovdqu      xmm9, [rsi + 16]
    vinserti128  ymm9, ymm9, [rsi + 80], 1
    vmovdqu      xmm10, [rsi + 48]
    vinserti128  ymm10, ymm10, [rsi + 112], 1
    vinserti128  ymm2, ymm2, xmm2, 1                        // 2
    vpunpcklqdq  ymm11, ymm3, ymm8
    vpunpckhqdq  ymm3, ymm3, ymm8
    vpunpcklqdq  ymm8, ymm9, ymm10
    vpunpckhqdq  ymm9, ymm9, ymm10
    vpsrlq       ymm10, ymm11, 51
    vpsllq       ymm12, ymm3, 13
    vpsrlq       ymm3, ymm3, 38
    vpsllq       ymm13, ymm8, 26
    vpsrlq       ymm8, ymm8, 25
    vpsllq       ymm14, ymm9, 39
    vpsrlq       ymm9, ymm9, 12
    vpand        ymm11, ymm11, [rip + .Licelake_curve25519_ladder_c0]
    vpternlogq   ymm10, ymm12, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   ymm3, ymm13, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   ymm8, ymm14, [rip + .Licelake_curve25519_ladder_c0], 168
    vmovdqu      [rsp], ymm4                                // spill
    vmovdqu      [rsp + 32], ymm6                           // spill
    vmovdqu      [rsp + 64], ymm0                           // spill
    vmovdqu      [rsp + 96], ymm5                           // spill
    vmovdqu      [rsp + 128], ymm1                          // spill
21:
    // 5: move the next bit to the top
    vpaddq       ymm0, ymm2, ymm2
    // 6: (aa, bb, da, cb): the squares of the chosen point, and the cross products
    vpsrlq       ymm1, ymm2, 62
    vpand        ymm1, ymm1, [rip + .Licelake_curve25519_ladder_c4]
    vpxor        ymm2, ymm1, [rip + .Licelake_curve25519_ladder_c5]
    vpxor        ymm1, ymm1, [rip + .Licelake_curve25519_ladder_c6]
    vpermq       ymm4, ymm2, ymm11
    vpermq       ymm5, ymm2, ymm10
    vpermq       ymm6, ymm2, ymm3
    vpermq       ymm12, ymm2, ymm8
    vpermq       ymm2, ymm2, ymm9
    vpermq       ymm11, ymm1, ymm11
    vpermq       ymm10, ymm1, ymm10
    vpermq       ymm3, ymm1, ymm3
    vpermq       ymm8, ymm1, ymm8
    vpermq       ymm1, ymm1, ymm9
    vmovdqu      ymm9, ymm7
    vpmadd52luq  ymm9, ymm4, ymm11
    vmovdqu      ymm13, ymm7
    vpmadd52luq  ymm13, ymm4, ymm10
    vmovdqu      ymm14, ymm7
    vpmadd52huq  ymm14, ymm4, ymm11
    vmovdqu      ymm15, ymm7
    vpmadd52luq  ymm15, ymm4, ymm3
    vmovdqu64    ymm16, ymm7
    vpmadd52huq  ymm16, ymm4, ymm10
    vmovdqu64    ymm17, ymm7
    vpmadd52luq  ymm17, ymm4, ymm8
    vmovdqu64    ymm18, ymm7
    vpmadd52huq  ymm18, ymm4, ymm3
    vmovdqu64    ymm19, ymm7
    vpmadd52luq  ymm19, ymm4, ymm1
    vmovdqu64    ymm20, ymm7
    vpmadd52huq  ymm20, ymm4, ymm8
    vmovdqu64    ymm21, ymm7
    vpmadd52luq  ymm21, ymm5, ymm1
    vmovdqu64    ymm22, ymm7
    vpmadd52huq  ymm22, ymm4, ymm1
    vmovdqu      ymm4, ymm7
    vpmadd52luq  ymm4, ymm6, ymm1
    vmovdqu64    ymm23, ymm7
    vpmadd52huq  ymm23, ymm5, ymm1
    vpmadd52luq  ymm13, ymm5, ymm11
    vpaddq       ymm14, ymm14, ymm14
    vpmadd52luq  ymm15, ymm5, ymm10
    vpmadd52huq  ymm16, ymm5, ymm11
    vpmadd52luq  ymm17, ymm5, ymm3
    vpmadd52huq  ymm18, ymm5, ymm10
    vpmadd52luq  ymm19, ymm5, ymm8
    vpmadd52huq  ymm20, ymm5, ymm3
    vpmadd52luq  ymm21, ymm6, ymm8
    vpmadd52huq  ymm22, ymm5, ymm8
    vpmadd52luq  ymm4, ymm12, ymm8
    vpmadd52huq  ymm23, ymm6, ymm8
    vmovdqu      ymm5, ymm7
    vpmadd52luq  ymm5, ymm12, ymm1
    vpaddq       ymm13, ymm13, ymm14
    vmovdqu      ymm14, ymm7
    vpmadd52huq  ymm14, ymm6, ymm1
    vpmadd52luq  ymm15, ymm6, ymm11
    vpaddq       ymm16, ymm16, ymm16
    vpmadd52luq  ymm17, ymm6, ymm10
    vpmadd52huq  ymm18, ymm6, ymm11
    vpmadd52luq  ymm19, ymm6, ymm3
    vpmadd52huq  ymm20, ymm6, ymm10
    vpmadd52luq  ymm21, ymm12, ymm3
    vpmadd52huq  ymm22, ymm6, ymm3
    vpmadd52luq  ymm4, ymm2, ymm3
    vpmadd52huq  ymm23, ymm12, ymm3
    vpmadd52luq  ymm5, ymm2, ymm8
    vmovdqu      ymm6, ymm7
    vpmadd52luq  ymm6, ymm2, ymm1
    vpmadd52huq  ymm14, ymm12, ymm8
    vpaddq       ymm15, ymm15, ymm16
    vmovdqu64    ymm16, ymm7
    vpmadd52huq  ymm16, ymm12, ymm1
    vpmadd52luq  ymm17, ymm12, ymm11
    vpaddq       ymm18, ymm18, ymm18
    vpmadd52luq  ymm19, ymm12, ymm10
    vpmadd52huq  ymm20, ymm12, ymm11
    vpmadd52luq  ymm21, ymm2, ymm10
    vpmadd52huq  ymm22, ymm12, ymm10
    vmovdqu      ymm12, ymm7
    vpmadd52huq  ymm12, ymm2, ymm1
    vpmadd52huq  ymm23, ymm2, ymm10
    vpmadd52huq  ymm14, ymm2, ymm3
    vpmadd52huq  ymm16, ymm2, ymm8
    vpaddq       ymm1, ymm17, ymm18
    vpmadd52luq  ymm19, ymm2, ymm11
    vpaddq       ymm3, ymm20, ymm20
    vpmadd52huq  ymm22, ymm2, ymm11
    vpaddq       ymm2, ymm12, ymm12
    vpaddq       ymm8, ymm23, ymm23
    vpaddq       ymm10, ymm2, ymm2
    vpaddq       ymm4, ymm4, ymm8
    vpsllq       ymm8, ymm2, 4
    vpaddq       ymm11, ymm14, ymm14
    vpaddq       ymm2, ymm2, ymm10
    vpaddq       ymm10, ymm16, ymm16
    vpaddq       ymm12, ymm4, ymm4
    vpaddq       ymm5, ymm5, ymm11
    vpaddq       ymm3, ymm19, ymm3
    vpaddq       ymm6, ymm6, ymm10
    vpaddq       ymm10, ymm4, ymm12
    vpaddq       ymm11, ymm22, ymm22
    vpsllq       ymm4, ymm4, 4
    vpaddq       ymm12, ymm5, ymm5
    vpsllq       ymm14, ymm5, 4
    vpaddq       ymm11, ymm21, ymm11
    vpaddq       ymm4, ymm10, ymm4
    vpaddq       ymm5, ymm5, ymm12
    vpaddq       ymm10, ymm6, ymm6
    vpaddq       ymm12, ymm11, ymm11
    vpsllq       ymm16, ymm11, 4
    vpaddq       ymm4, ymm4, ymm13
    vpaddq       ymm5, ymm5, ymm14
    vpaddq       ymm11, ymm11, ymm12
    vpaddq       ymm10, ymm6, ymm10
    vpsllq       ymm6, ymm6, 4
    vpaddq       ymm5, ymm5, ymm15
    vpaddq       ymm11, ymm11, ymm16
    vpaddq       ymm2, ymm2, ymm8
    vpaddq       ymm6, ymm10, ymm6
    // 7: (aa, e, plus, minus) = (aa, aa - bb, da + cb, da - cb)
    vpxor        ymm8, ymm4, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       ymm9, ymm11, ymm9                          // 6
    vpaddq       ymm2, ymm2, ymm3                           // 6
    vpaddq       ymm1, ymm6, ymm1                           // 6
    vpaddq       ymm3, ymm8, [rip + .Licelake_curve25519_ladder_c9]
    vpxor        ymm6, ymm9, [rip + .Licelake_curve25519_ladder_c7]
    vpshufd      ymm8, ymm9, 78
    vpshufd      ymm10, ymm4, 78
    vpxor        ymm11, ymm5, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       ymm6, ymm6, [rip + .Licelake_curve25519_ladder_c8]
    vpshufd      ymm12, ymm5, 78
    vpaddq       ymm3, ymm3, ymm10
    vpaddq       ymm11, ymm11, [rip + .Licelake_curve25519_ladder_c9]
    vpaddq       ymm6, ymm6, ymm8
    vpxor        ymm13, ymm1, [rip + .Licelake_curve25519_ladder_c7]
    vpshufd      ymm14, ymm1, 78
    vpaddq       ymm11, ymm11, ymm12
    vpxor        ymm15, ymm2, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       ymm13, ymm13, [rip + .Licelake_curve25519_ladder_c9]
    vpshufd      ymm16, ymm2, 78
    vpternlogq   ymm6, ymm9, [rip + .Licelake_curve25519_ladder_c10], 216
    vpaddq       ymm9, ymm15, [rip + .Licelake_curve25519_ladder_c9]
    vpaddq       ymm13, ymm13, ymm14
    vpternlogq   ymm3, ymm4, [rip + .Licelake_curve25519_ladder_c10], 216
    vpternlogq   ymm11, ymm5, [rip + .Licelake_curve25519_ladder_c10], 216
    vpaddq       ymm4, ymm9, ymm16
    vpternlogq   ymm13, ymm1, [rip + .Licelake_curve25519_ladder_c10], 216
    vpand        ymm1, ymm6, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm5, ymm6, 51
    vpternlogq   ymm4, ymm2, [rip + .Licelake_curve25519_ladder_c10], 216
    vpand        ymm2, ymm3, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm3, ymm3, 51
    vpand        ymm6, ymm11, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm9, ymm11, 51
    vpand        ymm11, ymm13, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm13, ymm13, 51
    vpand        ymm15, ymm4, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm4, ymm4, 51
    vpaddq       ymm2, ymm2, ymm5
    vpaddq       ymm3, ymm6, ymm3
    vpaddq       ymm5, ymm11, ymm9
    vpmadd52luq  ymm1, ymm4, [rip + .Licelake_curve25519_ladder_c11]
    vpaddq       ymm4, ymm15, ymm13
    // 8: (bb, scaled, x3, w) = (bb, aa + 121665*e, plus^2, minus^2)
    vmovdqu      ymm6, ymm2
    vpternlogq   ymm6, ymm7, [rip + .Licelake_curve25519_ladder_c13], 216
    vmovdqu      ymm9, ymm3
    vpternlogq   ymm9, ymm7, [rip + .Licelake_curve25519_ladder_c13], 216
    vmovdqu      ymm11, ymm5
    vpternlogq   ymm11, ymm7, [rip + .Licelake_curve25519_ladder_c13], 216
    vmovdqu      ymm13, ymm4
    vpternlogq   ymm13, ymm7, [rip + .Licelake_curve25519_ladder_c13], 216
    vmovdqu      ymm15, ymm7
    vpmadd52luq  ymm15, ymm2, ymm13
    vmovdqu64    ymm17, ymm7
    vpmadd52luq  ymm17, ymm3, ymm13
    vmovdqu64    ymm18, ymm7
    vpmadd52huq  ymm18, ymm2, ymm13
    vmovdqu64    ymm19, ymm7
    vpmadd52luq  ymm19, ymm5, ymm13
    vmovdqu64    ymm20, ymm7
    vpmadd52huq  ymm20, ymm3, ymm13
    vmovdqu64    ymm21, ymm7
    vpmadd52luq  ymm21, ymm4, ymm13
    vmovdqu64    ymm22, ymm7
    vpmadd52huq  ymm22, ymm5, ymm13
    vmovdqu64    ymm23, [rip + .Licelake_curve25519_ladder_c12]
    vpternlogq   ymm23, ymm1, [rip + .Licelake_curve25519_ladder_c13], 228
    vmovdqu64    ymm24, ymm7
    vpmadd52luq  ymm24, ymm1, ymm6
    vmovdqu64    ymm25, ymm7
    vpmadd52luq  ymm25, ymm1, ymm23
    vpmadd52luq  ymm15, ymm3, ymm11
    vpmadd52luq  ymm17, ymm5, ymm11
    vpmadd52huq  ymm18, ymm3, ymm11
    vpmadd52luq  ymm19, ymm4, ymm11
    vpmadd52huq  ymm20, ymm5, ymm11
    vpmadd52huq  ymm22, ymm4, ymm11
    vpmadd52luq  ymm24, ymm2, ymm23
    vmovdqu64    ymm26, ymm7
    vpmadd52huq  ymm26, ymm1, ymm23
    vpmadd52luq  ymm15, ymm5, ymm9
    vpmadd52luq  ymm17, ymm4, ymm9
    vpmadd52huq  ymm18, ymm5, ymm9
    vpmadd52huq  ymm20, ymm4, ymm9
    vpaddq       ymm22, ymm22, ymm22
    vpaddq       ymm26, ymm26, ymm26
    vpaddq       ymm21, ymm21, ymm22
    vpaddq       ymm22, ymm24, ymm26
    vmovdqu64    ymm24, ymm7
    vpmadd52luq  ymm24, ymm1, ymm9
    vpmadd52luq  ymm15, ymm4, ymm6
    vpmadd52huq  ymm18, ymm4, ymm6
    vpaddq       ymm20, ymm20, ymm20
    vpand        ymm8, ymm8, [rip + .Licelake_curve25519_ladder_c13]
    vpand        ymm10, ymm10, [rip + .Licelake_curve25519_ladder_c13]
    vpand        ymm12, ymm12, [rip + .Licelake_curve25519_ladder_c13]
    vpaddq       ymm19, ymm19, ymm20
    vpand        ymm14, ymm14, [rip + .Licelake_curve25519_ladder_c13]
    vpandq       ymm16, ymm16, [rip + .Licelake_curve25519_ladder_c13]
    vpmadd52luq  ymm24, ymm2, ymm6
    vpaddq       ymm18, ymm18, ymm18
    vpaddq       ymm17, ymm17, ymm18
    vmovdqu64    ymm18, ymm7
    vpmadd52huq  ymm18, ymm1, ymm6
    vpmadd52luq  ymm24, ymm3, ymm23
    vpmadd52huq  ymm18, ymm2, ymm23
    vpaddq       ymm18, ymm18, ymm18
    vpaddq       ymm18, ymm24, ymm18
    vmovdqu64    ymm20, ymm7
    vpmadd52luq  ymm20, ymm1, ymm11
    vpmadd52luq  ymm20, ymm2, ymm9
    vpmadd52luq  ymm20, ymm3, ymm6
    vpmadd52luq  ymm20, ymm5, ymm23
    vmovdqu64    ymm24, ymm7
    vpmadd52huq  ymm24, ymm1, ymm9
    vpmadd52huq  ymm24, ymm2, ymm6
    vpmadd52huq  ymm24, ymm3, ymm23
    vpaddq       ymm24, ymm24, ymm24
    vpaddq       ymm20, ymm20, ymm24
    vmovdqu64    ymm24, ymm7
    vpmadd52luq  ymm24, ymm1, ymm13
    vpmadd52luq  ymm24, ymm2, ymm11
    // 9: (x2, z2, x3, z3) = (aa*bb, e*scaled, x3, u*w)
    vmovdqu64    ymm26, [rsp]                               // reload
    vpternlogq   ymm26, ymm1, [rip + .Licelake_curve25519_ladder_c14], 228
    vmovdqu64    ymm27, [rsp + 32]                          // reload
    vpternlogq   ymm27, ymm2, [rip + .Licelake_curve25519_ladder_c14], 228
    vmovdqu64    ymm28, [rsp + 64]                          // reload
    vpternlogq   ymm28, ymm3, [rip + .Licelake_curve25519_ladder_c14], 228
    vmovdqu64    ymm29, [rsp + 96]                          // reload
    vpternlogq   ymm29, ymm5, [rip + .Licelake_curve25519_ladder_c14], 228
    vmovdqu64    ymm30, [rsp + 128]                         // reload
    vpternlogq   ymm30, ymm4, [rip + .Licelake_curve25519_ladder_c14], 228
    // 8: (bb, scaled, x3, w) = (bb, aa + 121665*e, plus^2, minus^2)
    vpmadd52luq  ymm24, ymm3, ymm9
    vpmadd52luq  ymm24, ymm5, ymm6
    vpmadd52luq  ymm24, ymm4, ymm23
    vmovdqu64    ymm31, ymm7
    vpmadd52huq  ymm31, ymm1, ymm11
    vmovdqu      [rsp + 160], ymm0                          // spill
    vmovdqu      ymm0, ymm7
    vpmadd52huq  ymm0, ymm1, ymm13
    vmovdqu      ymm1, ymm7
    vpmadd52huq  ymm1, ymm4, ymm13
    vpmadd52huq  ymm31, ymm2, ymm9
    vpmadd52huq  ymm0, ymm2, ymm11
    vpaddq       ymm1, ymm1, ymm1
    vpmadd52huq  ymm31, ymm3, ymm6
    vpmadd52huq  ymm0, ymm3, ymm9
    vpaddq       ymm2, ymm17, ymm17
    vpsllq       ymm3, ymm17, 4
    vpaddq       ymm2, ymm17, ymm2
    vpaddq       ymm9, ymm19, ymm19
    vpaddq       ymm2, ymm2, ymm3
    vpaddq       ymm3, ymm19, ymm9
    vpsllq       ymm9, ymm19, 4
    vpaddq       ymm11, ymm21, ymm21
    vpaddq       ymm2, ymm2, ymm22
    vpsllq       ymm13, ymm21, 4
    vpmadd52huq  ymm31, ymm5, ymm23
    vpmadd52huq  ymm0, ymm5, ymm6
    vpaddq       ymm3, ymm3, ymm9
    vpaddq       ymm5, ymm21, ymm11
    vpaddq       ymm6, ymm1, ymm1
    vpsllq       ymm9, ymm1, 4
    vpaddq       ymm3, ymm3, ymm18
    vpaddq       ymm5, ymm5, ymm13
    vpaddq       ymm1, ymm1, ymm6
    vpaddq       ymm2, ymm2, ymm10
    vpaddq       ymm3, ymm3, ymm12
    vpaddq       ymm5, ymm5, ymm20
    vpaddq       ymm1, ymm1, ymm9
    vpand        ymm6, ymm2, [rip + .Licelake_curve25519_ladder_c0] // 9
    vpsrlq       ymm2, ymm2, 51                             // 9
    vpaddq       ymm5, ymm5, ymm14
    vpaddq       ymm9, ymm31, ymm31
    vpmadd52huq  ymm0, ymm4, ymm23
    vpand        ymm4, ymm3, [rip + .Licelake_curve25519_ladder_c0] // 9
    vpsrlq       ymm3, ymm3, 51                             // 9
    vpaddq       ymm9, ymm24, ymm9
    vpand        ymm10, ymm5, [rip + .Licelake_curve25519_ladder_c0] // 9
    vpsrlq       ymm5, ymm5, 51                             // 9
    vpaddq       ymm2, ymm4, ymm2                           // 9
    vpaddq       ymm1, ymm1, ymm9
    vpaddq       ymm3, ymm10, ymm3                          // 9
    vmovdqu      ymm4, ymm7                                 // 9
    vpmadd52luq  ymm4, ymm2, ymm30                          // 9
    vpaddq       ymm1, ymm1, ymm16
    vpand        ymm9, ymm1, [rip + .Licelake_curve25519_ladder_c0] // 9
    vpaddq       ymm0, ymm0, ymm0
    vpsrlq       ymm1, ymm1, 51                             // 9
    vpaddq       ymm5, ymm9, ymm5                           // 9
    vpaddq       ymm0, ymm15, ymm0
    // 9: (x2, z2, x3, z3) = (aa*bb, e*scaled, x3, u*w)
    vmovdqu      ymm9, ymm7
    vpmadd52luq  ymm9, ymm3, ymm30
    vmovdqu      ymm10, ymm7
    vpmadd52huq  ymm10, ymm2, ymm30
    vpaddq       ymm11, ymm0, ymm0                          // 8
    vpsllq       ymm12, ymm0, 4                             // 8
    vpmadd52luq  ymm4, ymm3, ymm29
    vpaddq       ymm0, ymm0, ymm11                          // 8
    vmovdqu      ymm11, ymm7
    vpmadd52luq  ymm11, ymm5, ymm30
    vmovdqu      ymm13, ymm7
    vpmadd52huq  ymm13, ymm3, ymm30
    vpaddq       ymm0, ymm0, ymm12                          // 8
    vpaddq       ymm0, ymm0, ymm25                          // 8
    vpmadd52luq  ymm9, ymm5, ymm29
    vpmadd52huq  ymm10, ymm3, ymm29
    vmovdqu      ymm12, ymm7
    vpmadd52huq  ymm12, ymm5, ymm30
    vpaddq       ymm0, ymm0, ymm8                           // 8
    vpmadd52luq  ymm4, ymm5, ymm28
    vpand        ymm8, ymm0, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm0, ymm0, 51
    vpmadd52huq  ymm13, ymm5, ymm29
    vpmadd52luq  ymm8, ymm1, [rip + .Licelake_curve25519_ladder_c11]
    vpaddq       ymm0, ymm6, ymm0
    vmovdqu      ymm1, ymm7
    vpmadd52luq  ymm1, ymm0, ymm30
    vmovdqu      ymm6, ymm7
    vpmadd52huq  ymm6, ymm0, ymm30
    vpmadd52huq  ymm10, ymm5, ymm28
    vpaddq       ymm12, ymm12, ymm12
    vpaddq       ymm13, ymm13, ymm13
    vmovdqu      ymm14, ymm7
    vpmadd52luq  ymm14, ymm8, ymm26
    vmovdqu      ymm15, ymm7
    vpmadd52luq  ymm15, ymm8, ymm27
    vmovdqu64    ymm16, ymm7
    vpmadd52huq  ymm16, ymm8, ymm26
    vmovdqu64    ymm17, ymm7
    vpmadd52luq  ymm17, ymm8, ymm28
    vmovdqu64    ymm18, ymm7
    vpmadd52huq  ymm18, ymm8, ymm27
    vmovdqu64    ymm19, ymm7
    vpmadd52luq  ymm19, ymm8, ymm29
    vmovdqu64    ymm20, ymm7
    vpmadd52huq  ymm20, ymm8, ymm28
    vmovdqu64    ymm21, ymm7
    vpmadd52luq  ymm21, ymm8, ymm30
    vmovdqu64    ymm22, ymm7
    vpmadd52huq  ymm22, ymm8, ymm29
    vpmadd52luq  ymm1, ymm2, ymm29
    vmovdqu64    ymm23, ymm7
    vpmadd52huq  ymm23, ymm8, ymm30
    vpmadd52huq  ymm6, ymm2, ymm29
    vpaddq       ymm8, ymm10, ymm10
    vpaddq       ymm10, ymm11, ymm13
    vpaddq       ymm11, ymm12, ymm12
    vpsllq       ymm13, ymm12, 4
    vpaddq       ymm8, ymm9, ymm8
    vpmadd52luq  ymm15, ymm0, ymm26
    vpaddq       ymm9, ymm16, ymm16
    vpmadd52luq  ymm17, ymm0, ymm27
    vpmadd52huq  ymm18, ymm0, ymm26
    vpmadd52luq  ymm19, ymm0, ymm28
    vpmadd52huq  ymm20, ymm0, ymm27
    vpmadd52luq  ymm21, ymm0, ymm29
    vpmadd52huq  ymm22, ymm0, ymm28
    vpmadd52luq  ymm1, ymm3, ymm28
    vpmadd52huq  ymm23, ymm0, ymm29
    vpmadd52huq  ymm6, ymm3, ymm28
    vpaddq       ymm0, ymm8, ymm8
    vpsllq       ymm16, ymm8, 4
    vpaddq       ymm24, ymm10, ymm10
    vpsllq       ymm25, ymm10, 4
    vpaddq       ymm0, ymm8, ymm0
    vpaddq       ymm8, ymm15, ymm9
    vpaddq       ymm9, ymm10, ymm24
    vpmadd52luq  ymm17, ymm2, ymm26
    vpaddq       ymm10, ymm18, ymm18
    vpmadd52luq  ymm19, ymm2, ymm27
    vpmadd52huq  ymm20, ymm2, ymm26
    vpmadd52luq  ymm21, ymm2, ymm28
    vpmadd52huq  ymm22, ymm2, ymm27
    vpmadd52luq  ymm1, ymm5, ymm27
    vpmadd52huq  ymm23, ymm2, ymm28
    vpmadd52huq  ymm6, ymm5, ymm27
    vpaddq       ymm0, ymm0, ymm16
    vpaddq       ymm2, ymm9, ymm25
    vpaddq       ymm9, ymm12, ymm11
    vpaddq       ymm9, ymm9, ymm13
    vpaddq       ymm10, ymm17, ymm10
    vpmadd52luq  ymm19, ymm3, ymm26
    vpaddq       ymm11, ymm20, ymm20
    vpmadd52luq  ymm21, ymm3, ymm27
    vpmadd52huq  ymm22, ymm3, ymm26
    vpaddq       ymm0, ymm0, ymm10
    vpmadd52huq  ymm23, ymm3, ymm27
    vpaddq       ymm3, ymm6, ymm6
    // 10: the next rungs are (x2 + z2, x2 - z2, x3 + z3, x3 - z3)
    vpxor        ymm6, ymm0, [rip + .Licelake_curve25519_ladder_c7]
    vpshufd      ymm0, ymm0, 78
    vpaddq       ymm3, ymm4, ymm3                           // 9
    vpaddq       ymm4, ymm6, [rip + .Licelake_curve25519_ladder_c16]
    vpaddq       ymm6, ymm3, ymm3                           // 9
    vpsllq       ymm10, ymm3, 4                             // 9
    vpaddq       ymm11, ymm19, ymm11                        // 9
    vpaddq       ymm0, ymm4, ymm0
    // 9: (x2, z2, x3, z3) = (aa*bb, e*scaled, x3, u*w)
    vpmadd52luq  ymm21, ymm5, ymm26
    vpaddq       ymm4, ymm22, ymm22
    vpaddq       ymm3, ymm3, ymm6
    vpmadd52huq  ymm23, ymm5, ymm26
    vpaddq       ymm2, ymm2, ymm11
    vpand        ymm5, ymm0, [rip + .Licelake_curve25519_ladder_c0] // 10
    vpaddq       ymm3, ymm3, ymm10
    vpsrlq       ymm0, ymm0, 51                             // 10
    vpxor        ymm6, ymm2, [rip + .Licelake_curve25519_ladder_c7] // 10
    vpshufd      ymm2, ymm2, 78                             // 10
    vpaddq       ymm3, ymm3, ymm8
    vpaddq       ymm6, ymm6, [rip + .Licelake_curve25519_ladder_c16] // 10
    vpxor        ymm8, ymm3, [rip + .Licelake_curve25519_ladder_c7] // 10
    vpshufd      ymm3, ymm3, 78                             // 10
    vpaddq       ymm4, ymm21, ymm4
    vpaddq       ymm2, ymm6, ymm2                           // 10
    vpaddq       ymm6, ymm8, [rip + .Licelake_curve25519_ladder_c16] // 10
    vpaddq       ymm8, ymm23, ymm23
    vpaddq       ymm4, ymm9, ymm4
    vpand        ymm9, ymm2, [rip + .Licelake_curve25519_ladder_c0] // 10
    vpaddq       ymm3, ymm6, ymm3                           // 10
    vpaddq       ymm1, ymm1, ymm8
    vpxor        ymm6, ymm4, [rip + .Licelake_curve25519_ladder_c7] // 10
    vpshufd      ymm4, ymm4, 78                             // 10
    vpand        ymm8, ymm3, [rip + .Licelake_curve25519_ladder_c0] // 10
    vpaddq       ymm10, ymm1, ymm1
    vpsllq       ymm11, ymm1, 4
    vpaddq       ymm6, ymm6, [rip + .Licelake_curve25519_ladder_c16] // 10
    vpsrlq       ymm3, ymm3, 51                             // 10
    vpaddq       ymm1, ymm1, ymm10
    vpsrlq       ymm2, ymm2, 51                             // 10
    vpaddq       ymm4, ymm6, ymm4                           // 10
    vpaddq       ymm3, ymm5, ymm3                           // 10
    vpaddq       ymm1, ymm1, ymm11
    vpaddq       ymm0, ymm9, ymm0                           // 10
    vpand        ymm5, ymm4, [rip + .Licelake_curve25519_ladder_c0] // 10
    vpsrlq       ymm4, ymm4, 51                             // 10
    vpaddq       ymm1, ymm1, ymm14
    // 10: the next rungs are (x2 + z2, x2 - z2, x3 + z3, x3 - z3)
    vpaddq       ymm9, ymm5, ymm2
    vpxor        ymm2, ymm1, [rip + .Licelake_curve25519_ladder_c7]
    vpshufd      ymm1, ymm1, 78
    vpaddq       ymm2, ymm2, [rip + .Licelake_curve25519_ladder_c15]
    vpaddq       ymm1, ymm2, ymm1
    vpand        ymm2, ymm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm1, ymm1, 51
    vpmadd52luq  ymm2, ymm4, [rip + .Licelake_curve25519_ladder_c11]
    vpaddq       ymm10, ymm8, ymm1
    vmovdqu      ymm11, ymm2
    vmovdqu      ymm2, [rsp + 160]                          // reload
    vmovdqu      ymm8, ymm0
    dec          r8
    jnz          21b
    // 11: store the residue of each lane, as four words
    vpand        ymm0, ymm11, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm1, ymm11, 51
    vpand        ymm2, ymm10, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm4, ymm10, 51
    vpand        ymm5, ymm3, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm3, ymm3, 51
    vpand        ymm6, ymm8, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm7, ymm8, 51
    vpand        ymm8, ymm9, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm9, ymm9, 51
    vpaddq       ymm1, ymm2, ymm1
    vpaddq       ymm2, ymm5, ymm4
    vpaddq       ymm3, ymm6, ymm3
    vpmadd52luq  ymm0, ymm9, [rip + .Licelake_curve25519_ladder_c11]
    vpaddq       ymm4, ymm8, ymm7
    vpsrlq       ymm5, ymm0, 51
    vpaddq       ymm1, ymm1, ymm5
    vpand        ymm5, ymm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm1, ymm1, 51
    vpsllq       ymm6, ymm5, 51
    vpaddq       ymm1, ymm2, ymm1
    vpsrlq       ymm2, ymm5, 13
    vpternlogq   ymm6, ymm0, [rip + .Licelake_curve25519_ladder_c0], 248
    vpand        ymm0, ymm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm1, ymm1, 51
    vpsllq       ymm5, ymm0, 38
    vpaddq       ymm1, ymm3, ymm1
    vpsrlq       ymm0, ymm0, 26
    vpor         ymm2, ymm2, ymm5
    vpand        ymm3, ymm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       ymm1, ymm1, 51
    vpunpcklqdq  ymm5, ymm6, ymm2
    vpsllq       ymm7, ymm3, 25
    vpaddq       ymm1, ymm4, ymm1
    vpsrlq       ymm3, ymm3, 39
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpor         ymm0, ymm0, ymm7
    vpsllq       ymm1, ymm1, 12
    vmovdqu      [rdi], xmm5
    vpor         ymm1, ymm3, ymm1
    vmovdqu      [rdi + 32], xmm2
    vpunpcklqdq  ymm3, ymm0, ymm1
    vextracti128 [rdi + 64], ymm5, 1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vextracti128 [rdi + 96], ymm2, 1
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + 80], ymm3, 1
    vextracti128 [rdi + 112], ymm0, 1
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 224]
    vmovaps      xmm7, [rsp + 240]
    vmovaps      xmm8, [rsp + 256]
    vmovaps      xmm9, [rsp + 272]
    vmovaps      xmm10, [rsp + 288]
    vmovaps      xmm11, [rsp + 304]
    vmovaps      xmm12, [rsp + 320]
    vmovaps      xmm13, [rsp + 336]
    vmovaps      xmm14, [rsp + 352]
    vmovaps      xmm15, [rsp + 368]
    add          rsp, 392
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 216
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_curve25519_ladder, %function
    .size gharial_icelake_curve25519_ladder, . - gharial_icelake_curve25519_ladder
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
.Licelake_curve25519_ladder_c0:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 32
.Licelake_curve25519_ladder_c1:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
    .balign 32
.Licelake_curve25519_ladder_c3:
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000
    .balign 32
.Licelake_curve25519_ladder_c2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_curve25519_ladder_c4:
    .quad 0x0000000000000002, 0x0000000000000002, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_curve25519_ladder_c5:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000003, 0x0000000000000002
    .balign 32
.Licelake_curve25519_ladder_c6:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    .balign 32
.Licelake_curve25519_ladder_c7:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_curve25519_ladder_c9:
    .quad 0x0000000000000000, 0x3ffffffffffff801, 0x0000000000000000, 0x3ffffffffffff801
    .balign 32
.Licelake_curve25519_ladder_c8:
    .quad 0x0000000000000000, 0x3fffffffffff6801, 0x0000000000000000, 0x3fffffffffff6801
    .balign 32
.Licelake_curve25519_ladder_c10:
    .quad 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_curve25519_ladder_c11:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .balign 32
.Licelake_curve25519_ladder_c13:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_curve25519_ladder_c12:
    .quad 0x0000000000000000, 0x000000000001db41, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_curve25519_ladder_c14:
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Licelake_curve25519_ladder_c16:
    .quad 0x0000000000000000, 0x1ffffffffffffc01, 0x0000000000000000, 0x1ffffffffffffc01
    .balign 32
.Licelake_curve25519_ladder_c15:
    .quad 0x0000000000000000, 0x1fffffffffffb401, 0x0000000000000000, 0x1fffffffffffb401
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
