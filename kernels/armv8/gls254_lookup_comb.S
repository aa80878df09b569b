// SPDX-License-Identifier: 0BSD
//
// r[j] = (p + q*psi)*P. Bits j, j + 4, j + 8 and j + 12 of a are the signs of 1, 16, 256 and
// 4096 in p, and a clear bit means minus. Those of b give q.
//
// Entry i + 8*k of the row is (s(i) + s(k)*psi)*P. There s(i) = 4096 + 256 + 16 + 1, but bits
// 2, 1 and 0 of i each turn a plus into a minus.
//
// void gharial_armv8_gls254_lookup_comb(gls254_entry r[], const gls254_slice row[], uint64_t a,
//     uint64_t b);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_slice[64];
//     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
//     where a word has 32 bits.
//
// Calling  AAPCS64: x0 = r, x1 = row, x2 = a, x3 = b; any alignment; r overlaps no operand; r has
//          length 4; row has length 64
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     246 instructions with loops counted once, 30 vector registers, 48 bytes of stack, 192
//          bytes of constants
//
// Generated from generator/curves/gls254/comb.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_lookup_comb _gharial_armv8_gls254_lookup_comb
#endif

    .text
    .balign 64
    .globl gharial_armv8_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_lookup_comb
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #48
    .seh_stackalloc 48
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    stp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    stp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #48
    .cfi_def_cfa_offset 48
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -48
    .cfi_offset d9, -40
    stp          d10, d11, [sp, #16]
    .cfi_offset d10, -32
    .cfi_offset d11, -24
    stp          d12, d13, [sp, #32]
    .cfi_offset d12, -16
    .cfi_offset d13, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_lookup_comb_c0@PAGE
    add          x17, x17, .Larmv8_gls254_lookup_comb_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_lookup_comb_c0
    add          x17, x17, :lo12:.Larmv8_gls254_lookup_comb_c0
.endif
    // 1: put a and b side by side
    dup          v0.2d, x2
    dup          v1.2d, x3
    zip1         v0.2d, v0.2d, v1.2d
    // 2: scan the table: keep the entry at each of four indices
    mov          x8, #16
    // 3: the signs of each column's digit, and the index of its entry
    ldr          q1, [x17]
    tbl          v1.16b, {v0.16b}, v1.16b
    ldr          q2, [x17, #16]
    tbl          v0.16b, {v0.16b}, v2.16b
    ldr          q2, [x17, #32]
    and          v1.16b, v1.16b, v2.16b
    and          v0.16b, v0.16b, v2.16b
    cmeq         v1.16b, v1.16b, v2.16b
    cmeq         v0.16b, v0.16b, v2.16b
    sshr         v2.4s, v1.4s, #31
    sshr         v3.4s, v0.4s, #31
    eor          v1.16b, v1.16b, v2.16b
    eor          v0.16b, v0.16b, v3.16b
    eor          v2.16b, v2.16b, v3.16b
    // 4: the unit of a digit with these signs
    ldr          q4, [x17, #48]
    eor          v3.16b, v3.16b, v4.16b
    // 3: the signs of each column's digit, and the index of its entry
    mov          v5.16b, v2.16b
    bsl          v5.16b, v0.16b, v1.16b
    bit          v0.16b, v1.16b, v2.16b
    ldr          q1, [x17, #64]
    and          v1.16b, v5.16b, v1.16b
    ldr          q5, [x17, #80]
    and          v0.16b, v0.16b, v5.16b
    eor          v0.16b, v1.16b, v0.16b
    ushr         v1.4s, v0.4s, #16
    eor          v0.16b, v0.16b, v1.16b
    ushr         v1.4s, v0.4s, #8
    eor          v0.16b, v0.16b, v1.16b
    // 2: scan the table: keep the entry at each of four indices
    ldr          q1, [x17, #96]
    and          v1.16b, v0.16b, v1.16b
    ldr          q5, [x17, #112]
    and          v0.16b, v0.16b, v5.16b
    shl          v1.4s, v1.4s, #2
    ushr         v0.4s, v0.4s, #2
    ldr          q5, [x17, #128]
    tbl          v1.16b, {v1.16b}, v5.16b
    ldr          q5, [x17, #144]
    eor          v1.16b, v1.16b, v5.16b
    eor          v4.16b, v1.16b, v4.16b
    mov          x9, x8
    mov          v5.16b, v0.16b
    mov          x10, x1
    ldr          q6, [x17, #160]
    mov          v7.16b, v6.16b
    mov          v16.16b, v6.16b
    mov          v17.16b, v6.16b
    mov          v18.16b, v6.16b
    mov          v19.16b, v6.16b
    mov          v20.16b, v6.16b
    mov          v21.16b, v6.16b
    mov          v22.16b, v6.16b
1:
    // 2: scan the table: keep the entry at each of four indices
    add          x11, x10, #256
    ldr          q23, [x10]
    ldr          q24, [x10, #64]
    ldr          q25, [x10, #128]
    ldr          q26, [x10, #192]
    ldr          q27, [x10, #16]
    ldr          q28, [x10, #80]
    ldr          q29, [x10, #144]
    ldr          q30, [x10, #208]
    ldr          q31, [x17, #160]
    cmeq         v31.4s, v5.4s, v31.4s
    ldr          q8, [x17, #48]
    add          v5.4s, v5.4s, v8.4s
    eor          v31.16b, v31.16b, v4.16b
    ldr          q8, [x17, #176]
    and          v31.16b, v31.16b, v8.16b
    tbl          v23.16b, {v23.16b}, v31.16b
    tbl          v24.16b, {v24.16b}, v31.16b
    tbl          v25.16b, {v25.16b}, v31.16b
    tbl          v26.16b, {v26.16b}, v31.16b
    tbl          v27.16b, {v27.16b}, v31.16b
    tbl          v28.16b, {v28.16b}, v31.16b
    tbl          v29.16b, {v29.16b}, v31.16b
    tbl          v30.16b, {v30.16b}, v31.16b
    eor          v7.16b, v7.16b, v23.16b
    eor          v16.16b, v16.16b, v24.16b
    eor          v17.16b, v17.16b, v25.16b
    eor          v18.16b, v18.16b, v26.16b
    eor          v19.16b, v19.16b, v27.16b
    eor          v20.16b, v20.16b, v28.16b
    eor          v21.16b, v21.16b, v29.16b
    eor          v22.16b, v22.16b, v30.16b
    mov          x10, x11
    sub          x9, x9, #1
    cbnz         x9, 1b
    // 2: scan the table: keep the entry at each of four indices
    zip1         v4.4s, v7.4s, v16.4s
    zip1         v5.4s, v17.4s, v18.4s
    zip2         v7.4s, v7.4s, v16.4s
    zip2         v16.4s, v17.4s, v18.4s
    zip1         v17.4s, v19.4s, v20.4s
    zip1         v18.2d, v4.2d, v5.2d
    zip2         v4.2d, v4.2d, v5.2d
    zip1         v5.2d, v7.2d, v16.2d
    zip2         v7.2d, v7.2d, v16.2d
    zip1         v16.4s, v21.4s, v22.4s
    zip2         v19.4s, v19.4s, v20.4s
    zip2         v20.4s, v21.4s, v22.4s
    zip1         v21.2d, v17.2d, v16.2d
    zip2         v16.2d, v17.2d, v16.2d
    zip1         v17.2d, v19.2d, v20.2d
    zip2         v19.2d, v19.2d, v20.2d
    ldr          q20, [x17, #48]
    eor          v1.16b, v1.16b, v20.16b
    mov          v20.16b, v6.16b
    mov          v22.16b, v6.16b
    mov          v23.16b, v6.16b
    mov          v24.16b, v6.16b
    mov          v25.16b, v6.16b
    mov          v26.16b, v6.16b
    mov          v27.16b, v6.16b
2:
    // 2: scan the table: keep the entry at each of four indices
    add          x9, x1, #256
    ldr          q28, [x1, #32]
    ldr          q29, [x1, #96]
    ldr          q30, [x1, #160]
    ldr          q31, [x1, #224]
    ldr          q8, [x1, #48]
    ldr          q9, [x1, #112]
    ldr          q10, [x1, #176]
    ldr          q11, [x1, #240]
    ldr          q12, [x17, #160]
    cmeq         v12.4s, v0.4s, v12.4s
    ldr          q13, [x17, #48]
    add          v0.4s, v0.4s, v13.4s
    eor          v12.16b, v12.16b, v1.16b
    ldr          q13, [x17, #176]
    and          v12.16b, v12.16b, v13.16b
    tbl          v28.16b, {v28.16b}, v12.16b
    tbl          v29.16b, {v29.16b}, v12.16b
    tbl          v30.16b, {v30.16b}, v12.16b
    tbl          v31.16b, {v31.16b}, v12.16b
    tbl          v8.16b, {v8.16b}, v12.16b
    tbl          v9.16b, {v9.16b}, v12.16b
    tbl          v10.16b, {v10.16b}, v12.16b
    tbl          v11.16b, {v11.16b}, v12.16b
    eor          v20.16b, v20.16b, v28.16b
    eor          v22.16b, v22.16b, v29.16b
    eor          v23.16b, v23.16b, v30.16b
    eor          v24.16b, v24.16b, v31.16b
    eor          v25.16b, v25.16b, v8.16b
    eor          v26.16b, v26.16b, v9.16b
    eor          v27.16b, v27.16b, v10.16b
    eor          v6.16b, v6.16b, v11.16b
    mov          x1, x9
    sub          x8, x8, #1
    cbnz         x8, 2b
    // 2: scan the table: keep the entry at each of four indices
    zip1         v0.4s, v20.4s, v22.4s
    zip1         v1.4s, v23.4s, v24.4s
    zip2         v20.4s, v20.4s, v22.4s
    zip2         v22.4s, v23.4s, v24.4s
    zip1         v23.4s, v25.4s, v26.4s
    zip1         v24.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    zip1         v1.2d, v20.2d, v22.2d
    zip2         v20.2d, v20.2d, v22.2d
    zip1         v22.4s, v27.4s, v6.4s
    zip2         v25.4s, v25.4s, v26.4s
    zip2         v6.4s, v27.4s, v6.4s
    // 5: the mask of one column
    dup          v26.4s, v2.s[0]
    // 2: scan the table: keep the entry at each of four indices
    zip1         v27.2d, v23.2d, v22.2d
    zip2         v22.2d, v23.2d, v22.2d
    zip1         v23.2d, v25.2d, v6.2d
    zip2         v6.2d, v25.2d, v6.2d
    // 6: the mask of one column
    dup          v25.4s, v3.s[0]
    // 7: the mask of one column
    dup          v28.4s, v2.s[1]
    // 8: the mask of one column
    dup          v29.4s, v3.s[1]
    sshr         v26.4s, v26.4s, #31                        // 5
    sshr         v25.4s, v25.4s, #31                        // 6
    // 9: apply psi where the signs of A and B differ, and negate where B's is minus
    and          v30.16b, v21.16b, v26.16b
    eor          v18.16b, v18.16b, v30.16b
    and          v30.16b, v27.16b, v26.16b
    eor          v24.16b, v24.16b, v30.16b
    eor          v30.16b, v18.16b, v21.16b
    and          v30.16b, v30.16b, v26.16b
    and          v26.16b, v18.16b, v26.16b
    eor          v24.16b, v24.16b, v30.16b
    eor          v26.16b, v27.16b, v26.16b
    and          v27.16b, v18.16b, v25.16b
    and          v25.16b, v21.16b, v25.16b
    eor          v24.16b, v24.16b, v27.16b
    eor          v25.16b, v26.16b, v25.16b
    sshr         v26.4s, v28.4s, #31                        // 7
    sshr         v27.4s, v29.4s, #31                        // 8
    // 10: apply psi where the signs of A and B differ, and negate where B's is minus
    and          v28.16b, v16.16b, v26.16b
    eor          v4.16b, v4.16b, v28.16b
    and          v28.16b, v22.16b, v26.16b
    eor          v0.16b, v0.16b, v28.16b
    eor          v28.16b, v4.16b, v16.16b
    and          v28.16b, v28.16b, v26.16b
    and          v26.16b, v4.16b, v26.16b
    eor          v0.16b, v0.16b, v28.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v4.16b, v27.16b
    and          v27.16b, v16.16b, v27.16b
    eor          v0.16b, v0.16b, v26.16b
    eor          v22.16b, v22.16b, v27.16b
    // 11: store gls254_entry 0
    str          q18, [x0]
    // 12: the mask of one column
    dup          v18.4s, v2.s[2]
    // 13: the mask of one column
    dup          v26.4s, v3.s[2]
    // 14: the mask of one column
    dup          v2.4s, v2.s[3]
    str          q21, [x0, #16]                             // 11
    // 15: the mask of one column
    dup          v3.4s, v3.s[3]
    sshr         v18.4s, v18.4s, #31                        // 12
    sshr         v21.4s, v26.4s, #31                        // 13
    // 16: apply psi where the signs of A and B differ, and negate where B's is minus
    and          v26.16b, v17.16b, v18.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v23.16b, v18.16b
    eor          v1.16b, v1.16b, v26.16b
    eor          v26.16b, v5.16b, v17.16b
    and          v26.16b, v26.16b, v18.16b
    and          v18.16b, v5.16b, v18.16b
    eor          v1.16b, v1.16b, v26.16b
    eor          v18.16b, v23.16b, v18.16b
    and          v23.16b, v5.16b, v21.16b
    and          v21.16b, v17.16b, v21.16b
    eor          v1.16b, v1.16b, v23.16b
    eor          v18.16b, v18.16b, v21.16b
    sshr         v2.4s, v2.4s, #31                          // 14
    sshr         v3.4s, v3.4s, #31                          // 15
    // 17: apply psi where the signs of A and B differ, and negate where B's is minus
    and          v21.16b, v19.16b, v2.16b
    eor          v7.16b, v7.16b, v21.16b
    and          v21.16b, v6.16b, v2.16b
    eor          v20.16b, v20.16b, v21.16b
    eor          v21.16b, v7.16b, v19.16b
    and          v21.16b, v21.16b, v2.16b
    and          v2.16b, v7.16b, v2.16b
    eor          v20.16b, v20.16b, v21.16b
    eor          v2.16b, v6.16b, v2.16b
    and          v6.16b, v7.16b, v3.16b
    and          v3.16b, v19.16b, v3.16b
    eor          v6.16b, v20.16b, v6.16b
    eor          v2.16b, v2.16b, v3.16b
    str          q24, [x0, #32]                             // 11
    str          q25, [x0, #48]                             // 11
    // 18: store gls254_entry 1
    str          q4, [x0, #64]
    str          q16, [x0, #80]
    str          q0, [x0, #96]
    str          q22, [x0, #112]
    // 19: store gls254_entry 2
    str          q5, [x0, #128]
    str          q17, [x0, #144]
    str          q1, [x0, #160]
    str          q18, [x0, #176]
    // 20: store gls254_entry 3
    str          q7, [x0, #192]
    str          q19, [x0, #208]
    str          q6, [x0, #224]
    str          q2, [x0, #240]
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    ldp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    ldp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    add          sp, sp, #48
    .seh_stackalloc 48
    .seh_endepilogue
    ret
    .seh_endproc
.else
    ldp          d8, d9, [sp, #0]
    .cfi_restore d8
    .cfi_restore d9
    ldp          d10, d11, [sp, #16]
    .cfi_restore d10
    .cfi_restore d11
    ldp          d12, d13, [sp, #32]
    .cfi_restore d12
    .cfi_restore d13
    add          sp, sp, #48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_lookup_comb, %function
    .size gharial_armv8_gls254_lookup_comb, . - gharial_armv8_gls254_lookup_comb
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
.Larmv8_gls254_lookup_comb_c0:
    .quad 0x0101000001010000, 0x0101000001010000
    .balign 16
.Larmv8_gls254_lookup_comb_c2:
    .quad 0x0909080809090808, 0x0909080809090808
    .balign 16
.Larmv8_gls254_lookup_comb_c1:
    .quad 0x2002200210011001, 0x8008800840044004
    .balign 16
.Larmv8_gls254_lookup_comb_c5:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_lookup_comb_c3:
    .quad 0x0004020100040201, 0x0004020100040201
    .balign 16
.Larmv8_gls254_lookup_comb_c4:
    .quad 0x0020100800201008, 0x0020100800201008
    .balign 16
.Larmv8_gls254_lookup_comb_c6:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Larmv8_gls254_lookup_comb_c9:
    .quad 0x0000003f0000003f, 0x0000003f0000003f
    .balign 16
.Larmv8_gls254_lookup_comb_c7:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Larmv8_gls254_lookup_comb_c8:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Larmv8_gls254_lookup_comb_c10:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_lookup_comb_c11:
    .quad 0x8f8f8f8f8f8f8f8f, 0x8f8f8f8f8f8f8f8f
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
