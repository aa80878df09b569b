// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of its d.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_ivybridge_gls254_resolve(gls254_point r[], const gls254_fraction p[],
//     const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_fraction[128];
//     A point that lacks only an inversion: d, n, s and o, each a gf254.
//     
//     Its x is n/d, and its lambda is s^2/d + o.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = inverse, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ
// Cost     137 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, no
//          stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_resolve _gharial_ivybridge_gls254_resolve
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_resolve
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_resolve
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_resolve
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_resolve; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_resolve:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_resolve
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
21:
    // 1: point.x = x*inverse
    vmovdqu      xmm0, [rsi + 32]
    vmovdqu      xmm1, [rdx]
    vpblendw     xmm2, xmm0, xmm1, 240
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 48]
    vmovdqu      xmm5, [rdx + 16]
    vpblendw     xmm6, xmm4, xmm5, 240
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    // 2: point.lam = slope^2*inverse + offset
    vmovdqu      xmm10, [rsi + 64]
    vmovdqu      xmm11, [rsi + 80]
    vpunpcklqdq  xmm12, xmm10, xmm11
    vpunpckhqdq  xmm10, xmm10, xmm11
    // 1: point.x = x*inverse
    vpclmulqdq   xmm11, xmm4, xmm5, 0
    vpclmulqdq   xmm13, xmm8, xmm3, 0
    vpxor        xmm11, xmm7, xmm11
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm7, xmm7, xmm13
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm8, xmm8, xmm3, 17
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm0, xmm0, xmm8
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpxor        xmm6, xmm2, xmm6
    vpxor        xmm2, xmm2, xmm8
    vpunpcklqdq  xmm8, xmm11, xmm7
    vpunpckhqdq  xmm7, xmm11, xmm7
    vpunpcklqdq  xmm9, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpxor        xmm6, xmm7, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpsrlq       xmm7, xmm10, 32                            // 2
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm0, xmm8, xmm0
    // 2: point.lam = slope^2*inverse + offset
    vpxor        xmm6, xmm10, xmm7
    vmovdqu      xmm7, [rsi + 96]
    vmovdqu      xmm9, [rsi + 112]
    vpunpcklqdq  xmm10, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm0, xmm0, xmm4                           // 1
    vpaddq       xmm4, xmm2, xmm2                           // 1
    vpsrlq       xmm2, xmm2, 63                             // 1
    vpsllq       xmm9, xmm6, 32
    vpxor        xmm4, xmm8, xmm4                           // 1
    vpxor        xmm0, xmm0, xmm2                           // 1
    vpxor        xmm2, xmm12, xmm9
    vpand        xmm8, xmm6, [rip + .Livybridge_gls254_resolve_c0]
    vpsrlq       xmm6, xmm6, 4
    // 3: point.x = reduced(x)
    vpand        xmm9, xmm0, [rip + .Livybridge_gls254_resolve_c3]
    // 2: point.lam = slope^2*inverse + offset
    vpand        xmm11, xmm2, [rip + .Livybridge_gls254_resolve_c0]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_resolve_c0]
    vmovdqu      xmm12, [rip + .Livybridge_gls254_resolve_c2]
    vpshufb      xmm8, xmm12, xmm8
    vmovdqu      xmm13, [rip + .Livybridge_gls254_resolve_c1]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_resolve_c0]
    vpshufb      xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm9                           // 3
    vpsrlq       xmm14, xmm0, 63                            // 3
    vpshufb      xmm2, xmm13, xmm2
    vpxor        xmm0, xmm0, xmm9                           // 3
    // 4: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm8, xmm11, xmm8                          // 2
    vpxor        xmm4, xmm4, xmm14                          // 3
    add          rsi, 128
    add          rdx, 32
    vpxor        xmm2, xmm2, xmm6                           // 2
    // 5: store r
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklbw   xmm4, xmm8, xmm2                           // 2
    vpunpckhbw   xmm2, xmm8, xmm2                           // 2
    vmovdqu      [rdi], xmm6
    // 2: point.lam = slope^2*inverse + offset
    vpxor        xmm4, xmm4, xmm2
    vpblendw     xmm6, xmm2, xmm5, 240
    vshufps      xmm8, xmm2, xmm5, 78
    vpclmulqdq   xmm9, xmm2, xmm5, 0
    vpblendw     xmm11, xmm4, xmm1, 240
    vshufps      xmm14, xmm4, xmm1, 78
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm8, xmm4, xmm2
    vmovdqu      [rdi + 16], xmm0                           // 5
    vpxor        xmm0, xmm11, xmm14
    vpxor        xmm11, xmm0, xmm6
    vpclmulqdq   xmm14, xmm4, xmm1, 0
    vpclmulqdq   xmm15, xmm8, xmm3, 0
    vpxor        xmm9, xmm14, xmm9
    vpclmulqdq   xmm1, xmm4, xmm1, 17
    vpxor        xmm4, xmm14, xmm15
    vpunpcklqdq  xmm14, xmm9, xmm4
    vpunpckhqdq  xmm4, xmm9, xmm4
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm2, xmm1, xmm2
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm2, xmm1
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpclmulqdq   xmm2, xmm6, xmm6, 16
    vpxor        xmm3, xmm4, xmm3
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm14, xmm1
    vpclmulqdq   xmm4, xmm11, xmm11, 16
    vpxor        xmm2, xmm0, xmm2
    vpxor        xmm0, xmm0, xmm4
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm3, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm14, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm10
    vpxor        xmm0, xmm0, xmm7
    // 6: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rip + .Livybridge_gls254_resolve_c3]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    // 5: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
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
    .type gharial_ivybridge_gls254_resolve, %function
    .size gharial_ivybridge_gls254_resolve, . - gharial_ivybridge_gls254_resolve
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
.Livybridge_gls254_resolve_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_resolve_c3:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Livybridge_gls254_resolve_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_resolve_c1:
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
