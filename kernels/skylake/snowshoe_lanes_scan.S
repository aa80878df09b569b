// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
//
// void gharial_skylake_snowshoe_lanes_scan(gaussian_lanes r[], const gaussian_lanes table[],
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
// Cost     129 instructions, 32 vector registers, 24 bytes of stack, no constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_snowshoe_lanes_scan _gharial_skylake_snowshoe_lanes_scan
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_snowshoe_lanes_scan
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_snowshoe_lanes_scan
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_snowshoe_lanes_scan
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_snowshoe_lanes_scan; .scl 2; .type 32; .endef
.endif
gharial_skylake_snowshoe_lanes_scan:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_snowshoe_lanes_scan
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 184
    .seh_stackalloc 184
    vmovaps      [rsp + 16], xmm6
    .seh_savexmm xmm6, 16
    vmovaps      [rsp + 32], xmm7
    .seh_savexmm xmm7, 32
    vmovaps      [rsp + 48], xmm8
    .seh_savexmm xmm8, 48
    vmovaps      [rsp + 64], xmm9
    .seh_savexmm xmm9, 64
    vmovaps      [rsp + 80], xmm10
    .seh_savexmm xmm10, 80
    vmovaps      [rsp + 96], xmm11
    .seh_savexmm xmm11, 96
    vmovaps      [rsp + 112], xmm12
    .seh_savexmm xmm12, 112
    vmovaps      [rsp + 128], xmm13
    .seh_savexmm xmm13, 128
    vmovaps      [rsp + 144], xmm14
    .seh_savexmm xmm14, 144
    vmovaps      [rsp + 160], xmm15
    .seh_savexmm xmm15, 160
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 24
    .cfi_def_cfa_offset 32
