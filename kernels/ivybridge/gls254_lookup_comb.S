// SPDX-License-Identifier: 0BSD
//
// r[j] = (p + q*psi)*P. Bits j, j + 4, j + 8 and j + 12 of a are the signs of 1, 16, 256 and
// 4096 in p, and a clear bit means minus. Those of b give q.
//
// Entry i + 8*k of the row is (s(i) + s(k)*psi)*P. There s(i) = 4096 + 256 + 16 + 1, but bits
// 2, 1 and 0 of i each turn a plus into a minus.
//
// void gharial_ivybridge_gls254_lookup_comb(gls254_entry r[], const gls254_slice row[],
//     uint64_t a, uint64_t b);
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
// Needs    AVX
// Cost     245 instructions with loops counted once, 16 vector registers, 152 bytes of stack, 176
//          bytes of constants
//
// Generated from generator/curves/gls254/comb.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_lookup_comb _gharial_ivybridge_gls254_lookup_comb
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_lookup_comb
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 312
    .seh_stackalloc 312
    vmovaps      [rsp + 144], xmm6
    .seh_savexmm xmm6, 144
    vmovaps      [rsp + 160], xmm7
    .seh_savexmm xmm7, 160
    vmovaps      [rsp + 176], xmm8
    .seh_savexmm xmm8, 176
    vmovaps      [rsp + 192], xmm9
    .seh_savexmm xmm9, 192
    vmovaps      [rsp + 208], xmm10
    .seh_savexmm xmm10, 208
    vmovaps      [rsp + 224], xmm11
    .seh_savexmm xmm11, 224
    vmovaps      [rsp + 240], xmm12
    .seh_savexmm xmm12, 240
    vmovaps      [rsp + 256], xmm13
    .seh_savexmm xmm13, 256
    vmovaps      [rsp + 272], xmm14
    .seh_savexmm xmm14, 272
    vmovaps      [rsp + 288], xmm15
    .seh_savexmm xmm15, 288
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 152
    .cfi_def_cfa_offset 160
.endif
    // 1: put a and b side by side
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    // 2: scan the table: keep the entry at each of four indices
    mov          eax, 16
    vpunpcklqdq  xmm0, xmm0, xmm1                           // 1
    // 3: the signs of each column's digit, and the index of its entry
    vpshufb      xmm1, xmm0, [rip + .Livybridge_gls254_lookup_comb_c0]
    vpshufb      xmm0, xmm0, [rip + .Livybridge_gls254_lookup_comb_c2]
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_lookup_comb_c1]
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_lookup_comb_c1]
    vpcmpeqb     xmm1, xmm1, [rip + .Livybridge_gls254_lookup_comb_c1]
    vpcmpeqb     xmm0, xmm0, [rip + .Livybridge_gls254_lookup_comb_c1]
    vpsrad       xmm2, xmm1, 31
    vpsrad       xmm3, xmm0, 31
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm2, xmm2, xmm3
    // 4: the unit of a digit with these signs
    vpxor        xmm3, xmm3, [rip + .Livybridge_gls254_lookup_comb_c5]
    // 3: the signs of each column's digit, and the index of its entry
    vpxor        xmm4, xmm0, xmm1
    vpand        xmm4, xmm2, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm0, xmm4
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_lookup_comb_c3]
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_lookup_comb_c4]
    vpxor        xmm0, xmm1, xmm0
    vpsrld       xmm1, xmm0, 16
    vpxor        xmm0, xmm0, xmm1
    vpsrld       xmm1, xmm0, 8
    vpxor        xmm0, xmm0, xmm1
    // 2: scan the table: keep the entry at each of four indices
    vpand        xmm1, xmm0, [rip + .Livybridge_gls254_lookup_comb_c6]
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_lookup_comb_c9]
    vpslld       xmm1, xmm1, 2
    vpsrld       xmm0, xmm0, 2
    vpshufb      xmm1, xmm1, [rip + .Livybridge_gls254_lookup_comb_c7]
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_lookup_comb_c8]
    vpxor        xmm4, xmm1, [rip + .Livybridge_gls254_lookup_comb_c5]
    mov          r10, rax
    vmovdqu      xmm5, xmm0
    mov          r11, rsi
    vmovdqu      xmm6, [rip + .Livybridge_gls254_lookup_comb_c10]
    vmovdqu      xmm7, xmm6
    vmovdqu      xmm8, xmm6
    vmovdqu      xmm9, xmm6
    vmovdqu      xmm10, xmm6
    vmovdqu      xmm11, xmm6
    vmovdqu      xmm12, xmm6
    vmovdqu      xmm13, xmm6
    vmovdqu      xmm14, xmm6
    vmovdqu      [rsp], xmm2                                // spill
    vmovdqu      [rsp + 16], xmm3                           // spill
    vmovdqu      [rsp + 32], xmm0                           // spill
