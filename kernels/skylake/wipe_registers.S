// SPDX-License-Identifier: 0BSD
//
// Zeroes every register that a function need not preserve.
//
// void gharial_skylake_wipe_registers(void);
//
// Calling  System V (Windows x64 on Windows)
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     49 instructions, 32 vector registers, no stack, no constants
//
// Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_wipe_registers _gharial_skylake_wipe_registers
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_wipe_registers
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_wipe_registers
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_wipe_registers
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_wipe_registers; .scl 2; .type 32; .endef
.endif
gharial_skylake_wipe_registers:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_wipe_registers
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 168
    .seh_stackalloc 168
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
    .seh_endprologue
.else
    .cfi_startproc
    endbr64
.endif
    // 1: every vector register = 0
    vpxor        xmm0, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm1
    vpxor        xmm2, xmm2, xmm2
    vpxor        xmm3, xmm3, xmm3
    vpxor        xmm4, xmm4, xmm4
    vpxor        xmm5, xmm5, xmm5
    vpxor        xmm6, xmm6, xmm6
    vpxor        xmm7, xmm7, xmm7
    vpxor        xmm8, xmm8, xmm8
    vpxor        xmm9, xmm9, xmm9
    vpxor        xmm10, xmm10, xmm10
    vpxor        xmm11, xmm11, xmm11
    vpxor        xmm12, xmm12, xmm12
    vpxor        xmm13, xmm13, xmm13
    vpxor        xmm14, xmm14, xmm14
    vpxor        xmm15, xmm15, xmm15
    vpxorq       xmm16, xmm16, xmm16
    vpxorq       xmm17, xmm17, xmm17
    vpxorq       xmm18, xmm18, xmm18
    vpxorq       xmm19, xmm19, xmm19
    vpxorq       xmm20, xmm20, xmm20
    vpxorq       xmm21, xmm21, xmm21
    vpxorq       xmm22, xmm22, xmm22
    vpxorq       xmm23, xmm23, xmm23
    vpxorq       xmm24, xmm24, xmm24
    vpxorq       xmm25, xmm25, xmm25
    vpxorq       xmm26, xmm26, xmm26
    vpxorq       xmm27, xmm27, xmm27
    vpxorq       xmm28, xmm28, xmm28
    vpxorq       xmm29, xmm29, xmm29
    vpxorq       xmm30, xmm30, xmm30
    vpxorq       xmm31, xmm31, xmm31
    // 2: every mask register = 0
    kxorw        k0, k0, k0
    kxorw        k1, k1, k1
    kxorw        k2, k2, k2
    kxorw        k3, k3, k3
    kxorw        k4, k4, k4
    kxorw        k5, k5, k5
    kxorw        k6, k6, k6
    kxorw        k7, k7, k7
    // 3: every scratch register = 0
    mov          eax, 0
    mov          r10d, 0
    mov          r11d, 0
    mov          r9d, 0
    mov          r8d, 0
    mov          ecx, 0
    mov          edx, 0
    mov          esi, 0
    mov          edi, 0
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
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
    .type gharial_skylake_wipe_registers, %function
    .size gharial_skylake_wipe_registers, . - gharial_skylake_wipe_registers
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
