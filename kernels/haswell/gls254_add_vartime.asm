; SPDX-License-Identifier: 0BSD
;
; r = p + q, not fully reduced. They must differ in x, and their sum must not be T.
;
; void gharial_haswell_gls254_add_vartime(gls254_point r, const gls254_point p,
;     const gls254_point q);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = q; any alignment; r may overlap any operand
; Timing   VARIABLE: the operands choose which table entries are read
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     1186 instructions (128 vpclmulqdq), 16 vector registers, 104 bytes of stack, 14576
;          bytes of constants
;
; Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

; The library keeps one copy of these tables for all kernels. Alone, this file has its own.
%ifdef GHARIAL_IN_LIBRARY
extern gharial_table_frobenius64_nibbles
extern gharial_table_frobenius8_masks
extern gharial_table_frobenius16_masks
extern gharial_table_frobenius32_masks
%endif

section .text align=64
global gharial_haswell_gls254_add_vartime:function (..@haswell_gls254_add_vartime_end - gharial_haswell_gls254_add_vartime)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_haswell_gls254_add_vartime:function hidden
gharial_inner_haswell_gls254_add_vartime:
%endif

gharial_haswell_gls254_add_vartime:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 104
..@haswell_gls254_add_vartime_at1 equ $ - gharial_haswell_gls254_add_vartime
    ; 1: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpxor        xmm2, xmm0, xmm1
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rdx + 16]
    vpxor        xmm5, xmm3, xmm4
    ; 2: d_lambda = p.lam + q.lam
    vmovdqu      xmm6, [rsi + 32]
    vmovdqu      xmm7, [rdx + 32]
    vpxor        xmm7, xmm6, xmm7
    vmovdqu      xmm8, [rsi + 48]
    vmovdqu      xmm9, [rdx + 48]
    vpxor        xmm9, xmm8, xmm9
    vpunpcklqdq  xmm10, xmm2, xmm5                          ; 1
    vpunpckhqdq  xmm2, xmm2, xmm5                           ; 1
    ; 3: denominator = dx_squared*d_lambda
    vpxor        xmm5, xmm7, xmm9
    ; 4: m = q.x*d_lambda
    vpblendd     xmm11, xmm1, xmm7, 204
    vshufps      xmm12, xmm1, xmm7, 78
    vpsrlq       xmm13, xmm2, 32                            ; 1
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm2, xmm2, xmm13                          ; 1
    vpblendd     xmm12, xmm4, xmm9, 204
    vshufps      xmm13, xmm4, xmm9, 78
    vpsllq       xmm14, xmm2, 32                            ; 1
    vpxor        xmm12, xmm12, xmm13
    ; 1: dx_squared = (p.x + q.x)^2
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm13, xmm2, [rel ..@haswell_gls254_add_vartime_c0]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm14, xmm10, [rel ..@haswell_gls254_add_vartime_c0]
    vpsrlq       xmm10, xmm10, 4
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_add_vartime_c0]
    vpand        xmm10, xmm10, [rel ..@haswell_gls254_add_vartime_c0]
    vmovdqu      xmm15, [rel ..@haswell_gls254_add_vartime_c1]
    vpshufb      xmm14, xmm15, xmm14
    vpshufb      xmm10, xmm15, xmm10
    vmovdqu      xmm15, [rel ..@haswell_gls254_add_vartime_c2]
    vpshufb      xmm13, xmm15, xmm13
    vpshufb      xmm2, xmm15, xmm2
    vpxor        xmm13, xmm14, xmm13
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm10, xmm11, xmm12                        ; 4
    vpclmulqdq   xmm11, xmm11, xmm11, 16                    ; 4
    vpunpcklbw   xmm14, xmm13, xmm2
    vpunpckhbw   xmm2, xmm13, xmm2
    vpclmulqdq   xmm12, xmm12, xmm12, 16                    ; 4
    vpxor        xmm13, xmm14, xmm2
    vpblendd     xmm14, xmm13, xmm7, 204                    ; 3
    vshufps      xmm15, xmm13, xmm7, 78                     ; 3
    vpclmulqdq   xmm10, xmm10, xmm10, 16                    ; 4
    ; 3: denominator = dx_squared*d_lambda
    vpxor        xmm14, xmm14, xmm15
    vpblendd     xmm15, xmm2, xmm9, 204
    vmovdqu      [rsp], xmm8                                ; spill
    vshufps      xmm8, xmm2, xmm9, 78
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm15, xmm14, xmm8
    vmovdqu      [rsp + 16], xmm6                           ; spill
    vpxor        xmm6, xmm13, xmm2
    vmovdqu      [rsp + 32], xmm3                           ; spill
    vpclmulqdq   xmm3, xmm13, xmm7, 0
    vpxor        xmm12, xmm11, xmm12                        ; 4
    vmovdqu      [rsp + 48], xmm0                           ; spill
    vpclmulqdq   xmm0, xmm2, xmm9, 0
    vpxor        xmm10, xmm11, xmm10                        ; 4
    vpclmulqdq   xmm11, xmm6, xmm5, 0
    vpclmulqdq   xmm6, xmm6, xmm5, 17
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpxor        xmm0, xmm3, xmm0
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm3, xmm3, xmm11
    vpclmulqdq   xmm11, xmm13, xmm7, 17
    vmovdqu      [rsp + 64], xmm13                          ; spill
    vpclmulqdq   xmm13, xmm2, xmm9, 17
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm13, xmm14, xmm15
    vpunpcklqdq  xmm14, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm11, xmm6
    vpunpckhqdq  xmm6, xmm11, xmm6
    vpunpcklqdq  xmm11, xmm8, xmm13
    vpunpckhqdq  xmm8, xmm8, xmm13
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm3, xmm6, xmm6
    vpxor        xmm6, xmm11, xmm8
    vpxor        xmm0, xmm0, xmm8
    vpxor        xmm3, xmm14, xmm3
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm6, xmm14, xmm6
    vpxor        xmm0, xmm3, xmm0
    ; 4: m = q.x*d_lambda
    vpxor        xmm3, xmm1, xmm4
    vpclmulqdq   xmm8, xmm1, xmm7, 0
    vpclmulqdq   xmm11, xmm4, xmm9, 0
    vpclmulqdq   xmm13, xmm3, xmm5, 0
    vpclmulqdq   xmm1, xmm1, xmm7, 17
    vpclmulqdq   xmm4, xmm4, xmm9, 17
    vpxor        xmm11, xmm8, xmm11
    vpclmulqdq   xmm3, xmm3, xmm5, 17
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm4, xmm1, xmm4
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpunpcklqdq  xmm4, xmm12, xmm10
    vpunpckhqdq  xmm10, xmm12, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm4, xmm4, xmm10
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm4, xmm8, xmm8
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm1, xmm1, xmm8
    ; 5: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm4, [rsp + 48]                           ; reload
    vpblendd     xmm8, xmm4, xmm7, 204
    vshufps      xmm10, xmm4, xmm7, 78
    vpxor        xmm8, xmm8, xmm10
    vmovdqu      xmm10, [rsp + 32]                          ; reload
    vpblendd     xmm11, xmm10, xmm9, 204
    vshufps      xmm12, xmm10, xmm9, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm8, xmm11
    vpxor        xmm13, xmm4, xmm10
    vpclmulqdq   xmm14, xmm4, xmm7, 0
    vpclmulqdq   xmm15, xmm10, xmm9, 0
    vmovdqu      [rsp + 80], xmm2                           ; spill
    vpclmulqdq   xmm2, xmm13, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm7, 17
    vpclmulqdq   xmm7, xmm10, xmm9, 17
    vpxor        xmm9, xmm14, xmm15
    vpclmulqdq   xmm5, xmm13, xmm5, 17
    vpxor        xmm2, xmm14, xmm2
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm10, xmm11, xmm11, 16
    vpxor        xmm7, xmm4, xmm7
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm4, xmm4, xmm5
    ; 6: fraction.offset = p.lam + 1
    vmovdqu      xmm5, [rsp + 16]                           ; reload
    vpxor        xmm5, xmm5, [rel ..@haswell_gls254_add_vartime_c3]
    ; 5: fraction.x = p.x*d_lambda*m
    vpxor        xmm10, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm9, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm2
    vpunpcklqdq  xmm9, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpxor        xmm2, xmm2, xmm9
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm9, xmm3, xmm1
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm4, xmm11, xmm4
    ; 7: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm8, xmm3, xmm1
    vpxor        xmm4, xmm4, xmm7                           ; 5
    vpaddq       xmm7, xmm2, xmm2                           ; 5
    vpsrlq       xmm2, xmm2, 63                             ; 5
    vpxor        xmm8, xmm8, [rsp + 64]
    vpunpckhqdq  xmm10, xmm3, xmm1
    vpxor        xmm7, xmm11, xmm7                          ; 5
    vpxor        xmm2, xmm4, xmm2                           ; 5
    ; 8: conjugate = conj(a)
    vpunpcklqdq  xmm4, xmm6, xmm0
    vpxor        xmm10, xmm10, [rsp + 80]                   ; 7
    vpblendd     xmm11, xmm7, xmm3, 204                     ; 5
    vshufps      xmm12, xmm7, xmm3, 78                      ; 5
    vpunpckhqdq  xmm0, xmm6, xmm0
    ; 5: fraction.x = p.x*d_lambda*m
    vpblendd     xmm6, xmm2, xmm1, 204
    vpxor        xmm11, xmm11, xmm12
    vshufps      xmm12, xmm2, xmm1, 78
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm12, xmm7, xmm2
    vpxor        xmm13, xmm11, xmm6
    vpclmulqdq   xmm14, xmm7, xmm3, 0
    vpclmulqdq   xmm3, xmm7, xmm3, 17
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm11, xmm13, xmm13, 16
    vpxor        xmm3, xmm14, xmm3
    vpxor        xmm7, xmm14, xmm7
    vpclmulqdq   xmm13, xmm2, xmm1, 0
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpxor        xmm2, xmm13, xmm6
    vpxor        xmm1, xmm13, xmm1
    vpclmulqdq   xmm6, xmm12, xmm9, 0
    vpclmulqdq   xmm9, xmm12, xmm9, 17
    vpunpcklqdq  xmm12, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm0                           ; 8
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm1, xmm1, xmm1
    ; 9: x = norm(a)
    vpclmulqdq   xmm7, xmm4, xmm0, 16
    vpxor        xmm1, xmm12, xmm1                          ; 5
    vpxor        xmm11, xmm6, xmm11                         ; 5
    vpxor        xmm6, xmm6, xmm9                           ; 5
    vpclmulqdq   xmm9, xmm4, xmm0, 1
    ; 5: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  xmm13, xmm6, xmm11
    vpunpckhqdq  xmm6, xmm6, xmm11
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm6, xmm13, xmm6
    vpclmulqdq   xmm11, xmm4, xmm0, 17                      ; 9
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm6, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpclmulqdq   xmm4, xmm4, xmm0, 0                        ; 9
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm1, xmm1, xmm3
    ; 9: x = norm(a)
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpxor        xmm7, xmm7, xmm9
    vpclmulqdq   xmm9, xmm2, xmm2, 0
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm7, xmm3, xmm7
    vpsrlq       xmm11, xmm3, 63
    vpxor        xmm4, xmm4, xmm9
    vpunpckhqdq  xmm9, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpand        xmm12, xmm7, [rel ..@haswell_gls254_add_vartime_c5]
    vpxor        xmm7, xmm7, xmm11
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm4, xmm4, xmm12
    vmovdqu      xmm9, [rel ..@haswell_gls254_add_vartime_c4]
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm3, xmm4, xmm3
    ; 10: chain = x*x^2
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm7, xmm3, xmm3, 0
    vpunpckhqdq  xmm11, xmm4, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm11, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm9, xmm4
    vpxor        xmm7, xmm7, xmm11
    vpxor        xmm4, xmm7, xmm4
    vpclmulqdq   xmm7, xmm3, xmm4, 16
    vpclmulqdq   xmm11, xmm3, xmm4, 1
    vpclmulqdq   xmm12, xmm3, xmm4, 17
    vpclmulqdq   xmm4, xmm3, xmm4, 0
    vpxor        xmm7, xmm7, xmm11
    vpxor        xmm7, xmm12, xmm7
    vpsrlq       xmm11, xmm12, 63
    vpunpckhqdq  xmm13, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm11, xmm7, xmm11
    vpand        xmm7, xmm7, [rel ..@haswell_gls254_add_vartime_c5]
    vpxor        xmm12, xmm12, xmm13
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm7, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm4, xmm4, xmm7
    ; 11: power = chain^(2^run)
    vpclmulqdq   xmm7, xmm4, xmm4, 17
    vpclmulqdq   xmm11, xmm4, xmm4, 0
    vpunpckhqdq  xmm12, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm7, xmm7, xmm12
    vpaddq       xmm12, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm7, xmm11, xmm7
    vpclmulqdq   xmm11, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm11
    ; 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm11, xmm4, xmm7, 16
    vpclmulqdq   xmm12, xmm4, xmm7, 1
    vpclmulqdq   xmm13, xmm4, xmm7, 17
    vpclmulqdq   xmm4, xmm4, xmm7, 0
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm12, xmm3, xmm7, 16
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm4, xmm4, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm3, xmm7, 1
    vpxor        xmm4, xmm4, xmm14
    vpclmulqdq   xmm13, xmm3, xmm7, 17
    vpclmulqdq   xmm3, xmm3, xmm7, 0
    ; 13: power = chain^(2^run)
    vpclmulqdq   xmm7, xmm4, xmm4, 17
    vpxor        xmm11, xmm12, xmm11                        ; 12
    vpclmulqdq   xmm12, xmm4, xmm4, 0
    ; 12: chain, product = chain*power, product*power
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm3, xmm3, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm3, xmm3, xmm11
    vpunpckhqdq  xmm11, xmm7, [rel ..@haswell_gls254_add_vartime_c4] ; 13
    vpxor        xmm3, xmm3, xmm14
    ; 13: power = chain^(2^run)
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm11, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm7, xmm11, xmm7
    vpclmulqdq   xmm11, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm11
    vpclmulqdq   xmm11, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm11
    vpclmulqdq   xmm11, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm11
    ; 14: chain, product = chain*power, product*power
    vpclmulqdq   xmm11, xmm4, xmm7, 16
    vpclmulqdq   xmm12, xmm4, xmm7, 1
    vpclmulqdq   xmm13, xmm4, xmm7, 17
    vpclmulqdq   xmm4, xmm4, xmm7, 0
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm12, xmm3, xmm7, 16
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm4, xmm4, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm3, xmm7, 1
    vpxor        xmm4, xmm4, xmm14
    vpclmulqdq   xmm13, xmm3, xmm7, 17
    vpclmulqdq   xmm3, xmm3, xmm7, 0
    ; 15: power = chain^(2^run)
    vinserti128  ymm7, ymm4, xmm4, 1
    vpxor        xmm11, xmm12, xmm11                        ; 14
    vpand        ymm12, ymm7, [rel ..@haswell_gls254_add_vartime_c6]
    vpcmpeqb     ymm12, ymm12, [rel ..@haswell_gls254_add_vartime_c6]
    ; 14: chain, product = chain*power, product*power
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm3, xmm3, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm9, xmm11
    vpxor        xmm3, xmm3, xmm11
    vpand        ymm11, ymm12, [rel gharial_table_frobenius8_masks] ; 15
    vpxor        xmm3, xmm3, xmm14
    ; 15: power = chain^(2^run)
    vpand        ymm13, ymm12, [rel gharial_table_frobenius8_masks + 32]
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 64]
    vpand        ymm15, ymm12, [rel gharial_table_frobenius8_masks + 96]
    vmovdqu      [rsp + 16], xmm5                           ; spill
    vpshufd      ymm5, ymm12, 57
    vmovdqu      [rsp + 32], xmm8                           ; spill
    vpand        ymm8, ymm5, [rel gharial_table_frobenius8_masks + 128]
    vpxor        ymm8, ymm11, ymm8
    vpand        ymm11, ymm5, [rel gharial_table_frobenius8_masks + 160]
    vpxor        ymm11, ymm13, ymm11
    vpand        ymm13, ymm5, [rel gharial_table_frobenius8_masks + 192]
    vpand        ymm5, ymm5, [rel gharial_table_frobenius8_masks + 224]
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm5, ymm15, ymm5
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 352]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 448]
    vpand        ymm12, ymm12, [rel gharial_table_frobenius8_masks + 480]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm7, [rel ..@haswell_gls254_add_vartime_c7]
    vpcmpeqb     ymm12, ymm12, [rel ..@haswell_gls254_add_vartime_c7]
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 512]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 576]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 608]
    vpxor        ymm5, ymm5, ymm14
    vpshufd      ymm14, ymm12, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 640]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 736]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm5, ymm5, ymm14
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 768]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 864]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 896]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 960]
    vpand        ymm12, ymm12, [rel gharial_table_frobenius8_masks + 992]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm7, [rel ..@haswell_gls254_add_vartime_c8]
    vpand        ymm7, ymm7, [rel ..@haswell_gls254_add_vartime_c9]
    vpcmpeqb     ymm12, ymm12, [rel ..@haswell_gls254_add_vartime_c8]
    vpcmpeqb     ymm7, ymm7, [rel ..@haswell_gls254_add_vartime_c9]
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1024]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1088]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1120]
    vpxor        ymm5, ymm5, ymm14
    vpshufd      ymm14, ymm12, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 1248]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm5, ymm5, ymm14
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1280]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 1376]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1408]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1472]
    vpand        ymm12, ymm12, [rel gharial_table_frobenius8_masks + 1504]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm7, [rel gharial_table_frobenius8_masks + 1536]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm7, [rel gharial_table_frobenius8_masks + 1568]
    vpxor        ymm11, ymm11, ymm12
    vpand        ymm12, ymm7, [rel gharial_table_frobenius8_masks + 1600]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm7, [rel gharial_table_frobenius8_masks + 1632]
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm7, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1664]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1792]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm7, [rel gharial_table_frobenius8_masks + 1920]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm7, [rel gharial_table_frobenius8_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm7, [rel gharial_table_frobenius8_masks + 1984]
    vpand        ymm7, ymm7, [rel gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm5, ymm5, ymm7
    vpalignr     ymm7, ymm12, ymm12, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm5, ymm8, ymm5
    vextracti128 xmm7, ymm5, 1
    vpxor        xmm5, xmm5, xmm7
    ; 16: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm4, xmm5, 16
    vpclmulqdq   xmm8, xmm4, xmm5, 1
    vpclmulqdq   xmm11, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm3, xmm5, 16
    vpxor        xmm7, xmm11, xmm7
    vpunpckhqdq  xmm12, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm7, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   xmm7, xmm3, xmm5, 1
    vpxor        xmm4, xmm4, xmm12
    vpclmulqdq   xmm11, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    ; 17: power = chain^(2^run)
    vinserti128  ymm5, ymm4, xmm4, 1
    vpxor        xmm7, xmm8, xmm7                           ; 16
    vpand        ymm8, ymm5, [rel ..@haswell_gls254_add_vartime_c6]
    vpcmpeqb     ymm8, ymm8, [rel ..@haswell_gls254_add_vartime_c6]
    ; 16: chain, product = chain*power, product*power
    vpxor        xmm7, xmm11, xmm7
    vpunpckhqdq  xmm12, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm7, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm3, xmm3, xmm7
    vpand        ymm7, ymm8, [rel gharial_table_frobenius16_masks] ; 17
    vpxor        xmm3, xmm3, xmm12
    ; 17: power = chain^(2^run)
    vpand        ymm11, ymm8, [rel gharial_table_frobenius16_masks + 32]
    vpand        ymm12, ymm8, [rel gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm8, [rel gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm8, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 128]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 256]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm8, [rel gharial_table_frobenius16_masks + 384]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm8, [rel gharial_table_frobenius16_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm8, [rel gharial_table_frobenius16_masks + 448]
    vpand        ymm8, ymm8, [rel gharial_table_frobenius16_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm13, ymm8
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_add_vartime_c7]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_add_vartime_c7]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 512]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 576]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 608]
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 640]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 736]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 768]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 864]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 896]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 960]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 992]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_add_vartime_c8]
    vpand        ymm5, ymm5, [rel ..@haswell_gls254_add_vartime_c9]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_add_vartime_c8]
    vpcmpeqb     ymm5, ymm5, [rel ..@haswell_gls254_add_vartime_c9]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1024]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1088]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1120]
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1152]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 1248]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1280]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 1376]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1408]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1472]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1504]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1536]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1568]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1600]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1632]
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm5, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1664]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1792]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1920]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1984]
    vpand        ymm5, ymm5, [rel gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm5, ymm8, ymm5
    vpalignr     ymm8, ymm12, ymm12, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm5, ymm8, ymm5
    vpxor        ymm5, ymm7, ymm5
    vextracti128 xmm7, ymm5, 1
    vpxor        xmm5, xmm5, xmm7
    ; 18: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm4, xmm5, 16
    vpclmulqdq   xmm8, xmm4, xmm5, 1
    vpclmulqdq   xmm11, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm3, xmm5, 16
    vpxor        xmm7, xmm11, xmm7
    vpunpckhqdq  xmm12, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm7, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   xmm7, xmm3, xmm5, 1
    vpxor        xmm4, xmm4, xmm12
    vpclmulqdq   xmm11, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    ; 19: power = chain^(2^run)
    vinserti128  ymm5, ymm4, xmm4, 1
    vpxor        xmm7, xmm8, xmm7                           ; 18
    vpand        ymm8, ymm5, [rel ..@haswell_gls254_add_vartime_c6]
    vpcmpeqb     ymm8, ymm8, [rel ..@haswell_gls254_add_vartime_c6]
    ; 18: chain, product = chain*power, product*power
    vpxor        xmm7, xmm11, xmm7
    vpunpckhqdq  xmm12, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm7, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm3, xmm3, xmm7
    vpand        ymm7, ymm8, [rel gharial_table_frobenius32_masks] ; 19
    vpxor        xmm3, xmm3, xmm12
    ; 19: power = chain^(2^run)
    vpand        ymm11, ymm8, [rel gharial_table_frobenius32_masks + 32]
    vpand        ymm12, ymm8, [rel gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm8, [rel gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm8, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 128]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 256]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm8, [rel gharial_table_frobenius32_masks + 384]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm8, [rel gharial_table_frobenius32_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm8, [rel gharial_table_frobenius32_masks + 448]
    vpand        ymm8, ymm8, [rel gharial_table_frobenius32_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm13, ymm8
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_add_vartime_c7]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_add_vartime_c7]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 512]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 576]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 608]
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 640]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 736]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 768]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 864]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 896]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 960]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 992]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_add_vartime_c8]
    vpand        ymm5, ymm5, [rel ..@haswell_gls254_add_vartime_c9]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_add_vartime_c8]
    vpcmpeqb     ymm5, ymm5, [rel ..@haswell_gls254_add_vartime_c9]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1024]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1088]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1120]
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1152]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 1248]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1280]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 1376]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1408]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1472]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1504]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1536]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1568]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1600]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1632]
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm5, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1664]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1696]
    ; 20: product*chain^(2^last)
    lea          rax, [rel gharial_table_frobenius64_nibbles]
    ; 19: power = chain^(2^run)
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1792]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1920]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1984]
    vpand        ymm5, ymm5, [rel gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm5, ymm8, ymm5
    vpalignr     ymm8, ymm12, ymm12, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm5, ymm8, ymm5
    vpxor        ymm5, ymm7, ymm5
    vextracti128 xmm7, ymm5, 1
    vpxor        xmm5, xmm5, xmm7
    ; 21: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm4, xmm5, 16
    vpclmulqdq   xmm8, xmm4, xmm5, 1
    vpclmulqdq   xmm11, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm3, xmm5, 16
    vpxor        xmm7, xmm11, xmm7
    vpunpckhqdq  xmm12, xmm7, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm7, [rel ..@haswell_gls254_add_vartime_c5]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   xmm7, xmm3, xmm5, 1
    vpxor        xmm4, xmm4, xmm12
    vpclmulqdq   xmm11, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    ; 20: product*chain^(2^last)
    vpsllq       xmm5, xmm4, 4
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_add_vartime_c10]
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_add_vartime_c10]
    vmovq        r10, xmm4
    vpextrq      r11, xmm4, 1
    vpxor        xmm4, xmm8, xmm7                           ; 21
    vmovq        r9, xmm5
    vpextrq      r8, xmm5, 1
    ; 21: chain, product = chain*power, product*power
    vpxor        xmm4, xmm11, xmm4
    vpsrlq       xmm5, xmm11, 63
    vpunpckhqdq  xmm7, xmm4, [rel ..@haswell_gls254_add_vartime_c4]
    vpand        xmm8, xmm4, [rel ..@haswell_gls254_add_vartime_c5]
    vpxor        xmm4, xmm4, xmm5
    movzx        ecx, r10b                                  ; 20
    vpxor        xmm5, xmm11, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpunpcklqdq  xmm4, xmm9, xmm4
    vmovdqu      xmm7, [rax + rcx + 256]                    ; 20
    vpaddq       xmm5, xmm5, xmm5
    movzx        ecx, r9b                                   ; 20
    vpxor        xmm3, xmm3, xmm4
    shr          r9, 8                                      ; 20
    shr          r10, 8                                     ; 20
    vmovdqu      xmm4, [rax + rcx]                          ; 20
    vpxor        xmm3, xmm3, xmm5
    ; 20: product*chain^(2^last)
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu      xmm5, [rax + rcx + 4096]
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu      xmm8, [rax + rcx + 4352]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 512]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm5, xmm5, [rax + rcx + 4608]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm7, xmm7, [rax + rcx + 768]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm8, xmm8, [rax + rcx + 4864]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 1024]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm5, xmm5, [rax + rcx + 5120]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm7, xmm7, [rax + rcx + 1280]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm8, xmm8, [rax + rcx + 5376]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 1536]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm5, xmm5, [rax + rcx + 5632]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm7, xmm7, [rax + rcx + 1792]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm8, xmm8, [rax + rcx + 5888]
    movzx        ecx, r9b
    shr          r9, 8
    ; 22: conjugate*(1/x)
    vpblendd     xmm11, xmm2, xmm0, 204
    ; 20: product*chain^(2^last)
    vpxor        xmm4, xmm4, [rax + rcx + 2048]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm5, xmm5, [rax + rcx + 6144]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm7, xmm7, [rax + rcx + 2304]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm8, xmm8, [rax + rcx + 6400]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 2560]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm5, xmm5, [rax + rcx + 6656]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm7, xmm7, [rax + rcx + 2816]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm8, xmm8, [rax + rcx + 6912]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 3072]
    movzx        ecx, r8b
    shr          r8, 8
    movzx        r9d, r9b
    vpxor        xmm5, xmm5, [rax + rcx + 7168]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm4, xmm4, [rax + r9 + 3584]
    movzx        r9d, r11b
    vpxor        xmm7, xmm7, [rax + rcx + 3328]
    shr          r11, 8
    movzx        r8d, r8b
    vpxor        xmm8, xmm8, [rax + r9 + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    vpxor        xmm5, xmm5, [rax + r8 + 7680]
    vpxor        xmm7, xmm7, [rax + r10 + 3840]
    vpxor        xmm8, xmm8, [rax + r11 + 7936]
    vpxor        xmm4, xmm4, xmm5
    vshufps      xmm5, xmm2, xmm0, 78                       ; 22
    vpxor        xmm7, xmm7, xmm8
    ; 23: point.x = x*inverse
    vpxor        xmm8, xmm6, xmm1
    vpxor        xmm5, xmm11, xmm5                          ; 22
    ; 20: product*chain^(2^last)
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   xmm7, xmm3, xmm4, 16
    vpclmulqdq   xmm11, xmm3, xmm4, 1
    vpxor        xmm7, xmm7, xmm11
    vpclmulqdq   xmm11, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpxor        xmm4, xmm11, xmm7
    vpsrlq       xmm7, xmm11, 63
    vpunpckhqdq  xmm12, xmm4, [rel ..@haswell_gls254_add_vartime_c4]
    vpxor        xmm7, xmm4, xmm7
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_add_vartime_c5]
    vpxor        xmm11, xmm11, xmm12
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm3, xmm3, xmm4
    vpaddq       xmm4, xmm11, xmm11
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm3, xmm3, xmm4
    ; 24: point.lam = slope^2*inverse + offset
    vmovdqu      xmm4, [rsp + 32]                           ; reload
    vpunpcklqdq  xmm7, xmm4, xmm10
    vpunpckhqdq  xmm4, xmm4, xmm10
    vpshufd      xmm9, xmm3, 78                             ; 22
    vpclmulqdq   xmm10, xmm2, xmm3, 0                       ; 22
    vpxor        xmm9, xmm3, xmm9                           ; 22
    vpsrlq       xmm11, xmm4, 32
    vpclmulqdq   xmm2, xmm2, xmm3, 17                       ; 22
    vpxor        xmm4, xmm4, xmm11
    ; 22: conjugate*(1/x)
    vpclmulqdq   xmm11, xmm5, xmm9, 0
    vpclmulqdq   xmm12, xmm0, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm3, xmm5, xmm9, 1
    ; 24: point.lam = slope^2*inverse + offset
    vpsllq       xmm5, xmm4, 32
    vpxor        xmm5, xmm7, xmm5
    vpand        xmm7, xmm4, [rel ..@haswell_gls254_add_vartime_c0]
    vpsrlq       xmm4, xmm4, 4
    vpunpcklqdq  xmm9, xmm10, xmm12                         ; 22
    vpunpckhqdq  xmm10, xmm10, xmm12                        ; 22
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_add_vartime_c0]
    vmovdqu      xmm12, [rel ..@haswell_gls254_add_vartime_c2]
    vpshufb      xmm7, xmm12, xmm7
    vpshufb      xmm4, xmm12, xmm4
    ; 22: conjugate*(1/x)
    vpunpcklqdq  xmm12, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm10, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpand        xmm10, xmm5, [rel ..@haswell_gls254_add_vartime_c0] ; 24
    vpsrlq       xmm5, xmm5, 4                              ; 24
    vpunpcklqdq  xmm12, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpxor        xmm0, xmm9, xmm0
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_add_vartime_c0] ; 24
    vmovdqu      xmm11, [rel ..@haswell_gls254_add_vartime_c1] ; 24
    vpshufb      xmm10, xmm11, xmm10                        ; 24
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm12, xmm3
    vpshufb      xmm5, xmm11, xmm5                          ; 24
    vpaddq       xmm11, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm10, xmm7                          ; 24
    vpxor        xmm7, xmm9, xmm11
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm2, xmm5, xmm4                           ; 24
    ; 23: point.x = x*inverse
    vpblendd     xmm4, xmm6, xmm7, 204
    vshufps      xmm5, xmm6, xmm7, 78
    vpblendd     xmm9, xmm1, xmm0, 204
    vshufps      xmm10, xmm1, xmm0, 78
    vpxor        xmm11, xmm7, xmm0
    vpxor        xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm6, xmm7, 0
    vpxor        xmm9, xmm9, xmm10
    vpunpcklbw   xmm10, xmm3, xmm2                          ; 24
    vpunpckhbw   xmm2, xmm3, xmm2                           ; 24
    vpxor        xmm3, xmm4, xmm9
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpxor        xmm10, xmm10, xmm2                         ; 24
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm6, xmm5, xmm6
    vpxor        xmm4, xmm5, xmm4
    vpclmulqdq   xmm5, xmm1, xmm0, 0
    vpclmulqdq   xmm1, xmm1, xmm0, 17
    vpxor        xmm9, xmm5, xmm9
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm5, xmm8, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpunpcklqdq  xmm6, xmm1, xmm9
    vpunpckhqdq  xmm1, xmm1, xmm9
    vpunpcklqdq  xmm9, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpblendd     xmm5, xmm10, xmm7, 204                     ; 24
    vpxor        xmm6, xmm9, xmm3
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm1, xmm8, xmm1
    vshufps      xmm4, xmm10, xmm7, 78                      ; 24
    vpblendd     xmm9, xmm2, xmm0, 204                      ; 24
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm6, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm4, xmm5, xmm4                           ; 24
    vshufps      xmm5, xmm2, xmm0, 78                       ; 24
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm1, xmm1, xmm3
    ; 24: point.lam = slope^2*inverse + offset
    vpxor        xmm3, xmm10, xmm2
    vpxor        xmm5, xmm9, xmm5
    vpclmulqdq   xmm8, xmm10, xmm7, 0
    vpxor        xmm9, xmm4, xmm5
    vpclmulqdq   xmm7, xmm2, xmm7, 16
    vpclmulqdq   xmm12, xmm3, xmm4, 16
    vpclmulqdq   xmm10, xmm10, xmm0, 1
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm8, xmm7
    vpclmulqdq   xmm3, xmm3, xmm5, 17
    vpxor        xmm7, xmm8, xmm12
    vmovdqu      xmm8, [rsp + 16]                           ; reload
    vpunpcklqdq  xmm12, xmm8, [rsp]
    vpunpckhqdq  xmm8, xmm8, [rsp]
    ; 25: store r
    vpunpcklqdq  xmm13, xmm6, xmm1
    vpclmulqdq   xmm4, xmm4, xmm11, 0                       ; 24
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpunpcklqdq  xmm6, xmm2, xmm7                           ; 24
    vpunpckhqdq  xmm2, xmm2, xmm7                           ; 24
    vmovdqu      [rdi], xmm13
    vpclmulqdq   xmm5, xmm5, xmm11, 16                      ; 24
    vpxor        xmm0, xmm10, xmm0                          ; 24
    vmovdqu      [rdi + 16], xmm1
    ; 24: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm1, xmm9, xmm9, 16
    vpxor        xmm3, xmm10, xmm3
    vpunpcklqdq  xmm7, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpxor        xmm2, xmm2, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm3, xmm4, xmm5
    vpxor        xmm1, xmm4, xmm1
    vpunpcklqdq  xmm4, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm6, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm12
    vpxor        xmm0, xmm0, xmm8
    ; 25: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vzeroupper
    add          rsp, 104
