; SPDX-License-Identifier: 0BSD
;
; As gls254_squared_decode, but a doubling or the identity gives some r with x = 0.
;
; r is fully reduced: each element is below its modulus.
;
; gls254_squared_decode(r, v1, v2):
; r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_haswell_gls254_squared_decode_vartime(gls254_point r, const gls254_chunk v1,
;     const gls254_chunk v2);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_chunk[32];
;     A gf254 of degree below 127, with a spare bit on top of each half.
;
; Calling  System V: rdi = r, rsi = v1, rdx = v2; any alignment; r may overlap any operand
; Timing   VARIABLE: the operands choose which table entries are read
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     2710 instructions (262 vpclmulqdq), 16 vector registers, 104 bytes of stack, 22960
;          bytes of constants
;
; Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

; The library keeps one copy of these tables for all kernels. Alone, this file has its own.
%ifdef GHARIAL_IN_LIBRARY
extern gharial_table_frobenius64_nibbles
extern gharial_table_quartic_root_nibbles
extern gharial_table_frobenius8_masks
extern gharial_table_frobenius16_masks
extern gharial_table_frobenius32_masks
%endif

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_squared_decode_vartime:function hidden (..@haswell_gls254_squared_decode_vartime_end - gharial_haswell_gls254_squared_decode_vartime)
%else
global gharial_haswell_gls254_squared_decode_vartime:function (..@haswell_gls254_squared_decode_vartime_end - gharial_haswell_gls254_squared_decode_vartime)
%endif

