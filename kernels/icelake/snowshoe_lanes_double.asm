; SPDX-License-Identifier: 0BSD
;
; r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
;
; void gharial_icelake_snowshoe_lanes_double(gaussian_lanes r, const gaussian_lanes p);
;
; typedef uint8_t gaussian_lanes[160];
;     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
;     
;     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
;     2^13
;     in size.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, AVX512
; Cost     500 instructions, 31 vector registers, no stack, 320 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_snowshoe_lanes_double:function (..@end - gharial_icelake_snowshoe_lanes_double)
gharial_icelake_snowshoe_lanes_double:
    endbr64
    vmovdqu      ymm0, [rsi]
    vpermq       ymm1, ymm0, 36                             ; pick 1
    vmovdqu      ymm2, [rsi + 32]
    vpermq       ymm3, ymm2, 36                             ; pick 1
    vmovdqu      ymm4, [rsi + 64]
    vpermq       ymm5, ymm4, 36                             ; pick 1
    vmovdqu      ymm6, [rsi + 96]
    vpermq       ymm7, ymm6, 36                             ; pick 1
    vmovdqu      ymm8, [rsi + 128]
    vpermq       ymm9, ymm8, 36                             ; pick 1
    vpshufb      ymm0, ymm0, [rel ..@c0]                    ; pick 2
    vpshufb      ymm2, ymm2, [rel ..@c0]                    ; pick 2
    vpshufb      ymm4, ymm4, [rel ..@c0]                    ; pick 2
    vpshufb      ymm6, ymm6, [rel ..@c0]                    ; pick 2
    vpshufb      ymm8, ymm8, [rel ..@c0]                    ; pick 2
    vpaddd       ymm0, ymm1, ymm0                           ; add 1
    vpaddd       ymm1, ymm3, ymm2                           ; add 1
    vpaddd       ymm2, ymm5, ymm4                           ; add 1
    vpaddd       ymm3, ymm7, ymm6                           ; add 1
    vpaddd       ymm4, ymm9, ymm8                           ; add 1
    vpaddd       ymm5, ymm0, ymm0                           ; sqr 1
    vpaddd       ymm6, ymm1, ymm1                           ; sqr 1
    vpaddd       ymm7, ymm2, ymm2                           ; sqr 1
    vpaddd       ymm8, ymm3, ymm3                           ; sqr 1
    vpaddd       ymm9, ymm4, ymm4                           ; sqr 1
    vpshufd      ymm10, ymm0, 177                           ; sqr 1
    vpshufd      ymm11, ymm1, 177                           ; sqr 1
    vpshufd      ymm12, ymm2, 177                           ; sqr 1
    vpshufd      ymm13, ymm3, 177                           ; sqr 1
    vpshufd      ymm14, ymm4, 177                           ; sqr 1
    vpmuldq      ymm15, ymm9, ymm11                         ; sqr 1
    vpmuldq      ymm16, ymm8, ymm12                         ; sqr 1
    vpmuldq      ymm17, ymm7, ymm13                         ; sqr 1
    vpmuldq      ymm18, ymm6, ymm14                         ; sqr 1
    vpmuldq      ymm19, ymm5, ymm10                         ; sqr 1
    vpmuldq      ymm20, ymm8, ymm13                         ; sqr 1
    vpmuldq      ymm21, ymm5, ymm11                         ; sqr 1
    vpmuldq      ymm22, ymm6, ymm10                         ; sqr 1
    vpmuldq      ymm23, ymm7, ymm14                         ; sqr 1
    vpmuldq      ymm24, ymm9, ymm12                         ; sqr 1
    vpmuldq      ymm25, ymm6, ymm11                         ; sqr 1
    vpmuldq      ymm26, ymm8, ymm14                         ; sqr 1
    vpmuldq      ymm27, ymm9, ymm13                         ; sqr 1
    vpmuldq      ymm28, ymm5, ymm12                         ; sqr 1
    vpmuldq      ymm29, ymm7, ymm10                         ; sqr 1
    vpaddq       ymm17, ymm18, ymm17                        ; sqr 1
    vpmuldq      ymm18, ymm5, ymm13                         ; sqr 1
    vpaddq       ymm20, ymm20, ymm20                        ; sqr 1
    vpmuldq      ymm5, ymm5, ymm14                          ; sqr 1
    vpaddq       ymm16, ymm17, ymm16                        ; sqr 1
    vpmuldq      ymm17, ymm6, ymm12                         ; sqr 1
    vpaddq       ymm20, ymm20, ymm21                        ; sqr 1
    vpmuldq      ymm21, ymm7, ymm11                         ; sqr 1
    vpaddq       ymm15, ymm16, ymm15                        ; sqr 1
    vpaddq       ymm16, ymm25, ymm26                        ; sqr 1
    vpaddq       ymm20, ymm20, ymm22                        ; sqr 1
    vpmuldq      ymm22, ymm8, ymm10                         ; sqr 1
    vpaddq       ymm15, ymm15, ymm15                        ; sqr 1
    vpaddq       ymm16, ymm16, ymm27                        ; sqr 1
    vpaddq       ymm20, ymm20, ymm23                        ; sqr 1
    vpmuldq      ymm23, ymm9, ymm14                         ; sqr 1
    vpaddq       ymm15, ymm15, ymm19                        ; sqr 1
    vpaddq       ymm16, ymm16, ymm16                        ; sqr 1
    vpaddq       ymm19, ymm20, ymm24                        ; sqr 1
    vpaddq       ymm17, ymm18, ymm17                        ; sqr 1
    vpmuldq      ymm6, ymm6, ymm13                          ; sqr 1
    vpaddq       ymm16, ymm16, ymm28                        ; sqr 1
    vpmuldq      ymm8, ymm8, ymm11                          ; sqr 1
    vpaddq       ymm17, ymm17, ymm21                        ; sqr 1
    vpmuldq      ymm7, ymm7, ymm12                          ; sqr 1
    vpaddq       ymm16, ymm16, ymm29                        ; sqr 1
    vpmuldq      ymm9, ymm9, ymm10                          ; sqr 1
    vpaddq       ymm17, ymm17, ymm22                        ; sqr 1
    vpsubd       ymm18, ymm0, ymm10                         ; sqr 1
    vpsubd       ymm20, ymm1, ymm11                         ; sqr 1
    vpsubd       ymm21, ymm2, ymm12                         ; sqr 1
    vpaddq       ymm17, ymm17, ymm23                        ; sqr 1
    vpsubd       ymm22, ymm3, ymm13                         ; sqr 1
    vpsubd       ymm23, ymm4, ymm14                         ; sqr 1
    vpaddq       ymm6, ymm6, ymm8                           ; sqr 1
    vpaddd       ymm0, ymm0, ymm10                          ; sqr 1
    vpaddd       ymm1, ymm1, ymm11                          ; sqr 1
    vpaddd       ymm2, ymm2, ymm12                          ; sqr 1
    vpaddq       ymm6, ymm6, ymm6                           ; sqr 1
    vpaddd       ymm3, ymm3, ymm13                          ; sqr 1
    vpaddd       ymm4, ymm4, ymm14                          ; sqr 1
    vpmuldq      ymm8, ymm1, ymm23                          ; sqr 1
    vpaddq       ymm5, ymm6, ymm5                           ; sqr 1
    vpmuldq      ymm6, ymm2, ymm22                          ; sqr 1
    vpmuldq      ymm10, ymm3, ymm21                         ; sqr 1
    vpmuldq      ymm11, ymm4, ymm20                         ; sqr 1
    vpaddq       ymm5, ymm5, ymm7                           ; sqr 1
    vpmuldq      ymm7, ymm0, ymm18                          ; sqr 1
    vpmuldq      ymm12, ymm3, ymm22                         ; sqr 1
    vpmuldq      ymm13, ymm0, ymm20                         ; sqr 1
    vpaddq       ymm5, ymm5, ymm9                           ; sqr 1
    vpmuldq      ymm9, ymm1, ymm18                          ; sqr 1
    vpmuldq      ymm14, ymm2, ymm23                         ; sqr 1
    vpmuldq      ymm24, ymm4, ymm21                         ; sqr 1
    vpmuldq      ymm25, ymm1, ymm20                         ; sqr 1
    vpaddq       ymm6, ymm8, ymm6                           ; sqr 1
    vpmuldq      ymm8, ymm3, ymm23                          ; sqr 1
    vpmuldq      ymm26, ymm4, ymm22                         ; sqr 1
    vpmuldq      ymm27, ymm0, ymm21                         ; sqr 1
    vpaddq       ymm6, ymm6, ymm10                          ; sqr 1
    vpaddq       ymm10, ymm12, ymm12                        ; sqr 1
    vpmuldq      ymm12, ymm2, ymm18                         ; sqr 1
    vpmuldq      ymm28, ymm0, ymm22                         ; sqr 1
    vpaddq       ymm6, ymm6, ymm11                          ; sqr 1
    vpaddq       ymm10, ymm10, ymm13                        ; sqr 1
    vpmuldq      ymm11, ymm1, ymm21                         ; sqr 1
    vpmuldq      ymm13, ymm2, ymm20                         ; sqr 1
    vpaddq       ymm6, ymm6, ymm6                           ; sqr 1
    vpaddq       ymm9, ymm10, ymm9                          ; sqr 1
    vpaddq       ymm8, ymm25, ymm8                          ; sqr 1
    vpmuldq      ymm10, ymm3, ymm18                         ; sqr 1
    vpaddq       ymm6, ymm6, ymm7                           ; sqr 1
    vpaddq       ymm7, ymm9, ymm14                          ; sqr 1
    vpaddq       ymm8, ymm8, ymm26                          ; sqr 1
    vpmuldq      ymm9, ymm4, ymm23                          ; sqr 1
    vshufps      ymm14, ymm6, ymm15, 136                    ; sqr 1
    vshufps      ymm6, ymm6, ymm15, 221                     ; sqr 1
    vpaddq       ymm7, ymm7, ymm24                          ; sqr 1
    vpaddq       ymm8, ymm8, ymm8                           ; sqr 1
    vpsrld       ymm15, ymm14, 26                           ; sqr 1
    vpandq       ymm24, ymm6, [rel ..@c1]                   ; sqr 1
    vpand        ymm14, ymm14, [rel ..@c2]                  ; sqr 1
    vpsrad       ymm6, ymm6, 19                             ; sqr 1
    vshufps      ymm25, ymm7, ymm19, 136                    ; sqr 1
    vpslld       ymm24, ymm24, 6                            ; sqr 1
    vshufps      ymm7, ymm7, ymm19, 221                     ; sqr 1
    vpaddq       ymm8, ymm8, ymm27                          ; sqr 1
    vpsrld       ymm19, ymm25, 25                           ; sqr 1
    vporq        ymm15, ymm15, ymm24                        ; sqr 1
    vpandq       ymm24, ymm7, [rel ..@c1]                   ; sqr 1
    vpandq       ymm25, ymm25, [rel ..@c3]                  ; sqr 1
    vpsrad       ymm7, ymm7, 19                             ; sqr 1
    vpaddq       ymm8, ymm8, ymm12                          ; sqr 1
    vpslld       ymm12, ymm24, 7                            ; sqr 1
    vpaddd       ymm15, ymm15, ymm25                        ; sqr 1
    vpaddq       ymm11, ymm28, ymm11                        ; sqr 1
    vshufps      ymm24, ymm8, ymm16, 136                    ; sqr 1
    vporq        ymm12, ymm19, ymm12                        ; sqr 1
    vshufps      ymm8, ymm8, ymm16, 221                     ; sqr 1
    vpaddq       ymm11, ymm11, ymm13                        ; sqr 1
    vpsrld       ymm13, ymm24, 26                           ; sqr 1
    vpaddd       ymm6, ymm6, ymm12                          ; sqr 1
    vpand        ymm12, ymm8, [rel ..@c1]                   ; sqr 1
    vpandq       ymm16, ymm24, [rel ..@c2]                  ; sqr 1
    vpsrad       ymm8, ymm8, 19                             ; sqr 1
    vpaddq       ymm10, ymm11, ymm10                        ; sqr 1
    vpslld       ymm11, ymm12, 6                            ; sqr 1
    vpaddd       ymm6, ymm6, ymm16                          ; sqr 1
    vpmuldq      ymm1, ymm1, ymm22                          ; sqr 1
    vpaddq       ymm9, ymm10, ymm9                          ; sqr 1
    vpor         ymm10, ymm13, ymm11                        ; sqr 1
    vpmuldq      ymm3, ymm3, ymm20                          ; sqr 1
    vpmuldq      ymm0, ymm0, ymm23                          ; sqr 1
    vshufps      ymm11, ymm9, ymm17, 136                    ; sqr 1
    vpaddd       ymm7, ymm7, ymm10                          ; sqr 1
    vshufps      ymm9, ymm9, ymm17, 221                     ; sqr 1
    vpmuldq      ymm2, ymm2, ymm21                          ; sqr 1
    vpsrld       ymm10, ymm11, 25                           ; sqr 1
    vpand        ymm11, ymm11, [rel ..@c3]                  ; sqr 1
    vpand        ymm12, ymm9, [rel ..@c4]                   ; sqr 1
    vpsrad       ymm9, ymm9, 18                             ; sqr 1
    vpmuldq      ymm4, ymm4, ymm18                          ; sqr 1
    vpaddd       ymm7, ymm7, ymm11                          ; sqr 1
    vpslld       ymm11, ymm12, 7                            ; sqr 1
    vpaddd       ymm9, ymm14, ymm9                          ; sqr 1
    vpaddq       ymm1, ymm1, ymm3                           ; sqr 1
    vpshufd      ymm3, ymm6, 216                            ; sqr 1
    vpor         ymm6, ymm10, ymm11                         ; sqr 1
    vpshufd      ymm7, ymm7, 216                            ; sqr 1
    vpaddq       ymm1, ymm1, ymm1                           ; sqr 1
    vpand        ymm10, ymm3, [rel ..@c5]                   ; sign 1
    vpaddd       ymm6, ymm8, ymm6                           ; sqr 1
    vpand        ymm8, ymm7, [rel ..@c5]                    ; sign 1
    vpaddq       ymm0, ymm1, ymm0                           ; sqr 1
    vpaddd       ymm1, ymm3, ymm10                          ; add 2
    vpermq       ymm10, ymm3, 255                           ; pick 3
    vpaddd       ymm8, ymm7, ymm8                           ; add 2
    vpaddq       ymm0, ymm0, ymm2                           ; sqr 1
    vpermq       ymm2, ymm7, 255                            ; pick 3
    vpermq       ymm3, ymm3, 85                             ; pick 4
    vpermq       ymm7, ymm7, 85                             ; pick 4
    vpaddq       ymm0, ymm0, ymm4                           ; sqr 1
    vshufps      ymm4, ymm0, ymm5, 136                      ; sqr 1
    vshufps      ymm0, ymm0, ymm5, 221                      ; sqr 1
    vpsrld       ymm5, ymm4, 25                             ; sqr 1
    vpand        ymm11, ymm0, [rel ..@c1]                   ; sqr 1
    vpand        ymm4, ymm4, [rel ..@c3]                    ; sqr 1
    vpsrad       ymm0, ymm0, 19                             ; sqr 1
    vpslld       ymm11, ymm11, 7                            ; sqr 1
    vpaddd       ymm4, ymm6, ymm4                           ; sqr 1
    vpaddd       ymm0, ymm15, ymm0                          ; sqr 1
    vpor         ymm5, ymm5, ymm11                          ; sqr 1
    vpshufd      ymm4, ymm4, 216                            ; sqr 1
    vpshufd      ymm0, ymm0, 216                            ; sqr 1
    vpand        ymm6, ymm10, [rel ..@c6]                   ; sign 2
    vpaddd       ymm5, ymm9, ymm5                           ; sqr 1
    vpand        ymm9, ymm4, [rel ..@c5]                    ; sign 1
    vpand        ymm10, ymm0, [rel ..@c5]                   ; sign 1
    vpermq       ymm11, ymm0, 255                           ; pick 3
    vpshufd      ymm5, ymm5, 216                            ; sqr 1
    vpaddd       ymm9, ymm4, ymm9                           ; add 2
    vpaddd       ymm10, ymm0, ymm10                         ; add 2
    vpermq       ymm12, ymm4, 255                           ; pick 3
    vpand        ymm13, ymm5, [rel ..@c5]                   ; sign 1
    vpermq       ymm14, ymm5, 255                           ; pick 3
    vpand        ymm2, ymm2, [rel ..@c6]                    ; sign 2
    vpxor        ymm6, ymm6, [rel ..@c7]                    ; sign 2
    vpaddd       ymm13, ymm5, ymm13                         ; add 2
    vpermq       ymm5, ymm5, 85                             ; pick 4
    vpxor        ymm2, ymm2, [rel ..@c7]                    ; sign 2
    vpsubd       ymm6, ymm6, [rel ..@c7]                    ; sign 2
    vpermq       ymm0, ymm0, 85                             ; pick 4
    vpermq       ymm4, ymm4, 85                             ; pick 4
    vpsubd       ymm2, ymm2, [rel ..@c7]                    ; sign 2
    vpaddd       ymm1, ymm1, ymm6                           ; add 3
    vpand        ymm3, ymm3, [rel ..@c8]                    ; sign 3
    vpand        ymm6, ymm7, [rel ..@c8]                    ; sign 3
    vpaddd       ymm2, ymm8, ymm2                           ; add 3
    vpxor        ymm3, ymm3, [rel ..@c9]                    ; sign 3
    vpxor        ymm6, ymm6, [rel ..@c9]                    ; sign 3
    vpand        ymm7, ymm11, [rel ..@c6]                   ; sign 2
    vpsubd       ymm3, ymm3, [rel ..@c9]                    ; sign 3
    vpsubd       ymm6, ymm6, [rel ..@c9]                    ; sign 3
    vpand        ymm8, ymm12, [rel ..@c6]                   ; sign 2
    vpxor        ymm7, ymm7, [rel ..@c7]                    ; sign 2
    vpand        ymm11, ymm14, [rel ..@c6]                  ; sign 2
    vpaddd       ymm1, ymm1, ymm3                           ; add 4
    vpxor        ymm3, ymm8, [rel ..@c7]                    ; sign 2
    vpsubd       ymm7, ymm7, [rel ..@c7]                    ; sign 2
    vpxor        ymm8, ymm11, [rel ..@c7]                   ; sign 2
    vpand        ymm5, ymm5, [rel ..@c8]                    ; sign 3
    vpsubd       ymm3, ymm3, [rel ..@c7]                    ; sign 2
    vpaddd       ymm7, ymm10, ymm7                          ; add 3
    vpsubd       ymm8, ymm8, [rel ..@c7]                    ; sign 2
    vpand        ymm0, ymm0, [rel ..@c8]                    ; sign 3
    vpaddd       ymm3, ymm9, ymm3                           ; add 3
    vpand        ymm4, ymm4, [rel ..@c8]                    ; sign 3
    vpaddd       ymm8, ymm13, ymm8                          ; add 3
    vpxor        ymm5, ymm5, [rel ..@c9]                    ; sign 3
    vpxor        ymm0, ymm0, [rel ..@c9]                    ; sign 3
    vpxor        ymm4, ymm4, [rel ..@c9]                    ; sign 3
    vpaddd       ymm2, ymm2, ymm6                           ; add 4
    vpsubd       ymm5, ymm5, [rel ..@c9]                    ; sign 3
    vpsubd       ymm0, ymm0, [rel ..@c9]                    ; sign 3
    vpsubd       ymm4, ymm4, [rel ..@c9]                    ; sign 3
    vpermq       ymm6, ymm1, 30                             ; pick 5
    vpaddd       ymm5, ymm8, ymm5                           ; add 4
    vpaddd       ymm0, ymm7, ymm0                           ; add 4
    vpaddd       ymm3, ymm3, ymm4                           ; add 4
    vpermq       ymm4, ymm2, 30                             ; pick 5
    vpermq       ymm7, ymm5, 30                             ; pick 5
    vpermq       ymm8, ymm0, 30                             ; pick 5
    vpermq       ymm9, ymm3, 30                             ; pick 5
    vpshufd      ymm10, ymm5, 177                           ; mul 1
    vpshufd      ymm11, ymm0, 177                           ; mul 1
    vpshufd      ymm12, ymm1, 177                           ; mul 1
    vpshufd      ymm13, ymm2, 177                           ; mul 1
    vpshufd      ymm14, ymm3, 177                           ; mul 1
    vpmuldq      ymm15, ymm2, ymm6                          ; mul 1
    vpmuldq      ymm16, ymm3, ymm6                          ; mul 1
    vpmuldq      ymm17, ymm5, ymm6                          ; mul 1
    vpmuldq      ymm18, ymm0, ymm6                          ; mul 1
    vpmuldq      ymm19, ymm1, ymm4                          ; mul 1
    vpmuldq      ymm20, ymm5, ymm7                          ; mul 1
    vpmuldq      ymm21, ymm3, ymm8                          ; mul 1
    vpmuldq      ymm22, ymm0, ymm9                          ; mul 1
    vpmuldq      ymm23, ymm2, ymm4                          ; mul 1
    vpmuldq      ymm24, ymm5, ymm8                          ; mul 1
    vpmuldq      ymm25, ymm0, ymm7                          ; mul 1
    vpmuldq      ymm26, ymm1, ymm9                          ; mul 1
    vpmuldq      ymm27, ymm0, ymm8                          ; mul 1
    vpmuldq      ymm28, ymm2, ymm9                          ; mul 1
    vpmuldq      ymm29, ymm3, ymm4                          ; mul 1
    vpaddq       ymm19, ymm22, ymm19                        ; mul 1
    vpaddq       ymm22, ymm23, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm1, ymm7                          ; mul 1
    vpaddq       ymm15, ymm19, ymm15                        ; mul 1
    vpaddq       ymm19, ymm22, ymm24                        ; mul 1
    vpaddq       ymm22, ymm27, ymm28                        ; mul 1
    vpmuldq      ymm24, ymm5, ymm4                          ; mul 1
    vpaddq       ymm15, ymm15, ymm21                        ; mul 1
    vpaddq       ymm19, ymm19, ymm25                        ; mul 1
    vpaddq       ymm21, ymm22, ymm29                        ; mul 1
    vpmuldq      ymm22, ymm1, ymm8                          ; mul 1
    vpaddq       ymm15, ymm15, ymm15                        ; mul 1
    vpaddq       ymm19, ymm19, ymm26                        ; mul 1
    vpaddq       ymm21, ymm21, ymm21                        ; mul 1
    vpmuldq      ymm25, ymm2, ymm7                          ; mul 1
    vpaddq       ymm15, ymm15, ymm20                        ; mul 1
    vpaddq       ymm16, ymm19, ymm16                        ; mul 1
    vpaddq       ymm17, ymm21, ymm17                        ; mul 1
    vpaddq       ymm18, ymm24, ymm18                        ; mul 1
    vpmuldq      ymm19, ymm3, ymm9                          ; mul 1
    vpmuldq      ymm20, ymm0, ymm4                          ; mul 1
    vpaddq       ymm17, ymm17, ymm23                        ; mul 1
    vpaddq       ymm18, ymm18, ymm22                        ; mul 1
    vpmuldq      ymm21, ymm2, ymm8                          ; mul 1
    vpmuldq      ymm22, ymm5, ymm9                          ; mul 1
    vpmuldq      ymm23, ymm1, ymm6                          ; mul 1
    vpaddq       ymm18, ymm18, ymm25                        ; mul 1
    vpmuldq      ymm24, ymm3, ymm7                          ; mul 1
    vpshufd      ymm25, ymm7, 177                           ; mul 1
    vpshufd      ymm26, ymm8, 177                           ; mul 1
    vpshufd      ymm27, ymm6, 177                           ; mul 1
    vpaddq       ymm18, ymm18, ymm19                        ; mul 1
    vpshufd      ymm19, ymm4, 177                           ; mul 1
    vpshufd      ymm28, ymm9, 177                           ; mul 1
    vpmuldq      ymm29, ymm13, ymm27                        ; mul 1
    vpaddq       ymm20, ymm20, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm12, ymm19                        ; mul 1
    vpaddd       ymm5, ymm5, ymm10                          ; mul 1
    vpaddd       ymm0, ymm0, ymm11                          ; mul 1
    vpaddq       ymm20, ymm20, ymm20                        ; mul 1
    vpaddd       ymm1, ymm1, ymm12                          ; mul 1
    vpaddd       ymm2, ymm2, ymm13                          ; mul 1
    vpaddd       ymm3, ymm3, ymm14                          ; mul 1
    vpaddq       ymm20, ymm20, ymm22                        ; mul 1
    vpmuldq      ymm22, ymm11, ymm28                        ; mul 1
    vpaddd       ymm7, ymm7, ymm25                          ; mul 1
    vpaddd       ymm8, ymm8, ymm26                          ; mul 1
    vpaddq       ymm20, ymm20, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm14, ymm26                        ; mul 1
    vpaddd       ymm6, ymm6, ymm27                          ; mul 1
    vpaddd       ymm4, ymm4, ymm19                          ; mul 1
    vpaddq       ymm20, ymm20, ymm24                        ; mul 1
    vpmuldq      ymm24, ymm10, ymm25                        ; mul 1
    vpaddd       ymm9, ymm9, ymm28                          ; mul 1
    vpaddq       ymm21, ymm22, ymm21                        ; mul 1
    vpmuldq      ymm22, ymm13, ymm19                        ; mul 1
    vpaddq       ymm21, ymm21, ymm29                        ; mul 1
    vpmuldq      ymm29, ymm10, ymm26                        ; mul 1
    vpaddq       ymm21, ymm21, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm11, ymm25                        ; mul 1
    vpaddq       ymm21, ymm21, ymm21                        ; mul 1
    vpaddq       ymm22, ymm22, ymm22                        ; mul 1
    vpaddq       ymm21, ymm21, ymm24                        ; mul 1
    vpaddq       ymm22, ymm22, ymm29                        ; mul 1
    vpmuldq      ymm24, ymm12, ymm28                        ; mul 1
    vpmuldq      ymm29, ymm14, ymm27                        ; mul 1
    vpsubq       ymm30, ymm15, ymm21                        ; mul 1
    vpaddq       ymm15, ymm15, ymm21                        ; mul 1
    vpaddq       ymm21, ymm22, ymm23                        ; mul 1
    vpmuldq      ymm22, ymm11, ymm26                        ; mul 1
    vpaddq       ymm21, ymm21, ymm24                        ; mul 1
    vpmuldq      ymm23, ymm13, ymm28                        ; mul 1
    vpaddq       ymm21, ymm21, ymm29                        ; mul 1
    vpmuldq      ymm24, ymm14, ymm19                        ; mul 1
    vpsubq       ymm29, ymm16, ymm21                        ; mul 1
    vpaddq       ymm16, ymm16, ymm21                        ; mul 1
    vpaddq       ymm21, ymm22, ymm23                        ; mul 1
    vpmuldq      ymm22, ymm10, ymm27                        ; mul 1
    vpaddq       ymm21, ymm21, ymm24                        ; mul 1
    vpmuldq      ymm23, ymm12, ymm25                        ; mul 1
    vpaddq       ymm21, ymm21, ymm21                        ; mul 1
    vpaddq       ymm21, ymm21, ymm22                        ; mul 1
    vpmuldq      ymm22, ymm10, ymm19                        ; mul 1
    vpmuldq      ymm19, ymm11, ymm19                        ; mul 1
    vpmuldq      ymm11, ymm11, ymm27                        ; mul 1
    vpaddq       ymm21, ymm21, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm12, ymm26                        ; mul 1
    vpmuldq      ymm24, ymm13, ymm26                        ; mul 1
    vpmuldq      ymm13, ymm13, ymm25                        ; mul 1
    vpsubq       ymm26, ymm17, ymm21                        ; mul 1
    vpaddq       ymm17, ymm17, ymm21                        ; mul 1
    vpmuldq      ymm10, ymm10, ymm28                        ; mul 1
    vpmuldq      ymm21, ymm14, ymm28                        ; mul 1
    vpmuldq      ymm12, ymm12, ymm27                        ; mul 1
    vpmuldq      ymm14, ymm14, ymm25                        ; mul 1
    vpmuldq      ymm25, ymm0, ymm9                          ; mul 1
    vpaddq       ymm11, ymm22, ymm11                        ; mul 1
    vpmuldq      ymm22, ymm1, ymm4                          ; mul 1
    vpmuldq      ymm27, ymm2, ymm6                          ; mul 1
    vpaddq       ymm19, ymm19, ymm24                        ; mul 1
    vpaddq       ymm11, ymm11, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm3, ymm8                          ; mul 1
    vpmuldq      ymm24, ymm5, ymm7                          ; mul 1
    vpaddq       ymm19, ymm19, ymm19                        ; mul 1
    vpaddq       ymm11, ymm11, ymm13                        ; mul 1
    vpmuldq      ymm13, ymm2, ymm4                          ; mul 1
    vpaddq       ymm10, ymm19, ymm10                        ; mul 1
    vpaddq       ymm11, ymm11, ymm21                        ; mul 1
    vpaddq       ymm19, ymm25, ymm22                        ; mul 1
    vpmuldq      ymm21, ymm5, ymm8                          ; mul 1
    vpaddq       ymm10, ymm10, ymm12                        ; mul 1
    vpsubq       ymm12, ymm18, ymm11                        ; mul 1
    vpaddq       ymm11, ymm18, ymm11                        ; mul 1
    vpaddq       ymm18, ymm19, ymm27                        ; mul 1
    vpaddq       ymm10, ymm10, ymm14                        ; mul 1
    vpmuldq      ymm14, ymm0, ymm7                          ; mul 1
    vpaddq       ymm13, ymm13, ymm13                        ; mul 1
    vpaddq       ymm18, ymm18, ymm23                        ; mul 1
    vpsubq       ymm19, ymm20, ymm10                        ; mul 1
    vpaddq       ymm10, ymm20, ymm10                        ; mul 1
    vpmuldq      ymm20, ymm1, ymm9                          ; mul 1
    vpaddq       ymm18, ymm18, ymm18                        ; mul 1
    vpaddq       ymm13, ymm13, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm3, ymm6                          ; mul 1
    vpmuldq      ymm22, ymm0, ymm8                          ; mul 1
    vpaddq       ymm18, ymm18, ymm24                        ; mul 1
    vpmuldq      ymm23, ymm2, ymm9                          ; mul 1
    vpaddq       ymm13, ymm13, ymm14                        ; mul 1
    vpmuldq      ymm14, ymm3, ymm4                          ; mul 1
    vpsubq       ymm15, ymm18, ymm15                        ; mul 1
    vpmuldq      ymm18, ymm5, ymm6                          ; mul 1
    vpmuldq      ymm24, ymm1, ymm7                          ; mul 1
    vpaddq       ymm13, ymm13, ymm20                        ; mul 1
    vshufps      ymm20, ymm30, ymm15, 136                   ; mul 1
    vshufps      ymm15, ymm30, ymm15, 221                   ; mul 1
    vpmuldq      ymm25, ymm5, ymm4                          ; mul 1
    vpaddq       ymm13, ymm13, ymm21                        ; mul 1
    vpsrld       ymm21, ymm20, 26                           ; mul 1
    vpandq       ymm27, ymm15, [rel ..@c1]                  ; mul 1
    vpandq       ymm20, ymm20, [rel ..@c2]                  ; mul 1
    vpsrad       ymm15, ymm15, 19                           ; mul 1
    vpsubq       ymm13, ymm13, ymm16                        ; mul 1
    vpslld       ymm16, ymm27, 6                            ; mul 1
    vpaddq       ymm22, ymm22, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm0, ymm6                          ; mul 1
    vshufps      ymm27, ymm29, ymm13, 136                   ; mul 1
    vporq        ymm16, ymm21, ymm16                        ; mul 1
    vshufps      ymm13, ymm29, ymm13, 221                   ; mul 1
    vpaddq       ymm14, ymm22, ymm14                        ; mul 1
    vpsrld       ymm21, ymm27, 25                           ; mul 1
    vpandq       ymm22, ymm27, [rel ..@c3]                  ; mul 1
    vpandq       ymm27, ymm13, [rel ..@c1]                  ; mul 1
    vpsrad       ymm13, ymm13, 19                           ; mul 1
    vpaddq       ymm14, ymm14, ymm14                        ; mul 1
    vpaddd       ymm16, ymm16, ymm22                        ; mul 1
    vpslld       ymm22, ymm27, 7                            ; mul 1
    vpaddq       ymm23, ymm25, ymm23                        ; mul 1
    vpaddq       ymm14, ymm14, ymm18                        ; mul 1
    vpmuldq      ymm18, ymm1, ymm8                          ; mul 1
    vporq        ymm21, ymm21, ymm22                        ; mul 1
    vpmuldq      ymm22, ymm2, ymm7                          ; mul 1
    vpaddq       ymm14, ymm14, ymm24                        ; mul 1
    vpmuldq      ymm24, ymm3, ymm9                          ; mul 1
    vpaddd       ymm15, ymm15, ymm21                        ; mul 1
    vpmuldq      ymm0, ymm0, ymm4                           ; mul 1
    vpsubq       ymm4, ymm14, ymm17                         ; mul 1
    vpmuldq      ymm2, ymm2, ymm8                           ; mul 1
    vpmuldq      ymm5, ymm5, ymm9                           ; mul 1
    vpmuldq      ymm1, ymm1, ymm6                           ; mul 1
    vshufps      ymm6, ymm26, ymm4, 136                     ; mul 1
    vshufps      ymm4, ymm26, ymm4, 221                     ; mul 1
    vpaddq       ymm8, ymm23, ymm18                         ; mul 1
    vpmuldq      ymm3, ymm3, ymm7                           ; mul 1
    vpsrld       ymm7, ymm6, 26                             ; mul 1
    vpand        ymm9, ymm4, [rel ..@c1]                    ; mul 1
    vpand        ymm6, ymm6, [rel ..@c2]                    ; mul 1
    vpsrad       ymm4, ymm4, 19                             ; mul 1
    vpaddq       ymm8, ymm8, ymm22                          ; mul 1
    vpslld       ymm9, ymm9, 6                              ; mul 1
    vpaddd       ymm6, ymm15, ymm6                          ; mul 1
    vpaddq       ymm0, ymm0, ymm2                           ; mul 1
    vpaddq       ymm2, ymm8, ymm24                          ; mul 1
    vpor         ymm7, ymm7, ymm9                           ; mul 1
    vpshufd      ymm6, ymm6, 216                            ; mul 1
    vpaddq       ymm0, ymm0, ymm0                           ; mul 1
    vpsubq       ymm2, ymm2, ymm11                          ; mul 1
    vpaddd       ymm7, ymm13, ymm7                          ; mul 1
    vpaddq       ymm0, ymm0, ymm5                           ; mul 1
    vshufps      ymm5, ymm12, ymm2, 136                     ; mul 1
    vshufps      ymm2, ymm12, ymm2, 221                     ; mul 1
    vpaddq       ymm0, ymm0, ymm1                           ; mul 1
    vpsrld       ymm1, ymm5, 25                             ; mul 1
    vpand        ymm8, ymm2, [rel ..@c4]                    ; mul 1
    vpand        ymm5, ymm5, [rel ..@c3]                    ; mul 1
    vpsrad       ymm2, ymm2, 18                             ; mul 1
    vpaddq       ymm0, ymm0, ymm3                           ; mul 1
    vpslld       ymm3, ymm8, 7                              ; mul 1
    vpaddd       ymm5, ymm7, ymm5                           ; mul 1
    vpaddd       ymm2, ymm20, ymm2                          ; mul 1
    vpsubq       ymm0, ymm0, ymm10                          ; mul 1
    vpor         ymm1, ymm1, ymm3                           ; mul 1
    vpshufd      ymm3, ymm5, 216                            ; mul 1
    vshufps      ymm5, ymm19, ymm0, 136                     ; mul 1
    vpaddd       ymm1, ymm4, ymm1                           ; mul 1
    vshufps      ymm0, ymm19, ymm0, 221                     ; mul 1
    vpsrld       ymm4, ymm5, 25                             ; mul 1
    vpand        ymm5, ymm5, [rel ..@c3]                    ; mul 1
    vpand        ymm7, ymm0, [rel ..@c1]                    ; mul 1
    vpsrad       ymm0, ymm0, 19                             ; mul 1
    vpaddd       ymm1, ymm1, ymm5                           ; mul 1
    vpslld       ymm5, ymm7, 7                              ; mul 1
    vpaddd       ymm0, ymm16, ymm0                          ; mul 1
    vpshufd      ymm1, ymm1, 216                            ; mul 1
    vpor         ymm4, ymm4, ymm5                           ; mul 1
    vpshufd      ymm0, ymm0, 216                            ; mul 1
    vpaddd       ymm2, ymm2, ymm4                           ; mul 1
    vpshufd      ymm2, ymm2, 216                            ; mul 1
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm6
    vmovdqu      [rdi + 96], ymm3
    vmovdqu      [rdi + 128], ymm1
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 32, db 0
..@c0:
    dq 0x0f0e0d0c0b0a0908, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@c1:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 32, db 0
..@c2:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 32, db 0
..@c3:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 32, db 0
..@c4:
    dq 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
    align 32, db 0
..@c5:
    dq 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000
    align 32, db 0
..@c6:
    dq 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000
    align 32, db 0
..@c7:
    dq 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@c8:
    dq 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@c9:
    dq 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_icelake_snowshoe_lanes_double - $
    dd ..@end - gharial_icelake_snowshoe_lanes_double
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
