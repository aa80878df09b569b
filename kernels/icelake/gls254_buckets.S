// SPDX-License-Identifier: 0BSD
//
// Six points with k*p = r[0] + r[2] + r[3] + r[5] + 2*(r[1] + r[3] + r[4]).
//
// p is valid or all zeros.
//
// void gharial_icelake_gls254_buckets(gls254_extended r[], const gls254_point p,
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     2035 instructions (212 vpclmulqdq) with loops counted once, 32 vector registers, 3576
//          bytes of stack, 1024 bytes of constants
//
// Generated from generator/curves/gls254/buckets.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_buckets _gharial_icelake_gls254_buckets
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_buckets
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_buckets
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_buckets
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_buckets; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_buckets:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_buckets
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 3752
    .seh_stackalloc 3752
    vmovaps      [rsp + 3584], xmm6
    .seh_savexmm xmm6, 3584
    vmovaps      [rsp + 3600], xmm7
    .seh_savexmm xmm7, 3600
    vmovaps      [rsp + 3616], xmm8
    .seh_savexmm xmm8, 3616
    vmovaps      [rsp + 3632], xmm9
    .seh_savexmm xmm9, 3632
    vmovaps      [rsp + 3648], xmm10
    .seh_savexmm xmm10, 3648
    vmovaps      [rsp + 3664], xmm11
    .seh_savexmm xmm11, 3664
    vmovaps      [rsp + 3680], xmm12
    .seh_savexmm xmm12, 3680
    vmovaps      [rsp + 3696], xmm13
    .seh_savexmm xmm13, 3696
    vmovaps      [rsp + 3712], xmm14
    .seh_savexmm xmm14, 3712
    vmovaps      [rsp + 3728], xmm15
    .seh_savexmm xmm15, 3728
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 3576
    .cfi_def_cfa_offset 3584
.endif
    // 1: the frame, aligned to 64 bytes
    lea          r9, [rsp + 56]
    and          r9, -64
    // 2: lane j starts from digit j
    vmovdqu64    xmm16, [rdx]
    vmovdqu64    xmm17, [rdx + 16]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    // 3: identity = is_zero(p.x)
    vmovdqu64    xmm17, [rsi]
    vpsrad       xmm19, xmm17, 31
    vmovdqu64    xmm20, [rsi + 16]
    vpsrad       xmm21, xmm20, 31
    // 2: lane j starts from digit j
    vpsrlq       xmm22, xmm18, 2
    vpsllq       xmm23, xmm16, 62
    vpsrlq       xmm24, xmm16, 2
    vpsrlq       xmm25, xmm18, 4
    vpsllq       xmm26, xmm16, 60
    vpxorq       xmm22, xmm22, xmm23
    vpsrlq       xmm23, xmm16, 4
    vpsrlq       xmm27, xmm18, 6
    vpxorq       xmm25, xmm25, xmm26
    vpsllq       xmm26, xmm16, 58
    vpsrlq       xmm28, xmm16, 6
    vinserti32x4 ymm18, ymm18, xmm22, 1
    vinserti32x4 ymm16, ymm16, xmm24, 1
    vpxorq       xmm22, xmm27, xmm26
    vpshufd      xmm19, xmm19, 255                          // 3
    vinserti32x4 zmm18, zmm18, xmm25, 2
    vinserti32x4 zmm16, zmm16, xmm23, 2
    vinserti32x4 zmm18, zmm18, xmm22, 3
    vinserti32x4 zmm16, zmm16, xmm28, 3
    vmovdqu64    xmm22, [rsi + 32]
    vmovdqu64    xmm23, [rsi + 48]
    vmovdqu64    [r9], zmm18
    vpternlogq   xmm19, xmm17, [rip + .Licelake_gls254_buckets_c3], 108 // 3
    vpshufd      xmm18, xmm21, 255                          // 3
    vmovdqu64    [r9 + 64], zmm16
    // 4: xx = p.x^2
    vpunpcklqdq  xmm16, xmm17, xmm20
    vpternlogq   xmm18, xmm20, [rip + .Licelake_gls254_buckets_c3], 108 // 3
    // 5: the buckets start as the identity, and so do the points that wait
    vmovdqu64    zmm21, [rip + .Licelake_gls254_buckets_c0]
    vmovdqu64    [r9 + 128], zmm21
    vpunpckhqdq  xmm17, xmm17, xmm20                        // 4
    vporq        xmm0, xmm19, xmm18                         // 3
    vmovdqu64    [r9 + 192], zmm21
    vpsrlq       xmm18, xmm17, 32                           // 4
    vpcmpeqq     xmm0, xmm0, [rip + .Licelake_gls254_buckets_c4] // 3
    vmovdqu64    [r9 + 256], zmm21
    vpxorq       xmm17, xmm17, xmm18                        // 4
    vpshufd      xmm18, xmm0, 78                            // 3
    vmovdqu64    [r9 + 320], zmm21
    vpsllq       xmm19, xmm17, 32                           // 4
    vpandq       xmm18, xmm0, xmm18                         // 3
    vmovdqu64    [r9 + 384], zmm21
    vpxorq       xmm16, xmm16, xmm19                        // 4
    vgf2p8affineqb xmm19, xmm17, [rip + .Licelake_gls254_buckets_c7], 0 // 4
    vmovdqu64    [r9 + 448], zmm21
    vgf2p8affineqb xmm20, xmm16, [rip + .Licelake_gls254_buckets_c5], 0 // 4
    vgf2p8affineqb xmm16, xmm16, [rip + .Licelake_gls254_buckets_c6], 0 // 4
    vmovdqu64    [r9 + 512], zmm21
    vgf2p8affineqb xmm17, xmm17, [rip + .Licelake_gls254_buckets_c8], 0 // 4
    // 6: w = xx*(p.lam^2 + A) + x
    vpunpcklqdq  xmm24, xmm22, xmm23
    vmovdqu64    [r9 + 576], zmm21                          // 5
    vpunpckhqdq  xmm22, xmm22, xmm23
    vmovdqu64    zmm23, [rip + .Licelake_gls254_buckets_c1] // 5
    vmovdqu64    [r9 + 640], zmm23                          // 5
    vpxorq       xmm19, xmm20, xmm19                        // 4
    vpsrlq       xmm20, xmm22, 32
    vmovdqu64    [r9 + 704], zmm21                          // 5
    vpxorq       xmm16, xmm16, xmm17                        // 4
    vpxorq       xmm17, xmm22, xmm20
    vmovdqu64    [r9 + 768], zmm23                          // 5
    vpunpcklbw   xmm20, xmm19, xmm16                        // 4
    vpunpckhbw   xmm16, xmm19, xmm16                        // 4
    vmovdqu64    [r9 + 832], zmm21                          // 5
    vpsllq       xmm19, xmm17, 32
    vpxorq       xmm20, xmm20, xmm16                        // 4
    vmovdqu64    [r9 + 896], zmm23                          // 5
    vpxorq       xmm19, xmm24, xmm19
    // 7: x = xx^2
    vpunpcklqdq  xmm22, xmm20, xmm16
    vmovdqu64    [r9 + 960], zmm21                          // 5
    vpunpckhqdq  xmm24, xmm20, xmm16
    vgf2p8affineqb xmm25, xmm19, [rip + .Licelake_gls254_buckets_c5], 0 // 6
    vmovdqu64    [r9 + 1024], zmm23                         // 5
    vpsrlq       xmm23, xmm24, 32
    vgf2p8affineqb xmm19, xmm19, [rip + .Licelake_gls254_buckets_c6], 0 // 6
    vmovdqu64    [r9 + 1088], zmm21                         // 5
    vpxorq       xmm23, xmm24, xmm23
    vgf2p8affineqb xmm24, xmm17, [rip + .Licelake_gls254_buckets_c7], 0 // 6
    vmovdqu64    zmm26, [rip + .Licelake_gls254_buckets_c2] // 5
    vmovdqu64    [r9 + 1152], zmm26                         // 5
    vpsllq       xmm27, xmm23, 32
    vgf2p8affineqb xmm28, xmm23, [rip + .Licelake_gls254_buckets_c7], 0
    vmovdqu64    [r9 + 1216], zmm21                         // 5
    vpxorq       xmm22, xmm22, xmm27
    vgf2p8affineqb xmm23, xmm23, [rip + .Licelake_gls254_buckets_c8], 0
    vmovdqu64    [r9 + 1280], zmm26                         // 5
    vgf2p8affineqb xmm27, xmm22, [rip + .Licelake_gls254_buckets_c5], 0
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_buckets_c6], 0
    vmovdqu64    [r9 + 1344], zmm21                         // 5
    vgf2p8affineqb xmm17, xmm17, [rip + .Licelake_gls254_buckets_c8], 0 // 6
    vpxorq       xmm24, xmm25, xmm24                        // 6
    vmovdqu64    [r9 + 1408], zmm26                         // 5
    vpxorq       xmm25, xmm20, xmm16                        // 6
    vinserti32x4 ymm16, ymm20, xmm16, 1                     // 6
    vmovdqu64    [r9 + 1472], zmm21                         // 5
    vpxorq       xmm20, xmm27, xmm28
    vpxorq       xmm22, xmm22, xmm23
    vmovdqu64    [r9 + 1536], zmm26                         // 5
    vpxorq       xmm17, xmm19, xmm17                        // 6
    vpunpcklbw   xmm19, xmm20, xmm22
    vmovdqu64    [r9 + 1600], zmm21                         // 5
    vpunpckhbw   xmm20, xmm20, xmm22
    vpunpcklbw   xmm22, xmm24, xmm17                        // 6
    vmovdqu64    [r9 + 1664], zmm21                         // 5
    vpxorq       xmm19, xmm19, xmm20
    vpunpckhbw   xmm17, xmm24, xmm17                        // 6
    vmovdqu64    [r9 + 1728], zmm21                         // 5
    vinserti32x4 zmm16, zmm16, xmm25, 2                     // 6
    vmovdqu64    [r9 + 1792], zmm21                         // 5
    vpxorq       xmm22, xmm22, xmm17                        // 6
    vpxorq       xmm17, xmm17, [rip + .Licelake_gls254_buckets_c9] // 6
    vmovdqu64    [r9 + 1856], zmm21                         // 5
    // 8: add a constant where the mask is set
    vmovdqu64    xmm23, xmm19
    vpternlogq   xmm23, xmm18, [rip + .Licelake_gls254_buckets_c9], 120
    vpxorq       xmm24, xmm22, xmm17                        // 6
    vmovdqu64    [r9 + 1920], zmm21                         // 5
    vinserti32x4 ymm17, ymm22, xmm17, 1                     // 6
    vpxorq       xmm18, xmm18, [rip + .Licelake_gls254_buckets_c11] // 5
    vmovdqu64    [r9 + 1984], zmm21                         // 5
    vinserti32x4 zmm17, zmm17, xmm24, 2                     // 6
    vmovdqu64    [r9 + 2048], zmm21                         // 5
    vpclmulqdq   zmm22, zmm16, zmm17, 16                    // 6
    vmovdqu64    [r9 + 2112], zmm21                         // 5
    // 9: keep an element where the mask is set
    vpandq       xmm24, xmm18, [rip + .Licelake_gls254_buckets_c9]
    vpandq       xmm18, xmm18, [rip + .Licelake_gls254_buckets_c4]
    vmovdqu64    [r9 + 2176], zmm21                         // 5
    vpclmulqdq   zmm25, zmm16, zmm17, 1                     // 6
    vmovdqu64    [r9 + 2240], zmm21                         // 5
    // 10: spread x, z and w over three lanes each
    vpxorq       xmm27, xmm23, xmm20
    vinserti32x4 ymm28, ymm23, xmm20, 1
    vmovdqu64    [r9 + 2304], zmm26                         // 5
    vpclmulqdq   zmm29, zmm16, zmm17, 17                    // 6
    vmovdqu64    [r9 + 2368], zmm21                         // 5
    vinserti32x4 zmm27, zmm28, xmm27, 2
    vmovdqu64    [r9 + 2432], zmm26                         // 5
    vpclmulqdq   zmm16, zmm16, zmm17, 0                     // 6
    vmovdqu64    [r9 + 2496], zmm21                         // 5
    vinserti32x4 zmm17, zmm27, xmm23, 3
    vmovdqu64    [r9 + 2560], zmm21                         // 5
    vpternlogq   zmm22, zmm29, zmm25, 150                   // 6
    vmovdqu64    [r9 + 2624], zmm21                         // 5
    vpunpckhqdq  zmm23, zmm22, [rip + .Licelake_gls254_buckets_c0] // 6
    vmovdqu64    zmm25, [r9]                                // 5
    vmovdqu64    [r9 + 2688], zmm25                         // 5
    // 6: w = xx*(p.lam^2 + A) + x
    vpxorq       zmm23, zmm29, zmm23
    vpternlogq   zmm16, zmm22, [rip + .Licelake_gls254_buckets_c10], 120
    vpsrlq       zmm25, zmm29, 63
    vpaddq       zmm23, zmm23, zmm23
    vpxorq       zmm22, zmm22, zmm25
    vpxorq       xmm25, xmm24, xmm18                        // 10
    vinserti32x4 ymm18, ymm24, xmm18, 1                     // 10
    vpunpcklqdq  zmm22, zmm21, zmm22
    mov          eax, 17                                    // 10
    vinserti32x4 zmm18, zmm18, xmm25, 2                     // 10
    vpternlogq   zmm23, zmm16, zmm22, 150
    vinserti32x4 zmm16, zmm18, xmm24, 3                     // 10
    vextracti32x4 xmm18, zmm23, 1
    vextracti32x4 xmm22, zmm23, 2
    vpternlogq   xmm19, xmm23, xmm18, 150
    vpternlogq   xmm20, xmm23, xmm22, 150
    // 10: spread x, z and w over three lanes each
    vpxorq       xmm18, xmm19, xmm20
    vinserti32x4 ymm20, ymm19, xmm20, 1
    vinserti32x4 zmm18, zmm20, xmm18, 2
    vinserti32x4 zmm18, zmm18, xmm19, 3
