// SPDX-License-Identifier: 0BSD
//
// r[j] = (p + q*psi)*P. Bits j, j + 4, j + 8 and j + 12 of a are the signs of 1, 16, 256 and
// 4096 in p, and a clear bit means minus. Those of b give q.
//
// Entry i + 8*k of the row is (s(i) + s(k)*psi)*P. There s(i) = 4096 + 256 + 16 + 1, but bits
// 2, 1 and 0 of i each turn a plus into a minus.
//
// void gharial_skylake_gls254_lookup_comb(gls254_entry r[], const gls254_slice row[], uint64_t a,
//     uint64_t b);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_slice[64];
//     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
//     where a word has 32 bits.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = row, rdx = a, rcx = b; any alignment;
//          r overlaps no operand; r has length 4; row has length 64
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     209 instructions with loops counted once, 29 vector registers, no stack, 176 bytes of
//          constants
//
// Generated from generator/curves/gls254/comb.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_lookup_comb _gharial_skylake_gls254_lookup_comb
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_lookup_comb
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 120
    .seh_stackalloc 120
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    // 1: put a and b side by side
    vmovq        xmm16, rdx
    vmovq        xmm17, rcx
    // 2: scan the table: keep the entry at each of four indices
    mov          eax, 16
    vpunpcklqdq  xmm16, xmm16, xmm17                        // 1
    // 3: the signs of each column's digit, and the index of its entry
    vpshufb      xmm17, xmm16, [rip + .Lskylake_gls254_lookup_comb_c0]
    vpshufb      xmm16, xmm16, [rip + .Lskylake_gls254_lookup_comb_c2]
    vpandq       xmm0, xmm17, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpandq       xmm1, xmm16, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpsrad       xmm16, xmm0, 31
    vpsrad       xmm17, xmm1, 31
    vpxorq       xmm18, xmm0, xmm16
    vpxorq       xmm19, xmm1, xmm17
    vpxorq       xmm16, xmm16, xmm17
    // 4: the unit of a digit with these signs
    vpxorq       xmm17, xmm17, [rip + .Lskylake_gls254_lookup_comb_c5]
    // 3: the signs of each column's digit, and the index of its entry
    vmovdqu64    xmm20, xmm16
    vpternlogq   xmm20, xmm19, xmm18, 96
    vpternlogq   xmm18, xmm20, [rip + .Lskylake_gls254_lookup_comb_c3], 40
    vpternlogq   xmm19, xmm20, [rip + .Lskylake_gls254_lookup_comb_c4], 40
    vpxorq       xmm18, xmm18, xmm19
    vpsrld       xmm19, xmm18, 16
    vpxorq       xmm18, xmm18, xmm19
    vpsrld       xmm19, xmm18, 8
    vpxorq       xmm18, xmm18, xmm19
    // 2: scan the table: keep the entry at each of four indices
    vpandq       xmm19, xmm18, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_lookup_comb_c9]
    vpslld       xmm19, xmm19, 2
    vpsrld       xmm18, xmm18, 2
    vpshufb      xmm19, xmm19, [rip + .Lskylake_gls254_lookup_comb_c7]
    vpxorq       xmm19, xmm19, [rip + .Lskylake_gls254_lookup_comb_c8]
    vpxorq       xmm20, xmm19, [rip + .Lskylake_gls254_lookup_comb_c5]
    mov          r10, rax
    vmovdqu64    xmm0, xmm18
    mov          r11, rsi
    vmovdqu64    xmm21, [rip + .Lskylake_gls254_lookup_comb_c10]
    vmovdqu64    xmm22, xmm21
    vmovdqu64    xmm23, xmm21
    vmovdqu64    xmm24, xmm21
    vmovdqu64    xmm25, xmm21
    vmovdqu64    xmm26, xmm21
    vmovdqu64    xmm27, xmm21
    vmovdqu64    xmm28, xmm21
    vmovdqu64    xmm29, xmm21
