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
// Cost     2277 instructions (234 vpclmulqdq) with loops counted once, 16 vector registers, 904
//          bytes of stack, 464 bytes of constants
//
// Generated from generator/curves/gls254/windows.py. Edit that file and run `make generate`.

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
    sub          rsp, 1080
    .seh_stackalloc 1080
    vmovaps      [rsp + 912], xmm6
    .seh_savexmm xmm6, 912
    vmovaps      [rsp + 928], xmm7
    .seh_savexmm xmm7, 928
    vmovaps      [rsp + 944], xmm8
    .seh_savexmm xmm8, 944
    vmovaps      [rsp + 960], xmm9
    .seh_savexmm xmm9, 960
    vmovaps      [rsp + 976], xmm10
    .seh_savexmm xmm10, 976
    vmovaps      [rsp + 992], xmm11
    .seh_savexmm xmm11, 992
    vmovaps      [rsp + 1008], xmm12
    .seh_savexmm xmm12, 1008
    vmovaps      [rsp + 1024], xmm13
    .seh_savexmm xmm13, 1024
    vmovaps      [rsp + 1040], xmm14
    .seh_savexmm xmm14, 1040
    vmovaps      [rsp + 1056], xmm15
    .seh_savexmm xmm15, 1056
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 904
    .cfi_def_cfa_offset 912
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r10, [rsp + 24]
    and          r10, -32
21:
    // 2: copy the table and the digits to the stack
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
    vmovdqu      [r10 + 544], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 256]
    vmovdqu      [r10 + 560], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 272]
    vmovdqu      [r10 + 576], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 288]
    vmovdqu      [r10 + 592], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 304]
    vmovdqu      [r10 + 608], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 320]
    vmovdqu      [r10 + 624], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 336]
    vmovdqu      [r10 + 640], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 352]
    vmovdqu      [r10 + 656], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 368]
    vmovdqu      [r10 + 672], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 384]
    vmovdqu      [r10 + 688], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 400]
    vmovdqu      [r10 + 704], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 416]
    vmovdqu      [r10 + 720], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 432]
    vmovdqu      [r10 + 736], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 448]
    vmovdqu      [r10 + 752], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 464]
    vmovdqu      [r10 + 768], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 480]
    vmovdqu      [r10 + 784], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 496]
    vmovdqu      [r10 + 800], xmm15                         // spill
    vmovdqu      xmm15, [rdx]
    vmovdqu      [r10 + 816], xmm15                         // spill
    vmovdqu      xmm15, [rdx + 16]
    vmovdqu      [r10], xmm0
    vmovdqu      [r10 + 16], xmm1
    vmovdqu      [r10 + 32], xmm2
    vmovdqu      [r10 + 48], xmm3
    vmovdqu      [r10 + 64], xmm4
    vmovdqu      [r10 + 80], xmm5
    vmovdqu      [r10 + 96], xmm6
    vmovdqu      [r10 + 112], xmm7
    vmovdqu      [r10 + 128], xmm8
    vmovdqu      [r10 + 144], xmm9
    vmovdqu      [r10 + 160], xmm10
    vmovdqu      [r10 + 176], xmm11
    vmovdqu      [r10 + 192], xmm12
    vmovdqu      [r10 + 208], xmm13
    vmovdqu      [r10 + 224], xmm14
    vmovdqu      xmm0, [r10 + 544]                          // reload
    vmovdqu      [r10 + 240], xmm0
    vmovdqu      xmm0, [r10 + 560]                          // reload
    vmovdqu      [r10 + 256], xmm0
    vmovdqu      xmm0, [r10 + 576]                          // reload
    vmovdqu      [r10 + 272], xmm0
    vmovdqu      xmm0, [r10 + 592]                          // reload
    vmovdqu      [r10 + 288], xmm0
    vmovdqu      xmm0, [r10 + 608]                          // reload
    vmovdqu      [r10 + 304], xmm0
    vmovdqu      xmm0, [r10 + 624]                          // reload
    vmovdqu      [r10 + 320], xmm0
    vmovdqu      xmm0, [r10 + 640]                          // reload
    vmovdqu      [r10 + 336], xmm0
    vmovdqu      xmm0, [r10 + 656]                          // reload
    vmovdqu      [r10 + 352], xmm0
    vmovdqu      xmm0, [r10 + 672]                          // reload
    vmovdqu      [r10 + 368], xmm0
    vmovdqu      xmm0, [r10 + 688]                          // reload
    vmovdqu      [r10 + 384], xmm0
    vmovdqu      xmm0, [r10 + 704]                          // reload
    vmovdqu      [r10 + 400], xmm0
    vmovdqu      xmm0, [r10 + 720]                          // reload
    vmovdqu      [r10 + 416], xmm0
    vmovdqu      xmm0, [r10 + 736]                          // reload
    vmovdqu      [r10 + 432], xmm0
    vmovdqu      xmm0, [r10 + 752]                          // reload
    vmovdqu      [r10 + 448], xmm0
    vmovdqu      xmm0, [r10 + 768]                          // reload
    vmovdqu      [r10 + 464], xmm0
    vmovdqu      xmm0, [r10 + 784]                          // reload
    vmovdqu      [r10 + 480], xmm0
    vmovdqu      xmm0, [r10 + 800]                          // reload
    vmovdqu      [r10 + 496], xmm0
    vmovdqu      xmm0, [r10 + 816]                          // reload
    vmovdqu      [r10 + 512], xmm0
    vmovdqu      [r10 + 528], xmm15
    // 3: the top digit
    vpshufd      xmm0, [r10 + 512], 255
    // 4: the top digit
    vpshufd      xmm1, [r10 + 528], 255
    // 5: move the other digits up
    vmovdqu      xmm2, [r10 + 512]
    vpsllq       xmm3, xmm2, 4
    vpsrlq       xmm2, xmm2, 60
    vpxor        xmm0, xmm0, [rip + .Lhaswell_gls254_walk_c0] // 3
    vpxor        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c0] // 4
    // 6: move the other digits up
    vmovdqu      xmm4, [r10 + 528]
    vpsllq       xmm5, xmm4, 4
    vmovdqu      xmm6, [rip + .Lhaswell_gls254_walk_c1]     // 5
    vpunpcklqdq  xmm2, xmm6, xmm2                           // 5
    vpsrad       xmm0, xmm0, 28                             // 3
    vpsrad       xmm1, xmm1, 28                             // 4
    vpsrlq       xmm4, xmm4, 60
    vpor         xmm2, xmm3, xmm2                           // 5
    // 7: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm3, xmm0
    vpabsd       xmm7, xmm1
    vpunpcklqdq  xmm4, xmm6, xmm4                           // 6
    vpaddd       xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c2]
    vpaddd       xmm7, xmm7, [rip + .Lhaswell_gls254_walk_c2]
    vpor         xmm4, xmm5, xmm4                           // 6
    vinserti128  ymm5, ymm3, xmm3, 1
    vinserti128  ymm8, ymm7, xmm7, 1
    vpcmpeqd     ymm9, ymm5, [rip + .Lhaswell_gls254_walk_c3]
    vpcmpeqd     ymm10, ymm8, [rip + .Lhaswell_gls254_walk_c3]
    vpcmpeqd     ymm11, ymm5, [rip + .Lhaswell_gls254_walk_c4]
    vmovdqu      ymm12, [r10]
    vpand        ymm13, ymm12, ymm9
    vpand        ymm12, ymm12, ymm10
    vmovdqu      ymm14, [r10 + 32]
    vpand        ymm9, ymm14, ymm9
    vpand        ymm10, ymm14, ymm10
    vmovdqu      ymm14, [r10 + 64]
    vpand        ymm15, ymm14, ymm11
    vpxor        ymm13, ymm13, ymm15
    vpcmpeqd     ymm15, ymm8, [rip + .Lhaswell_gls254_walk_c4]
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm12, ymm12, ymm14
    vmovdqu      ymm14, [r10 + 96]
    vpand        ymm11, ymm14, ymm11
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm14
    vpcmpeqd     ymm11, ymm5, [rip + .Lhaswell_gls254_walk_c5]
    // 8: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm3, xmm3, 31
    vmovdqu      ymm14, [r10 + 128]                         // 7
    vpand        ymm15, ymm14, ymm11                        // 7
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c11]
    vpsrad       xmm0, xmm0, 31
    // 7: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm13, ymm13, ymm15
    vpcmpeqd     ymm15, ymm8, [rip + .Lhaswell_gls254_walk_c5]
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm12, ymm12, ymm14
    vmovdqu      ymm14, [r10 + 160]
    vpand        ymm11, ymm14, ymm11
    vpand        ymm14, ymm14, ymm15
    vpsrad       xmm7, xmm7, 31                             // 8
    vpsrad       xmm1, xmm1, 31                             // 8
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm14
    vpcmpeqd     ymm11, ymm5, [rip + .Lhaswell_gls254_walk_c6]
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_walk_c11] // 8
    vmovdqu      ymm14, [r10 + 192]
    vpand        ymm15, ymm14, ymm11
    vpxor        ymm13, ymm13, ymm15
    vpcmpeqd     ymm15, ymm8, [rip + .Lhaswell_gls254_walk_c6]
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm12, ymm12, ymm14
    vmovdqu      ymm14, [r10 + 224]
    vpand        ymm11, ymm14, ymm11
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm14
    vpcmpeqd     ymm11, ymm5, [rip + .Lhaswell_gls254_walk_c7]
    vmovdqu      ymm14, [r10 + 256]
    vpand        ymm15, ymm14, ymm11
    vpxor        ymm13, ymm13, ymm15
    vpcmpeqd     ymm15, ymm8, [rip + .Lhaswell_gls254_walk_c7]
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm12, ymm12, ymm14
    vmovdqu      ymm14, [r10 + 288]
    vpand        ymm11, ymm14, ymm11
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm14
    vpcmpeqd     ymm11, ymm5, [rip + .Lhaswell_gls254_walk_c8]
    vmovdqu      ymm14, [r10 + 320]
    vpand        ymm15, ymm14, ymm11
    vpxor        ymm13, ymm13, ymm15
    vpcmpeqd     ymm15, ymm8, [rip + .Lhaswell_gls254_walk_c8]
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm12, ymm12, ymm14
    vmovdqu      ymm14, [r10 + 352]
    vpand        ymm11, ymm14, ymm11
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm14
    vpcmpeqd     ymm11, ymm5, [rip + .Lhaswell_gls254_walk_c9]
    vpcmpeqd     ymm5, ymm5, [rip + .Lhaswell_gls254_walk_c10]
    vmovdqu      ymm14, [r10 + 384]
    vpand        ymm15, ymm14, ymm11
    vpxor        ymm13, ymm13, ymm15
    vpcmpeqd     ymm15, ymm8, [rip + .Lhaswell_gls254_walk_c9]
    vpcmpeqd     ymm8, ymm8, [rip + .Lhaswell_gls254_walk_c10]
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm12, ymm12, ymm14
    vmovdqu      ymm14, [r10 + 416]
    vpand        ymm11, ymm14, ymm11
    vpand        ymm14, ymm14, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm14
    vmovdqu      ymm11, [r10 + 448]
    vpand        ymm14, ymm11, ymm5
    vpand        ymm11, ymm11, ymm8
    vmovdqu      ymm15, [r10 + 480]
    // 9: keep the other digits
    vmovdqu      [r10 + 512], xmm2
    // 7: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpand        ymm2, ymm15, ymm5
    vpxor        ymm5, ymm13, ymm14
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm8, ymm15, ymm8
    vpxor        ymm2, ymm9, ymm2
    vextracti128 xmm9, ymm5, 1
    vmovdqu      [r10 + 528], xmm4                          // 9
    vpxor        ymm4, ymm10, ymm8
    vextracti128 xmm8, ymm2, 1
    vextracti128 xmm10, ymm11, 1
    vpxor        xmm2, xmm2, xmm3                           // 8
    vextracti128 xmm3, ymm4, 1
    // 8: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpand        xmm12, xmm5, xmm0
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm2, xmm2, xmm12
    vpand        xmm0, xmm9, xmm0
    vpand        xmm7, xmm11, xmm1
    vpxor        xmm0, xmm8, xmm0
    vpand        xmm1, xmm10, xmm1
    vpxor        xmm4, xmm4, xmm7
    // 10: x = conj(p.x)
    vpxor        xmm7, xmm11, xmm10
    // 11: xx = p.x*q.x
    vpblendd     xmm8, xmm9, xmm10, 204
    vpxor        xmm1, xmm3, xmm1                           // 8
    vshufps      xmm3, xmm9, xmm10, 78
    // 12: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm11, xmm7, xmm10
    vpxor        xmm4, xmm4, xmm1
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm3, xmm8, xmm3                           // 11
    vpblendd     xmm8, xmm5, xmm7, 204                      // 11
    vpxor        xmm4, xmm4, xmm11
    // 11: xx = p.x*q.x
    vshufps      xmm12, xmm5, xmm7, 78
    vpxor        xmm8, xmm8, xmm12
    vpxor        xmm12, xmm8, xmm3
    vpxor        xmm13, xmm5, xmm9
    vpclmulqdq   xmm14, xmm5, xmm7, 0
    vpclmulqdq   xmm15, xmm9, xmm10, 0
    vpclmulqdq   xmm6, xmm13, xmm11, 0
    vpclmulqdq   xmm11, xmm13, xmm11, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm13, xmm14, xmm15
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm6, xmm14, xmm6
    vpclmulqdq   xmm14, xmm5, xmm7, 17
    vpclmulqdq   xmm15, xmm9, xmm10, 17
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm3, xmm8, xmm3
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm8, xmm8, xmm12
    vpunpcklqdq  xmm12, xmm13, xmm6
    vpunpckhqdq  xmm6, xmm13, xmm6
    vpunpcklqdq  xmm13, xmm14, xmm11
    vpunpckhqdq  xmm11, xmm14, xmm11
    vpunpcklqdq  xmm14, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpxor        xmm6, xmm6, xmm13
    vpaddq       xmm8, xmm11, xmm11
    vpxor        xmm11, xmm14, xmm3
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm6, xmm12, xmm8
    vpxor        xmm6, xmm6, xmm11
    vpaddq       xmm8, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm3, xmm6, xmm3
    // 13: ss = p.s*q.s
    vpblendd     xmm6, xmm2, xmm4, 204
    vshufps      xmm11, xmm2, xmm4, 78
    vpxor        xmm6, xmm6, xmm11
    vpblendd     xmm11, xmm0, xmm1, 204
    vshufps      xmm12, xmm0, xmm1, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm6, xmm11
    vpxor        xmm13, xmm2, xmm0
    vpxor        xmm14, xmm4, xmm1
    vpclmulqdq   xmm15, xmm2, xmm4, 0
    vmovdqu      [r10 + 544], xmm8                          // spill
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm5, xmm2, xmm5
    vpxor        xmm9, xmm0, xmm9
    vpxor        xmm7, xmm4, xmm7
    vpxor        xmm10, xmm1, xmm10
    // 13: ss = p.s*q.s
    vmovdqu      [r10 + 560], xmm9                          // spill
    vpclmulqdq   xmm9, xmm13, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm4, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm15, xmm8
    vpclmulqdq   xmm4, xmm13, xmm14, 17
    vpxor        xmm8, xmm15, xmm9
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm9, xmm11, xmm11, 16
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm6, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpunpcklqdq  xmm9, xmm1, xmm8
    vpunpckhqdq  xmm1, xmm1, xmm8
    vpunpcklqdq  xmm8, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm9, xmm0
    // 15: f = B*xx^2
    vpsrlq       xmm4, xmm3, 32
    vpxor        xmm0, xmm0, xmm2                           // 13
    vpaddq       xmm2, xmm1, xmm1                           // 13
    vpsrlq       xmm1, xmm1, 63                             // 13
    vpxor        xmm4, xmm3, xmm4
    vpxor        xmm2, xmm9, xmm2                           // 13
    vpxor        xmm0, xmm0, xmm1                           // 13
    vpsllq       xmm1, xmm4, 32
    vpand        xmm6, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm4, xmm4, 4
    vpxor        xmm1, xmm1, [r10 + 544]
    vmovdqu      xmm8, [rip + .Lhaswell_gls254_walk_c14]
    vpshufb      xmm6, xmm8, xmm6
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vpand        xmm9, xmm1, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm4, xmm8, xmm4
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm9, xmm11, xmm9
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm1, xmm11, xmm1
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm1, xmm1, xmm4
    // 16: e = (u + 1)*xx
    vmovdqu      xmm4, [r10 + 544]                          // reload
    vpunpcklqdq  xmm9, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpblendd     xmm4, xmm5, xmm7, 204                      // 14
    vpunpcklbw   xmm12, xmm6, xmm1                          // 15
    vpunpckhbw   xmm1, xmm6, xmm1                           // 15
    vpxor        xmm3, xmm9, xmm3
    // 15: f = B*xx^2
    vpxor        xmm6, xmm12, xmm1
    vpunpcklqdq  xmm12, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpsrlq       xmm6, xmm1, 37
    vpsllq       xmm13, xmm12, 27
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm6, xmm6
    vpsrlq       xmm12, xmm12, 37
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm1, 27
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm1, xmm1, xmm14
    vpxor        xmm1, xmm1, xmm6
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vshufps      xmm6, xmm5, xmm7, 78
    vpxor        xmm4, xmm4, xmm6
    vmovdqu      xmm6, [r10 + 560]                          // reload
    vpblendd     xmm12, xmm6, xmm10, 204
    vshufps      xmm14, xmm6, xmm10, 78
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm14, xmm4, xmm12
    vpxor        xmm15, xmm5, xmm6
    vpxor        xmm8, xmm7, xmm10
    vpclmulqdq   xmm11, xmm5, xmm7, 0
    vmovdqu      [r10 + 544], xmm1                          // spill
    vpclmulqdq   xmm1, xmm6, xmm10, 0
    vmovdqu      [r10 + 576], xmm0                          // spill
    vpclmulqdq   xmm0, xmm15, xmm8, 0
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpclmulqdq   xmm6, xmm6, xmm10, 17
    vpxor        xmm1, xmm11, xmm1
    vpclmulqdq   xmm7, xmm15, xmm8, 17
    vpxor        xmm0, xmm11, xmm0
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm8, xmm12, xmm12, 16
    vpxor        xmm6, xmm5, xmm6
    vpclmulqdq   xmm10, xmm14, xmm14, 16
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm7, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm10
    vpunpcklqdq  xmm8, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpunpcklqdq  xmm6, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm5, xmm5
    vpxor        xmm5, xmm6, xmm4
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm1, xmm8, xmm1
    // 17: z = f + B
    vpxor        xmm4, xmm13, [rip + .Lhaswell_gls254_walk_c11]
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm0, xmm1, xmm0
    // 18: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm1, xmm3, xmm9
    vpunpckhqdq  xmm3, xmm3, xmm9
    // 19: x = d + ss
    vpxor        xmm6, xmm5, xmm2
    vpxor        xmm7, xmm0, [r10 + 576]
    // 18: extended.s = (d + e)*f + B*(ss + e)
    vpxor        xmm5, xmm5, xmm1
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm13, [r10 + 544]
    vpblendd     xmm8, xmm5, xmm13, 204
    vshufps      xmm9, xmm5, xmm13, 78
    vpxor        xmm3, xmm3, [r10 + 576]
    vpxor        xmm8, xmm8, xmm9
    vpblendd     xmm9, xmm0, [r10 + 544], 204
    vshufps      xmm10, xmm0, [r10 + 544], 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm8, xmm9
    vpxor        xmm11, xmm5, xmm0
    vpclmulqdq   xmm12, xmm5, xmm13, 0
    vpclmulqdq   xmm5, xmm5, xmm13, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm8, xmm12, xmm8
    vpclmulqdq   xmm12, xmm0, [r10 + 544], 0
    vpclmulqdq   xmm0, xmm0, [r10 + 544], 17
    vpxor        xmm9, xmm12, xmm9
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm12, xmm11, xmm2, 0
    vpclmulqdq   xmm2, xmm11, xmm2, 17
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm2, xmm12, xmm2
    vpunpcklqdq  xmm11, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm0, xmm9
    vpunpckhqdq  xmm0, xmm0, xmm9
    vpunpcklqdq  xmm9, xmm2, xmm10
    vpunpckhqdq  xmm2, xmm2, xmm10
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm8, xmm9, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm0, xmm11, xmm0
    vpsrlq       xmm5, xmm3, 37
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    mov          eax, 31
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm2
    vpsllq       xmm2, xmm1, 27
    vpaddq       xmm9, xmm5, xmm5
    vpxor        xmm2, xmm1, xmm2
    vpsrlq       xmm1, xmm1, 37
    vpxor        xmm2, xmm2, xmm9
    vpsllq       xmm9, xmm3, 27
    vpxor        xmm1, xmm1, xmm5
    // 20: extended.t = x*z
    vpblendd     xmm5, xmm6, xmm4, 204
    vpxor        xmm2, xmm8, xmm2                           // 18
    vpxor        xmm3, xmm3, xmm9                           // 18
    vshufps      xmm8, xmm6, xmm4, 78
    vpblendd     xmm9, xmm7, [r10 + 544], 204
    vpxor        xmm1, xmm3, xmm1                           // 18
    vpxor        xmm3, xmm5, xmm8
    vshufps      xmm5, xmm7, [r10 + 544], 78
    vpxor        xmm8, xmm6, xmm7
    vpxor        xmm0, xmm0, xmm1                           // 18
    vpxor        xmm1, xmm4, [r10 + 544]
    vpxor        xmm5, xmm9, xmm5
    vpclmulqdq   xmm9, xmm6, xmm4, 0
    vpxor        xmm10, xmm3, xmm5
    vpclmulqdq   xmm11, xmm6, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm11, xmm9, xmm11
    vpxor        xmm3, xmm9, xmm3
    vpclmulqdq   xmm9, xmm7, [r10 + 544], 0
    vpclmulqdq   xmm12, xmm7, [r10 + 544], 17
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm9, xmm9, xmm12
    vpclmulqdq   xmm12, xmm8, xmm1, 0
    vpclmulqdq   xmm1, xmm8, xmm1, 17
    vpxor        xmm8, xmm12, xmm10
    vpxor        xmm1, xmm12, xmm1
    vpunpcklqdq  xmm10, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpunpcklqdq  xmm11, xmm9, xmm5
    vpunpckhqdq  xmm5, xmm9, xmm5
    vpunpcklqdq  xmm9, xmm1, xmm8
    vpunpckhqdq  xmm1, xmm1, xmm8
    vpxor        xmm3, xmm3, xmm11
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm8, xmm9, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm10, xmm5
    vpunpcklqdq  xmm5, xmm6, xmm7
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm1, xmm1
    vpxor        xmm3, xmm3, xmm8
    vpsrlq       xmm1, xmm1, 63
    vpunpcklqdq  xmm8, xmm2, xmm0
    vpxor        xmm7, xmm10, xmm7
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm1, xmm3, xmm1
    vpunpcklqdq  xmm2, xmm4, [r10 + 544]
    vpunpckhqdq  xmm3, xmm4, [r10 + 544]
    vpunpcklqdq  xmm4, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
