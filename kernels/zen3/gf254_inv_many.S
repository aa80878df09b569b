// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// Beside gf254_inv_batch, it takes longer to start and less for each element.
//
// gf254_inv_batch(r, a, count):
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_zen3_gf254_inv_many(gf254 r[], const gf254 a[], size_t fours);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = fours; any alignment; r
//          overlaps no operand; fours is 1 to 64; r has length 4*fours; a has length 4*fours
// Timing   no branch or address depends on the value of an operand, except on fours
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     1623 instructions (86 vpclmulqdq) with loops counted once, 15 vector registers, no
//          stack, 8448 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gf254_inv_many _gharial_zen3_gf254_inv_many
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gf254_inv_many
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gf254_inv_many
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gf254_inv_many
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gf254_inv_many; .scl 2; .type 32; .endef
.endif
gharial_zen3_gf254_inv_many:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gf254_inv_many
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 152
    .seh_stackalloc 152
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    imul         rax, rdx, 2
    mov          r10, rax
    vmovdqu      ymm0, [rip + .Lzen3_gf254_inv_many_c0]
21:
    // 1: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      xmm1, [rsi]
    vinserti128  ymm1, ymm1, [rsi + 32], 1
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + 48], 1
    mov          r11, rdi
    add          r11, 64
    add          rsi, 64
    // 2: the norm of an element, or 1 for a zero
    vpsrad       ymm3, ymm1, 31
    vpclmulqdq   ymm4, ymm1, ymm2, 16
    vpxor        ymm5, ymm1, ymm2
    vpshufd      ymm3, ymm3, 255
    vpsrad       ymm6, ymm2, 31
    vmovdqu      [rdi], ymm0                                // 1
    vpclmulqdq   ymm7, ymm1, ymm2, 1
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c3]
    vpshufd      ymm6, ymm6, 255
    vpclmulqdq   ymm8, ymm1, ymm2, 17
    vpxor        ymm3, ymm1, ymm3
    vpand        ymm6, ymm6, [rip + .Lzen3_gf254_inv_many_c3]
    vpclmulqdq   ymm1, ymm1, ymm2, 0
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm2, ymm2, ymm6
    vpclmulqdq   ymm6, ymm5, ymm5, 17
    vpor         ymm2, ymm3, ymm2
    vpclmulqdq   ymm3, ymm5, ymm5, 0
    vpcmpeqq     ymm2, ymm2, [rip + .Lzen3_gf254_inv_many_c1]
    vpshufd      ymm5, ymm2, 78
    vpxor        ymm6, ymm8, ymm6
    vpand        ymm2, ymm2, ymm5
    vpxor        ymm4, ymm6, ymm4
    vpsrlq       ymm5, ymm6, 63
    vpand        ymm2, ymm2, [rip + .Lzen3_gf254_inv_many_c0]
    vpxor        ymm1, ymm1, ymm3
    vpunpckhqdq  ymm3, ymm4, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm7, ymm4, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm1, ymm1, ymm7
    vmovdqu      ymm5, [rip + .Lzen3_gf254_inv_many_c1]
    vpunpcklqdq  ymm4, ymm5, ymm4
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm2
    // 1: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      [rdi + 32], ymm1
    vpclmulqdq   ymm2, ymm0, ymm1, 16
    vpclmulqdq   ymm3, ymm0, ymm1, 1
    vpclmulqdq   ymm4, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    vpxor        ymm1, ymm2, ymm3
    vpxor        ymm1, ymm4, ymm1
    vpsrlq       ymm2, ymm4, 63
    vpunpckhqdq  ymm3, ymm1, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm6, ymm1, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm4, ymm3
    vpxor        ymm0, ymm0, ymm6
    vpunpcklqdq  ymm1, ymm5, ymm1
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm0, ymm0, ymm2
    mov          rdi, r11
    dec          r10
    jnz          21b
    // 3: chain = x*x^2
    vpclmulqdq   ymm1, ymm0, ymm0, 17
    vpclmulqdq   ymm2, ymm0, ymm0, 0
    vpunpckhqdq  ymm3, ymm1, [rip + .Lzen3_gf254_inv_many_c1]
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm1, ymm1
    vmovdqu      ymm4, [rip + .Lzen3_gf254_inv_many_c1]
    vpunpcklqdq  ymm1, ymm4, ymm1
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm1, ymm2, ymm1
    vpclmulqdq   ymm2, ymm0, ymm1, 16
    vpclmulqdq   ymm3, ymm0, ymm1, 1
    vpclmulqdq   ymm5, ymm0, ymm1, 17
    vpclmulqdq   ymm1, ymm0, ymm1, 0
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm2, ymm5, ymm2
    vpsrlq       ymm3, ymm5, 63
    vpunpckhqdq  ymm6, ymm2, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm7, ymm2, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm5, ymm6
    vpxor        ymm1, ymm1, ymm7
    vpunpcklqdq  ymm2, ymm4, ymm2
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm1, ymm1, ymm3
    // 4: power = chain^(2^run)
    vpclmulqdq   ymm2, ymm1, ymm1, 17
    vpclmulqdq   ymm3, ymm1, ymm1, 0
    vpunpckhqdq  ymm5, ymm2, [rip + .Lzen3_gf254_inv_many_c1]
    vpxor        ymm2, ymm2, ymm5
    vpaddq       ymm5, ymm2, ymm2
    vpunpcklqdq  ymm2, ymm4, ymm2
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm2, ymm3, ymm2
    vpclmulqdq   ymm3, ymm2, ymm2, 17
    vpclmulqdq   ymm2, ymm2, ymm2, 0
    vpunpckhqdq  ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm2, ymm2, ymm3
    // 5: chain, product = chain*power, product*power
    vpclmulqdq   ymm3, ymm1, ymm2, 16
    vpclmulqdq   ymm5, ymm1, ymm2, 1
    vpclmulqdq   ymm6, ymm1, ymm2, 17
    vpclmulqdq   ymm1, ymm1, ymm2, 0
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm5, ymm0, ymm2, 16
    vpxor        ymm3, ymm6, ymm3
    vpsrlq       ymm7, ymm6, 63
    vpunpckhqdq  ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm3, ymm3, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm9
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpaddq       ymm6, ymm6, ymm6
    vpclmulqdq   ymm8, ymm0, ymm2, 17
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm6
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm5, ymm7
    // 6: power = chain^(2^run)
    vpclmulqdq   ymm3, ymm1, ymm1, 17
    // 5: chain, product = chain*power, product*power
    vpxor        ymm2, ymm8, ymm2
    vpsrlq       ymm5, ymm8, 63
    vpunpckhqdq  ymm6, ymm2, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm7, ymm2, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm2, ymm2, ymm5
    vpclmulqdq   ymm5, ymm1, ymm1, 0                        // 6
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm0, ymm0, ymm7
    vpunpcklqdq  ymm2, ymm4, ymm2
    vpaddq       ymm6, ymm6, ymm6
    vpunpckhqdq  ymm7, ymm3, [rip + .Lzen3_gf254_inv_many_c1] // 6
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm2, ymm3, ymm7                           // 6
    vpxor        ymm0, ymm0, ymm6
    // 6: power = chain^(2^run)
    vpaddq       ymm3, ymm2, ymm2
    vpunpcklqdq  ymm2, ymm4, ymm2
    vpxor        ymm3, ymm5, ymm3
    vpxor        ymm2, ymm3, ymm2
    vpclmulqdq   ymm3, ymm2, ymm2, 17
    vpclmulqdq   ymm2, ymm2, ymm2, 0
    vpunpckhqdq  ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm2, ymm2, ymm3
    vpclmulqdq   ymm3, ymm2, ymm2, 17
    vpclmulqdq   ymm2, ymm2, ymm2, 0
    vpunpckhqdq  ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm2, ymm2, ymm3
    vpclmulqdq   ymm3, ymm2, ymm2, 17
    vpclmulqdq   ymm2, ymm2, ymm2, 0
    vpunpckhqdq  ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm2, ymm2, ymm3
    // 7: chain, product = chain*power, product*power
    vpclmulqdq   ymm3, ymm1, ymm2, 16
    vpclmulqdq   ymm5, ymm1, ymm2, 1
    vpclmulqdq   ymm6, ymm1, ymm2, 17
    vpclmulqdq   ymm1, ymm1, ymm2, 0
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm5, ymm0, ymm2, 16
    vpxor        ymm3, ymm6, ymm3
    vpsrlq       ymm7, ymm6, 63
    vpunpckhqdq  ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm3, ymm3, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm9
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpaddq       ymm6, ymm6, ymm6
    vpclmulqdq   ymm8, ymm0, ymm2, 17
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm6
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm5, ymm7
    // 8: power = chain^(2^run)
    vinserti128  ymm3, ymm1, xmm1, 1
    vpand        ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm6, ymm3, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm8, ymm2                           // 7
    vpsrlq       ymm7, ymm8, 63                             // 7
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gf254_inv_many_c4]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gf254_inv_many_c5]
    vpunpckhqdq  ymm9, ymm2, [rip + .Lzen3_gf254_inv_many_c1] // 7
    vpand        ymm10, ymm2, [rip + .Lzen3_gf254_inv_many_c2] // 7
    vpxor        ymm2, ymm2, ymm7                           // 7
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius8_masks]
    vpxor        ymm8, ymm8, ymm9                           // 7
    vpxor        ymm0, ymm0, ymm10                          // 7
    vpunpcklqdq  ymm2, ymm4, ymm2                           // 7
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius8_masks + 32]
    vpaddq       ymm8, ymm8, ymm8                           // 7
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius8_masks + 64]
    vpxor        ymm0, ymm0, ymm2                           // 7
    vpand        ymm2, ymm5, [rip + gharial_table_frobenius8_masks + 96]
    vpshufd      ymm11, ymm5, 57
    vpshufd      ymm12, ymm5, 78
    vpxor        ymm0, ymm0, ymm8                           // 7
    vpshufd      ymm5, ymm5, 147
    vpand        ymm8, ymm11, [rip + gharial_table_frobenius8_masks + 128]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 160]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm9, ymm13
    vpxor        ymm9, ymm10, ymm14
    vpxor        ymm2, ymm2, ymm11
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius8_masks + 256]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 288]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm2, ymm2, ymm12
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius8_masks + 384]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius8_masks + 416]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius8_masks + 480]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm2, ymm2, ymm5
    vpand        ymm5, ymm6, [rip + gharial_table_frobenius8_masks + 512]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 544]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 576]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 608]
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm8, ymm9, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm11, ymm3, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 640]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius8_masks + 672]
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius8_masks + 768]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius8_masks + 800]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius8_masks + 896]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 928]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 992]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm6
    vpcmpeqb     ymm6, ymm11, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius8_masks + 1024]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 1056]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1088]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius8_masks + 1152]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 1184]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius8_masks + 1248]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius8_masks + 1280]
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius8_masks + 1312]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 1376]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius8_masks + 1408]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm6
    vpand        ymm6, ymm3, [rip + gharial_table_frobenius8_masks + 1536]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius8_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius8_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius8_masks + 1632]
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm7, ymm9
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm2, ymm2, ymm11
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vextracti128 xmm10, ymm1, 1
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius8_masks + 1664]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 1696]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm2, ymm2, ymm8
    vpand        ymm8, ymm9, [rip + gharial_table_frobenius8_masks + 1792]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius8_masks + 1824]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm8, ymm3, [rip + gharial_table_frobenius8_masks + 1920]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius8_masks + 1952]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius8_masks + 2016]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm2, ymm2, ymm3
    vinserti128  ymm3, ymm10, xmm10, 1
    vpalignr     ymm6, ymm6, ymm6, 1
    vpalignr     ymm7, ymm7, ymm7, 2
    vpalignr     ymm2, ymm2, ymm2, 3
    vpand        ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c5]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gf254_inv_many_c4]
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm9, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm7, ymm2
    vpand        ymm7, ymm8, [rip + gharial_table_frobenius8_masks]
    vpand        ymm9, ymm8, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm10, ymm8, [rip + gharial_table_frobenius8_masks + 64]
    vpxor        ymm2, ymm5, ymm2
    vpand        ymm5, ymm8, [rip + gharial_table_frobenius8_masks + 96]
    vpshufd      ymm11, ymm8, 57
    vpshufd      ymm12, ymm8, 78
    vextracti128 xmm13, ymm2, 1
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm9, ymm9, ymm14
    vpxor        xmm2, xmm2, xmm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 224]
    vpand        ymm14, ymm12, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 288]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 352]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 384]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius8_masks + 416]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius8_masks + 480]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius8_masks + 512]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm8, ymm6, [rip + gharial_table_frobenius8_masks + 544]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 576]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 608]
    vpshufd      ymm13, ymm6, 57
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm10, ymm13, [rip + gharial_table_frobenius8_masks + 640]
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 672]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm11, ymm3, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius8_masks + 768]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 800]
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 896]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 928]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 992]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm11, [rip + .Lzen3_gf254_inv_many_c6]
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 1024]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1056]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1088]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm6, 57
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius8_masks + 1536]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1152]
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 1248]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius8_masks + 1312]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1376]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius8_masks + 1408]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm3, [rip + gharial_table_frobenius8_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius8_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius8_masks + 1632]
    vpshufd      ymm12, ymm3, 57
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm8, ymm9, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm9, ymm12, [rip + gharial_table_frobenius8_masks + 1664]
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius8_masks + 1696]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm10, ymm9, [rip + gharial_table_frobenius8_masks + 1792]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius8_masks + 1824]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm5, ymm5, ymm9
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius8_masks + 1920]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius8_masks + 1952]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius8_masks + 2016]
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm5, ymm3
    vpalignr     ymm5, ymm6, ymm6, 1
    vpalignr     ymm6, ymm8, ymm8, 2
    vpalignr     ymm3, ymm3, ymm3, 3
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm3, ymm5, ymm3
    vextracti128 xmm5, ymm3, 1
    vpxor        xmm3, xmm3, xmm5
    vinserti128  ymm2, ymm2, xmm3, 1
    // 9: chain, product = chain*power, product*power
    vpclmulqdq   ymm3, ymm1, ymm2, 16
    vpclmulqdq   ymm5, ymm1, ymm2, 1
    vpclmulqdq   ymm6, ymm1, ymm2, 17
    vpclmulqdq   ymm1, ymm1, ymm2, 0
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm5, ymm0, ymm2, 16
    vpxor        ymm3, ymm6, ymm3
    vpsrlq       ymm7, ymm6, 63
    vpunpckhqdq  ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm3, ymm3, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm9
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpaddq       ymm6, ymm6, ymm6
    vpclmulqdq   ymm8, ymm0, ymm2, 17
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm6
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm5, ymm7
    // 10: power = chain^(2^run)
    vinserti128  ymm3, ymm1, xmm1, 1
    vpand        ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm6, ymm3, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm8, ymm2                           // 9
    vpsrlq       ymm7, ymm8, 63                             // 9
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gf254_inv_many_c4]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gf254_inv_many_c5]
    vpunpckhqdq  ymm9, ymm2, [rip + .Lzen3_gf254_inv_many_c1] // 9
    vpand        ymm10, ymm2, [rip + .Lzen3_gf254_inv_many_c2] // 9
    vpxor        ymm2, ymm2, ymm7                           // 9
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius16_masks]
    vpxor        ymm8, ymm8, ymm9                           // 9
    vpxor        ymm0, ymm0, ymm10                          // 9
    vpunpcklqdq  ymm2, ymm4, ymm2                           // 9
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius16_masks + 32]
    vpaddq       ymm8, ymm8, ymm8                           // 9
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius16_masks + 64]
    vpxor        ymm0, ymm0, ymm2                           // 9
    vpand        ymm2, ymm5, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm11, ymm5, 57
    vpshufd      ymm12, ymm5, 78
    vpxor        ymm0, ymm0, ymm8                           // 9
    vpshufd      ymm5, ymm5, 147
    vpand        ymm8, ymm11, [rip + gharial_table_frobenius16_masks + 128]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 160]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm9, ymm13
    vpxor        ymm9, ymm10, ymm14
    vpxor        ymm2, ymm2, ymm11
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius16_masks + 256]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius16_masks + 288]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm2, ymm2, ymm12
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius16_masks + 384]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius16_masks + 416]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius16_masks + 480]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm2, ymm2, ymm5
    vpand        ymm5, ymm6, [rip + gharial_table_frobenius16_masks + 512]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 544]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 576]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 608]
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm8, ymm9, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm11, ymm3, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius16_masks + 640]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 672]
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius16_masks + 768]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius16_masks + 800]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius16_masks + 896]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 928]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 992]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm6
    vpcmpeqb     ymm6, ymm11, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius16_masks + 1024]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 1056]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 1088]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius16_masks + 1152]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius16_masks + 1184]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius16_masks + 1248]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius16_masks + 1280]
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius16_masks + 1312]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius16_masks + 1376]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius16_masks + 1408]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm6
    vpand        ymm6, ymm3, [rip + gharial_table_frobenius16_masks + 1536]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius16_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius16_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius16_masks + 1632]
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm7, ymm9
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm2, ymm2, ymm11
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vextracti128 xmm10, ymm1, 1
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius16_masks + 1664]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius16_masks + 1696]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm2, ymm2, ymm8
    vpand        ymm8, ymm9, [rip + gharial_table_frobenius16_masks + 1792]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius16_masks + 1824]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm8, ymm3, [rip + gharial_table_frobenius16_masks + 1920]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius16_masks + 1952]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius16_masks + 2016]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm2, ymm2, ymm3
    vinserti128  ymm3, ymm10, xmm10, 1
    vpalignr     ymm6, ymm6, ymm6, 1
    vpalignr     ymm7, ymm7, ymm7, 2
    vpalignr     ymm2, ymm2, ymm2, 3
    vpand        ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c5]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gf254_inv_many_c4]
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm9, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm7, ymm2
    vpand        ymm7, ymm8, [rip + gharial_table_frobenius16_masks]
    vpand        ymm9, ymm8, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm10, ymm8, [rip + gharial_table_frobenius16_masks + 64]
    vpxor        ymm2, ymm5, ymm2
    vpand        ymm5, ymm8, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm11, ymm8, 57
    vpshufd      ymm12, ymm8, 78
    vextracti128 xmm13, ymm2, 1
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm9, ymm9, ymm14
    vpxor        xmm2, xmm2, xmm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 224]
    vpand        ymm14, ymm12, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius16_masks + 288]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 352]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius16_masks + 384]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius16_masks + 416]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius16_masks + 480]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 512]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm8, ymm6, [rip + gharial_table_frobenius16_masks + 544]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 576]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 608]
    vpshufd      ymm13, ymm6, 57
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm10, ymm13, [rip + gharial_table_frobenius16_masks + 640]
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius16_masks + 672]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm11, ymm3, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius16_masks + 768]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius16_masks + 800]
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 896]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 928]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 992]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm11, [rip + .Lzen3_gf254_inv_many_c6]
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 1024]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 1056]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1088]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm6, 57
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius16_masks + 1536]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius16_masks + 1152]
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius16_masks + 1248]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius16_masks + 1312]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 1376]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 1408]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm3, [rip + gharial_table_frobenius16_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius16_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius16_masks + 1632]
    vpshufd      ymm12, ymm3, 57
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm8, ymm9, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm9, ymm12, [rip + gharial_table_frobenius16_masks + 1664]
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius16_masks + 1696]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm10, ymm9, [rip + gharial_table_frobenius16_masks + 1792]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius16_masks + 1824]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm5, ymm5, ymm9
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius16_masks + 1920]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius16_masks + 1952]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius16_masks + 2016]
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm5, ymm3
    vpalignr     ymm5, ymm6, ymm6, 1
    vpalignr     ymm6, ymm8, ymm8, 2
    vpalignr     ymm3, ymm3, ymm3, 3
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm3, ymm5, ymm3
    vextracti128 xmm5, ymm3, 1
    vpxor        xmm3, xmm3, xmm5
    vinserti128  ymm2, ymm2, xmm3, 1
    // 11: chain, product = chain*power, product*power
    vpclmulqdq   ymm3, ymm1, ymm2, 16
    vpclmulqdq   ymm5, ymm1, ymm2, 1
    vpclmulqdq   ymm6, ymm1, ymm2, 17
    vpclmulqdq   ymm1, ymm1, ymm2, 0
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm5, ymm0, ymm2, 16
    vpxor        ymm3, ymm6, ymm3
    vpsrlq       ymm7, ymm6, 63
    vpunpckhqdq  ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm3, ymm3, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm9
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpaddq       ymm6, ymm6, ymm6
    vpclmulqdq   ymm8, ymm0, ymm2, 17
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm6
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm5, ymm7
    // 12: power = chain^(2^run)
    vinserti128  ymm3, ymm1, xmm1, 1
    vpand        ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm6, ymm3, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm8, ymm2                           // 11
    vpsrlq       ymm7, ymm8, 63                             // 11
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gf254_inv_many_c4]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gf254_inv_many_c5]
    vpunpckhqdq  ymm9, ymm2, [rip + .Lzen3_gf254_inv_many_c1] // 11
    vpand        ymm10, ymm2, [rip + .Lzen3_gf254_inv_many_c2] // 11
    vpxor        ymm2, ymm2, ymm7                           // 11
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius32_masks]
    vpxor        ymm8, ymm8, ymm9                           // 11
    vpxor        ymm0, ymm0, ymm10                          // 11
    vpunpcklqdq  ymm2, ymm4, ymm2                           // 11
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius32_masks + 32]
    vpaddq       ymm8, ymm8, ymm8                           // 11
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius32_masks + 64]
    vpxor        ymm0, ymm0, ymm2                           // 11
    vpand        ymm2, ymm5, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm11, ymm5, 57
    vpshufd      ymm12, ymm5, 78
    vpxor        ymm0, ymm0, ymm8                           // 11
    vpshufd      ymm5, ymm5, 147
    vpand        ymm8, ymm11, [rip + gharial_table_frobenius32_masks + 128]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 160]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm9, ymm13
    vpxor        ymm9, ymm10, ymm14
    vpxor        ymm2, ymm2, ymm11
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius32_masks + 256]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius32_masks + 288]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm2, ymm2, ymm12
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius32_masks + 384]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius32_masks + 416]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius32_masks + 480]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm2, ymm2, ymm5
    vpand        ymm5, ymm6, [rip + gharial_table_frobenius32_masks + 512]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 544]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 576]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 608]
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm8, ymm9, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm11, ymm3, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius32_masks + 640]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 672]
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius32_masks + 768]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius32_masks + 800]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius32_masks + 896]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 928]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 992]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm6
    vpcmpeqb     ymm6, ymm11, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius32_masks + 1024]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 1056]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 1088]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius32_masks + 1152]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius32_masks + 1184]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius32_masks + 1248]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius32_masks + 1280]
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius32_masks + 1312]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius32_masks + 1376]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius32_masks + 1408]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 1504]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm6
    vpand        ymm6, ymm3, [rip + gharial_table_frobenius32_masks + 1536]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius32_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius32_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius32_masks + 1632]
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm7, ymm9
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm2, ymm2, ymm11
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vextracti128 xmm10, ymm1, 1
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius32_masks + 1664]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius32_masks + 1696]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm2, ymm2, ymm8
    vpand        ymm8, ymm9, [rip + gharial_table_frobenius32_masks + 1792]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius32_masks + 1824]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm8, ymm3, [rip + gharial_table_frobenius32_masks + 1920]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius32_masks + 1952]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius32_masks + 2016]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm2, ymm2, ymm3
    vinserti128  ymm3, ymm10, xmm10, 1
    vpalignr     ymm6, ymm6, ymm6, 1
    vpalignr     ymm7, ymm7, ymm7, 2
    vpalignr     ymm2, ymm2, ymm2, 3
    vpand        ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c5]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gf254_inv_many_c4]
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm9, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm7, ymm2
    vpand        ymm7, ymm8, [rip + gharial_table_frobenius32_masks]
    vpand        ymm9, ymm8, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm10, ymm8, [rip + gharial_table_frobenius32_masks + 64]
    vpxor        ymm2, ymm5, ymm2
    vpand        ymm5, ymm8, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm11, ymm8, 57
    vpshufd      ymm12, ymm8, 78
    vextracti128 xmm13, ymm2, 1
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm9, ymm9, ymm14
    vpxor        xmm2, xmm2, xmm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 224]
    vpand        ymm14, ymm12, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius32_masks + 288]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 352]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius32_masks + 384]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius32_masks + 416]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius32_masks + 480]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 512]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm8, ymm6, [rip + gharial_table_frobenius32_masks + 544]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 576]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 608]
    vpshufd      ymm13, ymm6, 57
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm10, ymm13, [rip + gharial_table_frobenius32_masks + 640]
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius32_masks + 672]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm11, ymm3, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius32_masks + 768]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius32_masks + 800]
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 896]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 928]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 992]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm11, [rip + .Lzen3_gf254_inv_many_c6]
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 1024]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 1056]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1088]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm6, 57
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius32_masks + 1536]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius32_masks + 1152]
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius32_masks + 1248]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius32_masks + 1312]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 1376]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 1408]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 1504]
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm3, [rip + gharial_table_frobenius32_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius32_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius32_masks + 1632]
    vpshufd      ymm12, ymm3, 57
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm8, ymm9, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm9, ymm12, [rip + gharial_table_frobenius32_masks + 1664]
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius32_masks + 1696]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm10, ymm9, [rip + gharial_table_frobenius32_masks + 1792]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius32_masks + 1824]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm5, ymm5, ymm9
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius32_masks + 1920]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius32_masks + 1952]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius32_masks + 2016]
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm5, ymm3
    vpalignr     ymm5, ymm6, ymm6, 1
    vpalignr     ymm6, ymm8, ymm8, 2
    vpalignr     ymm3, ymm3, ymm3, 3
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm3, ymm5, ymm3
    vextracti128 xmm5, ymm3, 1
    vpxor        xmm3, xmm3, xmm5
    vinserti128  ymm2, ymm2, xmm3, 1
    // 13: chain, product = chain*power, product*power
    vpclmulqdq   ymm3, ymm1, ymm2, 16
    vpclmulqdq   ymm5, ymm1, ymm2, 1
    vpclmulqdq   ymm6, ymm1, ymm2, 17
    vpclmulqdq   ymm1, ymm1, ymm2, 0
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm5, ymm0, ymm2, 16
    vpxor        ymm3, ymm6, ymm3
    vpsrlq       ymm7, ymm6, 63
    vpunpckhqdq  ymm8, ymm3, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm3, ymm3, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm9
    vpunpcklqdq  ymm3, ymm4, ymm3
    vpaddq       ymm6, ymm6, ymm6
    vpclmulqdq   ymm8, ymm0, ymm2, 17
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm6
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm5, ymm7
    // 14: product*chain^(2^last)
    vinserti128  ymm3, ymm1, xmm1, 1
    vpand        ymm5, ymm3, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm6, ymm3, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm8, ymm2                           // 13
    vpsrlq       ymm7, ymm8, 63                             // 13
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gf254_inv_many_c4]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gf254_inv_many_c5]
    vpunpckhqdq  ymm9, ymm2, [rip + .Lzen3_gf254_inv_many_c1] // 13
    vpand        ymm10, ymm2, [rip + .Lzen3_gf254_inv_many_c2] // 13
    vpxor        ymm2, ymm2, ymm7                           // 13
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius64_masks]
    vpxor        ymm8, ymm8, ymm9                           // 13
    vpxor        ymm0, ymm0, ymm10                          // 13
    vpunpcklqdq  ymm2, ymm4, ymm2                           // 13
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius64_masks + 32]
    vpaddq       ymm8, ymm8, ymm8                           // 13
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius64_masks + 64]
    vpxor        ymm0, ymm0, ymm2                           // 13
    vpand        ymm2, ymm5, [rip + gharial_table_frobenius64_masks + 96]
    vpshufd      ymm11, ymm5, 57
    vpshufd      ymm12, ymm5, 78
    vpxor        ymm0, ymm0, ymm8                           // 13
    vpshufd      ymm5, ymm5, 147
    vpand        ymm8, ymm11, [rip + gharial_table_frobenius64_masks + 128]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 160]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 224]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm9, ymm13
    vpxor        ymm9, ymm10, ymm14
    vpxor        ymm2, ymm2, ymm11
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius64_masks + 256]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 288]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 352]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm2, ymm2, ymm12
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius64_masks + 384]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius64_masks + 416]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius64_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius64_masks + 480]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm2, ymm2, ymm5
    vpand        ymm5, ymm6, [rip + gharial_table_frobenius64_masks + 512]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 544]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 576]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius64_masks + 608]
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm8, ymm9, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm11, ymm3, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 640]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 672]
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius64_masks + 704]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 736]
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius64_masks + 768]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 800]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius64_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 864]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius64_masks + 896]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 928]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius64_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius64_masks + 992]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm6
    vpcmpeqb     ymm6, ymm11, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius64_masks + 1024]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 1056]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1088]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius64_masks + 1120]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius64_masks + 1152]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 1184]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1216]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 1248]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius64_masks + 1280]
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 1312]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 1344]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 1376]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm10
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius64_masks + 1408]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius64_masks + 1504]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm2, ymm2, ymm6
    vpand        ymm6, ymm3, [rip + gharial_table_frobenius64_masks + 1536]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius64_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius64_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius64_masks + 1632]
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm7, ymm9
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm2, ymm2, ymm11
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vextracti128 xmm1, ymm1, 1
    vpand        ymm10, ymm8, [rip + gharial_table_frobenius64_masks + 1664]
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius64_masks + 1696]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius64_masks + 1728]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius64_masks + 1760]
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm2, ymm2, ymm8
    vpand        ymm8, ymm9, [rip + gharial_table_frobenius64_masks + 1792]
    vpand        ymm10, ymm9, [rip + gharial_table_frobenius64_masks + 1824]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius64_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 1888]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm2, ymm2, ymm9
    vpand        ymm8, ymm3, [rip + gharial_table_frobenius64_masks + 1920]
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius64_masks + 1952]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius64_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius64_masks + 2016]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm2, ymm2, ymm3
    vinserti128  ymm1, ymm1, xmm1, 1
    vpalignr     ymm3, ymm6, ymm6, 1
    vpalignr     ymm6, ymm7, ymm7, 2
    vpalignr     ymm2, ymm2, ymm2, 3
    vpand        ymm7, ymm1, [rip + .Lzen3_gf254_inv_many_c4]
    vpand        ymm8, ymm1, [rip + .Lzen3_gf254_inv_many_c5]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gf254_inv_many_c4]
    vpxor        ymm3, ymm5, ymm3
    vpcmpeqb     ymm5, ymm8, [rip + .Lzen3_gf254_inv_many_c5]
    vpxor        ymm2, ymm6, ymm2
    vpand        ymm6, ymm7, [rip + gharial_table_frobenius64_masks]
    vpand        ymm8, ymm7, [rip + gharial_table_frobenius64_masks + 32]
    vpand        ymm9, ymm7, [rip + gharial_table_frobenius64_masks + 64]
    vpxor        ymm2, ymm3, ymm2
    vpand        ymm3, ymm7, [rip + gharial_table_frobenius64_masks + 96]
    vpshufd      ymm10, ymm7, 57
    vpshufd      ymm11, ymm7, 78
    vextracti128 xmm12, ymm2, 1
    vpshufd      ymm7, ymm7, 147
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius64_masks + 128]
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius64_masks + 160]
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 224]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 256]
    vpxor        xmm2, xmm2, xmm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius64_masks + 288]
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius64_masks + 320]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 352]
    vpand        ymm13, ymm7, [rip + gharial_table_frobenius64_masks + 384]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm10, ymm7, [rip + gharial_table_frobenius64_masks + 416]
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius64_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_frobenius64_masks + 480]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius64_masks + 512]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius64_masks + 544]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius64_masks + 576]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius64_masks + 608]
    vpshufd      ymm12, ymm5, 57
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm8, ymm9, ymm10
    vpxor        ymm3, ymm3, ymm11
    vpand        ymm9, ymm12, [rip + gharial_table_frobenius64_masks + 640]
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius64_masks + 672]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 704]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 736]
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm3, ymm12
    vpshufd      ymm9, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm10, ymm1, [rip + .Lzen3_gf254_inv_many_c6]
    vpand        ymm1, ymm1, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius64_masks + 768]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 800]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 832]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 864]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius64_masks + 896]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius64_masks + 928]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius64_masks + 960]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius64_masks + 992]
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm3, ymm3, ymm5
    vpcmpeqb     ymm5, ymm10, [rip + .Lzen3_gf254_inv_many_c6]
    vpcmpeqb     ymm1, ymm1, [rip + .Lzen3_gf254_inv_many_c7]
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius64_masks + 1024]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius64_masks + 1056]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius64_masks + 1088]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius64_masks + 1120]
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm3, ymm12
    vpshufd      ymm9, ymm5, 57
    vpshufd      ymm10, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm11, ymm1, [rip + gharial_table_frobenius64_masks + 1536]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 1152]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1184]
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius64_masks + 1216]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 1248]
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_frobenius64_masks + 1280]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 1312]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius64_masks + 1344]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 1376]
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius64_masks + 1408]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius64_masks + 1440]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius64_masks + 1472]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius64_masks + 1504]
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm5, ymm6, ymm11
    vpand        ymm6, ymm1, [rip + gharial_table_frobenius64_masks + 1568]
    vpand        ymm9, ymm1, [rip + gharial_table_frobenius64_masks + 1600]
    vpand        ymm10, ymm1, [rip + gharial_table_frobenius64_masks + 1632]
    vpshufd      ymm11, ymm1, 57
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm7, ymm8, ymm9
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm8, ymm11, [rip + gharial_table_frobenius64_masks + 1664]
    vpand        ymm9, ymm11, [rip + gharial_table_frobenius64_masks + 1696]
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius64_masks + 1728]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 1760]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm3, ymm3, ymm11
    vpshufd      ymm8, ymm1, 78
    vpshufd      ymm1, ymm1, 147
    vpand        ymm9, ymm8, [rip + gharial_table_frobenius64_masks + 1792]
    vpand        ymm10, ymm8, [rip + gharial_table_frobenius64_masks + 1824]
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius64_masks + 1856]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius64_masks + 1888]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm3, ymm3, ymm8
    vpand        ymm8, ymm1, [rip + gharial_table_frobenius64_masks + 1920]
    vpand        ymm9, ymm1, [rip + gharial_table_frobenius64_masks + 1952]
    vpand        ymm10, ymm1, [rip + gharial_table_frobenius64_masks + 1984]
    vpand        ymm1, ymm1, [rip + gharial_table_frobenius64_masks + 2016]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm1, ymm3, ymm1
    vpalignr     ymm3, ymm6, ymm6, 1
    vpalignr     ymm6, ymm7, ymm7, 2
    vpalignr     ymm1, ymm1, ymm1, 3
    vpxor        ymm3, ymm5, ymm3
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm1, ymm3, ymm1
    vextracti128 xmm3, ymm1, 1
    vpxor        xmm1, xmm1, xmm3
    vinserti128  ymm1, ymm2, xmm1, 1
    vpclmulqdq   ymm2, ymm0, ymm1, 16
    vpclmulqdq   ymm3, ymm0, ymm1, 1
    vpclmulqdq   ymm5, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    vpxor        ymm1, ymm2, ymm3
    vpxor        ymm1, ymm5, ymm1
    vpsrlq       ymm2, ymm5, 63
    vpunpckhqdq  ymm3, ymm1, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm6, ymm1, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm5, ymm3
    vpxor        ymm0, ymm0, ymm6
    vpunpcklqdq  ymm1, ymm4, ymm1
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm0, ymm0, ymm2
22:
    // 15: following = inverse*norm
    vmovdqu      ymm1, [rdi - 32]
    vpclmulqdq   ymm2, ymm0, ymm1, 16
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vmovdqu      xmm3, [rsi - 64]
    vinserti128  ymm3, ymm3, [rsi - 32], 1
    vmovdqu      xmm5, [rsi - 48]
    vinserti128  ymm5, ymm5, [rsi - 16], 1
    vpclmulqdq   ymm6, ymm0, ymm1, 1                        // 15
    vpxor        ymm3, ymm3, ymm5
    mov          r10, rdi
    add          r10, -64
    add          rsi, -64
    vpclmulqdq   ymm7, ymm0, ymm1, 17                       // 15
    vpblendd     ymm8, ymm3, ymm5, 204
    vshufps      ymm9, ymm3, ymm5, 78
    vpclmulqdq   ymm1, ymm0, ymm1, 0                        // 15
    vpxor        ymm2, ymm2, ymm6                           // 15
    vpxor        ymm6, ymm8, ymm9
    vmovdqu      ymm8, [rdi - 64]
    vpclmulqdq   ymm9, ymm0, ymm8, 16
    // 15: following = inverse*norm
    vpxor        ymm2, ymm7, ymm2
    vpsrlq       ymm10, ymm7, 63
    vpunpckhqdq  ymm11, ymm2, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm12, ymm2, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm2, ymm2, ymm10
    vpclmulqdq   ymm10, ymm0, ymm8, 1                       // 16
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm1, ymm1, ymm12
    vpunpcklqdq  ymm2, ymm4, ymm2
    vpaddq       ymm7, ymm7, ymm7
    vpclmulqdq   ymm11, ymm0, ymm8, 17                      // 16
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm1, ymm1, ymm7
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vpclmulqdq   ymm0, ymm0, ymm8, 0
    vpxor        ymm2, ymm9, ymm10
    vpxor        ymm2, ymm11, ymm2
    vpsrlq       ymm7, ymm11, 63
    vpunpckhqdq  ymm8, ymm2, [rip + .Lzen3_gf254_inv_many_c1]
    vpand        ymm9, ymm2, [rip + .Lzen3_gf254_inv_many_c2]
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm7, ymm11, ymm8
    vpxor        ymm0, ymm0, ymm9
    vpunpcklqdq  ymm2, ymm4, ymm2
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm0, ymm0, ymm7
    vpshufd      ymm2, ymm0, 78
    vpclmulqdq   ymm7, ymm3, ymm0, 0
    vpxor        ymm2, ymm0, ymm2
    vpclmulqdq   ymm3, ymm3, ymm0, 17
    vpclmulqdq   ymm8, ymm6, ymm2, 0
    vpclmulqdq   ymm9, ymm5, ymm0, 0
    vpclmulqdq   ymm0, ymm5, ymm0, 17
    vpclmulqdq   ymm2, ymm6, ymm2, 1
    vpunpcklqdq  ymm5, ymm7, ymm9
    vpunpckhqdq  ymm6, ymm7, ymm9
    vpunpcklqdq  ymm7, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vpxor        ymm3, ymm6, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpunpcklqdq  ymm6, ymm8, ymm2
    vpunpckhqdq  ymm2, ymm8, ymm2
    vpxor        ymm0, ymm5, ymm0
    vpxor        ymm3, ymm3, ymm2
    vpxor        ymm2, ymm6, ymm2
    vpaddq       ymm6, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm2, ymm3, 63
    vpxor        ymm3, ymm5, ymm6
    vpxor        ymm0, ymm0, ymm2
    vpunpcklqdq  ymm2, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vmovdqu      [rdi - 64], xmm2
    vextracti128 [rdi - 32], ymm2, 1
    vmovdqu      [rdi - 48], xmm0
    vextracti128 [rdi - 16], ymm0, 1
    mov          rdi, r10
    vmovdqu      ymm0, ymm1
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
    add          rsp, 152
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
    .type gharial_zen3_gf254_inv_many, %function
    .size gharial_zen3_gf254_inv_many, . - gharial_zen3_gf254_inv_many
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
.Lzen3_gf254_inv_many_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gf254_inv_many_c3:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gf254_inv_many_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gf254_inv_many_c2:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lzen3_gf254_inv_many_c4:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gf254_inv_many_c5:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gf254_inv_many_c6:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gf254_inv_many_c7:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
