; SPDX-License-Identifier: 0BSD
;
; Zeroes r.
;
; void gharial_ivybridge_wipe_blocks(wipe_block r[], size_t count);
;
; typedef uint8_t wipe_block[256];
;     Any bytes.
;
; Calling  System V: rdi = r, rsi = count; any alignment; r overlaps no operand; count is 1 to 64;
;          r has length count
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX
; Cost     21 instructions with loops counted once, 1 vector registers, no stack, no constants
;
; Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_wipe_blocks:function hidden (..@ivybridge_wipe_blocks_end - gharial_ivybridge_wipe_blocks)
%else
global gharial_ivybridge_wipe_blocks:function (..@ivybridge_wipe_blocks_end - gharial_ivybridge_wipe_blocks)
%endif

gharial_ivybridge_wipe_blocks:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: a vector of zeros
    vmovq        xmm0, rsi
    vpxor        xmm0, xmm0, xmm0
..@ivybridge_wipe_blocks_loop1:
    ; 2: zero a block, and move to the next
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
    jnz          ..@ivybridge_wipe_blocks_loop1
    ret
..@ivybridge_wipe_blocks_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_wipe_blocks_cie:
    dd ..@ivybridge_wipe_blocks_fde - ..@ivybridge_wipe_blocks_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_wipe_blocks_fde:
    dd ..@ivybridge_wipe_blocks_fde_end - ..@ivybridge_wipe_blocks_fde - 4, ..@ivybridge_wipe_blocks_fde + 4 - ..@ivybridge_wipe_blocks_cie
    dd gharial_ivybridge_wipe_blocks - $
    dd ..@ivybridge_wipe_blocks_end - gharial_ivybridge_wipe_blocks
    db 0
    align 8, db 0
..@ivybridge_wipe_blocks_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
