// SPDX-License-Identifier: 0BSD
//
// Six points with k*p = r[0] + r[2] + r[3] + r[5] + 2*(r[1] + r[3] + r[4]).
//
// p is valid or all zeros.
//
// void gharial_zen3_gls254_buckets(gls254_extended r[], const gls254_point p,
//     const gls254_signs k);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_signs[32];
//     The scalar (A + B*psi)/(1 + psi): A and then B, in 128 bits each, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = k; any alignment; r overlaps
//          no operand; r has length 6
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     2257 instructions (189 vpclmulqdq) with loops counted once, 16 vector registers, 2232
//          bytes of stack, 352 bytes of constants
//
// Generated from generator/curves/gls254/buckets.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_buckets _gharial_zen3_gls254_buckets
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_buckets
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_buckets
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_buckets
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_buckets; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_buckets:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_buckets
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 2408
    .seh_stackalloc 2408
    vmovaps      [rsp + 2240], xmm6
    .seh_savexmm xmm6, 2240
    vmovaps      [rsp + 2256], xmm7
    .seh_savexmm xmm7, 2256
    vmovaps      [rsp + 2272], xmm8
    .seh_savexmm xmm8, 2272
    vmovaps      [rsp + 2288], xmm9
    .seh_savexmm xmm9, 2288
    vmovaps      [rsp + 2304], xmm10
    .seh_savexmm xmm10, 2304
    vmovaps      [rsp + 2320], xmm11
    .seh_savexmm xmm11, 2320
    vmovaps      [rsp + 2336], xmm12
    .seh_savexmm xmm12, 2336
    vmovaps      [rsp + 2352], xmm13
    .seh_savexmm xmm13, 2352
    vmovaps      [rsp + 2368], xmm14
    .seh_savexmm xmm14, 2368
    vmovaps      [rsp + 2384], xmm15
    .seh_savexmm xmm15, 2384
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 2232
    .cfi_def_cfa_offset 2240
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r9, [rsp + 24]
    and          r9, -32
    // 2: lane j starts from digit j
    vmovdqu      xmm0, [rdx]
    vmovdqu      xmm1, [rdx + 16]
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    // 3: identity = is_zero(p.x)
    vmovdqu      xmm1, [rsi]
    vpsrad       xmm3, xmm1, 31
    vmovdqu      xmm4, [rsi + 16]
    vpsrad       xmm5, xmm4, 31
    vpsrlq       xmm6, xmm2, 2                              // 2
    vpsllq       xmm7, xmm0, 62                             // 2
    vpsrlq       xmm8, xmm0, 2                              // 2
    vpshufd      xmm3, xmm3, 255
    vpshufd      xmm5, xmm5, 255
    vpxor        xmm6, xmm6, xmm7                           // 2
    vinserti128  ymm0, ymm0, xmm8, 1                        // 2
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_buckets_c3]
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_buckets_c3]
    vinserti128  ymm2, ymm2, xmm6, 1                        // 2
    // 4: xx = p.x^2
    vpunpcklqdq  xmm6, xmm1, xmm4
    vpxor        xmm3, xmm1, xmm3                           // 3
    vpxor        xmm5, xmm4, xmm5                           // 3
    vmovdqu      xmm7, [rsi + 32]                           // 2
    vmovdqu      xmm8, [rsi + 48]                           // 2
    vmovdqu      [r9], ymm2                                 // 2
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpor         xmm2, xmm3, xmm5                           // 3
    vmovdqu      [r9 + 32], ymm0                            // 2
    vpsrlq       xmm0, xmm1, 32
    vpcmpeqq     xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c4] // 3
    // 5: the buckets start as the identity, and so do the points that wait
    vmovdqu      ymm3, [rip + .Lzen3_gls254_buckets_c0]
    vmovdqu      [r9 + 64], ymm3
    vpxor        xmm0, xmm1, xmm0                           // 4
    vpshufd      xmm1, xmm2, 78                             // 3
    vmovdqu      [r9 + 96], ymm3
    vpsllq       xmm4, xmm0, 32                             // 4
    vpand        xmm5, xmm0, [rip + .Lzen3_gls254_buckets_c5] // 4
    vpand        xmm1, xmm2, xmm1                           // 3
    vmovdqu      [r9 + 128], ymm3
    // 4: xx = p.x^2
    vpxor        xmm2, xmm6, xmm4
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm4, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm5, xmm4, xmm5
    vmovdqu      [r9 + 160], ymm3                           // 5
    vpand        xmm6, xmm2, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_buckets_c5]
    vmovdqu      [r9 + 192], ymm3                           // 5
    vmovdqu      xmm9, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm6, xmm9, xmm6
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c5]
    vpshufb      xmm0, xmm4, xmm0
    vmovdqu      [r9 + 224], ymm3                           // 5
    // 6: w = xx*(p.lam^2 + A) + x
    vpunpcklqdq  xmm10, xmm7, xmm8
    vpshufb      xmm2, xmm9, xmm2                           // 4
    vpunpckhqdq  xmm7, xmm7, xmm8
    vmovdqu      [r9 + 256], ymm3                           // 5
    vpxor        xmm5, xmm6, xmm5                           // 4
    vpsrlq       xmm6, xmm7, 32
    vmovdqu      [r9 + 288], ymm3                           // 5
    vpxor        xmm0, xmm2, xmm0                           // 4
    vpxor        xmm2, xmm7, xmm6
    vmovdqu      ymm6, [rip + .Lzen3_gls254_buckets_c1]     // 5
    vmovdqu      [r9 + 320], ymm6                           // 5
    vpunpcklbw   xmm7, xmm5, xmm0                           // 4
    vpunpckhbw   xmm0, xmm5, xmm0                           // 4
    vmovdqu      [r9 + 352], ymm3                           // 5
    vpsllq       xmm5, xmm2, 32
    vpand        xmm8, xmm2, [rip + .Lzen3_gls254_buckets_c5]
    vpxor        xmm7, xmm7, xmm0                           // 4
    vmovdqu      [r9 + 384], ymm6                           // 5
    vpxor        xmm5, xmm10, xmm5
    vpsrlq       xmm2, xmm2, 4
    // 7: x = xx^2
    vpunpcklqdq  xmm10, xmm7, xmm0
    vmovdqu      [r9 + 416], ymm3                           // 5
    vpunpckhqdq  xmm11, xmm7, xmm0
    vpand        xmm12, xmm5, [rip + .Lzen3_gls254_buckets_c5] // 6
    vpsrlq       xmm5, xmm5, 4                              // 6
    vmovdqu      [r9 + 448], ymm6                           // 5
    vpsrlq       xmm13, xmm11, 32
    vpshufb      xmm12, xmm9, xmm12                         // 6
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_buckets_c5] // 6
    vmovdqu      [r9 + 480], ymm3                           // 5
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c5] // 6
    vpshufb      xmm5, xmm9, xmm5                           // 6
    vmovdqu      [r9 + 512], ymm6                           // 5
    vpsllq       xmm6, xmm11, 32
    vpand        xmm13, xmm11, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm11, xmm11, 4
    vmovdqu      [r9 + 544], ymm3                           // 5
    vpxor        xmm6, xmm10, xmm6
    vpshufb      xmm10, xmm4, xmm13
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_buckets_c5]
    vmovdqu      ymm13, [rip + .Lzen3_gls254_buckets_c2]    // 5
    vmovdqu      [r9 + 576], ymm13                          // 5
    vpand        xmm14, xmm6, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm11, xmm4, xmm11
    vmovdqu      [r9 + 608], ymm3                           // 5
    vpshufb      xmm14, xmm9, xmm14
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_buckets_c5]
    vpshufb      xmm8, xmm4, xmm8                           // 6
    vmovdqu      [r9 + 640], ymm13                          // 5
    vpshufb      xmm2, xmm4, xmm2                           // 6
    vpshufb      xmm6, xmm9, xmm6
    vpxor        xmm15, xmm7, xmm0                          // 6
    vmovdqu      [r9 + 672], ymm3                           // 5
    vpxor        xmm10, xmm14, xmm10
    vpxor        xmm8, xmm12, xmm8                          // 6
    vmovdqu      [r9 + 704], ymm13                          // 5
    vpxor        xmm2, xmm5, xmm2                           // 6
    vpxor        xmm5, xmm6, xmm11
    vmovdqu      [r9 + 736], ymm3                           // 5
    vpunpcklbw   xmm6, xmm8, xmm2                           // 6
    vpunpcklbw   xmm11, xmm10, xmm5
    vpunpckhbw   xmm5, xmm10, xmm5
    vmovdqu      [r9 + 768], ymm13                          // 5
    vpunpckhbw   xmm2, xmm8, xmm2                           // 6
    vpxor        xmm8, xmm11, xmm5
    vmovdqu      [r9 + 800], ymm3                           // 5
    vpxor        xmm6, xmm6, xmm2                           // 6
    vpxor        xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c8] // 6
    vpunpcklqdq  xmm10, xmm8, xmm5                          // 6
    vmovdqu      [r9 + 832], ymm3                           // 5
    vpblendd     xmm11, xmm7, xmm6, 204                     // 6
    vshufps      xmm12, xmm7, xmm6, 78                      // 6
    vpblendd     xmm14, xmm0, xmm2, 204                     // 6
    vmovdqu      [r9 + 864], ymm3                           // 5
    vshufps      xmm4, xmm0, xmm2, 78                       // 6
    vpxor        xmm11, xmm11, xmm12                        // 6
    vpxor        xmm12, xmm6, xmm2                          // 6
    vmovdqu      [r9 + 896], ymm3                           // 5
    vpxor        xmm4, xmm14, xmm4                          // 6
    vpclmulqdq   xmm14, xmm7, xmm6, 0                       // 6
    vmovdqu      [r9 + 928], ymm3                           // 5
    vpxor        xmm9, xmm11, xmm4                          // 6
    mov          eax, 33                                    // 5
    vmovdqu      [r9 + 960], ymm3                           // 5
    vpclmulqdq   xmm6, xmm7, xmm6, 17                       // 6
    vmovdqu      [r9 + 992], ymm3                           // 5
    vpunpckhqdq  xmm7, xmm8, xmm5                           // 6
    vmovdqu      [r9 + 1024], ymm3                          // 5
    vpclmulqdq   xmm11, xmm11, xmm11, 16                    // 6
    vmovdqu      [r9 + 1056], ymm3                          // 5
    vmovdqu      [r9 + 1088], ymm3                          // 5
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 6
    vmovdqu      [r9 + 1120], ymm3                          // 5
    vmovdqu      [r9 + 1152], ymm13                         // 5
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 6
    vmovdqu      [r9 + 1184], ymm3                          // 5
    vmovdqu      [r9 + 1216], ymm13                         // 5
    vpxor        xmm4, xmm11, xmm4                          // 6
    vmovdqu      [r9 + 1248], ymm3                          // 5
    vmovdqu      [r9 + 1280], ymm3                          // 5
    vmovdqu      [r9 + 1312], ymm3                          // 5
    vpxor        xmm3, xmm11, xmm9                          // 6
    vpclmulqdq   xmm9, xmm0, xmm2, 0                        // 6
    vmovdqu      ymm11, [r9]                                // 5
    vmovdqu      [r9 + 1344], ymm11                         // 5
    // 6: w = xx*(p.lam^2 + A) + x
    vpclmulqdq   xmm11, xmm15, xmm12, 0
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpxor        xmm2, xmm14, xmm9
    vpclmulqdq   xmm9, xmm15, xmm12, 17
    vpxor        xmm11, xmm14, xmm11
    vpunpcklqdq  xmm12, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    // 8: add a constant where the mask is set
    vpand        xmm4, xmm1, [rip + .Lzen3_gls254_buckets_c8]
    vpunpcklqdq  xmm13, xmm2, xmm11                         // 6
    vpunpckhqdq  xmm2, xmm2, xmm11                          // 6
    vpxor        xmm11, xmm12, xmm3                         // 6
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm0, xmm6, xmm0                           // 6
    // 9: keep an element where the mask is set
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_buckets_c9]
    vpand        xmm8, xmm1, [rip + .Lzen3_gls254_buckets_c8]
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_buckets_c4]
    vpxor        xmm6, xmm6, xmm9                           // 6
    // 10: z is 1, or 0 as w is. So y = z and the other factor is w + u + B^2
    vinserti128  ymm4, ymm8, xmm4, 1
    vinserti128  ymm5, ymm1, xmm5, 1
    vpunpcklqdq  xmm9, xmm8, xmm1
    vpunpcklqdq  xmm12, xmm0, xmm6                          // 6
    vpunpckhqdq  xmm0, xmm0, xmm6                           // 6
    vpunpckhqdq  xmm1, xmm8, xmm1
    // 6: w = xx*(p.lam^2 + A) + x
    vpxor        xmm2, xmm2, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm0, xmm13, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm11
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm2, xmm3, xmm10
    vpxor        xmm0, xmm0, xmm7
    vpxor        xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c10] // 10
    vinserti128  ymm0, ymm0, xmm1, 1                        // 10
    vinserti128  ymm1, ymm2, xmm9, 1                        // 10
    vpunpcklqdq  ymm2, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
