// SPDX-License-Identifier: 0BSD
//
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_icelake_gls254_squared_denominator(gf254 r[], const gls254_point p,
//     const gls254_point mapped[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = mapped, rcx = count; any
//          alignment; r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     128 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 8 bytes
//          of stack, 320 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_squared_denominator _gharial_icelake_gls254_squared_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_squared_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_squared_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_squared_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_squared_denominator; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_squared_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_squared_denominator
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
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
.endif
    // 1: copy each shared operand to every lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, xmm3, 1
    vinserti64x4 zmm0, zmm0, ymm0, 1
    vinserti64x4 zmm1, zmm1, ymm1, 1
    vinserti64x4 zmm2, zmm2, ymm2, 1
    vinserti64x4 zmm3, zmm3, ymm3, 1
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
    imul         r8, r11, 32
    // 3: the place of each lane's item
    imul         r11, r11, 64
    add          r10, 3                                     // 2
    imul         rsi, r9, 32                                // 2
    imul         r9, r9, 64
    imul         rbx, r10, 32                               // 2
    imul         r10, r10, 64
    // 4: load an item into each lane
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r11], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r11 + 16], 1
    vmovdqu      xmm6, [rdx + 32]
    vinserti128  ymm6, ymm6, [rdx + r11 + 32], 1
    vmovdqu      xmm7, [rdx + 48]
    vinserti128  ymm7, ymm7, [rdx + r11 + 48], 1
    vinserti32x4 zmm4, zmm4, [rdx + r9], 2
    vinserti32x4 zmm5, zmm5, [rdx + r9 + 16], 2
    vinserti32x4 zmm4, zmm4, [rdx + r10], 3
    vinserti32x4 zmm5, zmm5, [rdx + r10 + 16], 3
    vinserti32x4 zmm6, zmm6, [rdx + r9 + 32], 2
    vinserti32x4 zmm7, zmm7, [rdx + r9 + 48], 2
    vinserti32x4 zmm6, zmm6, [rdx + r10 + 32], 3
    vinserti32x4 zmm7, zmm7, [rdx + r10 + 48], 3
    // 5: dx_squared = (p.x + q.x)^2
    vpxorq       zmm4, zmm0, zmm4
    vpxorq       zmm5, zmm1, zmm5
    // 6: d_lambda = p.lam + q.lam
    vpternlogq   zmm6, zmm2, [rip + .Licelake_gls254_squared_denominator_c0], 150
    vpunpcklqdq  zmm8, zmm4, zmm5                           // 5
    vpunpckhqdq  zmm4, zmm4, zmm5                           // 5
    vpxorq       zmm5, zmm3, zmm7
    vpsrlq       zmm7, zmm4, 32                             // 5
    // 7: denominator = dx_squared*d_lambda
    vpxorq       zmm9, zmm6, zmm5
    vpxorq       zmm4, zmm4, zmm7                           // 5
    // 8: move to the next items
    mov          r10, rdi
    add          r10, 128
    add          rdx, 256
    // 5: dx_squared = (p.x + q.x)^2
    vpsllq       zmm7, zmm4, 32
    vgf2p8affineqb zmm10, zmm4, [rip + .Licelake_gls254_squared_denominator_c3], 0
    vpxorq       zmm7, zmm8, zmm7
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_squared_denominator_c4], 0
    vgf2p8affineqb zmm8, zmm7, [rip + .Licelake_gls254_squared_denominator_c1], 0
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_squared_denominator_c2], 0
    add          rcx, -4                                    // 8
    vpxorq       zmm8, zmm8, zmm10
    vpxorq       zmm4, zmm7, zmm4
    vpunpcklbw   zmm7, zmm8, zmm4
    vpunpckhbw   zmm4, zmm8, zmm4
    vpxorq       zmm7, zmm7, zmm4
    // 7: denominator = dx_squared*d_lambda
    vpunpcklqdq  zmm8, zmm4, zmm5
    vpunpcklqdq  zmm10, zmm7, zmm6
    vpunpckhqdq  zmm11, zmm7, zmm6
    vpunpckhqdq  zmm12, zmm4, zmm5
    vpxorq       zmm10, zmm10, zmm11
    vpxorq       zmm8, zmm8, zmm12
    vpxorq       zmm11, zmm7, zmm4
    vpxorq       zmm12, zmm10, zmm8
    vpclmulqdq   zmm13, zmm7, zmm6, 0
    vpclmulqdq   zmm14, zmm4, zmm5, 0
    vpclmulqdq   zmm15, zmm11, zmm9, 0
    vpclmulqdq   zmm6, zmm7, zmm6, 17
    vpxorq       zmm7, zmm13, zmm14
    vpclmulqdq   zmm4, zmm4, zmm5, 17
    vpxorq       zmm5, zmm13, zmm15
    vpclmulqdq   zmm9, zmm11, zmm9, 17
    vpunpcklqdq  zmm11, zmm7, zmm5
    vpunpckhqdq  zmm5, zmm7, zmm5
    vpclmulqdq   zmm7, zmm10, zmm10, 16
    vpxorq       zmm4, zmm6, zmm4
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpxorq       zmm6, zmm6, zmm9
    vpclmulqdq   zmm9, zmm12, zmm12, 16
    vpunpcklqdq  zmm10, zmm4, zmm6
    vpunpckhqdq  zmm4, zmm4, zmm6
    vpaddq       zmm4, zmm4, zmm4
    vpxorq       zmm6, zmm7, zmm8
    vpxorq       zmm7, zmm7, zmm9
    vpunpcklqdq  zmm8, zmm6, zmm7
    vpunpckhqdq  zmm6, zmm6, zmm7
    vpternlogq   zmm5, zmm6, zmm10, 150
    vpxorq       zmm6, zmm8, zmm6
    vpaddq       zmm7, zmm5, zmm5
    vpternlogq   zmm6, zmm11, zmm4, 150
    vpxorq       zmm4, zmm11, zmm7
    vpsrlq       zmm5, zmm5, 63
    vpxorq       zmm5, zmm6, zmm5
    // 9: store r
    vpunpcklqdq  zmm6, zmm4, zmm5
    vpunpckhqdq  zmm4, zmm4, zmm5
    vmovdqu      [rdi], xmm6
    vextracti32x4 [rdi + r8], zmm6, 1
    vextracti32x4 [rdi + rsi], zmm6, 2
    vextracti32x4 [rdi + rbx], zmm6, 3
    vmovdqu      [rdi + 16], xmm4
    vextracti32x4 [rdi + r8 + 16], zmm4, 1
    vextracti32x4 [rdi + rsi + 16], zmm4, 2
    vextracti32x4 [rdi + rbx + 16], zmm4, 3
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
    .type gharial_icelake_gls254_squared_denominator, %function
    .size gharial_icelake_gls254_squared_denominator, . - gharial_icelake_gls254_squared_denominator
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
.Licelake_gls254_squared_denominator_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_denominator_c3:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_squared_denominator_c4:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_squared_denominator_c1:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_squared_denominator_c2:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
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
