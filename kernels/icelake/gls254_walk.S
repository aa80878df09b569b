// SPDX-License-Identifier: 0BSD
//
// r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i].
//
// void gharial_icelake_gls254_walk(gls254_extended r[], const gls254_multiples multiples[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     2154 instructions (234 vpclmulqdq) with loops counted once, 32 vector registers, 3840
//          bytes of stack, 512 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_walk _gharial_icelake_gls254_walk
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_walk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_walk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_walk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_walk; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_walk:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_walk
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    push         r13
    .seh_pushreg r13
    push         r14
    .seh_pushreg r14
    sub          rsp, 3968
    .seh_stackalloc 3968
    vmovaps      [rsp + 3808], xmm6
    .seh_savexmm xmm6, 3808
    vmovaps      [rsp + 3824], xmm7
    .seh_savexmm xmm7, 3824
    vmovaps      [rsp + 3840], xmm8
    .seh_savexmm xmm8, 3840
    vmovaps      [rsp + 3856], xmm9
    .seh_savexmm xmm9, 3856
    vmovaps      [rsp + 3872], xmm10
    .seh_savexmm xmm10, 3872
    vmovaps      [rsp + 3888], xmm11
    .seh_savexmm xmm11, 3888
    vmovaps      [rsp + 3904], xmm12
    .seh_savexmm xmm12, 3904
    vmovaps      [rsp + 3920], xmm13
    .seh_savexmm xmm13, 3920
    vmovaps      [rsp + 3936], xmm14
    .seh_savexmm xmm14, 3936
    vmovaps      [rsp + 3952], xmm15
    .seh_savexmm xmm15, 3952
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    sub          rsp, 3800
    .cfi_def_cfa_offset 3848
