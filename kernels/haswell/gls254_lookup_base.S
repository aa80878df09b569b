// r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P.
//
// void gharial_haswell_gls254_lookup_base(gls254_pair r, const gls254_entry table[], uint64_t
//     first, uint64_t second);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
//
// Calling  System V: rdi = r, rsi = table, rdx = first, rcx = second; any alignment; r overlaps no
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2
// Cost     199 instructions (0 vpclmulqdq), 15 vector registers, no stack, 544 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_lookup_base
    .type gharial_haswell_gls254_lookup_base, @function
gharial_haswell_gls254_lookup_base:
    .cfi_startproc
    endbr64
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpabsd       xmm1, xmm0
    vinserti128  ymm2, ymm1, xmm1, 1
    vpcmpeqd     ymm3, ymm2, [rip + .Lc0]
    vpcmpeqd     ymm4, ymm2, [rip + .Lc1]
    vpcmpeqd     ymm5, ymm2, [rip + .Lc2]
    vpcmpeqd     ymm6, ymm2, [rip + .Lc3]
    vpand        ymm7, ymm3, [rsi]
    vpand        ymm8, ymm4, [rsi + 64]
    vpand        ymm9, ymm5, [rsi + 128]
    vpand        ymm10, ymm6, [rsi + 192]
    vpcmpeqd     ymm11, ymm2, [rip + .Lc4]
    vpxor        ymm7, ymm7, ymm8
    vpcmpeqd     ymm8, ymm2, [rip + .Lc5]
    vpcmpeqd     ymm12, ymm2, [rip + .Lc6]
    vpand        ymm13, ymm11, [rsi + 256]
    vpxor        ymm7, ymm7, ymm9
    vpand        ymm9, ymm8, [rsi + 320]
    vpand        ymm3, ymm3, [rsi + 32]
    vpand        ymm4, ymm4, [rsi + 96]
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm12, [rsi + 384]
    vpand        ymm5, ymm5, [rsi + 160]
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm7, ymm13
    vpcmpeqd     ymm7, ymm2, [rip + .Lc7]
    vpcmpeqd     ymm13, ymm2, [rip + .Lc8]
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm4, ymm4, ymm9
    vpand        ymm5, ymm7, [rsi + 448]
    vpand        ymm9, ymm13, [rsi + 512]
    vpand        ymm6, ymm6, [rsi + 224]
    vpxor        ymm4, ymm4, ymm10
    vpcmpeqd     ymm10, ymm2, [rip + .Lc9]
    vpand        ymm11, ymm11, [rsi + 288]
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm4, ymm4, ymm5
    vpand        ymm5, ymm10, [rsi + 576]
    vpcmpeqd     ymm6, ymm2, [rip + .Lc10]
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm4, ymm4, ymm9
    vpcmpeqd     ymm9, ymm2, [rip + .Lc11]
    vpand        ymm11, ymm6, [rsi + 640]
    vpand        ymm8, ymm8, [rsi + 352]
    vpxor        ymm4, ymm4, ymm5
    vpand        ymm5, ymm9, [rsi + 704]
    vpand        ymm12, ymm12, [rsi + 416]
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm4, ymm4, ymm11
    vpcmpeqd     ymm8, ymm2, [rip + .Lc12]
    vpcmpeqd     ymm11, ymm2, [rip + .Lc13]
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm4, ymm4, ymm5
    vpand        ymm5, ymm8, [rsi + 768]
    vpand        ymm12, ymm11, [rsi + 832]
    vpand        ymm7, ymm7, [rsi + 480]
    vpand        ymm13, ymm13, [rsi + 544]
    vpxor        ymm4, ymm4, ymm5
    vpcmpeqd     ymm5, ymm2, [rip + .Lc14]
    vpcmpeqd     ymm2, ymm2, [rip + .Lc15]
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm7, ymm5, [rsi + 896]
    vpand        ymm12, ymm2, [rsi + 960]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm10, ymm10, [rsi + 608]
    vpxor        ymm4, ymm4, ymm7
    vpand        ymm6, ymm6, [rsi + 672]
    vpand        ymm7, ymm9, [rsi + 736]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm8, ymm8, [rsi + 800]
    vpand        ymm9, ymm11, [rsi + 864]
    vpxor        ymm3, ymm3, ymm6
    vextracti128 xmm6, ymm4, 1
    vpand        ymm5, ymm5, [rsi + 928]
    vpand        ymm2, ymm2, [rsi + 992]
    vpxor        ymm3, ymm3, ymm7
    vpaddd       xmm1, xmm1, [rip + .Lc16]
    vpsrad       xmm0, xmm0, 31
    vmovq        xmm7, rcx
    vpxor        ymm3, ymm3, ymm8
    vpsrad       xmm1, xmm1, 31
    vpand        xmm8, xmm4, xmm0
    vpxor        ymm3, ymm3, ymm9
    vpand        xmm1, xmm1, [rip + .Lc17]
    vpand        xmm0, xmm6, xmm0
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm2, ymm3, ymm2
    vpshufd      xmm3, xmm7, 0
    vextracti128 xmm5, ymm2, 1
    vpxor        xmm1, xmm2, xmm1
    vpabsd       xmm2, xmm3
    vpxor        xmm1, xmm1, xmm8
    vinserti128  ymm7, ymm2, xmm2, 1
    vpcmpeqd     ymm8, ymm7, [rip + .Lc0]
    vpxor        xmm0, xmm5, xmm0
    vpcmpeqd     ymm5, ymm7, [rip + .Lc1]
    vpcmpeqd     ymm9, ymm7, [rip + .Lc2]
    vpand        ymm10, ymm8, [rsi]
    vpcmpeqd     ymm11, ymm7, [rip + .Lc3]
    vpand        ymm12, ymm5, [rsi + 64]
    vpand        ymm13, ymm9, [rsi + 128]
    vpand        ymm8, ymm8, [rsi + 32]
    vpand        ymm5, ymm5, [rsi + 96]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm11, [rsi + 192]
    vpand        ymm9, ymm9, [rsi + 160]
    vpxor        ymm5, ymm8, ymm5
    vpxor        ymm8, ymm10, ymm13
    vpcmpeqd     ymm10, ymm7, [rip + .Lc4]
    vpcmpeqd     ymm13, ymm7, [rip + .Lc5]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm9, ymm10, [rsi + 256]
    vpand        ymm12, ymm13, [rsi + 320]
    vpand        ymm11, ymm11, [rsi + 224]
    vpand        ymm10, ymm10, [rsi + 288]
    vpxor        ymm8, ymm8, ymm9
    vpcmpeqd     ymm9, ymm7, [rip + .Lc6]
    vpxor        ymm5, ymm5, ymm11
    vpcmpeqd     ymm11, ymm7, [rip + .Lc7]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm9, [rsi + 384]
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm11, [rsi + 448]
    vpand        ymm13, ymm13, [rsi + 352]
    vpxor        ymm8, ymm8, ymm12
    vpcmpeqd     ymm12, ymm7, [rip + .Lc8]
    vpand        ymm9, ymm9, [rsi + 416]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm12, [rsi + 512]
    vpcmpeqd     ymm13, ymm7, [rip + .Lc9]
    vpxor        ymm5, ymm5, ymm9
    vpcmpeqd     ymm9, ymm7, [rip + .Lc10]
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm13, [rsi + 576]
    vpand        ymm11, ymm11, [rsi + 480]
    vpand        ymm12, ymm12, [rsi + 544]
    vpand        ymm13, ymm13, [rsi + 608]
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm9, [rsi + 640]
    vpxor        ymm5, ymm5, ymm11
    vpcmpeqd     ymm11, ymm7, [rip + .Lc11]
    vpand        ymm9, ymm9, [rsi + 672]
    vpxor        ymm8, ymm8, ymm10
    vpcmpeqd     ymm10, ymm7, [rip + .Lc12]
    vpand        ymm14, ymm11, [rsi + 704]
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm11, ymm11, [rsi + 736]
    vpaddd       xmm2, xmm2, [rip + .Lc16]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm12, ymm10, [rsi + 768]
    vpxor        ymm5, ymm5, ymm13
    vpcmpeqd     ymm13, ymm7, [rip + .Lc13]
    vpand        ymm10, ymm10, [rsi + 800]
    vpxor        ymm8, ymm8, ymm12
    vpcmpeqd     ymm12, ymm7, [rip + .Lc14]
    vpand        ymm14, ymm13, [rsi + 832]
    vpcmpeqd     ymm7, ymm7, [rip + .Lc15]
    vpxor        ymm5, ymm5, ymm9
    vpand        ymm9, ymm13, [rsi + 864]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm12, [rsi + 896]
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm7, [rsi + 960]
    vpand        ymm12, ymm12, [rsi + 928]
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm7, ymm7, [rsi + 992]
    vpsrad       xmm2, xmm2, 31
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm5, ymm9
    vpsrad       xmm3, xmm3, 31
    vpand        xmm2, xmm2, [rip + .Lc17]
    vextracti128 xmm9, ymm8, 1
    vpxor        ymm5, ymm5, ymm12
    vpand        xmm10, xmm8, xmm3
    vmovdqu      [rdi], xmm4
    vpxor        ymm4, ymm5, ymm7
    vmovdqu      [rdi + 16], xmm6
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm2, xmm4, xmm2
    vmovdqu      [rdi + 32], xmm1
    vpand        xmm1, xmm9, xmm3
    vpxor        xmm3, xmm8, xmm9
    vpxor        xmm2, xmm2, xmm10
    vmovdqu      [rdi + 48], xmm0
    vpxor        xmm0, xmm3, xmm9
    vmovdqu      [rdi + 64], xmm3
    vpxor        xmm1, xmm5, xmm1
    vmovdqu      [rdi + 80], xmm9
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm1
    vzeroupper
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_gls254_lookup_base, .Lend - gharial_haswell_gls254_lookup_base

    .section .rodata
    .balign 32