21:
    // 11: take the second of two elements that lie side by side
    vextracti128 xmm1, ymm4, 1
    vextracti128 xmm3, ymm5, 1
    // 12: the signs of each lane's digit, and masks for whether its p and its q are 3
    vmovdqu      ymm6, [r9 + 1344]
    vpslld       ymm7, ymm6, 31
    // 13: take the second of two elements that lie side by side
    vextracti128 xmm8, ymm2, 1
    vextracti128 xmm9, ymm0, 1
    // 12: the signs of each lane's digit, and masks for whether its p and its q are 3
    vpslld       ymm6, ymm6, 30
    vpsrad       ymm7, ymm7, 31
    vpsrad       ymm6, ymm6, 31
    vpshufd      ymm10, ymm7, 0
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm11, ymm4, ymm2, 204
    vshufps      ymm12, ymm4, ymm2, 78
    vpshufd      ymm7, ymm7, 170                            // 12
    vpxor        ymm11, ymm11, ymm12
    vpblendd     ymm12, ymm5, ymm0, 204
    vpshufd      ymm13, ymm6, 0                             // 12
    vshufps      ymm14, ymm5, ymm0, 78
    vpshufd      ymm6, ymm6, 170                            // 12
    vpxor        ymm10, ymm10, ymm13                        // 12
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm13, ymm13, ymm6                         // 12
    vpxor        ymm7, ymm7, ymm6                           // 12
    vpxor        ymm10, ymm10, [rip + .Lzen3_gls254_buckets_c11] // 12
    vpxor        ymm14, ymm11, ymm12
    vpxor        ymm15, ymm4, ymm5
    vmovdqu      [r9 + 1376], xmm1                          // spill
    vpxor        ymm1, ymm2, ymm0
    vmovdqu      [r9 + 1392], xmm3                          // spill
    vpclmulqdq   ymm3, ymm4, ymm2, 0
    vpxor        ymm7, ymm7, [rip + .Lzen3_gls254_buckets_c11] // 12
    // 15: the unit of a digit with these signs
    vpxor        ymm6, ymm6, [rip + .Lzen3_gls254_buckets_c11]
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r9 + 1408], ymm6                          // spill
    vpclmulqdq   ymm6, ymm5, ymm0, 0
    vmovdqu      [r9 + 1440], xmm8                          // spill
    vpclmulqdq   ymm8, ymm15, ymm1, 0
    vpclmulqdq   ymm2, ymm4, ymm2, 17
    vpxor        ymm4, ymm3, ymm6
    vpclmulqdq   ymm0, ymm5, ymm0, 17
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm5, ymm7, ymm10                          // 12
    vpclmulqdq   ymm1, ymm15, ymm1, 17
    vpand        ymm5, ymm13, ymm5                          // 12
    vpxor        ymm6, ymm10, ymm5                          // 12
    vpxor        ymm5, ymm7, ymm5                           // 12
    vpclmulqdq   ymm7, ymm11, ymm11, 16
    vpxor        ymm0, ymm2, ymm0
    vpclmulqdq   ymm8, ymm12, ymm12, 16
    vpxor        ymm1, ymm2, ymm1
    vpclmulqdq   ymm2, ymm14, ymm14, 16
    // 16: read every bucket, and keep the digit's
    vmovdqu      ymm10, [r9 + 64]
    vpblendvb    ymm10, ymm10, [r9 + 128], ymm6
    vpxor        ymm8, ymm7, ymm8                           // 14
    vpxor        ymm2, ymm7, ymm2                           // 14
    vmovdqu      ymm7, [r9 + 96]
    vpblendvb    ymm7, ymm7, [r9 + 160], ymm6
    vpunpcklqdq  ymm11, ymm4, ymm3                          // 14
    vpunpckhqdq  ymm3, ymm4, ymm3                           // 14
    vpunpcklqdq  ymm4, ymm0, ymm1                           // 14
    vmovdqu      ymm12, [r9 + 192]
    vpblendvb    ymm12, ymm12, [r9 + 256], ymm6
    vpunpckhqdq  ymm0, ymm0, ymm1                           // 14
    vpunpcklqdq  ymm1, ymm8, ymm2                           // 14
    vpunpckhqdq  ymm2, ymm8, ymm2                           // 14
    vmovdqu      ymm8, [r9 + 224]
    vpblendvb    ymm8, ymm8, [r9 + 288], ymm6
    vpxor        ymm3, ymm3, ymm4                           // 14
    vpblendvb    ymm4, ymm10, ymm12, ymm5
    vpaddq       ymm0, ymm0, ymm0                           // 14
    vpblendvb    ymm7, ymm7, ymm8, ymm5
    vpxor        ymm3, ymm3, ymm2                           // 14
    vpxor        ymm1, ymm1, ymm2                           // 14
    vpxor        ymm0, ymm11, ymm0                          // 14
    vmovdqu      ymm2, [r9 + 320]
    vpblendvb    ymm2, ymm2, [r9 + 384], ymm6
    vpxor        ymm0, ymm0, ymm1                           // 14
    vpaddq       ymm1, ymm3, ymm3                           // 14
    vmovdqu      ymm8, [r9 + 352]
    vpblendvb    ymm8, ymm8, [r9 + 416], ymm6
    vpsrlq       ymm3, ymm3, 63                             // 14
    vpxor        ymm1, ymm11, ymm1                          // 14
    vpxor        ymm0, ymm0, ymm3                           // 14
    vmovdqu      ymm3, [r9 + 448]
    vpblendvb    ymm3, ymm3, [r9 + 512], ymm6
    vmovdqu      xmm10, [r9 + 1440]                         // reload
    vpunpcklqdq  xmm11, xmm10, xmm9                         // 14
    vpunpckhqdq  xmm12, xmm10, xmm9                         // 14
    vmovdqu      ymm14, [r9 + 480]
    vpblendvb    ymm14, ymm14, [r9 + 544], ymm6
    vpblendvb    ymm2, ymm2, ymm3, ymm5
    vpxor        xmm3, xmm10, xmm9                          // 14
    vpsrlq       xmm10, xmm12, 10                           // 14
    vpsllq       xmm15, xmm11, 54                           // 14
    vpblendvb    ymm8, ymm8, ymm14, ymm5
    vpxor        xmm14, xmm11, xmm15                        // 14
    vpaddq       xmm15, xmm10, xmm10                        // 14
    vpxor        xmm14, xmm14, xmm15                        // 14
    vmovdqu      ymm15, [r9 + 576]
    vpblendvb    ymm15, ymm15, [r9 + 640], ymm6
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r9 + 1440], ymm8                          // spill
    vpsllq       xmm8, xmm12, 54
    vpxor        xmm8, xmm12, xmm8
    vmovdqu      [r9 + 1472], ymm2                          // spill
    vpsrlq       xmm2, xmm11, 10
    vmovdqu      [r9 + 1504], ymm7                          // spill
    vmovdqu      ymm7, [r9 + 608]                           // 16
    vpblendvb    ymm7, ymm7, [r9 + 672], ymm6               // 16
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm2, xmm8, xmm2
    vmovdqu      ymm8, [r9 + 704]                           // 16
    vpblendvb    ymm8, ymm8, [r9 + 768], ymm6               // 16
    vpunpcklqdq  xmm10, xmm9, xmm3
    vpunpckhqdq  xmm3, xmm9, xmm3
    vmovdqu      ymm9, [r9 + 736]                           // 16
    vpblendvb    ymm9, ymm9, [r9 + 800], ymm6               // 16
    vpblendvb    ymm8, ymm15, ymm8, ymm5                    // 16
    vpxor        xmm10, xmm14, xmm10
    vpxor        xmm2, xmm2, xmm3
    vpblendvb    ymm3, ymm7, ymm9, ymm5                     // 16
    vinserti128  ymm7, ymm10, [rip + .Lzen3_gls254_buckets_c4], 1
    vinserti128  ymm2, ymm2, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm1, ymm1, ymm7
    vmovdqu      ymm7, [r9 + 832]                           // 16
    vpblendvb    ymm7, ymm7, [r9 + 896], ymm6               // 16
    vpxor        ymm0, ymm0, ymm2
    // 17: d = (B*z + x)^2
    vpsrlq       xmm2, xmm12, 37
    vpsllq       xmm9, xmm11, 27
    vmovdqu      ymm10, [r9 + 864]                          // 16
    vpblendvb    ymm10, ymm10, [r9 + 928], ymm6             // 16
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm14, xmm2, xmm2
    vmovdqu      ymm15, [r9 + 960]                          // 16
    vpblendvb    ymm15, ymm15, [r9 + 1024], ymm6            // 16
    vpsrlq       xmm11, xmm11, 37
    vpxor        xmm9, xmm9, xmm14
    vpsllq       xmm14, xmm12, 27
    vpblendvb    ymm7, ymm7, ymm15, ymm5                    // 16
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm11, xmm12, xmm14
    vmovdqu      ymm12, [r9 + 992]                          // 16
    vpblendvb    ymm12, ymm12, [r9 + 1056], ymm6            // 16
    vpxor        xmm2, xmm11, xmm2
    vpblendvb    ymm10, ymm10, ymm12, ymm5                  // 16
    // 18: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        ymm11, ymm13, [r9 + 1312]
    vmovdqu      xmm12, [r9 + 1376]                         // reload
    vpunpcklqdq  xmm14, xmm12, [r9 + 1392]                  // 17
    vpunpckhqdq  xmm15, xmm12, [r9 + 1392]                  // 17
    vpxor        ymm11, ymm11, [r9 + 1280]
    vpxor        xmm14, xmm9, xmm14                         // 17
    vpand        ymm12, ymm13, [r9 + 1184]
    vpxor        xmm15, xmm2, xmm15                         // 17
    vpxor        ymm12, ymm12, [r9 + 1152]
    vmovdqu      [r9 + 1536], xmm2                          // spill
    vpsrlq       xmm2, xmm15, 32                            // 17
    vmovdqu      [r9 + 1552], xmm9                          // spill
    vpxor        ymm9, ymm11, [r9 + 1312]
    vpxor        xmm2, xmm15, xmm2                          // 17
    vpsllq       xmm15, xmm2, 32                            // 17
    vmovdqu      [r9 + 1568], ymm6                          // spill
    vpand        ymm6, ymm9, ymm13
    vpxor        xmm14, xmm14, xmm15                        // 17
    vpand        ymm15, ymm11, ymm13
    vpxor        ymm6, ymm12, ymm6
    vpand        xmm12, xmm14, [rip + .Lzen3_gls254_buckets_c5] // 17
    vpsrlq       xmm14, xmm14, 4                            // 17
    vpxor        ymm15, ymm15, [r9 + 1184]
    // 17: d = (B*z + x)^2
    vmovdqu      [r9 + 1600], ymm5                          // spill
    vmovdqu      xmm5, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm12, xmm5, xmm12
    vpand        xmm14, xmm14, [rip + .Lzen3_gls254_buckets_c5]
    // 18: apply psi where the signs of A and B differ, and negate where B's is minus
    vmovdqu      [r9 + 1632], ymm9                          // spill
    vpand        ymm9, ymm11, [r9 + 1408]
    vmovdqu      [r9 + 1664], ymm11                         // spill
    vmovdqu      ymm11, [r9 + 1408]                         // reload
    vpand        ymm11, ymm11, [r9 + 1312]
    vpshufb      xmm14, xmm5, xmm14                         // 17
    vmovdqu      [r9 + 1408], ymm10                         // spill
    vpand        xmm10, xmm2, [rip + .Lzen3_gls254_buckets_c5] // 17
    vpxor        ymm6, ymm6, ymm9
    vpsrlq       xmm2, xmm2, 4                              // 17
    vpxor        ymm9, ymm15, ymm11
    vmovdqu      xmm11, [rip + .Lzen3_gls254_buckets_c7]    // 17
    vpshufb      xmm10, xmm11, xmm10                        // 17
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c5] // 17
    vpand        ymm15, ymm13, [r9 + 1120]
    vpand        ymm13, ymm13, [r9 + 1248]
    vpshufb      xmm2, xmm11, xmm2                          // 17
    vpxor        ymm15, ymm15, [r9 + 1088]
    vpxor        xmm10, xmm12, xmm10                        // 17
    vpxor        ymm12, ymm13, [r9 + 1216]
    vpxor        xmm2, xmm14, xmm2                          // 17
    vpunpcklbw   xmm13, xmm10, xmm2                         // 17
    vpunpckhbw   xmm2, xmm10, xmm2                          // 17
    // 19: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpblendd     ymm10, ymm4, ymm15, 204
    vpxor        xmm13, xmm13, xmm2                         // 17
    vshufps      ymm14, ymm4, ymm15, 78
    // 20: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      [r9 + 1696], ymm9                          // spill
    vpsrlq       ymm9, ymm0, 32
    vpxor        ymm10, ymm10, ymm14                        // 19
    vpxor        ymm9, ymm0, ymm9
    vpsllq       ymm14, ymm9, 32
    // 19: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [r9 + 1728], ymm6                          // spill
    vmovdqu      ymm6, [r9 + 1504]                          // reload
    vmovdqu      [r9 + 1760], ymm7                          // spill
    vpblendd     ymm7, ymm6, [r9 + 1120], 204
    vpxor        ymm14, ymm1, ymm14                         // 20
    vshufps      ymm11, ymm6, [r9 + 1120], 78
    vpand        ymm5, ymm14, [rip + .Lzen3_gls254_buckets_c12] // 20
    vpxor        ymm7, ymm7, ymm11
    // 20: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm11, ymm14, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_buckets_c13]
    vpshufb      ymm5, ymm14, ymm5
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_buckets_c12]
    // 19: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [r9 + 1792], ymm3                          // spill
    vpxor        ymm3, ymm10, ymm7
    vmovdqu      [r9 + 1824], ymm8                          // spill
    vpxor        ymm8, ymm4, ymm6
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpshufb      ymm11, ymm14, ymm11                        // 20
    vpxor        ymm14, ymm15, [r9 + 1120]
    vmovdqu      [r9 + 1856], ymm12                         // spill
    vpand        ymm12, ymm9, [rip + .Lzen3_gls254_buckets_c12] // 20
    vpsrlq       ymm9, ymm9, 4                              // 20
    vmovdqu      [r9 + 1888], xmm2                          // spill
    vpclmulqdq   ymm2, ymm4, ymm15, 0
    // 20: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_buckets_c12]
    vmovdqu      [r9 + 1904], xmm13                         // spill
    vmovdqu      ymm13, [rip + .Lzen3_gls254_buckets_c14]
    vpshufb      ymm12, ymm13, ymm12
    vmovdqu      [r9 + 1920], ymm10                         // spill
    vpclmulqdq   ymm10, ymm6, [r9 + 1120], 0                // 19
    vpshufb      ymm9, ymm13, ymm9
    vpxor        ymm5, ymm5, ymm12
    vpclmulqdq   ymm12, ymm8, ymm14, 0                      // 19
    vpxor        ymm9, ymm11, ymm9
    // 19: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   ymm4, ymm4, ymm15, 17
    vpxor        ymm10, ymm2, ymm10
    vpclmulqdq   ymm6, ymm6, [r9 + 1120], 17
    vpxor        ymm2, ymm2, ymm12
    vpunpcklbw   ymm11, ymm5, ymm9                          // 20
    vpunpckhbw   ymm5, ymm5, ymm9                           // 20
    vpclmulqdq   ymm8, ymm8, ymm14, 17
    vpxor        ymm9, ymm11, ymm5                          // 20
    vextracti128 xmm11, ymm1, 1                             // 20
    vextracti128 xmm12, ymm0, 1                             // 20
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm6, ymm4, ymm6
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpunpcklqdq  xmm14, xmm11, xmm12                        // 20
    vpxor        ymm4, ymm4, ymm8
    vpunpckhqdq  xmm8, xmm11, xmm12                         // 20
    vpxor        xmm15, xmm14, xmm8                         // 20
    vinserti128  ymm14, ymm14, [rip + .Lzen3_gls254_buckets_c4], 1 // 20
    vpxor        ymm7, ymm7, [r9 + 1920]
    // 20: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm8, xmm8, [r9 + 1904]
    vmovdqu      [r9 + 1504], xmm12                         // spill
    vinserti128  ymm12, ymm15, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm14, ymm5, ymm14
    vpxor        xmm15, xmm15, [r9 + 1888]
    vinserti128  ymm8, ymm8, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm12, ymm9, ymm12
    vpxor        ymm3, ymm3, [r9 + 1920]                    // 19
    vmovdqu      [r9 + 1520], xmm11                         // spill
    vmovdqu      xmm11, [r9 + 1904]                         // reload
    vmovdqu      [r9 + 1920], ymm0                          // spill
    vpunpcklqdq  xmm0, xmm11, [r9 + 1888]
    vmovdqu      [r9 + 1952], ymm1                          // spill
    vpunpcklqdq  ymm1, ymm10, ymm2                          // 19
    vpunpckhqdq  xmm11, xmm11, [r9 + 1888]
    vpunpckhqdq  ymm2, ymm10, ymm2                          // 19
    vinserti128  ymm10, ymm15, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm8, ymm9, ymm8
    vpsrlq       xmm9, xmm11, 32
    vpxor        ymm5, ymm5, ymm10
    vpxor        xmm9, xmm11, xmm9
    vpunpcklqdq  ymm10, ymm6, ymm4                          // 19
    vpunpckhqdq  ymm4, ymm6, ymm4                           // 19
    vpsllq       xmm6, xmm9, 32
    vpxor        ymm2, ymm2, ymm10                          // 19
    vpaddq       ymm4, ymm4, ymm4                           // 19
    vpxor        xmm0, xmm0, xmm6
    vpxor        ymm4, ymm1, ymm4                           // 19
    vpand        xmm6, xmm0, [rip + .Lzen3_gls254_buckets_c5]
    vpunpcklqdq  ymm10, ymm7, ymm3                          // 19
    vpsrlq       xmm0, xmm0, 4
    vpunpckhqdq  ymm3, ymm7, ymm3                           // 19
    vmovdqu      xmm7, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm6, xmm7, xmm6
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_buckets_c5]
    vpxor        ymm2, ymm2, ymm3                           // 19
    vpxor        ymm3, ymm10, ymm3                          // 19
    vpshufb      xmm0, xmm7, xmm0
    vpand        xmm10, xmm9, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm9, xmm9, 4
    vpxor        ymm3, ymm4, ymm3                           // 19
    vmovdqu      xmm4, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm10, xmm4, xmm10
    vpand        xmm9, xmm9, [rip + .Lzen3_gls254_buckets_c5]
    vpshufb      xmm9, xmm4, xmm9
    vpxor        xmm6, xmm6, xmm10
    vpaddq       ymm10, ymm2, ymm2                          // 19
    vpsrlq       ymm2, ymm2, 63                             // 19
    vpxor        xmm0, xmm0, xmm9
    vpxor        ymm1, ymm1, ymm10                          // 19
    vpxor        ymm2, ymm3, ymm2                           // 19
    vpunpcklbw   xmm3, xmm6, xmm0
    vpunpckhbw   xmm0, xmm6, xmm0
    vpxor        xmm3, xmm3, xmm0
    vinserti128  ymm0, ymm14, xmm0, 1
    vinserti128  ymm3, ymm12, xmm3, 1
    // 19: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      ymm6, [r9 + 1824]                          // reload
    vpblendd     ymm9, ymm6, [r9 + 1856], 204
    vshufps      ymm10, ymm6, [r9 + 1856], 78
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r9 + 1792]                         // reload
    vpblendd     ymm11, ymm10, [r9 + 1248], 204
    vshufps      ymm12, ymm10, [r9 + 1248], 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm9, ymm11
    // 21: take the second of two elements that lie side by side
    vextracti128 xmm14, ymm3, 1
    vextracti128 xmm15, ymm0, 1
    vpxor        ymm4, ymm6, ymm10                          // 19
    // 22: take the second of two elements that lie side by side
    vextracti128 xmm7, ymm8, 1
    vmovdqu      ymm13, [r9 + 1856]                         // reload
    vmovdqu      [r9 + 1888], xmm14                         // spill
    vpxor        ymm14, ymm13, [r9 + 1248]                  // 19
    vmovdqu      [r9 + 1904], xmm15                         // spill
    vextracti128 xmm15, ymm5, 1
    vmovdqu      [r9 + 1984], ymm1                          // spill
    vpclmulqdq   ymm1, ymm6, ymm13, 0                       // 19
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r9 + 2016], xmm7                          // spill
    vpblendd     ymm7, ymm3, ymm8, 204
    vmovdqu      [r9 + 2032], xmm15                         // spill
    vpclmulqdq   ymm15, ymm10, [r9 + 1248], 0               // 19
    vmovdqu      [r9 + 2048], ymm2                          // spill
    vshufps      ymm2, ymm3, ymm8, 78
    vpxor        ymm2, ymm7, ymm2
    vpclmulqdq   ymm7, ymm4, ymm14, 0                       // 19
    vmovdqu      [r9 + 2080], ymm12                         // spill
    vpblendd     ymm12, ymm0, ymm5, 204
    vpclmulqdq   ymm6, ymm6, ymm13, 17                      // 19
    vpxor        ymm13, ymm1, ymm15                         // 19
    vshufps      ymm15, ymm0, ymm5, 78
    vpclmulqdq   ymm10, ymm10, [r9 + 1248], 17              // 19
    vpxor        ymm1, ymm1, ymm7                           // 19
    vpxor        ymm7, ymm12, ymm15
    vpclmulqdq   ymm4, ymm4, ymm14, 17                      // 19
    vpxor        ymm12, ymm2, ymm7
    vpxor        ymm14, ymm3, ymm0
    vpxor        ymm15, ymm8, ymm5
    vmovdqu      [r9 + 1792], ymm12                         // spill
    vpclmulqdq   ymm12, ymm3, ymm8, 0
    vpxor        ymm10, ymm6, ymm10                         // 19
    vmovdqu      [r9 + 1824], ymm10                         // spill
    vpclmulqdq   ymm10, ymm0, ymm5, 0
    vpxor        ymm4, ymm6, ymm4                           // 19
    vpclmulqdq   ymm6, ymm14, ymm15, 0
    vpclmulqdq   ymm9, ymm9, ymm9, 16                       // 19
    vpxor        ymm10, ymm12, ymm10
    vpclmulqdq   ymm11, ymm11, ymm11, 16                    // 19
    vpxor        ymm6, ymm12, ymm6
    vpclmulqdq   ymm3, ymm3, ymm8, 17
    vmovdqu      ymm8, [r9 + 2080]                          // reload
    vpclmulqdq   ymm8, ymm8, ymm8, 16                       // 19
    vpxor        ymm11, ymm9, ymm11                         // 19
    vpclmulqdq   ymm0, ymm0, ymm5, 17
    vpclmulqdq   ymm5, ymm14, ymm15, 17
    vpxor        ymm8, ymm9, ymm8                           // 19
    vpclmulqdq   ymm2, ymm2, ymm2, 16
    vpxor        ymm0, ymm3, ymm0
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm3, ymm3, ymm5
    vpunpcklqdq  ymm5, ymm13, ymm1                          // 19
    vpunpckhqdq  ymm1, ymm13, ymm1                          // 19
    vmovdqu      ymm9, [r9 + 1792]                          // reload
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    // 19: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      ymm12, [r9 + 1824]                         // reload
    vpunpcklqdq  ymm13, ymm12, ymm4
    vpunpckhqdq  ymm4, ymm12, ymm4
    vpxor        ymm1, ymm1, ymm13
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm7, ymm2, ymm7                           // 23
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm2, ymm2, ymm9                           // 23
    vpunpcklqdq  ymm9, ymm11, ymm8
    vpunpcklqdq  ymm12, ymm10, ymm6                         // 23
    vpunpckhqdq  ymm6, ymm10, ymm6                          // 23
    vpunpckhqdq  ymm8, ymm11, ymm8
    vpunpcklqdq  ymm10, ymm0, ymm3                          // 23
    vpunpckhqdq  ymm0, ymm0, ymm3                           // 23
    vpxor        ymm1, ymm1, ymm8
    vpunpcklqdq  ymm3, ymm7, ymm2                           // 23
    vpunpckhqdq  ymm2, ymm7, ymm2                           // 23
    vpxor        ymm6, ymm6, ymm10                          // 23
    vpxor        ymm7, ymm9, ymm8
    vpaddq       ymm0, ymm0, ymm0                           // 23
    vpxor        ymm3, ymm3, ymm2                           // 23
    vpxor        ymm2, ymm6, ymm2                           // 23
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm0, ymm12, ymm0                          // 23
    vpaddq       ymm6, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm0, ymm0, ymm3                           // 23
    vpxor        ymm3, ymm5, ymm6
    vpaddq       ymm5, ymm2, ymm2                           // 23
    vpxor        ymm1, ymm4, ymm1
    vpsrlq       ymm2, ymm2, 63                             // 23
    vpxor        ymm4, ymm12, ymm5                          // 23
    vpxor        ymm0, ymm0, ymm2                           // 23
    vmovdqu      ymm2, [r9 + 2048]                          // reload
    vpsrlq       ymm5, ymm2, 32
    vmovdqu      xmm6, [r9 + 2016]                          // reload
    vpunpcklqdq  xmm7, xmm6, [r9 + 2032]                    // 23
    vpxor        ymm2, ymm2, ymm5
    vpunpckhqdq  xmm5, xmm6, [r9 + 2032]                    // 23
    vpxor        xmm6, xmm6, [r9 + 2032]                    // 23
    vpsllq       ymm8, ymm2, 32
    vpsrlq       xmm9, xmm5, 10                             // 23
    vpxor        ymm8, ymm8, [r9 + 1984]
    vpsllq       xmm10, xmm7, 54                            // 23
    vpxor        xmm10, xmm7, xmm10                         // 23
    vpand        ymm11, ymm8, [rip + .Lzen3_gls254_buckets_c12]
    vpaddq       xmm12, xmm9, xmm9                          // 23
    vpsrlq       ymm8, ymm8, 4
    vmovdqu      ymm13, [rip + .Lzen3_gls254_buckets_c13]
    vpshufb      ymm11, ymm13, ymm11
    vpxor        xmm10, xmm10, xmm12                        // 23
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_buckets_c12]
    vpsllq       xmm12, xmm5, 54                            // 23
    vpshufb      ymm8, ymm13, ymm8
    vpxor        xmm12, xmm5, xmm12                         // 23
    vpsrlq       xmm14, xmm7, 10                            // 23
    vpxor        xmm9, xmm14, xmm9                          // 23
    vpand        ymm14, ymm2, [rip + .Lzen3_gls254_buckets_c12]
    vpsrlq       ymm2, ymm2, 4
    vpxor        xmm9, xmm12, xmm9                          // 23
    vmovdqu      ymm12, [rip + .Lzen3_gls254_buckets_c14]
    vpshufb      ymm14, ymm12, ymm14
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_buckets_c12]
    vmovdqu      xmm15, [r9 + 2032]                         // reload
    vpunpcklqdq  xmm13, xmm15, xmm6                         // 23
    vpunpckhqdq  xmm6, xmm15, xmm6                          // 23
    vpshufb      ymm2, ymm12, ymm2
    vpxor        xmm10, xmm10, xmm13                        // 23
    vpxor        xmm6, xmm9, xmm6                           // 23
    vpxor        ymm9, ymm11, ymm14
    vinserti128  ymm10, ymm10, [rip + .Lzen3_gls254_buckets_c4], 1 // 23
    vinserti128  ymm6, ymm6, [rip + .Lzen3_gls254_buckets_c4], 1 // 23
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm4, ymm4, ymm10                          // 23
    vpxor        ymm0, ymm0, ymm6                           // 23
    vpunpcklbw   ymm6, ymm9, ymm2
    vpunpckhbw   ymm2, ymm9, ymm2
    // 24: d = (B*z + x)^2
    vpsrlq       xmm8, xmm5, 37
    vpxor        ymm6, ymm6, ymm2                           // 19
    vpsllq       xmm9, xmm7, 27
    vpxor        xmm9, xmm7, xmm9
    vpsrlq       ymm10, ymm1, 32                            // 19
    vpaddq       xmm11, xmm8, xmm8
    vpsrlq       xmm7, xmm7, 37
    vpxor        ymm1, ymm1, ymm10                          // 19
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm7, xmm7, xmm8
    vpsllq       ymm8, ymm1, 32                             // 19
    vpsllq       xmm10, xmm5, 27
    vpxor        ymm3, ymm3, ymm8                           // 19
    vpxor        xmm5, xmm5, xmm10
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_buckets_c12] // 19
    vpsrlq       ymm3, ymm3, 4                              // 19
    vpxor        xmm5, xmm5, xmm7
    vmovdqu      ymm7, [rip + .Lzen3_gls254_buckets_c13]    // 19
    vpshufb      ymm8, ymm7, ymm8                           // 19
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_buckets_c12] // 19
    vmovdqu      xmm10, [r9 + 1888]                         // reload
    vpunpcklqdq  xmm11, xmm10, [r9 + 1904]
    vpunpckhqdq  xmm10, xmm10, [r9 + 1904]
    vpshufb      ymm3, ymm7, ymm3                           // 19
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm5, xmm5, xmm10
    vpand        ymm10, ymm1, [rip + .Lzen3_gls254_buckets_c12] // 19
    vpsrlq       ymm1, ymm1, 4                              // 19
    vpsrlq       xmm11, xmm5, 32
    vpshufb      ymm10, ymm12, ymm10                        // 19
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_buckets_c12] // 19
    vpxor        xmm5, xmm5, xmm11
    vpshufb      ymm1, ymm12, ymm1                          // 19
    vpsllq       xmm11, xmm5, 32
    vpxor        ymm8, ymm8, ymm10                          // 19
    vpxor        xmm9, xmm9, xmm11
    vpxor        ymm1, ymm3, ymm1                           // 19
    vpand        xmm3, xmm9, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm9, xmm9, 4
    vmovdqu      xmm10, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm3, xmm10, xmm3
    vpand        xmm9, xmm9, [rip + .Lzen3_gls254_buckets_c5]
    vpshufb      xmm9, xmm10, xmm9
    vpunpcklbw   ymm11, ymm8, ymm1                          // 19
    vpand        xmm13, xmm5, [rip + .Lzen3_gls254_buckets_c5]
    vpunpckhbw   ymm1, ymm8, ymm1                           // 19
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm8, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm13, xmm8, xmm13
    vpxor        ymm11, ymm11, ymm1                         // 19
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_buckets_c5]
    // 25: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm14, [r9 + 1472]                         // reload
    vpxor        ymm15, ymm14, [r9 + 1760]
    vpshufb      xmm5, xmm8, xmm5                           // 24
    vmovdqu      [r9 + 1792], ymm2                          // spill
    vmovdqu      ymm2, [r9 + 1440]                          // reload
    vmovdqu      [r9 + 1824], ymm1                          // spill
    vpxor        ymm1, ymm2, [r9 + 1408]
    vpxor        xmm3, xmm3, xmm13                          // 24
    vmovdqu      ymm13, [r9 + 1728]                         // reload
    vmovdqu      [r9 + 1856], ymm6                          // spill
    vpxor        ymm6, ymm13, [r9 + 1664]
    vpxor        xmm5, xmm9, xmm5                           // 24
    vpunpcklbw   xmm9, xmm3, xmm5                           // 24
    vmovdqu      [r9 + 1888], ymm11                         // spill
    vmovdqu      ymm11, [r9 + 1696]                         // reload
    vpxor        ymm8, ymm11, [r9 + 1312]
    vpunpckhbw   xmm3, xmm3, xmm5                           // 24
    vpblendd     ymm5, ymm14, ymm13, 204
    vpxor        xmm9, xmm9, xmm3                           // 24
    vshufps      ymm10, ymm14, ymm13, 78
    // 26: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      [r9 + 1984], ymm1                          // spill
    vpsrlq       ymm1, ymm0, 32
    vpxor        ymm5, ymm5, ymm10                          // 25
    vpxor        ymm1, ymm0, ymm1
    vextracti128 xmm0, ymm0, 1
    vpsllq       ymm10, ymm1, 32
    vmovdqu      [r9 + 2016], ymm8                          // spill
    vpblendd     ymm8, ymm2, ymm11, 204                     // 25
    vpxor        ymm10, ymm4, ymm10
    vmovdqu      [r9 + 2048], ymm15                         // spill
    vshufps      ymm15, ymm2, ymm11, 78                     // 25
    vextracti128 xmm4, ymm4, 1
    vmovdqu      [r9 + 2080], ymm6                          // spill
    vpand        ymm6, ymm10, [rip + .Lzen3_gls254_buckets_c12]
    vpxor        ymm8, ymm8, ymm15                          // 25
    vpsrlq       ymm10, ymm10, 4
    vpshufb      ymm6, ymm7, ymm6
    vpxor        ymm15, ymm5, ymm8                          // 25
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_buckets_c12]
    vmovdqu      [r9 + 2112], xmm3                          // spill
    vpxor        ymm3, ymm14, ymm2                          // 25
    vpclmulqdq   ymm5, ymm5, ymm5, 16                       // 25
    vpshufb      ymm10, ymm7, ymm10
    vpxor        ymm7, ymm13, ymm11                         // 25
    vmovdqu      [r9 + 2144], ymm5                          // spill
    vpand        ymm5, ymm1, [rip + .Lzen3_gls254_buckets_c12]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      [r9 + 2128], xmm9                          // spill
    vpclmulqdq   ymm9, ymm14, ymm13, 0                      // 25
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_buckets_c12]
    vpshufb      ymm5, ymm12, ymm5
    vmovdqu      [r9 + 2176], ymm15                         // spill
    vpclmulqdq   ymm15, ymm2, ymm11, 0                      // 25
    vpshufb      ymm1, ymm12, ymm1
    vpxor        ymm5, ymm6, ymm5
    vpclmulqdq   ymm6, ymm3, ymm7, 0                        // 25
    vpxor        ymm1, ymm10, ymm1
    // 25: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   ymm10, ymm14, ymm13, 17
    vpxor        ymm13, ymm9, ymm15
    vpclmulqdq   ymm2, ymm2, ymm11, 17
    vpxor        ymm6, ymm9, ymm6
    vpunpcklbw   ymm9, ymm5, ymm1                           // 26
    vpunpckhbw   ymm1, ymm5, ymm1                           // 26
    vpclmulqdq   ymm3, ymm3, ymm7, 17
    vpxor        ymm5, ymm9, ymm1                           // 26
    vpclmulqdq   ymm7, ymm8, ymm8, 16
    vpxor        ymm2, ymm10, ymm2
    vpunpcklqdq  xmm8, xmm4, xmm0                           // 26
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 26
    vmovdqu      ymm4, [r9 + 2176]                          // reload
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm3, ymm10, ymm3
    // 26: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm9, xmm8, xmm0
    vinserti128  ymm8, ymm8, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        xmm0, xmm0, [r9 + 2128]
    vinserti128  ymm10, ymm9, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm8, ymm1, ymm8
    vpxor        xmm9, xmm9, [r9 + 2112]
    vpxor        ymm7, ymm7, [r9 + 2144]                    // 25
    vpxor        ymm10, ymm5, ymm10
    vinserti128  ymm0, ymm0, [rip + .Lzen3_gls254_buckets_c4], 1
    vinserti128  ymm9, ymm9, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm0, ymm5, ymm0
    vpxor        ymm1, ymm1, ymm9
    vpxor        ymm4, ymm4, [r9 + 2144]                    // 25
    vmovdqu      xmm5, [r9 + 2128]                          // reload
    vpunpcklqdq  xmm9, xmm5, [r9 + 2112]
    vpunpcklqdq  ymm11, ymm13, ymm6                         // 25
    vpunpckhqdq  xmm5, xmm5, [r9 + 2112]
    vpunpckhqdq  ymm6, ymm13, ymm6                          // 25
    vpsrlq       xmm13, xmm5, 32
    vpxor        xmm5, xmm5, xmm13
    vpunpcklqdq  ymm13, ymm2, ymm3                          // 25
    vpunpckhqdq  ymm2, ymm2, ymm3                           // 25
    vpsllq       xmm3, xmm5, 32
    vpxor        ymm6, ymm6, ymm13                          // 25
    vpaddq       ymm2, ymm2, ymm2                           // 25
    vpxor        xmm3, xmm9, xmm3
    vpunpcklqdq  ymm9, ymm7, ymm4                           // 25
    vpunpckhqdq  ymm4, ymm7, ymm4                           // 25
    vpxor        ymm2, ymm11, ymm2                          // 25
    vpand        xmm7, xmm3, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm3, xmm3, 4
    vpxor        ymm6, ymm6, ymm4                           // 25
    vpxor        ymm4, ymm9, ymm4                           // 25
    vmovdqu      xmm9, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm7, xmm9, xmm7
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_buckets_c5]
    vpxor        ymm2, ymm2, ymm4                           // 25
    vpshufb      xmm3, xmm9, xmm3
    vpand        xmm4, xmm5, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm13, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm4, xmm13, xmm4
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_buckets_c5]
    vpshufb      xmm5, xmm13, xmm5
    vpxor        xmm4, xmm7, xmm4
    vpaddq       ymm7, ymm6, ymm6                           // 25
    vpsrlq       ymm6, ymm6, 63                             // 25
    vpxor        xmm3, xmm3, xmm5
    vpxor        ymm5, ymm11, ymm7                          // 25
    vpxor        ymm2, ymm2, ymm6                           // 25
    vpunpcklbw   xmm6, xmm4, xmm3
    vpunpckhbw   xmm3, xmm4, xmm3
    vpxor        xmm4, xmm6, xmm3
    vinserti128  ymm3, ymm8, xmm3, 1
    vinserti128  ymm4, ymm10, xmm4, 1
    // 25: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm6, [r9 + 2048]                          // reload
    vpblendd     ymm7, ymm6, [r9 + 2080], 204
    vshufps      ymm8, ymm6, [r9 + 2080], 78
    vpxor        ymm7, ymm7, ymm8
    vmovdqu      ymm8, [r9 + 1984]                          // reload
    vpblendd     ymm10, ymm8, [r9 + 2016], 204
    vshufps      ymm11, ymm8, [r9 + 2016], 78
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm7, ymm10
    // 27: take the second of two elements that lie side by side
    vextracti128 xmm14, ymm4, 1
    vpxor        ymm15, ymm6, ymm8                          // 25
    vextracti128 xmm12, ymm3, 1
    // 28: take the second of two elements that lie side by side
    vextracti128 xmm13, ymm0, 1
    vmovdqu      ymm9, [r9 + 2080]                          // reload
    vmovdqu      [r9 + 1440], ymm2                          // spill
    vpxor        ymm2, ymm9, [r9 + 2016]                    // 25
    vmovdqu      [r9 + 1472], ymm5                          // spill
    vextracti128 xmm5, ymm1, 1
    vmovdqu      [r9 + 1696], xmm14                         // spill
    vpclmulqdq   ymm14, ymm6, ymm9, 0                       // 25
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r9 + 1712], xmm12                         // spill
    vpblendd     ymm12, ymm4, ymm0, 204
    vmovdqu      [r9 + 1728], xmm13                         // spill
    vpclmulqdq   ymm13, ymm8, [r9 + 2016], 0                // 25
    vmovdqu      [r9 + 1744], xmm5                          // spill
    vshufps      ymm5, ymm4, ymm0, 78
    vpxor        ymm5, ymm12, ymm5
    vpclmulqdq   ymm12, ymm15, ymm2, 0                      // 25
    vmovdqu      [r9 + 2112], ymm11                         // spill
    vpblendd     ymm11, ymm3, ymm1, 204
    vpclmulqdq   ymm6, ymm6, ymm9, 17                       // 25
    vpxor        ymm9, ymm14, ymm13                         // 25
    vshufps      ymm13, ymm3, ymm1, 78
    vpclmulqdq   ymm8, ymm8, [r9 + 2016], 17                // 25
    vpxor        ymm12, ymm14, ymm12                        // 25
    vpxor        ymm11, ymm11, ymm13
    vpclmulqdq   ymm2, ymm15, ymm2, 17                      // 25
    vpxor        ymm13, ymm5, ymm11
    vpxor        ymm14, ymm4, ymm3
    vpxor        ymm15, ymm0, ymm1
    vmovdqu      [r9 + 1984], ymm13                         // spill
    vpclmulqdq   ymm13, ymm4, ymm0, 0
    vpxor        ymm8, ymm6, ymm8                           // 25
    vmovdqu      [r9 + 2016], ymm8                          // spill
    vpclmulqdq   ymm8, ymm3, ymm1, 0
    vpxor        ymm2, ymm6, ymm2                           // 25
    vpclmulqdq   ymm6, ymm14, ymm15, 0
    vpclmulqdq   ymm7, ymm7, ymm7, 16                       // 25
    vpxor        ymm8, ymm13, ymm8
    vpclmulqdq   ymm10, ymm10, ymm10, 16                    // 25
    vpxor        ymm6, ymm13, ymm6
    vpclmulqdq   ymm0, ymm4, ymm0, 17
    vmovdqu      ymm4, [r9 + 2112]                          // reload
    vpclmulqdq   ymm4, ymm4, ymm4, 16                       // 25
    vpxor        ymm10, ymm7, ymm10                         // 25
    vpclmulqdq   ymm1, ymm3, ymm1, 17
    vpclmulqdq   ymm3, ymm14, ymm15, 17
    vpxor        ymm4, ymm7, ymm4                           // 25
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm7, ymm11, ymm11, 16
    vpxor        ymm0, ymm0, ymm3
    vpunpcklqdq  ymm3, ymm9, ymm12                          // 25
    vpunpckhqdq  ymm9, ymm9, ymm12                          // 25
    vmovdqu      ymm11, [r9 + 1984]                         // reload
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    // 25: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm12, [r9 + 2016]                         // reload
    vpunpcklqdq  ymm13, ymm12, ymm2
    vpunpckhqdq  ymm2, ymm12, ymm2
    vpxor        ymm9, ymm9, ymm13
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm7, ymm5, ymm7                           // 29
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm5, ymm5, ymm11                          // 29
    vpunpcklqdq  ymm11, ymm10, ymm4
    vpunpcklqdq  ymm12, ymm8, ymm6                          // 29
    vpunpckhqdq  ymm4, ymm10, ymm4
    vpunpckhqdq  ymm6, ymm8, ymm6                           // 29
    vpunpcklqdq  ymm8, ymm1, ymm0                           // 29
    vpunpckhqdq  ymm0, ymm1, ymm0                           // 29
    vpxor        ymm1, ymm9, ymm4
    vpunpcklqdq  ymm9, ymm7, ymm5                           // 29
    vpunpckhqdq  ymm5, ymm7, ymm5                           // 29
    vpxor        ymm6, ymm6, ymm8                           // 29
    vpxor        ymm4, ymm11, ymm4
    vpaddq       ymm0, ymm0, ymm0                           // 29
    vpxor        ymm7, ymm9, ymm5                           // 29
    vpxor        ymm5, ymm6, ymm5                           // 29
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm0, ymm12, ymm0                          // 29
    vpaddq       ymm4, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm0, ymm0, ymm7                           // 29
    vpxor        ymm3, ymm3, ymm4
    vpaddq       ymm4, ymm5, ymm5                           // 29
    vpxor        ymm1, ymm2, ymm1
    vpsrlq       ymm2, ymm5, 63                             // 29
    vpxor        ymm4, ymm12, ymm4                          // 29
    vmovdqu      ymm5, [r9 + 1760]                          // reload
    vpblendd     ymm6, ymm5, [r9 + 1664], 204
    vpxor        ymm0, ymm0, ymm2                           // 29
    vmovdqu      xmm2, [r9 + 1728]                          // reload
    vpunpcklqdq  xmm7, xmm2, [r9 + 1744]                    // 29
    vshufps      ymm8, ymm5, [r9 + 1664], 78
    vpunpckhqdq  xmm9, xmm2, [r9 + 1744]                    // 29
    vpxor        xmm2, xmm2, [r9 + 1744]                    // 29
    vpxor        ymm6, ymm6, ymm8
    vpsrlq       xmm8, xmm9, 10                             // 29
    vmovdqu      ymm10, [r9 + 1408]                         // reload
    vpblendd     ymm11, ymm10, [r9 + 1312], 204
    vpsllq       xmm12, xmm7, 54                            // 29
    vshufps      ymm13, ymm10, [r9 + 1312], 78
    vpxor        xmm12, xmm7, xmm12                         // 29
    vpaddq       xmm14, xmm8, xmm8                          // 29
    vpxor        ymm11, ymm11, ymm13
    vpxor        xmm12, xmm12, xmm14                        // 29
    vpxor        ymm13, ymm6, ymm11
    vpsllq       xmm14, xmm9, 54                            // 29
    vpxor        ymm15, ymm5, ymm10
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        xmm14, xmm9, xmm14                         // 29
    vmovdqu      [r9 + 1984], ymm1                          // spill
    vpsrlq       xmm1, xmm7, 10                             // 29
    vmovdqu      [r9 + 2016], ymm3                          // spill
    vpclmulqdq   ymm3, ymm5, [r9 + 1664], 0
    vpxor        xmm1, xmm1, xmm8                           // 29
    vpclmulqdq   ymm8, ymm10, [r9 + 1312], 0
    vpxor        xmm1, xmm14, xmm1                          // 29
    vpclmulqdq   ymm14, ymm15, [r9 + 1632], 0
    vpclmulqdq   ymm5, ymm5, [r9 + 1664], 17
    vpxor        ymm8, ymm3, ymm8
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r9 + 1664], ymm8                          // spill
    vmovdqu      xmm8, [r9 + 1744]                          // reload
    vmovdqu      [r9 + 1760], ymm6                          // spill
    vpunpcklqdq  xmm6, xmm8, xmm2
    vpunpckhqdq  xmm2, xmm8, xmm2
    vpclmulqdq   ymm8, ymm10, [r9 + 1312], 17               // 25
    vpxor        ymm3, ymm3, ymm14                          // 25
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm1, xmm1, xmm2
    vpclmulqdq   ymm2, ymm15, [r9 + 1632], 17               // 25
    vinserti128  ymm6, ymm6, [rip + .Lzen3_gls254_buckets_c4], 1
    vinserti128  ymm1, ymm1, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm0, ymm0, ymm1
    // 25: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   ymm1, ymm11, ymm11, 16
    vpxor        ymm6, ymm5, ymm8
    vpclmulqdq   ymm8, ymm13, ymm13, 16
    vpxor        ymm2, ymm5, ymm2
    // 30: d = (B*z + x)^2
    vpsrlq       xmm5, xmm9, 37
    vpsllq       xmm10, xmm7, 27
    vpxor        xmm10, xmm7, xmm10
    vpaddq       xmm11, xmm5, xmm5
    vpxor        ymm1, ymm1, [r9 + 1760]                    // 25
    vpsrlq       xmm7, xmm7, 37
    vpxor        xmm10, xmm10, xmm11
    vpsllq       xmm11, xmm9, 27
    vpxor        xmm5, xmm7, xmm5
    vpxor        ymm7, ymm8, [r9 + 1760]                    // 25
    vpxor        xmm8, xmm9, xmm11
    vmovdqu      ymm9, [r9 + 1664]                          // reload
    vpunpcklqdq  ymm11, ymm9, ymm3                          // 25
    vpunpckhqdq  ymm3, ymm9, ymm3                           // 25
    vpxor        xmm5, xmm8, xmm5
    vpunpcklqdq  ymm8, ymm6, ymm2                           // 25
    vmovdqu      xmm9, [r9 + 1696]                          // reload
    vpunpcklqdq  xmm12, xmm9, [r9 + 1712]
    vpunpckhqdq  ymm2, ymm6, ymm2                           // 25
    vpunpckhqdq  xmm6, xmm9, [r9 + 1712]
    vpxor        ymm3, ymm3, ymm8                           // 25
    vpxor        xmm8, xmm10, xmm12
    vpunpcklqdq  ymm12, ymm1, ymm7                          // 25
    vpxor        xmm6, xmm5, xmm6
    vpunpckhqdq  ymm1, ymm1, ymm7                           // 25
    vpaddq       ymm2, ymm2, ymm2                           // 25
    vpsrlq       xmm7, xmm6, 32
    vpxor        ymm3, ymm3, ymm1                           // 25
    vpxor        ymm2, ymm11, ymm2                          // 25
    vpxor        ymm1, ymm12, ymm1                          // 25
    vpxor        xmm6, xmm6, xmm7
    vpxor        ymm1, ymm2, ymm1                           // 25
    vpsllq       xmm2, xmm6, 32
    vpxor        xmm2, xmm8, xmm2
    vpand        xmm7, xmm2, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm2, xmm2, 4
    vmovdqu      xmm8, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c5]
    vpshufb      xmm2, xmm8, xmm2
    vpaddq       ymm12, ymm3, ymm3                          // 25
    vpand        xmm13, xmm6, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm6, xmm6, 4
    vpsrlq       ymm3, ymm3, 63                             // 25
    vpxor        ymm11, ymm11, ymm12                        // 25
    vmovdqu      xmm12, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm13, xmm12, xmm13
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_buckets_c5]
    vpxor        ymm1, ymm1, ymm3                           // 25
    vpshufb      xmm3, xmm12, xmm6
    // 31: x = d + ss
    vmovdqu      ymm6, [r9 + 2016]                          // reload
    vpxor        ymm14, ymm6, [r9 + 1472]
    vpxor        xmm7, xmm7, xmm13                          // 30
    vmovdqu      ymm13, [r9 + 1984]                         // reload
    vpxor        ymm15, ymm13, [r9 + 1440]
    vpxor        xmm2, xmm2, xmm3                           // 30
    // 32: z = f + g
    vmovdqu      ymm3, [r9 + 1856]                          // reload
    vpxor        ymm9, ymm3, [r9 + 1888]
    vmovdqu      [r9 + 1408], xmm5                          // spill
    vpunpcklbw   xmm5, xmm7, xmm2                           // 30
    vpunpckhbw   xmm2, xmm7, xmm2                           // 30
    vmovdqu      ymm7, [r9 + 1792]                          // reload
    vmovdqu      [r9 + 1424], xmm10                         // spill
    vpxor        ymm10, ymm7, [r9 + 1824]
    vpxor        xmm5, xmm5, xmm2                           // 30
    // 33: e = (u + 1)*tt
    vmovdqu      [r9 + 1632], ymm15                         // spill
    vpunpcklqdq  ymm15, ymm11, ymm1
    // 34: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      [r9 + 1664], ymm10                         // spill
    vpsrlq       ymm10, ymm0, 32
    vpunpckhqdq  ymm1, ymm11, ymm1                          // 33
    vpxor        ymm10, ymm0, ymm10
    vpxor        ymm1, ymm15, ymm1                          // 33
    vpsllq       ymm11, ymm10, 32
    vpxor        ymm11, ymm4, ymm11
    // 35: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [r9 + 1728], ymm14                         // spill
    vpunpcklqdq  ymm14, ymm1, ymm15
    vpunpckhqdq  ymm1, ymm1, ymm15
    vpand        ymm15, ymm11, [rip + .Lzen3_gls254_buckets_c12] // 34
    vpsrlq       ymm11, ymm11, 4                            // 34
    vmovdqu      [r9 + 1760], ymm9                          // spill
    vpxor        ymm9, ymm14, [r9 + 1472]
    vpxor        ymm7, ymm1, [r9 + 1440]
    vmovdqu      ymm3, [rip + .Lzen3_gls254_buckets_c13]    // 34
    vpshufb      ymm15, ymm3, ymm15                         // 34
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_buckets_c12] // 34
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm1, ymm13, ymm1
    vpshufb      ymm11, ymm3, ymm11                         // 34
    vpand        ymm13, ymm10, [rip + .Lzen3_gls254_buckets_c12] // 34
    vpsrlq       ymm10, ymm10, 4                            // 34
    vpblendd     ymm14, ymm9, [r9 + 1888], 204
    vmovdqu      ymm3, [rip + .Lzen3_gls254_buckets_c14]    // 34
    vpshufb      ymm13, ymm3, ymm13                         // 34
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_buckets_c12] // 34
    vshufps      ymm12, ymm9, [r9 + 1888], 78
    vpshufb      ymm10, ymm3, ymm10                         // 34
    vpxor        ymm12, ymm14, ymm12
    vpxor        ymm13, ymm15, ymm13                        // 34
    vpblendd     ymm14, ymm7, [r9 + 1824], 204
    vpxor        ymm10, ymm11, ymm10                        // 34
    vshufps      ymm11, ymm7, [r9 + 1824], 78
    vpunpcklbw   ymm15, ymm13, ymm10                        // 34
    vpunpckhbw   ymm10, ymm13, ymm10                        // 34
    vpxor        ymm11, ymm14, ymm11
    vpxor        ymm13, ymm15, ymm10                        // 34
    vpxor        ymm14, ymm12, ymm11
    vextracti128 xmm15, ymm4, 1                             // 34
    vpxor        ymm3, ymm9, ymm7
    vmovdqu      [r9 + 1440], ymm4                          // spill
    vextracti128 xmm4, ymm0, 1                              // 34
    vpclmulqdq   ymm14, ymm14, ymm14, 16
    vmovdqu      [r9 + 1472], ymm0                          // spill
    vpunpcklqdq  xmm0, xmm15, xmm4                          // 34
    vmovdqu      ymm8, [r9 + 1888]                          // reload
    vmovdqu      [r9 + 1984], ymm1                          // spill
    vpxor        ymm1, ymm8, [r9 + 1824]
    vmovdqu      [r9 + 2016], ymm6                          // spill
    vpunpckhqdq  xmm6, xmm15, xmm4                          // 34
    vmovdqu      [r9 + 2048], xmm4                          // spill
    vpclmulqdq   ymm4, ymm9, ymm8, 0
    // 34: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      [r9 + 2064], xmm15                         // spill
    vpxor        xmm15, xmm0, xmm6
    vinserti128  ymm0, ymm0, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        xmm6, xmm6, xmm5
    vpclmulqdq   ymm9, ymm9, [r9 + 1824], 1                 // 35
    vmovdqu      [r9 + 2080], ymm14                         // spill
    vinserti128  ymm14, ymm15, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm0, ymm10, ymm0
    vpxor        xmm15, xmm15, xmm2
    vinserti128  ymm6, ymm6, [rip + .Lzen3_gls254_buckets_c4], 1
    vmovdqu      [r9 + 2112], ymm0                          // spill
    vpclmulqdq   ymm0, ymm12, ymm1, 0                       // 35
    vpxor        ymm14, ymm13, ymm14
    vinserti128  ymm15, ymm15, [rip + .Lzen3_gls254_buckets_c4], 1
    vpxor        ymm6, ymm13, ymm6
    vpclmulqdq   ymm8, ymm7, ymm8, 16                       // 35
    vpxor        ymm9, ymm4, ymm9                           // 35
    vpxor        ymm10, ymm10, ymm15
    vpclmulqdq   ymm7, ymm7, [r9 + 1824], 17                // 35
    vpxor        ymm0, ymm4, ymm0                           // 35
    vpunpcklqdq  xmm4, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vpclmulqdq   ymm1, ymm11, ymm1, 16                      // 35
    vpsrlq       xmm5, xmm2, 32
    vpxor        xmm2, xmm2, xmm5
    vpclmulqdq   ymm5, ymm3, ymm12, 16                      // 35
    vpsllq       xmm12, xmm2, 32
    vpxor        ymm7, ymm8, ymm7                           // 35
    vpxor        xmm4, xmm4, xmm12
    vpclmulqdq   ymm3, ymm3, ymm11, 17                      // 35
    vpxor        ymm1, ymm8, ymm1                           // 35
    vpand        xmm8, xmm4, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm11, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm8, xmm11, xmm8
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_buckets_c5]
    vpxor        ymm12, ymm5, [r9 + 2080]                   // 35
    vpshufb      xmm4, xmm11, xmm4
    vpxor        ymm3, ymm5, ymm3                           // 35
    vpand        xmm5, xmm2, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm2, xmm2, 4
    vmovdqu      xmm13, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm5, xmm13, xmm5
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_buckets_c5]
    // 35: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      ymm15, [r9 + 2016]                         // reload
    vpblendd     ymm11, ymm15, [r9 + 1856], 204
    vmovdqu      [r9 + 1824], ymm12                         // spill
    vshufps      ymm12, ymm15, [r9 + 1856], 78
    vpshufb      xmm2, xmm13, xmm2                          // 34
    vpxor        ymm11, ymm11, ymm12
    vpxor        xmm5, xmm8, xmm5                           // 34
    vpxor        xmm2, xmm4, xmm2                           // 34
    vmovdqu      ymm4, [r9 + 1984]                          // reload
    vpblendd     ymm8, ymm4, [r9 + 1792], 204
    vpunpcklbw   xmm12, xmm5, xmm2                          // 34
    vshufps      ymm13, ymm4, [r9 + 1792], 78
    vpunpckhbw   xmm2, xmm5, xmm2                           // 34
    vpxor        ymm5, ymm8, ymm13
    vpxor        xmm8, xmm12, xmm2                          // 34
    vmovdqu      ymm12, [r9 + 2112]                         // reload
    vinserti128  ymm2, ymm12, xmm2, 1                       // 34
    vpxor        ymm12, ymm11, ymm5
    vinserti128  ymm8, ymm14, xmm8, 1                       // 34
    vpxor        ymm13, ymm15, ymm4
    vmovdqu      ymm14, [r9 + 1856]                         // reload
    vmovdqu      [r9 + 1888], ymm3                          // spill
    vpxor        ymm3, ymm14, [r9 + 1792]
    vmovdqu      [r9 + 2080], ymm1                          // spill
    vpclmulqdq   ymm1, ymm15, ymm14, 0
    vpclmulqdq   ymm15, ymm15, [r9 + 1792], 1
    vmovdqu      [r9 + 2016], ymm12                         // spill
    vpclmulqdq   ymm12, ymm11, ymm3, 0
    vpclmulqdq   ymm14, ymm4, ymm14, 16
    vpxor        ymm15, ymm1, ymm15
    // 36: take the second of two elements that lie side by side
    vmovdqu      [r9 + 1856], ymm7                          // spill
    vextracti128 xmm7, ymm8, 1
    vpclmulqdq   ymm4, ymm4, [r9 + 1792], 17                // 35
    vpxor        ymm1, ymm1, ymm12                          // 35
    vextracti128 xmm12, ymm2, 1
    // 37: take the second of two elements that lie side by side
    vmovdqu      [r9 + 1792], xmm7                          // spill
    vextracti128 xmm7, ymm6, 1
    vmovdqu      [r9 + 1808], xmm12                         // spill
    vextracti128 xmm12, ymm10, 1
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r9 + 1984], xmm7                          // spill
    vpblendd     ymm7, ymm8, ymm6, 204
    vpclmulqdq   ymm3, ymm5, ymm3, 16                       // 35
    vmovdqu      [r9 + 2000], xmm12                         // spill
    vshufps      ymm12, ymm8, ymm6, 78
    vpxor        ymm9, ymm9, ymm15                          // 35
    vpxor        ymm0, ymm0, ymm1                           // 35
    vpxor        ymm1, ymm7, ymm12
    vpclmulqdq   ymm7, ymm13, ymm11, 16                     // 35
    vpxor        ymm4, ymm14, ymm4                          // 35
    vpblendd     ymm11, ymm2, ymm10, 204
    vpclmulqdq   ymm5, ymm13, ymm5, 17                      // 35
    vpxor        ymm3, ymm14, ymm3                          // 35
    vshufps      ymm12, ymm2, ymm10, 78
    vpxor        ymm4, ymm4, [r9 + 1856]                    // 35
    vmovdqu      ymm13, [r9 + 2016]                         // reload
    vpclmulqdq   ymm13, ymm13, ymm13, 16                    // 35
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm3, ymm3, [r9 + 2080]                    // 35
    vpxor        ymm12, ymm1, ymm11
    vpxor        ymm14, ymm8, ymm2
    vpxor        ymm15, ymm6, ymm10
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm5, ymm7, ymm5                           // 35
    vmovdqu      [r9 + 1856], ymm1                          // spill
    vpclmulqdq   ymm1, ymm8, ymm6, 0
    vpxor        ymm7, ymm7, ymm13                          // 35
    vpxor        ymm5, ymm5, [r9 + 1888]                    // 35
    vpclmulqdq   ymm13, ymm2, ymm10, 0
    vpxor        ymm7, ymm7, [r9 + 1824]                    // 35
    vmovdqu      [r9 + 1824], ymm5                          // spill
    vpclmulqdq   ymm5, ymm14, ymm15, 0
    vpclmulqdq   ymm6, ymm8, ymm6, 17
    vpxor        ymm8, ymm1, ymm13
    vpclmulqdq   ymm2, ymm2, ymm10, 17
    vpxor        ymm1, ymm1, ymm5
    vpclmulqdq   ymm5, ymm14, ymm15, 17
    vpclmulqdq   ymm10, ymm11, ymm11, 16
    vpxor        ymm2, ymm6, ymm2
    vpclmulqdq   ymm11, ymm12, ymm12, 16
    vpxor        ymm5, ymm6, ymm5
    // 35: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  ymm6, ymm9, ymm0
    vpunpckhqdq  ymm0, ymm9, ymm0
    vpunpcklqdq  ymm9, ymm4, ymm3
    vpunpckhqdq  ymm3, ymm4, ymm3
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm4, ymm10, [r9 + 1856]                   // 38
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm9, ymm11, [r9 + 1856]                   // 38
    vmovdqu      ymm10, [r9 + 1824]                         // reload
    vpunpcklqdq  ymm11, ymm10, ymm7
    vpunpcklqdq  ymm12, ymm8, ymm1                          // 38
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpunpckhqdq  ymm1, ymm8, ymm1                           // 38
    vpunpcklqdq  ymm8, ymm2, ymm5                           // 38
    vpunpckhqdq  ymm2, ymm2, ymm5                           // 38
    vpxor        ymm0, ymm0, ymm7
    vpunpcklqdq  ymm5, ymm4, ymm9                           // 38
    vpunpckhqdq  ymm4, ymm4, ymm9                           // 38
    vpxor        ymm1, ymm1, ymm8                           // 38
    vpxor        ymm7, ymm11, ymm7
    vpaddq       ymm2, ymm2, ymm2                           // 38
    vpxor        ymm5, ymm5, ymm4                           // 38
    vpxor        ymm1, ymm1, ymm4                           // 38
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm2, ymm12, ymm2                          // 38
    vpaddq       ymm4, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm2, ymm2, ymm5                           // 38
    vpxor        ymm4, ymm6, ymm4
    vpaddq       ymm5, ymm1, ymm1                           // 38
    vpxor        ymm0, ymm3, ymm0
    vpsrlq       ymm1, ymm1, 63                             // 38
    vpxor        ymm3, ymm12, ymm5                          // 38
    vmovdqu      ymm5, [r9 + 1728]                          // reload
    vpblendd     ymm6, ymm5, [r9 + 1760], 204
    vpxor        ymm1, ymm2, ymm1                           // 38
    vmovdqu      xmm2, [r9 + 1984]                          // reload
    vpunpcklqdq  xmm7, xmm2, [r9 + 2000]                    // 38
    vshufps      ymm8, ymm5, [r9 + 1760], 78
    vpunpckhqdq  xmm9, xmm2, [r9 + 2000]                    // 38
    vpxor        xmm2, xmm2, [r9 + 2000]                    // 38
    vpxor        ymm6, ymm6, ymm8
    vpsrlq       xmm8, xmm9, 10                             // 38
    vmovdqu      ymm10, [r9 + 1632]                         // reload
    vpblendd     ymm11, ymm10, [r9 + 1664], 204
    vpsllq       xmm12, xmm7, 54                            // 38
    vshufps      ymm13, ymm10, [r9 + 1664], 78
    vpxor        xmm12, xmm7, xmm12                         // 38
    vpaddq       xmm14, xmm8, xmm8                          // 38
    vpxor        ymm11, ymm11, ymm13
    vpxor        xmm12, xmm12, xmm14                        // 38
    vpxor        ymm13, ymm6, ymm11
    vpsllq       xmm14, xmm9, 54                            // 38
    vpxor        ymm15, ymm5, ymm10
    vpclmulqdq   ymm13, ymm13, ymm13, 16
    vpxor        xmm14, xmm9, xmm14                         // 38
    vmovdqu      [r9 + 1824], ymm4                          // spill
    vmovdqu      ymm4, [r9 + 1760]                          // reload
    vmovdqu      [r9 + 1856], ymm0                          // spill
    vpxor        ymm0, ymm4, [r9 + 1664]
    vpsrlq       xmm10, xmm7, 10                            // 38
    vpxor        xmm8, xmm10, xmm8                          // 38
    vpclmulqdq   ymm10, ymm5, ymm4, 0
    vpxor        xmm8, xmm14, xmm8                          // 38
    vpclmulqdq   ymm14, ymm5, [r9 + 1664], 1
    vpclmulqdq   ymm5, ymm6, ymm0, 0
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      xmm4, [r9 + 2000]                          // reload
    vmovdqu      [r9 + 1888], xmm7                          // spill
    vpunpcklqdq  xmm7, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm4, xmm12, xmm7
    vpxor        xmm2, xmm8, xmm2
    vpclmulqdq   ymm0, ymm11, ymm0, 16                      // 35
    vpxor        ymm7, ymm10, ymm14                         // 35
    vinserti128  ymm4, ymm4, [rip + .Lzen3_gls254_buckets_c4], 1
    vinserti128  ymm2, ymm2, [rip + .Lzen3_gls254_buckets_c4], 1
    vpclmulqdq   ymm6, ymm15, ymm6, 16                      // 35
    vpxor        ymm5, ymm10, ymm5                          // 35
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm1, ymm1, ymm2
    // 35: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      ymm2, [r9 + 1632]                          // reload
    vpclmulqdq   ymm4, ymm2, [r9 + 1760], 16
    vpclmulqdq   ymm8, ymm2, [r9 + 1664], 17
    vpxor        ymm10, ymm6, ymm13
    vpclmulqdq   ymm11, ymm15, ymm11, 17
    vpxor        ymm0, ymm4, ymm0
    vpxor        ymm4, ymm4, ymm8
    // 39: d = (B*z + x)^2
    vpsrlq       xmm8, xmm9, 37
    vmovdqu      xmm12, [r9 + 1888]                         // reload
    vpsllq       xmm13, xmm12, 27
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm8, xmm8
    vpxor        ymm6, ymm6, ymm11                          // 35
    vpsrlq       xmm11, xmm12, 37
    vpxor        xmm12, xmm13, xmm14
    vpsllq       xmm13, xmm9, 27
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm9, xmm9, xmm13
    vpunpcklqdq  ymm11, ymm7, ymm5                          // 35
    vpunpckhqdq  ymm5, ymm7, ymm5                           // 35
    vpxor        xmm7, xmm9, xmm8
    vmovdqu      xmm8, [r9 + 1792]                          // reload
    vpunpcklqdq  xmm9, xmm8, [r9 + 1808]
    vpunpcklqdq  ymm13, ymm4, ymm0                          // 35
    vpunpckhqdq  xmm8, xmm8, [r9 + 1808]
    vpunpckhqdq  ymm0, ymm4, ymm0                           // 35
    vpxor        xmm4, xmm12, xmm9
    vpxor        ymm5, ymm5, ymm13                          // 35
    vpxor        xmm7, xmm7, xmm8
    vpunpcklqdq  ymm8, ymm6, ymm10                          // 35
    vpunpckhqdq  ymm6, ymm6, ymm10                          // 35
    vpaddq       ymm0, ymm0, ymm0                           // 35
    vpsrlq       xmm9, xmm7, 32
    vpxor        ymm5, ymm5, ymm6                           // 35
    vpxor        ymm0, ymm11, ymm0                          // 35
    vpxor        xmm7, xmm7, xmm9
    vpxor        ymm6, ymm8, ymm6                           // 35
    vpsllq       xmm8, xmm7, 32
    vpxor        ymm0, ymm0, ymm6                           // 35
    vpxor        xmm4, xmm4, xmm8
    vpand        xmm6, xmm4, [rip + .Lzen3_gls254_buckets_c5]
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm8, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm6, xmm8, xmm6
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_buckets_c5]
    vpshufb      xmm4, xmm8, xmm4
    vpand        xmm9, xmm7, [rip + .Lzen3_gls254_buckets_c5]
    vpaddq       ymm10, ymm5, ymm5                          // 35
    vpsrlq       xmm7, xmm7, 4
    vpsrlq       ymm5, ymm5, 63                             // 35
    vmovdqu      xmm12, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm9, xmm12, xmm9
    vpxor        ymm10, ymm11, ymm10                        // 35
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_buckets_c5]
    vpxor        ymm0, ymm0, ymm5                           // 35
    vpshufb      xmm5, xmm12, xmm7
    vpxor        xmm6, xmm6, xmm9
    // 40: write every bucket, and change the digit's
    vmovdqu      ymm7, [r9 + 1600]                          // reload
    vpxor        ymm9, ymm7, [rip + .Lzen3_gls254_buckets_c11]
    vpxor        xmm4, xmm4, xmm5                           // 39
    vmovdqu      ymm5, [r9 + 1568]                          // reload
    vpxor        ymm11, ymm5, [rip + .Lzen3_gls254_buckets_c11]
    vpunpcklbw   xmm13, xmm6, xmm4                          // 39
    vpunpckhbw   xmm4, xmm6, xmm4                           // 39
    vpor         ymm6, ymm5, ymm7
    vpor         ymm7, ymm11, ymm7
    vpor         ymm5, ymm5, ymm9
    vpxor        xmm13, xmm13, xmm4                         // 39
    vmovdqu      ymm14, [r9 + 1728]                         // reload
    vpunpcklqdq  ymm15, ymm14, ymm2
    // 41: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm12, ymm1, 32
    vpunpckhqdq  ymm2, ymm14, ymm2                          // 40
    vpor         ymm9, ymm11, ymm9                          // 40
    vpxor        ymm11, ymm1, ymm12
    vpblendvb    ymm12, ymm15, [r9 + 64], ymm6              // 40
    vextracti128 xmm1, ymm1, 1
    vpsllq       ymm14, ymm11, 32
    vpxor        ymm14, ymm3, ymm14
    vpblendvb    ymm8, ymm2, [r9 + 96], ymm6                // 40
    vextracti128 xmm3, ymm3, 1
    vmovdqu      [r9 + 1568], ymm10                         // spill
    vpand        ymm10, ymm14, [rip + .Lzen3_gls254_buckets_c12]
    vmovdqu      [r9 + 64], ymm12                           // 40
    vpsrlq       ymm12, ymm14, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_buckets_c13]
    vpshufb      ymm10, ymm14, ymm10
    vmovdqu      [r9 + 96], ymm8                            // 40
    vpand        ymm8, ymm12, [rip + .Lzen3_gls254_buckets_c12]
    vpshufb      ymm8, ymm14, ymm8
    vpblendvb    ymm12, ymm15, [r9 + 128], ymm7             // 40
    vpand        ymm14, ymm11, [rip + .Lzen3_gls254_buckets_c12]
    vmovdqu      [r9 + 1600], ymm0                          // spill
    vpblendvb    ymm0, ymm2, [r9 + 160], ymm7               // 40
    vpsrlq       ymm11, ymm11, 4
    vmovdqu      [r9 + 1632], ymm7                          // spill
    vmovdqu      ymm7, [rip + .Lzen3_gls254_buckets_c14]
    vpshufb      ymm14, ymm7, ymm14
    vmovdqu      [r9 + 128], ymm12                          // 40
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_buckets_c12]
    vmovdqu      [r9 + 160], ymm0                           // 40
    vpshufb      ymm0, ymm7, ymm11
    vpxor        ymm10, ymm10, ymm14
    vpblendvb    ymm11, ymm15, [r9 + 192], ymm5             // 40
    vpxor        ymm0, ymm8, ymm0
    vpblendvb    ymm8, ymm2, [r9 + 224], ymm5               // 40
    vpunpcklbw   ymm12, ymm10, ymm0
    vpunpckhbw   ymm0, ymm10, ymm0
    vmovdqu      [r9 + 192], ymm11                          // 40
    vpxor        ymm10, ymm12, ymm0
    vmovdqu      [r9 + 224], ymm8                           // 40
    vpblendvb    ymm8, ymm15, [r9 + 256], ymm9              // 40
    vpunpcklqdq  xmm11, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpblendvb    ymm2, ymm2, [r9 + 288], ymm9               // 40
    // 42: give each point that is kept a lane
    vmovdqu      xmm3, [r9 + 1376]                          // reload
    vinserti128  ymm3, ymm3, [r9 + 1696], 1
    vmovdqu      xmm12, [r9 + 1392]                         // reload
    vinserti128  ymm12, ymm12, [r9 + 1712], 1
    vpxor        xmm14, xmm11, xmm1                         // 41
    vmovdqu      [r9 + 256], ymm8                           // 40
    vinserti128  ymm8, ymm11, [rip + .Lzen3_gls254_buckets_c4], 1 // 41
    vpxor        xmm1, xmm1, xmm13                          // 41
    vinserti128  ymm11, ymm14, [rip + .Lzen3_gls254_buckets_c4], 1 // 41
    vmovdqu      [r9 + 288], ymm2                           // 40
    // 43: write every bucket, and change the digit's
    vmovdqu      ymm2, [r9 + 1824]                          // reload
    vpunpcklqdq  ymm15, ymm2, [r9 + 1856]
    vpxor        ymm8, ymm0, ymm8                           // 41
    vpxor        ymm11, ymm10, ymm11                        // 41
    vpunpckhqdq  ymm2, ymm2, [r9 + 1856]
    vpunpcklqdq  xmm7, xmm13, xmm4                          // 41
    vmovdqu      [r9 + 1376], ymm3                          // spill
    vpblendvb    ymm3, ymm15, [r9 + 320], ymm6
    vpunpckhqdq  xmm13, xmm13, xmm4                         // 41
    vmovdqu      [r9 + 1696], ymm12                         // spill
    vpblendvb    ymm12, ymm2, [r9 + 352], ymm6
    vpxor        xmm4, xmm14, xmm4                          // 41
    vinserti128  ymm1, ymm1, [rip + .Lzen3_gls254_buckets_c4], 1 // 41
    vpsrlq       xmm14, xmm13, 32                           // 41
    vmovdqu      [r9 + 320], ymm3
    vinserti128  ymm3, ymm4, [rip + .Lzen3_gls254_buckets_c4], 1 // 41
    vpxor        ymm1, ymm10, ymm1                          // 41
    vpxor        xmm4, xmm13, xmm14                         // 41
    vmovdqu      [r9 + 352], ymm12
    vpxor        ymm0, ymm0, ymm3                           // 41
    vmovdqu      xmm3, [r9 + 1552]                          // reload
    vinserti128  ymm3, ymm3, [r9 + 1424], 1                 // 42
    vpsllq       xmm10, xmm4, 32                            // 41
    // 42: give each point that is kept a lane
    vmovdqu      xmm12, [r9 + 1536]                         // reload
    vinserti128  ymm12, ymm12, [r9 + 1408], 1
    vmovdqu      ymm13, [r9 + 1952]                         // reload
    vinserti128  ymm13, ymm13, [r9 + 1440], 1
    vmovdqu      ymm14, [r9 + 1920]                         // reload
    vinserti128  ymm14, ymm14, [r9 + 1472], 1
    vpxor        xmm7, xmm7, xmm10                          // 41
    vmovdqu      ymm10, [r9 + 1632]                         // reload
    vmovdqu      [r9 + 1408], ymm1                          // spill
    vpblendvb    ymm1, ymm15, [r9 + 384], ymm10             // 43
    vmovdqu      [r9 + 1440], ymm0                          // spill
    vmovdqu      xmm0, [r9 + 1520]                          // reload
    vinserti128  ymm0, ymm0, [r9 + 2064], 1
    vmovdqu      [r9 + 1472], ymm0                          // spill
    vmovdqu      xmm0, [r9 + 1504]                          // reload
    vinserti128  ymm0, ymm0, [r9 + 2048], 1
    vmovdqu      [r9 + 1504], ymm0                          // spill
    vpand        xmm0, xmm7, [rip + .Lzen3_gls254_buckets_c5] // 41
    vmovdqu      [r9 + 1536], ymm3                          // spill
    vpblendvb    ymm3, ymm2, [r9 + 416], ymm10              // 43
    // 41: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       xmm7, xmm7, 4
    vmovdqu      [r9 + 1728], ymm12                         // spill
    vmovdqu      xmm12, [rip + .Lzen3_gls254_buckets_c6]
    vpshufb      xmm0, xmm12, xmm0
    vmovdqu      [r9 + 384], ymm1                           // 43
    vpand        xmm1, xmm7, [rip + .Lzen3_gls254_buckets_c5]
    vmovdqu      [r9 + 416], ymm3                           // 43
    vpshufb      xmm1, xmm12, xmm1
    vpblendvb    ymm3, ymm15, [r9 + 448], ymm5              // 43
    vpand        xmm7, xmm4, [rip + .Lzen3_gls254_buckets_c5]
    vpblendvb    ymm12, ymm2, [r9 + 480], ymm5              // 43
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm10, [rip + .Lzen3_gls254_buckets_c7]
    vpshufb      xmm7, xmm10, xmm7
    vmovdqu      [r9 + 448], ymm3                           // 43
    vpand        xmm3, xmm4, [rip + .Lzen3_gls254_buckets_c5]
    vmovdqu      [r9 + 480], ymm12                          // 43
    vpshufb      xmm3, xmm10, xmm3
    vpxor        xmm0, xmm0, xmm7
    vpblendvb    ymm4, ymm15, [r9 + 512], ymm9              // 43
    vpblendvb    ymm2, ymm2, [r9 + 544], ymm9               // 43
    vpxor        xmm1, xmm1, xmm3
    vmovdqu      [r9 + 512], ymm4                           // 43
    vpunpcklbw   xmm3, xmm0, xmm1
    vpunpckhbw   xmm0, xmm0, xmm1
    vmovdqu      [r9 + 544], ymm2                           // 43
    vpxor        xmm1, xmm3, xmm0
    // 44: write every bucket, and change the digit's
    vmovdqu      ymm2, [r9 + 1760]                          // reload
    vpblendvb    ymm3, ymm2, [r9 + 576], ymm6
    vinserti128  ymm0, ymm8, xmm0, 1                        // 41
    vinserti128  ymm4, ymm11, xmm1, 1                       // 41
    vmovdqu      ymm1, [r9 + 1664]                          // reload
    vpblendvb    ymm7, ymm1, [r9 + 608], ymm6
    vmovdqu      [r9 + 576], ymm3
    vmovdqu      [r9 + 608], ymm7
    vmovdqu      ymm3, [r9 + 1632]                          // reload
    vpblendvb    ymm7, ymm2, [r9 + 640], ymm3
    vpblendvb    ymm8, ymm1, [r9 + 672], ymm3
    vmovdqu      [r9 + 640], ymm7
    vmovdqu      [r9 + 672], ymm8
    vpblendvb    ymm7, ymm2, [r9 + 704], ymm5
    vpblendvb    ymm8, ymm1, [r9 + 736], ymm5
    vmovdqu      [r9 + 704], ymm7
    vmovdqu      [r9 + 736], ymm8
    vpblendvb    ymm2, ymm2, [r9 + 768], ymm9
    // 45: extended.s = (w + x)^2
    vmovdqu      ymm7, [r9 + 1376]                          // reload
    vpunpcklqdq  ymm8, ymm7, [r9 + 1696]
    vpblendvb    ymm1, ymm1, [r9 + 800], ymm9               // 44
    vpunpckhqdq  ymm11, ymm7, [r9 + 1696]
    vpxor        ymm8, ymm13, ymm8
    vmovdqu      [r9 + 768], ymm2                           // 44
    vpxor        ymm2, ymm14, ymm11
    vmovdqu      [r9 + 800], ymm1                           // 44
    vpsrlq       ymm1, ymm2, 32
    // 46: write every bucket, and change the digit's
    vmovdqu      ymm11, [r9 + 1568]                         // reload
    vpunpcklqdq  ymm12, ymm11, [r9 + 1600]
    vpunpckhqdq  ymm11, ymm11, [r9 + 1600]
    vpxor        ymm1, ymm2, ymm1                           // 45
    vpsllq       ymm2, ymm1, 32                             // 45
    vpblendvb    ymm13, ymm12, [r9 + 832], ymm6
    vpblendvb    ymm6, ymm11, [r9 + 864], ymm6
    vpxor        ymm2, ymm8, ymm2                           // 45
    vmovdqu      [r9 + 832], ymm13
    vpand        ymm8, ymm2, [rip + .Lzen3_gls254_buckets_c12] // 45
    vpsrlq       ymm2, ymm2, 4                              // 45
    vmovdqu      [r9 + 864], ymm6
    vmovdqu      ymm6, [rip + .Lzen3_gls254_buckets_c13]    // 45
    vpshufb      ymm8, ymm6, ymm8                           // 45
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_buckets_c12] // 45
    vpblendvb    ymm13, ymm12, [r9 + 896], ymm3
    vpblendvb    ymm3, ymm11, [r9 + 928], ymm3
    vpshufb      ymm2, ymm6, ymm2                           // 45
    vpand        ymm14, ymm1, [rip + .Lzen3_gls254_buckets_c12] // 45
    vpsrlq       ymm1, ymm1, 4                              // 45
    vmovdqu      [r9 + 896], ymm13
    vmovdqu      ymm13, [rip + .Lzen3_gls254_buckets_c14]   // 45
    vpshufb      ymm14, ymm13, ymm14                        // 45
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_buckets_c12] // 45
    vmovdqu      [r9 + 928], ymm3
    vpshufb      ymm1, ymm13, ymm1                          // 45
    vpblendvb    ymm3, ymm12, [r9 + 960], ymm5
    vpblendvb    ymm5, ymm11, [r9 + 992], ymm5
    vpxor        ymm8, ymm8, ymm14                          // 45
    vmovdqu      [r9 + 960], ymm3
    vpxor        ymm1, ymm2, ymm1                           // 45
    vmovdqu      [r9 + 992], ymm5
    vpunpcklbw   ymm2, ymm8, ymm1                           // 45
    vpunpckhbw   ymm1, ymm8, ymm1                           // 45
    vpblendvb    ymm3, ymm12, [r9 + 1024], ymm9
    vpblendvb    ymm5, ymm11, [r9 + 1056], ymm9
    vpxor        ymm2, ymm2, ymm1                           // 45
    // 47: the points that were kept wait for the next round, with their digits
    vmovdqu      ymm8, [r9 + 1536]                          // reload
    vpunpcklqdq  ymm9, ymm8, [r9 + 1728]
    vpunpckhqdq  ymm8, ymm8, [r9 + 1728]
    vmovdqu      [r9 + 1024], ymm3                          // 46
    vmovdqu      ymm3, [r9 + 1472]                          // reload
    vpunpcklqdq  ymm11, ymm3, [r9 + 1504]
    vpunpckhqdq  ymm3, ymm3, [r9 + 1504]
    vmovdqu      [r9 + 1056], ymm5                          // 46
    vmovdqu      [r9 + 1088], ymm9
    vmovdqu      [r9 + 1120], ymm8
    vmovdqu      [r9 + 1152], ymm2
    vmovdqu      [r9 + 1184], ymm1
    vmovdqu      [r9 + 1216], ymm7
    vmovdqu      ymm1, [r9 + 1696]                          // reload
    vmovdqu      [r9 + 1248], ymm1
    vmovdqu      [r9 + 1280], ymm11
    vmovdqu      [r9 + 1312], ymm3
    vmovdqu      ymm1, [r9]
    vmovdqu      [r9 + 1344], ymm1
    vmovdqu      ymm1, [r9]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm2, [r9 + 32]
    vpsllq       ymm3, ymm2, 60
    vpsrlq       ymm2, ymm2, 4
    vpxor        ymm1, ymm1, ymm3
    vmovdqu      [r9], ymm1
    vmovdqu      [r9 + 32], ymm2
    vmovdqu      ymm5, ymm0
    vmovdqu      ymm2, [r9 + 1408]                          // reload
    vmovdqu      ymm0, [r9 + 1440]                          // reload
    dec          rax
    jnz          21b
    mov          eax, 2
    mov          r10d, 1
