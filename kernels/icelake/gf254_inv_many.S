// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// Beside gf254_inv_batch, it takes longer to start and less for each element.
//
// gf254_inv_batch(r, a, count):
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_icelake_gf254_inv_many(gf254 r[], const gf254 a[], size_t fours);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = fours; any alignment; r
//          overlaps no operand; fours is 1 to 64; r has length 4*fours; a has length 4*fours
// Timing   no branch or address depends on the value of an operand, except on fours
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_VBMI, VPCLMULQDQ, GFNI
// Cost     634 instructions (86 vpclmulqdq) with loops counted once, 20 vector registers, no
//          stack, 8896 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gf254_inv_many _gharial_icelake_gf254_inv_many
#define gharial_table_frobenius8_blocks _gharial_table_frobenius8_blocks
#define gharial_table_frobenius16_blocks _gharial_table_frobenius16_blocks
#define gharial_table_frobenius32_blocks _gharial_table_frobenius32_blocks
#define gharial_table_frobenius64_blocks _gharial_table_frobenius64_blocks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gf254_inv_many
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gf254_inv_many
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gf254_inv_many
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gf254_inv_many; .scl 2; .type 32; .endef
.endif
gharial_icelake_gf254_inv_many:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gf254_inv_many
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
    imul         rax, rdx, 1
    mov          r10, rax
    vmovdqu64    zmm0, [rip + .Licelake_gf254_inv_many_c0]
