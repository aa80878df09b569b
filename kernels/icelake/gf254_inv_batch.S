// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_icelake_gf254_inv_batch(gf254 r[], const gf254 a[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r
//          overlaps no operand; count is 1 to 4; r has length count; a has length count
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     451 instructions (72 vpclmulqdq) with loops counted once, 13 vector registers, no
//          stack, 8640 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gf254_inv_batch _gharial_icelake_gf254_inv_batch
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gf254_inv_batch
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gf254_inv_batch
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gf254_inv_batch
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gf254_inv_batch; .scl 2; .type 32; .endef
.endif
gharial_icelake_gf254_inv_batch:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gf254_inv_batch
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 120
    .seh_stackalloc 120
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: load an element into each lane
    imul         rax, rdx, 1
    imul         r10, rdx, 2
    imul         r11, rdx, 3
    shr          rax, 2
    shr          r10, 2
    shr          r11, 2
    imul         rax, rax, 32
    imul         r10, r10, 32
    imul         r11, r11, 32
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + rax], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + rax + 16], 1
    vinserti32x4 zmm0, zmm0, [rsi + r10], 2
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r11], 3
    vinserti32x4 zmm1, zmm1, [rsi + r11 + 16], 3
    // 2: the norm of an element, or 1 for a zero
    vpsrad       zmm2, zmm0, 31
    vpclmulqdq   zmm3, zmm0, zmm1, 16
    vpxorq       zmm4, zmm0, zmm1
    vpshufd      zmm2, zmm2, 255
    vpclmulqdq   zmm5, zmm0, zmm1, 1
    vpternlogq   zmm2, zmm0, [rip + .Licelake_gf254_inv_batch_c2], 108
    vpsrad       zmm6, zmm1, 31
    vpclmulqdq   zmm7, zmm0, zmm1, 17
    vpshufd      zmm6, zmm6, 255
    vpclmulqdq   zmm0, zmm0, zmm1, 0
    vpternlogq   zmm6, zmm1, [rip + .Licelake_gf254_inv_batch_c2], 108
    // 3: cofactor[i] = conj(a[i])*(all the other norms)
    vpunpcklqdq  zmm8, zmm4, zmm1
    vpclmulqdq   zmm9, zmm4, zmm4, 17                       // 2
    vporq        zmm2, zmm2, zmm6                           // 2
    vpunpckhqdq  zmm6, zmm4, zmm1
    vpclmulqdq   zmm10, zmm4, zmm4, 0                       // 2
    vpshufd      zmm11, zmm2, 78                            // 2
    vpxorq       zmm6, zmm8, zmm6
    // 2: the norm of an element, or 1 for a zero
    vporq        zmm2, zmm2, zmm11
    vpxorq       zmm7, zmm7, zmm9
    vpaddq       zmm8, zmm2, [rip + .Licelake_gf254_inv_batch_c3]
    vpternlogq   zmm3, zmm7, zmm5, 150
    vpsrlq       zmm5, zmm7, 63
    vpunpckhqdq  zmm9, zmm3, [rip + .Licelake_gf254_inv_batch_c0]
    vpandq       zmm11, zmm3, [rip + .Licelake_gf254_inv_batch_c1]
    vpxorq       zmm7, zmm7, zmm9
    vpternlogq   zmm11, zmm0, zmm10, 150
    vpxorq       zmm0, zmm3, zmm5
    vpaddq       zmm3, zmm7, zmm7
    vmovdqu64    zmm5, [rip + .Licelake_gf254_inv_batch_c0]
    vpunpcklqdq  zmm0, zmm5, zmm0
    vpandnq      zmm2, zmm2, zmm8
    vpternlogq   zmm3, zmm11, zmm0, 150
    vpsrad       zmm0, zmm2, 31
    vpshufd      zmm0, zmm0, 85
    vpternlogq   zmm3, zmm0, [rip + .Licelake_gf254_inv_batch_c4], 120
    // 4: total = the product of all the norms
    vshufi64x2   zmm0, zmm3, zmm3, 177
    vpclmulqdq   zmm2, zmm3, zmm0, 16
    vpclmulqdq   zmm7, zmm3, zmm0, 1
    vpclmulqdq   zmm8, zmm3, zmm0, 17
    vpclmulqdq   zmm3, zmm3, zmm0, 0
    vpternlogq   zmm2, zmm8, zmm7, 150
    vpsrlq       zmm7, zmm8, 63
    vpunpckhqdq  zmm9, zmm2, [rip + .Licelake_gf254_inv_batch_c0]
    vpxorq       zmm7, zmm2, zmm7
    vpxorq       zmm8, zmm8, zmm9
    vpternlogq   zmm3, zmm2, [rip + .Licelake_gf254_inv_batch_c1], 120
    vpunpcklqdq  zmm2, zmm5, zmm7
    vpaddq       zmm7, zmm8, zmm8
    vpternlogq   zmm7, zmm3, zmm2, 150
    vshufi64x2   zmm2, zmm7, zmm7, 78
    vpclmulqdq   xmm3, xmm7, xmm2, 16
    vpclmulqdq   xmm8, xmm7, xmm2, 1
    vpclmulqdq   xmm9, xmm7, xmm2, 17
    vpclmulqdq   xmm7, xmm7, xmm2, 0
    vpclmulqdq   zmm10, zmm0, zmm2, 16                      // 3
    vpternlogq   xmm3, xmm9, xmm8, 150
    vpsrlq       xmm8, xmm9, 63
    vpunpckhqdq  xmm11, xmm3, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm8, xmm3, xmm8
    vpclmulqdq   zmm12, zmm0, zmm2, 1                       // 3
    vpxor        xmm9, xmm9, xmm11
    vpternlogq   xmm7, xmm3, [rip + .Licelake_gf254_inv_batch_c6], 120
    vmovdqu      xmm3, [rip + .Licelake_gf254_inv_batch_c5]
    vpunpcklqdq  xmm8, xmm3, xmm8
    vpaddq       xmm9, xmm9, xmm9
    vpclmulqdq   zmm11, zmm0, zmm2, 17                      // 3
    vpternlogq   xmm9, xmm7, xmm8, 150
    vpclmulqdq   zmm0, zmm0, zmm2, 0                        // 3
    // 5: chain = x*x^2
    vpclmulqdq   xmm2, xmm9, xmm9, 17
    // 3: cofactor[i] = conj(a[i])*(all the other norms)
    vpternlogq   zmm10, zmm11, zmm12, 150
    vpsrlq       zmm7, zmm11, 63
    vpunpckhqdq  zmm8, zmm10, [rip + .Licelake_gf254_inv_batch_c0]
    vpxorq       zmm7, zmm10, zmm7
    vpxorq       zmm8, zmm11, zmm8
    vpternlogq   zmm0, zmm10, [rip + .Licelake_gf254_inv_batch_c1], 120
    vpunpcklqdq  zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm8, zmm8
    vpclmulqdq   xmm8, xmm9, xmm9, 0                        // 5
    vpternlogq   zmm7, zmm0, zmm5, 150
    vpunpckhqdq  xmm0, xmm2, [rip + .Licelake_gf254_inv_batch_c5] // 5
    vpshufd      zmm5, zmm7, 78
    vpclmulqdq   zmm10, zmm4, zmm7, 0
    vpxorq       zmm5, zmm7, zmm5
    vpxor        xmm0, xmm2, xmm0                           // 5
    vpclmulqdq   zmm2, zmm4, zmm7, 17
    vpaddq       xmm4, xmm0, xmm0                           // 5
    vpunpcklqdq  xmm0, xmm3, xmm0                           // 5
    vpclmulqdq   zmm11, zmm6, zmm5, 0
    vpternlogq   xmm0, xmm8, xmm4, 150                      // 5
    vpclmulqdq   zmm4, zmm1, zmm7, 0
    vpclmulqdq   zmm1, zmm1, zmm7, 17
    vpclmulqdq   zmm5, zmm6, zmm5, 1
    vpunpcklqdq  zmm6, zmm10, zmm4
    vpunpckhqdq  zmm4, zmm10, zmm4
    vpclmulqdq   xmm7, xmm9, xmm0, 16                       // 5
    vpunpcklqdq  zmm8, zmm2, zmm1
    vpunpckhqdq  zmm1, zmm2, zmm1
    vpclmulqdq   xmm2, xmm9, xmm0, 1                        // 5
    vpunpcklqdq  zmm10, zmm11, zmm5
    vpunpckhqdq  zmm5, zmm11, zmm5
    vpaddq       zmm1, zmm1, zmm1
    vpternlogq   zmm4, zmm5, zmm8, 150
    vpxorq       zmm5, zmm10, zmm5
    vpaddq       zmm8, zmm4, zmm4
    vpternlogq   zmm5, zmm6, zmm1, 150
    vpxorq       zmm1, zmm6, zmm8
    vpsrlq       zmm4, zmm4, 63
    vpclmulqdq   xmm6, xmm9, xmm0, 17                       // 5
    vpxorq       zmm4, zmm5, zmm4
    // 5: chain = x*x^2
    vpclmulqdq   xmm0, xmm9, xmm0, 0
    vpternlogq   xmm7, xmm6, xmm2, 150
    vpsrlq       xmm2, xmm6, 63
    vpunpckhqdq  xmm5, xmm7, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm5, xmm6, xmm5
    vpternlogq   xmm0, xmm7, [rip + .Licelake_gf254_inv_batch_c6], 120
    vpunpcklqdq  xmm2, xmm3, xmm2
    vpaddq       xmm5, xmm5, xmm5
    vpternlogq   xmm5, xmm0, xmm2, 150
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm0, xmm5, xmm5, 17
    // 7: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm5, xmm9, 1
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm6, xmm0, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm6, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm3, xmm0
    vpternlogq   xmm0, xmm5, xmm6, 150
    vpclmulqdq   xmm5, xmm0, xmm0, 17
    // 8: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius8_masks]
    mov          r8d, 4
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm6, xmm5, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm5, xmm5, xmm6
    vpaddq       xmm6, xmm5, xmm5
    vpunpcklqdq  xmm5, xmm3, xmm5
    vpternlogq   xmm5, xmm0, xmm6, 150
    // 7: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm5, xmm5, 1
    vpclmulqdq   ymm5, ymm2, ymm0, 16
    vpclmulqdq   ymm6, ymm2, ymm0, 1
    vpclmulqdq   ymm7, ymm2, ymm0, 17
    vpclmulqdq   ymm0, ymm2, ymm0, 0
    vpternlogq   ymm5, ymm7, ymm6, 150
    vpsrlq       ymm2, ymm7, 63
    vpunpckhqdq  ymm6, ymm5, [rip + .Licelake_gf254_inv_batch_c7]
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm6, ymm7, ymm6
    vpternlogq   ymm0, ymm5, [rip + .Licelake_gf254_inv_batch_c8], 120
    vmovdqu      ymm5, [rip + .Licelake_gf254_inv_batch_c7]
    vpunpcklqdq  ymm2, ymm5, ymm2
    vpaddq       ymm6, ymm6, ymm6
    vpternlogq   ymm6, ymm0, ymm2, 150
    // 9: power = chain^(2^run)
    vpclmulqdq   xmm0, xmm6, xmm6, 17
    vpclmulqdq   xmm2, xmm6, xmm6, 0
    vpunpckhqdq  xmm7, xmm0, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm0, xmm0, xmm7
    vpaddq       xmm7, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm3, xmm0
    vpternlogq   xmm0, xmm2, xmm7, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm7, xmm2, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm2, xmm2, xmm7
    vpaddq       xmm7, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm2
    vpternlogq   xmm2, xmm0, xmm7, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm7, xmm0, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm0, xmm0, xmm7
    vpaddq       xmm7, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm3, xmm0
    vpternlogq   xmm0, xmm2, xmm7, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm7, xmm2, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm2, xmm2, xmm7
    vpaddq       xmm7, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm2
    vpternlogq   xmm2, xmm0, xmm7, 150
    // 10: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm2, xmm2, 1
    vpclmulqdq   ymm2, ymm6, ymm0, 16
    vpclmulqdq   ymm7, ymm6, ymm0, 1
    vpclmulqdq   ymm8, ymm6, ymm0, 17
    vpclmulqdq   ymm0, ymm6, ymm0, 0
    vpternlogq   ymm2, ymm8, ymm7, 150
    vpsrlq       ymm6, ymm8, 63
    vpunpckhqdq  ymm7, ymm2, [rip + .Licelake_gf254_inv_batch_c7]
    vpxor        ymm6, ymm2, ymm6
    vpxor        ymm7, ymm8, ymm7
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gf254_inv_batch_c8], 120
    vpunpcklqdq  ymm2, ymm5, ymm6
    vpaddq       ymm6, ymm7, ymm7
    vpternlogq   ymm6, ymm0, ymm2, 150
    vinserti128  ymm0, ymm6, xmm6, 1                        // 8
    mov          rcx, r8
    vmovdqu      ymm2, ymm5
    vmovdqu      ymm7, ymm5
    vmovdqu      ymm8, ymm5
    vmovdqu      ymm9, ymm5
