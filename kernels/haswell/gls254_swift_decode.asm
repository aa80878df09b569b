; SPDX-License-Identifier: 0BSD
;
; r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_haswell_gls254_swift_decode(gls254_point r, const gls254_chunk first,
;     const gls254_chunk second);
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
; Calling  System V: rdi = r, rsi = first, rdx = second; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     1143 instructions (157 vpclmulqdq) with loops counted once, 16 vector registers, 184
;          bytes of stack, 10496 bytes of constants
;
; Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

; The library keeps one copy of these tables for all kernels. Alone, this file has its own.
%ifdef GHARIAL_IN_LIBRARY
extern gharial_table_frobenius8_masks
extern gharial_table_frobenius16_masks
extern gharial_table_frobenius32_masks
extern gharial_table_frobenius64_masks
extern gharial_table_quartic_root_masks
%endif

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_swift_decode:function hidden (..@haswell_gls254_swift_decode_end - gharial_haswell_gls254_swift_decode)
%else
global gharial_haswell_gls254_swift_decode:function (..@haswell_gls254_swift_decode_end - gharial_haswell_gls254_swift_decode)
%endif

gharial_haswell_gls254_swift_decode:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 184
..@haswell_gls254_swift_decode_at1 equ $ - gharial_haswell_gls254_swift_decode
    ; 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_swift_decode_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_swift_decode_c0]
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_swift_decode_c0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_swift_decode_c0]
    vpxor        xmm4, xmm0, [rel ..@haswell_gls254_swift_decode_c3]
    vpor         xmm5, xmm0, xmm1
    vpxor        xmm6, xmm1, [rel ..@haswell_gls254_swift_decode_c2]
    ; 2: c = w^2 + w + A
    vpunpcklqdq  xmm7, xmm2, xmm3
    vpunpckhqdq  xmm8, xmm2, xmm3
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_swift_decode_c1] ; 1
    vpsrlq       xmm9, xmm8, 32
    vpcmpeqq     xmm5, xmm5, [rel ..@haswell_gls254_swift_decode_c2] ; 1
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm5, 78                             ; 1
    vpsllq       xmm10, xmm8, 32
    vpand        xmm5, xmm5, xmm9                           ; 1
    vpand        xmm9, xmm8, [rel ..@haswell_gls254_swift_decode_c4]
    vpsrlq       xmm8, xmm8, 4
    vpxor        xmm7, xmm7, xmm10
    vpand        xmm4, xmm5, xmm4                           ; 1
    vpand        xmm5, xmm5, xmm6                           ; 1
    vpand        xmm6, xmm8, [rel ..@haswell_gls254_swift_decode_c4]
    vpand        xmm8, xmm7, [rel ..@haswell_gls254_swift_decode_c4]
    vpxor        xmm0, xmm0, xmm4                           ; 1
    vpxor        xmm1, xmm1, xmm5                           ; 1
    vpsrlq       xmm4, xmm7, 4
    vmovdqu      xmm5, [rel ..@haswell_gls254_swift_decode_c5]
    vpshufb      xmm7, xmm5, xmm8
    vmovdqu      xmm8, [rel ..@haswell_gls254_swift_decode_c6]
    vpshufb      xmm9, xmm8, xmm9
    ; 3: e = t^2 + t
    vpunpcklqdq  xmm10, xmm0, xmm1
    vpunpckhqdq  xmm11, xmm0, xmm1
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_swift_decode_c4] ; 2
    vpshufb      xmm6, xmm8, xmm6                           ; 2
    vpsrlq       xmm12, xmm11, 32
    vpshufb      xmm4, xmm5, xmm4                           ; 2
    vpxor        xmm7, xmm7, xmm9                           ; 2
    vpxor        xmm9, xmm11, xmm12
    vpsllq       xmm11, xmm9, 32
    vpand        xmm12, xmm9, [rel ..@haswell_gls254_swift_decode_c4]
    vpsrlq       xmm9, xmm9, 4
    vpxor        xmm4, xmm4, xmm6                           ; 2
    vpxor        xmm6, xmm10, xmm11
    vpshufb      xmm10, xmm8, xmm12
    vpand        xmm9, xmm9, [rel ..@haswell_gls254_swift_decode_c4]
    vpunpcklbw   xmm11, xmm7, xmm4                          ; 2
    vpand        xmm12, xmm6, [rel ..@haswell_gls254_swift_decode_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm8, xmm8, xmm9
    vpunpckhbw   xmm4, xmm7, xmm4                           ; 2
    vpshufb      xmm7, xmm5, xmm12
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_swift_decode_c4]
    vpxor        xmm9, xmm11, xmm4                          ; 2
    vpxor        xmm3, xmm4, xmm3                           ; 2
    vpshufb      xmm4, xmm5, xmm6
    vpxor        xmm5, xmm9, xmm2                           ; 2
    vpxor        xmm6, xmm7, xmm10
    vpxor        xmm3, xmm3, [rel ..@haswell_gls254_swift_decode_c7] ; 2
    vpxor        xmm4, xmm4, xmm8
    ; 4: divisors.ec = e*c
    vpxor        xmm7, xmm5, xmm3
    ; 3: e = t^2 + t
    vpunpcklbw   xmm8, xmm6, xmm4
    vpunpckhbw   xmm4, xmm6, xmm4
    vpxor        xmm6, xmm8, xmm4
    vpxor        xmm4, xmm4, xmm1
    vpxor        xmm6, xmm6, xmm0
    vpblendd     xmm8, xmm4, xmm3, 204                      ; 4
    vshufps      xmm9, xmm4, xmm3, 78                       ; 4
    vpclmulqdq   xmm10, xmm4, xmm3, 0                       ; 4
    ; 5: divisors.d = e + 1
    vpxor        xmm11, xmm6, [rel ..@haswell_gls254_swift_decode_c7]
    ; 4: divisors.ec = e*c
    vpblendd     xmm12, xmm6, xmm5, 204
    vshufps      xmm13, xmm6, xmm5, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm6, xmm4
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm13, xmm6, xmm5, 0
    vpxor        xmm14, xmm12, xmm8
    vpclmulqdq   xmm15, xmm9, xmm7, 0
    vpclmulqdq   xmm6, xmm6, xmm5, 17
    vpclmulqdq   xmm9, xmm9, xmm7, 17
    vpxor        xmm10, xmm13, xmm10
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm15, xmm4, xmm3, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm9, xmm6, xmm9
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpxor        xmm6, xmm6, xmm15
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm12, xmm12, xmm14
    vpunpcklqdq  xmm14, xmm10, xmm13
    vpunpckhqdq  xmm10, xmm10, xmm13
    vpunpcklqdq  xmm13, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm8, xmm12
    vpunpckhqdq  xmm8, xmm8, xmm12
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm6, xmm6, xmm6
    ; 6: norm_a = norm(a)
    vpclmulqdq   xmm12, xmm11, xmm4, 16
    vpxor        xmm10, xmm10, xmm8                         ; 4
    vpxor        xmm6, xmm14, xmm6                          ; 4
    vpxor        xmm8, xmm9, xmm8                           ; 4
    vpxor        xmm9, xmm11, xmm4
    ; 4: divisors.ec = e*c
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm10, xmm10
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm6, xmm6, xmm10
    vpclmulqdq   xmm10, xmm11, xmm4, 1                      ; 6
    ; 7: norm_b = norm(b)
    vpunpcklqdq  xmm13, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    ; 8: early_a = conj(a)*norm_b
    vpblendd     xmm8, xmm9, xmm4, 204
    ; 6: norm_a = norm(a)
    vpxor        xmm10, xmm12, xmm10
    vpclmulqdq   xmm12, xmm11, xmm4, 17
    vpclmulqdq   xmm14, xmm11, xmm4, 0
    vpclmulqdq   xmm15, xmm9, xmm9, 17
    vmovdqu      [rsp], xmm2                                ; spill
    vpclmulqdq   xmm2, xmm9, xmm9, 0
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm2, xmm14, xmm2
    vpunpckhqdq  xmm14, xmm10, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm14, xmm12, xmm14
    vpand        xmm15, xmm10, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm12, xmm12, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm2, xmm2, xmm15
    vpxor        xmm10, xmm10, xmm12
    vmovdqu      xmm12, [rel ..@haswell_gls254_swift_decode_c2]
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm2, xmm2, xmm14
    ; 7: norm_b = norm(b)
    vpclmulqdq   xmm10, xmm13, xmm6, 16
    vpclmulqdq   xmm14, xmm13, xmm6, 1
    vpxor        xmm10, xmm10, xmm14
    vpclmulqdq   xmm14, xmm13, xmm6, 17
    vpclmulqdq   xmm15, xmm13, xmm6, 0
    vpxor        xmm13, xmm13, xmm6
    vmovdqu      [rsp + 16], xmm1                           ; spill
    vpclmulqdq   xmm1, xmm13, xmm13, 17
    vmovdqu      [rsp + 32], xmm0                           ; spill
    vpclmulqdq   xmm0, xmm13, xmm13, 0
    vpxor        xmm1, xmm14, xmm1
    vpxor        xmm10, xmm1, xmm10
    vpxor        xmm0, xmm15, xmm0
    vpunpckhqdq  xmm14, xmm10, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm14, xmm1, xmm14
    vpand        xmm15, xmm10, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm1, xmm1, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm1, xmm10, xmm1
    vpunpcklqdq  xmm1, xmm12, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm0, xmm0, xmm14
    ; 8: early_a = conj(a)*norm_b
    vshufps      xmm1, xmm9, xmm4, 78
    vpxor        xmm1, xmm8, xmm1
    vpshufd      xmm8, xmm0, 78
    vpxor        xmm8, xmm0, xmm8
    vpclmulqdq   xmm10, xmm9, xmm0, 0
    vpclmulqdq   xmm9, xmm9, xmm0, 17
    vpclmulqdq   xmm14, xmm1, xmm8, 0
    vpclmulqdq   xmm15, xmm4, xmm0, 0
    vmovdqu      [rsp + 48], xmm11                          ; spill
    vpclmulqdq   xmm11, xmm4, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm8, 1
    vpunpcklqdq  xmm8, xmm10, xmm15
    vpunpckhqdq  xmm10, xmm10, xmm15
    vpunpcklqdq  xmm15, xmm9, xmm11
    vpunpckhqdq  xmm9, xmm9, xmm11
    vpxor        xmm10, xmm10, xmm15
    vpaddq       xmm9, xmm9, xmm9
    vpunpcklqdq  xmm11, xmm14, xmm1
    vpunpckhqdq  xmm1, xmm14, xmm1
    vpxor        xmm9, xmm8, xmm9
    vpxor        xmm10, xmm10, xmm1
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm1, xmm9, xmm1
    vpaddq       xmm9, xmm10, xmm10
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm1, xmm1, xmm10
    ; 9: early_b = conj(b)*norm_a
    vpblendd     xmm9, xmm13, xmm6, 204
    vshufps      xmm10, xmm13, xmm6, 78
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm2, 78
    vpxor        xmm10, xmm2, xmm10
    vpclmulqdq   xmm11, xmm13, xmm2, 0
    vpclmulqdq   xmm13, xmm13, xmm2, 17
    vpclmulqdq   xmm14, xmm9, xmm10, 0
    vpclmulqdq   xmm15, xmm6, xmm2, 0
    vpclmulqdq   xmm6, xmm6, xmm2, 17
    vpclmulqdq   xmm9, xmm9, xmm10, 1
    vpunpcklqdq  xmm10, xmm11, xmm15
    vpunpckhqdq  xmm11, xmm11, xmm15
    vpunpcklqdq  xmm15, xmm13, xmm6
    vpunpckhqdq  xmm6, xmm13, xmm6
    vpxor        xmm11, xmm11, xmm15
    vpaddq       xmm6, xmm6, xmm6
    vpunpcklqdq  xmm13, xmm14, xmm9
    vpunpckhqdq  xmm9, xmm14, xmm9
    vpxor        xmm6, xmm10, xmm6
    vpxor        xmm11, xmm11, xmm9
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm11, xmm11
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm6, xmm6, xmm11
    ; 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm10, xmm2, xmm0, 16
    vpclmulqdq   xmm11, xmm2, xmm0, 1
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpxor        xmm2, xmm11, xmm10
    vpunpckhqdq  xmm10, xmm2, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm10, xmm11, xmm10
    vpand        xmm13, xmm2, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm10, xmm10, xmm10
    vpxor        xmm0, xmm0, xmm13
    vpxor        xmm2, xmm2, xmm11
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm0, xmm0, xmm10
    ; 11: chain = x*x^2
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm10, xmm0, xmm0, 0
    vpunpckhqdq  xmm11, xmm2, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm11, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm2, xmm10, xmm2
    vpclmulqdq   xmm10, xmm0, xmm2, 16
    vpclmulqdq   xmm11, xmm0, xmm2, 1
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm0, xmm2, 17
    vpclmulqdq   xmm2, xmm0, xmm2, 0
    vpxor        xmm10, xmm11, xmm10
    vpunpckhqdq  xmm13, xmm10, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm13, xmm11, xmm13
    vpand        xmm14, xmm10, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm13, xmm13, xmm13
    vpxor        xmm2, xmm2, xmm14
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm2, xmm2, xmm13
    ; 12: power = chain^(2^run)
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    vpclmulqdq   xmm11, xmm2, xmm2, 0
    vpunpckhqdq  xmm13, xmm10, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm11, xmm10
    vpclmulqdq   xmm11, xmm10, xmm10, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 0
    vpunpckhqdq  xmm13, xmm11, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm10, xmm10, xmm11
    ; 13: chain, product = chain*power, product*power
    vpclmulqdq   xmm11, xmm2, xmm10, 16
    vpclmulqdq   xmm13, xmm2, xmm10, 1
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm2, xmm10, 17
    vpclmulqdq   xmm2, xmm2, xmm10, 0
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm2, xmm2, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm2, xmm2, xmm14
    vpclmulqdq   xmm11, xmm0, xmm10, 16
    vpclmulqdq   xmm13, xmm0, xmm10, 1
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm0, xmm10, 17
    vpclmulqdq   xmm0, xmm0, xmm10, 0
    vpxor        xmm10, xmm13, xmm11
    vpunpckhqdq  xmm11, xmm10, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm11, xmm13, xmm11
    vpand        xmm14, xmm10, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm11, xmm11, xmm11
    vpxor        xmm0, xmm0, xmm14
    vpxor        xmm10, xmm10, xmm13
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm0, xmm0, xmm10
    vpxor        xmm0, xmm0, xmm11
    ; 14: power = chain^(2^run)
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    vpclmulqdq   xmm11, xmm2, xmm2, 0
    ; 15: power = chain^(2^run)
    lea          rax, [rel gharial_table_frobenius8_masks]
    mov          r10d, 4
    ; 14: power = chain^(2^run)
    vpunpckhqdq  xmm13, xmm10, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm11, xmm10
    vpclmulqdq   xmm11, xmm10, xmm10, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 0
    vpunpckhqdq  xmm13, xmm11, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm10, xmm10, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 0
    vpunpckhqdq  xmm13, xmm11, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm10, xmm10, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 0
    vpunpckhqdq  xmm13, xmm11, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm10, xmm10, xmm11
    ; 16: chain, product = chain*power, product*power
    vpclmulqdq   xmm11, xmm2, xmm10, 16
    vpclmulqdq   xmm13, xmm2, xmm10, 1
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm2, xmm10, 17
    vpclmulqdq   xmm2, xmm2, xmm10, 0
    vpxor        xmm11, xmm13, xmm11
    vpunpckhqdq  xmm14, xmm11, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm14, xmm13, xmm14
    vpand        xmm15, xmm11, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm2, xmm2, xmm15
    vpxor        xmm11, xmm11, xmm13
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm2, xmm2, xmm14
    vpclmulqdq   xmm11, xmm0, xmm10, 16
    vpclmulqdq   xmm13, xmm0, xmm10, 1
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm0, xmm10, 17
    vpclmulqdq   xmm0, xmm0, xmm10, 0
    vpxor        xmm10, xmm13, xmm11
    vpunpckhqdq  xmm11, xmm10, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm11, xmm13, xmm11
    vpand        xmm14, xmm10, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm13, xmm13, 63
    vpaddq       xmm11, xmm11, xmm11
    vpxor        xmm0, xmm0, xmm14
    vpxor        xmm10, xmm10, xmm13
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm0, xmm0, xmm10
    vpxor        xmm0, xmm0, xmm11
    vinserti128  ymm10, ymm2, xmm2, 1                       ; 15
    mov          r11, r10
    vmovdqu      ymm11, [rel ..@haswell_gls254_swift_decode_c9]
    vmovdqu      ymm13, ymm11
    vmovdqu      ymm14, ymm11
    vmovdqu      ymm15, ymm11
    vmovdqu      [rsp + 64], xmm4                           ; spill
    vmovdqu      ymm4, ymm11
    vmovdqu      [rsp + 80], xmm5                           ; spill
    vmovdqu      [rsp + 96], xmm3                           ; spill
    vmovdqu      [rsp + 112], xmm7                          ; spill
    vmovdqu      [rsp + 128], xmm8                          ; spill
    vmovdqu      [rsp + 144], xmm9                          ; spill
    vmovdqu      [rsp + 160], xmm6                          ; spill
