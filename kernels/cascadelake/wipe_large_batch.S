// SPDX-License-Identifier: 0BSD
//
// Zeroes the caller-saved registers, and 49152 bytes or more below the caller's frame.
//
// void gharial_cascadelake_wipe_large_batch(void);
//
// Calling  System V (Windows x64 on Windows)
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     65 instructions with loops counted once, 32 vector registers, 49208 bytes of stack, no
//          constants
//
// Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_wipe_large_batch _gharial_cascadelake_wipe_large_batch
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_wipe_large_batch
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_wipe_large_batch
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_wipe_large_batch
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_wipe_large_batch; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_wipe_large_batch:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_wipe_large_batch
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    mov          rax, [rsp - 4096]
    mov          rax, [rsp - 8192]
    mov          rax, [rsp - 12288]
    mov          rax, [rsp - 16384]
    mov          rax, [rsp - 20480]
    mov          rax, [rsp - 24576]
    mov          rax, [rsp - 28672]
    mov          rax, [rsp - 32768]
    mov          rax, [rsp - 36864]
    mov          rax, [rsp - 40960]
    mov          rax, [rsp - 45056]
    mov          rax, [rsp - 49152]
    sub          rsp, 49384
    .seh_stackalloc 49384
    vmovaps      [rsp + 49216], xmm6
    .seh_savexmm xmm6, 49216
    vmovaps      [rsp + 49232], xmm7
    .seh_savexmm xmm7, 49232
    vmovaps      [rsp + 49248], xmm8
    .seh_savexmm xmm8, 49248
    vmovaps      [rsp + 49264], xmm9
    .seh_savexmm xmm9, 49264
    vmovaps      [rsp + 49280], xmm10
    .seh_savexmm xmm10, 49280
    vmovaps      [rsp + 49296], xmm11
    .seh_savexmm xmm11, 49296
    vmovaps      [rsp + 49312], xmm12
    .seh_savexmm xmm12, 49312
    vmovaps      [rsp + 49328], xmm13
    .seh_savexmm xmm13, 49328
    vmovaps      [rsp + 49344], xmm14
    .seh_savexmm xmm14, 49344
    vmovaps      [rsp + 49360], xmm15
    .seh_savexmm xmm15, 49360
    .seh_endprologue
    mov          qword ptr [rsp + 49208], 0
    mov          qword ptr [rsp + 49376], 0
.else
    .cfi_startproc
    endbr64
    sub          rsp, 4096
    .cfi_def_cfa_offset 4104
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 8200
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 12296
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 16392
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 20488
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 24584
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 28680
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 32776
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 36872
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 40968
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 45064
    mov          qword ptr [rsp], 0
    sub          rsp, 4096
    .cfi_def_cfa_offset 49160
    mov          qword ptr [rsp], 0
    sub          rsp, 56
    .cfi_def_cfa_offset 49216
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
    // 3: the frame = 0, in whole cache lines
    lea          rax, [rsp + 48]
    and          rax, -64
    mov          r10d, 192
21:
    vmovdqu      [rax], ymm0
    vmovdqu      [rax + 32], ymm0
    vmovdqu      [rax + 64], ymm0
    vmovdqu      [rax + 96], ymm0
    vmovdqu      [rax + 128], ymm0
    vmovdqu      [rax + 160], ymm0
    vmovdqu      [rax + 192], ymm0
    vmovdqu      [rax + 224], ymm0
    add          rax, 256
    dec          r10
    jnz          21b
    // 4: its two ragged ends = 0
    vmovdqu      [rsp], ymm0
    vmovdqu      [rsp + 32], ymm0
    vmovdqu      [rsp + 49144], ymm0
    vmovdqu      [rsp + 49176], ymm0
    // 5: every scratch register = 0
    mov          eax, 0
    mov          r10d, 0
    mov          r11d, 0
    mov          r9d, 0
    mov          r8d, 0
    mov          ecx, 0
    mov          edx, 0
    mov          esi, 0
    mov          edi, 0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 49216]
    vmovaps      xmm7, [rsp + 49232]
    vmovaps      xmm8, [rsp + 49248]
    vmovaps      xmm9, [rsp + 49264]
    vmovaps      xmm10, [rsp + 49280]
    vmovaps      xmm11, [rsp + 49296]
    vmovaps      xmm12, [rsp + 49312]
    vmovaps      xmm13, [rsp + 49328]
    vmovaps      xmm14, [rsp + 49344]
    vmovaps      xmm15, [rsp + 49360]
    add          rsp, 49384
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 49208
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_wipe_large_batch, %function
    .size gharial_cascadelake_wipe_large_batch, . - gharial_cascadelake_wipe_large_batch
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
