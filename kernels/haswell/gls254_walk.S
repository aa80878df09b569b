// SPDX-License-Identifier: 0BSD
//
// r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i].
//
// void gharial_haswell_gls254_walk(gls254_extended r[], const gls254_multiples multiples[],
//     const gls254_halves halves[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_multiples[512];
//     P to 8P, each a gls254_entry.
// typedef uint8_t signed_nibbles[16];
//     An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8.
// typedef uint8_t gls254_halves[32];
//     k0 and k1, each as signed_nibbles.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = multiples, rdx = halves, rcx = count;
//          any alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     2128 instructions (234 vpclmulqdq) with loops counted once, 16 vector registers, 824
//          bytes of stack, 464 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_walk _gharial_haswell_gls254_walk
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_walk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_walk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_walk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_walk; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_walk:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_walk
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 1000
    .seh_stackalloc 1000
    vmovaps      [rsp + 832], xmm6
    .seh_savexmm xmm6, 832
    vmovaps      [rsp + 848], xmm7
    .seh_savexmm xmm7, 848
    vmovaps      [rsp + 864], xmm8
    .seh_savexmm xmm8, 864
    vmovaps      [rsp + 880], xmm9
    .seh_savexmm xmm9, 880
    vmovaps      [rsp + 896], xmm10
    .seh_savexmm xmm10, 896
    vmovaps      [rsp + 912], xmm11
    .seh_savexmm xmm11, 912
    vmovaps      [rsp + 928], xmm12
    .seh_savexmm xmm12, 928
    vmovaps      [rsp + 944], xmm13
    .seh_savexmm xmm13, 944
    vmovaps      [rsp + 960], xmm14
    .seh_savexmm xmm14, 960
    vmovaps      [rsp + 976], xmm15
    .seh_savexmm xmm15, 976
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 824
    .cfi_def_cfa_offset 832
