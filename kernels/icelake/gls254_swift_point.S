// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_decode of string[i].
//
// inverses[i] holds the inverses of gls254_swift_divisors.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_swift_divisors(r, string, count):
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// void gharial_icelake_gls254_swift_point(gls254_point r[], const gls254_string string[],
//     const gls254_divisors inverses[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
// typedef uint8_t gls254_string[64];
//     Two gls254_chunk, t and w. A t in GF(4) means t0.
// typedef uint8_t gls254_divisors[64];
//     d and e*c, or their inverses, each a gf254. Here e = t + t^2 = 1 + d and c = w^2 + w + a.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = string, rdx = inverses, rcx = count;
//          any alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_VBMI, VPCLMULQDQ, GFNI
// Cost     474 instructions (46 vpclmulqdq) with loops counted once, 26 vector registers, no
//          stack, 3200 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_swift_point _gharial_icelake_gls254_swift_point
#define gharial_table_quartic_root_blocks _gharial_table_quartic_root_blocks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_swift_point
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_swift_point
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_swift_point
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_swift_point; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_swift_point:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_swift_point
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    mov          rax, rcx
    add          rax, 3
    vpshufd      zmm0, [rip + .Licelake_gls254_swift_point_c10], 78
    shr          rax, 2
    vpxorq       zmm0, zmm0, [rip + .Licelake_gls254_swift_point_c10]
