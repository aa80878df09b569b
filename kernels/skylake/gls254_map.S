// SPDX-License-Identifier: 0BSD
//
// r[i] = f(t0, w[i]), from gls254_map_denominator and its inverse.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_map_denominator(r, w, count):
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_skylake_gls254_map(gls254_point r[], const gf254 c[], const gf254 c_inverse[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = c, rdx = c_inverse, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     314 instructions (16 vpclmulqdq) with loops counted once, 30 vector registers, no
//          stack, 2400 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_map _gharial_skylake_gls254_map
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_map
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_map
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_map
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_map; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_map:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_map
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm16, [rip + .Lskylake_gls254_map_c6]
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_map_c7]
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm17, [rip + .Lskylake_gls254_map_c9]
    vpxorq       xmm17, xmm17, [rip + .Lskylake_gls254_map_c10]
21:
    // 3: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vmovdqu      xmm0, [rdx + 16]
    vpandq       xmm18, xmm0, [rip + .Lskylake_gls254_map_c1]
    vpandq       xmm19, xmm0, [rip + .Lskylake_gls254_map_c4]
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rsi + 16]
    vpblendd     xmm3, xmm1, xmm2, 204
    vshufps      xmm20, xmm1, xmm2, 78
    vpternlogq   xmm18, xmm2, [rip + .Lskylake_gls254_map_c0], 120 // 3
    vpternlogq   xmm19, xmm2, [rip + .Lskylake_gls254_map_c3], 120 // 3
    vmovdqu      xmm4, [rdx]                                // 2
    vpblendd     xmm5, xmm4, xmm0, 204                      // 2
    vpxorq       xmm3, xmm3, xmm20
    vpxorq       xmm18, xmm18, [rip + .Lskylake_gls254_map_c2] // 3
    vpxorq       xmm19, xmm19, [rip + .Lskylake_gls254_map_c2] // 3
    vshufps      xmm20, xmm4, xmm0, 78                      // 2
    vpunpckldq   xmm21, xmm18, xmm19                        // 3
    vpunpckhdq   xmm18, xmm18, xmm19                        // 3
    vpxorq       xmm5, xmm5, xmm20                          // 2
    // 3: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxorq       xmm18, xmm21, xmm18
    vpunpcklqdq  xmm19, xmm18, xmm18
    vpunpckhqdq  xmm18, xmm18, xmm18
    vpxorq       xmm18, xmm19, xmm18
    vpslld       xmm19, xmm18, 16
    vpxorq       xmm18, xmm18, xmm19
    vpslld       xmm19, xmm18, 8
    vpxorq       xmm18, xmm18, xmm19
    vpslld       xmm19, xmm18, 4
    vpxorq       xmm18, xmm18, xmm19
    vpslld       xmm19, xmm18, 2
    vpxorq       xmm18, xmm18, xmm19
    vpaddd       xmm19, xmm18, xmm18
    vpxorq       xmm18, xmm18, xmm19
    vpsrad       xmm18, xmm18, 31
    vpshufd      xmm6, xmm18, 0
    vpshufd      xmm18, xmm18, 85
    vmovdqu64    xmm19, xmm18                               // 1
    vpternlogq   xmm19, xmm16, [rip + .Lskylake_gls254_map_c6], 106 // 1
    vpternlogq   xmm18, xmm17, [rip + .Lskylake_gls254_map_c9], 106 // 2
    vmovdqu      xmm7, xmm6                                 // 1
    vpternlogq   xmm7, xmm19, [rip + .Lskylake_gls254_map_c5], 202 // 1
    vpternlogq   xmm6, xmm18, [rip + .Lskylake_gls254_map_c8], 202 // 2
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm18, xmm7, 78
    vpclmulqdq   xmm8, xmm1, xmm7, 0
    vpxorq       xmm9, xmm7, xmm18
    vpclmulqdq   xmm1, xmm1, xmm7, 17
    vpclmulqdq   xmm10, xmm3, xmm9, 0
    vpclmulqdq   xmm11, xmm2, xmm7, 0
    vpclmulqdq   xmm2, xmm2, xmm7, 17
    vpclmulqdq   xmm3, xmm3, xmm9, 1
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm18, xmm6, 78
    vpclmulqdq   xmm7, xmm4, xmm6, 0
    vpxorq       xmm9, xmm6, xmm18
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpclmulqdq   xmm12, xmm5, xmm9, 0
    vpclmulqdq   xmm13, xmm0, xmm6, 0
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm18, xmm8, xmm11
    vpunpckhqdq  xmm19, xmm8, xmm11
    vpunpcklqdq  xmm20, xmm1, xmm2
    vpunpckhqdq  xmm21, xmm1, xmm2
    vpclmulqdq   xmm0, xmm0, xmm6, 17                       // 2
    vpunpcklqdq  xmm22, xmm10, xmm3
    vpunpckhqdq  xmm23, xmm10, xmm3
    vpaddq       xmm21, xmm21, xmm21
    vpclmulqdq   xmm1, xmm5, xmm9, 1                        // 2
    vpternlogq   xmm19, xmm23, xmm20, 150
    vpxorq       xmm20, xmm22, xmm23
    vpaddq       xmm22, xmm19, xmm19
    vpternlogq   xmm20, xmm18, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm18, xmm18, xmm22
    vpunpcklqdq  xmm21, xmm7, xmm13                         // 2
    vpxorq       xmm19, xmm20, xmm19
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm20, xmm7, xmm13
    vpunpcklqdq  xmm22, xmm4, xmm0
    vpunpckhqdq  xmm23, xmm4, xmm0
    vpaddq       xmm23, xmm23, xmm23
    vpunpcklqdq  xmm24, xmm12, xmm1
    vpunpckhqdq  xmm25, xmm12, xmm1
    vpternlogq   xmm20, xmm25, xmm22, 150
    vpxorq       xmm22, xmm24, xmm25
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm22, xmm21, xmm23, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm21, xmm21, xmm24
    vpxorq       xmm20, xmm22, xmm20
    // 4: both = x + twin_x
    vpxorq       xmm22, xmm18, xmm21
    vpxorq       xmm23, xmm19, xmm20
    // 5: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpxorq       xmm0, xmm24, xmm22
    // 6: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm23, xmm1, [rip + .Lskylake_gls254_map_c11]
    vpxorq       xmm23, xmm1, xmm23
    vpaddq       xmm25, xmm23, xmm23
    vmovdqu64    xmm26, [rip + .Lskylake_gls254_map_c11]
    vpunpcklqdq  xmm23, xmm26, xmm23
    vpternlogq   xmm23, xmm2, xmm25, 150
    vpxorq       xmm23, xmm23, xmm24
    vpandq       xmm1, xmm23, [rip + .Lskylake_gls254_map_c12]
    vpandq       xmm2, xmm23, [rip + .Lskylake_gls254_map_c13]
    vpandq       xmm3, xmm23, [rip + .Lskylake_gls254_map_c14]
    vpandq       xmm4, xmm23, [rip + .Lskylake_gls254_map_c15]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_map_c12]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_map_c13]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_c14]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_map_c15]
    vpshufd      xmm25, xmm1, 57
    vpshufd      xmm27, xmm1, 78
    vpshufd      xmm28, xmm1, 147
    vpshufd      xmm29, xmm2, 57
    vpandq       xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       xmm31, xmm25, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       xmm5, xmm25, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       xmm25, xmm25, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   xmm5, xmm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   xmm5, xmm27, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   xmm5, xmm28, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 16], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 48], 120
    vpternlogq   xmm5, xmm2, [rip + gharial_table_quartic_root_masks + 80], 120
    vpternlogq   xmm25, xmm2, [rip + gharial_table_quartic_root_masks + 112], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 144], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 176], 120
    vpternlogq   xmm5, xmm29, [rip + gharial_table_quartic_root_masks + 208], 120
    vpternlogq   xmm25, xmm29, [rip + gharial_table_quartic_root_masks + 240], 120
    vpshufd      xmm27, xmm2, 78
    vpshufd      xmm28, xmm2, 147
    vpshufd      xmm29, xmm3, 57
    vpshufd      xmm1, xmm3, 78
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 272], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 304], 120
    vpternlogq   xmm5, xmm27, [rip + gharial_table_quartic_root_masks + 336], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 368], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 400], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 432], 120
    vpternlogq   xmm5, xmm28, [rip + gharial_table_quartic_root_masks + 464], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 496], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   xmm31, xmm3, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   xmm5, xmm3, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   xmm25, xmm3, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   xmm5, xmm29, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   xmm25, xmm29, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   xmm5, xmm1, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 864], 120
    vpshufd      xmm27, xmm3, 147
    vpshufd      xmm28, xmm4, 57
    vpshufd      xmm29, xmm4, 78
    vpshufd      xmm1, xmm4, 147
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   xmm5, xmm27, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 528], 120
    vpternlogq   xmm31, xmm4, [rip + gharial_table_quartic_root_masks + 560], 120
    vpternlogq   xmm5, xmm4, [rip + gharial_table_quartic_root_masks + 592], 120
    vpternlogq   xmm25, xmm4, [rip + gharial_table_quartic_root_masks + 624], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 656], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 688], 120
    vpternlogq   xmm5, xmm28, [rip + gharial_table_quartic_root_masks + 720], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 752], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 784], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 816], 120
    vpternlogq   xmm5, xmm29, [rip + gharial_table_quartic_root_masks + 848], 120
    vpternlogq   xmm25, xmm29, [rip + gharial_table_quartic_root_masks + 880], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 912], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 944], 120
    vpternlogq   xmm5, xmm1, [rip + gharial_table_quartic_root_masks + 976], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 1008], 120
    vpandq       xmm1, xmm23, [rip + .Lskylake_gls254_map_c16]
    vpandq       xmm2, xmm23, [rip + .Lskylake_gls254_map_c17]
    vpandq       xmm3, xmm23, [rip + .Lskylake_gls254_map_c18]
    vpandq       xmm4, xmm23, [rip + .Lskylake_gls254_map_c19]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_map_c16]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_map_c17]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_c18]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_map_c19]
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   xmm5, xmm1, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      xmm23, xmm1, 57
    vpshufd      xmm27, xmm1, 78
    vpshufd      xmm28, xmm1, 147
    vpshufd      xmm29, xmm2, 57
    vpternlogq   xmm30, xmm23, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   xmm31, xmm23, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   xmm5, xmm23, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   xmm5, xmm27, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   xmm5, xmm28, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 1040], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 1072], 120
    vpternlogq   xmm5, xmm2, [rip + gharial_table_quartic_root_masks + 1104], 120
    vpternlogq   xmm25, xmm2, [rip + gharial_table_quartic_root_masks + 1136], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 1168], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 1200], 120
    vpternlogq   xmm5, xmm29, [rip + gharial_table_quartic_root_masks + 1232], 120
    vpternlogq   xmm25, xmm29, [rip + gharial_table_quartic_root_masks + 1264], 120
    vpshufd      xmm23, xmm2, 78
    vpshufd      xmm27, xmm2, 147
    vpshufd      xmm28, xmm3, 57
    vpshufd      xmm29, xmm3, 78
    vpternlogq   xmm30, xmm23, [rip + gharial_table_quartic_root_masks + 1296], 120
    vpternlogq   xmm31, xmm23, [rip + gharial_table_quartic_root_masks + 1328], 120
    vpternlogq   xmm5, xmm23, [rip + gharial_table_quartic_root_masks + 1360], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_quartic_root_masks + 1392], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1424], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1456], 120
    vpternlogq   xmm5, xmm27, [rip + gharial_table_quartic_root_masks + 1488], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 1520], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   xmm31, xmm3, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   xmm5, xmm3, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   xmm25, xmm3, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   xmm5, xmm28, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   xmm5, xmm29, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   xmm25, xmm29, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpshufd      xmm23, xmm3, 147
    vpshufd      xmm27, xmm4, 57
    vpshufd      xmm28, xmm4, 78
    vpshufd      xmm29, xmm4, 147
    vpternlogq   xmm30, xmm23, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   xmm31, xmm23, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   xmm5, xmm23, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 1552], 120
    vpternlogq   xmm31, xmm4, [rip + gharial_table_quartic_root_masks + 1584], 120
    vpternlogq   xmm5, xmm4, [rip + gharial_table_quartic_root_masks + 1616], 120
    vpternlogq   xmm25, xmm4, [rip + gharial_table_quartic_root_masks + 1648], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1680], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1712], 120
    vpternlogq   xmm5, xmm27, [rip + gharial_table_quartic_root_masks + 1744], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 1776], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1808], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1840], 120
    vpternlogq   xmm5, xmm28, [rip + gharial_table_quartic_root_masks + 1872], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 1904], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 1936], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 1968], 120
    vpternlogq   xmm5, xmm29, [rip + gharial_table_quartic_root_masks + 2000], 120
    vpternlogq   xmm25, xmm29, [rip + gharial_table_quartic_root_masks + 2032], 120
    // 7: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm23, xmm22, [rip + .Lskylake_gls254_map_c11]
    vpalignr     xmm27, xmm31, xmm31, 1                     // 6
    vpalignr     xmm28, xmm5, xmm5, 2                       // 6
    vpalignr     xmm25, xmm25, xmm25, 3                     // 6
    vpsrlq       xmm23, xmm23, 63
    vpunpcklqdq  xmm20, xmm21, xmm20                        // 5
    // 8: point.x = reduced(x)
    vpandq       xmm21, xmm19, [rip + .Lskylake_gls254_map_c20]
    vpsrlq       xmm29, xmm19, 63
    vpternlogq   xmm23, xmm22, [rip + .Lskylake_gls254_map_c2], 40 // 7
    vpunpckhqdq  xmm31, xmm20, [rip + .Lskylake_gls254_map_c11] // 5
    vpxorq       xmm19, xmm19, xmm21
    vpxorq       xmm1, xmm28, xmm25                         // 6
    vpternlogq   xmm29, xmm18, xmm21, 150
    vpsrlq       xmm18, xmm31, 63                           // 5
    // 9: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpternlogq   xmm1, xmm30, xmm27, 150                    // 6
    // 10: store r
    vpunpcklqdq  xmm21, xmm29, xmm19
    vpternlogq   xmm20, xmm18, [rip + .Lskylake_gls254_map_c2], 40 // 5
    vpunpckhqdq  xmm18, xmm29, xmm19
    vpternlogq   xmm0, xmm1, xmm23, 150                     // 7
    vpclmulqdq   xmm2, xmm1, xmm1, 17                       // 7
    vpclmulqdq   xmm3, xmm1, xmm1, 0                        // 7
    vpternlogq   xmm1, xmm24, xmm20, 150                    // 5
    vmovdqu64    [rdi], xmm21
    add          rsi, 32                                    // 9
    add          rdx, 32                                    // 9
    // 11: point.lam = reduced(lam)
    vpsrad       xmm19, xmm1, 31
    vmovdqu64    [rdi + 16], xmm18                          // 10
    vpshufd      xmm18, xmm19, 255
    vpternlogq   xmm1, xmm18, [rip + .Lskylake_gls254_map_c21], 120
    vmovdqu      [rdi + 32], xmm1                           // 10
    // 7: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm18, xmm2, [rip + .Lskylake_gls254_map_c11]
    vpxorq       xmm18, xmm2, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm18, xmm26, xmm18
    vpternlogq   xmm18, xmm3, xmm19, 150
    vpternlogq   xmm22, xmm0, xmm18, 150                    // 5
    vpsrad       xmm18, xmm22, 31                           // 11
    vpshufd      xmm18, xmm18, 255                          // 11
    vpternlogq   xmm22, xmm18, [rip + .Lskylake_gls254_map_c21], 120 // 11
    vmovdqu64    [rdi + 48], xmm22                          // 10
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    add          rsp, 136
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
    .type gharial_skylake_gls254_map, %function
    .size gharial_skylake_gls254_map, . - gharial_skylake_gls254_map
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
.Lskylake_gls254_map_c6:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lskylake_gls254_map_c7:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lskylake_gls254_map_c9:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lskylake_gls254_map_c10:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lskylake_gls254_map_c1:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lskylake_gls254_map_c4:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lskylake_gls254_map_c0:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lskylake_gls254_map_c3:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lskylake_gls254_map_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_map_c5:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lskylake_gls254_map_c8:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lskylake_gls254_map_c11:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_map_c12:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gls254_map_c13:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lskylake_gls254_map_c14:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Lskylake_gls254_map_c15:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Lskylake_gls254_map_c16:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Lskylake_gls254_map_c17:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Lskylake_gls254_map_c18:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Lskylake_gls254_map_c19:
    .quad 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lskylake_gls254_map_c20:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lskylake_gls254_map_c21:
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
