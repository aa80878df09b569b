; SPDX-License-Identifier: 0BSD
;
; Zeroes r.
;
; void gharial_haswell_wipe_blocks(wipe_block r[], size_t count);
;
; typedef uint8_t wipe_block[256];
;     Any bytes.
;
; Calling  System V: rdi = r, rsi = count; any alignment; r overlaps no operand; count is 1 to 64;
;          r has length count
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, AVX2
; Cost     14 instructions with loops counted once, 1 vector registers, no stack, no constants
;
; Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_wipe_blocks:function hidden (..@haswell_wipe_blocks_end - gharial_haswell_wipe_blocks)
%else
global gharial_haswell_wipe_blocks:function (..@haswell_wipe_blocks_end - gharial_haswell_wipe_blocks)
%endif

gharial_haswell_wipe_blocks:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: a vector of zeros
    vmovq        xmm0, rsi
    vpxor        xmm0, xmm0, xmm0
    vinserti128  ymm0, ymm0, xmm0, 1
..@haswell_wipe_blocks_loop1:
    ; 2: zero a block, and move to the next
    vmovdqu      [rdi], ymm0
    mov          rax, rdi
    add          rax, 256
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm0
    vmovdqu      [rdi + 96], ymm0
    vmovdqu      [rdi + 128], ymm0
    vmovdqu      [rdi + 160], ymm0
    vmovdqu      [rdi + 192], ymm0
    vmovdqu      [rdi + 224], ymm0
    mov          rdi, rax
    dec          rsi
    jnz          ..@haswell_wipe_blocks_loop1
    vzeroupper
    ret
..@haswell_wipe_blocks_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_wipe_blocks_cie:
    dd ..@haswell_wipe_blocks_fde - ..@haswell_wipe_blocks_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_wipe_blocks_fde:
    dd ..@haswell_wipe_blocks_fde_end - ..@haswell_wipe_blocks_fde - 4, ..@haswell_wipe_blocks_fde + 4 - ..@haswell_wipe_blocks_cie
    dd gharial_haswell_wipe_blocks - $
    dd ..@haswell_wipe_blocks_end - gharial_haswell_wipe_blocks
    db 0
    align 8, db 0
..@haswell_wipe_blocks_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
