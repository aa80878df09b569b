// SPDX-License-Identifier: 0BSD
//
// r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i].
//
// void gharial_ivybridge_gls254_walk(gls254_extended r[], const gls254_multiples multiples[],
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
// Needs    AVX, PCLMULQDQ
// Cost     2009 instructions (198 vpclmulqdq) with loops counted once, 16 vector registers, 840
//          bytes of stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/windows.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_walk _gharial_ivybridge_gls254_walk
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_walk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_walk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_walk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_walk; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_walk:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_walk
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
    sub          rsp, 840
    .cfi_def_cfa_offset 848
.endif
21:
    // 1: copy the table and the digits to the stack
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
    vmovdqu      [rsp + 544], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 256]
    vmovdqu      [rsp + 560], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 272]
    vmovdqu      [rsp + 576], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 288]
    vmovdqu      [rsp + 592], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 304]
    vmovdqu      [rsp + 608], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 320]
    vmovdqu      [rsp + 624], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 336]
    vmovdqu      [rsp + 640], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 352]
    vmovdqu      [rsp + 656], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 368]
    vmovdqu      [rsp + 672], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 384]
    vmovdqu      [rsp + 688], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 400]
    vmovdqu      [rsp + 704], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 416]
    vmovdqu      [rsp + 720], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 432]
    vmovdqu      [rsp + 736], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 448]
    vmovdqu      [rsp + 752], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 464]
    vmovdqu      [rsp + 768], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 480]
    vmovdqu      [rsp + 784], xmm15                         // spill
    vmovdqu      xmm15, [rsi + 496]
    vmovdqu      [rsp + 800], xmm15                         // spill
    vmovdqu      xmm15, [rdx]
    vmovdqu      [rsp + 816], xmm15                         // spill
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
    vmovdqu      xmm0, [rsp + 544]                          // reload
    vmovdqu      [rsp + 240], xmm0
    vmovdqu      xmm0, [rsp + 560]                          // reload
    vmovdqu      [rsp + 256], xmm0
    vmovdqu      xmm0, [rsp + 576]                          // reload
    vmovdqu      [rsp + 272], xmm0
    vmovdqu      xmm0, [rsp + 592]                          // reload
    vmovdqu      [rsp + 288], xmm0
    vmovdqu      xmm0, [rsp + 608]                          // reload
    vmovdqu      [rsp + 304], xmm0
    vmovdqu      xmm0, [rsp + 624]                          // reload
    vmovdqu      [rsp + 320], xmm0
    vmovdqu      xmm0, [rsp + 640]                          // reload
    vmovdqu      [rsp + 336], xmm0
    vmovdqu      xmm0, [rsp + 656]                          // reload
    vmovdqu      [rsp + 352], xmm0
    vmovdqu      xmm0, [rsp + 672]                          // reload
    vmovdqu      [rsp + 368], xmm0
    vmovdqu      xmm0, [rsp + 688]                          // reload
    vmovdqu      [rsp + 384], xmm0
    vmovdqu      xmm0, [rsp + 704]                          // reload
    vmovdqu      [rsp + 400], xmm0
    vmovdqu      xmm0, [rsp + 720]                          // reload
    vmovdqu      [rsp + 416], xmm0
    vmovdqu      xmm0, [rsp + 736]                          // reload
    vmovdqu      [rsp + 432], xmm0
    vmovdqu      xmm0, [rsp + 752]                          // reload
    vmovdqu      [rsp + 448], xmm0
    vmovdqu      xmm0, [rsp + 768]                          // reload
    vmovdqu      [rsp + 464], xmm0
    vmovdqu      xmm0, [rsp + 784]                          // reload
    vmovdqu      [rsp + 480], xmm0
    vmovdqu      xmm0, [rsp + 800]                          // reload
    vmovdqu      [rsp + 496], xmm0
    vmovdqu      xmm0, [rsp + 816]                          // reload
    vmovdqu      [rsp + 512], xmm0
    vmovdqu      [rsp + 528], xmm15
    // 2: the top digit
    vpshufd      xmm0, [rsp + 512], 255
    // 3: the top digit
    vpshufd      xmm1, [rsp + 528], 255
    // 4: move the other digits up
    vmovdqu      xmm2, [rsp + 512]
    vpsllq       xmm3, xmm2, 4
    vpsrlq       xmm2, xmm2, 60
    vpxor        xmm0, xmm0, [rip + .Livybridge_gls254_walk_c0] // 2
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_walk_c0] // 3
    // 5: move the other digits up
    vmovdqu      xmm4, [rsp + 528]
    vpsllq       xmm5, xmm4, 4
    vmovdqu      xmm6, [rip + .Livybridge_gls254_walk_c1]   // 4
    vpunpcklqdq  xmm2, xmm6, xmm2                           // 4
    vpsrad       xmm0, xmm0, 28                             // 2
    vpsrad       xmm1, xmm1, 28                             // 3
    vpsrlq       xmm4, xmm4, 60
    vpor         xmm2, xmm3, xmm2                           // 4
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm3, xmm0
    vpabsd       xmm7, xmm1
    vpunpcklqdq  xmm4, xmm6, xmm4                           // 5
    vpaddd       xmm3, xmm3, [rip + .Livybridge_gls254_walk_c2]
    vpaddd       xmm7, xmm7, [rip + .Livybridge_gls254_walk_c2]
    vpor         xmm4, xmm5, xmm4                           // 5
    vpcmpeqd     xmm5, xmm3, [rip + .Livybridge_gls254_walk_c1]
    vpcmpeqd     xmm8, xmm7, [rip + .Livybridge_gls254_walk_c1]
    vpcmpeqd     xmm9, xmm3, [rip + .Livybridge_gls254_walk_c3]
    vpcmpeqd     xmm10, xmm7, [rip + .Livybridge_gls254_walk_c3]
    vmovdqu      xmm11, [rsp]
    vpand        xmm12, xmm11, xmm5
    vpand        xmm11, xmm11, xmm8
    vmovdqu      xmm13, [rsp + 16]
    vpand        xmm14, xmm13, xmm5
    vpand        xmm13, xmm13, xmm8
    vmovdqu      xmm15, [rsp + 32]
    vpand        xmm6, xmm15, xmm5
    vpand        xmm15, xmm15, xmm8
    vmovdqu      [rsp + 544], xmm4                          // spill
    vmovdqu      xmm4, [rsp + 48]
    vpand        xmm5, xmm4, xmm5
    vpand        xmm4, xmm4, xmm8
    vmovdqu      xmm8, [rsp + 64]
    vmovdqu      [rsp + 560], xmm2                          // spill
    vpand        xmm2, xmm8, xmm9
    vpand        xmm8, xmm8, xmm10
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm8, xmm11, xmm8
    vmovdqu      xmm11, [rsp + 80]
    vpand        xmm12, xmm11, xmm9
    vpand        xmm11, xmm11, xmm10
    vpxor        xmm12, xmm14, xmm12
    vpxor        xmm11, xmm13, xmm11
    vmovdqu      xmm13, [rsp + 96]
    vpand        xmm14, xmm13, xmm9
    vpand        xmm13, xmm13, xmm10
    vpxor        xmm6, xmm6, xmm14
    vpxor        xmm13, xmm15, xmm13
    vmovdqu      xmm14, [rsp + 112]
    vpand        xmm9, xmm14, xmm9
    vpand        xmm10, xmm14, xmm10
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm4, xmm4, xmm10
    vpcmpeqd     xmm9, xmm3, [rip + .Livybridge_gls254_walk_c4]
    vmovdqu      xmm10, [rsp + 128]
    vpand        xmm14, xmm10, xmm9
    vpxor        xmm2, xmm2, xmm14
    vpcmpeqd     xmm14, xmm7, [rip + .Livybridge_gls254_walk_c4]
    vpand        xmm10, xmm10, xmm14
    vpxor        xmm8, xmm8, xmm10
    vmovdqu      xmm10, [rsp + 144]
    vpand        xmm15, xmm10, xmm9
    vpand        xmm10, xmm10, xmm14
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm10, xmm11, xmm10
    vmovdqu      xmm11, [rsp + 160]
    vpand        xmm15, xmm11, xmm9
    vpand        xmm11, xmm11, xmm14
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm11, xmm13, xmm11
    vmovdqu      xmm13, [rsp + 176]
    vpand        xmm9, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm4, xmm4, xmm13
    vpcmpeqd     xmm9, xmm3, [rip + .Livybridge_gls254_walk_c5]
    vmovdqu      xmm13, [rsp + 192]
    vpand        xmm14, xmm13, xmm9
    vpxor        xmm2, xmm2, xmm14
    vpcmpeqd     xmm14, xmm7, [rip + .Livybridge_gls254_walk_c5]
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm8, xmm8, xmm13
    vmovdqu      xmm13, [rsp + 208]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm10, xmm10, xmm13
    vmovdqu      xmm13, [rsp + 224]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm11, xmm11, xmm13
    vmovdqu      xmm13, [rsp + 240]
    vpand        xmm9, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm4, xmm4, xmm13
    vpcmpeqd     xmm9, xmm3, [rip + .Livybridge_gls254_walk_c6]
    vmovdqu      xmm13, [rsp + 256]
    vpand        xmm14, xmm13, xmm9
    vpxor        xmm2, xmm2, xmm14
    vpcmpeqd     xmm14, xmm7, [rip + .Livybridge_gls254_walk_c6]
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm8, xmm8, xmm13
    vmovdqu      xmm13, [rsp + 272]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm10, xmm10, xmm13
    vmovdqu      xmm13, [rsp + 288]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    // 7: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm0, xmm0, 31
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm11, xmm11, xmm13
    vmovdqu      xmm13, [rsp + 304]
    vpand        xmm9, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm4, xmm4, xmm13
    vpcmpeqd     xmm9, xmm3, [rip + .Livybridge_gls254_walk_c7]
    vpsrad       xmm1, xmm1, 31                             // 7
    vmovdqu      xmm13, [rsp + 320]
    vpand        xmm14, xmm13, xmm9
    vpxor        xmm2, xmm2, xmm14
    vpcmpeqd     xmm14, xmm7, [rip + .Livybridge_gls254_walk_c7]
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm8, xmm8, xmm13
    vmovdqu      xmm13, [rsp + 336]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm10, xmm10, xmm13
    vmovdqu      xmm13, [rsp + 352]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm11, xmm11, xmm13
    vmovdqu      xmm13, [rsp + 368]
    vpand        xmm9, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm4, xmm4, xmm13
    vpcmpeqd     xmm9, xmm3, [rip + .Livybridge_gls254_walk_c8]
    vmovdqu      xmm13, [rsp + 384]
    vpand        xmm14, xmm13, xmm9
    vpxor        xmm2, xmm2, xmm14
    vpcmpeqd     xmm14, xmm7, [rip + .Livybridge_gls254_walk_c8]
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm8, xmm8, xmm13
    vmovdqu      xmm13, [rsp + 400]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm10, xmm10, xmm13
    vmovdqu      xmm13, [rsp + 416]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm11, xmm11, xmm13
    vmovdqu      xmm13, [rsp + 432]
    vpand        xmm9, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm4, xmm4, xmm13
    vpcmpeqd     xmm9, xmm3, [rip + .Livybridge_gls254_walk_c9]
    vpsrad       xmm3, xmm3, 31                             // 7
    vmovdqu      xmm13, [rsp + 448]
    vpand        xmm14, xmm13, xmm9
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_walk_c10] // 7
    vpxor        xmm2, xmm2, xmm14
    vpcmpeqd     xmm14, xmm7, [rip + .Livybridge_gls254_walk_c9]
    vpsrad       xmm7, xmm7, 31                             // 7
    vpand        xmm13, xmm13, xmm14
    vpand        xmm7, xmm7, [rip + .Livybridge_gls254_walk_c10] // 7
    vpxor        xmm8, xmm8, xmm13
    vmovdqu      xmm13, [rsp + 464]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm10, xmm10, xmm13
    vmovdqu      xmm13, [rsp + 480]
    vpand        xmm15, xmm13, xmm9
    vpand        xmm13, xmm13, xmm14
    vmovdqu      [rsp + 576], xmm10                         // spill
    vmovdqu      xmm10, [rsp + 496]
    // 8: keep the other digits
    vmovdqu      [rsp + 592], xmm1                          // spill
    vmovdqu      xmm1, [rsp + 560]                          // reload
    vmovdqu      [rsp + 512], xmm1
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpand        xmm1, xmm10, xmm9
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm9, xmm11, xmm13
    vpand        xmm10, xmm10, xmm14
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm3, xmm6, xmm3                           // 7
    vpxor        xmm5, xmm9, xmm7                           // 7
    vpxor        xmm4, xmm4, xmm10
    vpand        xmm6, xmm2, xmm0                           // 7
    vpand        xmm0, xmm12, xmm0                          // 7
    vmovdqu      xmm7, [rsp + 544]                          // reload
    vmovdqu      [rsp + 528], xmm7                          // 8
    // 7: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm0, xmm1, xmm0
    vpand        xmm1, xmm8, [rsp + 592]
    vmovdqu      xmm6, [rsp + 576]                          // reload
    vpand        xmm7, xmm6, [rsp + 592]
    // 9: x = conj(p.x)
    vpxor        xmm8, xmm8, xmm6
    // 10: xx = p.x*q.x
    vpblendw     xmm9, xmm12, xmm6, 240
    vpxor        xmm1, xmm5, xmm1                           // 7
    vpxor        xmm4, xmm4, xmm7                           // 7
    // 11: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm8, xmm6
    vpblendw     xmm7, xmm2, xmm8, 240                      // 10
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm5
    // 10: xx = p.x*q.x
    vshufps      xmm10, xmm2, xmm8, 78
    vpxor        xmm7, xmm7, xmm10
    vshufps      xmm10, xmm12, xmm6, 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm7, xmm9
    vpxor        xmm11, xmm2, xmm12
    vpclmulqdq   xmm13, xmm2, xmm8, 0
    vpclmulqdq   xmm14, xmm12, xmm6, 0
    vpclmulqdq   xmm15, xmm11, xmm5, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm5, xmm11, xmm5, 17
    vpxor        xmm11, xmm13, xmm15
    vpclmulqdq   xmm13, xmm2, xmm8, 17
    vpclmulqdq   xmm15, xmm12, xmm6, 17
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm9, xmm7, xmm9
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm14, xmm11
    vpunpckhqdq  xmm11, xmm14, xmm11
    vpunpcklqdq  xmm14, xmm13, xmm5
    vpunpckhqdq  xmm5, xmm13, xmm5
    vpunpcklqdq  xmm13, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm9, xmm11, xmm14
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm11, xmm13, xmm7
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm9, xmm7, xmm7
    vpsrlq       xmm7, xmm7, 63
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm5, xmm5, xmm7
    // 12: ss = p.s*q.s
    vpblendw     xmm7, xmm3, xmm1, 240
    vshufps      xmm10, xmm3, xmm1, 78
    vpxor        xmm7, xmm7, xmm10
    vpblendw     xmm10, xmm0, xmm4, 240
    vshufps      xmm11, xmm0, xmm4, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm7, xmm10
    vpxor        xmm13, xmm3, xmm0
    vpxor        xmm14, xmm1, xmm4
    vpclmulqdq   xmm15, xmm3, xmm1, 0
    vmovdqu      [rsp + 544], xmm9                          // spill
    vpclmulqdq   xmm9, xmm0, xmm4, 0
    // 13: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm12, xmm0, xmm12
    vpxor        xmm8, xmm1, xmm8
    vpxor        xmm6, xmm4, xmm6
    // 12: ss = p.s*q.s
    vmovdqu      [rsp + 560], xmm12                         // spill
    vpclmulqdq   xmm12, xmm13, xmm14, 0
    vpxor        xmm9, xmm15, xmm9
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpxor        xmm3, xmm15, xmm12
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm4, xmm13, xmm14, 17
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm1, xmm1, xmm4
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    vpclmulqdq   xmm10, xmm11, xmm11, 16
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm9, xmm3
    vpunpckhqdq  xmm3, xmm9, xmm3
    vpunpcklqdq  xmm9, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpxor        xmm3, xmm3, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm10, xmm0
    // 14: f = B*xx^2
    vpsrlq       xmm4, xmm5, 32
    vpxor        xmm0, xmm0, xmm1                           // 12
    vpaddq       xmm1, xmm3, xmm3                           // 12
    vpsrlq       xmm3, xmm3, 63                             // 12
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm1, xmm10, xmm1                          // 12
    vpxor        xmm0, xmm0, xmm3                           // 12
    vpsllq       xmm3, xmm4, 32
    vpand        xmm7, xmm4, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm4, xmm4, 4
    vpxor        xmm3, xmm3, [rsp + 544]
    vmovdqu      xmm9, [rip + .Livybridge_gls254_walk_c13]
    vpshufb      xmm7, xmm9, xmm7
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_walk_c11]
    vpand        xmm10, xmm3, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm4, xmm9, xmm4
    vmovdqu      xmm11, [rip + .Livybridge_gls254_walk_c12]
    vpshufb      xmm10, xmm11, xmm10
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm3, xmm11, xmm3
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm3, xmm3, xmm4
    // 15: e = (u + 1)*xx
    vmovdqu      xmm4, [rsp + 544]                          // reload
    vpunpcklqdq  xmm10, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpblendw     xmm5, xmm2, xmm8, 240                      // 13
    vpunpcklbw   xmm12, xmm7, xmm3                          // 14
    vpunpckhbw   xmm3, xmm7, xmm3                           // 14
    vpxor        xmm4, xmm10, xmm4
    // 14: f = B*xx^2
    vpxor        xmm7, xmm12, xmm3
    vpunpcklqdq  xmm12, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpsrlq       xmm7, xmm3, 37
    vpsllq       xmm13, xmm12, 27
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm7, xmm7
    vpsrlq       xmm12, xmm12, 37
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm3, 27
    vpxor        xmm7, xmm12, xmm7
    vpxor        xmm3, xmm3, xmm14
    vpxor        xmm3, xmm3, xmm7
    // 13: d = (p.s + p.x)*(q.s + q.x)
    vshufps      xmm7, xmm2, xmm8, 78
    vpxor        xmm5, xmm5, xmm7
    vmovdqu      xmm7, [rsp + 560]                          // reload
    vpblendw     xmm12, xmm7, xmm6, 240
    vshufps      xmm14, xmm7, xmm6, 78
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm14, xmm5, xmm12
    vpxor        xmm15, xmm2, xmm7
    vpxor        xmm9, xmm8, xmm6
    vpclmulqdq   xmm11, xmm2, xmm8, 0
    vmovdqu      [rsp + 544], xmm3                          // spill
    vpclmulqdq   xmm3, xmm7, xmm6, 0
    vmovdqu      [rsp + 576], xmm0                          // spill
    vpclmulqdq   xmm0, xmm15, xmm9, 0
    vpxor        xmm3, xmm11, xmm3
    vpclmulqdq   xmm2, xmm2, xmm8, 17
    vpxor        xmm0, xmm11, xmm0
    vpclmulqdq   xmm6, xmm7, xmm6, 17
    vpclmulqdq   xmm7, xmm15, xmm9, 17
    vpxor        xmm6, xmm2, xmm6
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm2, xmm2, xmm7
    vpclmulqdq   xmm7, xmm12, xmm12, 16
    vpclmulqdq   xmm8, xmm14, xmm14, 16
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpunpcklqdq  xmm3, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpunpcklqdq  xmm6, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm3, xmm6, xmm5
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm8, xmm2
    // 16: z = f + B
    vpxor        xmm5, xmm13, [rip + .Livybridge_gls254_walk_c10]
    // 13: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm3, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm3, xmm8, xmm3
    vpxor        xmm0, xmm2, xmm0
    // 17: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm2, xmm4, xmm10
    vpunpckhqdq  xmm4, xmm4, xmm10
    // 18: x = d + ss
    vpxor        xmm6, xmm3, xmm1
    vpxor        xmm7, xmm0, [rsp + 576]
    // 17: extended.s = (d + e)*f + B*(ss + e)
    vpxor        xmm3, xmm3, xmm2
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm13, [rsp + 544]
    vpblendw     xmm8, xmm3, xmm13, 240
    vshufps      xmm9, xmm3, xmm13, 78
    vpxor        xmm4, xmm4, [rsp + 576]
    vpxor        xmm8, xmm8, xmm9
    vpblendw     xmm9, xmm0, [rsp + 544], 240
    vshufps      xmm10, xmm0, [rsp + 544], 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm8, xmm9
    vpxor        xmm11, xmm3, xmm0
    vpclmulqdq   xmm12, xmm3, xmm13, 0
    vpclmulqdq   xmm3, xmm3, xmm13, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm3, xmm12, xmm3
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm8, xmm12, xmm8
    vpclmulqdq   xmm12, xmm0, [rsp + 544], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 544], 17
    vpxor        xmm9, xmm12, xmm9
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm12, xmm11, xmm2, 0
    vpclmulqdq   xmm2, xmm11, xmm2, 17
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm2, xmm12, xmm2
    vpunpcklqdq  xmm11, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm0, xmm9
    vpunpckhqdq  xmm0, xmm0, xmm9
    vpunpcklqdq  xmm9, xmm2, xmm10
    vpunpckhqdq  xmm2, xmm2, xmm10
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm8, xmm9, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm11, xmm0
    vpsrlq       xmm3, xmm4, 37
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    mov          eax, 31
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm2
    vpsllq       xmm2, xmm1, 27
    vpaddq       xmm9, xmm3, xmm3
    vpxor        xmm2, xmm1, xmm2
    vpsrlq       xmm1, xmm1, 37
    vpxor        xmm2, xmm2, xmm9
    vpsllq       xmm9, xmm4, 27
    vpxor        xmm1, xmm1, xmm3
    // 19: extended.t = x*z
    vpblendw     xmm3, xmm6, xmm5, 240
    vpxor        xmm2, xmm8, xmm2                           // 17
    vpxor        xmm4, xmm4, xmm9                           // 17
    vshufps      xmm8, xmm6, xmm5, 78
    vpblendw     xmm9, xmm7, [rsp + 544], 240
    vpxor        xmm1, xmm4, xmm1                           // 17
    vpxor        xmm3, xmm3, xmm8
    vshufps      xmm4, xmm7, [rsp + 544], 78
    vpxor        xmm8, xmm6, xmm7
    vpxor        xmm0, xmm0, xmm1                           // 17
    vpxor        xmm1, xmm5, [rsp + 544]
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm9, xmm6, xmm5, 0
    vpxor        xmm10, xmm3, xmm4
    vpclmulqdq   xmm11, xmm6, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm11, xmm9, xmm11
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm3, xmm9, xmm3
    vpclmulqdq   xmm9, xmm7, [rsp + 544], 0
    vpclmulqdq   xmm12, xmm7, [rsp + 544], 17
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm9, xmm9, xmm12
    vpclmulqdq   xmm12, xmm8, xmm1, 0
    vpclmulqdq   xmm1, xmm8, xmm1, 17
    vpxor        xmm8, xmm12, xmm10
    vpxor        xmm1, xmm12, xmm1
    vpunpcklqdq  xmm10, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpunpcklqdq  xmm11, xmm9, xmm4
    vpunpckhqdq  xmm4, xmm9, xmm4
    vpunpcklqdq  xmm9, xmm1, xmm8
    vpunpckhqdq  xmm1, xmm1, xmm8
    vpxor        xmm3, xmm3, xmm11
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm8, xmm9, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm10, xmm4
    vpunpcklqdq  xmm4, xmm6, xmm7
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm1, xmm1
    vpxor        xmm3, xmm3, xmm8
    vpsrlq       xmm1, xmm1, 63
    vpunpcklqdq  xmm8, xmm2, xmm0
    vpxor        xmm7, xmm10, xmm7
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm1, xmm3, xmm1
    vpunpcklqdq  xmm2, xmm5, [rsp + 544]
    vpunpckhqdq  xmm3, xmm5, [rsp + 544]
    vpunpcklqdq  xmm5, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
