// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
//
// void gharial_haswell_edwards_scan_extended(edwards_extended r[], const edwards_extended table[],
//     uint64_t index);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = index; any alignment; r
//          overlaps no operand; r has length 1; table has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2
// Cost     75 instructions, 11 vector registers, no stack, 256 bytes of constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_edwards_scan_extended _gharial_haswell_edwards_scan_extended
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_edwards_scan_extended
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_edwards_scan_extended
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_edwards_scan_extended
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_edwards_scan_extended; .scl 2; .type 32; .endef
.endif
gharial_haswell_edwards_scan_extended:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_edwards_scan_extended
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 88
    .seh_stackalloc 88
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
    vpcmpeqd     ymm1, ymm0, [rip + .Lhaswell_edwards_scan_extended_c0]
    vpcmpeqd     ymm2, ymm0, [rip + .Lhaswell_edwards_scan_extended_c1]
    vpcmpeqd     ymm3, ymm0, [rip + .Lhaswell_edwards_scan_extended_c2]
    vpcmpeqd     ymm4, ymm0, [rip + .Lhaswell_edwards_scan_extended_c3]
    vpand        ymm5, ymm1, [rsi]
    vpand        ymm6, ymm1, [rsi + 32]
    vpand        ymm7, ymm1, [rsi + 64]
    vpand        ymm1, ymm1, [rsi + 96]
    vpand        ymm8, ymm2, [rsi + 128]
    vpand        ymm9, ymm2, [rsi + 160]
    vpand        ymm10, ymm2, [rsi + 192]
    vpand        ymm2, ymm2, [rsi + 224]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm1, ymm1, ymm2
    vpand        ymm2, ymm3, [rsi + 256]
    vpand        ymm8, ymm3, [rsi + 288]
    vpand        ymm9, ymm3, [rsi + 320]
    vpand        ymm3, ymm3, [rsi + 352]
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm5, ymm6, ymm8
    vpxor        ymm6, ymm7, ymm9
    vpxor        ymm1, ymm1, ymm3
    vpand        ymm3, ymm4, [rsi + 384]
    vpand        ymm7, ymm4, [rsi + 416]
    vpand        ymm8, ymm4, [rsi + 448]
    vpand        ymm4, ymm4, [rsi + 480]
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm5, ymm7
    vpxor        ymm5, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm4
    vpcmpeqd     ymm4, ymm0, [rip + .Lhaswell_edwards_scan_extended_c4]
    vpcmpeqd     ymm6, ymm0, [rip + .Lhaswell_edwards_scan_extended_c5]
    vpcmpeqd     ymm7, ymm0, [rip + .Lhaswell_edwards_scan_extended_c6]
    vpcmpeqd     ymm0, ymm0, [rip + .Lhaswell_edwards_scan_extended_c7]
    vpand        ymm8, ymm4, [rsi + 512]
    vpand        ymm9, ymm4, [rsi + 544]
    vpand        ymm10, ymm4, [rsi + 576]
    vpand        ymm4, ymm4, [rsi + 608]
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm1, ymm1, ymm4
    vpand        ymm4, ymm6, [rsi + 640]
    vpand        ymm8, ymm6, [rsi + 672]
    vpand        ymm9, ymm6, [rsi + 704]
    vpand        ymm6, ymm6, [rsi + 736]
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm4, ymm5, ymm9
    vpxor        ymm1, ymm1, ymm6
    vpand        ymm5, ymm7, [rsi + 768]
    vpand        ymm6, ymm7, [rsi + 800]
    vpand        ymm8, ymm7, [rsi + 832]
    vpand        ymm7, ymm7, [rsi + 864]
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm7
    vpand        ymm5, ymm0, [rsi + 896]
    vpand        ymm6, ymm0, [rsi + 928]
    vpand        ymm7, ymm0, [rsi + 960]
    vpand        ymm0, ymm0, [rsi + 992]
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm0, ymm1, ymm0
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm3
    vmovdqu      [rdi + 64], ymm4
    vmovdqu      [rdi + 96], ymm0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    add          rsp, 88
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
    .type gharial_haswell_edwards_scan_extended, %function
    .size gharial_haswell_edwards_scan_extended, . - gharial_haswell_edwards_scan_extended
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
.Lhaswell_edwards_scan_extended_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_edwards_scan_extended_c1:
    .quad 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lhaswell_edwards_scan_extended_c2:
    .quad 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    .balign 32
.Lhaswell_edwards_scan_extended_c3:
    .quad 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    .balign 32
.Lhaswell_edwards_scan_extended_c4:
    .quad 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    .balign 32
.Lhaswell_edwards_scan_extended_c5:
    .quad 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    .balign 32
.Lhaswell_edwards_scan_extended_c6:
    .quad 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    .balign 32
.Lhaswell_edwards_scan_extended_c7:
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
