// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
//
// void gharial_cascadelake_edwards_scan_extended(edwards_extended r[],
//     const edwards_extended table[], uint64_t index);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = index; any alignment; r
//          overlaps no operand; r has length 1; table has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     57 instructions, 15 vector registers, no stack, no constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_edwards_scan_extended _gharial_cascadelake_edwards_scan_extended
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_edwards_scan_extended
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_edwards_scan_extended
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_edwards_scan_extended
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_edwards_scan_extended; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_edwards_scan_extended:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_edwards_scan_extended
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
    vinserti128  ymm0, ymm0, xmm0, 1
    vpslld       ymm1, ymm0, 31
    vpslld       ymm2, ymm0, 30
    vpslld       ymm0, ymm0, 29
    vpsrad       ymm1, ymm1, 31
    vpsrad       ymm2, ymm2, 31
    vpsrad       ymm0, ymm0, 31
    vmovdqu      ymm3, [rsi]
    vpternlogq   ymm3, ymm1, [rsi + 128], 184
    vmovdqu      ymm4, [rsi + 32]
    vpternlogq   ymm4, ymm1, [rsi + 160], 184
    vmovdqu      ymm5, [rsi + 64]
    vpternlogq   ymm5, ymm1, [rsi + 192], 184
    vmovdqu      ymm6, [rsi + 96]
    vpternlogq   ymm6, ymm1, [rsi + 224], 184
    vmovdqu      ymm7, [rsi + 256]
    vpternlogq   ymm7, ymm1, [rsi + 384], 184
    vmovdqu      ymm8, [rsi + 288]
    vpternlogq   ymm8, ymm1, [rsi + 416], 184
    vmovdqu      ymm9, [rsi + 320]
    vpternlogq   ymm9, ymm1, [rsi + 448], 184
    vmovdqu      ymm10, [rsi + 352]
    vpternlogq   ymm10, ymm1, [rsi + 480], 184
    vpternlogq   ymm3, ymm2, ymm7, 184
    vpternlogq   ymm4, ymm2, ymm8, 184
    vpternlogq   ymm5, ymm2, ymm9, 184
    vpternlogq   ymm6, ymm2, ymm10, 184
    vmovdqu      ymm7, [rsi + 512]
    vpternlogq   ymm7, ymm1, [rsi + 640], 184
    vmovdqu      ymm8, [rsi + 544]
    vpternlogq   ymm8, ymm1, [rsi + 672], 184
    vmovdqu      ymm9, [rsi + 576]
    vpternlogq   ymm9, ymm1, [rsi + 704], 184
    vmovdqu      ymm10, [rsi + 608]
    vpternlogq   ymm10, ymm1, [rsi + 736], 184
    vmovdqu      ymm11, [rsi + 768]
    vpternlogq   ymm11, ymm1, [rsi + 896], 184
    vmovdqu      ymm12, [rsi + 800]
    vpternlogq   ymm12, ymm1, [rsi + 928], 184
    vmovdqu      ymm13, [rsi + 832]
    vpternlogq   ymm13, ymm1, [rsi + 960], 184
    vmovdqu      ymm14, [rsi + 864]
    vpternlogq   ymm14, ymm1, [rsi + 992], 184
    vpternlogq   ymm7, ymm2, ymm11, 184
    vpternlogq   ymm8, ymm2, ymm12, 184
    vpternlogq   ymm9, ymm2, ymm13, 184
    vpternlogq   ymm10, ymm2, ymm14, 184
    vpternlogq   ymm3, ymm0, ymm7, 184
    vpternlogq   ymm4, ymm0, ymm8, 184
    vpternlogq   ymm5, ymm0, ymm9, 184
    vpternlogq   ymm6, ymm0, ymm10, 184
    vmovdqu      [rdi], ymm3
    vmovdqu      [rdi + 32], ymm4
    vmovdqu      [rdi + 64], ymm5
    vmovdqu      [rdi + 96], ymm6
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
    .type gharial_cascadelake_edwards_scan_extended, %function
    .size gharial_cascadelake_edwards_scan_extended, . - gharial_cascadelake_edwards_scan_extended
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