22:
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm3, xmm6, xmm3
    vpunpcklqdq  xmm7, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpsrlq       xmm3, xmm4, 32
    // 21: y = b_x2 + (p.s + u*p.t)
    vpxor        xmm9, xmm5, xmm1
    vpxor        xmm8, xmm8, xmm1
    vpsrlq       xmm10, xmm2, 32                            // 20
    vpxor        xmm3, xmm4, xmm3                           // 20
    vpxor        xmm0, xmm0, xmm9
    // 22: z, x = p.t^2, d^2
    vpunpcklqdq  xmm4, xmm5, xmm1
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        xmm2, xmm2, xmm10
    vpsllq       xmm9, xmm3, 32
    vpand        xmm10, xmm3, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm3, xmm3, 4
    vpsllq       xmm11, xmm2, 32
    vpxor        xmm7, xmm7, xmm9
    vpand        xmm9, xmm2, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm2, xmm2, 4
    vpxor        xmm6, xmm6, xmm11
    vpand        xmm11, xmm7, [rip + .Livybridge_gls254_walk_c11]
    vmovdqu      xmm12, [rip + .Livybridge_gls254_walk_c13]
    vpshufb      xmm9, xmm12, xmm9
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_walk_c11]
    vpand        xmm13, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm6, xmm6, 4
    vpsrlq       xmm7, xmm7, 4
    vpshufb      xmm2, xmm12, xmm2
    vmovdqu      xmm14, [rip + .Livybridge_gls254_walk_c12]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpand        xmm7, xmm7, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm11, xmm14, xmm11
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm6, xmm14, xmm6
    vpshufb      xmm7, xmm14, xmm7
    vpshufb      xmm10, xmm12, xmm10
    vpxor        xmm9, xmm13, xmm9
    vpshufb      xmm3, xmm12, xmm3
    vpunpckhqdq  xmm1, xmm5, xmm1                           // 22
    vpunpcklqdq  xmm5, xmm8, xmm0                           // 21
    vpunpckhqdq  xmm0, xmm8, xmm0                           // 21
    vpxor        xmm2, xmm6, xmm2
    vpsrlq       xmm6, xmm1, 32                             // 22
    vpxor        xmm8, xmm11, xmm10
    vpunpcklbw   xmm10, xmm9, xmm2
    vpunpckhbw   xmm2, xmm9, xmm2
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm6, xmm1, xmm6                           // 22
    vpxor        xmm7, xmm10, xmm2
    vpunpcklbw   xmm9, xmm8, xmm3
    vpunpckhbw   xmm3, xmm8, xmm3
    vpsllq       xmm8, xmm6, 32                             // 22
    vpunpcklqdq  xmm10, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpxor        xmm7, xmm9, xmm3
    vpxor        xmm8, xmm4, xmm8                           // 22
    vpsllq       xmm9, xmm10, 27
    vpsrlq       xmm11, xmm2, 37
    mov          r10d, 3
    vpxor        xmm9, xmm10, xmm9
    vpaddq       xmm13, xmm11, xmm11
    vpsrlq       xmm10, xmm10, 37
    vpxor        xmm9, xmm9, xmm13
    vpsllq       xmm13, xmm2, 27
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm2, xmm2, xmm13
    vpunpcklqdq  xmm11, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpand        xmm7, xmm8, [rip + .Livybridge_gls254_walk_c11] // 22
    vpxor        xmm2, xmm2, xmm10
    vpsllq       xmm10, xmm11, 27
    vpsrlq       xmm13, xmm3, 37
    vpsrlq       xmm8, xmm8, 4                              // 22
    vpshufb      xmm7, xmm14, xmm7                          // 22
    vpxor        xmm10, xmm11, xmm10
    vpaddq       xmm15, xmm13, xmm13
    vpsrlq       xmm11, xmm11, 37
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_walk_c11] // 22
    vpxor        xmm10, xmm10, xmm15
    vpsllq       xmm15, xmm3, 27
    vpxor        xmm11, xmm11, xmm13
    vpshufb      xmm8, xmm14, xmm8                          // 22
    vpxor        xmm5, xmm10, xmm5                          // 21
    vpxor        xmm3, xmm3, xmm15
    vpand        xmm10, xmm6, [rip + .Livybridge_gls254_walk_c11] // 22
    vpsrlq       xmm6, xmm6, 4                              // 22
    vpxor        xmm3, xmm3, xmm11
    vpshufb      xmm10, xmm12, xmm10                        // 22
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_walk_c11] // 22
    vpsrlq       xmm11, xmm2, 32                            // 22
    vpxor        xmm0, xmm3, xmm0                           // 21
    // 23: pair y with x, and y + d + T with z
    vpxor        xmm3, xmm5, xmm9
    vpshufb      xmm6, xmm12, xmm6                          // 22
    vpxor        xmm11, xmm2, xmm11                         // 22
    vpxor        xmm2, xmm0, xmm2
    vpxor        xmm7, xmm7, xmm10                          // 22
    vpxor        xmm3, xmm3, xmm4
    // 22: z, x = p.t^2, d^2
    vpsllq       xmm4, xmm11, 32
    vpand        xmm10, xmm11, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm11, xmm11, 4
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm4, xmm9, xmm4
    vpshufb      xmm8, xmm12, xmm10
    vpand        xmm9, xmm11, [rip + .Livybridge_gls254_walk_c11]
    vpunpcklbw   xmm10, xmm7, xmm6
    vpunpckhbw   xmm6, xmm7, xmm6
    vpand        xmm7, xmm4, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm9, xmm12, xmm9
    vpxor        xmm10, xmm10, xmm6
    vpshufb      xmm7, xmm14, xmm7
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_walk_c11]
    vpxor        xmm1, xmm2, xmm1                           // 23
    vpunpcklqdq  xmm2, xmm5, xmm0
    vpunpckhqdq  xmm0, xmm5, xmm0
    vpshufb      xmm4, xmm14, xmm4
    vpunpcklqdq  xmm5, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm7, xmm8
    vpxor        xmm4, xmm4, xmm9
    vpunpcklbw   xmm7, xmm3, xmm4
    vpunpckhbw   xmm3, xmm3, xmm4
    vpxor        xmm4, xmm7, xmm3
