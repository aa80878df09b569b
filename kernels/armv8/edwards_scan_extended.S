// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 7.
//
// void gharial_armv8_edwards_scan_extended(edwards_extended r[], const edwards_extended table[],
//     uint64_t index);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
//
// Calling  AAPCS64: x0 = r, x1 = table, x2 = index; any alignment; r overlaps no operand; r has
//          length 1; table has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     154 instructions, 32 vector registers, 64 bytes of stack, 128 bytes of constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_edwards_scan_extended _gharial_armv8_edwards_scan_extended
#endif

    .text
    .balign 64
    .globl gharial_armv8_edwards_scan_extended
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_edwards_scan_extended
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_edwards_scan_extended
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_edwards_scan_extended; .scl 2; .type 32; .endef
.endif
gharial_armv8_edwards_scan_extended:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_edwards_scan_extended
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
    adrp         x17, .Larmv8_edwards_scan_extended_c0@PAGE
    add          x17, x17, .Larmv8_edwards_scan_extended_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_edwards_scan_extended_c0
    add          x17, x17, :lo12:.Larmv8_edwards_scan_extended_c0
.endif
    // 1: read every entry of the table, and keep the one at the index
    dup          v0.2d, x2
    ldr          q1, [x1]
    ldr          q2, [x1, #16]
    ldr          q3, [x1, #32]
    ldr          q4, [x1, #48]
    ldr          q5, [x1, #64]
    ldr          q6, [x1, #80]
    ldr          q7, [x1, #96]
    ldr          q16, [x1, #112]
    ldr          q17, [x1, #128]
    ldr          q18, [x1, #144]
    ldr          q19, [x1, #160]
    ldr          q20, [x1, #176]
    ldr          q21, [x1, #192]
    ldr          q22, [x1, #208]
    ldr          q23, [x1, #224]
    ldr          q24, [x1, #240]
    ldr          q25, [x1, #256]
    ldr          q26, [x1, #272]
    ldr          q27, [x1, #288]
    ldr          q28, [x1, #304]
    ldr          q29, [x1, #320]
    ldr          q30, [x1, #336]
    ldr          q31, [x1, #352]
    ldr          q8, [x1, #368]
    ldr          q9, [x1, #384]
    ldr          q10, [x1, #400]
    ldr          q11, [x1, #416]
    dup          v0.4s, v0.s[0]
    ldr          q12, [x1, #432]
    ldr          q13, [x17]
    cmeq         v13.4s, v0.4s, v13.4s
    ldr          q14, [x17, #16]
    cmeq         v14.4s, v0.4s, v14.4s
    and          v1.16b, v13.16b, v1.16b
    and          v2.16b, v13.16b, v2.16b
    and          v3.16b, v13.16b, v3.16b
    and          v4.16b, v13.16b, v4.16b
    and          v5.16b, v13.16b, v5.16b
    and          v6.16b, v13.16b, v6.16b
    and          v7.16b, v13.16b, v7.16b
    and          v16.16b, v13.16b, v16.16b
    ldr          q13, [x17, #32]
    cmeq         v13.4s, v0.4s, v13.4s
    ldr          q15, [x17, #48]
    cmeq         v15.4s, v0.4s, v15.4s
    bit          v1.16b, v17.16b, v14.16b
    bit          v2.16b, v18.16b, v14.16b
    bit          v3.16b, v19.16b, v14.16b
    bit          v4.16b, v20.16b, v14.16b
    bit          v5.16b, v21.16b, v14.16b
    bit          v6.16b, v22.16b, v14.16b
    bit          v7.16b, v23.16b, v14.16b
    bsl          v14.16b, v24.16b, v16.16b
    bit          v1.16b, v25.16b, v13.16b
    bit          v2.16b, v26.16b, v13.16b
    bit          v3.16b, v27.16b, v13.16b
    bit          v4.16b, v28.16b, v13.16b
    bit          v5.16b, v29.16b, v13.16b
    bit          v6.16b, v30.16b, v13.16b
    bit          v7.16b, v31.16b, v13.16b
    bsl          v13.16b, v8.16b, v14.16b
    bit          v1.16b, v9.16b, v15.16b
    bit          v2.16b, v10.16b, v15.16b
    bit          v3.16b, v11.16b, v15.16b
    bit          v4.16b, v12.16b, v15.16b
    ldr          q16, [x1, #448]
    ldr          q17, [x1, #464]
    ldr          q18, [x1, #480]
    ldr          q19, [x1, #496]
    ldr          q20, [x1, #512]
    ldr          q21, [x1, #528]
    ldr          q22, [x1, #544]
    ldr          q23, [x1, #560]
    ldr          q24, [x1, #576]
    ldr          q25, [x1, #592]
    ldr          q26, [x1, #608]
    ldr          q27, [x1, #624]
    ldr          q28, [x1, #640]
    ldr          q29, [x1, #656]
    ldr          q30, [x1, #672]
    ldr          q31, [x1, #688]
    ldr          q8, [x1, #704]
    ldr          q9, [x1, #720]
    ldr          q10, [x1, #736]
    ldr          q11, [x1, #752]
    ldr          q12, [x17, #64]
    cmeq         v12.4s, v0.4s, v12.4s
    ldr          q14, [x17, #80]
    cmeq         v14.4s, v0.4s, v14.4s
    bit          v5.16b, v16.16b, v15.16b
    bit          v6.16b, v17.16b, v15.16b
    bit          v7.16b, v18.16b, v15.16b
    bsl          v15.16b, v19.16b, v13.16b
    bit          v1.16b, v20.16b, v12.16b
    bit          v2.16b, v21.16b, v12.16b
    bit          v3.16b, v22.16b, v12.16b
    bit          v4.16b, v23.16b, v12.16b
    bit          v5.16b, v24.16b, v12.16b
    bit          v6.16b, v25.16b, v12.16b
    bit          v7.16b, v26.16b, v12.16b
    bsl          v12.16b, v27.16b, v15.16b
    bit          v1.16b, v28.16b, v14.16b
    bit          v2.16b, v29.16b, v14.16b
    bit          v3.16b, v30.16b, v14.16b
    bit          v4.16b, v31.16b, v14.16b
    bit          v5.16b, v8.16b, v14.16b
    bit          v6.16b, v9.16b, v14.16b
    bit          v7.16b, v10.16b, v14.16b
    bsl          v14.16b, v11.16b, v12.16b
    ldr          q16, [x1, #768]
    ldr          q17, [x1, #784]
    ldr          q18, [x1, #800]
    ldr          q19, [x1, #816]
    ldr          q20, [x1, #832]
    ldr          q21, [x1, #848]
    ldr          q22, [x1, #864]
    ldr          q23, [x1, #880]
    ldr          q24, [x1, #896]
    ldr          q25, [x1, #912]
    ldr          q26, [x1, #928]
    ldr          q27, [x1, #944]
    ldr          q28, [x1, #960]
    ldr          q29, [x1, #976]
    ldr          q30, [x1, #992]
    ldr          q31, [x1, #1008]
    ldr          q8, [x17, #96]
    cmeq         v8.4s, v0.4s, v8.4s
    ldr          q9, [x17, #112]
    cmeq         v0.4s, v0.4s, v9.4s
    bit          v1.16b, v16.16b, v8.16b
    bit          v2.16b, v17.16b, v8.16b
    bit          v3.16b, v18.16b, v8.16b
    bit          v4.16b, v19.16b, v8.16b
    bit          v5.16b, v20.16b, v8.16b
    bit          v6.16b, v21.16b, v8.16b
    bit          v7.16b, v22.16b, v8.16b
    bsl          v8.16b, v23.16b, v14.16b
    bit          v1.16b, v24.16b, v0.16b
    bit          v2.16b, v25.16b, v0.16b
    bit          v3.16b, v26.16b, v0.16b
    bit          v4.16b, v27.16b, v0.16b
    bit          v5.16b, v28.16b, v0.16b
    bit          v6.16b, v29.16b, v0.16b
    bit          v7.16b, v30.16b, v0.16b
    bsl          v0.16b, v31.16b, v8.16b
    str          q1, [x0]
    str          q2, [x0, #16]
    str          q3, [x0, #32]
    str          q4, [x0, #48]
    str          q5, [x0, #64]
    str          q6, [x0, #80]
    str          q7, [x0, #96]
    str          q0, [x0, #112]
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
    .type gharial_armv8_edwards_scan_extended, %function
    .size gharial_armv8_edwards_scan_extended, . - gharial_armv8_edwards_scan_extended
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
.Larmv8_edwards_scan_extended_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_edwards_scan_extended_c1:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Larmv8_edwards_scan_extended_c2:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Larmv8_edwards_scan_extended_c3:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Larmv8_edwards_scan_extended_c4:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Larmv8_edwards_scan_extended_c5:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Larmv8_edwards_scan_extended_c6:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Larmv8_edwards_scan_extended_c7:
    .quad 0x0000000700000007, 0x0000000700000007
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
