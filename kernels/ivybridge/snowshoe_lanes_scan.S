// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index], for an index from 0 to 7.
//
// void gharial_ivybridge_snowshoe_lanes_scan(gaussian_lanes r[], const gaussian_lanes table[],
//     uint64_t index);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  System V: rdi = r, rsi = table, rdx = index; any alignment; r overlaps no operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     217 instructions, 16 vector registers, 120 bytes of stack, 128 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_lanes_scan
    .type gharial_ivybridge_snowshoe_lanes_scan, @function
gharial_ivybridge_snowshoe_lanes_scan:
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpcmpeqd     xmm1, xmm0, [rip + .Lc0]
    vpcmpeqd     xmm2, xmm0, [rip + .Lc1]
    vpcmpeqd     xmm3, xmm0, [rip + .Lc2]
    vpcmpeqd     xmm4, xmm0, [rip + .Lc3]
    vpand        xmm5, xmm1, [rsi]
    vpand        xmm6, xmm1, [rsi + 16]
    vpand        xmm7, xmm1, [rsi + 32]
    vpand        xmm8, xmm1, [rsi + 48]
    vpand        xmm9, xmm1, [rsi + 64]
    vpand        xmm10, xmm1, [rsi + 80]
    vpand        xmm11, xmm1, [rsi + 96]
    vpand        xmm12, xmm1, [rsi + 112]
    vpand        xmm13, xmm1, [rsi + 128]
    vpand        xmm1, xmm1, [rsi + 144]
    vpand        xmm14, xmm2, [rsi + 160]
    vpand        xmm15, xmm2, [rsi + 176]
    vmovdqu      [rsp], xmm0                                // spill
    vpand        xmm0, xmm2, [rsi + 192]
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpand        xmm4, xmm2, [rsi + 208]
    vmovdqu      [rsp + 32], xmm3                           // spill
    vpand        xmm3, xmm2, [rsi + 224]
    vmovdqu      [rsp + 48], xmm1                           // spill
    vpand        xmm1, xmm2, [rsi + 240]
    vmovdqu      [rsp + 64], xmm13                          // spill
    vpand        xmm13, xmm2, [rsi + 256]
    vmovdqu      [rsp + 80], xmm12                          // spill
    vpand        xmm12, xmm2, [rsi + 272]
    vmovdqu      [rsp + 96], xmm12                          // spill
    vpand        xmm12, xmm2, [rsi + 288]
    vpand        xmm2, xmm2, [rsi + 304]
    vpor         xmm5, xmm5, xmm14
    vpor         xmm6, xmm6, xmm15
    vpor         xmm0, xmm7, xmm0
    vpor         xmm4, xmm8, xmm4
    vpor         xmm3, xmm9, xmm3
    vpor         xmm1, xmm10, xmm1
    vpor         xmm7, xmm11, xmm13
    vmovdqu      xmm8, [rsp + 96]                           // reload
    vpor         xmm8, xmm8, [rsp + 80]
    vpor         xmm9, xmm12, [rsp + 64]
    vpor         xmm2, xmm2, [rsp + 48]
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpand        xmm11, xmm10, [rsi + 320]
    vpand        xmm12, xmm10, [rsi + 336]
    vpand        xmm13, xmm10, [rsi + 352]
    vpand        xmm14, xmm10, [rsi + 368]
    vpand        xmm15, xmm10, [rsi + 384]
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpand        xmm2, xmm10, [rsi + 400]
    vmovdqu      [rsp + 64], xmm9                           // spill
    vpand        xmm9, xmm10, [rsi + 416]
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpand        xmm8, xmm10, [rsi + 432]
    vmovdqu      [rsp + 96], xmm8                           // spill
    vpand        xmm8, xmm10, [rsi + 448]
    vpand        xmm10, xmm10, [rsi + 464]
    vpor         xmm5, xmm5, xmm11
    vpor         xmm6, xmm6, xmm12
    vpor         xmm0, xmm0, xmm13
    vpor         xmm4, xmm4, xmm14
    vpor         xmm3, xmm3, xmm15
    vpor         xmm1, xmm1, xmm2
    vpor         xmm2, xmm7, xmm9
    vmovdqu      xmm7, [rsp + 96]                           // reload
    vpor         xmm7, xmm7, [rsp + 80]
    vpor         xmm8, xmm8, [rsp + 64]
    vpor         xmm9, xmm10, [rsp + 48]
    vmovdqu      xmm10, [rsp + 16]                          // reload
    vpand        xmm11, xmm10, [rsi + 480]
    vpand        xmm12, xmm10, [rsi + 496]
    vpand        xmm13, xmm10, [rsi + 512]
    vpand        xmm14, xmm10, [rsi + 528]
    vpand        xmm15, xmm10, [rsi + 544]
    vmovdqu      [rsp + 32], xmm9                           // spill
    vpand        xmm9, xmm10, [rsi + 560]
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpand        xmm8, xmm10, [rsi + 576]
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpand        xmm7, xmm10, [rsi + 592]
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpand        xmm7, xmm10, [rsi + 608]
    vpand        xmm10, xmm10, [rsi + 624]
    vpor         xmm5, xmm5, xmm11
    vpor         xmm6, xmm6, xmm12
    vpor         xmm0, xmm0, xmm13
    vpor         xmm4, xmm4, xmm14
    vpor         xmm3, xmm3, xmm15
    vpor         xmm1, xmm1, xmm9
    vpor         xmm2, xmm2, xmm8
    vmovdqu      xmm8, [rsp + 80]                           // reload
    vpor         xmm8, xmm8, [rsp + 64]
    vpor         xmm7, xmm7, [rsp + 48]
    vpor         xmm9, xmm10, [rsp + 32]
    vmovdqu      xmm10, [rsp]                               // reload
    vpcmpeqd     xmm11, xmm10, [rip + .Lc4]
    vpcmpeqd     xmm12, xmm10, [rip + .Lc5]
    vpcmpeqd     xmm13, xmm10, [rip + .Lc6]
    vpcmpeqd     xmm10, xmm10, [rip + .Lc7]
    vpand        xmm14, xmm11, [rsi + 640]
    vpand        xmm15, xmm11, [rsi + 656]
    vmovdqu      [rsp], xmm10                               // spill
    vpand        xmm10, xmm11, [rsi + 672]
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpand        xmm13, xmm11, [rsi + 688]
    vmovdqu      [rsp + 32], xmm12                          // spill
    vpand        xmm12, xmm11, [rsi + 704]
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpand        xmm9, xmm11, [rsi + 720]
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpand        xmm7, xmm11, [rsi + 736]
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpand        xmm8, xmm11, [rsi + 752]
    vmovdqu      [rsp + 96], xmm8                           // spill
    vpand        xmm8, xmm11, [rsi + 768]
    vpand        xmm11, xmm11, [rsi + 784]
    vpor         xmm5, xmm5, xmm14
    vpor         xmm6, xmm6, xmm15
    vpor         xmm0, xmm0, xmm10
    vpor         xmm4, xmm4, xmm13
    vpor         xmm3, xmm3, xmm12
    vpor         xmm1, xmm1, xmm9
    vpor         xmm2, xmm2, xmm7
    vmovdqu      xmm7, [rsp + 96]                           // reload
    vpor         xmm7, xmm7, [rsp + 80]
    vpor         xmm8, xmm8, [rsp + 64]
    vpor         xmm9, xmm11, [rsp + 48]
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpand        xmm11, xmm10, [rsi + 800]
    vpand        xmm12, xmm10, [rsi + 816]
    vpand        xmm13, xmm10, [rsi + 832]
    vpand        xmm14, xmm10, [rsi + 848]
    vpand        xmm15, xmm10, [rsi + 864]
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpand        xmm9, xmm10, [rsi + 880]
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpand        xmm8, xmm10, [rsi + 896]
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpand        xmm7, xmm10, [rsi + 912]
    vmovdqu      [rsp + 96], xmm7                           // spill
    vpand        xmm7, xmm10, [rsi + 928]
    vpand        xmm10, xmm10, [rsi + 944]
    vpor         xmm5, xmm5, xmm11
    vpor         xmm6, xmm6, xmm12
    vpor         xmm0, xmm0, xmm13
    vpor         xmm4, xmm4, xmm14
    vpor         xmm3, xmm3, xmm15
    vpor         xmm1, xmm1, xmm9
    vpor         xmm2, xmm2, xmm8
    vmovdqu      xmm8, [rsp + 96]                           // reload
    vpor         xmm8, xmm8, [rsp + 80]
    vpor         xmm7, xmm7, [rsp + 64]
    vpor         xmm9, xmm10, [rsp + 48]
    vmovdqu      xmm10, [rsp + 16]                          // reload
    vpand        xmm11, xmm10, [rsi + 960]
    vpand        xmm12, xmm10, [rsi + 976]
    vpand        xmm13, xmm10, [rsi + 992]
    vpand        xmm14, xmm10, [rsi + 1008]
    vpand        xmm15, xmm10, [rsi + 1024]
    vmovdqu      [rsp + 32], xmm9                           // spill
    vpand        xmm9, xmm10, [rsi + 1040]
    vmovdqu      [rsp + 48], xmm7                           // spill
    vpand        xmm7, xmm10, [rsi + 1056]
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpand        xmm8, xmm10, [rsi + 1072]
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpand        xmm8, xmm10, [rsi + 1088]
    vpand        xmm10, xmm10, [rsi + 1104]
    vpor         xmm5, xmm5, xmm11
    vpor         xmm6, xmm6, xmm12
    vpor         xmm0, xmm0, xmm13
    vpor         xmm4, xmm4, xmm14
    vpor         xmm3, xmm3, xmm15
    vpor         xmm1, xmm1, xmm9
    vpor         xmm2, xmm2, xmm7
    vmovdqu      xmm7, [rsp + 80]                           // reload
    vpor         xmm7, xmm7, [rsp + 64]
    vpor         xmm8, xmm8, [rsp + 48]
    vpor         xmm9, xmm10, [rsp + 32]
    vmovdqu      xmm10, [rsp]                               // reload
    vpand        xmm11, xmm10, [rsi + 1120]
    vpand        xmm12, xmm10, [rsi + 1136]
    vpand        xmm13, xmm10, [rsi + 1152]
    vpand        xmm14, xmm10, [rsi + 1168]
    vpand        xmm15, xmm10, [rsi + 1184]
    vmovdqu      [rsp + 16], xmm9                           // spill
    vpand        xmm9, xmm10, [rsi + 1200]
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpand        xmm8, xmm10, [rsi + 1216]
    vmovdqu      [rsp + 48], xmm7                           // spill
    vpand        xmm7, xmm10, [rsi + 1232]
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpand        xmm7, xmm10, [rsi + 1248]
    vpand        xmm10, xmm10, [rsi + 1264]
    vpor         xmm5, xmm5, xmm11
    vpor         xmm6, xmm6, xmm12
    vpor         xmm0, xmm0, xmm13
    vpor         xmm4, xmm4, xmm14
    vpor         xmm3, xmm3, xmm15
    vpor         xmm1, xmm1, xmm9
    vpor         xmm2, xmm2, xmm8
    vmovdqu      xmm8, [rsp + 64]                           // reload
    vpor         xmm8, xmm8, [rsp + 48]
    vpor         xmm7, xmm7, [rsp + 32]
    vpor         xmm9, xmm10, [rsp + 16]
    vmovdqu      [rdi], xmm5
    vmovdqu      [rdi + 16], xmm6
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm4
    vmovdqu      [rdi + 64], xmm3
    vmovdqu      [rdi + 80], xmm1
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm8
    vmovdqu      [rdi + 128], xmm7
    vmovdqu      [rdi + 144], xmm9
    add          rsp, 120
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_ivybridge_snowshoe_lanes_scan, . - gharial_ivybridge_snowshoe_lanes_scan

    .section .rodata
    .balign 16
.Lc0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lc1:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Lc2:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Lc3:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Lc4:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Lc5:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Lc6:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Lc7:
    .quad 0x0000000700000007, 0x0000000700000007

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
