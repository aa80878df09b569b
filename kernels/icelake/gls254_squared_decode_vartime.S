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
// Cost     1736 instructions (174 vpclmulqdq), 25 vector registers, no stack, 10864 bytes of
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
    vpclmulqdq   xmm12, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpclmulqdq   xmm13, xmm2, xmm5, 16                      // 6
    vpxor        xmm10, xmm10, xmm12
    vpternlogq   xmm1, xmm10, xmm7, 150
    vpsrlq       xmm7, xmm10, 63
    vpclmulqdq   xmm12, xmm2, xmm5, 1                       // 6
    vpunpckhqdq  xmm14, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpand        xmm15, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm7, xmm10, xmm14
    vpternlogq   xmm15, xmm11, xmm3, 150
    vmovdqu      xmm3, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpclmulqdq   xmm10, xmm2, xmm5, 17                      // 6
    vpaddq       xmm7, xmm7, xmm7
    vpternlogq   xmm7, xmm15, xmm1, 150
    vpclmulqdq   xmm1, xmm2, xmm5, 0                        // 6
    vinserti128  ymm11, ymm7, xmm7, 1                       // 8
    vpclmulqdq   xmm14, xmm6, xmm6, 17                      // 6
    vpclmulqdq   xmm6, xmm6, xmm6, 0                        // 6
    vpclmulqdq   ymm15, ymm9, ymm11, 16                     // 8
    vpxor        xmm10, xmm10, xmm14                        // 6
    vpternlogq   xmm13, xmm10, xmm12, 150                   // 6
    vpsrlq       xmm12, xmm10, 63                           // 6
    vpclmulqdq   ymm14, ymm9, ymm11, 1                      // 8
    // 6: norm_b = norm(b)
    vpunpckhqdq  xmm16, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpandq       xmm17, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        xmm12, xmm13, xmm12
    vpxorq       xmm10, xmm10, xmm16
    vpternlogq   xmm17, xmm1, xmm6, 150
    vpunpcklqdq  xmm1, xmm3, xmm12
    vpclmulqdq   ymm6, ymm9, ymm11, 17                      // 8
    vpaddq       xmm10, xmm10, xmm10
    vpternlogq   xmm10, xmm17, xmm1, 150
    vpclmulqdq   ymm1, ymm9, ymm11, 0                       // 8
    vinserti128  ymm9, ymm10, xmm10, 1                      // 7
    vpclmulqdq   ymm11, ymm8, ymm9, 16                      // 7
    vpternlogq   ymm15, ymm6, ymm14, 150                    // 8
    vpsrlq       ymm12, ymm6, 63                            // 8
    vpclmulqdq   ymm13, ymm8, ymm9, 1                       // 7
    vpunpckhqdq  ymm14, ymm15, [rip + .Licelake_gls254_squared_decode_vartime_c8] // 8
    vpternlogq   ymm1, ymm15, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120 // 8
    vpxor        ymm12, ymm15, ymm12                        // 8
    vpclmulqdq   ymm15, ymm8, ymm9, 17                      // 7
    vpxor        ymm6, ymm6, ymm14                          // 8
    vmovdqu      ymm14, [rip + .Licelake_gls254_squared_decode_vartime_c8] // 8
    vpunpcklqdq  ymm12, ymm14, ymm12                        // 8
    vpclmulqdq   ymm8, ymm8, ymm9, 0                        // 7
    vpaddq       ymm6, ymm6, ymm6                           // 8
    vpternlogq   ymm6, ymm1, ymm12, 150                     // 8
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm1, xmm7, xmm10, 16
    // 7: early_a = conj(a)*norm_b
    vpternlogq   ymm11, ymm15, ymm13, 150
    vpsrlq       ymm9, ymm15, 63
    vpunpckhqdq  ymm12, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm9, ymm11, ymm9
    vpclmulqdq   xmm13, xmm7, xmm10, 1                      // 9
    vpxor        ymm12, ymm15, ymm12
    vpternlogq   ymm8, ymm11, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm9, ymm14, ymm9
    vpaddq       ymm11, ymm12, ymm12
    vpclmulqdq   xmm12, xmm7, xmm10, 17                     // 9
    vpternlogq   ymm11, ymm8, ymm9, 150
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm7, xmm7, xmm10, 0
    vpternlogq   xmm1, xmm12, xmm13, 150
    vpsrlq       xmm8, xmm12, 63
    vpunpckhqdq  xmm9, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm8, xmm1, xmm8
    vpxor        xmm9, xmm12, xmm9
    vpternlogq   xmm7, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c7], 120
    vpunpcklqdq  xmm1, xmm3, xmm8
    vpaddq       xmm8, xmm9, xmm9
    vpternlogq   xmm8, xmm7, xmm1, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm1, xmm8, xmm8, 17
    vpclmulqdq   xmm7, xmm8, xmm8, 0
    vpunpckhqdq  xmm9, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm9, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm7, xmm9, 150
    vpclmulqdq   xmm7, xmm8, xmm1, 16
    vpclmulqdq   xmm9, xmm8, xmm1, 1
    vpclmulqdq   xmm10, xmm8, xmm1, 17
    vpclmulqdq   xmm1, xmm8, xmm1, 0
    vpternlogq   xmm7, xmm10, xmm9, 150
    vpsrlq       xmm9, xmm10, 63
    vpunpckhqdq  xmm12, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm9, xmm7, xmm9
    vpxor        xmm10, xmm10, xmm12
    vpternlogq   xmm1, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c7], 120
    vpunpcklqdq  xmm7, xmm3, xmm9
    vpaddq       xmm9, xmm10, xmm10
    vpternlogq   xmm9, xmm1, xmm7, 150
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm9, xmm9, 17
    // 12: chain, product = chain*power, product*power
    vinserti128  ymm7, ymm9, xmm8, 1
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm8, xmm9, xmm9, 0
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
    // 12: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm8, xmm8, 1
    vpclmulqdq   ymm8, ymm7, ymm1, 16
    vpclmulqdq   ymm9, ymm7, ymm1, 1
    vpclmulqdq   ymm10, ymm7, ymm1, 17
    vpclmulqdq   ymm1, ymm7, ymm1, 0
    vpternlogq   ymm8, ymm10, ymm9, 150
    vpsrlq       ymm7, ymm10, 63
    vpunpckhqdq  ymm9, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm9, ymm10, ymm9
    vpternlogq   ymm1, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm7, ymm14, ymm7
    vpaddq       ymm8, ymm9, ymm9
    vpternlogq   ymm8, ymm1, ymm7, 150
    // 13: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm8, xmm8, 17
    vpclmulqdq   xmm7, xmm8, xmm8, 0
    vpunpckhqdq  xmm9, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm9, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm7, xmm9, 150
    vpclmulqdq   xmm7, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm9, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm7, xmm7, xmm9
    vpaddq       xmm9, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm3, xmm7
    vpternlogq   xmm7, xmm1, xmm9, 150
    vpclmulqdq   xmm1, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm9, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm9, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpternlogq   xmm1, xmm7, xmm9, 150
    vpclmulqdq   xmm7, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm9, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm7, xmm7, xmm9
    vpaddq       xmm9, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm3, xmm7
    vpternlogq   xmm7, xmm1, xmm9, 150
    // 14: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm7, xmm7, 1
    vpclmulqdq   ymm7, ymm8, ymm1, 16
    vpclmulqdq   ymm9, ymm8, ymm1, 1
    vpclmulqdq   ymm10, ymm8, ymm1, 17
    vpclmulqdq   ymm1, ymm8, ymm1, 0
    vpternlogq   ymm7, ymm10, ymm9, 150
    vpsrlq       ymm8, ymm10, 63
    vpunpckhqdq  ymm9, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm8, ymm7, ymm8
    vpxor        ymm9, ymm10, ymm9
    vpternlogq   ymm1, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm7, ymm14, ymm8
    vpaddq       ymm8, ymm9, ymm9
    vpternlogq   ymm8, ymm1, ymm7, 150
    // 15: power = chain^(2^run)
    vinserti128  ymm1, ymm8, xmm8, 1
    vgf2p8affineqb ymm7, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm9, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm10, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm12, ymm7, 57
    vpshufd      ymm13, ymm7, 78
    vpshufd      ymm15, ymm7, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm12, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm18, ymm12, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm19, ymm12, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm12, ymm16, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm7, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm13, ymm10, 57
    vpshufd      ymm15, ymm10, 78
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm7, ymm10, 147
    vpshufd      ymm9, ymm1, 57
    vpshufd      ymm10, ymm1, 78
    vpshufd      ymm13, ymm1, 147
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm17, ymm1, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm12, ymm1, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm1, ymm18, ymm18, 1
    vpalignr     ymm7, ymm19, ymm19, 2
    vpalignr     ymm9, ymm12, ymm12, 3
    vpxor        ymm7, ymm7, ymm9
    vpternlogq   ymm7, ymm17, ymm1, 150
    vextracti128 xmm1, ymm7, 1
    vpxor        xmm1, xmm7, xmm1
    // 16: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm7, ymm8, ymm1, 16
    vpclmulqdq   ymm9, ymm8, ymm1, 1
    vpclmulqdq   ymm10, ymm8, ymm1, 17
    vpclmulqdq   ymm1, ymm8, ymm1, 0
    vpternlogq   ymm7, ymm10, ymm9, 150
    vpsrlq       ymm8, ymm10, 63
    vpunpckhqdq  ymm9, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm8, ymm7, ymm8
    vpxor        ymm9, ymm10, ymm9
    vpternlogq   ymm1, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm7, ymm14, ymm8
    vpaddq       ymm8, ymm9, ymm9
    vpternlogq   ymm8, ymm1, ymm7, 150
    // 17: power = chain^(2^run)
    vinserti128  ymm1, ymm8, xmm8, 1
    vgf2p8affineqb ymm7, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm9, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm10, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm12, ymm7, 57
    vpshufd      ymm13, ymm7, 78
    vpshufd      ymm15, ymm7, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm12, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm18, ymm12, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm19, ymm12, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm12, ymm16, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm7, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm13, ymm10, 57
    vpshufd      ymm15, ymm10, 78
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm7, ymm10, 147
    vpshufd      ymm9, ymm1, 57
    vpshufd      ymm10, ymm1, 78
    vpshufd      ymm13, ymm1, 147
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm17, ymm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm12, ymm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm1, ymm18, ymm18, 1
    vpalignr     ymm7, ymm19, ymm19, 2
    vpalignr     ymm9, ymm12, ymm12, 3
    vpxor        ymm7, ymm7, ymm9
    vpternlogq   ymm7, ymm17, ymm1, 150
    vextracti128 xmm1, ymm7, 1
    vpxor        xmm1, xmm7, xmm1
    // 18: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm7, ymm8, ymm1, 16
    vpclmulqdq   ymm9, ymm8, ymm1, 1
    vpclmulqdq   ymm10, ymm8, ymm1, 17
    vpclmulqdq   ymm1, ymm8, ymm1, 0
    vpternlogq   ymm7, ymm10, ymm9, 150
    vpsrlq       ymm8, ymm10, 63
    vpunpckhqdq  ymm9, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm8, ymm7, ymm8
    vpxor        ymm9, ymm10, ymm9
    vpternlogq   ymm1, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm7, ymm14, ymm8
    vpaddq       ymm8, ymm9, ymm9
    vpternlogq   ymm8, ymm1, ymm7, 150
    // 19: power = chain^(2^run)
    vinserti128  ymm1, ymm8, xmm8, 1
    vgf2p8affineqb ymm7, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm9, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm10, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm12, ymm7, 57
    vpshufd      ymm13, ymm7, 78
    vpshufd      ymm15, ymm7, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm12, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm18, ymm12, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm19, ymm12, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm12, ymm16, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm7, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm13, ymm10, 57
    vpshufd      ymm15, ymm10, 78
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm7, ymm10, 147
    vpshufd      ymm9, ymm1, 57
    vpshufd      ymm10, ymm1, 78
    vpshufd      ymm13, ymm1, 147
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm17, ymm1, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm12, ymm1, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm1, ymm18, ymm18, 1
    vpalignr     ymm7, ymm19, ymm19, 2
    vpalignr     ymm9, ymm12, ymm12, 3
    vpxor        ymm7, ymm7, ymm9
    vpternlogq   ymm7, ymm17, ymm1, 150
    vextracti128 xmm1, ymm7, 1
    vpxor        xmm1, xmm7, xmm1
    // 20: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm7, ymm8, ymm1, 16
    vpclmulqdq   ymm9, ymm8, ymm1, 1
    vpclmulqdq   ymm10, ymm8, ymm1, 17
    vpclmulqdq   ymm1, ymm8, ymm1, 0
    vpternlogq   ymm7, ymm10, ymm9, 150
    vpsrlq       ymm8, ymm10, 63
    vpunpckhqdq  ymm9, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm8, ymm7, ymm8
    vpxor        ymm9, ymm10, ymm9
    vpternlogq   ymm1, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm7, ymm14, ymm8
    vpaddq       ymm8, ymm9, ymm9
    vpternlogq   ymm8, ymm1, ymm7, 150
    vextracti128 xmm1, ymm8, 1
    // 21: product*chain^(2^last)
    vinserti128  ymm7, ymm8, xmm8, 1
    vgf2p8affineqb ymm8, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm9, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm10, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm7, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm12, ymm8, 57
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm15, ymm8, 147
    vpshufd      ymm16, ymm9, 57
    vpandq       ymm17, ymm12, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm18, ymm12, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm19, ymm12, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm12, ymm8, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm17, ymm16, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm18, ymm16, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm12, ymm16, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm8, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm13, ymm10, 57
    vpshufd      ymm15, ymm10, 78
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm12, ymm8, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm17, ymm15, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm19, ymm15, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm12, ymm15, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm8, ymm10, 147
    vpshufd      ymm9, ymm7, 57
    vpshufd      ymm10, ymm7, 78
    vpshufd      ymm13, ymm7, 147
    vpternlogq   ymm17, ymm8, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm18, ymm8, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm19, ymm8, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm12, ymm8, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm17, ymm7, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm18, ymm7, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm12, ymm7, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm18, ymm9, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm19, ymm9, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm18, ymm10, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm19, ymm10, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm18, ymm13, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm19, ymm13, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm12, ymm13, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm7, ymm18, ymm18, 1
    vpalignr     ymm8, ymm19, ymm19, 2
    vpalignr     ymm9, ymm12, ymm12, 3
    vpxor        ymm8, ymm8, ymm9
    vpternlogq   ymm8, ymm17, ymm7, 150
    vextracti128 xmm7, ymm8, 1
    vpxor        xmm7, xmm8, xmm7
    vpclmulqdq   xmm8, xmm1, xmm7, 16
    vpclmulqdq   xmm9, xmm1, xmm7, 1
    vpclmulqdq   xmm10, xmm1, xmm7, 17
    vpclmulqdq   xmm1, xmm1, xmm7, 0
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c19]
    vpxor        xmm7, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c20]
    vpternlogq   xmm8, xmm10, xmm9, 150                     // 21
    vpsrlq       xmm9, xmm10, 63                            // 21
    vinserti128  ymm0, ymm0, xmm4, 1
    // 21: product*chain^(2^last)
    vpunpckhqdq  xmm12, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm9, xmm8, xmm9
    vpxor        xmm10, xmm10, xmm12
    vpternlogq   xmm1, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c7], 120
    vpunpcklqdq  xmm8, xmm3, xmm9
    vpaddq       xmm9, xmm10, xmm10
    vpternlogq   xmm9, xmm1, xmm8, 150
    // 23: over_a = early_a*inverse
    vinserti128  ymm1, ymm9, xmm9, 1
    vpclmulqdq   ymm8, ymm11, ymm1, 16
    vpclmulqdq   ymm9, ymm11, ymm1, 1
    vpclmulqdq   ymm10, ymm11, ymm1, 17
    vpclmulqdq   ymm11, ymm11, ymm1, 0
    // 24: over_b = early_b*inverse
    vpclmulqdq   ymm12, ymm6, ymm1, 16
    vpternlogq   ymm8, ymm10, ymm9, 150                     // 23
    vpsrlq       ymm9, ymm10, 63                            // 23
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c22]
    vpxor        xmm13, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c23]
    vpunpckhqdq  ymm15, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c8] // 23
    vpxor        ymm9, ymm8, ymm9                           // 23
    vpclmulqdq   ymm16, ymm6, ymm1, 1                       // 24
    // 23: over_a = early_a*inverse
    vpxor        ymm10, ymm10, ymm15
    vpternlogq   ymm11, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm8, ymm14, ymm9
    vpaddq       ymm9, ymm10, ymm10
    vpclmulqdq   ymm10, ymm6, ymm1, 17                      // 24
    vpternlogq   ymm9, ymm11, ymm8, 150
    vextracti128 xmm8, ymm9, 1
    vpclmulqdq   ymm1, ymm6, ymm1, 0                        // 24
    vpternlogq   ymm12, ymm10, ymm16, 150                   // 24
    vpsrlq       ymm6, ymm10, 63                            // 24
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm11, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c15]
    vpand        xmm8, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c17]
    vpunpckhqdq  ymm15, ymm12, [rip + .Licelake_gls254_squared_decode_vartime_c8] // 24
    vpxor        ymm6, ymm12, ymm6                          // 24
    vpternlogq   xmm11, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c14], 120
    vpternlogq   xmm8, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c16], 120
    vpxor        ymm4, ymm10, ymm15                         // 24
    vpternlogq   ymm1, ymm12, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120 // 24
    vpunpcklqdq  ymm6, ymm14, ymm6                          // 24
    vpxor        xmm10, xmm11, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    vpaddq       ymm4, ymm4, ymm4                           // 24
    vpxor        xmm8, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    vpternlogq   ymm4, ymm1, ymm6, 150                      // 24
    vpunpckldq   xmm1, xmm10, xmm8
    vpunpckhdq   xmm6, xmm10, xmm8
    vextracti128 xmm8, ymm4, 1                              // 24
    vpxor        xmm1, xmm1, xmm6
    vpunpcklqdq  xmm6, xmm1, xmm1
    vpunpckhqdq  xmm1, xmm1, xmm1
    vpxor        xmm1, xmm6, xmm1
    vpslld       xmm6, xmm1, 16
    vpxor        xmm1, xmm1, xmm6
    vpslld       xmm6, xmm1, 8
    vpxor        xmm1, xmm1, xmm6
    vpslld       xmm6, xmm1, 4
    vpxor        xmm1, xmm1, xmm6
    vpslld       xmm6, xmm1, 2
    vpxor        xmm1, xmm1, xmm6
    vpaddd       xmm6, xmm1, xmm1
    vpxor        xmm1, xmm1, xmm6
    vpsrad       xmm1, xmm1, 31
    vpshufd      xmm6, xmm1, 0
    vpshufd      xmm1, xmm1, 85
    vmovdqu      xmm10, xmm1                                // 22
    vpternlogq   xmm10, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c19], 106 // 22
    vpternlogq   xmm1, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c22], 106 // 25
    vpternlogq   xmm10, xmm6, [rip + .Licelake_gls254_squared_decode_vartime_c18], 226 // 22
    vpternlogq   xmm6, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c21], 202 // 25
    vinserti128  ymm1, ymm10, xmm10, 1                      // 22
    vinserti128  ymm6, ymm6, xmm6, 1                        // 25
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm10, ymm0, ymm1, 16
    vpclmulqdq   ymm11, ymm0, ymm1, 1
    vpclmulqdq   ymm12, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    vpclmulqdq   ymm1, ymm9, ymm6, 16                       // 25
    vpternlogq   ymm10, ymm12, ymm11, 150
    vpsrlq       ymm11, ymm12, 63
    vpunpckhqdq  ymm15, ymm10, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm11, ymm10, ymm11
    vpclmulqdq   ymm16, ymm9, ymm6, 1                       // 25
    vpxor        ymm12, ymm12, ymm15
    vpternlogq   ymm0, ymm10, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm10, ymm14, ymm11
    vpaddq       ymm11, ymm12, ymm12
    vpclmulqdq   ymm12, ymm9, ymm6, 17                      // 25
    vpternlogq   ymm11, ymm0, ymm10, 150
    vextracti128 xmm0, ymm11, 1
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm6, ymm9, ymm6, 0
    vpternlogq   ymm1, ymm12, ymm16, 150
    vpsrlq       ymm9, ymm12, 63
    vpunpckhqdq  ymm10, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm9, ymm1, ymm9
    vpxor        ymm10, ymm12, ymm10
    vpternlogq   ymm6, ymm1, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm1, ymm14, ymm9
    vpaddq       ymm9, ymm10, ymm10
    vpternlogq   ymm9, ymm6, ymm1, 150
    vextracti128 xmm1, ymm9, 1
    // 27: both = x + twin_x
    vpxor        xmm6, xmm11, xmm9
    vpxor        xmm1, xmm0, xmm1
    // 28: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm10, xmm6, xmm1
    vpclmulqdq   xmm12, xmm10, xmm10, 17
    vpclmulqdq   xmm15, xmm10, xmm10, 0
    vpunpckhqdq  xmm16, xmm12, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxorq       xmm12, xmm12, xmm16
    vpaddq       xmm16, xmm12, xmm12
    vpunpcklqdq  xmm12, xmm3, xmm12
    vpternlogq   xmm12, xmm15, xmm16, 150
    vpxor        xmm12, xmm12, xmm6
    vinserti128  ymm12, ymm12, xmm12, 1
    vgf2p8affineqb ymm15, ymm12, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm16, ymm12, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm17, ymm12, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm12, ymm12, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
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
    vpshufd      ymm16, ymm12, 57
    vpshufd      ymm17, ymm12, 78
    vpshufd      ymm19, ymm12, 147
    vpternlogq   ymm22, ymm15, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm23, ymm15, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm24, ymm15, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm18, ymm15, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm23, ymm12, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm24, ymm12, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm18, ymm12, [rip + gharial_table_quartic_root_masks + 1632], 120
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
    vpunpckhqdq  xmm12, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpalignr     ymm15, ymm23, ymm23, 1
    vpalignr     ymm16, ymm24, ymm24, 2
    vpalignr     ymm17, ymm18, ymm18, 3
    vpsrlq       xmm12, xmm12, 63
    vpunpckhqdq  xmm18, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       xmm19, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c15]
    vpand        xmm8, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c17]
    vpternlogq   xmm12, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 28
    vpsrlq       xmm18, xmm18, 63                           // 28
    vpternlogq   xmm19, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c14], 120
    vpxorq       ymm16, ymm16, ymm17                        // 28
    vpternlogq   xmm8, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c16], 120
    vpternlogq   xmm9, xmm18, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 28
    vpxorq       xmm17, xmm19, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    vpternlogq   ymm16, ymm22, ymm15, 150                   // 28
    vpxor        xmm8, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vinserti128  ymm2, ymm2, xmm5, 1
    vextracti32x4 xmm5, ymm16, 1                            // 28
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckldq   xmm15, xmm17, xmm8
    vpunpckhdq   xmm8, xmm17, xmm8
    vpxor        xmm8, xmm15, xmm8
    vpunpcklqdq  xmm15, xmm8, xmm8
    vpunpckhqdq  xmm8, xmm8, xmm8
    vpxorq       xmm5, xmm16, xmm5                          // 28
    vpxor        xmm8, xmm15, xmm8
    vpternlogq   xmm10, xmm5, xmm12, 150                    // 28
    vpclmulqdq   xmm12, xmm5, xmm5, 17                      // 28
    vpternlogq   xmm9, xmm5, xmm6, 150                      // 28
    vpslld       xmm15, xmm8, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 0                        // 28
    vpxor        xmm8, xmm8, xmm15
    vpslld       xmm15, xmm8, 8
    vpunpckhqdq  xmm16, xmm12, [rip + .Licelake_gls254_squared_decode_vartime_c6] // 28
    vpxor        xmm8, xmm8, xmm15
    vpxorq       xmm12, xmm12, xmm16                        // 28
    vpslld       xmm15, xmm8, 4
    vpaddq       xmm16, xmm12, xmm12                        // 28
    vpunpcklqdq  xmm12, xmm3, xmm12                         // 28
    vpxor        xmm8, xmm8, xmm15
    vpternlogq   xmm12, xmm5, xmm16, 150                    // 28
    vpslld       xmm5, xmm8, 2
    vpternlogq   xmm10, xmm1, xmm12, 150                    // 28
    vpxor        xmm5, xmm8, xmm5
    vpaddd       xmm8, xmm5, xmm5
    vpxor        xmm5, xmm5, xmm8
    vpsrad       xmm5, xmm5, 31
    vpshufd      xmm8, xmm5, 0
    vpshufd      xmm5, xmm5, 85
    vpternlogq   xmm7, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c19], 106 // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpternlogq   xmm5, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c22], 106
    vpternlogq   xmm7, xmm8, [rip + .Licelake_gls254_squared_decode_vartime_c18], 226 // 30
    vpternlogq   xmm8, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c21], 202
    vinserti128  ymm5, ymm7, xmm7, 1                        // 30
    vinserti128  ymm7, ymm8, xmm8, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm8, ymm2, ymm5, 16
    vpclmulqdq   ymm12, ymm2, ymm5, 1
    vpclmulqdq   ymm13, ymm2, ymm5, 17
    vpclmulqdq   ymm2, ymm2, ymm5, 0
    vpclmulqdq   ymm5, ymm4, ymm7, 16                       // 31
    vpternlogq   ymm8, ymm13, ymm12, 150
    vpsrlq       ymm12, ymm13, 63
    vpunpckhqdq  ymm15, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm12, ymm8, ymm12
    vpclmulqdq   ymm16, ymm4, ymm7, 1                       // 31
    vpxor        ymm13, ymm13, ymm15
    vpternlogq   ymm2, ymm8, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm8, ymm14, ymm12
    vpaddq       ymm12, ymm13, ymm13
    vpclmulqdq   ymm13, ymm4, ymm7, 17                      // 31
    vpternlogq   ymm12, ymm2, ymm8, 150
    vextracti128 xmm2, ymm12, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm4, ymm4, ymm7, 0
    vpternlogq   ymm5, ymm13, ymm16, 150
    vpsrlq       ymm7, ymm13, 63
    vpunpckhqdq  ymm8, ymm5, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm5, ymm7
    vpxor        ymm8, ymm13, ymm8
    vpternlogq   ymm4, ymm5, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm5, ymm14, ymm7
    vpaddq       ymm7, ymm8, ymm8
    vpternlogq   ymm7, ymm4, ymm5, 150
    vextracti128 xmm4, ymm7, 1
    // 32: both = x + twin_x
    vpxor        xmm5, xmm12, xmm7
    vpxor        xmm4, xmm2, xmm4
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm8, xmm5, xmm4
    vpclmulqdq   xmm13, xmm8, xmm8, 17
    vpclmulqdq   xmm15, xmm8, xmm8, 0
    vpunpckhqdq  xmm16, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxorq       xmm13, xmm13, xmm16
    vpaddq       xmm16, xmm13, xmm13
    vpunpcklqdq  xmm13, xmm3, xmm13
    vpternlogq   xmm13, xmm15, xmm16, 150
    vpxor        xmm13, xmm13, xmm5
    vinserti128  ymm13, ymm13, xmm13, 1
    vgf2p8affineqb ymm15, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm16, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm17, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm13, ymm13, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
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
    vpunpckhqdq  xmm13, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpalignr     ymm15, ymm23, ymm23, 1
    vpalignr     ymm16, ymm24, ymm24, 2
    vpalignr     ymm17, ymm18, ymm18, 3
    vpsrlq       xmm13, xmm13, 63
    vpunpckhqdq  xmm18, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm19, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpunpckhqdq  xmm20, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpternlogq   xmm13, xmm4, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 33
    vpsrlq       xmm18, xmm18, 63                           // 33
    vpsrlq       xmm19, xmm19, 63
    vpxorq       ymm16, ymm16, ymm17                        // 33
    vpsrlq       xmm17, xmm20, 63
    vpternlogq   xmm7, xmm18, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40 // 33
    vpternlogq   xmm19, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40
    vpternlogq   ymm16, ymm22, ymm15, 150                   // 33
    vpternlogq   xmm17, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c5], 40
    vpslld       xmm15, xmm19, 31
    vextracti32x4 xmm18, ymm16, 1                           // 33
    vpslld       xmm17, xmm17, 31
    // 35: m = q.x*d_lambda
    vpxorq       xmm19, xmm12, xmm2
    vpsrad       xmm15, xmm15, 31                           // 34
    vinserti32x4 ymm20, ymm12, xmm2, 1
    vpsrad       xmm17, xmm17, 31                           // 34
    vpshufd      xmm15, xmm15, 0                            // 34
    vinserti32x4 zmm19, zmm20, xmm19, 2
    vpshufd      xmm17, xmm17, 0                            // 34
    vpxorq       xmm16, xmm16, xmm18                        // 33
    vpxorq       xmm15, xmm15, xmm17                        // 34
    vpternlogq   xmm8, xmm16, xmm13, 150                    // 33
    vpclmulqdq   xmm13, xmm16, xmm16, 17                    // 33
    vpternlogq   xmm5, xmm16, xmm7, 150                     // 33
    vpternlogq   xmm11, xmm15, xmm6, 120                    // 34
    vpternlogq   xmm0, xmm15, xmm1, 120                     // 34
    vpternlogq   xmm9, xmm15, [rip + .Licelake_gls254_squared_decode_vartime_c5], 120 // 34
    vpclmulqdq   xmm1, xmm16, xmm16, 0                      // 33
    // 36: dx_squared = (p.x + q.x)^2
    vpxor        xmm6, xmm11, xmm12
    vpxor        xmm2, xmm0, xmm2
    // 37: d_lambda = p.lam + q.lam
    vpxor        xmm5, xmm9, xmm5
    // 38: fraction.x = p.x*d_lambda*m
    vpxor        xmm7, xmm11, xmm0
    vinserti128  ymm0, ymm11, xmm0, 1
    vpunpcklqdq  xmm11, xmm6, xmm2                          // 36
    vpunpckhqdq  xmm2, xmm6, xmm2                           // 36
    vpunpckhqdq  xmm6, xmm13, [rip + .Licelake_gls254_squared_decode_vartime_c6] // 33
    vinserti32x4 zmm0, zmm0, xmm7, 2
    vpsrlq       xmm7, xmm2, 32                             // 36
    vpxor        xmm6, xmm13, xmm6                          // 33
    vpxor        xmm2, xmm2, xmm7                           // 36
    vpaddq       xmm7, xmm6, xmm6                           // 33
    vpunpcklqdq  xmm6, xmm3, xmm6                           // 33
    vpsllq       xmm12, xmm2, 32                            // 36
    vgf2p8affineqb xmm13, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c3], 0 // 36
    vpternlogq   xmm6, xmm1, xmm7, 150                      // 33
    vgf2p8affineqb xmm1, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c4], 0 // 36
    vpxor        xmm2, xmm11, xmm12                         // 36
    vpternlogq   xmm4, xmm8, xmm6, 150                      // 33
    vgf2p8affineqb xmm6, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c1], 0 // 36
    vgf2p8affineqb xmm2, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c2], 0 // 36
    vpxor        xmm4, xmm10, xmm4                          // 37
    // 39: denominator = dx_squared*d_lambda
    vpxor        xmm7, xmm5, xmm4
    vinserti128  ymm4, ymm5, xmm4, 1
    vinserti32x4 zmm4, zmm4, xmm7, 2
    vpxor        xmm5, xmm6, xmm13                          // 36
    vpxor        xmm1, xmm2, xmm1                           // 36
    vpclmulqdq   zmm2, zmm19, zmm4, 16                      // 35
    vpunpcklbw   xmm6, xmm5, xmm1                           // 36
    vpunpckhbw   xmm1, xmm5, xmm1                           // 36
    vpclmulqdq   zmm5, zmm19, zmm4, 1                       // 35
    vpxor        xmm6, xmm6, xmm1                           // 36
    vpxor        xmm7, xmm6, xmm1
    vinserti128  ymm8, ymm6, xmm1, 1
    vpclmulqdq   zmm11, zmm19, zmm4, 17                     // 35
    vinserti32x4 zmm7, zmm8, xmm7, 2
    vpclmulqdq   zmm8, zmm7, zmm4, 16
    vpclmulqdq   zmm12, zmm7, zmm4, 1
    vpternlogq   zmm2, zmm11, zmm5, 150                     // 35
    vpsrlq       zmm5, zmm11, 63                            // 35
    vpclmulqdq   zmm13, zmm7, zmm4, 17
    vpunpckhqdq  zmm15, zmm2, [rip + .Licelake_gls254_squared_decode_vartime_c24] // 35
    vpxorq       zmm5, zmm2, zmm5                           // 35
    vpclmulqdq   zmm7, zmm7, zmm4, 0
    // 35: m = q.x*d_lambda
    vpxorq       zmm11, zmm11, zmm15
    vmovdqu64    zmm15, [rip + .Licelake_gls254_squared_decode_vartime_c24]
    vpunpcklqdq  zmm5, zmm15, zmm5
    vpclmulqdq   zmm16, zmm19, zmm4, 0
    // 39: denominator = dx_squared*d_lambda
    vpternlogq   zmm8, zmm13, zmm12, 150
    vpsrlq       zmm12, zmm13, 63
    vpunpckhqdq  zmm17, zmm8, [rip + .Licelake_gls254_squared_decode_vartime_c24]
    vpxorq       zmm12, zmm8, zmm12
    vpxorq       zmm13, zmm13, zmm17
    vpternlogq   zmm7, zmm8, [rip + .Licelake_gls254_squared_decode_vartime_c25], 120
    vpunpcklqdq  zmm8, zmm15, zmm12
    vpaddq       zmm12, zmm13, zmm13
    vpternlogq   zmm16, zmm2, [rip + .Licelake_gls254_squared_decode_vartime_c25], 120 // 35
    vpternlogq   zmm12, zmm7, zmm8, 150
    vpaddq       zmm2, zmm11, zmm11                         // 35
    vextracti32x4 xmm7, zmm12, 1
    vextracti32x4 xmm8, zmm12, 2
    vpternlogq   zmm2, zmm16, zmm5, 150                     // 35
    vpclmulqdq   zmm5, zmm0, zmm4, 16                       // 38
    vextracti32x4 xmm11, zmm2, 1                            // 35
    vpxor        xmm7, xmm12, xmm7
    vextracti32x4 xmm13, zmm2, 2                            // 35
    vpxor        xmm8, xmm12, xmm8
    vpclmulqdq   zmm12, zmm0, zmm4, 1                       // 38
    // 40: fraction.offset = p.lam + 1
    vpxor        xmm9, xmm9, [rip + .Licelake_gls254_squared_decode_vartime_c5]
    // 41: conjugate = conj(a)
    vpxorq       xmm16, xmm7, xmm8
    vpxor        xmm11, xmm2, xmm11                         // 35
    vpclmulqdq   zmm17, zmm0, zmm4, 17                      // 38
    vpxor        xmm2, xmm2, xmm13                          // 35
    // 42: fraction.slope = dx_squared + m
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   zmm0, zmm0, zmm4, 0                        // 38
    vpxor        xmm4, xmm11, xmm2                          // 38
    vinserti128  ymm11, ymm11, xmm2, 1                      // 38
    vpxor        xmm1, xmm1, xmm2
    // 43: x = norm(a)
    vpclmulqdq   xmm2, xmm7, xmm8, 16
    // 38: fraction.x = p.x*d_lambda*m
    vpternlogq   zmm5, zmm17, zmm12, 150
    vpsrlq       zmm12, zmm17, 63
    vpunpckhqdq  zmm13, zmm5, [rip + .Licelake_gls254_squared_decode_vartime_c24]
    vpxorq       zmm12, zmm5, zmm12
    vpxorq       zmm13, zmm17, zmm13
    vpternlogq   zmm0, zmm5, [rip + .Licelake_gls254_squared_decode_vartime_c25], 120
    vpunpcklqdq  zmm5, zmm15, zmm12
    vpaddq       zmm12, zmm13, zmm13
    vinserti32x4 zmm4, zmm11, xmm4, 2
    vpternlogq   zmm12, zmm0, zmm5, 150
    vpclmulqdq   xmm0, xmm7, xmm8, 1                        // 43
    vextracti32x4 xmm5, zmm12, 1
    vextracti32x4 xmm11, zmm12, 2
    vpclmulqdq   xmm13, xmm7, xmm8, 17                      // 43
    vpxor        xmm5, xmm12, xmm5
    vpclmulqdq   xmm7, xmm7, xmm8, 0                        // 43
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm12, xmm5, xmm11
    vinserti128  ymm5, ymm5, xmm11, 1
    vpclmulqdq   xmm11, xmm16, xmm16, 17                    // 43
    vinserti32x4 zmm5, zmm5, xmm12, 2
    vpclmulqdq   zmm12, zmm5, zmm4, 16
    vpclmulqdq   zmm17, zmm5, zmm4, 1
    vpxor        xmm11, xmm13, xmm11                        // 43
    vpclmulqdq   zmm13, zmm5, zmm4, 17
    vpternlogq   xmm2, xmm11, xmm0, 150                     // 43
    vpsrlq       xmm0, xmm11, 63                            // 43
    vpclmulqdq   zmm4, zmm5, zmm4, 0
    // 43: x = norm(a)
    vpunpckhqdq  xmm5, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpandq       xmm18, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c7]
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm16, xmm16, 0
    // 38: fraction.x = p.x*d_lambda*m
    vpternlogq   zmm12, zmm13, zmm17, 150
    vpsrlq       zmm17, zmm13, 63
    vpunpckhqdq  zmm19, zmm12, [rip + .Licelake_gls254_squared_decode_vartime_c24]
    vpxorq       zmm17, zmm12, zmm17
    vpxorq       zmm13, zmm13, zmm19
    vpternlogq   zmm4, zmm12, [rip + .Licelake_gls254_squared_decode_vartime_c25], 120
    vpunpcklqdq  zmm12, zmm15, zmm17
    vpaddq       zmm13, zmm13, zmm13
    vpxor        xmm5, xmm11, xmm5                          // 43
    vpternlogq   xmm18, xmm7, xmm2, 150                     // 43
    vpternlogq   zmm13, zmm4, zmm12, 150
    vpunpcklqdq  xmm0, xmm3, xmm0                           // 43
    vpaddq       xmm2, xmm5, xmm5                           // 43
    vextracti32x4 xmm4, zmm13, 1
    vextracti32x4 xmm5, zmm13, 2
    vpternlogq   xmm2, xmm18, xmm0, 150                     // 43
    // 44: chain = x*x^2
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpxor        xmm4, xmm13, xmm4                          // 38
    vpxor        xmm5, xmm13, xmm5                          // 38
    vpclmulqdq   xmm7, xmm2, xmm2, 0
    vpunpckhqdq  xmm11, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm0, xmm0, xmm11
    vpaddq       xmm11, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm3, xmm0
    vpternlogq   xmm0, xmm7, xmm11, 150
    vpclmulqdq   xmm7, xmm2, xmm0, 16
    vpclmulqdq   xmm11, xmm2, xmm0, 1
    vpclmulqdq   xmm12, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpternlogq   xmm7, xmm12, xmm11, 150
    vpsrlq       xmm11, xmm12, 63
    vpunpckhqdq  xmm13, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm11, xmm7, xmm11
    vpxor        xmm12, xmm12, xmm13
    vpternlogq   xmm0, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c7], 120
    vpunpcklqdq  xmm7, xmm3, xmm11
    vpaddq       xmm11, xmm12, xmm12
    vpternlogq   xmm11, xmm0, xmm7, 150
    // 45: power = chain^(2^run)
    vpclmulqdq   xmm0, xmm11, xmm11, 17
    // 46: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm11, xmm2, 1
    // 45: power = chain^(2^run)
    vpclmulqdq   xmm7, xmm11, xmm11, 0
    vpunpckhqdq  xmm11, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm0, xmm0, xmm11
    vpaddq       xmm11, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm3, xmm0
    vpternlogq   xmm0, xmm7, xmm11, 150
    vpclmulqdq   xmm7, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm11, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm11, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm3, xmm7
    vpternlogq   xmm7, xmm0, xmm11, 150
    // 46: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm7, xmm7, 1
    vpclmulqdq   ymm7, ymm2, ymm0, 16
    vpclmulqdq   ymm11, ymm2, ymm0, 1
    vpclmulqdq   ymm12, ymm2, ymm0, 17
    vpclmulqdq   ymm0, ymm2, ymm0, 0
    vpternlogq   ymm7, ymm12, ymm11, 150
    vpsrlq       ymm2, ymm12, 63
    vpunpckhqdq  ymm11, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm2, ymm7, ymm2
    vpxor        ymm11, ymm12, ymm11
    vpternlogq   ymm0, ymm7, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm2, ymm14, ymm2
    vpaddq       ymm7, ymm11, ymm11
    vpternlogq   ymm7, ymm0, ymm2, 150
    // 47: power = chain^(2^run)
    vpclmulqdq   xmm0, xmm7, xmm7, 17
    vpclmulqdq   xmm2, xmm7, xmm7, 0
    vpunpckhqdq  xmm11, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm0, xmm0, xmm11
    vpaddq       xmm11, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm3, xmm0
    vpternlogq   xmm0, xmm2, xmm11, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm11, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm11, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm2
    vpternlogq   xmm2, xmm0, xmm11, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm11, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm0, xmm0, xmm11
    vpaddq       xmm11, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm3, xmm0
    vpternlogq   xmm0, xmm2, xmm11, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm11, xmm2, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm11, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm2
    vpternlogq   xmm2, xmm0, xmm11, 150
    // 48: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm2, xmm2, 1
    vpclmulqdq   ymm2, ymm7, ymm0, 16
    vpclmulqdq   ymm11, ymm7, ymm0, 1
    vpclmulqdq   ymm12, ymm7, ymm0, 17
    vpclmulqdq   ymm0, ymm7, ymm0, 0
    vpternlogq   ymm2, ymm12, ymm11, 150
    vpsrlq       ymm7, ymm12, 63
    vpunpckhqdq  ymm11, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm2, ymm7
    vpxor        ymm11, ymm12, ymm11
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm2, ymm14, ymm7
    vpaddq       ymm7, ymm11, ymm11
    vpternlogq   ymm7, ymm0, ymm2, 150
    // 49: power = chain^(2^run)
    vinserti128  ymm0, ymm7, xmm7, 1
    vgf2p8affineqb ymm2, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm11, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm12, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm0, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm13, ymm2, 57
    vpshufd      ymm17, ymm2, 78
    vpshufd      ymm18, ymm2, 147
    vpshufd      ymm19, ymm11, 57
    vpandq       ymm20, ymm13, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm21, ymm13, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm22, ymm13, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm13, ymm19, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm2, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpshufd      ymm17, ymm12, 57
    vpshufd      ymm18, ymm12, 78
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm2, ymm12, 147
    vpshufd      ymm11, ymm0, 57
    vpshufd      ymm12, ymm0, 78
    vpshufd      ymm17, ymm0, 147
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm20, ymm0, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm22, ymm0, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm13, ymm0, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm0, ymm21, ymm21, 1
    vpalignr     ymm2, ymm22, ymm22, 2
    vpalignr     ymm11, ymm13, ymm13, 3
    vpxor        ymm2, ymm2, ymm11
    vpternlogq   ymm2, ymm20, ymm0, 150
    vextracti128 xmm0, ymm2, 1
    vpxor        xmm0, xmm2, xmm0
    // 50: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm0, xmm0, 1
    vpclmulqdq   ymm2, ymm7, ymm0, 16
    vpclmulqdq   ymm11, ymm7, ymm0, 1
    vpclmulqdq   ymm12, ymm7, ymm0, 17
    vpclmulqdq   ymm0, ymm7, ymm0, 0
    vpternlogq   ymm2, ymm12, ymm11, 150
    vpsrlq       ymm7, ymm12, 63
    vpunpckhqdq  ymm11, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm2, ymm7
    vpxor        ymm11, ymm12, ymm11
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm2, ymm14, ymm7
    vpaddq       ymm7, ymm11, ymm11
    vpternlogq   ymm7, ymm0, ymm2, 150
    // 51: power = chain^(2^run)
    vinserti128  ymm0, ymm7, xmm7, 1
    vgf2p8affineqb ymm2, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm11, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm12, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm0, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm13, ymm2, 57
    vpshufd      ymm17, ymm2, 78
    vpshufd      ymm18, ymm2, 147
    vpshufd      ymm19, ymm11, 57
    vpandq       ymm20, ymm13, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm21, ymm13, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm22, ymm13, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm13, ymm19, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm2, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpshufd      ymm17, ymm12, 57
    vpshufd      ymm18, ymm12, 78
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm2, ymm12, 147
    vpshufd      ymm11, ymm0, 57
    vpshufd      ymm12, ymm0, 78
    vpshufd      ymm17, ymm0, 147
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm20, ymm0, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm22, ymm0, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm13, ymm0, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm0, ymm21, ymm21, 1
    vpalignr     ymm2, ymm22, ymm22, 2
    vpalignr     ymm11, ymm13, ymm13, 3
    vpxor        ymm2, ymm2, ymm11
    vpternlogq   ymm2, ymm20, ymm0, 150
    vextracti128 xmm0, ymm2, 1
    vpxor        xmm0, xmm2, xmm0
    // 52: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm0, xmm0, 1
    vpclmulqdq   ymm2, ymm7, ymm0, 16
    vpclmulqdq   ymm11, ymm7, ymm0, 1
    vpclmulqdq   ymm12, ymm7, ymm0, 17
    vpclmulqdq   ymm0, ymm7, ymm0, 0
    vpternlogq   ymm2, ymm12, ymm11, 150
    vpsrlq       ymm7, ymm12, 63
    vpunpckhqdq  ymm11, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm2, ymm7
    vpxor        ymm11, ymm12, ymm11
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm2, ymm14, ymm7
    vpaddq       ymm7, ymm11, ymm11
    vpternlogq   ymm7, ymm0, ymm2, 150
    // 53: power = chain^(2^run)
    vinserti128  ymm0, ymm7, xmm7, 1
    vgf2p8affineqb ymm2, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm11, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm12, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm0, ymm0, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm13, ymm2, 57
    vpshufd      ymm17, ymm2, 78
    vpshufd      ymm18, ymm2, 147
    vpshufd      ymm19, ymm11, 57
    vpandq       ymm20, ymm13, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm21, ymm13, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm22, ymm13, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm13, ymm19, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm2, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpshufd      ymm17, ymm12, 57
    vpshufd      ymm18, ymm12, 78
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm2, ymm12, 147
    vpshufd      ymm11, ymm0, 57
    vpshufd      ymm12, ymm0, 78
    vpshufd      ymm17, ymm0, 147
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm20, ymm0, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm22, ymm0, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm13, ymm0, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm0, ymm21, ymm21, 1
    vpalignr     ymm2, ymm22, ymm22, 2
    vpalignr     ymm11, ymm13, ymm13, 3
    vpxor        ymm2, ymm2, ymm11
    vpternlogq   ymm2, ymm20, ymm0, 150
    vextracti128 xmm0, ymm2, 1
    vpxor        xmm0, xmm2, xmm0
    // 54: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm0, xmm0, 1
    vpclmulqdq   ymm2, ymm7, ymm0, 16
    vpclmulqdq   ymm11, ymm7, ymm0, 1
    vpclmulqdq   ymm12, ymm7, ymm0, 17
    vpclmulqdq   ymm0, ymm7, ymm0, 0
    vpternlogq   ymm2, ymm12, ymm11, 150
    vpsrlq       ymm7, ymm12, 63
    vpunpckhqdq  ymm11, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm2, ymm7
    vpxor        ymm11, ymm12, ymm11
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm2, ymm14, ymm7
    vpaddq       ymm7, ymm11, ymm11
    vpternlogq   ymm7, ymm0, ymm2, 150
    vextracti128 xmm0, ymm7, 1
    // 55: product*chain^(2^last)
    vinserti128  ymm2, ymm7, xmm7, 1
    vgf2p8affineqb ymm7, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c10], 0
    vgf2p8affineqb ymm11, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c11], 0
    vgf2p8affineqb ymm12, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c12], 0
    vgf2p8affineqb ymm2, ymm2, [rip + .Licelake_gls254_squared_decode_vartime_c13], 0
    vpshufd      ymm13, ymm7, 57
    vpshufd      ymm17, ymm7, 78
    vpshufd      ymm18, ymm7, 147
    vpshufd      ymm19, ymm11, 57
    vpandq       ymm20, ymm13, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm21, ymm13, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm22, ymm13, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm20, ymm7, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm21, ymm7, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm22, ymm7, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm13, ymm7, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm20, ymm19, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm13, ymm19, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm7, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpshufd      ymm17, ymm12, 57
    vpshufd      ymm18, ymm12, 78
    vpternlogq   ymm20, ymm7, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm21, ymm7, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm22, ymm7, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm13, ymm7, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm20, ymm18, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm13, ymm18, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm7, ymm12, 147
    vpshufd      ymm11, ymm2, 57
    vpshufd      ymm12, ymm2, 78
    vpshufd      ymm17, ymm2, 147
    vpternlogq   ymm20, ymm7, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm21, ymm7, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm22, ymm7, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm13, ymm7, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm20, ymm2, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm21, ymm2, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm13, ymm2, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm20, ymm11, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm21, ymm11, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm22, ymm11, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm20, ymm12, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm21, ymm12, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm22, ymm12, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm20, ymm17, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm13, ymm17, [rip + gharial_table_frobenius64_masks + 2016], 120
    // 56: conjugate*(1/x)
    vinserti32x4 ymm2, ymm16, xmm8, 1
    vpalignr     ymm7, ymm21, ymm21, 1                      // 55
    vpalignr     ymm8, ymm22, ymm22, 2                      // 55
    vpalignr     ymm11, ymm13, ymm13, 3                     // 55
    // 57: point.x = x*inverse
    vpxor        xmm12, xmm4, xmm5
    vinserti128  ymm4, ymm4, xmm5, 1
    // 58: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm5, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    vinserti32x4 zmm4, zmm4, xmm12, 2                       // 57
    vpxor        ymm6, ymm8, ymm11                          // 55
    vpsrlq       xmm8, xmm1, 32
    vpternlogq   ymm6, ymm20, ymm7, 150                     // 55
    vpxor        xmm1, xmm1, xmm8
    vextracti128 xmm7, ymm6, 1                              // 55
    vpsllq       xmm8, xmm1, 32
    vgf2p8affineqb xmm11, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c3], 0
    vgf2p8affineqb xmm1, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c4], 0
    vpxor        xmm5, xmm5, xmm8
    vgf2p8affineqb xmm8, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c1], 0
    vgf2p8affineqb xmm5, xmm5, [rip + .Licelake_gls254_squared_decode_vartime_c2], 0
    vpxor        xmm6, xmm6, xmm7                           // 55
    vpclmulqdq   xmm7, xmm0, xmm6, 16                       // 55
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm5, xmm0, xmm6, 1                        // 55
    vpunpcklbw   xmm11, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpclmulqdq   xmm8, xmm0, xmm6, 17                       // 55
    vpxor        xmm11, xmm11, xmm1
    vpclmulqdq   xmm0, xmm0, xmm6, 0                        // 55
    vpxor        xmm6, xmm11, xmm1
    vinserti128  ymm1, ymm11, xmm1, 1
    vinserti32x4 zmm1, zmm1, xmm6, 2
    // 55: product*chain^(2^last)
    vpternlogq   xmm7, xmm8, xmm5, 150
    vpsrlq       xmm5, xmm8, 63
    vpunpckhqdq  xmm6, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c6]
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm6, xmm8, xmm6
    vpternlogq   xmm0, xmm7, [rip + .Licelake_gls254_squared_decode_vartime_c7], 120
    vpunpcklqdq  xmm3, xmm3, xmm5
    vpaddq       xmm5, xmm6, xmm6
    vpternlogq   xmm5, xmm0, xmm3, 150
    // 56: conjugate*(1/x)
    vinserti128  ymm0, ymm5, xmm5, 1
    vpclmulqdq   ymm3, ymm2, ymm0, 16
    vpclmulqdq   ymm5, ymm2, ymm0, 1
    vpclmulqdq   ymm6, ymm2, ymm0, 17
    vpclmulqdq   ymm0, ymm2, ymm0, 0
    vpternlogq   ymm3, ymm6, ymm5, 150
    vpsrlq       ymm2, ymm6, 63
    vpunpckhqdq  ymm5, ymm3, [rip + .Licelake_gls254_squared_decode_vartime_c8]
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm5, ymm6, ymm5
    vpternlogq   ymm0, ymm3, [rip + .Licelake_gls254_squared_decode_vartime_c9], 120
    vpunpcklqdq  ymm2, ymm14, ymm2
    vpaddq       ymm3, ymm5, ymm5
    vpternlogq   ymm3, ymm0, ymm2, 150
    vextracti128 xmm0, ymm3, 1
    // 57: point.x = x*inverse
    vpxor        xmm2, xmm3, xmm0
    vinserti128  ymm0, ymm3, xmm0, 1
    vinserti32x4 zmm0, zmm0, xmm2, 2
    vpclmulqdq   zmm2, zmm4, zmm0, 16
    vpclmulqdq   zmm3, zmm4, zmm0, 1
    vpclmulqdq   zmm5, zmm4, zmm0, 17
    vpclmulqdq   zmm4, zmm4, zmm0, 0
    vpclmulqdq   zmm6, zmm1, zmm0, 16                       // 58
    vpternlogq   zmm2, zmm5, zmm3, 150
    vpsrlq       zmm3, zmm5, 63
    vpunpckhqdq  zmm7, zmm2, [rip + .Licelake_gls254_squared_decode_vartime_c24]
    vpxorq       zmm3, zmm2, zmm3
    vpxorq       zmm5, zmm5, zmm7
    vpternlogq   zmm4, zmm2, [rip + .Licelake_gls254_squared_decode_vartime_c25], 120
    vpunpcklqdq  zmm2, zmm15, zmm3
    vpaddq       zmm3, zmm5, zmm5
    vpclmulqdq   zmm5, zmm1, zmm0, 1                        // 58
    vpternlogq   zmm3, zmm4, zmm2, 150
    vextracti32x4 xmm2, zmm3, 1
    vextracti32x4 xmm4, zmm3, 2
    vpclmulqdq   zmm7, zmm1, zmm0, 17                       // 58
    vpxor        xmm2, xmm3, xmm2
    vpclmulqdq   zmm0, zmm1, zmm0, 0                        // 58
    vpxor        xmm1, xmm3, xmm4
    // 59: point.x = reduced(x)
    vpsrad       xmm3, xmm2, 31
    vpsrad       xmm4, xmm1, 31
    vpshufd      xmm3, xmm3, 255
    // 58: point.lam = slope^2*inverse + offset
    vpternlogq   zmm6, zmm7, zmm5, 150
    vpsrlq       zmm5, zmm7, 63
    vpunpckhqdq  zmm8, zmm6, [rip + .Licelake_gls254_squared_decode_vartime_c24]
    vpxorq       zmm5, zmm6, zmm5
    vpxorq       zmm7, zmm7, zmm8
    vpternlogq   zmm0, zmm6, [rip + .Licelake_gls254_squared_decode_vartime_c25], 120
    vpunpcklqdq  zmm5, zmm15, zmm5
    vpaddq       zmm6, zmm7, zmm7
    vpternlogq   xmm2, xmm3, [rip + .Licelake_gls254_squared_decode_vartime_c26], 120 // 59
    vpshufd      xmm3, xmm4, 255                            // 59
    vpternlogq   zmm6, zmm0, zmm5, 150
    // 60: store r
    vmovdqu      [rdi], xmm2
    vpternlogq   xmm1, xmm3, [rip + .Licelake_gls254_squared_decode_vartime_c26], 120 // 59
    vextracti32x4 xmm0, zmm6, 1                             // 58
    vextracti32x4 xmm2, zmm6, 2                             // 58
    vmovdqu      [rdi + 16], xmm1
    vpternlogq   xmm9, xmm6, xmm0, 150                      // 58
    vpternlogq   xmm10, xmm6, xmm2, 150                     // 58
    // 61: point.lam = reduced(lam)
    vpsrad       xmm0, xmm9, 31
    vpsrad       xmm1, xmm10, 31
    vpshufd      xmm0, xmm0, 255
    vpshufd      xmm1, xmm1, 255
    vpternlogq   xmm9, xmm0, [rip + .Licelake_gls254_squared_decode_vartime_c26], 120
    vpternlogq   xmm10, xmm1, [rip + .Licelake_gls254_squared_decode_vartime_c26], 120
    vmovdqu      [rdi + 32], xmm9                           // 60
    vmovdqu      [rdi + 48], xmm10                          // 60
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
.Licelake_gls254_squared_decode_vartime_c24:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_decode_vartime_c25:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_squared_decode_vartime_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_squared_decode_vartime_c9:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_squared_decode_vartime_c10:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Licelake_gls254_squared_decode_vartime_c11:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Licelake_gls254_squared_decode_vartime_c12:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Licelake_gls254_squared_decode_vartime_c13:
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
.Licelake_gls254_squared_decode_vartime_c7:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_squared_decode_vartime_c19:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Licelake_gls254_squared_decode_vartime_c20:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Licelake_gls254_squared_decode_vartime_c22:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Licelake_gls254_squared_decode_vartime_c23:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Licelake_gls254_squared_decode_vartime_c15:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Licelake_gls254_squared_decode_vartime_c17:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Licelake_gls254_squared_decode_vartime_c14:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Licelake_gls254_squared_decode_vartime_c16:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Licelake_gls254_squared_decode_vartime_c18:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Licelake_gls254_squared_decode_vartime_c21:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Licelake_gls254_squared_decode_vartime_c26:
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
