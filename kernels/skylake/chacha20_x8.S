// SPDX-License-Identifier: 0BSD
//
// r[i] = the block of ChaCha20's key stream that inputs[i] names, as in RFC 8439.
//
// void gharial_skylake_chacha20_x8(chacha20_block r[], const chacha20_input inputs[]);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
// typedef uint8_t chacha20_input[48];
//     A chacha20_key, then the 32-bit counter of a block and the nonce.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = inputs; any alignment; r overlaps no
//          operand; r has length 8; inputs has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     364 instructions with loops counted once, 15 vector registers, no stack, 16 bytes of
//          constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_chacha20_x8 _gharial_skylake_chacha20_x8
#define gharial_inner_skylake_chacha20_x8 _gharial_inner_skylake_chacha20_x8
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_chacha20_x8
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_skylake_chacha20_x8
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_skylake_chacha20_x8
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_skylake_chacha20_x8
.endif
gharial_inner_skylake_chacha20_x8:
.endif
.ifc _WIN32, 1
    .def gharial_skylake_chacha20_x8; .scl 2; .type 32; .endef
.endif
gharial_skylake_chacha20_x8:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_chacha20_x8
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 152
    .seh_stackalloc 152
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: the initial state: the constant, the key, the counter and the nonce
    mov          eax, 10
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 32]
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rsi + 64]
    vmovdqu      xmm5, [rsi + 80]
    mov          r10, rax
    vmovdqu      xmm6, [rip + .Lskylake_chacha20_x8_c0]
    vmovdqu      xmm7, xmm6
    vmovdqu      xmm8, xmm0
    vmovdqu      xmm9, xmm1
    vmovdqu      xmm10, xmm2
    vmovdqu      xmm11, xmm6
    vmovdqu      xmm12, xmm3
    vmovdqu      xmm13, xmm4
    vmovdqu      xmm14, xmm5
21:
    // 2: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 3: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 4: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 5: d = rotl(d xor a, 16)
    vpxor        xmm14, xmm14, xmm11
    vprold       xmm10, xmm10, 16                           // 4
    vprold       xmm14, xmm14, 16
    // 6: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 7: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    // 8: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 9: b = rotl(b xor c, 12)
    vpxor        xmm12, xmm12, xmm13
    vprold       xmm8, xmm8, 12                             // 8
    vprold       xmm12, xmm12, 12
    // 10: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 11: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 12: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 13: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 147
    // 14: d = rotl(d xor a, 8)
    vpxor        xmm14, xmm14, xmm11
    // 15: line up the diagonals as columns, or undo that
    vpshufd      xmm11, xmm11, 147
    vprold       xmm10, xmm10, 8                            // 12
    vprold       xmm14, xmm14, 8                            // 14
    // 16: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 13
    // 17: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    vpshufd      xmm14, xmm14, 78                           // 15
    // 18: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 57                             // 13
    // 19: b = rotl(b xor c, 7)
    vpxor        xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 57                           // 15
    vprold       xmm8, xmm8, 7                              // 18
    vprold       xmm12, xmm12, 7
    // 20: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 21: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 22: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 23: d = rotl(d xor a, 16)
    vpxor        xmm14, xmm14, xmm11
    vprold       xmm10, xmm10, 16                           // 22
    vprold       xmm14, xmm14, 16
    // 24: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 25: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    // 26: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 27: b = rotl(b xor c, 12)
    vpxor        xmm12, xmm12, xmm13
    vprold       xmm8, xmm8, 12                             // 26
    vprold       xmm12, xmm12, 12
    // 28: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 29: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 30: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 31: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 57
    // 32: d = rotl(d xor a, 8)
    vpxor        xmm14, xmm14, xmm11
    // 33: line up the diagonals as columns, or undo that
    vpshufd      xmm11, xmm11, 57
    vprold       xmm10, xmm10, 8                            // 30
    vprold       xmm14, xmm14, 8                            // 32
    // 34: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 31
    // 35: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    vpshufd      xmm14, xmm14, 78                           // 33
    // 36: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 147                            // 31
    // 37: b = rotl(b xor c, 7)
    vpxor        xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 147                          // 33
    vprold       xmm8, xmm8, 7                              // 36
    vprold       xmm12, xmm12, 7
    dec          r10
    jnz          21b
    // 38: add the initial state
    vpaddd       xmm7, xmm7, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm0, xmm8, xmm0
    vpaddd       xmm1, xmm9, xmm1
    vpaddd       xmm2, xmm10, xmm2
    // 39: store chacha20_block 0
    vmovdqu      [rdi], xmm7
    // 40: add the initial state
    vpaddd       xmm7, xmm11, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm3, xmm12, xmm3
    vpaddd       xmm4, xmm13, xmm4
    vmovdqu      [rdi + 16], xmm0                           // 39
    vpaddd       xmm0, xmm14, xmm5
    vmovdqu      [rdi + 32], xmm1                           // 39
    vmovdqu      [rdi + 48], xmm2                           // 39
    // 41: store chacha20_block 1
    vmovdqu      [rdi + 64], xmm7
    vmovdqu      [rdi + 80], xmm3
    vmovdqu      [rdi + 96], xmm4
    vmovdqu      [rdi + 112], xmm0
    // 42: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm0, [rsi + 96]
    vmovdqu      xmm1, [rsi + 112]
    vmovdqu      xmm2, [rsi + 128]
    vmovdqu      xmm3, [rsi + 144]
    vmovdqu      xmm4, [rsi + 160]
    vmovdqu      xmm5, [rsi + 176]
    mov          r10, rax
    vmovdqu      xmm7, xmm6
    vmovdqu      xmm8, xmm0
    vmovdqu      xmm9, xmm1
    vmovdqu      xmm10, xmm2
    vmovdqu      xmm11, xmm6
    vmovdqu      xmm12, xmm3
    vmovdqu      xmm13, xmm4
    vmovdqu      xmm14, xmm5
