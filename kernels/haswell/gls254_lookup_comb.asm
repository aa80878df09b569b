; SPDX-License-Identifier: 0BSD
;
; r[j] = (p + q*psi)*P. Bits j, j + 4, j + 8 and j + 12 of a are the signs of 1, 16, 256 and
; 4096 in p, and a clear bit means minus. Those of b give q.
;
; Entry i + 8*k of the row is (s(i) + s(k)*psi)*P. There s(i) = 4096 + 256 + 16 + 1, but bits
; 2, 1 and 0 of i each turn a plus into a minus.
;
; void gharial_haswell_gls254_lookup_comb(gls254_entry r[], const gls254_slice row[], uint64_t a,
;     uint64_t b);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_entry[64];
;     X and S of a point in extended coordinates with Z = 1, each a gf254.
; typedef uint8_t gls254_slice[64];
;     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
;     where a word has 32 bits.
;
; Calling  System V: rdi = r, rsi = row, rdx = a, rcx = b; any alignment; r overlaps no operand; r
;          has length 4; row has length 64
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2
; Cost     190 instructions with loops counted once, 16 vector registers, 136 bytes of stack, 224
;          bytes of constants
;
; Generated from generator/curves/gls254/comb.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_lookup_comb:function hidden (..@haswell_gls254_lookup_comb_end - gharial_haswell_gls254_lookup_comb)
%else
global gharial_haswell_gls254_lookup_comb:function (..@haswell_gls254_lookup_comb_end - gharial_haswell_gls254_lookup_comb)
%endif

gharial_haswell_gls254_lookup_comb:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 136
..@haswell_gls254_lookup_comb_at1 equ $ - gharial_haswell_gls254_lookup_comb
    ; 1: the frame, aligned to 32 bytes
    lea          r11, [rsp + 24]
    and          r11, -32
    ; 2: put a and b side by side
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    ; 3: scan the table: keep the entry at each of four indices
    mov          eax, 16
    vpunpcklqdq  xmm0, xmm0, xmm1                           ; 2
    ; 4: the signs of each column's digit, and the index of its entry
    vpshufb      xmm1, xmm0, [rel ..@haswell_gls254_lookup_comb_c0]
    vpshufb      xmm0, xmm0, [rel ..@haswell_gls254_lookup_comb_c2]
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c1]
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_lookup_comb_c1]
    vpcmpeqb     xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c1]
    vpcmpeqb     xmm0, xmm0, [rel ..@haswell_gls254_lookup_comb_c1]
    vpsrad       xmm2, xmm1, 31
    vpsrad       xmm3, xmm0, 31
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm2, xmm2, xmm3
    ; 5: the unit of a digit with these signs
    vpxor        xmm3, xmm3, [rel ..@haswell_gls254_lookup_comb_c5]
    ; 4: the signs of each column's digit, and the index of its entry
    vpxor        xmm4, xmm0, xmm1
    vpand        xmm4, xmm2, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm0, xmm4
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c3]
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_lookup_comb_c4]
    vpxor        xmm0, xmm1, xmm0
    vpsrld       xmm1, xmm0, 16
    vpxor        xmm0, xmm0, xmm1
    vpsrld       xmm1, xmm0, 8
    vpxor        xmm0, xmm0, xmm1
    ; 3: scan the table: keep the entry at each of four indices
    vpand        xmm1, xmm0, [rel ..@haswell_gls254_lookup_comb_c6]
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_lookup_comb_c9]
    vpslld       xmm1, xmm1, 2
    vpsrld       xmm0, xmm0, 2
    vpshufb      xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c7]
    vinserti128  ymm0, ymm0, xmm0, 1
    vpxor        xmm1, xmm1, [rel ..@haswell_gls254_lookup_comb_c8]
    vinserti128  ymm1, ymm1, xmm1, 1
    vpxor        ymm1, ymm1, [rel ..@haswell_gls254_lookup_comb_c11]
    vmovdqu      ymm4, [rel ..@haswell_gls254_lookup_comb_c10]
    vmovdqu      ymm5, ymm4
    vmovdqu      ymm6, ymm4
    vmovdqu      ymm7, ymm4
    vmovdqu      ymm8, ymm4
    vmovdqu      ymm9, ymm4
    vmovdqu      ymm10, ymm4
    vmovdqu      ymm11, ymm4
    vmovdqu      [r11], xmm3                                ; spill