gharial_haswell_gls254_squared_decode_vartime:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 104
..@haswell_gls254_squared_decode_vartime_at1 equ $ - gharial_haswell_gls254_squared_decode_vartime
    ; 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_squared_decode_vartime_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_squared_decode_vartime_c0]
    ; 2: clear the spare bit on top of each half
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_squared_decode_vartime_c0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_squared_decode_vartime_c0]
    ; 3: w^2 + w + A
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm5, xmm0, xmm1
    ; 4: w^2 + w + A
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm7, xmm2, xmm3
    vpsrlq       xmm8, xmm5, 32                             ; 3
    vpsrlq       xmm9, xmm7, 32
    vpxor        xmm5, xmm5, xmm8                           ; 3
    vpxor        xmm7, xmm7, xmm9
    vpsllq       xmm8, xmm5, 32                             ; 3
    vpand        xmm9, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c1] ; 3
    vpsrlq       xmm5, xmm5, 4                              ; 3
    vpsllq       xmm10, xmm7, 32
    ; 3: w^2 + w + A
    vpxor        xmm4, xmm4, xmm8
    vmovdqu      xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c3]
    vpshufb      xmm9, xmm8, xmm9
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vpxor        xmm6, xmm6, xmm10                          ; 4
    vpand        xmm10, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm5, xmm8, xmm5
    vpand        xmm11, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c1] ; 4
    vmovdqu      xmm12, [rel ..@haswell_gls254_squared_decode_vartime_c2]
    vpshufb      xmm10, xmm12, xmm10
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm6, xmm6, 4                              ; 4
    vpshufb      xmm11, xmm12, xmm11                        ; 4
    vpand        xmm13, xmm7, [rel ..@haswell_gls254_squared_decode_vartime_c1] ; 4
    vpshufb      xmm4, xmm12, xmm4
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c1] ; 4
    vpsrlq       xmm7, xmm7, 4                              ; 4
    vpxor        xmm9, xmm10, xmm9
    vpshufb      xmm10, xmm8, xmm13                         ; 4
    vpshufb      xmm6, xmm12, xmm6                          ; 4
    vpand        xmm7, xmm7, [rel ..@haswell_gls254_squared_decode_vartime_c1] ; 4
    vpxor        xmm4, xmm4, xmm5
    vpshufb      xmm5, xmm8, xmm7                           ; 4
    vpunpcklbw   xmm7, xmm9, xmm4
    vpunpckhbw   xmm4, xmm9, xmm4
    vpxor        xmm9, xmm11, xmm10                         ; 4
    vpxor        xmm7, xmm7, xmm4
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm6, xmm5                           ; 4
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm1, xmm1, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpunpcklbw   xmm5, xmm9, xmm4                           ; 4
    vpunpckhbw   xmm4, xmm9, xmm4                           ; 4
    ; 5: norm_a = norm(a)
    vpclmulqdq   xmm6, xmm0, xmm1, 16
    vpxor        xmm5, xmm5, xmm4                           ; 4
    vpxor        xmm3, xmm4, xmm3                           ; 4
    vpxor        xmm4, xmm0, xmm1
    vpxor        xmm2, xmm5, xmm2                           ; 4
    vpxor        xmm3, xmm3, [rel ..@haswell_gls254_squared_decode_vartime_c4] ; 4
    vpclmulqdq   xmm5, xmm0, xmm1, 1
    ; 6: norm_b = norm(b)
    vpxor        xmm7, xmm2, xmm3
    ; 7: early_a = conj(a)*norm_b
    vpblendd     xmm9, xmm4, xmm1, 204
    vshufps      xmm10, xmm4, xmm1, 78
    vpclmulqdq   xmm11, xmm0, xmm1, 17                      ; 5
    vpxor        xmm9, xmm9, xmm10
    ; 8: early_b = conj(b)*norm_a
    vpblendd     xmm10, xmm7, xmm3, 204
    vshufps      xmm13, xmm7, xmm3, 78
    vpclmulqdq   xmm14, xmm0, xmm1, 0                       ; 5
    vpxor        xmm10, xmm10, xmm13
    vpclmulqdq   xmm13, xmm4, xmm4, 17                      ; 5
    vpxor        xmm5, xmm6, xmm5                           ; 5
    vpclmulqdq   xmm6, xmm4, xmm4, 0                        ; 5
    vpclmulqdq   xmm15, xmm2, xmm3, 16                      ; 6
    vpxor        xmm11, xmm11, xmm13                        ; 5
    vpclmulqdq   xmm13, xmm2, xmm3, 1                       ; 6
    ; 5: norm_a = norm(a)
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm6, xmm14, xmm6
    vpunpckhqdq  xmm14, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm14, xmm11, xmm14
    vpand        xmm12, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm5, xmm5, xmm11
    vpclmulqdq   xmm11, xmm2, xmm3, 17                      ; 6
    vmovdqu      xmm12, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpunpcklqdq  xmm5, xmm12, xmm5
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm6, xmm15, xmm13                         ; 6
    vpclmulqdq   xmm13, xmm2, xmm3, 0                       ; 6
    vpxor        xmm5, xmm5, xmm14
    vpclmulqdq   xmm14, xmm7, xmm7, 17                      ; 6
    vpshufd      xmm15, xmm5, 78                            ; 8
    vpclmulqdq   xmm8, xmm7, xmm7, 0                        ; 6
    vpxor        xmm15, xmm5, xmm15                         ; 8
    ; 6: norm_b = norm(b)
    vpxor        xmm11, xmm11, xmm14
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm8, xmm13, xmm8
    vpunpckhqdq  xmm13, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm13, xmm11, xmm13
    vpand        xmm14, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm13, xmm13, xmm13
    vpxor        xmm8, xmm8, xmm14
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm7, xmm5, 0                       ; 8
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm6, xmm8, xmm6
    vpclmulqdq   xmm7, xmm7, xmm5, 17                       ; 8
    vpxor        xmm6, xmm6, xmm13
    ; 7: early_a = conj(a)*norm_b
    vpshufd      xmm8, xmm6, 78
    vpclmulqdq   xmm13, xmm4, xmm6, 0
    vpxor        xmm8, xmm6, xmm8
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpclmulqdq   xmm14, xmm9, xmm8, 0
    vmovdqu      [rsp], xmm2                                ; spill
    vpclmulqdq   xmm2, xmm1, xmm6, 0
    vmovdqu      [rsp + 16], xmm0                           ; spill
    vpclmulqdq   xmm0, xmm1, xmm6, 17
    vpclmulqdq   xmm8, xmm9, xmm8, 1
    vpunpcklqdq  xmm9, xmm13, xmm2
    vpunpckhqdq  xmm2, xmm13, xmm2
    vpunpcklqdq  xmm13, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm13
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm4, xmm14, xmm8
    vpunpckhqdq  xmm8, xmm14, xmm8
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm2
    ; 8: early_b = conj(b)*norm_a
    vpclmulqdq   xmm2, xmm10, xmm15, 0
    vpclmulqdq   xmm8, xmm3, xmm5, 0
    vpclmulqdq   xmm9, xmm3, xmm5, 17
    vpclmulqdq   xmm10, xmm10, xmm15, 1
    vpunpcklqdq  xmm13, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm8, xmm8, xmm11
    vpaddq       xmm7, xmm7, xmm7
    ; 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm9, xmm5, xmm6, 16
    ; 8: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm11, xmm2, xmm10
    vpunpckhqdq  xmm2, xmm2, xmm10
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm8, xmm8, xmm2
    vpxor        xmm2, xmm11, xmm2
    vpclmulqdq   xmm10, xmm5, xmm6, 1                       ; 9
    vpxor        xmm2, xmm7, xmm2
    vpaddq       xmm7, xmm8, xmm8
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm2, xmm2, xmm8
    ; 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm8, xmm5, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 0
    vpxor        xmm6, xmm9, xmm10
    vpxor        xmm6, xmm8, xmm6
    vpsrlq       xmm9, xmm8, 63
    vpunpckhqdq  xmm10, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpand        xmm11, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm5, xmm5, xmm8
    ; 10: chain = x*x^2
    vpclmulqdq   xmm6, xmm5, xmm5, 17
    vpclmulqdq   xmm8, xmm5, xmm5, 0
    vpunpckhqdq  xmm9, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm6
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm6, xmm8, xmm6
    vpclmulqdq   xmm8, xmm5, xmm6, 16
    vpclmulqdq   xmm9, xmm5, xmm6, 1
    vpclmulqdq   xmm10, xmm5, xmm6, 17
    vpclmulqdq   xmm6, xmm5, xmm6, 0
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm10, xmm8
    vpsrlq       xmm9, xmm10, 63
    vpunpckhqdq  xmm11, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm9, xmm8, xmm9
    vpand        xmm8, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm10, xmm10
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm6, xmm6, xmm8
    ; 11: power = chain^(2^run)
    vpclmulqdq   xmm8, xmm6, xmm6, 17
    vpclmulqdq   xmm9, xmm6, xmm6, 0
    vpunpckhqdq  xmm10, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm10, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm12, xmm8
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm8, xmm9, xmm8
    vpclmulqdq   xmm9, xmm8, xmm8, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 0
    vpunpckhqdq  xmm10, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm9
    ; 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm9, xmm6, xmm8, 16
    vpclmulqdq   xmm10, xmm6, xmm8, 1
    vpclmulqdq   xmm11, xmm6, xmm8, 17
    vpclmulqdq   xmm6, xmm6, xmm8, 0
    vpxor        xmm9, xmm9, xmm10
    vpclmulqdq   xmm10, xmm5, xmm8, 16
    vpxor        xmm9, xmm11, xmm9
    vpunpckhqdq  xmm13, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm13, xmm11, xmm13
    vpand        xmm14, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm13, xmm13, xmm13
    vpxor        xmm6, xmm6, xmm14
    vpxor        xmm9, xmm9, xmm11
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm6, xmm6, xmm9
    vpclmulqdq   xmm9, xmm5, xmm8, 1
    vpxor        xmm6, xmm6, xmm13
    vpclmulqdq   xmm11, xmm5, xmm8, 17
    vpclmulqdq   xmm5, xmm5, xmm8, 0
    ; 13: power = chain^(2^run)
    vpclmulqdq   xmm8, xmm6, xmm6, 17
    vpxor        xmm9, xmm10, xmm9                          ; 12
    vpclmulqdq   xmm10, xmm6, xmm6, 0
    ; 12: chain, product = chain*power, product*power
    vpxor        xmm9, xmm11, xmm9
    vpunpckhqdq  xmm13, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm13, xmm11, xmm13
    vpand        xmm14, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm13, xmm13, xmm13
    vpxor        xmm5, xmm5, xmm14
    vpxor        xmm9, xmm9, xmm11
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm5, xmm5, xmm9
    vpunpckhqdq  xmm9, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5] ; 13
    vpxor        xmm5, xmm5, xmm13
    ; 13: power = chain^(2^run)
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm12, xmm8
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm8, xmm9, xmm8
    vpclmulqdq   xmm9, xmm8, xmm8, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 0
    vpunpckhqdq  xmm10, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm8, xmm8, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 0
    vpunpckhqdq  xmm10, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm8, xmm8, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 0
    vpunpckhqdq  xmm10, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm9
    ; 14: chain, product = chain*power, product*power
    vpclmulqdq   xmm9, xmm6, xmm8, 16
    vpclmulqdq   xmm10, xmm6, xmm8, 1
    vpclmulqdq   xmm11, xmm6, xmm8, 17
    vpclmulqdq   xmm6, xmm6, xmm8, 0
    vpxor        xmm9, xmm9, xmm10
    vpclmulqdq   xmm10, xmm5, xmm8, 16
    vpxor        xmm9, xmm11, xmm9
    vpunpckhqdq  xmm13, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm13, xmm11, xmm13
    vpand        xmm14, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm13, xmm13, xmm13
    vpxor        xmm6, xmm6, xmm14
    vpxor        xmm9, xmm9, xmm11
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm6, xmm6, xmm9
    vpclmulqdq   xmm9, xmm5, xmm8, 1
    vpxor        xmm6, xmm6, xmm13
    vpclmulqdq   xmm11, xmm5, xmm8, 17
    vpclmulqdq   xmm5, xmm5, xmm8, 0
    ; 15: power = chain^(2^run)
    vinserti128  ymm8, ymm6, xmm6, 1
    vpxor        xmm9, xmm10, xmm9                          ; 14
    vpand        ymm10, ymm8, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm10, ymm10, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    ; 14: chain, product = chain*power, product*power
    vpxor        xmm9, xmm11, xmm9
    vpunpckhqdq  xmm13, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm13, xmm11, xmm13
    vpand        xmm14, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm13, xmm13, xmm13
    vpxor        xmm5, xmm5, xmm14
    vpxor        xmm9, xmm9, xmm11
    vpunpcklqdq  xmm9, xmm12, xmm9
    vpxor        xmm5, xmm5, xmm9
    vpand        ymm9, ymm10, [rel gharial_table_frobenius8_masks] ; 15
    vpxor        xmm5, xmm5, xmm13
    ; 15: power = chain^(2^run)
    vpand        ymm11, ymm10, [rel gharial_table_frobenius8_masks + 32]
    vpand        ymm13, ymm10, [rel gharial_table_frobenius8_masks + 64]
    vpand        ymm14, ymm10, [rel gharial_table_frobenius8_masks + 96]
    vpshufd      ymm15, ymm10, 57
    vmovdqu      [rsp + 32], xmm3                           ; spill
    vpand        ymm3, ymm15, [rel gharial_table_frobenius8_masks + 128]
    vpxor        ymm3, ymm9, ymm3
    vpand        ymm9, ymm15, [rel gharial_table_frobenius8_masks + 160]
    vpxor        ymm9, ymm11, ymm9
    vpand        ymm11, ymm15, [rel gharial_table_frobenius8_masks + 192]
    vpand        ymm15, ymm15, [rel gharial_table_frobenius8_masks + 224]
    vpxor        ymm11, ymm13, ymm11
    vpxor        ymm13, ymm14, ymm15
    vpshufd      ymm14, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 256]
    vpxor        ymm3, ymm3, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 288]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 352]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm10, [rel gharial_table_frobenius8_masks + 384]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm10, [rel gharial_table_frobenius8_masks + 416]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm10, [rel gharial_table_frobenius8_masks + 448]
    vpand        ymm10, ymm10, [rel gharial_table_frobenius8_masks + 480]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm10, ymm13, ymm10
    vpand        ymm13, ymm8, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 512]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 544]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 576]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 608]
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 640]
    vpxor        ymm3, ymm3, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 672]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 736]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 768]
    vpxor        ymm3, ymm3, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 800]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 864]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 896]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 928]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 960]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 992]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpand        ymm8, ymm8, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm8, ymm8, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1024]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1056]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1088]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1120]
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1152]
    vpxor        ymm3, ymm3, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1184]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 1248]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1280]
    vpxor        ymm3, ymm3, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1312]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 1376]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1408]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1440]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1472]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 1504]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rel gharial_table_frobenius8_masks + 1536]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm8, [rel gharial_table_frobenius8_masks + 1568]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rel gharial_table_frobenius8_masks + 1600]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rel gharial_table_frobenius8_masks + 1632]
    vpxor        ymm10, ymm10, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1664]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1696]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 1760]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm10, ymm10, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1792]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1824]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 1888]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rel gharial_table_frobenius8_masks + 1920]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm8, [rel gharial_table_frobenius8_masks + 1952]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rel gharial_table_frobenius8_masks + 1984]
    vpand        ymm8, ymm8, [rel gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm9, ymm9, ymm9, 1
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm8, ymm10, ymm8
    vpalignr     ymm10, ymm11, ymm11, 2
    vpalignr     ymm8, ymm8, ymm8, 3
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm3, ymm3, ymm8
    vextracti128 xmm8, ymm3, 1
    vpxor        xmm3, xmm3, xmm8
    ; 16: chain, product = chain*power, product*power
    vpclmulqdq   xmm8, xmm6, xmm3, 16
    vpclmulqdq   xmm9, xmm6, xmm3, 1
    vpclmulqdq   xmm10, xmm6, xmm3, 17
    vpclmulqdq   xmm6, xmm6, xmm3, 0
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm5, xmm3, 16
    vpxor        xmm8, xmm10, xmm8
    vpunpckhqdq  xmm11, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm10, xmm11
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm10, xmm10, 63
    vpaddq       xmm11, xmm11, xmm11
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm8, xmm12, xmm8
    vpxor        xmm6, xmm6, xmm8
    vpclmulqdq   xmm8, xmm5, xmm3, 1
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm10, xmm5, xmm3, 17
    vpclmulqdq   xmm3, xmm5, xmm3, 0
    ; 17: power = chain^(2^run)
    vinserti128  ymm5, ymm6, xmm6, 1
    vpxor        xmm8, xmm9, xmm8                           ; 16
    vpand        ymm9, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm9, ymm9, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    ; 16: chain, product = chain*power, product*power
    vpxor        xmm8, xmm10, xmm8
    vpunpckhqdq  xmm11, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm10, xmm11
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm10, xmm10, 63
    vpaddq       xmm11, xmm11, xmm11
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm8, xmm12, xmm8
    vpxor        xmm3, xmm3, xmm8
    vpand        ymm8, ymm9, [rel gharial_table_frobenius16_masks] ; 17
    vpxor        xmm3, xmm3, xmm11
    ; 17: power = chain^(2^run)
    vpand        ymm10, ymm9, [rel gharial_table_frobenius16_masks + 32]
    vpand        ymm11, ymm9, [rel gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm9, [rel gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm9, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 128]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 160]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 224]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 288]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 352]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius16_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius16_masks + 416]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius16_masks + 448]
    vpand        ymm9, ymm9, [rel gharial_table_frobenius16_masks + 480]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm13, ymm9
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 512]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 544]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 576]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 608]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 640]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 672]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 736]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 768]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 800]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 864]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 896]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 928]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 960]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 992]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpand        ymm5, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm5, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1024]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1056]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1088]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1120]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1184]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 1248]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1280]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1312]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 1376]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1408]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1440]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1472]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1504]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1536]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1568]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1600]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1632]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm5, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1664]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1696]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1760]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1792]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1824]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1888]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1920]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1952]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius16_masks + 1984]
    vpand        ymm5, ymm5, [rel gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm5, ymm9, ymm5
    vpalignr     ymm9, ymm11, ymm11, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm5, ymm9, ymm5
    vpxor        ymm5, ymm8, ymm5
    vextracti128 xmm8, ymm5, 1
    vpxor        xmm5, xmm5, xmm8
    ; 18: chain, product = chain*power, product*power
    vpclmulqdq   xmm8, xmm6, xmm5, 16
    vpclmulqdq   xmm9, xmm6, xmm5, 1
    vpclmulqdq   xmm10, xmm6, xmm5, 17
    vpclmulqdq   xmm6, xmm6, xmm5, 0
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm3, xmm5, 16
    vpxor        xmm8, xmm10, xmm8
    vpunpckhqdq  xmm11, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm10, xmm11
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm10, xmm10, 63
    vpaddq       xmm11, xmm11, xmm11
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm8, xmm12, xmm8
    vpxor        xmm6, xmm6, xmm8
    vpclmulqdq   xmm8, xmm3, xmm5, 1
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm10, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    ; 19: power = chain^(2^run)
    vinserti128  ymm5, ymm6, xmm6, 1
    vpxor        xmm8, xmm9, xmm8                           ; 18
    vpand        ymm9, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm9, ymm9, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    ; 18: chain, product = chain*power, product*power
    vpxor        xmm8, xmm10, xmm8
    vpunpckhqdq  xmm11, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm10, xmm11
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm10, xmm10, 63
    vpaddq       xmm11, xmm11, xmm11
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm8, xmm12, xmm8
    vpxor        xmm3, xmm3, xmm8
    vpand        ymm8, ymm9, [rel gharial_table_frobenius32_masks] ; 19
    vpxor        xmm3, xmm3, xmm11
    ; 19: power = chain^(2^run)
    vpand        ymm10, ymm9, [rel gharial_table_frobenius32_masks + 32]
    vpand        ymm11, ymm9, [rel gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm9, [rel gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm9, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 128]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 160]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 224]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 288]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 352]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius32_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius32_masks + 416]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius32_masks + 448]
    vpand        ymm9, ymm9, [rel gharial_table_frobenius32_masks + 480]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm13, ymm9
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 512]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 544]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 576]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 608]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 640]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 672]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 736]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 768]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 800]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 864]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 896]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 928]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 960]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 992]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpand        ymm5, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm5, ymm5, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1024]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1056]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1088]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1120]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1184]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 1248]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1280]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1312]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 1376]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1408]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1440]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1472]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1504]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1536]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1568]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1600]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1632]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm5, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1664]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1696]
    ; 20: product*chain^(2^last)
    lea          rax, [rel gharial_table_frobenius64_nibbles]
    ; 19: power = chain^(2^run)
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1760]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1792]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1824]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1888]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1920]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1952]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm5, [rel gharial_table_frobenius32_masks + 1984]
    vpand        ymm5, ymm5, [rel gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm5, ymm9, ymm5
    vpalignr     ymm9, ymm11, ymm11, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm5, ymm9, ymm5
    vpxor        ymm5, ymm8, ymm5
    vextracti128 xmm8, ymm5, 1
    vpxor        xmm5, xmm5, xmm8
    ; 21: chain, product = chain*power, product*power
    vpclmulqdq   xmm8, xmm6, xmm5, 16
    vpclmulqdq   xmm9, xmm6, xmm5, 1
    vpclmulqdq   xmm10, xmm6, xmm5, 17
    vpclmulqdq   xmm6, xmm6, xmm5, 0
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm3, xmm5, 16
    vpxor        xmm8, xmm10, xmm8
    vpunpckhqdq  xmm11, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm10, xmm11
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm10, xmm10, 63
    vpaddq       xmm11, xmm11, xmm11
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm8, xmm8, xmm10
    vpunpcklqdq  xmm8, xmm12, xmm8
    vpxor        xmm6, xmm6, xmm8
    vpclmulqdq   xmm8, xmm3, xmm5, 1
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm10, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    ; 20: product*chain^(2^last)
    vpsllq       xmm5, xmm6, 4
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vmovq        r10, xmm6
    vpextrq      r11, xmm6, 1
    vpxor        xmm6, xmm9, xmm8                           ; 21
    vmovq        r9, xmm5
    vpextrq      r8, xmm5, 1
    ; 21: chain, product = chain*power, product*power
    vpxor        xmm5, xmm10, xmm6
    vpsrlq       xmm6, xmm10, 63
    vpunpckhqdq  xmm8, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpand        xmm9, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpxor        xmm5, xmm5, xmm6
    movzx        ecx, r10b                                  ; 20
    vpxor        xmm6, xmm10, xmm8
    vpxor        xmm3, xmm3, xmm9
    vpunpcklqdq  xmm5, xmm12, xmm5
    vmovdqu      xmm8, [rax + rcx + 256]                    ; 20
    vpaddq       xmm6, xmm6, xmm6
    movzx        ecx, r9b                                   ; 20
    vpxor        xmm3, xmm3, xmm5
    shr          r9, 8                                      ; 20
    shr          r10, 8                                     ; 20
    vmovdqu      xmm5, [rax + rcx]                          ; 20
    vpxor        xmm3, xmm3, xmm6
    ; 20: product*chain^(2^last)
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu      xmm6, [rax + rcx + 4096]
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu      xmm9, [rax + rcx + 4352]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [rax + rcx + 512]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 4608]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 768]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 4864]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [rax + rcx + 1024]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 5120]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 1280]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 5376]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [rax + rcx + 1536]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 5632]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 1792]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 5888]
    movzx        ecx, r9b
    shr          r9, 8
    ; 22: over_a = early_a*inverse
    vpxor        xmm10, xmm4, xmm0
    ; 20: product*chain^(2^last)
    vpxor        xmm5, xmm5, [rax + rcx + 2048]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 6144]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 2304]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 6400]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [rax + rcx + 2560]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 6656]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 2816]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 6912]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [rax + rcx + 3072]
    movzx        ecx, r8b
    shr          r8, 8
    movzx        r9d, r9b
    vpxor        xmm6, xmm6, [rax + rcx + 7168]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm5, xmm5, [rax + r9 + 3584]
    movzx        r9d, r11b
    vpxor        xmm8, xmm8, [rax + rcx + 3328]
    shr          r11, 8
    movzx        r8d, r8b
    vpxor        xmm9, xmm9, [rax + r9 + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    vpxor        xmm6, xmm6, [rax + r8 + 7680]
    vpxor        xmm8, xmm8, [rax + r10 + 3840]
    vpxor        xmm9, xmm9, [rax + r11 + 7936]
    vpxor        xmm5, xmm5, xmm6
    ; 23: over_b = early_b*inverse
    vpxor        xmm6, xmm7, xmm2
    vpxor        xmm8, xmm8, xmm9                           ; 20
    ; 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm9, xmm1, [rel ..@haswell_gls254_squared_decode_vartime_c12]
    ; 20: product*chain^(2^last)
    vpxor        xmm5, xmm5, xmm8
    vpclmulqdq   xmm8, xmm3, xmm5, 16
    vpclmulqdq   xmm11, xmm3, xmm5, 1
    vpxor        xmm8, xmm8, xmm11
    vpclmulqdq   xmm11, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    vpxor        xmm5, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm11, xmm8
    vpand        xmm13, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm5, xmm12, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpand        xmm5, xmm1, [rel ..@haswell_gls254_squared_decode_vartime_c14] ; 24
    vpxor        xmm3, xmm3, xmm8
    ; 22: over_a = early_a*inverse
    vpshufd      xmm8, xmm3, 78
    vpxor        xmm8, xmm3, xmm8
    vpclmulqdq   xmm11, xmm4, xmm3, 0
    vpclmulqdq   xmm13, xmm0, xmm3, 16
    vpclmulqdq   xmm14, xmm10, xmm8, 0
    vpclmulqdq   xmm4, xmm4, xmm3, 1
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm10, xmm10, xmm8, 1
    vpunpcklqdq  xmm15, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpunpcklqdq  xmm11, xmm13, xmm0
    vpunpckhqdq  xmm0, xmm13, xmm0
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm11, xmm14, xmm10
    vpunpckhqdq  xmm10, xmm14, xmm10
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm4, xmm4, xmm10
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm0, xmm0, xmm10
    vpaddq       xmm10, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm10, xmm15, xmm10
    vpxor        xmm0, xmm0, xmm4
    ; 23: over_b = early_b*inverse
    vpclmulqdq   xmm4, xmm7, xmm3, 0
    vpclmulqdq   xmm11, xmm2, xmm3, 16
    vpclmulqdq   xmm13, xmm6, xmm8, 0
    vpclmulqdq   xmm7, xmm7, xmm3, 1
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpclmulqdq   xmm3, xmm6, xmm8, 1
    vpunpcklqdq  xmm6, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpunpcklqdq  xmm7, xmm11, xmm2
    vpunpckhqdq  xmm2, xmm11, xmm2
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm2, xmm2, xmm2
    vpunpckhqdq  xmm7, xmm10, xmm0                          ; 24
    vpunpcklqdq  xmm8, xmm13, xmm3
    vpunpckhqdq  xmm3, xmm13, xmm3
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm4, xmm4, xmm3
    vpxor        xmm3, xmm8, xmm3
    vpand        xmm8, xmm7, [rel ..@haswell_gls254_squared_decode_vartime_c13] ; 24
    vpand        xmm7, xmm7, [rel ..@haswell_gls254_squared_decode_vartime_c15] ; 24
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm3, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm8, xmm9, xmm8                           ; 24
    vpxor        xmm5, xmm5, xmm7                           ; 24
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c4] ; 24
    vpxor        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c4] ; 24
    ; 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c17]
    vpxor        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c18]
    vmovdqu      xmm7, [rsp + 16]                           ; reload
    vpblendd     xmm8, xmm7, xmm1, 204
    vshufps      xmm9, xmm7, xmm1, 78
    vpunpckldq   xmm11, xmm4, xmm5                          ; 24
    vpunpckhdq   xmm4, xmm4, xmm5                           ; 24
    ; 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c20]
    vpxor        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c21]
    vpxor        xmm8, xmm8, xmm9                           ; 25
    vpxor        xmm9, xmm10, xmm0
    ; 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxor        xmm4, xmm11, xmm4
    vpunpcklqdq  xmm11, xmm4, xmm4
    vpunpckhqdq  xmm4, xmm4, xmm4
    vpxor        xmm4, xmm11, xmm4
    vpslld       xmm11, xmm4, 16
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 8
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 4
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 2
    vpxor        xmm4, xmm4, xmm11
    vpaddd       xmm11, xmm4, xmm4
    vpxor        xmm4, xmm4, xmm11
    vpsrad       xmm4, xmm4, 31
    vpshufd      xmm11, xmm4, 0
    vpshufd      xmm4, xmm4, 85
    vpand        xmm13, xmm4, xmm6                          ; 25
    vpand        xmm4, xmm4, xmm5                           ; 26
    vpxor        xmm13, xmm13, [rel ..@haswell_gls254_squared_decode_vartime_c17] ; 25
    vpxor        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c20] ; 26
    vpxor        xmm13, xmm13, [rel ..@haswell_gls254_squared_decode_vartime_c16] ; 25
    vpxor        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c19] ; 26
    vpand        xmm13, xmm11, xmm13                        ; 25
    vpand        xmm4, xmm11, xmm4                          ; 26
    vpxor        xmm11, xmm13, [rel ..@haswell_gls254_squared_decode_vartime_c16] ; 25
    vpxor        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c19] ; 26
    ; 27: lam = QS(both) + both + sgn(twin_x)
    lea          r10, [rel gharial_table_quartic_root_nibbles]
    ; 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm13, xmm11, 78
    vpxor        xmm13, xmm11, xmm13
    vpclmulqdq   xmm14, xmm7, xmm11, 0
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vpclmulqdq   xmm15, xmm8, xmm13, 0
    vmovdqu      [rsp + 16], xmm5                           ; spill
    vpclmulqdq   xmm5, xmm1, xmm11, 0
    vpclmulqdq   xmm1, xmm1, xmm11, 17
    vpclmulqdq   xmm8, xmm8, xmm13, 1
    vpunpcklqdq  xmm11, xmm14, xmm5
    vpunpckhqdq  xmm5, xmm14, xmm5
    vpunpcklqdq  xmm13, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm5, xmm5, xmm13
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm7, xmm15, xmm8
    vpunpckhqdq  xmm8, xmm15, xmm8
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm7, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm1, xmm1, xmm5
    ; 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm5, xmm4, 78
    vpclmulqdq   xmm8, xmm10, xmm4, 0
    vpxor        xmm5, xmm4, xmm5
    vpclmulqdq   xmm11, xmm0, xmm4, 16
    vpclmulqdq   xmm13, xmm9, xmm5, 0
    vpclmulqdq   xmm10, xmm10, xmm4, 1
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm4, xmm9, xmm5, 1
    vpunpcklqdq  xmm5, xmm8, xmm10
    vpunpckhqdq  xmm8, xmm8, xmm10
    vpunpcklqdq  xmm9, xmm11, xmm0
    vpunpckhqdq  xmm0, xmm11, xmm0
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm9, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm8, xmm8, xmm4
    vpxor        xmm4, xmm9, xmm4
    vpaddq       xmm9, xmm8, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm4, xmm8, 63
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm0, xmm0, xmm4
    ; 28: both = x + twin_x
    vpxor        xmm4, xmm7, xmm5
    vpxor        xmm8, xmm1, xmm0
    ; 27: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm9, xmm4, xmm8
    vpunpckhqdq  xmm10, xmm4, xmm8
    vpxor        xmm11, xmm9, xmm10
    vpclmulqdq   xmm13, xmm11, xmm11, 17
    vpclmulqdq   xmm14, xmm11, xmm11, 0
    vpunpckhqdq  xmm15, xmm13, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm13, xmm13, xmm15
    vpaddq       xmm15, xmm13, xmm13
    vpunpcklqdq  xmm13, xmm12, xmm13
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm13, xmm14, xmm13
    vpxor        xmm13, xmm13, xmm9
    vpsllq       xmm14, xmm13, 4
    vpand        xmm13, xmm13, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vpand        xmm14, xmm14, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vmovq        r11, xmm13
    vpextrq      r9, xmm13, 1
    vmovq        r8, xmm14
    vpextrq      rcx, xmm14, 1
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu      xmm13, [r10 + rdx]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu      xmm14, [r10 + rdx + 4096]
    movzx        edx, r11b
    shr          r11, 8
    vmovdqu      xmm15, [r10 + rdx + 256]
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu      [rsp + 48], xmm8                           ; spill
    vmovdqu      xmm8, [r10 + rdx + 4352]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 512]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 4608]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm15, xmm15, [r10 + rdx + 768]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm8, xmm8, [r10 + rdx + 4864]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1024]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 5120]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm15, xmm15, [r10 + rdx + 1280]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm8, xmm8, [r10 + rdx + 5376]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1536]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 5632]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm15, xmm15, [r10 + rdx + 1792]
    movzx        edx, r9b
    shr          r9, 8
    vpunpcklqdq  xmm0, xmm5, xmm0
    vpxor        xmm5, xmm8, [r10 + rdx + 5888]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm13, [r10 + rdx + 2048]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm13, xmm14, [r10 + rdx + 6144]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm14, xmm15, [r10 + rdx + 2304]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [r10 + rdx + 6400]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [r10 + rdx + 2560]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 6656]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 2816]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [r10 + rdx + 6912]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [r10 + rdx + 3072]
    movzx        edx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxor        xmm13, xmm13, [r10 + rdx + 7168]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm8, xmm8, [r10 + r8 + 3584]
    movzx        r8d, cl
    vpxor        xmm14, xmm14, [r10 + rdx + 3328]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm13, xmm13, [r10 + r8 + 7680]
    movzx        r11d, r11b
    vpxor        xmm5, xmm5, [r10 + rcx + 7424]
    movzx        r9d, r9b
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm13, xmm14, [r10 + r11 + 3840]
    vpxor        xmm5, xmm5, [r10 + r9 + 7936]
    vpxor        xmm5, xmm13, xmm5
    vpxor        xmm5, xmm8, xmm5
    vpunpckhqdq  xmm8, xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm8, xmm10, xmm8
    vpand        xmm8, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm8, xmm8, xmm5
    vpclmulqdq   xmm11, xmm5, xmm5, 17
    vpclmulqdq   xmm13, xmm5, xmm5, 0
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm11, xmm14
    vpaddq       xmm14, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm11, xmm13, xmm11
    vpxor        xmm8, xmm8, xmm11
    vpunpckhqdq  xmm11, xmm0, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm8, xmm10
    vpsrlq       xmm10, xmm11, 63
    vpxor        xmm0, xmm0, xmm10
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpxor        xmm0, xmm9, xmm0
    ; 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vmovdqu      xmm9, [rsp + 32]                           ; reload
    vpand        xmm10, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c12]
    vpxor        xmm0, xmm5, xmm0                           ; 27
    vpunpckhqdq  xmm5, xmm3, xmm2
    vpand        xmm11, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c13]
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c15]
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm10, xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpand        xmm11, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c14]
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpunpckldq   xmm11, xmm10, xmm5
    vpunpckhdq   xmm5, xmm10, xmm5
    vpxor        xmm5, xmm11, xmm5
    ; 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm10, [rsp]                               ; reload
    vpblendd     xmm11, xmm10, xmm9, 204
    ; 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpcklqdq  xmm13, xmm5, xmm5
    vpunpckhqdq  xmm5, xmm5, xmm5
    vpxor        xmm5, xmm13, xmm5
    vpslld       xmm13, xmm5, 16
    vpxor        xmm5, xmm5, xmm13
    vpslld       xmm13, xmm5, 8
    vpxor        xmm5, xmm5, xmm13
    vpslld       xmm13, xmm5, 4
    vpxor        xmm5, xmm5, xmm13
    vpslld       xmm13, xmm5, 2
    vpxor        xmm5, xmm5, xmm13
    vpaddd       xmm13, xmm5, xmm5
    vpxor        xmm5, xmm5, xmm13
    vpsrad       xmm5, xmm5, 31
    vpshufd      xmm13, xmm5, 0
    vpshufd      xmm5, xmm5, 85
    vpand        xmm6, xmm5, xmm6                           ; 30
    ; 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpand        xmm5, xmm5, [rsp + 16]
    vpxor        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c17] ; 30
    vpxor        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c20]
    vpxor        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c16] ; 30
    vpxor        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c19]
    vpand        xmm6, xmm13, xmm6                          ; 30
    vpand        xmm5, xmm13, xmm5
    vshufps      xmm13, xmm10, xmm9, 78                     ; 30
    vpxor        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c16] ; 30
    vpxor        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c19]
    vpxor        xmm11, xmm11, xmm13                        ; 30
    vpxor        xmm13, xmm3, xmm2
    ; 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm14, xmm6, 78
    vpxor        xmm14, xmm6, xmm14
    vpclmulqdq   xmm15, xmm10, xmm6, 0
    vpclmulqdq   xmm10, xmm10, xmm6, 17
    vmovdqu      [rsp], xmm0                                ; spill
    vpclmulqdq   xmm0, xmm11, xmm14, 0
    vmovdqu      [rsp + 16], xmm4                           ; spill
    vpclmulqdq   xmm4, xmm9, xmm6, 0
    vpclmulqdq   xmm6, xmm9, xmm6, 17
    vpclmulqdq   xmm9, xmm11, xmm14, 1
    vpunpcklqdq  xmm11, xmm15, xmm4
    vpunpckhqdq  xmm4, xmm15, xmm4
    vpunpcklqdq  xmm14, xmm10, xmm6
    vpunpckhqdq  xmm6, xmm10, xmm6
    vpxor        xmm4, xmm4, xmm14
    vpaddq       xmm6, xmm6, xmm6
    vpunpcklqdq  xmm10, xmm0, xmm9
    vpunpckhqdq  xmm0, xmm0, xmm9
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm4, xmm4, xmm0
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm0, xmm6, xmm0
    vpaddq       xmm6, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm0, xmm0, xmm4
    ; 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm4, xmm5, 78
    vpclmulqdq   xmm9, xmm3, xmm5, 0
    vpxor        xmm4, xmm5, xmm4
    vpclmulqdq   xmm10, xmm2, xmm5, 16
    vpclmulqdq   xmm11, xmm13, xmm4, 0
    vpclmulqdq   xmm3, xmm3, xmm5, 1
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpclmulqdq   xmm4, xmm13, xmm4, 1
    vpunpcklqdq  xmm5, xmm9, xmm3
    vpunpckhqdq  xmm3, xmm9, xmm3
    vpunpcklqdq  xmm9, xmm10, xmm2
    vpunpckhqdq  xmm2, xmm10, xmm2
    vpxor        xmm3, xmm3, xmm9
    vpaddq       xmm2, xmm2, xmm2
    vpunpcklqdq  xmm9, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm9, xmm4
    vpaddq       xmm9, xmm3, xmm3
    vpxor        xmm2, xmm2, xmm4
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm4, xmm5, xmm9
    vpxor        xmm2, xmm2, xmm3
    ; 32: both = x + twin_x
    vpxor        xmm3, xmm6, xmm4
    vpxor        xmm5, xmm0, xmm2
    ; 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm9, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpxor        xmm5, xmm9, xmm3
    vpclmulqdq   xmm10, xmm5, xmm5, 17
    vpclmulqdq   xmm11, xmm5, xmm5, 0
    vpunpckhqdq  xmm13, xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm10, xmm10, xmm9
    vpsllq       xmm11, xmm10, 4
    vpand        xmm10, xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vpand        xmm11, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vmovq        r11, xmm10
    vpextrq      r9, xmm10, 1
    vmovq        r8, xmm11
    vpextrq      rcx, xmm11, 1
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu      xmm10, [r10 + rdx]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu      xmm11, [r10 + rdx + 4096]
    movzx        edx, r11b
    shr          r11, 8
    vmovdqu      xmm13, [r10 + rdx + 256]
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu      xmm14, [r10 + rdx + 4352]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 512]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 4608]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 768]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 4864]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 1024]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 5120]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1280]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 5376]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 1536]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 5632]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1792]
    movzx        edx, r9b
    shr          r9, 8
    vpunpcklqdq  xmm2, xmm4, xmm2
    vpxor        xmm4, xmm14, [r10 + rdx + 5888]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 2048]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 6144]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 2304]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [r10 + rdx + 6400]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 2560]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 6656]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 2816]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [r10 + rdx + 6912]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 3072]
    movzx        edx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxor        xmm11, xmm11, [r10 + rdx + 7168]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [r10 + r8 + 3584]
    movzx        r8d, cl
    vpxor        xmm13, xmm13, [r10 + rdx + 3328]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm11, xmm11, [r10 + r8 + 7680]
    movzx        r11d, r11b
    vpxor        xmm4, xmm4, [r10 + rcx + 7424]
    movzx        r9d, r9b
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm13, [r10 + r11 + 3840]
    vpxor        xmm4, xmm4, [r10 + r9 + 7936]
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm4, xmm10, xmm4
    vpunpckhqdq  xmm10, xmm3, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm10, xmm3, xmm10
    vpand        xmm10, xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpxor        xmm5, xmm5, xmm10
    vpclmulqdq   xmm10, xmm4, xmm4, 17
    vpxor        xmm5, xmm5, xmm4
    vpclmulqdq   xmm11, xmm4, xmm4, 0
    vpunpckhqdq  xmm13, xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm5, xmm5, xmm10
    vpunpckhqdq  xmm10, xmm2, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm3, xmm5, xmm3
    vpsrlq       xmm5, xmm10, 63
    ; 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm10, xmm7, xmm1
    ; 35: d_lambda = p.lam + q.lam
    vpxor        xmm3, xmm8, xmm3
    vpxor        xmm2, xmm2, xmm5                           ; 33
    vpunpckhqdq  xmm5, xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c5] ; 34
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_squared_decode_vartime_c4] ; 33
    vpsrlq       xmm5, xmm5, 63                             ; 34
    vpxor        xmm2, xmm9, xmm2                           ; 33
    vpxor        xmm5, xmm10, xmm5                          ; 34
    vpunpckhqdq  xmm9, xmm6, xmm0                           ; 34
    vpxor        xmm2, xmm4, xmm2                           ; 33
    ; 34: add T to p if exactly one of p and q lies in the group
    vpand        xmm4, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpunpckhqdq  xmm5, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpslld       xmm4, xmm4, 31
    vpsrlq       xmm5, xmm5, 63
    vpsrad       xmm4, xmm4, 31
    vpxor        xmm5, xmm9, xmm5
    vpshufd      xmm4, xmm4, 0
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpslld       xmm5, xmm5, 31
    vpsrad       xmm5, xmm5, 31
    vpshufd      xmm5, xmm5, 0
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm4, [rsp + 16]
    vpand        xmm9, xmm4, [rsp + 48]
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm4, xmm4, [rsp]
    ; 36: dx_squared = (p.x + q.x)^2
    vpxor        xmm7, xmm5, xmm6
    vpxor        xmm9, xmm1, xmm0
    vpxor        xmm2, xmm4, xmm2                           ; 35
    ; 37: m = q.x*d_lambda
    vpblendd     xmm10, xmm0, xmm3, 204
    vshufps      xmm11, xmm0, xmm3, 78
    vpsrlq       xmm13, xmm9, 32                            ; 36
    ; 38: denominator = dx_squared*d_lambda
    vpxor        xmm14, xmm2, xmm3
    vpxor        xmm10, xmm10, xmm11                        ; 37
    vpxor        xmm9, xmm9, xmm13                          ; 36
    vpblendd     xmm11, xmm6, xmm2, 204                     ; 37
    vshufps      xmm13, xmm6, xmm2, 78                      ; 37
    vpsllq       xmm15, xmm9, 32                            ; 36
    vpxor        xmm11, xmm11, xmm13                        ; 37
    ; 36: dx_squared = (p.x + q.x)^2
    vpxor        xmm7, xmm7, xmm15
    vpand        xmm13, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm9, xmm9, 4
    vpand        xmm15, xmm7, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm7, xmm7, 4
    vpand        xmm9, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vmovdqu      [rsp], xmm8                                ; spill
    vmovdqu      xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c3]
    vpshufb      xmm13, xmm8, xmm13
    vmovdqu      xmm12, [rel ..@haswell_gls254_squared_decode_vartime_c2]
    vpshufb      xmm15, xmm12, xmm15
    vpand        xmm7, xmm7, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vpshufb      xmm9, xmm8, xmm9
    vpshufb      xmm7, xmm12, xmm7
    vpxor        xmm13, xmm15, xmm13
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm9, xmm11, xmm10                         ; 37
    vpunpcklbw   xmm15, xmm13, xmm7
    vpunpckhbw   xmm7, xmm13, xmm7
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       ; 37
    vpxor        xmm13, xmm15, xmm7
    ; 38: denominator = dx_squared*d_lambda
    vpblendd     xmm15, xmm13, xmm2, 204
    vshufps      xmm12, xmm13, xmm2, 78
    vpxor        xmm12, xmm15, xmm12
    vpblendd     xmm15, xmm7, xmm3, 204
    vshufps      xmm8, xmm7, xmm3, 78
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm15, xmm12, xmm8
    vmovdqu      [rsp + 16], xmm4                           ; spill
    vpxor        xmm4, xmm13, xmm7
    vmovdqu      [rsp + 32], xmm1                           ; spill
    vpclmulqdq   xmm1, xmm13, xmm2, 0
    vmovdqu      [rsp + 48], xmm5                           ; spill
    vpclmulqdq   xmm5, xmm7, xmm3, 0
    vmovdqu      [rsp + 64], xmm9                           ; spill
    vpclmulqdq   xmm9, xmm4, xmm14, 0
    vpclmulqdq   xmm4, xmm4, xmm14, 17
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm5, xmm1, xmm5
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm1, xmm1, xmm9
    vpclmulqdq   xmm9, xmm13, xmm2, 17
    vmovdqu      [rsp + 80], xmm13                          ; spill
    vpclmulqdq   xmm13, xmm7, xmm3, 17
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm12, xmm12, xmm15
    vpunpcklqdq  xmm13, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpunpcklqdq  xmm5, xmm9, xmm4
    vpunpckhqdq  xmm4, xmm9, xmm4
    vpunpcklqdq  xmm9, xmm8, xmm12
    vpunpckhqdq  xmm8, xmm8, xmm12
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm5, xmm9, xmm8
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm4, xmm13, xmm4
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm5, xmm13, xmm5
    vpxor        xmm1, xmm4, xmm1
    ; 37: m = q.x*d_lambda
    vpxor        xmm4, xmm6, xmm0
    vpclmulqdq   xmm8, xmm6, xmm2, 0
    vpclmulqdq   xmm6, xmm6, xmm3, 1
    vpclmulqdq   xmm9, xmm11, xmm14, 0
    vpclmulqdq   xmm11, xmm4, xmm11, 16
    vpclmulqdq   xmm4, xmm4, xmm10, 17
    vpxor        xmm6, xmm8, xmm6
    vpclmulqdq   xmm10, xmm10, xmm14, 16
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm0, xmm2, 16
    vpxor        xmm12, xmm11, [rsp + 64]
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm10, xmm9, xmm10
    vpxor        xmm0, xmm9, xmm0
    vpunpcklqdq  xmm9, xmm6, xmm8
    vpunpckhqdq  xmm6, xmm6, xmm8
    vpunpcklqdq  xmm8, xmm0, xmm10
    vpunpckhqdq  xmm0, xmm0, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm12
    vpunpckhqdq  xmm4, xmm4, xmm12
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm8, xmm10, xmm4
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm6, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm0, xmm0, xmm4
    ; 39: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm4, [rsp + 48]                           ; reload
    vpblendd     xmm8, xmm4, xmm2, 204
    vshufps      xmm9, xmm4, xmm2, 78
    vpxor        xmm8, xmm8, xmm9
    vmovdqu      xmm9, [rsp + 32]                           ; reload
    vpblendd     xmm10, xmm9, xmm3, 204
    vshufps      xmm11, xmm9, xmm3, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm8, xmm10
    vpxor        xmm12, xmm4, xmm9
    vpclmulqdq   xmm13, xmm4, xmm2, 0
    vpclmulqdq   xmm4, xmm4, xmm3, 1
    vpclmulqdq   xmm15, xmm8, xmm14, 0
    vpclmulqdq   xmm2, xmm9, xmm2, 16
    vpclmulqdq   xmm3, xmm9, xmm3, 17
    vpxor        xmm4, xmm13, xmm4
    vpclmulqdq   xmm9, xmm10, xmm14, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm8, xmm12, xmm8, 16
    vpclmulqdq   xmm10, xmm12, xmm10, 17
    vpxor        xmm3, xmm2, xmm3
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm2, xmm2, xmm9
    ; 40: fraction.offset = p.lam + 1
    vmovdqu      xmm9, [rsp + 16]                           ; reload
    vpxor        xmm9, xmm9, [rel ..@haswell_gls254_squared_decode_vartime_c4]
    ; 39: fraction.x = p.x*d_lambda*m
    vpxor        xmm10, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm4, xmm13
    vpunpckhqdq  xmm4, xmm4, xmm13
    vpunpcklqdq  xmm12, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpunpcklqdq  xmm3, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpxor        xmm4, xmm4, xmm12
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm10, xmm6, xmm0
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm2, xmm11, xmm2
    ; 41: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm8, xmm6, xmm0
    vpxor        xmm2, xmm2, xmm3                           ; 39
    vpaddq       xmm3, xmm4, xmm4                           ; 39
    vpsrlq       xmm4, xmm4, 63                             ; 39
    vpxor        xmm8, xmm8, [rsp + 80]
    vpunpckhqdq  xmm12, xmm6, xmm0
    vpxor        xmm3, xmm11, xmm3                          ; 39
    vpxor        xmm2, xmm2, xmm4                           ; 39
    ; 42: conjugate = conj(a)
    vpunpcklqdq  xmm4, xmm5, xmm1
    vpxor        xmm7, xmm7, xmm12                          ; 41
    vpblendd     xmm11, xmm3, xmm6, 204                     ; 39
    vshufps      xmm12, xmm3, xmm6, 78                      ; 39
    vpunpckhqdq  xmm1, xmm5, xmm1
    ; 39: fraction.x = p.x*d_lambda*m
    vpblendd     xmm5, xmm2, xmm0, 204
    vpxor        xmm11, xmm11, xmm12
    vshufps      xmm12, xmm2, xmm0, 78
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm12, xmm3, xmm2
    vpxor        xmm13, xmm11, xmm5
    vpclmulqdq   xmm14, xmm3, xmm6, 0
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpclmulqdq   xmm6, xmm11, xmm11, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm11, xmm13, xmm13, 16
    vpxor        xmm3, xmm14, xmm3
    vpxor        xmm6, xmm14, xmm6
    vpclmulqdq   xmm13, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm13, xmm5
    vpxor        xmm0, xmm13, xmm0
    vpclmulqdq   xmm5, xmm12, xmm10, 0
    vpclmulqdq   xmm10, xmm12, xmm10, 17
    vpunpcklqdq  xmm12, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm2, xmm4, xmm1                           ; 42
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm0, xmm0, xmm0
    ; 43: x = norm(a)
    vpclmulqdq   xmm6, xmm4, xmm1, 16
    vpxor        xmm0, xmm12, xmm0                          ; 39
    vpxor        xmm11, xmm5, xmm11                         ; 39
    vpxor        xmm5, xmm5, xmm10                          ; 39
    vpclmulqdq   xmm10, xmm4, xmm1, 1
    ; 39: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  xmm13, xmm5, xmm11
    vpunpckhqdq  xmm5, xmm5, xmm11
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm11, xmm4, xmm1, 17                      ; 43
    vpxor        xmm0, xmm0, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpclmulqdq   xmm4, xmm4, xmm1, 0                        ; 43
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm0, xmm0, xmm3
    ; 43: x = norm(a)
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpxor        xmm6, xmm6, xmm10
    vpclmulqdq   xmm10, xmm2, xmm2, 0
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm6, xmm3, xmm6
    vpsrlq       xmm11, xmm3, 63
    vpxor        xmm4, xmm4, xmm10
    vpunpckhqdq  xmm10, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpand        xmm12, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm4, xmm4, xmm12
    vmovdqu      xmm10, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpunpcklqdq  xmm6, xmm10, xmm6
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm3, xmm4, xmm3
    ; 44: chain = x*x^2
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    vpunpckhqdq  xmm11, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm11, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm10, xmm4
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm4, xmm6, xmm4
    vpclmulqdq   xmm6, xmm3, xmm4, 16
    vpclmulqdq   xmm11, xmm3, xmm4, 1
    vpclmulqdq   xmm12, xmm3, xmm4, 17
    vpclmulqdq   xmm4, xmm3, xmm4, 0
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm6, xmm12, xmm6
    vpsrlq       xmm11, xmm12, 63
    vpunpckhqdq  xmm13, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm6, xmm11
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpxor        xmm12, xmm12, xmm13
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm6, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm4, xmm4, xmm6
    ; 45: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm11, xmm4, xmm4, 0
    vpunpckhqdq  xmm12, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm6, xmm6, xmm12
    vpaddq       xmm12, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm10, xmm6
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm6, xmm11, xmm6
    vpclmulqdq   xmm11, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm11
    ; 46: chain, product = chain*power, product*power
    vpclmulqdq   xmm11, xmm4, xmm6, 16
    vpclmulqdq   xmm12, xmm4, xmm6, 1
    vpclmulqdq   xmm13, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm6, 0
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm12, xmm3, xmm6, 16
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm4, xmm4, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm3, xmm6, 1
    vpxor        xmm4, xmm4, xmm14
    vpclmulqdq   xmm13, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    ; 47: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpxor        xmm11, xmm12, xmm11                        ; 46
    vpclmulqdq   xmm12, xmm4, xmm4, 0
    ; 46: chain, product = chain*power, product*power
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm3, xmm3, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm3, xmm3, xmm11
    vpunpckhqdq  xmm11, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c5] ; 47
    vpxor        xmm3, xmm3, xmm14
    ; 47: power = chain^(2^run)
    vpxor        xmm6, xmm6, xmm11
    vpaddq       xmm11, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm10, xmm6
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm6, xmm11, xmm6
    vpclmulqdq   xmm11, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm12, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm11
    ; 48: chain, product = chain*power, product*power
    vpclmulqdq   xmm11, xmm4, xmm6, 16
    vpclmulqdq   xmm12, xmm4, xmm6, 1
    vpclmulqdq   xmm13, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm6, 0
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm12, xmm3, xmm6, 16
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm4, xmm4, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm3, xmm6, 1
    vpxor        xmm4, xmm4, xmm14
    vpclmulqdq   xmm13, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    ; 49: power = chain^(2^run)
    vinserti128  ymm6, ymm4, xmm4, 1
    vpxor        xmm11, xmm12, xmm11                        ; 48
    vpand        ymm12, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm12, ymm12, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    ; 48: chain, product = chain*power, product*power
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm3, xmm3, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm10, xmm11
    vpxor        xmm3, xmm3, xmm11
    vpand        ymm11, ymm12, [rel gharial_table_frobenius8_masks] ; 49
    vpxor        xmm3, xmm3, xmm14
    ; 49: power = chain^(2^run)
    vpand        ymm13, ymm12, [rel gharial_table_frobenius8_masks + 32]
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 64]
    vpand        ymm15, ymm12, [rel gharial_table_frobenius8_masks + 96]
    vmovdqu      [rsp + 16], xmm9                           ; spill
    vpshufd      ymm9, ymm12, 57
    vmovdqu      [rsp + 32], xmm8                           ; spill
    vpand        ymm8, ymm9, [rel gharial_table_frobenius8_masks + 128]
    vpxor        ymm8, ymm11, ymm8
    vpand        ymm11, ymm9, [rel gharial_table_frobenius8_masks + 160]
    vpxor        ymm11, ymm13, ymm11
    vpand        ymm13, ymm9, [rel gharial_table_frobenius8_masks + 192]
    vpand        ymm9, ymm9, [rel gharial_table_frobenius8_masks + 224]
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm9, ymm15, ymm9
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 352]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 448]
    vpand        ymm12, ymm12, [rel gharial_table_frobenius8_masks + 480]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpcmpeqb     ymm12, ymm12, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 512]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 576]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 608]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm12, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 640]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 736]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 768]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 864]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 896]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 960]
    vpand        ymm12, ymm12, [rel gharial_table_frobenius8_masks + 992]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpand        ymm6, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm12, ymm12, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm6, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1024]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1088]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1120]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm12, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 1248]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1280]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius8_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius8_masks + 1376]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1408]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm12, [rel gharial_table_frobenius8_masks + 1472]
    vpand        ymm12, ymm12, [rel gharial_table_frobenius8_masks + 1504]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rel gharial_table_frobenius8_masks + 1536]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm6, [rel gharial_table_frobenius8_masks + 1568]
    vpxor        ymm11, ymm11, ymm12
    vpand        ymm12, ymm6, [rel gharial_table_frobenius8_masks + 1600]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm6, [rel gharial_table_frobenius8_masks + 1632]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm6, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1664]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1792]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius8_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius8_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius8_masks + 1920]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius8_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius8_masks + 1984]
    vpand        ymm6, ymm6, [rel gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm9, ymm6
    vpalignr     ymm9, ymm12, ymm12, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm6, ymm9, ymm6
    vpxor        ymm6, ymm8, ymm6
    vextracti128 xmm8, ymm6, 1
    vpxor        xmm6, xmm6, xmm8
    ; 50: chain, product = chain*power, product*power
    vpclmulqdq   xmm8, xmm4, xmm6, 16
    vpclmulqdq   xmm9, xmm4, xmm6, 1
    vpclmulqdq   xmm11, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm6, 0
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm3, xmm6, 16
    vpxor        xmm8, xmm11, xmm8
    vpunpckhqdq  xmm12, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm8, xmm10, xmm8
    vpxor        xmm4, xmm4, xmm8
    vpclmulqdq   xmm8, xmm3, xmm6, 1
    vpxor        xmm4, xmm4, xmm12
    vpclmulqdq   xmm11, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    ; 51: power = chain^(2^run)
    vinserti128  ymm6, ymm4, xmm4, 1
    vpxor        xmm8, xmm9, xmm8                           ; 50
    vpand        ymm9, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm9, ymm9, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    ; 50: chain, product = chain*power, product*power
    vpxor        xmm8, xmm11, xmm8
    vpunpckhqdq  xmm12, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm8, xmm10, xmm8
    vpxor        xmm3, xmm3, xmm8
    vpand        ymm8, ymm9, [rel gharial_table_frobenius16_masks] ; 51
    vpxor        xmm3, xmm3, xmm12
    ; 51: power = chain^(2^run)
    vpand        ymm11, ymm9, [rel gharial_table_frobenius16_masks + 32]
    vpand        ymm12, ymm9, [rel gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm9, [rel gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm9, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 128]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius16_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius16_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius16_masks + 448]
    vpand        ymm9, ymm9, [rel gharial_table_frobenius16_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm13, ymm9
    vpand        ymm13, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 512]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 576]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 608]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 640]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 736]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 768]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 864]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 896]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 960]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 992]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpand        ymm6, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm6, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1024]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1088]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1120]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 1248]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1280]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius16_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius16_masks + 1376]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1408]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1472]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1504]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius16_masks + 1536]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius16_masks + 1568]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius16_masks + 1600]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius16_masks + 1632]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm6, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1664]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1792]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius16_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius16_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius16_masks + 1920]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius16_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius16_masks + 1984]
    vpand        ymm6, ymm6, [rel gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm9, ymm6
    vpalignr     ymm9, ymm12, ymm12, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm6, ymm9, ymm6
    vpxor        ymm6, ymm8, ymm6
    vextracti128 xmm8, ymm6, 1
    vpxor        xmm6, xmm6, xmm8
    ; 52: chain, product = chain*power, product*power
    vpclmulqdq   xmm8, xmm4, xmm6, 16
    vpclmulqdq   xmm9, xmm4, xmm6, 1
    vpclmulqdq   xmm11, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm6, 0
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm3, xmm6, 16
    vpxor        xmm8, xmm11, xmm8
    vpunpckhqdq  xmm12, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm8, xmm10, xmm8
    vpxor        xmm4, xmm4, xmm8
    vpclmulqdq   xmm8, xmm3, xmm6, 1
    vpxor        xmm4, xmm4, xmm12
    vpclmulqdq   xmm11, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    ; 53: power = chain^(2^run)
    vinserti128  ymm6, ymm4, xmm4, 1
    vpxor        xmm8, xmm9, xmm8                           ; 52
    vpand        ymm9, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm9, ymm9, [rel ..@haswell_gls254_squared_decode_vartime_c7]
    ; 52: chain, product = chain*power, product*power
    vpxor        xmm8, xmm11, xmm8
    vpunpckhqdq  xmm12, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm8, xmm10, xmm8
    vpxor        xmm3, xmm3, xmm8
    vpand        ymm8, ymm9, [rel gharial_table_frobenius32_masks] ; 53
    vpxor        xmm3, xmm3, xmm12
    ; 53: power = chain^(2^run)
    vpand        ymm11, ymm9, [rel gharial_table_frobenius32_masks + 32]
    vpand        ymm12, ymm9, [rel gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm9, [rel gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm9, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 128]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius32_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius32_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm9, [rel gharial_table_frobenius32_masks + 448]
    vpand        ymm9, ymm9, [rel gharial_table_frobenius32_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm13, ymm9
    vpand        ymm13, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c8]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 512]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 576]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 608]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 640]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 704]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 736]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 768]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 832]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 864]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 896]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 960]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 992]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpand        ymm6, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm13, ymm13, [rel ..@haswell_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm6, ymm6, [rel ..@haswell_gls254_squared_decode_vartime_c10]
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1024]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1088]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1120]
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1216]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 1248]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1280]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rel gharial_table_frobenius32_masks + 1344]
    vpand        ymm14, ymm14, [rel gharial_table_frobenius32_masks + 1376]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1408]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1472]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1504]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius32_masks + 1536]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius32_masks + 1568]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius32_masks + 1600]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius32_masks + 1632]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm6, 57
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1664]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1728]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1792]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rel gharial_table_frobenius32_masks + 1856]
    vpand        ymm13, ymm13, [rel gharial_table_frobenius32_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius32_masks + 1920]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius32_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rel gharial_table_frobenius32_masks + 1984]
    vpand        ymm6, ymm6, [rel gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm9, ymm6
    vpalignr     ymm9, ymm12, ymm12, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm6, ymm9, ymm6
    vpxor        ymm6, ymm8, ymm6
    vextracti128 xmm8, ymm6, 1
    vpxor        xmm6, xmm6, xmm8
    ; 54: chain, product = chain*power, product*power
    vpclmulqdq   xmm8, xmm4, xmm6, 16
    vpclmulqdq   xmm9, xmm4, xmm6, 1
    vpclmulqdq   xmm11, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm6, 0
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm3, xmm6, 16
    vpxor        xmm8, xmm11, xmm8
    vpunpckhqdq  xmm12, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm8, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm8, xmm10, xmm8
    vpxor        xmm4, xmm4, xmm8
    vpclmulqdq   xmm8, xmm3, xmm6, 1
    vpxor        xmm4, xmm4, xmm12
    vpclmulqdq   xmm11, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    ; 55: product*chain^(2^last)
    vpsllq       xmm6, xmm4, 4
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c11]
    vmovq        r10, xmm4
    vpextrq      r11, xmm4, 1
    vpxor        xmm4, xmm9, xmm8                           ; 54
    vmovq        r9, xmm6
    vpextrq      r8, xmm6, 1
    ; 54: chain, product = chain*power, product*power
    vpxor        xmm4, xmm11, xmm4
    vpsrlq       xmm6, xmm11, 63
    vpunpckhqdq  xmm8, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpand        xmm9, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpxor        xmm4, xmm4, xmm6
    movzx        ecx, r10b                                  ; 55
    vpxor        xmm6, xmm11, xmm8
    vpxor        xmm3, xmm3, xmm9
    vpunpcklqdq  xmm4, xmm10, xmm4
    vmovdqu      xmm8, [rax + rcx + 256]                    ; 55
    vpaddq       xmm6, xmm6, xmm6
    movzx        ecx, r9b                                   ; 55
    vpxor        xmm3, xmm3, xmm4
    shr          r9, 8                                      ; 55
    shr          r10, 8                                     ; 55
    vmovdqu      xmm4, [rax + rcx]                          ; 55
    vpxor        xmm3, xmm3, xmm6
    ; 55: product*chain^(2^last)
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu      xmm6, [rax + rcx + 4096]
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu      xmm9, [rax + rcx + 4352]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 512]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 4608]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 768]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 4864]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 1024]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 5120]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 1280]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 5376]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 1536]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 5632]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 1792]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 5888]
    movzx        ecx, r9b
    shr          r9, 8
    ; 56: conjugate*(1/x)
    vpblendd     xmm11, xmm2, xmm1, 204
    ; 55: product*chain^(2^last)
    vpxor        xmm4, xmm4, [rax + rcx + 2048]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 6144]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 2304]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 6400]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 2560]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm6, xmm6, [rax + rcx + 6656]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm8, xmm8, [rax + rcx + 2816]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 6912]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm4, xmm4, [rax + rcx + 3072]
    movzx        ecx, r8b
    shr          r8, 8
    movzx        r9d, r9b
    vpxor        xmm6, xmm6, [rax + rcx + 7168]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm4, xmm4, [rax + r9 + 3584]
    movzx        r9d, r11b
    vpxor        xmm8, xmm8, [rax + rcx + 3328]
    shr          r11, 8
    movzx        r8d, r8b
    vpxor        xmm9, xmm9, [rax + r9 + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    vpxor        xmm6, xmm6, [rax + r8 + 7680]
    vpxor        xmm8, xmm8, [rax + r10 + 3840]
    vpxor        xmm9, xmm9, [rax + r11 + 7936]
    vpxor        xmm4, xmm4, xmm6
    vshufps      xmm6, xmm2, xmm1, 78                       ; 56
    vpxor        xmm8, xmm8, xmm9
    ; 57: point.x = x*inverse
    vpxor        xmm9, xmm5, xmm0
    vpxor        xmm6, xmm11, xmm6                          ; 56
    ; 55: product*chain^(2^last)
    vpxor        xmm4, xmm4, xmm8
    vpclmulqdq   xmm8, xmm3, xmm4, 16
    vpclmulqdq   xmm11, xmm3, xmm4, 1
    vpxor        xmm8, xmm8, xmm11
    vpclmulqdq   xmm11, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpxor        xmm4, xmm11, xmm8
    vpsrlq       xmm8, xmm11, 63
    vpunpckhqdq  xmm12, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm4, xmm8
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c6]
    vpxor        xmm11, xmm11, xmm12
    vpunpcklqdq  xmm8, xmm10, xmm8
    vpxor        xmm3, xmm3, xmm4
    vpaddq       xmm4, xmm11, xmm11
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm3, xmm3, xmm4
    ; 58: point.lam = slope^2*inverse + offset
    vmovdqu      xmm4, [rsp + 32]                           ; reload
    vpunpcklqdq  xmm8, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpshufd      xmm7, xmm3, 78                             ; 56
    vpclmulqdq   xmm10, xmm2, xmm3, 0                       ; 56
    vpxor        xmm7, xmm3, xmm7                           ; 56
    vpsrlq       xmm11, xmm4, 32
    vpclmulqdq   xmm2, xmm2, xmm3, 17                       ; 56
    vpxor        xmm4, xmm4, xmm11
    ; 56: conjugate*(1/x)
    vpclmulqdq   xmm11, xmm6, xmm7, 0
    vpclmulqdq   xmm12, xmm1, xmm3, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm6, xmm7, 1
    ; 58: point.lam = slope^2*inverse + offset
    vpsllq       xmm6, xmm4, 32
    vpxor        xmm6, xmm8, xmm6
    vpand        xmm7, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm4, xmm4, 4
    vpunpcklqdq  xmm8, xmm10, xmm12                         ; 56
    vpunpckhqdq  xmm10, xmm10, xmm12                        ; 56
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_squared_decode_vartime_c1]
    vmovdqu      xmm12, [rel ..@haswell_gls254_squared_decode_vartime_c3]
    vpshufb      xmm7, xmm12, xmm7
    vpshufb      xmm4, xmm12, xmm4
    ; 56: conjugate*(1/x)
    vpunpcklqdq  xmm12, xmm2, xmm1
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpxor        xmm2, xmm10, xmm12
    vpaddq       xmm1, xmm1, xmm1
    vpand        xmm10, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c1] ; 58
    vpsrlq       xmm6, xmm6, 4                              ; 58
    vpunpcklqdq  xmm12, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpxor        xmm1, xmm8, xmm1
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_squared_decode_vartime_c1] ; 58
    vmovdqu      xmm11, [rel ..@haswell_gls254_squared_decode_vartime_c2] ; 58
    vpshufb      xmm10, xmm11, xmm10                        ; 58
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm12, xmm3
    vpshufb      xmm6, xmm11, xmm6                          ; 58
    vpaddq       xmm11, xmm2, xmm2
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm10, xmm7                          ; 58
    vpxor        xmm7, xmm8, xmm11
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm6, xmm4                           ; 58
    ; 57: point.x = x*inverse
    vpblendd     xmm4, xmm5, xmm7, 204
    vshufps      xmm6, xmm5, xmm7, 78
    vpblendd     xmm8, xmm0, xmm1, 204
    vshufps      xmm10, xmm0, xmm1, 78
    vpxor        xmm11, xmm7, xmm1
    vpxor        xmm4, xmm4, xmm6
    vpclmulqdq   xmm6, xmm5, xmm7, 0
    vpxor        xmm8, xmm8, xmm10
    vpunpcklbw   xmm10, xmm3, xmm2                          ; 58
    vpunpckhbw   xmm2, xmm3, xmm2                           ; 58
    vpxor        xmm3, xmm4, xmm8
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpxor        xmm10, xmm10, xmm2                         ; 58
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm4, xmm6, xmm4
    vpclmulqdq   xmm6, xmm0, xmm1, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm8, xmm6, xmm8
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm6, xmm9, xmm11, 0
    vpclmulqdq   xmm9, xmm9, xmm11, 17
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm0, xmm8
    vpunpckhqdq  xmm0, xmm0, xmm8
    vpunpcklqdq  xmm8, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm5, xmm10, xmm7, 204                     ; 58
    vpxor        xmm6, xmm8, xmm3
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm0, xmm9, xmm0
    vshufps      xmm4, xmm10, xmm7, 78                      ; 58
    vpblendd     xmm8, xmm2, xmm1, 204                      ; 58
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm6, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm4, xmm5, xmm4                           ; 58
    vshufps      xmm5, xmm2, xmm1, 78                       ; 58
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm0, xmm0, xmm3
    ; 58: point.lam = slope^2*inverse + offset
    vpxor        xmm3, xmm10, xmm2
    vpxor        xmm5, xmm8, xmm5
    vpclmulqdq   xmm8, xmm10, xmm7, 0
    vpxor        xmm9, xmm4, xmm5
    vpclmulqdq   xmm7, xmm2, xmm7, 16
    vpclmulqdq   xmm12, xmm3, xmm4, 16
    vpclmulqdq   xmm10, xmm10, xmm1, 1
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpxor        xmm2, xmm8, xmm7
    vpclmulqdq   xmm3, xmm3, xmm5, 17
    vpxor        xmm7, xmm8, xmm12
    vmovdqu      xmm8, [rsp + 16]                           ; reload
    vpunpcklqdq  xmm12, xmm8, [rsp]
    vpunpckhqdq  xmm8, xmm8, [rsp]
    ; 59: point.x = reduced(x)
    vpand        xmm13, xmm0, [rel ..@haswell_gls254_squared_decode_vartime_c22]
    vpclmulqdq   xmm4, xmm4, xmm11, 0                       ; 58
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm13, xmm0, xmm13
    vpsrlq       xmm0, xmm0, 63
    ; 58: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm5, xmm5, xmm11, 16
    vpxor        xmm1, xmm10, xmm1
    vpunpcklqdq  xmm11, xmm2, xmm7
    vpunpckhqdq  xmm2, xmm2, xmm7
    vpxor        xmm0, xmm6, xmm0                           ; 59
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm3, xmm10, xmm3
    ; 60: store r
    vpunpcklqdq  xmm7, xmm0, xmm13
    vpunpckhqdq  xmm0, xmm0, xmm13
    vpunpcklqdq  xmm9, xmm1, xmm3                           ; 58
    vpunpckhqdq  xmm1, xmm1, xmm3                           ; 58
    vmovdqu      [rdi], xmm7
    vpxor        xmm2, xmm2, xmm9                           ; 58
    vpaddq       xmm1, xmm1, xmm1                           ; 58
    vmovdqu      [rdi + 16], xmm0
    ; 58: point.lam = slope^2*inverse + offset
    vpxor        xmm0, xmm11, xmm1
    vpxor        xmm1, xmm4, xmm5
    vpxor        xmm3, xmm4, xmm6
    vpunpcklqdq  xmm4, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm11, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm12
    vpxor        xmm0, xmm0, xmm8
    ; 61: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rel ..@haswell_gls254_squared_decode_vartime_c22]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    ; 60: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vzeroupper
    add          rsp, 104
