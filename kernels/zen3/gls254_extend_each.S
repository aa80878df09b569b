// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_extend of item i of each operand.
//
// gls254_extend(r, p):
// r = p, which is valid or all zeros.
//
// void gharial_zen3_gls254_extend_each(gls254_extended r[], const gls254_point p[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     217 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 56 bytes
//          of stack, 256 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_extend_each _gharial_zen3_gls254_extend_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_extend_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_extend_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_extend_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_extend_each; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_extend_each:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_extend_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 232
    .seh_stackalloc 232
    vmovaps      [rsp + 64], xmm6
    .seh_savexmm xmm6, 64
    vmovaps      [rsp + 80], xmm7
    .seh_savexmm xmm7, 80
    vmovaps      [rsp + 96], xmm8
    .seh_savexmm xmm8, 96
    vmovaps      [rsp + 112], xmm9
    .seh_savexmm xmm9, 112
    vmovaps      [rsp + 128], xmm10
    .seh_savexmm xmm10, 128
    vmovaps      [rsp + 144], xmm11
    .seh_savexmm xmm11, 144
    vmovaps      [rsp + 160], xmm12
    .seh_savexmm xmm12, 160
    vmovaps      [rsp + 176], xmm13
    .seh_savexmm xmm13, 176
    vmovaps      [rsp + 192], xmm14
    .seh_savexmm xmm14, 192
    vmovaps      [rsp + 208], xmm15
    .seh_savexmm xmm15, 208
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 56
    .cfi_def_cfa_offset 64
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r9, [rsp + 24]
    and          r9, -32
    mov          rax, rdx
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 128
    // 3: the place of each lane's item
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
    // 5: identity = is_zero(p.x)
    vpsrad       ymm4, ymm0, 31
    vpsrad       ymm5, ymm1, 31
    // 6: x = (p.x^2)^2
    vpunpcklqdq  ymm6, ymm0, ymm1
    vpunpckhqdq  ymm7, ymm0, ymm1
    vpshufd      ymm4, ymm4, 255                            // 5
    vpshufd      ymm5, ymm5, 255                            // 5
    // 7: lam = (p.lam^2)^2
    vpunpcklqdq  ymm8, ymm2, ymm3
    vpsrlq       ymm9, ymm7, 32                             // 6
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_extend_each_c0] // 5
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_extend_each_c0] // 5
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpxor        ymm3, ymm7, ymm9                           // 6
    vpxor        ymm0, ymm0, ymm4                           // 5
    vpxor        ymm1, ymm1, ymm5                           // 5
    vpsrlq       ymm4, ymm2, 32
    vpsllq       ymm5, ymm3, 32                             // 6
    vpand        ymm7, ymm3, [rip + .Lzen3_gls254_extend_each_c2] // 6
    vpor         ymm0, ymm0, ymm1                           // 5
    // 6: x = (p.x^2)^2
    vpsrlq       ymm1, ymm3, 4
    vpxor        ymm3, ymm6, ymm5
    vmovdqu      ymm5, [rip + .Lzen3_gls254_extend_each_c4]
    vpshufb      ymm6, ymm5, ymm7
    vpcmpeqq     ymm0, ymm0, [rip + .Lzen3_gls254_extend_each_c1] // 5
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_extend_each_c2]
    vpand        ymm7, ymm3, [rip + .Lzen3_gls254_extend_each_c2]
    vpsrlq       ymm3, ymm3, 4
    vpshufd      ymm9, ymm0, 78                             // 5
    vpshufb      ymm1, ymm5, ymm1
    vmovdqu      ymm10, [rip + .Lzen3_gls254_extend_each_c3]
    vpshufb      ymm7, ymm10, ymm7
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_extend_each_c2]
    vpand        ymm0, ymm0, ymm9                           // 5
    vpxor        ymm2, ymm2, ymm4                           // 7
    vpshufb      ymm3, ymm10, ymm3
    vpsllq       ymm4, ymm2, 32                             // 7
    vpxor        ymm6, ymm7, ymm6
    vpand        ymm7, ymm2, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpsrlq       ymm2, ymm2, 4                              // 7
    vpxor        ymm4, ymm8, ymm4                           // 7
    vpxor        ymm1, ymm3, ymm1
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpand        ymm3, ymm4, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpsrlq       ymm4, ymm4, 4                              // 7
    vpunpcklbw   ymm8, ymm6, ymm1
    vpunpckhbw   ymm1, ymm6, ymm1
    vpshufb      ymm3, ymm10, ymm3                          // 7
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpshufb      ymm6, ymm5, ymm7                           // 7
    vpxor        ymm7, ymm8, ymm1
    vpshufb      ymm2, ymm5, ymm2                           // 7
    vpshufb      ymm4, ymm10, ymm4                          // 7
    vpunpcklqdq  ymm8, ymm7, ymm1
    vpunpckhqdq  ymm1, ymm7, ymm1
    vpxor        ymm3, ymm3, ymm6                           // 7
    vpsrlq       ymm6, ymm1, 32
    vpxor        ymm2, ymm4, ymm2                           // 7
    vpxor        ymm1, ymm1, ymm6
    vpunpcklbw   ymm4, ymm3, ymm2                           // 7
    vpunpckhbw   ymm2, ymm3, ymm2                           // 7
    vpsllq       ymm3, ymm1, 32
    vpand        ymm6, ymm1, [rip + .Lzen3_gls254_extend_each_c2]
    vpsrlq       ymm1, ymm1, 4
    vpxor        ymm4, ymm4, ymm2                           // 7
    vpxor        ymm3, ymm8, ymm3
    vpshufb      ymm6, ymm5, ymm6
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_extend_each_c2]
    vpunpcklqdq  ymm7, ymm4, ymm2                           // 7
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_extend_each_c2]
    vpsrlq       ymm3, ymm3, 4
    vpshufb      ymm1, ymm5, ymm1
    vpunpckhqdq  ymm2, ymm4, ymm2                           // 7
    vpshufb      ymm4, ymm10, ymm8
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_extend_each_c2]
    vpsrlq       ymm8, ymm2, 32                             // 7
    vpshufb      ymm3, ymm10, ymm3
    vpxor        ymm2, ymm2, ymm8                           // 7
    vpxor        ymm4, ymm4, ymm6
    // 8: s = B*(x*(lam + (A + 1)) + identity)
    vpand        ymm6, ymm0, [rip + .Lzen3_gls254_extend_each_c5]
    vpsllq       ymm8, ymm2, 32                             // 7
    vpand        ymm9, ymm2, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpxor        ymm1, ymm3, ymm1                           // 6
    vpsrlq       ymm2, ymm2, 4                              // 7
    vpxor        ymm3, ymm7, ymm8                           // 7
    vpshufb      ymm7, ymm5, ymm9                           // 7
    vpunpcklbw   ymm8, ymm4, ymm1                           // 6
    vpunpckhbw   ymm1, ymm4, ymm1                           // 6
    vpand        ymm4, ymm3, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpsrlq       ymm3, ymm3, 4                              // 7
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpxor        ymm8, ymm8, ymm1                           // 6
    vpshufb      ymm4, ymm10, ymm4                          // 7
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_extend_each_c2] // 7
    vpshufb      ymm2, ymm5, ymm2                           // 7
    vpxor        ymm9, ymm8, ymm1
    // 9: r.x = B & ~identity
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_extend_each_c7]
    vpshufb      ymm3, ymm10, ymm3                          // 7
    // 10: r.z = x + identity
    vpxor        ymm11, ymm8, ymm6
    // 11: r.t = B*x
    vpunpcklqdq  ymm12, ymm8, ymm1
    vpxor        ymm4, ymm4, ymm7                           // 7
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_extend_each_c6] // 9
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_extend_each_c1] // 9
    vpunpckhqdq  ymm13, ymm8, ymm1
    vpsllq       ymm14, ymm12, 27
    vpxor        ymm2, ymm3, ymm2                           // 7
    vpsrlq       ymm3, ymm12, 37
    vpsrlq       ymm15, ymm13, 37
    vpxor        ymm12, ymm12, ymm14
    vpunpcklbw   ymm14, ymm4, ymm2                          // 7
    vpunpckhbw   ymm2, ymm4, ymm2                           // 7
    vpaddq       ymm4, ymm15, ymm15
    vpxor        ymm3, ymm3, ymm15
    vpsllq       ymm15, ymm13, 27
    vpxor        ymm14, ymm14, ymm2                         // 7
    vpxor        ymm2, ymm2, [rip + .Lzen3_gls254_extend_each_c5] // 8
    vpxor        ymm4, ymm12, ymm4
    vpxor        ymm12, ymm13, ymm15
    vpxor        ymm13, ymm14, [rip + .Lzen3_gls254_extend_each_c5] // 8
    vpblendd     ymm14, ymm1, ymm2, 204                     // 8
    vshufps      ymm15, ymm1, ymm2, 78                      // 8
    vpxor        ymm3, ymm12, ymm3
    vpblendd     ymm12, ymm8, ymm13, 204                    // 8
    vshufps      ymm5, ymm8, ymm13, 78                      // 8
    vpxor        ymm14, ymm14, ymm15                        // 8
    // 12: store r
    vmovdqu      [rdi], xmm7
    vpxor        ymm5, ymm12, ymm5                          // 8
    vpxor        ymm12, ymm13, ymm2                         // 8
    vextracti128 [rdi + r11], ymm7, 1
    vpclmulqdq   ymm7, ymm8, ymm13, 0                       // 8
    vpxor        ymm15, ymm5, ymm14                         // 8
    // 13: move to the next items
    mov          r10, rdi
    add          r10, 256
    add          rsi, 128
    add          rdx, -2
    vpclmulqdq   ymm10, ymm1, ymm2, 0                       // 8
    vmovdqu      [rdi + 16], xmm0                           // 12
    vmovdqu      [r9], ymm11                                // spill
    vpclmulqdq   ymm11, ymm9, ymm12, 0                      // 8
    vextracti128 [rdi + r11 + 16], ymm0, 1                  // 12
    // 8: s = B*(x*(lam + (A + 1)) + identity)
    vpclmulqdq   ymm0, ymm8, ymm13, 17
    vpxor        ymm8, ymm7, ymm10
    vpclmulqdq   ymm2, ymm1, ymm2, 17
    vpxor        ymm7, ymm7, ymm11
    vpclmulqdq   ymm9, ymm9, ymm12, 17
    vpunpcklqdq  ymm10, ymm8, ymm7
    vpunpckhqdq  ymm7, ymm8, ymm7
    vpunpcklqdq  ymm8, ymm4, ymm3                           // 12
    vpunpckhqdq  ymm3, ymm4, ymm3                           // 12
    vpclmulqdq   ymm4, ymm5, ymm5, 16
    vpxor        ymm2, ymm0, ymm2
    vpclmulqdq   ymm5, ymm14, ymm14, 16
    vpxor        ymm0, ymm0, ymm9
    vpclmulqdq   ymm9, ymm15, ymm15, 16
    vpunpcklqdq  ymm11, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpxor        ymm2, ymm7, ymm11
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm5, ymm4, ymm5
    vpxor        ymm0, ymm10, ymm0
    vpxor        ymm4, ymm4, ymm9
    vpunpcklqdq  ymm7, ymm5, ymm4
    vpunpckhqdq  ymm4, ymm5, ymm4
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm4, ymm7, ymm4
    vpaddq       ymm5, ymm2, ymm2
    vpxor        ymm0, ymm0, ymm4
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm4, ymm10, ymm5
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm2, ymm4, ymm6
    vpsrlq       ymm4, ymm0, 37
    vpsllq       ymm5, ymm0, 27
    vpsllq       ymm6, ymm2, 27
    vpsrlq       ymm7, ymm2, 37
    vpaddq       ymm9, ymm4, ymm4
    vpxor        ymm0, ymm0, ymm5
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm4, ymm7, ymm4
    vpxor        ymm2, ymm2, ymm9
    vpxor        ymm0, ymm0, ymm4
    // 12: store r
    vpunpcklqdq  ymm4, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi + 32], xmm4
    vextracti128 [rdi + r11 + 32], ymm4, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r11 + 48], ymm0, 1
    vmovdqu      ymm0, [r9]                                 // reload
    vmovdqu      [rdi + 64], xmm0
    vextracti128 [rdi + r11 + 64], ymm0, 1
    vmovdqu      [rdi + 80], xmm1
    vextracti128 [rdi + r11 + 80], ymm1, 1
    vmovdqu      [rdi + 96], xmm8
    vextracti128 [rdi + r11 + 96], ymm8, 1
    vmovdqu      [rdi + 112], xmm3
    vextracti128 [rdi + r11 + 112], ymm3, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 64]
    vmovaps      xmm7, [rsp + 80]
    vmovaps      xmm8, [rsp + 96]
    vmovaps      xmm9, [rsp + 112]
    vmovaps      xmm10, [rsp + 128]
    vmovaps      xmm11, [rsp + 144]
    vmovaps      xmm12, [rsp + 160]
    vmovaps      xmm13, [rsp + 176]
    vmovaps      xmm14, [rsp + 192]
    vmovaps      xmm15, [rsp + 208]
    add          rsp, 232
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 56
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_extend_each, %function
    .size gharial_zen3_gls254_extend_each, . - gharial_zen3_gls254_extend_each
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
.Lzen3_gls254_extend_each_c0:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gls254_extend_each_c2:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_extend_each_c4:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_extend_each_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_extend_each_c3:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_extend_each_c5:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_extend_each_c7:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_extend_each_c6:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
