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
// Cost     2184 instructions (234 vpclmulqdq) with loops counted once, 32 vector registers, 4328
//          bytes of stack, 512 bytes of constants
//
// Generated from generator/curves/gls254/windows.py. Edit that file and run `make generate`.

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
    push         r15
    .seh_pushreg r15
    mov          rax, [rsp - 4096]
    sub          rsp, 4456
    .seh_stackalloc 4456
    vmovaps      [rsp + 4288], xmm6
    .seh_savexmm xmm6, 4288
    vmovaps      [rsp + 4304], xmm7
    .seh_savexmm xmm7, 4304
    vmovaps      [rsp + 4320], xmm8
    .seh_savexmm xmm8, 4320
    vmovaps      [rsp + 4336], xmm9
    .seh_savexmm xmm9, 4336
    vmovaps      [rsp + 4352], xmm10
    .seh_savexmm xmm10, 4352
    vmovaps      [rsp + 4368], xmm11
    .seh_savexmm xmm11, 4368
    vmovaps      [rsp + 4384], xmm12
    .seh_savexmm xmm12, 4384
    vmovaps      [rsp + 4400], xmm13
    .seh_savexmm xmm13, 4400
    vmovaps      [rsp + 4416], xmm14
    .seh_savexmm xmm14, 4416
    vmovaps      [rsp + 4432], xmm15
    .seh_savexmm xmm15, 4432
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
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
    sub          rsp, 4096
    .cfi_def_cfa_offset 4152
    mov          qword ptr [rsp], 0
    sub          rsp, 184
    .cfi_def_cfa_offset 4336
