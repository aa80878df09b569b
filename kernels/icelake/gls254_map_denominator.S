// SPDX-License-Identifier: 0BSD
//
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_icelake_gls254_map_denominator(gf254 r[], const gls254_chunk w[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = w, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, GFNI
// Cost     66 instructions with loops counted once, 6 vector registers, 8 bytes of stack, 384
//          bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_map_denominator _gharial_icelake_gls254_map_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_map_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_map_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_map_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_map_denominator; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_map_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_map_denominator
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    mov          rax, rdx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    // 2: move to the next items
    mov          r11, rdi
    add          r11, 128
    mov          r9, rsi
    add          r9, 128
    add          rdx, -4
    // 1: the place of each lane's item
    mov          r8, r10
    add          r8, -1
    mov          rcx, r8
    sar          rcx, 63
    and          r8, rcx
    add          r8, 1
    mov          rcx, r10
    add          rcx, -2
    add          r10, -3
    imul         r8, r8, 32
    mov          rbx, rcx
    sar          rbx, 63
    and          rcx, rbx
    add          rcx, 2
    mov          rbx, r10
    sar          rbx, 63
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r8], 1
    imul         rcx, rcx, 32                               // 1
    and          r10, rbx                                   // 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r8 + 16], 1
    add          r10, 3                                     // 1
    imul         r10, r10, 32                               // 1
    vinserti32x4 zmm0, zmm0, [rsi + rcx], 2
    vinserti32x4 zmm1, zmm1, [rsi + rcx + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    // 4: clear the spare bit on top of each half
    vpandq       zmm0, zmm0, [rip + .Licelake_gls254_map_denominator_c0]
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_map_denominator_c0]
    // 5: w^2 + w + A
    vpunpcklqdq  zmm2, zmm0, zmm1
    vpunpckhqdq  zmm3, zmm0, zmm1
    vpsrlq       zmm4, zmm3, 32
    vpxorq       zmm3, zmm3, zmm4
    vpsllq       zmm4, zmm3, 32
    vgf2p8affineqb zmm5, zmm3, [rip + .Licelake_gls254_map_denominator_c3], 0
    vpxorq       zmm2, zmm2, zmm4
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_map_denominator_c4], 0
    vgf2p8affineqb zmm4, zmm2, [rip + .Licelake_gls254_map_denominator_c1], 0
    vgf2p8affineqb zmm2, zmm2, [rip + .Licelake_gls254_map_denominator_c2], 0
    vpxorq       zmm4, zmm4, zmm5
    vpxorq       zmm2, zmm2, zmm3
    vpunpcklbw   zmm3, zmm4, zmm2
    vpunpckhbw   zmm2, zmm4, zmm2
    vpternlogq   zmm0, zmm3, zmm2, 150
    vpternlogq   zmm2, zmm1, [rip + .Licelake_gls254_map_denominator_c5], 150
    // 6: store r
    vmovdqu      [rdi], xmm0
    vextracti32x4 [rdi + r8], zmm0, 1
    vextracti32x4 [rdi + rcx], zmm0, 2
    vextracti32x4 [rdi + r10], zmm0, 3
    vmovdqu      [rdi + 16], xmm2
    vextracti32x4 [rdi + r8 + 16], zmm2, 1
    vextracti32x4 [rdi + rcx + 16], zmm2, 2
    vextracti32x4 [rdi + r10 + 16], zmm2, 3
    mov          rdi, r11
    mov          rsi, r9
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_map_denominator, %function
    .size gharial_icelake_gls254_map_denominator, . - gharial_icelake_gls254_map_denominator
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
.Licelake_gls254_map_denominator_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 64
.Licelake_gls254_map_denominator_c3:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_map_denominator_c4:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_map_denominator_c1:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_map_denominator_c2:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_map_denominator_c5:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