.endif
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    mov          r8, r9
    sar          r8, 63
    add          r11, 1
    and          r9, r8
    mov          r8, r10
    sar          r8, 63
    add          r9, 2
    and          r10, r8
    imul         r8, r11, 128
    add          r10, 3
    imul         rbx, r9, 128
    imul         rbp, r10, 128
    // 2: the place of each lane's item
    imul         r12, r11, 512
    imul         r13, r9, 512
    imul         r14, r10, 512
    // 3: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r12], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r12 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r12 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r12 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r13], 2
    vinserti32x4 zmm1, zmm1, [rsi + r13 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r14], 3
    vinserti32x4 zmm1, zmm1, [rsi + r14 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r13 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r13 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + r14 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r14 + 48], 3
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r12 + 64], 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r12 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r12 + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r12 + 112], 1
    vinserti32x4 zmm4, zmm4, [rsi + r13 + 64], 2
    vinserti32x4 zmm5, zmm5, [rsi + r13 + 80], 2
    vinserti32x4 zmm4, zmm4, [rsi + r14 + 64], 3
    vinserti32x4 zmm5, zmm5, [rsi + r14 + 80], 3
    vinserti32x4 zmm6, zmm6, [rsi + r13 + 96], 2
    vinserti32x4 zmm7, zmm7, [rsi + r13 + 112], 2
    vinserti32x4 zmm6, zmm6, [rsi + r14 + 96], 3
    vinserti32x4 zmm7, zmm7, [rsi + r14 + 112], 3
    vmovdqu      xmm8, [rsi + 128]
    vinserti128  ymm8, ymm8, [rsi + r12 + 128], 1
    vmovdqu      xmm9, [rsi + 144]
    vinserti128  ymm9, ymm9, [rsi + r12 + 144], 1
    vmovdqu      xmm10, [rsi + 160]
    vinserti128  ymm10, ymm10, [rsi + r12 + 160], 1
    vmovdqu      xmm11, [rsi + 176]
    vinserti128  ymm11, ymm11, [rsi + r12 + 176], 1
    vinserti32x4 zmm8, zmm8, [rsi + r13 + 128], 2
    vinserti32x4 zmm9, zmm9, [rsi + r13 + 144], 2
    vinserti32x4 zmm8, zmm8, [rsi + r14 + 128], 3
    vinserti32x4 zmm9, zmm9, [rsi + r14 + 144], 3
    vinserti32x4 zmm10, zmm10, [rsi + r13 + 160], 2
    vinserti32x4 zmm11, zmm11, [rsi + r13 + 176], 2
    vinserti32x4 zmm10, zmm10, [rsi + r14 + 160], 3
    vinserti32x4 zmm11, zmm11, [rsi + r14 + 176], 3
    vmovdqu      xmm12, [rsi + 192]
    vinserti128  ymm12, ymm12, [rsi + r12 + 192], 1
    vmovdqu      xmm13, [rsi + 208]
    vinserti128  ymm13, ymm13, [rsi + r12 + 208], 1
    vmovdqu      xmm14, [rsi + 224]
    vinserti128  ymm14, ymm14, [rsi + r12 + 224], 1
    vmovdqu      xmm15, [rsi + 240]
    vinserti128  ymm15, ymm15, [rsi + r12 + 240], 1
    vinserti32x4 zmm12, zmm12, [rsi + r13 + 192], 2
    vinserti32x4 zmm13, zmm13, [rsi + r13 + 208], 2
    vinserti32x4 zmm12, zmm12, [rsi + r14 + 192], 3
    vinserti32x4 zmm13, zmm13, [rsi + r14 + 208], 3
    vinserti32x4 zmm14, zmm14, [rsi + r13 + 224], 2
    vinserti32x4 zmm15, zmm15, [rsi + r13 + 240], 2
    vinserti32x4 zmm14, zmm14, [rsi + r14 + 224], 3
    vinserti32x4 zmm15, zmm15, [rsi + r14 + 240], 3
    vmovdqu64    xmm16, [rsi + 256]
    vinserti32x4 ymm16, ymm16, [rsi + r12 + 256], 1
    vmovdqu64    xmm17, [rsi + 272]
    vinserti32x4 ymm17, ymm17, [rsi + r12 + 272], 1
    vmovdqu64    xmm18, [rsi + 288]
    vinserti32x4 ymm18, ymm18, [rsi + r12 + 288], 1
    vmovdqu64    xmm19, [rsi + 304]
    vinserti32x4 ymm19, ymm19, [rsi + r12 + 304], 1
    vinserti32x4 zmm16, zmm16, [rsi + r13 + 256], 2
    vinserti32x4 zmm17, zmm17, [rsi + r13 + 272], 2
    vinserti32x4 zmm16, zmm16, [rsi + r14 + 256], 3
    vinserti32x4 zmm17, zmm17, [rsi + r14 + 272], 3
    vinserti32x4 zmm18, zmm18, [rsi + r13 + 288], 2
    vinserti32x4 zmm19, zmm19, [rsi + r13 + 304], 2
    vinserti32x4 zmm18, zmm18, [rsi + r14 + 288], 3
    vinserti32x4 zmm19, zmm19, [rsi + r14 + 304], 3
    vmovdqu64    xmm20, [rsi + 320]
    vinserti32x4 ymm20, ymm20, [rsi + r12 + 320], 1
    vmovdqu64    xmm21, [rsi + 336]
    vinserti32x4 ymm21, ymm21, [rsi + r12 + 336], 1
    vmovdqu64    xmm22, [rsi + 352]
    vinserti32x4 ymm22, ymm22, [rsi + r12 + 352], 1
    vmovdqu64    xmm23, [rsi + 368]
    vinserti32x4 ymm23, ymm23, [rsi + r12 + 368], 1
    vinserti32x4 zmm20, zmm20, [rsi + r13 + 320], 2
    vinserti32x4 zmm21, zmm21, [rsi + r13 + 336], 2
    vinserti32x4 zmm20, zmm20, [rsi + r14 + 320], 3
    vinserti32x4 zmm21, zmm21, [rsi + r14 + 336], 3
    vinserti32x4 zmm22, zmm22, [rsi + r13 + 352], 2
    vinserti32x4 zmm23, zmm23, [rsi + r13 + 368], 2
    vinserti32x4 zmm22, zmm22, [rsi + r14 + 352], 3
    vinserti32x4 zmm23, zmm23, [rsi + r14 + 368], 3
    vmovdqu64    xmm24, [rsi + 384]
    vinserti32x4 ymm24, ymm24, [rsi + r12 + 384], 1
    vmovdqu64    xmm25, [rsi + 400]
    vinserti32x4 ymm25, ymm25, [rsi + r12 + 400], 1
    vmovdqu64    xmm26, [rsi + 416]
    vinserti32x4 ymm26, ymm26, [rsi + r12 + 416], 1
    vmovdqu64    xmm27, [rsi + 432]
    vinserti32x4 ymm27, ymm27, [rsi + r12 + 432], 1
    vinserti32x4 zmm24, zmm24, [rsi + r13 + 384], 2
    vinserti32x4 zmm25, zmm25, [rsi + r13 + 400], 2
    vinserti32x4 zmm24, zmm24, [rsi + r14 + 384], 3
    vinserti32x4 zmm25, zmm25, [rsi + r14 + 400], 3
    vinserti32x4 zmm26, zmm26, [rsi + r13 + 416], 2
    vinserti32x4 zmm27, zmm27, [rsi + r13 + 432], 2
    vinserti32x4 zmm26, zmm26, [rsi + r14 + 416], 3
    vinserti32x4 zmm27, zmm27, [rsi + r14 + 432], 3
    vmovdqu64    xmm28, [rsi + 448]
    vinserti32x4 ymm28, ymm28, [rsi + r12 + 448], 1
    vmovdqu64    xmm29, [rsi + 464]
    vinserti32x4 ymm29, ymm29, [rsi + r12 + 464], 1
    vinserti32x4 zmm28, zmm28, [rsi + r13 + 448], 2
    vinserti32x4 zmm29, zmm29, [rsi + r13 + 464], 2
    vinserti32x4 zmm28, zmm28, [rsi + r14 + 448], 3
    vinserti32x4 zmm29, zmm29, [rsi + r14 + 464], 3
    vmovdqu64    xmm30, [rsi + 480]
    vinserti32x4 ymm30, ymm30, [rsi + r12 + 480], 1
    vinserti32x4 zmm30, zmm30, [rsi + r13 + 480], 2
    vinserti32x4 zmm30, zmm30, [rsi + r14 + 480], 3
    vmovdqu64    xmm31, [rsi + 496]
    vinserti32x4 ymm31, ymm31, [rsi + r12 + 496], 1
    vinserti32x4 zmm31, zmm31, [rsi + r13 + 496], 2
    vinserti32x4 zmm31, zmm31, [rsi + r14 + 496], 3
    vmovdqu64    [rsp + 2048], zmm31                        // spill
    vmovdqu64    xmm31, [rdx]
    vinserti32x4 ymm31, ymm31, [rdx + r11], 1
    vinserti32x4 zmm31, zmm31, [rdx + r9], 2
    vinserti32x4 zmm31, zmm31, [rdx + r10], 3
    vmovdqu64    [rsp + 2112], zmm30                        // spill
    vmovdqu64    xmm30, [rdx + 16]
    vinserti32x4 ymm30, ymm30, [rdx + r11 + 16], 1
    vinserti32x4 zmm30, zmm30, [rdx + r9 + 16], 2
    vinserti32x4 zmm30, zmm30, [rdx + r10 + 16], 3
    // 5: copy the table to the stack
    vmovdqu64    [rsp], zmm0
    vmovdqu64    [rsp + 64], zmm1
    vmovdqu64    [rsp + 128], zmm2
    vmovdqu64    [rsp + 192], zmm3
    vmovdqu64    [rsp + 256], zmm4
    // 6: the top digit
    vpshufd      zmm0, zmm31, 255
    vmovdqu64    [rsp + 320], zmm5                          // 5
    vpxorq       zmm0, zmm0, [rip + .Licelake_gls254_walk_c0]
    vmovdqu64    [rsp + 384], zmm6                          // 5
    vpsrad       zmm0, zmm0, 28
    vmovdqu64    [rsp + 448], zmm7                          // 5
    // 7: the top digit
    vpshufd      zmm1, zmm30, 255
    vmovdqu64    [rsp + 512], zmm8                          // 5
    vpxorq       zmm1, zmm1, [rip + .Licelake_gls254_walk_c0]
    vmovdqu64    [rsp + 576], zmm9                          // 5
    vpsrad       zmm1, zmm1, 28
    vmovdqu64    [rsp + 640], zmm10                         // 5
    // 8: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       zmm2, zmm0
    vmovdqu64    [rsp + 704], zmm11                         // 5
    vpaddd       zmm2, zmm2, [rip + .Licelake_gls254_walk_c1]
    vmovdqu64    [rsp + 768], zmm12                         // 5
    vpabsd       zmm3, zmm1
    vmovdqu64    [rsp + 832], zmm13                         // 5
    vpaddd       zmm3, zmm3, [rip + .Licelake_gls254_walk_c1]
    vmovdqu64    [rsp + 896], zmm14                         // 5
    vpslld       zmm4, zmm2, 31
    vmovdqu64    [rsp + 960], zmm15                         // 5
    vpsrad       zmm4, zmm4, 31
    vmovdqu64    [rsp + 1024], zmm16                        // 5
    vpslld       zmm5, zmm2, 30
    vmovdqu64    [rsp + 1088], zmm17                        // 5
    vpsrad       zmm5, zmm5, 31
    vmovdqu64    [rsp + 1152], zmm18                        // 5
    vpslld       zmm6, zmm2, 29
    vmovdqu64    [rsp + 1216], zmm19                        // 5
    vpsrad       zmm6, zmm6, 31
    vmovdqu64    [rsp + 1280], zmm20                        // 5
    vpsrad       zmm2, zmm2, 31
    vmovdqu64    [rsp + 1344], zmm21                        // 5
    vpslld       zmm7, zmm3, 31
    vmovdqu64    [rsp + 1408], zmm22                        // 5
    vpsrad       zmm7, zmm7, 31
    vmovdqu64    [rsp + 1472], zmm23                        // 5
    vpslld       zmm8, zmm3, 30
    vmovdqu64    [rsp + 1536], zmm24                        // 5
    vpsrad       zmm8, zmm8, 31
    // 5: copy the table to the stack
    vmovdqu64    [rsp + 1600], zmm25
    vmovdqu64    [rsp + 1664], zmm26
    vmovdqu64    [rsp + 1728], zmm27
    vmovdqu64    [rsp + 1792], zmm28
    vmovdqu64    [rsp + 1856], zmm29
    vmovdqu64    zmm9, [rsp + 2112]                         // reload
    vmovdqu64    [rsp + 1920], zmm9
    vmovdqu64    zmm9, [rsp + 2048]                         // reload
    vmovdqu64    [rsp + 1984], zmm9
    // 8: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    zmm9, [rsp]
    vpxorq       zmm10, zmm9, [rsp + 256]
    vmovdqu64    zmm11, [rsp + 64]
    vpxorq       zmm12, zmm11, [rsp + 320]
    vmovdqu64    zmm13, zmm9
    vpternlogq   zmm13, zmm4, zmm10, 120
    vmovdqu64    zmm14, zmm11
    vpternlogq   zmm14, zmm4, zmm12, 120
    vmovdqu64    zmm15, [rsp + 128]
    vpxorq       zmm16, zmm15, [rsp + 384]
    vmovdqu64    zmm17, [rsp + 192]
    vpxorq       zmm18, zmm17, [rsp + 448]
    vmovdqu64    zmm19, zmm15
    vpternlogq   zmm19, zmm4, zmm16, 120
    vmovdqu64    zmm20, zmm17
    vpternlogq   zmm20, zmm4, zmm18, 120
    vmovdqu64    zmm21, [rsp + 512]
    vpxorq       zmm22, zmm21, [rsp + 768]
    vmovdqu64    zmm23, [rsp + 576]
    vpxorq       zmm24, zmm23, [rsp + 832]
    vmovdqu64    zmm25, zmm21
    vpternlogq   zmm25, zmm4, zmm22, 120
    vmovdqu64    zmm26, zmm23
    vpternlogq   zmm26, zmm4, zmm24, 120
    vmovdqu64    zmm27, [rsp + 640]
    vpxorq       zmm28, zmm27, [rsp + 896]
    vpternlogq   zmm13, zmm5, zmm25, 184
    vmovdqu64    zmm25, zmm27
    vpternlogq   zmm25, zmm4, zmm28, 120
    vmovdqu64    zmm29, [rsp + 704]
    vmovdqu64    [rsp + 2048], zmm31                        // spill
    vpxorq       zmm31, zmm29, [rsp + 960]
    vpternlogq   zmm14, zmm5, zmm26, 184
    vmovdqu64    zmm26, zmm29
    vpternlogq   zmm26, zmm4, zmm31, 120
    vpternlogq   zmm19, zmm5, zmm25, 184
    vpternlogq   zmm20, zmm5, zmm26, 184
    vmovdqu64    zmm25, [rsp + 1024]
    vpxorq       zmm26, zmm25, [rsp + 1280]
    vpternlogq   zmm9, zmm7, zmm10, 120
    vmovdqu64    zmm10, zmm25
    vpternlogq   zmm10, zmm4, zmm26, 120
    vmovdqu64    [rsp + 2112], zmm30                        // spill
    vmovdqu64    zmm30, [rsp + 1088]
    vmovdqu64    [rsp + 2176], zmm1                         // spill
    vpxorq       zmm1, zmm30, [rsp + 1344]
    vpternlogq   zmm11, zmm7, zmm12, 120
    vmovdqu64    zmm12, zmm30
    vpternlogq   zmm12, zmm4, zmm1, 120
    vmovdqu64    [rsp + 2240], zmm0                         // spill
    vmovdqu64    zmm0, [rsp + 1152]
    vmovdqu64    [rsp + 2304], zmm3                         // spill
    vpxorq       zmm3, zmm0, [rsp + 1408]
    vpternlogq   zmm15, zmm7, zmm16, 120
    vmovdqu64    zmm16, zmm0
    vpternlogq   zmm16, zmm4, zmm3, 120
    vmovdqu64    [rsp + 2368], zmm0                         // spill
    vmovdqu64    zmm0, [rsp + 1216]
    vmovdqu64    [rsp + 2432], zmm3                         // spill
    vpxorq       zmm3, zmm0, [rsp + 1472]
    vpternlogq   zmm17, zmm7, zmm18, 120
    vmovdqu64    zmm18, zmm0
    vpternlogq   zmm18, zmm4, zmm3, 120
    vmovdqu64    [rsp + 2496], zmm0                         // spill
    vmovdqu64    zmm0, [rsp + 1536]
    vmovdqu64    [rsp + 2560], zmm3                         // spill
    vpxorq       zmm3, zmm0, [rsp + 1792]
    vpternlogq   zmm21, zmm7, zmm22, 120
    vmovdqu64    zmm22, zmm0
    vpternlogq   zmm22, zmm4, zmm3, 120
    vmovdqu64    [rsp + 2624], zmm0                         // spill
    vmovdqu64    zmm0, [rsp + 1600]
    vmovdqu64    [rsp + 2688], zmm3                         // spill
    vpxorq       zmm3, zmm0, [rsp + 1856]
    vpternlogq   zmm10, zmm5, zmm22, 184
    vmovdqu64    zmm22, zmm0
    vpternlogq   zmm22, zmm4, zmm3, 120
    vmovdqu64    [rsp + 2752], zmm0                         // spill
    vmovdqu64    zmm0, [rsp + 1664]
    vmovdqu64    [rsp + 2816], zmm3                         // spill
    vpxorq       zmm3, zmm0, [rsp + 1920]
    vpternlogq   zmm12, zmm5, zmm22, 184
    vmovdqu64    zmm22, zmm0
    vpternlogq   zmm22, zmm4, zmm3, 120
    vmovdqu64    [rsp + 2880], zmm0                         // spill
    vmovdqu64    zmm0, [rsp + 1728]
    vmovdqu64    [rsp + 2944], zmm3                         // spill
    vpxorq       zmm3, zmm0, [rsp + 1984]
    vpternlogq   zmm16, zmm5, zmm22, 184
    vpternlogq   zmm4, zmm0, zmm3, 108
    vpternlogq   zmm13, zmm6, zmm10, 184
    vpternlogq   zmm18, zmm5, zmm4, 184
    vpternlogq   zmm14, zmm6, zmm12, 184
    vpternlogq   zmm19, zmm6, zmm16, 184
    vpternlogq   zmm20, zmm6, zmm18, 184
    vpandnq      zmm4, zmm2, zmm13
    vpandnq      zmm5, zmm2, zmm14
    vpternlogq   zmm23, zmm7, zmm24, 120
    vpternlogq   zmm27, zmm7, zmm28, 120
    vpternlogq   zmm29, zmm7, zmm31, 120
    vpternlogq   zmm9, zmm8, zmm21, 184
    vpternlogq   zmm11, zmm8, zmm23, 184
    vpternlogq   zmm15, zmm8, zmm27, 184
    vpternlogq   zmm17, zmm8, zmm29, 184
    vpternlogq   zmm25, zmm7, zmm26, 120
    vpternlogq   zmm30, zmm7, zmm1, 120
    vmovdqu64    zmm1, [rsp + 2368]                         // reload
    vpternlogq   zmm1, zmm7, [rsp + 2432], 120
    vmovdqu64    zmm6, [rsp + 2496]                         // reload
    vpternlogq   zmm6, zmm7, [rsp + 2560], 120
    vmovdqu64    zmm10, [rsp + 2624]                        // reload
    vpternlogq   zmm10, zmm7, [rsp + 2688], 120
    vmovdqu64    zmm12, [rsp + 2752]                        // reload
    vpternlogq   zmm12, zmm7, [rsp + 2816], 120
    vmovdqu64    zmm13, [rsp + 2880]                        // reload
    vpternlogq   zmm13, zmm7, [rsp + 2944], 120
    vpternlogq   zmm0, zmm7, zmm3, 120
    vpternlogq   zmm25, zmm8, zmm10, 184
    vpternlogq   zmm30, zmm8, zmm12, 184
    vpternlogq   zmm1, zmm8, zmm13, 184
    vpternlogq   zmm6, zmm8, zmm0, 184
    vmovdqu64    zmm0, [rsp + 2304]                         // reload
    vpslld       zmm3, zmm0, 29
    vpsrad       zmm0, zmm0, 31
    vpsrad       zmm3, zmm3, 31
    // 9: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpandq       zmm7, zmm2, [rip + .Licelake_gls254_walk_c2]
    // 8: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpternlogq   zmm9, zmm3, zmm25, 184
    vpternlogq   zmm11, zmm3, zmm30, 184
    vpternlogq   zmm15, zmm3, zmm1, 184
    vpternlogq   zmm17, zmm3, zmm6, 184
    vpandnq      zmm1, zmm0, zmm9
    vpandnq      zmm3, zmm0, zmm11
    // 9: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpternlogq   zmm7, zmm2, zmm19, 210
    vmovdqu64    zmm6, [rsp + 2240]                         // reload
    vpsrad       zmm6, zmm6, 31
    vpandq       zmm8, zmm0, [rip + .Licelake_gls254_walk_c2]
    vpandq       zmm9, zmm5, zmm6
    vpternlogq   zmm7, zmm4, zmm6, 120
    vpternlogq   zmm9, zmm2, zmm20, 210
    vpternlogq   zmm8, zmm0, zmm15, 210
    vmovdqu64    zmm2, [rsp + 2176]                         // reload
    vpsrad       zmm2, zmm2, 31
    // 10: x = conj(p.x)
    vpxorq       zmm6, zmm1, zmm3
    vpandq       zmm10, zmm3, zmm2                          // 9
    vpternlogq   zmm8, zmm1, zmm2, 120                      // 9
    vpternlogq   zmm10, zmm0, zmm17, 210                    // 9
    // 11: entry.s = conj(p.s) + (u + 1)*x
    vpxorq       zmm0, zmm6, zmm3
    vpxorq       zmm1, zmm10, zmm6
    vpternlogq   zmm8, zmm0, zmm10, 150
    // 12: xx = p.x*q.x
    vpunpcklqdq  zmm2, zmm4, zmm6
    vpunpckhqdq  zmm10, zmm4, zmm6
    vpunpcklqdq  zmm11, zmm5, zmm3
    vpxorq       zmm2, zmm2, zmm10
    vpunpckhqdq  zmm10, zmm5, zmm3
    vpxorq       zmm12, zmm4, zmm5
    vpxorq       zmm10, zmm11, zmm10
    vpclmulqdq   zmm11, zmm4, zmm6, 0
    vpxorq       zmm13, zmm2, zmm10
    // 13: ss = p.s*q.s
    vpunpcklqdq  zmm14, zmm7, zmm8
    vpclmulqdq   zmm15, zmm5, zmm3, 0                       // 12
    vpunpckhqdq  zmm16, zmm7, zmm8
    vpunpcklqdq  zmm17, zmm9, zmm1
    vpclmulqdq   zmm18, zmm12, zmm0, 0                      // 12
    vpxorq       zmm14, zmm14, zmm16
    vpunpckhqdq  zmm16, zmm9, zmm1
    vpclmulqdq   zmm19, zmm4, zmm6, 17                      // 12
    vpxorq       zmm15, zmm11, zmm15                        // 12
    vpxorq       zmm16, zmm17, zmm16
    vpclmulqdq   zmm17, zmm5, zmm3, 17                      // 12
    vpxorq       zmm11, zmm11, zmm18                        // 12
    vpxorq       zmm18, zmm14, zmm16
    // 12: xx = p.x*q.x
    vpclmulqdq   zmm0, zmm12, zmm0, 17
    vpunpcklqdq  zmm12, zmm15, zmm11
    vpunpckhqdq  zmm11, zmm15, zmm11
    vpclmulqdq   zmm2, zmm2, zmm2, 16
    vpxorq       zmm15, zmm19, zmm17
    vpxorq       zmm17, zmm7, zmm9                          // 13
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm0, zmm19, zmm0
    vpxorq       zmm19, zmm8, zmm1                          // 13
    vpclmulqdq   zmm13, zmm13, zmm13, 16
    vpunpcklqdq  zmm20, zmm15, zmm0
    vpunpckhqdq  zmm0, zmm15, zmm0
    vpclmulqdq   zmm15, zmm7, zmm8, 0                       // 13
    vpxorq       zmm10, zmm2, zmm10
    vpaddq       zmm0, zmm0, zmm0
    vpclmulqdq   zmm21, zmm9, zmm1, 0                       // 13
    vpxorq       zmm2, zmm2, zmm13
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       zmm4, zmm7, zmm4
    vpunpcklqdq  zmm13, zmm10, zmm2                         // 12
    vpunpckhqdq  zmm2, zmm10, zmm2                          // 12
    vpclmulqdq   zmm10, zmm17, zmm19, 0                     // 13
    // 12: xx = p.x*q.x
    vpternlogq   zmm11, zmm2, zmm20, 150
    vpxorq       zmm2, zmm13, zmm2
    vpaddq       zmm13, zmm11, zmm11
    vpternlogq   zmm2, zmm12, zmm0, 150
    vpxorq       zmm0, zmm12, zmm13
    vpsrlq       zmm11, zmm11, 63
    vpxorq       zmm12, zmm15, zmm21                        // 13
    vpxorq       zmm2, zmm2, zmm11
    // 13: ss = p.s*q.s
    vpxorq       zmm10, zmm15, zmm10
    vpclmulqdq   zmm7, zmm7, zmm8, 17
    vpunpcklqdq  zmm11, zmm12, zmm10
    vpunpckhqdq  zmm10, zmm12, zmm10
    vpclmulqdq   zmm12, zmm9, zmm1, 17
    // 15: f = B*xx^2
    vpsrlq       zmm13, zmm2, 32
    // 16: e = (u + 1)*xx
    vpunpcklqdq  zmm15, zmm0, zmm2
    vpclmulqdq   zmm17, zmm17, zmm19, 17                    // 13
    vpxorq       zmm13, zmm2, zmm13                         // 15
    vpunpckhqdq  zmm2, zmm0, zmm2
    vpclmulqdq   zmm14, zmm14, zmm14, 16                    // 13
    vpxorq       zmm12, zmm7, zmm12                         // 13
    vpsllq       zmm19, zmm13, 32                           // 15
    vpclmulqdq   zmm16, zmm16, zmm16, 16                    // 13
    vpxorq       zmm7, zmm7, zmm17                          // 13
    vpxorq       zmm0, zmm0, zmm19                          // 15
    vpclmulqdq   zmm17, zmm18, zmm18, 16                    // 13
    vpunpcklqdq  zmm18, zmm12, zmm7                         // 13
    vpunpckhqdq  zmm7, zmm12, zmm7                          // 13
    vgf2p8affineqb zmm12, zmm0, [rip + .Licelake_gls254_walk_c3], 0 // 15
    vpaddq       zmm7, zmm7, zmm7                           // 13
    vpxorq       zmm16, zmm14, zmm16                        // 13
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c4], 0 // 15
    vgf2p8affineqb zmm19, zmm13, [rip + .Licelake_gls254_walk_c5], 0 // 15
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_walk_c6], 0 // 15
    vpxorq       zmm14, zmm14, zmm17                        // 13
    vpxorq       zmm2, zmm15, zmm2
    vpunpcklqdq  zmm17, zmm16, zmm14                        // 13
    vpunpckhqdq  zmm14, zmm16, zmm14                        // 13
    vpxorq       zmm12, zmm12, zmm19                        // 15
    // 13: ss = p.s*q.s
    vpternlogq   zmm10, zmm14, zmm18, 150
    vpxorq       zmm14, zmm17, zmm14
    vpaddq       zmm16, zmm10, zmm10
    vpternlogq   zmm14, zmm11, zmm7, 150
    vpxorq       zmm7, zmm11, zmm16
    vpsrlq       zmm10, zmm10, 63
    vpxorq       zmm0, zmm0, zmm13                          // 15
    vpxorq       zmm10, zmm14, zmm10
    vpunpcklbw   zmm11, zmm12, zmm0                         // 15
    vpunpckhbw   zmm0, zmm12, zmm0                          // 15
    vpxorq       zmm5, zmm9, zmm5                           // 14
    vpxorq       zmm9, zmm11, zmm0                          // 15
    vpxorq       zmm6, zmm8, zmm6                           // 14
    // 15: f = B*xx^2
    vpunpcklqdq  zmm8, zmm9, zmm0
    vpunpckhqdq  zmm0, zmm9, zmm0
    vpsllq       zmm9, zmm8, 27
    vpsrlq       zmm11, zmm0, 37
    vpsllq       zmm12, zmm0, 27
    vpaddq       zmm13, zmm11, zmm11
    vpsrlq       zmm14, zmm8, 37
    vpternlogq   zmm13, zmm8, zmm9, 150
    vpxorq       zmm8, zmm14, zmm11
    vpxorq       zmm1, zmm1, zmm3                           // 14
    vpternlogq   zmm8, zmm0, zmm12, 150
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  zmm0, zmm4, zmm6
    vpunpckhqdq  zmm3, zmm4, zmm6
    vpunpcklqdq  zmm9, zmm5, zmm1
    vpxorq       zmm0, zmm0, zmm3
    vpunpckhqdq  zmm3, zmm5, zmm1
    vpxorq       zmm11, zmm4, zmm5
    vpxorq       zmm3, zmm9, zmm3
    vpxorq       zmm9, zmm6, zmm1
    vpxorq       zmm12, zmm0, zmm3
    vpclmulqdq   zmm14, zmm4, zmm6, 0
    // 17: z = f + B
    vpxorq       zmm16, zmm13, [rip + .Licelake_gls254_walk_c2]
    // 18: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  zmm17, zmm2, zmm15
    vpclmulqdq   zmm18, zmm5, zmm1, 0                       // 14
    vpunpckhqdq  zmm2, zmm2, zmm15
    vpxorq       zmm15, zmm13, zmm8
    vpclmulqdq   zmm19, zmm11, zmm9, 0                      // 14
    vpclmulqdq   zmm4, zmm4, zmm6, 17                       // 14
    vpxorq       zmm6, zmm14, zmm18                         // 14
    vpxorq       zmm18, zmm7, zmm17
    vpclmulqdq   zmm1, zmm5, zmm1, 17                       // 14
    vpxorq       zmm5, zmm14, zmm19                         // 14
    vpxorq       zmm14, zmm10, zmm2
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   zmm9, zmm11, zmm9, 17
    vpunpcklqdq  zmm11, zmm6, zmm5
    vpunpckhqdq  zmm5, zmm6, zmm5
    vpclmulqdq   zmm0, zmm0, zmm0, 16
    vpxorq       zmm1, zmm4, zmm1
    vpsrlq       zmm6, zmm14, 37                            // 18
    vpclmulqdq   zmm3, zmm3, zmm3, 16
    vpxorq       zmm4, zmm4, zmm9
    vpsllq       zmm9, zmm18, 27                            // 18
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm19, zmm1, zmm4
    vpunpckhqdq  zmm1, zmm1, zmm4
    vpaddq       zmm4, zmm6, zmm6                           // 18
    vpaddq       zmm1, zmm1, zmm1
    vpxorq       zmm3, zmm0, zmm3
    vpternlogq   zmm4, zmm18, zmm9, 150                     // 18
    vpsllq       zmm9, zmm14, 27                            // 18
    vpsrlq       zmm18, zmm18, 37                           // 18
    vpxorq       zmm0, zmm0, zmm12
    vpxorq       zmm6, zmm18, zmm6                          // 18
    vpunpcklqdq  zmm12, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vpternlogq   zmm6, zmm14, zmm9, 150                     // 18
    vpternlogq   zmm5, zmm0, zmm19, 150
    vpxorq       zmm0, zmm12, zmm0
    vpaddq       zmm3, zmm5, zmm5
    vpternlogq   zmm0, zmm11, zmm1, 150
    vpxorq       zmm1, zmm11, zmm3
    vpsrlq       zmm3, zmm5, 63
    // 19: x = d + ss
    vpxorq       zmm5, zmm1, zmm7
    vpxorq       zmm0, zmm0, zmm3                           // 14
    vpxorq       zmm1, zmm1, zmm17                          // 18
    vpxorq       zmm3, zmm0, zmm10
    // 18: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       zmm0, zmm0, zmm2
    vpunpcklqdq  zmm2, zmm1, zmm13
    vpunpckhqdq  zmm7, zmm1, zmm13
    vpunpcklqdq  zmm9, zmm0, zmm8
    vpxorq       zmm2, zmm2, zmm7
    vpunpckhqdq  zmm7, zmm0, zmm8
    vpxorq       zmm10, zmm1, zmm0
    vpxorq       zmm7, zmm9, zmm7
    vpclmulqdq   zmm9, zmm1, zmm13, 0
    vpxorq       zmm11, zmm2, zmm7
    // 20: extended.t = x*z
    vpunpcklqdq  zmm12, zmm5, zmm16
    vpclmulqdq   zmm1, zmm1, zmm13, 17                      // 18
    vpunpckhqdq  zmm13, zmm5, zmm16
    vpunpcklqdq  zmm14, zmm3, zmm8
    vpclmulqdq   zmm2, zmm2, zmm2, 16                       // 18
    vpxorq       zmm12, zmm12, zmm13
    vpunpckhqdq  zmm13, zmm3, zmm8
    vpclmulqdq   zmm17, zmm0, zmm8, 0                       // 18
    vpxorq       zmm1, zmm9, zmm1                           // 18
    vpxorq       zmm13, zmm14, zmm13
    vpclmulqdq   zmm0, zmm0, zmm8, 17                       // 18
    vpxorq       zmm2, zmm9, zmm2                           // 18
    vpxorq       zmm9, zmm12, zmm13
    // 18: extended.s = (d + e)*f + B*(ss + e)
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpunpcklqdq  zmm14, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpclmulqdq   zmm2, zmm10, zmm15, 0
    vpxorq       zmm0, zmm17, zmm0
    vpxorq       zmm18, zmm5, zmm3                          // 20
    vpclmulqdq   zmm10, zmm10, zmm15, 17
    vpxorq       zmm7, zmm17, zmm7
    vpxorq       zmm15, zmm16, zmm8                         // 20
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpunpcklqdq  zmm17, zmm0, zmm7
    vpunpckhqdq  zmm0, zmm0, zmm7
    vpclmulqdq   zmm7, zmm5, zmm16, 0                       // 20
    vpxorq       zmm10, zmm2, zmm10
    vpaddq       zmm0, zmm0, zmm0
    vpclmulqdq   zmm19, zmm5, zmm16, 17                     // 20
    vpxorq       zmm2, zmm2, zmm11
    vpunpcklqdq  zmm11, zmm5, zmm3
    vpunpcklqdq  zmm20, zmm10, zmm2
    vpunpckhqdq  zmm2, zmm10, zmm2
    vpclmulqdq   zmm10, zmm12, zmm12, 16                    // 20
    vpternlogq   zmm1, zmm2, zmm17, 150
    vpxorq       zmm2, zmm20, zmm2
    vpaddq       zmm12, zmm1, zmm1
    vpternlogq   zmm2, zmm14, zmm0, 150
    vpsrlq       zmm0, zmm1, 63
    vpternlogq   zmm4, zmm14, zmm12, 150
    vpternlogq   zmm6, zmm2, zmm0, 150
    // 20: extended.t = x*z
    vpxorq       zmm0, zmm7, zmm19
    vpxorq       zmm1, zmm7, zmm10
    vpclmulqdq   zmm2, zmm3, zmm8, 0
    vpunpcklqdq  zmm7, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpclmulqdq   zmm1, zmm3, zmm8, 17
    vpunpckhqdq  zmm3, zmm5, zmm3
    vpunpcklqdq  zmm5, zmm4, zmm6
    vpclmulqdq   zmm10, zmm13, zmm13, 16
    vpunpckhqdq  zmm4, zmm4, zmm6
    vpunpcklqdq  zmm6, zmm16, zmm8
    vpclmulqdq   zmm12, zmm18, zmm15, 0
    vpxorq       zmm1, zmm2, zmm1
    vpunpckhqdq  zmm8, zmm16, zmm8
    vpclmulqdq   zmm13, zmm18, zmm15, 17
    vpxorq       zmm2, zmm2, zmm10
    mov          r10d, 31
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpunpcklqdq  zmm10, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpaddq       zmm1, zmm1, zmm1
    vpxorq       zmm2, zmm12, zmm13
    vpxorq       zmm9, zmm12, zmm9
    vpunpcklqdq  zmm12, zmm2, zmm9
    vpunpckhqdq  zmm2, zmm2, zmm9
    vpternlogq   zmm0, zmm2, zmm10, 150
    vpxorq       zmm2, zmm12, zmm2
    vpaddq       zmm9, zmm0, zmm0
    vpternlogq   zmm2, zmm7, zmm1, 150
    vpxorq       zmm1, zmm7, zmm9
    vpsrlq       zmm0, zmm0, 63
    vpxorq       zmm0, zmm2, zmm0
    vpunpcklqdq  zmm2, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vmovdqu64    zmm1, [rsp + 2048]                         // reload
    vmovdqu64    zmm7, [rsp + 2112]                         // reload
