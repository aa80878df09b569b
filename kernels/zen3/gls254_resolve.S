// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of its d.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_resolve(gls254_point r[], const gls254_fraction p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     163 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, no
//          stack, 128 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_resolve _gharial_zen3_gls254_resolve
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_resolve
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_resolve
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_resolve
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_resolve; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_resolve:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_resolve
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
    mov          rax, rcx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 64
    // 2: the place of each lane's item
    imul         r9, r10, 128
    // 3: the place of each lane's item
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi + 32]
    vinserti128  ymm0, ymm0, [rsi + r9 + 32], 1
    vmovdqu      xmm1, [rsi + 48]
    vinserti128  ymm1, ymm1, [rsi + r9 + 48], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + r9 + 64], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + r9 + 80], 1
    vmovdqu      xmm4, [rsi + 96]
    vinserti128  ymm4, ymm4, [rsi + r9 + 96], 1
    vmovdqu      xmm5, [rsi + 112]
    vinserti128  ymm5, ymm5, [rsi + r9 + 112], 1
    vmovdqu      xmm6, [rdx]
    vinserti128  ymm6, ymm6, [rdx + r10], 1
    vmovdqu      xmm7, [rdx + 16]
    vinserti128  ymm7, ymm7, [rdx + r10 + 16], 1
    // 5: point.x = x*inverse
    vpxor        ymm8, ymm0, ymm1
    // 6: point.lam = slope^2*inverse + offset
    vpunpcklqdq  ymm9, ymm2, ymm3
    vpblendd     ymm10, ymm0, ymm6, 204                     // 5
    vshufps      ymm11, ymm0, ymm6, 78                      // 5
    vpunpckhqdq  ymm2, ymm2, ymm3
    // 5: point.x = x*inverse
    vpblendd     ymm3, ymm1, ymm7, 204
    vpxor        ymm10, ymm10, ymm11
    vshufps      ymm11, ymm1, ymm7, 78
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm11, ymm6, ymm7
    vpxor        ymm12, ymm10, ymm3
    vpclmulqdq   ymm13, ymm0, ymm6, 0
    vpclmulqdq   ymm14, ymm1, ymm7, 0
    vpclmulqdq   ymm15, ymm8, ymm11, 0
    vpclmulqdq   ymm0, ymm0, ymm6, 17
    vpxor        ymm14, ymm13, ymm14
    vpclmulqdq   ymm1, ymm1, ymm7, 17
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm8, ymm8, ymm11, 17
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm0, ymm0, ymm8
    vpclmulqdq   ymm8, ymm12, ymm12, 16
    vpxor        ymm3, ymm10, ymm3
    vpxor        ymm8, ymm10, ymm8
    vpunpcklqdq  ymm10, ymm14, ymm13
    vpunpckhqdq  ymm12, ymm14, ymm13
    vpunpcklqdq  ymm13, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm3, ymm8
    vpunpckhqdq  ymm3, ymm3, ymm8
    vpxor        ymm8, ymm12, ymm13
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm3, ymm8, ymm3
    vpxor        ymm0, ymm10, ymm0
    vpsrlq       ymm8, ymm2, 32                             // 6
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm2, ymm2, ymm8                           // 6
    vpunpcklqdq  ymm8, ymm4, ymm5                           // 6
    vpxor        ymm1, ymm10, ymm1
    vpxor        ymm0, ymm0, ymm3
    // 6: point.lam = slope^2*inverse + offset
    vpsllq       ymm3, ymm2, 32
    vpand        ymm10, ymm2, [rip + .Lzen3_gls254_resolve_c0]
    vpsrlq       ymm2, ymm2, 4
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpxor        ymm3, ymm9, ymm3
    vmovdqu      ymm5, [rip + .Lzen3_gls254_resolve_c2]
    vpshufb      ymm9, ymm5, ymm10
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_resolve_c0]
    // 7: point.x = reduced(x)
    vpand        ymm10, ymm0, [rip + .Lzen3_gls254_resolve_c3]
    vpand        ymm12, ymm3, [rip + .Lzen3_gls254_resolve_c0] // 6
    vpsrlq       ymm3, ymm3, 4                              // 6
    vpshufb      ymm2, ymm5, ymm2                           // 6
    vpxor        ymm1, ymm1, ymm10
    vmovdqu      ymm13, [rip + .Lzen3_gls254_resolve_c1]    // 6
    vpshufb      ymm12, ymm13, ymm12                        // 6
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_resolve_c0] // 6
    vpsrlq       ymm14, ymm0, 63
    vpxor        ymm0, ymm0, ymm10
    vpshufb      ymm3, ymm13, ymm3                          // 6
    vpxor        ymm1, ymm1, ymm14
    // 8: move to the next items
    mov          r10, rdi
    add          r10, 128
    vpxor        ymm9, ymm12, ymm9                          // 6
    add          rsi, 256
    // 9: store r
    vpunpcklqdq  ymm10, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    add          rdx, 64                                    // 8
    vpxor        ymm1, ymm3, ymm2                           // 6
    vmovdqu      [rdi], xmm10
    add          rcx, -2                                    // 8
    vpunpcklbw   ymm2, ymm9, ymm1                           // 6
    vpunpckhbw   ymm1, ymm9, ymm1                           // 6
    vextracti128 [rdi + r11], ymm10, 1
    // 6: point.lam = slope^2*inverse + offset
    vpxor        ymm2, ymm2, ymm1
    vpblendd     ymm3, ymm1, ymm7, 204
    vshufps      ymm9, ymm1, ymm7, 78
    vpclmulqdq   ymm10, ymm1, ymm7, 0
    vpblendd     ymm12, ymm2, ymm6, 204
    vshufps      ymm14, ymm2, ymm6, 78
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm9, ymm2, ymm1
    vpclmulqdq   ymm15, ymm2, ymm6, 0
    vpxor        ymm12, ymm12, ymm14
    vmovdqu      [rdi + 16], xmm0                           // 9
    vpxor        ymm14, ymm12, ymm3
    vpclmulqdq   ymm5, ymm9, ymm11, 0
    vextracti128 [rdi + r11 + 16], ymm0, 1                  // 9
    vpclmulqdq   ymm0, ymm2, ymm6, 17
    vpxor        ymm2, ymm15, ymm10
    vpclmulqdq   ymm1, ymm1, ymm7, 17
    vpxor        ymm5, ymm15, ymm5
    vpclmulqdq   ymm6, ymm9, ymm11, 17
    vpunpcklqdq  ymm7, ymm2, ymm5
    vpunpckhqdq  ymm2, ymm2, ymm5
    vpclmulqdq   ymm5, ymm12, ymm12, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm0, ymm0, ymm6
    vpclmulqdq   ymm6, ymm14, ymm14, 16
    vpunpcklqdq  ymm9, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpxor        ymm1, ymm2, ymm9
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm5, ymm3
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm3, ymm5, ymm6
    vpunpcklqdq  ymm5, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm5, ymm2
    vpaddq       ymm3, ymm1, ymm1
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm7, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm1, ymm2, ymm8
    vpxor        ymm0, ymm0, ymm4
    // 10: point.lam = reduced(lam)
    vpand        ymm2, ymm0, [rip + .Lzen3_gls254_resolve_c3]
    vpsrlq       ymm3, ymm0, 63
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm1, ymm1, ymm3
    // 9: store r
    vpunpcklqdq  ymm2, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vmovdqu      [rdi + 32], xmm2
    vextracti128 [rdi + r11 + 32], ymm2, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r11 + 48], ymm0, 1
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
    .type gharial_zen3_gls254_resolve, %function
    .size gharial_zen3_gls254_resolve, . - gharial_zen3_gls254_resolve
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
.Lzen3_gls254_resolve_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_resolve_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_resolve_c3:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
    .balign 32
.Lzen3_gls254_resolve_c1:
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
