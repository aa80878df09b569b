// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_decode of string[i].
//
// inverses[i] holds the inverses of gls254_swift_divisors.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_swift_divisors(r, string, count):
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// void gharial_zen3_gls254_swift_point(gls254_point r[], const gls254_string string[],
//     const gls254_divisors inverses[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
// typedef uint8_t gls254_string[64];
//     Two gls254_chunk, t and w. A t in GF(4) means t0.
// typedef uint8_t gls254_divisors[64];
//     d and e*c, or their inverses, each a gf254. Here e = t + t^2 = 1 + d and c = w^2 + w + a.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = string, rdx = inverses, rcx = count;
//          any alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     724 instructions (46 vpclmulqdq) with loops counted once, 16 vector registers, 216
//          bytes of stack, 2528 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_swift_point _gharial_zen3_gls254_swift_point
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_swift_point
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_swift_point
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_swift_point
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_swift_point; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_swift_point:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_swift_point
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 392
    .seh_stackalloc 392
    vmovaps      [rsp + 224], xmm6
    .seh_savexmm xmm6, 224
    vmovaps      [rsp + 240], xmm7
    .seh_savexmm xmm7, 240
    vmovaps      [rsp + 256], xmm8
    .seh_savexmm xmm8, 256
    vmovaps      [rsp + 272], xmm9
    .seh_savexmm xmm9, 272
    vmovaps      [rsp + 288], xmm10
    .seh_savexmm xmm10, 288
    vmovaps      [rsp + 304], xmm11
    .seh_savexmm xmm11, 304
    vmovaps      [rsp + 320], xmm12
    .seh_savexmm xmm12, 320
    vmovaps      [rsp + 336], xmm13
    .seh_savexmm xmm13, 336
    vmovaps      [rsp + 352], xmm14
    .seh_savexmm xmm14, 352
    vmovaps      [rsp + 368], xmm15
    .seh_savexmm xmm15, 368
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 216
    .cfi_def_cfa_offset 224
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r9, [rsp + 24]
    and          r9, -32
    // 2: twin3 = (e + 1)*SQRT_B.x0*over_ec
    mov          rax, rcx
    add          rax, 1
    vpshufd      ymm0, [rip + .Lzen3_gls254_swift_point_c8], 78
    shr          rax, 1
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_swift_point_c8]
    vmovdqu      [r9], ymm0                                 // spill
