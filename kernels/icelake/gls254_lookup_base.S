// r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P.
//
// void gharial_icelake_gls254_lookup_base(gls254_pair r, const gls254_entry table[], uint64_t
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
// Needs    AVX, AVX2, AVX512
// Cost     115 instructions (0 vpclmulqdq), 21 vector registers, no stack, 96 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_lookup_base
    .type gharial_icelake_gls254_lookup_base, @function
gharial_icelake_gls254_lookup_base:
    .cfi_startproc
    endbr64
    vmovq        xmm0, rdx
    vmovdqu64    zmm1, [rsi]
    vpxorq       zmm1, zmm1, [rsi + 64]
    vmovdqu64    zmm2, [rsi + 128]
    vpxorq       zmm2, zmm2, [rsi + 192]
    vmovdqu64    zmm3, [rsi + 256]
    vpxorq       zmm3, zmm3, [rsi + 320]
    vmovdqu64    zmm4, [rsi + 384]
    vpxorq       zmm4, zmm4, [rsi + 448]
    vmovdqu64    zmm5, [rsi + 512]
    vpxorq       zmm5, zmm5, [rsi + 576]
    vmovdqu64    zmm6, [rsi + 640]
    vpxorq       zmm6, zmm6, [rsi + 704]
    vmovdqu64    zmm7, [rsi + 768]
    vpxorq       zmm7, zmm7, [rsi + 832]
    vmovdqu64    zmm8, [rsi + 896]
    vpxorq       zmm8, zmm8, [rsi + 960]
    vpshufd      xmm0, xmm0, 0
    vmovq        xmm9, rcx
    vpabsd       xmm10, xmm0
    vpsrad       xmm0, xmm0, 31
    vinserti128  ymm11, ymm10, xmm10, 1
    vpaddd       xmm10, xmm10, [rip + .Lc1]
    vinserti64x4 zmm11, zmm11, ymm11, 1
    vpsrad       xmm10, xmm10, 31
    vpaddd       zmm11, zmm11, [rip + .Lc0]
    vpshufd      xmm9, xmm9, 0
    vpslld       zmm12, zmm11, 31
    vpslld       zmm13, zmm11, 30
    vpsrad       zmm12, zmm12, 31
    vpsrad       zmm13, zmm13, 31
    vmovdqu64    zmm14, zmm12
    vpternlogq   zmm14, zmm1, [rsi], 106
    vmovdqu64    zmm15, zmm12
    vpternlogq   zmm15, zmm2, [rsi + 128], 106
    vmovdqu64    zmm16, zmm12
    vpternlogq   zmm16, zmm3, [rsi + 256], 106
    vmovdqu64    zmm17, zmm12
    vpternlogq   zmm17, zmm4, [rsi + 384], 106
    vmovdqu64    zmm18, zmm12
    vpternlogq   zmm18, zmm5, [rsi + 512], 106
    vmovdqu64    zmm19, zmm12
    vpternlogq   zmm19, zmm6, [rsi + 640], 106
    vmovdqu64    zmm20, zmm12
    vpternlogq   zmm20, zmm7, [rsi + 768], 106
    vpternlogq   zmm12, zmm8, [rsi + 896], 106
    vpternlogq   zmm14, zmm15, zmm13, 216
    vpternlogq   zmm16, zmm17, zmm13, 216
    vpternlogq   zmm18, zmm19, zmm13, 216
    vpternlogq   zmm20, zmm13, zmm12, 184
    vpslld       zmm12, zmm11, 29
    vpslld       zmm13, zmm11, 28
    vpsrad       zmm12, zmm12, 31
    vpsrad       zmm13, zmm13, 31
    vpternlogq   zmm14, zmm16, zmm12, 216
    vpternlogq   zmm18, zmm12, zmm20, 184
    vpsrad       zmm11, zmm11, 31
    vpternlogq   zmm14, zmm13, zmm18, 184
    vpabsd       xmm12, xmm9
    vpsrad       xmm9, xmm9, 31
    vpandnq      zmm11, zmm11, zmm14
    vinserti128  ymm13, ymm12, xmm12, 1
    vpaddd       xmm12, xmm12, [rip + .Lc1]
    vextracti32x4 xmm14, zmm11, 1
    vextracti32x4 xmm15, zmm11, 2
    vextracti32x4 xmm16, zmm11, 3
    vinserti64x4 zmm13, zmm13, ymm13, 1
    vpsrad       xmm12, xmm12, 31
    vpaddd       zmm13, zmm13, [rip + .Lc0]
    vpternlogq   xmm15, xmm10, [rip + .Lc2], 120
    vpslld       zmm10, zmm13, 31
    vpternlogq   xmm16, xmm14, xmm0, 120
    vpternlogq   xmm15, xmm0, xmm11, 120
    vpsrad       zmm0, zmm10, 31
    vpslld       zmm10, zmm13, 30
    vpternlogq   zmm1, zmm0, [rsi], 106
    vpternlogq   zmm2, zmm0, [rsi + 128], 106
    vpternlogq   zmm3, zmm0, [rsi + 256], 106
    vpternlogq   zmm4, zmm0, [rsi + 384], 106
    vpternlogq   zmm5, zmm0, [rsi + 512], 106
    vpternlogq   zmm6, zmm0, [rsi + 640], 106
    vpternlogq   zmm7, zmm0, [rsi + 768], 106
    vpternlogq   zmm0, zmm8, [rsi + 896], 106
    vpsrad       zmm8, zmm10, 31
    vpslld       zmm10, zmm13, 29
    vpternlogq   zmm1, zmm2, zmm8, 216
    vpternlogq   zmm3, zmm4, zmm8, 216
    vpternlogq   zmm5, zmm6, zmm8, 216
    vpternlogq   zmm7, zmm8, zmm0, 184
    vpsrad       zmm0, zmm10, 31
    vpslld       zmm2, zmm13, 28
    vpternlogq   zmm1, zmm3, zmm0, 216
    vpternlogq   zmm5, zmm0, zmm7, 184
    vpsrad       zmm0, zmm2, 31
    vpsrad       zmm2, zmm13, 31
    vpternlogq   zmm1, zmm0, zmm5, 184
    vmovdqu      [rdi], xmm11
    vpandnq      zmm0, zmm2, zmm1
    vmovdqu      [rdi + 16], xmm14
    vextracti32x4 xmm1, zmm0, 1
    vextracti32x4 xmm2, zmm0, 2
    vextracti32x4 xmm3, zmm0, 3
    vmovdqu      [rdi + 32], xmm15
    vmovdqu64    [rdi + 48], xmm16
    vpxor        xmm4, xmm0, xmm1
    vpternlogq   xmm2, xmm12, [rip + .Lc2], 120
    vpternlogq   xmm3, xmm1, xmm9, 120
    vpxor        xmm5, xmm4, xmm1
    vpternlogq   xmm2, xmm0, xmm9, 120
    vmovdqu      [rdi + 64], xmm4
    vpxor        xmm0, xmm3, xmm4
    vpternlogq   xmm5, xmm2, xmm3, 150
    vmovdqu      [rdi + 80], xmm1
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 112], xmm0
    vzeroupper
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_lookup_base, .Lend - gharial_icelake_gls254_lookup_base

    .section .rodata
    .balign 64
.Lc0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc2:
    .quad 0x0000000008000001, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
