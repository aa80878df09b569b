// SPDX-License-Identifier: 0BSD
//
// r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.
//
// a, b, c and d are the low bytes of digits, lowest first.
//
// Each of the low 4 bytes of digits must be from -32 to 32.
//
// void gharial_icelake_gls254_lookup_comb(gls254_pair r[], const gls254_slice table[],
//     uint64_t digits);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
// typedef uint8_t gls254_slice[64];
//     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
//     where a word has 32 bits.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = digits; any alignment; r
//          overlaps no operand; r has length 2; table has length 32
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     198 instructions, 23 vector registers, no stack, 608 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_lookup_comb _gharial_icelake_gls254_lookup_comb
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_lookup_comb
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 168
    .seh_stackalloc 168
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
.endif
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovq        xmm0, rdx
    vpshufb      xmm0, xmm0, [rip + .Licelake_gls254_lookup_comb_c0]
    vpsrad       xmm0, xmm0, 24
    vpabsd       xmm1, xmm0
    vpaddd       xmm1, xmm1, [rip + .Licelake_gls254_lookup_comb_c1]
    vpand        xmm2, xmm1, [rip + .Licelake_gls254_lookup_comb_c2]
    vpsrad       xmm1, xmm1, 31
    vpslld       xmm2, xmm2, 2
    vinserti128  ymm1, ymm1, xmm1, 1
    vpshufb      xmm2, xmm2, [rip + .Licelake_gls254_lookup_comb_c3]
    vinserti64x4 zmm1, zmm1, ymm1, 1
    vpxor        xmm2, xmm2, [rip + .Licelake_gls254_lookup_comb_c4]
    vinserti128  ymm2, ymm2, xmm2, 1
    vinserti64x4 zmm2, zmm2, ymm2, 1
    vpxorq       zmm3, zmm2, [rip + .Licelake_gls254_lookup_comb_c5]
    vpxorq       zmm4, zmm2, [rip + .Licelake_gls254_lookup_comb_c7]
    vpaddd       zmm3, zmm3, [rip + .Licelake_gls254_lookup_comb_c6]
    vpaddd       zmm4, zmm4, [rip + .Licelake_gls254_lookup_comb_c6]
    vporq        zmm3, zmm3, zmm1
    vporq        zmm4, zmm4, zmm1
    vpxorq       zmm5, zmm2, [rip + .Licelake_gls254_lookup_comb_c8]
    vpxorq       zmm6, zmm2, [rip + .Licelake_gls254_lookup_comb_c9]
    vpaddd       zmm5, zmm5, [rip + .Licelake_gls254_lookup_comb_c6]
    vpaddd       zmm6, zmm6, [rip + .Licelake_gls254_lookup_comb_c6]
    vporq        zmm5, zmm5, zmm1
    vporq        zmm6, zmm6, zmm1
    vpxorq       zmm7, zmm2, [rip + .Licelake_gls254_lookup_comb_c10]
    vpxorq       zmm8, zmm2, [rip + .Licelake_gls254_lookup_comb_c11]
    vpaddd       zmm7, zmm7, [rip + .Licelake_gls254_lookup_comb_c6]
    vpaddd       zmm8, zmm8, [rip + .Licelake_gls254_lookup_comb_c6]
    vporq        zmm7, zmm7, zmm1
    vporq        zmm8, zmm8, zmm1
    vpxorq       zmm9, zmm2, [rip + .Licelake_gls254_lookup_comb_c12]
    vpxorq       zmm2, zmm2, [rip + .Licelake_gls254_lookup_comb_c6]
    vpaddd       zmm9, zmm9, [rip + .Licelake_gls254_lookup_comb_c6]
    vpaddd       zmm2, zmm2, [rip + .Licelake_gls254_lookup_comb_c6]
    vporq        zmm9, zmm9, zmm1
    vporq        zmm1, zmm2, zmm1
    vmovdqu64    zmm2, [rsi]
    vpshufb      zmm2, zmm2, zmm3
    vmovdqu64    zmm10, [rsi + 256]
    vpshufb      zmm10, zmm10, zmm4
    vmovdqu64    zmm11, [rsi + 512]
    vpshufb      zmm11, zmm11, zmm5
    vmovdqu64    zmm12, [rsi + 768]
    vpshufb      zmm12, zmm12, zmm6
    vmovdqu64    zmm13, [rsi + 1024]
    vpshufb      zmm13, zmm13, zmm7
    vmovdqu64    zmm14, [rsi + 1280]
    vpshufb      zmm14, zmm14, zmm8
    vmovdqu64    zmm15, [rsi + 1536]
    vpshufb      zmm15, zmm15, zmm9
    vmovdqu64    zmm16, [rsi + 1792]
    vpshufb      zmm16, zmm16, zmm1
    vpxorq       zmm11, zmm11, zmm12
    vmovdqu64    zmm12, [rsi + 64]
    vpshufb      zmm12, zmm12, zmm3
    vpternlogq   zmm11, zmm2, zmm10, 150
    vpxorq       zmm2, zmm15, zmm16
    vmovdqu64    zmm10, [rsi + 320]
    vpshufb      zmm10, zmm10, zmm4
    vpternlogq   zmm2, zmm13, zmm14, 150
    vmovdqu64    zmm13, [rsi + 576]
    vpshufb      zmm13, zmm13, zmm5
    vpxorq       zmm2, zmm11, zmm2
    vmovdqu64    zmm11, [rsi + 832]
    vpshufb      zmm11, zmm11, zmm6
    vmovdqu64    zmm14, [rsi + 1088]
    vpshufb      zmm14, zmm14, zmm7
    vmovdqu64    zmm15, [rsi + 1344]
    vpshufb      zmm15, zmm15, zmm8
    vmovdqu64    zmm16, [rsi + 1600]
    vpshufb      zmm16, zmm16, zmm9
    vmovdqu64    zmm17, [rsi + 1856]
    vpshufb      zmm17, zmm17, zmm1
    vpxorq       zmm11, zmm13, zmm11
    vmovdqu64    zmm13, [rsi + 128]
    vpshufb      zmm13, zmm13, zmm3
    vpternlogq   zmm11, zmm12, zmm10, 150
    vpxorq       zmm10, zmm16, zmm17
    vmovdqu64    zmm12, [rsi + 384]
    vpshufb      zmm12, zmm12, zmm4
    vpternlogq   zmm10, zmm14, zmm15, 150
    vmovdqu64    zmm14, [rsi + 640]
    vpshufb      zmm14, zmm14, zmm5
    vpxorq       zmm10, zmm11, zmm10
    vmovdqu64    zmm11, [rsi + 896]
    vpshufb      zmm11, zmm11, zmm6
    vmovdqu64    zmm15, [rsi + 1152]
    vpshufb      zmm15, zmm15, zmm7
    vmovdqu64    zmm16, [rsi + 1408]
    vpshufb      zmm16, zmm16, zmm8
    vmovdqu64    zmm17, [rsi + 1664]
    vpshufb      zmm17, zmm17, zmm9
    vmovdqu64    zmm18, [rsi + 1920]
    vpshufb      zmm18, zmm18, zmm1
    vpxorq       zmm11, zmm14, zmm11
    vmovdqu64    zmm14, [rsi + 192]
    vpshufb      zmm3, zmm14, zmm3
    vpternlogq   zmm11, zmm13, zmm12, 150
    vpxorq       zmm12, zmm17, zmm18
    vmovdqu64    zmm13, [rsi + 448]
    vpshufb      zmm4, zmm13, zmm4
    vpternlogq   zmm12, zmm15, zmm16, 150
    vmovdqu64    zmm13, [rsi + 704]
    vpshufb      zmm5, zmm13, zmm5
    vpxorq       zmm11, zmm11, zmm12
    vmovdqu64    zmm12, [rsi + 960]
    vpshufb      zmm6, zmm12, zmm6
    vmovdqu64    zmm12, [rsi + 1216]
    vpshufb      zmm7, zmm12, zmm7
    vmovdqu64    zmm12, [rsi + 1472]
    vpshufb      zmm8, zmm12, zmm8
    vmovdqu64    zmm12, [rsi + 1728]
    vpshufb      zmm9, zmm12, zmm9
    vmovdqu64    zmm12, [rsi + 1984]
    vpshufb      zmm1, zmm12, zmm1
    vpxorq       zmm5, zmm5, zmm6
    vpunpckldq   zmm6, zmm2, zmm10
    vpternlogq   zmm5, zmm3, zmm4, 150
    vpxorq       zmm1, zmm9, zmm1
    vpunpckhdq   zmm2, zmm2, zmm10
    vpternlogq   zmm1, zmm7, zmm8, 150
    vpshufd      xmm3, xmm0, 0
    vpshufd      xmm4, xmm0, 85
    vpxorq       zmm1, zmm5, zmm1
    vpshufd      xmm5, xmm0, 170
    vpshufd      xmm0, xmm0, 255
    vpunpckldq   zmm7, zmm11, zmm1
    vpunpckhdq   zmm1, zmm11, zmm1
    vpunpcklqdq  zmm8, zmm6, zmm7
    vpunpckhqdq  zmm6, zmm6, zmm7
    vpunpcklqdq  zmm7, zmm2, zmm1
    vpunpckhqdq  zmm1, zmm2, zmm1
    vextracti32x4 xmm2, zmm8, 1
    vextracti32x4 xmm9, zmm8, 2
    vextracti32x4 xmm10, zmm8, 3
    vextracti32x4 xmm11, zmm6, 1
    vextracti32x4 xmm12, zmm6, 2
    vextracti32x4 xmm13, zmm6, 3
    vextracti32x4 xmm14, zmm7, 1
    vextracti32x4 xmm15, zmm7, 2
    vextracti32x4 xmm16, zmm7, 3
    vextracti32x4 xmm17, zmm1, 1
    vextracti32x4 xmm18, zmm1, 2
    vextracti32x4 xmm19, zmm1, 3
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpabsd       xmm20, xmm3
    vpsrad       xmm3, xmm3, 31
    vpabsd       xmm21, xmm4
    vpsrad       xmm4, xmm4, 31
    vpaddd       xmm20, xmm20, [rip + .Licelake_gls254_lookup_comb_c1]
    vpternlogq   xmm10, xmm2, xmm3, 120
    vpaddd       xmm21, xmm21, [rip + .Licelake_gls254_lookup_comb_c1]
    vpternlogq   xmm13, xmm11, xmm4, 120
    vpsrad       xmm20, xmm20, 31
    vpabsd       xmm22, xmm5
    vpsrad       xmm21, xmm21, 31
    vpsrad       xmm5, xmm5, 31
    vpternlogq   xmm9, xmm20, [rip + .Licelake_gls254_lookup_comb_c13], 120
    vpaddd       xmm20, xmm22, [rip + .Licelake_gls254_lookup_comb_c1]
    vpternlogq   xmm12, xmm21, [rip + .Licelake_gls254_lookup_comb_c13], 120
    vpternlogq   xmm16, xmm14, xmm5, 120
    vpternlogq   xmm9, xmm8, xmm3, 120
    vpsrad       xmm3, xmm20, 31
    vpternlogq   xmm12, xmm6, xmm4, 120
    vpabsd       xmm4, xmm0
    vpsrad       xmm0, xmm0, 31
    vpternlogq   xmm15, xmm3, [rip + .Licelake_gls254_lookup_comb_c13], 120
    // 3: x = conj(p.x)
    vpxor        xmm3, xmm6, xmm11
    vpaddd       xmm4, xmm4, [rip + .Licelake_gls254_lookup_comb_c1] // 2
    vpternlogq   xmm19, xmm17, xmm0, 120                    // 2
    vpternlogq   xmm15, xmm7, xmm5, 120                     // 2
    // 4: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm3, xmm11
    vpsrad       xmm4, xmm4, 31                             // 2
    vpxor        xmm6, xmm13, xmm3
    // 5: store gls254_pair 0
    vmovdqu      [rdi], xmm8
    vpternlogq   xmm5, xmm12, xmm13, 150                    // 4
    vpternlogq   xmm18, xmm4, [rip + .Licelake_gls254_lookup_comb_c13], 120 // 2
    // 6: x = conj(p.x)
    vpxorq       xmm4, xmm1, xmm17
    vmovdqu      [rdi + 16], xmm2                           // 5
    vpternlogq   xmm18, xmm1, xmm0, 120                     // 2
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxorq       xmm0, xmm4, xmm17
    vmovdqu      [rdi + 32], xmm9                           // 5
    vpxorq       xmm1, xmm19, xmm4
    vpternlogq   xmm0, xmm18, xmm19, 150
    // 5: store gls254_pair 0
    vmovdqu      [rdi + 48], xmm10
    vmovdqu      [rdi + 64], xmm3
    vmovdqu      [rdi + 80], xmm11
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 112], xmm6
    // 8: store gls254_pair 1
    vmovdqu      [rdi + 128], xmm7
    vmovdqu      [rdi + 144], xmm14
    vmovdqu      [rdi + 160], xmm15
    vmovdqu64    [rdi + 176], xmm16
    vmovdqu      [rdi + 192], xmm4
    vmovdqu64    [rdi + 208], xmm17
    vmovdqu      [rdi + 224], xmm0
    vmovdqu      [rdi + 240], xmm1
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
    add          rsp, 168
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
    .type gharial_icelake_gls254_lookup_comb, %function
    .size gharial_icelake_gls254_lookup_comb, . - gharial_icelake_gls254_lookup_comb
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
.Licelake_gls254_lookup_comb_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_lookup_comb_c7:
    .quad 0x1010101010101010, 0x1010101010101010, 0x1010101010101010, 0x1010101010101010
    .quad 0x1010101010101010, 0x1010101010101010, 0x1010101010101010, 0x1010101010101010
    .balign 64
