// SPDX-License-Identifier: 0BSD
//
// r[i] = f(t0, w[i]), from gls254_map_denominator and its inverse.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_map_denominator(r, w, count):
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_icelake_gls254_map(gls254_point r[], const gf254 c[], const gf254 c_inverse[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_VBMI, VPCLMULQDQ, GFNI
// Cost     268 instructions (16 vpclmulqdq) with loops counted once, 27 vector registers, 16 bytes
//          of stack, 3328 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_map _gharial_icelake_gls254_map
#define gharial_table_quartic_root_blocks _gharial_table_quartic_root_blocks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_map
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_map
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_map
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_map; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_map:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_map
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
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
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
.endif
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    mov          rax, rcx
    add          rax, 3
    vmovdqu64    zmm0, [rip + .Licelake_gls254_map_c6]
    vpxorq       zmm0, zmm0, [rip + .Licelake_gls254_map_c7]
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    zmm1, [rip + .Licelake_gls254_map_c9]
    vpxorq       zmm1, zmm1, [rip + .Licelake_gls254_map_c10]
    shr          rax, 2
21:
    // 3: the place of each lane's item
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
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 3
    imul         r8, r11, 64
    imul         rbx, r9, 64
    // 4: the place of each lane's item
    imul         r11, r11, 32
    imul         rbp, r10, 64                               // 3
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, [rsi + r11], 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, [rsi + r11 + 16], 1
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r11], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r11 + 16], 1
    vinserti32x4 zmm2, zmm2, [rsi + r9], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 16], 2
    vinserti32x4 zmm2, zmm2, [rsi + r10], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 16], 3
    vinserti32x4 zmm4, zmm4, [rdx + r9], 2
    vinserti32x4 zmm5, zmm5, [rdx + r9 + 16], 2
    vinserti32x4 zmm4, zmm4, [rdx + r10], 3
    vinserti32x4 zmm5, zmm5, [rdx + r10 + 16], 3
    vpunpcklqdq  zmm6, zmm2, zmm3                           // 1
    // 6: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       zmm7, zmm5, [rip + .Licelake_gls254_map_c1]
    vpandq       zmm8, zmm5, [rip + .Licelake_gls254_map_c4]
    vpternlogq   zmm7, zmm3, [rip + .Licelake_gls254_map_c0], 120
    vpternlogq   zmm8, zmm3, [rip + .Licelake_gls254_map_c3], 120
    vpxorq       zmm7, zmm7, [rip + .Licelake_gls254_map_c2]
    vpxorq       zmm8, zmm8, [rip + .Licelake_gls254_map_c2]
    vpunpckhqdq  zmm9, zmm2, zmm3                           // 1
    vpunpckldq   zmm10, zmm7, zmm8
    vpunpckhdq   zmm7, zmm7, zmm8
    vpxorq       zmm6, zmm6, zmm9                           // 1
    vpxorq       zmm7, zmm10, zmm7
    vpunpcklqdq  zmm8, zmm4, zmm5                           // 2
    vpunpcklqdq  zmm9, zmm7, zmm7
    vpunpckhqdq  zmm7, zmm7, zmm7
    vpunpckhqdq  zmm10, zmm4, zmm5                          // 2
    vpxorq       zmm7, zmm9, zmm7
    vpxorq       zmm8, zmm8, zmm10                          // 2
    vpslld       zmm9, zmm7, 16
    vpxorq       zmm7, zmm7, zmm9
    vpslld       zmm9, zmm7, 8
    vpxorq       zmm7, zmm7, zmm9
    vpslld       zmm9, zmm7, 4
    vpxorq       zmm7, zmm7, zmm9
    vpslld       zmm9, zmm7, 2
    vpxorq       zmm7, zmm7, zmm9
    vpaddd       zmm9, zmm7, zmm7
    vpxorq       zmm7, zmm7, zmm9
    vpsrad       zmm7, zmm7, 31
    vpshufd      zmm9, zmm7, 0
    vpshufd      zmm7, zmm7, 85
    vmovdqu64    zmm10, zmm7                                // 1
    vpternlogq   zmm10, zmm0, [rip + .Licelake_gls254_map_c6], 106 // 1
    vpternlogq   zmm7, zmm1, [rip + .Licelake_gls254_map_c9], 106 // 2
    vpternlogq   zmm10, zmm9, [rip + .Licelake_gls254_map_c5], 226 // 1
    vpternlogq   zmm9, zmm7, [rip + .Licelake_gls254_map_c8], 202 // 2
    vpshufd      zmm7, zmm10, 78                            // 1
    vpclmulqdq   zmm11, zmm2, zmm10, 0                      // 1
    vpxorq       zmm7, zmm10, zmm7                          // 1
    vpshufd      zmm12, zmm9, 78                            // 2
    vpclmulqdq   zmm2, zmm2, zmm10, 17                      // 1
    vpxorq       zmm12, zmm9, zmm12                         // 2
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   zmm13, zmm6, zmm7, 0
    vpclmulqdq   zmm14, zmm3, zmm10, 0
    vpclmulqdq   zmm3, zmm3, zmm10, 17
    vpclmulqdq   zmm6, zmm6, zmm7, 1
    vpunpcklqdq  zmm7, zmm11, zmm14
    vpunpckhqdq  zmm10, zmm11, zmm14
    vpclmulqdq   zmm11, zmm4, zmm9, 0                       // 2
    vpunpcklqdq  zmm14, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vpclmulqdq   zmm3, zmm4, zmm9, 17                       // 2
    vpunpcklqdq  zmm4, zmm13, zmm6
    vpunpckhqdq  zmm6, zmm13, zmm6
    vpaddq       zmm2, zmm2, zmm2
    vpternlogq   zmm10, zmm6, zmm14, 150
    vpxorq       zmm4, zmm4, zmm6
    vpaddq       zmm6, zmm10, zmm10
    vpternlogq   zmm4, zmm7, zmm2, 150
    vpxorq       zmm2, zmm7, zmm6
    vpsrlq       zmm6, zmm10, 63
    vpclmulqdq   zmm7, zmm8, zmm12, 0                       // 2
    vpxorq       zmm4, zmm4, zmm6
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   zmm6, zmm5, zmm9, 0
    vpclmulqdq   zmm5, zmm5, zmm9, 17
    vpclmulqdq   zmm8, zmm8, zmm12, 1
    vpunpcklqdq  zmm9, zmm11, zmm6
    vpunpckhqdq  zmm6, zmm11, zmm6
    vpunpcklqdq  zmm10, zmm3, zmm5
    vpunpckhqdq  zmm3, zmm3, zmm5
    vpaddq       zmm3, zmm3, zmm3
    vpunpcklqdq  zmm5, zmm7, zmm8
    vpunpckhqdq  zmm7, zmm7, zmm8
    vpternlogq   zmm6, zmm7, zmm10, 150
    vpxorq       zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm6, zmm6
    vpternlogq   zmm5, zmm9, zmm3, 150
    vpxorq       zmm3, zmm9, zmm7
    vpsrlq       zmm6, zmm6, 63
    // 7: both = x + twin_x
    vpxorq       zmm7, zmm2, zmm3
    vpxorq       zmm5, zmm5, zmm6                           // 2
    vpxorq       zmm6, zmm4, zmm5
    // 8: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  zmm8, zmm7, zmm6
    vpunpckhqdq  zmm6, zmm7, zmm6
    vpxorq       zmm7, zmm8, zmm6
    vpclmulqdq   zmm9, zmm7, zmm7, 17
    vpclmulqdq   zmm10, zmm7, zmm7, 0
    vpunpckhqdq  zmm11, zmm9, [rip + .Licelake_gls254_map_c11]
    vpxorq       zmm9, zmm9, zmm11
    vpaddq       zmm11, zmm9, zmm9
    vmovdqu64    zmm12, [rip + .Licelake_gls254_map_c11]
    vpunpcklqdq  zmm9, zmm12, zmm9
    vpternlogq   zmm9, zmm10, zmm11, 150
    vpxorq       zmm9, zmm9, zmm8
    vmovdqu64    zmm10, [rip + .Licelake_gls254_map_c12]
    vpermb       zmm11, zmm10, zmm9
    vmovdqu64    zmm13, [rip + .Licelake_gls254_map_c13]
    vpermb       zmm14, zmm13, zmm9
    vmovdqu64    zmm15, [rip + .Licelake_gls254_map_c14]
    vpermb       zmm16, zmm15, zmm9
    vmovdqu64    zmm17, [rip + .Licelake_gls254_map_c15]
    vpermb       zmm9, zmm17, zmm9
    vpshufd      zmm18, zmm11, 0
    vpshufd      zmm19, zmm11, 85
    vgf2p8affineqb zmm20, zmm18, [rip + gharial_table_quartic_root_blocks], 0
    vgf2p8affineqb zmm18, zmm18, [rip + gharial_table_quartic_root_blocks + 64], 0
    vgf2p8affineqb zmm21, zmm19, [rip + gharial_table_quartic_root_blocks + 128], 0
    vgf2p8affineqb zmm19, zmm19, [rip + gharial_table_quartic_root_blocks + 192], 0
    vpshufd      zmm22, zmm11, 170
    vpshufd      zmm11, zmm11, 255
    vgf2p8affineqb zmm23, zmm22, [rip + gharial_table_quartic_root_blocks + 256], 0
    vgf2p8affineqb zmm22, zmm22, [rip + gharial_table_quartic_root_blocks + 320], 0
    vgf2p8affineqb zmm24, zmm11, [rip + gharial_table_quartic_root_blocks + 384], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_quartic_root_blocks + 448], 0
    vpshufd      zmm25, zmm14, 0
    vpshufd      zmm26, zmm14, 85
    vpternlogq   zmm23, zmm20, zmm21, 150
    vpternlogq   zmm22, zmm18, zmm19, 150
    vgf2p8affineqb zmm18, zmm25, [rip + gharial_table_quartic_root_blocks + 512], 0
    vgf2p8affineqb zmm19, zmm25, [rip + gharial_table_quartic_root_blocks + 576], 0
    vgf2p8affineqb zmm20, zmm26, [rip + gharial_table_quartic_root_blocks + 640], 0
    vgf2p8affineqb zmm21, zmm26, [rip + gharial_table_quartic_root_blocks + 704], 0
    vpshufd      zmm25, zmm14, 170
    vpshufd      zmm14, zmm14, 255
    vpternlogq   zmm18, zmm23, zmm24, 150
    vpternlogq   zmm19, zmm22, zmm11, 150
    vgf2p8affineqb zmm11, zmm25, [rip + gharial_table_quartic_root_blocks + 768], 0
    vgf2p8affineqb zmm22, zmm25, [rip + gharial_table_quartic_root_blocks + 832], 0
    vgf2p8affineqb zmm23, zmm14, [rip + gharial_table_quartic_root_blocks + 896], 0
    vgf2p8affineqb zmm14, zmm14, [rip + gharial_table_quartic_root_blocks + 960], 0
    vpshufd      zmm24, zmm16, 0
    vpshufd      zmm25, zmm16, 85
    vpternlogq   zmm11, zmm18, zmm20, 150
    vpternlogq   zmm22, zmm19, zmm21, 150
    vgf2p8affineqb zmm18, zmm24, [rip + gharial_table_quartic_root_blocks + 1024], 0
    vgf2p8affineqb zmm19, zmm24, [rip + gharial_table_quartic_root_blocks + 1088], 0
    vgf2p8affineqb zmm20, zmm25, [rip + gharial_table_quartic_root_blocks + 1152], 0
    vgf2p8affineqb zmm21, zmm25, [rip + gharial_table_quartic_root_blocks + 1216], 0
    vpshufd      zmm24, zmm16, 170
    vpshufd      zmm16, zmm16, 255
    vpternlogq   zmm18, zmm11, zmm23, 150
    vpternlogq   zmm19, zmm22, zmm14, 150
    vgf2p8affineqb zmm11, zmm24, [rip + gharial_table_quartic_root_blocks + 1280], 0
    vgf2p8affineqb zmm14, zmm24, [rip + gharial_table_quartic_root_blocks + 1344], 0
    vgf2p8affineqb zmm22, zmm16, [rip + gharial_table_quartic_root_blocks + 1408], 0
    vgf2p8affineqb zmm16, zmm16, [rip + gharial_table_quartic_root_blocks + 1472], 0
    vpshufd      zmm23, zmm9, 0
    vpshufd      zmm24, zmm9, 85
    vpternlogq   zmm11, zmm18, zmm20, 150
    vpternlogq   zmm14, zmm19, zmm21, 150
    vgf2p8affineqb zmm18, zmm23, [rip + gharial_table_quartic_root_blocks + 1536], 0
    vgf2p8affineqb zmm19, zmm23, [rip + gharial_table_quartic_root_blocks + 1600], 0
    vgf2p8affineqb zmm20, zmm24, [rip + gharial_table_quartic_root_blocks + 1664], 0
    vgf2p8affineqb zmm21, zmm24, [rip + gharial_table_quartic_root_blocks + 1728], 0
    vpshufd      zmm23, zmm9, 170
    vpshufd      zmm9, zmm9, 255
    vpternlogq   zmm18, zmm11, zmm22, 150
    vpternlogq   zmm19, zmm14, zmm16, 150
    vgf2p8affineqb zmm11, zmm23, [rip + gharial_table_quartic_root_blocks + 1792], 0
    vgf2p8affineqb zmm14, zmm23, [rip + gharial_table_quartic_root_blocks + 1856], 0
    vgf2p8affineqb zmm16, zmm9, [rip + gharial_table_quartic_root_blocks + 1920], 0
    vgf2p8affineqb zmm9, zmm9, [rip + gharial_table_quartic_root_blocks + 1984], 0
    vpunpckhqdq  zmm22, zmm6, [rip + .Licelake_gls254_map_c11]
    vpunpcklqdq  zmm3, zmm3, zmm5
    vpternlogq   zmm11, zmm18, zmm20, 150
    vpternlogq   zmm14, zmm19, zmm21, 150
    vpsrlq       zmm5, zmm22, 63
    vpxorq       zmm9, zmm14, zmm9
    vpternlogq   zmm5, zmm6, [rip + .Licelake_gls254_map_c2], 40
    vpternlogq   zmm11, zmm9, zmm16, 150
    vpunpckhqdq  zmm14, zmm3, [rip + .Licelake_gls254_map_c11]
    vpternlogq   zmm9, zmm11, [rip + .Licelake_gls254_map_c16], 120
    vpsrlq       zmm11, zmm14, 63
    vmovdqu64    zmm14, [rip + .Licelake_gls254_map_c17]
    vpermb       zmm9, zmm14, zmm9
    vpternlogq   zmm3, zmm11, [rip + .Licelake_gls254_map_c2], 40
    // 9: point.x = reduced(x)
    vpandq       zmm11, zmm4, [rip + .Licelake_gls254_map_c18]
    vpsrlq       zmm16, zmm4, 63
    vpxorq       zmm4, zmm4, zmm11
    vpternlogq   zmm16, zmm2, zmm11, 150
    // 10: move to the next items
    add          rsi, 128
    add          rdx, 128
    // 11: store r
    vpunpcklqdq  zmm2, zmm16, zmm4
    vpunpckhqdq  zmm4, zmm16, zmm4
    vmovdqu      [rdi], xmm2
    add          rcx, -4                                    // 10
    vpternlogq   zmm7, zmm9, zmm5, 150                      // 8
    vpclmulqdq   zmm5, zmm9, zmm9, 17                       // 8
    vpternlogq   zmm8, zmm9, zmm3, 150                      // 8
    vextracti32x4 [rdi + r8], zmm2, 1
    vpclmulqdq   zmm3, zmm9, zmm9, 0                        // 8
    // 12: point.lam = reduced(lam)
    vpsrad       zmm9, zmm8, 31
    vpshufd      zmm9, zmm9, 255
    vextracti32x4 [rdi + rbx], zmm2, 2                      // 11
    vpunpckhqdq  zmm11, zmm5, [rip + .Licelake_gls254_map_c11] // 8
    vpternlogq   zmm8, zmm9, [rip + .Licelake_gls254_map_c19], 120
    vpxorq       zmm5, zmm5, zmm11                          // 8
    vpaddq       zmm9, zmm5, zmm5                           // 8
    vpunpcklqdq  zmm5, zmm12, zmm5                          // 8
    vextracti32x4 [rdi + rbp], zmm2, 3                      // 11
    vpternlogq   zmm5, zmm3, zmm9, 150                      // 8
    vpternlogq   zmm6, zmm7, zmm5, 150                      // 8
    vpsrad       zmm2, zmm6, 31
    vmovdqu      [rdi + 16], xmm4                           // 11
    vpshufd      zmm2, zmm2, 255
    vextracti32x4 [rdi + r8 + 16], zmm4, 1                  // 11
    vpternlogq   zmm6, zmm2, [rip + .Licelake_gls254_map_c19], 120
    // 11: store r
    vextracti32x4 [rdi + rbx + 16], zmm4, 2
    vextracti32x4 [rdi + rbp + 16], zmm4, 3
    vmovdqu      [rdi + 32], xmm8
    vextracti32x4 [rdi + r8 + 32], zmm8, 1
    vextracti32x4 [rdi + rbx + 32], zmm8, 2
    vextracti32x4 [rdi + rbp + 32], zmm8, 3
    vmovdqu      [rdi + 48], xmm6
    vextracti32x4 [rdi + r8 + 48], zmm6, 1
    mov          r10, rdi                                   // 10
    add          r10, 256                                   // 10
    vextracti32x4 [rdi + rbx + 48], zmm6, 2
    vextracti32x4 [rdi + rbp + 48], zmm6, 3
    mov          rdi, r10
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
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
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
    .type gharial_icelake_gls254_map, %function
    .size gharial_icelake_gls254_map, . - gharial_icelake_gls254_map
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
.Licelake_gls254_map_c6:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74, 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74, 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 64
.Licelake_gls254_map_c7:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a, 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a, 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 64
.Licelake_gls254_map_c9:
    .quad 0x0004201008040001, 0x0000011000002100, 0x0004201008040001, 0x0000011000002100
    .quad 0x0004201008040001, 0x0000011000002100, 0x0004201008040001, 0x0000011000002100
    .balign 64
