// SPDX-License-Identifier: 0BSD
//
// r = (first*P, second*psi(P)). The table holds P to 8P.
//
// first must be from -8 to 8. second must be from -8 to 8.
//
// void gharial_armv8_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
//     uint64_t second);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
//
// Calling  AAPCS64: x0 = r, x1 = table, x2 = first, x3 = second; any alignment; r overlaps no
//          operand; table has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     159 instructions, 31 vector registers, 64 bytes of stack, 160 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_lookup _gharial_armv8_gls254_lookup
#endif

    .arch armv8-a
    .text
    .balign 64
    .globl gharial_armv8_gls254_lookup
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_lookup
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_lookup
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_lookup; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_lookup:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_lookup
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #64
    .seh_stackalloc 64
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    stp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    stp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    stp          d14, d15, [sp, #48]
    .seh_save_fregp d14, 48
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #64
    .cfi_def_cfa_offset 64
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -64
    .cfi_offset d9, -56
    stp          d10, d11, [sp, #16]
    .cfi_offset d10, -48
    .cfi_offset d11, -40
    stp          d12, d13, [sp, #32]
    .cfi_offset d12, -32
    .cfi_offset d13, -24
    stp          d14, d15, [sp, #48]
    .cfi_offset d14, -16
    .cfi_offset d15, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_lookup_c0@PAGE
    add          x17, x17, .Larmv8_gls254_lookup_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_lookup_c0
    add          x17, x17, :lo12:.Larmv8_gls254_lookup_c0
.endif
    // 1: copy a digit to every word
    dup          v0.2d, x2
    // 2: copy a digit to every word
    dup          v1.2d, x3
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    ldr          q2, [x1]
    ldr          q3, [x1, #16]
    ldr          q4, [x1, #32]
    ldr          q5, [x1, #48]
    ldr          q6, [x1, #64]
    ldr          q7, [x1, #80]
    ldr          q16, [x1, #96]
    ldr          q17, [x1, #112]
    ldr          q18, [x1, #128]
    ldr          q19, [x1, #144]
    dup          v0.4s, v0.s[0]                             // 1
    dup          v1.4s, v1.s[0]                             // 2
    ldr          q20, [x1, #160]
    abs          v21.4s, v0.4s
    abs          v22.4s, v1.4s
    ldr          q23, [x1, #176]
    ldr          q24, [x17]
    add          v21.4s, v21.4s, v24.4s
    add          v22.4s, v22.4s, v24.4s
    ldr          q24, [x17, #16]
    cmeq         v25.4s, v21.4s, v24.4s
    cmeq         v24.4s, v22.4s, v24.4s
    and          v26.16b, v2.16b, v25.16b
    and          v2.16b, v2.16b, v24.16b
    and          v27.16b, v3.16b, v25.16b
    and          v3.16b, v3.16b, v24.16b
    and          v28.16b, v4.16b, v25.16b
    and          v4.16b, v4.16b, v24.16b
    and          v25.16b, v5.16b, v25.16b
    and          v5.16b, v5.16b, v24.16b
    ldr          q24, [x17, #32]
    cmeq         v29.4s, v21.4s, v24.4s
    cmeq         v24.4s, v22.4s, v24.4s
    ldr          q30, [x17, #48]
    cmeq         v31.4s, v21.4s, v30.4s
    cmeq         v30.4s, v22.4s, v30.4s
    bit          v26.16b, v6.16b, v29.16b
    bit          v2.16b, v6.16b, v24.16b
    bit          v27.16b, v7.16b, v29.16b
    bit          v3.16b, v7.16b, v24.16b
    bit          v28.16b, v16.16b, v29.16b
    bit          v4.16b, v16.16b, v24.16b
    bsl          v29.16b, v17.16b, v25.16b
    bsl          v24.16b, v17.16b, v5.16b
    bit          v26.16b, v18.16b, v31.16b
    bit          v2.16b, v18.16b, v30.16b
    bit          v27.16b, v19.16b, v31.16b
    bit          v3.16b, v19.16b, v30.16b
    bit          v28.16b, v20.16b, v31.16b
    bit          v4.16b, v20.16b, v30.16b
    bsl          v31.16b, v23.16b, v29.16b
    bsl          v30.16b, v23.16b, v24.16b
    ldr          q5, [x1, #192]
    ldr          q6, [x1, #208]
    ldr          q7, [x1, #224]
    ldr          q16, [x1, #240]
    ldr          q17, [x1, #256]
    ldr          q18, [x1, #272]
    ldr          q19, [x1, #288]
    ldr          q20, [x1, #304]
    ldr          q23, [x1, #320]
    ldr          q24, [x1, #336]
    ldr          q25, [x1, #352]
    ldr          q29, [x1, #368]
    ldr          q8, [x1, #384]
    ldr          q9, [x17, #64]
    cmeq         v10.4s, v21.4s, v9.4s
    cmeq         v9.4s, v22.4s, v9.4s
    ldr          q11, [x17, #80]
    cmeq         v12.4s, v21.4s, v11.4s
    cmeq         v11.4s, v22.4s, v11.4s
    ldr          q13, [x17, #96]
    cmeq         v14.4s, v21.4s, v13.4s
    cmeq         v13.4s, v22.4s, v13.4s
    bit          v26.16b, v5.16b, v10.16b
    bit          v2.16b, v5.16b, v9.16b
    bit          v27.16b, v6.16b, v10.16b
    bit          v3.16b, v6.16b, v9.16b
    bit          v28.16b, v7.16b, v10.16b
    bit          v4.16b, v7.16b, v9.16b
    bsl          v10.16b, v16.16b, v31.16b
    bsl          v9.16b, v16.16b, v30.16b
    bit          v26.16b, v17.16b, v12.16b
    bit          v2.16b, v17.16b, v11.16b
    bit          v27.16b, v18.16b, v12.16b
    bit          v3.16b, v18.16b, v11.16b
    bit          v28.16b, v19.16b, v12.16b
    bit          v4.16b, v19.16b, v11.16b
    bsl          v12.16b, v20.16b, v10.16b
    bsl          v11.16b, v20.16b, v9.16b
    bit          v26.16b, v23.16b, v14.16b
    bit          v2.16b, v23.16b, v13.16b
    bit          v27.16b, v24.16b, v14.16b
    bit          v3.16b, v24.16b, v13.16b
    bit          v28.16b, v25.16b, v14.16b
    bit          v4.16b, v25.16b, v13.16b
    bsl          v14.16b, v29.16b, v12.16b
    bsl          v13.16b, v29.16b, v11.16b
    ldr          q5, [x1, #400]
    ldr          q6, [x1, #416]
    ldr          q7, [x1, #432]
    ldr          q16, [x1, #448]
    ldr          q17, [x1, #464]
    ldr          q18, [x1, #480]
    ldr          q19, [x1, #496]
    ldr          q20, [x17, #112]
    cmeq         v23.4s, v21.4s, v20.4s
    cmeq         v20.4s, v22.4s, v20.4s
    ldr          q24, [x17, #128]
    cmeq         v25.4s, v21.4s, v24.4s
    cmeq         v24.4s, v22.4s, v24.4s
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v21.4s, v21.4s, #31
    sshr         v0.4s, v0.4s, #31
    ldr          q29, [x17, #144]
    and          v21.16b, v21.16b, v29.16b
    sshr         v22.4s, v22.4s, #31
    sshr         v1.4s, v1.4s, #31
    and          v22.16b, v22.16b, v29.16b
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v26.16b, v8.16b, v23.16b
    bit          v2.16b, v8.16b, v20.16b
    bit          v27.16b, v5.16b, v23.16b
    bit          v3.16b, v5.16b, v20.16b
    bit          v28.16b, v6.16b, v23.16b
    bit          v4.16b, v6.16b, v20.16b
    bsl          v23.16b, v7.16b, v14.16b
    bsl          v20.16b, v7.16b, v13.16b
    bit          v26.16b, v16.16b, v25.16b
    bit          v2.16b, v16.16b, v24.16b
    bit          v27.16b, v17.16b, v25.16b
    bit          v3.16b, v17.16b, v24.16b
    bit          v28.16b, v18.16b, v25.16b
    bit          v4.16b, v18.16b, v24.16b
    bsl          v25.16b, v19.16b, v23.16b
    bsl          v24.16b, v19.16b, v20.16b
    // 5: store r
    str          q26, [x0]
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    eor          v5.16b, v28.16b, v21.16b
    and          v6.16b, v26.16b, v0.16b
    and          v0.16b, v27.16b, v0.16b
    eor          v5.16b, v5.16b, v6.16b
    eor          v0.16b, v25.16b, v0.16b
    eor          v4.16b, v4.16b, v22.16b
    and          v6.16b, v2.16b, v1.16b
    and          v1.16b, v3.16b, v1.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v1.16b, v24.16b, v1.16b
    // 6: x = conj(p.x)
    eor          v2.16b, v2.16b, v3.16b
    // 7: entry.s = conj(p.s) + (u + 1)*x
    eor          v4.16b, v4.16b, v1.16b
    eor          v6.16b, v2.16b, v3.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v1.16b, v1.16b, v2.16b
    // 5: store r
    str          q27, [x0, #16]
    str          q5, [x0, #32]
    str          q0, [x0, #48]
    str          q2, [x0, #64]
    str          q3, [x0, #80]
    str          q4, [x0, #96]
    str          q1, [x0, #112]
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    ldp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    ldp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    ldp          d14, d15, [sp, #48]
    .seh_save_fregp d14, 48
    add          sp, sp, #64
    .seh_stackalloc 64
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
    ldp          d14, d15, [sp, #48]
    .cfi_restore d14
    .cfi_restore d15
    add          sp, sp, #64
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_lookup, %function
    .size gharial_armv8_gls254_lookup, . - gharial_armv8_gls254_lookup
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
.Larmv8_gls254_lookup_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_lookup_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_lookup_c2:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Larmv8_gls254_lookup_c3:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Larmv8_gls254_lookup_c4:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Larmv8_gls254_lookup_c5:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Larmv8_gls254_lookup_c6:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Larmv8_gls254_lookup_c7:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Larmv8_gls254_lookup_c8:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Larmv8_gls254_lookup_c9:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
