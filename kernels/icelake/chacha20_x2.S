// SPDX-License-Identifier: 0BSD
//
// r[0] and r[1] = two blocks of the key stream of ChaCha20, as in RFC 8439.
//
// The two words are the 32-bit counter of the first block and then the nonce, little-endian.
// The counter wraps around without changing the nonce.
//
// void gharial_icelake_chacha20_x2(chacha20_block r[], const chacha20_key key, uint64_t low,
//     uint64_t high);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = key, rdx = low, rcx = high; any
//          alignment; r overlaps no operand; r has length 2
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     76 instructions with loops counted once, 9 vector registers, no stack, 64 bytes of
//          constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_chacha20_x2 _gharial_icelake_chacha20_x2
#define gharial_inner_icelake_chacha20_x2 _gharial_inner_icelake_chacha20_x2
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_chacha20_x2
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_icelake_chacha20_x2
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_icelake_chacha20_x2
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_icelake_chacha20_x2
.endif
gharial_inner_icelake_chacha20_x2:
.endif
.ifc _WIN32, 1
    .def gharial_icelake_chacha20_x2; .scl 2; .type 32; .endef
.endif
gharial_icelake_chacha20_x2:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_chacha20_x2
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 56
    .seh_stackalloc 56
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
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
    vpaddd       ymm0, ymm0, [rip + .Licelake_chacha20_x2_c0]
    vmovdqu      ymm1, [rip + .Licelake_chacha20_x2_c1]
    vmovdqu      ymm4, ymm2
    vmovdqu      ymm5, ymm3
    vmovdqu      ymm6, ymm0
21:
    // 3: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    // 4: d = rotl(d xor a, 16)
    vprold       ymm6, ymm6, 16
    // 5: b = rotl(b xor c, 12)
    vprold       ymm4, ymm4, 12
    vpslld       ymm7, ymm1, 16                             // 4
    vpsrld       ymm8, ymm1, 16                             // 4
    vpternlogq   ymm6, ymm7, ymm8, 150                      // 4
    // 6: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    // 7: d = rotl(d xor a, 8)
    vprold       ymm6, ymm6, 8
    vpslld       ymm7, ymm5, 12                             // 5
    vpsrld       ymm8, ymm5, 20                             // 5
    vpternlogq   ymm4, ymm7, ymm8, 150                      // 5
    // 8: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    // 9: b = rotl(b xor c, 7)
    vprold       ymm4, ymm4, 7
    vpslld       ymm7, ymm1, 8                              // 7
    vpsrld       ymm8, ymm1, 24                             // 7
    // 10: line up the diagonals as columns, or undo that
    vpshufd      ymm1, ymm1, 147
    vpternlogq   ymm6, ymm7, ymm8, 150                      // 7
    // 11: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    vpshufd      ymm6, ymm6, 78                             // 10
    vpslld       ymm7, ymm5, 7                              // 9
    vpsrld       ymm8, ymm5, 25                             // 9
    vpshufd      ymm5, ymm5, 57                             // 10
    // 12: d = rotl(d xor a, 16)
    vprold       ymm6, ymm6, 16
    vpternlogq   ymm4, ymm7, ymm8, 150                      // 9
    // 13: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    // 14: b = rotl(b xor c, 12)
    vprold       ymm4, ymm4, 12
    vpslld       ymm7, ymm1, 16                             // 12
    vpsrld       ymm8, ymm1, 16                             // 12
    vpternlogq   ymm6, ymm7, ymm8, 150                      // 12
    // 15: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    // 16: d = rotl(d xor a, 8)
    vprold       ymm6, ymm6, 8
    vpslld       ymm7, ymm5, 12                             // 14
    vpsrld       ymm8, ymm5, 20                             // 14
    vpternlogq   ymm4, ymm7, ymm8, 150                      // 14
    // 17: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    // 18: b = rotl(b xor c, 7)
    vprold       ymm4, ymm4, 7
    vpslld       ymm7, ymm1, 8                              // 16
    vpsrld       ymm8, ymm1, 24                             // 16
    // 19: line up the diagonals as columns, or undo that
    vpshufd      ymm1, ymm1, 57
    vpternlogq   ymm6, ymm7, ymm8, 150                      // 16
    // 20: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    vpshufd      ymm6, ymm6, 78                             // 19
    vpslld       ymm7, ymm5, 7                              // 18
    vpsrld       ymm8, ymm5, 25                             // 18
    vpshufd      ymm5, ymm5, 147                            // 19
    vpternlogq   ymm4, ymm7, ymm8, 150                      // 18
    dec          rax
    jnz          21b
    // 21: add the initial state
    vpaddd       ymm1, ymm1, [rip + .Licelake_chacha20_x2_c1]
    vpaddd       ymm2, ymm4, ymm2
    vpaddd       ymm3, ymm5, ymm3
    vpaddd       ymm0, ymm6, ymm0
    // 22: store chacha20_block 0
    vmovdqu      [rdi], xmm1
    vextracti128 xmm1, ymm1, 1
    vextracti128 xmm4, ymm2, 1
    vextracti128 xmm5, ymm3, 1
    vmovdqu      [rdi + 16], xmm2
    vextracti128 xmm2, ymm0, 1
    vmovdqu      [rdi + 32], xmm3
    vmovdqu      [rdi + 48], xmm0
    // 23: store chacha20_block 1
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm4
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 112], xmm2
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    add          rsp, 56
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
    .type gharial_icelake_chacha20_x2, %function
    .size gharial_icelake_chacha20_x2, . - gharial_icelake_chacha20_x2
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
.Licelake_chacha20_x2_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Licelake_chacha20_x2_c1:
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
