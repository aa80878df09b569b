// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_skylake_gf254_inv_batch(gf254 r[], const gf254 a[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r
//          overlaps no operand; count is 1 to 4; r has length count; a has length count
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     558 instructions (86 vpclmulqdq) with loops counted once, 21 vector registers, no
//          stack, 8288 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gf254_inv_batch _gharial_skylake_gf254_inv_batch
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gf254_inv_batch
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gf254_inv_batch
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gf254_inv_batch
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gf254_inv_batch; .scl 2; .type 32; .endef
.endif
gharial_skylake_gf254_inv_batch:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gf254_inv_batch
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 88
    .seh_stackalloc 88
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    mov          rax, rdx
    vmovdqu64    xmm16, [rip + .Lskylake_gf254_inv_batch_c0]
    vmovdqu64    xmm0, xmm16
21:
    // 1: the norm of an element, or 1 for a zero
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rsi + 16]
    vpclmulqdq   xmm3, xmm1, xmm2, 16
    vpclmulqdq   xmm4, xmm1, xmm2, 1
    vpclmulqdq   xmm5, xmm1, xmm2, 17
    vpclmulqdq   xmm6, xmm1, xmm2, 0
    vpxor        xmm7, xmm1, xmm2
    vpsrad       xmm16, xmm1, 31
    vpsrad       xmm17, xmm2, 31
    // 2: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      [rdi], xmm0
    // 1: the norm of an element, or 1 for a zero
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpshufd      xmm16, xmm16, 255
    vpshufd      xmm17, xmm17, 255
    mov          r10, rdi                                   // 2
    add          r10, 32                                    // 2
    add          rsi, 32                                    // 2
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gf254_inv_batch_c3], 120
    vpternlogq   xmm2, xmm17, [rip + .Lskylake_gf254_inv_batch_c3], 120
    vpor         xmm1, xmm1, xmm2
    vpcmpeqq     xmm1, xmm1, [rip + .Lskylake_gf254_inv_batch_c1]
    vpshufd      xmm16, xmm1, 78
    vpxorq       xmm17, xmm5, xmm8
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gf254_inv_batch_c0], 128
    vpternlogq   xmm3, xmm17, xmm4, 150
    vpsrlq       xmm16, xmm17, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lskylake_gf254_inv_batch_c1]
    vpandq       xmm19, xmm3, [rip + .Lskylake_gf254_inv_batch_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm17, xmm18
    vpternlogq   xmm19, xmm6, xmm7, 150
    vmovdqu64    xmm18, [rip + .Lskylake_gf254_inv_batch_c1]
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm19, xmm16, 150
    vpxorq       xmm1, xmm17, xmm1
    // 2: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      [rdi + 16], xmm1
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm0, xmm2, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm0, xmm16, 150
    mov          rdi, r10
    vmovdqu64    xmm0, xmm17
    dec          rax
    jnz          21b
    // 3: chain = x*x^2
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gf254_inv_batch_c1]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vmovdqu64    xmm18, [rip + .Lskylake_gf254_inv_batch_c1]
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm1, xmm2, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm1, xmm16, 150
    // 4: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm2, xmm2, 17
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gf254_inv_batch_c1]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gf254_inv_batch_c1]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm1, xmm17, 150
    // 5: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm2, xmm3, 16
    vpclmulqdq   xmm4, xmm2, xmm3, 1
    vpclmulqdq   xmm5, xmm2, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 0
    vpclmulqdq   xmm6, xmm0, xmm3, 16
    vpclmulqdq   xmm7, xmm0, xmm3, 1
    vpclmulqdq   xmm8, xmm0, xmm3, 17
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpternlogq   xmm1, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm1, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm2, xmm1, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    // 6: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    // 7: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpunpckhqdq  xmm17, xmm6, [rip + .Lskylake_gf254_inv_batch_c1] // 5
    vpternlogq   xmm0, xmm6, [rip + .Lskylake_gf254_inv_batch_c2], 120 // 5
    vpxorq       xmm16, xmm6, xmm16                         // 5
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpxorq       xmm17, xmm8, xmm17                         // 5
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 5
    mov          r10d, 4                                    // 6
    vpaddq       xmm4, xmm17, xmm17                         // 5
    vpternlogq   xmm4, xmm0, xmm16, 150                     // 5
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm3, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm18, xmm16
    vpternlogq   xmm2, xmm0, xmm17, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lskylake_gf254_inv_batch_c1]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm18, xmm16
    vpternlogq   xmm2, xmm0, xmm17, 150
    // 8: chain, product = chain*power, product*power
    vpclmulqdq   xmm0, xmm1, xmm2, 16
    vpclmulqdq   xmm3, xmm1, xmm2, 1
    vpclmulqdq   xmm5, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpclmulqdq   xmm6, xmm4, xmm2, 16
    vpclmulqdq   xmm7, xmm4, xmm2, 1
    vpclmulqdq   xmm8, xmm4, xmm2, 17
    vpclmulqdq   xmm2, xmm4, xmm2, 0
    vpternlogq   xmm0, xmm5, xmm3, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm0, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm1, xmm0, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm0, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm0, xmm17, xmm17
    vpternlogq   xmm0, xmm1, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm2, xmm6, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm2, xmm16, 150
    mov          r11, r10
    vmovdqu64    xmm16, xmm0
    vmovdqu64    xmm17, xmm18
    vmovdqu64    xmm19, xmm18
    vmovdqu64    xmm20, xmm18
    vmovdqu64    xmm21, xmm18
