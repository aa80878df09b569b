; SPDX-License-Identifier: 0BSD
;
; r[i] = p[i] + q[i].
;
; void gharial_haswell_gls254_add_extended(gls254_extended r[], const gls254_extended p[],
;     const gls254_extended q[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = count; any alignment; r may be an operand
;          whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     422 instructions (72 vpclmulqdq) with loops counted once, 16 vector registers, 184
;          bytes of stack, 96 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_add_extended:function hidden (..@haswell_gls254_add_extended_end - gharial_haswell_gls254_add_extended)
%else
global gharial_haswell_gls254_add_extended:function (..@haswell_gls254_add_extended_end - gharial_haswell_gls254_add_extended)
%endif

gharial_haswell_gls254_add_extended:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 184
..@haswell_gls254_add_extended_at1 equ $ - gharial_haswell_gls254_add_extended
    ; 1: the frame, aligned to 32 bytes
    lea          r10, [rsp + 24]
    and          r10, -32
..@haswell_gls254_add_extended_loop1:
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
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm5, 17
    vpxor        xmm4, xmm7, xmm13
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm5, xmm7, xmm14
    vshufps      xmm7, xmm10, xmm11, 78
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm7, xmm12, xmm7
    vpunpcklqdq  xmm8, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vmovdqu      xmm5, [rsi + 80]
    vmovdqu      xmm12, [rdx + 80]
    vpblendd     xmm13, xmm5, xmm12, 204
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm3, xmm2, xmm6
    vpxor        xmm2, xmm2, xmm9
    vpunpcklqdq  xmm6, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm3, xmm4, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vshufps      xmm4, xmm5, xmm12, 78
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm13, xmm4
    vpxor        xmm4, xmm10, xmm5
    vpaddq       xmm6, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm8, xmm11, xmm12
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm10, xmm11, 0
    vpclmulqdq   xmm9, xmm5, xmm12, 0
    vpclmulqdq   xmm13, xmm4, xmm8, 0
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpclmulqdq   xmm5, xmm5, xmm12, 17
    vpxor        xmm9, xmm1, xmm9
    vpclmulqdq   xmm4, xmm4, xmm8, 17
    vpxor        xmm1, xmm1, xmm13
    ; 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm8, [rsi + 32]
    vmovdqu      xmm11, [rsi + 96]
    vpxor        xmm12, xmm8, xmm11
    ; 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm5, xmm10, xmm5
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm4, xmm10, xmm4
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm2, xmm7, xmm2
    vpunpcklqdq  xmm7, xmm9, xmm1
    vpunpckhqdq  xmm1, xmm9, xmm1
    vpunpcklqdq  xmm9, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm3, xmm4, xmm4
    vmovdqu      xmm4, [rsi + 48]                           ; 3
    vmovdqu      xmm9, [rsi + 112]                          ; 3
    vpxor        xmm10, xmm4, xmm9                          ; 3
    vpxor        xmm5, xmm5, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm3, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rdx + 32]                           ; 3
    vmovdqu      xmm5, [rdx + 96]                           ; 3
    vpxor        xmm7, xmm2, xmm5                           ; 3
    vinserti128  ymm3, ymm6, xmm3, 1
    vinserti128  ymm0, ymm0, xmm1, 1
    vmovdqu      xmm1, [rdx + 48]                           ; 3
    vmovdqu      xmm6, [rdx + 112]                          ; 3
    vpxor        xmm13, xmm1, xmm6                          ; 3
    vpsrlq       ymm14, ymm0, 32
    vpxor        ymm0, ymm0, ymm14
    vpsllq       ymm14, ymm0, 32
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm3, [rel ..@haswell_gls254_add_extended_c0]
    vpsrlq       ymm3, ymm3, 4
    vmovdqu      ymm15, [rel ..@haswell_gls254_add_extended_c1]
    vpshufb      ymm14, ymm15, ymm14
    vpand        ymm3, ymm3, [rel ..@haswell_gls254_add_extended_c0]
    vpshufb      ymm3, ymm15, ymm3
    vpand        ymm15, ymm0, [rel ..@haswell_gls254_add_extended_c0]
    vpsrlq       ymm0, ymm0, 4
    vmovdqu      [r10], xmm9                                ; spill
    vmovdqu      ymm9, [rel ..@haswell_gls254_add_extended_c2]
    vpshufb      ymm15, ymm9, ymm15
    vpand        ymm0, ymm0, [rel ..@haswell_gls254_add_extended_c0]
    vpshufb      ymm0, ymm9, ymm0
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm0, ymm3, ymm0
    vpunpcklbw   ymm3, ymm14, ymm0
    vpunpckhbw   ymm0, ymm14, ymm0
    vpxor        ymm3, ymm3, ymm0
    vpunpcklqdq  ymm14, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vpsrlq       ymm3, ymm0, 37
    vpsllq       ymm15, ymm14, 27
    vpxor        ymm15, ymm14, ymm15
    vpaddq       ymm9, ymm3, ymm3
    vpsrlq       ymm14, ymm14, 37
    vpxor        ymm9, ymm15, ymm9
    vpsllq       ymm15, ymm0, 27
    vpxor        ymm3, ymm14, ymm3
    vpxor        ymm0, ymm0, ymm15
    vpxor        ymm0, ymm0, ymm3
    vextracti128 xmm3, ymm9, 1
    vextracti128 xmm14, ymm0, 1
    ; 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm15, xmm8, xmm2, 204
    vmovdqu      [r10 + 32], ymm0                           ; spill
    vshufps      xmm0, xmm8, xmm2, 78
    vpxor        xmm0, xmm15, xmm0
    vpblendd     xmm15, xmm4, xmm1, 204
    vmovdqu      [r10 + 16], xmm14                          ; spill
    vshufps      xmm14, xmm4, xmm1, 78
    vpxor        xmm14, xmm15, xmm14
    vpxor        xmm15, xmm0, xmm14
    vmovdqu      [r10 + 64], ymm9                           ; spill
    vpxor        xmm9, xmm8, xmm4
    vmovdqu      [r10 + 96], xmm3                           ; spill
    vpxor        xmm3, xmm2, xmm1
    vmovdqu      [r10 + 112], xmm6                          ; spill
    vpclmulqdq   xmm6, xmm8, xmm2, 0
    vmovdqu      [r10 + 128], xmm11                         ; spill
    vpclmulqdq   xmm11, xmm4, xmm1, 0
    vmovdqu      [r10 + 144], xmm5                          ; spill
    vpclmulqdq   xmm5, xmm9, xmm3, 0
    vpclmulqdq   xmm2, xmm8, xmm2, 17
    vpclmulqdq   xmm1, xmm4, xmm1, 17
    vpxor        xmm4, xmm6, xmm11
    vpclmulqdq   xmm3, xmm9, xmm3, 17
    vpxor        xmm5, xmm6, xmm5
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm6, xmm14, xmm14, 16
    vpxor        xmm1, xmm2, xmm1
    vpclmulqdq   xmm8, xmm15, xmm15, 16
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm0, xmm6
    vpxor        xmm0, xmm0, xmm8
    vpunpcklqdq  xmm6, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  xmm5, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpxor        xmm3, xmm4, xmm5
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm2, xmm2, xmm0
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpblendd     xmm1, xmm12, xmm7, 204
    vshufps      xmm3, xmm12, xmm7, 78
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm10, xmm13, 204
    vshufps      xmm4, xmm10, xmm13, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm1, xmm3
    vpxor        xmm5, xmm12, xmm10
    vpxor        xmm6, xmm7, xmm13
    vpclmulqdq   xmm8, xmm12, xmm7, 0
    vpclmulqdq   xmm9, xmm10, xmm13, 0
    vpclmulqdq   xmm11, xmm5, xmm6, 0
    vpclmulqdq   xmm7, xmm12, xmm7, 17
    vpclmulqdq   xmm10, xmm10, xmm13, 17
    vpxor        xmm9, xmm8, xmm9
    vpclmulqdq   xmm5, xmm5, xmm6, 17
    vpxor        xmm6, xmm8, xmm11
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm8, xmm7, xmm10
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm9, xmm6
    vpunpckhqdq  xmm6, xmm9, xmm6
    vpunpcklqdq  xmm7, xmm8, xmm5
    vpunpckhqdq  xmm5, xmm8, xmm5
    vpunpcklqdq  xmm8, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm6, xmm7
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm6, xmm8, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm4, xmm5
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm1, xmm3, xmm1
    vmovdqu      xmm3, [r10 + 128]                          ; reload
    vpblendd     xmm5, xmm3, [r10 + 144], 204
    vshufps      xmm6, xmm3, [r10 + 144], 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [r10]                                ; reload
    vpblendd     xmm7, xmm6, [r10 + 112], 204
    vshufps      xmm8, xmm6, [r10 + 112], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm9, xmm3, xmm6
    vmovdqu      xmm10, [r10 + 144]                         ; reload
    vpxor        xmm11, xmm10, [r10 + 112]
    vpclmulqdq   xmm12, xmm3, xmm10, 0
    vpclmulqdq   xmm13, xmm6, [r10 + 112], 0
    vpclmulqdq   xmm14, xmm9, xmm11, 0
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vpclmulqdq   xmm6, xmm6, [r10 + 112], 17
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
    vmovdqu      ymm5, [r10 + 64]                           ; reload
    vpxor        xmm8, xmm5, [r10 + 96]
    vmovdqu      ymm10, [r10 + 32]                          ; reload
    vpxor        xmm11, xmm10, [r10 + 16]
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
    vpblendd     xmm3, xmm2, [r10 + 96], 204
    vshufps      xmm6, xmm2, [r10 + 96], 78
    vpxor        xmm3, xmm3, xmm6
    vpblendd     xmm6, xmm0, [r10 + 16], 204
    vshufps      xmm12, xmm0, [r10 + 16], 78
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm12, xmm3, xmm6
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [r10 + 96]                          ; reload
    vpxor        xmm15, xmm14, [r10 + 16]
    vmovdqu      [r10], xmm7                                ; spill
    vpclmulqdq   xmm7, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm7, xmm0, [r10 + 16], 0
    vpclmulqdq   xmm0, xmm0, [r10 + 16], 17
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
    vmovdqu      [r10 + 16], xmm7                           ; spill
    vpxor        xmm7, xmm4, xmm1
    vmovdqu      [r10 + 96], xmm12                          ; spill
    vpxor        xmm12, xmm5, xmm10
    vmovdqu      [r10 + 112], xmm11                         ; spill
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
    vmovdqu      xmm4, [r10]                                ; reload
    vpblendd     xmm7, xmm4, [r10 + 112], 204
    vpxor        xmm10, xmm5, xmm14
    vpxor        xmm10, xmm10, [r10 + 96]
    vshufps      xmm11, xmm4, [r10 + 112], 78
    ; 8: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 128
    ; 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm5, xmm7, xmm11
    vpxor        xmm7, xmm9, xmm4
    vpxor        xmm11, xmm8, [r10 + 112]
    vpxor        xmm1, xmm1, [r10 + 16]
    vpxor        xmm12, xmm3, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm13, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    add          rdx, 128                                   ; 8
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm13, xmm1
    ; 9: store r
    vpunpcklqdq  xmm10, xmm9, xmm4
    ; 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vmovdqu      [rdi], xmm10                               ; 9
    vpclmulqdq   xmm10, xmm9, xmm8, 0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm4                           ; 9
    vpunpcklqdq  xmm6, xmm8, [r10 + 112]                    ; 9
    vpclmulqdq   xmm9, xmm9, xmm8, 17
    ; 9: store r
    vpunpckhqdq  xmm8, xmm8, [r10 + 112]
    vmovdqu      [rdi + 16], xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm4, [r10 + 112], 0                 ; 7
    vmovdqu      [rdi + 32], xmm2
    vpclmulqdq   xmm2, xmm4, [r10 + 112], 17                ; 7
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
    vmovdqu      [rdi + 80], xmm8                           ; 9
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
    ; 9: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          ..@haswell_gls254_add_extended_loop1
    vzeroupper
    add          rsp, 184
..@haswell_gls254_add_extended_at2 equ $ - gharial_haswell_gls254_add_extended
    ret
..@haswell_gls254_add_extended_end:

section .rodata align=64
    align 32, db 0
..@haswell_gls254_add_extended_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 32, db 0
..@haswell_gls254_add_extended_c1:
    dq 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    align 32, db 0
..@haswell_gls254_add_extended_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_add_extended_cie:
    dd ..@haswell_gls254_add_extended_fde - ..@haswell_gls254_add_extended_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_add_extended_fde:
    dd ..@haswell_gls254_add_extended_fde_end - ..@haswell_gls254_add_extended_fde - 4, ..@haswell_gls254_add_extended_fde + 4 - ..@haswell_gls254_add_extended_cie
    dd gharial_haswell_gls254_add_extended - $
    dd ..@haswell_gls254_add_extended_end - gharial_haswell_gls254_add_extended
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_add_extended_at1
    db 0x0e, 192 & 0x7f | 0x80, 192 >> 7 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_add_extended_at2 - ..@haswell_gls254_add_extended_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_add_extended_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
