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
// Cost     603 instructions with loops counted once, 24 vector registers, no stack, 1152 bytes of
//          constants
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
    sub          rsp, 168
    .seh_stackalloc 168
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
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 224]
.else
    .cfi_startproc
    endbr64
.endif
    // 1: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + 64], 1
    vmovdqu      xmm1, [rsi + 32]
    vinserti128  ymm1, ymm1, [rsi + 96], 1
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + 80], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + 112], 1
    vinserti32x4 zmm0, zmm0, [rsi + 64], 2
    vinserti32x4 zmm1, zmm1, [rsi + 96], 2
    vinserti32x4 zmm0, zmm0, [rsi + 64], 3
    vinserti32x4 zmm1, zmm1, [rsi + 96], 3
    vinserti32x4 zmm2, zmm2, [rsi + 80], 2
    vpunpcklqdq  zmm4, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vinserti32x4 zmm1, zmm2, [rsi + 80], 3
    vinserti32x4 zmm2, zmm3, [rsi + 112], 2
    vpsrlq       zmm3, zmm4, 51
    vinserti32x4 zmm2, zmm2, [rsi + 112], 3
    vpsllq       zmm5, zmm0, 13
    vpunpcklqdq  zmm6, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpsrlq       zmm0, zmm0, 38
    vpsllq       zmm2, zmm6, 26
    vpsrlq       zmm6, zmm6, 25
    vpsllq       zmm7, zmm1, 39
    vpsrlq       zmm1, zmm1, 12
    vpandq       zmm4, zmm4, [rip + .Licelake_curve25519_ladder_c0]
    vpternlogq   zmm3, zmm5, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   zmm0, zmm2, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   zmm6, zmm7, [rip + .Licelake_curve25519_ladder_c0], 168
    // 2: (a, b, c, d, u*c, u*d)
    vmovdqu      xmm2, [rdx]
    vinserti128  ymm2, ymm2, [rdx], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + 16], 1
    vinserti32x4 zmm2, zmm2, [rdx], 2
    vinserti32x4 zmm5, zmm5, [rdx + 16], 2
    vinserti32x4 zmm2, zmm2, [rdx], 3
    vinserti32x4 zmm5, zmm5, [rdx + 16], 3
    vpunpcklqdq  zmm7, zmm2, zmm2
    vpunpckhqdq  zmm2, zmm2, zmm2
    vpunpcklqdq  zmm8, zmm5, zmm5
    vpunpckhqdq  zmm5, zmm5, zmm5
    vpsrlq       zmm9, zmm7, 51
    vpsllq       zmm10, zmm2, 13
    vpsrlq       zmm2, zmm2, 38
    vpsllq       zmm11, zmm8, 26
    vpsrlq       zmm8, zmm8, 25
    vpsllq       zmm12, zmm5, 39
    vpsrlq       zmm5, zmm5, 12
    vpandq       zmm7, zmm7, [rip + .Licelake_curve25519_ladder_c0]
    vpternlogq   zmm9, zmm10, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   zmm2, zmm11, [rip + .Licelake_curve25519_ladder_c0], 168
    vpternlogq   zmm8, zmm12, [rip + .Licelake_curve25519_ladder_c0], 168
    vmovdqu64    zmm10, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm10, zmm4, zmm7
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm11, zmm4, zmm9
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm12, zmm4, zmm7
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm13, zmm4, zmm2
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm14, zmm4, zmm9
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm15, zmm4, zmm8
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm16, zmm4, zmm2
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm17, zmm4, zmm5
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm18, zmm4, zmm8
    vpmadd52luq  zmm11, zmm3, zmm7
    vpaddq       zmm12, zmm12, zmm12
    vpmadd52luq  zmm13, zmm3, zmm9
    vpmadd52huq  zmm14, zmm3, zmm7
    vpmadd52luq  zmm15, zmm3, zmm2
    vpmadd52huq  zmm16, zmm3, zmm9
    vpmadd52luq  zmm17, zmm3, zmm8
    vpmadd52huq  zmm18, zmm3, zmm2
    vpaddq       zmm11, zmm11, zmm12
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm12, zmm3, zmm5
    vpmadd52luq  zmm13, zmm0, zmm7
    vpaddq       zmm14, zmm14, zmm14
    vpmadd52luq  zmm15, zmm0, zmm9
    vpmadd52huq  zmm16, zmm0, zmm7
    vpmadd52luq  zmm17, zmm0, zmm2
    vpmadd52huq  zmm18, zmm0, zmm9
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm19, zmm4, zmm5
    vpmadd52luq  zmm12, zmm0, zmm8
    vpaddq       zmm13, zmm13, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm14, zmm0, zmm5
    vpmadd52luq  zmm15, zmm6, zmm7
    vpaddq       zmm16, zmm16, zmm16
    vpmadd52luq  zmm17, zmm6, zmm9
    vpmadd52huq  zmm18, zmm6, zmm7
    vpmadd52huq  zmm19, zmm3, zmm8
    vpmadd52luq  zmm12, zmm6, zmm2
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm20, zmm3, zmm5
    vpmadd52luq  zmm14, zmm6, zmm8
    vpaddq       zmm15, zmm15, zmm16
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm16, zmm6, zmm5
    vpmadd52luq  zmm17, zmm1, zmm7
    vpaddq       zmm18, zmm18, zmm18
    vpmadd52huq  zmm19, zmm0, zmm2
    vpmadd52luq  zmm12, zmm1, zmm9
    vpmadd52huq  zmm20, zmm0, zmm8
    vpmadd52luq  zmm14, zmm1, zmm2
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm21, zmm0, zmm5
    vpmadd52luq  zmm16, zmm1, zmm8
    vpaddq       zmm17, zmm17, zmm18
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm18, zmm1, zmm5
    vpmadd52huq  zmm19, zmm6, zmm9
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm22, zmm6, zmm5
    vpmadd52huq  zmm20, zmm6, zmm2
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm23, zmm1, zmm5
    vpmadd52huq  zmm21, zmm6, zmm8
    // 3: copy the secret bits to every word
    vmovq        xmm5, rcx
    // 2: (a, b, c, d, u*c, u*d)
    vpmadd52huq  zmm19, zmm1, zmm7
    vpmadd52huq  zmm22, zmm1, zmm8
    vpmadd52huq  zmm20, zmm1, zmm9
    vpaddq       zmm7, zmm23, zmm23
    vpmadd52huq  zmm21, zmm1, zmm2
    vpaddq       zmm2, zmm7, zmm7
    vpsllq       zmm8, zmm7, 4
    vpaddq       zmm2, zmm7, zmm2
    vpaddq       zmm7, zmm19, zmm19
    vpaddq       zmm9, zmm22, zmm22
    vpaddq       zmm7, zmm12, zmm7
    vpaddq       zmm12, zmm20, zmm20
    vpaddq       zmm19, zmm21, zmm21
    vpaddq       zmm12, zmm14, zmm12
    vpaddq       zmm14, zmm16, zmm19
    vpaddq       zmm9, zmm18, zmm9
    vpaddq       zmm16, zmm7, zmm7
    vpsllq       zmm18, zmm7, 4
    vpaddq       zmm7, zmm7, zmm16
    vpaddq       zmm16, zmm12, zmm12
    vpaddq       zmm7, zmm7, zmm18
    vpaddq       zmm16, zmm12, zmm16
    vpaddq       zmm7, zmm7, zmm10
    vpsllq       zmm10, zmm12, 4
    vpaddq       zmm12, zmm14, zmm14
    vpaddq       zmm10, zmm16, zmm10
    vpaddq       zmm12, zmm14, zmm12
    vpaddq       zmm10, zmm10, zmm11
    vpsllq       zmm11, zmm14, 4
    vpaddq       zmm14, zmm9, zmm9
    vpaddq       zmm11, zmm12, zmm11
    vpaddq       zmm12, zmm9, zmm14
    vpaddq       zmm11, zmm11, zmm13
    vpsllq       zmm9, zmm9, 4
    vpaddq       zmm2, zmm2, zmm8
    vpaddq       zmm8, zmm12, zmm9
    vpaddq       zmm2, zmm2, zmm17
    vpaddq       zmm8, zmm8, zmm15
    vpternlogq   zmm4, zmm7, [rip + .Licelake_curve25519_ladder_c2], 216
    vpternlogq   zmm3, zmm10, [rip + .Licelake_curve25519_ladder_c2], 216
    vpternlogq   zmm0, zmm11, [rip + .Licelake_curve25519_ladder_c2], 216
    vpternlogq   zmm6, zmm8, [rip + .Licelake_curve25519_ladder_c2], 216
    vpternlogq   zmm1, zmm2, [rip + .Licelake_curve25519_ladder_c2], 216
    vpshufd      xmm2, xmm5, 68                             // 3
    // 4: move all five carries at once, which leaves limbs of at most 52 bits
    vpandq       zmm5, zmm4, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm4, zmm4, 51
    vinserti128  ymm2, ymm2, xmm2, 1                        // 3
    vpandq       zmm7, zmm3, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm3, zmm3, 51
    vinserti64x4 zmm2, zmm2, ymm2, 1                        // 3
    vpandq       zmm8, zmm0, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm9, zmm6, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm10, zmm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm1, zmm1, 51
    vpaddq       zmm4, zmm7, zmm4
    vpmadd52luq  zmm5, zmm1, [rip + .Licelake_curve25519_ladder_c3]
    vpaddq       zmm1, zmm8, zmm3
    vpaddq       zmm0, zmm9, zmm0
    vpaddq       zmm3, zmm10, zmm6