22:
    // 43: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 44: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 45: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 46: d = rotl(d xor a, 16)
    vpxor        xmm14, xmm14, xmm11
    vprold       xmm10, xmm10, 16                           // 45
    vprold       xmm14, xmm14, 16
    // 47: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 48: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    // 49: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 50: b = rotl(b xor c, 12)
    vpxor        xmm12, xmm12, xmm13
    vprold       xmm8, xmm8, 12                             // 49
    vprold       xmm12, xmm12, 12
    // 51: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 52: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 53: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 54: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 147
    // 55: d = rotl(d xor a, 8)
    vpxor        xmm14, xmm14, xmm11
    // 56: line up the diagonals as columns, or undo that
    vpshufd      xmm11, xmm11, 147
    vprold       xmm10, xmm10, 8                            // 53
    vprold       xmm14, xmm14, 8                            // 55
    // 57: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 54
    // 58: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    vpshufd      xmm14, xmm14, 78                           // 56
    // 59: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 57                             // 54
    // 60: b = rotl(b xor c, 7)
    vpxor        xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 57                           // 56
    vprold       xmm8, xmm8, 7                              // 59
    vprold       xmm12, xmm12, 7
    // 61: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 62: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 63: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 64: d = rotl(d xor a, 16)
    vpxor        xmm14, xmm14, xmm11
    vprold       xmm10, xmm10, 16                           // 63
    vprold       xmm14, xmm14, 16
    // 65: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 66: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    // 67: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 68: b = rotl(b xor c, 12)
    vpxor        xmm12, xmm12, xmm13
    vprold       xmm8, xmm8, 12                             // 67
    vprold       xmm12, xmm12, 12
    // 69: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 70: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 71: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 72: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 57
    // 73: d = rotl(d xor a, 8)
    vpxor        xmm14, xmm14, xmm11
    // 74: line up the diagonals as columns, or undo that
    vpshufd      xmm11, xmm11, 57
    vprold       xmm10, xmm10, 8                            // 71
    vprold       xmm14, xmm14, 8                            // 73
    // 75: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 72
    // 76: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    vpshufd      xmm14, xmm14, 78                           // 74
    // 77: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 147                            // 72
    // 78: b = rotl(b xor c, 7)
    vpxor        xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 147                          // 74
    vprold       xmm8, xmm8, 7                              // 77
    vprold       xmm12, xmm12, 7
    dec          r10
    jnz          22b
    // 79: add the initial state
    vpaddd       xmm7, xmm7, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm0, xmm8, xmm0
    vpaddd       xmm1, xmm9, xmm1
    vpaddd       xmm2, xmm10, xmm2
    // 80: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm7
    // 81: add the initial state
    vpaddd       xmm7, xmm11, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm3, xmm12, xmm3
    vpaddd       xmm4, xmm13, xmm4
    vmovdqu      [rdi + 144], xmm0                          // 80
    vpaddd       xmm0, xmm14, xmm5
    vmovdqu      [rdi + 160], xmm1                          // 80
    vmovdqu      [rdi + 176], xmm2                          // 80
    // 82: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm7
    vmovdqu      [rdi + 208], xmm3
    vmovdqu      [rdi + 224], xmm4
    vmovdqu      [rdi + 240], xmm0
    // 83: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm0, [rsi + 192]
    vmovdqu      xmm1, [rsi + 208]
    vmovdqu      xmm2, [rsi + 224]
    vmovdqu      xmm3, [rsi + 240]
    vmovdqu      xmm4, [rsi + 256]
    vmovdqu      xmm5, [rsi + 272]
    mov          r10, rax
    vmovdqu      xmm7, xmm6
    vmovdqu      xmm8, xmm0
    vmovdqu      xmm9, xmm1
    vmovdqu      xmm10, xmm2
    vmovdqu      xmm11, xmm6
    vmovdqu      xmm12, xmm3
    vmovdqu      xmm13, xmm4
    vmovdqu      xmm14, xmm5
