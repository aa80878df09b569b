// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_cascadelake_gf254_inv_batch_vartime(gf254 r[], const gf254 a[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r
//          overlaps no operand; count is 1 to 4; r has length count; a has length count
// Timing   VARIABLE: the operands choose which table entries are read
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     704 instructions (86 vpclmulqdq) with loops counted once, 21 vector registers, 8 bytes
//          of stack, 14544 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gf254_inv_batch_vartime _gharial_cascadelake_gf254_inv_batch_vartime
#define gharial_table_frobenius64_nibbles _gharial_table_frobenius64_nibbles
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gf254_inv_batch_vartime
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gf254_inv_batch_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gf254_inv_batch_vartime
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gf254_inv_batch_vartime; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gf254_inv_batch_vartime:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gf254_inv_batch_vartime
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 96
    .seh_stackalloc 96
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
    mov          rax, rdx
    vmovdqu64    xmm16, [rip + .Lcascadelake_gf254_inv_batch_vartime_c0]
    vmovdqu64    xmm0, xmm16
21:
    // 1: the norm of an element, or 1 for a zero
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rsi + 16]
    vpclmulqdq   xmm3, xmm1, xmm2, 16
    vpxor        xmm4, xmm1, xmm2
    vpsrad       xmm16, xmm1, 31
    vpclmulqdq   xmm5, xmm1, xmm2, 1
    vpsrad       xmm17, xmm2, 31
    vpshufd      xmm16, xmm16, 255
    // 2: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      [rdi], xmm0
    // 1: the norm of an element, or 1 for a zero
    vpclmulqdq   xmm6, xmm1, xmm2, 17
    vpternlogq   xmm16, xmm1, [rip + .Lcascadelake_gf254_inv_batch_vartime_c3], 108
    vpshufd      xmm17, xmm17, 255
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    mov          r10, rdi                                   // 2
    add          r10, 32                                    // 2
    vpternlogq   xmm2, xmm17, [rip + .Lcascadelake_gf254_inv_batch_vartime_c3], 120
    add          rsi, 32                                    // 2
    vpclmulqdq   xmm7, xmm4, xmm4, 17
    vporq        xmm2, xmm16, xmm2
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpcmpeqq     xmm2, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpshufd      xmm16, xmm2, 78
    vpternlogq   xmm2, xmm16, [rip + .Lcascadelake_gf254_inv_batch_vartime_c0], 128
    vpxorq       xmm16, xmm6, xmm7
    vpternlogq   xmm3, xmm16, xmm5, 150
    vpsrlq       xmm17, xmm16, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpandq       xmm19, xmm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2]
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm19, xmm1, xmm4, 150
    vmovdqu64    xmm18, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm16, xmm16, xmm16
    vpternlogq   xmm16, xmm19, xmm17, 150
    vpxorq       xmm1, xmm16, xmm2
    // 2: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      [rdi + 16], xmm1
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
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
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vmovdqu64    xmm18, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm1, xmm16, 150
    // 4: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm2, xmm2, 17
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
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
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm2, xmm1, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 5
    vpaddq       xmm3, xmm17, xmm17                         // 5
    vpclmulqdq   xmm4, xmm1, xmm1, 0
    vpternlogq   xmm3, xmm0, xmm16, 150                     // 5
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm4, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm18, xmm16
    vpternlogq   xmm2, xmm0, xmm17, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm18, xmm16
    vpternlogq   xmm2, xmm0, xmm17, 150
    // 7: chain, product = chain*power, product*power
    vpclmulqdq   xmm0, xmm1, xmm2, 16
    vpclmulqdq   xmm4, xmm1, xmm2, 1
    vpclmulqdq   xmm5, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpclmulqdq   xmm6, xmm3, xmm2, 16
    vpclmulqdq   xmm7, xmm3, xmm2, 1
    vpclmulqdq   xmm8, xmm3, xmm2, 17
    vpclmulqdq   xmm2, xmm3, xmm2, 0
    vpternlogq   xmm0, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm0, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm0, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm0, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm0, xmm17, xmm17
    vpternlogq   xmm0, xmm1, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    // 8: power = chain^(2^run)
    vinserti32x4 ymm17, ymm0, xmm0, 1
    vpunpckhqdq  xmm19, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1] // 7
    vpternlogq   xmm2, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120 // 7
    vpxorq       xmm16, xmm6, xmm16                         // 7
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gf254_inv_batch_vartime_c4]
    vpxorq       xmm19, xmm8, xmm19                         // 7
    vpandq       ymm3, ymm17, [rip + .Lcascadelake_gf254_inv_batch_vartime_c5]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 7
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gf254_inv_batch_vartime_c4]
    vpaddq       xmm4, xmm19, xmm19                         // 7
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c5]
    vpandq       ymm5, ymm17, [rip + .Lcascadelake_gf254_inv_batch_vartime_c6]
    vpshufd      ymm19, ymm1, 57
    vpternlogq   xmm4, xmm2, xmm16, 150                     // 7
    vpshufd      ymm16, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpandq       ymm21, ymm19, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm22, ymm19, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm23, ymm19, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm19, ymm19, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm19, ymm3, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      ymm16, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpshufd      ymm24, ymm3, 147
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm1, ymm5, [rip + .Lcascadelake_gf254_inv_batch_vartime_c6]
    vpandq       ymm2, ymm17, [rip + .Lcascadelake_gf254_inv_batch_vartime_c7]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm17, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm19, ymm17, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm1, ymm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c7]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm17, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm19, ymm17, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm16, ymm22, ymm22, 1
    vpalignr     ymm17, ymm23, ymm23, 2
    vpalignr     ymm19, ymm19, ymm19, 3
    vpxorq       ymm17, ymm17, ymm19
    vpternlogq   ymm17, ymm21, ymm16, 150
    vextracti32x4 xmm16, ymm17, 1
    vpxorq       xmm1, xmm17, xmm16
    // 9: chain, product = chain*power, product*power
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm5, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpclmulqdq   xmm6, xmm4, xmm1, 16
    vpclmulqdq   xmm7, xmm4, xmm1, 1
    vpclmulqdq   xmm8, xmm4, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm1, 0
    vpternlogq   xmm2, xmm5, xmm3, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpternlogq   xmm2, xmm0, xmm16, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    // 10: power = chain^(2^run)
    vinserti32x4 ymm19, ymm2, xmm2, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 9
    vpaddq       xmm0, xmm17, xmm17                         // 9
    vpandq       ymm3, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c4]
    vpandq       ymm4, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c5]
    vpternlogq   xmm0, xmm1, xmm16, 150                     // 9
    vpcmpeqb     ymm1, ymm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c4]
    vpcmpeqb     ymm3, ymm4, [rip + .Lcascadelake_gf254_inv_batch_vartime_c5]
    vpandq       ymm4, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c6]
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm17, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm3, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      ymm17, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpshufd      ymm24, ymm3, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm1, ymm4, [rip + .Lcascadelake_gf254_inv_batch_vartime_c6]
    vpandq       ymm3, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c7]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm19, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpcmpeqb     ymm1, ymm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c7]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm19, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm19, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm1, xmm16, xmm17
    // 11: chain, product = chain*power, product*power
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
    vpunpckhqdq  xmm17, xmm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm2, xmm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    // 12: power = chain^(2^run)
    vinserti32x4 ymm19, ymm1, xmm1, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 11
    vpaddq       xmm2, xmm17, xmm17                         // 11
    vpandq       ymm3, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c4]
    vpandq       ymm4, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c5]
    vpternlogq   xmm2, xmm0, xmm16, 150                     // 11
    vpcmpeqb     ymm0, ymm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c4]
    vpcmpeqb     ymm3, ymm4, [rip + .Lcascadelake_gf254_inv_batch_vartime_c5]
    vpandq       ymm4, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c6]
    vpshufd      ymm16, ymm0, 57
    vpshufd      ymm17, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 192]
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm22, ymm0, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius32_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm16, ymm3, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm17, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpshufd      ymm24, ymm3, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius32_masks + 992], 120
    vpcmpeqb     ymm0, ymm4, [rip + .Lcascadelake_gf254_inv_batch_vartime_c6]
    vpandq       ymm3, ymm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c7]
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm22, ymm0, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      ymm17, ymm0, 57
    vpshufd      ymm19, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm0, ymm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c7]
    // 13: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_nibbles]
    // 12: power = chain^(2^run)
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm22, ymm0, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm17, ymm0, 57
    vpshufd      ymm19, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm19, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm0, xmm16, xmm17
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
    vpunpckhqdq  xmm17, xmm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm3, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm1, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpsllq       xmm19, xmm17, 4                            // 13
    vpunpckhqdq  xmm20, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm6, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gf254_inv_batch_vartime_c8] // 13
    vpxorq       xmm20, xmm8, xmm20
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gf254_inv_batch_vartime_c8] // 13
    vpunpcklqdq  xmm16, xmm18, xmm16
    vmovq        r10, xmm19                                 // 13
    vpaddq       xmm1, xmm20, xmm20
    vpextrq      r11, xmm19, 1                              // 13
    vmovq        r9, xmm17                                  // 13
    vpextrq      r8, xmm17, 1                               // 13
    vpternlogq   xmm1, xmm0, xmm16, 150
    // 13: product*chain^(2^last)
    movzx        ecx, r10b
    shr          r10, 8
    movzx        ebx, r9b
    vmovdqu64    xmm16, [rax + rcx]
    shr          r9, 8
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu64    xmm17, [rax + rbx + 256]
    movzx        ebx, r8b
    vmovdqu64    xmm19, [rax + rcx + 4096]
    shr          r8, 8
    movzx        ecx, r10b
    vmovdqu64    xmm20, [rax + rbx + 4352]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 512]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 4608]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 768]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 4864]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 1024]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 5120]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 1280]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 5376]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 1536]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 5632]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 1792]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 5888]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 2048]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 6144]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 2304]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 6400]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 2560]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 6656]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 2816]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 6912]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 3072]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 7168]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 3328]
    shr          r8, 8
    movzx        r10d, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 7424]
    movzx        r11d, r11b
    movzx        r9d, r9b
    movzx        r8d, r8b
    vpxorq       xmm19, xmm19, [rax + r11 + 7680]
    vpxorq       xmm20, xmm20, [rax + r8 + 7936]
    vpternlogq   xmm19, xmm16, [rax + r10 + 3584], 150
    vpternlogq   xmm20, xmm17, [rax + r9 + 3840], 150
    vpxorq       xmm0, xmm19, xmm20
    vpclmulqdq   xmm2, xmm1, xmm0, 16
    vpclmulqdq   xmm3, xmm1, xmm0, 1
    vpclmulqdq   xmm4, xmm1, xmm0, 17
    vpclmulqdq   xmm0, xmm1, xmm0, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm0, xmm16, 150
    vmovdqu64    xmm0, xmm17
