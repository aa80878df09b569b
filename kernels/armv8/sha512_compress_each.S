// SPDX-License-Identifier: 0BSD
//
// r[i] = state[i] after block[i].
//
// void gharial_armv8_sha512_compress_each(sha512_state r[], const sha512_state state[],
//     const sha512_chunk block[], size_t count);
//
// typedef uint8_t sha512_state[64];
//     The eight words of SHA-512's state, each little-endian.
// typedef uint8_t sha512_chunk[128];
//     128 bytes of a padded message.
//
// Calling  AAPCS64: x0 = r, x1 = state, x2 = block, x3 = count; any alignment; r may be an operand
//          whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON
// Cost     932 instructions with loops counted once, 25 vector registers, 400 bytes of stack, 1296
//          bytes of constants
//
// Generated from generator/symmetric/sha512_lanes.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_sha512_compress_each _gharial_armv8_sha512_compress_each
#define gharial_table_sha512_rounds16 _gharial_table_sha512_rounds16
#endif

    .text
    .balign 64
    .globl gharial_armv8_sha512_compress_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_sha512_compress_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_sha512_compress_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_sha512_compress_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_sha512_compress_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_sha512_compress_each
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #16
    .seh_stackalloc 16
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    sub          sp, sp, #384
    .seh_stackalloc 384
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #16
    .cfi_def_cfa_offset 16
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -16
    .cfi_offset d9, -8
    sub          sp, sp, #384
    .cfi_def_cfa_offset 400
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_sha512_compress_each_c1@PAGE
    add          x17, x17, .Larmv8_sha512_compress_each_c1@PAGEOFF
.else
    adrp         x17, .Larmv8_sha512_compress_each_c1
    add          x17, x17, :lo12:.Larmv8_sha512_compress_each_c1
.endif
    add          x8, x3, #1
    lsr          x8, x8, #1