..@haswell_gls254_lookup_comb_loop1:
    ; 3: scan the table: keep the entry at each of four indices
    vpcmpeqd     ymm3, ymm0, [rel ..@haswell_gls254_lookup_comb_c10]
    vpaddd       ymm0, ymm0, [rel ..@haswell_gls254_lookup_comb_c11]
    mov          r10, rsi
    add          r10, 256
    vpxor        ymm3, ymm3, ymm1
    vmovdqu      ymm12, [rsi]
    vpshufb      ymm12, ymm12, ymm3
    vmovdqu      ymm13, [rsi + 64]
    vpshufb      ymm13, ymm13, ymm3
    vmovdqu      ymm14, [rsi + 128]
    vpshufb      ymm14, ymm14, ymm3
    vmovdqu      ymm15, [rsi + 192]
    vpshufb      ymm15, ymm15, ymm3
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm15
    vmovdqu      ymm12, [rsi + 32]
    vpshufb      ymm12, ymm12, ymm3
    vmovdqu      ymm13, [rsi + 96]
    vpshufb      ymm13, ymm13, ymm3
    vmovdqu      ymm14, [rsi + 160]
    vpshufb      ymm14, ymm14, ymm3
    vmovdqu      ymm15, [rsi + 224]
    vpshufb      ymm3, ymm15, ymm3
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm4, ymm4, ymm3
    mov          rsi, r10
    dec          rax
    jnz          ..@haswell_gls254_lookup_comb_loop1
    ; 3: scan the table: keep the entry at each of four indices
    vpunpckldq   ymm0, ymm5, ymm6
    vpunpckldq   ymm1, ymm7, ymm8
    vpunpckhdq   ymm3, ymm5, ymm6
    vpunpckhdq   ymm5, ymm7, ymm8
    vpunpckldq   ymm6, ymm9, ymm10
    vpunpcklqdq  ymm7, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm3, ymm5
    vpunpckhqdq  ymm3, ymm3, ymm5
    vpunpckldq   ymm5, ymm11, ymm4
    vpunpckhdq   ymm8, ymm9, ymm10
    vpunpckhdq   ymm4, ymm11, ymm4
    vextracti128 xmm9, ymm7, 1
    vpunpcklqdq  ymm10, ymm6, ymm5
    vpunpckhqdq  ymm5, ymm6, ymm5
    vpunpcklqdq  ymm6, ymm8, ymm4
    vpunpckhqdq  ymm4, ymm8, ymm4
    vextracti128 xmm8, ymm10, 1
    vextracti128 xmm11, ymm0, 1
    vextracti128 xmm12, ymm5, 1
    vextracti128 xmm13, ymm1, 1
    vextracti128 xmm14, ymm6, 1
    vextracti128 xmm15, ymm3, 1
    vmovdqu      [r11 + 32], ymm3                           ; spill
    vextracti128 xmm3, ymm4, 1
    ; 6: the mask of one column
    vmovdqu      [r11 + 64], ymm4                           ; spill
    vpshufd      xmm4, xmm2, 0
    vpsrad       xmm4, xmm4, 31
    ; 7: the mask of one column
    vmovdqu      [r11 + 16], xmm3                           ; spill
    vpshufd      xmm3, [r11], 0
    vpsrad       xmm3, xmm3, 31
    ; 8: apply psi where the signs of A and B differ, and negate where B's is minus
    vmovdqu      [r11 + 96], xmm15                          ; spill
    vpand        xmm15, xmm9, xmm4
    vpxor        xmm7, xmm7, xmm15
    vpand        xmm15, xmm8, xmm4
    ; 9: store gls254_entry 0
    vmovdqu      [rdi], xmm7
    vpxor        xmm10, xmm10, xmm15                        ; 8
    vpxor        xmm15, xmm7, xmm9                          ; 8
    vmovdqu      [rdi + 16], xmm9
    ; 8: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm9, xmm9, xmm3
    vpand        xmm15, xmm15, xmm4
    vpand        xmm4, xmm7, xmm4
    vpand        xmm3, xmm7, xmm3
    vpxor        xmm7, xmm10, xmm15
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm4, xmm4, xmm9
    vmovdqu      [rdi + 32], xmm3                           ; 9
    vmovdqu      [rdi + 48], xmm4                           ; 9
    ; 10: the mask of one column
    vpshufd      xmm3, xmm2, 85
    vpsrad       xmm3, xmm3, 31
    ; 11: the mask of one column
    vpshufd      xmm4, [r11], 85
    vpsrad       xmm4, xmm4, 31
    ; 12: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm7, xmm11, xmm3
    vpxor        xmm0, xmm0, xmm7
    vpand        xmm7, xmm12, xmm3
    ; 13: store gls254_entry 1
    vmovdqu      [rdi + 64], xmm0
    vpxor        xmm5, xmm5, xmm7                           ; 12
    vpxor        xmm7, xmm0, xmm11                          ; 12
    vmovdqu      [rdi + 80], xmm11
    ; 12: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm8, xmm11, xmm4
    vpand        xmm7, xmm7, xmm3
    vpand        xmm3, xmm0, xmm3
    vpand        xmm0, xmm0, xmm4
    vpxor        xmm4, xmm5, xmm7
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm3, xmm3, xmm8
    ; 14: the mask of one column
    vpshufd      xmm4, xmm2, 170
    ; 15: the mask of one column
    vpshufd      xmm5, [r11], 170
    vmovdqu      [rdi + 96], xmm0                           ; 13
    ; 16: the mask of one column
    vpshufd      xmm0, xmm2, 255
    vpsrad       xmm2, xmm4, 31                             ; 14
    vpsrad       xmm4, xmm5, 31                             ; 15
    vmovdqu      [rdi + 112], xmm3                          ; 13
    vpsrad       xmm0, xmm0, 31
    ; 17: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm3, xmm13, xmm2
    vpand        xmm5, xmm14, xmm2
    ; 18: the mask of one column
    vpshufd      xmm7, [r11], 255
    vpxor        xmm1, xmm1, xmm3                           ; 17
    vpxor        xmm3, xmm6, xmm5                           ; 17
    vpand        xmm5, xmm13, xmm4                          ; 17
    vpsrad       xmm6, xmm7, 31
    vpxor        xmm7, xmm1, xmm13                          ; 17
    vpand        xmm4, xmm1, xmm4                           ; 17
    ; 19: store gls254_entry 2
    vmovdqu      [rdi + 128], xmm1
    vpand        xmm1, xmm1, xmm2                           ; 17
    vpand        xmm2, xmm7, xmm2                           ; 17
    ; 20: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm7, xmm0, [r11 + 96]
    vmovdqu      [rdi + 144], xmm13                         ; 19
    vpxor        xmm1, xmm14, xmm1                          ; 17
    vpxor        xmm2, xmm3, xmm2                           ; 17
    vpxor        xmm3, xmm7, [r11 + 32]
    vpand        xmm7, xmm0, [r11 + 16]
    vpxor        xmm1, xmm1, xmm5                           ; 17
    vpxor        xmm2, xmm2, xmm4                           ; 17
    vpxor        xmm4, xmm3, [r11 + 96]
    vpxor        xmm5, xmm7, [r11 + 64]
    vpand        xmm7, xmm3, xmm0
    vmovdqu      [rdi + 160], xmm2                          ; 19
    vpand        xmm0, xmm4, xmm0
    vpand        xmm2, xmm3, xmm6
    vpxor        xmm4, xmm7, [r11 + 16]
    vmovdqu      [rdi + 176], xmm1                          ; 19
    vpxor        xmm0, xmm5, xmm0
    vpand        xmm1, xmm6, [r11 + 96]
    ; 21: store gls254_entry 3
    vmovdqu      [rdi + 192], xmm3
    vpxor        xmm0, xmm0, xmm2                           ; 20
    vpxor        xmm1, xmm4, xmm1                           ; 20
    vmovdqu      xmm2, [r11 + 96]                           ; reload
    vmovdqu      [rdi + 208], xmm2
    vmovdqu      [rdi + 224], xmm0
    vmovdqu      [rdi + 240], xmm1
    vzeroupper
    add          rsp, 136
