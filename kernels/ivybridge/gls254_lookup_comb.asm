; SPDX-License-Identifier: 0BSD
;
; r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.
;
; a, b, c and d are the low bytes of digits, lowest first.
;
; Each of the low 4 bytes of digits must be from -32 to 32.
;
; void gharial_ivybridge_gls254_lookup_comb(gls254_pair r[], const gls254_slice table[],
;     uint64_t digits);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_entry[64];
;     X and S of a point in extended coordinates with Z = 1, each a gf254.
; typedef uint8_t gls254_pair[128];
;     Two gls254_entry.
; typedef uint8_t gls254_slice[64];
;     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
;     where a word has 32 bits.
;
; Calling  System V: rdi = r, rsi = table, rdx = digits; any alignment; r overlaps no operand; r
;          has length 2; table has length 32
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     533 instructions, 16 vector registers, 264 bytes of stack, 224 bytes of constants
;
; Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_lookup_comb:function hidden (..@ivybridge_gls254_lookup_comb_end - gharial_ivybridge_gls254_lookup_comb)
%else
global gharial_ivybridge_gls254_lookup_comb:function (..@ivybridge_gls254_lookup_comb_end - gharial_ivybridge_gls254_lookup_comb)
%endif

gharial_ivybridge_gls254_lookup_comb:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 264
..@ivybridge_gls254_lookup_comb_at1 equ $ - gharial_ivybridge_gls254_lookup_comb
    ; 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovq        xmm0, rdx
    vpshufb      xmm0, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c0]
    vpsrad       xmm0, xmm0, 24
    vpabsd       xmm1, xmm0
    vpaddd       xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vpand        xmm2, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c2]
    vpsrad       xmm1, xmm1, 31
    vpslld       xmm2, xmm2, 2
    vpshufb      xmm2, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c3]
    vpxor        xmm2, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c4]
    vpxor        xmm3, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c5]
    vpxor        xmm4, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c7]
    vpxor        xmm5, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c8]
    vpxor        xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c9]
    vpaddd       xmm3, xmm3, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpaddd       xmm4, xmm4, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpaddd       xmm5, xmm5, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpaddd       xmm6, xmm6, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpor         xmm3, xmm3, xmm1
    vpor         xmm4, xmm4, xmm1
    vpor         xmm5, xmm5, xmm1
    vpor         xmm6, xmm6, xmm1
    vpxor        xmm7, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c10]
    vpxor        xmm8, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c11]
    vpxor        xmm9, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c12]
    vpxor        xmm2, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpaddd       xmm7, xmm7, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpaddd       xmm8, xmm8, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpaddd       xmm9, xmm9, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpaddd       xmm2, xmm2, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpor         xmm7, xmm7, xmm1
    vpor         xmm8, xmm8, xmm1
    vpor         xmm9, xmm9, xmm1
    vpor         xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rsi]
    vpshufb      xmm2, xmm2, xmm3
    vmovdqu      xmm10, [rsi + 256]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 512]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 768]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1024]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1280]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1536]
    vpshufb      xmm15, xmm15, xmm9
    vmovdqu      [rsp], xmm0                                ; spill
    vmovdqu      xmm0, [rsi + 1792]
    vpshufb      xmm0, xmm0, xmm1
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm0, xmm15, xmm0
    vmovdqu      xmm10, [rsi + 64]
    vpshufb      xmm10, xmm10, xmm3
    vmovdqu      xmm12, [rsi + 320]
    vpshufb      xmm12, xmm12, xmm4
    vpxor        xmm0, xmm11, xmm0
    vmovdqu      xmm11, [rsi + 576]
    vpshufb      xmm11, xmm11, xmm5
    vpxor        xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rsi + 832]
    vpshufb      xmm2, xmm2, xmm6
    vmovdqu      xmm13, [rsi + 1088]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1344]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1600]
    vpshufb      xmm15, xmm15, xmm9
    vmovdqu      [rsp + 16], xmm0                           ; spill
    vmovdqu      xmm0, [rsi + 1856]
    vpshufb      xmm0, xmm0, xmm1
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm0, xmm15, xmm0
    vmovdqu      xmm10, [rsi + 128]
    vpshufb      xmm10, xmm10, xmm3
    vpxor        xmm0, xmm11, xmm0
    vmovdqu      xmm11, [rsi + 384]
    vpshufb      xmm11, xmm11, xmm4
    vpxor        xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rsi + 640]
    vpshufb      xmm2, xmm2, xmm5
    vmovdqu      xmm12, [rsi + 896]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1152]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1408]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1664]
    vpshufb      xmm15, xmm15, xmm9
    vmovdqu      [rsp + 32], xmm0                           ; spill
    vmovdqu      xmm0, [rsi + 1920]
    vpshufb      xmm0, xmm0, xmm1
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm0, xmm11, xmm0
    vmovdqu      xmm10, [rsi + 192]
    vpshufb      xmm10, xmm10, xmm3
    vpxor        xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rsi + 448]
    vpshufb      xmm2, xmm2, xmm4
    vmovdqu      xmm11, [rsi + 704]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 960]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1216]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1472]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1728]
    vpshufb      xmm15, xmm15, xmm9
    vmovdqu      [rsp + 48], xmm9                           ; spill
    vmovdqu      xmm9, [rsi + 1984]
    vpshufb      xmm9, xmm9, xmm1
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm2, xmm2, xmm9
    vmovdqu      xmm9, [rsp + 16]                           ; reload
    vpunpckldq   xmm10, xmm9, [rsp + 32]
    vpunpckhdq   xmm9, xmm9, [rsp + 32]
    vmovdqu      xmm11, [rsi + 16]
    vpshufb      xmm11, xmm11, xmm3
    vpunpckldq   xmm12, xmm0, xmm2
    vpunpckhdq   xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm10, xmm12
    vpunpckhqdq  xmm10, xmm10, xmm12
    vpunpcklqdq  xmm12, xmm9, xmm0
    vpunpckhqdq  xmm0, xmm9, xmm0
    vmovdqu      xmm9, [rsi + 272]
    vpshufb      xmm9, xmm9, xmm4
    vmovdqu      xmm13, [rsi + 528]
    vpshufb      xmm13, xmm13, xmm5
    vmovdqu      xmm14, [rsi + 784]
    vpshufb      xmm14, xmm14, xmm6
    vmovdqu      xmm15, [rsi + 1040]
    vpshufb      xmm15, xmm15, xmm7
    vmovdqu      [rsp + 16], xmm0                           ; spill
    vmovdqu      xmm0, [rsi + 1296]
    vpshufb      xmm0, xmm0, xmm8
    vmovdqu      [rsp + 32], xmm12                          ; spill
    vmovdqu      xmm12, [rsi + 1552]
    vpshufb      xmm12, xmm12, [rsp + 48]
    vmovdqu      [rsp + 64], xmm10                          ; spill
    vmovdqu      xmm10, [rsi + 1808]
    vpshufb      xmm10, xmm10, xmm1
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm0, xmm0, xmm10
    vpxor        xmm0, xmm9, xmm0
    vmovdqu      xmm9, [rsi + 80]
    vpshufb      xmm9, xmm9, xmm3
    vmovdqu      xmm10, [rsi + 336]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 592]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 848]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1104]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1360]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1616]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 80], xmm2                           ; spill
    vmovdqu      xmm2, [rsi + 1872]
    vpshufb      xmm2, xmm2, xmm1
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm2, xmm15, xmm2
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm2, xmm9, xmm2
    vmovdqu      xmm9, [rsi + 144]
    vpshufb      xmm9, xmm9, xmm3
    vmovdqu      xmm10, [rsi + 400]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 656]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 912]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1168]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1424]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1680]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 96], xmm0                           ; spill
    vmovdqu      xmm0, [rsi + 1936]
    vpshufb      xmm0, xmm0, xmm1
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm0, xmm9, xmm0
    vmovdqu      xmm9, [rsi + 208]
    vpshufb      xmm9, xmm9, xmm3
    vmovdqu      xmm10, [rsi + 464]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 720]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 976]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1232]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1488]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1744]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 112], xmm8                          ; spill
    vmovdqu      xmm8, [rsi + 2000]
    vpshufb      xmm8, xmm8, xmm1
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm8, xmm9, xmm8
    vmovdqu      xmm9, [rsp + 96]                           ; reload
    vpunpckldq   xmm10, xmm9, xmm2
    vpunpckhdq   xmm2, xmm9, xmm2
    vpunpckldq   xmm9, xmm0, xmm8
    vpunpckhdq   xmm0, xmm0, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    vpunpcklqdq  xmm10, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rsi + 32]
    vpshufb      xmm2, xmm2, xmm3
    vmovdqu      xmm11, [rsi + 288]
    vpshufb      xmm11, xmm11, xmm4
    vmovdqu      xmm12, [rsi + 544]
    vpshufb      xmm12, xmm12, xmm5
    vmovdqu      xmm13, [rsi + 800]
    vpshufb      xmm13, xmm13, xmm6
    vmovdqu      xmm14, [rsi + 1056]
    vpshufb      xmm14, xmm14, xmm7
    vmovdqu      xmm15, [rsi + 1312]
    vpshufb      xmm15, xmm15, [rsp + 112]
    vmovdqu      [rsp + 96], xmm0                           ; spill
    vmovdqu      xmm0, [rsi + 1568]
    vpshufb      xmm0, xmm0, [rsp + 48]
    vmovdqu      [rsp + 128], xmm10                         ; spill
    vmovdqu      xmm10, [rsi + 1824]
    vpshufb      xmm10, xmm10, xmm1
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm11, xmm12, xmm13
    vpxor        xmm12, xmm14, xmm15
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm0, xmm0, xmm10
    vpxor        xmm0, xmm12, xmm0
    vpxor        xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rsi + 96]
    vpshufb      xmm2, xmm2, xmm3
    vmovdqu      xmm10, [rsi + 352]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 608]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 864]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1120]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1376]
    vpshufb      xmm14, xmm14, [rsp + 112]
    vmovdqu      xmm15, [rsi + 1632]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 144], xmm9                          ; spill
    vmovdqu      xmm9, [rsi + 1888]
    vpshufb      xmm9, xmm9, xmm1
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm2, xmm2, xmm9
    vmovdqu      xmm9, [rsi + 160]
    vpshufb      xmm9, xmm9, xmm3
    vmovdqu      xmm10, [rsi + 416]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 672]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 928]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1184]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1440]
    vpshufb      xmm14, xmm14, [rsp + 112]
    vmovdqu      xmm15, [rsi + 1696]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 160], xmm8                          ; spill
    vmovdqu      xmm8, [rsi + 1952]
    vpshufb      xmm8, xmm8, xmm1
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm8, xmm9, xmm8
    vmovdqu      xmm9, [rsi + 224]
    vpshufb      xmm9, xmm9, xmm3
    vmovdqu      xmm10, [rsi + 480]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 736]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 992]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1248]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1504]
    vpshufb      xmm14, xmm14, [rsp + 112]
    vmovdqu      xmm15, [rsi + 1760]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 176], xmm7                          ; spill
    vmovdqu      xmm7, [rsi + 2016]
    vpshufb      xmm7, xmm7, xmm1
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm7, xmm15, xmm7
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm7, xmm9, xmm7
    vpunpckldq   xmm9, xmm0, xmm2
    vpunpckhdq   xmm0, xmm0, xmm2
    vpunpckldq   xmm2, xmm8, xmm7
    vpunpckhdq   xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm9, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm2
    vpunpcklqdq  xmm9, xmm0, xmm7
    vpunpckhqdq  xmm0, xmm0, xmm7
    vmovdqu      xmm7, [rsi + 48]
    vpshufb      xmm7, xmm7, xmm3
    vmovdqu      xmm10, [rsi + 304]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 560]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 816]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1072]
    vpshufb      xmm13, xmm13, [rsp + 176]
    vmovdqu      xmm14, [rsi + 1328]
    vpshufb      xmm14, xmm14, [rsp + 112]
    vmovdqu      xmm15, [rsi + 1584]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 192], xmm0                          ; spill
    vmovdqu      xmm0, [rsi + 1840]
    vpshufb      xmm0, xmm0, xmm1
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm0, xmm7, xmm0
    vmovdqu      xmm7, [rsi + 112]
    vpshufb      xmm7, xmm7, xmm3
    vmovdqu      xmm10, [rsi + 368]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 624]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 880]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1136]
    vpshufb      xmm13, xmm13, [rsp + 176]
    vmovdqu      xmm14, [rsi + 1392]
    vpshufb      xmm14, xmm14, [rsp + 112]
    vmovdqu      xmm15, [rsi + 1648]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 208], xmm9                          ; spill
    vmovdqu      xmm9, [rsi + 1904]
    vpshufb      xmm9, xmm9, xmm1
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm11, xmm13, xmm14
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm7, xmm7, xmm9
    vmovdqu      xmm9, [rsi + 176]
    vpshufb      xmm9, xmm9, xmm3
    vmovdqu      xmm10, [rsi + 432]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 688]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 944]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1200]
    vpshufb      xmm13, xmm13, [rsp + 176]
    vmovdqu      xmm14, [rsi + 1456]
    vpshufb      xmm14, xmm14, [rsp + 112]
    vmovdqu      xmm15, [rsi + 1712]
    vpshufb      xmm15, xmm15, [rsp + 48]
    vmovdqu      [rsp + 224], xmm2                          ; spill
    vmovdqu      xmm2, [rsi + 1968]
    vpshufb      xmm2, xmm2, xmm1
    vmovdqu      [rsp + 240], xmm8                          ; spill
    vmovdqu      xmm8, [rsi + 240]
    vpshufb      xmm3, xmm8, xmm3
    vpxor        xmm8, xmm9, xmm10
    vmovdqu      xmm9, [rsi + 496]
    vpshufb      xmm4, xmm9, xmm4
    vpxor        xmm9, xmm11, xmm12
    vmovdqu      xmm10, [rsi + 752]
    vpshufb      xmm5, xmm10, xmm5
    vpxor        xmm10, xmm13, xmm14
    vmovdqu      xmm11, [rsi + 1008]
    vpshufb      xmm6, xmm11, xmm6
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm2, xmm15, xmm2
    vmovdqu      xmm9, [rsi + 1264]
    vpshufb      xmm9, xmm9, [rsp + 176]
    vmovdqu      xmm11, [rsi + 1520]
    vpshufb      xmm11, xmm11, [rsp + 112]
    vmovdqu      xmm12, [rsi + 1776]
    vpshufb      xmm12, xmm12, [rsp + 48]
    vpxor        xmm2, xmm10, xmm2
    vmovdqu      xmm10, [rsi + 2032]
    vpshufb      xmm1, xmm10, xmm1
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm5, xmm6
    vpxor        xmm2, xmm8, xmm2
    ; 2: store gls254_pair 0
    vmovdqu      xmm5, [rsp + 80]                           ; reload
    vmovdqu      [rdi], xmm5
    vpxor        xmm6, xmm9, xmm11                          ; 1
    vpxor        xmm3, xmm3, xmm4                           ; 1
    vpxor        xmm1, xmm12, xmm1                          ; 1
    vmovdqu      xmm4, [rsp + 160]                          ; reload
    vmovdqu      [rdi + 16], xmm4
    ; 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpunpckldq   xmm3, xmm0, xmm7
    vpunpckhdq   xmm0, xmm0, xmm7
    vpunpckldq   xmm6, xmm2, xmm1
    vpunpckhdq   xmm1, xmm2, xmm1
    vpunpcklqdq  xmm2, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpshufd      xmm1, [rsp], 0
    vpshufd      xmm7, [rsp], 85
    vpshufd      xmm8, [rsp], 170
    vpshufd      xmm9, [rsp], 255
    ; 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpabsd       xmm10, xmm1
    vpsrad       xmm1, xmm1, 31
    vpaddd       xmm10, xmm10, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vpand        xmm5, xmm5, xmm1
    vpand        xmm1, xmm4, xmm1
    vpsrad       xmm4, xmm10, 31
    vpxor        xmm1, xmm2, xmm1
    vpand        xmm2, xmm4, [rel ..@ivybridge_gls254_lookup_comb_c13]
    vpxor        xmm2, xmm2, [rsp + 240]
    vpxor        xmm2, xmm2, xmm5
    vpabsd       xmm4, xmm7
    vpsrad       xmm5, xmm7, 31
    vmovdqu      [rdi + 32], xmm2                           ; 2
    vpaddd       xmm2, xmm4, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vmovdqu      [rdi + 48], xmm1                           ; 2
    vpsrad       xmm1, xmm2, 31
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c13]
    vpxor        xmm1, xmm1, [rsp + 224]
    vpand        xmm2, xmm5, [rsp + 64]
    vpand        xmm4, xmm5, [rsp + 144]
    ; 4: x = conj(p.x)
    vmovdqu      xmm5, [rsp + 64]                           ; reload
    vpxor        xmm5, xmm5, [rsp + 144]
    ; 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm4
    vpabsd       xmm3, xmm8
    vpsrad       xmm4, xmm8, 31
    vmovdqu      [rdi + 64], xmm5                           ; 2
    ; 5: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm1, xmm1, xmm2
    vpaddd       xmm3, xmm3, [rel ..@ivybridge_gls254_lookup_comb_c1] ; 3
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm5, xmm5, [rsp + 144]
    vmovdqu      xmm7, [rsp + 144]                          ; reload
    vmovdqu      [rdi + 80], xmm7                           ; 2
    vpsrad       xmm3, xmm3, 31                             ; 3
    vpxor        xmm1, xmm1, xmm5
    vpand        xmm5, xmm4, [rsp + 32]                     ; 3
    vpand        xmm3, xmm3, [rel ..@ivybridge_gls254_lookup_comb_c13] ; 3
    vpand        xmm4, xmm4, [rsp + 128]                    ; 3
    vmovdqu      [rdi + 96], xmm1                           ; 2
    ; 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpabsd       xmm1, xmm9
    vpxor        xmm3, xmm3, [rsp + 208]
    vpxor        xmm4, xmm6, xmm4
    vpsrad       xmm6, xmm9, 31
    vpaddd       xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vpxor        xmm3, xmm3, xmm5
    vmovdqu      [rdi + 112], xmm2                          ; 2
    vpand        xmm2, xmm6, [rsp + 16]
    vpsrad       xmm1, xmm1, 31
    vpand        xmm5, xmm6, [rsp + 96]
    ; 6: x = conj(p.x)
    vmovdqu      xmm6, [rsp + 16]                           ; reload
    vpxor        xmm6, xmm6, [rsp + 96]
    ; 7: store gls254_pair 1
    vmovdqu      xmm7, [rsp + 32]                           ; reload
    vmovdqu      [rdi + 128], xmm7
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c13] ; 3
    vpxor        xmm0, xmm0, xmm5                           ; 3
    ; 8: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm6, [rsp + 96]
    vmovdqu      xmm7, [rsp + 128]                          ; reload
    vmovdqu      [rdi + 144], xmm7                          ; 7
    vpxor        xmm1, xmm1, [rsp + 192]                    ; 3
    vpxor        xmm7, xmm0, xmm6
    vmovdqu      [rdi + 160], xmm3                          ; 7
    vpxor        xmm1, xmm1, xmm2                           ; 3
    vmovdqu      [rdi + 176], xmm4                          ; 7
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi + 192], xmm6                          ; 7
    vpxor        xmm0, xmm0, xmm5
    ; 7: store gls254_pair 1
    vmovdqu      xmm1, [rsp + 96]                           ; reload
    vmovdqu      [rdi + 208], xmm1
    vmovdqu      [rdi + 224], xmm0
    vmovdqu      [rdi + 240], xmm7
    add          rsp, 264
