// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set, on the curve of snowshoe_lanes_double.
//
// snowshoe_lanes_double(r, p):
// r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
//
// void gharial_ivybridge_snowshoe_lanes_add_entry(gaussian_lanes r, const gaussian_lanes p,
//     const edwards_entry q, uint64_t subtract);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract; any
//          alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     1323 instructions, 16 vector registers, 392 bytes of stack, 240 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_lanes_add_entry _gharial_ivybridge_snowshoe_lanes_add_entry
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_lanes_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_lanes_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_lanes_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_lanes_add_entry; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_lanes_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_lanes_add_entry
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 552
    .seh_stackalloc 552
    vmovaps      [rsp + 384], xmm6
    .seh_savexmm xmm6, 384
    vmovaps      [rsp + 400], xmm7
    .seh_savexmm xmm7, 400
    vmovaps      [rsp + 416], xmm8
    .seh_savexmm xmm8, 416
    vmovaps      [rsp + 432], xmm9
    .seh_savexmm xmm9, 432
    vmovaps      [rsp + 448], xmm10
    .seh_savexmm xmm10, 448
    vmovaps      [rsp + 464], xmm11
    .seh_savexmm xmm11, 464
    vmovaps      [rsp + 480], xmm12
    .seh_savexmm xmm12, 480
    vmovaps      [rsp + 496], xmm13
    .seh_savexmm xmm13, 496
    vmovaps      [rsp + 512], xmm14
    .seh_savexmm xmm14, 512
    vmovaps      [rsp + 528], xmm15
    .seh_savexmm xmm15, 528
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 392
    .cfi_def_cfa_offset 400