21:
    // 2: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    add          r11, 1
    mov          r8, r9
    sar          r8, 63
    imul         r11, r11, 64
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    sar          r8, 63
    imul         r9, r9, 64
    and          r10, r8
    // 3: load an item into each lane
    vmovdqu      xmm1, [rsi]
    vinserti128  ymm1, ymm1, [rsi + r11], 1
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + r11 + 16], 1
    add          r10, 3                                     // 2
    vmovdqu      xmm3, [rsi + 32]
    vinserti128  ymm3, ymm3, [rsi + r11 + 32], 1
    vmovdqu      xmm4, [rsi + 48]
    vinserti128  ymm4, ymm4, [rsi + r11 + 48], 1
    vmovdqu      xmm5, [rdx]
    vinserti128  ymm5, ymm5, [rdx + r11], 1
    imul         r10, r10, 64                               // 2
    vmovdqu      xmm6, [rdx + 16]
    vinserti128  ymm6, ymm6, [rdx + r11 + 16], 1
    vmovdqu      xmm7, [rdx + 32]
    vinserti128  ymm7, ymm7, [rdx + r11 + 32], 1
    vinserti32x4 zmm1, zmm1, [rsi + r9], 2
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 16], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 32], 2
    vinserti32x4 zmm4, zmm4, [rsi + r9 + 48], 2
    vinserti32x4 zmm5, zmm5, [rdx + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r10], 3
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 16], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 32], 3
    vinserti32x4 zmm4, zmm4, [rsi + r10 + 48], 3
    vinserti32x4 zmm5, zmm5, [rdx + r10], 3
    vinserti32x4 zmm6, zmm6, [rdx + r9 + 16], 2
    vinserti32x4 zmm7, zmm7, [rdx + r9 + 32], 2
    vinserti32x4 zmm6, zmm6, [rdx + r10 + 16], 3
    vinserti32x4 zmm7, zmm7, [rdx + r10 + 32], 3
    vmovdqu      xmm8, [rdx + 48]
    vinserti128  ymm8, ymm8, [rdx + r11 + 48], 1
    // 4: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_swift_point_c0]
    vpandq       zmm2, zmm2, [rip + .Licelake_gls254_swift_point_c0]
    vinserti32x4 zmm8, zmm8, [rdx + r9 + 48], 2             // 3
    vmovdqu64    zmm9, zmm1
    vpternlogq   zmm9, zmm2, [rip + .Licelake_gls254_swift_point_c1], 168
    vinserti32x4 zmm8, zmm8, [rdx + r10 + 48], 3            // 3
    vpshufd      zmm10, zmm9, 78
    vpandq       zmm3, zmm3, [rip + .Licelake_gls254_swift_point_c0]
    vporq        zmm9, zmm9, zmm10
    vpandq       zmm4, zmm4, [rip + .Licelake_gls254_swift_point_c0]
    vpaddq       zmm10, zmm9, [rip + .Licelake_gls254_swift_point_c2]
    // 5: c = w^2 + w + A
    vpunpcklqdq  zmm11, zmm3, zmm4
    vpandnq      zmm9, zmm9, zmm10                          // 4
    vpunpckhqdq  zmm10, zmm3, zmm4
    vpsrad       zmm9, zmm9, 31                             // 4
    vpsrlq       zmm12, zmm10, 32
    vpshufd      zmm9, zmm9, 85                             // 4
    vpxorq       zmm10, zmm10, zmm12
    vpternlogq   zmm1, zmm9, [rip + .Licelake_gls254_swift_point_c3], 184 // 4
    vpternlogq   zmm2, zmm9, [rip + .Licelake_gls254_swift_point_c4], 184 // 4
    vpsllq       zmm9, zmm10, 32
    // 6: e = t^2 + t
    vpunpcklqdq  zmm12, zmm1, zmm2
    vpunpckhqdq  zmm13, zmm1, zmm2
    vpxorq       zmm9, zmm11, zmm9                          // 5
    vpsrlq       zmm11, zmm13, 32
    vgf2p8affineqb zmm14, zmm9, [rip + .Licelake_gls254_swift_point_c5], 0 // 5
    vpxorq       zmm11, zmm13, zmm11
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_swift_point_c6], 0 // 5
    vpsllq       zmm13, zmm11, 32
    vgf2p8affineqb zmm15, zmm11, [rip + .Licelake_gls254_swift_point_c7], 0
    vpxorq       zmm12, zmm12, zmm13
    vgf2p8affineqb zmm11, zmm11, [rip + .Licelake_gls254_swift_point_c8], 0
    vgf2p8affineqb zmm13, zmm12, [rip + .Licelake_gls254_swift_point_c5], 0
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_swift_point_c6], 0
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_swift_point_c7], 0 // 5
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_swift_point_c8], 0 // 5
    // 7: c_over_d = c*over_d
    vpxorq       zmm17, zmm5, zmm6
    vpxorq       zmm13, zmm13, zmm15                        // 6
    vpxorq       zmm11, zmm12, zmm11                        // 6
    vpxorq       zmm12, zmm14, zmm16                        // 5
    vpunpcklbw   zmm14, zmm13, zmm11                        // 6
    vpunpckhbw   zmm11, zmm13, zmm11                        // 6
    vpxorq       zmm9, zmm9, zmm10                          // 5
    vpternlogq   zmm14, zmm1, zmm11, 150                    // 6
    vpxorq       zmm10, zmm11, zmm2                         // 6
    vpunpcklbw   zmm11, zmm12, zmm9                         // 5
    vpunpckhbw   zmm9, zmm12, zmm9                          // 5
    vpxorq       zmm12, zmm14, [rip + .Licelake_gls254_swift_point_c9] // 1
    vpternlogq   zmm11, zmm3, zmm9, 150                     // 5
    vpternlogq   zmm9, zmm4, [rip + .Licelake_gls254_swift_point_c9], 150 // 5
    vpunpcklqdq  zmm4, zmm11, zmm5
    vpunpckhqdq  zmm13, zmm11, zmm5
    vpunpcklqdq  zmm14, zmm9, zmm6
    vpxorq       zmm4, zmm4, zmm13
    vpunpckhqdq  zmm13, zmm9, zmm6
    vpxorq       zmm15, zmm11, zmm9
    vpxorq       zmm13, zmm14, zmm13
    vpclmulqdq   zmm14, zmm11, zmm5, 0
    vpxorq       zmm16, zmm4, zmm13
    vpunpcklqdq  zmm18, zmm12, zmm10                        // 1
    vpclmulqdq   zmm19, zmm9, zmm6, 0
    vpunpckhqdq  zmm20, zmm12, zmm10                        // 1
    vpxorq       zmm21, zmm7, zmm8                          // 1
    vpclmulqdq   zmm22, zmm15, zmm17, 0
    vpxorq       zmm18, zmm18, zmm20                        // 1
    vpclmulqdq   zmm5, zmm11, zmm5, 17
    vpxorq       zmm19, zmm14, zmm19
    vpclmulqdq   zmm6, zmm9, zmm6, 17
    vpxorq       zmm14, zmm14, zmm22
    vpclmulqdq   zmm15, zmm15, zmm17, 17
    vpunpcklqdq  zmm17, zmm19, zmm14
    vpunpckhqdq  zmm14, zmm19, zmm14
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpxorq       zmm6, zmm5, zmm6
    vpclmulqdq   zmm13, zmm13, zmm13, 16
    vpxorq       zmm5, zmm5, zmm15
    vpclmulqdq   zmm15, zmm16, zmm16, 16
    vpunpcklqdq  zmm16, zmm6, zmm5
    vpunpckhqdq  zmm5, zmm6, zmm5
    vpclmulqdq   zmm6, zmm12, [rip + .Licelake_gls254_swift_point_c10], 0 // 1
    vpxorq       zmm13, zmm4, zmm13
    vpaddq       zmm5, zmm5, zmm5
    vpclmulqdq   zmm12, zmm12, [rip + .Licelake_gls254_swift_point_c10], 17 // 1
    vpxorq       zmm4, zmm4, zmm15
    vpunpcklqdq  zmm15, zmm13, zmm4
    vpunpckhqdq  zmm4, zmm13, zmm4
    vpclmulqdq   zmm13, zmm18, zmm0, 0                      // 1
    vpternlogq   zmm14, zmm4, zmm16, 150
    vpxorq       zmm4, zmm15, zmm4
    vpaddq       zmm15, zmm14, zmm14
    vpternlogq   zmm4, zmm17, zmm5, 150
    vpxorq       zmm5, zmm17, zmm15
    vpsrlq       zmm14, zmm14, 63
    vpclmulqdq   zmm15, zmm10, [rip + .Licelake_gls254_swift_point_c10], 0 // 1
    vpxorq       zmm4, zmm4, zmm14
    // 8: x1 = t*c_over_d
    vpunpcklqdq  zmm14, zmm1, zmm5
    vpclmulqdq   zmm10, zmm10, [rip + .Licelake_gls254_swift_point_c10], 17 // 1
    vpunpckhqdq  zmm16, zmm1, zmm5
    vpunpcklqdq  zmm17, zmm2, zmm4
    vpclmulqdq   zmm18, zmm18, zmm0, 1                      // 1
    vpunpcklqdq  zmm19, zmm6, zmm15                         // 1
    vpunpckhqdq  zmm6, zmm6, zmm15                          // 1
    vpxorq       zmm14, zmm14, zmm16
    vpunpckhqdq  zmm15, zmm2, zmm4
    vpunpcklqdq  zmm16, zmm12, zmm10                        // 1
    vpunpckhqdq  zmm10, zmm12, zmm10                        // 1
    vpxorq       zmm12, zmm17, zmm15
    vpaddq       zmm10, zmm10, zmm10                        // 1
    vpunpcklqdq  zmm15, zmm13, zmm18                        // 1
    vpunpckhqdq  zmm13, zmm13, zmm18                        // 1
    vpxorq       zmm17, zmm14, zmm12
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpternlogq   zmm6, zmm13, zmm16, 150
    vpxorq       zmm13, zmm15, zmm13
    vpaddq       zmm15, zmm6, zmm6
    vpternlogq   zmm13, zmm19, zmm10, 150
    vpxorq       zmm10, zmm19, zmm15
    vpsrlq       zmm6, zmm6, 63
    vpunpcklqdq  zmm15, zmm10, zmm7
    vpxorq       zmm6, zmm13, zmm6
    vpunpckhqdq  zmm13, zmm10, zmm7
    vpunpcklqdq  zmm16, zmm6, zmm8
    vpxorq       zmm13, zmm15, zmm13
    vpunpckhqdq  zmm15, zmm6, zmm8
    vpxorq       zmm18, zmm10, zmm6
    vpxorq       zmm15, zmm16, zmm15
    vpclmulqdq   zmm16, zmm10, zmm7, 0
    vpxorq       zmm19, zmm13, zmm15
    vpxorq       zmm20, zmm1, zmm2                          // 8
    vpclmulqdq   zmm10, zmm10, zmm8, 1
    vpxorq       zmm22, zmm5, zmm4                          // 8
    vpclmulqdq   zmm23, zmm13, zmm21, 0
    vpclmulqdq   zmm7, zmm6, zmm7, 16
    vpxorq       zmm10, zmm16, zmm10
    vpclmulqdq   zmm6, zmm6, zmm8, 17
    vpxorq       zmm8, zmm16, zmm23
    vpclmulqdq   zmm16, zmm15, zmm21, 16
    vpunpcklqdq  zmm21, zmm10, zmm8
    vpunpckhqdq  zmm8, zmm10, zmm8
    vpclmulqdq   zmm10, zmm18, zmm13, 16
    vpxorq       zmm6, zmm7, zmm6
    vpclmulqdq   zmm13, zmm18, zmm15, 17
    vpxorq       zmm7, zmm7, zmm16
    vpclmulqdq   zmm15, zmm19, zmm19, 16
    vpunpcklqdq  zmm16, zmm6, zmm7
    vpunpckhqdq  zmm6, zmm6, zmm7
    vpclmulqdq   zmm7, zmm1, zmm5, 0                        // 8
    vpxorq       zmm13, zmm10, zmm13
    vpaddq       zmm6, zmm6, zmm6
    vpclmulqdq   zmm18, zmm2, zmm5, 16                      // 8
    vpxorq       zmm10, zmm10, zmm15
    vpunpcklqdq  zmm15, zmm13, zmm10
    vpunpckhqdq  zmm10, zmm13, zmm10
    vpclmulqdq   zmm13, zmm20, zmm14, 16                    // 8
    vpternlogq   zmm8, zmm10, zmm16, 150
    vpxorq       zmm10, zmm15, zmm10
    vpaddq       zmm15, zmm8, zmm8
    vpternlogq   zmm10, zmm21, zmm6, 150
    vpxorq       zmm6, zmm21, zmm15
    vpsrlq       zmm8, zmm8, 63
    vpxorq       zmm15, zmm7, zmm18                         // 8
    vpxorq       zmm8, zmm10, zmm8
    // 8: x1 = t*c_over_d
    vpxorq       zmm7, zmm7, zmm13
    vpclmulqdq   zmm10, zmm1, zmm4, 1
    vpunpcklqdq  zmm13, zmm15, zmm7
    vpunpckhqdq  zmm7, zmm15, zmm7
    vpclmulqdq   zmm15, zmm2, zmm4, 17
    // 9: twin2 = t*twin3
    vpunpcklqdq  zmm16, zmm1, zmm6
    vpunpckhqdq  zmm18, zmm1, zmm6
    vpclmulqdq   zmm19, zmm20, zmm12, 17                    // 8
    vpxorq       zmm16, zmm16, zmm18
    vpunpcklqdq  zmm18, zmm2, zmm8
    vpclmulqdq   zmm14, zmm14, zmm22, 0                     // 8
    vpxorq       zmm15, zmm10, zmm15                        // 8
    vpunpckhqdq  zmm21, zmm2, zmm8
    vpclmulqdq   zmm12, zmm12, zmm22, 16                    // 8
    vpxorq       zmm10, zmm10, zmm19                        // 8
    vpxorq       zmm18, zmm18, zmm21
    vpclmulqdq   zmm17, zmm17, zmm17, 16                    // 8
    vpunpcklqdq  zmm19, zmm15, zmm10                        // 8
    vpunpckhqdq  zmm10, zmm15, zmm10                        // 8
    vpxorq       zmm15, zmm16, zmm18
    vpaddq       zmm10, zmm10, zmm10                        // 8
    vpxorq       zmm12, zmm14, zmm12                        // 8
    vpxorq       zmm21, zmm6, zmm8
    vpclmulqdq   zmm22, zmm1, zmm6, 0
    vpxorq       zmm14, zmm14, zmm17                        // 8
    // 10: x3 = c + c_over_d
    vpunpcklqdq  zmm17, zmm5, zmm4
    vpunpcklqdq  zmm23, zmm12, zmm14                        // 8
    vpunpckhqdq  zmm12, zmm12, zmm14                        // 8
    vpclmulqdq   zmm14, zmm2, zmm6, 16                      // 9
    // 8: x1 = t*c_over_d
    vpternlogq   zmm7, zmm12, zmm19, 150
    vpxorq       zmm12, zmm23, zmm12
    vpaddq       zmm19, zmm7, zmm7
    vpternlogq   zmm12, zmm13, zmm10, 150
    vpxorq       zmm10, zmm13, zmm19
    vpsrlq       zmm7, zmm7, 63
    vpclmulqdq   zmm13, zmm20, zmm16, 16                    // 9
    vpxorq       zmm7, zmm12, zmm7
    vpxorq       zmm12, zmm22, zmm14                        // 9
    vpclmulqdq   zmm1, zmm1, zmm8, 1                        // 9
    // 11: x2 = x1 + c_over_d
    vpxorq       zmm14, zmm10, zmm5
    vpxorq       zmm19, zmm7, zmm4
    vpclmulqdq   zmm2, zmm2, zmm8, 17                       // 9
    vpxorq       zmm13, zmm22, zmm13                        // 9
    vpunpckhqdq  zmm4, zmm5, zmm4                           // 10
    // 9: twin2 = t*twin3
    vpclmulqdq   zmm5, zmm20, zmm18, 17
    vpunpcklqdq  zmm20, zmm12, zmm13
    vpunpckhqdq  zmm12, zmm12, zmm13
    vpclmulqdq   zmm13, zmm16, zmm21, 0
    vpxorq       zmm2, zmm1, zmm2
    vpxorq       zmm11, zmm11, zmm17                        // 10
    vpclmulqdq   zmm16, zmm18, zmm21, 16
    vpxorq       zmm1, zmm1, zmm5
    vpxorq       zmm4, zmm9, zmm4                           // 10
    vpclmulqdq   zmm5, zmm15, zmm15, 16
    vpunpcklqdq  zmm9, zmm2, zmm1
    vpunpckhqdq  zmm1, zmm2, zmm1
    // 12: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  zmm2, zmm14, zmm19
    vpaddq       zmm1, zmm1, zmm1                           // 9
    vpxorq       zmm15, zmm13, zmm16                        // 9
    vpunpckhqdq  zmm16, zmm14, zmm19
    vpunpcklqdq  zmm17, zmm10, zmm7
    vpunpckhqdq  zmm18, zmm10, zmm7
    // 9: twin2 = t*twin3
    vpxorq       zmm5, zmm13, zmm5
    vpunpcklqdq  zmm13, zmm15, zmm5
    vpunpckhqdq  zmm5, zmm15, zmm5
    vpternlogq   zmm12, zmm5, zmm9, 150
    vpxorq       zmm5, zmm13, zmm5
    vpaddq       zmm9, zmm12, zmm12
    vpternlogq   zmm5, zmm20, zmm1, 150
    vpxorq       zmm1, zmm20, zmm9
    vpsrlq       zmm9, zmm12, 63
    // 13: twin1 = twin2 + twin3
    vpxorq       zmm12, zmm1, zmm6
    vpxorq       zmm5, zmm5, zmm9                           // 9
    // 14: fits1 = Tr(x1 + twin1)
    vpxorq       zmm9, zmm10, zmm12
    vpxorq       zmm10, zmm5, zmm8                          // 13
    // 15: fits2 = Tr(x2 + twin2)
    vpxorq       zmm1, zmm14, zmm1
    vpxorq       zmm7, zmm7, zmm10                          // 14
    vpxorq       zmm5, zmm19, zmm5
    vpunpckhqdq  zmm7, zmm9, zmm7                           // 14
    vpunpckhqdq  zmm1, zmm1, zmm5
    vpunpckhqdq  zmm5, zmm7, [rip + .Licelake_gls254_swift_point_c4] // 14
    vpunpckhqdq  zmm9, zmm1, [rip + .Licelake_gls254_swift_point_c4]
    vpsrlq       zmm5, zmm5, 63                             // 14
    vpsrlq       zmm9, zmm9, 63
    vpternlogq   zmm7, zmm5, [rip + .Licelake_gls254_swift_point_c9], 40 // 14
    vpternlogq   zmm1, zmm9, [rip + .Licelake_gls254_swift_point_c9], 40
    vpslld       zmm5, zmm7, 31                             // 14
    vpslld       zmm1, zmm1, 31
    vpsrad       zmm5, zmm5, 31                             // 14
    vpsrad       zmm1, zmm1, 31
    vpshufd      zmm5, zmm5, 0                              // 14
    vpshufd      zmm1, zmm1, 0
    // 12: x = x1 if fits1 else x2 if fits2 else x3
    vpternlogq   zmm11, zmm1, zmm2, 184
    vpternlogq   zmm4, zmm1, zmm16, 184
    vpternlogq   zmm11, zmm5, zmm17, 184
    vpternlogq   zmm4, zmm5, zmm18, 184
    // 16: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   zmm6, zmm1, zmm12, 120
    vpternlogq   zmm8, zmm1, zmm10, 120
    vpternlogq   zmm6, zmm5, zmm12, 184
    vpternlogq   zmm8, zmm5, zmm10, 184
    // 17: both = x + twin_x
    vpunpcklqdq  zmm1, zmm6, zmm8
    vpunpckhqdq  zmm2, zmm6, zmm8
    vpxorq       zmm5, zmm11, zmm1
    vpxorq       zmm2, zmm4, zmm2
    // 18: lam = QS(both) + both + sgn(twin_x)
    vpxorq       zmm6, zmm5, zmm2
    vpclmulqdq   zmm7, zmm6, zmm6, 17
    vpclmulqdq   zmm8, zmm6, zmm6, 0
    vpunpckhqdq  zmm9, zmm7, [rip + .Licelake_gls254_swift_point_c4]
    vpxorq       zmm7, zmm7, zmm9
    vpaddq       zmm9, zmm7, zmm7
    vmovdqu64    zmm10, [rip + .Licelake_gls254_swift_point_c4]
    vpunpcklqdq  zmm7, zmm10, zmm7
    vpternlogq   zmm7, zmm8, zmm9, 150
    vpxorq       zmm7, zmm7, zmm5
    vmovdqu64    zmm8, [rip + .Licelake_gls254_swift_point_c11]
    vpermb       zmm9, zmm8, zmm7
    vmovdqu64    zmm12, [rip + .Licelake_gls254_swift_point_c12]
    vpermb       zmm13, zmm12, zmm7
    vmovdqu64    zmm14, [rip + .Licelake_gls254_swift_point_c13]
    vpermb       zmm15, zmm14, zmm7
    vmovdqu64    zmm16, [rip + .Licelake_gls254_swift_point_c14]
    vpermb       zmm7, zmm16, zmm7
    vpshufd      zmm17, zmm9, 0
    vpshufd      zmm18, zmm9, 85
    vgf2p8affineqb zmm19, zmm17, [rip + gharial_table_quartic_root_blocks], 0
    vgf2p8affineqb zmm17, zmm17, [rip + gharial_table_quartic_root_blocks + 64], 0
    vgf2p8affineqb zmm20, zmm18, [rip + gharial_table_quartic_root_blocks + 128], 0
    vgf2p8affineqb zmm18, zmm18, [rip + gharial_table_quartic_root_blocks + 192], 0
    vpshufd      zmm21, zmm9, 170
    vpshufd      zmm9, zmm9, 255
    vgf2p8affineqb zmm22, zmm21, [rip + gharial_table_quartic_root_blocks + 256], 0
    vgf2p8affineqb zmm21, zmm21, [rip + gharial_table_quartic_root_blocks + 320], 0
    vgf2p8affineqb zmm23, zmm9, [rip + gharial_table_quartic_root_blocks + 384], 0
    vgf2p8affineqb zmm9, zmm9, [rip + gharial_table_quartic_root_blocks + 448], 0
    vpshufd      zmm24, zmm13, 0
    vpshufd      zmm25, zmm13, 85
    vpternlogq   zmm22, zmm19, zmm20, 150
    vpternlogq   zmm21, zmm17, zmm18, 150
    vgf2p8affineqb zmm17, zmm24, [rip + gharial_table_quartic_root_blocks + 512], 0
    vgf2p8affineqb zmm18, zmm24, [rip + gharial_table_quartic_root_blocks + 576], 0
    vgf2p8affineqb zmm19, zmm25, [rip + gharial_table_quartic_root_blocks + 640], 0
    vgf2p8affineqb zmm20, zmm25, [rip + gharial_table_quartic_root_blocks + 704], 0
    vpshufd      zmm24, zmm13, 170
    vpshufd      zmm13, zmm13, 255
    vpternlogq   zmm17, zmm22, zmm23, 150
    vpternlogq   zmm18, zmm21, zmm9, 150
    vgf2p8affineqb zmm9, zmm24, [rip + gharial_table_quartic_root_blocks + 768], 0
    vgf2p8affineqb zmm21, zmm24, [rip + gharial_table_quartic_root_blocks + 832], 0
    vgf2p8affineqb zmm22, zmm13, [rip + gharial_table_quartic_root_blocks + 896], 0
    vgf2p8affineqb zmm13, zmm13, [rip + gharial_table_quartic_root_blocks + 960], 0
    vpshufd      zmm23, zmm15, 0
    vpshufd      zmm24, zmm15, 85
    vpternlogq   zmm9, zmm17, zmm19, 150
    vpternlogq   zmm21, zmm18, zmm20, 150
    vgf2p8affineqb zmm17, zmm23, [rip + gharial_table_quartic_root_blocks + 1024], 0
    vgf2p8affineqb zmm18, zmm23, [rip + gharial_table_quartic_root_blocks + 1088], 0
    vgf2p8affineqb zmm19, zmm24, [rip + gharial_table_quartic_root_blocks + 1152], 0
    vgf2p8affineqb zmm20, zmm24, [rip + gharial_table_quartic_root_blocks + 1216], 0
    vpshufd      zmm23, zmm15, 170
    vpshufd      zmm15, zmm15, 255
    vpternlogq   zmm17, zmm9, zmm22, 150
    vpternlogq   zmm18, zmm21, zmm13, 150
    vgf2p8affineqb zmm9, zmm23, [rip + gharial_table_quartic_root_blocks + 1280], 0
    vgf2p8affineqb zmm13, zmm23, [rip + gharial_table_quartic_root_blocks + 1344], 0
    vgf2p8affineqb zmm21, zmm15, [rip + gharial_table_quartic_root_blocks + 1408], 0
    vgf2p8affineqb zmm15, zmm15, [rip + gharial_table_quartic_root_blocks + 1472], 0
    vpshufd      zmm22, zmm7, 0
    vpshufd      zmm23, zmm7, 85
    vpternlogq   zmm9, zmm17, zmm19, 150
    vpternlogq   zmm13, zmm18, zmm20, 150
    vgf2p8affineqb zmm17, zmm22, [rip + gharial_table_quartic_root_blocks + 1536], 0
    vgf2p8affineqb zmm18, zmm22, [rip + gharial_table_quartic_root_blocks + 1600], 0
    vgf2p8affineqb zmm19, zmm23, [rip + gharial_table_quartic_root_blocks + 1664], 0
    vgf2p8affineqb zmm20, zmm23, [rip + gharial_table_quartic_root_blocks + 1728], 0
    vpshufd      zmm22, zmm7, 170
    vpshufd      zmm7, zmm7, 255
    vpternlogq   zmm17, zmm9, zmm21, 150
    vpternlogq   zmm18, zmm13, zmm15, 150
    vgf2p8affineqb zmm9, zmm22, [rip + gharial_table_quartic_root_blocks + 1792], 0
    vgf2p8affineqb zmm13, zmm22, [rip + gharial_table_quartic_root_blocks + 1856], 0
    vgf2p8affineqb zmm15, zmm7, [rip + gharial_table_quartic_root_blocks + 1920], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_quartic_root_blocks + 1984], 0
    vpunpckhqdq  zmm21, zmm2, [rip + .Licelake_gls254_swift_point_c4]
    vpunpckhqdq  zmm22, zmm1, [rip + .Licelake_gls254_swift_point_c4]
    vpternlogq   zmm9, zmm17, zmm19, 150
    vpternlogq   zmm13, zmm18, zmm20, 150
    vpsrlq       zmm17, zmm21, 63
    vpxorq       zmm7, zmm13, zmm7
    vpternlogq   zmm17, zmm2, [rip + .Licelake_gls254_swift_point_c9], 40
    vpternlogq   zmm9, zmm7, zmm15, 150
    vpsrlq       zmm13, zmm22, 63
    vpternlogq   zmm7, zmm9, [rip + .Licelake_gls254_swift_point_c15], 120
    vpternlogq   zmm1, zmm13, [rip + .Licelake_gls254_swift_point_c9], 40
    vmovdqu64    zmm9, [rip + .Licelake_gls254_swift_point_c16]
    vpermb       zmm7, zmm9, zmm7
    // 19: Tr(point.x)
    vpunpckhqdq  zmm13, zmm4, [rip + .Licelake_gls254_swift_point_c4]
    // 20: a mask: whether sgn is 1
    vpunpckhqdq  zmm15, zmm3, [rip + .Licelake_gls254_swift_point_c4]
    vpsrlq       zmm13, zmm13, 63                           // 19
    vpsrlq       zmm15, zmm15, 63
    vpternlogq   zmm13, zmm4, [rip + .Licelake_gls254_swift_point_c9], 40 // 19
    vpternlogq   zmm3, zmm15, [rip + .Licelake_gls254_swift_point_c9], 40
    vpslld       zmm13, zmm13, 31                           // 19
    vpslld       zmm3, zmm3, 31
    vpsrad       zmm13, zmm13, 31                           // 19
    vpternlogq   zmm6, zmm7, zmm17, 150                     // 18
    vpclmulqdq   zmm15, zmm7, zmm7, 17                      // 18
    vpternlogq   zmm1, zmm7, zmm5, 150                      // 18
    vpshufd      zmm13, zmm13, 0                            // 19
    vpclmulqdq   zmm7, zmm7, zmm7, 0                        // 18
    vpxorq       zmm13, zmm13, [rip + .Licelake_gls254_swift_point_c2]
    vpsrad       zmm3, zmm3, 31
    // 21: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   zmm11, zmm13, zmm5, 120
    vpternlogq   zmm4, zmm13, zmm2, 120
    vpunpckhqdq  zmm5, zmm15, [rip + .Licelake_gls254_swift_point_c4] // 18
    vpternlogq   zmm1, zmm13, [rip + .Licelake_gls254_swift_point_c9], 120
    vpxorq       zmm5, zmm15, zmm5                          // 18
    vpshufd      zmm3, zmm3, 0                              // 20
    vpaddq       zmm13, zmm5, zmm5                          // 18
    vpunpcklqdq  zmm5, zmm10, zmm5                          // 18
    // 22: add a constant where the mask is set
    vpternlogq   zmm1, zmm3, [rip + .Licelake_gls254_swift_point_c9], 120
    vpternlogq   zmm5, zmm7, zmm13, 150                     // 18
    // 23: point.x = reduced(x)
    vpsrad       zmm3, zmm11, 31
    vpternlogq   zmm2, zmm6, zmm5, 150                      // 18
    vpshufd      zmm3, zmm3, 255
    vpsrad       zmm5, zmm4, 31
    vpternlogq   zmm11, zmm3, [rip + .Licelake_gls254_swift_point_c17], 120
    vpshufd      zmm3, zmm5, 255
    // 24: point.lam = reduced(lam)
    vpsrad       zmm5, zmm1, 31
    vpternlogq   zmm4, zmm3, [rip + .Licelake_gls254_swift_point_c17], 120 // 23
    vpshufd      zmm3, zmm5, 255
    vpsrad       zmm5, zmm2, 31
    vpternlogq   zmm1, zmm3, [rip + .Licelake_gls254_swift_point_c17], 120
    vpshufd      zmm3, zmm5, 255
    // 25: store r
    vmovdqu      [rdi], xmm11
    // 26: move to the next items
    add          rsi, 256
    vpternlogq   zmm2, zmm3, [rip + .Licelake_gls254_swift_point_c17], 120 // 24
    vextracti32x4 [rdi + r11], zmm11, 1                     // 25
    add          rdx, 256
    add          rcx, -4
    // 25: store r
    vextracti32x4 [rdi + r9], zmm11, 2
    vextracti32x4 [rdi + r10], zmm11, 3
    vmovdqu      [rdi + 16], xmm4
    vextracti32x4 [rdi + r11 + 16], zmm4, 1
    vextracti32x4 [rdi + r9 + 16], zmm4, 2
    vextracti32x4 [rdi + r10 + 16], zmm4, 3
    vmovdqu      [rdi + 32], xmm1
    vextracti32x4 [rdi + r11 + 32], zmm1, 1
    vextracti32x4 [rdi + r9 + 32], zmm1, 2
    vextracti32x4 [rdi + r10 + 32], zmm1, 3
    vmovdqu      [rdi + 48], xmm2
    vextracti32x4 [rdi + r11 + 48], zmm2, 1
    mov          r11, rdi                                   // 26
    add          r11, 256                                   // 26
    vextracti32x4 [rdi + r9 + 48], zmm2, 2
    vextracti32x4 [rdi + r10 + 48], zmm2, 3
    mov          rdi, r11
    dec          rax
    jnz          21b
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
    .type gharial_icelake_gls254_swift_point, %function
    .size gharial_icelake_gls254_swift_point, . - gharial_icelake_gls254_swift_point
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
.Licelake_gls254_swift_point_c10:
    .quad 0x0000200000000001, 0x0000000000002000, 0x0000200000000001, 0x0000000000002000
    .quad 0x0000200000000001, 0x0000000000002000, 0x0000200000000001, 0x0000000000002000
    .balign 64
.Licelake_gls254_swift_point_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 64
.Licelake_gls254_swift_point_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_swift_point_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_swift_point_c3:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_point_c4:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_point_c5:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_swift_point_c6:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_swift_point_c7:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_swift_point_c8:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_swift_point_c9:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_point_c11:
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .balign 64
.Licelake_gls254_swift_point_c12:
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .balign 64
.Licelake_gls254_swift_point_c13:
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .balign 64
.Licelake_gls254_swift_point_c14:
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .balign 64
.Licelake_gls254_swift_point_c15:
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .balign 64
.Licelake_gls254_swift_point_c16:
    .quad 0x3830282018100800, 0x3c342c241c140c04, 0x3931292119110901, 0x3d352d251d150d05
    .quad 0x3a322a221a120a02, 0x3e362e261e160e06, 0x3b332b231b130b03, 0x3f372f271f170f07
    .balign 64
.Licelake_gls254_swift_point_c17:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
