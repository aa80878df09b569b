// SPDX-License-Identifier: 0BSD
//
// r = QS(x/tj + a), the entry that an accepted slot stands for.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_haswell_gls254_preimage(gf254 r, const gls254_slot slot);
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
// Cost     138 instructions (13 vpclmulqdq) with loops counted once, 14 vector registers, no
//          stack, 2160 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_preimage _gharial_haswell_gls254_preimage
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_preimage
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_preimage
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_preimage
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_preimage; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_preimage:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_preimage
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
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    mov          r10d, 4
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vpclmulqdq   xmm10, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm5, 17
    vpxor        xmm4, xmm7, xmm10
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm5, xmm7, xmm11
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpunpcklqdq  xmm7, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm1, xmm4, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm3, xmm2, xmm5
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm4, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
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
    vpunpckhqdq  xmm5, xmm3, [rip + .Lhaswell_gls254_preimage_c0]
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vmovdqu      xmm6, [rip + .Lhaswell_gls254_preimage_c0]
    vpunpcklqdq  xmm3, xmm6, xmm3
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm1, xmm3, xmm1
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      ymm3, [rip + .Lhaswell_gls254_preimage_c1]
    vmovdqu      ymm4, ymm3
    vmovdqu      ymm5, ymm3
    vmovdqu      ymm7, ymm3
21:
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpand        ymm8, ymm1, [rip + .Lhaswell_gls254_preimage_c2]
    vpsrlq       ymm1, ymm1, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     ymm8, ymm8, [rip + .Lhaswell_gls254_preimage_c2]
    vpand        ymm9, ymm8, [rax]
    vpand        ymm10, ymm8, [rax + 32]
    vpand        ymm11, ymm8, [rax + 64]
    vpand        ymm12, ymm8, [rax + 96]
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm3, ymm3, ymm12
    vpshufd      ymm9, ymm8, 57
    vpshufd      ymm10, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm11, ymm9, [rax + 128]
    vpand        ymm12, ymm9, [rax + 160]
    vpand        ymm13, ymm9, [rax + 192]
    vpand        ymm9, ymm9, [rax + 224]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm9, ymm10, [rax + 256]
    vpand        ymm11, ymm10, [rax + 288]
    vpand        ymm12, ymm10, [rax + 320]
    vpand        ymm10, ymm10, [rax + 352]
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm9, ymm8, [rax + 384]
    vpand        ymm10, ymm8, [rax + 416]
    vpand        ymm11, ymm8, [rax + 448]
    vpand        ymm8, ymm8, [rax + 480]
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm3, ymm3, ymm8
    mov          rax, r11
    dec          r10
    jnz          21b
    vpalignr     ymm1, ymm5, ymm5, 1                        // 2
    vpalignr     ymm5, ymm7, ymm7, 2                        // 2
    vpalignr     ymm3, ymm3, ymm3, 3                        // 2
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm7, xmm0, [rip + .Lhaswell_gls254_preimage_c0]
    vpsrlq       xmm7, xmm7, 63
    vpxor        ymm1, ymm4, ymm1                           // 2
    vpxor        ymm3, ymm5, ymm3                           // 2
    vpxor        xmm0, xmm0, xmm7
    vpxor        ymm1, ymm1, ymm3                           // 2
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_preimage_c3]
    vextracti128 xmm3, ymm1, 1                              // 2
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm1, xmm1, xmm3                           // 2
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpsrad       xmm3, xmm1, 31                             // 1
    vpclmulqdq   xmm4, xmm1, xmm1, 0
    vpshufd      xmm3, xmm3, 255                            // 1
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_preimage_c4] // 1
    vpxor        xmm1, xmm1, xmm3                           // 1
    // 4: store r
    vmovdqu      [rdi], xmm1
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm1, xmm2, [rip + .Lhaswell_gls254_preimage_c0]
    vpxor        xmm1, xmm2, xmm1
    vpaddq       xmm2, xmm1, xmm1
    vpunpcklqdq  xmm1, xmm6, xmm1
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm0, xmm1
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_preimage_c4]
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
    .type gharial_haswell_gls254_preimage, %function
    .size gharial_haswell_gls254_preimage, . - gharial_haswell_gls254_preimage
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
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_quartic_root_masks
    .balign 64
