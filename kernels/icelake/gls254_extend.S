// SPDX-License-Identifier: 0BSD
//
// r = p, which is valid or all zeros.
//
// void gharial_icelake_gls254_extend(gls254_extended r, const gls254_point p);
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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     136 instructions (4 vpclmulqdq), 13 vector registers, no stack, 272 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_extend _gharial_icelake_gls254_extend
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_extend
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_extend
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_extend
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_extend; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_extend:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_extend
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: identity = is_zero(p.x)
    vmovdqu64    xmm16, [rsi]
    vpsrad       xmm17, xmm16, 31
    vmovdqu64    xmm18, [rsi + 16]
    vpsrad       xmm19, xmm18, 31
    // 2: x = (p.x^2)^2
    vpunpcklqdq  xmm20, xmm16, xmm18
    vpunpckhqdq  xmm21, xmm16, xmm18
    vpshufd      xmm17, xmm17, 255                          // 1
    vpshufd      xmm19, xmm19, 255                          // 1
    // 3: lam = (p.lam^2)^2
    vmovdqu64    xmm22, [rsi + 32]
    vmovdqu64    xmm23, [rsi + 48]
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpsrlq       xmm25, xmm21, 32                           // 2
    vpternlogq   xmm16, xmm17, [rip + .Licelake_gls254_extend_c0], 120 // 1
    vpternlogq   xmm18, xmm19, [rip + .Licelake_gls254_extend_c0], 120 // 1
    vpunpckhqdq  xmm17, xmm22, xmm23
    vpxorq       xmm19, xmm21, xmm25                        // 2
    vporq        xmm0, xmm16, xmm18                         // 1
    vpsrlq       xmm16, xmm17, 32
    vpsllq       xmm18, xmm19, 32                           // 2
    vgf2p8affineqb xmm21, xmm19, [rip + .Licelake_gls254_extend_c4], 0 // 2
    vpcmpeqq     xmm0, xmm0, [rip + .Licelake_gls254_extend_c1] // 1
    vgf2p8affineqb xmm19, xmm19, [rip + .Licelake_gls254_extend_c5], 0 // 2
    vpxorq       xmm18, xmm20, xmm18                        // 2
    vpxorq       xmm16, xmm17, xmm16
    vpshufd      xmm17, xmm0, 78                            // 1
    vgf2p8affineqb xmm20, xmm18, [rip + .Licelake_gls254_extend_c2], 0 // 2
    vgf2p8affineqb xmm18, xmm18, [rip + .Licelake_gls254_extend_c3], 0 // 2
    vpandq       xmm17, xmm0, xmm17                         // 1
    vpsllq       xmm22, xmm16, 32
    vgf2p8affineqb xmm23, xmm16, [rip + .Licelake_gls254_extend_c4], 0
    vgf2p8affineqb xmm16, xmm16, [rip + .Licelake_gls254_extend_c5], 0
    vpxorq       xmm22, xmm24, xmm22
    vgf2p8affineqb xmm24, xmm22, [rip + .Licelake_gls254_extend_c2], 0
    vpxorq       xmm20, xmm20, xmm21                        // 2
    vpxorq       xmm18, xmm18, xmm19                        // 2
    vgf2p8affineqb xmm19, xmm22, [rip + .Licelake_gls254_extend_c3], 0
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpandq       xmm21, xmm17, [rip + .Licelake_gls254_extend_c6]
    vpunpcklbw   xmm22, xmm20, xmm18                        // 2
    vpunpckhbw   xmm18, xmm20, xmm18                        // 2
    vpxorq       xmm20, xmm22, xmm18                        // 2
    vpxorq       xmm22, xmm24, xmm23                        // 3
    vpunpcklqdq  xmm23, xmm20, xmm18                        // 2
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 2
    vpxorq       xmm16, xmm19, xmm16                        // 3
    vpsrlq       xmm19, xmm18, 32                           // 2
    vpunpcklbw   xmm20, xmm22, xmm16                        // 3
    vpunpckhbw   xmm16, xmm22, xmm16                        // 3
    // 5: r.x = B & ~identity
    vpxorq       xmm17, xmm17, [rip + .Licelake_gls254_extend_c10]
    vpxorq       xmm18, xmm18, xmm19                        // 2
    vpxorq       xmm19, xmm20, xmm16                        // 3
    vpandq       xmm20, xmm17, [rip + .Licelake_gls254_extend_c9]
    vpsllq       xmm22, xmm18, 32                           // 2
    vgf2p8affineqb xmm24, xmm18, [rip + .Licelake_gls254_extend_c4], 0 // 2
    vgf2p8affineqb xmm18, xmm18, [rip + .Licelake_gls254_extend_c5], 0 // 2
    vpunpcklqdq  xmm25, xmm19, xmm16                        // 3
    vpxorq       xmm22, xmm23, xmm22                        // 2
    vpunpckhqdq  xmm16, xmm19, xmm16                        // 3
    vpandq       xmm17, xmm17, [rip + .Licelake_gls254_extend_c1]
    vgf2p8affineqb xmm19, xmm22, [rip + .Licelake_gls254_extend_c2], 0 // 2
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_extend_c3], 0 // 2
    // 3: lam = (p.lam^2)^2
    vpsrlq       xmm23, xmm16, 32
    vpxorq       xmm16, xmm16, xmm23
    vpsllq       xmm23, xmm16, 32
    vgf2p8affineqb xmm26, xmm16, [rip + .Licelake_gls254_extend_c4], 0
    vpxorq       xmm19, xmm19, xmm24                        // 2
    vpxorq       xmm18, xmm22, xmm18                        // 2
    vpxorq       xmm22, xmm25, xmm23
    vgf2p8affineqb xmm16, xmm16, [rip + .Licelake_gls254_extend_c5], 0
    // 6: store r
    vmovdqu64    [rdi], xmm20
    vpunpcklbw   xmm20, xmm19, xmm18                        // 2
    vpunpckhbw   xmm18, xmm19, xmm18                        // 2
    vgf2p8affineqb xmm19, xmm22, [rip + .Licelake_gls254_extend_c2], 0 // 3
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_extend_c3], 0 // 3
    vmovdqu64    [rdi + 16], xmm17
    vpxorq       xmm17, xmm20, xmm18                        // 2
    vpxorq       xmm20, xmm17, xmm18                        // 4
    vinserti32x4 ymm23, ymm17, xmm18, 1                     // 4
    // 7: r.z = x + identity
    vpxorq       xmm24, xmm17, xmm21
    // 8: r.t = B*x
    vpunpcklqdq  xmm25, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpxorq       xmm19, xmm19, xmm26                        // 3
    vpxorq       xmm16, xmm22, xmm16                        // 3
    vinserti32x4 zmm20, zmm23, xmm20, 2                     // 4
    vpsrlq       xmm22, xmm17, 37
    vpunpcklbw   xmm23, xmm19, xmm16                        // 3
    vpunpckhbw   xmm16, xmm19, xmm16                        // 3
    vpsllq       xmm19, xmm25, 27
    vpaddq       xmm26, xmm22, xmm22
    vpsllq       xmm27, xmm17, 27
    vpternlogq   xmm23, xmm16, [rip + .Licelake_gls254_extend_c6], 150 // 4
    vpxorq       xmm16, xmm16, [rip + .Licelake_gls254_extend_c6] // 4
    vpternlogq   xmm26, xmm25, xmm19, 150
    vpsrlq       xmm19, xmm25, 37
    vpxorq       xmm25, xmm23, xmm16                        // 4
    vinserti32x4 ymm16, ymm23, xmm16, 1                     // 4
    vpxorq       xmm19, xmm19, xmm22
    vinserti32x4 zmm16, zmm16, xmm25, 2                     // 4
    vpternlogq   xmm19, xmm17, xmm27, 150
    vpclmulqdq   zmm17, zmm20, zmm16, 16                    // 4
    vpunpcklqdq  xmm22, xmm26, xmm19                        // 6
    vpunpckhqdq  xmm19, xmm26, xmm19                        // 6
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpclmulqdq   zmm23, zmm20, zmm16, 1
    vpclmulqdq   zmm25, zmm20, zmm16, 17
    vpclmulqdq   zmm16, zmm20, zmm16, 0
    vpternlogq   zmm17, zmm25, zmm23, 150
    vpsrlq       zmm20, zmm25, 63
    vpunpckhqdq  zmm23, zmm17, [rip + .Licelake_gls254_extend_c7]
    vpxorq       zmm20, zmm17, zmm20
    vpxorq       zmm23, zmm25, zmm23
    vpternlogq   zmm16, zmm17, [rip + .Licelake_gls254_extend_c8], 120
    vmovdqu64    zmm17, [rip + .Licelake_gls254_extend_c7]
    vpunpcklqdq  zmm17, zmm17, zmm20
    vpaddq       zmm20, zmm23, zmm23
    vpternlogq   zmm20, zmm16, zmm17, 150
    vextracti32x4 xmm16, zmm20, 1
    vextracti32x4 xmm17, zmm20, 2
    vpternlogq   xmm21, xmm20, xmm16, 150
    vpxorq       xmm16, xmm20, xmm17
    vpunpcklqdq  xmm17, xmm21, xmm16
    vpunpckhqdq  xmm16, xmm21, xmm16
    vpsllq       xmm20, xmm17, 27
    vpsrlq       xmm21, xmm16, 37
    vpsllq       xmm23, xmm16, 27
    vpsrlq       xmm25, xmm17, 37
    vpaddq       xmm26, xmm21, xmm21
    vpxorq       xmm21, xmm25, xmm21
    vpternlogq   xmm26, xmm17, xmm20, 150
    vpternlogq   xmm21, xmm16, xmm23, 150
    // 6: store r
    vpunpcklqdq  xmm16, xmm26, xmm21
    vpunpckhqdq  xmm17, xmm26, xmm21
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
    vmovdqu64    [rdi + 64], xmm24
    vmovdqu64    [rdi + 80], xmm18
    vmovdqu64    [rdi + 96], xmm22
    vmovdqu64    [rdi + 112], xmm19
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
    .type gharial_icelake_gls254_extend, %function
    .size gharial_icelake_gls254_extend, . - gharial_icelake_gls254_extend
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
.Licelake_gls254_extend_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_extend_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_extend_c0:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Licelake_gls254_extend_c4:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_extend_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_extend_c5:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_extend_c2:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_extend_c3:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_extend_c6:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_extend_c10:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_extend_c9:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