..@haswell_gls254_swift_decode_loop1:
    ; 15: power = chain^(2^run)
    vpand        ymm3, ymm10, [rel ..@haswell_gls254_swift_decode_c10]
    vpsrlq       ymm10, ymm10, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm3, ymm3, [rel ..@haswell_gls254_swift_decode_c10]
    vpand        ymm5, ymm3, [rax]
    vpand        ymm6, ymm3, [rax + 32]
    vpand        ymm7, ymm3, [rax + 64]
    vpand        ymm8, ymm3, [rax + 96]
    vpxor        ymm5, ymm13, ymm5
    vpxor        ymm6, ymm14, ymm6
    vpxor        ymm7, ymm15, ymm7
    vpxor        ymm4, ymm4, ymm8
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm13, ymm8, [rax + 128]
    vpand        ymm14, ymm8, [rax + 160]
    vpand        ymm15, ymm8, [rax + 192]
    vpand        ymm8, ymm8, [rax + 224]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm4, ymm4, ymm8
    vpand        ymm8, ymm9, [rax + 256]
    vpand        ymm13, ymm9, [rax + 288]
    vpand        ymm14, ymm9, [rax + 320]
    vpand        ymm9, ymm9, [rax + 352]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm4, ymm4, ymm9
    vpand        ymm8, ymm3, [rax + 384]
    vpand        ymm9, ymm3, [rax + 416]
    vpand        ymm13, ymm3, [rax + 448]
    vpand        ymm3, ymm3, [rax + 480]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm14, ymm6, ymm9
    vpxor        ymm15, ymm7, ymm13
    vpxor        ymm4, ymm4, ymm3
    mov          rax, r9
    vmovdqu      ymm13, ymm5
    dec          r11
    jnz          ..@haswell_gls254_swift_decode_loop1
    vpalignr     ymm3, ymm14, ymm14, 1                      ; 15
    vpalignr     ymm5, ymm15, ymm15, 2                      ; 15
    vpalignr     ymm4, ymm4, ymm4, 3                        ; 15
    ; 17: power = chain^(2^run)
    lea          rax, [rel gharial_table_frobenius16_masks]
    ; 15: power = chain^(2^run)
    vpxor        ymm3, ymm13, ymm3
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm3, ymm3, ymm4
    vextracti128 xmm4, ymm3, 1
    vpxor        xmm3, xmm3, xmm4
    ; 18: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm2, xmm3, 16
    vpclmulqdq   xmm5, xmm2, xmm3, 1
    vpclmulqdq   xmm6, xmm2, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 0
    vpclmulqdq   xmm7, xmm0, xmm3, 16
    vpxor        xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm0, xmm3, 1
    vpxor        xmm4, xmm6, xmm4
    vpsrlq       xmm8, xmm6, 63
    vpunpckhqdq  xmm9, xmm4, [rel ..@haswell_gls254_swift_decode_c2]
    vpand        xmm10, xmm4, [rel ..@haswell_gls254_swift_decode_c8]
    vpxor        xmm4, xmm4, xmm8
    vpclmulqdq   xmm8, xmm0, xmm3, 17
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm2, xmm2, xmm10
    vpunpcklqdq  xmm4, xmm12, xmm4
    vpaddq       xmm6, xmm6, xmm6
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm3, xmm7, xmm5
    vinserti128  ymm4, ymm2, xmm2, 1                        ; 17
    vpxor        xmm3, xmm8, xmm3
    vpsrlq       xmm5, xmm8, 63
    vpunpckhqdq  xmm6, xmm3, [rel ..@haswell_gls254_swift_decode_c2]
    vpand        xmm7, xmm3, [rel ..@haswell_gls254_swift_decode_c8]
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm8, xmm6
    vpxor        xmm0, xmm0, xmm7
    vpunpcklqdq  xmm3, xmm12, xmm3
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm0, xmm0, xmm5
    mov          r11, r10
    vmovdqu      ymm3, ymm11
    vmovdqu      ymm5, ymm11
    vmovdqu      ymm6, ymm11
    vmovdqu      ymm7, ymm11
