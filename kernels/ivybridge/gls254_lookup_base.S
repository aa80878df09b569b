// r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P.
//
// void gharial_ivybridge_gls254_lookup_base(gls254_pair r, const gls254_entry table[], uint64_t
//     first, uint64_t second);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
//
// Calling  System V: rdi = r, rsi = table, rdx = first, rcx = second; any alignment; r overlaps no
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     352 instructions (0 vpclmulqdq), 16 vector registers, 168 bytes of stack, 288 bytes of
//          constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_lookup_base
    .type gharial_ivybridge_gls254_lookup_base, @function
gharial_ivybridge_gls254_lookup_base:
    .cfi_startproc
    endbr64
    sub          rsp, 168
    .cfi_def_cfa_offset 176
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpabsd       xmm1, xmm0
    vpcmpeqd     xmm2, xmm1, [rip + .Lc0]
    vpcmpeqd     xmm3, xmm1, [rip + .Lc1]
    vpcmpeqd     xmm4, xmm1, [rip + .Lc2]
    vpcmpeqd     xmm5, xmm1, [rip + .Lc3]
    vpand        xmm6, xmm2, [rsi]
    vpand        xmm7, xmm3, [rsi + 64]
    vpand        xmm8, xmm4, [rsi + 128]
    vpand        xmm9, xmm5, [rsi + 192]
    vpcmpeqd     xmm10, xmm1, [rip + .Lc4]
    vpxor        xmm6, xmm6, xmm7
    vpcmpeqd     xmm7, xmm1, [rip + .Lc5]
    vpcmpeqd     xmm11, xmm1, [rip + .Lc6]
    vpand        xmm12, xmm10, [rsi + 256]
    vpxor        xmm6, xmm6, xmm8
    vpand        xmm8, xmm7, [rsi + 320]
    vpand        xmm13, xmm11, [rsi + 384]
    vpxor        xmm6, xmm6, xmm9
    vpcmpeqd     xmm9, xmm1, [rip + .Lc7]
    vpxor        xmm6, xmm6, xmm12
    vpand        xmm12, xmm9, [rsi + 448]
    vpxor        xmm6, xmm6, xmm8
    vpcmpeqd     xmm8, xmm1, [rip + .Lc8]
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm13, xmm8, [rsi + 512]
    vpxor        xmm6, xmm6, xmm12
    vpcmpeqd     xmm12, xmm1, [rip + .Lc9]
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm13, xmm12, [rsi + 576]
    vpxor        xmm6, xmm6, xmm13
    vpcmpeqd     xmm13, xmm1, [rip + .Lc10]
    vpand        xmm14, xmm13, [rsi + 640]
    vpxor        xmm6, xmm6, xmm14
    vpcmpeqd     xmm14, xmm1, [rip + .Lc11]
    vpand        xmm15, xmm14, [rsi + 704]
    vpxor        xmm6, xmm6, xmm15
    vpcmpeqd     xmm15, xmm1, [rip + .Lc12]
    vmovdqu      [rsp], xmm0                                // spill
    vpand        xmm0, xmm15, [rsi + 768]
    vpxor        xmm0, xmm6, xmm0
    vpcmpeqd     xmm6, xmm1, [rip + .Lc13]
    vmovdqu      [rsp + 16], xmm15                          // spill
    vpand        xmm15, xmm6, [rsi + 832]
    vpxor        xmm0, xmm0, xmm15
    vpcmpeqd     xmm15, xmm1, [rip + .Lc14]
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpand        xmm6, xmm15, [rsi + 896]
    vpxor        xmm0, xmm0, xmm6
    vpcmpeqd     xmm6, xmm1, [rip + .Lc15]
    vmovdqu      [rsp + 48], xmm1                           // spill
    vpand        xmm1, xmm6, [rsi + 960]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm2, [rsi + 16]
    vmovdqu      [rsp + 64], xmm0                           // spill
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
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vmovdqu      [rsp + 80], xmm14                          // spill
    vpand        xmm14, xmm1, [rsi + 784]
    vpxor        xmm0, xmm0, xmm14
    vmovdqu      xmm14, [rsp + 32]                          // reload
    vpand        xmm1, xmm14, [rsi + 848]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm15, [rsi + 912]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm6, [rsi + 976]
    vmovdqu      xmm14, [rsp + 48]                          // reload
    vpaddd       xmm14, xmm14, [rip + .Lc16]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm2, [rsi + 32]
    vmovdqu      [rsp + 48], xmm0                           // spill
    vpand        xmm0, xmm3, [rsi + 96]
    vpand        xmm2, xmm2, [rsi + 48]
    vpand        xmm3, xmm3, [rsi + 112]
    vpsrad       xmm14, xmm14, 31
    vpxor        xmm0, xmm1, xmm0
    vpand        xmm1, xmm4, [rsi + 160]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm4, [rsi + 176]
    vpand        xmm4, xmm14, [rip + .Lc17]
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm5, [rsi + 224]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm5, [rsi + 240]
    vmovdqu      xmm5, [rsp]                                // reload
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
    vmovdqu      xmm3, [rsp + 80]                           // reload
    vpand        xmm7, xmm3, [rsi + 736]
    vpand        xmm8, xmm13, [rsi + 688]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpand        xmm9, xmm1, [rsi + 800]
    vpand        xmm3, xmm3, [rsi + 752]
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm7
    vmovdqu      xmm7, [rsp + 32]                           // reload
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
    vpcmpeqd     xmm4, xmm3, [rip + .Lc0]
    vpcmpeqd     xmm5, xmm3, [rip + .Lc1]
    vpcmpeqd     xmm6, xmm3, [rip + .Lc2]
    vpcmpeqd     xmm7, xmm3, [rip + .Lc3]
    vpand        xmm8, xmm4, [rsi]
    vpand        xmm9, xmm5, [rsi + 64]
    vpand        xmm10, xmm6, [rsi + 128]
    vpand        xmm11, xmm7, [rsi + 192]
    vpxor        xmm8, xmm8, xmm9
    vpcmpeqd     xmm9, xmm3, [rip + .Lc4]
    vpxor        xmm8, xmm8, xmm10
    vpand        xmm10, xmm9, [rsi + 256]
    vpxor        xmm8, xmm8, xmm11
    vpcmpeqd     xmm11, xmm3, [rip + .Lc5]
    vpxor        xmm8, xmm8, xmm10
    vpand        xmm10, xmm11, [rsi + 320]
    vpxor        xmm8, xmm8, xmm10
    vpcmpeqd     xmm10, xmm3, [rip + .Lc6]
    vpand        xmm12, xmm10, [rsi + 384]
    vpxor        xmm8, xmm8, xmm12
    vpcmpeqd     xmm12, xmm3, [rip + .Lc7]
    vpand        xmm13, xmm12, [rsi + 448]
    vpxor        xmm8, xmm8, xmm13
    vpcmpeqd     xmm13, xmm3, [rip + .Lc8]
    vpand        xmm14, xmm13, [rsi + 512]
    vpxor        xmm8, xmm8, xmm14
    vpcmpeqd     xmm14, xmm3, [rip + .Lc9]
    vpand        xmm15, xmm14, [rsi + 576]
    vpxor        xmm8, xmm8, xmm15
    vpcmpeqd     xmm15, xmm3, [rip + .Lc10]
    vmovdqu      [rsp], xmm1                                // spill
    vpand        xmm1, xmm15, [rsi + 640]
    vpxor        xmm1, xmm8, xmm1
    vpcmpeqd     xmm8, xmm3, [rip + .Lc11]
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpand        xmm0, xmm8, [rsi + 704]
    vpxor        xmm0, xmm1, xmm0
    vpcmpeqd     xmm1, xmm3, [rip + .Lc12]
    vmovdqu      [rsp + 32], xmm2                           // spill
    vpand        xmm2, xmm1, [rsi + 768]
    vpxor        xmm0, xmm0, xmm2
    vpcmpeqd     xmm2, xmm3, [rip + .Lc13]
    vmovdqu      [rsp + 80], xmm1                           // spill
    vpand        xmm1, xmm2, [rsi + 832]
    vpxor        xmm0, xmm0, xmm1
    vpcmpeqd     xmm1, xmm3, [rip + .Lc14]
    vmovdqu      [rsp + 96], xmm2                           // spill
    vpand        xmm2, xmm1, [rsi + 896]
    vpxor        xmm0, xmm0, xmm2
    vpcmpeqd     xmm2, xmm3, [rip + .Lc15]
    vmovdqu      [rsp + 112], xmm3                          // spill
    vpand        xmm3, xmm2, [rsi + 960]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm4, [rsi + 16]
    vmovdqu      [rsp + 128], xmm0                          // spill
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
    vmovdqu      xmm3, [rsp + 80]                           // reload
    vmovdqu      [rsp + 144], xmm8                          // spill
    vpand        xmm8, xmm3, [rsi + 784]
    vpxor        xmm0, xmm0, xmm8
    vmovdqu      xmm8, [rsp + 96]                           // reload
    vpand        xmm3, xmm8, [rsi + 848]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm1, [rsi + 912]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm2, [rsi + 976]
    vmovdqu      xmm8, [rsp + 112]                          // reload
    vpaddd       xmm8, xmm8, [rip + .Lc16]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm4, [rsi + 32]
    vmovdqu      [rsp + 112], xmm0                          // spill
    vpand        xmm0, xmm5, [rsi + 96]
    vpand        xmm4, xmm4, [rsi + 48]
    vpand        xmm5, xmm5, [rsi + 112]
    vpsrad       xmm8, xmm8, 31
    vpxor        xmm0, xmm3, xmm0
    vpand        xmm3, xmm6, [rsi + 160]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm6, [rsi + 176]
    vpand        xmm6, xmm8, [rip + .Lc17]
    vpxor        xmm0, xmm0, xmm3
    vpand        xmm3, xmm7, [rsi + 224]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm7, [rsi + 240]
    vmovdqu      xmm7, [rsp + 32]                           // reload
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
    vmovdqu      xmm3, [rsp + 144]                          // reload
    vpand        xmm8, xmm3, [rsi + 736]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm3, xmm3, [rsi + 752]
    vpxor        xmm0, xmm0, xmm8
    vmovdqu      xmm5, [rsp + 80]                           // reload
    vpand        xmm8, xmm5, [rsi + 800]
    vpxor        xmm3, xmm4, xmm3
    vpand        xmm4, xmm5, [rsi + 816]
    vpxor        xmm0, xmm0, xmm8
    vmovdqu      xmm5, [rsp + 96]                           // reload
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
    vmovdqu      xmm4, [rsp + 112]                          // reload
    vpxor        xmm7, xmm4, [rsp + 128]
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm6
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vmovdqu      [rdi], xmm2
    vpxor        xmm2, xmm7, xmm4
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm0, xmm5
    vmovdqu      xmm3, [rsp + 48]                           // reload
    vmovdqu      [rdi + 16], xmm3
    vpxor        xmm3, xmm1, xmm7
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vmovdqu      [rdi + 32], xmm1
    vpxor        xmm0, xmm0, xmm2
    vmovdqu      xmm1, [rsp]                                // reload
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      [rdi + 64], xmm7
    vmovdqu      [rdi + 80], xmm4
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm3
    add          rsp, 168
    .cfi_def_cfa_offset 8
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_ivybridge_gls254_lookup_base, .Lend - gharial_ivybridge_gls254_lookup_base

    .section .rodata
    .balign 16
.Lc0:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Lc1:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Lc2:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Lc3:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Lc4:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Lc5:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Lc6:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Lc7:
    .quad 0x0000000800000008, 0x0000000800000008
    .balign 16
.Lc8:
    .quad 0x0000000900000009, 0x0000000900000009
    .balign 16
.Lc9:
    .quad 0x0000000a0000000a, 0x0000000a0000000a
    .balign 16
.Lc10:
    .quad 0x0000000b0000000b, 0x0000000b0000000b
    .balign 16
.Lc11:
    .quad 0x0000000c0000000c, 0x0000000c0000000c
    .balign 16
.Lc12:
    .quad 0x0000000d0000000d, 0x0000000d0000000d
    .balign 16
.Lc13:
    .quad 0x0000000e0000000e, 0x0000000e0000000e
    .balign 16
.Lc14:
    .quad 0x0000000f0000000f, 0x0000000f0000000f
    .balign 16
.Lc15:
    .quad 0x0000001000000010, 0x0000001000000010
    .balign 16
.Lc16:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc17:
    .quad 0x0000000008000001, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