21:
    // 2: scan the table: keep the entry at each of four indices
    vpcmpeqd     xmm0, xmm5, [rip + .Livybridge_gls254_lookup_comb_c10]
    vpaddd       xmm5, xmm5, [rip + .Livybridge_gls254_lookup_comb_c5]
    mov          r9, r11
    add          r9, 256
    vpxor        xmm0, xmm0, xmm4
    vmovdqu      xmm2, [r11]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm3, [r11 + 64]
    vpshufb      xmm3, xmm3, xmm0
    vmovdqu      xmm6, [r11 + 128]
    vpshufb      xmm6, xmm6, xmm0
    vmovdqu      xmm15, [r11 + 192]
    vpshufb      xmm15, xmm15, xmm0
    vpxor        xmm7, xmm7, xmm2
    vpxor        xmm8, xmm8, xmm3
    vpxor        xmm9, xmm9, xmm6
    vpxor        xmm10, xmm10, xmm15
    vmovdqu      xmm2, [r11 + 16]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm3, [r11 + 80]
    vpshufb      xmm3, xmm3, xmm0
    vmovdqu      xmm6, [r11 + 144]
    vpshufb      xmm6, xmm6, xmm0
    vmovdqu      xmm15, [r11 + 208]
    vpshufb      xmm0, xmm15, xmm0
    vpxor        xmm11, xmm11, xmm2
    vpxor        xmm12, xmm12, xmm3
    vpxor        xmm13, xmm13, xmm6
    vpxor        xmm14, xmm14, xmm0
    mov          r11, r9
    dec          r10
    jnz          21b
    // 2: scan the table: keep the entry at each of four indices
    vpunpckldq   xmm0, xmm7, xmm8
    vpunpckldq   xmm2, xmm9, xmm10
    vpunpckhdq   xmm3, xmm7, xmm8
    vpunpckhdq   xmm4, xmm9, xmm10
    vpunpckldq   xmm5, xmm11, xmm12
    vpunpcklqdq  xmm6, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpunpckldq   xmm4, xmm13, xmm14
    vpunpckhdq   xmm7, xmm11, xmm12
    vpunpckhdq   xmm8, xmm13, xmm14
    vpxor        xmm1, xmm1, [rip + .Livybridge_gls254_lookup_comb_c5]
    vpunpcklqdq  xmm9, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vmovdqu      xmm8, [rsp + 32]                           // reload
    vmovdqu      xmm10, [rip + .Livybridge_gls254_lookup_comb_c10]
    vmovdqu      xmm11, xmm10
    vmovdqu      xmm12, xmm10
    vmovdqu      xmm13, xmm10
    vmovdqu      xmm14, xmm10
    vmovdqu      xmm15, xmm10
    vmovdqu      [rsp + 32], xmm3                           // spill
    vmovdqu      xmm3, xmm10
    vmovdqu      [rsp + 48], xmm7                           // spill
    vmovdqu      xmm7, xmm10
    vmovdqu      [rsp + 64], xmm6                           // spill
    vmovdqu      [rsp + 80], xmm0                           // spill
    vmovdqu      [rsp + 96], xmm2                           // spill
    vmovdqu      [rsp + 112], xmm4                          // spill
    vmovdqu      [rsp + 128], xmm5                          // spill
