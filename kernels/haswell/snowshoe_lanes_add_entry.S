// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set, on the curve of snowshoe_lanes_double.
//
// void gharial_haswell_snowshoe_lanes_add_entry(gaussian_lanes r, const gaussian_lanes p, const
//     edwards_entry q, uint64_t subtract);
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
// Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2
// Cost     651 instructions, 16 vector registers, 504 bytes of stack, 384 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_lanes_add_entry
    .type gharial_haswell_snowshoe_lanes_add_entry, @function
gharial_haswell_snowshoe_lanes_add_entry:
    .cfi_startproc
    endbr64
    sub          rsp, 504
    .cfi_def_cfa_offset 512
    vmovdqu      xmm0, [rdx]
    vinserti128  ymm0, ymm0, [rip + .Lc0], 1
    vmovdqu      xmm1, [rdx + 16]
    vinserti128  ymm1, ymm1, [rip + .Lc0 + 16], 1
    vmovdqu      xmm2, [rdx + 32]
    vinserti128  ymm2, ymm2, [rdx + 64], 1
    vmovdqu      xmm3, [rdx + 48]
    vinserti128  ymm3, ymm3, [rdx + 80], 1
    vmovdqu      ymm4, [rsi]
    vpsignd      ymm5, ymm4, [rip + .Lc4]                   // sign 1
    vpunpckldq   ymm6, ymm0, ymm1
    vpunpckhdq   ymm0, ymm0, ymm1
    vpunpckldq   ymm1, ymm2, ymm3
    vpunpckhdq   ymm2, ymm2, ymm3
    vmovdqu      ymm3, [rsi + 32]
    vpsignd      ymm7, ymm3, [rip + .Lc4]                   // sign 1
    vmovdqu      ymm8, [rsi + 64]
    vpsignd      ymm9, ymm8, [rip + .Lc4]                   // sign 1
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
    vpand        ymm10, ymm10, [rip + .Lc1]
    vpor         ymm6, ymm6, ymm11
    vpand        ymm2, ymm2, [rip + .Lc2]
    vpand        ymm1, ymm1, [rip + .Lc1]
    vmovdqu      ymm11, [rsi + 96]
    vpsignd      ymm12, ymm11, [rip + .Lc4]                 // sign 1
    vpand        ymm6, ymm6, [rip + .Lc2]
    vmovdqu      ymm13, [rsi + 128]
    vpsignd      ymm14, ymm13, [rip + .Lc4]                 // sign 1
    vpshufb      ymm4, ymm4, [rip + .Lc5]                   // pick 1
    vpshufb      ymm3, ymm3, [rip + .Lc5]                   // pick 1
    vpshufb      ymm8, ymm8, [rip + .Lc5]                   // pick 1
    vpshufb      ymm11, ymm11, [rip + .Lc5]                 // pick 1
    vpshufb      ymm13, ymm13, [rip + .Lc5]                 // pick 1
    vpaddd       ymm4, ymm5, ymm4                           // add 1
    vpaddd       ymm3, ymm7, ymm3                           // add 1
    vpaddd       ymm5, ymm9, ymm8                           // add 1
    vpaddd       ymm7, ymm12, ymm11                         // add 1
    vpaddd       ymm8, ymm14, ymm13                         // add 1
    vmovq        xmm9, rcx                                  // negate 1
    vpshufd      xmm9, xmm9, 0                              // negate 1
    vinserti128  ymm9, ymm9, xmm9, 1                        // negate 1
    vpslld       ymm9, ymm9, 31                             // negate 1
    vpsrad       ymm9, ymm9, 31                             // negate 1
    vpand        ymm11, ymm9, [rip + .Lc7]                  // negate 1
    vpand        ymm9, ymm9, [rip + .Lc8]                   // negate 1
    vpxor        ymm11, ymm11, [rip + .Lc6]                 // negate 1
    vpshufb      ymm10, ymm10, ymm11                        // negate 1
    vpshufb      ymm2, ymm2, ymm11                          // negate 1
    vpshufb      ymm1, ymm1, ymm11                          // negate 1
    vpshufb      ymm6, ymm6, ymm11                          // negate 1
    vpshufb      ymm0, ymm0, ymm11                          // negate 1
    vpshufd      ymm11, ymm4, 177                           // mul 1
    vpshufd      ymm12, ymm3, 177                           // mul 1
    vpshufd      ymm13, ymm5, 177                           // mul 1
    vpxor        ymm10, ymm10, ymm9                         // negate 1
    vpxor        ymm2, ymm2, ymm9                           // negate 1
    vpxor        ymm1, ymm1, ymm9                           // negate 1
    vpxor        ymm6, ymm6, ymm9                           // negate 1
    vpsubd       ymm10, ymm10, ymm9                         // negate 1
    vpsubd       ymm2, ymm2, ymm9                           // negate 1
    vpsubd       ymm1, ymm1, ymm9                           // negate 1
    vpsubd       ymm6, ymm6, ymm9                           // negate 1
    vpxor        ymm0, ymm0, ymm9                           // negate 1
    vpsubd       ymm0, ymm0, ymm9                           // negate 1
    vpmuldq      ymm9, ymm5, ymm6                           // mul 1
    vpmuldq      ymm14, ymm3, ymm0                          // mul 1
    vpaddq       ymm9, ymm14, ymm9                          // mul 1
    vpmuldq      ymm14, ymm7, ymm1                          // mul 1
    vpaddq       ymm9, ymm9, ymm14                          // mul 1
    vpmuldq      ymm14, ymm8, ymm2                          // mul 1
    vpaddq       ymm9, ymm9, ymm14                          // mul 1
    vpaddq       ymm9, ymm9, ymm9                           // mul 1
    vpmuldq      ymm14, ymm4, ymm10                         // mul 1
    vpaddq       ymm9, ymm9, ymm14                          // mul 1
    vpmuldq      ymm14, ymm7, ymm6                          // mul 1
    vpaddq       ymm14, ymm14, ymm14                        // mul 1
    vpmuldq      ymm15, ymm4, ymm2                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm3, ymm10                         // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm5, ymm0                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm8, ymm1                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm3, ymm2                          // mul 1
    vmovdqu      [rsp], ymm14                               // spill
    vpmuldq      ymm14, ymm7, ymm0                          // mul 1
    vpaddq       ymm14, ymm15, ymm14                        // mul 1
    vpmuldq      ymm15, ymm8, ymm6                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpaddq       ymm14, ymm14, ymm14                        // mul 1
    vpmuldq      ymm15, ymm4, ymm1                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm5, ymm10                         // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm4, ymm6                          // mul 1
    vmovdqu      [rsp + 32], ymm14                          // spill
    vpmuldq      ymm14, ymm3, ymm1                          // mul 1
    vpaddq       ymm14, ymm15, ymm14                        // mul 1
    vpmuldq      ymm15, ymm5, ymm2                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm7, ymm10                         // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm8, ymm0                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm3, ymm6                          // mul 1
    vmovdqu      [rsp + 64], ymm14                          // spill
    vpmuldq      ymm14, ymm7, ymm2                          // mul 1
    vpaddq       ymm14, ymm15, ymm14                        // mul 1
    vpaddq       ymm14, ymm14, ymm14                        // mul 1
    vpmuldq      ymm15, ymm4, ymm0                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm5, ymm1                          // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm8, ymm10                         // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpshufd      ymm15, ymm7, 177                           // mul 1
    vmovdqu      [rsp + 96], ymm14                          // spill
    vpshufd      ymm14, ymm8, 177                           // mul 1
    vmovdqu      [rsp + 128], ymm9                          // spill
    vpshufd      ymm9, ymm10, 177                           // mul 1
    vmovdqu      [rsp + 160], ymm10                         // spill
    vpshufd      ymm10, ymm2, 177                           // mul 1
    vmovdqu      [rsp + 192], ymm2                          // spill
    vpshufd      ymm2, ymm1, 177                            // mul 1
    vmovdqu      [rsp + 224], ymm1                          // spill
    vpshufd      ymm1, ymm6, 177                            // mul 1
    vmovdqu      [rsp + 256], ymm6                          // spill
    vpshufd      ymm6, ymm0, 177                            // mul 1
    vpaddd       ymm4, ymm4, ymm11                          // mul 1
    vpaddd       ymm3, ymm3, ymm12                          // mul 1
    vpaddd       ymm5, ymm5, ymm13                          // mul 1
    vmovdqu      [rsp + 288], ymm4                          // spill
    vpmuldq      ymm4, ymm12, ymm6                          // mul 1
    vmovdqu      [rsp + 320], ymm5                          // spill
    vpmuldq      ymm5, ymm13, ymm1                          // mul 1
    vpaddd       ymm7, ymm7, ymm15                          // mul 1
    vpaddd       ymm8, ymm8, ymm14                          // mul 1
    vmovdqu      [rsp + 352], ymm8                          // spill
    vpaddd       ymm8, ymm9, [rsp + 160]                    // mul 1
    vmovdqu      [rsp + 160], ymm8                          // spill
    vpaddd       ymm8, ymm10, [rsp + 192]                   // mul 1
    vmovdqu      [rsp + 192], ymm8                          // spill
    vpaddd       ymm8, ymm2, [rsp + 224]                    // mul 1
    vmovdqu      [rsp + 224], ymm7                          // spill
    vpaddd       ymm7, ymm1, [rsp + 256]                    // mul 1
    vpaddd       ymm0, ymm0, ymm6                           // mul 1
    vpaddq       ymm4, ymm4, ymm5                           // mul 1
    vpmuldq      ymm5, ymm15, ymm2                          // mul 1
    vpaddq       ymm4, ymm4, ymm5                           // mul 1
    vpmuldq      ymm5, ymm14, ymm10                         // mul 1
    vpaddq       ymm4, ymm4, ymm5                           // mul 1
    vpaddq       ymm4, ymm4, ymm4                           // mul 1
    vpmuldq      ymm5, ymm11, ymm9                          // mul 1
    vpaddq       ymm4, ymm4, ymm5                           // mul 1
    vmovdqu      ymm5, [rsp + 128]                          // reload
    vmovdqu      [rsp + 256], ymm8                          // spill
    vpsubq       ymm8, ymm5, ymm4                           // mul 1
    vpaddq       ymm4, ymm5, ymm4                           // mul 1
    vpmuldq      ymm5, ymm15, ymm1                          // mul 1
    vpaddq       ymm5, ymm5, ymm5                           // mul 1
    vmovdqu      [rsp + 128], ymm8                          // spill
    vpmuldq      ymm8, ymm11, ymm10                         // mul 1
    vpaddq       ymm5, ymm5, ymm8                           // mul 1
    vpmuldq      ymm8, ymm12, ymm9                          // mul 1
    vpaddq       ymm5, ymm5, ymm8                           // mul 1
    vpmuldq      ymm8, ymm13, ymm6                          // mul 1
    vpaddq       ymm5, ymm5, ymm8                           // mul 1
    vpmuldq      ymm8, ymm14, ymm2                          // mul 1
    vpaddq       ymm5, ymm5, ymm8                           // mul 1
    vmovdqu      ymm8, [rsp]                                // reload
    vmovdqu      [rsp + 384], ymm4                          // spill
    vpsubq       ymm4, ymm8, ymm5                           // mul 1
    vpaddq       ymm5, ymm8, ymm5                           // mul 1
    vpmuldq      ymm8, ymm12, ymm10                         // mul 1
    vmovdqu      [rsp], ymm4                                // spill
    vpmuldq      ymm4, ymm15, ymm6                          // mul 1
    vpaddq       ymm4, ymm8, ymm4                           // mul 1
    vpmuldq      ymm8, ymm14, ymm1                          // mul 1
    vpaddq       ymm4, ymm4, ymm8                           // mul 1
    vpaddq       ymm4, ymm4, ymm4                           // mul 1
    vpmuldq      ymm8, ymm11, ymm2                          // mul 1
    vpaddq       ymm4, ymm4, ymm8                           // mul 1
    vpmuldq      ymm8, ymm13, ymm9                          // mul 1
    vpaddq       ymm4, ymm4, ymm8                           // mul 1
    vmovdqu      ymm8, [rsp + 32]                           // reload
    vmovdqu      [rsp + 416], ymm5                          // spill
    vpsubq       ymm5, ymm8, ymm4                           // mul 1
    vpaddq       ymm4, ymm8, ymm4                           // mul 1
    vpmuldq      ymm8, ymm11, ymm1                          // mul 1
    vmovdqu      [rsp + 32], ymm5                           // spill
    vpmuldq      ymm5, ymm12, ymm2                          // mul 1
    vpmuldq      ymm1, ymm12, ymm1                          // mul 1
    vpmuldq      ymm11, ymm11, ymm6                         // mul 1
    vpmuldq      ymm6, ymm14, ymm6                          // mul 1
    vpmuldq      ymm2, ymm13, ymm2                          // mul 1
    vpmuldq      ymm12, ymm13, ymm10                        // mul 1
    vpmuldq      ymm10, ymm15, ymm10                        // mul 1
    vpmuldq      ymm13, ymm15, ymm9                         // mul 1
    vpmuldq      ymm9, ymm14, ymm9                          // mul 1
    vpaddq       ymm5, ymm8, ymm5                           // mul 1
    vpaddq       ymm5, ymm5, ymm12                          // mul 1
    vpaddq       ymm1, ymm1, ymm10                          // mul 1
    vpaddq       ymm5, ymm5, ymm13                          // mul 1
    vpaddq       ymm1, ymm1, ymm1                           // mul 1
    vpaddq       ymm5, ymm5, ymm6                           // mul 1
    vpaddq       ymm1, ymm1, ymm11                          // mul 1
    vmovdqu      ymm6, [rsp + 64]                           // reload
    vpsubq       ymm8, ymm6, ymm5                           // mul 1
    vpaddq       ymm5, ymm6, ymm5                           // mul 1
    vpaddq       ymm1, ymm1, ymm2                           // mul 1
    vpaddq       ymm1, ymm1, ymm9                           // mul 1
    vmovdqu      ymm2, [rsp + 96]                           // reload
    vpsubq       ymm6, ymm2, ymm1                           // mul 1
    vpaddq       ymm1, ymm2, ymm1                           // mul 1
    vpmuldq      ymm2, ymm3, ymm0                           // mul 1
    vpmuldq      ymm9, ymm7, [rsp + 320]                    // mul 1
    vpaddq       ymm2, ymm2, ymm9                           // mul 1
    vmovdqu      ymm9, [rsp + 256]                          // reload
    vpmuldq      ymm10, ymm9, [rsp + 224]                   // mul 1
    vpaddq       ymm2, ymm2, ymm10                          // mul 1
    vmovdqu      ymm10, [rsp + 192]                         // reload
    vpmuldq      ymm11, ymm10, [rsp + 352]                  // mul 1
    vpaddq       ymm2, ymm2, ymm11                          // mul 1
    vpaddq       ymm2, ymm2, ymm2                           // mul 1
    vmovdqu      ymm11, [rsp + 160]                         // reload
    vpmuldq      ymm12, ymm11, [rsp + 288]                  // mul 1
    vpaddq       ymm2, ymm2, ymm12                          // mul 1
    vpsubq       ymm2, ymm2, [rsp + 384]                    // mul 1
    vmovdqu      ymm12, [rsp + 128]                         // reload
    vshufps      ymm13, ymm12, ymm2, 136                    // mul 1
    vshufps      ymm2, ymm12, ymm2, 221                     // mul 1
    vpsrld       ymm12, ymm13, 26                           // mul 1
    vpand        ymm14, ymm2, [rip + .Lc9]                  // mul 1
    vpand        ymm13, ymm13, [rip + .Lc1]                 // mul 1
    vpsrad       ymm2, ymm2, 19                             // mul 1
    vpslld       ymm14, ymm14, 6                            // mul 1
    vpor         ymm12, ymm12, ymm14                        // mul 1
    vpmuldq      ymm14, ymm7, [rsp + 224]                   // mul 1
    vpaddq       ymm14, ymm14, ymm14                        // mul 1
    vpmuldq      ymm15, ymm10, [rsp + 288]                  // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm3, ymm11                         // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm0, [rsp + 320]                   // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpmuldq      ymm15, ymm9, [rsp + 352]                   // mul 1
    vpaddq       ymm14, ymm14, ymm15                        // mul 1
    vpsubq       ymm14, ymm14, [rsp + 416]                  // mul 1
    vmovdqu      ymm15, [rsp]                               // reload
    vmovdqu      [rsp + 64], ymm6                           // spill
    vshufps      ymm6, ymm15, ymm14, 136                    // mul 1
    vshufps      ymm14, ymm15, ymm14, 221                   // mul 1
    vpsrld       ymm15, ymm6, 25                            // mul 1
    vmovdqu      [rsp], ymm13                               // spill
    vpand        ymm13, ymm14, [rip + .Lc9]                 // mul 1
    vpand        ymm6, ymm6, [rip + .Lc2]                   // mul 1
    vpsrad       ymm14, ymm14, 19                           // mul 1
    vpslld       ymm13, ymm13, 7                            // mul 1
    vpaddd       ymm6, ymm12, ymm6                          // mul 1
    vpor         ymm12, ymm15, ymm13                        // mul 1
    vpaddd       ymm2, ymm2, ymm12                          // mul 1
    vpmuldq      ymm12, ymm3, ymm10                         // mul 1
    vpmuldq      ymm13, ymm0, [rsp + 224]                   // mul 1
    vpaddq       ymm12, ymm12, ymm13                        // mul 1
    vpmuldq      ymm13, ymm7, [rsp + 352]                   // mul 1
    vpaddq       ymm12, ymm12, ymm13                        // mul 1
    vpaddq       ymm12, ymm12, ymm12                        // mul 1
    vpmuldq      ymm13, ymm9, [rsp + 288]                   // mul 1
    vpaddq       ymm12, ymm12, ymm13                        // mul 1
    vpmuldq      ymm13, ymm11, [rsp + 320]                  // mul 1
    vpaddq       ymm12, ymm12, ymm13                        // mul 1
    vpsubq       ymm4, ymm12, ymm4                          // mul 1
    vmovdqu      ymm12, [rsp + 32]                          // reload
    vshufps      ymm13, ymm12, ymm4, 136                    // mul 1
    vshufps      ymm4, ymm12, ymm4, 221                     // mul 1
    vpsrld       ymm12, ymm13, 26                           // mul 1
    vpand        ymm15, ymm4, [rip + .Lc9]                  // mul 1
    vpand        ymm13, ymm13, [rip + .Lc1]                 // mul 1
    vpsrad       ymm4, ymm4, 19                             // mul 1
    vpslld       ymm15, ymm15, 6                            // mul 1
    vpaddd       ymm2, ymm2, ymm13                          // mul 1
    vpor         ymm12, ymm12, ymm15                        // mul 1
    vpshufd      ymm2, ymm2, 216                            // mul 1
    vpaddd       ymm12, ymm14, ymm12                        // mul 1
    vpmuldq      ymm13, ymm7, [rsp + 288]                   // mul 1
    vpmuldq      ymm14, ymm3, ymm9                          // mul 1
    vpmuldq      ymm3, ymm3, ymm7                           // mul 1
    vpmuldq      ymm7, ymm0, [rsp + 288]                    // mul 1
    vpmuldq      ymm0, ymm0, [rsp + 352]                    // mul 1
    vpmuldq      ymm9, ymm9, [rsp + 320]                    // mul 1
    vpmuldq      ymm15, ymm10, [rsp + 320]                  // mul 1
    vpmuldq      ymm10, ymm10, [rsp + 224]                  // mul 1
    vmovdqu      [rsp + 32], ymm6                           // spill
    vpmuldq      ymm6, ymm11, [rsp + 224]                   // mul 1
    vpmuldq      ymm11, ymm11, [rsp + 352]                  // mul 1
    vpaddq       ymm13, ymm13, ymm14                        // mul 1
    vpaddq       ymm13, ymm13, ymm15                        // mul 1
    vpaddq       ymm3, ymm3, ymm10                          // mul 1
    vpaddq       ymm6, ymm13, ymm6                          // mul 1
    vpaddq       ymm3, ymm3, ymm3                           // mul 1
    vpaddq       ymm0, ymm6, ymm0                           // mul 1
    vpaddq       ymm3, ymm3, ymm7                           // mul 1
    vpsignd      ymm6, ymm2, [rip + .Lc11]                  // sign 2
    vpshufb      ymm2, ymm2, [rip + .Lc12]                  // pick 2
    vpsubq       ymm0, ymm0, ymm5                           // mul 1
    vpaddq       ymm3, ymm3, ymm9                           // mul 1
    vshufps      ymm5, ymm8, ymm0, 136                      // mul 1
    vshufps      ymm0, ymm8, ymm0, 221                      // mul 1
    vpaddq       ymm3, ymm3, ymm11                          // mul 1
    vpaddd       ymm2, ymm6, ymm2                           // add 2
    vpsrld       ymm6, ymm5, 25                             // mul 1
    vpand        ymm7, ymm0, [rip + .Lc10]                  // mul 1
    vpand        ymm5, ymm5, [rip + .Lc2]                   // mul 1
    vpsrad       ymm0, ymm0, 18                             // mul 1
    vpsubq       ymm1, ymm3, ymm1                           // mul 1
    vpslld       ymm3, ymm7, 7                              // mul 1
    vpaddd       ymm5, ymm12, ymm5                          // mul 1
    vpaddd       ymm0, ymm0, [rsp]                          // mul 1
    vmovdqu      ymm7, [rsp + 64]                           // reload
    vshufps      ymm8, ymm7, ymm1, 136                      // mul 1
    vpor         ymm3, ymm6, ymm3                           // mul 1
    vshufps      ymm1, ymm7, ymm1, 221                      // mul 1
    vpshufd      ymm5, ymm5, 216                            // mul 1
    vpsrld       ymm6, ymm8, 25                             // mul 1
    vpaddd       ymm3, ymm4, ymm3                           // mul 1
    vpand        ymm4, ymm1, [rip + .Lc9]                   // mul 1
    vpand        ymm7, ymm8, [rip + .Lc2]                   // mul 1
    vpsrad       ymm1, ymm1, 19                             // mul 1
    vpsignd      ymm8, ymm5, [rip + .Lc11]                  // sign 2
    vpslld       ymm4, ymm4, 7                              // mul 1
    vpaddd       ymm3, ymm3, ymm7                           // mul 1
    vpaddd       ymm1, ymm1, [rsp + 32]                     // mul 1
    vpshufb      ymm5, ymm5, [rip + .Lc12]                  // pick 2
    vpor         ymm4, ymm6, ymm4                           // mul 1
    vpshufd      ymm3, ymm3, 216                            // mul 1
    vpshufd      ymm1, ymm1, 216                            // mul 1
    vpermq       ymm6, ymm2, 120                            // pick 3
    vpaddd       ymm0, ymm0, ymm4                           // mul 1
    vpsignd      ymm4, ymm3, [rip + .Lc11]                  // sign 2
    vpsignd      ymm7, ymm1, [rip + .Lc11]                  // sign 2
    vpshufb      ymm1, ymm1, [rip + .Lc12]                  // pick 2
    vpshufd      ymm0, ymm0, 216                            // mul 1
    vpshufb      ymm3, ymm3, [rip + .Lc12]                  // pick 2
    vpaddd       ymm5, ymm8, ymm5                           // add 2
    vpermq       ymm2, ymm2, 39                             // pick 4
    vpsignd      ymm8, ymm0, [rip + .Lc11]                  // sign 2
    vpshufb      ymm0, ymm0, [rip + .Lc12]                  // pick 2
    vpermq       ymm9, ymm5, 120                            // pick 3
    vpaddd       ymm1, ymm7, ymm1                           // add 2
    vpermq       ymm5, ymm5, 39                             // pick 4
    vpaddd       ymm3, ymm4, ymm3                           // add 2
    vpermq       ymm4, ymm1, 120                            // pick 3
    vpermq       ymm1, ymm1, 39                             // pick 4
    vpaddd       ymm0, ymm8, ymm0                           // add 2
    vpermq       ymm7, ymm3, 120                            // pick 3
    vpermq       ymm3, ymm3, 39                             // pick 4
    vpermq       ymm8, ymm0, 120                            // pick 3
    vpermq       ymm0, ymm0, 39                             // pick 4
    vpshufd      ymm10, ymm6, 177                           // mul 2
    vpmuldq      ymm11, ymm6, ymm2                          // mul 2
    vpshufd      ymm12, ymm2, 177                           // mul 2
    vpmuldq      ymm13, ymm9, ymm2                          // mul 2
    vpmuldq      ymm14, ymm4, ymm3                          // mul 2
    vpmuldq      ymm15, ymm6, ymm5                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpaddq       ymm13, ymm14, ymm13                        // mul 2
    vpmuldq      ymm14, ymm7, ymm1                          // mul 2
    vpaddq       ymm13, ymm13, ymm14                        // mul 2
    vpaddq       ymm13, ymm13, ymm13                        // mul 2
    vpmuldq      ymm14, ymm8, ymm0                          // mul 2
    vpaddq       ymm13, ymm13, ymm14                        // mul 2
    vpmuldq      ymm14, ymm9, ymm5                          // mul 2
    vpaddq       ymm14, ymm14, ymm14                        // mul 2
    vpmuldq      ymm15, ymm8, ymm1                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm4, ymm0                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm6, ymm3                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm7, ymm2                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm4, ymm1                          // mul 2
    vmovdqu      [rsp], ymm14                               // spill
    vpmuldq      ymm14, ymm9, ymm3                          // mul 2
    vpaddq       ymm14, ymm15, ymm14                        // mul 2
    vpmuldq      ymm15, ymm7, ymm5                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpaddq       ymm14, ymm14, ymm14                        // mul 2
    vpmuldq      ymm15, ymm8, ymm2                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm6, ymm0                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm8, ymm5                          // mul 2
    vmovdqu      [rsp + 32], ymm14                          // spill
    vpmuldq      ymm14, ymm4, ymm2                          // mul 2
    vpaddq       ymm14, ymm15, ymm14                        // mul 2
    vpmuldq      ymm15, ymm6, ymm1                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm9, ymm0                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm7, ymm3                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm4, ymm5                          // mul 2
    vmovdqu      [rsp + 64], ymm14                          // spill
    vpmuldq      ymm14, ymm9, ymm1                          // mul 2
    vpaddq       ymm14, ymm15, ymm14                        // mul 2
    vpaddq       ymm14, ymm14, ymm14                        // mul 2
    vpmuldq      ymm15, ymm8, ymm3                          // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpaddq       ymm11, ymm14, ymm11                        // mul 2
    vpmuldq      ymm14, ymm7, ymm0                          // mul 2
    vpaddq       ymm11, ymm11, ymm14                        // mul 2
    vpshufd      ymm14, ymm8, 177                           // mul 2
    vpshufd      ymm15, ymm4, 177                           // mul 2
    vmovdqu      [rsp + 96], ymm11                          // spill
    vpshufd      ymm11, ymm9, 177                           // mul 2
    vmovdqu      [rsp + 128], ymm13                         // spill
    vpshufd      ymm13, ymm7, 177                           // mul 2
    vmovdqu      [rsp + 160], ymm2                          // spill
    vpshufd      ymm2, ymm0, 177                            // mul 2
    vmovdqu      [rsp + 192], ymm12                         // spill
    vpshufd      ymm12, ymm1, 177                           // mul 2
    vmovdqu      [rsp + 224], ymm1                          // spill
    vpshufd      ymm1, ymm5, 177                            // mul 2
    vmovdqu      [rsp + 256], ymm5                          // spill
    vpshufd      ymm5, ymm3, 177                            // mul 2
    vpaddd       ymm8, ymm8, ymm14                          // mul 2
    vpaddd       ymm4, ymm4, ymm15                          // mul 2
    vpaddd       ymm6, ymm6, ymm10                          // mul 2
    vmovdqu      [rsp + 288], ymm8                          // spill
    vpmuldq      ymm8, ymm15, ymm5                          // mul 2
    vmovdqu      [rsp + 320], ymm6                          // spill
    vpmuldq      ymm6, ymm10, ymm1                          // mul 2
    vpaddd       ymm9, ymm9, ymm11                          // mul 2
    vpaddd       ymm7, ymm7, ymm13                          // mul 2
    vpaddd       ymm0, ymm0, ymm2                           // mul 2
    vmovdqu      [rsp + 352], ymm0                          // spill
    vpaddd       ymm0, ymm12, [rsp + 224]                   // mul 2
    vmovdqu      [rsp + 224], ymm7                          // spill
    vmovdqu      ymm7, [rsp + 192]                          // reload
    vmovdqu      [rsp + 384], ymm0                          // spill
    vpaddd       ymm0, ymm7, [rsp + 160]                    // mul 2
    vmovdqu      [rsp + 160], ymm9                          // spill
    vpaddd       ymm9, ymm1, [rsp + 256]                    // mul 2
    vpaddd       ymm3, ymm3, ymm5                           // mul 2
    vpaddq       ymm6, ymm8, ymm6                           // mul 2
    vpmuldq      ymm8, ymm11, ymm7                          // mul 2
    vpaddq       ymm6, ymm6, ymm8                           // mul 2
    vpmuldq      ymm8, ymm13, ymm12                         // mul 2
    vpaddq       ymm6, ymm6, ymm8                           // mul 2
    vpaddq       ymm6, ymm6, ymm6                           // mul 2
    vpmuldq      ymm8, ymm14, ymm2                          // mul 2
    vpaddq       ymm6, ymm6, ymm8                           // mul 2
    vmovdqu      ymm8, [rsp + 128]                          // reload
    vmovdqu      [rsp + 256], ymm0                          // spill
    vpsubq       ymm0, ymm8, ymm6                           // mul 2
    vpaddq       ymm6, ymm8, ymm6                           // mul 2
    vpmuldq      ymm8, ymm11, ymm1                          // mul 2
    vpaddq       ymm8, ymm8, ymm8                           // mul 2
    vmovdqu      [rsp + 128], ymm0                          // spill
    vpmuldq      ymm0, ymm14, ymm12                         // mul 2
    vpaddq       ymm0, ymm8, ymm0                           // mul 2
    vpmuldq      ymm8, ymm15, ymm2                          // mul 2
    vpaddq       ymm0, ymm0, ymm8                           // mul 2
    vpmuldq      ymm8, ymm10, ymm5                          // mul 2
    vpaddq       ymm0, ymm0, ymm8                           // mul 2
    vpmuldq      ymm8, ymm13, ymm7                          // mul 2
    vpaddq       ymm0, ymm0, ymm8                           // mul 2
    vmovdqu      ymm8, [rsp]                                // reload
    vmovdqu      [rsp + 416], ymm6                          // spill
    vpsubq       ymm6, ymm8, ymm0                           // mul 2
    vpaddq       ymm0, ymm8, ymm0                           // mul 2
    vpmuldq      ymm8, ymm15, ymm12                         // mul 2
    vmovdqu      [rsp], ymm6                                // spill
    vpmuldq      ymm6, ymm11, ymm5                          // mul 2
    vpaddq       ymm6, ymm8, ymm6                           // mul 2
    vpmuldq      ymm8, ymm13, ymm1                          // mul 2
    vpaddq       ymm6, ymm6, ymm8                           // mul 2
    vpaddq       ymm6, ymm6, ymm6                           // mul 2
    vpmuldq      ymm8, ymm14, ymm7                          // mul 2
    vpaddq       ymm6, ymm6, ymm8                           // mul 2
    vpmuldq      ymm8, ymm10, ymm2                          // mul 2
    vpaddq       ymm6, ymm6, ymm8                           // mul 2
    vmovdqu      ymm8, [rsp + 32]                           // reload
    vmovdqu      [rsp + 448], ymm0                          // spill
    vpsubq       ymm0, ymm8, ymm6                           // mul 2
    vpaddq       ymm6, ymm8, ymm6                           // mul 2
    vpmuldq      ymm8, ymm14, ymm1                          // mul 2
    vmovdqu      [rsp + 32], ymm0                           // spill
    vpmuldq      ymm0, ymm15, ymm7                          // mul 2
    vpmuldq      ymm1, ymm15, ymm1                          // mul 2
    vpmuldq      ymm14, ymm14, ymm5                         // mul 2
    vpmuldq      ymm5, ymm13, ymm5                          // mul 2
    vpmuldq      ymm7, ymm10, ymm7                          // mul 2
    vpmuldq      ymm10, ymm10, ymm12                        // mul 2
    vpmuldq      ymm12, ymm11, ymm12                        // mul 2
    vpmuldq      ymm11, ymm11, ymm2                         // mul 2
    vpmuldq      ymm2, ymm13, ymm2                          // mul 2
    vpaddq       ymm0, ymm8, ymm0                           // mul 2
    vpaddq       ymm0, ymm0, ymm10                          // mul 2
    vpaddq       ymm1, ymm1, ymm12                          // mul 2
    vpaddq       ymm0, ymm0, ymm11                          // mul 2
    vpaddq       ymm1, ymm1, ymm1                           // mul 2
    vpaddq       ymm0, ymm0, ymm5                           // mul 2
    vpaddq       ymm1, ymm1, ymm14                          // mul 2
    vmovdqu      ymm5, [rsp + 64]                           // reload
    vpsubq       ymm8, ymm5, ymm0                           // mul 2
    vpaddq       ymm0, ymm5, ymm0                           // mul 2
    vpaddq       ymm1, ymm1, ymm7                           // mul 2
    vpaddq       ymm1, ymm1, ymm2                           // mul 2
    vmovdqu      ymm2, [rsp + 96]                           // reload
    vpsubq       ymm5, ymm2, ymm1                           // mul 2
    vpaddq       ymm1, ymm2, ymm1                           // mul 2
    vpmuldq      ymm2, ymm4, ymm3                           // mul 2
    vpmuldq      ymm7, ymm9, [rsp + 320]                    // mul 2
    vpaddq       ymm2, ymm2, ymm7                           // mul 2
    vmovdqu      ymm7, [rsp + 256]                          // reload
    vpmuldq      ymm10, ymm7, [rsp + 160]                   // mul 2
    vpaddq       ymm2, ymm2, ymm10                          // mul 2
    vmovdqu      ymm10, [rsp + 384]                         // reload
    vpmuldq      ymm11, ymm10, [rsp + 224]                  // mul 2
    vpaddq       ymm2, ymm2, ymm11                          // mul 2
    vpaddq       ymm2, ymm2, ymm2                           // mul 2
    vmovdqu      ymm11, [rsp + 352]                         // reload
    vpmuldq      ymm12, ymm11, [rsp + 288]                  // mul 2
    vpaddq       ymm2, ymm2, ymm12                          // mul 2
    vpsubq       ymm2, ymm2, [rsp + 416]                    // mul 2
    vmovdqu      ymm12, [rsp + 128]                         // reload
    vshufps      ymm13, ymm12, ymm2, 136                    // mul 2
    vshufps      ymm2, ymm12, ymm2, 221                     // mul 2
    vpsrld       ymm12, ymm13, 26                           // mul 2
    vpand        ymm14, ymm2, [rip + .Lc9]                  // mul 2
    vpand        ymm13, ymm13, [rip + .Lc1]                 // mul 2
    vpsrad       ymm2, ymm2, 19                             // mul 2
    vpslld       ymm14, ymm14, 6                            // mul 2
    vpor         ymm12, ymm12, ymm14                        // mul 2
    vpmuldq      ymm14, ymm9, [rsp + 160]                   // mul 2
    vpaddq       ymm14, ymm14, ymm14                        // mul 2
    vpmuldq      ymm15, ymm10, [rsp + 288]                  // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm4, ymm11                         // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm3, [rsp + 320]                   // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm7, [rsp + 224]                   // mul 2
    vpaddq       ymm14, ymm14, ymm15                        // mul 2
    vpsubq       ymm14, ymm14, [rsp + 448]                  // mul 2
    vmovdqu      ymm15, [rsp]                               // reload
    vmovdqu      [rsp + 64], ymm5                           // spill
    vshufps      ymm5, ymm15, ymm14, 136                    // mul 2
    vshufps      ymm14, ymm15, ymm14, 221                   // mul 2
    vpsrld       ymm15, ymm5, 25                            // mul 2
    vmovdqu      [rsp], ymm13                               // spill
    vpand        ymm13, ymm14, [rip + .Lc9]                 // mul 2
    vpand        ymm5, ymm5, [rip + .Lc2]                   // mul 2
    vpsrad       ymm14, ymm14, 19                           // mul 2
    vpslld       ymm13, ymm13, 7                            // mul 2
    vpaddd       ymm5, ymm12, ymm5                          // mul 2
    vpor         ymm12, ymm15, ymm13                        // mul 2
    vpaddd       ymm2, ymm2, ymm12                          // mul 2
    vpmuldq      ymm12, ymm4, ymm10                         // mul 2
    vpmuldq      ymm13, ymm3, [rsp + 160]                   // mul 2
    vpaddq       ymm12, ymm12, ymm13                        // mul 2
    vpmuldq      ymm13, ymm9, [rsp + 224]                   // mul 2
    vpaddq       ymm12, ymm12, ymm13                        // mul 2
    vpaddq       ymm12, ymm12, ymm12                        // mul 2
    vpmuldq      ymm13, ymm7, [rsp + 288]                   // mul 2
    vpaddq       ymm12, ymm12, ymm13                        // mul 2
    vpmuldq      ymm13, ymm11, [rsp + 320]                  // mul 2
    vpaddq       ymm12, ymm12, ymm13                        // mul 2
    vpsubq       ymm6, ymm12, ymm6                          // mul 2
    vmovdqu      ymm12, [rsp + 32]                          // reload
    vshufps      ymm13, ymm12, ymm6, 136                    // mul 2
    vshufps      ymm6, ymm12, ymm6, 221                     // mul 2
    vpsrld       ymm12, ymm13, 26                           // mul 2
    vpand        ymm15, ymm6, [rip + .Lc9]                  // mul 2
    vpand        ymm13, ymm13, [rip + .Lc1]                 // mul 2
    vpsrad       ymm6, ymm6, 19                             // mul 2
    vpslld       ymm15, ymm15, 6                            // mul 2
    vpaddd       ymm2, ymm2, ymm13                          // mul 2
    vpor         ymm12, ymm12, ymm15                        // mul 2
    vpshufd      ymm2, ymm2, 216                            // mul 2
    vpaddd       ymm12, ymm14, ymm12                        // mul 2
    vpmuldq      ymm13, ymm9, [rsp + 288]                   // mul 2
    vpmuldq      ymm14, ymm4, ymm7                          // mul 2
    vpmuldq      ymm4, ymm4, ymm9                           // mul 2
    vpmuldq      ymm9, ymm3, [rsp + 288]                    // mul 2
    vpmuldq      ymm3, ymm3, [rsp + 224]                    // mul 2
    vpmuldq      ymm7, ymm7, [rsp + 320]                    // mul 2
    vpmuldq      ymm15, ymm10, [rsp + 320]                  // mul 2
    vpmuldq      ymm10, ymm10, [rsp + 160]                  // mul 2
    vmovdqu      [rsp + 32], ymm2                           // spill
    vpmuldq      ymm2, ymm11, [rsp + 160]                   // mul 2
    vpmuldq      ymm11, ymm11, [rsp + 224]                  // mul 2
    vpaddq       ymm13, ymm13, ymm14                        // mul 2
    vpaddq       ymm13, ymm13, ymm15                        // mul 2
    vpaddq       ymm4, ymm4, ymm10                          // mul 2
    vpaddq       ymm2, ymm13, ymm2                          // mul 2
    vpaddq       ymm4, ymm4, ymm4                           // mul 2
    vpaddq       ymm2, ymm2, ymm3                           // mul 2
    vpaddq       ymm3, ymm4, ymm9                           // mul 2
    vpsubq       ymm0, ymm2, ymm0                           // mul 2
    vpaddq       ymm2, ymm3, ymm7                           // mul 2
    vshufps      ymm3, ymm8, ymm0, 136                      // mul 2
    vshufps      ymm0, ymm8, ymm0, 221                      // mul 2
    vpaddq       ymm2, ymm2, ymm11                          // mul 2
    vpsrld       ymm4, ymm3, 25                             // mul 2
    vpand        ymm7, ymm0, [rip + .Lc10]                  // mul 2
    vpand        ymm3, ymm3, [rip + .Lc2]                   // mul 2
    vpsrad       ymm0, ymm0, 18                             // mul 2
    vpsubq       ymm1, ymm2, ymm1                           // mul 2
    vpslld       ymm2, ymm7, 7                              // mul 2
    vpaddd       ymm3, ymm12, ymm3                          // mul 2
    vpaddd       ymm0, ymm0, [rsp]                          // mul 2
    vmovdqu      ymm7, [rsp + 64]                           // reload
    vshufps      ymm8, ymm7, ymm1, 136                      // mul 2
    vpor         ymm2, ymm4, ymm2                           // mul 2
    vshufps      ymm1, ymm7, ymm1, 221                      // mul 2
    vpshufd      ymm3, ymm3, 216                            // mul 2
    vpsrld       ymm4, ymm8, 25                             // mul 2
    vpaddd       ymm2, ymm6, ymm2                           // mul 2
    vpand        ymm6, ymm1, [rip + .Lc9]                   // mul 2
    vpand        ymm7, ymm8, [rip + .Lc2]                   // mul 2
    vpsrad       ymm1, ymm1, 19                             // mul 2
    vpslld       ymm6, ymm6, 7                              // mul 2
    vpaddd       ymm2, ymm2, ymm7                           // mul 2
    vpaddd       ymm1, ymm5, ymm1                           // mul 2
    vpor         ymm4, ymm4, ymm6                           // mul 2
    vpshufd      ymm2, ymm2, 216                            // mul 2
    vpshufd      ymm1, ymm1, 216                            // mul 2
    vpaddd       ymm0, ymm0, ymm4                           // mul 2
    vpshufd      ymm0, ymm0, 216                            // mul 2
    vmovdqu      [rdi], ymm0
    vmovdqu      [rdi + 32], ymm1
    vmovdqu      ymm0, [rsp + 32]                           // reload
    vmovdqu      [rdi + 64], ymm0
    vmovdqu      [rdi + 96], ymm3
    vmovdqu      [rdi + 128], ymm2
    vzeroupper
    add          rsp, 504
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_snowshoe_lanes_add_entry, . - gharial_haswell_snowshoe_lanes_add_entry

    .section .rodata
    .balign 32
.Lc0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc4:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lc1:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Lc2:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Lc5:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lc7:
    .quad 0x0808080808080808, 0x0808080808080808, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lc6:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 32
.Lc9:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Lc11:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0xffffffffffffffff
    .balign 32
.Lc12:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100
    .balign 32
.Lc10:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
