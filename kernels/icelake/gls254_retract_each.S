// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_retract of item i of each operand.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_retract(r, p, t_inverse):
// r = p, given 1/T; all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_retract_each(gls254_point r[], const gls254_extended p[],
//     const gf254 t_inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = t_inverse, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     348 instructions (18 vpclmulqdq) with loops counted once, 22 vector registers, 40 bytes
//          of stack, 768 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_retract_each _gharial_icelake_gls254_retract_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_retract_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_retract_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_retract_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_retract_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_retract_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_retract_each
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
    add          r11, 1
    mov          r8, r9
    sar          r8, 63
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 3
    imul         r8, r11, 64
    imul         rbx, r9, 64
    imul         rbp, r10, 64
    // 2: the place of each lane's item
    imul         r12, r11, 128
    imul         r13, r9, 128
    imul         r14, r10, 128
    // 3: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi + 32]
    vinserti128  ymm0, ymm0, [rsi + r12 + 32], 1
    vmovdqu      xmm1, [rsi + 48]
    vinserti128  ymm1, ymm1, [rsi + r12 + 48], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + r12 + 64], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + r12 + 80], 1
    vinserti32x4 zmm0, zmm0, [rsi + r13 + 32], 2
    vinserti32x4 zmm1, zmm1, [rsi + r13 + 48], 2
    vinserti32x4 zmm0, zmm0, [rsi + r14 + 32], 3
    vinserti32x4 zmm1, zmm1, [rsi + r14 + 48], 3
    vinserti32x4 zmm2, zmm2, [rsi + r13 + 64], 2
    vinserti32x4 zmm3, zmm3, [rsi + r13 + 80], 2
    vinserti32x4 zmm2, zmm2, [rsi + r14 + 64], 3
    vinserti32x4 zmm3, zmm3, [rsi + r14 + 80], 3
    vmovdqu      xmm4, [rsi + 96]
    vinserti128  ymm4, ymm4, [rsi + r12 + 96], 1
    vmovdqu      xmm5, [rsi + 112]
    vinserti128  ymm5, ymm5, [rsi + r12 + 112], 1
    vmovdqu      xmm6, [rdx]
    vinserti128  ymm6, ymm6, [rdx + r11], 1
    vmovdqu      xmm7, [rdx + 16]
    vinserti128  ymm7, ymm7, [rdx + r11 + 16], 1
    vinserti32x4 zmm4, zmm4, [rsi + r13 + 96], 2
    vinserti32x4 zmm5, zmm5, [rsi + r13 + 112], 2
    vinserti32x4 zmm4, zmm4, [rsi + r14 + 96], 3
    vinserti32x4 zmm5, zmm5, [rsi + r14 + 112], 3
    vinserti32x4 zmm6, zmm6, [rdx + r9], 2
    vinserti32x4 zmm7, zmm7, [rdx + r9 + 16], 2
    vinserti32x4 zmm6, zmm6, [rdx + r10], 3
    vinserti32x4 zmm7, zmm7, [rdx + r10 + 16], 3
    // 5: x = B*p.z^2*t_inverse
    vpunpcklqdq  zmm8, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vpxorq       zmm3, zmm6, zmm7
    vpsrlq       zmm9, zmm2, 32
    // 6: lam = p.s*t_inverse + (A + 1)
    vpunpcklqdq  zmm10, zmm0, zmm6
    vpxorq       zmm2, zmm2, zmm9                           // 5
    vpunpckhqdq  zmm9, zmm0, zmm6
    // 5: x = B*p.z^2*t_inverse
    vpsllq       zmm11, zmm2, 32
    vgf2p8affineqb zmm12, zmm2, [rip + .Licelake_gls254_retract_each_c2], 0
    vpxorq       zmm8, zmm8, zmm11
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_retract_each_c3], 0
    vgf2p8affineqb zmm11, zmm8, [rip + .Licelake_gls254_retract_each_c0], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_retract_each_c1], 0
    // 6: lam = p.s*t_inverse + (A + 1)
    vpxorq       zmm9, zmm10, zmm9
    vpunpcklqdq  zmm10, zmm1, zmm7
    vpunpckhqdq  zmm13, zmm1, zmm7
    vpxorq       zmm14, zmm0, zmm1
    vpxorq       zmm11, zmm11, zmm12                        // 5
    vpxorq       zmm2, zmm8, zmm2                           // 5
    vpxorq       zmm8, zmm10, zmm13
    vpunpcklbw   zmm10, zmm11, zmm2                         // 5
    vpunpckhbw   zmm2, zmm11, zmm2                          // 5
    vpxorq       zmm11, zmm9, zmm8
    vpxorq       zmm10, zmm10, zmm2                         // 5
    vpclmulqdq   zmm12, zmm0, zmm6, 0
    // 5: x = B*p.z^2*t_inverse
    vpunpcklqdq  zmm13, zmm10, zmm2
    vpunpckhqdq  zmm2, zmm10, zmm2
    vpsllq       zmm10, zmm13, 27
    vpsrlq       zmm15, zmm2, 37
    vpsllq       zmm16, zmm2, 27
    vpaddq       zmm17, zmm15, zmm15
    vpsrlq       zmm18, zmm13, 37
    vpternlogq   zmm17, zmm13, zmm10, 150
    vpxorq       zmm10, zmm18, zmm15
    vpunpcklqdq  zmm13, zmm17, zmm6
    vpternlogq   zmm10, zmm2, zmm16, 150
    vpunpckhqdq  zmm2, zmm17, zmm6
    vpunpcklqdq  zmm15, zmm10, zmm7
    vpxorq       zmm2, zmm13, zmm2
    vpunpckhqdq  zmm13, zmm10, zmm7
    vpxorq       zmm16, zmm17, zmm10
    vpxorq       zmm13, zmm15, zmm13
    vpclmulqdq   zmm15, zmm17, zmm6, 0
    vpxorq       zmm18, zmm2, zmm13
    // 7: lam = lam & ~is_zero(p.t)
    vpsrad       zmm19, zmm4, 31
    vpclmulqdq   zmm17, zmm17, zmm7, 1                      // 5
    vpshufd      zmm19, zmm19, 255
    vpsrad       zmm20, zmm5, 31
    vpclmulqdq   zmm21, zmm2, zmm3, 0                       // 5
    vpternlogq   zmm4, zmm19, [rip + .Licelake_gls254_retract_each_c5], 120
    vpshufd      zmm19, zmm20, 255
    vpclmulqdq   zmm20, zmm10, zmm6, 16                     // 5
    vpxorq       zmm17, zmm15, zmm17                        // 5
    vpternlogq   zmm5, zmm19, [rip + .Licelake_gls254_retract_each_c5], 120
    vpclmulqdq   zmm10, zmm10, zmm7, 17                     // 5
    vpxorq       zmm15, zmm15, zmm21                        // 5
    vporq        zmm4, zmm4, zmm5
    // 5: x = B*p.z^2*t_inverse
    vpclmulqdq   zmm5, zmm13, zmm3, 16
    vpunpcklqdq  zmm19, zmm17, zmm15
    vpunpckhqdq  zmm15, zmm17, zmm15
    vpclmulqdq   zmm2, zmm16, zmm2, 16
    vpxorq       zmm10, zmm20, zmm10
    vpshufd      zmm17, zmm4, 78                            // 7
    vpclmulqdq   zmm13, zmm16, zmm13, 17
    vpxorq       zmm5, zmm20, zmm5
    vporq        zmm4, zmm4, zmm17                          // 7
    vpclmulqdq   zmm16, zmm18, zmm18, 16
    vpunpcklqdq  zmm17, zmm10, zmm5
    vpunpckhqdq  zmm5, zmm10, zmm5
    vpclmulqdq   zmm10, zmm1, zmm7, 0                       // 6
    vpxorq       zmm13, zmm2, zmm13
    vpaddq       zmm5, zmm5, zmm5
    vpclmulqdq   zmm18, zmm14, zmm3, 0                      // 6
    vpxorq       zmm2, zmm2, zmm16
    vpaddq       zmm16, zmm4, [rip + .Licelake_gls254_retract_each_c6] // 7
    vpunpcklqdq  zmm20, zmm13, zmm2
    vpunpckhqdq  zmm2, zmm13, zmm2
    vpxorq       zmm10, zmm12, zmm10                        // 6
    vpternlogq   zmm15, zmm2, zmm17, 150
    vpxorq       zmm2, zmm20, zmm2
    vpaddq       zmm13, zmm15, zmm15
    vpternlogq   zmm2, zmm19, zmm5, 150
    vpxorq       zmm5, zmm19, zmm13
    vpsrlq       zmm13, zmm15, 63
    vpxorq       zmm12, zmm12, zmm18                        // 6
    vpxorq       zmm2, zmm2, zmm13
    // 6: lam = p.s*t_inverse + (A + 1)
    vpclmulqdq   zmm0, zmm0, zmm6, 17
    vpunpcklqdq  zmm6, zmm10, zmm12
    vpunpckhqdq  zmm10, zmm10, zmm12
    vpclmulqdq   zmm1, zmm1, zmm7, 17
    vpandnq      zmm4, zmm4, zmm16                          // 7
    // 8: a fourth root in GF(2^254)
    vpunpcklqdq  zmm7, zmm5, zmm2
    vpclmulqdq   zmm3, zmm14, zmm3, 17                      // 6
    vpsrad       zmm4, zmm4, 31                             // 7
    vpunpckhqdq  zmm2, zmm5, zmm2
    vpclmulqdq   zmm5, zmm9, zmm9, 16                       // 6
    vpxorq       zmm1, zmm0, zmm1                           // 6
    vpshufd      zmm4, zmm4, 85                             // 7
    vpclmulqdq   zmm8, zmm8, zmm8, 16                       // 6
    vpxorq       zmm0, zmm0, zmm3                           // 6
    vpxorq       zmm3, zmm4, [rip + .Licelake_gls254_retract_each_c6] // 7
    vpclmulqdq   zmm4, zmm11, zmm11, 16                     // 6
    vpunpcklqdq  zmm9, zmm1, zmm0                           // 6
    vpunpckhqdq  zmm0, zmm1, zmm0                           // 6
    vpsrlq       zmm1, zmm7, 1
    vpaddq       zmm0, zmm0, zmm0                           // 6
    vpxorq       zmm8, zmm5, zmm8                           // 6
    vpternlogq   zmm1, zmm7, [rip + .Licelake_gls254_retract_each_c7], 40
    vpsrlq       zmm11, zmm2, 1
    vpaddq       zmm12, zmm1, zmm1
    vpxorq       zmm4, zmm5, zmm4                           // 6
    vpternlogq   zmm12, zmm7, zmm1, 150
    vpunpcklqdq  zmm1, zmm8, zmm4                           // 6
    vpunpckhqdq  zmm4, zmm8, zmm4                           // 6
    vpsrlq       zmm5, zmm12, 2
    // 6: lam = p.s*t_inverse + (A + 1)
    vpternlogq   zmm10, zmm4, zmm9, 150
    vpxorq       zmm1, zmm1, zmm4
    vpaddq       zmm4, zmm10, zmm10
    vpternlogq   zmm1, zmm6, zmm0, 150
    vpsrlq       zmm0, zmm10, 63
    vpternlogq   zmm6, zmm4, [rip + .Licelake_gls254_retract_each_c4], 150
    vpternlogq   zmm1, zmm3, zmm0, 72                       // 7
    vpandq       zmm0, zmm6, zmm3                           // 7
    // 8: a fourth root in GF(2^254)
    vpternlogq   zmm5, zmm12, [rip + .Licelake_gls254_retract_each_c8], 40
    vpternlogq   zmm11, zmm2, [rip + .Licelake_gls254_retract_each_c7], 40
    vpsllq       zmm3, zmm5, 2
    vpaddq       zmm4, zmm11, zmm11
    vpternlogq   zmm3, zmm12, zmm5, 150
    vpternlogq   zmm4, zmm2, zmm11, 150
    vpsrlq       zmm2, zmm3, 4
    vpsrlq       zmm5, zmm4, 2
    vpternlogq   zmm2, zmm3, [rip + .Licelake_gls254_retract_each_c9], 40
    vpternlogq   zmm5, zmm4, [rip + .Licelake_gls254_retract_each_c8], 40
    vpsllq       zmm6, zmm2, 4
    vpsllq       zmm7, zmm5, 2
    vpternlogq   zmm6, zmm3, zmm2, 150
    vpternlogq   zmm7, zmm4, zmm5, 150
    vpshufb      zmm2, zmm6, [rip + .Licelake_gls254_retract_each_c10]
    vpsrlq       zmm3, zmm7, 4
    // 9: a fourth root in GF(2^254)
    vpunpcklqdq  zmm4, zmm0, zmm1
    vpternlogq   zmm3, zmm7, [rip + .Licelake_gls254_retract_each_c9], 40 // 8
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpsllq       zmm1, zmm3, 4                              // 8
    vpsrlq       zmm5, zmm4, 1
    vpternlogq   zmm1, zmm7, zmm3, 150                      // 8
    vpternlogq   zmm5, zmm4, [rip + .Licelake_gls254_retract_each_c7], 40
    vpshufb      zmm1, zmm1, [rip + .Licelake_gls254_retract_each_c10] // 8
    vpaddq       zmm3, zmm5, zmm5
    vpsrlq       zmm6, zmm0, 1
    vpternlogq   zmm3, zmm4, zmm5, 150
    vpunpcklqdq  zmm4, zmm2, zmm1                           // 8
    vpunpckhqdq  zmm1, zmm2, zmm1                           // 8
    vpsrlq       zmm2, zmm3, 2
    // 8: a fourth root in GF(2^254)
    vpsllq       zmm5, zmm1, 32
    vpsrlq       zmm7, zmm1, 32
    vpxorq       zmm4, zmm4, zmm5
    vpxorq       zmm1, zmm1, zmm7
    vpternlogq   zmm2, zmm3, [rip + .Licelake_gls254_retract_each_c8], 40 // 9
    vpunpcklqdq  zmm5, zmm4, zmm1
    vpunpckhqdq  zmm1, zmm4, zmm1
    vpsrlq       zmm4, zmm5, 1
    vpsrlq       zmm7, zmm1, 1
    vpternlogq   zmm4, zmm5, [rip + .Licelake_gls254_retract_each_c7], 40
    vpternlogq   zmm7, zmm1, [rip + .Licelake_gls254_retract_each_c7], 40
    vpaddq       zmm8, zmm4, zmm4
    vpaddq       zmm9, zmm7, zmm7
    vpternlogq   zmm8, zmm5, zmm4, 150
    vpternlogq   zmm9, zmm1, zmm7, 150
    vpsrlq       zmm1, zmm8, 2
    vpsrlq       zmm4, zmm9, 2
    vpternlogq   zmm1, zmm8, [rip + .Licelake_gls254_retract_each_c8], 40
    vpternlogq   zmm4, zmm9, [rip + .Licelake_gls254_retract_each_c8], 40
    vpsllq       zmm5, zmm1, 2
    vpsllq       zmm7, zmm4, 2
    vpternlogq   zmm5, zmm8, zmm1, 150
    vpternlogq   zmm7, zmm9, zmm4, 150
    vpsrlq       zmm1, zmm5, 4
    vpsrlq       zmm4, zmm7, 4
    vpternlogq   zmm1, zmm5, [rip + .Licelake_gls254_retract_each_c9], 40
    vpternlogq   zmm4, zmm7, [rip + .Licelake_gls254_retract_each_c9], 40
    vpsllq       zmm8, zmm1, 4
    vpsllq       zmm9, zmm4, 4
    vpternlogq   zmm8, zmm5, zmm1, 150
    vpternlogq   zmm9, zmm7, zmm4, 150
    vpshufb      zmm1, zmm8, [rip + .Licelake_gls254_retract_each_c10]
    vpshufb      zmm4, zmm9, [rip + .Licelake_gls254_retract_each_c10]
    vpsllq       zmm5, zmm2, 2                              // 9
    vpternlogq   zmm6, zmm0, [rip + .Licelake_gls254_retract_each_c7], 40 // 9
    vpternlogq   zmm5, zmm3, zmm2, 150                      // 9
    vpunpcklqdq  zmm2, zmm1, zmm4
    vpunpckhqdq  zmm1, zmm1, zmm4
    vpsrlq       zmm3, zmm5, 4                              // 9
    vpsllq       zmm4, zmm1, 32
    vpsrlq       zmm7, zmm1, 32
    vpternlogq   zmm3, zmm5, [rip + .Licelake_gls254_retract_each_c9], 40 // 9
    vpxorq       zmm1, zmm1, zmm7
    // 9: a fourth root in GF(2^254)
    vpsllq       zmm7, zmm3, 4
    vpaddq       zmm8, zmm6, zmm6
    vpternlogq   zmm7, zmm5, zmm3, 150
    vpternlogq   zmm8, zmm0, zmm6, 150
    vpshufb      zmm0, zmm7, [rip + .Licelake_gls254_retract_each_c10]
    vpsrlq       zmm3, zmm8, 2
    // 10: point.x = reduced(x)
    vpandq       zmm5, zmm1, [rip + .Licelake_gls254_retract_each_c11]
    vpternlogq   zmm3, zmm8, [rip + .Licelake_gls254_retract_each_c8], 40 // 9
    vpternlogq   zmm2, zmm5, zmm4, 150
    vpsllq       zmm4, zmm3, 2                              // 9
    vpsrlq       zmm6, zmm1, 63
    vpternlogq   zmm4, zmm8, zmm3, 150                      // 9
    vpxorq       zmm2, zmm2, zmm6
    vpsrlq       zmm3, zmm4, 4                              // 9
    vpxorq       zmm1, zmm1, zmm5
    vpternlogq   zmm3, zmm4, [rip + .Licelake_gls254_retract_each_c9], 40 // 9
    // 11: store r
    vpunpcklqdq  zmm5, zmm2, zmm1
    vpsllq       zmm6, zmm3, 4                              // 9
    vpunpckhqdq  zmm1, zmm2, zmm1
    vpternlogq   zmm6, zmm4, zmm3, 150                      // 9
    vmovdqu      [rdi], xmm5
    // 12: move to the next items
    add          rsi, 512
    vpshufb      zmm2, zmm6, [rip + .Licelake_gls254_retract_each_c10] // 9
    vextracti32x4 [rdi + r8], zmm5, 1                       // 11
    add          rdx, 128
    add          rcx, -4
    // 9: a fourth root in GF(2^254)
    vpunpcklqdq  zmm3, zmm0, zmm2
    vpunpckhqdq  zmm0, zmm0, zmm2
    vpsllq       zmm2, zmm0, 32
    vpsrlq       zmm4, zmm0, 32
    vpxorq       zmm2, zmm3, zmm2
    vpxorq       zmm0, zmm0, zmm4
    vextracti32x4 [rdi + rbx], zmm5, 2                      // 11
    vpunpcklqdq  zmm3, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vpsrlq       zmm2, zmm3, 1
    vpsrlq       zmm4, zmm0, 1
    vpternlogq   zmm2, zmm3, [rip + .Licelake_gls254_retract_each_c7], 40
    vpternlogq   zmm4, zmm0, [rip + .Licelake_gls254_retract_each_c7], 40
    vpaddq       zmm6, zmm2, zmm2
    vpaddq       zmm7, zmm4, zmm4
    vpternlogq   zmm6, zmm3, zmm2, 150
    vpternlogq   zmm7, zmm0, zmm4, 150
    vpsrlq       zmm0, zmm6, 2
    vpsrlq       zmm2, zmm7, 2
    vpternlogq   zmm0, zmm6, [rip + .Licelake_gls254_retract_each_c8], 40
    vpternlogq   zmm2, zmm7, [rip + .Licelake_gls254_retract_each_c8], 40
    vpsllq       zmm3, zmm0, 2
    vpsllq       zmm4, zmm2, 2
    vpternlogq   zmm3, zmm6, zmm0, 150
    vpternlogq   zmm4, zmm7, zmm2, 150
    vpsrlq       zmm0, zmm3, 4
    vpsrlq       zmm2, zmm4, 4
    vpternlogq   zmm0, zmm3, [rip + .Licelake_gls254_retract_each_c9], 40
    vpternlogq   zmm2, zmm4, [rip + .Licelake_gls254_retract_each_c9], 40
    vpsllq       zmm6, zmm0, 4
    vpsllq       zmm7, zmm2, 4
    vpternlogq   zmm6, zmm3, zmm0, 150
    vpternlogq   zmm7, zmm4, zmm2, 150
    vpshufb      zmm0, zmm6, [rip + .Licelake_gls254_retract_each_c10]
    vpshufb      zmm2, zmm7, [rip + .Licelake_gls254_retract_each_c10]
    vextracti32x4 [rdi + rbp], zmm5, 3                      // 11
    vpunpcklqdq  zmm3, zmm0, zmm2
    vpunpckhqdq  zmm0, zmm0, zmm2
    vpsllq       zmm2, zmm0, 32
    vpsrlq       zmm4, zmm0, 32
    vmovdqu      [rdi + 16], xmm1                           // 11
    vpxorq       zmm0, zmm0, zmm4
    vextracti32x4 [rdi + r8 + 16], zmm1, 1                  // 11
    // 13: point.lam = reduced(lam)
    vpandq       zmm4, zmm0, [rip + .Licelake_gls254_retract_each_c11]
    vpsrlq       zmm5, zmm0, 63
    vpternlogq   zmm3, zmm4, zmm2, 150
    vpxorq       zmm0, zmm0, zmm4
    vpxorq       zmm2, zmm3, zmm5
    // 11: store r
    vextracti32x4 [rdi + rbx + 16], zmm1, 2
    vpunpcklqdq  zmm3, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vextracti32x4 [rdi + rbp + 16], zmm1, 3
    vmovdqu      [rdi + 32], xmm3
    vextracti32x4 [rdi + r8 + 32], zmm3, 1
    vextracti32x4 [rdi + rbx + 32], zmm3, 2
    vextracti32x4 [rdi + rbp + 32], zmm3, 3
    vmovdqu      [rdi + 48], xmm0
    vextracti32x4 [rdi + r8 + 48], zmm0, 1
    mov          r10, rdi                                   // 12
    add          r10, 256                                   // 12
    vextracti32x4 [rdi + rbx + 48], zmm0, 2
    vextracti32x4 [rdi + rbp + 48], zmm0, 3
    mov          rdi, r10
    dec          rax
    jnz          21b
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
    .type gharial_icelake_gls254_retract_each, %function
    .size gharial_icelake_gls254_retract_each, . - gharial_icelake_gls254_retract_each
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
.Licelake_gls254_retract_each_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_retract_each_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_retract_each_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_retract_each_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_retract_each_c5:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 64
.Licelake_gls254_retract_each_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_retract_each_c7:
    .quad 0x2222222222222222, 0x2222222222222222, 0x2222222222222222, 0x2222222222222222
    .quad 0x2222222222222222, 0x2222222222222222, 0x2222222222222222, 0x2222222222222222
    .balign 64
.Licelake_gls254_retract_each_c4:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
    .balign 64
.Licelake_gls254_retract_each_c8:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 64
.Licelake_gls254_retract_each_c9:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0, 0x00f000f000f000f0, 0x00f000f000f000f0
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0, 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 64
.Licelake_gls254_retract_each_c10:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301, 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301, 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 64
.Licelake_gls254_retract_each_c11:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