.endif
    // 1: read every entry of the table, and keep the one at the index
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpslld       xmm1, xmm0, 31
    vpslld       xmm2, xmm0, 30
    vpslld       xmm0, xmm0, 29
    vpsrad       xmm1, xmm1, 31
    vpsrad       xmm2, xmm2, 31
    vpsrad       xmm0, xmm0, 31
    vmovdqu      xmm3, [rsi]
    vpternlogq   xmm3, xmm1, [rsi + 160], 184
    vmovdqu      xmm4, [rsi + 16]
    vpternlogq   xmm4, xmm1, [rsi + 176], 184
    vmovdqu      xmm5, [rsi + 32]
    vpternlogq   xmm5, xmm1, [rsi + 192], 184
    vmovdqu      xmm6, [rsi + 48]
    vpternlogq   xmm6, xmm1, [rsi + 208], 184
    vmovdqu      xmm7, [rsi + 64]
    vpternlogq   xmm7, xmm1, [rsi + 224], 184
    vmovdqu      xmm8, [rsi + 80]
    vpternlogq   xmm8, xmm1, [rsi + 240], 184
    vmovdqu      xmm9, [rsi + 96]
    vpternlogq   xmm9, xmm1, [rsi + 256], 184
    vmovdqu      xmm10, [rsi + 112]
    vpternlogq   xmm10, xmm1, [rsi + 272], 184
    vmovdqu      xmm11, [rsi + 128]
    vpternlogq   xmm11, xmm1, [rsi + 288], 184
    vmovdqu      xmm12, [rsi + 144]
    vpternlogq   xmm12, xmm1, [rsi + 304], 184
    vmovdqu      xmm13, [rsi + 320]
    vpternlogq   xmm13, xmm1, [rsi + 480], 184
    vmovdqu      xmm14, [rsi + 336]
    vpternlogq   xmm14, xmm1, [rsi + 496], 184
    vmovdqu      xmm15, [rsi + 352]
    vpternlogq   xmm15, xmm1, [rsi + 512], 184
    vmovdqu64    xmm16, [rsi + 368]
    vpternlogq   xmm16, xmm1, [rsi + 528], 184
    vmovdqu64    xmm17, [rsi + 384]
    vpternlogq   xmm17, xmm1, [rsi + 544], 184
    vmovdqu64    xmm18, [rsi + 400]
    vpternlogq   xmm18, xmm1, [rsi + 560], 184
    vmovdqu64    xmm19, [rsi + 416]
    vpternlogq   xmm19, xmm1, [rsi + 576], 184
    vmovdqu64    xmm20, [rsi + 432]
    vpternlogq   xmm20, xmm1, [rsi + 592], 184
    vmovdqu64    xmm21, [rsi + 448]
    vpternlogq   xmm21, xmm1, [rsi + 608], 184
    vmovdqu64    xmm22, [rsi + 464]
    vpternlogq   xmm22, xmm1, [rsi + 624], 184
    vpternlogq   xmm3, xmm2, xmm13, 184
    vpternlogq   xmm4, xmm2, xmm14, 184
    vpternlogq   xmm5, xmm2, xmm15, 184
    vpternlogq   xmm6, xmm2, xmm16, 184
    vpternlogq   xmm7, xmm2, xmm17, 184
    vpternlogq   xmm8, xmm2, xmm18, 184
    vpternlogq   xmm9, xmm2, xmm19, 184
    vpternlogq   xmm10, xmm2, xmm20, 184
    vpternlogq   xmm11, xmm2, xmm21, 184
    vpternlogq   xmm12, xmm2, xmm22, 184
    vmovdqu      xmm13, [rsi + 640]
    vpternlogq   xmm13, xmm1, [rsi + 800], 184
    vmovdqu      xmm14, [rsi + 656]
    vpternlogq   xmm14, xmm1, [rsi + 816], 184
    vmovdqu      xmm15, [rsi + 672]
    vpternlogq   xmm15, xmm1, [rsi + 832], 184
    vmovdqu64    xmm16, [rsi + 688]
    vpternlogq   xmm16, xmm1, [rsi + 848], 184
    vmovdqu64    xmm17, [rsi + 704]
    vpternlogq   xmm17, xmm1, [rsi + 864], 184
    vmovdqu64    xmm18, [rsi + 720]
    vpternlogq   xmm18, xmm1, [rsi + 880], 184
    vmovdqu64    xmm19, [rsi + 736]
    vpternlogq   xmm19, xmm1, [rsi + 896], 184
    vmovdqu64    xmm20, [rsi + 752]
    vpternlogq   xmm20, xmm1, [rsi + 912], 184
    vmovdqu64    xmm21, [rsi + 768]
    vpternlogq   xmm21, xmm1, [rsi + 928], 184
    vmovdqu64    xmm22, [rsi + 784]
    vpternlogq   xmm22, xmm1, [rsi + 944], 184
    vmovdqu64    xmm23, [rsi + 960]
    vpternlogq   xmm23, xmm1, [rsi + 1120], 184
    vmovdqu64    xmm24, [rsi + 976]
    vpternlogq   xmm24, xmm1, [rsi + 1136], 184
    vmovdqu64    xmm25, [rsi + 992]
    vpternlogq   xmm25, xmm1, [rsi + 1152], 184
    vmovdqu64    xmm26, [rsi + 1008]
    vpternlogq   xmm26, xmm1, [rsi + 1168], 184
    vmovdqu64    xmm27, [rsi + 1024]
    vpternlogq   xmm27, xmm1, [rsi + 1184], 184
    vmovdqu64    xmm28, [rsi + 1040]
    vpternlogq   xmm28, xmm1, [rsi + 1200], 184
    vmovdqu64    xmm29, [rsi + 1056]
    vpternlogq   xmm29, xmm1, [rsi + 1216], 184
    vmovdqu64    xmm30, [rsi + 1072]
    vpternlogq   xmm30, xmm1, [rsi + 1232], 184
    vmovdqu64    xmm31, [rsi + 1088]
    vpternlogq   xmm31, xmm1, [rsi + 1248], 184
    vmovdqu      [rsp], xmm12                               // spill
    vmovdqu      xmm12, [rsi + 1104]
    vpternlogq   xmm12, xmm1, [rsi + 1264], 184
    vpternlogq   xmm13, xmm2, xmm23, 184
    vpternlogq   xmm14, xmm2, xmm24, 184
    vpternlogq   xmm15, xmm2, xmm25, 184
    vpternlogq   xmm16, xmm2, xmm26, 184
    vpternlogq   xmm17, xmm2, xmm27, 184
    vpternlogq   xmm18, xmm2, xmm28, 184
    vpternlogq   xmm19, xmm2, xmm29, 184
    vpternlogq   xmm20, xmm2, xmm30, 184
    vpternlogq   xmm21, xmm2, xmm31, 184
    vpternlogq   xmm22, xmm2, xmm12, 184
    vpternlogq   xmm3, xmm0, xmm13, 184
    vpternlogq   xmm4, xmm0, xmm14, 184
    vpternlogq   xmm5, xmm0, xmm15, 184
    vpternlogq   xmm6, xmm0, xmm16, 184
    vpternlogq   xmm7, xmm0, xmm17, 184
    vpternlogq   xmm8, xmm0, xmm18, 184
    vpternlogq   xmm9, xmm0, xmm19, 184
    vpternlogq   xmm10, xmm0, xmm20, 184
    vpternlogq   xmm11, xmm0, xmm21, 184
    vpternlogq   xmm0, xmm22, [rsp], 202
    vmovdqu      [rdi], xmm3
    vmovdqu      [rdi + 16], xmm4
    vmovdqu      [rdi + 32], xmm5
    vmovdqu      [rdi + 48], xmm6
    vmovdqu      [rdi + 64], xmm7
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm9
    vmovdqu      [rdi + 112], xmm10
    vmovdqu      [rdi + 128], xmm11
    vmovdqu      [rdi + 144], xmm0
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 16]
    vmovaps      xmm7, [rsp + 32]
    vmovaps      xmm8, [rsp + 48]
    vmovaps      xmm9, [rsp + 64]
    vmovaps      xmm10, [rsp + 80]
    vmovaps      xmm11, [rsp + 96]
    vmovaps      xmm12, [rsp + 112]
    vmovaps      xmm13, [rsp + 128]
    vmovaps      xmm14, [rsp + 144]
    vmovaps      xmm15, [rsp + 160]
    add          rsp, 184
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 24
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_snowshoe_lanes_scan, %function
    .size gharial_skylake_snowshoe_lanes_scan, . - gharial_skylake_snowshoe_lanes_scan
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