..@haswell_gls254_add_vartime_at2 equ $ - gharial_haswell_gls254_add_vartime
    ret
..@haswell_gls254_add_vartime_end:

section .rodata align=64
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_frobenius64_nibbles
%define HAVE_gharial_table_frobenius64_nibbles
    align 64, db 0
gharial_table_frobenius64_nibbles:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    dq 0x0000000000010102, 0x0000000000000000, 0x0000000000010103, 0x0000000000000000
    dq 0x0000000100010004, 0x0000000000000000, 0x0000000100010005, 0x0000000000000000
    dq 0x0000000100000106, 0x0000000000000000, 0x0000000100000107, 0x0000000000000000
    dq 0x0001010301060408, 0x0000000000000000, 0x0001010301060409, 0x0000000000000000
    dq 0x000101030107050a, 0x0000000000000000, 0x000101030107050b, 0x0000000000000000
    dq 0x000101020107040c, 0x0000000000000000, 0x000101020107040d, 0x0000000000000000
    dq 0x000101020106050e, 0x0000000000000000, 0x000101020106050f, 0x0000000000000000
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100000010, 0x0000000000000001
    dq 0x0001010200101020, 0x0000000000010102, 0x0001010300101030, 0x0000000000010103
    dq 0x0001001400100040, 0x0000000100010005, 0x0001001500100050, 0x0000000100010004
    dq 0x0000011600001060, 0x0000000100000107, 0x0000011700001070, 0x0000000100000106
    dq 0x0116143810604080, 0x000101030107050b, 0x0116143910604090, 0x000101030107050a
    dq 0x0117153a107050a0, 0x0001010301060409, 0x0117153b107050b0, 0x0001010301060408
    dq 0x0117142c107040c0, 0x000101020106050e, 0x0117142d107040d0, 0x000101020106050f
    dq 0x0116152e106050e0, 0x000101020107040c, 0x0116152f106050f0, 0x000101020107040d
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000102, 0x0000000000000000
    dq 0x0000000001030004, 0x0000000000000000, 0x0000000001030106, 0x0000000000000000
    dq 0x0000010201020408, 0x0000000000000000, 0x000001020102050a, 0x0000000000000000
    dq 0x000001020001040c, 0x0000000000000000, 0x000001020001050e, 0x0000000000000000
    dq 0x0103010704080010, 0x0000000000000000, 0x0103010704080112, 0x0000000000000000
    dq 0x01030107050b0014, 0x0000000000000000, 0x01030107050b0116, 0x0000000000000000
    dq 0x01030005050a0418, 0x0000000000000000, 0x01030005050a051a, 0x0000000000000000
    dq 0x010300050409041c, 0x0000000000000000, 0x010300050409051e, 0x0000000000000000
    dq 0x0000000000000000, 0x0000000000000000, 0x0000010200001020, 0x0000000000000102
    dq 0x0103000410300040, 0x0000000001030004, 0x0103010610301060, 0x0000000001030106
    dq 0x0102142810204080, 0x000001020102050a, 0x0102152a102050a0, 0x0000010201020408
    dq 0x0001142c001040c0, 0x000001020001050e, 0x0001152e001050e0, 0x000001020001040c
    dq 0x1438106040800100, 0x01030107050b0117, 0x1438116240801120, 0x01030107050b0015
    dq 0x153b106450b00140, 0x0103010704080113, 0x153b116650b01160, 0x0103010704080011
    dq 0x153a044850a04180, 0x010300050409041d, 0x153a054a50a051a0, 0x010300050409051f
    dq 0x1439044c409041c0, 0x01030005050a0419, 0x1439054e409051e0, 0x01030005050a051b
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000010004, 0x0000000000000000
    dq 0x0000000101060408, 0x0000000000000000, 0x000000010107040c, 0x0000000000000000
    dq 0x0001000500000010, 0x0000000000000000, 0x0001000500010014, 0x0000000000000000
    dq 0x0001000401060418, 0x0000000000000000, 0x000100040107041c, 0x0000000000000000
    dq 0x0107050a00101020, 0x0000000000000001, 0x0107050a00111024, 0x0000000000000001
    dq 0x0107050b01161428, 0x0000000000000001, 0x0107050b0117142c, 0x0000000000000001
    dq 0x0106050f00101030, 0x0000000000000001, 0x0106050f00111034, 0x0000000000000001
    dq 0x0106050e01161438, 0x0000000000000001, 0x0106050e0117143c, 0x0000000000000001
    dq 0x0000000000000000, 0x0000000000000000, 0x0001000400100040, 0x0000000000010004
    dq 0x0106041810604080, 0x0000000101060409, 0x0107041c107040c0, 0x000000010107040d
    dq 0x0010004000000100, 0x0001000500010015, 0x0011004400100140, 0x0001000500000011
    dq 0x0116045810604180, 0x000100040107041c, 0x0117045c107041c0, 0x0001000401060418
    dq 0x1060408001010202, 0x0107050b0117153b, 0x1061408401110242, 0x0107050b0116153f
    dq 0x1166449811614282, 0x0107050a00111132, 0x1167449c117142c2, 0x0107050a00101136
    dq 0x107040c001010302, 0x0106050e0116152e, 0x107140c401110342, 0x0106050e0117152a
    dq 0x117644d811614382, 0x0106050f00101127, 0x117744dc117143c2, 0x0106050f00111123
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000001020408, 0x0000000000000000
    dq 0x0000010304080010, 0x0000000000000000, 0x00000103050a0418, 0x0000000000000000
    dq 0x0102050a00001020, 0x0000000000000000, 0x0102050a01021428, 0x0000000000000000
    dq 0x0102040904081030, 0x0000000000000000, 0x01020409050a1438, 0x0000000000000000
    dq 0x050b001410300040, 0x0000000000000103, 0x050b001411320448, 0x0000000000000103
    dq 0x050b011714380050, 0x0000000000000103, 0x050b0117153a0458, 0x0000000000000103
    dq 0x0409051e10301060, 0x0000000000000103, 0x0409051e11321468, 0x0000000000000103
    dq 0x0409041d14381070, 0x0000000000000103, 0x0409041d153a1478, 0x0000000000000103
    dq 0x0000000000000000, 0x0000000000000000, 0x0102040810204080, 0x0000000001020408
    dq 0x0408102040800100, 0x0000010304080113, 0x050a142850a04180, 0x00000103050a051b
    dq 0x1020408000010200, 0x0102050a0102152a, 0x1122448810214280, 0x0102050a00001122
    dq 0x142850a040810300, 0x01020409050a1439, 0x152a54a850a14380, 0x0102040904081031
    dq 0x4080010103000606, 0x050b0117153b1167, 0x4182050913204686, 0x050b01171439156f
    dq 0x4488112143800706, 0x050b001411331074, 0x458a152953a04786, 0x050b00141031147c
    dq 0x50a0418103010406, 0x0409041d1439044d, 0x51a2458913214486, 0x0409041d153b0045
    dq 0x54a851a143810506, 0x0409051e1031055e, 0x55aa55a953a14586, 0x0409051e11330156
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100000010, 0x0000000000000000
    dq 0x0001010200101020, 0x0000000000000000, 0x0001010300101030, 0x0000000000000000
    dq 0x0001001400100040, 0x0000000000000001, 0x0001001500100050, 0x0000000000000001
    dq 0x0000011600001060, 0x0000000000000001, 0x0000011700001070, 0x0000000000000001
    dq 0x0116143810604080, 0x0000000000010103, 0x0116143910604090, 0x0000000000010103
    dq 0x0117153a107050a0, 0x0000000000010103, 0x0117153b107050b0, 0x0000000000010103
    dq 0x0117142c107040c0, 0x0000000000010102, 0x0117142d107040d0, 0x0000000000010102
    dq 0x0116152e106050e0, 0x0000000000010102, 0x0116152f106050f0, 0x0000000000010102
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000100, 0x0000000100000011
    dq 0x0000000001010200, 0x0001010200111122, 0x0000000001010300, 0x0001010300111133
    dq 0x0000010001000402, 0x0001001500110045, 0x0000010001000502, 0x0001001400110054
    dq 0x0000010000010602, 0x0000011700001167, 0x0000010000010702, 0x0000011600001176
    dq 0x0101030106060a06, 0x0117153b1167458b, 0x0101030106060b06, 0x0117153a1167459a
    dq 0x0101030107070806, 0x01161439117654a9, 0x0101030107070906, 0x01161438117654b8
    dq 0x0101020107060e04, 0x0116152e117645ce, 0x0101020107060f04, 0x0116152f117645df
    dq 0x0101020106070c04, 0x0117142c116754ec, 0x0101020106070d04, 0x0117142d116754fd
    dq 0x0000000000000000, 0x0000000000000000, 0x0000010200001020, 0x0000000000000000
    dq 0x0103000410300040, 0x0000000000000000, 0x0103010610301060, 0x0000000000000000
    dq 0x0102142810204080, 0x0000000000000102, 0x0102152a102050a0, 0x0000000000000102
    dq 0x0001142c001040c0, 0x0000000000000102, 0x0001152e001050e0, 0x0000000000000102
    dq 0x1438106040800100, 0x0000000001030107, 0x1438116240801120, 0x0000000001030107
    dq 0x153b106450b00140, 0x0000000001030107, 0x153b116650b01160, 0x0000000001030107
    dq 0x153a044850a04180, 0x0000000001030005, 0x153a054a50a051a0, 0x0000000001030005
    dq 0x1439044c409041c0, 0x0000000001030005, 0x1439054e409051e0, 0x0000000001030005
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000010200, 0x0000010200001122
    dq 0x0000000103000400, 0x0103000411330044, 0x0000000103010600, 0x0103010611331166
    dq 0x0001020102040a04, 0x0102152a1122458a, 0x0001020102050804, 0x01021428112254a8
    dq 0x0001020001040e04, 0x0001152e001145ce, 0x0001020001050c04, 0x0001142c001154ec
    dq 0x030107040a06120e, 0x153b1167458b0016, 0x030107040a07100e, 0x153b1065458b1134
    dq 0x030107050906160e, 0x1438116354b80052, 0x030107050907140e, 0x1438106154b81170
    dq 0x030005050802180a, 0x1439044d54a9459c, 0x0300050508031a0a, 0x1439054f54a954be
    dq 0x030005040b021c0a, 0x153a0449459a45d8, 0x030005040b031e0a, 0x153a054b459a54fa
    dq 0x0000000000000000, 0x0000000000000000, 0x0001000400100040, 0x0000000000000000
    dq 0x0106041810604080, 0x0000000000000001, 0x0107041c107040c0, 0x0000000000000001
    dq 0x0010004000000100, 0x0000000000010005, 0x0011004400100140, 0x0000000000010005
    dq 0x0116045810604180, 0x0000000000010004, 0x0117045c107041c0, 0x0000000000010004
    dq 0x1060408001010200, 0x000000010107051a, 0x1061408401110240, 0x000000010107051a
    dq 0x1166449811614280, 0x000000010107051b, 0x1167449c117142c0, 0x000000010107051b
    dq 0x107040c001010300, 0x000000010106051f, 0x107140c401110340, 0x000000010106051f
    dq 0x117644d811614380, 0x000000010106051e, 0x117744dc117143c0, 0x000000010106051e
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000001000400, 0x0001000400110044
    dq 0x0000010106040802, 0x0106041911664489, 0x0000010107040c02, 0x0107041d117744cd
    dq 0x010005000002100a, 0x0011004500010115, 0x010005000102140a, 0x0010004100100151
    dq 0x0100040106061808, 0x0117045c1167459c, 0x0100040107061c08, 0x01160458117645d8
    dq 0x07050a02121e2a36, 0x1167458b0016163a, 0x07050a02131e2e36, 0x1166458f0007167e
    dq 0x07050b03141a2234, 0x10614192117052b3, 0x07050b03151a2634, 0x10604196116152f7
    dq 0x06050f02121c3a3c, 0x117645ce0017172f, 0x06050f02131c3e3c, 0x117745ca0006176b
    dq 0x06050e031418323e, 0x107041d7117153a6, 0x06050e031518363e, 0x107141d3116053e2
    dq 0x0000000000000000, 0x0000000000000000, 0x0102040810204080, 0x0000000000000000
    dq 0x0408102040800100, 0x0000000000000103, 0x050a142850a04180, 0x0000000000000103
    dq 0x1020408000010200, 0x000000000102050a, 0x1122448810214280, 0x000000000102050a
    dq 0x142850a040810300, 0x0000000001020409, 0x152a54a850a14380, 0x0000000001020409
    dq 0x4080010103000400, 0x00000103050b1024, 0x4182050913204480, 0x00000103050b1024
    dq 0x4488112143800500, 0x00000103050b1127, 0x458a152953a04580, 0x00000103050b1127
    dq 0x50a0418103010600, 0x000001030409152e, 0x51a2458913214680, 0x000001030409152e
    dq 0x54a851a143810700, 0x000001030409142d, 0x55aa55a953a14780, 0x000001030409142d
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000102040800, 0x0102040811224488
    dq 0x0001030408001206, 0x0408112344880013, 0x000103050a041a06, 0x050a152b55aa449b
    dq 0x02050a0002142a14, 0x1122458a0103172b, 0x02050a0100102214, 0x10204182102153a3
    dq 0x020409040a143812, 0x152a54a9458b1738, 0x0204090508103012, 0x142850a154a953b0
    dq 0x0b0016163a16624e, 0x458b0016163a1662, 0x0b00161738126a4e, 0x4489041e071852ea
    dq 0x0b01151232167048, 0x4183113552b21671, 0x0b01151330127848, 0x4081153d439052f9
    dq 0x09051c163802485a, 0x54a9459c17390149, 0x09051c173a06405a, 0x55ab4194061b45c1
    dq 0x09041f1230025a5c, 0x50a154bf53b1015a, 0x09041f133206525c, 0x51a350b7429345d2
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000100, 0x0000000000000001
    dq 0x0000000001010200, 0x0000000000010102, 0x0000000001010300, 0x0000000000010103
    dq 0x0000010001000400, 0x0000000100010004, 0x0000010001000500, 0x0000000100010005
    dq 0x0000010000010600, 0x0000000100000106, 0x0000010000010700, 0x0000000100000107
    dq 0x0101030106040800, 0x0001010301060408, 0x0101030106040900, 0x0001010301060409
    dq 0x0101030107050a00, 0x000101030107050a, 0x0101030107050b00, 0x000101030107050b
    dq 0x0101020107040c00, 0x000101020107040c, 0x0101020107040d00, 0x000101020107040d
    dq 0x0101020106050e00, 0x000101020106050e, 0x0101020106050f00, 0x000101020106050f
    dq 0x0000000000000000, 0x0000000000000000, 0x0000010000001002, 0x0000000100000111
    dq 0x0101020010122204, 0x0001010201101322, 0x0101030010123206, 0x0001010301101233
    dq 0x010014021002400a, 0x0001011501110545, 0x0100150210025008, 0x0001011401110454
    dq 0x000116020010620e, 0x0000001700011667, 0x000117020010720c, 0x0000001600011776
    dq 0x16163a16624e8a16, 0x0016163a16624e8a, 0x16163b16624e9a14, 0x0016163b16624f9b
    dq 0x17173816725ca812, 0x0017173817725da8, 0x17173916725cb810, 0x0017173917725cb9
    dq 0x17162e14724cca1c, 0x0017172f17734bcf, 0x17162f14724cda1e, 0x0017172e17734ade
    dq 0x16172c14625ee818, 0x0016162d166358ed, 0x16172d14625ef81a, 0x0016162c166359fc
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000010200, 0x0000000000000102
    dq 0x0000000103000400, 0x0000000001030004, 0x0000000103010600, 0x0000000001030106
    dq 0x0001020102040800, 0x0000010201020408, 0x0001020102050a00, 0x000001020102050a
    dq 0x0001020001040c00, 0x000001020001040c, 0x0001020001050e00, 0x000001020001050e
    dq 0x0301070408001000, 0x0103010704080011, 0x0301070408011200, 0x0103010704080113
    dq 0x030107050b001400, 0x01030107050b0015, 0x030107050b011600, 0x01030107050b0117
    dq 0x030005050a041800, 0x01030005050a0419, 0x030005050a051a00, 0x01030005050a051b
    dq 0x0300050409041c00, 0x010300050409041d, 0x0300050409051e00, 0x010300050409051f
    dq 0x0000000000000000, 0x0000000000000000, 0x0001020000102204, 0x0000010200011322
    dq 0x0300041032064008, 0x0103000512330445, 0x030106103216620c, 0x0103010712321767
    dq 0x02142a1422448a14, 0x0103172b13274f8b, 0x021528142254a810, 0x0103162913265ca9
    dq 0x01142e041042ca1c, 0x0000172e01144bce, 0x01152c041052e818, 0x0000162c011558ec
    dq 0x3a16624e8a17022c, 0x163a16624e8a1702, 0x3a17604e8a072028, 0x163a17604e8b0420
    dq 0x3916665eb8114224, 0x173916675cb91347, 0x3917645eb8016020, 0x173917655cb80065
    dq 0x3802485aa8538838, 0x173901495dad5889, 0x38034a5aa843aa3c, 0x1739004b5dac4bab
    dq 0x3b024c4a9a55c830, 0x163a014c4f9e5ccc, 0x3b034e4a9a45ea34, 0x163a004e4f9f4fee
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000001000400, 0x0000000000010004
    dq 0x0000010106040800, 0x0000000101060408, 0x0000010107040c00, 0x000000010107040c
    dq 0x0100050000001000, 0x0001000500000010, 0x0100050001001400, 0x0001000500010014
    dq 0x0100040106041800, 0x0001000401060418, 0x0100040107041c00, 0x000100040107041c
    dq 0x07050a0010102002, 0x0107050a00101120, 0x07050a0011102402, 0x0107050a00111124
    dq 0x07050b0116142802, 0x0107050b01161528, 0x07050b0117142c02, 0x0107050b0117152c
    dq 0x06050f0010103002, 0x0106050f00101130, 0x06050f0011103402, 0x0106050f00111134
    dq 0x06050e0116143802, 0x0106050e01161538, 0x06050e0117143c02, 0x0106050e0117153c
    dq 0x0000000000000000, 0x0000000000000000, 0x0100040010024008, 0x0001000401110444
    dq 0x06041812624c8812, 0x0106051817624d88, 0x07041c12724ec81a, 0x0107051c167349cc
    dq 0x1002400a0003002a, 0x0111054501011415, 0x1102440a10014022, 0x0110054100101051
    dq 0x16065818624f8838, 0x0017005d1663599d, 0x17065c18724dc830, 0x0016005917725dd9
    dq 0x624e8a17032c2874, 0x16624e8a17032c28, 0x634e8e17132e687c, 0x16634e8e1612286c
    dq 0x644a92056160a066, 0x17644b92006161a0, 0x654a96057162e06e, 0x17654b96017065e4
    dq 0x724cca1d032f285e, 0x17734bcf1602383d, 0x734cce1d132d6856, 0x17724bcb17133c79
    dq 0x7448d20f6163a04c, 0x16754ed7016075b5, 0x7548d60f7161e044, 0x16744ed3007171f1
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000102040800, 0x0000000001020408
    dq 0x0001030408001000, 0x0000010304080010, 0x000103050a041800, 0x00000103050a0418
    dq 0x02050a0000102000, 0x0102050a00001021, 0x02050a0102142800, 0x0102050a01021429
    dq 0x0204090408103000, 0x0102040904081031, 0x020409050a143800, 0x01020409050a1439
    dq 0x0b00141030004206, 0x050b001410310246, 0x0b00141132044a06, 0x050b00141133064e
    dq 0x0b01171438005206, 0x050b011714390256, 0x0b0117153a045a06, 0x050b0117153b065e
    dq 0x09051e1030106206, 0x0409051e10311267, 0x09051e1132146a06, 0x0409051e1133166f
    dq 0x09041d1438107206, 0x0409041d14391277, 0x09041d153a147a06, 0x0409041d153b167f
    dq 0x0000000000000000, 0x0000000000000000, 0x0204081022448810, 0x0102040913264c89
    dq 0x0810224688110226, 0x040912274c891317, 0x0a142a56aa558a36, 0x050b162e5faf5f9e
    dq 0x22448a1403062a56, 0x13274f8b03163d3b, 0x204082042142a246, 0x12254b82103071b2
    dq 0x2a54a8528b172870, 0x172e5dac4f9f2e2c, 0x2850a042a953a060, 0x162c59a55cb962a5
    dq 0x8a17032d2a7024c4, 0x4e8a17032d2a7024, 0x88130b3d0834acd4, 0x4f88130a3e0c3cad
    dq 0x8207216ba26126e2, 0x4a83052461a36333, 0x8003297b8025aef2, 0x4b81012d72852fba
    dq 0xa853893929760e92, 0x5dad58882e3c4d1f, 0xaa5781290b328682, 0x5caf5c813d1a0196
    dq 0xa043ab7fa1670cb4, 0x59a44aaf62b55e08, 0xa247a36f832384a4, 0x58a64ea671931281
    dq 0x0000000000000000, 0x0000000000000000, 0x0000010000001000, 0x0000000100000010
    dq 0x0101020010102000, 0x0001010200101020, 0x0101030010103000, 0x0001010300101030
    dq 0x0100140010004002, 0x0001001400100141, 0x0100150010005002, 0x0001001500100151
    dq 0x0001160000106002, 0x0000011600001161, 0x0001170000107002, 0x0000011700001171
    dq 0x1614381060428206, 0x0116143811604282, 0x1614391060429206, 0x0116143911604292
    dq 0x17153a107052a206, 0x0117153a117052a2, 0x17153b107052b206, 0x0117153b117052b2
    dq 0x17142c107042c204, 0x0117142c117043c3, 0x17142d107042d204, 0x0117142d117043d3
    dq 0x16152e106052e204, 0x0116152e116053e3, 0x16152f106052f204, 0x0116152f116053f3
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000200010022, 0x0000010100001011
    dq 0x0002020501202244, 0x0100030210013122, 0x0002020701212266, 0x0100020310012133
    dq 0x0003002b0026028a, 0x0101141510114147, 0x00030029002702a8, 0x0101151410115156
    dq 0x0001022e010620ce, 0x0001171700107065, 0x0001022c010720ec, 0x0001161600106074
    dq 0x032d2b7024c48d14, 0x17032d2b7024c48d, 0x032d2b7224c58d36, 0x17032c2a7024d49c
    dq 0x032f297525e4af50, 0x16032e296025f5af, 0x032f297725e5af72, 0x16032f286025e5be
    dq 0x032e2b5b24e28f9e, 0x1602393e603585ca, 0x032e2b5924e38fbc, 0x1602383f603595db
    dq 0x032c295e25c2adda, 0x17023a3c7034b4e8, 0x032c295c25c3adf8, 0x17023b3d7034a4f9
    dq 0x0000000000000000, 0x0000000000000000, 0x0001020000102000, 0x0000010200001020
    dq 0x0300041030004000, 0x0103000410300041, 0x0301061030106000, 0x0103010610301061
    dq 0x0214281020408204, 0x0102142810214383, 0x02152a102050a204, 0x0102152a102153a3
    dq 0x01142c001040c204, 0x0001142c001143c2, 0x01152e001050e204, 0x0001152e001153e2
    dq 0x381060408207020e, 0x1438106142820713, 0x381162408217220e, 0x1438116342821733
    dq 0x3b106450b207420e, 0x153b106552b20752, 0x3b116650b217620e, 0x153b116752b21772
    dq 0x3a044850a247800a, 0x153a044952a34490, 0x3a054a50a257a00a, 0x153a054b52a354b0
    dq 0x39044c409247c00a, 0x1439044d429344d1, 0x39054e409257e00a, 0x1439054f429354f1
    dq 0x0000000000000000, 0x0000000000000000, 0x0000020401022244, 0x0001030200103122
    dq 0x0206010b2262008a, 0x0203041421334045, 0x0206030f236022ce, 0x0202071621237167
    dq 0x03062b56264e8f16, 0x03163d3a3163c58f, 0x03062952274cad52, 0x03173e383173f4ad
    dq 0x01002a5d042c8f9c, 0x0115392e105085ca, 0x01002859052eadd8, 0x01143a2c1040b4e8
    dq 0x2b7126c48d040e06, 0x2d2b7126c48d040e, 0x2b7124c08c062c42, 0x2d2a7224c49d352c
    dq 0x297727cfaf660e8c, 0x2f287532e5be444b, 0x297725cbae642cc8, 0x2f297630e5ae7569
    dq 0x28770d92ab4a8110, 0x2e3d4c1cf5eec181, 0x28770f96aa48a354, 0x2e3c4f1ef5fef0a3
    dq 0x2a710c998928819a, 0x2c3e4808d4dd81c4, 0x2a710e9d882aa3de, 0x2c3f4b0ad4cdb0e6
    dq 0x0000000000000000, 0x0000000000000000, 0x0100040010004000, 0x0001000400100040
    dq 0x0604181060408002, 0x0106041810604180, 0x07041c107040c002, 0x0107041c107041c0
    dq 0x100040000003000a, 0x0010004001010405, 0x110044001003400a, 0x0011004401110445
    dq 0x1604581060438008, 0x0116045811614585, 0x17045c107043c008, 0x0117045c117145c5
    dq 0x60408003030c0a34, 0x1060418007031d0a, 0x61408403130c4a34, 0x1061418407131d4a
    dq 0x66449813634c8a36, 0x1166459817635c8a, 0x67449c13734cca36, 0x1167459c17735cca
    dq 0x7040c003030f0a3e, 0x107041c00602190f, 0x7140c403130f4a3e, 0x107141c40612194f
    dq 0x7644d813634f8a3c, 0x117645d81662588f, 0x7744dc13734fca3c, 0x117745dc167258cf
    dq 0x0000000000000000, 0x0000000000000000, 0x0002000900260088, 0x0101040410114044
    dq 0x020d093426c48b10, 0x07021c097126c58a, 0x020f093d26e28b98, 0x0603180d613785ce
    dq 0x0027008a0212082a, 0x101140450102041e, 0x00250083023408a2, 0x111044411113445a
    dq 0x022a09be24d6833a, 0x17135c4c7024c194, 0x022809b724f083b2, 0x16125848603581d0
    dq 0x27c489041e061a56, 0x7127c489041e061a, 0x27c6890d1e201ade, 0x7026c08d140f465e
    dq 0x25c9803038c29146, 0x7625d8807538c390, 0x25cb803938e491ce, 0x7724dc84652983d4
    dq 0x27e3898e1c14127c, 0x613684cc051c0204, 0x27e189871c3212f4, 0x603780c8150d4240
    dq 0x25ee80ba3ad0996c, 0x663498c5743ac78e, 0x25ec80b33af699e4, 0x67359cc1642b87ca
    dq 0x0000000000000000, 0x0000000000000000, 0x0204081020408000, 0x0102040810204081
    dq 0x0810204080010206, 0x0408102040810307, 0x0a142850a0418206, 0x050a142850a14386
    dq 0x2040800003060a14, 0x1020408103060d1a, 0x2244881023468a14, 0x1122448913264d9b
    dq 0x2850a04083070812, 0x142850a143870e1d, 0x2a54a850a3478812, 0x152a54a953a74e9c
    dq 0x800103050a122048, 0x408103070d1b3064, 0x82050b152a52a048, 0x4183070f1d3b70e5
    dq 0x881123458a13224e, 0x448913274d9a3363, 0x8a152b55aa53a24e, 0x458b172f5dba73e2
    dq 0xa041830509142a5c, 0x50a143860e1d3d7e, 0xa2458b152954aa5c, 0x51a3478e1e3d7dff
    dq 0xa851a3458915285a, 0x54a953a64e9c3e79, 0xaa55ab55a955a85a, 0x55ab57ae5ebc7ef8
    dq 0x0000000000000000, 0x0000000000000000, 0x02040912264c8912, 0x03060c183162c489
    dq 0x0913264e8902062e, 0x0c183163c4880111, 0x0b172f5caf4e8f3c, 0x0f1e3d7bf5eac598
    dq 0x274e8b16162c3a74, 0x3162c58b0000162c, 0x254a82043060b366, 0x3264c9933162d2a5
    dq 0x2e5dad589f2e3c5a, 0x3d7af4e8c488173d, 0x2c59a44ab962b548, 0x3e7cf8f0f5ead3b4
    dq 0x0b0016163a16624f, 0x458b0016163a1662, 0x09041f041c5aeb5d, 0x468d0c0e2758d2eb
    dq 0x02133058b3146461, 0x49933175d2b21773, 0x0017394a9558ed73, 0x4a953d6de3d0d3fa
    dq 0x2c4e9d002c3a583b, 0x74e9c59d163a004e, 0x2e4a94120a76d129, 0x77efc9852758c4c7
    dq 0x255dbb4ea5385e15, 0x78f1f4fed2b2015f, 0x2759b25c8374d707, 0x7bf7f8e6e3d0c5d6
