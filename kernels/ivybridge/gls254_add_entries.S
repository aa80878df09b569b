// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_ivybridge_gls254_add_entries(gls254_extended r[], const gls254_entry p[],
//     const gls254_entry q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ
// Cost     296 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 56 bytes
//          of stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_add_entries _gharial_ivybridge_gls254_add_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_add_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_add_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_add_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_add_entries; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_add_entries:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_add_entries
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 216
    .seh_stackalloc 216
    vmovaps      [rsp + 48], xmm6
    .seh_savexmm xmm6, 48
    vmovaps      [rsp + 64], xmm7
    .seh_savexmm xmm7, 64
    vmovaps      [rsp + 80], xmm8
    .seh_savexmm xmm8, 80
    vmovaps      [rsp + 96], xmm9
    .seh_savexmm xmm9, 96
    vmovaps      [rsp + 112], xmm10
    .seh_savexmm xmm10, 112
    vmovaps      [rsp + 128], xmm11
    .seh_savexmm xmm11, 128
    vmovaps      [rsp + 144], xmm12
    .seh_savexmm xmm12, 144
    vmovaps      [rsp + 160], xmm13
    .seh_savexmm xmm13, 160
    vmovaps      [rsp + 176], xmm14
    .seh_savexmm xmm14, 176
    vmovaps      [rsp + 192], xmm15
    .seh_savexmm xmm15, 192
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 56
    .cfi_def_cfa_offset 64
