// SPDX-License-Identifier: 0BSD
//
// r = QS(x/tj + a), the entry that an accepted slot stands for.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_preimage(gf254 r, const gls254_slot slot);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = slot; any alignment; r may overlap
//          any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     96 instructions (8 vpclmulqdq) with loops counted once, 11 vector registers, no stack,
//          2288 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_preimage _gharial_icelake_gls254_preimage
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_preimage
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_preimage
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_preimage
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_preimage; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_preimage:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_preimage
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 88
    .seh_stackalloc 88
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vmovdqu      xmm0, [rsi + 16]
    vmovdqu      xmm1, [rsi + 32]
    vpxor        xmm2, xmm0, xmm1
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rsi + 64]
    vpxor        xmm5, xmm3, xmm4
    vinserti128  ymm0, ymm0, xmm1, 1
    vinserti128  ymm1, ymm3, xmm4, 1
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    mov          r10d, 4
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vinserti32x4 zmm0, zmm0, xmm2, 2
    vinserti32x4 zmm1, zmm1, xmm5, 2
    vpclmulqdq   zmm2, zmm0, zmm1, 16
    vpclmulqdq   zmm3, zmm0, zmm1, 1
    vpclmulqdq   zmm4, zmm0, zmm1, 17
    vpclmulqdq   zmm0, zmm0, zmm1, 0
    vpternlogq   zmm2, zmm4, zmm3, 150
    vpsrlq       zmm1, zmm4, 63
    vpunpckhqdq  zmm3, zmm2, [rip + .Licelake_gls254_preimage_c0]
    vpxorq       zmm1, zmm2, zmm1
    vpxorq       zmm3, zmm4, zmm3
    vpternlogq   zmm0, zmm2, [rip + .Licelake_gls254_preimage_c1], 120
    vmovdqu64    zmm2, [rip + .Licelake_gls254_preimage_c0]
    vpunpcklqdq  zmm1, zmm2, zmm1
    vpaddq       zmm2, zmm3, zmm3
    vpternlogq   zmm2, zmm0, zmm1, 150
    vextracti32x4 xmm0, zmm2, 1
    vextracti32x4 xmm1, zmm2, 2
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm0, xmm1
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpunpckhqdq  xmm5, xmm3, [rip + .Licelake_gls254_preimage_c2]
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vmovdqu      xmm6, [rip + .Licelake_gls254_preimage_c2]
    vpunpcklqdq  xmm3, xmm6, xmm3
    vpternlogq   xmm3, xmm4, xmm5, 150
    vpxor        xmm0, xmm3, xmm0
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      ymm3, [rip + .Licelake_gls254_preimage_c3]
    vmovdqu      ymm4, ymm3
    vmovdqu      ymm5, ymm3
    vmovdqu      ymm7, ymm3
21:
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vgf2p8affineqb ymm8, ymm0, [rip + .Licelake_gls254_preimage_c4], 0
    vpsrlq       ymm0, ymm0, 2
    mov          r11, rax
    add          r11, 512
    vpternlogq   ymm4, ymm8, [rax], 120
    vpternlogq   ymm5, ymm8, [rax + 32], 120
    vpternlogq   ymm7, ymm8, [rax + 64], 120
    vpternlogq   ymm3, ymm8, [rax + 96], 120
    vpshufd      ymm9, ymm8, 57
    vpshufd      ymm10, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpternlogq   ymm4, ymm9, [rax + 128], 120
    vpternlogq   ymm5, ymm9, [rax + 160], 120
    vpternlogq   ymm7, ymm9, [rax + 192], 120
    vpternlogq   ymm3, ymm9, [rax + 224], 120
    vpternlogq   ymm4, ymm10, [rax + 256], 120
    vpternlogq   ymm5, ymm10, [rax + 288], 120
    vpternlogq   ymm7, ymm10, [rax + 320], 120
    vpternlogq   ymm3, ymm10, [rax + 352], 120
    vpternlogq   ymm4, ymm8, [rax + 384], 120
    vpternlogq   ymm5, ymm8, [rax + 416], 120
    vpternlogq   ymm7, ymm8, [rax + 448], 120
    vpternlogq   ymm3, ymm8, [rax + 480], 120
    mov          rax, r11
    dec          r10
    jnz          21b
    vpalignr     ymm0, ymm5, ymm5, 1                        // 2
    vpalignr     ymm5, ymm7, ymm7, 2                        // 2
    vpalignr     ymm3, ymm3, ymm3, 3                        // 2
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm7, xmm1, [rip + .Licelake_gls254_preimage_c2]
    vpsrlq       xmm7, xmm7, 63
    vpxor        ymm3, ymm5, ymm3                           // 2
    vpternlogq   xmm1, xmm7, [rip + .Licelake_gls254_preimage_c5], 40
    vpternlogq   ymm3, ymm4, ymm0, 150                      // 2
    vextracti128 xmm0, ymm3, 1                              // 2
    vpxor        xmm0, xmm3, xmm0                           // 2
    vpternlogq   xmm2, xmm0, xmm1, 150
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpsrad       xmm3, xmm0, 31                             // 1
    vpclmulqdq   xmm4, xmm0, xmm0, 0
    vpshufd      xmm3, xmm3, 255                            // 1
    vpternlogq   xmm0, xmm3, [rip + .Licelake_gls254_preimage_c6], 120 // 1
    vpunpckhqdq  xmm3, xmm1, [rip + .Licelake_gls254_preimage_c2]
    // 4: store r
    vmovdqu      [rdi], xmm0
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpxor        xmm0, xmm1, xmm3
    vpaddq       xmm1, xmm0, xmm0
    vpunpcklqdq  xmm0, xmm6, xmm0
    vpternlogq   xmm0, xmm4, xmm1, 150
    vpxor        xmm0, xmm2, xmm0
    vpsrad       xmm1, xmm0, 31                             // 1
    vpshufd      xmm1, xmm1, 255                            // 1
    vpternlogq   xmm0, xmm1, [rip + .Licelake_gls254_preimage_c6], 120 // 1
    vmovdqu      [rdi + 16], xmm0                           // 4
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    add          rsp, 88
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
    .type gharial_icelake_gls254_preimage, %function
    .size gharial_icelake_gls254_preimage, . - gharial_icelake_gls254_preimage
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
.Licelake_gls254_preimage_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_preimage_c1:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_preimage_c3:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_preimage_c4:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Licelake_gls254_preimage_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_preimage_c5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_preimage_c6:
    .quad 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
