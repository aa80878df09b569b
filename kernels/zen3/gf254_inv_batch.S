// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_zen3_gf254_inv_batch(gf254 r[], const gf254 a[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r
//          overlaps no operand; count is 1 to 4; r has length count; a has length count
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     673 instructions (94 vpclmulqdq) with loops counted once, 16 vector registers, 64 bytes
//          of stack, 8384 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gf254_inv_batch _gharial_zen3_gf254_inv_batch
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gf254_inv_batch
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gf254_inv_batch
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gf254_inv_batch
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gf254_inv_batch; .scl 2; .type 32; .endef
.endif
gharial_zen3_gf254_inv_batch:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gf254_inv_batch
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 224
    .seh_stackalloc 224
    vmovaps      [rsp + 64], xmm6
    .seh_savexmm xmm6, 64
    vmovaps      [rsp + 80], xmm7
    .seh_savexmm xmm7, 80
    vmovaps      [rsp + 96], xmm8
    .seh_savexmm xmm8, 96
    vmovaps      [rsp + 112], xmm9
    .seh_savexmm xmm9, 112
    vmovaps      [rsp + 128], xmm10
    .seh_savexmm xmm10, 128
    vmovaps      [rsp + 144], xmm11
    .seh_savexmm xmm11, 144
    vmovaps      [rsp + 160], xmm12
    .seh_savexmm xmm12, 160
    vmovaps      [rsp + 176], xmm13
    .seh_savexmm xmm13, 176
    vmovaps      [rsp + 192], xmm14
    .seh_savexmm xmm14, 192
    vmovaps      [rsp + 208], xmm15
    .seh_savexmm xmm15, 208
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    sub          rsp, 56
    .cfi_def_cfa_offset 72
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rbx, [rsp + 24]
    and          rbx, -32
    // 2: load an element into each lane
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
    vmovdqu      xmm2, [rsi + r10]
    vmovdqu      xmm3, [rsi + r10 + 16]
    // 3: the norm of an element, or 1 for a zero
    vpsrad       ymm4, ymm0, 31
    vpclmulqdq   ymm5, ymm0, ymm1, 16
    vinserti128  ymm2, ymm2, [rsi + r11], 1                 // 2
    vinserti128  ymm3, ymm3, [rsi + r11 + 16], 1            // 2
    vpxor        ymm6, ymm0, ymm1
    vpshufd      ymm4, ymm4, 255
    vpclmulqdq   ymm7, ymm0, ymm1, 1
    vpand        ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_c2]
    vpsrad       ymm8, ymm1, 31
    // 4: the norm of an element, or 1 for a zero
    vpxor        ymm9, ymm2, ymm3
    vpsrad       ymm10, ymm2, 31
    vpclmulqdq   ymm11, ymm0, ymm1, 17                      // 3
    vpxor        ymm4, ymm0, ymm4                           // 3
    vpshufd      ymm8, ymm8, 255                            // 3
    vpshufd      ymm10, ymm10, 255
    vpsrad       ymm12, ymm3, 31
    vpclmulqdq   ymm0, ymm0, ymm1, 0                        // 3
    vpxor        ymm5, ymm5, ymm7                           // 3
    vpand        ymm7, ymm8, [rip + .Lzen3_gf254_inv_batch_c2] // 3
    vpand        ymm8, ymm10, [rip + .Lzen3_gf254_inv_batch_c2]
    vpshufd      ymm10, ymm12, 255
    vpclmulqdq   ymm12, ymm6, ymm6, 17                      // 3
    vpxor        ymm7, ymm1, ymm7                           // 3
    vpxor        ymm8, ymm2, ymm8
    vpand        ymm10, ymm10, [rip + .Lzen3_gf254_inv_batch_c2]
    vpclmulqdq   ymm13, ymm6, ymm6, 0                       // 3
    vpor         ymm4, ymm4, ymm7                           // 3
    vpxor        ymm7, ymm3, ymm10
    vpcmpeqq     ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_c0] // 3
    vpclmulqdq   ymm10, ymm2, ymm3, 16
    vpxor        ymm11, ymm11, ymm12                        // 3
    vpshufd      ymm12, ymm4, 78                            // 3
    vpor         ymm7, ymm8, ymm7
    // 3: the norm of an element, or 1 for a zero
    vpxor        ymm5, ymm11, ymm5
    vpsrlq       ymm8, ymm11, 63
    vpand        ymm4, ymm4, ymm12
    vpxor        ymm0, ymm0, ymm13
    vpunpckhqdq  ymm12, ymm5, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm13, ymm5, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm5, ymm5, ymm8
    vpand        ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_c3]
    vpxor        ymm8, ymm11, ymm12
    vpxor        ymm0, ymm0, ymm13
    vmovdqu      ymm11, [rip + .Lzen3_gf254_inv_batch_c0]
    vpunpcklqdq  ymm5, ymm11, ymm5
    vpclmulqdq   ymm12, ymm2, ymm3, 1                       // 4
    vpxor        ymm0, ymm0, ymm5
    vpaddq       ymm5, ymm8, ymm8
    vpcmpeqq     ymm7, ymm7, [rip + .Lzen3_gf254_inv_batch_c0] // 4
    vpclmulqdq   ymm8, ymm2, ymm3, 17                       // 4
    vpxor        ymm0, ymm0, ymm5
    vpshufd      ymm5, ymm7, 78                             // 4
    vpxor        ymm0, ymm0, ymm4
    // 4: the norm of an element, or 1 for a zero
    vpclmulqdq   ymm2, ymm2, ymm3, 0
    vpxor        ymm4, ymm10, ymm12
    vpand        ymm5, ymm7, ymm5
    vpclmulqdq   ymm7, ymm9, ymm9, 17
    vpand        ymm5, ymm5, [rip + .Lzen3_gf254_inv_batch_c3]
    vpclmulqdq   ymm10, ymm9, ymm9, 0
    // 5: cofactor[i] = conj(a[i])*(all the other norms)
    vpblendd     ymm12, ymm6, ymm1, 204
    vshufps      ymm13, ymm6, ymm1, 78
    vpxor        ymm12, ymm12, ymm13
    // 4: the norm of an element, or 1 for a zero
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm4, ymm7, ymm4
    vpsrlq       ymm8, ymm7, 63
    vpxor        ymm2, ymm2, ymm10
    vpunpckhqdq  ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm13, ymm4, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm2, ymm2, ymm13
    vpunpcklqdq  ymm4, ymm11, ymm4
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm2, ymm2, ymm5
    // 6: total = the product of all the norms
    vpclmulqdq   ymm4, ymm0, ymm2, 16
    vpclmulqdq   ymm5, ymm0, ymm2, 1
    vpclmulqdq   ymm7, ymm0, ymm2, 17
    vpclmulqdq   ymm8, ymm0, ymm2, 0
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm4, ymm7, ymm4
    vpsrlq       ymm5, ymm7, 63
    vpunpckhqdq  ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm13, ymm4, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm7, ymm10
    vpxor        ymm7, ymm8, ymm13
    vpunpcklqdq  ymm4, ymm11, ymm4
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm4, ymm7, ymm4
    vpxor        ymm4, ymm4, ymm5
    vperm2i128   ymm5, ymm4, ymm4, 1
    vpclmulqdq   xmm7, xmm4, xmm5, 16
    vpclmulqdq   xmm8, xmm4, xmm5, 1
    vpclmulqdq   xmm10, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   ymm8, ymm2, ymm5, 16                       // 5
    vpxor        xmm7, xmm10, xmm7
    vpsrlq       xmm13, xmm10, 63
    vpunpckhqdq  xmm14, xmm7, [rip + .Lzen3_gf254_inv_batch_c4]
    vpxor        xmm13, xmm7, xmm13
    vpand        xmm7, xmm7, [rip + .Lzen3_gf254_inv_batch_c5]
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rip + .Lzen3_gf254_inv_batch_c4]
    vpunpcklqdq  xmm13, xmm14, xmm13
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   ymm7, ymm2, ymm5, 1                        // 5
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm10, xmm10, xmm10
    vpblendd     ymm13, ymm9, ymm3, 204                     // 5
    vshufps      ymm15, ymm9, ymm3, 78                      // 5
    vpxor        xmm4, xmm4, xmm10
    // 5: cofactor[i] = conj(a[i])*(all the other norms)
    vpclmulqdq   ymm10, ymm2, ymm5, 17
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm2, ymm2, ymm5, 0
    vpxor        ymm7, ymm8, ymm7
    vpclmulqdq   ymm8, ymm0, ymm5, 16
    vpxor        ymm7, ymm10, ymm7
    vpsrlq       ymm15, ymm10, 63
    vpunpckhqdq  ymm14, ymm7, [rip + .Lzen3_gf254_inv_batch_c0]
    vpxor        ymm15, ymm7, ymm15
    vpand        ymm7, ymm7, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm10, ymm10, ymm14
    vpunpcklqdq  ymm14, ymm11, ymm15
    vpxor        ymm2, ymm2, ymm7
    vpclmulqdq   ymm7, ymm0, ymm5, 1
    vpxor        ymm2, ymm2, ymm14
    vpaddq       ymm10, ymm10, ymm10
    vpclmulqdq   ymm14, ymm0, ymm5, 17
    vpxor        ymm2, ymm2, ymm10
    vpshufd      ymm10, ymm2, 78
    vpclmulqdq   ymm0, ymm0, ymm5, 0
    vpxor        ymm5, ymm2, ymm10
    vpxor        ymm7, ymm8, ymm7
    vpclmulqdq   ymm8, ymm6, ymm2, 0
    vpxor        ymm7, ymm14, ymm7
    vpsrlq       ymm10, ymm14, 63
    vpclmulqdq   ymm6, ymm6, ymm2, 17
    vpxor        ymm10, ymm7, ymm10
    vpclmulqdq   ymm15, ymm12, ymm5, 0
    vpunpcklqdq  ymm10, ymm11, ymm10
    vpclmulqdq   ymm11, ymm1, ymm2, 0
    vpclmulqdq   ymm1, ymm1, ymm2, 17
    vpclmulqdq   ymm2, ymm12, ymm5, 1
    vpunpcklqdq  ymm5, ymm8, ymm11
    vpunpckhqdq  ymm8, ymm8, ymm11
    vpunpcklqdq  ymm11, ymm6, ymm1
    vpunpckhqdq  ymm1, ymm6, ymm1
    vpxor        ymm6, ymm8, ymm11
    vpaddq       ymm1, ymm1, ymm1
    vpunpckhqdq  ymm8, ymm7, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm7, ymm7, [rip + .Lzen3_gf254_inv_batch_c1]
    vpunpcklqdq  ymm11, ymm15, ymm2
    vpunpckhqdq  ymm2, ymm15, ymm2
    vpxor        ymm1, ymm5, ymm1
    vpxor        ymm8, ymm14, ymm8
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm6, ymm6, ymm2
    vpxor        ymm2, ymm11, ymm2
    vpaddq       ymm7, ymm8, ymm8
    vpxor        ymm0, ymm0, ymm10
    vpaddq       ymm8, ymm6, ymm6
    vpxor        ymm1, ymm1, ymm2
    vpsrlq       ymm2, ymm6, 63
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm5, ymm5, ymm8
    // 7: chain = x*x^2
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    // 5: cofactor[i] = conj(a[i])*(all the other norms)
    vpxor        ymm1, ymm1, ymm2
    vpshufd      ymm2, ymm0, 78
    vpclmulqdq   ymm7, ymm9, ymm0, 0
    vpxor        ymm2, ymm0, ymm2
    vpclmulqdq   ymm8, ymm9, ymm0, 17
    vpunpckhqdq  xmm9, xmm6, [rip + .Lzen3_gf254_inv_batch_c4] // 7
    vpclmulqdq   ymm10, ymm13, ymm2, 0
    vpxor        xmm6, xmm6, xmm9                           // 7
    vpclmulqdq   ymm9, ymm3, ymm0, 0
    vpaddq       xmm11, xmm6, xmm6                          // 7
    vmovdqu      xmm12, [rip + .Lzen3_gf254_inv_batch_c4]   // 7
    vpunpcklqdq  xmm6, xmm12, xmm6                          // 7
    vpclmulqdq   ymm0, ymm3, ymm0, 17
    vpclmulqdq   ymm2, ymm13, ymm2, 1
    vpunpcklqdq  ymm3, ymm7, ymm9
    vpunpckhqdq  ymm7, ymm7, ymm9
    vpclmulqdq   xmm9, xmm4, xmm4, 0                        // 7
    vpunpcklqdq  ymm13, ymm8, ymm0
    vpunpckhqdq  ymm0, ymm8, ymm0
    vpxor        ymm7, ymm7, ymm13
    vpaddq       ymm0, ymm0, ymm0
    vpunpcklqdq  ymm8, ymm10, ymm2
    vpunpckhqdq  ymm2, ymm10, ymm2
    vpxor        ymm0, ymm3, ymm0
    vpxor        ymm7, ymm7, ymm2
    vpxor        ymm2, ymm8, ymm2
    vpxor        xmm8, xmm9, xmm11                          // 7
    vpaddq       ymm9, ymm7, ymm7
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm2, ymm7, 63
    vpxor        xmm6, xmm8, xmm6                           // 7
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm0, ymm0, ymm2
    // 7: chain = x*x^2
    vpclmulqdq   xmm2, xmm4, xmm6, 16
    vpclmulqdq   xmm7, xmm4, xmm6, 1
    vpclmulqdq   xmm8, xmm4, xmm6, 17
    vpclmulqdq   xmm6, xmm4, xmm6, 0
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm2, xmm8, xmm2
    vpsrlq       xmm7, xmm8, 63
    vpunpckhqdq  xmm9, xmm2, [rip + .Lzen3_gf254_inv_batch_c4]
    vpand        xmm10, xmm2, [rip + .Lzen3_gf254_inv_batch_c5]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm7, xmm8, xmm9
    vpxor        xmm6, xmm6, xmm10
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm2, xmm2, xmm7
    // 8: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm2, xmm2, 17
    // 9: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm2, xmm4, 1
    // 8: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm7, xmm6, [rip + .Lzen3_gf254_inv_batch_c4]
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm2, xmm2, xmm6
    vpclmulqdq   xmm6, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm7, xmm6, [rip + .Lzen3_gf254_inv_batch_c4]
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm2, xmm2, xmm6
    // 9: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm6, ymm4, ymm2, 16
    vpclmulqdq   ymm7, ymm4, ymm2, 1
    vpclmulqdq   ymm8, ymm4, ymm2, 17
    // 10: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius8_masks]
    mov          r8d, 4
    // 9: chain, product = chain*power, product*power
    vpclmulqdq   ymm2, ymm4, ymm2, 0
    vpxor        ymm4, ymm6, ymm7
    vpxor        ymm4, ymm8, ymm4
    vpsrlq       ymm6, ymm8, 63
    vpunpckhqdq  ymm7, ymm4, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm9, ymm4, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm8, ymm7
    vpxor        ymm2, ymm2, ymm9
    vmovdqu      ymm7, [rip + .Lzen3_gf254_inv_batch_c0]
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm6
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm4, xmm2, xmm2, 17
    vpclmulqdq   xmm6, xmm2, xmm2, 0
    vpunpckhqdq  xmm8, xmm4, [rip + .Lzen3_gf254_inv_batch_c4]
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm8, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm12, xmm4
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm4, xmm6, xmm4
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lzen3_gf254_inv_batch_c4]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm6
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lzen3_gf254_inv_batch_c4]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm6
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lzen3_gf254_inv_batch_c4]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm6
    // 12: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm6, ymm2, ymm4, 16
    vpclmulqdq   ymm8, ymm2, ymm4, 1
    vpclmulqdq   ymm9, ymm2, ymm4, 17
    vpclmulqdq   ymm2, ymm2, ymm4, 0
    vpxor        ymm4, ymm6, ymm8
    vpxor        ymm4, ymm9, ymm4
    vpsrlq       ymm6, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm9, ymm8
    vpxor        ymm2, ymm2, ymm10
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm6
    vinserti128  ymm4, ymm2, xmm2, 1                        // 10
    mov          rcx, r8
    vmovdqu      ymm6, ymm7
    vmovdqu      ymm8, ymm7
    vmovdqu      ymm9, ymm7
    vmovdqu      ymm10, ymm7
    vmovdqu      [rbx], ymm3                                // spill
