; SPDX-License-Identifier: 0BSD
;
; r = (first*P, second*psi(P)). The table holds P to 8P.
;
; first must be from -8 to 8. second must be from -8 to 8.
;
; void gharial_haswell_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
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
; Needs    AVX, AVX2
; Cost     135 instructions, 14 vector registers, no stack, 288 bytes of constants
;
; Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_lookup:function hidden (..@haswell_gls254_lookup_end - gharial_haswell_gls254_lookup)
%else
global gharial_haswell_gls254_lookup:function (..@haswell_gls254_lookup_end - gharial_haswell_gls254_lookup)
%endif

gharial_haswell_gls254_lookup:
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
    vpaddd       xmm2, xmm2, [rel ..@haswell_gls254_lookup_c0]
    vpaddd       xmm3, xmm3, [rel ..@haswell_gls254_lookup_c0]
    vinserti128  ymm4, ymm2, xmm2, 1
    vinserti128  ymm5, ymm3, xmm3, 1
    vpcmpeqd     ymm6, ymm4, [rel ..@haswell_gls254_lookup_c1]
    vpcmpeqd     ymm7, ymm5, [rel ..@haswell_gls254_lookup_c1]
    vpcmpeqd     ymm8, ymm4, [rel ..@haswell_gls254_lookup_c2]
    vpcmpeqd     ymm9, ymm5, [rel ..@haswell_gls254_lookup_c2]
    vmovdqu      ymm10, [rsi]
    vpand        ymm11, ymm10, ymm6
    vpand        ymm10, ymm10, ymm7
    vmovdqu      ymm12, [rsi + 32]
    vpand        ymm6, ymm12, ymm6
    vpand        ymm7, ymm12, ymm7
    vmovdqu      ymm12, [rsi + 64]
    vpand        ymm13, ymm12, ymm8
    vpand        ymm12, ymm12, ymm9
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm10, ymm10, ymm12
    vmovdqu      ymm12, [rsi + 96]
    vpand        ymm8, ymm12, ymm8
    vpand        ymm9, ymm12, ymm9
    vpcmpeqd     ymm12, ymm4, [rel ..@haswell_gls254_lookup_c3]
    vpcmpeqd     ymm13, ymm5, [rel ..@haswell_gls254_lookup_c3]
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm7, ymm7, ymm9
    vmovdqu      ymm8, [rsi + 128]
    vpand        ymm9, ymm8, ymm12
    vpand        ymm8, ymm8, ymm13
    ; 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm2, xmm2, 31
    vpsrad       xmm0, xmm0, 31
    ; 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm8, ymm10, ymm8
    vmovdqu      ymm10, [rsi + 160]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rel ..@haswell_gls254_lookup_c4]
    vpcmpeqd     ymm13, ymm5, [rel ..@haswell_gls254_lookup_c4]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 192]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_lookup_c9] ; 4
    vpsrad       xmm3, xmm3, 31                             ; 4
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 224]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rel ..@haswell_gls254_lookup_c5]
    vpcmpeqd     ymm13, ymm5, [rel ..@haswell_gls254_lookup_c5]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 256]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_lookup_c9] ; 4
    vpsrad       xmm1, xmm1, 31                             ; 4
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 288]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rel ..@haswell_gls254_lookup_c6]
    vpcmpeqd     ymm13, ymm5, [rel ..@haswell_gls254_lookup_c6]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 320]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 352]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rel ..@haswell_gls254_lookup_c7]
    vpcmpeqd     ymm13, ymm5, [rel ..@haswell_gls254_lookup_c7]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 384]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm4, ymm4, [rel ..@haswell_gls254_lookup_c8]
    vpcmpeqd     ymm5, ymm5, [rel ..@haswell_gls254_lookup_c8]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 416]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vmovdqu      ymm12, [rsi + 448]
    vpand        ymm13, ymm12, ymm4
    vpand        ymm12, ymm12, ymm5
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm8, ymm8, ymm12
    vmovdqu      ymm10, [rsi + 480]
    vpand        ymm4, ymm10, ymm4
    vpand        ymm5, ymm10, ymm5
    vextracti128 xmm10, ymm9, 1
    vextracti128 xmm11, ymm8, 1
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm5, ymm7, ymm5
    vpand        xmm6, xmm9, xmm0                           ; 4
    vpand        xmm7, xmm8, xmm1                           ; 4
    vextracti128 xmm12, ymm4, 1
    vextracti128 xmm13, ymm5, 1
    vpxor        xmm2, xmm4, xmm2                           ; 4
    vpxor        xmm3, xmm5, xmm3                           ; 4
    ; 5: store r
    vmovdqu      [rdi], xmm9
    ; 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpand        xmm0, xmm10, xmm0
    vpxor        xmm2, xmm2, xmm6
    vpand        xmm1, xmm11, xmm1
    vpxor        xmm3, xmm3, xmm7
    ; 6: x = conj(p.x)
    vpxor        xmm4, xmm8, xmm11
    vmovdqu      [rdi + 16], xmm10                          ; 5
    vpxor        xmm0, xmm12, xmm0                          ; 4
    vpxor        xmm1, xmm13, xmm1                          ; 4
    ; 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm4, xmm11
    vmovdqu      [rdi + 32], xmm2                           ; 5
    vpxor        xmm2, xmm3, xmm1
    vpxor        xmm1, xmm1, xmm4
    vmovdqu      [rdi + 48], xmm0                           ; 5
    vpxor        xmm0, xmm2, xmm5
    ; 5: store r
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm11
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm1
    vzeroupper
    ret
..@haswell_gls254_lookup_end:

section .rodata align=64
    align 32, db 0
..@haswell_gls254_lookup_c1:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@haswell_gls254_lookup_c2:
    dq 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    align 32, db 0
..@haswell_gls254_lookup_c3:
    dq 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    align 32, db 0
..@haswell_gls254_lookup_c4:
    dq 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    align 32, db 0
..@haswell_gls254_lookup_c5:
    dq 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    align 32, db 0
..@haswell_gls254_lookup_c6:
    dq 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    align 32, db 0
..@haswell_gls254_lookup_c7:
    dq 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    align 32, db 0
..@haswell_gls254_lookup_c8:
    dq 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    align 16, db 0
..@haswell_gls254_lookup_c0:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_lookup_c9:
    dq 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_lookup_cie:
    dd ..@haswell_gls254_lookup_fde - ..@haswell_gls254_lookup_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_lookup_fde:
    dd ..@haswell_gls254_lookup_fde_end - ..@haswell_gls254_lookup_fde - 4, ..@haswell_gls254_lookup_fde + 4 - ..@haswell_gls254_lookup_cie
    dd gharial_haswell_gls254_lookup - $
    dd ..@haswell_gls254_lookup_end - gharial_haswell_gls254_lookup
    db 0
    align 8, db 0
..@haswell_gls254_lookup_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
