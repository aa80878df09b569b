// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_icelake_gls254_swift_slot(gls254_slot r[], const gls254_twins p,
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
//          = count; any alignment; r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     242 instructions (9 vpclmulqdq) with loops counted once, 24 vector registers, 16 bytes
//          of stack, 512 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_swift_slot _gharial_icelake_gls254_swift_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_swift_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_swift_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_swift_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_swift_slot; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_swift_slot:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_swift_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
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
    mov          rcx, r9
    mov          r8, [rsp + 240]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
.endif
    // 1: copy each shared operand to every lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, xmm3, 1
    vinserti64x4 zmm0, zmm0, ymm0, 1
    vinserti64x4 zmm1, zmm1, ymm1, 1
    vinserti64x4 zmm2, zmm2, ymm2, 1
    vinserti64x4 zmm3, zmm3, ymm3, 1
    // 2: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    mov          rax, r8
    add          rax, 3
    vpsrad       zmm4, zmm1, 31
    vpsrad       zmm5, zmm0, 31
    shr          rax, 2
    vpshufd      zmm4, zmm4, 255
    vpshufd      zmm5, zmm5, 255
    vpternlogq   zmm4, zmm1, [rip + .Licelake_gls254_swift_slot_c2], 108
    vpternlogq   zmm5, zmm0, [rip + .Licelake_gls254_swift_slot_c2], 108
    vpshufb      zmm6, zmm4, [rip + .Licelake_gls254_swift_slot_c3]
    vpandq       zmm4, zmm4, [rip + .Licelake_gls254_swift_slot_c1]
    vpshufb      zmm7, zmm5, [rip + .Licelake_gls254_swift_slot_c3]
    vpandq       zmm5, zmm5, [rip + .Licelake_gls254_swift_slot_c1]
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_swift_slot_c4], 0
    vpsrad       zmm8, zmm3, 31
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_swift_slot_c4], 0
    vpshufd      zmm8, zmm8, 255
    vpsrad       zmm9, zmm2, 31
    vpternlogq   zmm3, zmm8, [rip + .Licelake_gls254_swift_slot_c2], 120
    vmovdqu64    zmm8, [rip + .Licelake_gls254_swift_slot_c5]
    vpunpcklqdq  zmm10, zmm8, zmm6
    vpshufb      zmm11, zmm3, [rip + .Licelake_gls254_swift_slot_c3]
    vpternlogq   zmm4, zmm6, zmm10, 150
    vpunpcklqdq  zmm6, zmm8, zmm7
    vpandq       zmm3, zmm3, [rip + .Licelake_gls254_swift_slot_c1]
    vpternlogq   zmm5, zmm7, zmm6, 150
    vgf2p8affineqb zmm6, zmm11, [rip + .Licelake_gls254_swift_slot_c4], 0
    vpxorq       zmm5, zmm5, zmm4
    vpshufd      zmm7, zmm9, 255
    vpternlogq   zmm2, zmm7, [rip + .Licelake_gls254_swift_slot_c2], 120
    vpunpcklqdq  zmm7, zmm8, zmm6
    vpshufb      zmm9, zmm2, [rip + .Licelake_gls254_swift_slot_c3]
    vpternlogq   zmm3, zmm6, zmm7, 150
    vpandq       zmm2, zmm2, [rip + .Licelake_gls254_swift_slot_c1]
    vgf2p8affineqb zmm6, zmm9, [rip + .Licelake_gls254_swift_slot_c4], 0
    vpunpcklqdq  zmm7, zmm8, zmm6
    vpternlogq   zmm2, zmm6, zmm7, 150
    vpxorq       zmm2, zmm2, zmm3
