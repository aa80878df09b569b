// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = index; any alignment; r
//          overlaps no operand; r has length 1; table has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     170 instructions, 15 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_lanes_scan _gharial_ivybridge_snowshoe_lanes_scan
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_lanes_scan
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_lanes_scan
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_lanes_scan
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_lanes_scan; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_lanes_scan:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_lanes_scan
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 152
    .seh_stackalloc 152
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: read every entry of the table, and keep the one at the index
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpcmpeqd     xmm1, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c0]
    vpcmpeqd     xmm2, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c1]
    vpcmpeqd     xmm3, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c2]
    vpcmpeqd     xmm4, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c3]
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
    vpxor        xmm5, xmm5, xmm14
    vpand        xmm14, xmm2, [rsi + 176]
    vpxor        xmm6, xmm6, xmm14
    vpand        xmm14, xmm2, [rsi + 192]
    vpxor        xmm7, xmm7, xmm14
    vpand        xmm14, xmm2, [rsi + 208]
    vpxor        xmm8, xmm8, xmm14
    vpand        xmm14, xmm2, [rsi + 224]
    vpxor        xmm9, xmm9, xmm14
    vpand        xmm14, xmm2, [rsi + 240]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm2, [rsi + 256]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm2, [rsi + 272]
    vpxor        xmm12, xmm12, xmm14
    vpand        xmm14, xmm2, [rsi + 288]
    vpand        xmm2, xmm2, [rsi + 304]
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm1, xmm1, xmm2
    vpand        xmm2, xmm3, [rsi + 320]
    vpxor        xmm2, xmm5, xmm2
    vpand        xmm5, xmm3, [rsi + 336]
    vpxor        xmm5, xmm6, xmm5
    vpand        xmm6, xmm3, [rsi + 352]
    vpxor        xmm6, xmm7, xmm6
    vpand        xmm7, xmm3, [rsi + 368]
    vpxor        xmm7, xmm8, xmm7
    vpand        xmm8, xmm3, [rsi + 384]
    vpxor        xmm8, xmm9, xmm8
    vpand        xmm9, xmm3, [rsi + 400]
    vpxor        xmm9, xmm10, xmm9
    vpand        xmm10, xmm3, [rsi + 416]
    vpxor        xmm10, xmm11, xmm10
    vpand        xmm11, xmm3, [rsi + 432]
    vpxor        xmm11, xmm12, xmm11
    vpand        xmm12, xmm3, [rsi + 448]
    vpand        xmm3, xmm3, [rsi + 464]
    vpxor        xmm12, xmm13, xmm12
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm4, [rsi + 480]
    vpand        xmm13, xmm4, [rsi + 496]
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm13
    vpand        xmm5, xmm4, [rsi + 512]
    vpand        xmm13, xmm4, [rsi + 528]
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm6, xmm7, xmm13
    vpand        xmm7, xmm4, [rsi + 544]
    vpand        xmm13, xmm4, [rsi + 560]
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm8, xmm9, xmm13
    vpand        xmm9, xmm4, [rsi + 576]
    vpand        xmm13, xmm4, [rsi + 592]
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm10, xmm11, xmm13
    vpand        xmm11, xmm4, [rsi + 608]
    vpand        xmm4, xmm4, [rsi + 624]
    vpcmpeqd     xmm13, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c4]
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm1, xmm1, xmm4
    vpand        xmm4, xmm13, [rsi + 640]
    vpand        xmm12, xmm13, [rsi + 656]
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm4, xmm13, [rsi + 672]
    vpand        xmm12, xmm13, [rsi + 688]
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm6, xmm12
    vpand        xmm6, xmm13, [rsi + 704]
    vpand        xmm12, xmm13, [rsi + 720]
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm7, xmm8, xmm12
    vpand        xmm8, xmm13, [rsi + 736]
    vpand        xmm12, xmm13, [rsi + 752]
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm12
    vpand        xmm10, xmm13, [rsi + 768]
    vpand        xmm12, xmm13, [rsi + 784]
    vpcmpeqd     xmm13, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c5]
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm1, xmm1, xmm12
    vpand        xmm11, xmm13, [rsi + 800]
    vpand        xmm12, xmm13, [rsi + 816]
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm11, xmm13, [rsi + 832]
    vpand        xmm12, xmm13, [rsi + 848]
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm11, xmm13, [rsi + 864]
    vpand        xmm12, xmm13, [rsi + 880]
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpand        xmm11, xmm13, [rsi + 896]
    vpand        xmm12, xmm13, [rsi + 912]
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm9, xmm9, xmm12
    vpand        xmm11, xmm13, [rsi + 928]
    vpand        xmm12, xmm13, [rsi + 944]
    vpcmpeqd     xmm13, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c6]
    vpcmpeqd     xmm0, xmm0, [rip + .Livybridge_snowshoe_lanes_scan_c7]
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm1, xmm1, xmm12
    vpand        xmm11, xmm13, [rsi + 960]
    vpand        xmm12, xmm13, [rsi + 976]
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm11, xmm13, [rsi + 992]
    vpand        xmm12, xmm13, [rsi + 1008]
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm11, xmm13, [rsi + 1024]
    vpand        xmm12, xmm13, [rsi + 1040]
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpand        xmm11, xmm13, [rsi + 1056]
    vpand        xmm12, xmm13, [rsi + 1072]
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm9, xmm9, xmm12
    vpand        xmm11, xmm13, [rsi + 1088]
    vpand        xmm12, xmm13, [rsi + 1104]
    vpand        xmm13, xmm0, [rsi + 1120]
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm1, xmm1, xmm12
    vpxor        xmm2, xmm2, xmm13
    vpand        xmm11, xmm0, [rsi + 1136]
    vpand        xmm12, xmm0, [rsi + 1152]
    vpand        xmm13, xmm0, [rsi + 1168]
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm5, xmm5, xmm13
    vpand        xmm11, xmm0, [rsi + 1184]
    vpand        xmm12, xmm0, [rsi + 1200]
    vpand        xmm13, xmm0, [rsi + 1216]
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm11, xmm0, [rsi + 1232]
    vpand        xmm12, xmm0, [rsi + 1248]
    vpand        xmm0, xmm0, [rsi + 1264]
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm6
    vmovdqu      [rdi + 80], xmm7
    vmovdqu      [rdi + 96], xmm8
    vmovdqu      [rdi + 112], xmm9
    vmovdqu      [rdi + 128], xmm10
    vmovdqu      [rdi + 144], xmm0
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    add          rsp, 152
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_snowshoe_lanes_scan, %function
    .size gharial_ivybridge_snowshoe_lanes_scan, . - gharial_ivybridge_snowshoe_lanes_scan
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
.endif
.endif
.endif

.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .rodata
.endif
.endif
.ifc __APPLE__, 1
    .section __TEXT, __const
.endif
.ifc _WIN32, 1
    .section .rdata, "dr"
.endif
    .balign 16
.Livybridge_snowshoe_lanes_scan_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_snowshoe_lanes_scan_c1:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Livybridge_snowshoe_lanes_scan_c2:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Livybridge_snowshoe_lanes_scan_c3:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Livybridge_snowshoe_lanes_scan_c4:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Livybridge_snowshoe_lanes_scan_c5:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Livybridge_snowshoe_lanes_scan_c6:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Livybridge_snowshoe_lanes_scan_c7:
    .quad 0x0000000700000007, 0x0000000700000007
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
