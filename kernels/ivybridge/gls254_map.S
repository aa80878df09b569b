// SPDX-License-Identifier: 0BSD
//
// r[i] = f(t0, w[i]), from gls254_map_denominator and its inverse.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_map_denominator(r, w, count):
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_ivybridge_gls254_map(gls254_point r[], const gf254 c[], const gf254 c_inverse[],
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
// Needs    AVX, PCLMULQDQ
// Cost     484 instructions (12 vpclmulqdq) with loops counted once, 16 vector registers, 40 bytes
//          of stack, 2448 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_map _gharial_ivybridge_gls254_map
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_map
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_map
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_map
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_map; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_map:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_map
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 200
    .seh_stackalloc 200
    vmovaps      [rsp + 32], xmm6
    .seh_savexmm xmm6, 32
    vmovaps      [rsp + 48], xmm7
    .seh_savexmm xmm7, 48
    vmovaps      [rsp + 64], xmm8
    .seh_savexmm xmm8, 64
    vmovaps      [rsp + 80], xmm9
    .seh_savexmm xmm9, 80
    vmovaps      [rsp + 96], xmm10
    .seh_savexmm xmm10, 96
    vmovaps      [rsp + 112], xmm11
    .seh_savexmm xmm11, 112
    vmovaps      [rsp + 128], xmm12
    .seh_savexmm xmm12, 128
    vmovaps      [rsp + 144], xmm13
    .seh_savexmm xmm13, 144
    vmovaps      [rsp + 160], xmm14
    .seh_savexmm xmm14, 160
    vmovaps      [rsp + 176], xmm15
    .seh_savexmm xmm15, 176
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 40
    .cfi_def_cfa_offset 48
.endif
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm0, [rip + .Livybridge_gls254_map_c6]
    vpxor        xmm0, xmm0, [rip + .Livybridge_gls254_map_c7]
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm1, [rip + .Livybridge_gls254_map_c9]
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_map_c10]
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      [rsp + 16], xmm1                           // spill
21:
    // 3: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vmovdqu      xmm0, [rsi + 16]
    vpand        xmm1, xmm0, [rip + .Livybridge_gls254_map_c0]
    vmovdqu      xmm2, [rdx + 16]
    vpand        xmm3, xmm2, [rip + .Livybridge_gls254_map_c1]
    vpand        xmm4, xmm0, [rip + .Livybridge_gls254_map_c3]
    vpand        xmm5, xmm2, [rip + .Livybridge_gls254_map_c4]
    vmovdqu      xmm6, [rsi]                                // 1
    vpblendw     xmm7, xmm6, xmm0, 240                      // 1
    vpxor        xmm1, xmm1, xmm3
    vshufps      xmm3, xmm6, xmm0, 78                       // 1
    vpxor        xmm4, xmm4, xmm5
    vmovdqu      xmm5, [rdx]                                // 2
    vpblendw     xmm8, xmm5, xmm2, 240                      // 2
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_map_c2]
    vpxor        xmm3, xmm7, xmm3                           // 1
    vpxor        xmm4, xmm4, [rip + .Livybridge_gls254_map_c2]
    vshufps      xmm7, xmm5, xmm2, 78                       // 2
    vpunpckldq   xmm9, xmm1, xmm4
    vpunpckhdq   xmm1, xmm1, xmm4
    vpxor        xmm4, xmm8, xmm7                           // 2
    vpxor        xmm1, xmm9, xmm1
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
    vpand        xmm8, xmm1, [rsp]                          // 1
    vpand        xmm1, xmm1, [rsp + 16]                     // 2
    vpxor        xmm8, xmm8, [rip + .Livybridge_gls254_map_c6] // 1
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_map_c9] // 2
    vpxor        xmm8, xmm8, [rip + .Livybridge_gls254_map_c5] // 1
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_map_c8] // 2
    vpand        xmm8, xmm7, xmm8                           // 1
    vpand        xmm1, xmm7, xmm1                           // 2
    vpxor        xmm7, xmm8, [rip + .Livybridge_gls254_map_c5] // 1
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_map_c8] // 2
    vpshufd      xmm8, xmm7, 78                             // 1
    vpclmulqdq   xmm9, xmm6, xmm7, 0                        // 1
    vpxor        xmm8, xmm7, xmm8                           // 1
    vpshufd      xmm10, xmm1, 78                            // 2
    vpxor        xmm10, xmm1, xmm10                         // 2
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm11, xmm3, xmm8, 0
    vpclmulqdq   xmm12, xmm0, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm7, 17
    vpclmulqdq   xmm3, xmm3, xmm8, 1
    vpunpcklqdq  xmm7, xmm9, xmm12
    vpunpckhqdq  xmm8, xmm9, xmm12
    vpunpcklqdq  xmm9, xmm6, xmm0
    vpunpckhqdq  xmm0, xmm6, xmm0
    vpxor        xmm6, xmm8, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpclmulqdq   xmm8, xmm5, xmm1, 0                        // 2
    vpxor        xmm0, xmm7, xmm0
    vpunpcklqdq  xmm9, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpxor        xmm6, xmm6, xmm3
    vpxor        xmm3, xmm9, xmm3
    vpclmulqdq   xmm5, xmm5, xmm1, 17                       // 2
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm3, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm6
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm6, xmm4, xmm10, 0
    vpclmulqdq   xmm7, xmm2, xmm1, 0
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpunpcklqdq  xmm2, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpclmulqdq   xmm4, xmm4, xmm10, 1
    vpunpcklqdq  xmm8, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpxor        xmm5, xmm7, xmm8
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpunpcklqdq  xmm7, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpxor        xmm5, xmm5, xmm4
    vpxor        xmm4, xmm7, xmm4
    vpaddq       xmm6, xmm5, xmm5
    vpxor        xmm1, xmm1, xmm4
    vpsrlq       xmm4, xmm5, 63
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm1, xmm1, xmm4
    // 4: both = x + twin_x
    vpxor        xmm4, xmm3, xmm2
    vpxor        xmm5, xmm0, xmm1
    // 5: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm6, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpxor        xmm5, xmm6, xmm4
    // 6: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpshufd      xmm7, xmm5, 78
    vpsrlq       xmm8, xmm7, 32
    vpxor        xmm7, xmm7, xmm8
    vpsllq       xmm8, xmm7, 32
    vpand        xmm9, xmm7, [rip + .Livybridge_gls254_map_c11]
    vpsrlq       xmm7, xmm7, 4
    vpxor        xmm8, xmm5, xmm8
    vmovdqu      xmm10, [rip + .Livybridge_gls254_map_c13]
    vpshufb      xmm9, xmm10, xmm9
    vpand        xmm7, xmm7, [rip + .Livybridge_gls254_map_c11]
    vpand        xmm11, xmm8, [rip + .Livybridge_gls254_map_c11]
    vpsrlq       xmm8, xmm8, 4
    vpshufb      xmm7, xmm10, xmm7
    vmovdqu      xmm12, [rip + .Livybridge_gls254_map_c12]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_map_c11]
    vpshufb      xmm8, xmm12, xmm8
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm7, xmm8, xmm7
    vpunpcklbw   xmm7, xmm9, xmm7
    vpxor        xmm7, xmm7, xmm6
    vpand        xmm8, xmm7, [rip + .Livybridge_gls254_map_c14]
    vpand        xmm9, xmm7, [rip + .Livybridge_gls254_map_c15]
    vpcmpeqb     xmm8, xmm8, [rip + .Livybridge_gls254_map_c14]
    vpcmpeqb     xmm9, xmm9, [rip + .Livybridge_gls254_map_c15]
    vpand        xmm11, xmm8, [rip + gharial_table_quartic_root_masks]
    vpand        xmm13, xmm8, [rip + gharial_table_quartic_root_masks + 32]
    vpand        xmm14, xmm8, [rip + gharial_table_quartic_root_masks + 64]
    vpand        xmm15, xmm8, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      xmm12, xmm8, 57
    vpand        xmm10, xmm12, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        xmm10, xmm11, xmm10
    vpand        xmm11, xmm12, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        xmm11, xmm13, xmm11
    vpand        xmm13, xmm12, [rip + gharial_table_quartic_root_masks + 192]
    vpand        xmm12, xmm12, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        xmm13, xmm14, xmm13
    vpxor        xmm12, xmm15, xmm12
    vpshufd      xmm14, xmm8, 78
    vpshufd      xmm8, xmm8, 147
    vpand        xmm15, xmm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        xmm10, xmm10, xmm15
    vpand        xmm15, xmm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        xmm11, xmm11, xmm15
    vpand        xmm15, xmm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        xmm14, xmm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vpand        xmm14, xmm8, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm8, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm8, [rip + gharial_table_quartic_root_masks + 448]
    vpand        xmm8, xmm8, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm8, xmm12, xmm8
    vpand        xmm12, xmm9, [rip + gharial_table_quartic_root_masks + 16]
    vpxor        xmm10, xmm10, xmm12
    vpand        xmm12, xmm9, [rip + gharial_table_quartic_root_masks + 48]
    vpxor        xmm11, xmm11, xmm12
    vpand        xmm12, xmm9, [rip + gharial_table_quartic_root_masks + 80]
    vpxor        xmm12, xmm13, xmm12
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 112]
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 57
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 144]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 176]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 208]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 240]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 78
    vpshufd      xmm9, xmm9, 147
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 272]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 304]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 336]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 368]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 400]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 432]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 464]
    vpand        xmm9, xmm9, [rip + gharial_table_quartic_root_masks + 496]
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm8, xmm8, xmm9
    vpand        xmm9, xmm7, [rip + .Livybridge_gls254_map_c16]
    vpcmpeqb     xmm9, xmm9, [rip + .Livybridge_gls254_map_c16]
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 57
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 78
    vpshufd      xmm9, xmm9, 147
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 960]
    vpand        xmm9, xmm9, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm8, xmm8, xmm9
    vpand        xmm9, xmm7, [rip + .Livybridge_gls254_map_c17]
    vpcmpeqb     xmm9, xmm9, [rip + .Livybridge_gls254_map_c17]
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 528]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 560]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 592]
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 624]
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 57
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 656]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 688]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 720]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 752]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 78
    vpshufd      xmm9, xmm9, 147
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 784]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 816]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 848]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 880]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 912]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 944]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 976]
    vpand        xmm9, xmm9, [rip + gharial_table_quartic_root_masks + 1008]
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm8, xmm8, xmm9
    vpand        xmm9, xmm7, [rip + .Livybridge_gls254_map_c18]
    vpcmpeqb     xmm9, xmm9, [rip + .Livybridge_gls254_map_c18]
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 57
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 78
    vpshufd      xmm9, xmm9, 147
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1440]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        xmm9, xmm9, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm8, xmm8, xmm9
    vpand        xmm9, xmm7, [rip + .Livybridge_gls254_map_c19]
    vpcmpeqb     xmm9, xmm9, [rip + .Livybridge_gls254_map_c19]
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1040]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1072]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1104]
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1136]
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 57
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1168]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1200]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1232]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 1264]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 78
    vpshufd      xmm9, xmm9, 147
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1296]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1328]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1360]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 1392]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1424]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1456]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1488]
    vpand        xmm9, xmm9, [rip + gharial_table_quartic_root_masks + 1520]
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm8, xmm8, xmm9
    vpand        xmm9, xmm7, [rip + .Livybridge_gls254_map_c20]
    vpand        xmm7, xmm7, [rip + .Livybridge_gls254_map_c21]
    vpcmpeqb     xmm9, xmm9, [rip + .Livybridge_gls254_map_c20]
    vpcmpeqb     xmm7, xmm7, [rip + .Livybridge_gls254_map_c21]
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 57
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpshufd      xmm13, xmm9, 78
    vpshufd      xmm9, xmm9, 147
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm13, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        xmm13, xmm13, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm9, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        xmm9, xmm9, [rip + gharial_table_quartic_root_masks + 2016]
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm8, xmm8, xmm9
    vpand        xmm9, xmm7, [rip + gharial_table_quartic_root_masks + 1552]
    vpxor        xmm9, xmm10, xmm9
    vpand        xmm10, xmm7, [rip + gharial_table_quartic_root_masks + 1584]
    vpunpcklqdq  xmm1, xmm2, xmm1                           // 5
    vpxor        xmm2, xmm11, xmm10
    vpand        xmm10, xmm7, [rip + gharial_table_quartic_root_masks + 1616]
    vpxor        xmm10, xmm12, xmm10
    vpand        xmm11, xmm7, [rip + gharial_table_quartic_root_masks + 1648]
    vpxor        xmm8, xmm8, xmm11
    vpshufd      xmm11, xmm7, 57
    vpand        xmm12, xmm11, [rip + gharial_table_quartic_root_masks + 1680]
    vpxor        xmm9, xmm9, xmm12
    vpand        xmm12, xmm11, [rip + gharial_table_quartic_root_masks + 1712]
    vpxor        xmm2, xmm2, xmm12
    vpand        xmm12, xmm11, [rip + gharial_table_quartic_root_masks + 1744]
    vpand        xmm11, xmm11, [rip + gharial_table_quartic_root_masks + 1776]
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm8, xmm8, xmm11
    vpshufd      xmm11, xmm7, 78
    vpshufd      xmm7, xmm7, 147
    vpand        xmm12, xmm11, [rip + gharial_table_quartic_root_masks + 1808]
    vpxor        xmm9, xmm9, xmm12
    vpand        xmm12, xmm11, [rip + gharial_table_quartic_root_masks + 1840]
    vpxor        xmm2, xmm2, xmm12
    vpand        xmm12, xmm11, [rip + gharial_table_quartic_root_masks + 1872]
    vpand        xmm11, xmm11, [rip + gharial_table_quartic_root_masks + 1904]
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm11, xmm7, [rip + gharial_table_quartic_root_masks + 1936]
    vpxor        xmm9, xmm9, xmm11
    vpand        xmm11, xmm7, [rip + gharial_table_quartic_root_masks + 1968]
    // 7: move to the next items
    mov          rax, rdi
    add          rax, 64
    add          rsi, 32
    add          rdx, 32
    // 6: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpxor        xmm2, xmm2, xmm11
    vpand        xmm11, xmm7, [rip + gharial_table_quartic_root_masks + 2000]
    vpand        xmm7, xmm7, [rip + gharial_table_quartic_root_masks + 2032]
    vpalignr     xmm2, xmm2, xmm2, 1
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm7, xmm8, xmm7
    // 8: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm8, xmm4, [rip + .Livybridge_gls254_map_c22]
    vpunpckhqdq  xmm11, xmm1, [rip + .Livybridge_gls254_map_c22] // 5
    vpalignr     xmm10, xmm10, xmm10, 2                     // 6
    vpalignr     xmm7, xmm7, xmm7, 3                        // 6
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm2, xmm9, xmm2                           // 6
    vpsrlq       xmm9, xmm11, 63                            // 5
    // 9: point.x = reduced(x)
    vpand        xmm11, xmm0, [rip + .Livybridge_gls254_map_c23]
    vpxor        xmm8, xmm4, xmm8                           // 8
    vpxor        xmm1, xmm1, xmm9                           // 5
    vpxor        xmm7, xmm10, xmm7                          // 6
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_map_c2] // 8
    vpxor        xmm3, xmm3, xmm11
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_map_c2] // 5
    vpxor        xmm2, xmm2, xmm7                           // 6
    vpxor        xmm5, xmm5, xmm8                           // 8
    vpsrlq       xmm7, xmm0, 63
    vpxor        xmm1, xmm6, xmm1                           // 5
    vpshufd      xmm6, xmm2, 78                             // 8
    vpxor        xmm5, xmm5, xmm2                           // 8
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm1, xmm2, xmm1                           // 5
    vpsrlq       xmm7, xmm6, 32                             // 8
    vpxor        xmm0, xmm0, xmm11
    // 10: point.lam = reduced(lam)
    vpsrad       xmm8, xmm1, 31
    vpxor        xmm6, xmm6, xmm7                           // 8
    // 11: store r
    vpunpcklqdq  xmm7, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpshufd      xmm3, xmm8, 255                            // 10
    vpsllq       xmm8, xmm6, 32                             // 8
    vpand        xmm9, xmm6, [rip + .Livybridge_gls254_map_c11] // 8
    vpsrlq       xmm6, xmm6, 4                              // 8
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_map_c24] // 10
    // 8: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpxor        xmm2, xmm2, xmm8
    vmovdqu      xmm8, [rip + .Livybridge_gls254_map_c13]
    vpshufb      xmm9, xmm8, xmm9
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_map_c11]
    vpxor        xmm1, xmm1, xmm3                           // 10
    vpand        xmm3, xmm2, [rip + .Livybridge_gls254_map_c11]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm6, xmm8, xmm6
    vmovdqu      [rdi], xmm7                                // 11
    vmovdqu      xmm7, [rip + .Livybridge_gls254_map_c12]
    vpshufb      xmm3, xmm7, xmm3
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_map_c11]
    vmovdqu      [rdi + 16], xmm0                           // 11
    vpshufb      xmm0, xmm7, xmm2
    vmovdqu      [rdi + 32], xmm1                           // 11
    vpxor        xmm1, xmm3, xmm9
    vpxor        xmm0, xmm0, xmm6
    vpunpcklbw   xmm0, xmm1, xmm0
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm0, xmm0, xmm4                           // 5
    // 10: point.lam = reduced(lam)
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_map_c24]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      [rdi + 48], xmm0                           // 11
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 32]
    vmovaps      xmm7, [rsp + 48]
    vmovaps      xmm8, [rsp + 64]
    vmovaps      xmm9, [rsp + 80]
    vmovaps      xmm10, [rsp + 96]
    vmovaps      xmm11, [rsp + 112]
    vmovaps      xmm12, [rsp + 128]
    vmovaps      xmm13, [rsp + 144]
    vmovaps      xmm14, [rsp + 160]
    vmovaps      xmm15, [rsp + 176]
    add          rsp, 200
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 40
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_map, %function
    .size gharial_ivybridge_gls254_map, . - gharial_ivybridge_gls254_map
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
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_quartic_root_masks
    .balign 64