21:
    // 11: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm19, zmm17, zmm16, 16
    // 12: the signs of each lane's digit, and masks for whether its p and its q are 3
    vmovdqu64    zmm20, [r9 + 2688]
    vpslld       zmm22, zmm20, 31
    vpslld       zmm20, zmm20, 30
    vpclmulqdq   zmm23, zmm17, zmm16, 1                     // 11
    vpsrad       zmm22, zmm22, 31
    vpsrad       zmm20, zmm20, 31
    vpclmulqdq   zmm24, zmm17, zmm16, 17                    // 11
    vpshufd      zmm25, zmm22, 0
    vpshufd      zmm26, zmm20, 0
    vpclmulqdq   zmm27, zmm17, zmm16, 0                     // 11
    vpshufd      zmm22, zmm22, 170
    vpshufd      zmm20, zmm20, 170
    vpternlogq   zmm25, zmm26, [rip + .Licelake_gls254_buckets_c12], 150
    vpxorq       zmm26, zmm26, zmm20
    // 11: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpternlogq   zmm19, zmm24, zmm23, 150
    vpsrlq       zmm23, zmm24, 63
    vpunpckhqdq  zmm28, zmm19, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm23, zmm19, zmm23
    vpxorq       zmm24, zmm24, zmm28
    vpternlogq   zmm27, zmm19, [rip + .Licelake_gls254_buckets_c10], 120
    vpunpcklqdq  zmm19, zmm21, zmm23
    vpaddq       zmm23, zmm24, zmm24
    // 13: d = (x + B*z)^2
    vpsrlq       zmm24, zmm16, 37
    vpternlogq   zmm23, zmm27, zmm19, 150                   // 11
    vpternlogq   zmm22, zmm20, [rip + .Licelake_gls254_buckets_c12], 150 // 12
    vshufi64x2   zmm19, zmm23, zmm23, 201                   // 11
    vshufi64x2   zmm27, zmm23, zmm23, 210                   // 11
    vpshufd      zmm28, zmm24, 78
    vpunpckhqdq  zmm29, zmm24, [rip + .Licelake_gls254_buckets_c0]
    vmovdqu64    zmm30, zmm26                               // 12
    vpternlogq   zmm30, zmm22, zmm25, 96                    // 12
    vpaddq       zmm28, zmm28, zmm29
    vpxorq       zmm25, zmm25, zmm30                        // 12
    vpternlogq   zmm24, zmm16, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm16, zmm16, 27
    vpxorq       zmm19, zmm19, zmm27                        // 11
    vpxorq       zmm22, zmm22, zmm30                        // 12
    vpternlogq   zmm28, zmm24, zmm16, 150
    // 14: the unit of a digit with these signs
    vpxorq       zmm16, zmm20, [rip + .Licelake_gls254_buckets_c12]
    vpxorq       zmm20, zmm17, zmm28                        // 13
    // 15: read every bucket, and keep the digit's
    vmovdqu64    zmm24, [r9 + 128]
    vpternlogq   zmm24, zmm25, [r9 + 256], 72
    // 13: d = (x + B*z)^2
    vpunpcklbw   zmm29, zmm20, zmm20
    vpunpckhbw   zmm30, zmm20, zmm20
    vpshufb      zmm20, zmm20, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm29, zmm29, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm24, zmm24, [r9 + 128]                   // 15
    vgf2p8affineqb zmm29, zmm29, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm30, zmm30, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    zmm31, [r9 + 192]                          // 15
    vpternlogq   zmm31, zmm25, [r9 + 320], 72               // 15
    vgf2p8affineqb zmm30, zmm30, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm20, zmm20, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm31, zmm31, [r9 + 192]                   // 15
    vgf2p8affineqb zmm20, zmm20, [rip + .Licelake_gls254_buckets_c21], 0
    // 16: y = w^2 + ut
    vpunpcklbw   zmm0, zmm18, zmm18
    vpunpckhbw   zmm1, zmm18, zmm18
    vmovdqu64    zmm2, [r9 + 384]                           // 15
    vpternlogq   zmm2, zmm25, [r9 + 512], 72                // 15
    vpshufb      zmm3, zmm18, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm0, zmm0, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm20, zmm29, zmm30, 150                   // 13
    vgf2p8affineqb zmm29, zmm0, [rip + .Licelake_gls254_buckets_c19], 0
    vmovdqu64    zmm30, [r9 + 448]                          // 15
    vpternlogq   zmm30, zmm25, [r9 + 576], 72               // 15
    vpandq       zmm0, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm2, zmm24, [r9 + 384], 150               // 15
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm1, zmm3, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm24, zmm22, zmm2, 120                    // 15
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_buckets_c21], 0
    vpternlogq   zmm30, zmm31, [r9 + 448], 150              // 15
    // 17: z = t^2
    vpunpcklbw   zmm2, zmm19, zmm19
    vpternlogq   zmm31, zmm22, zmm30, 120                   // 15
    vpunpckhbw   zmm30, zmm19, zmm19
    vpshufb      zmm3, zmm19, [rip + .Licelake_gls254_buckets_c17]
    vpternlogq   zmm1, zmm29, zmm0, 150                     // 16
    vmovdqu64    zmm29, [r9 + 640]                          // 15
    vpternlogq   zmm29, zmm25, [r9 + 768], 72               // 15
    vpternlogq   zmm1, zmm23, zmm27, 150                    // 16
    vpandq       zmm23, zmm2, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm27, zmm29, [r9 + 640]                   // 15
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm29, zmm30, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm30, zmm3, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm29, zmm29, [rip + .Licelake_gls254_buckets_c20], 0
    vmovdqu64    zmm0, [r9 + 704]                           // 15
    vpternlogq   zmm0, zmm25, [r9 + 832], 72                // 15
    vgf2p8affineqb zmm30, zmm30, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm0, zmm0, [r9 + 704]                     // 15
    // 18: x = d^2
    vpunpcklbw   zmm2, zmm20, zmm20
    vpunpckhbw   zmm3, zmm20, zmm20
    vmovdqu64    zmm4, [r9 + 896]                           // 15
    vpternlogq   zmm4, zmm25, [r9 + 1024], 72               // 15
    vpshufb      zmm5, zmm20, [rip + .Licelake_gls254_buckets_c17]
    vpternlogq   zmm30, zmm23, zmm29, 150                   // 17
    vpandq       zmm23, zmm2, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    zmm29, [r9 + 960]                          // 15
    vpternlogq   zmm29, zmm25, [r9 + 1088], 72              // 15
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm2, zmm3, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm4, zmm27, [r9 + 896], 150               // 15
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm3, zmm5, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm27, zmm22, zmm4, 120                    // 15
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_buckets_c21], 0
    vpternlogq   zmm29, zmm0, [r9 + 960], 150               // 15
    // 19: q = y*(y + (d + t))
    vpternlogq   zmm20, zmm1, zmm19, 150
    vpternlogq   zmm0, zmm22, zmm29, 120                    // 15
    vpclmulqdq   zmm29, zmm1, zmm20, 16
    vpternlogq   zmm3, zmm23, zmm2, 150                     // 18
    vmovdqu64    zmm23, [r9 + 1152]                         // 15
    vpternlogq   zmm23, zmm25, [r9 + 1280], 72              // 15
    vpclmulqdq   zmm2, zmm1, zmm20, 1
    vpxorq       zmm23, zmm23, [r9 + 1152]                  // 15
    vmovdqu64    zmm4, [r9 + 1216]                          // 15
    vpternlogq   zmm4, zmm25, [r9 + 1344], 72               // 15
    vpclmulqdq   zmm5, zmm1, zmm20, 17
    vpxorq       zmm4, zmm4, [r9 + 1216]                    // 15
    vmovdqu64    zmm6, [r9 + 1408]                          // 15
    vpternlogq   zmm6, zmm25, [r9 + 1536], 72               // 15
    vpclmulqdq   zmm20, zmm1, zmm20, 0
    vmovdqu64    zmm1, [r9 + 1472]                          // 15
    vpternlogq   zmm1, zmm25, [r9 + 1600], 72               // 15
    // 20: w = u*(q + z) + u^2*q + B^2*z
    vpsrlq       zmm7, zmm30, 10
    vpternlogq   zmm6, zmm23, [r9 + 1408], 150              // 15
    vpshufd      zmm8, zmm7, 78
    // 19: q = y*(y + (d + t))
    vpternlogq   zmm29, zmm5, zmm2, 150
    vpsrlq       zmm2, zmm5, 63
    vpunpckhqdq  zmm9, zmm29, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm2, zmm29, zmm2
    vpxorq       zmm5, zmm5, zmm9
    vpternlogq   zmm20, zmm29, [rip + .Licelake_gls254_buckets_c10], 120
    vpunpcklqdq  zmm29, zmm21, zmm2
    vpaddq       zmm2, zmm5, zmm5
    vpunpckhqdq  zmm5, zmm7, [rip + .Licelake_gls254_buckets_c0] // 20
    vpternlogq   zmm2, zmm20, zmm29, 150
    vpternlogq   zmm23, zmm22, zmm6, 120                    // 15
    // 20: w = u*(q + z) + u^2*q + B^2*z
    vpxorq       zmm20, zmm2, zmm30
    vshufi64x2   zmm29, zmm2, zmm2, 210
    vshufi64x2   zmm20, zmm20, zmm20, 201
    vpaddq       zmm2, zmm8, zmm5
    vpternlogq   zmm1, zmm4, [r9 + 1472], 150               // 15
    vpternlogq   zmm7, zmm30, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm5, zmm30, 54
    vpternlogq   zmm4, zmm22, zmm1, 120                     // 15
    vpternlogq   zmm2, zmm7, zmm5, 150
    // 21: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm1, zmm3, zmm30, 16
    vpternlogq   zmm2, zmm20, zmm29, 150                    // 20
    vmovdqu64    zmm20, [r9 + 1664]                         // 15
    vpternlogq   zmm20, zmm25, [r9 + 1792], 72              // 15
    vpclmulqdq   zmm29, zmm3, zmm30, 1
    vpxorq       zmm20, zmm20, [r9 + 1664]                  // 15
    vmovdqu64    zmm5, [r9 + 1728]                          // 15
    vpternlogq   zmm5, zmm25, [r9 + 1856], 72               // 15
    vpclmulqdq   zmm6, zmm3, zmm30, 17
    vpxorq       zmm5, zmm5, [r9 + 1728]                    // 15
    vmovdqu64    zmm7, [r9 + 1920]                          // 15
    vpternlogq   zmm7, zmm25, [r9 + 2048], 72               // 15
    vpclmulqdq   zmm8, zmm3, zmm30, 0
    vmovdqu64    zmm9, [r9 + 1984]                          // 15
    vpternlogq   zmm9, zmm25, [r9 + 2112], 72               // 15
    vpternlogq   zmm7, zmm20, [r9 + 1920], 150              // 15
    // 22: d = (x + B*z)^2
    vpsrlq       zmm10, zmm30, 37
    vpternlogq   zmm20, zmm22, zmm7, 120                    // 15
    // 21: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpternlogq   zmm1, zmm6, zmm29, 150
    vpsrlq       zmm29, zmm6, 63
    vpunpckhqdq  zmm7, zmm1, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm29, zmm1, zmm29
    vpxorq       zmm6, zmm6, zmm7
    vpternlogq   zmm8, zmm1, [rip + .Licelake_gls254_buckets_c10], 120
    vpunpcklqdq  zmm29, zmm21, zmm29
    vpaddq       zmm1, zmm6, zmm6
    vpshufd      zmm6, zmm10, 78                            // 22
    vpternlogq   zmm1, zmm8, zmm29, 150
    vpternlogq   zmm9, zmm5, [r9 + 1984], 150               // 15
    vshufi64x2   zmm29, zmm1, zmm1, 201
    vshufi64x2   zmm7, zmm1, zmm1, 210
    vpunpckhqdq  zmm8, zmm10, [rip + .Licelake_gls254_buckets_c0] // 22
    vpternlogq   zmm5, zmm22, zmm9, 120                     // 15
    vpaddq       zmm6, zmm6, zmm8                           // 22
    vpternlogq   zmm10, zmm30, [rip + .Licelake_gls254_buckets_c10], 108 // 22
    // 23: apply psi where the signs of A and B differ, and negate where B's is minus
    vpandq       zmm8, zmm26, [r9 + 2624]
    vpsllq       zmm30, zmm30, 27                           // 22
    vpxorq       zmm8, zmm8, [r9 + 2560]
    vpxorq       zmm29, zmm29, zmm7                         // 21
    vpternlogq   zmm6, zmm10, zmm30, 150                    // 22
    vpandq       zmm30, zmm26, [r9 + 2368]
    vpxorq       zmm3, zmm3, zmm6                           // 22
    vpxorq       zmm6, zmm8, [r9 + 2624]
    vpunpcklbw   zmm9, zmm3, zmm3                           // 22
    vpunpckhbw   zmm10, zmm3, zmm3                          // 22
    vpshufb      zmm3, zmm3, [rip + .Licelake_gls254_buckets_c17] // 22
    vpandq       zmm11, zmm6, zmm26
    vpandq       zmm9, zmm9, [rip + .Licelake_gls254_buckets_c18] // 22
    vpternlogq   zmm11, zmm30, [r9 + 2304], 150
    vgf2p8affineqb zmm30, zmm9, [rip + .Licelake_gls254_buckets_c19], 0 // 22
    vpandq       zmm9, zmm10, [rip + .Licelake_gls254_buckets_c18] // 22
    vmovdqu64    zmm10, zmm8
    vpternlogq   zmm10, zmm26, [r9 + 2368], 106
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_buckets_c20], 0 // 22
    vpandq       zmm3, zmm3, [rip + .Licelake_gls254_buckets_c18] // 22
    vpternlogq   zmm11, zmm8, zmm16, 120
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_buckets_c21], 0 // 22
    vpternlogq   zmm10, zmm16, [r9 + 2624], 120
    // 24: y = w^2 + ut
    vpunpcklbw   zmm16, zmm2, zmm2
    vpandq       zmm12, zmm26, [r9 + 2240]                  // 23
    vpunpckhbw   zmm13, zmm2, zmm2
    vpxorq       zmm12, zmm12, [r9 + 2176]                  // 23
    vpternlogq   zmm3, zmm30, zmm9, 150                     // 22
    vpshufb      zmm30, zmm2, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm16, zmm16, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm26, zmm26, [r9 + 2496]                  // 23
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_buckets_c19], 0
    vpxorq       zmm26, zmm26, [r9 + 2432]                  // 23
    vpandq       zmm2, zmm13, [rip + .Licelake_gls254_buckets_c18]
    // 25: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  zmm9, zmm24, zmm12
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_buckets_c20], 0 // 24
    vpandq       zmm30, zmm30, [rip + .Licelake_gls254_buckets_c18] // 24
    vpunpckhqdq  zmm13, zmm24, zmm12
    vgf2p8affineqb zmm30, zmm30, [rip + .Licelake_gls254_buckets_c21], 0 // 24
    vpxorq       zmm9, zmm9, zmm13
    vpunpcklqdq  zmm13, zmm31, [r9 + 2240]
    vpternlogq   zmm30, zmm16, zmm2, 150                    // 24
    // 26: z = t^2
    vpunpcklbw   zmm16, zmm29, zmm29
    vpternlogq   zmm30, zmm1, zmm7, 150                     // 24
    vpunpckhbw   zmm1, zmm29, zmm29
    vpunpckhqdq  zmm2, zmm31, [r9 + 2240]                   // 25
    vpshufb      zmm7, zmm29, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm16, zmm16, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm2, zmm13, zmm2                          // 25
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_buckets_c19], 0
    vpxorq       zmm13, zmm9, zmm2                          // 25
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm7, zmm7, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_buckets_c20], 0
    vpxorq       zmm14, zmm24, zmm31                        // 25
    vpxorq       zmm15, zmm12, [r9 + 2240]                  // 25
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_buckets_c21], 0
    // 27: q = y*(y + (d + t))
    vpternlogq   zmm29, zmm30, zmm3, 150
    vpclmulqdq   zmm9, zmm9, zmm9, 16                       // 25
    vpternlogq   zmm7, zmm16, zmm1, 150                     // 26
    vpclmulqdq   zmm16, zmm24, zmm12, 0                     // 25
    // 28: x = d^2
    vpunpcklbw   zmm1, zmm3, zmm3
    vmovdqu64    [r9 + 2752], zmm19                         // spill
    vpclmulqdq   zmm19, zmm31, [r9 + 2240], 0               // 25
    vmovdqu64    [r9 + 2816], zmm28                         // spill
    vpunpckhbw   zmm28, zmm3, zmm3
    vpshufb      zmm3, zmm3, [rip + .Licelake_gls254_buckets_c17]
    vmovdqu64    [r9 + 2880], zmm18                         // spill
    vpclmulqdq   zmm18, zmm14, zmm15, 0                     // 25
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm28, zmm28, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_buckets_c19], 0
    vgf2p8affineqb zmm28, zmm28, [rip + .Licelake_gls254_buckets_c20], 0
    vpxorq       zmm19, zmm16, zmm19                        // 25
    vpclmulqdq   zmm24, zmm24, zmm12, 17                    // 25
    vpandq       zmm3, zmm3, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm16, zmm16, zmm18                        // 25
    vgf2p8affineqb zmm18, zmm3, [rip + .Licelake_gls254_buckets_c21], 0
    vpclmulqdq   zmm31, zmm31, [r9 + 2240], 17              // 25
    vpclmulqdq   zmm3, zmm14, zmm15, 17                     // 25
    vpternlogq   zmm18, zmm1, zmm28, 150
    vpclmulqdq   zmm28, zmm30, zmm29, 16                    // 27
    vpxorq       zmm31, zmm24, zmm31                        // 25
    vpclmulqdq   zmm1, zmm30, zmm29, 1                      // 27
    vpxorq       zmm24, zmm24, zmm3                         // 25
    vpclmulqdq   zmm3, zmm30, zmm29, 17                     // 27
    vpclmulqdq   zmm29, zmm30, zmm29, 0                     // 27
    vpclmulqdq   zmm30, zmm2, zmm2, 16                      // 25
    vpternlogq   zmm28, zmm3, zmm1, 150                     // 27
    vpunpckhqdq  zmm1, zmm28, [rip + .Licelake_gls254_buckets_c0] // 27
    vpclmulqdq   zmm2, zmm13, zmm13, 16                     // 25
    vpxorq       zmm1, zmm3, zmm1                           // 27
    vpternlogq   zmm29, zmm28, [rip + .Licelake_gls254_buckets_c10], 120 // 27
    vpsrlq       zmm3, zmm3, 63                             // 27
    vpxorq       zmm30, zmm9, zmm30                         // 25
    vpxorq       zmm28, zmm28, zmm3                         // 27
    vpaddq       zmm1, zmm1, zmm1                           // 27
    vpunpcklqdq  zmm28, zmm21, zmm28                        // 27
    vpxorq       zmm2, zmm9, zmm2                           // 25
    vpunpcklqdq  zmm3, zmm19, zmm16                         // 25
    vpternlogq   zmm1, zmm29, zmm28, 150                    // 27
    vpunpckhqdq  zmm16, zmm19, zmm16                        // 25
    // 29: w = u*(q + z) + u^2*q + B^2*z
    vpxorq       zmm19, zmm1, zmm7
    vpunpcklqdq  zmm28, zmm31, zmm24                        // 25
    vshufi64x2   zmm19, zmm19, zmm19, 201
    vshufi64x2   zmm29, zmm1, zmm1, 210
    vpunpckhqdq  zmm24, zmm31, zmm24                        // 25
    vpsrlq       zmm31, zmm7, 10
    vpunpcklqdq  zmm1, zmm30, zmm2                          // 25
    vpshufd      zmm9, zmm31, 78
    vpunpckhqdq  zmm12, zmm31, [rip + .Licelake_gls254_buckets_c0]
    vpunpckhqdq  zmm30, zmm30, zmm2                         // 25
    vpaddq       zmm2, zmm9, zmm12
    vpternlogq   zmm31, zmm7, [rip + .Licelake_gls254_buckets_c10], 108
    vpternlogq   zmm16, zmm30, zmm28, 150                   // 25
    vpsllq       zmm28, zmm7, 54
    vpaddq       zmm24, zmm24, zmm24                        // 25
    vpternlogq   zmm2, zmm31, zmm28, 150
    vpxorq       zmm28, zmm1, zmm30                         // 25
    vpternlogq   zmm2, zmm19, zmm29, 150
    // 30: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm19, zmm18, zmm7, 16
    vpternlogq   zmm28, zmm3, zmm24, 150                    // 25
    vpaddq       zmm24, zmm16, zmm16                        // 25
    vpclmulqdq   zmm29, zmm18, zmm7, 1
    vpsrlq       zmm16, zmm16, 63                           // 25
    vpunpcklqdq  zmm30, zmm23, zmm26                        // 25
    vpclmulqdq   zmm31, zmm18, zmm7, 17
    vpxorq       zmm16, zmm28, zmm16                        // 25
    vpunpckhqdq  zmm28, zmm23, zmm26                        // 25
    vpclmulqdq   zmm1, zmm18, zmm7, 0
    vpxorq       zmm28, zmm30, zmm28                        // 25
    vpunpcklqdq  zmm30, zmm4, [r9 + 2496]                   // 25
    vpternlogq   zmm19, zmm31, zmm29, 150
    vpsrlq       zmm29, zmm31, 63
    vpunpckhqdq  zmm9, zmm19, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm29, zmm19, zmm29
    vpxorq       zmm31, zmm31, zmm9
    vpternlogq   zmm1, zmm19, [rip + .Licelake_gls254_buckets_c10], 120
    vpunpcklqdq  zmm19, zmm21, zmm29
    vpaddq       zmm29, zmm31, zmm31
    vpunpckhqdq  zmm31, zmm4, [r9 + 2496]                   // 25
    vpternlogq   zmm29, zmm1, zmm19, 150
    vpxorq       zmm19, zmm30, zmm31                        // 25
    vshufi64x2   zmm30, zmm29, zmm29, 201
    vshufi64x2   zmm31, zmm29, zmm29, 210
    // 31: d = (x + B*z)^2
    vpsrlq       zmm1, zmm7, 37
    vpxorq       zmm30, zmm30, zmm31                        // 30
    vpxorq       zmm9, zmm28, zmm19                         // 25
    vpshufd      zmm12, zmm1, 78
    vpxorq       zmm13, zmm23, zmm4                         // 25
    vpunpckhqdq  zmm14, zmm1, [rip + .Licelake_gls254_buckets_c0]
    vpternlogq   zmm1, zmm7, [rip + .Licelake_gls254_buckets_c10], 108
    vpaddq       zmm12, zmm12, zmm14
    vpxorq       zmm14, zmm26, [r9 + 2496]                  // 25
    vpclmulqdq   zmm15, zmm23, zmm26, 0                     // 25
    vpsllq       zmm7, zmm7, 27
    vpternlogq   zmm12, zmm1, zmm7, 150
    vpclmulqdq   zmm1, zmm4, [r9 + 2496], 0                 // 25
    vpxorq       zmm7, zmm18, zmm12
    vmovdqu64    [r9 + 2944], zmm12                         // spill
    vpclmulqdq   zmm12, zmm13, zmm14, 0                     // 25
    vmovdqu64    [r9 + 3008], zmm17                         // spill
    vpunpcklbw   zmm17, zmm7, zmm7
    vmovdqu64    [r9 + 3072], zmm18                         // spill
    vpunpckhbw   zmm18, zmm7, zmm7
    vpshufb      zmm7, zmm7, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm17, zmm17, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm1, zmm15, zmm1                          // 25
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_buckets_c19], 0
    vpclmulqdq   zmm23, zmm23, zmm26, 17                    // 25
    vpxorq       zmm26, zmm15, zmm12                        // 25
    vpandq       zmm18, zmm18, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm4, zmm4, [r9 + 2496], 17                // 25
    vgf2p8affineqb zmm18, zmm18, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm7, zmm7, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm12, zmm13, zmm14, 17                    // 25
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_buckets_c21], 0
    vpclmulqdq   zmm28, zmm28, zmm28, 16                    // 25
    vpxorq       zmm4, zmm23, zmm4                          // 25
    vpternlogq   zmm7, zmm17, zmm18, 150
    // 32: y = w^2 + ut
    vpunpcklbw   zmm17, zmm2, zmm2
    vpxorq       zmm18, zmm23, zmm12                        // 25
    vpunpckhbw   zmm23, zmm2, zmm2
    vpshufb      zmm12, zmm2, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm17, zmm17, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm19, zmm19, zmm19, 16                    // 25
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm23, zmm23, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm9, zmm9, zmm9, 16                       // 25
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm12, zmm12, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm19, zmm28, zmm19                        // 25
    vpxorq       zmm28, zmm28, zmm9                         // 25
    vpternlogq   zmm12, zmm17, zmm23, 150
    vpunpcklqdq  zmm17, zmm1, zmm26                         // 25
    vpternlogq   zmm12, zmm29, zmm31, 150
    // 33: z = t^2
    vpunpcklbw   zmm23, zmm30, zmm30
    vpunpckhqdq  zmm26, zmm1, zmm26                         // 25
    vpunpckhbw   zmm29, zmm30, zmm30
    vpunpcklqdq  zmm31, zmm4, zmm18                         // 25
    vpshufb      zmm1, zmm30, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm23, zmm23, [rip + .Licelake_gls254_buckets_c18]
    vpunpckhqdq  zmm18, zmm4, zmm18                         // 25
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm29, zmm29, [rip + .Licelake_gls254_buckets_c18]
    vpunpcklqdq  zmm4, zmm19, zmm28                         // 25
    vgf2p8affineqb zmm29, zmm29, [rip + .Licelake_gls254_buckets_c20], 0
    vpunpckhqdq  zmm19, zmm19, zmm28                        // 25
    vpandq       zmm28, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm26, zmm19, zmm31, 150                   // 25
    vgf2p8affineqb zmm28, zmm28, [rip + .Licelake_gls254_buckets_c21], 0
    vpaddq       zmm18, zmm18, zmm18                        // 25
    vpxorq       zmm19, zmm4, zmm19                         // 25
    vpternlogq   zmm19, zmm17, zmm18, 150                   // 25
    vpternlogq   zmm28, zmm23, zmm29, 150
    // 34: x = d^2
    vpunpcklbw   zmm18, zmm7, zmm7
    vpunpckhbw   zmm23, zmm7, zmm7
    vpshufb      zmm29, zmm7, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm18, zmm18, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm23, zmm23, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm18, zmm18, [rip + .Licelake_gls254_buckets_c19], 0
    vpaddq       zmm31, zmm26, zmm26                        // 25
    vpsrlq       zmm26, zmm26, 63                           // 25
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm29, zmm29, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm19, zmm19, zmm26                        // 25
    vgf2p8affineqb zmm26, zmm29, [rip + .Licelake_gls254_buckets_c21], 0
    vpsrlq       zmm29, zmm16, 32                           // 25
    // 35: q = y*(y + (d + t))
    vpternlogq   zmm7, zmm12, zmm30, 150
    vpxorq       zmm16, zmm16, zmm29                        // 25
    vpternlogq   zmm26, zmm18, zmm23, 150                   // 34
    vpclmulqdq   zmm18, zmm12, zmm7, 16
    vpsllq       zmm23, zmm16, 32                           // 25
    vpclmulqdq   zmm29, zmm12, zmm7, 1
    vpternlogq   zmm23, zmm3, zmm24, 150                    // 25
    vpclmulqdq   zmm24, zmm12, zmm7, 17
    vpclmulqdq   zmm1, zmm12, zmm7, 0
    vgf2p8affineqb zmm3, zmm23, [rip + .Licelake_gls254_buckets_c13], 0 // 25
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c14], 0 // 25
    vpternlogq   zmm18, zmm24, zmm29, 150
    vpunpckhqdq  zmm29, zmm18, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm29, zmm24, zmm29
    vpternlogq   zmm1, zmm18, [rip + .Licelake_gls254_buckets_c10], 120
    vgf2p8affineqb zmm4, zmm16, [rip + .Licelake_gls254_buckets_c15], 0 // 25
    vpsrlq       zmm24, zmm24, 63
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_buckets_c16], 0 // 25
    vpxorq       zmm18, zmm18, zmm24
    vpaddq       zmm24, zmm29, zmm29
    vpunpcklqdq  zmm18, zmm21, zmm18
    vpxorq       zmm29, zmm3, zmm4                          // 25
    vpternlogq   zmm24, zmm1, zmm18, 150
    vpxorq       zmm16, zmm23, zmm16                        // 25
    // 36: w = u*(q + z) + u^2*q + B^2*z
    vpxorq       zmm18, zmm24, zmm28
    vpunpcklbw   zmm23, zmm29, zmm16                        // 25
    vshufi64x2   zmm18, zmm18, zmm18, 201
    vpunpckhbw   zmm16, zmm29, zmm16                        // 25
    vshufi64x2   zmm24, zmm24, zmm24, 210
    vpsrlq       zmm29, zmm28, 10
    vpxorq       zmm23, zmm23, zmm16                        // 25
    vpshufd      zmm1, zmm29, 78
    vpsrlq       zmm3, zmm19, 32                            // 25
    vpunpckhqdq  zmm4, zmm29, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm19, zmm19, zmm3                         // 25
    vpaddq       zmm1, zmm1, zmm4
    vpternlogq   zmm29, zmm28, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm3, zmm19, 32                            // 25
    vpsllq       zmm4, zmm28, 54
    vpternlogq   zmm3, zmm17, zmm31, 150                    // 25
    vpternlogq   zmm1, zmm29, zmm4, 150
    vgf2p8affineqb zmm17, zmm3, [rip + .Licelake_gls254_buckets_c13], 0 // 25
    vpternlogq   zmm1, zmm18, zmm24, 150
    // 37: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm18, zmm26, zmm28, 16
    vgf2p8affineqb zmm24, zmm3, [rip + .Licelake_gls254_buckets_c14], 0 // 25
    vgf2p8affineqb zmm29, zmm19, [rip + .Licelake_gls254_buckets_c15], 0 // 25
    vpclmulqdq   zmm31, zmm26, zmm28, 1
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_buckets_c16], 0 // 25
    vpclmulqdq   zmm3, zmm26, zmm28, 17
    vpxorq       zmm17, zmm17, zmm29                        // 25
    vpclmulqdq   zmm29, zmm26, zmm28, 0
    vpxorq       zmm19, zmm24, zmm19                        // 25
    vpternlogq   zmm18, zmm3, zmm31, 150
    vpsrlq       zmm24, zmm3, 63
    vpunpckhqdq  zmm31, zmm18, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm24, zmm18, zmm24
    vpxorq       zmm31, zmm3, zmm31
    vpternlogq   zmm29, zmm18, [rip + .Licelake_gls254_buckets_c10], 120
    vpunpcklbw   zmm18, zmm17, zmm19                        // 25
    vpunpcklqdq  zmm24, zmm21, zmm24
    vpunpckhbw   zmm17, zmm17, zmm19                        // 25
    vpaddq       zmm19, zmm31, zmm31
    vpxorq       zmm18, zmm18, zmm17                        // 25
    vpternlogq   zmm19, zmm29, zmm24, 150
    // 38: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm24, zmm27, zmm20
    vshufi64x2   zmm29, zmm19, zmm19, 201                   // 37
    vshufi64x2   zmm31, zmm19, zmm19, 210                   // 37
    vpxorq       zmm29, zmm29, zmm31                        // 37
    vpxorq       zmm3, zmm0, zmm5
    // 39: d = (x + B*z)^2
    vpsrlq       zmm4, zmm28, 37
    vpxorq       zmm7, zmm11, zmm8                          // 38
    vpshufd      zmm9, zmm4, 78
    vpunpckhqdq  zmm12, zmm4, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm13, zmm10, [r9 + 2624]                  // 38
    vpaddq       zmm9, zmm9, zmm12
    vpunpcklqdq  zmm12, zmm27, zmm11                        // 38
    vpternlogq   zmm4, zmm28, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm28, zmm28, 27
    vpunpckhqdq  zmm14, zmm27, zmm11                        // 38
    vpternlogq   zmm9, zmm4, zmm28, 150
    vpxorq       zmm28, zmm12, zmm14                        // 38
    vpxorq       zmm26, zmm26, zmm9
    vpunpcklbw   zmm4, zmm26, zmm26
    vpunpcklqdq  zmm9, zmm0, zmm10                          // 38
    vpunpckhbw   zmm12, zmm26, zmm26
    vpunpckhqdq  zmm14, zmm0, zmm10                         // 38
    vpshufb      zmm26, zmm26, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm4, zmm4, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm9, zmm9, zmm14                          // 38
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm12, zmm12, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm14, zmm28, zmm9                         // 38
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_buckets_c20], 0
    vpxorq       zmm15, zmm27, zmm0                         // 38
    vpandq       zmm26, zmm26, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm28, zmm28, zmm28, 16                    // 38
    vgf2p8affineqb zmm26, zmm26, [rip + .Licelake_gls254_buckets_c21], 0
    vmovdqu64    [r9 + 3136], zmm30                         // spill
    vpxorq       zmm30, zmm11, zmm10                        // 38
    vpclmulqdq   zmm9, zmm9, zmm9, 16                       // 38
    vpternlogq   zmm26, zmm4, zmm12, 150
    vpclmulqdq   zmm4, zmm27, zmm11, 0                      // 38
    // 40: y = w^2 + ut
    vpunpcklbw   zmm12, zmm1, zmm1
    vmovdqu64    [r9 + 3200], zmm2                          // spill
    vpunpckhbw   zmm2, zmm1, zmm1
    vmovdqu64    [r9 + 3264], zmm25                         // spill
    vpclmulqdq   zmm25, zmm0, zmm10, 0                      // 38
    vpshufb      zmm1, zmm1, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm12, zmm12, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    [r9 + 3328], zmm22                         // spill
    vpclmulqdq   zmm22, zmm15, zmm30, 0                     // 38
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm2, zmm2, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_buckets_c20], 0
    vpxorq       zmm25, zmm4, zmm25                         // 38
    vpclmulqdq   zmm27, zmm27, zmm11, 17                    // 38
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm22, zmm4, zmm22                         // 38
    vpclmulqdq   zmm0, zmm0, zmm10, 17                      // 38
    vpxorq       zmm4, zmm28, zmm9                          // 38
    vpternlogq   zmm1, zmm12, zmm2, 150
    vpclmulqdq   zmm30, zmm15, zmm30, 17                    // 38
    vpternlogq   zmm1, zmm19, zmm31, 150
    // 41: z = t^2
    vpunpcklbw   zmm19, zmm29, zmm29
    vpclmulqdq   zmm31, zmm14, zmm14, 16                    // 38
    vpxorq       zmm0, zmm27, zmm0                          // 38
    vpunpckhbw   zmm2, zmm29, zmm29
    vpshufb      zmm9, zmm29, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm19, zmm19, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm27, zmm27, zmm30                        // 38
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm30, zmm2, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm2, zmm9, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm30, zmm30, [rip + .Licelake_gls254_buckets_c20], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm28, zmm28, zmm31                        // 38
    // 42: q = y*(y + (d + t))
    vpternlogq   zmm29, zmm1, zmm26, 150
    vpternlogq   zmm2, zmm19, zmm30, 150                    // 41
    // 43: x = d^2
    vpunpcklbw   zmm19, zmm26, zmm26
    vpunpckhbw   zmm30, zmm26, zmm26
    vpunpcklqdq  zmm31, zmm25, zmm22                        // 38
    vpshufb      zmm26, zmm26, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm19, zmm19, [rip + .Licelake_gls254_buckets_c18]
    vpunpckhqdq  zmm22, zmm25, zmm22                        // 38
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_buckets_c19], 0
    vpunpcklqdq  zmm25, zmm0, zmm27                         // 38
    vpandq       zmm30, zmm30, [rip + .Licelake_gls254_buckets_c18]
    vpunpckhqdq  zmm27, zmm0, zmm27                         // 38
    vgf2p8affineqb zmm30, zmm30, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm26, zmm26, [rip + .Licelake_gls254_buckets_c18]
    vpunpcklqdq  zmm0, zmm4, zmm28                          // 38
    vgf2p8affineqb zmm26, zmm26, [rip + .Licelake_gls254_buckets_c21], 0
    // 38: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  zmm28, zmm4, zmm28
    vpaddq       zmm27, zmm27, zmm27
    vpternlogq   zmm22, zmm28, zmm25, 150
    vpxorq       zmm25, zmm0, zmm28
    vpternlogq   zmm26, zmm19, zmm30, 150                   // 43
    vpclmulqdq   zmm19, zmm1, zmm29, 16                     // 42
    vpternlogq   zmm25, zmm31, zmm27, 150
    // 42: q = y*(y + (d + t))
    vpclmulqdq   zmm27, zmm1, zmm29, 1
    vpclmulqdq   zmm28, zmm1, zmm29, 17
    vpclmulqdq   zmm29, zmm1, zmm29, 0
    vpternlogq   zmm19, zmm28, zmm27, 150
    vpunpckhqdq  zmm27, zmm19, [rip + .Licelake_gls254_buckets_c0]
    vpaddq       zmm30, zmm22, zmm22                        // 38
    vpxorq       zmm27, zmm28, zmm27
    vpternlogq   zmm29, zmm19, [rip + .Licelake_gls254_buckets_c10], 120
    vpxorq       zmm30, zmm31, zmm30                        // 38
    vpsrlq       zmm28, zmm28, 63
    vpsrlq       zmm22, zmm22, 63                           // 38
    vpxorq       zmm19, zmm19, zmm28
    vpxorq       zmm22, zmm25, zmm22                        // 38
    vpunpcklqdq  zmm19, zmm21, zmm19
    vpaddq       zmm25, zmm27, zmm27
    vpternlogq   zmm25, zmm29, zmm19, 150
    vpunpcklqdq  zmm19, zmm24, zmm7                         // 38
    // 44: w = u*(q + z) + u^2*q + B^2*z
    vpxorq       zmm27, zmm25, zmm2
    vpunpckhqdq  zmm28, zmm24, zmm7                         // 38
    vshufi64x2   zmm27, zmm27, zmm27, 201
    vshufi64x2   zmm25, zmm25, zmm25, 210
    vpxorq       zmm19, zmm19, zmm28                        // 38
    vpsrlq       zmm28, zmm2, 10
    vpunpcklqdq  zmm29, zmm3, zmm13                         // 38
    vpshufd      zmm31, zmm28, 78
    vpunpckhqdq  zmm0, zmm28, [rip + .Licelake_gls254_buckets_c0]
    vpunpckhqdq  zmm1, zmm3, zmm13                          // 38
    vpaddq       zmm31, zmm31, zmm0
    vpxorq       zmm29, zmm29, zmm1                         // 38
    vpternlogq   zmm28, zmm2, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm0, zmm2, 54
    vpxorq       zmm1, zmm19, zmm29                         // 38
    vpternlogq   zmm31, zmm28, zmm0, 150
    vpxorq       zmm28, zmm24, zmm3                         // 38
    vpternlogq   zmm31, zmm27, zmm25, 150
    // 45: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm25, zmm26, zmm2, 16
    vpxorq       zmm27, zmm7, zmm13                         // 38
    vpclmulqdq   zmm0, zmm26, zmm2, 1
    vpclmulqdq   zmm4, zmm24, zmm7, 0                       // 38
    vpclmulqdq   zmm9, zmm26, zmm2, 17
    vpclmulqdq   zmm10, zmm26, zmm2, 0
    vpclmulqdq   zmm11, zmm3, zmm13, 0                      // 38
    vpternlogq   zmm25, zmm9, zmm0, 150
    vpclmulqdq   zmm0, zmm28, zmm27, 0                      // 38
    vpunpckhqdq  zmm12, zmm25, [rip + .Licelake_gls254_buckets_c0]
    vpternlogq   zmm10, zmm25, [rip + .Licelake_gls254_buckets_c10], 120
    vpxorq       zmm12, zmm9, zmm12
    vpsrlq       zmm9, zmm9, 63
    vpxorq       zmm11, zmm4, zmm11                         // 38
    vpxorq       zmm25, zmm25, zmm9
    vpclmulqdq   zmm24, zmm24, zmm7, 17                     // 38
    vpxorq       zmm0, zmm4, zmm0                           // 38
    vpunpcklqdq  zmm25, zmm21, zmm25
    vpaddq       zmm4, zmm12, zmm12
    vpclmulqdq   zmm3, zmm3, zmm13, 17                      // 38
    vpternlogq   zmm4, zmm10, zmm25, 150
    vpclmulqdq   zmm25, zmm28, zmm27, 17                    // 38
    vshufi64x2   zmm27, zmm4, zmm4, 201
    vshufi64x2   zmm28, zmm4, zmm4, 210
    // 38: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpxorq       zmm3, zmm24, zmm3
    vpclmulqdq   zmm29, zmm29, zmm29, 16
    vpxorq       zmm24, zmm24, zmm25
    vpxorq       zmm25, zmm27, zmm28                        // 45
    // 46: d = (x + B*z)^2
    vpsrlq       zmm27, zmm2, 37
    vpclmulqdq   zmm1, zmm1, zmm1, 16                       // 38
    vpshufd      zmm7, zmm27, 78
    vpunpckhqdq  zmm9, zmm27, [rip + .Licelake_gls254_buckets_c0]
    vpternlogq   zmm27, zmm2, [rip + .Licelake_gls254_buckets_c10], 108
    vpaddq       zmm7, zmm7, zmm9
    vpsllq       zmm2, zmm2, 27
    vpxorq       zmm29, zmm19, zmm29                        // 38
    vpternlogq   zmm7, zmm27, zmm2, 150
    vpxorq       zmm27, zmm26, zmm7
    vpxorq       zmm19, zmm19, zmm1                         // 38
    vpunpcklbw   zmm1, zmm27, zmm27
    vpunpcklqdq  zmm2, zmm11, zmm0                          // 38
    vpunpckhbw   zmm9, zmm27, zmm27
    vpshufb      zmm27, zmm27, [rip + .Licelake_gls254_buckets_c17]
    vpunpckhqdq  zmm0, zmm11, zmm0                          // 38
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm9, zmm9, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_buckets_c19], 0
    vpunpcklqdq  zmm10, zmm3, zmm24                         // 38
    vpunpckhqdq  zmm24, zmm3, zmm24                         // 38
    vgf2p8affineqb zmm3, zmm9, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm27, zmm27, [rip + .Licelake_gls254_buckets_c18]
    vpunpcklqdq  zmm9, zmm29, zmm19                         // 38
    vgf2p8affineqb zmm27, zmm27, [rip + .Licelake_gls254_buckets_c21], 0
    // 38: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  zmm19, zmm29, zmm19
    vpaddq       zmm24, zmm24, zmm24
    vpternlogq   zmm0, zmm19, zmm10, 150
    vpxorq       zmm19, zmm9, zmm19
    vpternlogq   zmm27, zmm1, zmm3, 150                     // 46
    // 47: y = w^2 + ut
    vpunpcklbw   zmm29, zmm31, zmm31
    vpunpckhbw   zmm1, zmm31, zmm31
    vpshufb      zmm3, zmm31, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm29, zmm29, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm19, zmm2, zmm24, 150                    // 38
    vgf2p8affineqb zmm24, zmm29, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm29, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm1, zmm3, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm29, zmm29, [rip + .Licelake_gls254_buckets_c20], 0
    vpaddq       zmm3, zmm0, zmm0                           // 38
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm2, zmm2, zmm3                           // 38
    vpsrlq       zmm0, zmm0, 63                             // 38
    vpxorq       zmm19, zmm19, zmm0                         // 38
    vpternlogq   zmm1, zmm24, zmm29, 150
    vpternlogq   zmm1, zmm4, zmm28, 150
    // 48: z = t^2
    vpunpcklbw   zmm24, zmm25, zmm25
    vpunpckhbw   zmm28, zmm25, zmm25
    vpunpcklqdq  zmm29, zmm20, zmm8                         // 38
    vpshufb      zmm0, zmm25, [rip + .Licelake_gls254_buckets_c17]
    vpunpckhqdq  zmm3, zmm20, zmm8                          // 38
    vpandq       zmm24, zmm24, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm29, zmm29, zmm3                         // 38
    vgf2p8affineqb zmm24, zmm24, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm28, zmm28, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm0, zmm0, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm28, zmm28, [rip + .Licelake_gls254_buckets_c20], 0
    vpunpcklqdq  zmm3, zmm5, [r9 + 2624]                    // 38
    vpunpckhqdq  zmm4, zmm5, [r9 + 2624]                    // 38
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm3, zmm3, zmm4                           // 38
    vpternlogq   zmm0, zmm24, zmm28, 150
    // 49: x = d^2
    vpunpcklbw   zmm24, zmm27, zmm27
    vpxorq       zmm28, zmm29, zmm3                         // 38
    vpunpckhbw   zmm4, zmm27, zmm27
    vpshufb      zmm9, zmm27, [rip + .Licelake_gls254_buckets_c17]
    vpxorq       zmm10, zmm20, zmm5                         // 38
    vpandq       zmm24, zmm24, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm11, zmm20, zmm8, 0                      // 38
    vgf2p8affineqb zmm24, zmm24, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm4, zmm4, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm12, zmm5, [r9 + 2624], 0                // 38
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm9, zmm9, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm13, zmm10, zmm6, 0                      // 38
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_buckets_c21], 0
    // 50: q = y*(y + (d + t))
    vpternlogq   zmm27, zmm1, zmm25, 150
    vpclmulqdq   zmm20, zmm20, zmm8, 17                     // 38
    vpxorq       zmm8, zmm11, zmm12                         // 38
    vpternlogq   zmm9, zmm24, zmm4, 150                     // 49
    vpclmulqdq   zmm24, zmm5, [r9 + 2624], 17               // 38
    vpxorq       zmm4, zmm11, zmm13                         // 38
    vpclmulqdq   zmm5, zmm1, zmm27, 16
    vpclmulqdq   zmm11, zmm1, zmm27, 1
    vpxorq       zmm24, zmm20, zmm24                        // 38
    vpclmulqdq   zmm12, zmm1, zmm27, 17
    vpclmulqdq   zmm27, zmm1, zmm27, 0
    vpclmulqdq   zmm1, zmm10, zmm6, 17                      // 38
    vpternlogq   zmm5, zmm12, zmm11, 150
    vpunpckhqdq  zmm6, zmm5, [rip + .Licelake_gls254_buckets_c0]
    vpclmulqdq   zmm29, zmm29, zmm29, 16                    // 38
    vpxorq       zmm6, zmm12, zmm6
    vpternlogq   zmm27, zmm5, [rip + .Licelake_gls254_buckets_c10], 120
    vpsrlq       zmm10, zmm12, 63
    vpxorq       zmm20, zmm20, zmm1                         // 38
    vpxorq       zmm1, zmm5, zmm10
    vpclmulqdq   zmm3, zmm3, zmm3, 16                       // 38
    vpunpcklqdq  zmm1, zmm21, zmm1
    vpaddq       zmm5, zmm6, zmm6
    vpclmulqdq   zmm28, zmm28, zmm28, 16                    // 38
    vpternlogq   zmm5, zmm27, zmm1, 150
    vpxorq       zmm27, zmm29, zmm3                         // 38
    // 51: w = u*(q + z) + u^2*q + B^2*z
    vpxorq       zmm1, zmm5, zmm0
    vshufi64x2   zmm3, zmm5, zmm5, 210
    vshufi64x2   zmm1, zmm1, zmm1, 201
    vpxorq       zmm28, zmm29, zmm28                        // 38
    vpunpcklqdq  zmm29, zmm8, zmm4                          // 38
    vpsrlq       zmm5, zmm0, 10
    vpunpckhqdq  zmm4, zmm8, zmm4                           // 38
    vpshufd      zmm6, zmm5, 78
    vpunpckhqdq  zmm8, zmm5, [rip + .Licelake_gls254_buckets_c0]
    vpunpcklqdq  zmm10, zmm24, zmm20                        // 38
    vpaddq       zmm6, zmm6, zmm8
    vpternlogq   zmm5, zmm0, [rip + .Licelake_gls254_buckets_c10], 108
    vpunpckhqdq  zmm20, zmm24, zmm20                        // 38
    vpsllq       zmm24, zmm0, 54
    vpunpcklqdq  zmm8, zmm27, zmm28                         // 38
    vpternlogq   zmm6, zmm5, zmm24, 150
    vpunpckhqdq  zmm24, zmm27, zmm28                        // 38
    vpternlogq   zmm6, zmm1, zmm3, 150
    // 52: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm27, zmm9, zmm0, 16
    vpternlogq   zmm4, zmm24, zmm10, 150                    // 38
    vpaddq       zmm20, zmm20, zmm20                        // 38
    vpclmulqdq   zmm28, zmm9, zmm0, 1
    vpxorq       zmm24, zmm8, zmm24                         // 38
    vpclmulqdq   zmm1, zmm9, zmm0, 17
    vpternlogq   zmm24, zmm29, zmm20, 150                   // 38
    vpclmulqdq   zmm20, zmm9, zmm0, 0
    vpternlogq   zmm27, zmm1, zmm28, 150
    vpunpckhqdq  zmm28, zmm27, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm28, zmm1, zmm28
    vpternlogq   zmm20, zmm27, [rip + .Licelake_gls254_buckets_c10], 120
    vpaddq       zmm3, zmm4, zmm4                           // 38
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm29, zmm29, zmm3                         // 38
    vpxorq       zmm27, zmm27, zmm1
    vpsrlq       zmm1, zmm4, 63                             // 38
    vpunpcklqdq  zmm27, zmm21, zmm27
    vpaddq       zmm28, zmm28, zmm28
    vpxorq       zmm24, zmm24, zmm1                         // 38
    vpternlogq   zmm28, zmm20, zmm27, 150
    // 53: x = d + ss
    vpxorq       zmm20, zmm2, zmm30
    vshufi64x2   zmm27, zmm28, zmm28, 201                   // 52
    vshufi64x2   zmm1, zmm28, zmm28, 210                    // 52
    vpxorq       zmm3, zmm19, zmm22
    vpxorq       zmm27, zmm27, zmm1                         // 52
    // 54: d = (x + B*z)^2
    vpsrlq       zmm4, zmm0, 37
    // 55: z = f + g
    vpxorq       zmm5, zmm23, zmm18
    vpshufd      zmm8, zmm4, 78                             // 54
    vpxorq       zmm10, zmm16, zmm17
    vpunpckhqdq  zmm11, zmm4, [rip + .Licelake_gls254_buckets_c0] // 54
    vpternlogq   zmm4, zmm0, [rip + .Licelake_gls254_buckets_c10], 108 // 54
    vpaddq       zmm8, zmm8, zmm11                          // 54
    // 56: e = (u + 1)*tt
    vpunpcklqdq  zmm11, zmm29, zmm24
    vpunpckhqdq  zmm24, zmm29, zmm24
    vpsllq       zmm29, zmm0, 27                            // 54
    vpxorq       zmm24, zmm11, zmm24
    vpternlogq   zmm8, zmm4, zmm29, 150                     // 54
    vpxorq       zmm29, zmm9, zmm8                          // 54
    // 57: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm0, zmm24, zmm11
    vpunpcklbw   zmm4, zmm29, zmm29                         // 54
    vpunpckhbw   zmm8, zmm29, zmm29                         // 54
    vpunpckhqdq  zmm24, zmm24, zmm11
    vpshufb      zmm29, zmm29, [rip + .Licelake_gls254_buckets_c17] // 54
    vpxorq       zmm30, zmm30, zmm0
    vpandq       zmm4, zmm4, [rip + .Licelake_gls254_buckets_c18] // 54
    vpxorq       zmm22, zmm22, zmm24
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_buckets_c19], 0 // 54
    vpandq       zmm8, zmm8, [rip + .Licelake_gls254_buckets_c18] // 54
    vpxorq       zmm0, zmm2, zmm0
    vgf2p8affineqb zmm2, zmm8, [rip + .Licelake_gls254_buckets_c20], 0 // 54
    vpandq       zmm29, zmm29, [rip + .Licelake_gls254_buckets_c18] // 54
    vpxorq       zmm19, zmm19, zmm24
    vgf2p8affineqb zmm24, zmm29, [rip + .Licelake_gls254_buckets_c21], 0 // 54
    vpternlogq   zmm24, zmm4, zmm2, 150                     // 54
    vpunpcklqdq  zmm29, zmm30, zmm18
    // 58: y = w^2 + ut
    vpunpcklbw   zmm2, zmm6, zmm6
    vpunpckhqdq  zmm4, zmm30, zmm18                         // 57
    vpunpckhbw   zmm8, zmm6, zmm6
    vpshufb      zmm6, zmm6, [rip + .Licelake_gls254_buckets_c17]
    vpxorq       zmm29, zmm29, zmm4                         // 57
    vpandq       zmm2, zmm2, [rip + .Licelake_gls254_buckets_c18]
    vpunpcklqdq  zmm4, zmm22, zmm17                         // 57
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm8, zmm8, [rip + .Licelake_gls254_buckets_c18]
    vpunpckhqdq  zmm9, zmm22, zmm17                         // 57
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_buckets_c20], 0
    vpxorq       zmm4, zmm4, zmm9                           // 57
    vpandq       zmm6, zmm6, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm9, zmm29, zmm4                          // 57
    vpclmulqdq   zmm9, zmm9, zmm9, 16                       // 57
    vpternlogq   zmm6, zmm2, zmm8, 150
    vpxorq       zmm2, zmm30, zmm22                         // 57
    vpternlogq   zmm6, zmm28, zmm1, 150
    // 59: z = t^2
    vpunpcklbw   zmm28, zmm27, zmm27
    vpxorq       zmm1, zmm18, zmm17                         // 57
    vpunpckhbw   zmm8, zmm27, zmm27
    vpclmulqdq   zmm11, zmm30, zmm18, 0                     // 57
    vpshufb      zmm12, zmm27, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm28, zmm28, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm30, zmm30, zmm17, 1                     // 57
    vgf2p8affineqb zmm28, zmm28, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm8, zmm8, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm13, zmm29, zmm1, 0                      // 57
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm12, zmm12, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm18, zmm22, zmm18, 16                    // 57
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_buckets_c21], 0
    // 60: q = y*(y + (d + t))
    vpternlogq   zmm27, zmm6, zmm24, 150
    vpclmulqdq   zmm17, zmm22, zmm17, 17                    // 57
    vpternlogq   zmm12, zmm28, zmm8, 150                    // 59
    vpclmulqdq   zmm22, zmm4, zmm1, 16                      // 57
    // 61: x = d^2
    vpunpcklbw   zmm28, zmm24, zmm24
    vpunpckhbw   zmm1, zmm24, zmm24
    vpclmulqdq   zmm29, zmm2, zmm29, 16                     // 57
    vpshufb      zmm24, zmm24, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm28, zmm28, [rip + .Licelake_gls254_buckets_c18]
    vpclmulqdq   zmm2, zmm2, zmm4, 17                       // 57
    vgf2p8affineqb zmm28, zmm28, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpunpcklqdq  zmm4, zmm0, zmm23                          // 57
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm24, zmm24, [rip + .Licelake_gls254_buckets_c18]
    vpunpckhqdq  zmm8, zmm0, zmm23                          // 57
    vgf2p8affineqb zmm24, zmm24, [rip + .Licelake_gls254_buckets_c21], 0
    vpxorq       zmm4, zmm4, zmm8                           // 57
    vpternlogq   zmm24, zmm28, zmm1, 150
    vpunpcklqdq  zmm28, zmm19, zmm16                        // 57
    vpclmulqdq   zmm1, zmm6, zmm27, 16                      // 60
    vpunpckhqdq  zmm8, zmm19, zmm16                         // 57
    vpclmulqdq   zmm14, zmm6, zmm27, 1                      // 60
    vpxorq       zmm28, zmm28, zmm8                         // 57
    vpclmulqdq   zmm8, zmm6, zmm27, 17                      // 60
    vpclmulqdq   zmm27, zmm6, zmm27, 0                      // 60
    vpxorq       zmm6, zmm4, zmm28                          // 57
    vpclmulqdq   zmm6, zmm6, zmm6, 16                       // 57
    vpternlogq   zmm1, zmm8, zmm14, 150                     // 60
    vpunpckhqdq  zmm14, zmm1, [rip + .Licelake_gls254_buckets_c0] // 60
    vpxorq       zmm15, zmm0, zmm19                         // 57
    vpxorq       zmm14, zmm8, zmm14                         // 60
    vmovdqu64    [r9 + 3392], zmm25                         // spill
    vpxorq       zmm25, zmm23, zmm16                        // 57
    vpternlogq   zmm27, zmm1, [rip + .Licelake_gls254_buckets_c10], 120 // 60
    vpsrlq       zmm8, zmm8, 63                             // 60
    vmovdqu64    [r9 + 3456], zmm7                          // spill
    vpclmulqdq   zmm7, zmm0, zmm23, 0                       // 57
    vpxorq       zmm1, zmm1, zmm8                           // 60
    vpaddq       zmm8, zmm14, zmm14                         // 60
    vpunpcklqdq  zmm1, zmm21, zmm1                          // 60
    vpclmulqdq   zmm0, zmm0, zmm16, 1                       // 57
    vpternlogq   zmm8, zmm27, zmm1, 150                     // 60
    vpclmulqdq   zmm27, zmm4, zmm25, 0                      // 57
    // 62: w = u*(q + z) + u^2*q + B^2*z
    vpxorq       zmm1, zmm8, zmm12
    vshufi64x2   zmm8, zmm8, zmm8, 210
    vshufi64x2   zmm1, zmm1, zmm1, 201
    // 57: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   zmm23, zmm19, zmm23, 16
    vpxorq       zmm0, zmm7, zmm0
    vpclmulqdq   zmm16, zmm19, zmm16, 17
    vpxorq       zmm19, zmm7, zmm27
    vpsrlq       zmm27, zmm12, 10                           // 62
    vpclmulqdq   zmm25, zmm28, zmm25, 16
    // 62: w = u*(q + z) + u^2*q + B^2*z
    vpshufd      zmm7, zmm27, 78
    vpunpckhqdq  zmm14, zmm27, [rip + .Licelake_gls254_buckets_c0]
    vpternlogq   zmm27, zmm12, [rip + .Licelake_gls254_buckets_c10], 108
    vpaddq       zmm7, zmm7, zmm14
    vpxorq       zmm16, zmm23, zmm16                        // 57
    vpsllq       zmm14, zmm12, 54
    vpclmulqdq   zmm4, zmm15, zmm4, 16                      // 57
    vpternlogq   zmm7, zmm27, zmm14, 150
    vpxorq       zmm23, zmm23, zmm25                        // 57
    vpternlogq   zmm7, zmm1, zmm8, 150
    // 63: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm25, zmm24, zmm12, 16
    vpternlogq   zmm0, zmm11, zmm30, 150                    // 57
    vpternlogq   zmm16, zmm18, zmm17, 150                   // 57
    vpclmulqdq   zmm17, zmm24, zmm12, 1
    // 57: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm27, zmm4, zmm6
    vpternlogq   zmm19, zmm11, zmm13, 150
    vpclmulqdq   zmm28, zmm15, zmm28, 17
    vpternlogq   zmm23, zmm18, zmm22, 150
    vpternlogq   zmm27, zmm29, zmm9, 150
    vpclmulqdq   zmm18, zmm24, zmm12, 17                    // 63
    vpclmulqdq   zmm22, zmm24, zmm12, 0                     // 63
    vpxorq       zmm28, zmm4, zmm28
    vpternlogq   zmm28, zmm29, zmm2, 150
    // 63: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpternlogq   zmm25, zmm18, zmm17, 150
    vpunpckhqdq  zmm17, zmm25, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm17, zmm18, zmm17
    vpternlogq   zmm22, zmm25, [rip + .Licelake_gls254_buckets_c10], 120
    vpsrlq       zmm18, zmm18, 63
    vpaddq       zmm17, zmm17, zmm17
    vpxorq       zmm18, zmm25, zmm18
    vpunpcklqdq  zmm18, zmm21, zmm18
    vpternlogq   zmm17, zmm22, zmm18, 150
    // 64: d = (x + B*z)^2
    vpsrlq       zmm18, zmm12, 37
    vshufi64x2   zmm22, zmm17, zmm17, 201                   // 63
    vshufi64x2   zmm25, zmm17, zmm17, 210                   // 63
    vpxorq       zmm22, zmm22, zmm25                        // 63
    vpunpcklqdq  zmm29, zmm0, zmm19                         // 57
    vpshufd      zmm30, zmm18, 78
    vpunpckhqdq  zmm1, zmm18, [rip + .Licelake_gls254_buckets_c0]
    vpunpckhqdq  zmm19, zmm0, zmm19                         // 57
    vpaddq       zmm30, zmm30, zmm1
    vpunpcklqdq  zmm0, zmm16, zmm23                         // 57
    vpternlogq   zmm18, zmm12, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm1, zmm12, 27
    vpunpckhqdq  zmm16, zmm16, zmm23                        // 57
    vpternlogq   zmm30, zmm18, zmm1, 150
    vpunpcklqdq  zmm18, zmm28, zmm27                        // 57
    vpxorq       zmm23, zmm24, zmm30
    vpunpckhqdq  zmm27, zmm28, zmm27                        // 57
    vpunpcklbw   zmm28, zmm23, zmm23
    vpunpckhbw   zmm1, zmm23, zmm23
    vpternlogq   zmm19, zmm27, zmm0, 150                    // 57
    vpshufb      zmm23, zmm23, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm28, zmm28, [rip + .Licelake_gls254_buckets_c18]
    vpaddq       zmm16, zmm16, zmm16                        // 57
    vgf2p8affineqb zmm28, zmm28, [rip + .Licelake_gls254_buckets_c19], 0
    vpxorq       zmm18, zmm18, zmm27                        // 57
    vpandq       zmm27, zmm1, [rip + .Licelake_gls254_buckets_c18]
    vpternlogq   zmm18, zmm29, zmm16, 150                   // 57
    vgf2p8affineqb zmm16, zmm27, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm23, zmm23, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c21], 0
    // 57: s, t = (ss + e)*g + (d + e)*f, x*z
    vpaddq       zmm27, zmm19, zmm19
    vpsrlq       zmm19, zmm19, 63
    vpxorq       zmm27, zmm29, zmm27
    vpxorq       zmm18, zmm18, zmm19
    vpternlogq   zmm23, zmm28, zmm16, 150                   // 64
    // 65: y = w^2 + ut
    vpunpcklbw   zmm16, zmm7, zmm7
    vpunpckhbw   zmm19, zmm7, zmm7
    vpshufb      zmm28, zmm7, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm16, zmm16, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm19, zmm19, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_buckets_c19], 0
    vpunpcklqdq  zmm29, zmm20, zmm5                         // 57
    vpunpckhqdq  zmm0, zmm20, zmm5                          // 57
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm28, zmm28, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm29, zmm29, zmm0                         // 57
    vgf2p8affineqb zmm28, zmm28, [rip + .Licelake_gls254_buckets_c21], 0
    vpunpcklqdq  zmm0, zmm3, zmm10                          // 57
    vpternlogq   zmm28, zmm16, zmm19, 150
    vpternlogq   zmm28, zmm17, zmm25, 150
    vpunpckhqdq  zmm16, zmm3, zmm10                         // 57
    // 66: z = t^2
    vpunpcklbw   zmm17, zmm22, zmm22
    vpxorq       zmm16, zmm0, zmm16                         // 57
    vpunpckhbw   zmm19, zmm22, zmm22
    vpshufb      zmm25, zmm22, [rip + .Licelake_gls254_buckets_c17]
    vpxorq       zmm0, zmm29, zmm16                         // 57
    vpandq       zmm17, zmm17, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm1, zmm20, zmm3                          // 57
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm19, zmm19, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm2, zmm5, zmm10                          // 57
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_buckets_c20], 0
    vpclmulqdq   zmm4, zmm20, zmm5, 0                       // 57
    vpandq       zmm25, zmm25, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm25, zmm25, [rip + .Licelake_gls254_buckets_c21], 0
    vpclmulqdq   zmm6, zmm20, zmm10, 1                      // 57
    vpclmulqdq   zmm0, zmm0, zmm0, 16                       // 57
    vpternlogq   zmm25, zmm17, zmm19, 150
    // 67: x = d^2
    vpunpcklbw   zmm17, zmm23, zmm23
    vpclmulqdq   zmm19, zmm29, zmm2, 0                      // 57
    vpunpckhbw   zmm8, zmm23, zmm23
    vpxorq       zmm6, zmm4, zmm6                           // 57
    vpshufb      zmm9, zmm23, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm17, zmm17, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm8, zmm8, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_buckets_c19], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm9, zmm9, [rip + .Licelake_gls254_buckets_c18]
    vpxorq       zmm19, zmm4, zmm19                         // 57
    vpclmulqdq   zmm4, zmm3, zmm5, 16                       // 57
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_buckets_c21], 0
    // 68: q = y*(y + (d + t))
    vpternlogq   zmm23, zmm28, zmm22, 150
    vpclmulqdq   zmm11, zmm3, zmm10, 17                     // 57
    vpclmulqdq   zmm2, zmm16, zmm2, 16                      // 57
    vpternlogq   zmm9, zmm17, zmm8, 150                     // 67
    // 57: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   zmm17, zmm1, zmm29, 16
    vpxorq       zmm29, zmm4, zmm11
    vpclmulqdq   zmm16, zmm1, zmm16, 17
    vpxorq       zmm1, zmm4, zmm2
    vpclmulqdq   zmm2, zmm28, zmm23, 16                     // 68
    vpxorq       zmm0, zmm17, zmm0
    vpclmulqdq   zmm4, zmm28, zmm23, 1                      // 68
    vpxorq       zmm16, zmm17, zmm16
    // 68: q = y*(y + (d + t))
    vpclmulqdq   zmm17, zmm28, zmm23, 17
    vpclmulqdq   zmm23, zmm28, zmm23, 0
    vpternlogq   zmm2, zmm17, zmm4, 150
    vpunpckhqdq  zmm28, zmm2, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm28, zmm17, zmm28
    vpternlogq   zmm23, zmm2, [rip + .Licelake_gls254_buckets_c10], 120
    vpsrlq       zmm17, zmm17, 63
    vpunpcklqdq  zmm4, zmm6, zmm19                          // 57
    vpxorq       zmm17, zmm2, zmm17
    vpunpckhqdq  zmm19, zmm6, zmm19                         // 57
    vpunpcklqdq  zmm17, zmm21, zmm17
    vpaddq       zmm28, zmm28, zmm28
    vpternlogq   zmm28, zmm23, zmm17, 150
    vpunpcklqdq  zmm17, zmm29, zmm1                         // 57
    // 69: w = u*(q + z) + u^2*q + B^2*z
    vpxorq       zmm23, zmm28, zmm25
    vpunpckhqdq  zmm29, zmm29, zmm1                         // 57
    vshufi64x2   zmm23, zmm23, zmm23, 201
    vshufi64x2   zmm28, zmm28, zmm28, 210
    vpunpcklqdq  zmm1, zmm16, zmm0                          // 57
    vpsrlq       zmm2, zmm25, 10
    vpunpckhqdq  zmm16, zmm16, zmm0                         // 57
    vpshufd      zmm0, zmm2, 78
    vpunpckhqdq  zmm6, zmm2, [rip + .Licelake_gls254_buckets_c0]
    vpternlogq   zmm19, zmm16, zmm17, 150                   // 57
    vpaddq       zmm17, zmm0, zmm6
    vpaddq       zmm29, zmm29, zmm29                        // 57
    vpternlogq   zmm2, zmm25, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm0, zmm25, 54
    vpxorq       zmm16, zmm1, zmm16                         // 57
    vpternlogq   zmm17, zmm2, zmm0, 150
    vpternlogq   zmm16, zmm4, zmm29, 150                    // 57
    vpternlogq   zmm17, zmm23, zmm28, 150
    // 70: t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z
    vpclmulqdq   zmm23, zmm9, zmm25, 16
    vpaddq       zmm28, zmm19, zmm19                        // 57
    vpsrlq       zmm19, zmm19, 63                           // 57
    vpclmulqdq   zmm29, zmm9, zmm25, 1
    vpxorq       zmm28, zmm4, zmm28                         // 57
    vpxorq       zmm16, zmm16, zmm19                        // 57
    vpclmulqdq   zmm19, zmm9, zmm25, 17
    vpclmulqdq   zmm0, zmm9, zmm25, 0
    vpternlogq   zmm23, zmm19, zmm29, 150
    vpunpckhqdq  zmm29, zmm23, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm29, zmm19, zmm29
    // 71: write every bucket, and change the digit's
    vmovdqu64    zmm1, [r9 + 3328]                          // reload
    vpxorq       zmm2, zmm1, [rip + .Licelake_gls254_buckets_c12]
    vpternlogq   zmm0, zmm23, [rip + .Licelake_gls254_buckets_c10], 120 // 70
    vmovdqu64    zmm4, [r9 + 3264]                          // reload
    vpxorq       zmm6, zmm4, [rip + .Licelake_gls254_buckets_c12]
    vpsrlq       zmm19, zmm19, 63                           // 70
    vpaddq       zmm29, zmm29, zmm29                        // 70
    vpxorq       zmm19, zmm23, zmm19                        // 70
    vporq        zmm23, zmm4, zmm1
    vpunpcklqdq  zmm19, zmm21, zmm19                        // 70
    vpunpcklqdq  zmm8, zmm20, zmm3
    vpternlogq   zmm29, zmm0, zmm19, 150                    // 70
    vpunpckhqdq  zmm19, zmm20, zmm3
    vshufi64x2   zmm20, zmm29, zmm29, 201                   // 70
    vshufi64x2   zmm0, zmm29, zmm29, 210                    // 70
    vmovdqu64    zmm3, zmm8
    vpternlogq   zmm3, zmm23, [r9 + 128], 184
    vporq        zmm1, zmm6, zmm1
    vporq        zmm4, zmm4, zmm2
    vporq        zmm2, zmm6, zmm2
    vpxorq       zmm20, zmm20, zmm0                         // 70
    vmovdqu64    zmm6, zmm19
    vpternlogq   zmm6, zmm23, [r9 + 192], 184
    // 72: d = (x + B*z)^2
    vpsrlq       zmm11, zmm25, 37
    vmovdqu64    [r9 + 128], zmm3                           // 71
    vpshufd      zmm3, zmm11, 78
    vpunpckhqdq  zmm12, zmm11, [rip + .Licelake_gls254_buckets_c0]
    vmovdqu64    [r9 + 192], zmm6                           // 71
    vpaddq       zmm3, zmm3, zmm12
    vpternlogq   zmm11, zmm25, [rip + .Licelake_gls254_buckets_c10], 108
    vpsllq       zmm25, zmm25, 27
    vmovdqu64    zmm6, zmm8                                 // 71
    vpternlogq   zmm6, zmm1, [r9 + 256], 184                // 71
    vpternlogq   zmm3, zmm11, zmm25, 150
    vpxorq       zmm25, zmm9, zmm3
    vmovdqu64    zmm3, zmm19                                // 71
    vpternlogq   zmm3, zmm1, [r9 + 320], 184                // 71
    vpunpcklbw   zmm9, zmm25, zmm25
    vmovdqu64    [r9 + 256], zmm6                           // 71
    vpunpckhbw   zmm6, zmm25, zmm25
    vpshufb      zmm25, zmm25, [rip + .Licelake_gls254_buckets_c17]
    vmovdqu64    [r9 + 320], zmm3                           // 71
    vpandq       zmm3, zmm9, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm6, zmm6, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_buckets_c19], 0
    vmovdqu64    zmm9, zmm8                                 // 71
    vpternlogq   zmm9, zmm4, [r9 + 384], 184                // 71
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_buckets_c20], 0
    vmovdqu64    zmm11, zmm19                               // 71
    vpternlogq   zmm11, zmm4, [r9 + 448], 184               // 71
    vpandq       zmm25, zmm25, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    [r9 + 384], zmm9                           // 71
    vgf2p8affineqb zmm25, zmm25, [rip + .Licelake_gls254_buckets_c21], 0
    vmovdqu64    [r9 + 448], zmm11                          // 71
    vpternlogq   zmm8, zmm2, [r9 + 512], 184                // 71
    vpternlogq   zmm19, zmm2, [r9 + 576], 184               // 71
    vpternlogq   zmm25, zmm3, zmm6, 150
    // 73: y = w^2 + ut
    vpunpcklbw   zmm3, zmm17, zmm17
    vpunpckhbw   zmm6, zmm17, zmm17
    vpshufb      zmm17, zmm17, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm3, zmm3, [rip + .Licelake_gls254_buckets_c18]
    vpandq       zmm6, zmm6, [rip + .Licelake_gls254_buckets_c18]
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_buckets_c19], 0
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_buckets_c20], 0
    vmovdqu64    [r9 + 512], zmm8                           // 71
    vpandq       zmm17, zmm17, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    [r9 + 576], zmm19                          // 71
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_buckets_c21], 0
    vpternlogq   zmm17, zmm3, zmm6, 150
    // 74: write every bucket, and change the digit's
    vpunpcklqdq  zmm19, zmm27, zmm18
    vpternlogq   zmm17, zmm29, zmm0, 150                    // 73
    vpunpckhqdq  zmm18, zmm27, zmm18
    // 75: z = t^2
    vpunpcklbw   zmm27, zmm20, zmm20
    vpunpckhbw   zmm29, zmm20, zmm20
    vmovdqu64    zmm0, zmm19                                // 74
    vpternlogq   zmm0, zmm23, [r9 + 640], 184               // 74
    vpshufb      zmm3, zmm20, [rip + .Licelake_gls254_buckets_c17]
    vmovdqu64    zmm6, zmm18                                // 74
    vpternlogq   zmm6, zmm23, [r9 + 704], 184               // 74
    vpandq       zmm27, zmm27, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    [r9 + 640], zmm0                           // 74
    vgf2p8affineqb zmm27, zmm27, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm29, zmm29, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    [r9 + 704], zmm6                           // 74
    vgf2p8affineqb zmm29, zmm29, [rip + .Licelake_gls254_buckets_c20], 0
    vpandq       zmm0, zmm3, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    zmm3, zmm19                                // 74
    vpternlogq   zmm3, zmm1, [r9 + 768], 184                // 74
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_buckets_c21], 0
    vmovdqu64    zmm6, zmm18                                // 74
    vpternlogq   zmm6, zmm1, [r9 + 832], 184                // 74
    // 76: q = y*(y + (d + t))
    vpternlogq   zmm20, zmm17, zmm25, 150
    vmovdqu64    [r9 + 768], zmm3                           // 74
    // 77: give each point that is kept a lane
    vmovdqu64    zmm3, [r9 + 3008]                          // reload
    vshufi64x2   zmm3, zmm3, [r9 + 3072], 68
    vmovdqu64    [r9 + 832], zmm6                           // 74
    vpternlogq   zmm0, zmm27, zmm29, 150                    // 75
    // 78: x = d^2
    vpunpcklbw   zmm27, zmm25, zmm25
    vpunpckhbw   zmm29, zmm25, zmm25
    vpshufb      zmm25, zmm25, [rip + .Licelake_gls254_buckets_c17]
    vpandq       zmm27, zmm27, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    zmm6, zmm19                                // 74
    vpternlogq   zmm6, zmm4, [r9 + 896], 184                // 74
    vgf2p8affineqb zmm27, zmm27, [rip + .Licelake_gls254_buckets_c19], 0
    vpandq       zmm29, zmm29, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    zmm8, zmm18                                // 74
    vpternlogq   zmm8, zmm4, [r9 + 960], 184                // 74
    vgf2p8affineqb zmm29, zmm29, [rip + .Licelake_gls254_buckets_c20], 0
    vmovdqu64    [r9 + 896], zmm6                           // 74
    vpandq       zmm25, zmm25, [rip + .Licelake_gls254_buckets_c18]
    vmovdqu64    [r9 + 960], zmm8                           // 74
    vgf2p8affineqb zmm25, zmm25, [rip + .Licelake_gls254_buckets_c21], 0
    vpternlogq   zmm19, zmm2, [r9 + 1024], 184              // 74
    vpternlogq   zmm18, zmm2, [r9 + 1088], 184              // 74
    vshufi64x2   zmm24, zmm26, zmm24, 68                    // 77
    vmovdqu64    [r9 + 1024], zmm19                         // 74
    vmovdqu64    zmm19, [r9 + 2880]                         // reload
    vshufi64x2   zmm19, zmm19, [r9 + 3200], 68              // 77
    vpternlogq   zmm25, zmm27, zmm29, 150
    vpclmulqdq   zmm26, zmm17, zmm20, 16                    // 76
    vmovdqu64    [r9 + 1088], zmm18                         // 74
    // 79: w = u*(q + z) + u^2*q + B^2*z
    vpsrlq       zmm18, zmm0, 10
    vpclmulqdq   zmm27, zmm17, zmm20, 1                     // 76
    // 80: write every bucket, and change the digit's
    vmovdqu64    zmm29, zmm5
    vpternlogq   zmm29, zmm23, [r9 + 1152], 184
    vshufi64x2   zmm31, zmm31, zmm7, 68                     // 77
    vpclmulqdq   zmm6, zmm17, zmm20, 17                     // 76
    vmovdqu64    zmm7, [r9 + 2816]                          // reload
    vshufi64x2   zmm7, zmm7, [r9 + 2944], 68                // 77
    vmovdqu64    zmm8, zmm10
    vpternlogq   zmm8, zmm23, [r9 + 1216], 184
    vpclmulqdq   zmm17, zmm17, zmm20, 0                     // 76
    vmovdqu64    [r9 + 1152], zmm29
    vpshufd      zmm20, zmm18, 78                           // 79
    vmovdqu64    [r9 + 1216], zmm8
    vpunpckhqdq  zmm29, zmm18, [rip + .Licelake_gls254_buckets_c0] // 79
    // 76: q = y*(y + (d + t))
    vpternlogq   zmm26, zmm6, zmm27, 150
    vpsrlq       zmm27, zmm6, 63
    vpunpckhqdq  zmm8, zmm26, [rip + .Licelake_gls254_buckets_c0]
    vpxorq       zmm27, zmm26, zmm27
    vpxorq       zmm6, zmm6, zmm8
    vpternlogq   zmm17, zmm26, [rip + .Licelake_gls254_buckets_c10], 120
    vpunpcklqdq  zmm26, zmm21, zmm27
    vmovdqu64    zmm27, zmm5                                // 80
    vpternlogq   zmm27, zmm1, [r9 + 1280], 184              // 80
    vpaddq       zmm6, zmm6, zmm6
    vmovdqu64    zmm8, zmm10                                // 80
    vpternlogq   zmm8, zmm1, [r9 + 1344], 184               // 80
    vpternlogq   zmm6, zmm17, zmm26, 150
    vmovdqu64    [r9 + 1280], zmm27                         // 80
    vpxorq       zmm17, zmm6, zmm0                          // 79
    vshufi64x2   zmm26, zmm6, zmm6, 210                     // 79
    vshufi64x2   zmm17, zmm17, zmm17, 201                   // 79
    vmovdqu64    [r9 + 1344], zmm8                          // 80
    vpaddq       zmm20, zmm20, zmm29                        // 79
    // 80: write every bucket, and change the digit's
    vmovdqu64    zmm27, zmm5
    vpternlogq   zmm27, zmm4, [r9 + 1408], 184
    vmovdqu64    zmm29, zmm10
    vpternlogq   zmm29, zmm4, [r9 + 1472], 184
    vpternlogq   zmm18, zmm0, [rip + .Licelake_gls254_buckets_c10], 108 // 79
    vmovdqu64    [r9 + 1408], zmm27
    vpsllq       zmm27, zmm0, 54                            // 79
    vmovdqu64    [r9 + 1472], zmm29
    vpternlogq   zmm20, zmm18, zmm27, 150                   // 79
    vpternlogq   zmm5, zmm2, [r9 + 1536], 184
    vpternlogq   zmm20, zmm17, zmm26, 150                   // 79
    vpternlogq   zmm10, zmm2, [r9 + 1600], 184
    vshufi64x2   zmm17, zmm3, zmm24, 136                    // 77
    vmovdqu64    [r9 + 1536], zmm5
    vshufi64x2   zmm18, zmm3, zmm24, 221                    // 77
    vmovdqu64    [r9 + 1600], zmm10
    // 81: write every bucket, and change the digit's
    vpunpcklqdq  zmm24, zmm28, zmm16
    vshufi64x2   zmm26, zmm19, zmm31, 136                   // 77
    vpunpckhqdq  zmm16, zmm28, zmm16
    vshufi64x2   zmm19, zmm19, zmm31, 221                   // 77
    vmovdqu64    zmm27, zmm24
    vpternlogq   zmm27, zmm23, [r9 + 1664], 184
    vmovdqu64    zmm28, [r9 + 3456]                         // reload
    vshufi64x2   zmm28, zmm28, zmm30, 68                    // 77
    vpternlogq   zmm23, zmm16, [r9 + 1728], 172
    vmovdqu64    zmm29, [r9 + 2752]                         // reload
    vshufi64x2   zmm29, zmm29, [r9 + 3136], 102             // 77
    vmovdqu64    [r9 + 1664], zmm27
    vmovdqu64    zmm27, [r9 + 3392]                         // reload
    vshufi64x2   zmm22, zmm27, zmm22, 102                   // 77
    vmovdqu64    [r9 + 1728], zmm23
    // 82: extended.s = (w + x)^2
    vpxorq       zmm23, zmm26, zmm17
    vmovdqu64    zmm26, zmm24                               // 81
    vpternlogq   zmm26, zmm1, [r9 + 1792], 184              // 81
    vshufi64x2   zmm27, zmm7, zmm28, 136                    // 77
    vshufi64x2   zmm28, zmm7, zmm28, 221                    // 77
    vpternlogq   zmm1, zmm16, [r9 + 1856], 172              // 81
    vpxorq       zmm19, zmm19, zmm18
    vshufi64x2   zmm30, zmm29, zmm22, 136                   // 77
    vshufi64x2   zmm22, zmm29, zmm22, 221                   // 77
    vmovdqu64    [r9 + 1792], zmm26                         // 81
    vpunpcklqdq  zmm26, zmm23, zmm19
    vpunpckhqdq  zmm19, zmm23, zmm19
    vmovdqu64    [r9 + 1856], zmm1                          // 81
    vpsrlq       zmm23, zmm19, 32
    vmovdqu64    zmm29, zmm24                               // 81
    vpternlogq   zmm29, zmm4, [r9 + 1920], 184              // 81
    vpxorq       zmm19, zmm19, zmm23
    vpternlogq   zmm4, zmm16, [r9 + 1984], 172              // 81
    vpsllq       zmm23, zmm19, 32
    vmovdqu64    [r9 + 1920], zmm29                         // 81
    vpxorq       zmm23, zmm26, zmm23
    vmovdqu64    [r9 + 1984], zmm4                          // 81
    vgf2p8affineqb zmm26, zmm23, [rip + .Licelake_gls254_buckets_c13], 0
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_buckets_c14], 0
    vgf2p8affineqb zmm29, zmm19, [rip + .Licelake_gls254_buckets_c15], 0
    vpternlogq   zmm24, zmm2, [r9 + 2048], 184              // 81
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_buckets_c16], 0
    vpternlogq   zmm16, zmm2, [r9 + 2112], 184              // 81
    vmovdqu64    [r9 + 2048], zmm24                         // 81
    vpxorq       zmm24, zmm26, zmm29
    vmovdqu64    [r9 + 2112], zmm16                         // 81
    vpxorq       zmm16, zmm23, zmm19
    // 83: the points that were kept wait for the next round, with their digits
    vmovdqu64    [r9 + 2176], zmm27
    vpunpcklbw   zmm19, zmm24, zmm16                        // 82
    vpunpckhbw   zmm16, zmm24, zmm16                        // 82
    vmovdqu64    [r9 + 2240], zmm28
    vpxorq       zmm19, zmm19, zmm16                        // 82
    vmovdqu64    [r9 + 2304], zmm19
    vmovdqu64    [r9 + 2368], zmm16
    vmovdqu64    [r9 + 2432], zmm17
    vmovdqu64    [r9 + 2496], zmm18
    vmovdqu64    [r9 + 2560], zmm30
    vmovdqu64    [r9 + 2624], zmm22
    vmovdqu64    zmm16, [r9]
    vmovdqu64    [r9 + 2688], zmm16
    vmovdqu64    zmm16, [r9]
    vpsrlq       zmm16, zmm16, 8
    vmovdqu64    zmm17, [r9 + 64]
    vpsllq       zmm18, zmm17, 56
    vpsrlq       zmm17, zmm17, 8
    vpxorq       zmm16, zmm16, zmm18
    vmovdqu64    [r9], zmm16
    vmovdqu64    [r9 + 64], zmm17
    vmovdqu64    zmm17, zmm25
    vmovdqu64    zmm16, zmm0
    vmovdqu64    zmm18, zmm20
    dec          rax
    jnz          21b
    mov          eax, 2
    mov          r10, rax