.endif
21:
    // 1: copy the table to the stack
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 32]
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rsi + 64]
    vmovdqu      xmm5, [rsi + 80]
    vmovdqu      xmm6, [rsi + 96]
    vmovdqu      xmm7, [rsi + 112]
    vmovdqu      xmm8, [rsi + 128]
    vmovdqu      xmm9, [rsi + 144]
    vmovdqu      xmm10, [rsi + 160]
    vmovdqu      xmm11, [rsi + 176]
    vmovdqu      xmm12, [rsi + 192]
    vmovdqu      xmm13, [rsi + 208]
    vmovdqu      xmm14, [rsi + 224]
    vmovdqu      xmm15, [rsi + 240]
    vmovdqu      [rsp + 512], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 256]
    vmovdqu      [rsp + 528], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 272]
    vmovdqu      [rsp + 544], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 288]
    vmovdqu      [rsp + 560], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 304]
    vmovdqu      [rsp + 576], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 320]
    vmovdqu      [rsp + 592], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 336]
    vmovdqu      [rsp + 608], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 352]
    vmovdqu      [rsp + 624], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 368]
    vmovdqu      [rsp + 640], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 384]
    vmovdqu      [rsp + 656], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 400]
    vmovdqu      [rsp + 672], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 416]
    vmovdqu      [rsp + 688], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 432]
    vmovdqu      [rsp + 704], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 448]
    vmovdqu      [rsp + 720], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 464]
    vmovdqu      [rsp + 736], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 480]
    vmovdqu      [rsp + 752], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 496]
    vmovdqu      [rsp + 768], xmm15                         // spill
    vmovdqu      xmm15, [rdx]
    vmovdqu      [rsp + 784], xmm15                         // spill
    vmovdqu      xmm15, [rdx + 16]
    vmovdqu      [rsp], xmm0
    vmovdqu      [rsp + 16], xmm1
    vmovdqu      [rsp + 32], xmm2
    vmovdqu      [rsp + 48], xmm3
    vmovdqu      [rsp + 64], xmm4
    vmovdqu      [rsp + 80], xmm5
    vmovdqu      [rsp + 96], xmm6
    vmovdqu      [rsp + 112], xmm7
    vmovdqu      [rsp + 128], xmm8
    vmovdqu      [rsp + 144], xmm9
    vmovdqu      [rsp + 160], xmm10
    vmovdqu      [rsp + 176], xmm11
    vmovdqu      [rsp + 192], xmm12
    vmovdqu      [rsp + 208], xmm13
    vmovdqu      [rsp + 224], xmm14
    vmovdqu      xmm0, [rsp + 512]                          // reload
    vmovdqu      [rsp + 240], xmm0
    vmovdqu      xmm0, [rsp + 528]                          // reload
    vmovdqu      [rsp + 256], xmm0
    vmovdqu      xmm0, [rsp + 544]                          // reload
    vmovdqu      [rsp + 272], xmm0
    vmovdqu      xmm0, [rsp + 560]                          // reload
    vmovdqu      [rsp + 288], xmm0
    vmovdqu      xmm0, [rsp + 576]                          // reload
    vmovdqu      [rsp + 304], xmm0
    vmovdqu      xmm0, [rsp + 592]                          // reload
    vmovdqu      [rsp + 320], xmm0
    vmovdqu      xmm0, [rsp + 608]                          // reload
    vmovdqu      [rsp + 336], xmm0
    vmovdqu      xmm0, [rsp + 624]                          // reload
    vmovdqu      [rsp + 352], xmm0
    // 2: the top digit
    vpshufd      xmm0, [rsp + 784], 255
    vmovdqu      xmm1, [rsp + 640]                          // reload
    vmovdqu      [rsp + 368], xmm1                          // 1
    vpxor        xmm0, xmm0, [rip + .Lhaswell_gls254_walk_c0]
    // 3: the top digit
    vpshufd      xmm1, xmm15, 255
    vmovdqu      xmm2, [rsp + 656]                          // reload
    vmovdqu      [rsp + 384], xmm2                          // 1
    vpsrad       xmm0, xmm0, 28                             // 2
    vpxor        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c0]
    vmovdqu      xmm2, [rsp + 672]                          // reload
    vmovdqu      [rsp + 400], xmm2                          // 1
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm2, xmm0
    vpsrad       xmm1, xmm1, 28                             // 3
    vmovdqu      xmm3, [rsp + 688]                          // reload
    vmovdqu      [rsp + 416], xmm3                          // 1
    vpaddd       xmm2, xmm2, [rip + .Lhaswell_gls254_walk_c1]
    vpabsd       xmm3, xmm1
    vmovdqu      xmm4, [rsp + 704]                          // reload
    vmovdqu      [rsp + 432], xmm4                          // 1
    vinserti128  ymm4, ymm2, xmm2, 1
    vpaddd       xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c1]
    vmovdqu      xmm5, [rsp + 720]                          // reload
    vmovdqu      [rsp + 448], xmm5                          // 1
    vpcmpeqd     ymm5, ymm4, [rip + .Lhaswell_gls254_walk_c2]
    vinserti128  ymm6, ymm3, xmm3, 1
    vmovdqu      xmm7, [rsp + 736]                          // reload
    vmovdqu      [rsp + 464], xmm7                          // 1
    vpcmpeqd     ymm7, ymm4, [rip + .Lhaswell_gls254_walk_c3]
    vmovdqu      xmm8, [rsp + 752]                          // reload
    vmovdqu      [rsp + 480], xmm8                          // 1
    vpcmpeqd     ymm8, ymm6, [rip + .Lhaswell_gls254_walk_c2]
    vmovdqu      xmm9, [rsp + 768]                          // reload
    vmovdqu      [rsp + 496], xmm9                          // 1
    vpcmpeqd     ymm9, ymm6, [rip + .Lhaswell_gls254_walk_c3]
    vmovdqu      ymm10, [rsp]
    vpand        ymm11, ymm10, ymm5
    vpand        ymm10, ymm10, ymm8
    vmovdqu      ymm12, [rsp + 32]
    vpand        ymm5, ymm12, ymm5
    vpand        ymm8, ymm12, ymm8
    vmovdqu      ymm12, [rsp + 64]
    vpand        ymm13, ymm12, ymm7
    vpand        ymm12, ymm12, ymm9
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm10, ymm10, ymm12
    vmovdqu      ymm12, [rsp + 96]
    vpand        ymm7, ymm12, ymm7
    vpand        ymm9, ymm12, ymm9
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm7, ymm8, ymm9
    vpcmpeqd     ymm8, ymm4, [rip + .Lhaswell_gls254_walk_c4]
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm2, xmm2, 31
    vmovdqu      ymm9, [rsp + 128]                          // 4
    vpand        ymm12, ymm9, ymm8                          // 4
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_walk_c10]
    vpsrad       xmm0, xmm0, 31
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm11, ymm11, ymm12
    vpcmpeqd     ymm12, ymm6, [rip + .Lhaswell_gls254_walk_c4]
    vpand        ymm9, ymm9, ymm12
    vpxor        ymm9, ymm10, ymm9
    vmovdqu      ymm10, [rsp + 160]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm12
    vpsrad       xmm3, xmm3, 31                             // 5
    vpsrad       xmm1, xmm1, 31                             // 5
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm10
    vpcmpeqd     ymm8, ymm4, [rip + .Lhaswell_gls254_walk_c5]
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c10] // 5
    vmovdqu      ymm10, [rsp + 192]
    vpand        ymm12, ymm10, ymm8
    vpxor        ymm11, ymm11, ymm12
    vpcmpeqd     ymm12, ymm6, [rip + .Lhaswell_gls254_walk_c5]
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 224]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm10
    vpcmpeqd     ymm8, ymm4, [rip + .Lhaswell_gls254_walk_c6]
    vmovdqu      ymm10, [rsp + 256]
    vpand        ymm12, ymm10, ymm8
    vpxor        ymm11, ymm11, ymm12
    vpcmpeqd     ymm12, ymm6, [rip + .Lhaswell_gls254_walk_c6]
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 288]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm10
    vpcmpeqd     ymm8, ymm4, [rip + .Lhaswell_gls254_walk_c7]
    vmovdqu      ymm10, [rsp + 320]
    vpand        ymm12, ymm10, ymm8
    vpxor        ymm11, ymm11, ymm12
    vpcmpeqd     ymm12, ymm6, [rip + .Lhaswell_gls254_walk_c7]
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 352]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm10
    vpcmpeqd     ymm8, ymm4, [rip + .Lhaswell_gls254_walk_c8]
    vpcmpeqd     ymm4, ymm4, [rip + .Lhaswell_gls254_walk_c9]
    vmovdqu      ymm10, [rsp + 384]
    vpand        ymm12, ymm10, ymm8
    vpxor        ymm11, ymm11, ymm12
    vpcmpeqd     ymm12, ymm6, [rip + .Lhaswell_gls254_walk_c8]
    vpcmpeqd     ymm6, ymm6, [rip + .Lhaswell_gls254_walk_c9]
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 416]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm8, [rsp + 448]
    vpand        ymm10, ymm8, ymm4
    vpand        ymm8, ymm8, ymm6
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm8, ymm9, ymm8
    vmovdqu      ymm9, [rsp + 480]
    vpand        ymm4, ymm9, ymm4
    vpand        ymm6, ymm9, ymm6
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm5, ymm7, ymm6
    vextracti128 xmm6, ymm10, 1
    vextracti128 xmm7, ymm8, 1
    vextracti128 xmm9, ymm4, 1
    vextracti128 xmm11, ymm5, 1
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        xmm2, xmm4, xmm2
    vpand        xmm4, xmm10, xmm0
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm2, xmm2, xmm4
    vpand        xmm0, xmm6, xmm0
    vpxor        xmm0, xmm9, xmm0
    vpand        xmm4, xmm8, xmm1
    vpand        xmm1, xmm7, xmm1
    // 6: x = conj(p.x)
    vpxor        xmm5, xmm8, xmm7
    vpxor        xmm3, xmm3, xmm4                           // 5
    vpxor        xmm1, xmm11, xmm1                          // 5
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm4, xmm5, xmm7
    // 8: xx = p.x*q.x
    vpblendd     xmm8, xmm10, xmm5, 204
    vpxor        xmm3, xmm3, xmm1                           // 7
    vpxor        xmm1, xmm1, xmm5                           // 7
    vpxor        xmm3, xmm3, xmm4                           // 7
    vshufps      xmm9, xmm10, xmm5, 78
    vpxor        xmm8, xmm8, xmm9
    vpblendd     xmm9, xmm6, xmm7, 204
    vshufps      xmm11, xmm6, xmm7, 78
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm11, xmm8, xmm9
    vpxor        xmm12, xmm10, xmm6
    vpclmulqdq   xmm13, xmm10, xmm5, 0
    vpclmulqdq   xmm14, xmm6, xmm7, 0
    vmovdqu      [rsp + 512], xmm15                         // spill
    vpclmulqdq   xmm15, xmm12, xmm4, 0
    vpclmulqdq   xmm4, xmm12, xmm4, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm12, xmm13, xmm14
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm14, xmm10, xmm5, 17
    vpclmulqdq   xmm15, xmm6, xmm7, 17
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm9, xmm8, xmm9
    vpxor        xmm4, xmm14, xmm4
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm13
    vpunpckhqdq  xmm12, xmm12, xmm13
    vpunpcklqdq  xmm13, xmm14, xmm4
    vpunpckhqdq  xmm4, xmm14, xmm4
    vpunpcklqdq  xmm14, xmm9, xmm8
    vpunpckhqdq  xmm8, xmm9, xmm8
    vpxor        xmm9, xmm12, xmm13
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm12, xmm14, xmm8
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm4, xmm4, xmm12
    vpaddq       xmm9, xmm8, xmm8
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm4, xmm4, xmm8
    // 9: ss = p.s*q.s
    vpblendd     xmm8, xmm2, xmm3, 204
    vshufps      xmm11, xmm2, xmm3, 78
    vpxor        xmm8, xmm8, xmm11
    vpblendd     xmm11, xmm0, xmm1, 204
    vshufps      xmm12, xmm0, xmm1, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm8, xmm11
    vpxor        xmm13, xmm2, xmm0
    vpxor        xmm14, xmm3, xmm1
    vpclmulqdq   xmm15, xmm2, xmm3, 0
    vmovdqu      [rsp + 528], xmm9                          // spill
    vpclmulqdq   xmm9, xmm0, xmm1, 0
    // 10: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm10, xmm2, xmm10
    vpxor        xmm6, xmm0, xmm6
    vpxor        xmm5, xmm3, xmm5
    vpxor        xmm7, xmm1, xmm7
    // 9: ss = p.s*q.s
    vmovdqu      [rsp + 544], xmm6                          // spill
    vpclmulqdq   xmm6, xmm13, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm15, xmm9
    vpclmulqdq   xmm3, xmm13, xmm14, 17
    vpxor        xmm6, xmm15, xmm6
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm9, xmm11, xmm11, 16
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm9, xmm1, xmm6
    vpunpckhqdq  xmm1, xmm1, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 11: f = B*xx^2
    vpsrlq       xmm1, xmm4, 32
    // 12: e = (u + 1)*xx
    vmovdqu      xmm3, [rsp + 528]                          // reload
    vpunpcklqdq  xmm6, xmm3, xmm4
    vpxor        xmm1, xmm4, xmm1                           // 11
    vpunpckhqdq  xmm4, xmm3, xmm4
    vpsllq       xmm8, xmm1, 32                             // 11
    vpxor        xmm4, xmm6, xmm4
    // 11: f = B*xx^2
    vpxor        xmm3, xmm3, xmm8
    vpand        xmm8, xmm3, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm3, xmm3, 4
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm8, xmm9, xmm8
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm3, xmm9, xmm3
    vpand        xmm11, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm1, xmm12, xmm1
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm1, xmm3, xmm1
    vpunpcklbw   xmm3, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        xmm3, xmm3, xmm1
    vpunpcklqdq  xmm8, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpsrlq       xmm3, xmm1, 37
    vpsllq       xmm11, xmm8, 27
    vpxor        xmm11, xmm8, xmm11
    vpaddq       xmm13, xmm3, xmm3
    vpsrlq       xmm8, xmm8, 37
    vpxor        xmm11, xmm11, xmm13
    vpsllq       xmm13, xmm1, 27
    vpxor        xmm3, xmm8, xmm3
    vpxor        xmm1, xmm1, xmm13
    vpxor        xmm1, xmm1, xmm3
    // 10: d = (p.s + p.x)*(q.s + q.x)
    vpblendd     xmm3, xmm10, xmm5, 204
    vshufps      xmm8, xmm10, xmm5, 78
    vpxor        xmm3, xmm3, xmm8
    vmovdqu      xmm8, [rsp + 544]                          // reload
    vpblendd     xmm13, xmm8, xmm7, 204
    vshufps      xmm14, xmm8, xmm7, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm3, xmm13
    vpxor        xmm15, xmm10, xmm8
    vpxor        xmm9, xmm5, xmm7
    vpclmulqdq   xmm12, xmm10, xmm5, 0
    vmovdqu      [rsp + 528], xmm1                          // spill
    vpclmulqdq   xmm1, xmm8, xmm7, 0
    vmovdqu      [rsp + 560], xmm0                          // spill
    vpclmulqdq   xmm0, xmm15, xmm9, 0
    vpclmulqdq   xmm5, xmm10, xmm5, 17
    vpclmulqdq   xmm7, xmm8, xmm7, 17
    vpxor        xmm1, xmm12, xmm1
    vpclmulqdq   xmm8, xmm15, xmm9, 17
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm9, xmm13, xmm13, 16
    vpxor        xmm7, xmm5, xmm7
    vpclmulqdq   xmm10, xmm14, xmm14, 16
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm8, xmm3, xmm9
    vpxor        xmm3, xmm3, xmm10
    vpunpcklqdq  xmm9, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpunpcklqdq  xmm7, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm5, xmm5
    vpxor        xmm5, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm3, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm3, xmm9, xmm3
    vpxor        xmm0, xmm1, xmm0
    // 13: z = f + B
    vpxor        xmm1, xmm11, [rip + .Lhaswell_gls254_walk_c10]
    // 14: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm5, xmm4, xmm6
    // 15: x = d + ss
    vpxor        xmm7, xmm3, xmm2
    vpxor        xmm8, xmm0, [rsp + 560]
    // 14: extended.s = (d + e)*f + B*(ss + e)
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm0, xmm0, xmm4
    vpblendd     xmm5, xmm3, xmm11, 204
    vshufps      xmm6, xmm3, xmm11, 78
    vpxor        xmm4, xmm4, [rsp + 560]
    vpxor        xmm5, xmm5, xmm6
    vpblendd     xmm6, xmm0, [rsp + 528], 204
    vshufps      xmm9, xmm0, [rsp + 528], 78
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm9, xmm5, xmm6
    vpxor        xmm10, xmm3, xmm0
    vpxor        xmm12, xmm11, [rsp + 528]
    vpclmulqdq   xmm13, xmm3, xmm11, 0
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm11, xmm0, [rsp + 528], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 528], 17
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm0, xmm11, xmm0
    vpclmulqdq   xmm11, xmm10, xmm12, 0
    vpclmulqdq   xmm10, xmm10, xmm12, 17
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm10, xmm11, xmm10
    vpunpcklqdq  xmm11, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm6
    vpunpckhqdq  xmm0, xmm0, xmm6
    vpunpcklqdq  xmm6, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm5, xmm6, xmm9
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm0, xmm0, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    mov          eax, 31
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm0, xmm0, xmm3
    vpsrlq       xmm3, xmm4, 37
    vpsllq       xmm6, xmm2, 27
    vpxor        xmm6, xmm2, xmm6
    vpaddq       xmm9, xmm3, xmm3
    vpsrlq       xmm2, xmm2, 37
    vpxor        xmm6, xmm6, xmm9
    vpsllq       xmm9, xmm4, 27
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm6
    vpxor        xmm4, xmm4, xmm9
    // 16: extended.t = x*z
    vpblendd     xmm5, xmm7, xmm1, 204
    vshufps      xmm6, xmm7, xmm1, 78
    vpxor        xmm2, xmm4, xmm2                           // 14
    vpblendd     xmm4, xmm8, [rsp + 528], 204
    vpxor        xmm5, xmm5, xmm6
    vshufps      xmm6, xmm8, [rsp + 528], 78
    vpxor        xmm0, xmm0, xmm2                           // 14
    vpxor        xmm2, xmm7, xmm8
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm1, [rsp + 528]
    vpxor        xmm9, xmm5, xmm4
    vpclmulqdq   xmm10, xmm7, xmm1, 0
    vpclmulqdq   xmm11, xmm7, xmm1, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm11, xmm10, xmm11
    vpxor        xmm5, xmm10, xmm5
    vpclmulqdq   xmm10, xmm8, [rsp + 528], 0
    vpclmulqdq   xmm12, xmm8, [rsp + 528], 17
    vpxor        xmm4, xmm10, xmm4
    vpxor        xmm10, xmm10, xmm12
    vpclmulqdq   xmm12, xmm2, xmm6, 0
    vpclmulqdq   xmm2, xmm2, xmm6, 17
    vpxor        xmm6, xmm12, xmm9
    vpxor        xmm2, xmm12, xmm2
    vpunpcklqdq  xmm9, xmm11, xmm5
    vpunpckhqdq  xmm5, xmm11, xmm5
    vpunpcklqdq  xmm11, xmm10, xmm4
    vpunpckhqdq  xmm4, xmm10, xmm4
    vpunpcklqdq  xmm10, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm6, xmm10, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm5, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm7, xmm8
    vpunpckhqdq  xmm6, xmm7, xmm8
    vpunpcklqdq  xmm7, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpunpcklqdq  xmm3, xmm1, [rsp + 528]
    vpunpckhqdq  xmm1, xmm1, [rsp + 528]
    vpunpcklqdq  xmm8, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vmovdqu      xmm5, [rsp + 784]                          // reload
    vmovdqu      xmm9, [rsp + 512]                          // reload
