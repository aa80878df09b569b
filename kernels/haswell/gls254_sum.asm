; SPDX-License-Identifier: 0BSD
;
; r = p + q.
;
; void gharial_haswell_gls254_sum(gls254_extended r, const gls254_extended p,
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
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     417 instructions (72 vpclmulqdq), 16 vector registers, 184 bytes of stack, 96 bytes of
;          constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_sum:function hidden (..@haswell_gls254_sum_end - gharial_haswell_gls254_sum)
%else
global gharial_haswell_gls254_sum:function (..@haswell_gls254_sum_end - gharial_haswell_gls254_sum)
%endif

gharial_haswell_gls254_sum:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 184
..@haswell_gls254_sum_at1 equ $ - gharial_haswell_gls254_sum
    ; 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    ; 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    vmovdqu      xmm10, [rsi + 64]
    vmovdqu      xmm11, [rdx + 64]
    vpblendd     xmm12, xmm10, xmm11, 204
    vshufps      xmm13, xmm10, xmm11, 78
    vpclmulqdq   xmm14, xmm4, xmm5, 0
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm13, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm5, 17
    vpxor        xmm4, xmm7, xmm14
    vmovdqu      xmm5, [rsi + 80]
    vmovdqu      xmm14, [rdx + 80]
    vpblendd     xmm15, xmm5, xmm14, 204
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm7, xmm7, xmm13
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vshufps      xmm7, xmm5, xmm14, 78
    vpxor        xmm7, xmm15, xmm7
    vpunpcklqdq  xmm9, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm1, xmm10, xmm5
    vpxor        xmm4, xmm4, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm9, xmm12, xmm7
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm6, xmm2, xmm6
    vpxor        xmm0, xmm3, xmm0
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm8, xmm11, xmm14
    vpunpcklqdq  xmm13, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm2, xmm13, xmm2
    vpaddq       xmm9, xmm4, xmm4
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm2, xmm4, 63
    vpclmulqdq   xmm4, xmm10, xmm11, 0
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm0, xmm0, xmm2
    ; 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm2, [rsi + 32]
    vmovdqu      xmm9, [rsi + 96]
    vpxor        xmm13, xmm2, xmm9
    ; 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm7, xmm12, xmm7
    vpclmulqdq   xmm15, xmm5, xmm14, 0
    vmovdqu      [rax], xmm9                                ; spill
    vpclmulqdq   xmm9, xmm1, xmm8, 0
    vpxor        xmm6, xmm12, xmm6
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpclmulqdq   xmm5, xmm5, xmm14, 17
    vpxor        xmm11, xmm4, xmm15
    vpclmulqdq   xmm1, xmm1, xmm8, 17
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm8, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm7, xmm6
    vmovdqu      xmm7, [rsi + 48]                           ; 3
    vmovdqu      xmm9, [rsi + 112]                          ; 3
    vpxor        xmm12, xmm7, xmm9                          ; 3
    vpxor        xmm8, xmm8, xmm6
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm1, xmm10, xmm1
    vpunpcklqdq  xmm10, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpunpcklqdq  xmm11, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm1, xmm1, xmm1
    vmovdqu      xmm5, [rdx + 32]                           ; 3
    vmovdqu      xmm11, [rdx + 96]                          ; 3
    vpxor        xmm14, xmm5, xmm11                         ; 3
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm6, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm10, xmm6
    vpxor        xmm1, xmm1, xmm4
    vmovdqu      xmm4, [rdx + 48]                           ; 3
    vmovdqu      xmm8, [rdx + 112]                          ; 3
    vpxor        xmm10, xmm4, xmm8                          ; 3
    vinserti128  ymm3, ymm3, xmm6, 1
    vinserti128  ymm0, ymm0, xmm1, 1
    vpsrlq       ymm1, ymm0, 32
    vpxor        ymm0, ymm0, ymm1
    vpsllq       ymm1, ymm0, 32
    vpxor        ymm1, ymm3, ymm1
    vpand        ymm3, ymm1, [rel ..@haswell_gls254_sum_c0]
    vpsrlq       ymm1, ymm1, 4
    vpand        ymm1, ymm1, [rel ..@haswell_gls254_sum_c0]
    vmovdqu      ymm6, [rel ..@haswell_gls254_sum_c1]
    vpshufb      ymm3, ymm6, ymm3
    vpshufb      ymm1, ymm6, ymm1
    vpand        ymm6, ymm0, [rel ..@haswell_gls254_sum_c0]
    vpsrlq       ymm0, ymm0, 4
    vpand        ymm0, ymm0, [rel ..@haswell_gls254_sum_c0]
    vmovdqu      ymm15, [rel ..@haswell_gls254_sum_c2]
    vpshufb      ymm6, ymm15, ymm6
    vpshufb      ymm0, ymm15, ymm0
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm0, ymm1, ymm0
    vpunpcklbw   ymm1, ymm3, ymm0
    vpunpckhbw   ymm0, ymm3, ymm0
    vpxor        ymm1, ymm1, ymm0
    vpunpcklqdq  ymm3, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpsrlq       ymm1, ymm0, 37
    vpsllq       ymm6, ymm3, 27
    vpxor        ymm6, ymm3, ymm6
    vpaddq       ymm15, ymm1, ymm1
    vpsrlq       ymm3, ymm3, 37
    vpxor        ymm6, ymm6, ymm15
    vpsllq       ymm15, ymm0, 27
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm0, ymm0, ymm15
    vpxor        ymm0, ymm0, ymm1
    vextracti128 xmm1, ymm6, 1
    vextracti128 xmm3, ymm0, 1
    ; 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm15, xmm2, xmm5, 204
    vmovdqu      [rax + 32], ymm0                           ; spill
    vshufps      xmm0, xmm2, xmm5, 78
    vpxor        xmm0, xmm15, xmm0
    vpblendd     xmm15, xmm7, xmm4, 204
    vmovdqu      [rax + 16], xmm3                           ; spill
    vshufps      xmm3, xmm7, xmm4, 78
    vpxor        xmm3, xmm15, xmm3
    vpxor        xmm15, xmm0, xmm3
    vmovdqu      [rax + 64], ymm6                           ; spill
    vpxor        xmm6, xmm2, xmm7
    vmovdqu      [rax + 96], xmm1                           ; spill
    vpxor        xmm1, xmm5, xmm4
    vmovdqu      [rax + 112], xmm9                          ; spill
    vpclmulqdq   xmm9, xmm2, xmm5, 0
    vmovdqu      [rax + 128], xmm8                          ; spill
    vpclmulqdq   xmm8, xmm7, xmm4, 0
    vmovdqu      [rax + 144], xmm11                         ; spill
    vpclmulqdq   xmm11, xmm6, xmm1, 0
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpclmulqdq   xmm4, xmm7, xmm4, 17
    vpxor        xmm5, xmm9, xmm8
    vpclmulqdq   xmm1, xmm6, xmm1, 17
    vpxor        xmm6, xmm9, xmm11
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm4, xmm2, xmm4
    vpclmulqdq   xmm7, xmm15, xmm15, 16
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm0, xmm3
    vpxor        xmm0, xmm0, xmm7
    vpunpcklqdq  xmm3, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpunpcklqdq  xmm6, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm5, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm4, xmm4, xmm0
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm2, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpblendd     xmm1, xmm13, xmm14, 204
    vshufps      xmm3, xmm13, xmm14, 78
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm12, xmm10, 204
    vshufps      xmm4, xmm12, xmm10, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm1, xmm3
    vpxor        xmm5, xmm13, xmm12
    vpxor        xmm6, xmm14, xmm10
    vpclmulqdq   xmm7, xmm13, xmm14, 0
    vpclmulqdq   xmm8, xmm12, xmm10, 0
    vpclmulqdq   xmm9, xmm5, xmm6, 0
    vpclmulqdq   xmm11, xmm13, xmm14, 17
    vpclmulqdq   xmm10, xmm12, xmm10, 17
    vpxor        xmm8, xmm7, xmm8
    vpclmulqdq   xmm5, xmm5, xmm6, 17
    vpxor        xmm6, xmm7, xmm9
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm7, xmm11, xmm10
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    vpunpcklqdq  xmm8, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpunpcklqdq  xmm7, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm6, xmm8
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm6, xmm7, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm4, xmm5
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm1, xmm3, xmm1
    vmovdqu      xmm3, [rax]                                ; reload
    vpblendd     xmm5, xmm3, [rax + 144], 204
    vshufps      xmm6, xmm3, [rax + 144], 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rax + 112]                          ; reload
    vpblendd     xmm7, xmm6, [rax + 128], 204
    vshufps      xmm8, xmm6, [rax + 128], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm9, xmm3, xmm6
    vmovdqu      xmm10, [rax + 144]                         ; reload
    vpxor        xmm11, xmm10, [rax + 128]
    vpclmulqdq   xmm12, xmm3, xmm10, 0
    vpclmulqdq   xmm13, xmm6, [rax + 128], 0
    vpclmulqdq   xmm14, xmm9, xmm11, 0
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vpclmulqdq   xmm6, xmm6, [rax + 128], 17
    vpxor        xmm10, xmm12, xmm13
    vpclmulqdq   xmm9, xmm9, xmm11, 17
    vpxor        xmm11, xmm12, xmm14
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm6, xmm3, xmm6
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm11
    vpunpckhqdq  xmm9, xmm10, xmm11
    vpunpcklqdq  xmm10, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpunpcklqdq  xmm6, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm7, xmm9, xmm10
    vpaddq       xmm3, xmm3, xmm3
    ; 4: x = d + ss
    vpxor        xmm9, xmm4, xmm2
    vpxor        xmm6, xmm6, xmm5                           ; 3
    vpxor        xmm5, xmm7, xmm5                           ; 3
    vpxor        xmm3, xmm8, xmm3                           ; 3
    vpxor        xmm7, xmm1, xmm0
    ; 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm5
    ; 5: z = f + g
    vmovdqu      ymm5, [rax + 64]                           ; reload
    vpxor        xmm8, xmm5, [rax + 96]
    vmovdqu      ymm10, [rax + 32]                          ; reload
    vpxor        xmm11, xmm10, [rax + 16]
    ; 6: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpxor        xmm3, xmm12, xmm3
    ; 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm6, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm2, [rax + 96], 204
    vshufps      xmm6, xmm2, [rax + 96], 78
    vpxor        xmm3, xmm3, xmm6
    vpblendd     xmm6, xmm0, [rax + 16], 204
    vshufps      xmm12, xmm0, [rax + 16], 78
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm12, xmm3, xmm6
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [rax + 96]                          ; reload
    vpxor        xmm15, xmm14, [rax + 16]
    vmovdqu      [rax], xmm7                                ; spill
    vpclmulqdq   xmm7, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm7, xmm0, [rax + 16], 0
    vpclmulqdq   xmm0, xmm0, [rax + 16], 17
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm0, xmm7, xmm0
    vpclmulqdq   xmm7, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm13
    vpblendd     xmm13, xmm4, xmm5, 204
    vshufps      xmm14, xmm4, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendd     xmm14, xmm1, xmm10, 204
    vshufps      xmm15, xmm1, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rax + 16], xmm7                           ; spill
    vpxor        xmm7, xmm4, xmm1
    vmovdqu      [rax + 96], xmm12                          ; spill
    vpxor        xmm12, xmm5, xmm10
    vmovdqu      [rax + 112], xmm11                         ; spill
    vpclmulqdq   xmm11, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm15, 16
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm11, xmm5
    vpclmulqdq   xmm5, xmm1, xmm10, 0
    vpxor        xmm3, xmm3, xmm4
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpxor        xmm4, xmm5, xmm13
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm5, xmm7, xmm12, 0
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm7, xmm12, 17
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vpblendd     xmm4, xmm9, xmm8, 204
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vshufps      xmm3, xmm9, xmm8, 78
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rax]                                ; reload
    vpblendd     xmm7, xmm4, [rax + 112], 204
    vpxor        xmm10, xmm5, xmm14
    vpxor        xmm10, xmm10, [rax + 96]
    vshufps      xmm11, xmm4, [rax + 112], 78
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm5, xmm7, xmm11
    vpxor        xmm7, xmm9, xmm4
    vpxor        xmm11, xmm8, [rax + 112]
    vpxor        xmm1, xmm1, [rax + 16]
    vpxor        xmm12, xmm3, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm13, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm13, xmm1
    ; 8: store r
    vpunpcklqdq  xmm10, xmm9, xmm4
    ; 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vmovdqu      [rdi], xmm10                               ; 8
    vpclmulqdq   xmm10, xmm9, xmm8, 0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm4                           ; 8
    vpunpcklqdq  xmm6, xmm8, [rax + 112]                    ; 8
    vpclmulqdq   xmm9, xmm9, xmm8, 17
    ; 8: store r
    vpunpckhqdq  xmm8, xmm8, [rax + 112]
    vmovdqu      [rdi + 16], xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm4, [rax + 112], 0                 ; 7
    vmovdqu      [rdi + 32], xmm2
    vpclmulqdq   xmm2, xmm4, [rax + 112], 17                ; 7
    vpxor        xmm3, xmm10, xmm3                          ; 7
    vmovdqu      [rdi + 48], xmm0
    vpclmulqdq   xmm0, xmm7, xmm11, 0                       ; 7
    vpxor        xmm4, xmm10, xmm9                          ; 7
    vmovdqu      [rdi + 64], xmm6
    ; 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm6, xmm7, xmm11, 17
    vpxor        xmm5, xmm1, xmm5
    vpunpcklqdq  xmm7, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vmovdqu      [rdi + 80], xmm8                           ; 8
    vpxor        xmm1, xmm1, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpxor        xmm4, xmm0, xmm12
    vpxor        xmm2, xmm3, xmm2
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm0, xmm0, xmm6
    vpunpcklqdq  xmm3, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm0
    vpxor        xmm0, xmm3, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    ; 8: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    vzeroupper
    add          rsp, 184
..@haswell_gls254_sum_at2 equ $ - gharial_haswell_gls254_sum
    ret
..@haswell_gls254_sum_end:

section .rodata align=64
    align 32, db 0
..@haswell_gls254_sum_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 32, db 0
..@haswell_gls254_sum_c1:
    dq 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    align 32, db 0
..@haswell_gls254_sum_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_sum_cie:
    dd ..@haswell_gls254_sum_fde - ..@haswell_gls254_sum_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_sum_fde:
    dd ..@haswell_gls254_sum_fde_end - ..@haswell_gls254_sum_fde - 4, ..@haswell_gls254_sum_fde + 4 - ..@haswell_gls254_sum_cie
    dd gharial_haswell_gls254_sum - $
    dd ..@haswell_gls254_sum_end - gharial_haswell_gls254_sum
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_sum_at1
    db 0x0e, 192 & 0x7f | 0x80, 192 >> 7 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_sum_at2 - ..@haswell_gls254_sum_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_sum_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