21:
    // 5: move the next bit to the top
    vpaddq       zmm6, zmm2, zmm2
    // 6: (aa, bb, da, cb, u*da, u*cb, aa, bb), with the chosen point's squares
    vpsrlq       zmm2, zmm2, 62
    vpandq       zmm2, zmm2, [rip + .Licelake_curve25519_ladder_c4]
    vpxorq       zmm7, zmm2, [rip + .Licelake_curve25519_ladder_c5]
    vpxorq       zmm2, zmm2, [rip + .Licelake_curve25519_ladder_c6]
    vpermq       zmm8, zmm7, zmm5
    vpermq       zmm9, zmm7, zmm4
    vpermq       zmm10, zmm7, zmm1
    vpermq       zmm11, zmm7, zmm0
    vpermq       zmm7, zmm7, zmm3
    vpermq       zmm5, zmm2, zmm5
    vpermq       zmm4, zmm2, zmm4
    vpermq       zmm1, zmm2, zmm1
    vpermq       zmm0, zmm2, zmm0
    vpermq       zmm2, zmm2, zmm3
    vmovdqu64    zmm3, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm3, zmm8, zmm5
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm12, zmm8, zmm4
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm13, zmm8, zmm5
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm14, zmm8, zmm1
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm15, zmm8, zmm4
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm16, zmm8, zmm0
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm17, zmm8, zmm1
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm18, zmm8, zmm2
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm19, zmm8, zmm0
    vpmadd52luq  zmm12, zmm9, zmm5
    vpaddq       zmm13, zmm13, zmm13
    vpmadd52luq  zmm14, zmm9, zmm4
    vpmadd52huq  zmm15, zmm9, zmm5
    vpmadd52luq  zmm16, zmm9, zmm1
    vpmadd52huq  zmm17, zmm9, zmm4
    vpmadd52luq  zmm18, zmm9, zmm0
    vpmadd52huq  zmm19, zmm9, zmm1
    vpaddq       zmm12, zmm12, zmm13
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm13, zmm9, zmm2
    vpmadd52luq  zmm14, zmm10, zmm5
    vpaddq       zmm15, zmm15, zmm15
    vpmadd52luq  zmm16, zmm10, zmm4
    vpmadd52huq  zmm17, zmm10, zmm5
    vpmadd52luq  zmm18, zmm10, zmm1
    vpmadd52huq  zmm19, zmm10, zmm4
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm20, zmm8, zmm2
    vpmadd52luq  zmm13, zmm10, zmm0
    vpaddq       zmm8, zmm14, zmm15
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm14, zmm10, zmm2
    vpmadd52luq  zmm16, zmm11, zmm5
    vpaddq       zmm15, zmm17, zmm17
    vpmadd52luq  zmm18, zmm11, zmm4
    vpmadd52huq  zmm19, zmm11, zmm5
    vpmadd52huq  zmm20, zmm9, zmm0
    vpmadd52luq  zmm13, zmm11, zmm1
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm17, zmm9, zmm2
    vpmadd52luq  zmm14, zmm11, zmm0
    vpaddq       zmm9, zmm16, zmm15
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm15, zmm11, zmm2
    vpmadd52luq  zmm18, zmm7, zmm5
    vpaddq       zmm16, zmm19, zmm19
    vpmadd52huq  zmm20, zmm10, zmm1
    vpmadd52luq  zmm13, zmm7, zmm4
    vpmadd52huq  zmm17, zmm10, zmm0
    vpmadd52luq  zmm14, zmm7, zmm1
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm19, zmm10, zmm2
    vpmadd52luq  zmm15, zmm7, zmm0
    vpaddq       zmm10, zmm18, zmm16
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm16, zmm7, zmm2
    vpmadd52huq  zmm20, zmm11, zmm4
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm18, zmm11, zmm2
    vpmadd52huq  zmm17, zmm11, zmm1
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm21, zmm7, zmm2
    vpmadd52huq  zmm19, zmm11, zmm0
    vpmadd52huq  zmm20, zmm7, zmm5
    vpmadd52huq  zmm18, zmm7, zmm0
    vpmadd52huq  zmm17, zmm7, zmm4
    vpaddq       zmm0, zmm21, zmm21
    vpmadd52huq  zmm19, zmm7, zmm1
    vpaddq       zmm1, zmm0, zmm0
    vpsllq       zmm2, zmm0, 4
    vpaddq       zmm0, zmm0, zmm1
    vpaddq       zmm1, zmm20, zmm20
    vpaddq       zmm4, zmm18, zmm18
    vpaddq       zmm1, zmm13, zmm1
    vpaddq       zmm5, zmm17, zmm17
    vpaddq       zmm7, zmm19, zmm19
    vpaddq       zmm5, zmm14, zmm5
    vpaddq       zmm7, zmm15, zmm7
    vpaddq       zmm4, zmm16, zmm4
    vpaddq       zmm11, zmm1, zmm1
    vpsllq       zmm13, zmm1, 4
    vpaddq       zmm1, zmm1, zmm11
    vpaddq       zmm11, zmm5, zmm5
    vpaddq       zmm1, zmm1, zmm13
    vpaddq       zmm11, zmm5, zmm11
    vpaddq       zmm1, zmm1, zmm3
    vpsllq       zmm3, zmm5, 4
    vpaddq       zmm5, zmm7, zmm7
    vpaddq       zmm3, zmm11, zmm3
    vpaddq       zmm5, zmm7, zmm5
    vpaddq       zmm3, zmm3, zmm12
    vpsllq       zmm7, zmm7, 4
    vpaddq       zmm11, zmm4, zmm4
    vpaddq       zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm4, zmm11
    vpaddq       zmm5, zmm5, zmm8
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm0, zmm0, zmm2
    vpaddq       zmm2, zmm7, zmm4
    vpaddq       zmm0, zmm0, zmm10
    vpaddq       zmm2, zmm2, zmm9
    // 7: (aa, e, p, m, u*p, u*m, bb, aa): e = aa - bb, p = da + cb, m = da - cb
    vpxorq       zmm4, zmm1, [rip + .Licelake_curve25519_ladder_c7]
    vpshufd      zmm7, zmm1, 78
    vpaddq       zmm4, zmm4, [rip + .Licelake_curve25519_ladder_c8]
    vpxorq       zmm8, zmm3, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm4, zmm4, zmm7
    vpaddq       zmm8, zmm8, [rip + .Licelake_curve25519_ladder_c9]
    vpshufd      zmm9, zmm3, 78
    vpxorq       zmm10, zmm5, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm8, zmm8, zmm9
    vpaddq       zmm10, zmm10, [rip + .Licelake_curve25519_ladder_c9]
    vpshufd      zmm11, zmm5, 78
    vpxorq       zmm12, zmm2, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm10, zmm10, zmm11
    vpaddq       zmm12, zmm12, [rip + .Licelake_curve25519_ladder_c9]
    vpshufd      zmm13, zmm2, 78
    vpxorq       zmm14, zmm0, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm12, zmm12, zmm13
    vpaddq       zmm14, zmm14, [rip + .Licelake_curve25519_ladder_c9]
    vpshufd      zmm15, zmm0, 78
    vpternlogq   zmm1, zmm7, [rip + .Licelake_curve25519_ladder_c10], 216
    vpaddq       zmm7, zmm14, zmm15
    vpternlogq   zmm3, zmm9, [rip + .Licelake_curve25519_ladder_c10], 216
    vpternlogq   zmm5, zmm11, [rip + .Licelake_curve25519_ladder_c10], 216
    vpternlogq   zmm2, zmm13, [rip + .Licelake_curve25519_ladder_c10], 216
    vpternlogq   zmm0, zmm15, [rip + .Licelake_curve25519_ladder_c10], 216
    vpternlogq   zmm1, zmm4, [rip + .Licelake_curve25519_ladder_c11], 228
    vpternlogq   zmm3, zmm8, [rip + .Licelake_curve25519_ladder_c11], 228
    vpternlogq   zmm5, zmm10, [rip + .Licelake_curve25519_ladder_c11], 228
    vpternlogq   zmm2, zmm12, [rip + .Licelake_curve25519_ladder_c11], 228
    vpternlogq   zmm0, zmm7, [rip + .Licelake_curve25519_ladder_c11], 228
    // 8: the last lane becomes aa + 121665*e
    vpsrlq       zmm9, zmm4, 52
    vpmadd52luq  zmm1, zmm4, [rip + .Licelake_curve25519_ladder_c12]
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm11, zmm4, [rip + .Licelake_curve25519_ladder_c12]
    vpsrlq       zmm4, zmm8, 52
    vpmadd52luq  zmm3, zmm8, [rip + .Licelake_curve25519_ladder_c12]
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm13, zmm8, [rip + .Licelake_curve25519_ladder_c12]
    vpsrlq       zmm8, zmm10, 52
    vpmadd52luq  zmm5, zmm10, [rip + .Licelake_curve25519_ladder_c12]
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm14, zmm10, [rip + .Licelake_curve25519_ladder_c12]
    vpsrlq       zmm10, zmm12, 52
    vpmadd52luq  zmm11, zmm9, [rip + .Licelake_curve25519_ladder_c12]
    vpmadd52luq  zmm2, zmm12, [rip + .Licelake_curve25519_ladder_c12]
    vmovdqu64    zmm9, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm9, zmm12, [rip + .Licelake_curve25519_ladder_c12]
    vpmadd52luq  zmm13, zmm4, [rip + .Licelake_curve25519_ladder_c12]
    vpsrlq       zmm4, zmm7, 52
    vpmadd52luq  zmm0, zmm7, [rip + .Licelake_curve25519_ladder_c12]
    vpmadd52luq  zmm14, zmm8, [rip + .Licelake_curve25519_ladder_c12]
    vmovdqu64    zmm8, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm8, zmm7, [rip + .Licelake_curve25519_ladder_c12]
    vpaddq       zmm7, zmm11, zmm11
    vpmadd52luq  zmm9, zmm10, [rip + .Licelake_curve25519_ladder_c12]
    vpaddq       zmm3, zmm3, zmm7
    vpaddq       zmm7, zmm13, zmm13
    vpandq       zmm10, zmm3, [rip + .Licelake_curve25519_ladder_c0]
    vpaddq       zmm5, zmm5, zmm7
    vpmadd52luq  zmm8, zmm4, [rip + .Licelake_curve25519_ladder_c12]
    vpaddq       zmm4, zmm14, zmm14
    vpsrlq       zmm3, zmm3, 51
    vpaddq       zmm2, zmm2, zmm4
    vpaddq       zmm4, zmm9, zmm9
    vpandq       zmm7, zmm5, [rip + .Licelake_curve25519_ladder_c0]
    vpaddq       zmm0, zmm0, zmm4
    vpsrlq       zmm4, zmm5, 51
    vpmadd52luq  zmm1, zmm8, [rip + .Licelake_curve25519_ladder_c14]
    vpandq       zmm5, zmm2, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm8, zmm0, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm0, zmm0, 51
    vpaddq       zmm3, zmm7, zmm3
    vpaddq       zmm4, zmm5, zmm4
    vpaddq       zmm2, zmm8, zmm2
    vpandq       zmm5, zmm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm1, zmm1, 51
    vpmadd52luq  zmm5, zmm0, [rip + .Licelake_curve25519_ladder_c3]
    vpaddq       zmm0, zmm10, zmm1
    // 9: (x2, z2, x3, z3, u*x3, u*z3), of which the last four are products of p, m, u*p and u*m
    vmovdqu64    zmm1, [rip + .Licelake_curve25519_ladder_c15]
    vpermq       zmm7, zmm1, zmm3
    vpermq       zmm8, zmm1, zmm0
    vpermq       zmm9, zmm1, zmm4
    vpermq       zmm10, zmm1, zmm2
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_ladder_c16]
    vpermq       zmm0, zmm11, zmm0
    vpermq       zmm3, zmm11, zmm3
    vpermq       zmm12, zmm1, zmm5
    vpermq       zmm5, zmm11, zmm5
    vpermq       zmm4, zmm11, zmm4
    vpermq       zmm2, zmm11, zmm2
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm13, zmm12, zmm0
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm14, zmm12, zmm5
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm15, zmm12, zmm5
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm16, zmm12, zmm3
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm17, zmm12, zmm0
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm18, zmm12, zmm4
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm19, zmm12, zmm3
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm20, zmm12, zmm2
    vpmadd52luq  zmm13, zmm8, zmm5
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm21, zmm12, zmm4
    vpaddq       zmm15, zmm15, zmm15
    vpmadd52luq  zmm16, zmm8, zmm0
    vpmadd52huq  zmm17, zmm8, zmm5
    vpmadd52luq  zmm18, zmm8, zmm3
    vpmadd52huq  zmm19, zmm8, zmm0
    vpmadd52luq  zmm20, zmm8, zmm4
    vpaddq       zmm13, zmm13, zmm15
    vpmadd52huq  zmm21, zmm8, zmm3
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm15, zmm8, zmm2
    vpmadd52luq  zmm16, zmm7, zmm5
    vpaddq       zmm17, zmm17, zmm17
    vpmadd52luq  zmm18, zmm7, zmm0
    vpmadd52huq  zmm19, zmm7, zmm5
    vpmadd52luq  zmm20, zmm7, zmm3
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm22, zmm12, zmm2
    vpmadd52huq  zmm21, zmm7, zmm0
    vpmadd52luq  zmm15, zmm7, zmm4
    vpaddq       zmm12, zmm16, zmm17
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm16, zmm7, zmm2
    vpmadd52luq  zmm18, zmm9, zmm5
    vpaddq       zmm17, zmm19, zmm19
    vpmadd52luq  zmm20, zmm9, zmm0
    vpmadd52huq  zmm22, zmm8, zmm4
    vpmadd52huq  zmm21, zmm9, zmm5
    vpmadd52luq  zmm15, zmm9, zmm3
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm19, zmm8, zmm2
    vpmadd52luq  zmm16, zmm9, zmm4
    vpaddq       zmm8, zmm18, zmm17
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm17, zmm9, zmm2
    vpmadd52luq  zmm20, zmm10, zmm5
    vpmadd52huq  zmm22, zmm7, zmm3
    vpaddq       zmm18, zmm21, zmm21
    vpmadd52luq  zmm15, zmm10, zmm0
    vpmadd52huq  zmm19, zmm7, zmm4
    vpmadd52luq  zmm16, zmm10, zmm3
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm21, zmm7, zmm2
    vpmadd52luq  zmm17, zmm10, zmm4
    vpaddq       zmm7, zmm20, zmm18
    vpmadd52huq  zmm22, zmm9, zmm0
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52luq  zmm18, zmm10, zmm2
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm20, zmm9, zmm2
    vpmadd52huq  zmm19, zmm9, zmm3
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_c1]
    vpmadd52huq  zmm23, zmm10, zmm2
    vpmadd52huq  zmm21, zmm9, zmm4
    vpmadd52huq  zmm22, zmm10, zmm5
    vpmadd52huq  zmm20, zmm10, zmm4
    vpmadd52huq  zmm19, zmm10, zmm0
    vpaddq       zmm0, zmm23, zmm23
    vpmadd52huq  zmm21, zmm10, zmm3
    vpaddq       zmm2, zmm0, zmm0
    vpsllq       zmm3, zmm0, 4
    vpaddq       zmm4, zmm22, zmm22
    vpaddq       zmm0, zmm0, zmm2
    vpaddq       zmm2, zmm15, zmm4
    vpaddq       zmm4, zmm19, zmm19
    vpaddq       zmm5, zmm20, zmm20
    vpaddq       zmm4, zmm16, zmm4
    vpaddq       zmm9, zmm21, zmm21
    vpaddq       zmm5, zmm18, zmm5
    vpaddq       zmm9, zmm17, zmm9
    vpaddq       zmm10, zmm2, zmm2
    vpsllq       zmm15, zmm2, 4
    vpaddq       zmm2, zmm2, zmm10
    vpaddq       zmm10, zmm4, zmm4
    vpaddq       zmm2, zmm2, zmm15
    vpaddq       zmm10, zmm4, zmm10
    vpaddq       zmm2, zmm2, zmm14
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm14, zmm9, zmm9
    vpaddq       zmm4, zmm10, zmm4
    vpaddq       zmm10, zmm9, zmm14
    vpaddq       zmm4, zmm4, zmm13
    vpsllq       zmm9, zmm9, 4
    vpaddq       zmm13, zmm5, zmm5
    vpaddq       zmm9, zmm10, zmm9
    vpaddq       zmm10, zmm5, zmm13
    vpaddq       zmm9, zmm9, zmm12
    vpsllq       zmm5, zmm5, 4
    vpaddq       zmm0, zmm0, zmm3
    vpaddq       zmm3, zmm10, zmm5
    vpaddq       zmm0, zmm0, zmm7
    vpaddq       zmm3, zmm3, zmm8
    // 10: the next rungs are the sum and the difference of each x and its z
    vpxorq       zmm5, zmm2, [rip + .Licelake_curve25519_ladder_c7]
    vpshufd      zmm2, zmm2, 78
    vpaddq       zmm5, zmm5, [rip + .Licelake_curve25519_ladder_c17]
    vpxorq       zmm7, zmm4, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm2, zmm5, zmm2
    vpaddq       zmm5, zmm7, [rip + .Licelake_curve25519_ladder_c18]
    vpshufd      zmm4, zmm4, 78
    vpxorq       zmm7, zmm9, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm4, zmm5, zmm4
    vpaddq       zmm5, zmm7, [rip + .Licelake_curve25519_ladder_c18]
    vpshufd      zmm7, zmm9, 78
    vpxorq       zmm8, zmm3, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm8, [rip + .Licelake_curve25519_ladder_c18]
    vpshufd      zmm3, zmm3, 78
    vpxorq       zmm8, zmm0, [rip + .Licelake_curve25519_ladder_c7]
    vpaddq       zmm3, zmm7, zmm3
    vpaddq       zmm7, zmm8, [rip + .Licelake_curve25519_ladder_c18]
    vpshufd      zmm0, zmm0, 78
    vpandq       zmm8, zmm2, [rip + .Licelake_curve25519_ladder_c0]
    vpaddq       zmm0, zmm7, zmm0
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm7, zmm4, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm9, zmm5, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm10, zmm3, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm3, zmm3, 51
    vpandq       zmm12, zmm0, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm0, zmm0, 51
    vpaddq       zmm2, zmm7, zmm2
    vpmadd52luq  zmm8, zmm0, [rip + .Licelake_curve25519_ladder_c3]
    vpaddq       zmm0, zmm9, zmm4
    vpaddq       zmm4, zmm10, zmm5
    vpaddq       zmm3, zmm12, zmm3
    vmovdqu64    zmm5, zmm8
    vmovdqu64    zmm1, zmm0
    vmovdqu64    zmm0, zmm4
    vmovdqu64    zmm4, zmm2
    vmovdqu64    zmm2, zmm6
    dec          r8
    jnz          21b
    // 11: store the residue of each lane, as four words
    vpandq       zmm2, zmm5, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm6, zmm4, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm7, zmm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm1, zmm1, 51
    vpandq       zmm8, zmm0, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm9, zmm3, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm3, zmm3, 51
    vpaddq       zmm5, zmm6, zmm5
    vpmadd52luq  zmm2, zmm3, [rip + .Licelake_curve25519_ladder_c3]
    vpaddq       zmm3, zmm7, zmm4
    vpaddq       zmm1, zmm8, zmm1
    vpaddq       zmm0, zmm9, zmm0
    vpsrlq       zmm4, zmm2, 51
    vpaddq       zmm4, zmm5, zmm4
    vpandq       zmm5, zmm4, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm4, zmm4, 51
    vpsllq       zmm6, zmm5, 51
    vpaddq       zmm3, zmm3, zmm4
    vpternlogq   zmm6, zmm2, [rip + .Licelake_curve25519_ladder_c0], 248
    vpandq       zmm2, zmm3, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm3, zmm3, 51
    vpsrlq       zmm4, zmm5, 13
    vpaddq       zmm1, zmm1, zmm3
    vpsllq       zmm3, zmm2, 38
    vpandq       zmm5, zmm1, [rip + .Licelake_curve25519_ladder_c0]
    vpsrlq       zmm1, zmm1, 51
    vporq        zmm3, zmm4, zmm3
    vpaddq       zmm0, zmm0, zmm1
    vpsrlq       zmm1, zmm2, 26
    vpsllq       zmm2, zmm5, 25
    vpsrlq       zmm4, zmm5, 39
    vporq        zmm1, zmm1, zmm2
    vpsllq       zmm0, zmm0, 12
    vpunpcklqdq  zmm2, zmm6, zmm3
    vporq        zmm0, zmm4, zmm0
    vpunpckhqdq  zmm3, zmm6, zmm3
    vmovdqu      [rdi], xmm2
    vpunpcklqdq  zmm4, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vmovdqu      [rdi + 32], xmm3
    vextracti32x4 [rdi + 64], zmm2, 1
    vextracti32x4 [rdi + 96], zmm3, 1
    vmovdqu      [rdi + 16], xmm4
    vmovdqu      [rdi + 48], xmm0
    vextracti32x4 [rdi + 80], zmm4, 1
    vextracti32x4 [rdi + 112], zmm0, 1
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
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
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
    .balign 64