..@haswell_gls254_swift_decode_loop2:
    ; 17: power = chain^(2^run)
    vpand        ymm8, ymm4, [rel ..@haswell_gls254_swift_decode_c10]
    vpsrlq       ymm4, ymm4, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm8, ymm8, [rel ..@haswell_gls254_swift_decode_c10]
    vpand        ymm9, ymm8, [rax]
    vpand        ymm10, ymm8, [rax + 32]
    vpand        ymm13, ymm8, [rax + 64]
    vpand        ymm14, ymm8, [rax + 96]
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpshufd      ymm9, ymm8, 57
    vpshufd      ymm10, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm13, ymm9, [rax + 128]
    vpand        ymm14, ymm9, [rax + 160]
    vpand        ymm15, ymm9, [rax + 192]
    vpand        ymm9, ymm9, [rax + 224]
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm7, ymm7, ymm9
    vpand        ymm9, ymm10, [rax + 256]
    vpand        ymm13, ymm10, [rax + 288]
    vpand        ymm14, ymm10, [rax + 320]
    vpand        ymm10, ymm10, [rax + 352]
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm9, ymm8, [rax + 384]
    vpand        ymm10, ymm8, [rax + 416]
    vpand        ymm13, ymm8, [rax + 448]
    vpand        ymm8, ymm8, [rax + 480]
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm8
    mov          rax, r9
    dec          r11
    jnz          ..@haswell_gls254_swift_decode_loop2
    vpalignr     ymm4, ymm5, ymm5, 1                        ; 17
    vpalignr     ymm5, ymm6, ymm6, 2                        ; 17
    vpalignr     ymm6, ymm7, ymm7, 3                        ; 17
    ; 19: power = chain^(2^run)
    lea          rax, [rel gharial_table_frobenius32_masks]
    ; 17: power = chain^(2^run)
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm3, ymm3, ymm4
    vextracti128 xmm4, ymm3, 1
    vpxor        xmm3, xmm3, xmm4
    ; 20: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm2, xmm3, 16
    vpclmulqdq   xmm5, xmm2, xmm3, 1
    vpclmulqdq   xmm6, xmm2, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 0
    vpclmulqdq   xmm7, xmm0, xmm3, 16
    vpxor        xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm0, xmm3, 1
    vpxor        xmm4, xmm6, xmm4
    vpsrlq       xmm8, xmm6, 63
    vpunpckhqdq  xmm9, xmm4, [rel ..@haswell_gls254_swift_decode_c2]
    vpand        xmm10, xmm4, [rel ..@haswell_gls254_swift_decode_c8]
    vpxor        xmm4, xmm4, xmm8
    vpclmulqdq   xmm8, xmm0, xmm3, 17
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm2, xmm2, xmm10
    vpunpcklqdq  xmm4, xmm12, xmm4
    vpaddq       xmm6, xmm6, xmm6
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm3, xmm7, xmm5
    vinserti128  ymm4, ymm2, xmm2, 1                        ; 19
    vpxor        xmm3, xmm8, xmm3
    vpsrlq       xmm5, xmm8, 63
    vpunpckhqdq  xmm6, xmm3, [rel ..@haswell_gls254_swift_decode_c2]
    vpand        xmm7, xmm3, [rel ..@haswell_gls254_swift_decode_c8]
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm8, xmm6
    vpxor        xmm0, xmm0, xmm7
    vpunpcklqdq  xmm3, xmm12, xmm3
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm0, xmm0, xmm5
    mov          r11, r10
    vmovdqu      ymm3, ymm11
    vmovdqu      ymm5, ymm11
    vmovdqu      ymm6, ymm11
    vmovdqu      ymm7, ymm11