22:
    // 21: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        xmm2, xmm5, xmm2
    // 22: the top digit
    vpshufd      xmm7, [r10 + 512], 255
    vpxor        xmm3, xmm6, xmm3                           // 21
    // 23: y = b_x2 + (p.s + u*p.t)
    vpxor        xmm8, xmm8, xmm1
    vinserti128  ymm2, ymm2, xmm5, 1                        // 21
    vpxor        xmm5, xmm7, [rip + .Lhaswell_gls254_walk_c0] // 22
    vinserti128  ymm3, ymm3, xmm6, 1                        // 21
    // 24: the top digit
    vpshufd      xmm6, [r10 + 528], 255
    // 25: move the other digits up
    vmovdqu      xmm7, [r10 + 512]
    vpsllq       xmm9, xmm7, 4
    vpsrad       xmm5, xmm5, 28                             // 22
    vpunpcklqdq  ymm10, ymm2, ymm3                          // 21
    vpunpckhqdq  ymm2, ymm2, ymm3                           // 21
    vpxor        xmm3, xmm6, [rip + .Lhaswell_gls254_walk_c0] // 24
    vpsrlq       xmm6, xmm7, 60
    vpsrlq       ymm7, ymm2, 32                             // 21
    vpsrad       xmm3, xmm3, 28                             // 24
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_walk_c1]
    vpunpcklqdq  xmm6, xmm11, xmm6
    vpxor        ymm2, ymm2, ymm7                           // 21
    vpor         xmm6, xmm9, xmm6
    // 21: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsllq       ymm7, ymm2, 32
    vpxor        ymm7, ymm10, ymm7
    vpand        ymm9, ymm7, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm7, ymm7, 4
    vmovdqu      ymm10, [rip + .Lhaswell_gls254_walk_c16]
    vpshufb      ymm9, ymm10, ymm9
    vpand        ymm7, ymm7, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm7, ymm10, ymm7
    vpand        ymm12, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm12, ymm13, ymm12
    vpand        ymm2, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm2, ymm13, ymm2
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm2, ymm7, ymm2
    vpunpcklbw   ymm7, ymm9, ymm2
    vpunpckhbw   ymm2, ymm9, ymm2
    // 26: move the other digits up
    vmovdqu      xmm9, [r10 + 528]
    vpsllq       xmm12, xmm9, 4
    vpsrlq       xmm9, xmm9, 60
    vpxor        ymm7, ymm7, ymm2                           // 21
    vpunpcklqdq  xmm9, xmm11, xmm9
    vpunpcklqdq  ymm14, ymm7, ymm2                          // 21
    vpunpckhqdq  ymm2, ymm7, ymm2                           // 21
    vpor         xmm7, xmm12, xmm9
    // 21: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsrlq       ymm9, ymm2, 37
    vpsllq       ymm12, ymm14, 27
    vpxor        ymm12, ymm14, ymm12
    vpaddq       ymm15, ymm9, ymm9
    // 27: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm11, xmm5
    vpsrlq       ymm14, ymm14, 37                           // 21
    vpxor        ymm12, ymm12, ymm15                        // 21
    vpsllq       ymm15, ymm2, 27                            // 21
    vpaddd       xmm11, xmm11, [rip + .Lhaswell_gls254_walk_c2]
    vpxor        ymm9, ymm14, ymm9                          // 21
    vpxor        ymm2, ymm2, ymm15                          // 21
    vpabsd       xmm14, xmm3
    vpxor        ymm2, ymm2, ymm9                           // 21
    vpaddd       xmm9, xmm14, [rip + .Lhaswell_gls254_walk_c2]
    vextracti128 xmm14, ymm12, 1                            // 21
    vextracti128 xmm15, ymm2, 1                             // 21
    vmovdqu      [r10 + 544], xmm7                          // spill
    vinserti128  ymm7, ymm11, xmm11, 1
    vmovdqu      [r10 + 560], xmm6                          // spill
    vpxor        xmm6, xmm4, xmm1                           // 23
    vmovdqu      [r10 + 576], xmm3                          // spill
    vinserti128  ymm3, ymm9, xmm9, 1
    // 23: y = b_x2 + (p.s + u*p.t)
    vpxor        xmm0, xmm0, xmm6
    vpunpcklqdq  xmm6, xmm8, xmm0
    vpunpckhqdq  xmm0, xmm8, xmm0
    vpxor        xmm6, xmm14, xmm6
    vpcmpeqd     ymm8, ymm7, [rip + .Lhaswell_gls254_walk_c3] // 27
    vpxor        xmm0, xmm15, xmm0
    // 28: z, x = p.t^2, d^2
    vpunpcklqdq  xmm14, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vmovdqu      ymm4, [r10]                                // 27
    vpand        ymm15, ymm4, ymm8                          // 27
    vmovdqu      [r10 + 592], xmm9                          // spill
    vinserti128  ymm9, ymm14, xmm12, 1
    vmovdqu      [r10 + 608], xmm5                          // spill
    vpcmpeqd     ymm5, ymm3, [rip + .Lhaswell_gls254_walk_c3] // 27
    vmovdqu      [r10 + 624], xmm11                         // spill
    vinserti128  ymm11, ymm1, xmm2, 1
    // 29: pair y with x, and y + d + T with z
    vpxor        xmm12, xmm6, xmm12
    vpxor        xmm2, xmm0, xmm2
    vpand        ymm4, ymm4, ymm5                           // 27
    vmovdqu      [r10 + 640], xmm0                          // spill
    vpsrlq       ymm0, ymm11, 32                            // 28
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm1, xmm2, xmm1
    vpxor        ymm0, ymm11, ymm0                          // 28
    vpsllq       ymm2, ymm0, 32                             // 28
    vpxor        ymm2, ymm9, ymm2                           // 28
    vmovdqu      ymm9, [r10 + 32]                           // 27
    vpand        ymm8, ymm9, ymm8                           // 27
    vpand        ymm5, ymm9, ymm5                           // 27
    // 28: z, x = p.t^2, d^2
    vpand        ymm9, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm2, ymm2, 4
    vpshufb      ymm9, ymm10, ymm9
    vpand        ymm2, ymm2, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm2, ymm10, ymm2
    vpand        ymm11, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpcmpeqd     ymm14, ymm7, [rip + .Lhaswell_gls254_walk_c4] // 27
    vpsrlq       ymm0, ymm0, 4
    vpshufb      ymm11, ymm13, ymm11
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vmovdqu      ymm10, [r10 + 64]                          // 27
    vmovdqu      [r10 + 672], ymm7                          // spill
    vpand        ymm7, ymm10, ymm14                         // 27
    vpshufb      ymm0, ymm13, ymm0
    vpxor        ymm7, ymm15, ymm7                          // 27
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm0, ymm2, ymm0
    vpcmpeqd     ymm2, ymm3, [rip + .Lhaswell_gls254_walk_c4] // 27
    vpunpcklbw   ymm11, ymm9, ymm0
    vpunpckhbw   ymm0, ymm9, ymm0
    vpand        ymm9, ymm10, ymm2                          // 27
    vpxor        ymm10, ymm11, ymm0
    vpxor        ymm4, ymm4, ymm9                           // 27
    vextracti128 xmm9, ymm10, 1
    vextracti128 xmm11, ymm0, 1
    // 27: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      ymm15, [r10 + 96]
    vpand        ymm14, ymm15, ymm14
    vpand        ymm2, ymm15, ymm2
    vpxor        ymm8, ymm8, ymm14
    // 30: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm14, xmm6, xmm12, 204
    vshufps      xmm15, xmm6, xmm12, 78
    vpxor        ymm2, ymm5, ymm2                           // 27
    vpxor        xmm5, xmm14, xmm15
    vmovdqu      xmm14, [r10 + 640]                         // reload
    vpblendd     xmm15, xmm14, xmm1, 204
    vshufps      xmm13, xmm14, xmm1, 78
    vpxor        xmm13, xmm15, xmm13
    vpxor        xmm15, xmm5, xmm13
    vmovdqu      [r10 + 704], ymm0                          // spill
    vpxor        xmm0, xmm6, xmm14
    // 27: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r10 + 656], xmm11                         // spill
    vmovdqu      ymm11, [r10 + 672]                         // reload
    vmovdqu      [r10 + 736], ymm10                         // spill
    vpcmpeqd     ymm10, ymm11, [rip + .Lhaswell_gls254_walk_c5]
    vpxor        xmm11, xmm12, xmm1                         // 30
    vmovdqu      [r10 + 768], xmm9                          // spill
    vpclmulqdq   xmm9, xmm6, xmm12, 0                       // 30
    vmovdqu      [r10 + 800], ymm2                          // spill
    vmovdqu      ymm2, [r10 + 128]
    vmovdqu      [r10 + 832], ymm8                          // spill
    vpand        ymm8, ymm2, ymm10
    vpclmulqdq   xmm6, xmm6, xmm12, 17                      // 30
    vpxor        ymm7, ymm7, ymm8
    // 30: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm8, xmm13, xmm13, 16
    vpclmulqdq   xmm12, xmm15, xmm15, 16
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm5, xmm9, xmm5
    vpcmpeqd     ymm9, ymm3, [rip + .Lhaswell_gls254_walk_c5] // 27
    vpclmulqdq   xmm13, xmm14, xmm1, 0
    vpand        ymm2, ymm2, ymm9                           // 27
    vpclmulqdq   xmm1, xmm14, xmm1, 17
    vpxor        ymm2, ymm4, ymm2                           // 27
    vpxor        xmm4, xmm13, xmm8
    vpxor        xmm1, xmm13, xmm1
    vpclmulqdq   xmm8, xmm0, xmm11, 0
    vpclmulqdq   xmm0, xmm0, xmm11, 17
    // 27: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      ymm11, [r10 + 160]
    vpand        ymm10, ymm11, ymm10
    vpand        ymm9, ymm11, ymm9
    vpxor        ymm10, ymm10, [r10 + 832]
    vpxor        ymm9, ymm9, [r10 + 800]
    // 30: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm11, xmm8, xmm12
    vpxor        xmm0, xmm8, xmm0
    vpunpcklqdq  xmm8, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpunpcklqdq  xmm6, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm0, xmm11
    vpunpckhqdq  xmm0, xmm0, xmm11
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      ymm6, [r10 + 672]                          // reload
    vpcmpeqd     ymm11, ymm6, [rip + .Lhaswell_gls254_walk_c6] // 27
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm4, xmm4, xmm0
    vpxor        xmm0, xmm5, xmm0
    vmovdqu      ymm5, [r10 + 192]                          // 27
    vpand        ymm12, ymm5, ymm11                         // 27
    vpxor        xmm1, xmm8, xmm1
    vpxor        ymm7, ymm7, ymm12                          // 27
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm4, xmm0, xmm0
    vpcmpeqd     ymm12, ymm3, [rip + .Lhaswell_gls254_walk_c6] // 27
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm4, xmm8, xmm4
    vpand        ymm5, ymm5, ymm12                          // 27
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      xmm1, [r10 + 768]                          // reload
    vpblendd     xmm8, xmm1, [r10 + 736], 204
    vpxor        ymm2, ymm2, ymm5                           // 27
    vshufps      xmm5, xmm1, [r10 + 736], 78
    vpxor        xmm5, xmm8, xmm5
    vmovdqu      xmm8, [r10 + 656]                          // reload
    vpblendd     xmm13, xmm8, [r10 + 704], 204
    vshufps      xmm14, xmm8, [r10 + 704], 78
    vmovdqu      ymm15, [r10 + 224]                         // 27
    vpand        ymm11, ymm15, ymm11                        // 27
    vpand        ymm12, ymm15, ymm12                        // 27
    vpxor        xmm13, xmm13, xmm14
    vpxor        ymm10, ymm10, ymm11                        // 27
    vpxor        ymm9, ymm9, ymm12                          // 27
    vpxor        xmm11, xmm5, xmm13
    vpxor        xmm12, xmm1, xmm8
    vmovdqu      ymm14, [r10 + 736]                         // reload
    vpxor        xmm15, xmm14, [r10 + 704]
    vmovdqu      [r10 + 640], xmm0                          // spill
    vpclmulqdq   xmm0, xmm1, xmm14, 0
    vmovdqu      [r10 + 784], xmm4                          // spill
    vpclmulqdq   xmm4, xmm8, [r10 + 704], 0
    vmovdqu      [r10 + 800], ymm9                          // spill
    vpclmulqdq   xmm9, xmm12, xmm15, 0
    vpclmulqdq   xmm12, xmm12, xmm15, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vpxor        xmm0, xmm0, xmm9
    vpcmpeqd     ymm9, ymm6, [rip + .Lhaswell_gls254_walk_c7] // 27
    vpclmulqdq   xmm6, xmm1, xmm14, 17
    vpclmulqdq   xmm1, xmm8, [r10 + 704], 17
    vmovdqu      ymm8, [r10 + 256]                          // 27
    vpand        ymm14, ymm8, ymm9                          // 27
    vpxor        ymm7, ymm7, ymm14                          // 27
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm13, xmm5, xmm13
    vpxor        xmm12, xmm6, xmm12
    vpxor        xmm1, xmm6, xmm1
    vpcmpeqd     ymm6, ymm3, [rip + .Lhaswell_gls254_walk_c7] // 27
    vpand        ymm8, ymm8, ymm6                           // 27
    vpxor        xmm5, xmm5, xmm11
    vpxor        ymm2, ymm2, ymm8                           // 27
    vpunpcklqdq  xmm8, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm1, xmm12
    vpunpckhqdq  xmm1, xmm1, xmm12
    vmovdqu      ymm11, [r10 + 288]                         // 27
    vpand        ymm9, ymm11, ymm9                          // 27
    vpunpcklqdq  xmm12, xmm13, xmm5
    vpunpckhqdq  xmm5, xmm13, xmm5
    vpxor        xmm0, xmm0, xmm4
    vpxor        ymm4, ymm10, ymm9                          // 27
    vpand        ymm6, ymm11, ymm6                          // 27
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm5, xmm12, xmm5
    vpxor        ymm6, ymm6, [r10 + 800]                    // 27
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm0, xmm0
    vmovdqu      ymm9, [r10 + 672]                          // reload
    vpcmpeqd     ymm10, ymm9, [rip + .Lhaswell_gls254_walk_c8] // 27
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm5, xmm8, xmm5
    vmovdqu      ymm8, [r10 + 320]                          // 27
    vpand        ymm11, ymm8, ymm10                         // 27
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      ymm1, [r10 + 736]                          // reload
    vpunpcklqdq  xmm12, xmm1, [r10 + 704]
    vpunpckhqdq  xmm1, xmm1, [r10 + 704]
    vpxor        ymm7, ymm7, ymm11                          // 27
    vpsrlq       xmm11, xmm1, 10
    vpcmpeqd     ymm13, ymm3, [rip + .Lhaswell_gls254_walk_c8] // 27
    vpsllq       xmm14, xmm12, 54
    vpand        ymm8, ymm8, ymm13                          // 27
    vpxor        xmm14, xmm12, xmm14
    vpaddq       xmm9, xmm11, xmm11
    vpxor        ymm2, ymm2, ymm8                           // 27
    vpxor        xmm8, xmm14, xmm9
    vpsllq       xmm9, xmm1, 54
    vpxor        xmm9, xmm1, xmm9
    vpsrlq       xmm14, xmm12, 10
    vpxor        xmm11, xmm14, xmm11
    vmovdqu      ymm14, [r10 + 352]                         // 27
    vpand        ymm10, ymm14, ymm10                        // 27
    vpand        ymm13, ymm14, ymm13                        // 27
    vpxor        xmm9, xmm9, xmm11
    vmovdqu      ymm11, [r10 + 704]                         // reload
    vpunpcklqdq  xmm14, xmm11, xmm15
    vpxor        ymm4, ymm4, ymm10                          // 27
    vpunpckhqdq  xmm10, xmm11, xmm15
    vpxor        ymm6, ymm6, ymm13                          // 27
    vpxor        xmm8, xmm8, xmm14
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm8, xmm8, [r10 + 784]
    vpxor        xmm9, xmm9, [r10 + 640]
    // 31: d = (B*z + x)^2
    vpsrlq       xmm10, xmm1, 37
    vpsllq       xmm11, xmm12, 27
    vmovdqu      ymm13, [r10 + 672]                         // reload
    vpcmpeqd     ymm14, ymm13, [rip + .Lhaswell_gls254_walk_c9] // 27
    vpcmpeqd     ymm13, ymm13, [rip + .Lhaswell_gls254_walk_c10] // 27
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm8, ymm8, xmm5, 1
    vpxor        xmm11, xmm12, xmm11                        // 31
    vpaddq       xmm15, xmm10, xmm10                        // 31
    // 27: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r10 + 640], xmm5                          // spill
    vmovdqu      ymm5, [r10 + 384]
    vmovdqu      [r10 + 672], ymm8                          // spill
    vpand        ymm8, ymm5, ymm14
    vpsrlq       xmm12, xmm12, 37                           // 31
    vinserti128  ymm9, ymm9, xmm0, 1                        // 32
    vpxor        xmm11, xmm11, xmm15                        // 31
    vpsllq       xmm15, xmm1, 27                            // 31
    vpxor        ymm7, ymm7, ymm8
    vpxor        xmm8, xmm12, xmm10                         // 31
    vpxor        xmm1, xmm1, xmm15                          // 31
    vpcmpeqd     ymm10, ymm3, [rip + .Lhaswell_gls254_walk_c9]
    vpcmpeqd     ymm3, ymm3, [rip + .Lhaswell_gls254_walk_c10]
    // 33: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vmovdqu      xmm12, [r10 + 624]                         // reload
    vpsrad       xmm12, xmm12, 31
    vpxor        xmm1, xmm1, xmm8                           // 31
    vpand        ymm5, ymm5, ymm10                          // 27
    vmovdqu      xmm8, [r10 + 768]                          // reload
    vpunpcklqdq  xmm15, xmm8, [r10 + 656]                   // 31
    vpunpckhqdq  xmm8, xmm8, [r10 + 656]                    // 31
    vpand        xmm12, xmm12, [rip + .Lhaswell_gls254_walk_c11]
    vpxor        ymm2, ymm2, ymm5                           // 27
    vpxor        xmm5, xmm11, xmm15                         // 31
    vpxor        xmm1, xmm1, xmm8                           // 31
    vmovdqu      xmm8, [r10 + 608]                          // reload
    vpsrad       xmm8, xmm8, 31
    vpsrlq       xmm11, xmm1, 32                            // 31
    vpxor        xmm1, xmm1, xmm11                          // 31
    vmovdqu      ymm11, [r10 + 416]                         // 27
    vpand        ymm14, ymm11, ymm14                        // 27
    vpand        ymm10, ymm11, ymm10                        // 27
    vpsllq       xmm11, xmm1, 32                            // 31
    vpxor        ymm4, ymm4, ymm14                          // 27
    vpxor        ymm6, ymm6, ymm10                          // 27
    // 31: d = (B*z + x)^2
    vpxor        xmm5, xmm5, xmm11
    vpand        xmm10, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm10, xmm11, xmm10
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vmovdqu      xmm14, [r10 + 592]                         // reload
    vpsrad       xmm14, xmm14, 31                           // 33
    vpshufb      xmm5, xmm11, xmm5
    vpand        xmm15, xmm1, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm1, xmm1, 4
    vpand        xmm14, xmm14, [rip + .Lhaswell_gls254_walk_c11] // 33
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_walk_c14]
    vpshufb      xmm15, xmm11, xmm15
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c12]
    // 27: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r10 + 592], xmm8                          // spill
    vmovdqu      ymm8, [r10 + 448]
    vmovdqu      [r10 + 608], xmm0                          // spill
    vpand        ymm0, ymm8, ymm13
    vpand        ymm8, ymm8, ymm3
    vmovdqu      [r10 + 624], xmm14                         // spill
    vmovdqu      xmm14, [r10 + 576]                         // reload
    vpsrad       xmm14, xmm14, 31                           // 33
    vpshufb      xmm1, xmm11, xmm1                          // 31
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm2, ymm2, ymm8
    // 31: d = (B*z + x)^2
    vpxor        xmm7, xmm10, xmm15
    vpxor        xmm1, xmm5, xmm1
    vpunpcklbw   xmm5, xmm7, xmm1
    vpunpckhbw   xmm1, xmm7, xmm1
    vpxor        xmm5, xmm5, xmm1
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm7, ymm9, 32
    vpxor        ymm7, ymm9, ymm7
    vpsllq       ymm8, ymm7, 32
    vpxor        ymm8, ymm8, [r10 + 672]
    vmovdqu      ymm9, [r10 + 480]                          // 27
    vpand        ymm10, ymm9, ymm13                         // 27
    vpand        ymm3, ymm9, ymm3                           // 27
    // 34: keep the other digits
    vmovdqu      xmm9, [r10 + 560]                          // reload
    vmovdqu      [r10 + 512], xmm9
    vpand        ymm9, ymm8, [rip + .Lhaswell_gls254_walk_c15] // 32
    vpsrlq       ymm8, ymm8, 4                              // 32
    vpxor        ymm4, ymm4, ymm10                          // 27
    vpxor        ymm3, ymm6, ymm3                           // 27
    vmovdqu      ymm6, [rip + .Lhaswell_gls254_walk_c16]    // 32
    vpshufb      ymm9, ymm6, ymm9                           // 32
    vpand        ymm8, ymm8, [rip + .Lhaswell_gls254_walk_c15] // 32
    vpxor        xmm10, xmm4, xmm12                         // 33
    vextracti128 xmm4, ymm4, 1                              // 27
    vpxor        xmm12, xmm3, [r10 + 624]                   // 33
    vpshufb      ymm8, ymm6, ymm8                           // 32
    vpand        ymm13, ymm7, [rip + .Lhaswell_gls254_walk_c15] // 32
    vpsrlq       ymm7, ymm7, 4                              // 32
    vextracti128 xmm15, ymm0, 1                             // 27
    vextracti128 xmm3, ymm3, 1                              // 27
    vmovdqu      ymm6, [rip + .Lhaswell_gls254_walk_c17]    // 32
    vpshufb      ymm13, ymm6, ymm13                         // 32
    vpand        ymm7, ymm7, [rip + .Lhaswell_gls254_walk_c15] // 32
    vmovdqu      xmm11, [r10 + 544]                         // reload
    vmovdqu      [r10 + 528], xmm11
    vpshufb      ymm7, ymm6, ymm7                           // 32
    vpxor        ymm9, ymm9, ymm13                          // 32
    vextracti128 xmm11, ymm2, 1                             // 27
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm7, ymm8, ymm7
    vpunpcklbw   ymm8, ymm9, ymm7
    vpunpckhbw   ymm7, ymm9, ymm7
    vpxor        ymm8, ymm8, ymm7
    vextracti128 xmm9, ymm8, 1
    vextracti128 xmm13, ymm7, 1
    vmovdqu      xmm6, [r10 + 640]                          // reload
    vmovdqu      [r10 + 544], xmm13                         // spill
    vpunpcklqdq  xmm13, xmm6, [r10 + 608]
    vpunpckhqdq  xmm6, xmm6, [r10 + 608]
    vmovdqu      [r10 + 560], xmm9                          // spill
    vpxor        xmm9, xmm13, xmm6
    vpxor        xmm13, xmm7, xmm13
    vpxor        xmm6, xmm6, xmm5
    vmovdqu      [r10 + 576], xmm13                         // spill
    vpxor        xmm13, xmm8, xmm9
    vmovdqu      [r10 + 608], xmm13                         // spill
    vpunpcklqdq  xmm13, xmm5, xmm1
    vmovdqu      [r10 + 624], xmm3                          // spill
    vpand        xmm3, xmm0, [r10 + 592]                    // 33
    vpunpckhqdq  xmm5, xmm5, xmm1
    vmovdqu      [r10 + 640], ymm0                          // spill
    vpand        xmm0, xmm15, [r10 + 592]                   // 33
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm3, xmm10, xmm3                          // 33
    vpsrlq       xmm9, xmm5, 32
    vpxor        xmm0, xmm4, xmm0                           // 33
    vpxor        xmm4, xmm8, xmm6
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm5, xmm5, xmm9
    vpsllq       xmm6, xmm5, 32
    vpxor        xmm6, xmm13, xmm6
    vpand        xmm7, xmm6, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm6, xmm6, 4
    vmovdqu      xmm8, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm6, xmm8, xmm6
    vpand        xmm9, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm10, [rip + .Lhaswell_gls254_walk_c14]
    vpshufb      xmm9, xmm10, xmm9
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm5, xmm10, xmm5
    vpand        xmm13, xmm2, xmm14                         // 33
    vpand        xmm14, xmm11, xmm14                        // 33
    vpxor        xmm7, xmm7, xmm9
    // 35: x = conj(p.x)
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm9, xmm12, xmm13                         // 33
    vpxor        xmm12, xmm14, [r10 + 624]                  // 33
    vpxor        xmm5, xmm6, xmm5                           // 32
    // 36: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm6, xmm9, xmm12
    vpxor        xmm9, xmm12, xmm2
    vpunpcklbw   xmm12, xmm7, xmm5                          // 32
    vpunpckhbw   xmm5, xmm7, xmm5                           // 32
    vpxor        xmm7, xmm12, xmm5                          // 32
    // 37: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      xmm12, [r10 + 608]                         // reload
    vpblendd     xmm13, xmm12, xmm4, 204
    vshufps      xmm14, xmm12, xmm4, 78
    vpxor        xmm13, xmm13, xmm14
    vmovdqu      xmm14, [r10 + 576]                         // reload
    vpblendd     xmm10, xmm14, xmm1, 204
    vshufps      xmm8, xmm14, xmm1, 78
    vpxor        xmm8, xmm10, xmm8
    vpxor        xmm10, xmm13, xmm8
    vmovdqu      [r10 + 592], xmm0                          // spill
    vpxor        xmm0, xmm2, xmm11                          // 36
    vmovdqu      [r10 + 624], xmm9                          // spill
    vpxor        xmm9, xmm12, xmm14
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vpxor        xmm6, xmm6, xmm0                           // 36
    vmovdqu      [r10 + 672], xmm3                          // spill
    vpxor        xmm3, xmm4, xmm1
    vmovdqu      [r10 + 688], xmm6                          // spill
    vpclmulqdq   xmm6, xmm12, xmm4, 0
    vmovdqu      [r10 + 704], xmm5                          // spill
    vpclmulqdq   xmm5, xmm14, xmm1, 0
    vmovdqu      [r10 + 720], xmm7                          // spill
    vpclmulqdq   xmm7, xmm9, xmm3, 0
    // 38: xx = p.x*q.x
    vmovdqu      [r10 + 736], xmm0                          // spill
    vmovdqu      ymm0, [r10 + 640]                          // reload
    vmovdqu      [r10 + 752], xmm13                         // spill
    vpblendd     xmm13, xmm0, xmm2, 204
    // 37: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   xmm4, xmm12, xmm4, 17
    vpclmulqdq   xmm1, xmm14, xmm1, 17
    vpxor        xmm5, xmm6, xmm5
    vpclmulqdq   xmm3, xmm9, xmm3, 17
    vpxor        xmm6, xmm6, xmm7
    vshufps      xmm7, xmm0, xmm2, 78                       // 38
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm7, xmm13, xmm7                          // 38
    vpclmulqdq   xmm9, xmm10, xmm10, 16
    vpxor        xmm1, xmm4, xmm1
    vpblendd     xmm10, xmm15, xmm11, 204                   // 38
    vpxor        xmm3, xmm4, xmm3
    vshufps      xmm4, xmm15, xmm11, 78                     // 38
    vpxor        xmm4, xmm10, xmm4                          // 38
    vpxor        xmm8, xmm8, [r10 + 752]
    vpxor        xmm9, xmm9, [r10 + 752]
    vpxor        xmm10, xmm7, xmm4                          // 38
    vpunpcklqdq  xmm12, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpxor        xmm6, xmm0, xmm15                          // 38
    vpunpcklqdq  xmm13, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpclmulqdq   xmm3, xmm0, xmm2, 0                        // 38
    vpunpcklqdq  xmm14, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    vpxor        xmm5, xmm5, xmm13
    vpaddq       xmm1, xmm1, xmm1
    vpclmulqdq   xmm9, xmm15, xmm11, 0                      // 38
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm1, xmm12, xmm1
    vpxor        xmm8, xmm14, xmm8
    vpclmulqdq   xmm13, xmm6, [r10 + 736], 0                // 38
    vpxor        xmm1, xmm1, xmm8
    // 38: xx = p.x*q.x
    vpclmulqdq   xmm6, xmm6, [r10 + 736], 17
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm8, xmm3, xmm9
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm3, xmm3, xmm13
    vpaddq       xmm9, xmm5, xmm5                           // 37
    vpsrlq       xmm5, xmm5, 63                             // 37
    vpclmulqdq   xmm13, xmm0, xmm2, 17
    vpxor        xmm9, xmm12, xmm9                          // 37
    vpxor        xmm1, xmm1, xmm5                           // 37
    vpclmulqdq   xmm5, xmm15, xmm11, 17
    vmovdqu      xmm12, [r10 + 720]                         // reload
    vpblendd     xmm14, xmm12, [r10 + 560], 204             // 37
    vshufps      xmm0, xmm12, [r10 + 560], 78               // 37
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm0, xmm14, xmm0                          // 37
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm5, xmm13, xmm5
    // 37: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      xmm13, [r10 + 704]                         // reload
    vpblendd     xmm14, xmm13, [r10 + 544], 204
    vmovdqu      [r10 + 576], xmm11                         // spill
    vshufps      xmm11, xmm13, [r10 + 544], 78
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm7, xmm7, xmm10                          // 38
    vpxor        xmm10, xmm0, xmm11
    vpxor        xmm14, xmm12, xmm13
    vmovdqu      [r10 + 608], xmm2                          // spill
    vmovdqu      xmm2, [r10 + 560]                          // reload
    vmovdqu      [r10 + 736], xmm15                         // spill
    vpxor        xmm15, xmm2, [r10 + 544]
    vmovdqu      [r10 + 752], xmm1                          // spill
    vpclmulqdq   xmm1, xmm12, xmm2, 0
    vmovdqu      [r10 + 768], xmm9                          // spill
    vpclmulqdq   xmm9, xmm13, [r10 + 544], 0
    vmovdqu      [r10 + 784], xmm4                          // spill
    vpclmulqdq   xmm4, xmm14, xmm15, 0
    vpclmulqdq   xmm14, xmm14, xmm15, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxor        xmm9, xmm1, xmm9
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm1, xmm1, xmm4
    vpclmulqdq   xmm4, xmm12, xmm2, 17
    vpclmulqdq   xmm12, xmm13, [r10 + 544], 17
    vpunpcklqdq  xmm13, xmm8, xmm3                          // 38
    vpunpckhqdq  xmm3, xmm8, xmm3                           // 38
    vpclmulqdq   xmm8, xmm10, xmm10, 16
    vpxor        xmm10, xmm0, xmm11
    vpxor        xmm11, xmm4, xmm14
    vpxor        xmm4, xmm4, xmm12
    // 38: xx = p.x*q.x
    vpunpcklqdq  xmm12, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpxor        xmm3, xmm3, xmm12
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm0, xmm0, xmm8                           // 37
    vmovdqu      xmm6, [r10 + 784]                          // reload
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpunpcklqdq  xmm12, xmm9, xmm1                          // 37
    vpunpckhqdq  xmm1, xmm9, xmm1                           // 37
    vpunpckhqdq  xmm6, xmm6, xmm7
    // 37: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  xmm7, xmm4, xmm11
    vpunpckhqdq  xmm4, xmm4, xmm11
    vpunpcklqdq  xmm9, xmm10, xmm0
    vpunpckhqdq  xmm0, xmm10, xmm0
    vpxor        xmm3, xmm3, xmm6                           // 38
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm5, xmm13, xmm5                          // 38
    vpxor        xmm7, xmm9, xmm0
    vpxor        xmm0, xmm1, xmm0
    vpxor        xmm1, xmm12, xmm4
    vpxor        xmm4, xmm8, xmm6                           // 38
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm6, xmm0, xmm0
    vpxor        xmm4, xmm5, xmm4                           // 38
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm5, xmm12, xmm6
    vpxor        xmm0, xmm1, xmm0
    vpaddq       xmm1, xmm3, xmm3                           // 38
    vpunpcklqdq  xmm6, xmm2, [r10 + 544]
    vpunpckhqdq  xmm2, xmm2, [r10 + 544]
    vpsrlq       xmm3, xmm3, 63                             // 38
    vpxor        xmm1, xmm13, xmm1                          // 38
    vpsrlq       xmm7, xmm2, 10
    vpsllq       xmm8, xmm6, 54
    vpxor        xmm3, xmm4, xmm3                           // 38
    vpxor        xmm4, xmm6, xmm8
    vpaddq       xmm8, xmm7, xmm7
    vpxor        xmm4, xmm4, xmm8
    // 39: ss = p.s*q.s
    vmovdqu      xmm8, [r10 + 672]                          // reload
    vpblendd     xmm9, xmm8, [r10 + 688], 204
    vpsllq       xmm10, xmm2, 54                            // 37
    vpxor        xmm10, xmm2, xmm10                         // 37
    vshufps      xmm11, xmm8, [r10 + 688], 78
    vpsrlq       xmm12, xmm6, 10                            // 37
    vpxor        xmm9, xmm9, xmm11
    // 37: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm7, xmm12, xmm7
    vpxor        xmm7, xmm10, xmm7
    vmovdqu      xmm10, [r10 + 544]                         // reload
    vpunpcklqdq  xmm11, xmm10, xmm15
    vmovdqu      xmm12, [r10 + 592]                         // reload
    vpblendd     xmm13, xmm12, [r10 + 624], 204             // 39
    vpunpckhqdq  xmm10, xmm10, xmm15
    vpxor        xmm4, xmm4, xmm11
    vshufps      xmm11, xmm12, [r10 + 624], 78              // 39
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm4, xmm4, [r10 + 768]
    vpxor        xmm10, xmm13, xmm11                        // 39
    vpxor        xmm7, xmm7, [r10 + 752]
    // 40: d = (B*z + x)^2
    vpsrlq       xmm11, xmm2, 37
    // 41: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm4, ymm4, xmm5, 1
    vpxor        xmm13, xmm9, xmm10                         // 39
    vpsllq       xmm14, xmm6, 27                            // 40
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 39
    vpxor        xmm14, xmm6, xmm14                         // 40
    vpxor        xmm15, xmm8, xmm12                         // 39
    vmovdqu      [r10 + 544], xmm1                          // spill
    vpaddq       xmm1, xmm11, xmm11                         // 40
    vpsrlq       xmm6, xmm6, 37                             // 40
    vpclmulqdq   xmm10, xmm10, xmm10, 16                    // 39
    vpxor        xmm1, xmm14, xmm1                          // 40
    vmovdqu      xmm14, [r10 + 688]                         // reload
    vmovdqu      [r10 + 560], xmm3                          // spill
    vpxor        xmm3, xmm14, [r10 + 624]                   // 39
    vmovdqu      [r10 + 752], xmm5                          // spill
    vpsllq       xmm5, xmm2, 27                             // 40
    vpxor        xmm6, xmm6, xmm11                          // 40
    vpclmulqdq   xmm11, xmm13, xmm13, 16                    // 39
    vpxor        xmm2, xmm2, xmm5                           // 40
    vinserti128  ymm5, ymm7, xmm0, 1
    vpclmulqdq   xmm7, xmm8, xmm14, 0                       // 39
    vpxor        xmm2, xmm2, xmm6                           // 40
    vpclmulqdq   xmm6, xmm12, [r10 + 624], 0                // 39
    vpxor        xmm10, xmm9, xmm10                         // 39
    vpclmulqdq   xmm13, xmm15, xmm3, 0                      // 39
    // 40: d = (B*z + x)^2
    vmovdqu      [r10 + 768], xmm0                          // spill
    vmovdqu      xmm0, [r10 + 720]                          // reload
    vmovdqu      [r10 + 784], xmm10                         // spill
    vpunpcklqdq  xmm10, xmm0, [r10 + 704]
    vpunpckhqdq  xmm0, xmm0, [r10 + 704]
    vpxor        xmm9, xmm9, xmm11                          // 39
    vpxor        xmm1, xmm1, xmm10
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm15, xmm3, 17                      // 39
    vpxor        xmm3, xmm7, xmm6                           // 39
    vpxor        xmm6, xmm7, xmm13                          // 39
    vpsrlq       xmm7, xmm0, 32
    vpxor        xmm0, xmm0, xmm7
    vpclmulqdq   xmm7, xmm8, xmm14, 17                      // 39
    vpsllq       xmm10, xmm0, 32
    vpxor        xmm1, xmm1, xmm10
    vpclmulqdq   xmm10, xmm12, [r10 + 624], 17              // 39
    vpand        xmm11, xmm1, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm13, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm1, xmm13, xmm1
    vpxor        xmm2, xmm7, xmm2                           // 39
    vpxor        xmm7, xmm7, xmm10                          // 39
    vpand        xmm10, xmm0, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm15, [rip + .Lhaswell_gls254_walk_c14]
    vpshufb      xmm10, xmm15, xmm10
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm0, xmm15, xmm0
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm10, xmm0
    vpunpckhbw   xmm0, xmm10, xmm0
    vpxor        xmm1, xmm1, xmm0
    vpunpcklqdq  xmm10, xmm3, xmm6                          // 39
    vpsrlq       ymm11, ymm5, 32                            // 41
    vpunpckhqdq  xmm3, xmm3, xmm6                           // 39
    vpxor        ymm5, ymm5, ymm11                          // 41
    vpsllq       ymm6, ymm5, 32                             // 41
    vpxor        ymm4, ymm4, ymm6                           // 41
    vpunpcklqdq  xmm6, xmm7, xmm2                           // 39
    vpunpckhqdq  xmm2, xmm7, xmm2                           // 39
    vpand        ymm7, ymm4, [rip + .Lhaswell_gls254_walk_c15] // 41
    vpsrlq       ymm4, ymm4, 4                              // 41
    vpxor        xmm3, xmm3, xmm6                           // 39
    vpaddq       xmm2, xmm2, xmm2                           // 39
    vmovdqu      ymm6, [rip + .Lhaswell_gls254_walk_c16]    // 41
    vpshufb      ymm7, ymm6, ymm7                           // 41
    vpand        ymm4, ymm4, [rip + .Lhaswell_gls254_walk_c15] // 41
    // 39: ss = p.s*q.s
    vmovdqu      xmm11, [r10 + 784]                         // reload
    vpunpcklqdq  xmm14, xmm11, xmm9
    vpunpckhqdq  xmm9, xmm11, xmm9
    vpxor        xmm2, xmm10, xmm2
    vpshufb      ymm4, ymm6, ymm4                           // 41
    vpand        ymm11, ymm5, [rip + .Lhaswell_gls254_walk_c15] // 41
    vpsrlq       ymm5, ymm5, 4                              // 41
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm9, xmm14, xmm9
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_walk_c17]   // 41
    vpshufb      ymm11, ymm14, ymm11                        // 41
    vpand        ymm5, ymm5, [rip + .Lhaswell_gls254_walk_c15] // 41
    vpxor        xmm2, xmm2, xmm9
    // 41: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm5, ymm14, ymm5
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm4, ymm4, ymm5
    vpunpcklbw   ymm5, ymm7, ymm4
    vpunpckhbw   ymm4, ymm7, ymm4
    vpxor        ymm5, ymm5, ymm4
    vextracti128 xmm7, ymm5, 1
    vextracti128 xmm9, ymm4, 1
    vmovdqu      xmm11, [r10 + 752]                         // reload
    vpunpcklqdq  xmm14, xmm11, [r10 + 768]
    vpunpckhqdq  xmm11, xmm11, [r10 + 768]
    vpaddq       xmm6, xmm3, xmm3                           // 39
    vpsrlq       xmm3, xmm3, 63                             // 39
    vmovdqu      [r10 + 704], xmm9                          // spill
    vpxor        xmm9, xmm14, xmm11
    vpxor        xmm6, xmm10, xmm6                          // 39
    vpxor        xmm10, xmm4, xmm14
    vpxor        xmm2, xmm2, xmm3                           // 39
    vpxor        xmm3, xmm5, xmm9
    vpunpcklqdq  xmm14, xmm1, xmm0
    vmovdqu      [r10 + 720], xmm2                          // spill
    vpunpckhqdq  xmm2, xmm1, xmm0
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm0, xmm9, xmm0
    vpsrlq       xmm9, xmm2, 32
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm9
    vpsllq       xmm4, xmm2, 32
    // 42: f = B*xx^2
    vmovdqu      xmm5, [r10 + 560]                          // reload
    vpsrlq       xmm9, xmm5, 32
    vpxor        xmm4, xmm14, xmm4                          // 41
    vpxor        xmm9, xmm5, xmm9
    // 41: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpand        xmm11, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vpsllq       xmm14, xmm9, 32                            // 42
    vpshufb      xmm4, xmm13, xmm4
    vpxor        xmm14, xmm14, [r10 + 544]                  // 42
    vmovdqu      [r10 + 752], xmm6                          // spill
    vpand        xmm6, xmm2, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm5, xmm14, [rip + .Lhaswell_gls254_walk_c12] // 42
    vpshufb      xmm6, xmm15, xmm6
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm14, xmm14, 4                            // 42
    vpshufb      xmm5, xmm13, xmm5                          // 42
    vpshufb      xmm2, xmm15, xmm2
    vpand        xmm14, xmm14, [rip + .Lhaswell_gls254_walk_c12] // 42
    vpxor        xmm6, xmm11, xmm6
    vpshufb      xmm11, xmm13, xmm14                        // 42
    vpxor        xmm2, xmm4, xmm2
    vpunpcklbw   xmm4, xmm6, xmm2
    vpunpckhbw   xmm2, xmm6, xmm2
    vpxor        xmm4, xmm4, xmm2
    vpand        xmm6, xmm9, [rip + .Lhaswell_gls254_walk_c12] // 42
    vpsrlq       xmm9, xmm9, 4                              // 42
    // 43: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm14, xmm3, xmm1, 204
    vpshufb      xmm6, xmm15, xmm6                          // 42
    vpand        xmm9, xmm9, [rip + .Lhaswell_gls254_walk_c12] // 42
    vshufps      xmm13, xmm3, xmm1, 78
    vpshufb      xmm9, xmm15, xmm9                          // 42
    vpxor        xmm13, xmm14, xmm13
    vpblendd     xmm14, xmm10, xmm0, 204
    vshufps      xmm15, xmm10, xmm0, 78
    vpxor        xmm5, xmm5, xmm6                           // 42
    // 44: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm6, xmm8, [r10 + 640]
    vpxor        xmm8, xmm12, [r10 + 736]
    vpxor        xmm12, xmm14, xmm15                        // 43
    vpxor        xmm9, xmm11, xmm9                          // 42
    vmovdqu      xmm11, [r10 + 688]                         // reload
    vpxor        xmm11, xmm11, [r10 + 608]
    vmovdqu      xmm14, [r10 + 624]                         // reload
    vpxor        xmm14, xmm14, [r10 + 576]
    // 43: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm15, xmm13, xmm12
    vmovdqu      [r10 + 576], xmm8                          // spill
    vpxor        xmm8, xmm3, xmm10
    vmovdqu      [r10 + 592], xmm14                         // spill
    vpxor        xmm14, xmm1, xmm0
    vmovdqu      [r10 + 608], xmm6                          // spill
    vpclmulqdq   xmm6, xmm3, xmm1, 0
    vmovdqu      [r10 + 624], xmm11                         // spill
    vpclmulqdq   xmm11, xmm10, xmm0, 0
    vmovdqu      [r10 + 640], xmm2                          // spill
    vpunpcklbw   xmm2, xmm5, xmm9                           // 42
    vpunpckhbw   xmm5, xmm5, xmm9                           // 42
    vpclmulqdq   xmm9, xmm8, xmm14, 0
    vpxor        xmm2, xmm2, xmm5                           // 42
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm0, xmm10, xmm0, 17
    vpxor        xmm3, xmm6, xmm11
    vpclmulqdq   xmm8, xmm8, xmm14, 17
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm2, xmm5                           // 42
    vpunpckhqdq  xmm2, xmm2, xmm5                           // 42
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpclmulqdq   xmm10, xmm12, xmm12, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm1, xmm1, xmm8
    // 42: f = B*xx^2
    vpsrlq       xmm8, xmm2, 37
    vpsllq       xmm12, xmm9, 27
    vpxor        xmm12, xmm9, xmm12
    vpsrlq       xmm9, xmm9, 37
    vpxor        xmm9, xmm9, xmm8
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm10, xmm5, xmm10                         // 43
    vpxor        xmm8, xmm12, xmm8
    // 43: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm11, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm10, xmm5
    vpunpckhqdq  xmm5, xmm10, xmm5
    vpsllq       xmm10, xmm2, 27                            // 42
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm2, xmm2, xmm10                          // 42
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm2, xmm2, xmm9                           // 42
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm0, xmm0, xmm3
    // 45: e = (u + 1)*xx
    vmovdqu      xmm3, [r10 + 544]                          // reload
    vpunpcklqdq  xmm5, xmm3, [r10 + 560]
    vpblendd     xmm6, xmm4, xmm7, 204                      // 43
    vshufps      xmm9, xmm4, xmm7, 78                       // 43
    vpunpckhqdq  xmm3, xmm3, [r10 + 560]
    vpxor        xmm6, xmm6, xmm9                           // 43
    vpxor        xmm3, xmm5, xmm3
    // 43: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      xmm9, [r10 + 640]                          // reload
    vpblendd     xmm10, xmm9, [r10 + 704], 204
    vshufps      xmm11, xmm9, [r10 + 704], 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm6, xmm10
    vpxor        xmm12, xmm4, xmm9
    vpxor        xmm13, xmm7, [r10 + 704]
    vpclmulqdq   xmm14, xmm4, xmm7, 0
    vpclmulqdq   xmm15, xmm9, [r10 + 704], 0
    vmovdqu      [r10 + 544], xmm2                          // spill
    vpclmulqdq   xmm2, xmm12, xmm13, 0
    vpclmulqdq   xmm12, xmm12, xmm13, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm15, xmm14, xmm15
    // 44: d = (p.s + p.x)*(q.s + q.x)
    vmovdqu      [r10 + 560], xmm5                          // spill
    vmovdqu      xmm5, [r10 + 608]                          // reload
    vmovdqu      [r10 + 656], xmm3                          // spill
    vpblendd     xmm3, xmm5, [r10 + 624], 204
    vpclmulqdq   xmm10, xmm10, xmm10, 16                    // 43
    vpxor        xmm2, xmm14, xmm2                          // 43
    vpclmulqdq   xmm14, xmm4, xmm7, 17                      // 43
    vmovdqu      [r10 + 672], xmm8                          // spill
    vshufps      xmm8, xmm5, [r10 + 624], 78
    vmovdqu      [r10 + 688], xmm4                          // spill
    vpclmulqdq   xmm4, xmm9, [r10 + 704], 17                // 43
    vpxor        xmm3, xmm3, xmm8
    // 43: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpxor        xmm10, xmm6, xmm10
    vpxor        xmm11, xmm14, xmm12
    vpxor        xmm4, xmm14, xmm4
    // 44: d = (p.s + p.x)*(q.s + q.x)
    vmovdqu      xmm12, [r10 + 576]                         // reload
    vpblendd     xmm14, xmm12, [r10 + 592], 204
    vshufps      xmm9, xmm12, [r10 + 592], 78
    vpxor        xmm9, xmm14, xmm9
    vpxor        xmm6, xmm6, xmm8                           // 43
    vpunpcklqdq  xmm8, xmm15, xmm2                          // 43
    vpxor        xmm14, xmm3, xmm9
    vpunpckhqdq  xmm2, xmm15, xmm2                          // 43
    vpunpcklqdq  xmm15, xmm4, xmm11                         // 43
    vmovdqu      [r10 + 736], xmm0                          // spill
    vpxor        xmm0, xmm5, xmm12
    vpunpckhqdq  xmm4, xmm4, xmm11                          // 43
    vmovdqu      xmm11, [r10 + 624]                         // reload
    vmovdqu      [r10 + 768], xmm1                          // spill
    vpxor        xmm1, xmm11, [r10 + 592]
    vmovdqu      [r10 + 784], xmm13                         // spill
    vpunpcklqdq  xmm13, xmm10, xmm6                         // 43
    vpunpckhqdq  xmm6, xmm10, xmm6                          // 43
    vpclmulqdq   xmm10, xmm5, xmm11, 0
    // 43: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm2, xmm2, xmm15
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm13, xmm13, xmm6
    vpxor        xmm2, xmm2, xmm6
    vpclmulqdq   xmm6, xmm12, [r10 + 592], 0                // 44
    vpxor        xmm4, xmm8, xmm4
    vpclmulqdq   xmm15, xmm0, xmm1, 0                       // 44
    vpxor        xmm4, xmm4, xmm13
    vpclmulqdq   xmm5, xmm5, xmm11, 17                      // 44
    vpclmulqdq   xmm11, xmm12, [r10 + 592], 17              // 44
    vpxor        xmm6, xmm10, xmm6                          // 44
    vpaddq       xmm12, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpclmulqdq   xmm0, xmm0, xmm1, 17                       // 44
    vpxor        xmm1, xmm8, xmm12
    vpxor        xmm8, xmm10, xmm15                         // 44
    vpxor        xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm7, [r10 + 704]
    vpunpckhqdq  xmm7, xmm7, [r10 + 704]
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 44
    vpsrlq       xmm10, xmm7, 10
    vpsllq       xmm12, xmm4, 54
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 44
    vpxor        xmm12, xmm4, xmm12
    vpaddq       xmm13, xmm10, xmm10
    vpxor        xmm11, xmm5, xmm11                         // 44
    vpclmulqdq   xmm14, xmm14, xmm14, 16                    // 44
    vpxor        xmm12, xmm12, xmm13
    vpsllq       xmm13, xmm7, 54
    vpxor        xmm0, xmm5, xmm0                           // 44
    vpxor        xmm5, xmm7, xmm13
    vpsrlq       xmm13, xmm4, 10
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm5, xmm5, xmm10
    vmovdqu      xmm10, [r10 + 704]                         // reload
    vpunpcklqdq  xmm13, xmm10, [r10 + 784]
    vpunpckhqdq  xmm10, xmm10, [r10 + 784]
    vpxor        xmm9, xmm3, xmm9                           // 44
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm10, xmm12, [r10 + 768]
    vpxor        xmm3, xmm3, xmm14                          // 44
    vpxor        xmm5, xmm5, [r10 + 736]
    // 46: d = (B*z + x)^2
    vpsrlq       xmm12, xmm7, 37
    vpunpcklqdq  xmm13, xmm6, xmm8                          // 44
    vpsllq       xmm14, xmm4, 27
    vpunpckhqdq  xmm6, xmm6, xmm8                           // 44
    // 47: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm8, ymm10, xmm1, 1
    vinserti128  ymm5, ymm5, xmm2, 1
    // 46: d = (B*z + x)^2
    vpxor        xmm10, xmm4, xmm14
    vpaddq       xmm14, xmm12, xmm12
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm10, xmm10, xmm14
    vpunpcklqdq  xmm14, xmm11, xmm0                         // 44
    vpsllq       xmm15, xmm7, 27
    vpunpckhqdq  xmm0, xmm11, xmm0                          // 44
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm6, xmm6, xmm14                          // 44
    vpxor        xmm7, xmm7, xmm15
    vpunpcklqdq  xmm11, xmm9, xmm3                          // 44
    vpunpckhqdq  xmm3, xmm9, xmm3                           // 44
    vpaddq       xmm0, xmm0, xmm0                           // 44
    vpxor        xmm4, xmm7, xmm4
    vmovdqu      xmm7, [r10 + 688]                          // reload
    vpunpcklqdq  xmm9, xmm7, [r10 + 640]
    vpunpckhqdq  xmm7, xmm7, [r10 + 640]
    vpxor        xmm6, xmm6, xmm3                           // 44
    vpxor        xmm0, xmm13, xmm0                          // 44
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm3, xmm11, xmm3                          // 44
    vpsrlq       xmm7, xmm4, 32
    vpxor        xmm0, xmm0, xmm3                           // 44
    vpxor        xmm3, xmm4, xmm7
    vpsllq       xmm4, xmm3, 32
    vpxor        xmm4, xmm9, xmm4
    vpand        xmm7, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm7, xmm9, xmm7
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm4, xmm9, xmm4
    vpand        xmm10, xmm3, [rip + .Lhaswell_gls254_walk_c12]
    vpaddq       xmm11, xmm6, xmm6                          // 44
    vpsrlq       xmm3, xmm3, 4
    vpsrlq       xmm6, xmm6, 63                             // 44
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_walk_c14]
    vpshufb      xmm10, xmm12, xmm10
    vpxor        xmm11, xmm13, xmm11                        // 44
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_walk_c12]
    vpxor        xmm0, xmm0, xmm6                           // 44
    vpshufb      xmm3, xmm12, xmm3
    vpxor        xmm6, xmm7, xmm10
    vpxor        xmm3, xmm4, xmm3
    vpunpcklbw   xmm4, xmm6, xmm3
    vpunpckhbw   xmm3, xmm6, xmm3
    // 48: x = d + ss
    vpxor        xmm6, xmm11, [r10 + 752]
    vpxor        xmm4, xmm4, xmm3                           // 46
    vpxor        xmm7, xmm0, [r10 + 720]
    vpsrlq       ymm10, ymm5, 32                            // 47
    // 49: z = f + B
    vmovdqu      xmm13, [r10 + 672]                         // reload
    vpxor        xmm14, xmm13, [rip + .Lhaswell_gls254_walk_c11]
    vpxor        ymm5, ymm5, ymm10                          // 47
    vpsllq       ymm10, ymm5, 32                            // 47
    // 50: extended.s = (d + e)*f + B*(ss + e)
    vmovdqu      xmm15, [r10 + 656]                         // reload
    vmovdqu      [r10 + 576], xmm7                          // spill
    vpunpcklqdq  xmm7, xmm15, [r10 + 560]
    vpunpckhqdq  xmm15, xmm15, [r10 + 560]
    vpxor        ymm8, ymm8, ymm10                          // 47
    vpxor        xmm10, xmm11, xmm7
    vpxor        xmm0, xmm0, xmm15
    // 47: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpand        ymm11, ymm8, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm8, ymm8, 4
    vmovdqu      [r10 + 560], xmm6                          // spill
    vmovdqu      ymm6, [rip + .Lhaswell_gls254_walk_c16]
    vpshufb      ymm11, ymm6, ymm11
    vpand        ymm8, ymm8, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm8, ymm6, ymm8
    vpand        ymm6, ymm5, [rip + .Lhaswell_gls254_walk_c15]
    vmovdqu      [r10 + 592], xmm14                         // spill
    vpblendd     xmm14, xmm10, xmm13, 204                   // 50
    vpsrlq       ymm5, ymm5, 4
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm6, ymm12, ymm6
    vpand        ymm5, ymm5, [rip + .Lhaswell_gls254_walk_c15]
    vshufps      xmm9, xmm10, xmm13, 78                     // 50
    vpshufb      ymm5, ymm12, ymm5
    vpxor        xmm9, xmm14, xmm9                          // 50
    vpxor        ymm6, ymm11, ymm6
    vpxor        ymm5, ymm8, ymm5
    vpblendd     xmm8, xmm0, [r10 + 544], 204               // 50
    vpunpcklbw   ymm11, ymm6, ymm5
    vpunpckhbw   ymm5, ymm6, ymm5
    vshufps      xmm6, xmm0, [r10 + 544], 78                // 50
    vpxor        ymm11, ymm11, ymm5
    vpxor        xmm6, xmm8, xmm6                           // 50
    vextracti128 xmm8, ymm11, 1
    vextracti128 xmm14, ymm5, 1
    vpunpcklqdq  xmm12, xmm1, xmm2
    vmovdqu      [r10 + 608], xmm8                          // spill
    vpxor        xmm8, xmm9, xmm6                           // 50
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpclmulqdq   xmm2, xmm9, xmm9, 16                       // 50
    vpxor        xmm9, xmm12, xmm1
    vmovdqu      [r10 + 624], xmm14                         // spill
    vpxor        xmm14, xmm10, xmm0                         // 50
    vpxor        xmm12, xmm5, xmm12
    vpxor        xmm1, xmm1, xmm4
    vmovdqu      [r10 + 640], xmm12                         // spill
    vpxor        xmm12, xmm11, xmm9
    vmovdqu      [r10 + 656], xmm12                         // spill
    vpxor        xmm12, xmm13, [r10 + 544]                  // 50
    vmovdqu      [r10 + 688], xmm14                         // spill
    vpunpcklqdq  xmm14, xmm4, xmm3
    vpunpckhqdq  xmm4, xmm4, xmm3
    vmovdqu      [r10 + 704], xmm12                         // spill
    vpclmulqdq   xmm12, xmm10, xmm13, 0                     // 50
    vmovdqu      [r10 + 736], xmm15                         // spill
    vpsrlq       xmm15, xmm4, 32
    vpxor        xmm3, xmm9, xmm3
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm4, xmm4, xmm15
    vpclmulqdq   xmm9, xmm10, xmm13, 17                     // 50
    vpsllq       xmm10, xmm4, 32
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm5, xmm14, xmm10
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 50
    vpand        xmm10, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm10, xmm11, xmm10
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vpxor        xmm2, xmm12, xmm2                          // 50
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       // 50
    vpshufb      xmm5, xmm11, xmm5
    vpxor        xmm9, xmm12, xmm9                          // 50
    vpclmulqdq   xmm12, xmm0, [r10 + 544], 0                // 50
    vpand        xmm13, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm4, xmm4, 4
    vpclmulqdq   xmm0, xmm0, [r10 + 544], 17                // 50
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_walk_c12]
    vmovdqu      xmm14, [rip + .Lhaswell_gls254_walk_c14]
    vpshufb      xmm13, xmm14, xmm13
    vpshufb      xmm4, xmm14, xmm4
    vpxor        xmm7, xmm7, [r10 + 752]                    // 50
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm4, xmm5, xmm4
    // 50: extended.s = (d + e)*f + B*(ss + e)
    vmovdqu      xmm5, [r10 + 720]                          // reload
    vpxor        xmm5, xmm5, [r10 + 736]
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm0, xmm12, xmm0
    vpunpcklbw   xmm12, xmm10, xmm4                         // 47
    vpunpckhbw   xmm4, xmm10, xmm4                          // 47
    vpxor        xmm10, xmm12, xmm4                         // 47
    vmovdqu      xmm12, [r10 + 688]                         // reload
    vpclmulqdq   xmm13, xmm12, [r10 + 704], 0
    vpclmulqdq   xmm12, xmm12, [r10 + 704], 17
    // 51: bz = B*z
    vmovdqu      xmm15, [r10 + 608]                         // reload
    vpunpcklqdq  xmm14, xmm15, [r10 + 624]
    vpunpckhqdq  xmm11, xmm15, [r10 + 624]
    vpxor        xmm8, xmm13, xmm8                          // 50
    vpxor        xmm12, xmm13, xmm12                        // 50
    vpsrlq       xmm13, xmm11, 37
    vpsllq       xmm15, xmm14, 27
    vpxor        xmm15, xmm14, xmm15
    vmovdqu      [r10 + 672], xmm4                          // spill
    vpunpcklqdq  xmm4, xmm9, xmm2                           // 50
    vmovdqu      [r10 + 688], xmm10                         // spill
    vpaddq       xmm10, xmm13, xmm13
    vpunpckhqdq  xmm2, xmm9, xmm2                           // 50
    vpxor        xmm9, xmm15, xmm10
    vpsllq       xmm10, xmm11, 27
    vpxor        xmm10, xmm11, xmm10
    vpunpcklqdq  xmm15, xmm0, xmm6                          // 50
    vmovdqu      [r10 + 704], xmm11                         // spill
    vpsrlq       xmm11, xmm14, 37
    vpunpckhqdq  xmm0, xmm0, xmm6                           // 50
    vpxor        xmm2, xmm2, xmm15                          // 50
    vpxor        xmm6, xmm11, xmm13
    vpaddq       xmm0, xmm0, xmm0                           // 50
    vpxor        xmm6, xmm10, xmm6
    // 52: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      xmm10, [r10 + 656]                         // reload
    vpblendd     xmm11, xmm10, xmm1, 204
    vpunpcklqdq  xmm13, xmm12, xmm8                         // 50
    vshufps      xmm15, xmm10, xmm1, 78
    vpunpckhqdq  xmm8, xmm12, xmm8                          // 50
    vpxor        xmm0, xmm4, xmm0                           // 50
    vpxor        xmm11, xmm11, xmm15
    vmovdqu      xmm12, [r10 + 640]                         // reload
    vpblendd     xmm15, xmm12, xmm3, 204
    vmovdqu      [r10 + 720], xmm14                         // spill
    vshufps      xmm14, xmm12, xmm3, 78
    vpxor        xmm2, xmm2, xmm8                           // 50
    vpxor        xmm8, xmm13, xmm8                          // 50
    vpxor        xmm13, xmm15, xmm14
    vpxor        xmm0, xmm0, xmm8                           // 50
    vpxor        xmm8, xmm11, xmm13
    vpxor        xmm14, xmm10, xmm12
    vpxor        xmm15, xmm1, xmm3
    vmovdqu      [r10 + 736], xmm6                          // spill
    vpclmulqdq   xmm6, xmm10, xmm1, 0
    vmovdqu      [r10 + 752], xmm9                          // spill
    vpclmulqdq   xmm9, xmm12, xmm3, 0
    vmovdqu      [r10 + 768], xmm7                          // spill
    vpclmulqdq   xmm7, xmm14, xmm15, 0
    vpclmulqdq   xmm1, xmm10, xmm1, 17
    vpclmulqdq   xmm3, xmm12, xmm3, 17
    vpxor        xmm9, xmm6, xmm9
    vpclmulqdq   xmm10, xmm14, xmm15, 17
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm2, xmm2                           // 50
    vpsrlq       xmm2, xmm2, 63                             // 50
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm4, xmm4, xmm7                           // 50
    vpxor        xmm0, xmm0, xmm2                           // 50
    vpclmulqdq   xmm2, xmm13, xmm13, 16
    vpxor        xmm3, xmm1, xmm3
    vpclmulqdq   xmm7, xmm8, xmm8, 16
    vpxor        xmm1, xmm1, xmm10
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm7, xmm11, xmm7
    vpunpcklqdq  xmm8, xmm9, xmm6
    vpunpckhqdq  xmm6, xmm9, xmm6
    vpunpcklqdq  xmm9, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpsrlq       xmm3, xmm5, 37                             // 50
    vpunpcklqdq  xmm10, xmm2, xmm7
    vpunpckhqdq  xmm2, xmm2, xmm7
    vmovdqu      xmm7, [r10 + 768]                          // reload
    vpsllq       xmm11, xmm7, 27                            // 50
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm9, xmm10, xmm2
    vpxor        xmm10, xmm7, xmm11                         // 50
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm1, xmm8, xmm1
    vpaddq       xmm6, xmm3, xmm3                           // 50
    vpsrlq       xmm7, xmm7, 37                             // 50
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm6, xmm10, xmm6                          // 50
    vpaddq       xmm9, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm7, xmm3                           // 50
    vpxor        xmm4, xmm4, xmm6                           // 50
    vpxor        xmm6, xmm8, xmm9
    vpsllq       xmm7, xmm5, 27                             // 50
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm7                           // 50
    vmovdqu      xmm5, [r10 + 688]                          // reload
    vpblendd     xmm7, xmm5, [r10 + 752], 204
    vshufps      xmm8, xmm5, [r10 + 752], 78
    vpxor        xmm2, xmm2, xmm3                           // 50
    vpxor        xmm3, xmm7, xmm8
    vmovdqu      xmm7, [r10 + 672]                          // reload
    vpblendd     xmm8, xmm7, [r10 + 736], 204
    vshufps      xmm9, xmm7, [r10 + 736], 78
    vpxor        xmm0, xmm0, xmm2                           // 50
    vpxor        xmm2, xmm8, xmm9
    vpxor        xmm8, xmm3, xmm2
    vpxor        xmm9, xmm5, xmm7
    vmovdqu      xmm10, [r10 + 752]                         // reload
    vpxor        xmm11, xmm10, [r10 + 736]
    vpclmulqdq   xmm12, xmm5, xmm10, 0
    vmovdqu      xmm13, [r10 + 608]                         // reload
    vpxor        xmm13, xmm13, [r10 + 624]
    vpclmulqdq   xmm14, xmm7, xmm10, 16
    // 53: extended.t = x*z
    vmovdqu      xmm15, [r10 + 560]                         // reload
    vpblendd     xmm10, xmm15, [r10 + 592], 204
    // 52: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r10 + 608], xmm0                          // spill
    vpclmulqdq   xmm0, xmm9, xmm3, 16
    vpclmulqdq   xmm3, xmm3, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm14, xmm12, xmm14
    vmovdqu      [r10 + 640], xmm4                          // spill
    vshufps      xmm4, xmm15, [r10 + 592], 78               // 53
    vpxor        xmm4, xmm10, xmm4                          // 53
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm10, xmm5, [r10 + 736], 1
    vpclmulqdq   xmm12, xmm7, [r10 + 736], 17
    vpxor        xmm8, xmm3, xmm8
    vpclmulqdq   xmm5, xmm9, xmm2, 17
    vmovdqu      [r10 + 656], xmm9                          // spill
    vmovdqu      xmm9, [r10 + 576]                          // reload
    vpblendd     xmm7, xmm9, [r10 + 544], 204               // 53
    vpclmulqdq   xmm2, xmm2, xmm11, 16
    vpxor        xmm12, xmm10, xmm12
    vpxor        xmm5, xmm10, xmm5
    vshufps      xmm10, xmm9, [r10 + 544], 78               // 53
    vpxor        xmm7, xmm7, xmm10                          // 53
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm3, xmm4, xmm7                           // 53
    vpunpcklqdq  xmm10, xmm14, xmm0
    vmovdqu      [r10 + 768], xmm11                         // spill
    vpxor        xmm11, xmm15, xmm9                         // 53
    vpunpckhqdq  xmm0, xmm14, xmm0
    vmovdqu      xmm14, [r10 + 592]                         // reload
    vmovdqu      [r10 + 784], xmm1                          // spill
    vpxor        xmm1, xmm14, [r10 + 544]                   // 53
    vmovdqu      [r10 + 800], xmm6                          // spill
    vpunpcklqdq  xmm6, xmm12, xmm5
    vpunpckhqdq  xmm5, xmm12, xmm5
    vpclmulqdq   xmm12, xmm15, xmm14, 0                     // 53
    vmovdqu      [r10 + 816], xmm13                         // spill
    vpunpcklqdq  xmm13, xmm2, xmm8
    vpunpckhqdq  xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm5, xmm5, xmm5
    vpclmulqdq   xmm6, xmm15, xmm14, 17                     // 53
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm2, xmm13, xmm2
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 53
    vpxor        xmm2, xmm5, xmm2
    // 53: extended.t = x*z
    vpclmulqdq   xmm5, xmm7, xmm7, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm4, xmm12, xmm4
    vpaddq       xmm7, xmm0, xmm0                           // 52
    vpsrlq       xmm0, xmm0, 63                             // 52
    vpxor        xmm7, xmm10, xmm7                          // 52
    vpclmulqdq   xmm8, xmm9, [r10 + 544], 0
    vpxor        xmm0, xmm2, xmm0                           // 52
    vpclmulqdq   xmm2, xmm9, [r10 + 544], 17
    // 52: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      xmm10, [r10 + 704]                         // reload
    vpsrlq       xmm12, xmm10, 10
    vmovdqu      xmm13, [r10 + 720]                         // reload
    vpsllq       xmm14, xmm13, 54
    vpxor        xmm14, xmm13, xmm14
    vpaddq       xmm9, xmm12, xmm12
    vpsrlq       xmm13, xmm13, 10
    vpxor        xmm9, xmm14, xmm9
    vpxor        xmm12, xmm13, xmm12
    vpxor        xmm5, xmm8, xmm5                           // 53
    vpxor        xmm2, xmm8, xmm2                           // 53
    vpsllq       xmm8, xmm10, 54
    vpxor        xmm8, xmm10, xmm8
    vpclmulqdq   xmm10, xmm11, xmm1, 0                      // 53
    vpxor        xmm8, xmm8, xmm12
    vpclmulqdq   xmm12, xmm11, xmm1, 17                     // 53
    vmovdqu      xmm13, [r10 + 624]                         // reload
    vpunpcklqdq  xmm14, xmm13, [r10 + 816]
    vpunpckhqdq  xmm13, xmm13, [r10 + 816]
    vpxor        xmm9, xmm9, xmm14
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm9, xmm9, [r10 + 800]
    vpxor        xmm8, xmm8, [r10 + 784]
    vpxor        xmm3, xmm10, xmm3                          // 53
    vpxor        xmm10, xmm10, xmm12                        // 53
    vpunpcklqdq  xmm12, xmm6, xmm4                          // 53
    // 54: extended.s = B*(w + x)^2
    vmovdqu      xmm13, [r10 + 688]                         // reload
    vpunpcklqdq  xmm14, xmm13, [r10 + 672]
    vpunpckhqdq  xmm15, xmm13, [r10 + 672]
    vpunpckhqdq  xmm4, xmm6, xmm4                           // 53
    vpxor        xmm6, xmm9, xmm14
    vpxor        xmm8, xmm8, xmm15
    vpunpcklqdq  xmm9, xmm2, xmm5                           // 53
    vpunpckhqdq  xmm2, xmm2, xmm5                           // 53
    vpsrlq       xmm5, xmm8, 32
    vpxor        xmm4, xmm4, xmm9                           // 53
    vpaddq       xmm2, xmm2, xmm2                           // 53
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm2, xmm12, xmm2                          // 53
    vpsllq       xmm8, xmm5, 32
    vpxor        xmm6, xmm6, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm3                          // 53
    vpunpckhqdq  xmm3, xmm10, xmm3                          // 53
    vpand        xmm9, xmm6, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm6, xmm6, 4
    vpxor        xmm4, xmm4, xmm3                           // 53
    vpxor        xmm3, xmm8, xmm3                           // 53
    vmovdqu      xmm8, [rip + .Lhaswell_gls254_walk_c13]
    vpshufb      xmm9, xmm8, xmm9
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_walk_c12]
    vpxor        xmm2, xmm2, xmm3                           // 53
    vpshufb      xmm3, xmm8, xmm6
    vpand        xmm6, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm10, [rip + .Lhaswell_gls254_walk_c14]
    vpshufb      xmm6, xmm10, xmm6
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_walk_c12]
    vpshufb      xmm5, xmm10, xmm5
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm3, xmm3, xmm5
    vpunpcklbw   xmm5, xmm6, xmm3
    vpunpckhbw   xmm3, xmm6, xmm3
    vpxor        xmm5, xmm5, xmm3
    vpaddq       xmm6, xmm4, xmm4                           // 53
    vpsrlq       xmm4, xmm4, 63                             // 53
    vpunpcklqdq  xmm9, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpxor        xmm5, xmm12, xmm6                          // 53
    vpxor        xmm2, xmm2, xmm4                           // 53
    vpsrlq       xmm4, xmm3, 37
    vpsllq       xmm6, xmm9, 27
    vpxor        xmm6, xmm9, xmm6
    vpaddq       xmm12, xmm4, xmm4
    vpsrlq       xmm9, xmm9, 37
    vpxor        xmm6, xmm6, xmm12
    vpsllq       xmm12, xmm3, 27
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm14, xmm5, [r10 + 640]
    vpxor        xmm4, xmm9, xmm4                           // 54
    vpxor        xmm3, xmm3, xmm12                          // 54
    vpxor        xmm9, xmm2, [r10 + 608]
    vpxor        xmm3, xmm3, xmm4                           // 54
    vmovdqu      xmm4, [r10 + 640]                          // reload
    vpxor        xmm12, xmm4, [r10 + 608]
    vpxor        xmm15, xmm6, xmm7
    vpxor        xmm8, xmm3, xmm0
    vpxor        xmm10, xmm14, xmm9
    vpxor        xmm4, xmm6, xmm3
    vmovdqu      [r10 + 624], xmm10                         // spill
    vpxor        xmm10, xmm15, xmm8
    vmovdqu      [r10 + 704], xmm10                         // spill
    vpxor        xmm10, xmm5, xmm2
    vmovdqu      [r10 + 720], xmm10                         // spill
    vpxor        xmm10, xmm7, xmm0
    // 56: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [r10 + 784], xmm10                         // spill
    vmovdqu      xmm10, [r10 + 752]                         // reload
    vmovdqu      [r10 + 800], xmm0                          // spill
    vpblendd     xmm0, xmm10, [r10 + 560], 204
    vmovdqu      [r10 + 816], xmm2                          // spill
    vshufps      xmm2, xmm10, [r10 + 560], 78
    vpxor        xmm0, xmm0, xmm2
    vmovdqu      xmm2, [r10 + 736]                          // reload
    vmovdqu      [r10 + 832], xmm7                          // spill
    vpblendd     xmm7, xmm2, [r10 + 576], 204
    vmovdqu      [r10 + 848], xmm5                          // spill
    vshufps      xmm5, xmm2, [r10 + 576], 78
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm7, xmm0, xmm5
    vmovdqu      [r10 + 864], xmm9                          // spill
    vpclmulqdq   xmm9, xmm10, [r10 + 560], 0
    vpclmulqdq   xmm10, xmm10, [r10 + 560], 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm10, xmm9, xmm10
    vpxor        xmm0, xmm9, xmm0
    vpclmulqdq   xmm9, xmm2, [r10 + 576], 0
    vpclmulqdq   xmm2, xmm2, [r10 + 576], 17
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm2, xmm9, xmm2
    vpclmulqdq   xmm9, xmm11, [r10 + 768], 0
    vpclmulqdq   xmm11, xmm11, [r10 + 768], 17
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm9, xmm9, xmm11
    vpunpcklqdq  xmm11, xmm10, xmm0
    vpunpckhqdq  xmm0, xmm10, xmm0
    vpunpcklqdq  xmm10, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpunpcklqdq  xmm5, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm0, xmm0, xmm10
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm0, xmm0, xmm7
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm5, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm0, xmm2, xmm0
    vpblendd     xmm2, xmm13, [r10 + 592], 204
    vshufps      xmm7, xmm13, [r10 + 592], 78
    vpxor        xmm2, xmm2, xmm7
    vmovdqu      xmm7, [r10 + 672]                          // reload
    vpblendd     xmm9, xmm7, [r10 + 544], 204
    vshufps      xmm10, xmm7, [r10 + 544], 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm2, xmm9
    vpclmulqdq   xmm11, xmm13, [r10 + 592], 0
    vmovdqu      [r10 + 560], xmm8                          // spill
    vpclmulqdq   xmm8, xmm7, [r10 + 592], 16
    vmovdqu      [r10 + 576], xmm14                         // spill
    vpclmulqdq   xmm14, xmm2, [r10 + 656], 1
    vpclmulqdq   xmm13, xmm13, [r10 + 544], 1
    vpclmulqdq   xmm7, xmm7, [r10 + 544], 17
    vpxor        xmm8, xmm11, xmm8
    vmovdqu      [r10 + 544], xmm15                         // spill
    vpclmulqdq   xmm15, xmm9, [r10 + 656], 17
    vpxor        xmm11, xmm11, xmm14
    vpclmulqdq   xmm2, xmm2, xmm1, 0
    vpclmulqdq   xmm1, xmm9, xmm1, 16
    vpxor        xmm7, xmm13, xmm7
    vpclmulqdq   xmm9, xmm10, xmm10, 16
    vpxor        xmm10, xmm13, xmm15
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm2, xmm9
    vpunpcklqdq  xmm9, xmm8, xmm11
    vpunpckhqdq  xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm7, xmm10
    vpunpckhqdq  xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpxor        xmm2, xmm8, xmm11
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm8, xmm10, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm9, xmm7
    vpxor        xmm2, xmm2, xmm8
    vpaddq       xmm7, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm1, xmm2, xmm1
    vinserti128  ymm2, ymm5, xmm7, 1
    vinserti128  ymm0, ymm0, xmm1, 1
    vpsrlq       ymm1, ymm0, 32
    vpxor        ymm0, ymm0, ymm1
    vpsllq       ymm1, ymm0, 32
    vpxor        ymm1, ymm2, ymm1
    vpand        ymm2, ymm1, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm5, [rip + .Lhaswell_gls254_walk_c16]
    vpshufb      ymm2, ymm5, ymm2
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm1, ymm5, ymm1
    vpand        ymm7, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpsrlq       ymm0, ymm0, 4
    vmovdqu      ymm8, [rip + .Lhaswell_gls254_walk_c17]
    vpshufb      ymm7, ymm8, ymm7
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_walk_c15]
    vpshufb      ymm0, ymm8, ymm0
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm0, ymm1, ymm0
    vpunpcklbw   ymm1, ymm2, ymm0
    vpunpckhbw   ymm0, ymm2, ymm0
    vpxor        ymm1, ymm1, ymm0
    vpunpcklqdq  ymm2, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpsrlq       ymm1, ymm0, 37
    vpsllq       ymm7, ymm2, 27
    vpxor        ymm7, ymm2, ymm7
    vpaddq       ymm9, ymm1, ymm1
    vpsrlq       ymm2, ymm2, 37
    vpxor        ymm7, ymm7, ymm9
    vpsllq       ymm9, ymm0, 27
    vpxor        ymm1, ymm2, ymm1
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm0, ymm0, ymm1
    vextracti128 xmm1, ymm7, 1
    vextracti128 xmm2, ymm0, 1
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm9, xmm6, [r10 + 640], 204
    vshufps      xmm10, xmm6, [r10 + 640], 78
    vpxor        xmm9, xmm9, xmm10
    vpblendd     xmm10, xmm3, [r10 + 608], 204
    vshufps      xmm11, xmm3, [r10 + 608], 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm9, xmm10
    vpclmulqdq   xmm13, xmm6, [r10 + 640], 0
    vpclmulqdq   xmm6, xmm6, [r10 + 640], 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm9, xmm13, xmm9
    vpclmulqdq   xmm13, xmm3, [r10 + 608], 0
    vpclmulqdq   xmm3, xmm3, [r10 + 608], 17
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm3, xmm13, xmm3
    vpclmulqdq   xmm13, xmm4, xmm12, 0
    vpclmulqdq   xmm4, xmm4, xmm12, 17
    vpxor        xmm11, xmm13, xmm11
    vpxor        xmm4, xmm13, xmm4
    vpunpcklqdq  xmm12, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm3, xmm10
    vpunpckhqdq  xmm3, xmm3, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm11
    vpunpckhqdq  xmm4, xmm4, xmm11
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm9, xmm10, xmm4
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm3, xmm3, xmm9
    vpaddq       xmm6, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [r10 + 544]                          // reload
    vpblendd     xmm9, xmm4, [r10 + 576], 204
    vshufps      xmm10, xmm4, [r10 + 576], 78
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [r10 + 560]                         // reload
    vpblendd     xmm11, xmm10, [r10 + 864], 204
    vshufps      xmm12, xmm10, [r10 + 864], 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm9, xmm11
    vpclmulqdq   xmm13, xmm4, [r10 + 576], 0
    vpclmulqdq   xmm4, xmm4, [r10 + 576], 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm4, xmm13, xmm4
    vpxor        xmm9, xmm13, xmm9
    vpclmulqdq   xmm13, xmm10, [r10 + 864], 0
    vpclmulqdq   xmm10, xmm10, [r10 + 864], 17
    vpxor        xmm11, xmm13, xmm11
    vpxor        xmm10, xmm13, xmm10
    vmovdqu      xmm13, [r10 + 704]                         // reload
    vpclmulqdq   xmm14, xmm13, [r10 + 624], 0
    vpclmulqdq   xmm13, xmm13, [r10 + 624], 17
    vpxor        xmm12, xmm14, xmm12
    vpxor        xmm13, xmm14, xmm13
    vpunpcklqdq  xmm14, xmm4, xmm9
    vpunpckhqdq  xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm10, xmm11
    vpunpckhqdq  xmm10, xmm10, xmm11
    vpunpcklqdq  xmm11, xmm13, xmm12
    vpunpckhqdq  xmm12, xmm13, xmm12
    vpxor        xmm4, xmm4, xmm9
    vpaddq       xmm9, xmm10, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm9, xmm14, xmm9
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm10, xmm14, xmm10
    vpxor        xmm4, xmm9, xmm4
    vmovdqu      xmm9, [r10 + 832]                          // reload
    vpblendd     xmm11, xmm9, [r10 + 848], 204
    vshufps      xmm12, xmm9, [r10 + 848], 78
    vpxor        xmm11, xmm11, xmm12
    vmovdqu      xmm12, [r10 + 800]                         // reload
    vpblendd     xmm13, xmm12, [r10 + 816], 204
    vshufps      xmm14, xmm12, [r10 + 816], 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm11, xmm13
    vpclmulqdq   xmm15, xmm9, [r10 + 848], 0
    vpclmulqdq   xmm9, xmm9, [r10 + 848], 17
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm11, xmm15, xmm11
    vpclmulqdq   xmm15, xmm12, [r10 + 816], 0
    vpclmulqdq   xmm12, xmm12, [r10 + 816], 17
    vpxor        xmm13, xmm15, xmm13
    vpxor        xmm12, xmm15, xmm12
    vmovdqu      xmm15, [r10 + 784]                         // reload
    vpclmulqdq   xmm5, xmm15, [r10 + 720], 0
    vpclmulqdq   xmm15, xmm15, [r10 + 720], 17
    vpxor        xmm14, xmm5, xmm14
    vpxor        xmm5, xmm5, xmm15
    vpunpcklqdq  xmm15, xmm9, xmm11
    vpunpckhqdq  xmm9, xmm9, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm13
    vpunpckhqdq  xmm12, xmm12, xmm13
    vpunpcklqdq  xmm13, xmm5, xmm14
    vpunpckhqdq  xmm5, xmm5, xmm14
    vpxor        xmm9, xmm9, xmm11
    vpaddq       xmm11, xmm12, xmm12
    // 57: x = d + ss
    vpxor        xmm12, xmm10, xmm6
    vpxor        xmm13, xmm13, xmm5                         // 55
    vpxor        xmm5, xmm9, xmm5                           // 55
    vpxor        xmm9, xmm15, xmm11                         // 55
    vpxor        xmm11, xmm4, xmm3
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm9, xmm9, xmm13
    vpaddq       xmm13, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm13, xmm15, xmm13
    vpxor        xmm5, xmm9, xmm5
    // 58: z = f + g
    vpxor        xmm9, xmm7, xmm1
    vpxor        xmm14, xmm0, xmm2
    // 59: e = (u + 1)*tt
    vpunpcklqdq  xmm15, xmm13, xmm5
    vpunpckhqdq  xmm5, xmm13, xmm5
    vpxor        xmm5, xmm15, xmm5
    // 60: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm13, xmm5, xmm15
    vpunpckhqdq  xmm5, xmm5, xmm15
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm4, xmm4, xmm5
    vpblendd     xmm5, xmm6, xmm1, 204
    vshufps      xmm13, xmm6, xmm1, 78
    vpxor        xmm5, xmm5, xmm13
    vpblendd     xmm13, xmm3, xmm2, 204
    vshufps      xmm15, xmm3, xmm2, 78
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm15, xmm5, xmm13
    vpxor        xmm8, xmm6, xmm3
    vmovdqu      [r10 + 544], xmm11                         // spill
    vpxor        xmm11, xmm1, xmm2
    vmovdqu      [r10 + 560], xmm14                         // spill
    vpclmulqdq   xmm14, xmm6, xmm1, 0
    vpclmulqdq   xmm1, xmm6, xmm1, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm6, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm15, xmm15, 16
    vpxor        xmm1, xmm14, xmm1
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm14, xmm3, xmm2, 0
    vpclmulqdq   xmm2, xmm3, xmm2, 17
    vpxor        xmm3, xmm14, xmm6
    vpxor        xmm2, xmm14, xmm2
    vpclmulqdq   xmm6, xmm8, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpxor        xmm11, xmm6, xmm13
    vpxor        xmm6, xmm6, xmm8
    vpblendd     xmm8, xmm10, xmm7, 204
    vshufps      xmm13, xmm10, xmm7, 78
    vpxor        xmm8, xmm8, xmm13
    vpblendd     xmm13, xmm4, xmm0, 204
    vshufps      xmm14, xmm4, xmm0, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm8, xmm13
    vpxor        xmm15, xmm10, xmm4
    vmovdqu      [r10 + 576], xmm6                          // spill
    vpxor        xmm6, xmm7, xmm0
    vmovdqu      [r10 + 592], xmm11                         // spill
    vpclmulqdq   xmm11, xmm10, xmm7, 0
    vpclmulqdq   xmm7, xmm10, xmm7, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm10, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm7, xmm11, xmm8
    vpclmulqdq   xmm8, xmm4, xmm0, 0
    vpxor        xmm5, xmm5, xmm7
    vpclmulqdq   xmm0, xmm4, xmm0, 17
    vpxor        xmm4, xmm8, xmm10
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm8, xmm0
    vpclmulqdq   xmm4, xmm15, xmm6, 0
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm15, xmm6, 17
    vpunpcklqdq  xmm6, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpblendd     xmm3, xmm12, xmm9, 204
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vshufps      xmm5, xmm12, xmm9, 78
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm3, xmm3, xmm5
    vmovdqu      xmm5, [r10 + 544]                          // reload
    vpblendd     xmm7, xmm5, [r10 + 560], 204
    vpxor        xmm8, xmm4, xmm13
    vpxor        xmm8, xmm8, [r10 + 592]
    vshufps      xmm10, xmm5, [r10 + 560], 78
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm7, xmm10
    vpxor        xmm7, xmm12, xmm5
    vpxor        xmm10, xmm9, [r10 + 560]
    vpxor        xmm2, xmm2, [r10 + 576]
    vpxor        xmm11, xmm3, xmm4
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm13, xmm2, xmm8
    vpunpckhqdq  xmm2, xmm2, xmm8
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm13, xmm2
    vpunpcklqdq  xmm8, xmm12, xmm5
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm12, xmm9, 0
    vpunpckhqdq  xmm6, xmm12, xmm5
    vpclmulqdq   xmm12, xmm12, xmm9, 17
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm12
    vpclmulqdq   xmm12, xmm5, [r10 + 560], 0
    vpclmulqdq   xmm5, xmm5, [r10 + 560], 17
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm5, xmm12, xmm5
    vpclmulqdq   xmm12, xmm7, xmm10, 0
    vpclmulqdq   xmm7, xmm7, xmm10, 17
    vpunpcklqdq  xmm10, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm2, xmm4, xmm4
    vpunpcklqdq  xmm3, xmm9, [r10 + 560]
    vpunpckhqdq  xmm4, xmm9, [r10 + 560]
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm9, xmm12, xmm11
    vpxor        xmm7, xmm12, xmm7
    vpunpcklqdq  xmm11, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm7, xmm11, xmm7
    vpaddq       xmm9, xmm1, xmm1
    vpxor        xmm2, xmm2, xmm7
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm7, xmm10, xmm9
    vpxor        xmm1, xmm2, xmm1
    vpunpcklqdq  xmm2, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vmovdqu      [r10 + 544], xmm8                          // spill
    vmovdqu      xmm8, xmm5
    vmovdqu      xmm5, [r10 + 544]                          // reload
    vmovdqu      [r10 + 560], xmm3                          // spill
    vmovdqu      xmm3, xmm4
    vmovdqu      xmm4, xmm2
    vmovdqu      xmm2, [r10 + 560]                          // reload
    dec          rax
    jnz          22b
    // 61: store r
    vmovdqu      [rdi], xmm5
    // 62: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    add          rdx, 32
    // 61: store r
    vmovdqu      [rdi + 16], xmm6
    vmovdqu      [rdi + 32], xmm8
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm2
    vmovdqu      [rdi + 80], xmm3
    vmovdqu      [rdi + 96], xmm4
    vmovdqu      [rdi + 112], xmm1
    mov          rdi, rax
    dec          rcx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 912]
    vmovaps      xmm7, [rsp + 928]
    vmovaps      xmm8, [rsp + 944]
    vmovaps      xmm9, [rsp + 960]
    vmovaps      xmm10, [rsp + 976]
    vmovaps      xmm11, [rsp + 992]
    vmovaps      xmm12, [rsp + 1008]
    vmovaps      xmm13, [rsp + 1024]
    vmovaps      xmm14, [rsp + 1040]
    vmovaps      xmm15, [rsp + 1056]
    add          rsp, 1080
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 904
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
.Lhaswell_gls254_walk_c3:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_gls254_walk_c4:
    .quad 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lhaswell_gls254_walk_c5:
    .quad 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    .balign 32
.Lhaswell_gls254_walk_c6:
    .quad 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    .balign 32
.Lhaswell_gls254_walk_c7:
    .quad 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    .balign 32
.Lhaswell_gls254_walk_c8:
    .quad 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    .balign 32
.Lhaswell_gls254_walk_c9:
    .quad 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    .balign 32
.Lhaswell_gls254_walk_c10:
    .quad 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    .balign 32
.Lhaswell_gls254_walk_c15:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lhaswell_gls254_walk_c16:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lhaswell_gls254_walk_c17:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Lhaswell_gls254_walk_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_walk_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_walk_c11:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_walk_c12:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_walk_c14:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_walk_c13:
    .quad 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
