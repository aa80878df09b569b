// SPDX-License-Identifier: 0BSD
//
// r[i] = the block of ChaCha20's key stream that inputs[i] names, as in RFC 8439.
//
// void gharial_armv8_chacha20_x8(chacha20_block r[], const chacha20_input inputs[]);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
// typedef uint8_t chacha20_input[48];
//     A chacha20_key, then the 32-bit counter of a block and the nonce.
//
// Calling  AAPCS64: x0 = r, x1 = inputs; any alignment; r overlaps no operand; r has length 8;
//          inputs has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     421 instructions with loops counted once, 18 vector registers, 16 bytes of stack, 32
//          bytes of constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_chacha20_x8 _gharial_armv8_chacha20_x8
#define gharial_inner_armv8_chacha20_x8 _gharial_inner_armv8_chacha20_x8
#endif

    .text
    .balign 64
    .globl gharial_armv8_chacha20_x8
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_chacha20_x8
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_chacha20_x8
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_chacha20_x8
.endif
gharial_inner_armv8_chacha20_x8:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_chacha20_x8; .scl 2; .type 32; .endef
.endif
gharial_armv8_chacha20_x8:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_chacha20_x8
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #16
    .seh_stackalloc 16
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #16
    .cfi_def_cfa_offset 16
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_chacha20_x8_c0@PAGE
    add          x17, x17, .Larmv8_chacha20_x8_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_chacha20_x8_c0
    add          x17, x17, :lo12:.Larmv8_chacha20_x8_c0