23:
    // 84: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 85: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 86: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 87: d = rotl(d xor a, 16)
    vpxor        xmm14, xmm14, xmm11
    vprold       xmm10, xmm10, 16                           // 86
    vprold       xmm14, xmm14, 16
    // 88: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 89: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    // 90: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 91: b = rotl(b xor c, 12)
    vpxor        xmm12, xmm12, xmm13
    vprold       xmm8, xmm8, 12                             // 90
    vprold       xmm12, xmm12, 12
    // 92: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 93: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 94: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 95: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 147
    // 96: d = rotl(d xor a, 8)
    vpxor        xmm14, xmm14, xmm11
    // 97: line up the diagonals as columns, or undo that
    vpshufd      xmm11, xmm11, 147
    vprold       xmm10, xmm10, 8                            // 94
    vprold       xmm14, xmm14, 8                            // 96
    // 98: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 95
    // 99: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    vpshufd      xmm14, xmm14, 78                           // 97
    // 100: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 57                             // 95
    // 101: b = rotl(b xor c, 7)
    vpxor        xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 57                           // 97
    vprold       xmm8, xmm8, 7                              // 100
    vprold       xmm12, xmm12, 7
    // 102: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 103: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 104: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 105: d = rotl(d xor a, 16)
    vpxor        xmm14, xmm14, xmm11
    vprold       xmm10, xmm10, 16                           // 104
    vprold       xmm14, xmm14, 16
    // 106: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 107: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    // 108: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 109: b = rotl(b xor c, 12)
    vpxor        xmm12, xmm12, xmm13
    vprold       xmm8, xmm8, 12                             // 108
    vprold       xmm12, xmm12, 12
    // 110: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 111: a = a + b
    vpaddd       xmm11, xmm11, xmm12
    // 112: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 113: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 57
    // 114: d = rotl(d xor a, 8)
    vpxor        xmm14, xmm14, xmm11
    // 115: line up the diagonals as columns, or undo that
    vpshufd      xmm11, xmm11, 57
    vprold       xmm10, xmm10, 8                            // 112
    vprold       xmm14, xmm14, 8                            // 114
    // 116: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 113
    // 117: c = c + d
    vpaddd       xmm13, xmm13, xmm14
    vpshufd      xmm14, xmm14, 78                           // 115
    // 118: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 147                            // 113
    // 119: b = rotl(b xor c, 7)
    vpxor        xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 147                          // 115
    vprold       xmm8, xmm8, 7                              // 118
    vprold       xmm12, xmm12, 7
    dec          r10
    jnz          23b
    // 120: add the initial state
    vpaddd       xmm7, xmm7, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm0, xmm8, xmm0
    vpaddd       xmm1, xmm9, xmm1
    vpaddd       xmm2, xmm10, xmm2
    // 121: store chacha20_block 4
    vmovdqu      [rdi + 256], xmm7
    // 122: add the initial state
    vpaddd       xmm7, xmm11, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm3, xmm12, xmm3
    vpaddd       xmm4, xmm13, xmm4
    vmovdqu      [rdi + 272], xmm0                          // 121
    vpaddd       xmm0, xmm14, xmm5
    vmovdqu      [rdi + 288], xmm1                          // 121
    vmovdqu      [rdi + 304], xmm2                          // 121
    // 123: store chacha20_block 5
    vmovdqu      [rdi + 320], xmm7
    vmovdqu      [rdi + 336], xmm3
    vmovdqu      [rdi + 352], xmm4
    vmovdqu      [rdi + 368], xmm0
    // 124: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm0, [rsi + 288]
    vmovdqu      xmm1, [rsi + 304]
    vmovdqu      xmm2, [rsi + 320]
    vmovdqu      xmm3, [rsi + 336]
    vmovdqu      xmm4, [rsi + 352]
    vmovdqu      xmm5, [rsi + 368]
    vmovdqu      xmm7, xmm6
    vmovdqu      xmm8, xmm0
    vmovdqu      xmm9, xmm1
    vmovdqu      xmm10, xmm2
    vmovdqu      xmm11, xmm3
    vmovdqu      xmm12, xmm4
    vmovdqu      xmm13, xmm5