22:
    // 6: power = chain^(2^run)
    vpandq       xmm2, xmm16, [rip + .Lskylake_gf254_inv_batch_c4]
    vpandq       xmm3, xmm16, [rip + .Lskylake_gf254_inv_batch_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gf254_inv_batch_c4]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gf254_inv_batch_c5]
    vpternlogq   xmm17, xmm2, [rax], 120
    vpternlogq   xmm19, xmm2, [rax + 32], 120
    vpternlogq   xmm20, xmm2, [rax + 64], 120
    vpternlogq   xmm21, xmm2, [rax + 96], 120
    vpshufd      xmm22, xmm2, 57
    vpshufd      xmm23, xmm2, 78
    vpshufd      xmm24, xmm2, 147
    vpshufd      xmm25, xmm3, 57
    vpternlogq   xmm17, xmm22, [rax + 128], 120
    vpternlogq   xmm19, xmm22, [rax + 160], 120
    vpternlogq   xmm20, xmm22, [rax + 192], 120
    vpternlogq   xmm21, xmm22, [rax + 224], 120
    vpternlogq   xmm17, xmm23, [rax + 256], 120
    vpternlogq   xmm19, xmm23, [rax + 288], 120
    vpternlogq   xmm20, xmm23, [rax + 320], 120
    vpternlogq   xmm21, xmm23, [rax + 352], 120
    vpternlogq   xmm17, xmm24, [rax + 384], 120
    vpternlogq   xmm19, xmm24, [rax + 416], 120
    vpternlogq   xmm20, xmm24, [rax + 448], 120
    vpternlogq   xmm21, xmm24, [rax + 480], 120
    vpternlogq   xmm17, xmm3, [rax + 16], 120
    vpternlogq   xmm19, xmm3, [rax + 48], 120
    vpternlogq   xmm20, xmm3, [rax + 80], 120
    vpternlogq   xmm21, xmm3, [rax + 112], 120
    vpternlogq   xmm17, xmm25, [rax + 144], 120
    vpternlogq   xmm19, xmm25, [rax + 176], 120
    vpternlogq   xmm20, xmm25, [rax + 208], 120
    vpternlogq   xmm21, xmm25, [rax + 240], 120
    vpshufd      xmm22, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpternlogq   xmm17, xmm22, [rax + 272], 120
    vpternlogq   xmm19, xmm22, [rax + 304], 120
    vpternlogq   xmm20, xmm22, [rax + 336], 120
    vpternlogq   xmm21, xmm22, [rax + 368], 120
    vpternlogq   xmm17, xmm23, [rax + 400], 120
    vpternlogq   xmm19, xmm23, [rax + 432], 120
    vpternlogq   xmm20, xmm23, [rax + 464], 120
    vpternlogq   xmm21, xmm23, [rax + 496], 120
    mov          rax, r9
    dec          r11
    jnz          22b
    vpalignr     xmm16, xmm19, xmm19, 1                     // 6
    vpalignr     xmm19, xmm20, xmm20, 2                     // 6
    vpalignr     xmm20, xmm21, xmm21, 3                     // 6
    // 9: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius16_masks]
    vpxorq       xmm2, xmm19, xmm20                         // 6
    vpternlogq   xmm2, xmm17, xmm16, 150                    // 6
    // 10: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm0, xmm2, 16
    vpclmulqdq   xmm4, xmm0, xmm2, 1
    vpclmulqdq   xmm5, xmm0, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpclmulqdq   xmm6, xmm1, xmm2, 16
    vpclmulqdq   xmm7, xmm1, xmm2, 1
    vpclmulqdq   xmm8, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm0, xmm3, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm0, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm1, xmm6, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm0, xmm17, xmm17
    vpternlogq   xmm0, xmm1, xmm16, 150
    mov          r11, r10
    vmovdqu64    xmm16, xmm2
    vmovdqu64    xmm17, xmm18
    vmovdqu64    xmm19, xmm18
    vmovdqu64    xmm20, xmm18
    vmovdqu64    xmm21, xmm18