%endif
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_frobenius8_masks
%define HAVE_gharial_table_frobenius8_masks
    align 64, db 0
gharial_table_frobenius8_masks:
    dq 0x0000010100010101, 0x0000010100000001, 0x0000060600060606, 0x0000040400030313
    dq 0x0100170001011600, 0x0200150001000300, 0x0400700006067600, 0x0d00500004033300
    dq 0x0101000101160000, 0x0202000101020000, 0x0404000606760000, 0x0d0d000404340000
    dq 0x1500010116000000, 0x2f00020114000100, 0x5000040676000000, 0xf0000d0454000600
    dq 0x0000010100010116, 0x0000000000020217, 0x0000060600040474, 0x00000000000d0d5d
    dq 0x0300170001011400, 0x0000000000022d00, 0x0a00700006045400, 0x01000000010dfd00
    dq 0x0303000101140000, 0x00000000002f0000, 0x0a0a000606560000, 0x0101000001f10000
    dq 0x3900030116000000, 0x0100000001000300, 0x90000a0676000100, 0x1000010011000800
    dq 0x0000030300030314, 0x0000000000000000, 0x00000808000a0a7a, 0x0000010100010101
    dq 0x03003b0003033a00, 0x0100010000000100, 0x0e00b000080a9a00, 0x0600100001011100
    dq 0x03030003033a0000, 0x0101000000010000, 0x0e0e000808980000, 0x0606000101110000
    dq 0x3d00030338000000, 0x1700010001000000, 0xd0000e08b8000100, 0x7000060111000000
    dq 0x0000000000030338, 0x0000000000010100, 0x00000000000e0ebe, 0x0000010100060616
    dq 0x0100000001033e00, 0x0000010000011600, 0x06000000060ede00, 0x0300100001067600
    dq 0x01010000013c0000, 0x0000000000170000, 0x0606000006d60000, 0x0303000101710000
    dq 0x1700010016000100, 0x0300000001000100, 0x7000060076000400, 0x3000030111000600
    dq 0x0000171600161716, 0x0000151400030303, 0x0000707600767076, 0x0000505400333033
    dq 0x1400000016171600, 0x2d00000014030300, 0x5400000076707600, 0xfd00000054303300
    dq 0x1514001617160000, 0x2f2d001415140000, 0x5054007670760000, 0xf0fd005450540000
    dq 0x0000141716000000, 0x00002d1514001600, 0x0000547076000000, 0x0000fd5054007600
    dq 0x0000171600141514, 0x00000000002d2f2d, 0x0000707600545054, 0x0000000000fdf0fd
    dq 0x3a00000016151400, 0x01000000012f2d00, 0x9a00000076505400, 0x1100000011f0fd00
    dq 0x393a001617160000, 0x0101000001010000, 0x909a007670760000, 0x1011000010110000
    dq 0x00003a1716000100, 0x0000010001003800, 0x00009a7076001100, 0x000011001100b800
    dq 0x00003b38003a393a, 0x0000010100010101, 0x0000b0b8009a909a, 0x0000101100111011
    dq 0x3e00000038393a00, 0x1600000001010100, 0xde000000b8909a00, 0x7600000011101100
    dq 0x3d3e00383b380000, 0x1716000101010000, 0xd0de00b8b0b80000, 0x7076001110110000
    dq 0x00003e3b38000100, 0x0000160101000000, 0x0000deb0b8001100, 0x0000761011000000
    dq 0x00000000003e3d3e, 0x0000010100161716, 0x0000000000ded0de, 0x0000101100767076
    dq 0x16000000163d3e00, 0x0300000001171600, 0x7600000076d0de00, 0x3300000011707600
    dq 0x1716000017160000, 0x0303000101010000, 0x7076000070760000, 0x3033001110110000
    dq 0x0000160016001400, 0x0000030101001600, 0x0000760076005400, 0x0000331011007600
    dq 0x0100001601170116, 0x0200001401030003, 0x0400007606700676, 0x0d00005404300333
    dq 0x1501000117011600, 0x2f02000115010300, 0x5004000670067600, 0xf00d000450043300
    dq 0x0014011701160000, 0x002d021501140100, 0x0054047006760000, 0x00fd0d5004540600
    dq 0x0001150116000000, 0x00022f0214001701, 0x0004500476000000, 0x000df00d54007006
    dq 0x0300001601150114, 0x00000000002f022d, 0x0a00007606500454, 0x0100000001f00dfd
    dq 0x3903000117011400, 0x0100000001002d00, 0x900a000670065400, 0x100100001001fd00
    dq 0x003a031701160000, 0x0001000000010300, 0x009a0a7006760100, 0x0011010001110800
    dq 0x0003390316000100, 0x0000010001003b03, 0x000a900a76001001, 0x000110011100b008
    dq 0x030000380339033a, 0x0100000100010001, 0x0e0000b808900a9a, 0x0600001101100111
    dq 0x3d0300033b033a00, 0x1701000001000100, 0xd00e0008b0089a00, 0x7006000110011100
    dq 0x003e033b03380000, 0x0016010100010000, 0x00de0eb008b80100, 0x0076061001110000
    dq 0x00033d0338000100, 0x0001170101000000, 0x000ed00eb8001001, 0x0006700611000000
    dq 0x01000000013d033e, 0x0000000100170116, 0x0600000006d00ede, 0x0300001101700676
    dq 0x1701000017013e00, 0x0300000001001600, 0x700600007006de00, 0x3003000110017600
    dq 0x0016010001160100, 0x0003000100010100, 0x0076060006760400, 0x0033031001110600
    dq 0x0001170116001501, 0x0000030001001701, 0x0006700676005004, 0x0003300311007006
    dq 0x1500001617001716, 0x2f00001415000303, 0x5000007670007076, 0x7000005450003033
    dq 0x0015001700171600, 0x002f001500150300, 0x0050007000707600, 0x00f0005000503300
    dq 0x0014150017160000, 0x002d2f0015141700, 0x0054500070760000, 0x00fdf00050547000
    dq 0x0015001516000000, 0x002f002f14000017, 0x0050005076000000, 0x00f000f054000070
    dq 0x3900001617001514, 0x0100000001002f2d, 0x9000007670005054, 0x100000001000f0fd
    dq 0x0039001700171400, 0x0001000000012d00, 0x0090007000705400, 0x001000000010fd00
    dq 0x003a390017160100, 0x0001010001013b00, 0x009a900070761000, 0x001110001011b000
    dq 0x0039003916000001, 0x000100010100003b, 0x0090009076000010, 0x00100010110000b0
    dq 0x3d0000383b00393a, 0x1700000101000101, 0x500000b8b000909a, 0x7000001110001011
    dq 0x003d003b003b3a00, 0x0017000100010100, 0x00d000b000b09a00, 0x0070001000101100
    dq 0x003e3d003b380100, 0x0016170001010000, 0x00ded000b0b81000, 0x0076700010110000
    dq 0x003d003d38000001, 0x0017001701000000, 0x00d000d0b8000010, 0x0070007011000000
    dq 0x1700000017003d3e, 0x0300000101001716, 0x700000007000d0de, 0x3000001110007076
    dq 0x0017000000173e00, 0x0003000100011600, 0x007000000070de00, 0x0030001000107600
    dq 0x0016170017161500, 0x0003030001011700, 0x0076700070765000, 0x0033300010117000
    dq 0x0017001716000015, 0x0003000301000017, 0x0070007077000050, 0x0030003011000070
