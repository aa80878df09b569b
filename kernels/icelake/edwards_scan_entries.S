// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 15.
//
// void gharial_icelake_edwards_scan_entries(edwards_entry r[], const edwards_entry table[],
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
// Cost     83 instructions, 16 vector registers, no stack, no constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_edwards_scan_entries _gharial_icelake_edwards_scan_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_edwards_scan_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_edwards_scan_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_edwards_scan_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_edwards_scan_entries; .scl 2; .type 32; .endef
.endif
gharial_icelake_edwards_scan_entries:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_edwards_scan_entries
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
    vpslld       ymm3, ymm0, 29
    vpslld       ymm0, ymm0, 28
    vpsrad       ymm1, ymm1, 31
    vpsrad       ymm2, ymm2, 31
    vpsrad       ymm3, ymm3, 31
    vpsrad       ymm0, ymm0, 31
    vmovdqu      ymm4, [rsi]
    vpternlogq   ymm4, ymm1, [rsi + 96], 184
    vmovdqu      ymm5, [rsi + 32]
    vpternlogq   ymm5, ymm1, [rsi + 128], 184
    vmovdqu      ymm6, [rsi + 64]
    vpternlogq   ymm6, ymm1, [rsi + 160], 184
    vmovdqu      ymm7, [rsi + 192]
    vpternlogq   ymm7, ymm1, [rsi + 288], 184
    vmovdqu      ymm8, [rsi + 224]
    vpternlogq   ymm8, ymm1, [rsi + 320], 184
    vmovdqu      ymm9, [rsi + 256]
    vpternlogq   ymm9, ymm1, [rsi + 352], 184
    vmovdqu      ymm10, [rsi + 384]
    vpternlogq   ymm10, ymm1, [rsi + 480], 184
    vpternlogq   ymm4, ymm2, ymm7, 184
    vpternlogq   ymm5, ymm2, ymm8, 184
    vpternlogq   ymm6, ymm2, ymm9, 184
    vmovdqu      ymm7, [rsi + 416]
    vpternlogq   ymm7, ymm1, [rsi + 512], 184
    vmovdqu      ymm8, [rsi + 448]
    vpternlogq   ymm8, ymm1, [rsi + 544], 184
    vmovdqu      ymm9, [rsi + 576]
    vpternlogq   ymm9, ymm1, [rsi + 672], 184
    vmovdqu      ymm11, [rsi + 608]
    vpternlogq   ymm11, ymm1, [rsi + 704], 184
    vmovdqu      ymm12, [rsi + 640]
    vpternlogq   ymm12, ymm1, [rsi + 736], 184
    vmovdqu      ymm13, [rsi + 768]
    vpternlogq   ymm13, ymm1, [rsi + 864], 184
    vpternlogq   ymm10, ymm2, ymm9, 184
    vpternlogq   ymm7, ymm2, ymm11, 184
    vpternlogq   ymm8, ymm2, ymm12, 184
    vmovdqu      ymm9, [rsi + 800]
    vpternlogq   ymm9, ymm1, [rsi + 896], 184
    vpternlogq   ymm4, ymm3, ymm10, 184
    vpternlogq   ymm5, ymm3, ymm7, 184
    vpternlogq   ymm6, ymm3, ymm8, 184
    vmovdqu      ymm7, [rsi + 832]
    vpternlogq   ymm7, ymm1, [rsi + 928], 184
    vmovdqu      ymm8, [rsi + 960]
    vpternlogq   ymm8, ymm1, [rsi + 1056], 184
    vmovdqu      ymm10, [rsi + 992]
    vpternlogq   ymm10, ymm1, [rsi + 1088], 184
    vmovdqu      ymm11, [rsi + 1024]
    vpternlogq   ymm11, ymm1, [rsi + 1120], 184
    vmovdqu      ymm12, [rsi + 1152]
    vpternlogq   ymm12, ymm1, [rsi + 1248], 184
    vpternlogq   ymm13, ymm2, ymm8, 184
    vpternlogq   ymm9, ymm2, ymm10, 184
    vpternlogq   ymm7, ymm2, ymm11, 184
    vmovdqu      ymm8, [rsi + 1184]
    vpternlogq   ymm8, ymm1, [rsi + 1280], 184
    vmovdqu      ymm10, [rsi + 1216]
    vpternlogq   ymm10, ymm1, [rsi + 1312], 184
    vmovdqu      ymm11, [rsi + 1344]
    vpternlogq   ymm11, ymm1, [rsi + 1440], 184
    vmovdqu      ymm14, [rsi + 1376]
    vpternlogq   ymm14, ymm1, [rsi + 1472], 184
    vmovdqu      ymm15, [rsi + 1408]
    vpternlogq   ymm15, ymm1, [rsi + 1504], 184
    vpternlogq   ymm12, ymm2, ymm11, 184
    vpternlogq   ymm8, ymm2, ymm14, 184
    vpternlogq   ymm10, ymm2, ymm15, 184
    vpternlogq   ymm13, ymm3, ymm12, 184
    vpternlogq   ymm9, ymm3, ymm8, 184
    vpternlogq   ymm7, ymm3, ymm10, 184
    vpternlogq   ymm4, ymm0, ymm13, 184
    vpternlogq   ymm5, ymm0, ymm9, 184
    vpternlogq   ymm6, ymm0, ymm7, 184
    vmovdqu      [rdi], ymm4
    vmovdqu      [rdi + 32], ymm5
    vmovdqu      [rdi + 64], ymm6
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
    .type gharial_icelake_edwards_scan_entries, %function
    .size gharial_icelake_edwards_scan_entries, . - gharial_icelake_edwards_scan_entries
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
