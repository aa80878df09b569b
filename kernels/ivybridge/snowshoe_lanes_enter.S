// SPDX-License-Identifier: 0BSD
//
// r = X, Y, Z and T of p.
//
// void gharial_ivybridge_snowshoe_lanes_enter(gaussian_lanes r, const edwards_point p);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     604 instructions, 16 vector registers, 360 bytes of stack, 64 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_lanes_enter _gharial_ivybridge_snowshoe_lanes_enter
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_lanes_enter
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_lanes_enter
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_lanes_enter
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_lanes_enter; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_lanes_enter:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_lanes_enter
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 520
    .seh_stackalloc 520
    vmovaps      [rsp + 352], xmm6
    .seh_savexmm xmm6, 352
    vmovaps      [rsp + 368], xmm7
    .seh_savexmm xmm7, 368
    vmovaps      [rsp + 384], xmm8
    .seh_savexmm xmm8, 384
    vmovaps      [rsp + 400], xmm9
    .seh_savexmm xmm9, 400
    vmovaps      [rsp + 416], xmm10
    .seh_savexmm xmm10, 416
    vmovaps      [rsp + 432], xmm11
    .seh_savexmm xmm11, 432
    vmovaps      [rsp + 448], xmm12
    .seh_savexmm xmm12, 448
    vmovaps      [rsp + 464], xmm13
    .seh_savexmm xmm13, 464
    vmovaps      [rsp + 480], xmm14
    .seh_savexmm xmm14, 480
    vmovaps      [rsp + 496], xmm15
    .seh_savexmm xmm15, 496
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    sub          rsp, 360
    .cfi_def_cfa_offset 368
