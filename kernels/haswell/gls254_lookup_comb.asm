; SPDX-License-Identifier: 0BSD
;
; r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.
;
; a, b, c and d are the low bytes of digits, lowest first.
;
; Each of the low 4 bytes of digits must be from -32 to 32.
;
; void gharial_haswell_gls254_lookup_comb(gls254_pair r[], const gls254_slice table[],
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
; Needs    AVX, AVX2
; Cost     334 instructions, 16 vector registers, 280 bytes of stack, 352 bytes of constants
;
; Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_lookup_comb:function hidden (..@haswell_gls254_lookup_comb_end - gharial_haswell_gls254_lookup_comb)
%else
global gharial_haswell_gls254_lookup_comb:function (..@haswell_gls254_lookup_comb_end - gharial_haswell_gls254_lookup_comb)
%endif

gharial_haswell_gls254_lookup_comb:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 280
..@haswell_gls254_lookup_comb_at1 equ $ - gharial_haswell_gls254_lookup_comb
    ; 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovq        xmm0, rdx
    vpshufb      xmm0, xmm0, [rel ..@haswell_gls254_lookup_comb_c0]
    vpsrad       xmm0, xmm0, 24
    vpabsd       xmm1, xmm0
    vpaddd       xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c1]
    vpand        xmm2, xmm1, [rel ..@haswell_gls254_lookup_comb_c2]
    vpsrad       xmm1, xmm1, 31
    vpslld       xmm2, xmm2, 2
    vinserti128  ymm1, ymm1, xmm1, 1
    vpshufb      xmm2, xmm2, [rel ..@haswell_gls254_lookup_comb_c3]
    vpxor        xmm2, xmm2, [rel ..@haswell_gls254_lookup_comb_c4]
    vinserti128  ymm2, ymm2, xmm2, 1
    vpxor        ymm3, ymm2, [rel ..@haswell_gls254_lookup_comb_c5]
    vpxor        ymm4, ymm2, [rel ..@haswell_gls254_lookup_comb_c7]
    vpxor        ymm5, ymm2, [rel ..@haswell_gls254_lookup_comb_c8]
    vpxor        ymm6, ymm2, [rel ..@haswell_gls254_lookup_comb_c9]
    vpaddd       ymm3, ymm3, [rel ..@haswell_gls254_lookup_comb_c6]
    vpaddd       ymm4, ymm4, [rel ..@haswell_gls254_lookup_comb_c6]
    vpaddd       ymm5, ymm5, [rel ..@haswell_gls254_lookup_comb_c6]
    vpaddd       ymm6, ymm6, [rel ..@haswell_gls254_lookup_comb_c6]
    vpor         ymm3, ymm3, ymm1
    vpor         ymm4, ymm4, ymm1
    vpor         ymm5, ymm5, ymm1
    vpor         ymm6, ymm6, ymm1
    vpxor        ymm7, ymm2, [rel ..@haswell_gls254_lookup_comb_c10]
    vpxor        ymm8, ymm2, [rel ..@haswell_gls254_lookup_comb_c11]
    vpxor        ymm9, ymm2, [rel ..@haswell_gls254_lookup_comb_c12]
    vpxor        ymm2, ymm2, [rel ..@haswell_gls254_lookup_comb_c6]
    vpaddd       ymm7, ymm7, [rel ..@haswell_gls254_lookup_comb_c6]
    vpaddd       ymm8, ymm8, [rel ..@haswell_gls254_lookup_comb_c6]
    vpaddd       ymm9, ymm9, [rel ..@haswell_gls254_lookup_comb_c6]
    vpaddd       ymm2, ymm2, [rel ..@haswell_gls254_lookup_comb_c6]
    vpor         ymm7, ymm7, ymm1
    vpor         ymm8, ymm8, ymm1
    vpor         ymm9, ymm9, ymm1
    vpor         ymm1, ymm2, ymm1
    vmovdqu      ymm2, [rsi]
    vpshufb      ymm2, ymm2, ymm3
    vmovdqu      ymm10, [rsi + 256]
    vpshufb      ymm10, ymm10, ymm4
    vmovdqu      ymm11, [rsi + 512]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 768]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1024]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1280]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1536]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp], xmm0                                ; spill
    vmovdqu      ymm0, [rsi + 1792]
    vpshufb      ymm0, ymm0, ymm1
    vpxor        ymm2, ymm2, ymm10
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm2, ymm10
    vpxor        ymm0, ymm15, ymm0
    vmovdqu      ymm10, [rsi + 64]
    vpshufb      ymm10, ymm10, ymm3
    vmovdqu      ymm12, [rsi + 320]
    vpshufb      ymm12, ymm12, ymm4
    vpxor        ymm0, ymm11, ymm0
    vmovdqu      ymm11, [rsi + 576]
    vpshufb      ymm11, ymm11, ymm5
    vpxor        ymm0, ymm2, ymm0
    vmovdqu      ymm2, [rsi + 832]
    vpshufb      ymm2, ymm2, ymm6
    vmovdqu      ymm13, [rsi + 1088]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1344]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1600]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp + 32], ymm0                           ; spill
    vmovdqu      ymm0, [rsi + 1856]
    vpshufb      ymm0, ymm0, ymm1
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm2, ymm11, ymm2
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm0, ymm15, ymm0
    vmovdqu      ymm10, [rsi + 128]
    vpshufb      ymm10, ymm10, ymm3
    vpxor        ymm0, ymm11, ymm0
    vmovdqu      ymm11, [rsi + 384]
    vpshufb      ymm11, ymm11, ymm4
    vpxor        ymm0, ymm2, ymm0
    vmovdqu      ymm2, [rsi + 640]
    vpshufb      ymm2, ymm2, ymm5
    vmovdqu      ymm12, [rsi + 896]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1152]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1408]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1664]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp + 64], ymm0                           ; spill
    vmovdqu      ymm0, [rsi + 1920]
    vpshufb      ymm0, ymm0, ymm1
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm0, ymm15, ymm0
    vpxor        ymm0, ymm11, ymm0
    vmovdqu      ymm10, [rsi + 192]
    vpshufb      ymm10, ymm10, ymm3
    vpxor        ymm0, ymm2, ymm0
    vmovdqu      ymm2, [rsi + 448]
    vpshufb      ymm2, ymm2, ymm4
    vmovdqu      ymm11, [rsi + 704]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 960]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1216]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1472]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1728]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp + 96], ymm9                           ; spill
    vmovdqu      ymm9, [rsi + 1984]
    vpshufb      ymm9, ymm9, ymm1
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm2, ymm10
    vpxor        ymm9, ymm15, ymm9
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm2, ymm2, ymm9
    vmovdqu      ymm9, [rsp + 32]                           ; reload
    vpunpckldq   ymm10, ymm9, [rsp + 64]
    vpunpckhdq   ymm9, ymm9, [rsp + 64]
    vmovdqu      ymm11, [rsi + 32]
    vpshufb      ymm11, ymm11, ymm3
    vpunpckldq   ymm12, ymm0, ymm2
    vpunpckhdq   ymm0, ymm0, ymm2
    vpunpcklqdq  ymm2, ymm10, ymm12
    vpunpckhqdq  ymm10, ymm10, ymm12
    vpunpcklqdq  ymm12, ymm9, ymm0
    vpunpckhqdq  ymm0, ymm9, ymm0
    vmovdqu      ymm9, [rsi + 288]
    vpshufb      ymm9, ymm9, ymm4
    vmovdqu      ymm13, [rsi + 544]
    vpshufb      ymm13, ymm13, ymm5
    vmovdqu      ymm14, [rsi + 800]
    vpshufb      ymm14, ymm14, ymm6
    vmovdqu      ymm15, [rsi + 1056]
    vpshufb      ymm15, ymm15, ymm7
    vmovdqu      [rsp + 32], ymm0                           ; spill
    vmovdqu      ymm0, [rsi + 1312]
    vpshufb      ymm0, ymm0, ymm8
    vmovdqu      [rsp + 64], ymm12                          ; spill
    vmovdqu      ymm12, [rsi + 1568]
    vpshufb      ymm12, ymm12, [rsp + 96]
    vmovdqu      [rsp + 128], ymm10                         ; spill
    vmovdqu      ymm10, [rsi + 1824]
    vpshufb      ymm10, ymm10, ymm1
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm0, ymm15, ymm0
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm12, ymm10
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm0, ymm9, ymm0
    vmovdqu      ymm9, [rsi + 96]
    vpshufb      ymm9, ymm9, ymm3
    vmovdqu      ymm10, [rsi + 352]
    vpshufb      ymm10, ymm10, ymm4
    vmovdqu      ymm11, [rsi + 608]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 864]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1120]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1376]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1632]
    vpshufb      ymm15, ymm15, [rsp + 96]
    vmovdqu      [rsp + 160], ymm2                          ; spill
    vmovdqu      ymm2, [rsi + 1888]
    vpshufb      ymm2, ymm2, ymm1
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm2, ymm15, ymm2
    vpxor        ymm2, ymm11, ymm2
    vpxor        ymm2, ymm9, ymm2
    vmovdqu      ymm9, [rsi + 160]
    vpshufb      ymm9, ymm9, ymm3
    vmovdqu      ymm10, [rsi + 416]
    vpshufb      ymm10, ymm10, ymm4
    vmovdqu      ymm11, [rsi + 672]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 928]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1184]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1440]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1696]
    vpshufb      ymm15, ymm15, [rsp + 96]
    vmovdqu      [rsp + 192], ymm0                          ; spill
    vmovdqu      ymm0, [rsi + 1952]
    vpshufb      ymm0, ymm0, ymm1
    vmovdqu      [rsp + 224], ymm2                          ; spill
    vmovdqu      ymm2, [rsi + 224]
    vpshufb      ymm2, ymm2, ymm3
    vpxor        ymm3, ymm9, ymm10
    vmovdqu      ymm9, [rsi + 480]
    vpshufb      ymm4, ymm9, ymm4
    vpxor        ymm9, ymm11, ymm12
    vmovdqu      ymm10, [rsi + 736]
    vpshufb      ymm5, ymm10, ymm5
    vpxor        ymm10, ymm13, ymm14
    vmovdqu      ymm11, [rsi + 992]
    vpshufb      ymm6, ymm11, ymm6
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm0, ymm15, ymm0
    vmovdqu      ymm9, [rsi + 1248]
    vpshufb      ymm7, ymm9, ymm7
    vmovdqu      ymm9, [rsi + 1504]
    vpshufb      ymm8, ymm9, ymm8
    vmovdqu      ymm9, [rsi + 1760]
    vpshufb      ymm9, ymm9, [rsp + 96]
    vpxor        ymm0, ymm10, ymm0
    vmovdqu      ymm10, [rsi + 2016]
    vpshufb      ymm1, ymm10, ymm1
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm0, ymm3, ymm0
    vpxor        ymm3, ymm7, ymm8
    vpxor        ymm2, ymm2, ymm4
    vmovdqu      ymm4, [rsp + 192]                          ; reload
    vpunpckldq   ymm5, ymm4, [rsp + 224]
    vpxor        ymm1, ymm9, ymm1
    vpunpckhdq   ymm4, ymm4, [rsp + 224]
    vmovdqu      ymm6, [rsp + 160]                          ; reload
    vextracti128 xmm7, ymm6, 1
    vpshufd      xmm8, [rsp], 0
    vpxor        ymm1, ymm3, ymm1
    vmovdqu      ymm3, [rsp + 128]                          ; reload
    vextracti128 xmm9, ymm3, 1
    vpshufd      xmm10, [rsp], 85
    ; 2: store gls254_pair 0
    vmovdqu      [rdi], xmm6
    ; 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm1, ymm2, ymm1
    vmovdqu      ymm2, [rsp + 64]                           ; reload
    vextracti128 xmm11, ymm2, 1
    vpunpckldq   ymm12, ymm0, ymm1
    vpunpckhdq   ymm0, ymm0, ymm1
    vmovdqu      [rdi + 16], xmm7                           ; 2
    vpunpcklqdq  ymm1, ymm5, ymm12
    vpunpckhqdq  ymm5, ymm5, ymm12
    vpunpcklqdq  ymm12, ymm4, ymm0
    vpunpckhqdq  ymm0, ymm4, ymm0
    vextracti128 xmm4, ymm1, 1
    vextracti128 xmm13, ymm5, 1
    vextracti128 xmm14, ymm12, 1
    vpshufd      xmm15, [rsp], 170
    vmovdqu      ymm2, [rsp + 32]                           ; reload
    vmovdqu      [rsp + 16], xmm14                          ; spill
    vextracti128 xmm14, ymm2, 1
    vextracti128 xmm2, ymm0, 1
    vmovdqu      [rsp + 96], ymm0                           ; spill
    vpshufd      xmm0, [rsp], 255
    ; 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vmovdqu      [rsp], xmm2                                ; spill
    vpabsd       xmm2, xmm8
    vpsrad       xmm8, xmm8, 31
    vpaddd       xmm2, xmm2, [rel ..@haswell_gls254_lookup_comb_c1]
    vpand        xmm6, xmm6, xmm8
    vpand        xmm7, xmm7, xmm8
    vpsrad       xmm2, xmm2, 31
    vpxor        xmm4, xmm4, xmm7
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_lookup_comb_c13]
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm1, xmm1, xmm6
    vpabsd       xmm2, xmm10
    vpsrad       xmm6, xmm10, 31
    vmovdqu      [rdi + 32], xmm1                           ; 2
    vpaddd       xmm1, xmm2, [rel ..@haswell_gls254_lookup_comb_c1]
    vmovdqu      [rdi + 48], xmm4                           ; 2
    vpsrad       xmm1, xmm1, 31
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c13]
    vpxor        xmm1, xmm5, xmm1
    vpand        xmm2, xmm3, xmm6
    vpand        xmm4, xmm9, xmm6
    ; 4: x = conj(p.x)
    vpxor        xmm3, xmm3, xmm9
    ; 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm13, xmm4
    vpabsd       xmm4, xmm15
    vpsrad       xmm5, xmm15, 31
    vmovdqu      [rdi + 64], xmm3                           ; 2
    ; 5: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm1, xmm1, xmm2
    vpaddd       xmm4, xmm4, [rel ..@haswell_gls254_lookup_comb_c1] ; 3
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm3, xmm9
    vmovdqu      [rdi + 80], xmm9                           ; 2
    vpsrad       xmm4, xmm4, 31                             ; 3
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm5, [rsp + 64]                     ; 3
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_lookup_comb_c13] ; 3
    vpand        xmm5, xmm11, xmm5                          ; 3
    vmovdqu      [rdi + 96], xmm1                           ; 2
    ; 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpabsd       xmm1, xmm0
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm5, xmm5, [rsp + 16]
    vpsrad       xmm0, xmm0, 31
    vpaddd       xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c1]
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      [rdi + 112], xmm2                          ; 2
    vpand        xmm2, xmm0, [rsp + 32]
    vpsrad       xmm1, xmm1, 31
    vpand        xmm0, xmm14, xmm0
    ; 6: x = conj(p.x)
    vpxor        xmm4, xmm14, [rsp + 32]
    ; 7: store gls254_pair 1
    vmovdqu      ymm6, [rsp + 64]                           ; reload
    vmovdqu      [rdi + 128], xmm6
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c13] ; 3
    vpxor        xmm0, xmm0, [rsp]                          ; 3
    ; 8: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm6, xmm4, xmm14
    vmovdqu      [rdi + 144], xmm11                         ; 7
    vpxor        xmm1, xmm1, [rsp + 96]                     ; 3
    vpxor        xmm7, xmm0, xmm4
    vmovdqu      [rdi + 160], xmm3                          ; 7
    vpxor        xmm1, xmm1, xmm2                           ; 3
    vmovdqu      [rdi + 176], xmm5                          ; 7
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi + 192], xmm4                          ; 7
    vpxor        xmm0, xmm0, xmm6
    vmovdqu      [rdi + 208], xmm14                         ; 7
    vmovdqu      [rdi + 224], xmm0                          ; 7
    vmovdqu      [rdi + 240], xmm7                          ; 7
    vzeroupper
    add          rsp, 280
