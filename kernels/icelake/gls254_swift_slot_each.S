// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_slot of item i of each operand.
//
// gls254_swift_slot(r, p, candidate, inverse, count):
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_icelake_gls254_swift_slot_each(gls254_slot r[], const gls254_twins p[],
//     const gls254_chunk candidate[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = candidate, rcx = inverse, r8
//          = count; any alignment; r may be an operand whose items have the same size; count is 1
//          to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     250 instructions (9 vpclmulqdq) with loops counted once, 26 vector registers, 48 bytes
//          of stack, 512 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_swift_slot_each _gharial_icelake_gls254_swift_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_swift_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_swift_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_swift_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_swift_slot_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_swift_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_swift_slot_each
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
    sub          rsp, 168
    .seh_stackalloc 168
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
    mov          r8, [rsp + 272]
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
.endif
    mov          rax, r8
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r11
    sar          r9, 63
    and          r11, r9
    add          r11, 1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          rbx, r9
    sar          rbx, 63
    and          r9, rbx
    add          r9, 2
    mov          rbx, r10
    sar          rbx, 63
    and          r10, rbx
    add          r10, 3
    imul         rbx, r11, 80
    imul         rbp, r9, 80
    imul         r12, r10, 80
    // 2: the place of each lane's item
    imul         r13, r11, 96
    imul         r14, r9, 96
    imul         r15, r10, 96
    // 3: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r13], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r13 + 16], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + r13 + 64], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + r13 + 80], 1
    vinserti32x4 zmm0, zmm0, [rsi + r14], 2
    vinserti32x4 zmm1, zmm1, [rsi + r14 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r15], 3
    vinserti32x4 zmm1, zmm1, [rsi + r15 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r14 + 64], 2
    vinserti32x4 zmm3, zmm3, [rsi + r14 + 80], 2
    vinserti32x4 zmm2, zmm2, [rsi + r15 + 64], 3
    vinserti32x4 zmm3, zmm3, [rsi + r15 + 80], 3
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r11], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r11 + 16], 1
    vmovdqu      xmm6, [rcx]
    vinserti128  ymm6, ymm6, [rcx + r11], 1
    vmovdqu      xmm7, [rcx + 16]
    vinserti128  ymm7, ymm7, [rcx + r11 + 16], 1
    vinserti32x4 zmm4, zmm4, [rdx + r9], 2
    vinserti32x4 zmm5, zmm5, [rdx + r9 + 16], 2
    vinserti32x4 zmm4, zmm4, [rdx + r10], 3
    vinserti32x4 zmm5, zmm5, [rdx + r10 + 16], 3
    vinserti32x4 zmm6, zmm6, [rcx + r9], 2
    vinserti32x4 zmm7, zmm7, [rcx + r9 + 16], 2
    vinserti32x4 zmm6, zmm6, [rcx + r10], 3
    vinserti32x4 zmm7, zmm7, [rcx + r10 + 16], 3
    // 5: clear the spare bit on top of each half
    vpandq       zmm8, zmm4, [rip + .Licelake_gls254_swift_slot_each_c0]
    vpandq       zmm5, zmm5, [rip + .Licelake_gls254_swift_slot_each_c0]
    // 6: over_t_plus_1 = t*inverse
    vpunpcklqdq  zmm9, zmm8, zmm6
    vpunpckhqdq  zmm10, zmm8, zmm6
    vpunpcklqdq  zmm11, zmm5, zmm7
    vpxorq       zmm9, zmm9, zmm10
    vpunpckhqdq  zmm10, zmm5, zmm7
    vpxorq       zmm12, zmm8, zmm5
    vpxorq       zmm10, zmm11, zmm10
    vpxorq       zmm11, zmm6, zmm7
    vpxorq       zmm13, zmm9, zmm10
    vpclmulqdq   zmm14, zmm8, zmm6, 0
    // 7: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  zmm15, zmm6, zmm7
    vpunpckhqdq  zmm16, zmm6, zmm7
    vpclmulqdq   zmm17, zmm5, zmm7, 0                       // 6
    // 8: over_t1 = over_t + t + 1
    vpunpcklqdq  zmm18, zmm8, zmm5
    vpunpckhqdq  zmm19, zmm8, zmm5
    vpclmulqdq   zmm20, zmm12, zmm11, 0                     // 6
    // 9: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpsrad       zmm21, zmm1, 31
    vpsrad       zmm22, zmm0, 31
    vpclmulqdq   zmm6, zmm8, zmm6, 17                       // 6
    vpxorq       zmm17, zmm14, zmm17                        // 6
    vpshufd      zmm21, zmm21, 255
    vpclmulqdq   zmm7, zmm5, zmm7, 17                       // 6
    vpxorq       zmm14, zmm14, zmm20                        // 6
    vpternlogq   zmm21, zmm1, [rip + .Licelake_gls254_swift_slot_each_c2], 108
    // 6: over_t_plus_1 = t*inverse
    vpclmulqdq   zmm11, zmm12, zmm11, 17
    vpunpcklqdq  zmm12, zmm17, zmm14
    vpunpckhqdq  zmm14, zmm17, zmm14
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpxorq       zmm7, zmm6, zmm7
    vpshufb      zmm17, zmm21, [rip + .Licelake_gls254_swift_slot_each_c3] // 9
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm6, zmm6, zmm11
    vgf2p8affineqb zmm11, zmm17, [rip + .Licelake_gls254_swift_slot_each_c4], 0 // 9
    vpclmulqdq   zmm13, zmm13, zmm13, 16
    vpunpcklqdq  zmm17, zmm7, zmm6
    vpunpckhqdq  zmm6, zmm7, zmm6
    vpandq       zmm7, zmm21, [rip + .Licelake_gls254_swift_slot_each_c1] // 9
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm10, zmm9, zmm10
    // 9: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vmovdqu64    zmm20, [rip + .Licelake_gls254_swift_slot_each_c5]
    vpunpcklqdq  zmm21, zmm20, zmm11
    vpshufd      zmm22, zmm22, 255
    vpternlogq   zmm7, zmm11, zmm21, 150
    vpxorq       zmm9, zmm9, zmm13                          // 6
    vpternlogq   zmm22, zmm0, [rip + .Licelake_gls254_swift_slot_each_c2], 108
    vpunpcklqdq  zmm11, zmm10, zmm9                         // 6
    vpunpckhqdq  zmm9, zmm10, zmm9                          // 6
    vpshufb      zmm10, zmm22, [rip + .Licelake_gls254_swift_slot_each_c3]
    // 6: over_t_plus_1 = t*inverse
    vpternlogq   zmm14, zmm9, zmm17, 150
    vpxorq       zmm9, zmm11, zmm9
    vpaddq       zmm11, zmm14, zmm14
    vpternlogq   zmm9, zmm12, zmm6, 150
    vpxorq       zmm6, zmm12, zmm11
    vpsrlq       zmm11, zmm14, 63
    vpxorq       zmm12, zmm6, zmm15                         // 7
    vpxorq       zmm9, zmm9, zmm11
    vmovdqu64    zmm11, zmm12                               // 8
    vpternlogq   zmm11, zmm18, [rip + .Licelake_gls254_swift_slot_each_c1], 150 // 8
    vpxorq       zmm13, zmm9, zmm16                         // 7
    // 10: over_t2 = over_t_plus_1 + t
    vpxorq       zmm14, zmm6, zmm18
    vpxorq       zmm15, zmm13, zmm19                        // 8
    vpxorq       zmm16, zmm9, zmm19
    // 9: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  zmm17, zmm11, zmm15
    vpunpckhqdq  zmm18, zmm11, zmm15
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_swift_slot_each_c4], 0
    vpandq       zmm19, zmm22, [rip + .Licelake_gls254_swift_slot_each_c1]
    vpunpcklqdq  zmm21, zmm14, zmm16
    vpunpckhqdq  zmm22, zmm14, zmm16
    vpxorq       zmm23, zmm6, [rip + .Licelake_gls254_swift_slot_each_c1]
    vpxorq       zmm12, zmm12, [rip + .Licelake_gls254_swift_slot_each_c1]
    vpunpcklqdq  zmm24, zmm20, zmm10
    vpunpcklqdq  zmm25, zmm23, zmm9
    vpternlogq   zmm19, zmm10, zmm24, 150
    vpunpckhqdq  zmm10, zmm23, zmm9
    vpxorq       zmm19, zmm19, zmm7
    vpsrad       zmm23, zmm3, 31
    vpandq       zmm18, zmm19, zmm18
    vpandq       zmm22, zmm19, zmm22
    vpternlogq   zmm18, zmm7, zmm17, 120
    vpternlogq   zmm22, zmm7, zmm21, 120
    vpandq       zmm10, zmm19, zmm10
    vpshufd      zmm17, zmm23, 255
    vpternlogq   zmm10, zmm7, zmm25, 120
    vpternlogq   zmm3, zmm17, [rip + .Licelake_gls254_swift_slot_each_c2], 120
    vpunpcklqdq  zmm17, zmm12, zmm13
    vpshufb      zmm21, zmm3, [rip + .Licelake_gls254_swift_slot_each_c3]
    vpandq       zmm3, zmm3, [rip + .Licelake_gls254_swift_slot_each_c1]
    vpunpckhqdq  zmm12, zmm12, zmm13
    vpsrad       zmm13, zmm2, 31
    vgf2p8affineqb zmm21, zmm21, [rip + .Licelake_gls254_swift_slot_each_c4], 0
    vpshufd      zmm13, zmm13, 255
    vpunpcklqdq  zmm23, zmm6, zmm9
    vpternlogq   zmm2, zmm13, [rip + .Licelake_gls254_swift_slot_each_c2], 120
    vpunpckhqdq  zmm6, zmm6, zmm9
    vpshufb      zmm9, zmm2, [rip + .Licelake_gls254_swift_slot_each_c3]
    vpunpcklqdq  zmm13, zmm20, zmm21
    vpandq       zmm2, zmm2, [rip + .Licelake_gls254_swift_slot_each_c1]
    vpternlogq   zmm3, zmm21, zmm13, 150
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_swift_slot_each_c4], 0
    vpandq       zmm6, zmm19, zmm6
    vmovdqu64    zmm13, zmm3
    vpternlogq   zmm13, zmm8, [rip + .Licelake_gls254_swift_slot_each_c1], 96
    vpternlogq   zmm6, zmm7, zmm23, 120
    // 11: a mask from the spare bit on top of a half
    vpsrad       zmm4, zmm4, 31
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   zmm7, zmm18, zmm22
    vpunpcklqdq  zmm19, zmm20, zmm9                         // 9
    vpshufd      zmm4, zmm4, 255                            // 11
    vpternlogq   zmm2, zmm9, zmm19, 150                     // 9
    vpunpckhdq   zmm9, zmm18, zmm22
    vpxorq       zmm2, zmm2, zmm3                           // 9
    vpxorq       zmm7, zmm7, zmm9
    // 9: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpandq       zmm9, zmm2, zmm12
    vpternlogq   zmm13, zmm2, zmm5, 120
    vpternlogq   zmm9, zmm3, zmm17, 120
    vpternlogq   zmm6, zmm13, [rip + .Licelake_gls254_swift_slot_each_c1], 150
    vpternlogq   zmm10, zmm9, [rip + .Licelake_gls254_swift_slot_each_c1], 150
    // 13: a mask: whether an element lies in GF(4)
    vpternlogq   zmm8, zmm5, [rip + .Licelake_gls254_swift_slot_each_c6], 168
    vpunpckldq   zmm2, zmm10, zmm6                          // 12
    vpunpckhdq   zmm3, zmm10, zmm6                          // 12
    vpshufd      zmm5, zmm8, 78
    vpxorq       zmm2, zmm2, zmm3                           // 12
    vporq        zmm3, zmm8, zmm5
    vpunpcklqdq  zmm5, zmm7, zmm2                           // 12
    vpunpckhqdq  zmm2, zmm7, zmm2                           // 12
    vpaddq       zmm6, zmm3, [rip + .Licelake_gls254_swift_slot_each_c7]
    vpxorq       zmm2, zmm5, zmm2                           // 12
    vpandnq      zmm3, zmm3, zmm6
    vpslld       zmm5, zmm2, 16                             // 12
    vpsrad       zmm3, zmm3, 31
    vpxorq       zmm2, zmm2, zmm5                           // 12
    vpshufd      zmm3, zmm3, 85
    vpslld       zmm5, zmm2, 8                              // 12
    // 14: move to the next items
    add          rsi, 384
    add          rdx, 128
    vpxorq       zmm2, zmm2, zmm5                           // 12
    add          rcx, 128
    add          r8, -4
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpslld       zmm5, zmm2, 4
    vpxorq       zmm2, zmm2, zmm5
    vpslld       zmm5, zmm2, 2
    vpxorq       zmm2, zmm2, zmm5
    vpaddd       zmm5, zmm2, zmm2
    vpxorq       zmm2, zmm2, zmm5
    vpsrad       zmm2, zmm2, 31
    vpshufd      zmm5, zmm2, 0
    vpshufd      zmm6, zmm2, 85
    vpshufd      zmm7, zmm2, 170
    vpshufd      zmm2, zmm2, 255
    vpandq       zmm7, zmm6, zmm7
    vpternlogq   zmm2, zmm5, zmm6, 96
    vpxorq       zmm6, zmm4, zmm5
    vpandnq      zmm8, zmm6, zmm7
    vpternlogq   zmm2, zmm6, zmm7, 144
    // 15: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpternlogq   zmm4, zmm2, zmm5, 198
    vpxorq       zmm2, zmm8, zmm2
    vpternlogq   zmm3, zmm4, zmm8, 6
    vpandq       zmm5, zmm14, zmm2
    vpandq       zmm2, zmm16, zmm2
    vpternlogq   zmm5, zmm11, zmm4, 120
    vpternlogq   zmm2, zmm15, zmm4, 120
    // 16: store r
    vmovdqu      [rdi], xmm3
    vpunpcklqdq  zmm4, zmm5, zmm2
    vpunpckhqdq  zmm2, zmm5, zmm2
    vextracti32x4 [rdi + rbx], zmm3, 1
    vextracti32x4 [rdi + rbp], zmm3, 2
    vextracti32x4 [rdi + r12], zmm3, 3
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 [rdi + rbx + 16], zmm0, 1
    vextracti32x4 [rdi + rbp + 16], zmm0, 2
    vextracti32x4 [rdi + r12 + 16], zmm0, 3
    vmovdqu      [rdi + 32], xmm1
    vextracti32x4 [rdi + rbx + 32], zmm1, 1
    vextracti32x4 [rdi + rbp + 32], zmm1, 2
    vextracti32x4 [rdi + r12 + 32], zmm1, 3
    vmovdqu      [rdi + 48], xmm4
    vextracti32x4 [rdi + rbx + 48], zmm4, 1
    vextracti32x4 [rdi + rbp + 48], zmm4, 2
    vextracti32x4 [rdi + r12 + 48], zmm4, 3
    vmovdqu      [rdi + 64], xmm2
    vextracti32x4 [rdi + rbx + 64], zmm2, 1
    vextracti32x4 [rdi + rbp + 64], zmm2, 2
    mov          r10, rdi                                   // 14
    add          r10, 320                                   // 14
    vextracti32x4 [rdi + r12 + 64], zmm2, 3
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
    add          rsp, 168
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
    .type gharial_icelake_gls254_swift_slot_each, %function
    .size gharial_icelake_gls254_swift_slot_each, . - gharial_icelake_gls254_swift_slot_each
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
.Licelake_gls254_swift_slot_each_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 64
.Licelake_gls254_swift_slot_each_c2:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 64
.Licelake_gls254_swift_slot_each_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 64
.Licelake_gls254_swift_slot_each_c4:
    .quad 0x8040201008040201, 0x8040201008040201, 0x8040201008040201, 0x8040201008040201
    .quad 0x8040201008040201, 0x8040201008040201, 0x8040201008040201, 0x8040201008040201
    .balign 64
.Licelake_gls254_swift_slot_each_c1:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_slot_each_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_slot_each_c6:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_swift_slot_each_c7:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
