// SPDX-License-Identifier: 0BSD
//
// r[0] and r[1] = two blocks of the key stream of ChaCha20, as in RFC 8439.
//
// The two words are the 32-bit counter of the first block and then the nonce, little-endian.
// The counter wraps around without changing the nonce.
//
// void gharial_armv8_chacha20_x2(chacha20_block r[], const chacha20_key key, uint64_t low,
//     uint64_t high);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
//
// Calling  AAPCS64: x0 = r, x1 = key, x2 = low, x3 = high; any alignment; r overlaps no operand; r
//          has length 2
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     109 instructions with loops counted once, 15 vector registers, 16 bytes of stack, 64
//          bytes of constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_chacha20_x2 _gharial_armv8_chacha20_x2
#define gharial_inner_armv8_chacha20_x2 _gharial_inner_armv8_chacha20_x2
#endif

    .text
    .balign 64
    .globl gharial_armv8_chacha20_x2
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_chacha20_x2
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_chacha20_x2
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_chacha20_x2
.endif
gharial_inner_armv8_chacha20_x2:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_chacha20_x2; .scl 2; .type 32; .endef
.endif
gharial_armv8_chacha20_x2:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_chacha20_x2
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
    adrp         x17, .Larmv8_chacha20_x2_c0@PAGE
    add          x17, x17, .Larmv8_chacha20_x2_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_chacha20_x2_c0
    add          x17, x17, :lo12:.Larmv8_chacha20_x2_c0