21:
    // 3: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r10, r10, 64
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r10 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r10 + 48], 1
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r10], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r10 + 16], 1
    vmovdqu      xmm6, [rdx + 32]
    vinserti128  ymm6, ymm6, [rdx + r10 + 32], 1
    vmovdqu      xmm7, [rdx + 48]
    vinserti128  ymm7, ymm7, [rdx + r10 + 48], 1
    // 5: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_swift_point_c0]
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_swift_point_c0]
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_point_c0]
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_swift_point_c0]
    // 6: c_over_d = c*over_d
    vpxor        ymm8, ymm4, ymm5
    // 5: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vpor         ymm9, ymm0, ymm1
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_swift_point_c1]
    vpcmpeqq     ymm9, ymm9, [rip + .Lzen3_gls254_swift_point_c2]
    vpshufd      ymm10, ymm9, 78
    vpand        ymm9, ymm9, ymm10
    vpblendvb    ymm0, ymm0, [rip + .Lzen3_gls254_swift_point_c3], ymm9
    vpblendvb    ymm1, ymm1, [rip + .Lzen3_gls254_swift_point_c2], ymm9
    // 7: c = w^2 + w + A
    vpunpcklqdq  ymm9, ymm2, ymm3
    // 8: e = t^2 + t
    vpunpcklqdq  ymm10, ymm0, ymm1
    vpunpckhqdq  ymm11, ymm0, ymm1
    vpsrlq       ymm12, ymm11, 32
    vpxor        ymm11, ymm11, ymm12
    vpsllq       ymm12, ymm11, 32
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm10, [rip + .Lzen3_gls254_swift_point_c4]
    vpsrlq       ymm10, ymm10, 4
    vmovdqu      ymm13, [rip + .Lzen3_gls254_swift_point_c5]
    vpshufb      ymm12, ymm13, ymm12
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_swift_point_c4]
    vpshufb      ymm10, ymm13, ymm10
    vpand        ymm14, ymm11, [rip + .Lzen3_gls254_swift_point_c4]
    vpsrlq       ymm11, ymm11, 4
    vmovdqu      ymm15, [rip + .Lzen3_gls254_swift_point_c6]
    vpshufb      ymm14, ymm15, ymm14
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_swift_point_c4]
    vpshufb      ymm11, ymm15, ymm11
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm10, ymm10, ymm11
    vpunpcklbw   ymm11, ymm12, ymm10
    vpunpckhbw   ymm10, ymm12, ymm10
    vpxor        ymm11, ymm11, ymm10
    vpxor        ymm10, ymm10, ymm1
    vpxor        ymm11, ymm11, ymm0
    vpunpckhqdq  ymm12, ymm2, ymm3                          // 7
    vpxor        ymm11, ymm11, [rip + .Lzen3_gls254_swift_point_c7] // 2
    // 7: c = w^2 + w + A
    vpsrlq       ymm14, ymm12, 32
    vpxor        ymm12, ymm12, ymm14
    vpsllq       ymm14, ymm12, 32
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm9, [rip + .Lzen3_gls254_swift_point_c4]
    vpsrlq       ymm9, ymm9, 4
    vpshufb      ymm14, ymm13, ymm14
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_swift_point_c4]
    vpshufb      ymm9, ymm13, ymm9
    vpand        ymm13, ymm12, [rip + .Lzen3_gls254_swift_point_c4]
    vpsrlq       ymm12, ymm12, 4
    vpshufb      ymm13, ymm15, ymm13
    vpand        ymm12, ymm12, [rip + .Lzen3_gls254_swift_point_c4]
    vpshufb      ymm12, ymm15, ymm12
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpunpcklbw   ymm12, ymm13, ymm9
    vpunpckhbw   ymm9, ymm13, ymm9
    vpxor        ymm12, ymm12, ymm9
    vpxor        ymm3, ymm9, ymm3
    vpxor        ymm9, ymm12, ymm2
    vpxor        ymm3, ymm3, [rip + .Lzen3_gls254_swift_point_c7]
    // 6: c_over_d = c*over_d
    vpblendd     ymm12, ymm9, ymm4, 204
    vshufps      ymm13, ymm9, ymm4, 78
    vpxor        ymm12, ymm12, ymm13
    vpblendd     ymm13, ymm3, ymm5, 204
    vshufps      ymm14, ymm3, ymm5, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm12, ymm13
    vpxor        ymm15, ymm9, ymm3
    vmovdqu      [r9 + 32], ymm2                            // spill
    vpclmulqdq   ymm2, ymm9, ymm4, 0
    vmovdqu      [r9 + 64], ymm1                            // spill
    vpclmulqdq   ymm1, ymm3, ymm5, 0
    vmovdqu      [r9 + 96], ymm0                            // spill
    vpclmulqdq   ymm0, ymm15, ymm8, 0
    vpclmulqdq   ymm4, ymm9, ymm4, 17
    vpxor        ymm1, ymm2, ymm1
    vpclmulqdq   ymm5, ymm3, ymm5, 17
    vpxor        ymm0, ymm2, ymm0
    vpclmulqdq   ymm2, ymm15, ymm8, 17
    vpclmulqdq   ymm8, ymm12, ymm12, 16
    vpxor        ymm5, ymm4, ymm5
    vpclmulqdq   ymm12, ymm13, ymm13, 16
    vpxor        ymm2, ymm4, ymm2
    vpclmulqdq   ymm4, ymm14, ymm14, 16
    vpxor        ymm12, ymm8, ymm12
    vpxor        ymm4, ymm8, ymm4
    vpunpcklqdq  ymm8, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm5, ymm2
    vpunpckhqdq  ymm2, ymm5, ymm2
    vpunpcklqdq  ymm5, ymm12, ymm4
    vpunpckhqdq  ymm4, ymm12, ymm4
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm2, ymm2
    vpxor        ymm2, ymm5, ymm4
    vpxor        ymm0, ymm0, ymm4
    vpxor        ymm1, ymm8, ymm1
    vpxor        ymm1, ymm1, ymm2
    vpaddq       ymm2, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm0, ymm1, ymm0
    // 2: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpblendd     ymm1, ymm11, ymm10, 204
    vshufps      ymm4, ymm11, ymm10, 78
    vpxor        ymm1, ymm1, ymm4
    vpclmulqdq   ymm4, ymm11, [rip + .Lzen3_gls254_swift_point_c8], 0
    vpclmulqdq   ymm5, ymm11, [rip + .Lzen3_gls254_swift_point_c8], 17
    vpclmulqdq   ymm8, ymm1, [r9], 0
    vpclmulqdq   ymm11, ymm10, [rip + .Lzen3_gls254_swift_point_c8], 0
    vpclmulqdq   ymm10, ymm10, [rip + .Lzen3_gls254_swift_point_c8], 17
    vpclmulqdq   ymm1, ymm1, [r9], 1
    vpunpcklqdq  ymm12, ymm4, ymm11
    vpunpckhqdq  ymm4, ymm4, ymm11
    vpunpcklqdq  ymm11, ymm5, ymm10
    vpunpckhqdq  ymm5, ymm5, ymm10
    vpxor        ymm4, ymm4, ymm11
    vpaddq       ymm5, ymm5, ymm5
    vpunpcklqdq  ymm10, ymm8, ymm1
    vpunpckhqdq  ymm1, ymm8, ymm1
    vpxor        ymm5, ymm12, ymm5
    vpxor        ymm4, ymm4, ymm1
    vpxor        ymm1, ymm10, ymm1
    vpxor        ymm1, ymm5, ymm1
    vpaddq       ymm5, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm5, ymm12, ymm5
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm4, ymm6, ymm7
    // 9: x1 = t*c_over_d
    vmovdqu      ymm8, [r9 + 96]                            // reload
    vpblendd     ymm10, ymm8, ymm2, 204
    // 2: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpblendd     ymm11, ymm5, ymm6, 204
    vshufps      ymm12, ymm5, ymm6, 78
    vpxor        ymm11, ymm11, ymm12
    vpblendd     ymm12, ymm1, ymm7, 204
    vshufps      ymm13, ymm1, ymm7, 78
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm13, ymm11, ymm12
    vpxor        ymm14, ymm5, ymm1
    vpclmulqdq   ymm15, ymm5, ymm6, 0
    vpclmulqdq   ymm5, ymm5, ymm7, 1
    vmovdqu      [r9 + 128], ymm3                           // spill
    vpclmulqdq   ymm3, ymm11, ymm4, 0
    vpclmulqdq   ymm6, ymm1, ymm6, 16
    vpxor        ymm5, ymm15, ymm5
    vpclmulqdq   ymm1, ymm1, ymm7, 17
    vpxor        ymm3, ymm15, ymm3
    vpclmulqdq   ymm4, ymm12, ymm4, 16
    vpclmulqdq   ymm7, ymm14, ymm11, 16
    vpxor        ymm1, ymm6, ymm1
    vpclmulqdq   ymm11, ymm14, ymm12, 17
    vpxor        ymm4, ymm6, ymm4
    vpclmulqdq   ymm6, ymm13, ymm13, 16
    vpxor        ymm11, ymm7, ymm11
    vpxor        ymm6, ymm7, ymm6
    vpunpcklqdq  ymm7, ymm5, ymm3
    vpunpckhqdq  ymm3, ymm5, ymm3
    vpunpcklqdq  ymm5, ymm1, ymm4
    vpunpckhqdq  ymm1, ymm1, ymm4
    vpunpcklqdq  ymm4, ymm11, ymm6
    vpunpckhqdq  ymm6, ymm11, ymm6
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm1, ymm1, ymm1
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm1, ymm7, ymm1
    vshufps      ymm5, ymm8, ymm2, 78                       // 9
    vpxor        ymm1, ymm1, ymm4
    vpaddq       ymm4, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm5, ymm10, ymm5                          // 9
    vmovdqu      ymm6, [r9 + 64]                            // reload
    vpblendd     ymm10, ymm6, ymm0, 204                     // 9
    vpxor        ymm4, ymm7, ymm4
    vpxor        ymm1, ymm1, ymm3
    // 9: x1 = t*c_over_d
    vshufps      ymm3, ymm6, ymm0, 78
    vpxor        ymm7, ymm8, ymm6
    vpxor        ymm3, ymm10, ymm3
    vpxor        ymm10, ymm2, ymm0
    vpxor        ymm11, ymm5, ymm3
    vpclmulqdq   ymm12, ymm8, ymm2, 0
    vpclmulqdq   ymm13, ymm6, ymm2, 16
    vpclmulqdq   ymm14, ymm7, ymm5, 16
    vpclmulqdq   ymm5, ymm5, ymm10, 0
    vpxor        ymm13, ymm12, ymm13
    vpclmulqdq   ymm10, ymm3, ymm10, 16
    vpxor        ymm12, ymm12, ymm14
    vpclmulqdq   ymm14, ymm8, ymm0, 1
    vpclmulqdq   ymm15, ymm6, ymm0, 17
    vpxor        ymm10, ymm5, ymm10
    vpclmulqdq   ymm3, ymm7, ymm3, 17
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm15, ymm14, ymm15
    vpxor        ymm3, ymm14, ymm3
    vpxor        ymm5, ymm5, ymm11
    vpunpcklqdq  ymm11, ymm13, ymm12
    vpunpckhqdq  ymm12, ymm13, ymm12
    vpunpcklqdq  ymm13, ymm15, ymm3
    vpunpckhqdq  ymm3, ymm15, ymm3
    vpunpcklqdq  ymm14, ymm10, ymm5
    vpunpckhqdq  ymm5, ymm10, ymm5
    vpxor        ymm10, ymm12, ymm13
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm12, ymm14, ymm5
    vpxor        ymm5, ymm10, ymm5
    vpxor        ymm3, ymm11, ymm3
    vpxor        ymm3, ymm3, ymm12
    vpaddq       ymm10, ymm5, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm3, ymm3, ymm5
    // 10: twin2 = t*twin3
    vpblendd     ymm5, ymm8, ymm4, 204
    vshufps      ymm11, ymm8, ymm4, 78
    vpxor        ymm5, ymm5, ymm11
    vpblendd     ymm11, ymm6, ymm1, 204
    vshufps      ymm12, ymm6, ymm1, 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm5, ymm11
    vpxor        ymm13, ymm4, ymm1
    vpclmulqdq   ymm14, ymm8, ymm4, 0
    vpclmulqdq   ymm15, ymm6, ymm4, 16
    vmovdqu      [r9 + 160], ymm4                           // spill
    vpclmulqdq   ymm4, ymm7, ymm5, 16
    vpclmulqdq   ymm8, ymm8, ymm1, 1
    vpxor        ymm15, ymm14, ymm15
    vpclmulqdq   ymm6, ymm6, ymm1, 17
    vpxor        ymm4, ymm14, ymm4
    vpclmulqdq   ymm7, ymm7, ymm11, 17
    vpclmulqdq   ymm5, ymm5, ymm13, 0
    vpxor        ymm6, ymm8, ymm6
    vpclmulqdq   ymm11, ymm11, ymm13, 16
    vpxor        ymm7, ymm8, ymm7
    vpclmulqdq   ymm8, ymm12, ymm12, 16
    vpxor        ymm11, ymm5, ymm11
    vpxor        ymm5, ymm5, ymm8
    vpunpcklqdq  ymm8, ymm15, ymm4
    vpunpckhqdq  ymm4, ymm15, ymm4
    vpunpcklqdq  ymm12, ymm6, ymm7
    vpunpckhqdq  ymm6, ymm6, ymm7
    vpunpcklqdq  ymm7, ymm11, ymm5
    vpunpckhqdq  ymm5, ymm11, ymm5
    vpxor        ymm4, ymm4, ymm12
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm7, ymm7, ymm5
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm8, ymm6
    vpxor        ymm5, ymm5, ymm7
    vpaddq       ymm6, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm4, ymm5, ymm4
    // 11: x2 = x1 + c_over_d
    vpxor        ymm5, ymm10, ymm2
    vpxor        ymm7, ymm3, ymm0
    // 12: x3 = c + c_over_d
    vpunpcklqdq  ymm8, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpxor        ymm2, ymm9, ymm8
    vpxor        ymm0, ymm0, [r9 + 128]
    // 13: twin1 = twin2 + twin3
    vpxor        ymm8, ymm6, [r9 + 160]
    vpxor        ymm9, ymm4, ymm1
    // 14: fits1 = Tr(x1 + twin1)
    vpxor        ymm11, ymm10, ymm8
    vpxor        ymm12, ymm3, ymm9
    vpunpckhqdq  ymm11, ymm11, ymm12
    vpunpckhqdq  ymm12, ymm11, [rip + .Lzen3_gls254_swift_point_c2]
    vpsrlq       ymm12, ymm12, 63
    vpxor        ymm11, ymm11, ymm12
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_swift_point_c7]
    vpslld       ymm11, ymm11, 31
    vpsrad       ymm11, ymm11, 31
    vpshufd      ymm11, ymm11, 0
    // 15: fits2 = Tr(x2 + twin2)
    vpxor        ymm12, ymm5, ymm6
    vpxor        ymm13, ymm7, ymm4
    vpunpckhqdq  ymm12, ymm12, ymm13
    vpunpckhqdq  ymm13, ymm12, [rip + .Lzen3_gls254_swift_point_c2]
    vpsrlq       ymm13, ymm13, 63
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm12, ymm12, [rip + .Lzen3_gls254_swift_point_c7]
    vpslld       ymm12, ymm12, 31
    vpsrad       ymm12, ymm12, 31
    vpshufd      ymm12, ymm12, 0
    // 16: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  ymm13, ymm5, ymm7
    vpunpckhqdq  ymm5, ymm5, ymm7
    // 17: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vmovdqu      ymm7, [r9 + 160]                           // reload
    vpblendvb    ymm6, ymm7, ymm6, ymm12
    // 16: x = x1 if fits1 else x2 if fits2 else x3
    vpblendvb    ymm2, ymm2, ymm13, ymm12
    vpblendvb    ymm0, ymm0, ymm5, ymm12
    vpunpcklqdq  ymm5, ymm10, ymm3
    vpunpckhqdq  ymm3, ymm10, ymm3
    vpblendvb    ymm1, ymm1, ymm4, ymm12                    // 17
    vpblendvb    ymm4, ymm6, ymm8, ymm11                    // 17
    vpblendvb    ymm2, ymm2, ymm5, ymm11
    vpblendvb    ymm0, ymm0, ymm3, ymm11
    vpblendvb    ymm1, ymm1, ymm9, ymm11                    // 17
    // 18: both = x + twin_x
    vpunpcklqdq  ymm3, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpxor        ymm4, ymm2, ymm3
    vpxor        ymm5, ymm0, ymm1
    // 19: lam = QS(both) + both + sgn(twin_x)
    vpxor        ymm6, ymm4, ymm5
    // 20: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   ymm7, ymm6, ymm6, 17
    vpclmulqdq   ymm8, ymm6, ymm6, 0
    vpunpckhqdq  ymm9, ymm7, [rip + .Lzen3_gls254_swift_point_c2]
    vpxor        ymm7, ymm7, ymm9
    vpaddq       ymm9, ymm7, ymm7
    vmovdqu      ymm10, [rip + .Lzen3_gls254_swift_point_c2]
    vpunpcklqdq  ymm7, ymm10, ymm7
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm7, ymm7, ymm4
    vinserti128  ymm8, ymm7, xmm7, 1
    vpand        ymm9, ymm8, [rip + .Lzen3_gls254_swift_point_c9]
    vpand        ymm11, ymm8, [rip + .Lzen3_gls254_swift_point_c10]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_swift_point_c9]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_swift_point_c10]
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks]
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm15, ymm9, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm10, ymm9, 57
    vmovdqu      [r9 + 64], ymm1                            // spill
    vpand        ymm1, ymm10, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm1, ymm12, ymm1
    vpand        ymm12, ymm10, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm10, ymm15, ymm10
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm1, ymm1, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm11, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm1, ymm1, ymm10
    vpand        ymm10, ymm11, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm10, ymm12, ymm10
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm1, ymm1, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm8, [rip + .Lzen3_gls254_swift_point_c11]
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_swift_point_c12]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_swift_point_c11]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_swift_point_c12]
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm1, ymm1, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1248]
    vextracti128 xmm7, ymm7, 1
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1312]
    vinserti128  ymm7, ymm7, xmm7, 1
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm1, ymm1, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1440]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm1, ymm1, ymm11
    vpand        ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm8, 57
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm1, ymm1, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm1, ymm1, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        ymm1, ymm1, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm8, ymm9, ymm8
    vpalignr     ymm9, ymm11, ymm11, 2
    vpalignr     ymm8, ymm8, ymm8, 3
    vpxor        ymm1, ymm1, ymm10
    vpand        ymm10, ymm7, [rip + .Lzen3_gls254_swift_point_c9]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_swift_point_c9]
    vpxor        ymm8, ymm9, ymm8
    vpand        ymm9, ymm7, [rip + .Lzen3_gls254_swift_point_c10]
    vpxor        ymm1, ymm1, ymm8
    vpand        ymm8, ymm10, [rip + gharial_table_quartic_root_masks]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_swift_point_c10]
    vextracti128 xmm11, ymm1, 1
    vpxor        xmm1, xmm1, xmm11
    vpand        ymm11, ymm10, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm12, ymm10, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm14, ymm10, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm10, ymm13, ymm10
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm10, ymm10, ymm13
    vpshufd      ymm13, ymm9, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm10, ymm10, ymm13
    vpshufd      ymm13, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm7, [rip + .Lzen3_gls254_swift_point_c11]
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_swift_point_c12]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_swift_point_c11]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_swift_point_c12]
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm7, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm7, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm7, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm7, 57
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm7, ymm7, [rip + gharial_table_quartic_root_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm7, ymm9, ymm7
    vpalignr     ymm9, ymm11, ymm11, 2
    vpalignr     ymm7, ymm7, ymm7, 3
    vpxor        ymm8, ymm8, ymm10
    // 21: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  ymm10, ymm5, [rip + .Lzen3_gls254_swift_point_c2]
    vpsrlq       ymm10, ymm10, 63
    vpxor        ymm7, ymm9, ymm7                           // 20
    vpunpckhqdq  ymm9, ymm3, [rip + .Lzen3_gls254_swift_point_c2] // 19
    vpxor        ymm10, ymm5, ymm10
    vpxor        ymm7, ymm8, ymm7                           // 20
    vpsrlq       ymm8, ymm9, 63                             // 19
    // 22: Tr(point.x)
    vpunpckhqdq  ymm9, ymm0, [rip + .Lzen3_gls254_swift_point_c2]
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_swift_point_c7] // 21
    vextracti128 xmm11, ymm7, 1                             // 20
    vpxor        ymm8, ymm3, ymm8                           // 19
    vpsrlq       ymm9, ymm9, 63
    vpxor        ymm6, ymm6, ymm10                          // 21
    // 23: move to the next items
    mov          r11, rdi
    add          r11, 128
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_swift_point_c7] // 19
    vpxor        ymm9, ymm0, ymm9                           // 22
    add          rsi, 128
    add          rdx, 128
    vpxor        ymm4, ymm4, ymm8                           // 19
    vpand        ymm8, ymm9, [rip + .Lzen3_gls254_swift_point_c7] // 22
    // 24: a mask: whether sgn is 1
    vmovdqu      ymm9, [r9 + 32]                            // reload
    vpunpckhqdq  ymm10, ymm9, [rip + .Lzen3_gls254_swift_point_c2]
    vpxor        xmm7, xmm7, xmm11                          // 20
    add          rcx, -2                                    // 23
    vpslld       ymm8, ymm8, 31                             // 22
    vpsrlq       ymm10, ymm10, 63
    vinserti128  ymm1, ymm1, xmm7, 1                        // 20
    vpsrad       ymm7, ymm8, 31                             // 22
    vpxor        ymm8, ymm9, ymm10
    vpxor        ymm6, ymm6, ymm1                           // 21
    vpclmulqdq   ymm9, ymm1, ymm1, 17                       // 21
    vpxor        ymm4, ymm1, ymm4                           // 19
    vpshufd      ymm7, ymm7, 0                              // 22
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_swift_point_c7]
    vpclmulqdq   ymm1, ymm1, ymm1, 0                        // 21
    vpxor        ymm7, ymm7, [rip + .Lzen3_gls254_swift_point_c13]
    vpslld       ymm8, ymm8, 31
    // 25: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpblendvb    ymm2, ymm2, ymm3, ymm7
    vpblendvb    ymm0, ymm0, [r9 + 64], ymm7
    vpand        ymm3, ymm7, [rip + .Lzen3_gls254_swift_point_c7]
    vpsrad       ymm7, ymm8, 31                             // 24
    vpunpckhqdq  ymm8, ymm9, [rip + .Lzen3_gls254_swift_point_c2] // 21
    // 26: point.x = reduced(x)
    vpsrad       ymm10, ymm2, 31
    vpxor        ymm3, ymm4, ymm3                           // 25
    vpshufd      ymm4, ymm7, 0                              // 24
    vpxor        ymm7, ymm9, ymm8                           // 21
    vpshufd      ymm8, ymm10, 255
    vpsrad       ymm9, ymm0, 31
    // 27: add a constant where the mask is set
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_swift_point_c7]
    vpaddq       ymm10, ymm7, ymm7                          // 21
    vmovdqu      ymm11, [rip + .Lzen3_gls254_swift_point_c2] // 21
    vpunpcklqdq  ymm7, ymm11, ymm7                          // 21
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_swift_point_c14] // 26
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm1, ymm1, ymm10                          // 21
    vpshufd      ymm4, ymm9, 255                            // 26
    vpxor        ymm2, ymm2, ymm8                           // 26
    // 28: point.lam = reduced(lam)
    vpsrad       ymm8, ymm3, 31
    vpxor        ymm1, ymm1, ymm7                           // 21
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_swift_point_c14] // 26
    // 29: store r
    vmovdqu      [rdi], xmm2
    vpshufd      ymm7, ymm8, 255                            // 28
    vpxor        ymm1, ymm6, ymm1                           // 21
    vpxor        ymm0, ymm0, ymm4                           // 26
    vextracti128 [rdi + r10], ymm2, 1
    vpand        ymm2, ymm7, [rip + .Lzen3_gls254_swift_point_c14] // 28
    vpxor        ymm1, ymm1, ymm5                           // 19
    vpxor        ymm2, ymm3, ymm2                           // 28
    vpsrad       ymm3, ymm1, 31                             // 28
    vpshufd      ymm3, ymm3, 255                            // 28
    vmovdqu      [rdi + 16], xmm0
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_swift_point_c14] // 28
    vextracti128 [rdi + r10 + 16], ymm0, 1
    vpxor        ymm0, ymm1, ymm3                           // 28
    vmovdqu      [rdi + 32], xmm2
    vextracti128 [rdi + r10 + 32], ymm2, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r10 + 48], ymm0, 1
    mov          rdi, r11
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 224]
    vmovaps      xmm7, [rsp + 240]
    vmovaps      xmm8, [rsp + 256]
    vmovaps      xmm9, [rsp + 272]
    vmovaps      xmm10, [rsp + 288]
    vmovaps      xmm11, [rsp + 304]
    vmovaps      xmm12, [rsp + 320]
    vmovaps      xmm13, [rsp + 336]
    vmovaps      xmm14, [rsp + 352]
    vmovaps      xmm15, [rsp + 368]
    add          rsp, 392
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 216
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_swift_point, %function
    .size gharial_zen3_gls254_swift_point, . - gharial_zen3_gls254_swift_point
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
.Lzen3_gls254_swift_point_c8:
    .quad 0x0000200000000001, 0x0000000000002000, 0x0000200000000001, 0x0000000000002000
    .balign 32
.Lzen3_gls254_swift_point_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 32
.Lzen3_gls254_swift_point_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_swift_point_c2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_point_c3:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_point_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_swift_point_c5:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_swift_point_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_swift_point_c7:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_point_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_swift_point_c10:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gls254_swift_point_c11:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gls254_swift_point_c12:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 32
.Lzen3_gls254_swift_point_c13:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_swift_point_c14:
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
