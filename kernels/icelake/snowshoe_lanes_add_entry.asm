; SPDX-License-Identifier: 0BSD
;
; r = p + q, or p - q if bit 0 of subtract is set, on the curve of snowshoe_lanes_double.
;
; void gharial_icelake_snowshoe_lanes_add_entry(gaussian_lanes r, const gaussian_lanes p, const
;     edwards_entry q, uint64_t subtract);
;
; typedef uint8_t gaussian_lanes[160];
;     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
;     
;     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
;     2^13
;     in size.
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
; typedef uint8_t edwards_entry[96];
;     An affine point, ready to be added: x, y and d*x*y.
;     
;     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
;          operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, AVX512
; Cost     584 instructions, 31 vector registers, no stack, 384 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_snowshoe_lanes_add_entry:function (..@end - gharial_icelake_snowshoe_lanes_add_entry)
gharial_icelake_snowshoe_lanes_add_entry:
    endbr64
    vmovdqu      xmm0, [rdx]
    vinserti128  ymm0, ymm0, [rel ..@c0], 1
    vmovdqu      xmm1, [rdx + 16]
    vinserti128  ymm1, ymm1, [rel ..@c0 + 16], 1
    vmovdqu      xmm2, [rdx + 32]
    vinserti128  ymm2, ymm2, [rdx + 64], 1
    vmovdqu      xmm3, [rdx + 48]
    vinserti128  ymm3, ymm3, [rdx + 80], 1
    vmovdqu      ymm4, [rsi]
    vpxor        ymm5, ymm4, [rel ..@c4]                    ; sign 1
    vpunpckldq   ymm6, ymm0, ymm1
    vpunpckhdq   ymm0, ymm0, ymm1
    vpunpckldq   ymm1, ymm2, ymm3
    vpunpckhdq   ymm2, ymm2, ymm3
    vpsubd       ymm3, ymm5, [rel ..@c4]                    ; sign 1
    vmovdqu      ymm5, [rsi + 32]
    vpxor        ymm7, ymm5, [rel ..@c4]                    ; sign 1
    vpunpcklqdq  ymm8, ymm6, ymm1
    vpunpckhqdq  ymm1, ymm6, ymm1
    vpunpcklqdq  ymm6, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpsrld       ymm2, ymm8, 26
    vpslld       ymm9, ymm1, 6
    vpsrld       ymm1, ymm1, 19
    vpslld       ymm10, ymm6, 13
    vpsrld       ymm6, ymm6, 13
    vpslld       ymm11, ymm0, 19
    vpsrld       ymm0, ymm0, 6
    vpand        ymm8, ymm8, [rel ..@c1]
    vpternlogq   ymm2, ymm9, [rel ..@c2], 168
    vpternlogq   ymm1, ymm10, [rel ..@c1], 168
    vpternlogq   ymm6, ymm11, [rel ..@c2], 168
    vpsubd       ymm7, ymm7, [rel ..@c4]                    ; sign 1
    vmovdqu      ymm9, [rsi + 64]
    vpxor        ymm10, ymm9, [rel ..@c4]                   ; sign 1
    vmovdqu      ymm11, [rsi + 96]
    vpxor        ymm12, ymm11, [rel ..@c4]                  ; sign 1
    vmovdqu      ymm13, [rsi + 128]
    vpxor        ymm14, ymm13, [rel ..@c4]                  ; sign 1
    vpshufb      ymm4, ymm4, [rel ..@c5]                    ; pick 1
    vpsubd       ymm10, ymm10, [rel ..@c4]                  ; sign 1
    vpsubd       ymm12, ymm12, [rel ..@c4]                  ; sign 1
    vpsubd       ymm14, ymm14, [rel ..@c4]                  ; sign 1
    vpshufb      ymm5, ymm5, [rel ..@c5]                    ; pick 1
    vpshufb      ymm9, ymm9, [rel ..@c5]                    ; pick 1
    vpshufb      ymm11, ymm11, [rel ..@c5]                  ; pick 1
    vpshufb      ymm13, ymm13, [rel ..@c5]                  ; pick 1
    vpaddd       ymm3, ymm3, ymm4                           ; add 1
    vmovq        xmm4, rcx                                  ; negate 1
    vpaddd       ymm5, ymm7, ymm5                           ; add 1
    vpaddd       ymm7, ymm10, ymm9                          ; add 1
    vpaddd       ymm9, ymm12, ymm11                         ; add 1
    vpaddd       ymm10, ymm14, ymm13                        ; add 1
    vpshufd      xmm4, xmm4, 0                              ; negate 1
    vinserti128  ymm4, ymm4, xmm4, 1                        ; negate 1
    vpslld       ymm4, ymm4, 31                             ; negate 1
    vpsrad       ymm4, ymm4, 31                             ; negate 1
    vpand        ymm11, ymm4, [rel ..@c7]                   ; negate 1
    vpand        ymm4, ymm4, [rel ..@c8]                    ; negate 1
    vpxor        ymm11, ymm11, [rel ..@c6]                  ; negate 1
    vpshufb      ymm8, ymm8, ymm11                          ; negate 1
    vpshufb      ymm2, ymm2, ymm11                          ; negate 1
    vpshufb      ymm1, ymm1, ymm11                          ; negate 1
    vpshufb      ymm6, ymm6, ymm11                          ; negate 1
    vpshufb      ymm0, ymm0, ymm11                          ; negate 1
    vpshufd      ymm11, ymm3, 177                           ; mul 1
    vpshufd      ymm12, ymm5, 177                           ; mul 1
    vpshufd      ymm13, ymm7, 177                           ; mul 1
    vpxor        ymm8, ymm8, ymm4                           ; negate 1
    vpxor        ymm2, ymm2, ymm4                           ; negate 1
    vpxor        ymm1, ymm1, ymm4                           ; negate 1
    vpxor        ymm6, ymm6, ymm4                           ; negate 1
    vpsubd       ymm8, ymm8, ymm4                           ; negate 1
    vpsubd       ymm2, ymm2, ymm4                           ; negate 1
    vpsubd       ymm1, ymm1, ymm4                           ; negate 1
    vpsubd       ymm6, ymm6, ymm4                           ; negate 1
    vpxor        ymm0, ymm0, ymm4                           ; negate 1
    vpmuldq      ymm14, ymm10, ymm2                         ; mul 1
    vpmuldq      ymm15, ymm9, ymm1                          ; mul 1
    vpmuldq      ymm16, ymm7, ymm6                          ; mul 1
    vpsubd       ymm0, ymm0, ymm4                           ; negate 1
    vpmuldq      ymm4, ymm3, ymm8                           ; mul 1
    vpmuldq      ymm17, ymm9, ymm6                          ; mul 1
    vpmuldq      ymm18, ymm3, ymm2                          ; mul 1
    vpmuldq      ymm19, ymm5, ymm0                          ; mul 1
    vpmuldq      ymm20, ymm5, ymm8                          ; mul 1
    vpmuldq      ymm21, ymm7, ymm0                          ; mul 1
    vpmuldq      ymm22, ymm10, ymm1                         ; mul 1
    vpmuldq      ymm23, ymm5, ymm2                          ; mul 1
    vpmuldq      ymm24, ymm9, ymm0                          ; mul 1
    vpmuldq      ymm25, ymm10, ymm6                         ; mul 1
    vpmuldq      ymm26, ymm3, ymm1                          ; mul 1
    vpmuldq      ymm27, ymm7, ymm8                          ; mul 1
    vpmuldq      ymm28, ymm3, ymm6                          ; mul 1
    vpaddq       ymm17, ymm17, ymm17                        ; mul 1
    vpmuldq      ymm29, ymm5, ymm1                          ; mul 1
    vpaddq       ymm16, ymm19, ymm16                        ; mul 1
    vpmuldq      ymm19, ymm7, ymm2                          ; mul 1
    vpaddq       ymm17, ymm17, ymm18                        ; mul 1
    vpmuldq      ymm18, ymm9, ymm8                          ; mul 1
    vpaddq       ymm15, ymm16, ymm15                        ; mul 1
    vpaddq       ymm16, ymm23, ymm24                        ; mul 1
    vpaddq       ymm17, ymm17, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm10, ymm0                         ; mul 1
    vpaddq       ymm14, ymm15, ymm14                        ; mul 1
    vpaddq       ymm15, ymm16, ymm25                        ; mul 1
    vpaddq       ymm16, ymm17, ymm21                        ; mul 1
    vpaddq       ymm17, ymm28, ymm29                        ; mul 1
    vpaddq       ymm14, ymm14, ymm14                        ; mul 1
    vpaddq       ymm15, ymm15, ymm15                        ; mul 1
    vpaddq       ymm16, ymm16, ymm22                        ; mul 1
    vpaddq       ymm17, ymm17, ymm19                        ; mul 1
    vpaddq       ymm4, ymm14, ymm4                          ; mul 1
    vpaddq       ymm14, ymm15, ymm26                        ; mul 1
    vpmuldq      ymm15, ymm5, ymm6                          ; mul 1
    vpaddq       ymm17, ymm17, ymm18                        ; mul 1
    vpmuldq      ymm18, ymm9, ymm2                          ; mul 1
    vpaddq       ymm14, ymm14, ymm27                        ; mul 1
    vpmuldq      ymm19, ymm3, ymm0                          ; mul 1
    vpaddq       ymm17, ymm17, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm7, ymm1                          ; mul 1
    vpmuldq      ymm21, ymm10, ymm8                         ; mul 1
    vpshufd      ymm22, ymm9, 177                           ; mul 1
    vpshufd      ymm23, ymm10, 177                          ; mul 1
    vpshufd      ymm24, ymm8, 177                           ; mul 1
    vpshufd      ymm25, ymm2, 177                           ; mul 1
    vpshufd      ymm26, ymm1, 177                           ; mul 1
    vpshufd      ymm27, ymm6, 177                           ; mul 1
    vpaddq       ymm15, ymm15, ymm18                        ; mul 1
    vpshufd      ymm18, ymm0, 177                           ; mul 1
    vpmuldq      ymm28, ymm22, ymm26                        ; mul 1
    vpmuldq      ymm29, ymm13, ymm27                        ; mul 1
    vpaddq       ymm15, ymm15, ymm15                        ; mul 1
    vpaddd       ymm3, ymm3, ymm11                          ; mul 1
    vpaddd       ymm5, ymm5, ymm12                          ; mul 1
    vpaddd       ymm7, ymm7, ymm13                          ; mul 1
    vpaddq       ymm15, ymm15, ymm19                        ; mul 1
    vpmuldq      ymm19, ymm12, ymm18                        ; mul 1
    vpaddd       ymm9, ymm9, ymm22                          ; mul 1
    vpaddd       ymm10, ymm10, ymm23                        ; mul 1
    vpaddq       ymm15, ymm15, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm23, ymm25                        ; mul 1
    vpaddd       ymm8, ymm8, ymm24                          ; mul 1
    vpaddd       ymm2, ymm2, ymm25                          ; mul 1
    vpaddq       ymm15, ymm15, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm11, ymm24                        ; mul 1
    vpaddd       ymm1, ymm1, ymm26                          ; mul 1
    vpaddd       ymm6, ymm6, ymm27                          ; mul 1
    vpaddd       ymm0, ymm0, ymm18                          ; mul 1
    vpaddq       ymm19, ymm19, ymm29                        ; mul 1
    vpmuldq      ymm29, ymm22, ymm27                        ; mul 1
    vpaddq       ymm19, ymm19, ymm28                        ; mul 1
    vpmuldq      ymm28, ymm11, ymm25                        ; mul 1
    vpaddq       ymm19, ymm19, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm12, ymm24                        ; mul 1
    vpaddq       ymm19, ymm19, ymm19                        ; mul 1
    vpaddq       ymm29, ymm29, ymm29                        ; mul 1
    vpaddq       ymm19, ymm19, ymm21                        ; mul 1
    vpaddq       ymm21, ymm29, ymm28                        ; mul 1
    vpmuldq      ymm28, ymm13, ymm18                        ; mul 1
    vpmuldq      ymm29, ymm23, ymm26                        ; mul 1
    vpsubq       ymm30, ymm4, ymm19                         ; mul 1
    vpaddq       ymm4, ymm4, ymm19                          ; mul 1
    vpaddq       ymm19, ymm21, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm12, ymm25                        ; mul 1
    vpaddq       ymm19, ymm19, ymm28                        ; mul 1
    vpmuldq      ymm21, ymm22, ymm18                        ; mul 1
    vpaddq       ymm19, ymm19, ymm29                        ; mul 1
    vpmuldq      ymm28, ymm23, ymm27                        ; mul 1
    vpsubq       ymm29, ymm16, ymm19                        ; mul 1
    vpaddq       ymm16, ymm16, ymm19                        ; mul 1
    vpaddq       ymm19, ymm20, ymm21                        ; mul 1
    vpmuldq      ymm20, ymm11, ymm26                        ; mul 1
    vpaddq       ymm19, ymm19, ymm28                        ; mul 1
    vpmuldq      ymm21, ymm13, ymm24                        ; mul 1
    vpaddq       ymm19, ymm19, ymm19                        ; mul 1
    vpaddq       ymm19, ymm19, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm11, ymm27                        ; mul 1
    vpmuldq      ymm27, ymm12, ymm27                        ; mul 1
    vpmuldq      ymm12, ymm12, ymm26                        ; mul 1
    vpaddq       ymm19, ymm19, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm13, ymm25                        ; mul 1
    vpmuldq      ymm25, ymm22, ymm25                        ; mul 1
    vpmuldq      ymm22, ymm22, ymm24                        ; mul 1
    vpsubq       ymm28, ymm14, ymm19                        ; mul 1
    vpaddq       ymm14, ymm14, ymm19                        ; mul 1
    vpmuldq      ymm11, ymm11, ymm18                        ; mul 1
    vpmuldq      ymm18, ymm23, ymm18                        ; mul 1
    vpmuldq      ymm13, ymm13, ymm26                        ; mul 1
    vpmuldq      ymm19, ymm23, ymm24                        ; mul 1
    vpmuldq      ymm23, ymm5, ymm0                          ; mul 1
    vpaddq       ymm12, ymm20, ymm12                        ; mul 1
    vpmuldq      ymm20, ymm7, ymm6                          ; mul 1
    vpmuldq      ymm24, ymm9, ymm1                          ; mul 1
    vpaddq       ymm25, ymm27, ymm25                        ; mul 1
    vpaddq       ymm12, ymm12, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm10, ymm2                         ; mul 1
    vpmuldq      ymm26, ymm3, ymm8                          ; mul 1
    vpaddq       ymm25, ymm25, ymm25                        ; mul 1
    vpaddq       ymm12, ymm12, ymm22                        ; mul 1
    vpmuldq      ymm22, ymm9, ymm6                          ; mul 1
    vpaddq       ymm11, ymm25, ymm11                        ; mul 1
    vpaddq       ymm12, ymm12, ymm18                        ; mul 1
    vpaddq       ymm18, ymm23, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm3, ymm2                          ; mul 1
    vpaddq       ymm11, ymm11, ymm13                        ; mul 1
    vpsubq       ymm13, ymm17, ymm12                        ; mul 1
    vpaddq       ymm12, ymm17, ymm12                        ; mul 1
    vpaddq       ymm17, ymm18, ymm24                        ; mul 1
    vpaddq       ymm11, ymm11, ymm19                        ; mul 1
    vpmuldq      ymm18, ymm5, ymm8                          ; mul 1
    vpaddq       ymm19, ymm22, ymm22                        ; mul 1
    vpaddq       ymm17, ymm17, ymm21                        ; mul 1
    vpsubq       ymm21, ymm15, ymm11                        ; mul 1
    vpaddq       ymm11, ymm15, ymm11                        ; mul 1
    vpmuldq      ymm15, ymm7, ymm0                          ; mul 1
    vpaddq       ymm17, ymm17, ymm17                        ; mul 1
    vpaddq       ymm19, ymm19, ymm20                        ; mul 1
    vpmuldq      ymm20, ymm10, ymm1                         ; mul 1
    vpmuldq      ymm22, ymm5, ymm2                          ; mul 1
    vpaddq       ymm17, ymm17, ymm26                        ; mul 1
    vpmuldq      ymm23, ymm9, ymm0                          ; mul 1
    vpaddq       ymm18, ymm19, ymm18                        ; mul 1
    vpmuldq      ymm19, ymm10, ymm6                         ; mul 1
    vpsubq       ymm4, ymm17, ymm4                          ; mul 1
    vpmuldq      ymm17, ymm3, ymm1                          ; mul 1
    vpmuldq      ymm24, ymm7, ymm8                          ; mul 1
    vpaddq       ymm15, ymm18, ymm15                        ; mul 1
    vshufps      ymm18, ymm30, ymm4, 136                    ; mul 1
    vshufps      ymm4, ymm30, ymm4, 221                     ; mul 1
    vpmuldq      ymm25, ymm3, ymm6                          ; mul 1
    vpaddq       ymm15, ymm15, ymm20                        ; mul 1
    vpsrld       ymm20, ymm18, 26                           ; mul 1
    vpandq       ymm26, ymm4, [rel ..@c9]                   ; mul 1
    vpandq       ymm18, ymm18, [rel ..@c1]                  ; mul 1
    vpsrad       ymm4, ymm4, 19                             ; mul 1
    vpsubq       ymm15, ymm15, ymm16                        ; mul 1
    vpslld       ymm16, ymm26, 6                            ; mul 1
    vpaddq       ymm22, ymm22, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm5, ymm1                          ; mul 1
    vshufps      ymm26, ymm29, ymm15, 136                   ; mul 1
    vporq        ymm16, ymm20, ymm16                        ; mul 1
    vshufps      ymm15, ymm29, ymm15, 221                   ; mul 1
    vpaddq       ymm19, ymm22, ymm19                        ; mul 1
    vpsrld       ymm20, ymm26, 25                           ; mul 1
    vpandq       ymm22, ymm26, [rel ..@c2]                  ; mul 1
    vpandq       ymm26, ymm15, [rel ..@c9]                  ; mul 1
    vpsrad       ymm15, ymm15, 19                           ; mul 1
    vpaddq       ymm19, ymm19, ymm19                        ; mul 1
    vpaddd       ymm16, ymm16, ymm22                        ; mul 1
    vpslld       ymm22, ymm26, 7                            ; mul 1
    vpaddq       ymm23, ymm25, ymm23                        ; mul 1
    vpaddq       ymm17, ymm19, ymm17                        ; mul 1
    vpmuldq      ymm19, ymm7, ymm2                          ; mul 1
    vporq        ymm20, ymm20, ymm22                        ; mul 1
    vpmuldq      ymm22, ymm9, ymm8                          ; mul 1
    vpaddq       ymm17, ymm17, ymm24                        ; mul 1
    vpmuldq      ymm24, ymm10, ymm0                         ; mul 1
    vpaddd       ymm4, ymm4, ymm20                          ; mul 1
    vpmuldq      ymm5, ymm5, ymm6                           ; mul 1
    vpsubq       ymm6, ymm17, ymm14                         ; mul 1
    vpmuldq      ymm2, ymm9, ymm2                           ; mul 1
    vpmuldq      ymm0, ymm3, ymm0                           ; mul 1
    vpmuldq      ymm1, ymm7, ymm1                           ; mul 1
    vshufps      ymm3, ymm28, ymm6, 136                     ; mul 1
    vshufps      ymm6, ymm28, ymm6, 221                     ; mul 1
    vpaddq       ymm7, ymm23, ymm19                         ; mul 1
    vpmuldq      ymm8, ymm10, ymm8                          ; mul 1
    vpsrld       ymm9, ymm3, 26                             ; mul 1
    vpand        ymm10, ymm6, [rel ..@c9]                   ; mul 1
    vpand        ymm3, ymm3, [rel ..@c1]                    ; mul 1
    vpsrad       ymm6, ymm6, 19                             ; mul 1
    vpaddq       ymm7, ymm7, ymm22                          ; mul 1
    vpslld       ymm10, ymm10, 6                            ; mul 1
    vpaddd       ymm3, ymm4, ymm3                           ; mul 1
    vpaddq       ymm2, ymm5, ymm2                           ; mul 1
    vpaddq       ymm4, ymm7, ymm24                          ; mul 1
    vpor         ymm5, ymm9, ymm10                          ; mul 1
    vpshufd      ymm3, ymm3, 216                            ; mul 1
    vpaddq       ymm2, ymm2, ymm2                           ; mul 1
    vpsubq       ymm4, ymm4, ymm12                          ; mul 1
    vpaddd       ymm5, ymm15, ymm5                          ; mul 1
    vpxor        ymm7, ymm3, [rel ..@c11]                   ; sign 2
    vpaddq       ymm0, ymm2, ymm0                           ; mul 1
    vshufps      ymm2, ymm13, ymm4, 136                     ; mul 1
    vshufps      ymm4, ymm13, ymm4, 221                     ; mul 1
    vpsubd       ymm7, ymm7, [rel ..@c11]                   ; sign 2
    vpaddq       ymm0, ymm0, ymm1                           ; mul 1
    vpsrld       ymm1, ymm2, 25                             ; mul 1
    vpand        ymm9, ymm4, [rel ..@c10]                   ; mul 1
    vpand        ymm2, ymm2, [rel ..@c2]                    ; mul 1
    vpsrad       ymm4, ymm4, 18                             ; mul 1
    vpaddq       ymm0, ymm0, ymm8                           ; mul 1
    vpslld       ymm8, ymm9, 7                              ; mul 1
    vpaddd       ymm2, ymm5, ymm2                           ; mul 1
    vpaddd       ymm4, ymm18, ymm4                          ; mul 1
    vpsubq       ymm0, ymm0, ymm11                          ; mul 1
    vpor         ymm1, ymm1, ymm8                           ; mul 1
    vpshufd      ymm2, ymm2, 216                            ; mul 1
    vpshufb      ymm3, ymm3, [rel ..@c12]                   ; pick 2
    vshufps      ymm5, ymm21, ymm0, 136                     ; mul 1
    vpaddd       ymm1, ymm6, ymm1                           ; mul 1
    vshufps      ymm0, ymm21, ymm0, 221                     ; mul 1
    vpxor        ymm6, ymm2, [rel ..@c11]                   ; sign 2
    vpsrld       ymm8, ymm5, 25                             ; mul 1
    vpand        ymm5, ymm5, [rel ..@c2]                    ; mul 1
    vpand        ymm9, ymm0, [rel ..@c9]                    ; mul 1
    vpsrad       ymm0, ymm0, 19                             ; mul 1
    vpsubd       ymm6, ymm6, [rel ..@c11]                   ; sign 2
    vpaddd       ymm1, ymm1, ymm5                           ; mul 1
    vpslld       ymm5, ymm9, 7                              ; mul 1
    vpaddd       ymm0, ymm16, ymm0                          ; mul 1
    vpshufb      ymm2, ymm2, [rel ..@c12]                   ; pick 2
    vpshufd      ymm1, ymm1, 216                            ; mul 1
    vpor         ymm5, ymm8, ymm5                           ; mul 1
    vpshufd      ymm0, ymm0, 216                            ; mul 1
    vpaddd       ymm3, ymm7, ymm3                           ; add 2
    vpxor        ymm7, ymm1, [rel ..@c11]                   ; sign 2
    vpaddd       ymm4, ymm4, ymm5                           ; mul 1
    vpxor        ymm5, ymm0, [rel ..@c11]                   ; sign 2
    vpshufb      ymm0, ymm0, [rel ..@c12]                   ; pick 2
    vpsubd       ymm7, ymm7, [rel ..@c11]                   ; sign 2
    vpshufd      ymm4, ymm4, 216                            ; mul 1
    vpsubd       ymm5, ymm5, [rel ..@c11]                   ; sign 2
    vpshufb      ymm1, ymm1, [rel ..@c12]                   ; pick 2
    vpaddd       ymm2, ymm6, ymm2                           ; add 2
    vpxor        ymm6, ymm4, [rel ..@c11]                   ; sign 2
    vpshufb      ymm4, ymm4, [rel ..@c12]                   ; pick 2
    vpaddd       ymm0, ymm5, ymm0                           ; add 2
    vpermq       ymm5, ymm3, 120                            ; pick 3
    vpsubd       ymm6, ymm6, [rel ..@c11]                   ; sign 2
    vpermq       ymm8, ymm2, 120                            ; pick 3
    vpaddd       ymm1, ymm7, ymm1                           ; add 2
    vpermq       ymm7, ymm0, 120                            ; pick 3
    vpermq       ymm0, ymm0, 39                             ; pick 4
    vpaddd       ymm4, ymm6, ymm4                           ; add 2
    vpermq       ymm6, ymm1, 120                            ; pick 3
    vpermq       ymm3, ymm3, 39                             ; pick 4
    vpermq       ymm2, ymm2, 39                             ; pick 4
    vpermq       ymm9, ymm4, 120                            ; pick 3
    vpermq       ymm4, ymm4, 39                             ; pick 4
    vpermq       ymm1, ymm1, 39                             ; pick 4
    vpshufd      ymm10, ymm5, 177                           ; mul 2
    vpshufd      ymm11, ymm8, 177                           ; mul 2
    vpshufd      ymm12, ymm7, 177                           ; mul 2
    vpmuldq      ymm13, ymm7, ymm0                          ; mul 2
    vpmuldq      ymm14, ymm5, ymm0                          ; mul 2
    vpmuldq      ymm15, ymm6, ymm0                          ; mul 2
    vpmuldq      ymm16, ymm8, ymm3                          ; mul 2
    vpmuldq      ymm17, ymm5, ymm2                          ; mul 2
    vpmuldq      ymm18, ymm8, ymm2                          ; mul 2
    vpmuldq      ymm19, ymm9, ymm4                          ; mul 2
    vpmuldq      ymm20, ymm7, ymm1                          ; mul 2
    vpmuldq      ymm21, ymm9, ymm0                          ; mul 2
    vpmuldq      ymm22, ymm7, ymm4                          ; mul 2
    vpmuldq      ymm23, ymm5, ymm1                          ; mul 2
    vpmuldq      ymm24, ymm6, ymm3                          ; mul 2
    vpmuldq      ymm25, ymm8, ymm1                          ; mul 2
    vpmuldq      ymm26, ymm6, ymm2                          ; mul 2
    vpmuldq      ymm27, ymm9, ymm3                          ; mul 2
    vpmuldq      ymm28, ymm5, ymm4                          ; mul 2
    vpmuldq      ymm29, ymm9, ymm2                          ; mul 2
    vpaddq       ymm18, ymm18, ymm18                        ; mul 2
    vpaddq       ymm17, ymm20, ymm17                        ; mul 2
    vpmuldq      ymm20, ymm7, ymm3                          ; mul 2
    vpaddq       ymm18, ymm18, ymm21                        ; mul 2
    vpmuldq      ymm21, ymm8, ymm4                          ; mul 2
    vpaddq       ymm16, ymm17, ymm16                        ; mul 2
    vpaddq       ymm13, ymm13, ymm25                        ; mul 2
    vpaddq       ymm17, ymm18, ymm22                        ; mul 2
    vpmuldq      ymm18, ymm6, ymm1                          ; mul 2
    vpaddq       ymm15, ymm16, ymm15                        ; mul 2
    vpaddq       ymm13, ymm13, ymm26                        ; mul 2
    vpaddq       ymm16, ymm17, ymm23                        ; mul 2
    vpmuldq      ymm17, ymm7, ymm2                          ; mul 2
    vpaddq       ymm15, ymm15, ymm15                        ; mul 2
    vpaddq       ymm13, ymm13, ymm13                        ; mul 2
    vpaddq       ymm16, ymm16, ymm24                        ; mul 2
    vpaddq       ymm20, ymm29, ymm20                        ; mul 2
    vpaddq       ymm15, ymm15, ymm19                        ; mul 2
    vpaddq       ymm13, ymm13, ymm27                        ; mul 2
    vpmuldq      ymm19, ymm8, ymm0                          ; mul 2
    vpaddq       ymm14, ymm20, ymm14                        ; mul 2
    vpmuldq      ymm20, ymm9, ymm1                          ; mul 2
    vpaddq       ymm13, ymm13, ymm28                        ; mul 2
    vpmuldq      ymm22, ymm5, ymm3                          ; mul 2
    vpaddq       ymm14, ymm14, ymm21                        ; mul 2
    vpmuldq      ymm21, ymm6, ymm4                          ; mul 2
    vpshufd      ymm23, ymm9, 177                           ; mul 2
    vpshufd      ymm24, ymm6, 177                           ; mul 2
    vpaddq       ymm14, ymm14, ymm18                        ; mul 2
    vpshufd      ymm18, ymm4, 177                           ; mul 2
    vpshufd      ymm25, ymm0, 177                           ; mul 2
    vpaddq       ymm17, ymm17, ymm19                        ; mul 2
    vpshufd      ymm19, ymm3, 177                           ; mul 2
    vpshufd      ymm26, ymm2, 177                           ; mul 2
    vpshufd      ymm27, ymm1, 177                           ; mul 2
    vpaddq       ymm17, ymm17, ymm17                        ; mul 2
    vpmuldq      ymm28, ymm11, ymm19                        ; mul 2
    vpmuldq      ymm29, ymm10, ymm26                        ; mul 2
    vpaddd       ymm9, ymm9, ymm23                          ; mul 2
    vpaddq       ymm17, ymm17, ymm20                        ; mul 2
    vpmuldq      ymm20, ymm12, ymm27                        ; mul 2
    vpaddd       ymm7, ymm7, ymm12                          ; mul 2
    vpaddd       ymm5, ymm5, ymm10                          ; mul 2
    vpaddq       ymm17, ymm17, ymm22                        ; mul 2
    vpmuldq      ymm22, ymm24, ymm25                        ; mul 2
    vpaddd       ymm8, ymm8, ymm11                          ; mul 2
    vpaddd       ymm6, ymm6, ymm24                          ; mul 2
    vpaddq       ymm17, ymm17, ymm21                        ; mul 2
    vpmuldq      ymm21, ymm23, ymm18                        ; mul 2
    vpaddd       ymm4, ymm4, ymm18                          ; mul 2
    vpaddd       ymm0, ymm0, ymm25                          ; mul 2
    vpaddd       ymm3, ymm3, ymm19                          ; mul 2
    vpaddq       ymm20, ymm20, ymm29                        ; mul 2
    vpmuldq      ymm29, ymm11, ymm26                        ; mul 2
    vpaddd       ymm2, ymm2, ymm26                          ; mul 2
    vpaddd       ymm1, ymm1, ymm27                          ; mul 2
    vpaddq       ymm20, ymm20, ymm28                        ; mul 2
    vpmuldq      ymm28, ymm23, ymm25                        ; mul 2
    vpaddq       ymm20, ymm20, ymm22                        ; mul 2
    vpmuldq      ymm22, ymm12, ymm18                        ; mul 2
    vpaddq       ymm20, ymm20, ymm20                        ; mul 2
    vpaddq       ymm29, ymm29, ymm29                        ; mul 2
    vpaddq       ymm20, ymm20, ymm21                        ; mul 2
    vpaddq       ymm21, ymm29, ymm28                        ; mul 2
    vpmuldq      ymm28, ymm10, ymm27                        ; mul 2
    vpmuldq      ymm29, ymm24, ymm19                        ; mul 2
    vpsubq       ymm30, ymm15, ymm20                        ; mul 2
    vpaddq       ymm15, ymm15, ymm20                        ; mul 2
    vpaddq       ymm20, ymm21, ymm22                        ; mul 2
    vpmuldq      ymm21, ymm12, ymm25                        ; mul 2
    vpaddq       ymm20, ymm20, ymm28                        ; mul 2
    vpmuldq      ymm22, ymm11, ymm27                        ; mul 2
    vpaddq       ymm20, ymm20, ymm29                        ; mul 2
    vpmuldq      ymm28, ymm24, ymm26                        ; mul 2
    vpsubq       ymm29, ymm16, ymm20                        ; mul 2
    vpaddq       ymm16, ymm16, ymm20                        ; mul 2
    vpaddq       ymm20, ymm21, ymm22                        ; mul 2
    vpmuldq      ymm21, ymm23, ymm19                        ; mul 2
    vpaddq       ymm20, ymm20, ymm28                        ; mul 2
    vpmuldq      ymm22, ymm10, ymm18                        ; mul 2
    vpaddq       ymm20, ymm20, ymm20                        ; mul 2
    vpaddq       ymm20, ymm20, ymm21                        ; mul 2
    vpmuldq      ymm21, ymm23, ymm26                        ; mul 2
    vpmuldq      ymm26, ymm12, ymm26                        ; mul 2
    vpmuldq      ymm12, ymm12, ymm19                        ; mul 2
    vpaddq       ymm20, ymm20, ymm22                        ; mul 2
    vpmuldq      ymm22, ymm10, ymm25                        ; mul 2
    vpmuldq      ymm25, ymm11, ymm25                        ; mul 2
    vpmuldq      ymm11, ymm11, ymm18                        ; mul 2
    vpsubq       ymm28, ymm13, ymm20                        ; mul 2
    vpaddq       ymm13, ymm13, ymm20                        ; mul 2
    vpmuldq      ymm20, ymm23, ymm27                        ; mul 2
    vpmuldq      ymm23, ymm24, ymm27                        ; mul 2
    vpmuldq      ymm10, ymm10, ymm19                        ; mul 2
    vpmuldq      ymm18, ymm24, ymm18                        ; mul 2
    vpmuldq      ymm19, ymm7, ymm1                          ; mul 2
    vpaddq       ymm12, ymm21, ymm12                        ; mul 2
    vpmuldq      ymm21, ymm5, ymm2                          ; mul 2
    vpmuldq      ymm24, ymm8, ymm3                          ; mul 2
    vpaddq       ymm25, ymm26, ymm25                        ; mul 2
    vpaddq       ymm12, ymm12, ymm22                        ; mul 2
    vpmuldq      ymm22, ymm6, ymm0                          ; mul 2
    vpmuldq      ymm26, ymm9, ymm4                          ; mul 2
    vpaddq       ymm25, ymm25, ymm25                        ; mul 2
    vpaddq       ymm11, ymm12, ymm11                        ; mul 2
    vpmuldq      ymm12, ymm8, ymm2                          ; mul 2
    vpaddq       ymm20, ymm25, ymm20                        ; mul 2
    vpaddq       ymm11, ymm11, ymm23                        ; mul 2
    vpaddq       ymm19, ymm19, ymm21                        ; mul 2
    vpmuldq      ymm21, ymm9, ymm0                          ; mul 2
    vpaddq       ymm10, ymm20, ymm10                        ; mul 2
    vpsubq       ymm20, ymm14, ymm11                        ; mul 2
    vpaddq       ymm11, ymm14, ymm11                        ; mul 2
    vpaddq       ymm14, ymm19, ymm24                        ; mul 2
    vpaddq       ymm10, ymm10, ymm18                        ; mul 2
    vpmuldq      ymm18, ymm7, ymm4                          ; mul 2
    vpaddq       ymm12, ymm12, ymm12                        ; mul 2
    vpaddq       ymm14, ymm14, ymm22                        ; mul 2
    vpsubq       ymm19, ymm17, ymm10                        ; mul 2
    vpaddq       ymm10, ymm17, ymm10                        ; mul 2
    vpmuldq      ymm17, ymm5, ymm1                          ; mul 2
    vpaddq       ymm14, ymm14, ymm14                        ; mul 2
    vpaddq       ymm12, ymm12, ymm21                        ; mul 2
    vpmuldq      ymm21, ymm6, ymm3                          ; mul 2
    vpmuldq      ymm22, ymm7, ymm0                          ; mul 2
    vpaddq       ymm14, ymm14, ymm26                        ; mul 2
    vpmuldq      ymm23, ymm8, ymm1                          ; mul 2
    vpaddq       ymm12, ymm12, ymm18                        ; mul 2
    vpmuldq      ymm18, ymm6, ymm2                          ; mul 2
    vpsubq       ymm14, ymm14, ymm15                        ; mul 2
    vpmuldq      ymm15, ymm9, ymm3                          ; mul 2
    vpmuldq      ymm24, ymm5, ymm4                          ; mul 2
    vpaddq       ymm12, ymm12, ymm17                        ; mul 2
    vshufps      ymm17, ymm30, ymm14, 136                   ; mul 2
    vshufps      ymm14, ymm30, ymm14, 221                   ; mul 2
    vpmuldq      ymm25, ymm9, ymm2                          ; mul 2
    vpaddq       ymm12, ymm12, ymm21                        ; mul 2
    vpsrld       ymm21, ymm17, 26                           ; mul 2
    vpandq       ymm26, ymm14, [rel ..@c9]                  ; mul 2
    vpandq       ymm17, ymm17, [rel ..@c1]                  ; mul 2
    vpsrad       ymm14, ymm14, 19                           ; mul 2
    vpsubq       ymm12, ymm12, ymm16                        ; mul 2
    vpslld       ymm16, ymm26, 6                            ; mul 2
    vpaddq       ymm22, ymm22, ymm23                        ; mul 2
    vpmuldq      ymm23, ymm7, ymm3                          ; mul 2
    vshufps      ymm26, ymm29, ymm12, 136                   ; mul 2
    vporq        ymm16, ymm21, ymm16                        ; mul 2
    vshufps      ymm12, ymm29, ymm12, 221                   ; mul 2
    vpaddq       ymm18, ymm22, ymm18                        ; mul 2
    vpsrld       ymm21, ymm26, 25                           ; mul 2
    vpandq       ymm22, ymm26, [rel ..@c2]                  ; mul 2
    vpandq       ymm26, ymm12, [rel ..@c9]                  ; mul 2
    vpsrad       ymm12, ymm12, 19                           ; mul 2
    vpaddq       ymm18, ymm18, ymm18                        ; mul 2
    vpaddd       ymm16, ymm16, ymm22                        ; mul 2
    vpslld       ymm22, ymm26, 7                            ; mul 2
    vpaddq       ymm23, ymm25, ymm23                        ; mul 2
    vpaddq       ymm15, ymm18, ymm15                        ; mul 2
    vpmuldq      ymm18, ymm5, ymm0                          ; mul 2
    vporq        ymm21, ymm21, ymm22                        ; mul 2
    vpmuldq      ymm22, ymm8, ymm4                          ; mul 2
    vpaddq       ymm15, ymm15, ymm24                        ; mul 2
    vpmuldq      ymm24, ymm6, ymm1                          ; mul 2
    vpaddd       ymm14, ymm14, ymm21                        ; mul 2
    vpmuldq      ymm2, ymm7, ymm2                           ; mul 2
    vpsubq       ymm7, ymm15, ymm13                         ; mul 2
    vpmuldq      ymm0, ymm8, ymm0                           ; mul 2
    vpmuldq      ymm1, ymm9, ymm1                           ; mul 2
    vpmuldq      ymm3, ymm5, ymm3                           ; mul 2
    vshufps      ymm5, ymm28, ymm7, 136                     ; mul 2
    vshufps      ymm7, ymm28, ymm7, 221                     ; mul 2
    vpaddq       ymm8, ymm23, ymm18                         ; mul 2
    vpmuldq      ymm4, ymm6, ymm4                           ; mul 2
    vpsrld       ymm6, ymm5, 26                             ; mul 2
    vpand        ymm9, ymm7, [rel ..@c9]                    ; mul 2
    vpand        ymm5, ymm5, [rel ..@c1]                    ; mul 2
    vpsrad       ymm7, ymm7, 19                             ; mul 2
    vpaddq       ymm8, ymm8, ymm22                          ; mul 2
    vpslld       ymm9, ymm9, 6                              ; mul 2
    vpaddd       ymm5, ymm14, ymm5                          ; mul 2
    vpaddq       ymm0, ymm2, ymm0                           ; mul 2
    vpaddq       ymm2, ymm8, ymm24                          ; mul 2
    vpor         ymm6, ymm6, ymm9                           ; mul 2
    vpshufd      ymm5, ymm5, 216                            ; mul 2
    vpaddq       ymm0, ymm0, ymm0                           ; mul 2
    vpsubq       ymm2, ymm2, ymm11                          ; mul 2
    vpaddd       ymm6, ymm12, ymm6                          ; mul 2
    vpaddq       ymm0, ymm0, ymm1                           ; mul 2
    vshufps      ymm1, ymm20, ymm2, 136                     ; mul 2
    vshufps      ymm2, ymm20, ymm2, 221                     ; mul 2
    vpaddq       ymm0, ymm0, ymm3                           ; mul 2
    vpsrld       ymm3, ymm1, 25                             ; mul 2
    vpand        ymm8, ymm2, [rel ..@c10]                   ; mul 2
    vpand        ymm1, ymm1, [rel ..@c2]                    ; mul 2
    vpsrad       ymm2, ymm2, 18                             ; mul 2
    vpaddq       ymm0, ymm0, ymm4                           ; mul 2
    vpslld       ymm4, ymm8, 7                              ; mul 2
    vpaddd       ymm1, ymm6, ymm1                           ; mul 2
    vpaddd       ymm2, ymm17, ymm2                          ; mul 2
    vpsubq       ymm0, ymm0, ymm10                          ; mul 2
    vpor         ymm3, ymm3, ymm4                           ; mul 2
    vpshufd      ymm1, ymm1, 216                            ; mul 2
    vshufps      ymm4, ymm19, ymm0, 136                     ; mul 2
    vpaddd       ymm3, ymm7, ymm3                           ; mul 2
    vshufps      ymm0, ymm19, ymm0, 221                     ; mul 2
    vpsrld       ymm6, ymm4, 25                             ; mul 2
    vpand        ymm4, ymm4, [rel ..@c2]                    ; mul 2
    vpand        ymm7, ymm0, [rel ..@c9]                    ; mul 2
    vpsrad       ymm0, ymm0, 19                             ; mul 2
    vpaddd       ymm3, ymm3, ymm4                           ; mul 2
    vpslld       ymm4, ymm7, 7                              ; mul 2
    vpaddd       ymm0, ymm16, ymm0                          ; mul 2
    vpshufd      ymm3, ymm3, 216                            ; mul 2
    vpor         ymm4, ymm6, ymm4                           ; mul 2
    vpshufd      ymm0, ymm0, 216                            ; mul 2
    vpaddd       ymm2, ymm2, ymm4                           ; mul 2
    vpshufd      ymm2, ymm2, 216                            ; mul 2
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm5
    vmovdqu      [rdi + 96], ymm1
    vmovdqu      [rdi + 128], ymm3
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 32, db 0
..@c0:
    dq 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@c4:
    dq 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@c1:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 32, db 0
..@c2:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 32, db 0
..@c5:
    dq 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@c7:
    dq 0x0808080808080808, 0x0808080808080808, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@c8:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    align 32, db 0
..@c6:
    dq 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908
    align 32, db 0
..@c9:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 32, db 0
..@c11:
    dq 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff
    align 32, db 0
..@c10:
    dq 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
    align 32, db 0
..@c12:
    dq 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_icelake_snowshoe_lanes_add_entry - $
    dd ..@end - gharial_icelake_snowshoe_lanes_add_entry
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
