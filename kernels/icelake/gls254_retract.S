// SPDX-License-Identifier: 0BSD
//
// r = p, given 1/T; all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_retract(gls254_point r, const gls254_extended p,
//     const gf254 t_inverse);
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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = t_inverse; any alignment; r
//          may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     239 instructions (8 vpclmulqdq), 13 vector registers, no stack, 336 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_retract _gharial_icelake_gls254_retract
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_retract
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_retract
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_retract
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_retract; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_retract:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_retract
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 8
    .seh_stackalloc 8
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: x = B*p.z^2*t_inverse
    vmovdqu64    xmm16, [rsi + 64]
    vmovdqu64    xmm17, [rsi + 80]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu64    xmm17, [rdx]
    vmovdqu64    xmm19, [rdx + 16]
    vpxorq       xmm20, xmm17, xmm19
    vinserti32x4 ymm17, ymm17, xmm19, 1
    // 2: lam = p.s*t_inverse + (A + 1)
    vmovdqu64    xmm19, [rsi + 32]
    vmovdqu64    xmm21, [rsi + 48]
    vpxorq       xmm22, xmm19, xmm21
    vpsrlq       xmm23, xmm16, 32                           // 1
    vinserti32x4 ymm19, ymm19, xmm21, 1
    vinserti32x4 zmm17, zmm17, xmm20, 2                     // 1
    vpxorq       xmm16, xmm16, xmm23                        // 1
    vinserti32x4 zmm19, zmm19, xmm22, 2
    // 3: lam = lam & ~is_zero(p.t)
    vmovdqu64    xmm20, [rsi + 96]
    vpsrad       xmm21, xmm20, 31
    vpsllq       xmm22, xmm16, 32                           // 1
    vgf2p8affineqb xmm23, xmm16, [rip + .Licelake_gls254_retract_c2], 0 // 1
    vgf2p8affineqb xmm16, xmm16, [rip + .Licelake_gls254_retract_c3], 0 // 1
    vpclmulqdq   zmm24, zmm19, zmm17, 16                    // 2
    vpxorq       xmm18, xmm18, xmm22                        // 1
    vpshufd      xmm21, xmm21, 255
    vmovdqu64    xmm22, [rsi + 112]
    vpsrad       xmm25, xmm22, 31
    vgf2p8affineqb xmm26, xmm18, [rip + .Licelake_gls254_retract_c0], 0 // 1
    vgf2p8affineqb xmm18, xmm18, [rip + .Licelake_gls254_retract_c1], 0 // 1
    vpclmulqdq   zmm27, zmm19, zmm17, 1                     // 2
    vpternlogq   xmm20, xmm21, [rip + .Licelake_gls254_retract_c7], 120
    vpshufd      xmm21, xmm25, 255
    vpclmulqdq   zmm25, zmm19, zmm17, 17                    // 2
    vpxorq       xmm23, xmm26, xmm23                        // 1
    vpxorq       xmm16, xmm18, xmm16                        // 1
    vpternlogq   xmm22, xmm21, [rip + .Licelake_gls254_retract_c7], 120
    vpclmulqdq   zmm18, zmm19, zmm17, 0                     // 2
    vpunpcklbw   xmm19, xmm23, xmm16                        // 1
    vpunpckhbw   xmm16, xmm23, xmm16                        // 1
    vporq        xmm0, xmm20, xmm22
    vpxorq       xmm19, xmm19, xmm16                        // 1
    vpcmpeqq     xmm0, xmm0, [rip + .Licelake_gls254_retract_c8]
    vpternlogq   zmm24, zmm25, zmm27, 150                   // 2
    vpunpcklqdq  xmm20, xmm19, xmm16                        // 1
    vpunpckhqdq  xmm16, xmm19, xmm16                        // 1
    vpunpckhqdq  zmm19, zmm24, [rip + .Licelake_gls254_retract_c4] // 2
    // 1: x = B*p.z^2*t_inverse
    vpsllq       xmm21, xmm20, 27
    vpsrlq       xmm22, xmm16, 37
    vpsllq       xmm23, xmm16, 27
    vpsrlq       xmm26, xmm20, 37
    vpxorq       zmm19, zmm25, zmm19                        // 2
    vpaddq       xmm27, xmm22, xmm22
    vpxorq       xmm22, xmm26, xmm22
    vpternlogq   zmm18, zmm24, [rip + .Licelake_gls254_retract_c5], 120 // 2
    vpternlogq   xmm27, xmm20, xmm21, 150
    vpternlogq   xmm22, xmm16, xmm23, 150
    vpsrlq       zmm16, zmm25, 63                           // 2
    vpaddq       zmm19, zmm19, zmm19                        // 2
    vpunpcklqdq  xmm20, xmm27, xmm22
    vpunpckhqdq  xmm21, xmm27, xmm22
    vpxorq       zmm16, zmm24, zmm16                        // 2
    vpshufd      xmm22, xmm0, 78                            // 3
    vpxorq       xmm23, xmm20, xmm21
    vinserti32x4 ymm20, ymm20, xmm21, 1
    vmovdqu64    zmm21, [rip + .Licelake_gls254_retract_c4] // 2
    vpunpcklqdq  zmm16, zmm21, zmm16                        // 2
    vpternlogq   xmm0, xmm22, [rip + .Licelake_gls254_retract_c9], 106 // 3
    vinserti32x4 zmm20, zmm20, xmm23, 2
    vpternlogq   zmm19, zmm18, zmm16, 150                   // 2
    vpclmulqdq   zmm16, zmm20, zmm17, 16
    vextracti32x4 xmm18, zmm19, 1                           // 2
    vextracti32x4 xmm22, zmm19, 2                           // 2
    vpclmulqdq   zmm23, zmm20, zmm17, 1
    vpclmulqdq   zmm24, zmm20, zmm17, 17
    vpternlogq   xmm18, xmm19, [rip + .Licelake_gls254_retract_c6], 150 // 2
    vpternlogq   xmm19, xmm22, [rip + .Licelake_gls254_retract_c6], 150 // 2
    vpclmulqdq   zmm17, zmm20, zmm17, 0
    vpandq       xmm18, xmm18, xmm0                         // 3
    vpandq       xmm19, xmm19, xmm0                         // 3
    vpternlogq   zmm16, zmm24, zmm23, 150
    vpsrlq       zmm20, zmm24, 63
    vpunpckhqdq  zmm22, zmm16, [rip + .Licelake_gls254_retract_c4]
    vpxorq       zmm20, zmm16, zmm20
    vpxorq       zmm22, zmm24, zmm22
    vpternlogq   zmm17, zmm16, [rip + .Licelake_gls254_retract_c5], 120
    vpunpcklqdq  zmm16, zmm21, zmm20
    vpaddq       zmm20, zmm22, zmm22
    vpternlogq   zmm20, zmm17, zmm16, 150
    vextracti32x4 xmm16, zmm20, 1
    vextracti32x4 xmm17, zmm20, 2
    vpxorq       xmm16, xmm20, xmm16
    vpxorq       xmm17, xmm20, xmm17
    // 4: a fourth root in GF(2^254)
    vpsrlq       xmm20, xmm16, 1
    vpsrlq       xmm21, xmm17, 1
    // 5: a fourth root in GF(2^254)
    vpsrlq       xmm22, xmm18, 1
    vpternlogq   xmm20, xmm16, [rip + .Licelake_gls254_retract_c10], 40 // 4
    vpternlogq   xmm21, xmm17, [rip + .Licelake_gls254_retract_c10], 40 // 4
    vpternlogq   xmm22, xmm18, [rip + .Licelake_gls254_retract_c10], 40
    vpaddq       xmm23, xmm20, xmm20                        // 4
    vpaddq       xmm24, xmm21, xmm21                        // 4
    vpaddq       xmm25, xmm22, xmm22
    vpternlogq   xmm23, xmm16, xmm20, 150                   // 4
    vpternlogq   xmm24, xmm17, xmm21, 150                   // 4
    vpternlogq   xmm25, xmm18, xmm22, 150
    vpsrlq       xmm16, xmm23, 2                            // 4
    vpsrlq       xmm17, xmm24, 2                            // 4
    vpsrlq       xmm18, xmm25, 2
    vpternlogq   xmm16, xmm23, [rip + .Licelake_gls254_retract_c11], 40 // 4
    vpsrlq       xmm20, xmm19, 1
    vpternlogq   xmm17, xmm24, [rip + .Licelake_gls254_retract_c11], 40 // 4
    vpternlogq   xmm18, xmm25, [rip + .Licelake_gls254_retract_c11], 40
    vpsllq       xmm21, xmm16, 2                            // 4
    vpternlogq   xmm20, xmm19, [rip + .Licelake_gls254_retract_c10], 40
    vpsllq       xmm22, xmm17, 2                            // 4
    vpsllq       xmm26, xmm18, 2
    vpternlogq   xmm21, xmm23, xmm16, 150                   // 4
    vpaddq       xmm16, xmm20, xmm20
    vpternlogq   xmm22, xmm24, xmm17, 150                   // 4
    vpternlogq   xmm26, xmm25, xmm18, 150
    vpsrlq       xmm17, xmm21, 4                            // 4
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpsrlq       xmm18, xmm22, 4                            // 4
    vpsrlq       xmm19, xmm26, 4
    vpternlogq   xmm17, xmm21, [rip + .Licelake_gls254_retract_c12], 40 // 4
    vpsrlq       xmm20, xmm16, 2
    vpternlogq   xmm18, xmm22, [rip + .Licelake_gls254_retract_c12], 40 // 4
    vpternlogq   xmm19, xmm26, [rip + .Licelake_gls254_retract_c12], 40
    vpsllq       xmm23, xmm17, 4                            // 4
    vpternlogq   xmm20, xmm16, [rip + .Licelake_gls254_retract_c11], 40
    vpsllq       xmm24, xmm18, 4                            // 4
    vpsllq       xmm25, xmm19, 4
    vpternlogq   xmm23, xmm21, xmm17, 150                   // 4
    vpsllq       xmm17, xmm20, 2
    vpternlogq   xmm24, xmm22, xmm18, 150                   // 4
    vpternlogq   xmm25, xmm26, xmm19, 150
    vpshufb      xmm18, xmm23, [rip + .Licelake_gls254_retract_c13] // 4
    vpternlogq   xmm17, xmm16, xmm20, 150
    vpshufb      xmm16, xmm24, [rip + .Licelake_gls254_retract_c13] // 4
    vpshufb      xmm19, xmm25, [rip + .Licelake_gls254_retract_c13]
    vpsrlq       xmm20, xmm17, 4
    vpternlogq   xmm20, xmm17, [rip + .Licelake_gls254_retract_c12], 40
    vpunpcklqdq  xmm21, xmm18, xmm16                        // 4
    vpunpckhqdq  xmm16, xmm18, xmm16                        // 4
    vpsllq       xmm18, xmm20, 4
    vpsllq       xmm22, xmm16, 32                           // 4
    vpsrlq       xmm23, xmm16, 32                           // 4
    vpternlogq   xmm18, xmm17, xmm20, 150
    vpxorq       xmm17, xmm21, xmm22                        // 4
    vpxorq       xmm16, xmm16, xmm23                        // 4
    vpshufb      xmm18, xmm18, [rip + .Licelake_gls254_retract_c13]
    // 4: a fourth root in GF(2^254)
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpsrlq       xmm17, xmm20, 1
    vpsrlq       xmm21, xmm16, 1
    vpunpcklqdq  xmm22, xmm19, xmm18                        // 5
    vpunpckhqdq  xmm18, xmm19, xmm18                        // 5
    vpternlogq   xmm17, xmm20, [rip + .Licelake_gls254_retract_c10], 40
    vpternlogq   xmm21, xmm16, [rip + .Licelake_gls254_retract_c10], 40
    vpsllq       xmm19, xmm18, 32                           // 5
    vpaddq       xmm23, xmm17, xmm17
    vpaddq       xmm24, xmm21, xmm21
    vpsrlq       xmm25, xmm18, 32                           // 5
    vpxorq       xmm19, xmm22, xmm19                        // 5
    vpternlogq   xmm23, xmm20, xmm17, 150
    vpternlogq   xmm24, xmm16, xmm21, 150
    vpxorq       xmm16, xmm18, xmm25                        // 5
    vpsrlq       xmm17, xmm23, 2
    vpsrlq       xmm18, xmm24, 2
    vpunpcklqdq  xmm20, xmm19, xmm16                        // 5
    vpunpckhqdq  xmm16, xmm19, xmm16                        // 5
    vpternlogq   xmm17, xmm23, [rip + .Licelake_gls254_retract_c11], 40
    vpternlogq   xmm18, xmm24, [rip + .Licelake_gls254_retract_c11], 40
    vpsrlq       xmm19, xmm20, 1                            // 5
    vpsrlq       xmm21, xmm16, 1                            // 5
    vpsllq       xmm22, xmm17, 2
    vpsllq       xmm25, xmm18, 2
    vpternlogq   xmm19, xmm20, [rip + .Licelake_gls254_retract_c10], 40 // 5
    vpternlogq   xmm21, xmm16, [rip + .Licelake_gls254_retract_c10], 40 // 5
    vpternlogq   xmm22, xmm23, xmm17, 150
    vpternlogq   xmm25, xmm24, xmm18, 150
    vpaddq       xmm17, xmm19, xmm19                        // 5
    vpaddq       xmm18, xmm21, xmm21                        // 5
    vpsrlq       xmm23, xmm22, 4
    vpsrlq       xmm24, xmm25, 4
    vpternlogq   xmm17, xmm20, xmm19, 150                   // 5
    vpternlogq   xmm18, xmm16, xmm21, 150                   // 5
    vpternlogq   xmm23, xmm22, [rip + .Licelake_gls254_retract_c12], 40
    vpternlogq   xmm24, xmm25, [rip + .Licelake_gls254_retract_c12], 40
    vpsrlq       xmm16, xmm17, 2                            // 5
    vpsrlq       xmm19, xmm18, 2                            // 5
    vpsllq       xmm20, xmm23, 4
    vpsllq       xmm21, xmm24, 4
    vpternlogq   xmm16, xmm17, [rip + .Licelake_gls254_retract_c11], 40 // 5
    vpternlogq   xmm19, xmm18, [rip + .Licelake_gls254_retract_c11], 40 // 5
    vpternlogq   xmm20, xmm22, xmm23, 150
    vpternlogq   xmm21, xmm25, xmm24, 150
    vpsllq       xmm22, xmm16, 2                            // 5
    vpsllq       xmm23, xmm19, 2                            // 5
    vpshufb      xmm20, xmm20, [rip + .Licelake_gls254_retract_c13]
    vpshufb      xmm21, xmm21, [rip + .Licelake_gls254_retract_c13]
    // 5: a fourth root in GF(2^254)
    vpternlogq   xmm22, xmm17, xmm16, 150
    vpternlogq   xmm23, xmm18, xmm19, 150
    vpsrlq       xmm16, xmm22, 4
    vpsrlq       xmm17, xmm23, 4
    vpunpcklqdq  xmm18, xmm20, xmm21                        // 4
    vpunpckhqdq  xmm19, xmm20, xmm21                        // 4
    vpternlogq   xmm16, xmm22, [rip + .Licelake_gls254_retract_c12], 40
    vpternlogq   xmm17, xmm23, [rip + .Licelake_gls254_retract_c12], 40
    vpsllq       xmm20, xmm19, 32                           // 4
    vpsrlq       xmm21, xmm19, 32                           // 4
    vpsllq       xmm24, xmm16, 4
    vpsllq       xmm25, xmm17, 4
    vpxorq       xmm19, xmm19, xmm21                        // 4
    vpternlogq   xmm24, xmm22, xmm16, 150
    vpternlogq   xmm25, xmm23, xmm17, 150
    // 6: point.x = reduced(x)
    vpandq       xmm16, xmm19, [rip + .Licelake_gls254_retract_c14]
    vpshufb      xmm17, xmm24, [rip + .Licelake_gls254_retract_c13] // 5
    vpshufb      xmm21, xmm25, [rip + .Licelake_gls254_retract_c13] // 5
    vpsrlq       xmm22, xmm19, 63
    vpternlogq   xmm18, xmm16, xmm20, 150
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm18, xmm18, xmm22
    vpunpcklqdq  xmm19, xmm17, xmm21                        // 5
    vpunpckhqdq  xmm17, xmm17, xmm21                        // 5
    // 7: store r
    vpunpcklqdq  xmm20, xmm18, xmm16
    vpunpckhqdq  xmm16, xmm18, xmm16
    vpsllq       xmm18, xmm17, 32                           // 5
    vpsrlq       xmm21, xmm17, 32                           // 5
    vmovdqu64    [rdi], xmm20
    vpxorq       xmm17, xmm17, xmm21                        // 5
    vmovdqu64    [rdi + 16], xmm16
    // 8: point.lam = reduced(lam)
    vpandq       xmm16, xmm17, [rip + .Licelake_gls254_retract_c14]
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm19, xmm16, xmm18, 150
    vpxorq       xmm16, xmm17, xmm16
    vpxorq       xmm17, xmm19, xmm20
    // 7: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 32], xmm18
    vmovdqu64    [rdi + 48], xmm16
    vzeroupper
.ifc _WIN32, 1
    add          rsp, 8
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
    .type gharial_icelake_gls254_retract, %function
    .size gharial_icelake_gls254_retract, . - gharial_icelake_gls254_retract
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
.Licelake_gls254_retract_c4:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_retract_c5:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_retract_c2:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_retract_c3:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_retract_c0:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_retract_c1:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_retract_c7:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Licelake_gls254_retract_c8:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_retract_c9:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_retract_c6:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_retract_c10:
    .quad 0x2222222222222222, 0x2222222222222222
    .balign 16
.Licelake_gls254_retract_c11:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 16
.Licelake_gls254_retract_c12:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 16
.Licelake_gls254_retract_c13:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 16
.Licelake_gls254_retract_c14:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
