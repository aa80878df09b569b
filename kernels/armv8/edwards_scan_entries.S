// SPDX-License-Identifier: 0BSD
//
// r[0] = table[index].
//
// index must be from 0 to 15.
//
// void gharial_armv8_edwards_scan_entries(edwards_entry r[], const edwards_entry table[],
//     uint64_t index);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  AAPCS64: x0 = r, x1 = table, x2 = index; any alignment; r overlaps no operand; r has
//          length 1; table has length 16
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     242 instructions, 32 vector registers, 96 bytes of stack, 256 bytes of constants
//
// Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_edwards_scan_entries _gharial_armv8_edwards_scan_entries
#endif

    .text
    .balign 64
    .globl gharial_armv8_edwards_scan_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_edwards_scan_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_edwards_scan_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_edwards_scan_entries; .scl 2; .type 32; .endef
.endif
gharial_armv8_edwards_scan_entries:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_edwards_scan_entries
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
    sub          sp, sp, #32
    .seh_stackalloc 32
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
    sub          sp, sp, #32
    .cfi_def_cfa_offset 96
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_edwards_scan_entries_c0@PAGE
    add          x17, x17, .Larmv8_edwards_scan_entries_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_edwards_scan_entries_c0
    add          x17, x17, :lo12:.Larmv8_edwards_scan_entries_c0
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
    dup          v0.4s, v0.s[0]
    ldr          q11, [x1, #416]
    ldr          q12, [x17]
    cmeq         v12.4s, v0.4s, v12.4s
    ldr          q13, [x17, #16]
    cmeq         v13.4s, v0.4s, v13.4s
    and          v1.16b, v12.16b, v1.16b
    and          v2.16b, v12.16b, v2.16b
    and          v3.16b, v12.16b, v3.16b
    and          v4.16b, v12.16b, v4.16b
    and          v5.16b, v12.16b, v5.16b
    and          v6.16b, v12.16b, v6.16b
    ldr          q12, [x17, #32]
    cmeq         v12.4s, v0.4s, v12.4s
    ldr          q14, [x17, #48]
    cmeq         v14.4s, v0.4s, v14.4s
    ldr          q15, [x17, #64]
    cmeq         v15.4s, v0.4s, v15.4s
    bit          v1.16b, v7.16b, v13.16b
    bit          v2.16b, v16.16b, v13.16b
    bit          v3.16b, v17.16b, v13.16b
    bit          v4.16b, v18.16b, v13.16b
    bit          v5.16b, v19.16b, v13.16b
    bsl          v13.16b, v20.16b, v6.16b
    bit          v1.16b, v21.16b, v12.16b
    bit          v2.16b, v22.16b, v12.16b
    bit          v3.16b, v23.16b, v12.16b
    bit          v4.16b, v24.16b, v12.16b
    bit          v5.16b, v25.16b, v12.16b
    bsl          v12.16b, v26.16b, v13.16b
    bit          v1.16b, v27.16b, v14.16b
    bit          v2.16b, v28.16b, v14.16b
    bit          v3.16b, v29.16b, v14.16b
    bit          v4.16b, v30.16b, v14.16b
    bit          v5.16b, v31.16b, v14.16b
    bsl          v14.16b, v8.16b, v12.16b
    bit          v1.16b, v9.16b, v15.16b
    bit          v2.16b, v10.16b, v15.16b
    bit          v3.16b, v11.16b, v15.16b
    ldr          q6, [x1, #432]
    ldr          q7, [x1, #448]
    ldr          q16, [x1, #464]
    ldr          q17, [x1, #480]
    ldr          q18, [x1, #496]
    ldr          q19, [x1, #512]
    ldr          q20, [x1, #528]
    ldr          q21, [x1, #544]
    ldr          q22, [x1, #560]
    ldr          q23, [x1, #576]
    ldr          q24, [x1, #592]
    ldr          q25, [x1, #608]
    ldr          q26, [x1, #624]
    ldr          q27, [x1, #640]
    ldr          q28, [x1, #656]
    ldr          q29, [x1, #672]
    ldr          q30, [x1, #688]
    ldr          q31, [x1, #704]
    ldr          q8, [x1, #720]
    ldr          q9, [x1, #736]
    ldr          q10, [x1, #752]
    ldr          q11, [x1, #768]
    ldr          q12, [x17, #80]
    cmeq         v12.4s, v0.4s, v12.4s
    ldr          q13, [x17, #96]
    cmeq         v13.4s, v0.4s, v13.4s
    str          q11, [sp]                                  // spill
    ldr          q11, [x17, #112]
    cmeq         v11.4s, v0.4s, v11.4s
    str          q10, [sp, #16]                             // spill
    ldr          q10, [x17, #128]
    cmeq         v10.4s, v0.4s, v10.4s
    bit          v4.16b, v6.16b, v15.16b
    bit          v5.16b, v7.16b, v15.16b
    bsl          v15.16b, v16.16b, v14.16b
    bit          v1.16b, v17.16b, v12.16b
    bit          v2.16b, v18.16b, v12.16b
    bit          v3.16b, v19.16b, v12.16b
    bit          v4.16b, v20.16b, v12.16b
    bit          v5.16b, v21.16b, v12.16b
    bsl          v12.16b, v22.16b, v15.16b
    bit          v1.16b, v23.16b, v13.16b
    bit          v2.16b, v24.16b, v13.16b
    bit          v3.16b, v25.16b, v13.16b
    bit          v4.16b, v26.16b, v13.16b
    bit          v5.16b, v27.16b, v13.16b
    bsl          v13.16b, v28.16b, v12.16b
    bit          v1.16b, v29.16b, v11.16b
    bit          v2.16b, v30.16b, v11.16b
    bit          v3.16b, v31.16b, v11.16b
    bit          v4.16b, v8.16b, v11.16b
    bit          v5.16b, v9.16b, v11.16b
    ldr          q6, [sp, #16]                              // reload
    bsl          v11.16b, v6.16b, v13.16b
    ldr          q6, [sp]                                   // reload
    bit          v1.16b, v6.16b, v10.16b
    ldr          q6, [x1, #784]
    ldr          q7, [x1, #800]
    ldr          q16, [x1, #816]
    ldr          q17, [x1, #832]
    ldr          q18, [x1, #848]
    ldr          q19, [x1, #864]
    ldr          q20, [x1, #880]
    ldr          q21, [x1, #896]
    ldr          q22, [x1, #912]
    ldr          q23, [x1, #928]
    ldr          q24, [x1, #944]
    ldr          q25, [x1, #960]
    ldr          q26, [x1, #976]
    ldr          q27, [x1, #992]
    ldr          q28, [x1, #1008]
    ldr          q29, [x1, #1024]
    ldr          q30, [x1, #1040]
    ldr          q31, [x1, #1056]
    ldr          q8, [x1, #1072]
    ldr          q9, [x1, #1088]
    ldr          q12, [x1, #1104]
    ldr          q13, [x1, #1120]
    ldr          q14, [x17, #144]
    cmeq         v14.4s, v0.4s, v14.4s
    ldr          q15, [x17, #160]
    cmeq         v15.4s, v0.4s, v15.4s
    str          q13, [sp]                                  // spill
    ldr          q13, [x17, #176]
    cmeq         v13.4s, v0.4s, v13.4s
    bit          v2.16b, v6.16b, v10.16b
    bit          v3.16b, v7.16b, v10.16b
    bit          v4.16b, v16.16b, v10.16b
    bit          v5.16b, v17.16b, v10.16b
    bsl          v10.16b, v18.16b, v11.16b
    bit          v1.16b, v19.16b, v14.16b
    bit          v2.16b, v20.16b, v14.16b
    bit          v3.16b, v21.16b, v14.16b
    bit          v4.16b, v22.16b, v14.16b
    bit          v5.16b, v23.16b, v14.16b
    bsl          v14.16b, v24.16b, v10.16b
    bit          v1.16b, v25.16b, v15.16b
    bit          v2.16b, v26.16b, v15.16b
    bit          v3.16b, v27.16b, v15.16b
    bit          v4.16b, v28.16b, v15.16b
    bit          v5.16b, v29.16b, v15.16b
    bsl          v15.16b, v30.16b, v14.16b
    bit          v1.16b, v31.16b, v13.16b
    bit          v2.16b, v8.16b, v13.16b
    bit          v3.16b, v9.16b, v13.16b
    bit          v4.16b, v12.16b, v13.16b
    ldr          q6, [sp]                                   // reload
    bit          v5.16b, v6.16b, v13.16b
    ldr          q6, [x1, #1136]
    ldr          q7, [x1, #1152]
    ldr          q16, [x1, #1168]
    ldr          q17, [x1, #1184]
    ldr          q18, [x1, #1200]
    ldr          q19, [x1, #1216]
    ldr          q20, [x1, #1232]
    ldr          q21, [x1, #1248]
    ldr          q22, [x1, #1264]
    ldr          q23, [x1, #1280]
    ldr          q24, [x1, #1296]
    ldr          q25, [x1, #1312]
    ldr          q26, [x1, #1328]
    ldr          q27, [x1, #1344]
    ldr          q28, [x1, #1360]
    ldr          q29, [x1, #1376]
    ldr          q30, [x1, #1392]
    ldr          q31, [x1, #1408]
    ldr          q8, [x1, #1424]
    ldr          q9, [x1, #1440]
    ldr          q10, [x1, #1456]
    ldr          q11, [x1, #1472]
    ldr          q12, [x17, #192]
    cmeq         v12.4s, v0.4s, v12.4s
    ldr          q14, [x17, #208]
    cmeq         v14.4s, v0.4s, v14.4s
    str          q11, [sp]                                  // spill
    ldr          q11, [x17, #224]
    cmeq         v11.4s, v0.4s, v11.4s
    str          q10, [sp, #16]                             // spill
    ldr          q10, [x17, #240]
    cmeq         v0.4s, v0.4s, v10.4s
    bsl          v13.16b, v6.16b, v15.16b
    bit          v1.16b, v7.16b, v12.16b
    bit          v2.16b, v16.16b, v12.16b
    bit          v3.16b, v17.16b, v12.16b
    bit          v4.16b, v18.16b, v12.16b
    bit          v5.16b, v19.16b, v12.16b
    bsl          v12.16b, v20.16b, v13.16b
    bit          v1.16b, v21.16b, v14.16b
    bit          v2.16b, v22.16b, v14.16b
    bit          v3.16b, v23.16b, v14.16b
    bit          v4.16b, v24.16b, v14.16b
    bit          v5.16b, v25.16b, v14.16b
    bsl          v14.16b, v26.16b, v12.16b
    bit          v1.16b, v27.16b, v11.16b
    bit          v2.16b, v28.16b, v11.16b
    bit          v3.16b, v29.16b, v11.16b
    bit          v4.16b, v30.16b, v11.16b
    bit          v5.16b, v31.16b, v11.16b
    bsl          v11.16b, v8.16b, v14.16b
    bit          v1.16b, v9.16b, v0.16b
    ldr          q6, [sp, #16]                              // reload
    bit          v2.16b, v6.16b, v0.16b
    ldr          q6, [sp]                                   // reload
    bit          v3.16b, v6.16b, v0.16b
    ldr          q6, [x1, #1488]
    ldr          q7, [x1, #1504]
    ldr          q16, [x1, #1520]
    bit          v4.16b, v6.16b, v0.16b
    bit          v5.16b, v7.16b, v0.16b
    bsl          v0.16b, v16.16b, v11.16b
    str          q1, [x0]
    str          q2, [x0, #16]
    str          q3, [x0, #32]
    str          q4, [x0, #48]
    str          q5, [x0, #64]
    str          q0, [x0, #80]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #32
    .seh_stackalloc 32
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
    add          sp, sp, #32
    .cfi_def_cfa_offset 64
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
    .type gharial_armv8_edwards_scan_entries, %function
    .size gharial_armv8_edwards_scan_entries, . - gharial_armv8_edwards_scan_entries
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
.Larmv8_edwards_scan_entries_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_edwards_scan_entries_c1:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Larmv8_edwards_scan_entries_c2:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Larmv8_edwards_scan_entries_c3:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Larmv8_edwards_scan_entries_c4:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Larmv8_edwards_scan_entries_c5:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Larmv8_edwards_scan_entries_c6:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Larmv8_edwards_scan_entries_c7:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Larmv8_edwards_scan_entries_c8:
    .quad 0x0000000800000008, 0x0000000800000008
    .balign 16
.Larmv8_edwards_scan_entries_c9:
    .quad 0x0000000900000009, 0x0000000900000009
    .balign 16
.Larmv8_edwards_scan_entries_c10:
    .quad 0x0000000a0000000a, 0x0000000a0000000a
    .balign 16
.Larmv8_edwards_scan_entries_c11:
    .quad 0x0000000b0000000b, 0x0000000b0000000b
    .balign 16
.Larmv8_edwards_scan_entries_c12:
    .quad 0x0000000c0000000c, 0x0000000c0000000c
    .balign 16
.Larmv8_edwards_scan_entries_c13:
    .quad 0x0000000d0000000d, 0x0000000d0000000d
    .balign 16
.Larmv8_edwards_scan_entries_c14:
    .quad 0x0000000e0000000e, 0x0000000e0000000e
    .balign 16
.Larmv8_edwards_scan_entries_c15:
    .quad 0x0000000f0000000f, 0x0000000f0000000f
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
