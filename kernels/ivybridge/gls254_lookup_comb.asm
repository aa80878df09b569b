; SPDX-License-Identifier: 0BSD
;
; r[j] = (p + q*psi)*P. Bits j, j + 4, j + 8 and j + 12 of a are the signs of 1, 16, 256 and
; 4096 in p, and a clear bit means minus. Those of b give q.
;
; Entry i + 8*k of the row is (s(i) + s(k)*psi)*P. There s(i) = 4096 + 256 + 16 + 1, but bits
; 2, 1 and 0 of i each turn a plus into a minus.
;
; void gharial_ivybridge_gls254_lookup_comb(gls254_entry r[], const gls254_slice row[],
;     uint64_t a, uint64_t b);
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
; Needs    AVX
; Cost     245 instructions with loops counted once, 16 vector registers, 152 bytes of stack, 176
;          bytes of constants
;
; Generated from generator/curves/gls254/comb.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_lookup_comb:function hidden (..@ivybridge_gls254_lookup_comb_end - gharial_ivybridge_gls254_lookup_comb)
%else
global gharial_ivybridge_gls254_lookup_comb:function (..@ivybridge_gls254_lookup_comb_end - gharial_ivybridge_gls254_lookup_comb)
%endif

gharial_ivybridge_gls254_lookup_comb:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 152
..@ivybridge_gls254_lookup_comb_at1 equ $ - gharial_ivybridge_gls254_lookup_comb
    ; 1: put a and b side by side
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    ; 2: scan the table: keep the entry at each of four indices
    mov          eax, 16
    vpunpcklqdq  xmm0, xmm0, xmm1                           ; 1
    ; 3: the signs of each column's digit, and the index of its entry
    vpshufb      xmm1, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c0]
    vpshufb      xmm0, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c2]
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vpcmpeqb     xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vpcmpeqb     xmm0, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c1]
    vpsrad       xmm2, xmm1, 31
    vpsrad       xmm3, xmm0, 31
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm2, xmm2, xmm3
    ; 4: the unit of a digit with these signs
    vpxor        xmm3, xmm3, [rel ..@ivybridge_gls254_lookup_comb_c5]
    ; 3: the signs of each column's digit, and the index of its entry
    vpxor        xmm4, xmm0, xmm1
    vpand        xmm4, xmm2, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm0, xmm4
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c3]
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c4]
    vpxor        xmm0, xmm1, xmm0
    vpsrld       xmm1, xmm0, 16
    vpxor        xmm0, xmm0, xmm1
    vpsrld       xmm1, xmm0, 8
    vpxor        xmm0, xmm0, xmm1
    ; 2: scan the table: keep the entry at each of four indices
    vpand        xmm1, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c6]
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_lookup_comb_c9]
    vpslld       xmm1, xmm1, 2
    vpsrld       xmm0, xmm0, 2
    vpshufb      xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c7]
    vpxor        xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c8]
    vpxor        xmm4, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c5]
    mov          r10, rax
    vmovdqu      xmm5, xmm0
    mov          r11, rsi
    vmovdqu      xmm6, [rel ..@ivybridge_gls254_lookup_comb_c10]
    vmovdqu      xmm7, xmm6
    vmovdqu      xmm8, xmm6
    vmovdqu      xmm9, xmm6
    vmovdqu      xmm10, xmm6
    vmovdqu      xmm11, xmm6
    vmovdqu      xmm12, xmm6
    vmovdqu      xmm13, xmm6
    vmovdqu      xmm14, xmm6
    vmovdqu      [rsp], xmm2                                ; spill
    vmovdqu      [rsp + 16], xmm3                           ; spill
    vmovdqu      [rsp + 32], xmm0                           ; spill
