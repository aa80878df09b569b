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
// void gharial_skylake_gls254_squared_decode_vartime(gls254_point r, const gls254_chunk v1,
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
// Timing   VARIABLE: the operands choose which table entries are read
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     2182 instructions (278 vpclmulqdq), 32 vector registers, 136 bytes of stack, 41216
//          bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_squared_decode_vartime _gharial_skylake_gls254_squared_decode_vartime
#define gharial_table_frobenius8_nibbles _gharial_table_frobenius8_nibbles
#define gharial_table_frobenius16_nibbles _gharial_table_frobenius16_nibbles
#define gharial_table_frobenius32_nibbles _gharial_table_frobenius32_nibbles
#define gharial_table_frobenius64_nibbles _gharial_table_frobenius64_nibbles
#define gharial_table_quartic_root_nibbles _gharial_table_quartic_root_nibbles
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_squared_decode_vartime
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_squared_decode_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_squared_decode_vartime
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_squared_decode_vartime; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_squared_decode_vartime:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_squared_decode_vartime
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    sub          rsp, 280
    .seh_stackalloc 280
    vmovaps      [rsp + 112], xmm6
    .seh_savexmm xmm6, 112
    vmovaps      [rsp + 128], xmm7
    .seh_savexmm xmm7, 128
    vmovaps      [rsp + 144], xmm8
    .seh_savexmm xmm8, 144
    vmovaps      [rsp + 160], xmm9
    .seh_savexmm xmm9, 160
    vmovaps      [rsp + 176], xmm10
    .seh_savexmm xmm10, 176
    vmovaps      [rsp + 192], xmm11
    .seh_savexmm xmm11, 192
    vmovaps      [rsp + 208], xmm12
    .seh_savexmm xmm12, 208
    vmovaps      [rsp + 224], xmm13
    .seh_savexmm xmm13, 224
    vmovaps      [rsp + 240], xmm14
    .seh_savexmm xmm14, 240
    vmovaps      [rsp + 256], xmm15
    .seh_savexmm xmm15, 256
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    sub          rsp, 120
    .cfi_def_cfa_offset 144
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c0]
    vmovdqu64    xmm17, [rsi + 16]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_vartime_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu64    xmm18, [rdx]
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c0]
    vmovdqu64    xmm19, [rdx + 16]
    vpandq       xmm19, xmm19, [rip + .Lskylake_gls254_squared_decode_vartime_c0]
    // 3: w^2 + w + A
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm21, xmm16, xmm17
    // 4: w^2 + w + A
    vpunpcklqdq  xmm22, xmm18, xmm19
    vpunpckhqdq  xmm23, xmm18, xmm19
    vpsrlq       xmm24, xmm21, 32                           // 3
    vpsrlq       xmm25, xmm23, 32
    vpxorq       xmm0, xmm21, xmm24                         // 3
    vpxorq       xmm1, xmm23, xmm25
    // 3: w^2 + w + A
    vpsllq       xmm21, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpxorq       xmm3, xmm20, xmm21
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    // 4: w^2 + w + A
    vpsllq       xmm20, xmm1, 32
    vpclmulqdq   xmm5, xmm1, xmm1, 0
    vpxorq       xmm6, xmm22, xmm20
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpaddq       xmm20, xmm2, xmm2                          // 3
    vpclmulqdq   xmm2, xmm6, xmm6, 17
    // 3: w^2 + w + A
    vpaddq       xmm21, xmm0, xmm0
    vpxorq       xmm0, xmm3, xmm21
    vpternlogq   xmm4, xmm0, xmm20, 150
    vpternlogq   xmm0, xmm17, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 150
    vpaddq       xmm17, xmm5, xmm5                          // 4
    vpxorq       xmm3, xmm4, xmm16
    vpaddq       xmm16, xmm1, xmm1                          // 4
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm1, xmm3, xmm0, 16
    vpclmulqdq   xmm4, xmm3, xmm0, 1
    vpxorq       xmm2, xmm2, xmm16                          // 4
    vpclmulqdq   xmm5, xmm3, xmm0, 17
    vpternlogq   xmm7, xmm2, xmm17, 150                     // 4
    vpternlogq   xmm2, xmm19, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 150 // 4
    vpclmulqdq   xmm6, xmm3, xmm0, 0
    vpxorq       xmm7, xmm7, xmm18                          // 4
    vpxor        xmm8, xmm3, xmm0
    // 6: norm_b = norm(b)
    vpclmulqdq   xmm9, xmm7, xmm2, 16
    vpclmulqdq   xmm10, xmm8, xmm8, 17                      // 5
    vpclmulqdq   xmm11, xmm8, xmm8, 0                       // 5
    vpclmulqdq   xmm12, xmm7, xmm2, 1
    vpclmulqdq   xmm13, xmm7, xmm2, 17
    vpclmulqdq   xmm14, xmm7, xmm2, 0
    vpxor        xmm15, xmm7, xmm2
    // 7: early_a = conj(a)*norm_b
    vmovdqu      [rsp], xmm7                                // spill
    vpblendd     xmm7, xmm8, xmm0, 204
    vshufps      xmm16, xmm8, xmm0, 78
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpclmulqdq   xmm3, xmm15, xmm15, 17                     // 6
    vpxorq       xmm17, xmm5, xmm10                         // 5
    vpclmulqdq   xmm5, xmm15, xmm15, 0                      // 6
    vpternlogq   xmm1, xmm17, xmm4, 150                     // 5
    vpsrlq       xmm18, xmm17, 63                           // 5
    vpxorq       xmm4, xmm7, xmm16
    // 8: early_b = conj(b)*norm_a
    vpblendd     xmm7, xmm15, xmm2, 204
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 5
    vpandq       xmm19, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c3] // 5
    vpxorq       xmm18, xmm1, xmm18                         // 5
    vshufps      xmm20, xmm15, xmm2, 78
    // 5: norm_a = norm(a)
    vpxorq       xmm16, xmm17, xmm16
    vpternlogq   xmm19, xmm6, xmm11, 150
    vmovdqu64    xmm17, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpunpcklqdq  xmm18, xmm17, xmm18
    vpxorq       xmm1, xmm7, xmm20                          // 8
    vpaddq       xmm6, xmm16, xmm16
    vpternlogq   xmm6, xmm19, xmm18, 150
    vpxorq       xmm16, xmm13, xmm3                         // 6
    vpshufd      xmm18, xmm6, 78                            // 8
    vpclmulqdq   xmm3, xmm15, xmm6, 0                       // 8
    vpternlogq   xmm9, xmm16, xmm12, 150                    // 6
    vpsrlq       xmm19, xmm16, 63                           // 6
    vpxorq       xmm7, xmm6, xmm18                          // 8
    vpclmulqdq   xmm10, xmm15, xmm6, 17                     // 8
    vpunpckhqdq  xmm18, xmm9, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 6
    vpandq       xmm20, xmm9, [rip + .Lskylake_gls254_squared_decode_vartime_c3] // 6
    vpxorq       xmm19, xmm9, xmm19                         // 6
    vpclmulqdq   xmm9, xmm1, xmm7, 0                        // 8
    vpxorq       xmm16, xmm16, xmm18                        // 6
    vpternlogq   xmm20, xmm14, xmm5, 150                    // 6
    vpunpcklqdq  xmm18, xmm17, xmm19                        // 6
    vpclmulqdq   xmm5, xmm2, xmm6, 0                        // 8
    vpaddq       xmm11, xmm16, xmm16                        // 6
    vpclmulqdq   xmm12, xmm2, xmm6, 17                      // 8
    vpternlogq   xmm11, xmm20, xmm18, 150                   // 6
    vpclmulqdq   xmm1, xmm1, xmm7, 1                        // 8
    // 7: early_a = conj(a)*norm_b
    vpshufd      xmm16, xmm11, 78
    vpclmulqdq   xmm7, xmm8, xmm11, 0
    vpxorq       xmm13, xmm11, xmm16
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpclmulqdq   xmm14, xmm4, xmm13, 0
    vpclmulqdq   xmm15, xmm0, xmm11, 0
    vmovdqu      [rsp + 32], xmm2                           // spill
    vpclmulqdq   xmm2, xmm0, xmm11, 17
    vpclmulqdq   xmm4, xmm4, xmm13, 1
    // 8: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm16, xmm3, xmm5
    vpunpckhqdq  xmm18, xmm3, xmm5
    vpunpcklqdq  xmm19, xmm10, xmm12
    vpunpckhqdq  xmm20, xmm10, xmm12
    vpunpcklqdq  xmm21, xmm9, xmm1
    vpunpckhqdq  xmm22, xmm9, xmm1
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm1, xmm6, xmm11, 16
    vpternlogq   xmm18, xmm22, xmm19, 150                   // 8
    vpaddq       xmm19, xmm20, xmm20                        // 8
    vpxorq       xmm20, xmm21, xmm22                        // 8
    vpclmulqdq   xmm3, xmm6, xmm11, 1
    vpunpcklqdq  xmm21, xmm7, xmm15                         // 7
    vpunpckhqdq  xmm22, xmm7, xmm15                         // 7
    vpternlogq   xmm20, xmm16, xmm19, 150                   // 8
    vpunpcklqdq  xmm19, xmm8, xmm2                          // 7
    vpunpckhqdq  xmm23, xmm8, xmm2                          // 7
    vpaddq       xmm24, xmm18, xmm18                        // 8
    vpsrlq       xmm18, xmm18, 63                           // 8
    vpunpcklqdq  xmm25, xmm14, xmm4                         // 7
    vpunpckhqdq  xmm26, xmm14, xmm4                         // 7
    vpaddq       xmm23, xmm23, xmm23                        // 7
    vpxorq       xmm2, xmm16, xmm24                         // 8
    vpxorq       xmm4, xmm20, xmm18                         // 8
    vpternlogq   xmm22, xmm26, xmm19, 150                   // 7
    vpxorq       xmm16, xmm25, xmm26                        // 7
    vpclmulqdq   xmm5, xmm6, xmm11, 17
    vpternlogq   xmm16, xmm21, xmm23, 150                   // 7
    vpaddq       xmm18, xmm22, xmm22                        // 7
    vpsrlq       xmm19, xmm22, 63                           // 7
    vpclmulqdq   xmm6, xmm6, xmm11, 0
    vpxorq       xmm7, xmm21, xmm18                         // 7
    vpxorq       xmm8, xmm16, xmm19                         // 7
    vpternlogq   xmm1, xmm5, xmm3, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm18, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpternlogq   xmm6, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm18, xmm5, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm6, xmm16, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpclmulqdq   xmm5, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm17, xmm16
    vpternlogq   xmm3, xmm5, xmm18, 150
    vpclmulqdq   xmm5, xmm1, xmm3, 16
    vpclmulqdq   xmm6, xmm1, xmm3, 1
    vpclmulqdq   xmm9, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm1, xmm3, 0
    vpternlogq   xmm5, xmm9, xmm6, 150
    vpsrlq       xmm16, xmm9, 63
    vpunpckhqdq  xmm18, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm3, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm18, xmm9, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm5, xmm18, xmm18
    vpternlogq   xmm5, xmm3, xmm16, 150
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm5, xmm5, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm17, xmm16
    vpternlogq   xmm3, xmm6, xmm18, 150
    vpclmulqdq   xmm6, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm17, xmm16
    vpternlogq   xmm6, xmm3, xmm18, 150
    // 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm5, xmm6, 16
    vpclmulqdq   xmm9, xmm5, xmm6, 1
    vpclmulqdq   xmm10, xmm5, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 0
    vpclmulqdq   xmm11, xmm1, xmm6, 16
    vpclmulqdq   xmm12, xmm1, xmm6, 1
    vpclmulqdq   xmm13, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpternlogq   xmm3, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm5, xmm3, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm5, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    // 13: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_nibbles]
    // 14: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 12
    vpternlogq   xmm1, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120 // 12
    vpxorq       xmm16, xmm11, xmm16                        // 12
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    // 12: chain, product = chain*power, product*power
    vpxorq       xmm18, xmm13, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm9, xmm18, xmm18
    vpternlogq   xmm9, xmm1, xmm16, 150
    // 14: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm6, xmm18, 150
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm17, xmm16
    vpternlogq   xmm5, xmm1, xmm18, 150
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm5, xmm18, 150
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm17, xmm16
    vpternlogq   xmm5, xmm1, xmm18, 150
    // 15: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm3, xmm5, 16
    vpclmulqdq   xmm6, xmm3, xmm5, 1
    vpclmulqdq   xmm10, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    vpclmulqdq   xmm11, xmm9, xmm5, 16
    vpclmulqdq   xmm12, xmm9, xmm5, 1
    vpclmulqdq   xmm13, xmm9, xmm5, 17
    vpclmulqdq   xmm5, xmm9, xmm5, 0
    vpternlogq   xmm1, xmm10, xmm6, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm3, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm3, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpsllq       xmm18, xmm1, 4                             // 13
    vpunpckhqdq  xmm19, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm5, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 13
    vpxorq       xmm19, xmm13, xmm19
    vpandq       xmm20, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 13
    vpunpcklqdq  xmm16, xmm17, xmm16
    vmovq        r10, xmm18                                 // 13
    vpaddq       xmm3, xmm19, xmm19
    vpextrq      r11, xmm18, 1                              // 13
    vmovq        r9, xmm20                                  // 13
    vpextrq      r8, xmm20, 1                               // 13
    vpternlogq   xmm3, xmm5, xmm16, 150
    // 13: power = chain^(2^run)
    movzx        ecx, r10b
    shr          r10, 8
    vmovdqu64    xmm16, [rax + rcx]
    movzx        ecx, r9b
    movzx        edx, r11b
    shr          r11, 8
    shr          r9, 8
    vmovdqu64    xmm18, [rax + rcx + 256]
    vmovdqu64    xmm19, [rax + rdx + 4096]
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu64    xmm20, [rax + rcx + 4352]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 512]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 4608]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [rax + rcx + 768]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 4864]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 1024]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 5120]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [rax + rcx + 1280]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 5376]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 1536]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 5632]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [rax + rcx + 1792]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 5888]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 2048]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 6144]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [rax + rcx + 2304]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 6400]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 2560]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 6656]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [rax + rcx + 2816]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 6912]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 3072]
    movzx        ecx, r11b
    shr          r11, 8
    movzx        r10d, r10b
    vpxorq       xmm19, xmm19, [rax + rcx + 7168]
    movzx        ecx, r9b
    shr          r9, 8
    movzx        r11d, r11b
    vpxorq       xmm18, xmm18, [rax + rcx + 3328]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [rax + r11 + 7680]
    movzx        r11d, r9b
    vpxorq       xmm20, xmm20, [rax + rcx + 7424]
    movzx        r9d, r8b
    vpternlogq   xmm19, xmm16, [rax + r10 + 3584], 150
    // 16: power = chain^(2^run)
    lea          r10, [rip + gharial_table_frobenius16_nibbles]
    vpxorq       xmm16, xmm20, [rax + r9 + 7936]            // 13
    vpternlogq   xmm16, xmm18, [rax + r11 + 3840], 150      // 13
    vpxorq       xmm5, xmm19, xmm16                         // 13
    // 17: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm1, xmm5, 16
    vpclmulqdq   xmm9, xmm1, xmm5, 1
    vpclmulqdq   xmm10, xmm1, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm5, 0
    vpclmulqdq   xmm11, xmm3, xmm5, 16
    vpclmulqdq   xmm12, xmm3, xmm5, 1
    vpclmulqdq   xmm13, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    vpternlogq   xmm6, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm5, xmm18, xmm18
    vpternlogq   xmm5, xmm1, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpsllq       xmm18, xmm5, 4                             // 16
    vpunpckhqdq  xmm19, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm3, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 16
    vpxorq       xmm19, xmm13, xmm19
    vpandq       xmm20, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 16
    vpunpcklqdq  xmm16, xmm17, xmm16
    vmovq        r11, xmm18                                 // 16
    vpaddq       xmm1, xmm19, xmm19
    vpextrq      r9, xmm18, 1                               // 16
    vmovq        r8, xmm20                                  // 16
    vpextrq      rcx, xmm20, 1                              // 16
    vpternlogq   xmm1, xmm3, xmm16, 150
    // 16: power = chain^(2^run)
    movzx        edx, r11b
    shr          r11, 8
    vmovdqu64    xmm16, [r10 + rdx]
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu64    xmm18, [r10 + rdx + 4096]
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu64    xmm19, [r10 + rdx + 256]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu64    xmm20, [r10 + rdx + 4352]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm16, xmm16, [r10 + rdx + 512]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [r10 + rdx + 4608]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [r10 + rdx + 768]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rdx + 4864]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm16, xmm16, [r10 + rdx + 1024]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [r10 + rdx + 5120]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [r10 + rdx + 1280]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rdx + 5376]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm16, xmm16, [r10 + rdx + 1536]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [r10 + rdx + 5632]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [r10 + rdx + 1792]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rdx + 5888]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm16, xmm16, [r10 + rdx + 2048]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [r10 + rdx + 6144]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [r10 + rdx + 2304]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rdx + 6400]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm16, xmm16, [r10 + rdx + 2560]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm18, xmm18, [r10 + rdx + 6656]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [r10 + rdx + 2816]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rdx + 6912]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm16, xmm16, [r10 + rdx + 3072]
    movzx        edx, r9b
    shr          r9, 8
    movzx        r11d, r11b
    vpxorq       xmm18, xmm18, [r10 + rdx + 7168]
    movzx        edx, r8b
    shr          r8, 8
    movzx        r9d, r9b
    vpxorq       xmm19, xmm19, [r10 + rdx + 3328]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [r10 + r9 + 7680]
    movzx        r9d, r8b
    vpxorq       xmm20, xmm20, [r10 + rdx + 7424]
    movzx        r8d, cl
    vpternlogq   xmm18, xmm16, [r10 + r11 + 3584], 150
    // 18: power = chain^(2^run)
    lea          r11, [rip + gharial_table_frobenius32_nibbles]
    vpxorq       xmm16, xmm20, [r10 + r8 + 7936]            // 16
    vpternlogq   xmm16, xmm19, [r10 + r9 + 3840], 150       // 16
    vpxorq       xmm3, xmm18, xmm16                         // 16
    // 19: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm5, xmm3, 16
    vpclmulqdq   xmm9, xmm5, xmm3, 1
    vpclmulqdq   xmm10, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm5, xmm3, 0
    vpclmulqdq   xmm11, xmm1, xmm3, 16
    vpclmulqdq   xmm12, xmm1, xmm3, 1
    vpclmulqdq   xmm13, xmm1, xmm3, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 0
    vpternlogq   xmm6, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm5, xmm6, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm5, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpsllq       xmm18, xmm3, 4                             // 18
    vpunpckhqdq  xmm19, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm1, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 18
    vpxorq       xmm19, xmm13, xmm19
    vpandq       xmm20, xmm3, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vmovq        r9, xmm18                                  // 18
    vpaddq       xmm5, xmm19, xmm19
    vpextrq      r8, xmm18, 1                               // 18
    vmovq        rcx, xmm20                                 // 18
    vpternlogq   xmm5, xmm1, xmm16, 150
    // 18: power = chain^(2^run)
    vpextrq      rdx, xmm20, 1
    movzx        esi, r9b
    shr          r9, 8
    vmovdqu64    xmm16, [r11 + rsi]
    movzx        esi, r8b
    shr          r8, 8
    vmovdqu64    xmm18, [r11 + rsi + 4096]
    movzx        esi, cl
    shr          rcx, 8
    vmovdqu64    xmm19, [r11 + rsi + 256]
    movzx        esi, dl
    shr          rdx, 8
    vmovdqu64    xmm20, [r11 + rsi + 4352]
    movzx        esi, r9b
    shr          r9, 8
    vpxorq       xmm16, xmm16, [r11 + rsi + 512]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r11 + rsi + 4608]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm19, xmm19, [r11 + rsi + 768]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [r11 + rsi + 4864]
    movzx        esi, r9b
    shr          r9, 8
    vpxorq       xmm16, xmm16, [r11 + rsi + 1024]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r11 + rsi + 5120]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm19, xmm19, [r11 + rsi + 1280]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [r11 + rsi + 5376]
    movzx        esi, r9b
    shr          r9, 8
    vpxorq       xmm16, xmm16, [r11 + rsi + 1536]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r11 + rsi + 5632]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm19, xmm19, [r11 + rsi + 1792]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [r11 + rsi + 5888]
    movzx        esi, r9b
    shr          r9, 8
    vpxorq       xmm16, xmm16, [r11 + rsi + 2048]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r11 + rsi + 6144]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm19, xmm19, [r11 + rsi + 2304]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [r11 + rsi + 6400]
    movzx        esi, r9b
    shr          r9, 8
    vpxorq       xmm16, xmm16, [r11 + rsi + 2560]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r11 + rsi + 6656]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm19, xmm19, [r11 + rsi + 2816]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [r11 + rsi + 6912]
    movzx        esi, r9b
    shr          r9, 8
    vpxorq       xmm16, xmm16, [r11 + rsi + 3072]
    movzx        esi, r8b
    shr          r8, 8
    movzx        r9d, r9b
    vpxorq       xmm18, xmm18, [r11 + rsi + 7168]
    movzx        esi, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxorq       xmm19, xmm19, [r11 + rsi + 3328]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm18, xmm18, [r11 + r8 + 7680]
    movzx        r8d, cl
    vpxorq       xmm20, xmm20, [r11 + rsi + 7424]
    movzx        ecx, dl
    vpternlogq   xmm18, xmm16, [r11 + r9 + 3584], 150
    // 20: product*chain^(2^last)
    lea          r9, [rip + gharial_table_frobenius64_nibbles]
    vpxorq       xmm16, xmm20, [r11 + rcx + 7936]           // 18
    vpternlogq   xmm16, xmm19, [r11 + r8 + 3840], 150       // 18
    vpxorq       xmm1, xmm18, xmm16                         // 18
    // 21: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm3, xmm1, 16
    vpclmulqdq   xmm9, xmm3, xmm1, 1
    vpclmulqdq   xmm10, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm1, 0
    vpclmulqdq   xmm11, xmm5, xmm1, 16
    vpclmulqdq   xmm12, xmm5, xmm1, 1
    vpclmulqdq   xmm13, xmm5, xmm1, 17
    vpclmulqdq   xmm1, xmm5, xmm1, 0
    vpternlogq   xmm6, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm3, xmm6, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm18, xmm3, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpsllq       xmm19, xmm18, 4                            // 20
    vpunpckhqdq  xmm20, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm1, xmm11, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpandq       xmm19, xmm19, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 20
    vpxorq       xmm20, xmm13, xmm20
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4] // 20
    vpunpcklqdq  xmm16, xmm17, xmm16
    vmovq        r8, xmm19                                  // 20
    vpaddq       xmm3, xmm20, xmm20
    vpextrq      rcx, xmm19, 1                              // 20
    vpternlogq   xmm3, xmm1, xmm16, 150
    // 20: product*chain^(2^last)
    vmovq        rdx, xmm18
    vpextrq      rsi, xmm18, 1
    movzx        ebx, r8b
    shr          r8, 8
    vmovdqu64    xmm16, [r9 + rbx]
    movzx        ebx, cl
    shr          rcx, 8
    vmovdqu64    xmm18, [r9 + rbx + 4096]
    movzx        ebx, dl
    shr          rdx, 8
    vmovdqu64    xmm19, [r9 + rbx + 256]
    movzx        ebx, sil
    shr          rsi, 8
    vmovdqu64    xmm20, [r9 + rbx + 4352]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [r9 + rbx + 512]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [r9 + rbx + 4608]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm19, xmm19, [r9 + rbx + 768]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm20, xmm20, [r9 + rbx + 4864]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [r9 + rbx + 1024]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [r9 + rbx + 5120]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm19, xmm19, [r9 + rbx + 1280]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm20, xmm20, [r9 + rbx + 5376]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [r9 + rbx + 1536]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [r9 + rbx + 5632]
    movzx        ebx, dl
    shr          rdx, 8
    // 22: over_a = early_a*inverse
    vpxor        xmm1, xmm7, xmm8
    // 20: product*chain^(2^last)
    vpxorq       xmm19, xmm19, [r9 + rbx + 1792]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm20, xmm20, [r9 + rbx + 5888]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [r9 + rbx + 2048]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [r9 + rbx + 6144]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm19, xmm19, [r9 + rbx + 2304]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm20, xmm20, [r9 + rbx + 6400]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [r9 + rbx + 2560]
    movzx        ebx, cl
    shr          rcx, 8
    // 23: over_b = early_b*inverse
    vpxor        xmm5, xmm2, xmm4
    // 20: product*chain^(2^last)
    vpxorq       xmm18, xmm18, [r9 + rbx + 6656]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm19, xmm19, [r9 + rbx + 2816]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm20, xmm20, [r9 + rbx + 6912]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [r9 + rbx + 3072]
    movzx        ebx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxorq       xmm18, xmm18, [r9 + rbx + 7168]
    movzx        ebx, dl
    shr          rdx, 8
    movzx        ecx, cl
    vpxorq       xmm19, xmm19, [r9 + rbx + 3328]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm18, xmm18, [r9 + rcx + 7680]
    movzx        ecx, dl
    vpxorq       xmm20, xmm20, [r9 + rbx + 7424]
    movzx        edx, sil
    vpternlogq   xmm18, xmm16, [r9 + r8 + 3584], 150
    vpxorq       xmm16, xmm20, [r9 + rdx + 7936]
    vpternlogq   xmm16, xmm19, [r9 + rcx + 3840], 150
    vpxorq       xmm6, xmm18, xmm16
    vpclmulqdq   xmm9, xmm3, xmm6, 16
    vpclmulqdq   xmm10, xmm3, xmm6, 1
    vpclmulqdq   xmm11, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm18, xmm9, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm3, xmm9, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm9, xmm16
    vpxorq       xmm18, xmm11, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm6, xmm18, xmm18
    vpternlogq   xmm6, xmm3, xmm16, 150
    // 22: over_a = early_a*inverse
    vpshufd      xmm16, xmm6, 78
    vpclmulqdq   xmm3, xmm7, xmm6, 0
    vpxorq       xmm9, xmm6, xmm16
    vpclmulqdq   xmm10, xmm8, xmm6, 16
    vpclmulqdq   xmm11, xmm1, xmm9, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 1
    vpclmulqdq   xmm8, xmm8, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm9, 1
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm12, xmm2, xmm6, 0
    vpclmulqdq   xmm13, xmm4, xmm6, 16
    vpclmulqdq   xmm14, xmm5, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm6, 1
    vpunpcklqdq  xmm16, xmm3, xmm7                          // 22
    vpunpckhqdq  xmm18, xmm3, xmm7                          // 22
    vpclmulqdq   xmm3, xmm4, xmm6, 17
    // 22: over_a = early_a*inverse
    vpunpcklqdq  xmm19, xmm10, xmm8
    vpunpckhqdq  xmm20, xmm10, xmm8
    vpunpcklqdq  xmm21, xmm11, xmm1
    vpunpckhqdq  xmm22, xmm11, xmm1
    vpclmulqdq   xmm1, xmm5, xmm9, 1                        // 23
    vpternlogq   xmm18, xmm22, xmm19, 150
    vpaddq       xmm19, xmm20, xmm20
    vpxorq       xmm20, xmm21, xmm22
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c10]
    vpxorq       xmm21, xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c11]
    vpaddq       xmm22, xmm18, xmm18                        // 22
    vpsrlq       xmm18, xmm18, 63                           // 22
    vpternlogq   xmm20, xmm16, xmm19, 150                   // 22
    vmovdqu      xmm4, [rsp + 16]                           // reload
    vpblendd     xmm5, xmm4, xmm0, 204
    vpxorq       xmm6, xmm16, xmm22                         // 22
    vshufps      xmm16, xmm4, xmm0, 78
    vpxorq       xmm7, xmm20, xmm18                         // 22
    vpunpcklqdq  xmm18, xmm12, xmm2                         // 23
    vpunpckhqdq  xmm19, xmm12, xmm2                         // 23
    vpxorq       xmm2, xmm5, xmm16
    // 25: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm16, xmm6, xmm7
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm20, [rip + .Lskylake_gls254_squared_decode_vartime_c13]
    vpxorq       xmm20, xmm20, [rip + .Lskylake_gls254_squared_decode_vartime_c14]
    vpunpcklqdq  xmm22, xmm13, xmm3                         // 23
    vpunpckhqdq  xmm23, xmm13, xmm3                         // 23
    vpandq       xmm24, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c6] // 25
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c8] // 25
    vpxor        xmm3, xmm6, xmm7
    vpaddq       xmm23, xmm23, xmm23                        // 23
    vpternlogq   xmm24, xmm0, [rip + .Lskylake_gls254_squared_decode_vartime_c5], 120 // 25
    vpternlogq   xmm16, xmm0, [rip + .Lskylake_gls254_squared_decode_vartime_c7], 120 // 25
    vpunpcklqdq  xmm25, xmm14, xmm1                         // 23
    vpunpckhqdq  xmm26, xmm14, xmm1                         // 23
    vpxorq       xmm24, xmm24, [rip + .Lskylake_gls254_squared_decode_vartime_c1] // 25
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c1] // 25
    vpternlogq   xmm19, xmm26, xmm22, 150                   // 23
    vpxorq       xmm22, xmm25, xmm26                        // 23
    vpunpckldq   xmm25, xmm24, xmm16                        // 25
    vpunpckhdq   xmm16, xmm24, xmm16                        // 25
    vpaddq       xmm24, xmm19, xmm19                        // 23
    vpternlogq   xmm22, xmm18, xmm23, 150                   // 23
    vpsrlq       xmm19, xmm19, 63                           // 23
    vpxorq       xmm16, xmm25, xmm16                        // 25
    vpxorq       xmm1, xmm18, xmm24                         // 23
    vpxorq       xmm5, xmm22, xmm19                         // 23
    // 25: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpcklqdq  xmm18, xmm16, xmm16
    vpunpckhqdq  xmm16, xmm16, xmm16
    vpxorq       xmm16, xmm18, xmm16
    vpslld       xmm18, xmm16, 16
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 8
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 4
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 2
    vpxorq       xmm16, xmm16, xmm18
    vpaddd       xmm18, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm18
    vpsrad       xmm16, xmm16, 31
    // 27: lam = QS(both) + both + sgn(twin_x)
    lea          r8, [rip + gharial_table_quartic_root_nibbles]
    vpshufd      xmm8, xmm16, 0                             // 25
    vpshufd      xmm16, xmm16, 85                           // 25
    vmovdqu64    xmm18, xmm16                               // 24
    vpternlogq   xmm18, xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c10], 106 // 24
    vpternlogq   xmm16, xmm20, [rip + .Lskylake_gls254_squared_decode_vartime_c13], 106 // 26
    vmovdqu      xmm9, xmm8                                 // 24
    vpternlogq   xmm9, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c9], 202 // 24
    vpternlogq   xmm8, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c12], 202 // 26
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm9, 78
    vpclmulqdq   xmm10, xmm4, xmm9, 0
    vpxorq       xmm11, xmm9, xmm16
    vpclmulqdq   xmm4, xmm4, xmm9, 17
    vpclmulqdq   xmm12, xmm2, xmm11, 0
    vpclmulqdq   xmm13, xmm0, xmm9, 0
    vpclmulqdq   xmm0, xmm0, xmm9, 17
    vpclmulqdq   xmm2, xmm2, xmm11, 1
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm8, 78
    vpclmulqdq   xmm9, xmm6, xmm8, 0
    vpxorq       xmm11, xmm8, xmm16
    vpclmulqdq   xmm14, xmm7, xmm8, 16
    vpclmulqdq   xmm15, xmm3, xmm11, 0
    vpclmulqdq   xmm6, xmm6, xmm8, 1
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm16, xmm10, xmm13
    vpunpckhqdq  xmm18, xmm10, xmm13
    vpunpcklqdq  xmm19, xmm4, xmm0
    vpunpckhqdq  xmm22, xmm4, xmm0
    vpclmulqdq   xmm0, xmm7, xmm8, 17                       // 26
    vpunpcklqdq  xmm23, xmm12, xmm2
    vpunpckhqdq  xmm24, xmm12, xmm2
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm2, xmm3, xmm11, 1                       // 26
    vpternlogq   xmm18, xmm24, xmm19, 150
    vpxorq       xmm19, xmm23, xmm24
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm19, xmm16, xmm22, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm3, xmm16, xmm23
    vpunpcklqdq  xmm16, xmm9, xmm6                          // 26
    vpxorq       xmm4, xmm19, xmm18
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm18, xmm9, xmm6
    vpunpcklqdq  xmm19, xmm14, xmm0
    vpunpckhqdq  xmm22, xmm14, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpunpcklqdq  xmm23, xmm15, xmm2
    vpunpckhqdq  xmm24, xmm15, xmm2
    vpternlogq   xmm18, xmm24, xmm19, 150
    vpxorq       xmm19, xmm23, xmm24
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm19, xmm16, xmm22, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm16, xmm16, xmm23
    vpxorq       xmm18, xmm19, xmm18
    // 28: both = x + twin_x
    vpxorq       xmm19, xmm3, xmm16
    vpxorq       xmm22, xmm4, xmm18
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm24, xmm19, xmm22
    vpxorq       xmm0, xmm23, xmm24
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm6, xmm0, xmm0, 0
    vpunpckhqdq  xmm25, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm25, xmm2, xmm25
    vpaddq       xmm26, xmm25, xmm25
    vpunpcklqdq  xmm25, xmm17, xmm25
    vpternlogq   xmm25, xmm6, xmm26, 150
    vpxorq       xmm25, xmm25, xmm23
    vpsllq       xmm26, xmm25, 4
    vpandq       xmm25, xmm25, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpandq       xmm26, xmm26, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vmovq        rcx, xmm25
    vmovq        rdx, xmm26
    vpextrq      rsi, xmm26, 1
    vpextrq      rbx, xmm25, 1
    movzx        ebp, dl
    shr          rdx, 8
    vmovdqu64    xmm25, [r8 + rbp]
    movzx        ebp, sil
    shr          rsi, 8
    vmovdqu64    xmm26, [r8 + rbp + 4096]
    movzx        ebp, cl
    shr          rcx, 8
    vmovdqu64    xmm27, [r8 + rbp + 256]
    movzx        ebp, bl
    shr          rbx, 8
    vmovdqu64    xmm28, [r8 + rbp + 4352]
    movzx        ebp, dl
    shr          rdx, 8
    vpxorq       xmm25, xmm25, [r8 + rbp + 512]
    movzx        ebp, sil
    shr          rsi, 8
    vpxorq       xmm26, xmm26, [r8 + rbp + 4608]
    movzx        ebp, cl
    shr          rcx, 8
    vpxorq       xmm27, xmm27, [r8 + rbp + 768]
    movzx        ebp, bl
    shr          rbx, 8
    vpxorq       xmm28, xmm28, [r8 + rbp + 4864]
    movzx        ebp, dl
    shr          rdx, 8
    vpxorq       xmm25, xmm25, [r8 + rbp + 1024]
    movzx        ebp, sil
    shr          rsi, 8
    vpxorq       xmm26, xmm26, [r8 + rbp + 5120]
    movzx        ebp, cl
    shr          rcx, 8
    vpunpckhqdq  xmm29, xmm24, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm27, xmm27, [r8 + rbp + 1280]
    movzx        ebp, bl
    shr          rbx, 8
    vpsrlq       xmm29, xmm29, 63
    vpxorq       xmm28, xmm28, [r8 + rbp + 5376]
    movzx        ebp, dl
    shr          rdx, 8
    vpternlogq   xmm29, xmm24, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 40
    vpunpcklqdq  xmm16, xmm16, xmm18
    vpxorq       xmm18, xmm25, [r8 + rbp + 1536]
    movzx        ebp, sil
    shr          rsi, 8
    vpunpckhqdq  xmm25, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm26, xmm26, [r8 + rbp + 5632]
    movzx        ebp, cl
    shr          rcx, 8
    vpsrlq       xmm25, xmm25, 63
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm30, xmm1, xmm5
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm27, xmm27, [r8 + rbp + 1792]
    movzx        ebp, bl
    shr          rbx, 8
    vpternlogq   xmm16, xmm25, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 40
    vpandq       xmm25, xmm30, [rip + .Lskylake_gls254_squared_decode_vartime_c6] // 29
    vpxorq       xmm28, xmm28, [r8 + rbp + 5888]
    movzx        ebp, dl
    shr          rdx, 8
    vmovdqu      xmm2, [rsp + 32]                           // reload
    vpternlogq   xmm25, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c5], 120 // 29
    vpandq       xmm30, xmm30, [rip + .Lskylake_gls254_squared_decode_vartime_c8] // 29
    vpxorq       xmm18, xmm18, [r8 + rbp + 2048]
    movzx        ebp, sil
    shr          rsi, 8
    vpxorq       xmm25, xmm25, [rip + .Lskylake_gls254_squared_decode_vartime_c1] // 29
    vpternlogq   xmm30, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c7], 120 // 29
    vpxorq       xmm26, xmm26, [r8 + rbp + 6144]
    movzx        ebp, cl
    shr          rcx, 8
    vpxorq       xmm30, xmm30, [rip + .Lskylake_gls254_squared_decode_vartime_c1] // 29
    vpxorq       xmm27, xmm27, [r8 + rbp + 2304]
    movzx        ebp, bl
    shr          rbx, 8
    vpunpckldq   xmm31, xmm25, xmm30                        // 29
    vpunpckhdq   xmm25, xmm25, xmm30                        // 29
    vpxorq       xmm28, xmm28, [r8 + rbp + 6400]
    movzx        ebp, dl
    shr          rdx, 8
    vpxorq       xmm25, xmm31, xmm25                        // 29
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm6, [rsp]                                // reload
    vpblendd     xmm7, xmm6, xmm2, 204
    vpxorq       xmm18, xmm18, [r8 + rbp + 2560]            // 27
    movzx        ebp, sil                                   // 27
    shr          rsi, 8                                     // 27
    vpunpcklqdq  xmm30, xmm25, xmm25                        // 29
    vpunpckhqdq  xmm25, xmm25, xmm25                        // 29
    vpxorq       xmm26, xmm26, [r8 + rbp + 6656]            // 27
    movzx        ebp, cl                                    // 27
    shr          rcx, 8                                     // 27
    vpxorq       xmm25, xmm30, xmm25                        // 29
    vshufps      xmm30, xmm6, xmm2, 78
    vpxorq       xmm27, xmm27, [r8 + rbp + 2816]            // 27
    movzx        ebp, bl                                    // 27
    shr          rbx, 8                                     // 27
    vpslld       xmm31, xmm25, 16                           // 29
    vpxorq       xmm7, xmm7, xmm30
    vpxorq       xmm28, xmm28, [r8 + rbp + 6912]            // 27
    movzx        ebp, dl                                    // 27
    shr          rdx, 8                                     // 27
    vpxorq       xmm25, xmm25, xmm31                        // 29
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm18, xmm18, [r8 + rbp + 3072]
    movzx        ebp, sil
    shr          rsi, 8
    movzx        edx, dl
    vpslld       xmm30, xmm25, 8                            // 29
    vpxorq       xmm26, xmm26, [r8 + rbp + 7168]
    movzx        ebp, cl
    shr          rcx, 8
    movzx        esi, sil
    vpxorq       xmm25, xmm25, xmm30                        // 29
    vpxorq       xmm27, xmm27, [r8 + rbp + 3328]
    movzx        ebp, bl
    shr          rbx, 8
    vpxorq       xmm26, xmm26, [r8 + rsi + 7680]
    movzx        ecx, cl
    vpxorq       xmm28, xmm28, [r8 + rbp + 7424]
    movzx        esi, bl
    vpternlogq   xmm26, xmm18, [r8 + rdx + 3584], 150
    vpslld       xmm18, xmm25, 4                            // 29
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm8, xmm1, xmm5
    vpxorq       xmm28, xmm28, [r8 + rsi + 7936]            // 27
    vpxorq       xmm18, xmm25, xmm18                        // 29
    vpternlogq   xmm28, xmm27, [r8 + rcx + 3840], 150       // 27
    vpslld       xmm25, xmm18, 2                            // 29
    vpxorq       xmm9, xmm26, xmm28                         // 27
    vpxorq       xmm18, xmm18, xmm25                        // 29
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpternlogq   xmm0, xmm9, xmm29, 150
    vpclmulqdq   xmm10, xmm9, xmm9, 17
    vpclmulqdq   xmm11, xmm9, xmm9, 0
    vpternlogq   xmm9, xmm23, xmm16, 150
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpaddd       xmm16, xmm18, xmm18
    vpxorq       xmm16, xmm18, xmm16
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm12, xmm16, 0
    vpshufd      xmm16, xmm16, 85
    vpternlogq   xmm21, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c10], 106 // 30
    vpternlogq   xmm16, xmm20, [rip + .Lskylake_gls254_squared_decode_vartime_c13], 106 // 31
    vpunpckhqdq  xmm18, xmm10, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 27
    vmovdqu      xmm13, xmm12                               // 30
    vpternlogq   xmm13, xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c9], 202 // 30
    vpternlogq   xmm12, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c12], 202 // 31
    vpxorq       xmm16, xmm10, xmm18                        // 27
    vpshufd      xmm18, xmm13, 78                           // 30
    vpclmulqdq   xmm10, xmm6, xmm13, 0                      // 30
    vpaddq       xmm20, xmm16, xmm16                        // 27
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 27
    vpxorq       xmm14, xmm13, xmm18                        // 30
    vpclmulqdq   xmm6, xmm6, xmm13, 17                      // 30
    vpternlogq   xmm16, xmm11, xmm20, 150                   // 27
    vpclmulqdq   xmm11, xmm7, xmm14, 0                      // 30
    vpternlogq   xmm24, xmm0, xmm16, 150                    // 27
    vpclmulqdq   xmm0, xmm2, xmm13, 0                       // 30
    vpclmulqdq   xmm2, xmm2, xmm13, 17                      // 30
    vpclmulqdq   xmm7, xmm7, xmm14, 1                       // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm12, 78
    vpclmulqdq   xmm13, xmm1, xmm12, 0
    vpxorq       xmm14, xmm12, xmm16
    vpclmulqdq   xmm15, xmm5, xmm12, 16
    vmovdqu      [rsp], xmm9                                // spill
    vpclmulqdq   xmm9, xmm8, xmm14, 0
    vpclmulqdq   xmm1, xmm1, xmm12, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm16, xmm10, xmm0
    vpunpckhqdq  xmm18, xmm10, xmm0
    vpunpcklqdq  xmm20, xmm6, xmm2
    vpunpckhqdq  xmm21, xmm6, xmm2
    vpclmulqdq   xmm0, xmm5, xmm12, 17                      // 31
    vpunpcklqdq  xmm23, xmm11, xmm7
    vpunpckhqdq  xmm25, xmm11, xmm7
    vpaddq       xmm21, xmm21, xmm21
    vpclmulqdq   xmm2, xmm8, xmm14, 1                       // 31
    vpternlogq   xmm18, xmm25, xmm20, 150
    vpxorq       xmm20, xmm23, xmm25
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm5, xmm16, xmm23
    vpunpcklqdq  xmm16, xmm13, xmm1                         // 31
    vpxorq       xmm6, xmm20, xmm18
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm18, xmm13, xmm1
    vpunpcklqdq  xmm20, xmm15, xmm0
    vpunpckhqdq  xmm21, xmm15, xmm0
    vpaddq       xmm21, xmm21, xmm21
    vpunpcklqdq  xmm23, xmm9, xmm2
    vpunpckhqdq  xmm25, xmm9, xmm2
    vpternlogq   xmm18, xmm25, xmm20, 150
    vpxorq       xmm20, xmm23, xmm25
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm16, xmm16, xmm23
    vpxorq       xmm18, xmm20, xmm18
    // 32: both = x + twin_x
    vpxorq       xmm20, xmm5, xmm16
    vpxorq       xmm21, xmm6, xmm18
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm0, xmm23, xmm20
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm21, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm21, xmm1, xmm21
    vpaddq       xmm25, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm17, xmm21
    vpternlogq   xmm21, xmm2, xmm25, 150
    vpxorq       xmm21, xmm21, xmm23
    vpsllq       xmm25, xmm21, 4
    vpandq       xmm21, xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpandq       xmm25, xmm25, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vmovq        rcx, xmm21
    vmovq        rdx, xmm25
    vpextrq      rsi, xmm25, 1
    vpextrq      rbx, xmm21, 1
    movzx        ebp, dl
    shr          rdx, 8
    vmovdqu64    xmm21, [r8 + rbp]
    movzx        ebp, sil
    shr          rsi, 8
    vmovdqu64    xmm25, [r8 + rbp + 4096]
    movzx        ebp, cl
    shr          rcx, 8
    vmovdqu64    xmm26, [r8 + rbp + 256]
    movzx        ebp, bl
    shr          rbx, 8
    vmovdqu64    xmm27, [r8 + rbp + 4352]
    movzx        ebp, dl
    shr          rdx, 8
    vpxorq       xmm21, xmm21, [r8 + rbp + 512]
    movzx        ebp, sil
    shr          rsi, 8
    vpxorq       xmm25, xmm25, [r8 + rbp + 4608]
    movzx        ebp, cl
    shr          rcx, 8
    vpxorq       xmm26, xmm26, [r8 + rbp + 768]
    movzx        ebp, bl
    shr          rbx, 8
    vpxorq       xmm27, xmm27, [r8 + rbp + 4864]
    movzx        ebp, dl
    shr          rdx, 8
    vpxorq       xmm21, xmm21, [r8 + rbp + 1024]
    movzx        ebp, sil
    shr          rsi, 8
    vpxorq       xmm25, xmm25, [r8 + rbp + 5120]
    movzx        ebp, cl
    shr          rcx, 8
    vpunpckhqdq  xmm28, xmm20, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm26, xmm26, [r8 + rbp + 1280]
    movzx        ebp, bl
    shr          rbx, 8
    vpsrlq       xmm28, xmm28, 63
    vpxorq       xmm27, xmm27, [r8 + rbp + 5376]
    movzx        ebp, dl
    shr          rdx, 8
    vpternlogq   xmm28, xmm20, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 40
    vpunpcklqdq  xmm16, xmm16, xmm18
    vpxorq       xmm18, xmm21, [r8 + rbp + 1536]
    movzx        ebp, sil
    shr          rsi, 8
    vpunpckhqdq  xmm21, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm25, xmm25, [r8 + rbp + 5632]
    movzx        ebp, cl
    shr          rcx, 8
    vpsrlq       xmm21, xmm21, 63
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm29, xmm3, xmm4
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm26, xmm26, [r8 + rbp + 1792]
    movzx        ebp, bl
    shr          rbx, 8
    vpternlogq   xmm16, xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 40
    vpunpckhqdq  xmm21, xmm29, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 34
    vpxorq       xmm27, xmm27, [r8 + rbp + 5888]
    movzx        ebp, dl
    shr          rdx, 8
    vpsrlq       xmm21, xmm21, 63                           // 34
    vpunpckhqdq  xmm30, xmm5, xmm6                          // 34
    vpxorq       xmm18, xmm18, [r8 + rbp + 2048]
    movzx        ebp, sil
    shr          rsi, 8
    vpternlogq   xmm29, xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 40 // 34
    vpunpckhqdq  xmm21, xmm30, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 34
    vpxorq       xmm25, xmm25, [r8 + rbp + 6144]
    movzx        ebp, cl
    shr          rcx, 8
    vpslld       xmm29, xmm29, 31                           // 34
    vpsrlq       xmm21, xmm21, 63                           // 34
    vpxorq       xmm26, xmm26, [r8 + rbp + 2304]
    movzx        ebp, bl
    shr          rbx, 8
    vpsrad       xmm29, xmm29, 31                           // 34
    vpternlogq   xmm30, xmm21, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 40 // 34
    vpxorq       xmm21, xmm27, [r8 + rbp + 6400]
    movzx        ebp, dl
    shr          rdx, 8
    vpshufd      xmm27, xmm29, 0                            // 34
    vpslld       xmm29, xmm30, 31                           // 34
    vpxorq       xmm18, xmm18, [r8 + rbp + 2560]
    movzx        ebp, sil
    shr          rsi, 8
    vpsrad       xmm29, xmm29, 31                           // 34
    vpxorq       xmm25, xmm25, [r8 + rbp + 6656]
    movzx        ebp, cl
    shr          rcx, 8
    vpshufd      xmm29, xmm29, 0                            // 34
    vpxorq       xmm26, xmm26, [r8 + rbp + 2816]
    movzx        ebp, bl
    shr          rbx, 8
    vpxorq       xmm27, xmm27, xmm29                        // 34
    vpxorq       xmm21, xmm21, [r8 + rbp + 6912]
    movzx        ebp, dl
    shr          rdx, 8
    vpternlogq   xmm3, xmm27, xmm19, 120                    // 34
    vpternlogq   xmm4, xmm27, xmm22, 120                    // 34
    vpxorq       xmm18, xmm18, [r8 + rbp + 3072]
    movzx        ebp, sil
    shr          rsi, 8
    movzx        edx, dl
    vmovdqu64    xmm19, [rsp]                               // reload
    vpternlogq   xmm19, xmm27, [rip + .Lskylake_gls254_squared_decode_vartime_c1], 120 // 34
    vpxorq       xmm22, xmm25, [r8 + rbp + 7168]
    movzx        ebp, cl
    shr          rcx, 8
    movzx        esi, sil
    // 35: dx_squared = (p.x + q.x)^2
    vpxorq       xmm25, xmm4, xmm6
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm26, xmm26, [r8 + rbp + 3328]
    movzx        ebp, bl
    shr          rbx, 8
    vpxorq       xmm22, xmm22, [r8 + rsi + 7680]
    movzx        ecx, cl
    vpxorq       xmm21, xmm21, [r8 + rbp + 7424]
    movzx        esi, bl
    vpternlogq   xmm22, xmm18, [r8 + rdx + 3584], 150
    vpsrlq       xmm18, xmm25, 32                           // 35
    vpxorq       xmm21, xmm21, [r8 + rsi + 7936]
    vpxorq       xmm1, xmm25, xmm18                         // 35
    vpternlogq   xmm21, xmm26, [r8 + rcx + 3840], 150
    vpsllq       xmm2, xmm1, 32                             // 35
    vpclmulqdq   xmm7, xmm1, xmm1, 0                        // 35
    vpxorq       xmm8, xmm22, xmm21
    vpternlogq   xmm2, xmm3, xmm5, 150                      // 35
    vpclmulqdq   xmm1, xmm1, xmm1, 17                       // 35
    vpternlogq   xmm0, xmm8, xmm28, 150
    vpclmulqdq   xmm9, xmm8, xmm8, 17
    vpclmulqdq   xmm10, xmm8, xmm8, 0
    vpternlogq   xmm8, xmm23, xmm16, 150
    vpclmulqdq   xmm11, xmm2, xmm2, 0                       // 35
    vpclmulqdq   xmm2, xmm2, xmm2, 17                       // 35
    vpaddq       xmm16, xmm7, xmm7                          // 35
    // 36: d_lambda = p.lam + q.lam
    vpxorq       xmm7, xmm19, xmm8
    // 37: m = q.x*d_lambda
    vpxor        xmm8, xmm5, xmm6
    vpblendd     xmm12, xmm5, xmm7, 204
    vpaddq       xmm18, xmm1, xmm1                          // 35
    vshufps      xmm21, xmm5, xmm7, 78
    vpclmulqdq   xmm1, xmm5, xmm7, 0
    vpunpckhqdq  xmm22, xmm9, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 33
    vpxorq       xmm12, xmm12, xmm21
    vpclmulqdq   xmm13, xmm6, xmm7, 16
    vpxorq       xmm21, xmm9, xmm22                         // 33
    vpclmulqdq   xmm9, xmm8, xmm12, 16
    vpaddq       xmm22, xmm21, xmm21                        // 33
    vpunpcklqdq  xmm21, xmm17, xmm21                        // 33
    vpxorq       xmm2, xmm2, xmm18                          // 35
    vpternlogq   xmm21, xmm10, xmm22, 150                   // 33
    vpternlogq   xmm11, xmm2, xmm16, 150                    // 35
    vpternlogq   xmm20, xmm0, xmm21, 150                    // 33
    // 38: denominator = dx_squared*d_lambda
    vpblendd     xmm0, xmm11, xmm7, 204
    vshufps      xmm16, xmm11, xmm7, 78
    vpxor        xmm10, xmm11, xmm2
    vpxorq       xmm14, xmm24, xmm20                        // 36
    vpclmulqdq   xmm15, xmm11, xmm7, 0
    vpxorq       xmm0, xmm0, xmm16
    vmovdqu      [rsp], xmm9                                // spill
    vpblendd     xmm9, xmm2, xmm14, 204
    vshufps      xmm16, xmm2, xmm14, 78
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpxor        xmm4, xmm7, xmm14
    vmovdqu      [rsp + 32], xmm13                          // spill
    vpclmulqdq   xmm13, xmm2, xmm14, 0
    vpxorq       xmm9, xmm9, xmm16
    vmovdqu      [rsp + 48], xmm3                           // spill
    vpclmulqdq   xmm3, xmm10, xmm4, 0
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpxor        xmm8, xmm0, xmm9
    vmovdqu      [rsp + 80], xmm1                           // spill
    vpclmulqdq   xmm1, xmm11, xmm7, 17
    vmovdqu      [rsp + 96], xmm11                          // spill
    vpclmulqdq   xmm11, xmm2, xmm14, 17
    vpclmulqdq   xmm10, xmm10, xmm4, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm16, xmm15, xmm13
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm18, xmm15, xmm3
    vpblendd     xmm3, xmm6, xmm14, 204                     // 37
    vshufps      xmm20, xmm6, xmm14, 78                     // 37
    vpclmulqdq   xmm5, xmm5, xmm14, 1                       // 37
    vpxorq       xmm21, xmm1, xmm11
    vpunpcklqdq  xmm22, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    vpxorq       xmm3, xmm3, xmm20                          // 37
    vpxorq       xmm18, xmm1, xmm10
    vpclmulqdq   xmm1, xmm12, xmm4, 0                       // 37
    vpunpcklqdq  xmm20, xmm21, xmm18
    vpunpckhqdq  xmm18, xmm21, xmm18
    vpxor        xmm10, xmm12, xmm3                         // 37
    vpxorq       xmm21, xmm0, xmm9
    vpclmulqdq   xmm6, xmm6, xmm14, 17                      // 37
    vpxorq       xmm23, xmm0, xmm8
    vpaddq       xmm18, xmm18, xmm18
    vpclmulqdq   xmm0, xmm3, xmm4, 16                       // 37
    vpunpcklqdq  xmm25, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpxorq       xmm23, xmm5, [rsp + 80]                    // 37
    vpclmulqdq   xmm3, xmm3, [rsp + 64], 17                 // 37
    vpternlogq   xmm16, xmm21, xmm20, 150
    vpxorq       xmm20, xmm25, xmm21
    vpclmulqdq   xmm5, xmm10, xmm10, 16                     // 37
    vpternlogq   xmm20, xmm22, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm21, xmm1, [rsp + 80]                    // 37
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm1, [rsp + 48]                           // reload
    vpblendd     xmm8, xmm1, xmm7, 204
    vpxorq       xmm18, xmm22, xmm18                        // 38
    vpxorq       xmm16, xmm20, xmm16                        // 38
    vpxorq       xmm20, xmm6, [rsp + 32]                    // 37
    vpunpcklqdq  xmm22, xmm23, xmm21                        // 37
    vpunpckhqdq  xmm21, xmm23, xmm21                        // 37
    vshufps      xmm23, xmm1, xmm7, 78
    vpxorq       xmm25, xmm0, [rsp + 32]                    // 37
    vmovdqu      xmm0, [rsp + 16]                           // reload
    vpblendd     xmm6, xmm0, xmm14, 204
    vshufps      xmm26, xmm0, xmm14, 78
    vpxorq       xmm8, xmm8, xmm23
    vpunpcklqdq  xmm23, xmm20, xmm25                        // 37
    vpunpckhqdq  xmm20, xmm20, xmm25                        // 37
    vpxorq       xmm6, xmm6, xmm26
    vpxorq       xmm25, xmm3, [rsp]                         // 37
    vpxor        xmm3, xmm1, xmm0
    vpaddq       xmm20, xmm20, xmm20                        // 37
    vpxor        xmm9, xmm8, xmm6
    vpclmulqdq   xmm10, xmm1, xmm7, 0
    vpxorq       xmm26, xmm5, [rsp]                         // 37
    vpclmulqdq   xmm1, xmm1, xmm14, 1
    vpunpcklqdq  xmm27, xmm25, xmm26                        // 37
    vpunpckhqdq  xmm25, xmm25, xmm26                        // 37
    vpclmulqdq   xmm5, xmm8, xmm4, 0
    vpternlogq   xmm21, xmm25, xmm23, 150                   // 37
    vpxorq       xmm23, xmm27, xmm25                        // 37
    vpclmulqdq   xmm7, xmm0, xmm7, 16
    vpternlogq   xmm23, xmm22, xmm20, 150                   // 37
    vpaddq       xmm20, xmm21, xmm21                        // 37
    vpsrlq       xmm21, xmm21, 63                           // 37
    vpclmulqdq   xmm0, xmm0, xmm14, 17
    vpxorq       xmm11, xmm22, xmm20                        // 37
    vpxorq       xmm12, xmm23, xmm21                        // 37
    vpclmulqdq   xmm4, xmm6, xmm4, 16
    vpxorq       xmm20, xmm10, xmm1
    vpclmulqdq   xmm1, xmm3, xmm8, 16
    vpxorq       xmm21, xmm10, xmm5
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpclmulqdq   xmm5, xmm9, xmm9, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxor        xmm6, xmm11, xmm12
    // 40: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm21, xmm11, xmm12
    vpxorq       xmm23, xmm7, xmm0                          // 39
    vpunpckhqdq  xmm25, xmm11, xmm12
    // 41: fraction.offset = p.lam + 1
    vpxorq       xmm19, xmm19, [rip + .Lskylake_gls254_squared_decode_vartime_c1]
    vpxorq       xmm21, xmm21, [rsp + 96]                   // 40
    // 42: conjugate = conj(a)
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpxorq       xmm25, xmm2, xmm25                         // 40
    vpxorq       xmm26, xmm7, xmm4                          // 39
    vpunpckhqdq  xmm2, xmm18, xmm16
    vpunpcklqdq  xmm16, xmm23, xmm26                        // 39
    vpunpckhqdq  xmm18, xmm23, xmm26                        // 39
    vpxor        xmm4, xmm0, xmm2
    // 43: x = norm(a)
    vpclmulqdq   xmm7, xmm0, xmm2, 16
    vpxorq       xmm23, xmm1, xmm3                          // 39
    vpaddq       xmm18, xmm18, xmm18                        // 39
    vpclmulqdq   xmm3, xmm0, xmm2, 1
    vpxorq       xmm26, xmm1, xmm5                          // 39
    vpclmulqdq   xmm1, xmm0, xmm2, 17
    vpunpcklqdq  xmm27, xmm23, xmm26                        // 39
    vpunpckhqdq  xmm23, xmm23, xmm26                        // 39
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpternlogq   xmm20, xmm23, xmm16, 150                   // 39
    vpxorq       xmm16, xmm27, xmm23                        // 39
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpternlogq   xmm16, xmm22, xmm18, 150                   // 39
    vpaddq       xmm18, xmm20, xmm20                        // 39
    vpsrlq       xmm20, xmm20, 63                           // 39
    vpclmulqdq   xmm8, xmm4, xmm4, 0
    // 39: fraction.x = p.x*d_lambda*m
    vpxorq       xmm9, xmm22, xmm18
    vpxorq       xmm10, xmm16, xmm20
    vpblendd     xmm13, xmm9, xmm11, 204
    vshufps      xmm16, xmm9, xmm11, 78
    vpblendd     xmm14, xmm10, xmm12, 204
    vshufps      xmm18, xmm10, xmm12, 78
    vpxor        xmm15, xmm9, xmm10
    vpxorq       xmm13, xmm13, xmm16
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm9, xmm11, 0
    vpxorq       xmm14, xmm14, xmm18
    vpclmulqdq   xmm9, xmm9, xmm11, 17
    vpxor        xmm11, xmm13, xmm14
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpclmulqdq   xmm4, xmm10, xmm12, 0
    vpclmulqdq   xmm10, xmm10, xmm12, 17
    vpclmulqdq   xmm12, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm6, 0
    vpclmulqdq   xmm6, xmm15, xmm6, 17
    vpxorq       xmm16, xmm2, xmm9
    vpclmulqdq   xmm9, xmm11, xmm11, 16
    vpxorq       xmm18, xmm2, xmm13
    vpxorq       xmm20, xmm1, xmm5                          // 43
    vpunpcklqdq  xmm22, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    vpternlogq   xmm7, xmm20, xmm3, 150                     // 43
    vpxorq       xmm18, xmm4, xmm10
    vpsrlq       xmm23, xmm20, 63                           // 43
    vpunpckhqdq  xmm26, xmm7, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 43
    vpxorq       xmm27, xmm4, xmm12
    vpandq       xmm28, xmm7, [rip + .Lskylake_gls254_squared_decode_vartime_c3] // 43
    vpxorq       xmm23, xmm7, xmm23                         // 43
    vpxorq       xmm20, xmm20, xmm26                        // 43
    vpunpcklqdq  xmm26, xmm18, xmm27
    vpunpckhqdq  xmm18, xmm18, xmm27
    vpternlogq   xmm28, xmm0, xmm8, 150                     // 43
    vpunpcklqdq  xmm23, xmm17, xmm23                        // 43
    vpxorq       xmm27, xmm14, xmm6
    vpaddq       xmm18, xmm18, xmm18
    vpaddq       xmm0, xmm20, xmm20                         // 43
    vpxorq       xmm20, xmm14, xmm9
    vpternlogq   xmm0, xmm28, xmm23, 150                    // 43
    vpunpcklqdq  xmm23, xmm27, xmm20
    vpunpckhqdq  xmm20, xmm27, xmm20
    // 44: chain = x*x^2
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpternlogq   xmm16, xmm20, xmm26, 150                   // 39
    vpxorq       xmm20, xmm23, xmm20                        // 39
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    // 39: fraction.x = p.x*d_lambda*m
    vpternlogq   xmm20, xmm22, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm3, xmm22, xmm18
    vpxorq       xmm4, xmm20, xmm16
    // 44: chain = x*x^2
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm2, xmm18, 150
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm5, xmm0, xmm1, 1
    vpclmulqdq   xmm6, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm6, xmm5, 150
    vpsrlq       xmm16, xmm6, 63
    vpunpckhqdq  xmm18, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm1, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm18, xmm6, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm2, xmm18, xmm18
    vpternlogq   xmm2, xmm1, xmm16, 150
    // 45: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm2, xmm2, 17
    vpclmulqdq   xmm5, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm5, xmm18, 150
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm17, xmm16
    vpternlogq   xmm5, xmm1, xmm18, 150
    // 46: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm2, xmm5, 16
    vpclmulqdq   xmm6, xmm2, xmm5, 1
    vpclmulqdq   xmm7, xmm2, xmm5, 17
    vpclmulqdq   xmm2, xmm2, xmm5, 0
    vpclmulqdq   xmm8, xmm0, xmm5, 16
    vpclmulqdq   xmm9, xmm0, xmm5, 1
    vpclmulqdq   xmm10, xmm0, xmm5, 17
    vpclmulqdq   xmm0, xmm0, xmm5, 0
    vpternlogq   xmm1, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm18, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm2, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm18, xmm7, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    // 47: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpunpckhqdq  xmm18, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 46
    vpternlogq   xmm0, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120 // 46
    vpxorq       xmm16, xmm8, xmm16                         // 46
    vpclmulqdq   xmm5, xmm1, xmm1, 0
    // 46: chain, product = chain*power, product*power
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm6, xmm18, xmm18
    vpternlogq   xmm6, xmm0, xmm16, 150
    // 47: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm5, xmm18, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm17, xmm16
    vpternlogq   xmm2, xmm0, xmm18, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm2, xmm18, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm17, xmm16
    vpternlogq   xmm2, xmm0, xmm18, 150
    // 48: chain, product = chain*power, product*power
    vpclmulqdq   xmm0, xmm1, xmm2, 16
    vpclmulqdq   xmm5, xmm1, xmm2, 1
    vpclmulqdq   xmm7, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpclmulqdq   xmm8, xmm6, xmm2, 16
    vpclmulqdq   xmm9, xmm6, xmm2, 1
    vpclmulqdq   xmm10, xmm6, xmm2, 17
    vpclmulqdq   xmm2, xmm6, xmm2, 0
    vpternlogq   xmm0, xmm7, xmm5, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm18, xmm0, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm1, xmm0, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm0, xmm16
    vpxorq       xmm18, xmm7, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm0, xmm18, xmm18
    vpternlogq   xmm0, xmm1, xmm16, 150
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    // 49: power = chain^(2^run)
    vpsllq       xmm18, xmm0, 4
    vpunpckhqdq  xmm20, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 48
    vpternlogq   xmm2, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120 // 48
    vpxorq       xmm16, xmm8, xmm16                         // 48
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm20, xmm10, xmm20                        // 48
    vpandq       xmm22, xmm0, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 48
    vmovq        r8, xmm18
    vpaddq       xmm1, xmm20, xmm20                         // 48
    vpextrq      rcx, xmm18, 1
    vpternlogq   xmm1, xmm2, xmm16, 150                     // 48
    vmovq        rdx, xmm22
    vpextrq      rsi, xmm22, 1
    movzx        ebx, r8b
    shr          r8, 8
    vmovdqu64    xmm16, [rax + rbx]
    movzx        ebx, cl
    shr          rcx, 8
    vmovdqu64    xmm18, [rax + rbx + 4096]
    movzx        ebx, dl
    shr          rdx, 8
    vmovdqu64    xmm20, [rax + rbx + 256]
    movzx        ebx, sil
    shr          rsi, 8
    vmovdqu64    xmm22, [rax + rbx + 4352]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [rax + rbx + 512]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [rax + rbx + 4608]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [rax + rbx + 768]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm22, xmm22, [rax + rbx + 4864]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [rax + rbx + 1024]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [rax + rbx + 5120]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [rax + rbx + 1280]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm22, xmm22, [rax + rbx + 5376]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [rax + rbx + 1536]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [rax + rbx + 5632]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [rax + rbx + 1792]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm22, xmm22, [rax + rbx + 5888]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [rax + rbx + 2048]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [rax + rbx + 6144]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [rax + rbx + 2304]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm22, xmm22, [rax + rbx + 6400]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [rax + rbx + 2560]
    movzx        ebx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [rax + rbx + 6656]
    movzx        ebx, dl
    shr          rdx, 8
    vpxorq       xmm20, xmm20, [rax + rbx + 2816]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm22, xmm22, [rax + rbx + 6912]
    movzx        ebx, r8b
    shr          r8, 8
    vpxorq       xmm16, xmm16, [rax + rbx + 3072]
    movzx        ebx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxorq       xmm18, xmm18, [rax + rbx + 7168]
    movzx        ebx, dl
    shr          rdx, 8
    movzx        ecx, cl
    vpxorq       xmm20, xmm20, [rax + rbx + 3328]
    movzx        ebx, sil
    shr          rsi, 8
    vpxorq       xmm18, xmm18, [rax + rcx + 7680]
    movzx        ecx, dl
    vpxorq       xmm22, xmm22, [rax + rbx + 7424]
    movzx        edx, sil
    vpternlogq   xmm18, xmm16, [rax + r8 + 3584], 150
    vpxorq       xmm16, xmm22, [rax + rdx + 7936]
    vpternlogq   xmm16, xmm20, [rax + rcx + 3840], 150
    vpxorq       xmm2, xmm18, xmm16
    // 50: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm0, xmm2, 16
    vpclmulqdq   xmm6, xmm0, xmm2, 1
    vpclmulqdq   xmm7, xmm0, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpclmulqdq   xmm8, xmm1, xmm2, 16
    vpclmulqdq   xmm9, xmm1, xmm2, 1
    vpclmulqdq   xmm10, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm18, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm0, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm18, xmm7, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm2, xmm18, xmm18
    vpternlogq   xmm2, xmm0, xmm16, 150
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    // 51: power = chain^(2^run)
    vpsllq       xmm18, xmm2, 4
    vpunpckhqdq  xmm20, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 50
    vpternlogq   xmm1, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120 // 50
    vpxorq       xmm16, xmm8, xmm16                         // 50
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm20, xmm10, xmm20                        // 50
    vpandq       xmm22, xmm2, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 50
    vmovq        rax, xmm18
    vpaddq       xmm0, xmm20, xmm20                         // 50
    vpextrq      r8, xmm18, 1
    vmovq        rcx, xmm22
    vpternlogq   xmm0, xmm1, xmm16, 150                     // 50
    vpextrq      rdx, xmm22, 1
    movzx        esi, al
    shr          rax, 8
    vmovdqu64    xmm16, [r10 + rsi]
    movzx        esi, r8b
    shr          r8, 8
    vmovdqu64    xmm18, [r10 + rsi + 4096]
    movzx        esi, cl
    shr          rcx, 8
    vmovdqu64    xmm20, [r10 + rsi + 256]
    movzx        esi, dl
    shr          rdx, 8
    vmovdqu64    xmm22, [r10 + rsi + 4352]
    movzx        esi, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r10 + rsi + 512]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r10 + rsi + 4608]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rsi + 768]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm22, xmm22, [r10 + rsi + 4864]
    movzx        esi, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r10 + rsi + 1024]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r10 + rsi + 5120]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rsi + 1280]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm22, xmm22, [r10 + rsi + 5376]
    movzx        esi, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r10 + rsi + 1536]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r10 + rsi + 5632]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rsi + 1792]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm22, xmm22, [r10 + rsi + 5888]
    movzx        esi, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r10 + rsi + 2048]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r10 + rsi + 6144]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rsi + 2304]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm22, xmm22, [r10 + rsi + 6400]
    movzx        esi, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r10 + rsi + 2560]
    movzx        esi, r8b
    shr          r8, 8
    vpxorq       xmm18, xmm18, [r10 + rsi + 6656]
    movzx        esi, cl
    shr          rcx, 8
    vpxorq       xmm20, xmm20, [r10 + rsi + 2816]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm22, xmm22, [r10 + rsi + 6912]
    movzx        esi, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r10 + rsi + 3072]
    movzx        esi, r8b
    shr          r8, 8
    movzx        eax, al
    vpxorq       xmm18, xmm18, [r10 + rsi + 7168]
    movzx        esi, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxorq       xmm20, xmm20, [r10 + rsi + 3328]
    movzx        esi, dl
    shr          rdx, 8
    vpxorq       xmm18, xmm18, [r10 + r8 + 7680]
    movzx        r8d, cl
    vpxorq       xmm22, xmm22, [r10 + rsi + 7424]
    movzx        ecx, dl
    vpternlogq   xmm18, xmm16, [r10 + rax + 3584], 150
    vpxorq       xmm16, xmm22, [r10 + rcx + 7936]
    vpternlogq   xmm16, xmm20, [r10 + r8 + 3840], 150
    vpxorq       xmm1, xmm18, xmm16
    // 52: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm2, xmm1, 16
    vpclmulqdq   xmm6, xmm2, xmm1, 1
    vpclmulqdq   xmm7, xmm2, xmm1, 17
    vpclmulqdq   xmm2, xmm2, xmm1, 0
    vpclmulqdq   xmm8, xmm0, xmm1, 16
    vpclmulqdq   xmm9, xmm0, xmm1, 1
    vpclmulqdq   xmm10, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm18, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm2, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm18, xmm7, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    // 53: power = chain^(2^run)
    vpsllq       xmm18, xmm1, 4
    vpunpckhqdq  xmm20, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 52
    vpternlogq   xmm0, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120 // 52
    vpxorq       xmm16, xmm8, xmm16                         // 52
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm20, xmm10, xmm20                        // 52
    vpandq       xmm22, xmm1, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 52
    vmovq        rax, xmm18
    vpaddq       xmm2, xmm20, xmm20                         // 52
    vpextrq      r10, xmm18, 1
    vmovq        r8, xmm22
    vpextrq      rcx, xmm22, 1
    vpternlogq   xmm2, xmm0, xmm16, 150                     // 52
    movzx        edx, al
    shr          rax, 8
    vmovdqu64    xmm16, [r11 + rdx]
    movzx        edx, r10b
    shr          r10, 8
    vmovdqu64    xmm18, [r11 + rdx + 4096]
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu64    xmm20, [r11 + rdx + 256]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu64    xmm22, [r11 + rdx + 4352]
    movzx        edx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r11 + rdx + 512]
    movzx        edx, r10b
    shr          r10, 8
    vpxorq       xmm18, xmm18, [r11 + rdx + 4608]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r11 + rdx + 768]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm22, xmm22, [r11 + rdx + 4864]
    movzx        edx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r11 + rdx + 1024]
    movzx        edx, r10b
    shr          r10, 8
    vpxorq       xmm18, xmm18, [r11 + rdx + 5120]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r11 + rdx + 1280]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm22, xmm22, [r11 + rdx + 5376]
    movzx        edx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r11 + rdx + 1536]
    movzx        edx, r10b
    shr          r10, 8
    vpxorq       xmm18, xmm18, [r11 + rdx + 5632]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r11 + rdx + 1792]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm22, xmm22, [r11 + rdx + 5888]
    movzx        edx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r11 + rdx + 2048]
    movzx        edx, r10b
    shr          r10, 8
    vpxorq       xmm18, xmm18, [r11 + rdx + 6144]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r11 + rdx + 2304]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm22, xmm22, [r11 + rdx + 6400]
    movzx        edx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r11 + rdx + 2560]
    movzx        edx, r10b
    shr          r10, 8
    vpxorq       xmm18, xmm18, [r11 + rdx + 6656]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r11 + rdx + 2816]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm22, xmm22, [r11 + rdx + 6912]
    movzx        edx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r11 + rdx + 3072]
    movzx        edx, r10b
    shr          r10, 8
    movzx        eax, al
    vpxorq       xmm18, xmm18, [r11 + rdx + 7168]
    movzx        edx, r8b
    shr          r8, 8
    movzx        r10d, r10b
    vpxorq       xmm20, xmm20, [r11 + rdx + 3328]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm18, xmm18, [r11 + r10 + 7680]
    movzx        r10d, r8b
    vpxorq       xmm22, xmm22, [r11 + rdx + 7424]
    movzx        r8d, cl
    vpternlogq   xmm18, xmm16, [r11 + rax + 3584], 150
    vpxorq       xmm16, xmm22, [r11 + r8 + 7936]
    vpternlogq   xmm16, xmm20, [r11 + r10 + 3840], 150
    vpxorq       xmm0, xmm18, xmm16
    // 54: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm1, xmm0, 16
    vpclmulqdq   xmm6, xmm1, xmm0, 1
    vpclmulqdq   xmm7, xmm1, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm0, 0
    vpclmulqdq   xmm8, xmm2, xmm0, 16
    vpclmulqdq   xmm9, xmm2, xmm0, 1
    vpclmulqdq   xmm10, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm18, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm1, xmm5, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm18, xmm7, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm18, xmm1, xmm16, 150
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    // 55: product*chain^(2^last)
    vpsllq       xmm20, xmm18, 4
    vpunpckhqdq  xmm22, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c2] // 54
    vpternlogq   xmm0, xmm8, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120 // 54
    vpxorq       xmm16, xmm8, xmm16                         // 54
    vpandq       xmm20, xmm20, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm22, xmm10, xmm22                        // 54
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_vartime_c4]
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 54
    vmovq        rax, xmm20
    vpaddq       xmm1, xmm22, xmm22                         // 54
    vpextrq      r10, xmm20, 1
    vmovq        r11, xmm18
    vpextrq      r8, xmm18, 1
    vpternlogq   xmm1, xmm0, xmm16, 150                     // 54
    movzx        ecx, al
    shr          rax, 8
    vmovdqu64    xmm16, [r9 + rcx]
    movzx        ecx, r11b
    movzx        edx, r10b
    shr          r10, 8
    shr          r11, 8
    vmovdqu64    xmm18, [r9 + rcx + 256]
    vmovdqu64    xmm20, [r9 + rdx + 4096]
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu64    xmm22, [r9 + rcx + 4352]
    movzx        ecx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r9 + rcx + 512]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm20, xmm20, [r9 + rcx + 4608]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm18, xmm18, [r9 + rcx + 768]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm22, xmm22, [r9 + rcx + 4864]
    movzx        ecx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r9 + rcx + 1024]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm20, xmm20, [r9 + rcx + 5120]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm18, xmm18, [r9 + rcx + 1280]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm22, xmm22, [r9 + rcx + 5376]
    movzx        ecx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r9 + rcx + 1536]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm20, xmm20, [r9 + rcx + 5632]
    movzx        ecx, r11b
    shr          r11, 8
    // 56: conjugate*(1/x)
    vmovdqu      xmm0, [rsp + 16]                           // reload
    vpblendd     xmm2, xmm0, [rsp], 204
    vshufps      xmm23, xmm0, [rsp], 78
    vpxorq       xmm18, xmm18, [r9 + rcx + 1792]            // 55
    movzx        ecx, r8b                                   // 55
    shr          r8, 8                                      // 55
    vpxorq       xmm2, xmm2, xmm23
    // 55: product*chain^(2^last)
    vpxorq       xmm22, xmm22, [r9 + rcx + 5888]
    movzx        ecx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r9 + rcx + 2048]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm20, xmm20, [r9 + rcx + 6144]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm18, xmm18, [r9 + rcx + 2304]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm22, xmm22, [r9 + rcx + 6400]
    movzx        ecx, al
    shr          rax, 8
    vpxorq       xmm16, xmm16, [r9 + rcx + 2560]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm20, xmm20, [r9 + rcx + 6656]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm18, xmm18, [r9 + rcx + 2816]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm22, xmm22, [r9 + rcx + 6912]
    movzx        ecx, al
    shr          rax, 8
    // 57: point.x = x*inverse
    vpxor        xmm5, xmm3, xmm4
    // 55: product*chain^(2^last)
    vpxorq       xmm16, xmm16, [r9 + rcx + 3072]
    movzx        ecx, r10b
    shr          r10, 8
    movzx        eax, al
    vpxorq       xmm20, xmm20, [r9 + rcx + 7168]
    movzx        ecx, r11b
    shr          r11, 8
    movzx        r10d, r10b
    vpxorq       xmm18, xmm18, [r9 + rcx + 3328]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r9 + r10 + 7680]
    movzx        r10d, r11b
    vpxorq       xmm22, xmm22, [r9 + rcx + 7424]
    movzx        r11d, r8b
    vpternlogq   xmm20, xmm16, [r9 + rax + 3584], 150
    vpxorq       xmm16, xmm22, [r9 + r11 + 7936]
    vpternlogq   xmm16, xmm18, [r9 + r10 + 3840], 150
    vpxorq       xmm6, xmm20, xmm16
    vpclmulqdq   xmm7, xmm1, xmm6, 16
    vpclmulqdq   xmm8, xmm1, xmm6, 1
    vpclmulqdq   xmm9, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpternlogq   xmm7, xmm9, xmm8, 150
    vpsrlq       xmm16, xmm9, 63
    vpunpckhqdq  xmm18, xmm7, [rip + .Lskylake_gls254_squared_decode_vartime_c2]
    vpternlogq   xmm1, xmm7, [rip + .Lskylake_gls254_squared_decode_vartime_c3], 120
    vpxorq       xmm16, xmm7, xmm16
    // 58: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm20, xmm21, xmm25
    vpxorq       xmm18, xmm9, xmm18                         // 55
    vpunpckhqdq  xmm21, xmm21, xmm25
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 55
    vpaddq       xmm6, xmm18, xmm18                         // 55
    vpsrlq       xmm17, xmm21, 32
    vpternlogq   xmm6, xmm1, xmm16, 150                     // 55
    vpxorq       xmm1, xmm21, xmm17
    // 56: conjugate*(1/x)
    vpshufd      xmm16, xmm6, 78
    vpclmulqdq   xmm7, xmm0, xmm6, 0
    vpxorq       xmm8, xmm6, xmm16
    vpclmulqdq   xmm0, xmm0, xmm6, 17
    vpclmulqdq   xmm9, xmm2, xmm8, 0
    vpclmulqdq   xmm10, xmm6, [rsp], 0
    vpclmulqdq   xmm6, xmm6, [rsp], 17
    vpclmulqdq   xmm2, xmm2, xmm8, 1
    // 58: point.lam = slope^2*inverse + offset
    vpsllq       xmm16, xmm1, 32
    vpclmulqdq   xmm8, xmm1, xmm1, 0
    vpxorq       xmm11, xmm20, xmm16
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm12, xmm11, xmm11, 0
    vpclmulqdq   xmm11, xmm11, xmm11, 17
    // 56: conjugate*(1/x)
    vpunpcklqdq  xmm16, xmm7, xmm10
    vpunpckhqdq  xmm17, xmm7, xmm10
    vpunpcklqdq  xmm18, xmm0, xmm6
    vpunpckhqdq  xmm20, xmm0, xmm6
    vpunpcklqdq  xmm21, xmm9, xmm2
    vpunpckhqdq  xmm22, xmm9, xmm2
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm18, 150
    vpxorq       xmm18, xmm21, xmm22
    vpaddq       xmm21, xmm8, xmm8                          // 58
    vpaddq       xmm22, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpaddq       xmm20, xmm1, xmm1                          // 58
    vpxorq       xmm0, xmm16, xmm22
    vpxorq       xmm1, xmm18, xmm17
    // 57: point.x = x*inverse
    vpblendd     xmm2, xmm3, xmm0, 204
    vshufps      xmm16, xmm3, xmm0, 78
    vpblendd     xmm6, xmm4, xmm1, 204
    vshufps      xmm17, xmm4, xmm1, 78
    vpxor        xmm7, xmm0, xmm1
    vpxorq       xmm2, xmm2, xmm16
    vpclmulqdq   xmm8, xmm3, xmm0, 0
    vpxorq       xmm6, xmm6, xmm17
    vpclmulqdq   xmm3, xmm3, xmm0, 17
    vpxor        xmm9, xmm2, xmm6
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm10, xmm4, xmm1, 0
    vpclmulqdq   xmm4, xmm4, xmm1, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm13, xmm5, xmm7, 0
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpxorq       xmm16, xmm8, xmm3
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpxorq       xmm17, xmm8, xmm2
    vpxorq       xmm2, xmm11, xmm20                         // 58
    vpunpcklqdq  xmm18, xmm19, xmm24                        // 58
    vpunpckhqdq  xmm19, xmm19, xmm24                        // 58
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpternlogq   xmm12, xmm2, xmm21, 150                    // 58
    vpxorq       xmm17, xmm10, xmm4
    vpblendd     xmm4, xmm2, xmm1, 204                      // 58
    vshufps      xmm21, xmm2, xmm1, 78                      // 58
    vpblendd     xmm8, xmm12, xmm0, 204                     // 58
    vpxorq       xmm22, xmm10, xmm6
    vshufps      xmm23, xmm12, xmm0, 78                     // 58
    vpxorq       xmm4, xmm4, xmm21                          // 58
    vpxor        xmm6, xmm12, xmm2                          // 58
    vpunpcklqdq  xmm21, xmm17, xmm22
    vpunpckhqdq  xmm17, xmm17, xmm22
    vpxorq       xmm8, xmm8, xmm23                          // 58
    vpclmulqdq   xmm9, xmm12, xmm0, 0                       // 58
    vpxorq       xmm22, xmm13, xmm5
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm23, xmm13, xmm3
    vpxor        xmm3, xmm8, xmm4                           // 58
    vpclmulqdq   xmm0, xmm2, xmm0, 16                       // 58
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm5, xmm6, xmm8, 16                       // 58
    vpternlogq   xmm16, xmm22, xmm21, 150
    vpxorq       xmm21, xmm24, xmm22
    vpclmulqdq   xmm10, xmm12, xmm1, 1                      // 58
    vpternlogq   xmm21, xmm20, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm1, xmm2, xmm1, 17                       // 58
    vpxorq       xmm16, xmm21, xmm16
    // 58: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm2, xmm6, xmm4, 17
    vpxorq       xmm21, xmm9, xmm0
    vpclmulqdq   xmm0, xmm8, xmm7, 0
    vpclmulqdq   xmm4, xmm4, xmm7, 16
    vpxorq       xmm22, xmm9, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    // 59: point.x = reduced(x)
    vpandq       xmm22, xmm16, [rip + .Lskylake_gls254_squared_decode_vartime_c15]
    vpsrlq       xmm24, xmm16, 63
    vpxorq       xmm25, xmm10, xmm1                         // 58
    vpternlogq   xmm20, xmm22, xmm17, 150
    vpxorq       xmm16, xmm16, xmm22
    vpxorq       xmm17, xmm10, xmm2                         // 58
    vpxorq       xmm20, xmm20, xmm24
    vpunpcklqdq  xmm22, xmm25, xmm17                        // 58
    vpunpckhqdq  xmm17, xmm25, xmm17                        // 58
    // 60: store r
    vpunpcklqdq  xmm24, xmm20, xmm16
    vpunpckhqdq  xmm16, xmm20, xmm16
    vpxorq       xmm20, xmm0, xmm4                          // 58
    vpaddq       xmm17, xmm17, xmm17                        // 58
    vmovdqu64    [rdi], xmm24
    vpxorq       xmm24, xmm0, xmm3                          // 58
    vmovdqu64    [rdi + 16], xmm16
    // 58: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm16, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpternlogq   xmm21, xmm20, xmm22, 150
    vpxorq       xmm16, xmm16, xmm20
    vpaddq       xmm20, xmm21, xmm21
    vpternlogq   xmm16, xmm23, xmm17, 150
    vpsrlq       xmm17, xmm21, 63
    vpternlogq   xmm18, xmm23, xmm20, 150
    vpternlogq   xmm19, xmm16, xmm17, 150
    // 61: point.lam = reduced(lam)
    vpandq       xmm16, xmm19, [rip + .Lskylake_gls254_squared_decode_vartime_c15]
    vpsrlq       xmm17, xmm19, 63
    vpxorq       xmm19, xmm19, xmm16
    vpternlogq   xmm17, xmm18, xmm16, 150
    // 60: store r
    vpunpcklqdq  xmm16, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 112]
    vmovaps      xmm7, [rsp + 128]
    vmovaps      xmm8, [rsp + 144]
    vmovaps      xmm9, [rsp + 160]
    vmovaps      xmm10, [rsp + 176]
    vmovaps      xmm11, [rsp + 192]
    vmovaps      xmm12, [rsp + 208]
    vmovaps      xmm13, [rsp + 224]
    vmovaps      xmm14, [rsp + 240]
    vmovaps      xmm15, [rsp + 256]
    add          rsp, 280
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 120
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_squared_decode_vartime, %function
    .size gharial_skylake_gls254_squared_decode_vartime, . - gharial_skylake_gls254_squared_decode_vartime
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
.Lskylake_gls254_squared_decode_vartime_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c3:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c4:
    .quad 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c10:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c11:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c13:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c14:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c6:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c8:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c5:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c7:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c9:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c12:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lskylake_gls254_squared_decode_vartime_c15:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