.endif
    // 1: cut four elements into limbs, an element to a lane
    vmovdqu      xmm0, [rdx]
    vpunpckldq   xmm1, xmm0, [rdx + 16]
    vmovdqu      xmm2, [rdx + 32]
    vpunpckldq   xmm3, xmm2, [rdx + 48]
    vpunpckhdq   xmm0, xmm0, [rdx + 16]
    vpunpckhdq   xmm2, xmm2, [rdx + 48]
    vmovdqu      xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c0]
    vpunpckldq   xmm5, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c0 + 16]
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
    vpand        xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpor         xmm3, xmm3, xmm7
    vpand        xmm2, xmm2, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpand        xmm1, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vmovdqu      xmm7, [rdx + 64]
    vpunpckldq   xmm8, xmm7, [rdx + 80]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpunpckhdq   xmm4, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c0 + 16]
    vpunpckhdq   xmm7, xmm7, [rdx + 80]
    vpunpcklqdq  xmm9, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    // 2: (Y - X, Y + X, Z, T)
    vmovdqu      xmm8, [rsi]
    vpsignd      xmm10, xmm8, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    // 1: cut four elements into limbs, an element to a lane
    vpunpcklqdq  xmm11, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpsrld       xmm7, xmm9, 26
    vpslld       xmm12, xmm5, 6
    vpsrld       xmm5, xmm5, 19
    vpslld       xmm13, xmm11, 13
    vpsrld       xmm11, xmm11, 13
    vpor         xmm7, xmm7, xmm12
    vpslld       xmm12, xmm4, 19
    vpor         xmm5, xmm5, xmm13
    vpsrld       xmm4, xmm4, 6
    vpand        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpor         xmm11, xmm11, xmm12
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpand        xmm5, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vmovdqu      xmm12, [rsi + 32]                          // 2
    vpsignd      xmm13, xmm12, [rip + .Livybridge_snowshoe_lanes_add_entry_c4] // 2
    vpand        xmm11, xmm11, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    // 2: (Y - X, Y + X, Z, T)
    vmovdqu      xmm14, [rsi + 64]
    vpsignd      xmm15, xmm14, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vmovdqu      [rsp], xmm4                                // spill
    vmovdqu      xmm4, [rsi + 96]
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpsignd      xmm11, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vmovdqu      [rsp + 32], xmm5                           // spill
    vmovdqu      xmm5, [rsi + 128]
    vmovdqu      [rsp + 48], xmm7                           // spill
    vpsignd      xmm7, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vmovdqu      [rsp + 64], xmm9                           // spill
    vmovdqu      xmm9, [rsi + 16]
    vmovdqu      [rsp + 80], xmm0                           // spill
    vpsignd      xmm0, xmm9, [rip + .Livybridge_snowshoe_lanes_add_entry_c5]
    vmovdqu      [rsp + 96], xmm3                           // spill
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      [rsp + 112], xmm1                          // spill
    vpsignd      xmm1, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c5]
    vmovdqu      [rsp + 128], xmm2                          // spill
    vmovdqu      xmm2, [rsi + 80]
    vmovdqu      [rsp + 144], xmm6                          // spill
    vpsignd      xmm6, xmm2, [rip + .Livybridge_snowshoe_lanes_add_entry_c5]
    vmovdqu      [rsp + 160], xmm6                          // spill
    vmovdqu      xmm6, [rsi + 112]
    vmovdqu      [rsp + 176], xmm1                          // spill
    vpsignd      xmm1, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c5]
    vmovdqu      [rsp + 192], xmm1                          // spill
    vmovdqu      xmm1, [rsi + 144]
    vmovdqu      [rsp + 208], xmm0                          // spill
    vpsignd      xmm0, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c5]
    vpshufb      xmm8, xmm8, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm12, xmm12, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm14, xmm14, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm4, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm5, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_add_entry_c3]
    vpshufb      xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c3]
    vpshufb      xmm2, xmm2, [rip + .Livybridge_snowshoe_lanes_add_entry_c3]
    vpshufb      xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c3]
    vpshufb      xmm1, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c3]
    vpaddd       xmm8, xmm10, xmm8
    vpaddd       xmm10, xmm13, xmm12
    vpaddd       xmm12, xmm15, xmm14
    vpaddd       xmm4, xmm11, xmm4
    vpaddd       xmm5, xmm7, xmm5
    vpaddd       xmm7, xmm9, [rsp + 208]
    vpaddd       xmm3, xmm3, [rsp + 176]
    vpaddd       xmm2, xmm2, [rsp + 160]
    vpaddd       xmm6, xmm6, [rsp + 192]
    vpaddd       xmm0, xmm0, xmm1
    // 3: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vmovq        xmm1, rcx
    vpshufd      xmm1, xmm1, 0
    vpslld       xmm1, xmm1, 31
    vpsrad       xmm1, xmm1, 31
    vpand        xmm9, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c8]
    vpxor        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_add_entry_c7]
    vpand        xmm11, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c9]
    vpand        xmm1, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c10]
    vmovdqu      xmm13, [rsp + 144]                         // reload
    vpshufb      xmm13, xmm13, xmm9
    vpxor        xmm14, xmm11, [rip + .Livybridge_snowshoe_lanes_add_entry_c7]
    vmovdqu      xmm15, [rsp + 128]                         // reload
    vpshufb      xmm15, xmm15, xmm9
    vmovdqu      [rsp + 128], xmm7                          // spill
    vmovdqu      xmm7, [rsp + 112]                          // reload
    vpshufb      xmm7, xmm7, xmm9
    vmovdqu      [rsp + 112], xmm0                          // spill
    vmovdqu      xmm0, [rsp + 96]                           // reload
    vpshufb      xmm0, xmm0, xmm9
    vmovdqu      [rsp + 96], xmm6                           // spill
    vmovdqu      xmm6, [rsp + 80]                           // reload
    vpshufb      xmm6, xmm6, xmm9
    vmovdqu      xmm9, [rsp + 64]                           // reload
    vpshufb      xmm9, xmm9, xmm14
    vmovdqu      [rsp + 64], xmm2                           // spill
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpshufb      xmm2, xmm2, xmm14
    vmovdqu      [rsp + 48], xmm3                           // spill
    vmovdqu      xmm3, [rsp + 32]                           // reload
    vpshufb      xmm3, xmm3, xmm14
    vmovdqu      [rsp + 32], xmm8                           // spill
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpshufb      xmm8, xmm8, xmm14
    vmovdqu      [rsp + 16], xmm5                           // spill
    vmovdqu      xmm5, [rsp]                                // reload
    vpshufb      xmm5, xmm5, xmm14
    vpxor        xmm13, xmm13, xmm11
    vpxor        xmm14, xmm15, xmm11
    vpxor        xmm7, xmm7, xmm11
    vpxor        xmm0, xmm0, xmm11
    vpsubd       xmm13, xmm13, xmm11
    vpsubd       xmm14, xmm14, xmm11
    vpsubd       xmm7, xmm7, xmm11
    vpsubd       xmm0, xmm0, xmm11
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm9, xmm9, xmm1
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm3, xmm3, xmm1
    vpsubd       xmm6, xmm6, xmm11
    vpsubd       xmm9, xmm9, xmm1
    vpsubd       xmm2, xmm2, xmm1
    vpsubd       xmm3, xmm3, xmm1
    vpxor        xmm8, xmm8, xmm1
    vpxor        xmm5, xmm5, xmm1
    vpsubd       xmm8, xmm8, xmm1
    vpsubd       xmm1, xmm5, xmm1
    vpmuldq      xmm5, xmm10, xmm6
    vpmuldq      xmm11, xmm12, xmm0
    vpaddq       xmm5, xmm5, xmm11
    vpmuldq      xmm11, xmm4, xmm7
    vpaddq       xmm5, xmm5, xmm11
    vpmuldq      xmm11, xmm14, [rsp + 16]
    vpaddq       xmm5, xmm5, xmm11
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm11, xmm13, [rsp + 32]
    vpaddq       xmm5, xmm5, xmm11
    vpmuldq      xmm11, xmm4, xmm0
    vpaddq       xmm11, xmm11, xmm11
    vpmuldq      xmm15, xmm14, [rsp + 32]
    vpaddq       xmm11, xmm11, xmm15
    vpmuldq      xmm15, xmm10, xmm13
    vpaddq       xmm11, xmm11, xmm15
    vpmuldq      xmm15, xmm12, xmm6
    vpaddq       xmm11, xmm11, xmm15
    vpmuldq      xmm15, xmm7, [rsp + 16]
    vpaddq       xmm11, xmm11, xmm15
    vpmuldq      xmm15, xmm10, xmm14
    vmovdqu      [rsp], xmm9                                // spill
    vpmuldq      xmm9, xmm4, xmm6
    vpaddq       xmm9, xmm15, xmm9
    vpmuldq      xmm15, xmm0, [rsp + 16]
    vpaddq       xmm9, xmm9, xmm15
    vpaddq       xmm9, xmm9, xmm9
    vpmuldq      xmm15, xmm7, [rsp + 32]
    vpaddq       xmm9, xmm9, xmm15
    vpmuldq      xmm15, xmm12, xmm13
    vpaddq       xmm9, xmm9, xmm15
    vpmuldq      xmm15, xmm0, [rsp + 32]
    vmovdqu      [rsp + 80], xmm2                           // spill
    vpmuldq      xmm2, xmm10, xmm7
    vpaddq       xmm2, xmm15, xmm2
    vpmuldq      xmm15, xmm12, xmm14
    vpaddq       xmm2, xmm2, xmm15
    vpmuldq      xmm15, xmm4, xmm13
    vpaddq       xmm2, xmm2, xmm15
    vpmuldq      xmm15, xmm6, [rsp + 16]
    vpaddq       xmm2, xmm2, xmm15
    vpmuldq      xmm15, xmm10, xmm0
    vmovdqu      [rsp + 144], xmm3                          // spill
    vpmuldq      xmm3, xmm4, xmm14
    vpaddq       xmm3, xmm15, xmm3
    vpaddq       xmm3, xmm3, xmm3
    vpmuldq      xmm15, xmm6, [rsp + 32]
    vpaddq       xmm3, xmm3, xmm15
    vpmuldq      xmm15, xmm12, xmm7
    vpaddq       xmm3, xmm3, xmm15
    vpmuldq      xmm15, xmm13, [rsp + 16]
    vpaddq       xmm3, xmm3, xmm15
    vpshufd      xmm15, [rsp + 32], 177
    vmovdqu      [rsp + 160], xmm8                          // spill
    vpshufd      xmm8, xmm10, 177
    vmovdqu      [rsp + 176], xmm1                          // spill
    vpshufd      xmm1, xmm12, 177
    vmovdqu      [rsp + 192], xmm3                          // spill
    vpshufd      xmm3, xmm4, 177
    vmovdqu      [rsp + 208], xmm2                          // spill
    vpshufd      xmm2, [rsp + 16], 177
    vmovdqu      [rsp + 224], xmm9                          // spill
    vpshufd      xmm9, xmm13, 177
    vmovdqu      [rsp + 240], xmm11                         // spill
    vpshufd      xmm11, xmm14, 177
    vmovdqu      [rsp + 256], xmm5                          // spill
    vpshufd      xmm5, xmm7, 177
    vmovdqu      [rsp + 272], xmm7                          // spill
    vpshufd      xmm7, xmm0, 177
    vmovdqu      [rsp + 288], xmm0                          // spill
    vpshufd      xmm0, xmm6, 177
    vmovdqu      [rsp + 304], xmm6                          // spill
    vpaddd       xmm6, xmm15, [rsp + 32]
    vpaddd       xmm10, xmm10, xmm8
    vpaddd       xmm12, xmm12, xmm1
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpmuldq      xmm6, xmm8, xmm0
    vmovdqu      [rsp + 320], xmm12                         // spill
    vpmuldq      xmm12, xmm1, xmm7
    vpaddd       xmm4, xmm4, xmm3
    vmovdqu      [rsp + 336], xmm4                          // spill
    vpaddd       xmm4, xmm2, [rsp + 16]
    vpaddd       xmm13, xmm13, xmm9
    vpaddd       xmm14, xmm14, xmm11
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpaddd       xmm13, xmm5, [rsp + 272]
    vmovdqu      [rsp + 272], xmm4                          // spill
    vpaddd       xmm4, xmm7, [rsp + 288]
    vmovdqu      [rsp + 288], xmm14                         // spill
    vpaddd       xmm14, xmm0, [rsp + 304]
    vpaddq       xmm6, xmm6, xmm12
    vpmuldq      xmm12, xmm3, xmm5
    vpaddq       xmm6, xmm6, xmm12
    vpmuldq      xmm12, xmm2, xmm11
    vpaddq       xmm6, xmm6, xmm12
    vpaddq       xmm6, xmm6, xmm6
    vpmuldq      xmm12, xmm15, xmm9
    vpaddq       xmm6, xmm6, xmm12
    vmovdqu      xmm12, [rsp + 256]                         // reload
    vmovdqu      [rsp + 304], xmm13                         // spill
    vpsubq       xmm13, xmm12, xmm6
    vpaddq       xmm6, xmm12, xmm6
    vpmuldq      xmm12, xmm3, xmm7
    vpaddq       xmm12, xmm12, xmm12
    vmovdqu      [rsp + 256], xmm13                         // spill
    vpmuldq      xmm13, xmm15, xmm11
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm8, xmm9
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm1, xmm0
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm2, xmm5
    vpaddq       xmm12, xmm12, xmm13
    vmovdqu      xmm13, [rsp + 240]                         // reload
    vmovdqu      [rsp + 352], xmm6                          // spill
    vpsubq       xmm6, xmm13, xmm12
    vpaddq       xmm12, xmm13, xmm12
    vpmuldq      xmm13, xmm8, xmm11
    vmovdqu      [rsp + 240], xmm6                          // spill
    vpmuldq      xmm6, xmm3, xmm0
    vpaddq       xmm6, xmm13, xmm6
    vpmuldq      xmm13, xmm2, xmm7
    vpaddq       xmm6, xmm6, xmm13
    vpaddq       xmm6, xmm6, xmm6
    vpmuldq      xmm13, xmm15, xmm5
    vpaddq       xmm6, xmm6, xmm13
    vpmuldq      xmm13, xmm1, xmm9
    vpaddq       xmm6, xmm6, xmm13
    vmovdqu      xmm13, [rsp + 224]                         // reload
    vmovdqu      [rsp + 368], xmm12                         // spill
    vpsubq       xmm12, xmm13, xmm6
    vpaddq       xmm6, xmm13, xmm6
    vpmuldq      xmm13, xmm15, xmm7
    vmovdqu      [rsp + 224], xmm12                         // spill
    vpmuldq      xmm12, xmm8, xmm5
    vpmuldq      xmm7, xmm8, xmm7
    vpmuldq      xmm8, xmm15, xmm0
    vpmuldq      xmm0, xmm2, xmm0
    vpmuldq      xmm5, xmm1, xmm5
    vpmuldq      xmm1, xmm1, xmm11
    vpmuldq      xmm11, xmm3, xmm11
    vpmuldq      xmm3, xmm3, xmm9
    vpmuldq      xmm2, xmm2, xmm9
    vpaddq       xmm9, xmm13, xmm12
    vpaddq       xmm1, xmm9, xmm1
    vpaddq       xmm7, xmm7, xmm11
    vpaddq       xmm1, xmm1, xmm3
    vpaddq       xmm3, xmm7, xmm7
    vpaddq       xmm0, xmm1, xmm0
    vpaddq       xmm1, xmm3, xmm8
    vmovdqu      xmm3, [rsp + 208]                          // reload
    vpsubq       xmm7, xmm3, xmm0
    vpaddq       xmm0, xmm3, xmm0
    vpaddq       xmm1, xmm1, xmm5
    vpaddq       xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rsp + 192]                          // reload
    vpsubq       xmm3, xmm2, xmm1
    vpaddq       xmm1, xmm2, xmm1
    vpmuldq      xmm2, xmm10, xmm14
    vpmuldq      xmm5, xmm4, [rsp + 320]
    vpaddq       xmm2, xmm2, xmm5
    vmovdqu      xmm5, [rsp + 336]                          // reload
    vpmuldq      xmm8, xmm5, [rsp + 304]
    vpaddq       xmm2, xmm2, xmm8
    vmovdqu      xmm8, [rsp + 272]                          // reload
    vpmuldq      xmm9, xmm8, [rsp + 288]
    vpaddq       xmm2, xmm2, xmm9
    vpaddq       xmm2, xmm2, xmm2
    vmovdqu      xmm9, [rsp + 32]                           // reload
    vpmuldq      xmm11, xmm9, [rsp + 16]
    vpaddq       xmm2, xmm2, xmm11
    vpsubq       xmm2, xmm2, [rsp + 352]
    vmovdqu      xmm11, [rsp + 256]                         // reload
    vshufps      xmm12, xmm11, xmm2, 136
    vshufps      xmm2, xmm11, xmm2, 221
    vpsrld       xmm11, xmm12, 26
    vpand        xmm13, xmm2, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm12, xmm12, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm2, xmm2, 19
    vpslld       xmm13, xmm13, 6
    vpor         xmm11, xmm11, xmm13
    vpmuldq      xmm13, xmm5, xmm4
    vpaddq       xmm13, xmm13, xmm13
    vpmuldq      xmm15, xmm9, [rsp + 288]
    vpaddq       xmm13, xmm13, xmm15
    vpmuldq      xmm15, xmm10, [rsp + 16]
    vpaddq       xmm13, xmm13, xmm15
    vpmuldq      xmm15, xmm14, [rsp + 320]
    vpaddq       xmm13, xmm13, xmm15
    vpmuldq      xmm15, xmm8, [rsp + 304]
    vpaddq       xmm13, xmm13, xmm15
    vpsubq       xmm13, xmm13, [rsp + 368]
    vmovdqu      xmm15, [rsp + 240]                         // reload
    vmovdqu      [rsp + 192], xmm3                          // spill
    vshufps      xmm3, xmm15, xmm13, 136
    vshufps      xmm13, xmm15, xmm13, 221
    vpsrld       xmm15, xmm3, 25
    vmovdqu      [rsp + 208], xmm12                         // spill
    vpand        xmm12, xmm13, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm13, xmm13, 19
    vpslld       xmm12, xmm12, 7
    vpaddd       xmm3, xmm11, xmm3
    vpor         xmm11, xmm15, xmm12
    vpaddd       xmm2, xmm2, xmm11
    vpmuldq      xmm11, xmm10, [rsp + 288]
    vpmuldq      xmm12, xmm5, xmm14
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm8, xmm4
    vpaddq       xmm11, xmm11, xmm12
    vpaddq       xmm11, xmm11, xmm11
    vpmuldq      xmm12, xmm9, [rsp + 304]
    vpaddq       xmm11, xmm11, xmm12
    vmovdqu      xmm12, [rsp + 320]                         // reload
    vpmuldq      xmm15, xmm12, [rsp + 16]
    vpaddq       xmm11, xmm11, xmm15
    vpsubq       xmm6, xmm11, xmm6
    vmovdqu      xmm11, [rsp + 224]                         // reload
    vshufps      xmm15, xmm11, xmm6, 136
    vshufps      xmm6, xmm11, xmm6, 221
    vpsrld       xmm11, xmm15, 26
    vmovdqu      [rsp + 224], xmm3                          // spill
    vpand        xmm3, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm15, xmm15, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm6, xmm6, 19
    vpslld       xmm3, xmm3, 6
    vpaddd       xmm2, xmm2, xmm15
    vpor         xmm3, xmm11, xmm3
    vpshufd      xmm2, xmm2, 216
    vpaddd       xmm3, xmm13, xmm3
    vpmuldq      xmm11, xmm9, xmm4
    vpmuldq      xmm13, xmm10, [rsp + 304]
    vpmuldq      xmm4, xmm10, xmm4
    vpmuldq      xmm9, xmm9, xmm14
    vpmuldq      xmm10, xmm8, xmm14
    vpmuldq      xmm14, xmm12, [rsp + 304]
    vpmuldq      xmm12, xmm12, [rsp + 288]
    vpmuldq      xmm15, xmm5, [rsp + 288]
    vpmuldq      xmm5, xmm5, [rsp + 16]
    vpmuldq      xmm8, xmm8, [rsp + 16]
    vpaddq       xmm11, xmm11, xmm13
    vpaddq       xmm11, xmm11, xmm12
    vpaddq       xmm4, xmm4, xmm15
    vpaddq       xmm5, xmm11, xmm5
    vpaddq       xmm4, xmm4, xmm4
    vpaddq       xmm5, xmm5, xmm10
    vpaddq       xmm4, xmm4, xmm9
    vpsubq       xmm0, xmm5, xmm0
    vpaddq       xmm4, xmm4, xmm14
    vshufps      xmm5, xmm7, xmm0, 136
    vshufps      xmm0, xmm7, xmm0, 221
    vpaddq       xmm4, xmm4, xmm8
    vpsrld       xmm7, xmm5, 25
    vpand        xmm8, xmm0, [rip + .Livybridge_snowshoe_lanes_add_entry_c12]
    vpand        xmm5, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm0, xmm0, 18
    vpsubq       xmm1, xmm4, xmm1
    vpslld       xmm4, xmm8, 7
    vpaddd       xmm3, xmm3, xmm5
    vpaddd       xmm0, xmm0, [rsp + 208]
    vpor         xmm4, xmm7, xmm4
    vpshufd      xmm3, xmm3, 216
    vpaddd       xmm4, xmm6, xmm4
    vmovdqu      xmm5, [rsp + 192]                          // reload
    vshufps      xmm6, xmm5, xmm1, 136
    vshufps      xmm1, xmm5, xmm1, 221
    vpsrld       xmm5, xmm6, 25
    vpand        xmm7, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm1, xmm1, 19
    vpslld       xmm7, xmm7, 7
    vpaddd       xmm4, xmm4, xmm6
    vpaddd       xmm1, xmm1, [rsp + 224]
    vpor         xmm5, xmm5, xmm7
    vpshufd      xmm4, xmm4, 216
    vpshufd      xmm1, xmm1, 216
    vpaddd       xmm0, xmm0, xmm5
    vpshufd      xmm0, xmm0, 216
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpmuldq      xmm6, xmm5, [rsp + 176]
    vmovdqu      xmm7, [rsp + 64]                           // reload
    vpmuldq      xmm8, xmm7, [rsp + 160]
    vpaddq       xmm6, xmm6, xmm8
    vmovdqu      xmm8, [rsp + 96]                           // reload
    vpmuldq      xmm9, xmm8, [rsp + 144]
    vpaddq       xmm6, xmm6, xmm9
    vmovdqu      xmm9, [rsp + 112]                          // reload
    vpmuldq      xmm10, xmm9, [rsp + 80]
    vpaddq       xmm6, xmm6, xmm10
    vpaddq       xmm6, xmm6, xmm6
    vmovdqu      xmm10, [rsp + 128]                         // reload
    vpmuldq      xmm11, xmm10, [rsp]
    vpaddq       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm8, [rsp + 160]
    vpaddq       xmm11, xmm11, xmm11
    vpmuldq      xmm12, xmm10, [rsp + 80]
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm5, [rsp]
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm7, [rsp + 176]
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm9, [rsp + 144]
    vpaddq       xmm11, xmm11, xmm12
    vpmuldq      xmm12, xmm5, [rsp + 80]
    vpmuldq      xmm13, xmm8, [rsp + 176]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm9, [rsp + 160]
    vpaddq       xmm12, xmm12, xmm13
    vpaddq       xmm12, xmm12, xmm12
    vpmuldq      xmm13, xmm10, [rsp + 144]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm7, [rsp]
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm10, [rsp + 160]
    vpmuldq      xmm14, xmm5, [rsp + 144]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm7, [rsp + 80]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm8, [rsp]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm9, [rsp + 176]
    vpaddq       xmm13, xmm13, xmm14
    vpmuldq      xmm14, xmm5, [rsp + 160]
    vpmuldq      xmm15, xmm8, [rsp + 80]
    vpaddq       xmm14, xmm14, xmm15
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm10, [rsp + 176]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm7, [rsp + 144]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm9, [rsp]
    vpaddq       xmm14, xmm14, xmm15
    vpshufd      xmm15, xmm10, 177
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpshufd      xmm4, xmm5, 177
    vmovdqu      [rsp + 32], xmm3                           // spill
    vpshufd      xmm3, xmm7, 177
    vmovdqu      [rsp + 192], xmm2                          // spill
    vpshufd      xmm2, xmm8, 177
    vmovdqu      [rsp + 208], xmm1                          // spill
    vpshufd      xmm1, xmm9, 177
    vmovdqu      [rsp + 224], xmm0                          // spill
    vpshufd      xmm0, [rsp], 177
    vmovdqu      [rsp + 240], xmm14                         // spill
    vpshufd      xmm14, [rsp + 80], 177
    vmovdqu      [rsp + 256], xmm13                         // spill
    vpshufd      xmm13, [rsp + 144], 177
    vmovdqu      [rsp + 272], xmm12                         // spill
    vpshufd      xmm12, [rsp + 160], 177
    vmovdqu      [rsp + 288], xmm11                         // spill
    vpshufd      xmm11, [rsp + 176], 177
    vpaddd       xmm10, xmm10, xmm15
    vpaddd       xmm5, xmm5, xmm4
    vpaddd       xmm7, xmm7, xmm3
    vmovdqu      [rsp + 48], xmm10                          // spill
    vpmuldq      xmm10, xmm4, xmm11
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpmuldq      xmm7, xmm3, xmm12
    vpaddd       xmm8, xmm8, xmm2
    vpaddd       xmm9, xmm9, xmm1
    vmovdqu      [rsp + 96], xmm9                           // spill
    vpaddd       xmm9, xmm0, [rsp]
    vmovdqu      [rsp], xmm9                                // spill
    vpaddd       xmm9, xmm14, [rsp + 80]
    vmovdqu      [rsp + 80], xmm9                           // spill
    vpaddd       xmm9, xmm13, [rsp + 144]
    vmovdqu      [rsp + 112], xmm8                          // spill
    vpaddd       xmm8, xmm12, [rsp + 160]
    vmovdqu      [rsp + 128], xmm9                          // spill
    vpaddd       xmm9, xmm11, [rsp + 176]
    vpaddq       xmm7, xmm10, xmm7
    vpmuldq      xmm10, xmm2, xmm13
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm1, xmm14
    vpaddq       xmm7, xmm7, xmm10
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm10, xmm15, xmm0
    vpaddq       xmm7, xmm7, xmm10
    vpsubq       xmm10, xmm6, xmm7
    vpaddq       xmm6, xmm6, xmm7
    vpmuldq      xmm7, xmm2, xmm12
    vpaddq       xmm7, xmm7, xmm7
    vmovdqu      [rsp + 144], xmm10                         // spill
    vpmuldq      xmm10, xmm15, xmm14
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm4, xmm0
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm3, xmm11
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm1, xmm13
    vpaddq       xmm7, xmm7, xmm10
    vmovdqu      xmm10, [rsp + 288]                         // reload
    vmovdqu      [rsp + 160], xmm6                          // spill
    vpsubq       xmm6, xmm10, xmm7
    vpaddq       xmm7, xmm10, xmm7
    vpmuldq      xmm10, xmm4, xmm14
    vmovdqu      [rsp + 176], xmm6                          // spill
    vpmuldq      xmm6, xmm2, xmm11
    vpaddq       xmm6, xmm10, xmm6
    vpmuldq      xmm10, xmm1, xmm12
    vpaddq       xmm6, xmm6, xmm10
    vpaddq       xmm6, xmm6, xmm6
    vpmuldq      xmm10, xmm15, xmm13
    vpaddq       xmm6, xmm6, xmm10
    vpmuldq      xmm10, xmm3, xmm0
    vpaddq       xmm6, xmm6, xmm10
    vmovdqu      xmm10, [rsp + 272]                         // reload
    vmovdqu      [rsp + 288], xmm7                          // spill
    vpsubq       xmm7, xmm10, xmm6
    vpaddq       xmm6, xmm10, xmm6
    vpmuldq      xmm10, xmm15, xmm12
    vmovdqu      [rsp + 272], xmm7                          // spill
    vpmuldq      xmm7, xmm4, xmm13
    vpmuldq      xmm4, xmm4, xmm12
    vpmuldq      xmm12, xmm15, xmm11
    vpmuldq      xmm11, xmm1, xmm11
    vpmuldq      xmm13, xmm3, xmm13
    vpmuldq      xmm3, xmm3, xmm14
    vpmuldq      xmm14, xmm2, xmm14
    vpmuldq      xmm2, xmm2, xmm0
    vpmuldq      xmm0, xmm1, xmm0
    vpaddq       xmm1, xmm10, xmm7
    vpaddq       xmm1, xmm1, xmm3
    vpaddq       xmm3, xmm4, xmm14
    vpaddq       xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm3, xmm3
    vpaddq       xmm1, xmm1, xmm11
    vpaddq       xmm2, xmm2, xmm12
    vmovdqu      xmm3, [rsp + 256]                          // reload
    vpsubq       xmm4, xmm3, xmm1
    vpaddq       xmm1, xmm3, xmm1
    vpaddq       xmm2, xmm2, xmm13
    vpaddq       xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rsp + 240]                          // reload
    vpsubq       xmm3, xmm2, xmm0
    vpaddq       xmm0, xmm2, xmm0
    vpmuldq      xmm2, xmm5, xmm9
    vpmuldq      xmm7, xmm8, [rsp + 64]
    vpaddq       xmm2, xmm2, xmm7
    vmovdqu      xmm7, [rsp + 112]                          // reload
    vpmuldq      xmm10, xmm7, [rsp + 128]
    vpaddq       xmm2, xmm2, xmm10
    vmovdqu      xmm10, [rsp + 96]                          // reload
    vpmuldq      xmm11, xmm10, [rsp + 80]
    vpaddq       xmm2, xmm2, xmm11
    vpaddq       xmm2, xmm2, xmm2
    vmovdqu      xmm11, [rsp + 48]                          // reload
    vpmuldq      xmm12, xmm11, [rsp]
    vpaddq       xmm2, xmm2, xmm12
    vpsubq       xmm2, xmm2, [rsp + 160]
    vmovdqu      xmm12, [rsp + 144]                         // reload
    vshufps      xmm13, xmm12, xmm2, 136
    vshufps      xmm2, xmm12, xmm2, 221
    vpsrld       xmm12, xmm13, 26
    vpand        xmm14, xmm2, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm13, xmm13, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm2, xmm2, 19
    vpslld       xmm14, xmm14, 6
    vpor         xmm12, xmm12, xmm14
    vpmuldq      xmm14, xmm7, xmm8
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm11, [rsp + 80]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm5, [rsp]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm9, [rsp + 64]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm10, [rsp + 128]
    vpaddq       xmm14, xmm14, xmm15
    vpsubq       xmm14, xmm14, [rsp + 288]
    vmovdqu      xmm15, [rsp + 176]                         // reload
    vmovdqu      [rsp + 144], xmm3                          // spill
    vshufps      xmm3, xmm15, xmm14, 136
    vshufps      xmm14, xmm15, xmm14, 221
    vpsrld       xmm15, xmm3, 25
    vmovdqu      [rsp + 160], xmm13                         // spill
    vpand        xmm13, xmm14, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm14, xmm14, 19
    vpslld       xmm13, xmm13, 7
    vpaddd       xmm3, xmm12, xmm3
    vpor         xmm12, xmm15, xmm13
    vpaddd       xmm2, xmm2, xmm12
    vpmuldq      xmm12, xmm5, [rsp + 80]
    vpmuldq      xmm13, xmm7, xmm9
    vpaddq       xmm12, xmm12, xmm13
    vpmuldq      xmm13, xmm10, xmm8
    vpaddq       xmm12, xmm12, xmm13
    vpaddq       xmm12, xmm12, xmm12
    vpmuldq      xmm13, xmm11, [rsp + 128]
    vpaddq       xmm12, xmm12, xmm13
    vmovdqu      xmm13, [rsp + 64]                          // reload
    vpmuldq      xmm15, xmm13, [rsp]
    vpaddq       xmm12, xmm12, xmm15
    vpsubq       xmm6, xmm12, xmm6
    vmovdqu      xmm12, [rsp + 272]                         // reload
    vshufps      xmm15, xmm12, xmm6, 136
    vshufps      xmm6, xmm12, xmm6, 221
    vpsrld       xmm12, xmm15, 26
    vmovdqu      [rsp + 176], xmm3                          // spill
    vpand        xmm3, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm15, xmm15, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm6, xmm6, 19
    vpslld       xmm3, xmm3, 6
    vpaddd       xmm2, xmm2, xmm15
    vpor         xmm3, xmm12, xmm3
    vpshufd      xmm2, xmm2, 216
    vpaddd       xmm3, xmm14, xmm3
    vpmuldq      xmm12, xmm11, xmm8
    vpmuldq      xmm14, xmm5, [rsp + 128]
    vpmuldq      xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm11, xmm9
    vpmuldq      xmm9, xmm10, xmm9
    vpmuldq      xmm11, xmm13, [rsp + 128]
    vpmuldq      xmm13, xmm13, [rsp + 80]
    vpmuldq      xmm15, xmm7, [rsp + 80]
    vpmuldq      xmm7, xmm7, [rsp]
    vpmuldq      xmm10, xmm10, [rsp]
    vpaddq       xmm12, xmm12, xmm14
    vpaddq       xmm12, xmm12, xmm13
    vpaddq       xmm5, xmm5, xmm15
    vpaddq       xmm7, xmm12, xmm7
    vpaddq       xmm5, xmm5, xmm5
    vpaddq       xmm7, xmm7, xmm9
    vpaddq       xmm5, xmm5, xmm8
    vpsubq       xmm1, xmm7, xmm1
    vpaddq       xmm5, xmm5, xmm11
    vshufps      xmm7, xmm4, xmm1, 136
    vshufps      xmm1, xmm4, xmm1, 221
    vpaddq       xmm4, xmm5, xmm10
    vpsrld       xmm5, xmm7, 25
    vpand        xmm8, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c12]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm1, xmm1, 18
    vpsubq       xmm0, xmm4, xmm0
    vpslld       xmm4, xmm8, 7
    vpaddd       xmm3, xmm3, xmm7
    vpaddd       xmm1, xmm1, [rsp + 160]
    vpor         xmm4, xmm5, xmm4
    vmovdqu      xmm5, [rsp + 144]                          // reload
    vshufps      xmm7, xmm5, xmm0, 136
    vshufps      xmm0, xmm5, xmm0, 221
    vpshufd      xmm3, xmm3, 216
    vpaddd       xmm4, xmm6, xmm4
    vpsrld       xmm5, xmm7, 25
    vpand        xmm6, xmm0, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm0, xmm0, 19
    vpslld       xmm6, xmm6, 7
    vpaddd       xmm4, xmm4, xmm7
    vpaddd       xmm0, xmm0, [rsp + 176]
    // 4: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vmovdqu      xmm7, [rsp + 224]                          // reload
    vpsignd      xmm8, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vpor         xmm5, xmm5, xmm6                           // 3
    vpshufd      xmm4, xmm4, 216                            // 3
    vpshufd      xmm0, xmm0, 216                            // 3
    vmovdqu      xmm6, [rsp + 208]                          // reload
    vpsignd      xmm9, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vpaddd       xmm1, xmm1, xmm5                           // 3
    vmovdqu      xmm5, [rsp + 192]                          // reload
    vpsignd      xmm10, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vmovdqu      xmm11, [rsp + 32]                          // reload
    vpsignd      xmm12, xmm11, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vpshufb      xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufd      xmm1, xmm1, 216                            // 3
    vmovdqu      xmm13, [rsp + 16]                          // reload
    vpsignd      xmm14, xmm13, [rip + .Livybridge_snowshoe_lanes_add_entry_c4]
    vpshufb      xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm5, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpsignd      xmm15, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c13]
    vmovdqu      [rsp], xmm15                               // spill
    vpsignd      xmm15, xmm0, [rip + .Livybridge_snowshoe_lanes_add_entry_c13]
    vmovdqu      [rsp + 48], xmm15                          // spill
    vpsignd      xmm15, xmm2, [rip + .Livybridge_snowshoe_lanes_add_entry_c13]
    vmovdqu      [rsp + 64], xmm15                          // spill
    vpsignd      xmm15, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c13]
    vmovdqu      [rsp + 80], xmm15                          // spill
    vpsignd      xmm15, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c13]
    vpshufb      xmm11, xmm11, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm13, xmm13, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm1, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm0, xmm0, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm2, xmm2, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpshufb      xmm4, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c6]
    vpaddd       xmm7, xmm8, xmm7
    vpaddd       xmm6, xmm9, xmm6
    vpaddd       xmm5, xmm10, xmm5
    vpaddd       xmm8, xmm12, xmm11
    vpaddd       xmm9, xmm14, xmm13
    vpaddd       xmm1, xmm1, [rsp]
    vpaddd       xmm0, xmm0, [rsp + 48]
    vpaddd       xmm2, xmm2, [rsp + 64]
    vpaddd       xmm3, xmm3, [rsp + 80]
    vpaddd       xmm4, xmm15, xmm4
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vshufps      xmm10, xmm7, xmm1, 68
    vshufps      xmm11, xmm6, xmm0, 68
    vshufps      xmm12, xmm5, xmm2, 68
    vshufps      xmm13, xmm8, xmm3, 68
    vshufps      xmm14, xmm9, xmm4, 68
    vshufps      xmm15, xmm1, xmm7, 238
    vmovdqu      [rsp], xmm10                               // spill
    vshufps      xmm10, xmm0, xmm6, 238
    vmovdqu      [rsp + 16], xmm15                          // spill
    vshufps      xmm15, xmm2, xmm5, 238
    vmovdqu      [rsp + 32], xmm14                          // spill
    vshufps      xmm14, xmm3, xmm8, 238
    vmovdqu      [rsp + 48], xmm10                          // spill
    vshufps      xmm10, xmm4, xmm9, 238
    vshufps      xmm1, xmm1, xmm7, 68
    vshufps      xmm0, xmm0, xmm6, 68
    vshufps      xmm2, xmm2, xmm5, 68
    vshufps      xmm3, xmm3, xmm8, 68
    vshufps      xmm4, xmm4, xmm9, 68
    vpmuldq      xmm5, xmm11, xmm10
    vpmuldq      xmm6, xmm12, xmm14
    vpaddq       xmm5, xmm5, xmm6
    vpmuldq      xmm6, xmm13, xmm15
    vpaddq       xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpmuldq      xmm7, xmm6, [rsp + 48]
    vpaddq       xmm5, xmm5, xmm7
    vpaddq       xmm5, xmm5, xmm5
    vmovdqu      xmm7, [rsp]                                // reload
    vpmuldq      xmm8, xmm7, [rsp + 16]
    vpaddq       xmm5, xmm5, xmm8
    vpmuldq      xmm8, xmm13, xmm14
    vpaddq       xmm8, xmm8, xmm8
    vpmuldq      xmm9, xmm7, [rsp + 48]
    vpaddq       xmm8, xmm8, xmm9
    vpmuldq      xmm9, xmm11, [rsp + 16]
    vpaddq       xmm8, xmm8, xmm9
    vpmuldq      xmm9, xmm12, xmm10
    vpaddq       xmm8, xmm8, xmm9
    vpmuldq      xmm9, xmm6, xmm15
    vpaddq       xmm8, xmm8, xmm9
    vpmuldq      xmm9, xmm11, [rsp + 48]
    vmovdqu      [rsp + 64], xmm1                           // spill
    vpmuldq      xmm1, xmm13, xmm10
    vpaddq       xmm1, xmm9, xmm1
    vpmuldq      xmm9, xmm6, xmm14
    vpaddq       xmm1, xmm1, xmm9
    vpaddq       xmm1, xmm1, xmm1
    vpmuldq      xmm9, xmm7, xmm15
    vpaddq       xmm1, xmm1, xmm9
    vpmuldq      xmm9, xmm12, [rsp + 16]
    vpaddq       xmm1, xmm1, xmm9
    vpmuldq      xmm9, xmm7, xmm14
    vmovdqu      [rsp + 80], xmm0                           // spill
    vpmuldq      xmm0, xmm11, xmm15
    vpaddq       xmm0, xmm9, xmm0
    vpmuldq      xmm9, xmm12, [rsp + 48]
    vpaddq       xmm0, xmm0, xmm9
    vpmuldq      xmm9, xmm13, [rsp + 16]
    vpaddq       xmm0, xmm0, xmm9
    vpmuldq      xmm9, xmm6, xmm10
    vpaddq       xmm0, xmm0, xmm9
    vpmuldq      xmm9, xmm11, xmm14
    vmovdqu      [rsp + 96], xmm2                           // spill
    vpmuldq      xmm2, xmm13, [rsp + 48]
    vpaddq       xmm2, xmm9, xmm2
    vpaddq       xmm2, xmm2, xmm2
    vpmuldq      xmm9, xmm7, xmm10
    vpaddq       xmm2, xmm2, xmm9
    vpmuldq      xmm9, xmm12, xmm15
    vpaddq       xmm2, xmm2, xmm9
    vpmuldq      xmm9, xmm6, [rsp + 16]
    vpaddq       xmm2, xmm2, xmm9
    vpshufd      xmm9, xmm7, 177
    vmovdqu      [rsp + 112], xmm3                          // spill
    vpshufd      xmm3, xmm11, 177
    vmovdqu      [rsp + 128], xmm4                          // spill
    vpshufd      xmm4, xmm12, 177
    vmovdqu      [rsp + 144], xmm2                          // spill
    vpshufd      xmm2, xmm13, 177
    vmovdqu      [rsp + 160], xmm0                          // spill
    vpshufd      xmm0, xmm6, 177
    vmovdqu      [rsp + 176], xmm1                          // spill
    vpshufd      xmm1, [rsp + 16], 177
    vmovdqu      [rsp + 192], xmm8                          // spill
    vpshufd      xmm8, [rsp + 48], 177
    vmovdqu      [rsp + 208], xmm5                          // spill
    vpshufd      xmm5, xmm15, 177
    vmovdqu      [rsp + 224], xmm15                         // spill
    vpshufd      xmm15, xmm14, 177
    vmovdqu      [rsp + 240], xmm14                         // spill
    vpshufd      xmm14, xmm10, 177
    vpaddd       xmm7, xmm7, xmm9
    vpaddd       xmm11, xmm11, xmm3
    vpaddd       xmm12, xmm12, xmm4
    vmovdqu      [rsp], xmm7                                // spill
    vpmuldq      xmm7, xmm3, xmm14
    vmovdqu      [rsp + 256], xmm12                         // spill
    vpmuldq      xmm12, xmm4, xmm15
    vpaddd       xmm13, xmm13, xmm2
    vpaddd       xmm6, xmm6, xmm0
    vpaddq       xmm7, xmm7, xmm12
    vpmuldq      xmm12, xmm2, xmm5
    vpaddq       xmm7, xmm7, xmm12
    vpmuldq      xmm12, xmm0, xmm8
    vpaddq       xmm7, xmm7, xmm12
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm12, xmm9, xmm1
    vpaddq       xmm7, xmm7, xmm12
    vmovdqu      xmm12, [rsp + 208]                         // reload
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpsubq       xmm6, xmm12, xmm7
    vpaddq       xmm7, xmm12, xmm7
    vpmuldq      xmm12, xmm2, xmm15
    vpaddq       xmm12, xmm12, xmm12
    vmovdqu      [rsp + 208], xmm6                          // spill
    vpmuldq      xmm6, xmm9, xmm8
    vpaddq       xmm6, xmm12, xmm6
    vpmuldq      xmm12, xmm3, xmm1
    vpaddq       xmm6, xmm6, xmm12
    vpmuldq      xmm12, xmm4, xmm14
    vpaddq       xmm6, xmm6, xmm12
    vpmuldq      xmm12, xmm0, xmm5
    vpaddq       xmm6, xmm6, xmm12
    vmovdqu      xmm12, [rsp + 192]                         // reload
    vmovdqu      [rsp + 272], xmm7                          // spill
    vpsubq       xmm7, xmm12, xmm6
    vpaddq       xmm6, xmm12, xmm6
    vpmuldq      xmm12, xmm3, xmm8
    vmovdqu      [rsp + 192], xmm7                          // spill
    vpmuldq      xmm7, xmm2, xmm14
    vpaddq       xmm7, xmm12, xmm7
    vpmuldq      xmm12, xmm0, xmm15
    vpaddq       xmm7, xmm7, xmm12
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm12, xmm9, xmm5
    vpaddq       xmm7, xmm7, xmm12
    vpmuldq      xmm12, xmm4, xmm1
    vpaddq       xmm7, xmm7, xmm12
    vmovdqu      xmm12, [rsp + 176]                         // reload
    vmovdqu      [rsp + 288], xmm6                          // spill
    vpsubq       xmm6, xmm12, xmm7
    vpaddq       xmm7, xmm12, xmm7
    vpmuldq      xmm12, xmm9, xmm15
    vmovdqu      [rsp + 176], xmm6                          // spill
    vpmuldq      xmm6, xmm3, xmm5
    vpmuldq      xmm3, xmm3, xmm15
    vpmuldq      xmm9, xmm9, xmm14
    vpaddq       xmm6, xmm12, xmm6
    vpmuldq      xmm12, xmm4, xmm8
    vpmuldq      xmm4, xmm4, xmm5
    vpaddq       xmm6, xmm6, xmm12
    vpmuldq      xmm12, xmm2, xmm1
    vpmuldq      xmm2, xmm2, xmm8
    vpaddq       xmm6, xmm6, xmm12
    vpmuldq      xmm12, xmm0, xmm14
    vpaddq       xmm2, xmm3, xmm2
    vpmuldq      xmm0, xmm0, xmm1
    vpaddq       xmm2, xmm2, xmm2
    vpaddq       xmm2, xmm2, xmm9
    vpaddq       xmm3, xmm6, xmm12
    vpaddq       xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rsp + 160]                          // reload
    vpsubq       xmm6, xmm4, xmm3
    vpaddq       xmm3, xmm4, xmm3
    vpaddq       xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rsp + 144]                          // reload
    vpsubq       xmm4, xmm2, xmm0
    vpaddq       xmm0, xmm2, xmm0
    vpaddd       xmm2, xmm1, [rsp + 16]
    vpaddd       xmm9, xmm8, [rsp + 48]
    vpaddd       xmm12, xmm5, [rsp + 224]
    vmovdqu      [rsp + 144], xmm1                          // spill
    vpaddd       xmm1, xmm15, [rsp + 240]
    vmovdqu      [rsp + 160], xmm15                         // spill
    vpaddd       xmm15, xmm10, xmm14
    vmovdqu      [rsp + 304], xmm14                         // spill
    vpmuldq      xmm14, xmm11, xmm15
    vmovdqu      [rsp + 320], xmm5                          // spill
    vpmuldq      xmm5, xmm1, [rsp + 256]
    vpaddq       xmm5, xmm14, xmm5
    vpmuldq      xmm14, xmm13, xmm12
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm9, [rsp + 32]
    vpaddq       xmm5, xmm5, xmm14
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm14, xmm2, [rsp]
    vpaddq       xmm5, xmm5, xmm14
    vpsubq       xmm5, xmm5, [rsp + 272]
    vmovdqu      xmm14, [rsp + 208]                         // reload
    vmovdqu      [rsp + 272], xmm8                          // spill
    vshufps      xmm8, xmm14, xmm5, 136
    vshufps      xmm5, xmm14, xmm5, 221
    vpsrld       xmm14, xmm8, 26
    vmovdqu      [rsp + 208], xmm10                         // spill
    vpand        xmm10, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm8, xmm8, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm5, xmm5, 19
    vpslld       xmm10, xmm10, 6
    vpor         xmm10, xmm14, xmm10
    vpmuldq      xmm14, xmm13, xmm1
    vpaddq       xmm14, xmm14, xmm14
    vmovdqu      [rsp + 336], xmm4                          // spill
    vpmuldq      xmm4, xmm9, [rsp]
    vpaddq       xmm4, xmm14, xmm4
    vpmuldq      xmm14, xmm11, xmm2
    vpaddq       xmm4, xmm4, xmm14
    vpmuldq      xmm14, xmm15, [rsp + 256]
    vpaddq       xmm4, xmm4, xmm14
    vpmuldq      xmm14, xmm12, [rsp + 32]
    vpaddq       xmm4, xmm4, xmm14
    vpsubq       xmm4, xmm4, [rsp + 288]
    vmovdqu      xmm14, [rsp + 192]                         // reload
    vmovdqu      [rsp + 288], xmm8                          // spill
    vshufps      xmm8, xmm14, xmm4, 136
    vshufps      xmm4, xmm14, xmm4, 221
    vpsrld       xmm14, xmm8, 25
    vmovdqu      [rsp + 192], xmm0                          // spill
    vpand        xmm0, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm8, xmm8, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm4, xmm4, 19
    vpslld       xmm0, xmm0, 7
    vpaddd       xmm8, xmm10, xmm8
    vpor         xmm0, xmm14, xmm0
    vpaddd       xmm0, xmm5, xmm0
    vpmuldq      xmm5, xmm11, xmm9
    vpmuldq      xmm10, xmm13, xmm15
    vpaddq       xmm5, xmm5, xmm10
    vpmuldq      xmm10, xmm1, [rsp + 32]
    vpaddq       xmm5, xmm5, xmm10
    vpaddq       xmm5, xmm5, xmm5
    vpmuldq      xmm10, xmm12, [rsp]
    vpaddq       xmm5, xmm5, xmm10
    vpmuldq      xmm10, xmm2, [rsp + 256]
    vpaddq       xmm5, xmm5, xmm10
    vpsubq       xmm5, xmm5, xmm7
    vmovdqu      xmm7, [rsp + 176]                          // reload
    vshufps      xmm10, xmm7, xmm5, 136
    vshufps      xmm5, xmm7, xmm5, 221
    vpsrld       xmm7, xmm10, 26
    vpand        xmm14, xmm5, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm10, xmm10, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm5, xmm5, 19
    vpslld       xmm14, xmm14, 6
    vpaddd       xmm0, xmm0, xmm10
    vpor         xmm7, xmm7, xmm14
    vpshufd      xmm0, xmm0, 216
    vpaddd       xmm4, xmm4, xmm7
    vpmuldq      xmm7, xmm1, [rsp]
    vpmuldq      xmm10, xmm11, xmm12
    vpmuldq      xmm11, xmm11, xmm1
    vpmuldq      xmm14, xmm15, [rsp]
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm9, [rsp + 256]
    vmovdqu      [rsp], xmm0                                // spill
    vpmuldq      xmm0, xmm12, [rsp + 256]
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm13, xmm2
    vpmuldq      xmm13, xmm13, xmm9
    vpaddq       xmm7, xmm7, xmm10
    vpmuldq      xmm10, xmm15, [rsp + 32]
    vpaddq       xmm11, xmm11, xmm13
    vpmuldq      xmm13, xmm2, [rsp + 32]
    vpaddq       xmm11, xmm11, xmm11
    vpaddq       xmm11, xmm11, xmm14
    vpaddq       xmm7, xmm7, xmm10
    vpaddq       xmm0, xmm11, xmm0
    vpsubq       xmm3, xmm7, xmm3
    vpaddq       xmm0, xmm0, xmm13
    vshufps      xmm7, xmm6, xmm3, 136
    vshufps      xmm3, xmm6, xmm3, 221
    vpsubq       xmm0, xmm0, [rsp + 192]
    vpsrld       xmm6, xmm7, 25
    vpand        xmm10, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c12]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm3, xmm3, 18
    vpslld       xmm10, xmm10, 7
    vpaddd       xmm4, xmm4, xmm7
    vpaddd       xmm3, xmm3, [rsp + 288]
    vpor         xmm6, xmm6, xmm10
    vpshufd      xmm4, xmm4, 216
    vpaddd       xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp + 336]                          // reload
    vshufps      xmm7, xmm6, xmm0, 136
    vshufps      xmm0, xmm6, xmm0, 221
    vpsrld       xmm6, xmm7, 25
    vpand        xmm10, xmm0, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm0, xmm0, 19
    vpslld       xmm10, xmm10, 7
    vpaddd       xmm5, xmm5, xmm7
    vpaddd       xmm0, xmm8, xmm0
    vpor         xmm6, xmm6, xmm10
    vpshufd      xmm5, xmm5, 216
    vpshufd      xmm0, xmm0, 216
    vpaddd       xmm3, xmm3, xmm6
    vpshufd      xmm3, xmm3, 216
    vmovdqu      xmm6, [rsp + 48]                           // reload
    vpmuldq      xmm7, xmm6, [rsp + 128]
    vmovdqu      xmm8, [rsp + 224]                          // reload
    vpmuldq      xmm10, xmm8, [rsp + 112]
    vpaddq       xmm7, xmm7, xmm10
    vmovdqu      xmm10, [rsp + 240]                         // reload
    vpmuldq      xmm11, xmm10, [rsp + 96]
    vpaddq       xmm7, xmm7, xmm11
    vmovdqu      xmm11, [rsp + 208]                         // reload
    vpmuldq      xmm13, xmm11, [rsp + 80]
    vpaddq       xmm7, xmm7, xmm13
    vpaddq       xmm7, xmm7, xmm7
    vmovdqu      xmm13, [rsp + 16]                          // reload
    vpmuldq      xmm14, xmm13, [rsp + 64]
    vpaddq       xmm7, xmm7, xmm14
    vpmuldq      xmm14, xmm10, [rsp + 112]
    vpaddq       xmm14, xmm14, xmm14
    vmovdqu      [rsp + 32], xmm5                           // spill
    vpmuldq      xmm5, xmm13, [rsp + 80]
    vpaddq       xmm5, xmm14, xmm5
    vpmuldq      xmm14, xmm6, [rsp + 64]
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm8, [rsp + 128]
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm11, [rsp + 96]
    vpaddq       xmm5, xmm5, xmm14
    vpmuldq      xmm14, xmm6, [rsp + 80]
    vmovdqu      [rsp + 176], xmm4                          // spill
    vpmuldq      xmm4, xmm10, [rsp + 128]
    vpaddq       xmm4, xmm14, xmm4
    vpmuldq      xmm14, xmm11, [rsp + 112]
    vpaddq       xmm4, xmm4, xmm14
    vpaddq       xmm4, xmm4, xmm4
    vpmuldq      xmm14, xmm13, [rsp + 96]
    vpaddq       xmm4, xmm4, xmm14
    vpmuldq      xmm14, xmm8, [rsp + 64]
    vpaddq       xmm4, xmm4, xmm14
    vpmuldq      xmm14, xmm13, [rsp + 112]
    vmovdqu      [rsp + 192], xmm0                          // spill
    vpmuldq      xmm0, xmm6, [rsp + 96]
    vpmuldq      xmm6, xmm6, [rsp + 112]
    vpmuldq      xmm13, xmm13, [rsp + 128]
    vpaddq       xmm0, xmm14, xmm0
    vpmuldq      xmm14, xmm8, [rsp + 80]
    vpmuldq      xmm8, xmm8, [rsp + 96]
    vpaddq       xmm0, xmm0, xmm14
    vpmuldq      xmm14, xmm10, [rsp + 64]
    vpmuldq      xmm10, xmm10, [rsp + 80]
    vpaddq       xmm0, xmm0, xmm14
    vpmuldq      xmm14, xmm11, [rsp + 128]
    vpaddq       xmm6, xmm6, xmm10
    vpmuldq      xmm10, xmm11, [rsp + 64]
    vpaddq       xmm6, xmm6, xmm6
    vpaddq       xmm6, xmm6, xmm13
    vpaddq       xmm0, xmm0, xmm14
    vpaddq       xmm6, xmm6, xmm8
    vpaddq       xmm6, xmm6, xmm10
    vpshufd      xmm8, [rsp + 64], 177
    vpshufd      xmm10, [rsp + 80], 177
    vpshufd      xmm11, [rsp + 96], 177
    vpshufd      xmm13, [rsp + 112], 177
    vpshufd      xmm14, [rsp + 128], 177
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpaddd       xmm3, xmm8, [rsp + 64]
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpaddd       xmm2, xmm10, [rsp + 80]
    vmovdqu      [rsp + 64], xmm3                           // spill
    vpaddd       xmm3, xmm11, [rsp + 96]
    vmovdqu      [rsp + 80], xmm15                          // spill
    vpmuldq      xmm15, xmm14, [rsp + 272]
    vmovdqu      [rsp + 96], xmm2                           // spill
    vpmuldq      xmm2, xmm13, [rsp + 320]
    vmovdqu      [rsp + 208], xmm1                          // spill
    vpaddd       xmm1, xmm13, [rsp + 112]
    vmovdqu      [rsp + 112], xmm3                          // spill
    vpaddd       xmm3, xmm14, [rsp + 128]
    vpaddq       xmm2, xmm15, xmm2
    vpmuldq      xmm15, xmm11, [rsp + 160]
    vpaddq       xmm2, xmm2, xmm15
    vpmuldq      xmm15, xmm10, [rsp + 304]
    vpaddq       xmm2, xmm2, xmm15
    vpaddq       xmm2, xmm2, xmm2
    vpmuldq      xmm15, xmm8, [rsp + 144]
    vpaddq       xmm2, xmm2, xmm15
    vpsubq       xmm15, xmm7, xmm2
    vpaddq       xmm2, xmm7, xmm2
    vpmuldq      xmm7, xmm13, [rsp + 160]
    vpaddq       xmm7, xmm7, xmm7
    vmovdqu      [rsp + 128], xmm15                         // spill
    vpmuldq      xmm15, xmm10, [rsp + 144]
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm8, [rsp + 272]
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm14, [rsp + 320]
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm11, [rsp + 304]
    vpaddq       xmm7, xmm7, xmm15
    vpsubq       xmm15, xmm5, xmm7
    vpaddq       xmm5, xmm5, xmm7
    vpmuldq      xmm7, xmm10, [rsp + 272]
    vmovdqu      [rsp + 224], xmm15                         // spill
    vpmuldq      xmm15, xmm14, [rsp + 160]
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm13, [rsp + 304]
    vpaddq       xmm7, xmm7, xmm15
    vpaddq       xmm7, xmm7, xmm7
    vpmuldq      xmm15, xmm11, [rsp + 144]
    vpaddq       xmm7, xmm7, xmm15
    vpmuldq      xmm15, xmm8, [rsp + 320]
    vpaddq       xmm7, xmm7, xmm15
    vpsubq       xmm15, xmm4, xmm7
    vpaddq       xmm4, xmm4, xmm7
    vpmuldq      xmm7, xmm13, [rsp + 144]
    vmovdqu      [rsp + 240], xmm15                         // spill
    vpmuldq      xmm15, xmm11, [rsp + 272]
    vpmuldq      xmm13, xmm13, [rsp + 272]
    vmovdqu      [rsp + 256], xmm4                          // spill
    vpmuldq      xmm4, xmm14, [rsp + 144]
    vpmuldq      xmm14, xmm14, [rsp + 304]
    vpmuldq      xmm11, xmm11, [rsp + 320]
    vmovdqu      [rsp + 144], xmm5                          // spill
    vpmuldq      xmm5, xmm10, [rsp + 320]
    vpmuldq      xmm10, xmm10, [rsp + 160]
    vmovdqu      [rsp + 272], xmm2                          // spill
    vpmuldq      xmm2, xmm8, [rsp + 160]
    vpmuldq      xmm8, xmm8, [rsp + 304]
    vpaddq       xmm7, xmm7, xmm15
    vpaddq       xmm5, xmm7, xmm5
    vpaddq       xmm7, xmm13, xmm10
    vpaddq       xmm2, xmm5, xmm2
    vpaddq       xmm5, xmm7, xmm7
    vpaddq       xmm2, xmm2, xmm14
    vpaddq       xmm4, xmm5, xmm4
    vpsubq       xmm5, xmm0, xmm2
    vpaddq       xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm4, xmm11
    vpaddq       xmm2, xmm2, xmm8
    vpsubq       xmm4, xmm6, xmm2
    vpaddq       xmm2, xmm6, xmm2
    vpmuldq      xmm6, xmm9, xmm3
    vpmuldq      xmm7, xmm12, xmm1
    vpaddq       xmm6, xmm6, xmm7
    vmovdqu      xmm7, [rsp + 208]                          // reload
    vpmuldq      xmm8, xmm7, [rsp + 112]
    vpaddq       xmm6, xmm6, xmm8
    vmovdqu      xmm8, [rsp + 80]                           // reload
    vpmuldq      xmm10, xmm8, [rsp + 96]
    vpaddq       xmm6, xmm6, xmm10
    vpaddq       xmm6, xmm6, xmm6
    vmovdqu      xmm10, [rsp + 48]                          // reload
    vpmuldq      xmm11, xmm10, [rsp + 64]
    vpaddq       xmm6, xmm6, xmm11
    vpsubq       xmm6, xmm6, [rsp + 272]
    vmovdqu      xmm11, [rsp + 128]                         // reload
    vshufps      xmm13, xmm11, xmm6, 136
    vshufps      xmm6, xmm11, xmm6, 221
    vpsrld       xmm11, xmm13, 26
    vpand        xmm14, xmm6, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm13, xmm13, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm6, xmm6, 19
    vpslld       xmm14, xmm14, 6
    vpor         xmm11, xmm11, xmm14
    vpmuldq      xmm14, xmm7, xmm1
    vpaddq       xmm14, xmm14, xmm14
    vpmuldq      xmm15, xmm10, [rsp + 96]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm9, [rsp + 64]
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm12, xmm3
    vpaddq       xmm14, xmm14, xmm15
    vpmuldq      xmm15, xmm8, [rsp + 112]
    vpaddq       xmm14, xmm14, xmm15
    vpsubq       xmm14, xmm14, [rsp + 144]
    vmovdqu      xmm15, [rsp + 224]                         // reload
    vmovdqu      [rsp + 128], xmm4                          // spill
    vshufps      xmm4, xmm15, xmm14, 136
    vshufps      xmm14, xmm15, xmm14, 221
    vpsrld       xmm15, xmm4, 25
    vmovdqu      [rsp + 144], xmm13                         // spill
    vpand        xmm13, xmm14, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm4, xmm4, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm14, xmm14, 19
    vpslld       xmm13, xmm13, 7
    vpaddd       xmm4, xmm11, xmm4
    vpor         xmm11, xmm15, xmm13
    vpaddd       xmm6, xmm6, xmm11
    vpmuldq      xmm11, xmm9, [rsp + 96]
    vpmuldq      xmm13, xmm7, xmm3
    vpaddq       xmm11, xmm11, xmm13
    vpmuldq      xmm13, xmm8, xmm1
    vpaddq       xmm11, xmm11, xmm13
    vpaddq       xmm11, xmm11, xmm11
    vpmuldq      xmm13, xmm10, [rsp + 112]
    // 6: store r
    vmovdqu      xmm15, [rsp + 16]                          // reload
    vmovdqu      [rdi], xmm15
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpaddq       xmm11, xmm11, xmm13
    vpmuldq      xmm13, xmm12, [rsp + 64]
    vpaddq       xmm11, xmm11, xmm13
    vpsubq       xmm11, xmm11, [rsp + 256]
    vmovdqu      xmm13, [rsp + 240]                         // reload
    vshufps      xmm15, xmm13, xmm11, 136
    vshufps      xmm11, xmm13, xmm11, 221
    vpsrld       xmm13, xmm15, 26
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpand        xmm4, xmm11, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm15, xmm15, [rip + .Livybridge_snowshoe_lanes_add_entry_c1]
    vpsrad       xmm11, xmm11, 19
    vpslld       xmm4, xmm4, 6
    vpaddd       xmm6, xmm6, xmm15
    vpor         xmm4, xmm13, xmm4
    vpshufd      xmm6, xmm6, 216
    vpaddd       xmm4, xmm14, xmm4
    vpmuldq      xmm13, xmm10, xmm1
    vpmuldq      xmm14, xmm9, [rsp + 112]
    vpmuldq      xmm1, xmm9, xmm1
    vpmuldq      xmm9, xmm10, xmm3
    vpmuldq      xmm3, xmm8, xmm3
    vpmuldq      xmm10, xmm12, [rsp + 112]
    vpmuldq      xmm12, xmm12, [rsp + 96]
    vpmuldq      xmm15, xmm7, [rsp + 96]
    vpmuldq      xmm7, xmm7, [rsp + 64]
    vpmuldq      xmm8, xmm8, [rsp + 64]
    vpaddq       xmm13, xmm13, xmm14
    vpaddq       xmm12, xmm13, xmm12
    vpaddq       xmm1, xmm1, xmm15
    vpaddq       xmm7, xmm12, xmm7
    vpaddq       xmm1, xmm1, xmm1
    vpaddq       xmm3, xmm7, xmm3
    vpaddq       xmm1, xmm1, xmm9
    vpsubq       xmm0, xmm3, xmm0
    vpaddq       xmm1, xmm1, xmm10
    vshufps      xmm3, xmm5, xmm0, 136
    vshufps      xmm0, xmm5, xmm0, 221
    vpaddq       xmm1, xmm1, xmm8
    vpsrld       xmm5, xmm3, 25
    vpand        xmm7, xmm0, [rip + .Livybridge_snowshoe_lanes_add_entry_c12]
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm0, xmm0, 18
    vpsubq       xmm1, xmm1, xmm2
    vpslld       xmm2, xmm7, 7
    vpaddd       xmm3, xmm4, xmm3
    vpaddd       xmm0, xmm0, [rsp + 144]
    vmovdqu      xmm4, [rsp + 128]                          // reload
    vshufps      xmm7, xmm4, xmm1, 136
    vpor         xmm2, xmm5, xmm2
    vshufps      xmm1, xmm4, xmm1, 221
    vpshufd      xmm3, xmm3, 216
    vpsrld       xmm4, xmm7, 25
    vpaddd       xmm2, xmm11, xmm2
    vpand        xmm5, xmm1, [rip + .Livybridge_snowshoe_lanes_add_entry_c11]
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_add_entry_c2]
    vpsrad       xmm1, xmm1, 19
    vpslld       xmm5, xmm5, 7
    vpaddd       xmm2, xmm2, xmm7
    vpaddd       xmm1, xmm1, [rsp + 16]
    vpor         xmm4, xmm4, xmm5
    vpshufd      xmm2, xmm2, 216
    vpshufd      xmm1, xmm1, 216
    vpaddd       xmm0, xmm0, xmm4
    vpshufd      xmm0, xmm0, 216
    // 6: store r
    vmovdqu      [rdi + 16], xmm0
    vmovdqu      xmm0, [rsp + 192]                          // reload
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      xmm0, [rsp]                                // reload
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm6
    vmovdqu      xmm0, [rsp + 176]                          // reload
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm3
    vmovdqu      xmm0, [rsp + 32]                           // reload
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm2
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 384]
    vmovaps      xmm7, [rsp + 400]
    vmovaps      xmm8, [rsp + 416]
    vmovaps      xmm9, [rsp + 432]
    vmovaps      xmm10, [rsp + 448]
    vmovaps      xmm11, [rsp + 464]
    vmovaps      xmm12, [rsp + 480]
    vmovaps      xmm13, [rsp + 496]
    vmovaps      xmm14, [rsp + 512]
    vmovaps      xmm15, [rsp + 528]
    add          rsp, 552
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 392
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_snowshoe_lanes_add_entry, %function
    .size gharial_ivybridge_snowshoe_lanes_add_entry, . - gharial_ivybridge_snowshoe_lanes_add_entry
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
.Livybridge_snowshoe_lanes_add_entry_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c1:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c2:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c4:
    .quad 0xffffffffffffffff, 0x0000000100000001
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c5:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c6:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c3:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c8:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c7:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c9:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c10:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c11:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c12:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 16
.Livybridge_snowshoe_lanes_add_entry_c13:
    .quad 0x0000000100000001, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