..@ivybridge_gls254_lookup_comb_loop1:
    ; 2: scan the table: keep the entry at each of four indices
    vpcmpeqd     xmm0, xmm5, [rel ..@ivybridge_gls254_lookup_comb_c10]
    vpaddd       xmm5, xmm5, [rel ..@ivybridge_gls254_lookup_comb_c5]
    mov          r9, r11
    add          r9, 256
    vpxor        xmm0, xmm0, xmm4
    vmovdqu      xmm2, [r11]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm3, [r11 + 64]
    vpshufb      xmm3, xmm3, xmm0
    vmovdqu      xmm6, [r11 + 128]
    vpshufb      xmm6, xmm6, xmm0
    vmovdqu      xmm15, [r11 + 192]
    vpshufb      xmm15, xmm15, xmm0
    vpxor        xmm7, xmm7, xmm2
    vpxor        xmm8, xmm8, xmm3
    vpxor        xmm9, xmm9, xmm6
    vpxor        xmm10, xmm10, xmm15
    vmovdqu      xmm2, [r11 + 16]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm3, [r11 + 80]
    vpshufb      xmm3, xmm3, xmm0
    vmovdqu      xmm6, [r11 + 144]
    vpshufb      xmm6, xmm6, xmm0
    vmovdqu      xmm15, [r11 + 208]
    vpshufb      xmm0, xmm15, xmm0
    vpxor        xmm11, xmm11, xmm2
    vpxor        xmm12, xmm12, xmm3
    vpxor        xmm13, xmm13, xmm6
    vpxor        xmm14, xmm14, xmm0
    mov          r11, r9
    dec          r10
    jnz          ..@ivybridge_gls254_lookup_comb_loop1
    ; 2: scan the table: keep the entry at each of four indices
    vpunpckldq   xmm0, xmm7, xmm8
    vpunpckldq   xmm2, xmm9, xmm10
    vpunpckhdq   xmm3, xmm7, xmm8
    vpunpckhdq   xmm4, xmm9, xmm10
    vpunpckldq   xmm5, xmm11, xmm12
    vpunpcklqdq  xmm6, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpunpckldq   xmm4, xmm13, xmm14
    vpunpckhdq   xmm7, xmm11, xmm12
    vpunpckhdq   xmm8, xmm13, xmm14
    vpxor        xmm1, xmm1, [rel ..@ivybridge_gls254_lookup_comb_c5]
    vpunpcklqdq  xmm9, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vmovdqu      xmm8, [rsp + 32]                           ; reload
    vmovdqu      xmm10, [rel ..@ivybridge_gls254_lookup_comb_c10]
    vmovdqu      xmm11, xmm10
    vmovdqu      xmm12, xmm10
    vmovdqu      xmm13, xmm10
    vmovdqu      xmm14, xmm10
    vmovdqu      xmm15, xmm10
    vmovdqu      [rsp + 32], xmm3                           ; spill
    vmovdqu      xmm3, xmm10
    vmovdqu      [rsp + 48], xmm7                           ; spill
    vmovdqu      xmm7, xmm10
    vmovdqu      [rsp + 64], xmm6                           ; spill
    vmovdqu      [rsp + 80], xmm0                           ; spill
    vmovdqu      [rsp + 96], xmm2                           ; spill
    vmovdqu      [rsp + 112], xmm4                          ; spill
    vmovdqu      [rsp + 128], xmm5                          ; spill
