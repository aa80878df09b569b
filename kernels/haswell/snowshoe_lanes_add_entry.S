// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set, on the curve of snowshoe_lanes_double.
//
// snowshoe_lanes_double(r, p):
// r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
//
// void gharial_haswell_snowshoe_lanes_add_entry(gaussian_lanes r, const gaussian_lanes p,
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
// Needs    AVX, AVX2
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     653 instructions, 16 vector registers, 472 bytes of stack, 384 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_lanes_add_entry _gharial_haswell_snowshoe_lanes_add_entry
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_lanes_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_lanes_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_lanes_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_lanes_add_entry; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_lanes_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_lanes_add_entry
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 648
    .seh_stackalloc 648
    vmovaps      [rsp + 480], xmm6
    .seh_savexmm xmm6, 480
    vmovaps      [rsp + 496], xmm7
    .seh_savexmm xmm7, 496
    vmovaps      [rsp + 512], xmm8
    .seh_savexmm xmm8, 512
    vmovaps      [rsp + 528], xmm9
    .seh_savexmm xmm9, 528
    vmovaps      [rsp + 544], xmm10
    .seh_savexmm xmm10, 544
    vmovaps      [rsp + 560], xmm11
    .seh_savexmm xmm11, 560
    vmovaps      [rsp + 576], xmm12
    .seh_savexmm xmm12, 576
    vmovaps      [rsp + 592], xmm13
    .seh_savexmm xmm13, 592
    vmovaps      [rsp + 608], xmm14
    .seh_savexmm xmm14, 608
    vmovaps      [rsp + 624], xmm15
    .seh_savexmm xmm15, 624
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 472
    .cfi_def_cfa_offset 480
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    // 2: cut four elements into limbs, an element to a lane
    vmovdqu      xmm0, [rdx]
    vinserti128  ymm0, ymm0, [rip + .Lhaswell_snowshoe_lanes_add_entry_c0], 1
    vmovdqu      xmm1, [rdx + 16]
    vinserti128  ymm1, ymm1, [rip + .Lhaswell_snowshoe_lanes_add_entry_c0 + 16], 1
    vmovdqu      xmm2, [rdx + 32]
    vinserti128  ymm2, ymm2, [rdx + 64], 1
    vmovdqu      xmm3, [rdx + 48]
    vinserti128  ymm3, ymm3, [rdx + 80], 1
    // 3: (Y - X, Y + X, Z, T)
    vmovdqu      ymm4, [rsi]
    vpsignd      ymm5, ymm4, [rip + .Lhaswell_snowshoe_lanes_add_entry_c4]
    // 2: cut four elements into limbs, an element to a lane
    vpunpckldq   ymm6, ymm0, ymm1
    vpunpckhdq   ymm0, ymm0, ymm1
    vpunpckldq   ymm1, ymm2, ymm3
    vpunpckhdq   ymm2, ymm2, ymm3
    // 3: (Y - X, Y + X, Z, T)
    vmovdqu      ymm3, [rsi + 32]
    vpsignd      ymm7, ymm3, [rip + .Lhaswell_snowshoe_lanes_add_entry_c4]
    vmovdqu      ymm8, [rsi + 64]
    vpsignd      ymm9, ymm8, [rip + .Lhaswell_snowshoe_lanes_add_entry_c4]
    // 2: cut four elements into limbs, an element to a lane
    vpunpcklqdq  ymm10, ymm6, ymm1
    vpunpckhqdq  ymm1, ymm6, ymm1
    vpunpcklqdq  ymm6, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpsrld       ymm2, ymm10, 26
    vpslld       ymm11, ymm1, 6
    vpsrld       ymm1, ymm1, 19
    vpslld       ymm12, ymm6, 13
    vpsrld       ymm6, ymm6, 13
    vpor         ymm2, ymm2, ymm11
    vpslld       ymm11, ymm0, 19
    vpor         ymm1, ymm1, ymm12
    vpsrld       ymm0, ymm0, 6
    vpand        ymm10, ymm10, [rip + .Lhaswell_snowshoe_lanes_add_entry_c1]
    vpor         ymm6, ymm6, ymm11
    vpand        ymm2, ymm2, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    vpand        ymm1, ymm1, [rip + .Lhaswell_snowshoe_lanes_add_entry_c1]
    vmovdqu      ymm11, [rsi + 96]                          // 3
    vpsignd      ymm12, ymm11, [rip + .Lhaswell_snowshoe_lanes_add_entry_c4] // 3
    vpand        ymm6, ymm6, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    // 3: (Y - X, Y + X, Z, T)
    vmovdqu      ymm13, [rsi + 128]
    vpsignd      ymm14, ymm13, [rip + .Lhaswell_snowshoe_lanes_add_entry_c4]
    vpshufb      ymm4, ymm4, [rip + .Lhaswell_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm3, ymm3, [rip + .Lhaswell_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm8, ymm8, [rip + .Lhaswell_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm11, ymm11, [rip + .Lhaswell_snowshoe_lanes_add_entry_c5]
    vpshufb      ymm13, ymm13, [rip + .Lhaswell_snowshoe_lanes_add_entry_c5]
    vpaddd       ymm4, ymm5, ymm4
    vpaddd       ymm3, ymm7, ymm3
    vpaddd       ymm5, ymm9, ymm8
    vpaddd       ymm7, ymm12, ymm11
    vpaddd       ymm8, ymm14, ymm13
    // 4: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vmovq        xmm9, rcx
    vpshufd      xmm9, xmm9, 0
    vinserti128  ymm9, ymm9, xmm9, 1
    vpslld       ymm9, ymm9, 31
    vpsrad       ymm9, ymm9, 31
    vpand        ymm11, ymm9, [rip + .Lhaswell_snowshoe_lanes_add_entry_c7]
    vpand        ymm9, ymm9, [rip + .Lhaswell_snowshoe_lanes_add_entry_c8]
    vpxor        ymm11, ymm11, [rip + .Lhaswell_snowshoe_lanes_add_entry_c6]
    vpshufb      ymm10, ymm10, ymm11
    vpshufb      ymm2, ymm2, ymm11
    vpshufb      ymm1, ymm1, ymm11
    vpshufb      ymm6, ymm6, ymm11
    vpshufb      ymm0, ymm0, ymm11
    vpshufd      ymm11, ymm4, 177
    vpshufd      ymm12, ymm3, 177
    vpshufd      ymm13, ymm5, 177
    vpxor        ymm10, ymm10, ymm9
    vpxor        ymm2, ymm2, ymm9
    vpxor        ymm1, ymm1, ymm9
    vpxor        ymm6, ymm6, ymm9
    vpsubd       ymm10, ymm10, ymm9
    vpsubd       ymm2, ymm2, ymm9
    vpsubd       ymm1, ymm1, ymm9
    vpsubd       ymm6, ymm6, ymm9
    vpxor        ymm0, ymm0, ymm9
    vpsubd       ymm0, ymm0, ymm9
    vpmuldq      ymm9, ymm5, ymm6
    vpmuldq      ymm14, ymm3, ymm0
    vpaddq       ymm9, ymm14, ymm9
    vpmuldq      ymm14, ymm7, ymm1
    vpaddq       ymm9, ymm9, ymm14
    vpmuldq      ymm14, ymm8, ymm2
    vpaddq       ymm9, ymm9, ymm14
    vpaddq       ymm9, ymm9, ymm9
    vpmuldq      ymm14, ymm4, ymm10
    vpaddq       ymm9, ymm9, ymm14
    vpmuldq      ymm14, ymm7, ymm6
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm4, ymm2
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, ymm10
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm5, ymm0
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm8, ymm1
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, ymm2
    vmovdqu      [rax], ymm14                               // spill
    vpmuldq      ymm14, ymm7, ymm0
    vpaddq       ymm14, ymm15, ymm14
    vpmuldq      ymm15, ymm8, ymm6
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm4, ymm1
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm5, ymm10
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm6
    vmovdqu      [rax + 32], ymm14                          // spill
    vpmuldq      ymm14, ymm3, ymm1
    vpaddq       ymm14, ymm15, ymm14
    vpmuldq      ymm15, ymm5, ymm2
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm7, ymm10
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm8, ymm0
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, ymm6
    vmovdqu      [rax + 64], ymm14                          // spill
    vpmuldq      ymm14, ymm7, ymm2
    vpaddq       ymm14, ymm15, ymm14
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm4, ymm0
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm5, ymm1
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm8, ymm10
    vpaddq       ymm14, ymm14, ymm15
    vpshufd      ymm15, ymm7, 177
    vmovdqu      [rax + 96], ymm14                          // spill
    vpshufd      ymm14, ymm8, 177
    vmovdqu      [rax + 128], ymm9                          // spill
    vpshufd      ymm9, ymm10, 177
    vmovdqu      [rax + 160], ymm10                         // spill
    vpshufd      ymm10, ymm2, 177
    vmovdqu      [rax + 192], ymm2                          // spill
    vpshufd      ymm2, ymm1, 177
    vmovdqu      [rax + 224], ymm1                          // spill
    vpshufd      ymm1, ymm6, 177
    vmovdqu      [rax + 256], ymm6                          // spill
    vpshufd      ymm6, ymm0, 177
    vpaddd       ymm4, ymm4, ymm11
    vpaddd       ymm3, ymm3, ymm12
    vpaddd       ymm5, ymm5, ymm13
    vmovdqu      [rax + 288], ymm4                          // spill
    vpmuldq      ymm4, ymm12, ymm6
    vmovdqu      [rax + 320], ymm5                          // spill
    vpmuldq      ymm5, ymm13, ymm1
    vpaddd       ymm7, ymm7, ymm15
    vpaddd       ymm8, ymm8, ymm14
    vmovdqu      [rax + 352], ymm8                          // spill
    vpaddd       ymm8, ymm9, [rax + 160]
    vmovdqu      [rax + 160], ymm8                          // spill
    vpaddd       ymm8, ymm10, [rax + 192]
    vmovdqu      [rax + 192], ymm8                          // spill
    vpaddd       ymm8, ymm2, [rax + 224]
    vmovdqu      [rax + 224], ymm7                          // spill
    vpaddd       ymm7, ymm1, [rax + 256]
    vpaddd       ymm0, ymm0, ymm6
    vpaddq       ymm4, ymm4, ymm5
    vpmuldq      ymm5, ymm15, ymm2
    vpaddq       ymm4, ymm4, ymm5
    vpmuldq      ymm5, ymm14, ymm10
    vpaddq       ymm4, ymm4, ymm5
    vpaddq       ymm4, ymm4, ymm4
    vpmuldq      ymm5, ymm11, ymm9
    vpaddq       ymm4, ymm4, ymm5
    vmovdqu      ymm5, [rax + 128]                          // reload
    vmovdqu      [rax + 256], ymm8                          // spill
    vpsubq       ymm8, ymm5, ymm4
    vpaddq       ymm4, ymm5, ymm4
    vpmuldq      ymm5, ymm15, ymm1
    vpaddq       ymm5, ymm5, ymm5
    vmovdqu      [rax + 128], ymm8                          // spill
    vpmuldq      ymm8, ymm11, ymm10
    vpaddq       ymm5, ymm5, ymm8
    vpmuldq      ymm8, ymm12, ymm9
    vpaddq       ymm5, ymm5, ymm8
    vpmuldq      ymm8, ymm13, ymm6
    vpaddq       ymm5, ymm5, ymm8
    vpmuldq      ymm8, ymm14, ymm2
    vpaddq       ymm5, ymm5, ymm8
    vmovdqu      ymm8, [rax]                                // reload
    vmovdqu      [rax + 384], ymm4                          // spill
    vpsubq       ymm4, ymm8, ymm5
    vpaddq       ymm5, ymm8, ymm5
    vpmuldq      ymm8, ymm12, ymm10
    vmovdqu      [rax], ymm4                                // spill
    vpmuldq      ymm4, ymm15, ymm6
    vpaddq       ymm4, ymm8, ymm4
    vpmuldq      ymm8, ymm14, ymm1
    vpaddq       ymm4, ymm4, ymm8
    vpaddq       ymm4, ymm4, ymm4
    vpmuldq      ymm8, ymm11, ymm2
    vpaddq       ymm4, ymm4, ymm8
    vpmuldq      ymm8, ymm13, ymm9
    vpaddq       ymm4, ymm4, ymm8
    vmovdqu      ymm8, [rax + 32]                           // reload
    vmovdqu      [rax + 416], ymm5                          // spill
    vpsubq       ymm5, ymm8, ymm4
    vpaddq       ymm4, ymm8, ymm4
    vpmuldq      ymm8, ymm11, ymm1
    vmovdqu      [rax + 32], ymm5                           // spill
    vpmuldq      ymm5, ymm12, ymm2
    vpmuldq      ymm1, ymm12, ymm1
    vpmuldq      ymm11, ymm11, ymm6
    vpmuldq      ymm6, ymm14, ymm6
    vpmuldq      ymm2, ymm13, ymm2
    vpmuldq      ymm12, ymm13, ymm10
    vpmuldq      ymm10, ymm15, ymm10
    vpmuldq      ymm13, ymm15, ymm9
    vpmuldq      ymm9, ymm14, ymm9
    vpaddq       ymm5, ymm8, ymm5
    vpaddq       ymm5, ymm5, ymm12
    vpaddq       ymm1, ymm1, ymm10
    vpaddq       ymm5, ymm5, ymm13
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm5, ymm5, ymm6
    vpaddq       ymm1, ymm1, ymm11
    vmovdqu      ymm6, [rax + 64]                           // reload
    vpsubq       ymm8, ymm6, ymm5
    vpaddq       ymm5, ymm6, ymm5
    vpaddq       ymm1, ymm1, ymm2
    vpaddq       ymm1, ymm1, ymm9
    vmovdqu      ymm2, [rax + 96]                           // reload
    vpsubq       ymm6, ymm2, ymm1
    vpaddq       ymm1, ymm2, ymm1
    vpmuldq      ymm2, ymm3, ymm0
    vpmuldq      ymm9, ymm7, [rax + 320]
    vpaddq       ymm2, ymm2, ymm9
    vmovdqu      ymm9, [rax + 224]                          // reload
    vpmuldq      ymm10, ymm9, [rax + 256]
    vpaddq       ymm2, ymm2, ymm10
    vmovdqu      ymm10, [rax + 352]                         // reload
    vpmuldq      ymm11, ymm10, [rax + 192]
    vpaddq       ymm2, ymm2, ymm11
    vpaddq       ymm2, ymm2, ymm2
    vmovdqu      ymm11, [rax + 288]                         // reload
    vpmuldq      ymm12, ymm11, [rax + 160]
    vpaddq       ymm2, ymm2, ymm12
    vpsubq       ymm2, ymm2, [rax + 384]
    vmovdqu      ymm12, [rax + 128]                         // reload
    vshufps      ymm13, ymm12, ymm2, 136
    vshufps      ymm2, ymm12, ymm2, 221
    vpsrld       ymm12, ymm13, 26
    vpand        ymm14, ymm2, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm13, ymm13, [rip + .Lhaswell_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm2, ymm2, 19
    vpslld       ymm14, ymm14, 6
    vpor         ymm12, ymm12, ymm14
    vpmuldq      ymm14, ymm9, ymm7
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm11, [rax + 192]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, [rax + 160]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, [rax + 320]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm10, [rax + 256]
    vpaddq       ymm14, ymm14, ymm15
    vpsubq       ymm14, ymm14, [rax + 416]
    vmovdqu      ymm15, [rax]                               // reload
    vmovdqu      [rax + 64], ymm6                           // spill
    vshufps      ymm6, ymm15, ymm14, 136
    vshufps      ymm14, ymm15, ymm14, 221
    vpsrld       ymm15, ymm6, 25
    vmovdqu      [rax], ymm13                               // spill
    vpand        ymm13, ymm14, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm6, ymm6, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm14, ymm14, 19
    vpslld       ymm13, ymm13, 7
    vpaddd       ymm6, ymm12, ymm6
    vpor         ymm12, ymm15, ymm13
    vpaddd       ymm2, ymm2, ymm12
    vpmuldq      ymm12, ymm3, [rax + 192]
    vpmuldq      ymm13, ymm9, ymm0
    vpaddq       ymm12, ymm12, ymm13
    vpmuldq      ymm13, ymm10, ymm7
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm12, ymm12, ymm12
    vpmuldq      ymm13, ymm11, [rax + 256]
    vpaddq       ymm12, ymm12, ymm13
    vmovdqu      ymm13, [rax + 320]                         // reload
    vpmuldq      ymm15, ymm13, [rax + 160]
    vpaddq       ymm12, ymm12, ymm15
    vpsubq       ymm4, ymm12, ymm4
    vmovdqu      ymm12, [rax + 32]                          // reload
    vshufps      ymm15, ymm12, ymm4, 136
    vshufps      ymm4, ymm12, ymm4, 221
    vpsrld       ymm12, ymm15, 26
    vmovdqu      [rax + 32], ymm6                           // spill
    vpand        ymm6, ymm4, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm15, ymm15, [rip + .Lhaswell_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm4, ymm4, 19
    vpslld       ymm6, ymm6, 6
    vpaddd       ymm2, ymm2, ymm15
    vpor         ymm6, ymm12, ymm6
    vpshufd      ymm2, ymm2, 216
    vpaddd       ymm6, ymm14, ymm6
    vpmuldq      ymm12, ymm11, ymm7
    vpmuldq      ymm14, ymm3, [rax + 256]
    vpmuldq      ymm3, ymm3, ymm7
    vpmuldq      ymm7, ymm11, ymm0
    vpmuldq      ymm0, ymm10, ymm0
    vpmuldq      ymm11, ymm13, [rax + 256]
    vpmuldq      ymm13, ymm13, [rax + 192]
    vpmuldq      ymm15, ymm9, [rax + 192]
    vpmuldq      ymm9, ymm9, [rax + 160]
    vpmuldq      ymm10, ymm10, [rax + 160]
    vpaddq       ymm12, ymm12, ymm14
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm3, ymm3, ymm15
    vpaddq       ymm9, ymm12, ymm9
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm0, ymm9, ymm0
    vpaddq       ymm3, ymm3, ymm7
    // 5: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    vpsignd      ymm7, ymm2, [rip + .Lhaswell_snowshoe_lanes_add_entry_c11]
    vpshufb      ymm2, ymm2, [rip + .Lhaswell_snowshoe_lanes_add_entry_c12]
    // 4: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    vpsubq       ymm0, ymm0, ymm5
    vpaddq       ymm3, ymm3, ymm11
    vshufps      ymm5, ymm8, ymm0, 136
    vshufps      ymm0, ymm8, ymm0, 221
    vpaddq       ymm3, ymm3, ymm10
    vpaddd       ymm2, ymm7, ymm2                           // 5
    vpsrld       ymm7, ymm5, 25
    vpand        ymm8, ymm0, [rip + .Lhaswell_snowshoe_lanes_add_entry_c10]
    vpand        ymm5, ymm5, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm0, ymm0, 18
    vpsubq       ymm1, ymm3, ymm1
    vpslld       ymm3, ymm8, 7
    vpaddd       ymm5, ymm6, ymm5
    vpaddd       ymm0, ymm0, [rax]
    vmovdqu      ymm6, [rax + 64]                           // reload
    vshufps      ymm8, ymm6, ymm1, 136
    vpor         ymm3, ymm7, ymm3
    vshufps      ymm1, ymm6, ymm1, 221
    vpshufd      ymm5, ymm5, 216
    vpsrld       ymm6, ymm8, 25
    vpaddd       ymm3, ymm4, ymm3
    vpand        ymm4, ymm1, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm7, ymm8, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm1, ymm1, 19
    vpsignd      ymm8, ymm5, [rip + .Lhaswell_snowshoe_lanes_add_entry_c11] // 5
    vpslld       ymm4, ymm4, 7
    vpaddd       ymm3, ymm3, ymm7
    vpaddd       ymm1, ymm1, [rax + 32]
    vpshufb      ymm5, ymm5, [rip + .Lhaswell_snowshoe_lanes_add_entry_c12] // 5
    vpor         ymm4, ymm6, ymm4
    vpshufd      ymm3, ymm3, 216
    vpshufd      ymm1, ymm1, 216
    // 6: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm6, ymm2, 120
    vpaddd       ymm0, ymm0, ymm4                           // 4
    vpsignd      ymm4, ymm3, [rip + .Lhaswell_snowshoe_lanes_add_entry_c11] // 5
    vpsignd      ymm7, ymm1, [rip + .Lhaswell_snowshoe_lanes_add_entry_c11] // 5
    vpshufb      ymm1, ymm1, [rip + .Lhaswell_snowshoe_lanes_add_entry_c12] // 5
    vpshufd      ymm0, ymm0, 216                            // 4
    vpshufb      ymm3, ymm3, [rip + .Lhaswell_snowshoe_lanes_add_entry_c12] // 5
    vpaddd       ymm5, ymm8, ymm5                           // 5
    vpermq       ymm2, ymm2, 39
    vpsignd      ymm8, ymm0, [rip + .Lhaswell_snowshoe_lanes_add_entry_c11] // 5
    vpshufb      ymm0, ymm0, [rip + .Lhaswell_snowshoe_lanes_add_entry_c12] // 5
    vpermq       ymm9, ymm5, 120
    vpaddd       ymm1, ymm7, ymm1                           // 5
    vpermq       ymm5, ymm5, 39
    vpaddd       ymm3, ymm4, ymm3                           // 5
    vpermq       ymm4, ymm1, 120
    vpermq       ymm1, ymm1, 39
    vpaddd       ymm0, ymm8, ymm0                           // 5
    vpermq       ymm7, ymm3, 120
    vpermq       ymm3, ymm3, 39
    vpermq       ymm8, ymm0, 120
    vpermq       ymm0, ymm0, 39
    vpshufd      ymm10, ymm6, 177
    vpmuldq      ymm11, ymm6, ymm2
    vpshufd      ymm12, ymm2, 177
    vpmuldq      ymm13, ymm9, ymm2
    vpmuldq      ymm14, ymm4, ymm3
    vpmuldq      ymm15, ymm6, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm13, ymm14, ymm13
    vpmuldq      ymm14, ymm7, ymm1
    vpaddq       ymm13, ymm13, ymm14
    vpaddq       ymm13, ymm13, ymm13
    vpmuldq      ymm14, ymm8, ymm0
    vpaddq       ymm13, ymm13, ymm14
    vpmuldq      ymm14, ymm9, ymm5
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm8, ymm1
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm0
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm6, ymm3
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm7, ymm2
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm1
    vmovdqu      [rax], ymm14                               // spill
    vpmuldq      ymm14, ymm9, ymm3
    vpaddq       ymm14, ymm15, ymm14
    vpmuldq      ymm15, ymm7, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm8, ymm2
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm6, ymm0
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm8, ymm5
    vmovdqu      [rax + 32], ymm14                          // spill
    vpmuldq      ymm14, ymm4, ymm2
    vpaddq       ymm14, ymm15, ymm14
    vpmuldq      ymm15, ymm6, ymm1
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm9, ymm0
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm7, ymm3
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm5
    vmovdqu      [rax + 64], ymm14                          // spill
    vpmuldq      ymm14, ymm9, ymm1
    vpaddq       ymm14, ymm15, ymm14
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm8, ymm3
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm11, ymm14, ymm11
    vpmuldq      ymm14, ymm7, ymm0
    vpaddq       ymm11, ymm11, ymm14
    vpshufd      ymm14, ymm8, 177
    vpshufd      ymm15, ymm4, 177
    vmovdqu      [rax + 96], ymm11                          // spill
    vpshufd      ymm11, ymm9, 177
    vmovdqu      [rax + 128], ymm13                         // spill
    vpshufd      ymm13, ymm7, 177
    vmovdqu      [rax + 160], ymm2                          // spill
    vpshufd      ymm2, ymm0, 177
    vmovdqu      [rax + 192], ymm12                         // spill
    vpshufd      ymm12, ymm1, 177
    vmovdqu      [rax + 224], ymm1                          // spill
    vpshufd      ymm1, ymm5, 177
    vmovdqu      [rax + 256], ymm5                          // spill
    vpshufd      ymm5, ymm3, 177
    vpaddd       ymm8, ymm8, ymm14
    vpaddd       ymm4, ymm4, ymm15
    vpaddd       ymm6, ymm6, ymm10
    vmovdqu      [rax + 288], ymm8                          // spill
    vpmuldq      ymm8, ymm15, ymm5
    vmovdqu      [rax + 320], ymm6                          // spill
    vpmuldq      ymm6, ymm10, ymm1
    vpaddd       ymm9, ymm9, ymm11
    vpaddd       ymm7, ymm7, ymm13
    vpaddd       ymm0, ymm0, ymm2
    vmovdqu      [rax + 352], ymm0                          // spill
    vpaddd       ymm0, ymm12, [rax + 224]
    vmovdqu      [rax + 224], ymm7                          // spill
    vmovdqu      ymm7, [rax + 160]                          // reload
    vpaddd       ymm7, ymm7, [rax + 192]
    vmovdqu      [rax + 160], ymm0                          // spill
    vpaddd       ymm0, ymm1, [rax + 256]
    vpaddd       ymm3, ymm3, ymm5
    vpaddq       ymm6, ymm8, ymm6
    vpmuldq      ymm8, ymm11, [rax + 192]
    vpaddq       ymm6, ymm6, ymm8
    vpmuldq      ymm8, ymm13, ymm12
    vpaddq       ymm6, ymm6, ymm8
    vpaddq       ymm6, ymm6, ymm6
    vpmuldq      ymm8, ymm14, ymm2
    vpaddq       ymm6, ymm6, ymm8
    vmovdqu      ymm8, [rax + 128]                          // reload
    vmovdqu      [rax + 256], ymm9                          // spill
    vpsubq       ymm9, ymm8, ymm6
    vpaddq       ymm6, ymm8, ymm6
    vpmuldq      ymm8, ymm11, ymm1
    vpaddq       ymm8, ymm8, ymm8
    vmovdqu      [rax + 128], ymm9                          // spill
    vpmuldq      ymm9, ymm14, ymm12
    vpaddq       ymm8, ymm8, ymm9
    vpmuldq      ymm9, ymm15, ymm2
    vpaddq       ymm8, ymm8, ymm9
    vpmuldq      ymm9, ymm10, ymm5
    vpaddq       ymm8, ymm8, ymm9
    vpmuldq      ymm9, ymm13, [rax + 192]
    vpaddq       ymm8, ymm8, ymm9
    vmovdqu      ymm9, [rax]                                // reload
    vmovdqu      [rax + 384], ymm6                          // spill
    vpsubq       ymm6, ymm9, ymm8
    vpaddq       ymm8, ymm9, ymm8
    vpmuldq      ymm9, ymm15, ymm12
    vmovdqu      [rax], ymm6                                // spill
    vpmuldq      ymm6, ymm11, ymm5
    vpaddq       ymm6, ymm9, ymm6
    vpmuldq      ymm9, ymm13, ymm1
    vpaddq       ymm6, ymm6, ymm9
    vpaddq       ymm6, ymm6, ymm6
    vpmuldq      ymm9, ymm14, [rax + 192]
    vpaddq       ymm6, ymm6, ymm9
    vpmuldq      ymm9, ymm10, ymm2
    vpaddq       ymm6, ymm6, ymm9
    vmovdqu      ymm9, [rax + 32]                           // reload
    vmovdqu      [rax + 416], ymm8                          // spill
    vpsubq       ymm8, ymm9, ymm6
    vpaddq       ymm6, ymm9, ymm6
    vpmuldq      ymm9, ymm14, ymm1
    vmovdqu      [rax + 32], ymm8                           // spill
    vpmuldq      ymm8, ymm15, [rax + 192]
    vpmuldq      ymm1, ymm15, ymm1
    vpmuldq      ymm14, ymm14, ymm5
    vpmuldq      ymm5, ymm13, ymm5
    vpmuldq      ymm15, ymm10, [rax + 192]
    vpmuldq      ymm10, ymm10, ymm12
    vpmuldq      ymm12, ymm11, ymm12
    vpmuldq      ymm11, ymm11, ymm2
    vpmuldq      ymm2, ymm13, ymm2
    vpaddq       ymm8, ymm9, ymm8
    vpaddq       ymm8, ymm8, ymm10
    vpaddq       ymm1, ymm1, ymm12
    vpaddq       ymm8, ymm8, ymm11
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm5, ymm8, ymm5
    vpaddq       ymm1, ymm1, ymm14
    vmovdqu      ymm8, [rax + 64]                           // reload
    vpsubq       ymm9, ymm8, ymm5
    vpaddq       ymm5, ymm8, ymm5
    vpaddq       ymm1, ymm1, ymm15
    vpaddq       ymm1, ymm1, ymm2
    vmovdqu      ymm2, [rax + 96]                           // reload
    vpsubq       ymm8, ymm2, ymm1
    vpaddq       ymm1, ymm2, ymm1
    vpmuldq      ymm2, ymm4, ymm3
    vpmuldq      ymm10, ymm0, [rax + 320]
    vpaddq       ymm2, ymm2, ymm10
    vpmuldq      ymm10, ymm7, [rax + 256]
    vpaddq       ymm2, ymm2, ymm10
    vmovdqu      ymm10, [rax + 224]                         // reload
    vpmuldq      ymm11, ymm10, [rax + 160]
    vpaddq       ymm2, ymm2, ymm11
    vpaddq       ymm2, ymm2, ymm2
    vmovdqu      ymm11, [rax + 288]                         // reload
    vpmuldq      ymm12, ymm11, [rax + 352]
    vpaddq       ymm2, ymm2, ymm12
    vpsubq       ymm2, ymm2, [rax + 384]
    vmovdqu      ymm12, [rax + 128]                         // reload
    vshufps      ymm13, ymm12, ymm2, 136
    vshufps      ymm2, ymm12, ymm2, 221
    vpsrld       ymm12, ymm13, 26
    vpand        ymm14, ymm2, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm13, ymm13, [rip + .Lhaswell_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm2, ymm2, 19
    vpslld       ymm14, ymm14, 6
    vpor         ymm12, ymm12, ymm14
    vpmuldq      ymm14, ymm0, [rax + 256]
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm11, [rax + 160]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, [rax + 352]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, [rax + 320]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm10, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpsubq       ymm14, ymm14, [rax + 416]
    vmovdqu      ymm15, [rax]                               // reload
    vmovdqu      [rax + 64], ymm8                           // spill
    vshufps      ymm8, ymm15, ymm14, 136
    vshufps      ymm14, ymm15, ymm14, 221
    vpsrld       ymm15, ymm8, 25
    vmovdqu      [rax], ymm13                               // spill
    vpand        ymm13, ymm14, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm8, ymm8, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm14, ymm14, 19
    vpslld       ymm13, ymm13, 7
    vpaddd       ymm8, ymm12, ymm8
    vpor         ymm12, ymm15, ymm13
    vpaddd       ymm2, ymm2, ymm12
    vpmuldq      ymm12, ymm4, [rax + 160]
    vpmuldq      ymm13, ymm3, [rax + 256]
    vpaddq       ymm12, ymm12, ymm13
    vpmuldq      ymm13, ymm10, ymm0
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm12, ymm12, ymm12
    vpmuldq      ymm13, ymm11, ymm7
    vpaddq       ymm12, ymm12, ymm13
    vmovdqu      ymm13, [rax + 320]                         // reload
    vpmuldq      ymm15, ymm13, [rax + 352]
    vpaddq       ymm12, ymm12, ymm15
    vpsubq       ymm6, ymm12, ymm6
    vmovdqu      ymm12, [rax + 32]                          // reload
    vshufps      ymm15, ymm12, ymm6, 136
    vshufps      ymm6, ymm12, ymm6, 221
    vpsrld       ymm12, ymm15, 26
    vmovdqu      [rax + 32], ymm8                           // spill
    vpand        ymm8, ymm6, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm15, ymm15, [rip + .Lhaswell_snowshoe_lanes_add_entry_c1]
    vpsrad       ymm6, ymm6, 19
    vpslld       ymm8, ymm8, 6
    vpaddd       ymm2, ymm2, ymm15
    vpor         ymm8, ymm12, ymm8
    vpshufd      ymm2, ymm2, 216
    vpaddd       ymm8, ymm14, ymm8
    vpmuldq      ymm12, ymm11, ymm0
    vpmuldq      ymm14, ymm4, ymm7
    vpmuldq      ymm0, ymm4, ymm0
    vpmuldq      ymm4, ymm11, ymm3
    vpmuldq      ymm3, ymm10, ymm3
    vpmuldq      ymm7, ymm13, ymm7
    vpmuldq      ymm11, ymm13, [rax + 160]
    vmovdqu      ymm13, [rax + 256]                         // reload
    vpmuldq      ymm15, ymm13, [rax + 160]
    vpmuldq      ymm13, ymm13, [rax + 352]
    vpmuldq      ymm10, ymm10, [rax + 352]
    vpaddq       ymm12, ymm12, ymm14
    vpaddq       ymm11, ymm12, ymm11
    vpaddq       ymm0, ymm0, ymm15
    vpaddq       ymm11, ymm11, ymm13
    vpaddq       ymm0, ymm0, ymm0
    vpaddq       ymm3, ymm11, ymm3
    vpaddq       ymm0, ymm0, ymm4
    vpsubq       ymm3, ymm3, ymm5
    vpaddq       ymm0, ymm0, ymm7
    vshufps      ymm4, ymm9, ymm3, 136
    vshufps      ymm3, ymm9, ymm3, 221
    vpaddq       ymm0, ymm0, ymm10
    vpsrld       ymm5, ymm4, 25
    vpand        ymm7, ymm3, [rip + .Lhaswell_snowshoe_lanes_add_entry_c10]
    vpand        ymm4, ymm4, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm3, ymm3, 18
    vpsubq       ymm0, ymm0, ymm1
    vpslld       ymm1, ymm7, 7
    vpaddd       ymm4, ymm8, ymm4
    vpaddd       ymm3, ymm3, [rax]
    vmovdqu      ymm7, [rax + 64]                           // reload
    vshufps      ymm8, ymm7, ymm0, 136
    vpor         ymm1, ymm5, ymm1
    vshufps      ymm0, ymm7, ymm0, 221
    vpshufd      ymm4, ymm4, 216
    vpsrld       ymm5, ymm8, 25
    vpaddd       ymm1, ymm6, ymm1
    vpand        ymm6, ymm0, [rip + .Lhaswell_snowshoe_lanes_add_entry_c9]
    vpand        ymm7, ymm8, [rip + .Lhaswell_snowshoe_lanes_add_entry_c2]
    vpsrad       ymm0, ymm0, 19
    vpslld       ymm6, ymm6, 7
    vpaddd       ymm1, ymm1, ymm7
    vpaddd       ymm0, ymm0, [rax + 32]
    vpor         ymm5, ymm5, ymm6
    vpshufd      ymm1, ymm1, 216
    vpshufd      ymm0, ymm0, 216
    vpaddd       ymm3, ymm3, ymm5
    vpshufd      ymm3, ymm3, 216
    // 7: store r
    vmovdqu      [rdi], ymm3
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm2
    vmovdqu      [rdi + 96], ymm4
    vmovdqu      [rdi + 128], ymm1
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 480]
    vmovaps      xmm7, [rsp + 496]
    vmovaps      xmm8, [rsp + 512]
    vmovaps      xmm9, [rsp + 528]
    vmovaps      xmm10, [rsp + 544]
    vmovaps      xmm11, [rsp + 560]
    vmovaps      xmm12, [rsp + 576]
    vmovaps      xmm13, [rsp + 592]
    vmovaps      xmm14, [rsp + 608]
    vmovaps      xmm15, [rsp + 624]
    add          rsp, 648
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 472
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_snowshoe_lanes_add_entry, %function
    .size gharial_haswell_snowshoe_lanes_add_entry, . - gharial_haswell_snowshoe_lanes_add_entry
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
.Lhaswell_snowshoe_lanes_add_entry_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c4:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c1:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c2:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c5:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c7:
    .quad 0x0808080808080808, 0x0808080808080808, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c6:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c9:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c11:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0xffffffffffffffff
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c12:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 32
.Lhaswell_snowshoe_lanes_add_entry_c10:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
