// SPDX-License-Identifier: 0BSD
//
// r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_equation(gf254 r, const gls254_point p);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     69 instructions (4 vpclmulqdq), 10 vector registers, no stack, 240 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_equation _gharial_icelake_gls254_equation
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_equation
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_equation
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_equation
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_equation; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_equation:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_equation
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 72
    .seh_stackalloc 72
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 32]
    vpxor        xmm2, xmm1, xmm0
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rsi + 48]
    vpxor        xmm5, xmm4, xmm3
    vpunpcklqdq  xmm6, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpsrlq       xmm5, xmm0, 32
    vpsrlq       xmm7, xmm2, 32
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm2, xmm7
    vpsllq       xmm5, xmm0, 32
    vgf2p8affineqb xmm7, xmm0, [rip + .Licelake_gls254_equation_c2], 0
    vgf2p8affineqb xmm0, xmm0, [rip + .Licelake_gls254_equation_c3], 0
    vpsllq       xmm8, xmm2, 32
    vgf2p8affineqb xmm9, xmm2, [rip + .Licelake_gls254_equation_c2], 0
    vgf2p8affineqb xmm2, xmm2, [rip + .Licelake_gls254_equation_c3], 0
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm3, xmm3, xmm8
    vgf2p8affineqb xmm6, xmm5, [rip + .Licelake_gls254_equation_c0], 0
    vgf2p8affineqb xmm8, xmm3, [rip + .Licelake_gls254_equation_c0], 0
    vgf2p8affineqb xmm3, xmm3, [rip + .Licelake_gls254_equation_c1], 0
    vgf2p8affineqb xmm5, xmm5, [rip + .Licelake_gls254_equation_c1], 0
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm7, xmm8, xmm9
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm5, xmm0
    vpunpcklbw   xmm3, xmm7, xmm2
    vpunpckhbw   xmm2, xmm7, xmm2
    vpunpcklbw   xmm5, xmm6, xmm0
    vpunpckhbw   xmm0, xmm6, xmm0
    vpternlogq   xmm1, xmm3, xmm2, 150
    vpternlogq   xmm2, xmm4, [rip + .Licelake_gls254_equation_c4], 150
    vpxor        xmm3, xmm5, xmm0
    vpxor        xmm4, xmm1, xmm2
    vpxor        xmm5, xmm3, xmm0
    vinserti128  ymm1, ymm1, xmm2, 1
    vinserti128  ymm0, ymm3, xmm0, 1
    vinserti32x4 zmm1, zmm1, xmm4, 2
    vinserti32x4 zmm0, zmm0, xmm5, 2
    vpclmulqdq   zmm2, zmm1, zmm0, 16
    vpclmulqdq   zmm3, zmm1, zmm0, 1
    vpclmulqdq   zmm4, zmm1, zmm0, 17
    vpclmulqdq   zmm0, zmm1, zmm0, 0
    vpternlogq   zmm2, zmm4, zmm3, 150
    vpsrlq       zmm1, zmm4, 63
    vpunpckhqdq  zmm3, zmm2, [rip + .Licelake_gls254_equation_c5]
    vpxorq       zmm1, zmm2, zmm1
    vpxorq       zmm3, zmm4, zmm3
    vpternlogq   zmm0, zmm2, [rip + .Licelake_gls254_equation_c6], 120
    vmovdqu64    zmm2, [rip + .Licelake_gls254_equation_c5]
    vpunpcklqdq  zmm1, zmm2, zmm1
    vpaddq       zmm2, zmm3, zmm3
    vpternlogq   zmm2, zmm0, zmm1, 150
    vextracti32x4 xmm0, zmm2, 1
    vextracti32x4 xmm1, zmm2, 2
    vpternlogq   xmm0, xmm2, [rip + .Licelake_gls254_equation_c7], 150
    vpxor        xmm1, xmm2, xmm1
    vpsrad       xmm2, xmm0, 31
    vpsrad       xmm3, xmm1, 31
    vpshufd      xmm2, xmm2, 255
    vpshufd      xmm3, xmm3, 255
    vpternlogq   xmm0, xmm2, [rip + .Licelake_gls254_equation_c8], 120
    vpternlogq   xmm1, xmm3, [rip + .Licelake_gls254_equation_c8], 120
    // 2: store r
    vmovdqu      [rdi], xmm0
    vmovdqu      [rdi + 16], xmm1
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    add          rsp, 72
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
    .type gharial_icelake_gls254_equation, %function
    .size gharial_icelake_gls254_equation, . - gharial_icelake_gls254_equation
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
.Licelake_gls254_equation_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_equation_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_equation_c2:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_equation_c3:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_equation_c0:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_equation_c1:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_equation_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_equation_c7:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_equation_c8:
    .quad 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