23:
    // 9: power = chain^(2^run)
    vpandq       xmm1, xmm16, [rip + .Lskylake_gf254_inv_batch_c4]
    vpandq       xmm3, xmm16, [rip + .Lskylake_gf254_inv_batch_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gf254_inv_batch_c4]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gf254_inv_batch_c5]
    vpternlogq   xmm17, xmm1, [rax], 120
    vpternlogq   xmm19, xmm1, [rax + 32], 120
    vpternlogq   xmm20, xmm1, [rax + 64], 120
    vpternlogq   xmm21, xmm1, [rax + 96], 120
    vpshufd      xmm22, xmm1, 57
    vpshufd      xmm23, xmm1, 78
    vpshufd      xmm24, xmm1, 147
    vpshufd      xmm25, xmm3, 57
    vpternlogq   xmm17, xmm22, [rax + 128], 120
    vpternlogq   xmm19, xmm22, [rax + 160], 120
    vpternlogq   xmm20, xmm22, [rax + 192], 120
    vpternlogq   xmm21, xmm22, [rax + 224], 120
    vpternlogq   xmm17, xmm23, [rax + 256], 120
    vpternlogq   xmm19, xmm23, [rax + 288], 120
    vpternlogq   xmm20, xmm23, [rax + 320], 120
    vpternlogq   xmm21, xmm23, [rax + 352], 120
    vpternlogq   xmm17, xmm24, [rax + 384], 120
    vpternlogq   xmm19, xmm24, [rax + 416], 120
    vpternlogq   xmm20, xmm24, [rax + 448], 120
    vpternlogq   xmm21, xmm24, [rax + 480], 120
    vpternlogq   xmm17, xmm3, [rax + 16], 120
    vpternlogq   xmm19, xmm3, [rax + 48], 120
    vpternlogq   xmm20, xmm3, [rax + 80], 120
    vpternlogq   xmm21, xmm3, [rax + 112], 120
    vpternlogq   xmm17, xmm25, [rax + 144], 120
    vpternlogq   xmm19, xmm25, [rax + 176], 120
    vpternlogq   xmm20, xmm25, [rax + 208], 120
    vpternlogq   xmm21, xmm25, [rax + 240], 120
    vpshufd      xmm22, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpternlogq   xmm17, xmm22, [rax + 272], 120
    vpternlogq   xmm19, xmm22, [rax + 304], 120
    vpternlogq   xmm20, xmm22, [rax + 336], 120
    vpternlogq   xmm21, xmm22, [rax + 368], 120
    vpternlogq   xmm17, xmm23, [rax + 400], 120
    vpternlogq   xmm19, xmm23, [rax + 432], 120
    vpternlogq   xmm20, xmm23, [rax + 464], 120
    vpternlogq   xmm21, xmm23, [rax + 496], 120
    mov          rax, r9
    dec          r11
    jnz          23b
    vpalignr     xmm16, xmm19, xmm19, 1                     // 9
    vpalignr     xmm19, xmm20, xmm20, 2                     // 9
    vpalignr     xmm20, xmm21, xmm21, 3                     // 9
    // 11: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius32_masks]
    vpxorq       xmm1, xmm19, xmm20                         // 9
    vpternlogq   xmm1, xmm17, xmm16, 150                    // 9
    // 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm2, xmm1, 16
    vpclmulqdq   xmm4, xmm2, xmm1, 1
    vpclmulqdq   xmm5, xmm2, xmm1, 17
    vpclmulqdq   xmm2, xmm2, xmm1, 0
    vpclmulqdq   xmm6, xmm0, xmm1, 16
    vpclmulqdq   xmm7, xmm0, xmm1, 1
    vpclmulqdq   xmm8, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm2, xmm3, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm0, xmm6, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm0, xmm16, 150
    mov          r11, r10
    vmovdqu64    xmm16, xmm1
    vmovdqu64    xmm17, xmm18
    vmovdqu64    xmm19, xmm18
    vmovdqu64    xmm20, xmm18
    vmovdqu64    xmm21, xmm18