.Licelake_curve25519_ladder_c0:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 64
.Licelake_curve25519_ladder_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_curve25519_ladder_c2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_curve25519_ladder_c3:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .balign 64
.Licelake_curve25519_ladder_c4:
    .quad 0x0000000000000002, 0x0000000000000002, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000002, 0x0000000000000002
    .balign 64
.Licelake_curve25519_ladder_c5:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000003, 0x0000000000000002
    .quad 0x0000000000000005, 0x0000000000000004, 0x0000000000000000, 0x0000000000000001
    .balign 64
.Licelake_curve25519_ladder_c6:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    .balign 64
.Licelake_curve25519_ladder_c7:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 64
.Licelake_curve25519_ladder_c8:
    .quad 0x0000000000000000, 0x3fffffffffff6801, 0x0000000000000000, 0x3fffffffffff6801
    .quad 0x0000000000000000, 0x3fffffffffff6801, 0x0000000000000000, 0x3fffffffffff6801
    .balign 64
.Licelake_curve25519_ladder_c9:
    .quad 0x0000000000000000, 0x3ffffffffffff801, 0x0000000000000000, 0x3ffffffffffff801
    .quad 0x0000000000000000, 0x3ffffffffffff801, 0x0000000000000000, 0x3ffffffffffff801
    .balign 64
