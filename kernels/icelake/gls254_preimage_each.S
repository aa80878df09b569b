// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_preimage of item i of each operand.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_preimage(r, slot):
// r = QS(x/tj + a), the entry that an accepted slot stands for.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_preimage_each(gf254 r[], const gls254_slot slot[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = slot, rdx = count; any alignment; r
//          may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_VBMI, VPCLMULQDQ, GFNI
// Cost     200 instructions (13 vpclmulqdq) with loops counted once, 20 vector registers, 8 bytes
//          of stack, 2624 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_preimage_each _gharial_icelake_gls254_preimage_each
#define gharial_table_quartic_root_blocks _gharial_table_quartic_root_blocks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_preimage_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_preimage_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_preimage_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_preimage_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_preimage_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_preimage_each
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
    imul         r8, r11, 32
    // 2: the place of each lane's item
    imul         r11, r11, 80
    add          r10, 3                                     // 1
    imul         rcx, r9, 32                                // 1
    imul         r9, r9, 80
    imul         rbx, r10, 32                               // 1
    imul         r10, r10, 80
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi + 16]
    vinserti128  ymm0, ymm0, [rsi + r11 + 16], 1
    vmovdqu      xmm1, [rsi + 32]
    vinserti128  ymm1, ymm1, [rsi + r11 + 32], 1
    vmovdqu      xmm2, [rsi + 48]
    vinserti128  ymm2, ymm2, [rsi + r11 + 48], 1
    vmovdqu      xmm3, [rsi + 64]
    vinserti128  ymm3, ymm3, [rsi + r11 + 64], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9 + 16], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 32], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10 + 16], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 32], 3
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 48], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 64], 2
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 48], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 64], 3
    // 4: r = reduced(QS(slot.x*slot.over_t))
    vpunpcklqdq  zmm4, zmm0, zmm2
    vpunpckhqdq  zmm5, zmm0, zmm2
    vpunpcklqdq  zmm6, zmm1, zmm3
    vpxorq       zmm4, zmm4, zmm5
    vpunpckhqdq  zmm5, zmm1, zmm3
    vpxorq       zmm7, zmm0, zmm1
    vpxorq       zmm5, zmm6, zmm5
    vpxorq       zmm6, zmm2, zmm3
    vpxorq       zmm8, zmm4, zmm5
    vpclmulqdq   zmm9, zmm0, zmm2, 0
    vpclmulqdq   zmm10, zmm1, zmm3, 0
    vpclmulqdq   zmm11, zmm7, zmm6, 0
    vpclmulqdq   zmm0, zmm0, zmm2, 17
    vpxorq       zmm2, zmm9, zmm10
    vpclmulqdq   zmm1, zmm1, zmm3, 17
    vpxorq       zmm3, zmm9, zmm11
    vpclmulqdq   zmm6, zmm7, zmm6, 17
    vpunpcklqdq  zmm7, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vpclmulqdq   zmm3, zmm4, zmm4, 16
    vpxorq       zmm1, zmm0, zmm1
    vpclmulqdq   zmm4, zmm5, zmm5, 16
    vpxorq       zmm0, zmm0, zmm6
    vpclmulqdq   zmm5, zmm8, zmm8, 16
    vpunpcklqdq  zmm6, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm1, zmm3, zmm4
    vpxorq       zmm3, zmm3, zmm5
    vpunpcklqdq  zmm4, zmm1, zmm3
    vpunpckhqdq  zmm1, zmm1, zmm3
    vpternlogq   zmm2, zmm1, zmm6, 150
    vpxorq       zmm1, zmm4, zmm1
    vpaddq       zmm3, zmm2, zmm2
    vpternlogq   zmm1, zmm7, zmm0, 150
    vpxorq       zmm0, zmm7, zmm3
    vpsrlq       zmm2, zmm2, 63
    vpxorq       zmm1, zmm1, zmm2
    vpunpcklqdq  zmm2, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpxorq       zmm1, zmm2, zmm0
    // 5: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   zmm3, zmm1, zmm1, 17
    vpclmulqdq   zmm4, zmm1, zmm1, 0
    vpunpckhqdq  zmm5, zmm3, [rip + .Licelake_gls254_preimage_each_c0]
    vpxorq       zmm3, zmm3, zmm5
    vpaddq       zmm5, zmm3, zmm3
    vmovdqu64    zmm6, [rip + .Licelake_gls254_preimage_each_c0]
    vpunpcklqdq  zmm3, zmm6, zmm3
    vpternlogq   zmm3, zmm4, zmm5, 150
    vpxorq       zmm2, zmm3, zmm2
    vmovdqu64    zmm3, [rip + .Licelake_gls254_preimage_each_c1]
    vpermb       zmm4, zmm3, zmm2
    vmovdqu64    zmm5, [rip + .Licelake_gls254_preimage_each_c2]
    vpermb       zmm7, zmm5, zmm2
    vmovdqu64    zmm8, [rip + .Licelake_gls254_preimage_each_c3]
    vpermb       zmm9, zmm8, zmm2
    vmovdqu64    zmm10, [rip + .Licelake_gls254_preimage_each_c4]
    vpermb       zmm2, zmm10, zmm2
    vpshufd      zmm11, zmm4, 0
    vpshufd      zmm12, zmm4, 85
    vgf2p8affineqb zmm13, zmm11, [rip + gharial_table_quartic_root_blocks], 0
    vgf2p8affineqb zmm11, zmm11, [rip + gharial_table_quartic_root_blocks + 64], 0
    vgf2p8affineqb zmm14, zmm12, [rip + gharial_table_quartic_root_blocks + 128], 0
    vgf2p8affineqb zmm12, zmm12, [rip + gharial_table_quartic_root_blocks + 192], 0
    vpshufd      zmm15, zmm4, 170
    vpshufd      zmm4, zmm4, 255
    vgf2p8affineqb zmm16, zmm15, [rip + gharial_table_quartic_root_blocks + 256], 0
    vgf2p8affineqb zmm15, zmm15, [rip + gharial_table_quartic_root_blocks + 320], 0
    vgf2p8affineqb zmm17, zmm4, [rip + gharial_table_quartic_root_blocks + 384], 0
    vgf2p8affineqb zmm4, zmm4, [rip + gharial_table_quartic_root_blocks + 448], 0
    vpshufd      zmm18, zmm7, 0
    vpshufd      zmm19, zmm7, 85
    vpternlogq   zmm16, zmm13, zmm14, 150
    vpternlogq   zmm15, zmm11, zmm12, 150
    vgf2p8affineqb zmm11, zmm18, [rip + gharial_table_quartic_root_blocks + 512], 0
    vgf2p8affineqb zmm12, zmm18, [rip + gharial_table_quartic_root_blocks + 576], 0
    vgf2p8affineqb zmm13, zmm19, [rip + gharial_table_quartic_root_blocks + 640], 0
    vgf2p8affineqb zmm14, zmm19, [rip + gharial_table_quartic_root_blocks + 704], 0
    vpshufd      zmm18, zmm7, 170
    vpshufd      zmm7, zmm7, 255
    vpternlogq   zmm11, zmm16, zmm17, 150
    vpternlogq   zmm12, zmm15, zmm4, 150
    vgf2p8affineqb zmm4, zmm18, [rip + gharial_table_quartic_root_blocks + 768], 0
    vgf2p8affineqb zmm15, zmm18, [rip + gharial_table_quartic_root_blocks + 832], 0
    vgf2p8affineqb zmm16, zmm7, [rip + gharial_table_quartic_root_blocks + 896], 0
    vgf2p8affineqb zmm7, zmm7, [rip + gharial_table_quartic_root_blocks + 960], 0
    vpshufd      zmm17, zmm9, 0
    vpshufd      zmm18, zmm9, 85
    vpternlogq   zmm4, zmm11, zmm13, 150
    vpternlogq   zmm15, zmm12, zmm14, 150
    vgf2p8affineqb zmm11, zmm17, [rip + gharial_table_quartic_root_blocks + 1024], 0
    vgf2p8affineqb zmm12, zmm17, [rip + gharial_table_quartic_root_blocks + 1088], 0
    vgf2p8affineqb zmm13, zmm18, [rip + gharial_table_quartic_root_blocks + 1152], 0
    vgf2p8affineqb zmm14, zmm18, [rip + gharial_table_quartic_root_blocks + 1216], 0
    vpshufd      zmm17, zmm9, 170
    vpshufd      zmm9, zmm9, 255
    vpternlogq   zmm11, zmm4, zmm16, 150
    vpternlogq   zmm12, zmm15, zmm7, 150
    vgf2p8affineqb zmm4, zmm17, [rip + gharial_table_quartic_root_blocks + 1280], 0
    vgf2p8affineqb zmm7, zmm17, [rip + gharial_table_quartic_root_blocks + 1344], 0
    vgf2p8affineqb zmm15, zmm9, [rip + gharial_table_quartic_root_blocks + 1408], 0
    vgf2p8affineqb zmm9, zmm9, [rip + gharial_table_quartic_root_blocks + 1472], 0
    vpshufd      zmm16, zmm2, 0
    vpshufd      zmm17, zmm2, 85
    vpternlogq   zmm4, zmm11, zmm13, 150
    vpternlogq   zmm7, zmm12, zmm14, 150
    vgf2p8affineqb zmm11, zmm16, [rip + gharial_table_quartic_root_blocks + 1536], 0
    vgf2p8affineqb zmm12, zmm16, [rip + gharial_table_quartic_root_blocks + 1600], 0
    vgf2p8affineqb zmm13, zmm17, [rip + gharial_table_quartic_root_blocks + 1664], 0
    vgf2p8affineqb zmm14, zmm17, [rip + gharial_table_quartic_root_blocks + 1728], 0
    vpshufd      zmm16, zmm2, 170
    vpshufd      zmm2, zmm2, 255
    vpternlogq   zmm11, zmm4, zmm15, 150
    vpternlogq   zmm12, zmm7, zmm9, 150
    vgf2p8affineqb zmm4, zmm16, [rip + gharial_table_quartic_root_blocks + 1792], 0
    vgf2p8affineqb zmm7, zmm16, [rip + gharial_table_quartic_root_blocks + 1856], 0
    vgf2p8affineqb zmm9, zmm2, [rip + gharial_table_quartic_root_blocks + 1920], 0
    vgf2p8affineqb zmm2, zmm2, [rip + gharial_table_quartic_root_blocks + 1984], 0
    // 6: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  zmm15, zmm0, [rip + .Licelake_gls254_preimage_each_c0]
    // 7: move to the next items
    mov          r10, rdi
    add          r10, 128
    add          rsi, 320
    vpternlogq   zmm4, zmm11, zmm13, 150                    // 5
    vpternlogq   zmm7, zmm12, zmm14, 150                    // 5
    vpsrlq       zmm11, zmm15, 63                           // 6
    vpxorq       zmm2, zmm7, zmm2                           // 5
    vpternlogq   zmm0, zmm11, [rip + .Licelake_gls254_preimage_each_c7], 40 // 6
    vpternlogq   zmm4, zmm2, zmm9, 150                      // 5
    add          rdx, -4
    vpternlogq   zmm2, zmm4, [rip + .Licelake_gls254_preimage_each_c5], 120 // 5
    vmovdqu64    zmm4, [rip + .Licelake_gls254_preimage_each_c6] // 5
    vpermb       zmm2, zmm4, zmm2                           // 5
    vpternlogq   zmm1, zmm2, zmm0, 150                      // 6
    vpclmulqdq   zmm0, zmm2, zmm2, 17                       // 6
    vpsrad       zmm7, zmm2, 31                             // 4
    vpclmulqdq   zmm9, zmm2, zmm2, 0                        // 6
    vpshufd      zmm7, zmm7, 255                            // 4
    vpternlogq   zmm2, zmm7, [rip + .Licelake_gls254_preimage_each_c8], 120 // 4
    vpunpckhqdq  zmm7, zmm0, [rip + .Licelake_gls254_preimage_each_c0] // 6
    // 8: store r
    vmovdqu      [rdi], xmm2
    vpxorq       zmm0, zmm0, zmm7                           // 6
    vextracti32x4 [rdi + r8], zmm2, 1
    // 6: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpaddq       zmm7, zmm0, zmm0
    vpunpcklqdq  zmm0, zmm6, zmm0
    vpternlogq   zmm0, zmm9, zmm7, 150
    vpxorq       zmm0, zmm1, zmm0
    vextracti32x4 [rdi + rcx], zmm2, 2                      // 8
    vpsrad       zmm1, zmm0, 31                             // 4
    vpshufd      zmm1, zmm1, 255                            // 4
    vpternlogq   zmm0, zmm1, [rip + .Licelake_gls254_preimage_each_c8], 120 // 4
    // 8: store r
    vextracti32x4 [rdi + rbx], zmm2, 3
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 [rdi + r8 + 16], zmm0, 1
    vextracti32x4 [rdi + rcx + 16], zmm0, 2
    vextracti32x4 [rdi + rbx + 16], zmm0, 3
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
    .type gharial_icelake_gls254_preimage_each, %function
    .size gharial_icelake_gls254_preimage_each, . - gharial_icelake_gls254_preimage_each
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
.Licelake_gls254_preimage_each_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_preimage_each_c1:
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .quad 0x3121110130201000, 0x3323130332221202, 0x3121110130201000, 0x3323130332221202
    .balign 64
.Licelake_gls254_preimage_each_c2:
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .quad 0x3525150534241404, 0x3727170736261606, 0x3525150534241404, 0x3727170736261606
    .balign 64
.Licelake_gls254_preimage_each_c3:
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .quad 0x3929190938281808, 0x3b2b1b0b3a2a1a0a, 0x3929190938281808, 0x3b2b1b0b3a2a1a0a
    .balign 64
.Licelake_gls254_preimage_each_c4:
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .quad 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e, 0x3d2d1d0d3c2c1c0c, 0x3f2f1f0f3e2e1e0e
    .balign 64
.Licelake_gls254_preimage_each_c7:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_preimage_each_c5:
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .quad 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff, 0x00000000ffffffff
    .balign 64
.Licelake_gls254_preimage_each_c6:
    .quad 0x3830282018100800, 0x3c342c241c140c04, 0x3931292119110901, 0x3d352d251d150d05
    .quad 0x3a322a221a120a02, 0x3e362e261e160e06, 0x3b332b231b130b03, 0x3f372f271f170f07
    .balign 64
.Licelake_gls254_preimage_each_c8:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
