; r = 1/a, or 0 if a is 0; not fully reduced.
;
; void gharial_icelake_gf254_inv_vartime(gf254 r, const gf254 a);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   VARIABLE: the operands choose which table entries are read
; Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
; Cost     623 instructions (72 vpclmulqdq), 17 vector registers, no stack, 20672 bytes of
;          constants
;
; Generated from generator/fields/gf254_kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_gf254_inv_vartime:function (..@end - gharial_icelake_gf254_inv_vartime)
gharial_icelake_gf254_inv_vartime:
    endbr64
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpxor        xmm2, xmm0, xmm1
    vpclmulqdq   xmm3, xmm0, xmm1, 16                       ; norm 1
    vpclmulqdq   xmm4, xmm0, xmm1, 1                        ; norm 1
    vpclmulqdq   xmm5, xmm0, xmm1, 17                       ; norm 1
    vpclmulqdq   xmm0, xmm0, xmm1, 0                        ; norm 1
    vpxor        xmm3, xmm3, xmm4                           ; norm 1
    vpclmulqdq   xmm4, xmm2, xmm2, 17                       ; norm 1
    vpclmulqdq   xmm6, xmm2, xmm2, 0                        ; norm 1
    vpxor        xmm4, xmm5, xmm4                           ; norm 1
    vpxor        xmm5, xmm4, xmm3                           ; norm 1
    vpunpckhqdq  xmm5, xmm5, [rel ..@c0]                    ; norm 1
    vpxor        xmm4, xmm4, xmm5                           ; norm 1
    vpaddq       xmm5, xmm4, xmm4                           ; norm 1
    vpsrlq       xmm7, xmm4, 63                             ; norm 1
    vpternlogq   xmm5, xmm0, xmm6, 150                      ; norm 1
    vpternlogq   xmm7, xmm3, xmm4, 150                      ; norm 1
    vmovdqu      xmm0, [rel ..@c0]
    vpunpcklqdq  xmm3, xmm0, xmm7                           ; norm 1
    vpxor        xmm3, xmm5, xmm3                           ; norm 1
    vpclmulqdq   xmm4, xmm3, xmm3, 17                       ; sqr127 1
    vpclmulqdq   xmm5, xmm3, xmm3, 0                        ; sqr127 1
    vpunpckhqdq  xmm6, xmm4, [rel ..@c0]                    ; sqr127 1
    vpxor        xmm4, xmm4, xmm6                           ; sqr127 1
    vpaddq       xmm6, xmm4, xmm4                           ; sqr127 1
    vpunpcklqdq  xmm4, xmm0, xmm4                           ; sqr127 1
    vpternlogq   xmm4, xmm5, xmm6, 150                      ; sqr127 1
    vpclmulqdq   xmm5, xmm3, xmm4, 16                       ; mul127 1
    vpclmulqdq   xmm6, xmm3, xmm4, 1                        ; mul127 1
    vpclmulqdq   xmm7, xmm3, xmm4, 17                       ; mul127 1
    vpclmulqdq   xmm4, xmm3, xmm4, 0                        ; mul127 1
    vpxor        xmm5, xmm5, xmm6                           ; mul127 1
    vpxor        xmm6, xmm7, xmm5                           ; mul127 1
    vpunpckhqdq  xmm6, xmm6, [rel ..@c0]                    ; mul127 1
    vpxor        xmm6, xmm7, xmm6                           ; mul127 1
    vpaddq       xmm7, xmm6, xmm6                           ; mul127 1
    vpsrlq       xmm8, xmm6, 63                             ; mul127 1
    vpternlogq   xmm8, xmm5, xmm6, 150                      ; mul127 1
    vpunpcklqdq  xmm5, xmm0, xmm8                           ; mul127 1
    vpternlogq   xmm5, xmm4, xmm7, 150                      ; mul127 1
    vpclmulqdq   xmm4, xmm5, xmm5, 17                       ; sqr127 2
    vpclmulqdq   xmm6, xmm5, xmm5, 0                        ; sqr127 2
    vpunpckhqdq  xmm7, xmm4, [rel ..@c0]                    ; sqr127 2
    vpxor        xmm4, xmm4, xmm7                           ; sqr127 2
    vpaddq       xmm7, xmm4, xmm4                           ; sqr127 2
    vpunpcklqdq  xmm4, xmm0, xmm4                           ; sqr127 2
    vpternlogq   xmm4, xmm6, xmm7, 150                      ; sqr127 2
    vpclmulqdq   xmm6, xmm4, xmm4, 17                       ; sqr127 3
    vpclmulqdq   xmm4, xmm4, xmm4, 0                        ; sqr127 3
    vpunpckhqdq  xmm7, xmm6, [rel ..@c0]                    ; sqr127 3
    vpxor        xmm6, xmm6, xmm7                           ; sqr127 3
    vpaddq       xmm7, xmm6, xmm6                           ; sqr127 3
    vpunpcklqdq  xmm6, xmm0, xmm6                           ; sqr127 3
    vpternlogq   xmm6, xmm4, xmm7, 150                      ; sqr127 3
    vpclmulqdq   xmm4, xmm5, xmm6, 16                       ; mul127 2
    vpclmulqdq   xmm7, xmm5, xmm6, 1                        ; mul127 2
    vpclmulqdq   xmm8, xmm5, xmm6, 17                       ; mul127 2
    vpclmulqdq   xmm5, xmm5, xmm6, 0                        ; mul127 2
    vpxor        xmm4, xmm4, xmm7                           ; mul127 2
    vpclmulqdq   xmm7, xmm3, xmm6, 16                       ; mul127 3
    vpxor        xmm9, xmm8, xmm4                           ; mul127 2
    vpunpckhqdq  xmm9, xmm9, [rel ..@c0]                    ; mul127 2
    vpclmulqdq   xmm10, xmm3, xmm6, 1                       ; mul127 3
    vpxor        xmm8, xmm8, xmm9                           ; mul127 2
    vpaddq       xmm9, xmm8, xmm8                           ; mul127 2
    vpsrlq       xmm11, xmm8, 63                            ; mul127 2
    vpclmulqdq   xmm12, xmm3, xmm6, 17                      ; mul127 3
    vpternlogq   xmm11, xmm4, xmm8, 150                     ; mul127 2
    vpunpcklqdq  xmm4, xmm0, xmm11                          ; mul127 2
    vpclmulqdq   xmm3, xmm3, xmm6, 0                        ; mul127 3
    vpternlogq   xmm4, xmm5, xmm9, 150                      ; mul127 2
    vpxor        xmm5, xmm7, xmm10                          ; mul127 3
    vpclmulqdq   xmm6, xmm4, xmm4, 17                       ; sqr127 4
    vpxor        xmm7, xmm12, xmm5                          ; mul127 3
    vpunpckhqdq  xmm7, xmm7, [rel ..@c0]                    ; mul127 3
    vpclmulqdq   xmm8, xmm4, xmm4, 0                        ; sqr127 4
    vpxor        xmm7, xmm12, xmm7                          ; mul127 3
    vpaddq       xmm9, xmm7, xmm7                           ; mul127 3
    vpsrlq       xmm10, xmm7, 63                            ; mul127 3
    vpunpckhqdq  xmm11, xmm6, [rel ..@c0]                   ; sqr127 4
    vpternlogq   xmm10, xmm5, xmm7, 150                     ; mul127 3
    vpxor        xmm5, xmm6, xmm11                          ; sqr127 4
    vpunpcklqdq  xmm6, xmm0, xmm10                          ; mul127 3
    vpaddq       xmm7, xmm5, xmm5                           ; sqr127 4
    vpunpcklqdq  xmm5, xmm0, xmm5                           ; sqr127 4
    vpternlogq   xmm6, xmm3, xmm9, 150                      ; mul127 3
    vpternlogq   xmm5, xmm8, xmm7, 150                      ; sqr127 4
    vpclmulqdq   xmm3, xmm5, xmm5, 17                       ; sqr127 5
    vpclmulqdq   xmm5, xmm5, xmm5, 0                        ; sqr127 5
    vpunpckhqdq  xmm7, xmm3, [rel ..@c0]                    ; sqr127 5
    vpxor        xmm3, xmm3, xmm7                           ; sqr127 5
    vpaddq       xmm7, xmm3, xmm3                           ; sqr127 5
    vpunpcklqdq  xmm3, xmm0, xmm3                           ; sqr127 5
    vpternlogq   xmm3, xmm5, xmm7, 150                      ; sqr127 5
    vpclmulqdq   xmm5, xmm3, xmm3, 17                       ; sqr127 6
    vpclmulqdq   xmm3, xmm3, xmm3, 0                        ; sqr127 6
    vpunpckhqdq  xmm7, xmm5, [rel ..@c0]                    ; sqr127 6
    vpxor        xmm5, xmm5, xmm7                           ; sqr127 6
    vpaddq       xmm7, xmm5, xmm5                           ; sqr127 6
    vpunpcklqdq  xmm5, xmm0, xmm5                           ; sqr127 6
    vpternlogq   xmm5, xmm3, xmm7, 150                      ; sqr127 6
    vpclmulqdq   xmm3, xmm5, xmm5, 17                       ; sqr127 7
    vpclmulqdq   xmm5, xmm5, xmm5, 0                        ; sqr127 7
    vpunpckhqdq  xmm7, xmm3, [rel ..@c0]                    ; sqr127 7
    vpxor        xmm3, xmm3, xmm7                           ; sqr127 7
    vpaddq       xmm7, xmm3, xmm3                           ; sqr127 7
    vpunpcklqdq  xmm3, xmm0, xmm3                           ; sqr127 7
    vpternlogq   xmm3, xmm5, xmm7, 150                      ; sqr127 7
    vpclmulqdq   xmm5, xmm4, xmm3, 16                       ; mul127 4
    vpclmulqdq   xmm7, xmm4, xmm3, 1                        ; mul127 4
    vpclmulqdq   xmm8, xmm4, xmm3, 17                       ; mul127 4
    vpclmulqdq   xmm4, xmm4, xmm3, 0                        ; mul127 4
    vpxor        xmm5, xmm5, xmm7                           ; mul127 4
    vpclmulqdq   xmm7, xmm6, xmm3, 16                       ; mul127 5
    vpxor        xmm9, xmm8, xmm5                           ; mul127 4
    vpunpckhqdq  xmm9, xmm9, [rel ..@c0]                    ; mul127 4
    vpclmulqdq   xmm10, xmm6, xmm3, 1                       ; mul127 5
    vpxor        xmm8, xmm8, xmm9                           ; mul127 4
    vpaddq       xmm9, xmm8, xmm8                           ; mul127 4
    vpsrlq       xmm11, xmm8, 63                            ; mul127 4
    vpclmulqdq   xmm12, xmm6, xmm3, 17                      ; mul127 5
    vpternlogq   xmm11, xmm5, xmm8, 150                     ; mul127 4
    vpunpcklqdq  xmm5, xmm0, xmm11                          ; mul127 4
    vpclmulqdq   xmm3, xmm6, xmm3, 0                        ; mul127 5
    vpternlogq   xmm5, xmm4, xmm9, 150                      ; mul127 4
    vpxor        xmm4, xmm7, xmm10                          ; mul127 5
    vinserti128  ymm6, ymm5, xmm5, 1                        ; sqr127^8 1
    vpxor        xmm7, xmm12, xmm4                          ; mul127 5
    vgf2p8affineqb ymm8, ymm6, [rel ..@c1], 0               ; sqr127^8 1
    vgf2p8affineqb ymm9, ymm6, [rel ..@c2], 0               ; sqr127^8 1
    vgf2p8affineqb ymm10, ymm6, [rel ..@c3], 0              ; sqr127^8 1
    vpunpckhqdq  xmm7, xmm7, [rel ..@c0]                    ; mul127 5
    vgf2p8affineqb ymm6, ymm6, [rel ..@c4], 0               ; sqr127^8 1
    vpxor        xmm7, xmm12, xmm7                          ; mul127 5
    vpaddq       xmm11, xmm7, xmm7                          ; mul127 5
    vpsrlq       xmm12, xmm7, 63                            ; mul127 5
    vpshufd      ymm13, ymm8, 57                            ; sqr127^8 1
    vpshufd      ymm14, ymm8, 78                            ; sqr127^8 1
    vpshufd      ymm15, ymm8, 147                           ; sqr127^8 1
    vpternlogq   xmm12, xmm4, xmm7, 150                     ; mul127 5
    vpand        ymm4, ymm13, [rel ..@frobenius8 + 128]     ; sqr127^8 1
    vpand        ymm7, ymm13, [rel ..@frobenius8 + 160]     ; sqr127^8 1
    vpandq       ymm16, ymm13, [rel ..@frobenius8 + 192]    ; sqr127^8 1
    vpunpcklqdq  xmm12, xmm0, xmm12                         ; mul127 5
    vpternlogq   ymm4, ymm8, [rel ..@frobenius8], 120       ; sqr127^8 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius8 + 32], 120  ; sqr127^8 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius8 + 64], 120 ; sqr127^8 1
    vpternlogq   xmm12, xmm3, xmm11, 150                    ; mul127 5
    vpand        ymm3, ymm13, [rel ..@frobenius8 + 224]     ; sqr127^8 1
    vpternlogq   ymm4, ymm14, [rel ..@frobenius8 + 256], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm14, [rel ..@frobenius8 + 288], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm14, [rel ..@frobenius8 + 320], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius8 + 96], 120  ; sqr127^8 1
    vpternlogq   ymm4, ymm15, [rel ..@frobenius8 + 384], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm15, [rel ..@frobenius8 + 416], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm15, [rel ..@frobenius8 + 448], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm14, [rel ..@frobenius8 + 352], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm9, [rel ..@frobenius8 + 512], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm9, [rel ..@frobenius8 + 544], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm9, [rel ..@frobenius8 + 576], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm15, [rel ..@frobenius8 + 480], 120 ; sqr127^8 1
    vpshufd      ymm8, ymm9, 57                             ; sqr127^8 1
    vpshufd      ymm11, ymm9, 78                            ; sqr127^8 1
    vpshufd      ymm13, ymm9, 147                           ; sqr127^8 1
    vpternlogq   ymm3, ymm9, [rel ..@frobenius8 + 608], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm8, [rel ..@frobenius8 + 640], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius8 + 672], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius8 + 704], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius8 + 736], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm11, [rel ..@frobenius8 + 768], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm11, [rel ..@frobenius8 + 800], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm11, [rel ..@frobenius8 + 832], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm11, [rel ..@frobenius8 + 864], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm13, [rel ..@frobenius8 + 896], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm13, [rel ..@frobenius8 + 928], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm13, [rel ..@frobenius8 + 960], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm13, [rel ..@frobenius8 + 992], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm10, [rel ..@frobenius8 + 1024], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm10, [rel ..@frobenius8 + 1056], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm10, [rel ..@frobenius8 + 1088], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm10, [rel ..@frobenius8 + 1120], 120 ; sqr127^8 1
    vpshufd      ymm8, ymm10, 57                            ; sqr127^8 1
    vpshufd      ymm9, ymm10, 78                            ; sqr127^8 1
    vpshufd      ymm10, ymm10, 147                          ; sqr127^8 1
    vpshufd      ymm11, ymm6, 57                            ; sqr127^8 1
    vpternlogq   ymm4, ymm8, [rel ..@frobenius8 + 1152], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius8 + 1184], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius8 + 1216], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius8 + 1248], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm9, [rel ..@frobenius8 + 1280], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm9, [rel ..@frobenius8 + 1312], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm9, [rel ..@frobenius8 + 1344], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm9, [rel ..@frobenius8 + 1376], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm10, [rel ..@frobenius8 + 1408], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm10, [rel ..@frobenius8 + 1440], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm10, [rel ..@frobenius8 + 1472], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm10, [rel ..@frobenius8 + 1504], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm6, [rel ..@frobenius8 + 1536], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm6, [rel ..@frobenius8 + 1568], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm6, [rel ..@frobenius8 + 1600], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm6, [rel ..@frobenius8 + 1632], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm11, [rel ..@frobenius8 + 1664], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm11, [rel ..@frobenius8 + 1696], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm11, [rel ..@frobenius8 + 1728], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm11, [rel ..@frobenius8 + 1760], 120 ; sqr127^8 1
    vpshufd      ymm8, ymm6, 78                             ; sqr127^8 1
    vpshufd      ymm6, ymm6, 147                            ; sqr127^8 1
    vpternlogq   ymm4, ymm8, [rel ..@frobenius8 + 1792], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius8 + 1824], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius8 + 1856], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius8 + 1888], 120 ; sqr127^8 1
    vpternlogq   ymm4, ymm6, [rel ..@frobenius8 + 1920], 120 ; sqr127^8 1
    vpternlogq   ymm7, ymm6, [rel ..@frobenius8 + 1952], 120 ; sqr127^8 1
    vpternlogq   ymm16, ymm6, [rel ..@frobenius8 + 1984], 120 ; sqr127^8 1
    vpternlogq   ymm3, ymm6, [rel ..@frobenius8 + 2016], 120 ; sqr127^8 1
    vpalignr     ymm6, ymm7, ymm7, 1                        ; sqr127^8 1
    vpalignr     ymm7, ymm16, ymm16, 2                      ; sqr127^8 1
    vpalignr     ymm3, ymm3, ymm3, 3                        ; sqr127^8 1
    vpxor        ymm3, ymm7, ymm3                           ; sqr127^8 1
    vpternlogq   ymm3, ymm4, ymm6, 150                      ; sqr127^8 1
    vextracti128 xmm4, ymm3, 1                              ; sqr127^8 1
    vpxor        xmm3, xmm3, xmm4                           ; sqr127^8 1
    vpclmulqdq   xmm4, xmm5, xmm3, 16                       ; mul127 6
    vpclmulqdq   xmm6, xmm5, xmm3, 1                        ; mul127 6
    vpclmulqdq   xmm7, xmm5, xmm3, 17                       ; mul127 6
    vpclmulqdq   xmm5, xmm5, xmm3, 0                        ; mul127 6
    vpxor        xmm4, xmm4, xmm6                           ; mul127 6
    vpclmulqdq   xmm6, xmm12, xmm3, 16                      ; mul127 7
    vpxor        xmm8, xmm7, xmm4                           ; mul127 6
    vpunpckhqdq  xmm8, xmm8, [rel ..@c0]                    ; mul127 6
    vpclmulqdq   xmm9, xmm12, xmm3, 1                       ; mul127 7
    vpxor        xmm7, xmm7, xmm8                           ; mul127 6
    vpaddq       xmm8, xmm7, xmm7                           ; mul127 6
    vpsrlq       xmm10, xmm7, 63                            ; mul127 6
    vpclmulqdq   xmm11, xmm12, xmm3, 17                     ; mul127 7
    vpternlogq   xmm10, xmm4, xmm7, 150                     ; mul127 6
    vpunpcklqdq  xmm4, xmm0, xmm10                          ; mul127 6
    vpclmulqdq   xmm3, xmm12, xmm3, 0                       ; mul127 7
    vpternlogq   xmm4, xmm5, xmm8, 150                      ; mul127 6
    vpxor        xmm5, xmm6, xmm9                           ; mul127 7
    vinserti128  ymm6, ymm4, xmm4, 1                        ; sqr127^16 1
    vpxor        xmm7, xmm11, xmm5                          ; mul127 7
    vgf2p8affineqb ymm8, ymm6, [rel ..@c1], 0               ; sqr127^16 1
    vgf2p8affineqb ymm9, ymm6, [rel ..@c2], 0               ; sqr127^16 1
    vgf2p8affineqb ymm10, ymm6, [rel ..@c3], 0              ; sqr127^16 1
    vpunpckhqdq  xmm7, xmm7, [rel ..@c0]                    ; mul127 7
    vgf2p8affineqb ymm6, ymm6, [rel ..@c4], 0               ; sqr127^16 1
    vpxor        xmm7, xmm11, xmm7                          ; mul127 7
    vpaddq       xmm11, xmm7, xmm7                          ; mul127 7
    vpsrlq       xmm12, xmm7, 63                            ; mul127 7
    vpshufd      ymm13, ymm8, 57                            ; sqr127^16 1
    vpshufd      ymm14, ymm8, 78                            ; sqr127^16 1
    vpshufd      ymm15, ymm8, 147                           ; sqr127^16 1
    vpternlogq   xmm12, xmm5, xmm7, 150                     ; mul127 7
    vpand        ymm5, ymm13, [rel ..@frobenius16 + 128]    ; sqr127^16 1
    vpand        ymm7, ymm13, [rel ..@frobenius16 + 160]    ; sqr127^16 1
    vpandq       ymm16, ymm13, [rel ..@frobenius16 + 192]   ; sqr127^16 1
    vpunpcklqdq  xmm12, xmm0, xmm12                         ; mul127 7
    vpternlogq   ymm5, ymm8, [rel ..@frobenius16], 120      ; sqr127^16 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius16 + 32], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius16 + 64], 120 ; sqr127^16 1
    vpternlogq   xmm12, xmm3, xmm11, 150                    ; mul127 7
    vpand        ymm3, ymm13, [rel ..@frobenius16 + 224]    ; sqr127^16 1
    vpternlogq   ymm5, ymm14, [rel ..@frobenius16 + 256], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm14, [rel ..@frobenius16 + 288], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm14, [rel ..@frobenius16 + 320], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius16 + 96], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm15, [rel ..@frobenius16 + 384], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm15, [rel ..@frobenius16 + 416], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm15, [rel ..@frobenius16 + 448], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm14, [rel ..@frobenius16 + 352], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm9, [rel ..@frobenius16 + 512], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm9, [rel ..@frobenius16 + 544], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm9, [rel ..@frobenius16 + 576], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm15, [rel ..@frobenius16 + 480], 120 ; sqr127^16 1
    vpshufd      ymm8, ymm9, 57                             ; sqr127^16 1
    vpshufd      ymm11, ymm9, 78                            ; sqr127^16 1
    vpshufd      ymm13, ymm9, 147                           ; sqr127^16 1
    vpternlogq   ymm3, ymm9, [rel ..@frobenius16 + 608], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm8, [rel ..@frobenius16 + 640], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius16 + 672], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius16 + 704], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius16 + 736], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm11, [rel ..@frobenius16 + 768], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm11, [rel ..@frobenius16 + 800], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm11, [rel ..@frobenius16 + 832], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm11, [rel ..@frobenius16 + 864], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm13, [rel ..@frobenius16 + 896], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm13, [rel ..@frobenius16 + 928], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm13, [rel ..@frobenius16 + 960], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm13, [rel ..@frobenius16 + 992], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm10, [rel ..@frobenius16 + 1024], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm10, [rel ..@frobenius16 + 1056], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm10, [rel ..@frobenius16 + 1088], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm10, [rel ..@frobenius16 + 1120], 120 ; sqr127^16 1
    vpshufd      ymm8, ymm10, 57                            ; sqr127^16 1
    vpshufd      ymm9, ymm10, 78                            ; sqr127^16 1
    vpshufd      ymm10, ymm10, 147                          ; sqr127^16 1
    vpshufd      ymm11, ymm6, 57                            ; sqr127^16 1
    vpternlogq   ymm5, ymm8, [rel ..@frobenius16 + 1152], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius16 + 1184], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius16 + 1216], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius16 + 1248], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm9, [rel ..@frobenius16 + 1280], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm9, [rel ..@frobenius16 + 1312], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm9, [rel ..@frobenius16 + 1344], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm9, [rel ..@frobenius16 + 1376], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm10, [rel ..@frobenius16 + 1408], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm10, [rel ..@frobenius16 + 1440], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm10, [rel ..@frobenius16 + 1472], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm10, [rel ..@frobenius16 + 1504], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm6, [rel ..@frobenius16 + 1536], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm6, [rel ..@frobenius16 + 1568], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm6, [rel ..@frobenius16 + 1600], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm6, [rel ..@frobenius16 + 1632], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm11, [rel ..@frobenius16 + 1664], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm11, [rel ..@frobenius16 + 1696], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm11, [rel ..@frobenius16 + 1728], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm11, [rel ..@frobenius16 + 1760], 120 ; sqr127^16 1
    vpshufd      ymm8, ymm6, 78                             ; sqr127^16 1
    vpshufd      ymm6, ymm6, 147                            ; sqr127^16 1
    lea          rax, [rel ..@frobenius32]                  ; sqr127^32 1
    vpternlogq   ymm5, ymm8, [rel ..@frobenius16 + 1792], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm8, [rel ..@frobenius16 + 1824], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm8, [rel ..@frobenius16 + 1856], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm8, [rel ..@frobenius16 + 1888], 120 ; sqr127^16 1
    vpternlogq   ymm5, ymm6, [rel ..@frobenius16 + 1920], 120 ; sqr127^16 1
    vpternlogq   ymm7, ymm6, [rel ..@frobenius16 + 1952], 120 ; sqr127^16 1
    vpternlogq   ymm16, ymm6, [rel ..@frobenius16 + 1984], 120 ; sqr127^16 1
    vpternlogq   ymm3, ymm6, [rel ..@frobenius16 + 2016], 120 ; sqr127^16 1
    vpalignr     ymm6, ymm7, ymm7, 1                        ; sqr127^16 1
    vpalignr     ymm7, ymm16, ymm16, 2                      ; sqr127^16 1
    vpalignr     ymm3, ymm3, ymm3, 3                        ; sqr127^16 1
    vpxor        ymm3, ymm7, ymm3                           ; sqr127^16 1
    vpternlogq   ymm3, ymm5, ymm6, 150                      ; sqr127^16 1
    vextracti128 xmm5, ymm3, 1                              ; sqr127^16 1
    vpxor        xmm3, xmm3, xmm5                           ; sqr127^16 1
    vpclmulqdq   xmm5, xmm4, xmm3, 16                       ; mul127 8
    vpclmulqdq   xmm6, xmm4, xmm3, 1                        ; mul127 8
    vpclmulqdq   xmm7, xmm4, xmm3, 17                       ; mul127 8
    vpclmulqdq   xmm4, xmm4, xmm3, 0                        ; mul127 8
    vpxor        xmm5, xmm5, xmm6                           ; mul127 8
    vpclmulqdq   xmm6, xmm12, xmm3, 16                      ; mul127 9
    vpxor        xmm8, xmm7, xmm5                           ; mul127 8
    vpunpckhqdq  xmm8, xmm8, [rel ..@c0]                    ; mul127 8
    vpclmulqdq   xmm9, xmm12, xmm3, 1                       ; mul127 9
    vpxor        xmm7, xmm7, xmm8                           ; mul127 8
    vpaddq       xmm8, xmm7, xmm7                           ; mul127 8
    vpsrlq       xmm10, xmm7, 63                            ; mul127 8
    vpclmulqdq   xmm11, xmm12, xmm3, 17                     ; mul127 9
    vpternlogq   xmm10, xmm5, xmm7, 150                     ; mul127 8
    vpunpcklqdq  xmm5, xmm0, xmm10                          ; mul127 8
    vpclmulqdq   xmm3, xmm12, xmm3, 0                       ; mul127 9
    vpternlogq   xmm5, xmm4, xmm8, 150                      ; mul127 8
    vpxor        xmm4, xmm6, xmm9                           ; mul127 9
    vpsllq       xmm6, xmm5, 4                              ; sqr127^32 1
    vpand        xmm7, xmm5, [rel ..@c5]                    ; sqr127^32 1
    vpxor        xmm8, xmm11, xmm4                          ; mul127 9
    vpand        xmm6, xmm6, [rel ..@c5]                    ; sqr127^32 1
    vmovq        r10, xmm7                                  ; sqr127^32 1
    vpextrq      r11, xmm7, 1                               ; sqr127^32 1
    vpunpckhqdq  xmm7, xmm8, [rel ..@c0]                    ; mul127 9
    vmovq        r9, xmm6                                   ; sqr127^32 1
    vpextrq      r8, xmm6, 1                                ; sqr127^32 1
    vpxor        xmm6, xmm11, xmm7                          ; mul127 9
    vpaddq       xmm7, xmm6, xmm6                           ; mul127 9
    vpsrlq       xmm8, xmm6, 63                             ; mul127 9
    vpternlogq   xmm8, xmm4, xmm6, 150                      ; mul127 9
    movzx        ecx, r10b                                  ; sqr127^32 1
    shr          r10, 8                                     ; sqr127^32 1
    vpunpcklqdq  xmm4, xmm0, xmm8                           ; mul127 9
    vmovdqu      xmm6, [rax + rcx + 256]                    ; sqr127^32 1
    movzx        ecx, r9b                                   ; sqr127^32 1
    shr          r9, 8                                      ; sqr127^32 1
    vpternlogq   xmm4, xmm3, xmm7, 150                      ; mul127 9
    vmovdqu      xmm3, [rax + rcx]                          ; sqr127^32 1
    movzx        ecx, r8b                                   ; sqr127^32 1
    shr          r8, 8                                      ; sqr127^32 1
    vmovdqu      xmm7, [rax + rcx + 4096]                   ; sqr127^32 1
    movzx        ecx, r11b                                  ; sqr127^32 1
    shr          r11, 8                                     ; sqr127^32 1
    vmovdqu      xmm8, [rax + rcx + 4352]                   ; sqr127^32 1
    movzx        ecx, r9b                                   ; sqr127^32 1
    shr          r9, 8                                      ; sqr127^32 1
    vpxor        xmm3, xmm3, [rax + rcx + 512]              ; sqr127^32 1
    movzx        ecx, r8b                                   ; sqr127^32 1
    shr          r8, 8                                      ; sqr127^32 1
    vpxor        xmm7, xmm7, [rax + rcx + 4608]             ; sqr127^32 1
    movzx        ecx, r10b                                  ; sqr127^32 1
    shr          r10, 8                                     ; sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 768]              ; sqr127^32 1
    movzx        ecx, r11b                                  ; sqr127^32 1
    shr          r11, 8                                     ; sqr127^32 1
    vpxor        xmm8, xmm8, [rax + rcx + 4864]             ; sqr127^32 1
    movzx        ecx, r9b                                   ; sqr127^32 1
    shr          r9, 8                                      ; sqr127^32 1
    vpxor        xmm3, xmm3, [rax + rcx + 1024]             ; sqr127^32 1
    movzx        ecx, r8b                                   ; sqr127^32 1
    shr          r8, 8                                      ; sqr127^32 1
    vpxor        xmm7, xmm7, [rax + rcx + 5120]             ; sqr127^32 1
    movzx        ecx, r10b                                  ; sqr127^32 1
    shr          r10, 8                                     ; sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 1280]             ; sqr127^32 1
    movzx        ecx, r11b                                  ; sqr127^32 1
    shr          r11, 8                                     ; sqr127^32 1
    vpxor        xmm8, xmm8, [rax + rcx + 5376]             ; sqr127^32 1
    movzx        ecx, r9b                                   ; sqr127^32 1
    shr          r9, 8                                      ; sqr127^32 1
    vpxor        xmm3, xmm3, [rax + rcx + 1536]             ; sqr127^32 1
    movzx        ecx, r8b                                   ; sqr127^32 1
    shr          r8, 8                                      ; sqr127^32 1
    vpxor        xmm7, xmm7, [rax + rcx + 5632]             ; sqr127^32 1
    movzx        ecx, r10b                                  ; sqr127^32 1
    shr          r10, 8                                     ; sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 1792]             ; sqr127^32 1
    movzx        ecx, r11b                                  ; sqr127^32 1
    shr          r11, 8                                     ; sqr127^32 1
    vpxor        xmm8, xmm8, [rax + rcx + 5888]             ; sqr127^32 1
    movzx        ecx, r9b                                   ; sqr127^32 1
    shr          r9, 8                                      ; sqr127^32 1
    vpxor        xmm3, xmm3, [rax + rcx + 2048]             ; sqr127^32 1
    movzx        ecx, r8b                                   ; sqr127^32 1
    shr          r8, 8                                      ; sqr127^32 1
    vpxor        xmm7, xmm7, [rax + rcx + 6144]             ; sqr127^32 1
    movzx        ecx, r10b                                  ; sqr127^32 1
    shr          r10, 8                                     ; sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 2304]             ; sqr127^32 1
    movzx        ecx, r11b                                  ; sqr127^32 1
    shr          r11, 8                                     ; sqr127^32 1
    vpxor        xmm8, xmm8, [rax + rcx + 6400]             ; sqr127^32 1
    movzx        ecx, r9b                                   ; sqr127^32 1
    shr          r9, 8                                      ; sqr127^32 1
    vpxor        xmm3, xmm3, [rax + rcx + 2560]             ; sqr127^32 1
    movzx        ecx, r8b                                   ; sqr127^32 1
    shr          r8, 8                                      ; sqr127^32 1
    vpxor        xmm7, xmm7, [rax + rcx + 6656]             ; sqr127^32 1
    movzx        ecx, r10b                                  ; sqr127^32 1
    shr          r10, 8                                     ; sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 2816]             ; sqr127^32 1
    movzx        ecx, r11b                                  ; sqr127^32 1
    shr          r11, 8                                     ; sqr127^32 1
    vpxor        xmm8, xmm8, [rax + rcx + 6912]             ; sqr127^32 1
    movzx        ecx, r9b                                   ; sqr127^32 1
    shr          r9, 8                                      ; sqr127^32 1
    vpxor        xmm3, xmm3, [rax + rcx + 3072]             ; sqr127^32 1
    movzx        ecx, r8b                                   ; sqr127^32 1
    shr          r8, 8                                      ; sqr127^32 1
    movzx        r9d, r9b                                   ; sqr127^32 1
    vpxor        xmm7, xmm7, [rax + rcx + 7168]             ; sqr127^32 1
    movzx        ecx, r10b                                  ; sqr127^32 1
    shr          r10, 8                                     ; sqr127^32 1
    movzx        r8d, r8b                                   ; sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 3328]             ; sqr127^32 1
    movzx        ecx, r11b                                  ; sqr127^32 1
    shr          r11, 8                                     ; sqr127^32 1
    vpxor        xmm7, xmm7, [rax + r8 + 7680]              ; sqr127^32 1
    movzx        r10d, r10b                                 ; sqr127^32 1
    vpxor        xmm8, xmm8, [rax + rcx + 7424]             ; sqr127^32 1
    movzx        r11d, r11b                                 ; sqr127^32 1
    vpternlogq   xmm7, xmm3, [rax + r9 + 3584], 150         ; sqr127^32 1
    lea          r9, [rel ..@frobenius64]                   ; sqr127^64 1
    vpxor        xmm3, xmm8, [rax + r11 + 7936]             ; sqr127^32 1
    vpternlogq   xmm3, xmm6, [rax + r10 + 3840], 150        ; sqr127^32 1
    vpxor        xmm3, xmm7, xmm3                           ; sqr127^32 1
    vpclmulqdq   xmm6, xmm5, xmm3, 16                       ; mul127 10
    vpclmulqdq   xmm7, xmm5, xmm3, 1                        ; mul127 10
    vpclmulqdq   xmm8, xmm5, xmm3, 17                       ; mul127 10
    vpclmulqdq   xmm5, xmm5, xmm3, 0                        ; mul127 10
    vpxor        xmm6, xmm6, xmm7                           ; mul127 10
    vpclmulqdq   xmm7, xmm4, xmm3, 16                       ; mul127 11
    vpxor        xmm9, xmm8, xmm6                           ; mul127 10
    vpunpckhqdq  xmm9, xmm9, [rel ..@c0]                    ; mul127 10
    vpclmulqdq   xmm10, xmm4, xmm3, 1                       ; mul127 11
    vpxor        xmm8, xmm8, xmm9                           ; mul127 10
    vpaddq       xmm9, xmm8, xmm8                           ; mul127 10
    vpsrlq       xmm11, xmm8, 63                            ; mul127 10
    vpclmulqdq   xmm12, xmm4, xmm3, 17                      ; mul127 11
    vpternlogq   xmm11, xmm6, xmm8, 150                     ; mul127 10
    vpunpcklqdq  xmm6, xmm0, xmm11                          ; mul127 10
    vpclmulqdq   xmm3, xmm4, xmm3, 0                        ; mul127 11
    vpternlogq   xmm6, xmm5, xmm9, 150                      ; mul127 10
    vpxor        xmm4, xmm7, xmm10                          ; mul127 11
    vpsllq       xmm5, xmm6, 4                              ; sqr127^64 1
    vpand        xmm6, xmm6, [rel ..@c5]                    ; sqr127^64 1
    vpxor        xmm7, xmm12, xmm4                          ; mul127 11
    vpand        xmm5, xmm5, [rel ..@c5]                    ; sqr127^64 1
    vmovq        rax, xmm6                                  ; sqr127^64 1
    vpextrq      r10, xmm6, 1                               ; sqr127^64 1
    vpunpckhqdq  xmm6, xmm7, [rel ..@c0]                    ; mul127 11
    vmovq        r11, xmm5                                  ; sqr127^64 1
    vpextrq      r8, xmm5, 1                                ; sqr127^64 1
    vpxor        xmm5, xmm12, xmm6                          ; mul127 11
    vpaddq       xmm6, xmm5, xmm5                           ; mul127 11
    vpsrlq       xmm7, xmm5, 63                             ; mul127 11
    vpternlogq   xmm7, xmm4, xmm5, 150                      ; mul127 11
    movzx        ecx, al                                    ; sqr127^64 1
    shr          rax, 8                                     ; sqr127^64 1
    vpunpcklqdq  xmm4, xmm0, xmm7                           ; mul127 11
    vmovdqu      xmm5, [r9 + rcx + 256]                     ; sqr127^64 1
    movzx        ecx, r11b                                  ; sqr127^64 1
    shr          r11, 8                                     ; sqr127^64 1
    vpternlogq   xmm4, xmm3, xmm6, 150                      ; mul127 11
    vmovdqu      xmm3, [r9 + rcx]                           ; sqr127^64 1
    movzx        ecx, r8b                                   ; sqr127^64 1
    shr          r8, 8                                      ; sqr127^64 1
    vmovdqu      xmm6, [r9 + rcx + 4096]                    ; sqr127^64 1
    movzx        ecx, r10b                                  ; sqr127^64 1
    shr          r10, 8                                     ; sqr127^64 1
    vmovdqu      xmm7, [r9 + rcx + 4352]                    ; sqr127^64 1
    movzx        ecx, r11b                                  ; sqr127^64 1
    shr          r11, 8                                     ; sqr127^64 1
    vpxor        xmm3, xmm3, [r9 + rcx + 512]               ; sqr127^64 1
    movzx        ecx, r8b                                   ; sqr127^64 1
    shr          r8, 8                                      ; sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rcx + 4608]              ; sqr127^64 1
    movzx        ecx, al                                    ; sqr127^64 1
    shr          rax, 8                                     ; sqr127^64 1
    vpxor        xmm5, xmm5, [r9 + rcx + 768]               ; sqr127^64 1
    movzx        ecx, r10b                                  ; sqr127^64 1
    shr          r10, 8                                     ; sqr127^64 1
    vpxor        xmm7, xmm7, [r9 + rcx + 4864]              ; sqr127^64 1
    movzx        ecx, r11b                                  ; sqr127^64 1
    shr          r11, 8                                     ; sqr127^64 1
    vpxor        xmm3, xmm3, [r9 + rcx + 1024]              ; sqr127^64 1
    movzx        ecx, r8b                                   ; sqr127^64 1
    shr          r8, 8                                      ; sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rcx + 5120]              ; sqr127^64 1
    movzx        ecx, al                                    ; sqr127^64 1
    shr          rax, 8                                     ; sqr127^64 1
    vpxor        xmm5, xmm5, [r9 + rcx + 1280]              ; sqr127^64 1
    movzx        ecx, r10b                                  ; sqr127^64 1
    shr          r10, 8                                     ; sqr127^64 1
    vpxor        xmm7, xmm7, [r9 + rcx + 5376]              ; sqr127^64 1
    movzx        ecx, r11b                                  ; sqr127^64 1
    shr          r11, 8                                     ; sqr127^64 1
    vpxor        xmm3, xmm3, [r9 + rcx + 1536]              ; sqr127^64 1
    movzx        ecx, r8b                                   ; sqr127^64 1
    shr          r8, 8                                      ; sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rcx + 5632]              ; sqr127^64 1
    movzx        ecx, al                                    ; sqr127^64 1
    shr          rax, 8                                     ; sqr127^64 1
    vinserti128  ymm1, ymm2, xmm1, 1                        ; mul 1
    vpxor        xmm2, xmm5, [r9 + rcx + 1792]              ; sqr127^64 1
    movzx        ecx, r10b                                  ; sqr127^64 1
    shr          r10, 8                                     ; sqr127^64 1
    vpxor        xmm5, xmm7, [r9 + rcx + 5888]              ; sqr127^64 1
    movzx        ecx, r11b                                  ; sqr127^64 1
    shr          r11, 8                                     ; sqr127^64 1
    vpxor        xmm3, xmm3, [r9 + rcx + 2048]              ; sqr127^64 1
    movzx        ecx, r8b                                   ; sqr127^64 1
    shr          r8, 8                                      ; sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rcx + 6144]              ; sqr127^64 1
    movzx        ecx, al                                    ; sqr127^64 1
    shr          rax, 8                                     ; sqr127^64 1
    vpxor        xmm2, xmm2, [r9 + rcx + 2304]              ; sqr127^64 1
    movzx        ecx, r10b                                  ; sqr127^64 1
    shr          r10, 8                                     ; sqr127^64 1
    vpxor        xmm5, xmm5, [r9 + rcx + 6400]              ; sqr127^64 1
    movzx        ecx, r11b                                  ; sqr127^64 1
    shr          r11, 8                                     ; sqr127^64 1
    vpxor        xmm3, xmm3, [r9 + rcx + 2560]              ; sqr127^64 1
    movzx        ecx, r8b                                   ; sqr127^64 1
    shr          r8, 8                                      ; sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rcx + 6656]              ; sqr127^64 1
    movzx        ecx, al                                    ; sqr127^64 1
    shr          rax, 8                                     ; sqr127^64 1
    vpxor        xmm2, xmm2, [r9 + rcx + 2816]              ; sqr127^64 1
    movzx        ecx, r10b                                  ; sqr127^64 1
    shr          r10, 8                                     ; sqr127^64 1
    vpxor        xmm5, xmm5, [r9 + rcx + 6912]              ; sqr127^64 1
    movzx        ecx, r11b                                  ; sqr127^64 1
    shr          r11, 8                                     ; sqr127^64 1
    vpxor        xmm3, xmm3, [r9 + rcx + 3072]              ; sqr127^64 1
    movzx        ecx, r8b                                   ; sqr127^64 1
    shr          r8, 8                                      ; sqr127^64 1
    movzx        r11d, r11b                                 ; sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rcx + 7168]              ; sqr127^64 1
    movzx        ecx, al                                    ; sqr127^64 1
    shr          rax, 8                                     ; sqr127^64 1
    movzx        r8d, r8b                                   ; sqr127^64 1
    vpxor        xmm2, xmm2, [r9 + rcx + 3328]              ; sqr127^64 1
    movzx        ecx, r10b                                  ; sqr127^64 1
    shr          r10, 8                                     ; sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + r8 + 7680]               ; sqr127^64 1
    movzx        eax, al                                    ; sqr127^64 1
    vpxor        xmm5, xmm5, [r9 + rcx + 7424]              ; sqr127^64 1
    movzx        r10d, r10b                                 ; sqr127^64 1
    vpternlogq   xmm6, xmm3, [r9 + r11 + 3584], 150         ; sqr127^64 1
    vpxor        xmm3, xmm5, [r9 + r10 + 7936]              ; sqr127^64 1
    vpternlogq   xmm3, xmm2, [r9 + rax + 3840], 150         ; sqr127^64 1
    vpxor        xmm2, xmm6, xmm3                           ; sqr127^64 1
    vpclmulqdq   xmm3, xmm4, xmm2, 16                       ; mul127 13
    vpclmulqdq   xmm5, xmm4, xmm2, 1                        ; mul127 13
    vpclmulqdq   xmm6, xmm4, xmm2, 17                       ; mul127 13
    vpclmulqdq   xmm2, xmm4, xmm2, 0                        ; mul127 13
    vpxor        xmm3, xmm3, xmm5                           ; mul127 13
    vpxor        xmm4, xmm6, xmm3                           ; mul127 13
    vpunpckhqdq  xmm4, xmm4, [rel ..@c0]                    ; mul127 13
    vpxor        xmm4, xmm6, xmm4                           ; mul127 13
    vpaddq       xmm5, xmm4, xmm4                           ; mul127 13
    vpsrlq       xmm6, xmm4, 63                             ; mul127 13
    vpternlogq   xmm6, xmm3, xmm4, 150                      ; mul127 13
    vpunpcklqdq  xmm0, xmm0, xmm6                           ; mul127 13
    vpternlogq   xmm0, xmm2, xmm5, 150                      ; mul127 13
    vinserti128  ymm0, ymm0, xmm0, 1                        ; mul 1
    vpclmulqdq   ymm2, ymm1, ymm0, 16                       ; mul 1
    vpclmulqdq   ymm3, ymm1, ymm0, 1                        ; mul 1
    vpclmulqdq   ymm4, ymm1, ymm0, 17                       ; mul 1
    vpclmulqdq   ymm0, ymm1, ymm0, 0                        ; mul 1
    vpxor        ymm1, ymm2, ymm3                           ; mul 1
    vpxor        ymm2, ymm4, ymm1                           ; mul 1
    vpunpckhqdq  ymm2, ymm2, [rel ..@c6]                    ; mul 1
    vpxor        ymm2, ymm4, ymm2                           ; mul 1
    vpaddq       ymm3, ymm2, ymm2                           ; mul 1
    vpsrlq       ymm4, ymm2, 63                             ; mul 1
    vpternlogq   ymm4, ymm1, ymm2, 150                      ; mul 1
    vmovdqu      ymm1, [rel ..@c6]
    vpunpcklqdq  ymm1, ymm1, ymm4                           ; mul 1
    vpternlogq   ymm1, ymm0, ymm3, 150                      ; mul 1
    vextracti128 xmm0, ymm1, 1                              ; mul 1
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 64, db 0
..@frobenius32:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    dq 0x0000000100010016, 0x0000000000000000, 0x0000000100010017, 0x0000000000000000
    dq 0x0000000100000114, 0x0000000000000001, 0x0000000100000115, 0x0000000000000001
    dq 0x0000000000010102, 0x0000000000000001, 0x0000000000010103, 0x0000000000000001
    dq 0x0001010201141738, 0x0000000100010017, 0x0001010201141739, 0x0000000100010017
    dq 0x000101030115172e, 0x0000000100010017, 0x000101030115172f, 0x0000000100010017
    dq 0x000101030114162c, 0x0000000100010016, 0x000101030114162d, 0x0000000100010016
    dq 0x000101020115163a, 0x0000000100010016, 0x000101020115163b, 0x0000000100010016
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000010112, 0x0000000000000000
    dq 0x000101130104174c, 0x0000000000000000, 0x000101130105165e, 0x0000000000000000
    dq 0x0001011201150768, 0x0000000000010112, 0x000101120114067a, 0x0000000000010112
    dq 0x0000000100111024, 0x0000000000010112, 0x0000000100101136, 0x0000000000010112
    dq 0x00111131104665f0, 0x000101130105165f, 0x00111131104764e2, 0x000101130105165f
    dq 0x00101022114272bc, 0x000101130105165f, 0x00101022114373ae, 0x000101130105165f
    dq 0x0010102311536298, 0x000101130104174d, 0x001010231152638a, 0x000101130104174d
    dq 0x00111130105775d4, 0x000101130104174d, 0x00111130105674c6, 0x000101130104174d
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100010104, 0x0000000000000000
    dq 0x0000011301121658, 0x0000000000000001, 0x000001120113175c, 0x0000000000000001
    dq 0x0001001001151050, 0x0000000100010105, 0x0001001101141154, 0x0000000100010105
    dq 0x0001010300070608, 0x0000000100010104, 0x000101020006070c, 0x0000000100010104
    dq 0x01131025077f64e2, 0x000001120112165e, 0x01131024077e65e6, 0x000001120112165e
    dq 0x01131136066d72ba, 0x000001120112165f, 0x01131137066c73be, 0x000001120112165f
    dq 0x01121035066a74b2, 0x000001130113175b, 0x01121034066b75b6, 0x000001130113175b
    dq 0x01121126077862ea, 0x000001130113175a, 0x01121127077963ee, 0x000001130113175a
    dq 0x0000000000000000, 0x0000000000000000, 0x0001011300171648, 0x0000000000000000
    dq 0x01120105174b1130, 0x0000000000010112, 0x01130016175c0778, 0x0000000000010112
    dq 0x01021034163b75a0, 0x000101130016175b, 0x01031127162c63e8, 0x000101130016175b
    dq 0x0010113101706490, 0x0001011300171649, 0x00111022016772d8, 0x0001011300171649
    dq 0x10220062628e65e4, 0x01130017174d164e, 0x10230171629973ac, 0x01130017174d164e
    dq 0x1130016775c574d4, 0x01130017174c175c, 0x1131007475d2629c, 0x01130017174c175c
    dq 0x1120105674b51044, 0x01120104175b0115, 0x1121114574a2060c, 0x01120104175b0115
    dq 0x1032115363fe0174, 0x01120104175a0007, 0x1033104063e9173c, 0x01120104175a0007
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100010010, 0x0000000000000001
    dq 0x0000000700060160, 0x0000000100010017, 0x0000000600070170, 0x0000000100010016
    dq 0x0001010401141142, 0x0000000000010104, 0x0001010501151152, 0x0000000000010105
    dq 0x0001010301121022, 0x0000000100000113, 0x0001010201131032, 0x0000000100000112
    dq 0x0006060e067b73ac, 0x000101050113175d, 0x0006060f067a73bc, 0x000101050113175c
    dq 0x00060609067d72cc, 0x000101040112174a, 0x00060608067c72dc, 0x000101040112174b
    dq 0x0007070a076f62ee, 0x0001010501121659, 0x0007070b076e62fe, 0x0001010501121658
    dq 0x0007070d0769638e, 0x000101040113164e, 0x0007070c0768639e, 0x000101040113164f
    dq 0x0000000000000000, 0x0000000000000000, 0x0001011301021120, 0x0000000000010112
    dq 0x00070778070d74c0, 0x000101130105165e, 0x0006066b060f65e0, 0x000101130104174c
    dq 0x0017175d163a74a4, 0x0000000100171649, 0x0016164e17386584, 0x000000010016175b
    dq 0x0010102511370064, 0x0001011201120017, 0x0011113610351144, 0x0001011201130105
    dq 0x00646481639e719a, 0x00161648175d066d, 0x00656592629c60ba, 0x00161648175c077f
    dq 0x006363f96493055a, 0x0017175b16581033, 0x006262ea6591147a, 0x0017175b16591121
    dq 0x007373dc75a4053e, 0x00161649174a1024, 0x007272cf74a6141e, 0x00161649174b1136
    dq 0x007474a472a971fe, 0x0017175a164f067a, 0x007575b773ab60de, 0x0017175a164e0768
    dq 0x0000000000000000, 0x0000000000000000, 0x0000011501141040, 0x0000000100010105
    dq 0x0001067a07796582, 0x000001120113175a, 0x0001076f066d75c2, 0x000001130112165f
    dq 0x0115104701030708, 0x0001010500000115, 0x0115115200171748, 0x0001010400010010
    dq 0x0114163d067a628a, 0x000100170113164f, 0x01141728076e72ca, 0x000100160112174a
    dq 0x066b63e9113060b8, 0x0113175b00010778, 0x066b62fc102470f8, 0x0113175a0000067d
    dq 0x066a65931649053a, 0x0113164901121022, 0x066a6486175d157a, 0x0113164801131127
    dq 0x077e73ae103367b0, 0x0112165e0001066d, 0x077e72bb112777f0, 0x0112165f00000768
    dq 0x077f75d4174a0232, 0x0112174c01121137, 0x077f74c1165e1272, 0x0112174d01131032
    dq 0x0000000000000000, 0x0000000000000000, 0x0114076f17396480, 0x000101130016175a
    dq 0x076e162a65831124, 0x01130016175a0115, 0x067a114572ba75a4, 0x01120105174c164f
    dq 0x162c62fc16397692, 0x0016175a0114076f, 0x1738659301001212, 0x0017164901021035
    dq 0x114274d673ba67b6, 0x0105174c164e067a, 0x105673b964830336, 0x0104165f16581120
    dq 0x62ea016261be70d4, 0x175b0007066d060f, 0x63fe060d76871454, 0x175a0114067b1155
    dq 0x65841748043d61f0, 0x164800111137071a, 0x6490102713040570, 0x1649010211211040
    dq 0x74c6639e77870646, 0x174d175d07790160, 0x75d264f160be62c6, 0x174c164e076f163a
    dq 0x73a875b412041762, 0x165e174b10230075, 0x72bc72db053d73e2, 0x165f16581035172f
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000100000102, 0x0000000000000000
    dq 0x000101140102162c, 0x0000000000000001, 0x000101150102172e, 0x0000000000000001
    dq 0x0000001600011628, 0x0000000100000103, 0x000000170001172a, 0x0000000100000103
    dq 0x0001010201030004, 0x0000000100000102, 0x0001010301030106, 0x0000000100000102
    dq 0x0017173d163f1672, 0x000101150103162d, 0x0017173c163f1770, 0x000101150103162d
    dq 0x00161629173d005e, 0x000101150103162c, 0x00161628173d015c, 0x000101150103162c
    dq 0x0017172b163e005a, 0x000101140103172e, 0x0017172a163e0158, 0x000101140103172e
    dq 0x0016163f173c1676, 0x000101140103172f, 0x0016163e173c1774, 0x000101140103172f
    dq 0x0000000000000000, 0x0000000000000000, 0x0001011201031024, 0x0000000000000000
    dq 0x0007066b061f6298, 0x0000000000010113, 0x00060779071c72bc, 0x0000000000010113
    dq 0x0016174d172d66d0, 0x0001011201021136, 0x0017165f162e76f4, 0x0001011201021136
    dq 0x0011112611320448, 0x0001011201031025, 0x001010341031146c, 0x0001011201031025
    dq 0x0175768266eb39c6, 0x00060778070c639c, 0x0174779067e829e2, 0x00060778070c639c
    dq 0x017270e960f45b5e, 0x00060778070d628f, 0x017371fb61f74b7a, 0x00060778070d628f
    dq 0x016361cf71c65f16, 0x0007066a060e72aa, 0x016260dd70c54f32, 0x0007066a060e72aa
    dq 0x016467a477d93d8e, 0x0007066a060f73b9, 0x016566b676da2daa, 0x0007066a060f73b9
    dq 0x0000000000000000, 0x0000000000000000, 0x0001000601030608, 0x0000000000000001
    dq 0x0113077f103274b0, 0x0000000100000011, 0x01120779113172b8, 0x0000000100000010
    dq 0x00170071173a70a2, 0x000100070102071b, 0x00160077163976aa, 0x000100070102071a
    dq 0x0104070e07080412, 0x000100060102070a, 0x01050708060b021a, 0x000100060102070b
    dq 0x164961af719a29e0, 0x0113067b1121638a, 0x164861a970992fe8, 0x0113067b1121638b
    dq 0x175a66d061a85d50, 0x0113067a1121639b, 0x175b66d660ab5b58, 0x0113067a1121639a
    dq 0x165e61de66a05942, 0x0112067c10236491, 0x165f61d867a35f4a, 0x0112067c10236490
    dq 0x174d66a176922df2, 0x0112067d10236480, 0x174c66a777912bfa, 0x0112067d10236481
    dq 0x0000000000000000, 0x0000000000000000, 0x0114076e17386490, 0x0000000000010113
    dq 0x076e162d65871260, 0x0001011200111120, 0x067a114372bf76f0, 0x0001011200101033
    dq 0x162f61de17014966, 0x0115067d17386490, 0x173b66b000392df6, 0x0115067d17396583
    dq 0x114177f372865b06, 0x0114076f172975b0, 0x1055709d65be3f96, 0x0114076f172874a3
    dq 0x60ca0742495f2fe4, 0x066b017772bd62f8, 0x61de002c5e674b74, 0x066b017772bc63eb
    dq 0x67a4116f2cd83d84, 0x066a006572ac73d8, 0x66b016013be05914, 0x066a006572ad72cb
    dq 0x76e5669c5e5e6682, 0x077e070a65850668, 0x77f161f249660212, 0x077e070a6584077b
    dq 0x718b70b13bd974e2, 0x077f061865941748, 0x709f77df2ce11072, 0x077f06186595165b
    dq 0x0000000000000000, 0x0000000000000000, 0x0001011201021020, 0x0000000100000103
    dq 0x0006066e060d62c2, 0x0001011501021728, 0x0007077c070f72e2, 0x000101140102162b
    dq 0x0017174b16396084, 0x000101040102070c, 0x00161659173b70a4, 0x000101050102060f
    dq 0x0011112510340246, 0x0000001100001024, 0x0010103711361266, 0x0000001000001127
    dq 0x007171b677874952, 0x00101056113674b1, 0x007070a476855972, 0x00101057113675b2
    dq 0x007777d8718a2b90, 0x0011114310346399, 0x007676ca70883bb0, 0x001111421034629a
    dq 0x006666fd61be29d6, 0x00111152103473bd, 0x006767ef60bc39f6, 0x00111153103472be
    dq 0x0060609367b34b14, 0x0010104711366495, 0x0061618166b15b34, 0x0010104611366596
    dq 0x0000000000000000, 0x0000000000000000, 0x0001000700150240, 0x0001011201021137
    dq 0x00040237036c2ba6, 0x00060779071a74d7, 0x00050230037929e6, 0x0007066b061865e0
    dq 0x0103070816004d4a, 0x0017174b172f72ce, 0x0102070f16154f0a, 0x00161659162d63f9
    dq 0x0107053f156c66ec, 0x0011103210350619, 0x01060538157964ac, 0x001011201137172e
    dq 0x073239fb596155a4, 0x016762ea73ce1313, 0x073339fc597457e4, 0x016663f872cc0224
    dq 0x07363bcc5a0d7e02, 0x0161659374d467c4, 0x07373bcb5a187c42, 0x0160648175d676f3
    dq 0x06313ef34f6118ee, 0x017075a164e161dd, 0x06303ef44f741aae, 0x017174b365e370ea
    dq 0x06353cc44c0d3348, 0x017672d863fb150a, 0x06343cc34c183108, 0x017773ca62f9043d
    dq 0x0000000000000000, 0x0000000000000000, 0x0115076b16386082, 0x000100070103061e
    dq 0x067d137177974b20, 0x0112077f113073dc, 0x0768141a61af2ba2, 0x01130778103375c2
    dq 0x163960870103041a, 0x0103061f01150669, 0x172c67ec173b6498, 0x0102061800160077
    dq 0x104473f676944f3a, 0x00110160102575b5, 0x1151749d60ac2fb8, 0x00100167112673ab
    dq 0x76854e7b102657c4, 0x113072ce067d0245, 0x77904910061e3746, 0x113172c9077e045b
    dq 0x70f85d0a67b11ce4, 0x102275b1174d7199, 0x71ed5a6171897c66, 0x102375b6164e7787
    dq 0x60bc2efc112553de, 0x103374d10768042c, 0x61a92997071d335c, 0x103274d6066b0232
    dq 0x66c13d8d66b218fe, 0x112173ae165877f0, 0x67d43ae6708a787c, 0x112073a9175b71ee
    dq 0x0000000000000000, 0x0000000000000000, 0x0116054917144b26, 0x0115067c172e72c9
    dq 0x054917154a310666, 0x067c172e72c80110, 0x045f125c5d254d40, 0x0769115265e673d9
    dq 0x16034f7c15285190, 0x172f73da0015146e, 0x17154a35023c1ab6, 0x163a75a6173b66a7
    dq 0x134a58695f1957f6, 0x115364f472dd157e, 0x125c5d20480d1cd0, 0x1046628865f367b7
    dq 0x4e6b107153ba3588, 0x73db0107146d020e, 0x4f7d153844ae7eae, 0x72ce077b034370c7
    dq 0x4b220764198b33ee, 0x75a7162966a5031e, 0x4a34022d0e9f78c8, 0x74b21055718b71d7
    dq 0x58685f0d46926418, 0x64f472dd14781660, 0x597e5a4451862f3e, 0x65e174a1035664a9
    dq 0x5d2148180ca3627e, 0x628865f366b01770, 0x5c374d511bb72958, 0x639d638f719e65b9
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000010004, 0x0000000000000001
    dq 0x0001000500120058, 0x0000000100010016, 0x000100050013005c, 0x0000000100010017
    dq 0x0001000401140452, 0x0000000100010111, 0x0001000401150456, 0x0000000100010110
    dq 0x000000010106040a, 0x0000000000000107, 0x000000010107040e, 0x0000000000000106
    dq 0x0106051e136a5cce, 0x0000010601061772, 0x0106051e136b5cca, 0x0000010601061773
    dq 0x0107051b13785c96, 0x0000010701071764, 0x0107051b13795c92, 0x0000010701071765
    dq 0x0107051a127e589c, 0x0000010701071663, 0x0107051a127f5898, 0x0000010701071662
    dq 0x0106051f126c58c4, 0x0000010601061675, 0x0106051f126d58c0, 0x0000010601061674
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000101160448, 0x0000000000010112
    dq 0x01170548135c5d30, 0x000101130104174d, 0x01170549124a5978, 0x000101130105165f
    dq 0x0116055d033e1f84, 0x0001011300020233, 0x0116055c02281bcc, 0x0001011300030321
    dq 0x00010015106242b4, 0x000000000106157e, 0x00010014117446fc, 0x000000000107146c
    dq 0x117756a426e3bb7c, 0x0107156b03082ac3, 0x117756a527f5bf34, 0x0107156b03092bd1
    dq 0x106053ec35bfe64c, 0x01061478020c3d8e, 0x106053ed34a9e204, 0x01061478020d3c9c
    dq 0x106153f925dda4f8, 0x01061478030a28f0, 0x106153f824cba0b0, 0x01061478030b29e2
    dq 0x117656b13681f9c8, 0x0107156b020e3fbd, 0x117656b03797fd80, 0x0107156b020f3eaf
    dq 0x0000000000000000, 0x0000000000000000, 0x0001000501000410, 0x0000000100010104
    dq 0x0113055e12105962, 0x000001130113165d, 0x0112055b13105d72, 0x0000011201121759
    dq 0x001401571406434a, 0x0000001400151540, 0x001501521506475a, 0x0000001500141444
    dq 0x0107040906161a28, 0x000001070106031d, 0x0106040c07161e38, 0x0000010601070219
    dq 0x146945cf7b3bbf34, 0x0001146d147b2ad7, 0x146845ca7a3bbb24, 0x0001146c147a2bd3
    dq 0x157a4091692be656, 0x0001157e15683c8a, 0x157b4094682be246, 0x0001157f15693d8e
    dq 0x147d44986f3dfc7e, 0x00011479146e3f97, 0x147c449d6e3df86e, 0x00011478146f3e93
    dq 0x156e41c67d2da51c, 0x0001156a157d29ca, 0x156f41c37c2da10c, 0x0001156b157c28ce
    dq 0x0000000000000000, 0x0000000000000000, 0x0117045b16145920, 0x0001011300171649
    dq 0x054d135f4c1e46e4, 0x01120104165c1578, 0x045a17045a0a1fc4, 0x01130017164b0331
    dq 0x143e54cd2d61f834, 0x0014157d012e3e94, 0x152950963b75a114, 0x0015146e013928dd
    dq 0x11734792617fbed0, 0x0106147917722bec, 0x106443c9776be7f0, 0x0107156a17653da5
    dq 0x42cc6329c147b92a, 0x156a17643eb93ba3, 0x43db6772d753e00a, 0x156b16773eae2dea
    dq 0x478170768d59ffce, 0x1478166028e52edb, 0x4696742d9b4da6ee, 0x1479177328f23892
    dq 0x56f237e4ec26411e, 0x157e02193f970537, 0x57e533bffa32183e, 0x157f030a3f80137e
    dq 0x53bf24bba03807fa, 0x146c031d29cb104f, 0x52a820e0b62c5eda, 0x146d020e29dc0606
    dq 0x0000000000000000, 0x0000000000000000, 0x0001000500140042, 0x0000000100000015
    dq 0x00070018017a05ae, 0x000100030014012b, 0x0006001d016e05ec, 0x000100020014013e
    dq 0x0100050415104700, 0x0001010500151457, 0x0101050115044742, 0x0001010400151442
    dq 0x0107051c146a42ae, 0x000001060001157c, 0x01060519147e42ec, 0x0000010700011569
    dq 0x06141c496867e008, 0x0106020c14793982, 0x06151c4c6873e04a, 0x0106020d14793997
    dq 0x06131c51691de5a6, 0x0107020f146d38a9, 0x06121c546909e5e4, 0x0107020e146d38bc
    dq 0x0714194d7d77a708, 0x01070309146c2dd5, 0x071519487d63a74a, 0x01070308146c2dc0
    dq 0x071319557c0da2a6, 0x0106030a14782cfe, 0x071219507c19a2e4, 0x0106030b14782ceb
    dq 0x0000000000000000, 0x0000000000000000, 0x0117054e152a46a4, 0x000101120015147b
    dq 0x076618cb6affffbe, 0x0111032214423be0, 0x06711d857fd5b91a, 0x0110023014572f9b
    dq 0x17014b4c2c63fe02, 0x0016174f00383bde, 0x16164e023949b8a6, 0x0017165d002d2fa5
    dq 0x10675387469c01bc, 0x0107146d147a003e, 0x117056c953b64718, 0x0106157f146f1445
    dq 0x653cdd0bd159ca9e, 0x16623cb42fda6e31, 0x642bd845c4738c3a, 0x16633da62fcf7a4a
    dq 0x625ac5c0bba63520, 0x17733f963b9855d1, 0x634dc08eae8c7384, 0x17723e843b8d41aa
    dq 0x723d9647fd3a349c, 0x16742bfb2fe255ef, 0x732a9309e8107238, 0x16752ae92ff74194
    dq 0x755b8e8c97c5cb22, 0x176528d93ba06e0f, 0x744c8bc282ef8d86, 0x176429cb3bb57a74
    dq 0x0000000000000000, 0x0000000000000000, 0x011505421412430a, 0x0001011100141551
    dq 0x067e1cb57a41b8bc, 0x01130233157c2fb1, 0x076b19f76e53fbb6, 0x0112032215683ae0
    dq 0x1411421503041e08, 0x001515560016035d, 0x1504475717165d02, 0x001414470002160c
    dq 0x126f5ea07945a6b4, 0x01061765156a2cec, 0x137a5be26d57e5be, 0x01071674157e39bd
    dq 0x7862b022247b8e36, 0x146f29df164d7d58, 0x7977b5603069cd3c, 0x146e28ce16596809
    dq 0x7e1cac975e3a368a, 0x157c2bec033152e9, 0x7f09a9d54a287580, 0x157d2afd032547b8
    dq 0x6c73f237277f903e, 0x147a3c89165b7e05, 0x6d66f775336dd334, 0x147b3d98164f6b54
    dq 0x6a0dee825d3e2882, 0x15693eba032751b4, 0x6b18ebc0492c6b88, 0x15683fab033344e5
    dq 0x0000000000000000, 0x0000000000000000, 0x033d08a33849bcb6, 0x00020226002d2fa7
    dq 0x09b43d06a99c449c, 0x0227013e2ea41218, 0x0a8935a591d5f82a, 0x022503182e893dbf
    dq 0x3a61b37d2c5fd4ba, 0x013829da14127a7b, 0x395cbbde1416680c, 0x013a2bfc143f55dc
    dq 0x33d58e7b85c39026, 0x031f28e43ab66863, 0x30e886d8bd8a2c90, 0x031d2ac23a9b47c4
    dq 0xa47c6439faf7e1f8, 0x28da071478681b57, 0xa7416c9ac2be5d4e, 0x28d80532784534f0
    dq 0xadc8593f536ba564, 0x2afd062a56cc094f, 0xaef5519c6b2219d2, 0x2aff040c56e126e8
    dq 0x9e1dd744d6a83542, 0x29e22ece6c7a612c, 0x9d20dfe7eee189f4, 0x29e02ce86c574e8b
    dq 0x97a9ea427f3471de, 0x2bc52ff042de7334, 0x9494e2e1477dcd68, 0x2bc72dd642f35c93
    dq 0x0000000000000000, 0x0000000000000000, 0x0001000401020408, 0x0000000100000102
    dq 0x01100552122458b2, 0x0001011401031628, 0x0111055613265cba, 0x000101150103172a
    dq 0x0016005b162c5aa6, 0x0001001301021327, 0x0017005f172e5eae, 0x0001001201021225
    dq 0x0106050904080214, 0x000001070001050f, 0x0107050d050a061c, 0x000001060001040d
    dq 0x176348e14c887590, 0x0107137f051d58fd, 0x176248e54d8a7198, 0x0107137e051d59ff
    dq 0x16734db35eac2d22, 0x0106126b041e4ed5, 0x16724db75fae292a, 0x0106126a041e4fd7
    dq 0x177548ba5aa42f36, 0x0106136c041f4bda, 0x177448be5ba62b3e, 0x0106136d041f4ad8
    dq 0x16654de848807784, 0x01071278051c5df2, 0x16644dec4982738c, 0x01071279051c5cf0
    dq 0x0000000000000000, 0x0000000000000000, 0x0116054b14284090, 0x0001011201031025
    dq 0x06771fb37ae78846, 0x0007066a070967c0, 0x07611af86ecfc8d6, 0x00060778060a77e5
    dq 0x1717483d3861b92e, 0x0101131503113329, 0x16014d762c49f9be, 0x010012070212230c
    dq 0x1160578e42863168, 0x0106157f041854e9, 0x107652c556ae71f8, 0x0107146d051b44cc
    dq 0x735bb212ac72202c, 0x06136b161e4ad559, 0x724db759b85a60bc, 0x06126a041f49c57c
    dq 0x752cada1d695a86a, 0x06146d7c1943b299, 0x743aa8eac2bde8fa, 0x06156c6e1840a2bc
    dq 0x644cfa2f94139902, 0x071278031d5be670, 0x655aff64803bd992, 0x071379111c58f655
    dq 0x623be59ceef41144, 0x07157e691a5281b0, 0x632de0d7fadc51d4, 0x07147f7b1b519195
    dq 0x0000000000000000, 0x0000000000000000, 0x0002011b02041822, 0x000100060102060c
    dq 0x03330dcc3479d2e2, 0x0112077a102375f6, 0x03310cd7367dcac0, 0x0113077c112173fa
    dq 0x002f16f02e4fccbc, 0x00150168152b6bc3, 0x002d17eb2c4bd49e, 0x0014016e14296dcf
    dq 0x031c1b3c1a361e5e, 0x0107061205081e35, 0x031e1a271832067c, 0x01060614040a1839
    dq 0x3aacfbd1cdca62b2, 0x156d6f1947b4d318, 0x3aaefacacfce7a90, 0x156c6f1f46b6d514
    dq 0x399ff61df9b3b050, 0x147f68635797a6ee, 0x399df706fbb7a872, 0x147e68655695a0e2
    dq 0x3a83ed21e385ae0e, 0x15786e71529fb8db, 0x3a81ec3ae181b62c, 0x15796e77539dbed7
    dq 0x39b0e0edd7fc7cec, 0x146a690b42bccd2d, 0x39b2e1f6d5f864ce, 0x146b690d43becb21
    dq 0x0000000000000000, 0x0000000000000000, 0x033e0a8038739066, 0x0114076f162e60db
    dq 0x0b973f16845e6bc2, 0x0679136674f240af, 0x08a93596bc2dfba4, 0x076d140962dc2074
    dq 0x3b499c833b13ee92, 0x1513696f3848a88c, 0x3877960303607ef4, 0x14076e002e66c857
    dq 0x30dea395bf4d8550, 0x136a7a094cbae823, 0x33e0a915873e1536, 0x127e7d665a9488f8
    dq 0x88bc56b8efe276b6, 0x7e7a715593efa05c, 0x8b825c38d791e6d0, 0x7f6e763a85c1c087
    dq 0x832b69ae6bbc1d74, 0x78036233e71de0f3, 0x8015632e53cf8d12, 0x7917655cf1338028
    dq 0xb3f5ca3bd4f19824, 0x6b69183aaba708d0, 0xb0cbc0bbec820842, 0x6a7d1f55bd89680b
    dq 0xb862f52d50aff3e6, 0x6d100b5cdf55487f, 0xbb5cffad68dc6380, 0x6c040c33c97b28a4
    dq 0x0000000000000000, 0x0000000000000000, 0x0116054814284286, 0x000001170001152e
    dq 0x06741d9f78f3a55a, 0x0116022d142f294d, 0x076218d76cdbe7dc, 0x0116033a142e3c63
    dq 0x1715491d3a658c0a, 0x0116135d143f7bae, 0x16034c552e4dce8c, 0x0116124a143e6e80
    dq 0x1161548242962950, 0x00001170001052e3, 0x107751ca56be6bd6, 0x00001067001147cd
    dq 0x705391f2b523cc0a, 0x1077318e56d9ef46, 0x714594baa10b8e8c, 0x1077309956d8fa68
    dq 0x76278c6dcdd06950, 0x116133a342f6c60b, 0x77318925d9f82bd6, 0x116132b442f7d325
    dq 0x6746d8ef8f464000, 0x116122d342e694e8, 0x6650dda79b6e0286, 0x116123c442e781c6
    dq 0x6132c570f7b5e55a, 0x107720fe56c9bda5, 0x6024c038e39da7dc, 0x107721e956c8a88b
    dq 0x0000000000000000, 0x0000000000000000, 0x0001022d00102b6c, 0x0116045f142857ab
    dq 0x022b05422822473a, 0x07631fb06cc88c2f, 0x022a076f28326c56, 0x06751bef78e0db84
    dq 0x032a24b63b15d09a, 0x16035a402f5cf5a8, 0x032b269b3b05fbf6, 0x17155e1f3b74a203
    dq 0x010121f4133797a0, 0x116045f043947987, 0x010023d91327bccc, 0x107641af57bc2e2c
    dq 0x27fd7b58d7bd7278, 0x6122a376f6840cae, 0x27fc7975d7ad5914, 0x6034a729e2ac5b05
    dq 0x25d67e1aff9f3542, 0x6641bcc69a4c8081, 0x25d77c37ff8f1e2e, 0x6757b8998e64d72a
    dq 0x24d75feeeca8a2e2, 0x7721f936d9d8f906, 0x24d65dc3ecb8898e, 0x7637fd69cdf0aead
    dq 0x26fc5aacc48ae5d8, 0x7042e686b5107529, 0x26fd5881c49aceb4, 0x7154e2d9a1382282
    dq 0x0000000000000000, 0x0000000000000000, 0x033d0b9a3a658e36, 0x0117067315297ff0
    dq 0x08a134acb71dc91c, 0x045818c251baf0e3, 0x0b9c3f368d78472a, 0x054f1eb144938f13
    dq 0x3a648f21023c1ebc, 0x15297ff1022b0ced, 0x395984bb3859908a, 0x143e79821702731d
    dq 0x32c5bb8db521d7a0, 0x117167335391fc0e, 0x31f8b0178f445996, 0x1066614046b883fe
    dq 0xb60ecc561ba779fa, 0x51baf1f00dea3b21, 0xb533c7cc21c2f7cc, 0x50adf78318c344d1
    dq 0xbeaff8faacbab0e6, 0x55e2e9325c50cbc2, 0xbd92f36096df3ed0, 0x54f5ef414979b432
    dq 0x8c6a4377199b6746, 0x44938e010fc137cc, 0x8f5748ed23fee970, 0x458488721ae8483c
    dq 0x84cb77dbae86ae5a, 0x40cb96c35e7bc72f, 0x87f67c4194e3206c, 0x41dc90b04b52b8df
    dq 0x0000000000000000, 0x0000000000000000, 0x033b0ec8392bcb20, 0x022b0deb2e4af2c8
    dq 0x0ec93838cb321740, 0x0deb2e4af2c90003, 0x0df236f0f219dc60, 0x0fc023a1dc83f2cb
    dq 0x392fcf6c051b40c2, 0x2e4bf3db0107156a, 0x3a14c1a43c308be2, 0x2c60fe302f4de7a2
    dq 0x37e6f754ce295782, 0x23a0dd91f3ce1569, 0x34ddf99cf7029ca2, 0x218bd07add84e7a1
    dq 0x4e6b107153ba3589, 0x73db0107146d020e, 0x4d501eb96a91fea9, 0x71f00cec3a27f0c6
    dq 0x40a22849988822c9, 0x7e302f4de6a4020d, 0x43992681a1a3e9e9, 0x7c1b22a6c8eef0c5
    dq 0x7744df1d56a1754b, 0x5d90f2dc156a1764, 0x747fd1d56f8abe6b, 0x5fbbff373b20e5ac
    dq 0x798de7259d93620b, 0x507bdc96e7a31767, 0x7ab6e9eda4b8a92b, 0x5250d17dc9e9e5af
    align 64, db 0
..@frobenius64:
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
    align 64, db 0
..@frobenius8:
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
    align 64, db 0
..@frobenius16:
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
    align 32, db 0
..@c1:
    dq 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    align 32, db 0
..@c2:
    dq 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    align 32, db 0
..@c3:
    dq 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    align 32, db 0
..@c4:
    dq 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    align 32, db 0
..@c6:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@c0:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@c5:
    dq 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_icelake_gf254_inv_vartime - $
    dd ..@end - gharial_icelake_gf254_inv_vartime
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