..@haswell_gls254_squared_decode_vartime_at2 equ $ - gharial_haswell_gls254_squared_decode_vartime
    ret
..@haswell_gls254_squared_decode_vartime_end:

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
%elifndef HAVE_gharial_table_quartic_root_nibbles
%define HAVE_gharial_table_quartic_root_nibbles
    align 64, db 0
gharial_table_quartic_root_nibbles:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    dq 0x0000000100010116, 0x0000000000000001, 0x0000000100010116, 0x0000000000000001
    dq 0x0000000100010116, 0x0000000000000000, 0x0000000100010116, 0x0000000000000000
    dq 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    dq 0x0001010400061408, 0x0000000000010114, 0x0001010400061408, 0x0000000000010114
    dq 0x000101050007151e, 0x0000000000010115, 0x000101050007151e, 0x0000000000010115
    dq 0x000101050007151e, 0x0000000000010114, 0x000101050007151e, 0x0000000000010114
    dq 0x0001010400061408, 0x0000000000010115, 0x0001010400061408, 0x0000000000010115
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100010114, 0x0000000000000001
    dq 0x000100170002130c, 0x0000000100010100, 0x0001001600031218, 0x0000000100010101
    dq 0x0000001601120260, 0x0000000000000100, 0x0000001701130374, 0x0000000000000101
    dq 0x000100010110116c, 0x0000000100010000, 0x0001000001111078, 0x0000000100010001
    dq 0x0012106e152b28d2, 0x0000011400070256, 0x0012106f152a29c6, 0x0000011400070257
    dq 0x0013107915293bde, 0x0000011500060356, 0x0013107815283aca, 0x0000011500060357
    dq 0x0012107814392ab2, 0x0000011400070356, 0x0012107914382ba6, 0x0000011400070357
    dq 0x0013106f143b39be, 0x0000011500060256, 0x0013106e143a38aa, 0x0000011500060257
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100010112, 0x0000000000000000
    dq 0x0000010201070452, 0x0000000000010016, 0x0000010301060540, 0x0000000000010016
    dq 0x0000000601070052, 0x0000000000010116, 0x0000000701060140, 0x0000000000010116
    dq 0x0000010400000400, 0x0000000000000100, 0x0000010500010512, 0x0000000000000100
    dq 0x0114117712416f96, 0x000100030002132e, 0x0114117612406e84, 0x000100030002132e
    dq 0x0114107513466bc4, 0x0001000300031338, 0x0114107413476ad6, 0x0001000300031338
    dq 0x0114117113466fc4, 0x0001000300031238, 0x0114117013476ed6, 0x0001000300031238
    dq 0x0114107312416b96, 0x000100030002122e, 0x0114107212406a84, 0x000100030002122e
    dq 0x0000000000000000, 0x0000000000000000, 0x0001010400061400, 0x0000000000010114
    dq 0x01170408060c7008, 0x0001011001061548, 0x0116050c060a6408, 0x000101100107145c
    dq 0x0111046f044a710c, 0x0000011101070670, 0x0110056b044c650c, 0x0000011101060764
    dq 0x0006006702460104, 0x0001000100011338, 0x0007016302401504, 0x000100010000122c
    dq 0x144162c92b45915e, 0x00140355106e6966, 0x144063cd2b43855e, 0x00140355106f6872
    dq 0x155666c12d49e156, 0x0015024511687c2e, 0x155767c52d4ff556, 0x0015024511697d3a
    dq 0x155066a62f0fe052, 0x0014024411696f16, 0x155167a22f09f452, 0x0014024411686e02
    dq 0x144762ae2903905a, 0x00150354106f7a5e, 0x144663aa2905845a, 0x00150354106e7b4a
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100010104, 0x0000000000000001
    dq 0x000101050115157e, 0x0000000100000116, 0x000101040114147a, 0x0000000100000117
    dq 0x000100170010132c, 0x0000000100010110, 0x0001001600111228, 0x0000000100010111
    dq 0x0000011201050652, 0x0000000000010006, 0x0000011301040756, 0x0000000000010007
    dq 0x001510090765395e, 0x0000011500061166, 0x001510080764385a, 0x0000011500061167
    dq 0x0014110c06702c20, 0x0000011400061070, 0x0014110d06712d24, 0x0000011400061071
    dq 0x0014101e07752a72, 0x0000011400071076, 0x0014101f07742b76, 0x0000011400071077
    dq 0x0015111b06603f0c, 0x0000011500071160, 0x0015111a06613e08, 0x0000011500071161
    dq 0x0000000000000000, 0x0000000000000000, 0x000100170002132c, 0x0000000100010100
    dq 0x0002117613000ec0, 0x0000000601160300, 0x0003116113021dec, 0x0000000701170200
    dq 0x0104100b165f49b6, 0x000101170004114e, 0x0105101c165d5a9a, 0x000101160005104e
    dq 0x0106017d055f4776, 0x000101110112124e, 0x0107016a055d545a, 0x000101100113134e
    dq 0x144f72ea47609848, 0x0107122a022068c8, 0x144e72fd47628b64, 0x0107122b022169c8
    dq 0x144d639c54609688, 0x0107122c03366bc8, 0x144c638b546285a4, 0x0107122d03376ac8
    dq 0x154b62e1513fd1fe, 0x0106133d02247986, 0x154a62f6513dc2d2, 0x0106133c02257886
    dq 0x15497397423fdf3e, 0x0106133b03327a86, 0x15487380423dcc12, 0x0106133a03337b86
    dq 0x0000000000000000, 0x0000000000000000, 0x0000001601120220, 0x0000000000000100
    dq 0x01110472115e72e8, 0x0001001200060628, 0x01110464104c70c8, 0x0001001200060728
    dq 0x0016007a172022c0, 0x0000010201021300, 0x0016006c163220e0, 0x0000010201021200
    dq 0x01070408067e5028, 0x0001011001041528, 0x0107041e076c5208, 0x0001011001041428
    dq 0x144c66c9554181d6, 0x0107124d01606cae, 0x144c66df545383f6, 0x0107124d01606dae
    dq 0x155d62bb441ff33e, 0x0106125f01666a86, 0x155d62ad450df11e, 0x0106125f01666b86
    dq 0x145a66b34261a316, 0x0107134f00627fae, 0x145a66a54373a136, 0x0107134f00627eae
    dq 0x154b62c1533fd1fe, 0x0106135d00647986, 0x154b62d7522dd3de, 0x0106135d00647886
    dq 0x0000000000000000, 0x0000000000000000, 0x0012106e152b2852, 0x0000011400070256
    dq 0x16492aba152c92c8, 0x0101161a12047648, 0x165b3ad40007ba9a, 0x0101170e1203741e
    dq 0x06453a9969891b5e, 0x00100765004a7766, 0x06572af77ca2330c, 0x00100671004d7530
    dq 0x100c10237ca58996, 0x0111117f124e012e, 0x101e004d698ea1c4, 0x0111106b12490378
    dq 0x2bdbeeb2e5247248, 0x04137a12320c56c8, 0x2bc9fedcf00f5a1a, 0x04137b06320b549e
    dq 0x3d92c408f008e080, 0x05126c0820082080, 0x3d80d466e523c8d2, 0x05126d1c200f22d6
    dq 0x2d9ed42b8cad6916, 0x04037d77324621ae, 0x2d8cc44599864144, 0x04037c63324123f8
    dq 0x3bd7fe919981fbde, 0x05026b6d204257e6, 0x3bc5eeff8caad38c, 0x05026a79204555b0
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100010012, 0x0000000000000000
    dq 0x0000011001150672, 0x0000000000010016, 0x0000011101140660, 0x0000000000010016
    dq 0x000101110113177e, 0x0000000100000106, 0x000101100112176c, 0x0000000100000106
    dq 0x000100010006110c, 0x0000000100010110, 0x000100000007111e, 0x0000000100010110
    dq 0x0102140901614956, 0x000100050100042e, 0x0102140801604944, 0x000100050100042e
    dq 0x0102151900744f24, 0x0001000501010438, 0x0102151800754f36, 0x0001000501010438
    dq 0x0103151800725e28, 0x0001000401000528, 0x0103151900735e3a, 0x0001000401000528
    dq 0x010314080167585a, 0x000100040101053e, 0x0103140901665848, 0x000100040101053e
    dq 0x0000000000000000, 0x0000000000000000, 0x0000010201070652, 0x0000000000010016
    dq 0x0000002000200000, 0x0000000000000000, 0x0000012201270652, 0x0000000000010016
    dq 0x0015143907413b5e, 0x0000010500021766, 0x0015153b06463d0c, 0x0000010500031770
    dq 0x0015141907613b5e, 0x0000010500021766, 0x0015151b06663d0c, 0x0000010500031770
    dq 0x020658d052cc0a80, 0x0006043010241e80, 0x020659d253cb0cd2, 0x0006043010251e96
    dq 0x020658f052ec0a80, 0x0006043010241e80, 0x020659f253eb0cd2, 0x0006043010251e96
    dq 0x02134ce9558d31de, 0x00060535102609e6, 0x02134deb548a378c, 0x00060535102709f0
    dq 0x02134cc955ad31de, 0x00060535102609e6, 0x02134dcb54aa378c, 0x00060535102709f0
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000601070452, 0x0000000000010116
    dq 0x01110652137e72e8, 0x0001001200060628, 0x01110654127976ba, 0x000100120007073e
    dq 0x01070228005e5028, 0x0001011001041528, 0x0107022e0159547a, 0x000101100105143e
    dq 0x0016047a132022c0, 0x0000010201021300, 0x0016047c12272692, 0x0000010201031216
    dq 0x0000040000000000, 0x0000040000000000, 0x0000040601070452, 0x0000040000010116
    dq 0x01110252137e72e8, 0x0001041200060628, 0x01110254127976ba, 0x000104120007073e
    dq 0x01070628005e5028, 0x0001051001041528, 0x0107062e0159547a, 0x000105100105143e
    dq 0x0016007a132022c0, 0x0000050201021300, 0x0016007c12272692, 0x0000050201031216
    dq 0x0000000000000000, 0x0000000000000000, 0x0114117712416796, 0x000100030002132e
    dq 0x144c6ac95d4181d6, 0x0107164d01606cae, 0x15587bbe4f00e640, 0x0106164e01627f80
    dq 0x101f1c2a6bc8b848, 0x0117146a024808c8, 0x110b0d5d7989dfde, 0x01161469024a1be6
    dq 0x045376e33689399e, 0x0010022703286466, 0x0547679424c85e08, 0x00110224032a7748
    dq 0x65ea680878804080, 0x156a28084880c080, 0x64fe797f6ac12716, 0x156b280b4882d3ae
    dq 0x71a602c125c1c156, 0x146d3e4549e0ac2e, 0x70b213b63780a6c0, 0x146c3e4649e2bf00
    dq 0x75f574221348f8c8, 0x147d3c624ac8c848, 0x74e1655501099f5e, 0x147c3c614acadb66
    dq 0x61b91eeb4e09791e, 0x157a2a2f4ba8a4e6, 0x60ad0f9c5c481e88, 0x157b2a2c4baab7c8
    dq 0x0000000000000000, 0x0000000000000000, 0x0001010400060400, 0x0000000000010114
    dq 0x01061119176a4fc4, 0x0001011700051178, 0x0107101d176c4bc4, 0x000101170004106c
    dq 0x0101117e152c5ec8, 0x0001011600041248, 0x0100107a152a5ac8, 0x000101160005135c
    dq 0x000700670246110c, 0x0000000100010330, 0x000601630240150c, 0x0000000100000224
    dq 0x045766e33689319e, 0x0014122703286c66, 0x045667e7368f359e, 0x0014122703296d72
    dq 0x055177fa21e37e5a, 0x00151330032d7d1e, 0x055076fe21e57a5a, 0x00151330032c7c0a
    dq 0x0556779d23a56f56, 0x00151331032c7e2e, 0x0557769923a36b56, 0x00151331032d7f3a
    dq 0x0450668434cf2092, 0x0014122603296f56, 0x0451678034c92492, 0x0014122603286e42
    dq 0x0000000000000000, 0x0000000000000000, 0x01170408060c5008, 0x0001011001061548
    dq 0x02056073686d131e, 0x0006005713641ae6, 0x0312647b6e614316, 0x0007014712620fae
    dq 0x1111382b6aa9f91e, 0x0112046f034824e6, 0x10063c236ca5a916, 0x0113057f024e31ae
    dq 0x1314585802c4ea00, 0x01140438102c3e00, 0x12035c5004c8ba08, 0x01150528112a2b48
    dq 0x5b75b662d768f8c8, 0x163d7ea222a8c848, 0x5a62b26ad164a8c0, 0x163c7fb223aedd00
    dq 0x5970d611bf05ebd6, 0x163b7ef531ccd2ae, 0x5867d219b909bbde, 0x163a7fe530cac7e6
    dq 0x4a648e49bdc101d6, 0x172f7acd21e0ecae, 0x4b738a41bbcd51de, 0x172e7bdd20e6f9e6
    dq 0x4861ee3ad5ac12c8, 0x17297a9a3284f648, 0x4976ea32d3a042c0, 0x17287b8a3382e300
    dq 0x0000000000000000, 0x0000000000000000, 0x0111046f044a310c, 0x0000011101070670
    dq 0x165a66b34241a316, 0x0107130f02027fae, 0x174b62dc460b921a, 0x0107121e030579de
    dq 0x031b047269047248, 0x00131052126c56c8, 0x020a001d6d4e4344, 0x00131143136b50b8
    dq 0x154162c12b45d15e, 0x0114035d106e2966, 0x145066ae2f0fe052, 0x0114024c11692f16
    dq 0x61ea200878804080, 0x116a60084880c080, 0x60fb24677cca718c, 0x116a61194987c6f0
    dq 0x77b046bb3ac1e396, 0x106d73074a82bf2e, 0x76a142d43e8bd29a, 0x106d72164b85b95e
    dq 0x62f1247a118432c8, 0x1179705a5aec9648, 0x63e0201515ce03c4, 0x1179714b5beb9038
    dq 0x74ab42c953c591de, 0x107e635558eee9e6, 0x75ba46a6578fa0d2, 0x107e624459e9ef96
    dq 0x0000000000000000, 0x0000000000000000, 0x144162c92b45115e, 0x00140355106e6966
    dq 0x4e3106ba1da432c8, 0x1179521a7a8c9648, 0x5a70647336e12396, 0x116d514f6ae2ff2e
    dq 0x5e3906ba1da4b2c8, 0x0171521a7a8c1648, 0x4a78647336e1a396, 0x0165514f6ae27f2e
    dq 0x1008000000008000, 0x1008000000008000, 0x044962c92b45915e, 0x101c0355106ee966
    dq 0x4800800000000000, 0x4800800000000000, 0x5c41e2c92b45115e, 0x48148355106e6966
    dq 0x063186ba1da432c8, 0x5979d21a7a8c9648, 0x1270e47336e12396, 0x596dd14f6ae2ff2e
    dq 0x163986ba1da4b2c8, 0x4971d21a7a8c1648, 0x0278e47336e1a396, 0x4965d14f6ae27f2e
    dq 0x5808800000008000, 0x5808800000008000, 0x4c49e2c92b45915e, 0x581c8355106ee966
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100000104, 0x0000000000000001
    dq 0x0000010400070412, 0x0000000000010114, 0x0000010500070516, 0x0000000000010115
    dq 0x000101130014172c, 0x0000000100010014, 0x0001011200141628, 0x0000000100010015
    dq 0x000100170013133e, 0x0000000100000100, 0x000100160013123a, 0x0000000100000101
    dq 0x0013106e052b385a, 0x0001011400070256, 0x0013106f052b395e, 0x0001011400070257
    dq 0x0013116a052c3c48, 0x0001011400060342, 0x0013116b052c3d4c, 0x0001011400060343
    dq 0x0012117d053f2f76, 0x0001011500060242, 0x0012117c053f2e72, 0x0001011500060243
    dq 0x0012107905382b64, 0x0001011500070356, 0x0012107805382a60, 0x0001011500070357
    dq 0x0000000000000000, 0x0000000000000000, 0x000101050117157e, 0x0000000100000116
    dq 0x0104100b167f49b6, 0x000101170004116e, 0x0105110e17685cc8, 0x0001011600041078
    dq 0x000314031061199e, 0x0000000701000426, 0x0002150611760ce0, 0x0000000601000530
    dq 0x01070408061e5028, 0x0001011001041548, 0x0106050d07094556, 0x000101110104145e
    dq 0x044362c93b4511de, 0x00160355106e6966, 0x044263cc3a5204a0, 0x00160354106e6870
    dq 0x054772c22d3a5868, 0x00170242106a7808, 0x054673c72c2d4d16, 0x00170243106a791e
    dq 0x044076ca2b240840, 0x00160352116e6d40, 0x044177cf2a331d3e, 0x00160353116e6c56
    dq 0x054466c13d5b41f6, 0x00170245116a7c2e, 0x054567c43c4c5488, 0x00170244116a7d38
    dq 0x0000000000000000, 0x0000000000000000, 0x000100170014132c, 0x0000000100010110
    dq 0x0104106b143f49b6, 0x000101170004134e, 0x0105107c142b5a9a, 0x000101160005125e
    dq 0x0000040000000000, 0x0000000000000400, 0x000104170014132c, 0x0000000100010510
    dq 0x0104146b143f49b6, 0x000101170004174e, 0x0105147c142b5a9a, 0x000101160005165e
    dq 0x101f102a6bc8b848, 0x0117106a024800c8, 0x101e103d6bdcab64, 0x0117106b024901d8
    dq 0x111b00417ff7f1fe, 0x0116117d024c1386, 0x111a00567fe3e2d2, 0x0116117c024d1296
    dq 0x101f142a6bc8b848, 0x0117106a024804c8, 0x101e143d6bdcab64, 0x0117106b024905d8
    dq 0x111b04417ff7f1fe, 0x0116117d024c1786, 0x111a04567fe3e2d2, 0x0116117c024d1696
    dq 0x0000000000000000, 0x0000000000000000, 0x00151009076d395e, 0x0000011500061166
    dq 0x055d72e237e878c8, 0x0015122202286848, 0x054862eb30854196, 0x00151337022e792e
    dq 0x1304585802ccca00, 0x0104043810241e00, 0x1311485105a1f35e, 0x0104052d10220f66
    dq 0x16592aba3524b2c8, 0x0111161a120c7648, 0x164c3ab332498b96, 0x0111170f120a672e
    dq 0x3bd3eeb26524f248, 0x141b7a12320c56c8, 0x3bc6febb6249cb16, 0x141b7b07320a47ae
    dq 0x3e8e9c5052cc8a80, 0x140e683030243e80, 0x3e9b8c5955a1b3de, 0x140e692530222fe6
    dq 0x28d7b6ea67e83848, 0x151f7e2a222848c8, 0x28c2a6e360850116, 0x151f7f3f222e59ae
    dq 0x2d8ac40850004080, 0x150a6c0820002080, 0x2d9fd401576d79de, 0x150a6d1d200631e6
    dq 0x0000000000000000, 0x0000000000000000, 0x000100170012132c, 0x0000000100010100
    dq 0x0107051a070b565a, 0x000101100107155e, 0x0106050d07194576, 0x000101110106145e
    dq 0x0105157e152c5ec8, 0x0001011600001648, 0x01041569153e4de4, 0x0001011700011748
    dq 0x0002106412270892, 0x0000000601070316, 0x0003107312351bbe, 0x0000000701060216
    dq 0x175b3ebb3445fb9e, 0x0110161f13047266, 0x175a3eac3457e8b2, 0x0110161e13057366
    dq 0x165c3ba1334eadc4, 0x0111170f12036738, 0x165d3bb6335cbee8, 0x0111170e12026638
    dq 0x165e2bc52169a556, 0x011117091304642e, 0x165f2bd2217bb67a, 0x011117081305652e
    dq 0x17592edf2662f30c, 0x0110161912037170, 0x17582ec82670e020, 0x0110161812027070
    dq 0x0000000000000000, 0x0000000000000000, 0x0002117613200ec0, 0x0000000601160300
    dq 0x02256073684d131e, 0x0006005713641ae6, 0x022771057b6d1dde, 0x00060051127219e6
    dq 0x0000000000200000, 0x0000000000200000, 0x0002117613000ec0, 0x0000000601360300
    dq 0x02256073686d131e, 0x0006005713441ae6, 0x022771057b4d1dde, 0x00060051125219e6
    dq 0x6c175eea6fe83848, 0x115f562a6aa888c8, 0x6c154f9c7cc83688, 0x115f562c6bbe8bc8
    dq 0x6e323e9907a52b56, 0x1159567d79cc922e, 0x6e302fef14852596, 0x1159567b78da912e
    dq 0x6c175eea6fc83848, 0x115f562a6a8888c8, 0x6c154f9c7ce83688, 0x115f562c6b9e8bc8
    dq 0x6e323e9907852b56, 0x1159567d79ec922e, 0x6e302fef14a52596, 0x1159567b78fa912e
    dq 0x0000000000000000, 0x0000000000000000, 0x0104100b161f49b6, 0x000101170004114e
    dq 0x11442c526de8c240, 0x0112056a034a3380, 0x10403c597bf78bf6, 0x0113047d034e22ce
    dq 0x1151382b6a89f91e, 0x0112046f032824e6, 0x105528207c96b0a8, 0x01130578032c35a8
    dq 0x0015147907613b5e, 0x0000010500621766, 0x01110472117e72e8, 0x0001001200660628
    dq 0x32dfb66aa7e8b848, 0x07173eaa6a2808c8, 0x33dba661b1f7f1fe, 0x07163fbd6a2c1986
    dq 0x239b9a38ca007a08, 0x06053bc069623b48, 0x229f8a33dc1f33be, 0x06043ad769662a06
    dq 0x238e8e41cd614156, 0x06053ac569002c2e, 0x228a9e4adb7e08e0, 0x06043bd269043d60
    dq 0x32caa213a0898316, 0x07173faf6a4a1fae, 0x33ceb218b696caa0, 0x07163eb86a4e0ee0
    dq 0x0000000000000000, 0x0000000000000000, 0x144f72ea47e09848, 0x0107122a022068c8
    dq 0x59f3ee3285a4f248, 0x163b7a92328cd6c8, 0x4dbc9cd8c2446a00, 0x173c68b830acbe00
    dq 0x37e2e888b880c080, 0x0762288848804080, 0x23ad9a62ff6058c8, 0x06653aa24aa02848
    dq 0x6e1106ba3d2432c8, 0x1159521a7a0c9648, 0x7a5e74507ac4aa80, 0x105e4030782cfe80
    dq 0xe880800080000000, 0x6880800000000000, 0xfccff2eac7e09848, 0x6987922a022068c8
    dq 0xb1736e3205a4f248, 0x7ebbfa92328cd6c8, 0xa53c1cd842446a00, 0x7fbce8b830acbe00
    dq 0xdf6268883880c080, 0x6fe2a88848804080, 0xcb2d1a627f6058c8, 0x6ee5baa24aa02848
    dq 0x869186babd2432c8, 0x79d9d21a7a0c9648, 0x92def450fac4aa80, 0x78dec030782cfe80
    dq 0x0000000000000000, 0x0000000000000000, 0x0000001600120220, 0x0000000000000100
    dq 0x00110569054d355e, 0x0000011101060766, 0x0011057f055f377e, 0x0000011101060666
    dq 0x01151464125578ba, 0x000100060003173e, 0x0115147212477a9a, 0x000100060003163e
    dq 0x0104110d17184de4, 0x0001011701051058, 0x0104111b170a4fc4, 0x0001011701051158
    dq 0x07562aff2ca26304, 0x01110671004d7538, 0x07562ae92cb06124, 0x01110671004d7438
    dq 0x07472f9629ef565a, 0x01110760014b725e, 0x07472f8029fd547a, 0x01110760014b735e
    dq 0x06433e9b3ef71bbe, 0x01100677004e6206, 0x06433e8d3ee5199e, 0x01100677004e6306
    dq 0x06523bf23bba2ee0, 0x0110076601486560, 0x06523be43ba82cc0, 0x0110076601486460
    dq 0x0000000000000000, 0x0000000000000000, 0x01110472135e72e8, 0x0001001200060628
    dq 0x154b62e1513fd1fe, 0x0106131d02047986, 0x145a66934261a316, 0x0107130f02027fae
    dq 0x051e4ae12fa96156, 0x0015166503484c2e, 0x040f4e933cf713be, 0x00141677034e4a06
    dq 0x105528007e96b0a8, 0x01130578014c35a8, 0x11442c726dc8c240, 0x0112056a014a3380
    dq 0x187a64f366e1a316, 0x0367514f6ae27fae, 0x196b608175bfd1fe, 0x0366515d6ae47986
    dq 0x0d31061237de72e8, 0x0261425268e60628, 0x0c20026024800000, 0x0260424068e00000
    dq 0x1d642e124948c240, 0x0372472a69aa3380, 0x1c752a605a16b0a8, 0x0373473869ac35a8
    dq 0x082f4cf3187713be, 0x027454376bae4a06, 0x093e48810b296156, 0x027554256ba84c2e
    dq 0x0000000000000000, 0x0000000000000000, 0x0016007a132022c0, 0x0000010201021300
    dq 0x061c025a695a2260, 0x00121142136843e0, 0x060a02207a7a00a0, 0x00121040126a50e0
    dq 0x164a3c59038d8b56, 0x0101143d1544722e, 0x165c3c2310ada996, 0x0101153f1446612e
    dq 0x10563e036ad7a936, 0x0113057f062c31ce, 0x10403e7979f78bf6, 0x0113047d072e22ce
    dq 0x2ec0ee40cc200000, 0x02006ec060600000, 0x2ed6ee3adf0022c0, 0x02006fc261621300
    dq 0x28dcec1aa57a2260, 0x02127f82730843e0, 0x28caec60b65a00a0, 0x02127e80720a50e0
    dq 0x388ad219cfad8b56, 0x03017afd7524722e, 0x389cd263dc8da996, 0x03017bff7426612e
    dq 0x3e96d043a6f7a936, 0x03136bbf664c31ce, 0x3e80d039b5d78bf6, 0x03136abd674e22ce
    dq 0x0000000000000000, 0x0000000000000000, 0x144c66c95d4181d6, 0x0107124d01606cae
    dq 0x69ea2c0878804080, 0x116a64084880c080, 0x7da64ac125c1c156, 0x106d764549e0ac2e
    dq 0x5b359662df68f8c8, 0x167d5ea22aa8c848, 0x4f79f0ab8229791e, 0x177a4cef2bc8a4e6
    dq 0x32dfba6aa7e8b848, 0x07173aaa622808c8, 0x2693dca3faa9399e, 0x061028e763486466
    dq 0x53536eb2e524f248, 0x7c9b7a12b20cd6c8, 0x471f087bb865739e, 0x7d9c685fb36cba66
    dq 0x3ab942ba9da4b2c8, 0x6df11e1afa8c1648, 0x2ef52473c0e5331e, 0x6cf60c57fbec7ae6
    dq 0x0866f8d03a4c0a80, 0x6ae624b098a41e80, 0x1c2a9e19670d8b56, 0x6be136fd99c4722e
    dq 0x618cd4d842cc4a00, 0x7b8c40b8d024de00, 0x75c0b2111f8dcbd6, 0x7a8b52f5d144b2ae
    dq 0x0000000000000000, 0x0000000000000000, 0x0012106e052b2852, 0x0000011400070256
    dq 0x055563be390476c8, 0x00150356106c7a48, 0x054773d03c2f5e9a, 0x00150242106b781e
    dq 0x100e10236ca58916, 0x0113117f024e01ae, 0x101c004d698ea144, 0x0113106b024903f8
    dq 0x155b739d55a1ffde, 0x0106122912227be6, 0x154963f3508ad78c, 0x0106133d122579b0
    dq 0x2bcdea9878e85288, 0x14136b60214a53c8, 0x2bdffaf67dc37ada, 0x14136a74214d519e
    dq 0x2e98892641ec2440, 0x1406683631262980, 0x2e8a994844c70c12, 0x1406692231212bd6
    dq 0x3bc3fabb144ddb9e, 0x15007a1f23045266, 0x3bd1ead51166f3cc, 0x15007b0b23035030
    dq 0x3e9699052d49ad56, 0x151579493368282e, 0x3e84896b28628504, 0x1515785d336f2a78
    dq 0x0000000000000000, 0x0000000000000000, 0x16492aba352c92c8, 0x0101161a12047648
    dq 0x7a7d4c7340e5b31e, 0x107e44577becfae6, 0x6c3466c975c921d6, 0x117f524d69e88cae
    dq 0x37c2e8889800c080, 0x0742288868004080, 0x218bc232ad2c5248, 0x06433e927a0436c8
    dq 0x4dbfa4fbd8e5739e, 0x173c6cdf13ecba66, 0x5bf68e41edc9e156, 0x163d7ac501e8cc2e
    dq 0x98aed8d0b24c8a80, 0x7a2e84b010a49e80, 0x8ee7f26a87601848, 0x7b2f92aa02a0e8c8
    dq 0xe2d394a3f2a9399e, 0x6a50c0e76b486466, 0xf49abe19c785ab56, 0x6b51d6fd794c122e
    dq 0xaf6c30582a4c4a00, 0x7d6cac3878a4de00, 0xb9251ae21f60d8c8, 0x7c6dba226aa0a848
    dq 0xd5117c2b6aa9f91e, 0x6d12e86f034824e6, 0xc35856915f856bd6, 0x6c13fe75114c52ae
    dq 0x0000000000000000, 0x0000000000000000, 0x06453a9929891b5e, 0x00100765004a7766
    dq 0x0e265a90766c0a80, 0x0066467078c41e80, 0x086360095fe511de, 0x00764115788e69e6
    dq 0x29dbee32a5247248, 0x06137a92720c56c8, 0x2f9ed4ab8cad6916, 0x06037df7724621ae
    dq 0x27fdb4a2d34878c8, 0x06753ce20ac84848, 0x21b88e3bfac16396, 0x06653b870a823f2e
    dq 0x5f5326b2e524f248, 0x709b3212b20cd6c8, 0x59161c2bccade916, 0x708b3577b246a1ae
    dq 0x51757c229348f8c8, 0x70fd7462cac8c848, 0x573046bbbac1e396, 0x70ed7307ca82bf2e
    dq 0x7688c88040008000, 0x76884880c0008000, 0x70cdf21969899b5e, 0x76984fe5c04af766
    dq 0x78ae9210366c8a80, 0x76ee0ef0b8c49e80, 0x7eeba8891fe591de, 0x76fe0995b88ee9e6
    dq 0x0000000000000000, 0x0000000000000000, 0x2bdbeeb265247248, 0x04137a12320c56c8
    dq 0xadea680878804080, 0x5d6aa8084880c080, 0x863186ba1da432c8, 0x5979d21a7a8c9648
    dq 0x2080000080000000, 0x2080000080000000, 0x0b5beeb2e5247248, 0x24937a12b20c56c8
    dq 0x8d6a6808f8804080, 0x7deaa808c880c080, 0xa6b186ba9da432c8, 0x79f9d21afa8c9648
    dq 0x4800800000000000, 0x4800800000000000, 0x63db6eb265247248, 0x4c13fa12320c56c8
    dq 0xe5eae80878804080, 0x156a28084880c080, 0xce3106ba1da432c8, 0x1179521a7a8c9648
    dq 0x6880800080000000, 0x6880800080000000, 0x435b6eb2e5247248, 0x6c93fa12b20c56c8
    dq 0xc56ae808f8804080, 0x35ea2808c880c080, 0xeeb106ba9da432c8, 0x31f9521afa8c9648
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
..@haswell_gls254_squared_decode_vartime_c7:
    dq 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    align 32, db 0
