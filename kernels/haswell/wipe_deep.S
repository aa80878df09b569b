// SPDX-License-Identifier: 0BSD
//
// Zeroes the caller-saved registers, and 4608 bytes or more below the caller's frame.
//
// void gharial_haswell_wipe_deep(void);
//
// Calling  System V (Windows x64 on Windows)
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     41 instructions with loops counted once, 16 vector registers, 4664 bytes of stack, no
//          constants
//
// Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_wipe_deep _gharial_haswell_wipe_deep
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_wipe_deep
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_wipe_deep
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_wipe_deep
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_wipe_deep; .scl 2; .type 32; .endef
.endif
gharial_haswell_wipe_deep:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_wipe_deep
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    mov          rax, [rsp - 4096]
    sub          rsp, 4840
    .seh_stackalloc 4840
    vmovaps      [rsp + 4672], xmm6
    .seh_savexmm xmm6, 4672
    vmovaps      [rsp + 4688], xmm7
    .seh_savexmm xmm7, 4688
    vmovaps      [rsp + 4704], xmm8
    .seh_savexmm xmm8, 4704
    vmovaps      [rsp + 4720], xmm9
    .seh_savexmm xmm9, 4720
    vmovaps      [rsp + 4736], xmm10
    .seh_savexmm xmm10, 4736
    vmovaps      [rsp + 4752], xmm11
    .seh_savexmm xmm11, 4752
    vmovaps      [rsp + 4768], xmm12
    .seh_savexmm xmm12, 4768
    vmovaps      [rsp + 4784], xmm13
    .seh_savexmm xmm13, 4784
    vmovaps      [rsp + 4800], xmm14
    .seh_savexmm xmm14, 4800
    vmovaps      [rsp + 4816], xmm15
    .seh_savexmm xmm15, 4816
    .seh_endprologue
    mov          qword ptr [rsp + 4664], 0
    mov          qword ptr [rsp + 4832], 0
.else
    .cfi_startproc
    endbr64
    sub          rsp, 4096
    .cfi_def_cfa_offset 4104
    mov          qword ptr [rsp], 0
    sub          rsp, 568
    .cfi_def_cfa_offset 4672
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
    mov          r10d, 18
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
    vmovdqu      [rsp + 4600], ymm0
    vmovdqu      [rsp + 4632], ymm0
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
    vmovaps      xmm6, [rsp + 4672]
    vmovaps      xmm7, [rsp + 4688]
    vmovaps      xmm8, [rsp + 4704]
    vmovaps      xmm9, [rsp + 4720]
    vmovaps      xmm10, [rsp + 4736]
    vmovaps      xmm11, [rsp + 4752]
    vmovaps      xmm12, [rsp + 4768]
    vmovaps      xmm13, [rsp + 4784]
    vmovaps      xmm14, [rsp + 4800]
    vmovaps      xmm15, [rsp + 4816]
    add          rsp, 4840
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 4664
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_wipe_deep, %function
    .size gharial_haswell_wipe_deep, . - gharial_haswell_wipe_deep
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
