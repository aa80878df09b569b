// SPDX-License-Identifier: 0BSD
//
// r[0] = the point with that X, Y, Z and T.
//
// void gharial_haswell_snowshoe_lanes_leave(edwards_point r[], const gaussian_lanes p);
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
// Needs    AVX, AVX2
// Cost     71 instructions, 8 vector registers, no stack, 64 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_lanes_leave _gharial_haswell_snowshoe_lanes_leave
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_lanes_leave
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_lanes_leave
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_lanes_leave
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_lanes_leave; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_lanes_leave:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_lanes_leave
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 40
    .seh_stackalloc 40
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: carry and join the limbs, and store four elements
    vmovdqu      ymm0, [rsi]
    vpermq       ymm0, ymm0, 104
    vmovdqu      ymm1, [rsi + 32]
    vpermq       ymm1, ymm1, 104
    vmovdqu      ymm2, [rsi + 64]
    vpermq       ymm2, ymm2, 104
    vmovdqu      ymm3, [rsi + 96]
    vpermq       ymm3, ymm3, 104
    vmovdqu      ymm4, [rsi + 128]
    vpermq       ymm4, ymm4, 104
    vpsrad       ymm5, ymm0, 26
    vpand        ymm0, ymm0, [rip + .Lhaswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm1, ymm1, ymm5
    vpsrad       ymm5, ymm1, 25
    vpand        ymm1, ymm1, [rip + .Lhaswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm2, ymm2, ymm5
    vpsrad       ymm5, ymm2, 26
    vpand        ymm2, ymm2, [rip + .Lhaswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm3, ymm3, ymm5
    vpsrad       ymm5, ymm3, 25
    vpand        ymm3, ymm3, [rip + .Lhaswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm4, ymm4, ymm5
    vpsrad       ymm5, ymm4, 25
    vpand        ymm4, ymm4, [rip + .Lhaswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm0, ymm0, ymm5
    vpsrad       ymm5, ymm0, 26
    vpand        ymm0, ymm0, [rip + .Lhaswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm1, ymm1, ymm5
    vpsrad       ymm5, ymm1, 25
    vpand        ymm1, ymm1, [rip + .Lhaswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm2, ymm2, ymm5
    vpslld       ymm5, ymm1, 26
    vpsrld       ymm1, ymm1, 6
    vpsrad       ymm6, ymm2, 26
    vpand        ymm2, ymm2, [rip + .Lhaswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm3, ymm3, ymm6
    vpslld       ymm6, ymm2, 19
    vpsrld       ymm2, ymm2, 13
    vpsrad       ymm7, ymm3, 25
    vpand        ymm3, ymm3, [rip + .Lhaswell_snowshoe_lanes_leave_c1]
    vpor         ymm1, ymm1, ymm6
    vpaddd       ymm4, ymm4, ymm7
    vpslld       ymm6, ymm3, 13
    vpsrld       ymm3, ymm3, 19
    vpsrad       ymm7, ymm4, 25
    vpand        ymm4, ymm4, [rip + .Lhaswell_snowshoe_lanes_leave_c1]
    vpor         ymm2, ymm2, ymm6
    vpaddd       ymm0, ymm0, ymm7
    vpslld       ymm4, ymm4, 6
    vpor         ymm0, ymm0, ymm5
    vpor         ymm3, ymm3, ymm4
    vpunpckldq   ymm4, ymm0, ymm1
    vpunpckldq   ymm5, ymm2, ymm3
    vpunpckhdq   ymm0, ymm0, ymm1
    vpunpckhdq   ymm1, ymm2, ymm3
    vpunpcklqdq  ymm2, ymm4, ymm5
    vpunpckhqdq  ymm3, ymm4, ymm5
    vpunpcklqdq  ymm4, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vmovdqu      [rdi], xmm2
    vextracti128 xmm1, ymm2, 1
    vextracti128 xmm2, ymm3, 1
    vextracti128 xmm5, ymm4, 1
    vextracti128 xmm6, ymm0, 1
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 112], xmm6
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    add          rsp, 40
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
    .type gharial_haswell_snowshoe_lanes_leave, %function
    .size gharial_haswell_snowshoe_lanes_leave, . - gharial_haswell_snowshoe_lanes_leave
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
.Lhaswell_snowshoe_lanes_leave_c0:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 32
.Lhaswell_snowshoe_lanes_leave_c1:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
