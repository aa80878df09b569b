; SPDX-License-Identifier: 0BSD
;
; r = (first*P, second*psi(P)). The table holds P to 8P.
;
; first must be from -8 to 8. second must be from -8 to 8.
;
; void gharial_ivybridge_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
;     uint64_t second);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_entry[64];
;     X and S of a point in extended coordinates with Z = 1, each a gf254.
; typedef uint8_t gls254_pair[128];
;     Two gls254_entry.
;
; Calling  System V: rdi = r, rsi = table, rdx = first, rcx = second; any alignment; r overlaps no
;          operand; table has length 8
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     205 instructions, 16 vector registers, no stack, 160 bytes of constants
;
; Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_lookup:function hidden (..@ivybridge_gls254_lookup_end - gharial_ivybridge_gls254_lookup)
%else
global gharial_ivybridge_gls254_lookup:function (..@ivybridge_gls254_lookup_end - gharial_ivybridge_gls254_lookup)
%endif

gharial_ivybridge_gls254_lookup:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: copy a digit to every word
    vmovq        xmm0, rdx
    ; 2: copy a digit to every word
    vmovq        xmm1, rcx
    vpshufd      xmm0, xmm0, 0                              ; 1
    vpshufd      xmm1, xmm1, 0
    ; 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm2, xmm0
    vpabsd       xmm3, xmm1
    vpaddd       xmm2, xmm2, [rel ..@ivybridge_gls254_lookup_c0]
    vpaddd       xmm3, xmm3, [rel ..@ivybridge_gls254_lookup_c0]
    vpcmpeqd     xmm4, xmm2, [rel ..@ivybridge_gls254_lookup_c1]
    vpcmpeqd     xmm5, xmm3, [rel ..@ivybridge_gls254_lookup_c1]
    vpcmpeqd     xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_c2]
    vpcmpeqd     xmm7, xmm3, [rel ..@ivybridge_gls254_lookup_c2]
    vmovdqu      xmm8, [rsi]
    vpand        xmm9, xmm8, xmm4
    vpand        xmm8, xmm8, xmm5
    vmovdqu      xmm10, [rsi + 16]
    vpand        xmm11, xmm10, xmm4
    vpand        xmm10, xmm10, xmm5
    vmovdqu      xmm12, [rsi + 32]
    vpand        xmm13, xmm12, xmm4
    vpand        xmm12, xmm12, xmm5
    vmovdqu      xmm14, [rsi + 48]
    vpand        xmm4, xmm14, xmm4
    vpand        xmm5, xmm14, xmm5
    vmovdqu      xmm14, [rsi + 64]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 80]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 96]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 112]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_c3]
    vpcmpeqd     xmm7, xmm3, [rel ..@ivybridge_gls254_lookup_c3]
    vmovdqu      xmm14, [rsi + 128]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 144]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 160]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 176]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_c4]
    vpcmpeqd     xmm7, xmm3, [rel ..@ivybridge_gls254_lookup_c4]
    vmovdqu      xmm14, [rsi + 192]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 208]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 224]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 240]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_c5]
    vpcmpeqd     xmm7, xmm3, [rel ..@ivybridge_gls254_lookup_c5]
    vmovdqu      xmm14, [rsi + 256]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 272]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 288]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    ; 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm0, xmm0, 31
    ; 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 304]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_c6]
    vpcmpeqd     xmm7, xmm3, [rel ..@ivybridge_gls254_lookup_c6]
    vpsrad       xmm1, xmm1, 31                             ; 4
    vmovdqu      xmm14, [rsi + 320]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 336]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 352]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 368]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_c7]
    vpcmpeqd     xmm7, xmm3, [rel ..@ivybridge_gls254_lookup_c7]
    vmovdqu      xmm14, [rsi + 384]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 400]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 416]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 432]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rel ..@ivybridge_gls254_lookup_c8]
    vpcmpeqd     xmm7, xmm3, [rel ..@ivybridge_gls254_lookup_c8]
    vpsrad       xmm2, xmm2, 31                             ; 4
    vpsrad       xmm3, xmm3, 31                             ; 4
    vmovdqu      xmm14, [rsi + 448]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpand        xmm2, xmm2, [rel ..@ivybridge_gls254_lookup_c9] ; 4
    vpand        xmm3, xmm3, [rel ..@ivybridge_gls254_lookup_c9] ; 4
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 464]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 480]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 496]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm2, xmm13, xmm2                          ; 4
    vpand        xmm13, xmm9, xmm0                          ; 4
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    ; 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpand        xmm0, xmm11, xmm0
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm3, xmm12, xmm3
    vpand        xmm6, xmm8, xmm1
    vpxor        xmm0, xmm4, xmm0
    vpand        xmm1, xmm10, xmm1
    ; 5: x = conj(p.x)
    vpxor        xmm4, xmm8, xmm10
    vpxor        xmm3, xmm3, xmm6                           ; 4
    ; 6: store r
    vmovdqu      [rdi], xmm9
    vpxor        xmm1, xmm5, xmm1                           ; 4
    ; 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm4, xmm10
    vmovdqu      [rdi + 16], xmm11                          ; 6
    vpxor        xmm3, xmm3, xmm1
    vpxor        xmm1, xmm1, xmm4
    vmovdqu      [rdi + 32], xmm2                           ; 6
    vpxor        xmm2, xmm3, xmm5
    ; 6: store r
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm10
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm1
    ret
..@ivybridge_gls254_lookup_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_lookup_c0:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@ivybridge_gls254_lookup_c1:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_lookup_c2:
    dq 0x0000000100000001, 0x0000000100000001
    align 16, db 0
..@ivybridge_gls254_lookup_c3:
    dq 0x0000000200000002, 0x0000000200000002
    align 16, db 0
..@ivybridge_gls254_lookup_c4:
    dq 0x0000000300000003, 0x0000000300000003
    align 16, db 0
..@ivybridge_gls254_lookup_c5:
    dq 0x0000000400000004, 0x0000000400000004
    align 16, db 0
..@ivybridge_gls254_lookup_c6:
    dq 0x0000000500000005, 0x0000000500000005
    align 16, db 0
..@ivybridge_gls254_lookup_c7:
    dq 0x0000000600000006, 0x0000000600000006
    align 16, db 0
..@ivybridge_gls254_lookup_c8:
    dq 0x0000000700000007, 0x0000000700000007
    align 16, db 0
..@ivybridge_gls254_lookup_c9:
    dq 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_lookup_cie:
    dd ..@ivybridge_gls254_lookup_fde - ..@ivybridge_gls254_lookup_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_lookup_fde:
    dd ..@ivybridge_gls254_lookup_fde_end - ..@ivybridge_gls254_lookup_fde - 4, ..@ivybridge_gls254_lookup_fde + 4 - ..@ivybridge_gls254_lookup_cie
    dd gharial_ivybridge_gls254_lookup - $
    dd ..@ivybridge_gls254_lookup_end - gharial_ivybridge_gls254_lookup
    db 0
    align 8, db 0
..@ivybridge_gls254_lookup_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