1:
    // 1: the place of each lane's item
    sub          x9, x3, #1
    sub          x9, x9, #1
    asr          x10, x9, #63
    and          x9, x9, x10
    add          x9, x9, #1
    lsl          x10, x9, #6
    // 2: the place of each lane's item
    lsl          x9, x9, #7
    // 3: load an item into each lane
    add          x11, x1, x10
    add          x9, x2, x9
    ldr          q0, [x1]
    ldr          q1, [x11]
    ldr          q2, [x1, #16]
    ldr          q3, [x11, #16]
    ldr          q4, [x1, #32]
    ldr          q5, [x11, #32]
    ldr          q6, [x1, #48]
    ldr          q7, [x11, #48]
    ldr          q16, [x2]
    ldr          q17, [x9]
    ldr          q18, [x2, #16]
    ldr          q19, [x9, #16]
    ldr          q20, [x2, #32]
    ldr          q21, [x9, #32]
    ldr          q22, [x2, #48]
    ldr          q23, [x9, #48]
    ldr          q24, [x2, #64]
    ldr          q25, [x9, #64]
    ldr          q26, [x2, #80]
    ldr          q27, [x9, #80]
    ldr          q28, [x2, #96]
    ldr          q29, [x9, #96]
    ldr          q30, [x2, #112]
    ldr          q31, [x9, #112]
    zip1         v8.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    zip1         v1.2d, v2.2d, v3.2d
    zip2         v2.2d, v2.2d, v3.2d
    zip1         v3.2d, v4.2d, v5.2d
    zip2         v4.2d, v4.2d, v5.2d
    zip1         v5.2d, v6.2d, v7.2d
    zip2         v6.2d, v6.2d, v7.2d
    zip1         v7.2d, v16.2d, v17.2d
    zip2         v16.2d, v16.2d, v17.2d
    zip1         v17.2d, v18.2d, v19.2d
    zip2         v18.2d, v18.2d, v19.2d
    zip1         v19.2d, v20.2d, v21.2d
    zip2         v20.2d, v20.2d, v21.2d
    zip1         v21.2d, v22.2d, v23.2d
    zip2         v22.2d, v22.2d, v23.2d
    zip1         v23.2d, v24.2d, v25.2d
    zip2         v24.2d, v24.2d, v25.2d
    zip1         v25.2d, v26.2d, v27.2d
    zip2         v26.2d, v26.2d, v27.2d
    zip1         v27.2d, v28.2d, v29.2d
    zip2         v28.2d, v28.2d, v29.2d
    zip1         v29.2d, v30.2d, v31.2d
    zip2         v30.2d, v30.2d, v31.2d
    // 4: keep the state, and w = the block as big-endian words
    str          q8, [sp]
    rev64        v7.16b, v7.16b
    rev64        v16.16b, v16.16b
    rev64        v17.16b, v17.16b
    str          q0, [sp, #16]
    rev64        v18.16b, v18.16b
    rev64        v19.16b, v19.16b
    rev64        v20.16b, v20.16b
    str          q1, [sp, #32]
    rev64        v21.16b, v21.16b
    rev64        v22.16b, v22.16b
    rev64        v23.16b, v23.16b
    str          q2, [sp, #48]
    rev64        v24.16b, v24.16b
    rev64        v25.16b, v25.16b
    rev64        v26.16b, v26.16b
    str          q3, [sp, #64]
    rev64        v27.16b, v27.16b
    rev64        v28.16b, v28.16b
    rev64        v29.16b, v29.16b
    str          q4, [sp, #80]
    rev64        v30.16b, v30.16b
.ifc __APPLE__, 1
    adrp         x9, gharial_table_sha512_rounds16@PAGE
    add          x9, x9, gharial_table_sha512_rounds16@PAGEOFF
.else
    adrp         x9, gharial_table_sha512_rounds16
    add          x9, x9, :lo12:gharial_table_sha512_rounds16
.endif
    mov          x11, #5
    str          q5, [sp, #96]
    str          q6, [sp, #112]
    str          q7, [sp, #128]
    str          q16, [sp, #144]
    str          q17, [sp, #160]
    str          q18, [sp, #176]
    str          q19, [sp, #192]
    str          q20, [sp, #208]
    str          q21, [sp, #224]
    str          q22, [sp, #240]
    str          q23, [sp, #256]
    str          q24, [sp, #272]
    str          q25, [sp, #288]
    str          q26, [sp, #304]
    str          q27, [sp, #320]
    str          q28, [sp, #336]
    str          q29, [sp, #352]
    str          q30, [sp, #368]
2:
    // 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          v7.16b, v8.16b, v0.16b
    shl          v16.2d, v3.2d, #50
    shl          v17.2d, v3.2d, #46
    sri          v16.2d, v3.2d, #14
    sri          v17.2d, v3.2d, #18
    shl          v18.2d, v3.2d, #23
    eor          v16.16b, v16.16b, v17.16b
    sri          v18.2d, v3.2d, #41
    shl          v17.2d, v8.2d, #36
    eor          v16.16b, v16.16b, v18.16b
    sri          v17.2d, v8.2d, #28
    shl          v18.2d, v8.2d, #30
    shl          v19.2d, v8.2d, #25
    sri          v18.2d, v8.2d, #34
    sri          v19.2d, v8.2d, #39
    eor          v17.16b, v17.16b, v18.16b
    eor          v17.16b, v17.16b, v19.16b
    ldr          q18, [x9]
    ldr          q19, [sp, #128]
    mov          v20.16b, v3.16b
    bsl          v20.16b, v4.16b, v5.16b
    bsl          v7.16b, v1.16b, v0.16b
    // 6: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q21, [sp, #144]
    ldr          q22, [sp, #352]
    ldr          q23, [sp, #272]
    add          v18.2d, v18.2d, v19.2d                     // 5
    add          v7.2d, v7.2d, v17.2d                       // 5
    add          v6.2d, v6.2d, v18.2d                       // 5
    add          v17.2d, v23.2d, v19.2d
    add          v6.2d, v6.2d, v20.2d                       // 5
    shl          v18.2d, v21.2d, #63
    add          v6.2d, v6.2d, v16.2d                       // 5
    sri          v18.2d, v21.2d, #1
    add          v7.2d, v6.2d, v7.2d                        // 5
    add          v2.2d, v2.2d, v6.2d                        // 5
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          v6.16b, v7.16b, v8.16b
    // 6: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ushr         v16.2d, v21.2d, #7
    shl          v19.2d, v22.2d, #45
    shl          v20.2d, v22.2d, #3
    sri          v19.2d, v22.2d, #19
    sri          v20.2d, v22.2d, #61
    ushr         v22.2d, v22.2d, #6
    eor          v19.16b, v19.16b, v20.16b
    eor          v19.16b, v19.16b, v22.16b
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    shl          v20.2d, v2.2d, #50
    shl          v22.2d, v2.2d, #46
    sri          v20.2d, v2.2d, #14
    sri          v22.2d, v2.2d, #18
    shl          v23.2d, v2.2d, #23
    eor          v20.16b, v20.16b, v22.16b
    sri          v23.2d, v2.2d, #41
    shl          v22.2d, v7.2d, #36
    eor          v20.16b, v20.16b, v23.16b
    sri          v22.2d, v7.2d, #28
    shl          v23.2d, v7.2d, #30
    shl          v24.2d, v7.2d, #25
    sri          v23.2d, v7.2d, #34
    sri          v24.2d, v7.2d, #39
    eor          v22.16b, v22.16b, v23.16b
    eor          v22.16b, v22.16b, v24.16b
    ldr          q23, [x17]                                 // 6
    tbl          v21.16b, {v21.16b}, v23.16b                // 6
    mov          v24.16b, v2.16b
    bsl          v24.16b, v3.16b, v4.16b
    bsl          v6.16b, v0.16b, v8.16b
    eor          v18.16b, v18.16b, v21.16b                  // 6
    eor          v16.16b, v18.16b, v16.16b                  // 6
    add          v16.2d, v17.2d, v16.2d                     // 6
    add          v6.2d, v6.2d, v22.2d
    add          v16.2d, v16.2d, v19.2d                     // 6
    str          q16, [sp, #128]                            // 6
    ldr          q16, [x9, #16]
    ldr          q17, [sp, #144]
    // 8: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q18, [sp, #160]
    ldr          q19, [sp, #368]
    ldr          q21, [sp, #288]
    add          v16.2d, v16.2d, v17.2d                     // 7
    add          v17.2d, v21.2d, v17.2d
    add          v5.2d, v5.2d, v16.2d                       // 7
    shl          v16.2d, v18.2d, #63
    add          v5.2d, v5.2d, v24.2d                       // 7
    sri          v16.2d, v18.2d, #1
    add          v5.2d, v5.2d, v20.2d                       // 7
    ushr         v20.2d, v18.2d, #7
    add          v6.2d, v5.2d, v6.2d                        // 7
    add          v1.2d, v1.2d, v5.2d                        // 7
    // 9: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    eor          v5.16b, v6.16b, v7.16b
    // 8: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v21.2d, v19.2d, #45
    shl          v22.2d, v19.2d, #3
    sri          v21.2d, v19.2d, #19
    sri          v22.2d, v19.2d, #61
    ushr         v19.2d, v19.2d, #6
    eor          v21.16b, v21.16b, v22.16b
    eor          v19.16b, v21.16b, v19.16b
    // 9: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    shl          v21.2d, v1.2d, #50
    shl          v22.2d, v1.2d, #46
    sri          v21.2d, v1.2d, #14
    sri          v22.2d, v1.2d, #18
    shl          v24.2d, v1.2d, #23
    eor          v21.16b, v21.16b, v22.16b
    sri          v24.2d, v1.2d, #41
    shl          v22.2d, v6.2d, #36
    eor          v21.16b, v21.16b, v24.16b
    sri          v22.2d, v6.2d, #28
    shl          v24.2d, v6.2d, #30
    shl          v25.2d, v6.2d, #25
    sri          v24.2d, v6.2d, #34
    sri          v25.2d, v6.2d, #39
    eor          v22.16b, v22.16b, v24.16b
    eor          v22.16b, v22.16b, v25.16b
    tbl          v18.16b, {v18.16b}, v23.16b                // 8
    mov          v24.16b, v1.16b
    bsl          v24.16b, v2.16b, v3.16b
    bsl          v5.16b, v8.16b, v7.16b
    eor          v16.16b, v16.16b, v18.16b                  // 8
    eor          v16.16b, v16.16b, v20.16b                  // 8
    add          v16.2d, v17.2d, v16.2d                     // 8
    add          v5.2d, v5.2d, v22.2d
    add          v16.2d, v16.2d, v19.2d                     // 8
    str          q16, [sp, #144]                            // 8
    ldr          q16, [x9, #32]
    ldr          q17, [sp, #160]
    // 10: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q18, [sp, #176]
    ldr          q19, [sp, #128]
    ldr          q20, [sp, #304]
    add          v16.2d, v16.2d, v17.2d                     // 9
    add          v17.2d, v20.2d, v17.2d
    add          v4.2d, v4.2d, v16.2d                       // 9
    shl          v16.2d, v18.2d, #63
    add          v4.2d, v4.2d, v24.2d                       // 9
    sri          v16.2d, v18.2d, #1
    add          v4.2d, v4.2d, v21.2d                       // 9
    ushr         v20.2d, v18.2d, #7
    add          v5.2d, v4.2d, v5.2d                        // 9
    add          v0.2d, v0.2d, v4.2d                        // 9
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v4.16b, v5.16b, v6.16b
    // 10: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v21.2d, v19.2d, #45
    shl          v22.2d, v19.2d, #3
    sri          v21.2d, v19.2d, #19
    sri          v22.2d, v19.2d, #61
    ushr         v19.2d, v19.2d, #6
    eor          v21.16b, v21.16b, v22.16b
    eor          v19.16b, v21.16b, v19.16b
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v21.2d, v0.2d, #50
    shl          v22.2d, v0.2d, #46
    sri          v21.2d, v0.2d, #14
    sri          v22.2d, v0.2d, #18
    shl          v24.2d, v0.2d, #23
    eor          v21.16b, v21.16b, v22.16b
    sri          v24.2d, v0.2d, #41
    shl          v22.2d, v5.2d, #36
    eor          v21.16b, v21.16b, v24.16b
    sri          v22.2d, v5.2d, #28
    shl          v24.2d, v5.2d, #30
    shl          v25.2d, v5.2d, #25
    sri          v24.2d, v5.2d, #34
    sri          v25.2d, v5.2d, #39
    eor          v22.16b, v22.16b, v24.16b
    eor          v22.16b, v22.16b, v25.16b
    tbl          v18.16b, {v18.16b}, v23.16b                // 10
    mov          v24.16b, v0.16b
    bsl          v24.16b, v1.16b, v2.16b
    bsl          v4.16b, v7.16b, v6.16b
    eor          v16.16b, v16.16b, v18.16b                  // 10
    eor          v16.16b, v16.16b, v20.16b                  // 10
    add          v16.2d, v17.2d, v16.2d                     // 10
    add          v4.2d, v4.2d, v22.2d
    add          v16.2d, v16.2d, v19.2d                     // 10
    str          q16, [sp, #160]                            // 10
    ldr          q16, [x9, #48]
    ldr          q17, [sp, #176]
    // 12: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q18, [sp, #192]
    ldr          q19, [sp, #144]
    ldr          q20, [sp, #320]
    add          v16.2d, v16.2d, v17.2d                     // 11
    add          v17.2d, v20.2d, v17.2d
    add          v3.2d, v3.2d, v16.2d                       // 11
    shl          v16.2d, v18.2d, #63
    add          v3.2d, v3.2d, v24.2d                       // 11
    sri          v16.2d, v18.2d, #1
    add          v3.2d, v3.2d, v21.2d                       // 11
    ushr         v20.2d, v18.2d, #7
    add          v4.2d, v3.2d, v4.2d                        // 11
    add          v3.2d, v8.2d, v3.2d                        // 11
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v21.16b, v4.16b, v5.16b
    // 12: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v19.2d, #45
    shl          v24.2d, v19.2d, #3
    sri          v22.2d, v19.2d, #19
    sri          v24.2d, v19.2d, #61
    ushr         v19.2d, v19.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v19.16b, v22.16b, v19.16b
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v3.2d, #50
    shl          v24.2d, v3.2d, #46
    sri          v22.2d, v3.2d, #14
    sri          v24.2d, v3.2d, #18
    shl          v25.2d, v3.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v3.2d, #41
    shl          v24.2d, v4.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v4.2d, #28
    shl          v25.2d, v4.2d, #30
    shl          v26.2d, v4.2d, #25
    sri          v25.2d, v4.2d, #34
    sri          v26.2d, v4.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v18.16b, {v18.16b}, v23.16b                // 12
    mov          v25.16b, v3.16b
    bsl          v25.16b, v0.16b, v1.16b
    bsl          v21.16b, v6.16b, v5.16b
    eor          v16.16b, v16.16b, v18.16b                  // 12
    eor          v16.16b, v16.16b, v20.16b                  // 12
    add          v16.2d, v17.2d, v16.2d                     // 12
    add          v17.2d, v21.2d, v24.2d
    add          v16.2d, v16.2d, v19.2d                     // 12
    str          q16, [sp, #176]                            // 12
    ldr          q16, [x9, #64]
    ldr          q18, [sp, #192]
    // 14: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #208]
    ldr          q20, [sp, #160]
    ldr          q21, [sp, #336]
    add          v16.2d, v16.2d, v18.2d                     // 13
    add          v18.2d, v21.2d, v18.2d
    add          v2.2d, v2.2d, v16.2d                       // 13
    shl          v16.2d, v19.2d, #63
    add          v2.2d, v2.2d, v25.2d                       // 13
    sri          v16.2d, v19.2d, #1
    add          v2.2d, v2.2d, v22.2d                       // 13
    ushr         v21.2d, v19.2d, #7
    add          v17.2d, v2.2d, v17.2d                      // 13
    add          v2.2d, v7.2d, v2.2d                        // 13
    // 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v7.16b, v17.16b, v4.16b
    // 14: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v2.2d, #50
    shl          v24.2d, v2.2d, #46
    sri          v22.2d, v2.2d, #14
    sri          v24.2d, v2.2d, #18
    shl          v25.2d, v2.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v2.2d, #41
    shl          v24.2d, v17.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v17.2d, #28
    shl          v25.2d, v17.2d, #30
    shl          v26.2d, v17.2d, #25
    sri          v25.2d, v17.2d, #34
    sri          v26.2d, v17.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 14
    mov          v25.16b, v2.16b
    bsl          v25.16b, v3.16b, v0.16b
    bsl          v7.16b, v5.16b, v4.16b
    eor          v16.16b, v16.16b, v19.16b                  // 14
    eor          v16.16b, v16.16b, v21.16b                  // 14
    add          v16.2d, v18.2d, v16.2d                     // 14
    add          v7.2d, v7.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 14
    str          q16, [sp, #192]                            // 14
    ldr          q16, [x9, #80]
    ldr          q18, [sp, #208]
    // 16: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #224]
    ldr          q20, [sp, #176]
    ldr          q21, [sp, #352]
    add          v16.2d, v16.2d, v18.2d                     // 15
    add          v18.2d, v21.2d, v18.2d
    add          v1.2d, v1.2d, v16.2d                       // 15
    shl          v16.2d, v19.2d, #63
    add          v1.2d, v1.2d, v25.2d                       // 15
    sri          v16.2d, v19.2d, #1
    add          v1.2d, v1.2d, v22.2d                       // 15
    ushr         v21.2d, v19.2d, #7
    add          v7.2d, v1.2d, v7.2d                        // 15
    add          v1.2d, v6.2d, v1.2d                        // 15
    // 17: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v6.16b, v7.16b, v17.16b
    // 16: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 17: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v1.2d, #50
    shl          v24.2d, v1.2d, #46
    sri          v22.2d, v1.2d, #14
    sri          v24.2d, v1.2d, #18
    shl          v25.2d, v1.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v1.2d, #41
    shl          v24.2d, v7.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v7.2d, #28
    shl          v25.2d, v7.2d, #30
    shl          v26.2d, v7.2d, #25
    sri          v25.2d, v7.2d, #34
    sri          v26.2d, v7.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 16
    mov          v25.16b, v1.16b
    bsl          v25.16b, v2.16b, v3.16b
    bsl          v6.16b, v4.16b, v17.16b
    eor          v16.16b, v16.16b, v19.16b                  // 16
    eor          v16.16b, v16.16b, v21.16b                  // 16
    add          v16.2d, v18.2d, v16.2d                     // 16
    add          v6.2d, v6.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 16
    str          q16, [sp, #208]                            // 16
    ldr          q16, [x9, #96]
    ldr          q18, [sp, #224]
    // 18: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #240]
    ldr          q20, [sp, #192]
    ldr          q21, [sp, #368]
    add          v16.2d, v16.2d, v18.2d                     // 17
    add          v18.2d, v21.2d, v18.2d
    add          v0.2d, v0.2d, v16.2d                       // 17
    shl          v16.2d, v19.2d, #63
    add          v0.2d, v0.2d, v25.2d                       // 17
    sri          v16.2d, v19.2d, #1
    add          v0.2d, v0.2d, v22.2d                       // 17
    ushr         v21.2d, v19.2d, #7
    add          v6.2d, v0.2d, v6.2d                        // 17
    add          v0.2d, v5.2d, v0.2d                        // 17
    // 19: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v5.16b, v6.16b, v7.16b
    // 18: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 19: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v0.2d, #50
    shl          v24.2d, v0.2d, #46
    sri          v22.2d, v0.2d, #14
    sri          v24.2d, v0.2d, #18
    shl          v25.2d, v0.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v0.2d, #41
    shl          v24.2d, v6.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v6.2d, #28
    shl          v25.2d, v6.2d, #30
    shl          v26.2d, v6.2d, #25
    sri          v25.2d, v6.2d, #34
    sri          v26.2d, v6.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 18
    mov          v25.16b, v0.16b
    bsl          v25.16b, v1.16b, v2.16b
    bsl          v5.16b, v17.16b, v7.16b
    eor          v16.16b, v16.16b, v19.16b                  // 18
    eor          v16.16b, v16.16b, v21.16b                  // 18
    add          v16.2d, v18.2d, v16.2d                     // 18
    add          v5.2d, v5.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 18
    str          q16, [sp, #224]                            // 18
    ldr          q16, [x9, #112]
    ldr          q18, [sp, #240]
    // 20: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #256]
    ldr          q20, [sp, #208]
    ldr          q21, [sp, #128]
    add          v16.2d, v16.2d, v18.2d                     // 19
    add          v18.2d, v21.2d, v18.2d
    add          v3.2d, v3.2d, v16.2d                       // 19
    shl          v16.2d, v19.2d, #63
    add          v3.2d, v3.2d, v25.2d                       // 19
    sri          v16.2d, v19.2d, #1
    add          v3.2d, v3.2d, v22.2d                       // 19
    ushr         v21.2d, v19.2d, #7
    add          v5.2d, v3.2d, v5.2d                        // 19
    add          v3.2d, v4.2d, v3.2d                        // 19
    // 21: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v4.16b, v5.16b, v6.16b
    // 20: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 21: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v3.2d, #50
    shl          v24.2d, v3.2d, #46
    sri          v22.2d, v3.2d, #14
    sri          v24.2d, v3.2d, #18
    shl          v25.2d, v3.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v3.2d, #41
    shl          v24.2d, v5.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v5.2d, #28
    shl          v25.2d, v5.2d, #30
    shl          v26.2d, v5.2d, #25
    sri          v25.2d, v5.2d, #34
    sri          v26.2d, v5.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 20
    mov          v25.16b, v3.16b
    bsl          v25.16b, v0.16b, v1.16b
    bsl          v4.16b, v7.16b, v6.16b
    eor          v16.16b, v16.16b, v19.16b                  // 20
    eor          v16.16b, v16.16b, v21.16b                  // 20
    add          v16.2d, v18.2d, v16.2d                     // 20
    add          v4.2d, v4.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 20
    str          q16, [sp, #240]                            // 20
    ldr          q16, [x9, #128]
    ldr          q18, [sp, #256]
    // 22: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #272]
    ldr          q20, [sp, #224]
    ldr          q21, [sp, #144]
    add          v16.2d, v16.2d, v18.2d                     // 21
    add          v18.2d, v21.2d, v18.2d
    add          v2.2d, v2.2d, v16.2d                       // 21
    shl          v16.2d, v19.2d, #63
    add          v2.2d, v2.2d, v25.2d                       // 21
    sri          v16.2d, v19.2d, #1
    add          v2.2d, v2.2d, v22.2d                       // 21
    ushr         v21.2d, v19.2d, #7
    add          v4.2d, v2.2d, v4.2d                        // 21
    add          v2.2d, v17.2d, v2.2d                       // 21
    // 23: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v17.16b, v4.16b, v5.16b
    // 22: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 23: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v2.2d, #50
    shl          v24.2d, v2.2d, #46
    sri          v22.2d, v2.2d, #14
    sri          v24.2d, v2.2d, #18
    shl          v25.2d, v2.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v2.2d, #41
    shl          v24.2d, v4.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v4.2d, #28
    shl          v25.2d, v4.2d, #30
    shl          v26.2d, v4.2d, #25
    sri          v25.2d, v4.2d, #34
    sri          v26.2d, v4.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 22
    mov          v25.16b, v2.16b
    bsl          v25.16b, v3.16b, v0.16b
    bsl          v17.16b, v6.16b, v5.16b
    eor          v16.16b, v16.16b, v19.16b                  // 22
    eor          v16.16b, v16.16b, v21.16b                  // 22
    add          v16.2d, v18.2d, v16.2d                     // 22
    add          v17.2d, v17.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 22
    str          q16, [sp, #256]                            // 22
    ldr          q16, [x9, #144]
    ldr          q18, [sp, #272]
    // 24: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #288]
    ldr          q20, [sp, #240]
    ldr          q21, [sp, #160]
    add          v16.2d, v16.2d, v18.2d                     // 23
    add          v18.2d, v21.2d, v18.2d
    add          v1.2d, v1.2d, v16.2d                       // 23
    shl          v16.2d, v19.2d, #63
    add          v1.2d, v1.2d, v25.2d                       // 23
    sri          v16.2d, v19.2d, #1
    add          v1.2d, v1.2d, v22.2d                       // 23
    ushr         v21.2d, v19.2d, #7
    add          v17.2d, v1.2d, v17.2d                      // 23
    add          v1.2d, v7.2d, v1.2d                        // 23
    // 25: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v7.16b, v17.16b, v4.16b
    // 24: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 25: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v1.2d, #50
    shl          v24.2d, v1.2d, #46
    sri          v22.2d, v1.2d, #14
    sri          v24.2d, v1.2d, #18
    shl          v25.2d, v1.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v1.2d, #41
    shl          v24.2d, v17.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v17.2d, #28
    shl          v25.2d, v17.2d, #30
    shl          v26.2d, v17.2d, #25
    sri          v25.2d, v17.2d, #34
    sri          v26.2d, v17.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 24
    mov          v25.16b, v1.16b
    bsl          v25.16b, v2.16b, v3.16b
    bsl          v7.16b, v5.16b, v4.16b
    eor          v16.16b, v16.16b, v19.16b                  // 24
    eor          v16.16b, v16.16b, v21.16b                  // 24
    add          v16.2d, v18.2d, v16.2d                     // 24
    add          v7.2d, v7.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 24
    str          q16, [sp, #272]                            // 24
    ldr          q16, [x9, #160]
    ldr          q18, [sp, #288]
    // 26: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #304]
    ldr          q20, [sp, #256]
    ldr          q21, [sp, #176]
    add          v16.2d, v16.2d, v18.2d                     // 25
    add          v18.2d, v21.2d, v18.2d
    add          v0.2d, v0.2d, v16.2d                       // 25
    shl          v16.2d, v19.2d, #63
    add          v0.2d, v0.2d, v25.2d                       // 25
    sri          v16.2d, v19.2d, #1
    add          v0.2d, v0.2d, v22.2d                       // 25
    ushr         v21.2d, v19.2d, #7
    add          v7.2d, v0.2d, v7.2d                        // 25
    add          v0.2d, v6.2d, v0.2d                        // 25
    // 27: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v6.16b, v7.16b, v17.16b
    // 26: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 27: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v0.2d, #50
    shl          v24.2d, v0.2d, #46
    sri          v22.2d, v0.2d, #14
    sri          v24.2d, v0.2d, #18
    shl          v25.2d, v0.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v0.2d, #41
    shl          v24.2d, v7.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v7.2d, #28
    shl          v25.2d, v7.2d, #30
    shl          v26.2d, v7.2d, #25
    sri          v25.2d, v7.2d, #34
    sri          v26.2d, v7.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 26
    mov          v25.16b, v0.16b
    bsl          v25.16b, v1.16b, v2.16b
    bsl          v6.16b, v4.16b, v17.16b
    eor          v16.16b, v16.16b, v19.16b                  // 26
    eor          v16.16b, v16.16b, v21.16b                  // 26
    add          v16.2d, v18.2d, v16.2d                     // 26
    add          v6.2d, v6.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 26
    str          q16, [sp, #288]                            // 26
    ldr          q16, [x9, #176]
    ldr          q18, [sp, #304]
    // 28: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #320]
    ldr          q20, [sp, #272]
    ldr          q21, [sp, #192]
    add          v16.2d, v16.2d, v18.2d                     // 27
    add          v18.2d, v21.2d, v18.2d
    add          v3.2d, v3.2d, v16.2d                       // 27
    shl          v16.2d, v19.2d, #63
    add          v3.2d, v3.2d, v25.2d                       // 27
    sri          v16.2d, v19.2d, #1
    add          v3.2d, v3.2d, v22.2d                       // 27
    ushr         v21.2d, v19.2d, #7
    add          v6.2d, v3.2d, v6.2d                        // 27
    add          v3.2d, v5.2d, v3.2d                        // 27
    // 29: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v5.16b, v6.16b, v7.16b
    // 28: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 29: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v3.2d, #50
    shl          v24.2d, v3.2d, #46
    sri          v22.2d, v3.2d, #14
    sri          v24.2d, v3.2d, #18
    shl          v25.2d, v3.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v3.2d, #41
    shl          v24.2d, v6.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v6.2d, #28
    shl          v25.2d, v6.2d, #30
    shl          v26.2d, v6.2d, #25
    sri          v25.2d, v6.2d, #34
    sri          v26.2d, v6.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 28
    mov          v25.16b, v3.16b
    bsl          v25.16b, v0.16b, v1.16b
    bsl          v5.16b, v17.16b, v7.16b
    eor          v16.16b, v16.16b, v19.16b                  // 28
    eor          v16.16b, v16.16b, v21.16b                  // 28
    add          v16.2d, v18.2d, v16.2d                     // 28
    add          v5.2d, v5.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 28
    str          q16, [sp, #304]                            // 28
    ldr          q16, [x9, #192]
    ldr          q18, [sp, #320]
    // 30: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #336]
    ldr          q20, [sp, #288]
    ldr          q21, [sp, #208]
    add          v16.2d, v16.2d, v18.2d                     // 29
    add          v18.2d, v21.2d, v18.2d
    add          v2.2d, v2.2d, v16.2d                       // 29
    shl          v16.2d, v19.2d, #63
    add          v2.2d, v2.2d, v25.2d                       // 29
    sri          v16.2d, v19.2d, #1
    add          v2.2d, v2.2d, v22.2d                       // 29
    ushr         v21.2d, v19.2d, #7
    add          v5.2d, v2.2d, v5.2d                        // 29
    add          v2.2d, v4.2d, v2.2d                        // 29
    // 31: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v4.16b, v5.16b, v6.16b
    // 30: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 31: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v2.2d, #50
    shl          v24.2d, v2.2d, #46
    sri          v22.2d, v2.2d, #14
    sri          v24.2d, v2.2d, #18
    shl          v25.2d, v2.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v2.2d, #41
    shl          v24.2d, v5.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v5.2d, #28
    shl          v25.2d, v5.2d, #30
    shl          v26.2d, v5.2d, #25
    sri          v25.2d, v5.2d, #34
    sri          v26.2d, v5.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 30
    mov          v25.16b, v2.16b
    bsl          v25.16b, v3.16b, v0.16b
    bsl          v4.16b, v7.16b, v6.16b
    eor          v16.16b, v16.16b, v19.16b                  // 30
    eor          v16.16b, v16.16b, v21.16b                  // 30
    add          v16.2d, v18.2d, v16.2d                     // 30
    add          v4.2d, v4.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 30
    str          q16, [sp, #320]                            // 30
    ldr          q16, [x9, #208]
    ldr          q18, [sp, #336]
    // 32: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #352]
    ldr          q20, [sp, #304]
    ldr          q21, [sp, #224]
    add          v16.2d, v16.2d, v18.2d                     // 31
    add          v18.2d, v21.2d, v18.2d
    add          v1.2d, v1.2d, v16.2d                       // 31
    shl          v16.2d, v19.2d, #63
    add          v1.2d, v1.2d, v25.2d                       // 31
    sri          v16.2d, v19.2d, #1
    add          v1.2d, v1.2d, v22.2d                       // 31
    ushr         v21.2d, v19.2d, #7
    add          v4.2d, v1.2d, v4.2d                        // 31
    add          v1.2d, v17.2d, v1.2d                       // 31
    // 33: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v17.16b, v4.16b, v5.16b
    // 32: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 33: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v1.2d, #50
    shl          v24.2d, v1.2d, #46
    sri          v22.2d, v1.2d, #14
    sri          v24.2d, v1.2d, #18
    shl          v25.2d, v1.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v1.2d, #41
    shl          v24.2d, v4.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v4.2d, #28
    shl          v25.2d, v4.2d, #30
    shl          v26.2d, v4.2d, #25
    sri          v25.2d, v4.2d, #34
    sri          v26.2d, v4.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 32
    mov          v25.16b, v1.16b
    bsl          v25.16b, v2.16b, v3.16b
    bsl          v17.16b, v6.16b, v5.16b
    eor          v16.16b, v16.16b, v19.16b                  // 32
    eor          v16.16b, v16.16b, v21.16b                  // 32
    add          v16.2d, v18.2d, v16.2d                     // 32
    add          v17.2d, v17.2d, v24.2d
    add          v16.2d, v16.2d, v20.2d                     // 32
    str          q16, [sp, #336]                            // 32
    ldr          q16, [x9, #224]
    ldr          q18, [sp, #352]
    // 34: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #368]
    ldr          q20, [sp, #320]
    ldr          q21, [sp, #240]
    add          v16.2d, v16.2d, v18.2d                     // 33
    add          v18.2d, v21.2d, v18.2d
    add          v0.2d, v0.2d, v16.2d                       // 33
    shl          v16.2d, v19.2d, #63
    add          v0.2d, v0.2d, v25.2d                       // 33
    sri          v16.2d, v19.2d, #1
    add          v0.2d, v0.2d, v22.2d                       // 33
    ushr         v21.2d, v19.2d, #7
    add          v17.2d, v0.2d, v17.2d                      // 33
    add          v0.2d, v7.2d, v0.2d                        // 33
    // 35: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    eor          v7.16b, v17.16b, v4.16b
    // 34: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    shl          v22.2d, v20.2d, #45
    shl          v24.2d, v20.2d, #3
    sri          v22.2d, v20.2d, #19
    sri          v24.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v22.16b, v22.16b, v24.16b
    eor          v20.16b, v22.16b, v20.16b
    // 35: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    shl          v22.2d, v0.2d, #50
    shl          v24.2d, v0.2d, #46
    sri          v22.2d, v0.2d, #14
    sri          v24.2d, v0.2d, #18
    shl          v25.2d, v0.2d, #23
    eor          v22.16b, v22.16b, v24.16b
    sri          v25.2d, v0.2d, #41
    shl          v24.2d, v17.2d, #36
    eor          v22.16b, v22.16b, v25.16b
    sri          v24.2d, v17.2d, #28
    shl          v25.2d, v17.2d, #30
    shl          v26.2d, v17.2d, #25
    sri          v25.2d, v17.2d, #34
    sri          v26.2d, v17.2d, #39
    eor          v24.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    tbl          v19.16b, {v19.16b}, v23.16b                // 34
    mov          v25.16b, v0.16b
    bsl          v25.16b, v1.16b, v2.16b
    bsl          v7.16b, v5.16b, v4.16b
    // 34: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    eor          v16.16b, v16.16b, v19.16b
    eor          v16.16b, v16.16b, v21.16b
    add          v16.2d, v18.2d, v16.2d
    add          x12, x9, #256
    add          v16.2d, v16.2d, v20.2d
    add          v7.2d, v7.2d, v24.2d                       // 35
    str          q16, [sp, #352]
    ldr          q16, [x9, #240]                            // 35
    ldr          q18, [sp, #368]                            // 35
    // 36: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    ldr          q19, [sp, #128]
    ldr          q20, [sp, #336]
    ldr          q21, [sp, #256]
    add          v16.2d, v16.2d, v18.2d                     // 35
    add          v18.2d, v21.2d, v18.2d
    add          v3.2d, v3.2d, v16.2d                       // 35
    shl          v16.2d, v19.2d, #63
    add          v3.2d, v3.2d, v25.2d                       // 35
    sri          v16.2d, v19.2d, #1
    add          v3.2d, v3.2d, v22.2d                       // 35
    ushr         v21.2d, v19.2d, #7
    add          v8.2d, v3.2d, v7.2d                        // 35
    add          v3.2d, v6.2d, v3.2d                        // 35
    shl          v6.2d, v20.2d, #45
    shl          v7.2d, v20.2d, #3
    sri          v6.2d, v20.2d, #19
    sri          v7.2d, v20.2d, #61
    ushr         v20.2d, v20.2d, #6
    eor          v6.16b, v6.16b, v7.16b
    eor          v6.16b, v6.16b, v20.16b
    tbl          v7.16b, {v19.16b}, v23.16b
    eor          v7.16b, v16.16b, v7.16b
    eor          v7.16b, v7.16b, v21.16b
    add          v7.2d, v18.2d, v7.2d
    add          v6.2d, v7.2d, v6.2d
    str          q6, [sp, #368]
    mov          v6.16b, v2.16b
    mov          v2.16b, v5.16b
    mov          v5.16b, v1.16b
    mov          v1.16b, v4.16b
    mov          v4.16b, v0.16b
    mov          v0.16b, v17.16b
    mov          x9, x12
    sub          x11, x11, #1
    cbnz         x11, 2b
    // 37: store r
    add          x9, x0, x10
    // 38: add the state that it began with
    ldr          q7, [sp]
    ldr          q16, [sp, #16]
    ldr          q17, [sp, #32]
    ldr          q18, [sp, #48]
    ldr          q19, [sp, #64]
    ldr          q20, [sp, #80]
    ldr          q21, [sp, #96]
    ldr          q22, [sp, #112]
    // 39: move to the next items
    add          x10, x0, #128
    add          x1, x1, #128
    add          x2, x2, #256
    sub          x3, x3, #2
    // 38: add the state that it began with
    add          v7.2d, v8.2d, v7.2d
    add          v0.2d, v0.2d, v16.2d
    add          v1.2d, v1.2d, v17.2d
    add          v2.2d, v2.2d, v18.2d
    add          v3.2d, v3.2d, v19.2d
    add          v4.2d, v4.2d, v20.2d
    add          v5.2d, v5.2d, v21.2d
    add          v6.2d, v6.2d, v22.2d
    // 37: store r
    zip1         v16.2d, v7.2d, v0.2d
    zip2         v0.2d, v7.2d, v0.2d
    zip1         v7.2d, v1.2d, v2.2d
    zip2         v1.2d, v1.2d, v2.2d
    str          q16, [x0]
    zip1         v2.2d, v3.2d, v4.2d
    zip2         v3.2d, v3.2d, v4.2d
    zip1         v4.2d, v5.2d, v6.2d
    str          q0, [x9]
    zip2         v0.2d, v5.2d, v6.2d
    str          q7, [x0, #16]
    str          q1, [x9, #16]
    str          q2, [x0, #32]
    str          q3, [x9, #32]
    str          q4, [x0, #48]
    str          q0, [x9, #48]
    mov          x0, x10
    sub          x8, x8, #1
    cbnz         x8, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #384
    .seh_stackalloc 384
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    add          sp, sp, #16
    .seh_stackalloc 16
    .seh_endepilogue
    ret
    .seh_endproc
.else
    add          sp, sp, #384
    .cfi_def_cfa_offset 16
    ldp          d8, d9, [sp, #0]
    .cfi_restore d8
    .cfi_restore d9
    add          sp, sp, #16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_sha512_compress_each, %function
    .size gharial_armv8_sha512_compress_each, . - gharial_armv8_sha512_compress_each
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
.ifndef gharial_table_sha512_rounds16
    .balign 64
gharial_table_sha512_rounds16:
    .quad 0x428a2f98d728ae22, 0x428a2f98d728ae22, 0x7137449123ef65cd, 0x7137449123ef65cd
    .quad 0xb5c0fbcfec4d3b2f, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc, 0xe9b5dba58189dbbc
    .quad 0x3956c25bf348b538, 0x3956c25bf348b538, 0x59f111f1b605d019, 0x59f111f1b605d019
    .quad 0x923f82a4af194f9b, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118, 0xab1c5ed5da6d8118
    .quad 0xd807aa98a3030242, 0xd807aa98a3030242, 0x12835b0145706fbe, 0x12835b0145706fbe
    .quad 0x243185be4ee4b28c, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2, 0x550c7dc3d5ffb4e2
    .quad 0x72be5d74f27b896f, 0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x80deb1fe3b1696b1
    .quad 0x9bdc06a725c71235, 0x9bdc06a725c71235, 0xc19bf174cf692694, 0xc19bf174cf692694
    .quad 0xe49b69c19ef14ad2, 0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0xefbe4786384f25e3
    .quad 0x0fc19dc68b8cd5b5, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65, 0x240ca1cc77ac9c65
    .quad 0x2de92c6f592b0275, 0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x4a7484aa6ea6e483
    .quad 0x5cb0a9dcbd41fbd4, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5, 0x76f988da831153b5
    .quad 0x983e5152ee66dfab, 0x983e5152ee66dfab, 0xa831c66d2db43210, 0xa831c66d2db43210
    .quad 0xb00327c898fb213f, 0xb00327c898fb213f, 0xbf597fc7beef0ee4, 0xbf597fc7beef0ee4
    .quad 0xc6e00bf33da88fc2, 0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0xd5a79147930aa725
    .quad 0x06ca6351e003826f, 0x06ca6351e003826f, 0x142929670a0e6e70, 0x142929670a0e6e70
    .quad 0x27b70a8546d22ffc, 0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x2e1b21385c26c926
    .quad 0x4d2c6dfc5ac42aed, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df, 0x53380d139d95b3df
    .quad 0x650a73548baf63de, 0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x766a0abb3c77b2a8
    .quad 0x81c2c92e47edaee6, 0x81c2c92e47edaee6, 0x92722c851482353b, 0x92722c851482353b
    .quad 0xa2bfe8a14cf10364, 0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xa81a664bbc423001
    .quad 0xc24b8b70d0f89791, 0xc24b8b70d0f89791, 0xc76c51a30654be30, 0xc76c51a30654be30
    .quad 0xd192e819d6ef5218, 0xd192e819d6ef5218, 0xd69906245565a910, 0xd69906245565a910
    .quad 0xf40e35855771202a, 0xf40e35855771202a, 0x106aa07032bbd1b8, 0x106aa07032bbd1b8
    .quad 0x19a4c116b8d2d0c8, 0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x1e376c085141ab53
    .quad 0x2748774cdf8eeb99, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8, 0x34b0bcb5e19b48a8
    .quad 0x391c0cb3c5c95a63, 0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x4ed8aa4ae3418acb
    .quad 0x5b9cca4f7763e373, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3, 0x682e6ff3d6b2b8a3
    .quad 0x748f82ee5defb2fc, 0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x78a5636f43172f60
    .quad 0x84c87814a1f0ab72, 0x84c87814a1f0ab72, 0x8cc702081a6439ec, 0x8cc702081a6439ec
    .quad 0x90befffa23631e28, 0x90befffa23631e28, 0xa4506cebde82bde9, 0xa4506cebde82bde9
    .quad 0xbef9a3f7b2c67915, 0xbef9a3f7b2c67915, 0xc67178f2e372532b, 0xc67178f2e372532b
    .quad 0xca273eceea26619c, 0xca273eceea26619c, 0xd186b8c721c0c207, 0xd186b8c721c0c207
    .quad 0xeada7dd6cde0eb1e, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178, 0xf57d4f7fee6ed178
    .quad 0x06f067aa72176fba, 0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x0a637dc5a2c898a6
    .quad 0x113f9804bef90dae, 0x113f9804bef90dae, 0x1b710b35131c471b, 0x1b710b35131c471b
    .quad 0x28db77f523047d84, 0x28db77f523047d84, 0x32caab7b40c72493, 0x32caab7b40c72493
    .quad 0x3c9ebe0a15c9bebc, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c, 0x431d67c49c100d4c
    .quad 0x4cc5d4becb3e42b6, 0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x597f299cfc657e2a
    .quad 0x5fcb6fab3ad6faec, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817, 0x6c44198c4a475817
.endif
.endif
    .balign 16
.Larmv8_sha512_compress_each_c1:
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