21:
    // 3: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          rsi, r11
    sar          rsi, 63
    and          r11, rsi
    add          r11, 1
    mov          rsi, r9
    sar          rsi, 63
    and          r9, rsi
    add          r9, 2
    mov          rsi, r10
    sar          rsi, 63
    and          r10, rsi
    add          r10, 3
    imul         rsi, r11, 80
    imul         rbx, r9, 80
    // 4: the place of each lane's item
    imul         r11, r11, 32
    imul         rbp, r10, 80                               // 3
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm6, [rdx]
    vinserti128  ymm6, ymm6, [rdx + r11], 1
    vmovdqu      xmm7, [rdx + 16]
    vinserti128  ymm7, ymm7, [rdx + r11 + 16], 1
    vmovdqu      xmm8, [rcx]
    vinserti128  ymm8, ymm8, [rcx + r11], 1
    vmovdqu      xmm9, [rcx + 16]
    vinserti128  ymm9, ymm9, [rcx + r11 + 16], 1
    vinserti32x4 zmm6, zmm6, [rdx + r9], 2
    vinserti32x4 zmm7, zmm7, [rdx + r9 + 16], 2
    vinserti32x4 zmm6, zmm6, [rdx + r10], 3
    vinserti32x4 zmm7, zmm7, [rdx + r10 + 16], 3
    vinserti32x4 zmm8, zmm8, [rcx + r9], 2
    vinserti32x4 zmm9, zmm9, [rcx + r9 + 16], 2
    vinserti32x4 zmm8, zmm8, [rcx + r10], 3
    vinserti32x4 zmm9, zmm9, [rcx + r10 + 16], 3
    // 6: clear the spare bit on top of each half
    vpandq       zmm10, zmm6, [rip + .Licelake_gls254_swift_slot_c0]
    vpandq       zmm7, zmm7, [rip + .Licelake_gls254_swift_slot_c0]
    // 7: over_t_plus_1 = t*inverse
    vpunpcklqdq  zmm11, zmm10, zmm8
    vpunpckhqdq  zmm12, zmm10, zmm8
    vpunpcklqdq  zmm13, zmm7, zmm9
    vpxorq       zmm11, zmm11, zmm12
    vpunpckhqdq  zmm12, zmm7, zmm9
    vpxorq       zmm14, zmm10, zmm7
    vpxorq       zmm12, zmm13, zmm12
    vpxorq       zmm13, zmm8, zmm9
    vpxorq       zmm15, zmm11, zmm12
    vpclmulqdq   zmm16, zmm10, zmm8, 0
    // 8: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  zmm17, zmm8, zmm9
    vpunpckhqdq  zmm18, zmm8, zmm9
    vpclmulqdq   zmm19, zmm7, zmm9, 0                       // 7
    // 9: over_t1 = over_t + t + 1
    vpunpcklqdq  zmm20, zmm10, zmm7
    vpunpckhqdq  zmm21, zmm10, zmm7
    vpclmulqdq   zmm22, zmm14, zmm13, 0                     // 7
    vmovdqu64    zmm23, zmm3                                // 2
    vpternlogq   zmm23, zmm10, [rip + .Licelake_gls254_swift_slot_c1], 96 // 2
    // 10: a mask from the spare bit on top of a half
    vpsrad       zmm6, zmm6, 31
    vpclmulqdq   zmm8, zmm10, zmm8, 17                      // 7
    vpxorq       zmm19, zmm16, zmm19                        // 7
    vpternlogq   zmm23, zmm2, zmm7, 120                     // 2
    vpclmulqdq   zmm9, zmm7, zmm9, 17                       // 7
    vpxorq       zmm16, zmm16, zmm22                        // 7
    vpshufd      zmm6, zmm6, 255
    // 7: over_t_plus_1 = t*inverse
    vpclmulqdq   zmm13, zmm14, zmm13, 17
    vpunpcklqdq  zmm14, zmm19, zmm16
    vpunpckhqdq  zmm16, zmm19, zmm16
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpxorq       zmm9, zmm8, zmm9
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm8, zmm8, zmm13
    vpclmulqdq   zmm13, zmm15, zmm15, 16
    vpunpcklqdq  zmm15, zmm9, zmm8
    vpunpckhqdq  zmm8, zmm9, zmm8
    vpaddq       zmm8, zmm8, zmm8
    vpxorq       zmm9, zmm11, zmm12
    vpxorq       zmm11, zmm11, zmm13
    vpunpcklqdq  zmm12, zmm9, zmm11
    vpunpckhqdq  zmm9, zmm9, zmm11
    vpternlogq   zmm16, zmm9, zmm15, 150
    vpxorq       zmm9, zmm12, zmm9
    vpaddq       zmm11, zmm16, zmm16
    vpternlogq   zmm9, zmm14, zmm8, 150
    vpxorq       zmm8, zmm14, zmm11
    vpsrlq       zmm11, zmm16, 63
    vpxorq       zmm12, zmm8, zmm17                         // 8
    vpxorq       zmm9, zmm9, zmm11
    vmovdqu64    zmm11, zmm12                               // 9
    vpternlogq   zmm11, zmm20, [rip + .Licelake_gls254_swift_slot_c1], 150 // 9
    vpxorq       zmm13, zmm9, zmm18                         // 8
    // 11: over_t2 = over_t_plus_1 + t
    vpxorq       zmm14, zmm8, zmm20
    vpxorq       zmm15, zmm13, zmm21                        // 9
    vpxorq       zmm16, zmm9, zmm21
    // 2: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  zmm17, zmm11, zmm15
    vpunpckhqdq  zmm18, zmm11, zmm15
    vpunpcklqdq  zmm19, zmm14, zmm16
    vpandq       zmm18, zmm5, zmm18
    vpunpckhqdq  zmm20, zmm14, zmm16
    vpternlogq   zmm18, zmm4, zmm17, 120
    vpandq       zmm17, zmm5, zmm20
    vpxorq       zmm20, zmm8, [rip + .Licelake_gls254_swift_slot_c1]
    vpternlogq   zmm17, zmm4, zmm19, 120
    vpxorq       zmm12, zmm12, [rip + .Licelake_gls254_swift_slot_c1]
    vpunpcklqdq  zmm19, zmm20, zmm9
    vpunpckhqdq  zmm20, zmm20, zmm9
    vpunpcklqdq  zmm21, zmm12, zmm13
    vpandq       zmm20, zmm5, zmm20
    vpunpckhqdq  zmm12, zmm12, zmm13
    vpternlogq   zmm20, zmm4, zmm19, 120
    vpandq       zmm12, zmm2, zmm12
    vpunpcklqdq  zmm13, zmm8, zmm9
    vpternlogq   zmm12, zmm3, zmm21, 120
    vpunpckhqdq  zmm8, zmm8, zmm9
    vpternlogq   zmm20, zmm12, [rip + .Licelake_gls254_swift_slot_c1], 150
    vpandq       zmm8, zmm5, zmm8
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   zmm9, zmm18, zmm17
    vpternlogq   zmm8, zmm4, zmm13, 120                     // 2
    vpunpckhdq   zmm12, zmm18, zmm17
    vpternlogq   zmm8, zmm23, [rip + .Licelake_gls254_swift_slot_c1], 150 // 2
    vpxorq       zmm9, zmm9, zmm12
    vpunpckldq   zmm12, zmm20, zmm8
    vpunpckhdq   zmm8, zmm20, zmm8
    // 13: a mask: whether an element lies in GF(4)
    vpternlogq   zmm10, zmm7, [rip + .Licelake_gls254_swift_slot_c6], 168
    vpxorq       zmm7, zmm12, zmm8                          // 12
    vpshufd      zmm8, zmm10, 78
    vpunpcklqdq  zmm12, zmm9, zmm7                          // 12
    vpunpckhqdq  zmm7, zmm9, zmm7                           // 12
    vporq        zmm8, zmm10, zmm8
    vpxorq       zmm7, zmm12, zmm7                          // 12
    vpaddq       zmm9, zmm8, [rip + .Licelake_gls254_swift_slot_c7]
    vpslld       zmm10, zmm7, 16                            // 12
    vpandnq      zmm8, zmm8, zmm9
    vpxorq       zmm7, zmm7, zmm10                          // 12
    vpsrad       zmm8, zmm8, 31
    vpslld       zmm9, zmm7, 8                              // 12
    vpshufd      zmm8, zmm8, 85
    vpxorq       zmm7, zmm7, zmm9                           // 12
    // 14: move to the next items
    add          rdx, 128
    add          rcx, 128
    vpslld       zmm9, zmm7, 4                              // 12
    add          r8, -4
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpxorq       zmm7, zmm7, zmm9
    vpslld       zmm9, zmm7, 2
    vpxorq       zmm7, zmm7, zmm9
    vpaddd       zmm9, zmm7, zmm7
    vpxorq       zmm7, zmm7, zmm9
    vpsrad       zmm7, zmm7, 31
    vpshufd      zmm9, zmm7, 0
    vpshufd      zmm10, zmm7, 85
    vpshufd      zmm12, zmm7, 170
    vpshufd      zmm7, zmm7, 255
    vpandq       zmm12, zmm10, zmm12
    vpternlogq   zmm7, zmm9, zmm10, 96
    vpxorq       zmm10, zmm6, zmm9
    vpandnq      zmm13, zmm10, zmm12
    vpternlogq   zmm7, zmm10, zmm12, 144
    // 15: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpternlogq   zmm6, zmm7, zmm9, 198
    vpxorq       zmm7, zmm13, zmm7
    vpternlogq   zmm8, zmm6, zmm13, 6
    vpandq       zmm9, zmm14, zmm7
    vpandq       zmm7, zmm16, zmm7
    vpternlogq   zmm9, zmm11, zmm6, 120
    vpternlogq   zmm7, zmm15, zmm6, 120
    // 16: store r
    vmovdqu      [rdi], xmm8
    vpunpcklqdq  zmm6, zmm9, zmm7
    vpunpckhqdq  zmm7, zmm9, zmm7
    vextracti32x4 [rdi + rsi], zmm8, 1
    vextracti32x4 [rdi + rbx], zmm8, 2
    vextracti32x4 [rdi + rbp], zmm8, 3
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 [rdi + rsi + 16], zmm0, 1
    vextracti32x4 [rdi + rbx + 16], zmm0, 2
    vextracti32x4 [rdi + rbp + 16], zmm0, 3
    vmovdqu      [rdi + 32], xmm1
    vextracti32x4 [rdi + rsi + 32], zmm1, 1
    vextracti32x4 [rdi + rbx + 32], zmm1, 2
    vextracti32x4 [rdi + rbp + 32], zmm1, 3
    vmovdqu      [rdi + 48], xmm6
    vextracti32x4 [rdi + rsi + 48], zmm6, 1
    vextracti32x4 [rdi + rbx + 48], zmm6, 2
    vextracti32x4 [rdi + rbp + 48], zmm6, 3
    vmovdqu      [rdi + 64], xmm7
    vextracti32x4 [rdi + rsi + 64], zmm7, 1
    mov          r10, rdi                                   // 14
    add          r10, 320                                   // 14
    vextracti32x4 [rdi + rbx + 64], zmm7, 2
    vextracti32x4 [rdi + rbp + 64], zmm7, 3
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
    add          rsp, 168
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_swift_slot, %function
    .size gharial_icelake_gls254_swift_slot, . - gharial_icelake_gls254_swift_slot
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
.Licelake_gls254_swift_slot_c2:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 64
.Licelake_gls254_swift_slot_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 64
.Licelake_gls254_swift_slot_c1:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_slot_c4:
    .quad 0x8040201008040201, 0x8040201008040201, 0x8040201008040201, 0x8040201008040201
    .quad 0x8040201008040201, 0x8040201008040201, 0x8040201008040201, 0x8040201008040201
    .balign 64
.Licelake_gls254_swift_slot_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_slot_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 64
.Licelake_gls254_swift_slot_c6:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_swift_slot_c7:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
