// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of its d.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_skylake_gls254_resolve(gls254_point r[], const gls254_fraction p[],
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
// Cost     120 instructions (22 vpclmulqdq) with loops counted once, 21 vector registers, no
//          stack, 16 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_resolve _gharial_skylake_gls254_resolve
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_resolve
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_resolve
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_resolve
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_resolve; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_resolve:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_resolve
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
    vpxor        xmm6, xmm0, xmm3
    vpxorq       xmm2, xmm2, xmm16
    vpxor        xmm7, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm5
    vpclmulqdq   xmm10, xmm3, xmm4, 0
    vpclmulqdq   xmm11, xmm6, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm16, xmm8, xmm10
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm17, xmm8, xmm11
    // 2: point.lam = slope^2*inverse + offset
    vmovdqu64    xmm18, [rsi + 64]
    vmovdqu64    xmm19, [rsi + 80]
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 1
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 1
    vpsrlq       xmm17, xmm18, 32
    vpxorq       xmm21, xmm0, xmm3                          // 1
    vmovdqu64    xmm22, [rsi + 96]
    vmovdqu64    xmm23, [rsi + 112]
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpxorq       xmm3, xmm18, xmm17
    vpxorq       xmm17, xmm0, xmm6                          // 1
    vpsllq       xmm18, xmm3, 32
    vpunpcklqdq  xmm23, xmm21, xmm17                        // 1
    vpunpckhqdq  xmm17, xmm21, xmm17                        // 1
    vpclmulqdq   xmm0, xmm3, xmm3, 0
    vpxorq       xmm21, xmm2, xmm5                          // 1
    vpaddq       xmm17, xmm17, xmm17                        // 1
    vpxorq       xmm5, xmm20, xmm18
    vpxorq       xmm18, xmm2, xmm9                          // 1
    vpclmulqdq   xmm2, xmm3, xmm3, 17
    vpunpcklqdq  xmm20, xmm21, xmm18                        // 1
    vpunpckhqdq  xmm18, xmm21, xmm18                        // 1
    vpclmulqdq   xmm3, xmm5, xmm5, 0
    vpternlogq   xmm16, xmm18, xmm23, 150                   // 1
    vpxorq       xmm18, xmm20, xmm18                        // 1
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    vpternlogq   xmm18, xmm19, xmm17, 150                   // 1
    vpaddq       xmm17, xmm16, xmm16                        // 1
    vpsrlq       xmm16, xmm16, 63                           // 1
    // 3: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpaddq       xmm20, xmm0, xmm0                          // 2
    add          rsi, 128
    vpxorq       xmm16, xmm18, xmm16                        // 1
    add          rdx, 32
    // 4: point.x = reduced(x)
    vpandq       xmm18, xmm16, [rip + .Lskylake_gls254_resolve_c0]
    vpsrlq       xmm21, xmm16, 63
    vpaddq       xmm23, xmm2, xmm2                          // 2
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpxorq       xmm16, xmm16, xmm18
    vpxorq       xmm17, xmm19, xmm21
    // 5: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpxorq       xmm0, xmm5, xmm23                          // 2
    vmovdqu64    [rdi], xmm18
    // 2: point.lam = slope^2*inverse + offset
    vpternlogq   xmm3, xmm0, xmm20, 150
    vpblendd     xmm2, xmm0, xmm4, 204
    vshufps      xmm17, xmm0, xmm4, 78
    vpclmulqdq   xmm5, xmm0, xmm4, 0
    vpblendd     xmm6, xmm3, xmm1, 204
    vshufps      xmm18, xmm3, xmm1, 78
    vpxorq       xmm2, xmm2, xmm17
    vpxor        xmm8, xmm3, xmm0
    vpclmulqdq   xmm9, xmm3, xmm1, 0
    vpxorq       xmm6, xmm6, xmm18
    vpclmulqdq   xmm10, xmm8, xmm7, 0
    vpxor        xmm11, xmm6, xmm2
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm3, xmm8, xmm7, 17
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm17, xmm9, xmm5
    vpclmulqdq   xmm5, xmm11, xmm11, 16
    vpxorq       xmm18, xmm9, xmm10
    vmovdqu64    [rdi + 16], xmm16                          // 5
    vpunpcklqdq  xmm16, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpxorq       xmm18, xmm1, xmm0
    vpxorq       xmm19, xmm1, xmm3
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpxorq       xmm19, xmm4, xmm2
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm21, xmm4, xmm5
    vpunpcklqdq  xmm23, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm17, xmm19, xmm20, 150
    vpxorq       xmm19, xmm23, xmm19
    vpaddq       xmm20, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm18, 150
    vpsrlq       xmm17, xmm17, 63
    vpternlogq   xmm24, xmm16, xmm20, 150
    vpternlogq   xmm22, xmm19, xmm17, 150
    // 6: point.lam = reduced(lam)
    vpandq       xmm16, xmm22, [rip + .Lskylake_gls254_resolve_c0]
    vpsrlq       xmm17, xmm22, 63
    vpxorq       xmm18, xmm22, xmm16
    vpternlogq   xmm17, xmm24, xmm16, 150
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
    .type gharial_skylake_gls254_resolve, %function
    .size gharial_skylake_gls254_resolve, . - gharial_skylake_gls254_resolve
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
.Lskylake_gls254_resolve_c0:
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
