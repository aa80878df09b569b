// r = (first*P, second*psi(P)), for digits from -8 to 8. The table holds P to 8P.
//
// void gharial_ivybridge_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
//     uint64_t second);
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
// Needs    AVX
// Cost     177 instructions (0 vpclmulqdq), 16 vector registers, 40 bytes of stack, 160 bytes of
//          constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_lookup
    .type gharial_ivybridge_gls254_lookup, @function
gharial_ivybridge_gls254_lookup:
    .cfi_startproc
    endbr64
    sub          rsp, 40
    .cfi_def_cfa_offset 48
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpabsd       xmm1, xmm0
    vpcmpeqd     xmm2, xmm1, [rip + .Lc0]
    vpcmpeqd     xmm3, xmm1, [rip + .Lc1]
    vpcmpeqd     xmm4, xmm1, [rip + .Lc2]
    vpcmpeqd     xmm5, xmm1, [rip + .Lc3]
    vpand        xmm6, xmm2, [rsi]
    vpand        xmm7, xmm3, [rsi + 64]
    vpand        xmm8, xmm4, [rsi + 128]
    vpand        xmm9, xmm5, [rsi + 192]
    vpcmpeqd     xmm10, xmm1, [rip + .Lc4]
    vpxor        xmm6, xmm6, xmm7
    vpcmpeqd     xmm7, xmm1, [rip + .Lc5]
    vpcmpeqd     xmm11, xmm1, [rip + .Lc6]
    vpand        xmm12, xmm10, [rsi + 256]
    vpxor        xmm6, xmm6, xmm8
    vpand        xmm8, xmm7, [rsi + 320]
    vpand        xmm13, xmm11, [rsi + 384]
    vpsrad       xmm0, xmm0, 31
    vpxor        xmm6, xmm6, xmm9
    vpcmpeqd     xmm9, xmm1, [rip + .Lc7]
    vpaddd       xmm1, xmm1, [rip + .Lc8]
    vpxor        xmm6, xmm6, xmm12
    vpand        xmm12, xmm9, [rsi + 448]
    vpsrad       xmm1, xmm1, 31
    vpxor        xmm6, xmm6, xmm8
    vpand        xmm8, xmm2, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lc9]
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm13, xmm3, [rsi + 80]
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm12, xmm4, [rsi + 144]
    vpand        xmm13, xmm5, [rsi + 208]
    vpxor        xmm8, xmm8, xmm12
    vpand        xmm12, xmm10, [rsi + 272]
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm7, [rsi + 336]
    vpxor        xmm8, xmm8, xmm12
    vpand        xmm12, xmm11, [rsi + 400]
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm9, [rsi + 464]
    vpxor        xmm8, xmm8, xmm12
    vpand        xmm12, xmm2, [rsi + 32]
    vpand        xmm2, xmm2, [rsi + 48]
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm13, xmm3, [rsi + 96]
    vpand        xmm3, xmm3, [rsi + 112]
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm13, xmm4, [rsi + 160]
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm3, xmm5, [rsi + 224]
    vpand        xmm4, xmm4, [rsi + 176]
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm13, xmm10, [rsi + 288]
    vpand        xmm5, xmm5, [rsi + 240]
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm3, xmm12, xmm3
    vpand        xmm4, xmm7, [rsi + 352]
    vpand        xmm12, xmm11, [rsi + 416]
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm3, xmm3, xmm13
    vpand        xmm5, xmm9, [rsi + 480]
    vpand        xmm10, xmm10, [rsi + 304]
    vpand        xmm7, xmm7, [rsi + 368]
    vpxor        xmm3, xmm3, xmm4
    vpand        xmm4, xmm11, [rsi + 432]
    vpxor        xmm2, xmm2, xmm10
    vpand        xmm9, xmm9, [rsi + 496]
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm10, xmm6, xmm0
    vpxor        xmm2, xmm2, xmm7
    vpand        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm3, xmm5
    vmovq        xmm5, rcx
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm1, xmm1, xmm10
    vpxor        xmm0, xmm2, xmm0
    vpshufd      xmm2, xmm5, 0
    vpabsd       xmm3, xmm2
    vpcmpeqd     xmm4, xmm3, [rip + .Lc0]
    vpcmpeqd     xmm5, xmm3, [rip + .Lc1]
    vpcmpeqd     xmm7, xmm3, [rip + .Lc2]
    vpcmpeqd     xmm9, xmm3, [rip + .Lc3]
    vpand        xmm10, xmm4, [rsi]
    vpand        xmm11, xmm5, [rsi + 64]
    vpand        xmm12, xmm7, [rsi + 128]
    vpand        xmm13, xmm9, [rsi + 192]
    vpxor        xmm10, xmm10, xmm11
    vpcmpeqd     xmm11, xmm3, [rip + .Lc4]
    vpsrad       xmm2, xmm2, 31
    vpxor        xmm10, xmm10, xmm12
    vpand        xmm12, xmm11, [rsi + 256]
    vpxor        xmm10, xmm10, xmm13
    vpcmpeqd     xmm13, xmm3, [rip + .Lc5]
    vpxor        xmm10, xmm10, xmm12
    vpand        xmm12, xmm13, [rsi + 320]
    vpxor        xmm10, xmm10, xmm12
    vpcmpeqd     xmm12, xmm3, [rip + .Lc6]
    vpand        xmm14, xmm12, [rsi + 384]
    vpxor        xmm10, xmm10, xmm14
    vpcmpeqd     xmm14, xmm3, [rip + .Lc7]
    vpaddd       xmm3, xmm3, [rip + .Lc8]
    vpand        xmm15, xmm14, [rsi + 448]
    vpsrad       xmm3, xmm3, 31
    vpxor        xmm10, xmm10, xmm15
    vpand        xmm15, xmm4, [rsi + 16]
    vmovdqu      [rsp], xmm0                                // spill
    vpand        xmm0, xmm5, [rsi + 80]
    vpand        xmm3, xmm3, [rip + .Lc9]
    vpxor        xmm0, xmm15, xmm0
    vpand        xmm15, xmm7, [rsi + 144]
    vpxor        xmm0, xmm0, xmm15
    vpand        xmm15, xmm9, [rsi + 208]
    vpxor        xmm0, xmm0, xmm15
    vpand        xmm15, xmm11, [rsi + 272]
    vpxor        xmm0, xmm0, xmm15
    vpand        xmm15, xmm13, [rsi + 336]
    vpxor        xmm0, xmm0, xmm15
    vpand        xmm15, xmm12, [rsi + 400]
    vpxor        xmm0, xmm0, xmm15
    vpand        xmm15, xmm14, [rsi + 464]
    vpxor        xmm0, xmm0, xmm15
    vpand        xmm15, xmm4, [rsi + 32]
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpand        xmm1, xmm5, [rsi + 96]
    vpand        xmm4, xmm4, [rsi + 48]
    vpand        xmm5, xmm5, [rsi + 112]
    vpxor        xmm1, xmm15, xmm1
    vpand        xmm15, xmm7, [rsi + 160]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm7, [rsi + 176]
    vpxor        xmm1, xmm1, xmm15
    vpand        xmm7, xmm9, [rsi + 224]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm9, [rsi + 240]
    vpxor        xmm1, xmm1, xmm7
    vpand        xmm7, xmm11, [rsi + 288]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm11, [rsi + 304]
    vpxor        xmm1, xmm1, xmm7
    vpand        xmm7, xmm13, [rsi + 352]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm13, [rsi + 368]
    vpxor        xmm1, xmm1, xmm7
    vpand        xmm7, xmm12, [rsi + 416]
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm5, xmm14, [rsi + 480]
    vpand        xmm9, xmm12, [rsi + 432]
    vpxor        xmm1, xmm1, xmm7
    vpand        xmm7, xmm14, [rsi + 496]
    vpand        xmm11, xmm10, xmm2
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm1, xmm1, xmm5
    vpand        xmm2, xmm0, xmm2
    vpxor        xmm5, xmm10, xmm0
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm1, xmm1, xmm3
    vmovdqu      [rdi], xmm6
    vpxor        xmm3, xmm5, xmm0
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm11
    vmovdqu      [rdi + 16], xmm8
    vpxor        xmm4, xmm2, xmm5
    vpxor        xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rsp + 16]                           // reload
    vmovdqu      [rdi + 32], xmm2
    vpxor        xmm1, xmm1, xmm3
    vmovdqu      xmm2, [rsp]                                // reload
    vmovdqu      [rdi + 48], xmm2
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm4
    add          rsp, 40
    .cfi_def_cfa_offset 8
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_ivybridge_gls254_lookup, .Lend - gharial_ivybridge_gls254_lookup

    .section .rodata
    .balign 16
.Lc0:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Lc1:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Lc2:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Lc3:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Lc4:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Lc5:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Lc6:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Lc7:
    .quad 0x0000000800000008, 0x0000000800000008
    .balign 16
.Lc8:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc9:
    .quad 0x0000000008000001, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