.endif
    // 1: the initial state: the constant, the key, the counter and the nonce
    mov          x8, #10
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x1, #64]
    ldr          q5, [x1, #80]
    mov          x9, x8
    ldr          q6, [x17]
    mov          v7.16b, v6.16b
    mov          v16.16b, v0.16b
    mov          v17.16b, v1.16b
    mov          v18.16b, v2.16b
    mov          v19.16b, v6.16b
    mov          v20.16b, v3.16b
    mov          v21.16b, v4.16b
    mov          v22.16b, v5.16b
1:
    // 2: a = a + b
    add          v7.4s, v7.4s, v16.4s
    // 3: a = a + b
    add          v19.4s, v19.4s, v20.4s
    // 4: d = rotl(d xor a, 16)
    eor          v18.16b, v18.16b, v7.16b
    // 5: d = rotl(d xor a, 16)
    eor          v22.16b, v22.16b, v19.16b
    rev32        v18.8h, v18.8h                             // 4
    rev32        v22.8h, v22.8h
    // 6: c = c + d
    add          v17.4s, v17.4s, v18.4s
    // 7: c = c + d
    add          v21.4s, v21.4s, v22.4s
    // 8: b = rotl(b xor c, 12)
    eor          v16.16b, v16.16b, v17.16b
    // 9: b = rotl(b xor c, 12)
    eor          v20.16b, v20.16b, v21.16b
    shl          v23.4s, v16.4s, #12                        // 8
    shl          v24.4s, v20.4s, #12
    sri          v23.4s, v16.4s, #20                        // 8
    sri          v24.4s, v20.4s, #20
    // 10: a = a + b
    add          v7.4s, v7.4s, v23.4s
    // 11: a = a + b
    add          v16.4s, v19.4s, v24.4s
    // 12: d = rotl(d xor a, 8)
    eor          v18.16b, v18.16b, v7.16b
    // 13: d = rotl(d xor a, 8)
    eor          v19.16b, v22.16b, v16.16b
    ldr          q20, [x17, #16]                            // 12
    tbl          v18.16b, {v18.16b}, v20.16b                // 12
    // 14: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #12
    tbl          v19.16b, {v19.16b}, v20.16b                // 13
    // 15: line up the diagonals as columns, or undo that
    ext          v16.16b, v16.16b, v16.16b, #12
    ext          v22.16b, v18.16b, v18.16b, #8              // 14
    // 16: c = c + d
    add          v17.4s, v17.4s, v18.4s
    // 17: c = c + d
    add          v18.4s, v21.4s, v19.4s
    // 18: b = rotl(b xor c, 7)
    eor          v21.16b, v23.16b, v17.16b
    // 19: b = rotl(b xor c, 7)
    eor          v23.16b, v24.16b, v18.16b
    shl          v24.4s, v21.4s, #7                         // 18
    shl          v25.4s, v23.4s, #7
    sri          v24.4s, v21.4s, #25                        // 18
    sri          v25.4s, v23.4s, #25
    // 20: a = a + b
    add          v7.4s, v7.4s, v24.4s
    // 21: a = a + b
    add          v16.4s, v16.4s, v25.4s
    // 22: d = rotl(d xor a, 16)
    eor          v21.16b, v22.16b, v7.16b
    ext          v17.16b, v17.16b, v17.16b, #4              // 14
    ext          v18.16b, v18.16b, v18.16b, #4              // 15
    ext          v19.16b, v19.16b, v19.16b, #8              // 15
    rev32        v21.8h, v21.8h
    // 23: d = rotl(d xor a, 16)
    eor          v19.16b, v19.16b, v16.16b
    // 24: c = c + d
    add          v17.4s, v17.4s, v21.4s
    rev32        v19.8h, v19.8h                             // 23
    // 25: b = rotl(b xor c, 12)
    eor          v22.16b, v24.16b, v17.16b
    shl          v23.4s, v22.4s, #12
    // 26: c = c + d
    add          v18.4s, v18.4s, v19.4s
    sri          v23.4s, v22.4s, #20                        // 25
    // 27: b = rotl(b xor c, 12)
    eor          v22.16b, v25.16b, v18.16b
    // 28: a = a + b
    add          v7.4s, v7.4s, v23.4s
    shl          v24.4s, v22.4s, #12                        // 27
    // 29: d = rotl(d xor a, 8)
    eor          v21.16b, v21.16b, v7.16b
    sri          v24.4s, v22.4s, #20                        // 27
    tbl          v21.16b, {v21.16b}, v20.16b
    // 30: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #4
    // 31: a = a + b
    add          v16.4s, v16.4s, v24.4s
    // 32: c = c + d
    add          v17.4s, v17.4s, v21.4s
    // 33: d = rotl(d xor a, 8)
    eor          v19.16b, v19.16b, v16.16b
    // 34: b = rotl(b xor c, 7)
    eor          v22.16b, v23.16b, v17.16b
    shl          v23.4s, v22.4s, #7
    ext          v17.16b, v17.16b, v17.16b, #12             // 30
    ext          v21.16b, v21.16b, v21.16b, #8              // 30
    tbl          v19.16b, {v19.16b}, v20.16b                // 33
    // 35: line up the diagonals as columns, or undo that
    ext          v16.16b, v16.16b, v16.16b, #4
    sri          v23.4s, v22.4s, #25                        // 34
    // 36: c = c + d
    add          v18.4s, v18.4s, v19.4s
    ext          v22.16b, v19.16b, v19.16b, #8              // 35
    ext          v19.16b, v18.16b, v18.16b, #12             // 35
    // 37: b = rotl(b xor c, 7)
    eor          v18.16b, v24.16b, v18.16b
    shl          v20.4s, v18.4s, #7
    sri          v20.4s, v18.4s, #25
    mov          v18.16b, v21.16b
    mov          v21.16b, v19.16b
    mov          v19.16b, v16.16b
    mov          v16.16b, v23.16b
    sub          x9, x9, #1
    cbnz         x9, 1b
    // 38: add the initial state
    add          v0.4s, v16.4s, v0.4s
    add          v1.4s, v17.4s, v1.4s
    add          v2.4s, v18.4s, v2.4s
    // 39: add the initial state
    add          v3.4s, v20.4s, v3.4s
    add          v4.4s, v21.4s, v4.4s
    add          v5.4s, v22.4s, v5.4s
    ldr          q16, [x17]                                 // 38
    add          v7.4s, v7.4s, v16.4s                       // 38
    add          v16.4s, v19.4s, v16.4s
    // 40: store chacha20_block 0
    str          q7, [x0]
    str          q0, [x0, #16]
    str          q1, [x0, #32]
    str          q2, [x0, #48]
    // 41: store chacha20_block 1
    str          q16, [x0, #64]
    str          q3, [x0, #80]
    str          q4, [x0, #96]
    str          q5, [x0, #112]
    // 42: the initial state: the constant, the key, the counter and the nonce
    ldr          q0, [x1, #96]
    ldr          q1, [x1, #112]
    ldr          q2, [x1, #128]
    ldr          q3, [x1, #144]
    ldr          q4, [x1, #160]
    ldr          q5, [x1, #176]
    mov          x9, x8
    mov          v7.16b, v6.16b
    mov          v16.16b, v0.16b
    mov          v17.16b, v1.16b
    mov          v18.16b, v2.16b
    mov          v19.16b, v6.16b
    mov          v20.16b, v3.16b
    mov          v21.16b, v4.16b
    mov          v22.16b, v5.16b
2:
    // 43: a = a + b
    add          v7.4s, v7.4s, v16.4s
    // 44: a = a + b
    add          v19.4s, v19.4s, v20.4s
    // 45: d = rotl(d xor a, 16)
    eor          v18.16b, v18.16b, v7.16b
    // 46: d = rotl(d xor a, 16)
    eor          v22.16b, v22.16b, v19.16b
    rev32        v18.8h, v18.8h                             // 45
    rev32        v22.8h, v22.8h
    // 47: c = c + d
    add          v17.4s, v17.4s, v18.4s
    // 48: c = c + d
    add          v21.4s, v21.4s, v22.4s
    // 49: b = rotl(b xor c, 12)
    eor          v16.16b, v16.16b, v17.16b
    // 50: b = rotl(b xor c, 12)
    eor          v20.16b, v20.16b, v21.16b
    shl          v23.4s, v16.4s, #12                        // 49
    shl          v24.4s, v20.4s, #12
    sri          v23.4s, v16.4s, #20                        // 49
    sri          v24.4s, v20.4s, #20
    // 51: a = a + b
    add          v7.4s, v7.4s, v23.4s
    // 52: a = a + b
    add          v16.4s, v19.4s, v24.4s
    // 53: d = rotl(d xor a, 8)
    eor          v18.16b, v18.16b, v7.16b
    // 54: d = rotl(d xor a, 8)
    eor          v19.16b, v22.16b, v16.16b
    ldr          q20, [x17, #16]                            // 53
    tbl          v18.16b, {v18.16b}, v20.16b                // 53
    // 55: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #12
    tbl          v19.16b, {v19.16b}, v20.16b                // 54
    // 56: line up the diagonals as columns, or undo that
    ext          v16.16b, v16.16b, v16.16b, #12
    ext          v22.16b, v18.16b, v18.16b, #8              // 55
    // 57: c = c + d
    add          v17.4s, v17.4s, v18.4s
    // 58: c = c + d
    add          v18.4s, v21.4s, v19.4s
    // 59: b = rotl(b xor c, 7)
    eor          v21.16b, v23.16b, v17.16b
    // 60: b = rotl(b xor c, 7)
    eor          v23.16b, v24.16b, v18.16b
    shl          v24.4s, v21.4s, #7                         // 59
    shl          v25.4s, v23.4s, #7
    sri          v24.4s, v21.4s, #25                        // 59
    sri          v25.4s, v23.4s, #25
    // 61: a = a + b
    add          v7.4s, v7.4s, v24.4s
    // 62: a = a + b
    add          v16.4s, v16.4s, v25.4s
    // 63: d = rotl(d xor a, 16)
    eor          v21.16b, v22.16b, v7.16b
    ext          v17.16b, v17.16b, v17.16b, #4              // 55
    ext          v18.16b, v18.16b, v18.16b, #4              // 56
    ext          v19.16b, v19.16b, v19.16b, #8              // 56
    rev32        v21.8h, v21.8h
    // 64: d = rotl(d xor a, 16)
    eor          v19.16b, v19.16b, v16.16b
    // 65: c = c + d
    add          v17.4s, v17.4s, v21.4s
    rev32        v19.8h, v19.8h                             // 64
    // 66: b = rotl(b xor c, 12)
    eor          v22.16b, v24.16b, v17.16b
    shl          v23.4s, v22.4s, #12
    // 67: c = c + d
    add          v18.4s, v18.4s, v19.4s
    sri          v23.4s, v22.4s, #20                        // 66
    // 68: b = rotl(b xor c, 12)
    eor          v22.16b, v25.16b, v18.16b
    // 69: a = a + b
    add          v7.4s, v7.4s, v23.4s
    shl          v24.4s, v22.4s, #12                        // 68
    // 70: d = rotl(d xor a, 8)
    eor          v21.16b, v21.16b, v7.16b
    sri          v24.4s, v22.4s, #20                        // 68
    tbl          v21.16b, {v21.16b}, v20.16b
    // 71: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #4
    // 72: a = a + b
    add          v16.4s, v16.4s, v24.4s
    // 73: c = c + d
    add          v17.4s, v17.4s, v21.4s
    // 74: d = rotl(d xor a, 8)
    eor          v19.16b, v19.16b, v16.16b
    // 75: b = rotl(b xor c, 7)
    eor          v22.16b, v23.16b, v17.16b
    shl          v23.4s, v22.4s, #7
    ext          v17.16b, v17.16b, v17.16b, #12             // 71
    ext          v21.16b, v21.16b, v21.16b, #8              // 71
    tbl          v19.16b, {v19.16b}, v20.16b                // 74
    // 76: line up the diagonals as columns, or undo that
    ext          v16.16b, v16.16b, v16.16b, #4
    sri          v23.4s, v22.4s, #25                        // 75
    // 77: c = c + d
    add          v18.4s, v18.4s, v19.4s
    ext          v22.16b, v19.16b, v19.16b, #8              // 76
    ext          v19.16b, v18.16b, v18.16b, #12             // 76
    // 78: b = rotl(b xor c, 7)
    eor          v18.16b, v24.16b, v18.16b
    shl          v20.4s, v18.4s, #7
    sri          v20.4s, v18.4s, #25
    mov          v18.16b, v21.16b
    mov          v21.16b, v19.16b
    mov          v19.16b, v16.16b
    mov          v16.16b, v23.16b
    sub          x9, x9, #1
    cbnz         x9, 2b
    // 79: add the initial state
    add          v0.4s, v16.4s, v0.4s
    add          v1.4s, v17.4s, v1.4s
    add          v2.4s, v18.4s, v2.4s
    // 80: add the initial state
    add          v3.4s, v20.4s, v3.4s
    add          v4.4s, v21.4s, v4.4s
    add          v5.4s, v22.4s, v5.4s
    ldr          q16, [x17]                                 // 79
    add          v7.4s, v7.4s, v16.4s                       // 79
    add          v16.4s, v19.4s, v16.4s
    // 81: store chacha20_block 2
    str          q7, [x0, #128]
    str          q0, [x0, #144]
    str          q1, [x0, #160]
    str          q2, [x0, #176]
    // 82: store chacha20_block 3
    str          q16, [x0, #192]
    str          q3, [x0, #208]
    str          q4, [x0, #224]
    str          q5, [x0, #240]
    // 83: the initial state: the constant, the key, the counter and the nonce
    ldr          q0, [x1, #192]
    ldr          q1, [x1, #208]
    ldr          q2, [x1, #224]
    ldr          q3, [x1, #240]
    ldr          q4, [x1, #256]
    ldr          q5, [x1, #272]
    mov          x9, x8
    mov          v7.16b, v6.16b
    mov          v16.16b, v0.16b
    mov          v17.16b, v1.16b
    mov          v18.16b, v2.16b
    mov          v19.16b, v6.16b
    mov          v20.16b, v3.16b
    mov          v21.16b, v4.16b
    mov          v22.16b, v5.16b
3:
    // 84: a = a + b
    add          v7.4s, v7.4s, v16.4s
    // 85: a = a + b
    add          v19.4s, v19.4s, v20.4s
    // 86: d = rotl(d xor a, 16)
    eor          v18.16b, v18.16b, v7.16b
    // 87: d = rotl(d xor a, 16)
    eor          v22.16b, v22.16b, v19.16b
    rev32        v18.8h, v18.8h                             // 86
    rev32        v22.8h, v22.8h
    // 88: c = c + d
    add          v17.4s, v17.4s, v18.4s
    // 89: c = c + d
    add          v21.4s, v21.4s, v22.4s
    // 90: b = rotl(b xor c, 12)
    eor          v16.16b, v16.16b, v17.16b
    // 91: b = rotl(b xor c, 12)
    eor          v20.16b, v20.16b, v21.16b
    shl          v23.4s, v16.4s, #12                        // 90
    shl          v24.4s, v20.4s, #12
    sri          v23.4s, v16.4s, #20                        // 90
    sri          v24.4s, v20.4s, #20
    // 92: a = a + b
    add          v7.4s, v7.4s, v23.4s
    // 93: a = a + b
    add          v16.4s, v19.4s, v24.4s
    // 94: d = rotl(d xor a, 8)
    eor          v18.16b, v18.16b, v7.16b
    // 95: d = rotl(d xor a, 8)
    eor          v19.16b, v22.16b, v16.16b
    ldr          q20, [x17, #16]                            // 94
    tbl          v18.16b, {v18.16b}, v20.16b                // 94
    // 96: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #12
    tbl          v19.16b, {v19.16b}, v20.16b                // 95
    // 97: line up the diagonals as columns, or undo that
    ext          v16.16b, v16.16b, v16.16b, #12
    ext          v22.16b, v18.16b, v18.16b, #8              // 96
    // 98: c = c + d
    add          v17.4s, v17.4s, v18.4s
    // 99: c = c + d
    add          v18.4s, v21.4s, v19.4s
    // 100: b = rotl(b xor c, 7)
    eor          v21.16b, v23.16b, v17.16b
    // 101: b = rotl(b xor c, 7)
    eor          v23.16b, v24.16b, v18.16b
    shl          v24.4s, v21.4s, #7                         // 100
    shl          v25.4s, v23.4s, #7
    sri          v24.4s, v21.4s, #25                        // 100
    sri          v25.4s, v23.4s, #25
    // 102: a = a + b
    add          v7.4s, v7.4s, v24.4s
    // 103: a = a + b
    add          v16.4s, v16.4s, v25.4s
    // 104: d = rotl(d xor a, 16)
    eor          v21.16b, v22.16b, v7.16b
    ext          v17.16b, v17.16b, v17.16b, #4              // 96
    ext          v18.16b, v18.16b, v18.16b, #4              // 97
    ext          v19.16b, v19.16b, v19.16b, #8              // 97
    rev32        v21.8h, v21.8h
    // 105: d = rotl(d xor a, 16)
    eor          v19.16b, v19.16b, v16.16b
    // 106: c = c + d
    add          v17.4s, v17.4s, v21.4s
    rev32        v19.8h, v19.8h                             // 105
    // 107: b = rotl(b xor c, 12)
    eor          v22.16b, v24.16b, v17.16b
    shl          v23.4s, v22.4s, #12
    // 108: c = c + d
    add          v18.4s, v18.4s, v19.4s
    sri          v23.4s, v22.4s, #20                        // 107
    // 109: b = rotl(b xor c, 12)
    eor          v22.16b, v25.16b, v18.16b
    // 110: a = a + b
    add          v7.4s, v7.4s, v23.4s
    shl          v24.4s, v22.4s, #12                        // 109
    // 111: d = rotl(d xor a, 8)
    eor          v21.16b, v21.16b, v7.16b
    sri          v24.4s, v22.4s, #20                        // 109
    tbl          v21.16b, {v21.16b}, v20.16b
    // 112: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #4
    // 113: a = a + b
    add          v16.4s, v16.4s, v24.4s
    // 114: c = c + d
    add          v17.4s, v17.4s, v21.4s
    // 115: d = rotl(d xor a, 8)
    eor          v19.16b, v19.16b, v16.16b
    // 116: b = rotl(b xor c, 7)
    eor          v22.16b, v23.16b, v17.16b
    shl          v23.4s, v22.4s, #7
    ext          v17.16b, v17.16b, v17.16b, #12             // 112
    ext          v21.16b, v21.16b, v21.16b, #8              // 112
    tbl          v19.16b, {v19.16b}, v20.16b                // 115
    // 117: line up the diagonals as columns, or undo that
    ext          v16.16b, v16.16b, v16.16b, #4
    sri          v23.4s, v22.4s, #25                        // 116
    // 118: c = c + d
    add          v18.4s, v18.4s, v19.4s
    ext          v22.16b, v19.16b, v19.16b, #8              // 117
    ext          v19.16b, v18.16b, v18.16b, #12             // 117
    // 119: b = rotl(b xor c, 7)
    eor          v18.16b, v24.16b, v18.16b
    shl          v20.4s, v18.4s, #7
    sri          v20.4s, v18.4s, #25
    mov          v18.16b, v21.16b
    mov          v21.16b, v19.16b
    mov          v19.16b, v16.16b
    mov          v16.16b, v23.16b
    sub          x9, x9, #1
    cbnz         x9, 3b
    // 120: add the initial state
    add          v0.4s, v16.4s, v0.4s
    add          v1.4s, v17.4s, v1.4s
    add          v2.4s, v18.4s, v2.4s
    // 121: add the initial state
    add          v3.4s, v20.4s, v3.4s
    add          v4.4s, v21.4s, v4.4s
    add          v5.4s, v22.4s, v5.4s
    ldr          q16, [x17]                                 // 120
    add          v7.4s, v7.4s, v16.4s                       // 120
    add          v16.4s, v19.4s, v16.4s
    // 122: store chacha20_block 4
    str          q7, [x0, #256]
    str          q0, [x0, #272]
    str          q1, [x0, #288]
    str          q2, [x0, #304]
    // 123: store chacha20_block 5
    str          q16, [x0, #320]
    str          q3, [x0, #336]
    str          q4, [x0, #352]
    str          q5, [x0, #368]
    // 124: the initial state: the constant, the key, the counter and the nonce
    ldr          q0, [x1, #288]
    ldr          q1, [x1, #304]
    ldr          q2, [x1, #320]
    ldr          q3, [x1, #336]
    ldr          q4, [x1, #352]
    ldr          q5, [x1, #368]
    mov          v7.16b, v6.16b
    mov          v16.16b, v0.16b
    mov          v17.16b, v1.16b
    mov          v18.16b, v2.16b
    mov          v19.16b, v3.16b
    mov          v20.16b, v4.16b
    mov          v21.16b, v5.16b
4:
    // 125: a = a + b
    add          v7.4s, v7.4s, v16.4s
    // 126: a = a + b
    add          v6.4s, v6.4s, v19.4s
    // 127: d = rotl(d xor a, 16)
    eor          v18.16b, v18.16b, v7.16b
    // 128: d = rotl(d xor a, 16)
    eor          v21.16b, v21.16b, v6.16b
    rev32        v18.8h, v18.8h                             // 127
    rev32        v21.8h, v21.8h
    // 129: c = c + d
    add          v17.4s, v17.4s, v18.4s
    // 130: c = c + d
    add          v20.4s, v20.4s, v21.4s
    // 131: b = rotl(b xor c, 12)
    eor          v16.16b, v16.16b, v17.16b
    // 132: b = rotl(b xor c, 12)
    eor          v19.16b, v19.16b, v20.16b
    shl          v22.4s, v16.4s, #12                        // 131
    shl          v23.4s, v19.4s, #12
    sri          v22.4s, v16.4s, #20                        // 131
    sri          v23.4s, v19.4s, #20
    // 133: a = a + b
    add          v7.4s, v7.4s, v22.4s
    // 134: a = a + b
    add          v6.4s, v6.4s, v23.4s
    // 135: d = rotl(d xor a, 8)
    eor          v16.16b, v18.16b, v7.16b
    // 136: d = rotl(d xor a, 8)
    eor          v18.16b, v21.16b, v6.16b
    ldr          q19, [x17, #16]                            // 135
    tbl          v16.16b, {v16.16b}, v19.16b                // 135
    // 137: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #12
    tbl          v18.16b, {v18.16b}, v19.16b                // 136
    // 138: line up the diagonals as columns, or undo that
    ext          v6.16b, v6.16b, v6.16b, #12
    ext          v21.16b, v16.16b, v16.16b, #8              // 137
    // 139: c = c + d
    add          v16.4s, v17.4s, v16.4s
    // 140: c = c + d
    add          v17.4s, v20.4s, v18.4s
    // 141: b = rotl(b xor c, 7)
    eor          v20.16b, v22.16b, v16.16b
    // 142: b = rotl(b xor c, 7)
    eor          v22.16b, v23.16b, v17.16b
    shl          v23.4s, v20.4s, #7                         // 141
    shl          v24.4s, v22.4s, #7
    sri          v23.4s, v20.4s, #25                        // 141
    sri          v24.4s, v22.4s, #25
    // 143: a = a + b
    add          v7.4s, v7.4s, v23.4s
    // 144: a = a + b
    add          v6.4s, v6.4s, v24.4s
    // 145: d = rotl(d xor a, 16)
    eor          v20.16b, v21.16b, v7.16b
    ext          v16.16b, v16.16b, v16.16b, #4              // 137
    ext          v17.16b, v17.16b, v17.16b, #4              // 138
    ext          v18.16b, v18.16b, v18.16b, #8              // 138
    rev32        v20.8h, v20.8h
    // 146: d = rotl(d xor a, 16)
    eor          v18.16b, v18.16b, v6.16b
    // 147: c = c + d
    add          v16.4s, v16.4s, v20.4s
    rev32        v18.8h, v18.8h                             // 146
    // 148: b = rotl(b xor c, 12)
    eor          v21.16b, v23.16b, v16.16b
    shl          v22.4s, v21.4s, #12
    // 149: c = c + d
    add          v17.4s, v17.4s, v18.4s
    sri          v22.4s, v21.4s, #20                        // 148
    // 150: b = rotl(b xor c, 12)
    eor          v21.16b, v24.16b, v17.16b
    // 151: a = a + b
    add          v7.4s, v7.4s, v22.4s
    shl          v23.4s, v21.4s, #12                        // 150
    // 152: d = rotl(d xor a, 8)
    eor          v20.16b, v20.16b, v7.16b
    sri          v23.4s, v21.4s, #20                        // 150
    tbl          v20.16b, {v20.16b}, v19.16b
    // 153: line up the diagonals as columns, or undo that
    ext          v7.16b, v7.16b, v7.16b, #4
    // 154: a = a + b
    add          v6.4s, v6.4s, v23.4s
    // 155: c = c + d
    add          v16.4s, v16.4s, v20.4s
    // 156: d = rotl(d xor a, 8)
    eor          v18.16b, v18.16b, v6.16b
    // 157: b = rotl(b xor c, 7)
    eor          v21.16b, v22.16b, v16.16b
    shl          v22.4s, v21.4s, #7
    ext          v16.16b, v16.16b, v16.16b, #12             // 153
    ext          v20.16b, v20.16b, v20.16b, #8              // 153
    tbl          v18.16b, {v18.16b}, v19.16b                // 156
    // 158: line up the diagonals as columns, or undo that
    ext          v6.16b, v6.16b, v6.16b, #4
    sri          v22.4s, v21.4s, #25                        // 157
    // 159: c = c + d
    add          v17.4s, v17.4s, v18.4s
    ext          v21.16b, v18.16b, v18.16b, #8              // 158
    ext          v18.16b, v17.16b, v17.16b, #12             // 158
    // 160: b = rotl(b xor c, 7)
    eor          v17.16b, v23.16b, v17.16b
    shl          v19.4s, v17.4s, #7
    sri          v19.4s, v17.4s, #25
    mov          v17.16b, v16.16b
    mov          v16.16b, v22.16b
    str          q20, [sp]                                  // spill
    mov          v20.16b, v18.16b
    ldr          q18, [sp]                                  // reload
    sub          x8, x8, #1
    cbnz         x8, 4b
    // 161: add the initial state
    add          v0.4s, v16.4s, v0.4s
    add          v1.4s, v17.4s, v1.4s
    add          v2.4s, v18.4s, v2.4s
    // 162: add the initial state
    add          v3.4s, v19.4s, v3.4s
    add          v4.4s, v20.4s, v4.4s
    add          v5.4s, v21.4s, v5.4s
    ldr          q16, [x17]                                 // 161
    add          v7.4s, v7.4s, v16.4s                       // 161
    add          v6.4s, v6.4s, v16.4s
    // 163: store chacha20_block 6
    str          q7, [x0, #384]
    str          q0, [x0, #400]
    str          q1, [x0, #416]
    str          q2, [x0, #432]
    // 164: store chacha20_block 7
    str          q6, [x0, #448]
    str          q3, [x0, #464]
    str          q4, [x0, #480]
    str          q5, [x0, #496]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #16
    .seh_stackalloc 16
    .seh_endepilogue
    ret
    .seh_endproc
.else
    add          sp, sp, #16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_chacha20_x8, %function
    .size gharial_armv8_chacha20_x8, . - gharial_armv8_chacha20_x8
// BTI, PAC and GCS: the code marks its branch targets, saves no return address, and returns by ret.
.ifndef .Lbti_note
    .set .Lbti_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000000, 4, 7, 0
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
.Larmv8_chacha20_x8_c0:
    .quad 0x3320646e61707865, 0x6b20657479622d32
    .balign 16
.Larmv8_chacha20_x8_c1:
    .quad 0x0605040702010003, 0x0e0d0c0f0a09080b
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