21:
    // 8: power = chain^(2^run)
    vgf2p8affineqb ymm10, ymm0, [rip + .Licelake_gf254_inv_batch_c9], 0
    vpsrlq       ymm0, ymm0, 2
    mov          rdx, r9
    add          rdx, 512
    vpternlogq   ymm2, ymm10, [r9], 120
    vpternlogq   ymm7, ymm10, [r9 + 32], 120
    vpternlogq   ymm8, ymm10, [r9 + 64], 120
    vpternlogq   ymm9, ymm10, [r9 + 96], 120
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpternlogq   ymm2, ymm11, [r9 + 128], 120
    vpternlogq   ymm7, ymm11, [r9 + 160], 120
    vpternlogq   ymm8, ymm11, [r9 + 192], 120
    vpternlogq   ymm9, ymm11, [r9 + 224], 120
    vpternlogq   ymm2, ymm12, [r9 + 256], 120
    vpternlogq   ymm7, ymm12, [r9 + 288], 120
    vpternlogq   ymm8, ymm12, [r9 + 320], 120
    vpternlogq   ymm9, ymm12, [r9 + 352], 120
    vpternlogq   ymm2, ymm10, [r9 + 384], 120
    vpternlogq   ymm7, ymm10, [r9 + 416], 120
    vpternlogq   ymm8, ymm10, [r9 + 448], 120
    vpternlogq   ymm9, ymm10, [r9 + 480], 120
    mov          r9, rdx
    dec          rcx
    jnz          21b
    vpalignr     ymm0, ymm7, ymm7, 1                        // 8
    vpalignr     ymm7, ymm8, ymm8, 2                        // 8
    vpalignr     ymm8, ymm9, ymm9, 3                        // 8
    // 11: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius16_masks]
    // 8: power = chain^(2^run)
    vpxor        ymm7, ymm7, ymm8
    vpternlogq   ymm7, ymm2, ymm0, 150
    vextracti128 xmm0, ymm7, 1
    vpxor        xmm0, xmm7, xmm0
    // 12: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm0, xmm0, 1
    vpclmulqdq   ymm2, ymm6, ymm0, 16
    vpclmulqdq   ymm7, ymm6, ymm0, 1
    vpclmulqdq   ymm8, ymm6, ymm0, 17
    vpclmulqdq   ymm0, ymm6, ymm0, 0
    vpternlogq   ymm2, ymm8, ymm7, 150
    vpsrlq       ymm6, ymm8, 63
    vpunpckhqdq  ymm7, ymm2, [rip + .Licelake_gf254_inv_batch_c7]
    vpxor        ymm6, ymm2, ymm6
    vpxor        ymm7, ymm8, ymm7
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gf254_inv_batch_c8], 120
    vpunpcklqdq  ymm2, ymm5, ymm6
    vpaddq       ymm6, ymm7, ymm7
    vpternlogq   ymm6, ymm0, ymm2, 150
    vinserti128  ymm0, ymm6, xmm6, 1                        // 11
    mov          rcx, r8
    vmovdqu      ymm2, ymm5
    vmovdqu      ymm7, ymm5
    vmovdqu      ymm8, ymm5
    vmovdqu      ymm9, ymm5
