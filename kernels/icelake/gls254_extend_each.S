// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_extend of item i of each operand.
//
// gls254_extend(r, p):
// r = p, which is valid or all zeros.
//
// void gharial_icelake_gls254_extend_each(gls254_extended r[], const gls254_point p[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     220 instructions (9 vpclmulqdq) with loops counted once, 21 vector registers, 8 bytes
//          of stack, 576 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_extend_each _gharial_icelake_gls254_extend_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_extend_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_extend_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_extend_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_extend_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_extend_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_extend_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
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
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    mov          rax, rdx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    mov          r8, r9
    sar          r8, 63
    add          r11, 1
    and          r9, r8
    mov          r8, r10
    sar          r8, 63
    add          r9, 2
    and          r10, r8
    imul         r8, r11, 128
    // 2: the place of each lane's item
    imul         r11, r11, 64
    add          r10, 3                                     // 1
    imul         rcx, r9, 128                               // 1
    imul         r9, r9, 64
    imul         rbx, r10, 128                              // 1
    imul         r10, r10, 64
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r11], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r11 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r11 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r11 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3
    // 4: identity = is_zero(p.x)
    vpsrad       zmm4, zmm0, 31
    vpsrad       zmm5, zmm1, 31
    vpshufd      zmm4, zmm4, 255
    vpshufd      zmm5, zmm5, 255
    vpternlogq   zmm4, zmm0, [rip + .Licelake_gls254_extend_each_c0], 108
    vpternlogq   zmm5, zmm1, [rip + .Licelake_gls254_extend_each_c0], 108
    // 5: x = (p.x^2)^2
    vpunpcklqdq  zmm6, zmm0, zmm1
    vporq        zmm4, zmm4, zmm5                           // 4
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpshufd      zmm1, zmm4, 78                             // 4
    vpsrlq       zmm5, zmm0, 32
    vporq        zmm1, zmm4, zmm1                           // 4
    vpxorq       zmm0, zmm0, zmm5
    vpaddq       zmm4, zmm1, [rip + .Licelake_gls254_extend_each_c1] // 4
    vpsllq       zmm5, zmm0, 32
    vpandnq      zmm1, zmm1, zmm4                           // 4
    vpxorq       zmm4, zmm6, zmm5
    vpsrad       zmm1, zmm1, 31                             // 4
    vgf2p8affineqb zmm5, zmm4, [rip + .Licelake_gls254_extend_each_c2], 0
    vpshufd      zmm1, zmm1, 85                             // 4
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_extend_each_c3], 0
    vgf2p8affineqb zmm6, zmm0, [rip + .Licelake_gls254_extend_each_c4], 0
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_extend_each_c5], 0
    // 6: lam = (p.lam^2)^2
    vpunpcklqdq  zmm7, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vpsrlq       zmm3, zmm2, 32
    vpxorq       zmm5, zmm5, zmm6                           // 5
    vpxorq       zmm0, zmm4, zmm0                           // 5
    vpxorq       zmm2, zmm2, zmm3
    vpunpcklbw   zmm3, zmm5, zmm0                           // 5
    vpunpckhbw   zmm0, zmm5, zmm0                           // 5
    vpsllq       zmm4, zmm2, 32
    vpxorq       zmm3, zmm3, zmm0                           // 5
    vpxorq       zmm4, zmm7, zmm4
    vpunpcklqdq  zmm5, zmm3, zmm0                           // 5
    vpunpckhqdq  zmm0, zmm3, zmm0                           // 5
    vgf2p8affineqb zmm3, zmm4, [rip + .Licelake_gls254_extend_each_c2], 0
    vpsrlq       zmm6, zmm0, 32                             // 5
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_extend_each_c3], 0
    vpxorq       zmm0, zmm0, zmm6                           // 5
    vgf2p8affineqb zmm6, zmm2, [rip + .Licelake_gls254_extend_each_c4], 0
    // 5: x = (p.x^2)^2
    vpsllq       zmm7, zmm0, 32
    vgf2p8affineqb zmm8, zmm0, [rip + .Licelake_gls254_extend_each_c4], 0
    vpxorq       zmm5, zmm5, zmm7
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_extend_each_c5], 0
    vgf2p8affineqb zmm7, zmm5, [rip + .Licelake_gls254_extend_each_c2], 0
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_extend_each_c3], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_extend_each_c5], 0 // 6
    vpxorq       zmm3, zmm3, zmm6                           // 6
    // 7: s = B*(x*(lam + (A + 1)) + identity)
    vpandq       zmm6, zmm1, [rip + .Licelake_gls254_extend_each_c6]
    vpxorq       zmm7, zmm7, zmm8                           // 5
    vpxorq       zmm0, zmm5, zmm0                           // 5
    vpxorq       zmm2, zmm4, zmm2                           // 6
    vpunpcklbw   zmm4, zmm7, zmm0                           // 5
    vpunpckhbw   zmm0, zmm7, zmm0                           // 5
    vpunpcklbw   zmm5, zmm3, zmm2                           // 6
    vpxorq       zmm4, zmm4, zmm0                           // 5
    vpunpckhbw   zmm2, zmm3, zmm2                           // 6
    vpxorq       zmm3, zmm4, zmm0
    vpxorq       zmm5, zmm5, zmm2                           // 6
    // 8: r.x = B & ~identity
    vpxorq       zmm1, zmm1, [rip + .Licelake_gls254_extend_each_c1]
    vpunpcklqdq  zmm7, zmm5, zmm2                           // 6
    vpunpckhqdq  zmm2, zmm5, zmm2                           // 6
    vpandq       zmm5, zmm1, [rip + .Licelake_gls254_extend_each_c7]
    vpsrlq       zmm8, zmm2, 32                             // 6
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_extend_each_c8]
    vpxorq       zmm2, zmm2, zmm8                           // 6
    // 9: r.z = x + identity
    vpxorq       zmm8, zmm4, zmm6
    // 6: lam = (p.lam^2)^2
    vpsllq       zmm9, zmm2, 32
    vgf2p8affineqb zmm10, zmm2, [rip + .Licelake_gls254_extend_each_c4], 0
    vpxorq       zmm7, zmm7, zmm9
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_extend_each_c5], 0
    vgf2p8affineqb zmm9, zmm7, [rip + .Licelake_gls254_extend_each_c2], 0
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_extend_each_c3], 0
    // 10: r.t = B*x
    vpunpcklqdq  zmm11, zmm4, zmm0
    vpunpckhqdq  zmm12, zmm4, zmm0
    vpsllq       zmm13, zmm11, 27
    vpsrlq       zmm14, zmm12, 37
    vpxorq       zmm9, zmm9, zmm10                          // 6
    vpxorq       zmm2, zmm7, zmm2                           // 6
    vpaddq       zmm7, zmm14, zmm14
    vpunpcklbw   zmm10, zmm9, zmm2                          // 6
    vpunpckhbw   zmm2, zmm9, zmm2                           // 6
    vpternlogq   zmm7, zmm11, zmm13, 150
    // 7: s = B*(x*(lam + (A + 1)) + identity)
    vpternlogq   zmm10, zmm2, [rip + .Licelake_gls254_extend_each_c6], 150
    vpxorq       zmm2, zmm2, [rip + .Licelake_gls254_extend_each_c6]
    vpunpcklqdq  zmm9, zmm4, zmm10
    vpunpckhqdq  zmm13, zmm4, zmm10
    vpunpcklqdq  zmm15, zmm0, zmm2
    vpxorq       zmm9, zmm9, zmm13
    vpunpckhqdq  zmm13, zmm0, zmm2
    vpxorq       zmm16, zmm10, zmm2
    vpxorq       zmm13, zmm15, zmm13
    vpclmulqdq   zmm15, zmm4, zmm10, 0
    vpxorq       zmm17, zmm9, zmm13
    vpsllq       zmm18, zmm12, 27                           // 10
    vpclmulqdq   zmm19, zmm0, zmm2, 0
    vpsrlq       zmm11, zmm11, 37                           // 10
    // 11: store r
    vmovdqu      [rdi], xmm5
    vpclmulqdq   zmm20, zmm3, zmm16, 0                      // 7
    vpxorq       zmm11, zmm11, zmm14                        // 10
    vextracti32x4 [rdi + r8], zmm5, 1
    vpclmulqdq   zmm4, zmm4, zmm10, 17                      // 7
    vpxorq       zmm10, zmm15, zmm19                        // 7
    vpternlogq   zmm11, zmm12, zmm18, 150                   // 10
    vpclmulqdq   zmm2, zmm0, zmm2, 17                       // 7
    vpxorq       zmm12, zmm15, zmm20                        // 7
    vpunpcklqdq  zmm14, zmm7, zmm11
    // 7: s = B*(x*(lam + (A + 1)) + identity)
    vpclmulqdq   zmm3, zmm3, zmm16, 17
    vpunpcklqdq  zmm15, zmm10, zmm12
    vpunpckhqdq  zmm10, zmm10, zmm12
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpxorq       zmm2, zmm4, zmm2
    vpunpckhqdq  zmm7, zmm7, zmm11                          // 11
    vpclmulqdq   zmm11, zmm13, zmm13, 16
    vpxorq       zmm3, zmm4, zmm3
    vextracti32x4 [rdi + rcx], zmm5, 2                      // 11
    vpclmulqdq   zmm4, zmm17, zmm17, 16
    vpunpcklqdq  zmm12, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    // 12: move to the next items
    mov          r10, rdi
    add          r10, 512
    add          rsi, 256
    vpaddq       zmm2, zmm2, zmm2                           // 7
    vpxorq       zmm3, zmm9, zmm11                          // 7
    vextracti32x4 [rdi + rbx], zmm5, 3                      // 11
    add          rdx, -4
    vpxorq       zmm4, zmm9, zmm4                           // 7
    vpunpcklqdq  zmm5, zmm3, zmm4                           // 7
    vpunpckhqdq  zmm3, zmm3, zmm4                           // 7
    vmovdqu      [rdi + 16], xmm1                           // 11
    // 7: s = B*(x*(lam + (A + 1)) + identity)
    vpternlogq   zmm10, zmm3, zmm12, 150
    vpxorq       zmm3, zmm5, zmm3
    vpaddq       zmm4, zmm10, zmm10
    vpternlogq   zmm3, zmm15, zmm2, 150
    vpsrlq       zmm2, zmm10, 63
    vpternlogq   zmm6, zmm15, zmm4, 150
    vpxorq       zmm2, zmm3, zmm2
    vpsllq       zmm3, zmm6, 27
    vpsrlq       zmm4, zmm2, 37
    vpsllq       zmm5, zmm2, 27
    vpaddq       zmm9, zmm4, zmm4
    vpsrlq       zmm10, zmm6, 37
    vpternlogq   zmm9, zmm6, zmm3, 150
    vpxorq       zmm3, zmm10, zmm4
    vextracti32x4 [rdi + r8 + 16], zmm1, 1                  // 11
    vpternlogq   zmm3, zmm2, zmm5, 150
    // 11: store r
    vpunpcklqdq  zmm2, zmm9, zmm3
    vpunpckhqdq  zmm3, zmm9, zmm3
    vextracti32x4 [rdi + rcx + 16], zmm1, 2
    vextracti32x4 [rdi + rbx + 16], zmm1, 3
    vmovdqu      [rdi + 32], xmm2
    vextracti32x4 [rdi + r8 + 32], zmm2, 1
    vextracti32x4 [rdi + rcx + 32], zmm2, 2
    vextracti32x4 [rdi + rbx + 32], zmm2, 3
    vmovdqu      [rdi + 48], xmm3
    vextracti32x4 [rdi + r8 + 48], zmm3, 1
    vextracti32x4 [rdi + rcx + 48], zmm3, 2
    vextracti32x4 [rdi + rbx + 48], zmm3, 3
    vmovdqu      [rdi + 64], xmm8
    vextracti32x4 [rdi + r8 + 64], zmm8, 1
    vextracti32x4 [rdi + rcx + 64], zmm8, 2
    vextracti32x4 [rdi + rbx + 64], zmm8, 3
    vmovdqu      [rdi + 80], xmm0
    vextracti32x4 [rdi + r8 + 80], zmm0, 1
    vextracti32x4 [rdi + rcx + 80], zmm0, 2
    vextracti32x4 [rdi + rbx + 80], zmm0, 3
    vmovdqu      [rdi + 96], xmm14
    vextracti32x4 [rdi + r8 + 96], zmm14, 1
    vextracti32x4 [rdi + rcx + 96], zmm14, 2
    vextracti32x4 [rdi + rbx + 96], zmm14, 3
    vmovdqu      [rdi + 112], xmm7
    vextracti32x4 [rdi + r8 + 112], zmm7, 1
    vextracti32x4 [rdi + rcx + 112], zmm7, 2
    vextracti32x4 [rdi + rbx + 112], zmm7, 3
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
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_extend_each, %function
    .size gharial_icelake_gls254_extend_each, . - gharial_icelake_gls254_extend_each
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
.Licelake_gls254_extend_each_c0:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 64
.Licelake_gls254_extend_each_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_extend_each_c2:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_extend_each_c3:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_extend_each_c4:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_extend_each_c5:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_extend_each_c6:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_extend_each_c7:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_extend_each_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