22:
    mov          r11, rax
23:
    // 84: the even lanes of the first two in the queue, and the odd ones
    vmovdqu64    zmm16, [r9 + 128]
    vshufi64x2   zmm17, zmm16, [r9 + 256], 136
    vmovdqu64    zmm18, [r9 + 192]
    vshufi64x2   zmm19, zmm18, [r9 + 320], 136
    vmovdqu64    zmm20, [r9 + 640]
    vshufi64x2   zmm21, zmm20, [r9 + 768], 136
    vmovdqu64    zmm22, [r9 + 704]
    vshufi64x2   zmm23, zmm22, [r9 + 832], 136
    vmovdqu64    zmm24, [r9 + 1152]
    vshufi64x2   zmm25, zmm24, [r9 + 1280], 136
    vmovdqu64    zmm26, [r9 + 1216]
    vshufi64x2   zmm27, zmm26, [r9 + 1344], 136
    vmovdqu64    zmm28, [r9 + 1664]
    vshufi64x2   zmm29, zmm28, [r9 + 1792], 136
    vmovdqu64    zmm30, [r9 + 1728]
    vshufi64x2   zmm31, zmm30, [r9 + 1856], 136
    vshufi64x2   zmm16, zmm16, [r9 + 256], 221
    vshufi64x2   zmm18, zmm18, [r9 + 320], 221
    vshufi64x2   zmm20, zmm20, [r9 + 768], 221
    vshufi64x2   zmm22, zmm22, [r9 + 832], 221
    vshufi64x2   zmm24, zmm24, [r9 + 1280], 221
    vshufi64x2   zmm26, zmm26, [r9 + 1344], 221
    vshufi64x2   zmm28, zmm28, [r9 + 1792], 221
    vshufi64x2   zmm30, zmm30, [r9 + 1856], 221
    // 85: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  zmm0, zmm17, zmm16
    vpunpckhqdq  zmm1, zmm17, zmm16
    vpunpcklqdq  zmm2, zmm19, zmm18
    vpxorq       zmm0, zmm0, zmm1
    vpunpckhqdq  zmm1, zmm19, zmm18
    vpxorq       zmm3, zmm17, zmm19
    vpxorq       zmm1, zmm2, zmm1
    vpxorq       zmm2, zmm16, zmm18
    vpxorq       zmm4, zmm0, zmm1
    vpclmulqdq   zmm5, zmm17, zmm16, 0
    vpunpcklqdq  zmm6, zmm25, zmm24
    vpunpckhqdq  zmm7, zmm25, zmm24
    vpclmulqdq   zmm8, zmm19, zmm18, 0
    vpxorq       zmm6, zmm6, zmm7
    vpunpcklqdq  zmm7, zmm27, zmm26
    vpclmulqdq   zmm9, zmm3, zmm2, 0
    vpunpckhqdq  zmm10, zmm27, zmm26
    vpxorq       zmm11, zmm25, zmm27
    vpclmulqdq   zmm16, zmm17, zmm16, 17
    vpxorq       zmm17, zmm5, zmm8
    vpxorq       zmm7, zmm7, zmm10
    vpclmulqdq   zmm18, zmm19, zmm18, 17
    vpxorq       zmm19, zmm5, zmm9
    vpxorq       zmm5, zmm6, zmm7
    vpclmulqdq   zmm2, zmm3, zmm2, 17
    vpunpcklqdq  zmm3, zmm17, zmm19
    vpunpckhqdq  zmm17, zmm17, zmm19
    vpclmulqdq   zmm19, zmm0, zmm0, 16
    vpxorq       zmm18, zmm16, zmm18
    vpxorq       zmm0, zmm24, zmm26
    vpclmulqdq   zmm1, zmm1, zmm1, 16
    vpxorq       zmm16, zmm16, zmm2
    vpclmulqdq   zmm2, zmm4, zmm4, 16
    vpunpcklqdq  zmm4, zmm18, zmm16
    vpunpckhqdq  zmm16, zmm18, zmm16
    vpclmulqdq   zmm18, zmm25, zmm24, 0
    vpxorq       zmm1, zmm19, zmm1
    vpaddq       zmm16, zmm16, zmm16
    vpclmulqdq   zmm8, zmm27, zmm26, 0
    vpxorq       zmm19, zmm19, zmm2
    vpunpcklqdq  zmm2, zmm1, zmm19
    vpunpckhqdq  zmm19, zmm1, zmm19
    vpclmulqdq   zmm1, zmm11, zmm0, 0
    vpternlogq   zmm17, zmm19, zmm4, 150
    vpxorq       zmm19, zmm2, zmm19
    vpaddq       zmm2, zmm17, zmm17
    vpternlogq   zmm19, zmm3, zmm16, 150
    vpsrlq       zmm16, zmm17, 63
    vpxorq       zmm17, zmm18, zmm8
    vpxorq       zmm16, zmm19, zmm16
    vpclmulqdq   zmm19, zmm25, zmm24, 17
    vpxorq       zmm18, zmm18, zmm1
    vpsrlq       zmm24, zmm16, 32
    vpclmulqdq   zmm25, zmm27, zmm26, 17
    vpunpcklqdq  zmm26, zmm17, zmm18
    vpunpckhqdq  zmm17, zmm17, zmm18
    vpclmulqdq   zmm18, zmm11, zmm0, 17
    vpxorq       zmm16, zmm16, zmm24
    // 86: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm24, zmm21, zmm29
    // 85: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   zmm27, zmm6, zmm6, 16
    vpxorq       zmm25, zmm19, zmm25
    vpsllq       zmm0, zmm16, 32
    vpclmulqdq   zmm1, zmm7, zmm7, 16
    vpxorq       zmm18, zmm19, zmm18
    vpternlogq   zmm0, zmm3, zmm2, 150
    vpclmulqdq   zmm19, zmm5, zmm5, 16
    vpunpcklqdq  zmm2, zmm25, zmm18
    vpunpckhqdq  zmm18, zmm25, zmm18
    vgf2p8affineqb zmm25, zmm0, [rip + .Licelake_gls254_buckets_c13], 0
    vpaddq       zmm18, zmm18, zmm18
    vpxorq       zmm1, zmm27, zmm1
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_buckets_c14], 0
    vgf2p8affineqb zmm3, zmm16, [rip + .Licelake_gls254_buckets_c15], 0
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_buckets_c16], 0
    vpxorq       zmm19, zmm27, zmm19
    vpxorq       zmm27, zmm23, zmm31                        // 86
    vpunpcklqdq  zmm4, zmm1, zmm19
    vpunpckhqdq  zmm19, zmm1, zmm19
    vpxorq       zmm25, zmm25, zmm3
    vpternlogq   zmm17, zmm19, zmm2, 150
    vpxorq       zmm19, zmm4, zmm19
    vpaddq       zmm1, zmm17, zmm17
    vpternlogq   zmm19, zmm26, zmm18, 150
    vpsrlq       zmm17, zmm17, 63
    vpxorq       zmm16, zmm0, zmm16
    vpxorq       zmm17, zmm19, zmm17
    vpunpcklbw   zmm18, zmm25, zmm16
    vpunpckhbw   zmm16, zmm25, zmm16
    vpsrlq       zmm19, zmm17, 32
    vpxorq       zmm18, zmm18, zmm16
    vpxorq       zmm17, zmm17, zmm19
    vpunpcklqdq  zmm19, zmm18, zmm16
    vpunpckhqdq  zmm16, zmm18, zmm16
    vpsllq       zmm18, zmm19, 27
    vpsrlq       zmm25, zmm16, 37
    vpsllq       zmm0, zmm16, 27
    vpaddq       zmm2, zmm25, zmm25
    vpsrlq       zmm3, zmm19, 37
    vpternlogq   zmm2, zmm19, zmm18, 150
    vpxorq       zmm18, zmm3, zmm25
    vpsllq       zmm19, zmm17, 32
    vpternlogq   zmm18, zmm16, zmm0, 150
    vpternlogq   zmm19, zmm26, zmm1, 150
    vgf2p8affineqb zmm16, zmm17, [rip + .Licelake_gls254_buckets_c15], 0
    vgf2p8affineqb zmm25, zmm19, [rip + .Licelake_gls254_buckets_c13], 0
    vgf2p8affineqb zmm19, zmm19, [rip + .Licelake_gls254_buckets_c14], 0
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_buckets_c16], 0
    vpxorq       zmm26, zmm20, zmm28                        // 86
    vpxorq       zmm0, zmm22, zmm30                         // 86
    vpunpcklqdq  zmm1, zmm21, zmm20                         // 86
    vpxorq       zmm16, zmm25, zmm16
    vpunpckhqdq  zmm25, zmm21, zmm20                        // 86
    vpxorq       zmm17, zmm19, zmm17
    vpxorq       zmm19, zmm1, zmm25                         // 86
    vpunpcklbw   zmm25, zmm16, zmm17
    vpunpckhbw   zmm16, zmm16, zmm17
    vpunpcklqdq  zmm17, zmm23, zmm22                        // 86
    vpxorq       zmm25, zmm25, zmm16
    vpunpckhqdq  zmm1, zmm23, zmm22                         // 86
    vpunpcklqdq  zmm3, zmm25, zmm16
    vpunpckhqdq  zmm16, zmm25, zmm16
    vpsllq       zmm25, zmm3, 27
    vpsrlq       zmm4, zmm16, 37
    vpsllq       zmm5, zmm16, 27
    vpaddq       zmm6, zmm4, zmm4
    vpsrlq       zmm7, zmm3, 37
    vpternlogq   zmm6, zmm3, zmm25, 150
    vpxorq       zmm25, zmm7, zmm4
    vpxorq       zmm17, zmm17, zmm1                         // 86
    vpternlogq   zmm25, zmm16, zmm5, 150
    // 86: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm16, zmm19, zmm17
    vpxorq       zmm1, zmm21, zmm23
    vpxorq       zmm3, zmm20, zmm22
    vpclmulqdq   zmm4, zmm21, zmm20, 0
    vpunpcklqdq  zmm5, zmm24, zmm26
    vpunpckhqdq  zmm7, zmm24, zmm26
    vpclmulqdq   zmm8, zmm23, zmm22, 0
    vpxorq       zmm5, zmm5, zmm7
    vpunpcklqdq  zmm7, zmm27, zmm0
    vpclmulqdq   zmm9, zmm1, zmm3, 0
    vpunpckhqdq  zmm10, zmm27, zmm0
    vpxorq       zmm11, zmm24, zmm27
    vpclmulqdq   zmm20, zmm21, zmm20, 17
    vpxorq       zmm21, zmm4, zmm8
    vpxorq       zmm7, zmm7, zmm10
    vpclmulqdq   zmm22, zmm23, zmm22, 17
    vpxorq       zmm23, zmm4, zmm9
    vpxorq       zmm4, zmm5, zmm7
    vpclmulqdq   zmm1, zmm1, zmm3, 17
    vpunpcklqdq  zmm3, zmm21, zmm23
    vpunpckhqdq  zmm21, zmm21, zmm23
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpxorq       zmm22, zmm20, zmm22
    vpxorq       zmm23, zmm26, zmm0
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm20, zmm20, zmm1
    vpunpcklqdq  zmm1, zmm29, zmm28
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm8, zmm22, zmm20
    vpunpckhqdq  zmm20, zmm22, zmm20
    vpclmulqdq   zmm22, zmm24, zmm26, 0
    vpxorq       zmm17, zmm19, zmm17
    vpaddq       zmm20, zmm20, zmm20
    vpclmulqdq   zmm9, zmm27, zmm0, 0
    vpxorq       zmm16, zmm19, zmm16
    vpunpckhqdq  zmm19, zmm29, zmm28
    vpunpcklqdq  zmm10, zmm17, zmm16
    vpunpckhqdq  zmm16, zmm17, zmm16
    vpclmulqdq   zmm17, zmm11, zmm23, 0
    vpternlogq   zmm21, zmm16, zmm8, 150
    vpxorq       zmm16, zmm10, zmm16
    vpaddq       zmm8, zmm21, zmm21
    vpternlogq   zmm16, zmm3, zmm20, 150
    vpxorq       zmm20, zmm3, zmm8
    vpsrlq       zmm21, zmm21, 63
    vpxorq       zmm3, zmm22, zmm9
    vpxorq       zmm16, zmm16, zmm21
    vpxorq       zmm17, zmm22, zmm17
    vpclmulqdq   zmm21, zmm24, zmm26, 17
    vpunpcklqdq  zmm22, zmm3, zmm17
    vpunpckhqdq  zmm17, zmm3, zmm17
    vpclmulqdq   zmm24, zmm27, zmm0, 17
    vpxorq       zmm19, zmm1, zmm19
    vpunpcklqdq  zmm26, zmm31, zmm30
    vpclmulqdq   zmm23, zmm11, zmm23, 17
    vpunpckhqdq  zmm27, zmm31, zmm30
    vpxorq       zmm0, zmm29, zmm31
    vpclmulqdq   zmm1, zmm5, zmm5, 16
    vpxorq       zmm24, zmm21, zmm24
    vpxorq       zmm26, zmm26, zmm27
    vpclmulqdq   zmm27, zmm7, zmm7, 16
    vpxorq       zmm21, zmm21, zmm23
    vpxorq       zmm23, zmm19, zmm26
    vpclmulqdq   zmm3, zmm4, zmm4, 16
    vpunpcklqdq  zmm4, zmm24, zmm21
    vpunpckhqdq  zmm21, zmm24, zmm21
    vpxorq       zmm24, zmm28, zmm30
    vpaddq       zmm21, zmm21, zmm21
    vpxorq       zmm27, zmm1, zmm27
    vpclmulqdq   zmm5, zmm29, zmm28, 0
    // 87: z = f + g
    vpxorq       zmm7, zmm2, zmm6
    // 86: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm1, zmm1, zmm3
    vpclmulqdq   zmm3, zmm31, zmm30, 0
    vpunpcklqdq  zmm8, zmm27, zmm1
    vpunpckhqdq  zmm27, zmm27, zmm1
    vpclmulqdq   zmm1, zmm0, zmm24, 0
    vpternlogq   zmm17, zmm27, zmm4, 150
    vpxorq       zmm27, zmm8, zmm27
    vpaddq       zmm4, zmm17, zmm17
    vpternlogq   zmm27, zmm22, zmm21, 150
    vpxorq       zmm21, zmm22, zmm4
    vpsrlq       zmm17, zmm17, 63
    vpxorq       zmm22, zmm5, zmm3
    vpxorq       zmm17, zmm27, zmm17
    vpxorq       zmm27, zmm5, zmm1
    vpclmulqdq   zmm28, zmm29, zmm28, 17
    vpunpcklqdq  zmm29, zmm22, zmm27
    vpunpckhqdq  zmm22, zmm22, zmm27
    vpclmulqdq   zmm27, zmm31, zmm30, 17
    // 88: x = d + ss
    vpxorq       zmm30, zmm21, zmm20
    vpxorq       zmm31, zmm17, zmm16
    vpclmulqdq   zmm24, zmm0, zmm24, 17                     // 86
    vpxorq       zmm0, zmm18, zmm25                         // 87
    // 89: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm1, zmm6, zmm25
    vpclmulqdq   zmm19, zmm19, zmm19, 16                    // 86
    vpxorq       zmm27, zmm28, zmm27                        // 86
    vpxorq       zmm3, zmm2, zmm18
    // 86: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   zmm26, zmm26, zmm26, 16
    vpxorq       zmm24, zmm28, zmm24
    vpclmulqdq   zmm23, zmm23, zmm23, 16
    vpunpcklqdq  zmm28, zmm27, zmm24
    vpunpckhqdq  zmm24, zmm27, zmm24
    vpaddq       zmm24, zmm24, zmm24
    vpxorq       zmm26, zmm19, zmm26
    vpxorq       zmm19, zmm19, zmm23
    vpunpcklqdq  zmm23, zmm26, zmm19
    vpunpckhqdq  zmm19, zmm26, zmm19
    vpternlogq   zmm22, zmm19, zmm28, 150
    vpxorq       zmm19, zmm23, zmm19
    vpaddq       zmm23, zmm22, zmm22
    vpternlogq   zmm19, zmm29, zmm24, 150
    vpxorq       zmm23, zmm29, zmm23
    vpsrlq       zmm22, zmm22, 63
    vpxorq       zmm19, zmm19, zmm22
    // 90: e = (u + 1)*tt
    vpunpcklqdq  zmm22, zmm23, zmm19
    vpunpckhqdq  zmm19, zmm23, zmm19
    vpxorq       zmm19, zmm22, zmm19
    // 89: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm23, zmm19, zmm22
    vpunpckhqdq  zmm19, zmm19, zmm22
    vpxorq       zmm20, zmm20, zmm23
    vpxorq       zmm16, zmm16, zmm19
    vpxorq       zmm21, zmm21, zmm23
    vpxorq       zmm17, zmm17, zmm19
    vpunpcklqdq  zmm19, zmm20, zmm6
    vpunpckhqdq  zmm22, zmm20, zmm6
    vpunpcklqdq  zmm23, zmm16, zmm25
    vpxorq       zmm19, zmm19, zmm22
    vpunpckhqdq  zmm22, zmm16, zmm25
    vpxorq       zmm24, zmm20, zmm16
    vpxorq       zmm22, zmm23, zmm22
    vpclmulqdq   zmm23, zmm20, zmm6, 0
    vpxorq       zmm26, zmm19, zmm22
    vpunpcklqdq  zmm27, zmm21, zmm2
    vpclmulqdq   zmm20, zmm20, zmm6, 17
    vpunpckhqdq  zmm28, zmm21, zmm2
    vpunpcklqdq  zmm29, zmm17, zmm18
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpxorq       zmm27, zmm27, zmm28
    vpunpckhqdq  zmm28, zmm17, zmm18
    vpclmulqdq   zmm4, zmm16, zmm25, 0
    vpxorq       zmm28, zmm29, zmm28
    vpxorq       zmm29, zmm21, zmm17
    vpclmulqdq   zmm16, zmm16, zmm25, 17
    vpxorq       zmm25, zmm27, zmm28
    vpunpcklqdq  zmm5, zmm30, zmm7
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpunpckhqdq  zmm6, zmm30, zmm7
    vpunpcklqdq  zmm8, zmm31, zmm0
    vpclmulqdq   zmm9, zmm24, zmm1, 0
    vpxorq       zmm5, zmm5, zmm6
    vpunpckhqdq  zmm6, zmm31, zmm0
    vpclmulqdq   zmm24, zmm24, zmm1, 17
    vpxorq       zmm1, zmm8, zmm6
    vpxorq       zmm6, zmm30, zmm31
    vpclmulqdq   zmm26, zmm26, zmm26, 16
    vpxorq       zmm8, zmm5, zmm1
    vpxorq       zmm10, zmm7, zmm0
    vpclmulqdq   zmm11, zmm21, zmm2, 0
    // 91: the others move up, and the sum joins them
    vmovdqu64    zmm12, [r9 + 384]
    vmovdqu64    [r9 + 128], zmm12
    vpclmulqdq   zmm21, zmm21, zmm2, 17                     // 89
    vmovdqu64    zmm2, [r9 + 448]
    vmovdqu64    [r9 + 192], zmm2
    vpclmulqdq   zmm27, zmm27, zmm27, 16                    // 89
    vmovdqu64    zmm2, [r9 + 896]
    vmovdqu64    [r9 + 640], zmm2
    vpclmulqdq   zmm2, zmm17, zmm18, 0                      // 89
    vpxorq       zmm21, zmm11, zmm21                        // 89
    vmovdqu64    zmm12, [r9 + 960]
    vmovdqu64    [r9 + 704], zmm12
    // 89: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   zmm17, zmm17, zmm18, 17
    vpxorq       zmm18, zmm11, zmm27
    vpternlogq   zmm21, zmm23, zmm20, 150
    vpclmulqdq   zmm20, zmm28, zmm28, 16
    vpternlogq   zmm18, zmm23, zmm19, 150
    vmovdqu64    zmm19, [r9 + 1408]                         // 91
    vmovdqu64    [r9 + 1152], zmm19                         // 91
    vpclmulqdq   zmm19, zmm29, zmm3, 0
    vpxorq       zmm17, zmm2, zmm17
    vpunpcklqdq  zmm23, zmm21, zmm18
    vpclmulqdq   zmm27, zmm29, zmm3, 17
    vpxorq       zmm20, zmm2, zmm20
    vpternlogq   zmm17, zmm4, zmm16, 150
    vpclmulqdq   zmm16, zmm25, zmm25, 16
    vpternlogq   zmm20, zmm4, zmm22, 150
    vpunpckhqdq  zmm18, zmm21, zmm18
    vpunpcklqdq  zmm21, zmm17, zmm20
    vpunpckhqdq  zmm17, zmm17, zmm20
    vpxorq       zmm20, zmm19, zmm27
    vpaddq       zmm17, zmm17, zmm17
    vpternlogq   zmm20, zmm9, zmm24, 150
    vpclmulqdq   zmm22, zmm30, zmm7, 0
    vpxorq       zmm16, zmm19, zmm16
    vmovdqu64    zmm19, [r9 + 1472]                         // 91
    vmovdqu64    [r9 + 1216], zmm19                         // 91
    vpternlogq   zmm16, zmm9, zmm26, 150
    vpclmulqdq   zmm19, zmm30, zmm7, 17
    vpunpcklqdq  zmm24, zmm20, zmm16
    vpunpckhqdq  zmm16, zmm20, zmm16
    vpclmulqdq   zmm20, zmm5, zmm5, 16
    vpternlogq   zmm18, zmm16, zmm21, 150
    vpxorq       zmm16, zmm24, zmm16
    vpaddq       zmm21, zmm18, zmm18
    vpternlogq   zmm16, zmm23, zmm17, 150
    vpxorq       zmm17, zmm23, zmm21
    vpsrlq       zmm18, zmm18, 63
    vpxorq       zmm19, zmm22, zmm19
    vpxorq       zmm16, zmm16, zmm18
    vpxorq       zmm18, zmm22, zmm20
    vpclmulqdq   zmm20, zmm31, zmm0, 0
    vpunpcklqdq  zmm21, zmm19, zmm18
    vpunpckhqdq  zmm18, zmm19, zmm18
    vpclmulqdq   zmm19, zmm31, zmm0, 17
    vmovdqu64    zmm22, [r9 + 1920]                         // 91
    vmovdqu64    [r9 + 1664], zmm22                         // 91
    vpunpcklqdq  zmm22, zmm30, zmm31                        // 91
    vpclmulqdq   zmm23, zmm1, zmm1, 16
    vmovdqu64    zmm24, [r9 + 1984]                         // 91
    vmovdqu64    [r9 + 1728], zmm24                         // 91
    vpunpckhqdq  zmm24, zmm30, zmm31                        // 91
    vpclmulqdq   zmm25, zmm6, zmm10, 0
    vpxorq       zmm19, zmm20, zmm19
    vmovdqu64    zmm26, [r9 + 512]                          // 91
    vmovdqu64    [r9 + 256], zmm26                          // 91
    vpclmulqdq   zmm26, zmm6, zmm10, 17
    vpxorq       zmm20, zmm20, zmm23
    vmovdqu64    zmm23, [r9 + 576]                          // 91
    vmovdqu64    [r9 + 320], zmm23                          // 91
    vpclmulqdq   zmm23, zmm8, zmm8, 16
    vpunpcklqdq  zmm27, zmm19, zmm20
    vpunpckhqdq  zmm19, zmm19, zmm20
    vmovdqu64    zmm20, [r9 + 1024]                         // 91
    vmovdqu64    [r9 + 768], zmm20                          // 91
    vpaddq       zmm19, zmm19, zmm19
    vpxorq       zmm20, zmm25, zmm26
    // 91: the others move up, and the sum joins them
    vmovdqu64    zmm26, [r9 + 1088]
    vmovdqu64    [r9 + 832], zmm26
    vpunpcklqdq  zmm26, zmm17, zmm16
    vmovdqu64    zmm28, [r9 + 1536]
    vmovdqu64    [r9 + 1280], zmm28
    vpxorq       zmm23, zmm25, zmm23                        // 89
    vmovdqu64    zmm25, [r9 + 1600]
    vmovdqu64    [r9 + 1344], zmm25
    vpunpcklqdq  zmm25, zmm20, zmm23                        // 89
    vpunpckhqdq  zmm20, zmm20, zmm23                        // 89
    vmovdqu64    zmm23, [r9 + 2048]
    vmovdqu64    [r9 + 1792], zmm23
    // 89: s, t = (ss + e)*g + (d + e)*f, x*z
    vpternlogq   zmm18, zmm20, zmm27, 150
    vpxorq       zmm20, zmm25, zmm20
    vpaddq       zmm23, zmm18, zmm18
    vpternlogq   zmm20, zmm21, zmm19, 150
    vpxorq       zmm19, zmm21, zmm23
    vpsrlq       zmm18, zmm18, 63
    vmovdqu64    zmm21, [r9 + 2112]                         // 91
    vmovdqu64    [r9 + 1856], zmm21                         // 91
    vpxorq       zmm18, zmm20, zmm18
    // 91: the others move up, and the sum joins them
    vmovdqu64    [r9 + 384], zmm22
    vpunpckhqdq  zmm16, zmm17, zmm16
    vmovdqu64    [r9 + 448], zmm24
    vpunpcklqdq  zmm17, zmm7, zmm0
    vmovdqu64    [r9 + 896], zmm26
    vpunpckhqdq  zmm20, zmm7, zmm0
    vmovdqu64    [r9 + 960], zmm16
    vpunpcklqdq  zmm21, zmm19, zmm18
    vmovdqu64    [r9 + 1408], zmm17
    vpunpckhqdq  zmm18, zmm19, zmm18
    vmovdqu64    [r9 + 1472], zmm20
    vmovdqu64    [r9 + 1920], zmm21
    vmovdqu64    [r9 + 1984], zmm18
    vmovdqu64    [r9 + 512], zmm22
    vmovdqu64    [r9 + 576], zmm24
    vmovdqu64    [r9 + 1024], zmm26
    vmovdqu64    [r9 + 1088], zmm16
    vmovdqu64    [r9 + 1536], zmm17
    vmovdqu64    [r9 + 1600], zmm20
    vmovdqu64    [r9 + 2048], zmm21
    vmovdqu64    [r9 + 2112], zmm18
    dec          r11
    jnz          23b
    // 92: the sums of this level lead the queue
    vmovdqu64    zmm16, [r9 + 384]
    vmovdqu64    [r9 + 256], zmm16
    shr          rax, 1
    vmovdqu64    zmm16, [r9 + 448]
    vmovdqu64    [r9 + 320], zmm16
    vmovdqu64    zmm16, [r9 + 896]
    vmovdqu64    [r9 + 768], zmm16
    vmovdqu64    zmm16, [r9 + 960]
    vmovdqu64    [r9 + 832], zmm16
    vmovdqu64    zmm16, [r9 + 1408]
    vmovdqu64    [r9 + 1280], zmm16
    vmovdqu64    zmm16, [r9 + 1472]
    vmovdqu64    [r9 + 1344], zmm16
    vmovdqu64    zmm16, [r9 + 1920]
    vmovdqu64    [r9 + 1792], zmm16
    vmovdqu64    zmm16, [r9 + 1984]
    vmovdqu64    [r9 + 1856], zmm16
    dec          r10
    jnz          22b
    // 93: take each bucket from its lane
    vmovdqu64    zmm16, [r9 + 256]
    vextracti32x4 xmm17, zmm16, 1
    vmovdqu64    zmm18, [r9 + 320]
    vextracti32x4 xmm19, zmm18, 1
    vmovdqu64    zmm20, [r9 + 768]
    vextracti32x4 xmm21, zmm20, 1
    vmovdqu64    zmm22, [r9 + 832]
    vextracti32x4 xmm23, zmm22, 1
    vmovdqu64    zmm24, [r9 + 1280]
    vextracti32x4 xmm25, zmm24, 1
    vmovdqu64    zmm26, [r9 + 1344]
    vextracti32x4 xmm27, zmm26, 1
    vmovdqu64    zmm28, [r9 + 1792]
    vextracti32x4 xmm29, zmm28, 1
    vmovdqu64    zmm30, [r9 + 1856]
    vextracti32x4 xmm31, zmm30, 1
    vextracti32x4 xmm0, zmm16, 2
    vextracti32x4 xmm1, zmm18, 2
    vextracti32x4 xmm2, zmm20, 2
    vextracti32x4 xmm3, zmm22, 2
    vextracti32x4 xmm4, zmm24, 2
    vextracti32x4 xmm5, zmm26, 2
    vextracti32x4 xmm6, zmm28, 2
    vextracti32x4 xmm7, zmm30, 2
    vextracti32x4 xmm8, zmm16, 3
    vextracti32x4 xmm9, zmm18, 3
    vextracti32x4 xmm10, zmm20, 3
    vextracti32x4 xmm11, zmm22, 3
    vextracti32x4 xmm12, zmm24, 3
    vextracti32x4 xmm13, zmm26, 3
    vextracti32x4 xmm14, zmm28, 3
    vextracti32x4 xmm15, zmm30, 3
    // 94: t = conj(p.t)
    vmovdqu      [r9 + 2752], xmm15                         // spill
    vpxor        xmm15, xmm6, xmm7
    // 95: extended.x = conj(p.x)
    vmovdqu      [r9 + 2768], xmm14                         // spill
    vpxor        xmm14, xmm0, xmm1
    // 96: store gls254_extended 0
    vmovdqu64    [rdi], xmm16
    // 97: extended.s = conj(p.s) + (u + 1)*t
    vpxorq       xmm16, xmm15, xmm7
    vmovdqu64    [rdi + 16], xmm18                          // 96
    vpternlogq   xmm16, xmm2, xmm3, 150
    vpxorq       xmm18, xmm3, xmm15
    // 98: extended.z = conj(p.z)
    vmovdqu      [r9 + 2784], xmm13                         // spill
    vpxor        xmm13, xmm4, xmm5
    // 99: t = conj(p.t)
    vmovdqu      [r9 + 2800], xmm12                         // spill
    vpxorq       xmm12, xmm29, xmm31
    // 100: extended.x = conj(p.x)
    vmovdqu64    [r9 + 2816], xmm29                         // spill
    vpxorq       xmm29, xmm17, xmm19
    vmovdqu64    [rdi + 32], xmm20                          // 96
    // 101: extended.s = conj(p.s) + (u + 1)*t
    vpxorq       xmm20, xmm12, xmm31
    vmovdqu64    [rdi + 48], xmm22                          // 96
    vpternlogq   xmm20, xmm21, xmm23, 150
    // 102: extended.z = conj(p.z)
    vpxorq       xmm22, xmm25, xmm27
    vmovdqu64    [rdi + 64], xmm24                          // 96
    // 103: extended.s = p.s + p.t
    vpxorq       xmm20, xmm20, xmm12
    vmovdqu64    xmm24, xmm31
    vpternlogq   xmm24, xmm23, xmm12, 150
    vmovdqu64    [rdi + 80], xmm26                          // 96
    vmovdqu64    [rdi + 96], xmm28                          // 96
    vmovdqu64    [rdi + 112], xmm30                         // 96
    // 104: store gls254_extended 1
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm1
    vmovdqu      [rdi + 160], xmm2
    vmovdqu      [rdi + 176], xmm3
    vmovdqu      [rdi + 192], xmm4
    vmovdqu      [rdi + 208], xmm5
    vmovdqu      [rdi + 224], xmm6
    vmovdqu      [rdi + 240], xmm7
    // 105: store gls254_extended 2
    vmovdqu      [rdi + 256], xmm14
    vmovdqu      [rdi + 272], xmm1
    vmovdqu64    [rdi + 288], xmm16
    vmovdqu64    [rdi + 304], xmm18
    vmovdqu      [rdi + 320], xmm13
    vmovdqu      [rdi + 336], xmm5
    vmovdqu      [rdi + 352], xmm15
    vmovdqu      [rdi + 368], xmm7
    // 106: store gls254_extended 3
    vmovdqu      [rdi + 384], xmm8
    vmovdqu      [rdi + 400], xmm9
    vmovdqu      [rdi + 416], xmm10
    vmovdqu      [rdi + 432], xmm11
    vmovdqu64    xmm16, [r9 + 2800]                         // reload
    vmovdqu64    [rdi + 448], xmm16
    vmovdqu64    xmm16, [r9 + 2784]                         // reload
    vmovdqu64    [rdi + 464], xmm16
    vmovdqu64    xmm16, [r9 + 2768]                         // reload
    vmovdqu64    [rdi + 480], xmm16
    vmovdqu64    xmm16, [r9 + 2752]                         // reload
    vmovdqu64    [rdi + 496], xmm16
    // 107: store gls254_extended 4
    vmovdqu64    [rdi + 512], xmm17
    vmovdqu64    [rdi + 528], xmm19
    vmovdqu64    [rdi + 544], xmm21
    vmovdqu64    [rdi + 560], xmm23
    vmovdqu64    [rdi + 576], xmm25
    vmovdqu64    [rdi + 592], xmm27
    vmovdqu64    xmm16, [r9 + 2816]                         // reload
    vmovdqu64    [rdi + 608], xmm16
    vmovdqu64    [rdi + 624], xmm31
    // 108: store gls254_extended 5
    vmovdqu64    [rdi + 640], xmm29
    vmovdqu64    [rdi + 656], xmm19
    vmovdqu64    [rdi + 672], xmm20
    vmovdqu64    [rdi + 688], xmm24
    vmovdqu64    [rdi + 704], xmm22
    vmovdqu64    [rdi + 720], xmm27
    vmovdqu      [rdi + 736], xmm12
    vmovdqu64    [rdi + 752], xmm31
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 3584]
    vmovaps      xmm7, [rsp + 3600]
    vmovaps      xmm8, [rsp + 3616]
    vmovaps      xmm9, [rsp + 3632]
    vmovaps      xmm10, [rsp + 3648]
    vmovaps      xmm11, [rsp + 3664]
    vmovaps      xmm12, [rsp + 3680]
    vmovaps      xmm13, [rsp + 3696]
    vmovaps      xmm14, [rsp + 3712]
    vmovaps      xmm15, [rsp + 3728]
    add          rsp, 3752
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 3576
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_buckets, %function
    .size gharial_icelake_gls254_buckets, . - gharial_icelake_gls254_buckets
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
.Licelake_gls254_buckets_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_buckets_c1:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_buckets_c2:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_buckets_c10:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_buckets_c12:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_buckets_c17:
    .quad 0x0f0f0e0e0d0d0c0c, 0x0b0b0a0a09090808, 0x0f0f0e0e0d0d0c0c, 0x0b0b0a0a09090808
    .quad 0x0f0f0e0e0d0d0c0c, 0x0b0b0a0a09090808, 0x0f0f0e0e0d0d0c0c, 0x0b0b0a0a09090808
    .balign 64
