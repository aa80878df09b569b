// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + T if bit 4 of header[i] is set, else p[i].
//
// r is fully reduced if p is: each element is below its modulus.
//
// void gharial_zen3_gls254_add_torsion_each(gls254_twins r[], const gls254_point p[],
//     const gf254 x_inverse[], const gls254_chunk header[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = x_inverse, rcx = header, r8
//          = count; any alignment; r may be an operand whose items have the same size; count is 1
//          to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     93 instructions (6 vpclmulqdq) with loops counted once, 15 vector registers, no stack,
//          96 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_add_torsion_each _gharial_zen3_gls254_add_torsion_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_add_torsion_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_add_torsion_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_add_torsion_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_add_torsion_each; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_add_torsion_each:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_add_torsion_each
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
    mov          rcx, r9
    mov          r8, [rsp + 208]
.else
    .cfi_startproc
    endbr64
.endif
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    mov          rax, r8
    add          rax, 1
    vpshufd      ymm0, [rip + .Lzen3_gls254_add_torsion_each_c0], 78
    shr          rax, 1
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_add_torsion_each_c0]
21:
    // 2: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 96
    // 3: the place of each lane's item
    imul         r9, r10, 64
    // 4: the place of each lane's item
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm1, [rsi]
    vinserti128  ymm1, ymm1, [rsi + r9], 1
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + r9 + 16], 1
    vmovdqu      xmm3, [rsi + 32]
    vinserti128  ymm3, ymm3, [rsi + r9 + 32], 1
    vmovdqu      xmm4, [rsi + 48]
    vinserti128  ymm4, ymm4, [rsi + r9 + 48], 1
    vmovdqu      xmm5, [rdx]
    vinserti128  ymm5, ymm5, [rdx + r10], 1
    vmovdqu      xmm6, [rdx + 16]
    vinserti128  ymm6, ymm6, [rdx + r10 + 16], 1
    vmovdqu      xmm7, [rcx]
    vinserti128  ymm7, ymm7, [rcx + r10], 1
    // 6: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpunpcklqdq  ymm8, ymm1, ymm2
    vpclmulqdq   ymm9, ymm5, [rip + .Lzen3_gls254_add_torsion_each_c0], 0 // 1
    vpblendd     ymm10, ymm5, ymm6, 204                     // 1
    vshufps      ymm11, ymm5, ymm6, 78                      // 1
    vpslld       ymm7, ymm7, 27
    vpunpckhqdq  ymm12, ymm1, ymm2
    vpclmulqdq   ymm5, ymm5, [rip + .Lzen3_gls254_add_torsion_each_c0], 17 // 1
    vpxor        ymm10, ymm10, ymm11                        // 1
    // 7: move to the next items
    vpsrad       ymm7, ymm7, 31
    mov          r10, rdi
    add          r10, 192
    add          rsi, 128
    vpclmulqdq   ymm11, ymm10, ymm0, 0                      // 1
    vpshufd      ymm7, ymm7, 0
    add          rdx, 64
    add          rcx, 64
    add          r8, -2
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpclmulqdq   ymm13, ymm6, [rip + .Lzen3_gls254_add_torsion_each_c0], 0
    vpclmulqdq   ymm6, ymm6, [rip + .Lzen3_gls254_add_torsion_each_c0], 17
    vpclmulqdq   ymm10, ymm10, ymm0, 1
    vpunpcklqdq  ymm14, ymm9, ymm13
    vpunpckhqdq  ymm9, ymm9, ymm13
    vpand        ymm13, ymm7, [rip + .Lzen3_gls254_add_torsion_each_c2] // 6
    vpxor        ymm3, ymm3, ymm13                          // 6
    vpunpcklqdq  ymm13, ymm5, ymm6
    vpunpckhqdq  ymm5, ymm5, ymm6
    vpxor        ymm6, ymm9, ymm13
    vpaddq       ymm5, ymm5, ymm5
    vpunpcklqdq  ymm9, ymm11, ymm10
    vpunpckhqdq  ymm10, ymm11, ymm10
    vpxor        ymm5, ymm14, ymm5
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm9, ymm9, ymm10
    vpaddq       ymm10, ymm6, ymm6
    vpxor        ymm5, ymm5, ymm9
    vpsrlq       ymm6, ymm6, 63
    vpxor        ymm9, ymm14, ymm10
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm5, [rip + .Lzen3_gls254_add_torsion_each_c1]
    vpsrlq       ymm10, ymm5, 63
    vpxor        ymm9, ymm9, ymm6
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm9, ymm10
    // 6: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpblendvb    ymm9, ymm5, ymm12, ymm7
    vpunpcklqdq  ymm10, ymm6, ymm5
    vpunpckhqdq  ymm5, ymm6, ymm5
    vpblendvb    ymm6, ymm6, ymm8, ymm7
    vpblendvb    ymm1, ymm1, ymm10, ymm7
    vpblendvb    ymm2, ymm2, ymm5, ymm7
    // 8: store r
    vpunpcklqdq  ymm5, ymm6, ymm9
    vpunpckhqdq  ymm6, ymm6, ymm9
    vmovdqu      [rdi], xmm1
    vextracti128 [rdi + r11], ymm1, 1
    vmovdqu      [rdi + 16], xmm2
    vextracti128 [rdi + r11 + 16], ymm2, 1
    vmovdqu      [rdi + 32], xmm3
    vextracti128 [rdi + r11 + 32], ymm3, 1
    vmovdqu      [rdi + 48], xmm4
    vextracti128 [rdi + r11 + 48], ymm4, 1
    vmovdqu      [rdi + 64], xmm5
    vextracti128 [rdi + r11 + 64], ymm5, 1
    vmovdqu      [rdi + 80], xmm6
    vextracti128 [rdi + r11 + 80], ymm6, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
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
    .type gharial_zen3_gls254_add_torsion_each, %function
    .size gharial_zen3_gls254_add_torsion_each, . - gharial_zen3_gls254_add_torsion_each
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
.Lzen3_gls254_add_torsion_each_c0:
    .quad 0x0000200000000001, 0x0000000000002000, 0x0000200000000001, 0x0000000000002000
    .balign 32
.Lzen3_gls254_add_torsion_each_c2:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_add_torsion_each_c1:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