..@haswell_gls254_squared_decode_vartime_c8:
    dq 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    align 32, db 0
..@haswell_gls254_squared_decode_vartime_c9:
    dq 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    align 32, db 0
..@haswell_gls254_squared_decode_vartime_c10:
    dq 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c0:
    dq 0xffffffffffffffff, 0x7fffffffffffffff
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c1:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c3:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c2:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c4:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c5:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c6:
    dq 0x0000000000000000, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c11:
    dq 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c12:
    dq 0x783f7245d625055b, 0xe48bac4a0ab472d3
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c14:
    dq 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c13:
    dq 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c15:
    dq 0x0084000008800001, 0x8084201000842000
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c17:
    dq 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c18:
    dq 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c20:
    dq 0x0004201008040001, 0x0000011000002100
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c21:
    dq 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c16:
    dq 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c19:
    dq 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    align 16, db 0
..@haswell_gls254_squared_decode_vartime_c22:
    dq 0x8000000000000000, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_squared_decode_vartime_cie:
    dd ..@haswell_gls254_squared_decode_vartime_fde - ..@haswell_gls254_squared_decode_vartime_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_squared_decode_vartime_fde:
    dd ..@haswell_gls254_squared_decode_vartime_fde_end - ..@haswell_gls254_squared_decode_vartime_fde - 4, ..@haswell_gls254_squared_decode_vartime_fde + 4 - ..@haswell_gls254_squared_decode_vartime_cie
    dd gharial_haswell_gls254_squared_decode_vartime - $
    dd ..@haswell_gls254_squared_decode_vartime_end - gharial_haswell_gls254_squared_decode_vartime
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_squared_decode_vartime_at1
    db 0x0e, 112 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_squared_decode_vartime_at2 - ..@haswell_gls254_squared_decode_vartime_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_squared_decode_vartime_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