22:
    // 11: power = chain^(2^run)
    vgf2p8affineqb ymm10, ymm0, [rip + .Licelake_gf254_inv_batch_c9], 0
    vpsrlq       ymm0, ymm0, 2
    mov          rdx, r9
    add          rdx, 512
    vpternlogq   ymm2, ymm10, [r9], 120
    vpternlogq   ymm7, ymm10, [r9 + 32], 120
    vpternlogq   ymm8, ymm10, [r9 + 64], 120
    vpternlogq   ymm9, ymm10, [r9 + 96], 120
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpternlogq   ymm2, ymm11, [r9 + 128], 120
    vpternlogq   ymm7, ymm11, [r9 + 160], 120
    vpternlogq   ymm8, ymm11, [r9 + 192], 120
    vpternlogq   ymm9, ymm11, [r9 + 224], 120
    vpternlogq   ymm2, ymm12, [r9 + 256], 120
    vpternlogq   ymm7, ymm12, [r9 + 288], 120
    vpternlogq   ymm8, ymm12, [r9 + 320], 120
    vpternlogq   ymm9, ymm12, [r9 + 352], 120
    vpternlogq   ymm2, ymm10, [r9 + 384], 120
    vpternlogq   ymm7, ymm10, [r9 + 416], 120
    vpternlogq   ymm8, ymm10, [r9 + 448], 120
    vpternlogq   ymm9, ymm10, [r9 + 480], 120
    mov          r9, rdx
    dec          rcx
    jnz          22b
    vpalignr     ymm0, ymm7, ymm7, 1                        // 11
    vpalignr     ymm7, ymm8, ymm8, 2                        // 11
    vpalignr     ymm8, ymm9, ymm9, 3                        // 11
    // 13: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius32_masks]
    // 11: power = chain^(2^run)
    vpxor        ymm7, ymm7, ymm8
    vpternlogq   ymm7, ymm2, ymm0, 150
    vextracti128 xmm0, ymm7, 1
    vpxor        xmm0, xmm7, xmm0
    // 14: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm0, xmm0, 1
    vpclmulqdq   ymm2, ymm6, ymm0, 16
    vpclmulqdq   ymm7, ymm6, ymm0, 1
    vpclmulqdq   ymm8, ymm6, ymm0, 17
    vpclmulqdq   ymm0, ymm6, ymm0, 0
    vpternlogq   ymm2, ymm8, ymm7, 150
    vpsrlq       ymm6, ymm8, 63
    vpunpckhqdq  ymm7, ymm2, [rip + .Licelake_gf254_inv_batch_c7]
    vpxor        ymm6, ymm2, ymm6
    vpxor        ymm7, ymm8, ymm7
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gf254_inv_batch_c8], 120
    vpunpcklqdq  ymm2, ymm5, ymm6
    vpaddq       ymm6, ymm7, ymm7
    vpternlogq   ymm6, ymm0, ymm2, 150
    vinserti128  ymm0, ymm6, xmm6, 1                        // 13
    mov          rcx, r8
    vmovdqu      ymm2, ymm5
    vmovdqu      ymm7, ymm5
    vmovdqu      ymm8, ymm5
    vmovdqu      ymm9, ymm5
