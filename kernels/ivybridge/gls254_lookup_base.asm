; r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P.
;
; void gharial_ivybridge_gls254_lookup_base(gls254_pair r, const gls254_entry table[], uint64_t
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
; Needs    AVX
; Cost     352 instructions (0 vpclmulqdq), 16 vector registers, 168 bytes of stack, 288 bytes of
;          constants
;
; Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_gls254_lookup_base:function (..@end - gharial_ivybridge_gls254_lookup_base)
gharial_ivybridge_gls254_lookup_base:
    endbr64
    sub          rsp, 168
..@framed equ $ - $$
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpabsd       xmm1, xmm0
    vpcmpeqd     xmm2, xmm1, [rel ..@c0]
    vpcmpeqd     xmm3, xmm1, [rel ..@c1]
    vpcmpeqd     xmm4, xmm1, [rel ..@c2]
    vpcmpeqd     xmm5, xmm1, [rel ..@c3]
    vpand        xmm6, xmm2, [rsi]
    vpand        xmm7, xmm3, [rsi + 64]
    vpand        xmm8, xmm4, [rsi + 128]
    vpand        xmm9, xmm5, [rsi + 192]
    vpcmpeqd     xmm10, xmm1, [rel ..@c4]
    vpxor        xmm6, xmm6, xmm7
    vpcmpeqd     xmm7, xmm1, [rel ..@c5]
    vpcmpeqd     xmm11, xmm1, [rel ..@c6]
    vpand        xmm12, xmm10, [rsi + 256]
    vpxor        xmm6, xmm6, xmm8
    vpand        xmm8, xmm7, [rsi + 320]
    vpand        xmm13, xmm11, [rsi + 384]
    vpxor        xmm6, xmm6, xmm9
    vpcmpeqd     xmm9, xmm1, [rel ..@c7]
    vpxor        xmm6, xmm6, xmm12
    vpand        xmm12, xmm9, [rsi + 448]
    vpxor        xmm6, xmm6, xmm8
    vpcmpeqd     xmm8, xmm1, [rel ..@c8]
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm13, xmm8, [rsi + 512]
    vpxor        xmm6, xmm6, xmm12
    vpcmpeqd     xmm12, xmm1, [rel ..@c9]
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm13, xmm12, [rsi + 576]
    vpxor        xmm6, xmm6, xmm13
    vpcmpeqd     xmm13, xmm1, [rel ..@c10]
    vpand        xmm14, xmm13, [rsi + 640]
    vpxor        xmm6, xmm6, xmm14
    vpcmpeqd     xmm14, xmm1, [rel ..@c11]
    vpand        xmm15, xmm14, [rsi + 704]
    vpxor        xmm6, xmm6, xmm15
    vpcmpeqd     xmm15, xmm1, [rel ..@c12]
    vmovdqu      [rsp], xmm0                                ; spill
    vpand        xmm0, xmm15, [rsi + 768]
    vpxor        xmm0, xmm6, xmm0
    vpcmpeqd     xmm6, xmm1, [rel ..@c13]
    vmovdqu      [rsp + 16], xmm15                          ; spill
    vpand        xmm15, xmm6, [rsi + 832]
    vpxor        xmm0, xmm0, xmm15
    vpcmpeqd     xmm15, xmm1, [rel ..@c14]
    vmovdqu      [rsp + 32], xmm6                           ; spill
    vpand        xmm6, xmm15, [rsi + 896]
    vpxor        xmm0, xmm0, xmm6
    vpcmpeqd     xmm6, xmm1, [rel ..@c15]
    vmovdqu      [rsp + 48], xmm1                           ; spill
    vpand        xmm1, xmm6, [rsi + 960]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm2, [rsi + 16]
    vmovdqu      [rsp + 64], xmm0                           ; spill
    vpand        xmm0, xmm3, [rsi + 80]
    vpxor        xmm0, xmm1, xmm0
    vpand        xmm1, xmm4, [rsi + 144]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm5, [rsi + 208]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm10, [rsi + 272]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm7, [rsi + 336]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm11, [rsi + 400]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm9, [rsi + 464]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm8, [rsi + 528]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm12, [rsi + 592]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm13, [rsi + 656]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm14, [rsi + 720]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 16]                           ; reload
    vmovdqu      [rsp + 80], xmm14                          ; spill
    vpand        xmm14, xmm1, [rsi + 784]
    vpxor        xmm0, xmm0, xmm14
    vmovdqu      xmm14, [rsp + 32]                          ; reload
    vpand        xmm1, xmm14, [rsi + 848]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm15, [rsi + 912]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm6, [rsi + 976]
    vmovdqu      xmm14, [rsp + 48]                          ; reload
    vpaddd       xmm14, xmm14, [rel ..@c16]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm2, [rsi + 32]
    vmovdqu      [rsp + 48], xmm0                           ; spill
    vpand        xmm0, xmm3, [rsi + 96]
    vpand        xmm2, xmm2, [rsi + 48]
    vpand        xmm3, xmm3, [rsi + 112]
    vpsrad       xmm14, xmm14, 31
    vpxor        xmm0, xmm1, xmm0
    vpand        xmm1, xmm4, [rsi + 160]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm4, [rsi + 176]
    vpand        xmm4, xmm14, [rel ..@c17]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm5, [rsi + 224]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm5, [rsi + 240]
    vmovdqu      xmm5, [rsp]                                ; reload
    vpsrad       xmm5, xmm5, 31
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm10, [rsi + 288]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm10, [rsi + 304]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm7, [rsi + 352]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm7, [rsi + 368]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm11, [rsi + 416]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm11, [rsi + 432]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm9, [rsi + 480]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm9, [rsi + 496]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm8, [rsi + 544]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm8, [rsi + 560]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm12, [rsi + 608]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm12, [rsi + 624]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm13, [rsi + 672]
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rsp + 80]                           ; reload
    vpand        xmm7, xmm3, [rsi + 736]
    vpand        xmm8, xmm13, [rsi + 688]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 16]                           ; reload
    vpand        xmm9, xmm1, [rsi + 800]
    vpand        xmm3, xmm3, [rsi + 752]
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm7
    vmovdqu      xmm7, [rsp + 32]                           ; reload
    vpand        xmm8, xmm7, [rsi + 864]
    vpand        xmm10, xmm15, [rsi + 928]
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm0, xmm0, xmm9
    vpand        xmm3, xmm6, [rsi + 992]
    vpand        xmm1, xmm1, [rsi + 816]
    vpand        xmm7, xmm7, [rsi + 880]
    vpxor        xmm0, xmm0, xmm8
    vpand        xmm8, xmm15, [rsi + 944]
    vpxor        xmm1, xmm2, xmm1
    vpand        xmm2, xmm6, [rsi + 1008]
    vpxor        xmm0, xmm0, xmm10
    vpand        xmm6, xmm5, [rsp + 64]
    vpxor        xmm1, xmm1, xmm7
    vpand        xmm5, xmm5, [rsp + 48]
    vpxor        xmm0, xmm0, xmm3
    vmovq        xmm3, rcx
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm6
    vpxor        xmm1, xmm1, xmm5
    vpshufd      xmm2, xmm3, 0
    vpabsd       xmm3, xmm2
    vpcmpeqd     xmm4, xmm3, [rel ..@c0]
    vpcmpeqd     xmm5, xmm3, [rel ..@c1]
    vpcmpeqd     xmm6, xmm3, [rel ..@c2]
    vpcmpeqd     xmm7, xmm3, [rel ..@c3]
    vpand        xmm8, xmm4, [rsi]
    vpand        xmm9, xmm5, [rsi + 64]
    vpand        xmm10, xmm6, [rsi + 128]
    vpand        xmm11, xmm7, [rsi + 192]
    vpxor        xmm8, xmm8, xmm9
    vpcmpeqd     xmm9, xmm3, [rel ..@c4]
    vpxor        xmm8, xmm8, xmm10
    vpand        xmm10, xmm9, [rsi + 256]
    vpxor        xmm8, xmm8, xmm11
    vpcmpeqd     xmm11, xmm3, [rel ..@c5]
    vpxor        xmm8, xmm8, xmm10
    vpand        xmm10, xmm11, [rsi + 320]
    vpxor        xmm8, xmm8, xmm10
    vpcmpeqd     xmm10, xmm3, [rel ..@c6]
    vpand        xmm12, xmm10, [rsi + 384]
    vpxor        xmm8, xmm8, xmm12
    vpcmpeqd     xmm12, xmm3, [rel ..@c7]
    vpand        xmm13, xmm12, [rsi + 448]
    vpxor        xmm8, xmm8, xmm13
    vpcmpeqd     xmm13, xmm3, [rel ..@c8]
    vpand        xmm14, xmm13, [rsi + 512]
    vpxor        xmm8, xmm8, xmm14
    vpcmpeqd     xmm14, xmm3, [rel ..@c9]
    vpand        xmm15, xmm14, [rsi + 576]
    vpxor        xmm8, xmm8, xmm15
    vpcmpeqd     xmm15, xmm3, [rel ..@c10]
    vmovdqu      [rsp], xmm1                                ; spill
    vpand        xmm1, xmm15, [rsi + 640]
    vpxor        xmm1, xmm8, xmm1
    vpcmpeqd     xmm8, xmm3, [rel ..@c11]
    vmovdqu      [rsp + 16], xmm0                           ; spill
    vpand        xmm0, xmm8, [rsi + 704]
    vpxor        xmm0, xmm1, xmm0
    vpcmpeqd     xmm1, xmm3, [rel ..@c12]
    vmovdqu      [rsp + 32], xmm2                           ; spill
    vpand        xmm2, xmm1, [rsi + 768]
    vpxor        xmm0, xmm0, xmm2
    vpcmpeqd     xmm2, xmm3, [rel ..@c13]
    vmovdqu      [rsp + 80], xmm1                           ; spill
    vpand        xmm1, xmm2, [rsi + 832]
    vpxor        xmm0, xmm0, xmm1
    vpcmpeqd     xmm1, xmm3, [rel ..@c14]
    vmovdqu      [rsp + 96], xmm2                           ; spill
    vpand        xmm2, xmm1, [rsi + 896]
    vpxor        xmm0, xmm0, xmm2
    vpcmpeqd     xmm2, xmm3, [rel ..@c15]
    vmovdqu      [rsp + 112], xmm3                          ; spill
    vpand        xmm3, xmm2, [rsi + 960]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm4, [rsi + 16]
    vmovdqu      [rsp + 128], xmm0                          ; spill
    vpand        xmm0, xmm5, [rsi + 80]
    vpxor        xmm0, xmm3, xmm0
    vpand        xmm3, xmm6, [rsi + 144]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm7, [rsi + 208]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm9, [rsi + 272]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm11, [rsi + 336]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm10, [rsi + 400]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm12, [rsi + 464]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm13, [rsi + 528]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm14, [rsi + 592]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm15, [rsi + 656]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm8, [rsi + 720]
    vpxor        xmm0, xmm0, xmm3
    vmovdqu      xmm3, [rsp + 80]                           ; reload
    vmovdqu      [rsp + 144], xmm8                          ; spill
    vpand        xmm8, xmm3, [rsi + 784]
    vpxor        xmm0, xmm0, xmm8
    vmovdqu      xmm8, [rsp + 96]                           ; reload
    vpand        xmm3, xmm8, [rsi + 848]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm1, [rsi + 912]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm2, [rsi + 976]
    vmovdqu      xmm8, [rsp + 112]                          ; reload
    vpaddd       xmm8, xmm8, [rel ..@c16]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm4, [rsi + 32]
    vmovdqu      [rsp + 112], xmm0                          ; spill
    vpand        xmm0, xmm5, [rsi + 96]
    vpand        xmm4, xmm4, [rsi + 48]
    vpand        xmm5, xmm5, [rsi + 112]
    vpsrad       xmm8, xmm8, 31
    vpxor        xmm0, xmm3, xmm0
    vpand        xmm3, xmm6, [rsi + 160]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm6, [rsi + 176]
    vpand        xmm6, xmm8, [rel ..@c17]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm7, [rsi + 224]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm7, [rsi + 240]
    vmovdqu      xmm7, [rsp + 32]                           ; reload
    vpsrad       xmm7, xmm7, 31
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm9, [rsi + 288]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm9, [rsi + 304]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm11, [rsi + 352]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm11, [rsi + 368]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm10, [rsi + 416]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm10, [rsi + 432]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm12, [rsi + 480]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm12, [rsi + 496]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm13, [rsi + 544]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm13, [rsi + 560]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm14, [rsi + 608]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm14, [rsi + 624]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm15, [rsi + 672]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm15, [rsi + 688]
    vpxor        xmm0, xmm0, xmm3
    vmovdqu      xmm3, [rsp + 144]                          ; reload
    vpand        xmm8, xmm3, [rsi + 736]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm3, xmm3, [rsi + 752]
    vpxor        xmm0, xmm0, xmm8
    vmovdqu      xmm5, [rsp + 80]                           ; reload
    vpand        xmm8, xmm5, [rsi + 800]
    vpxor        xmm3, xmm4, xmm3
    vpand        xmm4, xmm5, [rsi + 816]
    vpxor        xmm0, xmm0, xmm8
    vmovdqu      xmm5, [rsp + 96]                           ; reload
    vpand        xmm8, xmm5, [rsi + 864]
    vpxor        xmm3, xmm3, xmm4
    vpand        xmm4, xmm5, [rsi + 880]
    vpxor        xmm0, xmm0, xmm8
    vpand        xmm5, xmm1, [rsi + 928]
    vpxor        xmm3, xmm3, xmm4
    vpand        xmm4, xmm2, [rsi + 992]
    vpand        xmm1, xmm1, [rsi + 944]
    vpxor        xmm0, xmm0, xmm5
    vpand        xmm2, xmm2, [rsi + 1008]
    vpand        xmm5, xmm7, [rsp + 128]
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm0, xmm4
    vpand        xmm3, xmm7, [rsp + 112]
    vmovdqu      xmm4, [rsp + 112]                          ; reload
    vpxor        xmm7, xmm4, [rsp + 128]
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm6
    vmovdqu      xmm2, [rsp + 64]                           ; reload
    vmovdqu      [rdi], xmm2
    vpxor        xmm2, xmm7, xmm4
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm0, xmm5
    vmovdqu      xmm3, [rsp + 48]                           ; reload
    vmovdqu      [rdi + 16], xmm3
    vpxor        xmm3, xmm1, xmm7
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 16]                           ; reload
    vmovdqu      [rdi + 32], xmm1
    vpxor        xmm0, xmm0, xmm2
    vmovdqu      xmm1, [rsp]                                ; reload
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      [rdi + 64], xmm7
    vmovdqu      [rdi + 80], xmm4
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm3
    add          rsp, 168
