// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of gls254_z_product.
//
// gls254_z_product(r, p, q, count):
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_ivybridge_gls254_normalize(gls254_entry r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ
// Cost     163 instructions (27 vpclmulqdq) with loops counted once, 16 vector registers, no
//          stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_normalize _gharial_ivybridge_gls254_normalize
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_normalize
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_normalize
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_normalize
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_normalize; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_normalize:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_normalize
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
    mov          r8, [rsp + 224]
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: over_z = q.z*inverse
    vmovdqu      xmm0, [rdx + 64]
    vmovdqu      xmm1, [rcx]
    vpblendw     xmm2, xmm0, xmm1, 240
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rdx + 80]
    vmovdqu      xmm5, [rcx + 16]
    vpblendw     xmm6, xmm4, xmm5, 240
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    // 2: r.x = p.x*over_z
    vmovdqu      xmm10, [rsi]
    vmovdqu      xmm11, [rsi + 16]
    vpxor        xmm12, xmm10, xmm11
    // 1: over_z = q.z*inverse
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm3, 0
    vpxor        xmm13, xmm7, xmm13
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm7, xmm14
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpunpcklqdq  xmm5, xmm13, xmm1
    vpunpckhqdq  xmm1, xmm13, xmm1
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm5, xmm0
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpxor        xmm4, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm5, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 2: r.x = p.x*over_z
    vpblendw     xmm1, xmm10, xmm2, 240
    vshufps      xmm3, xmm10, xmm2, 78
    vpblendw     xmm4, xmm11, xmm0, 240
    vshufps      xmm5, xmm11, xmm0, 78
    vpxor        xmm6, xmm2, xmm0
    vpxor        xmm1, xmm1, xmm3
    vpclmulqdq   xmm3, xmm10, xmm2, 0
    vpxor        xmm4, xmm4, xmm5
    // 3: r.s = p.s*over_z^2
    vpsrlq       xmm5, xmm0, 32
    vmovdqu      xmm7, [rsi + 32]
    vmovdqu      xmm8, [rsi + 48]
    vpxor        xmm9, xmm7, xmm8
    vpxor        xmm13, xmm1, xmm4                          // 2
    vpxor        xmm5, xmm0, xmm5
    // 2: r.x = p.x*over_z
    vpclmulqdq   xmm14, xmm11, xmm2, 16
    vpclmulqdq   xmm15, xmm12, xmm1, 16
    vpxor        xmm14, xmm3, xmm14
    vpclmulqdq   xmm10, xmm10, xmm0, 1
    vpxor        xmm3, xmm3, xmm15
    vpclmulqdq   xmm0, xmm11, xmm0, 17
    vpclmulqdq   xmm11, xmm12, xmm4, 17
    vpxor        xmm0, xmm10, xmm0
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm4, xmm4, xmm6, 16
    vpclmulqdq   xmm6, xmm13, xmm13, 16
    vpxor        xmm4, xmm1, xmm4
    vpxor        xmm1, xmm1, xmm6
    vpunpcklqdq  xmm6, xmm14, xmm3
    vpunpckhqdq  xmm3, xmm14, xmm3
    vpunpcklqdq  xmm11, xmm0, xmm10
    vpunpckhqdq  xmm0, xmm0, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm3, xmm3, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpsllq       xmm4, xmm5, 32                             // 3
    vpxor        xmm10, xmm10, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm2, xmm2, xmm4                           // 3
    vpand        xmm3, xmm5, [rip + .Livybridge_gls254_normalize_c0] // 3
    vpaddq       xmm4, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm10
    vpsrlq       xmm1, xmm1, 63
    vpand        xmm10, xmm2, [rip + .Livybridge_gls254_normalize_c0] // 3
    vpxor        xmm4, xmm6, xmm4
    vpsrlq       xmm2, xmm2, 4                              // 3
    vpxor        xmm0, xmm0, xmm1
    // 3: r.s = p.s*over_z^2
    vmovdqu      xmm1, [rip + .Livybridge_gls254_normalize_c1]
    vpshufb      xmm6, xmm1, xmm10
    vpsrlq       xmm5, xmm5, 4
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_normalize_c0]
    vmovdqu      xmm10, [rip + .Livybridge_gls254_normalize_c2]
    vpshufb      xmm3, xmm10, xmm3
    // 4: store r
    vpunpcklqdq  xmm11, xmm4, xmm0
    vpand        xmm5, xmm5, [rip + .Livybridge_gls254_normalize_c0] // 3
    vpshufb      xmm2, xmm1, xmm2                           // 3
    vpunpckhqdq  xmm0, xmm4, xmm0
    vmovdqu      [rdi], xmm11
    vpshufb      xmm4, xmm10, xmm5                          // 3
    // 5: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm3, xmm6, xmm3                           // 3
    vmovdqu      [rdi + 16], xmm0                           // 4
    add          rsi, 128
    add          rdx, 128
    add          rcx, 32
    // 3: r.s = p.s*over_z^2
    vpxor        xmm0, xmm2, xmm4
    vpunpcklbw   xmm2, xmm3, xmm0
    vpunpckhbw   xmm0, xmm3, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpblendw     xmm3, xmm8, xmm0, 240
    vshufps      xmm4, xmm8, xmm0, 78
    vpclmulqdq   xmm5, xmm8, xmm0, 0
    vpblendw     xmm6, xmm7, xmm2, 240
    vshufps      xmm11, xmm7, xmm2, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm2, xmm0
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm11, xmm6, xmm3
    vpclmulqdq   xmm12, xmm7, xmm2, 0
    vpclmulqdq   xmm13, xmm9, xmm4, 0
    vpxor        xmm5, xmm12, xmm5
    vpclmulqdq   xmm2, xmm7, xmm2, 17
    vpxor        xmm7, xmm12, xmm13
    vpunpcklqdq  xmm12, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpclmulqdq   xmm0, xmm8, xmm0, 17
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm2, xmm2, xmm4
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpclmulqdq   xmm2, xmm3, xmm3, 16
    vpxor        xmm3, xmm5, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm4, xmm11, xmm11, 16
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm4, xmm6, xmm4
    vpunpcklqdq  xmm5, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm3, xmm3, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpaddq       xmm4, xmm3, xmm3
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm2, xmm3, 63
    vpxor        xmm3, xmm12, xmm4
    vpxor        xmm0, xmm0, xmm2
    // 4: store r
    vpunpcklqdq  xmm2, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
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
    .type gharial_ivybridge_gls254_normalize, %function
    .size gharial_ivybridge_gls254_normalize, . - gharial_ivybridge_gls254_normalize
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
.Livybridge_gls254_normalize_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_normalize_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Livybridge_gls254_normalize_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
