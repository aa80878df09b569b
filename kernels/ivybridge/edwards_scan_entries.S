// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 15.
//
// void gharial_ivybridge_edwards_scan_entries(edwards_entry r[], const edwards_entry table[],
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
// Needs    AVX
// Cost     210 instructions, 14 vector registers, no stack, 256 bytes of constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_edwards_scan_entries _gharial_ivybridge_edwards_scan_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_edwards_scan_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_edwards_scan_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_edwards_scan_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_edwards_scan_entries; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_edwards_scan_entries:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_edwards_scan_entries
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
    vpcmpeqd     xmm1, xmm0, [rip + .Livybridge_edwards_scan_entries_c0]
    vpcmpeqd     xmm2, xmm0, [rip + .Livybridge_edwards_scan_entries_c1]
    vpcmpeqd     xmm3, xmm0, [rip + .Livybridge_edwards_scan_entries_c2]
    vpcmpeqd     xmm4, xmm0, [rip + .Livybridge_edwards_scan_entries_c3]
    vpand        xmm5, xmm1, [rsi]
    vpand        xmm6, xmm1, [rsi + 16]
    vpand        xmm7, xmm1, [rsi + 32]
    vpand        xmm8, xmm1, [rsi + 48]
    vpand        xmm9, xmm1, [rsi + 64]
    vpand        xmm1, xmm1, [rsi + 80]
    vpand        xmm10, xmm2, [rsi + 96]
    vpand        xmm11, xmm2, [rsi + 112]
    vpand        xmm12, xmm2, [rsi + 128]
    vpand        xmm13, xmm2, [rsi + 144]
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm10, xmm2, [rsi + 160]
    vpand        xmm2, xmm2, [rsi + 176]
    vpand        xmm11, xmm3, [rsi + 192]
    vpand        xmm12, xmm3, [rsi + 208]
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm11
    vpxor        xmm5, xmm6, xmm12
    vpand        xmm6, xmm3, [rsi + 224]
    vpand        xmm10, xmm3, [rsi + 240]
    vpand        xmm11, xmm3, [rsi + 256]
    vpand        xmm3, xmm3, [rsi + 272]
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm7, xmm8, xmm10
    vpxor        xmm8, xmm9, xmm11
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm4, [rsi + 288]
    vpand        xmm9, xmm4, [rsi + 304]
    vpand        xmm10, xmm4, [rsi + 320]
    vpand        xmm11, xmm4, [rsi + 336]
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm9
    vpxor        xmm5, xmm6, xmm10
    vpxor        xmm6, xmm7, xmm11
    vpand        xmm7, xmm4, [rsi + 352]
    vpand        xmm4, xmm4, [rsi + 368]
    vpcmpeqd     xmm9, xmm0, [rip + .Livybridge_edwards_scan_entries_c4]
    vpcmpeqd     xmm10, xmm0, [rip + .Livybridge_edwards_scan_entries_c5]
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm4
    vpand        xmm4, xmm9, [rsi + 384]
    vpand        xmm8, xmm9, [rsi + 400]
    vpand        xmm11, xmm9, [rsi + 416]
    vpand        xmm12, xmm9, [rsi + 432]
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm5, xmm11
    vpxor        xmm5, xmm6, xmm12
    vpand        xmm6, xmm9, [rsi + 448]
    vpand        xmm8, xmm9, [rsi + 464]
    vpand        xmm9, xmm10, [rsi + 480]
    vpand        xmm11, xmm10, [rsi + 496]
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm3, xmm3, xmm11
    vpand        xmm7, xmm10, [rsi + 512]
    vpand        xmm8, xmm10, [rsi + 528]
    vpand        xmm9, xmm10, [rsi + 544]
    vpand        xmm10, xmm10, [rsi + 560]
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm1, xmm1, xmm10
    vpcmpeqd     xmm7, xmm0, [rip + .Livybridge_edwards_scan_entries_c6]
    vpcmpeqd     xmm8, xmm0, [rip + .Livybridge_edwards_scan_entries_c7]
    vpcmpeqd     xmm9, xmm0, [rip + .Livybridge_edwards_scan_entries_c8]
    vpcmpeqd     xmm10, xmm0, [rip + .Livybridge_edwards_scan_entries_c9]
    vpand        xmm11, xmm7, [rsi + 576]
    vpand        xmm12, xmm7, [rsi + 592]
    vpand        xmm13, xmm7, [rsi + 608]
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpand        xmm11, xmm7, [rsi + 624]
    vpand        xmm12, xmm7, [rsi + 640]
    vpand        xmm7, xmm7, [rsi + 656]
    vpand        xmm13, xmm8, [rsi + 672]
    vpxor        xmm5, xmm5, xmm11
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm2, xmm2, xmm13
    vpand        xmm7, xmm8, [rsi + 688]
    vpand        xmm11, xmm8, [rsi + 704]
    vpand        xmm12, xmm8, [rsi + 720]
    vpand        xmm13, xmm8, [rsi + 736]
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm7, xmm8, [rsi + 752]
    vpand        xmm8, xmm9, [rsi + 768]
    vpand        xmm11, xmm9, [rsi + 784]
    vpand        xmm12, xmm9, [rsi + 800]
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm4, xmm4, xmm12
    vpand        xmm7, xmm9, [rsi + 816]
    vpand        xmm8, xmm9, [rsi + 832]
    vpand        xmm9, xmm9, [rsi + 848]
    vpand        xmm11, xmm10, [rsi + 864]
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm2, xmm2, xmm11
    vpand        xmm7, xmm10, [rsi + 880]
    vpand        xmm8, xmm10, [rsi + 896]
    vpand        xmm9, xmm10, [rsi + 912]
    vpand        xmm11, xmm10, [rsi + 928]
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpand        xmm7, xmm10, [rsi + 944]
    vpcmpeqd     xmm8, xmm0, [rip + .Livybridge_edwards_scan_entries_c10]
    vpcmpeqd     xmm9, xmm0, [rip + .Livybridge_edwards_scan_entries_c11]
    vpcmpeqd     xmm10, xmm0, [rip + .Livybridge_edwards_scan_entries_c12]
    vpxor        xmm1, xmm1, xmm7
    vpand        xmm7, xmm8, [rsi + 960]
    vpand        xmm11, xmm8, [rsi + 976]
    vpand        xmm12, xmm8, [rsi + 992]
    vpand        xmm13, xmm8, [rsi + 1008]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm5, xmm5, xmm13
    vpand        xmm7, xmm8, [rsi + 1024]
    vpand        xmm8, xmm8, [rsi + 1040]
    vpand        xmm11, xmm9, [rsi + 1056]
    vpand        xmm12, xmm9, [rsi + 1072]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm7, xmm9, [rsi + 1088]
    vpand        xmm8, xmm9, [rsi + 1104]
    vpand        xmm11, xmm9, [rsi + 1120]
    vpand        xmm9, xmm9, [rsi + 1136]
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm1, xmm1, xmm9
    vpand        xmm7, xmm10, [rsi + 1152]
    vpand        xmm8, xmm10, [rsi + 1168]
    vpand        xmm9, xmm10, [rsi + 1184]
    vpand        xmm11, xmm10, [rsi + 1200]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm5, xmm5, xmm11
    vpand        xmm7, xmm10, [rsi + 1216]
    vpand        xmm8, xmm10, [rsi + 1232]
    vpcmpeqd     xmm9, xmm0, [rip + .Livybridge_edwards_scan_entries_c13]
    vpcmpeqd     xmm10, xmm0, [rip + .Livybridge_edwards_scan_entries_c14]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpand        xmm7, xmm9, [rsi + 1248]
    vpand        xmm8, xmm9, [rsi + 1264]
    vpand        xmm11, xmm9, [rsi + 1280]
    vpand        xmm12, xmm9, [rsi + 1296]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm7, xmm9, [rsi + 1312]
    vpand        xmm8, xmm9, [rsi + 1328]
    vpand        xmm9, xmm10, [rsi + 1344]
    vpand        xmm11, xmm10, [rsi + 1360]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm3, xmm3, xmm11
    vpand        xmm7, xmm10, [rsi + 1376]
    vpand        xmm8, xmm10, [rsi + 1392]
    vpand        xmm9, xmm10, [rsi + 1408]
    vpand        xmm10, xmm10, [rsi + 1424]
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm1, xmm1, xmm10
    vpcmpeqd     xmm0, xmm0, [rip + .Livybridge_edwards_scan_entries_c15]
    vpand        xmm7, xmm0, [rsi + 1440]
    vpand        xmm8, xmm0, [rsi + 1456]
    vpand        xmm9, xmm0, [rsi + 1472]
    vpand        xmm10, xmm0, [rsi + 1488]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm5, xmm5, xmm10
    vpand        xmm7, xmm0, [rsi + 1504]
    vpand        xmm0, xmm0, [rsi + 1520]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm6
    vmovdqu      [rdi + 80], xmm0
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
    .type gharial_ivybridge_edwards_scan_entries, %function
    .size gharial_ivybridge_edwards_scan_entries, . - gharial_ivybridge_edwards_scan_entries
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
.Livybridge_edwards_scan_entries_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_edwards_scan_entries_c1:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Livybridge_edwards_scan_entries_c2:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Livybridge_edwards_scan_entries_c3:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Livybridge_edwards_scan_entries_c4:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Livybridge_edwards_scan_entries_c5:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Livybridge_edwards_scan_entries_c6:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Livybridge_edwards_scan_entries_c7:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Livybridge_edwards_scan_entries_c8:
    .quad 0x0000000800000008, 0x0000000800000008
    .balign 16
.Livybridge_edwards_scan_entries_c9:
    .quad 0x0000000900000009, 0x0000000900000009
    .balign 16
.Livybridge_edwards_scan_entries_c10:
    .quad 0x0000000a0000000a, 0x0000000a0000000a
    .balign 16
.Livybridge_edwards_scan_entries_c11:
    .quad 0x0000000b0000000b, 0x0000000b0000000b
    .balign 16
.Livybridge_edwards_scan_entries_c12:
    .quad 0x0000000c0000000c, 0x0000000c0000000c
    .balign 16
.Livybridge_edwards_scan_entries_c13:
    .quad 0x0000000d0000000d, 0x0000000d0000000d
    .balign 16
.Livybridge_edwards_scan_entries_c14:
    .quad 0x0000000e0000000e, 0x0000000e0000000e
    .balign 16
.Livybridge_edwards_scan_entries_c15:
    .quad 0x0000000f0000000f, 0x0000000f0000000f
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