..@unframed equ $ - $$
    ret
..@end:

section .rodata align=64
    align 16, db 0
..@c0:
    dq 0x0000000100000001, 0x0000000100000001
    align 16, db 0
..@c1:
    dq 0x0000000200000002, 0x0000000200000002
    align 16, db 0
..@c2:
    dq 0x0000000300000003, 0x0000000300000003
    align 16, db 0
..@c3:
    dq 0x0000000400000004, 0x0000000400000004
    align 16, db 0
..@c4:
    dq 0x0000000500000005, 0x0000000500000005
    align 16, db 0
..@c5:
    dq 0x0000000600000006, 0x0000000600000006
    align 16, db 0
..@c6:
    dq 0x0000000700000007, 0x0000000700000007
    align 16, db 0
..@c7:
    dq 0x0000000800000008, 0x0000000800000008
    align 16, db 0
..@c8:
    dq 0x0000000900000009, 0x0000000900000009
    align 16, db 0
..@c9:
    dq 0x0000000a0000000a, 0x0000000a0000000a
    align 16, db 0
..@c10:
    dq 0x0000000b0000000b, 0x0000000b0000000b
    align 16, db 0
..@c11:
    dq 0x0000000c0000000c, 0x0000000c0000000c
    align 16, db 0
..@c12:
    dq 0x0000000d0000000d, 0x0000000d0000000d
    align 16, db 0
..@c13:
    dq 0x0000000e0000000e, 0x0000000e0000000e
    align 16, db 0
..@c14:
    dq 0x0000000f0000000f, 0x0000000f0000000f
    align 16, db 0
..@c15:
    dq 0x0000001000000010, 0x0000001000000010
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
    dd gharial_ivybridge_gls254_lookup_base - $
    dd ..@end - gharial_ivybridge_gls254_lookup_base
    db 0
    db 0x04                                                 ; from here on,
    dd ..@framed
    db 0x0e, 176 & 0x7f | 0x80, 176 >> 7 ; the frame has this size
    db 0x04
    dd ..@unframed - ..@framed
    db 0x0e, 8
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
