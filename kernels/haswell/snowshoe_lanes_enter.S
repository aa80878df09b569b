// SPDX-License-Identifier: 0BSD
//
// r = X, Y, Z and T of p.
//
// void gharial_haswell_snowshoe_lanes_enter(gaussian_lanes r, const edwards_point p);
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
// Needs    AVX, AVX2
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     316 instructions, 16 vector registers, 472 bytes of stack, 128 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_lanes_enter _gharial_haswell_snowshoe_lanes_enter
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_lanes_enter
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_lanes_enter
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_lanes_enter
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_lanes_enter; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_lanes_enter:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_lanes_enter
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 648
    .seh_stackalloc 648
    vmovaps      [rsp + 480], xmm6
    .seh_savexmm xmm6, 480
    vmovaps      [rsp + 496], xmm7
    .seh_savexmm xmm7, 496
    vmovaps      [rsp + 512], xmm8
    .seh_savexmm xmm8, 512
    vmovaps      [rsp + 528], xmm9
    .seh_savexmm xmm9, 528
    vmovaps      [rsp + 544], xmm10
    .seh_savexmm xmm10, 544
    vmovaps      [rsp + 560], xmm11
    .seh_savexmm xmm11, 560
    vmovaps      [rsp + 576], xmm12
    .seh_savexmm xmm12, 576
    vmovaps      [rsp + 592], xmm13
    .seh_savexmm xmm13, 592
    vmovaps      [rsp + 608], xmm14
    .seh_savexmm xmm14, 608
    vmovaps      [rsp + 624], xmm15
    .seh_savexmm xmm15, 624
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    sub          rsp, 472
    .cfi_def_cfa_offset 480
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    // 2: cut four elements into limbs, an element to a lane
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
    vpor         ymm2, ymm2, ymm5
    vpslld       ymm5, ymm0, 19
    vpor         ymm1, ymm1, ymm6
    vpsrld       ymm0, ymm0, 6
    vpand        ymm3, ymm3, [rip + .Lhaswell_snowshoe_lanes_enter_c0]
    vpor         ymm4, ymm4, ymm5
    vpand        ymm2, ymm2, [rip + .Lhaswell_snowshoe_lanes_enter_c1]
    vpand        ymm1, ymm1, [rip + .Lhaswell_snowshoe_lanes_enter_c0]
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm5, ymm3, 30
    vpand        ymm4, ymm4, [rip + .Lhaswell_snowshoe_lanes_enter_c1] // 2
    vpermq       ymm6, ymm2, 30
    vpermq       ymm7, ymm1, 30
    vpermq       ymm8, ymm0, 30
    vpermq       ymm9, ymm4, 30
    vpshufd      ymm10, ymm3, 177
    vpshufd      ymm11, ymm2, 177
    vpshufd      ymm12, ymm1, 177
    vpshufd      ymm13, ymm4, 177
    vpmuldq      ymm14, ymm2, ymm8
    vpmuldq      ymm15, ymm1, ymm9
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, ymm6
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm3, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm9
    vpaddq       ymm15, ymm15, ymm15
    vmovdqu      [rax], ymm14                               // spill
    vpmuldq      ymm14, ymm3, ymm6
    vpaddq       ymm14, ymm15, ymm14
    vpmuldq      ymm15, ymm2, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, ymm8
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm2, ymm6
    vmovdqu      [rax + 32], ymm14                          // spill
    vpmuldq      ymm14, ymm4, ymm8
    vpaddq       ymm14, ymm15, ymm14
    vpmuldq      ymm15, ymm0, ymm9
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm3, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, ymm9
    vmovdqu      [rax + 64], ymm14                          // spill
    vpmuldq      ymm14, ymm2, ymm7
    vpaddq       ymm14, ymm15, ymm14
    vpmuldq      ymm15, ymm1, ymm6
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, ymm8
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm2, ymm9
    vmovdqu      [rax + 96], ymm14                          // spill
    vpmuldq      ymm14, ymm4, ymm6
    vpaddq       ymm14, ymm15, ymm14
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm3, ymm8
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpshufd      ymm15, ymm0, 177
    vmovdqu      [rax + 128], ymm14                         // spill
    vpshufd      ymm14, ymm5, 177
    vmovdqu      [rax + 160], ymm5                          // spill
    vpshufd      ymm5, ymm6, 177
    vmovdqu      [rax + 192], ymm6                          // spill
    vpshufd      ymm6, ymm7, 177
    vmovdqu      [rax + 224], ymm7                          // spill
    vpshufd      ymm7, ymm9, 177
    vmovdqu      [rax + 256], ymm9                          // spill
    vpshufd      ymm9, ymm8, 177
    vpaddd       ymm3, ymm3, ymm10
    vpaddd       ymm2, ymm2, ymm11
    vpaddd       ymm1, ymm1, ymm12
    vmovdqu      [rax + 288], ymm3                          // spill
    vpmuldq      ymm3, ymm11, ymm9
    vmovdqu      [rax + 320], ymm1                          // spill
    vpmuldq      ymm1, ymm12, ymm7
    vpaddd       ymm4, ymm4, ymm13
    vpaddd       ymm0, ymm0, ymm15
    vmovdqu      [rax + 352], ymm0                          // spill
    vpaddd       ymm0, ymm14, [rax + 160]
    vmovdqu      [rax + 160], ymm0                          // spill
    vpaddd       ymm0, ymm5, [rax + 192]
    vmovdqu      [rax + 192], ymm0                          // spill
    vpaddd       ymm0, ymm6, [rax + 224]
    vmovdqu      [rax + 224], ymm4                          // spill
    vpaddd       ymm4, ymm7, [rax + 256]
    vpaddd       ymm8, ymm8, ymm9
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm13, ymm6
    vpaddq       ymm1, ymm1, ymm3
    vpmuldq      ymm3, ymm15, ymm5
    vpaddq       ymm1, ymm1, ymm3
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm3, ymm10, ymm14
    vpaddq       ymm1, ymm1, ymm3
    vmovdqu      ymm3, [rax]                                // reload
    vmovdqu      [rax + 256], ymm0                          // spill
    vpsubq       ymm0, ymm3, ymm1
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm13, ymm7
    vpaddq       ymm3, ymm3, ymm3
    vmovdqu      [rax], ymm0                                // spill
    vpmuldq      ymm0, ymm10, ymm5
    vpaddq       ymm0, ymm3, ymm0
    vpmuldq      ymm3, ymm11, ymm14
    vpaddq       ymm0, ymm0, ymm3
    vpmuldq      ymm3, ymm12, ymm9
    vpaddq       ymm0, ymm0, ymm3
    vpmuldq      ymm3, ymm15, ymm6
    vpaddq       ymm0, ymm0, ymm3
    vmovdqu      ymm3, [rax + 32]                           // reload
    vmovdqu      [rax + 384], ymm1                          // spill
    vpsubq       ymm1, ymm3, ymm0
    vpaddq       ymm0, ymm3, ymm0
    vpmuldq      ymm3, ymm11, ymm5
    vmovdqu      [rax + 32], ymm1                           // spill
    vpmuldq      ymm1, ymm13, ymm9
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm15, ymm7
    vpaddq       ymm1, ymm1, ymm3
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm3, ymm10, ymm6
    vpaddq       ymm1, ymm1, ymm3
    vpmuldq      ymm3, ymm12, ymm14
    vpaddq       ymm1, ymm1, ymm3
    vmovdqu      ymm3, [rax + 64]                           // reload
    vmovdqu      [rax + 416], ymm0                          // spill
    vpsubq       ymm0, ymm3, ymm1
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm10, ymm7
    vmovdqu      [rax + 64], ymm0                           // spill
    vpmuldq      ymm0, ymm11, ymm6
    vpmuldq      ymm7, ymm11, ymm7
    vpmuldq      ymm10, ymm10, ymm9
    vpmuldq      ymm9, ymm15, ymm9
    vpmuldq      ymm6, ymm12, ymm6
    vpmuldq      ymm11, ymm12, ymm5
    vpmuldq      ymm5, ymm13, ymm5
    vpmuldq      ymm12, ymm13, ymm14
    vpmuldq      ymm13, ymm15, ymm14
    vpaddq       ymm0, ymm3, ymm0
    vpaddq       ymm0, ymm0, ymm11
    vpaddq       ymm3, ymm7, ymm5
    vpaddq       ymm0, ymm0, ymm12
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm0, ymm0, ymm9
    vpaddq       ymm3, ymm3, ymm10
    vmovdqu      ymm5, [rax + 96]                           // reload
    vpsubq       ymm7, ymm5, ymm0
    vpaddq       ymm0, ymm5, ymm0
    vpaddq       ymm3, ymm3, ymm6
    vpaddq       ymm3, ymm3, ymm13
    vmovdqu      ymm5, [rax + 128]                          // reload
    vpsubq       ymm6, ymm5, ymm3
    vpaddq       ymm3, ymm5, ymm3
    vpmuldq      ymm5, ymm2, ymm8
    vpmuldq      ymm9, ymm4, [rax + 320]
    vpaddq       ymm5, ymm5, ymm9
    vmovdqu      ymm9, [rax + 224]                          // reload
    vpmuldq      ymm10, ymm9, [rax + 256]
    vpaddq       ymm5, ymm5, ymm10
    vmovdqu      ymm10, [rax + 352]                         // reload
    vpmuldq      ymm11, ymm10, [rax + 192]
    vpaddq       ymm5, ymm5, ymm11
    vpaddq       ymm5, ymm5, ymm5
    vmovdqu      ymm11, [rax + 288]                         // reload
    vpmuldq      ymm12, ymm11, [rax + 160]
    vpaddq       ymm5, ymm5, ymm12
    vpsubq       ymm5, ymm5, [rax + 384]
    vmovdqu      ymm12, [rax]                               // reload
    vshufps      ymm13, ymm12, ymm5, 136
    vshufps      ymm5, ymm12, ymm5, 221
    vpsrld       ymm12, ymm13, 26
    vpand        ymm14, ymm5, [rip + .Lhaswell_snowshoe_lanes_enter_c2]
    vpand        ymm13, ymm13, [rip + .Lhaswell_snowshoe_lanes_enter_c0]
    vpsrad       ymm5, ymm5, 19
    vpslld       ymm14, ymm14, 6
    vpor         ymm12, ymm12, ymm14
    vpmuldq      ymm14, ymm9, ymm4
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm11, [rax + 192]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm2, [rax + 160]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm8, [rax + 320]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm10, [rax + 256]
    vpaddq       ymm14, ymm14, ymm15
    vpsubq       ymm14, ymm14, [rax + 416]
    vmovdqu      ymm15, [rax + 32]                          // reload
    vmovdqu      [rax], ymm6                                // spill
    vshufps      ymm6, ymm15, ymm14, 136
    vshufps      ymm14, ymm15, ymm14, 221
    vpsrld       ymm15, ymm6, 25
    vmovdqu      [rax + 32], ymm13                          // spill
    vpand        ymm13, ymm14, [rip + .Lhaswell_snowshoe_lanes_enter_c2]
    vpand        ymm6, ymm6, [rip + .Lhaswell_snowshoe_lanes_enter_c1]
    vpsrad       ymm14, ymm14, 19
    vpslld       ymm13, ymm13, 7
    vpaddd       ymm6, ymm12, ymm6
    vpor         ymm12, ymm15, ymm13
    vpaddd       ymm5, ymm5, ymm12
    vpmuldq      ymm12, ymm2, [rax + 192]
    vpmuldq      ymm13, ymm9, ymm8
    vpaddq       ymm12, ymm12, ymm13
    vpmuldq      ymm13, ymm10, ymm4
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm12, ymm12, ymm12
    vpmuldq      ymm13, ymm11, [rax + 256]
    vpaddq       ymm12, ymm12, ymm13
    vmovdqu      ymm13, [rax + 320]                         // reload
    vpmuldq      ymm15, ymm13, [rax + 160]
    vpaddq       ymm12, ymm12, ymm15
    vpsubq       ymm1, ymm12, ymm1
    vmovdqu      ymm12, [rax + 64]                          // reload
    vshufps      ymm15, ymm12, ymm1, 136
    vshufps      ymm1, ymm12, ymm1, 221
    vpsrld       ymm12, ymm15, 26
    vmovdqu      [rax + 64], ymm6                           // spill
    vpand        ymm6, ymm1, [rip + .Lhaswell_snowshoe_lanes_enter_c2]
    vpand        ymm15, ymm15, [rip + .Lhaswell_snowshoe_lanes_enter_c0]
    vpsrad       ymm1, ymm1, 19
    vpslld       ymm6, ymm6, 6
    vpaddd       ymm5, ymm5, ymm15
    vpor         ymm6, ymm12, ymm6
    vpshufd      ymm5, ymm5, 216
    vpaddd       ymm6, ymm14, ymm6
    vpmuldq      ymm12, ymm11, ymm4
    vpmuldq      ymm14, ymm2, [rax + 256]
    vpmuldq      ymm2, ymm2, ymm4
    vpmuldq      ymm4, ymm11, ymm8
    vpmuldq      ymm8, ymm10, ymm8
    vpmuldq      ymm11, ymm13, [rax + 256]
    vpmuldq      ymm13, ymm13, [rax + 192]
    vpmuldq      ymm15, ymm9, [rax + 192]
    vpmuldq      ymm9, ymm9, [rax + 160]
    vpmuldq      ymm10, ymm10, [rax + 160]
    vpaddq       ymm12, ymm12, ymm14
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm2, ymm2, ymm15
    vpaddq       ymm9, ymm12, ymm9
    vpaddq       ymm2, ymm2, ymm2
    vpaddq       ymm8, ymm9, ymm8
    vpaddq       ymm2, ymm2, ymm4
    vpsubq       ymm0, ymm8, ymm0
    vpaddq       ymm2, ymm2, ymm11
    vshufps      ymm4, ymm7, ymm0, 136
    vshufps      ymm0, ymm7, ymm0, 221
    vpaddq       ymm2, ymm2, ymm10
    vpsrld       ymm7, ymm4, 25
    vpand        ymm8, ymm0, [rip + .Lhaswell_snowshoe_lanes_enter_c3]
    vpand        ymm4, ymm4, [rip + .Lhaswell_snowshoe_lanes_enter_c1]
    vpsrad       ymm0, ymm0, 18
    vpsubq       ymm2, ymm2, ymm3
    vpslld       ymm3, ymm8, 7
    vpaddd       ymm4, ymm6, ymm4
    vpaddd       ymm0, ymm0, [rax + 32]
    vmovdqu      ymm6, [rax]                                // reload
    vshufps      ymm8, ymm6, ymm2, 136
    vpor         ymm3, ymm7, ymm3
    vshufps      ymm2, ymm6, ymm2, 221
    vpshufd      ymm4, ymm4, 216
    vpsrld       ymm6, ymm8, 25
    vpaddd       ymm1, ymm1, ymm3
    vpand        ymm3, ymm2, [rip + .Lhaswell_snowshoe_lanes_enter_c2]
    vpand        ymm7, ymm8, [rip + .Lhaswell_snowshoe_lanes_enter_c1]
    vpsrad       ymm2, ymm2, 19
    vpslld       ymm3, ymm3, 7
    vpaddd       ymm1, ymm1, ymm7
    vpaddd       ymm2, ymm2, [rax + 64]
    vpor         ymm3, ymm6, ymm3
    vpshufd      ymm1, ymm1, 216
    vpshufd      ymm2, ymm2, 216
    vpaddd       ymm0, ymm0, ymm3
    vpshufd      ymm0, ymm0, 216
    // 4: store r
    vmovdqu      [rdi], ymm0
    vmovdqu      [rdi + 32], ymm2
    vmovdqu      [rdi + 64], ymm5
    vmovdqu      [rdi + 96], ymm4
    vmovdqu      [rdi + 128], ymm1
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 480]
    vmovaps      xmm7, [rsp + 496]
    vmovaps      xmm8, [rsp + 512]
    vmovaps      xmm9, [rsp + 528]
    vmovaps      xmm10, [rsp + 544]
    vmovaps      xmm11, [rsp + 560]
    vmovaps      xmm12, [rsp + 576]
    vmovaps      xmm13, [rsp + 592]
    vmovaps      xmm14, [rsp + 608]
    vmovaps      xmm15, [rsp + 624]
    add          rsp, 648
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 472
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_snowshoe_lanes_enter, %function
    .size gharial_haswell_snowshoe_lanes_enter, . - gharial_haswell_snowshoe_lanes_enter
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
.Lhaswell_snowshoe_lanes_enter_c0:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Lhaswell_snowshoe_lanes_enter_c1:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 32
.Lhaswell_snowshoe_lanes_enter_c2:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 32
.Lhaswell_snowshoe_lanes_enter_c3:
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