21:
    // 2: scan the table: keep the entry at each of four indices
    vpcmpeqd     xmm1, xmm0, [rip + .Lskylake_gls254_lookup_comb_c10]
    vpaddd       xmm0, xmm0, [rip + .Lskylake_gls254_lookup_comb_c5]
    mov          r9, r11
    add          r9, 256
    vpxorq       xmm30, xmm1, xmm20
    vmovdqu64    xmm31, [r11]
    vpshufb      xmm31, xmm31, xmm30
    vmovdqu      xmm1, [r11 + 64]
    vpshufb      xmm1, xmm1, xmm30
    vmovdqu      xmm2, [r11 + 128]
    vpshufb      xmm2, xmm2, xmm30
    vmovdqu      xmm3, [r11 + 192]
    vpshufb      xmm3, xmm3, xmm30
    vmovdqu      xmm4, [r11 + 16]
    vpshufb      xmm4, xmm4, xmm30
    vmovdqu      xmm5, [r11 + 80]
    vpshufb      xmm5, xmm5, xmm30
    vmovdqu      xmm6, [r11 + 144]
    vpshufb      xmm6, xmm6, xmm30
    vmovdqu      xmm7, [r11 + 208]
    vpshufb      xmm30, xmm7, xmm30
    vpxorq       xmm22, xmm22, xmm31
    vpxorq       xmm23, xmm23, xmm1
    vpxorq       xmm24, xmm24, xmm2
    vpxorq       xmm25, xmm25, xmm3
    vpxorq       xmm26, xmm26, xmm4
    vpxorq       xmm27, xmm27, xmm5
    vpxorq       xmm28, xmm28, xmm6
    vpxorq       xmm29, xmm29, xmm30
    mov          r11, r9
    dec          r10
    jnz          21b
    // 2: scan the table: keep the entry at each of four indices
    vpunpckldq   xmm20, xmm22, xmm23
    vpunpckldq   xmm30, xmm24, xmm25
    vpunpckhdq   xmm22, xmm22, xmm23
    vpunpckhdq   xmm23, xmm24, xmm25
    vpunpckldq   xmm24, xmm26, xmm27
    vpunpcklqdq  xmm25, xmm20, xmm30
    vpunpckhqdq  xmm20, xmm20, xmm30
    vpunpcklqdq  xmm30, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpunpckldq   xmm23, xmm28, xmm29
    vpunpckhdq   xmm26, xmm26, xmm27
    vpunpckhdq   xmm27, xmm28, xmm29
    vpxorq       xmm19, xmm19, [rip + .Lskylake_gls254_lookup_comb_c5]
    vpunpcklqdq  xmm28, xmm24, xmm23
    vpunpckhqdq  xmm23, xmm24, xmm23
    vpunpcklqdq  xmm24, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vmovdqu64    xmm0, xmm18
    vmovdqu64    xmm18, xmm21
    vmovdqu64    xmm27, xmm21
    vmovdqu64    xmm29, xmm21
    vmovdqu64    xmm31, xmm21
    vmovdqu64    xmm1, xmm21
    vmovdqu64    xmm2, xmm21
    vmovdqu64    xmm3, xmm21
