// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_zen3_gf254_inv_batch_vartime(gf254 r[], const gf254 a[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r
//          overlaps no operand; count is 1 to 4; r has length count; a has length count
// Timing   VARIABLE: the operands choose which table entries are read
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     1009 instructions (94 vpclmulqdq), 16 vector registers, 8 bytes of stack, 14640 bytes
//          of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gf254_inv_batch_vartime _gharial_zen3_gf254_inv_batch_vartime
#define gharial_table_frobenius64_nibbles _gharial_table_frobenius64_nibbles
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gf254_inv_batch_vartime
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gf254_inv_batch_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gf254_inv_batch_vartime
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gf254_inv_batch_vartime; .scl 2; .type 32; .endef
.endif
gharial_zen3_gf254_inv_batch_vartime:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gf254_inv_batch_vartime
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 160
    .seh_stackalloc 160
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
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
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
    vmovdqu      xmm2, [rsi + r10]
    vmovdqu      xmm3, [rsi + r10 + 16]
    // 2: the norm of an element, or 1 for a zero
    vpsrad       ymm4, ymm0, 31
    vpclmulqdq   ymm5, ymm0, ymm1, 16
    vinserti128  ymm2, ymm2, [rsi + r11], 1                 // 1
    vinserti128  ymm3, ymm3, [rsi + r11 + 16], 1            // 1
    vpxor        ymm6, ymm0, ymm1
    vpshufd      ymm4, ymm4, 255
    vpclmulqdq   ymm7, ymm0, ymm1, 1
    vpand        ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c2]
    vpsrad       ymm8, ymm1, 31
    // 3: the norm of an element, or 1 for a zero
    vpxor        ymm9, ymm2, ymm3
    vpsrad       ymm10, ymm2, 31
    vpclmulqdq   ymm11, ymm0, ymm1, 17                      // 2
    vpxor        ymm4, ymm0, ymm4                           // 2
    vpshufd      ymm8, ymm8, 255                            // 2
    vpshufd      ymm10, ymm10, 255
    vpsrad       ymm12, ymm3, 31
    vpclmulqdq   ymm0, ymm0, ymm1, 0                        // 2
    vpxor        ymm5, ymm5, ymm7                           // 2
    vpand        ymm7, ymm8, [rip + .Lzen3_gf254_inv_batch_vartime_c2] // 2
    vpand        ymm8, ymm10, [rip + .Lzen3_gf254_inv_batch_vartime_c2]
    vpshufd      ymm10, ymm12, 255
    vpclmulqdq   ymm12, ymm6, ymm6, 17                      // 2
    vpxor        ymm7, ymm1, ymm7                           // 2
    vpxor        ymm8, ymm2, ymm8
    vpand        ymm10, ymm10, [rip + .Lzen3_gf254_inv_batch_vartime_c2]
    vpclmulqdq   ymm13, ymm6, ymm6, 0                       // 2
    vpor         ymm4, ymm4, ymm7                           // 2
    vpxor        ymm7, ymm3, ymm10
    vpcmpeqq     ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0] // 2
    vpclmulqdq   ymm10, ymm2, ymm3, 16
    vpxor        ymm11, ymm11, ymm12                        // 2
    vpshufd      ymm12, ymm4, 78                            // 2
    vpor         ymm7, ymm8, ymm7
    // 2: the norm of an element, or 1 for a zero
    vpxor        ymm5, ymm11, ymm5
    vpsrlq       ymm8, ymm11, 63
    vpand        ymm4, ymm4, ymm12
    vpxor        ymm0, ymm0, ymm13
    vpunpckhqdq  ymm12, ymm5, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm13, ymm5, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
    vpxor        ymm5, ymm5, ymm8
    vpand        ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c3]
    vpxor        ymm8, ymm11, ymm12
    vpxor        ymm0, ymm0, ymm13
    vmovdqu      ymm11, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpunpcklqdq  ymm5, ymm11, ymm5
    vpclmulqdq   ymm12, ymm2, ymm3, 1                       // 3
    vpxor        ymm0, ymm0, ymm5
    vpaddq       ymm5, ymm8, ymm8
    vpcmpeqq     ymm7, ymm7, [rip + .Lzen3_gf254_inv_batch_vartime_c0] // 3
    vpclmulqdq   ymm8, ymm2, ymm3, 17                       // 3
    vpxor        ymm0, ymm0, ymm5
    vpshufd      ymm5, ymm7, 78                             // 3
    vpxor        ymm0, ymm0, ymm4
    // 3: the norm of an element, or 1 for a zero
    vpclmulqdq   ymm2, ymm2, ymm3, 0
    vpxor        ymm4, ymm10, ymm12
    vpand        ymm5, ymm7, ymm5
    vpclmulqdq   ymm7, ymm9, ymm9, 17
    vpand        ymm5, ymm5, [rip + .Lzen3_gf254_inv_batch_vartime_c3]
    vpclmulqdq   ymm10, ymm9, ymm9, 0
    // 4: cofactor[i] = conj(a[i])*(all the other norms)
    vpblendd     ymm12, ymm6, ymm1, 204
    vshufps      ymm13, ymm6, ymm1, 78
    vpxor        ymm12, ymm12, ymm13
    // 3: the norm of an element, or 1 for a zero
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm4, ymm7, ymm4
    vpsrlq       ymm8, ymm7, 63
    vpxor        ymm2, ymm2, ymm10
    vpunpckhqdq  ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm13, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm2, ymm2, ymm13
    vpunpcklqdq  ymm4, ymm11, ymm4
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm2, ymm2, ymm5
    // 5: total = the product of all the norms
    vpclmulqdq   ymm4, ymm0, ymm2, 16
    vpclmulqdq   ymm5, ymm0, ymm2, 1
    vpclmulqdq   ymm7, ymm0, ymm2, 17
    vpclmulqdq   ymm8, ymm0, ymm2, 0
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm4, ymm7, ymm4
    vpsrlq       ymm5, ymm7, 63
    vpunpckhqdq  ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm13, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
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
    vpclmulqdq   ymm8, ymm2, ymm5, 16                       // 4
    vpxor        xmm7, xmm10, xmm7
    vpsrlq       xmm13, xmm10, 63
    vpunpckhqdq  xmm14, xmm7, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpxor        xmm13, xmm7, xmm13
    vpand        xmm7, xmm7, [rip + .Lzen3_gf254_inv_batch_vartime_c5]
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpunpcklqdq  xmm13, xmm14, xmm13
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   ymm7, ymm2, ymm5, 1                        // 4
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm10, xmm10, xmm10
    vpblendd     ymm13, ymm9, ymm3, 204                     // 4
    vshufps      ymm15, ymm9, ymm3, 78                      // 4
    vpxor        xmm4, xmm4, xmm10
    // 4: cofactor[i] = conj(a[i])*(all the other norms)
    vpclmulqdq   ymm10, ymm2, ymm5, 17
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm2, ymm2, ymm5, 0
    vpxor        ymm7, ymm8, ymm7
    vpclmulqdq   ymm8, ymm0, ymm5, 16
    vpxor        ymm7, ymm10, ymm7
    vpsrlq       ymm15, ymm10, 63
    vpunpckhqdq  ymm14, ymm7, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpxor        ymm15, ymm7, ymm15
    vpand        ymm7, ymm7, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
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
    vpunpckhqdq  ymm8, ymm7, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm7, ymm7, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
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
    // 6: chain = x*x^2
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    // 4: cofactor[i] = conj(a[i])*(all the other norms)
    vpxor        ymm1, ymm1, ymm2
    vpshufd      ymm2, ymm0, 78
    vpclmulqdq   ymm7, ymm9, ymm0, 0
    vpxor        ymm2, ymm0, ymm2
    vpclmulqdq   ymm8, ymm9, ymm0, 17
    vpunpckhqdq  xmm9, xmm6, [rip + .Lzen3_gf254_inv_batch_vartime_c4] // 6
    vpclmulqdq   ymm10, ymm13, ymm2, 0
    vpxor        xmm6, xmm6, xmm9                           // 6
    vpclmulqdq   ymm9, ymm3, ymm0, 0
    vpaddq       xmm11, xmm6, xmm6                          // 6
    vmovdqu      xmm12, [rip + .Lzen3_gf254_inv_batch_vartime_c4] // 6
    vpunpcklqdq  xmm6, xmm12, xmm6                          // 6
    vpclmulqdq   ymm0, ymm3, ymm0, 17
    vpclmulqdq   ymm2, ymm13, ymm2, 1
    vpunpcklqdq  ymm3, ymm7, ymm9
    vpunpckhqdq  ymm7, ymm7, ymm9
    vpclmulqdq   xmm9, xmm4, xmm4, 0                        // 6
    vpunpcklqdq  ymm13, ymm8, ymm0
    vpunpckhqdq  ymm0, ymm8, ymm0
    vpxor        ymm7, ymm7, ymm13
    vpaddq       ymm0, ymm0, ymm0
    vpunpcklqdq  ymm8, ymm10, ymm2
    vpunpckhqdq  ymm2, ymm10, ymm2
    vpxor        ymm0, ymm3, ymm0
    vpxor        ymm7, ymm7, ymm2
    vpxor        ymm2, ymm8, ymm2
    vpxor        xmm8, xmm9, xmm11                          // 6
    vpaddq       ymm9, ymm7, ymm7
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm2, ymm7, 63
    vpxor        xmm6, xmm8, xmm6                           // 6
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm0, ymm0, ymm2
    // 6: chain = x*x^2
    vpclmulqdq   xmm2, xmm4, xmm6, 16
    vpclmulqdq   xmm7, xmm4, xmm6, 1
    vpclmulqdq   xmm8, xmm4, xmm6, 17
    vpclmulqdq   xmm6, xmm4, xmm6, 0
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm2, xmm8, xmm2
    vpsrlq       xmm7, xmm8, 63
    vpunpckhqdq  xmm9, xmm2, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpand        xmm10, xmm2, [rip + .Lzen3_gf254_inv_batch_vartime_c5]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm7, xmm8, xmm9
    vpxor        xmm6, xmm6, xmm10
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm2, xmm2, xmm7
    // 7: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm2, xmm2, 17
    // 8: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm2, xmm4, 1
    // 7: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm7, xmm6, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm2, xmm2, xmm6
    vpclmulqdq   xmm6, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm7, xmm6, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm2, xmm2, xmm6
    // 8: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm6, ymm4, ymm2, 16
    vpclmulqdq   ymm7, ymm4, ymm2, 1
    vpclmulqdq   ymm8, ymm4, ymm2, 17
    vpclmulqdq   ymm2, ymm4, ymm2, 0
    vpxor        ymm4, ymm6, ymm7
    vpxor        ymm4, ymm8, ymm4
    vpsrlq       ymm6, ymm8, 63
    vpunpckhqdq  ymm7, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm9, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm8, ymm7
    vpxor        ymm2, ymm2, ymm9
    vmovdqu      ymm7, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm6
    // 9: power = chain^(2^run)
    vpclmulqdq   xmm4, xmm2, xmm2, 17
    vpclmulqdq   xmm6, xmm2, xmm2, 0
    vpunpckhqdq  xmm8, xmm4, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm8, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm12, xmm4
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm4, xmm6, xmm4
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm6
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm6
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm6
    // 10: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm6, ymm2, ymm4, 16
    vpclmulqdq   ymm8, ymm2, ymm4, 1
    vpclmulqdq   ymm9, ymm2, ymm4, 17
    vpclmulqdq   ymm2, ymm2, ymm4, 0
    vpxor        ymm4, ymm6, ymm8
    vpxor        ymm4, ymm9, ymm4
    vpsrlq       ymm6, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm9, ymm8
    vpxor        ymm2, ymm2, ymm10
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm6
    // 11: power = chain^(2^run)
    vinserti128  ymm4, ymm2, xmm2, 1
    vpand        ymm6, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c6]
    vpand        ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c7]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gf254_inv_batch_vartime_c6]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gf254_inv_batch_vartime_c7]
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius8_masks]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 64]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius8_masks + 96]
    vpshufd      ymm14, ymm6, 57
    vpshufd      ymm15, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm13, ymm14
    vpand        ymm13, ymm15, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm15, [rip + gharial_table_frobenius8_masks + 288]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm15, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm14, ymm15, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius8_masks + 384]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius8_masks + 416]
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 480]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 512]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm12, ymm6
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 544]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 576]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 608]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpshufd      ymm12, ymm8, 57
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c8]
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 640]
    vpand        ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c9]
    vpcmpeqb     ymm14, ymm14, [rip + .Lzen3_gf254_inv_batch_vartime_c8]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 672]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c9]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 768]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 800]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 896]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 928]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius8_masks + 992]
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius8_masks + 1024]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm8, ymm9, ymm13
    vpand        ymm9, ymm14, [rip + gharial_table_frobenius8_masks + 1056]
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 1088]
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm11, ymm14, 57
    vpshufd      ymm12, ymm14, 78
    vpshufd      ymm13, ymm14, 147
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius8_masks + 1536]
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1248]
    vpxor        ymm10, ymm10, ymm15
    vpxor        ymm6, ymm6, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 1312]
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1376]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 1408]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 1440]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius8_masks + 1568]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius8_masks + 1600]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius8_masks + 1632]
    vpshufd      ymm13, ymm4, 57
    vpxor        ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm4, 78
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 1664]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1696]
    vpshufd      ymm4, ymm4, 147
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1760]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1792]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius8_masks + 1824]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1888]
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius8_masks + 1920]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius8_masks + 1952]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius8_masks + 2016]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm4, ymm6, ymm4
    vpalignr     ymm6, ymm9, ymm9, 1
    vpalignr     ymm9, ymm10, ymm10, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm4, ymm6, ymm4
    vextracti128 xmm6, ymm4, 1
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
    vpunpckhqdq  ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm9, ymm8
    vpxor        ymm2, ymm2, ymm10
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm6
    // 13: power = chain^(2^run)
    vinserti128  ymm4, ymm2, xmm2, 1
    vpand        ymm6, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c6]
    vpand        ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c7]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gf254_inv_batch_vartime_c6]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gf254_inv_batch_vartime_c7]
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius16_masks]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 64]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm13, ymm6, 57
    vpshufd      ymm14, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm15, ymm13, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm13, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm13, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 288]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 384]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 416]
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 480]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius16_masks + 512]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm12, ymm6
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius16_masks + 544]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 576]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius16_masks + 608]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpshufd      ymm12, ymm8, 57
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c8]
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 640]
    vpand        ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c9]
    vpcmpeqb     ymm14, ymm14, [rip + .Lzen3_gf254_inv_batch_vartime_c8]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 672]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c9]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 768]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 800]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius16_masks + 896]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 928]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius16_masks + 992]
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 1024]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm8, ymm9, ymm13
    vpand        ymm9, ymm14, [rip + gharial_table_frobenius16_masks + 1056]
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius16_masks + 1088]
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm11, ymm14, 57
    vpshufd      ymm12, ymm14, 78
    vpshufd      ymm13, ymm14, 147
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius16_masks + 1536]
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius16_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 1248]
    vpxor        ymm10, ymm10, ymm15
    vpxor        ymm6, ymm6, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius16_masks + 1312]
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1376]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius16_masks + 1408]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 1440]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius16_masks + 1568]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1600]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius16_masks + 1632]
    vpshufd      ymm13, ymm4, 57
    vpxor        ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm4, 78
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 1664]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1696]
    vpshufd      ymm4, ymm4, 147
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1760]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 1792]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius16_masks + 1824]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 1888]
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius16_masks + 1920]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1952]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius16_masks + 2016]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm4, ymm6, ymm4
    vpalignr     ymm6, ymm9, ymm9, 1
    vpalignr     ymm9, ymm10, ymm10, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm4, ymm6, ymm4
    vextracti128 xmm6, ymm4, 1
    vpxor        xmm4, xmm4, xmm6
    // 14: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm6, ymm2, ymm4, 16
    vpclmulqdq   ymm8, ymm2, ymm4, 1
    vpclmulqdq   ymm9, ymm2, ymm4, 17
    vpclmulqdq   ymm2, ymm2, ymm4, 0
    vpxor        ymm4, ymm6, ymm8
    vpxor        ymm4, ymm9, ymm4
    vpsrlq       ymm6, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm9, ymm8
    vpxor        ymm2, ymm2, ymm10
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm6
    // 15: power = chain^(2^run)
    vinserti128  ymm4, ymm2, xmm2, 1
    vpand        ymm6, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c6]
    vpand        ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c7]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gf254_inv_batch_vartime_c6]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gf254_inv_batch_vartime_c7]
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius32_masks]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 64]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm13, ymm6, 57
    vpshufd      ymm14, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm15, ymm13, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm13, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm13, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 288]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 384]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 416]
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 480]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius32_masks + 512]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm12, ymm6
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius32_masks + 544]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 576]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius32_masks + 608]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpshufd      ymm12, ymm8, 57
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c8]
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 640]
    vpand        ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c9]
    vpcmpeqb     ymm14, ymm14, [rip + .Lzen3_gf254_inv_batch_vartime_c8]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 672]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c9]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 768]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 800]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius32_masks + 896]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 928]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius32_masks + 992]
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 1024]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm8, ymm9, ymm13
    vpand        ymm9, ymm14, [rip + gharial_table_frobenius32_masks + 1056]
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius32_masks + 1088]
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm11, ymm14, 57
    vpshufd      ymm12, ymm14, 78
    vpshufd      ymm13, ymm14, 147
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius32_masks + 1536]
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius32_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 1248]
    vpxor        ymm10, ymm10, ymm15
    vpxor        ymm6, ymm6, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius32_masks + 1312]
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1376]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius32_masks + 1408]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 1440]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 1504]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius32_masks + 1568]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1600]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius32_masks + 1632]
    vpshufd      ymm13, ymm4, 57
    vpxor        ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm4, 78
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 1664]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1696]
    vpshufd      ymm4, ymm4, 147
    // 16: product*chain^(2^last)
    lea          r9, [rip + gharial_table_frobenius64_nibbles]
    // 15: power = chain^(2^run)
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1760]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 1792]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius32_masks + 1824]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 1888]
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius32_masks + 1920]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1952]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius32_masks + 2016]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm4, ymm6, ymm4
    vpalignr     ymm6, ymm9, ymm9, 1
    vpalignr     ymm9, ymm10, ymm10, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm4, ymm6, ymm4
    vextracti128 xmm6, ymm4, 1
    vpxor        xmm4, xmm4, xmm6
    // 17: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm6, ymm2, ymm4, 16
    vpclmulqdq   ymm8, ymm2, ymm4, 1
    vpclmulqdq   ymm9, ymm2, ymm4, 17
    vpclmulqdq   ymm2, ymm2, ymm4, 0
    vpxor        ymm4, ymm6, ymm8
    vpxor        ymm4, ymm9, ymm4
    vpsrlq       ymm6, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c0]
    vpand        ymm10, ymm4, [rip + .Lzen3_gf254_inv_batch_vartime_c1]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm9, ymm8
    vpxor        ymm2, ymm2, ymm10
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm2, ymm2, ymm6
    vextracti128 xmm4, ymm2, 1
    // 16: product*chain^(2^last)
    vpsllq       xmm6, xmm2, 4
    vpand        xmm2, xmm2, [rip + .Lzen3_gf254_inv_batch_vartime_c10]
    vpand        xmm6, xmm6, [rip + .Lzen3_gf254_inv_batch_vartime_c10]
    vmovq        r8, xmm2
    vpextrq      rcx, xmm2, 1
    vmovq        rdx, xmm6
    vpextrq      rsi, xmm6, 1
    movzx        ebx, dl
    shr          rdx, 8
    vmovdqu      xmm2, [r9 + rbx]
    movzx        ebx, sil
    shr          rsi, 8
    vmovdqu      xmm6, [r9 + rbx + 4096]
    movzx        ebx, r8b
    shr          r8, 8
    vmovdqu      xmm7, [r9 + rbx + 256]
    movzx        ebx, cl
    shr          rcx, 8
    vmovdqu      xmm8, [r9 + rbx + 4352]
    movzx        ebx, dl
    shr          rdx, 8
    vpxor        xmm2, xmm2, [r9 + rbx + 512]
    movzx        ebx, sil
    shr          rsi, 8
    vpxor        xmm6, xmm6, [r9 + rbx + 4608]
    movzx        ebx, r8b
    shr          r8, 8
    vpxor        xmm7, xmm7, [r9 + rbx + 768]
    movzx        ebx, cl
    shr          rcx, 8
    vpxor        xmm8, xmm8, [r9 + rbx + 4864]
    movzx        ebx, dl
    shr          rdx, 8
    vpxor        xmm2, xmm2, [r9 + rbx + 1024]
    movzx        ebx, sil
    shr          rsi, 8
    vpxor        xmm6, xmm6, [r9 + rbx + 5120]
    movzx        ebx, r8b
    shr          r8, 8
    vpxor        xmm7, xmm7, [r9 + rbx + 1280]
    movzx        ebx, cl
    shr          rcx, 8
    vpxor        xmm8, xmm8, [r9 + rbx + 5376]
    movzx        ebx, dl
    shr          rdx, 8
    vpxor        xmm2, xmm2, [r9 + rbx + 1536]
    movzx        ebx, sil
    shr          rsi, 8
    vpxor        xmm6, xmm6, [r9 + rbx + 5632]
    movzx        ebx, r8b
    shr          r8, 8
    vpxor        xmm7, xmm7, [r9 + rbx + 1792]
    movzx        ebx, cl
    shr          rcx, 8
    vpxor        xmm8, xmm8, [r9 + rbx + 5888]
    movzx        ebx, dl
    shr          rdx, 8
    // 18: r[i] = cofactor[i]/total
    vpxor        ymm9, ymm5, ymm1
    // 16: product*chain^(2^last)
    vpxor        xmm2, xmm2, [r9 + rbx + 2048]
    movzx        ebx, sil
    shr          rsi, 8
    vpxor        xmm6, xmm6, [r9 + rbx + 6144]
    movzx        ebx, r8b
    shr          r8, 8
    vpxor        xmm7, xmm7, [r9 + rbx + 2304]
    movzx        ebx, cl
    shr          rcx, 8
    vpxor        xmm8, xmm8, [r9 + rbx + 6400]
    movzx        ebx, dl
    shr          rdx, 8
    vpxor        xmm2, xmm2, [r9 + rbx + 2560]
    movzx        ebx, sil
    shr          rsi, 8
    vpxor        xmm6, xmm6, [r9 + rbx + 6656]
    movzx        ebx, r8b
    shr          r8, 8
    vpxor        xmm7, xmm7, [r9 + rbx + 2816]
    movzx        ebx, cl
    shr          rcx, 8
    vpxor        xmm8, xmm8, [r9 + rbx + 6912]
    movzx        ebx, dl
    shr          rdx, 8
    vpxor        xmm2, xmm2, [r9 + rbx + 3072]
    movzx        ebx, sil
    shr          rsi, 8
    movzx        edx, dl
    vpxor        xmm6, xmm6, [r9 + rbx + 7168]
    movzx        ebx, r8b
    shr          r8, 8
    vpxor        xmm2, xmm2, [r9 + rdx + 3584]
    movzx        edx, sil
    vpxor        xmm7, xmm7, [r9 + rbx + 3328]
    movzx        esi, cl
    shr          rcx, 8
    vpxor        xmm6, xmm6, [r9 + rdx + 7680]
    movzx        r8d, r8b
    vpxor        xmm8, xmm8, [r9 + rsi + 7424]
    movzx        ecx, cl
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm6, xmm7, [r9 + r8 + 3840]
    vpxor        ymm7, ymm3, ymm0                           // 18
    vpxor        xmm8, xmm8, [r9 + rcx + 7936]
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm2, xmm2, xmm6
    vpclmulqdq   xmm6, xmm4, xmm2, 16
    vpclmulqdq   xmm8, xmm4, xmm2, 1
    vpclmulqdq   xmm10, xmm4, xmm2, 17
    vpclmulqdq   xmm2, xmm4, xmm2, 0
    vpxor        xmm4, xmm6, xmm8
    vpxor        xmm4, xmm10, xmm4
    vpsrlq       xmm6, xmm10, 63
    vpunpckhqdq  xmm8, xmm4, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpand        xmm11, xmm4, [rip + .Lzen3_gf254_inv_batch_vartime_c5]
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm10, xmm8
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm8, [rip + .Lzen3_gf254_inv_batch_vartime_c4]
    vpunpcklqdq  xmm4, xmm8, xmm4
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm6
    // 18: r[i] = cofactor[i]/total
    vinserti128  ymm2, ymm2, xmm2, 1
    vpshufd      ymm4, ymm2, 78
    vpclmulqdq   ymm6, ymm5, ymm2, 0
    vpxor        ymm4, ymm2, ymm4
    vpclmulqdq   ymm8, ymm1, ymm2, 16
    vpclmulqdq   ymm10, ymm9, ymm4, 0
    vpclmulqdq   ymm5, ymm5, ymm2, 1
    vpclmulqdq   ymm1, ymm1, ymm2, 17
    vpclmulqdq   ymm9, ymm9, ymm4, 1
    vpunpcklqdq  ymm11, ymm6, ymm5
    vpunpckhqdq  ymm5, ymm6, ymm5
    vpclmulqdq   ymm6, ymm3, ymm2, 0
    vpunpcklqdq  ymm12, ymm8, ymm1
    vpunpckhqdq  ymm1, ymm8, ymm1
    vpxor        ymm5, ymm5, ymm12
    vpaddq       ymm1, ymm1, ymm1
    vpclmulqdq   ymm8, ymm0, ymm2, 16
    vpunpcklqdq  ymm12, ymm10, ymm9
    vpunpckhqdq  ymm9, ymm10, ymm9
    vpxor        ymm1, ymm11, ymm1
    vpclmulqdq   ymm10, ymm7, ymm4, 0
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm9, ymm12, ymm9
    vpaddq       ymm12, ymm5, ymm5
    vpxor        ymm1, ymm1, ymm9
    vpsrlq       ymm5, ymm5, 63
    vpclmulqdq   ymm3, ymm3, ymm2, 1
    vpxor        ymm9, ymm11, ymm12
    vpxor        ymm1, ymm1, ymm5
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpunpcklqdq  ymm2, ymm9, ymm1
    vpunpckhqdq  ymm1, ymm9, ymm1
    vmovdqu      [rdi], xmm2
    vpclmulqdq   ymm4, ymm7, ymm4, 1
    vextracti128 [rdi + rax], ymm2, 1
    vpunpcklqdq  ymm2, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vpunpcklqdq  ymm5, ymm8, ymm0
    vpunpckhqdq  ymm0, ymm8, ymm0
    vpxor        ymm3, ymm3, ymm5
    vmovdqu      [rdi + 16], xmm1
    vpaddq       ymm0, ymm0, ymm0
    vextracti128 [rdi + rax + 16], ymm1, 1
    vpunpcklqdq  ymm1, ymm10, ymm4
    vpunpckhqdq  ymm4, ymm10, ymm4
    vpxor        ymm0, ymm2, ymm0
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm1, ymm1, ymm4
    vpaddq       ymm4, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm3, 63
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi + r10], xmm1
    vextracti128 [rdi + r11], ymm1, 1
    vmovdqu      [rdi + r10 + 16], xmm0
    vextracti128 [rdi + r11 + 16], ymm0, 1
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
    add          rsp, 160
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gf254_inv_batch_vartime, %function
    .size gharial_zen3_gf254_inv_batch_vartime, . - gharial_zen3_gf254_inv_batch_vartime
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
.Lzen3_gf254_inv_batch_vartime_c2:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gf254_inv_batch_vartime_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gf254_inv_batch_vartime_c1:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lzen3_gf254_inv_batch_vartime_c3:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gf254_inv_batch_vartime_c6:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gf254_inv_batch_vartime_c7:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gf254_inv_batch_vartime_c8:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gf254_inv_batch_vartime_c9:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lzen3_gf254_inv_batch_vartime_c4:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gf254_inv_batch_vartime_c5:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lzen3_gf254_inv_batch_vartime_c10:
    .quad 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