%endif
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_frobenius16_masks
%define HAVE_gharial_table_frobenius16_masks
    align 64, db 0
gharial_table_frobenius16_masks:
    dq 0x0001000001000001, 0x0001000101000001, 0x0010001112051204, 0x0010010714050006
    dq 0x0200010004011200, 0x0500130005011200, 0x270126014a004800, 0x50016a0144066d00
    dq 0x0010000112040000, 0x0017010112050000, 0x0207031401100000, 0x057015146d1e0001
    dq 0x2401020048000000, 0x5a0101015a000100, 0x3f102b1020000000, 0xa0100506da001400
    dq 0x0000000102040110, 0x0000000005041313, 0x0007010627402442, 0x0000000051416a6d
    dq 0x0600120009102000, 0x0000000014171700, 0x6d006f018a03a400, 0x0100000045751d00
    dq 0x0006010024400000, 0x000000005b5d0001, 0x06131403360a0000, 0x00010000b6d00016
    dq 0x6d00020180000000, 0x000000006d000200, 0x1c073c06b4000100, 0x12000100d1002f01
    dq 0x0006001006011202, 0x0000000000000000, 0x006102636c0a6c0a, 0x0000000101000001
    dq 0x0f0022011a062400, 0x0100000000000000, 0xe406cf169d12b400, 0x1100120005011200
    dq 0x006302026c080000, 0x0001000000000000, 0x0f362f3806280000, 0x0111010012050000
    dq 0xee06071090000000, 0x1200010000000000, 0x89605a60d2000000, 0x320015015b000100
    dq 0x000000000f182222, 0x0000000001000001, 0x00010001e783cbac, 0x0001000011001315
    dq 0x010000003c626400, 0x0100000004011200, 0x120013008a2e9a00, 0x1400010045117b00
    dq 0x00010000ed8a0000, 0x0001000012040000, 0x01000101b6be0001, 0x0106000136440001
    dq 0x12000100b6000100, 0x1200010049000000, 0x05011601bc001500, 0x69011400d8000300
    dq 0x0206011100040112, 0x0501130000050113, 0x27672564014a0048, 0x51116b070142076b
    dq 0x0910300001120400, 0x1417000106121700, 0x8b01a30316011000, 0x45706d156d6d7001
    dq 0x2464010200480000, 0x5b070100015d0101, 0x3635102b10220000, 0xb670101201cf1417
    dq 0x8102040110000000, 0x6d0507136c000201, 0xb227422466000100, 0xd1517b6b18073b07
    dq 0x0607121000091020, 0x0000000000131706, 0x6c676c65018a03a6, 0x0101000100347679
    dq 0x1b06220102244000, 0x000000000a5b6c01, 0x8b14a71421362e00, 0x05011300b5b17516
    dq 0x6c65000201820000, 0x0000000000190200, 0x0734073c04960101, 0x121700010a972f17
    dq 0x8006011226000100, 0x00000000b4060110, 0xb16c0a6c6e001501, 0x5a0101002f603b62
    dq 0x0f172200011a0624, 0x0101000100000000, 0xe767cd63169f12b4, 0x1111130700040113
    dq 0x3c620702006c0800, 0x0401130001000000, 0x8b21ac2f10062a00, 0x45106a0113121600
    dq 0xed64060710920000, 0x1216000100010000, 0xb637605862de0001, 0x36760014005a0100
    dq 0xb60f1a2206000100, 0x4901000013000100, 0xbbe7a9cb7e011500, 0xd811021302011701
    dq 0x01010001003e6266, 0x0101000100050112, 0x1217121701aa2c94, 0x141100070055116b
    dq 0x040113000bedac00, 0x0501130003120500, 0x4b014801a2b46a01, 0x45076b0037377001
    dq 0x1216000100980100, 0x1217000100580001, 0x011501160d5c1501, 0x6d77011503ce0317
    dq 0x48010000b2010001, 0x5b01010037010300, 0x3112051258101507, 0xdd1411000b103b10
    dq 0x0000001000011204, 0x0007000606000006, 0x0001020501140112, 0x007106146d1b0112
    dq 0x0300240102004800, 0x0a006b001e066c00, 0x36001b1021120400, 0xb4070507dc120300
    dq 0x0003020401100000, 0x007406076d1e0000, 0x0324254000480000, 0x0a466b6d015b0007
    dq 0x36000b1020000000, 0xb4071206dd000600, 0x0b01a00112000000, 0x28701a1315006d00
    dq 0x0001000603002442, 0x000000000a1c6a6c, 0x0014061336031020, 0x00010000b6c31711
    dq 0x00006d000a03a400, 0x0100000028751e00, 0x07011e07b6244200, 0x12000100db5b5600
    dq 0x00120601360a0000, 0x00010000b6d70006, 0x006f6c0801820001, 0x0100000100680063
    dq 0x06011806b6000100, 0x12000100db000d00, 0x1d14b51204001300, 0x050112000000ce06
    dq 0x0002006100026c0a, 0x0001000101000001, 0x00210d3807320624, 0x0010010112050000
    dq 0x0a00c8060d12b400, 0x0300130005011200, 0xb5025d62d26c0800, 0x360106015a000100
    dq 0x002e0d1a06280000, 0x0011010112050000, 0x0ae7cdab10900000, 0x0316131400000001
    dq 0xb5023e60d0000000, 0x360107015a000100, 0x3c2180222e000000, 0x0c107b0000001200
    dq 0x000000010a09cbac, 0x0000000003041315, 0x00010100b6806264, 0x0007000036410113
    dq 0x000012003c2e9800, 0x060000000c117b00, 0x01000501b7ed8600, 0x6c000700db120700
    dq 0x00000100b6bc0000, 0x0006000036450001, 0x0013120500b80007, 0x0612000700480010
    dq 0x01000401b6000600, 0x6c000600db000200, 0x0201480012006a00, 0x1f076c0001002501
    dq 0x0303246601020048, 0x0a166a07001f066a, 0x3635103b10231204, 0x3677101407cf1410
    dq 0x0a03a70206011000, 0x28756a06016d7300, 0xb127662564004a00, 0xdb51106b06004207
    dq 0x363c000b10220000, 0xb663071406c90607, 0x018901a203120001, 0x0040707e15686c65
    dq 0xb003022466000100, 0xdb0a176a06011906, 0x173625102a011300, 0x01b667111314a114
    dq 0x00026c67000803a6, 0x01010001002d7579, 0x0735073a07962640, 0x12170001008b507a
    dq 0x0b12a60607362c00, 0x0501130001b67406, 0xb16c676c64038e01, 0x5b01010007053062
    dq 0x062e011806940100, 0x1217000100810d17, 0x168d14b514281307, 0x0005011300a1cd65
    dq 0xb100026c66010601, 0x5b01010007023c60, 0x160732063c106b01, 0x011217001521a12f
    dq 0x0a03cb64060d12b4, 0x0307130600050113, 0x3635603962dc6c08, 0x36770015015a0101
    dq 0x3d2eb60d16062800, 0x0c116a0100121700, 0xb1e761cd73109e00, 0xdb11111307000401
    dq 0xb609023e60dc0000, 0x36730106015b0101, 0x0184218e2e0a0007, 0x0044106a01131217
    dq 0xb00a05cb74000600, 0xdb03071306000401, 0x17b654625a076b00, 0x0136770014014901
    dq 0x0001121601322e94, 0x06060006000d116a, 0x011501170755e1ae, 0x6d77011500ca1103
    dq 0x0300480110b66a00, 0x1e066a0000367201, 0x31121712640eb207, 0xdb14110007015510
    dq 0x01110004075e0601, 0x6d72000600c90206, 0x014a0148149e6b07, 0x0144076b00332565
    dq 0x3000011270071506, 0xdb06060006000b10, 0x170114013d706b15, 0x016d76011501a103