22:
    // 2: scan the table: keep the entry at each of four indices
    vpcmpeqd     xmm0, xmm8, [rip + .Livybridge_gls254_lookup_comb_c10]
    vpaddd       xmm8, xmm8, [rip + .Livybridge_gls254_lookup_comb_c5]
    mov          r10, rsi
    add          r10, 256
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 32]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm4, [rsi + 96]
    vpshufb      xmm4, xmm4, xmm0
    vmovdqu      xmm5, [rsi + 160]
    vpshufb      xmm5, xmm5, xmm0
    vmovdqu      xmm6, [rsi + 224]
    vpshufb      xmm6, xmm6, xmm0
    vpxor        xmm11, xmm11, xmm2
    vpxor        xmm12, xmm12, xmm4
    vpxor        xmm13, xmm13, xmm5
    vpxor        xmm14, xmm14, xmm6
    vmovdqu      xmm2, [rsi + 48]
    vpshufb      xmm2, xmm2, xmm0
    vmovdqu      xmm4, [rsi + 112]
    vpshufb      xmm4, xmm4, xmm0
    vmovdqu      xmm5, [rsi + 176]
    vpshufb      xmm5, xmm5, xmm0
    vmovdqu      xmm6, [rsi + 240]
    vpshufb      xmm0, xmm6, xmm0
    vpxor        xmm15, xmm15, xmm2
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm7, xmm7, xmm5
    vpxor        xmm10, xmm10, xmm0
    mov          rsi, r10
    dec          rax
    jnz          22b
    // 2: scan the table: keep the entry at each of four indices
    vpunpckldq   xmm0, xmm11, xmm12
    vpunpckldq   xmm1, xmm13, xmm14
    vpunpckhdq   xmm2, xmm11, xmm12
    vpunpckhdq   xmm4, xmm13, xmm14
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpunpckldq   xmm4, xmm15, xmm3
    vpunpckldq   xmm6, xmm7, xmm10
    vpunpckhdq   xmm3, xmm15, xmm3
    vpunpckhdq   xmm7, xmm7, xmm10
    vpunpcklqdq  xmm8, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpunpcklqdq  xmm6, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    // 5: the mask of one column
    vpshufd      xmm7, [rsp], 0
    vpsrad       xmm7, xmm7, 31
    // 6: the mask of one column
    vpshufd      xmm10, [rsp + 16], 0
    vpsrad       xmm10, xmm10, 31
    // 7: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm11, xmm9, xmm7
    vpxor        xmm11, xmm11, [rsp + 64]
    vpand        xmm12, xmm8, xmm7
    // 8: store gls254_entry 0
    vmovdqu      [rdi], xmm11
    vpxor        xmm5, xmm5, xmm12                          // 7
    vpxor        xmm12, xmm11, xmm9                         // 7
    vmovdqu      [rdi + 16], xmm9
    // 7: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm9, xmm9, xmm10
    vpand        xmm12, xmm12, xmm7
    vpand        xmm7, xmm11, xmm7
    vpand        xmm10, xmm11, xmm10
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm7, xmm7, xmm9
    vmovdqu      [rdi + 32], xmm5                           // 8
    vmovdqu      [rdi + 48], xmm7                           // 8
    // 9: the mask of one column
    vpshufd      xmm5, [rsp], 85
    vpsrad       xmm5, xmm5, 31
    // 10: the mask of one column
    vpshufd      xmm7, [rsp + 16], 85
    vpsrad       xmm7, xmm7, 31
    // 11: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm8, xmm5, [rsp + 112]
    vpxor        xmm8, xmm8, [rsp + 80]
    vpand        xmm9, xmm4, xmm5
    // 12: store gls254_entry 1
    vmovdqu      [rdi + 64], xmm8
    vpxor        xmm0, xmm0, xmm9                           // 11
    vpxor        xmm9, xmm8, [rsp + 112]                    // 11
    vmovdqu      xmm10, [rsp + 112]                         // reload
    vmovdqu      [rdi + 80], xmm10
    // 11: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm10, xmm10, xmm7
    vpand        xmm9, xmm9, xmm5
    vpand        xmm5, xmm8, xmm5
    vpand        xmm7, xmm8, xmm7
    vpxor        xmm0, xmm0, xmm9
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm0, xmm0, xmm7
    vpxor        xmm4, xmm4, xmm10
    // 13: the mask of one column
    vpshufd      xmm5, [rsp], 170
    // 14: the mask of one column
    vpshufd      xmm7, [rsp + 16], 170
    vmovdqu      [rdi + 96], xmm0                           // 12
    // 15: the mask of one column
    vpshufd      xmm0, [rsp], 255
    vpsrad       xmm5, xmm5, 31                             // 13
    vpsrad       xmm7, xmm7, 31                             // 14
    vmovdqu      [rdi + 112], xmm4                          // 12
    vpsrad       xmm0, xmm0, 31
    // 16: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm4, xmm5, [rsp + 128]
    vpand        xmm8, xmm6, xmm5
    // 17: the mask of one column
    vpshufd      xmm9, [rsp + 16], 255
    vpxor        xmm4, xmm4, [rsp + 96]                     // 16
    vpxor        xmm1, xmm1, xmm8                           // 16
    vpand        xmm8, xmm7, [rsp + 128]                    // 16
    vpsrad       xmm9, xmm9, 31
    vpxor        xmm10, xmm4, [rsp + 128]                   // 16
    vpand        xmm7, xmm4, xmm7                           // 16
    // 18: store gls254_entry 2
    vmovdqu      [rdi + 128], xmm4
    vpand        xmm4, xmm4, xmm5                           // 16
    vpand        xmm5, xmm10, xmm5                          // 16
    // 19: apply psi where the signs of A and B differ, and negate where B's is minus
    vpand        xmm10, xmm0, [rsp + 48]
    vmovdqu      xmm11, [rsp + 128]                         // reload
    vmovdqu      [rdi + 144], xmm11                         // 18
    vpxor        xmm4, xmm6, xmm4                           // 16
    vpxor        xmm1, xmm1, xmm5                           // 16
    vpxor        xmm5, xmm10, [rsp + 32]
    vpand        xmm6, xmm3, xmm0
    vpxor        xmm4, xmm4, xmm8                           // 16
    vpxor        xmm1, xmm1, xmm7                           // 16
    vpxor        xmm7, xmm5, [rsp + 48]
    vpxor        xmm2, xmm2, xmm6
    vpand        xmm6, xmm5, xmm0
    vmovdqu      [rdi + 160], xmm1                          // 18
    vpand        xmm0, xmm7, xmm0
    vpand        xmm1, xmm5, xmm9
    vpxor        xmm3, xmm3, xmm6
    vmovdqu      [rdi + 176], xmm4                          // 18
    vpxor        xmm0, xmm2, xmm0
    vpand        xmm2, xmm9, [rsp + 48]
    // 20: store gls254_entry 3
    vmovdqu      [rdi + 192], xmm5
    vpxor        xmm0, xmm0, xmm1                           // 19
    vpxor        xmm1, xmm3, xmm2                           // 19
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vmovdqu      [rdi + 208], xmm2
    vmovdqu      [rdi + 224], xmm0
    vmovdqu      [rdi + 240], xmm1
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 144]
    vmovaps      xmm7, [rsp + 160]
    vmovaps      xmm8, [rsp + 176]
    vmovaps      xmm9, [rsp + 192]
    vmovaps      xmm10, [rsp + 208]
    vmovaps      xmm11, [rsp + 224]
    vmovaps      xmm12, [rsp + 240]
    vmovaps      xmm13, [rsp + 256]
    vmovaps      xmm14, [rsp + 272]
    vmovaps      xmm15, [rsp + 288]
    add          rsp, 312
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 152
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_lookup_comb, %function
    .size gharial_ivybridge_gls254_lookup_comb, . - gharial_ivybridge_gls254_lookup_comb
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
.Livybridge_gls254_lookup_comb_c0:
    .quad 0x0101000001010000, 0x0101000001010000
    .balign 16
.Livybridge_gls254_lookup_comb_c2:
    .quad 0x0909080809090808, 0x0909080809090808
    .balign 16
.Livybridge_gls254_lookup_comb_c1:
    .quad 0x2002200210011001, 0x8008800840044004
    .balign 16
.Livybridge_gls254_lookup_comb_c5:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Livybridge_gls254_lookup_comb_c3:
    .quad 0x0004020100040201, 0x0004020100040201
    .balign 16
.Livybridge_gls254_lookup_comb_c4:
    .quad 0x0020100800201008, 0x0020100800201008
    .balign 16
.Livybridge_gls254_lookup_comb_c6:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Livybridge_gls254_lookup_comb_c9:
    .quad 0x0000003f0000003f, 0x0000003f0000003f
    .balign 16
.Livybridge_gls254_lookup_comb_c7:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Livybridge_gls254_lookup_comb_c8:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Livybridge_gls254_lookup_comb_c10:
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
