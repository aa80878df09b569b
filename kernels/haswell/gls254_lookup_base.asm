; r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P.
;
; void gharial_haswell_gls254_lookup_base(gls254_pair r, const gls254_entry table[], uint64_t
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
; Needs    AVX, AVX2
; Cost     199 instructions (0 vpclmulqdq), 15 vector registers, no stack, 544 bytes of constants
;
; Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_gls254_lookup_base:function (..@end - gharial_haswell_gls254_lookup_base)
gharial_haswell_gls254_lookup_base:
    endbr64
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpabsd       xmm1, xmm0
    vinserti128  ymm2, ymm1, xmm1, 1
    vpcmpeqd     ymm3, ymm2, [rel ..@c0]
    vpcmpeqd     ymm4, ymm2, [rel ..@c1]
    vpcmpeqd     ymm5, ymm2, [rel ..@c2]
    vpcmpeqd     ymm6, ymm2, [rel ..@c3]
    vpand        ymm7, ymm3, [rsi]
    vpand        ymm8, ymm4, [rsi + 64]
    vpand        ymm9, ymm5, [rsi + 128]
    vpand        ymm10, ymm6, [rsi + 192]
    vpcmpeqd     ymm11, ymm2, [rel ..@c4]
    vpxor        ymm7, ymm7, ymm8
    vpcmpeqd     ymm8, ymm2, [rel ..@c5]
    vpcmpeqd     ymm12, ymm2, [rel ..@c6]
    vpand        ymm13, ymm11, [rsi + 256]
    vpxor        ymm7, ymm7, ymm9
    vpand        ymm9, ymm8, [rsi + 320]
    vpand        ymm3, ymm3, [rsi + 32]
    vpand        ymm4, ymm4, [rsi + 96]
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm12, [rsi + 384]
    vpand        ymm5, ymm5, [rsi + 160]
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm7, ymm13
    vpcmpeqd     ymm7, ymm2, [rel ..@c7]
    vpcmpeqd     ymm13, ymm2, [rel ..@c8]
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm4, ymm4, ymm9
    vpand        ymm5, ymm7, [rsi + 448]
    vpand        ymm9, ymm13, [rsi + 512]
    vpand        ymm6, ymm6, [rsi + 224]
    vpxor        ymm4, ymm4, ymm10
    vpcmpeqd     ymm10, ymm2, [rel ..@c9]
    vpand        ymm11, ymm11, [rsi + 288]
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm4, ymm4, ymm5
    vpand        ymm5, ymm10, [rsi + 576]
    vpcmpeqd     ymm6, ymm2, [rel ..@c10]
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm4, ymm4, ymm9
    vpcmpeqd     ymm9, ymm2, [rel ..@c11]
    vpand        ymm11, ymm6, [rsi + 640]
    vpand        ymm8, ymm8, [rsi + 352]
    vpxor        ymm4, ymm4, ymm5
    vpand        ymm5, ymm9, [rsi + 704]
    vpand        ymm12, ymm12, [rsi + 416]
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm4, ymm4, ymm11
    vpcmpeqd     ymm8, ymm2, [rel ..@c12]
    vpcmpeqd     ymm11, ymm2, [rel ..@c13]
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm4, ymm4, ymm5
    vpand        ymm5, ymm8, [rsi + 768]
    vpand        ymm12, ymm11, [rsi + 832]
    vpand        ymm7, ymm7, [rsi + 480]
    vpand        ymm13, ymm13, [rsi + 544]
    vpxor        ymm4, ymm4, ymm5
    vpcmpeqd     ymm5, ymm2, [rel ..@c14]
    vpcmpeqd     ymm2, ymm2, [rel ..@c15]
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm7, ymm5, [rsi + 896]
    vpand        ymm12, ymm2, [rsi + 960]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm10, ymm10, [rsi + 608]
    vpxor        ymm4, ymm4, ymm7
    vpand        ymm6, ymm6, [rsi + 672]
    vpand        ymm7, ymm9, [rsi + 736]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm8, ymm8, [rsi + 800]
    vpand        ymm9, ymm11, [rsi + 864]
    vpxor        ymm3, ymm3, ymm6
    vextracti128 xmm6, ymm4, 1
    vpand        ymm5, ymm5, [rsi + 928]
    vpand        ymm2, ymm2, [rsi + 992]
    vpxor        ymm3, ymm3, ymm7
    vpaddd       xmm1, xmm1, [rel ..@c16]
    vpsrad       xmm0, xmm0, 31
    vmovq        xmm7, rcx
    vpxor        ymm3, ymm3, ymm8
    vpsrad       xmm1, xmm1, 31
    vpand        xmm8, xmm4, xmm0
    vpxor        ymm3, ymm3, ymm9
    vpand        xmm1, xmm1, [rel ..@c17]
    vpand        xmm0, xmm6, xmm0
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm2, ymm3, ymm2
    vpshufd      xmm3, xmm7, 0
    vextracti128 xmm5, ymm2, 1
    vpxor        xmm1, xmm2, xmm1
    vpabsd       xmm2, xmm3
    vpxor        xmm1, xmm1, xmm8
    vinserti128  ymm7, ymm2, xmm2, 1
    vpcmpeqd     ymm8, ymm7, [rel ..@c0]
    vpxor        xmm0, xmm5, xmm0
    vpcmpeqd     ymm5, ymm7, [rel ..@c1]
    vpcmpeqd     ymm9, ymm7, [rel ..@c2]
    vpand        ymm10, ymm8, [rsi]
    vpcmpeqd     ymm11, ymm7, [rel ..@c3]
    vpand        ymm12, ymm5, [rsi + 64]
    vpand        ymm13, ymm9, [rsi + 128]
    vpand        ymm8, ymm8, [rsi + 32]
    vpand        ymm5, ymm5, [rsi + 96]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm11, [rsi + 192]
    vpand        ymm9, ymm9, [rsi + 160]
    vpxor        ymm5, ymm8, ymm5
    vpxor        ymm8, ymm10, ymm13
    vpcmpeqd     ymm10, ymm7, [rel ..@c4]
    vpcmpeqd     ymm13, ymm7, [rel ..@c5]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm9, ymm10, [rsi + 256]
    vpand        ymm12, ymm13, [rsi + 320]
    vpand        ymm11, ymm11, [rsi + 224]
    vpand        ymm10, ymm10, [rsi + 288]
    vpxor        ymm8, ymm8, ymm9
    vpcmpeqd     ymm9, ymm7, [rel ..@c6]
    vpxor        ymm5, ymm5, ymm11
    vpcmpeqd     ymm11, ymm7, [rel ..@c7]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm9, [rsi + 384]
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm11, [rsi + 448]
    vpand        ymm13, ymm13, [rsi + 352]
    vpxor        ymm8, ymm8, ymm12
    vpcmpeqd     ymm12, ymm7, [rel ..@c8]
    vpand        ymm9, ymm9, [rsi + 416]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm12, [rsi + 512]
    vpcmpeqd     ymm13, ymm7, [rel ..@c9]
    vpxor        ymm5, ymm5, ymm9
    vpcmpeqd     ymm9, ymm7, [rel ..@c10]
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm13, [rsi + 576]
    vpand        ymm11, ymm11, [rsi + 480]
    vpand        ymm12, ymm12, [rsi + 544]
    vpand        ymm13, ymm13, [rsi + 608]
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm9, [rsi + 640]
    vpxor        ymm5, ymm5, ymm11
    vpcmpeqd     ymm11, ymm7, [rel ..@c11]
    vpand        ymm9, ymm9, [rsi + 672]
    vpxor        ymm8, ymm8, ymm10
    vpcmpeqd     ymm10, ymm7, [rel ..@c12]
    vpand        ymm14, ymm11, [rsi + 704]
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm11, ymm11, [rsi + 736]
    vpaddd       xmm2, xmm2, [rel ..@c16]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm12, ymm10, [rsi + 768]
    vpxor        ymm5, ymm5, ymm13
    vpcmpeqd     ymm13, ymm7, [rel ..@c13]
    vpand        ymm10, ymm10, [rsi + 800]
    vpxor        ymm8, ymm8, ymm12
    vpcmpeqd     ymm12, ymm7, [rel ..@c14]
    vpand        ymm14, ymm13, [rsi + 832]
    vpcmpeqd     ymm7, ymm7, [rel ..@c15]
    vpxor        ymm5, ymm5, ymm9
    vpand        ymm9, ymm13, [rsi + 864]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm12, [rsi + 896]
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm7, [rsi + 960]
    vpand        ymm12, ymm12, [rsi + 928]
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm7, ymm7, [rsi + 992]
    vpsrad       xmm2, xmm2, 31
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm5, ymm9
    vpsrad       xmm3, xmm3, 31
    vpand        xmm2, xmm2, [rel ..@c17]
    vextracti128 xmm9, ymm8, 1
    vpxor        ymm5, ymm5, ymm12
    vpand        xmm10, xmm8, xmm3
    vmovdqu      [rdi], xmm4
    vpxor        ymm4, ymm5, ymm7
    vmovdqu      [rdi + 16], xmm6
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm2, xmm4, xmm2
    vmovdqu      [rdi + 32], xmm1
    vpand        xmm1, xmm9, xmm3
    vpxor        xmm3, xmm8, xmm9
    vpxor        xmm2, xmm2, xmm10
    vmovdqu      [rdi + 48], xmm0
    vpxor        xmm0, xmm3, xmm9
    vmovdqu      [rdi + 64], xmm3
    vpxor        xmm1, xmm5, xmm1
    vmovdqu      [rdi + 80], xmm9
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm1
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 32, db 0
..@c0:
    dq 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    align 32, db 0
..@c1:
    dq 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    align 32, db 0
..@c2:
    dq 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    align 32, db 0
..@c3:
    dq 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    align 32, db 0
..@c4:
    dq 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    align 32, db 0
..@c5:
    dq 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    align 32, db 0
..@c6:
    dq 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    align 32, db 0
..@c7:
    dq 0x0000000800000008, 0x0000000800000008, 0x0000000800000008, 0x0000000800000008
    align 32, db 0
..@c8:
    dq 0x0000000900000009, 0x0000000900000009, 0x0000000900000009, 0x0000000900000009
    align 32, db 0
..@c9:
    dq 0x0000000a0000000a, 0x0000000a0000000a, 0x0000000a0000000a, 0x0000000a0000000a
    align 32, db 0
..@c10:
    dq 0x0000000b0000000b, 0x0000000b0000000b, 0x0000000b0000000b, 0x0000000b0000000b
    align 32, db 0
..@c11:
    dq 0x0000000c0000000c, 0x0000000c0000000c, 0x0000000c0000000c, 0x0000000c0000000c
    align 32, db 0
..@c12:
    dq 0x0000000d0000000d, 0x0000000d0000000d, 0x0000000d0000000d, 0x0000000d0000000d
    align 32, db 0
..@c13:
    dq 0x0000000e0000000e, 0x0000000e0000000e, 0x0000000e0000000e, 0x0000000e0000000e
    align 32, db 0
..@c14:
    dq 0x0000000f0000000f, 0x0000000f0000000f, 0x0000000f0000000f, 0x0000000f0000000f
    align 32, db 0
..@c15:
    dq 0x0000001000000010, 0x0000001000000010, 0x0000001000000010, 0x0000001000000010
    align 16, db 0
..@c16:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@c17:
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
    dd gharial_haswell_gls254_lookup_base - $
    dd ..@end - gharial_haswell_gls254_lookup_base
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