21:
    // 10: power = chain^(2^run)
    vpand        ymm3, ymm4, [rip + .Lzen3_gf254_inv_batch_c6]
    vpsrlq       ymm4, ymm4, 2
    mov          rdx, r9
    add          rdx, 512
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gf254_inv_batch_c6]
    vpand        ymm11, ymm3, [r9]
    vpand        ymm12, ymm3, [r9 + 32]
    vpand        ymm13, ymm3, [r9 + 64]
    vpand        ymm14, ymm3, [r9 + 96]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm11, ymm3, 57
    vpshufd      ymm12, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm13, ymm11, [r9 + 128]
    vpand        ymm14, ymm11, [r9 + 160]
    vpand        ymm15, ymm11, [r9 + 192]
    vpand        ymm11, ymm11, [r9 + 224]
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm9, ymm9, ymm15
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm12, [r9 + 256]
    vpand        ymm13, ymm12, [r9 + 288]
    vpand        ymm14, ymm12, [r9 + 320]
    vpand        ymm12, ymm12, [r9 + 352]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm11, ymm3, [r9 + 384]
    vpand        ymm12, ymm3, [r9 + 416]
    vpand        ymm13, ymm3, [r9 + 448]
    vpand        ymm3, ymm3, [r9 + 480]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm10, ymm10, ymm3
    mov          r9, rdx
    dec          rcx
    jnz          21b
    vpalignr     ymm3, ymm8, ymm8, 1                        // 10
    vpalignr     ymm4, ymm9, ymm9, 2                        // 10
    vpalignr     ymm8, ymm10, ymm10, 3                      // 10
    // 13: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius16_masks]
    // 10: power = chain^(2^run)
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm3, ymm3, ymm4
    vextracti128 xmm4, ymm3, 1
    vpxor        xmm3, xmm3, xmm4
    // 14: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm4, ymm2, ymm3, 16
    vpclmulqdq   ymm6, ymm2, ymm3, 1
    vpclmulqdq   ymm8, ymm2, ymm3, 17
    vpclmulqdq   ymm2, ymm2, ymm3, 0
    vpxor        ymm3, ymm4, ymm6
    vpxor        ymm3, ymm8, ymm3
    vpsrlq       ymm4, ymm8, 63
    vpunpckhqdq  ymm6, ymm3, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm8, ymm6
    vpxor        ymm2, ymm2, ymm9
    vpunpcklqdq  ymm3, ymm7, ymm3
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm2, ymm2, ymm4
    vinserti128  ymm3, ymm2, xmm2, 1                        // 13
    mov          rcx, r8
    vmovdqu      ymm4, ymm7
    vmovdqu      ymm6, ymm7
    vmovdqu      ymm8, ymm7
    vmovdqu      ymm9, ymm7
