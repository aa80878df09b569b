// SPDX-License-Identifier: 0BSD
//
// r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
//
// The two words are the 32-bit counter of the first block and then the nonce, little-endian.
// The counter wraps around without changing the nonce.
//
// void gharial_icelake_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
//     uint64_t high);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = key, rdx = low, rcx = high; any
//          alignment; r overlaps no operand; r has length 4
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     79 instructions with loops counted once, 12 vector registers, no stack, 128 bytes of
//          constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_chacha20_x4 _gharial_icelake_chacha20_x4
#define gharial_inner_icelake_chacha20_x4 _gharial_inner_icelake_chacha20_x4
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_chacha20_x4
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_icelake_chacha20_x4
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_icelake_chacha20_x4
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_icelake_chacha20_x4
.endif
gharial_inner_icelake_chacha20_x4:
.endif
.ifc _WIN32, 1
    .def gharial_icelake_chacha20_x4; .scl 2; .type 32; .endef
.endif
gharial_icelake_chacha20_x4:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_chacha20_x4
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 104
    .seh_stackalloc 104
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    // 1: join the counter and the nonce
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    // 2: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, xmm3, 1
    mov          eax, 10
    vinserti64x4 zmm2, zmm2, ymm2, 1
    vinserti64x4 zmm3, zmm3, ymm3, 1
    vpunpcklqdq  xmm0, xmm0, xmm1                           // 1
    vinserti128  ymm0, ymm0, xmm0, 1
    vinserti64x4 zmm0, zmm0, ymm0, 1
    vpaddd       zmm0, zmm0, [rip + .Licelake_chacha20_x4_c0]
    vmovdqu64    zmm1, [rip + .Licelake_chacha20_x4_c1]
    vmovdqu64    zmm4, zmm2
    vmovdqu64    zmm5, zmm3
    vmovdqu64    zmm6, zmm0
21:
    // 3: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    // 4: d = rotl(d xor a, 16)
    vpxorq       zmm6, zmm6, zmm1
    vprold       zmm6, zmm6, 16
    // 5: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    // 6: b = rotl(b xor c, 12)
    vpxorq       zmm4, zmm4, zmm5
    vprold       zmm4, zmm4, 12
    // 7: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    // 8: d = rotl(d xor a, 8)
    vpxorq       zmm6, zmm6, zmm1
    // 9: line up the diagonals as columns, or undo that
    vpshufd      zmm1, zmm1, 147
    vprold       zmm6, zmm6, 8                              // 8
    // 10: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    vpshufd      zmm6, zmm6, 78                             // 9
    // 11: b = rotl(b xor c, 7)
    vpxorq       zmm4, zmm4, zmm5
    vpshufd      zmm5, zmm5, 57                             // 9
    vprold       zmm4, zmm4, 7
    // 12: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    // 13: d = rotl(d xor a, 16)
    vpxorq       zmm6, zmm6, zmm1
    vprold       zmm6, zmm6, 16
    // 14: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    // 15: b = rotl(b xor c, 12)
    vpxorq       zmm4, zmm4, zmm5
    vprold       zmm4, zmm4, 12
    // 16: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    // 17: d = rotl(d xor a, 8)
    vpxorq       zmm6, zmm6, zmm1
    // 18: line up the diagonals as columns, or undo that
    vpshufd      zmm1, zmm1, 57
    vprold       zmm6, zmm6, 8                              // 17
    // 19: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    vpshufd      zmm6, zmm6, 78                             // 18
    // 20: b = rotl(b xor c, 7)
    vpxorq       zmm4, zmm4, zmm5
    vpshufd      zmm5, zmm5, 147                            // 18
    vprold       zmm4, zmm4, 7
    dec          rax
    jnz          21b
    // 21: add the initial state
    vpaddd       zmm1, zmm1, [rip + .Licelake_chacha20_x4_c1]
    vpaddd       zmm2, zmm4, zmm2
    vpaddd       zmm3, zmm5, zmm3
    vpaddd       zmm0, zmm6, zmm0
    // 22: store chacha20_block 0
    vmovdqu      [rdi], xmm1
    vextracti32x4 xmm4, zmm1, 1
    vextracti32x4 xmm5, zmm2, 1
    vmovdqu      [rdi + 16], xmm2
    vextracti32x4 xmm6, zmm3, 1
    vextracti32x4 xmm7, zmm0, 1
    vmovdqu      [rdi + 32], xmm3
    vextracti32x4 xmm8, zmm1, 2
    vextracti32x4 xmm9, zmm2, 2
    vmovdqu      [rdi + 48], xmm0
    // 23: store chacha20_block 1
    vextracti32x4 xmm10, zmm3, 2
    vextracti32x4 xmm11, zmm0, 2
    vmovdqu      [rdi + 64], xmm4
    vextracti32x4 xmm1, zmm1, 3
    vextracti32x4 xmm2, zmm2, 3
    vmovdqu      [rdi + 80], xmm5
    vextracti32x4 xmm3, zmm3, 3
    vextracti32x4 xmm0, zmm0, 3
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm7
    // 24: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm8
    vmovdqu      [rdi + 144], xmm9
    vmovdqu      [rdi + 160], xmm10
    vmovdqu      [rdi + 176], xmm11
    // 25: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm1
    vmovdqu      [rdi + 208], xmm2
    vmovdqu      [rdi + 224], xmm3
    vmovdqu      [rdi + 240], xmm0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    add          rsp, 104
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
    .type gharial_icelake_chacha20_x4, %function
    .size gharial_icelake_chacha20_x4, . - gharial_icelake_chacha20_x4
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
.Licelake_chacha20_x4_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    .balign 64
.Licelake_chacha20_x4_c1:
    .quad 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    .quad 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
