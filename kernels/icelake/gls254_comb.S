// SPDX-License-Identifier: 0BSD
//
// Four points with k*G = r[0] + 2*r[1] + 4*r[2] + 8*r[3], for the generator G.
//
// void gharial_icelake_gls254_comb(gls254_extended r[], const gls254_signs k);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_signs[32];
//     The scalar (A + B*psi)/(1 + psi): A and then B, in 128 bits each, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r overlaps no
//          operand; r has length 4
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_VBMI, VPCLMULQDQ, GFNI
// Cost     488 instructions (63 vpclmulqdq) with loops counted once, 31 vector registers, no
//          stack, 11808 bytes of constants
//
// Generated from generator/curves/gls254/comb.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_comb _gharial_icelake_gls254_comb
#define gharial_table_gls254_comb_rows _gharial_table_gls254_comb_rows
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_comb; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_comb:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_comb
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
    // 1: put the low words of A and B side by side, and the high ones
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 16]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    // 2: the first row has one tooth less
    lea          rax, [rip + gharial_table_gls254_comb_rows]
    mov          r10d, 10
    vpsllq       xmm17, xmm18, 4
    // 3: move the next bits of A and B down
    vpsrlq       xmm18, xmm18, 8
    vpsllq       xmm19, xmm16, 56
    vpsrlq       xmm16, xmm16, 8
    // 4: the signs of each column's digit, and the index of its entry
    vpshufb      xmm20, xmm17, [rip + .Licelake_gls254_comb_c0]
    vpshufb      xmm17, xmm17, [rip + .Licelake_gls254_comb_c2]
    vpxorq       xmm18, xmm18, xmm19                        // 3
    vpandq       xmm0, xmm20, [rip + .Licelake_gls254_comb_c1]
    vpandq       xmm1, xmm17, [rip + .Licelake_gls254_comb_c1]
    vpcmpeqb     xmm0, xmm0, [rip + .Licelake_gls254_comb_c1]
    vpcmpeqb     xmm1, xmm1, [rip + .Licelake_gls254_comb_c1]
    vpsrad       xmm17, xmm0, 31
    vpsrad       xmm19, xmm1, 31
    vpxorq       xmm20, xmm0, xmm17
    vpxorq       xmm21, xmm1, xmm19
    vpxorq       xmm17, xmm17, xmm19
    // 5: the unit of a digit with these signs
    vpxorq       xmm19, xmm19, [rip + .Licelake_gls254_comb_c6]
    vmovdqu64    xmm22, xmm17                               // 4
    vpternlogq   xmm22, xmm21, xmm20, 96                    // 4
    // 6: give each column a lane
    vmovdqu64    zmm23, [rip + .Licelake_gls254_comb_c5]
    vpermb       zmm17, zmm23, zmm17
    // 7: give each column a lane
    vpermb       zmm19, zmm23, zmm19
    // 4: the signs of each column's digit, and the index of its entry
    vpternlogq   xmm20, xmm22, [rip + .Licelake_gls254_comb_c3], 40
    vpternlogq   xmm21, xmm22, [rip + .Licelake_gls254_comb_c4], 40
    vpxorq       xmm20, xmm20, xmm21
    vpsrld       xmm21, xmm20, 16
    vpxorq       xmm20, xmm20, xmm21
    vpsrad       zmm17, zmm17, 31                           // 6
    vpsrld       xmm21, xmm20, 8
    vpsrad       zmm19, zmm19, 31                           // 7
    vpxorq       xmm20, xmm20, xmm21
    // 8: give each column a lane
    vpermb       zmm20, zmm23, zmm20
    // 9: permute the table's 16 entries: keep the one at each lane's index
    vmovdqu64    zmm21, [rax]
    vpermt2q     zmm21, zmm20, [rax + 64]
    vmovdqu64    zmm22, [rax + 128]
    vpermt2q     zmm22, zmm20, [rax + 192]
    vmovdqu64    zmm24, [rax + 256]
    vpermt2q     zmm24, zmm20, [rax + 320]
    vmovdqu64    zmm25, [rax + 384]
    vpermt2q     zmm25, zmm20, [rax + 448]
    vmovdqu64    zmm26, [rax + 512]
    vpermt2q     zmm26, zmm20, [rax + 576]
    vmovdqu64    zmm27, [rax + 640]
    vpermt2q     zmm27, zmm20, [rax + 704]
    vmovdqu64    zmm28, [rax + 768]
    vpermt2q     zmm28, zmm20, [rax + 832]
    vmovdqu64    zmm29, [rax + 896]
    vpermt2q     zmm29, zmm20, [rax + 960]
    vpunpcklqdq  zmm20, zmm21, zmm22
    vpunpcklqdq  zmm21, zmm24, zmm25
    vpunpcklqdq  zmm22, zmm26, zmm27
    // 10: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   zmm20, zmm21, zmm17, 120
    vpunpcklqdq  zmm24, zmm28, zmm29                        // 9
    vmovdqu64    zmm25, zmm17
    vpternlogq   zmm25, zmm20, zmm21, 96
    vpternlogq   zmm22, zmm24, zmm17, 120
    vpternlogq   zmm24, zmm20, zmm17, 120
    vpandq       zmm17, zmm20, zmm19
    vpternlogq   zmm24, zmm21, zmm19, 120
    vpternlogq   zmm17, zmm22, zmm25, 150
    vmovdqu64    zmm19, zmm20
    vmovdqu64    zmm22, zmm21
    vmovdqu64    zmm25, [rip + .Licelake_gls254_comb_c7]
    vmovdqu64    zmm26, [rip + .Licelake_gls254_comb_c8]
