// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set. q comes from snowshoe_lanes_prepare.
//
// void gharial_icelake_snowshoe_lanes_add(gaussian_lanes r, const gaussian_lanes p, const
//     gaussian_lanes q, uint64_t subtract);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512
// Cost     562 instructions, 31 vector registers, no stack, 352 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_snowshoe_lanes_add
    .type gharial_icelake_snowshoe_lanes_add, @function
gharial_icelake_snowshoe_lanes_add:
    .cfi_startproc
    endbr64
    vmovdqu      ymm0, [rsi]
    vpxor        ymm1, ymm0, [rip + .Lc1]                   // sign 1
    vmovdqu      ymm2, [rsi + 32]
    vpxor        ymm3, ymm2, [rip + .Lc1]                   // sign 1
    vmovdqu      ymm4, [rsi + 64]
    vpxor        ymm5, ymm4, [rip + .Lc1]                   // sign 1
    vmovdqu      ymm6, [rsi + 96]
    vpxor        ymm7, ymm6, [rip + .Lc1]                   // sign 1
    vpsubd       ymm1, ymm1, [rip + .Lc1]                   // sign 1
    vpsubd       ymm3, ymm3, [rip + .Lc1]                   // sign 1
    vpsubd       ymm5, ymm5, [rip + .Lc1]                   // sign 1
    vpsubd       ymm7, ymm7, [rip + .Lc1]                   // sign 1
    vmovdqu      ymm8, [rsi + 128]
    vpxor        ymm9, ymm8, [rip + .Lc1]                   // sign 1
    vpshufb      ymm0, ymm0, [rip + .Lc2]                   // pick 1
    vpshufb      ymm2, ymm2, [rip + .Lc2]                   // pick 1
    vpshufb      ymm4, ymm4, [rip + .Lc2]                   // pick 1
    vpsubd       ymm9, ymm9, [rip + .Lc1]                   // sign 1
    vpshufb      ymm6, ymm6, [rip + .Lc2]                   // pick 1
    vpshufb      ymm8, ymm8, [rip + .Lc2]                   // pick 1
    vmovq        xmm10, rcx                                 // negate 1
    vpaddd       ymm0, ymm1, ymm0                           // add 1
    vpaddd       ymm1, ymm3, ymm2                           // add 1
    vpaddd       ymm2, ymm5, ymm4                           // add 1
    vpaddd       ymm3, ymm7, ymm6                           // add 1
    vpaddd       ymm4, ymm9, ymm8                           // add 1
    vpshufd      xmm5, xmm10, 0                             // negate 1
    vinserti128  ymm5, ymm5, xmm5, 1                        // negate 1
    vpslld       ymm5, ymm5, 31                             // negate 1
    vpsrad       ymm5, ymm5, 31                             // negate 1
    vpand        ymm6, ymm5, [rip + .Lc4]                   // negate 1
    vpand        ymm5, ymm5, [rip + .Lc5]                   // negate 1
    vpxor        ymm6, ymm6, [rip + .Lc3]                   // negate 1
    vmovdqu      ymm7, [rdx]
    vpshufb      ymm7, ymm7, ymm6                           // negate 1
    vmovdqu      ymm8, [rdx + 32]
    vpshufb      ymm8, ymm8, ymm6                           // negate 1
    vmovdqu      ymm9, [rdx + 64]
    vpshufb      ymm9, ymm9, ymm6                           // negate 1
    vmovdqu      ymm10, [rdx + 96]
    vpshufb      ymm10, ymm10, ymm6                         // negate 1
    vmovdqu      ymm11, [rdx + 128]
    vpshufb      ymm6, ymm11, ymm6                          // negate 1
    vpshufd      ymm11, ymm0, 177                           // mul 1
    vpshufd      ymm12, ymm1, 177                           // mul 1
    vpshufd      ymm13, ymm2, 177                           // mul 1
    vpxor        ymm7, ymm7, ymm5                           // negate 1
    vpxor        ymm8, ymm8, ymm5                           // negate 1
    vpxor        ymm9, ymm9, ymm5                           // negate 1
    vpxor        ymm10, ymm10, ymm5                         // negate 1
    vpsubd       ymm7, ymm7, ymm5                           // negate 1
    vpsubd       ymm8, ymm8, ymm5                           // negate 1
    vpsubd       ymm9, ymm9, ymm5                           // negate 1
    vpsubd       ymm10, ymm10, ymm5                         // negate 1
    vpxor        ymm6, ymm6, ymm5                           // negate 1
    vpmuldq      ymm14, ymm4, ymm8                          // mul 1
    vpmuldq      ymm15, ymm3, ymm9                          // mul 1
    vpmuldq      ymm16, ymm2, ymm10                         // mul 1
    vpsubd       ymm5, ymm6, ymm5                           // negate 1
    vpmuldq      ymm6, ymm0, ymm7                           // mul 1
    vpmuldq      ymm17, ymm3, ymm10                         // mul 1
    vpmuldq      ymm18, ymm0, ymm8                          // mul 1
    vpmuldq      ymm19, ymm1, ymm5                          // mul 1
    vpmuldq      ymm20, ymm1, ymm7                          // mul 1
    vpmuldq      ymm21, ymm2, ymm5                          // mul 1
    vpmuldq      ymm22, ymm4, ymm9                          // mul 1
    vpmuldq      ymm23, ymm1, ymm8                          // mul 1
    vpmuldq      ymm24, ymm3, ymm5                          // mul 1
    vpmuldq      ymm25, ymm4, ymm10                         // mul 1
    vpmuldq      ymm26, ymm0, ymm9                          // mul 1
    vpmuldq      ymm27, ymm2, ymm7                          // mul 1
    vpmuldq      ymm28, ymm0, ymm10                         // mul 1
    vpaddq       ymm17, ymm17, ymm17                        // mul 1
    vpmuldq      ymm29, ymm1, ymm9                          // mul 1
    vpaddq       ymm16, ymm19, ymm16                        // mul 1
    vpmuldq      ymm19, ymm2, ymm8                          // mul 1
    vpaddq       ymm17, ymm17, ymm18                        // mul 1
    vpmuldq      ymm18, ymm3, ymm7                          // mul 1
    vpaddq       ymm15, ymm16, ymm15                        // mul 1
    vpaddq       ymm16, ymm23, ymm24                        // mul 1
    vpaddq       ymm17, ymm17, ymm20                        // mul 1
    vpmuldq      ymm20, ymm4, ymm5                          // mul 1
    vpaddq       ymm14, ymm15, ymm14                        // mul 1
    vpaddq       ymm15, ymm16, ymm25                        // mul 1
    vpaddq       ymm16, ymm17, ymm21                        // mul 1
    vpaddq       ymm17, ymm28, ymm29                        // mul 1
    vpaddq       ymm14, ymm14, ymm14                        // mul 1
    vpaddq       ymm15, ymm15, ymm15                        // mul 1
    vpaddq       ymm16, ymm16, ymm22                        // mul 1
    vpaddq       ymm17, ymm17, ymm19                        // mul 1
    vpaddq       ymm6, ymm14, ymm6                          // mul 1
    vpaddq       ymm14, ymm15, ymm26                        // mul 1
    vpmuldq      ymm15, ymm1, ymm10                         // mul 1
    vpaddq       ymm17, ymm17, ymm18                        // mul 1
    vpmuldq      ymm18, ymm3, ymm8                          // mul 1
    vpaddq       ymm14, ymm14, ymm27                        // mul 1
    vpmuldq      ymm19, ymm0, ymm5                          // mul 1
    vpaddq       ymm17, ymm17, ymm20                        // mul 1
    vpmuldq      ymm20, ymm2, ymm9                          // mul 1
    vpmuldq      ymm21, ymm4, ymm7                          // mul 1
    vpshufd      ymm22, ymm3, 177                           // mul 1
    vpshufd      ymm23, ymm4, 177                           // mul 1
    vpshufd      ymm24, ymm7, 177                           // mul 1
    vpshufd      ymm25, ymm8, 177                           // mul 1
    vpshufd      ymm26, ymm9, 177                           // mul 1
    vpshufd      ymm27, ymm10, 177                          // mul 1
    vpaddq       ymm15, ymm15, ymm18                        // mul 1
    vpshufd      ymm18, ymm5, 177                           // mul 1
    vpmuldq      ymm28, ymm22, ymm26                        // mul 1
    vpmuldq      ymm29, ymm13, ymm27                        // mul 1
    vpaddq       ymm15, ymm15, ymm15                        // mul 1
    vpaddd       ymm0, ymm0, ymm11                          // mul 1
    vpaddd       ymm1, ymm1, ymm12                          // mul 1
    vpaddd       ymm2, ymm2, ymm13                          // mul 1
    vpaddq       ymm15, ymm15, ymm19                        // mul 1
    vpmuldq      ymm19, ymm12, ymm18                        // mul 1
    vpaddd       ymm3, ymm3, ymm22                          // mul 1
    vpaddd       ymm4, ymm4, ymm23                          // mul 1
    vpaddq       ymm15, ymm15, ymm20                        // mul 1
    vpmuldq      ymm20, ymm23, ymm25                        // mul 1
    vpaddd       ymm7, ymm7, ymm24                          // mul 1
    vpaddd       ymm8, ymm8, ymm25                          // mul 1
    vpaddq       ymm15, ymm15, ymm21                        // mul 1
    vpmuldq      ymm21, ymm11, ymm24                        // mul 1
    vpaddd       ymm9, ymm9, ymm26                          // mul 1
    vpaddd       ymm10, ymm10, ymm27                        // mul 1
    vpaddd       ymm5, ymm5, ymm18                          // mul 1
    vpaddq       ymm19, ymm19, ymm29                        // mul 1
    vpmuldq      ymm29, ymm22, ymm27                        // mul 1
    vpaddq       ymm19, ymm19, ymm28                        // mul 1
    vpmuldq      ymm28, ymm11, ymm25                        // mul 1
    vpaddq       ymm19, ymm19, ymm20                        // mul 1
    vpmuldq      ymm20, ymm12, ymm24                        // mul 1
    vpaddq       ymm19, ymm19, ymm19                        // mul 1
    vpaddq       ymm29, ymm29, ymm29                        // mul 1
    vpaddq       ymm19, ymm19, ymm21                        // mul 1
    vpaddq       ymm21, ymm29, ymm28                        // mul 1
    vpmuldq      ymm28, ymm13, ymm18                        // mul 1
    vpmuldq      ymm29, ymm23, ymm26                        // mul 1
    vpsubq       ymm30, ymm6, ymm19                         // mul 1
    vpaddq       ymm6, ymm6, ymm19                          // mul 1
    vpaddq       ymm19, ymm21, ymm20                        // mul 1
    vpmuldq      ymm20, ymm12, ymm25                        // mul 1
    vpaddq       ymm19, ymm19, ymm28                        // mul 1
    vpmuldq      ymm21, ymm22, ymm18                        // mul 1
    vpaddq       ymm19, ymm19, ymm29                        // mul 1
    vpmuldq      ymm28, ymm23, ymm27                        // mul 1
    vpsubq       ymm29, ymm16, ymm19                        // mul 1
    vpaddq       ymm16, ymm16, ymm19                        // mul 1
    vpaddq       ymm19, ymm20, ymm21                        // mul 1
    vpmuldq      ymm20, ymm11, ymm26                        // mul 1
    vpaddq       ymm19, ymm19, ymm28                        // mul 1
    vpmuldq      ymm21, ymm13, ymm24                        // mul 1
    vpaddq       ymm19, ymm19, ymm19                        // mul 1
    vpaddq       ymm19, ymm19, ymm20                        // mul 1
    vpmuldq      ymm20, ymm11, ymm27                        // mul 1
    vpmuldq      ymm27, ymm12, ymm27                        // mul 1
    vpmuldq      ymm12, ymm12, ymm26                        // mul 1
    vpaddq       ymm19, ymm19, ymm21                        // mul 1
    vpmuldq      ymm21, ymm13, ymm25                        // mul 1
    vpmuldq      ymm25, ymm22, ymm25                        // mul 1
    vpmuldq      ymm22, ymm22, ymm24                        // mul 1
    vpsubq       ymm28, ymm14, ymm19                        // mul 1
    vpaddq       ymm14, ymm14, ymm19                        // mul 1
    vpmuldq      ymm11, ymm11, ymm18                        // mul 1
    vpmuldq      ymm18, ymm23, ymm18                        // mul 1
    vpmuldq      ymm13, ymm13, ymm26                        // mul 1
    vpmuldq      ymm19, ymm23, ymm24                        // mul 1
    vpmuldq      ymm23, ymm1, ymm5                          // mul 1
    vpaddq       ymm12, ymm20, ymm12                        // mul 1
    vpmuldq      ymm20, ymm2, ymm10                         // mul 1
    vpmuldq      ymm24, ymm3, ymm9                          // mul 1
    vpaddq       ymm25, ymm27, ymm25                        // mul 1
    vpaddq       ymm12, ymm12, ymm21                        // mul 1
    vpmuldq      ymm21, ymm4, ymm8                          // mul 1
    vpmuldq      ymm26, ymm0, ymm7                          // mul 1
    vpaddq       ymm25, ymm25, ymm25                        // mul 1
    vpaddq       ymm12, ymm12, ymm22                        // mul 1
    vpmuldq      ymm22, ymm3, ymm10                         // mul 1
    vpaddq       ymm11, ymm25, ymm11                        // mul 1
    vpaddq       ymm12, ymm12, ymm18                        // mul 1
    vpaddq       ymm18, ymm23, ymm20                        // mul 1
    vpmuldq      ymm20, ymm0, ymm8                          // mul 1
    vpaddq       ymm11, ymm11, ymm13                        // mul 1
    vpsubq       ymm13, ymm17, ymm12                        // mul 1
    vpaddq       ymm12, ymm17, ymm12                        // mul 1
    vpaddq       ymm17, ymm18, ymm24                        // mul 1
    vpaddq       ymm11, ymm11, ymm19                        // mul 1
    vpmuldq      ymm18, ymm1, ymm7                          // mul 1
    vpaddq       ymm19, ymm22, ymm22                        // mul 1
    vpaddq       ymm17, ymm17, ymm21                        // mul 1
    vpsubq       ymm21, ymm15, ymm11                        // mul 1
    vpaddq       ymm11, ymm15, ymm11                        // mul 1
    vpmuldq      ymm15, ymm2, ymm5                          // mul 1
    vpaddq       ymm17, ymm17, ymm17                        // mul 1
    vpaddq       ymm19, ymm19, ymm20                        // mul 1
    vpmuldq      ymm20, ymm4, ymm9                          // mul 1
    vpmuldq      ymm22, ymm1, ymm8                          // mul 1
    vpaddq       ymm17, ymm17, ymm26                        // mul 1
    vpmuldq      ymm23, ymm3, ymm5                          // mul 1
    vpaddq       ymm18, ymm19, ymm18                        // mul 1
    vpmuldq      ymm19, ymm4, ymm10                         // mul 1
    vpsubq       ymm6, ymm17, ymm6                          // mul 1
    vpmuldq      ymm17, ymm0, ymm9                          // mul 1
    vpmuldq      ymm24, ymm2, ymm7                          // mul 1
    vpaddq       ymm15, ymm18, ymm15                        // mul 1
    vshufps      ymm18, ymm30, ymm6, 136                    // mul 1
    vshufps      ymm6, ymm30, ymm6, 221                     // mul 1
    vpmuldq      ymm25, ymm0, ymm10                         // mul 1
    vpaddq       ymm15, ymm15, ymm20                        // mul 1
    vpsrld       ymm20, ymm18, 26                           // mul 1
    vpandq       ymm26, ymm6, [rip + .Lc6]                  // mul 1
    vpandq       ymm18, ymm18, [rip + .Lc7]                 // mul 1
    vpsrad       ymm6, ymm6, 19                             // mul 1
    vpsubq       ymm15, ymm15, ymm16                        // mul 1
    vpslld       ymm16, ymm26, 6                            // mul 1
    vpaddq       ymm22, ymm22, ymm23                        // mul 1
    vpmuldq      ymm23, ymm1, ymm9                          // mul 1
    vshufps      ymm26, ymm29, ymm15, 136                   // mul 1
    vporq        ymm16, ymm20, ymm16                        // mul 1
    vshufps      ymm15, ymm29, ymm15, 221                   // mul 1
    vpaddq       ymm19, ymm22, ymm19                        // mul 1
    vpsrld       ymm20, ymm26, 25                           // mul 1
    vpandq       ymm22, ymm26, [rip + .Lc8]                 // mul 1
    vpandq       ymm26, ymm15, [rip + .Lc6]                 // mul 1
    vpsrad       ymm15, ymm15, 19                           // mul 1
    vpaddq       ymm19, ymm19, ymm19                        // mul 1
    vpaddd       ymm16, ymm16, ymm22                        // mul 1
    vpslld       ymm22, ymm26, 7                            // mul 1
    vpaddq       ymm23, ymm25, ymm23                        // mul 1
    vpaddq       ymm17, ymm19, ymm17                        // mul 1
    vpmuldq      ymm19, ymm2, ymm8                          // mul 1
    vporq        ymm20, ymm20, ymm22                        // mul 1
    vpmuldq      ymm22, ymm3, ymm7                          // mul 1
    vpaddq       ymm17, ymm17, ymm24                        // mul 1
    vpmuldq      ymm24, ymm4, ymm5                          // mul 1
    vpaddd       ymm6, ymm6, ymm20                          // mul 1
    vpmuldq      ymm1, ymm1, ymm10                          // mul 1
    vpsubq       ymm10, ymm17, ymm14                        // mul 1
    vpmuldq      ymm3, ymm3, ymm8                           // mul 1
    vpmuldq      ymm0, ymm0, ymm5                           // mul 1
    vpmuldq      ymm2, ymm2, ymm9                           // mul 1
    vshufps      ymm5, ymm28, ymm10, 136                    // mul 1
    vshufps      ymm8, ymm28, ymm10, 221                    // mul 1
    vpaddq       ymm9, ymm23, ymm19                         // mul 1
    vpmuldq      ymm4, ymm4, ymm7                           // mul 1
    vpsrld       ymm7, ymm5, 26                             // mul 1
    vpand        ymm10, ymm8, [rip + .Lc6]                  // mul 1
    vpand        ymm5, ymm5, [rip + .Lc7]                   // mul 1
    vpsrad       ymm8, ymm8, 19                             // mul 1
    vpaddq       ymm9, ymm9, ymm22                          // mul 1
    vpslld       ymm10, ymm10, 6                            // mul 1
    vpaddd       ymm5, ymm6, ymm5                           // mul 1
    vpaddq       ymm1, ymm1, ymm3                           // mul 1
    vpaddq       ymm3, ymm9, ymm24                          // mul 1
    vpor         ymm6, ymm7, ymm10                          // mul 1
    vpshufd      ymm5, ymm5, 216                            // mul 1
    vpaddq       ymm1, ymm1, ymm1                           // mul 1
    vpsubq       ymm3, ymm3, ymm12                          // mul 1
    vpaddd       ymm6, ymm15, ymm6                          // mul 1
    vpxor        ymm7, ymm5, [rip + .Lc10]                  // sign 2
    vpaddq       ymm0, ymm1, ymm0                           // mul 1
    vshufps      ymm1, ymm13, ymm3, 136                     // mul 1
    vshufps      ymm3, ymm13, ymm3, 221                     // mul 1
    vpsubd       ymm7, ymm7, [rip + .Lc10]                  // sign 2
    vpaddq       ymm0, ymm0, ymm2                           // mul 1
    vpsrld       ymm2, ymm1, 25                             // mul 1
    vpand        ymm9, ymm3, [rip + .Lc9]                   // mul 1
    vpand        ymm1, ymm1, [rip + .Lc8]                   // mul 1
    vpsrad       ymm3, ymm3, 18                             // mul 1
    vpaddq       ymm0, ymm0, ymm4                           // mul 1
    vpslld       ymm4, ymm9, 7                              // mul 1
    vpaddd       ymm1, ymm6, ymm1                           // mul 1
    vpaddd       ymm3, ymm18, ymm3                          // mul 1
    vpsubq       ymm0, ymm0, ymm11                          // mul 1
    vpor         ymm2, ymm2, ymm4                           // mul 1
    vpshufd      ymm1, ymm1, 216                            // mul 1
    vpshufb      ymm4, ymm5, [rip + .Lc11]                  // pick 2
    vshufps      ymm5, ymm21, ymm0, 136                     // mul 1
    vpaddd       ymm2, ymm8, ymm2                           // mul 1
    vshufps      ymm0, ymm21, ymm0, 221                     // mul 1
    vpxor        ymm6, ymm1, [rip + .Lc10]                  // sign 2
    vpsrld       ymm8, ymm5, 25                             // mul 1
    vpand        ymm5, ymm5, [rip + .Lc8]                   // mul 1
    vpand        ymm9, ymm0, [rip + .Lc6]                   // mul 1
    vpsrad       ymm0, ymm0, 19                             // mul 1
    vpsubd       ymm6, ymm6, [rip + .Lc10]                  // sign 2
    vpaddd       ymm2, ymm2, ymm5                           // mul 1
    vpslld       ymm5, ymm9, 7                              // mul 1
    vpaddd       ymm0, ymm16, ymm0                          // mul 1
    vpshufb      ymm1, ymm1, [rip + .Lc11]                  // pick 2
    vpshufd      ymm2, ymm2, 216                            // mul 1
    vpor         ymm5, ymm8, ymm5                           // mul 1
    vpshufd      ymm0, ymm0, 216                            // mul 1
    vpaddd       ymm4, ymm7, ymm4                           // add 2
    vpxor        ymm7, ymm2, [rip + .Lc10]                  // sign 2
    vpaddd       ymm3, ymm3, ymm5                           // mul 1
    vpxor        ymm5, ymm0, [rip + .Lc10]                  // sign 2
    vpshufb      ymm0, ymm0, [rip + .Lc11]                  // pick 2
    vpsubd       ymm7, ymm7, [rip + .Lc10]                  // sign 2
    vpshufd      ymm3, ymm3, 216                            // mul 1
    vpsubd       ymm5, ymm5, [rip + .Lc10]                  // sign 2
    vpshufb      ymm2, ymm2, [rip + .Lc11]                  // pick 2
    vpaddd       ymm1, ymm6, ymm1                           // add 2
    vpxor        ymm6, ymm3, [rip + .Lc10]                  // sign 2
    vpshufb      ymm3, ymm3, [rip + .Lc11]                  // pick 2
    vpaddd       ymm0, ymm5, ymm0                           // add 2
    vpermq       ymm5, ymm4, 120                            // pick 3
    vpsubd       ymm6, ymm6, [rip + .Lc10]                  // sign 2
    vpermq       ymm8, ymm1, 120                            // pick 3
    vpaddd       ymm2, ymm7, ymm2                           // add 2
    vpermq       ymm7, ymm0, 120                            // pick 3
    vpermq       ymm0, ymm0, 39                             // pick 4
    vpaddd       ymm3, ymm6, ymm3                           // add 2
    vpermq       ymm6, ymm2, 120                            // pick 3
    vpermq       ymm4, ymm4, 39                             // pick 4
    vpermq       ymm1, ymm1, 39                             // pick 4
    vpermq       ymm9, ymm3, 120                            // pick 3
    vpermq       ymm3, ymm3, 39                             // pick 4
    vpermq       ymm2, ymm2, 39                             // pick 4
    vpshufd      ymm10, ymm5, 177                           // mul 2
    vpshufd      ymm11, ymm8, 177                           // mul 2
    vpshufd      ymm12, ymm7, 177                           // mul 2
    vpmuldq      ymm13, ymm7, ymm0                          // mul 2
    vpmuldq      ymm14, ymm5, ymm0                          // mul 2
    vpmuldq      ymm15, ymm6, ymm0                          // mul 2
    vpmuldq      ymm16, ymm8, ymm4                          // mul 2
    vpmuldq      ymm17, ymm5, ymm1                          // mul 2
    vpmuldq      ymm18, ymm8, ymm1                          // mul 2
    vpmuldq      ymm19, ymm9, ymm3                          // mul 2
    vpmuldq      ymm20, ymm7, ymm2                          // mul 2
    vpmuldq      ymm21, ymm9, ymm0                          // mul 2
    vpmuldq      ymm22, ymm7, ymm3                          // mul 2
    vpmuldq      ymm23, ymm5, ymm2                          // mul 2
    vpmuldq      ymm24, ymm6, ymm4                          // mul 2
    vpmuldq      ymm25, ymm8, ymm2                          // mul 2
    vpmuldq      ymm26, ymm6, ymm1                          // mul 2
    vpmuldq      ymm27, ymm9, ymm4                          // mul 2
    vpmuldq      ymm28, ymm5, ymm3                          // mul 2
    vpmuldq      ymm29, ymm9, ymm1                          // mul 2
    vpaddq       ymm18, ymm18, ymm18                        // mul 2
    vpaddq       ymm17, ymm20, ymm17                        // mul 2
    vpmuldq      ymm20, ymm7, ymm4                          // mul 2
    vpaddq       ymm18, ymm18, ymm21                        // mul 2
    vpmuldq      ymm21, ymm8, ymm3                          // mul 2
    vpaddq       ymm16, ymm17, ymm16                        // mul 2
    vpaddq       ymm13, ymm13, ymm25                        // mul 2
    vpaddq       ymm17, ymm18, ymm22                        // mul 2
    vpmuldq      ymm18, ymm6, ymm2                          // mul 2
    vpaddq       ymm15, ymm16, ymm15                        // mul 2
    vpaddq       ymm13, ymm13, ymm26                        // mul 2
    vpaddq       ymm16, ymm17, ymm23                        // mul 2
    vpmuldq      ymm17, ymm7, ymm1                          // mul 2
    vpaddq       ymm15, ymm15, ymm15                        // mul 2
    vpaddq       ymm13, ymm13, ymm13                        // mul 2
    vpaddq       ymm16, ymm16, ymm24                        // mul 2
    vpaddq       ymm20, ymm29, ymm20                        // mul 2
    vpaddq       ymm15, ymm15, ymm19                        // mul 2
    vpaddq       ymm13, ymm13, ymm27                        // mul 2
    vpmuldq      ymm19, ymm8, ymm0                          // mul 2
    vpaddq       ymm14, ymm20, ymm14                        // mul 2
    vpmuldq      ymm20, ymm9, ymm2                          // mul 2
    vpaddq       ymm13, ymm13, ymm28                        // mul 2
    vpmuldq      ymm22, ymm5, ymm4                          // mul 2
    vpaddq       ymm14, ymm14, ymm21                        // mul 2
    vpmuldq      ymm21, ymm6, ymm3                          // mul 2
    vpshufd      ymm23, ymm9, 177                           // mul 2
    vpshufd      ymm24, ymm6, 177                           // mul 2
    vpaddq       ymm14, ymm14, ymm18                        // mul 2
    vpshufd      ymm18, ymm3, 177                           // mul 2
    vpshufd      ymm25, ymm0, 177                           // mul 2
    vpaddq       ymm17, ymm17, ymm19                        // mul 2
    vpshufd      ymm19, ymm4, 177                           // mul 2
    vpshufd      ymm26, ymm1, 177                           // mul 2
    vpshufd      ymm27, ymm2, 177                           // mul 2
    vpaddq       ymm17, ymm17, ymm17                        // mul 2
    vpmuldq      ymm28, ymm11, ymm19                        // mul 2
    vpmuldq      ymm29, ymm10, ymm26                        // mul 2
    vpaddd       ymm9, ymm9, ymm23                          // mul 2
    vpaddq       ymm17, ymm17, ymm20                        // mul 2
    vpmuldq      ymm20, ymm12, ymm27                        // mul 2
    vpaddd       ymm7, ymm7, ymm12                          // mul 2
    vpaddd       ymm5, ymm5, ymm10                          // mul 2
    vpaddq       ymm17, ymm17, ymm22                        // mul 2
    vpmuldq      ymm22, ymm24, ymm25                        // mul 2
    vpaddd       ymm8, ymm8, ymm11                          // mul 2
    vpaddd       ymm6, ymm6, ymm24                          // mul 2
    vpaddq       ymm17, ymm17, ymm21                        // mul 2
    vpmuldq      ymm21, ymm23, ymm18                        // mul 2
    vpaddd       ymm3, ymm3, ymm18                          // mul 2
    vpaddd       ymm0, ymm0, ymm25                          // mul 2
    vpaddd       ymm4, ymm4, ymm19                          // mul 2
    vpaddq       ymm20, ymm20, ymm29                        // mul 2
    vpmuldq      ymm29, ymm11, ymm26                        // mul 2
    vpaddd       ymm1, ymm1, ymm26                          // mul 2
    vpaddd       ymm2, ymm2, ymm27                          // mul 2
    vpaddq       ymm20, ymm20, ymm28                        // mul 2
    vpmuldq      ymm28, ymm23, ymm25                        // mul 2
    vpaddq       ymm20, ymm20, ymm22                        // mul 2
    vpmuldq      ymm22, ymm12, ymm18                        // mul 2
    vpaddq       ymm20, ymm20, ymm20                        // mul 2
    vpaddq       ymm29, ymm29, ymm29                        // mul 2
    vpaddq       ymm20, ymm20, ymm21                        // mul 2
    vpaddq       ymm21, ymm29, ymm28                        // mul 2
    vpmuldq      ymm28, ymm10, ymm27                        // mul 2
    vpmuldq      ymm29, ymm24, ymm19                        // mul 2
    vpsubq       ymm30, ymm15, ymm20                        // mul 2
    vpaddq       ymm15, ymm15, ymm20                        // mul 2
    vpaddq       ymm20, ymm21, ymm22                        // mul 2
    vpmuldq      ymm21, ymm12, ymm25                        // mul 2
    vpaddq       ymm20, ymm20, ymm28                        // mul 2
    vpmuldq      ymm22, ymm11, ymm27                        // mul 2
    vpaddq       ymm20, ymm20, ymm29                        // mul 2
    vpmuldq      ymm28, ymm24, ymm26                        // mul 2
    vpsubq       ymm29, ymm16, ymm20                        // mul 2
    vpaddq       ymm16, ymm16, ymm20                        // mul 2
    vpaddq       ymm20, ymm21, ymm22                        // mul 2
    vpmuldq      ymm21, ymm23, ymm19                        // mul 2
    vpaddq       ymm20, ymm20, ymm28                        // mul 2
    vpmuldq      ymm22, ymm10, ymm18                        // mul 2
    vpaddq       ymm20, ymm20, ymm20                        // mul 2
    vpaddq       ymm20, ymm20, ymm21                        // mul 2
    vpmuldq      ymm21, ymm23, ymm26                        // mul 2
    vpmuldq      ymm26, ymm12, ymm26                        // mul 2
    vpmuldq      ymm12, ymm12, ymm19                        // mul 2
    vpaddq       ymm20, ymm20, ymm22                        // mul 2
    vpmuldq      ymm22, ymm10, ymm25                        // mul 2
    vpmuldq      ymm25, ymm11, ymm25                        // mul 2
    vpmuldq      ymm11, ymm11, ymm18                        // mul 2
    vpsubq       ymm28, ymm13, ymm20                        // mul 2
    vpaddq       ymm13, ymm13, ymm20                        // mul 2
    vpmuldq      ymm20, ymm23, ymm27                        // mul 2
    vpmuldq      ymm23, ymm24, ymm27                        // mul 2
    vpmuldq      ymm10, ymm10, ymm19                        // mul 2
    vpmuldq      ymm18, ymm24, ymm18                        // mul 2
    vpmuldq      ymm19, ymm7, ymm2                          // mul 2
    vpaddq       ymm12, ymm21, ymm12                        // mul 2
    vpmuldq      ymm21, ymm5, ymm1                          // mul 2
    vpmuldq      ymm24, ymm8, ymm4                          // mul 2
    vpaddq       ymm25, ymm26, ymm25                        // mul 2
    vpaddq       ymm12, ymm12, ymm22                        // mul 2
    vpmuldq      ymm22, ymm6, ymm0                          // mul 2
    vpmuldq      ymm26, ymm9, ymm3                          // mul 2
    vpaddq       ymm25, ymm25, ymm25                        // mul 2
    vpaddq       ymm11, ymm12, ymm11                        // mul 2
    vpmuldq      ymm12, ymm8, ymm1                          // mul 2
    vpaddq       ymm20, ymm25, ymm20                        // mul 2
    vpaddq       ymm11, ymm11, ymm23                        // mul 2
    vpaddq       ymm19, ymm19, ymm21                        // mul 2
    vpmuldq      ymm21, ymm9, ymm0                          // mul 2
    vpaddq       ymm10, ymm20, ymm10                        // mul 2
    vpsubq       ymm20, ymm14, ymm11                        // mul 2
    vpaddq       ymm11, ymm14, ymm11                        // mul 2
    vpaddq       ymm14, ymm19, ymm24                        // mul 2
    vpaddq       ymm10, ymm10, ymm18                        // mul 2
    vpmuldq      ymm18, ymm7, ymm3                          // mul 2
    vpaddq       ymm12, ymm12, ymm12                        // mul 2
    vpaddq       ymm14, ymm14, ymm22                        // mul 2
    vpsubq       ymm19, ymm17, ymm10                        // mul 2
    vpaddq       ymm10, ymm17, ymm10                        // mul 2
    vpmuldq      ymm17, ymm5, ymm2                          // mul 2
    vpaddq       ymm14, ymm14, ymm14                        // mul 2
    vpaddq       ymm12, ymm12, ymm21                        // mul 2
    vpmuldq      ymm21, ymm6, ymm4                          // mul 2
    vpmuldq      ymm22, ymm7, ymm0                          // mul 2
    vpaddq       ymm14, ymm14, ymm26                        // mul 2
    vpmuldq      ymm23, ymm8, ymm2                          // mul 2
    vpaddq       ymm12, ymm12, ymm18                        // mul 2
    vpmuldq      ymm18, ymm6, ymm1                          // mul 2
    vpsubq       ymm14, ymm14, ymm15                        // mul 2
    vpmuldq      ymm15, ymm9, ymm4                          // mul 2
    vpmuldq      ymm24, ymm5, ymm3                          // mul 2
    vpaddq       ymm12, ymm12, ymm17                        // mul 2
    vshufps      ymm17, ymm30, ymm14, 136                   // mul 2
    vshufps      ymm14, ymm30, ymm14, 221                   // mul 2
    vpmuldq      ymm25, ymm9, ymm1                          // mul 2
    vpaddq       ymm12, ymm12, ymm21                        // mul 2
    vpsrld       ymm21, ymm17, 26                           // mul 2
    vpandq       ymm26, ymm14, [rip + .Lc6]                 // mul 2
    vpandq       ymm17, ymm17, [rip + .Lc7]                 // mul 2
    vpsrad       ymm14, ymm14, 19                           // mul 2
    vpsubq       ymm12, ymm12, ymm16                        // mul 2
    vpslld       ymm16, ymm26, 6                            // mul 2
    vpaddq       ymm22, ymm22, ymm23                        // mul 2
    vpmuldq      ymm23, ymm7, ymm4                          // mul 2
    vshufps      ymm26, ymm29, ymm12, 136                   // mul 2
    vporq        ymm16, ymm21, ymm16                        // mul 2
    vshufps      ymm12, ymm29, ymm12, 221                   // mul 2
    vpaddq       ymm18, ymm22, ymm18                        // mul 2
    vpsrld       ymm21, ymm26, 25                           // mul 2
    vpandq       ymm22, ymm26, [rip + .Lc8]                 // mul 2
    vpandq       ymm26, ymm12, [rip + .Lc6]                 // mul 2
    vpsrad       ymm12, ymm12, 19                           // mul 2
    vpaddq       ymm18, ymm18, ymm18                        // mul 2
    vpaddd       ymm16, ymm16, ymm22                        // mul 2
    vpslld       ymm22, ymm26, 7                            // mul 2
    vpaddq       ymm23, ymm25, ymm23                        // mul 2
    vpaddq       ymm15, ymm18, ymm15                        // mul 2
    vpmuldq      ymm18, ymm5, ymm0                          // mul 2
    vporq        ymm21, ymm21, ymm22                        // mul 2
    vpmuldq      ymm22, ymm8, ymm3                          // mul 2
    vpaddq       ymm15, ymm15, ymm24                        // mul 2
    vpmuldq      ymm24, ymm6, ymm2                          // mul 2
    vpaddd       ymm14, ymm14, ymm21                        // mul 2
    vpmuldq      ymm1, ymm7, ymm1                           // mul 2
    vpsubq       ymm7, ymm15, ymm13                         // mul 2
    vpmuldq      ymm0, ymm8, ymm0                           // mul 2
    vpmuldq      ymm2, ymm9, ymm2                           // mul 2
    vpmuldq      ymm4, ymm5, ymm4                           // mul 2
    vshufps      ymm5, ymm28, ymm7, 136                     // mul 2
    vshufps      ymm7, ymm28, ymm7, 221                     // mul 2
    vpaddq       ymm8, ymm23, ymm18                         // mul 2
    vpmuldq      ymm3, ymm6, ymm3                           // mul 2
    vpsrld       ymm6, ymm5, 26                             // mul 2
    vpand        ymm9, ymm7, [rip + .Lc6]                   // mul 2
    vpand        ymm5, ymm5, [rip + .Lc7]                   // mul 2
    vpsrad       ymm7, ymm7, 19                             // mul 2
    vpaddq       ymm8, ymm8, ymm22                          // mul 2
    vpslld       ymm9, ymm9, 6                              // mul 2
    vpaddd       ymm5, ymm14, ymm5                          // mul 2
    vpaddq       ymm0, ymm1, ymm0                           // mul 2
    vpaddq       ymm1, ymm8, ymm24                          // mul 2
    vpor         ymm6, ymm6, ymm9                           // mul 2
    vpshufd      ymm5, ymm5, 216                            // mul 2
    vpaddq       ymm0, ymm0, ymm0                           // mul 2
    vpsubq       ymm1, ymm1, ymm11                          // mul 2
    vpaddd       ymm6, ymm12, ymm6                          // mul 2
    vpaddq       ymm0, ymm0, ymm2                           // mul 2
    vshufps      ymm2, ymm20, ymm1, 136                     // mul 2
    vshufps      ymm1, ymm20, ymm1, 221                     // mul 2
    vpaddq       ymm0, ymm0, ymm4                           // mul 2
    vpsrld       ymm4, ymm2, 25                             // mul 2
    vpand        ymm8, ymm1, [rip + .Lc9]                   // mul 2
    vpand        ymm2, ymm2, [rip + .Lc8]                   // mul 2
    vpsrad       ymm1, ymm1, 18                             // mul 2
    vpaddq       ymm0, ymm0, ymm3                           // mul 2
    vpslld       ymm3, ymm8, 7                              // mul 2
    vpaddd       ymm2, ymm6, ymm2                           // mul 2
    vpaddd       ymm1, ymm17, ymm1                          // mul 2
    vpsubq       ymm0, ymm0, ymm10                          // mul 2
    vpor         ymm3, ymm4, ymm3                           // mul 2
    vpshufd      ymm2, ymm2, 216                            // mul 2
    vshufps      ymm4, ymm19, ymm0, 136                     // mul 2
    vpaddd       ymm3, ymm7, ymm3                           // mul 2
    vshufps      ymm0, ymm19, ymm0, 221                     // mul 2
    vpsrld       ymm6, ymm4, 25                             // mul 2
    vpand        ymm4, ymm4, [rip + .Lc8]                   // mul 2
    vpand        ymm7, ymm0, [rip + .Lc6]                   // mul 2
    vpsrad       ymm0, ymm0, 19                             // mul 2
    vpaddd       ymm3, ymm3, ymm4                           // mul 2
    vpslld       ymm4, ymm7, 7                              // mul 2
    vpaddd       ymm0, ymm16, ymm0                          // mul 2
    vpshufd      ymm3, ymm3, 216                            // mul 2
    vpor         ymm4, ymm6, ymm4                           // mul 2
    vpshufd      ymm0, ymm0, 216                            // mul 2
    vpaddd       ymm1, ymm1, ymm4                           // mul 2
    vpshufd      ymm1, ymm1, 216                            // mul 2
    vmovdqu      [rdi], ymm1
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm5
    vmovdqu      [rdi + 96], ymm2
    vmovdqu      [rdi + 128], ymm3
    vzeroupper
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_snowshoe_lanes_add, . - gharial_icelake_snowshoe_lanes_add

    .section .rodata
    .balign 32
.Lc1:
    .quad 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc2:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lc4:
    .quad 0x0808080808080808, 0x0808080808080808, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lc3:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 32
.Lc6:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Lc7:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Lc8:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Lc10:
    .quad 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lc9:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 32
.Lc11:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
