; SPDX-License-Identifier: 0BSD
;
; r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
;
; void gharial_ivybridge_snowshoe_lanes_prepare(gaussian_lanes r, const gaussian_lanes p);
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
; Needs    AVX
; Cost     608 instructions, 16 vector registers, 312 bytes of stack, 288 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_snowshoe_lanes_prepare:function (..@end - gharial_ivybridge_snowshoe_lanes_prepare)
gharial_ivybridge_snowshoe_lanes_prepare:
    endbr64
    sub          rsp, 312
..@at1 equ $ - $$
    vmovdqu      xmm0, [rsi]
    vpsignd      xmm1, xmm0, [rel ..@c1]                    ; sign 1
    vmovdqu      xmm2, [rsi + 32]
    vpsignd      xmm3, xmm2, [rel ..@c1]                    ; sign 1
    vmovdqu      xmm4, [rsi + 64]
    vpsignd      xmm5, xmm4, [rel ..@c1]                    ; sign 1
    vmovdqu      xmm6, [rsi + 96]
    vpsignd      xmm7, xmm6, [rel ..@c1]                    ; sign 1
    vmovdqu      xmm8, [rsi + 128]
    vpsignd      xmm9, xmm8, [rel ..@c1]                    ; sign 1
    vmovdqu      xmm10, [rsi + 16]
    vpsignd      xmm11, xmm10, [rel ..@c2]                  ; sign 1
    vmovdqu      xmm12, [rsi + 48]
    vpsignd      xmm13, xmm12, [rel ..@c2]                  ; sign 1
    vmovdqu      xmm14, [rsi + 80]
    vpsignd      xmm15, xmm14, [rel ..@c2]                  ; sign 1
    vmovdqu      [rsp], xmm15                               ; spill
    vmovdqu      xmm15, [rsi + 112]
    vmovdqu      [rsp + 16], xmm13                          ; spill
    vpsignd      xmm13, xmm15, [rel ..@c2]                  ; sign 1
    vmovdqu      [rsp + 32], xmm13                          ; spill
    vmovdqu      xmm13, [rsi + 144]
    vmovdqu      [rsp + 48], xmm11                          ; spill
    vpsignd      xmm11, xmm13, [rel ..@c2]                  ; sign 1
    vpshufb      xmm0, xmm0, [rel ..@c3]                    ; pick 1
    vpshufb      xmm2, xmm2, [rel ..@c3]                    ; pick 1
    vpshufb      xmm4, xmm4, [rel ..@c3]                    ; pick 1
    vpshufb      xmm6, xmm6, [rel ..@c3]                    ; pick 1
    vpshufb      xmm8, xmm8, [rel ..@c3]                    ; pick 1
    vpshufb      xmm10, xmm10, [rel ..@c0]                  ; pick 1
    vpshufb      xmm12, xmm12, [rel ..@c0]                  ; pick 1
    vpshufb      xmm14, xmm14, [rel ..@c0]                  ; pick 1
    vpshufb      xmm15, xmm15, [rel ..@c0]                  ; pick 1
    vpshufb      xmm13, xmm13, [rel ..@c0]                  ; pick 1
    vpaddd       xmm0, xmm1, xmm0                           ; add 1
    vpaddd       xmm1, xmm3, xmm2                           ; add 1
    vpaddd       xmm2, xmm5, xmm4                           ; add 1
    vpaddd       xmm3, xmm7, xmm6                           ; add 1
    vpaddd       xmm4, xmm9, xmm8                           ; add 1
    vpaddd       xmm5, xmm10, [rsp + 48]                    ; add 1
    vpaddd       xmm6, xmm12, [rsp + 16]                    ; add 1
    vpaddd       xmm7, xmm14, [rsp]                         ; add 1
    vpaddd       xmm8, xmm15, [rsp + 32]                    ; add 1
    vpaddd       xmm9, xmm11, xmm13                         ; add 1
    vpmuldq      xmm10, xmm1, [rel ..@c4 + 128]             ; mul 1
    vpmuldq      xmm11, xmm2, [rel ..@c4 + 96]              ; mul 1
    vpmuldq      xmm12, xmm3, [rel ..@c4 + 64]              ; mul 1
    vpmuldq      xmm13, xmm4, [rel ..@c4 + 32]              ; mul 1
    vpaddq       xmm10, xmm10, xmm11                        ; mul 1
    vpmuldq      xmm11, xmm0, [rel ..@c4]                   ; mul 1
    vpaddq       xmm10, xmm10, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm3, [rel ..@c4 + 96]              ; mul 1
    vpaddq       xmm10, xmm10, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm0, [rel ..@c4 + 32]              ; mul 1
    vpaddq       xmm10, xmm10, xmm10                        ; mul 1
    vpaddq       xmm10, xmm10, xmm11                        ; mul 1
    vpaddq       xmm11, xmm12, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm1, [rel ..@c4]                   ; mul 1
    vpaddq       xmm11, xmm11, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm2, [rel ..@c4 + 128]             ; mul 1
    vpaddq       xmm11, xmm11, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm4, [rel ..@c4 + 64]              ; mul 1
    vpaddq       xmm11, xmm11, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm1, [rel ..@c4 + 32]              ; mul 1
    vpaddq       xmm11, xmm11, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm3, [rel ..@c4 + 128]             ; mul 1
    vpaddq       xmm12, xmm13, xmm12                        ; mul 1
    vpmuldq      xmm13, xmm4, [rel ..@c4 + 96]              ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm0, [rel ..@c4 + 64]              ; mul 1
    vpaddq       xmm12, xmm12, xmm12                        ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm2, [rel ..@c4]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm0, [rel ..@c4 + 96]              ; mul 1
    vpmuldq      xmm14, xmm1, [rel ..@c4 + 64]              ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm2, [rel ..@c4 + 32]              ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm3, [rel ..@c4]                   ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm4, [rel ..@c4 + 128]             ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm1, [rel ..@c4 + 96]              ; mul 1
    vpmuldq      xmm15, xmm3, [rel ..@c4 + 32]              ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpaddq       xmm14, xmm14, xmm14                        ; mul 1
    vpmuldq      xmm15, xmm0, [rel ..@c4 + 128]             ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm2, [rel ..@c4 + 64]              ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm4, [rel ..@c4]                   ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpshufd      xmm15, xmm0, 177                           ; mul 1
    vmovdqu      [rsp], xmm5                                ; spill
    vpshufd      xmm5, xmm1, 177                            ; mul 1
    vmovdqu      [rsp + 16], xmm9                           ; spill
    vpshufd      xmm9, xmm2, 177                            ; mul 1
    vmovdqu      [rsp + 32], xmm8                           ; spill
    vpshufd      xmm8, xmm3, 177                            ; mul 1
    vmovdqu      [rsp + 48], xmm7                           ; spill
    vpshufd      xmm7, xmm4, 177                            ; mul 1
    vmovdqu      [rsp + 64], xmm6                           ; spill
    vpshufd      xmm6, [rel ..@c4], 177                     ; mul 1
    vmovdqu      [rsp + 80], xmm14                          ; spill
    vpshufd      xmm14, [rel ..@c4 + 32], 177               ; mul 1
    vmovdqu      [rsp + 96], xmm13                          ; spill
    vpshufd      xmm13, [rel ..@c4 + 64], 177               ; mul 1
    vmovdqu      [rsp + 112], xmm12                         ; spill
    vpshufd      xmm12, [rel ..@c4 + 96], 177               ; mul 1
    vmovdqu      [rsp + 128], xmm11                         ; spill
    vpshufd      xmm11, [rel ..@c4 + 128], 177              ; mul 1
    vpaddd       xmm0, xmm0, xmm15                          ; mul 1
    vpaddd       xmm1, xmm1, xmm5                           ; mul 1
    vpaddd       xmm2, xmm2, xmm9                           ; mul 1
    vmovdqu      [rsp + 144], xmm0                          ; spill
    vpmuldq      xmm0, xmm5, xmm11                          ; mul 1
    vmovdqu      [rsp + 160], xmm2                          ; spill
    vpmuldq      xmm2, xmm9, xmm12                          ; mul 1
    vpaddd       xmm3, xmm3, xmm8                           ; mul 1
    vpaddd       xmm4, xmm4, xmm7                           ; mul 1
    vmovdqu      [rsp + 176], xmm4                          ; spill
    vpaddd       xmm4, xmm6, [rel ..@c4]                    ; mul 1
    vmovdqu      [rsp + 192], xmm4                          ; spill
    vpaddd       xmm4, xmm14, [rel ..@c4 + 32]              ; mul 1
    vmovdqu      [rsp + 208], xmm4                          ; spill
    vpaddd       xmm4, xmm13, [rel ..@c4 + 64]              ; mul 1
    vmovdqu      [rsp + 224], xmm3                          ; spill
    vpaddd       xmm3, xmm12, [rel ..@c4 + 96]              ; mul 1
    vmovdqu      [rsp + 240], xmm4                          ; spill
    vpaddd       xmm4, xmm11, [rel ..@c4 + 128]             ; mul 1
    vpaddq       xmm0, xmm0, xmm2                           ; mul 1
    vpmuldq      xmm2, xmm8, xmm13                          ; mul 1
    vpaddq       xmm0, xmm0, xmm2                           ; mul 1
    vpmuldq      xmm2, xmm7, xmm14                          ; mul 1
    vpaddq       xmm0, xmm0, xmm2                           ; mul 1
    vpaddq       xmm0, xmm0, xmm0                           ; mul 1
    vpmuldq      xmm2, xmm15, xmm6                          ; mul 1
    vpaddq       xmm0, xmm0, xmm2                           ; mul 1
    vpsubq       xmm2, xmm10, xmm0                          ; mul 1
    vpaddq       xmm0, xmm10, xmm0                          ; mul 1
    vpmuldq      xmm10, xmm8, xmm12                         ; mul 1
    vpaddq       xmm10, xmm10, xmm10                        ; mul 1
    vmovdqu      [rsp + 256], xmm2                          ; spill
    vpmuldq      xmm2, xmm15, xmm14                         ; mul 1
    vpaddq       xmm2, xmm10, xmm2                          ; mul 1
    vpmuldq      xmm10, xmm5, xmm6                          ; mul 1
    vpaddq       xmm2, xmm2, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm9, xmm11                         ; mul 1
    vpaddq       xmm2, xmm2, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm7, xmm13                         ; mul 1
    vpaddq       xmm2, xmm2, xmm10                          ; mul 1
    vmovdqu      xmm10, [rsp + 128]                         ; reload
    vmovdqu      [rsp + 272], xmm0                          ; spill
    vpsubq       xmm0, xmm10, xmm2                          ; mul 1
    vpaddq       xmm2, xmm10, xmm2                          ; mul 1
    vpmuldq      xmm10, xmm5, xmm14                         ; mul 1
    vmovdqu      [rsp + 128], xmm0                          ; spill
    vpmuldq      xmm0, xmm8, xmm11                          ; mul 1
    vpaddq       xmm0, xmm10, xmm0                          ; mul 1
    vpmuldq      xmm10, xmm7, xmm12                         ; mul 1
    vpaddq       xmm0, xmm0, xmm10                          ; mul 1
    vpaddq       xmm0, xmm0, xmm0                           ; mul 1
    vpmuldq      xmm10, xmm15, xmm13                        ; mul 1
    vpaddq       xmm0, xmm0, xmm10                          ; mul 1
    vpmuldq      xmm10, xmm9, xmm6                          ; mul 1
    vpaddq       xmm0, xmm0, xmm10                          ; mul 1
    vmovdqu      xmm10, [rsp + 112]                         ; reload
    vmovdqu      [rsp + 288], xmm2                          ; spill
    vpsubq       xmm2, xmm10, xmm0                          ; mul 1
    vpaddq       xmm0, xmm10, xmm0                          ; mul 1
    vpmuldq      xmm10, xmm15, xmm12                        ; mul 1
    vmovdqu      [rsp + 112], xmm2                          ; spill
    vpmuldq      xmm2, xmm5, xmm13                          ; mul 1
    vpmuldq      xmm5, xmm5, xmm12                          ; mul 1
    vpmuldq      xmm12, xmm15, xmm11                        ; mul 1
    vpmuldq      xmm11, xmm7, xmm11                         ; mul 1
    vpmuldq      xmm13, xmm9, xmm13                         ; mul 1
    vpmuldq      xmm9, xmm9, xmm14                          ; mul 1
    vpmuldq      xmm14, xmm8, xmm14                         ; mul 1
    vpmuldq      xmm8, xmm8, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm7, xmm6                           ; mul 1
    vpaddq       xmm2, xmm10, xmm2                          ; mul 1
    vpaddq       xmm2, xmm2, xmm9                           ; mul 1
    vpaddq       xmm5, xmm5, xmm14                          ; mul 1
    vpaddq       xmm2, xmm2, xmm8                           ; mul 1
    vpaddq       xmm5, xmm5, xmm5                           ; mul 1
    vpaddq       xmm2, xmm2, xmm11                          ; mul 1
    vpaddq       xmm5, xmm5, xmm12                          ; mul 1
    vmovdqu      xmm7, [rsp + 96]                           ; reload
    vpsubq       xmm8, xmm7, xmm2                           ; mul 1
    vpaddq       xmm2, xmm7, xmm2                           ; mul 1
    vpaddq       xmm5, xmm5, xmm13                          ; mul 1
    vpaddq       xmm5, xmm5, xmm6                           ; mul 1
    vmovdqu      xmm6, [rsp + 80]                           ; reload
    vpsubq       xmm7, xmm6, xmm5                           ; mul 1
    vpaddq       xmm5, xmm6, xmm5                           ; mul 1
    vpmuldq      xmm6, xmm1, xmm4                           ; mul 1
    vpmuldq      xmm9, xmm3, [rsp + 160]                    ; mul 1
    vpaddq       xmm6, xmm6, xmm9                           ; mul 1
    vmovdqu      xmm9, [rsp + 240]                          ; reload
    vpmuldq      xmm10, xmm9, [rsp + 224]                   ; mul 1
    vpaddq       xmm6, xmm6, xmm10                          ; mul 1
    vmovdqu      xmm10, [rsp + 208]                         ; reload
    vpmuldq      xmm11, xmm10, [rsp + 176]                  ; mul 1
    vpaddq       xmm6, xmm6, xmm11                          ; mul 1
    vpaddq       xmm6, xmm6, xmm6                           ; mul 1
    vmovdqu      xmm11, [rsp + 192]                         ; reload
    vpmuldq      xmm12, xmm11, [rsp + 144]                  ; mul 1
    vpaddq       xmm6, xmm6, xmm12                          ; mul 1
    vpsubq       xmm6, xmm6, [rsp + 272]                    ; mul 1
    vmovdqu      xmm12, [rsp + 256]                         ; reload
    vshufps      xmm13, xmm12, xmm6, 136                    ; mul 1
    vshufps      xmm6, xmm12, xmm6, 221                     ; mul 1
    vpsrld       xmm12, xmm13, 26                           ; mul 1
    vpand        xmm14, xmm6, [rel ..@c5]                   ; mul 1
    vpand        xmm13, xmm13, [rel ..@c6]                  ; mul 1
    vpsrad       xmm6, xmm6, 19                             ; mul 1
    vpslld       xmm14, xmm14, 6                            ; mul 1
    vpor         xmm12, xmm12, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm3, [rsp + 224]                   ; mul 1
    vpaddq       xmm14, xmm14, xmm14                        ; mul 1
    vpmuldq      xmm15, xmm10, [rsp + 144]                  ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm1, xmm11                         ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm4, [rsp + 160]                   ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpmuldq      xmm15, xmm9, [rsp + 176]                   ; mul 1
    vpaddq       xmm14, xmm14, xmm15                        ; mul 1
    vpsubq       xmm14, xmm14, [rsp + 288]                  ; mul 1
    vmovdqu      xmm15, [rsp + 128]                         ; reload
    vmovdqu      [rsp + 80], xmm7                           ; spill
    vshufps      xmm7, xmm15, xmm14, 136                    ; mul 1
    vshufps      xmm14, xmm15, xmm14, 221                   ; mul 1
    vpsrld       xmm15, xmm7, 25                            ; mul 1
    vmovdqu      [rsp + 96], xmm13                          ; spill
    vpand        xmm13, xmm14, [rel ..@c5]                  ; mul 1
    vpand        xmm7, xmm7, [rel ..@c7]                    ; mul 1
    vpsrad       xmm14, xmm14, 19                           ; mul 1
    vpslld       xmm13, xmm13, 7                            ; mul 1
    vpaddd       xmm7, xmm12, xmm7                          ; mul 1
    vpor         xmm12, xmm15, xmm13                        ; mul 1
    vpaddd       xmm6, xmm6, xmm12                          ; mul 1
    vpmuldq      xmm12, xmm1, xmm10                         ; mul 1
    vpmuldq      xmm13, xmm4, [rsp + 224]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm3, [rsp + 176]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpaddq       xmm12, xmm12, xmm12                        ; mul 1
    vpmuldq      xmm13, xmm9, [rsp + 144]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm11, [rsp + 160]                  ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpsubq       xmm0, xmm12, xmm0                          ; mul 1
    vmovdqu      xmm12, [rsp + 112]                         ; reload
    vshufps      xmm13, xmm12, xmm0, 136                    ; mul 1
    vshufps      xmm0, xmm12, xmm0, 221                     ; mul 1
    vpsrld       xmm12, xmm13, 26                           ; mul 1
    vpand        xmm15, xmm0, [rel ..@c5]                   ; mul 1
    vpand        xmm13, xmm13, [rel ..@c6]                  ; mul 1
    vpsrad       xmm0, xmm0, 19                             ; mul 1
    vpslld       xmm15, xmm15, 6                            ; mul 1
    vpaddd       xmm6, xmm6, xmm13                          ; mul 1
    vpor         xmm12, xmm12, xmm15                        ; mul 1
    vpshufd      xmm6, xmm6, 216                            ; mul 1
    vpaddd       xmm12, xmm14, xmm12                        ; mul 1
    vpmuldq      xmm13, xmm3, [rsp + 144]                   ; mul 1
    vpmuldq      xmm14, xmm1, xmm9                          ; mul 1
    vpmuldq      xmm1, xmm1, xmm3                           ; mul 1
    vpmuldq      xmm3, xmm4, [rsp + 144]                    ; mul 1
    vpmuldq      xmm4, xmm4, [rsp + 176]                    ; mul 1
    vpmuldq      xmm9, xmm9, [rsp + 160]                    ; mul 1
    vpmuldq      xmm15, xmm10, [rsp + 160]                  ; mul 1
    vpmuldq      xmm10, xmm10, [rsp + 224]                  ; mul 1
    vmovdqu      [rsp + 112], xmm6                          ; spill
    vpmuldq      xmm6, xmm11, [rsp + 224]                   ; mul 1
    vpmuldq      xmm11, xmm11, [rsp + 176]                  ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpaddq       xmm13, xmm13, xmm15                        ; mul 1
    vpaddq       xmm1, xmm1, xmm10                          ; mul 1
    vpaddq       xmm6, xmm13, xmm6                          ; mul 1
    vpaddq       xmm1, xmm1, xmm1                           ; mul 1
    vpaddq       xmm4, xmm6, xmm4                           ; mul 1
    vpaddq       xmm1, xmm1, xmm3                           ; mul 1
    vpsubq       xmm2, xmm4, xmm2                           ; mul 1
    vpaddq       xmm1, xmm1, xmm9                           ; mul 1
    vshufps      xmm3, xmm8, xmm2, 136                      ; mul 1
    vshufps      xmm2, xmm8, xmm2, 221                      ; mul 1
    vpaddq       xmm1, xmm1, xmm11                          ; mul 1
    vpsrld       xmm4, xmm3, 25                             ; mul 1
    vpand        xmm6, xmm2, [rel ..@c8]                    ; mul 1
    vpand        xmm3, xmm3, [rel ..@c7]                    ; mul 1
    vpsrad       xmm2, xmm2, 18                             ; mul 1
    vpsubq       xmm1, xmm1, xmm5                           ; mul 1
    vpslld       xmm5, xmm6, 7                              ; mul 1
    vpaddd       xmm3, xmm12, xmm3                          ; mul 1
    vpaddd       xmm2, xmm2, [rsp + 96]                     ; mul 1
    vpor         xmm4, xmm4, xmm5                           ; mul 1
    vmovdqu      xmm5, [rsp + 80]                           ; reload
    vshufps      xmm6, xmm5, xmm1, 136                      ; mul 1
    vshufps      xmm1, xmm5, xmm1, 221                      ; mul 1
    vpshufd      xmm3, xmm3, 216                            ; mul 1
    vpaddd       xmm0, xmm0, xmm4                           ; mul 1
    vpsrld       xmm4, xmm6, 25                             ; mul 1
    vpand        xmm5, xmm1, [rel ..@c5]                    ; mul 1
    vpand        xmm6, xmm6, [rel ..@c7]                    ; mul 1
    vpsrad       xmm1, xmm1, 19                             ; mul 1
    vpslld       xmm5, xmm5, 7                              ; mul 1
    vpaddd       xmm0, xmm0, xmm6                           ; mul 1
    vpaddd       xmm1, xmm7, xmm1                           ; mul 1
    vmovdqu      xmm6, [rel ..@c4 + 144]
    vpmuldq      xmm7, xmm6, [rsp + 64]                     ; mul 1
    vpor         xmm4, xmm4, xmm5                           ; mul 1
    vpshufd      xmm0, xmm0, 216                            ; mul 1
    vpshufd      xmm1, xmm1, 216                            ; mul 1
    vmovdqu      xmm5, [rel ..@c4 + 112]
    vpmuldq      xmm8, xmm5, [rsp + 48]                     ; mul 1
    vpaddd       xmm2, xmm2, xmm4                           ; mul 1
    vmovdqu      xmm4, [rel ..@c4 + 80]
    vpmuldq      xmm9, xmm4, [rsp + 32]                     ; mul 1
    vmovdqu      xmm10, [rel ..@c4 + 48]
    vpmuldq      xmm11, xmm10, [rsp + 16]                   ; mul 1
    vpshufd      xmm2, xmm2, 216                            ; mul 1
    vpaddq       xmm7, xmm7, xmm8                           ; mul 1
    vmovdqu      xmm8, [rel ..@c4 + 16]
    vpmuldq      xmm12, xmm8, [rsp]                         ; mul 1
    vpaddq       xmm7, xmm7, xmm9                           ; mul 1
    vpmuldq      xmm9, xmm5, [rsp + 32]                     ; mul 1
    vpaddq       xmm7, xmm7, xmm11                          ; mul 1
    vpmuldq      xmm11, xmm10, [rsp]                        ; mul 1
    vpaddq       xmm7, xmm7, xmm7                           ; mul 1
    vpaddq       xmm7, xmm7, xmm12                          ; mul 1
    vpaddq       xmm9, xmm9, xmm9                           ; mul 1
    vpmuldq      xmm12, xmm8, [rsp + 64]                    ; mul 1
    vpaddq       xmm9, xmm9, xmm11                          ; mul 1
    vpmuldq      xmm11, xmm6, [rsp + 48]                    ; mul 1
    vpaddq       xmm9, xmm9, xmm12                          ; mul 1
    vpmuldq      xmm12, xmm4, [rsp + 16]                    ; mul 1
    vpaddq       xmm9, xmm9, xmm11                          ; mul 1
    vpmuldq      xmm11, xmm10, [rsp + 64]                   ; mul 1
    vpaddq       xmm9, xmm9, xmm12                          ; mul 1
    vpmuldq      xmm12, xmm6, [rsp + 32]                    ; mul 1
    vpaddq       xmm11, xmm11, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm5, [rsp + 16]                    ; mul 1
    vpaddq       xmm11, xmm11, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm4, [rsp]                         ; mul 1
    vpaddq       xmm11, xmm11, xmm11                        ; mul 1
    vpaddq       xmm11, xmm11, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm8, [rsp + 48]                    ; mul 1
    vpaddq       xmm11, xmm11, xmm12                        ; mul 1
    vpmuldq      xmm12, xmm5, [rsp]                         ; mul 1
    vpmuldq      xmm13, xmm4, [rsp + 64]                    ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm10, [rsp + 48]                   ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm8, [rsp + 32]                    ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm6, [rsp + 16]                    ; mul 1
    vpaddq       xmm12, xmm12, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm5, [rsp + 64]                    ; mul 1
    vpmuldq      xmm14, xmm10, [rsp + 32]                   ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpaddq       xmm13, xmm13, xmm13                        ; mul 1
    vpmuldq      xmm14, xmm6, [rsp]                         ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm4, [rsp + 48]                    ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm8, [rsp + 16]                    ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpshufd      xmm14, [rsp], 177                          ; mul 1
    vpshufd      xmm15, [rsp + 64], 177                     ; mul 1
    vmovdqu      [rsp + 80], xmm0                           ; spill
    vpshufd      xmm0, [rsp + 48], 177                      ; mul 1
    vmovdqu      [rsp + 96], xmm3                           ; spill
    vpshufd      xmm3, [rsp + 32], 177                      ; mul 1
    vmovdqu      [rsp + 128], xmm1                          ; spill
    vpshufd      xmm1, [rsp + 16], 177                      ; mul 1
    vmovdqu      [rsp + 144], xmm2                          ; spill
    vpshufd      xmm2, xmm8, 177                            ; mul 1
    vmovdqu      [rsp + 160], xmm13                         ; spill
    vpshufd      xmm13, xmm10, 177                          ; mul 1
    vmovdqu      [rsp + 176], xmm12                         ; spill
    vpshufd      xmm12, xmm4, 177                           ; mul 1
    vmovdqu      [rsp + 192], xmm11                         ; spill
    vpshufd      xmm11, xmm5, 177                           ; mul 1
    vmovdqu      [rsp + 208], xmm9                          ; spill
    vpshufd      xmm9, xmm6, 177                            ; mul 1
    vpaddd       xmm6, xmm14, [rsp]                         ; mul 1
    vmovdqu      [rsp], xmm6                                ; spill
    vpaddd       xmm6, xmm15, [rsp + 64]                    ; mul 1
    vmovdqu      [rsp + 64], xmm6                           ; spill
    vpaddd       xmm6, xmm0, [rsp + 48]                     ; mul 1
    vmovdqu      [rsp + 48], xmm6                           ; spill
    vpmuldq      xmm6, xmm15, xmm9                          ; mul 1
    vmovdqu      [rsp + 224], xmm15                         ; spill
    vpmuldq      xmm15, xmm0, xmm11                         ; mul 1
    vmovdqu      [rsp + 240], xmm0                          ; spill
    vpaddd       xmm0, xmm3, [rsp + 32]                     ; mul 1
    vmovdqu      [rsp + 32], xmm0                           ; spill
    vpaddd       xmm0, xmm1, [rsp + 16]                     ; mul 1
    vpaddd       xmm8, xmm8, xmm2                           ; mul 1
    vpaddd       xmm10, xmm10, xmm13                        ; mul 1
    vpaddd       xmm4, xmm4, xmm12                          ; mul 1
    vpaddd       xmm5, xmm5, xmm11                          ; mul 1
    vmovdqu      [rsp + 16], xmm8                           ; spill
    vpaddd       xmm8, xmm9, [rel ..@c4 + 144]              ; mul 1
    vpaddq       xmm6, xmm6, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm3, xmm12                         ; mul 1
    vpaddq       xmm6, xmm6, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm1, xmm13                         ; mul 1
    vpaddq       xmm6, xmm6, xmm15                          ; mul 1
    vpaddq       xmm6, xmm6, xmm6                           ; mul 1
    vpmuldq      xmm15, xmm14, xmm2                         ; mul 1
    vpaddq       xmm6, xmm6, xmm15                          ; mul 1
    vpsubq       xmm15, xmm7, xmm6                          ; mul 1
    vpaddq       xmm6, xmm7, xmm6                           ; mul 1
    vpmuldq      xmm7, xmm3, xmm11                          ; mul 1
    vpaddq       xmm7, xmm7, xmm7                           ; mul 1
    vmovdqu      [rsp + 256], xmm15                         ; spill
    vpmuldq      xmm15, xmm14, xmm13                        ; mul 1
    vpaddq       xmm7, xmm7, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm2, [rsp + 224]                   ; mul 1
    vpaddq       xmm7, xmm7, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm9, [rsp + 240]                   ; mul 1
    vpaddq       xmm7, xmm7, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm1, xmm12                         ; mul 1
    vpaddq       xmm7, xmm7, xmm15                          ; mul 1
    vmovdqu      xmm15, [rsp + 208]                         ; reload
    vmovdqu      [rsp + 272], xmm6                          ; spill
    vpsubq       xmm6, xmm15, xmm7                          ; mul 1
    vpaddq       xmm7, xmm15, xmm7                          ; mul 1
    vpmuldq      xmm15, xmm13, [rsp + 224]                  ; mul 1
    vmovdqu      [rsp + 208], xmm6                          ; spill
    vpmuldq      xmm6, xmm3, xmm9                           ; mul 1
    vpaddq       xmm6, xmm15, xmm6                          ; mul 1
    vpmuldq      xmm15, xmm1, xmm11                         ; mul 1
    vpaddq       xmm6, xmm6, xmm15                          ; mul 1
    vpaddq       xmm6, xmm6, xmm6                           ; mul 1
    vpmuldq      xmm15, xmm14, xmm12                        ; mul 1
    vpaddq       xmm6, xmm6, xmm15                          ; mul 1
    vpmuldq      xmm15, xmm2, [rsp + 240]                   ; mul 1
    vpaddq       xmm6, xmm6, xmm15                          ; mul 1
    vmovdqu      xmm15, [rsp + 192]                         ; reload
    vmovdqu      [rsp + 288], xmm7                          ; spill
    vpsubq       xmm7, xmm15, xmm6                          ; mul 1
    vpaddq       xmm6, xmm15, xmm6                          ; mul 1
    vpmuldq      xmm15, xmm14, xmm11                        ; mul 1
    vmovdqu      [rsp + 192], xmm7                          ; spill
    vpmuldq      xmm7, xmm12, [rsp + 224]                   ; mul 1
    vpmuldq      xmm11, xmm11, [rsp + 224]                  ; mul 1
    vpmuldq      xmm14, xmm14, xmm9                         ; mul 1
    vpmuldq      xmm9, xmm1, xmm9                           ; mul 1
    vpmuldq      xmm12, xmm12, [rsp + 240]                  ; mul 1
    vmovdqu      [rsp + 224], xmm6                          ; spill
    vpmuldq      xmm6, xmm13, [rsp + 240]                   ; mul 1
    vpmuldq      xmm13, xmm3, xmm13                         ; mul 1
    vpmuldq      xmm3, xmm3, xmm2                           ; mul 1
    vpmuldq      xmm1, xmm1, xmm2                           ; mul 1
    vpaddq       xmm2, xmm15, xmm7                          ; mul 1
    vpaddq       xmm2, xmm2, xmm6                           ; mul 1
    vpaddq       xmm6, xmm11, xmm13                         ; mul 1
    vpaddq       xmm2, xmm2, xmm3                           ; mul 1
    vpaddq       xmm3, xmm6, xmm6                           ; mul 1
    vpaddq       xmm2, xmm2, xmm9                           ; mul 1
    vpaddq       xmm3, xmm3, xmm14                          ; mul 1
    vmovdqu      xmm6, [rsp + 176]                          ; reload
    vpsubq       xmm7, xmm6, xmm2                           ; mul 1
    vpaddq       xmm2, xmm6, xmm2                           ; mul 1
    vpaddq       xmm3, xmm3, xmm12                          ; mul 1
    vpaddq       xmm1, xmm3, xmm1                           ; mul 1
    vmovdqu      xmm3, [rsp + 160]                          ; reload
    vpsubq       xmm6, xmm3, xmm1                           ; mul 1
    vpaddq       xmm1, xmm3, xmm1                           ; mul 1
    vpmuldq      xmm3, xmm8, [rsp + 64]                     ; mul 1
    vpmuldq      xmm9, xmm5, [rsp + 48]                     ; mul 1
    vpaddq       xmm3, xmm3, xmm9                           ; mul 1
    vpmuldq      xmm9, xmm4, [rsp + 32]                     ; mul 1
    vpaddq       xmm3, xmm3, xmm9                           ; mul 1
    vpmuldq      xmm9, xmm0, xmm10                          ; mul 1
    vpaddq       xmm3, xmm3, xmm9                           ; mul 1
    vpaddq       xmm3, xmm3, xmm3                           ; mul 1
    vmovdqu      xmm9, [rsp + 16]                           ; reload
    vpmuldq      xmm11, xmm9, [rsp]                         ; mul 1
    vpaddq       xmm3, xmm3, xmm11                          ; mul 1
    vpsubq       xmm3, xmm3, [rsp + 272]                    ; mul 1
    vmovdqu      xmm11, [rsp + 256]                         ; reload
    vshufps      xmm12, xmm11, xmm3, 136                    ; mul 1
    vshufps      xmm3, xmm11, xmm3, 221                     ; mul 1
    vpsrld       xmm11, xmm12, 26                           ; mul 1
    vpand        xmm13, xmm3, [rel ..@c5]                   ; mul 1
    vpand        xmm12, xmm12, [rel ..@c6]                  ; mul 1
    vpsrad       xmm3, xmm3, 19                             ; mul 1
    vpslld       xmm13, xmm13, 6                            ; mul 1
    vpor         xmm11, xmm11, xmm13                        ; mul 1
    vpmuldq      xmm13, xmm5, [rsp + 32]                    ; mul 1
    vpaddq       xmm13, xmm13, xmm13                        ; mul 1
    vpmuldq      xmm14, xmm10, [rsp]                        ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm9, [rsp + 64]                    ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm8, [rsp + 48]                    ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpmuldq      xmm14, xmm0, xmm4                          ; mul 1
    vpaddq       xmm13, xmm13, xmm14                        ; mul 1
    vpsubq       xmm13, xmm13, [rsp + 288]                  ; mul 1
    vmovdqu      xmm14, [rsp + 208]                         ; reload
    vshufps      xmm15, xmm14, xmm13, 136                   ; mul 1
    vshufps      xmm13, xmm14, xmm13, 221                   ; mul 1
    vpsrld       xmm14, xmm15, 25                           ; mul 1
    vmovdqu      [rsp + 160], xmm6                          ; spill
    vpand        xmm6, xmm13, [rel ..@c5]                   ; mul 1
    vpand        xmm15, xmm15, [rel ..@c7]                  ; mul 1
    vpsrad       xmm13, xmm13, 19                           ; mul 1
    vpslld       xmm6, xmm6, 7                              ; mul 1
    vpaddd       xmm11, xmm11, xmm15                        ; mul 1
    vpor         xmm6, xmm14, xmm6                          ; mul 1
    vpaddd       xmm3, xmm3, xmm6                           ; mul 1
    vpmuldq      xmm6, xmm10, [rsp + 64]                    ; mul 1
    vpmuldq      xmm14, xmm8, [rsp + 32]                    ; mul 1
    vpaddq       xmm6, xmm6, xmm14                          ; mul 1
    vpmuldq      xmm14, xmm0, xmm5                          ; mul 1
    vpaddq       xmm6, xmm6, xmm14                          ; mul 1
    vpaddq       xmm6, xmm6, xmm6                           ; mul 1
    vpmuldq      xmm14, xmm4, [rsp]                         ; mul 1
    vmovdqu      xmm15, [rsp + 144]                         ; reload
    vmovdqu      [rdi], xmm15
    vpaddq       xmm6, xmm6, xmm14                          ; mul 1
    vpmuldq      xmm14, xmm9, [rsp + 48]                    ; mul 1
    vpaddq       xmm6, xmm6, xmm14                          ; mul 1
    vpsubq       xmm6, xmm6, [rsp + 224]                    ; mul 1
    vmovdqu      xmm14, [rsp + 192]                         ; reload
    vshufps      xmm15, xmm14, xmm6, 136                    ; mul 1
    vshufps      xmm6, xmm14, xmm6, 221                     ; mul 1
    vpsrld       xmm14, xmm15, 26                           ; mul 1
    vmovdqu      [rsp + 144], xmm11                         ; spill
    vpand        xmm11, xmm6, [rel ..@c5]                   ; mul 1
    vpand        xmm15, xmm15, [rel ..@c6]                  ; mul 1
    vpsrad       xmm6, xmm6, 19                             ; mul 1
    vpslld       xmm11, xmm11, 6                            ; mul 1
    vpaddd       xmm3, xmm3, xmm15                          ; mul 1
    vpor         xmm11, xmm14, xmm11                        ; mul 1
    vpshufd      xmm3, xmm3, 216                            ; mul 1
    vpaddd       xmm11, xmm13, xmm11                        ; mul 1
    vpmuldq      xmm13, xmm5, [rsp]                         ; mul 1
    vpmuldq      xmm14, xmm4, [rsp + 64]                    ; mul 1
    vpmuldq      xmm5, xmm5, [rsp + 64]                     ; mul 1
    vpmuldq      xmm15, xmm8, [rsp]                         ; mul 1
    vpmuldq      xmm8, xmm0, xmm8                           ; mul 1
    vpmuldq      xmm4, xmm4, [rsp + 48]                     ; mul 1
    vmovdqu      [rsp], xmm3                                ; spill
    vpmuldq      xmm3, xmm10, [rsp + 48]                    ; mul 1
    vpmuldq      xmm10, xmm10, [rsp + 32]                   ; mul 1
    vmovdqu      [rsp + 48], xmm6                           ; spill
    vpmuldq      xmm6, xmm9, [rsp + 32]                     ; mul 1
    vpmuldq      xmm0, xmm0, xmm9                           ; mul 1
    vpaddq       xmm9, xmm13, xmm14                         ; mul 1
    vpaddq       xmm3, xmm9, xmm3                           ; mul 1
    vpaddq       xmm5, xmm5, xmm10                          ; mul 1
    vpaddq       xmm3, xmm3, xmm6                           ; mul 1
    vpaddq       xmm5, xmm5, xmm5                           ; mul 1
    vpaddq       xmm3, xmm3, xmm8                           ; mul 1
    vpaddq       xmm5, xmm5, xmm15                          ; mul 1
    vpsubq       xmm2, xmm3, xmm2                           ; mul 1
    vpaddq       xmm3, xmm5, xmm4                           ; mul 1
    vshufps      xmm4, xmm7, xmm2, 136                      ; mul 1
    vshufps      xmm2, xmm7, xmm2, 221                      ; mul 1
    vpaddq       xmm0, xmm3, xmm0                           ; mul 1
    vpsrld       xmm3, xmm4, 25                             ; mul 1
    vpand        xmm5, xmm2, [rel ..@c8]                    ; mul 1
    vpand        xmm4, xmm4, [rel ..@c7]                    ; mul 1
    vpsrad       xmm2, xmm2, 18                             ; mul 1
    vpsubq       xmm0, xmm0, xmm1                           ; mul 1
    vpslld       xmm1, xmm5, 7                              ; mul 1
    vpaddd       xmm4, xmm11, xmm4                          ; mul 1
    vpaddd       xmm2, xmm12, xmm2                          ; mul 1
    vmovdqu      xmm5, [rsp + 160]                          ; reload
    vshufps      xmm6, xmm5, xmm0, 136                      ; mul 1
    vpor         xmm1, xmm3, xmm1                           ; mul 1
    vshufps      xmm0, xmm5, xmm0, 221                      ; mul 1
    vpshufd      xmm3, xmm4, 216                            ; mul 1
    vpsrld       xmm4, xmm6, 25                             ; mul 1
    vpaddd       xmm1, xmm1, [rsp + 48]                     ; mul 1
    vpand        xmm5, xmm0, [rel ..@c5]                    ; mul 1
    vpand        xmm6, xmm6, [rel ..@c7]                    ; mul 1
    vpsrad       xmm0, xmm0, 19                             ; mul 1
    vpslld       xmm5, xmm5, 7                              ; mul 1
    vpaddd       xmm1, xmm1, xmm6                           ; mul 1
    vpaddd       xmm0, xmm0, [rsp + 144]                    ; mul 1
    vpor         xmm4, xmm4, xmm5                           ; mul 1
    vpshufd      xmm1, xmm1, 216                            ; mul 1
    vpshufd      xmm0, xmm0, 216                            ; mul 1
    vpaddd       xmm2, xmm2, xmm4                           ; mul 1
    vpshufd      xmm2, xmm2, 216                            ; mul 1
    vmovdqu      [rdi + 16], xmm2
    vmovdqu      xmm2, [rsp + 128]                          ; reload
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      xmm0, [rsp + 112]                          ; reload
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      xmm0, [rsp]                                ; reload
    vmovdqu      [rdi + 80], xmm0
    vmovdqu      xmm0, [rsp + 96]                           ; reload
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm3
    vmovdqu      xmm0, [rsp + 80]                           ; reload
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm1
    add          rsp, 312
..@at2 equ $ - $$
    ret
..@end:

section .rodata align=64
    align 32, db 0
..@c4:
    dq 0x0000000000000001, 0x0000000000000001, 0x0000000000000002, 0x0349cceb02e68667
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x00c5b666002ae734
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x03c417c3004390c6
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x004522f90166d709
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x009efe4a0172f2e7
    align 16, db 0
..@c1:
    dq 0xffffffffffffffff, 0x0000000100000001
    align 16, db 0
..@c2:
    dq 0x0000000100000001, 0x0000000100000001
    align 16, db 0
..@c3:
    dq 0x0f0e0d0c0b0a0908, 0x0706050403020100
    align 16, db 0
..@c0:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@c5:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 16, db 0
..@c6:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 16, db 0
..@c7:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 16, db 0
..@c8:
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
    dd gharial_ivybridge_snowshoe_lanes_prepare - $
    dd ..@end - gharial_ivybridge_snowshoe_lanes_prepare
    db 0
    db 0x04                                                 ; from here on,
    dd ..@at1
    db 0x0e, 320 & 0x7f | 0x80, 320 >> 7 ; the frame has this size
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