..@haswell_gls254_swift_decode_loop3:
    ; 19: power = chain^(2^run)
    vpand        ymm8, ymm4, [rel ..@haswell_gls254_swift_decode_c10]
    vpsrlq       ymm4, ymm4, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm8, ymm8, [rel ..@haswell_gls254_swift_decode_c10]
    vpand        ymm9, ymm8, [rax]
    vpand        ymm10, ymm8, [rax + 32]
    vpand        ymm13, ymm8, [rax + 64]
    vpand        ymm14, ymm8, [rax + 96]
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpshufd      ymm9, ymm8, 57
    vpshufd      ymm10, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm13, ymm9, [rax + 128]
    vpand        ymm14, ymm9, [rax + 160]
    vpand        ymm15, ymm9, [rax + 192]
    vpand        ymm9, ymm9, [rax + 224]
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm7, ymm7, ymm9
    vpand        ymm9, ymm10, [rax + 256]
    vpand        ymm13, ymm10, [rax + 288]
    vpand        ymm14, ymm10, [rax + 320]
    vpand        ymm10, ymm10, [rax + 352]
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm9, ymm8, [rax + 384]
    vpand        ymm10, ymm8, [rax + 416]
    vpand        ymm13, ymm8, [rax + 448]
    vpand        ymm8, ymm8, [rax + 480]
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm8
    mov          rax, r9
    dec          r11
    jnz          ..@haswell_gls254_swift_decode_loop3
    vpalignr     ymm4, ymm5, ymm5, 1                        ; 19
    vpalignr     ymm5, ymm6, ymm6, 2                        ; 19
    vpalignr     ymm6, ymm7, ymm7, 3                        ; 19
    ; 21: product*chain^(2^last)
    lea          rax, [rel gharial_table_frobenius64_masks]
    ; 19: power = chain^(2^run)
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm3, ymm3, ymm4
    vextracti128 xmm4, ymm3, 1
    vpxor        xmm3, xmm3, xmm4
    ; 22: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm2, xmm3, 16
    vpclmulqdq   xmm5, xmm2, xmm3, 1
    vpclmulqdq   xmm6, xmm2, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 0
    vpclmulqdq   xmm7, xmm0, xmm3, 16
    vpxor        xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm0, xmm3, 1
    vpxor        xmm4, xmm6, xmm4
    vpsrlq       xmm8, xmm6, 63
    vpunpckhqdq  xmm9, xmm4, [rel ..@haswell_gls254_swift_decode_c2]
    vpand        xmm10, xmm4, [rel ..@haswell_gls254_swift_decode_c8]
    vpxor        xmm4, xmm4, xmm8
    vpclmulqdq   xmm8, xmm0, xmm3, 17
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm2, xmm2, xmm10
    vpunpcklqdq  xmm4, xmm12, xmm4
    vpaddq       xmm6, xmm6, xmm6
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm3, xmm7, xmm5
    vinserti128  ymm2, ymm2, xmm2, 1                        ; 21
    vpxor        xmm3, xmm8, xmm3
    vpsrlq       xmm4, xmm8, 63
    vpunpckhqdq  xmm5, xmm3, [rel ..@haswell_gls254_swift_decode_c2]
    vpand        xmm6, xmm3, [rel ..@haswell_gls254_swift_decode_c8]
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm8, xmm5
    vpxor        xmm0, xmm0, xmm6
    vpunpcklqdq  xmm3, xmm12, xmm3
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm0, xmm0, xmm4
    mov          r11, r10
    vmovdqu      ymm3, ymm11
    vmovdqu      ymm4, ymm11
    vmovdqu      ymm5, ymm11
    vmovdqu      ymm6, ymm11
