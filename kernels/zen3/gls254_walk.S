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
// Cost     2619 instructions (234 vpclmulqdq) with loops counted once, 16 vector registers, 1848
//          bytes of stack, 448 bytes of constants
//
// Generated from generator/curves/gls254/windows.py. Edit that file and run `make generate`.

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
    sub          rsp, 2024
    .seh_stackalloc 2024
    vmovaps      [rsp + 1856], xmm6
    .seh_savexmm xmm6, 1856
    vmovaps      [rsp + 1872], xmm7
    .seh_savexmm xmm7, 1872
    vmovaps      [rsp + 1888], xmm8
    .seh_savexmm xmm8, 1888
    vmovaps      [rsp + 1904], xmm9
    .seh_savexmm xmm9, 1904
    vmovaps      [rsp + 1920], xmm10
    .seh_savexmm xmm10, 1920
    vmovaps      [rsp + 1936], xmm11
    .seh_savexmm xmm11, 1936
    vmovaps      [rsp + 1952], xmm12
    .seh_savexmm xmm12, 1952
    vmovaps      [rsp + 1968], xmm13
    .seh_savexmm xmm13, 1968
    vmovaps      [rsp + 1984], xmm14
    .seh_savexmm xmm14, 1984
    vmovaps      [rsp + 2000], xmm15
    .seh_savexmm xmm15, 2000
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 1848
    .cfi_def_cfa_offset 1856
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r8, [rsp + 24]
    and          r8, -32
    mov          rax, rcx
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 128
    // 3: the place of each lane's item
    imul         r9, r10, 512
    // 4: the place of each lane's item
    imul         r10, r10, 32
    // 5: load an item into each lane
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
    vmovdqu      [r8 + 1088], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 256]
    vinserti128  ymm15, ymm15, [rsi + r9 + 256], 1
    vmovdqu      [r8 + 1120], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 272]
    vinserti128  ymm15, ymm15, [rsi + r9 + 272], 1
    vmovdqu      [r8 + 1152], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 288]
    vinserti128  ymm15, ymm15, [rsi + r9 + 288], 1
    vmovdqu      [r8 + 1184], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 304]
    vinserti128  ymm15, ymm15, [rsi + r9 + 304], 1
    vmovdqu      [r8 + 1216], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 320]
    vinserti128  ymm15, ymm15, [rsi + r9 + 320], 1
    vmovdqu      [r8 + 1248], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 336]
    vinserti128  ymm15, ymm15, [rsi + r9 + 336], 1
    vmovdqu      [r8 + 1280], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 352]
    vinserti128  ymm15, ymm15, [rsi + r9 + 352], 1
    vmovdqu      [r8 + 1312], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 368]
    vinserti128  ymm15, ymm15, [rsi + r9 + 368], 1
    vmovdqu      [r8 + 1344], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 384]
    vinserti128  ymm15, ymm15, [rsi + r9 + 384], 1
    vmovdqu      [r8 + 1376], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 400]
    vinserti128  ymm15, ymm15, [rsi + r9 + 400], 1
    vmovdqu      [r8 + 1408], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 416]
    vinserti128  ymm15, ymm15, [rsi + r9 + 416], 1
    vmovdqu      [r8 + 1440], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 432]
    vinserti128  ymm15, ymm15, [rsi + r9 + 432], 1
    vmovdqu      [r8 + 1472], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 448]
    vinserti128  ymm15, ymm15, [rsi + r9 + 448], 1
    vmovdqu      [r8 + 1504], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 464]
    vinserti128  ymm15, ymm15, [rsi + r9 + 464], 1
    vmovdqu      [r8 + 1536], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 480]
    vinserti128  ymm15, ymm15, [rsi + r9 + 480], 1
    vmovdqu      [r8 + 1568], ymm15                         // spill
    vmovdqu      xmm15, [rsi + 496]
    vinserti128  ymm15, ymm15, [rsi + r9 + 496], 1
    vmovdqu      [r8 + 1600], ymm15                         // spill
    vmovdqu      xmm15, [rdx]
    vinserti128  ymm15, ymm15, [rdx + r10], 1
    vmovdqu      [r8 + 1632], ymm15                         // spill
    vmovdqu      xmm15, [rdx + 16]
    vinserti128  ymm15, ymm15, [rdx + r10 + 16], 1
    // 6: copy the table and the digits to the stack
    vmovdqu      [r8], ymm0
    vmovdqu      [r8 + 32], ymm1
    vmovdqu      [r8 + 64], ymm2
    vmovdqu      [r8 + 96], ymm3
    vmovdqu      [r8 + 128], ymm4
    vmovdqu      [r8 + 160], ymm5
    vmovdqu      [r8 + 192], ymm6
    vmovdqu      [r8 + 224], ymm7
    vmovdqu      [r8 + 256], ymm8
    vmovdqu      [r8 + 288], ymm9
    vmovdqu      [r8 + 320], ymm10
    vmovdqu      [r8 + 352], ymm11
    vmovdqu      [r8 + 384], ymm12
    vmovdqu      [r8 + 416], ymm13
    vmovdqu      [r8 + 448], ymm14
    vmovdqu      ymm0, [r8 + 1088]                          // reload
    vmovdqu      [r8 + 480], ymm0
    vmovdqu      ymm0, [r8 + 1120]                          // reload
    vmovdqu      [r8 + 512], ymm0
    vmovdqu      ymm0, [r8 + 1152]                          // reload
    vmovdqu      [r8 + 544], ymm0
    vmovdqu      ymm0, [r8 + 1184]                          // reload
    vmovdqu      [r8 + 576], ymm0
    vmovdqu      ymm0, [r8 + 1216]                          // reload
    vmovdqu      [r8 + 608], ymm0
    vmovdqu      ymm0, [r8 + 1248]                          // reload
    vmovdqu      [r8 + 640], ymm0
    vmovdqu      ymm0, [r8 + 1280]                          // reload
    vmovdqu      [r8 + 672], ymm0
    vmovdqu      ymm0, [r8 + 1312]                          // reload
    vmovdqu      [r8 + 704], ymm0
    vmovdqu      ymm0, [r8 + 1344]                          // reload
    vmovdqu      [r8 + 736], ymm0
    vmovdqu      ymm0, [r8 + 1376]                          // reload
    vmovdqu      [r8 + 768], ymm0
    vmovdqu      ymm0, [r8 + 1408]                          // reload
    vmovdqu      [r8 + 800], ymm0
    vmovdqu      ymm0, [r8 + 1440]                          // reload
    vmovdqu      [r8 + 832], ymm0
    vmovdqu      ymm0, [r8 + 1472]                          // reload
    vmovdqu      [r8 + 864], ymm0
    vmovdqu      ymm0, [r8 + 1504]                          // reload
    vmovdqu      [r8 + 896], ymm0
    vmovdqu      ymm0, [r8 + 1536]                          // reload
    vmovdqu      [r8 + 928], ymm0
    vmovdqu      ymm0, [r8 + 1568]                          // reload
    vmovdqu      [r8 + 960], ymm0
    vmovdqu      ymm0, [r8 + 1600]                          // reload
    vmovdqu      [r8 + 992], ymm0
    vmovdqu      ymm0, [r8 + 1632]                          // reload
    vmovdqu      [r8 + 1024], ymm0
    vmovdqu      [r8 + 1056], ymm15
    // 7: the top digit
    vpshufd      ymm0, [r8 + 1024], 255
    // 8: the top digit
    vpshufd      ymm1, [r8 + 1056], 255
    // 9: move the other digits up
    vmovdqu      ymm2, [r8 + 1024]
    vpsllq       ymm3, ymm2, 4
    vpsrlq       ymm2, ymm2, 60
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c0]  // 7
    vpxor        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c0]  // 8
    // 10: move the other digits up
    vmovdqu      ymm4, [r8 + 1056]
    vpsllq       ymm5, ymm4, 4
    vmovdqu      ymm6, [rip + .Lzen3_gls254_walk_c1]        // 9
    vpunpcklqdq  ymm2, ymm6, ymm2                           // 9
    vpsrad       ymm0, ymm0, 28                             // 7
    vpsrad       ymm1, ymm1, 28                             // 8
    vpsrlq       ymm4, ymm4, 60
    vpor         ymm2, ymm3, ymm2                           // 9
    // 11: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       ymm3, ymm0
    vpabsd       ymm7, ymm1
    vpunpcklqdq  ymm4, ymm6, ymm4                           // 10
    vpaddd       ymm3, ymm3, [rip + .Lzen3_gls254_walk_c2]
    vpaddd       ymm7, ymm7, [rip + .Lzen3_gls254_walk_c2]
    vpor         ymm4, ymm5, ymm4                           // 10
    vpcmpeqd     ymm5, ymm3, [rip + .Lzen3_gls254_walk_c1]
    vpcmpeqd     ymm8, ymm7, [rip + .Lzen3_gls254_walk_c1]
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c3]
    vpcmpeqd     ymm10, ymm7, [rip + .Lzen3_gls254_walk_c3]
    vmovdqu      ymm11, [r8]
    vpand        ymm12, ymm11, ymm5
    vpand        ymm11, ymm11, ymm8
    vmovdqu      ymm13, [r8 + 32]
    vpand        ymm14, ymm13, ymm5
    vpand        ymm13, ymm13, ymm8
    vmovdqu      ymm15, [r8 + 64]
    vpand        ymm6, ymm15, ymm5
    vpand        ymm15, ymm15, ymm8
    vmovdqu      [r8 + 1088], ymm4                          // spill
    vmovdqu      ymm4, [r8 + 96]
    vpand        ymm5, ymm4, ymm5
    vpand        ymm4, ymm4, ymm8
    vmovdqu      ymm8, [r8 + 128]
    vmovdqu      [r8 + 1120], ymm2                          // spill
    vpand        ymm2, ymm8, ymm9
    vpand        ymm8, ymm8, ymm10
    vpxor        ymm2, ymm12, ymm2
    vpxor        ymm8, ymm11, ymm8
    vmovdqu      ymm11, [r8 + 160]
    vpand        ymm12, ymm11, ymm9
    vpand        ymm11, ymm11, ymm10
    vpxor        ymm12, ymm14, ymm12
    vpxor        ymm11, ymm13, ymm11
    vmovdqu      ymm13, [r8 + 192]
    vpand        ymm14, ymm13, ymm9
    vpand        ymm13, ymm13, ymm10
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm13, ymm15, ymm13
    vmovdqu      ymm14, [r8 + 224]
    vpand        ymm9, ymm14, ymm9
    vpand        ymm10, ymm14, ymm10
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm4, ymm4, ymm10
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c4]
    vmovdqu      ymm10, [r8 + 256]
    vpand        ymm14, ymm10, ymm9
    vpxor        ymm2, ymm2, ymm14
    vpcmpeqd     ymm14, ymm7, [rip + .Lzen3_gls254_walk_c4]
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [r8 + 288]
    vpand        ymm15, ymm10, ymm9
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm10, ymm11, ymm10
    vmovdqu      ymm11, [r8 + 320]
    vpand        ymm15, ymm11, ymm9
    vpand        ymm11, ymm11, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm11, ymm13, ymm11
    vmovdqu      ymm13, [r8 + 352]
    vpand        ymm9, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm4, ymm4, ymm13
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c5]
    vmovdqu      ymm13, [r8 + 384]
    vpand        ymm14, ymm13, ymm9
    vpxor        ymm2, ymm2, ymm14
    vpcmpeqd     ymm14, ymm7, [rip + .Lzen3_gls254_walk_c5]
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm8, ymm8, ymm13
    vmovdqu      ymm13, [r8 + 416]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm10, ymm10, ymm13
    vmovdqu      ymm13, [r8 + 448]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm11, ymm11, ymm13
    vmovdqu      ymm13, [r8 + 480]
    vpand        ymm9, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm4, ymm4, ymm13
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c6]
    vmovdqu      ymm13, [r8 + 512]
    vpand        ymm14, ymm13, ymm9
    vpxor        ymm2, ymm2, ymm14
    vpcmpeqd     ymm14, ymm7, [rip + .Lzen3_gls254_walk_c6]
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm8, ymm8, ymm13
    vmovdqu      ymm13, [r8 + 544]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm10, ymm10, ymm13
    vmovdqu      ymm13, [r8 + 576]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    // 12: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       ymm0, ymm0, 31
    // 11: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm11, ymm11, ymm13
    vmovdqu      ymm13, [r8 + 608]
    vpand        ymm9, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm4, ymm4, ymm13
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c7]
    vpsrad       ymm1, ymm1, 31                             // 12
    vmovdqu      ymm13, [r8 + 640]
    vpand        ymm14, ymm13, ymm9
    vpxor        ymm2, ymm2, ymm14
    vpcmpeqd     ymm14, ymm7, [rip + .Lzen3_gls254_walk_c7]
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm8, ymm8, ymm13
    vmovdqu      ymm13, [r8 + 672]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm10, ymm10, ymm13
    vmovdqu      ymm13, [r8 + 704]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm11, ymm11, ymm13
    vmovdqu      ymm13, [r8 + 736]
    vpand        ymm9, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm4, ymm4, ymm13
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c8]
    vmovdqu      ymm13, [r8 + 768]
    vpand        ymm14, ymm13, ymm9
    vpxor        ymm2, ymm2, ymm14
    vpcmpeqd     ymm14, ymm7, [rip + .Lzen3_gls254_walk_c8]
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm8, ymm8, ymm13
    vmovdqu      ymm13, [r8 + 800]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm10, ymm10, ymm13
    vmovdqu      ymm13, [r8 + 832]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm11, ymm11, ymm13
    vmovdqu      ymm13, [r8 + 864]
    vpand        ymm9, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm4, ymm4, ymm13
    vpcmpeqd     ymm9, ymm3, [rip + .Lzen3_gls254_walk_c9]
    vpsrad       ymm3, ymm3, 31                             // 12
    vmovdqu      ymm13, [r8 + 896]
    vpand        ymm14, ymm13, ymm9
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c10] // 12
    vpxor        ymm2, ymm2, ymm14
    vpcmpeqd     ymm14, ymm7, [rip + .Lzen3_gls254_walk_c9]
    vpsrad       ymm7, ymm7, 31                             // 12
    vpand        ymm13, ymm13, ymm14
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c10] // 12
    vpxor        ymm8, ymm8, ymm13
    vmovdqu      ymm13, [r8 + 928]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm10, ymm10, ymm13
    vmovdqu      ymm13, [r8 + 960]
    vpand        ymm15, ymm13, ymm9
    vpand        ymm13, ymm13, ymm14
    vmovdqu      [r8 + 1152], ymm10                         // spill
    vmovdqu      ymm10, [r8 + 992]
    // 13: keep the other digits
    vmovdqu      [r8 + 1184], ymm1                          // spill
    vmovdqu      ymm1, [r8 + 1120]                          // reload
    vmovdqu      [r8 + 1024], ymm1
    // 11: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpand        ymm1, ymm10, ymm9
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm9, ymm11, ymm13
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm1, ymm5, ymm1
    vpxor        ymm3, ymm6, ymm3                           // 12
    vpxor        ymm5, ymm9, ymm7                           // 12
    vpxor        ymm4, ymm4, ymm10
    vpand        ymm6, ymm2, ymm0                           // 12
    vpand        ymm0, ymm12, ymm0                          // 12
    vmovdqu      ymm7, [r8 + 1088]                          // reload
    vmovdqu      [r8 + 1056], ymm7                          // 13
    // 12: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm0, ymm1, ymm0
    vpand        ymm1, ymm8, [r8 + 1184]
    vmovdqu      ymm6, [r8 + 1152]                          // reload
    vpand        ymm7, ymm6, [r8 + 1184]
    // 14: x = conj(p.x)
    vpxor        ymm8, ymm8, ymm6
    // 15: xx = p.x*q.x
    vpblendd     ymm9, ymm12, ymm6, 204
    vpxor        ymm1, ymm5, ymm1                           // 12
    vpxor        ymm4, ymm4, ymm7                           // 12
    // 16: entry.s = conj(p.s) + (u + 1)*x
    vpxor        ymm5, ymm8, ymm6
    vpblendd     ymm7, ymm2, ymm8, 204                      // 15
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm5
    // 15: xx = p.x*q.x
    vshufps      ymm10, ymm2, ymm8, 78
    vpxor        ymm7, ymm7, ymm10
    vshufps      ymm10, ymm12, ymm6, 78
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm10, ymm7, ymm9
    vpxor        ymm11, ymm2, ymm12
    vpclmulqdq   ymm13, ymm2, ymm8, 0
    vpclmulqdq   ymm14, ymm12, ymm6, 0
    vpclmulqdq   ymm15, ymm11, ymm5, 0
    vpclmulqdq   ymm5, ymm11, ymm5, 17
    vpxor        ymm11, ymm13, ymm14
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm14, ymm2, ymm8, 17
    vpclmulqdq   ymm15, ymm12, ymm6, 17
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm5, ymm14, ymm5
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm9, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpunpcklqdq  ymm10, ymm11, ymm13
    vpunpckhqdq  ymm11, ymm11, ymm13
    vpunpcklqdq  ymm13, ymm14, ymm5
    vpunpckhqdq  ymm5, ymm14, ymm5
    vpunpcklqdq  ymm14, ymm9, ymm7
    vpunpckhqdq  ymm7, ymm9, ymm7
    vpxor        ymm9, ymm11, ymm13
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm11, ymm14, ymm7
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm5, ymm10, ymm5
    vpxor        ymm5, ymm5, ymm11
    vpaddq       ymm9, ymm7, ymm7
    vpsrlq       ymm7, ymm7, 63
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm5, ymm5, ymm7
    // 17: ss = p.s*q.s
    vpblendd     ymm7, ymm3, ymm1, 204
    vshufps      ymm10, ymm3, ymm1, 78
    vpxor        ymm7, ymm7, ymm10
    vpblendd     ymm10, ymm0, ymm4, 204
    vshufps      ymm11, ymm0, ymm4, 78
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm7, ymm10
    vpxor        ymm13, ymm3, ymm0
    vpxor        ymm14, ymm1, ymm4
    vpclmulqdq   ymm15, ymm3, ymm1, 0
    vmovdqu      [r8 + 1088], ymm9                          // spill
    vpclmulqdq   ymm9, ymm0, ymm4, 0
    // 18: d = (p.s + p.x)*(q.s + q.x)
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm12, ymm0, ymm12
    vpxor        ymm8, ymm1, ymm8
    vpxor        ymm6, ymm4, ymm6
    // 17: ss = p.s*q.s
    vmovdqu      [r8 + 1120], ymm12                         // spill
    vpclmulqdq   ymm12, ymm13, ymm14, 0
    vpclmulqdq   ymm1, ymm3, ymm1, 17
    vpxor        ymm3, ymm15, ymm9
    vpclmulqdq   ymm0, ymm0, ymm4, 17
    vpxor        ymm4, ymm15, ymm12
    vpclmulqdq   ymm9, ymm13, ymm14, 17
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm0, ymm1, ymm0
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm1, ymm1, ymm9
    vpclmulqdq   ymm9, ymm11, ymm11, 16
    vpxor        ymm10, ymm7, ymm10
    vpxor        ymm7, ymm7, ymm9
    vpunpcklqdq  ymm9, ymm3, ymm4
    vpunpckhqdq  ymm3, ymm3, ymm4
    vpunpcklqdq  ymm4, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm10, ymm7
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpxor        ymm3, ymm3, ymm4
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm1, ymm1, ymm7
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm0, ymm9, ymm0
    // 19: f = B*xx^2
    vpsrlq       ymm4, ymm5, 32
    vpxor        ymm0, ymm0, ymm1                           // 17
    vpaddq       ymm1, ymm3, ymm3                           // 17
    vpsrlq       ymm3, ymm3, 63                             // 17
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm1, ymm9, ymm1                           // 17
    vpxor        ymm0, ymm0, ymm3                           // 17
    vpsllq       ymm3, ymm4, 32
    vpand        ymm7, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm4, ymm4, 4
    vpxor        ymm3, ymm3, [r8 + 1088]
    vmovdqu      ymm9, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm7, ymm9, ymm7
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpand        ymm10, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm3, ymm3, 4
    vpshufb      ymm4, ymm9, ymm4
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm10, ymm11, ymm10
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm3, ymm11, ymm3
    vpxor        ymm7, ymm10, ymm7
    vpxor        ymm3, ymm3, ymm4
    // 20: e = (u + 1)*xx
    vmovdqu      ymm4, [r8 + 1088]                          // reload
    vpunpcklqdq  ymm10, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpblendd     ymm5, ymm2, ymm8, 204                      // 18
    vpunpcklbw   ymm12, ymm7, ymm3                          // 19
    vpunpckhbw   ymm3, ymm7, ymm3                           // 19
    vpxor        ymm4, ymm10, ymm4
    // 19: f = B*xx^2
    vpxor        ymm7, ymm12, ymm3
    vpunpcklqdq  ymm12, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpsrlq       ymm7, ymm3, 37
    vpsllq       ymm13, ymm12, 27
    vpxor        ymm13, ymm12, ymm13
    vpaddq       ymm14, ymm7, ymm7
    vpsrlq       ymm12, ymm12, 37
    vpxor        ymm13, ymm13, ymm14
    vpsllq       ymm14, ymm3, 27
    vpxor        ymm7, ymm12, ymm7
    vpxor        ymm3, ymm3, ymm14
    vpxor        ymm3, ymm3, ymm7
    // 18: d = (p.s + p.x)*(q.s + q.x)
    vshufps      ymm7, ymm2, ymm8, 78
    vpxor        ymm5, ymm5, ymm7
    vmovdqu      ymm7, [r8 + 1120]                          // reload
    vpblendd     ymm12, ymm7, ymm6, 204
    vshufps      ymm14, ymm7, ymm6, 78
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm14, ymm5, ymm12
    vpxor        ymm15, ymm2, ymm7
    vpxor        ymm9, ymm8, ymm6
    vpclmulqdq   ymm11, ymm2, ymm8, 0
    vmovdqu      [r8 + 1088], ymm3                          // spill
    vpclmulqdq   ymm3, ymm7, ymm6, 0
    vmovdqu      [r8 + 1152], ymm0                          // spill
    vpclmulqdq   ymm0, ymm15, ymm9, 0
    vpclmulqdq   ymm2, ymm2, ymm8, 17
    vpxor        ymm3, ymm11, ymm3
    vpclmulqdq   ymm6, ymm7, ymm6, 17
    vpxor        ymm0, ymm11, ymm0
    vpclmulqdq   ymm7, ymm15, ymm9, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm6, ymm2, ymm6
    vpclmulqdq   ymm8, ymm12, ymm12, 16
    vpxor        ymm2, ymm2, ymm7
    vpclmulqdq   ymm7, ymm14, ymm14, 16
    vpxor        ymm8, ymm5, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpunpcklqdq  ymm7, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vpunpcklqdq  ymm3, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpunpcklqdq  ymm6, ymm8, ymm5
    vpunpckhqdq  ymm5, ymm8, ymm5
    vpxor        ymm0, ymm0, ymm3
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm3, ymm6, ymm5
    vpxor        ymm0, ymm0, ymm5
    vpxor        ymm2, ymm7, ymm2
    // 21: z = f + B
    vpxor        ymm5, ymm13, [rip + .Lzen3_gls254_walk_c10]
    // 18: d = (p.s + p.x)*(q.s + q.x)
    vpxor        ymm2, ymm2, ymm3
    vpaddq       ymm3, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm3, ymm7, ymm3
    vpxor        ymm0, ymm2, ymm0
    // 22: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  ymm2, ymm4, ymm10
    vpunpckhqdq  ymm4, ymm4, ymm10
    // 23: x = d + ss
    vpxor        ymm6, ymm3, ymm1
    vpxor        ymm7, ymm0, [r8 + 1152]
    // 22: extended.s = (d + e)*f + B*(ss + e)
    vpxor        ymm3, ymm3, ymm2
    vpxor        ymm0, ymm0, ymm4
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm13, [r8 + 1088]
    vpblendd     ymm8, ymm3, ymm13, 204
    vshufps      ymm9, ymm3, ymm13, 78
    vpxor        ymm4, ymm4, [r8 + 1152]
    vpxor        ymm8, ymm8, ymm9
    vpblendd     ymm9, ymm0, [r8 + 1088], 204
    vshufps      ymm10, ymm0, [r8 + 1088], 78
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm10, ymm8, ymm9
    vpxor        ymm11, ymm3, ymm0
    vpclmulqdq   ymm12, ymm3, ymm13, 0
    vpclmulqdq   ymm3, ymm3, ymm13, 17
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm3, ymm12, ymm3
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm8, ymm12, ymm8
    vpclmulqdq   ymm12, ymm0, [r8 + 1088], 0
    vpclmulqdq   ymm0, ymm0, [r8 + 1088], 17
    vpxor        ymm9, ymm12, ymm9
    vpxor        ymm0, ymm12, ymm0
    vpclmulqdq   ymm12, ymm11, ymm2, 0
    vpclmulqdq   ymm2, ymm11, ymm2, 17
    vpxor        ymm10, ymm12, ymm10
    vpxor        ymm2, ymm12, ymm2
    vpunpcklqdq  ymm11, ymm3, ymm8
    vpunpckhqdq  ymm3, ymm3, ymm8
    vpunpcklqdq  ymm8, ymm0, ymm9
    vpunpckhqdq  ymm0, ymm0, ymm9
    vpunpcklqdq  ymm9, ymm2, ymm10
    vpunpckhqdq  ymm2, ymm2, ymm10
    vpxor        ymm3, ymm3, ymm8
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm8, ymm9, ymm2
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm0, ymm11, ymm0
    vpsrlq       ymm3, ymm4, 37
    vpxor        ymm0, ymm0, ymm8
    vpaddq       ymm8, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    mov          r10d, 31
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm0, ymm0, ymm2
    vpsllq       ymm2, ymm1, 27
    vpaddq       ymm9, ymm3, ymm3
    vpxor        ymm2, ymm1, ymm2
    vpsrlq       ymm1, ymm1, 37
    vpxor        ymm2, ymm2, ymm9
    vpsllq       ymm9, ymm4, 27
    vpxor        ymm1, ymm1, ymm3
    // 24: extended.t = x*z
    vpblendd     ymm3, ymm6, ymm5, 204
    vpxor        ymm2, ymm8, ymm2                           // 22
    vpxor        ymm4, ymm4, ymm9                           // 22
    vshufps      ymm8, ymm6, ymm5, 78
    vpblendd     ymm9, ymm7, [r8 + 1088], 204
    vpxor        ymm1, ymm4, ymm1                           // 22
    vpxor        ymm3, ymm3, ymm8
    vshufps      ymm4, ymm7, [r8 + 1088], 78
    vpxor        ymm8, ymm6, ymm7
    vpxor        ymm0, ymm0, ymm1                           // 22
    vpxor        ymm1, ymm5, [r8 + 1088]
    vpxor        ymm4, ymm9, ymm4
    vpclmulqdq   ymm9, ymm6, ymm5, 0
    vpxor        ymm10, ymm3, ymm4
    vpclmulqdq   ymm11, ymm6, ymm5, 17
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm11, ymm9, ymm11
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm3, ymm9, ymm3
    vpclmulqdq   ymm9, ymm7, [r8 + 1088], 0
    vpclmulqdq   ymm12, ymm7, [r8 + 1088], 17
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm9, ymm9, ymm12
    vpclmulqdq   ymm12, ymm8, ymm1, 0
    vpclmulqdq   ymm1, ymm8, ymm1, 17
    vpxor        ymm8, ymm12, ymm10
    vpxor        ymm1, ymm12, ymm1
    vpunpcklqdq  ymm10, ymm11, ymm3
    vpunpckhqdq  ymm3, ymm11, ymm3
    vpunpcklqdq  ymm11, ymm9, ymm4
    vpunpckhqdq  ymm4, ymm9, ymm4
    vpunpcklqdq  ymm9, ymm1, ymm8
    vpunpckhqdq  ymm1, ymm1, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm8, ymm9, ymm1
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm10, ymm4
    vpunpcklqdq  ymm4, ymm6, ymm7
    vpunpckhqdq  ymm6, ymm6, ymm7
    vpaddq       ymm7, ymm1, ymm1
    vpxor        ymm3, ymm3, ymm8
    vpsrlq       ymm1, ymm1, 63
    vpunpcklqdq  ymm8, ymm2, ymm0
    vpxor        ymm7, ymm10, ymm7
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpxor        ymm1, ymm3, ymm1
    vpunpcklqdq  ymm2, ymm5, [r8 + 1088]
    vpunpckhqdq  ymm3, ymm5, [r8 + 1088]
    vpunpcklqdq  ymm5, ymm7, ymm1
    vpunpckhqdq  ymm1, ymm7, ymm1
