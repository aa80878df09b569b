// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_squared_denominator of item i of each operand.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_haswell_gls254_squared_denominator_each(gf254 r[], const gls254_point p[],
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
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     85 instructions (9 vpclmulqdq) with loops counted once, 14 vector registers, no stack,
//          64 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_squared_denominator_each _gharial_haswell_gls254_squared_denominator_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_squared_denominator_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_squared_denominator_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_squared_denominator_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_squared_denominator_each; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_squared_denominator_each:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_squared_denominator_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: point.lam = lam + 1
    vmovdqu      xmm0, [rdx + 32]
    vpxor        xmm0, xmm0, [rip + .Lhaswell_gls254_squared_denominator_each_c0]
    // 2: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rdx]
    vpxor        xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm2, xmm2, xmm3
    // 3: d_lambda = p.lam + q.lam
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rdx + 48]
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsi + 32]
    vpxor        xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm1, xmm2                           // 2
    vpunpckhqdq  xmm1, xmm1, xmm2                           // 2
    // 4: denominator = dx_squared*d_lambda
    vpxor        xmm2, xmm0, xmm3
    // 5: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 64
    vpsrlq       xmm5, xmm1, 32                             // 2
    add          rdx, 64
    // 2: dx_squared = (p.x + q.x)^2
    vpxor        xmm1, xmm1, xmm5
    vpsllq       xmm5, xmm1, 32
    vpand        xmm6, xmm1, [rip + .Lhaswell_gls254_squared_denominator_each_c1]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm4, xmm4, xmm5
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_squared_denominator_each_c3]
    vpshufb      xmm6, xmm5, xmm6
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_squared_denominator_each_c1]
    vpand        xmm7, xmm4, [rip + .Lhaswell_gls254_squared_denominator_each_c1]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm1, xmm5, xmm1
    vmovdqu      xmm8, [rip + .Lhaswell_gls254_squared_denominator_each_c2]
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_squared_denominator_each_c1]
    vpshufb      xmm4, xmm8, xmm4
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm1, xmm4, xmm1
    vpunpcklbw   xmm4, xmm6, xmm1
    vpunpckhbw   xmm1, xmm6, xmm1
    vpxor        xmm4, xmm4, xmm1
    // 4: denominator = dx_squared*d_lambda
    vpblendd     xmm6, xmm1, xmm3, 204
    vshufps      xmm7, xmm1, xmm3, 78
    vpclmulqdq   xmm9, xmm1, xmm3, 0
    vpblendd     xmm10, xmm4, xmm0, 204
    vshufps      xmm11, xmm4, xmm0, 78
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm7, xmm4, xmm1
    vpclmulqdq   xmm12, xmm4, xmm0, 0
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm10, xmm6
    vpclmulqdq   xmm13, xmm7, xmm2, 0
    vpclmulqdq   xmm0, xmm4, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        xmm3, xmm12, xmm9
    vpclmulqdq   xmm2, xmm7, xmm2, 17
    vpxor        xmm4, xmm12, xmm13
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpunpcklqdq  xmm9, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm11, xmm11, 16
    vpxor        xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm1, xmm3, xmm2
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm2, xmm7, xmm4
    vpxor        xmm3, xmm7, xmm6
    vpunpcklqdq  xmm4, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm9, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 6: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    add          rsp, 136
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
    .type gharial_haswell_gls254_squared_denominator_each, %function
    .size gharial_haswell_gls254_squared_denominator_each, . - gharial_haswell_gls254_squared_denominator_each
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
    .balign 16
.Lhaswell_gls254_squared_denominator_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_squared_denominator_each_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_squared_denominator_each_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_squared_denominator_each_c2:
    .quad 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
