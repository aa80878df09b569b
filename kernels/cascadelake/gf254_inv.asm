; SPDX-License-Identifier: 0BSD
;
; r = 1/a, or 0 if a is 0; not fully reduced.
;
; void gharial_cascadelake_gf254_inv(gf254 r, const gf254 a);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     623 instructions (74 vpclmulqdq), 20 vector registers, no stack, 8352 bytes of
;          constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

; The library keeps one copy of these tables for all kernels. Alone, this file has its own.
%ifdef GHARIAL_IN_LIBRARY
extern gharial_table_frobenius8_masks
extern gharial_table_frobenius16_masks
extern gharial_table_frobenius32_masks
extern gharial_table_frobenius64_masks
%endif

section .text align=64
global gharial_cascadelake_gf254_inv:function (..@cascadelake_gf254_inv_end - gharial_cascadelake_gf254_inv)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_cascadelake_gf254_inv:function hidden
gharial_inner_cascadelake_gf254_inv:
%endif

gharial_cascadelake_gf254_inv:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: conjugate = conj(a)
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpxor        xmm2, xmm0, xmm1
    ; 2: x = norm(a)
    vpclmulqdq   xmm3, xmm0, xmm1, 16
    vpclmulqdq   xmm4, xmm0, xmm1, 1
    vpclmulqdq   xmm5, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpclmulqdq   xmm6, xmm2, xmm2, 17
    vpclmulqdq   xmm7, xmm2, xmm2, 0
    vpxorq       xmm16, xmm5, xmm6
    vpternlogq   xmm3, xmm16, xmm4, 150
    vpsrlq       xmm17, xmm16, 63
    vpunpckhqdq  xmm18, xmm3, [rel ..@cascadelake_gf254_inv_c0]
    vpandq       xmm19, xmm3, [rel ..@cascadelake_gf254_inv_c1]
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm19, xmm0, xmm7, 150
    vmovdqu64    xmm18, [rel ..@cascadelake_gf254_inv_c0]
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm0, xmm16, xmm16
    vpternlogq   xmm0, xmm19, xmm17, 150
    ; 3: chain = x*x^2
    vpclmulqdq   xmm3, xmm0, xmm0, 17
    vpclmulqdq   xmm4, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm3, [rel ..@cascadelake_gf254_inv_c0]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm0, xmm3, 16
    vpclmulqdq   xmm5, xmm0, xmm3, 1
    vpclmulqdq   xmm6, xmm0, xmm3, 17
    vpclmulqdq   xmm3, xmm0, xmm3, 0
    vpternlogq   xmm4, xmm6, xmm5, 150
    vpsrlq       xmm16, xmm6, 63
    vpunpckhqdq  xmm17, xmm4, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm3, xmm4, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm6, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm3, xmm16, 150
    ; 4: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm4, xmm4, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm3, [rel ..@cascadelake_gf254_inv_c0]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm5, [rel ..@cascadelake_gf254_inv_c0]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm3, xmm17, 150
    ; 5: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm4, xmm5, 16
    vpclmulqdq   xmm6, xmm4, xmm5, 1
    vpclmulqdq   xmm7, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpclmulqdq   xmm8, xmm0, xmm5, 16
    vpclmulqdq   xmm9, xmm0, xmm5, 1
    vpclmulqdq   xmm10, xmm0, xmm5, 17
    vpclmulqdq   xmm0, xmm0, xmm5, 0
    vpternlogq   xmm3, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm3, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm4, xmm3, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm17, xmm17
    vpternlogq   xmm3, xmm4, xmm16, 150
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    ; 6: power = chain^(2^run)
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpunpckhqdq  xmm17, xmm8, [rel ..@cascadelake_gf254_inv_c0] ; 5
    vpternlogq   xmm0, xmm8, [rel ..@cascadelake_gf254_inv_c1], 120 ; 5
    vpxorq       xmm16, xmm8, xmm16                         ; 5
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    ; 5: chain, product = chain*power, product*power
    vpxorq       xmm17, xmm10, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm6, xmm17, xmm17
    vpternlogq   xmm6, xmm0, xmm16, 150
    ; 6: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm4, [rel ..@cascadelake_gf254_inv_c0]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm5, xmm17, 150
    vpclmulqdq   xmm4, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm4, [rel ..@cascadelake_gf254_inv_c0]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm0, xmm17, 150
    vpclmulqdq   xmm0, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm0, [rel ..@cascadelake_gf254_inv_c0]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm4, [rel ..@cascadelake_gf254_inv_c0]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm0, xmm17, 150
    ; 7: chain, product = chain*power, product*power
    vpclmulqdq   xmm0, xmm3, xmm4, 16
    vpclmulqdq   xmm5, xmm3, xmm4, 1
    vpclmulqdq   xmm7, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpclmulqdq   xmm8, xmm6, xmm4, 16
    vpclmulqdq   xmm9, xmm6, xmm4, 1
    vpclmulqdq   xmm10, xmm6, xmm4, 17
    vpclmulqdq   xmm4, xmm6, xmm4, 0
    vpternlogq   xmm0, xmm7, xmm5, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm0, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm3, xmm0, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm0, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm0, xmm17, xmm17
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm0, xmm3, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm8, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm4, xmm8, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm17, xmm10, xmm17
    ; 8: power = chain^(2^run)
    vinserti32x4 ymm19, ymm0, xmm0, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        ; 7
    vpaddq       xmm3, xmm17, xmm17                         ; 7
    vpandq       ymm5, ymm19, [rel ..@cascadelake_gf254_inv_c2]
    vpandq       ymm6, ymm19, [rel ..@cascadelake_gf254_inv_c3]
    vpternlogq   xmm3, xmm4, xmm16, 150                     ; 7
    vpcmpeqb     ymm4, ymm5, [rel ..@cascadelake_gf254_inv_c2]
    vpcmpeqb     ymm5, ymm6, [rel ..@cascadelake_gf254_inv_c3]
    vpandq       ymm6, ymm19, [rel ..@cascadelake_gf254_inv_c4]
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm17, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpandq       ymm21, ymm16, [rel gharial_table_frobenius8_masks + 128]
    vpandq       ymm22, ymm16, [rel gharial_table_frobenius8_masks + 160]
    vpandq       ymm23, ymm16, [rel gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm21, ymm4, [rel gharial_table_frobenius8_masks], 120
    vpternlogq   ymm22, ymm4, [rel gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm23, ymm4, [rel gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rel gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm4, [rel gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm21, ymm5, [rel gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm22, ymm5, [rel gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm23, ymm5, [rel gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm5, [rel gharial_table_frobenius8_masks + 608], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm20, ymm5, 78
    vpshufd      ymm24, ymm5, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius8_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rel gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rel gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rel gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rel gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm4, ymm6, [rel ..@cascadelake_gf254_inv_c4]
    vpandq       ymm5, ymm19, [rel ..@cascadelake_gf254_inv_c5]
    vpternlogq   ymm21, ymm4, [rel gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm22, ymm4, [rel gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm23, ymm4, [rel gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm4, [rel gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm17, ymm4, 57
    vpshufd      ymm19, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rel gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm22, ymm19, [rel gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm23, ymm19, [rel gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rel gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm4, ymm5, [rel ..@cascadelake_gf254_inv_c5]
    vpternlogq   ymm21, ymm4, [rel gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm22, ymm4, [rel gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm23, ymm4, [rel gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm4, [rel gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm17, ymm4, 57
    vpshufd      ymm19, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rel gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm22, ymm19, [rel gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm23, ymm19, [rel gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rel gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm19, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm4, xmm16, xmm17
    ; 9: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm0, xmm4, 16
    vpclmulqdq   xmm6, xmm0, xmm4, 1
    vpclmulqdq   xmm7, xmm0, xmm4, 17
    vpclmulqdq   xmm0, xmm0, xmm4, 0
    vpclmulqdq   xmm8, xmm3, xmm4, 16
    vpclmulqdq   xmm9, xmm3, xmm4, 1
    vpclmulqdq   xmm10, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm5, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm0, xmm5, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm4, xmm0, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm8, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm3, xmm8, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm17, xmm10, xmm17
    ; 10: power = chain^(2^run)
    vinserti32x4 ymm19, ymm4, xmm4, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        ; 9
    vpaddq       xmm0, xmm17, xmm17                         ; 9
    vpandq       ymm5, ymm19, [rel ..@cascadelake_gf254_inv_c2]
    vpandq       ymm6, ymm19, [rel ..@cascadelake_gf254_inv_c3]
    vpternlogq   xmm0, xmm3, xmm16, 150                     ; 9
    vpcmpeqb     ymm3, ymm5, [rel ..@cascadelake_gf254_inv_c2]
    vpcmpeqb     ymm5, ymm6, [rel ..@cascadelake_gf254_inv_c3]
    vpandq       ymm6, ymm19, [rel ..@cascadelake_gf254_inv_c4]
    vpshufd      ymm16, ymm3, 57
    vpshufd      ymm17, ymm3, 78
    vpshufd      ymm20, ymm3, 147
    vpandq       ymm21, ymm16, [rel gharial_table_frobenius16_masks + 128]
    vpandq       ymm22, ymm16, [rel gharial_table_frobenius16_masks + 160]
    vpandq       ymm23, ymm16, [rel gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm21, ymm3, [rel gharial_table_frobenius16_masks], 120
    vpternlogq   ymm22, ymm3, [rel gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm23, ymm3, [rel gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rel gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm16, ymm3, [rel gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm21, ymm5, [rel gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm22, ymm5, [rel gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm23, ymm5, [rel gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm5, [rel gharial_table_frobenius16_masks + 608], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm20, ymm5, 78
    vpshufd      ymm24, ymm5, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rel gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rel gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rel gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rel gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm3, ymm6, [rel ..@cascadelake_gf254_inv_c4]
    vpandq       ymm5, ymm19, [rel ..@cascadelake_gf254_inv_c5]
    vpternlogq   ymm21, ymm3, [rel gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm22, ymm3, [rel gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm23, ymm3, [rel gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm3, [rel gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm17, ymm3, 57
    vpshufd      ymm19, ymm3, 78
    vpshufd      ymm20, ymm3, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rel gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm22, ymm19, [rel gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm23, ymm19, [rel gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rel gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius16_masks + 1504], 120
    vpcmpeqb     ymm3, ymm5, [rel ..@cascadelake_gf254_inv_c5]
    vpternlogq   ymm21, ymm3, [rel gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm22, ymm3, [rel gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm23, ymm3, [rel gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm3, [rel gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm17, ymm3, 57
    vpshufd      ymm19, ymm3, 78
    vpshufd      ymm20, ymm3, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rel gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm22, ymm19, [rel gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm23, ymm19, [rel gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rel gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm19, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm3, xmm16, xmm17
    ; 11: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm4, xmm3, 16
    vpclmulqdq   xmm6, xmm4, xmm3, 1
    vpclmulqdq   xmm7, xmm4, xmm3, 17
    vpclmulqdq   xmm4, xmm4, xmm3, 0
    vpclmulqdq   xmm8, xmm0, xmm3, 16
    vpclmulqdq   xmm9, xmm0, xmm3, 1
    vpclmulqdq   xmm10, xmm0, xmm3, 17
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm5, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm4, xmm5, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm17, xmm17
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm3, xmm4, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm8, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm0, xmm8, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm17, xmm10, xmm17
    ; 12: power = chain^(2^run)
    vinserti32x4 ymm19, ymm3, xmm3, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        ; 11
    vpaddq       xmm4, xmm17, xmm17                         ; 11
    vpandq       ymm5, ymm19, [rel ..@cascadelake_gf254_inv_c2]
    vpandq       ymm6, ymm19, [rel ..@cascadelake_gf254_inv_c3]
    vpternlogq   xmm4, xmm0, xmm16, 150                     ; 11
    vpcmpeqb     ymm0, ymm5, [rel ..@cascadelake_gf254_inv_c2]
    vpcmpeqb     ymm5, ymm6, [rel ..@cascadelake_gf254_inv_c3]
    vpandq       ymm6, ymm19, [rel ..@cascadelake_gf254_inv_c4]
    vpshufd      ymm16, ymm0, 57
    vpshufd      ymm17, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpandq       ymm21, ymm16, [rel gharial_table_frobenius32_masks + 128]
    vpandq       ymm22, ymm16, [rel gharial_table_frobenius32_masks + 160]
    vpandq       ymm23, ymm16, [rel gharial_table_frobenius32_masks + 192]
    vpternlogq   ymm21, ymm0, [rel gharial_table_frobenius32_masks], 120
    vpternlogq   ymm22, ymm0, [rel gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm23, ymm0, [rel gharial_table_frobenius32_masks + 64], 120
    vpandq       ymm16, ymm16, [rel gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm16, ymm0, [rel gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm21, ymm5, [rel gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm22, ymm5, [rel gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm23, ymm5, [rel gharial_table_frobenius32_masks + 576], 120
    vpshufd      ymm17, ymm5, 57
    vpternlogq   ymm16, ymm5, [rel gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm20, ymm5, 78
    vpshufd      ymm24, ymm5, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rel gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rel gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rel gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rel gharial_table_frobenius32_masks + 992], 120
    vpcmpeqb     ymm0, ymm6, [rel ..@cascadelake_gf254_inv_c4]
    vpandq       ymm5, ymm19, [rel ..@cascadelake_gf254_inv_c5]
    vpternlogq   ymm21, ymm0, [rel gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm22, ymm0, [rel gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm23, ymm0, [rel gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm16, ymm0, [rel gharial_table_frobenius32_masks + 1120], 120
    vpshufd      ymm17, ymm0, 57
    vpshufd      ymm19, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpcmpeqb     ymm0, ymm5, [rel ..@cascadelake_gf254_inv_c5]
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rel gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm22, ymm19, [rel gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm23, ymm19, [rel gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rel gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm21, ymm0, [rel gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm22, ymm0, [rel gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm23, ymm0, [rel gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rel gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm17, ymm0, 57
    vpshufd      ymm19, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rel gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rel gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm22, ymm19, [rel gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm23, ymm19, [rel gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rel gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rel gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm19, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm0, xmm16, xmm17
    ; 13: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm3, xmm0, 16
    vpclmulqdq   xmm6, xmm3, xmm0, 1
    vpclmulqdq   xmm7, xmm3, xmm0, 17
    vpclmulqdq   xmm3, xmm3, xmm0, 0
    vpclmulqdq   xmm8, xmm4, xmm0, 16
    vpclmulqdq   xmm9, xmm4, xmm0, 1
    vpclmulqdq   xmm10, xmm4, xmm0, 17
    vpclmulqdq   xmm0, xmm4, xmm0, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm5, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm3, xmm5, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm3, xmm16, 150
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    ; 14: product*chain^(2^last)
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpunpckhqdq  xmm19, xmm8, [rel ..@cascadelake_gf254_inv_c0] ; 13
    vpternlogq   xmm0, xmm8, [rel ..@cascadelake_gf254_inv_c1], 120 ; 13
    vpxorq       xmm16, xmm8, xmm16                         ; 13
    vpandq       ymm3, ymm17, [rel ..@cascadelake_gf254_inv_c2]
    vpxorq       xmm19, xmm10, xmm19                        ; 13
    vpandq       ymm4, ymm17, [rel ..@cascadelake_gf254_inv_c3]
    vpunpcklqdq  xmm16, xmm18, xmm16                        ; 13
    vpcmpeqb     ymm3, ymm3, [rel ..@cascadelake_gf254_inv_c2]
    vpaddq       xmm5, xmm19, xmm19                         ; 13
    vpcmpeqb     ymm4, ymm4, [rel ..@cascadelake_gf254_inv_c3]
    vpandq       ymm6, ymm17, [rel ..@cascadelake_gf254_inv_c4]
    vpshufd      ymm19, ymm3, 57
    vpternlogq   xmm5, xmm0, xmm16, 150                     ; 13
    vpshufd      ymm16, ymm3, 78
    vpshufd      ymm20, ymm3, 147
    vpandq       ymm21, ymm19, [rel gharial_table_frobenius64_masks + 128]
    vpandq       ymm22, ymm19, [rel gharial_table_frobenius64_masks + 160]
    vpandq       ymm23, ymm19, [rel gharial_table_frobenius64_masks + 192]
    vpandq       ymm19, ymm19, [rel gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm21, ymm3, [rel gharial_table_frobenius64_masks], 120
    vpternlogq   ymm22, ymm3, [rel gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm23, ymm3, [rel gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm19, ymm3, [rel gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm21, ymm16, [rel gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm22, ymm16, [rel gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm23, ymm16, [rel gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm19, ymm16, [rel gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm19, ymm20, [rel gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm21, ymm4, [rel gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm22, ymm4, [rel gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm23, ymm4, [rel gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm19, ymm4, [rel gharial_table_frobenius64_masks + 608], 120
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm20, ymm4, 78
    vpshufd      ymm24, ymm4, 147
    vpcmpeqb     ymm0, ymm6, [rel ..@cascadelake_gf254_inv_c4]
    vpternlogq   ymm21, ymm16, [rel gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm22, ymm16, [rel gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm23, ymm16, [rel gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm19, ymm16, [rel gharial_table_frobenius64_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm19, ymm20, [rel gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rel gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rel gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rel gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm19, ymm24, [rel gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm21, ymm0, [rel gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm22, ymm0, [rel gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm23, ymm0, [rel gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm19, ymm0, [rel gharial_table_frobenius64_masks + 1120], 120
    vpshufd      ymm16, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm24, ymm0, 147
    vpandq       ymm0, ymm17, [rel ..@cascadelake_gf254_inv_c5]
    vpternlogq   ymm21, ymm16, [rel gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm22, ymm16, [rel gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm23, ymm16, [rel gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm19, ymm16, [rel gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm19, ymm20, [rel gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   ymm21, ymm24, [rel gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm22, ymm24, [rel gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm23, ymm24, [rel gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm19, ymm24, [rel gharial_table_frobenius64_masks + 1504], 120
    vpcmpeqb     ymm0, ymm0, [rel ..@cascadelake_gf254_inv_c5]
    ; 15: conjugate*(1/x)
    vpblendd     xmm3, xmm2, xmm1, 204
    vshufps      xmm16, xmm2, xmm1, 78
    ; 14: product*chain^(2^last)
    vpternlogq   ymm21, ymm0, [rel gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm22, ymm0, [rel gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm23, ymm0, [rel gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm19, ymm0, [rel gharial_table_frobenius64_masks + 1632], 120
    vpshufd      ymm17, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm24, ymm0, 147
    vpxorq       xmm0, xmm3, xmm16                          ; 15
    vpternlogq   ymm21, ymm17, [rel gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rel gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rel gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm19, ymm17, [rel gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm21, ymm20, [rel gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm22, ymm20, [rel gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm23, ymm20, [rel gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm19, ymm20, [rel gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm21, ymm24, [rel gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm22, ymm24, [rel gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm23, ymm24, [rel gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm19, ymm24, [rel gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm16, ymm22, ymm22, 1
    vpalignr     ymm17, ymm23, ymm23, 2
    vpalignr     ymm19, ymm19, ymm19, 3
    vpxorq       ymm17, ymm17, ymm19
    vpternlogq   ymm17, ymm21, ymm16, 150
    vextracti32x4 xmm16, ymm17, 1
    vpxorq       xmm3, xmm17, xmm16
    vpclmulqdq   xmm4, xmm5, xmm3, 16
    vpclmulqdq   xmm6, xmm5, xmm3, 1
    vpclmulqdq   xmm7, xmm5, xmm3, 17
    vpclmulqdq   xmm3, xmm5, xmm3, 0
    vpternlogq   xmm4, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm4, [rel ..@cascadelake_gf254_inv_c0]
    vpternlogq   xmm3, xmm4, [rel ..@cascadelake_gf254_inv_c1], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm3, xmm16, 150
    ; 15: conjugate*(1/x)
    vpshufd      xmm16, xmm4, 78
    vpclmulqdq   xmm3, xmm2, xmm4, 0
    vpxorq       xmm5, xmm4, xmm16
    vpclmulqdq   xmm2, xmm2, xmm4, 17
    vpclmulqdq   xmm6, xmm0, xmm5, 0
    vpclmulqdq   xmm7, xmm1, xmm4, 0
    vpclmulqdq   xmm1, xmm1, xmm4, 17
    vpclmulqdq   xmm0, xmm0, xmm5, 1
    vpunpcklqdq  xmm16, xmm3, xmm7
    vpunpckhqdq  xmm17, xmm3, xmm7
    vpunpcklqdq  xmm18, xmm2, xmm1
    vpunpckhqdq  xmm19, xmm2, xmm1
    vpunpcklqdq  xmm20, xmm6, xmm0
    vpunpckhqdq  xmm21, xmm6, xmm0
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm17, xmm21, xmm18, 150
    vpxorq       xmm18, xmm20, xmm21
    vpaddq       xmm20, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm20
    vpxorq       xmm17, xmm18, xmm17
    ; 16: store r
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu64    [rdi], xmm18
    vmovdqu64    [rdi + 16], xmm16
    vzeroupper
    ret
..@cascadelake_gf254_inv_end:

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
    align 32, db 0
..@cascadelake_gf254_inv_c2:
    dq 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    align 32, db 0
..@cascadelake_gf254_inv_c3:
    dq 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    align 32, db 0
..@cascadelake_gf254_inv_c4:
    dq 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    align 32, db 0
..@cascadelake_gf254_inv_c5:
    dq 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    align 16, db 0
..@cascadelake_gf254_inv_c0:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@cascadelake_gf254_inv_c1:
    dq 0x0000000000000000, 0xffffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cascadelake_gf254_inv_cie:
    dd ..@cascadelake_gf254_inv_fde - ..@cascadelake_gf254_inv_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@cascadelake_gf254_inv_fde:
    dd ..@cascadelake_gf254_inv_fde_end - ..@cascadelake_gf254_inv_fde - 4, ..@cascadelake_gf254_inv_fde + 4 - ..@cascadelake_gf254_inv_cie
    dd gharial_cascadelake_gf254_inv - $
    dd ..@cascadelake_gf254_inv_end - gharial_cascadelake_gf254_inv
    db 0
    align 8, db 0
..@cascadelake_gf254_inv_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
