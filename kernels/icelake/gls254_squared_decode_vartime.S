// SPDX-License-Identifier: 0BSD
//
// As gls254_squared_decode, but a doubling or the identity gives some r with x = 0.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_squared_decode(r, v1, v2):
// r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_squared_decode_vartime(gls254_point r, const gls254_chunk v1,
//     const gls254_chunk v2);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = v1, rdx = v2; any alignment; r may
//          overlap any operand
// Timing   constant on this target, where tables would be slower; the name promises nothing
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     1736 instructions (174 vpclmulqdq), 25 vector registers, no stack, 10752 bytes of
//          constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_squared_decode_vartime _gharial_icelake_gls254_squared_decode_vartime
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_squared_decode_vartime
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_squared_decode_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_squared_decode_vartime
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_squared_decode_vartime; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_squared_decode_vartime:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_squared_decode_vartime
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rip + .Licelake_gls254_squared_decode_vartime_c0]
    // 3: w^2 + w + A
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm5, xmm0, xmm1
    // 4: w^2 + w + A
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm7, xmm2, xmm3
    vpsrlq       xmm8, xmm5, 32                             // 3
    vpsrlq       xmm9, xmm7, 32
    vpxor        xmm5, xmm5, xmm8                           // 3
    vpxor        xmm7, xmm7, xmm9
    vpsllq       xmm8, xmm5, 32                             // 3
    vgf2p8affineqb xmm9, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c3], 0 // 3
    vgf2p8affineqb xmm5, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c4], 0 // 3
    vpsllq       xmm10, xmm7, 32
    vpxor        xmm4, xmm4, xmm8                           // 3
    vgf2p8affineqb xmm8, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c3], 0
    vgf2p8affineqb xmm7, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c4], 0
    vpxor        xmm6, xmm6, xmm10
    vgf2p8affineqb xmm10, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c1], 0 // 3
    vgf2p8affineqb xmm4, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c2], 0 // 3
    vgf2p8affineqb xmm11, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c1], 0
    vgf2p8affineqb xmm6, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c2], 0
    vpxor        xmm9, xmm10, xmm9                          // 3
    vpxor        xmm4, xmm4, xmm5                           // 3
    vpxor        xmm5, xmm11, xmm8
    vpxor        xmm6, xmm6, xmm7
    vpunpcklbw   xmm7, xmm9, xmm4                           // 3
    vpunpckhbw   xmm4, xmm9, xmm4                           // 3
    vpunpcklbw   xmm8, xmm5, xmm6
    vpunpckhbw   xmm5, xmm5, xmm6
    vpternlogq   xmm0, xmm7, xmm4, 150                      // 3
    vpternlogq   xmm4, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c5], 150 // 3
    vpternlogq   xmm2, xmm8, xmm5, 150
    vpternlogq   xmm5, xmm3, [rip + .Licelake_gls254_squared_decode_vartime_c5], 150
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm1, xmm0, xmm4, 16
    vpxor        xmm3, xmm0, xmm4
    // 6: norm_b = norm(b)
    vpxor        xmm6, xmm2, xmm5
    vpclmulqdq   xmm7, xmm0, xmm4, 1                        // 5
    // 7: early_a = conj(a)*norm_b
    vinserti128  ymm8, ymm3, xmm4, 1
    // 8: early_b = conj(b)*norm_a
    vinserti128  ymm9, ymm6, xmm5, 1
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm10, xmm0, xmm4, 17
    vpclmulqdq   xmm11, xmm0, xmm4, 0
    vpxor        xmm1, xmm1, xmm7
    vpclmulqdq   xmm7, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpclmulqdq   xmm12, xmm2, xmm5, 16                      // 6
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm10, xmm7, xmm1
    vpclmulqdq   xmm13, xmm2, xmm5, 1                       // 6
    vpunpckhqdq  xmm10, xmm10, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm7, xmm7, xmm10
    vpclmulqdq   xmm10, xmm2, xmm5, 17                      // 6
    vpaddq       xmm14, xmm7, xmm7
    vpsrlq       xmm15, xmm7, 63
    vpternlogq   xmm14, xmm11, xmm3, 150
    vpternlogq   xmm15, xmm1, xmm7, 150
    vpclmulqdq   xmm1, xmm2, xmm5, 0                        // 6
    vmovdqu      xmm3, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpunpcklqdq  xmm7, xmm3, xmm15
    vpxor        xmm11, xmm12, xmm13                        // 6
    vpxor        xmm7, xmm14, xmm7
    vpclmulqdq   xmm12, xmm6, xmm6, 17                      // 6
    vinserti128  ymm13, ymm7, xmm7, 1                       // 8
    vpclmulqdq   xmm6, xmm6, xmm6, 0                        // 6
    vpclmulqdq   ymm14, ymm9, ymm13, 16                     // 8
    vpxor        xmm10, xmm10, xmm12                        // 6
    vpxor        xmm12, xmm10, xmm11                        // 6
    vpclmulqdq   ymm15, ymm9, ymm13, 1                      // 8
    vpunpckhqdq  xmm12, xmm12, [rip + .Licelake_gls254_squared_decode_vartime_c6] // 6
    vpxor        xmm10, xmm10, xmm12                        // 6
    vpclmulqdq   ymm12, ymm9, ymm13, 17                     // 8
    // 6: norm_b = norm(b)
    vpaddq       xmm16, xmm10, xmm10
    vpsrlq       xmm17, xmm10, 63
    vpternlogq   xmm16, xmm1, xmm6, 150
    vpternlogq   xmm17, xmm11, xmm10, 150
    vpclmulqdq   ymm1, ymm9, ymm13, 0                       // 8
    vpunpcklqdq  xmm6, xmm3, xmm17
    vpxor        ymm9, ymm14, ymm15                         // 8
    vpxorq       xmm6, xmm16, xmm6
    vpxor        ymm10, ymm12, ymm9                         // 8
    vinserti128  ymm11, ymm6, xmm6, 1                       // 7
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm13, xmm7, xmm6, 16
    vpunpckhqdq  ymm10, ymm10, [rip + .Licelake_gls254_squared_decode_vartime_c7] // 8
    vpclmulqdq   ymm14, ymm8, ymm11, 16                     // 7
    vpxor        ymm10, ymm12, ymm10                        // 8
    vpclmulqdq   ymm12, ymm8, ymm11, 1                      // 7
    vpaddq       ymm15, ymm10, ymm10                        // 8
    vpsrlq       ymm16, ymm10, 63                           // 8
    vpclmulqdq   ymm17, ymm8, ymm11, 17                     // 7
    vpternlogq   ymm16, ymm9, ymm10, 150                    // 8
    vpclmulqdq   ymm8, ymm8, ymm11, 0                       // 7
    vpxor        ymm9, ymm14, ymm12                         // 7
    vmovdqu      ymm10, [rip + .Licelake_gls254_squared_decode_vartime_c7] // 8
    vpunpcklqdq  ymm11, ymm10, ymm16                        // 8
    vpclmulqdq   xmm12, xmm7, xmm6, 1
    vpxorq       ymm14, ymm17, ymm9                         // 7
    vpternlogq   ymm11, ymm1, ymm15, 150                    // 8
    vpunpckhqdq  ymm1, ymm14, [rip + .Licelake_gls254_squared_decode_vartime_c7] // 7
    vpclmulqdq   xmm14, xmm7, xmm6, 17
    vpxorq       ymm1, ymm17, ymm1                          // 7
    vpaddq       ymm15, ymm1, ymm1                          // 7
    vpsrlq       ymm16, ymm1, 63                            // 7
    vpclmulqdq   xmm6, xmm7, xmm6, 0
    vpternlogq   ymm16, ymm9, ymm1, 150                     // 7
    vpxor        xmm1, xmm13, xmm12
    vpunpcklqdq  ymm7, ymm10, ymm16                         // 7
    vpxor        xmm9, xmm14, xmm1
    vpternlogq   ymm7, ymm8, ymm15, 150                     // 7
    vpunpckhqdq  xmm8, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm8, xmm14, xmm8
    vpaddq       xmm9, xmm8, xmm8
    vpsrlq       xmm12, xmm8, 63
    vpternlogq   xmm12, xmm1, xmm8, 150
    vpunpcklqdq  xmm1, xmm3, xmm12
    vpternlogq   xmm1, xmm6, xmm9, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm8, xmm1, xmm1, 0
    vpunpckhqdq  xmm9, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm3, xmm6
    vpternlogq   xmm6, xmm8, xmm9, 150
    vpclmulqdq   xmm8, xmm1, xmm6, 16
    vpclmulqdq   xmm9, xmm1, xmm6, 1
    vpclmulqdq   xmm12, xmm1, xmm6, 17
    vpclmulqdq   xmm6, xmm1, xmm6, 0
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm12, xmm8
    vpunpckhqdq  xmm9, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm9, xmm12, xmm9
    vpaddq       xmm12, xmm9, xmm9
    vpsrlq       xmm13, xmm9, 63
    vpternlogq   xmm13, xmm8, xmm9, 150
    vpunpcklqdq  xmm8, xmm3, xmm13
    vpternlogq   xmm8, xmm6, xmm12, 150
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm6, xmm8, xmm8, 17
    // 12: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm8, xmm1, 1
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm8, xmm8, xmm8, 0
    vpunpckhqdq  xmm9, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm3, xmm6
    vpternlogq   xmm6, xmm8, xmm9, 150
    vpclmulqdq   xmm8, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm8
    vpternlogq   xmm8, xmm6, xmm9, 150
    // 12: chain, inverse = chain*power, inverse*power
    vinserti128  ymm6, ymm8, xmm8, 1
    vpclmulqdq   ymm8, ymm1, ymm6, 16
    vpclmulqdq   ymm9, ymm1, ymm6, 1
    vpclmulqdq   ymm12, ymm1, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm6, 0
    vpxor        ymm6, ymm8, ymm9
    vpxor        ymm8, ymm12, ymm6
    vpunpckhqdq  ymm8, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm8, ymm12, ymm8
    vpaddq       ymm9, ymm8, ymm8
    vpsrlq       ymm12, ymm8, 63
    vpternlogq   ymm12, ymm6, ymm8, 150
    vpunpcklqdq  ymm6, ymm10, ymm12
    vpternlogq   ymm6, ymm1, ymm9, 150
    // 13: power = chain^(2^n)
    vpclmulqdq   xmm1, xmm6, xmm6, 17
    vpclmulqdq   xmm8, xmm6, xmm6, 0
    vpunpckhqdq  xmm9, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm9, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm8, xmm9, 150
    vpclmulqdq   xmm8, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm8
    vpternlogq   xmm8, xmm1, xmm9, 150
    vpclmulqdq   xmm1, xmm8, xmm8, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 0
    vpunpckhqdq  xmm9, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm9, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm8, xmm9, 150
    vpclmulqdq   xmm8, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm8
    vpternlogq   xmm8, xmm1, xmm9, 150
    // 14: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm8, xmm8, 1
    vpclmulqdq   ymm8, ymm6, ymm1, 16
    vpclmulqdq   ymm9, ymm6, ymm1, 1
    vpclmulqdq   ymm12, ymm6, ymm1, 17
    vpclmulqdq   ymm1, ymm6, ymm1, 0
    vpxor        ymm6, ymm8, ymm9
    vpxor        ymm8, ymm12, ymm6
    vpunpckhqdq  ymm8, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm8, ymm12, ymm8
    vpaddq       ymm9, ymm8, ymm8
    vpsrlq       ymm12, ymm8, 63
    vpternlogq   ymm12, ymm6, ymm8, 150
    vpunpcklqdq  ymm6, ymm10, ymm12
    vpternlogq   ymm6, ymm1, ymm9, 150
    // 15: power = chain^(2^n)
    vinserti128  ymm1, ymm6, xmm6, 1
    vgf2p8affineqb ymm8, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm9, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm12, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm13, ymm8, 57
    vpshufd      ymm14, ymm8, 78
    vpshufd      ymm15, ymm8, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm13, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm18, ymm13, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm19, ymm13, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm13, ymm16, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm8, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm14, ymm12, 57
    vpshufd      ymm15, ymm12, 78
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm8, ymm12, 147
    vpshufd      ymm9, ymm1, 57
    vpshufd      ymm12, ymm1, 78
    vpshufd      ymm14, ymm1, 147
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm17, ymm1, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm13, ymm1, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm1, ymm18, ymm18, 1
    vpalignr     ymm8, ymm19, ymm19, 2
    vpalignr     ymm9, ymm13, ymm13, 3
    vpxor        ymm8, ymm8, ymm9
    vpternlogq   ymm8, ymm17, ymm1, 150
    vextracti128 xmm1, ymm8, 1
    vpxor        xmm1, xmm8, xmm1
    // 16: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm8, ymm6, ymm1, 16
    vpclmulqdq   ymm9, ymm6, ymm1, 1
    vpclmulqdq   ymm12, ymm6, ymm1, 17
    vpclmulqdq   ymm1, ymm6, ymm1, 0
    vpxor        ymm6, ymm8, ymm9
    vpxor        ymm8, ymm12, ymm6
    vpunpckhqdq  ymm8, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm8, ymm12, ymm8
    vpaddq       ymm9, ymm8, ymm8
    vpsrlq       ymm12, ymm8, 63
    vpternlogq   ymm12, ymm6, ymm8, 150
    vpunpcklqdq  ymm6, ymm10, ymm12
    vpternlogq   ymm6, ymm1, ymm9, 150
    // 17: power = chain^(2^n)
    vinserti128  ymm1, ymm6, xmm6, 1
    vgf2p8affineqb ymm8, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm9, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm12, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm13, ymm8, 57
    vpshufd      ymm14, ymm8, 78
    vpshufd      ymm15, ymm8, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm13, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm18, ymm13, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm19, ymm13, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm13, ymm16, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm8, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm14, ymm12, 57
    vpshufd      ymm15, ymm12, 78
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm8, ymm12, 147
    vpshufd      ymm9, ymm1, 57
    vpshufd      ymm12, ymm1, 78
    vpshufd      ymm14, ymm1, 147
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm17, ymm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm13, ymm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm1, ymm18, ymm18, 1
    vpalignr     ymm8, ymm19, ymm19, 2
    vpalignr     ymm9, ymm13, ymm13, 3
    vpxor        ymm8, ymm8, ymm9
    vpternlogq   ymm8, ymm17, ymm1, 150
    vextracti128 xmm1, ymm8, 1
    vpxor        xmm1, xmm8, xmm1
    // 18: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm8, ymm6, ymm1, 16
    vpclmulqdq   ymm9, ymm6, ymm1, 1
    vpclmulqdq   ymm12, ymm6, ymm1, 17
    vpclmulqdq   ymm1, ymm6, ymm1, 0
    vpxor        ymm6, ymm8, ymm9
    vpxor        ymm8, ymm12, ymm6
    vpunpckhqdq  ymm8, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm8, ymm12, ymm8
    vpaddq       ymm9, ymm8, ymm8
    vpsrlq       ymm12, ymm8, 63
    vpternlogq   ymm12, ymm6, ymm8, 150
    vpunpcklqdq  ymm6, ymm10, ymm12
    vpternlogq   ymm6, ymm1, ymm9, 150
    // 19: power = chain^(2^n)
    vinserti128  ymm1, ymm6, xmm6, 1
    vgf2p8affineqb ymm8, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm9, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm12, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm13, ymm8, 57
    vpshufd      ymm14, ymm8, 78
    vpshufd      ymm15, ymm8, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm13, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm18, ymm13, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm19, ymm13, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm13, ymm16, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm8, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm14, ymm12, 57
    vpshufd      ymm15, ymm12, 78
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm8, ymm12, 147
    vpshufd      ymm9, ymm1, 57
    vpshufd      ymm12, ymm1, 78
    vpshufd      ymm14, ymm1, 147
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm17, ymm1, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm13, ymm1, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm1, ymm18, ymm18, 1
    vpalignr     ymm8, ymm19, ymm19, 2
    vpalignr     ymm9, ymm13, ymm13, 3
    vpxor        ymm8, ymm8, ymm9
    vpternlogq   ymm8, ymm17, ymm1, 150
    vextracti128 xmm1, ymm8, 1
    vpxor        xmm1, xmm8, xmm1
    // 20: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm8, ymm6, ymm1, 16
    vpclmulqdq   ymm9, ymm6, ymm1, 1
    vpclmulqdq   ymm12, ymm6, ymm1, 17
    vpclmulqdq   ymm1, ymm6, ymm1, 0
    vpxor        ymm6, ymm8, ymm9
    vpxor        ymm8, ymm12, ymm6
    vpunpckhqdq  ymm8, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm8, ymm12, ymm8
    vpaddq       ymm9, ymm8, ymm8
    vpsrlq       ymm12, ymm8, 63
    vpternlogq   ymm12, ymm6, ymm8, 150
    vpunpcklqdq  ymm6, ymm10, ymm12
    vpternlogq   ymm6, ymm1, ymm9, 150
    vextracti128 xmm1, ymm6, 1
    // 21: inverse*chain^(2^64)
    vinserti128  ymm6, ymm6, xmm6, 1
    vgf2p8affineqb ymm8, ymm6, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm9, ymm6, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm12, ymm6, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm6, ymm6, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm13, ymm8, 57
    vpshufd      ymm14, ymm8, 78
    vpshufd      ymm15, ymm8, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm13, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm18, ymm13, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm19, ymm13, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm13, ymm16, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm8, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm14, ymm12, 57
    vpshufd      ymm15, ymm12, 78
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm13, ymm15, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm8, ymm12, 147
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm14, ymm6, 147
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm17, ymm6, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm18, ymm6, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm19, ymm6, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm13, ymm6, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm19, ymm12, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm19, ymm14, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm13, ymm14, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm6, ymm18, ymm18, 1
    vpalignr     ymm8, ymm19, ymm19, 2
    vpalignr     ymm9, ymm13, ymm13, 3
    vpxor        ymm8, ymm8, ymm9
    vpternlogq   ymm8, ymm17, ymm6, 150
    vextracti128 xmm6, ymm8, 1
    vpxor        xmm6, xmm8, xmm6
    vpclmulqdq   xmm8, xmm1, xmm6, 16
    vpclmulqdq   xmm9, xmm1, xmm6, 1
    vpclmulqdq   xmm12, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpxor        xmm6, xmm8, xmm9
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c17]
    vpxor        xmm8, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c18]
    vpxor        xmm9, xmm12, xmm6                          // 21
    vinserti128  ymm0, ymm0, xmm4, 1
    // 21: inverse*chain^(2^64)
    vpunpckhqdq  xmm9, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm9, xmm12, xmm9
    vpaddq       xmm12, xmm9, xmm9
    vpsrlq       xmm13, xmm9, 63
    vpternlogq   xmm13, xmm6, xmm9, 150
    vpunpcklqdq  xmm6, xmm3, xmm13
    vpternlogq   xmm6, xmm1, xmm12, 150
    // 23: over_a = early_a*inverse
    vinserti128  ymm1, ymm6, xmm6, 1
    vpclmulqdq   ymm6, ymm7, ymm1, 16
    vpclmulqdq   ymm9, ymm7, ymm1, 1
    vpclmulqdq   ymm12, ymm7, ymm1, 17
    vpclmulqdq   ymm7, ymm7, ymm1, 0
    vpxor        ymm6, ymm6, ymm9
    // 24: over_b = early_b*inverse
    vpclmulqdq   ymm9, ymm11, ymm1, 16
    vpxor        ymm13, ymm12, ymm6                         // 23
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm14, [rip + .Licelake_gls254_squared_decode_vartime_c20]
    vpxor        xmm14, xmm14, [rip + .Licelake_gls254_squared_decode_vartime_c21]
    vpunpckhqdq  ymm13, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c7] // 23
    vpclmulqdq   ymm15, ymm11, ymm1, 1                      // 24
    vpxor        ymm12, ymm12, ymm13                        // 23
    vpaddq       ymm13, ymm12, ymm12                        // 23
    vpsrlq       ymm16, ymm12, 63                           // 23
    vpclmulqdq   ymm17, ymm11, ymm1, 17                     // 24
    vpternlogq   ymm16, ymm6, ymm12, 150                    // 23
    vpunpcklqdq  ymm6, ymm10, ymm16                         // 23
    vpclmulqdq   ymm1, ymm11, ymm1, 0                       // 24
    vpternlogq   ymm6, ymm7, ymm13, 150                     // 23
    vpxor        ymm7, ymm9, ymm15                          // 24
    vextracti128 xmm9, ymm6, 1                              // 23
    vpxorq       ymm11, ymm17, ymm7                         // 24
    vpunpckhqdq  ymm11, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c7] // 24
    vpxorq       ymm11, ymm17, ymm11                        // 24
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm12, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c13]
    vpand        xmm9, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c15]
    vpaddq       ymm13, ymm11, ymm11                        // 24
    vpsrlq       ymm15, ymm11, 63                           // 24
    vpternlogq   xmm12, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c12], 120
    vpternlogq   xmm9, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c14], 120
    vpternlogq   ymm15, ymm7, ymm11, 150                    // 24
    vpxor        xmm4, xmm12, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    vpunpcklqdq  ymm9, ymm10, ymm15                         // 24
    vpunpckldq   xmm11, xmm4, xmm7
    vpunpckhdq   xmm4, xmm4, xmm7
    vpternlogq   ymm9, ymm1, ymm13, 150                     // 24
    vpxor        xmm1, xmm11, xmm4
    vextracti128 xmm4, ymm9, 1                              // 24
    vpunpcklqdq  xmm7, xmm1, xmm1
    vpunpckhqdq  xmm1, xmm1, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpslld       xmm7, xmm1, 16
    vpxor        xmm1, xmm1, xmm7
    vpslld       xmm7, xmm1, 8
    vpxor        xmm1, xmm1, xmm7
    vpslld       xmm7, xmm1, 4
    vpxor        xmm1, xmm1, xmm7
    vpslld       xmm7, xmm1, 2
    vpxor        xmm1, xmm1, xmm7
    vpaddd       xmm7, xmm1, xmm1
    vpxor        xmm1, xmm1, xmm7
    vpsrad       xmm1, xmm1, 31
    vpshufd      xmm7, xmm1, 0
    vpshufd      xmm1, xmm1, 85
    vmovdqu      xmm11, xmm1                                // 22
    vpternlogq   xmm11, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c17], 106 // 22
    vpternlogq   xmm1, xmm14, [rip + .Licelake_gls254_squared_decode_vartime_c20], 106 // 25
    vpternlogq   xmm11, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c16], 226 // 22
    vpternlogq   xmm7, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c19], 202 // 25
    vinserti128  ymm1, ymm11, xmm11, 1                      // 22
    vinserti128  ymm7, ymm7, xmm7, 1                        // 25
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm11, ymm0, ymm1, 16
    vpclmulqdq   ymm12, ymm0, ymm1, 1
    vpclmulqdq   ymm13, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    vpxor        ymm1, ymm11, ymm12
    vpclmulqdq   ymm11, ymm6, ymm7, 16                      // 25
    vpxor        ymm12, ymm13, ymm1
    vpunpckhqdq  ymm12, ymm12, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpclmulqdq   ymm15, ymm6, ymm7, 1                       // 25
    vpxor        ymm12, ymm13, ymm12
    vpaddq       ymm13, ymm12, ymm12
    vpsrlq       ymm16, ymm12, 63
    vpclmulqdq   ymm17, ymm6, ymm7, 17                      // 25
    vpternlogq   ymm16, ymm1, ymm12, 150
    vpunpcklqdq  ymm1, ymm10, ymm16
    vpclmulqdq   ymm6, ymm6, ymm7, 0                        // 25
    vpternlogq   ymm1, ymm0, ymm13, 150
    vpxor        ymm0, ymm11, ymm15                         // 25
    vextracti128 xmm7, ymm1, 1
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxorq       ymm11, ymm17, ymm0
    vpunpckhqdq  ymm11, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxorq       ymm11, ymm17, ymm11
    vpaddq       ymm12, ymm11, ymm11
    vpsrlq       ymm13, ymm11, 63
    vpternlogq   ymm13, ymm0, ymm11, 150
    vpunpcklqdq  ymm0, ymm10, ymm13
    vpternlogq   ymm0, ymm6, ymm12, 150
    vextracti128 xmm6, ymm0, 1
    // 27: both = x + twin_x
    vpxor        xmm11, xmm1, xmm0
    vpxor        xmm6, xmm7, xmm6
    // 28: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm12, xmm11, xmm6
    vpclmulqdq   xmm13, xmm12, xmm12, 17
    vpclmulqdq   xmm15, xmm12, xmm12, 0
    vpunpckhqdq  xmm16, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxorq       xmm13, xmm13, xmm16
    vpaddq       xmm16, xmm13, xmm13
    vpunpcklqdq  xmm13, xmm3, xmm13
    vpternlogq   xmm13, xmm15, xmm16, 150
    vpxor        xmm13, xmm13, xmm11
    vinserti128  ymm13, ymm13, xmm13, 1
    vgf2p8affineqb ymm15, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm16, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm17, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm13, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm18, ymm15, 57
    vpshufd      ymm19, ymm15, 78
    vpshufd      ymm20, ymm15, 147
    vpshufd      ymm21, ymm16, 57
    vpandq       ymm22, ymm18, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm23, ymm18, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm24, ymm18, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       ymm18, ymm18, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm22, ymm15, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm23, ymm15, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm24, ymm15, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm18, ymm19, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm18, ymm20, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm22, ymm21, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm23, ymm21, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm24, ymm21, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm18, ymm21, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm15, ymm16, 78
    vpshufd      ymm16, ymm16, 147
    vpshufd      ymm19, ymm17, 57
    vpshufd      ymm20, ymm17, 78
    vpternlogq   ymm22, ymm15, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm23, ymm15, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm24, ymm15, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm18, ymm17, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm18, ymm19, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm18, ymm20, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm15, ymm17, 147
    vpshufd      ymm16, ymm13, 57
    vpshufd      ymm17, ymm13, 78
    vpshufd      ymm19, ymm13, 147
    vpternlogq   ymm22, ymm15, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm23, ymm15, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm24, ymm15, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm23, ymm13, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm24, ymm13, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm18, ymm17, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm18, ymm19, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpunpckhqdq  xmm13, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpalignr     ymm15, ymm23, ymm23, 1
    vpalignr     ymm16, ymm24, ymm24, 2
    vpalignr     ymm17, ymm18, ymm18, 3
    vpsrlq       xmm13, xmm13, 63
    vpunpckhqdq  xmm18, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       xmm19, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c13]
    vpand        xmm4, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c15]
    vpternlogq   xmm13, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 28
    vpsrlq       xmm18, xmm18, 63                           // 28
    vpternlogq   xmm19, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c12], 120
    vpxorq       ymm16, ymm16, ymm17                        // 28
    vpternlogq   xmm4, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c14], 120
    vpternlogq   xmm0, xmm18, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 28
    vpxorq       xmm17, xmm19, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    vpternlogq   ymm16, ymm22, ymm15, 150                   // 28
    vpxor        xmm4, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vinserti128  ymm2, ymm2, xmm5, 1
    vextracti32x4 xmm5, ymm16, 1                            // 28
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckldq   xmm15, xmm17, xmm4
    vpunpckhdq   xmm4, xmm17, xmm4
    vpxor        xmm4, xmm15, xmm4
    vpunpcklqdq  xmm15, xmm4, xmm4
    vpunpckhqdq  xmm4, xmm4, xmm4
    vpxorq       xmm5, xmm16, xmm5                          // 28
    vpxor        xmm4, xmm15, xmm4
    vpternlogq   xmm12, xmm5, xmm13, 150                    // 28
    vpclmulqdq   xmm13, xmm5, xmm5, 17                      // 28
    vpternlogq   xmm0, xmm5, xmm11, 150                     // 28
    vpslld       xmm15, xmm4, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 0                        // 28
    vpxor        xmm4, xmm4, xmm15
    vpslld       xmm15, xmm4, 8
    vpunpckhqdq  xmm16, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c6] // 28
    vpxor        xmm4, xmm4, xmm15
    vpxorq       xmm13, xmm13, xmm16                        // 28
    vpslld       xmm15, xmm4, 4
    vpaddq       xmm16, xmm13, xmm13                        // 28
    vpunpcklqdq  xmm13, xmm3, xmm13                         // 28
    vpxor        xmm4, xmm4, xmm15
    vpternlogq   xmm13, xmm5, xmm16, 150                    // 28
    vpslld       xmm5, xmm4, 2
    vpternlogq   xmm12, xmm6, xmm13, 150                    // 28
    vpxor        xmm4, xmm4, xmm5
    vpaddd       xmm5, xmm4, xmm4
    vpxor        xmm4, xmm4, xmm5
    vpsrad       xmm4, xmm4, 31
    vpshufd      xmm5, xmm4, 0
    vpshufd      xmm4, xmm4, 85
    vpternlogq   xmm8, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c17], 106 // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpternlogq   xmm4, xmm14, [rip + .Licelake_gls254_squared_decode_vartime_c20], 106
    vpternlogq   xmm8, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c16], 226 // 30
    vpternlogq   xmm5, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c19], 202
    vinserti128  ymm4, ymm8, xmm8, 1                        // 30
    vinserti128  ymm5, ymm5, xmm5, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm8, ymm2, ymm4, 16
    vpclmulqdq   ymm13, ymm2, ymm4, 1
    vpclmulqdq   ymm14, ymm2, ymm4, 17
    vpclmulqdq   ymm2, ymm2, ymm4, 0
    vpxor        ymm4, ymm8, ymm13
    vpclmulqdq   ymm8, ymm9, ymm5, 16                       // 31
    vpxor        ymm13, ymm14, ymm4
    vpunpckhqdq  ymm13, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpclmulqdq   ymm15, ymm9, ymm5, 1                       // 31
    vpxor        ymm13, ymm14, ymm13
    vpaddq       ymm14, ymm13, ymm13
    vpsrlq       ymm16, ymm13, 63
    vpclmulqdq   ymm17, ymm9, ymm5, 17                      // 31
    vpternlogq   ymm16, ymm4, ymm13, 150
    vpunpcklqdq  ymm4, ymm10, ymm16
    vpclmulqdq   ymm5, ymm9, ymm5, 0                        // 31
    vpternlogq   ymm4, ymm2, ymm14, 150
    vpxor        ymm2, ymm8, ymm15                          // 31
    vextracti128 xmm8, ymm4, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxorq       ymm9, ymm17, ymm2
    vpunpckhqdq  ymm9, ymm9, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxorq       ymm9, ymm17, ymm9
    vpaddq       ymm13, ymm9, ymm9
    vpsrlq       ymm14, ymm9, 63
    vpternlogq   ymm14, ymm2, ymm9, 150
    vpunpcklqdq  ymm2, ymm10, ymm14
    vpternlogq   ymm2, ymm5, ymm13, 150
    vextracti128 xmm5, ymm2, 1
    // 32: both = x + twin_x
    vpxor        xmm9, xmm4, xmm2
    vpxor        xmm5, xmm8, xmm5
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm13, xmm9, xmm5
    vpclmulqdq   xmm14, xmm13, xmm13, 17
    vpclmulqdq   xmm15, xmm13, xmm13, 0
    vpunpckhqdq  xmm16, xmm14, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxorq       xmm14, xmm14, xmm16
    vpaddq       xmm16, xmm14, xmm14
    vpunpcklqdq  xmm14, xmm3, xmm14
    vpternlogq   xmm14, xmm15, xmm16, 150
    vpxor        xmm14, xmm14, xmm9
    vinserti128  ymm14, ymm14, xmm14, 1
    vgf2p8affineqb ymm15, ymm14, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm16, ymm14, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm17, ymm14, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm14, ymm14, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm18, ymm15, 57
    vpshufd      ymm19, ymm15, 78
    vpshufd      ymm20, ymm15, 147
    vpshufd      ymm21, ymm16, 57
    vpandq       ymm22, ymm18, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm23, ymm18, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm24, ymm18, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       ymm18, ymm18, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm22, ymm15, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm23, ymm15, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm24, ymm15, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm18, ymm19, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm18, ymm20, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm22, ymm21, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm23, ymm21, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm24, ymm21, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm18, ymm21, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm15, ymm16, 78
    vpshufd      ymm16, ymm16, 147
    vpshufd      ymm19, ymm17, 57
    vpshufd      ymm20, ymm17, 78
    vpternlogq   ymm22, ymm15, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm23, ymm15, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm24, ymm15, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm18, ymm17, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm18, ymm19, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm18, ymm20, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm15, ymm17, 147
    vpshufd      ymm16, ymm14, 57
    vpshufd      ymm17, ymm14, 78
    vpshufd      ymm19, ymm14, 147
    vpternlogq   ymm22, ymm15, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm23, ymm15, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm24, ymm15, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm22, ymm14, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm23, ymm14, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm24, ymm14, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm18, ymm14, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm18, ymm17, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm18, ymm19, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpunpckhqdq  xmm14, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpalignr     ymm15, ymm23, ymm23, 1
    vpalignr     ymm16, ymm24, ymm24, 2
    vpalignr     ymm17, ymm18, ymm18, 3
    vpsrlq       xmm14, xmm14, 63
    vpunpckhqdq  xmm18, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm19, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpunpckhqdq  xmm20, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpternlogq   xmm14, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 33
    vpsrlq       xmm18, xmm18, 63                           // 33
    vpsrlq       xmm19, xmm19, 63
    vpxorq       ymm16, ymm16, ymm17                        // 33
    vpsrlq       xmm17, xmm20, 63
    vpternlogq   xmm2, xmm18, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 33
    vpternlogq   xmm19, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40
    vpternlogq   ymm16, ymm22, ymm15, 150                   // 33
    vpternlogq   xmm17, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40
    vpslld       xmm15, xmm19, 31
    vextracti32x4 xmm18, ymm16, 1                           // 33
    vpslld       xmm17, xmm17, 31
    // 35: m = q.x*d_lambda
    vpxorq       xmm19, xmm4, xmm8
    vpsrad       xmm15, xmm15, 31                           // 34
    vinserti32x4 ymm20, ymm4, xmm8, 1
    vpsrad       xmm17, xmm17, 31                           // 34
    vpshufd      xmm15, xmm15, 0                            // 34
    vinserti32x4 zmm19, zmm20, xmm19, 2
    vpshufd      xmm17, xmm17, 0                            // 34
    vpxorq       xmm16, xmm16, xmm18                        // 33
    vpxorq       xmm15, xmm15, xmm17                        // 34
    vpternlogq   xmm13, xmm16, xmm14, 150                   // 33
    vpclmulqdq   xmm14, xmm16, xmm16, 17                    // 33
    vpternlogq   xmm9, xmm16, xmm2, 150                     // 33
    vpternlogq   xmm1, xmm15, xmm11, 120                    // 34
    vpternlogq   xmm7, xmm15, xmm6, 120                     // 34
    vpternlogq   xmm0, xmm15, [rip + .Licelake_gls254_squared_decode_vartime_c5], 120 // 34
    vpclmulqdq   xmm2, xmm16, xmm16, 0                      // 33
    // 36: dx_squared = (p.x + q.x)^2
    vpxor        xmm4, xmm1, xmm4
    vpxor        xmm6, xmm7, xmm8
    // 37: d_lambda = p.lam + q.lam
    vpxor        xmm8, xmm0, xmm9
    // 38: fraction.x = p.x*d_lambda*m
    vpxor        xmm9, xmm1, xmm7
    vinserti128  ymm1, ymm1, xmm7, 1
    vpunpcklqdq  xmm7, xmm4, xmm6                           // 36
    vpunpckhqdq  xmm4, xmm4, xmm6                           // 36
    vpunpckhqdq  xmm6, xmm14, [rip + .Licelake_gls254_squared_decode_vartime_c6] // 33
    vinserti32x4 zmm1, zmm1, xmm9, 2
    vpsrlq       xmm9, xmm4, 32                             // 36
    vpxor        xmm6, xmm14, xmm6                          // 33
    vpxor        xmm4, xmm4, xmm9                           // 36
    vpaddq       xmm9, xmm6, xmm6                           // 33
    vpunpcklqdq  xmm6, xmm3, xmm6                           // 33
    vpsllq       xmm11, xmm4, 32                            // 36
    vgf2p8affineqb xmm14, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c3], 0 // 36
    vpternlogq   xmm6, xmm2, xmm9, 150                      // 33
    vgf2p8affineqb xmm2, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c4], 0 // 36
    vpxor        xmm4, xmm7, xmm11                          // 36
    vpternlogq   xmm5, xmm13, xmm6, 150                     // 33
    vgf2p8affineqb xmm6, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c1], 0 // 36
    vgf2p8affineqb xmm4, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c2], 0 // 36
    vpxor        xmm5, xmm12, xmm5                          // 37
    // 39: denominator = dx_squared*d_lambda
    vpxor        xmm7, xmm8, xmm5
    vinserti128  ymm5, ymm8, xmm5, 1
    vinserti32x4 zmm5, zmm5, xmm7, 2
    vpxor        xmm6, xmm6, xmm14                          // 36
    vpxor        xmm2, xmm4, xmm2                           // 36
    vpclmulqdq   zmm4, zmm19, zmm5, 16                      // 35
    vpunpcklbw   xmm7, xmm6, xmm2                           // 36
    vpunpckhbw   xmm2, xmm6, xmm2                           // 36
    vpclmulqdq   zmm6, zmm19, zmm5, 1                       // 35
    vpxor        xmm7, xmm7, xmm2                           // 36
    vpxor        xmm8, xmm7, xmm2
    vinserti128  ymm9, ymm7, xmm2, 1
    vpclmulqdq   zmm11, zmm19, zmm5, 17                     // 35
    vinserti32x4 zmm8, zmm9, xmm8, 2
    vpclmulqdq   zmm9, zmm8, zmm5, 16
    vpxorq       zmm4, zmm4, zmm6                           // 35
    vpclmulqdq   zmm6, zmm8, zmm5, 1
    vpxorq       zmm13, zmm11, zmm4                         // 35
    vpclmulqdq   zmm14, zmm8, zmm5, 17
    vpunpckhqdq  zmm13, zmm13, [rip + .Licelake_gls254_squared_decode_vartime_c22] // 35
    vpclmulqdq   zmm8, zmm8, zmm5, 0
    vpxorq       zmm6, zmm9, zmm6
    vpxorq       zmm9, zmm11, zmm13                         // 35
    vpclmulqdq   zmm11, zmm19, zmm5, 0                      // 35
    vpxorq       zmm13, zmm14, zmm6
    vpaddq       zmm15, zmm9, zmm9                          // 35
    vpunpckhqdq  zmm13, zmm13, [rip + .Licelake_gls254_squared_decode_vartime_c22]
    vpsrlq       zmm16, zmm9, 63                            // 35
    vpxorq       zmm13, zmm14, zmm13
    vpternlogq   zmm16, zmm4, zmm9, 150                     // 35
    vpaddq       zmm4, zmm13, zmm13
    vpsrlq       zmm9, zmm13, 63
    vmovdqu64    zmm14, [rip + .Licelake_gls254_squared_decode_vartime_c22] // 35
    vpunpcklqdq  zmm16, zmm14, zmm16                        // 35
    vpternlogq   zmm9, zmm6, zmm13, 150
    vpternlogq   zmm16, zmm11, zmm15, 150                   // 35
    vpunpcklqdq  zmm6, zmm14, zmm9
    vextracti32x4 xmm9, zmm16, 1                            // 35
    vpternlogq   zmm6, zmm8, zmm4, 150
    vextracti32x4 xmm4, zmm16, 2                            // 35
    vextracti32x4 xmm8, zmm6, 1
    vextracti32x4 xmm11, zmm6, 2
    vpclmulqdq   zmm13, zmm1, zmm5, 16                      // 38
    vpxorq       xmm9, xmm16, xmm9                          // 35
    // 40: fraction.offset = p.lam + 1
    vpxor        xmm0, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm4, xmm16, xmm4                          // 35
    vpxor        xmm8, xmm6, xmm8                           // 39
    vpclmulqdq   zmm15, zmm1, zmm5, 1                       // 38
    vpxor        xmm6, xmm6, xmm11                          // 39
    vpxor        xmm11, xmm9, xmm4                          // 38
    vinserti32x4 ymm16, ymm9, xmm4, 1                       // 38
    // 41: fraction.slope = dx_squared + m
    vpxor        xmm7, xmm7, xmm9
    vpclmulqdq   zmm9, zmm1, zmm5, 17                       // 38
    vinserti32x4 zmm11, zmm16, xmm11, 2                     // 38
    vpxor        xmm2, xmm2, xmm4
    // 42: conjugate = conj(a)
    vpxor        xmm4, xmm8, xmm6
    vpclmulqdq   zmm1, zmm1, zmm5, 0                        // 38
    vpxorq       zmm5, zmm13, zmm15                         // 38
    // 43: x = norm(a)
    vpclmulqdq   xmm13, xmm8, xmm6, 16
    vpxorq       zmm15, zmm9, zmm5                          // 38
    vpunpckhqdq  zmm15, zmm15, [rip + .Licelake_gls254_squared_decode_vartime_c22] // 38
    vpclmulqdq   xmm16, xmm8, xmm6, 1
    vpxorq       zmm9, zmm9, zmm15                          // 38
    vpaddq       zmm15, zmm9, zmm9                          // 38
    vpsrlq       zmm17, zmm9, 63                            // 38
    vpclmulqdq   xmm18, xmm8, xmm6, 17
    vpternlogq   zmm17, zmm5, zmm9, 150                     // 38
    vpunpcklqdq  zmm5, zmm14, zmm17                         // 38
    vpxorq       xmm9, xmm13, xmm16
    vpclmulqdq   xmm8, xmm8, xmm6, 0
    vpternlogq   zmm5, zmm1, zmm15, 150                     // 38
    vextracti32x4 xmm1, zmm5, 1                             // 38
    vextracti32x4 xmm13, zmm5, 2                            // 38
    vpclmulqdq   xmm15, xmm4, xmm4, 17
    vpxor        xmm1, xmm5, xmm1                           // 38
    vpclmulqdq   xmm16, xmm4, xmm4, 0
    vpxor        xmm5, xmm5, xmm13                          // 38
    vpxor        xmm13, xmm1, xmm5                          // 38
    vinserti128  ymm1, ymm1, xmm5, 1                        // 38
    vpxorq       xmm5, xmm18, xmm15
    vinserti32x4 zmm1, zmm1, xmm13, 2                       // 38
    vpxor        xmm13, xmm5, xmm9
    vpclmulqdq   zmm15, zmm1, zmm11, 16                     // 38
    vpunpckhqdq  xmm13, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpclmulqdq   zmm17, zmm1, zmm11, 1                      // 38
    vpxor        xmm5, xmm5, xmm13
    vpclmulqdq   zmm13, zmm1, zmm11, 17                     // 38
    vpaddq       xmm18, xmm5, xmm5
    vpsrlq       xmm19, xmm5, 63
    vpclmulqdq   zmm1, zmm1, zmm11, 0                       // 38
    vpxorq       zmm11, zmm15, zmm17                        // 38
    vpternlogq   xmm18, xmm8, xmm16, 150
    vpternlogq   xmm19, xmm9, xmm5, 150
    vpunpcklqdq  xmm5, xmm3, xmm19
    vpxorq       zmm8, zmm13, zmm11                         // 38
    vpxorq       xmm5, xmm18, xmm5
    vpunpckhqdq  zmm8, zmm8, [rip + .Licelake_gls254_squared_decode_vartime_c22] // 38
    // 44: chain = x*x^2
    vpclmulqdq   xmm9, xmm5, xmm5, 17
    vpxorq       zmm8, zmm13, zmm8                          // 38
    vpaddq       zmm13, zmm8, zmm8                          // 38
    vpsrlq       zmm15, zmm8, 63                            // 38
    vpclmulqdq   xmm16, xmm5, xmm5, 0
    vpternlogq   zmm15, zmm11, zmm8, 150                    // 38
    vpunpcklqdq  zmm8, zmm14, zmm15                         // 38
    vpunpckhqdq  xmm11, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpternlogq   zmm8, zmm1, zmm13, 150                     // 38
    vpxor        xmm1, xmm9, xmm11
    vextracti32x4 xmm9, zmm8, 1                             // 38
    vextracti32x4 xmm11, zmm8, 2                            // 38
    vpaddq       xmm13, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm16, xmm13, 150
    vpxor        xmm9, xmm8, xmm9                           // 38
    vpclmulqdq   xmm13, xmm5, xmm1, 16
    vpxor        xmm8, xmm8, xmm11                          // 38
    vpclmulqdq   xmm11, xmm5, xmm1, 1
    vpclmulqdq   xmm15, xmm5, xmm1, 17
    vpclmulqdq   xmm1, xmm5, xmm1, 0
    vpxor        xmm11, xmm13, xmm11
    vpxor        xmm13, xmm15, xmm11
    vpunpckhqdq  xmm13, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm13, xmm15, xmm13
    vpaddq       xmm15, xmm13, xmm13
    vpsrlq       xmm16, xmm13, 63
    vpternlogq   xmm16, xmm11, xmm13, 150
    vpunpcklqdq  xmm11, xmm3, xmm16
    vpternlogq   xmm11, xmm1, xmm15, 150
    // 45: power = chain^(2^n)
    vpclmulqdq   xmm1, xmm11, xmm11, 17
    // 46: chain, inverse = chain*power, inverse*power
    vinserti128  ymm5, ymm11, xmm5, 1
    // 45: power = chain^(2^n)
    vpclmulqdq   xmm11, xmm11, xmm11, 0
    vpunpckhqdq  xmm13, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm13
    vpaddq       xmm13, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm11, xmm13, 150
    vpclmulqdq   xmm11, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm3, xmm11
    vpternlogq   xmm11, xmm1, xmm13, 150
    // 46: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm11, xmm11, 1
    vpclmulqdq   ymm11, ymm5, ymm1, 16
    vpclmulqdq   ymm13, ymm5, ymm1, 1
    vpclmulqdq   ymm15, ymm5, ymm1, 17
    vpclmulqdq   ymm1, ymm5, ymm1, 0
    vpxor        ymm5, ymm11, ymm13
    vpxor        ymm11, ymm15, ymm5
    vpunpckhqdq  ymm11, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm11, ymm15, ymm11
    vpaddq       ymm13, ymm11, ymm11
    vpsrlq       ymm15, ymm11, 63
    vpternlogq   ymm15, ymm5, ymm11, 150
    vpunpcklqdq  ymm5, ymm10, ymm15
    vpternlogq   ymm5, ymm1, ymm13, 150
    // 47: power = chain^(2^n)
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm11, xmm5, xmm5, 0
    vpunpckhqdq  xmm13, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm13
    vpaddq       xmm13, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm11, xmm13, 150
    vpclmulqdq   xmm11, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm3, xmm11
    vpternlogq   xmm11, xmm1, xmm13, 150
    vpclmulqdq   xmm1, xmm11, xmm11, 17
    vpclmulqdq   xmm11, xmm11, xmm11, 0
    vpunpckhqdq  xmm13, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm13
    vpaddq       xmm13, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm11, xmm13, 150
    vpclmulqdq   xmm11, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm3, xmm11
    vpternlogq   xmm11, xmm1, xmm13, 150
    // 48: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm11, xmm11, 1
    vpclmulqdq   ymm11, ymm5, ymm1, 16
    vpclmulqdq   ymm13, ymm5, ymm1, 1
    vpclmulqdq   ymm15, ymm5, ymm1, 17
    vpclmulqdq   ymm1, ymm5, ymm1, 0
    vpxor        ymm5, ymm11, ymm13
    vpxor        ymm11, ymm15, ymm5
    vpunpckhqdq  ymm11, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm11, ymm15, ymm11
    vpaddq       ymm13, ymm11, ymm11
    vpsrlq       ymm15, ymm11, 63
    vpternlogq   ymm15, ymm5, ymm11, 150
    vpunpcklqdq  ymm5, ymm10, ymm15
    vpternlogq   ymm5, ymm1, ymm13, 150
    // 49: power = chain^(2^n)
    vinserti128  ymm1, ymm5, xmm5, 1
    vgf2p8affineqb ymm11, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm13, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm15, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm16, ymm11, 57
    vpshufd      ymm17, ymm11, 78
    vpshufd      ymm18, ymm11, 147
    vpshufd      ymm19, ymm13, 57
    vpandq       ymm20, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm11, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpshufd      ymm17, ymm15, 57
    vpshufd      ymm18, ymm15, 78
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm11, ymm15, 147
    vpshufd      ymm13, ymm1, 57
    vpshufd      ymm15, ymm1, 78
    vpshufd      ymm17, ymm1, 147
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm20, ymm1, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm1, ymm21, ymm21, 1
    vpalignr     ymm11, ymm22, ymm22, 2
    vpalignr     ymm13, ymm16, ymm16, 3
    vpxor        ymm11, ymm11, ymm13
    vpternlogq   ymm11, ymm20, ymm1, 150
    vextracti128 xmm1, ymm11, 1
    vpxor        xmm1, xmm11, xmm1
    // 50: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm11, ymm5, ymm1, 16
    vpclmulqdq   ymm13, ymm5, ymm1, 1
    vpclmulqdq   ymm15, ymm5, ymm1, 17
    vpclmulqdq   ymm1, ymm5, ymm1, 0
    vpxor        ymm5, ymm11, ymm13
    vpxor        ymm11, ymm15, ymm5
    vpunpckhqdq  ymm11, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm11, ymm15, ymm11
    vpaddq       ymm13, ymm11, ymm11
    vpsrlq       ymm15, ymm11, 63
    vpternlogq   ymm15, ymm5, ymm11, 150
    vpunpcklqdq  ymm5, ymm10, ymm15
    vpternlogq   ymm5, ymm1, ymm13, 150
    // 51: power = chain^(2^n)
    vinserti128  ymm1, ymm5, xmm5, 1
    vgf2p8affineqb ymm11, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm13, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm15, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm16, ymm11, 57
    vpshufd      ymm17, ymm11, 78
    vpshufd      ymm18, ymm11, 147
    vpshufd      ymm19, ymm13, 57
    vpandq       ymm20, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm11, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpshufd      ymm17, ymm15, 57
    vpshufd      ymm18, ymm15, 78
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm11, ymm15, 147
    vpshufd      ymm13, ymm1, 57
    vpshufd      ymm15, ymm1, 78
    vpshufd      ymm17, ymm1, 147
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm20, ymm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm1, ymm21, ymm21, 1
    vpalignr     ymm11, ymm22, ymm22, 2
    vpalignr     ymm13, ymm16, ymm16, 3
    vpxor        ymm11, ymm11, ymm13
    vpternlogq   ymm11, ymm20, ymm1, 150
    vextracti128 xmm1, ymm11, 1
    vpxor        xmm1, xmm11, xmm1
    // 52: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm11, ymm5, ymm1, 16
    vpclmulqdq   ymm13, ymm5, ymm1, 1
    vpclmulqdq   ymm15, ymm5, ymm1, 17
    vpclmulqdq   ymm1, ymm5, ymm1, 0
    vpxor        ymm5, ymm11, ymm13
    vpxor        ymm11, ymm15, ymm5
    vpunpckhqdq  ymm11, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm11, ymm15, ymm11
    vpaddq       ymm13, ymm11, ymm11
    vpsrlq       ymm15, ymm11, 63
    vpternlogq   ymm15, ymm5, ymm11, 150
    vpunpcklqdq  ymm5, ymm10, ymm15
    vpternlogq   ymm5, ymm1, ymm13, 150
    // 53: power = chain^(2^n)
    vinserti128  ymm1, ymm5, xmm5, 1
    vgf2p8affineqb ymm11, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm13, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm15, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm16, ymm11, 57
    vpshufd      ymm17, ymm11, 78
    vpshufd      ymm18, ymm11, 147
    vpshufd      ymm19, ymm13, 57
    vpandq       ymm20, ymm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm11, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpshufd      ymm17, ymm15, 57
    vpshufd      ymm18, ymm15, 78
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm11, ymm15, 147
    vpshufd      ymm13, ymm1, 57
    vpshufd      ymm15, ymm1, 78
    vpshufd      ymm17, ymm1, 147
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm20, ymm1, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm1, ymm21, ymm21, 1
    vpalignr     ymm11, ymm22, ymm22, 2
    vpalignr     ymm13, ymm16, ymm16, 3
    vpxor        ymm11, ymm11, ymm13
    vpternlogq   ymm11, ymm20, ymm1, 150
    vextracti128 xmm1, ymm11, 1
    vpxor        xmm1, xmm11, xmm1
    // 54: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm11, ymm5, ymm1, 16
    vpclmulqdq   ymm13, ymm5, ymm1, 1
    vpclmulqdq   ymm15, ymm5, ymm1, 17
    vpclmulqdq   ymm1, ymm5, ymm1, 0
    vpxor        ymm5, ymm11, ymm13
    vpxor        ymm11, ymm15, ymm5
    vpunpckhqdq  ymm11, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm11, ymm15, ymm11
    vpaddq       ymm13, ymm11, ymm11
    vpsrlq       ymm15, ymm11, 63
    vpternlogq   ymm15, ymm5, ymm11, 150
    vpunpcklqdq  ymm5, ymm10, ymm15
    vpternlogq   ymm5, ymm1, ymm13, 150
    vextracti128 xmm1, ymm5, 1
    // 55: inverse*chain^(2^64)
    vinserti128  ymm5, ymm5, xmm5, 1
    vgf2p8affineqb ymm11, ymm5, [rip + .Licelake_gls254_squared_decode_vartime_c8], 0
    vgf2p8affineqb ymm13, ymm5, [rip + .Licelake_gls254_squared_decode_vartime_c9], 0
    vgf2p8affineqb ymm15, ymm5, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm5, ymm5, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vpshufd      ymm16, ymm11, 57
    vpshufd      ymm17, ymm11, 78
    vpshufd      ymm18, ymm11, 147
    vpshufd      ymm19, ymm13, 57
    vpandq       ymm20, ymm16, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm11, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpshufd      ymm17, ymm15, 57
    vpshufd      ymm18, ymm15, 78
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm11, ymm15, 147
    vpshufd      ymm13, ymm5, 57
    vpshufd      ymm15, ymm5, 78
    vpshufd      ymm17, ymm5, 147
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm20, ymm5, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm22, ymm5, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm20, ymm13, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm21, ymm13, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm22, ymm13, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm20, ymm15, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm21, ymm15, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm22, ymm15, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm16, ymm15, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius64_masks + 2016], 120
    // 56: conjugate*(1/x)
    vinserti128  ymm4, ymm4, xmm6, 1
    vpalignr     ymm5, ymm21, ymm21, 1                      // 55
    vpalignr     ymm6, ymm22, ymm22, 2                      // 55
    vpalignr     ymm11, ymm16, ymm16, 3                     // 55
    // 57: point.x = x*inverse
    vpxor        xmm13, xmm9, xmm8
    vinserti128  ymm8, ymm9, xmm8, 1
    // 58: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm9, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vinserti32x4 zmm7, zmm8, xmm13, 2                       // 57
    vpxor        ymm6, ymm6, ymm11                          // 55
    vpsrlq       xmm8, xmm2, 32
    vpternlogq   ymm6, ymm20, ymm5, 150                     // 55
    vpxor        xmm2, xmm2, xmm8
    vextracti128 xmm5, ymm6, 1                              // 55
    vpsllq       xmm8, xmm2, 32
    vgf2p8affineqb xmm11, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c3], 0
    vgf2p8affineqb xmm2, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c4], 0
    vpxor        xmm8, xmm9, xmm8
    vgf2p8affineqb xmm9, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c1], 0
    vgf2p8affineqb xmm8, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c2], 0
    vpxor        xmm5, xmm6, xmm5                           // 55
    vpclmulqdq   xmm6, xmm1, xmm5, 16                       // 55
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm2, xmm8, xmm2
    vpclmulqdq   xmm8, xmm1, xmm5, 1                        // 55
    vpunpcklbw   xmm11, xmm9, xmm2
    vpunpckhbw   xmm2, xmm9, xmm2
    vpclmulqdq   xmm9, xmm1, xmm5, 17                       // 55
    vpxor        xmm11, xmm11, xmm2
    vpclmulqdq   xmm1, xmm1, xmm5, 0                        // 55
    vpxor        xmm5, xmm6, xmm8                           // 55
    vpxor        xmm6, xmm11, xmm2
    vinserti128  ymm2, ymm11, xmm2, 1
    vinserti32x4 zmm2, zmm2, xmm6, 2
    // 55: inverse*chain^(2^64)
    vpxor        xmm6, xmm9, xmm5
    vpunpckhqdq  xmm6, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm6, xmm9, xmm6
    vpaddq       xmm8, xmm6, xmm6
    vpsrlq       xmm9, xmm6, 63
    vpternlogq   xmm9, xmm5, xmm6, 150
    vpunpcklqdq  xmm3, xmm3, xmm9
    vpternlogq   xmm3, xmm1, xmm8, 150
    // 56: conjugate*(1/x)
    vinserti128  ymm1, ymm3, xmm3, 1
    vpclmulqdq   ymm3, ymm4, ymm1, 16
    vpclmulqdq   ymm5, ymm4, ymm1, 1
    vpclmulqdq   ymm6, ymm4, ymm1, 17
    vpclmulqdq   ymm1, ymm4, ymm1, 0
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm4, ymm6, ymm3
    vpunpckhqdq  ymm4, ymm4, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        ymm4, ymm6, ymm4
    vpaddq       ymm5, ymm4, ymm4
    vpsrlq       ymm6, ymm4, 63
    vpternlogq   ymm6, ymm3, ymm4, 150
    vpunpcklqdq  ymm3, ymm10, ymm6
    vpternlogq   ymm3, ymm1, ymm5, 150
    vextracti128 xmm1, ymm3, 1
    // 57: point.x = x*inverse
    vpxor        xmm4, xmm3, xmm1
    vinserti128  ymm1, ymm3, xmm1, 1
    vinserti32x4 zmm1, zmm1, xmm4, 2
    vpclmulqdq   zmm3, zmm7, zmm1, 16
    vpclmulqdq   zmm4, zmm7, zmm1, 1
    vpclmulqdq   zmm5, zmm7, zmm1, 17
    vpclmulqdq   zmm6, zmm7, zmm1, 0
    vpxorq       zmm3, zmm3, zmm4
    vpclmulqdq   zmm4, zmm2, zmm1, 16                       // 58
    vpxorq       zmm7, zmm5, zmm3
    vpunpckhqdq  zmm7, zmm7, [rip + .Licelake_gls254_squared_decode_vartime_c22]
    vpclmulqdq   zmm8, zmm2, zmm1, 1                        // 58
    vpxorq       zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm5, zmm5
    vpsrlq       zmm9, zmm5, 63
    vpclmulqdq   zmm10, zmm2, zmm1, 17                      // 58
    vpternlogq   zmm9, zmm3, zmm5, 150
    vpunpcklqdq  zmm3, zmm14, zmm9
    vpxorq       zmm4, zmm4, zmm8                           // 58
    vpternlogq   zmm3, zmm6, zmm7, 150
    vpclmulqdq   zmm1, zmm2, zmm1, 0                        // 58
    vextracti32x4 xmm2, zmm3, 1
    vextracti32x4 xmm5, zmm3, 2
    vpxorq       zmm6, zmm10, zmm4                          // 58
    vpunpckhqdq  zmm6, zmm6, [rip + .Licelake_gls254_squared_decode_vartime_c22] // 58
    vpxor        xmm2, xmm3, xmm2
    vpxorq       zmm6, zmm10, zmm6                          // 58
    vpxor        xmm3, xmm3, xmm5
    // 59: point.x = reduced(x)
    vpsrad       xmm5, xmm2, 31
    vpaddq       zmm7, zmm6, zmm6                           // 58
    vpsrlq       zmm8, zmm6, 63                             // 58
    vpshufd      xmm5, xmm5, 255
    vpsrad       xmm9, xmm3, 31
    vpternlogq   zmm8, zmm4, zmm6, 150                      // 58
    vpternlogq   xmm2, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c23], 120
    vpshufd      xmm4, xmm9, 255
    vpunpcklqdq  zmm5, zmm14, zmm8                          // 58
    // 60: store r
    vmovdqu      [rdi], xmm2
    vpternlogq   xmm3, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c23], 120 // 59
    vpternlogq   zmm5, zmm1, zmm7, 150                      // 58
    vmovdqu      [rdi + 16], xmm3
    // 58: point.lam = slope^2*inverse + offset
    vextracti32x4 xmm1, zmm5, 1
    vextracti32x4 xmm2, zmm5, 2
    vpternlogq   xmm0, xmm5, xmm1, 150
    vpternlogq   xmm12, xmm5, xmm2, 150
    // 61: point.lam = reduced(lam)
    vpsrad       xmm1, xmm0, 31
    vpsrad       xmm2, xmm12, 31
    vpshufd      xmm1, xmm1, 255
    vpshufd      xmm2, xmm2, 255
    vpternlogq   xmm0, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c23], 120
    vpternlogq   xmm12, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c23], 120
    vmovdqu      [rdi + 32], xmm0                           // 60
    vmovdqu      [rdi + 48], xmm12                          // 60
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
    .type gharial_icelake_gls254_squared_decode_vartime, %function
    .size gharial_icelake_gls254_squared_decode_vartime, . - gharial_icelake_gls254_squared_decode_vartime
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
.Licelake_gls254_squared_decode_vartime_c22:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_squared_decode_vartime_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_squared_decode_vartime_c8:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Licelake_gls254_squared_decode_vartime_c9:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Licelake_gls254_squared_decode_vartime_c10:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Licelake_gls254_squared_decode_vartime_c11:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Licelake_gls254_squared_decode_vartime_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Licelake_gls254_squared_decode_vartime_c3:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_squared_decode_vartime_c4:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_squared_decode_vartime_c1:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_squared_decode_vartime_c2:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_squared_decode_vartime_c5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_squared_decode_vartime_c6:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_squared_decode_vartime_c17:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Licelake_gls254_squared_decode_vartime_c18:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Licelake_gls254_squared_decode_vartime_c20:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Licelake_gls254_squared_decode_vartime_c21:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Licelake_gls254_squared_decode_vartime_c13:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Licelake_gls254_squared_decode_vartime_c15:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Licelake_gls254_squared_decode_vartime_c12:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Licelake_gls254_squared_decode_vartime_c14:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Licelake_gls254_squared_decode_vartime_c16:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Licelake_gls254_squared_decode_vartime_c19:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Licelake_gls254_squared_decode_vartime_c23:
    .quad 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
