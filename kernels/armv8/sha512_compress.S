// SPDX-License-Identifier: 0BSD
//
// r = state[0] after one more block.
//
// void gharial_armv8_sha512_compress(sha512_state r, const sha512_state state[],
//     const sha512_chunk block);
//
// typedef uint8_t sha512_state[64];
//     The eight words of SHA-512's state, each little-endian.
// typedef uint8_t sha512_chunk[128];
//     128 bytes of a padded message.
//
// Calling  AAPCS64: x0 = r, x1 = state, x2 = block; any alignment; r overlaps no operand; state
//          has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     301 instructions with loops counted once, 15 vector registers, 144 bytes of stack, 656
//          bytes of constants
//
// Generated from generator/symmetric/sha512.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_sha512_compress _gharial_armv8_sha512_compress
#define gharial_table_sha512_rounds _gharial_table_sha512_rounds
#endif

    .text
    .balign 64
    .globl gharial_armv8_sha512_compress
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_sha512_compress
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_sha512_compress
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_sha512_compress; .scl 2; .type 32; .endef
.endif
gharial_armv8_sha512_compress:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_sha512_compress
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #16
    .seh_stackalloc 16
    stp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    sub          sp, sp, #128
    .seh_stackalloc 128
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #16
    .cfi_def_cfa_offset 16
    stp          x19, x20, [sp, #0]
    .cfi_offset x19, -16
    .cfi_offset x20, -8
    sub          sp, sp, #128
    .cfi_def_cfa_offset 144
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_sha512_compress_c1@PAGE
    add          x17, x17, .Larmv8_sha512_compress_c1@PAGEOFF
.else
    adrp         x17, .Larmv8_sha512_compress_c1
    add          x17, x17, :lo12:.Larmv8_sha512_compress_c1
.endif
    // 1: w = the block, as big-endian words
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    ldr          x12, [x1, #32]
    ldr          x13, [x1, #40]
    ldr          x14, [x1, #48]
    ldr          x15, [x1, #56]
    eor          x16, x9, x10
    mov          x7, #10
.ifc __APPLE__, 1
    adrp         x6, gharial_table_sha512_rounds@PAGE
    add          x6, x6, gharial_table_sha512_rounds@PAGEOFF
.else
    adrp         x6, gharial_table_sha512_rounds
    add          x6, x6, :lo12:gharial_table_sha512_rounds
.endif
    ldr          q0, [x2]
    ldr          q1, [x2, #16]
    ldr          q2, [x2, #32]
    ldr          q3, [x2, #48]
    ldr          q4, [x2, #64]
    ldr          q5, [x2, #80]
    ldr          q6, [x2, #96]
    ldr          q7, [x2, #112]
    rev64        v0.16b, v0.16b
    rev64        v1.16b, v1.16b
    rev64        v2.16b, v2.16b
    rev64        v3.16b, v3.16b
    rev64        v4.16b, v4.16b
    rev64        v5.16b, v5.16b
    rev64        v6.16b, v6.16b
    rev64        v7.16b, v7.16b
1:
    // 2: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          x5, x13, x14
    and          x5, x5, x12
    eor          x5, x5, x14
    ror          x4, x12, #14
    eor          x4, x4, x12, ror #18
    eor          x4, x4, x12, ror #41
    eor          x3, x8, x9
    and          x16, x16, x3
    eor          x16, x16, x9
    ror          x2, x8, #28
    eor          x2, x2, x8, ror #34
    eor          x2, x2, x8, ror #39
    // 3: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          x19, x12, x13
    // 4: k + w for the rounds of this pass
    ldr          q16, [x6]
    add          v16.2d, v0.2d, v16.2d
    str          q16, [sp]
    ldr          q16, [x6, #16]
    add          v16.2d, v1.2d, v16.2d
    str          q16, [sp, #16]
    // 5: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ext          v16.16b, v0.16b, v1.16b, #8
    ext          v17.16b, v4.16b, v5.16b, #8
    ldr          q18, [x6, #32]                             // 4
    add          v0.2d, v0.2d, v17.2d
    shl          v17.2d, v16.2d, #63
    add          v18.2d, v2.2d, v18.2d                      // 4
    sri          v17.2d, v16.2d, #1
    str          q18, [sp, #32]                             // 4
    ushr         v18.2d, v16.2d, #7
    ldr          q19, [x6, #48]                             // 4
    ldr          q20, [x17]
    tbl          v16.16b, {v16.16b}, v20.16b
    shl          v21.2d, v7.2d, #45
    add          v19.2d, v3.2d, v19.2d                      // 4
    eor          v16.16b, v17.16b, v16.16b
    eor          v16.16b, v16.16b, v18.16b
    add          v0.2d, v0.2d, v16.2d
    sri          v21.2d, v7.2d, #19
    shl          v16.2d, v7.2d, #3
    ushr         v17.2d, v7.2d, #6
    sri          v16.2d, v7.2d, #61
    str          q19, [sp, #48]                             // 4
    eor          v16.16b, v21.16b, v16.16b
    // 2: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    ldr          x20, [sp]
    add          x15, x15, x20
    add          x15, x15, x5
    add          x15, x15, x4
    add          x11, x11, x15
    add          x15, x15, x16
    add          x15, x15, x2
    // 3: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    and          x16, x19, x11
    eor          x16, x16, x13
    ldr          x5, [sp, #8]
    add          x14, x14, x5
    add          x14, x14, x16
    ror          x16, x11, #14
    eor          x16, x16, x11, ror #18
    eor          x16, x16, x11, ror #41
    add          x14, x14, x16
    add          x10, x10, x14
    eor          x16, x15, x8
    and          x5, x3, x16
    eor          x5, x5, x8
    add          x14, x14, x5
    ror          x5, x15, #28
    eor          x5, x5, x15, ror #34
    eor          x5, x5, x15, ror #39
    add          x14, x14, x5
    eor          v16.16b, v16.16b, v17.16b                  // 5
    // 6: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          x5, x11, x12
    and          x5, x5, x10
    eor          x5, x5, x12
    ldr          x4, [sp, #16]
    add          x13, x13, x4
    add          x13, x13, x5
    ror          x5, x10, #14
    eor          x5, x5, x10, ror #18
    eor          x5, x5, x10, ror #41
    add          x13, x13, x5
    add          x9, x9, x13
    eor          x5, x14, x15
    and          x16, x16, x5
    eor          x16, x16, x15
    add          x13, x13, x16
    ror          x16, x14, #28
    eor          x16, x16, x14, ror #34
    eor          x16, x16, x14, ror #39
    add          x13, x13, x16
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          x16, x10, x11
    and          x16, x16, x9
    eor          x16, x16, x11
    ldr          x4, [sp, #24]
    add          x12, x12, x4
    add          x12, x12, x16
    ror          x16, x9, #14
    eor          x16, x16, x9, ror #18
    eor          x16, x16, x9, ror #41
    add          x12, x12, x16
    add          x8, x8, x12
    eor          x16, x13, x14
    and          x5, x5, x16
    eor          x5, x5, x14
    add          x12, x12, x5
    ror          x5, x13, #28
    eor          x5, x5, x13, ror #34
    eor          x5, x5, x13, ror #39
    add          x12, x12, x5
    // 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          x5, x9, x10
    and          x5, x5, x8
    eor          x5, x5, x10
    ldr          x4, [sp, #32]
    add          x11, x11, x4
    add          x11, x11, x5
    ror          x5, x8, #14
    eor          x5, x5, x8, ror #18
    eor          x5, x5, x8, ror #41
    add          x11, x11, x5
    add          x15, x15, x11
    eor          x5, x12, x13
    and          x16, x16, x5
    eor          x16, x16, x13
    add          x11, x11, x16
    ror          x16, x12, #28
    eor          x16, x16, x12, ror #34
    eor          x16, x16, x12, ror #39
    add          x11, x11, x16
    // 9: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          x16, x8, x9
    and          x16, x16, x15
    eor          x16, x16, x9
    ldr          x4, [sp, #40]
    add          x10, x10, x4
    add          x10, x10, x16
    ror          x16, x15, #14
    eor          x16, x16, x15, ror #18
    eor          x16, x16, x15, ror #41
    add          x10, x10, x16
    add          x14, x14, x10
    eor          x16, x11, x12
    and          x5, x5, x16
    eor          x5, x5, x12
    add          x10, x10, x5
    ror          x5, x11, #28
    eor          x5, x5, x11, ror #34
    eor          x5, x5, x11, ror #39
    add          x10, x10, x5
    add          v0.2d, v0.2d, v16.2d                       // 5
    // 10: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ext          v16.16b, v1.16b, v2.16b, #8
    ext          v17.16b, v5.16b, v6.16b, #8
    // 11: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ext          v18.16b, v2.16b, v3.16b, #8
    ext          v19.16b, v6.16b, v7.16b, #8
    tbl          v21.16b, {v16.16b}, v20.16b                // 10
    add          v1.2d, v1.2d, v17.2d                       // 10
    // 12: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          x5, x15, x8
    and          x5, x5, x14
    eor          x5, x5, x8
    ldr          x4, [sp, #48]
    add          x9, x9, x4
    add          x9, x9, x5
    ror          x5, x14, #14
    eor          x5, x5, x14, ror #18
    eor          x5, x5, x14, ror #41
    add          x9, x9, x5
    add          x13, x13, x9
    eor          x5, x10, x11
    and          x16, x16, x5
    eor          x16, x16, x11
    add          x9, x9, x16
    ror          x16, x10, #28
    eor          x16, x16, x10, ror #34
    eor          x16, x16, x10, ror #39
    add          x9, x9, x16
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          x16, x14, x15
    and          x16, x16, x13
    eor          x16, x16, x15
    ldr          x4, [sp, #56]
    add          x8, x8, x4
    add          x8, x8, x16
    ror          x16, x13, #14
    eor          x16, x16, x13, ror #18
    eor          x16, x16, x13, ror #41
    add          x8, x8, x16
    add          x12, x12, x8
    eor          x16, x9, x10
    and          x5, x5, x16
    eor          x5, x5, x10
    add          x8, x8, x5
    ror          x5, x9, #28
    eor          x5, x5, x9, ror #34
    eor          x5, x5, x9, ror #39
    add          x8, x8, x5
    // 10: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v17.2d, v16.2d, #63
    ushr         v22.2d, v16.2d, #7
    sri          v17.2d, v16.2d, #1
    shl          v16.2d, v0.2d, #45
    eor          v17.16b, v17.16b, v21.16b
    eor          v17.16b, v17.16b, v22.16b
    add          v1.2d, v1.2d, v17.2d
    sri          v16.2d, v0.2d, #19
    shl          v17.2d, v0.2d, #3
    ushr         v21.2d, v0.2d, #6
    sri          v17.2d, v0.2d, #61
    add          v2.2d, v2.2d, v19.2d                       // 11
    eor          v16.16b, v16.16b, v17.16b
    eor          v16.16b, v16.16b, v21.16b
    add          v1.2d, v1.2d, v16.2d
    shl          v16.2d, v18.2d, #63                        // 11
    ushr         v17.2d, v18.2d, #7                         // 11
    // 14: constants = constants + 1
    add          x6, x6, #64
    // 11: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    sri          v16.2d, v18.2d, #1
    shl          v19.2d, v1.2d, #45
    shl          v21.2d, v1.2d, #3
    sri          v19.2d, v1.2d, #19
    sri          v21.2d, v1.2d, #61
    ushr         v22.2d, v1.2d, #6
    eor          v19.16b, v19.16b, v21.16b
    eor          v19.16b, v19.16b, v22.16b
    tbl          v18.16b, {v18.16b}, v20.16b
    // 15: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ext          v21.16b, v3.16b, v4.16b, #8
    ext          v22.16b, v7.16b, v0.16b, #8
    eor          v16.16b, v16.16b, v18.16b                  // 11
    eor          v16.16b, v16.16b, v17.16b                  // 11
    add          v2.2d, v2.2d, v16.2d                       // 11
    add          v3.2d, v3.2d, v22.2d
    add          v2.2d, v2.2d, v19.2d                       // 11
    shl          v16.2d, v21.2d, #63
    ushr         v17.2d, v21.2d, #7
    sri          v16.2d, v21.2d, #1
    shl          v18.2d, v2.2d, #45
    shl          v19.2d, v2.2d, #3
    sri          v18.2d, v2.2d, #19
    sri          v19.2d, v2.2d, #61
    ushr         v22.2d, v2.2d, #6
    eor          v18.16b, v18.16b, v19.16b
    eor          v18.16b, v18.16b, v22.16b
    tbl          v19.16b, {v21.16b}, v20.16b
    eor          v16.16b, v16.16b, v19.16b
    eor          v16.16b, v16.16b, v17.16b
    add          v3.2d, v3.2d, v16.2d
    add          v3.2d, v3.2d, v18.2d
    str          q4, [sp, #64]                              // spill
    mov          v4.16b, v0.16b
    ldr          q0, [sp, #64]                              // reload
    str          q5, [sp, #80]                              // spill
    mov          v5.16b, v1.16b
    ldr          q1, [sp, #80]                              // reload
    str          q6, [sp, #96]                              // spill
    mov          v6.16b, v2.16b
    ldr          q2, [sp, #96]                              // reload
    str          q7, [sp, #112]                             // spill
    mov          v7.16b, v3.16b
    ldr          q3, [sp, #112]                             // reload
    sub          x7, x7, #1
    cbnz         x7, 1b
    // 16: add the state that it began with
    ldr          x16, [x1]
    add          x8, x8, x16
    ldr          x16, [x1, #8]
    add          x9, x9, x16
    ldr          x16, [x1, #16]
    add          x10, x10, x16
    ldr          x16, [x1, #24]
    add          x11, x11, x16
    ldr          x16, [x1, #32]
    add          x12, x12, x16
    ldr          x16, [x1, #40]
    add          x13, x13, x16
    ldr          x16, [x1, #48]
    add          x14, x14, x16
    ldr          x16, [x1, #56]
    // 17: store r
    str          x14, [x0, #48]
    str          x13, [x0, #40]
    str          x12, [x0, #32]
    str          x11, [x0, #24]
    str          x10, [x0, #16]
    str          x9, [x0, #8]
    str          x8, [x0]
    add          x8, x15, x16                               // 16
    str          x8, [x0, #56]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #128
    .seh_stackalloc 128
    ldp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    add          sp, sp, #16
    .seh_stackalloc 16
    .seh_endepilogue
    ret
    .seh_endproc
.else
    add          sp, sp, #128
    .cfi_def_cfa_offset 16
    ldp          x19, x20, [sp, #0]
    .cfi_restore x19
    .cfi_restore x20
    add          sp, sp, #16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_sha512_compress, %function
    .size gharial_armv8_sha512_compress, . - gharial_armv8_sha512_compress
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
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_sha512_rounds
    .balign 64
gharial_table_sha512_rounds:
    .quad 0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc
    .quad 0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118
    .quad 0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2
    .quad 0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694
    .quad 0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65
    .quad 0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5
    .quad 0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4
    .quad 0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70
    .quad 0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df
    .quad 0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b
    .quad 0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30
    .quad 0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8
    .quad 0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8
    .quad 0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3
    .quad 0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec
    .quad 0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b
    .quad 0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178
    .quad 0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b
    .quad 0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c
    .quad 0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817
.endif
.endif
    .balign 16
.Larmv8_sha512_compress_c1:
    .quad 0x0007060504030201, 0x080f0e0d0c0b0a09
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