.Licelake_gls254_lookup_comb_c6:
    .quad 0x7070707070707070, 0x7070707070707070, 0x7070707070707070, 0x7070707070707070
    .quad 0x7070707070707070, 0x7070707070707070, 0x7070707070707070, 0x7070707070707070
    .balign 64
.Licelake_gls254_lookup_comb_c8:
    .quad 0x2020202020202020, 0x2020202020202020, 0x2020202020202020, 0x2020202020202020
    .quad 0x2020202020202020, 0x2020202020202020, 0x2020202020202020, 0x2020202020202020
    .balign 64
.Licelake_gls254_lookup_comb_c9:
    .quad 0x3030303030303030, 0x3030303030303030, 0x3030303030303030, 0x3030303030303030
    .quad 0x3030303030303030, 0x3030303030303030, 0x3030303030303030, 0x3030303030303030
    .balign 64
.Licelake_gls254_lookup_comb_c10:
    .quad 0x4040404040404040, 0x4040404040404040, 0x4040404040404040, 0x4040404040404040
    .quad 0x4040404040404040, 0x4040404040404040, 0x4040404040404040, 0x4040404040404040
    .balign 64
.Licelake_gls254_lookup_comb_c11:
    .quad 0x5050505050505050, 0x5050505050505050, 0x5050505050505050, 0x5050505050505050
    .quad 0x5050505050505050, 0x5050505050505050, 0x5050505050505050, 0x5050505050505050
    .balign 64
.Licelake_gls254_lookup_comb_c12:
    .quad 0x6060606060606060, 0x6060606060606060, 0x6060606060606060, 0x6060606060606060
    .quad 0x6060606060606060, 0x6060606060606060, 0x6060606060606060, 0x6060606060606060
    .balign 16
.Licelake_gls254_lookup_comb_c0:
    .quad 0x0101010100000000, 0x0303030302020202
    .balign 16
.Licelake_gls254_lookup_comb_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_lookup_comb_c2:
    .quad 0x0000001f0000001f, 0x0000001f0000001f
    .balign 16
.Licelake_gls254_lookup_comb_c3:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Licelake_gls254_lookup_comb_c4:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Licelake_gls254_lookup_comb_c13:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
