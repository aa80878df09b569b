; SPDX-License-Identifier: 0BSD
;
; r = 2*p + q.
;
; void gharial_ivybridge_gls254_fold(gls254_extended r, const gls254_extended p,
;     const gls254_extended q);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = q; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ
; Cost     716 instructions (90 vpclmulqdq), 16 vector registers, 136 bytes of stack, 48 bytes of
;          constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_fold:function hidden (..@ivybridge_gls254_fold_end - gharial_ivybridge_gls254_fold)
%else
global gharial_ivybridge_gls254_fold:function (..@ivybridge_gls254_fold_end - gharial_ivybridge_gls254_fold)
%endif

gharial_ivybridge_gls254_fold:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 136
..@ivybridge_gls254_fold_at1 equ $ - gharial_ivybridge_gls254_fold
    ; 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpsrlq       xmm3, xmm0, 32
    ; 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm5, [rsi + 96]
    vmovdqu      xmm6, [rsi + 112]
    vpxor        xmm7, xmm5, xmm6
    vmovdqu      xmm8, [rsi + 32]
    vpxor        xmm8, xmm8, xmm6
    vpsrlq       xmm9, xmm1, 32                             ; 1
    vpxor        xmm0, xmm0, xmm3                           ; 1
    vmovdqu      xmm3, [rsi + 48]
    vpxor        xmm3, xmm3, xmm7
    ; 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm7, xmm5, xmm6
    ; 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        xmm1, xmm1, xmm9
    vpsllq       xmm9, xmm0, 32
    vpand        xmm10, xmm0, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm0, xmm0, 4
    vpsllq       xmm11, xmm1, 32
    vpand        xmm12, xmm1, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm9, [rel ..@ivybridge_gls254_fold_c2]
    vpshufb      xmm11, xmm9, xmm12
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_fold_c0]
    vpand        xmm12, xmm4, [rel ..@ivybridge_gls254_fold_c0]
    vpand        xmm13, xmm2, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm1, xmm9, xmm1
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm14, [rel ..@ivybridge_gls254_fold_c1]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm2, xmm2, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm12, xmm14, xmm12
    vpand        xmm4, xmm4, [rel ..@ivybridge_gls254_fold_c0]
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm2, xmm14, xmm2
    vpshufb      xmm10, xmm9, xmm10
    vpshufb      xmm4, xmm14, xmm4
    vpxor        xmm11, xmm13, xmm11
    vpshufb      xmm0, xmm9, xmm0
    vpunpcklqdq  xmm13, xmm8, xmm3                          ; 2
    vpunpckhqdq  xmm3, xmm8, xmm3                           ; 2
    vpunpckhqdq  xmm5, xmm5, xmm6                           ; 3
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm12, xmm10
    vpsrlq       xmm6, xmm5, 32                             ; 3
    vpunpcklbw   xmm8, xmm11, xmm1
    vpunpckhbw   xmm1, xmm11, xmm1
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm4, xmm5, xmm6                           ; 3
    vpxor        xmm6, xmm8, xmm1
    vpunpcklbw   xmm8, xmm2, xmm0
    vpunpckhbw   xmm0, xmm2, xmm0
    vpsllq       xmm2, xmm4, 32                             ; 3
    vpunpcklqdq  xmm10, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpxor        xmm6, xmm8, xmm0
    vpxor        xmm2, xmm7, xmm2                           ; 3
    vpsllq       xmm8, xmm10, 27
    vpsrlq       xmm11, xmm1, 37
    vpsllq       xmm12, xmm1, 27
    vpsrlq       xmm15, xmm10, 37
    vpxor        xmm8, xmm10, xmm8
    vpaddq       xmm10, xmm11, xmm11
    vpxor        xmm1, xmm1, xmm12
    vpxor        xmm11, xmm15, xmm11
    vpunpcklqdq  xmm12, xmm6, xmm0
    vpxor        xmm8, xmm8, xmm10
    vpunpckhqdq  xmm0, xmm6, xmm0
    vpxor        xmm1, xmm1, xmm11
    vpsllq       xmm6, xmm12, 27
    vpsrlq       xmm10, xmm12, 37
    vpsrlq       xmm11, xmm0, 37
    vpsllq       xmm15, xmm0, 27
    vpxor        xmm6, xmm12, xmm6
    vpand        xmm12, xmm2, [rel ..@ivybridge_gls254_fold_c0] ; 3
    vpaddq       xmm9, xmm11, xmm11
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm10, xmm10, xmm11
    vpsrlq       xmm2, xmm2, 4                              ; 3
    vpxor        xmm6, xmm6, xmm9
    vpshufb      xmm9, xmm14, xmm12                         ; 3
    vpxor        xmm0, xmm0, xmm10
    vpand        xmm2, xmm2, [rel ..@ivybridge_gls254_fold_c0] ; 3
    vpxor        xmm6, xmm6, xmm13                          ; 2
    vpand        xmm10, xmm4, [rel ..@ivybridge_gls254_fold_c0] ; 3
    vpxor        xmm0, xmm0, xmm3                           ; 2
    ; 3: z, x = p.t^2, d^2
    vpshufb      xmm2, xmm14, xmm2
    vpsrlq       xmm3, xmm4, 4
    vmovdqu      xmm4, [rel ..@ivybridge_gls254_fold_c2]
    vpshufb      xmm10, xmm4, xmm10
    vpsrlq       xmm11, xmm1, 32
    ; 4: pair y with x, and y + d + T with z
    vpxor        xmm12, xmm6, xmm8
    vpand        xmm3, xmm3, [rel ..@ivybridge_gls254_fold_c0] ; 3
    vpxor        xmm13, xmm0, xmm1
    vpxor        xmm1, xmm1, xmm11                          ; 3
    vpxor        xmm7, xmm12, xmm7
    ; 3: z, x = p.t^2, d^2
    vpshufb      xmm3, xmm4, xmm3
    vpxor        xmm9, xmm9, xmm10
    vpsllq       xmm10, xmm1, 32
    vpand        xmm11, xmm1, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm5, xmm13, xmm5                          ; 4
    vpxor        xmm8, xmm8, xmm10
    vpshufb      xmm10, xmm4, xmm11
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_fold_c0]
    vpand        xmm3, xmm8, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm8, xmm8, 4
    vpunpcklbw   xmm11, xmm9, xmm2
    vpunpckhbw   xmm2, xmm9, xmm2
    vpshufb      xmm3, xmm14, xmm3
    vpand        xmm8, xmm8, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm1, xmm4, xmm1
    vpxor        xmm9, xmm11, xmm2
    ; 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendw     xmm11, xmm6, xmm7, 240
    vpshufb      xmm8, xmm14, xmm8                          ; 3
    vshufps      xmm12, xmm6, xmm7, 78
    ; 6: bz = B*z
    vpunpcklqdq  xmm13, xmm9, xmm2
    vpxor        xmm3, xmm3, xmm10                          ; 3
    vpunpckhqdq  xmm10, xmm9, xmm2
    vpxor        xmm11, xmm11, xmm12                        ; 5
    vpsllq       xmm12, xmm13, 27
    vpsrlq       xmm15, xmm13, 37
    vpxor        xmm1, xmm8, xmm1                           ; 3
    vpsrlq       xmm8, xmm10, 37
    vpxor        xmm12, xmm13, xmm12
    vpunpcklbw   xmm4, xmm3, xmm1                           ; 3
    vpunpckhbw   xmm1, xmm3, xmm1                           ; 3
    vpxor        xmm3, xmm15, xmm8
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm4, xmm4, xmm1                           ; 3
    vpxor        xmm8, xmm12, xmm8
    vpsllq       xmm12, xmm10, 27
    vpxor        xmm12, xmm10, xmm12
    vpxor        xmm3, xmm12, xmm3
    ; 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendw     xmm12, xmm0, xmm5, 240
    vshufps      xmm15, xmm0, xmm5, 78
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm15, xmm11, xmm12
    vpxor        xmm14, xmm6, xmm0
    vmovdqu      [rsp], xmm13                               ; spill
    vpxor        xmm13, xmm7, xmm5
    vmovdqu      [rsp + 16], xmm10                          ; spill
    vpclmulqdq   xmm10, xmm6, xmm7, 0
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpxor        xmm6, xmm10, xmm6
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm7, xmm10, xmm7
    vpclmulqdq   xmm10, xmm0, xmm5, 0
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpxor        xmm5, xmm10, xmm11
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm0, xmm10, xmm0
    vpclmulqdq   xmm10, xmm14, xmm13, 0
    vpclmulqdq   xmm12, xmm14, xmm13, 17
    vpxor        xmm11, xmm10, xmm11
    vpxor        xmm10, xmm10, xmm12
    vpunpcklqdq  xmm12, xmm6, xmm7
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpunpcklqdq  xmm7, xmm0, xmm5
    vpunpckhqdq  xmm0, xmm0, xmm5
    vpunpcklqdq  xmm5, xmm10, xmm11
    vpunpckhqdq  xmm10, xmm10, xmm11
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpblendw     xmm7, xmm4, xmm8, 240
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm0, xmm12, xmm0
    vshufps      xmm10, xmm4, xmm8, 78
    vpxor        xmm9, xmm9, xmm2
    vpxor        xmm0, xmm0, xmm5
    vpaddq       xmm5, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm7, xmm7, xmm10
    vpblendw     xmm10, xmm1, xmm3, 240
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm0, xmm0, xmm6
    vshufps      xmm6, xmm1, xmm3, 78
    vpxor        xmm11, xmm4, xmm1
    vpxor        xmm6, xmm10, xmm6
    vpxor        xmm10, xmm8, xmm3
    vpxor        xmm12, xmm7, xmm6
    vpclmulqdq   xmm13, xmm4, xmm8, 0
    vpclmulqdq   xmm14, xmm1, xmm8, 16
    vpclmulqdq   xmm15, xmm11, xmm7, 16
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm7, xmm7, xmm10, 0
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm15, xmm4, xmm3, 1
    vmovdqu      [rsp + 32], xmm8                           ; spill
    vpclmulqdq   xmm8, xmm1, xmm3, 17
    vmovdqu      [rsp + 48], xmm3                           ; spill
    vpclmulqdq   xmm3, xmm11, xmm6, 17
    vpxor        xmm8, xmm15, xmm8
    vpclmulqdq   xmm6, xmm6, xmm10, 16
    vpxor        xmm3, xmm15, xmm3
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm7, xmm7, xmm12
    vpunpcklqdq  xmm12, xmm14, xmm13
    vpunpckhqdq  xmm13, xmm14, xmm13
    vpunpcklqdq  xmm14, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpxor        xmm7, xmm13, xmm14
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm8, xmm8, xmm6
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm7, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm7, xmm12, xmm7
    vpxor        xmm3, xmm3, xmm6
    vmovdqu      xmm6, [rsp + 16]                           ; reload
    vpsrlq       xmm8, xmm6, 10
    vmovdqu      xmm12, [rsp]                               ; reload
    vpsllq       xmm13, xmm12, 54
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm8, xmm8
    vpsrlq       xmm12, xmm12, 10
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm6, 54
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm6, xmm6, xmm14
    vpxor        xmm6, xmm6, xmm8
    vpunpcklqdq  xmm8, xmm2, xmm9
    vpunpckhqdq  xmm2, xmm2, xmm9
    vpxor        xmm8, xmm13, xmm8
    vpxor        xmm2, xmm6, xmm2
    ; 7: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm6, xmm4, xmm1
    vpunpckhqdq  xmm9, xmm4, xmm1
    vpxor        xmm5, xmm5, xmm8                           ; 5
    vpxor        xmm0, xmm0, xmm2                           ; 5
    ; 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm2, [rdx]
    vmovdqu      xmm8, [rsp + 32]                           ; reload
    vpblendw     xmm12, xmm8, xmm2, 240
    vpxor        xmm5, xmm5, xmm6                           ; 7
    vpxor        xmm0, xmm0, xmm9                           ; 7
    vshufps      xmm6, xmm8, xmm2, 78
    vmovdqu      xmm9, [rdx + 16]
    vmovdqu      xmm13, [rsp + 48]                          ; reload
    vpblendw     xmm14, xmm13, xmm9, 240
    vpsrlq       xmm15, xmm0, 32                            ; 7
    vpxor        xmm6, xmm12, xmm6
    ; 7: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm0, xmm15
    vpsllq       xmm12, xmm0, 32
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm12, xmm5, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm15, [rel ..@ivybridge_gls254_fold_c1]
    vpshufb      xmm12, xmm15, xmm12
    vpand        xmm5, xmm5, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm5, xmm15, xmm5
    vpand        xmm15, xmm0, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      [rsp], xmm3                                ; spill
    vmovdqu      xmm3, [rel ..@ivybridge_gls254_fold_c2]
    vpshufb      xmm15, xmm3, xmm15
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm0, xmm3, xmm0
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm0, xmm5, xmm0
    vpunpcklbw   xmm5, xmm12, xmm0
    vpunpckhbw   xmm0, xmm12, xmm0
    vpxor        xmm5, xmm5, xmm0
    vpunpcklqdq  xmm12, xmm5, xmm0
    vpunpckhqdq  xmm0, xmm5, xmm0
    vpsrlq       xmm5, xmm0, 37
    vpsllq       xmm15, xmm12, 27
    vpxor        xmm15, xmm12, xmm15
    vpaddq       xmm3, xmm5, xmm5
    vpsrlq       xmm12, xmm12, 37
    vpxor        xmm3, xmm15, xmm3
    vpsllq       xmm15, xmm0, 27
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm0, xmm0, xmm5
    ; 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vshufps      xmm5, xmm13, xmm9, 78
    vpxor        xmm5, xmm14, xmm5
    vpxor        xmm12, xmm6, xmm5
    vpxor        xmm14, xmm2, xmm9
    vpclmulqdq   xmm15, xmm8, xmm2, 0
    vpclmulqdq   xmm8, xmm8, xmm9, 1
    vmovdqu      [rsp + 16], xmm0                           ; spill
    vpclmulqdq   xmm0, xmm6, xmm14, 0
    vpxor        xmm8, xmm15, xmm8
    vpclmulqdq   xmm2, xmm13, xmm2, 16
    vpxor        xmm0, xmm15, xmm0
    vpclmulqdq   xmm9, xmm13, xmm9, 17
    vpclmulqdq   xmm13, xmm5, xmm14, 16
    vpxor        xmm9, xmm2, xmm9
    vpclmulqdq   xmm6, xmm10, xmm6, 16
    vpxor        xmm2, xmm2, xmm13
    vpclmulqdq   xmm5, xmm10, xmm5, 17
    vpclmulqdq   xmm10, xmm12, xmm12, 16
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm6, xmm6, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm0
    vpunpckhqdq  xmm0, xmm8, xmm0
    vpunpcklqdq  xmm8, xmm9, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm2
    vpunpcklqdq  xmm9, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm2, xmm2, xmm2
    vmovdqu      xmm6, [rdx + 64]
    vpblendw     xmm8, xmm4, xmm6, 240
    vpxor        xmm9, xmm9, xmm5
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm10, xmm2
    vshufps      xmm5, xmm4, xmm6, 78
    vpxor        xmm2, xmm2, xmm9
    vpaddq       xmm9, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm5, xmm8, xmm5
    vmovdqu      xmm8, [rdx + 80]
    vpblendw     xmm12, xmm1, xmm8, 240
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm0, xmm2, xmm0
    vshufps      xmm2, xmm1, xmm8, 78
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm10, xmm6, xmm8
    vpxor        xmm12, xmm5, xmm2
    vpclmulqdq   xmm13, xmm4, xmm6, 0
    vpclmulqdq   xmm14, xmm1, xmm8, 0
    vpclmulqdq   xmm15, xmm11, xmm10, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpxor        xmm6, xmm13, xmm15
    vpclmulqdq   xmm1, xmm1, xmm8, 17
    vpclmulqdq   xmm8, xmm11, xmm10, 17
    vpxor        xmm1, xmm4, xmm1
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm4, xmm4, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm6
    vpunpckhqdq  xmm6, xmm14, xmm6
    vpsrlq       xmm10, xmm0, 32
    vpxor        xmm0, xmm0, xmm10
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpunpcklqdq  xmm10, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpsllq       xmm4, xmm0, 32
    vpxor        xmm6, xmm6, xmm10
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm4, xmm9, xmm4
    vpand        xmm9, xmm0, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm1, xmm8, xmm1
    vpand        xmm10, xmm4, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm4, xmm4, 4
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_fold_c0]
    vmovdqu      xmm11, [rel ..@ivybridge_gls254_fold_c2]
    vpshufb      xmm9, xmm11, xmm9
    vmovdqu      xmm13, [rel ..@ivybridge_gls254_fold_c1]
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm4, xmm4, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm0, xmm11, xmm0
    vpshufb      xmm4, xmm13, xmm4
    vpxor        xmm9, xmm10, xmm9
    ; 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm10, xmm3, xmm7
    ; 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm0, xmm4, xmm0
    vpclmulqdq   xmm4, xmm12, xmm12, 16
    vpunpcklbw   xmm12, xmm9, xmm0
    vpunpckhbw   xmm0, xmm9, xmm0
    vmovdqu      xmm9, [rsp + 16]                           ; reload
    vpxor        xmm14, xmm9, [rsp]                         ; 9
    vpxor        xmm12, xmm12, xmm0
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm12, xmm0
    vpunpckhqdq  xmm0, xmm12, xmm0
    ; 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm12, [rdx + 32]
    vmovdqu      xmm15, [rdx + 96]
    vmovdqu      [rsp + 32], xmm7                           ; spill
    vpxor        xmm7, xmm12, xmm15
    ; 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [rsp + 48], xmm15                          ; spill
    vpunpcklqdq  xmm15, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm6, xmm2
    vpxor        xmm2, xmm15, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm1, xmm1, xmm4
    vpsrlq       xmm4, xmm0, 37
    vpsllq       xmm6, xmm5, 27
    vpxor        xmm6, xmm5, xmm6
    vpaddq       xmm8, xmm4, xmm4
    vpsrlq       xmm5, xmm5, 37
    vpxor        xmm6, xmm6, xmm8
    vpsllq       xmm8, xmm0, 27
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm0, xmm0, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm4, xmm1, 32
    vpxor        xmm1, xmm1, xmm4
    vmovdqu      xmm4, [rdx + 48]                           ; 9
    vmovdqu      xmm5, [rdx + 112]                          ; 9
    vpxor        xmm8, xmm4, xmm5                           ; 9
    vpsllq       xmm15, xmm1, 32
    vpxor        xmm2, xmm2, xmm15
    vpand        xmm15, xmm2, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm15, xmm13, xmm15
    vpand        xmm2, xmm2, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm2, xmm13, xmm2
    vpand        xmm13, xmm1, [rel ..@ivybridge_gls254_fold_c0]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm13, xmm11, xmm13
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_fold_c0]
    vpshufb      xmm1, xmm11, xmm1
    vpxor        xmm11, xmm15, xmm13
    vpxor        xmm1, xmm2, xmm1
    vpunpcklbw   xmm2, xmm11, xmm1
    vpunpckhbw   xmm1, xmm11, xmm1
    vpxor        xmm2, xmm2, xmm1
    vpunpcklqdq  xmm11, xmm2, xmm1
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpsrlq       xmm2, xmm1, 37
    vpsllq       xmm13, xmm11, 27
    vpxor        xmm13, xmm11, xmm13
    vpaddq       xmm15, xmm2, xmm2
    vpsrlq       xmm11, xmm11, 37
    vpxor        xmm13, xmm13, xmm15
    vpsllq       xmm15, xmm1, 27
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm1, xmm1, xmm15
    vpxor        xmm1, xmm1, xmm2
    ; 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendw     xmm2, xmm3, xmm12, 240
    vshufps      xmm11, xmm3, xmm12, 78
    vpxor        xmm2, xmm2, xmm11
    vpblendw     xmm11, xmm9, xmm4, 240
    vshufps      xmm15, xmm9, xmm4, 78
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm15, xmm2, xmm11
    vmovdqu      [rsp + 64], xmm0                           ; spill
    vpxor        xmm0, xmm3, xmm9
    vmovdqu      [rsp + 80], xmm1                           ; spill
    vpxor        xmm1, xmm12, xmm4
    vmovdqu      [rsp + 96], xmm6                           ; spill
    vpclmulqdq   xmm6, xmm3, xmm12, 0
    vpclmulqdq   xmm3, xmm3, xmm4, 1
    vmovdqu      [rsp + 112], xmm13                         ; spill
    vpclmulqdq   xmm13, xmm2, xmm1, 0
    vpxor        xmm3, xmm6, xmm3
    vpclmulqdq   xmm12, xmm9, xmm12, 16
    vpxor        xmm6, xmm6, xmm13
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpclmulqdq   xmm1, xmm11, xmm1, 16
    vpxor        xmm4, xmm12, xmm4
    vpclmulqdq   xmm2, xmm0, xmm2, 16
    vpxor        xmm1, xmm12, xmm1
    vpclmulqdq   xmm0, xmm0, xmm11, 17
    vpclmulqdq   xmm9, xmm15, xmm15, 16
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm2, xmm2, xmm9
    vpunpcklqdq  xmm9, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpunpcklqdq  xmm6, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm2, xmm3, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm3, xmm4, xmm0
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm2, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpblendw     xmm1, xmm10, xmm7, 240
    vshufps      xmm3, xmm10, xmm7, 78
    vpxor        xmm1, xmm1, xmm3
    vpblendw     xmm3, xmm14, xmm8, 240
    vshufps      xmm4, xmm14, xmm8, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm1, xmm3
    vpxor        xmm6, xmm10, xmm14
    vpxor        xmm9, xmm7, xmm8
    vpclmulqdq   xmm11, xmm10, xmm7, 0
    vpclmulqdq   xmm10, xmm10, xmm8, 1
    vpclmulqdq   xmm12, xmm1, xmm9, 0
    vpxor        xmm10, xmm11, xmm10
    vpclmulqdq   xmm7, xmm14, xmm7, 16
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm8, xmm14, xmm8, 17
    vpclmulqdq   xmm9, xmm3, xmm9, 16
    vpxor        xmm8, xmm7, xmm8
    vpclmulqdq   xmm1, xmm6, xmm1, 16
    vpxor        xmm7, xmm7, xmm9
    vpclmulqdq   xmm3, xmm6, xmm3, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm10, xmm11
    vpunpckhqdq  xmm6, xmm10, xmm11
    vpunpcklqdq  xmm9, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm6, xmm9
    vpaddq       xmm6, xmm7, xmm7
    vpxor        xmm7, xmm8, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm4, xmm6
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm6, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm1, xmm3, xmm1
    vmovdqu      xmm3, [rsp + 32]                           ; reload
    vpblendw     xmm6, xmm3, [rsp + 48], 240
    vshufps      xmm7, xmm3, [rsp + 48], 78
    vpxor        xmm6, xmm6, xmm7
    vmovdqu      xmm7, [rsp]                                ; reload
    vpblendw     xmm8, xmm7, xmm5, 240
    vshufps      xmm9, xmm7, xmm5, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm6, xmm8
    vpxor        xmm10, xmm3, xmm7
    vpxor        xmm11, xmm5, [rsp + 48]
    vpclmulqdq   xmm12, xmm3, [rsp + 48], 0
    vpclmulqdq   xmm3, xmm3, xmm5, 1
    vpclmulqdq   xmm13, xmm6, xmm11, 0
    vpxor        xmm3, xmm12, xmm3
    vpclmulqdq   xmm14, xmm7, [rsp + 48], 16
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm5, xmm7, xmm5, 17
    vpclmulqdq   xmm7, xmm8, xmm11, 16
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm6, xmm10, xmm6, 16
    vpxor        xmm7, xmm14, xmm7
    vpclmulqdq   xmm8, xmm10, xmm8, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm8, xmm6, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpunpcklqdq  xmm10, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpunpcklqdq  xmm7, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm5, xmm5, xmm5
    ; 10: x = d + ss
    vpxor        xmm8, xmm4, xmm2
    vpxor        xmm7, xmm7, xmm6                           ; 9
    vpxor        xmm3, xmm3, xmm6                           ; 9
    vpxor        xmm5, xmm9, xmm5                           ; 9
    vpxor        xmm6, xmm1, xmm0
    ; 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm7, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm3, xmm5, xmm3
    ; 11: z = f + g
    vmovdqu      xmm5, [rsp + 96]                           ; reload
    vpxor        xmm9, xmm5, [rsp + 112]
    vmovdqu      xmm10, [rsp + 64]                          ; reload
    vpxor        xmm11, xmm10, [rsp + 80]
    ; 12: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpxor        xmm3, xmm12, xmm3
    ; 13: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm7, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm1, xmm1, xmm3
    vpblendw     xmm3, xmm2, [rsp + 112], 240
    vshufps      xmm7, xmm2, [rsp + 112], 78
    vpxor        xmm3, xmm3, xmm7
    vpblendw     xmm7, xmm0, [rsp + 80], 240
    vshufps      xmm12, xmm0, [rsp + 80], 78
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm12, xmm3, xmm7
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [rsp + 112]                         ; reload
    vpxor        xmm15, xmm14, [rsp + 80]
    vmovdqu      [rsp], xmm6                                ; spill
    vpclmulqdq   xmm6, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm2, xmm6, xmm2
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm3, xmm6, xmm3
    vpclmulqdq   xmm6, xmm0, [rsp + 80], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 80], 17
    vpxor        xmm7, xmm6, xmm7
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm6, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpblendw     xmm13, xmm4, xmm5, 240
    vshufps      xmm14, xmm4, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendw     xmm14, xmm1, xmm10, 240
    vshufps      xmm15, xmm1, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 16], xmm6                           ; spill
    vpxor        xmm6, xmm4, xmm1
    vmovdqu      [rsp + 32], xmm11                          ; spill
    vpxor        xmm11, xmm5, xmm10
    vmovdqu      [rsp + 48], xmm12                          ; spill
    vpclmulqdq   xmm12, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpclmulqdq   xmm5, xmm1, xmm10, 0
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm4, xmm7, xmm4
    vpclmulqdq   xmm7, xmm15, xmm15, 16
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpblendw     xmm3, xmm8, xmm9, 240
    vpclmulqdq   xmm5, xmm6, xmm11, 0
    vpclmulqdq   xmm6, xmm6, xmm11, 17
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm7, xmm7, [rsp + 48]
    vpunpcklqdq  xmm10, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vshufps      xmm4, xmm8, xmm9, 78
    vpxor        xmm2, xmm2, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsp]                                ; reload
    vpblendw     xmm10, xmm4, [rsp + 32], 240
    vshufps      xmm11, xmm4, [rsp + 32], 78
    vpxor        xmm0, xmm1, xmm0
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm8, xmm4
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm6, xmm3, xmm10
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm5, xmm5, [rsp + 16]
    vpxor        xmm12, xmm9, [rsp + 32]
    vpunpcklqdq  xmm13, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm5, xmm13, xmm5
    ; 14: store r
    vpunpcklqdq  xmm7, xmm8, xmm4
    vpxor        xmm0, xmm0, xmm5                           ; 13
    vpaddq       xmm5, xmm2, xmm2                           ; 13
    vpsrlq       xmm2, xmm2, 63                             ; 13
    vmovdqu      [rdi], xmm7
    vpunpckhqdq  xmm7, xmm8, xmm4
    vpxor        xmm1, xmm1, xmm5                           ; 13
    vpxor        xmm0, xmm0, xmm2                           ; 13
    vpunpcklqdq  xmm2, xmm9, [rsp + 32]
    vpunpckhqdq  xmm5, xmm9, [rsp + 32]
    vmovdqu      [rdi + 16], xmm7
    vpunpcklqdq  xmm7, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm8, xmm9, 0                        ; 13
    vmovdqu      [rdi + 32], xmm7
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm2
    vmovdqu      [rdi + 80], xmm5
    ; 13: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm0, xmm8, xmm9, 17
    vpxor        xmm2, xmm1, xmm3
    vpclmulqdq   xmm3, xmm4, [rsp + 32], 0
    vpxor        xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpclmulqdq   xmm2, xmm4, [rsp + 32], 17
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    vpxor        xmm2, xmm3, xmm2
    vpclmulqdq   xmm5, xmm11, xmm12, 0
    vpxor        xmm3, xmm3, xmm4
    vpunpcklqdq  xmm4, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpclmulqdq   xmm3, xmm11, xmm12, 17
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm2, xmm1, xmm2
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpaddq       xmm4, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm2, xmm0
    ; 14: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm0
    add          rsp, 136
..@ivybridge_gls254_fold_at2 equ $ - gharial_ivybridge_gls254_fold
    ret
..@ivybridge_gls254_fold_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_fold_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@ivybridge_gls254_fold_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@ivybridge_gls254_fold_c1:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_fold_cie:
    dd ..@ivybridge_gls254_fold_fde - ..@ivybridge_gls254_fold_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_fold_fde:
    dd ..@ivybridge_gls254_fold_fde_end - ..@ivybridge_gls254_fold_fde - 4, ..@ivybridge_gls254_fold_fde + 4 - ..@ivybridge_gls254_fold_cie
    dd gharial_ivybridge_gls254_fold - $
    dd ..@ivybridge_gls254_fold_end - gharial_ivybridge_gls254_fold
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_gls254_fold_at1
    db 0x0e, 144 & 0x7f | 0x80, 144 >> 7 ; the frame has this size
    db 0x04
    dd ..@ivybridge_gls254_fold_at2 - ..@ivybridge_gls254_fold_at1
    db 0x0e, 8
    align 8, db 0
..@ivybridge_gls254_fold_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