24:
    // 11: power = chain^(2^run)
    vpandq       xmm0, xmm16, [rip + .Lskylake_gf254_inv_batch_c4]
    vpandq       xmm3, xmm16, [rip + .Lskylake_gf254_inv_batch_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gf254_inv_batch_c4]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gf254_inv_batch_c5]
    vpternlogq   xmm17, xmm0, [rax], 120
    vpternlogq   xmm19, xmm0, [rax + 32], 120
    vpternlogq   xmm20, xmm0, [rax + 64], 120
    vpternlogq   xmm21, xmm0, [rax + 96], 120
    vpshufd      xmm22, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpshufd      xmm25, xmm3, 57
    vpternlogq   xmm17, xmm22, [rax + 128], 120
    vpternlogq   xmm19, xmm22, [rax + 160], 120
    vpternlogq   xmm20, xmm22, [rax + 192], 120
    vpternlogq   xmm21, xmm22, [rax + 224], 120
    vpternlogq   xmm17, xmm23, [rax + 256], 120
    vpternlogq   xmm19, xmm23, [rax + 288], 120
    vpternlogq   xmm20, xmm23, [rax + 320], 120
    vpternlogq   xmm21, xmm23, [rax + 352], 120
    vpternlogq   xmm17, xmm24, [rax + 384], 120
    vpternlogq   xmm19, xmm24, [rax + 416], 120
    vpternlogq   xmm20, xmm24, [rax + 448], 120
    vpternlogq   xmm21, xmm24, [rax + 480], 120
    vpternlogq   xmm17, xmm3, [rax + 16], 120
    vpternlogq   xmm19, xmm3, [rax + 48], 120
    vpternlogq   xmm20, xmm3, [rax + 80], 120
    vpternlogq   xmm21, xmm3, [rax + 112], 120
    vpternlogq   xmm17, xmm25, [rax + 144], 120
    vpternlogq   xmm19, xmm25, [rax + 176], 120
    vpternlogq   xmm20, xmm25, [rax + 208], 120
    vpternlogq   xmm21, xmm25, [rax + 240], 120
    vpshufd      xmm22, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpternlogq   xmm17, xmm22, [rax + 272], 120
    vpternlogq   xmm19, xmm22, [rax + 304], 120
    vpternlogq   xmm20, xmm22, [rax + 336], 120
    vpternlogq   xmm21, xmm22, [rax + 368], 120
    vpternlogq   xmm17, xmm23, [rax + 400], 120
    vpternlogq   xmm19, xmm23, [rax + 432], 120
    vpternlogq   xmm20, xmm23, [rax + 464], 120
    vpternlogq   xmm21, xmm23, [rax + 496], 120
    mov          rax, r9
    dec          r11
    jnz          24b
    vpalignr     xmm16, xmm19, xmm19, 1                     // 11
    vpalignr     xmm19, xmm20, xmm20, 2                     // 11
    vpalignr     xmm20, xmm21, xmm21, 3                     // 11
    // 13: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_masks]
    vpxorq       xmm0, xmm19, xmm20                         // 11
    vpternlogq   xmm0, xmm17, xmm16, 150                    // 11
    // 14: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm1, xmm0, 16
    vpclmulqdq   xmm4, xmm1, xmm0, 1
    vpclmulqdq   xmm5, xmm1, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm0, 0
    vpclmulqdq   xmm6, xmm2, xmm0, 16
    vpclmulqdq   xmm7, xmm2, xmm0, 1
    vpclmulqdq   xmm8, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm1, xmm3, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm1, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm19, xmm6, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm0, xmm6, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm19, xmm8, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm19, xmm19
    vpternlogq   xmm1, xmm0, xmm16, 150
    vmovdqu64    xmm16, xmm18
    vmovdqu64    xmm19, xmm18
    vmovdqu64    xmm20, xmm18
    vmovdqu64    xmm21, xmm18
