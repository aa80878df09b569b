// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of its d.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_resolve(gls254_point r[], const gls254_fraction p[],
//     const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_fraction[128];
//     A point that lacks only an inversion: d, n, s and o, each a gf254.
//     
//     Its x is n/d, and its lambda is s^2/d + o.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = inverse, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     189 instructions (18 vpclmulqdq) with loops counted once, 17 vector registers, 40 bytes
//          of stack, 320 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_resolve _gharial_icelake_gls254_resolve
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_resolve
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_resolve
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_resolve
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_resolve; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_resolve:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_resolve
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
    sub          rsp, 160
    .seh_stackalloc 160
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
    mov          rdx, r8
    mov          rcx, r9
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
.endif
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    add          r11, 1
    mov          r8, r9
    sar          r8, 63
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 3
    imul         r8, r11, 64
    imul         rbx, r9, 64
    imul         rbp, r10, 64
    // 2: the place of each lane's item
    imul         r12, r11, 128
    imul         r13, r9, 128
    imul         r14, r10, 128
    // 3: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi + 32]
    vinserti128  ymm0, ymm0, [rsi + r12 + 32], 1
    vmovdqu      xmm1, [rsi + 48]
    vinserti128  ymm1, ymm1, [rsi + r12 + 48], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + r12 + 64], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + r12 + 80], 1
    vinserti32x4 zmm0, zmm0, [rsi + r13 + 32], 2
    vinserti32x4 zmm1, zmm1, [rsi + r13 + 48], 2
    vinserti32x4 zmm0, zmm0, [rsi + r14 + 32], 3
    vinserti32x4 zmm1, zmm1, [rsi + r14 + 48], 3
    vinserti32x4 zmm2, zmm2, [rsi + r13 + 64], 2
    vinserti32x4 zmm3, zmm3, [rsi + r13 + 80], 2
    vinserti32x4 zmm2, zmm2, [rsi + r14 + 64], 3
    vinserti32x4 zmm3, zmm3, [rsi + r14 + 80], 3
    vmovdqu      xmm4, [rsi + 96]
    vinserti128  ymm4, ymm4, [rsi + r12 + 96], 1
    vmovdqu      xmm5, [rsi + 112]
    vinserti128  ymm5, ymm5, [rsi + r12 + 112], 1
    vmovdqu      xmm6, [rdx]
    vinserti128  ymm6, ymm6, [rdx + r11], 1
    vmovdqu      xmm7, [rdx + 16]
    vinserti128  ymm7, ymm7, [rdx + r11 + 16], 1
    vinserti32x4 zmm4, zmm4, [rsi + r13 + 96], 2
    vinserti32x4 zmm5, zmm5, [rsi + r13 + 112], 2
    vinserti32x4 zmm4, zmm4, [rsi + r14 + 96], 3
    vinserti32x4 zmm5, zmm5, [rsi + r14 + 112], 3
    vinserti32x4 zmm6, zmm6, [rdx + r9], 2
    vinserti32x4 zmm7, zmm7, [rdx + r9 + 16], 2
    vinserti32x4 zmm6, zmm6, [rdx + r10], 3
    vinserti32x4 zmm7, zmm7, [rdx + r10 + 16], 3
    // 5: point.x = x*inverse
    vpunpcklqdq  zmm8, zmm0, zmm6
    vpunpckhqdq  zmm9, zmm0, zmm6
    vpunpcklqdq  zmm10, zmm1, zmm7
    vpxorq       zmm8, zmm8, zmm9
    vpunpckhqdq  zmm9, zmm1, zmm7
    vpxorq       zmm11, zmm0, zmm1
    vpxorq       zmm9, zmm10, zmm9
    vpxorq       zmm10, zmm6, zmm7
    vpxorq       zmm12, zmm8, zmm9
    vpclmulqdq   zmm13, zmm0, zmm6, 0
    // 6: point.lam = slope^2*inverse + offset
    vpunpcklqdq  zmm14, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vpclmulqdq   zmm3, zmm1, zmm7, 0                        // 5
    vpsrlq       zmm15, zmm2, 32
    vpclmulqdq   zmm16, zmm11, zmm10, 0                     // 5
    vpxorq       zmm2, zmm2, zmm15
    vpclmulqdq   zmm0, zmm0, zmm6, 17                       // 5
    vpxorq       zmm3, zmm13, zmm3                          // 5
    vpsllq       zmm15, zmm2, 32
    vpclmulqdq   zmm1, zmm1, zmm7, 17                       // 5
    vpxorq       zmm13, zmm13, zmm16                        // 5
    vpxorq       zmm14, zmm14, zmm15
    // 5: point.x = x*inverse
    vpclmulqdq   zmm11, zmm11, zmm10, 17
    vpunpcklqdq  zmm15, zmm3, zmm13
    vpunpckhqdq  zmm3, zmm3, zmm13
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpxorq       zmm1, zmm0, zmm1
    vgf2p8affineqb zmm13, zmm14, [rip + .Licelake_gls254_resolve_c0], 0 // 6
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpxorq       zmm0, zmm0, zmm11
    vgf2p8affineqb zmm11, zmm14, [rip + .Licelake_gls254_resolve_c1], 0 // 6
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm14, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vgf2p8affineqb zmm1, zmm2, [rip + .Licelake_gls254_resolve_c2], 0 // 6
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm9, zmm8, zmm9
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_resolve_c3], 0 // 6
    vpunpcklqdq  zmm16, zmm4, zmm5                          // 6
    vpunpckhqdq  zmm4, zmm4, zmm5                           // 6
    vpxorq       zmm5, zmm8, zmm12
    vpxorq       zmm1, zmm13, zmm1                          // 6
    vpunpcklqdq  zmm8, zmm9, zmm5
    vpunpckhqdq  zmm5, zmm9, zmm5
    vpxorq       zmm2, zmm11, zmm2                          // 6
    vpternlogq   zmm3, zmm5, zmm14, 150
    vpxorq       zmm5, zmm8, zmm5
    vpaddq       zmm8, zmm3, zmm3
    vpternlogq   zmm5, zmm15, zmm0, 150
    vpsrlq       zmm0, zmm3, 63
    vpunpcklbw   zmm3, zmm1, zmm2                           // 6
    vpxorq       zmm0, zmm5, zmm0
    vpunpckhbw   zmm1, zmm1, zmm2                           // 6
    // 7: point.x = reduced(x)
    vpandq       zmm2, zmm0, [rip + .Licelake_gls254_resolve_c4]
    // 6: point.lam = slope^2*inverse + offset
    vpxorq       zmm3, zmm3, zmm1
    vpunpcklqdq  zmm5, zmm1, zmm7
    vpunpcklqdq  zmm9, zmm3, zmm6
    vpunpckhqdq  zmm11, zmm3, zmm6
    vpunpckhqdq  zmm12, zmm1, zmm7
    vpxorq       zmm9, zmm9, zmm11
    vpxorq       zmm5, zmm5, zmm12
    vpxorq       zmm11, zmm3, zmm1
    vpxorq       zmm12, zmm9, zmm5
    vpclmulqdq   zmm13, zmm3, zmm6, 0
    vpternlogq   zmm15, zmm2, zmm8, 150                     // 7
    vpsrlq       zmm8, zmm0, 63                             // 7
    vpclmulqdq   zmm14, zmm1, zmm7, 0
    vpxorq       zmm8, zmm15, zmm8                          // 7
    vpxorq       zmm0, zmm0, zmm2                           // 7
    vpclmulqdq   zmm2, zmm11, zmm10, 0
    // 8: store r
    vpunpcklqdq  zmm15, zmm8, zmm0
    vpunpckhqdq  zmm0, zmm8, zmm0
    vpclmulqdq   zmm3, zmm3, zmm6, 17                       // 6
    vpxorq       zmm6, zmm13, zmm14                         // 6
    vmovdqu      [rdi], xmm15
    // 9: move to the next items
    add          rsi, 512
    vpclmulqdq   zmm1, zmm1, zmm7, 17                       // 6
    vpxorq       zmm2, zmm13, zmm2                          // 6
    vextracti32x4 [rdi + r8], zmm15, 1                      // 8
    // 6: point.lam = slope^2*inverse + offset
    vpclmulqdq   zmm7, zmm11, zmm10, 17
    vpunpcklqdq  zmm8, zmm6, zmm2
    vpunpckhqdq  zmm2, zmm6, zmm2
    vpclmulqdq   zmm6, zmm9, zmm9, 16
    vpxorq       zmm1, zmm3, zmm1
    vextracti32x4 [rdi + rbx], zmm15, 2                     // 8
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm3, zmm3, zmm7
    add          rdx, 128                                   // 9
    add          rcx, -4                                    // 9
    vpclmulqdq   zmm7, zmm12, zmm12, 16
    vpunpcklqdq  zmm9, zmm1, zmm3
    vpunpckhqdq  zmm1, zmm1, zmm3
    vextracti32x4 [rdi + rbp], zmm15, 3                     // 8
    vpaddq       zmm1, zmm1, zmm1
    vpxorq       zmm3, zmm6, zmm5
    vpxorq       zmm5, zmm6, zmm7
    vmovdqu      [rdi + 16], xmm0                           // 8
    vpunpcklqdq  zmm6, zmm3, zmm5
    vpunpckhqdq  zmm3, zmm3, zmm5
    vextracti32x4 [rdi + r8 + 16], zmm0, 1                  // 8
    vpternlogq   zmm2, zmm3, zmm9, 150
    vpxorq       zmm3, zmm6, zmm3
    vpaddq       zmm5, zmm2, zmm2
    vpternlogq   zmm3, zmm8, zmm1, 150
    vpsrlq       zmm1, zmm2, 63
    vpternlogq   zmm16, zmm8, zmm5, 150
    vpternlogq   zmm4, zmm3, zmm1, 150
    vextracti32x4 [rdi + rbx + 16], zmm0, 2                 // 8
    // 10: point.lam = reduced(lam)
    vpandq       zmm1, zmm4, [rip + .Licelake_gls254_resolve_c4]
    vpsrlq       zmm2, zmm4, 63
    vpxorq       zmm3, zmm4, zmm1
    vpternlogq   zmm2, zmm16, zmm1, 150
    // 8: store r
    vpunpcklqdq  zmm1, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vextracti32x4 [rdi + rbp + 16], zmm0, 3
    vmovdqu      [rdi + 32], xmm1
    vextracti32x4 [rdi + r8 + 32], zmm1, 1
    vextracti32x4 [rdi + rbx + 32], zmm1, 2
    vextracti32x4 [rdi + rbp + 32], zmm1, 3
    vmovdqu      [rdi + 48], xmm2
    vextracti32x4 [rdi + r8 + 48], zmm2, 1
    mov          r10, rdi                                   // 9
    add          r10, 256                                   // 9
    vextracti32x4 [rdi + rbx + 48], zmm2, 2
    vextracti32x4 [rdi + rbp + 48], zmm2, 3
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
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 160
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
    .type gharial_icelake_gls254_resolve, %function
    .size gharial_icelake_gls254_resolve, . - gharial_icelake_gls254_resolve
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
.Licelake_gls254_resolve_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_resolve_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_resolve_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_resolve_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_resolve_c4:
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