%endif
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_frobenius32_masks
%define HAVE_gharial_table_frobenius32_masks
    align 64, db 0
gharial_table_frobenius32_masks:
    dq 0x0101000101010101, 0x0100000100000101, 0x0606071407061616, 0x0416071415141616
    dq 0x1501060014000400, 0x1701060014000400, 0x7d067f0179015800, 0x58027a017c015d00
    dq 0x0712010010100000, 0x0617010015150000, 0x136e100265600000, 0x182d10032f2b0101
    dq 0x6b01030140000000, 0x7300020151000100, 0x7106321682000000, 0xc2142316b1001300
    dq 0x0101000016020602, 0x0000000015010602, 0x06070505770d742c, 0x00000000512f7528
    dq 0x1500050038100800, 0x0000000029150c00, 0x7e005e009762b000, 0x00000000ba29f601
    dq 0x0505010160200000, 0x000000007f2e0001, 0x1c1812124bc20000, 0x01010000f04d0310
    dq 0x4200000082000000, 0x01000000f0010200, 0xb501100020000000, 0x12000000e3063305
    dq 0x0316010414140404, 0x0000000000000000, 0x08740d527a7a5958, 0x0101000001010000
    dq 0x3d051b0112001000, 0x0100000001000000, 0xa11dcc1241056200, 0x1201010013000100
    dq 0x0b48020243420000, 0x0001000001010000, 0x349f3424b8ae0000, 0x0715000017170000
    dq 0x9a1404040a000000, 0x0700000005000000, 0xac787958bc000000, 0x7f0100005a000000
    dq 0x000000003a281808, 0x0000000001000000, 0x00000101b7f3d2b2, 0x0101010111020001
    dq 0x0000010065422200, 0x0100010003010100, 0x010013001da5e200, 0x1300130030171100
    dq 0x010100008e860000, 0x0101000006030000, 0x06070101c95a0101, 0x0203010173280101
    dq 0x1500010036000100, 0x110001001e000100, 0x7a0012001c011201, 0x33001300dc001301
    dq 0x1617001601141014, 0x1516011300151511, 0x7671613d117b6438, 0x51776f7f16792a72
    dq 0x3917710003115000, 0x2913680116144000, 0x8571af163073e200, 0xba3119054d39d701
    dq 0x604b170107420000, 0x7f5d150203570001, 0x4eb6713f60ac0000, 0xf18e471d7d821406
    dq 0x87163a1608000000, 0xf1142b135d011400, 0x7b779a16b8000000, 0xf056b45858066905
    dq 0x1400010401397028, 0x00000000023f6b27, 0x7814451e10872972, 0x010101010dd9d3fd
    dq 0x110557010360a200, 0x010001002b7bc300, 0x621ccf132649e000, 0x13011200eaef1817
    dq 0x4204141404840000, 0x010000000cae0016, 0xb0497b6a57520101, 0x170501013b463a63
    dq 0x151506041a000100, 0x05000100ed172f00, 0x22683b5cc4001301, 0x5b0112002170ac48
    dq 0x3a15165b03104352, 0x0101000100010101, 0xb653fbe12467bfce, 0x1110061500131617
    dq 0x6449f01604474a00, 0x0301070000010500, 0x0e91d14c7be03400, 0x30107b0101175e00
    dq 0x8f1d2e2c1e000000, 0x0604010001040000, 0xccf2cd888e080000, 0x72561103075d0101
    dq 0x213a4f5a08000000, 0x1f01020115000100, 0x56b5ca7536010101, 0xce11211678001301
    dq 0x010100010265cca6, 0x0001000101020703, 0x060610021b236290, 0x140614060636632d
    dq 0x150110003c8cbc00, 0x1501140015071b00, 0x6b062501a7ccb201, 0x6f026d017d748a00
    dq 0x100401001e0a0001, 0x15050001060c0000, 0x630e0714790a1507, 0x290c140602b11617
    dq 0x47011501bc011500, 0x5600150169001700, 0xe9067f17fa106d13, 0xdf147b1745004917
    dq 0x0101071217021612, 0x0216071200151612, 0x0504166b650d114c, 0x0d63136a2e42154d
    dq 0x16006e0139114800, 0x2b046f012d144900, 0x49022d0683743000, 0xeb1f6607a43b7801
    dq 0x0507170364200000, 0x0d5f16032f7b0100, 0x1737651f11c00000, 0x2eb0740912e00517
    dq 0x4900381080000000, 0xeb142e10a7011700, 0x1503876224000000, 0x4a6cf26718074d05
    dq 0x0317040117156424, 0x000000002e286025, 0x096613484a6c1298, 0x01010000f2c840c0
    dq 0x3d055b0114029000, 0x010000004a57db01, 0xb4185f13312b6000, 0x13010000c98caf06
    dq 0x084e16164b400000, 0x01000000f2ab0316, 0x3dcb4c5c06a60000, 0x00130000002f0b77
    dq 0xa315140426000000, 0x13000000c8003e05, 0x066a1e5d66000100, 0x160101000302971f
    dq 0x03010a4b382a5948, 0x0101000000010000, 0x0e2b3fb3a9ff4630, 0x0606010017050100
    dq 0x3b02801449462000, 0x1501000016010000, 0xc905167a9cffe400, 0x7c0712005a161200
    dq 0x0e2d3828bca40000, 0x0612000017120000, 0x384284e744be0101, 0x17790001015e0101
    dq 0xc8007340b6000100, 0x7c0101005a000100, 0x38285e889c011201, 0x2e07110115001201
    dq 0x0101010039109090, 0x0001010017020100, 0x07070113cb226b46, 0x02110113721a1113
    dq 0x140113002b2b6600, 0x020113002e111300, 0x6e0705013247c200, 0x27030401c8742000
    dq 0x07130001cb6c0101, 0x0212000172370101, 0x16781704173a0607, 0x0122160401d70707
    dq 0x6f01170120011401, 0x26001701c9001401, 0x2a074b1740077906, 0x3e145c1710006e06
    dq 0x1603614d163a7568, 0x2e03691514383e33, 0x4e320782619e65f0, 0x7322711678da3bc3
    dq 0x0307de173974a000, 0x4b5a6f03123b9401, 0x6b394266be71e400, 0xdba3551e686ea311
    dq 0x4f08172d76a40000, 0xf34038117ade1416, 0x10fb49eb709a0101, 0x0176934a1b314277
    dq 0x7c16016692000100, 0xdb2f48337b173e05, 0x71595f39d4001301, 0x07f6efd55765cc56
    dq 0x3a01545d150049d0, 0x00000100015ca829, 0xa43c63a453612fc6, 0x171600131484a059
    dq 0x614bcd03284d6600, 0x1600130007f58c17, 0x7cdd2926ba55e400, 0x5b1617016d0c5c73
    dq 0xb34c2d3e514a0101, 0x1701000115a83b17, 0x640bc1e335a40606, 0x0048170502ae885b
    dq 0x7d2c611f90001501, 0x5a0016016a034948, 0x39d147bb88016b07, 0x07174d160e27bcb2
    dq 0x392a9c3d2c63f884, 0x1717061201171712, 0x4efd5612fa59b97c, 0x73670178065d165f
    dq 0x2f2483385ffe3400, 0x2f177d0114165b00, 0x6b7bb8acf7ca2a01, 0xdb6277076d064e00
    dq 0xcfb63b61d4020001, 0x734b170207490101, 0x1058ef72e19e1507, 0x01ea720c066d1011
    dq 0x6c3b13b9ba001401, 0xda1738116f000201, 0x71d7e220f8166a15, 0x0773bd630f002211
    dq 0x161710120515ee2e, 0x01161513002f6436, 0x6264003153bd762c, 0x2862176b14ce629c
    dq 0x2c1734011bd09201, 0x38177d0015729000, 0xea646210ba72b606, 0xda3c64036d13f801
    dq 0x625d1615409a1501, 0x294f010214ce1616, 0x0181624635787e13, 0x07b43e0802136075
    dq 0xfc163b07c2161313, 0xda002e026e012f17, 0x62638e6589617a6b, 0x142fb92a0e07ca76
