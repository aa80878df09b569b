; SPDX-License-Identifier: 0BSD
;
; r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P.
;
; void gharial_icelake_gls254_lookup_base(gls254_pair r, const gls254_entry table[], uint64_t
;     first, uint64_t second);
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
;          operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, AVX512
; Cost     115 instructions, 23 vector registers, no stack, 96 bytes of constants
;
; Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_gls254_lookup_base:function (..@end - gharial_icelake_gls254_lookup_base)
gharial_icelake_gls254_lookup_base:
    endbr64
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    vmovdqu64    zmm2, [rsi]
    vpxorq       zmm2, zmm2, [rsi + 64]
    vmovdqu64    zmm3, [rsi + 128]
    vpxorq       zmm3, zmm3, [rsi + 192]
    vmovdqu64    zmm4, [rsi + 256]
    vpxorq       zmm4, zmm4, [rsi + 320]
    vmovdqu64    zmm5, [rsi + 384]
    vpxorq       zmm5, zmm5, [rsi + 448]
    vmovdqu64    zmm6, [rsi + 512]
    vpxorq       zmm6, zmm6, [rsi + 576]
    vmovdqu64    zmm7, [rsi + 640]
    vpxorq       zmm7, zmm7, [rsi + 704]
    vmovdqu64    zmm8, [rsi + 768]
    vpxorq       zmm8, zmm8, [rsi + 832]
    vpshufd      xmm0, xmm0, 0
    vpshufd      xmm1, xmm1, 0
    vmovdqu64    zmm9, [rsi + 896]
    vpxorq       zmm9, zmm9, [rsi + 960]
    vpabsd       xmm10, xmm0
    vpabsd       xmm11, xmm1
    vpsrad       xmm0, xmm0, 31
    vinserti128  ymm12, ymm10, xmm10, 1
    vinserti128  ymm13, ymm11, xmm11, 1
    vpaddd       xmm10, xmm10, [rel ..@c1]
    vinserti64x4 zmm12, zmm12, ymm12, 1
    vinserti64x4 zmm13, zmm13, ymm13, 1
    vpaddd       zmm12, zmm12, [rel ..@c0]
    vpaddd       zmm13, zmm13, [rel ..@c0]
    vpslld       zmm14, zmm12, 31
    vpslld       zmm15, zmm12, 30
    vpsrad       zmm14, zmm14, 31
    vpsrad       zmm15, zmm15, 31
    vmovdqu64    zmm16, zmm14
    vpternlogq   zmm16, zmm2, [rsi], 106
    vmovdqu64    zmm17, zmm14
    vpternlogq   zmm17, zmm3, [rsi + 128], 106
    vmovdqu64    zmm18, zmm14
    vpternlogq   zmm18, zmm4, [rsi + 256], 106
    vmovdqu64    zmm19, zmm14
    vpternlogq   zmm19, zmm5, [rsi + 384], 106
    vmovdqu64    zmm20, zmm14
    vpternlogq   zmm20, zmm6, [rsi + 512], 106
    vmovdqu64    zmm21, zmm14
    vpternlogq   zmm21, zmm7, [rsi + 640], 106
    vmovdqu64    zmm22, zmm14
    vpternlogq   zmm22, zmm8, [rsi + 768], 106
    vpternlogq   zmm14, zmm9, [rsi + 896], 106
    vpternlogq   zmm16, zmm17, zmm15, 216
    vpternlogq   zmm18, zmm19, zmm15, 216
    vpternlogq   zmm20, zmm21, zmm15, 216
    vpternlogq   zmm22, zmm15, zmm14, 184
    vpslld       zmm14, zmm12, 29
    vpslld       zmm15, zmm12, 28
    vpsrad       zmm14, zmm14, 31
    vpsrad       zmm15, zmm15, 31
    vpternlogq   zmm16, zmm18, zmm14, 216
    vpternlogq   zmm20, zmm14, zmm22, 184
    vpsrad       zmm12, zmm12, 31
    vpternlogq   zmm16, zmm15, zmm20, 184
    vpslld       zmm14, zmm13, 31
    vpandnq      zmm12, zmm12, zmm16
    vpsrad       zmm14, zmm14, 31
    vpslld       zmm15, zmm13, 30
    vpternlogq   zmm2, zmm14, [rsi], 106
    vpternlogq   zmm3, zmm14, [rsi + 128], 106
    vpternlogq   zmm4, zmm14, [rsi + 256], 106
    vpternlogq   zmm5, zmm14, [rsi + 384], 106
    vpternlogq   zmm6, zmm14, [rsi + 512], 106
    vpternlogq   zmm7, zmm14, [rsi + 640], 106
    vpternlogq   zmm8, zmm14, [rsi + 768], 106
    vpternlogq   zmm14, zmm9, [rsi + 896], 106
    vpsrad       zmm9, zmm15, 31
    vpslld       zmm15, zmm13, 29
    vpternlogq   zmm2, zmm3, zmm9, 216
    vpternlogq   zmm4, zmm5, zmm9, 216
    vpternlogq   zmm6, zmm7, zmm9, 216
    vpternlogq   zmm8, zmm9, zmm14, 184
    vpsrad       zmm3, zmm15, 31
    vpslld       zmm5, zmm13, 28
    vpternlogq   zmm2, zmm4, zmm3, 216
    vpternlogq   zmm6, zmm3, zmm8, 184
    vpsrad       zmm3, zmm5, 31
    vpsrad       zmm4, zmm13, 31
    vpternlogq   zmm2, zmm3, zmm6, 184
    vextracti32x4 xmm3, zmm12, 1
    vpandnq      zmm2, zmm4, zmm2
    vextracti32x4 xmm4, zmm12, 2
    vextracti32x4 xmm5, zmm12, 3
    vpsrad       xmm6, xmm10, 31
    vextracti32x4 xmm7, zmm2, 1
    vextracti32x4 xmm8, zmm2, 2
    vextracti32x4 xmm9, zmm2, 3
    vpaddd       xmm10, xmm11, [rel ..@c1]
    vpternlogq   xmm4, xmm6, [rel ..@c2], 120
    vpsrad       xmm1, xmm1, 31
    vpternlogq   xmm5, xmm3, xmm0, 120
    vpsrad       xmm6, xmm10, 31
    vpternlogq   xmm4, xmm0, xmm12, 120
    vpxor        xmm0, xmm2, xmm7
    vmovdqu      [rdi], xmm12
    vpternlogq   xmm8, xmm6, [rel ..@c2], 120
    vpternlogq   xmm9, xmm7, xmm1, 120
    vpxor        xmm6, xmm0, xmm7
    vpternlogq   xmm8, xmm2, xmm1, 120
    vmovdqu      [rdi + 16], xmm3
    vpxor        xmm1, xmm9, xmm0
    vpternlogq   xmm6, xmm8, xmm9, 150
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm7
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm1
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 64, db 0
..@c0:
    dq 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    dq 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@c1:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@c2:
    dq 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_icelake_gls254_lookup_base - $
    dd ..@end - gharial_icelake_gls254_lookup_base
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
