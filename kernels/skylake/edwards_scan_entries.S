// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 15.
//
// void gharial_skylake_edwards_scan_entries(edwards_entry r[], const edwards_entry table[],
//     uint64_t index);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = index; any alignment; r
//          overlaps no operand; r has length 1; table has length 16
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     154 instructions, 28 vector registers, no stack, no constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_edwards_scan_entries _gharial_skylake_edwards_scan_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_edwards_scan_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_edwards_scan_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_edwards_scan_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_edwards_scan_entries; .scl 2; .type 32; .endef
.endif
gharial_skylake_edwards_scan_entries:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_edwards_scan_entries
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
    vpslld       xmm1, xmm0, 31
    vpslld       xmm2, xmm0, 30
    vpslld       xmm3, xmm0, 29
    vpsrad       xmm1, xmm1, 31
    vpsrad       xmm2, xmm2, 31
    vpsrad       xmm3, xmm3, 31
    vmovdqu      xmm4, [rsi]
    vpternlogq   xmm4, xmm1, [rsi + 96], 184
    vmovdqu      xmm5, [rsi + 16]
    vpternlogq   xmm5, xmm1, [rsi + 112], 184
    vmovdqu      xmm6, [rsi + 32]
    vpternlogq   xmm6, xmm1, [rsi + 128], 184
    vmovdqu      xmm7, [rsi + 48]
    vpternlogq   xmm7, xmm1, [rsi + 144], 184
    vmovdqu      xmm8, [rsi + 64]
    vpternlogq   xmm8, xmm1, [rsi + 160], 184
    vmovdqu      xmm9, [rsi + 80]
    vpternlogq   xmm9, xmm1, [rsi + 176], 184
    vmovdqu      xmm10, [rsi + 192]
    vpternlogq   xmm10, xmm1, [rsi + 288], 184
    vmovdqu      xmm11, [rsi + 208]
    vpternlogq   xmm11, xmm1, [rsi + 304], 184
    vmovdqu      xmm12, [rsi + 224]
    vpternlogq   xmm12, xmm1, [rsi + 320], 184
    vmovdqu      xmm13, [rsi + 240]
    vpternlogq   xmm13, xmm1, [rsi + 336], 184
    vmovdqu      xmm14, [rsi + 256]
    vpternlogq   xmm14, xmm1, [rsi + 352], 184
    vmovdqu      xmm15, [rsi + 272]
    vpternlogq   xmm15, xmm1, [rsi + 368], 184
    vpternlogq   xmm4, xmm2, xmm10, 184
    vpternlogq   xmm5, xmm2, xmm11, 184
    vpternlogq   xmm6, xmm2, xmm12, 184
    vpternlogq   xmm7, xmm2, xmm13, 184
    vpternlogq   xmm8, xmm2, xmm14, 184
    vpternlogq   xmm9, xmm2, xmm15, 184
    vmovdqu      xmm10, [rsi + 384]
    vpternlogq   xmm10, xmm1, [rsi + 480], 184
    vmovdqu      xmm11, [rsi + 400]
    vpternlogq   xmm11, xmm1, [rsi + 496], 184
    vmovdqu      xmm12, [rsi + 416]
    vpternlogq   xmm12, xmm1, [rsi + 512], 184
    vmovdqu      xmm13, [rsi + 432]
    vpternlogq   xmm13, xmm1, [rsi + 528], 184
    vmovdqu      xmm14, [rsi + 448]
    vpternlogq   xmm14, xmm1, [rsi + 544], 184
    vmovdqu      xmm15, [rsi + 464]
    vpternlogq   xmm15, xmm1, [rsi + 560], 184
    vmovdqu64    xmm16, [rsi + 576]
    vpternlogq   xmm16, xmm1, [rsi + 672], 184
    vmovdqu64    xmm17, [rsi + 592]
    vpternlogq   xmm17, xmm1, [rsi + 688], 184
    vmovdqu64    xmm18, [rsi + 608]
    vpternlogq   xmm18, xmm1, [rsi + 704], 184
    vmovdqu64    xmm19, [rsi + 624]
    vpternlogq   xmm19, xmm1, [rsi + 720], 184
    vmovdqu64    xmm20, [rsi + 640]
    vpternlogq   xmm20, xmm1, [rsi + 736], 184
    vmovdqu64    xmm21, [rsi + 656]
    vpternlogq   xmm21, xmm1, [rsi + 752], 184
    vpternlogq   xmm10, xmm2, xmm16, 184
    vpternlogq   xmm11, xmm2, xmm17, 184
    vpternlogq   xmm12, xmm2, xmm18, 184
    vpternlogq   xmm13, xmm2, xmm19, 184
    vpternlogq   xmm14, xmm2, xmm20, 184
    vpternlogq   xmm15, xmm2, xmm21, 184
    vpternlogq   xmm4, xmm3, xmm10, 184
    vpternlogq   xmm5, xmm3, xmm11, 184
    vpternlogq   xmm6, xmm3, xmm12, 184
    vpternlogq   xmm7, xmm3, xmm13, 184
    vpternlogq   xmm8, xmm3, xmm14, 184
    vpternlogq   xmm9, xmm3, xmm15, 184
    vmovdqu      xmm10, [rsi + 768]
    vpternlogq   xmm10, xmm1, [rsi + 864], 184
    vmovdqu      xmm11, [rsi + 784]
    vpternlogq   xmm11, xmm1, [rsi + 880], 184
    vmovdqu      xmm12, [rsi + 800]
    vpternlogq   xmm12, xmm1, [rsi + 896], 184
    vmovdqu      xmm13, [rsi + 816]
    vpternlogq   xmm13, xmm1, [rsi + 912], 184
    vmovdqu      xmm14, [rsi + 832]
    vpternlogq   xmm14, xmm1, [rsi + 928], 184
    vmovdqu      xmm15, [rsi + 848]
    vpternlogq   xmm15, xmm1, [rsi + 944], 184
    vmovdqu64    xmm16, [rsi + 960]
    vpternlogq   xmm16, xmm1, [rsi + 1056], 184
    vmovdqu64    xmm17, [rsi + 976]
    vpternlogq   xmm17, xmm1, [rsi + 1072], 184
    vmovdqu64    xmm18, [rsi + 992]
    vpternlogq   xmm18, xmm1, [rsi + 1088], 184
    vmovdqu64    xmm19, [rsi + 1008]
    vpternlogq   xmm19, xmm1, [rsi + 1104], 184
    vmovdqu64    xmm20, [rsi + 1024]
    vpternlogq   xmm20, xmm1, [rsi + 1120], 184
    vmovdqu64    xmm21, [rsi + 1040]
    vpternlogq   xmm21, xmm1, [rsi + 1136], 184
    vpternlogq   xmm10, xmm2, xmm16, 184
    vpternlogq   xmm11, xmm2, xmm17, 184
    vpternlogq   xmm12, xmm2, xmm18, 184
    vpternlogq   xmm13, xmm2, xmm19, 184
    vpternlogq   xmm14, xmm2, xmm20, 184
    vpternlogq   xmm15, xmm2, xmm21, 184
    vmovdqu64    xmm16, [rsi + 1152]
    vpternlogq   xmm16, xmm1, [rsi + 1248], 184
    vmovdqu64    xmm17, [rsi + 1168]
    vpternlogq   xmm17, xmm1, [rsi + 1264], 184
    vmovdqu64    xmm18, [rsi + 1184]
    vpternlogq   xmm18, xmm1, [rsi + 1280], 184
    vmovdqu64    xmm19, [rsi + 1200]
    vpternlogq   xmm19, xmm1, [rsi + 1296], 184
    vmovdqu64    xmm20, [rsi + 1216]
    vpternlogq   xmm20, xmm1, [rsi + 1312], 184
    vmovdqu64    xmm21, [rsi + 1232]
    vpternlogq   xmm21, xmm1, [rsi + 1328], 184
    vmovdqu64    xmm22, [rsi + 1344]
    vpternlogq   xmm22, xmm1, [rsi + 1440], 184
    vmovdqu64    xmm23, [rsi + 1360]
    vpternlogq   xmm23, xmm1, [rsi + 1456], 184
    vmovdqu64    xmm24, [rsi + 1376]
    vpternlogq   xmm24, xmm1, [rsi + 1472], 184
    vmovdqu64    xmm25, [rsi + 1392]
    vpternlogq   xmm25, xmm1, [rsi + 1488], 184
    vmovdqu64    xmm26, [rsi + 1408]
    vpternlogq   xmm26, xmm1, [rsi + 1504], 184
    vmovdqu64    xmm27, [rsi + 1424]
    vpternlogq   xmm27, xmm1, [rsi + 1520], 184
    vpternlogq   xmm16, xmm2, xmm22, 184
    vpternlogq   xmm17, xmm2, xmm23, 184
    vpternlogq   xmm18, xmm2, xmm24, 184
    vpternlogq   xmm19, xmm2, xmm25, 184
    vpternlogq   xmm20, xmm2, xmm26, 184
    vpternlogq   xmm21, xmm2, xmm27, 184
    vpternlogq   xmm10, xmm3, xmm16, 184
    vpternlogq   xmm11, xmm3, xmm17, 184
    vpternlogq   xmm12, xmm3, xmm18, 184
    vpternlogq   xmm13, xmm3, xmm19, 184
    vpternlogq   xmm14, xmm3, xmm20, 184
    vpternlogq   xmm15, xmm3, xmm21, 184
    vpslld       xmm0, xmm0, 28
    vpsrad       xmm0, xmm0, 31
    vpternlogq   xmm4, xmm0, xmm10, 184
    vpternlogq   xmm5, xmm0, xmm11, 184
    vpternlogq   xmm6, xmm0, xmm12, 184
    vpternlogq   xmm7, xmm0, xmm13, 184
    vpternlogq   xmm8, xmm0, xmm14, 184
    vpternlogq   xmm9, xmm0, xmm15, 184
    vmovdqu      [rdi], xmm4
    vmovdqu      [rdi + 16], xmm5
    vmovdqu      [rdi + 32], xmm6
    vmovdqu      [rdi + 48], xmm7
    vmovdqu      [rdi + 64], xmm8
    vmovdqu      [rdi + 80], xmm9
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
    .type gharial_skylake_edwards_scan_entries, %function
    .size gharial_skylake_edwards_scan_entries, . - gharial_skylake_edwards_scan_entries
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