.endif
21:
    // 1: xx = p.x*q.x
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendw     xmm2, xmm0, xmm1, 240
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpblendw     xmm6, xmm4, xmm5, 240
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    // 2: ss = p.s*q.s
    vmovdqu      xmm10, [rsi + 32]
    vmovdqu      xmm11, [rdx + 32]
    vpblendw     xmm12, xmm10, xmm11, 240
    // 1: xx = p.x*q.x
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm3, 0
    vpxor        xmm13, xmm7, xmm13
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm7, xmm7, xmm14
    vpclmulqdq   xmm8, xmm0, xmm1, 17
    vpclmulqdq   xmm14, xmm4, xmm5, 17
    vpxor        xmm3, xmm8, xmm3
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm8, xmm8, xmm14
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm6, xmm2, xmm6
    vpxor        xmm2, xmm2, xmm9
    vpunpcklqdq  xmm9, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpunpcklqdq  xmm13, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpunpcklqdq  xmm8, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpxor        xmm6, xmm7, xmm13
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm7, xmm8, xmm2
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm3, xmm9, xmm3
    vshufps      xmm6, xmm10, xmm11, 78                     // 2
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm7, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    // 2: ss = p.s*q.s
    vpxor        xmm6, xmm12, xmm6
    vmovdqu      xmm8, [rsi + 48]
    vmovdqu      xmm12, [rdx + 48]
    vpblendw     xmm13, xmm8, xmm12, 240
    vpxor        xmm7, xmm9, xmm7                           // 1
    vpxor        xmm2, xmm3, xmm2                           // 1
    vshufps      xmm3, xmm8, xmm12, 78
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm9, xmm6, xmm3
    vpxor        xmm13, xmm10, xmm8
    vpxor        xmm14, xmm11, xmm12
    vpclmulqdq   xmm15, xmm10, xmm11, 0
    vmovdqu      [rsp], xmm7                                // spill
    vpclmulqdq   xmm7, xmm8, xmm12, 0
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm5, xmm12, xmm5
    // 2: ss = p.s*q.s
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpclmulqdq   xmm4, xmm13, xmm14, 0
    vpxor        xmm7, xmm15, xmm7
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpxor        xmm4, xmm15, xmm4
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpclmulqdq   xmm11, xmm13, xmm14, 17
    vpxor        xmm8, xmm10, xmm8
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm8, xmm10
    vpunpckhqdq  xmm8, xmm8, xmm10
    vpunpcklqdq  xmm10, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm6, xmm8, xmm8
    // 4: f = B*xx^2
    vpsrlq       xmm7, xmm2, 32
    vpxor        xmm8, xmm10, xmm3                          // 2
    vpxor        xmm3, xmm4, xmm3                           // 2
    vpxor        xmm4, xmm9, xmm6                           // 2
    vpxor        xmm6, xmm2, xmm7
    // 5: e = (u + 1)*xx
    vmovdqu      xmm7, [rsp]                                // reload
    vpunpcklqdq  xmm10, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpxor        xmm4, xmm4, xmm8                           // 2
    vpaddq       xmm8, xmm3, xmm3                           // 2
    vpsrlq       xmm3, xmm3, 63                             // 2
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm8, xmm9, xmm8                           // 2
    vpxor        xmm3, xmm4, xmm3                           // 2
    // 4: f = B*xx^2
    vpsllq       xmm4, xmm6, 32
    vpand        xmm9, xmm6, [rip + .Livybridge_gls254_add_entries_c0]
    vpsrlq       xmm6, xmm6, 4
    vpxor        xmm4, xmm7, xmm4
    vmovdqu      xmm7, [rip + .Livybridge_gls254_add_entries_c2]
    vpshufb      xmm9, xmm7, xmm9
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_add_entries_c0]
    vpblendw     xmm11, xmm0, xmm1, 240                     // 3
    vpand        xmm12, xmm4, [rip + .Livybridge_gls254_add_entries_c0]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm6, xmm7, xmm6
    vmovdqu      xmm13, [rip + .Livybridge_gls254_add_entries_c1]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_add_entries_c0]
    vpshufb      xmm4, xmm13, xmm4
    vshufps      xmm14, xmm0, xmm1, 78                      // 3
    vpxor        xmm9, xmm12, xmm9
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vmovdqu      xmm12, [rsp + 16]                          // reload
    vpblendw     xmm15, xmm12, xmm5, 240
    vpxor        xmm11, xmm11, xmm14
    vshufps      xmm14, xmm12, xmm5, 78
    vpxor        xmm4, xmm4, xmm6                           // 4
    vpxor        xmm6, xmm0, xmm12
    vpxor        xmm14, xmm15, xmm14
    vpxor        xmm15, xmm1, xmm5
    // 4: f = B*xx^2
    vpunpcklbw   xmm7, xmm9, xmm4
    vpunpckhbw   xmm4, xmm9, xmm4
    vpxor        xmm7, xmm7, xmm4
    vpunpcklqdq  xmm9, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpsrlq       xmm7, xmm4, 37
    vpsllq       xmm13, xmm9, 27
    vpxor        xmm13, xmm9, xmm13
    vmovdqu      [rsp], xmm3                                // spill
    vpaddq       xmm3, xmm7, xmm7
    vpsrlq       xmm9, xmm9, 37
    vpxor        xmm3, xmm13, xmm3
    vpsllq       xmm13, xmm4, 27
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm4, xmm4, xmm7
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm7, xmm11, xmm14
    vpclmulqdq   xmm9, xmm0, xmm1, 0
    vpclmulqdq   xmm13, xmm12, xmm5, 0
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpclmulqdq   xmm8, xmm6, xmm15, 0
    vpxor        xmm13, xmm9, xmm13
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm9, xmm8
    vpclmulqdq   xmm5, xmm12, xmm5, 17
    vpclmulqdq   xmm6, xmm6, xmm15, 17
    vpxor        xmm5, xmm0, xmm5
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpxor        xmm0, xmm0, xmm6
    vpunpcklqdq  xmm6, xmm13, xmm1
    vpunpckhqdq  xmm1, xmm13, xmm1
    // 6: z = f + B
    vpxor        xmm9, xmm3, [rip + .Livybridge_gls254_add_entries_c3]
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm11, xmm8, xmm11
    vpxor        xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm5, xmm0
    vpunpckhqdq  xmm0, xmm5, xmm0
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm5, xmm2, xmm10
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm12, xmm11, xmm7
    vpunpckhqdq  xmm7, xmm11, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpunpckhqdq  xmm2, xmm2, xmm10                          // 7
    vpxor        xmm8, xmm12, xmm7
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm7, xmm3, xmm4                           // 7
    vpxor        xmm10, xmm5, [rsp + 32]                    // 7
    vpaddq       xmm11, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm8
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm8, xmm2, [rsp]                          // 7
    vpxor        xmm6, xmm6, xmm11
    vpsllq       xmm11, xmm10, 27                           // 7
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm8, 37                             // 7
    // 8: x = d + ss
    vpxor        xmm12, xmm6, [rsp + 32]
    vpxor        xmm5, xmm6, xmm5                           // 7
    vpxor        xmm6, xmm0, [rsp]
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm2, xmm10, xmm11
    vpblendw     xmm11, xmm5, xmm3, 240
    vshufps      xmm13, xmm5, xmm3, 78
    vpsrlq       xmm10, xmm10, 37
    vpxor        xmm11, xmm11, xmm13
    vpblendw     xmm13, xmm0, xmm4, 240
    vshufps      xmm14, xmm0, xmm4, 78
    vpxor        xmm10, xmm10, xmm1
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm5, xmm0
    vpxor        xmm14, xmm11, xmm13
    vpclmulqdq   xmm15, xmm5, xmm3, 0
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm11, xmm11, 16
    vpxor        xmm3, xmm15, xmm3
    vpclmulqdq   xmm11, xmm13, xmm13, 16
    vpxor        xmm5, xmm15, xmm5
    vpclmulqdq   xmm13, xmm0, xmm4, 0
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxor        xmm11, xmm13, xmm11
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpxor        xmm0, xmm13, xmm0
    vpclmulqdq   xmm13, xmm2, xmm7, 0
    vpclmulqdq   xmm2, xmm2, xmm7, 17
    vpxor        xmm7, xmm13, xmm14
    vpxor        xmm2, xmm13, xmm2
    vpunpcklqdq  xmm13, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm11
    vpunpckhqdq  xmm0, xmm0, xmm11
    vpunpcklqdq  xmm11, xmm2, xmm7
    vpunpckhqdq  xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpsllq       xmm5, xmm8, 27
    vpxor        xmm7, xmm11, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm13, xmm0
    vpxor        xmm3, xmm8, xmm5
    // 9: extended.t = x*z
    vpblendw     xmm5, xmm12, xmm9, 240
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpaddq       xmm8, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm7
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm7, xmm13, xmm8
    vshufps      xmm8, xmm12, xmm9, 78                      // 9
    vpxor        xmm0, xmm0, xmm2
    vpblendw     xmm2, xmm6, xmm4, 240                      // 9
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm5, xmm5, xmm8                           // 9
    vpxor        xmm0, xmm0, xmm3
    // 9: extended.t = x*z
    vshufps      xmm3, xmm6, xmm4, 78
    vpxor        xmm7, xmm12, xmm6
    vpxor        xmm8, xmm9, xmm4
    vpclmulqdq   xmm10, xmm12, xmm9, 0
    vpxor        xmm2, xmm2, xmm3
    // 10: store r
    vpunpcklqdq  xmm3, xmm12, xmm6
    vpunpckhqdq  xmm11, xmm12, xmm6
    vpunpcklqdq  xmm13, xmm1, xmm0
    vpxor        xmm14, xmm5, xmm2                          // 9
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm3
    vpunpcklqdq  xmm1, xmm9, xmm4
    // 11: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 64
    vmovdqu      [rdi + 16], xmm11                          // 10
    vpunpckhqdq  xmm3, xmm9, xmm4                           // 10
    add          rdx, 64
    // 10: store r
    vmovdqu      [rdi + 32], xmm13
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm3
    // 9: extended.t = x*z
    vpclmulqdq   xmm0, xmm12, xmm9, 17
    vpclmulqdq   xmm1, xmm5, xmm5, 16
    vpxor        xmm0, xmm10, xmm0
    vpclmulqdq   xmm3, xmm6, xmm4, 0
    vpxor        xmm1, xmm10, xmm1
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm6, xmm4, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm1, xmm3, xmm1
    vpclmulqdq   xmm4, xmm7, xmm8, 0
    vpxor        xmm2, xmm3, xmm2
    vpunpcklqdq  xmm3, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpclmulqdq   xmm2, xmm7, xmm8, 17
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm3, xmm14, xmm14, 16
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm3, xmm4, xmm3
    vpunpcklqdq  xmm4, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm2
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm2, xmm5, xmm3
    vpxor        xmm0, xmm1, xmm0
    // 10: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 48]
    vmovaps      xmm7, [rsp + 64]
    vmovaps      xmm8, [rsp + 80]
    vmovaps      xmm9, [rsp + 96]
    vmovaps      xmm10, [rsp + 112]
    vmovaps      xmm11, [rsp + 128]
    vmovaps      xmm12, [rsp + 144]
    vmovaps      xmm13, [rsp + 160]
    vmovaps      xmm14, [rsp + 176]
    vmovaps      xmm15, [rsp + 192]
    add          rsp, 216
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 56
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_add_entries, %function
    .size gharial_ivybridge_gls254_add_entries, . - gharial_ivybridge_gls254_add_entries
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
.Livybridge_gls254_add_entries_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_add_entries_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_add_entries_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Livybridge_gls254_add_entries_c3:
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
