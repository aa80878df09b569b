// SPDX-License-Identifier: 0BSD
//
// r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i].
//
// void gharial_zen3_gls254_walk(gls254_extended r[], const gls254_multiples multiples[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     2438 instructions (234 vpclmulqdq) with loops counted once, 16 vector registers, 1624
//          bytes of stack, 448 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_walk _gharial_zen3_gls254_walk
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_walk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_walk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_walk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_walk; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_walk:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_walk
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 1800
    .seh_stackalloc 1800
    vmovaps      [rsp + 1632], xmm6
    .seh_savexmm xmm6, 1632
    vmovaps      [rsp + 1648], xmm7
    .seh_savexmm xmm7, 1648
    vmovaps      [rsp + 1664], xmm8
    .seh_savexmm xmm8, 1664
    vmovaps      [rsp + 1680], xmm9
    .seh_savexmm xmm9, 1680
    vmovaps      [rsp + 1696], xmm10
    .seh_savexmm xmm10, 1696
    vmovaps      [rsp + 1712], xmm11
    .seh_savexmm xmm11, 1712
    vmovaps      [rsp + 1728], xmm12
    .seh_savexmm xmm12, 1728
    vmovaps      [rsp + 1744], xmm13
    .seh_savexmm xmm13, 1744
    vmovaps      [rsp + 1760], xmm14
    .seh_savexmm xmm14, 1760
    vmovaps      [rsp + 1776], xmm15
    .seh_savexmm xmm15, 1776
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 1624
    .cfi_def_cfa_offset 1632