22:
    // 2: scan the table: keep the entry at each of four indices
    vpcmpeqd     xmm4, xmm0, [rip + .Lskylake_gls254_lookup_comb_c10]
    vpaddd       xmm0, xmm0, [rip + .Lskylake_gls254_lookup_comb_c5]
    mov          r10, rsi
    add          r10, 256
    vpxorq       xmm4, xmm4, xmm19
    vmovdqu      xmm5, [rsi + 32]
    vpshufb      xmm5, xmm5, xmm4
    vmovdqu      xmm6, [rsi + 96]
    vpshufb      xmm6, xmm6, xmm4
    vmovdqu      xmm7, [rsi + 160]
    vpshufb      xmm7, xmm7, xmm4
    vmovdqu      xmm8, [rsi + 224]
    vpshufb      xmm8, xmm8, xmm4
    vmovdqu      xmm9, [rsi + 48]
    vpshufb      xmm9, xmm9, xmm4
    vmovdqu      xmm10, [rsi + 112]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 176]
    vpshufb      xmm11, xmm11, xmm4
    vmovdqu      xmm12, [rsi + 240]
    vpshufb      xmm4, xmm12, xmm4
    vpxorq       xmm18, xmm18, xmm5
    vpxorq       xmm27, xmm27, xmm6
    vpxorq       xmm29, xmm29, xmm7
    vpxorq       xmm31, xmm31, xmm8
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm3, xmm3, xmm11
    vpxorq       xmm21, xmm21, xmm4
    mov          rsi, r10
    dec          rax
    jnz          22b
    // 2: scan the table: keep the entry at each of four indices
    vpunpckldq   xmm19, xmm18, xmm27
    vpunpckldq   xmm0, xmm29, xmm31
    vpunpckhdq   xmm18, xmm18, xmm27
    vpunpckhdq   xmm27, xmm29, xmm31
    vpunpckldq   xmm29, xmm1, xmm2
    vpunpcklqdq  xmm31, xmm19, xmm0
    vpunpckhqdq  xmm19, xmm19, xmm0
    vpunpcklqdq  xmm0, xmm18, xmm27
    vpunpckhqdq  xmm18, xmm18, xmm27
    vpunpckldq   xmm27, xmm3, xmm21
    vpunpckhdq   xmm1, xmm1, xmm2
    vpunpckhdq   xmm21, xmm3, xmm21
    // 5: the mask of one column
    vpshufd      xmm2, xmm16, 0
    // 2: scan the table: keep the entry at each of four indices
    vpunpcklqdq  xmm3, xmm29, xmm27
    vpunpckhqdq  xmm27, xmm29, xmm27
    vpunpcklqdq  xmm29, xmm1, xmm21
    vpunpckhqdq  xmm21, xmm1, xmm21
    vpsrad       xmm1, xmm2, 31                             // 5
    // 6: the mask of one column
    vpshufd      xmm2, xmm17, 0
    // 7: the mask of one column
    vpshufd      xmm4, xmm16, 85
    // 8: the mask of one column
    vpshufd      xmm5, xmm17, 85
    // 9: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm25, xmm28, xmm1, 120
    vpsrad       xmm2, xmm2, 31                             // 6
    vpternlogq   xmm31, xmm3, xmm1, 120
    vpsrad       xmm4, xmm4, 31                             // 7
    vmovdqu      xmm6, xmm1
    vpternlogq   xmm6, xmm25, xmm28, 96
    vpternlogq   xmm3, xmm25, xmm1, 120
    vpandq       xmm1, xmm25, xmm2
    // 10: store gls254_entry 0
    vmovdqu64    [rdi], xmm25
    vpsrad       xmm25, xmm5, 31                            // 8
    vpternlogq   xmm3, xmm28, xmm2, 120                     // 9
    vpternlogq   xmm1, xmm31, xmm6, 150                     // 9
    vmovdqu64    [rdi + 16], xmm28
    // 11: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm20, xmm23, xmm4, 120
    vpternlogq   xmm19, xmm27, xmm4, 120
    // 12: the mask of one column
    vpshufd      xmm28, xmm16, 170
    vmovdqu      [rdi + 32], xmm1                           // 10
    // 11: apply psi where the signs of A and B differ, and negate where B's is minus
    vmovdqu64    xmm31, xmm4
    vpternlogq   xmm31, xmm20, xmm23, 96
    vpternlogq   xmm27, xmm20, xmm4, 120
    vpandq       xmm1, xmm20, xmm25
    vmovdqu      [rdi + 48], xmm3                           // 10
    vpsrad       xmm28, xmm28, 31                           // 12
    vpternlogq   xmm27, xmm23, xmm25, 120
    vpternlogq   xmm1, xmm19, xmm31, 150
    // 13: store gls254_entry 1
    vmovdqu64    [rdi + 64], xmm20
    // 14: the mask of one column
    vpshufd      xmm19, xmm17, 170
    // 15: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm30, xmm24, xmm28, 120
    vpternlogq   xmm0, xmm29, xmm28, 120
    vmovdqu64    [rdi + 80], xmm23                          // 13
    vpsrad       xmm19, xmm19, 31                           // 14
    vmovdqu64    xmm20, xmm28
    vpternlogq   xmm20, xmm30, xmm24, 96
    vpternlogq   xmm29, xmm30, xmm28, 120
    vmovdqu      [rdi + 96], xmm1                           // 13
    vpandq       xmm23, xmm30, xmm19
    // 16: the mask of one column
    vpshufd      xmm16, xmm16, 255
    vpternlogq   xmm29, xmm24, xmm19, 120                   // 15
    vmovdqu64    [rdi + 112], xmm27                         // 13
    vpternlogq   xmm23, xmm0, xmm20, 150                    // 15
    vpsrad       xmm16, xmm16, 31
    // 17: the mask of one column
    vpshufd      xmm17, xmm17, 255
    // 18: store gls254_entry 2
    vmovdqu64    [rdi + 128], xmm30
    // 19: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm22, xmm26, xmm16, 120
    vpsrad       xmm17, xmm17, 31                           // 17
    vmovdqu64    [rdi + 144], xmm24                         // 18
    vpternlogq   xmm18, xmm21, xmm16, 120
    vmovdqu64    xmm19, xmm16
    vpternlogq   xmm19, xmm22, xmm26, 96
    vpternlogq   xmm21, xmm22, xmm16, 120
    vmovdqu64    [rdi + 160], xmm23                         // 18
    vpandq       xmm16, xmm22, xmm17
    vpternlogq   xmm21, xmm26, xmm17, 120
    vmovdqu64    [rdi + 176], xmm29                         // 18
    vpternlogq   xmm16, xmm18, xmm19, 150
    // 20: store gls254_entry 3
    vmovdqu64    [rdi + 192], xmm22
    vmovdqu64    [rdi + 208], xmm26
    vmovdqu64    [rdi + 224], xmm16
    vmovdqu64    [rdi + 240], xmm21
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    add          rsp, 120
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
    .type gharial_skylake_gls254_lookup_comb, %function
    .size gharial_skylake_gls254_lookup_comb, . - gharial_skylake_gls254_lookup_comb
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
    .balign 16
.Lskylake_gls254_lookup_comb_c0:
    .quad 0x0101000001010000, 0x0101000001010000
    .balign 16
.Lskylake_gls254_lookup_comb_c2:
    .quad 0x0909080809090808, 0x0909080809090808
    .balign 16
.Lskylake_gls254_lookup_comb_c1:
    .quad 0x2002200210011001, 0x8008800840044004
    .balign 16
.Lskylake_gls254_lookup_comb_c5:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_lookup_comb_c3:
    .quad 0x0004020100040201, 0x0004020100040201
    .balign 16
.Lskylake_gls254_lookup_comb_c4:
    .quad 0x0020100800201008, 0x0020100800201008
    .balign 16
.Lskylake_gls254_lookup_comb_c6:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Lskylake_gls254_lookup_comb_c9:
    .quad 0x0000003f0000003f, 0x0000003f0000003f
    .balign 16
.Lskylake_gls254_lookup_comb_c7:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Lskylake_gls254_lookup_comb_c8:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Lskylake_gls254_lookup_comb_c10:
    .quad 0x0000000000000000, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