..@haswell_gls254_swift_decode_loop4:
    ; 21: product*chain^(2^last)
    vpand        ymm7, ymm2, [rel ..@haswell_gls254_swift_decode_c10]
    vpsrlq       ymm2, ymm2, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm7, ymm7, [rel ..@haswell_gls254_swift_decode_c10]
    vpand        ymm8, ymm7, [rax]
    vpand        ymm9, ymm7, [rax + 32]
    vpand        ymm10, ymm7, [rax + 64]
    vpand        ymm13, ymm7, [rax + 96]
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm8, ymm7, 57
    vpshufd      ymm9, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm10, ymm8, [rax + 128]
    vpand        ymm13, ymm8, [rax + 160]
    vpand        ymm14, ymm8, [rax + 192]
    vpand        ymm8, ymm8, [rax + 224]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm6, ymm6, ymm8
    vpand        ymm8, ymm9, [rax + 256]
    vpand        ymm10, ymm9, [rax + 288]
    vpand        ymm13, ymm9, [rax + 320]
    vpand        ymm9, ymm9, [rax + 352]
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm9
    vpand        ymm8, ymm7, [rax + 384]
    vpand        ymm9, ymm7, [rax + 416]
    vpand        ymm10, ymm7, [rax + 448]
    vpand        ymm7, ymm7, [rax + 480]
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm7
    mov          rax, r9
    dec          r11
    jnz          ..@haswell_gls254_swift_decode_loop4
    ; 21: product*chain^(2^last)
    vpalignr     ymm2, ymm4, ymm4, 1
    vpalignr     ymm4, ymm5, ymm5, 2
    vpalignr     ymm5, ymm6, ymm6, 3
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm2, ymm2, ymm3
    vextracti128 xmm3, ymm2, 1
    vpxor        xmm2, xmm2, xmm3
    vpclmulqdq   xmm3, xmm0, xmm2, 16
    vpclmulqdq   xmm4, xmm0, xmm2, 1
    vpxor        xmm3, xmm3, xmm4
    vpclmulqdq   xmm4, xmm0, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpxor        xmm2, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm2, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm3, xmm4, xmm3
    vpand        xmm5, xmm2, [rel ..@haswell_gls254_swift_decode_c8]
    vpsrlq       xmm4, xmm4, 63
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm2, xmm4
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm0, xmm0, xmm3
    ; 23: over_a = early_a*inverse
    vpxor        xmm2, xmm1, [rsp + 128]
    vpshufd      xmm3, xmm0, 78
    vpxor        xmm3, xmm0, xmm3
    vpclmulqdq   xmm4, xmm0, [rsp + 128], 0
    vpclmulqdq   xmm5, xmm1, xmm0, 16
    vpclmulqdq   xmm6, xmm2, xmm3, 0
    vpclmulqdq   xmm7, xmm0, [rsp + 128], 16
    vpclmulqdq   xmm1, xmm1, xmm0, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 1
    vpunpcklqdq  xmm8, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpunpcklqdq  xmm7, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm5, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm1, xmm1, xmm4
    ; 24: over_b = early_b*inverse
    vmovdqu      xmm4, [rsp + 144]                          ; reload
    vpxor        xmm5, xmm4, [rsp + 160]
    vpclmulqdq   xmm6, xmm4, xmm0, 0
    vpclmulqdq   xmm7, xmm0, [rsp + 160], 1
    vpclmulqdq   xmm8, xmm5, xmm3, 0
    vpclmulqdq   xmm4, xmm4, xmm0, 1
    vpclmulqdq   xmm0, xmm0, [rsp + 160], 17
    vpclmulqdq   xmm3, xmm5, xmm3, 1
    vpunpcklqdq  xmm5, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpunpcklqdq  xmm6, xmm7, xmm0
    vpunpckhqdq  xmm0, xmm7, xmm0
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm6, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm4, xmm4, xmm3
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm3, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm0, xmm0, xmm4
    ; 25: c_over_d = c*over_d
    vmovdqu      xmm4, [rsp + 80]                           ; reload
    vpblendd     xmm5, xmm4, xmm2, 204
    vshufps      xmm6, xmm4, xmm2, 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp + 96]                           ; reload
    vpblendd     xmm7, xmm6, xmm1, 204
    vshufps      xmm8, xmm6, xmm1, 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm9, xmm2, xmm1
    vpclmulqdq   xmm10, xmm4, xmm2, 0
    vpclmulqdq   xmm2, xmm6, xmm2, 16
    vpclmulqdq   xmm13, xmm5, [rsp + 112], 1
    vpclmulqdq   xmm14, xmm7, [rsp + 112], 17
    vpclmulqdq   xmm5, xmm5, xmm9, 0
    vpxor        xmm2, xmm10, xmm2
    vpclmulqdq   xmm7, xmm7, xmm9, 16
    vpxor        xmm9, xmm10, xmm13
    vpclmulqdq   xmm10, xmm4, xmm1, 1
    vpclmulqdq   xmm1, xmm6, xmm1, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm13, xmm10, xmm14
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm2, xmm9
    vpunpckhqdq  xmm2, xmm2, xmm9
    vpunpcklqdq  xmm9, xmm1, xmm13
    vpunpckhqdq  xmm1, xmm1, xmm13
    vpunpcklqdq  xmm10, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm2, xmm2, xmm9
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm7, xmm10, xmm5
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm1, xmm8, xmm1
    ; 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      xmm5, [rsp + 48]                           ; reload
    vpblendd     xmm9, xmm5, [rsp + 64], 204
    ; 25: c_over_d = c*over_d
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm7, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm2
    ; 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vshufps      xmm2, xmm5, [rsp + 64], 78
    vpshufd      xmm8, [rel ..@haswell_gls254_swift_decode_c11], 78
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm8, xmm8, [rel ..@haswell_gls254_swift_decode_c11]
    vpclmulqdq   xmm9, xmm5, [rel ..@haswell_gls254_swift_decode_c11], 0
    vpclmulqdq   xmm5, xmm5, [rel ..@haswell_gls254_swift_decode_c11], 17
    vpclmulqdq   xmm10, xmm2, xmm8, 0
    vmovdqu      xmm13, [rsp + 64]                          ; reload
    vpclmulqdq   xmm14, xmm13, [rel ..@haswell_gls254_swift_decode_c11], 0
    vpclmulqdq   xmm13, xmm13, [rel ..@haswell_gls254_swift_decode_c11], 17
    vpclmulqdq   xmm2, xmm2, xmm8, 1
    vpunpcklqdq  xmm8, xmm9, xmm14
    vpunpckhqdq  xmm9, xmm9, xmm14
    vpunpcklqdq  xmm14, xmm5, xmm13
    vpunpckhqdq  xmm5, xmm5, xmm13
    vpxor        xmm9, xmm9, xmm14
    vpaddq       xmm5, xmm5, xmm5
    vpunpcklqdq  xmm13, xmm10, xmm2
    vpunpckhqdq  xmm2, xmm10, xmm2
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm9, xmm9, xmm2
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm10, xmm3, xmm0
    vpxor        xmm2, xmm5, xmm2
    vpaddq       xmm5, xmm9, xmm9
    vpsrlq       xmm9, xmm9, 63
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm2, xmm2, xmm9
    ; 27: x1 = t*c_over_d
    vmovdqu      xmm8, [rsp + 32]                           ; reload
    vpblendd     xmm9, xmm8, xmm7, 204
    vshufps      xmm13, xmm8, xmm7, 78
    vpblendd     xmm14, xmm5, xmm3, 204                     ; 26
    vshufps      xmm15, xmm5, xmm3, 78                      ; 26
    vpxor        xmm9, xmm9, xmm13
    ; 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpxor        xmm13, xmm14, xmm15
    vpblendd     xmm14, xmm2, xmm0, 204
    vshufps      xmm15, xmm2, xmm0, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vpxor        xmm11, xmm5, xmm2
    vpclmulqdq   xmm12, xmm5, xmm3, 0
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm15, 16
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm5, xmm12, xmm5
    vpclmulqdq   xmm12, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm12, xmm13
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm12, xmm11, xmm10, 0
    vpclmulqdq   xmm10, xmm11, xmm10, 17
    vpxor        xmm11, xmm12, xmm14
    vpxor        xmm10, xmm12, xmm10
    vpunpcklqdq  xmm12, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm10, xmm11
    vpunpckhqdq  xmm10, xmm10, xmm11
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vmovdqu      xmm5, [rsp + 16]                           ; reload
    vpblendd     xmm11, xmm5, xmm1, 204                     ; 27
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm0, xmm12, xmm0
    vshufps      xmm10, xmm5, xmm1, 78                      ; 27
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm10, xmm11, xmm10                        ; 27
    vpxor        xmm11, xmm8, xmm5                          ; 27
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm0, xmm0, xmm3
    ; 27: x1 = t*c_over_d
    vpxor        xmm3, xmm9, xmm10
    vpxor        xmm12, xmm7, xmm1
    vpclmulqdq   xmm13, xmm8, xmm7, 0
    vpclmulqdq   xmm14, xmm5, xmm7, 16
    vpclmulqdq   xmm15, xmm11, xmm9, 16
    vpclmulqdq   xmm9, xmm9, xmm12, 0
    vpclmulqdq   xmm12, xmm10, xmm12, 16
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm10, xmm11, xmm10, 17
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm15, xmm8, xmm1, 1
    vpclmulqdq   xmm6, xmm5, xmm1, 17
    vpxor        xmm12, xmm9, xmm12
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm10, xmm15, xmm10
    vpxor        xmm6, xmm15, xmm6
    vpxor        xmm3, xmm9, xmm3
    vpunpcklqdq  xmm9, xmm14, xmm13
    vpunpckhqdq  xmm13, xmm14, xmm13
    vpunpcklqdq  xmm14, xmm6, xmm10
    vpunpckhqdq  xmm6, xmm6, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm3
    vpunpckhqdq  xmm3, xmm12, xmm3
    vpxor        xmm12, xmm13, xmm14
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm10, xmm10, xmm3
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm6, xmm6, xmm10
    vpaddq       xmm10, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm3, xmm6, xmm3
    ; 28: twin2 = t*twin3
    vpblendd     xmm6, xmm8, xmm2, 204
    vshufps      xmm10, xmm8, xmm2, 78
    vpxor        xmm6, xmm6, xmm10
    vpblendd     xmm10, xmm5, xmm0, 204
    vshufps      xmm12, xmm5, xmm0, 78
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm12, xmm6, xmm10
    vpxor        xmm13, xmm2, xmm0
    vpclmulqdq   xmm14, xmm8, xmm2, 0
    vpclmulqdq   xmm15, xmm5, xmm2, 16
    vpclmulqdq   xmm4, xmm11, xmm6, 16
    vpclmulqdq   xmm8, xmm8, xmm0, 1
    vpclmulqdq   xmm5, xmm5, xmm0, 17
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm11, xmm11, xmm10, 17
    vpxor        xmm4, xmm14, xmm4
    vpclmulqdq   xmm6, xmm6, xmm13, 0
    vpclmulqdq   xmm10, xmm10, xmm13, 16
    vpxor        xmm5, xmm8, xmm5
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm10, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm12
    vpunpcklqdq  xmm11, xmm15, xmm4
    vpunpckhqdq  xmm4, xmm15, xmm4
    vpunpcklqdq  xmm12, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm6
    vpunpckhqdq  xmm6, xmm10, xmm6
    vpxor        xmm4, xmm4, xmm12
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm8, xmm8, xmm6
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm11, xmm5
    ; 29: x2 = x1 + c_over_d
    vpxor        xmm6, xmm9, xmm7
    ; 28: twin2 = t*twin3
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm8, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm3, xmm1                           ; 29
    ; 30: x3 = c + c_over_d
    vpunpcklqdq  xmm10, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    ; 31: twin1 = twin2 + twin3
    vpxor        xmm7, xmm8, xmm2
    ; 32: fits2 = Tr(x2 + twin2)
    vpxor        xmm8, xmm6, xmm8
    vpxor        xmm10, xmm10, [rsp + 80]                   ; 30
    vpxor        xmm1, xmm1, [rsp + 96]                     ; 30
    vpxor        xmm11, xmm4, xmm0                          ; 31
    ; 33: fits1 = Tr(x1 + twin1)
    vpxor        xmm12, xmm9, xmm7
    vpxor        xmm4, xmm5, xmm4                           ; 32
    ; 34: lam = QS(both) + both + sgn(twin_x)
    lea          rax, [rel gharial_table_quartic_root_masks]
    vpxor        xmm13, xmm3, xmm11                         ; 33
    vpunpckhqdq  xmm4, xmm8, xmm4                           ; 32
    vpunpckhqdq  xmm8, xmm12, xmm13                         ; 33
    ; 35: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm12, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpunpckhqdq  xmm6, xmm4, [rel ..@haswell_gls254_swift_decode_c2] ; 32
    vpunpckhqdq  xmm13, xmm8, [rel ..@haswell_gls254_swift_decode_c2] ; 33
    vpxor        xmm12, xmm12, xmm10
    vpxor        xmm5, xmm5, xmm1
    vpsrlq       xmm6, xmm6, 63                             ; 32
    vpsrlq       xmm13, xmm13, 63                           ; 33
    vpxor        xmm4, xmm4, xmm6                           ; 32
    vpxor        xmm6, xmm8, xmm13                          ; 33
    vpunpcklqdq  xmm8, xmm9, xmm3
    vpunpckhqdq  xmm3, xmm9, xmm3
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_swift_decode_c7] ; 32
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_swift_decode_c7] ; 33
    vpslld       xmm4, xmm4, 31                             ; 32
    vpslld       xmm6, xmm6, 31                             ; 33
    vpsrad       xmm4, xmm4, 31                             ; 32
    vpsrad       xmm6, xmm6, 31                             ; 33
    vpshufd      xmm4, xmm4, 0                              ; 32
    vpshufd      xmm6, xmm6, 0                              ; 33
    vpand        xmm9, xmm4, xmm12
    vpand        xmm5, xmm4, xmm5
    ; 36: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpand        xmm12, xmm4, xmm7
    vpand        xmm4, xmm4, xmm11
    vpxor        xmm9, xmm10, xmm9                          ; 35
    vpxor        xmm1, xmm1, xmm5                           ; 35
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm4, xmm8, xmm9                           ; 35
    vpxor        xmm3, xmm3, xmm1                           ; 35
    vpxor        xmm5, xmm7, xmm2
    vpxor        xmm7, xmm11, xmm0
    vpand        xmm4, xmm6, xmm4                           ; 35
    vpand        xmm3, xmm6, xmm3                           ; 35
    vpand        xmm5, xmm6, xmm5
    vpand        xmm6, xmm6, xmm7
    vpxor        xmm4, xmm9, xmm4                           ; 35
    vpxor        xmm1, xmm1, xmm3                           ; 35
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm0, xmm0, xmm6
    ; 37: both = x + twin_x
    vpunpcklqdq  xmm3, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm4, xmm3
    vpxor        xmm0, xmm1, xmm0
    ; 34: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm5, xmm2, xmm0
    vpclmulqdq   xmm6, xmm5, xmm5, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpunpckhqdq  xmm8, xmm6, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vmovdqu      xmm9, [rel ..@haswell_gls254_swift_decode_c2]
    vpunpcklqdq  xmm6, xmm9, xmm6
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm6, xmm6, xmm2
    vinserti128  ymm6, ymm6, xmm6, 1
    vmovdqu      ymm7, [rel ..@haswell_gls254_swift_decode_c9]
    vmovdqu      ymm8, ymm7
    vmovdqu      ymm10, ymm7
    vmovdqu      ymm11, ymm7
    vmovdqu      [rsp + 16], xmm4                           ; spill
