// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_slot of item i of each operand.
//
// gls254_swift_slot(r, p, candidate, inverse, count):
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_cascadelake_gls254_swift_slot_each(gls254_slot r[], const gls254_twins p[],
//     const gls254_chunk candidate[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = candidate, rcx = inverse, r8
//          = count; any alignment; r may be an operand whose items have the same size; count is 1
//          to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     197 instructions (9 vpclmulqdq) with loops counted once, 29 vector registers, no stack,
//          144 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_swift_slot_each _gharial_cascadelake_gls254_swift_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_swift_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_swift_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_swift_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_swift_slot_each; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_swift_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_swift_slot_each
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
    mov          r8, [rsp + 176]
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: clear the spare bit on top of each half
    vmovdqu64    xmm16, [rdx]
    vpandq       xmm0, xmm16, [rip + .Lcascadelake_gls254_swift_slot_each_c0]
    vmovdqu64    xmm17, [rdx + 16]
    vpandq       xmm1, xmm17, [rip + .Lcascadelake_gls254_swift_slot_each_c0]
    // 2: over_t_plus_1 = t*inverse
    vmovdqu      xmm2, [rcx]
    vmovdqu      xmm3, [rcx + 16]
    vpxor        xmm4, xmm2, xmm3
    vpblendd     xmm5, xmm0, xmm2, 204
    vshufps      xmm17, xmm0, xmm2, 78
    vpblendd     xmm6, xmm1, xmm3, 204
    vshufps      xmm18, xmm1, xmm3, 78
    vpxorq       xmm5, xmm5, xmm17
    vpxor        xmm7, xmm0, xmm1
    vpxorq       xmm6, xmm6, xmm18
    vpclmulqdq   xmm8, xmm0, xmm2, 0
    // 3: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  xmm17, xmm2, xmm3
    vpxor        xmm9, xmm5, xmm6                           // 2
    vpunpckhqdq  xmm18, xmm2, xmm3
    vpclmulqdq   xmm10, xmm1, xmm3, 0                       // 2
    // 4: over_t1 = over_t + t + 1
    vpunpcklqdq  xmm19, xmm0, xmm1
    vpunpckhqdq  xmm20, xmm0, xmm1
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vmovdqu64    xmm21, [rsi + 16]
    vpsrad       xmm22, xmm21, 31
    vpclmulqdq   xmm11, xmm7, xmm4, 0                       // 2
    vmovdqu64    xmm23, [rsi]
    vpsrad       xmm24, xmm23, 31
    vpshufd      xmm22, xmm22, 255
    vpclmulqdq   xmm2, xmm0, xmm2, 17                       // 2
    vpshufd      xmm24, xmm24, 255
    vpternlogq   xmm22, xmm21, [rip + .Lcascadelake_gls254_swift_slot_each_c2], 108
    vpclmulqdq   xmm3, xmm1, xmm3, 17                       // 2
    vpternlogq   xmm24, xmm23, [rip + .Lcascadelake_gls254_swift_slot_each_c2], 108
    vpshufb      xmm25, xmm22, [rip + .Lcascadelake_gls254_swift_slot_each_c3]
    vpclmulqdq   xmm4, xmm7, xmm4, 17                       // 2
    vpandq       xmm22, xmm22, [rip + .Lcascadelake_gls254_swift_slot_each_c1]
    vpshufb      xmm26, xmm24, [rip + .Lcascadelake_gls254_swift_slot_each_c3]
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 2
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_swift_slot_each_c1]
    vpandq       xmm27, xmm25, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 2
    vpsrlq       xmm25, xmm25, 4
    vpxorq       xmm28, xmm8, xmm10                         // 2
    vpclmulqdq   xmm7, xmm9, xmm9, 16                       // 2
    vpandq       xmm25, xmm25, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vmovdqu64    xmm29, [rip + .Lcascadelake_gls254_swift_slot_each_c5]
    vpshufb      xmm27, xmm29, xmm27
    vpxorq       xmm30, xmm8, xmm11                         // 2
    vmovdqu64    xmm31, [rip + .Lcascadelake_gls254_swift_slot_each_c6]
    vpshufb      xmm25, xmm31, xmm25
    vpandq       xmm8, xmm26, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vpunpcklqdq  xmm9, xmm28, xmm30                         // 2
    vpunpckhqdq  xmm28, xmm28, xmm30                        // 2
    vpsrlq       xmm26, xmm26, 4
    vpxorq       xmm30, xmm2, xmm3                          // 2
    vporq        xmm25, xmm27, xmm25
    vpandq       xmm26, xmm26, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vpxorq       xmm27, xmm2, xmm4                          // 2
    vmovdqu      xmm2, [rip + .Lcascadelake_gls254_swift_slot_each_c7]
    vpunpcklqdq  xmm3, xmm2, xmm25
    vpshufb      xmm4, xmm29, xmm8
    vpshufb      xmm26, xmm31, xmm26
    vpunpcklqdq  xmm8, xmm30, xmm27                         // 2
    vpunpckhqdq  xmm27, xmm30, xmm27                        // 2
    vpxorq       xmm30, xmm5, xmm6                          // 2
    vpternlogq   xmm22, xmm25, xmm3, 150
    vmovdqu64    xmm25, [rsi + 80]
    vpsrad       xmm3, xmm25, 31
    vpaddq       xmm27, xmm27, xmm27                        // 2
    vpxor        xmm5, xmm5, xmm7                           // 2
    vporq        xmm26, xmm4, xmm26
    vpshufd      xmm3, xmm3, 255
    vmovdqu      xmm4, [rsi + 64]
    vpsrad       xmm6, xmm4, 31
    vpunpcklqdq  xmm7, xmm30, xmm5                          // 2
    vpunpckhqdq  xmm30, xmm30, xmm5                         // 2
    vpunpcklqdq  xmm5, xmm2, xmm26
    vpternlogq   xmm25, xmm3, [rip + .Lcascadelake_gls254_swift_slot_each_c2], 120
    vpshufd      xmm3, xmm6, 255
    vpternlogq   xmm28, xmm30, xmm8, 150                    // 2
    vpxorq       xmm30, xmm7, xmm30                         // 2
    vpternlogq   xmm24, xmm26, xmm5, 150
    vpshufb      xmm26, xmm25, [rip + .Lcascadelake_gls254_swift_slot_each_c3]
    vpaddq       xmm5, xmm28, xmm28                         // 2
    vpternlogq   xmm30, xmm9, xmm27, 150                    // 2
    vpsrlq       xmm27, xmm28, 63                           // 2
    vpxorq       xmm24, xmm24, xmm22
    vpxorq       xmm28, xmm9, xmm5                          // 2
    vpandq       xmm25, xmm25, [rip + .Lcascadelake_gls254_swift_slot_each_c1]
    vpxorq       xmm27, xmm30, xmm27                        // 2
    vpandq       xmm30, xmm26, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vpxorq       xmm17, xmm28, xmm17                        // 3
    // 6: over_t2 = over_t_plus_1 + t
    vpxorq       xmm5, xmm28, xmm19
    vpxorq       xmm18, xmm27, xmm18                        // 3
    vpxorq       xmm6, xmm27, xmm20
    vpternlogq   xmm19, xmm17, [rip + .Lcascadelake_gls254_swift_slot_each_c1], 150 // 4
    vpxorq       xmm7, xmm28, [rip + .Lcascadelake_gls254_swift_slot_each_c1] // 5
    vpxorq       xmm20, xmm18, xmm20                        // 4
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm8, xmm5, xmm6
    vpunpckhqdq  xmm9, xmm5, xmm6
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_slot_each_c1]
    vpunpcklqdq  xmm10, xmm19, xmm20
    vpunpckhqdq  xmm11, xmm19, xmm20
    vpandq       xmm9, xmm24, xmm9
    vpunpcklqdq  xmm12, xmm7, xmm27
    vpunpckhqdq  xmm7, xmm7, xmm27
    vpandq       xmm11, xmm24, xmm11
    vpternlogq   xmm9, xmm22, xmm8, 120
    vpsrlq       xmm26, xmm26, 4
    vpternlogq   xmm11, xmm22, xmm10, 120
    vpandq       xmm7, xmm24, xmm7
    vpandq       xmm26, xmm26, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vpshufb      xmm30, xmm29, xmm30
    vpternlogq   xmm7, xmm22, xmm12, 120
    vpshufb      xmm26, xmm31, xmm26
    vpunpcklqdq  xmm8, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpternlogq   xmm4, xmm3, [rip + .Lcascadelake_gls254_swift_slot_each_c2], 120
    vpunpcklqdq  xmm18, xmm28, xmm27
    vpunpckhqdq  xmm27, xmm28, xmm27
    vporq        xmm26, xmm30, xmm26
    vpshufb      xmm28, xmm4, [rip + .Lcascadelake_gls254_swift_slot_each_c3]
    vpandq       xmm30, xmm4, [rip + .Lcascadelake_gls254_swift_slot_each_c1]
    vpunpcklqdq  xmm3, xmm2, xmm26
    vpandq       xmm24, xmm24, xmm27
    // 7: a mask from the spare bit on top of a half
    vpsrad       xmm16, xmm16, 31
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpternlogq   xmm25, xmm26, xmm3, 150
    vpandq       xmm26, xmm28, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vpsrlq       xmm27, xmm28, 4
    vpternlogq   xmm24, xmm22, xmm18, 120
    vpshufb      xmm18, xmm29, xmm26
    vpandq       xmm22, xmm27, [rip + .Lcascadelake_gls254_swift_slot_each_c4]
    vmovdqu64    xmm26, xmm25
    vpternlogq   xmm26, xmm0, [rip + .Lcascadelake_gls254_swift_slot_each_c1], 96
    vpshufd      xmm16, xmm16, 255                          // 7
    vpshufb      xmm22, xmm31, xmm22
    // 8: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm27, xmm11, xmm9
    vpunpckhdq   xmm28, xmm11, xmm9
    // 9: a mask: whether an element lies in GF(4)
    vpternlogq   xmm0, xmm1, [rip + .Lcascadelake_gls254_swift_slot_each_c8], 168
    // 10: move to the next items
    mov          rax, rdi
    add          rax, 80
    vpxorq       xmm27, xmm27, xmm28                        // 8
    vporq        xmm18, xmm18, xmm22                        // 5
    vpcmpeqq     xmm0, xmm0, [rip + .Lcascadelake_gls254_swift_slot_each_c7] // 9
    add          rsi, 96
    vpunpcklqdq  xmm22, xmm2, xmm18                         // 5
    vpshufd      xmm28, xmm0, 78                            // 9
    add          rdx, 32
    vpternlogq   xmm30, xmm18, xmm22, 150                   // 5
    add          rcx, 32
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxorq       xmm18, xmm30, xmm25
    vpandq       xmm17, xmm18, xmm17
    vpternlogq   xmm26, xmm18, xmm1, 120
    vpternlogq   xmm17, xmm25, xmm8, 120
    vpternlogq   xmm24, xmm26, [rip + .Lcascadelake_gls254_swift_slot_each_c1], 150
    vpternlogq   xmm7, xmm17, [rip + .Lcascadelake_gls254_swift_slot_each_c1], 150
    // 8: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm17, xmm7, xmm24
    vpunpckhdq   xmm18, xmm7, xmm24
    vpxorq       xmm17, xmm17, xmm18
    vpunpcklqdq  xmm18, xmm27, xmm17
    vpunpckhqdq  xmm17, xmm27, xmm17
    vpxorq       xmm17, xmm18, xmm17
    vpslld       xmm18, xmm17, 16
    vpxorq       xmm17, xmm17, xmm18
    vpslld       xmm18, xmm17, 8
    vpxorq       xmm17, xmm17, xmm18
    vpslld       xmm18, xmm17, 4
    vpxorq       xmm17, xmm17, xmm18
    vpslld       xmm18, xmm17, 2
    vpxorq       xmm17, xmm17, xmm18
    vpaddd       xmm18, xmm17, xmm17
    vpxorq       xmm17, xmm17, xmm18
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm18, xmm17, 0
    vpshufd      xmm22, xmm17, 85
    vpshufd      xmm24, xmm17, 170
    vpshufd      xmm17, xmm17, 255
    vpxorq       xmm25, xmm16, xmm18
    vpandq       xmm24, xmm22, xmm24
    vpternlogq   xmm17, xmm18, xmm22, 96
    vpandnq      xmm22, xmm25, xmm24
    vpternlogq   xmm17, xmm25, xmm24, 144
    // 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpternlogq   xmm16, xmm17, xmm18, 198
    vpxorq       xmm17, xmm22, xmm17
    vpxorq       xmm18, xmm16, xmm22
    vpandq       xmm22, xmm5, xmm17
    vpandq       xmm17, xmm6, xmm17
    vpternlogq   xmm18, xmm0, xmm28, 112
    vpternlogq   xmm22, xmm19, xmm16, 120
    vpternlogq   xmm17, xmm20, xmm16, 120
    // 12: store r
    vmovdqu64    [rdi], xmm18
    vpunpcklqdq  xmm16, xmm22, xmm17
    vpunpckhqdq  xmm17, xmm22, xmm17
    vmovdqu64    [rdi + 16], xmm23
    vmovdqu64    [rdi + 32], xmm21
    vmovdqu64    [rdi + 48], xmm16
    vmovdqu64    [rdi + 64], xmm17
    mov          rdi, rax
    dec          r8
    jnz          21b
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
    .type gharial_cascadelake_gls254_swift_slot_each, %function
    .size gharial_cascadelake_gls254_swift_slot_each, . - gharial_cascadelake_gls254_swift_slot_each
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
.Lcascadelake_gls254_swift_slot_each_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c7:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_slot_each_c8:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
