// SPDX-License-Identifier: 0BSD
//
// r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
//
// The two words are the 32-bit counter of the first block and then the nonce, little-endian.
// The counter wraps around without changing the nonce.
//
// void gharial_armv8_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
//     uint64_t high);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
//
// Calling  AAPCS64: x0 = r, x1 = key, x2 = low, x3 = high; any alignment; r overlaps no operand; r
//          has length 4
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     213 instructions with loops counted once, 17 vector registers, 16 bytes of stack, 96
//          bytes of constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_chacha20_x4 _gharial_armv8_chacha20_x4
#endif

    .arch armv8-a
    .text
    .balign 64
    .globl gharial_armv8_chacha20_x4
.ifc _WIN32, 1
    .def gharial_armv8_chacha20_x4; .scl 2; .type 32; .endef
.endif
gharial_armv8_chacha20_x4:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_chacha20_x4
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
    adrp         x17, .Larmv8_chacha20_x4_c0@PAGE
    add          x17, x17, .Larmv8_chacha20_x4_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_chacha20_x4_c0
    add          x17, x17, :lo12:.Larmv8_chacha20_x4_c0
.endif
    // 1: _key_stream(r, key, low, high, 4)
    mov          x8, #10
    dup          v0.2d, x2
    dup          v1.2d, x3
    ldr          q2, [x1]
    ldr          q3, [x1, #16]
    zip1         v0.2d, v0.2d, v1.2d
    ldr          q1, [x17]
    add          v1.4s, v0.4s, v1.4s
    ldr          q4, [x17, #16]
    add          v4.4s, v0.4s, v4.4s
    mov          x9, x8
    ldr          q5, [x17, #32]
    mov          v6.16b, v5.16b
    mov          v7.16b, v2.16b
    mov          v16.16b, v3.16b
    mov          v17.16b, v1.16b
    mov          v18.16b, v5.16b
    mov          v19.16b, v2.16b
    mov          v20.16b, v3.16b
    mov          v21.16b, v4.16b
1:
    // 1: _key_stream(r, key, low, high, 4)
    add          v6.4s, v6.4s, v7.4s
    add          v18.4s, v18.4s, v19.4s
    eor          v17.16b, v17.16b, v6.16b
    eor          v21.16b, v21.16b, v18.16b
    rev32        v17.8h, v17.8h
    rev32        v21.8h, v21.8h
    add          v16.4s, v16.4s, v17.4s
    add          v20.4s, v20.4s, v21.4s
    eor          v7.16b, v7.16b, v16.16b
    eor          v19.16b, v19.16b, v20.16b
    shl          v22.4s, v7.4s, #12
    shl          v23.4s, v19.4s, #12
    sri          v22.4s, v7.4s, #20
    sri          v23.4s, v19.4s, #20
    add          v6.4s, v6.4s, v22.4s
    add          v7.4s, v18.4s, v23.4s
    eor          v17.16b, v17.16b, v6.16b
    eor          v18.16b, v21.16b, v7.16b
    ldr          q19, [x17, #48]
    tbl          v17.16b, {v17.16b}, v19.16b
    ext          v6.16b, v6.16b, v6.16b, #12
    tbl          v18.16b, {v18.16b}, v19.16b
    ext          v7.16b, v7.16b, v7.16b, #12
    ext          v21.16b, v17.16b, v17.16b, #8
    add          v16.4s, v16.4s, v17.4s
    add          v17.4s, v20.4s, v18.4s
    eor          v20.16b, v22.16b, v16.16b
    eor          v22.16b, v23.16b, v17.16b
    shl          v23.4s, v20.4s, #7
    shl          v24.4s, v22.4s, #7
    sri          v23.4s, v20.4s, #25
    sri          v24.4s, v22.4s, #25
    add          v6.4s, v6.4s, v23.4s
    add          v7.4s, v7.4s, v24.4s
    eor          v20.16b, v21.16b, v6.16b
    ext          v16.16b, v16.16b, v16.16b, #4
    ext          v17.16b, v17.16b, v17.16b, #4
    ext          v18.16b, v18.16b, v18.16b, #8
    rev32        v20.8h, v20.8h
    eor          v18.16b, v18.16b, v7.16b
    add          v16.4s, v16.4s, v20.4s
    rev32        v18.8h, v18.8h
    eor          v21.16b, v23.16b, v16.16b
    shl          v22.4s, v21.4s, #12
    add          v17.4s, v17.4s, v18.4s
    sri          v22.4s, v21.4s, #20
    eor          v21.16b, v24.16b, v17.16b
    add          v6.4s, v6.4s, v22.4s
    shl          v23.4s, v21.4s, #12
    eor          v20.16b, v20.16b, v6.16b
    sri          v23.4s, v21.4s, #20
    tbl          v20.16b, {v20.16b}, v19.16b
    ext          v6.16b, v6.16b, v6.16b, #4
    add          v7.4s, v7.4s, v23.4s
    add          v16.4s, v16.4s, v20.4s
    eor          v18.16b, v18.16b, v7.16b
    eor          v21.16b, v22.16b, v16.16b
    shl          v22.4s, v21.4s, #7
    ext          v16.16b, v16.16b, v16.16b, #12
    ext          v20.16b, v20.16b, v20.16b, #8
    tbl          v18.16b, {v18.16b}, v19.16b
    ext          v7.16b, v7.16b, v7.16b, #4
    sri          v22.4s, v21.4s, #25
    add          v17.4s, v17.4s, v18.4s
    ext          v21.16b, v18.16b, v18.16b, #8
    ext          v18.16b, v17.16b, v17.16b, #12
    eor          v17.16b, v23.16b, v17.16b
    shl          v19.4s, v17.4s, #7
    sri          v19.4s, v17.4s, #25
    mov          v17.16b, v20.16b
    mov          v20.16b, v18.16b
    mov          v18.16b, v7.16b
    mov          v7.16b, v22.16b
    sub          x9, x9, #1
    cbnz         x9, 1b
    add          v7.4s, v7.4s, v2.4s                        // 1
    add          v16.4s, v16.4s, v3.4s                      // 1
    add          v1.4s, v17.4s, v1.4s                       // 1
    // 2: _key_stream(r, key, low, high, 4)
    add          v17.4s, v19.4s, v2.4s
    add          v19.4s, v20.4s, v3.4s
    add          v4.4s, v21.4s, v4.4s
    ldr          q20, [x17, #32]                            // 1
    add          v6.4s, v6.4s, v20.4s                       // 1
    add          v18.4s, v18.4s, v20.4s
    // 3: _key_stream(r, key, low, high, 4)
    ldr          q20, [x17, #64]
    add          v20.4s, v0.4s, v20.4s
    ldr          q21, [x17, #80]
    add          v0.4s, v0.4s, v21.4s
    // 4: store chacha20_block 0
    str          q6, [x0]
    str          q7, [x0, #16]
    str          q16, [x0, #32]
    str          q1, [x0, #48]
    // 5: store chacha20_block 1
    str          q18, [x0, #64]
    str          q17, [x0, #80]
    str          q19, [x0, #96]
    str          q4, [x0, #112]
    mov          v1.16b, v5.16b
    mov          v4.16b, v2.16b
    mov          v6.16b, v3.16b
    mov          v7.16b, v20.16b
    mov          v16.16b, v2.16b
    mov          v17.16b, v3.16b
    mov          v18.16b, v0.16b
2:
    // 3: _key_stream(r, key, low, high, 4)
    add          v1.4s, v1.4s, v4.4s
    add          v5.4s, v5.4s, v16.4s
    eor          v7.16b, v7.16b, v1.16b
    eor          v18.16b, v18.16b, v5.16b
    rev32        v7.8h, v7.8h
    rev32        v18.8h, v18.8h
    add          v6.4s, v6.4s, v7.4s
    add          v17.4s, v17.4s, v18.4s
    eor          v4.16b, v4.16b, v6.16b
    eor          v16.16b, v16.16b, v17.16b
    shl          v19.4s, v4.4s, #12
    shl          v21.4s, v16.4s, #12
    sri          v19.4s, v4.4s, #20
    sri          v21.4s, v16.4s, #20
    add          v1.4s, v1.4s, v19.4s
    add          v4.4s, v5.4s, v21.4s
    eor          v5.16b, v7.16b, v1.16b
    eor          v7.16b, v18.16b, v4.16b
    ldr          q16, [x17, #48]
    tbl          v5.16b, {v5.16b}, v16.16b
    ext          v1.16b, v1.16b, v1.16b, #12
    tbl          v7.16b, {v7.16b}, v16.16b
    ext          v4.16b, v4.16b, v4.16b, #12
    ext          v18.16b, v5.16b, v5.16b, #8
    add          v5.4s, v6.4s, v5.4s
    add          v6.4s, v17.4s, v7.4s
    eor          v17.16b, v19.16b, v5.16b
    eor          v19.16b, v21.16b, v6.16b
    shl          v21.4s, v17.4s, #7
    shl          v22.4s, v19.4s, #7
    sri          v21.4s, v17.4s, #25
    sri          v22.4s, v19.4s, #25
    add          v1.4s, v1.4s, v21.4s
    add          v4.4s, v4.4s, v22.4s
    eor          v17.16b, v18.16b, v1.16b
    ext          v5.16b, v5.16b, v5.16b, #4
    ext          v6.16b, v6.16b, v6.16b, #4
    ext          v7.16b, v7.16b, v7.16b, #8
    rev32        v17.8h, v17.8h
    eor          v7.16b, v7.16b, v4.16b
    add          v5.4s, v5.4s, v17.4s
    rev32        v7.8h, v7.8h
    eor          v18.16b, v21.16b, v5.16b
    shl          v19.4s, v18.4s, #12
    add          v6.4s, v6.4s, v7.4s
    sri          v19.4s, v18.4s, #20
    eor          v18.16b, v22.16b, v6.16b
    add          v1.4s, v1.4s, v19.4s
    shl          v21.4s, v18.4s, #12
    eor          v17.16b, v17.16b, v1.16b
    sri          v21.4s, v18.4s, #20
    tbl          v17.16b, {v17.16b}, v16.16b
    ext          v1.16b, v1.16b, v1.16b, #4
    add          v4.4s, v4.4s, v21.4s
    add          v5.4s, v5.4s, v17.4s
    eor          v7.16b, v7.16b, v4.16b
    eor          v18.16b, v19.16b, v5.16b
    shl          v19.4s, v18.4s, #7
    ext          v5.16b, v5.16b, v5.16b, #12
    ext          v17.16b, v17.16b, v17.16b, #8
    tbl          v7.16b, {v7.16b}, v16.16b
    ext          v4.16b, v4.16b, v4.16b, #4
    sri          v19.4s, v18.4s, #25
    add          v6.4s, v6.4s, v7.4s
    ext          v18.16b, v7.16b, v7.16b, #8
    ext          v7.16b, v6.16b, v6.16b, #12
    eor          v6.16b, v21.16b, v6.16b
    shl          v16.4s, v6.4s, #7
    sri          v16.4s, v6.4s, #25
    mov          v6.16b, v5.16b
    mov          v5.16b, v4.16b
    mov          v4.16b, v19.16b
    str          q17, [sp]                                  // spill
    mov          v17.16b, v7.16b
    ldr          q7, [sp]                                   // reload
    sub          x8, x8, #1
    cbnz         x8, 2b
    add          v4.4s, v4.4s, v2.4s                        // 3
    add          v6.4s, v6.4s, v3.4s                        // 3
    add          v7.4s, v7.4s, v20.4s                       // 3
    // 6: _key_stream(r, key, low, high, 4)
    add          v2.4s, v16.4s, v2.4s
    add          v3.4s, v17.4s, v3.4s
    add          v0.4s, v18.4s, v0.4s
    ldr          q16, [x17, #32]                            // 3
    add          v1.4s, v1.4s, v16.4s                       // 3
    add          v5.4s, v5.4s, v16.4s
    // 7: store chacha20_block 2
    str          q1, [x0, #128]
    str          q4, [x0, #144]
    str          q6, [x0, #160]
    str          q7, [x0, #176]
    // 8: store chacha20_block 3
    str          q5, [x0, #192]
    str          q2, [x0, #208]
    str          q3, [x0, #224]
    str          q0, [x0, #240]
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
    .type gharial_armv8_chacha20_x4, %function
    .size gharial_armv8_chacha20_x4, . - gharial_armv8_chacha20_x4
// The code marks its branch targets, and saves no return address that would need signing.
.ifndef .Lbti_note
    .set .Lbti_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000000, 4, 3, 0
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
.Larmv8_chacha20_x4_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_chacha20_x4_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_chacha20_x4_c1:
    .quad 0x3320646e61707865, 0x6b20657479622d32
    .balign 16
.Larmv8_chacha20_x4_c5:
    .quad 0x0605040702010003, 0x0e0d0c0f0a09080b
    .balign 16
.Larmv8_chacha20_x4_c3:
    .quad 0x0000000000000002, 0x0000000000000000
    .balign 16
.Larmv8_chacha20_x4_c4:
    .quad 0x0000000000000003, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
