// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + T if bit 4 of header[i] is set, else p[i].
//
// r is fully reduced if p is: each element is below its modulus.
//
// void gharial_icelake_gls254_add_torsion_each(gls254_twins r[], const gls254_point p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ
// Cost     133 instructions (6 vpclmulqdq) with loops counted once, 15 vector registers, 48 bytes
//          of stack, 192 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_add_torsion_each _gharial_icelake_gls254_add_torsion_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_add_torsion_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_add_torsion_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_add_torsion_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_add_torsion_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_add_torsion_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_add_torsion_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    push         r13
    .seh_pushreg r13
    push         r14
    .seh_pushreg r14
    push         r15
    .seh_pushreg r15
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
    mov          r8, [rsp + 256]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
.endif
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    mov          rax, r8
    add          rax, 3
    vpshufd      zmm0, [rip + .Licelake_gls254_add_torsion_each_c0], 78
    shr          rax, 2
    vpxorq       zmm0, zmm0, [rip + .Licelake_gls254_add_torsion_each_c0]
21:
    // 2: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r11
    sar          r9, 63
    and          r11, r9
    add          r11, 1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          rbx, r9
    sar          rbx, 63
    and          r9, rbx
    add          r9, 2
    mov          rbx, r10
    sar          rbx, 63
    and          r10, rbx
    add          r10, 3
    imul         rbx, r11, 96
    imul         rbp, r9, 96
    imul         r12, r10, 96
    // 3: the place of each lane's item
    imul         r13, r11, 64
    imul         r14, r9, 64
    imul         r15, r10, 64
    // 4: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm1, [rsi]
    vinserti128  ymm1, ymm1, [rsi + r13], 1
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + r13 + 16], 1
    vmovdqu      xmm3, [rsi + 32]
    vinserti128  ymm3, ymm3, [rsi + r13 + 32], 1
    vmovdqu      xmm4, [rsi + 48]
    vinserti128  ymm4, ymm4, [rsi + r13 + 48], 1
    vinserti32x4 zmm1, zmm1, [rsi + r14], 2
    vinserti32x4 zmm2, zmm2, [rsi + r14 + 16], 2
    vinserti32x4 zmm1, zmm1, [rsi + r15], 3
    vinserti32x4 zmm2, zmm2, [rsi + r15 + 16], 3
    vinserti32x4 zmm3, zmm3, [rsi + r14 + 32], 2
    vinserti32x4 zmm4, zmm4, [rsi + r14 + 48], 2
    vinserti32x4 zmm3, zmm3, [rsi + r15 + 32], 3
    vinserti32x4 zmm4, zmm4, [rsi + r15 + 48], 3
    vmovdqu      xmm5, [rdx]
    vinserti128  ymm5, ymm5, [rdx + r11], 1
    vmovdqu      xmm6, [rdx + 16]
    vinserti128  ymm6, ymm6, [rdx + r11 + 16], 1
    vmovdqu      xmm7, [rcx]
    vinserti128  ymm7, ymm7, [rcx + r11], 1
    // 6: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpunpcklqdq  zmm8, zmm1, zmm2
    // 5: load an item into each lane
    vinserti32x4 zmm5, zmm5, [rdx + r9], 2
    vinserti32x4 zmm6, zmm6, [rdx + r9 + 16], 2
    vinserti32x4 zmm5, zmm5, [rdx + r10], 3
    vinserti32x4 zmm6, zmm6, [rdx + r10 + 16], 3
    vinserti32x4 zmm7, zmm7, [rcx + r9], 2
    vpunpcklqdq  zmm9, zmm5, zmm6                           // 1
    vinserti32x4 zmm7, zmm7, [rcx + r10], 3
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpunpckhqdq  zmm10, zmm5, zmm6
    vpclmulqdq   zmm11, zmm5, [rip + .Licelake_gls254_add_torsion_each_c0], 0
    vpxorq       zmm9, zmm9, zmm10
    vpslld       zmm7, zmm7, 27
    vpclmulqdq   zmm5, zmm5, [rip + .Licelake_gls254_add_torsion_each_c0], 17
    vpsrad       zmm7, zmm7, 31                             // 6
    vpunpckhqdq  zmm10, zmm1, zmm2                          // 6
    vpclmulqdq   zmm12, zmm9, zmm0, 0
    // 7: move to the next items
    vpshufd      zmm7, zmm7, 0
    add          rsi, 256
    add          rdx, 128
    vpclmulqdq   zmm13, zmm6, [rip + .Licelake_gls254_add_torsion_each_c0], 0 // 1
    vpternlogq   zmm3, zmm7, [rip + .Licelake_gls254_add_torsion_each_c2], 120 // 6
    add          rcx, 128
    add          r8, -4
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpclmulqdq   zmm6, zmm6, [rip + .Licelake_gls254_add_torsion_each_c0], 17
    vpclmulqdq   zmm9, zmm9, zmm0, 1
    vpunpcklqdq  zmm14, zmm11, zmm13
    vpunpckhqdq  zmm11, zmm11, zmm13
    vpunpcklqdq  zmm13, zmm5, zmm6
    vpunpckhqdq  zmm5, zmm5, zmm6
    vpaddq       zmm5, zmm5, zmm5
    vpunpcklqdq  zmm6, zmm12, zmm9
    vpunpckhqdq  zmm9, zmm12, zmm9
    vpternlogq   zmm11, zmm9, zmm13, 150
    vpxorq       zmm6, zmm6, zmm9
    vpaddq       zmm9, zmm11, zmm11
    vpternlogq   zmm6, zmm14, zmm5, 150
    vpsrlq       zmm5, zmm11, 63
    vpxorq       zmm5, zmm6, zmm5
    vpandq       zmm6, zmm5, [rip + .Licelake_gls254_add_torsion_each_c1]
    vpsrlq       zmm11, zmm5, 63
    vpternlogq   zmm14, zmm6, zmm9, 150
    vpxorq       zmm5, zmm5, zmm6
    vpxorq       zmm6, zmm14, zmm11
    // 6: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   zmm10, zmm5, zmm7, 228
    vpunpcklqdq  zmm9, zmm6, zmm5
    vpunpckhqdq  zmm5, zmm6, zmm5
    vpternlogq   zmm1, zmm7, zmm9, 184
    vpternlogq   zmm2, zmm7, zmm5, 184
    vpternlogq   zmm6, zmm7, zmm8, 184
    // 8: store r
    vmovdqu      [rdi], xmm1
    vpunpcklqdq  zmm5, zmm6, zmm10
    vpunpckhqdq  zmm6, zmm6, zmm10
    vextracti32x4 [rdi + rbx], zmm1, 1
    vextracti32x4 [rdi + rbp], zmm1, 2
    vextracti32x4 [rdi + r12], zmm1, 3
    vmovdqu      [rdi + 16], xmm2
    vextracti32x4 [rdi + rbx + 16], zmm2, 1
    vextracti32x4 [rdi + rbp + 16], zmm2, 2
    vextracti32x4 [rdi + r12 + 16], zmm2, 3
    vmovdqu      [rdi + 32], xmm3
    vextracti32x4 [rdi + rbx + 32], zmm3, 1
    vextracti32x4 [rdi + rbp + 32], zmm3, 2
    vextracti32x4 [rdi + r12 + 32], zmm3, 3
    vmovdqu      [rdi + 48], xmm4
    vextracti32x4 [rdi + rbx + 48], zmm4, 1
    vextracti32x4 [rdi + rbp + 48], zmm4, 2
    vextracti32x4 [rdi + r12 + 48], zmm4, 3
    vmovdqu      [rdi + 64], xmm5
    vextracti32x4 [rdi + rbx + 64], zmm5, 1
    vextracti32x4 [rdi + rbp + 64], zmm5, 2
    vextracti32x4 [rdi + r12 + 64], zmm5, 3
    vmovdqu      [rdi + 80], xmm6
    vextracti32x4 [rdi + rbx + 80], zmm6, 1
    vextracti32x4 [rdi + rbp + 80], zmm6, 2
    mov          r10, rdi                                   // 7
    add          r10, 384                                   // 7
    vextracti32x4 [rdi + r12 + 80], zmm6, 3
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
    pop          r15
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          r15
    .cfi_def_cfa_offset 48
    pop          r14
    .cfi_def_cfa_offset 40
    pop          r13
    .cfi_def_cfa_offset 32
    pop          r12
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_add_torsion_each, %function
    .size gharial_icelake_gls254_add_torsion_each, . - gharial_icelake_gls254_add_torsion_each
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
    .balign 64
.Licelake_gls254_add_torsion_each_c0:
    .quad 0x0000200000000001, 0x0000000000002000, 0x0000200000000001, 0x0000000000002000
    .quad 0x0000200000000001, 0x0000000000002000, 0x0000200000000001, 0x0000000000002000
    .balign 64
.Licelake_gls254_add_torsion_each_c2:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_add_torsion_each_c1:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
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
