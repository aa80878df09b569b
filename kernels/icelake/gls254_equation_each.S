// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_equation of item i of each operand.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_equation(r, p):
// r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_equation_each(gf254 r[], const gls254_point p[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     134 instructions (9 vpclmulqdq) with loops counted once, 12 vector registers, 8 bytes
//          of stack, 448 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_equation_each _gharial_icelake_gls254_equation_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_equation_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_equation_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_equation_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_equation_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_equation_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_equation_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 96
    .seh_stackalloc 96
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    mov          rax, rdx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rdx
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
    imul         r8, r11, 32
    // 2: the place of each lane's item
    imul         r11, r11, 64
    add          r10, 3                                     // 1
    imul         rcx, r9, 32                                // 1
    imul         r9, r9, 64
    imul         rbx, r10, 32                               // 1
    imul         r10, r10, 64
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r11], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r11 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r11 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r11 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3
    // 4: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vpxorq       zmm4, zmm2, zmm0
    vpxorq       zmm5, zmm3, zmm1
    vpunpcklqdq  zmm6, zmm0, zmm1
    vpunpcklqdq  zmm7, zmm4, zmm5
    vpunpckhqdq  zmm4, zmm4, zmm5
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpsrlq       zmm1, zmm4, 32
    vpsrlq       zmm5, zmm0, 32
    vpxorq       zmm1, zmm4, zmm1
    vpxorq       zmm0, zmm0, zmm5
    vpsllq       zmm4, zmm1, 32
    vgf2p8affineqb zmm5, zmm1, [rip + .Licelake_gls254_equation_each_c2], 0
    vpxorq       zmm4, zmm7, zmm4
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_equation_each_c3], 0
    vgf2p8affineqb zmm7, zmm4, [rip + .Licelake_gls254_equation_each_c0], 0
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_equation_each_c1], 0
    vpsllq       zmm8, zmm0, 32
    vgf2p8affineqb zmm9, zmm0, [rip + .Licelake_gls254_equation_each_c2], 0
    vpxorq       zmm6, zmm6, zmm8
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_equation_each_c3], 0
    vpxorq       zmm5, zmm7, zmm5
    vpxorq       zmm1, zmm4, zmm1
    vgf2p8affineqb zmm4, zmm6, [rip + .Licelake_gls254_equation_each_c0], 0
    vpunpcklbw   zmm7, zmm5, zmm1
    vpunpckhbw   zmm1, zmm5, zmm1
    vgf2p8affineqb zmm5, zmm6, [rip + .Licelake_gls254_equation_each_c1], 0
    vpternlogq   zmm2, zmm7, zmm1, 150
    vpternlogq   zmm1, zmm3, [rip + .Licelake_gls254_equation_each_c4], 150
    vpxorq       zmm3, zmm4, zmm9
    vpxorq       zmm4, zmm2, zmm1
    // 5: move to the next items
    mov          r10, rdi
    add          r10, 128
    add          rsi, 256
    vpxorq       zmm0, zmm5, zmm0                           // 4
    add          rdx, -4
    // 4: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vpunpcklbw   zmm5, zmm3, zmm0
    vpunpckhbw   zmm0, zmm3, zmm0
    vpxorq       zmm3, zmm5, zmm0
    vpunpcklqdq  zmm5, zmm1, zmm0
    vpunpcklqdq  zmm6, zmm2, zmm3
    vpunpckhqdq  zmm7, zmm2, zmm3
    vpunpckhqdq  zmm8, zmm1, zmm0
    vpxorq       zmm6, zmm6, zmm7
    vpxorq       zmm5, zmm5, zmm8
    vpxorq       zmm7, zmm3, zmm0
    vpxorq       zmm8, zmm6, zmm5
    vpclmulqdq   zmm9, zmm2, zmm3, 0
    vpclmulqdq   zmm10, zmm1, zmm0, 0
    vpclmulqdq   zmm11, zmm4, zmm7, 0
    vpclmulqdq   zmm2, zmm2, zmm3, 17
    vpxorq       zmm3, zmm9, zmm10
    vpclmulqdq   zmm0, zmm1, zmm0, 17
    vpxorq       zmm1, zmm9, zmm11
    vpclmulqdq   zmm4, zmm4, zmm7, 17
    vpunpcklqdq  zmm7, zmm3, zmm1
    vpunpckhqdq  zmm1, zmm3, zmm1
    vpclmulqdq   zmm3, zmm6, zmm6, 16
    vpxorq       zmm0, zmm2, zmm0
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm2, zmm2, zmm4
    vpclmulqdq   zmm4, zmm8, zmm8, 16
    vpunpcklqdq  zmm6, zmm0, zmm2
    vpunpckhqdq  zmm0, zmm0, zmm2
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm2, zmm3, zmm5
    vpxorq       zmm3, zmm3, zmm4
    vpunpcklqdq  zmm4, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vpternlogq   zmm1, zmm2, zmm6, 150
    vpxorq       zmm2, zmm4, zmm2
    vpaddq       zmm3, zmm1, zmm1
    vpternlogq   zmm2, zmm7, zmm0, 150
    vpsrlq       zmm0, zmm1, 63
    vpternlogq   zmm7, zmm3, [rip + .Licelake_gls254_equation_each_c5], 150
    vpxorq       zmm0, zmm2, zmm0
    vpandq       zmm1, zmm0, [rip + .Licelake_gls254_equation_each_c6]
    vpsrlq       zmm2, zmm0, 63
    vpxorq       zmm0, zmm0, zmm1
    vpternlogq   zmm2, zmm7, zmm1, 150
    // 6: store r
    vpunpcklqdq  zmm1, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vmovdqu      [rdi], xmm1
    vextracti32x4 [rdi + r8], zmm1, 1
    vextracti32x4 [rdi + rcx], zmm1, 2
    vextracti32x4 [rdi + rbx], zmm1, 3
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 [rdi + r8 + 16], zmm0, 1
    vextracti32x4 [rdi + rcx + 16], zmm0, 2
    vextracti32x4 [rdi + rbx + 16], zmm0, 3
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
    add          rsp, 96
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_equation_each, %function
    .size gharial_icelake_gls254_equation_each, . - gharial_icelake_gls254_equation_each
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
.Licelake_gls254_equation_each_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_equation_each_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_equation_each_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_equation_each_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_equation_each_c4:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_equation_each_c5:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_equation_each_c6:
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
