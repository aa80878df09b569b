// SPDX-License-Identifier: 0BSD
//
// Zeroes the caller-saved registers, and 20480 bytes or more below the caller's frame.
//
// void gharial_haswell_wipe_batch(void);
//
// Calling  System V (Windows x64 on Windows)
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     41 instructions with loops counted once, 16 vector registers, 20536 bytes of stack, no
//          constants
//
// Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_wipe_batch _gharial_haswell_wipe_batch
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_wipe_batch
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_wipe_batch
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_wipe_batch
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_wipe_batch; .scl 2; .type 32; .endef
.endif
gharial_haswell_wipe_batch:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_wipe_batch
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
    sub          rsp, 20712
    .seh_stackalloc 20712
    vmovaps      [rsp + 20544], xmm6
    .seh_savexmm xmm6, 20544
    vmovaps      [rsp + 20560], xmm7
    .seh_savexmm xmm7, 20560
    vmovaps      [rsp + 20576], xmm8
    .seh_savexmm xmm8, 20576
    vmovaps      [rsp + 20592], xmm9
    .seh_savexmm xmm9, 20592
    vmovaps      [rsp + 20608], xmm10
    .seh_savexmm xmm10, 20608
    vmovaps      [rsp + 20624], xmm11
    .seh_savexmm xmm11, 20624
    vmovaps      [rsp + 20640], xmm12
    .seh_savexmm xmm12, 20640
    vmovaps      [rsp + 20656], xmm13
    .seh_savexmm xmm13, 20656
    vmovaps      [rsp + 20672], xmm14
    .seh_savexmm xmm14, 20672
    vmovaps      [rsp + 20688], xmm15
    .seh_savexmm xmm15, 20688
    .seh_endprologue
    mov          qword ptr [rsp + 20536], 0
    mov          qword ptr [rsp + 20704], 0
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
    sub          rsp, 56
    .cfi_def_cfa_offset 20544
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
    // 2: the frame = 0, in whole cache lines
    lea          rax, [rsp + 48]
    and          rax, -64
    mov          r10d, 80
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
    // 3: its two ragged ends = 0
    vmovdqu      [rsp], ymm0
    vmovdqu      [rsp + 32], ymm0
    vmovdqu      [rsp + 20472], ymm0
    vmovdqu      [rsp + 20504], ymm0
    // 4: every scratch register = 0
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
    vmovaps      xmm6, [rsp + 20544]
    vmovaps      xmm7, [rsp + 20560]
    vmovaps      xmm8, [rsp + 20576]
    vmovaps      xmm9, [rsp + 20592]
    vmovaps      xmm10, [rsp + 20608]
    vmovaps      xmm11, [rsp + 20624]
    vmovaps      xmm12, [rsp + 20640]
    vmovaps      xmm13, [rsp + 20656]
    vmovaps      xmm14, [rsp + 20672]
    vmovaps      xmm15, [rsp + 20688]
    add          rsp, 20712
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 20536
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_wipe_batch, %function
    .size gharial_haswell_wipe_batch, . - gharial_haswell_wipe_batch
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
