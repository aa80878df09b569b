// SPDX-License-Identifier: 0BSD
//
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_haswell_gls254_squared_denominator(gf254 r[], const gls254_point p,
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     84 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, no stack,
//          64 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_squared_denominator _gharial_haswell_gls254_squared_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_squared_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_squared_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_squared_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_squared_denominator; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_squared_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_squared_denominator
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
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 32]
    vmovdqu      xmm3, [rsi + 48]
21:
    // 1: point.lam = lam + 1
    vmovdqu      xmm4, [rdx + 32]
    vpxor        xmm4, xmm4, [rip + .Lhaswell_gls254_squared_denominator_c0]
    // 2: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm5, [rdx]
    vpxor        xmm5, xmm0, xmm5
    vmovdqu      xmm6, [rdx + 16]
    vpxor        xmm6, xmm1, xmm6
    // 3: d_lambda = p.lam + q.lam
    vmovdqu      xmm7, [rdx + 48]
    vpxor        xmm7, xmm3, xmm7
    vpxor        xmm4, xmm2, xmm4
    vpunpcklqdq  xmm8, xmm5, xmm6                           // 2
    vpunpckhqdq  xmm5, xmm5, xmm6                           // 2
    // 4: denominator = dx_squared*d_lambda
    vpxor        xmm6, xmm4, xmm7
    // 5: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rdx, 64
    // 2: dx_squared = (p.x + q.x)^2
    vpsrlq       xmm9, xmm5, 32
    vpxor        xmm5, xmm5, xmm9
    vpsllq       xmm9, xmm5, 32
    vpand        xmm10, xmm5, [rip + .Lhaswell_gls254_squared_denominator_c1]
    vpsrlq       xmm5, xmm5, 4
    vpxor        xmm8, xmm8, xmm9
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_squared_denominator_c3]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_squared_denominator_c1]
    vpand        xmm11, xmm8, [rip + .Lhaswell_gls254_squared_denominator_c1]
    vpsrlq       xmm8, xmm8, 4
    vpshufb      xmm5, xmm9, xmm5
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_squared_denominator_c2]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm8, xmm8, [rip + .Lhaswell_gls254_squared_denominator_c1]
    vpshufb      xmm8, xmm12, xmm8
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm5, xmm8, xmm5
    vpunpcklbw   xmm8, xmm10, xmm5
    vpunpckhbw   xmm5, xmm10, xmm5
    vpxor        xmm8, xmm8, xmm5
    // 4: denominator = dx_squared*d_lambda
    vpblendd     xmm10, xmm5, xmm7, 204
    vshufps      xmm11, xmm5, xmm7, 78
    vpclmulqdq   xmm13, xmm5, xmm7, 0
    vpblendd     xmm14, xmm8, xmm4, 204
    vshufps      xmm15, xmm8, xmm4, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm8, xmm5
    vpclmulqdq   xmm9, xmm8, xmm4, 0
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm14, xmm10
    vpclmulqdq   xmm12, xmm11, xmm6, 0
    vpclmulqdq   xmm4, xmm8, xmm4, 17
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpxor        xmm7, xmm9, xmm13
    vpclmulqdq   xmm6, xmm11, xmm6, 17
    vpxor        xmm8, xmm9, xmm12
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpunpcklqdq  xmm11, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm10, xmm10, 16
    vpxor        xmm5, xmm4, xmm5
    vpclmulqdq   xmm10, xmm15, xmm15, 16
    vpxor        xmm4, xmm4, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpxor        xmm5, xmm7, xmm6
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm6, xmm9, xmm8
    vpxor        xmm7, xmm9, xmm10
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm6, xmm8, xmm6
    vpaddq       xmm7, xmm5, xmm5
    vpxor        xmm4, xmm4, xmm6
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm6, xmm11, xmm7
    vpxor        xmm4, xmm4, xmm5
    // 6: store r
    vpunpcklqdq  xmm5, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vmovdqu      [rdi], xmm5
    vmovdqu      [rdi + 16], xmm4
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
    .type gharial_haswell_gls254_squared_denominator, %function
    .size gharial_haswell_gls254_squared_denominator, . - gharial_haswell_gls254_squared_denominator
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
.Lhaswell_gls254_squared_denominator_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_squared_denominator_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_squared_denominator_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_squared_denominator_c2:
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