%endif
    align 32, db 0
..@haswell_gls254_add_vartime_c6:
    dq 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    align 32, db 0
..@haswell_gls254_add_vartime_c7:
    dq 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    align 32, db 0
..@haswell_gls254_add_vartime_c8:
    dq 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    align 32, db 0
..@haswell_gls254_add_vartime_c9:
    dq 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    align 16, db 0
..@haswell_gls254_add_vartime_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_add_vartime_c1:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_add_vartime_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_add_vartime_c3:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_add_vartime_c4:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_add_vartime_c5:
    dq 0x0000000000000000, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_add_vartime_c10:
    dq 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_add_vartime_cie:
    dd ..@haswell_gls254_add_vartime_fde - ..@haswell_gls254_add_vartime_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_add_vartime_fde:
    dd ..@haswell_gls254_add_vartime_fde_end - ..@haswell_gls254_add_vartime_fde - 4, ..@haswell_gls254_add_vartime_fde + 4 - ..@haswell_gls254_add_vartime_cie
    dd gharial_haswell_gls254_add_vartime - $
    dd ..@haswell_gls254_add_vartime_end - gharial_haswell_gls254_add_vartime
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_add_vartime_at1
    db 0x0e, 112 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_add_vartime_at2 - ..@haswell_gls254_add_vartime_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_add_vartime_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