..@haswell_gls254_lookup_comb_at2 equ $ - gharial_haswell_gls254_lookup_comb
    ret
..@haswell_gls254_lookup_comb_end:

section .rodata align=64
    align 32, db 0
..@haswell_gls254_lookup_comb_c11:
    dq 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@haswell_gls254_lookup_comb_c10:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_lookup_comb_c0:
    dq 0x0101000001010000, 0x0101000001010000
    align 16, db 0
..@haswell_gls254_lookup_comb_c2:
    dq 0x0909080809090808, 0x0909080809090808
    align 16, db 0
..@haswell_gls254_lookup_comb_c1:
    dq 0x2002200210011001, 0x8008800840044004
    align 16, db 0
..@haswell_gls254_lookup_comb_c5:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_lookup_comb_c3:
    dq 0x0004020100040201, 0x0004020100040201
    align 16, db 0
..@haswell_gls254_lookup_comb_c4:
    dq 0x0020100800201008, 0x0020100800201008
    align 16, db 0
..@haswell_gls254_lookup_comb_c6:
    dq 0x0000000300000003, 0x0000000300000003
    align 16, db 0
..@haswell_gls254_lookup_comb_c9:
    dq 0x0000003f0000003f, 0x0000003f0000003f
    align 16, db 0
..@haswell_gls254_lookup_comb_c7:
    dq 0x0404040400000000, 0x0c0c0c0c08080808
    align 16, db 0
..@haswell_gls254_lookup_comb_c8:
    dq 0x0302010003020100, 0x0302010003020100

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
    db 0x0e, 144 & 0x7f | 0x80, 144 >> 7 ; the frame has this size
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
