// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
//
// void gharial_ivybridge_edwards_scan_extended(edwards_extended r[],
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
// Needs    AVX
// Cost     138 instructions, 14 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_edwards_scan_extended _gharial_ivybridge_edwards_scan_extended
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_edwards_scan_extended
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_edwards_scan_extended
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_edwards_scan_extended
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_edwards_scan_extended; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_edwards_scan_extended:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_edwards_scan_extended
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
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
    vpcmpeqd     xmm1, xmm0, [rip + .Livybridge_edwards_scan_extended_c0]
    vpcmpeqd     xmm2, xmm0, [rip + .Livybridge_edwards_scan_extended_c1]
    vpcmpeqd     xmm3, xmm0, [rip + .Livybridge_edwards_scan_extended_c2]
    vpcmpeqd     xmm4, xmm0, [rip + .Livybridge_edwards_scan_extended_c3]
    vpand        xmm5, xmm1, [rsi]
    vpand        xmm6, xmm1, [rsi + 16]
    vpand        xmm7, xmm1, [rsi + 32]
    vpand        xmm8, xmm1, [rsi + 48]
    vpand        xmm9, xmm1, [rsi + 64]
    vpand        xmm10, xmm1, [rsi + 80]
    vpand        xmm11, xmm1, [rsi + 96]
    vpand        xmm1, xmm1, [rsi + 112]
    vpand        xmm12, xmm2, [rsi + 128]
    vpand        xmm13, xmm2, [rsi + 144]
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm12, xmm2, [rsi + 160]
    vpand        xmm13, xmm2, [rsi + 176]
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm12, xmm2, [rsi + 192]
    vpand        xmm13, xmm2, [rsi + 208]
    vpxor        xmm9, xmm9, xmm12
    vpxor        xmm10, xmm10, xmm13
    vpand        xmm12, xmm2, [rsi + 224]
    vpand        xmm2, xmm2, [rsi + 240]
    vpand        xmm13, xmm3, [rsi + 256]
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm13
    vpand        xmm5, xmm3, [rsi + 272]
    vpand        xmm12, xmm3, [rsi + 288]
    vpand        xmm13, xmm3, [rsi + 304]
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm6, xmm7, xmm12
    vpxor        xmm7, xmm8, xmm13
    vpand        xmm8, xmm3, [rsi + 320]
    vpand        xmm12, xmm3, [rsi + 336]
    vpand        xmm13, xmm3, [rsi + 352]
    vpand        xmm3, xmm3, [rsi + 368]
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm12
    vpxor        xmm10, xmm11, xmm13
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm4, [rsi + 384]
    vpand        xmm11, xmm4, [rsi + 400]
    vpand        xmm12, xmm4, [rsi + 416]
    vpand        xmm13, xmm4, [rsi + 432]
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm11
    vpxor        xmm5, xmm6, xmm12
    vpxor        xmm6, xmm7, xmm13
    vpand        xmm7, xmm4, [rsi + 448]
    vpand        xmm11, xmm4, [rsi + 464]
    vpand        xmm12, xmm4, [rsi + 480]
    vpand        xmm4, xmm4, [rsi + 496]
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm8, xmm9, xmm11
    vpxor        xmm9, xmm10, xmm12
    vpxor        xmm1, xmm1, xmm4
    vpcmpeqd     xmm4, xmm0, [rip + .Livybridge_edwards_scan_extended_c4]
    vpcmpeqd     xmm10, xmm0, [rip + .Livybridge_edwards_scan_extended_c5]
    vpcmpeqd     xmm11, xmm0, [rip + .Livybridge_edwards_scan_extended_c6]
    vpcmpeqd     xmm0, xmm0, [rip + .Livybridge_edwards_scan_extended_c7]
    vpand        xmm12, xmm4, [rsi + 512]
    vpand        xmm13, xmm4, [rsi + 528]
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm3, xmm3, xmm13
    vpand        xmm12, xmm4, [rsi + 544]
    vpand        xmm13, xmm4, [rsi + 560]
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm12, xmm4, [rsi + 576]
    vpand        xmm13, xmm4, [rsi + 592]
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm12, xmm4, [rsi + 608]
    vpand        xmm4, xmm4, [rsi + 624]
    vpand        xmm13, xmm10, [rsi + 640]
    vpxor        xmm9, xmm9, xmm12
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm2, xmm2, xmm13
    vpand        xmm4, xmm10, [rsi + 656]
    vpand        xmm12, xmm10, [rsi + 672]
    vpand        xmm13, xmm10, [rsi + 688]
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm5, xmm12
    vpxor        xmm5, xmm6, xmm13
    vpand        xmm6, xmm10, [rsi + 704]
    vpand        xmm12, xmm10, [rsi + 720]
    vpand        xmm13, xmm10, [rsi + 736]
    vpand        xmm10, xmm10, [rsi + 752]
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm7, xmm8, xmm12
    vpxor        xmm8, xmm9, xmm13
    vpxor        xmm1, xmm1, xmm10
    vpand        xmm9, xmm11, [rsi + 768]
    vpand        xmm10, xmm11, [rsi + 784]
    vpand        xmm12, xmm11, [rsi + 800]
    vpand        xmm13, xmm11, [rsi + 816]
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm5, xmm5, xmm13
    vpand        xmm9, xmm11, [rsi + 832]
    vpand        xmm10, xmm11, [rsi + 848]
    vpand        xmm12, xmm11, [rsi + 864]
    vpand        xmm11, xmm11, [rsi + 880]
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm8, xmm8, xmm12
    vpxor        xmm1, xmm1, xmm11
    vpand        xmm9, xmm0, [rsi + 896]
    vpand        xmm10, xmm0, [rsi + 912]
    vpand        xmm11, xmm0, [rsi + 928]
    vpand        xmm12, xmm0, [rsi + 944]
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm9, xmm0, [rsi + 960]
    vpand        xmm10, xmm0, [rsi + 976]
    vpand        xmm11, xmm0, [rsi + 992]
    vpand        xmm0, xmm0, [rsi + 1008]
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm6
    vmovdqu      [rdi + 80], xmm7
    vmovdqu      [rdi + 96], xmm8
    vmovdqu      [rdi + 112], xmm0
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    add          rsp, 136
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
    .type gharial_ivybridge_edwards_scan_extended, %function
    .size gharial_ivybridge_edwards_scan_extended, . - gharial_ivybridge_edwards_scan_extended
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
.Livybridge_edwards_scan_extended_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_edwards_scan_extended_c1:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Livybridge_edwards_scan_extended_c2:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Livybridge_edwards_scan_extended_c3:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Livybridge_edwards_scan_extended_c4:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Livybridge_edwards_scan_extended_c5:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Livybridge_edwards_scan_extended_c6:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Livybridge_edwards_scan_extended_c7:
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
