// SPDX-License-Identifier: 0BSD
//
// r = QS(x/tj + a), the entry that an accepted slot stands for.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_preimage(gf254 r, const gls254_slot slot);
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     235 instructions (13 vpclmulqdq), 15 vector registers, no stack, 2224 bytes of
//          constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_preimage _gharial_zen3_gls254_preimage
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_preimage
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_preimage
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_preimage
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_preimage; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_preimage:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_preimage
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
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vmovdqu      xmm0, [rsi + 16]
    vmovdqu      xmm1, [rsi + 48]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 32]
    vmovdqu      xmm5, [rsi + 64]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    vpclmulqdq   xmm10, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm7, xmm10
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpxor        xmm5, xmm7, xmm11
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpunpcklqdq  xmm7, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxor        xmm0, xmm0, xmm3
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm4, xmm2, xmm5
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm1, xmm0
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpunpckhqdq  xmm5, xmm3, [rip + .Lzen3_gls254_preimage_c0]
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vmovdqu      xmm6, [rip + .Lzen3_gls254_preimage_c0]
    vpunpcklqdq  xmm3, xmm6, xmm3
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm1, xmm3, xmm1
    vinserti128  ymm1, ymm1, xmm1, 1
    vpand        ymm3, ymm1, [rip + .Lzen3_gls254_preimage_c1]
    vpand        ymm4, ymm1, [rip + .Lzen3_gls254_preimage_c2]
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gls254_preimage_c1]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_preimage_c2]
    vpand        ymm5, ymm3, [rip + gharial_table_quartic_root_masks]
    vpand        ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm8, ymm3, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm9, ymm3, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm10, ymm3, 57
    vpshufd      ymm11, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm12, ymm4, [rip + gharial_table_quartic_root_masks + 512]
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 128]
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 224]
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm10, ymm11, [rip + gharial_table_quartic_root_masks + 288]
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 352]
    vpand        ymm14, ymm3, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm14
    vpand        ymm10, ymm3, [rip + gharial_table_quartic_root_masks + 416]
    vpand        ymm11, ymm3, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm3, ymm3, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm9, ymm3
    vpand        ymm9, ymm4, [rip + gharial_table_quartic_root_masks + 544]
    vpand        ymm10, ymm4, [rip + gharial_table_quartic_root_masks + 576]
    vpand        ymm11, ymm4, [rip + gharial_table_quartic_root_masks + 608]
    vpshufd      ymm12, ymm4, 57
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm3, ymm3, ymm11
    vpand        ymm9, ymm12, [rip + gharial_table_quartic_root_masks + 640]
    vpand        ymm10, ymm12, [rip + gharial_table_quartic_root_masks + 672]
    vpand        ymm11, ymm12, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm3, ymm12
    vpshufd      ymm9, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm10, ymm1, [rip + .Lzen3_gls254_preimage_c3]
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_preimage_c4]
    vpand        ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 768]
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 800]
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm9, ymm4, [rip + gharial_table_quartic_root_masks + 896]
    vpand        ymm11, ymm4, [rip + gharial_table_quartic_root_masks + 928]
    vpand        ymm12, ymm4, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm4, ymm4, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm3, ymm3, ymm4
    vpcmpeqb     ymm4, ymm10, [rip + .Lzen3_gls254_preimage_c3]
    vpcmpeqb     ymm1, ymm1, [rip + .Lzen3_gls254_preimage_c4]
    vpand        ymm9, ymm4, [rip + gharial_table_quartic_root_masks + 1024]
    vpand        ymm10, ymm4, [rip + gharial_table_quartic_root_masks + 1056]
    vpand        ymm11, ymm4, [rip + gharial_table_quartic_root_masks + 1088]
    vpand        ymm12, ymm4, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm3, ymm3, ymm12
    vpshufd      ymm9, ymm4, 57
    vpshufd      ymm10, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm11, ymm1, [rip + gharial_table_quartic_root_masks + 1536]
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 1152]
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 1184]
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm9, ymm10, [rip + gharial_table_quartic_root_masks + 1280]
    vpand        ymm12, ymm10, [rip + gharial_table_quartic_root_masks + 1312]
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm9, ymm4, [rip + gharial_table_quartic_root_masks + 1408]
    vpand        ymm10, ymm4, [rip + gharial_table_quartic_root_masks + 1440]
    vpand        ymm12, ymm4, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm4, ymm4, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm5, ymm11
    vpand        ymm5, ymm1, [rip + gharial_table_quartic_root_masks + 1568]
    vpand        ymm9, ymm1, [rip + gharial_table_quartic_root_masks + 1600]
    vpand        ymm10, ymm1, [rip + gharial_table_quartic_root_masks + 1632]
    vpshufd      ymm11, ymm1, 57
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm7, ymm8, ymm9
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm8, ymm11, [rip + gharial_table_quartic_root_masks + 1664]
    vpand        ymm9, ymm11, [rip + gharial_table_quartic_root_masks + 1696]
    vpand        ymm10, ymm11, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm3, ymm3, ymm11
    vpshufd      ymm8, ymm1, 78
    vpshufd      ymm1, ymm1, 147
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm9, xmm0, [rip + .Lzen3_gls254_preimage_c0]
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpand        ymm10, ymm8, [rip + gharial_table_quartic_root_masks + 1792]
    vpand        ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1824]
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm3, ymm3, ymm8
    vpand        ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1920]
    vpand        ymm10, ymm1, [rip + gharial_table_quartic_root_masks + 1952]
    vpand        ymm11, ymm1, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm1, ymm1, [rip + gharial_table_quartic_root_masks + 2016]
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm1, ymm3, ymm1
    vpsrlq       xmm3, xmm9, 63                             // 3
    vpalignr     ymm5, ymm5, ymm5, 1
    vpalignr     ymm7, ymm7, ymm7, 2
    vpalignr     ymm1, ymm1, ymm1, 3
    vpxor        xmm0, xmm0, xmm3                           // 3
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_preimage_c5] // 3
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm1, ymm7, ymm1
    vpxor        xmm0, xmm2, xmm0                           // 3
    vpxor        ymm1, ymm3, ymm1
    vextracti128 xmm2, ymm1, 1
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm1                           // 3
    vpclmulqdq   xmm2, xmm1, xmm1, 17                       // 3
    vpsrad       xmm3, xmm1, 31                             // 1
    vpclmulqdq   xmm4, xmm1, xmm1, 0                        // 3
    vpshufd      xmm3, xmm3, 255                            // 1
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_preimage_c6] // 1
    vpunpckhqdq  xmm5, xmm2, [rip + .Lzen3_gls254_preimage_c0] // 3
    vpxor        xmm1, xmm1, xmm3                           // 1
    vpxor        xmm2, xmm2, xmm5                           // 3
    // 4: store r
    vmovdqu      [rdi], xmm1
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpaddq       xmm1, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm6, xmm2
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_preimage_c6]
    vpxor        xmm0, xmm0, xmm1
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
    .type gharial_zen3_gls254_preimage, %function
    .size gharial_zen3_gls254_preimage, . - gharial_zen3_gls254_preimage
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
.Lzen3_gls254_preimage_c1:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_preimage_c2:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gls254_preimage_c3:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gls254_preimage_c4:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lzen3_gls254_preimage_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_preimage_c5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_preimage_c6:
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
