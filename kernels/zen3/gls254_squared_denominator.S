// SPDX-License-Identifier: 0BSD
//
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_zen3_gls254_squared_denominator(gf254 r[], const gls254_point p,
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     107 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, no stack,
//          128 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_squared_denominator _gharial_zen3_gls254_squared_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_squared_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_squared_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_squared_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_squared_denominator; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_squared_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_squared_denominator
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
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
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
    mov          rax, rcx
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 32
    // 3: the place of each lane's item
    imul         r10, r10, 64
    // 4: load an item into each lane
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r10], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r10 + 16], 1
    vmovdqu      xmm6, [rdx + 32]
    vinserti128  ymm6, ymm6, [rdx + r10 + 32], 1
    vmovdqu      xmm7, [rdx + 48]
    vinserti128  ymm7, ymm7, [rdx + r10 + 48], 1
    // 5: dx_squared = (p.x + q.x)^2
    vpxor        ymm4, ymm0, ymm4
    vpxor        ymm5, ymm1, ymm5
    // 6: point.lam = lam + 1
    vpxor        ymm6, ymm6, [rip + .Lzen3_gls254_squared_denominator_c0]
    // 7: d_lambda = p.lam + q.lam
    vpxor        ymm7, ymm3, ymm7
    vpunpcklqdq  ymm8, ymm4, ymm5                           // 5
    vpunpckhqdq  ymm4, ymm4, ymm5                           // 5
    vpxor        ymm5, ymm2, ymm6
    vpsrlq       ymm6, ymm4, 32                             // 5
    // 8: denominator = dx_squared*d_lambda
    vpxor        ymm9, ymm5, ymm7
    // 9: move to the next items
    mov          r10, rdi
    add          r10, 64
    add          rdx, 128
    vpxor        ymm4, ymm4, ymm6                           // 5
    add          rcx, -2
    // 5: dx_squared = (p.x + q.x)^2
    vpsllq       ymm6, ymm4, 32
    vpand        ymm10, ymm4, [rip + .Lzen3_gls254_squared_denominator_c1]
    vpsrlq       ymm4, ymm4, 4
    vpxor        ymm6, ymm8, ymm6
    vmovdqu      ymm8, [rip + .Lzen3_gls254_squared_denominator_c3]
    vpshufb      ymm10, ymm8, ymm10
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_squared_denominator_c1]
    vpand        ymm11, ymm6, [rip + .Lzen3_gls254_squared_denominator_c1]
    vpsrlq       ymm6, ymm6, 4
    vpshufb      ymm4, ymm8, ymm4
    vmovdqu      ymm12, [rip + .Lzen3_gls254_squared_denominator_c2]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_squared_denominator_c1]
    vpshufb      ymm6, ymm12, ymm6
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm4, ymm6, ymm4
    vpunpcklbw   ymm6, ymm10, ymm4
    vpunpckhbw   ymm4, ymm10, ymm4
    vpxor        ymm6, ymm6, ymm4
    // 8: denominator = dx_squared*d_lambda
    vpblendd     ymm10, ymm4, ymm7, 204
    vshufps      ymm11, ymm4, ymm7, 78
    vpclmulqdq   ymm13, ymm4, ymm7, 0
    vpblendd     ymm14, ymm6, ymm5, 204
    vshufps      ymm15, ymm6, ymm5, 78
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm6, ymm4
    vpclmulqdq   ymm8, ymm6, ymm5, 0
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm15, ymm14, ymm10
    vpclmulqdq   ymm12, ymm11, ymm9, 0
    vpclmulqdq   ymm5, ymm6, ymm5, 17
    vpxor        ymm6, ymm8, ymm13
    vpclmulqdq   ymm4, ymm4, ymm7, 17
    vpxor        ymm7, ymm8, ymm12
    vpclmulqdq   ymm8, ymm11, ymm9, 17
    vpunpcklqdq  ymm9, ymm6, ymm7
    vpunpckhqdq  ymm6, ymm6, ymm7
    vpclmulqdq   ymm7, ymm14, ymm14, 16
    vpxor        ymm4, ymm5, ymm4
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm5, ymm5, ymm8
    vpclmulqdq   ymm8, ymm15, ymm15, 16
    vpunpcklqdq  ymm11, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpxor        ymm5, ymm6, ymm11
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm6, ymm7, ymm10
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm7, ymm7, ymm8
    vpunpcklqdq  ymm8, ymm6, ymm7
    vpunpckhqdq  ymm6, ymm6, ymm7
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm8, ymm6
    vpaddq       ymm7, ymm5, ymm5
    vpxor        ymm4, ymm4, ymm6
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm6, ymm9, ymm7
    vpxor        ymm4, ymm4, ymm5
    // 10: store r
    vpunpcklqdq  ymm5, ymm6, ymm4
    vpunpckhqdq  ymm4, ymm6, ymm4
    vmovdqu      [rdi], xmm5
    vextracti128 [rdi + r11], ymm5, 1
    vmovdqu      [rdi + 16], xmm4
    vextracti128 [rdi + r11 + 16], ymm4, 1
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
    .type gharial_zen3_gls254_squared_denominator, %function
    .size gharial_zen3_gls254_squared_denominator, . - gharial_zen3_gls254_squared_denominator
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
.Lzen3_gls254_squared_denominator_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_denominator_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_squared_denominator_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_squared_denominator_c2:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