..@haswell_gls254_swift_decode_loop5:
    ; 34: lam = QS(both) + both + sgn(twin_x)
    vpand        ymm4, ymm6, [rel ..@haswell_gls254_swift_decode_c10]
    vpsrlq       ymm6, ymm6, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     ymm4, ymm4, [rel ..@haswell_gls254_swift_decode_c10]
    vpand        ymm9, ymm4, [rax]
    vpand        ymm12, ymm4, [rax + 32]
    vpand        ymm13, ymm4, [rax + 64]
    vpand        ymm14, ymm4, [rax + 96]
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm9, ymm10, ymm12
    vpxor        ymm10, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpshufd      ymm11, ymm4, 57
    vpshufd      ymm12, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm13, ymm11, [rax + 128]
    vpand        ymm14, ymm11, [rax + 160]
    vpand        ymm15, ymm11, [rax + 192]
    vpand        ymm11, ymm11, [rax + 224]
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm10, ymm10, ymm15
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm12, [rax + 256]
    vpand        ymm13, ymm12, [rax + 288]
    vpand        ymm14, ymm12, [rax + 320]
    vpand        ymm12, ymm12, [rax + 352]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm10, ymm10, ymm14
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm11, ymm4, [rax + 384]
    vpand        ymm12, ymm4, [rax + 416]
    vpand        ymm13, ymm4, [rax + 448]
    vpand        ymm4, ymm4, [rax + 480]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm11, ymm10, ymm13
    vpxor        ymm7, ymm7, ymm4
    mov          rax, r11
    vmovdqu      ymm10, ymm9
    dec          r10
    jnz          ..@haswell_gls254_swift_decode_loop5
    ; 34: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm4, ymm10, ymm10, 1
    vpalignr     ymm6, ymm11, ymm11, 2
    vpalignr     ymm7, ymm7, ymm7, 3
    vpunpckhqdq  xmm9, xmm0, [rel ..@haswell_gls254_swift_decode_c2]
    vpunpckhqdq  xmm10, xmm3, [rel ..@haswell_gls254_swift_decode_c2]
    vpsrlq       xmm9, xmm9, 63
    vpxor        ymm4, ymm8, ymm4
    vpsrlq       xmm8, xmm10, 63
    vpxor        ymm6, ymm6, ymm7
    vpxor        xmm7, xmm0, xmm9
    ; 38: Tr(point.x)
    vpunpckhqdq  xmm9, xmm1, [rel ..@haswell_gls254_swift_decode_c2]
    vpxor        xmm3, xmm3, xmm8                           ; 34
    vpxor        ymm4, ymm4, ymm6                           ; 34
    vpand        xmm6, xmm7, [rel ..@haswell_gls254_swift_decode_c7] ; 34
    vpsrlq       xmm7, xmm9, 63
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_swift_decode_c7] ; 34
    vextracti128 xmm8, ymm4, 1                              ; 34
    vpxor        xmm5, xmm5, xmm6                           ; 34
    vpxor        xmm6, xmm1, xmm7
    vpxor        xmm3, xmm2, xmm3                           ; 34
    ; 39: a mask: whether sgn is 1
    vmovdqu      xmm7, [rsp]                                ; reload
    vpunpckhqdq  xmm9, xmm7, [rel ..@haswell_gls254_swift_decode_c2]
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_swift_decode_c7] ; 38
    vpsrlq       xmm9, xmm9, 63
    vpslld       xmm6, xmm6, 31                             ; 38
    vpxor        xmm4, xmm4, xmm8                           ; 34
    vpxor        xmm7, xmm7, xmm9
    vpsrad       xmm6, xmm6, 31                             ; 38
    vpxor        xmm5, xmm5, xmm4                           ; 34
    vpclmulqdq   xmm8, xmm4, xmm4, 17                       ; 34
    vpxor        xmm3, xmm4, xmm3                           ; 34
    vpshufd      xmm6, xmm6, 0                              ; 38
    vpand        xmm7, xmm7, [rel ..@haswell_gls254_swift_decode_c7]
    vpclmulqdq   xmm4, xmm4, xmm4, 0                        ; 34
    vpxor        xmm6, xmm6, [rel ..@haswell_gls254_swift_decode_c12]
    vpslld       xmm7, xmm7, 31
    ; 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpand        xmm2, xmm6, xmm2
    vpand        xmm9, xmm6, xmm0
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_swift_decode_c7]
    vpsrad       xmm7, xmm7, 31                             ; 39
    vpxor        xmm2, xmm2, [rsp + 16]
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm3, xmm3, xmm6
    vpshufd      xmm6, xmm7, 0                              ; 39
    ; 41: point.x = reduced(x)
    vpsrad       xmm7, xmm2, 31
    vpsrad       xmm9, xmm1, 31
    ; 42: add a constant where the mask is set
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_swift_decode_c7]
    vpunpckhqdq  xmm10, xmm8, [rel ..@haswell_gls254_swift_decode_c2] ; 34
    vpshufd      xmm7, xmm7, 255                            ; 41
    vpshufd      xmm9, xmm9, 255                            ; 41
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm6, xmm8, xmm10                          ; 34
    vpand        xmm7, xmm7, [rel ..@haswell_gls254_swift_decode_c13] ; 41
    vpand        xmm8, xmm9, [rel ..@haswell_gls254_swift_decode_c13] ; 41
    ; 43: point.lam = reduced(lam)
    vpsrad       xmm9, xmm3, 31
    vpaddq       xmm10, xmm6, xmm6                          ; 34
    vmovdqu      xmm11, [rel ..@haswell_gls254_swift_decode_c2] ; 34
    vpunpcklqdq  xmm6, xmm11, xmm6                          ; 34
    vpxor        xmm2, xmm2, xmm7                           ; 41
    vpxor        xmm1, xmm1, xmm8                           ; 41
    vpxor        xmm4, xmm4, xmm10                          ; 34
    vpshufd      xmm7, xmm9, 255
    ; 44: store r
    vmovdqu      [rdi], xmm2
    vpxor        xmm2, xmm4, xmm6                           ; 34
    vpand        xmm4, xmm7, [rel ..@haswell_gls254_swift_decode_c13] ; 43
    vmovdqu      [rdi + 16], xmm1
    vpxor        xmm1, xmm5, xmm2                           ; 34
    vpxor        xmm2, xmm3, xmm4                           ; 43
    vpxor        xmm0, xmm1, xmm0                           ; 34
    vmovdqu      [rdi + 32], xmm2
    ; 43: point.lam = reduced(lam)
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_swift_decode_c13]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      [rdi + 48], xmm0                           ; 44
    vzeroupper
    add          rsp, 184