25:
    // 13: product*chain^(2^last)
    vpandq       xmm0, xmm17, [rip + .Lskylake_gf254_inv_batch_c4]
    vpandq       xmm2, xmm17, [rip + .Lskylake_gf254_inv_batch_c5]
    vpsrlq       xmm17, xmm17, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gf254_inv_batch_c4]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gf254_inv_batch_c5]
    vpternlogq   xmm16, xmm0, [rax], 120
    vpternlogq   xmm19, xmm0, [rax + 32], 120
    vpternlogq   xmm20, xmm0, [rax + 64], 120
    vpternlogq   xmm21, xmm0, [rax + 96], 120
    vpshufd      xmm22, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpshufd      xmm25, xmm2, 57
    vpternlogq   xmm16, xmm22, [rax + 128], 120
    vpternlogq   xmm19, xmm22, [rax + 160], 120
    vpternlogq   xmm20, xmm22, [rax + 192], 120
    vpternlogq   xmm21, xmm22, [rax + 224], 120
    vpternlogq   xmm16, xmm23, [rax + 256], 120
    vpternlogq   xmm19, xmm23, [rax + 288], 120
    vpternlogq   xmm20, xmm23, [rax + 320], 120
    vpternlogq   xmm21, xmm23, [rax + 352], 120
    vpternlogq   xmm16, xmm24, [rax + 384], 120
    vpternlogq   xmm19, xmm24, [rax + 416], 120
    vpternlogq   xmm20, xmm24, [rax + 448], 120
    vpternlogq   xmm21, xmm24, [rax + 480], 120
    vpternlogq   xmm16, xmm2, [rax + 16], 120
    vpternlogq   xmm19, xmm2, [rax + 48], 120
    vpternlogq   xmm20, xmm2, [rax + 80], 120
    vpternlogq   xmm21, xmm2, [rax + 112], 120
    vpternlogq   xmm16, xmm25, [rax + 144], 120
    vpternlogq   xmm19, xmm25, [rax + 176], 120
    vpternlogq   xmm20, xmm25, [rax + 208], 120
    vpternlogq   xmm21, xmm25, [rax + 240], 120
    vpshufd      xmm22, xmm2, 78
    vpshufd      xmm23, xmm2, 147
    vpternlogq   xmm16, xmm22, [rax + 272], 120
    vpternlogq   xmm19, xmm22, [rax + 304], 120
    vpternlogq   xmm20, xmm22, [rax + 336], 120
    vpternlogq   xmm21, xmm22, [rax + 368], 120
    vpternlogq   xmm16, xmm23, [rax + 400], 120
    vpternlogq   xmm19, xmm23, [rax + 432], 120
    vpternlogq   xmm20, xmm23, [rax + 464], 120
    vpternlogq   xmm21, xmm23, [rax + 496], 120
    mov          rax, r11
    dec          r10
    jnz          25b
    // 13: product*chain^(2^last)
    vpalignr     xmm17, xmm19, xmm19, 1
    vpalignr     xmm19, xmm20, xmm20, 2
    vpalignr     xmm20, xmm21, xmm21, 3
    vpxorq       xmm0, xmm19, xmm20
    vpternlogq   xmm0, xmm16, xmm17, 150
    vpclmulqdq   xmm2, xmm1, xmm0, 16
    vpclmulqdq   xmm3, xmm1, xmm0, 1
    vpclmulqdq   xmm4, xmm1, xmm0, 17
    vpclmulqdq   xmm0, xmm1, xmm0, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm0, xmm2, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm0, xmm16, 150
    vmovdqu64    xmm0, xmm17
