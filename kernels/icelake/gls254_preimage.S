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
// Cost     146 instructions (8 vpclmulqdq), 14 vector registers, no stack, 2288 bytes of constants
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
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vmovdqu      xmm0, [rsi + 16]
    vmovdqu      xmm1, [rsi + 32]
    vpxor        xmm2, xmm0, xmm1
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rsi + 64]
    vpxor        xmm5, xmm3, xmm4
    vinserti128  ymm0, ymm0, xmm1, 1
    vinserti128  ymm1, ymm3, xmm4, 1
    vinserti32x4 zmm0, zmm0, xmm2, 2
    vinserti32x4 zmm1, zmm1, xmm5, 2
    vpclmulqdq   zmm2, zmm0, zmm1, 16
    vpclmulqdq   zmm3, zmm0, zmm1, 1
    vpclmulqdq   zmm4, zmm0, zmm1, 17
    vpclmulqdq   zmm0, zmm0, zmm1, 0
    vpxorq       zmm1, zmm2, zmm3
    vpxorq       zmm2, zmm4, zmm1
    vpunpckhqdq  zmm2, zmm2, [rip + .Licelake_gls254_preimage_c0]
    vpxorq       zmm2, zmm4, zmm2
    vpaddq       zmm3, zmm2, zmm2
    vpsrlq       zmm4, zmm2, 63
    vpternlogq   zmm4, zmm1, zmm2, 150
    vmovdqu64    zmm1, [rip + .Licelake_gls254_preimage_c0]
    vpunpcklqdq  zmm1, zmm1, zmm4
    vpternlogq   zmm1, zmm0, zmm3, 150
    vextracti32x4 xmm0, zmm1, 1
    vextracti32x4 xmm2, zmm1, 2
    vpxor        xmm0, xmm1, xmm0
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm0, xmm1
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpunpckhqdq  xmm5, xmm3, [rip + .Licelake_gls254_preimage_c1]
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vmovdqu      xmm6, [rip + .Licelake_gls254_preimage_c1]
    vpunpcklqdq  xmm3, xmm6, xmm3
    vpternlogq   xmm3, xmm4, xmm5, 150
    vpxor        xmm0, xmm3, xmm0
    vinserti128  ymm0, ymm0, xmm0, 1
    vgf2p8affineqb ymm3, ymm0, [rip + .Licelake_gls254_preimage_c2], 0
    vgf2p8affineqb ymm4, ymm0, [rip + .Licelake_gls254_preimage_c3], 0
    vgf2p8affineqb ymm5, ymm0, [rip + .Licelake_gls254_preimage_c4], 0
    vgf2p8affineqb ymm0, ymm0, [rip + .Licelake_gls254_preimage_c5], 0
    vpshufd      ymm7, ymm3, 57
    vpshufd      ymm8, ymm3, 78
    vpshufd      ymm9, ymm3, 147
    vpshufd      ymm10, ymm4, 57
    vpand        ymm11, ymm7, [rip + gharial_table_quartic_root_masks + 128]
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 160]
    vpand        ymm13, ymm7, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm7, ymm7, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm11, ymm3, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm12, ymm3, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm13, ymm3, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm7, ymm8, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm7, ymm9, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm11, ymm4, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm12, ymm4, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm13, ymm4, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm11, ymm10, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm12, ymm10, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm7, ymm10, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm3, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpshufd      ymm8, ymm5, 57
    vpshufd      ymm9, ymm5, 78
    vpternlogq   ymm11, ymm3, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm12, ymm3, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm13, ymm3, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm11, ymm4, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm12, ymm4, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm13, ymm4, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm11, ymm5, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm12, ymm5, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm13, ymm5, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm7, ymm8, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm7, ymm9, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm3, ymm5, 147
    vpshufd      ymm4, ymm0, 57
    vpshufd      ymm5, ymm0, 78
    vpshufd      ymm8, ymm0, 147
    vpternlogq   ymm11, ymm3, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm12, ymm3, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm13, ymm3, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm11, ymm0, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm12, ymm0, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm13, ymm0, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm7, ymm0, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm11, ymm4, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm12, ymm4, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm13, ymm4, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm11, ymm5, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm12, ymm5, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm13, ymm5, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm7, ymm8, [rip + gharial_table_quartic_root_masks + 2016], 120
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm0, xmm1, [rip + .Licelake_gls254_preimage_c1]
    vpalignr     ymm3, ymm12, ymm12, 1                      // 2
    vpalignr     ymm4, ymm13, ymm13, 2                      // 2
    vpalignr     ymm5, ymm7, ymm7, 3                        // 2
    vpsrlq       xmm0, xmm0, 63
    vpternlogq   xmm1, xmm0, [rip + .Licelake_gls254_preimage_c6], 40
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpxor        ymm0, ymm4, ymm5
    vpternlogq   ymm0, ymm11, ymm3, 150
    vextracti128 xmm3, ymm0, 1
    vpxor        xmm0, xmm0, xmm3
    vpternlogq   xmm2, xmm0, xmm1, 150                      // 3
    vpclmulqdq   xmm1, xmm0, xmm0, 17                       // 3
    vpsrad       xmm3, xmm0, 31                             // 1
    vpclmulqdq   xmm4, xmm0, xmm0, 0                        // 3
    vpshufd      xmm3, xmm3, 255                            // 1
    vpternlogq   xmm0, xmm3, [rip + .Licelake_gls254_preimage_c7], 120 // 1
    vpunpckhqdq  xmm3, xmm1, [rip + .Licelake_gls254_preimage_c1] // 3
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
    vpternlogq   xmm0, xmm1, [rip + .Licelake_gls254_preimage_c7], 120 // 1
    vmovdqu      [rdi + 16], xmm0                           // 4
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
    .balign 32
.Licelake_gls254_preimage_c2:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Licelake_gls254_preimage_c3:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Licelake_gls254_preimage_c4:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Licelake_gls254_preimage_c5:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Licelake_gls254_preimage_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_preimage_c6:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_preimage_c7:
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
