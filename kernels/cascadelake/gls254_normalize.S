// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of gls254_z_product.
//
// gls254_z_product(r, p, q, count):
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_cascadelake_gls254_normalize(gls254_entry r[], const gls254_extended p[],
//     const gls254_extended q[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = inverse, r8 =
//          count; any alignment; r may be an operand whose items have the same size; count is 1 to
//          64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     157 instructions (27 vpclmulqdq) with loops counted once, 24 vector registers, no
//          stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_normalize _gharial_cascadelake_gls254_normalize
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_normalize
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_normalize
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_normalize
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_normalize; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_normalize:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_normalize
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 152
    .seh_stackalloc 152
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 208]
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: over_z = q.z*inverse
    vmovdqu      xmm0, [rdx + 64]
    vmovdqu      xmm1, [rcx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rdx + 80]
    vmovdqu      xmm4, [rcx + 16]
    vpblendd     xmm5, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxorq       xmm2, xmm2, xmm16
    vpxor        xmm6, xmm0, xmm3
    vpxor        xmm7, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    // 2: r.x = p.x*over_z
    vmovdqu      xmm9, [rsi]
    vmovdqu      xmm10, [rsi + 16]
    vpxor        xmm11, xmm9, xmm10
    // 1: over_z = q.z*inverse
    vpxor        xmm12, xmm2, xmm5
    vpclmulqdq   xmm13, xmm3, xmm4, 0
    vpclmulqdq   xmm14, xmm6, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm6, xmm7, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm4, xmm5, xmm5, 16
    vpxorq       xmm16, xmm8, xmm13
    vpclmulqdq   xmm5, xmm12, xmm12, 16
    vpxorq       xmm17, xmm8, xmm14
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm0, xmm1
    vpxorq       xmm19, xmm0, xmm3
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpxorq       xmm19, xmm2, xmm4
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm21, xmm2, xmm5
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm0, xmm18, xmm20
    vpxorq       xmm1, xmm19, xmm16
    // 3: r.s = p.s*over_z^2
    vmovdqu      xmm2, [rsi + 32]
    vmovdqu      xmm3, [rsi + 48]
    vpxor        xmm4, xmm2, xmm3
    // 2: r.x = p.x*over_z
    vpblendd     xmm5, xmm9, xmm0, 204
    vshufps      xmm16, xmm9, xmm0, 78
    vpblendd     xmm6, xmm10, xmm1, 204
    vshufps      xmm17, xmm10, xmm1, 78
    vpxor        xmm7, xmm0, xmm1
    vpxorq       xmm5, xmm5, xmm16
    vpclmulqdq   xmm8, xmm9, xmm0, 0
    vpxorq       xmm6, xmm6, xmm17
    vpsrlq       xmm16, xmm1, 32                            // 3
    vpclmulqdq   xmm12, xmm10, xmm0, 16
    vpxor        xmm13, xmm5, xmm6
    vpxorq       xmm16, xmm1, xmm16                         // 3
    vpclmulqdq   xmm14, xmm11, xmm5, 16
    vpsllq       xmm17, xmm16, 32                           // 3
    vpandq       xmm18, xmm16, [rip + .Lcascadelake_gls254_normalize_c0] // 3
    vpclmulqdq   xmm9, xmm9, xmm1, 1
    // 3: r.s = p.s*over_z^2
    vpsrlq       xmm16, xmm16, 4
    vpxorq       xmm17, xmm0, xmm17
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_normalize_c2]
    vpshufb      xmm18, xmm19, xmm18
    vpclmulqdq   xmm0, xmm10, xmm1, 17                      // 2
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_normalize_c0]
    vpandq       xmm20, xmm17, [rip + .Lcascadelake_gls254_normalize_c0]
    vpsrlq       xmm17, xmm17, 4
    vpclmulqdq   xmm1, xmm11, xmm6, 17                      // 2
    vpshufb      xmm16, xmm19, xmm16
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_normalize_c0]
    vpclmulqdq   xmm5, xmm5, xmm7, 0                        // 2
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_normalize_c1]
    vpshufb      xmm20, xmm21, xmm20
    vpshufb      xmm17, xmm21, xmm17
    // 2: r.x = p.x*over_z
    vpclmulqdq   xmm6, xmm6, xmm7, 16
    vpxorq       xmm22, xmm8, xmm12
    vpclmulqdq   xmm7, xmm13, xmm13, 16
    vpxorq       xmm23, xmm8, xmm14
    vpxorq       xmm18, xmm20, xmm18                        // 3
    vpxorq       xmm16, xmm17, xmm16                        // 3
    vpunpcklqdq  xmm17, xmm22, xmm23
    vpunpckhqdq  xmm20, xmm22, xmm23
    vpunpcklbw   xmm22, xmm18, xmm16                        // 3
    vpunpckhbw   xmm8, xmm18, xmm16                         // 3
    vpxorq       xmm16, xmm9, xmm0
    // 4: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxorq       xmm0, xmm22, xmm8                          // 3
    vpblendd     xmm10, xmm3, xmm8, 204                     // 3
    vpxorq       xmm18, xmm9, xmm1                          // 2
    vpblendd     xmm1, xmm2, xmm0, 204                      // 3
    vshufps      xmm22, xmm2, xmm0, 78                      // 3
    vpunpcklqdq  xmm23, xmm16, xmm18                        // 2
    vpunpckhqdq  xmm16, xmm16, xmm18                        // 2
    vpxorq       xmm1, xmm1, xmm22                          // 3
    vpxorq       xmm18, xmm5, xmm6                          // 2
    vpaddq       xmm16, xmm16, xmm16                        // 2
    vshufps      xmm22, xmm3, xmm8, 78                      // 3
    vpxorq       xmm24, xmm5, xmm7                          // 2
    vpxor        xmm5, xmm0, xmm8                           // 3
    vpxorq       xmm6, xmm10, xmm22                         // 3
    vpunpcklqdq  xmm22, xmm18, xmm24                        // 2
    vpunpckhqdq  xmm18, xmm18, xmm24                        // 2
    vpxor        xmm7, xmm1, xmm6                           // 3
    vpclmulqdq   xmm9, xmm2, xmm0, 0                        // 3
    vpternlogq   xmm20, xmm18, xmm23, 150                   // 2
    vpxorq       xmm18, xmm22, xmm18                        // 2
    vpclmulqdq   xmm10, xmm3, xmm8, 0                       // 3
    // 2: r.x = p.x*over_z
    vpaddq       xmm22, xmm20, xmm20
    vpternlogq   xmm18, xmm17, xmm16, 150
    vpsrlq       xmm16, xmm20, 63
    vpxorq       xmm17, xmm17, xmm22
    vpclmulqdq   xmm11, xmm4, xmm5, 0                       // 3
    vpxorq       xmm16, xmm18, xmm16
    add          rsi, 128                                   // 4
    vpclmulqdq   xmm0, xmm2, xmm0, 17                       // 3
    // 5: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpclmulqdq   xmm2, xmm3, xmm8, 17                       // 3
    vmovdqu64    [rdi], xmm18
    add          rdx, 128                                   // 4
    vpclmulqdq   xmm3, xmm4, xmm5, 17                       // 3
    vmovdqu64    [rdi + 16], xmm16
    add          rcx, 32                                    // 4
    // 3: r.s = p.s*over_z^2
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxorq       xmm16, xmm9, xmm10
    vpclmulqdq   xmm5, xmm7, xmm7, 16
    vpxorq       xmm17, xmm9, xmm11
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm0, xmm2
    vpxorq       xmm20, xmm0, xmm3
    vpunpcklqdq  xmm22, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpxorq       xmm20, xmm1, xmm4
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm23, xmm1, xmm5
    vpunpcklqdq  xmm24, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpternlogq   xmm16, xmm20, xmm22, 150
    vpxorq       xmm20, xmm24, xmm20
    vpaddq       xmm22, xmm16, xmm16
    vpternlogq   xmm20, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm22
    vpxorq       xmm16, xmm20, xmm16
    // 5: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 32], xmm18
    vmovdqu64    [rdi + 48], xmm16
    mov          rdi, rax
    dec          r8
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
    add          rsp, 152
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
    .type gharial_cascadelake_gls254_normalize, %function
    .size gharial_cascadelake_gls254_normalize, . - gharial_cascadelake_gls254_normalize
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
.Lcascadelake_gls254_normalize_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_normalize_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_normalize_c1:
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