22:
    // 21: move the other digits up
    vpsllq       zmm9, zmm1, 4
    vpsrlq       zmm1, zmm1, 60
    // 22: move the other digits up
    vpsllq       zmm10, zmm7, 4
    vmovdqu64    zmm12, [rip + .Licelake_gls254_walk_c7]    // 21
    vpunpcklqdq  zmm1, zmm12, zmm1                          // 21
    vpsrlq       zmm7, zmm7, 60
    vporq        zmm1, zmm9, zmm1                           // 21
    vpunpcklqdq  zmm7, zmm12, zmm7
    // 23: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       zmm6, zmm11, zmm6
    vporq        zmm7, zmm10, zmm7                          // 22
    vpxorq       zmm8, zmm3, zmm8
    vpunpcklqdq  zmm9, zmm11, zmm3
    vpunpcklqdq  zmm10, zmm6, zmm8
    vpunpckhqdq  zmm6, zmm6, zmm8
    vpunpckhqdq  zmm3, zmm11, zmm3
    vpsrlq       zmm8, zmm6, 32
    vpsrlq       zmm11, zmm3, 32
    vpxorq       zmm6, zmm6, zmm8
    vpxorq       zmm3, zmm3, zmm11
    vpsllq       zmm8, zmm6, 32
    vgf2p8affineqb zmm11, zmm6, [rip + .Licelake_gls254_walk_c5], 0
    vpxorq       zmm8, zmm10, zmm8
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm10, zmm8, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    vpsllq       zmm13, zmm3, 32
    vgf2p8affineqb zmm14, zmm3, [rip + .Licelake_gls254_walk_c5], 0
    vpxorq       zmm9, zmm9, zmm13
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm10, zmm10, zmm11
    vpxorq       zmm6, zmm8, zmm6
    vgf2p8affineqb zmm8, zmm9, [rip + .Licelake_gls254_walk_c3], 0
    vpunpcklbw   zmm11, zmm10, zmm6
    vpunpckhbw   zmm6, zmm10, zmm6
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_walk_c4], 0
    vpxorq       zmm10, zmm11, zmm6
    // 24: y = b_x2 + (p.s + u*p.t)
    vpxorq       zmm5, zmm5, zmm0
    // 23: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpunpcklqdq  zmm11, zmm10, zmm6
    vpunpckhqdq  zmm6, zmm10, zmm6
    vpsllq       zmm10, zmm11, 27
    vpsrlq       zmm13, zmm6, 37
    vpsllq       zmm15, zmm6, 27
    vpaddq       zmm16, zmm13, zmm13
    vpsrlq       zmm17, zmm11, 37
    vpternlogq   zmm16, zmm11, zmm10, 150
    vpxorq       zmm10, zmm17, zmm13
    vpxorq       zmm8, zmm8, zmm14
    vpternlogq   zmm10, zmm6, zmm15, 150
    vpxorq       zmm3, zmm9, zmm3
    vpternlogq   zmm4, zmm2, zmm0, 150                      // 24
    vpunpcklbw   zmm6, zmm8, zmm3
    vpunpckhbw   zmm3, zmm8, zmm3
    vpunpcklqdq  zmm8, zmm5, zmm4                           // 24
    vpxorq       zmm6, zmm6, zmm3
    vpunpckhqdq  zmm4, zmm5, zmm4                           // 24
    vpunpcklqdq  zmm5, zmm6, zmm3
    vpunpckhqdq  zmm3, zmm6, zmm3
    vpsllq       zmm6, zmm5, 27
    vpsrlq       zmm9, zmm3, 37
    vpsllq       zmm11, zmm3, 27
    vpaddq       zmm13, zmm9, zmm9
    vpsrlq       zmm14, zmm5, 37
    vpternlogq   zmm13, zmm5, zmm6, 150
    vpxorq       zmm5, zmm14, zmm9
    vpxorq       zmm6, zmm13, zmm8                          // 24
    vpternlogq   zmm5, zmm3, zmm11, 150
    // 25: z, x = p.t^2, d^2
    vpunpcklqdq  zmm3, zmm2, zmm0
    vpxorq       zmm4, zmm5, zmm4                           // 24
    vpunpckhqdq  zmm0, zmm2, zmm0
    vpsrlq       zmm2, zmm10, 32
    vpsrlq       zmm5, zmm0, 32
    vpxorq       zmm2, zmm10, zmm2
    vpxorq       zmm5, zmm0, zmm5
    vpsllq       zmm8, zmm2, 32
    vpsllq       zmm9, zmm5, 32
    vgf2p8affineqb zmm11, zmm5, [rip + .Licelake_gls254_walk_c5], 0
    vpxorq       zmm9, zmm3, zmm9
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm13, zmm9, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_walk_c4], 0
    vpxorq       zmm8, zmm16, zmm8
    vgf2p8affineqb zmm14, zmm2, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm15, zmm8, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    vpxorq       zmm11, zmm13, zmm11
    vpxorq       zmm5, zmm9, zmm5
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vpunpcklbw   zmm9, zmm11, zmm5
    vpunpckhbw   zmm5, zmm11, zmm5
    vpxorq       zmm11, zmm15, zmm14
    vpxorq       zmm9, zmm9, zmm5
    // 26: pair y with x, and y + d + T with z
    vpternlogq   zmm3, zmm6, zmm16, 150
    vpxorq       zmm2, zmm8, zmm2                           // 25
    vpternlogq   zmm0, zmm4, zmm10, 150
    vpunpcklbw   zmm8, zmm11, zmm2                          // 25
    vpunpckhbw   zmm2, zmm11, zmm2                          // 25
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm10, zmm6, zmm3
    vpxorq       zmm8, zmm8, zmm2                           // 25
    vpunpckhqdq  zmm11, zmm6, zmm3
    vpunpcklqdq  zmm13, zmm4, zmm0
    vpxorq       zmm10, zmm10, zmm11
    vpunpckhqdq  zmm11, zmm4, zmm0
    vpxorq       zmm14, zmm6, zmm4
    vpxorq       zmm11, zmm13, zmm11
    vpxorq       zmm13, zmm3, zmm0
    vpxorq       zmm15, zmm10, zmm11
    vpclmulqdq   zmm16, zmm6, zmm3, 0
    vpunpcklqdq  zmm17, zmm8, zmm9
    vpunpckhqdq  zmm18, zmm8, zmm9
    vpclmulqdq   zmm3, zmm6, zmm3, 17
    vpxorq       zmm6, zmm17, zmm18
    vpunpcklqdq  zmm17, zmm2, zmm5
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpunpckhqdq  zmm18, zmm2, zmm5
    vpxorq       zmm19, zmm8, zmm2
    vpclmulqdq   zmm20, zmm4, zmm0, 0
    vpxorq       zmm3, zmm16, zmm3
    vpxorq       zmm17, zmm17, zmm18
    vpclmulqdq   zmm0, zmm4, zmm0, 17
    vpxorq       zmm4, zmm16, zmm10
    vpxorq       zmm10, zmm6, zmm17
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpunpcklqdq  zmm16, zmm3, zmm4
    vpunpckhqdq  zmm3, zmm3, zmm4
    vpclmulqdq   zmm4, zmm14, zmm13, 0
    vpxorq       zmm0, zmm20, zmm0
    vpxorq       zmm18, zmm9, zmm5
    vpclmulqdq   zmm13, zmm14, zmm13, 17
    vpxorq       zmm11, zmm20, zmm11
    vpunpcklqdq  zmm14, zmm9, zmm5
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpunpcklqdq  zmm20, zmm0, zmm11
    vpunpckhqdq  zmm0, zmm0, zmm11
    vpclmulqdq   zmm11, zmm8, zmm9, 0
    vpxorq       zmm13, zmm4, zmm13
    vpaddq       zmm0, zmm0, zmm0
    vpclmulqdq   zmm21, zmm2, zmm5, 0
    vpxorq       zmm4, zmm4, zmm15
    vpunpckhqdq  zmm15, zmm9, zmm5
    vpunpcklqdq  zmm22, zmm13, zmm4
    vpunpckhqdq  zmm4, zmm13, zmm4
    vpclmulqdq   zmm13, zmm19, zmm18, 0
    vpternlogq   zmm3, zmm4, zmm20, 150
    vpxorq       zmm4, zmm22, zmm4
    vpaddq       zmm20, zmm3, zmm3
    vpternlogq   zmm4, zmm16, zmm0, 150
    vpsrlq       zmm0, zmm3, 63
    vpxorq       zmm3, zmm11, zmm21
    vpclmulqdq   zmm9, zmm8, zmm9, 17
    vpxorq       zmm11, zmm11, zmm13
    vpsrlq       zmm13, zmm15, 10
    vpclmulqdq   zmm21, zmm2, zmm5, 17
    vpunpcklqdq  zmm22, zmm3, zmm11
    vpunpckhqdq  zmm3, zmm3, zmm11
    vpclmulqdq   zmm11, zmm19, zmm18, 17
    vpsllq       zmm19, zmm14, 54
    vpaddq       zmm23, zmm13, zmm13
    vpclmulqdq   zmm6, zmm6, zmm6, 16
    vpxorq       zmm21, zmm9, zmm21
    vpternlogq   zmm23, zmm14, zmm19, 150
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm9, zmm9, zmm11
    vpsllq       zmm11, zmm15, 54
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpunpcklqdq  zmm19, zmm21, zmm9
    vpunpckhqdq  zmm9, zmm21, zmm9
    vpsrlq       zmm21, zmm14, 10
    vpaddq       zmm9, zmm9, zmm9
    vpxorq       zmm17, zmm6, zmm17
    vpxorq       zmm13, zmm21, zmm13
    vpunpcklqdq  zmm21, zmm5, zmm18
    vpternlogq   zmm13, zmm15, zmm11, 150
    vpxorq       zmm6, zmm6, zmm10
    vpunpckhqdq  zmm5, zmm5, zmm18
    vpunpcklqdq  zmm10, zmm17, zmm6
    vpunpckhqdq  zmm6, zmm17, zmm6
    vpxorq       zmm11, zmm23, zmm21
    vpternlogq   zmm3, zmm6, zmm19, 150
    vpxorq       zmm6, zmm10, zmm6
    vpaddq       zmm10, zmm3, zmm3
    vpternlogq   zmm6, zmm22, zmm9, 150
    vpxorq       zmm9, zmm22, zmm10
    vpsrlq       zmm3, zmm3, 63
    vpxorq       zmm5, zmm13, zmm5
    vpxorq       zmm3, zmm6, zmm3
    vpternlogq   zmm11, zmm16, zmm20, 150
    vpternlogq   zmm5, zmm4, zmm0, 150
    // 28: d = (B*z + x)^2
    vpsrlq       zmm0, zmm15, 37
    vpsllq       zmm4, zmm14, 27
    vpaddq       zmm6, zmm0, zmm0
    vpsllq       zmm10, zmm15, 27
    vpternlogq   zmm6, zmm14, zmm4, 150
    vpsrlq       zmm4, zmm14, 37
    vpunpcklqdq  zmm13, zmm8, zmm2
    vpxorq       zmm0, zmm4, zmm0
    vpunpckhqdq  zmm2, zmm8, zmm2
    vpternlogq   zmm0, zmm15, zmm10, 150
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm4, zmm5, 32
    vpxorq       zmm0, zmm0, zmm2                           // 28
    vpxorq       zmm2, zmm5, zmm4
    vpsrlq       zmm4, zmm0, 32                             // 28
    vpsllq       zmm5, zmm2, 32
    vpxorq       zmm0, zmm0, zmm4                           // 28
    vpxorq       zmm4, zmm11, zmm5
    // 28: d = (B*z + x)^2
    vpsllq       zmm5, zmm0, 32
    vgf2p8affineqb zmm8, zmm0, [rip + .Licelake_gls254_walk_c5], 0
    vpternlogq   zmm5, zmm6, zmm13, 150
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm6, zmm5, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_walk_c4], 0
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm10, zmm4, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm11, zmm2, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm6, zmm6, zmm8                           // 28
    vpxorq       zmm0, zmm5, zmm0                           // 28
    vpsrlq       zmm5, zmm3, 32
    vpunpcklbw   zmm8, zmm6, zmm0                           // 28
    vpunpckhbw   zmm0, zmm6, zmm0                           // 28
    vpxorq       zmm6, zmm10, zmm11
    vpxorq       zmm8, zmm8, zmm0                           // 28
    vpxorq       zmm2, zmm4, zmm2
    vpxorq       zmm4, zmm3, zmm5
    vpunpcklbw   zmm5, zmm6, zmm2
    vpunpckhbw   zmm2, zmm6, zmm2
    vpsllq       zmm6, zmm4, 32
    vpxorq       zmm5, zmm5, zmm2
    vpxorq       zmm6, zmm9, zmm6
    vgf2p8affineqb zmm10, zmm4, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm11, zmm6, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_walk_c6], 0
    vpunpcklqdq  zmm13, zmm9, zmm3
    vpunpckhqdq  zmm3, zmm9, zmm3
    vpxorq       zmm9, zmm2, zmm13
    vpxorq       zmm10, zmm11, zmm10
    vpxorq       zmm11, zmm13, zmm3
    vpxorq       zmm4, zmm6, zmm4
    vpxorq       zmm6, zmm5, zmm11
    vpunpcklbw   zmm13, zmm10, zmm4
    vpunpckhbw   zmm4, zmm10, zmm4
    vpunpcklqdq  zmm10, zmm8, zmm0
    vpxorq       zmm13, zmm13, zmm4
    vpunpckhqdq  zmm14, zmm8, zmm0
    vpternlogq   zmm5, zmm3, zmm8, 150
    vpsrlq       zmm3, zmm14, 32
    vpternlogq   zmm2, zmm11, zmm0, 150
    vpxorq       zmm0, zmm14, zmm3
    // 30: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm3, zmm6, zmm5
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm8, zmm0, 32
    vgf2p8affineqb zmm11, zmm0, [rip + .Licelake_gls254_walk_c5], 0
    vpxorq       zmm8, zmm10, zmm8
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm10, zmm8, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    // 30: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpckhqdq  zmm14, zmm6, zmm5
    vpunpcklqdq  zmm15, zmm9, zmm2
    vpxorq       zmm3, zmm3, zmm14
    vpunpckhqdq  zmm14, zmm9, zmm2
    vpxorq       zmm10, zmm10, zmm11                        // 29
    vpxorq       zmm0, zmm8, zmm0                           // 29
    vpxorq       zmm8, zmm15, zmm14
    vpunpcklbw   zmm11, zmm10, zmm0                         // 29
    vpunpckhbw   zmm0, zmm10, zmm0                          // 29
    vpxorq       zmm10, zmm3, zmm8
    vpxorq       zmm11, zmm11, zmm0                         // 29
    vpxorq       zmm14, zmm6, zmm9
    vpxorq       zmm15, zmm5, zmm2
    vpclmulqdq   zmm16, zmm6, zmm5, 0
    vpunpcklqdq  zmm17, zmm11, zmm13
    vpunpckhqdq  zmm18, zmm11, zmm13
    vpclmulqdq   zmm19, zmm9, zmm2, 0
    vpxorq       zmm17, zmm17, zmm18
    vpunpcklqdq  zmm18, zmm0, zmm4
    vpclmulqdq   zmm20, zmm14, zmm15, 0
    vpunpckhqdq  zmm21, zmm0, zmm4
    vpxorq       zmm22, zmm11, zmm0
    vpclmulqdq   zmm5, zmm6, zmm5, 17
    vpxorq       zmm6, zmm16, zmm19
    vpxorq       zmm18, zmm18, zmm21
    vpclmulqdq   zmm2, zmm9, zmm2, 17
    vpxorq       zmm9, zmm16, zmm20
    vpxorq       zmm16, zmm17, zmm18
    vpclmulqdq   zmm14, zmm14, zmm15, 17
    vpunpcklqdq  zmm15, zmm6, zmm9
    vpunpckhqdq  zmm6, zmm6, zmm9
    vpclmulqdq   zmm3, zmm3, zmm3, 16
    vpxorq       zmm2, zmm5, zmm2
    vpxorq       zmm9, zmm13, zmm4
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpxorq       zmm5, zmm5, zmm14
    vpunpcklqdq  zmm14, zmm13, zmm4
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpunpcklqdq  zmm19, zmm2, zmm5
    vpunpckhqdq  zmm2, zmm2, zmm5
    vpclmulqdq   zmm5, zmm11, zmm13, 0
    vpxorq       zmm8, zmm3, zmm8
    vpaddq       zmm2, zmm2, zmm2
    vpclmulqdq   zmm20, zmm0, zmm4, 0
    vpxorq       zmm3, zmm3, zmm10
    vpunpckhqdq  zmm10, zmm13, zmm4
    vpunpcklqdq  zmm21, zmm8, zmm3
    vpunpckhqdq  zmm3, zmm8, zmm3
    vpclmulqdq   zmm8, zmm22, zmm9, 0
    vpternlogq   zmm6, zmm3, zmm19, 150
    vpxorq       zmm3, zmm21, zmm3
    vpaddq       zmm19, zmm6, zmm6
    vpternlogq   zmm3, zmm15, zmm2, 150
    vpsrlq       zmm2, zmm6, 63
    vpxorq       zmm6, zmm5, zmm20
    vpclmulqdq   zmm13, zmm11, zmm13, 17
    vpxorq       zmm5, zmm5, zmm8
    vpsrlq       zmm8, zmm10, 10
    vpclmulqdq   zmm20, zmm0, zmm4, 17
    vpunpcklqdq  zmm21, zmm6, zmm5
    vpunpckhqdq  zmm5, zmm6, zmm5
    vpclmulqdq   zmm6, zmm22, zmm9, 17
    vpsllq       zmm22, zmm14, 54
    vpaddq       zmm23, zmm8, zmm8
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm20, zmm13, zmm20
    vpternlogq   zmm23, zmm14, zmm22, 150
    vpclmulqdq   zmm18, zmm18, zmm18, 16
    vpxorq       zmm6, zmm13, zmm6
    vpsllq       zmm13, zmm10, 54
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm22, zmm20, zmm6
    vpunpckhqdq  zmm6, zmm20, zmm6
    vpsrlq       zmm20, zmm14, 10
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm18, zmm17, zmm18
    vpxorq       zmm8, zmm20, zmm8
    vpunpcklqdq  zmm20, zmm4, zmm9
    vpternlogq   zmm8, zmm10, zmm13, 150
    vpxorq       zmm13, zmm17, zmm16
    vpunpckhqdq  zmm4, zmm4, zmm9
    vpunpcklqdq  zmm9, zmm18, zmm13
    vpunpckhqdq  zmm13, zmm18, zmm13
    vpxorq       zmm16, zmm23, zmm20
    vpternlogq   zmm5, zmm13, zmm22, 150
    vpxorq       zmm9, zmm9, zmm13
    vpaddq       zmm13, zmm5, zmm5
    vpternlogq   zmm9, zmm21, zmm6, 150
    vpxorq       zmm6, zmm21, zmm13
    vpsrlq       zmm5, zmm5, 63
    vpxorq       zmm4, zmm8, zmm4
    vpxorq       zmm5, zmm9, zmm5
    vpternlogq   zmm16, zmm15, zmm19, 150
    vpternlogq   zmm4, zmm3, zmm2, 150
    // 31: d = (B*z + x)^2
    vpsrlq       zmm2, zmm10, 37
    vpsllq       zmm3, zmm14, 27
    vpaddq       zmm8, zmm2, zmm2
    vpsllq       zmm9, zmm10, 27
    vpternlogq   zmm8, zmm14, zmm3, 150
    vpsrlq       zmm3, zmm14, 37
    vpunpcklqdq  zmm13, zmm11, zmm0
    vpxorq       zmm2, zmm3, zmm2
    vpunpckhqdq  zmm0, zmm11, zmm0
    vpternlogq   zmm2, zmm10, zmm9, 150
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm3, zmm4, 32
    vpxorq       zmm0, zmm2, zmm0                           // 31
    vpxorq       zmm2, zmm4, zmm3
    vpsrlq       zmm3, zmm0, 32                             // 31
    vpsllq       zmm4, zmm2, 32
    vpxorq       zmm0, zmm0, zmm3                           // 31
    vpxorq       zmm3, zmm16, zmm4
    // 31: d = (B*z + x)^2
    vpsllq       zmm4, zmm0, 32
    vgf2p8affineqb zmm9, zmm0, [rip + .Licelake_gls254_walk_c5], 0
    vpternlogq   zmm4, zmm8, zmm13, 150
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm8, zmm4, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_walk_c4], 0
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm10, zmm3, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm11, zmm2, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm8, zmm8, zmm9                           // 31
    vpxorq       zmm0, zmm4, zmm0                           // 31
    vpsrlq       zmm4, zmm5, 32
    vpunpcklbw   zmm9, zmm8, zmm0                           // 31
    vpunpckhbw   zmm0, zmm8, zmm0                           // 31
    vpxorq       zmm8, zmm10, zmm11
    vpxorq       zmm9, zmm9, zmm0                           // 31
    vpxorq       zmm2, zmm3, zmm2
    vpxorq       zmm3, zmm5, zmm4
    vpunpcklbw   zmm4, zmm8, zmm2
    vpunpckhbw   zmm2, zmm8, zmm2
    vpsllq       zmm8, zmm3, 32
    vpxorq       zmm4, zmm4, zmm2
    vpxorq       zmm8, zmm6, zmm8
    vgf2p8affineqb zmm10, zmm3, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm11, zmm8, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c6], 0
    vpunpcklqdq  zmm13, zmm6, zmm5
    vpunpckhqdq  zmm5, zmm6, zmm5
    vpxorq       zmm6, zmm2, zmm13
    vpxorq       zmm10, zmm11, zmm10
    vpxorq       zmm11, zmm13, zmm5
    vpxorq       zmm3, zmm8, zmm3
    vpxorq       zmm8, zmm4, zmm11
    vpunpcklbw   zmm13, zmm10, zmm3
    vpunpckhbw   zmm3, zmm10, zmm3
    vpunpcklqdq  zmm10, zmm9, zmm0
    vpxorq       zmm13, zmm13, zmm3
    vpunpckhqdq  zmm14, zmm9, zmm0
    vpternlogq   zmm4, zmm5, zmm9, 150
    vpsrlq       zmm5, zmm14, 32
    vpternlogq   zmm2, zmm11, zmm0, 150
    vpxorq       zmm0, zmm14, zmm5
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm5, zmm8, zmm4
    // 32: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm9, zmm0, 32
    vgf2p8affineqb zmm11, zmm0, [rip + .Licelake_gls254_walk_c5], 0
    vpxorq       zmm9, zmm10, zmm9
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm10, zmm9, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_walk_c4], 0
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpckhqdq  zmm14, zmm8, zmm4
    vpunpcklqdq  zmm15, zmm6, zmm2
    vpxorq       zmm5, zmm5, zmm14
    vpunpckhqdq  zmm14, zmm6, zmm2
    vpxorq       zmm10, zmm10, zmm11                        // 32
    vpxorq       zmm0, zmm9, zmm0                           // 32
    vpxorq       zmm9, zmm15, zmm14
    vpunpcklbw   zmm11, zmm10, zmm0                         // 32
    vpunpckhbw   zmm0, zmm10, zmm0                          // 32
    vpxorq       zmm10, zmm5, zmm9
    vpxorq       zmm11, zmm11, zmm0                         // 32
    vpxorq       zmm14, zmm8, zmm6
    vpxorq       zmm15, zmm4, zmm2
    vpclmulqdq   zmm16, zmm8, zmm4, 0
    vpunpcklqdq  zmm17, zmm11, zmm13
    vpunpckhqdq  zmm18, zmm11, zmm13
    vpclmulqdq   zmm19, zmm6, zmm2, 0
    vpxorq       zmm17, zmm17, zmm18
    vpunpcklqdq  zmm18, zmm0, zmm3
    vpclmulqdq   zmm20, zmm14, zmm15, 0
    vpunpckhqdq  zmm21, zmm0, zmm3
    vpxorq       zmm22, zmm11, zmm0
    vpclmulqdq   zmm4, zmm8, zmm4, 17
    vpxorq       zmm8, zmm16, zmm19
    vpxorq       zmm18, zmm18, zmm21
    vpclmulqdq   zmm2, zmm6, zmm2, 17
    vpxorq       zmm6, zmm16, zmm20
    vpxorq       zmm16, zmm17, zmm18
    vpclmulqdq   zmm14, zmm14, zmm15, 17
    vpunpcklqdq  zmm15, zmm8, zmm6
    vpunpckhqdq  zmm6, zmm8, zmm6
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm2, zmm4, zmm2
    vpxorq       zmm8, zmm13, zmm3
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpxorq       zmm4, zmm4, zmm14
    vpunpcklqdq  zmm14, zmm13, zmm3
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpunpcklqdq  zmm19, zmm2, zmm4
    vpunpckhqdq  zmm2, zmm2, zmm4
    vpclmulqdq   zmm4, zmm11, zmm13, 0
    vpxorq       zmm9, zmm5, zmm9
    vpaddq       zmm2, zmm2, zmm2
    vpclmulqdq   zmm20, zmm0, zmm3, 0
    vpxorq       zmm5, zmm5, zmm10
    vpunpckhqdq  zmm10, zmm13, zmm3
    vpunpcklqdq  zmm21, zmm9, zmm5
    vpunpckhqdq  zmm5, zmm9, zmm5
    vpclmulqdq   zmm9, zmm22, zmm8, 0
    vpternlogq   zmm6, zmm5, zmm19, 150
    vpxorq       zmm5, zmm21, zmm5
    vpaddq       zmm19, zmm6, zmm6
    vpternlogq   zmm5, zmm15, zmm2, 150
    vpsrlq       zmm2, zmm6, 63
    vpxorq       zmm6, zmm4, zmm20
    vpclmulqdq   zmm13, zmm11, zmm13, 17
    vpxorq       zmm4, zmm4, zmm9
    vpsrlq       zmm9, zmm10, 10
    vpclmulqdq   zmm20, zmm0, zmm3, 17
    vpunpcklqdq  zmm21, zmm6, zmm4
    vpunpckhqdq  zmm4, zmm6, zmm4
    vpclmulqdq   zmm6, zmm22, zmm8, 17
    vpsllq       zmm22, zmm14, 54
    vpaddq       zmm23, zmm9, zmm9
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm20, zmm13, zmm20
    vpternlogq   zmm23, zmm14, zmm22, 150
    vpclmulqdq   zmm18, zmm18, zmm18, 16
    vpxorq       zmm6, zmm13, zmm6
    vpsllq       zmm13, zmm10, 54
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm22, zmm20, zmm6
    vpunpckhqdq  zmm6, zmm20, zmm6
    vpsrlq       zmm20, zmm14, 10
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm18, zmm17, zmm18
    vpxorq       zmm9, zmm20, zmm9
    vpunpcklqdq  zmm20, zmm3, zmm8
    vpternlogq   zmm9, zmm10, zmm13, 150
    vpxorq       zmm13, zmm17, zmm16
    vpunpckhqdq  zmm3, zmm3, zmm8
    vpunpcklqdq  zmm8, zmm18, zmm13
    vpunpckhqdq  zmm13, zmm18, zmm13
    vpxorq       zmm16, zmm23, zmm20
    vpternlogq   zmm4, zmm13, zmm22, 150
    vpxorq       zmm8, zmm8, zmm13
    vpaddq       zmm13, zmm4, zmm4
    vpternlogq   zmm8, zmm21, zmm6, 150
    vpxorq       zmm6, zmm21, zmm13
    vpsrlq       zmm4, zmm4, 63
    vpxorq       zmm3, zmm9, zmm3
    vpxorq       zmm4, zmm8, zmm4
    vpternlogq   zmm16, zmm15, zmm19, 150
    vpternlogq   zmm3, zmm5, zmm2, 150
    // 34: d = (B*z + x)^2
    vpsrlq       zmm2, zmm10, 37
    vpsllq       zmm5, zmm14, 27
    vpaddq       zmm8, zmm2, zmm2
    vpsllq       zmm9, zmm10, 27
    vpternlogq   zmm8, zmm14, zmm5, 150
    vpsrlq       zmm5, zmm14, 37
    vpunpcklqdq  zmm13, zmm11, zmm0
    vpxorq       zmm2, zmm5, zmm2
    vpunpckhqdq  zmm0, zmm11, zmm0
    vpternlogq   zmm2, zmm10, zmm9, 150
    // 35: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm5, zmm3, 32
    vpxorq       zmm0, zmm2, zmm0                           // 34
    vpxorq       zmm2, zmm3, zmm5
    vpsrlq       zmm3, zmm0, 32                             // 34
    vpsllq       zmm5, zmm2, 32
    vpxorq       zmm0, zmm0, zmm3                           // 34
    vpxorq       zmm3, zmm16, zmm5
    // 34: d = (B*z + x)^2
    vpsllq       zmm5, zmm0, 32
    vgf2p8affineqb zmm9, zmm0, [rip + .Licelake_gls254_walk_c5], 0
    vpternlogq   zmm5, zmm8, zmm13, 150
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm8, zmm5, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_walk_c4], 0
    // 35: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm10, zmm3, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm11, zmm2, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm8, zmm8, zmm9                           // 34
    vpxorq       zmm0, zmm5, zmm0                           // 34
    vpsrlq       zmm5, zmm4, 32
    vpunpcklbw   zmm9, zmm8, zmm0                           // 34
    vpunpckhbw   zmm0, zmm8, zmm0                           // 34
    vpxorq       zmm8, zmm10, zmm11
    vpxorq       zmm9, zmm9, zmm0                           // 34
    vpxorq       zmm2, zmm3, zmm2
    vpxorq       zmm3, zmm4, zmm5
    vpunpcklbw   zmm5, zmm8, zmm2
    vpunpckhbw   zmm2, zmm8, zmm2
    vpsllq       zmm8, zmm3, 32
    vpxorq       zmm5, zmm5, zmm2
    vpxorq       zmm8, zmm6, zmm8
    vgf2p8affineqb zmm10, zmm3, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm11, zmm8, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c6], 0
    vpunpcklqdq  zmm13, zmm6, zmm4
    vpunpckhqdq  zmm4, zmm6, zmm4
    vpxorq       zmm6, zmm2, zmm13
    vpxorq       zmm10, zmm11, zmm10
    vpxorq       zmm11, zmm13, zmm4
    vpxorq       zmm3, zmm8, zmm3
    vpxorq       zmm8, zmm5, zmm11
    vpunpcklbw   zmm13, zmm10, zmm3
    vpunpckhbw   zmm3, zmm10, zmm3
    vpunpcklqdq  zmm10, zmm9, zmm0
    vpxorq       zmm13, zmm13, zmm3
    vpunpckhqdq  zmm14, zmm9, zmm0
    vpternlogq   zmm5, zmm4, zmm9, 150
    vpsrlq       zmm4, zmm14, 32
    vpternlogq   zmm2, zmm11, zmm0, 150
    vpxorq       zmm0, zmm14, zmm4
    // 36: bz = B*z
    vpunpcklqdq  zmm4, zmm13, zmm3
    // 35: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm9, zmm0, 32
    vgf2p8affineqb zmm11, zmm0, [rip + .Licelake_gls254_walk_c5], 0
    vpxorq       zmm9, zmm10, zmm9
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm10, zmm9, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_walk_c4], 0
    // 36: bz = B*z
    vpunpckhqdq  zmm14, zmm13, zmm3
    vpsllq       zmm15, zmm4, 27
    vpsrlq       zmm16, zmm14, 37
    vpsllq       zmm17, zmm14, 27
    vpxorq       zmm10, zmm10, zmm11                        // 35
    vpxorq       zmm0, zmm9, zmm0                           // 35
    vpaddq       zmm9, zmm16, zmm16
    vpunpcklbw   zmm11, zmm10, zmm0                         // 35
    vpunpckhbw   zmm0, zmm10, zmm0                          // 35
    vpternlogq   zmm9, zmm4, zmm15, 150
    vpxorq       zmm10, zmm11, zmm0                         // 35
    vpsrlq       zmm11, zmm4, 37
    // 37: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm15, zmm8, zmm5
    vpxorq       zmm11, zmm11, zmm16                        // 36
    vpunpckhqdq  zmm16, zmm8, zmm5
    vpternlogq   zmm11, zmm14, zmm17, 150                   // 36
    vpxorq       zmm15, zmm15, zmm16
    vpunpcklqdq  zmm16, zmm6, zmm2
    vpunpckhqdq  zmm17, zmm6, zmm2
    vpxorq       zmm18, zmm8, zmm6
    vpxorq       zmm16, zmm16, zmm17
    vpxorq       zmm17, zmm5, zmm2
    vpxorq       zmm19, zmm15, zmm16
    vpclmulqdq   zmm20, zmm8, zmm5, 0
    vpunpcklqdq  zmm21, zmm10, zmm9
    vpunpckhqdq  zmm22, zmm10, zmm9
    vpclmulqdq   zmm23, zmm6, zmm2, 0
    vpxorq       zmm21, zmm21, zmm22
    vpunpcklqdq  zmm22, zmm0, zmm11
    vpclmulqdq   zmm24, zmm18, zmm17, 0
    vpunpckhqdq  zmm25, zmm0, zmm11
    vpxorq       zmm26, zmm10, zmm0
    vpclmulqdq   zmm5, zmm8, zmm5, 17
    vpxorq       zmm8, zmm20, zmm23
    vpxorq       zmm22, zmm22, zmm25
    vpclmulqdq   zmm2, zmm6, zmm2, 17
    vpxorq       zmm6, zmm20, zmm24
    vpxorq       zmm20, zmm21, zmm22
    vpclmulqdq   zmm17, zmm18, zmm17, 17
    vpunpcklqdq  zmm18, zmm8, zmm6
    vpunpckhqdq  zmm6, zmm8, zmm6
    vpclmulqdq   zmm8, zmm15, zmm15, 16
    vpxorq       zmm2, zmm5, zmm2
    vpxorq       zmm15, zmm9, zmm11
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpxorq       zmm5, zmm5, zmm17
    vpsrlq       zmm17, zmm14, 10
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpunpcklqdq  zmm23, zmm2, zmm5
    vpunpckhqdq  zmm2, zmm2, zmm5
    vpclmulqdq   zmm5, zmm10, zmm9, 0
    vpxorq       zmm16, zmm8, zmm16
    vpaddq       zmm2, zmm2, zmm2
    vpclmulqdq   zmm24, zmm0, zmm9, 16
    vpxorq       zmm8, zmm8, zmm19
    vpsllq       zmm19, zmm4, 54
    vpunpcklqdq  zmm25, zmm16, zmm8
    vpunpckhqdq  zmm8, zmm16, zmm8
    vpclmulqdq   zmm16, zmm26, zmm21, 16
    vpternlogq   zmm6, zmm8, zmm23, 150
    vpxorq       zmm8, zmm25, zmm8
    vpaddq       zmm23, zmm6, zmm6
    vpternlogq   zmm8, zmm18, zmm2, 150
    vpsrlq       zmm2, zmm6, 63
    vpxorq       zmm6, zmm5, zmm24
    vpclmulqdq   zmm24, zmm10, zmm11, 1
    vpxorq       zmm5, zmm5, zmm16
    vpaddq       zmm16, zmm17, zmm17
    vpclmulqdq   zmm25, zmm0, zmm11, 17
    vpunpcklqdq  zmm27, zmm6, zmm5
    vpunpckhqdq  zmm5, zmm6, zmm5
    vpclmulqdq   zmm6, zmm26, zmm22, 17
    vpternlogq   zmm16, zmm4, zmm19, 150
    vpsllq       zmm19, zmm14, 54
    vpclmulqdq   zmm21, zmm21, zmm15, 0
    vpxorq       zmm25, zmm24, zmm25
    vpsrlq       zmm4, zmm4, 10
    vpclmulqdq   zmm22, zmm22, zmm15, 16
    vpxorq       zmm6, zmm24, zmm6
    vpxorq       zmm4, zmm4, zmm17
    vpclmulqdq   zmm17, zmm20, zmm20, 16
    vpunpcklqdq  zmm20, zmm25, zmm6
    vpunpckhqdq  zmm6, zmm25, zmm6
    vpternlogq   zmm4, zmm14, zmm19, 150
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm14, zmm21, zmm22
    vpxorq       zmm13, zmm13, zmm3
    // 38: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm19, zmm10, zmm0
    // 37: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm22, zmm3, zmm13
    vpxorq       zmm17, zmm21, zmm17
    vpunpckhqdq  zmm3, zmm3, zmm13
    vpunpcklqdq  zmm13, zmm14, zmm17
    vpunpckhqdq  zmm14, zmm14, zmm17
    vpxorq       zmm16, zmm16, zmm22
    vpternlogq   zmm5, zmm14, zmm20, 150
    vpxorq       zmm13, zmm13, zmm14
    vpaddq       zmm14, zmm5, zmm5
    vpternlogq   zmm13, zmm27, zmm6, 150
    vpxorq       zmm6, zmm27, zmm14
    vpsrlq       zmm5, zmm5, 63
    vpxorq       zmm3, zmm4, zmm3
    vpxorq       zmm4, zmm13, zmm5
    vpternlogq   zmm16, zmm18, zmm23, 150
    vpternlogq   zmm3, zmm8, zmm2, 150
    vpunpckhqdq  zmm2, zmm10, zmm0                          // 38
    // 39: the top digit
    vpshufd      zmm5, zmm1, 255
    vpxorq       zmm2, zmm3, zmm2                           // 38
    vpxorq       zmm3, zmm5, [rip + .Licelake_gls254_walk_c0]
    vpsrlq       zmm5, zmm2, 32                             // 38
    vpsrad       zmm3, zmm3, 28
    vpxorq       zmm2, zmm2, zmm5                           // 38
    // 40: the top digit
    vpshufd      zmm5, zmm7, 255
    // 38: extended.s = B*(w + x)^2
    vpsllq       zmm8, zmm2, 32
    vgf2p8affineqb zmm13, zmm2, [rip + .Licelake_gls254_walk_c5], 0
    vpternlogq   zmm8, zmm16, zmm19, 150
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm14, zmm8, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    vpxorq       zmm5, zmm5, [rip + .Licelake_gls254_walk_c0] // 40
    // 41: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       zmm16, zmm3
    vpsrad       zmm5, zmm5, 28                             // 40
    vpaddd       zmm16, zmm16, [rip + .Licelake_gls254_walk_c1]
    vpxorq       zmm13, zmm14, zmm13                        // 38
    vpxorq       zmm2, zmm8, zmm2                           // 38
    vpabsd       zmm8, zmm5
    vpunpcklbw   zmm14, zmm13, zmm2                         // 38
    vpunpckhbw   zmm2, zmm13, zmm2                          // 38
    vpaddd       zmm8, zmm8, [rip + .Licelake_gls254_walk_c1]
    vpxorq       zmm13, zmm14, zmm2                         // 38
    vpslld       zmm14, zmm16, 31
    // 38: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm17, zmm13, zmm2
    vpunpckhqdq  zmm2, zmm13, zmm2
    vpsllq       zmm13, zmm17, 27
    vpsrlq       zmm18, zmm2, 37
    vpsllq       zmm19, zmm2, 27
    vpaddq       zmm20, zmm18, zmm18
    vpsrlq       zmm21, zmm17, 37
    vpternlogq   zmm20, zmm17, zmm13, 150
    vpxorq       zmm13, zmm21, zmm18
    vpsrad       zmm14, zmm14, 31                           // 41
    vpternlogq   zmm13, zmm2, zmm19, 150
    // 41: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    zmm2, [rsp]
    vpxorq       zmm17, zmm2, [rsp + 256]
    vmovdqu64    zmm18, [rsp + 64]
    vpxorq       zmm19, zmm18, [rsp + 320]
    vmovdqu64    zmm21, zmm2
    vpternlogq   zmm21, zmm14, zmm17, 120
    vmovdqu64    zmm22, zmm18
    vpternlogq   zmm22, zmm14, zmm19, 120
    vmovdqu64    zmm23, [rsp + 128]
    vpxorq       zmm24, zmm23, [rsp + 384]
    vmovdqu64    zmm25, [rsp + 192]
    vpxorq       zmm27, zmm25, [rsp + 448]
    vmovdqu64    zmm28, zmm23
    vpternlogq   zmm28, zmm14, zmm24, 120
    vmovdqu64    zmm29, zmm25
    vpternlogq   zmm29, zmm14, zmm27, 120
    vmovdqu64    zmm30, [rsp + 512]
    vpxorq       zmm31, zmm30, [rsp + 768]
    vmovdqu64    zmm12, zmm30
    vpternlogq   zmm12, zmm14, zmm31, 120
    vmovdqu64    [rsp + 2048], zmm1                         // spill
    vmovdqu64    zmm1, [rsp + 576]
    vmovdqu64    [rsp + 2112], zmm7                         // spill
    vpxorq       zmm7, zmm1, [rsp + 832]
    vmovdqu64    [rsp + 2176], zmm4                         // spill
    vmovdqu64    zmm4, zmm1
    vpternlogq   zmm4, zmm14, zmm7, 120
    vmovdqu64    [rsp + 2240], zmm13                        // spill
    vmovdqu64    zmm13, [rsp + 640]
    vmovdqu64    [rsp + 2304], zmm6                         // spill
    vpxorq       zmm6, zmm13, [rsp + 896]
    vmovdqu64    [rsp + 2368], zmm20                        // spill
    vmovdqu64    zmm20, zmm13
    vpternlogq   zmm20, zmm14, zmm6, 120
    vmovdqu64    [rsp + 2432], zmm26                        // spill
    vmovdqu64    zmm26, [rsp + 704]
    vmovdqu64    [rsp + 2496], zmm15                        // spill
    vpxorq       zmm15, zmm26, [rsp + 960]
    vmovdqu64    [rsp + 2560], zmm0                         // spill
    vmovdqu64    zmm0, zmm26
    vpternlogq   zmm0, zmm14, zmm15, 120
    vmovdqu64    [rsp + 2624], zmm10                        // spill
    vpslld       zmm10, zmm16, 30
    vpsrad       zmm10, zmm10, 31
    vpternlogq   zmm21, zmm10, zmm12, 184
    vpternlogq   zmm22, zmm10, zmm4, 184
    vpternlogq   zmm28, zmm10, zmm20, 184
    vpternlogq   zmm29, zmm10, zmm0, 184
    vmovdqu64    zmm0, [rsp + 1024]
    vpxorq       zmm4, zmm0, [rsp + 1280]
    vmovdqu64    zmm12, zmm0
    vpternlogq   zmm12, zmm14, zmm4, 120
    vmovdqu64    zmm20, [rsp + 1088]
    vmovdqu64    [rsp + 2688], zmm11                        // spill
    vpxorq       zmm11, zmm20, [rsp + 1344]
    vmovdqu64    [rsp + 2752], zmm9                         // spill
    vmovdqu64    zmm9, zmm20
    vpternlogq   zmm9, zmm14, zmm11, 120
    vmovdqu64    [rsp + 2816], zmm20                        // spill
    vmovdqu64    zmm20, [rsp + 1152]
    vmovdqu64    [rsp + 2880], zmm11                        // spill
    vpxorq       zmm11, zmm20, [rsp + 1408]
    // 42: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       zmm3, zmm3, 31
    // 41: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [rsp + 2944], zmm3                         // spill
    vmovdqu64    zmm3, zmm20
    vpternlogq   zmm3, zmm14, zmm11, 120
    vmovdqu64    [rsp + 3008], zmm20                        // spill
    vmovdqu64    zmm20, [rsp + 1216]
    vmovdqu64    [rsp + 3072], zmm11                        // spill
    vpxorq       zmm11, zmm20, [rsp + 1472]
    vmovdqu64    [rsp + 3136], zmm0                         // spill
    vmovdqu64    zmm0, zmm20
    vpternlogq   zmm0, zmm14, zmm11, 120
    vmovdqu64    [rsp + 3200], zmm20                        // spill
    vmovdqu64    zmm20, [rsp + 1536]
    vmovdqu64    [rsp + 3264], zmm11                        // spill
    vpxorq       zmm11, zmm20, [rsp + 1792]
    vmovdqu64    [rsp + 3328], zmm4                         // spill
    vmovdqu64    zmm4, zmm20
    vpternlogq   zmm4, zmm14, zmm11, 120
    vmovdqu64    [rsp + 3392], zmm20                        // spill
    vmovdqu64    zmm20, [rsp + 1600]
    vmovdqu64    [rsp + 3456], zmm11                        // spill
    vpxorq       zmm11, zmm20, [rsp + 1856]
    vpternlogq   zmm12, zmm10, zmm4, 184
    vmovdqu64    zmm4, zmm20
    vpternlogq   zmm4, zmm14, zmm11, 120
    vmovdqu64    [rsp + 3520], zmm20                        // spill
    vmovdqu64    zmm20, [rsp + 1664]
    vmovdqu64    [rsp + 3584], zmm11                        // spill
    vpxorq       zmm11, zmm20, [rsp + 1920]
    vpternlogq   zmm9, zmm10, zmm4, 184
    vmovdqu64    zmm4, zmm20
    vpternlogq   zmm4, zmm14, zmm11, 120
    vmovdqu64    [rsp + 3648], zmm20                        // spill
    vmovdqu64    zmm20, [rsp + 1728]
    vmovdqu64    [rsp + 3712], zmm11                        // spill
    vpxorq       zmm11, zmm20, [rsp + 1984]
    vpternlogq   zmm3, zmm10, zmm4, 184
    vpternlogq   zmm14, zmm20, zmm11, 108
    vpsrad       zmm4, zmm5, 31                             // 42
    vpternlogq   zmm0, zmm10, zmm14, 184
    vpslld       zmm5, zmm16, 29
    vpsrad       zmm10, zmm16, 31
    vpsrad       zmm5, zmm5, 31
    vpternlogq   zmm21, zmm5, zmm12, 184
    vpternlogq   zmm22, zmm5, zmm9, 184
    vpternlogq   zmm28, zmm5, zmm3, 184
    vpternlogq   zmm29, zmm5, zmm0, 184
    vpandnq      zmm0, zmm10, zmm21
    vpandnq      zmm3, zmm10, zmm22
    vpslld       zmm5, zmm8, 31
    vpsrad       zmm5, zmm5, 31
    vpternlogq   zmm2, zmm5, zmm17, 120
    vpternlogq   zmm18, zmm5, zmm19, 120
    vpternlogq   zmm23, zmm5, zmm24, 120
    vpternlogq   zmm25, zmm5, zmm27, 120
    vpternlogq   zmm30, zmm5, zmm31, 120
    vpternlogq   zmm1, zmm5, zmm7, 120
    vpternlogq   zmm13, zmm5, zmm6, 120
    vpternlogq   zmm26, zmm5, zmm15, 120
    vpslld       zmm6, zmm8, 30
    vmovdqu64    zmm7, [rsp + 3136]                         // reload
    vpternlogq   zmm7, zmm5, [rsp + 3328], 120
    vpsrad       zmm6, zmm6, 31
    vmovdqu64    zmm9, [rsp + 2816]                         // reload
    vpternlogq   zmm9, zmm5, [rsp + 2880], 120
    vpternlogq   zmm2, zmm6, zmm30, 184
    vpternlogq   zmm18, zmm6, zmm1, 184
    vpternlogq   zmm23, zmm6, zmm13, 184
    vpternlogq   zmm25, zmm6, zmm26, 184
    vmovdqu64    zmm1, [rsp + 3008]                         // reload
    vpternlogq   zmm1, zmm5, [rsp + 3072], 120
    vmovdqu64    zmm12, [rsp + 3200]                        // reload
    vpternlogq   zmm12, zmm5, [rsp + 3264], 120
    vmovdqu64    zmm13, [rsp + 3392]                        // reload
    vpternlogq   zmm13, zmm5, [rsp + 3456], 120
    vmovdqu64    zmm14, [rsp + 3520]                        // reload
    vpternlogq   zmm14, zmm5, [rsp + 3584], 120
    vmovdqu64    zmm15, [rsp + 3648]                        // reload
    vpternlogq   zmm15, zmm5, [rsp + 3712], 120
    vpternlogq   zmm20, zmm5, zmm11, 120
    vpternlogq   zmm7, zmm6, zmm13, 184
    vpternlogq   zmm9, zmm6, zmm14, 184
    vpternlogq   zmm1, zmm6, zmm15, 184
    vpternlogq   zmm12, zmm6, zmm20, 184
    vpslld       zmm5, zmm8, 29
    vpsrad       zmm6, zmm8, 31
    vpsrad       zmm5, zmm5, 31
    vpandq       zmm8, zmm10, [rip + .Licelake_gls254_walk_c2] // 42
    vpternlogq   zmm2, zmm5, zmm7, 184
    vpternlogq   zmm18, zmm5, zmm9, 184
    vpternlogq   zmm23, zmm5, zmm1, 184
    vpternlogq   zmm25, zmm5, zmm12, 184
    vpandnq      zmm1, zmm6, zmm2
    vpandnq      zmm2, zmm6, zmm18
    // 42: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpternlogq   zmm8, zmm10, zmm28, 210
    vpandq       zmm5, zmm3, [rsp + 2944]
    vpternlogq   zmm8, zmm0, [rsp + 2944], 120
    vpternlogq   zmm5, zmm10, zmm29, 210
    vpandq       zmm7, zmm6, [rip + .Licelake_gls254_walk_c2]
    vpandq       zmm9, zmm2, zmm4
    vpternlogq   zmm7, zmm6, zmm23, 210
    vpternlogq   zmm9, zmm6, zmm25, 210
    vpternlogq   zmm7, zmm1, zmm4, 120
    // 43: x = conj(p.x)
    vpxorq       zmm1, zmm1, zmm2
    // 44: xx = p.x*q.x
    vpunpcklqdq  zmm4, zmm3, zmm2
    // 45: entry.s = conj(p.s) + (u + 1)*x
    vpxorq       zmm6, zmm1, zmm2
    vpxorq       zmm10, zmm9, zmm1
    vpternlogq   zmm7, zmm6, zmm9, 150
    // 44: xx = p.x*q.x
    vpunpcklqdq  zmm9, zmm0, zmm1
    vpunpckhqdq  zmm11, zmm0, zmm1
    vpunpckhqdq  zmm12, zmm3, zmm2
    vpxorq       zmm9, zmm9, zmm11
    vpxorq       zmm4, zmm4, zmm12
    vpxorq       zmm11, zmm0, zmm3
    vpxorq       zmm12, zmm9, zmm4
    vpclmulqdq   zmm13, zmm0, zmm1, 0
    // 46: ss = p.s*q.s
    vpunpcklqdq  zmm14, zmm8, zmm7
    vpunpckhqdq  zmm15, zmm8, zmm7
    vpclmulqdq   zmm16, zmm3, zmm2, 0                       // 44
    vpxorq       zmm14, zmm14, zmm15
    vpunpcklqdq  zmm15, zmm5, zmm10
    vpclmulqdq   zmm17, zmm11, zmm6, 0                      // 44
    vpclmulqdq   zmm6, zmm11, zmm6, 17                      // 44
    vpxorq       zmm11, zmm13, zmm16                        // 44
    vpunpckhqdq  zmm16, zmm5, zmm10
    vpclmulqdq   zmm9, zmm9, zmm9, 16                       // 44
    vpxorq       zmm13, zmm13, zmm17                        // 44
    vpxorq       zmm15, zmm15, zmm16
    // 44: xx = p.x*q.x
    vpclmulqdq   zmm16, zmm0, zmm1, 17
    vpunpcklqdq  zmm17, zmm11, zmm13
    vpunpckhqdq  zmm11, zmm11, zmm13
    vpclmulqdq   zmm13, zmm3, zmm2, 17
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpxorq       zmm6, zmm16, zmm6
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm13, zmm16, zmm13
    vpxorq       zmm16, zmm14, zmm15                        // 46
    vpclmulqdq   zmm14, zmm14, zmm14, 16                    // 46
    vpxorq       zmm4, zmm9, zmm4
    vpclmulqdq   zmm15, zmm15, zmm15, 16                    // 46
    vpxorq       zmm9, zmm9, zmm12
    vpunpcklqdq  zmm12, zmm13, zmm6
    vpunpckhqdq  zmm6, zmm13, zmm6
    vpunpcklqdq  zmm13, zmm4, zmm9
    vpunpckhqdq  zmm4, zmm4, zmm9
    vpaddq       zmm6, zmm6, zmm6
    vpternlogq   zmm11, zmm4, zmm12, 150
    vpxorq       zmm4, zmm13, zmm4
    vpaddq       zmm9, zmm11, zmm11
    vpternlogq   zmm4, zmm17, zmm6, 150
    vpxorq       zmm6, zmm17, zmm9
    vpsrlq       zmm9, zmm11, 63
    vpxorq       zmm11, zmm8, zmm5                          // 46
    vpxorq       zmm4, zmm4, zmm9
    vpxorq       zmm9, zmm7, zmm10                          // 46
    vpclmulqdq   zmm12, zmm8, zmm7, 0                       // 46
    vpxorq       zmm13, zmm14, zmm15                        // 46
    // 47: f = B*xx^2
    vpsrlq       zmm15, zmm4, 32
    vpclmulqdq   zmm17, zmm5, zmm10, 0                      // 46
    vpxorq       zmm15, zmm4, zmm15
    // 48: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       zmm0, zmm8, zmm0
    vpclmulqdq   zmm18, zmm11, zmm9, 0                      // 46
    vpxorq       zmm3, zmm5, zmm3
    vpxorq       zmm1, zmm7, zmm1
    vpclmulqdq   zmm7, zmm8, zmm7, 17                       // 46
    vpxorq       zmm8, zmm12, zmm17                         // 46
    vpxorq       zmm2, zmm10, zmm2
    vpclmulqdq   zmm5, zmm5, zmm10, 17                      // 46
    vpxorq       zmm10, zmm12, zmm18                        // 46
    vpsllq       zmm12, zmm15, 32                           // 47
    // 46: ss = p.s*q.s
    vpclmulqdq   zmm9, zmm11, zmm9, 17
    vpunpcklqdq  zmm11, zmm8, zmm10
    vpunpckhqdq  zmm8, zmm8, zmm10
    vpclmulqdq   zmm10, zmm16, zmm16, 16
    vpxorq       zmm5, zmm7, zmm5
    vpxorq       zmm12, zmm6, zmm12                         // 47
    vgf2p8affineqb zmm16, zmm15, [rip + .Licelake_gls254_walk_c5], 0 // 47
    vgf2p8affineqb zmm17, zmm12, [rip + .Licelake_gls254_walk_c3], 0 // 47
    vpxorq       zmm7, zmm7, zmm9
    vgf2p8affineqb zmm9, zmm12, [rip + .Licelake_gls254_walk_c4], 0 // 47
    vpunpcklqdq  zmm12, zmm5, zmm7
    vpunpckhqdq  zmm5, zmm5, zmm7
    vpxorq       zmm7, zmm14, zmm10
    vpaddq       zmm5, zmm5, zmm5
    vpunpcklqdq  zmm10, zmm13, zmm7
    vpunpckhqdq  zmm7, zmm13, zmm7
    vgf2p8affineqb zmm13, zmm15, [rip + .Licelake_gls254_walk_c6], 0 // 47
    vpternlogq   zmm8, zmm7, zmm12, 150
    vpxorq       zmm7, zmm10, zmm7
    vpaddq       zmm10, zmm8, zmm8
    vpternlogq   zmm7, zmm11, zmm5, 150
    vpxorq       zmm5, zmm11, zmm10
    vpsrlq       zmm8, zmm8, 63
    vpxorq       zmm10, zmm17, zmm16                        // 47
    vpxorq       zmm7, zmm7, zmm8
    vpxorq       zmm8, zmm9, zmm13                          // 47
    // 49: e = (u + 1)*xx
    vpunpcklqdq  zmm9, zmm6, zmm4
    vpunpcklbw   zmm11, zmm10, zmm8                         // 47
    vpunpckhbw   zmm8, zmm10, zmm8                          // 47
    vpunpckhqdq  zmm4, zmm6, zmm4
    vpxorq       zmm6, zmm11, zmm8                          // 47
    vpxorq       zmm4, zmm9, zmm4
    // 47: f = B*xx^2
    vpunpcklqdq  zmm10, zmm6, zmm8
    vpunpckhqdq  zmm6, zmm6, zmm8
    vpsllq       zmm8, zmm10, 27
    vpsrlq       zmm11, zmm6, 37
    vpsllq       zmm12, zmm6, 27
    vpaddq       zmm13, zmm11, zmm11
    vpsrlq       zmm14, zmm10, 37
    vpternlogq   zmm13, zmm10, zmm8, 150
    vpxorq       zmm8, zmm14, zmm11
    vpunpcklqdq  zmm10, zmm0, zmm1                          // 48
    vpternlogq   zmm8, zmm6, zmm12, 150
    // 48: d = (p.s + p.x)*(q.s + q.x)
    vpunpckhqdq  zmm6, zmm0, zmm1
    vpunpcklqdq  zmm11, zmm3, zmm2
    vpxorq       zmm6, zmm10, zmm6
    vpunpckhqdq  zmm10, zmm3, zmm2
    vpxorq       zmm12, zmm0, zmm3
    vpxorq       zmm10, zmm11, zmm10
    vpxorq       zmm11, zmm1, zmm2
    vpxorq       zmm14, zmm6, zmm10
    vpclmulqdq   zmm15, zmm0, zmm1, 0
    // 50: z = f + B
    vpxorq       zmm16, zmm13, [rip + .Licelake_gls254_walk_c2]
    // 51: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  zmm17, zmm4, zmm9
    vpclmulqdq   zmm18, zmm3, zmm2, 0                       // 48
    vpunpckhqdq  zmm4, zmm4, zmm9
    // 48: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   zmm9, zmm12, zmm11, 0
    vpclmulqdq   zmm0, zmm0, zmm1, 17
    vpxorq       zmm1, zmm15, zmm18
    vpclmulqdq   zmm2, zmm3, zmm2, 17
    vpxorq       zmm3, zmm15, zmm9
    vpxorq       zmm9, zmm13, zmm8                          // 51
    vpclmulqdq   zmm11, zmm12, zmm11, 17
    vpunpcklqdq  zmm12, zmm1, zmm3
    vpunpckhqdq  zmm1, zmm1, zmm3
    vpclmulqdq   zmm3, zmm6, zmm6, 16
    vpxorq       zmm2, zmm0, zmm2
    vpxorq       zmm6, zmm5, zmm17                          // 51
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm0, zmm0, zmm11
    vpxorq       zmm11, zmm7, zmm4                          // 51
    vpclmulqdq   zmm14, zmm14, zmm14, 16
    vpunpcklqdq  zmm15, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vpsrlq       zmm2, zmm11, 37                            // 51
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm10, zmm3, zmm10
    vpxorq       zmm3, zmm3, zmm14
    vpsllq       zmm14, zmm6, 27                            // 51
    vpunpcklqdq  zmm18, zmm10, zmm3
    vpunpckhqdq  zmm3, zmm10, zmm3
    vpternlogq   zmm1, zmm3, zmm15, 150
    vpxorq       zmm3, zmm18, zmm3
    vpaddq       zmm10, zmm1, zmm1
    vpternlogq   zmm3, zmm12, zmm0, 150
    vpxorq       zmm0, zmm12, zmm10
    vpsrlq       zmm1, zmm1, 63
    // 52: x = d + ss
    vpxorq       zmm5, zmm0, zmm5
    vpxorq       zmm1, zmm3, zmm1                           // 48
    vpxorq       zmm0, zmm0, zmm17                          // 51
    vpxorq       zmm3, zmm1, zmm7
    // 51: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       zmm1, zmm1, zmm4
    vpunpcklqdq  zmm4, zmm0, zmm13
    vpunpckhqdq  zmm7, zmm0, zmm13
    vpunpcklqdq  zmm10, zmm1, zmm8
    vpxorq       zmm4, zmm4, zmm7
    vpunpckhqdq  zmm7, zmm1, zmm8
    vpxorq       zmm12, zmm0, zmm1
    vpxorq       zmm7, zmm10, zmm7
    vpclmulqdq   zmm10, zmm0, zmm13, 0
    vpxorq       zmm15, zmm4, zmm7
    vpaddq       zmm17, zmm2, zmm2
    vpclmulqdq   zmm0, zmm0, zmm13, 17
    vpternlogq   zmm17, zmm6, zmm14, 150
    vpsllq       zmm13, zmm11, 27
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpsrlq       zmm6, zmm6, 37
    // 53: extended.t = x*z
    vpunpcklqdq  zmm14, zmm5, zmm16
    // 51: extended.s = (d + e)*f + B*(ss + e)
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpxorq       zmm0, zmm10, zmm0
    vpxorq       zmm2, zmm6, zmm2
    vpclmulqdq   zmm6, zmm1, zmm8, 0
    vpxorq       zmm4, zmm10, zmm4
    vpternlogq   zmm2, zmm11, zmm13, 150
    vpclmulqdq   zmm1, zmm1, zmm8, 17
    vpunpcklqdq  zmm10, zmm0, zmm4
    vpunpckhqdq  zmm0, zmm0, zmm4
    vpclmulqdq   zmm4, zmm12, zmm9, 0
    vpxorq       zmm7, zmm6, zmm7
    vpunpckhqdq  zmm11, zmm5, zmm16                         // 53
    vpclmulqdq   zmm9, zmm12, zmm9, 17
    vpxorq       zmm1, zmm6, zmm1
    vpxorq       zmm6, zmm14, zmm11                         // 53
    vpclmulqdq   zmm11, zmm15, zmm15, 16
    vpunpcklqdq  zmm12, zmm1, zmm7
    vpunpckhqdq  zmm1, zmm1, zmm7
    vpunpcklqdq  zmm7, zmm3, zmm8                           // 53
    vpaddq       zmm1, zmm1, zmm1
    vpxorq       zmm9, zmm4, zmm9
    vpunpckhqdq  zmm13, zmm3, zmm8                          // 53
    vpxorq       zmm14, zmm5, zmm3                          // 53
    vpxorq       zmm7, zmm7, zmm13                          // 53
    vpxorq       zmm4, zmm4, zmm11
    vpxorq       zmm11, zmm6, zmm7                          // 53
    vpunpcklqdq  zmm13, zmm9, zmm4
    vpunpckhqdq  zmm4, zmm9, zmm4
    vpxorq       zmm9, zmm16, zmm8                          // 53
    vpternlogq   zmm0, zmm4, zmm12, 150
    vpxorq       zmm4, zmm13, zmm4
    vpaddq       zmm12, zmm0, zmm0
    vpternlogq   zmm4, zmm10, zmm1, 150
    vpsrlq       zmm0, zmm0, 63
    vpternlogq   zmm17, zmm10, zmm12, 150
    vpternlogq   zmm2, zmm4, zmm0, 150
    vpclmulqdq   zmm0, zmm5, zmm16, 0                       // 53
    // 54: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu64    zmm1, [rsp + 2752]                         // reload
    vpunpcklqdq  zmm4, zmm1, zmm5
    vpunpckhqdq  zmm10, zmm1, zmm5
    vpclmulqdq   zmm12, zmm5, zmm16, 17                     // 53
    vpxorq       zmm4, zmm4, zmm10
    vmovdqu64    zmm10, [rsp + 2688]                        // reload
    vpunpcklqdq  zmm13, zmm10, zmm3
    vpclmulqdq   zmm6, zmm6, zmm6, 16                       // 53
    vpunpckhqdq  zmm15, zmm10, zmm3
    vmovdqu64    zmm18, [rsp + 2624]                        // reload
    vpunpcklqdq  zmm19, zmm18, zmm16
    vpclmulqdq   zmm20, zmm3, zmm8, 0                       // 53
    vpxorq       zmm12, zmm0, zmm12                         // 53
    vpxorq       zmm13, zmm13, zmm15
    vpclmulqdq   zmm15, zmm3, zmm8, 17                      // 53
    vpxorq       zmm0, zmm0, zmm6                           // 53
    vpxorq       zmm6, zmm4, zmm13
    vpclmulqdq   zmm7, zmm7, zmm7, 16                       // 53
    vpclmulqdq   zmm11, zmm11, zmm11, 16                    // 53
    vpxorq       zmm15, zmm20, zmm15                        // 53
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    // 53: extended.t = x*z
    vpxorq       zmm7, zmm20, zmm7
    vpunpcklqdq  zmm20, zmm12, zmm0
    vpclmulqdq   zmm21, zmm14, zmm9, 0
    vpunpckhqdq  zmm0, zmm12, zmm0
    vpclmulqdq   zmm12, zmm14, zmm9, 17
    vpclmulqdq   zmm13, zmm13, zmm13, 16                    // 54
    vpxorq       zmm11, zmm21, zmm11
    vpclmulqdq   zmm6, zmm6, zmm6, 16                       // 54
    vpxorq       zmm12, zmm21, zmm12
    vpunpcklqdq  zmm21, zmm15, zmm7
    vpunpckhqdq  zmm7, zmm15, zmm7
    vpunpcklqdq  zmm15, zmm12, zmm11
    vpunpckhqdq  zmm11, zmm12, zmm11
    vpaddq       zmm7, zmm7, zmm7
    vpternlogq   zmm0, zmm11, zmm21, 150
    vpxorq       zmm11, zmm15, zmm11
    vpaddq       zmm12, zmm0, zmm0
    vpternlogq   zmm11, zmm20, zmm7, 150
    vpxorq       zmm7, zmm20, zmm12
    vpsrlq       zmm0, zmm0, 63
    vpclmulqdq   zmm12, zmm1, zmm5, 0                       // 54
    vpxorq       zmm0, zmm11, zmm0
    // 54: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpckhqdq  zmm11, zmm18, zmm16
    vpclmulqdq   zmm1, zmm1, zmm5, 17
    vpxorq       zmm5, zmm19, zmm11
    vmovdqu64    zmm11, [rsp + 2560]                        // reload
    vpunpcklqdq  zmm15, zmm11, zmm8
    vpclmulqdq   zmm19, zmm10, zmm3, 0
    vpxorq       zmm4, zmm12, zmm4
    vpunpckhqdq  zmm20, zmm11, zmm8
    vpclmulqdq   zmm3, zmm10, zmm3, 17
    vpxorq       zmm1, zmm12, zmm1
    vpxorq       zmm10, zmm15, zmm20
    vpclmulqdq   zmm12, zmm14, [rsp + 2496], 0
    vpxorq       zmm13, zmm19, zmm13
    vpunpcklqdq  zmm15, zmm1, zmm4
    vpclmulqdq   zmm14, zmm14, [rsp + 2496], 17
    vpxorq       zmm3, zmm19, zmm3
    vpunpckhqdq  zmm1, zmm1, zmm4
    vpunpcklqdq  zmm4, zmm3, zmm13
    vpunpckhqdq  zmm3, zmm3, zmm13
    vpxorq       zmm6, zmm12, zmm6
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm13, zmm5, zmm10
    vpclmulqdq   zmm19, zmm18, zmm16, 0
    vpxorq       zmm12, zmm12, zmm14
    vpunpcklqdq  zmm14, zmm12, zmm6
    vpunpckhqdq  zmm6, zmm12, zmm6
    vpclmulqdq   zmm12, zmm11, zmm16, 16
    vpternlogq   zmm1, zmm6, zmm4, 150
    vpxorq       zmm4, zmm14, zmm6
    vpaddq       zmm6, zmm1, zmm1
    vpternlogq   zmm4, zmm15, zmm3, 150
    vpsrlq       zmm1, zmm1, 63
    vpclmulqdq   zmm3, zmm5, [rsp + 2432], 1
    vpxorq       zmm1, zmm4, zmm1
    vpxorq       zmm4, zmm19, zmm12
    vpclmulqdq   zmm12, zmm18, zmm8, 1
    vpsrlq       zmm14, zmm1, 32
    vpclmulqdq   zmm8, zmm11, zmm8, 17
    vpxorq       zmm3, zmm19, zmm3
    vpxorq       zmm1, zmm1, zmm14
    vpclmulqdq   zmm11, zmm10, [rsp + 2432], 17
    vpunpcklqdq  zmm14, zmm4, zmm3
    vpunpckhqdq  zmm3, zmm4, zmm3
    vpclmulqdq   zmm4, zmm5, zmm9, 0
    vpxorq       zmm5, zmm12, zmm8
    vpsllq       zmm8, zmm1, 32
    vpclmulqdq   zmm9, zmm10, zmm9, 16
    vpxorq       zmm10, zmm12, zmm11
    vpternlogq   zmm8, zmm15, zmm6, 150
    vpclmulqdq   zmm6, zmm13, zmm13, 16
    vpunpcklqdq  zmm11, zmm5, zmm10
    vpunpckhqdq  zmm5, zmm5, zmm10
    vgf2p8affineqb zmm10, zmm8, [rip + .Licelake_gls254_walk_c3], 0
    vpaddq       zmm5, zmm5, zmm5
    vpxorq       zmm9, zmm4, zmm9
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm12, zmm1, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm4, zmm4, zmm6
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu64    zmm6, [rsp + 2368]                         // reload
    vpxorq       zmm13, zmm6, [rsp + 2304]
    // 54: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpcklqdq  zmm15, zmm9, zmm4
    vpunpckhqdq  zmm4, zmm9, zmm4
    vpxorq       zmm9, zmm10, zmm12
    vpternlogq   zmm3, zmm4, zmm11, 150
    vpxorq       zmm4, zmm15, zmm4
    vpaddq       zmm10, zmm3, zmm3
    vpternlogq   zmm4, zmm14, zmm5, 150
    vpsrlq       zmm3, zmm3, 63
    vpxorq       zmm1, zmm8, zmm1
    vpxorq       zmm3, zmm4, zmm3
    vpunpcklbw   zmm4, zmm9, zmm1
    vpunpckhbw   zmm1, zmm9, zmm1
    vpsrlq       zmm5, zmm3, 32
    vpxorq       zmm4, zmm4, zmm1
    vpxorq       zmm3, zmm3, zmm5
    vpunpcklqdq  zmm5, zmm4, zmm1
    vpunpckhqdq  zmm1, zmm4, zmm1
    vpsllq       zmm4, zmm5, 27
    vpsrlq       zmm8, zmm1, 37
    vpsllq       zmm9, zmm1, 27
    vpaddq       zmm11, zmm8, zmm8
    vpsrlq       zmm12, zmm5, 37
    vpternlogq   zmm11, zmm5, zmm4, 150
    vpxorq       zmm4, zmm12, zmm8
    vpsllq       zmm5, zmm3, 32
    vpternlogq   zmm4, zmm1, zmm9, 150
    vpternlogq   zmm5, zmm14, zmm10, 150
    vgf2p8affineqb zmm1, zmm3, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm8, zmm5, [rip + .Licelake_gls254_walk_c3], 0
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c6], 0
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu64    zmm9, [rsp + 2240]                         // reload
    vpxorq       zmm10, zmm9, [rsp + 2176]
    vpxorq       zmm12, zmm17, zmm7
    vpxorq       zmm14, zmm2, zmm0
    vpxorq       zmm1, zmm8, zmm1                           // 54
    vpunpcklqdq  zmm8, zmm6, zmm17
    vpxorq       zmm3, zmm5, zmm3                           // 54
    vpunpckhqdq  zmm5, zmm6, zmm17
    vpunpcklbw   zmm15, zmm1, zmm3                          // 54
    vpunpckhbw   zmm1, zmm1, zmm3                           // 54
    vpxorq       zmm3, zmm8, zmm5
    vpxorq       zmm5, zmm15, zmm1                          // 54
    vpunpcklqdq  zmm8, zmm9, zmm2
    // 54: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpcklqdq  zmm15, zmm5, zmm1
    vpunpckhqdq  zmm1, zmm5, zmm1
    vpsllq       zmm5, zmm15, 27
    vpsrlq       zmm16, zmm1, 37
    vpsllq       zmm18, zmm1, 27
    vpaddq       zmm19, zmm16, zmm16
    vpsrlq       zmm20, zmm15, 37
    vpternlogq   zmm19, zmm15, zmm5, 150
    vpxorq       zmm5, zmm20, zmm16
    vpunpckhqdq  zmm15, zmm9, zmm2                          // 55
    vpternlogq   zmm5, zmm1, zmm18, 150
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm1, zmm8, zmm15
    vpxorq       zmm8, zmm6, zmm9
    vpxorq       zmm15, zmm3, zmm1
    vpxorq       zmm16, zmm17, zmm2
    vpclmulqdq   zmm18, zmm6, zmm17, 0
    vpunpcklqdq  zmm20, zmm13, zmm12
    vpunpckhqdq  zmm21, zmm13, zmm12
    vpclmulqdq   zmm6, zmm6, zmm17, 17
    vpxorq       zmm17, zmm20, zmm21
    vpunpcklqdq  zmm20, zmm10, zmm14
    vpclmulqdq   zmm3, zmm3, zmm3, 16
    vpunpckhqdq  zmm21, zmm10, zmm14
    vpxorq       zmm22, zmm13, zmm10
    vpclmulqdq   zmm23, zmm9, zmm2, 0
    vpxorq       zmm6, zmm18, zmm6
    vpxorq       zmm20, zmm20, zmm21
    vpclmulqdq   zmm2, zmm9, zmm2, 17
    vpxorq       zmm3, zmm18, zmm3
    vpxorq       zmm9, zmm17, zmm20
    vpclmulqdq   zmm1, zmm1, zmm1, 16
    vpunpcklqdq  zmm18, zmm6, zmm3
    vpunpckhqdq  zmm3, zmm6, zmm3
    vpclmulqdq   zmm6, zmm8, zmm16, 0
    vpxorq       zmm2, zmm23, zmm2
    vpxorq       zmm21, zmm12, zmm14
    vpclmulqdq   zmm8, zmm8, zmm16, 17
    vpxorq       zmm1, zmm23, zmm1
    vmovdqu64    zmm16, [rsp + 2304]                        // reload
    vpunpcklqdq  zmm23, zmm16, zmm7
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpunpcklqdq  zmm24, zmm2, zmm1
    vpunpckhqdq  zmm1, zmm2, zmm1
    vpclmulqdq   zmm2, zmm13, zmm12, 0
    vpxorq       zmm8, zmm6, zmm8
    vpaddq       zmm1, zmm1, zmm1
    vpclmulqdq   zmm12, zmm13, zmm12, 17
    vpxorq       zmm6, zmm6, zmm15
    vpunpckhqdq  zmm13, zmm16, zmm7
    vpunpcklqdq  zmm15, zmm8, zmm6
    vpunpckhqdq  zmm6, zmm8, zmm6
    vpclmulqdq   zmm8, zmm17, zmm17, 16
    vpternlogq   zmm3, zmm6, zmm24, 150
    vpxorq       zmm6, zmm15, zmm6
    vpaddq       zmm15, zmm3, zmm3
    vpternlogq   zmm6, zmm18, zmm1, 150
    vpxorq       zmm1, zmm18, zmm15
    vpsrlq       zmm3, zmm3, 63
    vpxorq       zmm12, zmm2, zmm12
    vpxorq       zmm3, zmm6, zmm3
    vpxorq       zmm2, zmm2, zmm8
    vpclmulqdq   zmm6, zmm10, zmm14, 0
    vpunpcklqdq  zmm8, zmm12, zmm2
    vpunpckhqdq  zmm2, zmm12, zmm2
    vpclmulqdq   zmm10, zmm10, zmm14, 17
    vpxorq       zmm12, zmm23, zmm13
    vmovdqu64    zmm13, [rsp + 2176]                        // reload
    vpunpcklqdq  zmm14, zmm13, zmm0
    vpclmulqdq   zmm15, zmm20, zmm20, 16
    vpunpckhqdq  zmm17, zmm13, zmm0
    vpxorq       zmm18, zmm16, zmm13
    vpclmulqdq   zmm20, zmm22, zmm21, 0
    vpxorq       zmm10, zmm6, zmm10
    vpxorq       zmm14, zmm14, zmm17
    vpclmulqdq   zmm17, zmm22, zmm21, 17
    vpxorq       zmm6, zmm6, zmm15
    vpxorq       zmm15, zmm12, zmm14
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpunpcklqdq  zmm21, zmm10, zmm6
    vpunpckhqdq  zmm6, zmm10, zmm6
    vpxorq       zmm10, zmm7, zmm0
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm17, zmm20, zmm17
    vpclmulqdq   zmm22, zmm16, zmm7, 0
    // 56: z = f + g
    vpxorq       zmm23, zmm11, zmm19
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm9, zmm20, zmm9
    vpclmulqdq   zmm7, zmm16, zmm7, 17
    vpunpcklqdq  zmm16, zmm17, zmm9
    vpunpckhqdq  zmm9, zmm17, zmm9
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpternlogq   zmm2, zmm9, zmm21, 150
    vpxorq       zmm9, zmm16, zmm9
    vpaddq       zmm16, zmm2, zmm2
    vpternlogq   zmm9, zmm8, zmm6, 150
    vpxorq       zmm6, zmm8, zmm16
    vpsrlq       zmm2, zmm2, 63
    vpxorq       zmm7, zmm22, zmm7
    vpxorq       zmm2, zmm9, zmm2
    vpxorq       zmm8, zmm22, zmm12
    vpclmulqdq   zmm9, zmm13, zmm0, 0
    vpunpcklqdq  zmm12, zmm7, zmm8
    vpunpckhqdq  zmm7, zmm7, zmm8
    vpclmulqdq   zmm0, zmm13, zmm0, 17
    // 57: x = d + ss
    vpxorq       zmm8, zmm6, zmm1
    vpxorq       zmm13, zmm2, zmm3
    vpclmulqdq   zmm14, zmm14, zmm14, 16                    // 55
    vpxorq       zmm16, zmm4, zmm5                          // 56
    // 58: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm17, zmm19, zmm5
    vpclmulqdq   zmm20, zmm18, zmm10, 0                     // 55
    vpxorq       zmm0, zmm9, zmm0                           // 55
    vpxorq       zmm21, zmm11, zmm4
    // 55: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   zmm10, zmm18, zmm10, 17
    vpxorq       zmm9, zmm9, zmm14
    vpclmulqdq   zmm14, zmm15, zmm15, 16
    vpunpcklqdq  zmm15, zmm0, zmm9
    vpunpckhqdq  zmm0, zmm0, zmm9
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm9, zmm20, zmm10
    vpxorq       zmm10, zmm20, zmm14
    vpunpcklqdq  zmm14, zmm9, zmm10
    vpunpckhqdq  zmm9, zmm9, zmm10
    vpternlogq   zmm7, zmm9, zmm15, 150
    vpxorq       zmm9, zmm14, zmm9
    vpaddq       zmm10, zmm7, zmm7
    vpternlogq   zmm9, zmm12, zmm0, 150
    vpxorq       zmm0, zmm12, zmm10
    vpsrlq       zmm7, zmm7, 63
    vpxorq       zmm7, zmm9, zmm7
    // 59: e = (u + 1)*tt
    vpunpcklqdq  zmm9, zmm0, zmm7
    vpunpckhqdq  zmm0, zmm0, zmm7
    vpxorq       zmm0, zmm9, zmm0
    // 58: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm7, zmm0, zmm9
    vpunpckhqdq  zmm0, zmm0, zmm9
    vpxorq       zmm1, zmm1, zmm7
    vpxorq       zmm3, zmm3, zmm0
    vpxorq       zmm6, zmm6, zmm7
    vpxorq       zmm0, zmm2, zmm0
    vpunpcklqdq  zmm2, zmm1, zmm19
    vpunpckhqdq  zmm7, zmm1, zmm19
    vpunpcklqdq  zmm9, zmm3, zmm5
    vpxorq       zmm2, zmm2, zmm7
    vpunpckhqdq  zmm7, zmm3, zmm5
    vpxorq       zmm10, zmm1, zmm3
    vpxorq       zmm7, zmm9, zmm7
    vpclmulqdq   zmm9, zmm1, zmm19, 0
    vpxorq       zmm12, zmm2, zmm7
    vpunpcklqdq  zmm14, zmm6, zmm11
    vpclmulqdq   zmm1, zmm1, zmm19, 17
    vpunpckhqdq  zmm15, zmm6, zmm11
    vpunpcklqdq  zmm18, zmm0, zmm4
    vpclmulqdq   zmm2, zmm2, zmm2, 16
    vpxorq       zmm14, zmm14, zmm15
    vpunpckhqdq  zmm15, zmm0, zmm4
    vpclmulqdq   zmm19, zmm3, zmm5, 0
    vpxorq       zmm15, zmm18, zmm15
    vpxorq       zmm18, zmm6, zmm0
    vpclmulqdq   zmm3, zmm3, zmm5, 17
    vpxorq       zmm5, zmm14, zmm15
    vpunpcklqdq  zmm20, zmm8, zmm23
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpunpckhqdq  zmm22, zmm8, zmm23
    vpunpcklqdq  zmm24, zmm13, zmm16
    vpclmulqdq   zmm25, zmm10, zmm17, 0
    vpxorq       zmm20, zmm20, zmm22
    vpunpckhqdq  zmm22, zmm13, zmm16
    vpclmulqdq   zmm10, zmm10, zmm17, 17
    vpxorq       zmm17, zmm24, zmm22
    vpxorq       zmm22, zmm8, zmm13
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm24, zmm20, zmm17
    vpxorq       zmm26, zmm23, zmm16
    vpclmulqdq   zmm27, zmm6, zmm11, 0
    vpclmulqdq   zmm6, zmm6, zmm11, 17
    vpunpcklqdq  zmm11, zmm8, zmm13
    vpclmulqdq   zmm14, zmm14, zmm14, 16
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpxorq       zmm6, zmm27, zmm6
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm14, zmm27, zmm14
    vpternlogq   zmm6, zmm9, zmm1, 150
    vpclmulqdq   zmm1, zmm0, zmm4, 0
    vpternlogq   zmm14, zmm9, zmm2, 150
    vpunpckhqdq  zmm2, zmm8, zmm13
    vpclmulqdq   zmm0, zmm0, zmm4, 17
    vpunpcklqdq  zmm4, zmm6, zmm14
    vpunpckhqdq  zmm6, zmm6, zmm14
    vpclmulqdq   zmm9, zmm18, zmm21, 0
    vpxorq       zmm14, zmm1, zmm15
    vpunpcklqdq  zmm15, zmm23, zmm16
    vpclmulqdq   zmm18, zmm18, zmm21, 17
    vpxorq       zmm0, zmm1, zmm0
    vpternlogq   zmm14, zmm19, zmm7, 150
    vpternlogq   zmm0, zmm19, zmm3, 150
    vpclmulqdq   zmm1, zmm8, zmm23, 0
    vpxorq       zmm3, zmm9, zmm5
    vpunpcklqdq  zmm5, zmm0, zmm14
    vpternlogq   zmm3, zmm25, zmm12, 150
    vpxorq       zmm7, zmm9, zmm18
    vpunpckhqdq  zmm0, zmm0, zmm14
    vpternlogq   zmm7, zmm25, zmm10, 150
    vpaddq       zmm0, zmm0, zmm0
    vpunpcklqdq  zmm9, zmm7, zmm3
    vpunpckhqdq  zmm3, zmm7, zmm3
    vpclmulqdq   zmm7, zmm8, zmm23, 17
    vpternlogq   zmm6, zmm3, zmm5, 150
    vpxorq       zmm3, zmm9, zmm3
    vpaddq       zmm5, zmm6, zmm6
    vpternlogq   zmm3, zmm4, zmm0, 150
    vpxorq       zmm0, zmm4, zmm5
    vpsrlq       zmm4, zmm6, 63
    vpclmulqdq   zmm5, zmm20, zmm20, 16
    vpxorq       zmm3, zmm3, zmm4
    vpxorq       zmm4, zmm1, zmm7
    vpclmulqdq   zmm6, zmm13, zmm16, 0
    vpunpcklqdq  zmm7, zmm0, zmm3
    vpunpckhqdq  zmm0, zmm0, zmm3
    vpclmulqdq   zmm3, zmm13, zmm16, 17
    vpxorq       zmm1, zmm1, zmm5
    vpunpckhqdq  zmm8, zmm23, zmm16
    vpclmulqdq   zmm5, zmm17, zmm17, 16
    vpunpcklqdq  zmm9, zmm4, zmm1
    vpunpckhqdq  zmm1, zmm4, zmm1
    vpclmulqdq   zmm4, zmm22, zmm26, 0
    vpxorq       zmm3, zmm6, zmm3
    vpclmulqdq   zmm10, zmm22, zmm26, 17
    vpxorq       zmm5, zmm6, zmm5
    vpclmulqdq   zmm6, zmm24, zmm24, 16
    vpunpcklqdq  zmm12, zmm3, zmm5
    vpunpckhqdq  zmm3, zmm3, zmm5
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm5, zmm4, zmm10
    vpxorq       zmm4, zmm4, zmm6
    vpunpcklqdq  zmm6, zmm5, zmm4
    vpunpckhqdq  zmm4, zmm5, zmm4
    vpternlogq   zmm1, zmm4, zmm12, 150
    vpxorq       zmm4, zmm6, zmm4
    vpaddq       zmm5, zmm1, zmm1
    vpternlogq   zmm4, zmm9, zmm3, 150
    vpxorq       zmm3, zmm9, zmm5
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm1, zmm4, zmm1
    vpunpcklqdq  zmm4, zmm3, zmm1
    vpunpckhqdq  zmm1, zmm3, zmm1
    vmovdqu64    zmm3, zmm2
    vmovdqu64    zmm5, zmm7
    vmovdqu64    zmm6, zmm15
    vmovdqu64    zmm2, zmm4
    vmovdqu64    zmm4, zmm0
    vmovdqu64    zmm0, zmm1
    vmovdqu64    zmm1, [rsp + 2048]                         // reload
    vmovdqu64    zmm7, [rsp + 2112]                         // reload
    dec          r10
    jnz          22b
    // 60: store r
    vmovdqu      [rdi], xmm11
    // 61: move to the next items
    add          rsi, 2048
    add          rdx, 128
    add          rcx, -4
    // 60: store r
    vextracti32x4 [rdi + r8], zmm11, 1
    vextracti32x4 [rdi + rbx], zmm11, 2
    vextracti32x4 [rdi + rbp], zmm11, 3
    vmovdqu      [rdi + 16], xmm3
    vextracti32x4 [rdi + r8 + 16], zmm3, 1
    vextracti32x4 [rdi + rbx + 16], zmm3, 2
    vextracti32x4 [rdi + rbp + 16], zmm3, 3
    vmovdqu      [rdi + 32], xmm5
    vextracti32x4 [rdi + r8 + 32], zmm5, 1
    vextracti32x4 [rdi + rbx + 32], zmm5, 2
    vextracti32x4 [rdi + rbp + 32], zmm5, 3
    vmovdqu      [rdi + 48], xmm4
    vextracti32x4 [rdi + r8 + 48], zmm4, 1
    vextracti32x4 [rdi + rbx + 48], zmm4, 2
    vextracti32x4 [rdi + rbp + 48], zmm4, 3
    vmovdqu      [rdi + 64], xmm6
    vextracti32x4 [rdi + r8 + 64], zmm6, 1
    vextracti32x4 [rdi + rbx + 64], zmm6, 2
    vextracti32x4 [rdi + rbp + 64], zmm6, 3
    vmovdqu      [rdi + 80], xmm8
    vextracti32x4 [rdi + r8 + 80], zmm8, 1
    vextracti32x4 [rdi + rbx + 80], zmm8, 2
    vextracti32x4 [rdi + rbp + 80], zmm8, 3
    vmovdqu      [rdi + 96], xmm2
    vextracti32x4 [rdi + r8 + 96], zmm2, 1
    vextracti32x4 [rdi + rbx + 96], zmm2, 2
    vextracti32x4 [rdi + rbp + 96], zmm2, 3
    vmovdqu      [rdi + 112], xmm0
    vextracti32x4 [rdi + r8 + 112], zmm0, 1
    mov          r10, rdi                                   // 61
    add          r10, 512                                   // 61
    vextracti32x4 [rdi + rbx + 112], zmm0, 2
    vextracti32x4 [rdi + rbp + 112], zmm0, 3
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 3808]
    vmovaps      xmm7, [rsp + 3824]
    vmovaps      xmm8, [rsp + 3840]
    vmovaps      xmm9, [rsp + 3856]
    vmovaps      xmm10, [rsp + 3872]
    vmovaps      xmm11, [rsp + 3888]
    vmovaps      xmm12, [rsp + 3904]
    vmovaps      xmm13, [rsp + 3920]
    vmovaps      xmm14, [rsp + 3936]
    vmovaps      xmm15, [rsp + 3952]
    add          rsp, 3968
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 3800
    .cfi_def_cfa_offset 48
    pop          r14
    .cfi_def_cfa_offset 40
    pop          r13
    .cfi_def_cfa_offset 32
    pop          r12
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_walk, %function
    .size gharial_icelake_gls254_walk, . - gharial_icelake_gls254_walk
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
    .balign 64
.Licelake_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000, 0x8000000080000000, 0x8000000080000000
    .quad 0x8000000080000000, 0x8000000080000000, 0x8000000080000000, 0x8000000080000000
    .balign 64
.Licelake_gls254_walk_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_walk_c2:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_walk_c3:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_walk_c4:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_walk_c5:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_walk_c6:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_walk_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