23:
    // 24: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendw     xmm7, xmm2, xmm5, 240
    vshufps      xmm8, xmm2, xmm5, 78
    vpblendw     xmm9, xmm0, xmm1, 240
    vshufps      xmm11, xmm0, xmm1, 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm2, xmm0
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm11, xmm5, xmm1
    vpxor        xmm12, xmm7, xmm9
    vpclmulqdq   xmm13, xmm2, xmm5, 0
    vpclmulqdq   xmm14, xmm0, xmm1, 0
    vpclmulqdq   xmm15, xmm8, xmm11, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpxor        xmm5, xmm13, xmm15
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm8, xmm11, 17
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm1, xmm2, xmm1
    vpunpcklqdq  xmm2, xmm14, xmm5
    vpunpckhqdq  xmm5, xmm14, xmm5
    vpblendw     xmm8, xmm4, xmm10, 240
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm9, xmm7, xmm9
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm11, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vshufps      xmm1, xmm4, xmm10, 78
    vpunpcklqdq  xmm12, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm8, xmm12, xmm7
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm0, xmm2, xmm0
    vpblendw     xmm7, xmm3, xmm6, 240
    vshufps      xmm9, xmm3, xmm6, 78
    vpaddq       xmm11, xmm5, xmm5
    vpxor        xmm0, xmm0, xmm8
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm8, xmm4, xmm3
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm5, xmm1, xmm7
    vpxor        xmm9, xmm10, xmm6
    vpclmulqdq   xmm11, xmm4, xmm10, 0
    vpclmulqdq   xmm12, xmm3, xmm6, 0
    vpclmulqdq   xmm13, xmm8, xmm9, 0
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm4, xmm10, 17
    vpclmulqdq   xmm14, xmm3, xmm6, 17
    vpxor        xmm8, xmm13, xmm8
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxor        xmm13, xmm13, xmm14
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm7, xmm1, xmm7
    vpxor        xmm1, xmm1, xmm5
    vpunpcklqdq  xmm5, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm13, xmm8
    vpunpckhqdq  xmm8, xmm13, xmm8
    vpunpcklqdq  xmm13, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm7, xmm11, xmm12
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm11, xmm13, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm7, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm6
    vpunpckhqdq  xmm10, xmm10, xmm6
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm11, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm5, xmm5, xmm11
    vpxor        xmm1, xmm7, xmm1
    vpsrlq       xmm7, xmm10, 10
    vpsllq       xmm11, xmm8, 54
    vpxor        xmm11, xmm8, xmm11
    vpaddq       xmm12, xmm7, xmm7
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm10, 54
    vpxor        xmm12, xmm10, xmm12
    vpsrlq       xmm13, xmm8, 10
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm7, xmm12, xmm7
    vpunpcklqdq  xmm12, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpxor        xmm9, xmm11, xmm12
    vpxor        xmm6, xmm7, xmm6
    // 25: d = (B*z + x)^2
    vpsrlq       xmm7, xmm10, 37
    vpsllq       xmm11, xmm8, 27
    vpxor        xmm2, xmm2, xmm9                           // 24
    vpxor        xmm0, xmm0, xmm6                           // 24
    vpaddq       xmm6, xmm7, xmm7
    vpxor        xmm9, xmm8, xmm11
    vpsllq       xmm11, xmm10, 27
    vpsrlq       xmm8, xmm8, 37
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm9, xmm10, xmm11
    vpxor        xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    // 26: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       xmm4, xmm0, 32
    vpxor        xmm7, xmm9, xmm7                           // 25
    vpxor        xmm6, xmm6, xmm8                           // 25
    vpsrlq       xmm8, xmm1, 32
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm3, xmm7, xmm3                           // 25
    vpunpcklqdq  xmm4, xmm5, xmm1
    vpxor        xmm7, xmm1, xmm8
    vpsllq       xmm8, xmm0, 32
    vpsrlq       xmm9, xmm3, 32                             // 25
    vpand        xmm10, xmm0, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm3, xmm3, xmm9                           // 25
    vmovdqu      xmm8, [rip + .Livybridge_gls254_walk_c13]
    vpshufb      xmm9, xmm8, xmm10
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_walk_c11]
    vpand        xmm10, xmm2, [rip + .Livybridge_gls254_walk_c11]
    vpsllq       xmm11, xmm3, 32                            // 25
    vpand        xmm12, xmm3, [rip + .Livybridge_gls254_walk_c11] // 25
    vpsrlq       xmm3, xmm3, 4                              // 25
    vpsrlq       xmm2, xmm2, 4
    vpxor        xmm6, xmm6, xmm11                          // 25
    vpshufb      xmm11, xmm8, xmm12                         // 25
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_walk_c11] // 25
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_walk_c11]
    vpand        xmm12, xmm6, [rip + .Livybridge_gls254_walk_c11] // 25
    vpsrlq       xmm6, xmm6, 4                              // 25
    vpshufb      xmm3, xmm8, xmm3                           // 25
    vmovdqu      xmm13, [rip + .Livybridge_gls254_walk_c12]
    vpshufb      xmm10, xmm13, xmm10
    vpshufb      xmm12, xmm13, xmm12                        // 25
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_walk_c11] // 25
    vpshufb      xmm2, xmm13, xmm2
    vpshufb      xmm0, xmm8, xmm0
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpshufb      xmm6, xmm13, xmm6                          // 25
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm10, xmm12, xmm11                        // 25
    vpsllq       xmm11, xmm7, 32
    vpand        xmm12, xmm7, [rip + .Livybridge_gls254_walk_c11]
    vpxor        xmm0, xmm2, xmm0
    vpsrlq       xmm2, xmm7, 4
    vpxor        xmm3, xmm6, xmm3                           // 25
    vpxor        xmm5, xmm5, xmm11
    vpunpcklbw   xmm6, xmm9, xmm0
    vpunpckhbw   xmm0, xmm9, xmm0
    vpunpcklbw   xmm7, xmm10, xmm3                          // 25
    vpunpckhbw   xmm3, xmm10, xmm3                          // 25
    vpand        xmm9, xmm5, [rip + .Livybridge_gls254_walk_c11]
    vpxor        xmm6, xmm6, xmm0
    vpsrlq       xmm5, xmm5, 4
    vpxor        xmm7, xmm7, xmm3                           // 25
    vpshufb      xmm9, xmm13, xmm9
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_walk_c11]
    vpand        xmm5, xmm5, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm10, xmm8, xmm12
    vpxor        xmm11, xmm4, xmm1
    vpshufb      xmm2, xmm8, xmm2
    vpshufb      xmm5, xmm13, xmm5
    vpxor        xmm4, xmm0, xmm4
    vpxor        xmm12, xmm6, xmm11
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm11, xmm11, xmm3
    vpxor        xmm9, xmm9, xmm10
    vpunpcklqdq  xmm10, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm5, xmm6, xmm1
    vpxor        xmm1, xmm0, xmm11
    vpsrlq       xmm0, xmm3, 32
    vpunpcklbw   xmm6, xmm9, xmm2
    vpunpckhbw   xmm2, xmm9, xmm2
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm3, xmm6, xmm2
    vpsllq       xmm6, xmm0, 32
    vpand        xmm7, xmm0, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm6, xmm10, xmm6
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_walk_c11]
    vpand        xmm9, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm0, xmm8, xmm0
    vpshufb      xmm9, xmm13, xmm9
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm6, xmm13, xmm6
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm0, xmm6, xmm0
    vpunpcklbw   xmm6, xmm7, xmm0
    vpunpckhbw   xmm0, xmm7, xmm0
    vpxor        xmm6, xmm6, xmm0
    vmovdqu      xmm10, xmm3
    vmovdqu      xmm3, xmm0
    vmovdqu      xmm0, xmm4
    vmovdqu      xmm4, xmm6
    vmovdqu      xmm6, xmm2
    vmovdqu      xmm2, xmm12
    dec          r10
    jnz          23b
    // 27: bz = B*z
    vpunpcklqdq  xmm7, xmm10, xmm6
    vpunpckhqdq  xmm8, xmm10, xmm6
    // 28: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendw     xmm9, xmm2, xmm5, 240
    // 27: bz = B*z
    vpsrlq       xmm11, xmm8, 37
    vpsllq       xmm12, xmm7, 27
    vpxor        xmm12, xmm7, xmm12
    vpaddq       xmm13, xmm11, xmm11
    vpxor        xmm12, xmm12, xmm13
    vpsllq       xmm13, xmm8, 27
    vpxor        xmm13, xmm8, xmm13
    vpsrlq       xmm14, xmm7, 37
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm11, xmm13, xmm11
    // 28: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      xmm13, xmm2, xmm5, 78
    vpxor        xmm9, xmm9, xmm13
    vpblendw     xmm13, xmm0, xmm1, 240
    vshufps      xmm14, xmm0, xmm1, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm9, xmm13
    vpxor        xmm15, xmm2, xmm0
    vmovdqu      [rsp + 544], xmm7                          // spill
    vpxor        xmm7, xmm5, xmm1
    vmovdqu      [rsp + 560], xmm8                          // spill
    vpclmulqdq   xmm8, xmm2, xmm5, 0
    vmovdqu      [rsp + 576], xmm3                          // spill
    vpclmulqdq   xmm3, xmm0, xmm1, 0
    vmovdqu      [rsp + 592], xmm11                         // spill
    vpclmulqdq   xmm11, xmm15, xmm7, 0
    vpxor        xmm3, xmm8, xmm3
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpxor        xmm5, xmm8, xmm11
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm15, xmm7, 17
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpxor        xmm1, xmm2, xmm1
    vpclmulqdq   xmm2, xmm13, xmm13, 16
    vpclmulqdq   xmm8, xmm14, xmm14, 16
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm7, xmm7, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm7
    vpunpckhqdq  xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm5, xmm10, xmm6
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpblendw     xmm2, xmm4, xmm12, 240
    vshufps      xmm3, xmm4, xmm12, 78
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rsp + 576]                          // reload
    vpblendw     xmm7, xmm3, [rsp + 592], 240
    vshufps      xmm8, xmm3, [rsp + 592], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm2, xmm7
    vpxor        xmm9, xmm4, xmm3
    vpxor        xmm10, xmm12, [rsp + 592]
    vpclmulqdq   xmm11, xmm4, xmm12, 0
    vpclmulqdq   xmm13, xmm3, xmm12, 16
    vpclmulqdq   xmm14, xmm9, xmm2, 16
    vpxor        xmm13, xmm11, xmm13
    vpclmulqdq   xmm2, xmm2, xmm10, 0
    vpxor        xmm11, xmm11, xmm14
    vpclmulqdq   xmm14, xmm4, [rsp + 592], 1
    vpclmulqdq   xmm15, xmm3, [rsp + 592], 17
    vmovdqu      [rsp + 608], xmm12                         // spill
    vpclmulqdq   xmm12, xmm9, xmm7, 17
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm7, xmm7, xmm10, 16
    vpxor        xmm12, xmm14, xmm12
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm7, xmm2, xmm7
    vpxor        xmm2, xmm2, xmm8
    vpunpcklqdq  xmm8, xmm13, xmm11
    vpunpckhqdq  xmm11, xmm13, xmm11
    vpunpcklqdq  xmm13, xmm15, xmm12
    vpunpckhqdq  xmm12, xmm15, xmm12
    vpunpcklqdq  xmm14, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpxor        xmm7, xmm11, xmm13
    vpaddq       xmm11, xmm12, xmm12
    vpxor        xmm12, xmm14, xmm2
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm7, xmm8, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpaddq       xmm11, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm2, xmm7, xmm2
    vmovdqu      xmm7, [rsp + 560]                          // reload
    vpsrlq       xmm11, xmm7, 10
    vmovdqu      xmm12, [rsp + 544]                         // reload
    vpsllq       xmm13, xmm12, 54
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm11, xmm11
    vpsrlq       xmm12, xmm12, 10
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm7, 54
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm7, xmm7, xmm14
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm11, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm6, xmm13, xmm11
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm0, xmm0, xmm5
    // 29: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm5, xmm4, xmm3
    vpunpckhqdq  xmm6, xmm4, xmm3
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm0, xmm0, xmm6
    // 30: the top digit
    vpshufd      xmm5, [rsp + 512], 255
    vpsrlq       xmm6, xmm0, 32                             // 29
    vpxor        xmm5, xmm5, [rip + .Livybridge_gls254_walk_c0]
    vpxor        xmm0, xmm0, xmm6                           // 29
    vpsrad       xmm5, xmm5, 28
    // 29: extended.s = B*(w + x)^2
    vpsllq       xmm6, xmm0, 32
    vpxor        xmm1, xmm1, xmm6
    vpand        xmm6, xmm1, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm7, [rip + .Livybridge_gls254_walk_c12]
    vpshufb      xmm6, xmm7, xmm6
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm1, xmm7, xmm1
    vpand        xmm11, xmm0, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm12, [rip + .Livybridge_gls254_walk_c13]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm0, xmm12, xmm0
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm6, xmm0
    vpunpckhbw   xmm0, xmm6, xmm0
    vpxor        xmm1, xmm1, xmm0
    vpunpcklqdq  xmm6, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm0, 37
    vpsllq       xmm11, xmm6, 27
    vpxor        xmm11, xmm6, xmm11
    vpaddq       xmm13, xmm1, xmm1
    vpsrlq       xmm6, xmm6, 37
    vpxor        xmm11, xmm11, xmm13
    vpsllq       xmm13, xmm0, 27
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm13
    vpxor        xmm0, xmm0, xmm1
    // 31: the top digit
    vpshufd      xmm1, [rsp + 528], 255
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_walk_c0]
    vpsrad       xmm1, xmm1, 28
    // 32: move the other digits up
    vmovdqu      xmm6, [rsp + 512]
    vpsllq       xmm13, xmm6, 4
    vpsrlq       xmm6, xmm6, 60
    vmovdqu      xmm14, [rip + .Livybridge_gls254_walk_c1]
    vpunpcklqdq  xmm6, xmm14, xmm6
    vpor         xmm6, xmm13, xmm6
    // 33: move the other digits up
    vmovdqu      xmm13, [rsp + 528]
    vpsllq       xmm15, xmm13, 4
    vpsrlq       xmm13, xmm13, 60
    vpunpcklqdq  xmm13, xmm14, xmm13
    vpor         xmm13, xmm15, xmm13
    // 34: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm15, xmm5
    vpaddd       xmm15, xmm15, [rip + .Livybridge_gls254_walk_c2]
    vpabsd       xmm14, xmm1
    vpaddd       xmm14, xmm14, [rip + .Livybridge_gls254_walk_c2]
    vpcmpeqd     xmm3, xmm15, [rip + .Livybridge_gls254_walk_c1]
    vmovdqu      [rsp + 544], xmm2                          // spill
    vmovdqu      xmm2, [rsp]
    vmovdqu      [rsp + 560], xmm0                          // spill
    vpand        xmm0, xmm2, xmm3
    vmovdqu      [rsp + 624], xmm8                          // spill
    vpcmpeqd     xmm8, xmm14, [rip + .Livybridge_gls254_walk_c1]
    vpand        xmm2, xmm2, xmm8
    vmovdqu      [rsp + 640], xmm11                         // spill
    vmovdqu      xmm11, [rsp + 16]
    vpand        xmm12, xmm11, xmm3
    vpand        xmm11, xmm11, xmm8
    vmovdqu      xmm7, [rsp + 32]
    vmovdqu      [rsp + 656], xmm9                          // spill
    vpand        xmm9, xmm7, xmm3
    vpand        xmm7, xmm7, xmm8
    vmovdqu      [rsp + 672], xmm4                          // spill
    vmovdqu      xmm4, [rsp + 48]
    vpand        xmm3, xmm4, xmm3
    vpand        xmm4, xmm4, xmm8
    vpcmpeqd     xmm8, xmm15, [rip + .Livybridge_gls254_walk_c3]
    vmovdqu      [rsp + 688], xmm10                         // spill
    vmovdqu      xmm10, [rsp + 64]
    vmovdqu      [rsp + 704], xmm13                         // spill
    vpand        xmm13, xmm10, xmm8
    vpxor        xmm0, xmm0, xmm13
    vpcmpeqd     xmm13, xmm14, [rip + .Livybridge_gls254_walk_c3]
    vpand        xmm10, xmm10, xmm13
    vpxor        xmm2, xmm2, xmm10
    vmovdqu      xmm10, [rsp + 80]
    vmovdqu      [rsp + 720], xmm6                          // spill
    vpand        xmm6, xmm10, xmm8
    vpand        xmm10, xmm10, xmm13
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm10, xmm11, xmm10
    vmovdqu      xmm11, [rsp + 96]
    vpand        xmm12, xmm11, xmm8
    vpand        xmm11, xmm11, xmm13
    vpxor        xmm9, xmm9, xmm12
    vpxor        xmm7, xmm7, xmm11
    vmovdqu      xmm11, [rsp + 112]
    vpand        xmm8, xmm11, xmm8
    vpand        xmm11, xmm11, xmm13
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpcmpeqd     xmm8, xmm15, [rip + .Livybridge_gls254_walk_c4]
    vmovdqu      xmm11, [rsp + 128]
    vpand        xmm12, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm12
    vpcmpeqd     xmm12, xmm14, [rip + .Livybridge_gls254_walk_c4]
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm11, [rsp + 144]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 160]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm7, xmm7, xmm11
    vmovdqu      xmm11, [rsp + 176]
    vpand        xmm8, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpcmpeqd     xmm8, xmm15, [rip + .Livybridge_gls254_walk_c5]
    vmovdqu      xmm11, [rsp + 192]
    vpand        xmm12, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm12
    vpcmpeqd     xmm12, xmm14, [rip + .Livybridge_gls254_walk_c5]
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm11, [rsp + 208]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 224]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm7, xmm7, xmm11
    vmovdqu      xmm11, [rsp + 240]
    vpand        xmm8, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpcmpeqd     xmm8, xmm15, [rip + .Livybridge_gls254_walk_c6]
    vmovdqu      xmm11, [rsp + 256]
    vpand        xmm12, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm12
    vpcmpeqd     xmm12, xmm14, [rip + .Livybridge_gls254_walk_c6]
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm11, [rsp + 272]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 288]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    // 35: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm5, xmm5, 31
    // 34: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm7, xmm7, xmm11
    vmovdqu      xmm11, [rsp + 304]
    vpand        xmm8, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpcmpeqd     xmm8, xmm15, [rip + .Livybridge_gls254_walk_c7]
    vpsrad       xmm1, xmm1, 31                             // 35
    vmovdqu      xmm11, [rsp + 320]
    vpand        xmm12, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm12
    vpcmpeqd     xmm12, xmm14, [rip + .Livybridge_gls254_walk_c7]
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm11, [rsp + 336]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 352]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm7, xmm7, xmm11
    vmovdqu      xmm11, [rsp + 368]
    vpand        xmm8, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpcmpeqd     xmm8, xmm15, [rip + .Livybridge_gls254_walk_c8]
    vmovdqu      xmm11, [rsp + 384]
    vpand        xmm12, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm12
    vpcmpeqd     xmm12, xmm14, [rip + .Livybridge_gls254_walk_c8]
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm11, [rsp + 400]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 416]
    vpand        xmm13, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm7, xmm7, xmm11
    vmovdqu      xmm11, [rsp + 432]
    vpand        xmm8, xmm11, xmm8
    vpand        xmm11, xmm11, xmm12
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpcmpeqd     xmm8, xmm15, [rip + .Livybridge_gls254_walk_c9]
    vpsrad       xmm11, xmm15, 31                           // 35
    vmovdqu      xmm12, [rsp + 448]
    vpand        xmm13, xmm12, xmm8
    vpand        xmm11, xmm11, [rip + .Livybridge_gls254_walk_c10] // 35
    vpxor        xmm0, xmm0, xmm13
    vpcmpeqd     xmm13, xmm14, [rip + .Livybridge_gls254_walk_c9]
    vpsrad       xmm14, xmm14, 31                           // 35
    vpand        xmm12, xmm12, xmm13
    vpand        xmm14, xmm14, [rip + .Livybridge_gls254_walk_c10] // 35
    vpxor        xmm2, xmm2, xmm12
    vmovdqu      xmm12, [rsp + 464]
    vpand        xmm15, xmm12, xmm8
    vpand        xmm12, xmm12, xmm13
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm10, xmm10, xmm12
    vmovdqu      xmm12, [rsp + 480]
    vpand        xmm15, xmm12, xmm8
    vpand        xmm12, xmm12, xmm13
    vmovdqu      [rsp + 736], xmm10                         // spill
    vmovdqu      xmm10, [rsp + 496]
    // 36: keep the other digits
    vmovdqu      [rsp + 752], xmm1                          // spill
    vmovdqu      xmm1, [rsp + 720]                          // reload
    vmovdqu      [rsp + 512], xmm1
    // 34: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpand        xmm1, xmm10, xmm8
    vpxor        xmm8, xmm9, xmm15
    vpxor        xmm7, xmm7, xmm12
    vpand        xmm9, xmm10, xmm13
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm8, xmm11                          // 35
    vpxor        xmm7, xmm7, xmm14                          // 35
    vpxor        xmm4, xmm4, xmm9
    vpand        xmm8, xmm0, xmm5                           // 35
    vpand        xmm5, xmm6, xmm5                           // 35
    vmovdqu      xmm9, [rsp + 704]                          // reload
    vmovdqu      [rsp + 528], xmm9                          // 36
    // 35: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm1, xmm1, xmm5
    vpand        xmm5, xmm2, [rsp + 752]
    vmovdqu      xmm8, [rsp + 736]                          // reload
    vpand        xmm9, xmm8, [rsp + 752]
    // 37: x = conj(p.x)
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm5, xmm7, xmm5                           // 35
    vpxor        xmm4, xmm4, xmm9                           // 35
    // 38: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm5, xmm4
    vpxor        xmm7, xmm2, xmm8
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm5, xmm5, xmm7
    // 39: xx = p.x*q.x
    vpblendw     xmm9, xmm0, xmm2, 240
    vshufps      xmm10, xmm0, xmm2, 78
    vpxor        xmm9, xmm9, xmm10
    vpblendw     xmm10, xmm6, xmm8, 240
    vshufps      xmm11, xmm6, xmm8, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm9, xmm10
    vpxor        xmm12, xmm0, xmm6
    vpclmulqdq   xmm13, xmm0, xmm2, 0
    vpclmulqdq   xmm14, xmm6, xmm8, 0
    vpclmulqdq   xmm15, xmm12, xmm7, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm7, xmm12, xmm7, 17
    vpxor        xmm12, xmm13, xmm15
    vpclmulqdq   xmm13, xmm0, xmm2, 17
    vpclmulqdq   xmm15, xmm6, xmm8, 17
    vpxor        xmm7, xmm13, xmm7
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm10, xmm9, xmm10
    vpxor        xmm9, xmm9, xmm11
    vpunpcklqdq  xmm11, xmm14, xmm12
    vpunpckhqdq  xmm12, xmm14, xmm12
    vpunpcklqdq  xmm14, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpunpcklqdq  xmm13, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    vpxor        xmm10, xmm12, xmm14
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm12, xmm13, xmm9
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm7, xmm7, xmm12
    vpaddq       xmm10, xmm9, xmm9
    vpsrlq       xmm9, xmm9, 63
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm7, xmm7, xmm9
    // 40: ss = p.s*q.s
    vpblendw     xmm9, xmm3, xmm5, 240
    vshufps      xmm11, xmm3, xmm5, 78
    vpxor        xmm9, xmm9, xmm11
    vpblendw     xmm11, xmm1, xmm4, 240
    vshufps      xmm12, xmm1, xmm4, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm9, xmm11
    vpxor        xmm13, xmm3, xmm1
    vpxor        xmm14, xmm5, xmm4
    vpclmulqdq   xmm15, xmm3, xmm5, 0
    vmovdqu      [rsp + 704], xmm10                         // spill
    vpclmulqdq   xmm10, xmm1, xmm4, 0
    // 41: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm6, xmm1, xmm6
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm8, xmm4, xmm8
    // 40: ss = p.s*q.s
    vmovdqu      [rsp + 720], xmm6                          // spill
    vpclmulqdq   xmm6, xmm13, xmm14, 0
    vpxor        xmm10, xmm15, xmm10
    vpclmulqdq   xmm3, xmm3, xmm5, 17
    vpxor        xmm5, xmm15, xmm6
    vpclmulqdq   xmm1, xmm1, xmm4, 17
    vpclmulqdq   xmm4, xmm13, xmm14, 17
    vpxor        xmm1, xmm3, xmm1
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm3, xmm3, xmm4
    vpclmulqdq   xmm4, xmm11, xmm11, 16
    vpclmulqdq   xmm9, xmm12, xmm12, 16
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm10, xmm5
    vpunpckhqdq  xmm5, xmm10, xmm5
    vpunpcklqdq  xmm10, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm10
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm3, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm3, xmm9, xmm3
    vpxor        xmm1, xmm1, xmm4
    // 42: f = B*xx^2
    vpsrlq       xmm4, xmm7, 32
    vpxor        xmm4, xmm7, xmm4
    vpsllq       xmm5, xmm4, 32
    vpxor        xmm5, xmm5, [rsp + 704]
    vpand        xmm6, xmm5, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm9, [rip + .Livybridge_gls254_walk_c12]
    vpshufb      xmm6, xmm9, xmm6
    vpand        xmm5, xmm5, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm5, xmm9, xmm5
    vpand        xmm10, xmm4, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm11, [rip + .Livybridge_gls254_walk_c13]
    vpshufb      xmm10, xmm11, xmm10
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm4, xmm11, xmm4
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm4, xmm5, xmm4
    vpunpcklbw   xmm5, xmm6, xmm4
    vpunpckhbw   xmm4, xmm6, xmm4
    vpxor        xmm5, xmm5, xmm4
    vpunpcklqdq  xmm6, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpsrlq       xmm5, xmm4, 37
    vpsllq       xmm10, xmm6, 27
    vpxor        xmm10, xmm6, xmm10
    vpaddq       xmm12, xmm5, xmm5
    vpsrlq       xmm6, xmm6, 37
    vpxor        xmm10, xmm10, xmm12
    vpsllq       xmm12, xmm4, 27
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm4, xmm4, xmm5
    // 43: e = (u + 1)*xx
    vmovdqu      xmm5, [rsp + 704]                          // reload
    vpunpcklqdq  xmm6, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpxor        xmm5, xmm6, xmm5
    // 41: d = (p.s + p.x)*(q.s + q.x)
    vpblendw     xmm7, xmm0, xmm2, 240
    vshufps      xmm12, xmm0, xmm2, 78
    vpxor        xmm7, xmm7, xmm12
    vmovdqu      xmm12, [rsp + 720]                         // reload
    vpblendw     xmm13, xmm12, xmm8, 240
    vshufps      xmm14, xmm12, xmm8, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm7, xmm13
    vpxor        xmm15, xmm0, xmm12
    vpxor        xmm11, xmm2, xmm8
    vpclmulqdq   xmm9, xmm0, xmm2, 0
    vmovdqu      [rsp + 704], xmm4                          // spill
    vpclmulqdq   xmm4, xmm12, xmm8, 0
    vmovdqu      [rsp + 736], xmm6                          // spill
    vpclmulqdq   xmm6, xmm15, xmm11, 0
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpxor        xmm2, xmm9, xmm6
    vpclmulqdq   xmm6, xmm12, xmm8, 17
    vpclmulqdq   xmm8, xmm15, xmm11, 17
    vpxor        xmm6, xmm0, xmm6
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm0, xmm0, xmm8
    vpclmulqdq   xmm8, xmm13, xmm13, 16
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxor        xmm8, xmm7, xmm8
    vpxor        xmm7, xmm7, xmm9
    vpunpcklqdq  xmm9, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm6, xmm0
    vpunpckhqdq  xmm0, xmm6, xmm0
    vpunpcklqdq  xmm6, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpxor        xmm2, xmm2, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm4, xmm6, xmm7
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm2
    // 44: x = d + ss
    vpxor        xmm2, xmm4, xmm3
    vpxor        xmm6, xmm0, xmm1
    // 45: z = f + B
    vpxor        xmm7, xmm10, [rip + .Livybridge_gls254_walk_c10]
    // 46: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm8, xmm5, [rsp + 736]
    vpunpckhqdq  xmm5, xmm5, [rsp + 736]
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm1, xmm1, xmm5
    vpblendw     xmm5, xmm4, xmm10, 240
    vshufps      xmm8, xmm4, xmm10, 78
    vpxor        xmm5, xmm5, xmm8
    vpblendw     xmm8, xmm0, [rsp + 704], 240
    vshufps      xmm9, xmm0, [rsp + 704], 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm5, xmm8
    vpxor        xmm11, xmm4, xmm0
    vpxor        xmm12, xmm10, [rsp + 704]
    vpclmulqdq   xmm13, xmm4, xmm10, 0
    vpclmulqdq   xmm4, xmm4, xmm10, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm4, xmm13, xmm4
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm10, xmm0, [rsp + 704], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 704], 17
    vpxor        xmm8, xmm10, xmm8
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm0, xmm10, xmm0
    vpclmulqdq   xmm10, xmm11, xmm12, 0
    vpclmulqdq   xmm11, xmm11, xmm12, 17
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm11, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm8
    vpunpckhqdq  xmm0, xmm0, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm5, xmm8, xmm9
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm0, xmm0, xmm5
    vpaddq       xmm5, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm4, xmm1, 37
    vpsllq       xmm8, xmm3, 27
    vpxor        xmm8, xmm3, xmm8
    vpaddq       xmm9, xmm4, xmm4
    vpsrlq       xmm3, xmm3, 37
    vpxor        xmm8, xmm8, xmm9
    vpsllq       xmm9, xmm1, 27
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm5, xmm8
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 47: extended.t = x*z
    vpblendw     xmm1, xmm2, xmm7, 240
    vshufps      xmm3, xmm2, xmm7, 78
    vpxor        xmm1, xmm1, xmm3
    vpblendw     xmm3, xmm6, [rsp + 704], 240
    vshufps      xmm5, xmm6, [rsp + 704], 78
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm1, xmm3
    vpxor        xmm8, xmm2, xmm6
    vpxor        xmm9, xmm7, [rsp + 704]
    vpclmulqdq   xmm10, xmm2, xmm7, 0
    vpclmulqdq   xmm11, xmm2, xmm7, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxor        xmm11, xmm10, xmm11
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm1, xmm10, xmm1
    vpclmulqdq   xmm10, xmm6, [rsp + 704], 0
    vpclmulqdq   xmm12, xmm6, [rsp + 704], 17
    vpxor        xmm3, xmm10, xmm3
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm10, xmm10, xmm12
    vpclmulqdq   xmm12, xmm8, xmm9, 0
    vpclmulqdq   xmm13, xmm8, xmm9, 17
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm12, xmm12, xmm13
    vpunpcklqdq  xmm13, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpunpcklqdq  xmm11, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpunpcklqdq  xmm10, xmm12, xmm5
    vpunpckhqdq  xmm5, xmm12, xmm5
    vpxor        xmm1, xmm1, xmm11
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm10, xmm10, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm5, xmm13, xmm5
    vpxor        xmm1, xmm3, xmm1
    // 48: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm3, [rsp + 608]                          // reload
    vpblendw     xmm10, xmm3, xmm2, 240
    vshufps      xmm11, xmm3, xmm2, 78
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 592]                         // reload
    vpblendw     xmm12, xmm11, xmm6, 240
    vshufps      xmm13, xmm11, xmm6, 78
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm13, xmm10, xmm12
    vpclmulqdq   xmm14, xmm3, xmm2, 0
    vpclmulqdq   xmm2, xmm3, xmm2, 17
    vpclmulqdq   xmm3, xmm10, xmm10, 16
    vpxor        xmm2, xmm14, xmm2
    vpclmulqdq   xmm10, xmm12, xmm12, 16
    vpxor        xmm3, xmm14, xmm3
    vpclmulqdq   xmm12, xmm11, xmm6, 0
    vpclmulqdq   xmm6, xmm11, xmm6, 17
    vpxor        xmm10, xmm12, xmm10
    vpclmulqdq   xmm11, xmm13, xmm13, 16
    vpxor        xmm6, xmm12, xmm6
    vpclmulqdq   xmm12, xmm8, [rsp + 688], 0
    vpclmulqdq   xmm8, xmm8, [rsp + 688], 17
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm8, xmm12, xmm8
    vpunpcklqdq  xmm12, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm6, xmm10
    vpunpckhqdq  xmm6, xmm6, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm11
    vpunpckhqdq  xmm8, xmm8, xmm11
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm3, xmm6, xmm6
    vpxor        xmm6, xmm10, xmm8
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm2, xmm3, xmm2
    vmovdqu      xmm3, [rsp + 672]                          // reload
    vpblendw     xmm8, xmm3, xmm7, 240
    vshufps      xmm10, xmm3, xmm7, 78
    vpxor        xmm8, xmm8, xmm10
    vmovdqu      xmm10, [rsp + 576]                         // reload
    vpblendw     xmm11, xmm10, [rsp + 704], 240
    vshufps      xmm12, xmm10, [rsp + 704], 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm8, xmm11
    vpclmulqdq   xmm13, xmm3, xmm7, 0
    vpclmulqdq   xmm7, xmm10, xmm7, 16
    vpclmulqdq   xmm14, xmm8, [rsp + 656], 1
    vpxor        xmm7, xmm13, xmm7
    vpclmulqdq   xmm3, xmm3, [rsp + 704], 1
    vpxor        xmm13, xmm13, xmm14
    vpclmulqdq   xmm10, xmm10, [rsp + 704], 17
    vpclmulqdq   xmm14, xmm11, [rsp + 656], 17
    vpxor        xmm10, xmm3, xmm10
    vpclmulqdq   xmm8, xmm8, xmm9, 0
    vpxor        xmm3, xmm3, xmm14
    vpclmulqdq   xmm9, xmm11, xmm9, 16
    vpclmulqdq   xmm11, xmm12, xmm12, 16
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
    vpsrlq       xmm7, xmm2, 32
    vpxor        xmm2, xmm2, xmm7
    vpsllq       xmm7, xmm2, 32
    vpxor        xmm6, xmm6, xmm7
    vpand        xmm7, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm6, xmm6, 4
    vmovdqu      xmm9, [rip + .Livybridge_gls254_walk_c12]
    vpshufb      xmm7, xmm9, xmm7
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm6, xmm9, xmm6
    vpand        xmm10, xmm2, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm2, xmm2, 4
    vmovdqu      xmm11, [rip + .Livybridge_gls254_walk_c13]
    vpshufb      xmm10, xmm11, xmm10
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm2, xmm11, xmm2
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm2, xmm6, xmm2
    vpunpcklbw   xmm6, xmm7, xmm2
    vpunpckhbw   xmm2, xmm7, xmm2
    vpxor        xmm6, xmm6, xmm2
    vpunpcklqdq  xmm7, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpsrlq       xmm6, xmm2, 37
    vpsllq       xmm10, xmm7, 27
    vpxor        xmm10, xmm7, xmm10
    vpaddq       xmm12, xmm6, xmm6
    vpsrlq       xmm7, xmm7, 37
    vpxor        xmm10, xmm10, xmm12
    vpsllq       xmm12, xmm2, 27
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm2, xmm2, xmm6
    vpsrlq       xmm6, xmm3, 32
    vpxor        xmm3, xmm3, xmm6
    vpsllq       xmm6, xmm3, 32
    vpxor        xmm6, xmm8, xmm6
    vpand        xmm7, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm7, xmm9, xmm7
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm6, xmm9, xmm6
    vpand        xmm8, xmm3, [rip + .Livybridge_gls254_walk_c11]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm8, xmm11, xmm8
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_walk_c11]
    vpshufb      xmm3, xmm11, xmm3
    vpxor        xmm7, xmm7, xmm8
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm8, [rsp + 640]                          // reload
    vpxor        xmm12, xmm8, [rsp + 624]
    vpxor        xmm3, xmm6, xmm3                           // 48
    vmovdqu      xmm6, [rsp + 560]                          // reload
    vpxor        xmm13, xmm6, [rsp + 544]
    // 48: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklbw   xmm14, xmm7, xmm3
    vpunpckhbw   xmm3, xmm7, xmm3
    vpxor        xmm7, xmm14, xmm3
    vpunpcklqdq  xmm14, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpsrlq       xmm7, xmm3, 37
    vpsllq       xmm15, xmm14, 27
    vpxor        xmm15, xmm14, xmm15
    vpaddq       xmm9, xmm7, xmm7
    vpsrlq       xmm14, xmm14, 37
    vpxor        xmm9, xmm15, xmm9
    vpsllq       xmm15, xmm3, 27
    vpxor        xmm7, xmm14, xmm7
    vpxor        xmm3, xmm3, xmm15
    vpxor        xmm3, xmm3, xmm7
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm7, xmm4, xmm5
    vpxor        xmm14, xmm0, xmm1
    vpblendw     xmm15, xmm8, xmm4, 240
    vshufps      xmm11, xmm8, xmm4, 78
    vpxor        xmm11, xmm15, xmm11
    vpblendw     xmm15, xmm6, xmm0, 240
    vmovdqu      [rsp + 576], xmm2                          // spill
    vshufps      xmm2, xmm6, xmm0, 78
    vpxor        xmm2, xmm15, xmm2
    vpxor        xmm15, xmm11, xmm2
    vmovdqu      [rsp + 592], xmm3                          // spill
    vpxor        xmm3, xmm8, xmm6
    vmovdqu      [rsp + 608], xmm10                         // spill
    vpxor        xmm10, xmm4, xmm0
    vmovdqu      [rsp + 656], xmm9                          // spill
    vpclmulqdq   xmm9, xmm8, xmm4, 0
    vpclmulqdq   xmm4, xmm8, xmm4, 17
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm8, xmm9, xmm8
    vpclmulqdq   xmm9, xmm6, xmm0, 0
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpxor        xmm2, xmm9, xmm2
    vpclmulqdq   xmm6, xmm15, xmm15, 16
    vpxor        xmm0, xmm9, xmm0
    vpclmulqdq   xmm9, xmm3, xmm10, 0
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm3, xmm9, xmm3
    vpunpcklqdq  xmm9, xmm4, xmm8
    vpunpckhqdq  xmm4, xmm4, xmm8
    vpunpcklqdq  xmm8, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpblendw     xmm3, xmm12, xmm7, 240
    vshufps      xmm4, xmm12, xmm7, 78
    vpxor        xmm3, xmm3, xmm4
    vpblendw     xmm4, xmm13, xmm14, 240
    vshufps      xmm6, xmm13, xmm14, 78
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm3, xmm4
    vpxor        xmm8, xmm12, xmm13
    vpxor        xmm9, xmm7, xmm14
    vpclmulqdq   xmm10, xmm12, xmm7, 0
    vpclmulqdq   xmm7, xmm12, xmm7, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm7, xmm10, xmm7
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm3, xmm10, xmm3
    vpclmulqdq   xmm10, xmm13, xmm14, 0
    vpclmulqdq   xmm11, xmm13, xmm14, 17
    vpxor        xmm4, xmm10, xmm4
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm8, xmm9, 0
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm8, xmm11, xmm8
    vpunpcklqdq  xmm9, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpunpcklqdq  xmm7, xmm10, xmm4
    vpunpckhqdq  xmm4, xmm10, xmm4
    vpunpcklqdq  xmm10, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm7, xmm10, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm6, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rsp + 624]                          // reload
    vpblendw     xmm7, xmm4, xmm5, 240
    vshufps      xmm8, xmm4, xmm5, 78
    vpxor        xmm7, xmm7, xmm8
    vmovdqu      xmm8, [rsp + 544]                          // reload
    vpblendw     xmm9, xmm8, xmm1, 240
    vshufps      xmm10, xmm8, xmm1, 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm7, xmm9
    vpxor        xmm11, xmm4, xmm8
    vpxor        xmm12, xmm5, xmm1
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm7, xmm7, 16
    vpxor        xmm4, xmm13, xmm4
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm9, xmm8, xmm1, 0
    vpclmulqdq   xmm1, xmm8, xmm1, 17
    vpxor        xmm7, xmm9, xmm7
    vpclmulqdq   xmm8, xmm10, xmm10, 16
    vpxor        xmm1, xmm9, xmm1
    vpclmulqdq   xmm9, xmm11, xmm12, 0
    vpclmulqdq   xmm10, xmm11, xmm12, 17
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm9, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  xmm5, xmm1, xmm7
    vpunpckhqdq  xmm1, xmm1, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm8
    vpunpckhqdq  xmm8, xmm9, xmm8
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm1, xmm1, xmm1
    // 50: x = d + ss
    vpxor        xmm5, xmm6, xmm2
    vpxor        xmm7, xmm7, xmm8                           // 49
    vpxor        xmm4, xmm4, xmm8                           // 49
    vpxor        xmm1, xmm10, xmm1                          // 49
    vpxor        xmm8, xmm3, xmm0
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm7, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm1, xmm1, xmm4
    // 51: z = f + g
    vmovdqu      xmm4, [rsp + 608]                          // reload
    vpxor        xmm9, xmm4, [rsp + 656]
    vmovdqu      xmm10, [rsp + 576]                         // reload
    vpxor        xmm11, xmm10, [rsp + 592]
    // 52: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm1, xmm12, xmm1
    // 53: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm7, xmm1, xmm12
    vpunpckhqdq  xmm1, xmm1, xmm12
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm1, xmm3, xmm1
    vpblendw     xmm3, xmm2, [rsp + 656], 240
    vshufps      xmm7, xmm2, [rsp + 656], 78
    vpxor        xmm3, xmm3, xmm7
    vpblendw     xmm7, xmm0, [rsp + 592], 240
    vshufps      xmm12, xmm0, [rsp + 592], 78
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm12, xmm3, xmm7
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [rsp + 656]                         // reload
    vpxor        xmm15, xmm14, [rsp + 592]
    vmovdqu      [rsp + 544], xmm8                          // spill
    vpclmulqdq   xmm8, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm2, xmm8, xmm2
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm3, xmm8, xmm3
    vpclmulqdq   xmm8, xmm0, [rsp + 592], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 592], 17
    vpxor        xmm7, xmm8, xmm7
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm8, xmm0
    vpclmulqdq   xmm8, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm8, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpblendw     xmm13, xmm6, xmm4, 240
    vshufps      xmm14, xmm6, xmm4, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendw     xmm14, xmm1, xmm10, 240
    vshufps      xmm15, xmm1, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 560], xmm8                          // spill
    vpxor        xmm8, xmm6, xmm1
    vmovdqu      [rsp + 592], xmm11                         // spill
    vpxor        xmm11, xmm4, xmm10
    vmovdqu      [rsp + 624], xmm12                         // spill
    vpclmulqdq   xmm12, xmm6, xmm4, 0
    vpclmulqdq   xmm4, xmm6, xmm4, 17
    vpclmulqdq   xmm6, xmm13, xmm13, 16
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpclmulqdq   xmm6, xmm1, xmm10, 0
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm4, xmm7, xmm4
    vpclmulqdq   xmm7, xmm15, xmm15, 16
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpblendw     xmm3, xmm5, xmm9, 240
    vpclmulqdq   xmm6, xmm8, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpxor        xmm7, xmm6, xmm7
    vpxor        xmm7, xmm7, [rsp + 624]
    vpunpcklqdq  xmm10, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vshufps      xmm4, xmm5, xmm9, 78
    vpxor        xmm2, xmm2, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsp + 544]                          // reload
    vpblendw     xmm10, xmm4, [rsp + 592], 240
    vshufps      xmm11, xmm4, [rsp + 592], 78
    vpxor        xmm0, xmm1, xmm0
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm5, xmm4
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm8, xmm3, xmm10
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm6, xmm6, [rsp + 560]
    vpxor        xmm12, xmm9, [rsp + 592]
    vpunpcklqdq  xmm13, xmm6, xmm7
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm6, xmm13, xmm6
    vpunpcklqdq  xmm7, xmm5, xmm4
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm6, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm0, xmm0, xmm2
    vpunpckhqdq  xmm6, xmm5, xmm4
    vpunpcklqdq  xmm2, xmm9, [rsp + 592]
    vpclmulqdq   xmm13, xmm5, xmm9, 0
    vpclmulqdq   xmm5, xmm5, xmm9, 17
    vpunpckhqdq  xmm9, xmm9, [rsp + 592]
    vpxor        xmm3, xmm13, xmm3
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm13, xmm4, [rsp + 592], 0
    vpclmulqdq   xmm4, xmm4, [rsp + 592], 17
    vpxor        xmm10, xmm13, xmm10
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm4, xmm13, xmm4
    vpunpcklqdq  xmm13, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpunpcklqdq  xmm5, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm4, xmm10
    vpunpckhqdq  xmm4, xmm4, xmm10
    vpclmulqdq   xmm10, xmm11, xmm12, 0
    vpxor        xmm1, xmm3, xmm1
    vpaddq       xmm3, xmm4, xmm4
    vpxor        xmm3, xmm13, xmm3
    vpclmulqdq   xmm4, xmm11, xmm12, 17
    vpxor        xmm8, xmm10, xmm8
    vpxor        xmm4, xmm10, xmm4
    vpunpcklqdq  xmm10, xmm4, xmm8
    vpunpckhqdq  xmm4, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm4, xmm10, xmm4
    vpaddq       xmm8, xmm1, xmm1
    vpxor        xmm3, xmm3, xmm4
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm13, xmm8
    vpxor        xmm1, xmm3, xmm1
    vpunpcklqdq  xmm3, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vmovdqu      xmm4, xmm7
    vmovdqu      xmm8, xmm5
    vmovdqu      xmm5, xmm3
    vmovdqu      xmm3, xmm9
    dec          rax
    jnz          22b
    // 54: store r
    vmovdqu      [rdi], xmm4
    // 55: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    add          rdx, 32
    // 54: store r
    vmovdqu      [rdi + 16], xmm6
    vmovdqu      [rdi + 32], xmm8
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm2
    vmovdqu      [rdi + 80], xmm3
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 112], xmm1
    mov          rdi, rax
    dec          rcx
    jnz          21b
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
    add          rsp, 840
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_walk, %function
    .size gharial_ivybridge_gls254_walk, . - gharial_ivybridge_gls254_walk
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
.Livybridge_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Livybridge_gls254_walk_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_walk_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Livybridge_gls254_walk_c3:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Livybridge_gls254_walk_c4:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Livybridge_gls254_walk_c5:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Livybridge_gls254_walk_c6:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Livybridge_gls254_walk_c7:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Livybridge_gls254_walk_c8:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Livybridge_gls254_walk_c9:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Livybridge_gls254_walk_c10:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Livybridge_gls254_walk_c11:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_walk_c13:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_walk_c12:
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
