// SPDX-License-Identifier: 0BSD
//
// r = X, Y, Z and T of p.
//
// void gharial_icelake_snowshoe_lanes_enter(gaussian_lanes r, const edwards_point p);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     274 instructions, 31 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_snowshoe_lanes_enter _gharial_icelake_snowshoe_lanes_enter
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_snowshoe_lanes_enter
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_snowshoe_lanes_enter
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_snowshoe_lanes_enter
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_snowshoe_lanes_enter; .scl 2; .type 32; .endef
.endif
gharial_icelake_snowshoe_lanes_enter:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_snowshoe_lanes_enter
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: cut four elements into limbs, an element to a lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + 32], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + 48], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + 96], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + 112], 1
    vpunpckldq   ymm4, ymm0, ymm1
    vpunpckhdq   ymm0, ymm0, ymm1
    vpunpckldq   ymm1, ymm2, ymm3
    vpunpckhdq   ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpunpcklqdq  ymm4, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpsrld       ymm2, ymm3, 26
    vpslld       ymm5, ymm1, 6
    vpsrld       ymm1, ymm1, 19
    vpslld       ymm6, ymm4, 13
    vpsrld       ymm4, ymm4, 13
    vpslld       ymm7, ymm0, 19
    vpsrld       ymm0, ymm0, 6
    vpand        ymm3, ymm3, [rip + .Licelake_snowshoe_lanes_enter_c0]
    vpternlogq   ymm2, ymm5, [rip + .Licelake_snowshoe_lanes_enter_c1], 168
    vpternlogq   ymm1, ymm6, [rip + .Licelake_snowshoe_lanes_enter_c0], 168
    vpternlogq   ymm4, ymm7, [rip + .Licelake_snowshoe_lanes_enter_c1], 168
    // 2: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm5, ymm3, 30
    vpermq       ymm6, ymm2, 30
    vpermq       ymm7, ymm1, 30
    vpermq       ymm8, ymm4, 30
    vpermq       ymm9, ymm0, 30
    vpshufd      ymm10, ymm3, 177
    vpshufd      ymm11, ymm2, 177
    vpshufd      ymm12, ymm1, 177
    vpshufd      ymm13, ymm4, 177
    vpshufd      ymm14, ymm0, 177
    vpmuldq      ymm15, ymm3, ymm5
    vpmuldq      ymm16, ymm0, ymm6
    vpmuldq      ymm17, ymm4, ymm7
    vpmuldq      ymm18, ymm1, ymm8
    vpmuldq      ymm19, ymm2, ymm9
    vpmuldq      ymm20, ymm4, ymm8
    vpmuldq      ymm21, ymm3, ymm6
    vpmuldq      ymm22, ymm2, ymm5
    vpmuldq      ymm23, ymm1, ymm9
    vpmuldq      ymm24, ymm0, ymm7
    vpmuldq      ymm25, ymm2, ymm6
    vpmuldq      ymm26, ymm4, ymm9
    vpmuldq      ymm27, ymm0, ymm8
    vpmuldq      ymm28, ymm3, ymm7
    vpmuldq      ymm29, ymm1, ymm5
    vpaddq       ymm18, ymm19, ymm18
    vpaddq       ymm19, ymm20, ymm20
    vpmuldq      ymm20, ymm3, ymm8
    vpaddq       ymm17, ymm18, ymm17
    vpaddq       ymm18, ymm19, ymm21
    vpmuldq      ymm19, ymm2, ymm7
    vpaddq       ymm21, ymm25, ymm26
    vpaddq       ymm16, ymm17, ymm16
    vpaddq       ymm17, ymm18, ymm22
    vpmuldq      ymm18, ymm1, ymm6
    vpaddq       ymm21, ymm21, ymm27
    vpaddq       ymm16, ymm16, ymm16
    vpaddq       ymm17, ymm17, ymm23
    vpmuldq      ymm22, ymm4, ymm5
    vpaddq       ymm21, ymm21, ymm21
    vpaddq       ymm15, ymm16, ymm15
    vpaddq       ymm16, ymm17, ymm24
    vpaddq       ymm17, ymm20, ymm19
    vpaddq       ymm19, ymm21, ymm28
    vpmuldq      ymm20, ymm0, ymm9
    vpmuldq      ymm21, ymm2, ymm8
    vpaddq       ymm17, ymm17, ymm18
    vpaddq       ymm18, ymm19, ymm29
    vpmuldq      ymm19, ymm4, ymm6
    vpmuldq      ymm23, ymm3, ymm9
    vpaddq       ymm17, ymm17, ymm22
    vpmuldq      ymm22, ymm1, ymm7
    vpmuldq      ymm24, ymm0, ymm5
    vpshufd      ymm25, ymm5, 177
    vpshufd      ymm26, ymm6, 177
    vpshufd      ymm27, ymm7, 177
    vpaddq       ymm17, ymm17, ymm20
    vpshufd      ymm20, ymm8, 177
    vpshufd      ymm28, ymm9, 177
    vpmuldq      ymm29, ymm13, ymm27
    vpaddq       ymm19, ymm21, ymm19
    vpmuldq      ymm21, ymm12, ymm20
    vpaddd       ymm3, ymm3, ymm10
    vpaddd       ymm2, ymm2, ymm11
    vpaddq       ymm19, ymm19, ymm19
    vpaddd       ymm1, ymm1, ymm12
    vpaddd       ymm4, ymm4, ymm13
    vpaddd       ymm0, ymm0, ymm14
    vpaddq       ymm19, ymm19, ymm23
    vpmuldq      ymm23, ymm11, ymm28
    vpaddd       ymm5, ymm5, ymm25
    vpaddd       ymm6, ymm6, ymm26
    vpaddq       ymm19, ymm19, ymm22
    vpmuldq      ymm22, ymm14, ymm26
    vpaddd       ymm7, ymm7, ymm27
    vpaddd       ymm8, ymm8, ymm20
    vpaddq       ymm19, ymm19, ymm24
    vpmuldq      ymm24, ymm10, ymm25
    vpaddd       ymm9, ymm9, ymm28
    vpaddq       ymm21, ymm23, ymm21
    vpmuldq      ymm23, ymm13, ymm20
    vpaddq       ymm21, ymm21, ymm29
    vpmuldq      ymm29, ymm10, ymm26
    vpaddq       ymm21, ymm21, ymm22
    vpmuldq      ymm22, ymm11, ymm25
    vpaddq       ymm21, ymm21, ymm21
    vpaddq       ymm23, ymm23, ymm23
    vpaddq       ymm21, ymm21, ymm24
    vpaddq       ymm23, ymm23, ymm29
    vpmuldq      ymm24, ymm12, ymm28
    vpmuldq      ymm29, ymm14, ymm27
    vpsubq       ymm30, ymm15, ymm21
    vpaddq       ymm15, ymm15, ymm21
    vpaddq       ymm21, ymm23, ymm22
    vpmuldq      ymm22, ymm11, ymm26
    vpaddq       ymm21, ymm21, ymm24
    vpmuldq      ymm23, ymm13, ymm28
    vpaddq       ymm21, ymm21, ymm29
    vpmuldq      ymm24, ymm14, ymm20
    vpsubq       ymm29, ymm16, ymm21
    vpaddq       ymm16, ymm16, ymm21
    vpaddq       ymm21, ymm22, ymm23
    vpmuldq      ymm22, ymm10, ymm27
    vpaddq       ymm21, ymm21, ymm24
    vpmuldq      ymm23, ymm12, ymm25
    vpaddq       ymm21, ymm21, ymm21
    vpaddq       ymm21, ymm21, ymm22
    vpmuldq      ymm22, ymm10, ymm20
    vpmuldq      ymm20, ymm11, ymm20
    vpmuldq      ymm11, ymm11, ymm27
    vpaddq       ymm21, ymm21, ymm23
    vpmuldq      ymm23, ymm12, ymm26
    vpmuldq      ymm24, ymm13, ymm26
    vpmuldq      ymm13, ymm13, ymm25
    vpsubq       ymm26, ymm18, ymm21
    vpaddq       ymm18, ymm18, ymm21
    vpmuldq      ymm10, ymm10, ymm28
    vpmuldq      ymm21, ymm14, ymm28
    vpmuldq      ymm12, ymm12, ymm27
    vpmuldq      ymm14, ymm14, ymm25
    vpmuldq      ymm25, ymm2, ymm9
    vpaddq       ymm11, ymm22, ymm11
    vpmuldq      ymm22, ymm1, ymm8
    vpmuldq      ymm27, ymm4, ymm7
    vpaddq       ymm20, ymm20, ymm24
    vpaddq       ymm11, ymm11, ymm23
    vpmuldq      ymm23, ymm0, ymm6
    vpmuldq      ymm24, ymm3, ymm5
    vpaddq       ymm20, ymm20, ymm20
    vpaddq       ymm11, ymm11, ymm13
    vpmuldq      ymm13, ymm4, ymm8
    vpaddq       ymm10, ymm20, ymm10
    vpaddq       ymm11, ymm11, ymm21
    vpaddq       ymm20, ymm25, ymm22
    vpmuldq      ymm21, ymm3, ymm6
    vpaddq       ymm10, ymm10, ymm12
    vpsubq       ymm12, ymm17, ymm11
    vpaddq       ymm11, ymm17, ymm11
    vpaddq       ymm17, ymm20, ymm27
    vpaddq       ymm10, ymm10, ymm14
    vpmuldq      ymm14, ymm2, ymm5
    vpaddq       ymm13, ymm13, ymm13
    vpaddq       ymm17, ymm17, ymm23
    vpsubq       ymm20, ymm19, ymm10
    vpaddq       ymm10, ymm19, ymm10
    vpmuldq      ymm19, ymm1, ymm9
    vpaddq       ymm17, ymm17, ymm17
    vpaddq       ymm13, ymm13, ymm21
    vpmuldq      ymm21, ymm0, ymm7
    vpmuldq      ymm22, ymm2, ymm6
    vpaddq       ymm17, ymm17, ymm24
    vpmuldq      ymm23, ymm4, ymm9
    vpaddq       ymm13, ymm13, ymm14
    vpmuldq      ymm14, ymm0, ymm8
    vpsubq       ymm15, ymm17, ymm15
    vpmuldq      ymm17, ymm3, ymm7
    vpmuldq      ymm24, ymm1, ymm5
    vpaddq       ymm13, ymm13, ymm19
    vshufps      ymm19, ymm30, ymm15, 136
    vshufps      ymm15, ymm30, ymm15, 221
    vpmuldq      ymm25, ymm3, ymm8
    vpaddq       ymm13, ymm13, ymm21
    vpsrld       ymm21, ymm19, 26
    vpandq       ymm27, ymm15, [rip + .Licelake_snowshoe_lanes_enter_c2]
    vpandq       ymm19, ymm19, [rip + .Licelake_snowshoe_lanes_enter_c0]
    vpsrad       ymm15, ymm15, 19
    vpsubq       ymm13, ymm13, ymm16
    vpslld       ymm16, ymm27, 6
    vpaddq       ymm22, ymm22, ymm23
    vpmuldq      ymm23, ymm2, ymm7
    vshufps      ymm27, ymm29, ymm13, 136
    vporq        ymm16, ymm21, ymm16
    vshufps      ymm13, ymm29, ymm13, 221
    vpaddq       ymm14, ymm22, ymm14
    vpsrld       ymm21, ymm27, 25
    vpandq       ymm22, ymm27, [rip + .Licelake_snowshoe_lanes_enter_c1]
    vpandq       ymm27, ymm13, [rip + .Licelake_snowshoe_lanes_enter_c2]
    vpsrad       ymm13, ymm13, 19
    vpaddq       ymm14, ymm14, ymm14
    vpaddd       ymm16, ymm16, ymm22
    vpslld       ymm22, ymm27, 7
    vpaddq       ymm23, ymm25, ymm23
    vpaddq       ymm14, ymm14, ymm17
    vpmuldq      ymm17, ymm1, ymm6
    vporq        ymm21, ymm21, ymm22
    vpmuldq      ymm22, ymm4, ymm5
    vpaddq       ymm14, ymm14, ymm24
    vpmuldq      ymm24, ymm0, ymm9
    vpaddd       ymm15, ymm15, ymm21
    vpmuldq      ymm2, ymm2, ymm8
    vpsubq       ymm8, ymm14, ymm18
    vpmuldq      ymm4, ymm4, ymm6
    vpmuldq      ymm3, ymm3, ymm9
    vpmuldq      ymm1, ymm1, ymm7
    vshufps      ymm6, ymm26, ymm8, 136
    vshufps      ymm7, ymm26, ymm8, 221
    vpaddq       ymm8, ymm23, ymm17
    vpmuldq      ymm0, ymm0, ymm5
    vpsrld       ymm5, ymm6, 26
    vpand        ymm9, ymm7, [rip + .Licelake_snowshoe_lanes_enter_c2]
    vpand        ymm6, ymm6, [rip + .Licelake_snowshoe_lanes_enter_c0]
    vpsrad       ymm7, ymm7, 19
    vpaddq       ymm8, ymm8, ymm22
    vpslld       ymm9, ymm9, 6
    vpaddd       ymm6, ymm15, ymm6
    vpaddq       ymm2, ymm2, ymm4
    vpaddq       ymm4, ymm8, ymm24
    vpor         ymm5, ymm5, ymm9
    vpshufd      ymm6, ymm6, 216
    vpaddq       ymm2, ymm2, ymm2
    vpsubq       ymm4, ymm4, ymm11
    vpaddd       ymm5, ymm13, ymm5
    vpaddq       ymm2, ymm2, ymm3
    vshufps      ymm3, ymm12, ymm4, 136
    vshufps      ymm4, ymm12, ymm4, 221
    vpaddq       ymm1, ymm2, ymm1
    vpsrld       ymm2, ymm3, 25
    vpand        ymm8, ymm4, [rip + .Licelake_snowshoe_lanes_enter_c3]
    vpand        ymm3, ymm3, [rip + .Licelake_snowshoe_lanes_enter_c1]
    vpsrad       ymm4, ymm4, 18
    vpaddq       ymm0, ymm1, ymm0
    vpslld       ymm1, ymm8, 7
    vpaddd       ymm3, ymm5, ymm3
    vpaddd       ymm4, ymm19, ymm4
    vpsubq       ymm0, ymm0, ymm10
    vpor         ymm1, ymm2, ymm1
    vpshufd      ymm2, ymm3, 216
    vshufps      ymm3, ymm20, ymm0, 136
    vpaddd       ymm1, ymm7, ymm1
    vshufps      ymm0, ymm20, ymm0, 221
    vpsrld       ymm5, ymm3, 25
    vpand        ymm3, ymm3, [rip + .Licelake_snowshoe_lanes_enter_c1]
    vpand        ymm7, ymm0, [rip + .Licelake_snowshoe_lanes_enter_c2]
    vpsrad       ymm0, ymm0, 19
    vpaddd       ymm1, ymm1, ymm3
    vpslld       ymm3, ymm7, 7
    vpaddd       ymm0, ymm16, ymm0
    vpshufd      ymm1, ymm1, 216
    vpor         ymm3, ymm5, ymm3
    vpshufd      ymm0, ymm0, 216
    vpaddd       ymm3, ymm4, ymm3
    vpshufd      ymm3, ymm3, 216
    // 3: store r
    vmovdqu      [rdi], ymm3
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm6
    vmovdqu      [rdi + 96], ymm2
    vmovdqu      [rdi + 128], ymm1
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
    .type gharial_icelake_snowshoe_lanes_enter, %function
    .size gharial_icelake_snowshoe_lanes_enter, . - gharial_icelake_snowshoe_lanes_enter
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
.Licelake_snowshoe_lanes_enter_c0:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Licelake_snowshoe_lanes_enter_c1:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Licelake_snowshoe_lanes_enter_c2:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Licelake_snowshoe_lanes_enter_c3:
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
