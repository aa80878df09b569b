// SPDX-License-Identifier: 0BSD
//
// r[0] = the point with that X, Y, Z and T.
//
// void gharial_ivybridge_snowshoe_lanes_leave(edwards_point r[], const gaussian_lanes p);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r overlaps no
//          operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     126 instructions, 15 vector registers, no stack, 32 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_lanes_leave _gharial_ivybridge_snowshoe_lanes_leave
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_lanes_leave
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_lanes_leave
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_lanes_leave
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_lanes_leave; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_lanes_leave:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_lanes_leave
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: carry and join the limbs, and store four elements
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vshufps      xmm2, xmm0, xmm1, 68
    vmovdqu      xmm3, [rsi + 32]
    vmovdqu      xmm4, [rsi + 48]
    vshufps      xmm5, xmm3, xmm4, 68
    vmovdqu      xmm6, [rsi + 64]
    vmovdqu      xmm7, [rsi + 80]
    vshufps      xmm8, xmm6, xmm7, 68
    vmovdqu      xmm9, [rsi + 96]
    vmovdqu      xmm10, [rsi + 112]
    vshufps      xmm11, xmm9, xmm10, 68
    vmovdqu      xmm12, [rsi + 128]
    vmovdqu      xmm13, [rsi + 144]
    vshufps      xmm14, xmm12, xmm13, 68
    vshufps      xmm0, xmm1, xmm0, 228
    vshufps      xmm1, xmm4, xmm3, 228
    vshufps      xmm3, xmm7, xmm6, 228
    vshufps      xmm4, xmm10, xmm9, 228
    vshufps      xmm6, xmm13, xmm12, 228
    vpsrad       xmm7, xmm2, 26
    vpand        xmm2, xmm2, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm9, xmm0, 26
    vpand        xmm0, xmm0, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpaddd       xmm5, xmm5, xmm7
    vpaddd       xmm1, xmm1, xmm9
    vpsrad       xmm7, xmm5, 25
    vpand        xmm5, xmm5, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm9, xmm1, 25
    vpand        xmm1, xmm1, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm7, xmm8, xmm7
    vpaddd       xmm3, xmm3, xmm9
    vpsrad       xmm8, xmm7, 26
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm9, xmm3, 26
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpaddd       xmm8, xmm11, xmm8
    vpaddd       xmm4, xmm4, xmm9
    vpsrad       xmm9, xmm8, 25
    vpand        xmm8, xmm8, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm10, xmm4, 25
    vpand        xmm4, xmm4, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm9, xmm14, xmm9
    vpaddd       xmm6, xmm6, xmm10
    vpsrad       xmm10, xmm9, 25
    vpand        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm11, xmm6, 25
    vpand        xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm2, xmm2, xmm10
    vpaddd       xmm0, xmm0, xmm11
    vpsrad       xmm10, xmm2, 26
    vpand        xmm2, xmm2, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm11, xmm0, 26
    vpand        xmm0, xmm0, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpaddd       xmm5, xmm5, xmm10
    vpaddd       xmm1, xmm1, xmm11
    vpsrad       xmm10, xmm5, 25
    vpand        xmm5, xmm5, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm11, xmm1, 25
    vpand        xmm1, xmm1, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm7, xmm7, xmm10
    vpslld       xmm10, xmm5, 26
    vpsrld       xmm5, xmm5, 6
    vpaddd       xmm3, xmm3, xmm11
    vpsrad       xmm11, xmm7, 26
    vpand        xmm7, xmm7, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpslld       xmm12, xmm1, 26
    vpsrad       xmm13, xmm3, 26
    vpaddd       xmm8, xmm8, xmm11
    vpslld       xmm11, xmm7, 19
    vpsrld       xmm7, xmm7, 13
    vpand        xmm3, xmm3, [rip + .Livybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm14, xmm8, 25
    vpand        xmm8, xmm8, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpor         xmm5, xmm5, xmm11
    vpaddd       xmm4, xmm4, xmm13
    vpaddd       xmm9, xmm9, xmm14
    vpslld       xmm11, xmm8, 13
    vpsrld       xmm8, xmm8, 19
    vpsrad       xmm13, xmm4, 25
    vpsrad       xmm14, xmm9, 25
    vpand        xmm9, xmm9, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpor         xmm7, xmm7, xmm11
    vpand        xmm4, xmm4, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm2, xmm2, xmm14
    vpslld       xmm9, xmm9, 6
    vpaddd       xmm6, xmm6, xmm13
    vpsrld       xmm1, xmm1, 6
    vpor         xmm2, xmm2, xmm10
    vpor         xmm8, xmm8, xmm9
    vpsrad       xmm9, xmm6, 25
    vpand        xmm6, xmm6, [rip + .Livybridge_snowshoe_lanes_leave_c1]
    vpunpckldq   xmm10, xmm2, xmm5
    vpunpckldq   xmm11, xmm7, xmm8
    vpunpckhdq   xmm2, xmm2, xmm5
    vpunpckhdq   xmm5, xmm7, xmm8
    vpaddd       xmm0, xmm0, xmm9
    vpunpcklqdq  xmm7, xmm10, xmm11
    vpunpckhqdq  xmm8, xmm10, xmm11
    vpunpcklqdq  xmm9, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vmovdqu      [rdi], xmm7
    vpor         xmm0, xmm0, xmm12
    vpslld       xmm5, xmm3, 19
    vpsrld       xmm3, xmm3, 13
    vmovdqu      [rdi + 16], xmm8
    vpslld       xmm7, xmm4, 13
    vpor         xmm1, xmm1, xmm5
    vpsrld       xmm4, xmm4, 19
    vmovdqu      [rdi + 32], xmm9
    vpor         xmm3, xmm3, xmm7
    vpslld       xmm5, xmm6, 6
    vpunpckldq   xmm6, xmm0, xmm1
    vmovdqu      [rdi + 48], xmm2
    vpunpckhdq   xmm0, xmm0, xmm1
    vpor         xmm1, xmm4, xmm5
    vpunpckldq   xmm2, xmm3, xmm1
    vpunpckhdq   xmm1, xmm3, xmm1
    vpunpcklqdq  xmm3, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      [rdi + 64], xmm3
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 96], xmm4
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
    .type gharial_ivybridge_snowshoe_lanes_leave, %function
    .size gharial_ivybridge_snowshoe_lanes_leave, . - gharial_ivybridge_snowshoe_lanes_leave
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
.Livybridge_snowshoe_lanes_leave_c0:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Livybridge_snowshoe_lanes_leave_c1:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
