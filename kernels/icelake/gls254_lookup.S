// r = (first*P, second*psi(P)), for digits from -8 to 8. The table holds P to 8P.
//
// void gharial_icelake_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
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
// Needs    AVX, AVX2, AVX512
// Cost     83 instructions (0 vpclmulqdq), 15 vector registers, no stack, 96 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_lookup
    .type gharial_icelake_gls254_lookup, @function
gharial_icelake_gls254_lookup:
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
    vmovq        xmm5, rcx
    vpshufd      xmm0, xmm0, 0
    vpabsd       xmm6, xmm0
    vpsrad       xmm0, xmm0, 31
    vinserti128  ymm7, ymm6, xmm6, 1
    vpaddd       xmm6, xmm6, [rip + .Lc1]
    vpshufd      xmm5, xmm5, 0
    vinserti64x4 zmm7, zmm7, ymm7, 1
    vpsrad       xmm6, xmm6, 31
    vpabsd       xmm8, xmm5
    vpaddd       zmm7, zmm7, [rip + .Lc0]
    vpsrad       xmm5, xmm5, 31
    vinserti128  ymm9, ymm8, xmm8, 1
    vpslld       zmm10, zmm7, 31
    vpslld       zmm11, zmm7, 30
    vpsrad       zmm10, zmm10, 31
    vpsrad       zmm11, zmm11, 31
    vmovdqu64    zmm12, zmm10
    vpternlogq   zmm12, zmm1, [rsi], 106
    vmovdqu64    zmm13, zmm10
    vpternlogq   zmm13, zmm2, [rsi + 128], 106
    vmovdqu64    zmm14, zmm10
    vpternlogq   zmm14, zmm3, [rsi + 256], 106
    vpternlogq   zmm10, zmm4, [rsi + 384], 106
    vpternlogq   zmm12, zmm13, zmm11, 216
    vpternlogq   zmm14, zmm11, zmm10, 184
    vpslld       zmm10, zmm7, 29
    vpsrad       zmm7, zmm7, 31
    vpsrad       zmm10, zmm10, 31
    vinserti64x4 zmm9, zmm9, ymm9, 1
    vpternlogq   zmm12, zmm10, zmm14, 184
    vpaddd       zmm9, zmm9, [rip + .Lc0]
    vpandnq      zmm7, zmm7, zmm12
    vpslld       zmm10, zmm9, 31
    vextracti32x4 xmm11, zmm7, 1
    vextracti32x4 xmm12, zmm7, 2
    vextracti32x4 xmm13, zmm7, 3
    vpsrad       zmm10, zmm10, 31
    vpslld       zmm14, zmm9, 30
    vpternlogq   zmm1, zmm10, [rsi], 106
    vpternlogq   zmm2, zmm10, [rsi + 128], 106
    vpternlogq   xmm12, xmm6, [rip + .Lc2], 120
    vpternlogq   zmm3, zmm10, [rsi + 256], 106
    vpternlogq   xmm13, xmm11, xmm0, 120
    vpternlogq   xmm12, xmm0, xmm7, 120
    vpternlogq   zmm10, zmm4, [rsi + 384], 106
    vpsrad       zmm0, zmm14, 31
    vpslld       zmm4, zmm9, 29
    vpternlogq   zmm1, zmm2, zmm0, 216
    vpternlogq   zmm3, zmm0, zmm10, 184
    vpsrad       zmm0, zmm4, 31
    vpsrad       zmm2, zmm9, 31
    vpternlogq   zmm1, zmm0, zmm3, 184
    vpaddd       xmm0, xmm8, [rip + .Lc1]
    vmovdqu      [rdi], xmm7
    vpandnq      zmm1, zmm2, zmm1
    vpsrad       xmm0, xmm0, 31
    vmovdqu      [rdi + 16], xmm11
    vextracti32x4 xmm2, zmm1, 1
    vextracti32x4 xmm3, zmm1, 2
    vextracti32x4 xmm4, zmm1, 3
    vmovdqu      [rdi + 32], xmm12
    vmovdqu      [rdi + 48], xmm13
    vpxor        xmm6, xmm1, xmm2
    vpternlogq   xmm3, xmm0, [rip + .Lc2], 120
    vpternlogq   xmm4, xmm2, xmm5, 120
    vpxor        xmm0, xmm6, xmm2
    vpternlogq   xmm3, xmm1, xmm5, 120
    vmovdqu      [rdi + 64], xmm6
    vpxor        xmm1, xmm4, xmm6
    vpternlogq   xmm0, xmm3, xmm4, 150
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm1
    vzeroupper
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_lookup, .Lend - gharial_icelake_gls254_lookup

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