gharial_table_quartic_root_masks:
    .quad 0x0101000101010100, 0x0000010000010101, 0x1606061011150416, 0x0015111103071314
    .quad 0x1101060012011200, 0x1001020004011000, 0x5a1152015e155200, 0x660342014a154e00
    .quad 0x0404010102040000, 0x0714010011000000, 0x66191315727e0000, 0x46561306335e0100
    .quad 0x6f00070020000000, 0x650002014e000100, 0xb3177e06e8000000, 0x7010680780010401
    .quad 0x0101000104060412, 0x0000000000071300, 0x11071004426a7272, 0x00000000786c4366
    .quad 0x040017004a045200, 0x000000004a020000, 0x44056b00414fe800, 0x01000000c47ae000
    .quad 0x1017000031000000, 0x0000000077560000, 0x2c1a1407a3c40000, 0x000100001e480611
    .quad 0x0b0014010c000000, 0x0000000066001600, 0x52073f0416000100, 0x1200010080051c05
    .quad 0x0612001616121304, 0x0000000000000000, 0x0e5502696d0b4912, 0x0101000000000001
    .quad 0x45107a001f132c00, 0x0000000000000000, 0x26635a05e856b600, 0x0701120006011600
    .quad 0x3a6e1312492c0000, 0x0100000001010000, 0x5abe694dc25a0000, 0x1317000106160000
    .quad 0x99052002b6000000, 0x1100010000000000, 0x90395a3540000100, 0x0f00060028000000
    .quad 0x00000000292b2220, 0x0000000001010100, 0x010101017604225e, 0x0101010002050616
    .quad 0x000001008928c000, 0x0100010007011600, 0x110102006c766000, 0x1201170002112800
    .quad 0x000100001b520000, 0x0101000006140000, 0x040501010ac80000, 0x051000017f780100
    .quad 0x160001005e000000, 0x1700010070000000, 0x7201070180001201, 0x6a010401ae011101
    .quad 0x0301021117100016, 0x0613140603000414, 0x6157040955656f08, 0x70136e716a040056
    .quad 0x1b11280120135200, 0x13113d0028160000, 0xea66000141399600, 0x9b6bc0002872c800
    .quad 0x047e0013222c0000, 0x7a7f150324480001, 0x20e30061815e0000, 0x3260604d08661013
    .quad 0x72155e17c0000000, 0x92024417e6010001, 0x08360049d6000100, 0x12216075c8171f10
    .quad 0x11050413692c507e, 0x00000000724e723e, 0x325b106e78890056, 0x01000000b24a0038
    .quad 0x51150000045e2800, 0x000000000c012e01, 0xdf3e2a0580310000, 0x070103000c530007
    .quad 0x387e001472c80000, 0x0101000056ae1615, 0xb6bb6b2b409e0001, 0x12150001d6c82e56
    .quad 0x2b15001748000100, 0x02000100c8104a14, 0x6a34c83880000000, 0x4d000201c82bc02a
    .quad 0x290e3c646a2c002c, 0x0001010101010100, 0x5fcdeeffa745b85a, 0x1114040501061314
    .quad 0xdb105912895e0000, 0x1301100002011600, 0x53ea402ce8fb4800, 0x6a12000160112e00
    .quad 0xee230355f9c80000, 0x1016010013100000, 0x2698cca2b89e0101, 0x602700006c660101
    .quad 0x326c8d781e000000, 0x5200040100000000, 0xb278206348011701, 0x08030004ae001401
    .quad 0x00010001a5a58bba, 0x0101000112041506, 0x14151104e5e80004, 0x071010144828002e
    .quad 0x1600060024895600, 0x120100006c122800, 0x4c10770024520001, 0x17166a00806c0001
    .quad 0x0017010172160101, 0x0416000156480101, 0x66091206f2880211, 0x3e1f0207c0660002
    .quad 0x7a00070148010100, 0x6f000000c8010701, 0xc907411448140006, 0xaa13480280040014
    .quad 0x1417110215021414, 0x0401121202161116, 0x4e056a201500700c, 0x5d7e641d3264686e
    .quad 0x410477012b130000, 0x13164d0020036600, 0x3160c9002c0e0800, 0x6a4408028c1a4801
    .quad 0x62081207282c0000, 0x7a1a010668000001, 0x06735d2092c00000, 0xa8574804d6e60504
    .quad 0xc906410652000000, 0x12126006c8001501, 0xba684100c8000100, 0x087b8079c8025d10
    .quad 0x140210052b0c6752, 0x0000000032046c28, 0x5925720b1d6d8100, 0x0100010148ecc086
    .quad 0x4f11090145509600, 0x000000000c76ae01, 0xf360e216a413d600, 0x0100100080fa8015
    .quad 0x7276071711080000, 0x0101000056481411, 0xee73377f321e0100, 0x16060101c0e6694b
    .quad 0xea136d155e000100, 0x14000100c8164c04, 0x3268e849c8000700, 0x1a010601807aea62
    .quad 0x2b4966724720397e, 0x0001000000010101, 0xad7d2ce1854d78b6, 0x1106160012161500
    .quad 0xdb2ac913e00e5e00, 0x1401030007011400, 0xea4c0851a413c800, 0x79004d0004034800
    .quad 0xeeba5d5e98c00000, 0x0310000102000000, 0x6873783ff21e0001, 0x5257010076000101
    .quad 0xb235417248000000, 0x5501020056000100, 0x084080d148001501, 0x1a13600048001700
    .quad 0x00010101652c81e8, 0x0100010110061316, 0x1602041778e540fe, 0x160612177a646c00
    .quad 0x120004002492d600, 0x070015006e152e00, 0x4911080080b38001, 0x3b0022008c1aae00
    .quad 0x1017000172c80101, 0x1206000069480100, 0x2a760602401e1106, 0x7a57020496e61400
    .quad 0x6e00060148010700, 0x2a01060166011401, 0xba130c1380106a13, 0x9213281148024c00
    .quad 0x5e111c39695f7160, 0x20425e6548201e26, 0x487568d0e56091d2, 0x482e7a4f00a85666
    .quad 0x39382a0789490c00, 0x8028a20380000000, 0x00b6085224985e00, 0x0084126a0088c804
    .quad 0x062b6b411bb60000, 0x00882a4840001303, 0x806278cc72480000, 0x80b0b2e200c83b43
    .quad 0xba6ac83b5e000000, 0x0068a84c80000414, 0x00d7800a48011401, 0x00100c7f006cd362
    .quad 0x370058031da9b85e, 0x000101008000c82e, 0xe817eec900684080, 0x0407031400a4d6ae
    .quad 0xe2005810a4f94800, 0x1001110000404805, 0x805eb23b00f88000, 0x13125500009ec818
    .quad 0xe8000261b21e0100, 0x0717010000805b1e, 0x80ea654500c81506, 0x7a2a10070080537a
    .quad 0x8800cc19c8011701, 0x650007010037354a, 0x006f241100166a04, 0x12026e0200985364
    .quad 0x20c296e1b820ca9e, 0x0112140500040600, 0x48ae6ef380e8f2de, 0x483d283032206956
    .quad 0x80e8622f80000000, 0x71046a004a117000, 0x00d8b26600384800, 0x007e08100c686600
    .quad 0x0088dfa9c0000100, 0x526f0202774e0100, 0x80d0e5e100481416, 0x80a2482456c81412
    .quad 0x0098686180000400, 0x1a03481766011100, 0x00b224a300111b03, 0x0022801ec8144110
    .quad 0x060404168000f856, 0x070004077a480866, 0x2b4f626e004cf216, 0x685f7a5500a8c080
    .quad 0x45106f0100c0c800, 0x620038018c24c800, 0xdb72c915008a4803, 0x8056121000c88002
    .quad 0x3a0b041200801615, 0x2800100016e61015, 0xeeea2b2b00807c67, 0x802a326e00486506
    .quad 0x99164a0200077d16, 0x8800240448111f14, 0xb2474528007a9b51, 0x006a0c69005bea58
.endif
.endif
    .balign 32
.Lhaswell_gls254_preimage_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_gls254_preimage_c2:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lhaswell_gls254_preimage_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_preimage_c3:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_preimage_c4:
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
