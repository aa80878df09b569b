; SPDX-License-Identifier: 0BSD
;
; r = 2*p + q.
;
; void gharial_haswell_gls254_fold(gls254_extended r, const gls254_extended p,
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
; Cost     647 instructions (90 vpclmulqdq), 16 vector registers, 168 bytes of stack, 144 bytes of
;          constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_fold:function hidden (..@haswell_gls254_fold_end - gharial_haswell_gls254_fold)
%else
global gharial_haswell_gls254_fold:function (..@haswell_gls254_fold_end - gharial_haswell_gls254_fold)
%endif

gharial_haswell_gls254_fold:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 168
..@haswell_gls254_fold_at1 equ $ - gharial_haswell_gls254_fold
    ; 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    ; 2: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    ; 3: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm4, [rsi + 96]
    vmovdqu      xmm5, [rsi + 112]
    vpxor        xmm6, xmm4, xmm5
    vmovdqu      xmm7, [rsi + 32]
    vpxor        xmm7, xmm7, xmm5
    vinserti128  ymm0, ymm1, xmm0, 1                        ; 2
    vinserti128  ymm1, ymm3, xmm2, 1                        ; 2
    vmovdqu      xmm2, [rsi + 48]
    vpxor        xmm2, xmm2, xmm6
    ; 4: z, x = p.t^2, d^2
    vpunpcklqdq  xmm3, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  ymm5, ymm0, ymm1                           ; 2
    vpunpckhqdq  ymm0, ymm0, ymm1                           ; 2
    vpunpcklqdq  xmm1, xmm7, xmm2                           ; 3
    vpunpckhqdq  xmm2, xmm7, xmm2                           ; 3
    ; 2: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsrlq       ymm6, ymm0, 32
    vpxor        ymm0, ymm0, ymm6
    vpsllq       ymm6, ymm0, 32
    vpand        ymm7, ymm0, [rel ..@haswell_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [rel ..@haswell_gls254_fold_c2]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm0, ymm0, [rel ..@haswell_gls254_fold_c0]
    vpand        ymm8, ymm5, [rel ..@haswell_gls254_fold_c0]
    vpsrlq       ymm5, ymm5, 4
    vpshufb      ymm0, ymm6, ymm0
    vmovdqu      ymm9, [rel ..@haswell_gls254_fold_c1]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm5, ymm5, [rel ..@haswell_gls254_fold_c0]
    vpshufb      ymm5, ymm9, ymm5
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm0, ymm5, ymm0
    vpunpcklbw   ymm5, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm5, ymm5, ymm0
    vpunpcklqdq  ymm7, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpsllq       ymm5, ymm7, 27
    vpsrlq       ymm8, ymm0, 37
    vpsllq       ymm10, ymm0, 27
    vpsrlq       ymm11, ymm7, 37
    vpxor        ymm5, ymm7, ymm5
    vpaddq       ymm7, ymm8, ymm8
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm0, ymm0, ymm8
    vextracti128 xmm7, ymm5, 1
    vinserti128  ymm8, ymm3, xmm5, 1                        ; 4
    vextracti128 xmm10, ymm0, 1
    vinserti128  ymm11, ymm4, xmm0, 1                       ; 4
    vpsrlq       ymm12, ymm11, 32                           ; 4
    vpxor        ymm11, ymm11, ymm12                        ; 4
    vpxor        xmm1, xmm7, xmm1                           ; 3
    vpxor        xmm2, xmm10, xmm2                          ; 3
    vpsllq       ymm7, ymm11, 32                            ; 4
    vpand        ymm10, ymm11, [rel ..@haswell_gls254_fold_c0] ; 4
    vpsrlq       ymm11, ymm11, 4                            ; 4
    ; 5: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm8, ymm7                           ; 4
    vpshufb      ymm8, ymm6, ymm10                          ; 4
    vpand        ymm10, ymm11, [rel ..@haswell_gls254_fold_c0] ; 4
    vpxor        xmm0, xmm2, xmm0
    vpand        ymm11, ymm7, [rel ..@haswell_gls254_fold_c0] ; 4
    vpsrlq       ymm7, ymm7, 4                              ; 4
    vpshufb      ymm10, ymm6, ymm10                         ; 4
    vpxor        xmm3, xmm5, xmm3
    vpshufb      ymm5, ymm9, ymm11                          ; 4
    vpand        ymm7, ymm7, [rel ..@haswell_gls254_fold_c0] ; 4
    vpxor        xmm0, xmm0, xmm4
    ; 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm4, xmm1, xmm3, 204
    vshufps      xmm11, xmm1, xmm3, 78
    vpshufb      ymm7, ymm9, ymm7                           ; 4
    vpblendd     xmm12, xmm2, xmm0, 204
    vshufps      xmm13, xmm2, xmm0, 78
    vpxor        ymm5, ymm5, ymm8                           ; 4
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm8, xmm1, xmm2
    vpxor        xmm11, xmm12, xmm13
    vpxor        xmm12, xmm3, xmm0
    vpxor        ymm7, ymm7, ymm10                          ; 4
    vpclmulqdq   xmm10, xmm1, xmm3, 0
    vpunpcklbw   ymm13, ymm5, ymm7                          ; 4
    vpunpckhbw   ymm5, ymm5, ymm7                           ; 4
    vpxor        xmm7, xmm4, xmm11
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        ymm3, ymm13, ymm5                          ; 4
    vextracti128 xmm13, ymm5, 1                             ; 4
    vextracti128 xmm14, ymm3, 1                             ; 4
    ; 7: bz = B*z
    vpunpcklqdq  xmm15, xmm3, xmm5
    vpunpckhqdq  xmm6, xmm3, xmm5
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       ; 6
    vpsrlq       xmm9, xmm6, 37
    vmovdqu      [rax], xmm13                               ; spill
    vpsllq       xmm13, xmm15, 27
    vpclmulqdq   xmm11, xmm11, xmm11, 16                    ; 6
    vpxor        xmm13, xmm15, xmm13
    vmovdqu      [rax + 32], ymm5                           ; spill
    vpaddq       xmm5, xmm9, xmm9
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       ; 6
    vpxor        xmm5, xmm13, xmm5
    vpsllq       xmm13, xmm6, 27
    vpxor        xmm1, xmm10, xmm1                          ; 6
    vpxor        xmm13, xmm6, xmm13
    vmovdqu      [rax + 16], xmm6                           ; spill
    vpsrlq       xmm6, xmm15, 37
    vpxor        xmm4, xmm10, xmm4                          ; 6
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm6, xmm13, xmm6
    ; 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   xmm9, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm9, xmm11
    vpxor        xmm0, xmm9, xmm0
    vpclmulqdq   xmm9, xmm8, xmm12, 0
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm8, xmm9, xmm8
    vpunpcklqdq  xmm9, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm4, xmm14, xmm5, 204
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm9, xmm0
    vshufps      xmm7, xmm14, xmm5, 78
    vpxor        xmm3, xmm3, [rax + 32]
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm4, xmm7
    vmovdqu      xmm7, [rax]                                ; reload
    vpblendd     xmm8, xmm7, xmm6, 204
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm0, xmm0, xmm1
    vshufps      xmm1, xmm7, xmm6, 78
    vpxor        xmm9, xmm14, xmm7
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm8, xmm5, xmm6
    vpxor        xmm10, xmm4, xmm1
    vpclmulqdq   xmm11, xmm14, xmm5, 0
    vpclmulqdq   xmm12, xmm7, xmm5, 16
    vpclmulqdq   xmm13, xmm9, xmm4, 16
    vpclmulqdq   xmm4, xmm4, xmm8, 0
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm12, xmm11, xmm12
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm14, xmm6, 1
    vmovdqu      [rax + 64], xmm5                           ; spill
    vpclmulqdq   xmm5, xmm7, xmm6, 17
    vpxor        xmm10, xmm4, xmm10
    vpclmulqdq   xmm7, xmm9, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm8, 16
    vpxor        xmm5, xmm13, xmm5
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm1, xmm4, xmm1
    vpunpcklqdq  xmm4, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpunpcklqdq  xmm7, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm7, xmm7, xmm1
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm5, xmm4, xmm5
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm7, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm1, xmm5, xmm1
    vmovdqu      xmm5, [rax + 16]                           ; reload
    vpsrlq       xmm7, xmm5, 10
    vpsllq       xmm10, xmm15, 54
    vpxor        xmm10, xmm15, xmm10
    vpaddq       xmm11, xmm7, xmm7
    vpsrlq       xmm12, xmm15, 10
    vpxor        xmm10, xmm10, xmm11
    vpsllq       xmm11, xmm5, 54
    vpxor        xmm7, xmm12, xmm7
    vpxor        xmm5, xmm5, xmm11
    vpxor        xmm5, xmm5, xmm7
    vmovdqu      ymm7, [rax + 32]                           ; reload
    vpunpcklqdq  xmm11, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpxor        xmm7, xmm10, xmm11
    vpxor        xmm3, xmm5, xmm3
    ; 8: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm5, xmm14, [rax]
    vpunpckhqdq  xmm10, xmm14, [rax]
    vpxor        xmm2, xmm2, xmm7                           ; 6
    vpxor        xmm0, xmm0, xmm3                           ; 6
    ; 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm3, [rdx]
    vmovdqu      xmm7, [rax + 64]                           ; reload
    vpblendd     xmm11, xmm7, xmm3, 204
    vpxor        xmm2, xmm2, xmm5                           ; 8
    vpxor        xmm0, xmm0, xmm10                          ; 8
    vshufps      xmm5, xmm7, xmm3, 78
    vmovdqu      xmm10, [rdx + 16]
    vpblendd     xmm12, xmm6, xmm10, 204
    vpsrlq       xmm13, xmm0, 32                            ; 8
    vpxor        xmm5, xmm11, xmm5
    ; 8: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm0, xmm13
    vpsllq       xmm11, xmm0, 32
    vpxor        xmm2, xmm2, xmm11
    vpand        xmm11, xmm2, [rel ..@haswell_gls254_fold_c3]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_fold_c3]
    vmovdqu      xmm13, [rel ..@haswell_gls254_fold_c4]
    vpshufb      xmm11, xmm13, xmm11
    vpshufb      xmm2, xmm13, xmm2
    vpand        xmm13, xmm0, [rel ..@haswell_gls254_fold_c3]
    vpsrlq       xmm0, xmm0, 4
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_fold_c3]
    vmovdqu      xmm15, [rel ..@haswell_gls254_fold_c5]
    vpshufb      xmm13, xmm15, xmm13
    vpshufb      xmm0, xmm15, xmm0
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm0, xmm2, xmm0
    vpunpcklbw   xmm2, xmm11, xmm0
    vpunpckhbw   xmm0, xmm11, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpunpcklqdq  xmm11, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsrlq       xmm2, xmm0, 37
    vpsllq       xmm13, xmm11, 27
    vpxor        xmm13, xmm11, xmm13
    vpaddq       xmm15, xmm2, xmm2
    vpsrlq       xmm11, xmm11, 37
    vpxor        xmm13, xmm13, xmm15
    vpsllq       xmm15, xmm0, 27
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm0, xmm0, xmm2
    ; 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vshufps      xmm2, xmm6, xmm10, 78
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm11, xmm5, xmm2
    vpxor        xmm12, xmm3, xmm10
    vpclmulqdq   xmm15, xmm7, xmm3, 0
    vpclmulqdq   xmm7, xmm7, xmm10, 1
    vmovdqu      [rax + 16], xmm1                           ; spill
    vpclmulqdq   xmm1, xmm5, xmm12, 0
    vpclmulqdq   xmm3, xmm6, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm10, 17
    vpxor        xmm7, xmm15, xmm7
    vpclmulqdq   xmm10, xmm2, xmm12, 16
    vpxor        xmm1, xmm15, xmm1
    vpclmulqdq   xmm5, xmm8, xmm5, 16
    vpclmulqdq   xmm2, xmm8, xmm2, 17
    vpxor        xmm6, xmm3, xmm6
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpunpcklqdq  xmm7, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpunpcklqdq  xmm6, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm3, xmm3, xmm3
    vmovdqu      xmm5, [rdx + 64]
    vpblendd     xmm7, xmm14, xmm5, 204
    vpxor        xmm6, xmm6, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm8, xmm3
    vshufps      xmm3, xmm14, xmm5, 78
    vpxor        xmm2, xmm2, xmm6
    vpaddq       xmm6, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm3, xmm7, xmm3
    vmovdqu      xmm7, [rdx + 80]
    vmovdqu      xmm10, [rax]                               ; reload
    vpblendd     xmm11, xmm10, xmm7, 204
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm1, xmm2, xmm1
    vshufps      xmm2, xmm10, xmm7, 78
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm11, xmm3, xmm2
    vpclmulqdq   xmm12, xmm14, xmm5, 0
    vpclmulqdq   xmm15, xmm10, xmm7, 0
    vmovdqu      [rax + 32], xmm1                           ; spill
    vpclmulqdq   xmm1, xmm9, xmm8, 0
    vpclmulqdq   xmm5, xmm14, xmm5, 17
    vpclmulqdq   xmm7, xmm10, xmm7, 17
    vpxor        xmm10, xmm12, xmm15
    vpclmulqdq   xmm8, xmm9, xmm8, 17
    vpxor        xmm1, xmm12, xmm1
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm7, xmm5, xmm7
    vpclmulqdq   xmm9, xmm11, xmm11, 16
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm1
    vpunpckhqdq  xmm1, xmm10, xmm1
    ; 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm10, xmm13, xmm4
    ; 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm3, xmm3, xmm9
    vpunpcklqdq  xmm9, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm7, xmm0, [rax + 16]                     ; 10
    vpunpcklqdq  xmm11, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm3, xmm5, xmm5
    vmovdqu      xmm5, [rdx + 32]                           ; 10
    vmovdqu      xmm9, [rdx + 96]                           ; 10
    vpxor        xmm12, xmm5, xmm9                          ; 10
    vpxor        xmm11, xmm11, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm8, xmm3
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm3, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm3, xmm8, xmm3
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rdx + 48]                           ; 10
    vmovdqu      xmm8, [rdx + 112]                          ; 10
    vpxor        xmm11, xmm2, xmm8                          ; 10
    vinserti128  ymm3, ymm6, xmm3, 1
    vmovdqu      xmm6, [rax + 32]                           ; reload
    vinserti128  ymm1, ymm6, xmm1, 1
    vpsrlq       ymm6, ymm1, 32
    vpxor        ymm1, ymm1, ymm6
    vpsllq       ymm6, ymm1, 32
    vpxor        ymm3, ymm3, ymm6
    vpand        ymm6, ymm3, [rel ..@haswell_gls254_fold_c0]
    vpsrlq       ymm3, ymm3, 4
    vmovdqu      ymm14, [rel ..@haswell_gls254_fold_c1]
    vpshufb      ymm6, ymm14, ymm6
    vpand        ymm3, ymm3, [rel ..@haswell_gls254_fold_c0]
    vpshufb      ymm3, ymm14, ymm3
    vpand        ymm14, ymm1, [rel ..@haswell_gls254_fold_c0]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm15, [rel ..@haswell_gls254_fold_c2]
    vpshufb      ymm14, ymm15, ymm14
    vpand        ymm1, ymm1, [rel ..@haswell_gls254_fold_c0]
    vpshufb      ymm1, ymm15, ymm1
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm1, ymm3, ymm1
    vpunpcklbw   ymm3, ymm6, ymm1
    vpunpckhbw   ymm1, ymm6, ymm1
    vpxor        ymm3, ymm3, ymm1
    vpunpcklqdq  ymm6, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpsrlq       ymm3, ymm1, 37
    vpsllq       ymm14, ymm6, 27
    vpxor        ymm14, ymm6, ymm14
    vpaddq       ymm15, ymm3, ymm3
    vpsrlq       ymm6, ymm6, 37
    vpxor        ymm14, ymm14, ymm15
    vpsllq       ymm15, ymm1, 27
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm1, ymm1, ymm15
    vpxor        ymm1, ymm1, ymm3
    vextracti128 xmm3, ymm14, 1
    vextracti128 xmm6, ymm1, 1
    ; 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm15, xmm13, xmm5, 204
    vmovdqu      [rax + 32], ymm1                           ; spill
    vshufps      xmm1, xmm13, xmm5, 78
    vpxor        xmm1, xmm15, xmm1
    vpblendd     xmm15, xmm0, xmm2, 204
    vmovdqu      [rax], xmm6                                ; spill
    vshufps      xmm6, xmm0, xmm2, 78
    vpxor        xmm6, xmm15, xmm6
    vpxor        xmm15, xmm1, xmm6
    vmovdqu      [rax + 64], ymm14                          ; spill
    vpxor        xmm14, xmm13, xmm0
    vmovdqu      [rax + 96], xmm3                           ; spill
    vpxor        xmm3, xmm5, xmm2
    vmovdqu      [rax + 112], xmm8                          ; spill
    vpclmulqdq   xmm8, xmm13, xmm5, 0
    vpclmulqdq   xmm13, xmm13, xmm2, 1
    vmovdqu      [rax + 128], xmm4                          ; spill
    vpclmulqdq   xmm4, xmm1, xmm3, 0
    vpclmulqdq   xmm5, xmm0, xmm5, 16
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpxor        xmm2, xmm8, xmm13
    vpclmulqdq   xmm3, xmm6, xmm3, 16
    vpxor        xmm4, xmm8, xmm4
    vpclmulqdq   xmm1, xmm14, xmm1, 16
    vpclmulqdq   xmm6, xmm14, xmm6, 17
    vpxor        xmm0, xmm5, xmm0
    vpclmulqdq   xmm8, xmm15, xmm15, 16
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm5, xmm1, xmm6
    vpxor        xmm1, xmm1, xmm8
    vpunpcklqdq  xmm6, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpunpcklqdq  xmm4, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpxor        xmm2, xmm2, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpblendd     xmm1, xmm10, xmm12, 204
    vshufps      xmm3, xmm10, xmm12, 78
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm7, xmm11, 204
    vshufps      xmm4, xmm7, xmm11, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm1, xmm3
    vpxor        xmm5, xmm10, xmm7
    vpxor        xmm6, xmm12, xmm11
    vpclmulqdq   xmm8, xmm10, xmm12, 0
    vpclmulqdq   xmm10, xmm10, xmm11, 1
    vpclmulqdq   xmm13, xmm1, xmm6, 0
    vpclmulqdq   xmm12, xmm7, xmm12, 16
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vpxor        xmm10, xmm8, xmm10
    vpclmulqdq   xmm6, xmm3, xmm6, 16
    vpxor        xmm8, xmm8, xmm13
    vpclmulqdq   xmm1, xmm5, xmm1, 16
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpxor        xmm5, xmm12, xmm7
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm10, xmm8
    vpunpckhqdq  xmm7, xmm10, xmm8
    vpunpcklqdq  xmm8, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpunpcklqdq  xmm6, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm7, xmm8
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm6, xmm6, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm4, xmm5
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm1, xmm3, xmm1
    vmovdqu      xmm3, [rax + 128]                          ; reload
    vpblendd     xmm5, xmm3, xmm9, 204
    vshufps      xmm6, xmm3, xmm9, 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rax + 16]                           ; reload
    vpblendd     xmm7, xmm6, [rax + 112], 204
    vshufps      xmm8, xmm6, [rax + 112], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm10, xmm3, xmm6
    vpxor        xmm11, xmm9, [rax + 112]
    vpclmulqdq   xmm12, xmm3, xmm9, 0
    vpclmulqdq   xmm3, xmm3, [rax + 112], 1
    vpclmulqdq   xmm13, xmm5, xmm11, 0
    vpclmulqdq   xmm9, xmm6, xmm9, 16
    vpclmulqdq   xmm6, xmm6, [rax + 112], 17
    vpxor        xmm3, xmm12, xmm3
    vpclmulqdq   xmm11, xmm7, xmm11, 16
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm5, xmm10, xmm5, 16
    vpclmulqdq   xmm7, xmm10, xmm7, 17
    vpxor        xmm6, xmm9, xmm6
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpunpcklqdq  xmm10, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm6, xmm6, xmm6
    ; 11: x = d + ss
    vpxor        xmm7, xmm4, xmm2
    vpxor        xmm9, xmm9, xmm5                           ; 10
    vpxor        xmm3, xmm3, xmm5                           ; 10
    vpxor        xmm5, xmm8, xmm6                           ; 10
    vpxor        xmm6, xmm1, xmm0
    ; 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm9, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm3, xmm5, xmm3
    ; 12: z = f + g
    vmovdqu      ymm5, [rax + 64]                           ; reload
    vpxor        xmm9, xmm5, [rax + 96]
    vmovdqu      ymm10, [rax + 32]                          ; reload
    vpxor        xmm11, xmm10, [rax]
    ; 13: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpxor        xmm3, xmm12, xmm3
    ; 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm8, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm2, [rax + 96], 204
    vshufps      xmm8, xmm2, [rax + 96], 78
    vpxor        xmm3, xmm3, xmm8
    vpblendd     xmm8, xmm0, [rax], 204
    vshufps      xmm12, xmm0, [rax], 78
    vpxor        xmm8, xmm8, xmm12
    vpxor        xmm12, xmm3, xmm8
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [rax + 96]                          ; reload
    vpxor        xmm15, xmm14, [rax]
    vmovdqu      [rax + 16], xmm6                           ; spill
    vpclmulqdq   xmm6, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm3, xmm6, xmm3
    vpclmulqdq   xmm6, xmm0, [rax], 0
    vpclmulqdq   xmm0, xmm0, [rax], 17
    vpxor        xmm8, xmm6, xmm8
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm6, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpblendd     xmm13, xmm4, xmm5, 204
    vshufps      xmm14, xmm4, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendd     xmm14, xmm1, xmm10, 204
    vshufps      xmm15, xmm1, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rax], xmm6                                ; spill
    vpxor        xmm6, xmm4, xmm1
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
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm5, xmm6, xmm12, 0
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm6, xmm12, 17
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vpblendd     xmm4, xmm7, xmm9, 204
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vshufps      xmm3, xmm7, xmm9, 78
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rax + 16]                           ; reload
    vpblendd     xmm8, xmm4, [rax + 112], 204
    vpxor        xmm10, xmm5, xmm14
    vpxor        xmm10, xmm10, [rax + 96]
    vshufps      xmm11, xmm4, [rax + 112], 78
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm5, xmm8, xmm11
    vpxor        xmm8, xmm7, xmm4
    vpxor        xmm11, xmm9, [rax + 112]
    vpxor        xmm1, xmm1, [rax]
    vpxor        xmm12, xmm3, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm13, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm13, xmm1
    ; 15: store r
    vpunpcklqdq  xmm10, xmm7, xmm4
    ; 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vmovdqu      [rdi], xmm10                               ; 15
    vpclmulqdq   xmm10, xmm7, xmm9, 0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm4                           ; 15
    vpunpcklqdq  xmm6, xmm9, [rax + 112]                    ; 15
    vpclmulqdq   xmm7, xmm7, xmm9, 17
    ; 15: store r
    vpunpckhqdq  xmm9, xmm9, [rax + 112]
    vmovdqu      [rdi + 16], xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm4, [rax + 112], 0                 ; 14
    vmovdqu      [rdi + 32], xmm2
    vpclmulqdq   xmm2, xmm4, [rax + 112], 17                ; 14
    vpxor        xmm3, xmm10, xmm3                          ; 14
    vmovdqu      [rdi + 48], xmm0
    vpclmulqdq   xmm0, xmm8, xmm11, 0                       ; 14
    vpxor        xmm4, xmm10, xmm7                          ; 14
    vmovdqu      [rdi + 64], xmm6
    ; 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm6, xmm8, xmm11, 17
    vpxor        xmm5, xmm1, xmm5
    vpunpcklqdq  xmm7, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vmovdqu      [rdi + 80], xmm9                           ; 15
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
    ; 15: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    vzeroupper
    add          rsp, 168
..@haswell_gls254_fold_at2 equ $ - gharial_haswell_gls254_fold
    ret
..@haswell_gls254_fold_end:

section .rodata align=64
    align 32, db 0
..@haswell_gls254_fold_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 32, db 0
..@haswell_gls254_fold_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 32, db 0
..@haswell_gls254_fold_c1:
    dq 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_fold_c3:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_fold_c4:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_fold_c5:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_fold_cie:
    dd ..@haswell_gls254_fold_fde - ..@haswell_gls254_fold_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_fold_fde:
    dd ..@haswell_gls254_fold_fde_end - ..@haswell_gls254_fold_fde - 4, ..@haswell_gls254_fold_fde + 4 - ..@haswell_gls254_fold_cie
    dd gharial_haswell_gls254_fold - $
    dd ..@haswell_gls254_fold_end - gharial_haswell_gls254_fold
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_fold_at1
    db 0x0e, 176 & 0x7f | 0x80, 176 >> 7 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_fold_at2 - ..@haswell_gls254_fold_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_fold_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
