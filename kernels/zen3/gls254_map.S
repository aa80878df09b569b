// SPDX-License-Identifier: 0BSD
//
// r[i] = f(t0, w[i]), from gls254_map_denominator and its inverse.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_map_denominator(r, w, count):
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_zen3_gls254_map(gls254_point r[], const gf254 c[], const gf254 c_inverse[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     496 instructions (16 vpclmulqdq) with loops counted once, 16 vector registers, 120
//          bytes of stack, 2624 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_map _gharial_zen3_gls254_map
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_map
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_map
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_map
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_map; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_map:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_map
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 296
    .seh_stackalloc 296
    vmovaps      [rsp + 128], xmm6
    .seh_savexmm xmm6, 128
    vmovaps      [rsp + 144], xmm7
    .seh_savexmm xmm7, 144
    vmovaps      [rsp + 160], xmm8
    .seh_savexmm xmm8, 160
    vmovaps      [rsp + 176], xmm9
    .seh_savexmm xmm9, 176
    vmovaps      [rsp + 192], xmm10
    .seh_savexmm xmm10, 192
    vmovaps      [rsp + 208], xmm11
    .seh_savexmm xmm11, 208
    vmovaps      [rsp + 224], xmm12
    .seh_savexmm xmm12, 224
    vmovaps      [rsp + 240], xmm13
    .seh_savexmm xmm13, 240
    vmovaps      [rsp + 256], xmm14
    .seh_savexmm xmm14, 256
    vmovaps      [rsp + 272], xmm15
    .seh_savexmm xmm15, 272
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r9, [rsp + 24]
    and          r9, -32
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    mov          rax, rcx
    add          rax, 1
    vmovdqu      ymm0, [rip + .Lzen3_gls254_map_c6]
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_map_c7]
    // 3: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      ymm1, [rip + .Lzen3_gls254_map_c9]
    vpxor        ymm1, ymm1, [rip + .Lzen3_gls254_map_c10]
    shr          rax, 1
    vmovdqu      [r9], ymm0                                 // spill
    vmovdqu      [r9 + 32], ymm1                            // spill
21:
    // 4: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 64
    // 5: the place of each lane's item
    imul         r10, r10, 32
    // 6: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    vmovdqu      xmm2, [rdx]
    vinserti128  ymm2, ymm2, [rdx + r10], 1
    vmovdqu      xmm3, [rdx + 16]
    vinserti128  ymm3, ymm3, [rdx + r10 + 16], 1
    // 7: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        ymm4, ymm1, [rip + .Lzen3_gls254_map_c0]
    vpand        ymm5, ymm1, [rip + .Lzen3_gls254_map_c3]
    vpand        ymm6, ymm3, [rip + .Lzen3_gls254_map_c1]
    vpand        ymm7, ymm3, [rip + .Lzen3_gls254_map_c4]
    vpblendd     ymm8, ymm0, ymm1, 204                      // 2
    vshufps      ymm9, ymm0, ymm1, 78                       // 2
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm5, ymm5, ymm7
    vpblendd     ymm6, ymm2, ymm3, 204                      // 3
    vpxor        ymm7, ymm8, ymm9                           // 2
    vpxor        ymm4, ymm4, [rip + .Lzen3_gls254_map_c2]
    vpxor        ymm5, ymm5, [rip + .Lzen3_gls254_map_c2]
    vshufps      ymm8, ymm2, ymm3, 78                       // 3
    vpunpckldq   ymm9, ymm4, ymm5
    vpunpckhdq   ymm4, ymm4, ymm5
    vpxor        ymm5, ymm6, ymm8                           // 3
    vpxor        ymm4, ymm9, ymm4
    vpunpcklqdq  ymm6, ymm4, ymm4
    vpunpckhqdq  ymm4, ymm4, ymm4
    vpxor        ymm4, ymm6, ymm4
    vpslld       ymm6, ymm4, 16
    vpxor        ymm4, ymm4, ymm6
    vpslld       ymm6, ymm4, 8
    vpxor        ymm4, ymm4, ymm6
    vpslld       ymm6, ymm4, 4
    vpxor        ymm4, ymm4, ymm6
    vpslld       ymm6, ymm4, 2
    vpxor        ymm4, ymm4, ymm6
    vpaddd       ymm6, ymm4, ymm4
    vpxor        ymm4, ymm4, ymm6
    vpsrad       ymm4, ymm4, 31
    vpshufd      ymm6, ymm4, 0
    vpshufd      ymm4, ymm4, 85
    vpand        ymm8, ymm4, [r9]                           // 2
    vpand        ymm4, ymm4, [r9 + 32]                      // 3
    vpxor        ymm8, ymm8, [rip + .Lzen3_gls254_map_c6]   // 2
    vpxor        ymm4, ymm4, [rip + .Lzen3_gls254_map_c9]   // 3
    vpxor        ymm8, ymm8, [rip + .Lzen3_gls254_map_c5]   // 2
    vpxor        ymm4, ymm4, [rip + .Lzen3_gls254_map_c8]   // 3
    vpand        ymm8, ymm6, ymm8                           // 2
    vpand        ymm4, ymm6, ymm4                           // 3
    vpxor        ymm6, ymm8, [rip + .Lzen3_gls254_map_c5]   // 2
    vpxor        ymm4, ymm4, [rip + .Lzen3_gls254_map_c8]   // 3
    vpshufd      ymm8, ymm6, 78                             // 2
    vpclmulqdq   ymm9, ymm0, ymm6, 0                        // 2
    vpxor        ymm8, ymm6, ymm8                           // 2
    vpshufd      ymm10, ymm4, 78                            // 3
    vpclmulqdq   ymm0, ymm0, ymm6, 17                       // 2
    vpxor        ymm10, ymm4, ymm10                         // 3
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm11, ymm7, ymm8, 0
    vpclmulqdq   ymm12, ymm1, ymm6, 0
    vpclmulqdq   ymm1, ymm1, ymm6, 17
    vpclmulqdq   ymm6, ymm7, ymm8, 1
    vpunpcklqdq  ymm7, ymm9, ymm12
    vpunpckhqdq  ymm8, ymm9, ymm12
    vpclmulqdq   ymm9, ymm2, ymm4, 0                        // 3
    vpunpcklqdq  ymm12, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpxor        ymm1, ymm8, ymm12
    vpaddq       ymm0, ymm0, ymm0
    vpclmulqdq   ymm2, ymm2, ymm4, 17                       // 3
    vpunpcklqdq  ymm8, ymm11, ymm6
    vpunpckhqdq  ymm6, ymm11, ymm6
    vpxor        ymm0, ymm7, ymm0
    vpclmulqdq   ymm11, ymm5, ymm10, 0                      // 3
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm6, ymm8, ymm6
    vpaddq       ymm8, ymm1, ymm1
    vpxor        ymm0, ymm0, ymm6
    vpsrlq       ymm1, ymm1, 63
    vpclmulqdq   ymm6, ymm3, ymm4, 0                        // 3
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm0, ymm0, ymm1
    // 3: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm1, ymm3, ymm4, 17
    vpclmulqdq   ymm3, ymm5, ymm10, 1
    vpunpcklqdq  ymm4, ymm9, ymm6
    vpunpckhqdq  ymm5, ymm9, ymm6
    vpunpcklqdq  ymm6, ymm2, ymm1
    vpunpckhqdq  ymm1, ymm2, ymm1
    vpxor        ymm2, ymm5, ymm6
    vpaddq       ymm1, ymm1, ymm1
    vpunpcklqdq  ymm5, ymm11, ymm3
    vpunpckhqdq  ymm3, ymm11, ymm3
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm5, ymm3
    vpaddq       ymm5, ymm2, ymm2
    vpxor        ymm1, ymm1, ymm3
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm1, ymm1, ymm2
    // 8: both = x + twin_x
    vpxor        ymm2, ymm7, ymm3
    vpxor        ymm4, ymm0, ymm1
    // 9: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  ymm5, ymm2, ymm4
    vpunpckhqdq  ymm2, ymm2, ymm4
    vpxor        ymm4, ymm5, ymm2
    // 10: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   ymm6, ymm4, ymm4, 17
    vpclmulqdq   ymm8, ymm4, ymm4, 0
    vpunpckhqdq  ymm9, ymm6, [rip + .Lzen3_gls254_map_c11]
    vpxor        ymm6, ymm6, ymm9
    vpaddq       ymm9, ymm6, ymm6
    vmovdqu      ymm10, [rip + .Lzen3_gls254_map_c11]
    vpunpcklqdq  ymm6, ymm10, ymm6
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm6, ymm6, ymm5
    vinserti128  ymm8, ymm6, xmm6, 1
    vpand        ymm9, ymm8, [rip + .Lzen3_gls254_map_c12]
    vpand        ymm11, ymm8, [rip + .Lzen3_gls254_map_c13]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_map_c12]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_map_c13]
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks]
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm15, ymm9, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm10, ymm9, 57
    vmovdqu      [r9 + 64], ymm5                            // spill
    vpand        ymm5, ymm10, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm5, ymm12, ymm5
    vpand        ymm12, ymm10, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm10, ymm15, ymm10
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm5, ymm5, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm11, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm11, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm10, ymm12, ymm10
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm8, [rip + .Lzen3_gls254_map_c14]
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_map_c15]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_map_c14]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_map_c15]
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1248]
    vextracti128 xmm6, ymm6, 1
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1312]
    vinserti128  ymm6, ymm6, xmm6, 1
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1440]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm8, 57
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm8, ymm9, ymm8
    vpand        ymm9, ymm6, [rip + .Lzen3_gls254_map_c12]
    vpalignr     ymm11, ymm11, ymm11, 2
    vpalignr     ymm8, ymm8, ymm8, 3
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_map_c12]
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm6, [rip + .Lzen3_gls254_map_c13]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_map_c13]
    vpxor        ymm8, ymm11, ymm8
    vpand        ymm11, ymm9, [rip + gharial_table_quartic_root_masks]
    vpxor        ymm5, ymm5, ymm8
    vpand        ymm8, ymm9, [rip + gharial_table_quartic_root_masks + 32]
    vextracti128 xmm12, ymm5, 1
    vpxor        xmm5, xmm5, xmm12
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm14, ymm9, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm13, ymm9
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm6, [rip + .Lzen3_gls254_map_c14]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_map_c15]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_map_c14]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_map_c15]
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1440]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 1504]
    vpunpcklqdq  ymm1, ymm3, ymm1                           // 9
    vpxor        ymm3, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm6, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        ymm3, ymm3, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm9, ymm9, ymm11
    vpshufd      ymm11, ymm6, 57
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm9, ymm9, ymm11
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1920]
    // 11: move to the next items
    mov          r10, rdi
    add          r10, 128
    add          rsi, 64
    add          rdx, 64
    vpxor        ymm10, ymm10, ymm11                        // 10
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1952] // 10
    add          rcx, -2
    // 10: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_quartic_root_masks + 2016]
    vpalignr     ymm8, ymm8, ymm8, 1
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm6, ymm9, ymm6
    // 12: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  ymm9, ymm2, [rip + .Lzen3_gls254_map_c11]
    vpunpckhqdq  ymm11, ymm1, [rip + .Lzen3_gls254_map_c11] // 9
    vpalignr     ymm3, ymm3, ymm3, 2                        // 10
    vpalignr     ymm6, ymm6, ymm6, 3                        // 10
    vpsrlq       ymm9, ymm9, 63
    vpxor        ymm8, ymm10, ymm8                          // 10
    vpsrlq       ymm10, ymm11, 63                           // 9
    // 13: point.x = reduced(x)
    vpand        ymm11, ymm0, [rip + .Lzen3_gls254_map_c16]
    vpxor        ymm9, ymm2, ymm9                           // 12
    vpxor        ymm1, ymm1, ymm10                          // 9
    vpxor        ymm3, ymm3, ymm6                           // 10
    vpand        ymm6, ymm9, [rip + .Lzen3_gls254_map_c2]   // 12
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_map_c2]   // 9
    vpxor        ymm3, ymm8, ymm3                           // 10
    vpxor        ymm4, ymm4, ymm6                           // 12
    vpsrlq       ymm6, ymm0, 63
    vpxor        ymm1, ymm1, [r9 + 64]                      // 9
    vextracti128 xmm8, ymm3, 1                              // 10
    vpxor        ymm0, ymm0, ymm11
    vpxor        ymm6, ymm7, ymm6
    // 14: store r
    vpunpcklqdq  ymm7, ymm6, ymm0
    vpunpckhqdq  ymm0, ymm6, ymm0
    vmovdqu      [rdi], xmm7
    vpxor        xmm3, xmm3, xmm8                           // 10
    vextracti128 [rdi + r11], ymm7, 1
    vinserti128  ymm3, ymm5, xmm3, 1                        // 10
    vpxor        ymm4, ymm4, ymm3                           // 12
    vpclmulqdq   ymm5, ymm3, ymm3, 17                       // 12
    vpxor        ymm1, ymm3, ymm1                           // 9
    vmovdqu      [rdi + 16], xmm0
    vpclmulqdq   ymm3, ymm3, ymm3, 0                        // 12
    // 15: point.lam = reduced(lam)
    vpsrad       ymm6, ymm1, 31
    vextracti128 [rdi + r11 + 16], ymm0, 1                  // 14
    vpshufd      ymm0, ymm6, 255
    vpunpckhqdq  ymm6, ymm5, [rip + .Lzen3_gls254_map_c11]  // 12
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_map_c17]
    vpxor        ymm5, ymm5, ymm6                           // 12
    vpxor        ymm0, ymm1, ymm0
    vpaddq       ymm1, ymm5, ymm5                           // 12
    vmovdqu      ymm6, [rip + .Lzen3_gls254_map_c11]        // 12
    vpunpcklqdq  ymm5, ymm6, ymm5                           // 12
    vmovdqu      [rdi + 32], xmm0                           // 14
    vpxor        ymm1, ymm3, ymm1                           // 12
    vextracti128 [rdi + r11 + 32], ymm0, 1                  // 14
    vpxor        ymm0, ymm1, ymm5                           // 12
    vpxor        ymm0, ymm4, ymm0                           // 12
    vpxor        ymm0, ymm0, ymm2                           // 9
    vpsrad       ymm1, ymm0, 31
    vpshufd      ymm1, ymm1, 255
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_map_c17]
    vpxor        ymm0, ymm0, ymm1
    vmovdqu      [rdi + 48], xmm0                           // 14
    vextracti128 [rdi + r11 + 48], ymm0, 1                  // 14
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 128]
    vmovaps      xmm7, [rsp + 144]
    vmovaps      xmm8, [rsp + 160]
    vmovaps      xmm9, [rsp + 176]
    vmovaps      xmm10, [rsp + 192]
    vmovaps      xmm11, [rsp + 208]
    vmovaps      xmm12, [rsp + 224]
    vmovaps      xmm13, [rsp + 240]
    vmovaps      xmm14, [rsp + 256]
    vmovaps      xmm15, [rsp + 272]
    add          rsp, 296
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 120
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_map, %function
    .size gharial_zen3_gls254_map, . - gharial_zen3_gls254_map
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
.Lzen3_gls254_map_c6:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74, 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 32
.Lzen3_gls254_map_c7:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a, 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 32
.Lzen3_gls254_map_c9:
    .quad 0x0004201008040001, 0x0000011000002100, 0x0004201008040001, 0x0000011000002100
    .balign 32
.Lzen3_gls254_map_c10:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f, 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 32
.Lzen3_gls254_map_c0:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3, 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 32
.Lzen3_gls254_map_c3:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92, 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 32
.Lzen3_gls254_map_c1:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f, 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 32
.Lzen3_gls254_map_c4:
    .quad 0x0084000008800001, 0x8084201000842000, 0x0084000008800001, 0x8084201000842000
    .balign 32
.Lzen3_gls254_map_c2:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_map_c5:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e, 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 32
.Lzen3_gls254_map_c8:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f, 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 32
.Lzen3_gls254_map_c11:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_map_c12:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_map_c13:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gls254_map_c14:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gls254_map_c15:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 32
.Lzen3_gls254_map_c16:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
    .balign 32
.Lzen3_gls254_map_c17:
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
