// SPDX-License-Identifier: 0BSD
//
// Zeroes every register that a function need not preserve.
//
// void gharial_armv8_wipe_registers(void);
//
// Calling  AAPCS64
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     43 instructions, 24 vector registers, no stack, no constants
//
// Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_wipe_registers _gharial_armv8_wipe_registers
#endif

    .text
    .balign 64
    .globl gharial_armv8_wipe_registers
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_wipe_registers
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_wipe_registers
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_wipe_registers; .scl 2; .type 32; .endef
.endif
gharial_armv8_wipe_registers:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: every scratch vector = 0
    eor          v0.16b, v0.16b, v0.16b
    eor          v1.16b, v1.16b, v1.16b
    eor          v2.16b, v2.16b, v2.16b
    eor          v3.16b, v3.16b, v3.16b
    eor          v4.16b, v4.16b, v4.16b
    eor          v5.16b, v5.16b, v5.16b
    eor          v6.16b, v6.16b, v6.16b
    eor          v7.16b, v7.16b, v7.16b
    eor          v16.16b, v16.16b, v16.16b
    eor          v17.16b, v17.16b, v17.16b
    eor          v18.16b, v18.16b, v18.16b
    eor          v19.16b, v19.16b, v19.16b
    eor          v20.16b, v20.16b, v20.16b
    eor          v21.16b, v21.16b, v21.16b
    eor          v22.16b, v22.16b, v22.16b
    eor          v23.16b, v23.16b, v23.16b
    eor          v24.16b, v24.16b, v24.16b
    eor          v25.16b, v25.16b, v25.16b
    eor          v26.16b, v26.16b, v26.16b
    eor          v27.16b, v27.16b, v27.16b
    eor          v28.16b, v28.16b, v28.16b
    eor          v29.16b, v29.16b, v29.16b
    eor          v30.16b, v30.16b, v30.16b
    eor          v31.16b, v31.16b, v31.16b
    // 2: every scratch register = 0, and the flags say so
    mov          x8, #0
    mov          x9, #0
    mov          x10, #0
    mov          x11, #0
    mov          x12, #0
    mov          x13, #0
    mov          x14, #0
    mov          x15, #0
    mov          x16, #0
    mov          x7, #0
    mov          x6, #0
    mov          x5, #0
    mov          x4, #0
    mov          x3, #0
    mov          x2, #0
    mov          x1, #0
    mov          x0, #0
    mov          x17, #0
    adds         x8, xzr, xzr
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_wipe_registers, %function
    .size gharial_armv8_wipe_registers, . - gharial_armv8_wipe_registers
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