26:
    // 15: following = inverse*norm
    vmovdqu      xmm1, [rdi - 16]
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vmovdqu64    xmm16, [rsi - 32]
    vmovdqu      xmm5, [rsi - 16]
    vpxorq       xmm6, xmm16, xmm5
    vmovdqu      xmm7, [rdi - 32]
    vpclmulqdq   xmm8, xmm0, xmm7, 16
    vpclmulqdq   xmm9, xmm0, xmm7, 1
    vpclmulqdq   xmm10, xmm0, xmm7, 17
    vpclmulqdq   xmm0, xmm0, xmm7, 0
    vpblendd     xmm7, xmm6, xmm5, 204
    vshufps      xmm16, xmm6, xmm5, 78
    mov          rax, rdi
    add          rax, -32
    vpternlogq   xmm2, xmm4, xmm3, 150                      // 15
    vpsrlq       xmm17, xmm4, 63                            // 15
    vpxorq       xmm3, xmm7, xmm16
    add          rsi, -32
    // 15: following = inverse*norm
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm1, xmm2, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm17, xmm2, xmm17
    vpxorq       xmm16, xmm4, xmm16
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm16, xmm16, xmm16
    vpternlogq   xmm16, xmm1, xmm17, 150
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm19, xmm8, [rip + .Lskylake_gf254_inv_batch_c1]
    vpternlogq   xmm0, xmm8, [rip + .Lskylake_gf254_inv_batch_c2], 120
    vpxorq       xmm17, xmm8, xmm17
    vpxorq       xmm19, xmm10, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm1, xmm19, xmm19
    vpternlogq   xmm1, xmm0, xmm17, 150
    vpshufd      xmm17, xmm1, 78
    vpclmulqdq   xmm0, xmm6, xmm1, 0
    vpxorq       xmm2, xmm1, xmm17
    vpclmulqdq   xmm4, xmm6, xmm1, 17
    vpclmulqdq   xmm6, xmm3, xmm2, 0
    vpclmulqdq   xmm7, xmm5, xmm1, 0
    vpclmulqdq   xmm1, xmm5, xmm1, 17
    vpclmulqdq   xmm2, xmm3, xmm2, 1
    vpunpcklqdq  xmm17, xmm0, xmm7
    vpunpckhqdq  xmm19, xmm0, xmm7
    vpunpcklqdq  xmm20, xmm4, xmm1
    vpunpckhqdq  xmm21, xmm4, xmm1
    vpunpcklqdq  xmm22, xmm6, xmm2
    vpunpckhqdq  xmm23, xmm6, xmm2
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm19, xmm23, xmm20, 150
    vpxorq       xmm20, xmm22, xmm23
    vpaddq       xmm22, xmm19, xmm19
    vpternlogq   xmm20, xmm17, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm17, xmm17, xmm22
    vpxorq       xmm19, xmm20, xmm19
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu64    [rdi - 32], xmm20
    vmovdqu64    [rdi - 16], xmm17
    mov          rdi, rax
    vmovdqu64    xmm0, xmm16
    dec          rdx
    jnz          26b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    add          rsp, 88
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
    .type gharial_skylake_gf254_inv_batch, %function
    .size gharial_skylake_gf254_inv_batch, . - gharial_skylake_gf254_inv_batch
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
.Lskylake_gf254_inv_batch_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gf254_inv_batch_c3:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gf254_inv_batch_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gf254_inv_batch_c2:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lskylake_gf254_inv_batch_c4:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gf254_inv_batch_c5:
    .quad 0x0202020202020202, 0x0202020202020202
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