23:
    // 13: power = chain^(2^run)
    vgf2p8affineqb ymm10, ymm0, [rip + .Licelake_gf254_inv_batch_c9], 0
    vpsrlq       ymm0, ymm0, 2
    mov          rdx, r9
    add          rdx, 512
    vpternlogq   ymm2, ymm10, [r9], 120
    vpternlogq   ymm7, ymm10, [r9 + 32], 120
    vpternlogq   ymm8, ymm10, [r9 + 64], 120
    vpternlogq   ymm9, ymm10, [r9 + 96], 120
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpternlogq   ymm2, ymm11, [r9 + 128], 120
    vpternlogq   ymm7, ymm11, [r9 + 160], 120
    vpternlogq   ymm8, ymm11, [r9 + 192], 120
    vpternlogq   ymm9, ymm11, [r9 + 224], 120
    vpternlogq   ymm2, ymm12, [r9 + 256], 120
    vpternlogq   ymm7, ymm12, [r9 + 288], 120
    vpternlogq   ymm8, ymm12, [r9 + 320], 120
    vpternlogq   ymm9, ymm12, [r9 + 352], 120
    vpternlogq   ymm2, ymm10, [r9 + 384], 120
    vpternlogq   ymm7, ymm10, [r9 + 416], 120
    vpternlogq   ymm8, ymm10, [r9 + 448], 120
    vpternlogq   ymm9, ymm10, [r9 + 480], 120
    mov          r9, rdx
    dec          rcx
    jnz          23b
    vpalignr     ymm0, ymm7, ymm7, 1                        // 13
    vpalignr     ymm7, ymm8, ymm8, 2                        // 13
    vpalignr     ymm8, ymm9, ymm9, 3                        // 13
    // 15: product*chain^(2^last)
    lea          r9, [rip + gharial_table_frobenius64_masks]
    // 13: power = chain^(2^run)
    vpxor        ymm7, ymm7, ymm8
    vpternlogq   ymm7, ymm2, ymm0, 150
    vextracti128 xmm0, ymm7, 1
    vpxor        xmm0, xmm7, xmm0
    // 16: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm0, xmm0, 1
    vpclmulqdq   ymm2, ymm6, ymm0, 16
    vpclmulqdq   ymm7, ymm6, ymm0, 1
    vpclmulqdq   ymm8, ymm6, ymm0, 17
    vpclmulqdq   ymm0, ymm6, ymm0, 0
    vpternlogq   ymm2, ymm8, ymm7, 150
    vpsrlq       ymm6, ymm8, 63
    vpunpckhqdq  ymm7, ymm2, [rip + .Licelake_gf254_inv_batch_c7]
    vpxor        ymm6, ymm2, ymm6
    vpxor        ymm7, ymm8, ymm7
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gf254_inv_batch_c8], 120
    vpunpcklqdq  ymm2, ymm5, ymm6
    vpaddq       ymm6, ymm7, ymm7
    vpternlogq   ymm6, ymm0, ymm2, 150
    vextracti128 xmm0, ymm6, 1
    vinserti128  ymm2, ymm6, xmm6, 1                        // 15
    vmovdqu      ymm6, ymm5
    vmovdqu      ymm7, ymm5
    vmovdqu      ymm8, ymm5
