// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of its d.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_cascadelake_gls254_resolve(gls254_point r[], const gls254_fraction p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     129 instructions (18 vpclmulqdq) with loops counted once, 24 vector registers, no
//          stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_resolve _gharial_cascadelake_gls254_resolve
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_resolve
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_resolve
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_resolve
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_resolve; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_resolve:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_resolve
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 104
    .seh_stackalloc 104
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
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: point.x = x*inverse
    vmovdqu      xmm0, [rsi + 32]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rdx + 16]
    vpblendd     xmm5, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxorq       xmm2, xmm2, xmm16
    vpxor        xmm6, xmm0, xmm3
    vpxor        xmm7, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    // 2: point.lam = slope^2*inverse + offset
    vmovdqu64    xmm16, [rsi + 64]
    vmovdqu64    xmm17, [rsi + 80]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpxor        xmm9, xmm2, xmm5                           // 1
    vpclmulqdq   xmm10, xmm3, xmm4, 0                       // 1
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm11, xmm6, xmm7, 0                       // 1
    vpsrlq       xmm17, xmm16, 32
    vpclmulqdq   xmm0, xmm0, xmm1, 17                       // 1
    vpxorq       xmm16, xmm16, xmm17
    vpclmulqdq   xmm3, xmm3, xmm4, 17                       // 1
    vpsllq       xmm17, xmm16, 32
    vpandq       xmm19, xmm16, [rip + .Lcascadelake_gls254_resolve_c0]
    vpsrlq       xmm16, xmm16, 4
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // 1
    vpxorq       xmm17, xmm18, xmm17
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_resolve_c0]
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 1
    vpandq       xmm18, xmm17, [rip + .Lcascadelake_gls254_resolve_c0]
    vpsrlq       xmm17, xmm17, 4
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 1
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_resolve_c1]
    vpshufb      xmm18, xmm20, xmm18
    vpxorq       xmm21, xmm8, xmm10                         // 1
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 1
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_resolve_c0]
    vpxorq       xmm22, xmm8, xmm11                         // 1
    vmovdqu64    xmm23, [rip + .Lcascadelake_gls254_resolve_c2]
    vpshufb      xmm19, xmm23, xmm19
    vpshufb      xmm17, xmm20, xmm17
    vpunpcklqdq  xmm24, xmm21, xmm22                        // 1
    vpunpckhqdq  xmm21, xmm21, xmm22                        // 1
    vpshufb      xmm16, xmm23, xmm16
    vpxorq       xmm22, xmm0, xmm3                          // 1
    vpxorq       xmm18, xmm18, xmm19
    vmovdqu64    xmm19, [rsi + 96]
    vmovdqu64    xmm25, [rsi + 112]
    vpunpcklqdq  xmm26, xmm19, xmm25
    vpunpckhqdq  xmm19, xmm19, xmm25
    vpxorq       xmm25, xmm0, xmm6                          // 1
    vpxorq       xmm16, xmm17, xmm16
    vpunpcklqdq  xmm17, xmm22, xmm25                        // 1
    vpunpckhqdq  xmm22, xmm22, xmm25                        // 1
    vpunpcklbw   xmm25, xmm18, xmm16
    vpxorq       xmm27, xmm2, xmm5                          // 1
    vpunpckhbw   xmm0, xmm18, xmm16
    vpaddq       xmm16, xmm22, xmm22                        // 1
    vpxorq       xmm18, xmm2, xmm9                          // 1
    // 3: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxorq       xmm2, xmm25, xmm0                          // 2
    vpblendd     xmm3, xmm0, xmm4, 204                      // 2
    vpunpcklqdq  xmm22, xmm27, xmm18                        // 1
    vpunpckhqdq  xmm18, xmm27, xmm18                        // 1
    vpblendd     xmm5, xmm2, xmm1, 204                      // 2
    vshufps      xmm25, xmm2, xmm1, 78                      // 2
    vshufps      xmm27, xmm0, xmm4, 78                      // 2
    vpternlogq   xmm21, xmm18, xmm17, 150                   // 1
    vpxorq       xmm17, xmm22, xmm18                        // 1
    vpxorq       xmm5, xmm5, xmm25                          // 2
    vpxorq       xmm3, xmm3, xmm27                          // 2
    vpaddq       xmm18, xmm21, xmm21                        // 1
    vpternlogq   xmm17, xmm24, xmm16, 150                   // 1
    vpsrlq       xmm16, xmm21, 63                           // 1
    vpxor        xmm6, xmm5, xmm3                           // 2
    vpxor        xmm8, xmm2, xmm0                           // 2
    vpclmulqdq   xmm9, xmm2, xmm1, 0                        // 2
    vpxorq       xmm16, xmm17, xmm16                        // 1
    add          rsi, 128
    add          rdx, 32
    vpclmulqdq   xmm10, xmm0, xmm4, 0                       // 2
    // 4: point.x = reduced(x)
    vpandq       xmm17, xmm16, [rip + .Lcascadelake_gls254_resolve_c3]
    vpsrlq       xmm21, xmm16, 63
    vpclmulqdq   xmm11, xmm8, xmm7, 0                       // 2
    vpternlogq   xmm24, xmm17, xmm18, 150
    vpxorq       xmm16, xmm16, xmm17
    vpclmulqdq   xmm1, xmm2, xmm1, 17                       // 2
    vpxorq       xmm17, xmm24, xmm21
    vpclmulqdq   xmm0, xmm0, xmm4, 17                       // 2
    // 5: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpclmulqdq   xmm2, xmm8, xmm7, 17                       // 2
    vmovdqu64    [rdi], xmm18
    vpclmulqdq   xmm4, xmm5, xmm5, 16                       // 2
    vmovdqu64    [rdi + 16], xmm16
    // 2: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm16, xmm9, xmm10
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxorq       xmm17, xmm9, xmm11
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm1, xmm0
    vpxorq       xmm21, xmm1, xmm2
    vpunpcklqdq  xmm22, xmm17, xmm21
    vpunpckhqdq  xmm17, xmm17, xmm21
    vpxorq       xmm21, xmm4, xmm3
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm24, xmm4, xmm5
    vpunpcklqdq  xmm25, xmm21, xmm24
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpternlogq   xmm16, xmm21, xmm22, 150
    vpxorq       xmm21, xmm25, xmm21
    vpaddq       xmm22, xmm16, xmm16
    vpternlogq   xmm21, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpternlogq   xmm26, xmm18, xmm22, 150
    vpternlogq   xmm19, xmm21, xmm16, 150
    // 6: point.lam = reduced(lam)
    vpandq       xmm16, xmm19, [rip + .Lcascadelake_gls254_resolve_c3]
    vpsrlq       xmm17, xmm19, 63
    vpxorq       xmm18, xmm19, xmm16
    vpternlogq   xmm17, xmm26, xmm16, 150
    // 5: store r
    vpunpcklqdq  xmm16, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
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
    add          rsp, 104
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
    .type gharial_cascadelake_gls254_resolve, %function
    .size gharial_cascadelake_gls254_resolve, . - gharial_cascadelake_gls254_resolve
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
.Lcascadelake_gls254_resolve_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_resolve_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_resolve_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_resolve_c3:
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
