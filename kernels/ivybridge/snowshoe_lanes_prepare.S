// SPDX-License-Identifier: 0BSD
//
// r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
//
// void gharial_ivybridge_snowshoe_lanes_prepare(gaussian_lanes r, const gaussian_lanes p);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     610 instructions, 16 vector registers, 312 bytes of stack, 288 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_lanes_prepare _gharial_ivybridge_snowshoe_lanes_prepare
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_lanes_prepare
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_lanes_prepare
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_lanes_prepare
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_lanes_prepare; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_lanes_prepare:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_lanes_prepare
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 472
    .seh_stackalloc 472
    vmovaps      [rsp + 304], xmm6
    .seh_savexmm xmm6, 304
    vmovaps      [rsp + 320], xmm7
    .seh_savexmm xmm7, 320
    vmovaps      [rsp + 336], xmm8
    .seh_savexmm xmm8, 336
    vmovaps      [rsp + 352], xmm9
    .seh_savexmm xmm9, 352
    vmovaps      [rsp + 368], xmm10
    .seh_savexmm xmm10, 368
    vmovaps      [rsp + 384], xmm11
    .seh_savexmm xmm11, 384
    vmovaps      [rsp + 400], xmm12
    .seh_savexmm xmm12, 400
    vmovaps      [rsp + 416], xmm13
    .seh_savexmm xmm13, 416
    vmovaps      [rsp + 432], xmm14
    .seh_savexmm xmm14, 432
    vmovaps      [rsp + 448], xmm15
    .seh_savexmm xmm15, 448
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    sub          rsp, 312
    .cfi_def_cfa_offset 320