22:
    // 15: following = inverse*norm
    vmovdqu      xmm1, [rdi - 16]
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vmovdqu64    xmm16, [rsi - 32]
    vmovdqu      xmm3, [rsi - 16]
    vpxorq       xmm4, xmm16, xmm3
    mov          rax, rdi
    add          rax, -32
    vpclmulqdq   xmm5, xmm0, xmm1, 1                        // 15
    vpblendd     xmm6, xmm4, xmm3, 204
    vshufps      xmm16, xmm4, xmm3, 78
    add          rsi, -32
    vpclmulqdq   xmm7, xmm0, xmm1, 17                       // 15
    vpxorq       xmm6, xmm6, xmm16
    vpclmulqdq   xmm1, xmm0, xmm1, 0                        // 15
    vmovdqu      xmm8, [rdi - 32]
    vpclmulqdq   xmm9, xmm0, xmm8, 16
    vpclmulqdq   xmm10, xmm0, xmm8, 1
    vpclmulqdq   xmm11, xmm0, xmm8, 17
    vpclmulqdq   xmm0, xmm0, xmm8, 0
    // 15: following = inverse*norm
    vpternlogq   xmm2, xmm7, xmm5, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm2, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm9, xmm11, xmm10, 150                    // 16
    vpternlogq   xmm17, xmm1, xmm16, 150
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm19, xmm9, [rip + .Lcascadelake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm9, [rip + .Lcascadelake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm9, xmm16
    vpxorq       xmm19, xmm11, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm19, xmm19
    vpternlogq   xmm1, xmm0, xmm16, 150
    vpshufd      xmm16, xmm1, 78
    vpclmulqdq   xmm0, xmm4, xmm1, 0
    vpxorq       xmm2, xmm1, xmm16
    vpclmulqdq   xmm4, xmm4, xmm1, 17
    vpclmulqdq   xmm5, xmm6, xmm2, 0
    vpclmulqdq   xmm7, xmm3, xmm1, 0
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm2, xmm6, xmm2, 1
    vpunpcklqdq  xmm16, xmm0, xmm7
    vpunpckhqdq  xmm19, xmm0, xmm7
    vpunpcklqdq  xmm20, xmm4, xmm1
    vpunpckhqdq  xmm21, xmm4, xmm1
    vpunpcklqdq  xmm22, xmm5, xmm2
    vpunpckhqdq  xmm23, xmm5, xmm2
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm19, xmm23, xmm20, 150
    vpxorq       xmm20, xmm22, xmm23
    vpaddq       xmm22, xmm19, xmm19
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm16, xmm16, xmm22
    vpxorq       xmm19, xmm20, xmm19
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vmovdqu64    [rdi - 32], xmm20
    vmovdqu64    [rdi - 16], xmm16
    mov          rdi, rax
    vmovdqu64    xmm0, xmm17
    dec          rdx
    jnz          22b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    add          rsp, 96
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
    .type gharial_cascadelake_gf254_inv_batch_vartime, %function
    .size gharial_cascadelake_gf254_inv_batch_vartime, . - gharial_cascadelake_gf254_inv_batch_vartime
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
.Lcascadelake_gf254_inv_batch_vartime_c4:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lcascadelake_gf254_inv_batch_vartime_c5:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lcascadelake_gf254_inv_batch_vartime_c6:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gf254_inv_batch_vartime_c7:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lcascadelake_gf254_inv_batch_vartime_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gf254_inv_batch_vartime_c3:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lcascadelake_gf254_inv_batch_vartime_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gf254_inv_batch_vartime_c2:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gf254_inv_batch_vartime_c8:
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