gharial_table_quartic_root_masks:
    .quad 0x0101000101010100, 0x0000010000010101, 0x1606061011150416, 0x0015111103071314
    .quad 0x1101060012011200, 0x1001020004011000, 0x5a1152015e155200, 0x660342014a154e00
    .quad 0x0404010102040000, 0x0714010011000000, 0x66191315727e0000, 0x46561306335e0100
    .quad 0x6f00070020000000, 0x650002014e000100, 0xb3177e06e8000000, 0x7010680780010401
    .quad 0x0101000104060412, 0x0000000000071300, 0x11071004426a7272, 0x00000000786c4366
    .quad 0x040017004a045200, 0x000000004a020000, 0x44056b00414fe800, 0x01000000c47ae000
    .quad 0x1017000031000000, 0x0000000077560000, 0x2c1a1407a3c40000, 0x000100001e480611
    .quad 0x0b0014010c000000, 0x0000000066001600, 0x52073f0416000100, 0x1200010080051c05
    .quad 0x0612001616121304, 0x0000000000000000, 0x0e5502696d0b4912, 0x0101000000000001
    .quad 0x45107a001f132c00, 0x0000000000000000, 0x26635a05e856b600, 0x0701120006011600
    .quad 0x3a6e1312492c0000, 0x0100000001010000, 0x5abe694dc25a0000, 0x1317000106160000
    .quad 0x99052002b6000000, 0x1100010000000000, 0x90395a3540000100, 0x0f00060028000000
    .quad 0x00000000292b2220, 0x0000000001010100, 0x010101017604225e, 0x0101010002050616
    .quad 0x000001008928c000, 0x0100010007011600, 0x110102006c766000, 0x1201170002112800
    .quad 0x000100001b520000, 0x0101000006140000, 0x040501010ac80000, 0x051000017f780100
    .quad 0x160001005e000000, 0x1700010070000000, 0x7201070180001201, 0x6a010401ae011101
    .quad 0x0301021117100016, 0x0613140603000414, 0x6157040955656f08, 0x70136e716a040056
    .quad 0x1b11280120135200, 0x13113d0028160000, 0xea66000141399600, 0x9b6bc0002872c800
    .quad 0x047e0013222c0000, 0x7a7f150324480001, 0x20e30061815e0000, 0x3260604d08661013
    .quad 0x72155e17c0000000, 0x92024417e6010001, 0x08360049d6000100, 0x12216075c8171f10
    .quad 0x11050413692c507e, 0x00000000724e723e, 0x325b106e78890056, 0x01000000b24a0038
    .quad 0x51150000045e2800, 0x000000000c012e01, 0xdf3e2a0580310000, 0x070103000c530007
    .quad 0x387e001472c80000, 0x0101000056ae1615, 0xb6bb6b2b409e0001, 0x12150001d6c82e56
    .quad 0x2b15001748000100, 0x02000100c8104a14, 0x6a34c83880000000, 0x4d000201c82bc02a
    .quad 0x290e3c646a2c002c, 0x0001010101010100, 0x5fcdeeffa745b85a, 0x1114040501061314
    .quad 0xdb105912895e0000, 0x1301100002011600, 0x53ea402ce8fb4800, 0x6a12000160112e00
    .quad 0xee230355f9c80000, 0x1016010013100000, 0x2698cca2b89e0101, 0x602700006c660101
    .quad 0x326c8d781e000000, 0x5200040100000000, 0xb278206348011701, 0x08030004ae001401
    .quad 0x00010001a5a58bba, 0x0101000112041506, 0x14151104e5e80004, 0x071010144828002e
    .quad 0x1600060024895600, 0x120100006c122800, 0x4c10770024520001, 0x17166a00806c0001
    .quad 0x0017010172160101, 0x0416000156480101, 0x66091206f2880211, 0x3e1f0207c0660002
    .quad 0x7a00070148010100, 0x6f000000c8010701, 0xc907411448140006, 0xaa13480280040014
    .quad 0x1417110215021414, 0x0401121202161116, 0x4e056a201500700c, 0x5d7e641d3264686e
    .quad 0x410477012b130000, 0x13164d0020036600, 0x3160c9002c0e0800, 0x6a4408028c1a4801
    .quad 0x62081207282c0000, 0x7a1a010668000001, 0x06735d2092c00000, 0xa8574804d6e60504
    .quad 0xc906410652000000, 0x12126006c8001501, 0xba684100c8000100, 0x087b8079c8025d10
    .quad 0x140210052b0c6752, 0x0000000032046c28, 0x5925720b1d6d8100, 0x0100010148ecc086
    .quad 0x4f11090145509600, 0x000000000c76ae01, 0xf360e216a413d600, 0x0100100080fa8015
    .quad 0x7276071711080000, 0x0101000056481411, 0xee73377f321e0100, 0x16060101c0e6694b
    .quad 0xea136d155e000100, 0x14000100c8164c04, 0x3268e849c8000700, 0x1a010601807aea62
    .quad 0x2b4966724720397e, 0x0001000000010101, 0xad7d2ce1854d78b6, 0x1106160012161500
    .quad 0xdb2ac913e00e5e00, 0x1401030007011400, 0xea4c0851a413c800, 0x79004d0004034800
    .quad 0xeeba5d5e98c00000, 0x0310000102000000, 0x6873783ff21e0001, 0x5257010076000101
    .quad 0xb235417248000000, 0x5501020056000100, 0x084080d148001501, 0x1a13600048001700
    .quad 0x00010101652c81e8, 0x0100010110061316, 0x1602041778e540fe, 0x160612177a646c00
    .quad 0x120004002492d600, 0x070015006e152e00, 0x4911080080b38001, 0x3b0022008c1aae00
    .quad 0x1017000172c80101, 0x1206000069480100, 0x2a760602401e1106, 0x7a57020496e61400
    .quad 0x6e00060148010700, 0x2a01060166011401, 0xba130c1380106a13, 0x9213281148024c00
    .quad 0x5e111c39695f7160, 0x20425e6548201e26, 0x487568d0e56091d2, 0x482e7a4f00a85666
    .quad 0x39382a0789490c00, 0x8028a20380000000, 0x00b6085224985e00, 0x0084126a0088c804
    .quad 0x062b6b411bb60000, 0x00882a4840001303, 0x806278cc72480000, 0x80b0b2e200c83b43
    .quad 0xba6ac83b5e000000, 0x0068a84c80000414, 0x00d7800a48011401, 0x00100c7f006cd362
    .quad 0x370058031da9b85e, 0x000101008000c82e, 0xe817eec900684080, 0x0407031400a4d6ae
    .quad 0xe2005810a4f94800, 0x1001110000404805, 0x805eb23b00f88000, 0x13125500009ec818
    .quad 0xe8000261b21e0100, 0x0717010000805b1e, 0x80ea654500c81506, 0x7a2a10070080537a
    .quad 0x8800cc19c8011701, 0x650007010037354a, 0x006f241100166a04, 0x12026e0200985364
    .quad 0x20c296e1b820ca9e, 0x0112140500040600, 0x48ae6ef380e8f2de, 0x483d283032206956
    .quad 0x80e8622f80000000, 0x71046a004a117000, 0x00d8b26600384800, 0x007e08100c686600
    .quad 0x0088dfa9c0000100, 0x526f0202774e0100, 0x80d0e5e100481416, 0x80a2482456c81412
    .quad 0x0098686180000400, 0x1a03481766011100, 0x00b224a300111b03, 0x0022801ec8144110
    .quad 0x060404168000f856, 0x070004077a480866, 0x2b4f626e004cf216, 0x685f7a5500a8c080
    .quad 0x45106f0100c0c800, 0x620038018c24c800, 0xdb72c915008a4803, 0x8056121000c88002
    .quad 0x3a0b041200801615, 0x2800100016e61015, 0xeeea2b2b00807c67, 0x802a326e00486506
    .quad 0x99164a0200077d16, 0x8800240448111f14, 0xb2474528007a9b51, 0x006a0c69005bea58
.endif
.endif
    .balign 16
.Livybridge_gls254_map_c6:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Livybridge_gls254_map_c7:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Livybridge_gls254_map_c9:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Livybridge_gls254_map_c10:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Livybridge_gls254_map_c0:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Livybridge_gls254_map_c1:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Livybridge_gls254_map_c3:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Livybridge_gls254_map_c4:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Livybridge_gls254_map_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Livybridge_gls254_map_c5:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Livybridge_gls254_map_c8:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Livybridge_gls254_map_c11:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_map_c13:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_map_c12:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Livybridge_gls254_map_c14:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Livybridge_gls254_map_c15:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Livybridge_gls254_map_c16:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Livybridge_gls254_map_c17:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Livybridge_gls254_map_c18:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Livybridge_gls254_map_c19:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Livybridge_gls254_map_c20:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Livybridge_gls254_map_c21:
    .quad 0x8080808080808080, 0x8080808080808080
    .balign 16
.Livybridge_gls254_map_c22:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_map_c23:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Livybridge_gls254_map_c24:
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