.endif
    // 1: (Y - X, Y + X, Z, T)
    vmovdqu      xmm0, [rsi]
    vpsignd      xmm1, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm2, [rsi + 32]
    vpsignd      xmm3, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm4, [rsi + 64]
    vpsignd      xmm5, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm6, [rsi + 96]
    vpsignd      xmm7, xmm6, [rip + .Livybridge_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm8, [rsi + 128]
    vpsignd      xmm9, xmm8, [rip + .Livybridge_snowshoe_lanes_prepare_c1]
    vmovdqu      xmm10, [rsi + 16]
    vpsignd      xmm11, xmm10, [rip + .Livybridge_snowshoe_lanes_prepare_c2]
    vmovdqu      xmm12, [rsi + 48]
    vpsignd      xmm13, xmm12, [rip + .Livybridge_snowshoe_lanes_prepare_c2]
    vmovdqu      xmm14, [rsi + 80]
    vpsignd      xmm15, xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c2]
    vmovdqu      [rsp], xmm15                               // spill
    vmovdqu      xmm15, [rsi + 112]
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpsignd      xmm13, xmm15, [rip + .Livybridge_snowshoe_lanes_prepare_c2]
    vmovdqu      [rsp + 32], xmm13                          // spill
    vmovdqu      xmm13, [rsi + 144]
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpsignd      xmm11, xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c2]
    vpshufb      xmm0, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c3]
    vpshufb      xmm2, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c3]
    vpshufb      xmm4, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c3]
    vpshufb      xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_prepare_c3]
    vpshufb      xmm8, xmm8, [rip + .Livybridge_snowshoe_lanes_prepare_c3]
    vpshufb      xmm10, xmm10, [rip + .Livybridge_snowshoe_lanes_prepare_c0]
    vpshufb      xmm12, xmm12, [rip + .Livybridge_snowshoe_lanes_prepare_c0]
    vpshufb      xmm14, xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c0]
    vpshufb      xmm15, xmm15, [rip + .Livybridge_snowshoe_lanes_prepare_c0]
    vpshufb      xmm13, xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c0]
    vpaddd       xmm0, xmm1, xmm0
    vpaddd       xmm1, xmm3, xmm2
    vpaddd       xmm2, xmm5, xmm4
    vpaddd       xmm3, xmm7, xmm6
    vpaddd       xmm4, xmm9, xmm8
    vpaddd       xmm5, xmm10, [rsp + 48]
    vpaddd       xmm6, xmm12, [rsp + 16]
    vpaddd       xmm7, xmm14, [rsp]
    vpaddd       xmm8, xmm15, [rsp + 32]
    vpaddd       xmm9, xmm11, xmm13
    // 2: four products in GF(p)[i]
    vpmuldq      xmm10, xmm1, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 128]
    vpmuldq      xmm11, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 96]
    vpmuldq      xmm12, xmm3, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 64]
    vpmuldq      xmm13, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 32]
    vpaddq       xmm10, xmm10, xmm11
    vpmuldq      xmm11, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c4]
    vpaddq       xmm10, xmm10, xmm12
    vpmuldq      xmm12, xmm3, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 96]
    vpaddq       xmm10, xmm10, xmm13
    vpmuldq      xmm13, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 32]
    vpaddq       xmm10, xmm10, xmm10
    vpaddq       xmm10, xmm10, xmm11
    vpaddq       xmm11, xmm12, xmm12
    vpmuldq      xmm12, xmm1, [rip + .Livybridge_snowshoe_lanes_prepare_c4]
    vpaddq       xmm11, xmm11, xmm13
    vpmuldq      xmm13, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 64]
    vpaddq       xmm11, xmm11, xmm13
    vpmuldq      xmm13, xmm1, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 32]
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm3, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm12, xmm13, xmm12
    vpmuldq      xmm13, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 96]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 64]
    vpaddq       xmm12, xmm12, xmm12
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c4]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 96]
    vpmuldq      xmm14, xmm1, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 64]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 32]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm3, [rip + .Livybridge_snowshoe_lanes_prepare_c4]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm1, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 96]
    vpmuldq      xmm15, xmm3, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 32]
    vpaddq       xmm14, xmm14, xmm15
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 64]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4]
    vpaddq       xmm14, xmm14, xmm15
    vpshufd      xmm15, xmm0, 177
    vmovdqu      [rsp], xmm5                                // spill
    vpshufd      xmm5, xmm1, 177
    vmovdqu      [rsp + 16], xmm9                           // spill
    vpshufd      xmm9, xmm2, 177
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpshufd      xmm8, xmm3, 177
    vmovdqu      [rsp + 48], xmm7                           // spill
    vpshufd      xmm7, xmm4, 177
    vmovdqu      [rsp + 64], xmm6                           // spill
    vpshufd      xmm6, [rip + .Livybridge_snowshoe_lanes_prepare_c4], 177
    vmovdqu      [rsp + 80], xmm14                          // spill
    vpshufd      xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 32], 177
    vmovdqu      [rsp + 96], xmm13                          // spill
    vpshufd      xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 64], 177
    vmovdqu      [rsp + 112], xmm12                         // spill
    vpshufd      xmm12, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 96], 177
    vmovdqu      [rsp + 128], xmm11                         // spill
    vpshufd      xmm11, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 128], 177
    vpaddd       xmm0, xmm0, xmm15
    vpaddd       xmm1, xmm1, xmm5
    vpaddd       xmm2, xmm2, xmm9
    vmovdqu      [rsp + 144], xmm0                          // spill
    vpmuldq      xmm0, xmm5, xmm11
    vmovdqu      [rsp + 160], xmm2                          // spill
    vpmuldq      xmm2, xmm9, xmm12
    vpaddd       xmm3, xmm3, xmm8
    vpaddd       xmm4, xmm4, xmm7
    vmovdqu      [rsp + 176], xmm4                          // spill
    vpaddd       xmm4, xmm6, [rip + .Livybridge_snowshoe_lanes_prepare_c4]
    vmovdqu      [rsp + 192], xmm4                          // spill
    vpaddd       xmm4, xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 32]
    vmovdqu      [rsp + 208], xmm4                          // spill
    vpaddd       xmm4, xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 64]
    vmovdqu      [rsp + 224], xmm3                          // spill
    vpaddd       xmm3, xmm12, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 96]
    vmovdqu      [rsp + 240], xmm4                          // spill
    vpaddd       xmm4, xmm11, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 128]
    vpaddq       xmm0, xmm0, xmm2
    vpmuldq      xmm2, xmm8, xmm13
    vpaddq       xmm0, xmm0, xmm2
    vpmuldq      xmm2, xmm7, xmm14
    vpaddq       xmm0, xmm0, xmm2
    vpaddq       xmm0, xmm0, xmm0
    vpmuldq      xmm2, xmm15, xmm6
    vpaddq       xmm0, xmm0, xmm2
    vpsubq       xmm2, xmm10, xmm0
    vpaddq       xmm0, xmm10, xmm0
    vpmuldq      xmm10, xmm8, xmm12
    vpaddq       xmm10, xmm10, xmm10
    vmovdqu      [rsp + 256], xmm2                          // spill
    vpmuldq      xmm2, xmm15, xmm14
    vpaddq       xmm2, xmm10, xmm2
    vpmuldq      xmm10, xmm5, xmm6
    vpaddq       xmm2, xmm2, xmm10
    vpmuldq      xmm10, xmm9, xmm11
    vpaddq       xmm2, xmm2, xmm10
    vpmuldq      xmm10, xmm7, xmm13
    vpaddq       xmm2, xmm2, xmm10
    vmovdqu      xmm10, [rsp + 128]                         // reload
    vmovdqu      [rsp + 272], xmm0                          // spill
    vpsubq       xmm0, xmm10, xmm2
    vpaddq       xmm2, xmm10, xmm2
    vpmuldq      xmm10, xmm5, xmm14
    vmovdqu      [rsp + 128], xmm0                          // spill
    vpmuldq      xmm0, xmm8, xmm11
    vpaddq       xmm0, xmm10, xmm0
    vpmuldq      xmm10, xmm7, xmm12
    vpaddq       xmm0, xmm0, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpmuldq      xmm10, xmm15, xmm13
    vpaddq       xmm0, xmm0, xmm10
    vpmuldq      xmm10, xmm9, xmm6
    vpaddq       xmm0, xmm0, xmm10
    vmovdqu      xmm10, [rsp + 112]                         // reload
    vmovdqu      [rsp + 288], xmm2                          // spill
    vpsubq       xmm2, xmm10, xmm0
    vpaddq       xmm0, xmm10, xmm0
    vpmuldq      xmm10, xmm15, xmm12
    vmovdqu      [rsp + 112], xmm2                          // spill
    vpmuldq      xmm2, xmm5, xmm13
    vpmuldq      xmm5, xmm5, xmm12
    vpmuldq      xmm12, xmm15, xmm11
    vpmuldq      xmm11, xmm7, xmm11
    vpmuldq      xmm13, xmm9, xmm13
    vpmuldq      xmm9, xmm9, xmm14
    vpmuldq      xmm14, xmm8, xmm14
    vpmuldq      xmm8, xmm8, xmm6
    vpmuldq      xmm6, xmm7, xmm6
    vpaddq       xmm2, xmm10, xmm2
    vpaddq       xmm2, xmm2, xmm9
    vpaddq       xmm5, xmm5, xmm14
    vpaddq       xmm2, xmm2, xmm8
    vpaddq       xmm5, xmm5, xmm5
    vpaddq       xmm2, xmm2, xmm11
    vpaddq       xmm5, xmm5, xmm12
    vmovdqu      xmm7, [rsp + 96]                           // reload
    vpsubq       xmm8, xmm7, xmm2
    vpaddq       xmm2, xmm7, xmm2
    vpaddq       xmm5, xmm5, xmm13
    vpaddq       xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp + 80]                           // reload
    vpsubq       xmm7, xmm6, xmm5
    vpaddq       xmm5, xmm6, xmm5
    vpmuldq      xmm6, xmm1, xmm4
    vpmuldq      xmm9, xmm3, [rsp + 160]
    vpaddq       xmm6, xmm6, xmm9
    vmovdqu      xmm9, [rsp + 224]                          // reload
    vpmuldq      xmm10, xmm9, [rsp + 240]
    vpaddq       xmm6, xmm6, xmm10
    vmovdqu      xmm10, [rsp + 176]                         // reload
    vpmuldq      xmm11, xmm10, [rsp + 208]
    vpaddq       xmm6, xmm6, xmm11
    vpaddq       xmm6, xmm6, xmm6
    vmovdqu      xmm11, [rsp + 144]                         // reload
    vpmuldq      xmm12, xmm11, [rsp + 192]
    vpaddq       xmm6, xmm6, xmm12
    vpsubq       xmm6, xmm6, [rsp + 272]
    vmovdqu      xmm12, [rsp + 256]                         // reload
    vshufps      xmm13, xmm12, xmm6, 136
    vshufps      xmm6, xmm12, xmm6, 221
    vpsrld       xmm12, xmm13, 26
    vpand        xmm14, xmm6, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm13, xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c6]
    vpsrad       xmm6, xmm6, 19
    vpslld       xmm14, xmm14, 6
    vpor         xmm12, xmm12, xmm14
    vpmuldq      xmm14, xmm9, xmm3
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm11, [rsp + 208]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm1, [rsp + 192]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm4, [rsp + 160]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm10, [rsp + 240]
    vpaddq       xmm14, xmm14, xmm15
    vpsubq       xmm14, xmm14, [rsp + 288]
    vmovdqu      xmm15, [rsp + 128]                         // reload
    vmovdqu      [rsp + 80], xmm7                           // spill
    vshufps      xmm7, xmm15, xmm14, 136
    vshufps      xmm14, xmm15, xmm14, 221
    vpsrld       xmm15, xmm7, 25
    vmovdqu      [rsp + 96], xmm13                          // spill
    vpand        xmm13, xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c7]
    vpsrad       xmm14, xmm14, 19
    vpslld       xmm13, xmm13, 7
    vpaddd       xmm7, xmm12, xmm7
    vpor         xmm12, xmm15, xmm13
    vpaddd       xmm6, xmm6, xmm12
    vpmuldq      xmm12, xmm1, [rsp + 208]
    vpmuldq      xmm13, xmm9, xmm4
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm10, xmm3
    vpaddq       xmm12, xmm12, xmm13
    vpaddq       xmm12, xmm12, xmm12
    vpmuldq      xmm13, xmm11, [rsp + 240]
    vpaddq       xmm12, xmm12, xmm13
    vmovdqu      xmm13, [rsp + 160]                         // reload
    vpmuldq      xmm15, xmm13, [rsp + 192]
    vpaddq       xmm12, xmm12, xmm15
    vpsubq       xmm0, xmm12, xmm0
    vmovdqu      xmm12, [rsp + 112]                         // reload
    vshufps      xmm15, xmm12, xmm0, 136
    vshufps      xmm0, xmm12, xmm0, 221
    vpsrld       xmm12, xmm15, 26
    vmovdqu      [rsp + 112], xmm7                          // spill
    vpand        xmm7, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm15, xmm15, [rip + .Livybridge_snowshoe_lanes_prepare_c6]
    vpsrad       xmm0, xmm0, 19
    vpslld       xmm7, xmm7, 6
    vpaddd       xmm6, xmm6, xmm15
    vpor         xmm7, xmm12, xmm7
    vpshufd      xmm6, xmm6, 216
    vpaddd       xmm7, xmm14, xmm7
    vpmuldq      xmm12, xmm11, xmm3
    vpmuldq      xmm14, xmm1, [rsp + 240]
    vpmuldq      xmm1, xmm1, xmm3
    vpmuldq      xmm3, xmm11, xmm4
    vpmuldq      xmm4, xmm10, xmm4
    vpmuldq      xmm11, xmm13, [rsp + 240]
    vpmuldq      xmm13, xmm13, [rsp + 208]
    vpmuldq      xmm15, xmm9, [rsp + 208]
    vpmuldq      xmm9, xmm9, [rsp + 192]
    vpmuldq      xmm10, xmm10, [rsp + 192]
    vpaddq       xmm12, xmm12, xmm14
    vpaddq       xmm12, xmm12, xmm13
    vpaddq       xmm1, xmm1, xmm15
    vpaddq       xmm9, xmm12, xmm9
    vpaddq       xmm1, xmm1, xmm1
    vpaddq       xmm4, xmm9, xmm4
    vpaddq       xmm1, xmm1, xmm3
    vpsubq       xmm2, xmm4, xmm2
    vpaddq       xmm1, xmm1, xmm11
    vshufps      xmm3, xmm8, xmm2, 136
    vshufps      xmm2, xmm8, xmm2, 221
    vpaddq       xmm1, xmm1, xmm10
    vpsrld       xmm4, xmm3, 25
    vpand        xmm8, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c8]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_prepare_c7]
    vpsrad       xmm2, xmm2, 18
    vpsubq       xmm1, xmm1, xmm5
    vpslld       xmm5, xmm8, 7
    vpaddd       xmm3, xmm7, xmm3
    vpaddd       xmm2, xmm2, [rsp + 96]
    vpor         xmm4, xmm4, xmm5
    vmovdqu      xmm5, [rsp + 80]                           // reload
    vshufps      xmm7, xmm5, xmm1, 136
    vshufps      xmm1, xmm5, xmm1, 221
    vpshufd      xmm3, xmm3, 216
    vpaddd       xmm0, xmm0, xmm4
    vpsrld       xmm4, xmm7, 25
    vpand        xmm5, xmm1, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c7]
    vpsrad       xmm1, xmm1, 19
    vpslld       xmm5, xmm5, 7
    vpaddd       xmm0, xmm0, xmm7
    vpaddd       xmm1, xmm1, [rsp + 112]
    vmovdqu      xmm7, [rsp + 64]                           // reload
    vpmuldq      xmm8, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 144]
    vpor         xmm4, xmm4, xmm5
    vpshufd      xmm0, xmm0, 216
    vpshufd      xmm1, xmm1, 216
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpmuldq      xmm9, xmm5, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 112]
    vpaddd       xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpmuldq      xmm10, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 80]
    vmovdqu      xmm11, [rsp + 16]                          // reload
    vpmuldq      xmm12, xmm11, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 48]
    vpshufd      xmm2, xmm2, 216
    vpaddq       xmm8, xmm8, xmm9
    vmovdqu      xmm9, [rsp]                                // reload
    vpmuldq      xmm13, xmm9, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 16]
    vpaddq       xmm8, xmm8, xmm10
    vpmuldq      xmm10, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 112]
    vpaddq       xmm8, xmm8, xmm12
    vpmuldq      xmm12, xmm9, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 48]
    vpaddq       xmm8, xmm8, xmm8
    vpaddq       xmm8, xmm8, xmm13
    vpaddq       xmm10, xmm10, xmm10
    vpmuldq      xmm13, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 16]
    vpaddq       xmm10, xmm10, xmm12
    vpmuldq      xmm12, xmm5, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm10, xmm10, xmm13
    vpmuldq      xmm13, xmm11, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 80]
    vpaddq       xmm10, xmm10, xmm12
    vpmuldq      xmm12, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 48]
    vpaddq       xmm10, xmm10, xmm13
    vpmuldq      xmm13, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm11, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 112]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm9, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 80]
    vpaddq       xmm12, xmm12, xmm12
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm5, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 16]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm9, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 112]
    vpmuldq      xmm14, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 80]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm5, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 48]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 16]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm11, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 112]
    vpmuldq      xmm15, xmm4, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 48]
    vpaddq       xmm14, xmm14, xmm15
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm9, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm5, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 80]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm11, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 16]
    vpaddq       xmm14, xmm14, xmm15
    vpshufd      xmm15, xmm9, 177
    vmovdqu      [rsp + 80], xmm0                           // spill
    vpshufd      xmm0, xmm7, 177
    vmovdqu      [rsp + 96], xmm3                           // spill
    vpshufd      xmm3, xmm5, 177
    vmovdqu      [rsp + 112], xmm6                          // spill
    vpshufd      xmm6, xmm4, 177
    vmovdqu      [rsp + 128], xmm1                          // spill
    vpshufd      xmm1, xmm11, 177
    vmovdqu      [rsp + 144], xmm2                          // spill
    vpshufd      xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 16], 177
    vmovdqu      [rsp + 160], xmm14                         // spill
    vpshufd      xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 48], 177
    vmovdqu      [rsp + 176], xmm13                         // spill
    vpshufd      xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 80], 177
    vmovdqu      [rsp + 192], xmm12                         // spill
    vpshufd      xmm12, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 112], 177
    vmovdqu      [rsp + 208], xmm10                         // spill
    vpshufd      xmm10, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 144], 177
    vpaddd       xmm9, xmm9, xmm15
    vpaddd       xmm7, xmm7, xmm0
    vpaddd       xmm5, xmm5, xmm3
    vmovdqu      [rsp], xmm9                                // spill
    vpmuldq      xmm9, xmm0, xmm10
    vmovdqu      [rsp + 48], xmm5                           // spill
    vpmuldq      xmm5, xmm3, xmm12
    vpaddd       xmm4, xmm4, xmm6
    vpaddd       xmm11, xmm11, xmm1
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpaddd       xmm11, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 16]
    vmovdqu      [rsp + 32], xmm11                          // spill
    vpaddd       xmm11, xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 48]
    vmovdqu      [rsp + 64], xmm11                          // spill
    vpaddd       xmm11, xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 80]
    vmovdqu      [rsp + 224], xmm4                          // spill
    vpaddd       xmm4, xmm12, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 112]
    vmovdqu      [rsp + 240], xmm11                         // spill
    vpaddd       xmm11, xmm10, [rip + .Livybridge_snowshoe_lanes_prepare_c4 + 144]
    vpaddq       xmm5, xmm9, xmm5
    vpmuldq      xmm9, xmm6, xmm13
    vpaddq       xmm5, xmm5, xmm9
    vpmuldq      xmm9, xmm1, xmm14
    vpaddq       xmm5, xmm5, xmm9
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm9, xmm15, xmm2
    vpaddq       xmm5, xmm5, xmm9
    vpsubq       xmm9, xmm8, xmm5
    vpaddq       xmm5, xmm8, xmm5
    vpmuldq      xmm8, xmm6, xmm12
    vpaddq       xmm8, xmm8, xmm8
    vmovdqu      [rsp + 256], xmm9                          // spill
    vpmuldq      xmm9, xmm15, xmm14
    vpaddq       xmm8, xmm8, xmm9
    vpmuldq      xmm9, xmm0, xmm2
    vpaddq       xmm8, xmm8, xmm9
    vpmuldq      xmm9, xmm3, xmm10
    vpaddq       xmm8, xmm8, xmm9
    vpmuldq      xmm9, xmm1, xmm13
    vpaddq       xmm8, xmm8, xmm9
    vmovdqu      xmm9, [rsp + 208]                          // reload
    vmovdqu      [rsp + 272], xmm5                          // spill
    vpsubq       xmm5, xmm9, xmm8
    vpaddq       xmm8, xmm9, xmm8
    vpmuldq      xmm9, xmm0, xmm14
    vmovdqu      [rsp + 208], xmm5                          // spill
    vpmuldq      xmm5, xmm6, xmm10
    vpaddq       xmm5, xmm9, xmm5
    vpmuldq      xmm9, xmm1, xmm12
    vpaddq       xmm5, xmm5, xmm9
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm9, xmm15, xmm13
    vpaddq       xmm5, xmm5, xmm9
    vpmuldq      xmm9, xmm3, xmm2
    vpaddq       xmm5, xmm5, xmm9
    vmovdqu      xmm9, [rsp + 192]                          // reload
    vmovdqu      [rsp + 288], xmm8                          // spill
    vpsubq       xmm8, xmm9, xmm5
    vpaddq       xmm5, xmm9, xmm5
    vpmuldq      xmm9, xmm15, xmm12
    vmovdqu      [rsp + 192], xmm8                          // spill
    vpmuldq      xmm8, xmm0, xmm13
    vpmuldq      xmm0, xmm0, xmm12
    vpmuldq      xmm12, xmm15, xmm10
    vpmuldq      xmm10, xmm1, xmm10
    vpmuldq      xmm13, xmm3, xmm13
    vpmuldq      xmm3, xmm3, xmm14
    vpmuldq      xmm14, xmm6, xmm14
    vpmuldq      xmm6, xmm6, xmm2
    vpmuldq      xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm9, xmm8
    vpaddq       xmm2, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm14
    vpaddq       xmm2, xmm2, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpaddq       xmm2, xmm2, xmm10
    vpaddq       xmm0, xmm0, xmm12
    vmovdqu      xmm3, [rsp + 176]                          // reload
    vpsubq       xmm6, xmm3, xmm2
    vpaddq       xmm2, xmm3, xmm2
    vpaddq       xmm0, xmm0, xmm13
    vpaddq       xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 160]                          // reload
    vpsubq       xmm3, xmm1, xmm0
    vpaddq       xmm0, xmm1, xmm0
    vpmuldq      xmm1, xmm7, xmm11
    vpmuldq      xmm8, xmm4, [rsp + 48]
    vpaddq       xmm1, xmm1, xmm8
    vmovdqu      xmm8, [rsp + 224]                          // reload
    vpmuldq      xmm9, xmm8, [rsp + 240]
    vpaddq       xmm1, xmm1, xmm9
    vmovdqu      xmm9, [rsp + 16]                           // reload
    vpmuldq      xmm10, xmm9, [rsp + 64]
    vpaddq       xmm1, xmm1, xmm10
    vpaddq       xmm1, xmm1, xmm1
    vmovdqu      xmm10, [rsp]                               // reload
    vpmuldq      xmm12, xmm10, [rsp + 32]
    vpaddq       xmm1, xmm1, xmm12
    vpsubq       xmm1, xmm1, [rsp + 272]
    vmovdqu      xmm12, [rsp + 256]                         // reload
    vshufps      xmm13, xmm12, xmm1, 136
    vshufps      xmm1, xmm12, xmm1, 221
    vpsrld       xmm12, xmm13, 26
    vpand        xmm14, xmm1, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm13, xmm13, [rip + .Livybridge_snowshoe_lanes_prepare_c6]
    vpsrad       xmm1, xmm1, 19
    vpslld       xmm14, xmm14, 6
    vpor         xmm12, xmm12, xmm14
    vpmuldq      xmm14, xmm8, xmm4
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm10, [rsp + 64]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm7, [rsp + 32]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm11, [rsp + 48]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm9, [rsp + 240]
    vpaddq       xmm14, xmm14, xmm15
    vpsubq       xmm14, xmm14, [rsp + 288]
    vmovdqu      xmm15, [rsp + 208]                         // reload
    vmovdqu      [rsp + 160], xmm3                          // spill
    vshufps      xmm3, xmm15, xmm14, 136
    vshufps      xmm14, xmm15, xmm14, 221
    vpsrld       xmm15, xmm3, 25
    vmovdqu      [rsp + 176], xmm13                         // spill
    vpand        xmm13, xmm14, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_prepare_c7]
    vpsrad       xmm14, xmm14, 19
    vpslld       xmm13, xmm13, 7
    vpaddd       xmm3, xmm12, xmm3
    vpor         xmm12, xmm15, xmm13
    vpaddd       xmm1, xmm1, xmm12
    vpmuldq      xmm12, xmm7, [rsp + 64]
    vpmuldq      xmm13, xmm8, xmm11
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm9, xmm4
    vpaddq       xmm12, xmm12, xmm13
    vpaddq       xmm12, xmm12, xmm12
    vpmuldq      xmm13, xmm10, [rsp + 240]
    // 3: store r
    vmovdqu      xmm15, [rsp + 144]                         // reload
    vmovdqu      [rdi], xmm15
    // 2: four products in GF(p)[i]
    vpaddq       xmm12, xmm12, xmm13
    vmovdqu      xmm13, [rsp + 48]                          // reload
    vpmuldq      xmm15, xmm13, [rsp + 32]
    vpaddq       xmm12, xmm12, xmm15
    vpsubq       xmm5, xmm12, xmm5
    vmovdqu      xmm12, [rsp + 192]                         // reload
    vshufps      xmm15, xmm12, xmm5, 136
    vshufps      xmm5, xmm12, xmm5, 221
    vpsrld       xmm12, xmm15, 26
    vmovdqu      [rsp + 144], xmm3                          // spill
    vpand        xmm3, xmm5, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm15, xmm15, [rip + .Livybridge_snowshoe_lanes_prepare_c6]
    vpsrad       xmm5, xmm5, 19
    vpslld       xmm3, xmm3, 6
    vpaddd       xmm1, xmm1, xmm15
    vpor         xmm3, xmm12, xmm3
    vpshufd      xmm1, xmm1, 216
    vpaddd       xmm3, xmm14, xmm3
    vpmuldq      xmm12, xmm10, xmm4
    vpmuldq      xmm14, xmm7, [rsp + 240]
    vpmuldq      xmm4, xmm7, xmm4
    vpmuldq      xmm7, xmm10, xmm11
    vpmuldq      xmm10, xmm9, xmm11
    vpmuldq      xmm11, xmm13, [rsp + 240]
    vpmuldq      xmm13, xmm13, [rsp + 64]
    vpmuldq      xmm15, xmm8, [rsp + 64]
    vpmuldq      xmm8, xmm8, [rsp + 32]
    vpmuldq      xmm9, xmm9, [rsp + 32]
    vpaddq       xmm12, xmm12, xmm14
    vpaddq       xmm12, xmm12, xmm13
    vpaddq       xmm4, xmm4, xmm15
    vpaddq       xmm8, xmm12, xmm8
    vpaddq       xmm4, xmm4, xmm4
    vpaddq       xmm8, xmm8, xmm10
    vpaddq       xmm4, xmm4, xmm7
    vpsubq       xmm2, xmm8, xmm2
    vpaddq       xmm4, xmm4, xmm11
    vshufps      xmm7, xmm6, xmm2, 136
    vshufps      xmm2, xmm6, xmm2, 221
    vpaddq       xmm4, xmm4, xmm9
    vpsrld       xmm6, xmm7, 25
    vpand        xmm8, xmm2, [rip + .Livybridge_snowshoe_lanes_prepare_c8]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_prepare_c7]
    vpsrad       xmm2, xmm2, 18
    vpsubq       xmm0, xmm4, xmm0
    vpslld       xmm4, xmm8, 7
    vpaddd       xmm3, xmm3, xmm7
    vpaddd       xmm2, xmm2, [rsp + 176]
    vmovdqu      xmm7, [rsp + 160]                          // reload
    vshufps      xmm8, xmm7, xmm0, 136
    vpor         xmm4, xmm6, xmm4
    vshufps      xmm0, xmm7, xmm0, 221
    vpshufd      xmm3, xmm3, 216
    vpsrld       xmm6, xmm8, 25
    vpaddd       xmm4, xmm5, xmm4
    vpand        xmm5, xmm0, [rip + .Livybridge_snowshoe_lanes_prepare_c5]
    vpand        xmm7, xmm8, [rip + .Livybridge_snowshoe_lanes_prepare_c7]
    vpsrad       xmm0, xmm0, 19
    vpslld       xmm5, xmm5, 7
    vpaddd       xmm4, xmm4, xmm7
    vpaddd       xmm0, xmm0, [rsp + 144]
    vpor         xmm5, xmm6, xmm5
    vpshufd      xmm4, xmm4, 216
    vpshufd      xmm0, xmm0, 216
    vpaddd       xmm2, xmm2, xmm5
    vpshufd      xmm2, xmm2, 216
    // 3: store r
    vmovdqu      [rdi + 16], xmm2
    vmovdqu      xmm2, [rsp + 128]                          // reload
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      xmm0, [rsp + 112]                          // reload
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm1
    vmovdqu      xmm0, [rsp + 96]                           // reload
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm3
    vmovdqu      xmm0, [rsp + 80]                           // reload
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm4
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 304]
    vmovaps      xmm7, [rsp + 320]
    vmovaps      xmm8, [rsp + 336]
    vmovaps      xmm9, [rsp + 352]
    vmovaps      xmm10, [rsp + 368]
    vmovaps      xmm11, [rsp + 384]
    vmovaps      xmm12, [rsp + 400]
    vmovaps      xmm13, [rsp + 416]
    vmovaps      xmm14, [rsp + 432]
    vmovaps      xmm15, [rsp + 448]
    add          rsp, 472
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 312
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_snowshoe_lanes_prepare, %function
    .size gharial_ivybridge_snowshoe_lanes_prepare, . - gharial_ivybridge_snowshoe_lanes_prepare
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
.Livybridge_snowshoe_lanes_prepare_c4:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000002, 0x0349cceb02e68667
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x00c5b666002ae734
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x03c417c3004390c6
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x004522f90166d709
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x009efe4a0172f2e7
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c1:
    .quad 0xffffffffffffffff, 0x0000000100000001
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c2:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c3:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c5:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c6:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c7:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Livybridge_snowshoe_lanes_prepare_c8:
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