.Licelake_gls254_buckets_c18:
    .quad 0xf00ff00ff00ff00f, 0xf00ff00ff00ff00f, 0xf00ff00ff00ff00f, 0xf00ff00ff00ff00f
    .quad 0xf00ff00ff00ff00f, 0xf00ff00ff00ff00f, 0xf00ff00ff00ff00f, 0xf00ff00ff00ff00f
    .balign 64
.Licelake_gls254_buckets_c19:
    .quad 0x1100220044008800, 0x1100220044008800, 0x1100220044008800, 0x1100220044008800
    .quad 0x1100220044008800, 0x1100220044008800, 0x1100220044008800, 0x1100220044008800
    .balign 64
.Licelake_gls254_buckets_c20:
    .quad 0x0011002200440088, 0x1111222244448888, 0x0011002200440088, 0x1111222244448888
    .quad 0x0011002200440088, 0x1111222244448888, 0x0011002200440088, 0x1111222244448888
    .balign 64
.Licelake_gls254_buckets_c21:
    .quad 0x0011002200440088, 0x1100220044008800, 0x0011002200440088, 0x1100220044008800
    .quad 0x0011002200440088, 0x1100220044008800, 0x0011002200440088, 0x1100220044008800
    .balign 64
.Licelake_gls254_buckets_c13:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_buckets_c14:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_buckets_c15:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_buckets_c16:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_buckets_c3:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Licelake_gls254_buckets_c4:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_buckets_c7:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_buckets_c5:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_buckets_c6:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_buckets_c8:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_buckets_c9:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_buckets_c11:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
