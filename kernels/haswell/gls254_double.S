// SPDX-License-Identifier: 0BSD
//
// r[i] = 2*p[i].
//
// void gharial_haswell_gls254_double(gls254_extended r[], const gls254_extended p[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     257 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, 72 bytes
//          of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_double _gharial_haswell_gls254_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_double; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_double:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_double
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 232
    .seh_stackalloc 232
    vmovaps      [rsp + 64], xmm6
    .seh_savexmm xmm6, 64
    vmovaps      [rsp + 80], xmm7
    .seh_savexmm xmm7, 80
    vmovaps      [rsp + 96], xmm8
    .seh_savexmm xmm8, 96
    vmovaps      [rsp + 112], xmm9
    .seh_savexmm xmm9, 112
    vmovaps      [rsp + 128], xmm10
    .seh_savexmm xmm10, 128
    vmovaps      [rsp + 144], xmm11
    .seh_savexmm xmm11, 144
    vmovaps      [rsp + 160], xmm12
    .seh_savexmm xmm12, 160
    vmovaps      [rsp + 176], xmm13
    .seh_savexmm xmm13, 176
    vmovaps      [rsp + 192], xmm14
    .seh_savexmm xmm14, 192
    vmovaps      [rsp + 208], xmm15
    .seh_savexmm xmm15, 208
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 72
    .cfi_def_cfa_offset 80