.endif
    // 1: the frame, aligned to 64 bytes
    lea          r15, [rsp + 56]
    and          r15, -64
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
21:
    // 2: the place of each lane's item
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
    // 3: the place of each lane's item
    imul         r12, r11, 512
    imul         r13, r9, 512
    imul         r14, r10, 512
    // 4: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 5: load an item into each lane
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
    vinserti32x4 zmm28, zmm28, [rsi + r13 + 448], 2
    vinserti32x4 zmm28, zmm28, [rsi + r14 + 448], 3
    vmovdqu64    xmm29, [rsi + 464]
    vinserti32x4 ymm29, ymm29, [rsi + r12 + 464], 1
    vinserti32x4 zmm29, zmm29, [rsi + r13 + 464], 2
    vinserti32x4 zmm29, zmm29, [rsi + r14 + 464], 3
    vmovdqu64    xmm30, [rsi + 480]
    vinserti32x4 ymm30, ymm30, [rsi + r12 + 480], 1
    vinserti32x4 zmm30, zmm30, [rsi + r13 + 480], 2
    vinserti32x4 zmm30, zmm30, [rsi + r14 + 480], 3
    vmovdqu64    xmm31, [rsi + 496]
    vinserti32x4 ymm31, ymm31, [rsi + r12 + 496], 1
    vinserti32x4 zmm31, zmm31, [rsi + r13 + 496], 2
    vinserti32x4 zmm31, zmm31, [rsi + r14 + 496], 3
    vmovdqu64    [r15 + 2176], zmm31                        // spill
    vmovdqu64    xmm31, [rdx]
    vinserti32x4 ymm31, ymm31, [rdx + r11], 1
    vinserti32x4 zmm31, zmm31, [rdx + r9], 2
    vinserti32x4 zmm31, zmm31, [rdx + r10], 3
    vmovdqu64    [r15 + 2240], zmm31                        // spill
    vmovdqu64    xmm31, [rdx + 16]
    vinserti32x4 ymm31, ymm31, [rdx + r11 + 16], 1
    vinserti32x4 zmm31, zmm31, [rdx + r9 + 16], 2
    vinserti32x4 zmm31, zmm31, [rdx + r10 + 16], 3
    // 6: copy the table and the digits to the stack
    vmovdqu64    [r15], zmm0
    vmovdqu64    [r15 + 64], zmm1
    vmovdqu64    [r15 + 128], zmm2
    vmovdqu64    [r15 + 192], zmm3
    vmovdqu64    [r15 + 256], zmm4
    vmovdqu64    [r15 + 320], zmm5
    vmovdqu64    [r15 + 384], zmm6
    vmovdqu64    [r15 + 448], zmm7
    vmovdqu64    [r15 + 512], zmm8
    vmovdqu64    [r15 + 576], zmm9
    vmovdqu64    [r15 + 640], zmm10
    vmovdqu64    [r15 + 704], zmm11
    vmovdqu64    [r15 + 768], zmm12
    vmovdqu64    [r15 + 832], zmm13
    vmovdqu64    [r15 + 896], zmm14
    vmovdqu64    [r15 + 960], zmm15
    vmovdqu64    [r15 + 1024], zmm16
    vmovdqu64    [r15 + 1088], zmm17
    vmovdqu64    [r15 + 1152], zmm18
    vmovdqu64    [r15 + 1216], zmm19
    vmovdqu64    [r15 + 1280], zmm20
    vmovdqu64    [r15 + 1344], zmm21
    vmovdqu64    [r15 + 1408], zmm22
    vmovdqu64    [r15 + 1472], zmm23
    vmovdqu64    [r15 + 1536], zmm24
    vmovdqu64    [r15 + 1600], zmm25
    vmovdqu64    [r15 + 1664], zmm26
    vmovdqu64    [r15 + 1728], zmm27
    vmovdqu64    [r15 + 1792], zmm28
    vmovdqu64    [r15 + 1856], zmm29
    vmovdqu64    [r15 + 1920], zmm30
    vmovdqu64    zmm0, [r15 + 2176]                         // reload
    vmovdqu64    [r15 + 1984], zmm0
    vmovdqu64    zmm0, [r15 + 2240]                         // reload
    vmovdqu64    [r15 + 2048], zmm0
    vmovdqu64    [r15 + 2112], zmm31
    // 7: the top digit
    vpshufd      zmm0, [r15 + 2048], 255
    // 8: the top digit
    vpshufd      zmm1, [r15 + 2112], 255
    vpxorq       zmm0, zmm0, [rip + .Licelake_gls254_walk_c0] // 7
    vpxorq       zmm1, zmm1, [rip + .Licelake_gls254_walk_c0]
    vpsrad       zmm0, zmm0, 28                             // 7
    vpsrad       zmm1, zmm1, 28
    // 9: move the other digits up
    vmovdqu64    zmm2, [r15 + 2048]
    vpsllq       zmm3, zmm2, 4
    vpsrlq       zmm2, zmm2, 60
    // 10: move the other digits up
    vmovdqu64    zmm4, [r15 + 2112]
    vpsllq       zmm5, zmm4, 4
    vmovdqu64    zmm6, [rip + .Licelake_gls254_walk_c1]     // 9
    vpunpcklqdq  zmm2, zmm6, zmm2                           // 9
    vpsrlq       zmm4, zmm4, 60
    vporq        zmm2, zmm3, zmm2                           // 9
    vpunpcklqdq  zmm3, zmm6, zmm4
    // 11: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       zmm4, zmm0
    vporq        zmm3, zmm5, zmm3                           // 10
    vpaddd       zmm4, zmm4, [rip + .Licelake_gls254_walk_c2]
    vpabsd       zmm5, zmm1
    vpslld       zmm7, zmm4, 31
    vpaddd       zmm5, zmm5, [rip + .Licelake_gls254_walk_c2]
    vpsrad       zmm7, zmm7, 31
    vmovdqu64    zmm8, [r15]
    vpxorq       zmm9, zmm8, [r15 + 256]
    vmovdqu64    zmm10, [r15 + 64]
    vpxorq       zmm11, zmm10, [r15 + 320]
    vmovdqu64    zmm12, zmm8
    vpternlogq   zmm12, zmm7, zmm9, 120
    vmovdqu64    zmm13, zmm10
    vpternlogq   zmm13, zmm7, zmm11, 120
    vmovdqu64    zmm14, [r15 + 128]
    vpxorq       zmm15, zmm14, [r15 + 384]
    vmovdqu64    zmm16, [r15 + 192]
    vpxorq       zmm17, zmm16, [r15 + 448]
    vmovdqu64    zmm18, zmm14
    vpternlogq   zmm18, zmm7, zmm15, 120
    vmovdqu64    zmm19, zmm16
    vpternlogq   zmm19, zmm7, zmm17, 120
    vmovdqu64    zmm20, [r15 + 512]
    vpxorq       zmm21, zmm20, [r15 + 768]
    vmovdqu64    zmm22, [r15 + 576]
    vpxorq       zmm23, zmm22, [r15 + 832]
    vmovdqu64    zmm24, zmm20
    vpternlogq   zmm24, zmm7, zmm21, 120
    vmovdqu64    zmm25, zmm22
    vpternlogq   zmm25, zmm7, zmm23, 120
    vmovdqu64    zmm26, [r15 + 640]
    vpxorq       zmm27, zmm26, [r15 + 896]
    vmovdqu64    zmm28, [r15 + 704]
    vpxorq       zmm29, zmm28, [r15 + 960]
    vmovdqu64    zmm30, zmm26
    vpternlogq   zmm30, zmm7, zmm27, 120
    vmovdqu64    zmm31, zmm28
    vpternlogq   zmm31, zmm7, zmm29, 120
    vpslld       zmm6, zmm4, 30
    vpsrad       zmm6, zmm6, 31
    vpternlogq   zmm12, zmm6, zmm24, 184
    vpternlogq   zmm13, zmm6, zmm25, 184
    vpternlogq   zmm18, zmm6, zmm30, 184
    vpternlogq   zmm19, zmm6, zmm31, 184
    vmovdqu64    zmm24, [r15 + 1024]
    vpxorq       zmm25, zmm24, [r15 + 1280]
    vmovdqu64    zmm30, zmm24
    vpternlogq   zmm30, zmm7, zmm25, 120
    vmovdqu64    zmm31, [r15 + 1088]
    vmovdqu64    [r15 + 2176], zmm24                        // spill
    vpxorq       zmm24, zmm31, [r15 + 1344]
    vmovdqu64    [r15 + 2240], zmm25                        // spill
    vmovdqu64    zmm25, zmm31
    vpternlogq   zmm25, zmm7, zmm24, 120
    vmovdqu64    [r15 + 2304], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1152]
    vmovdqu64    [r15 + 2368], zmm24                        // spill
    vpxorq       zmm24, zmm31, [r15 + 1408]
    // 12: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       zmm0, zmm0, 31
    // 11: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [r15 + 2432], zmm0                         // spill
    vmovdqu64    zmm0, zmm31
    vpternlogq   zmm0, zmm7, zmm24, 120
    vmovdqu64    [r15 + 2496], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1216]
    vmovdqu64    [r15 + 2560], zmm24                        // spill
    vpxorq       zmm24, zmm31, [r15 + 1472]
    vmovdqu64    [r15 + 2624], zmm28                        // spill
    vmovdqu64    zmm28, zmm31
    vpternlogq   zmm28, zmm7, zmm24, 120
    vmovdqu64    [r15 + 2688], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1536]
    vmovdqu64    [r15 + 2752], zmm24                        // spill
    vpxorq       zmm24, zmm31, [r15 + 1792]
    vmovdqu64    [r15 + 2816], zmm29                        // spill
    vmovdqu64    zmm29, zmm31
    vpternlogq   zmm29, zmm7, zmm24, 120
    vmovdqu64    [r15 + 2880], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1600]
    vmovdqu64    [r15 + 2944], zmm24                        // spill
    vpxorq       zmm24, zmm31, [r15 + 1856]
    vpternlogq   zmm30, zmm6, zmm29, 184
    vmovdqu64    zmm29, zmm31
    vpternlogq   zmm29, zmm7, zmm24, 120
    vmovdqu64    [r15 + 3008], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1664]
    vmovdqu64    [r15 + 3072], zmm24                        // spill
    vpxorq       zmm24, zmm31, [r15 + 1920]
    vpternlogq   zmm25, zmm6, zmm29, 184
    vmovdqu64    zmm29, zmm31
    vpternlogq   zmm29, zmm7, zmm24, 120
    vmovdqu64    [r15 + 3136], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1728]
    vmovdqu64    [r15 + 3200], zmm24                        // spill
    vpxorq       zmm24, zmm31, [r15 + 1984]
    vpternlogq   zmm0, zmm6, zmm29, 184
    vpternlogq   zmm7, zmm31, zmm24, 108
    vpsrad       zmm1, zmm1, 31                             // 12
    vpternlogq   zmm28, zmm6, zmm7, 184
    vpslld       zmm6, zmm4, 29
    vpsrad       zmm4, zmm4, 31
    vpsrad       zmm6, zmm6, 31
    // 13: keep the other digits
    vmovdqu64    [r15 + 2048], zmm2
    // 11: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpternlogq   zmm12, zmm6, zmm30, 184
    vpternlogq   zmm13, zmm6, zmm25, 184
    vpternlogq   zmm18, zmm6, zmm0, 184
    vpternlogq   zmm19, zmm6, zmm28, 184
    vpandnq      zmm0, zmm4, zmm12
    vpandnq      zmm2, zmm4, zmm13
    vpslld       zmm6, zmm5, 31
    vmovdqu64    [r15 + 2112], zmm3                         // 13
    vpsrad       zmm3, zmm6, 31
    vpternlogq   zmm8, zmm3, zmm9, 120
    vpternlogq   zmm10, zmm3, zmm11, 120
    vpternlogq   zmm14, zmm3, zmm15, 120
    vpternlogq   zmm16, zmm3, zmm17, 120
    vpternlogq   zmm20, zmm3, zmm21, 120
    vpternlogq   zmm22, zmm3, zmm23, 120
    vpternlogq   zmm26, zmm3, zmm27, 120
    vmovdqu64    zmm6, [r15 + 2624]                         // reload
    vpternlogq   zmm6, zmm3, [r15 + 2816], 120
    vpslld       zmm7, zmm5, 30
    vmovdqu64    zmm9, [r15 + 2176]                         // reload
    vpternlogq   zmm9, zmm3, [r15 + 2240], 120
    vpsrad       zmm7, zmm7, 31
    vmovdqu64    zmm11, [r15 + 2304]                        // reload
    vpternlogq   zmm11, zmm3, [r15 + 2368], 120
    vpternlogq   zmm8, zmm7, zmm20, 184
    vpternlogq   zmm10, zmm7, zmm22, 184
    vpternlogq   zmm14, zmm7, zmm26, 184
    vpternlogq   zmm16, zmm7, zmm6, 184
    vmovdqu64    zmm6, [r15 + 2496]                         // reload
    vpternlogq   zmm6, zmm3, [r15 + 2560], 120
    vmovdqu64    zmm12, [r15 + 2688]                        // reload
    vpternlogq   zmm12, zmm3, [r15 + 2752], 120
    vmovdqu64    zmm13, [r15 + 2880]                        // reload
    vpternlogq   zmm13, zmm3, [r15 + 2944], 120
    vmovdqu64    zmm15, [r15 + 3008]                        // reload
    vpternlogq   zmm15, zmm3, [r15 + 3072], 120
    vmovdqu64    zmm17, [r15 + 3136]                        // reload
    vpternlogq   zmm17, zmm3, [r15 + 3200], 120
    vpternlogq   zmm31, zmm3, zmm24, 120
    vpternlogq   zmm9, zmm7, zmm13, 184
    vpternlogq   zmm11, zmm7, zmm15, 184
    vpternlogq   zmm6, zmm7, zmm17, 184
    vpternlogq   zmm12, zmm7, zmm31, 184
    vpslld       zmm3, zmm5, 29
    vpsrad       zmm5, zmm5, 31
    vpsrad       zmm3, zmm3, 31
    vpandq       zmm7, zmm4, [rip + .Licelake_gls254_walk_c3] // 12
    vpternlogq   zmm8, zmm3, zmm9, 184
    vpternlogq   zmm10, zmm3, zmm11, 184
    vpternlogq   zmm14, zmm3, zmm6, 184
    vpternlogq   zmm16, zmm3, zmm12, 184
    vpandnq      zmm3, zmm5, zmm8
    vpandnq      zmm6, zmm5, zmm10
    // 12: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpternlogq   zmm7, zmm4, zmm18, 210
    vpandq       zmm8, zmm2, [r15 + 2432]
    vpternlogq   zmm7, zmm0, [r15 + 2432], 120
    vpternlogq   zmm8, zmm4, zmm19, 210
    vpandq       zmm4, zmm5, [rip + .Licelake_gls254_walk_c3]
    vpandq       zmm9, zmm6, zmm1
    vpternlogq   zmm4, zmm5, zmm14, 210
    vpternlogq   zmm9, zmm5, zmm16, 210
    vpternlogq   zmm4, zmm3, zmm1, 120
    // 14: x = conj(p.x)
    vpxorq       zmm1, zmm3, zmm6
    // 15: xx = p.x*q.x
    vpunpcklqdq  zmm3, zmm2, zmm6
    // 16: entry.s = conj(p.s) + (u + 1)*x
    vpxorq       zmm5, zmm1, zmm6
    vpxorq       zmm10, zmm9, zmm1
    vpternlogq   zmm4, zmm5, zmm9, 150
    // 15: xx = p.x*q.x
    vpunpcklqdq  zmm9, zmm0, zmm1
    vpunpckhqdq  zmm11, zmm0, zmm1
    vpunpckhqdq  zmm12, zmm2, zmm6
    vpxorq       zmm9, zmm9, zmm11
    vpxorq       zmm3, zmm3, zmm12
    vpxorq       zmm11, zmm0, zmm2
    vpxorq       zmm12, zmm9, zmm3
    vpclmulqdq   zmm13, zmm0, zmm1, 0
    // 17: ss = p.s*q.s
    vpunpcklqdq  zmm14, zmm7, zmm4
    vpunpckhqdq  zmm15, zmm7, zmm4
    vpclmulqdq   zmm16, zmm2, zmm6, 0                       // 15
    vpxorq       zmm14, zmm14, zmm15
    vpunpcklqdq  zmm15, zmm8, zmm10
    vpclmulqdq   zmm17, zmm11, zmm5, 0                      // 15
    vpunpckhqdq  zmm18, zmm8, zmm10
    vpxorq       zmm19, zmm7, zmm8
    vpclmulqdq   zmm20, zmm0, zmm1, 17                      // 15
    vpxorq       zmm16, zmm13, zmm16                        // 15
    vpxorq       zmm15, zmm15, zmm18
    vpclmulqdq   zmm18, zmm2, zmm6, 17                      // 15
    vpxorq       zmm13, zmm13, zmm17                        // 15
    vpxorq       zmm17, zmm14, zmm15
    // 15: xx = p.x*q.x
    vpclmulqdq   zmm5, zmm11, zmm5, 17
    vpunpcklqdq  zmm11, zmm16, zmm13
    vpunpckhqdq  zmm13, zmm16, zmm13
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpxorq       zmm16, zmm20, zmm18
    vpxorq       zmm18, zmm4, zmm10                         // 17
    vpclmulqdq   zmm3, zmm3, zmm3, 16
    vpxorq       zmm5, zmm20, zmm5
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm20, zmm16, zmm5
    vpunpckhqdq  zmm5, zmm16, zmm5
    vpclmulqdq   zmm16, zmm7, zmm4, 0                       // 17
    vpxorq       zmm3, zmm9, zmm3
    vpaddq       zmm5, zmm5, zmm5
    vpclmulqdq   zmm21, zmm8, zmm10, 0                      // 17
    vpxorq       zmm9, zmm9, zmm12
    // 18: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       zmm0, zmm7, zmm0
    vpunpcklqdq  zmm12, zmm3, zmm9                          // 15
    vpunpckhqdq  zmm3, zmm3, zmm9                           // 15
    vpclmulqdq   zmm9, zmm19, zmm18, 0                      // 17
    // 15: xx = p.x*q.x
    vpternlogq   zmm13, zmm3, zmm20, 150
    vpxorq       zmm3, zmm12, zmm3
    vpaddq       zmm12, zmm13, zmm13
    vpternlogq   zmm3, zmm11, zmm5, 150
    vpxorq       zmm5, zmm11, zmm12
    vpsrlq       zmm11, zmm13, 63
    vpxorq       zmm12, zmm16, zmm21                        // 17
    vpxorq       zmm3, zmm3, zmm11
    // 17: ss = p.s*q.s
    vpxorq       zmm9, zmm16, zmm9
    vpclmulqdq   zmm7, zmm7, zmm4, 17
    vpunpcklqdq  zmm11, zmm12, zmm9
    vpunpckhqdq  zmm9, zmm12, zmm9
    vpclmulqdq   zmm12, zmm8, zmm10, 17
    // 19: f = B*xx^2
    vpsrlq       zmm13, zmm3, 32
    // 20: e = (u + 1)*xx
    vpunpcklqdq  zmm16, zmm5, zmm3
    vpclmulqdq   zmm18, zmm19, zmm18, 17                    // 17
    vpxorq       zmm13, zmm3, zmm13                         // 19
    vpunpckhqdq  zmm3, zmm5, zmm3
    vpclmulqdq   zmm14, zmm14, zmm14, 16                    // 17
    vpxorq       zmm12, zmm7, zmm12                         // 17
    vpsllq       zmm19, zmm13, 32                           // 19
    vpclmulqdq   zmm15, zmm15, zmm15, 16                    // 17
    vpxorq       zmm7, zmm7, zmm18                          // 17
    vpxorq       zmm5, zmm5, zmm19                          // 19
    vpclmulqdq   zmm17, zmm17, zmm17, 16                    // 17
    vpunpcklqdq  zmm18, zmm12, zmm7                         // 17
    vpunpckhqdq  zmm7, zmm12, zmm7                          // 17
    vgf2p8affineqb zmm12, zmm5, [rip + .Licelake_gls254_walk_c4], 0 // 19
    vpaddq       zmm7, zmm7, zmm7                           // 17
    vpxorq       zmm15, zmm14, zmm15                        // 17
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_walk_c5], 0 // 19
    vgf2p8affineqb zmm19, zmm13, [rip + .Licelake_gls254_walk_c6], 0 // 19
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_walk_c7], 0 // 19
    vpxorq       zmm14, zmm14, zmm17                        // 17
    vpxorq       zmm3, zmm16, zmm3
    vpunpcklqdq  zmm17, zmm15, zmm14                        // 17
    vpunpckhqdq  zmm14, zmm15, zmm14                        // 17
    vpxorq       zmm12, zmm12, zmm19                        // 19
    // 17: ss = p.s*q.s
    vpternlogq   zmm9, zmm14, zmm18, 150
    vpxorq       zmm14, zmm17, zmm14
    vpaddq       zmm15, zmm9, zmm9
    vpternlogq   zmm14, zmm11, zmm7, 150
    vpxorq       zmm7, zmm11, zmm15
    vpsrlq       zmm9, zmm9, 63
    vpxorq       zmm5, zmm5, zmm13                          // 19
    vpxorq       zmm9, zmm14, zmm9
    vpunpcklbw   zmm11, zmm12, zmm5                         // 19
    vpunpckhbw   zmm5, zmm12, zmm5                          // 19
    vpxorq       zmm2, zmm8, zmm2                           // 18
    vpxorq       zmm8, zmm11, zmm5                          // 19
    vpxorq       zmm1, zmm4, zmm1                           // 18
    // 19: f = B*xx^2
    vpunpcklqdq  zmm4, zmm8, zmm5
    vpunpckhqdq  zmm5, zmm8, zmm5
    vpsllq       zmm8, zmm4, 27
    vpsrlq       zmm11, zmm5, 37
    vpsllq       zmm12, zmm5, 27
    vpaddq       zmm13, zmm11, zmm11
    vpsrlq       zmm14, zmm4, 37
    vpternlogq   zmm13, zmm4, zmm8, 150
    vpxorq       zmm4, zmm14, zmm11
    vpxorq       zmm6, zmm10, zmm6                          // 18
    vpternlogq   zmm4, zmm5, zmm12, 150
    // 18: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  zmm5, zmm0, zmm1
    vpunpckhqdq  zmm8, zmm0, zmm1
    vpunpcklqdq  zmm10, zmm2, zmm6
    vpxorq       zmm5, zmm5, zmm8
    vpunpckhqdq  zmm8, zmm2, zmm6
    vpxorq       zmm11, zmm0, zmm2
    vpxorq       zmm8, zmm10, zmm8
    vpxorq       zmm10, zmm1, zmm6
    vpxorq       zmm12, zmm5, zmm8
    vpclmulqdq   zmm14, zmm0, zmm1, 0
    // 21: z = f + B
    vpxorq       zmm15, zmm13, [rip + .Licelake_gls254_walk_c3]
    // 22: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  zmm17, zmm3, zmm16
    vpclmulqdq   zmm18, zmm2, zmm6, 0                       // 18
    vpunpckhqdq  zmm3, zmm3, zmm16
    vpxorq       zmm16, zmm13, zmm4
    vpclmulqdq   zmm19, zmm11, zmm10, 0                     // 18
    vpclmulqdq   zmm0, zmm0, zmm1, 17                       // 18
    vpxorq       zmm1, zmm14, zmm18                         // 18
    vpxorq       zmm18, zmm7, zmm17
    vpclmulqdq   zmm2, zmm2, zmm6, 17                       // 18
    vpxorq       zmm6, zmm14, zmm19                         // 18
    vpxorq       zmm14, zmm9, zmm3
    // 18: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   zmm10, zmm11, zmm10, 17
    vpunpcklqdq  zmm11, zmm1, zmm6
    vpunpckhqdq  zmm1, zmm1, zmm6
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm2, zmm0, zmm2
    vpsrlq       zmm6, zmm14, 37                            // 22
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpxorq       zmm0, zmm0, zmm10
    vpsllq       zmm10, zmm18, 27                           // 22
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm19, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vpaddq       zmm2, zmm6, zmm6                           // 22
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm8, zmm5, zmm8
    vpternlogq   zmm2, zmm18, zmm10, 150                    // 22
    vpsllq       zmm10, zmm14, 27                           // 22
    vpsrlq       zmm18, zmm18, 37                           // 22
    vpxorq       zmm5, zmm5, zmm12
    vpxorq       zmm6, zmm18, zmm6                          // 22
    vpunpcklqdq  zmm12, zmm8, zmm5
    vpunpckhqdq  zmm5, zmm8, zmm5
    vpternlogq   zmm6, zmm14, zmm10, 150                    // 22
    vpternlogq   zmm1, zmm5, zmm19, 150
    vpxorq       zmm5, zmm12, zmm5
    vpaddq       zmm8, zmm1, zmm1
    vpternlogq   zmm5, zmm11, zmm0, 150
    vpxorq       zmm0, zmm11, zmm8
    vpsrlq       zmm1, zmm1, 63
    // 23: x = d + ss
    vpxorq       zmm7, zmm0, zmm7
    vpxorq       zmm1, zmm5, zmm1                           // 18
    vpxorq       zmm0, zmm0, zmm17                          // 22
    vpxorq       zmm5, zmm1, zmm9
    // 22: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       zmm1, zmm1, zmm3
    vpunpcklqdq  zmm3, zmm0, zmm13
    vpunpckhqdq  zmm8, zmm0, zmm13
    vpunpcklqdq  zmm9, zmm1, zmm4
    vpxorq       zmm3, zmm3, zmm8
    vpunpckhqdq  zmm8, zmm1, zmm4
    vpxorq       zmm10, zmm0, zmm1
    vpxorq       zmm8, zmm9, zmm8
    vpclmulqdq   zmm9, zmm0, zmm13, 0
    vpxorq       zmm11, zmm3, zmm8
    // 24: extended.t = x*z
    vpunpcklqdq  zmm12, zmm7, zmm15
    vpclmulqdq   zmm0, zmm0, zmm13, 17                      // 22
    vpunpckhqdq  zmm13, zmm7, zmm15
    vpunpcklqdq  zmm14, zmm5, zmm4
    vpclmulqdq   zmm3, zmm3, zmm3, 16                       // 22
    vpxorq       zmm12, zmm12, zmm13
    vpunpckhqdq  zmm13, zmm5, zmm4
    vpclmulqdq   zmm17, zmm1, zmm4, 0                       // 22
    vpxorq       zmm0, zmm9, zmm0                           // 22
    vpxorq       zmm13, zmm14, zmm13
    vpclmulqdq   zmm1, zmm1, zmm4, 17                       // 22
    vpxorq       zmm3, zmm9, zmm3                           // 22
    vpxorq       zmm9, zmm12, zmm13
    // 22: extended.s = (d + e)*f + B*(ss + e)
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpunpcklqdq  zmm14, zmm0, zmm3
    vpunpckhqdq  zmm0, zmm0, zmm3
    vpclmulqdq   zmm3, zmm10, zmm16, 0
    vpxorq       zmm1, zmm17, zmm1
    vpxorq       zmm18, zmm7, zmm5                          // 24
    vpclmulqdq   zmm10, zmm10, zmm16, 17
    vpxorq       zmm8, zmm17, zmm8
    vpxorq       zmm16, zmm15, zmm4                         // 24
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpunpcklqdq  zmm17, zmm1, zmm8
    vpunpckhqdq  zmm1, zmm1, zmm8
    vpclmulqdq   zmm8, zmm7, zmm15, 0                       // 24
    vpxorq       zmm10, zmm3, zmm10
    vpaddq       zmm1, zmm1, zmm1
    vpclmulqdq   zmm19, zmm7, zmm15, 17                     // 24
    vpxorq       zmm3, zmm3, zmm11
    vpunpcklqdq  zmm11, zmm7, zmm5
    vpunpcklqdq  zmm20, zmm10, zmm3
    vpunpckhqdq  zmm3, zmm10, zmm3
    vpclmulqdq   zmm10, zmm12, zmm12, 16                    // 24
    vpternlogq   zmm0, zmm3, zmm17, 150
    vpxorq       zmm3, zmm20, zmm3
    vpaddq       zmm12, zmm0, zmm0
    vpternlogq   zmm3, zmm14, zmm1, 150
    vpsrlq       zmm0, zmm0, 63
    vpternlogq   zmm2, zmm14, zmm12, 150
    vpternlogq   zmm6, zmm3, zmm0, 150
    // 24: extended.t = x*z
    vpxorq       zmm0, zmm8, zmm19
    vpxorq       zmm1, zmm8, zmm10
    vpclmulqdq   zmm3, zmm5, zmm4, 0
    vpunpcklqdq  zmm8, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpclmulqdq   zmm1, zmm5, zmm4, 17
    vpunpckhqdq  zmm5, zmm7, zmm5
    vpunpcklqdq  zmm7, zmm2, zmm6
    vpclmulqdq   zmm10, zmm13, zmm13, 16
    vpunpckhqdq  zmm2, zmm2, zmm6
    vpunpcklqdq  zmm6, zmm15, zmm4
    vpclmulqdq   zmm12, zmm18, zmm16, 0
    vpxorq       zmm1, zmm3, zmm1
    vpunpckhqdq  zmm4, zmm15, zmm4
    vpclmulqdq   zmm13, zmm18, zmm16, 17
    vpxorq       zmm3, zmm3, zmm10
    mov          r10d, 31
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpunpcklqdq  zmm10, zmm1, zmm3
    vpunpckhqdq  zmm1, zmm1, zmm3
    vpaddq       zmm1, zmm1, zmm1
    vpxorq       zmm3, zmm12, zmm13
    vpxorq       zmm9, zmm12, zmm9
    vpunpcklqdq  zmm12, zmm3, zmm9
    vpunpckhqdq  zmm3, zmm3, zmm9
    vpternlogq   zmm0, zmm3, zmm10, 150
    vpxorq       zmm3, zmm12, zmm3
    vpaddq       zmm9, zmm0, zmm0
    vpternlogq   zmm3, zmm8, zmm1, 150
    vpxorq       zmm1, zmm8, zmm9
    vpsrlq       zmm0, zmm0, 63
    vpxorq       zmm0, zmm3, zmm0
    vpunpcklqdq  zmm3, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