.endif
    mov          rax, rcx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 128
    // 2: the place of each lane's item
    imul         r9, r10, 512
    // 3: the place of each lane's item
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r9], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r9 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r9 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r9 + 48], 1
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r9 + 64], 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r9 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r9 + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r9 + 112], 1
    vmovdqu      xmm8, [rsi + 128]
    vinserti128  ymm8, ymm8, [rsi + r9 + 128], 1
    vmovdqu      xmm9, [rsi + 144]
    vinserti128  ymm9, ymm9, [rsi + r9 + 144], 1
    vmovdqu      xmm10, [rsi + 160]
    vinserti128  ymm10, ymm10, [rsi + r9 + 160], 1
    vmovdqu      xmm11, [rsi + 176]
    vinserti128  ymm11, ymm11, [rsi + r9 + 176], 1
    vmovdqu      xmm12, [rsi + 192]
    vinserti128  ymm12, ymm12, [rsi + r9 + 192], 1
    vmovdqu      xmm13, [rsi + 208]
    vinserti128  ymm13, ymm13, [rsi + r9 + 208], 1
    vmovdqu      xmm14, [rsi + 224]
    vinserti128  ymm14, ymm14, [rsi + r9 + 224], 1
    vmovdqu      xmm15, [rsi + 240]
    vinserti128  ymm15, ymm15, [rsi + r9 + 240], 1
    vmovdqu      [rsp + 1024], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 256]
    vinserti128  ymm15, ymm15, [rsi + r9 + 256], 1
    vmovdqu      [rsp + 1056], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 272]
    vinserti128  ymm15, ymm15, [rsi + r9 + 272], 1
    vmovdqu      [rsp + 1088], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 288]
    vinserti128  ymm15, ymm15, [rsi + r9 + 288], 1
    vmovdqu      [rsp + 1120], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 304]
    vinserti128  ymm15, ymm15, [rsi + r9 + 304], 1
    vmovdqu      [rsp + 1152], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 320]
    vinserti128  ymm15, ymm15, [rsi + r9 + 320], 1
    vmovdqu      [rsp + 1184], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 336]
    vinserti128  ymm15, ymm15, [rsi + r9 + 336], 1
    vmovdqu      [rsp + 1216], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 352]
    vinserti128  ymm15, ymm15, [rsi + r9 + 352], 1
    vmovdqu      [rsp + 1248], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 368]
    vinserti128  ymm15, ymm15, [rsi + r9 + 368], 1
    vmovdqu      [rsp + 1280], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 384]
    vinserti128  ymm15, ymm15, [rsi + r9 + 384], 1
    vmovdqu      [rsp + 1312], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 400]
    vinserti128  ymm15, ymm15, [rsi + r9 + 400], 1
    vmovdqu      [rsp + 1344], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 416]
    vinserti128  ymm15, ymm15, [rsi + r9 + 416], 1
    vmovdqu      [rsp + 1376], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 432]
    vinserti128  ymm15, ymm15, [rsi + r9 + 432], 1
    vmovdqu      [rsp + 1408], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 448]
    vinserti128  ymm15, ymm15, [rsi + r9 + 448], 1
    vmovdqu      [rsp + 1440], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 464]
    vinserti128  ymm15, ymm15, [rsi + r9 + 464], 1
    vmovdqu      [rsp + 1472], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 480]
    vinserti128  ymm15, ymm15, [rsi + r9 + 480], 1
    vmovdqu      [rsp + 1504], ymm15                        // spill
    vmovdqu      xmm15, [rsi + 496]
    vinserti128  ymm15, ymm15, [rsi + r9 + 496], 1
    vmovdqu      [rsp + 1536], ymm15                        // spill
    vmovdqu      xmm15, [rdx]
    vinserti128  ymm15, ymm15, [rdx + r10], 1
    vmovdqu      [rsp + 1568], ymm15                        // spill
    vmovdqu      xmm15, [rdx + 16]
    vinserti128  ymm15, ymm15, [rdx + r10 + 16], 1
    // 5: copy the table to the stack
    vmovdqu      [rsp], ymm0
    vmovdqu      [rsp + 32], ymm1
    vmovdqu      [rsp + 64], ymm2
    vmovdqu      [rsp + 96], ymm3
    vmovdqu      [rsp + 128], ymm4
    vmovdqu      [rsp + 160], ymm5
    vmovdqu      [rsp + 192], ymm6
    vmovdqu      [rsp + 224], ymm7
    vmovdqu      [rsp + 256], ymm8
    vmovdqu      [rsp + 288], ymm9
    vmovdqu      [rsp + 320], ymm10
    vmovdqu      [rsp + 352], ymm11
    vmovdqu      [rsp + 384], ymm12
    vmovdqu      [rsp + 416], ymm13
    vmovdqu      [rsp + 448], ymm14
    vmovdqu      ymm0, [rsp + 1024]                         // reload
    vmovdqu      [rsp + 480], ymm0
    vmovdqu      ymm0, [rsp + 1056]                         // reload
    vmovdqu      [rsp + 512], ymm0
    vmovdqu      ymm0, [rsp + 1088]                         // reload
    vmovdqu      [rsp + 544], ymm0
    vmovdqu      ymm0, [rsp + 1120]                         // reload
    vmovdqu      [rsp + 576], ymm0
    vmovdqu      ymm0, [rsp + 1152]                         // reload
    vmovdqu      [rsp + 608], ymm0
    vmovdqu      ymm0, [rsp + 1184]                         // reload
    vmovdqu      [rsp + 640], ymm0
    vmovdqu      ymm0, [rsp + 1216]                         // reload
    vmovdqu      [rsp + 672], ymm0
    vmovdqu      ymm0, [rsp + 1248]                         // reload
    vmovdqu      [rsp + 704], ymm0
    // 6: the top digit
    vpshufd      ymm0, [rsp + 1568], 255
    vmovdqu      ymm1, [rsp + 1280]                         // reload
    vmovdqu      [rsp + 736], ymm1                          // 5
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c0]
    // 7: the top digit
    vpshufd      ymm1, ymm15, 255
    vmovdqu      ymm2, [rsp + 1312]                         // reload
    vmovdqu      [rsp + 768], ymm2                          // 5
    vpsrad       ymm0, ymm0, 28                             // 6
    vpxor        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c0]
    vmovdqu      ymm2, [rsp + 1344]                         // reload
    vmovdqu      [rsp + 800], ymm2                          // 5
    // 8: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       ymm2, ymm0
    vpsrad       ymm1, ymm1, 28                             // 7
    vmovdqu      ymm3, [rsp + 1376]                         // reload
    vmovdqu      [rsp + 832], ymm3                          // 5
    vpaddd       ymm2, ymm2, [rip + .Lzen3_gls254_walk_c1]
    vpabsd       ymm3, ymm1
    vmovdqu      ymm4, [rsp + 1408]                         // reload
    vmovdqu      [rsp + 864], ymm4                          // 5
    vpcmpeqd     ymm4, ymm2, [rip + .Lzen3_gls254_walk_c2]
    vpaddd       ymm3, ymm3, [rip + .Lzen3_gls254_walk_c1]
    vpcmpeqd     ymm5, ymm2, [rip + .Lzen3_gls254_walk_c3]
    vmovdqu      ymm6, [rsp + 1440]                         // reload
    vmovdqu      [rsp + 896], ymm6                          // 5
    vpcmpeqd     ymm6, ymm2, [rip + .Lzen3_gls254_walk_c4]
    vmovdqu      ymm7, [rsp + 1472]                         // reload
    vmovdqu      [rsp + 928], ymm7                          // 5
    vpcmpeqd     ymm7, ymm3, [rip + .Lzen3_gls254_walk_c2]
    vmovdqu      ymm8, [rsp + 1504]                         // reload
    vmovdqu      [rsp + 960], ymm8                          // 5
    vpcmpeqd     ymm8, ymm3, [rip + .Lzen3_gls254_walk_c3]
    vmovdqu      ymm9, [rsp + 1536]                         // reload
    vmovdqu      [rsp + 992], ymm9                          // 5
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c4]
    vmovdqu      ymm10, [rsp]
    vpand        ymm11, ymm10, ymm4
    vpand        ymm10, ymm10, ymm7
    vmovdqu      ymm12, [rsp + 32]
    vpand        ymm13, ymm12, ymm4
    vpand        ymm12, ymm12, ymm7
    vmovdqu      ymm14, [rsp + 64]
    vmovdqu      [rsp + 1024], ymm15                        // spill
    vpand        ymm15, ymm14, ymm4
    vpand        ymm14, ymm14, ymm7
    vmovdqu      [rsp + 1056], ymm1                         // spill
    vmovdqu      ymm1, [rsp + 96]
    vpand        ymm4, ymm1, ymm4
    vpand        ymm1, ymm1, ymm7
    vmovdqu      ymm7, [rsp + 128]
    vmovdqu      [rsp + 1088], ymm0                         // spill
    vpand        ymm0, ymm7, ymm5
    vpand        ymm7, ymm7, ymm8
    vpxor        ymm0, ymm11, ymm0
    vpxor        ymm7, ymm10, ymm7
    vmovdqu      ymm10, [rsp + 160]
    vpand        ymm11, ymm10, ymm5
    vpand        ymm10, ymm10, ymm8
    vpxor        ymm11, ymm13, ymm11
    vpxor        ymm10, ymm12, ymm10
    vmovdqu      ymm12, [rsp + 192]
    vpand        ymm13, ymm12, ymm5
    vpand        ymm12, ymm12, ymm8
    vpxor        ymm13, ymm15, ymm13
    vpxor        ymm12, ymm14, ymm12
    vmovdqu      ymm14, [rsp + 224]
    vpand        ymm5, ymm14, ymm5
    vpand        ymm8, ymm14, ymm8
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm1, ymm1, ymm8
    vmovdqu      ymm5, [rsp + 256]
    vpand        ymm8, ymm5, ymm6
    vpand        ymm5, ymm5, ymm9
    vpxor        ymm0, ymm0, ymm8
    vpxor        ymm5, ymm7, ymm5
    vmovdqu      ymm7, [rsp + 288]
    vpand        ymm8, ymm7, ymm6
    vpand        ymm7, ymm7, ymm9
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm7, ymm10, ymm7
    vmovdqu      ymm10, [rsp + 320]
    vpand        ymm11, ymm10, ymm6
    vpand        ymm10, ymm10, ymm9
    vpxor        ymm11, ymm13, ymm11
    vpxor        ymm10, ymm12, ymm10
    vmovdqu      ymm12, [rsp + 352]
    vpand        ymm6, ymm12, ymm6
    vpand        ymm9, ymm12, ymm9
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm9
    vpcmpeqd     ymm6, ymm2, [rip + .Lzen3_gls254_walk_c5]
    vmovdqu      ymm9, [rsp + 384]
    vpand        ymm12, ymm9, ymm6
    vpxor        ymm0, ymm0, ymm12
    vpcmpeqd     ymm12, ymm3, [rip + .Lzen3_gls254_walk_c5]
    vpand        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm9
    vmovdqu      ymm9, [rsp + 416]
    vpand        ymm13, ymm9, ymm6
    vpand        ymm9, ymm9, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm7, ymm7, ymm9
    vmovdqu      ymm9, [rsp + 448]
    vpand        ymm13, ymm9, ymm6
    vpand        ymm9, ymm9, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm10, ymm9
    vmovdqu      ymm10, [rsp + 480]
    vpand        ymm6, ymm10, ymm6
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm10
    vpcmpeqd     ymm6, ymm2, [rip + .Lzen3_gls254_walk_c6]
    vmovdqu      ymm10, [rsp + 512]
    vpand        ymm12, ymm10, ymm6
    vpxor        ymm0, ymm0, ymm12
    vpcmpeqd     ymm12, ymm3, [rip + .Lzen3_gls254_walk_c6]
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm10
    vmovdqu      ymm10, [rsp + 544]
    vpand        ymm13, ymm10, ymm6
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsp + 576]
    vpand        ymm13, ymm10, ymm6
    vpand        ymm10, ymm10, ymm12
    // 9: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vmovdqu      ymm14, [rsp + 1088]                        // reload
    vpsrad       ymm14, ymm14, 31
    // 8: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 608]
    vpand        ymm6, ymm10, ymm6
    vpand        ymm10, ymm10, ymm12
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm10
    vpcmpeqd     ymm6, ymm2, [rip + .Lzen3_gls254_walk_c7]
    vmovdqu      ymm10, [rsp + 1056]                        // reload
    vpsrad       ymm10, ymm10, 31                           // 9
    vmovdqu      ymm12, [rsp + 640]
    vpand        ymm13, ymm12, ymm6
    vpxor        ymm0, ymm0, ymm13
    vpcmpeqd     ymm13, ymm3, [rip + .Lzen3_gls254_walk_c7]
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm5, ymm5, ymm12
    vmovdqu      ymm12, [rsp + 672]
    vpand        ymm15, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm8, ymm8, ymm15
    vpxor        ymm7, ymm7, ymm12
    vmovdqu      ymm12, [rsp + 704]
    vpand        ymm15, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [rsp + 736]
    vpand        ymm6, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm12
    vpcmpeqd     ymm6, ymm2, [rip + .Lzen3_gls254_walk_c8]
    vmovdqu      ymm12, [rsp + 768]
    vpand        ymm13, ymm12, ymm6
    vpxor        ymm0, ymm0, ymm13
    vpcmpeqd     ymm13, ymm3, [rip + .Lzen3_gls254_walk_c8]
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm5, ymm5, ymm12
    vmovdqu      ymm12, [rsp + 800]
    vpand        ymm15, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm8, ymm8, ymm15
    vpxor        ymm7, ymm7, ymm12
    vmovdqu      ymm12, [rsp + 832]
    vpand        ymm15, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [rsp + 864]
    vpand        ymm6, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm12
    vpcmpeqd     ymm6, ymm2, [rip + .Lzen3_gls254_walk_c9]
    vpsrad       ymm2, ymm2, 31                             // 9
    vmovdqu      ymm12, [rsp + 896]
    vpand        ymm13, ymm12, ymm6
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c10] // 9
    vpxor        ymm0, ymm0, ymm13
    vpcmpeqd     ymm13, ymm3, [rip + .Lzen3_gls254_walk_c9]
    vpsrad       ymm3, ymm3, 31                             // 9
    vpand        ymm12, ymm12, ymm13
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c10] // 9
    vpxor        ymm5, ymm5, ymm12
    vmovdqu      ymm12, [rsp + 928]
    vpand        ymm15, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm8, ymm8, ymm15
    vpxor        ymm7, ymm7, ymm12
    vmovdqu      ymm12, [rsp + 960]
    vpand        ymm15, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [rsp + 992]
    vpand        ymm6, ymm12, ymm6
    vpand        ymm12, ymm12, ymm13
    vpxor        ymm2, ymm11, ymm2                          // 9
    vpxor        ymm3, ymm9, ymm3                           // 9
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm12
    // 9: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpand        ymm6, ymm0, ymm14
    vpand        ymm9, ymm8, ymm14
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm4, ymm4, ymm9
    vpand        ymm6, ymm5, ymm10
    vpand        ymm9, ymm7, ymm10
    // 10: x = conj(p.x)
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm3, ymm3, ymm6                           // 9
    vpxor        ymm1, ymm1, ymm9                           // 9
    // 11: entry.s = conj(p.s) + (u + 1)*x
    vpxor        ymm6, ymm5, ymm7
    // 12: xx = p.x*q.x
    vpblendd     ymm9, ymm0, ymm5, 204
    vpxor        ymm3, ymm3, ymm1                           // 11
    vpxor        ymm1, ymm1, ymm5                           // 11
    vpxor        ymm3, ymm3, ymm6                           // 11
    vshufps      ymm10, ymm0, ymm5, 78
    vpxor        ymm9, ymm9, ymm10
    vpblendd     ymm10, ymm8, ymm7, 204
    vshufps      ymm11, ymm8, ymm7, 78
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm9, ymm10
    vpxor        ymm12, ymm0, ymm8
    vpclmulqdq   ymm13, ymm0, ymm5, 0
    vpclmulqdq   ymm14, ymm8, ymm7, 0
    vpclmulqdq   ymm15, ymm12, ymm6, 0
    vpclmulqdq   ymm6, ymm12, ymm6, 17
    vpxor        ymm12, ymm13, ymm14
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm14, ymm0, ymm5, 17
    vpclmulqdq   ymm15, ymm8, ymm7, 17
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm6, ymm14, ymm6
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm10, ymm9, ymm10
    vpxor        ymm9, ymm9, ymm11
    vpunpcklqdq  ymm11, ymm12, ymm13
    vpunpckhqdq  ymm12, ymm12, ymm13
    vpunpcklqdq  ymm13, ymm14, ymm6
    vpunpckhqdq  ymm6, ymm14, ymm6
    vpunpcklqdq  ymm14, ymm10, ymm9
    vpunpckhqdq  ymm9, ymm10, ymm9
    vpxor        ymm10, ymm12, ymm13
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm12, ymm14, ymm9
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm6, ymm11, ymm6
    vpxor        ymm6, ymm6, ymm12
    vpaddq       ymm10, ymm9, ymm9
    vpsrlq       ymm9, ymm9, 63
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm6, ymm6, ymm9
    // 13: ss = p.s*q.s
    vpblendd     ymm9, ymm2, ymm3, 204
    vshufps      ymm11, ymm2, ymm3, 78
    vpxor        ymm9, ymm9, ymm11
    vpblendd     ymm11, ymm4, ymm1, 204
    vshufps      ymm12, ymm4, ymm1, 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm9, ymm11
    vpxor        ymm13, ymm2, ymm4
    vpxor        ymm14, ymm3, ymm1
    vpclmulqdq   ymm15, ymm2, ymm3, 0
    vmovdqu      [rsp + 1056], ymm10                        // spill
    vpclmulqdq   ymm10, ymm4, ymm1, 0
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpxor        ymm0, ymm2, ymm0
    vpxor        ymm8, ymm4, ymm8
    vpxor        ymm5, ymm3, ymm5
    vpxor        ymm7, ymm1, ymm7
    // 13: ss = p.s*q.s
    vmovdqu      [rsp + 1088], ymm8                         // spill
    vpclmulqdq   ymm8, ymm13, ymm14, 0
    vpclmulqdq   ymm2, ymm2, ymm3, 17
    vpxor        ymm3, ymm15, ymm10
    vpclmulqdq   ymm1, ymm4, ymm1, 17
    vpxor        ymm4, ymm15, ymm8
    vpclmulqdq   ymm8, ymm13, ymm14, 17
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm1, ymm2, ymm1
    vpclmulqdq   ymm10, ymm11, ymm11, 16
    vpxor        ymm2, ymm2, ymm8
    vpclmulqdq   ymm8, ymm12, ymm12, 16
    vpxor        ymm10, ymm9, ymm10
    vpxor        ymm8, ymm9, ymm8
    vpunpcklqdq  ymm9, ymm3, ymm4
    vpunpckhqdq  ymm3, ymm3, ymm4
    vpunpcklqdq  ymm4, ymm1, ymm2
    vpunpckhqdq  ymm1, ymm1, ymm2
    vpunpcklqdq  ymm2, ymm10, ymm8
    vpunpckhqdq  ymm8, ymm10, ymm8
    vpxor        ymm3, ymm3, ymm4
    vpaddq       ymm1, ymm1, ymm1
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm1, ymm9, ymm1
    vpxor        ymm1, ymm1, ymm2
    vpaddq       ymm2, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm2, ymm9, ymm2
    vpxor        ymm1, ymm1, ymm3
    // 15: f = B*xx^2
    vpsrlq       ymm3, ymm6, 32
    // 16: e = (u + 1)*xx
    vmovdqu      ymm4, [rsp + 1056]                         // reload
    vpunpcklqdq  ymm8, ymm4, ymm6
    vpxor        ymm3, ymm6, ymm3                           // 15
    vpunpckhqdq  ymm6, ymm4, ymm6
    vpsllq       ymm9, ymm3, 32                             // 15
    vpxor        ymm6, ymm8, ymm6
    // 15: f = B*xx^2
    vpxor        ymm4, ymm4, ymm9
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm10, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm9, ymm10, ymm9
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm4, ymm10, ymm4
    vpand        ymm11, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm3, ymm3, 4
    vmovdqu      ymm12, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm3, ymm12, ymm3
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm3, ymm4, ymm3
    vpunpcklbw   ymm4, ymm9, ymm3
    vpunpckhbw   ymm3, ymm9, ymm3
    vpxor        ymm4, ymm4, ymm3
    vpunpcklqdq  ymm9, ymm4, ymm3
    vpunpckhqdq  ymm3, ymm4, ymm3
    vpsrlq       ymm4, ymm3, 37
    vpsllq       ymm11, ymm9, 27
    vpxor        ymm11, ymm9, ymm11
    vpaddq       ymm13, ymm4, ymm4
    vpsrlq       ymm9, ymm9, 37
    vpxor        ymm11, ymm11, ymm13
    vpsllq       ymm13, ymm3, 27
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm3, ymm3, ymm4
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpblendd     ymm4, ymm0, ymm5, 204
    vshufps      ymm9, ymm0, ymm5, 78
    vpxor        ymm4, ymm4, ymm9
    vmovdqu      ymm9, [rsp + 1088]                         // reload
    vpblendd     ymm13, ymm9, ymm7, 204
    vshufps      ymm14, ymm9, ymm7, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm4, ymm13
    vpxor        ymm15, ymm0, ymm9
    vpxor        ymm10, ymm5, ymm7
    vpclmulqdq   ymm12, ymm0, ymm5, 0
    vmovdqu      [rsp + 1056], ymm3                         // spill
    vpclmulqdq   ymm3, ymm9, ymm7, 0
    vmovdqu      [rsp + 1120], ymm1                         // spill
    vpclmulqdq   ymm1, ymm15, ymm10, 0
    vpclmulqdq   ymm0, ymm0, ymm5, 17
    vpxor        ymm3, ymm12, ymm3
    vpclmulqdq   ymm5, ymm9, ymm7, 17
    vpxor        ymm1, ymm12, ymm1
    vpclmulqdq   ymm7, ymm15, ymm10, 17
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm5, ymm0, ymm5
    vpclmulqdq   ymm9, ymm13, ymm13, 16
    vpxor        ymm0, ymm0, ymm7
    vpclmulqdq   ymm7, ymm14, ymm14, 16
    vpxor        ymm9, ymm4, ymm9
    vpxor        ymm4, ymm4, ymm7
    vpunpcklqdq  ymm7, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpunpcklqdq  ymm3, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpunpcklqdq  ymm5, ymm9, ymm4
    vpunpckhqdq  ymm4, ymm9, ymm4
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm3, ymm5, ymm4
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm0, ymm0, ymm3
    vpaddq       ymm3, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm3, ymm7, ymm3
    vpxor        ymm0, ymm0, ymm1
    // 17: z = f + B
    vpxor        ymm1, ymm11, [rip + .Lzen3_gls254_walk_c10]
    // 18: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  ymm4, ymm6, ymm8
    // 19: x = d + ss
    vpxor        ymm5, ymm3, ymm2
    vpxor        ymm7, ymm0, [rsp + 1120]
    // 18: extended.s = (d + e)*f + B*(ss + e)
    vpunpckhqdq  ymm6, ymm6, ymm8
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm0, ymm0, ymm6
    vpblendd     ymm4, ymm3, ymm11, 204
    vshufps      ymm8, ymm3, ymm11, 78
    vpxor        ymm6, ymm6, [rsp + 1120]
    vpxor        ymm4, ymm4, ymm8
    vpblendd     ymm8, ymm0, [rsp + 1056], 204
    vshufps      ymm9, ymm0, [rsp + 1056], 78
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm9, ymm4, ymm8
    vpxor        ymm10, ymm3, ymm0
    vpxor        ymm12, ymm11, [rsp + 1056]
    vpclmulqdq   ymm13, ymm3, ymm11, 0
    vpclmulqdq   ymm3, ymm3, ymm11, 17
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm3, ymm13, ymm3
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm4, ymm13, ymm4
    vpclmulqdq   ymm11, ymm0, [rsp + 1056], 0
    vpclmulqdq   ymm0, ymm0, [rsp + 1056], 17
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm0, ymm11, ymm0
    vpclmulqdq   ymm11, ymm10, ymm12, 0
    vpclmulqdq   ymm10, ymm10, ymm12, 17
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm10, ymm11, ymm10
    vpunpcklqdq  ymm11, ymm3, ymm4
    vpunpckhqdq  ymm3, ymm3, ymm4
    vpunpcklqdq  ymm4, ymm0, ymm8
    vpunpckhqdq  ymm0, ymm0, ymm8
    vpunpcklqdq  ymm8, ymm10, ymm9
    vpunpckhqdq  ymm9, ymm10, ymm9
    vpxor        ymm3, ymm3, ymm4
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm4, ymm8, ymm9
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm0, ymm11, ymm0
    vpxor        ymm0, ymm0, ymm4
    vpaddq       ymm4, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    mov          r10d, 31
    vpxor        ymm4, ymm11, ymm4
    vpxor        ymm0, ymm0, ymm3
    vpsrlq       ymm3, ymm6, 37
    vpsllq       ymm8, ymm2, 27
    vpxor        ymm8, ymm2, ymm8
    vpaddq       ymm9, ymm3, ymm3
    vpsrlq       ymm2, ymm2, 37
    vpxor        ymm8, ymm8, ymm9
    vpsllq       ymm9, ymm6, 27
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm4, ymm8
    vpxor        ymm4, ymm6, ymm9
    // 20: extended.t = x*z
    vpblendd     ymm6, ymm5, ymm1, 204
    vshufps      ymm8, ymm5, ymm1, 78
    vpxor        ymm2, ymm4, ymm2                           // 18
    vpblendd     ymm4, ymm7, [rsp + 1056], 204
    vpxor        ymm6, ymm6, ymm8
    vshufps      ymm8, ymm7, [rsp + 1056], 78
    vpxor        ymm0, ymm0, ymm2                           // 18
    vpxor        ymm2, ymm5, ymm7
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm8, ymm1, [rsp + 1056]
    vpxor        ymm9, ymm6, ymm4
    vpclmulqdq   ymm10, ymm5, ymm1, 0
    vpclmulqdq   ymm11, ymm5, ymm1, 17
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm11, ymm10, ymm11
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm6, ymm10, ymm6
    vpclmulqdq   ymm10, ymm7, [rsp + 1056], 0
    vpclmulqdq   ymm12, ymm7, [rsp + 1056], 17
    vpxor        ymm4, ymm10, ymm4
    vpxor        ymm10, ymm10, ymm12
    vpclmulqdq   ymm12, ymm2, ymm8, 0
    vpclmulqdq   ymm2, ymm2, ymm8, 17
    vpxor        ymm8, ymm12, ymm9
    vpxor        ymm2, ymm12, ymm2
    vpunpcklqdq  ymm9, ymm11, ymm6
    vpunpckhqdq  ymm6, ymm11, ymm6
    vpunpcklqdq  ymm11, ymm10, ymm4
    vpunpckhqdq  ymm4, ymm10, ymm4
    vpunpcklqdq  ymm10, ymm2, ymm8
    vpunpckhqdq  ymm2, ymm2, ymm8
    vpxor        ymm6, ymm6, ymm11
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm8, ymm10, ymm2
    vpxor        ymm2, ymm6, ymm2
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm4, ymm4, ymm8
    vpaddq       ymm6, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm6, ymm9, ymm6
    vpxor        ymm2, ymm4, ymm2
    vpunpcklqdq  ymm4, ymm5, ymm7
    vpunpckhqdq  ymm5, ymm5, ymm7
    vpunpcklqdq  ymm7, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vpunpcklqdq  ymm3, ymm1, [rsp + 1056]
    vpunpckhqdq  ymm1, ymm1, [rsp + 1056]
    vpunpcklqdq  ymm8, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vmovdqu      ymm6, [rsp + 1568]                         // reload
    vmovdqu      ymm9, [rsp + 1024]                         // reload