..@ivybridge_gls254_lookup_comb_at2 equ $ - gharial_ivybridge_gls254_lookup_comb
    ret
..@ivybridge_gls254_lookup_comb_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c0:
    dq 0x0101010100000000, 0x0303030302020202
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c1:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c2:
    dq 0x0000001f0000001f, 0x0000001f0000001f
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c3:
    dq 0x0404040400000000, 0x0c0c0c0c08080808
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c4:
    dq 0x0302010003020100, 0x0302010003020100
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c5:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c7:
    dq 0x1010101010101010, 0x1010101010101010
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c8:
    dq 0x2020202020202020, 0x2020202020202020
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c9:
    dq 0x3030303030303030, 0x3030303030303030
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c6:
    dq 0x7070707070707070, 0x7070707070707070
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c10:
    dq 0x4040404040404040, 0x4040404040404040
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c11:
    dq 0x5050505050505050, 0x5050505050505050
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c12:
    dq 0x6060606060606060, 0x6060606060606060
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c13:
    dq 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_lookup_comb_cie:
    dd ..@ivybridge_gls254_lookup_comb_fde - ..@ivybridge_gls254_lookup_comb_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_lookup_comb_fde:
    dd ..@ivybridge_gls254_lookup_comb_fde_end - ..@ivybridge_gls254_lookup_comb_fde - 4, ..@ivybridge_gls254_lookup_comb_fde + 4 - ..@ivybridge_gls254_lookup_comb_cie
    dd gharial_ivybridge_gls254_lookup_comb - $
    dd ..@ivybridge_gls254_lookup_comb_end - gharial_ivybridge_gls254_lookup_comb
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_gls254_lookup_comb_at1
    db 0x0e, 272 & 0x7f | 0x80, 272 >> 7 ; the frame has this size
    db 0x04
    dd ..@ivybridge_gls254_lookup_comb_at2 - ..@ivybridge_gls254_lookup_comb_at1
    db 0x0e, 8
    align 8, db 0
..@ivybridge_gls254_lookup_comb_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
