// SPDX-License-Identifier: 0BSD
//
// r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
//
// void gharial_icelake_snowshoe_lanes_prepare(gaussian_lanes r, const gaussian_lanes p);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     262 instructions, 30 vector registers, no stack, 352 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_snowshoe_lanes_prepare _gharial_icelake_snowshoe_lanes_prepare
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_snowshoe_lanes_prepare
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_snowshoe_lanes_prepare
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_snowshoe_lanes_prepare
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_snowshoe_lanes_prepare; .scl 2; .type 32; .endef
.endif
gharial_icelake_snowshoe_lanes_prepare:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_snowshoe_lanes_prepare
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: (Y - X, Y + X, Z, T)
    vmovdqu      ymm0, [rsi]
    vpsignd      ymm1, ymm0, [rip + .Licelake_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm2, [rsi + 32]
    vpsignd      ymm3, ymm2, [rip + .Licelake_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm4, [rsi + 64]
    vpsignd      ymm5, ymm4, [rip + .Licelake_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm6, [rsi + 96]
    vpsignd      ymm7, ymm6, [rip + .Licelake_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm8, [rsi + 128]
    vpsignd      ymm9, ymm8, [rip + .Licelake_snowshoe_lanes_prepare_c1]
    vpshufb      ymm16, ymm0, [rip + .Licelake_snowshoe_lanes_prepare_c2]
    vpshufb      ymm17, ymm2, [rip + .Licelake_snowshoe_lanes_prepare_c2]
    vpshufb      ymm18, ymm4, [rip + .Licelake_snowshoe_lanes_prepare_c2]
    vpshufb      ymm19, ymm6, [rip + .Licelake_snowshoe_lanes_prepare_c2]
    vpshufb      ymm20, ymm8, [rip + .Licelake_snowshoe_lanes_prepare_c2]
    // 2: four products in GF(p)[i]
    vpshufd      ymm21, [rip + .Licelake_snowshoe_lanes_prepare_c3], 177
    vpshufd      ymm22, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 32], 177
    vpshufd      ymm23, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 64], 177
    // 1: (Y - X, Y + X, Z, T)
    vpaddd       ymm16, ymm1, ymm16
    vpaddd       ymm17, ymm3, ymm17
    vpaddd       ymm18, ymm5, ymm18
    vpaddd       ymm19, ymm7, ymm19
    vpaddd       ymm20, ymm9, ymm20
    // 2: four products in GF(p)[i]
    vpmuldq      ymm24, ymm17, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 128]
    vpmuldq      ymm25, ymm18, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 96]
    vpmuldq      ymm26, ymm19, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 64]
    vpmuldq      ymm27, ymm20, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 32]
    vpmuldq      ymm28, ymm16, [rip + .Licelake_snowshoe_lanes_prepare_c3]
    vpmuldq      ymm29, ymm19, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 96]
    vpmuldq      ymm30, ymm16, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 32]
    vpmuldq      ymm31, ymm17, [rip + .Licelake_snowshoe_lanes_prepare_c3]
    vpmuldq      ymm0, ymm18, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 128]
    vpmuldq      ymm1, ymm20, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 64]
    vpmuldq      ymm2, ymm17, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 32]
    vpmuldq      ymm3, ymm19, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 128]
    vpmuldq      ymm4, ymm20, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 96]
    vpaddq       ymm24, ymm24, ymm25
    vpmuldq      ymm25, ymm16, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 64]
    vpmuldq      ymm5, ymm18, [rip + .Licelake_snowshoe_lanes_prepare_c3]
    vpmuldq      ymm6, ymm16, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 96]
    vpaddq       ymm24, ymm24, ymm26
    vpaddq       ymm26, ymm29, ymm29
    vpmuldq      ymm29, ymm17, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 64]
    vpmuldq      ymm7, ymm18, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 32]
    vpaddq       ymm24, ymm24, ymm27
    vpaddq       ymm26, ymm26, ymm30
    vpaddq       ymm27, ymm2, ymm3
    vpmuldq      ymm30, ymm19, [rip + .Licelake_snowshoe_lanes_prepare_c3]
    vpaddq       ymm24, ymm24, ymm24
    vpaddq       ymm26, ymm26, ymm31
    vpaddq       ymm27, ymm27, ymm4
    vpmuldq      ymm31, ymm20, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm24, ymm24, ymm28
    vpaddq       ymm26, ymm26, ymm0
    vpaddq       ymm27, ymm27, ymm27
    vpaddq       ymm28, ymm6, ymm29
    vpmuldq      ymm29, ymm17, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 96]
    vpaddq       ymm26, ymm26, ymm1
    vpaddq       ymm25, ymm27, ymm25
    vpaddq       ymm27, ymm28, ymm7
    vpmuldq      ymm28, ymm19, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 32]
    vpmuldq      ymm0, ymm16, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm25, ymm25, ymm5
    vpaddq       ymm27, ymm27, ymm30
    vpmuldq      ymm30, ymm18, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 64]
    vpmuldq      ymm1, ymm20, [rip + .Licelake_snowshoe_lanes_prepare_c3]
    vpshufd      ymm2, ymm16, 177
    vpaddq       ymm27, ymm27, ymm31
    vpshufd      ymm31, ymm17, 177
    vpshufd      ymm3, ymm18, 177
    vpshufd      ymm4, ymm19, 177
    vpshufd      ymm5, ymm20, 177
    vpaddq       ymm28, ymm29, ymm28
    vpshufd      ymm29, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 96], 177
    vpshufd      ymm6, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 128], 177
    vpmuldq      ymm7, ymm4, ymm23
    vpaddq       ymm28, ymm28, ymm28
    vpmuldq      ymm8, ymm3, ymm29
    vpmuldq      ymm9, ymm31, ymm6
    vpmuldq      ymm10, ymm5, ymm22
    vpaddq       ymm28, ymm28, ymm0
    vpmuldq      ymm0, ymm2, ymm21
    vpmuldq      ymm11, ymm4, ymm29
    vpmuldq      ymm12, ymm2, ymm22
    vpaddq       ymm28, ymm28, ymm30
    vpmuldq      ymm30, ymm31, ymm21
    vpmuldq      ymm13, ymm3, ymm6
    vpaddd       ymm16, ymm16, ymm2
    vpaddq       ymm28, ymm28, ymm1
    vpmuldq      ymm1, ymm5, ymm23
    vpaddq       ymm8, ymm9, ymm8
    vpmuldq      ymm9, ymm31, ymm22
    vpaddd       ymm17, ymm17, ymm31
    vpaddd       ymm18, ymm18, ymm3
    vpaddq       ymm7, ymm8, ymm7
    vpaddq       ymm8, ymm11, ymm11
    vpmuldq      ymm11, ymm4, ymm6
    vpaddd       ymm19, ymm19, ymm4
    vpaddq       ymm7, ymm7, ymm10
    vpaddq       ymm8, ymm8, ymm12
    vpmuldq      ymm10, ymm5, ymm29
    vpmuldq      ymm12, ymm2, ymm23
    vpaddq       ymm7, ymm7, ymm7
    vpaddq       ymm30, ymm8, ymm30
    vpmuldq      ymm8, ymm3, ymm21
    vpaddd       ymm20, ymm20, ymm5
    vpaddq       ymm0, ymm7, ymm0
    vpaddq       ymm30, ymm30, ymm13
    vpaddq       ymm7, ymm9, ymm11
    vpmuldq      ymm9, ymm2, ymm29
    vpsubq       ymm11, ymm24, ymm0
    vpaddq       ymm24, ymm24, ymm0
    vpaddq       ymm30, ymm30, ymm1
    vpaddq       ymm0, ymm7, ymm10
    vpmuldq      ymm1, ymm31, ymm23
    vpmuldq      ymm7, ymm3, ymm22
    vpsubq       ymm10, ymm26, ymm30
    vpaddq       ymm26, ymm26, ymm30
    vpaddq       ymm30, ymm0, ymm0
    vpmuldq      ymm0, ymm4, ymm21
    vpmuldq      ymm13, ymm5, ymm6
    vpmuldq      ymm31, ymm31, ymm29
    vpaddq       ymm30, ymm30, ymm12
    vpmuldq      ymm4, ymm4, ymm22
    vpmuldq      ymm2, ymm2, ymm6
    vpmuldq      ymm3, ymm3, ymm23
    vpaddq       ymm30, ymm30, ymm8
    vpaddq       ymm1, ymm9, ymm1
    vpmuldq      ymm5, ymm5, ymm21
    vpaddd       ymm21, ymm21, [rip + .Licelake_snowshoe_lanes_prepare_c3]
    vpsubq       ymm8, ymm25, ymm30
    vpaddq       ymm25, ymm25, ymm30
    vpaddq       ymm30, ymm1, ymm7
    vpaddd       ymm22, ymm22, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 32]
    vpaddd       ymm23, ymm23, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 64]
    vpaddq       ymm31, ymm31, ymm4
    vpaddq       ymm30, ymm30, ymm0
    vpaddd       ymm29, ymm29, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 96]
    vpaddd       ymm0, ymm6, [rip + .Licelake_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm31, ymm31, ymm31
    vpaddq       ymm30, ymm30, ymm13
    vpmuldq      ymm1, ymm18, ymm29
    vpmuldq      ymm4, ymm17, ymm0
    vpaddq       ymm31, ymm31, ymm2
    vpsubq       ymm2, ymm27, ymm30
    vpaddq       ymm27, ymm27, ymm30
    vpmuldq      ymm30, ymm19, ymm23
    vpaddq       ymm31, ymm31, ymm3
    vpmuldq      ymm3, ymm20, ymm22
    vpmuldq      ymm6, ymm16, ymm21
    vpmuldq      ymm7, ymm19, ymm29
    vpaddq       ymm31, ymm31, ymm5
    vpmuldq      ymm5, ymm16, ymm22
    vpmuldq      ymm9, ymm17, ymm21
    vpaddq       ymm1, ymm4, ymm1
    vpsubq       ymm4, ymm28, ymm31
    vpaddq       ymm28, ymm28, ymm31
    vpmuldq      ymm31, ymm18, ymm0
    vpaddq       ymm30, ymm1, ymm30
    vpmuldq      ymm1, ymm20, ymm23
    vpmuldq      ymm12, ymm17, ymm22
    vpmuldq      ymm13, ymm19, ymm0
    vpaddq       ymm30, ymm30, ymm3
    vpaddq       ymm3, ymm7, ymm7
    vpmuldq      ymm7, ymm20, ymm29
    vpaddq       ymm30, ymm30, ymm30
    vpaddq       ymm3, ymm3, ymm5
    vpmuldq      ymm5, ymm16, ymm23
    vpaddq       ymm30, ymm30, ymm6
    vpaddq       ymm3, ymm3, ymm9
    vpmuldq      ymm6, ymm18, ymm21
    vpaddq       ymm9, ymm12, ymm13
    vpsubq       ymm24, ymm30, ymm24
    vpaddq       ymm30, ymm3, ymm31
    vpmuldq      ymm31, ymm16, ymm29
    vpaddq       ymm3, ymm9, ymm7
    vshufps      ymm7, ymm11, ymm24, 136
    vshufps      ymm24, ymm11, ymm24, 221
    vpaddq       ymm30, ymm30, ymm1
    vpaddq       ymm1, ymm3, ymm3
    vpsrld       ymm3, ymm7, 26
    vpandq       ymm9, ymm24, [rip + .Licelake_snowshoe_lanes_prepare_c4]
    vpand        ymm7, ymm7, [rip + .Licelake_snowshoe_lanes_prepare_c5]
    vpsrad       ymm24, ymm24, 19
    vpsubq       ymm26, ymm30, ymm26
    vpslld       ymm30, ymm9, 6
    vpaddq       ymm1, ymm1, ymm5
    vpmuldq      ymm5, ymm17, ymm23
    vshufps      ymm9, ymm10, ymm26, 136
    vporq        ymm30, ymm3, ymm30
    vshufps      ymm26, ymm10, ymm26, 221
    vpaddq       ymm1, ymm1, ymm6
    vpsrld       ymm3, ymm9, 25
    vpand        ymm6, ymm9, [rip + .Licelake_snowshoe_lanes_prepare_c6]
    vpandq       ymm9, ymm26, [rip + .Licelake_snowshoe_lanes_prepare_c4]
    vpsrad       ymm26, ymm26, 19
    vpsubq       ymm25, ymm1, ymm25
    vpaddd       ymm30, ymm30, ymm6
    vpslld       ymm1, ymm9, 7
    vpaddq       ymm31, ymm31, ymm5
    vshufps      ymm5, ymm8, ymm25, 136
    vshufps      ymm25, ymm8, ymm25, 221
    vpor         ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm18, ymm22
    vpsrld       ymm6, ymm5, 26
    vpandq       ymm8, ymm25, [rip + .Licelake_snowshoe_lanes_prepare_c4]
    vpaddd       ymm24, ymm24, ymm1
    vpand        ymm1, ymm5, [rip + .Licelake_snowshoe_lanes_prepare_c5]
    vpsrad       ymm25, ymm25, 19
    vpslld       ymm5, ymm8, 6
    vpmuldq      ymm8, ymm19, ymm21
    vpaddd       ymm24, ymm24, ymm1
    vpmuldq      ymm1, ymm20, ymm0
    vpor         ymm5, ymm6, ymm5
    vpmuldq      ymm17, ymm17, ymm29
    vpaddq       ymm29, ymm31, ymm3
    vpmuldq      ymm19, ymm19, ymm22
    vpaddd       ymm22, ymm26, ymm5
    vpmuldq      ymm16, ymm16, ymm0
    vpmuldq      ymm18, ymm18, ymm23
    vpmuldq      ymm20, ymm20, ymm21
    vpshufd      ymm21, ymm24, 216
    vpaddq       ymm23, ymm29, ymm8
    vpaddq       ymm23, ymm23, ymm1
    vpaddq       ymm17, ymm17, ymm19
    vpsubq       ymm19, ymm23, ymm27
    vpaddq       ymm17, ymm17, ymm17
    vshufps      ymm23, ymm2, ymm19, 136
    vshufps      ymm19, ymm2, ymm19, 221
    vpaddq       ymm16, ymm17, ymm16
    vpsrld       ymm17, ymm23, 25
    vpandq       ymm24, ymm19, [rip + .Licelake_snowshoe_lanes_prepare_c7]
    vpandq       ymm23, ymm23, [rip + .Licelake_snowshoe_lanes_prepare_c6]
    vpsrad       ymm19, ymm19, 18
    vpaddq       ymm16, ymm16, ymm18
    vpslld       ymm18, ymm24, 7
    vpaddd       ymm22, ymm22, ymm23
    vpaddd       ymm19, ymm7, ymm19
    vpaddq       ymm16, ymm16, ymm20
    vporq        ymm17, ymm17, ymm18
    vpshufd      ymm18, ymm22, 216
    vpsubq       ymm16, ymm16, ymm28
    vpaddd       ymm17, ymm25, ymm17
    vshufps      ymm20, ymm4, ymm16, 136
    vshufps      ymm16, ymm4, ymm16, 221
    vpsrld       ymm22, ymm20, 25
    vpandq       ymm23, ymm16, [rip + .Licelake_snowshoe_lanes_prepare_c4]
    vpandq       ymm20, ymm20, [rip + .Licelake_snowshoe_lanes_prepare_c6]
    vpsrad       ymm16, ymm16, 19
    vpslld       ymm23, ymm23, 7
    vpaddd       ymm17, ymm17, ymm20
    vpaddd       ymm16, ymm30, ymm16
    vporq        ymm20, ymm22, ymm23
    vpshufd      ymm17, ymm17, 216
    vpshufd      ymm16, ymm16, 216
    vpaddd       ymm19, ymm19, ymm20
    vpshufd      ymm19, ymm19, 216
    // 3: store r
    vmovdqu64    [rdi], ymm19
    vmovdqu64    [rdi + 32], ymm16
    vmovdqu64    [rdi + 64], ymm21
    vmovdqu64    [rdi + 96], ymm18
    vmovdqu64    [rdi + 128], ymm17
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
    .type gharial_icelake_snowshoe_lanes_prepare, %function
    .size gharial_icelake_snowshoe_lanes_prepare, . - gharial_icelake_snowshoe_lanes_prepare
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
.Licelake_snowshoe_lanes_prepare_c3:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000002, 0x0349cceb02e68667
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x00c5b666002ae734
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x03c417c3004390c6
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x004522f90166d709
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x009efe4a0172f2e7
    .balign 32
.Licelake_snowshoe_lanes_prepare_c1:
    .quad 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Licelake_snowshoe_lanes_prepare_c2:
    .quad 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Licelake_snowshoe_lanes_prepare_c4:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Licelake_snowshoe_lanes_prepare_c5:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Licelake_snowshoe_lanes_prepare_c6:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Licelake_snowshoe_lanes_prepare_c7:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