..@haswell_gls254_swift_decode_at2 equ $ - gharial_haswell_gls254_swift_decode
    ret
..@haswell_gls254_swift_decode_end:

section .rodata align=64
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
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_frobenius64_masks
%define HAVE_gharial_table_frobenius64_masks
    align 64, db 0
gharial_table_frobenius64_masks:
    dq 0x0101010101010101, 0x0101010101010101, 0x0406000204060002, 0x0406000204060002
    dq 0x0200020002000200, 0x0200020002000200, 0x0804040008040400, 0x0804040008040400
    dq 0x0404000004040000, 0x0404000004040000, 0x1018101000080000, 0x1018101000080000
    dq 0x0800000008000000, 0x0800000008000000, 0x2010301010000000, 0x2010301010000000
    dq 0x0000000010101010, 0x0000000010101010, 0x0000000040600020, 0x0000000040600020
    dq 0x0000000020002000, 0x0000000020002000, 0x0101010180404000, 0x0000000081414101
    dq 0x0000000040400000, 0x0000000040400000, 0x0301030101800000, 0x0000000003800301
    dq 0x0101010180000000, 0x0000000081010101, 0x0406000200000000, 0x0000000007060002
    dq 0x0200020002000200, 0x0000000000000000, 0x0804040008040400, 0x0000000000000000
    dq 0x0404000004040000, 0x0000000000000000, 0x1018101000080000, 0x0000000000000000
    dq 0x0800000008000000, 0x0000000000000000, 0x2010301010000000, 0x0000000000000000
    dq 0x1010101000000000, 0x0000000000000000, 0x4060002000000000, 0x0000000000000000
    dq 0x0000000020002000, 0x0000000000000000, 0x0000000080404000, 0x0000000000000000
    dq 0x0000000040400000, 0x0000000000000000, 0x0000000001800000, 0x0000000000000000
    dq 0x0000000080000000, 0x0000000000000000, 0x0101010102020101, 0x0101010101010101
    dq 0x0000000000000000, 0x0000000000000000, 0x0301030106010301, 0x0301030103010301
    dq 0x1010141400000404, 0x1010141400000404, 0x4060103810100008, 0x4060103810100008
    dq 0x2000280000000800, 0x2000280000000800, 0x8040601030101000, 0x8141611131111101
    dq 0x4040101010100000, 0x4040101010100000, 0x0180406000200000, 0x0380426002200301
    dq 0x8000200020000000, 0x8101210121010101, 0x0101804040000000, 0x0707824246070103
    dq 0x0200020000004040, 0x0000000003014341, 0x0b05070103010180, 0x000000000d030782
    dq 0x0505010101018000, 0x0000000006048301, 0x000a040600020000, 0x000000001b1d1316
    dq 0x0a00020002000000, 0x000000000d050200, 0x1400080404000000, 0x00000000300a3814
    dq 0x0000040400000000, 0x000000001a101414, 0x1010000800000000, 0x0000000064601038
    dq 0x2000280000000800, 0x0000000000000000, 0x8040601030101000, 0x0000000000000000
    dq 0x4040101010100000, 0x0000000000000000, 0x0180406000200000, 0x0000000000000000
    dq 0x8000200020000000, 0x0000000000000000, 0x0303824242020101, 0x0101010101010101
    dq 0x0000404000000000, 0x0000000000000000, 0x0503078206010301, 0x0301030103010301
    dq 0x0101010103038202, 0x0101010101010101, 0x050701030a0c0206, 0x0507010305070103
    dq 0x0200020006000400, 0x0200020002000200, 0x0b050701120a0e01, 0x0b0507010b050701
    dq 0x050501010a0a0101, 0x0505010105050101, 0x000a040620341416, 0x000a0406101a1416
    dq 0x0a00020014000200, 0x0a0002000a000200, 0x1400080448103814, 0x1400080424103814
    dq 0x0000000010101010, 0x0301030113111311, 0x0000000040600020, 0x0c0204024c620422
    dq 0x0000000020002000, 0x0604020026042200, 0x0101010180404000, 0x181c1410894d4501
    dq 0x0000000040400000, 0x0c0400004c440000, 0x0301030101800000, 0x3109210113880301
    dq 0x0101010180000000, 0x1810101089010101, 0x0406000200000000, 0x6371333117060002
    dq 0x0200020002000200, 0x0000000031113111, 0x0804040008040400, 0x00000000c4264022
    dq 0x0404000004040000, 0x0000000062402200, 0x1018101000080000, 0x0000000088c54500
    dq 0x0800000008000000, 0x00000000c4440000, 0x2212321212020101, 0x01010101018a0202
    dq 0x1010101000000000, 0x0000000089000000, 0x4662062206010301, 0x0301030111020602
    dq 0x0202020222022202, 0x0101010101010101, 0x090d0105884c4004, 0x0406000204060002
    dq 0x0400040044400400, 0x0200020002000200, 0x13090b0111880800, 0x0804040008040400
    dq 0x0909010188080000, 0x0404000004040000, 0x2634222002120101, 0x1119111101090101
    dq 0x1200020010000000, 0x0800000008000000, 0x4e26622226010301, 0x2311331113010301
    dq 0x0101010126262222, 0x0101010111111111, 0x0406000289c40044, 0x0406000244660022
    dq 0x020002004c004400, 0x0200020022002200, 0x08040400028b8a01, 0x0905050188444400
    dq 0x0404000089880000, 0x0404000044440000, 0x1018101006100200, 0x1218121000890000
    dq 0x0800000012010101, 0x0901010188000000, 0x201030102e070303, 0x2717331313000000
    dq 0x0200020000004040, 0x31113d1503014f45, 0x0b05070103010180, 0x4527712b2d03178a
    dq 0x0505010101018000, 0x62403a1016148b01, 0x000a040600020000, 0x8bc426702a2c0216
    dq 0x0a00020002000000, 0xc54531113d150200, 0x16020a0606020101, 0x0089c42470283a16
    dq 0x0000040400000000, 0x8b0163413b101414, 0x1612060a06010301, 0x16048dc42462163a
    dq 0x22022a0202020a02, 0x010101010002c547, 0x8a4e62163a1e1206, 0x05070103161e048d
    dq 0x4440141014100400, 0x0200020000048f00, 0x178a4e62162a0e01, 0x0b0507013a060e03
    dq 0x8a0a22022a0a0101, 0x05050101161e0303, 0x03178a4e62361517, 0x010b0507161a2b2d
    dq 0x1400444014000200, 0x0a0002002c000600, 0x2d03178a4e113b15, 0x17010b056227712b
    dq 0x27272b2b03038a0a, 0x1111151501010505, 0x0bc426702a2c0216, 0x4567113b1517010b
    dq 0x4e00560006001400, 0x22002a0002000a00, 0x0089c42470282c00, 0x8b4567113b151701
    dq 0x8b8a26262a2a0101, 0x4545111115150101, 0x16048dc424741616, 0x008b4567113b1416
    dq 0x16024e0256010301, 0x8a0022002a000200, 0x161e048dc4163a16, 0x16008b4567103814
    dq 0x1010141416128f8a, 0x1311171501014545, 0x406010383a060e14, 0x4e62163a1616008b
    dq 0x200028002c081601, 0x27052b0103018a00, 0x80406010161a0617, 0x8a4e62163a161601
    dq 0x404010103a2a0301, 0x4f45131117150000, 0x0180406062562d03, 0x178a4e62163a0301
    dq 0x8000200074101614, 0x8b0127052b010101, 0x010180404f712b2d, 0x03178a4e62070103
%endif
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_quartic_root_masks
%define HAVE_gharial_table_quartic_root_masks
    align 64, db 0