22:
    mov          r11, rax
23:
    // 48: the even lanes of the first two in the queue, and the odd ones
    vmovdqu      ymm0, [r9 + 64]
    vperm2i128   ymm1, ymm0, [r9 + 128], 32
    vmovdqu      ymm2, [r9 + 96]
    vperm2i128   ymm3, ymm2, [r9 + 160], 32
    vmovdqu      ymm4, [r9 + 320]
    vperm2i128   ymm5, ymm4, [r9 + 384], 32
    vmovdqu      ymm6, [r9 + 352]
    vperm2i128   ymm7, ymm6, [r9 + 416], 32
    vmovdqu      ymm8, [r9 + 576]
    vperm2i128   ymm9, ymm8, [r9 + 640], 32
    vmovdqu      ymm10, [r9 + 608]
    vperm2i128   ymm11, ymm10, [r9 + 672], 32
    vmovdqu      ymm12, [r9 + 832]
    vperm2i128   ymm13, ymm12, [r9 + 896], 32
    vmovdqu      ymm14, [r9 + 864]
    vperm2i128   ymm15, ymm14, [r9 + 928], 32
    vperm2i128   ymm0, ymm0, [r9 + 128], 49
    vperm2i128   ymm2, ymm2, [r9 + 160], 49
    vperm2i128   ymm4, ymm4, [r9 + 384], 49
    vperm2i128   ymm6, ymm6, [r9 + 416], 49
    vperm2i128   ymm8, ymm8, [r9 + 640], 49
    vperm2i128   ymm10, ymm10, [r9 + 672], 49
    vperm2i128   ymm12, ymm12, [r9 + 896], 49
    vperm2i128   ymm14, ymm14, [r9 + 928], 49
    // 49: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [r9 + 1376], ymm6                          // spill
    vpblendd     ymm6, ymm1, ymm0, 204
    vmovdqu      [r9 + 1408], ymm14                         // spill
    vshufps      ymm14, ymm1, ymm0, 78
    vpxor        ymm6, ymm6, ymm14
    vpblendd     ymm14, ymm3, ymm2, 204
    vmovdqu      [r9 + 1440], ymm4                          // spill
    vshufps      ymm4, ymm3, ymm2, 78
    vpxor        ymm4, ymm14, ymm4
    vpxor        ymm14, ymm6, ymm4
    vmovdqu      [r9 + 1472], ymm12                         // spill
    vpxor        ymm12, ymm1, ymm3
    vmovdqu      [r9 + 1504], ymm7                          // spill
    vpxor        ymm7, ymm0, ymm2
    vmovdqu      [r9 + 1536], ymm15                         // spill
    vpclmulqdq   ymm15, ymm1, ymm0, 0
    vmovdqu      [r9 + 1568], ymm5                          // spill
    vpclmulqdq   ymm5, ymm3, ymm2, 0
    vmovdqu      [r9 + 1600], ymm13                         // spill
    vpclmulqdq   ymm13, ymm12, ymm7, 0
    vpclmulqdq   ymm0, ymm1, ymm0, 17
    vpxor        ymm1, ymm15, ymm5
    vpclmulqdq   ymm2, ymm3, ymm2, 17
    vpxor        ymm3, ymm15, ymm13
    vpclmulqdq   ymm5, ymm12, ymm7, 17
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm2, ymm0, ymm2
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm0, ymm0, ymm5
    vpclmulqdq   ymm5, ymm14, ymm14, 16
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm5, ymm6, ymm5
    vpunpcklqdq  ymm6, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    vpunpcklqdq  ymm3, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpunpcklqdq  ymm2, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm6, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpblendd     ymm1, ymm9, ymm8, 204
    vshufps      ymm3, ymm9, ymm8, 78
    vpxor        ymm1, ymm1, ymm3
    vpblendd     ymm3, ymm11, ymm10, 204
    vshufps      ymm4, ymm11, ymm10, 78
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm1, ymm3
    vpxor        ymm5, ymm9, ymm11
    vpxor        ymm6, ymm8, ymm10
    vpclmulqdq   ymm7, ymm9, ymm8, 0
    vpclmulqdq   ymm12, ymm11, ymm10, 0
    vpclmulqdq   ymm13, ymm5, ymm6, 0
    vpclmulqdq   ymm8, ymm9, ymm8, 17
    vpxor        ymm9, ymm7, ymm12
    vpclmulqdq   ymm10, ymm11, ymm10, 17
    vpxor        ymm7, ymm7, ymm13
    vpclmulqdq   ymm5, ymm5, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm6, ymm8, ymm10
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm5, ymm8, ymm5
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm3, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm4
    vpunpcklqdq  ymm4, ymm9, ymm7
    vpunpckhqdq  ymm7, ymm9, ymm7
    vpunpcklqdq  ymm8, ymm6, ymm5
    vpunpckhqdq  ymm5, ymm6, ymm5
    vpunpcklqdq  ymm6, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpxor        ymm3, ymm7, ymm8
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm6, ymm6, ymm1
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm5, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm1, ymm3, ymm1
    vpsrlq       ymm3, ymm0, 32
    vpxor        ymm0, ymm0, ymm3
    vpsllq       ymm3, ymm0, 32
    vpxor        ymm2, ymm2, ymm3
    vpand        ymm3, ymm2, [rip + .Lzen3_gls254_buckets_c12]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm5, [rip + .Lzen3_gls254_buckets_c13]
    vpshufb      ymm3, ymm5, ymm3
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_buckets_c12]
    vpshufb      ymm2, ymm5, ymm2
    vpand        ymm6, ymm0, [rip + .Lzen3_gls254_buckets_c12]
    vpsrlq       ymm0, ymm0, 4
    vmovdqu      ymm7, [rip + .Lzen3_gls254_buckets_c14]
    vpshufb      ymm6, ymm7, ymm6
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_buckets_c12]
    vpshufb      ymm0, ymm7, ymm0
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm0, ymm2, ymm0
    vpunpcklbw   ymm2, ymm3, ymm0
    vpunpckhbw   ymm0, ymm3, ymm0
    vpxor        ymm2, ymm2, ymm0
    vpunpcklqdq  ymm3, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpsrlq       ymm2, ymm0, 37
    vpsllq       ymm6, ymm3, 27
    vpxor        ymm6, ymm3, ymm6
    vpaddq       ymm8, ymm2, ymm2
    vpsrlq       ymm3, ymm3, 37
    vpxor        ymm6, ymm6, ymm8
    vpsllq       ymm8, ymm0, 27
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm0, ymm0, ymm8
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm2, ymm1, 32
    vpxor        ymm1, ymm1, ymm2
    vpsllq       ymm2, ymm1, 32
    vpxor        ymm2, ymm4, ymm2
    vpand        ymm3, ymm2, [rip + .Lzen3_gls254_buckets_c12]
    vpsrlq       ymm2, ymm2, 4
    vpshufb      ymm3, ymm5, ymm3
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_buckets_c12]
    vpshufb      ymm2, ymm5, ymm2
    vpand        ymm4, ymm1, [rip + .Lzen3_gls254_buckets_c12]
    vpsrlq       ymm1, ymm1, 4
    vpshufb      ymm4, ymm7, ymm4
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_buckets_c12]
    vpshufb      ymm1, ymm7, ymm1
    vpxor        ymm3, ymm3, ymm4
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm4, [r9 + 1568]                          // reload
    vpxor        ymm8, ymm4, [r9 + 1600]
    vpxor        ymm1, ymm2, ymm1                           // 49
    vmovdqu      ymm2, [r9 + 1504]                          // reload
    vpxor        ymm9, ymm2, [r9 + 1536]
    // 49: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklbw   ymm10, ymm3, ymm1
    vpunpckhbw   ymm1, ymm3, ymm1
    vpxor        ymm3, ymm10, ymm1
    vpunpcklqdq  ymm10, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpsrlq       ymm3, ymm1, 37
    vpsllq       ymm11, ymm10, 27
    vpxor        ymm11, ymm10, ymm11
    vpaddq       ymm12, ymm3, ymm3
    vpsrlq       ymm10, ymm10, 37
    vpxor        ymm11, ymm11, ymm12
    vpsllq       ymm12, ymm1, 27
    vpxor        ymm3, ymm10, ymm3
    vpxor        ymm1, ymm1, ymm12
    vpxor        ymm1, ymm1, ymm3
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm3, [r9 + 1440]                          // reload
    vpxor        ymm10, ymm3, [r9 + 1472]
    vmovdqu      ymm12, [r9 + 1376]                         // reload
    vpxor        ymm13, ymm12, [r9 + 1408]
    vpblendd     ymm14, ymm4, ymm3, 204
    vshufps      ymm15, ymm4, ymm3, 78
    vpxor        ymm14, ymm14, ymm15
    vpblendd     ymm15, ymm2, ymm12, 204
    vshufps      ymm5, ymm2, ymm12, 78
    vpxor        ymm5, ymm15, ymm5
    vpxor        ymm15, ymm14, ymm5
    vpxor        ymm7, ymm4, ymm2
    vmovdqu      [r9 + 1632], ymm0                          // spill
    vpxor        ymm0, ymm3, ymm12
    vmovdqu      [r9 + 1664], ymm1                          // spill
    vpclmulqdq   ymm1, ymm4, ymm3, 0
    vmovdqu      [r9 + 1696], ymm6                          // spill
    vpclmulqdq   ymm6, ymm2, ymm12, 0
    vmovdqu      [r9 + 1728], ymm11                         // spill
    vpclmulqdq   ymm11, ymm7, ymm0, 0
    vpclmulqdq   ymm3, ymm4, ymm3, 17
    vpxor        ymm4, ymm1, ymm6
    vpclmulqdq   ymm2, ymm2, ymm12, 17
    vpxor        ymm1, ymm1, ymm11
    vpclmulqdq   ymm0, ymm7, ymm0, 17
    vpclmulqdq   ymm6, ymm14, ymm14, 16
    vpxor        ymm2, ymm3, ymm2
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm0, ymm3, ymm0
    vpclmulqdq   ymm3, ymm15, ymm15, 16
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm3, ymm6, ymm3
    vpunpcklqdq  ymm6, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpunpcklqdq  ymm4, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpunpcklqdq  ymm2, ymm5, ymm3
    vpunpckhqdq  ymm3, ymm5, ymm3
    vpxor        ymm1, ymm1, ymm4
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm6, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpblendd     ymm1, ymm8, ymm10, 204
    vshufps      ymm3, ymm8, ymm10, 78
    vpxor        ymm1, ymm1, ymm3
    vpblendd     ymm3, ymm9, ymm13, 204
    vshufps      ymm4, ymm9, ymm13, 78
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm1, ymm3
    vpxor        ymm5, ymm8, ymm9
    vpxor        ymm6, ymm10, ymm13
    vpclmulqdq   ymm7, ymm8, ymm10, 0
    vpclmulqdq   ymm11, ymm9, ymm13, 0
    vpclmulqdq   ymm12, ymm5, ymm6, 0
    vpclmulqdq   ymm8, ymm8, ymm10, 17
    vpxor        ymm10, ymm7, ymm11
    vpclmulqdq   ymm9, ymm9, ymm13, 17
    vpxor        ymm7, ymm7, ymm12
    vpclmulqdq   ymm5, ymm5, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm6, ymm8, ymm9
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm5, ymm8, ymm5
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm3, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm4
    vpunpcklqdq  ymm4, ymm10, ymm7
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpunpcklqdq  ymm8, ymm6, ymm5
    vpunpckhqdq  ymm5, ymm6, ymm5
    vpunpcklqdq  ymm6, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpxor        ymm3, ymm7, ymm8
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm6, ymm6, ymm1
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm5, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm1, ymm3, ymm1
    vmovdqu      ymm3, [r9 + 1600]                          // reload
    vpblendd     ymm5, ymm3, [r9 + 1472], 204
    vshufps      ymm6, ymm3, [r9 + 1472], 78
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [r9 + 1536]                          // reload
    vpblendd     ymm7, ymm6, [r9 + 1408], 204
    vshufps      ymm8, ymm6, [r9 + 1408], 78
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm5, ymm7
    vpxor        ymm9, ymm3, ymm6
    vmovdqu      ymm10, [r9 + 1472]                         // reload
    vpxor        ymm11, ymm10, [r9 + 1408]
    vpclmulqdq   ymm12, ymm3, ymm10, 0
    vpclmulqdq   ymm13, ymm6, [r9 + 1408], 0
    vpclmulqdq   ymm14, ymm9, ymm11, 0
    vpclmulqdq   ymm3, ymm3, ymm10, 17
    vpxor        ymm10, ymm12, ymm13
    vpclmulqdq   ymm6, ymm6, [r9 + 1408], 17
    vpxor        ymm12, ymm12, ymm14
    vpclmulqdq   ymm9, ymm9, ymm11, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm6, ymm3, ymm6
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm3, ymm3, ymm9
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm7, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm8
    vpunpcklqdq  ymm8, ymm10, ymm12
    vpunpckhqdq  ymm9, ymm10, ymm12
    vpunpcklqdq  ymm10, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vpunpcklqdq  ymm6, ymm7, ymm5
    vpunpckhqdq  ymm5, ymm7, ymm5
    vpxor        ymm7, ymm9, ymm10
    vpaddq       ymm3, ymm3, ymm3
    // 51: x = d + ss
    vpxor        ymm9, ymm4, ymm2
    vpxor        ymm6, ymm6, ymm5                           // 50
    vpxor        ymm5, ymm7, ymm5                           // 50
    vpxor        ymm3, ymm8, ymm3                           // 50
    vpxor        ymm7, ymm1, ymm0
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm6, ymm5, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm3, ymm3, ymm5
    // 52: z = f + g
    vmovdqu      ymm5, [r9 + 1696]                          // reload
    vpxor        ymm8, ymm5, [r9 + 1728]
    vmovdqu      ymm10, [r9 + 1632]                         // reload
    vpxor        ymm11, ymm10, [r9 + 1664]
    // 53: e = (u + 1)*tt
    vpunpcklqdq  ymm12, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vpxor        ymm3, ymm12, ymm3
    // 54: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  ymm6, ymm3, ymm12
    vpunpckhqdq  ymm3, ymm3, ymm12
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm0, ymm0, ymm3
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm3
    vpblendd     ymm3, ymm2, [r9 + 1728], 204
    vshufps      ymm6, ymm2, [r9 + 1728], 78
    vpxor        ymm3, ymm3, ymm6
    vpblendd     ymm6, ymm0, [r9 + 1664], 204
    vshufps      ymm12, ymm0, [r9 + 1664], 78
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm12, ymm3, ymm6
    vpxor        ymm13, ymm2, ymm0
    vmovdqu      ymm14, [r9 + 1728]                         // reload
    vpxor        ymm15, ymm14, [r9 + 1664]
    vmovdqu      [r9 + 1376], ymm7                          // spill
    vpclmulqdq   ymm7, ymm2, ymm14, 0
    vpclmulqdq   ymm2, ymm2, ymm14, 17
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm2, ymm7, ymm2
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm3, ymm7, ymm3
    vpclmulqdq   ymm7, ymm0, [r9 + 1664], 0
    vpclmulqdq   ymm0, ymm0, [r9 + 1664], 17
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm0, ymm7, ymm0
    vpclmulqdq   ymm7, ymm13, ymm15, 0
    vpclmulqdq   ymm13, ymm13, ymm15, 17
    vpxor        ymm12, ymm7, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpblendd     ymm13, ymm4, ymm5, 204
    vshufps      ymm14, ymm4, ymm5, 78
    vpxor        ymm13, ymm13, ymm14
    vpblendd     ymm14, ymm1, ymm10, 204
    vshufps      ymm15, ymm1, ymm10, 78
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm15, ymm13, ymm14
    vmovdqu      [r9 + 1408], ymm7                          // spill
    vpxor        ymm7, ymm4, ymm1
    vmovdqu      [r9 + 1440], ymm11                         // spill
    vpxor        ymm11, ymm5, ymm10
    vmovdqu      [r9 + 1472], ymm12                         // spill
    vpclmulqdq   ymm12, ymm4, ymm5, 0
    vpclmulqdq   ymm4, ymm4, ymm5, 17
    vpclmulqdq   ymm5, ymm13, ymm13, 16
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm4, ymm12, ymm4
    vpclmulqdq   ymm14, ymm15, ymm15, 16
    vpxor        ymm5, ymm12, ymm5
    vpxor        ymm2, ymm2, ymm4
    vpclmulqdq   ymm4, ymm1, ymm10, 0
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm1, ymm1, ymm10, 17
    vpxor        ymm5, ymm4, ymm13
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm1, ymm4, ymm1
    vpclmulqdq   ymm4, ymm7, ymm11, 0
    vpxor        ymm0, ymm0, ymm1
    // 55: the others move up, and the sum joins them
    vmovdqu      ymm1, [r9 + 192]
    vmovdqu      [r9 + 64], ymm1
    // 54: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   ymm1, ymm7, ymm11, 17
    vpunpcklqdq  ymm6, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm0, ymm5
    vpunpckhqdq  ymm0, ymm0, ymm5
    vpblendd     ymm5, ymm9, ymm8, 204
    vmovdqu      ymm7, [r9 + 224]                           // 55
    vmovdqu      [r9 + 96], ymm7                            // 55
    vpxor        ymm2, ymm2, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm3, ymm4, ymm14
    vshufps      ymm7, ymm9, ymm8, 78
    vmovdqu      ymm10, [r9 + 448]                          // 55
    vmovdqu      [r9 + 320], ymm10                          // 55
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm3, ymm3, [r9 + 1472]
    vpxor        ymm5, ymm5, ymm7
    vmovdqu      ymm7, [r9 + 1376]                          // reload
    vpblendd     ymm10, ymm7, [r9 + 1440], 204
    vshufps      ymm11, ymm7, [r9 + 1440], 78
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm4, ymm9, ymm7
    vmovdqu      ymm12, [r9 + 480]                          // 55
    vmovdqu      [r9 + 352], ymm12                          // 55
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm1, ymm1, [r9 + 1408]
    vpxor        ymm11, ymm8, [r9 + 1440]
    vpclmulqdq   ymm12, ymm9, ymm8, 0
    vpunpcklqdq  ymm13, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    vmovdqu      ymm3, [r9 + 704]                           // 55
    vmovdqu      [r9 + 576], ymm3                           // 55
    vpxor        ymm2, ymm2, ymm1
    vpxor        ymm1, ymm13, ymm1
    vpxor        ymm3, ymm5, ymm10
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vmovdqu      ymm13, [r9 + 736]                          // 55
    vmovdqu      [r9 + 608], ymm13                          // 55
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm0, ymm0, ymm2
    vmovdqu      ymm2, [r9 + 960]                           // 55
    vmovdqu      [r9 + 832], ymm2                           // 55
    vpunpcklqdq  ymm2, ymm9, ymm7                           // 55
    vpclmulqdq   ymm6, ymm9, ymm8, 17
    vpxor        ymm5, ymm12, ymm5
    vmovdqu      ymm13, [r9 + 992]                          // 55
    vmovdqu      [r9 + 864], ymm13                          // 55
    vpunpckhqdq  ymm9, ymm9, ymm7                           // 55
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    // 55: the others move up, and the sum joins them
    vmovdqu      ymm13, [r9 + 256]
    vmovdqu      [r9 + 128], ymm13
    vmovdqu      ymm13, [r9 + 288]
    vmovdqu      [r9 + 160], ymm13
    vpxor        ymm6, ymm12, ymm6                          // 54
    vpclmulqdq   ymm12, ymm7, [r9 + 1440], 0                // 54
    vmovdqu      ymm13, [r9 + 512]
    vmovdqu      [r9 + 384], ymm13
    vpclmulqdq   ymm7, ymm7, [r9 + 1440], 17                // 54
    vmovdqu      ymm13, [r9 + 544]
    vmovdqu      [r9 + 416], ymm13
    vmovdqu      ymm13, [r9 + 768]
    vmovdqu      [r9 + 640], ymm13
    vpxor        ymm10, ymm12, ymm10                        // 54
    vmovdqu      ymm13, [r9 + 800]
    vmovdqu      [r9 + 672], ymm13
    vmovdqu      ymm13, [r9 + 1024]
    vmovdqu      [r9 + 896], ymm13
    vpxor        ymm7, ymm12, ymm7                          // 54
    vpclmulqdq   ymm12, ymm4, ymm11, 0                      // 54
    vmovdqu      ymm13, [r9 + 1056]
    vmovdqu      [r9 + 928], ymm13
    // 54: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   ymm4, ymm4, ymm11, 17
    vpunpcklqdq  ymm11, ymm6, ymm5
    vpunpckhqdq  ymm5, ymm6, ymm5
    vpunpcklqdq  ymm6, ymm7, ymm10
    vpunpckhqdq  ymm7, ymm7, ymm10
    vmovdqu      [r9 + 192], ymm2                           // 55
    vpunpcklqdq  ymm10, ymm1, ymm0                          // 55
    vpxor        ymm5, ymm5, ymm6
    vpaddq       ymm6, ymm7, ymm7
    vpxor        ymm3, ymm12, ymm3
    vmovdqu      [r9 + 224], ymm9                           // 55
    vpunpckhqdq  ymm0, ymm1, ymm0                           // 55
    vpxor        ymm1, ymm11, ymm6
    vpunpcklqdq  ymm6, ymm8, [r9 + 1440]                    // 55
    vmovdqu      [r9 + 448], ymm10                          // 55
    vpunpckhqdq  ymm7, ymm8, [r9 + 1440]                    // 55
    vpxor        ymm4, ymm12, ymm4
    vmovdqu      [r9 + 480], ymm0                           // 55
    vpunpcklqdq  ymm8, ymm4, ymm3
    vpunpckhqdq  ymm3, ymm4, ymm3
    vmovdqu      [r9 + 704], ymm6                           // 55
    vpxor        ymm4, ymm5, ymm3
    vpxor        ymm3, ymm8, ymm3
    vmovdqu      [r9 + 736], ymm7                           // 55
    vpaddq       ymm5, ymm4, ymm4
    vpxor        ymm1, ymm1, ymm3
    vpsrlq       ymm3, ymm4, 63
    vpxor        ymm4, ymm11, ymm5
    vpxor        ymm1, ymm1, ymm3
    // 55: the others move up, and the sum joins them
    vpunpcklqdq  ymm3, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vmovdqu      [r9 + 960], ymm3
    vmovdqu      [r9 + 992], ymm1
    vmovdqu      [r9 + 256], ymm2
    vmovdqu      [r9 + 288], ymm9
    vmovdqu      [r9 + 512], ymm10
    vmovdqu      [r9 + 544], ymm0
    vmovdqu      [r9 + 768], ymm6
    vmovdqu      [r9 + 800], ymm7
    vmovdqu      [r9 + 1024], ymm3
    vmovdqu      [r9 + 1056], ymm1
    dec          r11
    jnz          23b
    // 56: the sums of this level lead the queue
    vmovdqu      ymm0, [r9 + 192]
    vmovdqu      [r9 + 128], ymm0
    shr          rax, 1
    vmovdqu      ymm0, [r9 + 224]
    vmovdqu      [r9 + 160], ymm0
    vmovdqu      ymm0, [r9 + 448]
    vmovdqu      [r9 + 384], ymm0
    vmovdqu      ymm0, [r9 + 480]
    vmovdqu      [r9 + 416], ymm0
    vmovdqu      ymm0, [r9 + 704]
    vmovdqu      [r9 + 640], ymm0
    vmovdqu      ymm0, [r9 + 736]
    vmovdqu      [r9 + 672], ymm0
    vmovdqu      ymm0, [r9 + 960]
    vmovdqu      [r9 + 896], ymm0
    vmovdqu      ymm0, [r9 + 992]
    vmovdqu      [r9 + 928], ymm0
    dec          r10
    jnz          22b
    // 57: take each bucket from its lane
    vmovdqu      ymm0, [r9 + 64]
    vextracti128 xmm1, ymm0, 1
    vmovdqu      ymm2, [r9 + 96]
    vextracti128 xmm3, ymm2, 1
    vmovdqu      ymm4, [r9 + 320]
    vextracti128 xmm5, ymm4, 1
    vmovdqu      ymm6, [r9 + 352]
    vextracti128 xmm7, ymm6, 1
    vmovdqu      ymm8, [r9 + 576]
    vextracti128 xmm9, ymm8, 1
    vmovdqu      ymm10, [r9 + 608]
    vextracti128 xmm11, ymm10, 1
    vmovdqu      ymm12, [r9 + 832]
    vextracti128 xmm13, ymm12, 1
    vmovdqu      ymm14, [r9 + 864]
    vextracti128 xmm15, ymm14, 1
    vmovdqu      [r9 + 1376], ymm14                         // spill
    vmovdqu      ymm14, [r9 + 128]
    vmovdqu      [r9 + 1408], ymm12                         // spill
    vextracti128 xmm12, ymm14, 1
    vmovdqu      [r9 + 1440], xmm12                         // spill
    vmovdqu      ymm12, [r9 + 160]
    vmovdqu      [r9 + 1472], ymm10                         // spill
    vextracti128 xmm10, ymm12, 1
    vmovdqu      [r9 + 1456], xmm10                         // spill
    vmovdqu      ymm10, [r9 + 384]
    vmovdqu      [r9 + 1504], ymm8                          // spill
    vextracti128 xmm8, ymm10, 1
    vmovdqu      [r9 + 1536], xmm8                          // spill
    vmovdqu      ymm8, [r9 + 416]
    vmovdqu      [r9 + 1552], xmm9                          // spill
    vextracti128 xmm9, ymm8, 1
    vmovdqu      [r9 + 1568], xmm9                          // spill
    vmovdqu      ymm9, [r9 + 640]
    vmovdqu      [r9 + 1584], xmm11                         // spill
    vextracti128 xmm11, ymm9, 1
    vmovdqu      [r9 + 1600], xmm11                         // spill
    vmovdqu      ymm11, [r9 + 672]
    vmovdqu      [r9 + 1632], ymm6                          // spill
    vextracti128 xmm6, ymm11, 1
    vmovdqu      [r9 + 1616], xmm6                          // spill
    vmovdqu      ymm6, [r9 + 896]
    vmovdqu      [r9 + 1664], ymm4                          // spill
    vextracti128 xmm4, ymm6, 1
    vmovdqu      [r9 + 1696], xmm4                          // spill
    vmovdqu      ymm4, [r9 + 928]
    vmovdqu      [r9 + 1712], xmm5                          // spill
    vextracti128 xmm5, ymm4, 1
    // 58: t = conj(p.t)
    vmovdqu      [r9 + 1728], xmm5                          // spill
    vpxor        xmm5, xmm6, xmm4
    // 59: extended.x = conj(p.x)
    vmovdqu      [r9 + 1760], ymm6                          // spill
    vpxor        xmm6, xmm14, xmm12
    // 60: extended.s = conj(p.s) + (u + 1)*t
    vmovdqu      [r9 + 1744], xmm6                          // spill
    vpxor        xmm6, xmm10, xmm8
    // 61: store gls254_extended 0
    vmovdqu      [rdi], xmm0
    vpxor        xmm0, xmm5, xmm4                           // 60
    vmovdqu      [rdi + 16], xmm2
    vpxor        xmm0, xmm6, xmm0                           // 60
    vpxor        xmm2, xmm8, xmm5                           // 60
    // 62: extended.z = conj(p.z)
    vpxor        xmm6, xmm9, xmm11
    // 63: t = conj(p.t)
    vmovdqu      [r9 + 1792], xmm5                          // spill
    vpxor        xmm5, xmm13, xmm15
    // 64: extended.x = conj(p.x)
    vmovdqu      [r9 + 1808], xmm13                         // spill
    vpxor        xmm13, xmm1, xmm3
    // 65: extended.s = conj(p.s) + (u + 1)*t
    vmovdqu      [r9 + 1824], xmm13                         // spill
    vpxor        xmm13, xmm7, [r9 + 1712]
    vmovdqu      [r9 + 1840], xmm3                          // spill
    vmovdqu      ymm3, [r9 + 1664]                          // reload
    vmovdqu      [rdi + 32], xmm3                           // 61
    vpxor        xmm3, xmm5, xmm15
    vmovdqu      [r9 + 1664], xmm1                          // spill
    vmovdqu      ymm1, [r9 + 1632]                          // reload
    vmovdqu      [rdi + 48], xmm1                           // 61
    vpxor        xmm1, xmm13, xmm3
    vpxor        xmm3, xmm7, xmm5
    // 66: extended.z = conj(p.z)
    vmovdqu      xmm13, [r9 + 1552]                         // reload
    vmovdqu      [r9 + 1632], xmm7                          // spill
    vpxor        xmm7, xmm13, [r9 + 1584]
    vmovdqu      ymm13, [r9 + 1504]                         // reload
    vmovdqu      [rdi + 64], xmm13                          // 61
    // 67: extended.s = p.s + p.t
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm3, xmm3, xmm15
    // 61: store gls254_extended 0
    vmovdqu      ymm13, [r9 + 1472]                         // reload
    vmovdqu      [rdi + 80], xmm13
    vmovdqu      ymm13, [r9 + 1408]                         // reload
    vmovdqu      [rdi + 96], xmm13
    vmovdqu      ymm13, [r9 + 1376]                         // reload
    vmovdqu      [rdi + 112], xmm13
    // 68: store gls254_extended 1
    vmovdqu      [rdi + 128], xmm14
    vmovdqu      [rdi + 144], xmm12
    vmovdqu      [rdi + 160], xmm10
    vmovdqu      [rdi + 176], xmm8
    vmovdqu      [rdi + 192], xmm9
    vmovdqu      [rdi + 208], xmm11
    vmovdqu      ymm8, [r9 + 1760]                          // reload
    vmovdqu      [rdi + 224], xmm8
    vmovdqu      [rdi + 240], xmm4
    // 69: store gls254_extended 2
    vmovdqu      xmm8, [r9 + 1744]                          // reload
    vmovdqu      [rdi + 256], xmm8
    vmovdqu      [rdi + 272], xmm12
    vmovdqu      [rdi + 288], xmm0
    vmovdqu      [rdi + 304], xmm2
    vmovdqu      [rdi + 320], xmm6
    vmovdqu      [rdi + 336], xmm11
    vmovdqu      xmm0, [r9 + 1792]                          // reload
    vmovdqu      [rdi + 352], xmm0
    vmovdqu      [rdi + 368], xmm4
    // 70: store gls254_extended 3
    vmovdqu      xmm0, [r9 + 1440]                          // reload
    vmovdqu      [rdi + 384], xmm0
    vmovdqu      xmm0, [r9 + 1456]                          // reload
    vmovdqu      [rdi + 400], xmm0
    vmovdqu      xmm0, [r9 + 1536]                          // reload
    vmovdqu      [rdi + 416], xmm0
    vmovdqu      xmm0, [r9 + 1568]                          // reload
    vmovdqu      [rdi + 432], xmm0
    vmovdqu      xmm0, [r9 + 1600]                          // reload
    vmovdqu      [rdi + 448], xmm0
    vmovdqu      xmm0, [r9 + 1616]                          // reload
    vmovdqu      [rdi + 464], xmm0
    vmovdqu      xmm0, [r9 + 1696]                          // reload
    vmovdqu      [rdi + 480], xmm0
    vmovdqu      xmm0, [r9 + 1728]                          // reload
    vmovdqu      [rdi + 496], xmm0
    // 71: store gls254_extended 4
    vmovdqu      xmm0, [r9 + 1664]                          // reload
    vmovdqu      [rdi + 512], xmm0
    vmovdqu      xmm0, [r9 + 1840]                          // reload
    vmovdqu      [rdi + 528], xmm0
    vmovdqu      xmm2, [r9 + 1712]                          // reload
    vmovdqu      [rdi + 544], xmm2
    vmovdqu      xmm2, [r9 + 1632]                          // reload
    vmovdqu      [rdi + 560], xmm2
    vmovdqu      xmm2, [r9 + 1552]                          // reload
    vmovdqu      [rdi + 576], xmm2
    vmovdqu      xmm2, [r9 + 1584]                          // reload
    vmovdqu      [rdi + 592], xmm2
    vmovdqu      xmm4, [r9 + 1808]                          // reload
    vmovdqu      [rdi + 608], xmm4
    vmovdqu      [rdi + 624], xmm15
    // 72: store gls254_extended 5
    vmovdqu      xmm4, [r9 + 1824]                          // reload
    vmovdqu      [rdi + 640], xmm4
    vmovdqu      [rdi + 656], xmm0
    vmovdqu      [rdi + 672], xmm1
    vmovdqu      [rdi + 688], xmm3
    vmovdqu      [rdi + 704], xmm7
    vmovdqu      [rdi + 720], xmm2
    vmovdqu      [rdi + 736], xmm5
    vmovdqu      [rdi + 752], xmm15
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 2240]
    vmovaps      xmm7, [rsp + 2256]
    vmovaps      xmm8, [rsp + 2272]
    vmovaps      xmm9, [rsp + 2288]
    vmovaps      xmm10, [rsp + 2304]
    vmovaps      xmm11, [rsp + 2320]
    vmovaps      xmm12, [rsp + 2336]
    vmovaps      xmm13, [rsp + 2352]
    vmovaps      xmm14, [rsp + 2368]
    vmovaps      xmm15, [rsp + 2384]
    add          rsp, 2408
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 2232
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_buckets, %function
    .size gharial_zen3_gls254_buckets, . - gharial_zen3_gls254_buckets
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
.Lzen3_gls254_buckets_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_buckets_c1:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_buckets_c2:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_buckets_c11:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_buckets_c12:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_buckets_c13:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_buckets_c14:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_buckets_c3:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lzen3_gls254_buckets_c4:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_buckets_c5:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_buckets_c7:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_buckets_c6:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_buckets_c8:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_buckets_c9:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_buckets_c10:
    .quad 0x0040000000000001, 0x0000000000000001
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