24:
    // 125: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 126: a = a + b
    vpaddd       xmm6, xmm6, xmm11
    // 127: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 128: d = rotl(d xor a, 16)
    vpxor        xmm13, xmm13, xmm6
    vprold       xmm10, xmm10, 16                           // 127
    vprold       xmm13, xmm13, 16
    // 129: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 130: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    // 131: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 132: b = rotl(b xor c, 12)
    vpxor        xmm11, xmm11, xmm12
    vprold       xmm8, xmm8, 12                             // 131
    vprold       xmm11, xmm11, 12
    // 133: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 134: a = a + b
    vpaddd       xmm6, xmm6, xmm11
    // 135: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 136: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 147
    // 137: d = rotl(d xor a, 8)
    vpxor        xmm13, xmm13, xmm6
    // 138: line up the diagonals as columns, or undo that
    vpshufd      xmm6, xmm6, 147
    vprold       xmm10, xmm10, 8                            // 135
    vprold       xmm13, xmm13, 8                            // 137
    // 139: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 136
    // 140: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 78                           // 138
    // 141: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 57                             // 136
    // 142: b = rotl(b xor c, 7)
    vpxor        xmm11, xmm11, xmm12
    vpshufd      xmm12, xmm12, 57                           // 138
    vprold       xmm8, xmm8, 7                              // 141
    vprold       xmm11, xmm11, 7
    // 143: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 144: a = a + b
    vpaddd       xmm6, xmm6, xmm11
    // 145: d = rotl(d xor a, 16)
    vpxor        xmm10, xmm10, xmm7
    // 146: d = rotl(d xor a, 16)
    vpxor        xmm13, xmm13, xmm6
    vprold       xmm10, xmm10, 16                           // 145
    vprold       xmm13, xmm13, 16
    // 147: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    // 148: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    // 149: b = rotl(b xor c, 12)
    vpxor        xmm8, xmm8, xmm9
    // 150: b = rotl(b xor c, 12)
    vpxor        xmm11, xmm11, xmm12
    vprold       xmm8, xmm8, 12                             // 149
    vprold       xmm11, xmm11, 12
    // 151: a = a + b
    vpaddd       xmm7, xmm7, xmm8
    // 152: a = a + b
    vpaddd       xmm6, xmm6, xmm11
    // 153: d = rotl(d xor a, 8)
    vpxor        xmm10, xmm10, xmm7
    // 154: line up the diagonals as columns, or undo that
    vpshufd      xmm7, xmm7, 57
    // 155: d = rotl(d xor a, 8)
    vpxor        xmm13, xmm13, xmm6
    // 156: line up the diagonals as columns, or undo that
    vpshufd      xmm6, xmm6, 57
    vprold       xmm10, xmm10, 8                            // 153
    vprold       xmm13, xmm13, 8                            // 155
    // 157: c = c + d
    vpaddd       xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 78                           // 154
    // 158: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 78                           // 156
    // 159: b = rotl(b xor c, 7)
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 147                            // 154
    // 160: b = rotl(b xor c, 7)
    vpxor        xmm11, xmm11, xmm12
    vpshufd      xmm12, xmm12, 147                          // 156
    vprold       xmm8, xmm8, 7                              // 159
    vprold       xmm11, xmm11, 7
    dec          rax
    jnz          24b
    // 161: add the initial state
    vpaddd       xmm7, xmm7, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm0, xmm8, xmm0
    vpaddd       xmm1, xmm9, xmm1
    vpaddd       xmm2, xmm10, xmm2
    // 162: store chacha20_block 6
    vmovdqu      [rdi + 384], xmm7
    // 163: add the initial state
    vpaddd       xmm6, xmm6, [rip + .Lskylake_chacha20_x8_c0]
    vpaddd       xmm3, xmm11, xmm3
    vpaddd       xmm4, xmm12, xmm4
    vmovdqu      [rdi + 400], xmm0                          // 162
    vpaddd       xmm0, xmm13, xmm5
    vmovdqu      [rdi + 416], xmm1                          // 162
    vmovdqu      [rdi + 432], xmm2                          // 162
    // 164: store chacha20_block 7
    vmovdqu      [rdi + 448], xmm6
    vmovdqu      [rdi + 464], xmm3
    vmovdqu      [rdi + 480], xmm4
    vmovdqu      [rdi + 496], xmm0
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
    add          rsp, 152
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
    .type gharial_skylake_chacha20_x8, %function
    .size gharial_skylake_chacha20_x8, . - gharial_skylake_chacha20_x8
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
.Lskylake_chacha20_x8_c0:
    .quad 0x3320646e61707865, 0x6b20657479622d32
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