.endif
21:
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm4, [rsi + 96]
    vmovdqu      xmm5, [rsi + 112]
    vpxor        xmm6, xmm4, xmm5
    vmovdqu      xmm7, [rsi + 32]
    vpxor        xmm7, xmm7, xmm5
    vinserti128  ymm0, ymm1, xmm0, 1                        // 1
    vinserti128  ymm1, ymm3, xmm2, 1                        // 1
    vmovdqu      xmm2, [rsi + 48]
    vpxor        xmm2, xmm2, xmm6
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm3, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  ymm5, ymm0, ymm1                           // 1
    vpunpckhqdq  ymm0, ymm0, ymm1                           // 1
    vpunpcklqdq  xmm1, xmm7, xmm2                           // 2
    vpunpckhqdq  xmm2, xmm7, xmm2                           // 2
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsrlq       ymm6, ymm0, 32
    vpxor        ymm0, ymm0, ymm6
    vpsllq       ymm6, ymm0, 32
    vpand        ymm7, ymm0, [rip + .Lhaswell_gls254_double_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [rip + .Lhaswell_gls254_double_c2]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_double_c0]
    vpand        ymm8, ymm5, [rip + .Lhaswell_gls254_double_c0]
    vpsrlq       ymm5, ymm5, 4
    vpshufb      ymm0, ymm6, ymm0
    vmovdqu      ymm9, [rip + .Lhaswell_gls254_double_c1]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm5, ymm5, [rip + .Lhaswell_gls254_double_c0]
    vpshufb      ymm5, ymm9, ymm5
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm0, ymm5, ymm0
    vpunpcklbw   ymm5, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm5, ymm5, ymm0
    vpunpcklqdq  ymm7, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpsllq       ymm5, ymm7, 27
    vpsrlq       ymm8, ymm0, 37
    vpsllq       ymm10, ymm0, 27
    vpsrlq       ymm11, ymm7, 37
    vpxor        ymm5, ymm7, ymm5
    vpaddq       ymm7, ymm8, ymm8
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm0, ymm0, ymm8
    vextracti128 xmm7, ymm5, 1
    vinserti128  ymm8, ymm3, xmm5, 1                        // 3
    vextracti128 xmm10, ymm0, 1
    vinserti128  ymm11, ymm4, xmm0, 1                       // 3
    vpxor        xmm1, xmm7, xmm1                           // 2
    vpsrlq       ymm7, ymm11, 32                            // 3
    vpxor        xmm2, xmm10, xmm2                          // 2
    // 4: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm11, ymm7                          // 3
    vpxor        xmm0, xmm2, xmm0
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm10, xmm1, xmm2
    vpxor        xmm3, xmm5, xmm3                           // 4
    vpsllq       ymm5, ymm7, 32                             // 3
    vpand        ymm11, ymm7, [rip + .Lhaswell_gls254_double_c0] // 3
    vpsrlq       ymm7, ymm7, 4                              // 3
    vpxor        xmm0, xmm0, xmm4                           // 4
    vpxor        ymm4, ymm8, ymm5                           // 3
    vpshufb      ymm5, ymm6, ymm11                          // 3
    vpand        ymm7, ymm7, [rip + .Lhaswell_gls254_double_c0] // 3
    vpblendd     xmm8, xmm1, xmm3, 204
    vpand        ymm11, ymm4, [rip + .Lhaswell_gls254_double_c0] // 3
    vpsrlq       ymm4, ymm4, 4                              // 3
    vpshufb      ymm7, ymm6, ymm7                           // 3
    vshufps      xmm12, xmm1, xmm3, 78
    vpshufb      ymm11, ymm9, ymm11                         // 3
    vpand        ymm4, ymm4, [rip + .Lhaswell_gls254_double_c0] // 3
    vpxor        xmm8, xmm8, xmm12
    vpblendd     xmm12, xmm2, xmm0, 204
    vpshufb      ymm4, ymm9, ymm4                           // 3
    vshufps      xmm13, xmm2, xmm0, 78
    vpxor        ymm5, ymm11, ymm5                          // 3
    vpxor        xmm11, xmm3, xmm0
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm13, xmm1, xmm3, 0
    vpxor        ymm4, ymm4, ymm7                           // 3
    vpxor        xmm7, xmm8, xmm12
    vpunpcklbw   ymm14, ymm5, ymm4                          // 3
    vpunpckhbw   ymm4, ymm5, ymm4                           // 3
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        ymm3, ymm14, ymm4                          // 3
    vextracti128 xmm5, ymm4, 1                              // 3
    vextracti128 xmm14, ymm3, 1                             // 3
    // 6: bz = B*z
    vpunpcklqdq  xmm15, xmm3, xmm4
    vpunpckhqdq  xmm6, xmm3, xmm4
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       // 5
    vpsrlq       xmm9, xmm6, 37
    vmovdqu      [rsp], xmm5                                // spill
    vpsllq       xmm5, xmm15, 27
    vpclmulqdq   xmm12, xmm12, xmm12, 16                    // 5
    vpxor        xmm5, xmm15, xmm5
    vmovdqu      [rsp + 16], xmm14                          // spill
    vpaddq       xmm14, xmm9, xmm9
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 5
    vpxor        xmm5, xmm5, xmm14
    vpsllq       xmm14, xmm6, 27
    vpxor        xmm1, xmm13, xmm1                          // 5
    vpxor        xmm14, xmm6, xmm14
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpsrlq       xmm6, xmm15, 37
    vpxor        xmm8, xmm13, xmm8                          // 5
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm6, xmm14, xmm6
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   xmm9, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm9, xmm12
    vpxor        xmm0, xmm9, xmm0
    vpclmulqdq   xmm9, xmm10, xmm11, 0
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm9, xmm9, xmm10
    vpunpcklqdq  xmm10, xmm1, xmm8
    vpunpckhqdq  xmm1, xmm1, xmm8
    vpunpcklqdq  xmm8, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpblendd     xmm7, xmm1, xmm5, 204
    vshufps      xmm8, xmm1, xmm5, 78
    vpxor        xmm7, xmm7, xmm8
    vmovdqu      xmm8, [rsp]                                // reload
    vpblendd     xmm9, xmm8, xmm6, 204
    vshufps      xmm10, xmm8, xmm6, 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm7, xmm9
    vpxor        xmm11, xmm1, xmm8
    vpxor        xmm12, xmm5, xmm6
    vpclmulqdq   xmm13, xmm1, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm5, 16
    vmovdqu      [rsp + 48], xmm5                           // spill
    vpclmulqdq   xmm5, xmm11, xmm7, 16
    vpclmulqdq   xmm11, xmm11, xmm9, 17
    vpclmulqdq   xmm7, xmm7, xmm12, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm9, xmm9, xmm12, 16
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm12, xmm1, xmm6, 1
    vpclmulqdq   xmm13, xmm8, xmm6, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm9, xmm7, xmm9
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm14, xmm5
    vpunpckhqdq  xmm5, xmm14, xmm5
    vpunpcklqdq  xmm13, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm5, xmm5, xmm13
    vpaddq       xmm9, xmm11, xmm11
    vpxor        xmm11, xmm12, xmm7
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm7, xmm10, xmm9
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm5, xmm7, xmm5
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpsrlq       xmm10, xmm7, 10
    vpsllq       xmm11, xmm15, 54
    // 7: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 128
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm11, xmm15, xmm11
    vpaddq       xmm12, xmm10, xmm10
    vpsrlq       xmm13, xmm15, 10
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm7, 54
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpxor        xmm4, xmm11, xmm10
    vpxor        xmm3, xmm7, xmm3
    // 8: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm7, xmm1, xmm8
    vpunpckhqdq  xmm10, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm4                           // 5
    vpxor        xmm0, xmm0, xmm3                           // 5
    // 9: store r
    vmovdqu      xmm3, [rsp + 48]                           // reload
    vpunpcklqdq  xmm4, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpxor        xmm2, xmm2, xmm7                           // 8
    vpxor        xmm0, xmm0, xmm10                          // 8
    vpunpcklqdq  xmm6, xmm9, xmm5
    vpunpckhqdq  xmm5, xmm9, xmm5
    vmovdqu      [rdi], xmm4
    vpsrlq       xmm4, xmm0, 32                             // 8
    vmovdqu      [rdi + 16], xmm3
    // 8: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm0, xmm4
    vpsllq       xmm3, xmm0, 32
    vpand        xmm4, xmm0, [rip + .Lhaswell_gls254_double_c3]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rip + .Lhaswell_gls254_double_c5]
    vpshufb      xmm4, xmm3, xmm4
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_double_c3]
    vpand        xmm7, xmm2, [rip + .Lhaswell_gls254_double_c3]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm0, xmm3, xmm0
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_double_c4]
    vpshufb      xmm7, xmm9, xmm7
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_double_c3]
    vpshufb      xmm2, xmm9, xmm2
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm0, xmm2, xmm0
    vpunpcklbw   xmm2, xmm4, xmm0
    vpunpckhbw   xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsllq       xmm2, xmm4, 27
    vpsrlq       xmm7, xmm0, 37
    vpsllq       xmm10, xmm0, 27
    vpsrlq       xmm11, xmm4, 37
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm4, xmm7, xmm7
    vpxor        xmm0, xmm0, xmm10
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm0, xmm0, xmm7
    // 9: store r
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm5
    mov          rdi, rax
    dec          rdx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 64]
    vmovaps      xmm7, [rsp + 80]
    vmovaps      xmm8, [rsp + 96]
    vmovaps      xmm9, [rsp + 112]
    vmovaps      xmm10, [rsp + 128]
    vmovaps      xmm11, [rsp + 144]
    vmovaps      xmm12, [rsp + 160]
    vmovaps      xmm13, [rsp + 176]
    vmovaps      xmm14, [rsp + 192]
    vmovaps      xmm15, [rsp + 208]
    add          rsp, 232
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 72
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_double, %function
    .size gharial_haswell_gls254_double, . - gharial_haswell_gls254_double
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
.Lhaswell_gls254_double_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lhaswell_gls254_double_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lhaswell_gls254_double_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_double_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_double_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_double_c4:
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
