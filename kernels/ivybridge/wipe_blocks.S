// SPDX-License-Identifier: 0BSD
//
// Zeroes r.
//
// void gharial_ivybridge_wipe_blocks(wipe_block r[], size_t count);
//
// typedef uint8_t wipe_block[256];
//     Any bytes.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = count; any alignment; r overlaps no
//          operand; count is 1 to 64; r has length count
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX
// Cost     21 instructions with loops counted once, 1 vector registers, no stack, no constants
//
// Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_wipe_blocks _gharial_ivybridge_wipe_blocks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_wipe_blocks
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_wipe_blocks
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_wipe_blocks
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_wipe_blocks; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_wipe_blocks:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_wipe_blocks
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 8
    .seh_stackalloc 8
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: a vector of zeros
    vmovq        xmm0, rsi
    vpxor        xmm0, xmm0, xmm0
21:
    // 2: zero a block, and move to the next
    vmovdqu      [rdi], xmm0
    mov          rax, rdi
    add          rax, 256
    vmovdqu      [rdi + 16], xmm0
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm0
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm0
    vmovdqu      [rdi + 128], xmm0
    vmovdqu      [rdi + 144], xmm0
    vmovdqu      [rdi + 160], xmm0
    vmovdqu      [rdi + 176], xmm0
    vmovdqu      [rdi + 192], xmm0
    vmovdqu      [rdi + 208], xmm0
    vmovdqu      [rdi + 224], xmm0
    vmovdqu      [rdi + 240], xmm0
    mov          rdi, rax
    dec          rsi
    jnz          21b
.ifc _WIN32, 1
    add          rsp, 8
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_wipe_blocks, %function
    .size gharial_ivybridge_wipe_blocks, . - gharial_ivybridge_wipe_blocks
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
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