.endif
    // 1: cut four elements into limbs, an element to a lane
    vmovdqu      xmm0, [rsi]
    vpunpckldq   xmm1, xmm0, [rsi + 16]
    vmovdqu      xmm2, [rsi + 64]
    vpunpckldq   xmm3, xmm2, [rsi + 80]
    vpunpckhdq   xmm0, xmm0, [rsi + 16]
    vpunpckhdq   xmm2, xmm2, [rsi + 80]
    vmovdqu      xmm4, [rsi + 32]
    vpunpckldq   xmm5, xmm4, [rsi + 48]
    vpunpcklqdq  xmm6, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpsrld       xmm2, xmm6, 26
    vpslld       xmm7, xmm1, 6
    vpsrld       xmm1, xmm1, 19
    vpslld       xmm8, xmm3, 13
    vpsrld       xmm3, xmm3, 13
    vpor         xmm2, xmm2, xmm7
    vpslld       xmm7, xmm0, 19
    vpor         xmm1, xmm1, xmm8
    vpsrld       xmm0, xmm0, 6
    vpand        xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vpor         xmm3, xmm3, xmm7
    vpand        xmm2, xmm2, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpand        xmm1, xmm1, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vmovdqu      xmm7, [rsi + 96]
    vpunpckldq   xmm8, xmm7, [rsi + 112]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpunpckhdq   xmm4, xmm4, [rsi + 48]
    vpunpckhdq   xmm7, xmm7, [rsi + 112]
    vpunpcklqdq  xmm9, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    // 2: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpshufd      xmm8, xmm6, 78
    // 1: cut four elements into limbs, an element to a lane
    vpunpcklqdq  xmm10, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpsrld       xmm7, xmm9, 26
    vpslld       xmm11, xmm5, 6
    vpsrld       xmm5, xmm5, 19
    vpslld       xmm12, xmm10, 13
    vpsrld       xmm10, xmm10, 13
    vpor         xmm7, xmm7, xmm11
    vpslld       xmm11, xmm4, 19
    vpor         xmm5, xmm5, xmm12
    vpsrld       xmm4, xmm4, 6
    vpand        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vpor         xmm10, xmm10, xmm11
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpand        xmm5, xmm5, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vpshufd      xmm11, xmm2, 78                            // 2
    vpand        xmm10, xmm10, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    // 2: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpshufd      xmm12, xmm1, 78
    vpshufd      xmm13, xmm3, 78
    vpshufd      xmm14, xmm0, 78
    vpmuldq      xmm15, xmm2, xmm4
    vmovdqu      [rsp], xmm8                                // spill
    vpmuldq      xmm8, xmm1, xmm10
    vpaddq       xmm8, xmm15, xmm8
    vpmuldq      xmm15, xmm3, xmm5
    vpaddq       xmm8, xmm8, xmm15
    vpmuldq      xmm15, xmm0, xmm7
    vpaddq       xmm8, xmm8, xmm15
    vpaddq       xmm8, xmm8, xmm8
    vpmuldq      xmm15, xmm6, xmm9
    vpaddq       xmm8, xmm8, xmm15
    vpmuldq      xmm15, xmm3, xmm10
    vpaddq       xmm15, xmm15, xmm15
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpmuldq      xmm11, xmm6, xmm7
    vpaddq       xmm11, xmm15, xmm11
    vpmuldq      xmm15, xmm2, xmm9
    vpaddq       xmm11, xmm11, xmm15
    vpmuldq      xmm15, xmm1, xmm4
    vpaddq       xmm11, xmm11, xmm15
    vpmuldq      xmm15, xmm0, xmm5
    vpaddq       xmm11, xmm11, xmm15
    vpmuldq      xmm15, xmm2, xmm7
    vmovdqu      [rsp + 32], xmm12                          // spill
    vpmuldq      xmm12, xmm3, xmm4
    vpaddq       xmm12, xmm15, xmm12
    vpmuldq      xmm15, xmm0, xmm10
    vpaddq       xmm12, xmm12, xmm15
    vpaddq       xmm12, xmm12, xmm12
    vpmuldq      xmm15, xmm6, xmm5
    vpaddq       xmm12, xmm12, xmm15
    vpmuldq      xmm15, xmm1, xmm9
    vpaddq       xmm12, xmm12, xmm15
    vpmuldq      xmm15, xmm6, xmm10
    vmovdqu      [rsp + 48], xmm13                          // spill
    vpmuldq      xmm13, xmm2, xmm5
    vpaddq       xmm13, xmm15, xmm13
    vpmuldq      xmm15, xmm1, xmm7
    vpaddq       xmm13, xmm13, xmm15
    vpmuldq      xmm15, xmm3, xmm9
    vpaddq       xmm13, xmm13, xmm15
    vpmuldq      xmm15, xmm0, xmm4
    vpaddq       xmm13, xmm13, xmm15
    vpmuldq      xmm15, xmm2, xmm10
    vmovdqu      [rsp + 64], xmm14                          // spill
    vpmuldq      xmm14, xmm3, xmm7
    vpaddq       xmm14, xmm15, xmm14
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm6, xmm4
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm1, xmm5
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm0, xmm9
    vpaddq       xmm14, xmm14, xmm15
    vpshufd      xmm15, xmm6, 177
    vmovdqu      [rsp + 80], xmm14                          // spill
    vpshufd      xmm14, xmm2, 177
    vmovdqu      [rsp + 96], xmm13                          // spill
    vpshufd      xmm13, xmm1, 177
    vmovdqu      [rsp + 112], xmm12                         // spill
    vpshufd      xmm12, xmm3, 177
    vmovdqu      [rsp + 128], xmm11                         // spill
    vpshufd      xmm11, xmm0, 177
    vmovdqu      [rsp + 144], xmm8                          // spill
    vpshufd      xmm8, xmm9, 177
    vmovdqu      [rsp + 160], xmm9                          // spill
    vpshufd      xmm9, xmm7, 177
    vmovdqu      [rsp + 176], xmm7                          // spill
    vpshufd      xmm7, xmm5, 177
    vmovdqu      [rsp + 192], xmm5                          // spill
    vpshufd      xmm5, xmm10, 177
    vmovdqu      [rsp + 208], xmm10                         // spill
    vpshufd      xmm10, xmm4, 177
    vpaddd       xmm6, xmm6, xmm15
    vpaddd       xmm2, xmm2, xmm14
    vpaddd       xmm1, xmm1, xmm13
    vmovdqu      [rsp + 224], xmm6                          // spill
    vpmuldq      xmm6, xmm14, xmm10
    vmovdqu      [rsp + 240], xmm1                          // spill
    vpmuldq      xmm1, xmm13, xmm5
    vpaddd       xmm3, xmm3, xmm12
    vpaddd       xmm0, xmm0, xmm11
    vpaddq       xmm1, xmm6, xmm1
    vpmuldq      xmm6, xmm12, xmm7
    vpaddq       xmm1, xmm1, xmm6
    vpmuldq      xmm6, xmm11, xmm9
    vpaddq       xmm1, xmm1, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpmuldq      xmm6, xmm15, xmm8
    vpaddq       xmm1, xmm1, xmm6
    vmovdqu      xmm6, [rsp + 144]                          // reload
    vmovdqu      [rsp + 256], xmm0                          // spill
    vpsubq       xmm0, xmm6, xmm1
    vpaddq       xmm1, xmm6, xmm1
    vpmuldq      xmm6, xmm12, xmm5
    vpaddq       xmm6, xmm6, xmm6
    vmovdqu      [rsp + 144], xmm0                          // spill
    vpmuldq      xmm0, xmm15, xmm9
    vpaddq       xmm0, xmm6, xmm0
    vpmuldq      xmm6, xmm14, xmm8
    vpaddq       xmm0, xmm0, xmm6
    vpmuldq      xmm6, xmm13, xmm10
    vpaddq       xmm0, xmm0, xmm6
    vpmuldq      xmm6, xmm11, xmm7
    vpaddq       xmm0, xmm0, xmm6
    vmovdqu      xmm6, [rsp + 128]                          // reload
    vmovdqu      [rsp + 272], xmm1                          // spill
    vpsubq       xmm1, xmm6, xmm0
    vpaddq       xmm0, xmm6, xmm0
    vpmuldq      xmm6, xmm14, xmm9
    vmovdqu      [rsp + 128], xmm1                          // spill
    vpmuldq      xmm1, xmm12, xmm10
    vpaddq       xmm1, xmm6, xmm1
    vpmuldq      xmm6, xmm11, xmm5
    vpaddq       xmm1, xmm1, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpmuldq      xmm6, xmm15, xmm7
    vpaddq       xmm1, xmm1, xmm6
    vpmuldq      xmm6, xmm13, xmm8
    vpaddq       xmm1, xmm1, xmm6
    vmovdqu      xmm6, [rsp + 112]                          // reload
    vmovdqu      [rsp + 288], xmm0                          // spill
    vpsubq       xmm0, xmm6, xmm1
    vpaddq       xmm1, xmm6, xmm1
    vpmuldq      xmm6, xmm15, xmm5
    vmovdqu      [rsp + 112], xmm0                          // spill
    vpmuldq      xmm0, xmm14, xmm7
    vpmuldq      xmm14, xmm14, xmm5
    vpmuldq      xmm15, xmm15, xmm10
    vpaddq       xmm0, xmm6, xmm0
    vpmuldq      xmm6, xmm13, xmm9
    vpmuldq      xmm13, xmm13, xmm7
    vpaddq       xmm0, xmm0, xmm6
    vpmuldq      xmm6, xmm12, xmm8
    vpmuldq      xmm12, xmm12, xmm9
    vpaddq       xmm0, xmm0, xmm6
    vpmuldq      xmm6, xmm11, xmm10
    vpaddq       xmm12, xmm14, xmm12
    vpmuldq      xmm11, xmm11, xmm8
    vpaddq       xmm12, xmm12, xmm12
    vpaddq       xmm12, xmm12, xmm15
    vpaddq       xmm0, xmm0, xmm6
    vpaddq       xmm6, xmm12, xmm13
    vmovdqu      xmm12, [rsp + 96]                          // reload
    vpsubq       xmm13, xmm12, xmm0
    vpaddq       xmm0, xmm12, xmm0
    vpaddq       xmm6, xmm6, xmm11
    vmovdqu      xmm11, [rsp + 80]                          // reload
    vpsubq       xmm12, xmm11, xmm6
    vpaddq       xmm6, xmm11, xmm6
    vpaddd       xmm11, xmm8, [rsp + 160]
    vpaddd       xmm14, xmm9, [rsp + 176]
    vpaddd       xmm15, xmm7, [rsp + 192]
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpaddd       xmm8, xmm5, [rsp + 208]
    vmovdqu      [rsp + 96], xmm5                           // spill
    vpaddd       xmm5, xmm4, xmm10
    vmovdqu      [rsp + 304], xmm10                         // spill
    vpmuldq      xmm10, xmm2, xmm5
    vmovdqu      [rsp + 320], xmm7                          // spill
    vpmuldq      xmm7, xmm8, [rsp + 240]
    vpaddq       xmm7, xmm10, xmm7
    vpmuldq      xmm10, xmm3, xmm15
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm14, [rsp + 256]
    vpaddq       xmm7, xmm7, xmm10
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm10, xmm11, [rsp + 224]
    vpaddq       xmm7, xmm7, xmm10
    vpsubq       xmm7, xmm7, [rsp + 272]
    vmovdqu      xmm10, [rsp + 144]                         // reload
    vmovdqu      [rsp + 272], xmm9                          // spill
    vshufps      xmm9, xmm10, xmm7, 136
    vshufps      xmm7, xmm10, xmm7, 221
    vpsrld       xmm10, xmm9, 26
    vmovdqu      [rsp + 144], xmm4                          // spill
    vpand        xmm4, xmm7, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vpsrad       xmm7, xmm7, 19
    vpslld       xmm4, xmm4, 6
    vpor         xmm4, xmm10, xmm4
    vpmuldq      xmm10, xmm3, xmm8
    vpaddq       xmm10, xmm10, xmm10
    vmovdqu      [rsp + 336], xmm12                         // spill
    vpmuldq      xmm12, xmm14, [rsp + 224]
    vpaddq       xmm10, xmm10, xmm12
    vpmuldq      xmm12, xmm2, xmm11
    vpaddq       xmm10, xmm10, xmm12
    vpmuldq      xmm12, xmm5, [rsp + 240]
    vpaddq       xmm10, xmm10, xmm12
    vpmuldq      xmm12, xmm15, [rsp + 256]
    vpaddq       xmm10, xmm10, xmm12
    vpsubq       xmm10, xmm10, [rsp + 288]
    vmovdqu      xmm12, [rsp + 128]                         // reload
    vmovdqu      [rsp + 288], xmm9                          // spill
    vshufps      xmm9, xmm12, xmm10, 136
    vshufps      xmm10, xmm12, xmm10, 221
    vpsrld       xmm12, xmm9, 25
    vmovdqu      [rsp + 128], xmm6                          // spill
    vpand        xmm6, xmm10, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpsrad       xmm10, xmm10, 19
    vpslld       xmm6, xmm6, 7
    vpaddd       xmm4, xmm4, xmm9
    vpor         xmm6, xmm12, xmm6
    vpaddd       xmm6, xmm7, xmm6
    vpmuldq      xmm7, xmm2, xmm14
    vpmuldq      xmm9, xmm3, xmm5
    vpaddq       xmm7, xmm7, xmm9
    vpmuldq      xmm9, xmm8, [rsp + 256]
    vpaddq       xmm7, xmm7, xmm9
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm9, xmm15, [rsp + 224]
    vpaddq       xmm7, xmm7, xmm9
    vpmuldq      xmm9, xmm11, [rsp + 240]
    vpaddq       xmm7, xmm7, xmm9
    vpsubq       xmm1, xmm7, xmm1
    vmovdqu      xmm7, [rsp + 112]                          // reload
    vshufps      xmm9, xmm7, xmm1, 136
    vshufps      xmm1, xmm7, xmm1, 221
    vpsrld       xmm7, xmm9, 26
    vpand        xmm12, xmm1, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vpsrad       xmm1, xmm1, 19
    vpslld       xmm12, xmm12, 6
    vpaddd       xmm6, xmm6, xmm9
    vpor         xmm7, xmm7, xmm12
    vpshufd      xmm6, xmm6, 216
    vpaddd       xmm7, xmm10, xmm7
    vpmuldq      xmm9, xmm8, [rsp + 224]
    vpmuldq      xmm10, xmm2, xmm15
    vpmuldq      xmm2, xmm2, xmm8
    vpmuldq      xmm12, xmm5, [rsp + 224]
    vpaddq       xmm9, xmm9, xmm10
    vpmuldq      xmm10, xmm14, [rsp + 240]
    vmovdqu      [rsp + 112], xmm6                          // spill
    vpmuldq      xmm6, xmm15, [rsp + 240]
    vpaddq       xmm9, xmm9, xmm10
    vpmuldq      xmm10, xmm3, xmm11
    vpmuldq      xmm3, xmm3, xmm14
    vpaddq       xmm9, xmm9, xmm10
    vpmuldq      xmm10, xmm5, [rsp + 256]
    vpaddq       xmm2, xmm2, xmm3
    vpmuldq      xmm3, xmm11, [rsp + 256]
    vpaddq       xmm2, xmm2, xmm2
    vpaddq       xmm2, xmm2, xmm12
    vpaddq       xmm9, xmm9, xmm10
    vpaddq       xmm2, xmm2, xmm6
    vpsubq       xmm0, xmm9, xmm0
    vpaddq       xmm2, xmm2, xmm3
    vshufps      xmm3, xmm13, xmm0, 136
    vshufps      xmm0, xmm13, xmm0, 221
    vpsubq       xmm2, xmm2, [rsp + 128]
    vpsrld       xmm6, xmm3, 25
    vpand        xmm9, xmm0, [rip + .Livybridge_snowshoe_lanes_enter_c3]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpsrad       xmm0, xmm0, 18
    vpslld       xmm9, xmm9, 7
    vpaddd       xmm3, xmm7, xmm3
    vpaddd       xmm0, xmm0, [rsp + 288]
    vpor         xmm6, xmm6, xmm9
    vpshufd      xmm3, xmm3, 216
    vpaddd       xmm1, xmm1, xmm6
    vmovdqu      xmm6, [rsp + 336]                          // reload
    vshufps      xmm7, xmm6, xmm2, 136
    vshufps      xmm2, xmm6, xmm2, 221
    vpsrld       xmm6, xmm7, 25
    vpand        xmm9, xmm2, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpsrad       xmm2, xmm2, 19
    vpslld       xmm9, xmm9, 7
    vpaddd       xmm1, xmm1, xmm7
    vpaddd       xmm2, xmm4, xmm2
    vpor         xmm4, xmm6, xmm9
    vpshufd      xmm1, xmm1, 216
    vpshufd      xmm2, xmm2, 216
    vpaddd       xmm0, xmm0, xmm4
    vpshufd      xmm0, xmm0, 216
    vmovdqu      xmm4, [rsp + 176]                          // reload
    vpmuldq      xmm6, xmm4, [rsp + 64]
    vmovdqu      xmm7, [rsp + 192]                          // reload
    vpmuldq      xmm9, xmm7, [rsp + 48]
    vpaddq       xmm6, xmm6, xmm9
    vmovdqu      xmm9, [rsp + 208]                          // reload
    vpmuldq      xmm10, xmm9, [rsp + 32]
    vpaddq       xmm6, xmm6, xmm10
    vmovdqu      xmm10, [rsp + 144]                         // reload
    vpmuldq      xmm12, xmm10, [rsp + 16]
    vpaddq       xmm6, xmm6, xmm12
    vpaddq       xmm6, xmm6, xmm6
    vmovdqu      xmm12, [rsp + 160]                         // reload
    vpmuldq      xmm13, xmm12, [rsp]
    vpaddq       xmm6, xmm6, xmm13
    vpmuldq      xmm13, xmm9, [rsp + 48]
    vpaddq       xmm13, xmm13, xmm13
    vmovdqu      [rsp + 128], xmm1                          // spill
    vpmuldq      xmm1, xmm12, [rsp + 16]
    vpaddq       xmm1, xmm13, xmm1
    vpmuldq      xmm13, xmm4, [rsp]
    vpaddq       xmm1, xmm1, xmm13
    vpmuldq      xmm13, xmm7, [rsp + 64]
    vpaddq       xmm1, xmm1, xmm13
    vpmuldq      xmm13, xmm10, [rsp + 32]
    vpaddq       xmm1, xmm1, xmm13
    vpmuldq      xmm13, xmm4, [rsp + 16]
    vmovdqu      [rsp + 224], xmm3                          // spill
    vpmuldq      xmm3, xmm9, [rsp + 64]
    vpaddq       xmm3, xmm13, xmm3
    vpmuldq      xmm13, xmm10, [rsp + 48]
    vpaddq       xmm3, xmm3, xmm13
    vpaddq       xmm3, xmm3, xmm3
    vpmuldq      xmm13, xmm12, [rsp + 32]
    vpaddq       xmm3, xmm3, xmm13
    vpmuldq      xmm13, xmm7, [rsp]
    vpaddq       xmm3, xmm3, xmm13
    vpmuldq      xmm13, xmm12, [rsp + 48]
    vmovdqu      [rsp + 240], xmm2                          // spill
    vpmuldq      xmm2, xmm4, [rsp + 32]
    vpmuldq      xmm4, xmm4, [rsp + 48]
    vpmuldq      xmm12, xmm12, [rsp + 64]
    vpaddq       xmm2, xmm13, xmm2
    vpmuldq      xmm13, xmm7, [rsp + 16]
    vpmuldq      xmm7, xmm7, [rsp + 32]
    vpaddq       xmm2, xmm2, xmm13
    vpmuldq      xmm13, xmm9, [rsp]
    vpmuldq      xmm9, xmm9, [rsp + 16]
    vpaddq       xmm2, xmm2, xmm13
    vpmuldq      xmm13, xmm10, [rsp + 64]
    vpaddq       xmm4, xmm4, xmm9
    vpmuldq      xmm9, xmm10, [rsp]
    vpaddq       xmm4, xmm4, xmm4
    vpaddq       xmm4, xmm4, xmm12
    vpaddq       xmm2, xmm2, xmm13
    vpaddq       xmm4, xmm4, xmm7
    vpaddq       xmm4, xmm4, xmm9
    vpshufd      xmm7, [rsp], 177
    vpshufd      xmm9, [rsp + 16], 177
    vpshufd      xmm10, [rsp + 32], 177
    vpshufd      xmm12, [rsp + 48], 177
    vpshufd      xmm13, [rsp + 64], 177
    vmovdqu      [rsp + 144], xmm0                          // spill
    vpaddd       xmm0, xmm7, [rsp]
    vmovdqu      [rsp], xmm11                               // spill
    vpaddd       xmm11, xmm9, [rsp + 16]
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpaddd       xmm0, xmm10, [rsp + 32]
    vmovdqu      [rsp + 32], xmm5                           // spill
    vpmuldq      xmm5, xmm13, [rsp + 272]
    vmovdqu      [rsp + 160], xmm11                         // spill
    vpmuldq      xmm11, xmm12, [rsp + 320]
    vmovdqu      [rsp + 176], xmm8                          // spill
    vpaddd       xmm8, xmm12, [rsp + 48]
    vmovdqu      [rsp + 48], xmm0                           // spill
    vpaddd       xmm0, xmm13, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm11
    vpmuldq      xmm11, xmm10, [rsp + 96]
    vpaddq       xmm5, xmm5, xmm11
    vpmuldq      xmm11, xmm9, [rsp + 304]
    vpaddq       xmm5, xmm5, xmm11
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm11, xmm7, [rsp + 80]
    vpaddq       xmm5, xmm5, xmm11
    vpsubq       xmm11, xmm6, xmm5
    vpaddq       xmm5, xmm6, xmm5
    vpmuldq      xmm6, xmm12, [rsp + 96]
    vpaddq       xmm6, xmm6, xmm6
    vmovdqu      [rsp + 64], xmm11                          // spill
    vpmuldq      xmm11, xmm9, [rsp + 80]
    vpaddq       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm7, [rsp + 272]
    vpaddq       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm13, [rsp + 320]
    vpaddq       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm10, [rsp + 304]
    vpaddq       xmm6, xmm6, xmm11
    vpsubq       xmm11, xmm1, xmm6
    vpaddq       xmm1, xmm1, xmm6
    vpmuldq      xmm6, xmm9, [rsp + 272]
    vmovdqu      [rsp + 192], xmm11                         // spill
    vpmuldq      xmm11, xmm13, [rsp + 96]
    vpaddq       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm12, [rsp + 304]
    vpaddq       xmm6, xmm6, xmm11
    vpaddq       xmm6, xmm6, xmm6
    vpmuldq      xmm11, xmm10, [rsp + 80]
    vpaddq       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm7, [rsp + 320]
    vpaddq       xmm6, xmm6, xmm11
    vpsubq       xmm11, xmm3, xmm6
    vpaddq       xmm3, xmm3, xmm6
    vpmuldq      xmm6, xmm12, [rsp + 80]
    vmovdqu      [rsp + 208], xmm11                         // spill
    vpmuldq      xmm11, xmm10, [rsp + 272]
    vpmuldq      xmm12, xmm12, [rsp + 272]
    vmovdqu      [rsp + 256], xmm3                          // spill
    vpmuldq      xmm3, xmm13, [rsp + 80]
    vpmuldq      xmm13, xmm13, [rsp + 304]
    vpmuldq      xmm10, xmm10, [rsp + 320]
    vmovdqu      [rsp + 80], xmm1                           // spill
    vpmuldq      xmm1, xmm9, [rsp + 320]
    vpmuldq      xmm9, xmm9, [rsp + 96]
    vmovdqu      [rsp + 272], xmm5                          // spill
    vpmuldq      xmm5, xmm7, [rsp + 96]
    vpmuldq      xmm7, xmm7, [rsp + 304]
    vpaddq       xmm6, xmm6, xmm11
    vpaddq       xmm1, xmm6, xmm1
    vpaddq       xmm6, xmm12, xmm9
    vpaddq       xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm6, xmm6
    vpaddq       xmm1, xmm1, xmm13
    vpaddq       xmm3, xmm5, xmm3
    vpsubq       xmm5, xmm2, xmm1
    vpaddq       xmm1, xmm2, xmm1
    vpaddq       xmm2, xmm3, xmm10
    vpaddq       xmm2, xmm2, xmm7
    vpsubq       xmm3, xmm4, xmm2
    vpaddq       xmm2, xmm4, xmm2
    vpmuldq      xmm4, xmm14, xmm0
    vpmuldq      xmm6, xmm15, xmm8
    vpaddq       xmm4, xmm4, xmm6
    vmovdqu      xmm6, [rsp + 176]                          // reload
    vpmuldq      xmm7, xmm6, [rsp + 48]
    vpaddq       xmm4, xmm4, xmm7
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpmuldq      xmm9, xmm7, [rsp + 160]
    vpaddq       xmm4, xmm4, xmm9
    vpaddq       xmm4, xmm4, xmm4
    vmovdqu      xmm9, [rsp]                                // reload
    vpmuldq      xmm10, xmm9, [rsp + 16]
    vpaddq       xmm4, xmm4, xmm10
    vpsubq       xmm4, xmm4, [rsp + 272]
    vmovdqu      xmm10, [rsp + 64]                          // reload
    vshufps      xmm11, xmm10, xmm4, 136
    vshufps      xmm4, xmm10, xmm4, 221
    vpsrld       xmm10, xmm11, 26
    vpand        xmm12, xmm4, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm11, xmm11, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vpsrad       xmm4, xmm4, 19
    vpslld       xmm12, xmm12, 6
    vpor         xmm10, xmm10, xmm12
    vpmuldq      xmm12, xmm6, xmm8
    vpaddq       xmm12, xmm12, xmm12
    vpmuldq      xmm13, xmm9, [rsp + 160]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm14, [rsp + 16]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm15, xmm0
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm7, [rsp + 48]
    vpaddq       xmm12, xmm12, xmm13
    vpsubq       xmm12, xmm12, [rsp + 80]
    vmovdqu      xmm13, [rsp + 192]                         // reload
    vmovdqu      [rsp + 64], xmm3                           // spill
    vshufps      xmm3, xmm13, xmm12, 136
    vshufps      xmm12, xmm13, xmm12, 221
    vpsrld       xmm13, xmm3, 25
    vmovdqu      [rsp + 80], xmm11                          // spill
    vpand        xmm11, xmm12, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpsrad       xmm12, xmm12, 19
    vpslld       xmm11, xmm11, 7
    vpaddd       xmm3, xmm10, xmm3
    vpor         xmm10, xmm13, xmm11
    vpaddd       xmm4, xmm4, xmm10
    vpmuldq      xmm10, xmm14, [rsp + 160]
    vpmuldq      xmm11, xmm6, xmm0
    vpaddq       xmm10, xmm10, xmm11
    vpmuldq      xmm11, xmm7, xmm8
    vpaddq       xmm10, xmm10, xmm11
    vpaddq       xmm10, xmm10, xmm10
    vpmuldq      xmm11, xmm9, [rsp + 48]
    // 3: store r
    vmovdqu      xmm13, [rsp + 144]                         // reload
    vmovdqu      [rdi], xmm13
    // 2: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpaddq       xmm10, xmm10, xmm11
    vpmuldq      xmm11, xmm15, [rsp + 16]
    vpaddq       xmm10, xmm10, xmm11
    vpsubq       xmm10, xmm10, [rsp + 256]
    vmovdqu      xmm11, [rsp + 208]                         // reload
    vshufps      xmm13, xmm11, xmm10, 136
    vshufps      xmm10, xmm11, xmm10, 221
    vpsrld       xmm11, xmm13, 26
    vmovdqu      [rsp + 96], xmm3                           // spill
    vpand        xmm3, xmm10, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm13, xmm13, [rip + .Livybridge_snowshoe_lanes_enter_c0]
    vpsrad       xmm10, xmm10, 19
    vpslld       xmm3, xmm3, 6
    vpaddd       xmm4, xmm4, xmm13
    vpor         xmm3, xmm11, xmm3
    vpshufd      xmm4, xmm4, 216
    vpaddd       xmm3, xmm12, xmm3
    vpmuldq      xmm11, xmm9, xmm8
    vpmuldq      xmm12, xmm14, [rsp + 48]
    vpmuldq      xmm8, xmm14, xmm8
    vpmuldq      xmm9, xmm9, xmm0
    vpmuldq      xmm0, xmm7, xmm0
    vpmuldq      xmm13, xmm15, [rsp + 48]
    vpmuldq      xmm14, xmm15, [rsp + 160]
    vpmuldq      xmm15, xmm6, [rsp + 160]
    vpmuldq      xmm6, xmm6, [rsp + 16]
    vpmuldq      xmm7, xmm7, [rsp + 16]
    vpaddq       xmm11, xmm11, xmm12
    vpaddq       xmm11, xmm11, xmm14
    vpaddq       xmm8, xmm8, xmm15
    vpaddq       xmm6, xmm11, xmm6
    vpaddq       xmm8, xmm8, xmm8
    vpaddq       xmm0, xmm6, xmm0
    vpaddq       xmm6, xmm8, xmm9
    vpsubq       xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm6, xmm13
    vshufps      xmm6, xmm5, xmm0, 136
    vshufps      xmm0, xmm5, xmm0, 221
    vpaddq       xmm1, xmm1, xmm7
    vpsrld       xmm5, xmm6, 25
    vpand        xmm7, xmm0, [rip + .Livybridge_snowshoe_lanes_enter_c3]
    vpand        xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpsrad       xmm0, xmm0, 18
    vpsubq       xmm1, xmm1, xmm2
    vpslld       xmm2, xmm7, 7
    vpaddd       xmm3, xmm3, xmm6
    vpaddd       xmm0, xmm0, [rsp + 80]
    vmovdqu      xmm6, [rsp + 64]                           // reload
    vshufps      xmm7, xmm6, xmm1, 136
    vpor         xmm2, xmm5, xmm2
    vshufps      xmm1, xmm6, xmm1, 221
    vpshufd      xmm3, xmm3, 216
    vpsrld       xmm5, xmm7, 25
    vpaddd       xmm2, xmm10, xmm2
    vpand        xmm6, xmm1, [rip + .Livybridge_snowshoe_lanes_enter_c2]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_enter_c1]
    vpsrad       xmm1, xmm1, 19
    vpslld       xmm6, xmm6, 7
    vpaddd       xmm2, xmm2, xmm7
    vpaddd       xmm1, xmm1, [rsp + 96]
    vpor         xmm5, xmm5, xmm6
    vpshufd      xmm2, xmm2, 216
    vpshufd      xmm1, xmm1, 216
    vpaddd       xmm0, xmm0, xmm5
    vpshufd      xmm0, xmm0, 216
    // 3: store r
    vmovdqu      [rdi + 16], xmm0
    vmovdqu      xmm0, [rsp + 240]                          // reload
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      xmm0, [rsp + 112]                          // reload
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm4
    vmovdqu      xmm0, [rsp + 224]                          // reload
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm3
    vmovdqu      xmm0, [rsp + 128]                          // reload
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm2
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 352]
    vmovaps      xmm7, [rsp + 368]
    vmovaps      xmm8, [rsp + 384]
    vmovaps      xmm9, [rsp + 400]
    vmovaps      xmm10, [rsp + 416]
    vmovaps      xmm11, [rsp + 432]
    vmovaps      xmm12, [rsp + 448]
    vmovaps      xmm13, [rsp + 464]
    vmovaps      xmm14, [rsp + 480]
    vmovaps      xmm15, [rsp + 496]
    add          rsp, 520
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 360
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_snowshoe_lanes_enter, %function
    .size gharial_ivybridge_snowshoe_lanes_enter, . - gharial_ivybridge_snowshoe_lanes_enter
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
.Livybridge_snowshoe_lanes_enter_c0:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Livybridge_snowshoe_lanes_enter_c1:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Livybridge_snowshoe_lanes_enter_c2:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Livybridge_snowshoe_lanes_enter_c3:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
