; SPDX-License-Identifier: 0BSD
;
; Zeroes every register that a function need not preserve.
;
; void gharial_ivybridge_wipe_registers(void);
;
; Calling  System V
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     25 instructions, 16 vector registers, no stack, no constants
;
; Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_wipe_registers:function hidden (..@ivybridge_wipe_registers_end - gharial_ivybridge_wipe_registers)
%else
global gharial_ivybridge_wipe_registers:function (..@ivybridge_wipe_registers_end - gharial_ivybridge_wipe_registers)
%endif

gharial_ivybridge_wipe_registers:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: every vector register = 0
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
    ; 2: every scratch register = 0
    mov          eax, 0
    mov          r10d, 0
    mov          r11d, 0
    mov          r9d, 0
    mov          r8d, 0
    mov          ecx, 0
    mov          edx, 0
    mov          esi, 0
    mov          edi, 0
    ret
..@ivybridge_wipe_registers_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_wipe_registers_cie:
    dd ..@ivybridge_wipe_registers_fde - ..@ivybridge_wipe_registers_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_wipe_registers_fde:
    dd ..@ivybridge_wipe_registers_fde_end - ..@ivybridge_wipe_registers_fde - 4, ..@ivybridge_wipe_registers_fde + 4 - ..@ivybridge_wipe_registers_cie
    dd gharial_ivybridge_wipe_registers - $
    dd ..@ivybridge_wipe_registers_end - gharial_ivybridge_wipe_registers
    db 0
    align 8, db 0
..@ivybridge_wipe_registers_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