21:
    // 1: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      xmm1, [rsi]
    vinserti128  ymm1, ymm1, [rsi + 32], 1
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + 48], 1
    mov          r11, rdi
    add          r11, 128
    mov          r9, rsi
    add          r9, 128
    // 2: the norm of an element, or 1 for a zero
    vinserti32x4 zmm1, zmm1, [rsi + 64], 2
    vinserti32x4 zmm2, zmm2, [rsi + 80], 2
    vinserti32x4 zmm1, zmm1, [rsi + 96], 3
    vinserti32x4 zmm2, zmm2, [rsi + 112], 3
    vpsrad       zmm3, zmm1, 31
    vpclmulqdq   zmm4, zmm1, zmm2, 16
    vpxorq       zmm5, zmm1, zmm2
    vpshufd      zmm3, zmm3, 255
    vpclmulqdq   zmm6, zmm1, zmm2, 1
    vpternlogq   zmm3, zmm1, [rip + .Licelake_gf254_inv_many_c3], 108
    vpsrad       zmm7, zmm2, 31
    vpclmulqdq   zmm8, zmm1, zmm2, 17
    vpshufd      zmm7, zmm7, 255
    vmovdqu64    [rdi], zmm0                                // 1
    vpclmulqdq   zmm1, zmm1, zmm2, 0
    vpternlogq   zmm2, zmm7, [rip + .Licelake_gf254_inv_many_c3], 120
    vpclmulqdq   zmm7, zmm5, zmm5, 17
    vporq        zmm2, zmm3, zmm2
    vpclmulqdq   zmm3, zmm5, zmm5, 0
    vpshufd      zmm5, zmm2, 78
    vporq        zmm2, zmm2, zmm5
    vpxorq       zmm5, zmm8, zmm7
    vpaddq       zmm7, zmm2, [rip + .Licelake_gf254_inv_many_c4]
    vpternlogq   zmm4, zmm5, zmm6, 150
    vpsrlq       zmm6, zmm5, 63
    vpunpckhqdq  zmm8, zmm4, [rip + .Licelake_gf254_inv_many_c1]
    vpandq       zmm9, zmm4, [rip + .Licelake_gf254_inv_many_c2]
    vpxorq       zmm5, zmm5, zmm8
    vpternlogq   zmm9, zmm1, zmm3, 150
    vpxorq       zmm1, zmm4, zmm6
    vpaddq       zmm3, zmm5, zmm5
    vmovdqu64    zmm4, [rip + .Licelake_gf254_inv_many_c1]
    vpunpcklqdq  zmm1, zmm4, zmm1
    vpandnq      zmm2, zmm2, zmm7
    vpternlogq   zmm3, zmm9, zmm1, 150
    vpsrad       zmm1, zmm2, 31
    vpshufd      zmm1, zmm1, 85
    vpternlogq   zmm3, zmm1, [rip + .Licelake_gf254_inv_many_c0], 120
    // 1: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu64    [rdi + 64], zmm3
    vpclmulqdq   zmm1, zmm0, zmm3, 16
    vpclmulqdq   zmm2, zmm0, zmm3, 1
    vpclmulqdq   zmm5, zmm0, zmm3, 17
    vpclmulqdq   zmm0, zmm0, zmm3, 0
    vpternlogq   zmm1, zmm5, zmm2, 150
    vpsrlq       zmm2, zmm5, 63
    vpunpckhqdq  zmm3, zmm1, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm2, zmm1, zmm2
    vpxorq       zmm3, zmm5, zmm3
    vpternlogq   zmm0, zmm1, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm1, zmm4, zmm2
    vpaddq       zmm2, zmm3, zmm3
    vpternlogq   zmm2, zmm0, zmm1, 150
    mov          rdi, r11
    mov          rsi, r9
    vmovdqu64    zmm0, zmm2
    dec          r10
    jnz          21b
    // 3: chain = x*x^2
    vpclmulqdq   zmm1, zmm0, zmm0, 17
    vpclmulqdq   zmm2, zmm0, zmm0, 0
    vpunpckhqdq  zmm3, zmm1, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm1, zmm1, zmm3
    vpaddq       zmm3, zmm1, zmm1
    vmovdqu64    zmm4, [rip + .Licelake_gf254_inv_many_c1]
    vpunpcklqdq  zmm1, zmm4, zmm1
    vpternlogq   zmm1, zmm2, zmm3, 150
    vpclmulqdq   zmm2, zmm0, zmm1, 16
    vpclmulqdq   zmm3, zmm0, zmm1, 1
    vpclmulqdq   zmm5, zmm0, zmm1, 17
    vpclmulqdq   zmm1, zmm0, zmm1, 0
    vpternlogq   zmm2, zmm5, zmm3, 150
    vpsrlq       zmm3, zmm5, 63
    vpunpckhqdq  zmm6, zmm2, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm3, zmm2, zmm3
    vpxorq       zmm5, zmm5, zmm6
    vpternlogq   zmm1, zmm2, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm2, zmm4, zmm3
    vpaddq       zmm3, zmm5, zmm5
    vpternlogq   zmm3, zmm1, zmm2, 150
    // 4: power = chain^(2^run)
    vpclmulqdq   zmm1, zmm3, zmm3, 17
    vpclmulqdq   zmm2, zmm3, zmm3, 0
    vpunpckhqdq  zmm5, zmm1, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm1, zmm1, zmm5
    vpaddq       zmm5, zmm1, zmm1
    vpunpcklqdq  zmm1, zmm4, zmm1
    vpternlogq   zmm1, zmm2, zmm5, 150
    vpclmulqdq   zmm2, zmm1, zmm1, 17
    vpclmulqdq   zmm1, zmm1, zmm1, 0
    vpunpckhqdq  zmm5, zmm2, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm2, zmm2, zmm5
    vpaddq       zmm5, zmm2, zmm2
    vpunpcklqdq  zmm2, zmm4, zmm2
    vpternlogq   zmm2, zmm1, zmm5, 150
    // 5: chain, product = chain*power, product*power
    vpclmulqdq   zmm1, zmm3, zmm2, 16
    vpclmulqdq   zmm5, zmm3, zmm2, 1
    vpclmulqdq   zmm6, zmm3, zmm2, 17
    vpclmulqdq   zmm3, zmm3, zmm2, 0
    vpclmulqdq   zmm7, zmm0, zmm2, 16
    vpternlogq   zmm1, zmm6, zmm5, 150
    vpsrlq       zmm5, zmm6, 63
    vpunpckhqdq  zmm8, zmm1, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm5, zmm1, zmm5
    vpxorq       zmm6, zmm6, zmm8
    vpternlogq   zmm3, zmm1, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm1, zmm4, zmm5
    vpaddq       zmm5, zmm6, zmm6
    vpclmulqdq   zmm6, zmm0, zmm2, 1
    vpternlogq   zmm5, zmm3, zmm1, 150
    vpclmulqdq   zmm1, zmm0, zmm2, 17
    vpclmulqdq   zmm0, zmm0, zmm2, 0
    // 6: power = chain^(2^run)
    vpclmulqdq   zmm2, zmm5, zmm5, 17
    // 5: chain, product = chain*power, product*power
    vpternlogq   zmm7, zmm1, zmm6, 150
    vpsrlq       zmm3, zmm1, 63
    vpunpckhqdq  zmm6, zmm7, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm3, zmm7, zmm3
    vpxorq       zmm1, zmm1, zmm6
    vpternlogq   zmm0, zmm7, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm3, zmm4, zmm3
    vpaddq       zmm1, zmm1, zmm1
    vpclmulqdq   zmm6, zmm5, zmm5, 0                        // 6
    vpternlogq   zmm1, zmm0, zmm3, 150
    // 6: power = chain^(2^run)
    vpunpckhqdq  zmm0, zmm2, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm0, zmm2, zmm0
    vpaddq       zmm2, zmm0, zmm0
    vpunpcklqdq  zmm0, zmm4, zmm0
    vpternlogq   zmm0, zmm6, zmm2, 150
    vpclmulqdq   zmm2, zmm0, zmm0, 17
    vpclmulqdq   zmm0, zmm0, zmm0, 0
    vpunpckhqdq  zmm3, zmm2, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm2, zmm2, zmm3
    vpaddq       zmm3, zmm2, zmm2
    vpunpcklqdq  zmm2, zmm4, zmm2
    vpternlogq   zmm2, zmm0, zmm3, 150
    vpclmulqdq   zmm0, zmm2, zmm2, 17
    vpclmulqdq   zmm2, zmm2, zmm2, 0
    vpunpckhqdq  zmm3, zmm0, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm0, zmm0, zmm3
    vpaddq       zmm3, zmm0, zmm0
    vpunpcklqdq  zmm0, zmm4, zmm0
    vpternlogq   zmm0, zmm2, zmm3, 150
    vpclmulqdq   zmm2, zmm0, zmm0, 17
    vpclmulqdq   zmm0, zmm0, zmm0, 0
    vpunpckhqdq  zmm3, zmm2, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm2, zmm2, zmm3
    vpaddq       zmm3, zmm2, zmm2
    vpunpcklqdq  zmm2, zmm4, zmm2
    vpternlogq   zmm2, zmm0, zmm3, 150
    // 7: chain, product = chain*power, product*power
    vpclmulqdq   zmm0, zmm5, zmm2, 16
    vpclmulqdq   zmm3, zmm5, zmm2, 1
    vpclmulqdq   zmm6, zmm5, zmm2, 17
    vpclmulqdq   zmm5, zmm5, zmm2, 0
    vpclmulqdq   zmm7, zmm1, zmm2, 16
    vpternlogq   zmm0, zmm6, zmm3, 150
    vpsrlq       zmm3, zmm6, 63
    vpunpckhqdq  zmm8, zmm0, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm3, zmm0, zmm3
    vpxorq       zmm6, zmm6, zmm8
    vpternlogq   zmm5, zmm0, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm0, zmm4, zmm3
    vpaddq       zmm3, zmm6, zmm6
    vpclmulqdq   zmm6, zmm1, zmm2, 1
    vpternlogq   zmm3, zmm5, zmm0, 150
    vpclmulqdq   zmm0, zmm1, zmm2, 17
    // 8: power = chain^(2^run)
    vmovdqu64    zmm5, [rip + .Licelake_gf254_inv_many_c5]
    vpermb       zmm8, zmm5, zmm3
    vmovdqu64    zmm9, [rip + .Licelake_gf254_inv_many_c6]
    vpermb       zmm10, zmm9, zmm3
    vpclmulqdq   zmm1, zmm1, zmm2, 0                        // 7
    vmovdqu64    zmm2, [rip + .Licelake_gf254_inv_many_c7]
    vpermb       zmm11, zmm2, zmm3
    vmovdqu64    zmm12, [rip + .Licelake_gf254_inv_many_c8]
    vpermb       zmm13, zmm12, zmm3
    // 7: chain, product = chain*power, product*power
    vpternlogq   zmm7, zmm0, zmm6, 150
    vpsrlq       zmm6, zmm0, 63
    vpunpckhqdq  zmm14, zmm7, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm6, zmm7, zmm6
    vpxorq       zmm0, zmm0, zmm14
    vpternlogq   zmm1, zmm7, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm6, zmm4, zmm6
    vpaddq       zmm0, zmm0, zmm0
    vpshufd      zmm7, zmm8, 0                              // 8
    vpternlogq   zmm0, zmm1, zmm6, 150
    // 8: power = chain^(2^run)
    vgf2p8affineqb zmm1, zmm7, [rip + gharial_table_frobenius8_blocks], 0
    vgf2p8affineqb zmm6, zmm7, [rip + gharial_table_frobenius8_blocks + 64], 0
    vpshufd      zmm7, zmm8, 85
    vpshufd      zmm14, zmm8, 170
    vgf2p8affineqb zmm15, zmm7, [rip + gharial_table_frobenius8_blocks + 128], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_frobenius8_blocks + 192], 0
    vgf2p8affineqb zmm16, zmm14, [rip + gharial_table_frobenius8_blocks + 256], 0
    vgf2p8affineqb zmm14, zmm14, [rip + gharial_table_frobenius8_blocks + 320], 0
    vpshufd      zmm8, zmm8, 255
    vpshufd      zmm17, zmm10, 0
    vgf2p8affineqb zmm18, zmm8, [rip + gharial_table_frobenius8_blocks + 384], 0
    vgf2p8affineqb zmm8, zmm8, [rip + gharial_table_frobenius8_blocks + 448], 0
    vpternlogq   zmm16, zmm1, zmm15, 150
    vpternlogq   zmm14, zmm6, zmm7, 150
    vgf2p8affineqb zmm1, zmm17, [rip + gharial_table_frobenius8_blocks + 512], 0
    vgf2p8affineqb zmm6, zmm17, [rip + gharial_table_frobenius8_blocks + 576], 0
    vpshufd      zmm7, zmm10, 85
    vpshufd      zmm15, zmm10, 170
    vgf2p8affineqb zmm17, zmm7, [rip + gharial_table_frobenius8_blocks + 640], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_frobenius8_blocks + 704], 0
    vpternlogq   zmm1, zmm16, zmm18, 150
    vpternlogq   zmm6, zmm14, zmm8, 150
    vgf2p8affineqb zmm8, zmm15, [rip + gharial_table_frobenius8_blocks + 768], 0
    vgf2p8affineqb zmm14, zmm15, [rip + gharial_table_frobenius8_blocks + 832], 0
    vpshufd      zmm10, zmm10, 255
    vpshufd      zmm15, zmm11, 0
    vgf2p8affineqb zmm16, zmm10, [rip + gharial_table_frobenius8_blocks + 896], 0
    vgf2p8affineqb zmm10, zmm10, [rip + gharial_table_frobenius8_blocks + 960], 0
    vpternlogq   zmm8, zmm1, zmm17, 150
    vpternlogq   zmm14, zmm6, zmm7, 150
    vgf2p8affineqb zmm1, zmm15, [rip + gharial_table_frobenius8_blocks + 1024], 0
    vgf2p8affineqb zmm6, zmm15, [rip + gharial_table_frobenius8_blocks + 1088], 0
    vpshufd      zmm7, zmm11, 85
    vpshufd      zmm15, zmm11, 170
    vgf2p8affineqb zmm17, zmm7, [rip + gharial_table_frobenius8_blocks + 1152], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_frobenius8_blocks + 1216], 0
    vpternlogq   zmm1, zmm8, zmm16, 150
    vpternlogq   zmm6, zmm14, zmm10, 150
    vgf2p8affineqb zmm8, zmm15, [rip + gharial_table_frobenius8_blocks + 1280], 0
    vgf2p8affineqb zmm10, zmm15, [rip + gharial_table_frobenius8_blocks + 1344], 0
    vpshufd      zmm11, zmm11, 255
    vpshufd      zmm14, zmm13, 0
    vgf2p8affineqb zmm15, zmm11, [rip + gharial_table_frobenius8_blocks + 1408], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius8_blocks + 1472], 0
    vpternlogq   zmm8, zmm1, zmm17, 150
    vpternlogq   zmm10, zmm6, zmm7, 150
    vgf2p8affineqb zmm1, zmm14, [rip + gharial_table_frobenius8_blocks + 1536], 0
    vgf2p8affineqb zmm6, zmm14, [rip + gharial_table_frobenius8_blocks + 1600], 0
    vpshufd      zmm7, zmm13, 85
    vpshufd      zmm14, zmm13, 170
    vgf2p8affineqb zmm16, zmm7, [rip + gharial_table_frobenius8_blocks + 1664], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_frobenius8_blocks + 1728], 0
    vpternlogq   zmm1, zmm8, zmm15, 150
    vpternlogq   zmm6, zmm10, zmm11, 150
    vgf2p8affineqb zmm8, zmm14, [rip + gharial_table_frobenius8_blocks + 1792], 0
    vgf2p8affineqb zmm10, zmm14, [rip + gharial_table_frobenius8_blocks + 1856], 0
    vpshufd      zmm11, zmm13, 255
    vgf2p8affineqb zmm13, zmm11, [rip + gharial_table_frobenius8_blocks + 1920], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius8_blocks + 1984], 0
    vpternlogq   zmm8, zmm1, zmm16, 150
    vpternlogq   zmm10, zmm6, zmm7, 150
    vpxorq       zmm1, zmm10, zmm11
    vpternlogq   zmm8, zmm1, zmm13, 150
    vpternlogq   zmm1, zmm8, [rip + .Licelake_gf254_inv_many_c9], 120
    vmovdqu64    zmm6, [rip + .Licelake_gf254_inv_many_c10]
    vpermb       zmm1, zmm6, zmm1
    // 9: chain, product = chain*power, product*power
    vpclmulqdq   zmm7, zmm3, zmm1, 16
    vpclmulqdq   zmm8, zmm3, zmm1, 1
    vpclmulqdq   zmm10, zmm3, zmm1, 17
    vpclmulqdq   zmm3, zmm3, zmm1, 0
    vpclmulqdq   zmm11, zmm0, zmm1, 16
    vpternlogq   zmm7, zmm10, zmm8, 150
    vpsrlq       zmm8, zmm10, 63
    vpunpckhqdq  zmm13, zmm7, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm8, zmm7, zmm8
    vpxorq       zmm10, zmm10, zmm13
    vpternlogq   zmm3, zmm7, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm7, zmm4, zmm8
    vpaddq       zmm8, zmm10, zmm10
    vpclmulqdq   zmm10, zmm0, zmm1, 1
    vpternlogq   zmm8, zmm3, zmm7, 150
    vpclmulqdq   zmm3, zmm0, zmm1, 17
    // 10: power = chain^(2^run)
    vpermb       zmm7, zmm5, zmm8
    vpermb       zmm13, zmm9, zmm8
    vpclmulqdq   zmm0, zmm0, zmm1, 0                        // 9
    vpermb       zmm1, zmm2, zmm8
    vpermb       zmm14, zmm12, zmm8
    // 9: chain, product = chain*power, product*power
    vpternlogq   zmm11, zmm3, zmm10, 150
    vpsrlq       zmm10, zmm3, 63
    vpunpckhqdq  zmm15, zmm11, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm10, zmm11, zmm10
    vpxorq       zmm3, zmm3, zmm15
    vpternlogq   zmm0, zmm11, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm10, zmm4, zmm10
    vpaddq       zmm3, zmm3, zmm3
    vpshufd      zmm11, zmm7, 0                             // 10
    vpternlogq   zmm3, zmm0, zmm10, 150
    // 10: power = chain^(2^run)
    vgf2p8affineqb zmm0, zmm11, [rip + gharial_table_frobenius16_blocks], 0
    vgf2p8affineqb zmm10, zmm11, [rip + gharial_table_frobenius16_blocks + 64], 0
    vpshufd      zmm11, zmm7, 85
    vpshufd      zmm15, zmm7, 170
    vgf2p8affineqb zmm16, zmm11, [rip + gharial_table_frobenius16_blocks + 128], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius16_blocks + 192], 0
    vgf2p8affineqb zmm17, zmm15, [rip + gharial_table_frobenius16_blocks + 256], 0
    vgf2p8affineqb zmm15, zmm15, [rip + gharial_table_frobenius16_blocks + 320], 0
    vpshufd      zmm7, zmm7, 255
    vpshufd      zmm18, zmm13, 0
    vgf2p8affineqb zmm19, zmm7, [rip + gharial_table_frobenius16_blocks + 384], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_frobenius16_blocks + 448], 0
    vpternlogq   zmm17, zmm0, zmm16, 150
    vpternlogq   zmm15, zmm10, zmm11, 150
    vgf2p8affineqb zmm0, zmm18, [rip + gharial_table_frobenius16_blocks + 512], 0
    vgf2p8affineqb zmm10, zmm18, [rip + gharial_table_frobenius16_blocks + 576], 0
    vpshufd      zmm11, zmm13, 85
    vpshufd      zmm16, zmm13, 170
    vgf2p8affineqb zmm18, zmm11, [rip + gharial_table_frobenius16_blocks + 640], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius16_blocks + 704], 0
    vpternlogq   zmm0, zmm17, zmm19, 150
    vpternlogq   zmm10, zmm15, zmm7, 150
    vgf2p8affineqb zmm7, zmm16, [rip + gharial_table_frobenius16_blocks + 768], 0
    vgf2p8affineqb zmm15, zmm16, [rip + gharial_table_frobenius16_blocks + 832], 0
    vpshufd      zmm13, zmm13, 255
    vpshufd      zmm16, zmm1, 0
    vgf2p8affineqb zmm17, zmm13, [rip + gharial_table_frobenius16_blocks + 896], 0
    vgf2p8affineqb zmm13, zmm13, [rip + gharial_table_frobenius16_blocks + 960], 0
    vpternlogq   zmm7, zmm0, zmm18, 150
    vpternlogq   zmm15, zmm10, zmm11, 150
    vgf2p8affineqb zmm0, zmm16, [rip + gharial_table_frobenius16_blocks + 1024], 0
    vgf2p8affineqb zmm10, zmm16, [rip + gharial_table_frobenius16_blocks + 1088], 0
    vpshufd      zmm11, zmm1, 85
    vpshufd      zmm16, zmm1, 170
    vgf2p8affineqb zmm18, zmm11, [rip + gharial_table_frobenius16_blocks + 1152], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius16_blocks + 1216], 0
    vpternlogq   zmm0, zmm7, zmm17, 150
    vpternlogq   zmm10, zmm15, zmm13, 150
    vgf2p8affineqb zmm7, zmm16, [rip + gharial_table_frobenius16_blocks + 1280], 0
    vgf2p8affineqb zmm13, zmm16, [rip + gharial_table_frobenius16_blocks + 1344], 0
    vpshufd      zmm1, zmm1, 255
    vpshufd      zmm15, zmm14, 0
    vgf2p8affineqb zmm16, zmm1, [rip + gharial_table_frobenius16_blocks + 1408], 0
    vgf2p8affineqb zmm1, zmm1, [rip + gharial_table_frobenius16_blocks + 1472], 0
    vpternlogq   zmm7, zmm0, zmm18, 150
    vpternlogq   zmm13, zmm10, zmm11, 150
    vgf2p8affineqb zmm0, zmm15, [rip + gharial_table_frobenius16_blocks + 1536], 0
    vgf2p8affineqb zmm10, zmm15, [rip + gharial_table_frobenius16_blocks + 1600], 0
    vpshufd      zmm11, zmm14, 85
    vpshufd      zmm15, zmm14, 170
    vgf2p8affineqb zmm17, zmm11, [rip + gharial_table_frobenius16_blocks + 1664], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius16_blocks + 1728], 0
    vpternlogq   zmm0, zmm7, zmm16, 150
    vpternlogq   zmm10, zmm13, zmm1, 150
    vgf2p8affineqb zmm1, zmm15, [rip + gharial_table_frobenius16_blocks + 1792], 0
    vgf2p8affineqb zmm7, zmm15, [rip + gharial_table_frobenius16_blocks + 1856], 0
    vpshufd      zmm13, zmm14, 255
    vgf2p8affineqb zmm14, zmm13, [rip + gharial_table_frobenius16_blocks + 1920], 0
    vgf2p8affineqb zmm13, zmm13, [rip + gharial_table_frobenius16_blocks + 1984], 0
    vpternlogq   zmm1, zmm0, zmm17, 150
    vpternlogq   zmm7, zmm10, zmm11, 150
    vpxorq       zmm0, zmm7, zmm13
    vpternlogq   zmm1, zmm0, zmm14, 150
    vpternlogq   zmm0, zmm1, [rip + .Licelake_gf254_inv_many_c9], 120
    vpermb       zmm0, zmm6, zmm0
    // 11: chain, product = chain*power, product*power
    vpclmulqdq   zmm1, zmm8, zmm0, 16
    vpclmulqdq   zmm7, zmm8, zmm0, 1
    vpclmulqdq   zmm10, zmm8, zmm0, 17
    vpclmulqdq   zmm8, zmm8, zmm0, 0
    vpclmulqdq   zmm11, zmm3, zmm0, 16
    vpternlogq   zmm1, zmm10, zmm7, 150
    vpsrlq       zmm7, zmm10, 63
    vpunpckhqdq  zmm13, zmm1, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm7, zmm1, zmm7
    vpxorq       zmm10, zmm10, zmm13
    vpternlogq   zmm8, zmm1, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm1, zmm4, zmm7
    vpaddq       zmm7, zmm10, zmm10
    vpclmulqdq   zmm10, zmm3, zmm0, 1
    vpternlogq   zmm7, zmm8, zmm1, 150
    vpclmulqdq   zmm1, zmm3, zmm0, 17
    // 12: power = chain^(2^run)
    vpermb       zmm8, zmm5, zmm7
    vpermb       zmm13, zmm9, zmm7
    vpclmulqdq   zmm0, zmm3, zmm0, 0                        // 11
    vpermb       zmm3, zmm2, zmm7
    vpermb       zmm14, zmm12, zmm7
    // 11: chain, product = chain*power, product*power
    vpternlogq   zmm11, zmm1, zmm10, 150
    vpsrlq       zmm10, zmm1, 63
    vpunpckhqdq  zmm15, zmm11, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm10, zmm11, zmm10
    vpxorq       zmm1, zmm1, zmm15
    vpternlogq   zmm0, zmm11, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm10, zmm4, zmm10
    vpaddq       zmm1, zmm1, zmm1
    vpshufd      zmm11, zmm8, 0                             // 12
    vpternlogq   zmm1, zmm0, zmm10, 150
    // 12: power = chain^(2^run)
    vgf2p8affineqb zmm0, zmm11, [rip + gharial_table_frobenius32_blocks], 0
    vgf2p8affineqb zmm10, zmm11, [rip + gharial_table_frobenius32_blocks + 64], 0
    vpshufd      zmm11, zmm8, 85
    vpshufd      zmm15, zmm8, 170
    vgf2p8affineqb zmm16, zmm11, [rip + gharial_table_frobenius32_blocks + 128], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius32_blocks + 192], 0
    vgf2p8affineqb zmm17, zmm15, [rip + gharial_table_frobenius32_blocks + 256], 0
    vgf2p8affineqb zmm15, zmm15, [rip + gharial_table_frobenius32_blocks + 320], 0
    vpshufd      zmm8, zmm8, 255
    vpshufd      zmm18, zmm13, 0
    vgf2p8affineqb zmm19, zmm8, [rip + gharial_table_frobenius32_blocks + 384], 0
    vgf2p8affineqb zmm8, zmm8, [rip + gharial_table_frobenius32_blocks + 448], 0
    vpternlogq   zmm17, zmm0, zmm16, 150
    vpternlogq   zmm15, zmm10, zmm11, 150
    vgf2p8affineqb zmm0, zmm18, [rip + gharial_table_frobenius32_blocks + 512], 0
    vgf2p8affineqb zmm10, zmm18, [rip + gharial_table_frobenius32_blocks + 576], 0
    vpshufd      zmm11, zmm13, 85
    vpshufd      zmm16, zmm13, 170
    vgf2p8affineqb zmm18, zmm11, [rip + gharial_table_frobenius32_blocks + 640], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius32_blocks + 704], 0
    vpternlogq   zmm0, zmm17, zmm19, 150
    vpternlogq   zmm10, zmm15, zmm8, 150
    vgf2p8affineqb zmm8, zmm16, [rip + gharial_table_frobenius32_blocks + 768], 0
    vgf2p8affineqb zmm15, zmm16, [rip + gharial_table_frobenius32_blocks + 832], 0
    vpshufd      zmm13, zmm13, 255
    vpshufd      zmm16, zmm3, 0
    vgf2p8affineqb zmm17, zmm13, [rip + gharial_table_frobenius32_blocks + 896], 0
    vgf2p8affineqb zmm13, zmm13, [rip + gharial_table_frobenius32_blocks + 960], 0
    vpternlogq   zmm8, zmm0, zmm18, 150
    vpternlogq   zmm15, zmm10, zmm11, 150
    vgf2p8affineqb zmm0, zmm16, [rip + gharial_table_frobenius32_blocks + 1024], 0
    vgf2p8affineqb zmm10, zmm16, [rip + gharial_table_frobenius32_blocks + 1088], 0
    vpshufd      zmm11, zmm3, 85
    vpshufd      zmm16, zmm3, 170
    vgf2p8affineqb zmm18, zmm11, [rip + gharial_table_frobenius32_blocks + 1152], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius32_blocks + 1216], 0
    vpternlogq   zmm0, zmm8, zmm17, 150
    vpternlogq   zmm10, zmm15, zmm13, 150
    vgf2p8affineqb zmm8, zmm16, [rip + gharial_table_frobenius32_blocks + 1280], 0
    vgf2p8affineqb zmm13, zmm16, [rip + gharial_table_frobenius32_blocks + 1344], 0
    vpshufd      zmm3, zmm3, 255
    vpshufd      zmm15, zmm14, 0
    vgf2p8affineqb zmm16, zmm3, [rip + gharial_table_frobenius32_blocks + 1408], 0
    vgf2p8affineqb zmm3, zmm3, [rip + gharial_table_frobenius32_blocks + 1472], 0
    vpternlogq   zmm8, zmm0, zmm18, 150
    vpternlogq   zmm13, zmm10, zmm11, 150
    vgf2p8affineqb zmm0, zmm15, [rip + gharial_table_frobenius32_blocks + 1536], 0
    vgf2p8affineqb zmm10, zmm15, [rip + gharial_table_frobenius32_blocks + 1600], 0
    vpshufd      zmm11, zmm14, 85
    vpshufd      zmm15, zmm14, 170
    vgf2p8affineqb zmm17, zmm11, [rip + gharial_table_frobenius32_blocks + 1664], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_frobenius32_blocks + 1728], 0
    vpternlogq   zmm0, zmm8, zmm16, 150
    vpternlogq   zmm10, zmm13, zmm3, 150
    vgf2p8affineqb zmm3, zmm15, [rip + gharial_table_frobenius32_blocks + 1792], 0
    vgf2p8affineqb zmm8, zmm15, [rip + gharial_table_frobenius32_blocks + 1856], 0
    vpshufd      zmm13, zmm14, 255
    vgf2p8affineqb zmm14, zmm13, [rip + gharial_table_frobenius32_blocks + 1920], 0
    vgf2p8affineqb zmm13, zmm13, [rip + gharial_table_frobenius32_blocks + 1984], 0
    vpternlogq   zmm3, zmm0, zmm17, 150
    vpternlogq   zmm8, zmm10, zmm11, 150
    vpxorq       zmm0, zmm8, zmm13
    vpternlogq   zmm3, zmm0, zmm14, 150
    vpternlogq   zmm0, zmm3, [rip + .Licelake_gf254_inv_many_c9], 120
    vpermb       zmm0, zmm6, zmm0
    // 13: chain, product = chain*power, product*power
    vpclmulqdq   zmm3, zmm7, zmm0, 16
    vpclmulqdq   zmm8, zmm7, zmm0, 1
    vpclmulqdq   zmm10, zmm7, zmm0, 17
    vpclmulqdq   zmm7, zmm7, zmm0, 0
    vpclmulqdq   zmm11, zmm1, zmm0, 16
    vpternlogq   zmm3, zmm10, zmm8, 150
    vpsrlq       zmm8, zmm10, 63
    vpunpckhqdq  zmm13, zmm3, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm8, zmm3, zmm8
    vpxorq       zmm10, zmm10, zmm13
    vpternlogq   zmm7, zmm3, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm3, zmm4, zmm8
    vpaddq       zmm8, zmm10, zmm10
    vpclmulqdq   zmm10, zmm1, zmm0, 1
    vpternlogq   zmm8, zmm7, zmm3, 150
    vpclmulqdq   zmm3, zmm1, zmm0, 17
    // 14: product*chain^(2^last)
    vpermb       zmm5, zmm5, zmm8
    vpermb       zmm7, zmm9, zmm8
    vpclmulqdq   zmm0, zmm1, zmm0, 0                        // 13
    vpermb       zmm1, zmm2, zmm8
    vpermb       zmm2, zmm12, zmm8
    // 13: chain, product = chain*power, product*power
    vpternlogq   zmm11, zmm3, zmm10, 150
    vpsrlq       zmm8, zmm3, 63
    vpunpckhqdq  zmm9, zmm11, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm8, zmm11, zmm8
    vpxorq       zmm3, zmm3, zmm9
    vpternlogq   zmm0, zmm11, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm8, zmm4, zmm8
    vpaddq       zmm3, zmm3, zmm3
    vpshufd      zmm9, zmm5, 0                              // 14
    vpternlogq   zmm3, zmm0, zmm8, 150
    // 14: product*chain^(2^last)
    vgf2p8affineqb zmm0, zmm9, [rip + gharial_table_frobenius64_blocks], 0
    vgf2p8affineqb zmm8, zmm9, [rip + gharial_table_frobenius64_blocks + 64], 0
    vpshufd      zmm9, zmm5, 85
    vpshufd      zmm10, zmm5, 170
    vgf2p8affineqb zmm11, zmm9, [rip + gharial_table_frobenius64_blocks + 128], 0
    vgf2p8affineqb zmm9, zmm9, [rip + gharial_table_frobenius64_blocks + 192], 0
    vgf2p8affineqb zmm12, zmm10, [rip + gharial_table_frobenius64_blocks + 256], 0
    vgf2p8affineqb zmm10, zmm10, [rip + gharial_table_frobenius64_blocks + 320], 0
    vpshufd      zmm5, zmm5, 255
    vpshufd      zmm13, zmm7, 0
    vgf2p8affineqb zmm14, zmm5, [rip + gharial_table_frobenius64_blocks + 384], 0
    vgf2p8affineqb zmm5, zmm5, [rip + gharial_table_frobenius64_blocks + 448], 0
    vpternlogq   zmm12, zmm0, zmm11, 150
    vpternlogq   zmm10, zmm8, zmm9, 150
    vgf2p8affineqb zmm0, zmm13, [rip + gharial_table_frobenius64_blocks + 512], 0
    vgf2p8affineqb zmm8, zmm13, [rip + gharial_table_frobenius64_blocks + 576], 0
    vpshufd      zmm9, zmm7, 85
    vpshufd      zmm11, zmm7, 170
    vgf2p8affineqb zmm13, zmm9, [rip + gharial_table_frobenius64_blocks + 640], 0
    vgf2p8affineqb zmm9, zmm9, [rip + gharial_table_frobenius64_blocks + 704], 0
    vpternlogq   zmm0, zmm12, zmm14, 150
    vpternlogq   zmm8, zmm10, zmm5, 150
    vgf2p8affineqb zmm5, zmm11, [rip + gharial_table_frobenius64_blocks + 768], 0
    vgf2p8affineqb zmm10, zmm11, [rip + gharial_table_frobenius64_blocks + 832], 0
    vpshufd      zmm7, zmm7, 255
    vpshufd      zmm11, zmm1, 0
    vgf2p8affineqb zmm12, zmm7, [rip + gharial_table_frobenius64_blocks + 896], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_frobenius64_blocks + 960], 0
    vpternlogq   zmm5, zmm0, zmm13, 150
    vpternlogq   zmm10, zmm8, zmm9, 150
    vgf2p8affineqb zmm0, zmm11, [rip + gharial_table_frobenius64_blocks + 1024], 0
    vgf2p8affineqb zmm8, zmm11, [rip + gharial_table_frobenius64_blocks + 1088], 0
    vpshufd      zmm9, zmm1, 85
    vpshufd      zmm11, zmm1, 170
    vgf2p8affineqb zmm13, zmm9, [rip + gharial_table_frobenius64_blocks + 1152], 0
    vgf2p8affineqb zmm9, zmm9, [rip + gharial_table_frobenius64_blocks + 1216], 0
    vpternlogq   zmm0, zmm5, zmm12, 150
    vpternlogq   zmm8, zmm10, zmm7, 150
    vgf2p8affineqb zmm5, zmm11, [rip + gharial_table_frobenius64_blocks + 1280], 0
    vgf2p8affineqb zmm7, zmm11, [rip + gharial_table_frobenius64_blocks + 1344], 0
    vpshufd      zmm1, zmm1, 255
    vpshufd      zmm10, zmm2, 0
    vgf2p8affineqb zmm11, zmm1, [rip + gharial_table_frobenius64_blocks + 1408], 0
    vgf2p8affineqb zmm1, zmm1, [rip + gharial_table_frobenius64_blocks + 1472], 0
    vpternlogq   zmm5, zmm0, zmm13, 150
    vpternlogq   zmm7, zmm8, zmm9, 150
    vgf2p8affineqb zmm0, zmm10, [rip + gharial_table_frobenius64_blocks + 1536], 0
    vgf2p8affineqb zmm8, zmm10, [rip + gharial_table_frobenius64_blocks + 1600], 0
    vpshufd      zmm9, zmm2, 85
    vpshufd      zmm10, zmm2, 170
    vgf2p8affineqb zmm12, zmm9, [rip + gharial_table_frobenius64_blocks + 1664], 0
    vgf2p8affineqb zmm9, zmm9, [rip + gharial_table_frobenius64_blocks + 1728], 0
    vpternlogq   zmm0, zmm5, zmm11, 150
    vpternlogq   zmm8, zmm7, zmm1, 150
    vgf2p8affineqb zmm1, zmm10, [rip + gharial_table_frobenius64_blocks + 1792], 0
    vgf2p8affineqb zmm5, zmm10, [rip + gharial_table_frobenius64_blocks + 1856], 0
    vpshufd      zmm2, zmm2, 255
    vgf2p8affineqb zmm7, zmm2, [rip + gharial_table_frobenius64_blocks + 1920], 0
    vgf2p8affineqb zmm2, zmm2, [rip + gharial_table_frobenius64_blocks + 1984], 0
    vpternlogq   zmm1, zmm0, zmm12, 150
    vpternlogq   zmm5, zmm8, zmm9, 150
    vpxorq       zmm0, zmm5, zmm2
    vpternlogq   zmm1, zmm0, zmm7, 150
    vpternlogq   zmm0, zmm1, [rip + .Licelake_gf254_inv_many_c9], 120
    vpermb       zmm0, zmm6, zmm0
    vpclmulqdq   zmm1, zmm3, zmm0, 16
    vpclmulqdq   zmm2, zmm3, zmm0, 1
    vpclmulqdq   zmm5, zmm3, zmm0, 17
    vpclmulqdq   zmm0, zmm3, zmm0, 0
    vpternlogq   zmm1, zmm5, zmm2, 150
    vpsrlq       zmm2, zmm5, 63
    vpunpckhqdq  zmm3, zmm1, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm2, zmm1, zmm2
    vpxorq       zmm3, zmm5, zmm3
    vpternlogq   zmm0, zmm1, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm1, zmm4, zmm2
    vpaddq       zmm2, zmm3, zmm3
    vpternlogq   zmm2, zmm0, zmm1, 150