.endif
    // 1: join the counter and the nonce
    mov          x8, #10
    dup          v0.2d, x2
    dup          v1.2d, x3
    ldr          q2, [x1]
    ldr          q3, [x1, #16]
    zip1         v0.2d, v0.2d, v1.2d
    // 2: the initial state: the constant, the key, the counter and the nonce
    ldr          q1, [x17]
    add          v1.4s, v0.4s, v1.4s
    ldr          q4, [x17, #16]
    add          v0.4s, v0.4s, v4.4s
    ldr          q4, [x17, #32]
    mov          v5.16b, v4.16b
    mov          v6.16b, v2.16b
    mov          v7.16b, v3.16b
    mov          v16.16b, v1.16b
    mov          v17.16b, v2.16b
    mov          v18.16b, v3.16b
    mov          v19.16b, v0.16b
1:
    // 3: a = a + b
    add          v5.4s, v5.4s, v6.4s
    // 4: a = a + b
    add          v4.4s, v4.4s, v17.4s
    // 5: d = rotl(d xor a, 16)
    eor          v16.16b, v16.16b, v5.16b
    // 6: d = rotl(d xor a, 16)
    eor          v19.16b, v19.16b, v4.16b
    rev32        v16.8h, v16.8h                             // 5
    rev32        v19.8h, v19.8h
    // 7: c = c + d
    add          v7.4s, v7.4s, v16.4s
    // 8: c = c + d
    add          v18.4s, v18.4s, v19.4s
    // 9: b = rotl(b xor c, 12)
    eor          v6.16b, v6.16b, v7.16b
    // 10: b = rotl(b xor c, 12)
    eor          v17.16b, v17.16b, v18.16b
    shl          v20.4s, v6.4s, #12                         // 9
    shl          v21.4s, v17.4s, #12
    sri          v20.4s, v6.4s, #20                         // 9
    sri          v21.4s, v17.4s, #20
    // 11: a = a + b
    add          v5.4s, v5.4s, v20.4s
    // 12: a = a + b
    add          v4.4s, v4.4s, v21.4s
    // 13: d = rotl(d xor a, 8)
    eor          v6.16b, v16.16b, v5.16b
    // 14: d = rotl(d xor a, 8)
    eor          v16.16b, v19.16b, v4.16b
    ldr          q17, [x17, #48]                            // 13
    tbl          v6.16b, {v6.16b}, v17.16b                  // 13
    // 15: line up the diagonals as columns, or undo that
    ext          v5.16b, v5.16b, v5.16b, #12
    tbl          v16.16b, {v16.16b}, v17.16b                // 14
    // 16: line up the diagonals as columns, or undo that
    ext          v4.16b, v4.16b, v4.16b, #12
    ext          v19.16b, v6.16b, v6.16b, #8                // 15
    // 17: c = c + d
    add          v6.4s, v7.4s, v6.4s
    // 18: c = c + d
    add          v7.4s, v18.4s, v16.4s
    // 19: b = rotl(b xor c, 7)
    eor          v18.16b, v20.16b, v6.16b
    // 20: b = rotl(b xor c, 7)
    eor          v20.16b, v21.16b, v7.16b
    shl          v21.4s, v18.4s, #7                         // 19
    shl          v22.4s, v20.4s, #7
    sri          v21.4s, v18.4s, #25                        // 19
    sri          v22.4s, v20.4s, #25
    // 21: a = a + b
    add          v5.4s, v5.4s, v21.4s
    // 22: a = a + b
    add          v4.4s, v4.4s, v22.4s
    // 23: d = rotl(d xor a, 16)
    eor          v18.16b, v19.16b, v5.16b
    ext          v6.16b, v6.16b, v6.16b, #4                 // 15
    ext          v7.16b, v7.16b, v7.16b, #4                 // 16
    ext          v16.16b, v16.16b, v16.16b, #8              // 16
    rev32        v18.8h, v18.8h
    // 24: d = rotl(d xor a, 16)
    eor          v16.16b, v16.16b, v4.16b
    // 25: c = c + d
    add          v6.4s, v6.4s, v18.4s
    rev32        v16.8h, v16.8h                             // 24
    // 26: b = rotl(b xor c, 12)
    eor          v19.16b, v21.16b, v6.16b
    shl          v20.4s, v19.4s, #12
    // 27: c = c + d
    add          v7.4s, v7.4s, v16.4s
    sri          v20.4s, v19.4s, #20                        // 26
    // 28: b = rotl(b xor c, 12)
    eor          v19.16b, v22.16b, v7.16b
    // 29: a = a + b
    add          v5.4s, v5.4s, v20.4s
    shl          v21.4s, v19.4s, #12                        // 28
    // 30: d = rotl(d xor a, 8)
    eor          v18.16b, v18.16b, v5.16b
    sri          v21.4s, v19.4s, #20                        // 28
    tbl          v18.16b, {v18.16b}, v17.16b
    // 31: line up the diagonals as columns, or undo that
    ext          v5.16b, v5.16b, v5.16b, #4
    // 32: a = a + b
    add          v4.4s, v4.4s, v21.4s
    // 33: c = c + d
    add          v6.4s, v6.4s, v18.4s
    // 34: d = rotl(d xor a, 8)
    eor          v16.16b, v16.16b, v4.16b
    // 35: b = rotl(b xor c, 7)
    eor          v19.16b, v20.16b, v6.16b
    shl          v20.4s, v19.4s, #7
    ext          v6.16b, v6.16b, v6.16b, #12                // 31
    ext          v18.16b, v18.16b, v18.16b, #8              // 31
    tbl          v16.16b, {v16.16b}, v17.16b                // 34
    // 36: line up the diagonals as columns, or undo that
    ext          v4.16b, v4.16b, v4.16b, #4
    sri          v20.4s, v19.4s, #25                        // 35
    // 37: c = c + d
    add          v7.4s, v7.4s, v16.4s
    ext          v19.16b, v16.16b, v16.16b, #8              // 36
    ext          v16.16b, v7.16b, v7.16b, #12               // 36
    // 38: b = rotl(b xor c, 7)
    eor          v7.16b, v21.16b, v7.16b
    shl          v17.4s, v7.4s, #7
    sri          v17.4s, v7.4s, #25
    mov          v7.16b, v6.16b
    mov          v6.16b, v20.16b
    str          q18, [sp]                                  // spill
    mov          v18.16b, v16.16b
    ldr          q16, [sp]                                  // reload
    sub          x8, x8, #1
    cbnz         x8, 1b
    // 39: add the initial state
    add          v6.4s, v6.4s, v2.4s
    add          v7.4s, v7.4s, v3.4s
    add          v1.4s, v16.4s, v1.4s
    // 40: add the initial state
    add          v2.4s, v17.4s, v2.4s
    add          v3.4s, v18.4s, v3.4s
    add          v0.4s, v19.4s, v0.4s
    ldr          q16, [x17, #32]                            // 39
    add          v5.4s, v5.4s, v16.4s                       // 39
    add          v4.4s, v4.4s, v16.4s
    // 41: store chacha20_block 0
    str          q5, [x0]
    str          q6, [x0, #16]
    str          q7, [x0, #32]
    str          q1, [x0, #48]
    // 42: store chacha20_block 1
    str          q4, [x0, #64]
    str          q2, [x0, #80]
    str          q3, [x0, #96]
    str          q0, [x0, #112]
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
    .type gharial_armv8_chacha20_x2, %function
    .size gharial_armv8_chacha20_x2, . - gharial_armv8_chacha20_x2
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
.Larmv8_chacha20_x2_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_chacha20_x2_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_chacha20_x2_c1:
    .quad 0x3320646e61707865, 0x6b20657479622d32
    .balign 16
.Larmv8_chacha20_x2_c3:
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