.Licelake_gls254_map_c10:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f, 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f, 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 64
.Licelake_gls254_map_c1:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f, 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f, 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 64
.Licelake_gls254_map_c4:
    .quad 0x0084000008800001, 0x8084201000842000, 0x0084000008800001, 0x8084201000842000
    .quad 0x0084000008800001, 0x8084201000842000, 0x0084000008800001, 0x8084201000842000
    .balign 64
.Licelake_gls254_map_c0:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3, 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3, 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 64
.Licelake_gls254_map_c3:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92, 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92, 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 64
.Licelake_gls254_map_c2:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_map_c5:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e, 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e, 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 64
.Licelake_gls254_map_c8:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f, 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f, 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 64
.Licelake_gls254_map_c11:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_map_c12:
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .balign 64
.Licelake_gls254_map_c13:
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .balign 64
.Licelake_gls254_map_c14:
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .balign 64
.Licelake_gls254_map_c15:
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .balign 64
.Licelake_gls254_map_c16:
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .balign 64
.Licelake_gls254_map_c17:
    .quad 0x3830282018100800, 0x3c342c241c140c04, 0x3931292119110901, 0x3d352d251d150d05
    .quad 0x3a322a221a120a02, 0x3e362e261e160e06, 0x3b332b231b130b03, 0x3f372f271f170f07
    .balign 64
.Licelake_gls254_map_c18:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
    .balign 64
.Licelake_gls254_map_c19:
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