22:
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       zmm1, zmm11, zmm6
    // 26: the top digit
    vpshufd      zmm6, [r15 + 2048], 255
    vpxorq       zmm4, zmm5, zmm4                           // 25
    vpxorq       zmm6, zmm6, [rip + .Licelake_gls254_walk_c0]
    vpunpcklqdq  zmm8, zmm1, zmm4                           // 25
    vpunpckhqdq  zmm1, zmm1, zmm4                           // 25
    vpsrad       zmm4, zmm6, 28
    vpsrlq       zmm6, zmm1, 32                             // 25
    // 27: the top digit
    vpshufd      zmm9, [r15 + 2112], 255
    vpxorq       zmm1, zmm1, zmm6                           // 25
    vpxorq       zmm6, zmm9, [rip + .Licelake_gls254_walk_c0]
    vpsllq       zmm9, zmm1, 32                             // 25
    vpsrad       zmm6, zmm6, 28
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       zmm8, zmm8, zmm9
    vgf2p8affineqb zmm9, zmm1, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm10, zmm8, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_walk_c7], 0
    // 28: move the other digits up
    vmovdqu64    zmm12, [r15 + 2048]
    vpsllq       zmm13, zmm12, 4
    vpsrlq       zmm12, zmm12, 60
    // 29: move the other digits up
    vmovdqu64    zmm14, [r15 + 2112]
    vpsllq       zmm15, zmm14, 4
    vpxorq       zmm9, zmm10, zmm9                          // 25
    vmovdqu64    zmm10, [rip + .Licelake_gls254_walk_c1]    // 28
    vpunpcklqdq  zmm12, zmm10, zmm12                        // 28
    vpxorq       zmm1, zmm8, zmm1                           // 25
    vporq        zmm8, zmm13, zmm12                         // 28
    vpunpcklbw   zmm12, zmm9, zmm1                          // 25
    vpunpckhbw   zmm1, zmm9, zmm1                           // 25
    vpsrlq       zmm9, zmm14, 60
    vpxorq       zmm12, zmm12, zmm1                         // 25
    vpunpcklqdq  zmm9, zmm10, zmm9
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpunpcklqdq  zmm13, zmm12, zmm1
    vpunpckhqdq  zmm1, zmm12, zmm1
    vpsllq       zmm12, zmm13, 27
    vpsrlq       zmm14, zmm1, 37
    vpsllq       zmm16, zmm1, 27
    vpaddq       zmm17, zmm14, zmm14
    vpsrlq       zmm18, zmm13, 37
    vpternlogq   zmm17, zmm13, zmm12, 150
    vpxorq       zmm12, zmm18, zmm14
    vpunpcklqdq  zmm13, zmm11, zmm5
    vpternlogq   zmm12, zmm1, zmm16, 150
    vporq        zmm1, zmm15, zmm9                          // 29
    vpunpckhqdq  zmm5, zmm11, zmm5
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       zmm9, zmm4
    vpsrlq       zmm11, zmm5, 32                            // 25
    vpaddd       zmm9, zmm9, [rip + .Licelake_gls254_walk_c2]
    vpxorq       zmm5, zmm5, zmm11                          // 25
    vpabsd       zmm11, zmm6
    vpsllq       zmm14, zmm5, 32                            // 25
    vpaddd       zmm11, zmm11, [rip + .Licelake_gls254_walk_c2]
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       zmm13, zmm13, zmm14
    vgf2p8affineqb zmm14, zmm5, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm15, zmm13, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_walk_c7], 0
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpslld       zmm16, zmm9, 31
    vmovdqu64    zmm18, [r15]
    vpxorq       zmm19, zmm18, [r15 + 256]
    vpsrad       zmm16, zmm16, 31
    vpxorq       zmm14, zmm15, zmm14                        // 25
    vmovdqu64    zmm15, zmm18
    vpternlogq   zmm15, zmm16, zmm19, 120
    vpxorq       zmm5, zmm13, zmm5                          // 25
    vmovdqu64    zmm13, [r15 + 64]
    vpxorq       zmm20, zmm13, [r15 + 320]
    vpunpcklbw   zmm21, zmm14, zmm5                         // 25
    vpunpckhbw   zmm5, zmm14, zmm5                          // 25
    vmovdqu64    zmm14, zmm13
    vpternlogq   zmm14, zmm16, zmm20, 120
    vpxorq       zmm21, zmm21, zmm5                         // 25
    // 31: y = b_x2 + (p.s + u*p.t)
    vpxorq       zmm7, zmm7, zmm0
    // 25: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpunpcklqdq  zmm22, zmm21, zmm5
    vpunpckhqdq  zmm5, zmm21, zmm5
    vpsllq       zmm21, zmm22, 27
    vpsrlq       zmm23, zmm5, 37
    vpsllq       zmm24, zmm5, 27
    vpaddq       zmm25, zmm23, zmm23
    vpsrlq       zmm26, zmm22, 37
    vpternlogq   zmm25, zmm22, zmm21, 150
    vpxorq       zmm21, zmm26, zmm23
    vpternlogq   zmm2, zmm3, zmm0, 150                      // 31
    vpternlogq   zmm21, zmm5, zmm24, 150
    vmovdqu64    zmm5, [r15 + 128]                          // 30
    vpxorq       zmm22, zmm5, [r15 + 384]                   // 30
    vpunpcklqdq  zmm23, zmm7, zmm2                          // 31
    vmovdqu64    zmm24, zmm5                                // 30
    vpternlogq   zmm24, zmm16, zmm22, 120                   // 30
    vpunpckhqdq  zmm2, zmm7, zmm2                           // 31
    vpxorq       zmm7, zmm25, zmm23                         // 31
    vpxorq       zmm2, zmm21, zmm2                          // 31
    // 32: z, x = p.t^2, d^2
    vpunpcklqdq  zmm21, zmm3, zmm0
    vmovdqu64    zmm23, [r15 + 192]                         // 30
    vpxorq       zmm25, zmm23, [r15 + 448]                  // 30
    vpunpckhqdq  zmm0, zmm3, zmm0
    vmovdqu64    zmm3, zmm23                                // 30
    vpternlogq   zmm3, zmm16, zmm25, 120                    // 30
    vpsrlq       zmm26, zmm0, 32
    vmovdqu64    zmm27, [r15 + 512]                         // 30
    vpxorq       zmm28, zmm27, [r15 + 768]                  // 30
    vpxorq       zmm26, zmm0, zmm26
    vmovdqu64    zmm29, zmm27                               // 30
    vpternlogq   zmm29, zmm16, zmm28, 120                   // 30
    vpsllq       zmm30, zmm26, 32
    // 33: pair y with x, and y + d + T with z
    vpternlogq   zmm0, zmm2, zmm12, 150
    vpxorq       zmm30, zmm21, zmm30                        // 32
    vpternlogq   zmm21, zmm7, zmm17, 150
    // 32: z, x = p.t^2, d^2
    vgf2p8affineqb zmm31, zmm30, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm30, zmm30, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm10, zmm26, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm26, zmm26, [rip + .Licelake_gls254_walk_c7], 0
    vpxorq       zmm10, zmm31, zmm10
    vpxorq       zmm26, zmm30, zmm26
    vmovdqu64    zmm30, [r15 + 576]                         // 30
    vpxorq       zmm31, zmm30, [r15 + 832]                  // 30
    vmovdqu64    [r15 + 2176], zmm1                         // spill
    vpunpcklbw   zmm1, zmm10, zmm26
    vpunpckhbw   zmm10, zmm10, zmm26
    vmovdqu64    zmm26, zmm30                               // 30
    vpternlogq   zmm26, zmm16, zmm31, 120                   // 30
    vpxorq       zmm1, zmm1, zmm10
    vmovdqu64    [r15 + 2240], zmm8                         // spill
    vpsrlq       zmm8, zmm12, 32
    vpxorq       zmm8, zmm12, zmm8
    vmovdqu64    zmm12, [r15 + 640]                         // 30
    vmovdqu64    [r15 + 2304], zmm6                         // spill
    vpxorq       zmm6, zmm12, [r15 + 896]                   // 30
    vmovdqu64    [r15 + 2368], zmm4                         // spill
    vpsllq       zmm4, zmm8, 32
    vpxorq       zmm4, zmm17, zmm4
    vmovdqu64    zmm17, zmm12                               // 30
    vpternlogq   zmm17, zmm16, zmm6, 120                    // 30
    vmovdqu64    [r15 + 2432], zmm12                        // spill
    vgf2p8affineqb zmm12, zmm4, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_walk_c5], 0
    vmovdqu64    [r15 + 2496], zmm6                         // spill
    vgf2p8affineqb zmm6, zmm8, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c7], 0
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [r15 + 2560], zmm30                        // spill
    vmovdqu64    zmm30, [r15 + 704]
    vmovdqu64    [r15 + 2624], zmm31                        // spill
    vpxorq       zmm31, zmm30, [r15 + 960]
    vpxorq       zmm6, zmm12, zmm6                          // 32
    vpxorq       zmm4, zmm4, zmm8                           // 32
    vmovdqu64    zmm8, zmm30
    vpternlogq   zmm8, zmm16, zmm31, 120
    vpunpcklbw   zmm12, zmm6, zmm4                          // 32
    vpunpckhbw   zmm4, zmm6, zmm4                           // 32
    vpslld       zmm6, zmm9, 30
    vpxorq       zmm12, zmm12, zmm4                         // 32
    vpsrad       zmm6, zmm6, 31
    vpternlogq   zmm15, zmm6, zmm29, 184
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm29, zmm7, zmm21
    vmovdqu64    [r15 + 2688], zmm30                        // spill
    vpunpckhqdq  zmm30, zmm7, zmm21
    vpternlogq   zmm14, zmm6, zmm26, 184                    // 30
    vpxorq       zmm26, zmm29, zmm30
    vpunpcklqdq  zmm29, zmm2, zmm0
    vpternlogq   zmm24, zmm6, zmm17, 184                    // 30
    vpunpckhqdq  zmm17, zmm2, zmm0
    vpternlogq   zmm3, zmm6, zmm8, 184                      // 30
    vpxorq       zmm8, zmm29, zmm17
    vpxorq       zmm17, zmm26, zmm8
    vpxorq       zmm29, zmm7, zmm2
    vpxorq       zmm30, zmm21, zmm0
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [r15 + 2752], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1024]
    vmovdqu64    [r15 + 2816], zmm27                        // spill
    vpxorq       zmm27, zmm31, [r15 + 1280]
    vmovdqu64    [r15 + 2880], zmm28                        // spill
    vpclmulqdq   zmm28, zmm7, zmm21, 0                      // 34
    vpclmulqdq   zmm7, zmm7, zmm21, 17                      // 34
    vmovdqu64    zmm21, zmm31
    vpternlogq   zmm21, zmm16, zmm27, 120
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   zmm26, zmm26, zmm26, 16
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpxorq       zmm7, zmm28, zmm7
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm26, zmm28, zmm26
    vpclmulqdq   zmm28, zmm2, zmm0, 0
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [r15 + 2944], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1088]
    vmovdqu64    [r15 + 3008], zmm27                        // spill
    vpxorq       zmm27, zmm31, [r15 + 1344]
    vpclmulqdq   zmm0, zmm2, zmm0, 17                       // 34
    vmovdqu64    zmm2, zmm31
    vpternlogq   zmm2, zmm16, zmm27, 120
    vpxorq       zmm8, zmm28, zmm8                          // 34
    vpxorq       zmm0, zmm28, zmm0                          // 34
    vpclmulqdq   zmm28, zmm29, zmm30, 0                     // 34
    vmovdqu64    [r15 + 3072], zmm31                        // spill
    vmovdqu64    zmm31, [r15 + 1152]
    vmovdqu64    [r15 + 3136], zmm27                        // spill
    vpxorq       zmm27, zmm31, [r15 + 1408]
    vpclmulqdq   zmm29, zmm29, zmm30, 17                    // 34
    vmovdqu64    zmm30, zmm31
    vpternlogq   zmm30, zmm16, zmm27, 120
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       zmm17, zmm28, zmm17
    vpxorq       zmm28, zmm28, zmm29
    vpunpcklqdq  zmm29, zmm7, zmm26
    vpunpckhqdq  zmm7, zmm7, zmm26
    vmovdqu64    zmm26, [r15 + 1216]                        // 30
    vmovdqu64    [r15 + 3200], zmm31                        // spill
    vpxorq       zmm31, zmm26, [r15 + 1472]                 // 30
    vmovdqu64    [r15 + 3264], zmm27                        // spill
    vpunpcklqdq  zmm27, zmm0, zmm8
    vpunpckhqdq  zmm0, zmm0, zmm8
    vmovdqu64    zmm8, zmm26                                // 30
    vpternlogq   zmm8, zmm16, zmm31, 120                    // 30
    vmovdqu64    [r15 + 3328], zmm26                        // spill
    vpunpcklqdq  zmm26, zmm28, zmm17
    vpunpckhqdq  zmm17, zmm28, zmm17
    vpaddq       zmm0, zmm0, zmm0
    vpternlogq   zmm7, zmm17, zmm27, 150
    vmovdqu64    zmm27, [r15 + 1536]                        // 30
    vpxorq       zmm28, zmm27, [r15 + 1792]                 // 30
    vpxorq       zmm17, zmm26, zmm17
    vmovdqu64    zmm26, zmm27                               // 30
    vpternlogq   zmm26, zmm16, zmm28, 120                   // 30
    vpternlogq   zmm17, zmm29, zmm0, 150
    vpaddq       zmm0, zmm7, zmm7
    vpsrlq       zmm7, zmm7, 63
    vmovdqu64    [r15 + 3392], zmm27                        // spill
    vpunpcklqdq  zmm27, zmm12, zmm1
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [r15 + 3456], zmm28                        // spill
    vmovdqu64    zmm28, [r15 + 1600]
    vmovdqu64    [r15 + 3520], zmm31                        // spill
    vpxorq       zmm31, zmm28, [r15 + 1856]
    vmovdqu64    [r15 + 3584], zmm17                        // spill
    vpunpckhqdq  zmm17, zmm12, zmm1                         // 34
    vpternlogq   zmm21, zmm6, zmm26, 184
    vpxorq       zmm17, zmm27, zmm17                        // 34
    vmovdqu64    zmm26, zmm28
    vpternlogq   zmm26, zmm16, zmm31, 120
    vpunpcklqdq  zmm27, zmm4, zmm10                         // 34
    vmovdqu64    [r15 + 3648], zmm28                        // spill
    vpunpckhqdq  zmm28, zmm4, zmm10                         // 34
    vpternlogq   zmm2, zmm6, zmm26, 184
    vpxorq       zmm26, zmm27, zmm28                        // 34
    vmovdqu64    zmm27, [r15 + 1664]
    vpxorq       zmm28, zmm27, [r15 + 1920]
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vmovdqu64    [r15 + 3712], zmm31                        // spill
    vpxorq       zmm31, zmm17, zmm26
    vmovdqu64    [r15 + 3776], zmm7                         // spill
    vpxorq       zmm7, zmm12, zmm4
    vmovdqu64    [r15 + 3840], zmm29                        // spill
    vmovdqu64    zmm29, zmm27                               // 30
    vpternlogq   zmm29, zmm16, zmm28, 120                   // 30
    vmovdqu64    [r15 + 3904], zmm27                        // spill
    vpxorq       zmm27, zmm1, zmm10
    vmovdqu64    [r15 + 3968], zmm28                        // spill
    vpclmulqdq   zmm28, zmm12, zmm1, 0
    vpternlogq   zmm30, zmm6, zmm29, 184                    // 30
    vpclmulqdq   zmm29, zmm4, zmm10, 0
    vmovdqu64    [r15 + 4032], zmm0                         // spill
    vpclmulqdq   zmm0, zmm7, zmm27, 0
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [r15 + 4096], zmm23                        // spill
    vmovdqu64    zmm23, [r15 + 1728]
    vmovdqu64    [r15 + 4160], zmm25                        // spill
    vpxorq       zmm25, zmm23, [r15 + 1984]
    vpternlogq   zmm16, zmm23, zmm25, 108
    vpclmulqdq   zmm7, zmm7, zmm27, 17                      // 34
    vpxorq       zmm29, zmm28, zmm29                        // 34
    vpternlogq   zmm8, zmm6, zmm16, 184
    // 34: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   zmm6, zmm17, zmm17, 16
    vpxorq       zmm0, zmm28, zmm0
    vpclmulqdq   zmm16, zmm12, zmm1, 17
    vpclmulqdq   zmm17, zmm4, zmm10, 17
    vpclmulqdq   zmm26, zmm26, zmm26, 16
    vpxorq       zmm7, zmm16, zmm7
    vpclmulqdq   zmm28, zmm31, zmm31, 16
    vpxorq       zmm16, zmm16, zmm17
    vpxorq       zmm17, zmm6, zmm26
    vpslld       zmm26, zmm9, 29                            // 30
    vpsrad       zmm9, zmm9, 31                             // 30
    vpsrad       zmm26, zmm26, 31                           // 30
    vpxorq       zmm6, zmm6, zmm28
    vpunpcklqdq  zmm28, zmm29, zmm0
    vpunpckhqdq  zmm0, zmm29, zmm0
    vpternlogq   zmm15, zmm26, zmm21, 184                   // 30
    vpunpcklqdq  zmm21, zmm16, zmm7
    vpunpckhqdq  zmm7, zmm16, zmm7
    vpternlogq   zmm14, zmm26, zmm2, 184                    // 30
    vpunpcklqdq  zmm2, zmm17, zmm6
    vpunpckhqdq  zmm6, zmm17, zmm6
    vpternlogq   zmm24, zmm26, zmm30, 184                   // 30
    vpternlogq   zmm0, zmm6, zmm21, 150
    vpaddq       zmm7, zmm7, zmm7
    vpternlogq   zmm3, zmm26, zmm8, 184                     // 30
    vpxorq       zmm2, zmm2, zmm6
    vpandnq      zmm6, zmm9, zmm15                          // 30
    vpternlogq   zmm2, zmm28, zmm7, 150
    vpaddq       zmm7, zmm0, zmm0
    vpsrlq       zmm0, zmm0, 63
    vpxorq       zmm7, zmm28, zmm7
    vpandnq      zmm8, zmm9, zmm14                          // 30
    vpxorq       zmm0, zmm2, zmm0
    vpunpcklqdq  zmm2, zmm1, zmm10
    vpslld       zmm14, zmm11, 31                           // 30
    vpunpckhqdq  zmm1, zmm1, zmm10
    vpsrad       zmm14, zmm14, 31                           // 30
    vpsrlq       zmm15, zmm1, 10
    vpsllq       zmm16, zmm2, 54
    vpaddq       zmm17, zmm15, zmm15
    vpternlogq   zmm18, zmm14, zmm19, 120                   // 30
    vpternlogq   zmm17, zmm2, zmm16, 150
    vpsllq       zmm16, zmm1, 54
    vpternlogq   zmm13, zmm14, zmm20, 120                   // 30
    vpsrlq       zmm19, zmm2, 10
    vpternlogq   zmm5, zmm14, zmm22, 120                    // 30
    vpxorq       zmm15, zmm19, zmm15
    vmovdqu64    zmm19, [r15 + 4096]                        // reload
    vpternlogq   zmm19, zmm14, [r15 + 4160], 120            // 30
    vpternlogq   zmm15, zmm1, zmm16, 150
    vpunpcklqdq  zmm16, zmm10, zmm27
    vpunpckhqdq  zmm10, zmm10, zmm27
    vmovdqu64    zmm20, [r15 + 2816]                        // reload
    vpternlogq   zmm20, zmm14, [r15 + 2880], 120            // 30
    vpxorq       zmm16, zmm17, zmm16
    vpxorq       zmm10, zmm15, zmm10
    vmovdqu64    zmm15, [r15 + 2560]                        // reload
    vpternlogq   zmm15, zmm14, [r15 + 2624], 120            // 30
    vmovdqu64    zmm17, [r15 + 3840]                        // reload
    vpternlogq   zmm16, zmm17, [r15 + 4032], 150
    vmovdqu64    zmm17, [r15 + 3584]                        // reload
    vpternlogq   zmm10, zmm17, [r15 + 3776], 150
    vmovdqu64    zmm17, [r15 + 2432]                        // reload
    vpternlogq   zmm17, zmm14, [r15 + 2496], 120            // 30
    // 35: d = (B*z + x)^2
    vpsrlq       zmm21, zmm1, 37
    vpsllq       zmm22, zmm2, 27
    vmovdqu64    zmm26, [r15 + 2688]                        // reload
    vpternlogq   zmm26, zmm14, [r15 + 2752], 120            // 30
    vpaddq       zmm27, zmm21, zmm21
    vmovdqu64    zmm28, [r15 + 2944]                        // reload
    vpternlogq   zmm28, zmm14, [r15 + 3008], 120            // 30
    vpternlogq   zmm27, zmm2, zmm22, 150
    vpslld       zmm22, zmm11, 30                           // 30
    vpsllq       zmm29, zmm1, 27
    vpsrad       zmm22, zmm22, 31                           // 30
    vpsrlq       zmm2, zmm2, 37
    vpternlogq   zmm18, zmm22, zmm20, 184                   // 30
    vpxorq       zmm2, zmm2, zmm21
    vpternlogq   zmm13, zmm22, zmm15, 184                   // 30
    vpternlogq   zmm2, zmm1, zmm29, 150
    vpunpcklqdq  zmm1, zmm12, zmm4
    vpunpckhqdq  zmm4, zmm12, zmm4
    vpternlogq   zmm5, zmm22, zmm17, 184                    // 30
    vpxorq       zmm2, zmm2, zmm4
    vpternlogq   zmm19, zmm22, zmm26, 184                   // 30
    vpsrlq       zmm4, zmm2, 32
    vmovdqu64    zmm12, [r15 + 3072]                        // reload
    vpternlogq   zmm12, zmm14, [r15 + 3136], 120            // 30
    vpxorq       zmm2, zmm2, zmm4
    vmovdqu64    zmm4, [r15 + 3200]                         // reload
    vpternlogq   zmm4, zmm14, [r15 + 3264], 120             // 30
    vpsllq       zmm15, zmm2, 32
    vmovdqu64    zmm17, [r15 + 3328]                        // reload
    vpternlogq   zmm17, zmm14, [r15 + 3520], 120            // 30
    vpternlogq   zmm15, zmm27, zmm1, 150
    vmovdqu64    zmm1, [r15 + 3392]                         // reload
    vpternlogq   zmm1, zmm14, [r15 + 3456], 120             // 30
    vgf2p8affineqb zmm20, zmm15, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm15, zmm15, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm21, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c7], 0
    // 30: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    zmm26, [r15 + 3648]                        // reload
    vpternlogq   zmm26, zmm14, [r15 + 3712], 120
    vmovdqu64    zmm27, [r15 + 3904]                        // reload
    vpternlogq   zmm27, zmm14, [r15 + 3968], 120
    vpternlogq   zmm23, zmm14, zmm25, 120
    vpternlogq   zmm28, zmm22, zmm1, 184
    vpxorq       zmm1, zmm20, zmm21                         // 35
    vpxorq       zmm2, zmm15, zmm2                          // 35
    // 36: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm14, zmm10, 32
    vpunpcklbw   zmm15, zmm1, zmm2                          // 35
    vpunpckhbw   zmm1, zmm1, zmm2                           // 35
    vpxorq       zmm2, zmm10, zmm14
    vpxorq       zmm10, zmm15, zmm1                         // 35
    vpsllq       zmm14, zmm2, 32
    vgf2p8affineqb zmm15, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm14, zmm16, zmm14
    vpternlogq   zmm12, zmm22, zmm26, 184                   // 30
    vgf2p8affineqb zmm16, zmm14, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c7], 0
    vpternlogq   zmm4, zmm22, zmm27, 184                    // 30
    vpternlogq   zmm17, zmm22, zmm23, 184                   // 30
    vpslld       zmm20, zmm11, 29                           // 30
    vpxorq       zmm15, zmm16, zmm15
    vpsrlq       zmm16, zmm0, 32
    vpxorq       zmm2, zmm14, zmm2
    vpsrad       zmm14, zmm20, 31                           // 30
    vpunpcklbw   zmm20, zmm15, zmm2
    vpunpckhbw   zmm2, zmm15, zmm2
    vpxorq       zmm15, zmm0, zmm16
    vpxorq       zmm16, zmm20, zmm2
    vpsllq       zmm20, zmm15, 32
    vpternlogq   zmm18, zmm14, zmm28, 184                   // 30
    vpxorq       zmm20, zmm7, zmm20
    vpternlogq   zmm13, zmm14, zmm12, 184                   // 30
    vgf2p8affineqb zmm12, zmm20, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm20, zmm20, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm21, zmm15, [rip + .Licelake_gls254_walk_c6], 0
    vpternlogq   zmm5, zmm14, zmm4, 184                     // 30
    vgf2p8affineqb zmm4, zmm15, [rip + .Licelake_gls254_walk_c7], 0
    vpternlogq   zmm19, zmm14, zmm17, 184                   // 30
    vpsrad       zmm11, zmm11, 31                           // 30
    vpunpcklqdq  zmm14, zmm7, zmm0
    vpxorq       zmm12, zmm12, zmm21
    vpandnq      zmm15, zmm11, zmm18                        // 30
    vpxorq       zmm4, zmm20, zmm4
    vpandnq      zmm13, zmm11, zmm13                        // 30
    vpunpcklbw   zmm17, zmm12, zmm4
    vpunpckhbw   zmm4, zmm12, zmm4
    vpunpckhqdq  zmm0, zmm7, zmm0
    vpxorq       zmm7, zmm17, zmm4
    vpxorq       zmm12, zmm14, zmm0
    // 37: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpandq       zmm17, zmm9, [rip + .Licelake_gls254_walk_c3]
    vpxorq       zmm18, zmm16, zmm12                        // 36
    vpxorq       zmm14, zmm2, zmm14                         // 36
    vpternlogq   zmm17, zmm9, zmm24, 210
    vpunpcklqdq  zmm20, zmm10, zmm1                         // 36
    vpunpckhqdq  zmm21, zmm10, zmm1                         // 36
    vmovdqu64    zmm22, [r15 + 2368]                        // reload
    vpsrad       zmm22, zmm22, 31
    vpsrlq       zmm23, zmm21, 32                           // 36
    vpandq       zmm24, zmm8, zmm22
    vpxorq       zmm21, zmm21, zmm23                        // 36
    vpternlogq   zmm17, zmm6, zmm22, 120
    vpsllq       zmm22, zmm21, 32                           // 36
    vpternlogq   zmm24, zmm9, zmm3, 210
    // 36: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxorq       zmm3, zmm20, zmm22
    vgf2p8affineqb zmm9, zmm21, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm20, zmm3, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c5], 0
    vpandq       zmm22, zmm11, [rip + .Licelake_gls254_walk_c3] // 37
    vgf2p8affineqb zmm21, zmm21, [rip + .Licelake_gls254_walk_c7], 0
    vpternlogq   zmm22, zmm11, zmm5, 210                    // 37
    vmovdqu64    zmm5, [r15 + 2304]                         // reload
    vpsrad       zmm5, zmm5, 31                             // 37
    vpxorq       zmm9, zmm20, zmm9
    vpandq       zmm20, zmm13, zmm5                         // 37
    vpternlogq   zmm16, zmm0, zmm10, 150
    vpxorq       zmm0, zmm3, zmm21
    vpternlogq   zmm22, zmm15, zmm5, 120                    // 37
    vpunpcklbw   zmm3, zmm9, zmm0
    vpunpckhbw   zmm0, zmm9, zmm0
    vpternlogq   zmm2, zmm12, zmm1, 150
    vpxorq       zmm1, zmm3, zmm0
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm3, zmm18, zmm16
    vpternlogq   zmm20, zmm11, zmm19, 210                   // 37
    vpunpckhqdq  zmm5, zmm18, zmm16
    // 39: keep the other digits
    vmovdqu64    zmm9, [r15 + 2240]                         // reload
    vmovdqu64    [r15 + 2048], zmm9
    vpxorq       zmm3, zmm3, zmm5                           // 38
    vpunpcklqdq  zmm5, zmm14, zmm2                          // 38
    vpunpckhqdq  zmm9, zmm14, zmm2                          // 38
    vmovdqu64    zmm10, [r15 + 2176]                        // reload
    vmovdqu64    [r15 + 2112], zmm10
    vpxorq       zmm5, zmm5, zmm9                           // 38
    // 40: x = conj(p.x)
    vpxorq       zmm9, zmm15, zmm13
    vpxorq       zmm10, zmm3, zmm5                          // 38
    vpxorq       zmm11, zmm18, zmm14                        // 38
    // 41: entry.s = conj(p.s) + (u + 1)*x
    vpxorq       zmm12, zmm9, zmm13
    vpxorq       zmm15, zmm16, zmm2                         // 38
    vpclmulqdq   zmm19, zmm18, zmm16, 0                     // 38
    vpternlogq   zmm22, zmm12, zmm20, 150
    vpxorq       zmm20, zmm20, zmm9
    vpclmulqdq   zmm21, zmm14, zmm2, 0                      // 38
    // 42: xx = p.x*q.x
    vpunpcklqdq  zmm23, zmm6, zmm9
    vpunpckhqdq  zmm25, zmm6, zmm9
    vpclmulqdq   zmm26, zmm11, zmm15, 0                     // 38
    vpxorq       zmm23, zmm23, zmm25
    vpunpcklqdq  zmm25, zmm8, zmm13
    vpclmulqdq   zmm16, zmm18, zmm16, 17                    // 38
    vpxorq       zmm18, zmm19, zmm21                        // 38
    vpunpckhqdq  zmm21, zmm8, zmm13
    vpclmulqdq   zmm2, zmm14, zmm2, 17                      // 38
    vpxorq       zmm14, zmm19, zmm26                        // 38
    vpxorq       zmm19, zmm25, zmm21
    vpclmulqdq   zmm11, zmm11, zmm15, 17                    // 38
    vpunpcklqdq  zmm15, zmm18, zmm14                        // 38
    vpxorq       zmm21, zmm23, zmm19
    // 38: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   zmm3, zmm3, zmm3, 16
    vpxorq       zmm2, zmm16, zmm2
    vpunpckhqdq  zmm14, zmm18, zmm14
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm11, zmm16, zmm11
    vpxorq       zmm16, zmm6, zmm8                          // 42
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpunpcklqdq  zmm18, zmm2, zmm11
    vpunpckhqdq  zmm2, zmm2, zmm11
    vpclmulqdq   zmm11, zmm6, zmm9, 0                       // 42
    vpxorq       zmm5, zmm3, zmm5
    vpaddq       zmm2, zmm2, zmm2
    vpclmulqdq   zmm25, zmm8, zmm13, 0                      // 42
    vpxorq       zmm3, zmm3, zmm10
    vpunpcklqdq  zmm10, zmm1, zmm7
    vpunpcklqdq  zmm26, zmm5, zmm3
    vpunpckhqdq  zmm3, zmm5, zmm3
    vpclmulqdq   zmm5, zmm16, zmm12, 0                      // 42
    vpternlogq   zmm14, zmm3, zmm18, 150
    vpxorq       zmm3, zmm26, zmm3
    vpxorq       zmm18, zmm11, zmm25                        // 42
    vpternlogq   zmm3, zmm15, zmm2, 150
    vpaddq       zmm2, zmm14, zmm14
    vpsrlq       zmm14, zmm14, 63
    vpunpckhqdq  zmm25, zmm1, zmm7
    vpclmulqdq   zmm26, zmm6, zmm9, 17                      // 42
    vpxorq       zmm5, zmm11, zmm5                          // 42
    vpxorq       zmm10, zmm10, zmm25
    vpclmulqdq   zmm11, zmm8, zmm13, 17                     // 42
    vpunpcklqdq  zmm25, zmm0, zmm4
    vpunpckhqdq  zmm27, zmm0, zmm4
    vpclmulqdq   zmm12, zmm16, zmm12, 17                    // 42
    vpxorq       zmm16, zmm25, zmm27
    vpxorq       zmm25, zmm1, zmm0
    vpxorq       zmm27, zmm10, zmm16
    vpxorq       zmm28, zmm7, zmm4
    vpxorq       zmm11, zmm26, zmm11                        // 42
    vpclmulqdq   zmm29, zmm1, zmm7, 0
    vpxorq       zmm12, zmm26, zmm12                        // 42
    vpclmulqdq   zmm26, zmm0, zmm4, 0
    vpclmulqdq   zmm23, zmm23, zmm23, 16                    // 42
    vpclmulqdq   zmm30, zmm25, zmm28, 0
    vpxorq       zmm26, zmm29, zmm26
    vpclmulqdq   zmm19, zmm19, zmm19, 16                    // 42
    vpclmulqdq   zmm21, zmm21, zmm21, 16                    // 42
    vpxorq       zmm29, zmm29, zmm30
    vpclmulqdq   zmm30, zmm1, zmm7, 17
    vpxorq       zmm19, zmm23, zmm19                        // 42
    vpclmulqdq   zmm31, zmm0, zmm4, 17
    vpxorq       zmm21, zmm23, zmm21                        // 42
    vpclmulqdq   zmm23, zmm25, zmm28, 17
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm25, zmm30, zmm31
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpxorq       zmm23, zmm30, zmm23
    vpunpcklqdq  zmm30, zmm18, zmm5                         // 42
    vpclmulqdq   zmm27, zmm27, zmm27, 16
    vpunpckhqdq  zmm5, zmm18, zmm5                          // 42
    vpxorq       zmm16, zmm10, zmm16
    vpxorq       zmm10, zmm10, zmm27
    vpunpcklqdq  zmm18, zmm11, zmm12                        // 42
    vpunpcklqdq  zmm27, zmm26, zmm29
    vpunpckhqdq  zmm11, zmm11, zmm12                        // 42
    vpunpckhqdq  zmm12, zmm26, zmm29
    vpunpcklqdq  zmm26, zmm25, zmm23
    vpunpcklqdq  zmm29, zmm19, zmm21                        // 42
    vpunpckhqdq  zmm23, zmm25, zmm23
    vpunpcklqdq  zmm25, zmm16, zmm10
    vpunpckhqdq  zmm19, zmm19, zmm21                        // 42
    vpunpckhqdq  zmm10, zmm16, zmm10
    vpternlogq   zmm5, zmm19, zmm18, 150                    // 42
    vpternlogq   zmm12, zmm10, zmm26, 150
    vpaddq       zmm16, zmm23, zmm23
    vpxorq       zmm10, zmm25, zmm10
    vpaddq       zmm11, zmm11, zmm11                        // 42
    vpternlogq   zmm10, zmm27, zmm16, 150
    vpaddq       zmm16, zmm12, zmm12
    vpxorq       zmm18, zmm29, zmm19                        // 42
    vpxorq       zmm16, zmm27, zmm16
    vpternlogq   zmm18, zmm30, zmm11, 150                   // 42
    vpsrlq       zmm11, zmm12, 63
    vpaddq       zmm12, zmm5, zmm5                          // 42
    vpxorq       zmm10, zmm10, zmm11
    vpunpcklqdq  zmm11, zmm7, zmm4
    vpunpckhqdq  zmm7, zmm7, zmm4
    vpxorq       zmm12, zmm30, zmm12                        // 42
    vpsrlq       zmm19, zmm7, 10
    vpsllq       zmm21, zmm11, 54
    vpsrlq       zmm5, zmm5, 63                             // 42
    vpaddq       zmm23, zmm19, zmm19
    vpxorq       zmm5, zmm18, zmm5                          // 42
    vpternlogq   zmm23, zmm11, zmm21, 150
    vpsllq       zmm18, zmm7, 54
    // 43: ss = p.s*q.s
    vpunpcklqdq  zmm21, zmm17, zmm22
    vpsrlq       zmm25, zmm11, 10                           // 38
    vpunpckhqdq  zmm26, zmm17, zmm22
    vpxorq       zmm19, zmm25, zmm19                        // 38
    vpunpcklqdq  zmm25, zmm4, zmm28                         // 38
    vpternlogq   zmm19, zmm7, zmm18, 150                    // 38
    vpxorq       zmm18, zmm21, zmm26
    vpunpckhqdq  zmm4, zmm4, zmm28                          // 38
    vpxorq       zmm21, zmm23, zmm25                        // 38
    vpunpcklqdq  zmm23, zmm24, zmm20
    vpxorq       zmm4, zmm19, zmm4                          // 38
    vpternlogq   zmm21, zmm15, zmm2, 150                    // 38
    vpunpckhqdq  zmm2, zmm24, zmm20
    vpternlogq   zmm4, zmm3, zmm14, 150                     // 38
    // 44: d = (B*z + x)^2
    vpsrlq       zmm3, zmm7, 37
    vpxorq       zmm2, zmm23, zmm2                          // 43
    vpsllq       zmm14, zmm11, 27
    vpxorq       zmm15, zmm18, zmm2                         // 43
    vpaddq       zmm19, zmm3, zmm3
    vpxorq       zmm23, zmm17, zmm24                        // 43
    vpternlogq   zmm19, zmm11, zmm14, 150
    vpsllq       zmm14, zmm7, 27
    vpsrlq       zmm11, zmm11, 37
    vpxorq       zmm25, zmm22, zmm20                        // 43
    vpxorq       zmm3, zmm11, zmm3
    vpclmulqdq   zmm11, zmm17, zmm22, 0                     // 43
    vpternlogq   zmm3, zmm7, zmm14, 150
    vpunpcklqdq  zmm7, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpclmulqdq   zmm1, zmm24, zmm20, 0                      // 43
    vpxorq       zmm0, zmm3, zmm0
    // 45: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm3, zmm4, 32
    vpsrlq       zmm14, zmm0, 32                            // 44
    vpclmulqdq   zmm26, zmm23, zmm25, 0                     // 43
    vpxorq       zmm0, zmm0, zmm14                          // 44
    vpxorq       zmm3, zmm4, zmm3
    vpsllq       zmm4, zmm0, 32                             // 44
    vpxorq       zmm1, zmm11, zmm1                          // 43
    vpternlogq   zmm4, zmm19, zmm7, 150                     // 44
    vpclmulqdq   zmm7, zmm17, zmm22, 17                     // 43
    vgf2p8affineqb zmm14, zmm4, [rip + .Licelake_gls254_walk_c4], 0 // 44
    vpxorq       zmm11, zmm11, zmm26                        // 43
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_walk_c5], 0 // 44
    vgf2p8affineqb zmm19, zmm0, [rip + .Licelake_gls254_walk_c6], 0 // 44
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c7], 0 // 44
    vpclmulqdq   zmm26, zmm24, zmm20, 17                    // 43
    vpsllq       zmm27, zmm3, 32
    vgf2p8affineqb zmm28, zmm3, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm14, zmm14, zmm19                        // 44
    vpxorq       zmm0, zmm4, zmm0                           // 44
    vpclmulqdq   zmm4, zmm23, zmm25, 17                     // 43
    vpunpcklbw   zmm19, zmm14, zmm0                         // 44
    vpunpckhbw   zmm0, zmm14, zmm0                          // 44
    vpxorq       zmm14, zmm7, zmm26                         // 43
    vpxorq       zmm19, zmm19, zmm0                         // 44
    vpclmulqdq   zmm18, zmm18, zmm18, 16                    // 43
    vpxorq       zmm21, zmm21, zmm27
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_walk_c7], 0
    vpxorq       zmm4, zmm7, zmm4                           // 43
    vpclmulqdq   zmm2, zmm2, zmm2, 16                       // 43
    vgf2p8affineqb zmm7, zmm21, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm21, zmm21, [rip + .Licelake_gls254_walk_c5], 0
    vpclmulqdq   zmm15, zmm15, zmm15, 16                    // 43
    vpunpcklqdq  zmm23, zmm1, zmm11                         // 43
    vpunpckhqdq  zmm1, zmm1, zmm11                          // 43
    vpxorq       zmm7, zmm7, zmm28
    vpxorq       zmm3, zmm21, zmm3
    vpxorq       zmm2, zmm18, zmm2                          // 43
    vpunpcklbw   zmm11, zmm7, zmm3
    vpunpckhbw   zmm3, zmm7, zmm3
    vpsrlq       zmm7, zmm10, 32
    vpxorq       zmm15, zmm18, zmm15                        // 43
    vpxorq       zmm11, zmm11, zmm3
    vpxorq       zmm7, zmm10, zmm7
    vpunpcklqdq  zmm18, zmm14, zmm4                         // 43
    vpsllq       zmm21, zmm7, 32
    vpunpckhqdq  zmm4, zmm14, zmm4                          // 43
    vpxorq       zmm14, zmm16, zmm21
    vpunpcklqdq  zmm21, zmm2, zmm15                         // 43
    vgf2p8affineqb zmm25, zmm14, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm26, zmm7, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_walk_c7], 0
    // 43: ss = p.s*q.s
    vpunpckhqdq  zmm2, zmm2, zmm15
    vpaddq       zmm4, zmm4, zmm4
    vpternlogq   zmm1, zmm2, zmm18, 150
    vpxorq       zmm2, zmm21, zmm2
    // 45: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxorq       zmm15, zmm25, zmm26
    vpxorq       zmm7, zmm14, zmm7
    vpunpcklqdq  zmm14, zmm16, zmm10
    vpunpcklbw   zmm18, zmm15, zmm7
    vpunpckhbw   zmm7, zmm15, zmm7
    vpunpckhqdq  zmm10, zmm16, zmm10
    vpxorq       zmm15, zmm18, zmm7
    vpternlogq   zmm2, zmm23, zmm4, 150                     // 43
    vpxorq       zmm4, zmm14, zmm10
    vpaddq       zmm16, zmm1, zmm1                          // 43
    vpxorq       zmm18, zmm11, zmm4
    vpxorq       zmm14, zmm3, zmm14
    vpxorq       zmm16, zmm23, zmm16                        // 43
    vpunpcklqdq  zmm21, zmm19, zmm0
    vpunpckhqdq  zmm23, zmm19, zmm0
    vpsrlq       zmm1, zmm1, 63                             // 43
    vpsrlq       zmm25, zmm23, 32
    vpxorq       zmm1, zmm2, zmm1                           // 43
    vpxorq       zmm2, zmm23, zmm25
    // 46: f = B*xx^2
    vpsrlq       zmm23, zmm5, 32
    vpsllq       zmm25, zmm2, 32                            // 45
    vpxorq       zmm23, zmm5, zmm23
    // 45: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxorq       zmm21, zmm21, zmm25
    vgf2p8affineqb zmm25, zmm2, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm26, zmm21, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm21, zmm21, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_walk_c7], 0
    vpsllq       zmm27, zmm23, 32                           // 46
    vpternlogq   zmm11, zmm10, zmm19, 150
    vpxorq       zmm10, zmm12, zmm27                        // 46
    vpxorq       zmm19, zmm26, zmm25
    vgf2p8affineqb zmm25, zmm10, [rip + .Licelake_gls254_walk_c4], 0 // 46
    vpxorq       zmm2, zmm21, zmm2
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_walk_c5], 0 // 46
    vpunpcklbw   zmm21, zmm19, zmm2
    vpunpckhbw   zmm2, zmm19, zmm2
    vpternlogq   zmm3, zmm4, zmm0, 150
    vpxorq       zmm0, zmm21, zmm2
    vgf2p8affineqb zmm4, zmm23, [rip + .Licelake_gls254_walk_c6], 0 // 46
    // 47: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm19, zmm18, zmm11
    vpunpckhqdq  zmm21, zmm18, zmm11
    vgf2p8affineqb zmm23, zmm23, [rip + .Licelake_gls254_walk_c7], 0 // 46
    vpxorq       zmm19, zmm19, zmm21
    vpunpcklqdq  zmm21, zmm14, zmm3
    vpxorq       zmm4, zmm25, zmm4                          // 46
    vpunpckhqdq  zmm25, zmm14, zmm3
    vpxorq       zmm26, zmm18, zmm14
    vpxorq       zmm10, zmm10, zmm23                        // 46
    vpxorq       zmm21, zmm21, zmm25
    vpunpcklbw   zmm23, zmm4, zmm10                         // 46
    vpxorq       zmm25, zmm19, zmm21
    vpxorq       zmm27, zmm11, zmm3
    vpunpckhbw   zmm4, zmm4, zmm10                          // 46
    vpclmulqdq   zmm10, zmm18, zmm11, 0
    vpxorq       zmm23, zmm23, zmm4                         // 46
    // 48: e = (u + 1)*xx
    vpunpcklqdq  zmm28, zmm12, zmm5
    vpclmulqdq   zmm29, zmm14, zmm3, 0                      // 47
    vpunpckhqdq  zmm5, zmm12, zmm5
    vpunpcklqdq  zmm12, zmm23, zmm4                         // 46
    vpclmulqdq   zmm30, zmm26, zmm27, 0                     // 47
    vpunpckhqdq  zmm4, zmm23, zmm4                          // 46
    vpxorq       zmm5, zmm28, zmm5
    vpclmulqdq   zmm11, zmm18, zmm11, 17                    // 47
    vpxorq       zmm18, zmm10, zmm29                        // 47
    vpsrlq       zmm23, zmm4, 37                            // 46
    vpclmulqdq   zmm3, zmm14, zmm3, 17                      // 47
    vpxorq       zmm10, zmm10, zmm30                        // 47
    vpsllq       zmm14, zmm12, 27                           // 46
    vpclmulqdq   zmm26, zmm26, zmm27, 17                    // 47
    vpaddq       zmm27, zmm23, zmm23                        // 46
    vpsllq       zmm29, zmm4, 27                            // 46
    vpclmulqdq   zmm19, zmm19, zmm19, 16                    // 47
    vpxorq       zmm3, zmm11, zmm3                          // 47
    vpternlogq   zmm27, zmm12, zmm14, 150                   // 46
    // 47: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   zmm14, zmm21, zmm21, 16
    vpxorq       zmm11, zmm11, zmm26
    vpunpcklqdq  zmm21, zmm18, zmm10
    vpclmulqdq   zmm25, zmm25, zmm25, 16
    vpunpckhqdq  zmm10, zmm18, zmm10
    vpsrlq       zmm12, zmm12, 37                           // 46
    vpunpcklqdq  zmm18, zmm3, zmm11
    vpxorq       zmm12, zmm12, zmm23                        // 46
    vpxorq       zmm14, zmm19, zmm14
    vpunpckhqdq  zmm3, zmm3, zmm11
    vpternlogq   zmm12, zmm4, zmm29, 150                    // 46
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm4, zmm19, zmm25
    vpunpcklqdq  zmm11, zmm0, zmm15
    vpunpcklqdq  zmm19, zmm14, zmm4
    vpunpckhqdq  zmm4, zmm14, zmm4
    // 49: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       zmm6, zmm17, zmm6
    // 47: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpternlogq   zmm10, zmm4, zmm18, 150
    vpxorq       zmm4, zmm19, zmm4
    vpaddq       zmm14, zmm10, zmm10
    vpternlogq   zmm4, zmm21, zmm3, 150
    vpsrlq       zmm3, zmm10, 63
    vpunpckhqdq  zmm10, zmm0, zmm15
    vpxorq       zmm8, zmm24, zmm8                          // 49
    vpxorq       zmm10, zmm11, zmm10
    vpunpcklqdq  zmm11, zmm2, zmm7
    vpxorq       zmm9, zmm22, zmm9                          // 49
    vpunpckhqdq  zmm17, zmm2, zmm7
    vpxorq       zmm13, zmm20, zmm13                        // 49
    vpxorq       zmm11, zmm11, zmm17
    vpxorq       zmm17, zmm0, zmm2
    vpxorq       zmm18, zmm10, zmm11
    vpunpcklqdq  zmm19, zmm6, zmm9                          // 49
    vpxorq       zmm20, zmm15, zmm7
    vpclmulqdq   zmm22, zmm0, zmm15, 0
    vpunpckhqdq  zmm23, zmm6, zmm9                          // 49
    vpunpcklqdq  zmm24, zmm8, zmm13                         // 49
    vpclmulqdq   zmm25, zmm2, zmm7, 0
    vpxorq       zmm19, zmm19, zmm23                        // 49
    vpunpckhqdq  zmm23, zmm8, zmm13                         // 49
    vpclmulqdq   zmm26, zmm17, zmm20, 0
    vpxorq       zmm23, zmm24, zmm23                        // 49
    vpxorq       zmm24, zmm6, zmm8                          // 49
    vpclmulqdq   zmm29, zmm0, zmm15, 17
    vpxorq       zmm25, zmm22, zmm25
    vpclmulqdq   zmm17, zmm17, zmm20, 17
    vpxorq       zmm22, zmm22, zmm26
    vpxorq       zmm26, zmm19, zmm23                        // 49
    vpclmulqdq   zmm30, zmm2, zmm7, 17
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm17, zmm29, zmm17
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpxorq       zmm29, zmm29, zmm30
    vpclmulqdq   zmm18, zmm18, zmm18, 16
    vpxorq       zmm30, zmm9, zmm13                         // 49
    vpclmulqdq   zmm19, zmm19, zmm19, 16                    // 49
    vpxorq       zmm11, zmm10, zmm11
    vpclmulqdq   zmm23, zmm23, zmm23, 16                    // 49
    vpxorq       zmm10, zmm10, zmm18
    vpclmulqdq   zmm18, zmm6, zmm9, 0                       // 49
    vpunpcklqdq  zmm31, zmm25, zmm22
    vpunpckhqdq  zmm22, zmm25, zmm22
    vpclmulqdq   zmm25, zmm8, zmm13, 0                      // 49
    vmovdqu64    [r15 + 2176], zmm12                        // spill
    vpunpcklqdq  zmm12, zmm29, zmm17
    vpunpckhqdq  zmm17, zmm29, zmm17
    vpclmulqdq   zmm29, zmm24, zmm30, 0                     // 49
    vmovdqu64    [r15 + 2240], zmm28                        // spill
    vpunpcklqdq  zmm28, zmm11, zmm10
    vpunpckhqdq  zmm10, zmm11, zmm10
    vpaddq       zmm11, zmm17, zmm17
    vpternlogq   zmm22, zmm10, zmm12, 150
    vpxorq       zmm12, zmm18, zmm25                        // 49
    vpxorq       zmm10, zmm28, zmm10
    vpclmulqdq   zmm6, zmm6, zmm9, 17                       // 49
    vpxorq       zmm9, zmm18, zmm29                         // 49
    vpternlogq   zmm10, zmm31, zmm11, 150
    vpaddq       zmm11, zmm22, zmm22
    vpclmulqdq   zmm8, zmm8, zmm13, 17                      // 49
    vpxorq       zmm11, zmm31, zmm11
    vpsrlq       zmm13, zmm22, 63
    vpclmulqdq   zmm17, zmm24, zmm30, 17                    // 49
    vpxorq       zmm10, zmm10, zmm13
    vpunpcklqdq  zmm13, zmm15, zmm7
    vpunpckhqdq  zmm15, zmm15, zmm7
    vpsllq       zmm18, zmm13, 54
    vpxorq       zmm8, zmm6, zmm8                           // 49
    vpsrlq       zmm22, zmm15, 10
    vpsllq       zmm24, zmm15, 54
    vpaddq       zmm25, zmm22, zmm22
    vpxorq       zmm6, zmm6, zmm17                          // 49
    vpternlogq   zmm25, zmm13, zmm18, 150
    vpsrlq       zmm17, zmm13, 10
    vpclmulqdq   zmm18, zmm26, zmm26, 16                    // 49
    vpxorq       zmm17, zmm17, zmm22
    vpxorq       zmm22, zmm19, zmm23                        // 49
    vpternlogq   zmm17, zmm15, zmm24, 150
    vpunpcklqdq  zmm23, zmm7, zmm20
    vpunpckhqdq  zmm7, zmm7, zmm20
    vpxorq       zmm20, zmm25, zmm23
    vpxorq       zmm7, zmm17, zmm7
    vpunpcklqdq  zmm17, zmm12, zmm9                         // 49
    vpxorq       zmm18, zmm19, zmm18                        // 49
    vpternlogq   zmm20, zmm21, zmm14, 150
    vpternlogq   zmm7, zmm4, zmm3, 150
    vpunpckhqdq  zmm3, zmm12, zmm9                          // 49
    // 50: d = (B*z + x)^2
    vpsrlq       zmm4, zmm15, 37
    vpunpcklqdq  zmm9, zmm8, zmm6                           // 49
    vpsllq       zmm12, zmm13, 27
    vpaddq       zmm14, zmm4, zmm4
    vpunpckhqdq  zmm6, zmm8, zmm6                           // 49
    vpternlogq   zmm14, zmm13, zmm12, 150
    vpsllq       zmm8, zmm15, 27
    vpunpcklqdq  zmm12, zmm22, zmm18                        // 49
    vpsrlq       zmm13, zmm13, 37
    vpunpckhqdq  zmm18, zmm22, zmm18                        // 49
    vpxorq       zmm4, zmm13, zmm4
    vpunpcklqdq  zmm13, zmm0, zmm2
    vpternlogq   zmm4, zmm15, zmm8, 150
    vpternlogq   zmm3, zmm18, zmm9, 150                     // 49
    vpunpckhqdq  zmm0, zmm0, zmm2
    vpaddq       zmm2, zmm6, zmm6                           // 49
    vpxorq       zmm0, zmm4, zmm0
    vpxorq       zmm4, zmm12, zmm18                         // 49
    vpsrlq       zmm6, zmm0, 32
    vpternlogq   zmm4, zmm17, zmm2, 150                     // 49
    vpxorq       zmm0, zmm0, zmm6
    vpaddq       zmm2, zmm3, zmm3                           // 49
    vpsllq       zmm6, zmm0, 32
    vgf2p8affineqb zmm8, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vpternlogq   zmm6, zmm14, zmm13, 150
    vpxorq       zmm2, zmm17, zmm2                          // 49
    vgf2p8affineqb zmm9, zmm6, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c7], 0
    vpsrlq       zmm3, zmm3, 63                             // 49
    // 51: x = d + ss
    vpxorq       zmm12, zmm2, zmm16
    vpxorq       zmm3, zmm4, zmm3                           // 49
    vpxorq       zmm4, zmm9, zmm8                           // 50
    // 52: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm8, zmm7, 32
    vpxorq       zmm0, zmm6, zmm0                           // 50
    vpxorq       zmm6, zmm3, zmm1                           // 51
    vpunpcklbw   zmm9, zmm4, zmm0                           // 50
    vpunpckhbw   zmm0, zmm4, zmm0                           // 50
    vpxorq       zmm4, zmm7, zmm8
    vpxorq       zmm7, zmm9, zmm0                           // 50
    vpsllq       zmm8, zmm4, 32
    // 53: z = f + B
    vpxorq       zmm9, zmm27, [rip + .Licelake_gls254_walk_c3]
    vpxorq       zmm8, zmm20, zmm8                          // 52
    // 54: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  zmm13, zmm5, [r15 + 2240]
    vgf2p8affineqb zmm14, zmm8, [rip + .Licelake_gls254_walk_c4], 0 // 52
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_walk_c5], 0 // 52
    vgf2p8affineqb zmm15, zmm4, [rip + .Licelake_gls254_walk_c6], 0 // 52
    vpunpckhqdq  zmm5, zmm5, [r15 + 2240]
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_walk_c7], 0 // 52
    vpxorq       zmm2, zmm2, zmm13
    vpxorq       zmm3, zmm3, zmm5
    vpunpcklqdq  zmm17, zmm2, zmm27
    vpxorq       zmm14, zmm14, zmm15                        // 52
    vpsrlq       zmm15, zmm10, 32                           // 52
    vpxorq       zmm4, zmm8, zmm4                           // 52
    vpunpckhqdq  zmm8, zmm2, zmm27
    // 52: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpunpcklbw   zmm18, zmm14, zmm4
    vpunpckhbw   zmm4, zmm14, zmm4
    vpxorq       zmm14, zmm10, zmm15
    vpxorq       zmm15, zmm18, zmm4
    vpsllq       zmm18, zmm14, 32
    vpxorq       zmm8, zmm17, zmm8                          // 54
    vpxorq       zmm17, zmm11, zmm18
    vpunpcklqdq  zmm18, zmm3, [r15 + 2176]                  // 54
    vgf2p8affineqb zmm19, zmm17, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_walk_c5], 0
    vpunpckhqdq  zmm20, zmm3, [r15 + 2176]                  // 54
    vgf2p8affineqb zmm21, zmm14, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_walk_c7], 0
    vpxorq       zmm18, zmm18, zmm20                        // 54
    vpxorq       zmm20, zmm2, zmm3                          // 54
    vpxorq       zmm22, zmm8, zmm18                         // 54
    vpunpcklqdq  zmm23, zmm11, zmm10
    vpxorq       zmm19, zmm19, zmm21
    vpxorq       zmm14, zmm17, zmm14
    vpxorq       zmm17, zmm27, [r15 + 2176]                 // 54
    vpunpcklbw   zmm21, zmm19, zmm14
    vpunpckhbw   zmm14, zmm19, zmm14
    vpunpckhqdq  zmm10, zmm11, zmm10
    vpxorq       zmm11, zmm21, zmm14
    vpxorq       zmm19, zmm23, zmm10
    vpclmulqdq   zmm21, zmm2, zmm27, 0                      // 54
    vpxorq       zmm24, zmm15, zmm19
    vpxorq       zmm23, zmm4, zmm23
    vpclmulqdq   zmm2, zmm2, zmm27, 17                      // 54
    vpunpcklqdq  zmm25, zmm7, zmm0
    vpunpckhqdq  zmm26, zmm7, zmm0
    vpclmulqdq   zmm8, zmm8, zmm8, 16                       // 54
    vpsrlq       zmm27, zmm26, 32
    vpternlogq   zmm15, zmm10, zmm7, 150
    vpxorq       zmm7, zmm26, zmm27
    vpclmulqdq   zmm10, zmm3, [r15 + 2176], 0               // 54
    vpxorq       zmm2, zmm21, zmm2                          // 54
    vpsllq       zmm26, zmm7, 32
    vgf2p8affineqb zmm27, zmm7, [rip + .Licelake_gls254_walk_c6], 0
    vpxorq       zmm8, zmm21, zmm8                          // 54
    vpxorq       zmm21, zmm25, zmm26
    vpclmulqdq   zmm3, zmm3, [r15 + 2176], 17               // 54
    vgf2p8affineqb zmm25, zmm21, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm21, zmm21, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_walk_c7], 0
    vpclmulqdq   zmm18, zmm18, zmm18, 16                    // 54
    vpternlogq   zmm4, zmm19, zmm0, 150
    vpxorq       zmm0, zmm25, zmm27
    vpclmulqdq   zmm19, zmm20, zmm17, 0                     // 54
    vpxorq       zmm7, zmm21, zmm7
    vpxorq       zmm3, zmm10, zmm3                          // 54
    vpunpcklbw   zmm21, zmm0, zmm7
    vpunpckhbw   zmm0, zmm0, zmm7
    vpxorq       zmm7, zmm10, zmm18                         // 54
    vpxorq       zmm10, zmm21, zmm0
    // 55: bz = B*z
    vpunpcklqdq  zmm18, zmm11, zmm14
    vpclmulqdq   zmm17, zmm20, zmm17, 17                    // 54
    vpunpckhqdq  zmm20, zmm11, zmm14
    vpsllq       zmm21, zmm18, 27
    vpsrlq       zmm25, zmm20, 37
    vpclmulqdq   zmm22, zmm22, zmm22, 16                    // 54
    vpaddq       zmm26, zmm25, zmm25
    vpsllq       zmm27, zmm20, 27
    vpternlogq   zmm26, zmm18, zmm21, 150
    vpxorq       zmm17, zmm19, zmm17                        // 54
    vpsrlq       zmm21, zmm18, 37
    vpunpcklqdq  zmm28, zmm2, zmm8                          // 54
    vpxorq       zmm21, zmm21, zmm25
    vpunpckhqdq  zmm2, zmm2, zmm8                           // 54
    vpxorq       zmm8, zmm19, zmm22                         // 54
    vpternlogq   zmm21, zmm20, zmm27, 150
    // 56: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm19, zmm24, zmm15
    vpunpckhqdq  zmm22, zmm24, zmm15
    vpunpcklqdq  zmm25, zmm3, zmm7                          // 54
    vpxorq       zmm19, zmm19, zmm22
    vpunpckhqdq  zmm3, zmm3, zmm7                           // 54
    vpunpcklqdq  zmm7, zmm23, zmm4
    vpunpckhqdq  zmm22, zmm23, zmm4
    vpunpcklqdq  zmm27, zmm17, zmm8                         // 54
    vpxorq       zmm7, zmm7, zmm22
    vpunpckhqdq  zmm8, zmm17, zmm8                          // 54
    vpxorq       zmm17, zmm19, zmm7
    vpxorq       zmm22, zmm24, zmm23
    vpxorq       zmm29, zmm15, zmm4
    vpternlogq   zmm2, zmm8, zmm25, 150                     // 54
    vpclmulqdq   zmm25, zmm24, zmm15, 0
    vpaddq       zmm3, zmm3, zmm3                           // 54
    vpxorq       zmm8, zmm27, zmm8                          // 54
    vpclmulqdq   zmm27, zmm23, zmm4, 0
    vpternlogq   zmm8, zmm28, zmm3, 150                     // 54
    vpxorq       zmm3, zmm16, zmm13                         // 54
    vpclmulqdq   zmm13, zmm22, zmm29, 0
    vpxorq       zmm1, zmm1, zmm5                           // 54
    vpaddq       zmm5, zmm2, zmm2                           // 54
    vpclmulqdq   zmm15, zmm24, zmm15, 17
    vpxorq       zmm16, zmm25, zmm27
    vpsrlq       zmm2, zmm2, 63                             // 54
    vpclmulqdq   zmm4, zmm23, zmm4, 17
    vpxorq       zmm13, zmm25, zmm13
    vpsrlq       zmm23, zmm1, 37                            // 54
    vpclmulqdq   zmm22, zmm22, zmm29, 17
    vpunpcklqdq  zmm24, zmm16, zmm13
    vpsllq       zmm25, zmm3, 27                            // 54
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpxorq       zmm4, zmm15, zmm4
    vpunpckhqdq  zmm13, zmm16, zmm13
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpxorq       zmm15, zmm15, zmm22
    vpaddq       zmm16, zmm23, zmm23                        // 54
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpunpcklqdq  zmm22, zmm4, zmm15
    vpunpckhqdq  zmm4, zmm4, zmm15
    vpternlogq   zmm16, zmm3, zmm25, 150                    // 54
    vpsllq       zmm15, zmm1, 27                            // 54
    vpxorq       zmm7, zmm19, zmm7
    vpaddq       zmm4, zmm4, zmm4
    vpsrlq       zmm3, zmm3, 37                             // 54
    vpunpcklqdq  zmm25, zmm10, zmm26
    vpxorq       zmm17, zmm19, zmm17
    vpxorq       zmm3, zmm3, zmm23                          // 54
    vpunpcklqdq  zmm19, zmm7, zmm17
    vpunpckhqdq  zmm7, zmm7, zmm17
    vpternlogq   zmm3, zmm1, zmm15, 150                     // 54
    vpternlogq   zmm13, zmm7, zmm22, 150
    vpxorq       zmm1, zmm19, zmm7
    vpaddq       zmm7, zmm13, zmm13
    vpternlogq   zmm1, zmm24, zmm4, 150
    vpsrlq       zmm4, zmm13, 63
    vpunpckhqdq  zmm13, zmm10, zmm26
    vpternlogq   zmm16, zmm28, zmm5, 150                    // 54
    vpxorq       zmm5, zmm25, zmm13
    vpunpcklqdq  zmm13, zmm0, zmm21
    vpternlogq   zmm3, zmm8, zmm2, 150                      // 54
    vpunpckhqdq  zmm2, zmm0, zmm21
    // 57: extended.t = x*z
    vpunpcklqdq  zmm8, zmm12, zmm9
    vpxorq       zmm2, zmm13, zmm2                          // 56
    vpxorq       zmm13, zmm10, zmm0                         // 56
    vpxorq       zmm15, zmm5, zmm2                          // 56
    vpunpckhqdq  zmm17, zmm12, zmm9
    vpxorq       zmm19, zmm26, zmm21                        // 56
    vpclmulqdq   zmm22, zmm10, zmm26, 0                     // 56
    vpxorq       zmm8, zmm8, zmm17
    vpunpcklqdq  zmm17, zmm6, [r15 + 2176]
    vpclmulqdq   zmm23, zmm0, zmm26, 16                     // 56
    vpunpckhqdq  zmm25, zmm6, [r15 + 2176]
    vpxorq       zmm27, zmm12, zmm6
    vpclmulqdq   zmm28, zmm13, zmm5, 16                     // 56
    vpxorq       zmm17, zmm17, zmm25
    vpxorq       zmm25, zmm9, [r15 + 2176]
    // 56: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   zmm5, zmm5, zmm19, 0
    vpxorq       zmm23, zmm22, zmm23
    vpxorq       zmm11, zmm11, zmm14
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpxorq       zmm22, zmm22, zmm28
    vpxorq       zmm28, zmm8, zmm17                         // 57
    vpclmulqdq   zmm29, zmm10, zmm21, 1
    vpclmulqdq   zmm30, zmm0, zmm21, 17
    vpxorq       zmm15, zmm5, zmm15
    vpclmulqdq   zmm31, zmm13, zmm2, 17
    vpclmulqdq   zmm2, zmm2, zmm19, 16
    vpxorq       zmm30, zmm29, zmm30
    vpclmulqdq   zmm8, zmm8, zmm8, 16                       // 57
    vpxorq       zmm29, zmm29, zmm31
    vpclmulqdq   zmm31, zmm12, zmm9, 0                      // 57
    vpxorq       zmm2, zmm5, zmm2
    vpclmulqdq   zmm5, zmm12, zmm9, 17                      // 57
    vmovdqu64    [r15 + 2240], zmm13                        // spill
    vpunpcklqdq  zmm13, zmm23, zmm22
    vpunpckhqdq  zmm22, zmm23, zmm22
    vpunpcklqdq  zmm23, zmm30, zmm29
    vpunpckhqdq  zmm29, zmm30, zmm29
    vpxorq       zmm8, zmm31, zmm8                          // 57
    vpaddq       zmm29, zmm29, zmm29
    vpclmulqdq   zmm17, zmm17, zmm17, 16                    // 57
    vpxorq       zmm5, zmm31, zmm5                          // 57
    vpunpcklqdq  zmm30, zmm2, zmm15
    vpunpckhqdq  zmm2, zmm2, zmm15
    vpclmulqdq   zmm15, zmm28, zmm28, 16                    // 57
    vpternlogq   zmm22, zmm2, zmm23, 150
    vpxorq       zmm2, zmm30, zmm2
    vpclmulqdq   zmm23, zmm6, [r15 + 2176], 0               // 57
    vpternlogq   zmm2, zmm13, zmm29, 150
    vpclmulqdq   zmm28, zmm6, [r15 + 2176], 17              // 57
    vpaddq       zmm29, zmm22, zmm22
    vpsrlq       zmm22, zmm22, 63
    vpxorq       zmm13, zmm13, zmm29
    vpxorq       zmm2, zmm2, zmm22
    vpxorq       zmm17, zmm23, zmm17                        // 57
    vpxorq       zmm22, zmm23, zmm28                        // 57
    vpsrlq       zmm23, zmm20, 10
    vpsllq       zmm28, zmm18, 54
    vpaddq       zmm29, zmm23, zmm23
    vpclmulqdq   zmm30, zmm27, zmm25, 0                     // 57
    vpternlogq   zmm29, zmm18, zmm28, 150
    vpsrlq       zmm18, zmm18, 10
    vpclmulqdq   zmm28, zmm27, zmm25, 17                    // 57
    vpsllq       zmm31, zmm20, 54
    vpxorq       zmm18, zmm18, zmm23
    vpternlogq   zmm18, zmm20, zmm31, 150
    vpxorq       zmm15, zmm30, zmm15                        // 57
    vpxorq       zmm20, zmm30, zmm28                        // 57
    vpunpcklqdq  zmm23, zmm14, zmm11
    vpunpckhqdq  zmm11, zmm14, zmm11
    vpxorq       zmm14, zmm29, zmm23
    vpunpcklqdq  zmm23, zmm5, zmm8                          // 57
    vpxorq       zmm11, zmm18, zmm11
    vpternlogq   zmm14, zmm24, zmm7, 150
    vpunpckhqdq  zmm5, zmm5, zmm8                           // 57
    vpternlogq   zmm11, zmm1, zmm4, 150
    vpunpcklqdq  zmm1, zmm22, zmm17                         // 57
    // 58: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm4, zmm10, zmm0
    vpunpckhqdq  zmm7, zmm10, zmm0
    vpunpckhqdq  zmm8, zmm22, zmm17                         // 57
    vpxorq       zmm7, zmm11, zmm7
    vpunpcklqdq  zmm11, zmm20, zmm15                        // 57
    vpsrlq       zmm17, zmm7, 32
    vpunpckhqdq  zmm15, zmm20, zmm15                        // 57
    vpxorq       zmm7, zmm7, zmm17
    vpternlogq   zmm5, zmm15, zmm1, 150                     // 57
    vpsllq       zmm1, zmm7, 32
    vgf2p8affineqb zmm17, zmm7, [rip + .Licelake_gls254_walk_c6], 0
    vpternlogq   zmm1, zmm14, zmm4, 150
    vpaddq       zmm4, zmm8, zmm8                           // 57
    vgf2p8affineqb zmm8, zmm1, [rip + .Licelake_gls254_walk_c4], 0
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_walk_c7], 0
    vpxorq       zmm11, zmm11, zmm15                        // 57
    vpaddq       zmm14, zmm5, zmm5                          // 57
    vpternlogq   zmm11, zmm23, zmm4, 150                    // 57
    vpxorq       zmm4, zmm8, zmm17
    vpxorq       zmm8, zmm23, zmm14                         // 57
    vpxorq       zmm1, zmm1, zmm7
    vpsrlq       zmm5, zmm5, 63                             // 57
    vpunpcklbw   zmm7, zmm4, zmm1
    vpunpckhbw   zmm1, zmm4, zmm1
    vpxorq       zmm4, zmm11, zmm5                          // 57
    vpxorq       zmm5, zmm7, zmm1
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm7, zmm16, zmm8
    // 58: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm11, zmm5, zmm1
    vpunpckhqdq  zmm1, zmm5, zmm1
    vpsllq       zmm5, zmm11, 27
    vpsrlq       zmm14, zmm1, 37
    vpsllq       zmm15, zmm1, 27
    vpaddq       zmm17, zmm14, zmm14
    vpsrlq       zmm18, zmm11, 37
    vpternlogq   zmm17, zmm11, zmm5, 150
    vpxorq       zmm5, zmm3, zmm4                           // 59
    vpxorq       zmm11, zmm18, zmm14
    vpxorq       zmm14, zmm16, zmm3                         // 59
    vpternlogq   zmm11, zmm1, zmm15, 150
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm1, zmm17, zmm13
    vpxorq       zmm15, zmm11, zmm2
    vpxorq       zmm18, zmm7, zmm5
    vpxorq       zmm20, zmm17, zmm11
    vpxorq       zmm22, zmm1, zmm15
    vpxorq       zmm23, zmm8, zmm4
    vpxorq       zmm24, zmm13, zmm2
    // 60: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  zmm28, zmm26, zmm12
    vpunpckhqdq  zmm29, zmm26, zmm12
    vpxorq       zmm28, zmm28, zmm29
    vpunpcklqdq  zmm29, zmm21, zmm6
    vpunpckhqdq  zmm30, zmm21, zmm6
    vpxorq       zmm29, zmm29, zmm30
    vpxorq       zmm30, zmm28, zmm29
    vpclmulqdq   zmm31, zmm26, zmm12, 0
    vpclmulqdq   zmm12, zmm26, zmm12, 17
    vpclmulqdq   zmm26, zmm28, zmm28, 16
    vpclmulqdq   zmm28, zmm29, zmm29, 16
    vpxorq       zmm12, zmm31, zmm12
    vpclmulqdq   zmm29, zmm30, zmm30, 16
    vpxorq       zmm26, zmm31, zmm26
    vpclmulqdq   zmm30, zmm21, zmm6, 0
    vpclmulqdq   zmm6, zmm21, zmm6, 17
    vpxorq       zmm21, zmm30, zmm28
    vpxorq       zmm6, zmm30, zmm6
    vpclmulqdq   zmm28, zmm19, zmm27, 0
    vpclmulqdq   zmm19, zmm19, zmm27, 17
    vpxorq       zmm27, zmm28, zmm29
    vpxorq       zmm19, zmm28, zmm19
    vpunpcklqdq  zmm28, zmm12, zmm26
    vpunpckhqdq  zmm12, zmm12, zmm26
    vpunpcklqdq  zmm26, zmm6, zmm21
    vpunpckhqdq  zmm6, zmm6, zmm21
    vpunpcklqdq  zmm21, zmm19, zmm27
    vpunpckhqdq  zmm19, zmm19, zmm27
    vpaddq       zmm6, zmm6, zmm6
    vpternlogq   zmm12, zmm19, zmm26, 150
    vpxorq       zmm19, zmm21, zmm19
    vpaddq       zmm21, zmm12, zmm12
    vpternlogq   zmm19, zmm28, zmm6, 150
    vpsrlq       zmm6, zmm12, 63
    vpunpcklqdq  zmm12, zmm10, zmm9
    vpxorq       zmm6, zmm19, zmm6
    vpunpckhqdq  zmm19, zmm10, zmm9
    vpunpcklqdq  zmm26, zmm0, [r15 + 2176]
    vpxorq       zmm12, zmm12, zmm19
    vpunpckhqdq  zmm19, zmm0, [r15 + 2176]
    vpxorq       zmm19, zmm26, zmm19
    vpclmulqdq   zmm26, zmm10, zmm9, 0
    vpxorq       zmm27, zmm12, zmm19
    vpclmulqdq   zmm9, zmm0, zmm9, 16
    vpclmulqdq   zmm29, zmm12, [r15 + 2240], 1
    vpclmulqdq   zmm10, zmm10, [r15 + 2176], 1
    vpxorq       zmm9, zmm26, zmm9
    vpclmulqdq   zmm0, zmm0, [r15 + 2176], 17
    vpxorq       zmm26, zmm26, zmm29
    vpclmulqdq   zmm29, zmm19, [r15 + 2240], 17
    vpclmulqdq   zmm12, zmm12, zmm25, 0
    vpxorq       zmm0, zmm10, zmm0
    vpclmulqdq   zmm19, zmm19, zmm25, 16
    vpxorq       zmm10, zmm10, zmm29
    vpunpcklqdq  zmm25, zmm9, zmm26
    vpclmulqdq   zmm27, zmm27, zmm27, 16
    vpunpckhqdq  zmm9, zmm9, zmm26
    vpunpcklqdq  zmm26, zmm0, zmm10
    vpunpckhqdq  zmm0, zmm0, zmm10
    vpsrlq       zmm10, zmm6, 32
    vpxorq       zmm19, zmm12, zmm19
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm6, zmm6, zmm10
    vpunpcklqdq  zmm10, zmm17, zmm16                        // 59
    vpxorq       zmm12, zmm12, zmm27
    vpsllq       zmm27, zmm6, 32
    vpunpcklqdq  zmm29, zmm19, zmm12
    vpunpckhqdq  zmm12, zmm19, zmm12
    vpternlogq   zmm27, zmm28, zmm21, 150
    vpternlogq   zmm9, zmm12, zmm26, 150
    vpxorq       zmm12, zmm29, zmm12
    vpaddq       zmm19, zmm9, zmm9
    vpternlogq   zmm12, zmm25, zmm0, 150
    vpsrlq       zmm0, zmm9, 63
    vgf2p8affineqb zmm9, zmm27, [rip + .Licelake_gls254_walk_c4], 0
    vpxorq       zmm0, zmm12, zmm0
    vgf2p8affineqb zmm12, zmm27, [rip + .Licelake_gls254_walk_c5], 0
    vgf2p8affineqb zmm21, zmm6, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_walk_c7], 0
    vpsrlq       zmm26, zmm0, 32
    vpunpckhqdq  zmm27, zmm17, zmm16                        // 59
    vpxorq       zmm0, zmm0, zmm26
    vpxorq       zmm10, zmm10, zmm27                        // 59
    vpxorq       zmm9, zmm9, zmm21
    vpxorq       zmm6, zmm12, zmm6
    vpsllq       zmm12, zmm0, 32
    vpunpcklbw   zmm21, zmm9, zmm6
    vpunpckhbw   zmm6, zmm9, zmm6
    vpternlogq   zmm12, zmm25, zmm19, 150
    vpxorq       zmm9, zmm21, zmm6
    vgf2p8affineqb zmm19, zmm12, [rip + .Licelake_gls254_walk_c4], 0
    vpunpcklqdq  zmm21, zmm9, zmm6
    vpunpckhqdq  zmm6, zmm9, zmm6
    vpsllq       zmm9, zmm21, 27
    vpsrlq       zmm25, zmm6, 37
    vpsllq       zmm26, zmm6, 27
    vpaddq       zmm27, zmm25, zmm25
    vpsrlq       zmm28, zmm21, 37
    vpternlogq   zmm27, zmm21, zmm9, 150
    vpxorq       zmm9, zmm28, zmm25
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_walk_c5], 0
    vpternlogq   zmm9, zmm6, zmm26, 150
    vgf2p8affineqb zmm6, zmm0, [rip + .Licelake_gls254_walk_c6], 0
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_walk_c7], 0
    vpunpcklqdq  zmm21, zmm11, zmm3                         // 59
    vpunpckhqdq  zmm25, zmm11, zmm3                         // 59
    vpclmulqdq   zmm26, zmm17, zmm16, 0                     // 59
    vpxorq       zmm6, zmm19, zmm6
    vpxorq       zmm0, zmm12, zmm0
    vpxorq       zmm12, zmm21, zmm25                        // 59
    vpunpcklbw   zmm19, zmm6, zmm0
    vpunpckhbw   zmm0, zmm6, zmm0
    vpxorq       zmm6, zmm10, zmm12                         // 59
    vpxorq       zmm19, zmm19, zmm0
    vpclmulqdq   zmm16, zmm17, zmm16, 17                    // 59
    vpunpcklqdq  zmm17, zmm19, zmm0
    vpunpckhqdq  zmm0, zmm19, zmm0
    vpsllq       zmm19, zmm17, 27
    vpsrlq       zmm21, zmm0, 37
    vpsllq       zmm25, zmm0, 27
    vpaddq       zmm28, zmm21, zmm21
    vpsrlq       zmm29, zmm17, 37
    vpternlogq   zmm28, zmm17, zmm19, 150
    vpxorq       zmm17, zmm29, zmm21
    vpclmulqdq   zmm10, zmm10, zmm10, 16                    // 59
    vpternlogq   zmm17, zmm0, zmm25, 150
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm0, zmm26, zmm16
    vpclmulqdq   zmm16, zmm11, zmm3, 0
    vpunpcklqdq  zmm19, zmm1, zmm7
    vpunpckhqdq  zmm21, zmm1, zmm7
    vpclmulqdq   zmm3, zmm11, zmm3, 17
    vpxorq       zmm10, zmm26, zmm10
    vpxorq       zmm11, zmm19, zmm21
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm19, zmm0, zmm10
    vpunpckhqdq  zmm0, zmm0, zmm10
    vpclmulqdq   zmm10, zmm20, zmm14, 0
    vpxorq       zmm3, zmm16, zmm3
    vpunpcklqdq  zmm21, zmm15, zmm5
    vpclmulqdq   zmm14, zmm20, zmm14, 17
    vpxorq       zmm12, zmm16, zmm12
    vpunpckhqdq  zmm16, zmm15, zmm5
    vpclmulqdq   zmm6, zmm6, zmm6, 16
    vpunpcklqdq  zmm20, zmm3, zmm12
    vpunpckhqdq  zmm3, zmm3, zmm12
    vpxorq       zmm12, zmm21, zmm16
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm14, zmm10, zmm14
    vpxorq       zmm16, zmm11, zmm12
    vpclmulqdq   zmm21, zmm1, zmm7, 0
    vpxorq       zmm6, zmm10, zmm6
    vpunpcklqdq  zmm10, zmm13, zmm8
    vpunpcklqdq  zmm25, zmm14, zmm6
    vpunpckhqdq  zmm6, zmm14, zmm6
    vpclmulqdq   zmm1, zmm1, zmm7, 17
    vpternlogq   zmm0, zmm6, zmm20, 150
    vpxorq       zmm6, zmm25, zmm6
    vpaddq       zmm7, zmm0, zmm0
    vpternlogq   zmm6, zmm19, zmm3, 150
    vpxorq       zmm3, zmm19, zmm7
    vpsrlq       zmm0, zmm0, 63
    vpclmulqdq   zmm7, zmm11, zmm11, 16
    vpxorq       zmm0, zmm6, zmm0
    vpxorq       zmm1, zmm21, zmm1
    vpclmulqdq   zmm6, zmm15, zmm5, 0
    vpunpckhqdq  zmm11, zmm13, zmm8
    vpunpcklqdq  zmm14, zmm2, zmm4
    vpclmulqdq   zmm5, zmm15, zmm5, 17
    vpxorq       zmm7, zmm21, zmm7
    vpxorq       zmm10, zmm10, zmm11
    vpclmulqdq   zmm11, zmm12, zmm12, 16
    vpunpcklqdq  zmm12, zmm1, zmm7
    vpunpckhqdq  zmm1, zmm1, zmm7
    vpclmulqdq   zmm7, zmm22, zmm18, 0
    vpxorq       zmm5, zmm6, zmm5
    vpunpckhqdq  zmm15, zmm2, zmm4
    vpclmulqdq   zmm18, zmm22, zmm18, 17
    vpxorq       zmm6, zmm6, zmm11
    vpxorq       zmm11, zmm14, zmm15
    vpclmulqdq   zmm14, zmm16, zmm16, 16
    vpunpcklqdq  zmm15, zmm5, zmm6
    vpunpckhqdq  zmm5, zmm5, zmm6
    vpxorq       zmm6, zmm10, zmm11
    vpaddq       zmm5, zmm5, zmm5
    vpxorq       zmm16, zmm7, zmm18
    vpclmulqdq   zmm18, zmm13, zmm8, 0
    // 61: z = f + g
    vpxorq       zmm19, zmm27, zmm28
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm7, zmm7, zmm14
    vpclmulqdq   zmm8, zmm13, zmm8, 17
    vpunpcklqdq  zmm13, zmm16, zmm7
    vpunpckhqdq  zmm7, zmm16, zmm7
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpternlogq   zmm1, zmm7, zmm15, 150
    vpxorq       zmm7, zmm13, zmm7
    vpaddq       zmm13, zmm1, zmm1
    vpternlogq   zmm7, zmm12, zmm5, 150
    vpxorq       zmm5, zmm12, zmm13
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm8, zmm18, zmm8
    vpxorq       zmm1, zmm7, zmm1
    vpxorq       zmm7, zmm18, zmm10
    vpclmulqdq   zmm10, zmm2, zmm4, 0
    vpunpcklqdq  zmm12, zmm8, zmm7
    vpunpckhqdq  zmm7, zmm8, zmm7
    vpclmulqdq   zmm2, zmm2, zmm4, 17
    // 62: x = d + ss
    vpxorq       zmm4, zmm5, zmm3
    vpxorq       zmm8, zmm1, zmm0
    vpclmulqdq   zmm11, zmm11, zmm11, 16                    // 59
    vpxorq       zmm13, zmm9, zmm17                         // 61
    // 63: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm14, zmm28, zmm17
    vpclmulqdq   zmm15, zmm24, zmm23, 0                     // 59
    vpxorq       zmm2, zmm10, zmm2                          // 59
    vpxorq       zmm16, zmm27, zmm9
    // 59: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   zmm18, zmm24, zmm23, 17
    vpxorq       zmm10, zmm10, zmm11
    vpclmulqdq   zmm6, zmm6, zmm6, 16
    vpunpcklqdq  zmm11, zmm2, zmm10
    vpunpckhqdq  zmm2, zmm2, zmm10
    vpaddq       zmm2, zmm2, zmm2
    vpxorq       zmm10, zmm15, zmm18
    vpxorq       zmm6, zmm15, zmm6
    vpunpcklqdq  zmm15, zmm10, zmm6
    vpunpckhqdq  zmm6, zmm10, zmm6
    vpternlogq   zmm7, zmm6, zmm11, 150
    vpxorq       zmm6, zmm15, zmm6
    vpaddq       zmm10, zmm7, zmm7
    vpternlogq   zmm6, zmm12, zmm2, 150
    vpxorq       zmm2, zmm12, zmm10
    vpsrlq       zmm7, zmm7, 63
    vpxorq       zmm6, zmm6, zmm7
    // 64: e = (u + 1)*tt
    vpunpcklqdq  zmm7, zmm2, zmm6
    vpunpckhqdq  zmm2, zmm2, zmm6
    vpxorq       zmm2, zmm7, zmm2
    // 63: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm6, zmm2, zmm7
    vpunpckhqdq  zmm2, zmm2, zmm7
    vpxorq       zmm3, zmm3, zmm6
    vpxorq       zmm0, zmm0, zmm2
    vpxorq       zmm5, zmm5, zmm6
    vpxorq       zmm1, zmm1, zmm2
    vpunpcklqdq  zmm2, zmm3, zmm28
    vpunpckhqdq  zmm6, zmm3, zmm28
    vpunpcklqdq  zmm7, zmm0, zmm17
    vpxorq       zmm2, zmm2, zmm6
    vpunpckhqdq  zmm6, zmm0, zmm17
    vpxorq       zmm10, zmm3, zmm0
    vpxorq       zmm6, zmm7, zmm6
    vpclmulqdq   zmm7, zmm3, zmm28, 0
    vpxorq       zmm11, zmm2, zmm6
    vpunpcklqdq  zmm12, zmm5, zmm27
    vpclmulqdq   zmm3, zmm3, zmm28, 17
    vpunpckhqdq  zmm15, zmm5, zmm27
    vpunpcklqdq  zmm18, zmm1, zmm9
    vpclmulqdq   zmm2, zmm2, zmm2, 16
    vpxorq       zmm12, zmm12, zmm15
    vpunpckhqdq  zmm15, zmm1, zmm9
    vpclmulqdq   zmm20, zmm0, zmm17, 0
    vpxorq       zmm15, zmm18, zmm15
    vpxorq       zmm18, zmm5, zmm1
    vpclmulqdq   zmm0, zmm0, zmm17, 17
    vpxorq       zmm17, zmm12, zmm15
    vpunpcklqdq  zmm21, zmm4, zmm19
    vpclmulqdq   zmm6, zmm6, zmm6, 16
    vpunpckhqdq  zmm22, zmm4, zmm19
    vpunpcklqdq  zmm23, zmm8, zmm13
    vpclmulqdq   zmm24, zmm10, zmm14, 0
    vpxorq       zmm21, zmm21, zmm22
    vpunpckhqdq  zmm22, zmm8, zmm13
    vpclmulqdq   zmm10, zmm10, zmm14, 17
    vpxorq       zmm14, zmm23, zmm22
    vpxorq       zmm22, zmm4, zmm8
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpxorq       zmm23, zmm21, zmm14
    vpxorq       zmm25, zmm19, zmm13
    vpclmulqdq   zmm26, zmm5, zmm27, 0
    vpunpcklqdq  zmm28, zmm4, zmm8
    vpunpckhqdq  zmm29, zmm4, zmm8
    vpclmulqdq   zmm5, zmm5, zmm27, 17
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm27, zmm19, zmm13
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpxorq       zmm5, zmm26, zmm5
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm12, zmm26, zmm12
    vpternlogq   zmm5, zmm7, zmm3, 150
    vpclmulqdq   zmm3, zmm1, zmm9, 0
    vpternlogq   zmm12, zmm7, zmm2, 150
    vpunpckhqdq  zmm2, zmm19, zmm13
    vpclmulqdq   zmm1, zmm1, zmm9, 17
    vpunpcklqdq  zmm7, zmm5, zmm12
    vpunpckhqdq  zmm5, zmm5, zmm12
    vpclmulqdq   zmm9, zmm18, zmm16, 0
    vpxorq       zmm12, zmm3, zmm15
    vpclmulqdq   zmm15, zmm18, zmm16, 17
    vpxorq       zmm1, zmm3, zmm1
    vpternlogq   zmm12, zmm20, zmm6, 150
    vpternlogq   zmm1, zmm20, zmm0, 150
    vpclmulqdq   zmm0, zmm4, zmm19, 0
    vpxorq       zmm3, zmm9, zmm17
    vpunpcklqdq  zmm6, zmm1, zmm12
    vpternlogq   zmm3, zmm24, zmm11, 150
    vpxorq       zmm9, zmm9, zmm15
    vpunpckhqdq  zmm1, zmm1, zmm12
    vpternlogq   zmm9, zmm24, zmm10, 150
    vpaddq       zmm1, zmm1, zmm1
    vpunpcklqdq  zmm10, zmm9, zmm3
    vpunpckhqdq  zmm3, zmm9, zmm3
    vpclmulqdq   zmm4, zmm4, zmm19, 17
    vpternlogq   zmm5, zmm3, zmm6, 150
    vpxorq       zmm3, zmm10, zmm3
    vpaddq       zmm6, zmm5, zmm5
    vpternlogq   zmm3, zmm7, zmm1, 150
    vpxorq       zmm1, zmm7, zmm6
    vpsrlq       zmm5, zmm5, 63
    vpclmulqdq   zmm6, zmm21, zmm21, 16
    vpxorq       zmm3, zmm3, zmm5
    vpxorq       zmm4, zmm0, zmm4
    vpclmulqdq   zmm5, zmm8, zmm13, 0
    vpunpcklqdq  zmm7, zmm1, zmm3
    vpunpckhqdq  zmm1, zmm1, zmm3
    vpclmulqdq   zmm3, zmm8, zmm13, 17
    vpxorq       zmm0, zmm0, zmm6
    vpclmulqdq   zmm6, zmm14, zmm14, 16
    vpunpcklqdq  zmm8, zmm4, zmm0
    vpunpckhqdq  zmm0, zmm4, zmm0
    vpclmulqdq   zmm4, zmm22, zmm25, 0
    vpxorq       zmm3, zmm5, zmm3
    vpclmulqdq   zmm9, zmm22, zmm25, 17
    vpxorq       zmm5, zmm5, zmm6
    vpclmulqdq   zmm6, zmm23, zmm23, 16
    vpunpcklqdq  zmm10, zmm3, zmm5
    vpunpckhqdq  zmm3, zmm3, zmm5
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm5, zmm4, zmm9
    vpxorq       zmm4, zmm4, zmm6
    vpunpcklqdq  zmm6, zmm5, zmm4
    vpunpckhqdq  zmm4, zmm5, zmm4
    vpternlogq   zmm0, zmm4, zmm10, 150
    vpxorq       zmm4, zmm6, zmm4
    vpaddq       zmm5, zmm0, zmm0
    vpternlogq   zmm4, zmm8, zmm3, 150
    vpxorq       zmm3, zmm8, zmm5
    vpsrlq       zmm0, zmm0, 63
    vpxorq       zmm0, zmm4, zmm0
    vpunpcklqdq  zmm4, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vmovdqu64    zmm11, zmm28
    vmovdqu64    zmm5, zmm29
    vmovdqu64    zmm6, zmm27
    vmovdqu64    zmm3, zmm4
    vmovdqu64    zmm4, zmm2
    vmovdqu64    zmm2, zmm1
    dec          r10
    jnz          22b
    // 65: store r
    vmovdqu      [rdi], xmm11
    // 66: move to the next items
    add          rsi, 2048
    add          rdx, 128
    add          rcx, -4
    // 65: store r
    vextracti32x4 [rdi + r8], zmm11, 1
    vextracti32x4 [rdi + rbx], zmm11, 2
    vextracti32x4 [rdi + rbp], zmm11, 3
    vmovdqu      [rdi + 16], xmm5
    vextracti32x4 [rdi + r8 + 16], zmm5, 1
    vextracti32x4 [rdi + rbx + 16], zmm5, 2
    vextracti32x4 [rdi + rbp + 16], zmm5, 3
    vmovdqu      [rdi + 32], xmm7
    vextracti32x4 [rdi + r8 + 32], zmm7, 1
    vextracti32x4 [rdi + rbx + 32], zmm7, 2
    vextracti32x4 [rdi + rbp + 32], zmm7, 3
    vmovdqu      [rdi + 48], xmm2
    vextracti32x4 [rdi + r8 + 48], zmm2, 1
    vextracti32x4 [rdi + rbx + 48], zmm2, 2
    vextracti32x4 [rdi + rbp + 48], zmm2, 3
    vmovdqu      [rdi + 64], xmm6
    vextracti32x4 [rdi + r8 + 64], zmm6, 1
    vextracti32x4 [rdi + rbx + 64], zmm6, 2
    vextracti32x4 [rdi + rbp + 64], zmm6, 3
    vmovdqu      [rdi + 80], xmm4
    vextracti32x4 [rdi + r8 + 80], zmm4, 1
    vextracti32x4 [rdi + rbx + 80], zmm4, 2
    vextracti32x4 [rdi + rbp + 80], zmm4, 3
    vmovdqu      [rdi + 96], xmm3
    vextracti32x4 [rdi + r8 + 96], zmm3, 1
    vextracti32x4 [rdi + rbx + 96], zmm3, 2
    vextracti32x4 [rdi + rbp + 96], zmm3, 3
    vmovdqu      [rdi + 112], xmm0
    vextracti32x4 [rdi + r8 + 112], zmm0, 1
    mov          r10, rdi                                   // 66
    add          r10, 512                                   // 66
    vextracti32x4 [rdi + rbx + 112], zmm0, 2
    vextracti32x4 [rdi + rbp + 112], zmm0, 3
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 4288]
    vmovaps      xmm7, [rsp + 4304]
    vmovaps      xmm8, [rsp + 4320]
    vmovaps      xmm9, [rsp + 4336]
    vmovaps      xmm10, [rsp + 4352]
    vmovaps      xmm11, [rsp + 4368]
    vmovaps      xmm12, [rsp + 4384]
    vmovaps      xmm13, [rsp + 4400]
    vmovaps      xmm14, [rsp + 4416]
    vmovaps      xmm15, [rsp + 4432]
    add          rsp, 4456
    pop          r15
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
    add          rsp, 4280
    .cfi_def_cfa_offset 56
    pop          r15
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
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_walk_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_walk_c3:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_walk_c4:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_walk_c5:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_walk_c6:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_walk_c7:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
