// SPDX-License-Identifier: 0BSD
//
// r = p, which is valid or all zeros.
//
// void gharial_skylake_gls254_extend(gls254_extended r, const gls254_point p);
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     145 instructions (25 vpclmulqdq), 23 vector registers, no stack, 80 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_extend _gharial_skylake_gls254_extend
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_extend
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_extend
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_extend
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_extend; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_extend:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_extend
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
    vpternlogq   xmm16, xmm17, [rip + .Lskylake_gls254_extend_c0], 120 // 1
    vpternlogq   xmm18, xmm19, [rip + .Lskylake_gls254_extend_c0], 120 // 1
    vpunpckhqdq  xmm17, xmm22, xmm23
    vpxorq       xmm0, xmm21, xmm25                         // 2
    vporq        xmm1, xmm16, xmm18                         // 1
    vpsrlq       xmm16, xmm17, 32
    vpsllq       xmm18, xmm0, 32                            // 2
    vpclmulqdq   xmm2, xmm0, xmm0, 0                        // 2
    vpcmpeqq     xmm1, xmm1, [rip + .Lskylake_gls254_extend_c1] // 1
    vpxorq       xmm3, xmm20, xmm18                         // 2
    vpclmulqdq   xmm0, xmm0, xmm0, 17                       // 2
    vpshufd      xmm18, xmm1, 78                            // 1
    vpclmulqdq   xmm4, xmm3, xmm3, 0                        // 2
    vpandq       xmm18, xmm1, xmm18                         // 1
    vpclmulqdq   xmm1, xmm3, xmm3, 17                       // 2
    vpxorq       xmm3, xmm17, xmm16
    vpsllq       xmm16, xmm3, 32
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    vpaddq       xmm17, xmm2, xmm2                          // 2
    vpxorq       xmm2, xmm24, xmm16
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpaddq       xmm16, xmm0, xmm0                          // 2
    vpclmulqdq   xmm0, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    // 2: x = (p.x^2)^2
    vpxorq       xmm16, xmm1, xmm16
    vpternlogq   xmm4, xmm16, xmm17, 150
    vpunpcklqdq  xmm17, xmm4, xmm16
    vpunpckhqdq  xmm16, xmm4, xmm16
    vpaddq       xmm19, xmm5, xmm5                          // 3
    vpsrlq       xmm20, xmm16, 32
    vpaddq       xmm21, xmm3, xmm3                          // 3
    vpxorq       xmm1, xmm16, xmm20
    vpsllq       xmm16, xmm1, 32
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpxorq       xmm4, xmm17, xmm16
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    vpxorq       xmm16, xmm2, xmm21                         // 3
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpandq       xmm17, xmm18, [rip + .Lskylake_gls254_extend_c2]
    vpternlogq   xmm0, xmm16, xmm19, 150                    // 3
    vpunpcklqdq  xmm19, xmm0, xmm16                         // 3
    vpunpckhqdq  xmm16, xmm0, xmm16                         // 3
    vpaddq       xmm20, xmm3, xmm3                          // 2
    // 5: r.x = B & ~identity
    vpxorq       xmm18, xmm18, [rip + .Lskylake_gls254_extend_c4]
    vpsrlq       xmm21, xmm16, 32                           // 3
    vpaddq       xmm22, xmm1, xmm1                          // 2
    vpxorq       xmm0, xmm16, xmm21                         // 3
    vpandq       xmm16, xmm18, [rip + .Lskylake_gls254_extend_c3]
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_extend_c1]
    vpsllq       xmm21, xmm0, 32                            // 3
    vpclmulqdq   xmm1, xmm0, xmm0, 0                        // 3
    vpxorq       xmm2, xmm4, xmm22                          // 2
    vpxorq       xmm3, xmm19, xmm21                         // 3
    vpclmulqdq   xmm0, xmm0, xmm0, 17                       // 3
    vpternlogq   xmm5, xmm2, xmm20, 150                     // 2
    vpclmulqdq   xmm4, xmm3, xmm3, 0                        // 3
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 3
    vpxor        xmm6, xmm5, xmm2                           // 4
    // 6: r.z = x + identity
    vpxorq       xmm19, xmm5, xmm17
    // 7: r.t = B*x
    vpunpcklqdq  xmm20, xmm5, xmm2
    vpunpckhqdq  xmm21, xmm5, xmm2
    // 8: store r
    vmovdqu64    [rdi], xmm16
    vpsllq       xmm16, xmm20, 27                           // 7
    vpsrlq       xmm22, xmm21, 37                           // 7
    vpsllq       xmm23, xmm21, 27                           // 7
    vpaddq       xmm24, xmm1, xmm1                          // 3
    vpsrlq       xmm25, xmm20, 37                           // 7
    vpaddq       xmm26, xmm22, xmm22                        // 7
    vmovdqu64    [rdi + 16], xmm18
    vpxorq       xmm18, xmm25, xmm22                        // 7
    vpaddq       xmm22, xmm0, xmm0                          // 3
    vpternlogq   xmm26, xmm20, xmm16, 150                   // 7
    vpternlogq   xmm18, xmm21, xmm23, 150                   // 7
    vpunpcklqdq  xmm16, xmm26, xmm18
    vpunpckhqdq  xmm18, xmm26, xmm18
    vpxorq       xmm20, xmm3, xmm22                         // 3
    vpternlogq   xmm4, xmm20, xmm24, 150                    // 3
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpxorq       xmm0, xmm20, [rip + .Lskylake_gls254_extend_c2]
    vpxor        xmm1, xmm4, [rip + .Lskylake_gls254_extend_c2]
    vpblendd     xmm3, xmm2, xmm0, 204
    vshufps      xmm20, xmm2, xmm0, 78
    vpclmulqdq   xmm4, xmm2, xmm0, 0
    vpblendd     xmm7, xmm5, xmm1, 204
    vshufps      xmm21, xmm5, xmm1, 78
    vpxorq       xmm3, xmm3, xmm20
    vpxor        xmm8, xmm1, xmm0
    vpclmulqdq   xmm9, xmm5, xmm1, 0
    vpxorq       xmm7, xmm7, xmm21
    vpclmulqdq   xmm10, xmm6, xmm8, 0
    vpxor        xmm11, xmm7, xmm3
    vpclmulqdq   xmm1, xmm5, xmm1, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpclmulqdq   xmm5, xmm6, xmm8, 17
    vpclmulqdq   xmm6, xmm7, xmm7, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm20, xmm9, xmm4
    vpclmulqdq   xmm4, xmm11, xmm11, 16
    vpxorq       xmm21, xmm9, xmm10
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm21, xmm1, xmm0
    vpxorq       xmm23, xmm1, xmm5
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpxorq       xmm23, xmm6, xmm3
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm25, xmm6, xmm4
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm20, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm23, xmm22, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpternlogq   xmm17, xmm22, xmm24, 150
    vpxorq       xmm20, xmm23, xmm20
    vpsllq       xmm21, xmm17, 27
    vpsrlq       xmm22, xmm17, 37
    vpsrlq       xmm23, xmm20, 37
    vpsllq       xmm24, xmm20, 27
    vpaddq       xmm25, xmm23, xmm23
    vpxorq       xmm22, xmm22, xmm23
    vpternlogq   xmm25, xmm17, xmm21, 150
    vpternlogq   xmm22, xmm20, xmm24, 150
    // 8: store r
    vpunpcklqdq  xmm17, xmm25, xmm22
    vpunpckhqdq  xmm20, xmm25, xmm22
    vmovdqu64    [rdi + 32], xmm17
    vmovdqu64    [rdi + 48], xmm20
    vmovdqu64    [rdi + 64], xmm19
    vmovdqu      [rdi + 80], xmm2
    vmovdqu64    [rdi + 96], xmm16
    vmovdqu64    [rdi + 112], xmm18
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
    .type gharial_skylake_gls254_extend, %function
    .size gharial_skylake_gls254_extend, . - gharial_skylake_gls254_extend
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
.Lskylake_gls254_extend_c0:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gls254_extend_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_extend_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_extend_c4:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_extend_c3:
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
