// SPDX-License-Identifier: 0BSD
//
// r = p, which is valid or all zeros.
//
// void gharial_cascadelake_gls254_extend(gls254_extended r, const gls254_point p);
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
// Cost     174 instructions (9 vpclmulqdq), 23 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_extend _gharial_cascadelake_gls254_extend
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_extend
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_extend
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_extend
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_extend; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_extend:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_extend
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
    vpshufd      xmm17, xmm17, 255                          // 1
    vpshufd      xmm19, xmm19, 255                          // 1
    vpunpckhqdq  xmm21, xmm16, xmm18
    // 3: lam = (p.lam^2)^2
    vmovdqu64    xmm22, [rsi + 32]
    vmovdqu64    xmm23, [rsi + 48]
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpternlogq   xmm16, xmm17, [rip + .Lcascadelake_gls254_extend_c0], 120 // 1
    vpternlogq   xmm18, xmm19, [rip + .Lcascadelake_gls254_extend_c0], 120 // 1
    vpsrlq       xmm17, xmm21, 32                           // 2
    vpunpckhqdq  xmm19, xmm22, xmm23
    vporq        xmm0, xmm16, xmm18                         // 1
    vpxorq       xmm16, xmm21, xmm17                        // 2
    vpsrlq       xmm17, xmm19, 32
    vpcmpeqq     xmm0, xmm0, [rip + .Lcascadelake_gls254_extend_c1] // 1
    vpsllq       xmm18, xmm16, 32                           // 2
    vpandq       xmm21, xmm16, [rip + .Lcascadelake_gls254_extend_c2] // 2
    vpsrlq       xmm16, xmm16, 4                            // 2
    vpshufd      xmm22, xmm0, 78                            // 1
    // 2: x = (p.x^2)^2
    vpxorq       xmm18, xmm20, xmm18
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_extend_c4]
    vpshufb      xmm21, xmm20, xmm21
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_extend_c2]
    vpandq       xmm22, xmm0, xmm22                         // 1
    vpandq       xmm23, xmm18, [rip + .Lcascadelake_gls254_extend_c2]
    vpsrlq       xmm18, xmm18, 4
    vpshufb      xmm16, xmm20, xmm16
    vmovdqu64    xmm25, [rip + .Lcascadelake_gls254_extend_c3]
    vpshufb      xmm23, xmm25, xmm23
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_extend_c2]
    vpxorq       xmm17, xmm19, xmm17                        // 3
    vpshufb      xmm18, xmm25, xmm18
    vpsllq       xmm19, xmm17, 32                           // 3
    vpxorq       xmm21, xmm23, xmm21
    vpandq       xmm23, xmm17, [rip + .Lcascadelake_gls254_extend_c2] // 3
    vpxorq       xmm19, xmm24, xmm19                        // 3
    vpsrlq       xmm17, xmm17, 4                            // 3
    vpxorq       xmm16, xmm18, xmm16
    vpandq       xmm18, xmm19, [rip + .Lcascadelake_gls254_extend_c2] // 3
    vpsrlq       xmm19, xmm19, 4                            // 3
    vpunpcklbw   xmm24, xmm21, xmm16
    vpunpckhbw   xmm16, xmm21, xmm16
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_extend_c2] // 3
    vpshufb      xmm18, xmm25, xmm18                        // 3
    vpxorq       xmm21, xmm24, xmm16
    vpshufb      xmm19, xmm25, xmm19                        // 3
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_extend_c2] // 3
    vpunpcklqdq  xmm24, xmm21, xmm16
    vpunpckhqdq  xmm16, xmm21, xmm16
    vpshufb      xmm21, xmm20, xmm23                        // 3
    vpshufb      xmm17, xmm20, xmm17                        // 3
    vpsrlq       xmm23, xmm16, 32
    vpxorq       xmm16, xmm16, xmm23
    vpxorq       xmm18, xmm18, xmm21                        // 3
    vpxorq       xmm17, xmm19, xmm17                        // 3
    vpsllq       xmm19, xmm16, 32
    vpandq       xmm21, xmm16, [rip + .Lcascadelake_gls254_extend_c2]
    vpsrlq       xmm16, xmm16, 4
    vpunpcklbw   xmm23, xmm18, xmm17                        // 3
    vpxorq       xmm19, xmm24, xmm19
    vpshufb      xmm21, xmm20, xmm21
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_extend_c2]
    vpunpckhbw   xmm17, xmm18, xmm17                        // 3
    vpandq       xmm18, xmm19, [rip + .Lcascadelake_gls254_extend_c2]
    vpsrlq       xmm19, xmm19, 4
    vpshufb      xmm16, xmm20, xmm16
    vpxorq       xmm23, xmm23, xmm17                        // 3
    vpshufb      xmm18, xmm25, xmm18
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_extend_c2]
    vpunpcklqdq  xmm24, xmm23, xmm17                        // 3
    vpunpckhqdq  xmm17, xmm23, xmm17                        // 3
    vpshufb      xmm19, xmm25, xmm19
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpandq       xmm23, xmm22, [rip + .Lcascadelake_gls254_extend_c5]
    vpxorq       xmm18, xmm18, xmm21                        // 2
    vpsrlq       xmm21, xmm17, 32                           // 3
    vpxorq       xmm16, xmm19, xmm16                        // 2
    vpxorq       xmm17, xmm17, xmm21                        // 3
    vpunpcklbw   xmm19, xmm18, xmm16                        // 2
    vpunpckhbw   xmm0, xmm18, xmm16                         // 2
    vpsllq       xmm16, xmm17, 32                           // 3
    vpandq       xmm18, xmm17, [rip + .Lcascadelake_gls254_extend_c2] // 3
    vpsrlq       xmm17, xmm17, 4                            // 3
    vpxorq       xmm1, xmm19, xmm0                          // 2
    vpxorq       xmm16, xmm24, xmm16                        // 3
    vpshufb      xmm18, xmm20, xmm18                        // 3
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_extend_c2] // 3
    vpxor        xmm2, xmm1, xmm0
    vpandq       xmm19, xmm16, [rip + .Lcascadelake_gls254_extend_c2] // 3
    vpsrlq       xmm16, xmm16, 4                            // 3
    vpshufb      xmm17, xmm20, xmm17                        // 3
    // 5: r.x = B & ~identity
    vpxorq       xmm20, xmm22, [rip + .Lcascadelake_gls254_extend_c7]
    vpshufb      xmm19, xmm25, xmm19                        // 3
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_extend_c2] // 3
    // 6: r.z = x + identity
    vpxorq       xmm21, xmm1, xmm23
    vpandq       xmm22, xmm20, [rip + .Lcascadelake_gls254_extend_c6] // 5
    vpshufb      xmm16, xmm25, xmm16                        // 3
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_extend_c1] // 5
    vpxorq       xmm18, xmm19, xmm18                        // 3
    // 7: r.t = B*x
    vpunpcklqdq  xmm19, xmm1, xmm0
    vpunpckhqdq  xmm24, xmm1, xmm0
    // 8: store r
    vmovdqu64    [rdi], xmm22
    vpxorq       xmm16, xmm16, xmm17                        // 3
    vpsrlq       xmm17, xmm24, 37                           // 7
    vpsllq       xmm22, xmm19, 27                           // 7
    vpunpcklbw   xmm3, xmm18, xmm16                         // 3
    vpunpckhbw   xmm16, xmm18, xmm16                        // 3
    vpaddq       xmm18, xmm17, xmm17                        // 7
    vpsllq       xmm25, xmm24, 27                           // 7
    vpternlogq   xmm3, xmm16, [rip + .Lcascadelake_gls254_extend_c5], 150 // 4
    vpxorq       xmm4, xmm16, [rip + .Lcascadelake_gls254_extend_c5] // 4
    vpternlogq   xmm18, xmm19, xmm22, 150                   // 7
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpblendd     xmm5, xmm1, xmm3, 204
    vshufps      xmm16, xmm1, xmm3, 78
    vpblendd     xmm6, xmm0, xmm4, 204
    vshufps      xmm22, xmm0, xmm4, 78
    vpxorq       xmm5, xmm5, xmm16
    vpxor        xmm7, xmm3, xmm4
    vpxorq       xmm6, xmm6, xmm22
    vpclmulqdq   xmm8, xmm1, xmm3, 0
    vpsrlq       xmm16, xmm19, 37                           // 7
    vpxor        xmm9, xmm5, xmm6
    vpclmulqdq   xmm10, xmm0, xmm4, 0
    vpxorq       xmm16, xmm16, xmm17                        // 7
    vmovdqu64    [rdi + 16], xmm20                          // 8
    vpclmulqdq   xmm11, xmm2, xmm7, 0
    vpternlogq   xmm16, xmm24, xmm25, 150                   // 7
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpunpcklqdq  xmm17, xmm18, xmm16                        // 8
    vpunpckhqdq  xmm16, xmm18, xmm16                        // 8
    vpclmulqdq   xmm3, xmm0, xmm4, 17
    vpclmulqdq   xmm2, xmm2, xmm7, 17
    vpclmulqdq   xmm4, xmm5, xmm5, 16
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxorq       xmm18, xmm8, xmm10
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxorq       xmm19, xmm8, xmm11
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpxorq       xmm19, xmm1, xmm3
    vpxorq       xmm22, xmm1, xmm2
    vpunpcklqdq  xmm24, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxorq       xmm22, xmm4, xmm5
    vpaddq       xmm19, xmm19, xmm19
    vpxorq       xmm25, xmm4, xmm6
    vpunpcklqdq  xmm26, xmm22, xmm25
    vpunpckhqdq  xmm22, xmm22, xmm25
    vpternlogq   xmm18, xmm22, xmm24, 150
    vpxorq       xmm22, xmm26, xmm22
    vpaddq       xmm24, xmm18, xmm18
    vpternlogq   xmm22, xmm20, xmm19, 150
    vpsrlq       xmm18, xmm18, 63
    vpternlogq   xmm23, xmm20, xmm24, 150
    vpxorq       xmm18, xmm22, xmm18
    vpsllq       xmm19, xmm23, 27
    vpsrlq       xmm20, xmm23, 37
    vpsrlq       xmm22, xmm18, 37
    vpsllq       xmm24, xmm18, 27
    vpaddq       xmm25, xmm22, xmm22
    vpxorq       xmm20, xmm20, xmm22
    vpternlogq   xmm25, xmm23, xmm19, 150
    vpternlogq   xmm20, xmm18, xmm24, 150
    // 8: store r
    vpunpcklqdq  xmm18, xmm25, xmm20
    vpunpckhqdq  xmm19, xmm25, xmm20
    vmovdqu64    [rdi + 32], xmm18
    vmovdqu64    [rdi + 48], xmm19
    vmovdqu64    [rdi + 64], xmm21
    vmovdqu      [rdi + 80], xmm0
    vmovdqu64    [rdi + 96], xmm17
    vmovdqu64    [rdi + 112], xmm16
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
    .type gharial_cascadelake_gls254_extend, %function
    .size gharial_cascadelake_gls254_extend, . - gharial_cascadelake_gls254_extend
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
.Lcascadelake_gls254_extend_c0:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_extend_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_extend_c2:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_extend_c4:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_extend_c3:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_extend_c5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_extend_c7:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_extend_c6:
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