..@haswell_gls254_lookup_comb_at2 equ $ - gharial_haswell_gls254_lookup_comb
    ret
..@haswell_gls254_lookup_comb_end:

section .rodata align=64
    align 32, db 0
..@haswell_gls254_lookup_comb_c5:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@haswell_gls254_lookup_comb_c7:
    dq 0x1010101010101010, 0x1010101010101010, 0x1010101010101010, 0x1010101010101010
    align 32, db 0
..@haswell_gls254_lookup_comb_c8:
    dq 0x2020202020202020, 0x2020202020202020, 0x2020202020202020, 0x2020202020202020
    align 32, db 0
..@haswell_gls254_lookup_comb_c9:
    dq 0x3030303030303030, 0x3030303030303030, 0x3030303030303030, 0x3030303030303030
    align 32, db 0
..@haswell_gls254_lookup_comb_c6:
    dq 0x7070707070707070, 0x7070707070707070, 0x7070707070707070, 0x7070707070707070
    align 32, db 0
..@haswell_gls254_lookup_comb_c10:
    dq 0x4040404040404040, 0x4040404040404040, 0x4040404040404040, 0x4040404040404040
    align 32, db 0
..@haswell_gls254_lookup_comb_c11:
    dq 0x5050505050505050, 0x5050505050505050, 0x5050505050505050, 0x5050505050505050
    align 32, db 0