22:
    // 15: following = inverse*norm
    vmovdqu64    zmm0, [rdi - 64]
    vpclmulqdq   zmm1, zmm2, zmm0, 16
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vmovdqu      xmm3, [rsi - 128]
    vinserti128  ymm3, ymm3, [rsi - 96], 1
    vmovdqu      xmm5, [rsi - 112]
    vinserti128  ymm5, ymm5, [rsi - 80], 1
    vpclmulqdq   zmm6, zmm2, zmm0, 1                        // 15
    vinserti32x4 zmm3, zmm3, [rsi - 64], 2
    vinserti32x4 zmm5, zmm5, [rsi - 48], 2
    vpclmulqdq   zmm7, zmm2, zmm0, 17                       // 15
    vinserti32x4 zmm3, zmm3, [rsi - 32], 3
    vinserti32x4 zmm5, zmm5, [rsi - 16], 3
    vpclmulqdq   zmm0, zmm2, zmm0, 0                        // 15
    vpxorq       zmm3, zmm3, zmm5
    mov          r10, rdi
    add          r10, -128
    add          rsi, -128
    vmovdqu64    zmm8, [rdi - 128]
    vpclmulqdq   zmm9, zmm2, zmm8, 16
    // 15: following = inverse*norm
    vpternlogq   zmm1, zmm7, zmm6, 150
    vpsrlq       zmm6, zmm7, 63
    vpunpckhqdq  zmm10, zmm1, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm6, zmm1, zmm6
    vpxorq       zmm7, zmm7, zmm10
    vpternlogq   zmm0, zmm1, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm1, zmm4, zmm6
    vpaddq       zmm6, zmm7, zmm7
    vpclmulqdq   zmm7, zmm2, zmm8, 1                        // 16
    vpternlogq   zmm6, zmm0, zmm1, 150
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vpunpcklqdq  zmm0, zmm3, zmm5
    vpclmulqdq   zmm1, zmm2, zmm8, 17
    vpunpckhqdq  zmm10, zmm3, zmm5
    vpclmulqdq   zmm2, zmm2, zmm8, 0
    vpxorq       zmm0, zmm0, zmm10
    vpternlogq   zmm9, zmm1, zmm7, 150
    vpsrlq       zmm7, zmm1, 63
    vpunpckhqdq  zmm8, zmm9, [rip + .Licelake_gf254_inv_many_c1]
    vpxorq       zmm7, zmm9, zmm7
    vpxorq       zmm1, zmm1, zmm8
    vpternlogq   zmm2, zmm9, [rip + .Licelake_gf254_inv_many_c2], 120
    vpunpcklqdq  zmm7, zmm4, zmm7
    vpaddq       zmm1, zmm1, zmm1
    vpternlogq   zmm1, zmm2, zmm7, 150
    vpshufd      zmm2, zmm1, 78
    vpclmulqdq   zmm7, zmm3, zmm1, 0
    vpxorq       zmm2, zmm1, zmm2
    vpclmulqdq   zmm3, zmm3, zmm1, 17
    vpclmulqdq   zmm8, zmm0, zmm2, 0
    vpclmulqdq   zmm9, zmm5, zmm1, 0
    vpclmulqdq   zmm1, zmm5, zmm1, 17
    vpclmulqdq   zmm0, zmm0, zmm2, 1
    vpunpcklqdq  zmm2, zmm7, zmm9
    vpunpckhqdq  zmm5, zmm7, zmm9
    vpunpcklqdq  zmm7, zmm3, zmm1
    vpunpckhqdq  zmm1, zmm3, zmm1
    vpaddq       zmm1, zmm1, zmm1
    vpunpcklqdq  zmm3, zmm8, zmm0
    vpunpckhqdq  zmm0, zmm8, zmm0
    vpternlogq   zmm5, zmm0, zmm7, 150
    vpxorq       zmm0, zmm3, zmm0
    vpaddq       zmm3, zmm5, zmm5
    vpternlogq   zmm0, zmm2, zmm1, 150
    vpxorq       zmm1, zmm2, zmm3
    vpsrlq       zmm2, zmm5, 63
    vpxorq       zmm0, zmm0, zmm2
    vpunpcklqdq  zmm2, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vmovdqu      [rdi - 128], xmm2
    vextracti32x4 [rdi - 96], zmm2, 1
    vextracti32x4 [rdi - 64], zmm2, 2
    vextracti32x4 [rdi - 32], zmm2, 3
    vmovdqu      [rdi - 112], xmm0
    vextracti32x4 [rdi - 80], zmm0, 1
    vextracti32x4 [rdi - 48], zmm0, 2
    vextracti32x4 [rdi - 16], zmm0, 3
    mov          rdi, r10
    vmovdqu64    zmm2, zmm6
    dec          rax
    jnz          22b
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
    .type gharial_icelake_gf254_inv_many, %function
    .size gharial_icelake_gf254_inv_many, . - gharial_icelake_gf254_inv_many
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
.Licelake_gf254_inv_many_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gf254_inv_many_c3:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 64
.Licelake_gf254_inv_many_c4:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gf254_inv_many_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gf254_inv_many_c2:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 64
.Licelake_gf254_inv_many_c5:
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .balign 64
.Licelake_gf254_inv_many_c6:
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .balign 64
.Licelake_gf254_inv_many_c7:
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .balign 64
.Licelake_gf254_inv_many_c8:
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .balign 64
.Licelake_gf254_inv_many_c9:
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .balign 64
.Licelake_gf254_inv_many_c10:
    .quad 0x3830282018100800, 0x3c342c241c140c04, 0x3931292119110901, 0x3d352d251d150d05
    .quad 0x3a322a221a120a02, 0x3e362e261e160e06, 0x3b332b231b130b03, 0x3f372f271f170f07
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