..@ivybridge_gls254_lookup_comb_loop2:
    ; 2: scan the table: keep the entry at each of four indices
    vpcmpeqd     xmm0, xmm8, [rel ..@ivybridge_gls254_lookup_comb_c10]
    vpaddd       xmm8, xmm8, [rel ..@ivybridge_gls254_lookup_comb_c5]
    mov          r10, rsi
    add          r10, 256
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 32]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm4, [rsi + 96]
    vpshufb      xmm4, xmm4, xmm0
    vmovdqu      xmm5, [rsi + 160]
    vpshufb      xmm5, xmm5, xmm0
    vmovdqu      xmm6, [rsi + 224]
    vpshufb      xmm6, xmm6, xmm0
    vpxor        xmm11, xmm11, xmm2
    vpxor        xmm12, xmm12, xmm4
    vpxor        xmm13, xmm13, xmm5
    vpxor        xmm14, xmm14, xmm6
    vmovdqu      xmm2, [rsi + 48]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm4, [rsi + 112]
    vpshufb      xmm4, xmm4, xmm0
    vmovdqu      xmm5, [rsi + 176]
    vpshufb      xmm5, xmm5, xmm0
    vmovdqu      xmm6, [rsi + 240]
    vpshufb      xmm0, xmm6, xmm0
    vpxor        xmm15, xmm15, xmm2
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm7, xmm7, xmm5
    vpxor        xmm10, xmm10, xmm0
    mov          rsi, r10
    dec          rax
    jnz          ..@ivybridge_gls254_lookup_comb_loop2
    ; 2: scan the table: keep the entry at each of four indices
    vpunpckldq   xmm0, xmm11, xmm12
    vpunpckldq   xmm1, xmm13, xmm14
    vpunpckhdq   xmm2, xmm11, xmm12
    vpunpckhdq   xmm4, xmm13, xmm14
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpunpckldq   xmm4, xmm15, xmm3
    vpunpckldq   xmm6, xmm7, xmm10
    vpunpckhdq   xmm3, xmm15, xmm3
    vpunpckhdq   xmm7, xmm7, xmm10
    vpunpcklqdq  xmm8, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpunpcklqdq  xmm6, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    ; 5: the mask of one column
    vpshufd      xmm7, [rsp], 0
    vpsrad       xmm7, xmm7, 31
    ; 6: the mask of one column
    vpshufd      xmm10, [rsp + 16], 0
    vpsrad       xmm10, xmm10, 31
    ; 7: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm11, xmm9, xmm7
    vpxor        xmm11, xmm11, [rsp + 64]
    vpand        xmm12, xmm8, xmm7
    ; 8: store gls254_entry 0
    vmovdqu      [rdi], xmm11
    vpxor        xmm5, xmm5, xmm12                          ; 7
    vpxor        xmm12, xmm11, xmm9                         ; 7
    vmovdqu      [rdi + 16], xmm9
    ; 7: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm9, xmm9, xmm10
    vpand        xmm12, xmm12, xmm7
    vpand        xmm7, xmm11, xmm7
    vpand        xmm10, xmm11, xmm10
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm7, xmm7, xmm9
    vmovdqu      [rdi + 32], xmm5                           ; 8
    vmovdqu      [rdi + 48], xmm7                           ; 8
    ; 9: the mask of one column
    vpshufd      xmm5, [rsp], 85
    vpsrad       xmm5, xmm5, 31
    ; 10: the mask of one column
    vpshufd      xmm7, [rsp + 16], 85
    vpsrad       xmm7, xmm7, 31
    ; 11: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm8, xmm5, [rsp + 112]
    vpxor        xmm8, xmm8, [rsp + 80]
    vpand        xmm9, xmm4, xmm5
    ; 12: store gls254_entry 1
    vmovdqu      [rdi + 64], xmm8
    vpxor        xmm0, xmm0, xmm9                           ; 11
    vpxor        xmm9, xmm8, [rsp + 112]                    ; 11
    vmovdqu      xmm10, [rsp + 112]                         ; reload
    vmovdqu      [rdi + 80], xmm10
    ; 11: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm10, xmm10, xmm7
    vpand        xmm9, xmm9, xmm5
    vpand        xmm5, xmm8, xmm5
    vpand        xmm7, xmm8, xmm7
    vpxor        xmm0, xmm0, xmm9
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm0, xmm0, xmm7
    vpxor        xmm4, xmm4, xmm10
    ; 13: the mask of one column
    vpshufd      xmm5, [rsp], 170
    ; 14: the mask of one column
    vpshufd      xmm7, [rsp + 16], 170
    vmovdqu      [rdi + 96], xmm0                           ; 12
    ; 15: the mask of one column
    vpshufd      xmm0, [rsp], 255
    vpsrad       xmm5, xmm5, 31                             ; 13
    vpsrad       xmm7, xmm7, 31                             ; 14
    vmovdqu      [rdi + 112], xmm4                          ; 12
    vpsrad       xmm0, xmm0, 31
    ; 16: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm4, xmm5, [rsp + 128]
    vpand        xmm8, xmm6, xmm5
    ; 17: the mask of one column
    vpshufd      xmm9, [rsp + 16], 255
    vpxor        xmm4, xmm4, [rsp + 96]                     ; 16
    vpxor        xmm1, xmm1, xmm8                           ; 16
    vpand        xmm8, xmm7, [rsp + 128]                    ; 16
    vpsrad       xmm9, xmm9, 31
    vpxor        xmm10, xmm4, [rsp + 128]                   ; 16
    vpand        xmm7, xmm4, xmm7                           ; 16
    ; 18: store gls254_entry 2
    vmovdqu      [rdi + 128], xmm4
    vpand        xmm4, xmm4, xmm5                           ; 16
    vpand        xmm5, xmm10, xmm5                          ; 16
    ; 19: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm10, xmm0, [rsp + 48]
    vmovdqu      xmm11, [rsp + 128]                         ; reload
    vmovdqu      [rdi + 144], xmm11                         ; 18
    vpxor        xmm4, xmm6, xmm4                           ; 16
    vpxor        xmm1, xmm1, xmm5                           ; 16
    vpxor        xmm5, xmm10, [rsp + 32]
    vpand        xmm6, xmm3, xmm0
    vpxor        xmm4, xmm4, xmm8                           ; 16
    vpxor        xmm1, xmm1, xmm7                           ; 16
    vpxor        xmm7, xmm5, [rsp + 48]
    vpxor        xmm2, xmm2, xmm6
    vpand        xmm6, xmm5, xmm0
    vmovdqu      [rdi + 160], xmm1                          ; 18
    vpand        xmm0, xmm7, xmm0
    vpand        xmm1, xmm5, xmm9
    vpxor        xmm3, xmm3, xmm6
    vmovdqu      [rdi + 176], xmm4                          ; 18
    vpxor        xmm0, xmm2, xmm0
    vpand        xmm2, xmm9, [rsp + 48]
    ; 20: store gls254_entry 3
    vmovdqu      [rdi + 192], xmm5
    vpxor        xmm0, xmm0, xmm1                           ; 19
    vpxor        xmm1, xmm3, xmm2                           ; 19
    vmovdqu      xmm2, [rsp + 48]                           ; reload
    vmovdqu      [rdi + 208], xmm2
    vmovdqu      [rdi + 224], xmm0
    vmovdqu      [rdi + 240], xmm1
    add          rsp, 152
..@ivybridge_gls254_lookup_comb_at2 equ $ - gharial_ivybridge_gls254_lookup_comb
    ret
..@ivybridge_gls254_lookup_comb_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c0:
    dq 0x0101000001010000, 0x0101000001010000
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c2:
    dq 0x0909080809090808, 0x0909080809090808
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c1:
    dq 0x2002200210011001, 0x8008800840044004
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c5:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c3:
    dq 0x0004020100040201, 0x0004020100040201
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c4:
    dq 0x0020100800201008, 0x0020100800201008
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c6:
    dq 0x0000000300000003, 0x0000000300000003
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c9:
    dq 0x0000003f0000003f, 0x0000003f0000003f
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c7:
    dq 0x0404040400000000, 0x0c0c0c0c08080808
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c8:
    dq 0x0302010003020100, 0x0302010003020100
    align 16, db 0
..@ivybridge_gls254_lookup_comb_c10:
    dq 0x0000000000000000, 0x0000000000000000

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
    db 0x0e, 160 & 0x7f | 0x80, 160 >> 7 ; the frame has this size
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
