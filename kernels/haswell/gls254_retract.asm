; SPDX-License-Identifier: 0BSD
;
; r = p, fully reduced, given 1/T; all zeros for the identity.
;
; void gharial_haswell_gls254_retract(gls254_point r, const gls254_extended p, const gf254
;     t_inverse);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = t_inverse; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ
; Cost     345 instructions (18 vpclmulqdq), 16 vector registers, 56 bytes of stack, 192 bytes of
;          constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_gls254_retract:function (..@end - gharial_haswell_gls254_retract)
gharial_haswell_gls254_retract:
    endbr64
    sub          rsp, 56
..@at1 equ $ - $$
    vmovdqu      xmm0, [rsi + 64]
    vmovdqu      xmm1, [rsi + 80]
    vpunpcklqdq  xmm2, xmm0, xmm1                           ; sqr 1
    vpunpckhqdq  xmm0, xmm0, xmm1                           ; sqr 1
    vmovdqu      xmm1, [rdx]
    vmovdqu      xmm3, [rdx + 16]
    vpunpcklqdq  xmm4, xmm1, xmm3                           ; mul 1
    vpunpckhqdq  xmm5, xmm1, xmm3                           ; mul 1
    vpxor        xmm6, xmm1, xmm3                           ; mul 1
    vpsrlq       xmm7, xmm0, 32                             ; sqr 1
    vpxor        xmm4, xmm4, xmm5                           ; mul 1
    vpshufd      xmm5, xmm6, 78                             ; mul 1
    vpxor        xmm0, xmm0, xmm7                           ; sqr 1
    vpxor        xmm5, xmm6, xmm5                           ; mul 1
    vpsllq       xmm7, xmm0, 32                             ; sqr 1
    vpand        xmm8, xmm0, [rel ..@c0]                    ; sqr 1
    vpsrlq       xmm0, xmm0, 4                              ; sqr 1
    vmovdqu      xmm9, [rsi + 32]
    vmovdqu      xmm10, [rsi + 48]
    vpunpcklqdq  xmm11, xmm9, xmm10                         ; mul 2
    vpxor        xmm2, xmm2, xmm7                           ; sqr 1
    vmovdqu      xmm7, [rel ..@c2]
    vpshufb      xmm8, xmm7, xmm8                           ; sqr 1
    vpand        xmm0, xmm0, [rel ..@c0]                    ; sqr 1
    vpunpckhqdq  xmm12, xmm9, xmm10                         ; mul 2
    vpand        xmm13, xmm2, [rel ..@c0]                   ; sqr 1
    vpsrlq       xmm2, xmm2, 4                              ; sqr 1
    vpshufb      xmm0, xmm7, xmm0                           ; sqr 1
    vpxor        xmm7, xmm11, xmm12                         ; mul 2
    vmovdqu      xmm11, [rel ..@c1]
    vpshufb      xmm12, xmm11, xmm13                        ; sqr 1
    vpand        xmm2, xmm2, [rel ..@c0]                    ; sqr 1
    vpxor        xmm13, xmm9, xmm10                         ; mul 2
    vpclmulqdq   xmm14, xmm9, xmm1, 0                       ; mul 2
    vpshufb      xmm2, xmm11, xmm2                          ; sqr 1
    vpxor        xmm8, xmm12, xmm8                          ; sqr 1
    vpshufd      xmm11, xmm13, 78                           ; mul 2
    vpclmulqdq   xmm9, xmm9, xmm1, 17                       ; mul 2
    vpxor        xmm0, xmm2, xmm0                           ; sqr 1
    vpxor        xmm2, xmm13, xmm11                         ; mul 2
    vpunpcklbw   xmm11, xmm8, xmm0                          ; sqr 1
    vpunpckhbw   xmm0, xmm8, xmm0                           ; sqr 1
    vpclmulqdq   xmm8, xmm10, xmm3, 0                       ; mul 2
    vpxor        xmm11, xmm11, xmm0                         ; sqr 1
    vpunpcklqdq  xmm12, xmm11, xmm0                         ; mul by 1 + z^n 1
    vpunpckhqdq  xmm0, xmm11, xmm0                          ; mul by 1 + z^n 1
    vpclmulqdq   xmm10, xmm10, xmm3, 17                     ; mul 2
    vpsrlq       xmm11, xmm0, 37                            ; mul by 1 + z^n 1
    vpsllq       xmm15, xmm12, 27                           ; mul by 1 + z^n 1
    vpclmulqdq   xmm2, xmm2, xmm5, 0                        ; mul 2
    vpxor        xmm15, xmm12, xmm15                        ; mul by 1 + z^n 1
    vmovdqu      [rsp], xmm2                                ; spill
    vpaddq       xmm2, xmm11, xmm11                         ; mul by 1 + z^n 1
    vpsrlq       xmm12, xmm12, 37                           ; mul by 1 + z^n 1
    vpxor        xmm2, xmm15, xmm2                          ; mul by 1 + z^n 1
    vpsllq       xmm15, xmm0, 27                            ; mul by 1 + z^n 1
    vpxor        xmm11, xmm12, xmm11                        ; mul by 1 + z^n 1
    vpxor        xmm8, xmm14, xmm8                          ; mul 2
    vpxor        xmm0, xmm0, xmm15                          ; mul by 1 + z^n 1
    vpxor        xmm0, xmm0, xmm11                          ; mul by 1 + z^n 1
    vpxor        xmm10, xmm9, xmm10                         ; mul 2
    vpunpcklqdq  xmm11, xmm2, xmm0                          ; mul 1
    vpunpckhqdq  xmm12, xmm2, xmm0                          ; mul 1
    vpxor        xmm15, xmm2, xmm0                          ; mul 1
    vpxor        xmm11, xmm11, xmm12                        ; mul 1
    vpshufd      xmm12, xmm15, 78                           ; mul 1
    vpxor        xmm12, xmm15, xmm12                        ; mul 1
    vmovdqu      [rsp + 16], xmm10                          ; spill
    vpclmulqdq   xmm10, xmm2, xmm1, 0                       ; mul 1
    vpclmulqdq   xmm2, xmm2, xmm3, 1                        ; mul 1
    vmovdqu      [rsp + 32], xmm9                           ; spill
    vpclmulqdq   xmm9, xmm11, xmm6, 0                       ; mul 1
    vpclmulqdq   xmm1, xmm0, xmm1, 16                       ; mul 1
    vpclmulqdq   xmm0, xmm0, xmm3, 17                       ; mul 1
    vpxor        xmm2, xmm10, xmm2                          ; mul 1
    vpclmulqdq   xmm3, xmm11, xmm6, 17                      ; mul 1
    vpxor        xmm9, xmm10, xmm9                          ; mul 1
    vpclmulqdq   xmm5, xmm12, xmm5, 0                       ; mul 1
    vpxor        xmm0, xmm1, xmm0                           ; mul 1
    vpxor        xmm1, xmm1, xmm3                           ; mul 1
    vpclmulqdq   xmm3, xmm15, xmm4, 0                       ; mul 1
    vpclmulqdq   xmm10, xmm15, xmm4, 17                     ; mul 1
    vpxor        xmm5, xmm3, xmm5                           ; mul 1
    vpxor        xmm3, xmm3, xmm10                          ; mul 1
    vpunpcklqdq  xmm10, xmm2, xmm9                          ; mul 1
    vpunpckhqdq  xmm2, xmm2, xmm9                           ; mul 1
    vpunpcklqdq  xmm9, xmm0, xmm1                           ; mul 1
    vpunpckhqdq  xmm0, xmm0, xmm1                           ; mul 1
    vpunpcklqdq  xmm1, xmm3, xmm5                           ; mul 1
    vpunpckhqdq  xmm3, xmm3, xmm5                           ; mul 1
    vpxor        xmm2, xmm2, xmm9                           ; mul 1
    vpaddq       xmm0, xmm0, xmm0                           ; mul 1
    vpxor        xmm1, xmm1, xmm3                           ; mul 1
    vpxor        xmm2, xmm2, xmm3                           ; mul 1
    vpxor        xmm0, xmm10, xmm0                          ; mul 1
    vpclmulqdq   xmm3, xmm13, xmm6, 0                       ; mul 2
    vpxor        xmm0, xmm0, xmm1                           ; mul 1
    vpaddq       xmm1, xmm2, xmm2                           ; mul 1
    vpsrlq       xmm2, xmm2, 63                             ; mul 1
    vpclmulqdq   xmm5, xmm13, xmm6, 17                      ; mul 2
    vpxor        xmm1, xmm10, xmm1                          ; mul 1
    vpxor        xmm0, xmm0, xmm2                           ; mul 1
    vmovdqu      xmm2, [rsi + 96]
    vpsrad       xmm6, xmm2, 31                             ; reduce fully 1
    vmovdqu      xmm9, [rsi + 112]
    vpsrad       xmm10, xmm9, 31                            ; reduce fully 1
    vpshufd      xmm6, xmm6, 255                            ; reduce fully 1
    vpshufd      xmm10, xmm10, 255                          ; reduce fully 1
    vpand        xmm6, xmm6, [rel ..@c4]                    ; reduce fully 1
    vpand        xmm10, xmm10, [rel ..@c4]                  ; reduce fully 1
    vpxor        xmm2, xmm2, xmm6                           ; reduce fully 1
    vpxor        xmm6, xmm9, xmm10                          ; reduce fully 1
    vpxor        xmm3, xmm14, xmm3                          ; mul 2
    vpclmulqdq   xmm9, xmm7, xmm4, 0                        ; mul 2
    vpunpcklqdq  xmm10, xmm8, xmm3                          ; mul 2
    vpunpckhqdq  xmm3, xmm8, xmm3                           ; mul 2
    vpor         xmm2, xmm2, xmm6
    vpxor        xmm5, xmm5, [rsp + 32]                     ; mul 2
    vpclmulqdq   xmm4, xmm7, xmm4, 17                       ; mul 2
    vmovdqu      xmm6, [rsp + 16]                           ; reload
    vpunpcklqdq  xmm7, xmm6, xmm5                           ; mul 2
    vpunpckhqdq  xmm5, xmm6, xmm5                           ; mul 2
    vpcmpeqq     xmm2, xmm2, [rel ..@c5]
    vpunpcklqdq  xmm6, xmm1, xmm0                           ; fourth root 1
    vpxor        xmm3, xmm3, xmm7                           ; mul 2
    vpaddq       xmm5, xmm5, xmm5                           ; mul 2
    vpshufd      xmm7, xmm2, 78
    vpunpckhqdq  xmm0, xmm1, xmm0                           ; fourth root 1
    vpsrlq       xmm1, xmm6, 1                              ; fourth root 1
    vpxor        xmm5, xmm10, xmm5                          ; mul 2
    vpand        xmm2, xmm2, xmm7
    vpsrlq       xmm7, xmm0, 1                              ; fourth root 1
    vpxor        xmm1, xmm6, xmm1                           ; fourth root 1
    vpxor        xmm2, xmm2, [rel ..@c6]
    vpxor        xmm7, xmm0, xmm7                           ; fourth root 1
    vpxor        xmm8, xmm9, [rsp]                          ; mul 2
    vpand        xmm1, xmm1, [rel ..@c7]                    ; fourth root 1
    vpand        xmm7, xmm7, [rel ..@c7]                    ; fourth root 1
    vpxor        xmm6, xmm6, xmm1                           ; fourth root 1
    vpaddq       xmm1, xmm1, xmm1                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm7                           ; fourth root 1
    vpxor        xmm4, xmm9, xmm4                           ; mul 2
    vpaddq       xmm7, xmm7, xmm7                           ; fourth root 1
    vpxor        xmm1, xmm6, xmm1                           ; fourth root 1
    vpunpcklqdq  xmm6, xmm4, xmm8                           ; mul 2
    vpunpckhqdq  xmm4, xmm4, xmm8                           ; mul 2
    vpsrlq       xmm8, xmm1, 2                              ; fourth root 1
    vpxor        xmm0, xmm0, xmm7                           ; fourth root 1
    vpxor        xmm3, xmm3, xmm4                           ; mul 2
    vpxor        xmm4, xmm6, xmm4                           ; mul 2
    vpxor        xmm6, xmm1, xmm8                           ; fourth root 1
    vpsrlq       xmm7, xmm0, 2                              ; fourth root 1
    vpaddq       xmm8, xmm3, xmm3                           ; mul 2
    vpxor        xmm4, xmm5, xmm4                           ; mul 2
    vpsrlq       xmm3, xmm3, 63                             ; mul 2
    vpand        xmm5, xmm6, [rel ..@c8]                    ; fourth root 1
    vpxor        xmm6, xmm10, xmm8                          ; mul 2
    vpxor        xmm7, xmm0, xmm7                           ; fourth root 1
    vpxor        xmm3, xmm4, xmm3                           ; mul 2
    vpxor        xmm1, xmm1, xmm5                           ; fourth root 1
    vpxor        xmm4, xmm6, [rel ..@c3]
    vpsllq       xmm5, xmm5, 2                              ; fourth root 1
    vpand        xmm3, xmm3, xmm2
    vpand        xmm6, xmm7, [rel ..@c8]                    ; fourth root 1
    vpand        xmm2, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm5                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm6                           ; fourth root 1
    vpsllq       xmm4, xmm6, 2                              ; fourth root 1
    vpsrlq       xmm5, xmm1, 4                              ; fourth root 1
    vpxor        xmm0, xmm0, xmm4                           ; fourth root 1
    vpxor        xmm4, xmm1, xmm5                           ; fourth root 1
    vpsrlq       xmm5, xmm0, 4                              ; fourth root 1
    vpand        xmm4, xmm4, [rel ..@c9]                    ; fourth root 1
    vpunpcklqdq  xmm6, xmm2, xmm3                           ; fourth root 2
    vpunpckhqdq  xmm2, xmm2, xmm3                           ; fourth root 2
    vpxor        xmm3, xmm0, xmm5                           ; fourth root 1
    vpxor        xmm1, xmm1, xmm4                           ; fourth root 1
    vpsllq       xmm4, xmm4, 4                              ; fourth root 1
    vpsrlq       xmm5, xmm6, 1                              ; fourth root 2
    vpand        xmm3, xmm3, [rel ..@c9]                    ; fourth root 1
    vpxor        xmm1, xmm1, xmm4                           ; fourth root 1
    vpxor        xmm4, xmm6, xmm5                           ; fourth root 2
    vpxor        xmm0, xmm0, xmm3                           ; fourth root 1
    vpsllq       xmm3, xmm3, 4                              ; fourth root 1
    vpshufb      xmm1, xmm1, [rel ..@c10]                   ; fourth root 1
    vpand        xmm4, xmm4, [rel ..@c7]                    ; fourth root 2
    vpxor        xmm0, xmm0, xmm3                           ; fourth root 1
    vpxor        xmm3, xmm6, xmm4                           ; fourth root 2
    vpaddq       xmm4, xmm4, xmm4                           ; fourth root 2
    vpshufb      xmm0, xmm0, [rel ..@c10]                   ; fourth root 1
    vpxor        xmm3, xmm3, xmm4                           ; fourth root 2
    vpsrlq       xmm4, xmm3, 2                              ; fourth root 2
    vpunpcklqdq  xmm5, xmm1, xmm0                           ; fourth root 1
    vpunpckhqdq  xmm0, xmm1, xmm0                           ; fourth root 1
    vpsrlq       xmm1, xmm2, 1                              ; fourth root 2
    vpxor        xmm4, xmm3, xmm4                           ; fourth root 2
    vpsllq       xmm6, xmm0, 32                             ; fourth root 1
    vpsrlq       xmm7, xmm0, 32                             ; fourth root 1
    vpand        xmm4, xmm4, [rel ..@c8]                    ; fourth root 2
    vpxor        xmm1, xmm2, xmm1                           ; fourth root 2
    vpxor        xmm5, xmm5, xmm6                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm7                           ; fourth root 1
    vpxor        xmm3, xmm3, xmm4                           ; fourth root 2
    vpsllq       xmm4, xmm4, 2                              ; fourth root 2
    vpand        xmm1, xmm1, [rel ..@c7]                    ; fourth root 2
    vpunpcklqdq  xmm6, xmm5, xmm0                           ; fourth root 1
    vpunpckhqdq  xmm0, xmm5, xmm0                           ; fourth root 1
    vpxor        xmm3, xmm3, xmm4                           ; fourth root 2
    vpxor        xmm2, xmm2, xmm1                           ; fourth root 2
    vpsrlq       xmm4, xmm6, 1                              ; fourth root 1
    vpsrlq       xmm5, xmm0, 1                              ; fourth root 1
    vpsrlq       xmm7, xmm3, 4                              ; fourth root 2
    vpaddq       xmm1, xmm1, xmm1                           ; fourth root 2
    vpxor        xmm4, xmm6, xmm4                           ; fourth root 1
    vpxor        xmm5, xmm0, xmm5                           ; fourth root 1
    vpxor        xmm7, xmm3, xmm7                           ; fourth root 2
    vpxor        xmm1, xmm2, xmm1                           ; fourth root 2
    vpand        xmm2, xmm4, [rel ..@c7]                    ; fourth root 1
    vpand        xmm4, xmm5, [rel ..@c7]                    ; fourth root 1
    vpand        xmm5, xmm7, [rel ..@c9]                    ; fourth root 2
    vpsrlq       xmm7, xmm1, 2                              ; fourth root 2
    vpxor        xmm6, xmm6, xmm2                           ; fourth root 1
    vpaddq       xmm2, xmm2, xmm2                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm4                           ; fourth root 1
    vpaddq       xmm4, xmm4, xmm4                           ; fourth root 1
    vpxor        xmm3, xmm3, xmm5                           ; fourth root 2
    vpxor        xmm2, xmm6, xmm2                           ; fourth root 1
    vpsllq       xmm5, xmm5, 4                              ; fourth root 2
    vpxor        xmm0, xmm0, xmm4                           ; fourth root 1
    vpxor        xmm4, xmm1, xmm7                           ; fourth root 2
    vpsrlq       xmm6, xmm2, 2                              ; fourth root 1
    vpxor        xmm3, xmm3, xmm5                           ; fourth root 2
    vpsrlq       xmm5, xmm0, 2                              ; fourth root 1
    vpand        xmm4, xmm4, [rel ..@c8]                    ; fourth root 2
    vpxor        xmm6, xmm2, xmm6                           ; fourth root 1
    vpshufb      xmm3, xmm3, [rel ..@c10]                   ; fourth root 2
    vpxor        xmm5, xmm0, xmm5                           ; fourth root 1
    vpxor        xmm1, xmm1, xmm4                           ; fourth root 2
    vpand        xmm6, xmm6, [rel ..@c8]                    ; fourth root 1
    vpsllq       xmm4, xmm4, 2                              ; fourth root 2
    vpand        xmm5, xmm5, [rel ..@c8]                    ; fourth root 1
    vpxor        xmm2, xmm2, xmm6                           ; fourth root 1
    vpsllq       xmm6, xmm6, 2                              ; fourth root 1
    vpxor        xmm0, xmm0, xmm5                           ; fourth root 1
    vpsllq       xmm5, xmm5, 2                              ; fourth root 1
    vpxor        xmm1, xmm1, xmm4                           ; fourth root 2
    vpxor        xmm2, xmm2, xmm6                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm5                           ; fourth root 1
    vpsrlq       xmm4, xmm1, 4                              ; fourth root 2
    vpsrlq       xmm5, xmm2, 4                              ; fourth root 1
    vpsrlq       xmm6, xmm0, 4                              ; fourth root 1
    vpxor        xmm4, xmm1, xmm4                           ; fourth root 2
    vpxor        xmm5, xmm2, xmm5                           ; fourth root 1
    vpxor        xmm6, xmm0, xmm6                           ; fourth root 1
    vpand        xmm4, xmm4, [rel ..@c9]                    ; fourth root 2
    vpand        xmm5, xmm5, [rel ..@c9]                    ; fourth root 1
    vpand        xmm6, xmm6, [rel ..@c9]                    ; fourth root 1
    vpxor        xmm1, xmm1, xmm4                           ; fourth root 2
    vpxor        xmm2, xmm2, xmm5                           ; fourth root 1
    vpsllq       xmm5, xmm5, 4                              ; fourth root 1
    vpxor        xmm0, xmm0, xmm6                           ; fourth root 1
    vpsllq       xmm6, xmm6, 4                              ; fourth root 1
    vpsllq       xmm4, xmm4, 4                              ; fourth root 2
    vpxor        xmm2, xmm2, xmm5                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm6                           ; fourth root 1
    vpxor        xmm1, xmm1, xmm4                           ; fourth root 2
    vpshufb      xmm2, xmm2, [rel ..@c10]                   ; fourth root 1
    vpshufb      xmm0, xmm0, [rel ..@c10]                   ; fourth root 1
    vpshufb      xmm1, xmm1, [rel ..@c10]                   ; fourth root 2
    vpunpcklqdq  xmm4, xmm2, xmm0                           ; fourth root 1
    vpunpckhqdq  xmm0, xmm2, xmm0                           ; fourth root 1
    vpunpcklqdq  xmm2, xmm3, xmm1                           ; fourth root 2
    vpunpckhqdq  xmm1, xmm3, xmm1                           ; fourth root 2
    vpsllq       xmm3, xmm0, 32                             ; fourth root 1
    vpsrlq       xmm5, xmm0, 32                             ; fourth root 1
    vpsllq       xmm6, xmm1, 32                             ; fourth root 2
    vpsrlq       xmm7, xmm1, 32                             ; fourth root 2
    vpxor        xmm3, xmm4, xmm3                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm5                           ; fourth root 1
    vpxor        xmm2, xmm2, xmm6                           ; fourth root 2
    vpxor        xmm1, xmm1, xmm7                           ; fourth root 2
    vpand        xmm4, xmm0, [rel ..@c11]                   ; reduce fully 2
    vpsrlq       xmm5, xmm0, 63                             ; reduce fully 2
    vpunpcklqdq  xmm6, xmm2, xmm1                           ; fourth root 2
    vpunpckhqdq  xmm1, xmm2, xmm1                           ; fourth root 2
    vpxor        xmm2, xmm3, xmm4                           ; reduce fully 2
    vpxor        xmm0, xmm0, xmm4                           ; reduce fully 2
    vpsrlq       xmm3, xmm6, 1                              ; fourth root 2
    vpsrlq       xmm4, xmm1, 1                              ; fourth root 2
    vpxor        xmm2, xmm2, xmm5                           ; reduce fully 2
    vpxor        xmm3, xmm6, xmm3                           ; fourth root 2
    vpxor        xmm4, xmm1, xmm4                           ; fourth root 2
    vpunpcklqdq  xmm5, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpand        xmm2, xmm3, [rel ..@c7]                    ; fourth root 2
    vpand        xmm3, xmm4, [rel ..@c7]                    ; fourth root 2
    vmovdqu      [rdi], xmm5
    vpxor        xmm4, xmm6, xmm2                           ; fourth root 2
    vpaddq       xmm2, xmm2, xmm2                           ; fourth root 2
    vpxor        xmm1, xmm1, xmm3                           ; fourth root 2
    vpaddq       xmm3, xmm3, xmm3                           ; fourth root 2
    vmovdqu      [rdi + 16], xmm0
    vpxor        xmm0, xmm4, xmm2                           ; fourth root 2
    vpxor        xmm1, xmm1, xmm3                           ; fourth root 2
    vpsrlq       xmm2, xmm0, 2                              ; fourth root 2
    vpsrlq       xmm3, xmm1, 2                              ; fourth root 2
    vpxor        xmm2, xmm0, xmm2                           ; fourth root 2
    vpxor        xmm3, xmm1, xmm3                           ; fourth root 2
    vpand        xmm2, xmm2, [rel ..@c8]                    ; fourth root 2
    vpand        xmm3, xmm3, [rel ..@c8]                    ; fourth root 2
    vpxor        xmm0, xmm0, xmm2                           ; fourth root 2
    vpsllq       xmm2, xmm2, 2                              ; fourth root 2
    vpxor        xmm1, xmm1, xmm3                           ; fourth root 2
    vpsllq       xmm3, xmm3, 2                              ; fourth root 2
    vpxor        xmm0, xmm0, xmm2                           ; fourth root 2
    vpxor        xmm1, xmm1, xmm3                           ; fourth root 2
    vpsrlq       xmm2, xmm0, 4                              ; fourth root 2
    vpsrlq       xmm3, xmm1, 4                              ; fourth root 2
    vpxor        xmm2, xmm0, xmm2                           ; fourth root 2
    vpxor        xmm3, xmm1, xmm3                           ; fourth root 2
    vpand        xmm2, xmm2, [rel ..@c9]                    ; fourth root 2
    vpand        xmm3, xmm3, [rel ..@c9]                    ; fourth root 2
    vpxor        xmm0, xmm0, xmm2                           ; fourth root 2
    vpsllq       xmm2, xmm2, 4                              ; fourth root 2
    vpxor        xmm1, xmm1, xmm3                           ; fourth root 2
    vpsllq       xmm3, xmm3, 4                              ; fourth root 2
    vpxor        xmm0, xmm0, xmm2                           ; fourth root 2
    vpxor        xmm1, xmm1, xmm3                           ; fourth root 2
    vpshufb      xmm0, xmm0, [rel ..@c10]                   ; fourth root 2
    vpshufb      xmm1, xmm1, [rel ..@c10]                   ; fourth root 2
    vpunpcklqdq  xmm2, xmm0, xmm1                           ; fourth root 2
    vpunpckhqdq  xmm0, xmm0, xmm1                           ; fourth root 2
    vpsllq       xmm1, xmm0, 32                             ; fourth root 2
    vpsrlq       xmm3, xmm0, 32                             ; fourth root 2
    vpxor        xmm1, xmm2, xmm1                           ; fourth root 2
    vpxor        xmm0, xmm0, xmm3                           ; fourth root 2
    vpand        xmm2, xmm0, [rel ..@c11]                   ; reduce fully 3
    vpsrlq       xmm3, xmm0, 63                             ; reduce fully 3
    vpxor        xmm1, xmm1, xmm2                           ; reduce fully 3
    vpxor        xmm0, xmm0, xmm2                           ; reduce fully 3
    vpxor        xmm1, xmm1, xmm3                           ; reduce fully 3
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    add          rsp, 56
..@at2 equ $ - $$
    ret
..@end:

section .rodata align=64
    align 16, db 0
..@c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@c1:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@c4:
    dq 0x8000000000000001, 0x8000000000000000
    align 16, db 0
..@c5:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@c6:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@c7:
    dq 0x2222222222222222, 0x2222222222222222
    align 16, db 0
..@c8:
    dq 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    align 16, db 0
..@c3:
    dq 0x0000000000000001, 0x0000000000000001
    align 16, db 0
..@c9:
    dq 0x00f000f000f000f0, 0x00f000f000f000f0
    align 16, db 0
..@c10:
    dq 0x0e0c0a0806040200, 0x0f0d0b0907050301
    align 16, db 0
..@c11:
    dq 0x8000000000000000, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_haswell_gls254_retract - $
    dd ..@end - gharial_haswell_gls254_retract
    db 0
    db 0x04                                                 ; from here on,
    dd ..@at1
    db 0x0e, 64 ; the frame has this size
    db 0x04
    dd ..@at2 - ..@at1
    db 0x0e, 8
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