.Licelake_curve25519_ladder_c10:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_curve25519_ladder_c11:
    .quad 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_curve25519_ladder_c12:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x000000000001db41
    .balign 64
.Licelake_curve25519_ladder_c14:
    .quad 0x0000000000000026, 0x0000000000000026, 0x0000000000000026, 0x0000000000000026
    .quad 0x0000000000000026, 0x0000000000000026, 0x0000000000000026, 0x0000000000000026
    .balign 64
.Licelake_curve25519_ladder_c15:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000002, 0x0000000000000003
    .quad 0x0000000000000002, 0x0000000000000005, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_curve25519_ladder_c16:
    .quad 0x0000000000000006, 0x0000000000000007, 0x0000000000000002, 0x0000000000000005
    .quad 0x0000000000000004, 0x0000000000000005, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_curve25519_ladder_c17:
    .quad 0x0000000000000000, 0x0fffffffffffda01, 0x0000000000000000, 0x0fffffffffffda01
    .quad 0x0000000000000000, 0x0fffffffffffda01, 0x0000000000000000, 0x0fffffffffffda01
    .balign 64
.Licelake_curve25519_ladder_c18:
    .quad 0x0000000000000000, 0x0ffffffffffffe01, 0x0000000000000000, 0x0ffffffffffffe01
    .quad 0x0000000000000000, 0x0ffffffffffffe01, 0x0000000000000000, 0x0ffffffffffffe01
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
