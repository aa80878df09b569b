// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
//
// void gharial_haswell_snowshoe_lanes_scan(gaussian_lanes r[], const gaussian_lanes table[],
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
// Needs    AVX, AVX2
// Cost     91 instructions, 13 vector registers, no stack, 256 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_lanes_scan _gharial_haswell_snowshoe_lanes_scan
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_lanes_scan
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_lanes_scan
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_lanes_scan
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_lanes_scan; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_lanes_scan:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_lanes_scan
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 120
    .seh_stackalloc 120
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
    vinserti128  ymm0, ymm0, xmm0, 1
    vpcmpeqd     ymm1, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c0]
    vpcmpeqd     ymm2, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c1]
    vpcmpeqd     ymm3, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c2]
    vpcmpeqd     ymm4, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c3]
    vpand        ymm5, ymm1, [rsi]
    vpand        ymm6, ymm1, [rsi + 32]
    vpand        ymm7, ymm1, [rsi + 64]
    vpand        ymm8, ymm1, [rsi + 96]
    vpand        ymm1, ymm1, [rsi + 128]
    vpand        ymm9, ymm2, [rsi + 160]
    vpand        ymm10, ymm2, [rsi + 192]
    vpand        ymm11, ymm2, [rsi + 224]
    vpand        ymm12, ymm2, [rsi + 256]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm2, ymm2, [rsi + 288]
    vpand        ymm9, ymm3, [rsi + 320]
    vpand        ymm10, ymm3, [rsi + 352]
    vpand        ymm11, ymm3, [rsi + 384]
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm5, ymm9
    vpxor        ymm5, ymm6, ymm10
    vpxor        ymm6, ymm7, ymm11
    vpand        ymm7, ymm3, [rsi + 416]
    vpand        ymm3, ymm3, [rsi + 448]
    vpand        ymm9, ymm4, [rsi + 480]
    vpand        ymm10, ymm4, [rsi + 512]
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm2, ymm2, ymm9
    vpxor        ymm3, ymm5, ymm10
    vpand        ymm5, ymm4, [rsi + 544]
    vpand        ymm8, ymm4, [rsi + 576]
    vpand        ymm4, ymm4, [rsi + 608]
    vpcmpeqd     ymm9, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c4]
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm6, ymm7, ymm8
    vpxor        ymm1, ymm1, ymm4
    vpand        ymm4, ymm9, [rsi + 640]
    vpand        ymm7, ymm9, [rsi + 672]
    vpand        ymm8, ymm9, [rsi + 704]
    vpand        ymm10, ymm9, [rsi + 736]
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm4, ymm5, ymm8
    vpxor        ymm5, ymm6, ymm10
    vpand        ymm6, ymm9, [rsi + 768]
    vpcmpeqd     ymm7, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c5]
    vpcmpeqd     ymm8, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c6]
    vpcmpeqd     ymm0, ymm0, [rip + .Lhaswell_snowshoe_lanes_scan_c7]
    vpxor        ymm1, ymm1, ymm6
    vpand        ymm6, ymm7, [rsi + 800]
    vpand        ymm9, ymm7, [rsi + 832]
    vpand        ymm10, ymm7, [rsi + 864]
    vpand        ymm11, ymm7, [rsi + 896]
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm6, ymm7, [rsi + 928]
    vpand        ymm7, ymm8, [rsi + 960]
    vpand        ymm9, ymm8, [rsi + 992]
    vpand        ymm10, ymm8, [rsi + 1024]
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm4, ymm4, ymm10
    vpand        ymm6, ymm8, [rsi + 1056]
    vpand        ymm7, ymm8, [rsi + 1088]
    vpand        ymm8, ymm0, [rsi + 1120]
    vpand        ymm9, ymm0, [rsi + 1152]
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm1, ymm1, ymm7
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm6, ymm0, [rsi + 1184]
    vpand        ymm7, ymm0, [rsi + 1216]
    vpand        ymm0, ymm0, [rsi + 1248]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm0, ymm1, ymm0
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm3
    vmovdqu      [rdi + 64], ymm4
    vmovdqu      [rdi + 96], ymm5
    vmovdqu      [rdi + 128], ymm0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    add          rsp, 120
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
    .type gharial_haswell_snowshoe_lanes_scan, %function
    .size gharial_haswell_snowshoe_lanes_scan, . - gharial_haswell_snowshoe_lanes_scan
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
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c1:
    .quad 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c2:
    .quad 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c3:
    .quad 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c4:
    .quad 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c5:
    .quad 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c6:
    .quad 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    .balign 32
.Lhaswell_snowshoe_lanes_scan_c7:
    .quad 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
