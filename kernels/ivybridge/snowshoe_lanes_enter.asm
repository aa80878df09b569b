; SPDX-License-Identifier: 0BSD
;
; r = X, Y, Z and T of p.
;
; void gharial_ivybridge_snowshoe_lanes_enter(gaussian_lanes r, const edwards_point p);
;
; typedef uint8_t gaussian_lanes[160];
;     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
;     
;     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
;     2^13
;     in size.
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     604 instructions, 16 vector registers, 360 bytes of stack, 64 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_snowshoe_lanes_enter:function (..@end - gharial_ivybridge_snowshoe_lanes_enter)
gharial_ivybridge_snowshoe_lanes_enter:
    endbr64
    sub          rsp, 360
..@at1 equ $ - $$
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
    vpand        xmm6, xmm6, [rel ..@c0]
    vpor         xmm3, xmm3, xmm7
    vpand        xmm2, xmm2, [rel ..@c1]
    vpand        xmm1, xmm1, [rel ..@c0]
    vmovdqu      xmm7, [rsi + 96]
    vpunpckldq   xmm8, xmm7, [rsi + 112]
    vpand        xmm3, xmm3, [rel ..@c1]
    vpunpckhdq   xmm4, xmm4, [rsi + 48]
    vpunpckhdq   xmm7, xmm7, [rsi + 112]
    vpunpcklqdq  xmm9, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpshufd      xmm8, xmm6, 78                             ; pick 1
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
    vpand        xmm9, xmm9, [rel ..@c0]
    vpor         xmm10, xmm10, xmm11
    vpand        xmm7, xmm7, [rel ..@c1]
    vpand        xmm5, xmm5, [rel ..@c0]
    vpshufd      xmm11, xmm2, 78                            ; pick 1
    vpand        xmm10, xmm10, [rel ..@c1]
    vpshufd      xmm12, xmm1, 78                            ; pick 1
    vpshufd      xmm13, xmm3, 78                            ; pick 1
    vpshufd      xmm14, xmm0, 78                            ; pick 1
    vpmuldq      xmm15, xmm2, xmm4                          ; mul 1
    vmovdqu      [rsp], xmm8                                ; spill
    vpmuldq      xmm8, xmm1, xmm10                          ; mul 1
    vpaddq       xmm8, xmm15, xmm8                          ; mul 1
    vpmuldq      xmm15, xmm3, xmm5                          ; mul 1
    vpaddq       xmm8, xmm8, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm0, xmm7                          ; mul 1
    vpaddq       xmm8, xmm8, xmm15                          ; mul 1
    vpaddq       xmm8, xmm8, xmm8                           ; mul 1
    vpmuldq      xmm15, xmm6, xmm9                          ; mul 1
    vpaddq       xmm8, xmm8, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm3, xmm10                         ; mul 1
    vpaddq       xmm15, xmm15, xmm15                        ; mul 1
    vmovdqu      [rsp + 16], xmm11                          ; spill
    vpmuldq      xmm11, xmm6, xmm7                          ; mul 1
    vpaddq       xmm11, xmm15, xmm11                        ; mul 1
    vpmuldq      xmm15, xmm2, xmm9                          ; mul 1
    vpaddq       xmm11, xmm11, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm1, xmm4                          ; mul 1
    vpaddq       xmm11, xmm11, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm0, xmm5                          ; mul 1
    vpaddq       xmm11, xmm11, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm2, xmm7                          ; mul 1
    vmovdqu      [rsp + 32], xmm12                          ; spill
    vpmuldq      xmm12, xmm3, xmm4                          ; mul 1
    vpaddq       xmm12, xmm15, xmm12                        ; mul 1
    vpmuldq      xmm15, xmm0, xmm10                         ; mul 1
    vpaddq       xmm12, xmm12, xmm15                        ; mul 1
    vpaddq       xmm12, xmm12, xmm12                        ; mul 1
    vpmuldq      xmm15, xmm6, xmm5                          ; mul 1
    vpaddq       xmm12, xmm12, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm1, xmm9                          ; mul 1
    vpaddq       xmm12, xmm12, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm6, xmm10                         ; mul 1
    vmovdqu      [rsp + 48], xmm13                          ; spill
    vpmuldq      xmm13, xmm2, xmm5                          ; mul 1
    vpaddq       xmm13, xmm15, xmm13                        ; mul 1
    vpmuldq      xmm15, xmm1, xmm7                          ; mul 1
    vpaddq       xmm13, xmm13, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm3, xmm9                          ; mul 1
    vpaddq       xmm13, xmm13, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm0, xmm4                          ; mul 1
    vpaddq       xmm13, xmm13, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm2, xmm10                         ; mul 1
    vmovdqu      [rsp + 64], xmm14                          ; spill
    vpmuldq      xmm14, xmm3, xmm7                          ; mul 1
    vpaddq       xmm14, xmm15, xmm14                        ; mul 1
    vpaddq       xmm14, xmm14, xmm14                        ; mul 1
    vpmuldq      xmm15, xmm6, xmm4                          ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm1, xmm5                          ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm0, xmm9                          ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpshufd      xmm15, xmm6, 177                           ; mul 1
    vmovdqu      [rsp + 80], xmm14                          ; spill
    vpshufd      xmm14, xmm2, 177                           ; mul 1
    vmovdqu      [rsp + 96], xmm13                          ; spill
    vpshufd      xmm13, xmm1, 177                           ; mul 1
    vmovdqu      [rsp + 112], xmm12                         ; spill
    vpshufd      xmm12, xmm3, 177                           ; mul 1
    vmovdqu      [rsp + 128], xmm11                         ; spill
    vpshufd      xmm11, xmm0, 177                           ; mul 1
    vmovdqu      [rsp + 144], xmm8                          ; spill
    vpshufd      xmm8, xmm9, 177                            ; mul 1
    vmovdqu      [rsp + 160], xmm9                          ; spill
    vpshufd      xmm9, xmm7, 177                            ; mul 1
    vmovdqu      [rsp + 176], xmm7                          ; spill
    vpshufd      xmm7, xmm5, 177                            ; mul 1
    vmovdqu      [rsp + 192], xmm5                          ; spill
    vpshufd      xmm5, xmm10, 177                           ; mul 1
    vmovdqu      [rsp + 208], xmm10                         ; spill
    vpshufd      xmm10, xmm4, 177                           ; mul 1
    vpaddd       xmm6, xmm6, xmm15                          ; mul 1
    vpaddd       xmm2, xmm2, xmm14                          ; mul 1
    vpaddd       xmm1, xmm1, xmm13                          ; mul 1
    vmovdqu      [rsp + 224], xmm6                          ; spill
    vpmuldq      xmm6, xmm14, xmm10                         ; mul 1
    vmovdqu      [rsp + 240], xmm1                          ; spill
    vpmuldq      xmm1, xmm13, xmm5                          ; mul 1
    vpaddd       xmm3, xmm3, xmm12                          ; mul 1
    vpaddd       xmm0, xmm0, xmm11                          ; mul 1
    vpaddq       xmm1, xmm6, xmm1                           ; mul 1
    vpmuldq      xmm6, xmm12, xmm7                          ; mul 1
    vpaddq       xmm1, xmm1, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm11, xmm9                          ; mul 1
    vpaddq       xmm1, xmm1, xmm6                           ; mul 1
    vpaddq       xmm1, xmm1, xmm1                           ; mul 1
    vpmuldq      xmm6, xmm15, xmm8                          ; mul 1
    vpaddq       xmm1, xmm1, xmm6                           ; mul 1
    vmovdqu      xmm6, [rsp + 144]                          ; reload
    vmovdqu      [rsp + 256], xmm0                          ; spill
    vpsubq       xmm0, xmm6, xmm1                           ; mul 1
    vpaddq       xmm1, xmm6, xmm1                           ; mul 1
    vpmuldq      xmm6, xmm12, xmm5                          ; mul 1
    vpaddq       xmm6, xmm6, xmm6                           ; mul 1
    vmovdqu      [rsp + 144], xmm0                          ; spill
    vpmuldq      xmm0, xmm15, xmm9                          ; mul 1
    vpaddq       xmm0, xmm6, xmm0                           ; mul 1
    vpmuldq      xmm6, xmm14, xmm8                          ; mul 1
    vpaddq       xmm0, xmm0, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm13, xmm10                         ; mul 1
    vpaddq       xmm0, xmm0, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm11, xmm7                          ; mul 1
    vpaddq       xmm0, xmm0, xmm6                           ; mul 1
    vmovdqu      xmm6, [rsp + 128]                          ; reload
    vmovdqu      [rsp + 272], xmm1                          ; spill
    vpsubq       xmm1, xmm6, xmm0                           ; mul 1
    vpaddq       xmm0, xmm6, xmm0                           ; mul 1
    vpmuldq      xmm6, xmm14, xmm9                          ; mul 1
    vmovdqu      [rsp + 128], xmm1                          ; spill
    vpmuldq      xmm1, xmm12, xmm10                         ; mul 1
    vpaddq       xmm1, xmm6, xmm1                           ; mul 1
    vpmuldq      xmm6, xmm11, xmm5                          ; mul 1
    vpaddq       xmm1, xmm1, xmm6                           ; mul 1
    vpaddq       xmm1, xmm1, xmm1                           ; mul 1
    vpmuldq      xmm6, xmm15, xmm7                          ; mul 1
    vpaddq       xmm1, xmm1, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm13, xmm8                          ; mul 1
    vpaddq       xmm1, xmm1, xmm6                           ; mul 1
    vmovdqu      xmm6, [rsp + 112]                          ; reload
    vmovdqu      [rsp + 288], xmm0                          ; spill
    vpsubq       xmm0, xmm6, xmm1                           ; mul 1
    vpaddq       xmm1, xmm6, xmm1                           ; mul 1
    vpmuldq      xmm6, xmm15, xmm5                          ; mul 1
    vmovdqu      [rsp + 112], xmm0                          ; spill
    vpmuldq      xmm0, xmm14, xmm7                          ; mul 1
    vpmuldq      xmm14, xmm14, xmm5                         ; mul 1
    vpmuldq      xmm15, xmm15, xmm10                        ; mul 1
    vpaddq       xmm0, xmm6, xmm0                           ; mul 1
    vpmuldq      xmm6, xmm13, xmm9                          ; mul 1
    vpmuldq      xmm13, xmm13, xmm7                         ; mul 1
    vpaddq       xmm0, xmm0, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm12, xmm8                          ; mul 1
    vpmuldq      xmm12, xmm12, xmm9                         ; mul 1
    vpaddq       xmm0, xmm0, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm11, xmm10                         ; mul 1
    vpaddq       xmm12, xmm14, xmm12                        ; mul 1
    vpmuldq      xmm11, xmm11, xmm8                         ; mul 1
    vpaddq       xmm12, xmm12, xmm12                        ; mul 1
    vpaddq       xmm12, xmm12, xmm15                        ; mul 1
    vpaddq       xmm0, xmm0, xmm6                           ; mul 1
    vpaddq       xmm6, xmm12, xmm13                         ; mul 1
    vmovdqu      xmm12, [rsp + 96]                          ; reload
    vpsubq       xmm13, xmm12, xmm0                         ; mul 1
    vpaddq       xmm0, xmm12, xmm0                          ; mul 1
    vpaddq       xmm6, xmm6, xmm11                          ; mul 1
    vmovdqu      xmm11, [rsp + 80]                          ; reload
    vpsubq       xmm12, xmm11, xmm6                         ; mul 1
    vpaddq       xmm6, xmm11, xmm6                          ; mul 1
    vpaddd       xmm11, xmm8, [rsp + 160]                   ; mul 1
    vpaddd       xmm14, xmm9, [rsp + 176]                   ; mul 1
    vpaddd       xmm15, xmm7, [rsp + 192]                   ; mul 1
    vmovdqu      [rsp + 80], xmm8                           ; spill
    vpaddd       xmm8, xmm5, [rsp + 208]                    ; mul 1
    vmovdqu      [rsp + 96], xmm5                           ; spill
    vpaddd       xmm5, xmm4, xmm10                          ; mul 1
    vmovdqu      [rsp + 304], xmm10                         ; spill
    vpmuldq      xmm10, xmm2, xmm5                          ; mul 1
    vmovdqu      [rsp + 320], xmm7                          ; spill
    vpmuldq      xmm7, xmm8, [rsp + 240]                    ; mul 1
    vpaddq       xmm7, xmm10, xmm7                          ; mul 1
    vpmuldq      xmm10, xmm3, xmm15                         ; mul 1
    vpaddq       xmm7, xmm7, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm14, [rsp + 256]                  ; mul 1
    vpaddq       xmm7, xmm7, xmm10                          ; mul 1
    vpaddq       xmm7, xmm7, xmm7                           ; mul 1
    vpmuldq      xmm10, xmm11, [rsp + 224]                  ; mul 1
    vpaddq       xmm7, xmm7, xmm10                          ; mul 1
    vpsubq       xmm7, xmm7, [rsp + 272]                    ; mul 1
    vmovdqu      xmm10, [rsp + 144]                         ; reload
    vmovdqu      [rsp + 272], xmm9                          ; spill
    vshufps      xmm9, xmm10, xmm7, 136                     ; mul 1
    vshufps      xmm7, xmm10, xmm7, 221                     ; mul 1
    vpsrld       xmm10, xmm9, 26                            ; mul 1
    vmovdqu      [rsp + 144], xmm4                          ; spill
    vpand        xmm4, xmm7, [rel ..@c2]                    ; mul 1
    vpand        xmm9, xmm9, [rel ..@c0]                    ; mul 1
    vpsrad       xmm7, xmm7, 19                             ; mul 1
    vpslld       xmm4, xmm4, 6                              ; mul 1
    vpor         xmm4, xmm10, xmm4                          ; mul 1
    vpmuldq      xmm10, xmm3, xmm8                          ; mul 1
    vpaddq       xmm10, xmm10, xmm10                        ; mul 1
    vmovdqu      [rsp + 336], xmm12                         ; spill
    vpmuldq      xmm12, xmm14, [rsp + 224]                  ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm2, xmm11                         ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm5, [rsp + 240]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm15, [rsp + 256]                  ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpsubq       xmm10, xmm10, [rsp + 288]                  ; mul 1
    vmovdqu      xmm12, [rsp + 128]                         ; reload
    vmovdqu      [rsp + 288], xmm9                          ; spill
    vshufps      xmm9, xmm12, xmm10, 136                    ; mul 1
    vshufps      xmm10, xmm12, xmm10, 221                   ; mul 1
    vpsrld       xmm12, xmm9, 25                            ; mul 1
    vmovdqu      [rsp + 128], xmm6                          ; spill
    vpand        xmm6, xmm10, [rel ..@c2]                   ; mul 1
    vpand        xmm9, xmm9, [rel ..@c1]                    ; mul 1
    vpsrad       xmm10, xmm10, 19                           ; mul 1
    vpslld       xmm6, xmm6, 7                              ; mul 1
    vpaddd       xmm4, xmm4, xmm9                           ; mul 1
    vpor         xmm6, xmm12, xmm6                          ; mul 1
    vpaddd       xmm6, xmm7, xmm6                           ; mul 1
    vpmuldq      xmm7, xmm2, xmm14                          ; mul 1
    vpmuldq      xmm9, xmm3, xmm5                           ; mul 1
    vpaddq       xmm7, xmm7, xmm9                           ; mul 1
    vpmuldq      xmm9, xmm8, [rsp + 256]                    ; mul 1
    vpaddq       xmm7, xmm7, xmm9                           ; mul 1
    vpaddq       xmm7, xmm7, xmm7                           ; mul 1
    vpmuldq      xmm9, xmm15, [rsp + 224]                   ; mul 1
    vpaddq       xmm7, xmm7, xmm9                           ; mul 1
    vpmuldq      xmm9, xmm11, [rsp + 240]                   ; mul 1
    vpaddq       xmm7, xmm7, xmm9                           ; mul 1
    vpsubq       xmm1, xmm7, xmm1                           ; mul 1
    vmovdqu      xmm7, [rsp + 112]                          ; reload
    vshufps      xmm9, xmm7, xmm1, 136                      ; mul 1
    vshufps      xmm1, xmm7, xmm1, 221                      ; mul 1
    vpsrld       xmm7, xmm9, 26                             ; mul 1
    vpand        xmm12, xmm1, [rel ..@c2]                   ; mul 1
    vpand        xmm9, xmm9, [rel ..@c0]                    ; mul 1
    vpsrad       xmm1, xmm1, 19                             ; mul 1
    vpslld       xmm12, xmm12, 6                            ; mul 1
    vpaddd       xmm6, xmm6, xmm9                           ; mul 1
    vpor         xmm7, xmm7, xmm12                          ; mul 1
    vpshufd      xmm6, xmm6, 216                            ; mul 1
    vpaddd       xmm7, xmm10, xmm7                          ; mul 1
    vpmuldq      xmm9, xmm8, [rsp + 224]                    ; mul 1
    vpmuldq      xmm10, xmm2, xmm15                         ; mul 1
    vpmuldq      xmm2, xmm2, xmm8                           ; mul 1
    vpmuldq      xmm12, xmm5, [rsp + 224]                   ; mul 1
    vpaddq       xmm9, xmm9, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm14, [rsp + 240]                  ; mul 1
    vmovdqu      [rsp + 112], xmm6                          ; spill
    vpmuldq      xmm6, xmm15, [rsp + 240]                   ; mul 1
    vpaddq       xmm9, xmm9, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm3, xmm11                         ; mul 1
    vpmuldq      xmm3, xmm3, xmm14                          ; mul 1
    vpaddq       xmm9, xmm9, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm5, [rsp + 256]                   ; mul 1
    vpaddq       xmm2, xmm2, xmm3                           ; mul 1
    vpmuldq      xmm3, xmm11, [rsp + 256]                   ; mul 1
    vpaddq       xmm2, xmm2, xmm2                           ; mul 1
    vpaddq       xmm2, xmm2, xmm12                          ; mul 1
    vpaddq       xmm9, xmm9, xmm10                          ; mul 1
    vpaddq       xmm2, xmm2, xmm6                           ; mul 1
    vpsubq       xmm0, xmm9, xmm0                           ; mul 1
    vpaddq       xmm2, xmm2, xmm3                           ; mul 1
    vshufps      xmm3, xmm13, xmm0, 136                     ; mul 1
    vshufps      xmm0, xmm13, xmm0, 221                     ; mul 1
    vpsubq       xmm2, xmm2, [rsp + 128]                    ; mul 1
    vpsrld       xmm6, xmm3, 25                             ; mul 1
    vpand        xmm9, xmm0, [rel ..@c3]                    ; mul 1
    vpand        xmm3, xmm3, [rel ..@c1]                    ; mul 1
    vpsrad       xmm0, xmm0, 18                             ; mul 1
    vpslld       xmm9, xmm9, 7                              ; mul 1
    vpaddd       xmm3, xmm7, xmm3                           ; mul 1
    vpaddd       xmm0, xmm0, [rsp + 288]                    ; mul 1
    vpor         xmm6, xmm6, xmm9                           ; mul 1
    vpshufd      xmm3, xmm3, 216                            ; mul 1
    vpaddd       xmm1, xmm1, xmm6                           ; mul 1
    vmovdqu      xmm6, [rsp + 336]                          ; reload
    vshufps      xmm7, xmm6, xmm2, 136                      ; mul 1
    vshufps      xmm2, xmm6, xmm2, 221                      ; mul 1
    vpsrld       xmm6, xmm7, 25                             ; mul 1
    vpand        xmm9, xmm2, [rel ..@c2]                    ; mul 1
    vpand        xmm7, xmm7, [rel ..@c1]                    ; mul 1
    vpsrad       xmm2, xmm2, 19                             ; mul 1
    vpslld       xmm9, xmm9, 7                              ; mul 1
    vpaddd       xmm1, xmm1, xmm7                           ; mul 1
    vpaddd       xmm2, xmm4, xmm2                           ; mul 1
    vpor         xmm4, xmm6, xmm9                           ; mul 1
    vpshufd      xmm1, xmm1, 216                            ; mul 1
    vpshufd      xmm2, xmm2, 216                            ; mul 1
    vpaddd       xmm0, xmm0, xmm4                           ; mul 1
    vpshufd      xmm0, xmm0, 216                            ; mul 1
    vmovdqu      xmm4, [rsp + 64]                           ; reload
    vpmuldq      xmm6, xmm4, [rsp + 176]                    ; mul 1
    vmovdqu      xmm7, [rsp + 48]                           ; reload
    vpmuldq      xmm9, xmm7, [rsp + 192]                    ; mul 1
    vpaddq       xmm6, xmm6, xmm9                           ; mul 1
    vmovdqu      xmm9, [rsp + 32]                           ; reload
    vpmuldq      xmm10, xmm9, [rsp + 208]                   ; mul 1
    vpaddq       xmm6, xmm6, xmm10                          ; mul 1
    vmovdqu      xmm10, [rsp + 16]                          ; reload
    vpmuldq      xmm12, xmm10, [rsp + 144]                  ; mul 1
    vpaddq       xmm6, xmm6, xmm12                          ; mul 1
    vpaddq       xmm6, xmm6, xmm6                           ; mul 1
    vmovdqu      xmm12, [rsp]                               ; reload
    vpmuldq      xmm13, xmm12, [rsp + 160]                  ; mul 1
    vpaddq       xmm6, xmm6, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm7, [rsp + 208]                   ; mul 1
    vpaddq       xmm13, xmm13, xmm13                        ; mul 1
    vmovdqu      [rsp + 128], xmm1                          ; spill
    vpmuldq      xmm1, xmm10, [rsp + 160]                   ; mul 1
    vpaddq       xmm1, xmm13, xmm1                          ; mul 1
    vpmuldq      xmm13, xmm12, [rsp + 176]                  ; mul 1
    vpaddq       xmm1, xmm1, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm4, [rsp + 192]                   ; mul 1
    vpaddq       xmm1, xmm1, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm9, [rsp + 144]                   ; mul 1
    vpaddq       xmm1, xmm1, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm10, [rsp + 176]                  ; mul 1
    vmovdqu      [rsp + 224], xmm3                          ; spill
    vpmuldq      xmm3, xmm4, [rsp + 208]                    ; mul 1
    vpaddq       xmm3, xmm13, xmm3                          ; mul 1
    vpmuldq      xmm13, xmm7, [rsp + 144]                   ; mul 1
    vpaddq       xmm3, xmm3, xmm13                          ; mul 1
    vpaddq       xmm3, xmm3, xmm3                           ; mul 1
    vpmuldq      xmm13, xmm9, [rsp + 160]                   ; mul 1
    vpaddq       xmm3, xmm3, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm12, [rsp + 192]                  ; mul 1
    vpaddq       xmm3, xmm3, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm7, [rsp + 160]                   ; mul 1
    vmovdqu      [rsp + 240], xmm2                          ; spill
    vpmuldq      xmm2, xmm9, [rsp + 176]                    ; mul 1
    vmovdqu      [rsp + 256], xmm0                          ; spill
    vpmuldq      xmm0, xmm7, [rsp + 176]                    ; mul 1
    vmovdqu      [rsp + 176], xmm11                         ; spill
    vpmuldq      xmm11, xmm4, [rsp + 160]                   ; mul 1
    vpaddq       xmm2, xmm13, xmm2                          ; mul 1
    vpmuldq      xmm13, xmm10, [rsp + 192]                  ; mul 1
    vmovdqu      [rsp + 160], xmm5                          ; spill
    vpmuldq      xmm5, xmm9, [rsp + 192]                    ; mul 1
    vpaddq       xmm2, xmm2, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm12, [rsp + 208]                  ; mul 1
    vmovdqu      [rsp + 192], xmm8                          ; spill
    vpmuldq      xmm8, xmm10, [rsp + 208]                   ; mul 1
    vpaddq       xmm2, xmm2, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm4, [rsp + 144]                   ; mul 1
    vpaddq       xmm0, xmm0, xmm8                           ; mul 1
    vpmuldq      xmm8, xmm12, [rsp + 144]                   ; mul 1
    vpaddq       xmm0, xmm0, xmm0                           ; mul 1
    vpaddq       xmm0, xmm0, xmm11                          ; mul 1
    vpaddq       xmm2, xmm2, xmm13                          ; mul 1
    vpaddq       xmm0, xmm0, xmm5                           ; mul 1
    vpaddq       xmm0, xmm0, xmm8                           ; mul 1
    vpshufd      xmm5, xmm12, 177                           ; mul 1
    vpshufd      xmm8, xmm10, 177                           ; mul 1
    vpshufd      xmm11, xmm9, 177                           ; mul 1
    vpshufd      xmm13, xmm7, 177                           ; mul 1
    vmovdqu      [rsp + 144], xmm15                         ; spill
    vpshufd      xmm15, xmm4, 177                           ; mul 1
    vpaddd       xmm12, xmm12, xmm5                         ; mul 1
    vpaddd       xmm10, xmm10, xmm8                         ; mul 1
    vpaddd       xmm9, xmm9, xmm11                          ; mul 1
    vmovdqu      [rsp], xmm12                               ; spill
    vpmuldq      xmm12, xmm15, [rsp + 272]                  ; mul 1
    vmovdqu      [rsp + 16], xmm10                          ; spill
    vpmuldq      xmm10, xmm13, [rsp + 320]                  ; mul 1
    vpaddd       xmm7, xmm7, xmm13                          ; mul 1
    vpaddd       xmm4, xmm4, xmm15                          ; mul 1
    vpaddq       xmm10, xmm12, xmm10                        ; mul 1
    vpmuldq      xmm12, xmm11, [rsp + 96]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm8, [rsp + 304]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpaddq       xmm10, xmm10, xmm10                        ; mul 1
    vpmuldq      xmm12, xmm5, [rsp + 80]                    ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpsubq       xmm12, xmm6, xmm10                         ; mul 1
    vpaddq       xmm6, xmm6, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm13, [rsp + 96]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm10                        ; mul 1
    vmovdqu      [rsp + 32], xmm12                          ; spill
    vpmuldq      xmm12, xmm8, [rsp + 80]                    ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm5, [rsp + 272]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm15, [rsp + 320]                  ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm11, [rsp + 304]                  ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpsubq       xmm12, xmm1, xmm10                         ; mul 1
    vpaddq       xmm1, xmm1, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm8, [rsp + 272]                   ; mul 1
    vmovdqu      [rsp + 48], xmm12                          ; spill
    vpmuldq      xmm12, xmm15, [rsp + 96]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm13, [rsp + 304]                  ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpaddq       xmm10, xmm10, xmm10                        ; mul 1
    vpmuldq      xmm12, xmm11, [rsp + 80]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm5, [rsp + 320]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpsubq       xmm12, xmm3, xmm10                         ; mul 1
    vpaddq       xmm3, xmm3, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm13, [rsp + 80]                   ; mul 1
    vmovdqu      [rsp + 64], xmm12                          ; spill
    vpmuldq      xmm12, xmm11, [rsp + 272]                  ; mul 1
    vpmuldq      xmm13, xmm13, [rsp + 272]                  ; mul 1
    vmovdqu      [rsp + 208], xmm3                          ; spill
    vpmuldq      xmm3, xmm15, [rsp + 80]                    ; mul 1
    vpmuldq      xmm15, xmm15, [rsp + 304]                  ; mul 1
    vpmuldq      xmm11, xmm11, [rsp + 320]                  ; mul 1
    vmovdqu      [rsp + 80], xmm1                           ; spill
    vpmuldq      xmm1, xmm8, [rsp + 320]                    ; mul 1
    vpmuldq      xmm8, xmm8, [rsp + 96]                     ; mul 1
    vmovdqu      [rsp + 272], xmm6                          ; spill
    vpmuldq      xmm6, xmm5, [rsp + 96]                     ; mul 1
    vpmuldq      xmm5, xmm5, [rsp + 304]                    ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpaddq       xmm1, xmm10, xmm1                          ; mul 1
    vpaddq       xmm8, xmm13, xmm8                          ; mul 1
    vpaddq       xmm1, xmm1, xmm6                           ; mul 1
    vpaddq       xmm6, xmm8, xmm8                           ; mul 1
    vpaddq       xmm1, xmm1, xmm15                          ; mul 1
    vpaddq       xmm3, xmm6, xmm3                           ; mul 1
    vpsubq       xmm6, xmm2, xmm1                           ; mul 1
    vpaddq       xmm1, xmm2, xmm1                           ; mul 1
    vpaddq       xmm2, xmm3, xmm11                          ; mul 1
    vpaddq       xmm2, xmm2, xmm5                           ; mul 1
    vpsubq       xmm3, xmm0, xmm2                           ; mul 1
    vpaddq       xmm0, xmm0, xmm2                           ; mul 1
    vpmuldq      xmm2, xmm14, xmm4                          ; mul 1
    vpmuldq      xmm5, xmm7, [rsp + 144]                    ; mul 1
    vpaddq       xmm2, xmm2, xmm5                           ; mul 1
    vpmuldq      xmm5, xmm9, [rsp + 192]                    ; mul 1
    vpaddq       xmm2, xmm2, xmm5                           ; mul 1
    vmovdqu      xmm5, [rsp + 16]                           ; reload
    vpmuldq      xmm8, xmm5, [rsp + 160]                    ; mul 1
    vpaddq       xmm2, xmm2, xmm8                           ; mul 1
    vpaddq       xmm2, xmm2, xmm2                           ; mul 1
    vmovdqu      xmm8, [rsp]                                ; reload
    vpmuldq      xmm10, xmm8, [rsp + 176]                   ; mul 1
    vpaddq       xmm2, xmm2, xmm10                          ; mul 1
    vpsubq       xmm2, xmm2, [rsp + 272]                    ; mul 1
    vmovdqu      xmm10, [rsp + 32]                          ; reload
    vshufps      xmm11, xmm10, xmm2, 136                    ; mul 1
    vshufps      xmm2, xmm10, xmm2, 221                     ; mul 1
    vpsrld       xmm10, xmm11, 26                           ; mul 1
    vpand        xmm12, xmm2, [rel ..@c2]                   ; mul 1
    vpand        xmm11, xmm11, [rel ..@c0]                  ; mul 1
    vpsrad       xmm2, xmm2, 19                             ; mul 1
    vpslld       xmm12, xmm12, 6                            ; mul 1
    vpor         xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm7, [rsp + 192]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm12                        ; mul 1
    vpmuldq      xmm13, xmm5, [rsp + 176]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm14, xmm8                         ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm4, [rsp + 144]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm9, [rsp + 160]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpsubq       xmm12, xmm12, [rsp + 80]                   ; mul 1
    vmovdqu      xmm13, [rsp + 48]                          ; reload
    vshufps      xmm15, xmm13, xmm12, 136                   ; mul 1
    vshufps      xmm12, xmm13, xmm12, 221                   ; mul 1
    vpsrld       xmm13, xmm15, 25                           ; mul 1
    vmovdqu      [rsp + 32], xmm3                           ; spill
    vpand        xmm3, xmm12, [rel ..@c2]                   ; mul 1
    vpand        xmm15, xmm15, [rel ..@c1]                  ; mul 1
    vpsrad       xmm12, xmm12, 19                           ; mul 1
    vpslld       xmm3, xmm3, 7                              ; mul 1
    vpaddd       xmm10, xmm10, xmm15                        ; mul 1
    vpor         xmm3, xmm13, xmm3                          ; mul 1
    vpaddd       xmm2, xmm2, xmm3                           ; mul 1
    vpmuldq      xmm3, xmm14, xmm5                          ; mul 1
    vpmuldq      xmm13, xmm4, [rsp + 192]                   ; mul 1
    vpaddq       xmm3, xmm3, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm7, [rsp + 160]                   ; mul 1
    vpaddq       xmm3, xmm3, xmm13                          ; mul 1
    vpaddq       xmm3, xmm3, xmm3                           ; mul 1
    vpmuldq      xmm13, xmm9, [rsp + 176]                   ; mul 1
    vmovdqu      xmm15, [rsp + 256]                         ; reload
    vmovdqu      [rdi], xmm15
    vpaddq       xmm3, xmm3, xmm13                          ; mul 1
    vpmuldq      xmm13, xmm8, [rsp + 144]                   ; mul 1
    vpaddq       xmm3, xmm3, xmm13                          ; mul 1
    vpsubq       xmm3, xmm3, [rsp + 208]                    ; mul 1
    vmovdqu      xmm13, [rsp + 64]                          ; reload
    vshufps      xmm15, xmm13, xmm3, 136                    ; mul 1
    vshufps      xmm3, xmm13, xmm3, 221                     ; mul 1
    vpsrld       xmm13, xmm15, 26                           ; mul 1
    vmovdqu      [rsp + 48], xmm10                          ; spill
    vpand        xmm10, xmm3, [rel ..@c2]                   ; mul 1
    vpand        xmm15, xmm15, [rel ..@c0]                  ; mul 1
    vpsrad       xmm3, xmm3, 19                             ; mul 1
    vpslld       xmm10, xmm10, 6                            ; mul 1
    vpaddd       xmm2, xmm2, xmm15                          ; mul 1
    vpor         xmm10, xmm13, xmm10                        ; mul 1
    vpshufd      xmm2, xmm2, 216                            ; mul 1
    vpaddd       xmm10, xmm12, xmm10                        ; mul 1
    vpmuldq      xmm12, xmm7, [rsp + 176]                   ; mul 1
    vpmuldq      xmm13, xmm14, xmm9                         ; mul 1
    vpmuldq      xmm7, xmm14, xmm7                          ; mul 1
    vpmuldq      xmm14, xmm4, [rsp + 176]                   ; mul 1
    vpmuldq      xmm4, xmm4, [rsp + 160]                    ; mul 1
    vpmuldq      xmm9, xmm9, [rsp + 144]                    ; mul 1
    vpmuldq      xmm15, xmm5, [rsp + 144]                   ; mul 1
    vpmuldq      xmm5, xmm5, [rsp + 192]                    ; mul 1
    vmovdqu      [rsp + 16], xmm2                           ; spill
    vpmuldq      xmm2, xmm8, [rsp + 192]                    ; mul 1
    vpmuldq      xmm8, xmm8, [rsp + 160]                    ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpaddq       xmm12, xmm12, xmm15                        ; mul 1
    vpaddq       xmm5, xmm7, xmm5                           ; mul 1
    vpaddq       xmm2, xmm12, xmm2                          ; mul 1
    vpaddq       xmm5, xmm5, xmm5                           ; mul 1
    vpaddq       xmm2, xmm2, xmm4                           ; mul 1
    vpaddq       xmm4, xmm5, xmm14                          ; mul 1
    vpsubq       xmm1, xmm2, xmm1                           ; mul 1
    vpaddq       xmm2, xmm4, xmm9                           ; mul 1
    vshufps      xmm4, xmm6, xmm1, 136                      ; mul 1
    vshufps      xmm1, xmm6, xmm1, 221                      ; mul 1
    vpaddq       xmm2, xmm2, xmm8                           ; mul 1
    vpsrld       xmm5, xmm4, 25                             ; mul 1
    vpand        xmm6, xmm1, [rel ..@c3]                    ; mul 1
    vpand        xmm4, xmm4, [rel ..@c1]                    ; mul 1
    vpsrad       xmm1, xmm1, 18                             ; mul 1
    vpsubq       xmm0, xmm2, xmm0                           ; mul 1
    vpslld       xmm2, xmm6, 7                              ; mul 1
    vpaddd       xmm4, xmm10, xmm4                          ; mul 1
    vpaddd       xmm1, xmm11, xmm1                          ; mul 1
    vmovdqu      xmm6, [rsp + 32]                           ; reload
    vshufps      xmm7, xmm6, xmm0, 136                      ; mul 1
    vpor         xmm2, xmm5, xmm2                           ; mul 1
    vshufps      xmm0, xmm6, xmm0, 221                      ; mul 1
    vpshufd      xmm4, xmm4, 216                            ; mul 1
    vpsrld       xmm5, xmm7, 25                             ; mul 1
    vpaddd       xmm2, xmm3, xmm2                           ; mul 1
    vpand        xmm3, xmm0, [rel ..@c2]                    ; mul 1
    vpand        xmm6, xmm7, [rel ..@c1]                    ; mul 1
    vpsrad       xmm0, xmm0, 19                             ; mul 1
    vpslld       xmm3, xmm3, 7                              ; mul 1
    vpaddd       xmm2, xmm2, xmm6                           ; mul 1
    vpaddd       xmm0, xmm0, [rsp + 48]                     ; mul 1
    vpor         xmm3, xmm5, xmm3                           ; mul 1
    vpshufd      xmm2, xmm2, 216                            ; mul 1
    vpshufd      xmm0, xmm0, 216                            ; mul 1
    vpaddd       xmm1, xmm1, xmm3                           ; mul 1
    vpshufd      xmm1, xmm1, 216                            ; mul 1
    vmovdqu      [rdi + 16], xmm1
    vmovdqu      xmm1, [rsp + 240]                          ; reload
    vmovdqu      [rdi + 32], xmm1
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      xmm0, [rsp + 112]                          ; reload
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      xmm0, [rsp + 16]                           ; reload
    vmovdqu      [rdi + 80], xmm0
    vmovdqu      xmm0, [rsp + 224]                          ; reload
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm4
    vmovdqu      xmm0, [rsp + 128]                          ; reload
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm2
    add          rsp, 360
..@at2 equ $ - $$
    ret
..@end:

section .rodata align=64
    align 16, db 0
..@c0:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 16, db 0
..@c1:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 16, db 0
..@c2:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 16, db 0
..@c3:
    dq 0x0003ffff0003ffff, 0x0003ffff0003ffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_ivybridge_snowshoe_lanes_enter - $
    dd ..@end - gharial_ivybridge_snowshoe_lanes_enter
    db 0
    db 0x04                                                 ; from here on,
    dd ..@at1
    db 0x0e, 368 & 0x7f | 0x80, 368 >> 7 ; the frame has this size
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
