// SPDX-License-Identifier: 0BSD
//
// r = p + q.
//
// void gharial_icelake_gls254_sum(gls254_extended r, const gls254_extended p,
//     const gls254_extended q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     217 instructions (27 vpclmulqdq), 23 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_sum _gharial_icelake_gls254_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_sum; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_sum:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_sum
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vinserti128  ymm0, ymm0, xmm1, 1
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 80]
    vinserti128  ymm1, ymm1, xmm2, 1
    vmovdqu      xmm2, [rdx]
    vmovdqu      xmm3, [rdx + 64]
    vinserti128  ymm2, ymm2, xmm3, 1
    vmovdqu      xmm3, [rdx + 16]
    vmovdqu      xmm4, [rdx + 80]
    vinserti128  ymm3, ymm3, xmm4, 1
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm4, [rsi + 32]
    vmovdqu      xmm5, [rsi + 96]
    vpxor        xmm6, xmm4, xmm5
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        ymm7, ymm0, ymm1
    vpunpcklqdq  ymm8, ymm0, ymm2
    vpunpckhqdq  ymm9, ymm0, ymm2
    vpunpcklqdq  ymm10, ymm1, ymm3
    vpunpckhqdq  ymm11, ymm1, ymm3
    vpxor        ymm12, ymm2, ymm3
    vpxor        ymm8, ymm8, ymm9
    vpclmulqdq   ymm9, ymm0, ymm2, 0
    vpxor        ymm10, ymm10, ymm11
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm11, [rsi + 48]
    vmovdqu      xmm13, [rsi + 112]
    vpxor        xmm14, xmm11, xmm13
    vmovdqu      xmm15, [rdx + 32]
    vmovdqu64    xmm16, [rdx + 96]
    vpxorq       xmm17, xmm15, xmm16
    vmovdqu64    xmm18, [rdx + 48]
    vmovdqu64    xmm19, [rdx + 112]
    vpxorq       xmm20, xmm18, xmm19
    vpxorq       ymm21, ymm8, ymm10                         // 1
    vpclmulqdq   ymm22, ymm1, ymm3, 0                       // 1
    vinserti128  ymm4, ymm4, xmm6, 1
    vinserti128  ymm6, ymm11, xmm14, 1
    vinserti32x4 ymm11, ymm15, xmm17, 1
    vinserti32x4 ymm14, ymm18, xmm20, 1
    vpclmulqdq   ymm15, ymm7, ymm12, 0                      // 1
    vinserti32x4 zmm4, zmm4, xmm5, 2
    vinserti32x4 zmm5, zmm6, xmm13, 2
    vpclmulqdq   ymm0, ymm0, ymm2, 17                       // 1
    vpxorq       ymm2, ymm9, ymm22                          // 1
    vinserti32x4 zmm6, zmm11, xmm16, 2
    vinserti32x4 zmm11, zmm14, xmm19, 2
    vpclmulqdq   ymm1, ymm1, ymm3, 17                       // 1
    vpxor        ymm3, ymm9, ymm15                          // 1
    vpunpcklqdq  zmm9, zmm4, zmm6
    vpunpckhqdq  zmm13, zmm4, zmm6
    vpclmulqdq   ymm7, ymm7, ymm12, 17                      // 1
    vpunpcklqdq  ymm12, ymm2, ymm3                          // 1
    vpunpckhqdq  ymm2, ymm2, ymm3                           // 1
    vpxorq       zmm3, zmm9, zmm13
    vpclmulqdq   ymm8, ymm8, ymm8, 16                       // 1
    vpxor        ymm1, ymm0, ymm1                           // 1
    vpunpcklqdq  zmm9, zmm5, zmm11
    vpunpckhqdq  zmm13, zmm5, zmm11
    vpclmulqdq   ymm10, ymm10, ymm10, 16                    // 1
    vpxor        ymm0, ymm0, ymm7                           // 1
    vpxorq       zmm7, zmm9, zmm13
    vpxorq       zmm9, zmm4, zmm5
    vpclmulqdq   ymm13, ymm21, ymm21, 16                    // 1
    vpunpcklqdq  ymm14, ymm1, ymm0                          // 1
    vpunpckhqdq  ymm0, ymm1, ymm0                           // 1
    vpxorq       zmm1, zmm3, zmm7
    vpxorq       zmm15, zmm6, zmm11
    vpaddq       ymm0, ymm0, ymm0                           // 1
    vpxor        ymm10, ymm8, ymm10                         // 1
    vpclmulqdq   zmm16, zmm4, zmm6, 0
    vpxor        ymm8, ymm8, ymm13                          // 1
    vpclmulqdq   zmm13, zmm5, zmm11, 0
    vpunpcklqdq  ymm17, ymm10, ymm8                         // 1
    vpunpckhqdq  ymm8, ymm10, ymm8                          // 1
    vpclmulqdq   zmm10, zmm9, zmm15, 0
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpternlogq   ymm2, ymm8, ymm14, 150
    vpxorq       ymm8, ymm17, ymm8
    vpaddq       ymm14, ymm2, ymm2
    vpternlogq   ymm8, ymm12, ymm0, 150
    vpsrlq       ymm0, ymm2, 63
    vpclmulqdq   zmm2, zmm4, zmm6, 17                       // 2
    vpxor        ymm0, ymm8, ymm0
    vpxorq       zmm4, zmm16, zmm13                         // 2
    vpsrlq       ymm6, ymm0, 32
    vpxorq       zmm8, zmm16, zmm10                         // 2
    vpclmulqdq   zmm5, zmm5, zmm11, 17                      // 2
    vpxor        ymm0, ymm0, ymm6
    vpunpcklqdq  zmm6, zmm4, zmm8                           // 2
    vpunpckhqdq  zmm4, zmm4, zmm8                           // 2
    vpsllq       ymm8, ymm0, 32
    vgf2p8affineqb ymm10, ymm0, [rip + .Licelake_gls254_sum_c2], 0
    vgf2p8affineqb ymm0, ymm0, [rip + .Licelake_gls254_sum_c3], 0
    vpclmulqdq   zmm9, zmm9, zmm15, 17                      // 2
    vpternlogq   ymm8, ymm12, ymm14, 150
    vgf2p8affineqb ymm11, ymm8, [rip + .Licelake_gls254_sum_c0], 0
    vgf2p8affineqb ymm8, ymm8, [rip + .Licelake_gls254_sum_c1], 0
    vpxorq       zmm5, zmm2, zmm5                           // 2
    vpclmulqdq   zmm3, zmm3, zmm3, 16                       // 2
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm0, ymm8, ymm0
    vpxorq       zmm2, zmm2, zmm9                           // 2
    vpclmulqdq   zmm7, zmm7, zmm7, 16                       // 2
    vpunpcklbw   ymm8, ymm10, ymm0
    vpunpckhbw   ymm0, ymm10, ymm0
    vpunpcklqdq  zmm9, zmm5, zmm2                           // 2
    vpclmulqdq   zmm1, zmm1, zmm1, 16                       // 2
    vpxor        ymm8, ymm8, ymm0
    vpunpckhqdq  zmm2, zmm5, zmm2                           // 2
    vpunpcklqdq  ymm5, ymm8, ymm0
    vpunpckhqdq  ymm0, ymm8, ymm0
    vpaddq       zmm2, zmm2, zmm2                           // 2
    vpsllq       ymm8, ymm5, 27
    vpsrlq       ymm10, ymm0, 37
    vpsllq       ymm11, ymm0, 27
    vpsrlq       ymm12, ymm5, 37
    vpxorq       zmm7, zmm3, zmm7                           // 2
    vpaddq       ymm13, ymm10, ymm10
    vpxor        ymm10, ymm12, ymm10
    vpxorq       zmm1, zmm3, zmm1                           // 2
    vpternlogq   ymm13, ymm5, ymm8, 150
    vpternlogq   ymm10, ymm0, ymm11, 150
    vpunpcklqdq  zmm0, zmm7, zmm1                           // 2
    vextracti128 xmm3, ymm13, 1
    vextracti128 xmm5, ymm10, 1
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  zmm1, zmm7, zmm1
    vpternlogq   zmm4, zmm1, zmm9, 150
    vpxorq       zmm0, zmm0, zmm1
    vpaddq       zmm1, zmm4, zmm4
    vpternlogq   zmm0, zmm6, zmm2, 150
    vpxorq       zmm1, zmm6, zmm1
    vpsrlq       zmm2, zmm4, 63
    vextracti32x4 xmm4, zmm1, 1
    vpxorq       zmm0, zmm0, zmm2
    vextracti32x4 xmm2, zmm1, 2
    vextracti32x4 xmm6, zmm0, 1
    vextracti32x4 xmm7, zmm0, 2
    // 3: z = f + g
    vpxor        xmm8, xmm13, xmm3
    vpxor        xmm9, xmm10, xmm5
    // 4: x = d + ss
    vpxor        xmm11, xmm4, xmm1
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vinserti128  ymm3, ymm3, xmm13, 1
    vinserti128  ymm5, ymm5, xmm10, 1
    vinserti32x4 zmm3, zmm3, xmm8, 2
    vpxor        xmm10, xmm6, xmm0                          // 4
    // 6: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm2, xmm7
    vpunpckhqdq  xmm2, xmm2, xmm7
    vinserti32x4 zmm5, zmm5, xmm9, 2                        // 5
    // 7: store r
    vpunpcklqdq  xmm7, xmm11, xmm10
    vpxor        xmm2, xmm12, xmm2                          // 6
    vpxorq       zmm13, zmm3, zmm5                          // 5
    vpunpckhqdq  xmm14, xmm11, xmm10
    vpunpcklqdq  xmm15, xmm2, xmm12                         // 5
    vpunpckhqdq  xmm2, xmm2, xmm12                          // 5
    vpunpcklqdq  xmm12, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm1, xmm1, xmm15
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm4, xmm4, xmm15
    vpxor        xmm2, xmm6, xmm2
    vmovdqu      [rdi], xmm7                                // 7
    vinserti128  ymm1, ymm1, xmm4, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    vmovdqu      [rdi + 16], xmm14                          // 7
    vinserti32x4 zmm1, zmm1, xmm11, 2
    vinserti32x4 zmm0, zmm0, xmm10, 2
    vpunpcklqdq  zmm2, zmm1, zmm3
    vpunpckhqdq  zmm4, zmm1, zmm3
    vpunpcklqdq  zmm6, zmm0, zmm5
    vpxorq       zmm2, zmm2, zmm4
    vpunpckhqdq  zmm4, zmm0, zmm5
    vpxorq       zmm7, zmm1, zmm0
    vpxorq       zmm4, zmm6, zmm4
    vpclmulqdq   zmm6, zmm1, zmm3, 0
    vpxorq       zmm9, zmm2, zmm4
    vpclmulqdq   zmm1, zmm1, zmm3, 17
    vpclmulqdq   zmm2, zmm2, zmm2, 16
    vpclmulqdq   zmm3, zmm0, zmm5, 0
    vpxorq       zmm1, zmm6, zmm1
    vpclmulqdq   zmm0, zmm0, zmm5, 17
    vpxorq       zmm2, zmm6, zmm2
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpunpcklqdq  zmm5, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpclmulqdq   zmm2, zmm7, zmm13, 0
    vpxorq       zmm0, zmm3, zmm0
    vpclmulqdq   zmm6, zmm7, zmm13, 17
    vpxorq       zmm3, zmm3, zmm4
    vpclmulqdq   zmm4, zmm9, zmm9, 16
    vpunpcklqdq  zmm7, zmm0, zmm3
    vpunpckhqdq  zmm0, zmm0, zmm3
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm3, zmm2, zmm6
    vpxorq       zmm2, zmm2, zmm4
    vpunpcklqdq  zmm4, zmm3, zmm2
    vpunpckhqdq  zmm2, zmm3, zmm2
    vpternlogq   zmm1, zmm2, zmm7, 150
    vpxorq       zmm2, zmm4, zmm2
    vpaddq       zmm3, zmm1, zmm1
    vpternlogq   zmm2, zmm5, zmm0, 150
    vpxorq       zmm0, zmm5, zmm3
    vpsrlq       zmm1, zmm1, 63
    vextracti32x4 xmm3, zmm0, 1
    vpxorq       zmm1, zmm2, zmm1
    vextracti32x4 xmm2, zmm0, 2
    vextracti32x4 xmm4, zmm1, 1
    vextracti32x4 xmm5, zmm1, 2
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm1, xmm1, xmm4
    // 7: store r
    vpunpcklqdq  xmm3, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm12
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm2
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
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_sum, %function
    .size gharial_icelake_gls254_sum, . - gharial_icelake_gls254_sum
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
.Licelake_gls254_sum_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 32
.Licelake_gls254_sum_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 32
.Licelake_gls254_sum_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 32
.Licelake_gls254_sum_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