22:
    // 21: move the other digits up
    vpsllq       ymm10, ymm6, 4
    vpsrlq       ymm6, ymm6, 60
    // 22: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm1, ymm5, ymm1
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c2]       // 21
    vpunpcklqdq  ymm6, ymm11, ymm6                          // 21
    vpor         ymm6, ymm10, ymm6                          // 21
    // 23: move the other digits up
    vpsllq       ymm10, ymm9, 4
    vpsrlq       ymm9, ymm9, 60
    vpunpcklqdq  ymm9, ymm11, ymm9
    vpunpcklqdq  ymm12, ymm3, ymm1                          // 22
    vpunpckhqdq  ymm1, ymm3, ymm1                           // 22
    vpunpcklqdq  ymm3, ymm4, ymm5                           // 22
    vpor         ymm9, ymm10, ymm9
    vpunpckhqdq  ymm4, ymm4, ymm5                           // 22
    vpsrlq       ymm5, ymm1, 32                             // 22
    // 24: y = b_x2 + (p.s + u*p.t)
    vpxor        ymm10, ymm8, ymm2
    vpxor        ymm7, ymm7, ymm2
    vpxor        ymm1, ymm1, ymm5                           // 22
    vpsrlq       ymm5, ymm4, 32                             // 22
    vpxor        ymm0, ymm0, ymm10
    // 25: z, x = p.t^2, d^2
    vpunpcklqdq  ymm10, ymm8, ymm2
    vpsllq       ymm13, ymm1, 32                            // 22
    vpxor        ymm4, ymm4, ymm5                           // 22
    vpunpckhqdq  ymm2, ymm8, ymm2
    // 22: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpand        ymm5, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm8, ymm12, ymm13
    vpsrlq       ymm1, ymm1, 4
    vpsllq       ymm12, ymm4, 32
    vmovdqu      ymm13, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm5, ymm13, ymm5
    vpand        ymm14, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm8, ymm8, 4
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm3, ymm3, ymm12
    vmovdqu      ymm12, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm14, ymm12, ymm14
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm1, ymm13, ymm1
    vpshufb      ymm8, ymm12, ymm8
    vpxor        ymm5, ymm14, ymm5
    vpand        ymm14, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm3, ymm3, 4
    vpxor        ymm1, ymm8, ymm1
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm8, ymm12, ymm14
    vpand        ymm14, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpunpcklbw   ymm15, ymm5, ymm1
    vpunpckhbw   ymm1, ymm5, ymm1
    vpshufb      ymm3, ymm12, ymm3
    vpsrlq       ymm4, ymm4, 4
    vpshufb      ymm5, ymm13, ymm14
    vpxor        ymm14, ymm15, ymm1
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpunpcklqdq  ymm15, ymm14, ymm1
    vpunpckhqdq  ymm1, ymm14, ymm1
    vpshufb      ymm4, ymm13, ymm4
    vpxor        ymm5, ymm8, ymm5
    vpsllq       ymm8, ymm15, 27
    vpsrlq       ymm14, ymm1, 37
    vpxor        ymm8, ymm15, ymm8
    vpaddq       ymm11, ymm14, ymm14
    vpsrlq       ymm15, ymm15, 37
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm8, ymm11
    vpsllq       ymm8, ymm1, 27
    vpxor        ymm11, ymm15, ymm14
    vpxor        ymm1, ymm1, ymm8
    vpunpcklbw   ymm8, ymm5, ymm3
    vpunpckhbw   ymm3, ymm5, ymm3
    vpunpcklqdq  ymm5, ymm7, ymm0                           // 24
    vpxor        ymm1, ymm1, ymm11
    vpunpckhqdq  ymm0, ymm7, ymm0                           // 24
    vpxor        ymm7, ymm8, ymm3
    vpsrlq       ymm8, ymm2, 32                             // 25
    vpsrlq       ymm11, ymm1, 32                            // 25
    vpunpcklqdq  ymm14, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpxor        ymm7, ymm2, ymm8                           // 25
    vpxor        ymm8, ymm1, ymm11                          // 25
    vpsrlq       ymm11, ymm3, 37
    vpsllq       ymm15, ymm14, 27
    vpxor        ymm15, ymm14, ymm15
    vmovdqu      [rsp + 1024], ymm9                         // spill
    vpaddq       ymm9, ymm11, ymm11
    vpsrlq       ymm14, ymm14, 37
    vpxor        ymm9, ymm15, ymm9
    vpsllq       ymm15, ymm3, 27
    vpxor        ymm11, ymm14, ymm11
    vpxor        ymm5, ymm9, ymm5                           // 24
    vpxor        ymm3, ymm3, ymm15
    vpxor        ymm3, ymm3, ymm11
    vpsllq       ymm9, ymm7, 32                             // 25
    vpxor        ymm0, ymm3, ymm0                           // 24
    vpxor        ymm3, ymm10, ymm9                          // 25
    vpand        ymm9, ymm7, [rip + .Lzen3_gls254_walk_c11] // 25
    vpsrlq       ymm7, ymm7, 4                              // 25
    // 26: pair y with x, and y + d + T with z
    vpxor        ymm1, ymm0, ymm1
    // 25: z, x = p.t^2, d^2
    vpand        ymm11, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm3, ymm3, 4
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm9, ymm13, ymm9
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm7, ymm13, ymm7
    vpxor        ymm1, ymm1, ymm2                           // 26
    vpshufb      ymm2, ymm12, ymm3
    vpxor        ymm3, ymm11, ymm9
    vpsllq       ymm9, ymm8, 32
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm7, ymm4, ymm9
    vpand        ymm9, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm8, ymm8, 4
    vpunpcklbw   ymm11, ymm3, ymm2
    vpunpckhbw   ymm2, ymm3, ymm2
    vpshufb      ymm3, ymm13, ymm9
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm4, ymm5, ymm4                           // 26
    vpxor        ymm9, ymm11, ymm2
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm7, ymm7, 4
    vpshufb      ymm8, ymm13, ymm8
    vpxor        ymm4, ymm4, ymm10                          // 26
    vpshufb      ymm10, ymm12, ymm11
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm7, ymm12, ymm7
    vpxor        ymm3, ymm10, ymm3
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm10, ymm5, ymm4, 204
    vpxor        ymm7, ymm7, ymm8                           // 25
    vshufps      ymm8, ymm5, ymm4, 78
    vpunpcklbw   ymm11, ymm3, ymm7                          // 25
    vpunpckhbw   ymm3, ymm3, ymm7                           // 25
    vpxor        ymm7, ymm10, ymm8
    vpblendd     ymm8, ymm0, ymm1, 204
    vpxor        ymm10, ymm11, ymm3                         // 25
    vshufps      ymm11, ymm0, ymm1, 78
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm11, ymm7, ymm8
    vpxor        ymm14, ymm5, ymm0
    vpxor        ymm15, ymm4, ymm1
    vmovdqu      [rsp + 1056], ymm6                         // spill
    vpclmulqdq   ymm6, ymm5, ymm4, 0
    vpclmulqdq   ymm4, ymm5, ymm4, 17
    vpclmulqdq   ymm5, ymm7, ymm7, 16
    vpclmulqdq   ymm7, ymm8, ymm8, 16
    vpxor        ymm4, ymm6, ymm4
    vpclmulqdq   ymm8, ymm11, ymm11, 16
    vpxor        ymm5, ymm6, ymm5
    vpclmulqdq   ymm6, ymm0, ymm1, 0
    vpclmulqdq   ymm0, ymm0, ymm1, 17
    vpxor        ymm1, ymm6, ymm7
    vpxor        ymm0, ymm6, ymm0
    vpclmulqdq   ymm6, ymm14, ymm15, 0
    vpclmulqdq   ymm7, ymm14, ymm15, 17
    vpxor        ymm8, ymm6, ymm8
    vpxor        ymm6, ymm6, ymm7
    vpunpcklqdq  ymm7, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpunpcklqdq  ymm5, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm6, ymm8
    vpunpckhqdq  ymm6, ymm6, ymm8
    vpxor        ymm4, ymm4, ymm5
    vpaddq       ymm0, ymm0, ymm0
    vpblendd     ymm5, ymm10, ymm9, 204
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm0, ymm7, ymm0
    vshufps      ymm6, ymm10, ymm9, 78
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm5, ymm5, ymm6
    vpblendd     ymm6, ymm3, ymm2, 204
    vpxor        ymm1, ymm7, ymm1
    vpxor        ymm0, ymm0, ymm4
    vshufps      ymm4, ymm3, ymm2, 78
    vpxor        ymm7, ymm10, ymm3
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm6, ymm9, ymm2
    vpxor        ymm8, ymm5, ymm4
    vpclmulqdq   ymm11, ymm10, ymm9, 0
    vpclmulqdq   ymm14, ymm3, ymm2, 0
    vpclmulqdq   ymm15, ymm7, ymm6, 0
    vpclmulqdq   ymm7, ymm7, ymm6, 17
    vpxor        ymm14, ymm11, ymm14
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm11, ymm11, ymm15
    vpclmulqdq   ymm15, ymm10, ymm9, 17
    vpclmulqdq   ymm13, ymm3, ymm2, 17
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm7, ymm15, ymm7
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm13, ymm15, ymm13
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm5, ymm5, ymm8
    vpunpcklqdq  ymm8, ymm14, ymm11
    vpunpckhqdq  ymm11, ymm14, ymm11
    vpunpcklqdq  ymm14, ymm13, ymm7
    vpunpckhqdq  ymm7, ymm13, ymm7
    vpunpcklqdq  ymm13, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpxor        ymm5, ymm11, ymm14
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm11, ymm13, ymm4
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm5, ymm8, ymm7
    vpxor        ymm5, ymm5, ymm11
    vpaddq       ymm7, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm4, ymm5, ymm4
    vpunpcklqdq  ymm5, ymm9, ymm2
    vpunpckhqdq  ymm8, ymm9, ymm2
    vpsrlq       ymm9, ymm8, 10
    vpsllq       ymm11, ymm5, 54
    vpxor        ymm11, ymm5, ymm11
    vpaddq       ymm13, ymm9, ymm9
    vpxor        ymm11, ymm11, ymm13
    vpsllq       ymm13, ymm8, 54
    vpxor        ymm13, ymm8, ymm13
    vpsrlq       ymm14, ymm5, 10
    vpxor        ymm9, ymm14, ymm9
    vpxor        ymm9, ymm13, ymm9
    vpunpcklqdq  ymm13, ymm2, ymm6
    vpunpckhqdq  ymm2, ymm2, ymm6
    vpxor        ymm6, ymm11, ymm13
    vpxor        ymm2, ymm9, ymm2
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm0, ymm0, ymm2
    // 28: d = (B*z + x)^2
    vpsrlq       ymm2, ymm8, 37
    vpsllq       ymm6, ymm5, 27
    vpxor        ymm6, ymm5, ymm6
    vpaddq       ymm9, ymm2, ymm2
    vpsrlq       ymm5, ymm5, 37
    vpxor        ymm6, ymm6, ymm9
    vpsllq       ymm9, ymm8, 27
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm5, ymm8, ymm9
    vpunpcklqdq  ymm8, ymm10, ymm3
    vpunpckhqdq  ymm3, ymm10, ymm3
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm9, ymm0, 32
    vpxor        ymm2, ymm5, ymm2                           // 28
    vpxor        ymm5, ymm6, ymm8                           // 28
    vpsrlq       ymm6, ymm4, 32
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm2, ymm2, ymm3                           // 28
    vpunpcklqdq  ymm3, ymm7, ymm4
    vpxor        ymm6, ymm4, ymm6
    vpsllq       ymm8, ymm0, 32
    vpsrlq       ymm9, ymm2, 32                             // 28
    vpunpckhqdq  ymm4, ymm7, ymm4
    vpxor        ymm1, ymm1, ymm8
    vpxor        ymm2, ymm2, ymm9                           // 28
    vpand        ymm8, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vpand        ymm9, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpsllq       ymm10, ymm2, 32                            // 28
    vpsrlq       ymm1, ymm1, 4
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm9, ymm12, ymm9
    vpxor        ymm5, ymm5, ymm10                          // 28
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm10, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm8, ymm10, ymm8
    vpshufb      ymm0, ymm10, ymm0
    vpand        ymm11, ymm5, [rip + .Lzen3_gls254_walk_c11] // 28
    vpsrlq       ymm5, ymm5, 4                              // 28
    vpshufb      ymm1, ymm12, ymm1
    vpshufb      ymm11, ymm12, ymm11                        // 28
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_walk_c11] // 28
    vpxor        ymm8, ymm9, ymm8
    vpshufb      ymm5, ymm12, ymm5                          // 28
    vpand        ymm9, ymm2, [rip + .Lzen3_gls254_walk_c11] // 28
    vpsrlq       ymm2, ymm2, 4                              // 28
    vpxor        ymm0, ymm1, ymm0
    // 28: d = (B*z + x)^2
    vpshufb      ymm1, ymm10, ymm9
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm2, ymm10, ymm2
    vpxor        ymm1, ymm11, ymm1
    vpunpcklbw   ymm9, ymm8, ymm0                           // 29
    vpunpckhbw   ymm0, ymm8, ymm0                           // 29
    vpsllq       ymm8, ymm6, 32                             // 29
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm5, ymm9, ymm0                           // 29
    vpxor        ymm7, ymm7, ymm8                           // 29
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_walk_c11] // 29
    vpunpcklbw   ymm9, ymm1, ymm2
    vpunpckhbw   ymm1, ymm1, ymm2
    vpand        ymm2, ymm7, [rip + .Lzen3_gls254_walk_c11] // 29
    vpsrlq       ymm7, ymm7, 4                              // 29
    vpsrlq       ymm6, ymm6, 4                              // 29
    vpxor        ymm9, ymm9, ymm1
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm2, ymm12, ymm2
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm8, ymm10, ymm8
    vpshufb      ymm7, ymm12, ymm7
    vpshufb      ymm6, ymm10, ymm6
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm8, ymm3, ymm4
    vpxor        ymm3, ymm0, ymm3
    vpxor        ymm6, ymm7, ymm6
    vpunpcklqdq  ymm7, ymm9, ymm1
    vpxor        ymm4, ymm4, ymm9
    vpunpckhqdq  ymm9, ymm9, ymm1
    vpunpcklbw   ymm11, ymm2, ymm6
    vpunpckhbw   ymm2, ymm2, ymm6
    vpxor        ymm1, ymm8, ymm1
    vpxor        ymm6, ymm5, ymm8
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm5, ymm11, ymm2
    vpsrlq       ymm8, ymm9, 32
    vpxor        ymm0, ymm0, ymm1
    // 30: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm1, ymm6, ymm4, 204
    vpxor        ymm8, ymm9, ymm8                           // 29
    vshufps      ymm9, ymm6, ymm4, 78
    vpsllq       ymm11, ymm8, 32                            // 29
    vpxor        ymm1, ymm1, ymm9
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm9, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm8, ymm8, 4
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm7, ymm7, 4
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm9, ymm10, ymm9
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm8, ymm10, ymm8
    vpshufb      ymm7, ymm12, ymm7
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm7, ymm7, ymm8
    vpblendd     ymm8, ymm3, ymm0, 204                      // 30
    vpunpcklbw   ymm11, ymm9, ymm7
    vpunpckhbw   ymm7, ymm9, ymm7
    vpxor        ymm9, ymm11, ymm7
    // 30: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      ymm11, ymm3, ymm0, 78
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm11, ymm1, ymm8
    vpxor        ymm13, ymm6, ymm3
    vpxor        ymm14, ymm4, ymm0
    vpclmulqdq   ymm15, ymm6, ymm4, 0
    vpclmulqdq   ymm10, ymm3, ymm0, 0
    vpclmulqdq   ymm12, ymm13, ymm14, 0
    vpclmulqdq   ymm4, ymm6, ymm4, 17
    vpxor        ymm6, ymm15, ymm10
    vpclmulqdq   ymm0, ymm3, ymm0, 17
    vpxor        ymm3, ymm15, ymm12
    vpclmulqdq   ymm10, ymm13, ymm14, 17
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm0, ymm4, ymm0
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm4, ymm4, ymm10
    vpclmulqdq   ymm10, ymm11, ymm11, 16
    vpxor        ymm8, ymm1, ymm8
    vpxor        ymm1, ymm1, ymm10
    vpunpcklqdq  ymm10, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vpunpcklqdq  ymm6, ymm0, ymm4
    vpunpckhqdq  ymm0, ymm0, ymm4
    vpunpcklqdq  ymm4, ymm8, ymm1
    vpunpckhqdq  ymm1, ymm8, ymm1
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm0, ymm0, ymm0
    vpblendd     ymm6, ymm9, ymm5, 204
    vpxor        ymm4, ymm4, ymm1
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm0, ymm10, ymm0
    vshufps      ymm3, ymm9, ymm5, 78
    vpxor        ymm0, ymm0, ymm4
    vpaddq       ymm4, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm3, ymm6, ymm3
    vpblendd     ymm6, ymm7, ymm2, 204
    vpxor        ymm4, ymm10, ymm4
    vpxor        ymm0, ymm0, ymm1
    vshufps      ymm1, ymm7, ymm2, 78
    vpxor        ymm8, ymm9, ymm7
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm6, ymm5, ymm2
    vpxor        ymm10, ymm3, ymm1
    vpclmulqdq   ymm11, ymm9, ymm5, 0
    vpclmulqdq   ymm12, ymm7, ymm2, 0
    vpclmulqdq   ymm13, ymm8, ymm6, 0
    vpclmulqdq   ymm8, ymm8, ymm6, 17
    vpxor        ymm12, ymm11, ymm12
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm11, ymm11, ymm13
    vpclmulqdq   ymm13, ymm9, ymm5, 17
    vpclmulqdq   ymm14, ymm7, ymm2, 17
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm8, ymm13, ymm8
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm3, ymm10
    vpunpcklqdq  ymm10, ymm12, ymm11
    vpunpckhqdq  ymm11, ymm12, ymm11
    vpunpcklqdq  ymm12, ymm13, ymm8
    vpunpckhqdq  ymm8, ymm13, ymm8
    vpunpcklqdq  ymm13, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    vpxor        ymm3, ymm11, ymm12
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm11, ymm13, ymm1
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm10, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpaddq       ymm8, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm1, ymm3, ymm1
    vpunpcklqdq  ymm3, ymm5, ymm2
    vpunpckhqdq  ymm5, ymm5, ymm2
    vpsrlq       ymm10, ymm5, 10
    vpsllq       ymm11, ymm3, 54
    vpxor        ymm11, ymm3, ymm11
    vpaddq       ymm12, ymm10, ymm10
    vpxor        ymm11, ymm11, ymm12
    vpsllq       ymm12, ymm5, 54
    vpxor        ymm12, ymm5, ymm12
    vpsrlq       ymm13, ymm3, 10
    vpxor        ymm10, ymm13, ymm10
    vpxor        ymm10, ymm12, ymm10
    vpunpcklqdq  ymm12, ymm2, ymm6
    vpunpckhqdq  ymm2, ymm2, ymm6
    vpxor        ymm6, ymm11, ymm12
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm0, ymm0, ymm2
    // 31: d = (B*z + x)^2
    vpsrlq       ymm2, ymm5, 37
    vpsllq       ymm6, ymm3, 27
    vpxor        ymm6, ymm3, ymm6
    vpaddq       ymm10, ymm2, ymm2
    vpsrlq       ymm3, ymm3, 37
    vpxor        ymm6, ymm6, ymm10
    vpsllq       ymm10, ymm5, 27
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm3, ymm5, ymm10
    vpunpcklqdq  ymm5, ymm9, ymm7
    vpunpckhqdq  ymm7, ymm9, ymm7
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm9, ymm0, 32
    vpxor        ymm2, ymm3, ymm2                           // 31
    vpxor        ymm3, ymm6, ymm5                           // 31
    vpsrlq       ymm5, ymm1, 32
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm2, ymm2, ymm7                           // 31
    vpunpcklqdq  ymm6, ymm8, ymm1
    vpxor        ymm5, ymm1, ymm5
    vpsllq       ymm7, ymm0, 32
    vpsrlq       ymm9, ymm2, 32                             // 31
    vpunpckhqdq  ymm1, ymm8, ymm1
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm2, ymm2, ymm9                           // 31
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsllq       ymm10, ymm2, 32                            // 31
    vpsrlq       ymm4, ymm4, 4
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm9, ymm11, ymm9
    vpxor        ymm3, ymm3, ymm10                          // 31
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm10, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm7, ymm10, ymm7
    vpshufb      ymm0, ymm10, ymm0
    vpand        ymm12, ymm3, [rip + .Lzen3_gls254_walk_c11] // 31
    vpsrlq       ymm3, ymm3, 4                              // 31
    vpshufb      ymm4, ymm11, ymm4
    vpshufb      ymm12, ymm11, ymm12                        // 31
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11] // 31
    vpxor        ymm7, ymm9, ymm7
    vpshufb      ymm3, ymm11, ymm3                          // 31
    vpand        ymm9, ymm2, [rip + .Lzen3_gls254_walk_c11] // 31
    vpsrlq       ymm2, ymm2, 4                              // 31
    vpxor        ymm0, ymm4, ymm0
    // 31: d = (B*z + x)^2
    vpshufb      ymm4, ymm10, ymm9
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm2, ymm10, ymm2
    vpxor        ymm4, ymm12, ymm4
    vpunpcklbw   ymm9, ymm7, ymm0                           // 32
    vpunpckhbw   ymm0, ymm7, ymm0                           // 32
    vpsllq       ymm7, ymm5, 32                             // 32
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm3, ymm9, ymm0                           // 32
    vpxor        ymm7, ymm8, ymm7                           // 32
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_walk_c11] // 32
    vpunpcklbw   ymm9, ymm4, ymm2
    vpunpckhbw   ymm2, ymm4, ymm2
    vpand        ymm4, ymm7, [rip + .Lzen3_gls254_walk_c11] // 32
    vpsrlq       ymm7, ymm7, 4                              // 32
    vpsrlq       ymm5, ymm5, 4                              // 32
    vpxor        ymm9, ymm9, ymm2
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm4, ymm11, ymm4
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm8, ymm10, ymm8
    vpshufb      ymm7, ymm11, ymm7
    vpshufb      ymm5, ymm10, ymm5
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm8, ymm6, ymm1
    vpxor        ymm6, ymm0, ymm6
    vpxor        ymm5, ymm7, ymm5
    vpunpcklqdq  ymm7, ymm9, ymm2
    vpxor        ymm1, ymm1, ymm9
    vpunpckhqdq  ymm9, ymm9, ymm2
    vpunpcklbw   ymm12, ymm4, ymm5
    vpunpckhbw   ymm4, ymm4, ymm5
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm5, ymm3, ymm8
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm12, ymm4
    vpsrlq       ymm8, ymm9, 32
    vpxor        ymm0, ymm0, ymm2
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm2, ymm5, ymm1, 204
    vpxor        ymm8, ymm9, ymm8                           // 32
    vshufps      ymm9, ymm5, ymm1, 78
    vpsllq       ymm12, ymm8, 32                            // 32
    vpxor        ymm2, ymm2, ymm9
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm9, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm8, ymm8, 4
    vpand        ymm12, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm7, ymm7, 4
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm9, ymm10, ymm9
    vpshufb      ymm12, ymm11, ymm12
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm8, ymm10, ymm8
    vpshufb      ymm7, ymm11, ymm7
    vpxor        ymm9, ymm12, ymm9
    vpxor        ymm7, ymm7, ymm8
    vpblendd     ymm8, ymm6, ymm0, 204                      // 33
    vpunpcklbw   ymm12, ymm9, ymm7
    vpunpckhbw   ymm7, ymm9, ymm7
    vpxor        ymm9, ymm12, ymm7
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      ymm12, ymm6, ymm0, 78
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm12, ymm2, ymm8
    vpxor        ymm13, ymm5, ymm6
    vpxor        ymm14, ymm1, ymm0
    vpclmulqdq   ymm15, ymm5, ymm1, 0
    vpclmulqdq   ymm10, ymm6, ymm0, 0
    vpclmulqdq   ymm11, ymm13, ymm14, 0
    vpclmulqdq   ymm1, ymm5, ymm1, 17
    vpxor        ymm5, ymm15, ymm10
    vpclmulqdq   ymm0, ymm6, ymm0, 17
    vpxor        ymm6, ymm15, ymm11
    vpclmulqdq   ymm10, ymm13, ymm14, 17
    vpclmulqdq   ymm2, ymm2, ymm2, 16
    vpxor        ymm0, ymm1, ymm0
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm1, ymm1, ymm10
    vpclmulqdq   ymm10, ymm12, ymm12, 16
    vpxor        ymm8, ymm2, ymm8
    vpxor        ymm2, ymm2, ymm10
    vpunpcklqdq  ymm10, ymm5, ymm6
    vpunpckhqdq  ymm5, ymm5, ymm6
    vpunpcklqdq  ymm6, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm8, ymm2
    vpunpckhqdq  ymm2, ymm8, ymm2
    vpxor        ymm5, ymm5, ymm6
    vpaddq       ymm0, ymm0, ymm0
    vpblendd     ymm6, ymm9, ymm3, 204
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm0, ymm10, ymm0
    vshufps      ymm5, ymm9, ymm3, 78
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm5, ymm6, ymm5
    vpblendd     ymm6, ymm7, ymm4, 204
    vpxor        ymm1, ymm10, ymm1
    vpxor        ymm0, ymm0, ymm2
    vshufps      ymm2, ymm7, ymm4, 78
    vpxor        ymm8, ymm9, ymm7
    vpxor        ymm2, ymm6, ymm2
    vpxor        ymm6, ymm3, ymm4
    vpxor        ymm10, ymm5, ymm2
    vpclmulqdq   ymm11, ymm9, ymm3, 0
    vpclmulqdq   ymm12, ymm7, ymm4, 0
    vpclmulqdq   ymm13, ymm8, ymm6, 0
    vpclmulqdq   ymm8, ymm8, ymm6, 17
    vpxor        ymm12, ymm11, ymm12
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm11, ymm11, ymm13
    vpclmulqdq   ymm13, ymm9, ymm3, 17
    vpclmulqdq   ymm14, ymm7, ymm4, 17
    vpclmulqdq   ymm2, ymm2, ymm2, 16
    vpxor        ymm8, ymm13, ymm8
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm5, ymm5, ymm10
    vpunpcklqdq  ymm10, ymm12, ymm11
    vpunpckhqdq  ymm11, ymm12, ymm11
    vpunpcklqdq  ymm12, ymm13, ymm8
    vpunpckhqdq  ymm8, ymm13, ymm8
    vpunpcklqdq  ymm13, ymm2, ymm5
    vpunpckhqdq  ymm2, ymm2, ymm5
    vpxor        ymm5, ymm11, ymm12
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm11, ymm13, ymm2
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm5, ymm10, ymm8
    vpxor        ymm5, ymm5, ymm11
    vpaddq       ymm8, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm2, ymm5, ymm2
    vpunpcklqdq  ymm5, ymm3, ymm4
    vpunpckhqdq  ymm3, ymm3, ymm4
    vpsrlq       ymm10, ymm3, 10
    vpsllq       ymm11, ymm5, 54
    vpxor        ymm11, ymm5, ymm11
    vpaddq       ymm12, ymm10, ymm10
    vpxor        ymm11, ymm11, ymm12
    vpsllq       ymm12, ymm3, 54
    vpxor        ymm12, ymm3, ymm12
    vpsrlq       ymm13, ymm5, 10
    vpxor        ymm10, ymm13, ymm10
    vpxor        ymm10, ymm12, ymm10
    vpunpcklqdq  ymm12, ymm4, ymm6
    vpunpckhqdq  ymm4, ymm4, ymm6
    vpxor        ymm6, ymm11, ymm12
    vpxor        ymm4, ymm10, ymm4
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm0, ymm0, ymm4
    // 34: d = (B*z + x)^2
    vpsrlq       ymm4, ymm3, 37
    vpsllq       ymm6, ymm5, 27
    vpxor        ymm6, ymm5, ymm6
    vpaddq       ymm10, ymm4, ymm4
    vpsrlq       ymm5, ymm5, 37
    vpxor        ymm6, ymm6, ymm10
    vpsllq       ymm10, ymm3, 27
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm3, ymm3, ymm10
    vpunpcklqdq  ymm5, ymm9, ymm7
    vpunpckhqdq  ymm7, ymm9, ymm7
    // 35: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm9, ymm0, 32
    vpxor        ymm3, ymm3, ymm4                           // 34
    vpxor        ymm4, ymm6, ymm5                           // 34
    vpsrlq       ymm5, ymm2, 32
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm3, ymm3, ymm7                           // 34
    vpunpcklqdq  ymm6, ymm8, ymm2
    vpxor        ymm5, ymm2, ymm5
    vpsllq       ymm7, ymm0, 32
    vpsrlq       ymm9, ymm3, 32                             // 34
    vpunpckhqdq  ymm2, ymm8, ymm2
    vpxor        ymm1, ymm1, ymm7
    vpxor        ymm3, ymm3, ymm9                           // 34
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vpand        ymm9, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpsllq       ymm10, ymm3, 32                            // 34
    vpsrlq       ymm1, ymm1, 4
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm9, ymm11, ymm9
    vpxor        ymm4, ymm4, ymm10                          // 34
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm10, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm7, ymm10, ymm7
    vpshufb      ymm0, ymm10, ymm0
    vpand        ymm12, ymm4, [rip + .Lzen3_gls254_walk_c11] // 34
    vpsrlq       ymm4, ymm4, 4                              // 34
    vpshufb      ymm1, ymm11, ymm1
    vpshufb      ymm12, ymm11, ymm12                        // 34
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11] // 34
    vpxor        ymm7, ymm9, ymm7
    vpshufb      ymm4, ymm11, ymm4                          // 34
    vpand        ymm9, ymm3, [rip + .Lzen3_gls254_walk_c11] // 34
    vpsrlq       ymm3, ymm3, 4                              // 34
    vpxor        ymm0, ymm1, ymm0
    // 34: d = (B*z + x)^2
    vpshufb      ymm1, ymm10, ymm9
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm3, ymm10, ymm3
    vpxor        ymm1, ymm12, ymm1
    vpunpcklbw   ymm9, ymm7, ymm0                           // 35
    vpunpckhbw   ymm0, ymm7, ymm0                           // 35
    vpsllq       ymm7, ymm5, 32                             // 35
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm4, ymm9, ymm0                           // 35
    vpxor        ymm7, ymm8, ymm7                           // 35
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_walk_c11] // 35
    vpunpcklbw   ymm9, ymm1, ymm3
    vpunpckhbw   ymm1, ymm1, ymm3
    vpand        ymm3, ymm7, [rip + .Lzen3_gls254_walk_c11] // 35
    vpsrlq       ymm7, ymm7, 4                              // 35
    vpsrlq       ymm5, ymm5, 4                              // 35
    vpxor        ymm9, ymm9, ymm1
    // 35: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm3, ymm11, ymm3
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm8, ymm10, ymm8
    vpshufb      ymm7, ymm11, ymm7
    vpshufb      ymm5, ymm10, ymm5
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm8, ymm6, ymm2
    vpxor        ymm6, ymm0, ymm6
    vpxor        ymm5, ymm7, ymm5
    vpunpcklqdq  ymm7, ymm9, ymm1
    vpxor        ymm2, ymm2, ymm9
    vpunpckhqdq  ymm9, ymm9, ymm1
    vpunpcklbw   ymm12, ymm3, ymm5
    vpunpckhbw   ymm3, ymm3, ymm5
    vpxor        ymm1, ymm8, ymm1
    vpxor        ymm5, ymm4, ymm8
    vpxor        ymm2, ymm4, ymm2
    vpxor        ymm4, ymm12, ymm3
    vpsrlq       ymm8, ymm9, 32
    vpxor        ymm0, ymm0, ymm1
    // 36: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm1, ymm5, ymm2, 204
    vpxor        ymm8, ymm9, ymm8                           // 35
    // 37: bz = B*z
    vpunpcklqdq  ymm9, ymm4, ymm3
    // 35: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       ymm12, ymm8, 32
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm7, ymm7, 4
    vpshufb      ymm12, ymm11, ymm12
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm7, ymm11, ymm7
    vpand        ymm13, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm8, ymm8, 4
    vpshufb      ymm13, ymm10, ymm13
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm8, ymm10, ymm8
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpunpcklbw   ymm8, ymm12, ymm7
    vpunpckhbw   ymm7, ymm12, ymm7
    vpxor        ymm8, ymm8, ymm7
    // 37: bz = B*z
    vpunpckhqdq  ymm12, ymm4, ymm3
    vpsrlq       ymm13, ymm12, 37
    vpsllq       ymm14, ymm9, 27
    vpxor        ymm14, ymm9, ymm14
    vpaddq       ymm15, ymm13, ymm13
    vpxor        ymm14, ymm14, ymm15
    vpsllq       ymm15, ymm12, 27
    vpxor        ymm15, ymm12, ymm15
    vpsrlq       ymm10, ymm9, 37
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm10, ymm15, ymm10
    // 36: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      ymm13, ymm5, ymm2, 78
    vpxor        ymm1, ymm1, ymm13
    vpblendd     ymm13, ymm6, ymm0, 204
    vshufps      ymm15, ymm6, ymm0, 78
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm15, ymm1, ymm13
    vpxor        ymm11, ymm5, ymm6
    vmovdqu      [rsp + 1088], ymm9                         // spill
    vpxor        ymm9, ymm2, ymm0
    vmovdqu      [rsp + 1120], ymm12                        // spill
    vpclmulqdq   ymm12, ymm5, ymm2, 0
    vmovdqu      [rsp + 1152], ymm7                         // spill
    vpclmulqdq   ymm7, ymm6, ymm0, 0
    vmovdqu      [rsp + 1184], ymm10                        // spill
    vpclmulqdq   ymm10, ymm11, ymm9, 0
    vpclmulqdq   ymm2, ymm5, ymm2, 17
    vpxor        ymm5, ymm12, ymm7
    vpclmulqdq   ymm0, ymm6, ymm0, 17
    vpxor        ymm6, ymm12, ymm10
    vpclmulqdq   ymm7, ymm11, ymm9, 17
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm0, ymm2, ymm0
    vpclmulqdq   ymm9, ymm13, ymm13, 16
    vpxor        ymm2, ymm2, ymm7
    vpclmulqdq   ymm7, ymm15, ymm15, 16
    vpxor        ymm9, ymm1, ymm9
    vpxor        ymm1, ymm1, ymm7
    vpunpcklqdq  ymm7, ymm5, ymm6
    vpunpckhqdq  ymm5, ymm5, ymm6
    vpunpcklqdq  ymm6, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpunpcklqdq  ymm2, ymm9, ymm1
    vpunpckhqdq  ymm1, ymm9, ymm1
    vpxor        ymm5, ymm5, ymm6
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm4, ymm4, ymm3
    vpxor        ymm2, ymm2, ymm1
    vpxor        ymm1, ymm5, ymm1
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm7, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpblendd     ymm1, ymm8, ymm14, 204
    vshufps      ymm5, ymm8, ymm14, 78
    vpxor        ymm1, ymm1, ymm5
    vmovdqu      ymm5, [rsp + 1152]                         // reload
    vpblendd     ymm6, ymm5, [rsp + 1184], 204
    vshufps      ymm7, ymm5, [rsp + 1184], 78
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm1, ymm6
    vpxor        ymm9, ymm8, ymm5
    vpxor        ymm10, ymm14, [rsp + 1184]
    vpclmulqdq   ymm11, ymm8, ymm14, 0
    vpclmulqdq   ymm12, ymm5, ymm14, 16
    vpclmulqdq   ymm13, ymm9, ymm1, 16
    vpclmulqdq   ymm1, ymm1, ymm10, 0
    vpxor        ymm12, ymm11, ymm12
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm11, ymm11, ymm13
    vpclmulqdq   ymm13, ymm8, [rsp + 1184], 1
    vpclmulqdq   ymm15, ymm5, [rsp + 1184], 17
    vpxor        ymm7, ymm1, ymm7
    vmovdqu      [rsp + 1216], ymm14                        // spill
    vpclmulqdq   ymm14, ymm9, ymm6, 17
    vpclmulqdq   ymm6, ymm6, ymm10, 16
    vpxor        ymm15, ymm13, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm1, ymm1, ymm6
    vpunpcklqdq  ymm6, ymm12, ymm11
    vpunpckhqdq  ymm11, ymm12, ymm11
    vpunpcklqdq  ymm12, ymm15, ymm13
    vpunpckhqdq  ymm13, ymm15, ymm13
    vpunpcklqdq  ymm14, ymm1, ymm7
    vpunpckhqdq  ymm1, ymm1, ymm7
    vpxor        ymm7, ymm11, ymm12
    vpaddq       ymm11, ymm13, ymm13
    vpxor        ymm12, ymm14, ymm1
    vpxor        ymm1, ymm7, ymm1
    vpxor        ymm7, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpaddq       ymm11, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm1, ymm7, ymm1
    vmovdqu      ymm7, [rsp + 1120]                         // reload
    vpsrlq       ymm11, ymm7, 10
    vmovdqu      ymm12, [rsp + 1088]                        // reload
    vpsllq       ymm13, ymm12, 54
    vpxor        ymm13, ymm12, ymm13
    vpaddq       ymm14, ymm11, ymm11
    vpsrlq       ymm12, ymm12, 10
    vpxor        ymm13, ymm13, ymm14
    vpsllq       ymm14, ymm7, 54
    vpxor        ymm11, ymm12, ymm11
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm7, ymm7, ymm11
    vpunpcklqdq  ymm11, ymm3, ymm4
    vpunpckhqdq  ymm3, ymm3, ymm4
    vpxor        ymm4, ymm13, ymm11
    vpxor        ymm3, ymm7, ymm3
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm0, ymm0, ymm3
    // 38: extended.s = B*(w + x)^2
    vpunpcklqdq  ymm3, ymm8, ymm5
    vpunpckhqdq  ymm4, ymm8, ymm5
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm0, ymm0, ymm4
    vpsrlq       ymm3, ymm0, 32
    vpxor        ymm0, ymm0, ymm3
    vpsllq       ymm3, ymm0, 32
    vpxor        ymm2, ymm2, ymm3
    vpand        ymm3, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm4, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm3, ymm4, ymm3
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm2, ymm4, ymm2
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm7, ymm11, ymm7
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm0, ymm11, ymm0
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm0, ymm2, ymm0
    vpunpcklbw   ymm2, ymm3, ymm0
    vpunpckhbw   ymm0, ymm3, ymm0
    vpxor        ymm2, ymm2, ymm0
    vpunpcklqdq  ymm3, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpsrlq       ymm2, ymm0, 37
    vpsllq       ymm7, ymm3, 27
    vpxor        ymm7, ymm3, ymm7
    vpaddq       ymm12, ymm2, ymm2
    vpsrlq       ymm3, ymm3, 37
    vpxor        ymm7, ymm7, ymm12
    vpsllq       ymm12, ymm0, 27
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm0, ymm0, ymm12
    vpxor        ymm0, ymm0, ymm2
    // 39: the top digit
    vpshufd      ymm2, [rsp + 1056], 255
    vpxor        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c0]
    vpsrad       ymm2, ymm2, 28
    // 40: the top digit
    vpshufd      ymm3, [rsp + 1024], 255
    vpxor        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c0]
    vpsrad       ymm3, ymm3, 28
    // 41: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       ymm12, ymm2
    vpaddd       ymm12, ymm12, [rip + .Lzen3_gls254_walk_c1]
    vpabsd       ymm13, ymm3
    vpaddd       ymm13, ymm13, [rip + .Lzen3_gls254_walk_c1]
    vpcmpeqd     ymm14, ymm12, [rip + .Lzen3_gls254_walk_c2]
    vmovdqu      ymm15, [rsp]
    vpand        ymm5, ymm15, ymm14
    vmovdqu      [rsp + 1088], ymm1                         // spill
    vpcmpeqd     ymm1, ymm13, [rip + .Lzen3_gls254_walk_c2]
    vpand        ymm15, ymm15, ymm1
    vmovdqu      [rsp + 1120], ymm0                         // spill
    vmovdqu      ymm0, [rsp + 32]
    vmovdqu      [rsp + 1248], ymm6                         // spill
    vpand        ymm6, ymm0, ymm14
    vpand        ymm0, ymm0, ymm1
    vmovdqu      [rsp + 1280], ymm7                         // spill
    vmovdqu      ymm7, [rsp + 64]
    vpand        ymm11, ymm7, ymm14
    vpand        ymm7, ymm7, ymm1
    vmovdqu      ymm4, [rsp + 96]
    vpand        ymm14, ymm4, ymm14
    vpand        ymm1, ymm4, ymm1
    vpcmpeqd     ymm4, ymm12, [rip + .Lzen3_gls254_walk_c3]
    vmovdqu      [rsp + 1312], ymm9                         // spill
    vmovdqu      ymm9, [rsp + 128]
    vmovdqu      [rsp + 1344], ymm8                         // spill
    vpand        ymm8, ymm9, ymm4
    vpxor        ymm5, ymm5, ymm8
    vpcmpeqd     ymm8, ymm13, [rip + .Lzen3_gls254_walk_c3]
    vpand        ymm9, ymm9, ymm8
    vpxor        ymm9, ymm15, ymm9
    vmovdqu      ymm15, [rsp + 160]
    vmovdqu      [rsp + 1376], ymm10                        // spill
    vpand        ymm10, ymm15, ymm4
    vpand        ymm15, ymm15, ymm8
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm0, ymm0, ymm15
    vmovdqu      ymm10, [rsp + 192]
    vpand        ymm15, ymm10, ymm4
    vpand        ymm10, ymm10, ymm8
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsp + 224]
    vpand        ymm4, ymm10, ymm4
    vpand        ymm8, ymm10, ymm8
    vpxor        ymm4, ymm14, ymm4
    vpxor        ymm1, ymm1, ymm8
    vpcmpeqd     ymm8, ymm12, [rip + .Lzen3_gls254_walk_c4]
    vmovdqu      ymm10, [rsp + 256]
    vpand        ymm14, ymm10, ymm8
    vpxor        ymm5, ymm5, ymm14
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c4]
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 288]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm0, ymm0, ymm10
    vmovdqu      ymm10, [rsp + 320]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsp + 352]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm10
    vpcmpeqd     ymm8, ymm12, [rip + .Lzen3_gls254_walk_c5]
    vmovdqu      ymm10, [rsp + 384]
    vpand        ymm14, ymm10, ymm8
    vpxor        ymm5, ymm5, ymm14
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c5]
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 416]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm0, ymm0, ymm10
    vmovdqu      ymm10, [rsp + 448]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsp + 480]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm10
    vpcmpeqd     ymm8, ymm12, [rip + .Lzen3_gls254_walk_c6]
    vmovdqu      ymm10, [rsp + 512]
    vpand        ymm14, ymm10, ymm8
    vpxor        ymm5, ymm5, ymm14
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c6]
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 544]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm0, ymm0, ymm10
    vmovdqu      ymm10, [rsp + 576]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    // 42: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       ymm2, ymm2, 31
    // 41: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsp + 608]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm10
    vpcmpeqd     ymm8, ymm12, [rip + .Lzen3_gls254_walk_c7]
    vpsrad       ymm3, ymm3, 31                             // 42
    vmovdqu      ymm10, [rsp + 640]
    vpand        ymm14, ymm10, ymm8
    vpxor        ymm5, ymm5, ymm14
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c7]
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 672]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm0, ymm0, ymm10
    vmovdqu      ymm10, [rsp + 704]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsp + 736]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm10
    vpcmpeqd     ymm8, ymm12, [rip + .Lzen3_gls254_walk_c8]
    vmovdqu      ymm10, [rsp + 768]
    vpand        ymm14, ymm10, ymm8
    vpxor        ymm5, ymm5, ymm14
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c8]
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [rsp + 800]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm0, ymm0, ymm10
    vmovdqu      ymm10, [rsp + 832]
    vpand        ymm15, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsp + 864]
    vpand        ymm8, ymm10, ymm8
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm10
    vpcmpeqd     ymm8, ymm12, [rip + .Lzen3_gls254_walk_c9]
    vpsrad       ymm10, ymm12, 31                           // 42
    vmovdqu      ymm12, [rsp + 896]
    vpand        ymm14, ymm12, ymm8
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_walk_c10] // 42
    vpxor        ymm5, ymm5, ymm14
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c9]
    vpsrad       ymm13, ymm13, 31                           // 42
    vpand        ymm12, ymm12, ymm14
    vpand        ymm13, ymm13, [rip + .Lzen3_gls254_walk_c10] // 42
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [rsp + 928]
    vpand        ymm15, ymm12, ymm8
    vpand        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm0, ymm0, ymm12
    vmovdqu      ymm12, [rsp + 960]
    vpand        ymm15, ymm12, ymm8
    vpand        ymm12, ymm12, ymm14
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm7, ymm7, ymm12
    vmovdqu      ymm12, [rsp + 992]
    vpand        ymm8, ymm12, ymm8
    vpand        ymm12, ymm12, ymm14
    vpxor        ymm10, ymm11, ymm10                        // 42
    vpxor        ymm7, ymm7, ymm13                          // 42
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm12
    // 42: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpand        ymm8, ymm5, ymm2
    vpand        ymm2, ymm6, ymm2
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm2, ymm4, ymm2
    vpand        ymm4, ymm9, ymm3
    vpand        ymm3, ymm0, ymm3
    // 43: x = conj(p.x)
    vpxor        ymm9, ymm9, ymm0
    vpxor        ymm4, ymm7, ymm4                           // 42
    vpxor        ymm1, ymm1, ymm3                           // 42
    // 44: entry.s = conj(p.s) + (u + 1)*x
    vpxor        ymm3, ymm4, ymm1
    vpxor        ymm4, ymm9, ymm0
    vpxor        ymm1, ymm1, ymm9
    vpxor        ymm3, ymm3, ymm4
    // 45: xx = p.x*q.x
    vpblendd     ymm7, ymm5, ymm9, 204
    vshufps      ymm10, ymm5, ymm9, 78
    vpxor        ymm7, ymm7, ymm10
    vpblendd     ymm10, ymm6, ymm0, 204
    vshufps      ymm11, ymm6, ymm0, 78
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm7, ymm10
    vpxor        ymm12, ymm5, ymm6
    vpclmulqdq   ymm13, ymm5, ymm9, 0
    vpclmulqdq   ymm14, ymm6, ymm0, 0
    vpclmulqdq   ymm15, ymm12, ymm4, 0
    vpclmulqdq   ymm4, ymm12, ymm4, 17
    vpxor        ymm12, ymm13, ymm14
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm14, ymm5, ymm9, 17
    vpclmulqdq   ymm15, ymm6, ymm0, 17
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm4, ymm14, ymm4
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm10, ymm7, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpunpcklqdq  ymm11, ymm12, ymm13
    vpunpckhqdq  ymm12, ymm12, ymm13
    vpunpcklqdq  ymm13, ymm14, ymm4
    vpunpckhqdq  ymm4, ymm14, ymm4
    vpunpcklqdq  ymm14, ymm10, ymm7
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpxor        ymm10, ymm12, ymm13
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm12, ymm14, ymm7
    vpxor        ymm7, ymm10, ymm7
    vpxor        ymm4, ymm11, ymm4
    vpxor        ymm4, ymm4, ymm12
    vpaddq       ymm10, ymm7, ymm7
    vpsrlq       ymm7, ymm7, 63
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm4, ymm4, ymm7
    // 46: ss = p.s*q.s
    vpblendd     ymm7, ymm8, ymm3, 204
    vshufps      ymm11, ymm8, ymm3, 78
    vpxor        ymm7, ymm7, ymm11
    vpblendd     ymm11, ymm2, ymm1, 204
    vshufps      ymm12, ymm2, ymm1, 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm7, ymm11
    vpxor        ymm13, ymm8, ymm2
    vpxor        ymm14, ymm3, ymm1
    vpclmulqdq   ymm15, ymm8, ymm3, 0
    vmovdqu      [rsp + 1408], ymm10                        // spill
    vpclmulqdq   ymm10, ymm2, ymm1, 0
    // 47: d = (p.s + p.x)*(q.s + q.x)
    vpxor        ymm5, ymm8, ymm5
    vpxor        ymm6, ymm2, ymm6
    vpxor        ymm9, ymm3, ymm9
    vpxor        ymm0, ymm1, ymm0
    // 46: ss = p.s*q.s
    vmovdqu      [rsp + 1440], ymm6                         // spill
    vpclmulqdq   ymm6, ymm13, ymm14, 0
    vpclmulqdq   ymm3, ymm8, ymm3, 17
    vpxor        ymm8, ymm15, ymm10
    vpclmulqdq   ymm1, ymm2, ymm1, 17
    vpxor        ymm2, ymm15, ymm6
    vpclmulqdq   ymm6, ymm13, ymm14, 17
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm1, ymm3, ymm1
    vpclmulqdq   ymm10, ymm11, ymm11, 16
    vpxor        ymm3, ymm3, ymm6
    vpclmulqdq   ymm6, ymm12, ymm12, 16
    vpxor        ymm10, ymm7, ymm10
    vpxor        ymm6, ymm7, ymm6
    vpunpcklqdq  ymm7, ymm8, ymm2
    vpunpckhqdq  ymm2, ymm8, ymm2
    vpunpcklqdq  ymm8, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    vpunpcklqdq  ymm3, ymm10, ymm6
    vpunpckhqdq  ymm6, ymm10, ymm6
    vpxor        ymm2, ymm2, ymm8
    vpaddq       ymm1, ymm1, ymm1
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm1, ymm7, ymm1
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm3, ymm7, ymm3
    vpxor        ymm1, ymm1, ymm2
    // 48: f = B*xx^2
    vpsrlq       ymm2, ymm4, 32
    vpxor        ymm2, ymm4, ymm2
    vpsllq       ymm6, ymm2, 32
    vpxor        ymm6, ymm6, [rsp + 1408]
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm6, ymm6, 4
    vmovdqu      ymm8, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm7, ymm8, ymm7
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm6, ymm8, ymm6
    vpand        ymm10, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm10, ymm11, ymm10
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm2, ymm11, ymm2
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm2, ymm6, ymm2
    vpunpcklbw   ymm6, ymm7, ymm2
    vpunpckhbw   ymm2, ymm7, ymm2
    vpxor        ymm6, ymm6, ymm2
    vpunpcklqdq  ymm7, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpsrlq       ymm6, ymm2, 37
    vpsllq       ymm10, ymm7, 27
    vpxor        ymm10, ymm7, ymm10
    vpaddq       ymm12, ymm6, ymm6
    vpsrlq       ymm7, ymm7, 37
    vpxor        ymm10, ymm10, ymm12
    vpsllq       ymm12, ymm2, 27
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm2, ymm2, ymm12
    vpxor        ymm2, ymm2, ymm6
    // 49: e = (u + 1)*xx
    vmovdqu      ymm6, [rsp + 1408]                         // reload
    vpunpcklqdq  ymm7, ymm6, ymm4
    vpunpckhqdq  ymm4, ymm6, ymm4
    vpxor        ymm4, ymm7, ymm4
    // 47: d = (p.s + p.x)*(q.s + q.x)
    vpblendd     ymm6, ymm5, ymm9, 204
    vshufps      ymm12, ymm5, ymm9, 78
    vpxor        ymm6, ymm6, ymm12
    vmovdqu      ymm12, [rsp + 1440]                        // reload
    vpblendd     ymm13, ymm12, ymm0, 204
    vshufps      ymm14, ymm12, ymm0, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm6, ymm13
    vpxor        ymm15, ymm5, ymm12
    vpxor        ymm11, ymm9, ymm0
    vpclmulqdq   ymm8, ymm5, ymm9, 0
    vmovdqu      [rsp + 1408], ymm2                         // spill
    vpclmulqdq   ymm2, ymm12, ymm0, 0
    vmovdqu      [rsp + 1472], ymm7                         // spill
    vpclmulqdq   ymm7, ymm15, ymm11, 0
    vpclmulqdq   ymm5, ymm5, ymm9, 17
    vpxor        ymm2, ymm8, ymm2
    vpclmulqdq   ymm0, ymm12, ymm0, 17
    vpxor        ymm7, ymm8, ymm7
    vpclmulqdq   ymm8, ymm15, ymm11, 17
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm0, ymm5, ymm0
    vpclmulqdq   ymm9, ymm13, ymm13, 16
    vpxor        ymm5, ymm5, ymm8
    vpclmulqdq   ymm8, ymm14, ymm14, 16
    vpxor        ymm9, ymm6, ymm9
    vpxor        ymm6, ymm6, ymm8
    vpunpcklqdq  ymm8, ymm2, ymm7
    vpunpckhqdq  ymm2, ymm2, ymm7
    vpunpcklqdq  ymm7, ymm0, ymm5
    vpunpckhqdq  ymm0, ymm0, ymm5
    vpunpcklqdq  ymm5, ymm9, ymm6
    vpunpckhqdq  ymm6, ymm9, ymm6
    vpxor        ymm2, ymm2, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm0, ymm8, ymm0
    vpxor        ymm0, ymm0, ymm5
    vpaddq       ymm5, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm5, ymm8, ymm5
    vpxor        ymm0, ymm0, ymm2
    // 50: x = d + ss
    vpxor        ymm2, ymm5, ymm3
    vpxor        ymm6, ymm0, ymm1
    // 51: z = f + B
    vpxor        ymm7, ymm10, [rip + .Lzen3_gls254_walk_c10]
    // 52: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  ymm8, ymm4, [rsp + 1472]
    vpunpckhqdq  ymm4, ymm4, [rsp + 1472]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm0, ymm0, ymm4
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm1, ymm1, ymm4
    vpblendd     ymm4, ymm5, ymm10, 204
    vshufps      ymm8, ymm5, ymm10, 78
    vpxor        ymm4, ymm4, ymm8
    vpblendd     ymm8, ymm0, [rsp + 1408], 204
    vshufps      ymm9, ymm0, [rsp + 1408], 78
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm9, ymm4, ymm8
    vpxor        ymm11, ymm5, ymm0
    vpxor        ymm12, ymm10, [rsp + 1408]
    vpclmulqdq   ymm13, ymm5, ymm10, 0
    vpclmulqdq   ymm5, ymm5, ymm10, 17
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm5, ymm13, ymm5
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm4, ymm13, ymm4
    vpclmulqdq   ymm10, ymm0, [rsp + 1408], 0
    vpclmulqdq   ymm0, ymm0, [rsp + 1408], 17
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm0, ymm10, ymm0
    vpclmulqdq   ymm10, ymm11, ymm12, 0
    vpclmulqdq   ymm11, ymm11, ymm12, 17
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm10, ymm10, ymm11
    vpunpcklqdq  ymm11, ymm5, ymm4
    vpunpckhqdq  ymm4, ymm5, ymm4
    vpunpcklqdq  ymm5, ymm0, ymm8
    vpunpckhqdq  ymm0, ymm0, ymm8
    vpunpcklqdq  ymm8, ymm10, ymm9
    vpunpckhqdq  ymm9, ymm10, ymm9
    vpxor        ymm4, ymm4, ymm5
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm5, ymm8, ymm9
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm0, ymm11, ymm0
    vpxor        ymm0, ymm0, ymm5
    vpaddq       ymm5, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm5, ymm11, ymm5
    vpxor        ymm0, ymm0, ymm4
    vpsrlq       ymm4, ymm1, 37
    vpsllq       ymm8, ymm3, 27
    vpxor        ymm8, ymm3, ymm8
    vpaddq       ymm9, ymm4, ymm4
    vpsrlq       ymm3, ymm3, 37
    vpxor        ymm8, ymm8, ymm9
    vpsllq       ymm9, ymm1, 27
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm5, ymm8
    vpxor        ymm1, ymm1, ymm9
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm0, ymm0, ymm1
    // 53: extended.t = x*z
    vpblendd     ymm1, ymm2, ymm7, 204
    vshufps      ymm3, ymm2, ymm7, 78
    vpxor        ymm1, ymm1, ymm3
    vpblendd     ymm3, ymm6, [rsp + 1408], 204
    vshufps      ymm5, ymm6, [rsp + 1408], 78
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm5, ymm1, ymm3
    vpxor        ymm8, ymm2, ymm6
    vpxor        ymm9, ymm7, [rsp + 1408]
    vpclmulqdq   ymm10, ymm2, ymm7, 0
    vpclmulqdq   ymm11, ymm2, ymm7, 17
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm11, ymm10, ymm11
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm1, ymm10, ymm1
    vpclmulqdq   ymm10, ymm6, [rsp + 1408], 0
    vpclmulqdq   ymm12, ymm6, [rsp + 1408], 17
    vpxor        ymm3, ymm10, ymm3
    vpxor        ymm10, ymm10, ymm12
    vpclmulqdq   ymm12, ymm8, ymm9, 0
    vpclmulqdq   ymm13, ymm8, ymm9, 17
    vpxor        ymm5, ymm12, ymm5
    vpxor        ymm12, ymm12, ymm13
    vpunpcklqdq  ymm13, ymm11, ymm1
    vpunpckhqdq  ymm1, ymm11, ymm1
    vpunpcklqdq  ymm11, ymm10, ymm3
    vpunpckhqdq  ymm3, ymm10, ymm3
    vpunpcklqdq  ymm10, ymm12, ymm5
    vpunpckhqdq  ymm5, ymm12, ymm5
    vpxor        ymm1, ymm1, ymm11
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm10, ymm10, ymm5
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm3, ymm13, ymm3
    vpxor        ymm3, ymm3, ymm10
    vpaddq       ymm5, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm5, ymm13, ymm5
    vpxor        ymm1, ymm3, ymm1
    // 54: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      ymm3, [rsp + 1216]                         // reload
    vpblendd     ymm10, ymm3, ymm2, 204
    vshufps      ymm11, ymm3, ymm2, 78
    vpxor        ymm10, ymm10, ymm11
    vmovdqu      ymm11, [rsp + 1184]                        // reload
    vpblendd     ymm12, ymm11, ymm6, 204
    vshufps      ymm13, ymm11, ymm6, 78
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm13, ymm10, ymm12
    vpclmulqdq   ymm14, ymm3, ymm2, 0
    vpclmulqdq   ymm2, ymm3, ymm2, 17
    vpclmulqdq   ymm3, ymm10, ymm10, 16
    vpclmulqdq   ymm10, ymm12, ymm12, 16
    vpxor        ymm2, ymm14, ymm2
    vpclmulqdq   ymm12, ymm13, ymm13, 16
    vpxor        ymm3, ymm14, ymm3
    vpclmulqdq   ymm13, ymm11, ymm6, 0
    vpclmulqdq   ymm6, ymm11, ymm6, 17
    vpxor        ymm10, ymm13, ymm10
    vpxor        ymm6, ymm13, ymm6
    vpclmulqdq   ymm11, ymm8, [rsp + 1376], 0
    vpclmulqdq   ymm8, ymm8, [rsp + 1376], 17
    vpxor        ymm12, ymm11, ymm12
    vpxor        ymm8, ymm11, ymm8
    vpunpcklqdq  ymm11, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm6, ymm10
    vpunpckhqdq  ymm6, ymm6, ymm10
    vpunpcklqdq  ymm10, ymm8, ymm12
    vpunpckhqdq  ymm8, ymm8, ymm12
    vpxor        ymm2, ymm2, ymm3
    vpaddq       ymm3, ymm6, ymm6
    vpxor        ymm6, ymm10, ymm8
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm3, ymm11, ymm3
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm6, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm6, ymm11, ymm6
    vpxor        ymm2, ymm3, ymm2
    vmovdqu      ymm3, [rsp + 1344]                         // reload
    vpblendd     ymm8, ymm3, ymm7, 204
    vshufps      ymm10, ymm3, ymm7, 78
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsp + 1152]                        // reload
    vpblendd     ymm11, ymm10, [rsp + 1408], 204
    vshufps      ymm12, ymm10, [rsp + 1408], 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm8, ymm11
    vpclmulqdq   ymm13, ymm3, ymm7, 0
    vpclmulqdq   ymm7, ymm10, ymm7, 16
    vpclmulqdq   ymm14, ymm8, [rsp + 1312], 1
    vpclmulqdq   ymm3, ymm3, [rsp + 1408], 1
    vpxor        ymm7, ymm13, ymm7
    vpclmulqdq   ymm10, ymm10, [rsp + 1408], 17
    vpxor        ymm13, ymm13, ymm14
    vpclmulqdq   ymm14, ymm11, [rsp + 1312], 17
    vpclmulqdq   ymm8, ymm8, ymm9, 0
    vpxor        ymm10, ymm3, ymm10
    vpclmulqdq   ymm9, ymm11, ymm9, 16
    vpxor        ymm3, ymm3, ymm14
    vpclmulqdq   ymm11, ymm12, ymm12, 16
    vpxor        ymm9, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm11
    vpunpcklqdq  ymm11, ymm7, ymm13
    vpunpckhqdq  ymm7, ymm7, ymm13
    vpunpcklqdq  ymm12, ymm10, ymm3
    vpunpckhqdq  ymm3, ymm10, ymm3
    vpunpcklqdq  ymm10, ymm9, ymm8
    vpunpckhqdq  ymm8, ymm9, ymm8
    vpxor        ymm7, ymm7, ymm12
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm9, ymm10, ymm8
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm3, ymm11, ymm3
    vpxor        ymm3, ymm3, ymm9
    vpaddq       ymm8, ymm7, ymm7
    vpsrlq       ymm7, ymm7, 63
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm3, ymm3, ymm7
    vpsrlq       ymm7, ymm2, 32
    vpxor        ymm2, ymm2, ymm7
    vpsllq       ymm7, ymm2, 32
    vpxor        ymm6, ymm6, ymm7
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm6, ymm6, 4
    vmovdqu      ymm9, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm7, ymm9, ymm7
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm6, ymm9, ymm6
    vpand        ymm10, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm10, ymm11, ymm10
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm2, ymm11, ymm2
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm2, ymm6, ymm2
    vpunpcklbw   ymm6, ymm7, ymm2
    vpunpckhbw   ymm2, ymm7, ymm2
    vpxor        ymm6, ymm6, ymm2
    vpunpcklqdq  ymm7, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpsrlq       ymm6, ymm2, 37
    vpsllq       ymm10, ymm7, 27
    vpxor        ymm10, ymm7, ymm10
    vpaddq       ymm12, ymm6, ymm6
    vpsrlq       ymm7, ymm7, 37
    vpxor        ymm10, ymm10, ymm12
    vpsllq       ymm12, ymm2, 27
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm2, ymm2, ymm12
    vpxor        ymm2, ymm2, ymm6
    vpsrlq       ymm6, ymm3, 32
    vpxor        ymm3, ymm3, ymm6
    vpsllq       ymm6, ymm3, 32
    vpxor        ymm6, ymm8, ymm6
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm6, ymm6, 4
    vpshufb      ymm7, ymm9, ymm7
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm6, ymm9, ymm6
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm3, ymm3, 4
    vpshufb      ymm8, ymm11, ymm8
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm3, ymm11, ymm3
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm3, ymm6, ymm3
    vpunpcklbw   ymm6, ymm7, ymm3
    vpunpckhbw   ymm3, ymm7, ymm3
    vpxor        ymm6, ymm6, ymm3
    vpunpcklqdq  ymm7, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vpsrlq       ymm6, ymm3, 37
    vpsllq       ymm8, ymm7, 27
    vpxor        ymm8, ymm7, ymm8
    vpaddq       ymm12, ymm6, ymm6
    vpsrlq       ymm7, ymm7, 37
    vpxor        ymm8, ymm8, ymm12
    vpsllq       ymm12, ymm3, 27
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm3, ymm3, ymm6
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm6, [rsp + 1280]                         // reload
    vpxor        ymm7, ymm6, [rsp + 1248]
    vmovdqu      ymm12, [rsp + 1120]                        // reload
    vpxor        ymm13, ymm12, [rsp + 1088]
    vpxor        ymm14, ymm4, ymm5
    vpxor        ymm15, ymm0, ymm1
    vpblendd     ymm9, ymm6, ymm4, 204
    vshufps      ymm11, ymm6, ymm4, 78
    vpxor        ymm9, ymm9, ymm11
    vpblendd     ymm11, ymm12, ymm0, 204
    vmovdqu      [rsp + 1152], ymm2                         // spill
    vshufps      ymm2, ymm12, ymm0, 78
    vpxor        ymm2, ymm11, ymm2
    vpxor        ymm11, ymm9, ymm2
    vmovdqu      [rsp + 1184], ymm3                         // spill
    vpxor        ymm3, ymm6, ymm12
    vmovdqu      [rsp + 1216], ymm10                        // spill
    vpxor        ymm10, ymm4, ymm0
    vmovdqu      [rsp + 1312], ymm8                         // spill
    vpclmulqdq   ymm8, ymm6, ymm4, 0
    vpclmulqdq   ymm4, ymm6, ymm4, 17
    vpclmulqdq   ymm6, ymm9, ymm9, 16
    vpclmulqdq   ymm2, ymm2, ymm2, 16
    vpxor        ymm4, ymm8, ymm4
    vpclmulqdq   ymm9, ymm11, ymm11, 16
    vpxor        ymm6, ymm8, ymm6
    vpclmulqdq   ymm8, ymm12, ymm0, 0
    vpclmulqdq   ymm0, ymm12, ymm0, 17
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm0, ymm8, ymm0
    vpclmulqdq   ymm8, ymm3, ymm10, 0
    vpclmulqdq   ymm3, ymm3, ymm10, 17
    vpxor        ymm9, ymm8, ymm9
    vpxor        ymm3, ymm8, ymm3
    vpunpcklqdq  ymm8, ymm4, ymm6
    vpunpckhqdq  ymm4, ymm4, ymm6
    vpunpcklqdq  ymm6, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpunpcklqdq  ymm2, ymm3, ymm9
    vpunpckhqdq  ymm3, ymm3, ymm9
    vpxor        ymm4, ymm4, ymm6
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm0, ymm8, ymm0
    vpxor        ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm0, ymm0, ymm3
    vpblendd     ymm3, ymm7, ymm14, 204
    vshufps      ymm4, ymm7, ymm14, 78
    vpxor        ymm3, ymm3, ymm4
    vpblendd     ymm4, ymm13, ymm15, 204
    vshufps      ymm6, ymm13, ymm15, 78
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm6, ymm3, ymm4
    vpxor        ymm8, ymm7, ymm13
    vpxor        ymm9, ymm14, ymm15
    vpclmulqdq   ymm10, ymm7, ymm14, 0
    vpclmulqdq   ymm7, ymm7, ymm14, 17
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm7, ymm10, ymm7
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm3, ymm10, ymm3
    vpclmulqdq   ymm10, ymm13, ymm15, 0
    vpclmulqdq   ymm11, ymm13, ymm15, 17
    vpxor        ymm4, ymm10, ymm4
    vpxor        ymm10, ymm10, ymm11
    vpclmulqdq   ymm11, ymm8, ymm9, 0
    vpclmulqdq   ymm8, ymm8, ymm9, 17
    vpxor        ymm6, ymm11, ymm6
    vpxor        ymm8, ymm11, ymm8
    vpunpcklqdq  ymm9, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpunpcklqdq  ymm7, ymm10, ymm4
    vpunpckhqdq  ymm4, ymm10, ymm4
    vpunpcklqdq  ymm10, ymm8, ymm6
    vpunpckhqdq  ymm6, ymm8, ymm6
    vpxor        ymm3, ymm3, ymm7
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm7, ymm10, ymm6
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm4, ymm4, ymm7
    vpaddq       ymm6, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm6, ymm9, ymm6
    vpxor        ymm3, ymm4, ymm3
    vmovdqu      ymm4, [rsp + 1248]                         // reload
    vpblendd     ymm7, ymm4, ymm5, 204
    vshufps      ymm8, ymm4, ymm5, 78
    vpxor        ymm7, ymm7, ymm8
    vmovdqu      ymm8, [rsp + 1088]                         // reload
    vpblendd     ymm9, ymm8, ymm1, 204
    vshufps      ymm10, ymm8, ymm1, 78
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm10, ymm7, ymm9
    vpxor        ymm11, ymm4, ymm8
    vpxor        ymm12, ymm5, ymm1
    vpclmulqdq   ymm13, ymm4, ymm5, 0
    vpclmulqdq   ymm4, ymm4, ymm5, 17
    vpclmulqdq   ymm5, ymm7, ymm7, 16
    vpclmulqdq   ymm7, ymm9, ymm9, 16
    vpxor        ymm4, ymm13, ymm4
    vpclmulqdq   ymm9, ymm10, ymm10, 16
    vpxor        ymm5, ymm13, ymm5
    vpclmulqdq   ymm10, ymm8, ymm1, 0
    vpclmulqdq   ymm1, ymm8, ymm1, 17
    vpxor        ymm7, ymm10, ymm7
    vpxor        ymm1, ymm10, ymm1
    vpclmulqdq   ymm8, ymm11, ymm12, 0
    vpclmulqdq   ymm10, ymm11, ymm12, 17
    vpxor        ymm9, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm10
    vpunpcklqdq  ymm10, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpunpcklqdq  ymm5, ymm1, ymm7
    vpunpckhqdq  ymm1, ymm1, ymm7
    vpunpcklqdq  ymm7, ymm8, ymm9
    vpunpckhqdq  ymm8, ymm8, ymm9
    vpxor        ymm4, ymm4, ymm5
    vpaddq       ymm1, ymm1, ymm1
    vpxor        ymm5, ymm7, ymm8
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm10, ymm1
    vpxor        ymm1, ymm1, ymm5
    vpaddq       ymm5, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm5, ymm10, ymm5
    vpxor        ymm1, ymm1, ymm4
    // 56: x = d + ss
    vpxor        ymm4, ymm6, ymm2
    vpxor        ymm7, ymm3, ymm0
    // 57: z = f + g
    vmovdqu      ymm8, [rsp + 1216]                         // reload
    vpxor        ymm9, ymm8, [rsp + 1312]
    vmovdqu      ymm10, [rsp + 1152]                        // reload
    vpxor        ymm11, ymm10, [rsp + 1184]
    // 58: e = (u + 1)*tt
    vpunpcklqdq  ymm12, ymm5, ymm1
    vpunpckhqdq  ymm1, ymm5, ymm1
    vpxor        ymm1, ymm12, ymm1
    // 59: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  ymm5, ymm1, ymm12
    vpunpckhqdq  ymm1, ymm1, ymm12
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm1, ymm3, ymm1
    vpblendd     ymm3, ymm2, [rsp + 1312], 204
    vshufps      ymm6, ymm2, [rsp + 1312], 78
    vpxor        ymm3, ymm3, ymm6
    vpblendd     ymm6, ymm0, [rsp + 1184], 204
    vshufps      ymm12, ymm0, [rsp + 1184], 78
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm12, ymm3, ymm6
    vpxor        ymm13, ymm2, ymm0
    vmovdqu      ymm14, [rsp + 1312]                        // reload
    vpxor        ymm15, ymm14, [rsp + 1184]
    vmovdqu      [rsp + 1088], ymm7                         // spill
    vpclmulqdq   ymm7, ymm2, ymm14, 0
    vpclmulqdq   ymm2, ymm2, ymm14, 17
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm2, ymm7, ymm2
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm3, ymm7, ymm3
    vpclmulqdq   ymm7, ymm0, [rsp + 1184], 0
    vpclmulqdq   ymm0, ymm0, [rsp + 1184], 17
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm0, ymm7, ymm0
    vpclmulqdq   ymm7, ymm13, ymm15, 0
    vpclmulqdq   ymm13, ymm13, ymm15, 17
    vpxor        ymm12, ymm7, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpblendd     ymm13, ymm5, ymm8, 204
    vshufps      ymm14, ymm5, ymm8, 78
    vpxor        ymm13, ymm13, ymm14
    vpblendd     ymm14, ymm1, ymm10, 204
    vshufps      ymm15, ymm1, ymm10, 78
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm15, ymm13, ymm14
    vmovdqu      [rsp + 1120], ymm11                        // spill
    vpxor        ymm11, ymm5, ymm1
    vmovdqu      [rsp + 1184], ymm4                         // spill
    vpxor        ymm4, ymm8, ymm10
    vmovdqu      [rsp + 1248], ymm9                         // spill
    vpclmulqdq   ymm9, ymm5, ymm8, 0
    vpclmulqdq   ymm5, ymm5, ymm8, 17
    vpclmulqdq   ymm8, ymm13, ymm13, 16
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm5, ymm9, ymm5
    vpclmulqdq   ymm14, ymm15, ymm15, 16
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm2, ymm2, ymm5
    vpclmulqdq   ymm5, ymm1, ymm10, 0
    vpxor        ymm3, ymm3, ymm8
    vpclmulqdq   ymm1, ymm1, ymm10, 17
    vpxor        ymm8, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm1, ymm5, ymm1
    vpclmulqdq   ymm5, ymm11, ymm4, 0
    vpxor        ymm0, ymm0, ymm1
    vpclmulqdq   ymm1, ymm11, ymm4, 17
    vpxor        ymm4, ymm5, ymm14
    vpxor        ymm4, ymm12, ymm4
    vpxor        ymm1, ymm5, ymm1
    vpunpcklqdq  ymm5, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm0, ymm6
    vpxor        ymm1, ymm7, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm6
    vmovdqu      ymm6, [rsp + 1184]                         // reload
    vpblendd     ymm7, ymm6, [rsp + 1248], 204
    vpxor        ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm1, ymm4
    vpunpckhqdq  ymm1, ymm1, ymm4
    vpaddq       ymm0, ymm0, ymm0
    vshufps      ymm4, ymm6, [rsp + 1248], 78
    vmovdqu      ymm8, [rsp + 1088]                         // reload
    vpblendd     ymm9, ymm8, [rsp + 1120], 204
    vpxor        ymm2, ymm2, ymm1
    vpxor        ymm0, ymm5, ymm0
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm7, ymm4
    vpaddq       ymm4, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm0, ymm0, ymm1
    vshufps      ymm1, ymm8, [rsp + 1120], 78
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm5, ymm6, ymm8
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm1, ymm9, ymm1
    vmovdqu      ymm2, [rsp + 1248]                         // reload
    vpxor        ymm7, ymm2, [rsp + 1120]
    vpclmulqdq   ymm9, ymm6, ymm2, 0
    vpxor        ymm10, ymm3, ymm1
    vpclmulqdq   ymm11, ymm6, ymm2, 17
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm11, ymm9, ymm11
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm3, ymm9, ymm3
    vpclmulqdq   ymm9, ymm8, [rsp + 1120], 0
    vpclmulqdq   ymm12, ymm8, [rsp + 1120], 17
    vpxor        ymm1, ymm9, ymm1
    vpxor        ymm9, ymm9, ymm12
    vpclmulqdq   ymm12, ymm5, ymm7, 0
    vpclmulqdq   ymm5, ymm5, ymm7, 17
    vpxor        ymm7, ymm12, ymm10
    vpxor        ymm5, ymm12, ymm5
    vpunpcklqdq  ymm10, ymm11, ymm3
    vpunpckhqdq  ymm3, ymm11, ymm3
    vpunpcklqdq  ymm11, ymm9, ymm1
    vpunpckhqdq  ymm1, ymm9, ymm1
    vpunpcklqdq  ymm9, ymm5, ymm7
    vpunpckhqdq  ymm5, ymm5, ymm7
    vpxor        ymm3, ymm3, ymm11
    vpaddq       ymm1, ymm1, ymm1
    vpunpcklqdq  ymm7, ymm6, ymm8
    vpxor        ymm9, ymm9, ymm5
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm1, ymm10, ymm1
    vpunpckhqdq  ymm5, ymm6, ymm8
    vpunpcklqdq  ymm6, ymm4, ymm0
    vpaddq       ymm8, ymm3, ymm3
    vpxor        ymm1, ymm1, ymm9
    vpsrlq       ymm3, ymm3, 63
    vpunpckhqdq  ymm0, ymm4, ymm0
    vpxor        ymm4, ymm10, ymm8
    vpunpcklqdq  ymm8, ymm2, [rsp + 1120]
    vpxor        ymm1, ymm1, ymm3
    vpunpckhqdq  ymm2, ymm2, [rsp + 1120]
    vpunpcklqdq  ymm3, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vmovdqu      ymm4, ymm7
    vmovdqu      ymm7, ymm6
    vmovdqu      ymm6, [rsp + 1056]                         // reload
    vmovdqu      ymm9, [rsp + 1024]                         // reload
    vmovdqu      [rsp + 1088], ymm8                         // spill
    vmovdqu      ymm8, ymm3
    vmovdqu      ymm3, [rsp + 1088]                         // reload
    vmovdqu      [rsp + 1120], ymm2                         // spill
    vmovdqu      ymm2, ymm1
    vmovdqu      ymm1, [rsp + 1120]                         // reload
    dec          r10
    jnz          22b
    // 60: store r
    vmovdqu      [rdi], xmm4
    // 61: move to the next items
    mov          r10, rdi
    add          r10, 256
    add          rsi, 1024
    add          rdx, 64
    vextracti128 [rdi + r11], ymm4, 1                       // 60
    add          rcx, -2
    // 60: store r
    vmovdqu      [rdi + 16], xmm5
    vextracti128 [rdi + r11 + 16], ymm5, 1
    vmovdqu      [rdi + 32], xmm7
    vextracti128 [rdi + r11 + 32], ymm7, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r11 + 48], ymm0, 1
    vmovdqu      [rdi + 64], xmm3
    vextracti128 [rdi + r11 + 64], ymm3, 1
    vmovdqu      [rdi + 80], xmm1
    vextracti128 [rdi + r11 + 80], ymm1, 1
    vmovdqu      [rdi + 96], xmm8
    vextracti128 [rdi + r11 + 96], ymm8, 1
    vmovdqu      [rdi + 112], xmm2
    vextracti128 [rdi + r11 + 112], ymm2, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 1632]
    vmovaps      xmm7, [rsp + 1648]
    vmovaps      xmm8, [rsp + 1664]
    vmovaps      xmm9, [rsp + 1680]
    vmovaps      xmm10, [rsp + 1696]
    vmovaps      xmm11, [rsp + 1712]
    vmovaps      xmm12, [rsp + 1728]
    vmovaps      xmm13, [rsp + 1744]
    vmovaps      xmm14, [rsp + 1760]
    vmovaps      xmm15, [rsp + 1776]
    add          rsp, 1800
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 1624
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_walk, %function
    .size gharial_zen3_gls254_walk, . - gharial_zen3_gls254_walk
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
.Lzen3_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000, 0x8000000080000000, 0x8000000080000000
    .balign 32
.Lzen3_gls254_walk_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_walk_c2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_walk_c3:
    .quad 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lzen3_gls254_walk_c4:
    .quad 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    .balign 32
.Lzen3_gls254_walk_c5:
    .quad 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    .balign 32
.Lzen3_gls254_walk_c6:
    .quad 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    .balign 32
.Lzen3_gls254_walk_c7:
    .quad 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    .balign 32
.Lzen3_gls254_walk_c8:
    .quad 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    .balign 32
.Lzen3_gls254_walk_c9:
    .quad 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    .balign 32
.Lzen3_gls254_walk_c10:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_walk_c11:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_walk_c12:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_walk_c13:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