gharial_table_quartic_root_masks:
    dq 0x0101000101010100, 0x0000010000010101, 0x1606061011150416, 0x0015111103071314
    dq 0x1101060012011200, 0x1001020004011000, 0x5a1152015e155200, 0x660342014a154e00
    dq 0x0404010102040000, 0x0714010011000000, 0x66191315727e0000, 0x46561306335e0100
    dq 0x6f00070020000000, 0x650002014e000100, 0xb3177e06e8000000, 0x7010680780010401
    dq 0x0101000104060412, 0x0000000000071300, 0x11071004426a7272, 0x00000000786c4366
    dq 0x040017004a045200, 0x000000004a020000, 0x44056b00414fe800, 0x01000000c47ae000
    dq 0x1017000031000000, 0x0000000077560000, 0x2c1a1407a3c40000, 0x000100001e480611
    dq 0x0b0014010c000000, 0x0000000066001600, 0x52073f0416000100, 0x1200010080051c05
    dq 0x0612001616121304, 0x0000000000000000, 0x0e5502696d0b4912, 0x0101000000000001
    dq 0x45107a001f132c00, 0x0000000000000000, 0x26635a05e856b600, 0x0701120006011600
    dq 0x3a6e1312492c0000, 0x0100000001010000, 0x5abe694dc25a0000, 0x1317000106160000
    dq 0x99052002b6000000, 0x1100010000000000, 0x90395a3540000100, 0x0f00060028000000
    dq 0x00000000292b2220, 0x0000000001010100, 0x010101017604225e, 0x0101010002050616
    dq 0x000001008928c000, 0x0100010007011600, 0x110102006c766000, 0x1201170002112800
    dq 0x000100001b520000, 0x0101000006140000, 0x040501010ac80000, 0x051000017f780100
    dq 0x160001005e000000, 0x1700010070000000, 0x7201070180001201, 0x6a010401ae011101
    dq 0x0301021117100016, 0x0613140603000414, 0x6157040955656f08, 0x70136e716a040056
    dq 0x1b11280120135200, 0x13113d0028160000, 0xea66000141399600, 0x9b6bc0002872c800
    dq 0x047e0013222c0000, 0x7a7f150324480001, 0x20e30061815e0000, 0x3260604d08661013
    dq 0x72155e17c0000000, 0x92024417e6010001, 0x08360049d6000100, 0x12216075c8171f10
    dq 0x11050413692c507e, 0x00000000724e723e, 0x325b106e78890056, 0x01000000b24a0038
    dq 0x51150000045e2800, 0x000000000c012e01, 0xdf3e2a0580310000, 0x070103000c530007
    dq 0x387e001472c80000, 0x0101000056ae1615, 0xb6bb6b2b409e0001, 0x12150001d6c82e56
    dq 0x2b15001748000100, 0x02000100c8104a14, 0x6a34c83880000000, 0x4d000201c82bc02a
    dq 0x290e3c646a2c002c, 0x0001010101010100, 0x5fcdeeffa745b85a, 0x1114040501061314
    dq 0xdb105912895e0000, 0x1301100002011600, 0x53ea402ce8fb4800, 0x6a12000160112e00
    dq 0xee230355f9c80000, 0x1016010013100000, 0x2698cca2b89e0101, 0x602700006c660101
    dq 0x326c8d781e000000, 0x5200040100000000, 0xb278206348011701, 0x08030004ae001401
    dq 0x00010001a5a58bba, 0x0101000112041506, 0x14151104e5e80004, 0x071010144828002e
    dq 0x1600060024895600, 0x120100006c122800, 0x4c10770024520001, 0x17166a00806c0001
    dq 0x0017010172160101, 0x0416000156480101, 0x66091206f2880211, 0x3e1f0207c0660002
    dq 0x7a00070148010100, 0x6f000000c8010701, 0xc907411448140006, 0xaa13480280040014
    dq 0x1417110215021414, 0x0401121202161116, 0x4e056a201500700c, 0x5d7e641d3264686e
    dq 0x410477012b130000, 0x13164d0020036600, 0x3160c9002c0e0800, 0x6a4408028c1a4801
    dq 0x62081207282c0000, 0x7a1a010668000001, 0x06735d2092c00000, 0xa8574804d6e60504
    dq 0xc906410652000000, 0x12126006c8001501, 0xba684100c8000100, 0x087b8079c8025d10
    dq 0x140210052b0c6752, 0x0000000032046c28, 0x5925720b1d6d8100, 0x0100010148ecc086
    dq 0x4f11090145509600, 0x000000000c76ae01, 0xf360e216a413d600, 0x0100100080fa8015
    dq 0x7276071711080000, 0x0101000056481411, 0xee73377f321e0100, 0x16060101c0e6694b
    dq 0xea136d155e000100, 0x14000100c8164c04, 0x3268e849c8000700, 0x1a010601807aea62
    dq 0x2b4966724720397e, 0x0001000000010101, 0xad7d2ce1854d78b6, 0x1106160012161500
    dq 0xdb2ac913e00e5e00, 0x1401030007011400, 0xea4c0851a413c800, 0x79004d0004034800
    dq 0xeeba5d5e98c00000, 0x0310000102000000, 0x6873783ff21e0001, 0x5257010076000101
    dq 0xb235417248000000, 0x5501020056000100, 0x084080d148001501, 0x1a13600048001700
    dq 0x00010101652c81e8, 0x0100010110061316, 0x1602041778e540fe, 0x160612177a646c00
    dq 0x120004002492d600, 0x070015006e152e00, 0x4911080080b38001, 0x3b0022008c1aae00
    dq 0x1017000172c80101, 0x1206000069480100, 0x2a760602401e1106, 0x7a57020496e61400
    dq 0x6e00060148010700, 0x2a01060166011401, 0xba130c1380106a13, 0x9213281148024c00
    dq 0x5e111c39695f7160, 0x20425e6548201e26, 0x487568d0e56091d2, 0x482e7a4f00a85666
    dq 0x39382a0789490c00, 0x8028a20380000000, 0x00b6085224985e00, 0x0084126a0088c804
    dq 0x062b6b411bb60000, 0x00882a4840001303, 0x806278cc72480000, 0x80b0b2e200c83b43
    dq 0xba6ac83b5e000000, 0x0068a84c80000414, 0x00d7800a48011401, 0x00100c7f006cd362
    dq 0x370058031da9b85e, 0x000101008000c82e, 0xe817eec900684080, 0x0407031400a4d6ae
    dq 0xe2005810a4f94800, 0x1001110000404805, 0x805eb23b00f88000, 0x13125500009ec818
    dq 0xe8000261b21e0100, 0x0717010000805b1e, 0x80ea654500c81506, 0x7a2a10070080537a
    dq 0x8800cc19c8011701, 0x650007010037354a, 0x006f241100166a04, 0x12026e0200985364
    dq 0x20c296e1b820ca9e, 0x0112140500040600, 0x48ae6ef380e8f2de, 0x483d283032206956
    dq 0x80e8622f80000000, 0x71046a004a117000, 0x00d8b26600384800, 0x007e08100c686600
    dq 0x0088dfa9c0000100, 0x526f0202774e0100, 0x80d0e5e100481416, 0x80a2482456c81412
    dq 0x0098686180000400, 0x1a03481766011100, 0x00b224a300111b03, 0x0022801ec8144110
    dq 0x060404168000f856, 0x070004077a480866, 0x2b4f626e004cf216, 0x685f7a5500a8c080
    dq 0x45106f0100c0c800, 0x620038018c24c800, 0xdb72c915008a4803, 0x8056121000c88002
    dq 0x3a0b041200801615, 0x2800100016e61015, 0xeeea2b2b00807c67, 0x802a326e00486506
    dq 0x99164a0200077d16, 0x8800240448111f14, 0xb2474528007a9b51, 0x006a0c69005bea58
%endif
    align 32, db 0
..@haswell_gls254_swift_decode_c9:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@haswell_gls254_swift_decode_c10:
    dq 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    align 16, db 0
..@haswell_gls254_swift_decode_c0:
    dq 0xffffffffffffffff, 0x7fffffffffffffff
    align 16, db 0
..@haswell_gls254_swift_decode_c3:
    dq 0x0000000008000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_swift_decode_c2:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_swift_decode_c1:
    dq 0xfffffffffffffffe, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_swift_decode_c4:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_swift_decode_c5:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_swift_decode_c6:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_swift_decode_c7:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_swift_decode_c8:
    dq 0x0000000000000000, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_swift_decode_c11:
    dq 0x0000200000000001, 0x0000000000002000
    align 16, db 0
..@haswell_gls254_swift_decode_c12:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_swift_decode_c13:
    dq 0x8000000000000001, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_swift_decode_cie:
    dd ..@haswell_gls254_swift_decode_fde - ..@haswell_gls254_swift_decode_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_swift_decode_fde:
    dd ..@haswell_gls254_swift_decode_fde_end - ..@haswell_gls254_swift_decode_fde - 4, ..@haswell_gls254_swift_decode_fde + 4 - ..@haswell_gls254_swift_decode_cie
    dd gharial_haswell_gls254_swift_decode - $
    dd ..@haswell_gls254_swift_decode_end - gharial_haswell_gls254_swift_decode
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_swift_decode_at1
    db 0x0e, 192 & 0x7f | 0x80, 192 >> 7 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_swift_decode_at2 - ..@haswell_gls254_swift_decode_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_swift_decode_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