24:
    // 15: product*chain^(2^last)
    vgf2p8affineqb ymm9, ymm2, [rip + .Licelake_gf254_inv_batch_c9], 0
    vpsrlq       ymm2, ymm2, 2
    mov          rcx, r9
    add          rcx, 512
    vpternlogq   ymm6, ymm9, [r9], 120
    vpternlogq   ymm7, ymm9, [r9 + 32], 120
    vpternlogq   ymm8, ymm9, [r9 + 64], 120
    vpternlogq   ymm5, ymm9, [r9 + 96], 120
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm11, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpternlogq   ymm6, ymm10, [r9 + 128], 120
    vpternlogq   ymm7, ymm10, [r9 + 160], 120
    vpternlogq   ymm8, ymm10, [r9 + 192], 120
    vpternlogq   ymm5, ymm10, [r9 + 224], 120
    vpternlogq   ymm6, ymm11, [r9 + 256], 120
    vpternlogq   ymm7, ymm11, [r9 + 288], 120
    vpternlogq   ymm8, ymm11, [r9 + 320], 120
    vpternlogq   ymm5, ymm11, [r9 + 352], 120
    vpternlogq   ymm6, ymm9, [r9 + 384], 120
    vpternlogq   ymm7, ymm9, [r9 + 416], 120
    vpternlogq   ymm8, ymm9, [r9 + 448], 120
    vpternlogq   ymm5, ymm9, [r9 + 480], 120
    mov          r9, rcx
    dec          r8
    jnz          24b
    vpalignr     ymm2, ymm7, ymm7, 1                        // 15
    vpalignr     ymm7, ymm8, ymm8, 2                        // 15
    vpalignr     ymm5, ymm5, ymm5, 3                        // 15
    // 17: r[i] = cofactor[i]/total
    vpxorq       zmm8, zmm1, zmm4
    // 15: product*chain^(2^last)
    vpxor        ymm5, ymm7, ymm5
    vpternlogq   ymm5, ymm6, ymm2, 150
    vextracti128 xmm2, ymm5, 1
    vpxor        xmm2, xmm5, xmm2
    vpclmulqdq   xmm5, xmm0, xmm2, 16
    vpclmulqdq   xmm6, xmm0, xmm2, 1
    vpclmulqdq   xmm7, xmm0, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm2, xmm7, 63
    vpunpckhqdq  xmm6, xmm5, [rip + .Licelake_gf254_inv_batch_c5]
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm6, xmm7, xmm6
    vpternlogq   xmm0, xmm5, [rip + .Licelake_gf254_inv_batch_c6], 120
    vpunpcklqdq  xmm2, xmm3, xmm2
    vpaddq       xmm3, xmm6, xmm6
    vpternlogq   xmm3, xmm0, xmm2, 150
    // 17: r[i] = cofactor[i]/total
    vinserti128  ymm0, ymm3, xmm3, 1
    vinserti64x4 zmm0, zmm0, ymm0, 1
    vpshufd      zmm2, zmm0, 78
    vpclmulqdq   zmm3, zmm1, zmm0, 0
    vpxorq       zmm2, zmm0, zmm2
    vpclmulqdq   zmm5, zmm4, zmm0, 16
    vpclmulqdq   zmm6, zmm8, zmm2, 0
    vpclmulqdq   zmm1, zmm1, zmm0, 1
    vpclmulqdq   zmm0, zmm4, zmm0, 17
    vpclmulqdq   zmm2, zmm8, zmm2, 1
    vpunpcklqdq  zmm4, zmm3, zmm1
    vpunpckhqdq  zmm1, zmm3, zmm1
    vpunpcklqdq  zmm3, zmm5, zmm0
    vpunpckhqdq  zmm0, zmm5, zmm0
    vpaddq       zmm0, zmm0, zmm0
    vpunpcklqdq  zmm5, zmm6, zmm2
    vpunpckhqdq  zmm2, zmm6, zmm2
    vpternlogq   zmm1, zmm2, zmm3, 150
    vpxorq       zmm2, zmm5, zmm2
    vpaddq       zmm3, zmm1, zmm1
    vpternlogq   zmm2, zmm4, zmm0, 150
    vpxorq       zmm0, zmm4, zmm3
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm1, zmm2, zmm1
    vpunpcklqdq  zmm2, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vmovdqu      [rdi], xmm2
    vextracti32x4 [rdi + rax], zmm2, 1
    vextracti32x4 [rdi + r10], zmm2, 2
    vextracti32x4 [rdi + r11], zmm2, 3
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 [rdi + rax + 16], zmm0, 1
    vextracti32x4 [rdi + r10 + 16], zmm0, 2
    vextracti32x4 [rdi + r11 + 16], zmm0, 3
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    add          rsp, 120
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
    .type gharial_icelake_gf254_inv_batch, %function
    .size gharial_icelake_gf254_inv_batch, . - gharial_icelake_gf254_inv_batch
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
.Licelake_gf254_inv_batch_c2:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 64
.Licelake_gf254_inv_batch_c3:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gf254_inv_batch_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gf254_inv_batch_c1:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 64
.Licelake_gf254_inv_batch_c4:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Licelake_gf254_inv_batch_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gf254_inv_batch_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gf254_inv_batch_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Licelake_gf254_inv_batch_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gf254_inv_batch_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
