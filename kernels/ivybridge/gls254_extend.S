// SPDX-License-Identifier: 0BSD
//
// r = p, which is valid or all zeros.
//
// void gharial_ivybridge_gls254_extend(gls254_extended r, const gls254_point p);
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
// Needs    AVX, PCLMULQDQ
// Cost     184 instructions (9 vpclmulqdq), 16 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_extend _gharial_ivybridge_gls254_extend
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_extend
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_extend
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_extend
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_extend; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_extend:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_extend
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: identity = is_zero(p.x)
    vmovdqu      xmm0, [rsi]
    vpsrad       xmm1, xmm0, 31
    vmovdqu      xmm2, [rsi + 16]
    vpsrad       xmm3, xmm2, 31
    // 2: x = (p.x^2)^2
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm5, xmm0, xmm2
    vpshufd      xmm1, xmm1, 255                            // 1
    vpshufd      xmm3, xmm3, 255                            // 1
    // 3: lam = (p.lam^2)^2
    vmovdqu      xmm6, [rsi + 32]
    vmovdqu      xmm7, [rsi + 48]
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpsrlq       xmm9, xmm5, 32                             // 2
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_extend_c0] // 1
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_extend_c0] // 1
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpxor        xmm5, xmm5, xmm9                           // 2
    vpxor        xmm0, xmm0, xmm1                           // 1
    vpxor        xmm1, xmm2, xmm3                           // 1
    vpsrlq       xmm2, xmm6, 32
    vpsllq       xmm3, xmm5, 32                             // 2
    vpand        xmm7, xmm5, [rip + .Livybridge_gls254_extend_c2] // 2
    vpor         xmm0, xmm0, xmm1                           // 1
    // 2: x = (p.x^2)^2
    vpsrlq       xmm1, xmm5, 4
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rip + .Livybridge_gls254_extend_c4]
    vpshufb      xmm5, xmm4, xmm7
    vpcmpeqq     xmm0, xmm0, [rip + .Livybridge_gls254_extend_c1] // 1
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_extend_c2]
    vpand        xmm7, xmm3, [rip + .Livybridge_gls254_extend_c2]
    vpsrlq       xmm3, xmm3, 4
    vpshufd      xmm9, xmm0, 78                             // 1
    vpshufb      xmm1, xmm4, xmm1
    vmovdqu      xmm10, [rip + .Livybridge_gls254_extend_c3]
    vpshufb      xmm7, xmm10, xmm7
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_extend_c2]
    vpand        xmm0, xmm0, xmm9                           // 1
    vpxor        xmm2, xmm6, xmm2                           // 3
    vpshufb      xmm3, xmm10, xmm3
    vpsllq       xmm6, xmm2, 32                             // 3
    vpxor        xmm5, xmm7, xmm5
    vpand        xmm7, xmm2, [rip + .Livybridge_gls254_extend_c2] // 3
    vpsrlq       xmm2, xmm2, 4                              // 3
    vpxor        xmm6, xmm8, xmm6                           // 3
    vpxor        xmm1, xmm3, xmm1
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_extend_c2] // 3
    vpand        xmm3, xmm6, [rip + .Livybridge_gls254_extend_c2] // 3
    vpsrlq       xmm6, xmm6, 4                              // 3
    vpunpcklbw   xmm8, xmm5, xmm1
    vpunpckhbw   xmm1, xmm5, xmm1
    vpshufb      xmm3, xmm10, xmm3                          // 3
    vpand        xmm5, xmm6, [rip + .Livybridge_gls254_extend_c2] // 3
    vpshufb      xmm6, xmm4, xmm7                           // 3
    vpxor        xmm7, xmm8, xmm1
    vpshufb      xmm2, xmm4, xmm2                           // 3
    vpshufb      xmm5, xmm10, xmm5                          // 3
    vpunpcklqdq  xmm8, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm3, xmm3, xmm6                           // 3
    vpsrlq       xmm6, xmm1, 32
    vpxor        xmm2, xmm5, xmm2                           // 3
    vpxor        xmm1, xmm1, xmm6
    vpunpcklbw   xmm5, xmm3, xmm2                           // 3
    vpunpckhbw   xmm2, xmm3, xmm2                           // 3
    vpsllq       xmm3, xmm1, 32
    vpand        xmm6, xmm1, [rip + .Livybridge_gls254_extend_c2]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm5, xmm5, xmm2                           // 3
    vpxor        xmm3, xmm8, xmm3
    vpshufb      xmm6, xmm4, xmm6
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_extend_c2]
    vpunpcklqdq  xmm7, xmm5, xmm2                           // 3
    vpand        xmm8, xmm3, [rip + .Livybridge_gls254_extend_c2]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm1, xmm4, xmm1
    vpunpckhqdq  xmm2, xmm5, xmm2                           // 3
    vpshufb      xmm5, xmm10, xmm8
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_extend_c2]
    vpsrlq       xmm8, xmm2, 32                             // 3
    vpshufb      xmm3, xmm10, xmm3
    vpxor        xmm2, xmm2, xmm8                           // 3
    vpxor        xmm5, xmm5, xmm6
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpand        xmm6, xmm0, [rip + .Livybridge_gls254_extend_c5]
    vpsllq       xmm8, xmm2, 32                             // 3
    vpand        xmm9, xmm2, [rip + .Livybridge_gls254_extend_c2] // 3
    vpxor        xmm1, xmm3, xmm1                           // 2
    vpsrlq       xmm2, xmm2, 4                              // 3
    vpxor        xmm3, xmm7, xmm8                           // 3
    vpshufb      xmm7, xmm4, xmm9                           // 3
    vpunpcklbw   xmm8, xmm5, xmm1                           // 2
    vpunpckhbw   xmm1, xmm5, xmm1                           // 2
    vpand        xmm5, xmm3, [rip + .Livybridge_gls254_extend_c2] // 3
    vpsrlq       xmm3, xmm3, 4                              // 3
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_extend_c2] // 3
    vpxor        xmm8, xmm8, xmm1                           // 2
    vpshufb      xmm5, xmm10, xmm5                          // 3
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_extend_c2] // 3
    vpshufb      xmm2, xmm4, xmm2                           // 3
    vpxor        xmm4, xmm8, xmm1
    // 5: r.x = B & ~identity
    vpxor        xmm0, xmm0, [rip + .Livybridge_gls254_extend_c7]
    vpshufb      xmm3, xmm10, xmm3                          // 3
    // 6: r.z = x + identity
    vpxor        xmm9, xmm8, xmm6
    // 7: r.t = B*x
    vpunpcklqdq  xmm10, xmm8, xmm1
    vpxor        xmm5, xmm5, xmm7                           // 3
    vpand        xmm7, xmm0, [rip + .Livybridge_gls254_extend_c6] // 5
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_extend_c1] // 5
    vpunpckhqdq  xmm11, xmm8, xmm1
    vpsllq       xmm12, xmm10, 27
    vpxor        xmm2, xmm3, xmm2                           // 3
    vpsrlq       xmm3, xmm10, 37
    vpsrlq       xmm13, xmm11, 37
    vpxor        xmm10, xmm10, xmm12
    vpunpcklbw   xmm12, xmm5, xmm2                          // 3
    vpunpckhbw   xmm2, xmm5, xmm2                           // 3
    vpaddq       xmm5, xmm13, xmm13
    vpxor        xmm3, xmm3, xmm13
    vpsllq       xmm13, xmm11, 27
    vpxor        xmm12, xmm12, xmm2                         // 3
    vpxor        xmm2, xmm2, [rip + .Livybridge_gls254_extend_c5] // 4
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm10, xmm11, xmm13
    vpxor        xmm11, xmm12, [rip + .Livybridge_gls254_extend_c5] // 4
    vpblendw     xmm12, xmm1, xmm2, 240                     // 4
    vshufps      xmm13, xmm1, xmm2, 78                      // 4
    vpxor        xmm3, xmm10, xmm3
    vpblendw     xmm10, xmm8, xmm11, 240                    // 4
    vshufps      xmm14, xmm8, xmm11, 78                     // 4
    vpxor        xmm12, xmm12, xmm13                        // 4
    // 8: store r
    vmovdqu      [rdi], xmm7
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    vpxor        xmm7, xmm11, xmm2
    vpxor        xmm10, xmm10, xmm14
    vpclmulqdq   xmm13, xmm8, xmm11, 0
    vpxor        xmm14, xmm10, xmm12
    vmovdqu      [rdi + 16], xmm0                           // 8
    vpclmulqdq   xmm0, xmm1, xmm2, 0
    vpclmulqdq   xmm15, xmm4, xmm7, 0
    vpxor        xmm0, xmm13, xmm0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpxor        xmm11, xmm13, xmm15
    vpclmulqdq   xmm2, xmm1, xmm2, 17
    vpclmulqdq   xmm4, xmm4, xmm7, 17
    vpunpcklqdq  xmm7, xmm0, xmm11
    vpunpckhqdq  xmm0, xmm0, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm3                          // 8
    vpunpckhqdq  xmm3, xmm5, xmm3                           // 8
    vpxor        xmm2, xmm8, xmm2
    vpclmulqdq   xmm5, xmm10, xmm10, 16
    vpxor        xmm4, xmm8, xmm4
    vpunpcklqdq  xmm8, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpclmulqdq   xmm4, xmm12, xmm12, 16
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm2, xmm7, xmm2
    vpclmulqdq   xmm8, xmm14, xmm14, 16
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm4, xmm8, xmm4
    vpaddq       xmm5, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm4
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm4, xmm7, xmm5
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm2, xmm4, xmm6
    vpsrlq       xmm4, xmm0, 37
    vpsllq       xmm5, xmm0, 27
    vpsllq       xmm6, xmm2, 27
    vpsrlq       xmm7, xmm2, 37
    vpaddq       xmm8, xmm4, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm4
    // 8: store r
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm9
    vmovdqu      [rdi + 80], xmm1
    vmovdqu      [rdi + 96], xmm11
    vmovdqu      [rdi + 112], xmm3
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
    .type gharial_ivybridge_gls254_extend, %function
    .size gharial_ivybridge_gls254_extend, . - gharial_ivybridge_gls254_extend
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
.Livybridge_gls254_extend_c0:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Livybridge_gls254_extend_c2:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_extend_c4:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_extend_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_extend_c3:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Livybridge_gls254_extend_c5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Livybridge_gls254_extend_c7:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Livybridge_gls254_extend_c6:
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