22:
    // 17: move the other digits up
    vpsllq       xmm10, xmm5, 4
    vpsrlq       xmm5, xmm5, 60
    // 18: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm1, xmm6, xmm1
    // 19: y = b_x2 + (p.s + u*p.t)
    vpxor        xmm7, xmm7, xmm2
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_walk_c14]   // 17
    vpunpcklqdq  xmm5, xmm11, xmm5                          // 17
    vinserti128  ymm3, ymm3, xmm4, 1                        // 18
    vinserti128  ymm1, ymm1, xmm6, 1                        // 18
    vpor         xmm5, xmm10, xmm5                          // 17
    // 20: move the other digits up
    vpsllq       xmm4, xmm9, 4
    vpsrlq       xmm6, xmm9, 60
    vpunpcklqdq  xmm6, xmm11, xmm6
    vpunpcklqdq  ymm9, ymm3, ymm1                           // 18
    vpunpckhqdq  ymm1, ymm3, ymm1                           // 18
    vpxor        xmm3, xmm8, xmm2                           // 19
    vpor         xmm4, xmm4, xmm6
    // 21: z, x = p.t^2, d^2
    vpunpcklqdq  xmm6, xmm8, xmm2
    vpsrlq       ymm10, ymm1, 32                            // 18
    vpxor        xmm0, xmm0, xmm3                           // 19
    vpunpckhqdq  xmm2, xmm8, xmm2
    vpxor        ymm1, ymm1, ymm10                          // 18
    vpunpcklqdq  xmm3, xmm7, xmm0                           // 19
    vpunpckhqdq  xmm0, xmm7, xmm0                           // 19
    // 18: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsllq       ymm7, ymm1, 32
    vpand        ymm8, ymm1, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm1, ymm1, 4
    vpxor        ymm7, ymm9, ymm7
    vmovdqu      ymm9, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_walk_c15]
    vpand        ymm10, ymm7, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm7, ymm7, 4
    vpshufb      ymm1, ymm9, ymm1
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_walk_c16]
    vpshufb      ymm10, ymm12, ymm10
    vpand        ymm7, ymm7, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm7, ymm12, ymm7
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm1, ymm7, ymm1
    vpunpcklbw   ymm7, ymm8, ymm1
    vpunpckhbw   ymm1, ymm8, ymm1
    vpxor        ymm7, ymm7, ymm1
    vpunpcklqdq  ymm8, ymm7, ymm1
    vpunpckhqdq  ymm1, ymm7, ymm1
    vpsllq       ymm7, ymm8, 27
    vpsrlq       ymm10, ymm1, 37
    vpxor        ymm7, ymm8, ymm7
    vpaddq       ymm13, ymm10, ymm10
    vpsrlq       ymm8, ymm8, 37
    vpxor        ymm7, ymm7, ymm13
    vpsllq       ymm13, ymm1, 27
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm1, ymm1, ymm13
    vextracti128 xmm10, ymm7, 1
    vpxor        ymm1, ymm1, ymm8
    vinserti128  ymm8, ymm6, xmm7, 1                        // 21
    vextracti128 xmm13, ymm1, 1
    vpxor        xmm3, xmm10, xmm3                          // 19
    // 22: pair y with x, and y + d + T with z
    vpxor        xmm7, xmm3, xmm7
    vpxor        xmm0, xmm13, xmm0                          // 19
    vinserti128  ymm10, ymm2, xmm1, 1                       // 21
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm1, xmm0, xmm1
    vpsrlq       ymm7, ymm10, 32                            // 21
    vpxor        xmm1, xmm1, xmm2
    vpxor        ymm2, ymm10, ymm7                          // 21
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm7, xmm3, xmm6, 204
    vshufps      xmm10, xmm3, xmm6, 78
    vpsllq       ymm13, ymm2, 32                            // 21
    vpxor        xmm7, xmm7, xmm10
    // 21: z, x = p.t^2, d^2
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm10, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm2, ymm2, 4
    vpand        ymm13, ymm8, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm8, ymm8, 4
    vpand        ymm2, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm10, ymm9, ymm10
    vpshufb      ymm13, ymm12, ymm13
    vpand        ymm8, ymm8, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm2, ymm9, ymm2
    vpshufb      ymm8, ymm12, ymm8
    vpxor        ymm10, ymm13, ymm10
    vpxor        ymm2, ymm8, ymm2
    vpblendd     xmm8, xmm0, xmm1, 204                      // 23
    vpunpcklbw   ymm13, ymm10, ymm2
    vpunpckhbw   ymm2, ymm10, ymm2
    vpxor        ymm10, ymm13, ymm2
    vextracti128 xmm13, ymm10, 1
    vextracti128 xmm14, ymm2, 1
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      xmm15, xmm0, xmm1, 78
    vpxor        xmm8, xmm8, xmm15
    vpxor        xmm15, xmm7, xmm8
    vpxor        xmm11, xmm3, xmm0
    vmovdqu      [rsp + 512], xmm4                          // spill
    vpxor        xmm4, xmm6, xmm1
    vmovdqu      [rsp + 528], xmm5                          // spill
    vpclmulqdq   xmm5, xmm3, xmm6, 0
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpclmulqdq   xmm6, xmm7, xmm7, 16
    vpclmulqdq   xmm7, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm15, xmm15, 16
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm5, xmm5, xmm6
    vpclmulqdq   xmm6, xmm0, xmm1, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm6, xmm7
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm6, xmm11, xmm4, 0
    vpclmulqdq   xmm4, xmm11, xmm4, 17
    vpxor        xmm7, xmm6, xmm8
    vpxor        xmm4, xmm6, xmm4
    vpunpcklqdq  xmm6, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm3
    vpblendd     xmm3, xmm13, xmm10, 204
    vshufps      xmm4, xmm13, xmm10, 78
    vpxor        xmm3, xmm3, xmm4
    vpblendd     xmm4, xmm14, xmm2, 204
    vshufps      xmm5, xmm14, xmm2, 78
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm3, xmm4
    vpxor        xmm6, xmm13, xmm14
    vpxor        xmm7, xmm10, xmm2
    vpclmulqdq   xmm8, xmm13, xmm10, 0
    vpclmulqdq   xmm11, xmm14, xmm2, 0
    vpclmulqdq   xmm15, xmm6, xmm7, 0
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm11, xmm8, xmm11
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm8, xmm8, xmm15
    vpclmulqdq   xmm15, xmm13, xmm10, 17
    vpclmulqdq   xmm9, xmm14, xmm2, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm4, xmm3, xmm4
    vpxor        xmm6, xmm15, xmm6
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm9, xmm6
    vpunpckhqdq  xmm6, xmm9, xmm6
    vpunpcklqdq  xmm9, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpxor        xmm4, xmm8, xmm11
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm8, xmm9, xmm3
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm4, xmm5, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm6, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm3, xmm4, xmm3
    vpunpcklqdq  xmm4, xmm10, xmm2
    vpunpckhqdq  xmm6, xmm10, xmm2
    vpsrlq       xmm8, xmm6, 10
    vpsllq       xmm9, xmm4, 54
    vpxor        xmm9, xmm4, xmm9
    vpaddq       xmm10, xmm8, xmm8
    vpxor        xmm9, xmm9, xmm10
    vpsllq       xmm10, xmm6, 54
    vpxor        xmm10, xmm6, xmm10
    vpsrlq       xmm11, xmm4, 10
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm8, xmm10, xmm8
    vpunpcklqdq  xmm10, xmm2, xmm7
    vpunpckhqdq  xmm2, xmm2, xmm7
    vpxor        xmm7, xmm9, xmm10
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm0, xmm2
    // 24: d = (B*z + x)^2
    vpsrlq       xmm2, xmm6, 37
    vpsllq       xmm7, xmm4, 27
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm1, ymm1, xmm5, 1
    vinserti128  ymm0, ymm0, xmm3, 1
    // 24: d = (B*z + x)^2
    vpxor        xmm7, xmm4, xmm7
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm7, xmm7, xmm8
    vpsllq       xmm8, xmm6, 27
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm6, xmm8
    vpxor        xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm13, xmm14
    vpunpckhqdq  xmm6, xmm13, xmm14
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm2, xmm2, xmm6
    vpsrlq       ymm6, ymm0, 32                             // 25
    vpunpcklqdq  xmm7, xmm5, xmm3                           // 25
    vpunpckhqdq  xmm3, xmm5, xmm3                           // 25
    vpsrlq       xmm5, xmm2, 32
    vpxor        ymm0, ymm0, ymm6                           // 25
    vpxor        xmm6, xmm7, xmm3                           // 25
    vpxor        xmm2, xmm2, xmm5
    vpsllq       ymm5, ymm0, 32                             // 25
    vpsllq       xmm8, xmm2, 32
    vpxor        ymm1, ymm1, ymm5                           // 25
    vpxor        xmm4, xmm4, xmm8
    vpand        xmm5, xmm2, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm8, xmm4, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm4, xmm4, 4
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_walk_c11]
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm5, xmm9, xmm5
    vmovdqu      xmm10, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm8, xmm10, xmm8
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm2, xmm9, xmm2
    vpshufb      xmm4, xmm10, xmm4
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm2, xmm4, xmm2
    vpand        ymm4, ymm1, [rip + .Lhaswell_gls254_walk_c15] // 25
    vpsrlq       ymm1, ymm1, 4                              // 25
    vpunpcklbw   xmm8, xmm5, xmm2
    vpunpckhbw   xmm2, xmm5, xmm2
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_walk_c15] // 25
    vpshufb      ymm4, ymm12, ymm4                          // 25
    vpxor        xmm5, xmm8, xmm2
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm1, ymm12, ymm1
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm0, ymm0, 4
    vpxor        xmm3, xmm3, xmm5
    vmovdqu      ymm11, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm8, ymm11, ymm8
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm0, ymm11, ymm0
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm0, ymm1, ymm0
    vpunpcklqdq  xmm1, xmm5, xmm2
    vpunpckhqdq  xmm5, xmm5, xmm2
    vpxor        xmm2, xmm6, xmm2
    vpunpcklbw   ymm8, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        ymm4, ymm8, ymm0
    vpxor        xmm7, xmm0, xmm7
    vpxor        xmm2, xmm0, xmm2
    vextracti128 xmm0, ymm0, 1
    vextracti128 xmm8, ymm4, 1
    vpxor        xmm6, xmm4, xmm6
    vpsrlq       xmm13, xmm5, 32
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm4, xmm5, xmm13
    vpsllq       xmm5, xmm4, 32
    vpxor        xmm1, xmm1, xmm5
    vpand        xmm5, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm5, xmm10, xmm5
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm1, xmm10, xmm1
    vpand        xmm13, xmm4, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm13, xmm9, xmm13
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm4, xmm9, xmm4
    vpxor        xmm5, xmm5, xmm13
    vpxor        xmm1, xmm1, xmm4
    vpunpcklbw   xmm4, xmm5, xmm1
    vpunpckhbw   xmm1, xmm5, xmm1
    vpxor        xmm4, xmm4, xmm1
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm5, xmm6, xmm3, 204
    vshufps      xmm13, xmm6, xmm3, 78
    vpxor        xmm5, xmm5, xmm13
    vpblendd     xmm13, xmm7, xmm2, 204
    vshufps      xmm14, xmm7, xmm2, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm5, xmm13
    vpxor        xmm15, xmm6, xmm7
    vpxor        xmm11, xmm3, xmm2
    vpclmulqdq   xmm12, xmm6, xmm3, 0
    vpclmulqdq   xmm10, xmm7, xmm2, 0
    vpclmulqdq   xmm9, xmm15, xmm11, 0
    vpclmulqdq   xmm3, xmm6, xmm3, 17
    vpclmulqdq   xmm2, xmm7, xmm2, 17
    vpxor        xmm6, xmm12, xmm10
    vpclmulqdq   xmm7, xmm15, xmm11, 17
    vpxor        xmm9, xmm12, xmm9
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm10, xmm13, xmm13, 16
    vpxor        xmm2, xmm3, xmm2
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm7, xmm5, xmm10
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm10, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm3, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm3, xmm10, xmm3
    vpxor        xmm2, xmm2, xmm5
    vpblendd     xmm5, xmm4, xmm8, 204
    vshufps      xmm6, xmm4, xmm8, 78
    vpxor        xmm5, xmm5, xmm6
    vpblendd     xmm6, xmm1, xmm0, 204
    vshufps      xmm7, xmm1, xmm0, 78
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm7, xmm5, xmm6
    vpxor        xmm9, xmm4, xmm1
    vpxor        xmm10, xmm8, xmm0
    vpclmulqdq   xmm11, xmm4, xmm8, 0
    vpclmulqdq   xmm12, xmm1, xmm0, 0
    vpclmulqdq   xmm13, xmm9, xmm10, 0
    vpclmulqdq   xmm9, xmm9, xmm10, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm4, xmm8, 17
    vpclmulqdq   xmm14, xmm1, xmm0, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm6, xmm5, xmm6
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm5, xmm5, xmm7
    vpunpcklqdq  xmm7, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm13, xmm9
    vpunpckhqdq  xmm9, xmm13, xmm9
    vpunpcklqdq  xmm13, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm6, xmm11, xmm12
    vpaddq       xmm9, xmm9, xmm9
    vpxor        xmm11, xmm13, xmm5
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm6, xmm7, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm5, xmm6, xmm5
    vpunpcklqdq  xmm6, xmm8, xmm0
    vpunpckhqdq  xmm8, xmm8, xmm0
    vpsrlq       xmm9, xmm8, 10
    vpsllq       xmm11, xmm6, 54
    vpxor        xmm11, xmm6, xmm11
    vpaddq       xmm12, xmm9, xmm9
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm8, 54
    vpxor        xmm12, xmm8, xmm12
    vpsrlq       xmm13, xmm6, 10
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm9, xmm12, xmm9
    vpunpcklqdq  xmm12, xmm0, xmm10
    vpunpckhqdq  xmm0, xmm0, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm0, xmm2, xmm0
    // 27: d = (B*z + x)^2
    vpsrlq       xmm2, xmm8, 37
    vpsllq       xmm9, xmm6, 27
    // 28: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm3, ymm3, xmm7, 1
    vinserti128  ymm0, ymm0, xmm5, 1
    // 27: d = (B*z + x)^2
    vpxor        xmm9, xmm6, xmm9
    vpaddq       xmm10, xmm2, xmm2
    vpsrlq       xmm6, xmm6, 37
    vpxor        xmm9, xmm9, xmm10
    vpsllq       xmm10, xmm8, 27
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm6, xmm8, xmm10
    vpxor        xmm2, xmm6, xmm2
    vpunpcklqdq  xmm6, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm9, xmm6
    vpxor        xmm1, xmm2, xmm1
    vpsrlq       ymm2, ymm0, 32                             // 28
    vpunpcklqdq  xmm6, xmm7, xmm5                           // 28
    vpunpckhqdq  xmm5, xmm7, xmm5                           // 28
    vpsrlq       xmm7, xmm1, 32
    vpxor        ymm0, ymm0, ymm2                           // 28
    vpxor        xmm2, xmm6, xmm5                           // 28
    vpxor        xmm1, xmm1, xmm7
    vpsllq       ymm7, ymm0, 32                             // 28
    vpsllq       xmm8, xmm1, 32
    vpxor        ymm3, ymm3, ymm7                           // 28
    vpxor        xmm4, xmm4, xmm8
    vpand        xmm7, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm1, xmm1, 4
    vpand        xmm8, xmm4, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm4, xmm4, 4
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm7, xmm9, xmm7
    vmovdqu      xmm10, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm8, xmm10, xmm8
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm1, xmm9, xmm1
    vpshufb      xmm4, xmm10, xmm4
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm4, xmm1
    vpand        ymm4, ymm3, [rip + .Lhaswell_gls254_walk_c15] // 28
    vpsrlq       ymm3, ymm3, 4                              // 28
    vpunpcklbw   xmm8, xmm7, xmm1
    vpunpckhbw   xmm1, xmm7, xmm1
    vpand        ymm3, ymm3, [rip + .Lhaswell_gls254_walk_c15] // 28
    vmovdqu      ymm7, [rip + .Lhaswell_gls254_walk_c16]    // 28
    vpshufb      ymm4, ymm7, ymm4                           // 28
    vpxor        xmm8, xmm8, xmm1
    // 28: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm3, ymm7, ymm3
    vpand        ymm11, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm0, ymm0, 4
    vpxor        xmm5, xmm5, xmm8
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm0, ymm12, ymm0
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm0, ymm3, ymm0
    vpunpcklqdq  xmm3, xmm8, xmm1
    vpunpckhqdq  xmm8, xmm8, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpunpcklbw   ymm11, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        ymm4, ymm11, ymm0
    vpxor        xmm6, xmm0, xmm6
    vpxor        xmm1, xmm0, xmm1
    vextracti128 xmm0, ymm0, 1
    vextracti128 xmm11, ymm4, 1
    vpxor        xmm2, xmm4, xmm2
    vpsrlq       xmm13, xmm8, 32
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm8, xmm13
    vpsllq       xmm8, xmm5, 32
    vpxor        xmm3, xmm3, xmm8
    vpand        xmm8, xmm3, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm8, xmm10, xmm8
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm3, xmm10, xmm3
    vpand        xmm13, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm5, xmm5, 4
    vpshufb      xmm13, xmm9, xmm13
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm5, xmm9, xmm5
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm3, xmm3, xmm5
    vpunpcklbw   xmm5, xmm8, xmm3
    vpunpckhbw   xmm3, xmm8, xmm3
    vpxor        xmm5, xmm5, xmm3
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm2, xmm4, 204
    vshufps      xmm13, xmm2, xmm4, 78
    vpxor        xmm8, xmm8, xmm13
    vpblendd     xmm13, xmm6, xmm1, 204
    vshufps      xmm14, xmm6, xmm1, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm8, xmm13
    vpxor        xmm15, xmm2, xmm6
    vpxor        xmm12, xmm4, xmm1
    vpclmulqdq   xmm7, xmm2, xmm4, 0
    vpclmulqdq   xmm10, xmm6, xmm1, 0
    vpclmulqdq   xmm9, xmm15, xmm12, 0
    vpclmulqdq   xmm2, xmm2, xmm4, 17
    vpclmulqdq   xmm1, xmm6, xmm1, 17
    vpxor        xmm4, xmm7, xmm10
    vpclmulqdq   xmm6, xmm15, xmm12, 17
    vpxor        xmm7, xmm7, xmm9
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm9, xmm13, xmm13, 16
    vpxor        xmm1, xmm2, xmm1
    vpclmulqdq   xmm10, xmm14, xmm14, 16
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm6, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm9, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpunpcklqdq  xmm7, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpunpcklqdq  xmm2, xmm6, xmm8
    vpunpckhqdq  xmm6, xmm6, xmm8
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm1, xmm1, xmm4
    vpblendd     xmm4, xmm5, xmm11, 204
    vshufps      xmm6, xmm5, xmm11, 78
    vpxor        xmm4, xmm4, xmm6
    vpblendd     xmm6, xmm3, xmm0, 204
    vshufps      xmm7, xmm3, xmm0, 78
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm7, xmm4, xmm6
    vpxor        xmm8, xmm5, xmm3
    vpxor        xmm9, xmm11, xmm0
    vpclmulqdq   xmm10, xmm5, xmm11, 0
    vpclmulqdq   xmm12, xmm3, xmm0, 0
    vpclmulqdq   xmm13, xmm8, xmm9, 0
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm12, xmm10, xmm12
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm10, xmm10, xmm13
    vpclmulqdq   xmm13, xmm5, xmm11, 17
    vpclmulqdq   xmm14, xmm3, xmm0, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm6, xmm4, xmm6
    vpxor        xmm8, xmm13, xmm8
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm4, xmm4, xmm7
    vpunpcklqdq  xmm7, xmm12, xmm10
    vpunpckhqdq  xmm10, xmm12, xmm10
    vpunpcklqdq  xmm12, xmm13, xmm8
    vpunpckhqdq  xmm8, xmm13, xmm8
    vpunpcklqdq  xmm13, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpxor        xmm6, xmm10, xmm12
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm10, xmm13, xmm4
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm7, xmm8
    vpxor        xmm6, xmm6, xmm10
    vpaddq       xmm8, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm4, xmm6, xmm4
    vpunpcklqdq  xmm6, xmm11, xmm0
    vpunpckhqdq  xmm8, xmm11, xmm0
    vpsrlq       xmm10, xmm8, 10
    vpsllq       xmm11, xmm6, 54
    vpxor        xmm11, xmm6, xmm11
    vpaddq       xmm12, xmm10, xmm10
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm8, 54
    vpxor        xmm12, xmm8, xmm12
    vpsrlq       xmm13, xmm6, 10
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm10, xmm12, xmm10
    vpunpcklqdq  xmm12, xmm0, xmm9
    vpunpckhqdq  xmm0, xmm0, xmm9
    vpxor        xmm9, xmm11, xmm12
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm0, xmm1, xmm0
    // 30: d = (B*z + x)^2
    vpsrlq       xmm1, xmm8, 37
    vpsllq       xmm9, xmm6, 27
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm2, ymm2, xmm7, 1
    vinserti128  ymm0, ymm0, xmm4, 1
    // 30: d = (B*z + x)^2
    vpxor        xmm9, xmm6, xmm9
    vpaddq       xmm10, xmm1, xmm1
    vpsrlq       xmm6, xmm6, 37
    vpxor        xmm9, xmm9, xmm10
    vpsllq       xmm10, xmm8, 27
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm6, xmm8, xmm10
    vpxor        xmm1, xmm6, xmm1
    vpunpcklqdq  xmm6, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpxor        xmm5, xmm9, xmm6
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       ymm3, ymm0, 32                             // 31
    vpunpcklqdq  xmm6, xmm7, xmm4                           // 31
    vpunpckhqdq  xmm4, xmm7, xmm4                           // 31
    vpsrlq       xmm7, xmm1, 32
    vpxor        ymm0, ymm0, ymm3                           // 31
    vpxor        xmm3, xmm6, xmm4                           // 31
    vpxor        xmm1, xmm1, xmm7
    vpsllq       ymm7, ymm0, 32                             // 31
    vpsllq       xmm8, xmm1, 32
    vpxor        ymm2, ymm2, ymm7                           // 31
    vpxor        xmm5, xmm5, xmm8
    vpand        xmm7, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm1, xmm1, 4
    vpand        xmm8, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm5, xmm5, 4
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm7, xmm9, xmm7
    vmovdqu      xmm10, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm8, xmm10, xmm8
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm1, xmm9, xmm1
    vpshufb      xmm5, xmm10, xmm5
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm5, xmm1
    vpand        ymm5, ymm2, [rip + .Lhaswell_gls254_walk_c15] // 31
    vpsrlq       ymm2, ymm2, 4                              // 31
    vpunpcklbw   xmm8, xmm7, xmm1
    vpunpckhbw   xmm1, xmm7, xmm1
    vpand        ymm2, ymm2, [rip + .Lhaswell_gls254_walk_c15] // 31
    vmovdqu      ymm7, [rip + .Lhaswell_gls254_walk_c16]    // 31
    vpshufb      ymm5, ymm7, ymm5                           // 31
    vpxor        xmm8, xmm8, xmm1
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm2, ymm7, ymm2
    vpand        ymm11, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm0, ymm0, 4
    vpxor        xmm4, xmm4, xmm8
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm0, ymm12, ymm0
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm0, ymm2, ymm0
    vpunpcklqdq  xmm2, xmm8, xmm1
    vpunpckhqdq  xmm8, xmm8, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpunpcklbw   ymm11, ymm5, ymm0
    vpunpckhbw   ymm0, ymm5, ymm0
    vpxor        ymm5, ymm11, ymm0
    vpxor        xmm6, xmm0, xmm6
    vpxor        xmm1, xmm0, xmm1
    vextracti128 xmm0, ymm0, 1
    vextracti128 xmm11, ymm5, 1
    vpxor        xmm3, xmm5, xmm3
    vpsrlq       xmm13, xmm8, 32
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm8, xmm13
    vpsllq       xmm8, xmm5, 32
    vpxor        xmm2, xmm2, xmm8
    vpand        xmm8, xmm2, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm8, xmm10, xmm8
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm2, xmm10, xmm2
    vpand        xmm13, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm5, xmm5, 4
    vpshufb      xmm13, xmm9, xmm13
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm5, xmm9, xmm5
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm2, xmm2, xmm5
    vpunpcklbw   xmm5, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpxor        xmm5, xmm5, xmm2
    // 32: bz = B*z
    vpunpcklqdq  xmm8, xmm11, xmm0
    vpunpckhqdq  xmm13, xmm11, xmm0
    vpsrlq       xmm14, xmm13, 37
    vpsllq       xmm15, xmm8, 27
    vpxor        xmm15, xmm8, xmm15
    vpaddq       xmm12, xmm14, xmm14
    vpxor        xmm12, xmm15, xmm12
    vpsllq       xmm15, xmm13, 27
    vpxor        xmm15, xmm13, xmm15
    vpsrlq       xmm7, xmm8, 37
    vpxor        xmm7, xmm7, xmm14
    vpxor        xmm7, xmm15, xmm7
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm14, xmm3, xmm4, 204
    vshufps      xmm15, xmm3, xmm4, 78
    vpxor        xmm14, xmm14, xmm15
    vpblendd     xmm15, xmm6, xmm1, 204
    vshufps      xmm9, xmm6, xmm1, 78
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm15, xmm14, xmm9
    vpxor        xmm10, xmm3, xmm6
    vmovdqu      [rsp + 544], xmm8                          // spill
    vpxor        xmm8, xmm4, xmm1
    vmovdqu      [rsp + 560], xmm13                         // spill
    vpclmulqdq   xmm13, xmm3, xmm4, 0
    vmovdqu      [rsp + 576], xmm2                          // spill
    vpclmulqdq   xmm2, xmm6, xmm1, 0
    vmovdqu      [rsp + 592], xmm7                          // spill
    vpclmulqdq   xmm7, xmm10, xmm8, 0
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vpclmulqdq   xmm1, xmm6, xmm1, 17
    vpxor        xmm2, xmm13, xmm2
    vpclmulqdq   xmm4, xmm10, xmm8, 17
    vpxor        xmm6, xmm13, xmm7
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpxor        xmm1, xmm3, xmm1
    vpclmulqdq   xmm9, xmm15, xmm15, 16
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm7, xmm8
    vpxor        xmm7, xmm7, xmm9
    vpunpcklqdq  xmm8, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpunpcklqdq  xmm6, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpxor        xmm2, xmm2, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm6, xmm11, xmm0
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm3, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm8, xmm3
    vpxor        xmm1, xmm1, xmm2
    vpblendd     xmm2, xmm5, xmm12, 204
    vshufps      xmm4, xmm5, xmm12, 78
    vpxor        xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rsp + 576]                          // reload
    vpblendd     xmm7, xmm4, [rsp + 592], 204
    vshufps      xmm8, xmm4, [rsp + 592], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm2, xmm7
    vpxor        xmm9, xmm5, xmm4
    vpxor        xmm10, xmm12, [rsp + 592]
    vpclmulqdq   xmm11, xmm5, xmm12, 0
    vpclmulqdq   xmm13, xmm4, xmm12, 16
    vpclmulqdq   xmm14, xmm9, xmm2, 16
    vpclmulqdq   xmm2, xmm2, xmm10, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm13, xmm11, xmm13
    vpxor        xmm11, xmm11, xmm14
    vpclmulqdq   xmm14, xmm5, [rsp + 592], 1
    vpclmulqdq   xmm15, xmm4, [rsp + 592], 17
    vpxor        xmm8, xmm2, xmm8
    vmovdqu      [rsp + 608], xmm12                         // spill
    vpclmulqdq   xmm12, xmm9, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm10, 16
    vpxor        xmm15, xmm14, xmm15
    vpxor        xmm12, xmm14, xmm12
    vpxor        xmm2, xmm2, xmm7
    vpunpcklqdq  xmm7, xmm13, xmm11
    vpunpckhqdq  xmm11, xmm13, xmm11
    vpunpcklqdq  xmm13, xmm15, xmm12
    vpunpckhqdq  xmm12, xmm15, xmm12
    vpunpcklqdq  xmm14, xmm2, xmm8
    vpunpckhqdq  xmm2, xmm2, xmm8
    vpxor        xmm8, xmm11, xmm13
    vpaddq       xmm11, xmm12, xmm12
    vpxor        xmm12, xmm14, xmm2
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm8, xmm7, xmm11
    vpxor        xmm8, xmm8, xmm12
    vpaddq       xmm11, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm7, xmm11
    vpxor        xmm2, xmm8, xmm2
    vmovdqu      xmm8, [rsp + 560]                          // reload
    vpsrlq       xmm11, xmm8, 10
    vmovdqu      xmm12, [rsp + 544]                         // reload
    vpsllq       xmm13, xmm12, 54
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm11, xmm11
    vpsrlq       xmm12, xmm12, 10
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm8, 54
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm8, xmm8, xmm14
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm0, xmm6
    vpunpckhqdq  xmm0, xmm0, xmm6
    vpxor        xmm6, xmm13, xmm11
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm0, xmm1, xmm0
    // 34: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm1, xmm5, xmm4
    vpunpckhqdq  xmm6, xmm5, xmm4
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm0, xmm6
    vpsrlq       xmm3, xmm0, 32
    vpxor        xmm0, xmm0, xmm3
    vpsllq       xmm3, xmm0, 32
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm6, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm3, xmm6, xmm3
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm1, xmm6, xmm1
    vpand        xmm8, xmm0, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm8, xmm11, xmm8
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm0, xmm11, xmm0
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm3, xmm0
    vpunpckhbw   xmm0, xmm3, xmm0
    vpxor        xmm1, xmm1, xmm0
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm0, 37
    vpsllq       xmm8, xmm3, 27
    vpxor        xmm8, xmm3, xmm8
    vpaddq       xmm12, xmm1, xmm1
    vpsrlq       xmm3, xmm3, 37
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm12, xmm0, 27
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm0, xmm12
    vpxor        xmm0, xmm0, xmm1
    // 35: the top digit
    vpshufd      xmm1, [rsp + 528], 255
    vpxor        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c0]
    vpsrad       xmm1, xmm1, 28
    // 36: the top digit
    vpshufd      xmm3, [rsp + 512], 255
    vpxor        xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c0]
    vpsrad       xmm3, xmm3, 28
    // 37: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm12, xmm1
    vpaddd       xmm12, xmm12, [rip + .Lhaswell_gls254_walk_c1]
    vpabsd       xmm13, xmm3
    vpaddd       xmm13, xmm13, [rip + .Lhaswell_gls254_walk_c1]
    vinserti128  ymm14, ymm12, xmm12, 1
    vinserti128  ymm15, ymm13, xmm13, 1
    vpcmpeqd     ymm4, ymm14, [rip + .Lhaswell_gls254_walk_c2]
    vmovdqu      [rsp + 544], xmm2                          // spill
    vmovdqu      ymm2, [rsp]
    vmovdqu      [rsp + 560], xmm0                          // spill
    vpand        ymm0, ymm2, ymm4
    vmovdqu      [rsp + 624], xmm7                          // spill
    vpcmpeqd     ymm7, ymm15, [rip + .Lhaswell_gls254_walk_c2]
    vpand        ymm2, ymm2, ymm7
    vmovdqu      [rsp + 640], xmm8                          // spill
    vmovdqu      ymm8, [rsp + 32]
    vpand        ymm4, ymm8, ymm4
    vpand        ymm7, ymm8, ymm7
    vpcmpeqd     ymm8, ymm14, [rip + .Lhaswell_gls254_walk_c3]
    vmovdqu      [rsp + 656], xmm9                          // spill
    vmovdqu      ymm9, [rsp + 64]
    vmovdqu      [rsp + 672], xmm5                          // spill
    vpand        ymm5, ymm9, ymm8
    vpxor        ymm0, ymm0, ymm5
    vpcmpeqd     ymm5, ymm15, [rip + .Lhaswell_gls254_walk_c3]
    vpand        ymm9, ymm9, ymm5
    vpxor        ymm2, ymm2, ymm9
    vmovdqu      ymm9, [rsp + 96]
    vpand        ymm8, ymm9, ymm8
    vpand        ymm5, ymm9, ymm5
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm5, ymm7, ymm5
    vpcmpeqd     ymm7, ymm14, [rip + .Lhaswell_gls254_walk_c4]
    // 38: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm8, xmm12, 31
    vmovdqu      ymm9, [rsp + 128]                          // 37
    vpand        ymm12, ymm9, ymm7                          // 37
    vpand        xmm8, xmm8, [rip + .Lhaswell_gls254_walk_c10]
    vpsrad       xmm1, xmm1, 31
    // 37: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm0, ymm0, ymm12
    vpcmpeqd     ymm12, ymm15, [rip + .Lhaswell_gls254_walk_c4]
    vpand        ymm9, ymm9, ymm12
    vpxor        ymm2, ymm2, ymm9
    vmovdqu      ymm9, [rsp + 160]
    vpand        ymm7, ymm9, ymm7
    vpand        ymm9, ymm9, ymm12
    vpsrad       xmm12, xmm13, 31                           // 38
    vpsrad       xmm3, xmm3, 31                             // 38
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm5, ymm5, ymm9
    vpcmpeqd     ymm7, ymm14, [rip + .Lhaswell_gls254_walk_c5]
    vpand        xmm9, xmm12, [rip + .Lhaswell_gls254_walk_c10] // 38
    vmovdqu      ymm12, [rsp + 192]
    vpand        ymm13, ymm12, ymm7
    vpxor        ymm0, ymm0, ymm13
    vpcmpeqd     ymm13, ymm15, [rip + .Lhaswell_gls254_walk_c5]
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm2, ymm2, ymm12
    vmovdqu      ymm12, [rsp + 224]
    vpand        ymm7, ymm12, ymm7
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm5, ymm5, ymm12
    vpcmpeqd     ymm7, ymm14, [rip + .Lhaswell_gls254_walk_c6]
    vmovdqu      ymm12, [rsp + 256]
    vpand        ymm13, ymm12, ymm7
    vpxor        ymm0, ymm0, ymm13
    vpcmpeqd     ymm13, ymm15, [rip + .Lhaswell_gls254_walk_c6]
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm2, ymm2, ymm12
    vmovdqu      ymm12, [rsp + 288]
    vpand        ymm7, ymm12, ymm7
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm5, ymm5, ymm12
    vpcmpeqd     ymm7, ymm14, [rip + .Lhaswell_gls254_walk_c7]
    vmovdqu      ymm12, [rsp + 320]
    vpand        ymm13, ymm12, ymm7
    vpxor        ymm0, ymm0, ymm13
    vpcmpeqd     ymm13, ymm15, [rip + .Lhaswell_gls254_walk_c7]
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm2, ymm2, ymm12
    vmovdqu      ymm12, [rsp + 352]
    vpand        ymm7, ymm12, ymm7
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm5, ymm5, ymm12
    vpcmpeqd     ymm7, ymm14, [rip + .Lhaswell_gls254_walk_c8]
    vpcmpeqd     ymm12, ymm14, [rip + .Lhaswell_gls254_walk_c9]
    vmovdqu      ymm13, [rsp + 384]
    vpand        ymm14, ymm13, ymm7
    vpxor        ymm0, ymm0, ymm14
    vpcmpeqd     ymm14, ymm15, [rip + .Lhaswell_gls254_walk_c8]
    vpcmpeqd     ymm15, ymm15, [rip + .Lhaswell_gls254_walk_c9]
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm2, ymm2, ymm13
    vmovdqu      ymm13, [rsp + 416]
    vpand        ymm7, ymm13, ymm7
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm5, ymm5, ymm13
    vmovdqu      ymm7, [rsp + 448]
    vpand        ymm13, ymm7, ymm12
    vpand        ymm7, ymm7, ymm15
    vpxor        ymm0, ymm0, ymm13
    vpxor        ymm2, ymm2, ymm7
    vmovdqu      ymm7, [rsp + 480]
    vpand        ymm12, ymm7, ymm12
    vpand        ymm7, ymm7, ymm15
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm7
    vextracti128 xmm7, ymm0, 1
    vextracti128 xmm12, ymm4, 1
    vextracti128 xmm13, ymm2, 1
    vextracti128 xmm14, ymm5, 1
    // 38: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        xmm4, xmm4, xmm8
    vpand        xmm8, xmm0, xmm1
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm4, xmm4, xmm8
    vpand        xmm1, xmm7, xmm1
    vpxor        xmm1, xmm12, xmm1
    vpand        xmm8, xmm2, xmm3
    vpand        xmm3, xmm13, xmm3
    // 39: x = conj(p.x)
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm5, xmm5, xmm8                           // 38
    vpxor        xmm3, xmm14, xmm3                          // 38
    // 40: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm5, xmm3
    vpxor        xmm8, xmm2, xmm13
    vpxor        xmm3, xmm3, xmm2
    vpxor        xmm5, xmm5, xmm8
    // 41: xx = p.x*q.x
    vpblendd     xmm9, xmm0, xmm2, 204
    vshufps      xmm12, xmm0, xmm2, 78
    vpxor        xmm9, xmm9, xmm12
    vpblendd     xmm12, xmm7, xmm13, 204
    vshufps      xmm14, xmm7, xmm13, 78
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm14, xmm9, xmm12
    vpxor        xmm15, xmm0, xmm7
    vmovdqu      [rsp + 688], xmm10                         // spill
    vpclmulqdq   xmm10, xmm0, xmm2, 0
    vpclmulqdq   xmm11, xmm7, xmm13, 0
    vpclmulqdq   xmm6, xmm15, xmm8, 0
    vpclmulqdq   xmm8, xmm15, xmm8, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm11, xmm10, xmm11
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm6, xmm10, xmm6
    vpclmulqdq   xmm10, xmm0, xmm2, 17
    vpclmulqdq   xmm15, xmm7, xmm13, 17
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpxor        xmm12, xmm9, xmm12
    vpxor        xmm8, xmm10, xmm8
    vpxor        xmm10, xmm10, xmm15
    vpxor        xmm9, xmm9, xmm14
    vpunpcklqdq  xmm14, xmm11, xmm6
    vpunpckhqdq  xmm6, xmm11, xmm6
    vpunpcklqdq  xmm11, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpunpcklqdq  xmm10, xmm12, xmm9
    vpunpckhqdq  xmm9, xmm12, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm10, xmm10, xmm9
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm9, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm9, xmm14, xmm9
    vpxor        xmm6, xmm8, xmm6
    // 42: ss = p.s*q.s
    vpblendd     xmm8, xmm4, xmm5, 204
    vshufps      xmm10, xmm4, xmm5, 78
    vpxor        xmm8, xmm8, xmm10
    vpblendd     xmm10, xmm1, xmm3, 204
    vshufps      xmm11, xmm1, xmm3, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm8, xmm10
    vpxor        xmm12, xmm4, xmm1
    vpxor        xmm14, xmm5, xmm3
    vpclmulqdq   xmm15, xmm4, xmm5, 0
    vmovdqu      [rsp + 704], xmm9                          // spill
    vpclmulqdq   xmm9, xmm1, xmm3, 0
    // 43: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm7, xmm1, xmm7
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm13, xmm3, xmm13
    // 42: ss = p.s*q.s
    vmovdqu      [rsp + 720], xmm7                          // spill
    vpclmulqdq   xmm7, xmm12, xmm14, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        xmm3, xmm15, xmm9
    vpclmulqdq   xmm5, xmm12, xmm14, 17
    vpxor        xmm7, xmm15, xmm7
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm9, xmm10, xmm10, 16
    vpxor        xmm1, xmm4, xmm1
    vpclmulqdq   xmm10, xmm11, xmm11, 16
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm9, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm4, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm1, xmm1, xmm3
    // 44: f = B*xx^2
    vpsrlq       xmm3, xmm6, 32
    vpxor        xmm3, xmm6, xmm3
    vpsllq       xmm5, xmm3, 32
    vpxor        xmm5, xmm5, [rsp + 704]
    vpand        xmm7, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm8, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm5, xmm8, xmm5
    vpand        xmm9, xmm3, [rip + .Lhaswell_gls254_walk_c11]
    vpsrlq       xmm3, xmm3, 4
    vmovdqu      xmm10, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm9, xmm10, xmm9
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c11]
    vpshufb      xmm3, xmm10, xmm3
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm3, xmm5, xmm3
    vpunpcklbw   xmm5, xmm7, xmm3
    vpunpckhbw   xmm3, xmm7, xmm3
    vpxor        xmm5, xmm5, xmm3
    vpunpcklqdq  xmm7, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpsrlq       xmm5, xmm3, 37
    vpsllq       xmm9, xmm7, 27
    vpxor        xmm9, xmm7, xmm9
    vpaddq       xmm11, xmm5, xmm5
    vpsrlq       xmm7, xmm7, 37
    vpxor        xmm9, xmm9, xmm11
    vpsllq       xmm11, xmm3, 27
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm3, xmm3, xmm5
    // 45: e = (u + 1)*xx
    vmovdqu      xmm5, [rsp + 704]                          // reload
    vpunpcklqdq  xmm7, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpxor        xmm5, xmm7, xmm5
    // 43: d = (p.s + p.x)*(q.s + q.x)
    vpblendd     xmm6, xmm0, xmm2, 204
    vshufps      xmm11, xmm0, xmm2, 78
    vpxor        xmm6, xmm6, xmm11
    vmovdqu      xmm11, [rsp + 720]                         // reload
    vpblendd     xmm12, xmm11, xmm13, 204
    vshufps      xmm14, xmm11, xmm13, 78
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm14, xmm6, xmm12
    vpxor        xmm15, xmm0, xmm11
    vpxor        xmm8, xmm2, xmm13
    vpclmulqdq   xmm10, xmm0, xmm2, 0
    vmovdqu      [rsp + 704], xmm3                          // spill
    vpclmulqdq   xmm3, xmm11, xmm13, 0
    vmovdqu      [rsp + 736], xmm7                          // spill
    vpclmulqdq   xmm7, xmm15, xmm8, 0
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpclmulqdq   xmm2, xmm11, xmm13, 17
    vpxor        xmm3, xmm10, xmm3
    vpclmulqdq   xmm8, xmm15, xmm8, 17
    vpxor        xmm7, xmm10, xmm7
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm10, xmm12, xmm12, 16
    vpxor        xmm2, xmm0, xmm2
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpxor        xmm0, xmm0, xmm8
    vpxor        xmm8, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm11
    vpunpcklqdq  xmm10, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpunpcklqdq  xmm2, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm0, xmm0, xmm3
    // 46: x = d + ss
    vpxor        xmm3, xmm2, xmm4
    vpxor        xmm6, xmm0, xmm1
    // 47: z = f + B
    vpxor        xmm7, xmm9, [rip + .Lhaswell_gls254_walk_c10]
    // 48: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm8, xmm5, [rsp + 736]
    vpunpckhqdq  xmm5, xmm5, [rsp + 736]
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm5
    vpblendd     xmm5, xmm2, xmm9, 204
    vshufps      xmm8, xmm2, xmm9, 78
    vpxor        xmm5, xmm5, xmm8
    vpblendd     xmm8, xmm0, [rsp + 704], 204
    vshufps      xmm10, xmm0, [rsp + 704], 78
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm10, xmm5, xmm8
    vpxor        xmm11, xmm2, xmm0
    vpxor        xmm12, xmm9, [rsp + 704]
    vpclmulqdq   xmm13, xmm2, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm9, xmm10, xmm10, 16
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm10, xmm0, [rsp + 704], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 704], 17
    vpxor        xmm8, xmm10, xmm8
    vpxor        xmm0, xmm10, xmm0
    vpclmulqdq   xmm10, xmm11, xmm12, 0
    vpclmulqdq   xmm11, xmm11, xmm12, 17
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm11, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm8
    vpunpckhqdq  xmm0, xmm0, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm5, xmm8, xmm9
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm0, xmm0, xmm5
    vpaddq       xmm5, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm2, xmm1, 37
    vpsllq       xmm8, xmm4, 27
    vpxor        xmm8, xmm4, xmm8
    vpaddq       xmm9, xmm2, xmm2
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm8, xmm8, xmm9
    vpsllq       xmm9, xmm1, 27
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm5, xmm8
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 49: extended.t = x*z
    vpblendd     xmm1, xmm3, xmm7, 204
    vshufps      xmm2, xmm3, xmm7, 78
    vpxor        xmm1, xmm1, xmm2
    vpblendd     xmm2, xmm6, [rsp + 704], 204
    vshufps      xmm5, xmm6, [rsp + 704], 78
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm5, xmm1, xmm2
    vpxor        xmm8, xmm3, xmm6
    vpxor        xmm9, xmm7, [rsp + 704]
    vpclmulqdq   xmm10, xmm3, xmm7, 0
    vpclmulqdq   xmm11, xmm3, xmm7, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm11, xmm10, xmm11
    vpxor        xmm1, xmm10, xmm1
    vpclmulqdq   xmm10, xmm6, [rsp + 704], 0
    vpclmulqdq   xmm12, xmm6, [rsp + 704], 17
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm10, xmm10, xmm12
    vpclmulqdq   xmm12, xmm8, xmm9, 0
    vpclmulqdq   xmm13, xmm8, xmm9, 17
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm12, xmm12, xmm13
    vpunpcklqdq  xmm13, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpunpcklqdq  xmm11, xmm10, xmm2
    vpunpckhqdq  xmm2, xmm10, xmm2
    vpunpcklqdq  xmm10, xmm12, xmm5
    vpunpckhqdq  xmm5, xmm12, xmm5
    vpxor        xmm1, xmm1, xmm11
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm10, xmm10, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm2, xmm2, xmm10
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm5, xmm13, xmm5
    vpxor        xmm1, xmm2, xmm1
    // 50: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm2, [rsp + 608]                          // reload
    vpblendd     xmm10, xmm2, xmm3, 204
    vshufps      xmm11, xmm2, xmm3, 78
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 592]                         // reload
    vpblendd     xmm12, xmm11, xmm6, 204
    vshufps      xmm13, xmm11, xmm6, 78
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm13, xmm10, xmm12
    vpclmulqdq   xmm14, xmm2, xmm3, 0
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpclmulqdq   xmm3, xmm10, xmm10, 16
    vpclmulqdq   xmm10, xmm12, xmm12, 16
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm2, xmm14, xmm2
    vpxor        xmm3, xmm14, xmm3
    vpclmulqdq   xmm13, xmm11, xmm6, 0
    vpclmulqdq   xmm6, xmm11, xmm6, 17
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm6, xmm13, xmm6
    vpclmulqdq   xmm11, xmm8, [rsp + 688], 0
    vpclmulqdq   xmm8, xmm8, [rsp + 688], 17
    vpxor        xmm12, xmm11, xmm12
    vpxor        xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm6, xmm10
    vpunpckhqdq  xmm6, xmm6, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm12
    vpunpckhqdq  xmm8, xmm8, xmm12
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm3, xmm6, xmm6
    vpxor        xmm6, xmm10, xmm8
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm2, xmm3, xmm2
    vmovdqu      xmm3, [rsp + 672]                          // reload
    vpblendd     xmm8, xmm3, xmm7, 204
    vshufps      xmm10, xmm3, xmm7, 78
    vpxor        xmm8, xmm8, xmm10
    vmovdqu      xmm10, [rsp + 576]                         // reload
    vpblendd     xmm11, xmm10, [rsp + 704], 204
    vshufps      xmm12, xmm10, [rsp + 704], 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm8, xmm11
    vpclmulqdq   xmm13, xmm3, xmm7, 0
    vpclmulqdq   xmm7, xmm10, xmm7, 16
    vpclmulqdq   xmm14, xmm8, [rsp + 656], 1
    vpclmulqdq   xmm3, xmm3, [rsp + 704], 1
    vpclmulqdq   xmm10, xmm10, [rsp + 704], 17
    vpxor        xmm7, xmm13, xmm7
    vpclmulqdq   xmm15, xmm11, [rsp + 656], 17
    vpxor        xmm13, xmm13, xmm14
    vpclmulqdq   xmm8, xmm8, xmm9, 0
    vpclmulqdq   xmm9, xmm11, xmm9, 16
    vpxor        xmm10, xmm3, xmm10
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm3, xmm3, xmm15
    vpxor        xmm9, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm7, xmm13
    vpunpckhqdq  xmm7, xmm7, xmm13
    vpunpcklqdq  xmm12, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpunpcklqdq  xmm10, xmm9, xmm8
    vpunpckhqdq  xmm8, xmm9, xmm8
    vpxor        xmm7, xmm7, xmm12
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm9, xmm10, xmm8
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm3, xmm3, xmm9
    vpaddq       xmm8, xmm7, xmm7
    vpsrlq       xmm7, xmm7, 63
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm3, xmm3, xmm7
    vinserti128  ymm6, ymm6, xmm8, 1
    vinserti128  ymm2, ymm2, xmm3, 1
    vpsrlq       ymm3, ymm2, 32
    vpxor        ymm2, ymm2, ymm3
    vpsllq       ymm3, ymm2, 32
    vpxor        ymm3, ymm6, ymm3
    vpand        ymm6, ymm3, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm3, ymm3, 4
    vmovdqu      ymm7, [rip + .Lhaswell_gls254_walk_c16]
    vpshufb      ymm6, ymm7, ymm6
    vpand        ymm3, ymm3, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm3, ymm7, ymm3
    vpand        ymm8, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm9, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm2, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm2, ymm9, ymm2
    vpxor        ymm6, ymm6, ymm8
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm8, [rsp + 640]                          // reload
    vpxor        xmm10, xmm8, [rsp + 624]
    vpxor        ymm2, ymm3, ymm2                           // 50
    vmovdqu      xmm3, [rsp + 560]                          // reload
    vpxor        xmm11, xmm3, [rsp + 544]
    // 50: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpcklbw   ymm12, ymm6, ymm2
    vpunpckhbw   ymm2, ymm6, ymm2
    vpxor        ymm6, ymm12, ymm2
    vpunpcklqdq  ymm12, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpsrlq       ymm6, ymm2, 37
    vpsllq       ymm13, ymm12, 27
    vpxor        ymm13, ymm12, ymm13
    vpaddq       ymm14, ymm6, ymm6
    vpsrlq       ymm12, ymm12, 37
    vpxor        ymm13, ymm13, ymm14
    vpsllq       ymm14, ymm2, 27
    vpxor        ymm6, ymm12, ymm6
    vpxor        ymm2, ymm2, ymm14
    vpxor        ymm2, ymm2, ymm6
    vextracti128 xmm6, ymm13, 1
    vextracti128 xmm12, ymm2, 1
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm14, xmm4, xmm5
    vpxor        xmm15, xmm0, xmm1
    vpblendd     xmm7, xmm8, xmm4, 204
    vshufps      xmm9, xmm8, xmm4, 78
    vpxor        xmm7, xmm7, xmm9
    vpblendd     xmm9, xmm3, xmm0, 204
    vmovdqu      [rsp + 576], ymm2                          // spill
    vshufps      xmm2, xmm3, xmm0, 78
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm9, xmm7, xmm2
    vmovdqu      [rsp + 608], xmm12                         // spill
    vpxor        xmm12, xmm8, xmm3
    vmovdqu      [rsp + 672], ymm13                         // spill
    vpxor        xmm13, xmm4, xmm0
    vmovdqu      [rsp + 656], xmm6                          // spill
    vpclmulqdq   xmm6, xmm8, xmm4, 0
    vpclmulqdq   xmm4, xmm8, xmm4, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm3, xmm0, 0
    vpclmulqdq   xmm0, xmm3, xmm0, 17
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm0, xmm7, xmm0
    vpclmulqdq   xmm3, xmm12, xmm13, 0
    vpclmulqdq   xmm7, xmm12, xmm13, 17
    vpxor        xmm8, xmm3, xmm8
    vpxor        xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpblendd     xmm3, xmm10, xmm14, 204
    vshufps      xmm4, xmm10, xmm14, 78
    vpxor        xmm3, xmm3, xmm4
    vpblendd     xmm4, xmm11, xmm15, 204
    vshufps      xmm6, xmm11, xmm15, 78
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm3, xmm4
    vpxor        xmm7, xmm10, xmm11
    vpxor        xmm8, xmm14, xmm15
    vpclmulqdq   xmm9, xmm10, xmm14, 0
    vpclmulqdq   xmm10, xmm10, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm10, xmm9, xmm10
    vpxor        xmm3, xmm9, xmm3
    vpclmulqdq   xmm9, xmm11, xmm15, 0
    vpclmulqdq   xmm11, xmm11, xmm15, 17
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm9, xmm9, xmm11
    vpclmulqdq   xmm11, xmm7, xmm8, 0
    vpclmulqdq   xmm7, xmm7, xmm8, 17
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm7, xmm11, xmm7
    vpunpcklqdq  xmm8, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpunpcklqdq  xmm10, xmm9, xmm4
    vpunpckhqdq  xmm4, xmm9, xmm4
    vpunpcklqdq  xmm9, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm7, xmm6
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm7, xmm9, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm6, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rsp + 624]                          // reload
    vpblendd     xmm7, xmm4, xmm5, 204
    vshufps      xmm8, xmm4, xmm5, 78
    vpxor        xmm7, xmm7, xmm8
    vmovdqu      xmm8, [rsp + 544]                          // reload
    vpblendd     xmm9, xmm8, xmm1, 204
    vshufps      xmm10, xmm8, xmm1, 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm7, xmm9
    vpxor        xmm11, xmm4, xmm8
    vpxor        xmm12, xmm5, xmm1
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm7, xmm7, 16
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpclmulqdq   xmm9, xmm10, xmm10, 16
    vpxor        xmm4, xmm13, xmm4
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm10, xmm8, xmm1, 0
    vpclmulqdq   xmm1, xmm8, xmm1, 17
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm1, xmm10, xmm1
    vpclmulqdq   xmm8, xmm11, xmm12, 0
    vpclmulqdq   xmm10, xmm11, xmm12, 17
    vpxor        xmm9, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  xmm5, xmm1, xmm7
    vpunpckhqdq  xmm1, xmm1, xmm7
    vpunpcklqdq  xmm7, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm5, xmm7, xmm8
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm1, xmm1, xmm4
    // 52: x = d + ss
    vpxor        xmm4, xmm6, xmm2
    vpxor        xmm7, xmm3, xmm0
    // 53: z = f + g
    vmovdqu      ymm8, [rsp + 672]                          // reload
    vpxor        xmm9, xmm8, [rsp + 656]
    vmovdqu      ymm10, [rsp + 576]                         // reload
    vpxor        xmm11, xmm10, [rsp + 608]
    // 54: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpxor        xmm1, xmm12, xmm1
    // 55: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm5, xmm1, xmm12
    vpunpckhqdq  xmm1, xmm1, xmm12
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm1, xmm3, xmm1
    vpblendd     xmm3, xmm2, [rsp + 656], 204
    vshufps      xmm6, xmm2, [rsp + 656], 78
    vpxor        xmm3, xmm3, xmm6
    vpblendd     xmm6, xmm0, [rsp + 608], 204
    vshufps      xmm12, xmm0, [rsp + 608], 78
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm12, xmm3, xmm6
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [rsp + 656]                         // reload
    vpxor        xmm15, xmm14, [rsp + 608]
    vmovdqu      [rsp + 544], xmm7                          // spill
    vpclmulqdq   xmm7, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm7, xmm0, [rsp + 608], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 608], 17
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm0, xmm7, xmm0
    vpclmulqdq   xmm7, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm13
    vpblendd     xmm13, xmm5, xmm8, 204
    vshufps      xmm14, xmm5, xmm8, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendd     xmm14, xmm1, xmm10, 204
    vshufps      xmm15, xmm1, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 560], xmm11                         // spill
    vpxor        xmm11, xmm5, xmm1
    vmovdqu      [rsp + 608], xmm4                          // spill
    vpxor        xmm4, xmm8, xmm10
    vmovdqu      [rsp + 624], xmm9                          // spill
    vpclmulqdq   xmm9, xmm5, xmm8, 0
    vpclmulqdq   xmm5, xmm5, xmm8, 17
    vpclmulqdq   xmm8, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm15, 16
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm5, xmm9, xmm8
    vpclmulqdq   xmm8, xmm1, xmm10, 0
    vpxor        xmm3, xmm3, xmm5
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpxor        xmm5, xmm8, xmm13
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm1, xmm8, xmm1
    vpclmulqdq   xmm6, xmm11, xmm4, 0
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm11, xmm4, 17
    vpxor        xmm4, xmm6, xmm14
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm1, xmm6, xmm1
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm5
    vpxor        xmm1, xmm7, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm5
    vmovdqu      xmm5, [rsp + 608]                          // reload
    vpblendd     xmm7, xmm5, [rsp + 624], 204
    vpxor        xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vshufps      xmm4, xmm5, [rsp + 624], 78
    vmovdqu      xmm8, [rsp + 544]                          // reload
    vpblendd     xmm9, xmm8, [rsp + 560], 204
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm7, xmm4
    vpaddq       xmm4, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm0, xmm0, xmm1
    vshufps      xmm1, xmm8, [rsp + 560], 78
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm5, xmm8
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm9, xmm1
    vmovdqu      xmm2, [rsp + 624]                          // reload
    vpxor        xmm7, xmm2, [rsp + 560]
    vpclmulqdq   xmm9, xmm5, xmm2, 0
    vpxor        xmm10, xmm3, xmm1
    vpclmulqdq   xmm11, xmm5, xmm2, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm11, xmm9, xmm11
    vpxor        xmm3, xmm9, xmm3
    vpclmulqdq   xmm9, xmm8, [rsp + 560], 0
    vpclmulqdq   xmm12, xmm8, [rsp + 560], 17
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm9, xmm9, xmm12
    vpclmulqdq   xmm12, xmm6, xmm7, 0
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpxor        xmm7, xmm12, xmm10
    vpxor        xmm6, xmm12, xmm6
    vpunpcklqdq  xmm10, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpunpcklqdq  xmm11, xmm9, xmm1
    vpunpckhqdq  xmm1, xmm9, xmm1
    vpunpcklqdq  xmm9, xmm6, xmm7
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpxor        xmm3, xmm3, xmm11
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm7, xmm5, xmm8
    vpxor        xmm9, xmm9, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm1, xmm10, xmm1
    vpunpckhqdq  xmm6, xmm5, xmm8
    vpunpcklqdq  xmm5, xmm4, xmm0
    vpaddq       xmm8, xmm3, xmm3
    vpxor        xmm1, xmm1, xmm9
    vpsrlq       xmm3, xmm3, 63
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm4, xmm10, xmm8
    vpunpcklqdq  xmm8, xmm2, [rsp + 560]
    vpxor        xmm1, xmm1, xmm3
    vpunpckhqdq  xmm2, xmm2, [rsp + 560]
    vpunpcklqdq  xmm3, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vmovdqu      xmm4, xmm7
    vmovdqu      xmm7, xmm5
    vmovdqu      xmm5, [rsp + 528]                          // reload
    vmovdqu      xmm9, [rsp + 512]                          // reload
    vmovdqu      [rsp + 544], xmm8                          // spill
    vmovdqu      xmm8, xmm3
    vmovdqu      xmm3, [rsp + 544]                          // reload
    vmovdqu      [rsp + 560], xmm2                          // spill
    vmovdqu      xmm2, xmm1
    vmovdqu      xmm1, [rsp + 560]                          // reload
    dec          rax
    jnz          22b
    // 56: store r
    vmovdqu      [rdi], xmm4
    // 57: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    add          rdx, 32
    // 56: store r
    vmovdqu      [rdi + 16], xmm6
    vmovdqu      [rdi + 32], xmm7
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm3
    vmovdqu      [rdi + 80], xmm1
    vmovdqu      [rdi + 96], xmm8
    vmovdqu      [rdi + 112], xmm2
    mov          rdi, rax
    dec          rcx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 832]
    vmovaps      xmm7, [rsp + 848]
    vmovaps      xmm8, [rsp + 864]
    vmovaps      xmm9, [rsp + 880]
    vmovaps      xmm10, [rsp + 896]
    vmovaps      xmm11, [rsp + 912]
    vmovaps      xmm12, [rsp + 928]
    vmovaps      xmm13, [rsp + 944]
    vmovaps      xmm14, [rsp + 960]
    vmovaps      xmm15, [rsp + 976]
    add          rsp, 1000
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 824
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_walk, %function
    .size gharial_haswell_gls254_walk, . - gharial_haswell_gls254_walk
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
.Lhaswell_gls254_walk_c2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_gls254_walk_c3:
    .quad 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lhaswell_gls254_walk_c4:
    .quad 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    .balign 32
.Lhaswell_gls254_walk_c5:
    .quad 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    .balign 32
.Lhaswell_gls254_walk_c6:
    .quad 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    .balign 32
.Lhaswell_gls254_walk_c7:
    .quad 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    .balign 32
.Lhaswell_gls254_walk_c8:
    .quad 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    .balign 32
.Lhaswell_gls254_walk_c9:
    .quad 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    .balign 32
.Lhaswell_gls254_walk_c15:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lhaswell_gls254_walk_c17:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lhaswell_gls254_walk_c16:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Lhaswell_gls254_walk_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_walk_c10:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_walk_c11:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_walk_c12:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_walk_c13:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_walk_c14:
    .quad 0x0000000000000000, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
