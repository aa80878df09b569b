// SPDX-License-Identifier: 0BSD
//
// r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
//
// The two words are the 32-bit counter of the first block and then the nonce, little-endian.
// The counter wraps around without changing the nonce.
//
// void gharial_cascadelake_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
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
// Cost     111 instructions with loops counted once, 13 vector registers, no stack, 96 bytes of
//          constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_chacha20_x4 _gharial_cascadelake_chacha20_x4
#define gharial_inner_cascadelake_chacha20_x4 _gharial_inner_cascadelake_chacha20_x4
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_chacha20_x4
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_cascadelake_chacha20_x4
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_cascadelake_chacha20_x4
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_cascadelake_chacha20_x4
.endif
gharial_inner_cascadelake_chacha20_x4:
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_chacha20_x4; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_chacha20_x4:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_chacha20_x4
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
    // 1: join the counter and the nonce
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    // 2: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, xmm3, 1
    mov          eax, 10                                    // 1
    vpunpcklqdq  xmm0, xmm0, xmm1                           // 1
    vinserti128  ymm0, ymm0, xmm0, 1
    vpaddd       ymm1, ymm0, [rip + .Lcascadelake_chacha20_x4_c0]
    vpaddd       ymm0, ymm0, [rip + .Lcascadelake_chacha20_x4_c2]
    vmovdqu      ymm4, [rip + .Lcascadelake_chacha20_x4_c1]
    vmovdqu      ymm5, ymm4
    vmovdqu      ymm6, ymm2
    vmovdqu      ymm7, ymm3
    vmovdqu      ymm8, ymm1
    vmovdqu      ymm9, ymm2
    vmovdqu      ymm10, ymm3
    vmovdqu      ymm11, ymm0
21:
    // 3: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 4: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 5: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    // 6: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vprold       ymm8, ymm8, 16                             // 5
    vprold       ymm11, ymm11, 16
    // 7: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    // 8: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    // 9: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    // 10: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vprold       ymm6, ymm6, 12                             // 9
    vprold       ymm9, ymm9, 12
    // 11: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 12: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 13: d = rotl(d xor a, 8)
    vpxor        ymm8, ymm8, ymm5
    // 14: line up the diagonals as columns, or undo that
    vpshufd      ymm5, ymm5, 147
    // 15: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm4
    // 16: line up the diagonals as columns, or undo that
    vpshufd      ymm4, ymm4, 147
    vprold       ymm8, ymm8, 8                              // 13
    vprold       ymm11, ymm11, 8                            // 15
    // 17: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78                             // 14
    // 18: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    // 19: b = rotl(b xor c, 7)
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 57                             // 14
    // 20: b = rotl(b xor c, 7)
    vpxor        ymm9, ymm9, ymm10
    vprold       ymm6, ymm6, 7                              // 19
    vpshufd      ymm10, ymm10, 57                           // 16
    vprold       ymm9, ymm9, 7
    vpshufd      ymm11, ymm11, 78                           // 16
    // 21: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 22: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 23: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    // 24: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vprold       ymm8, ymm8, 16                             // 23
    vprold       ymm11, ymm11, 16
    // 25: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    // 26: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    // 27: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    // 28: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vprold       ymm6, ymm6, 12                             // 27
    vprold       ymm9, ymm9, 12
    // 29: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 30: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 31: d = rotl(d xor a, 8)
    vpxor        ymm8, ymm8, ymm5
    // 32: line up the diagonals as columns, or undo that
    vpshufd      ymm5, ymm5, 57
    // 33: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm4
    // 34: line up the diagonals as columns, or undo that
    vpshufd      ymm4, ymm4, 57
    vprold       ymm8, ymm8, 8                              // 31
    vprold       ymm11, ymm11, 8                            // 33
    // 35: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78                             // 32
    // 36: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm11, 78                           // 34
    // 37: b = rotl(b xor c, 7)
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 147                            // 32
    // 38: b = rotl(b xor c, 7)
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 147                          // 34
    vprold       ymm6, ymm6, 7                              // 37
    vprold       ymm9, ymm9, 7
    dec          rax
    jnz          21b
    // 39: add the initial state
    vpaddd       ymm5, ymm5, [rip + .Lcascadelake_chacha20_x4_c1]
    vpaddd       ymm6, ymm6, ymm2
    vpaddd       ymm7, ymm7, ymm3
    vpaddd       ymm1, ymm8, ymm1
    // 40: store chacha20_block 0
    vmovdqu      [rdi], xmm5
    vextracti128 xmm5, ymm5, 1
    vextracti128 xmm8, ymm6, 1
    vmovdqu      [rdi + 16], xmm6
    vextracti128 xmm6, ymm7, 1
    vextracti128 xmm12, ymm1, 1
    vmovdqu      [rdi + 32], xmm7
    // 41: add the initial state
    vpaddd       ymm4, ymm4, [rip + .Lcascadelake_chacha20_x4_c1]
    vpaddd       ymm2, ymm9, ymm2
    vpaddd       ymm3, ymm10, ymm3
    vmovdqu      [rdi + 48], xmm1                           // 40
    vpaddd       ymm0, ymm11, ymm0
    // 42: store chacha20_block 1
    vextracti128 xmm1, ymm4, 1
    vextracti128 xmm7, ymm2, 1
    vmovdqu      [rdi + 64], xmm5
    vextracti128 xmm5, ymm3, 1
    vextracti128 xmm9, ymm0, 1
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm12
    // 43: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm4
    vmovdqu      [rdi + 144], xmm2
    vmovdqu      [rdi + 160], xmm3
    vmovdqu      [rdi + 176], xmm0
    // 44: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm1
    vmovdqu      [rdi + 208], xmm7
    vmovdqu      [rdi + 224], xmm5
    vmovdqu      [rdi + 240], xmm9
    vzeroupper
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
    .type gharial_cascadelake_chacha20_x4, %function
    .size gharial_cascadelake_chacha20_x4, . - gharial_cascadelake_chacha20_x4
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
    .balign 32
.Lcascadelake_chacha20_x4_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lcascadelake_chacha20_x4_c2:
    .quad 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    .balign 32
.Lcascadelake_chacha20_x4_c1:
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