21:
    // 11: row = row + 1
    add          rax, 1024
    // 12: the signs of each column's digit, and the index of its entry
    vpshufb      xmm27, xmm18, [rip + .Licelake_gls254_comb_c0]
    vpshufb      xmm28, xmm18, [rip + .Licelake_gls254_comb_c2]
    // 13: f = B*(p.x*q.x)^2
    vpxorq       zmm29, zmm19, zmm22
    // 12: the signs of each column's digit, and the index of its entry
    vpandq       xmm0, xmm27, [rip + .Licelake_gls254_comb_c1]
    vpandq       xmm1, xmm28, [rip + .Licelake_gls254_comb_c1]
    vpcmpeqb     xmm0, xmm0, [rip + .Licelake_gls254_comb_c1]
    vpcmpeqb     xmm1, xmm1, [rip + .Licelake_gls254_comb_c1]
    vpsrad       xmm27, xmm0, 31
    vpsrad       xmm28, xmm1, 31
    vpxorq       xmm30, xmm0, xmm27
    vpxorq       xmm31, xmm1, xmm28
    vpxorq       xmm27, xmm27, xmm28
    // 14: the unit of a digit with these signs
    vpxorq       xmm28, xmm28, [rip + .Licelake_gls254_comb_c6]
    vmovdqu64    xmm0, xmm27                                // 12
    vpternlogq   xmm0, xmm31, xmm30, 96                     // 12
    // 15: give each column a lane
    vpermb       zmm27, zmm23, zmm27
    // 16: give each column a lane
    vpermb       zmm28, zmm23, zmm28
    // 12: the signs of each column's digit, and the index of its entry
    vpternlogq   xmm30, xmm0, [rip + .Licelake_gls254_comb_c3], 40
    vpternlogq   xmm31, xmm0, [rip + .Licelake_gls254_comb_c4], 40
    vpxorq       xmm30, xmm30, xmm31
    vpsrld       xmm31, xmm30, 16
    vpxorq       xmm30, xmm30, xmm31
    vpsrad       zmm27, zmm27, 31                           // 15
    vpsrld       xmm31, xmm30, 8
    vpsrad       zmm28, zmm28, 31                           // 16
    vpxorq       xmm30, xmm30, xmm31
    // 17: give each column a lane
    vpermb       zmm30, zmm23, zmm30
    // 18: permute the table's 16 entries: keep the one at each lane's index
    vmovdqu64    zmm31, [rax]
    vpermt2q     zmm31, zmm30, [rax + 64]
    vmovdqu64    zmm0, [rax + 128]
    vpermt2q     zmm0, zmm30, [rax + 192]
    vmovdqu64    zmm1, [rax + 256]
    vpermt2q     zmm1, zmm30, [rax + 320]
    vmovdqu64    zmm2, [rax + 384]
    vpermt2q     zmm2, zmm30, [rax + 448]
    vmovdqu64    zmm3, [rax + 512]
    vpermt2q     zmm3, zmm30, [rax + 576]
    vmovdqu64    zmm4, [rax + 640]
    vpermt2q     zmm4, zmm30, [rax + 704]
    vmovdqu64    zmm5, [rax + 768]
    vpermt2q     zmm5, zmm30, [rax + 832]
    vmovdqu64    zmm6, [rax + 896]
    vpermt2q     zmm6, zmm30, [rax + 960]
    vpunpcklqdq  zmm30, zmm31, zmm0
    vpunpcklqdq  zmm31, zmm1, zmm2
    vpunpcklqdq  zmm0, zmm3, zmm4
    // 19: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   zmm30, zmm31, zmm27, 120
    vpunpcklqdq  zmm1, zmm5, zmm6                           // 18
    vpxorq       zmm2, zmm30, zmm31
    vpternlogq   zmm0, zmm1, zmm27, 120
    vpternlogq   zmm1, zmm30, zmm27, 120
    vpternlogq   zmm0, zmm2, zmm27, 120
    vpternlogq   zmm1, zmm31, zmm28, 120
    vpternlogq   zmm0, zmm30, zmm28, 120
    // 13: f = B*(p.x*q.x)^2
    vpunpcklqdq  zmm27, zmm19, zmm30
    vpunpckhqdq  zmm28, zmm19, zmm30
    vpunpcklqdq  zmm3, zmm22, zmm31
    vpxorq       zmm27, zmm27, zmm28
    vpunpckhqdq  zmm28, zmm22, zmm31
    vpclmulqdq   zmm4, zmm19, zmm30, 0
    vpxorq       zmm28, zmm3, zmm28
    // 20: g = B*p.z^2
    vpunpcklqdq  zmm3, zmm25, zmm26
    vpxorq       zmm5, zmm27, zmm28                         // 13
    vpclmulqdq   zmm6, zmm22, zmm31, 0                      // 13
    vpunpckhqdq  zmm25, zmm25, zmm26
    vpclmulqdq   zmm26, zmm29, zmm2, 0                      // 13
    vpsrlq       zmm7, zmm25, 32
    vpclmulqdq   zmm19, zmm19, zmm30, 17                    // 13
    vpxorq       zmm6, zmm4, zmm6                           // 13
    vpxorq       zmm25, zmm25, zmm7
    vpclmulqdq   zmm22, zmm22, zmm31, 17                    // 13
    vpxorq       zmm26, zmm4, zmm26                         // 13
    vpsllq       zmm4, zmm25, 32
    // 13: f = B*(p.x*q.x)^2
    vpclmulqdq   zmm29, zmm29, zmm2, 17
    vpunpcklqdq  zmm7, zmm6, zmm26
    vpunpckhqdq  zmm26, zmm6, zmm26
    vpclmulqdq   zmm27, zmm27, zmm27, 16
    vpxorq       zmm22, zmm19, zmm22
    vpxorq       zmm3, zmm3, zmm4                           // 20
    vpclmulqdq   zmm28, zmm28, zmm28, 16
    vpxorq       zmm19, zmm19, zmm29
    vgf2p8affineqb zmm29, zmm3, [rip + .Licelake_gls254_comb_c9], 0 // 20
    vpclmulqdq   zmm4, zmm5, zmm5, 16
    vpunpcklqdq  zmm5, zmm22, zmm19
    vpunpckhqdq  zmm19, zmm22, zmm19
    vgf2p8affineqb zmm22, zmm3, [rip + .Licelake_gls254_comb_c10], 0 // 20
    vpaddq       zmm19, zmm19, zmm19
    vpxorq       zmm28, zmm27, zmm28
    vgf2p8affineqb zmm3, zmm25, [rip + .Licelake_gls254_comb_c11], 0 // 20
    vgf2p8affineqb zmm25, zmm25, [rip + .Licelake_gls254_comb_c12], 0 // 20
    // 21: e = (u + 1)*(p.t*q.x)
    vpunpcklqdq  zmm6, zmm20, zmm30
    vpxorq       zmm27, zmm27, zmm4                         // 13
    vpunpckhqdq  zmm4, zmm20, zmm30
    vpunpcklqdq  zmm8, zmm28, zmm27                         // 13
    vpunpckhqdq  zmm27, zmm28, zmm27                        // 13
    vpxorq       zmm28, zmm29, zmm3                         // 20
    // 13: f = B*(p.x*q.x)^2
    vpternlogq   zmm26, zmm27, zmm5, 150
    vpxorq       zmm27, zmm8, zmm27
    vpaddq       zmm29, zmm26, zmm26
    vpternlogq   zmm27, zmm7, zmm19, 150
    vpsrlq       zmm19, zmm26, 63
    vpxorq       zmm22, zmm22, zmm25                        // 20
    vpxorq       zmm19, zmm27, zmm19
    vpunpcklbw   zmm25, zmm28, zmm22                        // 20
    vpsrlq       zmm26, zmm19, 32
    vpunpckhbw   zmm22, zmm28, zmm22                        // 20
    vpxorq       zmm19, zmm19, zmm26
    vpxorq       zmm25, zmm25, zmm22                        // 20
    vpsllq       zmm26, zmm19, 32
    vgf2p8affineqb zmm27, zmm19, [rip + .Licelake_gls254_comb_c11], 0
    vpternlogq   zmm26, zmm7, zmm29, 150
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_comb_c12], 0
    vgf2p8affineqb zmm28, zmm26, [rip + .Licelake_gls254_comb_c9], 0
    vgf2p8affineqb zmm26, zmm26, [rip + .Licelake_gls254_comb_c10], 0
    // 20: g = B*p.z^2
    vpunpcklqdq  zmm29, zmm25, zmm22
    vpunpckhqdq  zmm22, zmm25, zmm22
    vpsllq       zmm25, zmm29, 27
    vpsrlq       zmm3, zmm22, 37
    vpxorq       zmm27, zmm28, zmm27                        // 13
    vpxorq       zmm19, zmm26, zmm19                        // 13
    vpaddq       zmm26, zmm3, zmm3
    vpunpcklbw   zmm28, zmm27, zmm19                        // 13
    vpunpckhbw   zmm19, zmm27, zmm19                        // 13
    vpternlogq   zmm26, zmm29, zmm25, 150
    vpxorq       zmm25, zmm28, zmm19                        // 13
    vpsllq       zmm27, zmm22, 27
    // 13: f = B*(p.x*q.x)^2
    vpunpcklqdq  zmm28, zmm25, zmm19
    vpunpckhqdq  zmm19, zmm25, zmm19
    vpsllq       zmm25, zmm28, 27
    vpsrlq       zmm5, zmm19, 37
    vpsllq       zmm7, zmm19, 27
    vpaddq       zmm8, zmm5, zmm5
    vpsrlq       zmm9, zmm28, 37
    vpternlogq   zmm8, zmm28, zmm25, 150
    vpxorq       zmm25, zmm9, zmm5
    vpsrlq       zmm28, zmm29, 37                           // 20
    vpternlogq   zmm25, zmm19, zmm7, 150
    vpxorq       zmm19, zmm28, zmm3                         // 20
    vpxorq       zmm28, zmm6, zmm4                          // 21
    vpternlogq   zmm19, zmm22, zmm27, 150                   // 20
    // 21: e = (u + 1)*(p.t*q.x)
    vpunpcklqdq  zmm22, zmm21, zmm31
    vpunpckhqdq  zmm27, zmm21, zmm31
    vpxorq       zmm29, zmm20, zmm21
    vpxorq       zmm22, zmm22, zmm27
    vpclmulqdq   zmm27, zmm20, zmm30, 0
    vpxorq       zmm3, zmm28, zmm22
    // 22: ss = p.s*q.s
    vpunpcklqdq  zmm4, zmm17, zmm0
    vpclmulqdq   zmm5, zmm21, zmm31, 0                      // 21
    vpunpckhqdq  zmm6, zmm17, zmm0
    vpunpcklqdq  zmm7, zmm24, zmm1
    vpclmulqdq   zmm9, zmm29, zmm2, 0                       // 21
    vpxorq       zmm4, zmm4, zmm6
    vpunpckhqdq  zmm6, zmm24, zmm1
    vpclmulqdq   zmm10, zmm20, zmm30, 17                    // 21
    vpxorq       zmm5, zmm27, zmm5                          // 21
    vpxorq       zmm6, zmm7, zmm6
    vpclmulqdq   zmm7, zmm21, zmm31, 17                     // 21
    vpxorq       zmm27, zmm27, zmm9                         // 21
    vpxorq       zmm9, zmm4, zmm6
    // 21: e = (u + 1)*(p.t*q.x)
    vpclmulqdq   zmm29, zmm29, zmm2, 17
    vpunpcklqdq  zmm2, zmm5, zmm27
    vpunpckhqdq  zmm27, zmm5, zmm27
    vpclmulqdq   zmm28, zmm28, zmm28, 16
    vpxorq       zmm5, zmm10, zmm7
    vpxorq       zmm7, zmm17, zmm24                         // 22
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpxorq       zmm29, zmm10, zmm29
    vpxorq       zmm10, zmm0, zmm1                          // 22
    vpclmulqdq   zmm3, zmm3, zmm3, 16
    vpunpcklqdq  zmm11, zmm5, zmm29
    vpunpckhqdq  zmm29, zmm5, zmm29
    vpclmulqdq   zmm5, zmm17, zmm0, 0                       // 22
    vpxorq       zmm22, zmm28, zmm22
    vpaddq       zmm29, zmm29, zmm29
    vpclmulqdq   zmm12, zmm24, zmm1, 0                      // 22
    vpxorq       zmm28, zmm28, zmm3
    // 23: d = (p.s + p.t)*(q.s + q.x)
    vpxorq       zmm20, zmm17, zmm20
    vpunpcklqdq  zmm3, zmm22, zmm28                         // 21
    vpunpckhqdq  zmm22, zmm22, zmm28                        // 21
    vpclmulqdq   zmm28, zmm7, zmm10, 0                      // 22
    // 21: e = (u + 1)*(p.t*q.x)
    vpternlogq   zmm27, zmm22, zmm11, 150
    vpxorq       zmm22, zmm3, zmm22
    vpaddq       zmm3, zmm27, zmm27
    vpternlogq   zmm22, zmm2, zmm29, 150
    vpxorq       zmm29, zmm2, zmm3
    vpsrlq       zmm27, zmm27, 63
    vpxorq       zmm2, zmm5, zmm12                          // 22
    vpxorq       zmm22, zmm22, zmm27
    vpxorq       zmm27, zmm5, zmm28                         // 22
    vpunpcklqdq  zmm28, zmm29, zmm22
    vpunpckhqdq  zmm22, zmm29, zmm22
    vpclmulqdq   zmm17, zmm17, zmm0, 17                     // 22
    vpxorq       zmm22, zmm28, zmm22
    vpunpcklqdq  zmm29, zmm2, zmm27                         // 22
    vpclmulqdq   zmm3, zmm24, zmm1, 17                      // 22
    vpunpckhqdq  zmm27, zmm2, zmm27                         // 22
    vpxorq       zmm21, zmm24, zmm21                        // 23
    vpclmulqdq   zmm24, zmm7, zmm10, 17                     // 22
    vpxorq       zmm30, zmm0, zmm30                         // 23
    vpxorq       zmm31, zmm1, zmm31                         // 23
    vpclmulqdq   zmm0, zmm4, zmm4, 16                       // 22
    vpxorq       zmm1, zmm17, zmm3                          // 22
    vpunpcklqdq  zmm2, zmm20, zmm30                         // 23
    vpclmulqdq   zmm3, zmm6, zmm6, 16                       // 22
    vpxorq       zmm17, zmm17, zmm24                        // 22
    vpunpckhqdq  zmm24, zmm20, zmm30                        // 23
    vpclmulqdq   zmm4, zmm9, zmm9, 16                       // 22
    vpunpcklqdq  zmm5, zmm1, zmm17                          // 22
    vpunpckhqdq  zmm17, zmm1, zmm17                         // 22
    vpxorq       zmm24, zmm2, zmm24                         // 23
    vpaddq       zmm17, zmm17, zmm17                        // 22
    vpxorq       zmm1, zmm0, zmm3                           // 22
    vpunpcklqdq  zmm2, zmm21, zmm31                         // 23
    vpunpckhqdq  zmm3, zmm21, zmm31                         // 23
    vpxorq       zmm6, zmm20, zmm21                         // 23
    vpxorq       zmm0, zmm0, zmm4                           // 22
    vpxorq       zmm2, zmm2, zmm3                           // 23
    vpunpcklqdq  zmm3, zmm1, zmm0                           // 22
    vpunpckhqdq  zmm0, zmm1, zmm0                           // 22
    vpxorq       zmm1, zmm24, zmm2                          // 23
    // 22: ss = p.s*q.s
    vpternlogq   zmm27, zmm0, zmm5, 150
    vpxorq       zmm0, zmm3, zmm0
    vpaddq       zmm3, zmm27, zmm27
    vpternlogq   zmm0, zmm29, zmm17, 150
    vpxorq       zmm17, zmm29, zmm3
    vpsrlq       zmm27, zmm27, 63
    vpxorq       zmm29, zmm30, zmm31                        // 23
    vpxorq       zmm27, zmm0, zmm27
    vpclmulqdq   zmm0, zmm20, zmm30, 0                      // 23
    // 24: z = f + g
    vpxorq       zmm3, zmm8, zmm26
    vpxorq       zmm4, zmm25, zmm19
    vpclmulqdq   zmm5, zmm21, zmm31, 0                      // 23
    // 25: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm7, zmm22, zmm28
    vpunpckhqdq  zmm22, zmm22, zmm28
    vpclmulqdq   zmm28, zmm6, zmm29, 0                      // 23
    vpxorq       zmm9, zmm17, zmm7
    vpxorq       zmm10, zmm27, zmm22
    vpclmulqdq   zmm20, zmm20, zmm30, 17                    // 23
    vpxorq       zmm30, zmm0, zmm5                          // 23
    vpunpcklqdq  zmm5, zmm9, zmm26
    vpclmulqdq   zmm21, zmm21, zmm31, 17                    // 23
    vpxorq       zmm28, zmm0, zmm28                         // 23
    vpunpckhqdq  zmm31, zmm9, zmm26
    // 23: d = (p.s + p.t)*(q.s + q.x)
    vpclmulqdq   zmm29, zmm6, zmm29, 17
    vpunpcklqdq  zmm0, zmm30, zmm28
    vpunpckhqdq  zmm28, zmm30, zmm28
    vpclmulqdq   zmm24, zmm24, zmm24, 16
    vpxorq       zmm21, zmm20, zmm21
    vpxorq       zmm30, zmm5, zmm31                         // 25
    vpclmulqdq   zmm31, zmm2, zmm2, 16
    vpxorq       zmm20, zmm20, zmm29
    vpunpcklqdq  zmm29, zmm10, zmm19                        // 25
    vpclmulqdq   zmm1, zmm1, zmm1, 16
    vpunpcklqdq  zmm2, zmm21, zmm20
    vpunpckhqdq  zmm20, zmm21, zmm20
    vpunpckhqdq  zmm21, zmm10, zmm19                        // 25
    vpaddq       zmm20, zmm20, zmm20
    vpxorq       zmm31, zmm24, zmm31
    vpxorq       zmm21, zmm29, zmm21                        // 25
    vpxorq       zmm29, zmm9, zmm10                         // 25
    vpxorq       zmm5, zmm30, zmm21                         // 25
    vpxorq       zmm24, zmm24, zmm1
    vpxorq       zmm1, zmm26, zmm19                         // 25
    vpunpcklqdq  zmm6, zmm31, zmm24
    vpunpckhqdq  zmm24, zmm31, zmm24
    vpclmulqdq   zmm31, zmm9, zmm26, 0                      // 25
    vpternlogq   zmm28, zmm24, zmm2, 150
    vpxorq       zmm24, zmm6, zmm24
    vpaddq       zmm2, zmm28, zmm28
    vpternlogq   zmm24, zmm0, zmm20, 150
    vpxorq       zmm20, zmm0, zmm2
    vpsrlq       zmm28, zmm28, 63
    // 26: x = d + ss
    vpxorq       zmm17, zmm20, zmm17
    vpxorq       zmm24, zmm24, zmm28                        // 23
    vpxorq       zmm20, zmm20, zmm7                         // 25
    vpxorq       zmm27, zmm24, zmm27
    // 25: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm22, zmm24, zmm22
    vpclmulqdq   zmm24, zmm9, zmm26, 17
    vpunpcklqdq  zmm26, zmm20, zmm8
    vpunpckhqdq  zmm28, zmm20, zmm8
    vpclmulqdq   zmm30, zmm30, zmm30, 16
    vpxorq       zmm26, zmm26, zmm28
    vpunpcklqdq  zmm28, zmm22, zmm25
    vpclmulqdq   zmm0, zmm10, zmm19, 0
    vpunpckhqdq  zmm2, zmm22, zmm25
    vpxorq       zmm6, zmm20, zmm22
    vpclmulqdq   zmm19, zmm10, zmm19, 17
    vpxorq       zmm28, zmm28, zmm2
    vpxorq       zmm2, zmm8, zmm25
    vpclmulqdq   zmm21, zmm21, zmm21, 16
    vpxorq       zmm7, zmm26, zmm28
    vpunpcklqdq  zmm9, zmm17, zmm3
    vpclmulqdq   zmm10, zmm29, zmm1, 0
    vpunpckhqdq  zmm11, zmm17, zmm3
    vpunpcklqdq  zmm12, zmm27, zmm4
    vpclmulqdq   zmm29, zmm29, zmm1, 17
    vpxorq       zmm1, zmm9, zmm11
    vpunpckhqdq  zmm9, zmm27, zmm4
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm9, zmm12, zmm9
    vpxorq       zmm11, zmm17, zmm27
    vpclmulqdq   zmm12, zmm20, zmm8, 0
    vpxorq       zmm13, zmm1, zmm9
    vpxorq       zmm14, zmm3, zmm4
    vpclmulqdq   zmm20, zmm20, zmm8, 17
    // 27: move the next bits of A and B down
    vpsrlq       xmm18, xmm18, 12
    vpsllq       xmm8, xmm16, 52
    vpsrlq       xmm16, xmm16, 12
    vpclmulqdq   zmm26, zmm26, zmm26, 16                    // 25
    vpxorq       xmm18, xmm18, xmm8
    // 25: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm8, zmm17, zmm27
    vpclmulqdq   zmm28, zmm28, zmm28, 16
    vpxorq       zmm20, zmm12, zmm20
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpxorq       zmm26, zmm12, zmm26
    vpternlogq   zmm20, zmm31, zmm24, 150
    vpclmulqdq   zmm24, zmm22, zmm25, 0
    vpternlogq   zmm26, zmm31, zmm30, 150
    vpunpckhqdq  zmm30, zmm17, zmm27
    vpclmulqdq   zmm22, zmm22, zmm25, 17
    vpunpcklqdq  zmm25, zmm20, zmm26
    vpunpckhqdq  zmm20, zmm20, zmm26
    vpclmulqdq   zmm26, zmm6, zmm2, 0
    vpxorq       zmm28, zmm24, zmm28
    vpunpcklqdq  zmm31, zmm3, zmm4
    vpclmulqdq   zmm2, zmm6, zmm2, 17
    vpxorq       zmm22, zmm24, zmm22
    vpternlogq   zmm28, zmm0, zmm21, 150
    vpternlogq   zmm22, zmm0, zmm19, 150
    vpclmulqdq   zmm19, zmm17, zmm3, 0
    vpxorq       zmm21, zmm26, zmm7
    vpunpcklqdq  zmm24, zmm22, zmm28
    vpternlogq   zmm21, zmm10, zmm5, 150
    vpxorq       zmm26, zmm26, zmm2
    vpunpckhqdq  zmm22, zmm22, zmm28
    vpternlogq   zmm26, zmm10, zmm29, 150
    vpaddq       zmm22, zmm22, zmm22
    vpunpcklqdq  zmm28, zmm26, zmm21
    vpunpckhqdq  zmm21, zmm26, zmm21
    vpclmulqdq   zmm17, zmm17, zmm3, 17
    vpternlogq   zmm20, zmm21, zmm24, 150
    vpxorq       zmm21, zmm28, zmm21
    vpaddq       zmm24, zmm20, zmm20
    vpternlogq   zmm21, zmm25, zmm22, 150
    vpxorq       zmm22, zmm25, zmm24
    vpsrlq       zmm20, zmm20, 63
    vpclmulqdq   zmm24, zmm1, zmm1, 16
    vpxorq       zmm20, zmm21, zmm20
    vpxorq       zmm17, zmm19, zmm17
    vpclmulqdq   zmm21, zmm27, zmm4, 0
    vpunpcklqdq  zmm25, zmm22, zmm20
    vpunpckhqdq  zmm20, zmm22, zmm20
    vpclmulqdq   zmm22, zmm27, zmm4, 17
    vpxorq       zmm19, zmm19, zmm24
    vpunpckhqdq  zmm26, zmm3, zmm4
    vpclmulqdq   zmm24, zmm9, zmm9, 16
    vpunpcklqdq  zmm27, zmm17, zmm19
    vpunpckhqdq  zmm17, zmm17, zmm19
    vpclmulqdq   zmm19, zmm11, zmm14, 0
    vpxorq       zmm22, zmm21, zmm22
    vpclmulqdq   zmm28, zmm11, zmm14, 17
    vpxorq       zmm21, zmm21, zmm24
    vpclmulqdq   zmm24, zmm13, zmm13, 16
    vpunpcklqdq  zmm29, zmm22, zmm21
    vpunpckhqdq  zmm21, zmm22, zmm21
    vpaddq       zmm21, zmm21, zmm21
    vpxorq       zmm22, zmm19, zmm28
    vpxorq       zmm19, zmm19, zmm24
    vpunpcklqdq  zmm24, zmm22, zmm19
    vpunpckhqdq  zmm19, zmm22, zmm19
    vpternlogq   zmm17, zmm19, zmm29, 150
    vpxorq       zmm19, zmm24, zmm19
    vpaddq       zmm22, zmm17, zmm17
    vpternlogq   zmm19, zmm27, zmm21, 150
    vpxorq       zmm21, zmm27, zmm22
    vpsrlq       zmm17, zmm17, 63
    vpxorq       zmm17, zmm19, zmm17
    vpunpcklqdq  zmm19, zmm21, zmm17
    vpunpckhqdq  zmm21, zmm21, zmm17
    vmovdqu64    zmm22, zmm30
    vmovdqu64    zmm17, zmm25
    vmovdqu64    zmm24, zmm20
    vmovdqu64    zmm25, zmm31
    vmovdqu64    zmm20, zmm19
    vmovdqu64    zmm19, zmm8
    dec          r10
    jnz          21b
    // 28: store the sum of each column
    vmovdqu64    [rdi], xmm19
    vextracti32x4 [rdi + 128], zmm19, 1
    vextracti32x4 [rdi + 256], zmm19, 2
    vextracti32x4 [rdi + 384], zmm19, 3
    vmovdqu64    [rdi + 16], xmm22
    vextracti32x4 [rdi + 144], zmm22, 1
    vextracti32x4 [rdi + 272], zmm22, 2
    vextracti32x4 [rdi + 400], zmm22, 3
    vmovdqu64    [rdi + 32], xmm17
    vextracti32x4 [rdi + 160], zmm17, 1
    vextracti32x4 [rdi + 288], zmm17, 2
    vextracti32x4 [rdi + 416], zmm17, 3
    vmovdqu64    [rdi + 48], xmm24
    vextracti32x4 [rdi + 176], zmm24, 1
    vextracti32x4 [rdi + 304], zmm24, 2
    vextracti32x4 [rdi + 432], zmm24, 3
    vmovdqu64    [rdi + 64], xmm25
    vextracti32x4 [rdi + 192], zmm25, 1
    vextracti32x4 [rdi + 320], zmm25, 2
    vextracti32x4 [rdi + 448], zmm25, 3
    vmovdqu64    [rdi + 80], xmm26
    vextracti32x4 [rdi + 208], zmm26, 1
    vextracti32x4 [rdi + 336], zmm26, 2
    vextracti32x4 [rdi + 464], zmm26, 3
    vmovdqu64    [rdi + 96], xmm20
    vextracti32x4 [rdi + 224], zmm20, 1
    vextracti32x4 [rdi + 352], zmm20, 2
    vextracti32x4 [rdi + 480], zmm20, 3
    vmovdqu64    [rdi + 112], xmm21
    vextracti32x4 [rdi + 240], zmm21, 1
    vextracti32x4 [rdi + 368], zmm21, 2
    vextracti32x4 [rdi + 496], zmm21, 3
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
    .type gharial_icelake_gls254_comb, %function
    .size gharial_icelake_gls254_comb, . - gharial_icelake_gls254_comb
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
.Licelake_gls254_comb_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0404040404040404, 0x0404040404040404
    .quad 0x0808080808080808, 0x0808080808080808, 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 64
.Licelake_gls254_comb_c7:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_comb_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_comb_c9:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_comb_c10:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_comb_c11:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_comb_c12:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_comb_c0:
    .quad 0x0100000001000000, 0x0100000001000000
    .balign 16
.Licelake_gls254_comb_c2:
    .quad 0x0908080809080808, 0x0908080809080808
    .balign 16
.Licelake_gls254_comb_c1:
    .quad 0x0220020201100101, 0x0880080804400404
    .balign 16
.Licelake_gls254_comb_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_comb_c3:
    .quad 0x0002010000020100, 0x0002010000020100
    .balign 16
.Licelake_gls254_comb_c4:
    .quad 0x0008040000080400, 0x0008040000080400
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