22:
    // 13: power = chain^(2^run)
    vpand        ymm10, ymm3, [rip + .Lzen3_gf254_inv_batch_c6]
    vpsrlq       ymm3, ymm3, 2
    mov          rdx, r9
    add          rdx, 512
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gf254_inv_batch_c6]
    vpand        ymm11, ymm10, [r9]
    vpand        ymm12, ymm10, [r9 + 32]
    vpand        ymm13, ymm10, [r9 + 64]
    vpand        ymm14, ymm10, [r9 + 96]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm13, ymm11, [r9 + 128]
    vpand        ymm14, ymm11, [r9 + 160]
    vpand        ymm15, ymm11, [r9 + 192]
    vpand        ymm11, ymm11, [r9 + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm8, ymm8, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm12, [r9 + 256]
    vpand        ymm13, ymm12, [r9 + 288]
    vpand        ymm14, ymm12, [r9 + 320]
    vpand        ymm12, ymm12, [r9 + 352]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm11, ymm10, [r9 + 384]
    vpand        ymm12, ymm10, [r9 + 416]
    vpand        ymm13, ymm10, [r9 + 448]
    vpand        ymm10, ymm10, [r9 + 480]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm10
    mov          r9, rdx
    dec          rcx
    jnz          22b
    vpalignr     ymm3, ymm6, ymm6, 1                        // 13
    vpalignr     ymm6, ymm8, ymm8, 2                        // 13
    vpalignr     ymm8, ymm9, ymm9, 3                        // 13
    // 15: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius32_masks]
    // 13: power = chain^(2^run)
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm4, ymm6, ymm8
    vpxor        ymm3, ymm3, ymm4
    vextracti128 xmm4, ymm3, 1
    vpxor        xmm3, xmm3, xmm4
    // 16: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm4, ymm2, ymm3, 16
    vpclmulqdq   ymm6, ymm2, ymm3, 1
    vpclmulqdq   ymm8, ymm2, ymm3, 17
    vpclmulqdq   ymm2, ymm2, ymm3, 0
    vpxor        ymm3, ymm4, ymm6
    vpxor        ymm3, ymm8, ymm3
    vpsrlq       ymm4, ymm8, 63
    vpunpckhqdq  ymm6, ymm3, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm8, ymm6
    vpxor        ymm2, ymm2, ymm9
    vpunpcklqdq  ymm3, ymm7, ymm3
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm2, ymm2, ymm4
    vinserti128  ymm3, ymm2, xmm2, 1                        // 15
    mov          rcx, r8
    vmovdqu      ymm4, ymm7
    vmovdqu      ymm6, ymm7
    vmovdqu      ymm8, ymm7
    vmovdqu      ymm9, ymm7
23:
    // 15: power = chain^(2^run)
    vpand        ymm10, ymm3, [rip + .Lzen3_gf254_inv_batch_c6]
    vpsrlq       ymm3, ymm3, 2
    mov          rdx, r9
    add          rdx, 512
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gf254_inv_batch_c6]
    vpand        ymm11, ymm10, [r9]
    vpand        ymm12, ymm10, [r9 + 32]
    vpand        ymm13, ymm10, [r9 + 64]
    vpand        ymm14, ymm10, [r9 + 96]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm13, ymm11, [r9 + 128]
    vpand        ymm14, ymm11, [r9 + 160]
    vpand        ymm15, ymm11, [r9 + 192]
    vpand        ymm11, ymm11, [r9 + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm8, ymm8, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm12, [r9 + 256]
    vpand        ymm13, ymm12, [r9 + 288]
    vpand        ymm14, ymm12, [r9 + 320]
    vpand        ymm12, ymm12, [r9 + 352]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm11, ymm10, [r9 + 384]
    vpand        ymm12, ymm10, [r9 + 416]
    vpand        ymm13, ymm10, [r9 + 448]
    vpand        ymm10, ymm10, [r9 + 480]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm10
    mov          r9, rdx
    dec          rcx
    jnz          23b
    vpalignr     ymm3, ymm6, ymm6, 1                        // 15
    vpalignr     ymm6, ymm8, ymm8, 2                        // 15
    vpalignr     ymm8, ymm9, ymm9, 3                        // 15
    // 17: product*chain^(2^last)
    lea          r9, [rip + gharial_table_frobenius64_masks]
    // 15: power = chain^(2^run)
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm4, ymm6, ymm8
    vpxor        ymm3, ymm3, ymm4
    vextracti128 xmm4, ymm3, 1
    vpxor        xmm3, xmm3, xmm4
    // 18: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm4, ymm2, ymm3, 16
    vpclmulqdq   ymm6, ymm2, ymm3, 1
    vpclmulqdq   ymm8, ymm2, ymm3, 17
    vpclmulqdq   ymm2, ymm2, ymm3, 0
    vpxor        ymm3, ymm4, ymm6
    vpxor        ymm3, ymm8, ymm3
    vpsrlq       ymm4, ymm8, 63
    vpunpckhqdq  ymm6, ymm3, [rip + .Lzen3_gf254_inv_batch_c0]
    vpand        ymm9, ymm3, [rip + .Lzen3_gf254_inv_batch_c1]
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm8, ymm6
    vpxor        ymm2, ymm2, ymm9
    vpunpcklqdq  ymm3, ymm7, ymm3
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm2, ymm2, ymm4
    vextracti128 xmm3, ymm2, 1
    vinserti128  ymm2, ymm2, xmm2, 1                        // 17
    vmovdqu      ymm4, ymm7
    vmovdqu      ymm6, ymm7
    vmovdqu      ymm8, ymm7
24:
    // 17: product*chain^(2^last)
    vpand        ymm9, ymm2, [rip + .Lzen3_gf254_inv_batch_c6]
    vpsrlq       ymm2, ymm2, 2
    mov          rcx, r9
    add          rcx, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gf254_inv_batch_c6]
    vpand        ymm10, ymm9, [r9]
    vpand        ymm11, ymm9, [r9 + 32]
    vpand        ymm12, ymm9, [r9 + 64]
    vpand        ymm13, ymm9, [r9 + 96]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm11, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm12, ymm10, [r9 + 128]
    vpand        ymm13, ymm10, [r9 + 160]
    vpand        ymm14, ymm10, [r9 + 192]
    vpand        ymm10, ymm10, [r9 + 224]
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm11, [r9 + 256]
    vpand        ymm12, ymm11, [r9 + 288]
    vpand        ymm13, ymm11, [r9 + 320]
    vpand        ymm11, ymm11, [r9 + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm10, ymm9, [r9 + 384]
    vpand        ymm11, ymm9, [r9 + 416]
    vpand        ymm12, ymm9, [r9 + 448]
    vpand        ymm9, ymm9, [r9 + 480]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm7, ymm7, ymm9
    mov          r9, rcx
    dec          r8
    jnz          24b
    vpalignr     ymm2, ymm6, ymm6, 1                        // 17
    vpalignr     ymm6, ymm8, ymm8, 2                        // 17
    vpalignr     ymm7, ymm7, ymm7, 3                        // 17
    // 19: r[i] = cofactor[i]/total
    vpxor        ymm8, ymm5, ymm1
    vpxor        ymm9, ymm0, [rbx]
    // 17: product*chain^(2^last)
    vpxor        ymm2, ymm4, ymm2
    vpxor        ymm4, ymm6, ymm7
    vpxor        ymm2, ymm2, ymm4
    vextracti128 xmm4, ymm2, 1
    vpxor        xmm2, xmm2, xmm4
    vpclmulqdq   xmm4, xmm3, xmm2, 16
    vpclmulqdq   xmm6, xmm3, xmm2, 1
    vpclmulqdq   xmm7, xmm3, xmm2, 17
    vpclmulqdq   xmm2, xmm3, xmm2, 0
    vpxor        xmm3, xmm4, xmm6
    vpxor        xmm3, xmm7, xmm3
    vpsrlq       xmm4, xmm7, 63
    vpunpckhqdq  xmm6, xmm3, [rip + .Lzen3_gf254_inv_batch_c4]
    vpand        xmm10, xmm3, [rip + .Lzen3_gf254_inv_batch_c5]
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm7, xmm6
    vpxor        xmm2, xmm2, xmm10
    vmovdqu      xmm6, [rip + .Lzen3_gf254_inv_batch_c4]
    vpunpcklqdq  xmm3, xmm6, xmm3
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm2, xmm2, xmm4
    // 19: r[i] = cofactor[i]/total
    vinserti128  ymm2, ymm2, xmm2, 1
    vpshufd      ymm3, ymm2, 78
    vpclmulqdq   ymm4, ymm5, ymm2, 0
    vpxor        ymm3, ymm2, ymm3
    vpclmulqdq   ymm6, ymm1, ymm2, 16
    vpclmulqdq   ymm7, ymm8, ymm3, 0
    vpclmulqdq   ymm5, ymm5, ymm2, 1
    vpclmulqdq   ymm1, ymm1, ymm2, 17
    vpclmulqdq   ymm8, ymm8, ymm3, 1
    vpunpcklqdq  ymm10, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpclmulqdq   ymm5, ymm2, [rbx], 0
    vpunpcklqdq  ymm11, ymm6, ymm1
    vpunpckhqdq  ymm1, ymm6, ymm1
    vpxor        ymm4, ymm4, ymm11
    vpaddq       ymm1, ymm1, ymm1
    vpclmulqdq   ymm6, ymm0, ymm2, 16
    vpunpcklqdq  ymm11, ymm7, ymm8
    vpunpckhqdq  ymm7, ymm7, ymm8
    vpxor        ymm1, ymm10, ymm1
    vpclmulqdq   ymm8, ymm9, ymm3, 0
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm7, ymm11, ymm7
    vpaddq       ymm11, ymm4, ymm4
    vpxor        ymm1, ymm1, ymm7
    vpsrlq       ymm4, ymm4, 63
    vpclmulqdq   ymm7, ymm2, [rbx], 16
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm1, ymm1, ymm4
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpunpcklqdq  ymm2, ymm10, ymm1
    vpunpckhqdq  ymm1, ymm10, ymm1
    vmovdqu      [rdi], xmm2
    vpclmulqdq   ymm3, ymm9, ymm3, 1
    vextracti128 [rdi + rax], ymm2, 1
    vpunpcklqdq  ymm2, ymm5, ymm7
    vpunpckhqdq  ymm4, ymm5, ymm7
    vpunpcklqdq  ymm5, ymm6, ymm0
    vpunpckhqdq  ymm0, ymm6, ymm0
    vpxor        ymm4, ymm4, ymm5
    vmovdqu      [rdi + 16], xmm1
    vpaddq       ymm0, ymm0, ymm0
    vextracti128 [rdi + rax + 16], ymm1, 1
    vpunpcklqdq  ymm1, ymm8, ymm3
    vpunpckhqdq  ymm3, ymm8, ymm3
    vpxor        ymm0, ymm2, ymm0
    vpxor        ymm4, ymm4, ymm3
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm4, ymm4
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm4, 63
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi + r10], xmm1
    vextracti128 [rdi + r11], ymm1, 1
    vmovdqu      [rdi + r10 + 16], xmm0
    vextracti128 [rdi + r11 + 16], ymm0, 1
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 64]
    vmovaps      xmm7, [rsp + 80]
    vmovaps      xmm8, [rsp + 96]
    vmovaps      xmm9, [rsp + 112]
    vmovaps      xmm10, [rsp + 128]
    vmovaps      xmm11, [rsp + 144]
    vmovaps      xmm12, [rsp + 160]
    vmovaps      xmm13, [rsp + 176]
    vmovaps      xmm14, [rsp + 192]
    vmovaps      xmm15, [rsp + 208]
    add          rsp, 224
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 56
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gf254_inv_batch, %function
    .size gharial_zen3_gf254_inv_batch, . - gharial_zen3_gf254_inv_batch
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
.Lzen3_gf254_inv_batch_c2:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gf254_inv_batch_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gf254_inv_batch_c1:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lzen3_gf254_inv_batch_c3:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gf254_inv_batch_c6:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lzen3_gf254_inv_batch_c4:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gf254_inv_batch_c5:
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