.Lc0:
    .quad 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lc1:
    .quad 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    .balign 32
.Lc2:
    .quad 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    .balign 32
.Lc3:
    .quad 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    .balign 32
.Lc4:
    .quad 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    .balign 32
.Lc5:
    .quad 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    .balign 32
.Lc6:
    .quad 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    .balign 32
.Lc7:
    .quad 0x0000000800000008, 0x0000000800000008, 0x0000000800000008, 0x0000000800000008
    .balign 32
.Lc8:
    .quad 0x0000000900000009, 0x0000000900000009, 0x0000000900000009, 0x0000000900000009
    .balign 32
.Lc9:
    .quad 0x0000000a0000000a, 0x0000000a0000000a, 0x0000000a0000000a, 0x0000000a0000000a
    .balign 32
.Lc10:
    .quad 0x0000000b0000000b, 0x0000000b0000000b, 0x0000000b0000000b, 0x0000000b0000000b
    .balign 32
.Lc11:
    .quad 0x0000000c0000000c, 0x0000000c0000000c, 0x0000000c0000000c, 0x0000000c0000000c
    .balign 32
.Lc12:
    .quad 0x0000000d0000000d, 0x0000000d0000000d, 0x0000000d0000000d, 0x0000000d0000000d
    .balign 32
.Lc13:
    .quad 0x0000000e0000000e, 0x0000000e0000000e, 0x0000000e0000000e, 0x0000000e0000000e
    .balign 32
.Lc14:
    .quad 0x0000000f0000000f, 0x0000000f0000000f, 0x0000000f0000000f, 0x0000000f0000000f
    .balign 32
.Lc15:
    .quad 0x0000001000000010, 0x0000001000000010, 0x0000001000000010, 0x0000001000000010
    .balign 16
.Lc16:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc17:
    .quad 0x0000000008000001, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