22:
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        ymm2, ymm4, ymm2
    // 26: the top digit
    vpshufd      ymm7, [r8 + 1024], 255
    vpxor        ymm3, ymm6, ymm3                           // 25
    // 27: the top digit
    vpshufd      ymm9, [r8 + 1056], 255
    // 28: move the other digits up
    vmovdqu      ymm10, [r8 + 1024]
    vpsllq       ymm11, ymm10, 4
    vpxor        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c0]  // 26
    vpunpcklqdq  ymm12, ymm2, ymm3                          // 25
    vpunpckhqdq  ymm2, ymm2, ymm3                           // 25
    vpxor        ymm3, ymm9, [rip + .Lzen3_gls254_walk_c0]  // 27
    vpsrad       ymm7, ymm7, 28                             // 26
    vpsrlq       ymm9, ymm10, 60
    vpsrlq       ymm10, ymm2, 32                            // 25
    vpsrad       ymm3, ymm3, 28                             // 27
    vmovdqu      ymm13, [rip + .Lzen3_gls254_walk_c1]
    vpunpcklqdq  ymm9, ymm13, ymm9
    vpxor        ymm2, ymm2, ymm10                          // 25
    vpor         ymm9, ymm11, ymm9
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsllq       ymm10, ymm2, 32
    vpxor        ymm10, ymm12, ymm10
    vpand        ymm11, ymm10, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm10, ymm10, 4
    vmovdqu      ymm12, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm10, ymm12, ymm10
    vpand        ymm14, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm15, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm14, ymm15, ymm14
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm2, ymm15, ymm2
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm2, ymm10, ymm2
    vpunpcklbw   ymm10, ymm11, ymm2
    vpunpckhbw   ymm2, ymm11, ymm2
    // 29: move the other digits up
    vmovdqu      ymm11, [r8 + 1056]
    vpsllq       ymm14, ymm11, 4
    vpsrlq       ymm11, ymm11, 60
    vpxor        ymm10, ymm10, ymm2                         // 25
    vpunpcklqdq  ymm11, ymm13, ymm11
    vpunpcklqdq  ymm13, ymm10, ymm2                         // 25
    vpunpckhqdq  ymm2, ymm10, ymm2                          // 25
    vpor         ymm10, ymm14, ymm11
    // 30: y = b_x2 + (p.s + u*p.t)
    vpxor        ymm8, ymm8, ymm1
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsrlq       ymm11, ymm2, 37
    vpsllq       ymm14, ymm13, 27
    vpxor        ymm14, ymm13, ymm14
    vmovdqu      [r8 + 1088], ymm10                         // spill
    vpaddq       ymm10, ymm11, ymm11
    vpsrlq       ymm13, ymm13, 37
    vpxor        ymm10, ymm14, ymm10
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       ymm14, ymm7
    vmovdqu      [r8 + 1120], ymm9                          // spill
    vpsllq       ymm9, ymm2, 27                             // 25
    vpxor        ymm11, ymm13, ymm11                        // 25
    vpaddd       ymm13, ymm14, [rip + .Lzen3_gls254_walk_c2]
    vpxor        ymm2, ymm2, ymm9                           // 25
    vpabsd       ymm9, ymm3
    vpxor        ymm2, ymm2, ymm11                          // 25
    vpaddd       ymm9, ymm9, [rip + .Lzen3_gls254_walk_c2]
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpunpcklqdq  ymm11, ymm4, ymm6
    vpunpckhqdq  ymm4, ymm4, ymm6
    vpsrlq       ymm6, ymm4, 32
    vpxor        ymm4, ymm4, ymm6
    vpcmpeqd     ymm6, ymm13, [rip + .Lzen3_gls254_walk_c1] // 31
    vpsllq       ymm14, ymm4, 32
    vpxor        ymm11, ymm11, ymm14
    vmovdqu      ymm14, [r8]                                // 31
    vmovdqu      [r8 + 1152], ymm3                          // spill
    vpand        ymm3, ymm14, ymm6                          // 31
    vmovdqu      [r8 + 1184], ymm7                          // spill
    vpand        ymm7, ymm11, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      [r8 + 1216], ymm10                         // spill
    vpcmpeqd     ymm10, ymm9, [rip + .Lzen3_gls254_walk_c1] // 31
    vpsrlq       ymm11, ymm11, 4
    vpshufb      ymm7, ymm12, ymm7
    vpand        ymm14, ymm14, ymm10                        // 31
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm12, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm4, ymm4, 4
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r8 + 1248], ymm2                          // spill
    vmovdqu      ymm2, [r8 + 32]
    vmovdqu      [r8 + 1280], ymm14                         // spill
    vpand        ymm14, ymm2, ymm6
    vpand        ymm2, ymm2, ymm10
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpshufb      ymm12, ymm15, ymm12
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm4, ymm15, ymm4
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm4, ymm11, ymm4
    vmovdqu      ymm11, [r8 + 64]                           // 31
    vpand        ymm12, ymm11, ymm6                         // 31
    vpand        ymm11, ymm11, ymm10                        // 31
    vpunpcklbw   ymm15, ymm7, ymm4
    vpunpckhbw   ymm4, ymm7, ymm4
    vpxor        ymm7, ymm15, ymm4
    vpunpcklqdq  ymm15, ymm7, ymm4
    vpunpckhqdq  ymm4, ymm7, ymm4
    vpsrlq       ymm7, ymm4, 37
    vmovdqu      [r8 + 1312], ymm11                         // spill
    vmovdqu      ymm11, [r8 + 96]                           // 31
    vpand        ymm6, ymm11, ymm6                          // 31
    vmovdqu      [r8 + 1344], ymm6                          // spill
    vpsllq       ymm6, ymm15, 27
    vpand        ymm10, ymm11, ymm10                        // 31
    vpxor        ymm6, ymm15, ymm6
    vpaddq       ymm11, ymm7, ymm7
    vpsrlq       ymm15, ymm15, 37
    vpxor        ymm6, ymm6, ymm11
    vpsllq       ymm11, ymm4, 27
    vmovdqu      [r8 + 1376], ymm10                         // spill
    vpcmpeqd     ymm10, ymm13, [rip + .Lzen3_gls254_walk_c3] // 31
    vpxor        ymm7, ymm15, ymm7
    vpxor        ymm4, ymm4, ymm11
    vmovdqu      ymm11, [r8 + 128]                          // 31
    vpand        ymm15, ymm11, ymm10                        // 31
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm3, ymm3, ymm15                          // 31
    vpxor        ymm7, ymm5, ymm1                           // 30
    vpcmpeqd     ymm15, ymm9, [rip + .Lzen3_gls254_walk_c3] // 31
    vpxor        ymm0, ymm0, ymm7                           // 30
    vpand        ymm7, ymm11, ymm15                         // 31
    vpunpcklqdq  ymm11, ymm8, ymm0                          // 30
    vpunpckhqdq  ymm0, ymm8, ymm0                           // 30
    vpxor        ymm7, ymm7, [r8 + 1280]                    // 31
    vpxor        ymm6, ymm6, ymm11                          // 30
    vpxor        ymm0, ymm4, ymm0                           // 30
    // 32: z, x = p.t^2, d^2
    vpunpcklqdq  ymm4, ymm5, ymm1
    vpunpckhqdq  ymm1, ymm5, ymm1
    vmovdqu      ymm5, [r8 + 160]                           // 31
    vpand        ymm8, ymm5, ymm10                          // 31
    vpand        ymm5, ymm5, ymm15                          // 31
    vpsrlq       ymm11, ymm1, 32
    vpxor        ymm8, ymm14, ymm8                          // 31
    vpxor        ymm2, ymm2, ymm5                           // 31
    vpxor        ymm5, ymm1, ymm11
    vpsllq       ymm11, ymm5, 32
    vpxor        ymm11, ymm4, ymm11
    vpand        ymm14, ymm11, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm11, ymm11, 4
    vmovdqu      [r8 + 1280], ymm2                          // spill
    vmovdqu      ymm2, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm14, ymm2, ymm14
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm11, ymm2, ymm11
    vmovdqu      ymm2, [r8 + 192]                           // 31
    vmovdqu      [r8 + 1408], ymm8                          // spill
    vpand        ymm8, ymm2, ymm10                          // 31
    vmovdqu      [r8 + 1440], ymm7                          // spill
    vpand        ymm7, ymm5, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm5, ymm5, 4
    vpand        ymm2, ymm2, ymm15                          // 31
    vpxor        ymm8, ymm12, ymm8                          // 31
    vmovdqu      ymm12, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm7, ymm12, ymm7
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm2, ymm2, [r8 + 1312]                    // 31
    vpshufb      ymm5, ymm12, ymm5
    vpxor        ymm7, ymm14, ymm7
    vpxor        ymm5, ymm11, ymm5
    vpunpcklbw   ymm11, ymm7, ymm5
    vpunpckhbw   ymm5, ymm7, ymm5
    vmovdqu      ymm7, [r8 + 224]                           // 31
    vpand        ymm10, ymm7, ymm10                         // 31
    vpand        ymm7, ymm7, ymm15                          // 31
    vpxor        ymm11, ymm11, ymm5
    vmovdqu      ymm14, [r8 + 1248]                         // reload
    vpsrlq       ymm15, ymm14, 32
    vpxor        ymm10, ymm10, [r8 + 1344]                  // 31
    vpxor        ymm7, ymm7, [r8 + 1376]                    // 31
    vpxor        ymm15, ymm14, ymm15
    // 33: pair y with x, and y + d + T with z
    vpxor        ymm14, ymm0, ymm14
    vmovdqu      [r8 + 1248], ymm5                          // spill
    vpsllq       ymm5, ymm15, 32                            // 32
    vpxor        ymm1, ymm14, ymm1
    vpxor        ymm5, ymm5, [r8 + 1216]                    // 32
    vpxor        ymm14, ymm6, [r8 + 1216]
    vmovdqu      [r8 + 1216], ymm11                         // spill
    vpand        ymm11, ymm5, [rip + .Lzen3_gls254_walk_c11] // 32
    vpsrlq       ymm5, ymm5, 4                              // 32
    vpxor        ymm4, ymm14, ymm4
    // 32: z, x = p.t^2, d^2
    vmovdqu      ymm14, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm11, ymm14, ymm11
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm5, ymm14, ymm5
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c4] // 31
    vmovdqu      [r8 + 1312], ymm13                         // spill
    vpand        ymm13, ymm15, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm15, ymm15, 4
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r8 + 1344], ymm7                          // spill
    vmovdqu      ymm7, [r8 + 256]
    vmovdqu      [r8 + 1376], ymm10                         // spill
    vpand        ymm10, ymm7, ymm14
    vpshufb      ymm13, ymm12, ymm13                        // 32
    vpand        ymm15, ymm15, [rip + .Lzen3_gls254_walk_c11] // 32
    vpxor        ymm3, ymm3, ymm10
    vpshufb      ymm10, ymm12, ymm15                        // 32
    vpcmpeqd     ymm15, ymm9, [rip + .Lzen3_gls254_walk_c4]
    vpxor        ymm11, ymm11, ymm13                        // 32
    vpand        ymm7, ymm7, ymm15
    vpxor        ymm5, ymm5, ymm10                          // 32
    vpxor        ymm7, ymm7, [r8 + 1440]
    vpunpcklbw   ymm10, ymm11, ymm5                         // 32
    vpunpckhbw   ymm5, ymm11, ymm5                          // 32
    vpxor        ymm10, ymm10, ymm5                         // 32
    vmovdqu      ymm11, [r8 + 288]
    vpand        ymm13, ymm11, ymm14
    vpand        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, [r8 + 1408]
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm12, ymm6, ymm4, 204
    vmovdqu      [r8 + 1408], ymm5                          // spill
    vshufps      ymm5, ymm6, ymm4, 78
    vpxor        ymm11, ymm11, [r8 + 1280]                  // 31
    vpxor        ymm5, ymm12, ymm5
    vpblendd     ymm12, ymm0, ymm1, 204
    vmovdqu      [r8 + 1280], ymm11                         // spill
    vshufps      ymm11, ymm0, ymm1, 78
    vpxor        ymm11, ymm12, ymm11
    vpxor        ymm12, ymm5, ymm11
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r8 + 1440], ymm10                         // spill
    vmovdqu      ymm10, [r8 + 320]
    vmovdqu      [r8 + 1472], ymm13                         // spill
    vpand        ymm13, ymm10, ymm14
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r8 + 1504], ymm7                          // spill
    vpxor        ymm7, ymm6, ymm0
    vmovdqu      [r8 + 1536], ymm9                          // spill
    vpxor        ymm9, ymm4, ymm1
    vpand        ymm10, ymm10, ymm15                        // 31
    vpxor        ymm8, ymm8, ymm13                          // 31
    vpclmulqdq   ymm13, ymm6, ymm4, 0
    vpxor        ymm2, ymm2, ymm10                          // 31
    vpclmulqdq   ymm4, ymm6, ymm4, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpclmulqdq   ymm6, ymm11, ymm11, 16
    vpxor        ymm4, ymm13, ymm4
    vpclmulqdq   ymm10, ymm12, ymm12, 16
    vpxor        ymm5, ymm13, ymm5
    vpclmulqdq   ymm11, ymm0, ymm1, 0
    vpclmulqdq   ymm0, ymm0, ymm1, 17
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      ymm1, [r8 + 352]
    vpand        ymm12, ymm1, ymm14
    vpand        ymm1, ymm1, ymm15
    vpxor        ymm12, ymm12, [r8 + 1376]
    vpxor        ymm1, ymm1, [r8 + 1344]
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm6, ymm11, ymm6
    vpxor        ymm0, ymm11, ymm0
    vpclmulqdq   ymm11, ymm7, ymm9, 0
    vpclmulqdq   ymm7, ymm7, ymm9, 17
    vpxor        ymm9, ymm11, ymm10
    vpxor        ymm7, ymm11, ymm7
    vpunpcklqdq  ymm10, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vmovdqu      ymm5, [r8 + 1312]                          // reload
    vpcmpeqd     ymm11, ymm5, [rip + .Lzen3_gls254_walk_c5] // 31
    vpunpcklqdq  ymm13, ymm0, ymm6
    vpunpckhqdq  ymm0, ymm0, ymm6
    vmovdqu      ymm6, [r8 + 384]                           // 31
    vpand        ymm14, ymm6, ymm11                         // 31
    vpunpcklqdq  ymm15, ymm7, ymm9
    vpunpckhqdq  ymm7, ymm7, ymm9
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm3, ymm3, ymm14                          // 31
    vmovdqu      ymm9, [r8 + 1536]                          // reload
    vpcmpeqd     ymm13, ymm9, [rip + .Lzen3_gls254_walk_c5] // 31
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm7, ymm15, ymm7
    vpand        ymm6, ymm6, ymm13                          // 31
    vpxor        ymm0, ymm10, ymm0
    vpxor        ymm6, ymm6, [r8 + 1504]                    // 31
    vpxor        ymm0, ymm0, ymm7
    vpaddq       ymm7, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm7, ymm10, ymm7
    vmovdqu      ymm10, [r8 + 416]                          // 31
    vpand        ymm14, ymm10, ymm11                        // 31
    vpxor        ymm0, ymm0, ymm4
    vpand        ymm4, ymm10, ymm13                         // 31
    vpxor        ymm10, ymm14, [r8 + 1472]                  // 31
    vmovdqu      ymm14, [r8 + 1440]                         // reload
    vpblendd     ymm15, ymm14, [r8 + 1216], 204
    vshufps      ymm9, ymm14, [r8 + 1216], 78
    vpxor        ymm4, ymm4, [r8 + 1280]                    // 31
    vpxor        ymm9, ymm15, ymm9
    vmovdqu      ymm15, [r8 + 1408]                         // reload
    vmovdqu      [r8 + 1280], ymm0                          // spill
    vpblendd     ymm0, ymm15, [r8 + 1248], 204
    vmovdqu      [r8 + 1344], ymm7                          // spill
    vshufps      ymm7, ymm15, [r8 + 1248], 78
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm7, ymm9, ymm0
    vpxor        ymm5, ymm14, ymm15
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r8 + 1376], ymm4                          // spill
    vmovdqu      ymm4, [r8 + 448]
    vmovdqu      [r8 + 1472], ymm10                         // spill
    vpand        ymm10, ymm4, ymm11
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r8 + 1504], ymm6                          // spill
    vmovdqu      ymm6, [r8 + 1216]                          // reload
    vmovdqu      [r8 + 1568], ymm3                          // spill
    vpxor        ymm3, ymm6, [r8 + 1248]
    vpand        ymm4, ymm4, ymm13                          // 31
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm8, ymm8, ymm10                          // 31
    vpxor        ymm2, ymm2, ymm4                           // 31
    vpclmulqdq   ymm4, ymm14, ymm6, 0
    vpclmulqdq   ymm10, ymm15, [r8 + 1248], 0
    vmovdqu      [r8 + 1600], ymm2                          // spill
    vpclmulqdq   ymm2, ymm5, ymm3, 0
    vpclmulqdq   ymm5, ymm5, ymm3, 17
    vpxor        ymm10, ymm4, ymm10
    vpclmulqdq   ymm0, ymm0, ymm0, 16
    vpxor        ymm2, ymm4, ymm2
    vpclmulqdq   ymm4, ymm14, ymm6, 17
    vpclmulqdq   ymm14, ymm15, [r8 + 1248], 17
    vmovdqu      ymm15, [r8 + 480]                          // 31
    vpand        ymm11, ymm15, ymm11                        // 31
    vpand        ymm13, ymm15, ymm13                        // 31
    vpxor        ymm0, ymm9, ymm0
    vpxor        ymm11, ymm12, ymm11                        // 31
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm5, ymm4, ymm5
    vpxor        ymm1, ymm1, ymm13                          // 31
    vpxor        ymm4, ymm4, ymm14
    vpxor        ymm7, ymm9, ymm7
    vpunpcklqdq  ymm9, ymm10, ymm2
    vpunpckhqdq  ymm2, ymm10, ymm2
    vmovdqu      ymm10, [r8 + 1312]                         // reload
    vpcmpeqd     ymm12, ymm10, [rip + .Lzen3_gls254_walk_c6] // 31
    vpunpcklqdq  ymm13, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vmovdqu      ymm5, [r8 + 512]                           // 31
    vpand        ymm14, ymm5, ymm12                         // 31
    vpunpcklqdq  ymm15, ymm0, ymm7
    vpunpckhqdq  ymm0, ymm0, ymm7
    vpxor        ymm2, ymm2, ymm13
    vpxor        ymm7, ymm14, [r8 + 1568]                   // 31
    vmovdqu      ymm13, [r8 + 1536]                         // reload
    vpcmpeqd     ymm14, ymm13, [rip + .Lzen3_gls254_walk_c6] // 31
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm2, ymm2, ymm0
    vpxor        ymm0, ymm15, ymm0
    vpand        ymm5, ymm5, ymm14                          // 31
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm5, ymm5, [r8 + 1504]                    // 31
    vpxor        ymm0, ymm4, ymm0
    vpaddq       ymm4, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm4, ymm9, ymm4
    vmovdqu      ymm9, [r8 + 544]                           // 31
    vpand        ymm15, ymm9, ymm12                         // 31
    vpxor        ymm0, ymm0, ymm2
    vpand        ymm2, ymm9, ymm14                          // 31
    vpxor        ymm9, ymm15, [r8 + 1472]                   // 31
    vpunpcklqdq  ymm15, ymm6, [r8 + 1248]
    vpunpckhqdq  ymm6, ymm6, [r8 + 1248]
    vpxor        ymm2, ymm2, [r8 + 1376]                    // 31
    vmovdqu      [r8 + 1216], ymm4                          // spill
    vpsrlq       ymm4, ymm6, 10
    vmovdqu      [r8 + 1376], ymm0                          // spill
    vpsllq       ymm0, ymm15, 54
    vpxor        ymm0, ymm15, ymm0
    vpaddq       ymm13, ymm4, ymm4
    vpxor        ymm0, ymm0, ymm13
    vpsllq       ymm13, ymm6, 54
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      ymm10, [r8 + 576]
    vmovdqu      [r8 + 1472], ymm2                          // spill
    vpand        ymm2, ymm10, ymm12
    vpand        ymm10, ymm10, ymm14
    vpxor        ymm13, ymm6, ymm13                         // 34
    vmovdqu      [r8 + 1504], ymm9                          // spill
    vpsrlq       ymm9, ymm15, 10                            // 34
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm8, ymm10, [r8 + 1600]
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm4, ymm13, ymm4
    vmovdqu      ymm9, [r8 + 1248]                          // reload
    vpunpcklqdq  ymm10, ymm9, ymm3
    vpunpckhqdq  ymm3, ymm9, ymm3
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm0, ymm0, [r8 + 1344]
    vmovdqu      ymm4, [r8 + 608]                           // 31
    vpand        ymm9, ymm4, ymm12                          // 31
    vpxor        ymm3, ymm3, [r8 + 1280]
    // 35: d = (B*z + x)^2
    vpsrlq       ymm10, ymm6, 37
    vpand        ymm4, ymm4, ymm14                          // 31
    vpxor        ymm9, ymm11, ymm9                          // 31
    vpsllq       ymm11, ymm15, 27
    vpxor        ymm1, ymm1, ymm4                           // 31
    vpxor        ymm4, ymm15, ymm11
    vpaddq       ymm11, ymm10, ymm10
    vpsrlq       ymm12, ymm15, 37
    vpxor        ymm4, ymm4, ymm11
    vpsllq       ymm11, ymm6, 27
    vpxor        ymm10, ymm12, ymm10
    vpxor        ymm6, ymm6, ymm11
    vmovdqu      ymm11, [r8 + 1312]                         // reload
    vpcmpeqd     ymm12, ymm11, [rip + .Lzen3_gls254_walk_c7] // 31
    vpxor        ymm6, ymm6, ymm10
    vmovdqu      ymm10, [r8 + 640]                          // 31
    vpand        ymm13, ymm10, ymm12                        // 31
    vmovdqu      ymm14, [r8 + 1440]                         // reload
    vpunpcklqdq  ymm15, ymm14, [r8 + 1408]
    vpunpckhqdq  ymm14, ymm14, [r8 + 1408]
    vpxor        ymm7, ymm7, ymm13                          // 31
    vpxor        ymm4, ymm4, ymm15
    vmovdqu      ymm13, [r8 + 1536]                         // reload
    vpcmpeqd     ymm15, ymm13, [rip + .Lzen3_gls254_walk_c7] // 31
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm10, ymm10, ymm15                        // 31
    vpsrlq       ymm14, ymm6, 32
    vpxor        ymm5, ymm5, ymm10                          // 31
    vpxor        ymm6, ymm6, ymm14
    vpsllq       ymm10, ymm6, 32
    vpxor        ymm4, ymm4, ymm10
    vpand        ymm10, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm10, ymm14, ymm10
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm13, [r8 + 672]                          // 31
    vpand        ymm11, ymm13, ymm12                        // 31
    vpand        ymm13, ymm13, ymm15                        // 31
    vpshufb      ymm4, ymm14, ymm4
    vpxor        ymm11, ymm11, [r8 + 1504]                  // 31
    vmovdqu      [r8 + 1248], ymm11                         // spill
    vpand        ymm11, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm6, ymm6, 4
    vpxor        ymm13, ymm13, [r8 + 1472]                  // 31
    vmovdqu      [r8 + 1280], ymm13                         // spill
    vmovdqu      ymm13, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm11, ymm13, ymm11
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm6, ymm13, ymm6
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm4, ymm4, ymm6
    vmovdqu      ymm6, [r8 + 704]                           // 31
    vpand        ymm11, ymm6, ymm12                         // 31
    vpand        ymm6, ymm6, ymm15                          // 31
    vpunpcklbw   ymm13, ymm10, ymm4
    vpunpckhbw   ymm4, ymm10, ymm4
    vpxor        ymm2, ymm2, ymm11                          // 31
    vpxor        ymm6, ymm8, ymm6                           // 31
    vpxor        ymm8, ymm13, ymm4
    // 36: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm10, ymm3, 32
    vpxor        ymm3, ymm3, ymm10
    vpsllq       ymm10, ymm3, 32
    vpxor        ymm0, ymm0, ymm10
    vpand        ymm10, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vmovdqu      ymm11, [r8 + 736]                          // 31
    vpand        ymm12, ymm11, ymm12                        // 31
    vpand        ymm11, ymm11, ymm15                        // 31
    vpshufb      ymm10, ymm14, ymm10
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm9, ymm9, ymm12                          // 31
    vpxor        ymm1, ymm1, ymm11                          // 31
    vpshufb      ymm0, ymm14, ymm0
    vpand        ymm11, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm3, ymm3, 4
    vmovdqu      ymm12, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm3, ymm12, ymm3
    vpxor        ymm10, ymm10, ymm11
    vmovdqu      ymm11, [r8 + 1312]                         // reload
    vpcmpeqd     ymm13, ymm11, [rip + .Lzen3_gls254_walk_c8] // 31
    vpxor        ymm0, ymm0, ymm3
    vpunpcklbw   ymm3, ymm10, ymm0
    vmovdqu      ymm15, [r8 + 768]                          // 31
    vpand        ymm11, ymm15, ymm13                        // 31
    vpunpckhbw   ymm0, ymm10, ymm0
    vpxor        ymm7, ymm7, ymm11                          // 31
    vpxor        ymm3, ymm3, ymm0
    vmovdqu      ymm10, [r8 + 1376]                         // reload
    vpsrlq       ymm11, ymm10, 32
    vpxor        ymm11, ymm10, ymm11
    vmovdqu      [r8 + 1344], ymm7                          // spill
    vmovdqu      ymm7, [r8 + 1536]                          // reload
    vpcmpeqd     ymm10, ymm7, [rip + .Lzen3_gls254_walk_c8] // 31
    vpsllq       ymm7, ymm11, 32
    vpand        ymm15, ymm15, ymm10                        // 31
    vpxor        ymm7, ymm7, [r8 + 1216]
    vpxor        ymm5, ymm5, ymm15                          // 31
    vpand        ymm15, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm7, ymm7, 4
    vpshufb      ymm15, ymm14, ymm15
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm7, ymm14, ymm7
    vmovdqu      ymm14, [r8 + 800]                          // 31
    vmovdqu      [r8 + 1408], ymm5                          // spill
    vpand        ymm5, ymm14, ymm13                         // 31
    vmovdqu      [r8 + 1440], ymm1                          // spill
    vpand        ymm1, ymm11, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm11, ymm11, 4
    vpand        ymm14, ymm14, ymm10                        // 31
    vpxor        ymm5, ymm5, [r8 + 1248]                    // 31
    vpshufb      ymm1, ymm12, ymm1
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm14, ymm14, [r8 + 1280]                  // 31
    vpshufb      ymm11, ymm12, ymm11
    vpxor        ymm1, ymm15, ymm1
    vpxor        ymm7, ymm7, ymm11
    vpunpcklbw   ymm11, ymm1, ymm7
    vpunpckhbw   ymm1, ymm1, ymm7
    vmovdqu      ymm7, [r8 + 832]                           // 31
    vpand        ymm15, ymm7, ymm13                         // 31
    vpand        ymm7, ymm7, ymm10                          // 31
    vpxor        ymm11, ymm11, ymm1
    vmovdqu      [r8 + 1248], ymm1                          // spill
    vmovdqu      ymm1, [r8 + 1216]                          // reload
    vmovdqu      [r8 + 1280], ymm11                         // spill
    vpunpcklqdq  ymm11, ymm1, [r8 + 1376]
    vpxor        ymm2, ymm2, ymm15                          // 31
    vpunpckhqdq  ymm1, ymm1, [r8 + 1376]
    vpxor        ymm6, ymm6, ymm7                           // 31
    vpxor        ymm7, ymm11, ymm1
    vpxor        ymm11, ymm0, ymm11
    vpxor        ymm1, ymm1, ymm8
    vpxor        ymm15, ymm3, ymm7
    vmovdqu      [r8 + 1216], ymm6                          // spill
    vpunpcklqdq  ymm6, ymm8, ymm4
    vpunpckhqdq  ymm8, ymm8, ymm4
    vpxor        ymm4, ymm7, ymm4
    vpxor        ymm1, ymm3, ymm1
    vpsrlq       ymm3, ymm8, 32
    vmovdqu      ymm7, [r8 + 864]                           // 31
    vpand        ymm13, ymm7, ymm13                         // 31
    vpand        ymm7, ymm7, ymm10                          // 31
    vpxor        ymm0, ymm0, ymm4
    vpxor        ymm3, ymm8, ymm3
    vpxor        ymm4, ymm9, ymm13                          // 31
    vpxor        ymm7, ymm7, [r8 + 1440]                    // 31
    vpsllq       ymm8, ymm3, 32
    vpxor        ymm6, ymm6, ymm8
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm6, ymm6, 4
    vmovdqu      ymm9, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c11]
    // 37: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vmovdqu      ymm10, [r8 + 1184]                         // reload
    vpsrad       ymm10, ymm10, 31
    vpshufb      ymm6, ymm9, ymm6                           // 36
    vpand        ymm13, ymm3, [rip + .Lzen3_gls254_walk_c11] // 36
    vmovdqu      ymm9, [r8 + 1312]                          // reload
    vmovdqu      [r8 + 1184], ymm10                         // spill
    vpcmpeqd     ymm10, ymm9, [rip + .Lzen3_gls254_walk_c9] // 31
    vpsrlq       ymm3, ymm3, 4                              // 36
    vpsrad       ymm9, ymm9, 31
    vpshufb      ymm13, ymm12, ymm13                        // 36
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11] // 36
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r8 + 1312], ymm7                          // spill
    vmovdqu      ymm7, [r8 + 896]
    vmovdqu      [r8 + 1376], ymm4                          // spill
    vpand        ymm4, ymm7, ymm10
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_walk_c10] // 37
    vpshufb      ymm3, ymm12, ymm3                          // 36
    vpxor        ymm4, ymm4, [r8 + 1344]
    vpxor        ymm8, ymm8, ymm13                          // 36
    vpxor        ymm3, ymm6, ymm3                           // 36
    vmovdqu      ymm6, [r8 + 1536]                          // reload
    vpcmpeqd     ymm13, ymm6, [rip + .Lzen3_gls254_walk_c9]
    vpsrad       ymm6, ymm6, 31                             // 37
    vpunpcklbw   ymm12, ymm8, ymm3                          // 36
    vpunpckhbw   ymm3, ymm8, ymm3                           // 36
    vpand        ymm7, ymm7, ymm13
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c10] // 37
    vpxor        ymm8, ymm12, ymm3                          // 36
    vpxor        ymm7, ymm7, [r8 + 1408]
    vmovdqu      ymm12, [r8 + 928]
    vmovdqu      [r8 + 1344], ymm7                          // spill
    vpand        ymm7, ymm12, ymm10
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r8 + 1408], ymm3                          // spill
    vpblendd     ymm3, ymm15, ymm1, 204
    vmovdqu      [r8 + 1440], ymm8                          // spill
    vshufps      ymm8, ymm15, ymm1, 78
    vpand        ymm12, ymm12, ymm13                        // 31
    vpxor        ymm5, ymm5, ymm7                           // 31
    vmovdqu      ymm7, [r8 + 1152]                          // reload
    vpsrad       ymm7, ymm7, 31                             // 37
    vpxor        ymm3, ymm3, ymm8
    vpblendd     ymm8, ymm11, ymm0, 204
    vmovdqu      [r8 + 1152], ymm7                          // spill
    vshufps      ymm7, ymm11, ymm0, 78
    vpxor        ymm12, ymm14, ymm12                        // 31
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm8, ymm3, ymm7
    vpxor        ymm14, ymm15, ymm11
    vmovdqu      [r8 + 1472], ymm12                         // spill
    vpxor        ymm12, ymm1, ymm0
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      [r8 + 1504], ymm5                          // spill
    vmovdqu      ymm5, [r8 + 960]
    vmovdqu      [r8 + 1536], ymm4                          // spill
    vpand        ymm4, ymm5, ymm10
    vmovdqu      [r8 + 1568], ymm8                          // spill
    vpclmulqdq   ymm8, ymm15, ymm1, 0                       // 38
    vpxor        ymm2, ymm2, ymm4
    vpand        ymm4, ymm5, ymm13
    vmovdqu      ymm5, [r8 + 992]
    // 39: keep the other digits
    vmovdqu      [r8 + 1600], ymm7                          // spill
    vmovdqu      ymm7, [r8 + 1120]                          // reload
    vmovdqu      [r8 + 1024], ymm7
    vpand        ymm7, ymm5, ymm10                          // 31
    vpclmulqdq   ymm10, ymm11, ymm0, 0                      // 38
    vpxor        ymm4, ymm4, [r8 + 1216]                    // 31
    vpxor        ymm7, ymm7, [r8 + 1376]                    // 31
    vpand        ymm5, ymm5, ymm13                          // 31
    vpxor        ymm2, ymm2, ymm9                           // 37
    vpclmulqdq   ymm9, ymm14, ymm12, 0                      // 38
    vpxor        ymm5, ymm5, [r8 + 1312]                    // 31
    vpxor        ymm4, ymm4, ymm6                           // 37
    vmovdqu      ymm6, [r8 + 1088]                          // reload
    vmovdqu      [r8 + 1056], ymm6
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm1, ymm15, ymm1, 17
    vpxor        ymm6, ymm8, ymm10
    vpclmulqdq   ymm0, ymm11, ymm0, 17
    vpxor        ymm8, ymm8, ymm9
    vpclmulqdq   ymm9, ymm14, ymm12, 17
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm0, ymm1, ymm0
    vmovdqu      ymm10, [r8 + 1600]                         // reload
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm1, ymm1, ymm9
    vmovdqu      ymm9, [r8 + 1568]                          // reload
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm10, ymm3, ymm10
    vpxor        ymm3, ymm3, ymm9
    vpunpcklqdq  ymm9, ymm6, ymm8
    vpunpckhqdq  ymm6, ymm6, ymm8
    vpunpcklqdq  ymm8, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm10, ymm3
    vpunpckhqdq  ymm3, ymm10, ymm3
    vpxor        ymm6, ymm6, ymm8
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm3, ymm6, ymm3
    vmovdqu      ymm6, [r8 + 1536]                          // reload
    vpand        ymm8, ymm6, [r8 + 1184]                    // 37
    vpxor        ymm0, ymm9, ymm0
    vmovdqu      ymm10, [r8 + 1504]                         // reload
    vpand        ymm11, ymm10, [r8 + 1184]                  // 37
    vpxor        ymm2, ymm2, ymm8                           // 37
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm3, ymm3
    vpxor        ymm7, ymm7, ymm11                          // 37
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm1, ymm9, ymm1
    vpxor        ymm0, ymm0, ymm3
    vmovdqu      ymm3, [r8 + 1440]                          // reload
    vpblendd     ymm8, ymm3, [r8 + 1280], 204
    vshufps      ymm9, ymm3, [r8 + 1280], 78
    vpxor        ymm8, ymm8, ymm9
    vmovdqu      ymm9, [r8 + 1408]                          // reload
    vpblendd     ymm11, ymm9, [r8 + 1248], 204
    vshufps      ymm12, ymm9, [r8 + 1248], 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm8, ymm11
    vmovdqu      ymm13, [r8 + 1344]                         // reload
    vpand        ymm14, ymm13, [r8 + 1152]                  // 37
    vpxor        ymm15, ymm3, ymm9
    vmovdqu      [r8 + 1088], ymm7                          // spill
    vmovdqu      ymm7, [r8 + 1280]                          // reload
    vmovdqu      [r8 + 1120], ymm2                          // spill
    vpxor        ymm2, ymm7, [r8 + 1248]
    // 37: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vmovdqu      [r8 + 1184], ymm0                          // spill
    vmovdqu      ymm0, [r8 + 1472]                          // reload
    vmovdqu      [r8 + 1216], ymm1                          // spill
    vpand        ymm1, ymm0, [r8 + 1152]
    vpclmulqdq   ymm10, ymm3, ymm7, 0                       // 38
    vpxor        ymm4, ymm4, ymm14
    vpxor        ymm1, ymm5, ymm1
    // 40: x = conj(p.x)
    vpxor        ymm5, ymm13, ymm0
    vpclmulqdq   ymm13, ymm9, [r8 + 1248], 0                // 38
    // 41: entry.s = conj(p.s) + (u + 1)*x
    vpxor        ymm4, ymm4, ymm1
    vpxor        ymm1, ymm1, ymm5
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm14, ymm15, ymm2, 0
    vpclmulqdq   ymm15, ymm15, ymm2, 17
    vpxor        ymm13, ymm10, ymm13
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm10, ymm10, ymm14
    vpclmulqdq   ymm14, ymm3, ymm7, 17
    vpclmulqdq   ymm3, ymm9, [r8 + 1248], 17
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm15, ymm14, ymm15
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm3, ymm14, ymm3
    vpxor        ymm14, ymm5, ymm0                          // 41
    vpxor        ymm4, ymm4, ymm14                          // 41
    vpxor        ymm11, ymm8, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpunpcklqdq  ymm12, ymm13, ymm10
    vpunpckhqdq  ymm10, ymm13, ymm10
    vpunpcklqdq  ymm13, ymm3, ymm15
    vpunpckhqdq  ymm3, ymm3, ymm15
    // 42: xx = p.x*q.x
    vpblendd     ymm15, ymm6, ymm5, 204
    vpunpcklqdq  ymm9, ymm11, ymm8                          // 38
    vmovdqu      [r8 + 1152], ymm1                          // spill
    vshufps      ymm1, ymm6, ymm5, 78
    vpunpckhqdq  ymm8, ymm11, ymm8                          // 38
    vpxor        ymm10, ymm10, ymm13                        // 38
    vpaddq       ymm3, ymm3, ymm3                           // 38
    vpxor        ymm1, ymm15, ymm1
    vpxor        ymm9, ymm9, ymm8                           // 38
    vpxor        ymm8, ymm10, ymm8                          // 38
    vmovdqu      ymm10, [r8 + 1504]                         // reload
    vpblendd     ymm11, ymm10, ymm0, 204
    vpxor        ymm3, ymm12, ymm3                          // 38
    vshufps      ymm13, ymm10, ymm0, 78
    vpxor        ymm3, ymm3, ymm9                           // 38
    vpaddq       ymm9, ymm8, ymm8                           // 38
    vpxor        ymm11, ymm11, ymm13
    vpsrlq       ymm8, ymm8, 63                             // 38
    vpxor        ymm9, ymm12, ymm9                          // 38
    vpxor        ymm12, ymm1, ymm11
    vpxor        ymm3, ymm3, ymm8                           // 38
    vpxor        ymm8, ymm6, ymm10
    vpunpcklqdq  ymm13, ymm7, [r8 + 1248]                   // 38
    vpunpckhqdq  ymm7, ymm7, [r8 + 1248]                    // 38
    vpclmulqdq   ymm15, ymm6, ymm5, 0
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r8 + 1280], ymm9                          // spill
    vpsrlq       ymm9, ymm7, 10
    vmovdqu      [r8 + 1312], ymm3                          // spill
    vpsllq       ymm3, ymm13, 54
    vmovdqu      [r8 + 1344], ymm4                          // spill
    vpclmulqdq   ymm4, ymm10, ymm0, 0                       // 42
    vpxor        ymm3, ymm13, ymm3
    vpaddq       ymm0, ymm9, ymm9
    vpclmulqdq   ymm10, ymm8, ymm14, 0                      // 42
    vpxor        ymm0, ymm3, ymm0
    vpsllq       ymm3, ymm7, 54
    vpclmulqdq   ymm8, ymm8, ymm14, 17                      // 42
    vpxor        ymm4, ymm15, ymm4                          // 42
    vpxor        ymm3, ymm7, ymm3
    vpclmulqdq   ymm1, ymm1, ymm1, 16                       // 42
    vpxor        ymm10, ymm15, ymm10                        // 42
    vpsrlq       ymm14, ymm13, 10
    vpclmulqdq   ymm11, ymm11, ymm11, 16                    // 42
    vpxor        ymm9, ymm14, ymm9
    vpclmulqdq   ymm14, ymm6, ymm5, 17                      // 42
    vpxor        ymm3, ymm3, ymm9
    vmovdqu      ymm9, [r8 + 1248]                          // reload
    vpunpcklqdq  ymm15, ymm9, ymm2
    vpunpckhqdq  ymm2, ymm9, ymm2
    vmovdqu      ymm9, [r8 + 1504]                          // reload
    vpclmulqdq   ymm6, ymm9, [r8 + 1472], 17                // 42
    vpxor        ymm0, ymm0, ymm15
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm3, ymm1, ymm11                          // 42
    vpxor        ymm0, ymm0, [r8 + 1216]
    vpxor        ymm2, ymm2, [r8 + 1184]
    vpclmulqdq   ymm11, ymm12, ymm12, 16                    // 42
    vpxor        ymm8, ymm14, ymm8                          // 42
    vpxor        ymm6, ymm14, ymm6                          // 42
    // 43: d = (B*z + x)^2
    vpsrlq       ymm12, ymm7, 37
    vpsllq       ymm14, ymm13, 27
    vpxor        ymm14, ymm13, ymm14
    vpaddq       ymm15, ymm12, ymm12
    vpsrlq       ymm13, ymm13, 37
    vpxor        ymm1, ymm1, ymm11                          // 42
    vpxor        ymm11, ymm14, ymm15
    vpsllq       ymm14, ymm7, 27
    vpxor        ymm12, ymm13, ymm12
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm7, ymm7, ymm12
    vmovdqu      ymm12, [r8 + 1440]                         // reload
    vpunpcklqdq  ymm13, ymm12, [r8 + 1408]
    vpunpckhqdq  ymm12, ymm12, [r8 + 1408]
    vpunpcklqdq  ymm14, ymm4, ymm10                         // 42
    vpunpckhqdq  ymm4, ymm4, ymm10                          // 42
    vpxor        ymm10, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpsrlq       ymm11, ymm7, 32
    vpunpcklqdq  ymm12, ymm6, ymm8                          // 42
    vpunpckhqdq  ymm6, ymm6, ymm8                           // 42
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm4, ymm4, ymm12                          // 42
    vpaddq       ymm6, ymm6, ymm6                           // 42
    vpsllq       ymm8, ymm7, 32
    vpxor        ymm6, ymm14, ymm6                          // 42
    vpxor        ymm8, ymm10, ymm8
    vpand        ymm10, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpunpcklqdq  ymm11, ymm3, ymm1                          // 42
    vpsrlq       ymm8, ymm8, 4
    vpunpckhqdq  ymm1, ymm3, ymm1                           // 42
    vmovdqu      ymm3, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm10, ymm3, ymm10
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm4, ymm4, ymm1                           // 42
    vpxor        ymm1, ymm11, ymm1                          // 42
    vpshufb      ymm8, ymm3, ymm8
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm7, ymm7, 4
    vpxor        ymm1, ymm6, ymm1                           // 42
    vmovdqu      ymm6, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm11, ymm6, ymm11
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm7, ymm6, ymm7
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm7, ymm8, ymm7
    vpunpcklbw   ymm8, ymm10, ymm7
    vpunpckhbw   ymm7, ymm10, ymm7
    vpxor        ymm8, ymm8, ymm7
    vpaddq       ymm10, ymm4, ymm4                          // 42
    // 44: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm11, ymm2, 32
    vpsrlq       ymm4, ymm4, 63                             // 42
    vpxor        ymm10, ymm14, ymm10                        // 42
    vpxor        ymm2, ymm2, ymm11
    vpxor        ymm1, ymm1, ymm4                           // 42
    vpsllq       ymm4, ymm2, 32
    vpxor        ymm0, ymm0, ymm4
    vpand        ymm4, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vpshufb      ymm4, ymm3, ymm4
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    // 45: ss = p.s*q.s
    vmovdqu      ymm11, [r8 + 1120]                         // reload
    vpblendd     ymm12, ymm11, [r8 + 1344], 204
    vpshufb      ymm0, ymm3, ymm0                           // 44
    vpand        ymm13, ymm2, [rip + .Lzen3_gls254_walk_c11] // 44
    vshufps      ymm14, ymm11, [r8 + 1344], 78
    vpsrlq       ymm2, ymm2, 4                              // 44
    vpshufb      ymm13, ymm6, ymm13                         // 44
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_walk_c11] // 44
    vmovdqu      ymm14, [r8 + 1088]                         // reload
    vpblendd     ymm15, ymm14, [r8 + 1152], 204
    vpshufb      ymm2, ymm6, ymm2                           // 44
    vpxor        ymm4, ymm4, ymm13                          // 44
    vshufps      ymm13, ymm14, [r8 + 1152], 78
    vpxor        ymm13, ymm15, ymm13
    // 44: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm0, ymm0, ymm2
    vpunpcklbw   ymm2, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        ymm2, ymm2, ymm0
    vpxor        ymm4, ymm12, ymm13                         // 45
    vmovdqu      ymm15, [r8 + 1312]                         // reload
    vpsrlq       ymm9, ymm15, 32
    vmovdqu      [r8 + 1184], ymm5                          // spill
    vpxor        ymm5, ymm11, ymm14                         // 45
    vpclmulqdq   ymm12, ymm12, ymm12, 16                    // 45
    vpxor        ymm9, ymm15, ymm9
    vmovdqu      [r8 + 1216], ymm10                         // spill
    vpsllq       ymm10, ymm9, 32
    // 45: ss = p.s*q.s
    vmovdqu      [r8 + 1248], ymm1                          // spill
    vmovdqu      ymm1, [r8 + 1344]                          // reload
    vpxor        ymm15, ymm1, [r8 + 1152]
    vpclmulqdq   ymm13, ymm13, ymm13, 16
    vpxor        ymm10, ymm10, [r8 + 1280]                  // 44
    vmovdqu      [r8 + 1376], ymm7                          // spill
    vpand        ymm7, ymm10, [rip + .Lzen3_gls254_walk_c11] // 44
    vmovdqu      [r8 + 1408], ymm2                          // spill
    vpclmulqdq   ymm2, ymm11, ymm1, 0
    vpsrlq       ymm10, ymm10, 4                            // 44
    vpshufb      ymm7, ymm3, ymm7                           // 44
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_walk_c11] // 44
    vpclmulqdq   ymm11, ymm14, [r8 + 1152], 0
    vpshufb      ymm10, ymm3, ymm10                         // 44
    vpxor        ymm13, ymm12, ymm13
    vpclmulqdq   ymm3, ymm5, ymm15, 0
    // 44: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      [r8 + 1440], ymm13                         // spill
    vpand        ymm13, ymm9, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm9, ymm9, 4
    vpshufb      ymm13, ymm6, ymm13
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_walk_c11]
    vpclmulqdq   ymm5, ymm5, ymm15, 17                      // 45
    vpxor        ymm11, ymm2, ymm11                         // 45
    vpshufb      ymm9, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm13
    vpclmulqdq   ymm4, ymm4, ymm4, 16                       // 45
    vpxor        ymm2, ymm2, ymm3                           // 45
    vpxor        ymm3, ymm10, ymm9
    vpclmulqdq   ymm9, ymm1, [r8 + 1120], 17                // 45
    vpclmulqdq   ymm10, ymm14, [r8 + 1152], 17              // 45
    vpunpcklbw   ymm13, ymm7, ymm3
    vpunpckhbw   ymm3, ymm7, ymm3
    vpxor        ymm4, ymm12, ymm4                          // 45
    vpxor        ymm7, ymm13, ymm3
    vmovdqu      ymm12, [r8 + 1280]                         // reload
    vpunpcklqdq  ymm13, ymm12, [r8 + 1312]
    vpunpckhqdq  ymm12, ymm12, [r8 + 1312]
    vpxor        ymm5, ymm9, ymm5                           // 45
    vpxor        ymm9, ymm9, ymm10                          // 45
    vpxor        ymm10, ymm13, ymm12
    vpxor        ymm13, ymm0, ymm13
    vpxor        ymm12, ymm12, ymm8
    vpxor        ymm15, ymm10, [r8 + 1408]
    vpunpcklqdq  ymm1, ymm8, [r8 + 1376]
    vpunpckhqdq  ymm8, ymm8, [r8 + 1376]
    vpxor        ymm10, ymm10, [r8 + 1376]
    vpxor        ymm12, ymm12, [r8 + 1408]
    vpsrlq       ymm14, ymm8, 32
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm8, ymm8, ymm14
    vpsllq       ymm10, ymm8, 32
    vpxor        ymm1, ymm1, ymm10
    vpand        ymm10, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm10, ymm14, ymm10
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      [r8 + 1280], ymm3                          // spill
    vpunpcklqdq  ymm3, ymm11, ymm2                          // 45
    vpunpckhqdq  ymm2, ymm11, ymm2                          // 45
    vpshufb      ymm1, ymm14, ymm1
    vpand        ymm11, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpunpcklqdq  ymm14, ymm9, ymm5                          // 45
    vpsrlq       ymm8, ymm8, 4
    vpunpckhqdq  ymm5, ymm9, ymm5                           // 45
    vpshufb      ymm9, ymm6, ymm11
    vpxor        ymm2, ymm2, ymm14                          // 45
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11]
    vpaddq       ymm5, ymm5, ymm5                           // 45
    vpshufb      ymm8, ymm6, ymm8
    vmovdqu      ymm11, [r8 + 1440]                         // reload
    vpunpcklqdq  ymm14, ymm11, ymm4                         // 45
    vpxor        ymm9, ymm10, ymm9
    vpunpckhqdq  ymm4, ymm11, ymm4                          // 45
    vpxor        ymm5, ymm3, ymm5                           // 45
    vpxor        ymm2, ymm2, ymm4                           // 45
    vpxor        ymm1, ymm1, ymm8
    vpxor        ymm4, ymm14, ymm4                          // 45
    vpunpcklbw   ymm8, ymm9, ymm1
    vpunpckhbw   ymm1, ymm9, ymm1
    vpxor        ymm4, ymm5, ymm4                           // 45
    vpxor        ymm5, ymm8, ymm1
    // 46: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm8, ymm15, ymm12, 204
    vshufps      ymm9, ymm15, ymm12, 78
    vpxor        ymm8, ymm8, ymm9
    vpblendd     ymm9, ymm13, ymm0, 204
    vshufps      ymm10, ymm13, ymm0, 78
    vpaddq       ymm11, ymm2, ymm2                          // 45
    vpsrlq       ymm2, ymm2, 63                             // 45
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm3, ymm3, ymm11                          // 45
    vpxor        ymm2, ymm4, ymm2                           // 45
    vpxor        ymm4, ymm8, ymm9
    vpxor        ymm10, ymm15, ymm13
    vpxor        ymm11, ymm12, ymm0
    vpclmulqdq   ymm14, ymm15, ymm12, 0
    vmovdqu      [r8 + 1312], ymm2                          // spill
    vpclmulqdq   ymm2, ymm13, ymm0, 0
    vmovdqu      [r8 + 1376], ymm3                          // spill
    vpclmulqdq   ymm3, ymm10, ymm11, 0
    vpclmulqdq   ymm12, ymm15, ymm12, 17
    vpxor        ymm2, ymm14, ymm2
    // 47: f = B*xx^2
    vmovdqu      ymm15, [r8 + 1248]                         // reload
    vpsrlq       ymm6, ymm15, 32
    vpclmulqdq   ymm0, ymm13, ymm0, 17                      // 46
    vpxor        ymm3, ymm14, ymm3                          // 46
    vpxor        ymm6, ymm15, ymm6
    vpclmulqdq   ymm10, ymm10, ymm11, 17                    // 46
    vpsllq       ymm11, ymm6, 32
    vpxor        ymm11, ymm11, [r8 + 1216]
    // 46: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm0, ymm12, ymm0
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm10, ymm12, ymm10
    vpand        ymm12, ymm11, [rip + .Lzen3_gls254_walk_c11] // 47
    vpsrlq       ymm11, ymm11, 4                            // 47
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    // 47: f = B*xx^2
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm13, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm12, ymm13, ymm12
    vpshufb      ymm11, ymm13, ymm11
    // 46: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm9, ymm8, ymm9
    vpxor        ymm4, ymm8, ymm4
    vpunpcklqdq  ymm8, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm0, ymm10
    vpunpckhqdq  ymm0, ymm0, ymm10
    vpunpcklqdq  ymm10, ymm9, ymm4
    vpand        ymm14, ymm6, [rip + .Lzen3_gls254_walk_c11] // 47
    vpunpckhqdq  ymm4, ymm9, ymm4
    vpxor        ymm2, ymm2, ymm3
    vpsrlq       ymm3, ymm6, 4                              // 47
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm6, ymm10, ymm4
    vpxor        ymm2, ymm2, ymm4
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11] // 47
    vpxor        ymm0, ymm8, ymm0
    vmovdqu      ymm4, [rip + .Lzen3_gls254_walk_c13]       // 47
    vpshufb      ymm9, ymm4, ymm14                          // 47
    // 48: d = (p.s + p.x)*(q.s + q.x)
    vmovdqu      ymm10, [r8 + 1120]                         // reload
    vpxor        ymm10, ymm10, [r8 + 1536]
    vpshufb      ymm3, ymm4, ymm3                           // 47
    vpxor        ymm0, ymm0, ymm6                           // 46
    vpaddq       ymm6, ymm2, ymm2                           // 46
    vpsrlq       ymm2, ymm2, 63                             // 46
    vmovdqu      ymm14, [r8 + 1088]                         // reload
    vpxor        ymm14, ymm14, [r8 + 1504]
    vmovdqu      ymm4, [r8 + 1344]                          // reload
    vpxor        ymm4, ymm4, [r8 + 1184]
    vpxor        ymm6, ymm8, ymm6                           // 46
    vpxor        ymm8, ymm12, ymm9                          // 47
    vpxor        ymm0, ymm0, ymm2                           // 46
    vpxor        ymm2, ymm11, ymm3                          // 47
    vpblendd     ymm3, ymm5, ymm7, 204                      // 46
    vshufps      ymm9, ymm5, ymm7, 78                       // 46
    vmovdqu      ymm11, [r8 + 1152]                         // reload
    vpxor        ymm11, ymm11, [r8 + 1472]
    vpunpcklbw   ymm12, ymm8, ymm2                          // 47
    vpunpckhbw   ymm2, ymm8, ymm2                           // 47
    vpxor        ymm3, ymm3, ymm9                           // 46
    vpblendd     ymm8, ymm1, [r8 + 1280], 204               // 46
    vshufps      ymm9, ymm1, [r8 + 1280], 78                // 46
    vpxor        ymm12, ymm12, ymm2                         // 47
    vpxor        ymm8, ymm8, ymm9                           // 46
    vpxor        ymm9, ymm3, ymm8                           // 46
    vpunpcklqdq  ymm13, ymm12, ymm2                         // 47
    // 46: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r8 + 1088], ymm0                          // spill
    vpxor        ymm0, ymm5, ymm1
    vmovdqu      [r8 + 1120], ymm6                          // spill
    vpxor        ymm6, ymm7, [r8 + 1280]
    vpunpckhqdq  ymm2, ymm12, ymm2                          // 47
    vpclmulqdq   ymm12, ymm5, ymm7, 0
    vpclmulqdq   ymm15, ymm1, [r8 + 1280], 0
    vmovdqu      [r8 + 1152], ymm14                         // spill
    vpsrlq       ymm14, ymm2, 37                            // 47
    vmovdqu      [r8 + 1184], ymm11                         // spill
    vpclmulqdq   ymm11, ymm0, ymm6, 0
    vpclmulqdq   ymm0, ymm0, ymm6, 17
    vpxor        ymm15, ymm12, ymm15
    vmovdqu      [r8 + 1344], ymm6                          // spill
    vpsllq       ymm6, ymm13, 27                            // 47
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm11, ymm12, ymm11
    vpxor        ymm6, ymm13, ymm6                          // 47
    vpsrlq       ymm12, ymm13, 37                           // 47
    vpclmulqdq   ymm13, ymm5, ymm7, 17
    vpxor        ymm12, ymm12, ymm14                        // 47
    vpaddq       ymm14, ymm14, ymm14                        // 47
    vmovdqu      [r8 + 1408], ymm5                          // spill
    vpclmulqdq   ymm5, ymm1, [r8 + 1280], 17
    vpxor        ymm6, ymm6, ymm14                          // 47
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm0, ymm13, ymm0
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm5, ymm13, ymm5
    vpsllq       ymm13, ymm2, 27                            // 47
    vpxor        ymm2, ymm2, ymm13                          // 47
    vpxor        ymm8, ymm3, ymm8
    vpxor        ymm2, ymm2, ymm12                          // 47
    vpxor        ymm3, ymm3, ymm9
    vpunpcklqdq  ymm9, ymm15, ymm11
    vpunpckhqdq  ymm11, ymm15, ymm11
    vpunpcklqdq  ymm12, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpunpcklqdq  ymm5, ymm8, ymm3
    // 49: e = (u + 1)*xx
    vmovdqu      ymm13, [r8 + 1216]                         // reload
    vpunpcklqdq  ymm14, ymm13, [r8 + 1248]
    vpunpckhqdq  ymm3, ymm8, ymm3                           // 46
    vpxor        ymm8, ymm11, ymm12                         // 46
    vpunpckhqdq  ymm11, ymm13, [r8 + 1248]
    vpaddq       ymm0, ymm0, ymm0                           // 46
    vpxor        ymm5, ymm5, ymm3                           // 46
    vpxor        ymm3, ymm8, ymm3                           // 46
    vpxor        ymm8, ymm14, ymm11
    // 46: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm0, ymm9, ymm0
    vpxor        ymm0, ymm0, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm5, ymm9, ymm5
    vpxor        ymm0, ymm0, ymm3
    vpunpcklqdq  ymm3, ymm7, [r8 + 1280]
    vpunpckhqdq  ymm7, ymm7, [r8 + 1280]
    vpblendd     ymm9, ymm10, ymm4, 204                     // 48
    vpsrlq       ymm11, ymm7, 10
    vpsllq       ymm12, ymm3, 54
    vshufps      ymm13, ymm10, ymm4, 78                     // 48
    vpxor        ymm12, ymm3, ymm12
    vpaddq       ymm15, ymm11, ymm11
    vpxor        ymm9, ymm9, ymm13                          // 48
    vpxor        ymm12, ymm12, ymm15
    vpsllq       ymm13, ymm7, 54
    vmovdqu      ymm15, [r8 + 1152]                         // reload
    vmovdqu      [r8 + 1216], ymm2                          // spill
    vpblendd     ymm2, ymm15, [r8 + 1184], 204              // 48
    vpxor        ymm13, ymm7, ymm13
    vmovdqu      [r8 + 1248], ymm14                         // spill
    vshufps      ymm14, ymm15, [r8 + 1184], 78              // 48
    vmovdqu      [r8 + 1440], ymm8                          // spill
    vpsrlq       ymm8, ymm3, 10
    vpxor        ymm2, ymm2, ymm14                          // 48
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm8, ymm13, ymm8
    vmovdqu      ymm11, [r8 + 1280]                         // reload
    vpunpcklqdq  ymm13, ymm11, [r8 + 1344]
    vpxor        ymm14, ymm9, ymm2                          // 48
    vpunpckhqdq  ymm11, ymm11, [r8 + 1344]
    vpclmulqdq   ymm9, ymm9, ymm9, 16                       // 48
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm13, ymm10, ymm15                        // 48
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm11, ymm12, [r8 + 1120]
    vpxor        ymm12, ymm4, [r8 + 1184]                   // 48
    vpxor        ymm8, ymm8, [r8 + 1088]
    vmovdqu      [r8 + 1088], ymm6                          // spill
    vpclmulqdq   ymm6, ymm10, ymm4, 0                       // 48
    // 50: d = (B*z + x)^2
    vmovdqu      [r8 + 1120], ymm5                          // spill
    vpsrlq       ymm5, ymm7, 37
    vmovdqu      [r8 + 1280], ymm0                          // spill
    vpsllq       ymm0, ymm3, 27
    vmovdqu      [r8 + 1344], ymm11                         // spill
    vpclmulqdq   ymm11, ymm15, [r8 + 1184], 0               // 48
    vpxor        ymm0, ymm3, ymm0
    vmovdqu      [r8 + 1472], ymm8                          // spill
    vpaddq       ymm8, ymm5, ymm5
    vpsrlq       ymm3, ymm3, 37
    vmovdqu      [r8 + 1504], ymm9                          // spill
    vpclmulqdq   ymm9, ymm13, ymm12, 0                      // 48
    vpxor        ymm0, ymm0, ymm8
    vpsllq       ymm8, ymm7, 27
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm4, ymm10, ymm4, 17                      // 48
    vpxor        ymm5, ymm6, ymm11                          // 48
    vpxor        ymm7, ymm7, ymm8
    vpclmulqdq   ymm8, ymm15, [r8 + 1184], 17               // 48
    vpxor        ymm6, ymm6, ymm9                           // 48
    vpxor        ymm3, ymm7, ymm3
    vmovdqu      ymm7, [r8 + 1408]                          // reload
    vpunpcklqdq  ymm9, ymm7, ymm1
    vpunpckhqdq  ymm1, ymm7, ymm1
    vpclmulqdq   ymm7, ymm13, ymm12, 17                     // 48
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm1, ymm3, ymm1
    vpclmulqdq   ymm2, ymm2, ymm2, 16                       // 48
    vpsrlq       ymm3, ymm1, 32
    vpxor        ymm8, ymm4, ymm8                           // 48
    vpxor        ymm1, ymm1, ymm3
    vpclmulqdq   ymm3, ymm14, ymm14, 16                     // 48
    vpsllq       ymm9, ymm1, 32
    vpxor        ymm4, ymm4, ymm7                           // 48
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm2, ymm2, [r8 + 1504]                    // 48
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vmovdqu      ymm9, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm7, ymm9, ymm7
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm3, ymm3, [r8 + 1504]                    // 48
    vpshufb      ymm0, ymm9, ymm0
    vpand        ymm10, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm11, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm10, ymm11, ymm10
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm1, ymm11, ymm1
    vpunpcklqdq  ymm12, ymm5, ymm6                          // 48
    vpunpckhqdq  ymm5, ymm5, ymm6                           // 48
    vpxor        ymm6, ymm7, ymm10
    vpxor        ymm0, ymm0, ymm1
    vpunpcklbw   ymm1, ymm6, ymm0
    vpunpckhbw   ymm0, ymm6, ymm0
    vpunpcklqdq  ymm6, ymm8, ymm4                           // 48
    vpunpckhqdq  ymm4, ymm8, ymm4                           // 48
    vpxor        ymm1, ymm1, ymm0
    // 51: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm7, [r8 + 1472]                          // reload
    vpsrlq       ymm8, ymm7, 32
    vpxor        ymm5, ymm5, ymm6                           // 48
    vpaddq       ymm4, ymm4, ymm4                           // 48
    vpxor        ymm6, ymm7, ymm8
    vpunpcklqdq  ymm7, ymm2, ymm3                           // 48
    vpunpckhqdq  ymm2, ymm2, ymm3                           // 48
    vpxor        ymm3, ymm12, ymm4                          // 48
    vpsllq       ymm4, ymm6, 32
    vpxor        ymm5, ymm5, ymm2                           // 48
    vpxor        ymm2, ymm7, ymm2                           // 48
    vpxor        ymm4, ymm4, [r8 + 1344]
    vpxor        ymm2, ymm3, ymm2                           // 48
    vpand        ymm3, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm4, ymm4, 4
    vpshufb      ymm3, ymm9, ymm3
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm4, ymm9, ymm4
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm6, ymm6, 4
    vpshufb      ymm7, ymm11, ymm7
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm6, ymm11, ymm6
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm4, ymm4, ymm6
    vpunpcklbw   ymm6, ymm3, ymm4
    vpaddq       ymm7, ymm5, ymm5                           // 48
    vpunpckhbw   ymm3, ymm3, ymm4
    vpsrlq       ymm4, ymm5, 63                             // 48
    vpxor        ymm5, ymm12, ymm7                          // 48
    vpxor        ymm6, ymm6, ymm3
    vmovdqu      ymm7, [r8 + 1280]                          // reload
    vpsrlq       ymm8, ymm7, 32
    vpxor        ymm2, ymm2, ymm4                           // 48
    vpxor        ymm4, ymm7, ymm8
    vpsllq       ymm8, ymm4, 32
    vpxor        ymm8, ymm8, [r8 + 1120]
    vpand        ymm10, ymm8, [rip + .Lzen3_gls254_walk_c11]
    // 52: x = d + ss
    vpxor        ymm12, ymm5, [r8 + 1376]
    vpsrlq       ymm8, ymm8, 4                              // 51
    vpshufb      ymm10, ymm9, ymm10                         // 51
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_walk_c11] // 51
    vpxor        ymm13, ymm2, [r8 + 1312]
    vpshufb      ymm8, ymm9, ymm8                           // 51
    // 53: z = f + B
    vmovdqu      ymm14, [r8 + 1088]                         // reload
    vpxor        ymm15, ymm14, [rip + .Lzen3_gls254_walk_c10]
    vmovdqu      [r8 + 1152], ymm13                         // spill
    vpand        ymm13, ymm4, [rip + .Lzen3_gls254_walk_c11] // 51
    vpsrlq       ymm4, ymm4, 4                              // 51
    // 54: extended.s = (d + e)*f + B*(ss + e)
    vmovdqu      [r8 + 1184], ymm12                         // spill
    vmovdqu      ymm12, [r8 + 1440]                         // reload
    vmovdqu      [r8 + 1344], ymm15                         // spill
    vpunpcklqdq  ymm15, ymm12, [r8 + 1248]
    vpunpckhqdq  ymm12, ymm12, [r8 + 1248]
    vpshufb      ymm13, ymm11, ymm13                        // 51
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11] // 51
    vpxor        ymm5, ymm5, ymm15
    vpxor        ymm2, ymm2, ymm12
    // 51: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      ymm4, ymm11, ymm4
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm4, ymm8, ymm4
    vpunpcklbw   ymm8, ymm10, ymm4
    vpunpckhbw   ymm4, ymm10, ymm4
    vpblendd     ymm10, ymm5, ymm14, 204                    // 54
    vpxor        ymm8, ymm8, ymm4
    vmovdqu      ymm13, [r8 + 1120]                         // reload
    vpunpcklqdq  ymm11, ymm13, ymm7
    vmovdqu      [r8 + 1248], ymm12                         // spill
    vshufps      ymm12, ymm5, ymm14, 78                     // 54
    vpunpckhqdq  ymm7, ymm13, ymm7
    vpxor        ymm10, ymm10, ymm12                        // 54
    vpxor        ymm12, ymm11, ymm7
    vpxor        ymm11, ymm3, ymm11
    vpxor        ymm7, ymm7, ymm1
    vpxor        ymm13, ymm6, ymm12
    vmovdqu      [r8 + 1120], ymm11                         // spill
    vpblendd     ymm11, ymm2, [r8 + 1216], 204              // 54
    vmovdqu      [r8 + 1280], ymm13                         // spill
    vpunpcklqdq  ymm13, ymm1, ymm0
    vmovdqu      [r8 + 1408], ymm4                          // spill
    vshufps      ymm4, ymm2, [r8 + 1216], 78                // 54
    vpunpckhqdq  ymm1, ymm1, ymm0
    vpxor        ymm0, ymm12, ymm0
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm4, ymm11, ymm4                          // 54
    vpsrlq       ymm7, ymm1, 32
    vpxor        ymm0, ymm3, ymm0
    vpxor        ymm1, ymm1, ymm7
    vpsllq       ymm3, ymm1, 32
    vpxor        ymm7, ymm10, ymm4                          // 54
    vpclmulqdq   ymm10, ymm10, ymm10, 16                    // 54
    vpxor        ymm3, ymm13, ymm3
    vpand        ymm11, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm12, ymm5, ymm2                          // 54
    vpsrlq       ymm3, ymm3, 4
    vpxor        ymm13, ymm14, [r8 + 1216]                  // 54
    vpshufb      ymm11, ymm9, ymm11
    vpclmulqdq   ymm4, ymm4, ymm4, 16                       // 54
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      [r8 + 1440], ymm0                          // spill
    vpclmulqdq   ymm0, ymm5, ymm14, 0                       // 54
    vpshufb      ymm3, ymm9, ymm3
    vpand        ymm9, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm1, ymm1, 4
    vpclmulqdq   ymm5, ymm5, ymm14, 17                      // 54
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vmovdqu      ymm14, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm9, ymm14, ymm9
    vpshufb      ymm1, ymm14, ymm1
    vpclmulqdq   ymm7, ymm7, ymm7, 16                       // 54
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm10, ymm0, ymm10                         // 54
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm0, ymm0, ymm5                           // 54
    vpunpcklbw   ymm3, ymm9, ymm1
    vpclmulqdq   ymm5, ymm2, [r8 + 1216], 0                 // 54
    vpunpckhbw   ymm1, ymm9, ymm1
    vpxor        ymm3, ymm3, ymm1
    // 54: extended.s = (d + e)*f + B*(ss + e)
    vpclmulqdq   ymm2, ymm2, [r8 + 1216], 17
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm9, ymm15, [r8 + 1376]
    vpxor        ymm2, ymm5, ymm2
    // 55: bz = B*z
    vpunpcklqdq  ymm5, ymm8, [r8 + 1408]
    vpunpckhqdq  ymm11, ymm8, [r8 + 1408]
    vmovdqu      ymm15, [r8 + 1312]                         // reload
    vpxor        ymm15, ymm15, [r8 + 1248]                  // 54
    vpsrlq       ymm14, ymm11, 37
    vmovdqu      [r8 + 1088], ymm8                          // spill
    vpsllq       ymm8, ymm5, 27
    vmovdqu      [r8 + 1248], ymm1                          // spill
    vpclmulqdq   ymm1, ymm12, ymm13, 0                      // 54
    vpxor        ymm8, ymm5, ymm8
    vpclmulqdq   ymm12, ymm12, ymm13, 17                    // 54
    vpaddq       ymm13, ymm14, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpsllq       ymm13, ymm11, 27
    vpxor        ymm7, ymm1, ymm7                           // 54
    vpxor        ymm13, ymm11, ymm13
    vpxor        ymm1, ymm1, ymm12                          // 54
    vpsrlq       ymm12, ymm5, 37
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm12, ymm13, ymm12
    // 56: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      ymm13, [r8 + 1280]                         // reload
    vpblendd     ymm14, ymm13, ymm6, 204
    vmovdqu      [r8 + 1312], ymm5                          // spill
    vpunpcklqdq  ymm5, ymm0, ymm10                          // 54
    vmovdqu      [r8 + 1376], ymm11                         // spill
    vshufps      ymm11, ymm13, ymm6, 78
    vpunpckhqdq  ymm0, ymm0, ymm10                          // 54
    vpxor        ymm10, ymm14, ymm11
    vmovdqu      ymm11, [r8 + 1120]                         // reload
    vpblendd     ymm14, ymm11, [r8 + 1440], 204
    vmovdqu      [r8 + 1472], ymm12                         // spill
    vpunpcklqdq  ymm12, ymm2, ymm4                          // 54
    vmovdqu      [r8 + 1504], ymm3                          // spill
    vshufps      ymm3, ymm11, [r8 + 1440], 78
    vpunpckhqdq  ymm2, ymm2, ymm4                           // 54
    vpxor        ymm0, ymm0, ymm12                          // 54
    vpxor        ymm3, ymm14, ymm3
    vpaddq       ymm2, ymm2, ymm2                           // 54
    vpxor        ymm4, ymm10, ymm3
    vpxor        ymm12, ymm13, ymm11
    vpunpcklqdq  ymm14, ymm1, ymm7                          // 54
    vmovdqu      [r8 + 1536], ymm8                          // spill
    vpxor        ymm8, ymm6, [r8 + 1440]
    vmovdqu      [r8 + 1568], ymm9                          // spill
    vpclmulqdq   ymm9, ymm13, ymm6, 0
    vpunpckhqdq  ymm1, ymm1, ymm7                           // 54
    vpxor        ymm2, ymm5, ymm2                           // 54
    vpclmulqdq   ymm7, ymm11, [r8 + 1440], 0
    vpxor        ymm0, ymm0, ymm1                           // 54
    vpxor        ymm1, ymm14, ymm1                          // 54
    vpclmulqdq   ymm14, ymm12, ymm8, 0
    vpxor        ymm1, ymm2, ymm1                           // 54
    vpclmulqdq   ymm2, ymm13, ymm6, 17
    vpxor        ymm6, ymm9, ymm7
    vpclmulqdq   ymm7, ymm11, [r8 + 1440], 17
    vpxor        ymm9, ymm9, ymm14
    vpclmulqdq   ymm8, ymm12, ymm8, 17
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm7, ymm2, ymm7
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm2, ymm2, ymm8
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm3, ymm10, ymm3
    // 54: extended.s = (d + e)*f + B*(ss + e)
    vpaddq       ymm8, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm0, ymm1, ymm0
    // 56: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm1, ymm10, ymm4
    vpunpcklqdq  ymm4, ymm6, ymm9
    vpunpckhqdq  ymm6, ymm6, ymm9
    vpunpcklqdq  ymm8, ymm7, ymm2
    vpunpckhqdq  ymm2, ymm7, ymm2
    vpunpcklqdq  ymm7, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpxor        ymm3, ymm6, ymm8
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm6, ymm7, ymm1
    vpxor        ymm1, ymm3, ymm1
    vpsrlq       ymm3, ymm15, 37                            // 54
    vpxor        ymm2, ymm4, ymm2
    vmovdqu      ymm7, [r8 + 1568]                          // reload
    vpsllq       ymm8, ymm7, 27                             // 54
    vpxor        ymm2, ymm2, ymm6
    vpaddq       ymm6, ymm1, ymm1
    vpxor        ymm8, ymm7, ymm8                           // 54
    vpsrlq       ymm1, ymm1, 63
    vpsrlq       ymm7, ymm7, 37                             // 54
    vpxor        ymm4, ymm4, ymm6
    vpaddq       ymm6, ymm3, ymm3                           // 54
    vpxor        ymm1, ymm2, ymm1
    vmovdqu      ymm2, [r8 + 1504]                          // reload
    vpblendd     ymm9, ymm2, [r8 + 1536], 204
    vpxor        ymm3, ymm7, ymm3                           // 54
    vpxor        ymm6, ymm8, ymm6                           // 54
    vshufps      ymm7, ymm2, [r8 + 1536], 78
    vpxor        ymm5, ymm5, ymm6                           // 54
    vpxor        ymm6, ymm9, ymm7
    vpsllq       ymm7, ymm15, 27                            // 54
    vmovdqu      ymm8, [r8 + 1248]                          // reload
    vpblendd     ymm9, ymm8, [r8 + 1472], 204
    vpxor        ymm7, ymm15, ymm7                          // 54
    vshufps      ymm10, ymm8, [r8 + 1472], 78
    vpxor        ymm3, ymm7, ymm3                           // 54
    vpxor        ymm7, ymm9, ymm10
    vpxor        ymm0, ymm0, ymm3                           // 54
    vpxor        ymm3, ymm6, ymm7
    vpxor        ymm9, ymm2, ymm8
    vmovdqu      ymm10, [r8 + 1536]                         // reload
    vpxor        ymm11, ymm10, [r8 + 1472]
    vpclmulqdq   ymm12, ymm2, ymm10, 0
    vmovdqu      ymm13, [r8 + 1088]                         // reload
    vpxor        ymm13, ymm13, [r8 + 1408]
    vpclmulqdq   ymm14, ymm8, ymm10, 16
    vpclmulqdq   ymm15, ymm9, ymm6, 16
    vpclmulqdq   ymm6, ymm6, ymm11, 0
    vpxor        ymm14, ymm12, ymm14
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm12, ymm12, ymm15
    vpclmulqdq   ymm15, ymm2, [r8 + 1472], 1
    // 57: extended.t = x*z
    vmovdqu      ymm10, [r8 + 1184]                         // reload
    vpblendd     ymm2, ymm10, [r8 + 1344], 204
    // 56: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu      [r8 + 1088], ymm0                          // spill
    vpclmulqdq   ymm0, ymm8, [r8 + 1472], 17
    vpxor        ymm3, ymm6, ymm3
    vpclmulqdq   ymm8, ymm9, ymm7, 17
    vmovdqu      [r8 + 1120], ymm9                          // spill
    vshufps      ymm9, ymm10, [r8 + 1344], 78               // 57
    vpxor        ymm2, ymm2, ymm9                           // 57
    vpclmulqdq   ymm7, ymm7, ymm11, 16
    vpxor        ymm0, ymm15, ymm0
    vpxor        ymm8, ymm15, ymm8
    vmovdqu      ymm9, [r8 + 1152]                          // reload
    vpblendd     ymm15, ymm9, [r8 + 1216], 204              // 57
    vpxor        ymm6, ymm6, ymm7
    vshufps      ymm7, ymm9, [r8 + 1216], 78                // 57
    vmovdqu      [r8 + 1280], ymm11                         // spill
    vpunpcklqdq  ymm11, ymm14, ymm12
    vpunpckhqdq  ymm12, ymm14, ymm12
    vpxor        ymm7, ymm15, ymm7                          // 57
    vpxor        ymm14, ymm2, ymm7                          // 57
    vpunpcklqdq  ymm15, ymm0, ymm8
    vpunpckhqdq  ymm0, ymm0, ymm8
    vpxor        ymm8, ymm10, ymm9                          // 57
    vmovdqu      [r8 + 1440], ymm5                          // spill
    vpunpcklqdq  ymm5, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vmovdqu      ymm6, [r8 + 1344]                          // reload
    vmovdqu      [r8 + 1568], ymm1                          // spill
    vpxor        ymm1, ymm6, [r8 + 1216]                    // 57
    vpxor        ymm12, ymm12, ymm15
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm5, ymm5, ymm3
    vpclmulqdq   ymm2, ymm2, ymm2, 16                       // 57
    vpxor        ymm3, ymm12, ymm3
    vpxor        ymm0, ymm11, ymm0
    vpclmulqdq   ymm12, ymm10, ymm6, 0                      // 57
    vpxor        ymm0, ymm0, ymm5
    vpclmulqdq   ymm5, ymm10, ymm6, 17                      // 57
    vpaddq       ymm15, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm0, ymm0, ymm3
    // 57: extended.t = x*z
    vpclmulqdq   ymm3, ymm7, ymm7, 16
    vpxor        ymm2, ymm12, ymm2
    vpclmulqdq   ymm7, ymm14, ymm14, 16
    vpxor        ymm5, ymm12, ymm5
    vmovdqu      ymm12, [r8 + 1376]                         // reload
    vpsrlq       ymm14, ymm12, 10                           // 56
    vpclmulqdq   ymm15, ymm9, [r8 + 1216], 0
    vmovdqu      ymm6, [r8 + 1312]                          // reload
    vpsllq       ymm10, ymm6, 54                            // 56
    vpxor        ymm10, ymm6, ymm10                         // 56
    vmovdqu      [r8 + 1600], ymm0                          // spill
    vpclmulqdq   ymm0, ymm9, [r8 + 1216], 17
    // 56: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpaddq       ymm9, ymm14, ymm14
    vpsrlq       ymm6, ymm6, 10
    vpxor        ymm9, ymm10, ymm9
    vpsllq       ymm10, ymm12, 54
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm3, ymm15, ymm3                          // 57
    vpxor        ymm10, ymm12, ymm10
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm0, ymm15, ymm0                          // 57
    vpclmulqdq   ymm10, ymm8, ymm1, 0                       // 57
    vmovdqu      ymm12, [r8 + 1408]                         // reload
    vpunpcklqdq  ymm14, ymm12, ymm13
    vpunpckhqdq  ymm12, ymm12, ymm13
    vpclmulqdq   ymm13, ymm8, ymm1, 17                      // 57
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm6, ymm6, [r8 + 1568]
    vpxor        ymm7, ymm10, ymm7                          // 57
    vpxor        ymm9, ymm10, ymm13                         // 57
    // 58: extended.s = B*(w + x)^2
    vmovdqu      ymm10, [r8 + 1504]                         // reload
    vpunpcklqdq  ymm12, ymm10, [r8 + 1248]
    vpunpckhqdq  ymm13, ymm10, [r8 + 1248]
    vpunpcklqdq  ymm14, ymm5, ymm2                          // 57
    vpunpckhqdq  ymm2, ymm5, ymm2                           // 57
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm6, ymm13
    vpsrlq       ymm6, ymm5, 32
    vpxor        ymm5, ymm5, ymm6
    vpunpcklqdq  ymm6, ymm0, ymm3                           // 57
    vpunpckhqdq  ymm0, ymm0, ymm3                           // 57
    vpsllq       ymm3, ymm5, 32
    vpxor        ymm2, ymm2, ymm6                           // 57
    vpaddq       ymm0, ymm0, ymm0                           // 57
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm0, ymm14, ymm0                          // 57
    vpand        ymm4, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpunpcklqdq  ymm6, ymm9, ymm7                           // 57
    vpsrlq       ymm3, ymm3, 4
    vpunpckhqdq  ymm7, ymm9, ymm7                           // 57
    vmovdqu      ymm9, [rip + .Lzen3_gls254_walk_c12]
    vpshufb      ymm4, ymm9, ymm4
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_walk_c11]
    vpxor        ymm2, ymm2, ymm7                           // 57
    vpxor        ymm6, ymm6, ymm7                           // 57
    vpshufb      ymm3, ymm9, ymm3
    vpand        ymm7, ymm5, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm5, ymm5, 4
    vpxor        ymm0, ymm0, ymm6                           // 57
    vmovdqu      ymm6, [rip + .Lzen3_gls254_walk_c13]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm5, ymm6, ymm5
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm3, ymm3, ymm5
    vpunpcklbw   ymm5, ymm4, ymm3
    vpunpckhbw   ymm3, ymm4, ymm3
    vpxor        ymm4, ymm5, ymm3
    vpunpcklqdq  ymm5, ymm4, ymm3
    vpaddq       ymm7, ymm2, ymm2                           // 57
    vpunpckhqdq  ymm3, ymm4, ymm3
    vpsrlq       ymm2, ymm2, 63                             // 57
    vpxor        ymm4, ymm14, ymm7                          // 57
    vpsrlq       ymm7, ymm3, 37
    vpsllq       ymm12, ymm5, 27
    vpxor        ymm0, ymm0, ymm2                           // 57
    vpxor        ymm2, ymm5, ymm12
    vpaddq       ymm12, ymm7, ymm7
    vpsrlq       ymm5, ymm5, 37
    vpxor        ymm2, ymm2, ymm12
    vpsllq       ymm12, ymm3, 27
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        ymm13, ymm4, [r8 + 1440]
    vpxor        ymm5, ymm5, ymm7                           // 58
    vpxor        ymm3, ymm3, ymm12                          // 58
    vpxor        ymm7, ymm0, [r8 + 1088]
    vpxor        ymm3, ymm3, ymm5                           // 58
    vmovdqu      ymm5, [r8 + 1440]                          // reload
    vpxor        ymm12, ymm5, [r8 + 1088]
    vpxor        ymm14, ymm2, ymm11
    vpxor        ymm15, ymm3, [r8 + 1600]
    vpxor        ymm5, ymm13, ymm7
    vmovdqu      [r8 + 1312], ymm5                          // spill
    vpxor        ymm5, ymm2, ymm3
    vmovdqu      [r8 + 1376], ymm7                          // spill
    vpxor        ymm7, ymm14, ymm15
    vmovdqu      [r8 + 1408], ymm7                          // spill
    vpxor        ymm7, ymm4, ymm0
    vmovdqu      [r8 + 1568], ymm7                          // spill
    vpxor        ymm7, ymm11, [r8 + 1600]
    // 60: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [r8 + 1632], ymm7                          // spill
    vmovdqu      ymm7, [r8 + 1536]                          // reload
    vmovdqu      [r8 + 1664], ymm0                          // spill
    vpblendd     ymm0, ymm7, [r8 + 1184], 204
    vmovdqu      [r8 + 1696], ymm11                         // spill
    vshufps      ymm11, ymm7, [r8 + 1184], 78
    vpxor        ymm0, ymm0, ymm11
    vmovdqu      ymm11, [r8 + 1472]                         // reload
    vmovdqu      [r8 + 1728], ymm4                          // spill
    vpblendd     ymm4, ymm11, [r8 + 1152], 204
    vmovdqu      [r8 + 1760], ymm15                         // spill
    vshufps      ymm15, ymm11, [r8 + 1152], 78
    vpxor        ymm4, ymm4, ymm15
    vpxor        ymm15, ymm0, ymm4
    vmovdqu      [r8 + 1792], ymm13                         // spill
    vpclmulqdq   ymm13, ymm7, [r8 + 1184], 0
    vpclmulqdq   ymm7, ymm7, [r8 + 1184], 17
    vpclmulqdq   ymm0, ymm0, ymm0, 16
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm7, ymm13, ymm7
    vpclmulqdq   ymm15, ymm15, ymm15, 16
    vpxor        ymm0, ymm13, ymm0
    vpclmulqdq   ymm13, ymm11, [r8 + 1152], 0
    vpclmulqdq   ymm11, ymm11, [r8 + 1152], 17
    vpxor        ymm4, ymm13, ymm4
    vpxor        ymm11, ymm13, ymm11
    vpclmulqdq   ymm13, ymm8, [r8 + 1280], 0
    vpclmulqdq   ymm8, ymm8, [r8 + 1280], 17
    vpxor        ymm15, ymm13, ymm15
    vpxor        ymm8, ymm13, ymm8
    vpunpcklqdq  ymm13, ymm7, ymm0
    vpunpckhqdq  ymm0, ymm7, ymm0
    vpunpcklqdq  ymm7, ymm11, ymm4
    vpunpckhqdq  ymm4, ymm11, ymm4
    vpunpcklqdq  ymm11, ymm8, ymm15
    vpunpckhqdq  ymm8, ymm8, ymm15
    vpxor        ymm0, ymm0, ymm7
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm7, ymm11, ymm8
    vpxor        ymm0, ymm0, ymm8
    vpxor        ymm4, ymm13, ymm4
    vpxor        ymm4, ymm4, ymm7
    vpaddq       ymm7, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm7, ymm13, ymm7
    vpxor        ymm0, ymm4, ymm0
    vpblendd     ymm4, ymm10, [r8 + 1344], 204
    vshufps      ymm8, ymm10, [r8 + 1344], 78
    vpxor        ymm4, ymm4, ymm8
    vmovdqu      ymm8, [r8 + 1248]                          // reload
    vpblendd     ymm11, ymm8, [r8 + 1216], 204
    vshufps      ymm13, ymm8, [r8 + 1216], 78
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm13, ymm4, ymm11
    vpclmulqdq   ymm15, ymm10, [r8 + 1344], 0
    vmovdqu      [r8 + 1152], ymm14                         // spill
    vpclmulqdq   ymm14, ymm8, [r8 + 1344], 16
    vmovdqu      [r8 + 1184], ymm12                         // spill
    vpclmulqdq   ymm12, ymm4, [r8 + 1120], 1
    vpclmulqdq   ymm10, ymm10, [r8 + 1216], 1
    vpxor        ymm14, ymm15, ymm14
    vpclmulqdq   ymm8, ymm8, [r8 + 1216], 17
    vpxor        ymm12, ymm15, ymm12
    vpclmulqdq   ymm15, ymm11, [r8 + 1120], 17
    vpclmulqdq   ymm4, ymm4, ymm1, 0
    vpxor        ymm8, ymm10, ymm8
    vpclmulqdq   ymm1, ymm11, ymm1, 16
    vpxor        ymm10, ymm10, ymm15
    vpclmulqdq   ymm11, ymm13, ymm13, 16
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm4, ymm4, ymm11
    vpunpcklqdq  ymm11, ymm14, ymm12
    vpunpckhqdq  ymm12, ymm14, ymm12
    vpunpcklqdq  ymm13, ymm8, ymm10
    vpunpckhqdq  ymm8, ymm8, ymm10
    vpunpcklqdq  ymm10, ymm1, ymm4
    vpunpckhqdq  ymm1, ymm1, ymm4
    vpxor        ymm4, ymm12, ymm13
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm10, ymm10, ymm1
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm4, ymm11, ymm8
    vpxor        ymm4, ymm4, ymm10
    vpaddq       ymm8, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm1, ymm4, ymm1
    vpsrlq       ymm4, ymm0, 32
    vpxor        ymm0, ymm0, ymm4
    vpsllq       ymm4, ymm0, 32
    vpxor        ymm4, ymm7, ymm4
    vpand        ymm7, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm4, ymm4, 4
    vpshufb      ymm7, ymm9, ymm7
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm4, ymm9, ymm4
    vpand        ymm10, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm0, ymm0, 4
    vpshufb      ymm10, ymm6, ymm10
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm0, ymm6, ymm0
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm0, ymm4, ymm0
    vpunpcklbw   ymm4, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm4, ymm4, ymm0
    vpunpcklqdq  ymm7, ymm4, ymm0
    vpunpckhqdq  ymm0, ymm4, ymm0
    vpsrlq       ymm4, ymm0, 37
    vpsllq       ymm10, ymm7, 27
    vpxor        ymm10, ymm7, ymm10
    vpaddq       ymm11, ymm4, ymm4
    vpsrlq       ymm7, ymm7, 37
    vpxor        ymm10, ymm10, ymm11
    vpsllq       ymm11, ymm0, 27
    vpxor        ymm4, ymm7, ymm4
    vpxor        ymm0, ymm0, ymm11
    vpxor        ymm0, ymm0, ymm4
    vpsrlq       ymm4, ymm1, 32
    vpxor        ymm1, ymm1, ymm4
    vpsllq       ymm4, ymm1, 32
    vpxor        ymm4, ymm8, ymm4
    vpand        ymm7, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm4, ymm4, 4
    vpshufb      ymm7, ymm9, ymm7
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm4, ymm9, ymm4
    vpand        ymm8, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpsrlq       ymm1, ymm1, 4
    vpshufb      ymm8, ymm6, ymm8
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_walk_c11]
    vpshufb      ymm1, ymm6, ymm1
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm1, ymm4, ymm1
    vpunpcklbw   ymm4, ymm7, ymm1
    vpunpckhbw   ymm1, ymm7, ymm1
    vpxor        ymm4, ymm4, ymm1
    vpunpcklqdq  ymm7, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpsrlq       ymm4, ymm1, 37
    vpsllq       ymm8, ymm7, 27
    vpxor        ymm8, ymm7, ymm8
    vpaddq       ymm11, ymm4, ymm4
    vpsrlq       ymm7, ymm7, 37
    vpxor        ymm8, ymm8, ymm11
    vpsllq       ymm11, ymm1, 27
    vpxor        ymm4, ymm7, ymm4
    vpxor        ymm1, ymm1, ymm11
    vpxor        ymm1, ymm1, ymm4
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     ymm4, ymm2, [r8 + 1440], 204
    vshufps      ymm7, ymm2, [r8 + 1440], 78
    vpxor        ymm4, ymm4, ymm7
    vpblendd     ymm7, ymm3, [r8 + 1088], 204
    vshufps      ymm11, ymm3, [r8 + 1088], 78
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm11, ymm4, ymm7
    vpclmulqdq   ymm12, ymm2, [r8 + 1440], 0
    vpclmulqdq   ymm2, ymm2, [r8 + 1440], 17
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm2, ymm12, ymm2
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm4, ymm12, ymm4
    vpclmulqdq   ymm12, ymm3, [r8 + 1088], 0
    vpclmulqdq   ymm3, ymm3, [r8 + 1088], 17
    vpxor        ymm7, ymm12, ymm7
    vpxor        ymm3, ymm12, ymm3
    vpclmulqdq   ymm12, ymm5, [r8 + 1184], 0
    vpclmulqdq   ymm5, ymm5, [r8 + 1184], 17
    vpxor        ymm11, ymm12, ymm11
    vpxor        ymm5, ymm12, ymm5
    vpunpcklqdq  ymm12, ymm2, ymm4
    vpunpckhqdq  ymm2, ymm2, ymm4
    vpunpcklqdq  ymm4, ymm3, ymm7
    vpunpckhqdq  ymm3, ymm3, ymm7
    vpunpcklqdq  ymm7, ymm5, ymm11
    vpunpckhqdq  ymm5, ymm5, ymm11
    vpxor        ymm2, ymm2, ymm4
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm4, ymm7, ymm5
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm3, ymm12, ymm3
    vpxor        ymm3, ymm3, ymm4
    vpaddq       ymm4, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm4, ymm12, ymm4
    vpxor        ymm2, ymm3, ymm2
    vmovdqu      ymm3, [r8 + 1152]                          // reload
    vpblendd     ymm5, ymm3, [r8 + 1792], 204
    vshufps      ymm7, ymm3, [r8 + 1792], 78
    vpxor        ymm5, ymm5, ymm7
    vmovdqu      ymm7, [r8 + 1760]                          // reload
    vpblendd     ymm11, ymm7, [r8 + 1376], 204
    vshufps      ymm12, ymm7, [r8 + 1376], 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm5, ymm11
    vpclmulqdq   ymm13, ymm3, [r8 + 1792], 0
    vpclmulqdq   ymm3, ymm3, [r8 + 1792], 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm3, ymm13, ymm3
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm5, ymm13, ymm5
    vpclmulqdq   ymm13, ymm7, [r8 + 1376], 0
    vpclmulqdq   ymm7, ymm7, [r8 + 1376], 17
    vpxor        ymm11, ymm13, ymm11
    vpxor        ymm7, ymm13, ymm7
    vmovdqu      ymm13, [r8 + 1408]                         // reload
    vpclmulqdq   ymm14, ymm13, [r8 + 1312], 0
    vpclmulqdq   ymm13, ymm13, [r8 + 1312], 17
    vpxor        ymm12, ymm14, ymm12
    vpxor        ymm13, ymm14, ymm13
    vpunpcklqdq  ymm14, ymm3, ymm5
    vpunpckhqdq  ymm3, ymm3, ymm5
    vpunpcklqdq  ymm5, ymm7, ymm11
    vpunpckhqdq  ymm7, ymm7, ymm11
    vpunpcklqdq  ymm11, ymm13, ymm12
    vpunpckhqdq  ymm12, ymm13, ymm12
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm7, ymm7
    vpxor        ymm7, ymm11, ymm12
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm5, ymm14, ymm5
    vpxor        ymm5, ymm5, ymm7
    vpaddq       ymm7, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm7, ymm14, ymm7
    vpxor        ymm3, ymm5, ymm3
    vmovdqu      ymm5, [r8 + 1696]                          // reload
    vpblendd     ymm11, ymm5, [r8 + 1728], 204
    vshufps      ymm12, ymm5, [r8 + 1728], 78
    vpxor        ymm11, ymm11, ymm12
    vmovdqu      ymm12, [r8 + 1600]                         // reload
    vpblendd     ymm13, ymm12, [r8 + 1664], 204
    vshufps      ymm14, ymm12, [r8 + 1664], 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm11, ymm13
    vpclmulqdq   ymm15, ymm5, [r8 + 1728], 0
    vpclmulqdq   ymm5, ymm5, [r8 + 1728], 17
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpclmulqdq   ymm13, ymm13, ymm13, 16
    vpxor        ymm5, ymm15, ymm5
    vpclmulqdq   ymm14, ymm14, ymm14, 16
    vpxor        ymm11, ymm15, ymm11
    vpclmulqdq   ymm15, ymm12, [r8 + 1664], 0
    vpclmulqdq   ymm12, ymm12, [r8 + 1664], 17
    vpxor        ymm13, ymm15, ymm13
    vpxor        ymm12, ymm15, ymm12
    vmovdqu      ymm15, [r8 + 1632]                         // reload
    vpclmulqdq   ymm9, ymm15, [r8 + 1568], 0
    vpclmulqdq   ymm15, ymm15, [r8 + 1568], 17
    vpxor        ymm14, ymm9, ymm14
    vpxor        ymm9, ymm9, ymm15
    vpunpcklqdq  ymm15, ymm5, ymm11
    vpunpckhqdq  ymm5, ymm5, ymm11
    vpunpcklqdq  ymm11, ymm12, ymm13
    vpunpckhqdq  ymm12, ymm12, ymm13
    vpunpcklqdq  ymm13, ymm9, ymm14
    vpunpckhqdq  ymm9, ymm9, ymm14
    vpxor        ymm5, ymm5, ymm11
    vpaddq       ymm11, ymm12, ymm12
    // 61: x = d + ss
    vpxor        ymm12, ymm7, ymm4
    vpxor        ymm13, ymm13, ymm9                         // 59
    vpxor        ymm5, ymm5, ymm9                           // 59
    vpxor        ymm9, ymm15, ymm11                         // 59
    vpxor        ymm11, ymm3, ymm2
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        ymm9, ymm9, ymm13
    vpaddq       ymm13, ymm5, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm13, ymm15, ymm13
    vpxor        ymm5, ymm9, ymm5
    // 62: z = f + g
    vpxor        ymm9, ymm10, ymm8
    vpxor        ymm14, ymm0, ymm1
    // 63: e = (u + 1)*tt
    vpunpcklqdq  ymm15, ymm13, ymm5
    vpunpckhqdq  ymm5, ymm13, ymm5
    vpxor        ymm5, ymm15, ymm5
    // 64: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  ymm13, ymm5, ymm15
    vpunpckhqdq  ymm5, ymm5, ymm15
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm3, ymm3, ymm5
    vpblendd     ymm5, ymm4, ymm8, 204
    vshufps      ymm13, ymm4, ymm8, 78
    vpxor        ymm5, ymm5, ymm13
    vpblendd     ymm13, ymm2, ymm1, 204
    vshufps      ymm15, ymm2, ymm1, 78
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm15, ymm5, ymm13
    vpxor        ymm6, ymm4, ymm2
    vmovdqu      [r8 + 1088], ymm11                         // spill
    vpxor        ymm11, ymm8, ymm1
    vmovdqu      [r8 + 1120], ymm14                         // spill
    vpclmulqdq   ymm14, ymm4, ymm8, 0
    vpclmulqdq   ymm4, ymm4, ymm8, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpclmulqdq   ymm8, ymm13, ymm13, 16
    vpxor        ymm4, ymm14, ymm4
    vpclmulqdq   ymm13, ymm15, ymm15, 16
    vpxor        ymm5, ymm14, ymm5
    vpclmulqdq   ymm14, ymm2, ymm1, 0
    vpclmulqdq   ymm1, ymm2, ymm1, 17
    vpxor        ymm2, ymm14, ymm8
    vpxor        ymm1, ymm14, ymm1
    vpclmulqdq   ymm8, ymm6, ymm11, 0
    vpclmulqdq   ymm6, ymm6, ymm11, 17
    vpxor        ymm11, ymm8, ymm13
    vpxor        ymm6, ymm8, ymm6
    vpblendd     ymm8, ymm7, ymm10, 204
    vshufps      ymm13, ymm7, ymm10, 78
    vpxor        ymm8, ymm8, ymm13
    vpblendd     ymm13, ymm3, ymm0, 204
    vshufps      ymm14, ymm3, ymm0, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm8, ymm13
    vpxor        ymm15, ymm7, ymm3
    vmovdqu      [r8 + 1152], ymm6                          // spill
    vpxor        ymm6, ymm10, ymm0
    vmovdqu      [r8 + 1184], ymm11                         // spill
    vpclmulqdq   ymm11, ymm7, ymm10, 0
    vpclmulqdq   ymm7, ymm7, ymm10, 17
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpclmulqdq   ymm10, ymm13, ymm13, 16
    vpxor        ymm7, ymm11, ymm7
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm4, ymm4, ymm7
    vpclmulqdq   ymm7, ymm3, ymm0, 0
    vpxor        ymm5, ymm5, ymm8
    vpclmulqdq   ymm0, ymm3, ymm0, 17
    vpxor        ymm3, ymm7, ymm10
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm0, ymm7, ymm0
    vpclmulqdq   ymm3, ymm15, ymm6, 0
    vpxor        ymm0, ymm1, ymm0
    vpclmulqdq   ymm1, ymm15, ymm6, 17
    vpunpcklqdq  ymm6, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpunpcklqdq  ymm5, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpblendd     ymm2, ymm12, ymm9, 204
    vpxor        ymm4, ymm4, ymm5
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm5, ymm3, ymm13
    vshufps      ymm7, ymm12, ymm9, 78
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm5, ymm5, [r8 + 1184]
    vpxor        ymm2, ymm2, ymm7
    vmovdqu      ymm7, [r8 + 1088]                          // reload
    vpblendd     ymm8, ymm7, [r8 + 1120], 204
    vshufps      ymm10, ymm7, [r8 + 1120], 78
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm12, ymm7
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm1, ymm1, [r8 + 1152]
    vpxor        ymm10, ymm9, [r8 + 1120]
    vpclmulqdq   ymm11, ymm12, ymm9, 0
    vpunpcklqdq  ymm13, ymm1, ymm5
    vpunpckhqdq  ymm1, ymm1, ymm5
    vpxor        ymm4, ymm4, ymm1
    vpxor        ymm1, ymm13, ymm1
    vpxor        ymm5, ymm2, ymm8
    vpclmulqdq   ymm2, ymm2, ymm2, 16
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm0, ymm0, ymm4
    vpunpcklqdq  ymm4, ymm12, ymm7
    vpunpckhqdq  ymm6, ymm12, ymm7
    vpclmulqdq   ymm12, ymm12, ymm9, 17
    vpxor        ymm2, ymm11, ymm2
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm11, ymm11, ymm12
    vpclmulqdq   ymm12, ymm7, [r8 + 1120], 0
    vpclmulqdq   ymm7, ymm7, [r8 + 1120], 17
    vpxor        ymm8, ymm12, ymm8
    vpxor        ymm7, ymm12, ymm7
    vpclmulqdq   ymm12, ymm3, ymm10, 0
    vpclmulqdq   ymm3, ymm3, ymm10, 17
    vpunpcklqdq  ymm10, ymm11, ymm2
    vpunpckhqdq  ymm2, ymm11, ymm2
    vpunpcklqdq  ymm11, ymm7, ymm8
    vpunpckhqdq  ymm7, ymm7, ymm8
    vpunpcklqdq  ymm8, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpxor        ymm1, ymm2, ymm11
    vpaddq       ymm2, ymm7, ymm7
    vpxor        ymm5, ymm12, ymm5
    vpunpcklqdq  ymm7, ymm9, [r8 + 1120]
    vpunpckhqdq  ymm9, ymm9, [r8 + 1120]
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm3, ymm12, ymm3
    vpunpcklqdq  ymm11, ymm3, ymm5
    vpunpckhqdq  ymm3, ymm3, ymm5
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm3, ymm11, ymm3
    vpaddq       ymm5, ymm1, ymm1
    vpxor        ymm2, ymm2, ymm3
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm3, ymm10, ymm5
    vpxor        ymm1, ymm2, ymm1
    vpunpcklqdq  ymm5, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vmovdqu      ymm2, ymm7
    vmovdqu      ymm3, ymm9
    dec          r10
    jnz          22b
    // 65: store r
    vmovdqu      [rdi], xmm4
    // 66: move to the next items
    mov          r10, rdi
    add          r10, 256
    add          rsi, 1024
    add          rdx, 64
    vextracti128 [rdi + r11], ymm4, 1                       // 65
    add          rcx, -2
    // 65: store r
    vmovdqu      [rdi + 16], xmm6
    vextracti128 [rdi + r11 + 16], ymm6, 1
    vmovdqu      [rdi + 32], xmm8
    vextracti128 [rdi + r11 + 32], ymm8, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r11 + 48], ymm0, 1
    vmovdqu      [rdi + 64], xmm2
    vextracti128 [rdi + r11 + 64], ymm2, 1
    vmovdqu      [rdi + 80], xmm3
    vextracti128 [rdi + r11 + 80], ymm3, 1
    vmovdqu      [rdi + 96], xmm5
    vextracti128 [rdi + r11 + 96], ymm5, 1
    vmovdqu      [rdi + 112], xmm1
    vextracti128 [rdi + r11 + 112], ymm1, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 1856]
    vmovaps      xmm7, [rsp + 1872]
    vmovaps      xmm8, [rsp + 1888]
    vmovaps      xmm9, [rsp + 1904]
    vmovaps      xmm10, [rsp + 1920]
    vmovaps      xmm11, [rsp + 1936]
    vmovaps      xmm12, [rsp + 1952]
    vmovaps      xmm13, [rsp + 1968]
    vmovaps      xmm14, [rsp + 1984]
    vmovaps      xmm15, [rsp + 2000]
    add          rsp, 2024
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 1848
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
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_walk_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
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
.Lzen3_gls254_walk_c13:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_walk_c12:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