..@haswell_gls254_lookup_comb_c12:
    dq 0x6060606060606060, 0x6060606060606060, 0x6060606060606060, 0x6060606060606060
    align 16, db 0
..@haswell_gls254_lookup_comb_c0:
    dq 0x0101010100000000, 0x0303030302020202
    align 16, db 0
..@haswell_gls254_lookup_comb_c1:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_lookup_comb_c2:
    dq 0x0000001f0000001f, 0x0000001f0000001f
    align 16, db 0
..@haswell_gls254_lookup_comb_c3:
    dq 0x0404040400000000, 0x0c0c0c0c08080808
    align 16, db 0
..@haswell_gls254_lookup_comb_c4:
    dq 0x0302010003020100, 0x0302010003020100
    align 16, db 0
..@haswell_gls254_lookup_comb_c13:
    dq 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_lookup_comb_cie:
    dd ..@haswell_gls254_lookup_comb_fde - ..@haswell_gls254_lookup_comb_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_lookup_comb_fde:
    dd ..@haswell_gls254_lookup_comb_fde_end - ..@haswell_gls254_lookup_comb_fde - 4, ..@haswell_gls254_lookup_comb_fde + 4 - ..@haswell_gls254_lookup_comb_cie
    dd gharial_haswell_gls254_lookup_comb - $
    dd ..@haswell_gls254_lookup_comb_end - gharial_haswell_gls254_lookup_comb
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_lookup_comb_at1
    db 0x0e, 288 & 0x7f | 0x80, 288 >> 7 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_lookup_comb_at2 - ..@haswell_gls254_lookup_comb_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_lookup_comb_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
