; SPDX-License-Identifier: 0BSD
;
; r = p + q.
;
; void gharial_ivybridge_gls254_sum(gls254_extended r, const gls254_extended p,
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
; Cost     445 instructions (72 vpclmulqdq), 16 vector registers, 136 bytes of stack, 48 bytes of
;          constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_sum:function hidden (..@ivybridge_gls254_sum_end - gharial_ivybridge_gls254_sum)
%else
global gharial_ivybridge_gls254_sum:function (..@ivybridge_gls254_sum_end - gharial_ivybridge_gls254_sum)
%endif

gharial_ivybridge_gls254_sum:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 136
..@ivybridge_gls254_sum_at1 equ $ - gharial_ivybridge_gls254_sum
    ; 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendw     xmm2, xmm0, xmm1, 240
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpblendw     xmm6, xmm4, xmm5, 240
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    vmovdqu      xmm10, [rsi + 64]
    vmovdqu      xmm11, [rdx + 64]
    vpblendw     xmm12, xmm10, xmm11, 240
    vshufps      xmm13, xmm10, xmm11, 78
    vpxor        xmm12, xmm12, xmm13
    vmovdqu      xmm13, [rsi + 80]
    vmovdqu      xmm14, [rdx + 80]
    vpblendw     xmm15, xmm13, xmm14, 240
    vmovdqu      [rsp], xmm11                               ; spill
    vpclmulqdq   xmm11, xmm4, xmm5, 0
    vmovdqu      [rsp + 16], xmm9                           ; spill
    vpclmulqdq   xmm9, xmm8, xmm3, 0
    vpxor        xmm11, xmm7, xmm11
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm7, xmm9
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vshufps      xmm5, xmm13, xmm14, 78
    vpxor        xmm5, xmm15, xmm5
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpunpcklqdq  xmm7, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm4, xmm12, xmm5
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm7, xmm10, xmm13
    vpxor        xmm0, xmm3, xmm0
    vmovdqu      xmm8, [rsp + 16]                           ; reload
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm6, xmm2, xmm6
    vpclmulqdq   xmm9, xmm12, xmm12, 16
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm8, xmm14, [rsp]
    vpunpcklqdq  xmm11, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm11, xmm2
    vpaddq       xmm6, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm3, xmm6
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm0, 32
    vpxor        xmm0, xmm0, xmm1
    vpsllq       xmm1, xmm0, 32
    vpand        xmm3, xmm0, [rel ..@ivybridge_gls254_sum_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rel ..@ivybridge_gls254_sum_c2]
    vpshufb      xmm3, xmm2, xmm3
    vpclmulqdq   xmm6, xmm10, [rsp], 0
    vpand        xmm11, xmm1, [rel ..@ivybridge_gls254_sum_c0]
    vpsrlq       xmm1, xmm1, 4
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_sum_c0]
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_sum_c0]
    vpshufb      xmm0, xmm2, xmm0
    vpxor        xmm5, xmm9, xmm5
    vpclmulqdq   xmm12, xmm13, xmm14, 0
    vpclmulqdq   xmm15, xmm7, xmm8, 0
    vpxor        xmm12, xmm6, xmm12
    vpclmulqdq   xmm10, xmm10, [rsp], 17
    vpxor        xmm6, xmm6, xmm15
    vpclmulqdq   xmm13, xmm13, xmm14, 17
    vpunpcklqdq  xmm14, xmm12, xmm6
    vpunpckhqdq  xmm6, xmm12, xmm6
    vmovdqu      xmm12, [rel ..@ivybridge_gls254_sum_c1]
    vpshufb      xmm11, xmm12, xmm11
    vpshufb      xmm1, xmm12, xmm1
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm3, xmm0
    vpunpckhbw   xmm0, xmm3, xmm0
    ; 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm3, [rsi + 32]
    vmovdqu      xmm11, [rsi + 96]
    vpxor        xmm15, xmm3, xmm11
    ; 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm1, xmm1, xmm0
    vpclmulqdq   xmm7, xmm7, xmm8, 17
    vpunpcklqdq  xmm8, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    ; 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm1, [rsi + 48]
    vmovdqu      [rsp], xmm11                               ; spill
    vmovdqu      xmm11, [rsi + 112]
    vmovdqu      [rsp + 16], xmm15                          ; spill
    vpxor        xmm15, xmm1, xmm11
    ; 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm13, xmm10, xmm13
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm4, xmm9, xmm4
    vpunpcklqdq  xmm9, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpunpcklqdq  xmm10, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpxor        xmm5, xmm6, xmm9
    vpaddq       xmm6, xmm7, xmm7
    vpsrlq       xmm7, xmm0, 37
    vpxor        xmm9, xmm10, xmm4
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm14, xmm6
    vpsllq       xmm6, xmm8, 27
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm9, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm8, xmm6
    vpsrlq       xmm8, xmm8, 37
    vpxor        xmm9, xmm14, xmm9
    vpxor        xmm4, xmm5, xmm4
    vpaddq       xmm5, xmm7, xmm7
    vpsllq       xmm10, xmm0, 27
    vpxor        xmm7, xmm8, xmm7
    vpsrlq       xmm8, xmm4, 32
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm0, xmm0, xmm10
    vmovdqu      xmm6, [rdx + 32]                           ; 2
    vmovdqu      xmm10, [rdx + 96]                          ; 2
    vpxor        xmm13, xmm6, xmm10                         ; 2
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm0, xmm0, xmm7
    vmovdqu      xmm7, [rdx + 48]                           ; 2
    vmovdqu      xmm8, [rdx + 112]                          ; 2
    vpxor        xmm14, xmm7, xmm8                          ; 2
    vmovdqu      [rsp + 32], xmm0                           ; spill
    vpsllq       xmm0, xmm4, 32
    vpxor        xmm0, xmm9, xmm0
    vpand        xmm9, xmm0, [rel ..@ivybridge_gls254_sum_c0]
    vpsrlq       xmm0, xmm0, 4
    vpshufb      xmm9, xmm12, xmm9
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_sum_c0]
    vpshufb      xmm0, xmm12, xmm0
    vpand        xmm12, xmm4, [rel ..@ivybridge_gls254_sum_c0]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm12, xmm2, xmm12
    vpand        xmm4, xmm4, [rel ..@ivybridge_gls254_sum_c0]
    vpshufb      xmm2, xmm2, xmm4
    vpxor        xmm4, xmm9, xmm12
    vpxor        xmm0, xmm0, xmm2
    vpunpcklbw   xmm2, xmm4, xmm0
    vpunpckhbw   xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsrlq       xmm2, xmm0, 37
    vpsllq       xmm9, xmm4, 27
    vpxor        xmm9, xmm4, xmm9
    vpaddq       xmm12, xmm2, xmm2
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm9, xmm9, xmm12
    vpsllq       xmm12, xmm0, 27
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm12
    vpxor        xmm0, xmm0, xmm2
    ; 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendw     xmm2, xmm3, xmm6, 240
    vshufps      xmm4, xmm3, xmm6, 78
    vpxor        xmm2, xmm2, xmm4
    vpblendw     xmm4, xmm1, xmm7, 240
    vshufps      xmm12, xmm1, xmm7, 78
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm12, xmm2, xmm4
    vmovdqu      [rsp + 48], xmm0                           ; spill
    vpxor        xmm0, xmm3, xmm1
    vmovdqu      [rsp + 64], xmm5                           ; spill
    vpxor        xmm5, xmm6, xmm7
    vmovdqu      [rsp + 80], xmm9                           ; spill
    vpclmulqdq   xmm9, xmm3, xmm6, 0
    vmovdqu      [rsp + 96], xmm11                          ; spill
    vpclmulqdq   xmm11, xmm1, xmm7, 0
    vmovdqu      [rsp + 112], xmm8                          ; spill
    vpclmulqdq   xmm8, xmm0, xmm5, 0
    vpxor        xmm11, xmm9, xmm11
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpxor        xmm6, xmm9, xmm8
    vpclmulqdq   xmm1, xmm1, xmm7, 17
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpxor        xmm1, xmm3, xmm1
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm0, xmm3, xmm0
    vpclmulqdq   xmm3, xmm4, xmm4, 16
    vpclmulqdq   xmm4, xmm12, xmm12, 16
    vpxor        xmm3, xmm2, xmm3
    vpxor        xmm2, xmm2, xmm4
    vpunpcklqdq  xmm4, xmm11, xmm6
    vpunpckhqdq  xmm5, xmm11, xmm6
    vpunpcklqdq  xmm6, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm3, xmm5, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm0, xmm0, xmm2
    vmovdqu      xmm2, [rsp + 16]                           ; reload
    vpblendw     xmm3, xmm2, xmm13, 240
    vshufps      xmm4, xmm2, xmm13, 78
    vpxor        xmm3, xmm3, xmm4
    vpblendw     xmm4, xmm15, xmm14, 240
    vshufps      xmm5, xmm15, xmm14, 78
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm3, xmm4
    vpxor        xmm6, xmm2, xmm15
    vpxor        xmm7, xmm13, xmm14
    vpclmulqdq   xmm8, xmm2, xmm13, 0
    vpclmulqdq   xmm9, xmm15, xmm14, 0
    vpclmulqdq   xmm11, xmm6, xmm7, 0
    vpxor        xmm9, xmm8, xmm9
    vpclmulqdq   xmm2, xmm2, xmm13, 17
    vpxor        xmm8, xmm8, xmm11
    vpclmulqdq   xmm11, xmm15, xmm14, 17
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpxor        xmm7, xmm2, xmm11
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm2, xmm2, xmm6
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm4, xmm3, xmm4
    vpxor        xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm9, xmm8
    vpunpckhqdq  xmm6, xmm9, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpunpcklqdq  xmm7, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpxor        xmm4, xmm6, xmm8
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm6, xmm7, xmm3
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm2, xmm2, xmm6
    vpaddq       xmm4, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rsp]                                ; reload
    vpblendw     xmm5, xmm3, xmm10, 240
    vshufps      xmm6, xmm3, xmm10, 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp + 96]                           ; reload
    vpblendw     xmm7, xmm6, [rsp + 112], 240
    vshufps      xmm8, xmm6, [rsp + 112], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm9, xmm3, xmm6
    vpxor        xmm11, xmm10, [rsp + 112]
    vpclmulqdq   xmm12, xmm3, xmm10, 0
    vpclmulqdq   xmm13, xmm6, [rsp + 112], 0
    vpclmulqdq   xmm14, xmm9, xmm11, 0
    vpxor        xmm13, xmm12, xmm13
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vpxor        xmm10, xmm12, xmm14
    vpclmulqdq   xmm6, xmm6, [rsp + 112], 17
    vpclmulqdq   xmm9, xmm9, xmm11, 17
    vpxor        xmm6, xmm3, xmm6
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm3, xmm3, xmm9
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm13, xmm10
    vpunpckhqdq  xmm9, xmm13, xmm10
    vpunpcklqdq  xmm10, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpunpcklqdq  xmm6, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm7, xmm9, xmm10
    vpaddq       xmm3, xmm3, xmm3
    ; 3: x = d + ss
    vpxor        xmm9, xmm4, xmm1
    vpxor        xmm6, xmm6, xmm5                           ; 2
    vpxor        xmm5, xmm7, xmm5                           ; 2
    vpxor        xmm3, xmm8, xmm3                           ; 2
    vpxor        xmm7, xmm2, xmm0
    ; 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm5
    ; 4: z = f + g
    vmovdqu      xmm5, [rsp + 64]                           ; reload
    vpxor        xmm8, xmm5, [rsp + 80]
    vmovdqu      xmm10, [rsp + 32]                          ; reload
    vpxor        xmm11, xmm10, [rsp + 48]
    ; 5: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpxor        xmm3, xmm12, xmm3
    ; 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm6, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm2, xmm2, xmm3
    vpblendw     xmm3, xmm1, [rsp + 80], 240
    vshufps      xmm6, xmm1, [rsp + 80], 78
    vpxor        xmm3, xmm3, xmm6
    vpblendw     xmm6, xmm0, [rsp + 48], 240
    vshufps      xmm12, xmm0, [rsp + 48], 78
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm12, xmm3, xmm6
    vpxor        xmm13, xmm1, xmm0
    vmovdqu      xmm14, [rsp + 80]                          ; reload
    vpxor        xmm15, xmm14, [rsp + 48]
    vmovdqu      [rsp], xmm7                                ; spill
    vpclmulqdq   xmm7, xmm1, xmm14, 0
    vpclmulqdq   xmm1, xmm1, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm1, xmm7, xmm1
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm7, xmm0, [rsp + 48], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 48], 17
    vpxor        xmm6, xmm7, xmm6
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm7, xmm0
    vpclmulqdq   xmm7, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm13
    vpblendw     xmm13, xmm4, xmm5, 240
    vshufps      xmm14, xmm4, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendw     xmm14, xmm2, xmm10, 240
    vshufps      xmm15, xmm2, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 16], xmm7                           ; spill
    vpxor        xmm7, xmm4, xmm2
    vmovdqu      [rsp + 48], xmm11                          ; spill
    vpxor        xmm11, xmm5, xmm10
    vmovdqu      [rsp + 80], xmm12                          ; spill
    vpclmulqdq   xmm12, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpclmulqdq   xmm5, xmm2, xmm10, 0
    vpclmulqdq   xmm2, xmm2, xmm10, 17
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm4, xmm6, xmm4
    vpclmulqdq   xmm6, xmm15, xmm15, 16
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpblendw     xmm3, xmm9, xmm8, 240
    vpclmulqdq   xmm5, xmm7, xmm11, 0
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vpxor        xmm6, xmm5, xmm6
    vpxor        xmm6, xmm6, [rsp + 80]
    vpunpcklqdq  xmm10, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vshufps      xmm4, xmm9, xmm8, 78
    vpxor        xmm1, xmm1, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsp]                                ; reload
    vpblendw     xmm10, xmm4, [rsp + 48], 240
    vshufps      xmm11, xmm4, [rsp + 48], 78
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm9, xmm4
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm7, xmm3, xmm10
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm5, xmm5, [rsp + 16]
    vpxor        xmm12, xmm8, [rsp + 48]
    vpunpcklqdq  xmm13, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm5, xmm13, xmm5
    ; 7: store r
    vpunpcklqdq  xmm6, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm5                           ; 6
    vpaddq       xmm5, xmm1, xmm1                           ; 6
    vpsrlq       xmm1, xmm1, 63                             ; 6
    vmovdqu      [rdi], xmm6
    vpunpckhqdq  xmm6, xmm9, xmm4
    vpxor        xmm2, xmm2, xmm5                           ; 6
    vpxor        xmm0, xmm0, xmm1                           ; 6
    vpunpcklqdq  xmm1, xmm8, [rsp + 48]
    vpunpckhqdq  xmm5, xmm8, [rsp + 48]
    vmovdqu      [rdi + 16], xmm6
    vpunpcklqdq  xmm6, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm9, xmm8, 0                        ; 6
    vmovdqu      [rdi + 32], xmm6
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm5
    ; 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm0, xmm9, xmm8, 17
    vpxor        xmm1, xmm2, xmm3
    vpclmulqdq   xmm3, xmm4, [rsp + 48], 0
    vpxor        xmm0, xmm2, xmm0
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm4, [rsp + 48], 17
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    vpxor        xmm1, xmm3, xmm1
    vpclmulqdq   xmm5, xmm11, xmm12, 0
    vpxor        xmm3, xmm3, xmm4
    vpunpcklqdq  xmm4, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpclmulqdq   xmm3, xmm11, xmm12, 17
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpclmulqdq   xmm4, xmm7, xmm7, 16
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpaddq       xmm4, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm0, xmm1, xmm0
    ; 7: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    add          rsp, 136
..@ivybridge_gls254_sum_at2 equ $ - gharial_ivybridge_gls254_sum
    ret
..@ivybridge_gls254_sum_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_sum_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@ivybridge_gls254_sum_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@ivybridge_gls254_sum_c1:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_sum_cie:
    dd ..@ivybridge_gls254_sum_fde - ..@ivybridge_gls254_sum_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_sum_fde:
    dd ..@ivybridge_gls254_sum_fde_end - ..@ivybridge_gls254_sum_fde - 4, ..@ivybridge_gls254_sum_fde + 4 - ..@ivybridge_gls254_sum_cie
    dd gharial_ivybridge_gls254_sum - $
    dd ..@ivybridge_gls254_sum_end - gharial_ivybridge_gls254_sum
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_gls254_sum_at1
    db 0x0e, 144 & 0x7f | 0x80, 144 >> 7 ; the frame has this size
    db 0x04
    dd ..@ivybridge_gls254_sum_at2 - ..@ivybridge_gls254_sum_at1
    db 0x0e, 8
    align 8, db 0
..@ivybridge_gls254_sum_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
