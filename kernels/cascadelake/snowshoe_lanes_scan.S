// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
//
// void gharial_cascadelake_snowshoe_lanes_scan(gaussian_lanes r[], const gaussian_lanes table[],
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
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     69 instructions, 18 vector registers, no stack, no constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_snowshoe_lanes_scan _gharial_cascadelake_snowshoe_lanes_scan
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_snowshoe_lanes_scan
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_snowshoe_lanes_scan
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_snowshoe_lanes_scan
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_snowshoe_lanes_scan; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_snowshoe_lanes_scan:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_snowshoe_lanes_scan
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 168
    .seh_stackalloc 168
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
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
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
    vpslld       ymm1, ymm0, 31
    vpslld       ymm2, ymm0, 30
    vpslld       ymm0, ymm0, 29
    vpsrad       ymm1, ymm1, 31
    vpsrad       ymm2, ymm2, 31
    vpsrad       ymm0, ymm0, 31
    vmovdqu      ymm3, [rsi]
    vpternlogq   ymm3, ymm1, [rsi + 160], 184
    vmovdqu      ymm4, [rsi + 32]
    vpternlogq   ymm4, ymm1, [rsi + 192], 184
    vmovdqu      ymm5, [rsi + 64]
    vpternlogq   ymm5, ymm1, [rsi + 224], 184
    vmovdqu      ymm6, [rsi + 96]
    vpternlogq   ymm6, ymm1, [rsi + 256], 184
    vmovdqu      ymm7, [rsi + 128]
    vpternlogq   ymm7, ymm1, [rsi + 288], 184
    vmovdqu      ymm8, [rsi + 320]
    vpternlogq   ymm8, ymm1, [rsi + 480], 184
    vmovdqu      ymm9, [rsi + 352]
    vpternlogq   ymm9, ymm1, [rsi + 512], 184
    vmovdqu      ymm10, [rsi + 384]
    vpternlogq   ymm10, ymm1, [rsi + 544], 184
    vmovdqu      ymm11, [rsi + 416]
    vpternlogq   ymm11, ymm1, [rsi + 576], 184
    vmovdqu      ymm12, [rsi + 448]
    vpternlogq   ymm12, ymm1, [rsi + 608], 184
    vpternlogq   ymm3, ymm2, ymm8, 184
    vpternlogq   ymm4, ymm2, ymm9, 184
    vpternlogq   ymm5, ymm2, ymm10, 184
    vpternlogq   ymm6, ymm2, ymm11, 184
    vpternlogq   ymm7, ymm2, ymm12, 184
    vmovdqu      ymm8, [rsi + 640]
    vpternlogq   ymm8, ymm1, [rsi + 800], 184
    vmovdqu      ymm9, [rsi + 672]
    vpternlogq   ymm9, ymm1, [rsi + 832], 184
    vmovdqu      ymm10, [rsi + 704]
    vpternlogq   ymm10, ymm1, [rsi + 864], 184
    vmovdqu      ymm11, [rsi + 736]
    vpternlogq   ymm11, ymm1, [rsi + 896], 184
    vmovdqu      ymm12, [rsi + 768]
    vpternlogq   ymm12, ymm1, [rsi + 928], 184
    vmovdqu      ymm13, [rsi + 960]
    vpternlogq   ymm13, ymm1, [rsi + 1120], 184
    vmovdqu      ymm14, [rsi + 992]
    vpternlogq   ymm14, ymm1, [rsi + 1152], 184
    vmovdqu      ymm15, [rsi + 1024]
    vpternlogq   ymm15, ymm1, [rsi + 1184], 184
    vmovdqu64    ymm16, [rsi + 1056]
    vpternlogq   ymm16, ymm1, [rsi + 1216], 184
    vmovdqu64    ymm17, [rsi + 1088]
    vpternlogq   ymm17, ymm1, [rsi + 1248], 184
    vpternlogq   ymm8, ymm2, ymm13, 184
    vpternlogq   ymm9, ymm2, ymm14, 184
    vpternlogq   ymm10, ymm2, ymm15, 184
    vpternlogq   ymm11, ymm2, ymm16, 184
    vpternlogq   ymm12, ymm2, ymm17, 184
    vpternlogq   ymm3, ymm0, ymm8, 184
    vpternlogq   ymm4, ymm0, ymm9, 184
    vpternlogq   ymm5, ymm0, ymm10, 184
    vpternlogq   ymm6, ymm0, ymm11, 184
    vpternlogq   ymm7, ymm0, ymm12, 184
    vmovdqu      [rdi], ymm3
    vmovdqu      [rdi + 32], ymm4
    vmovdqu      [rdi + 64], ymm5
    vmovdqu      [rdi + 96], ymm6
    vmovdqu      [rdi + 128], ymm7
    vzeroupper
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
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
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
    .type gharial_cascadelake_snowshoe_lanes_scan, %function
    .size gharial_cascadelake_snowshoe_lanes_scan, . - gharial_cascadelake_snowshoe_lanes_scan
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
